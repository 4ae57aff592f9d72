"""Where `make test-site` builds the site, once with each generator."""

from tests.helpers import ROOT

SITES = {"mkdocs": ROOT / "site", "zensical": ROOT / "build" / "zensical"}
