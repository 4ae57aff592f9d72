"""Where `make site` and `make site-zensical` build the site."""

from tests.helpers import ROOT

SITES = {"mkdocs": ROOT / "site", "zensical": ROOT / "build" / "zensical"}
