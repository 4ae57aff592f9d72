"""The README as a package index shows it."""

import re
import shutil
from email import message_from_string

import pytest

from tests.helpers import ROOT, python
from tools.index_readme import for_index

SITE = "https://example.org/dragonrules/"


@pytest.mark.parametrize(
    ("written", "with_site", "without"),
    [
        ("[a](docs/guides/x.md#y)", f"[a]({SITE}guides/x/#y)", "a"),
        ("[`a`\nb](docs/index.md)", f"[`a`\nb]({SITE})", "`a`\nb"),
        ("![a](docs/p.svg)", f"![a]({SITE}p.svg)", ""),
        ('<img src="docs/p.svg" alt="a">', f'<img src="{SITE}p.svg" alt="a">', ""),
        ("[MIT](LICENSE)", "MIT", "MIT"),
        ("<!-- clone only -->\na\n<!-- end -->\n<!-- index only\nb\n-->\n", "b\n", "b\n"),
    ],
)
def test_what_an_index_cannot_show_is_rewritten(written, with_site, without):
    assert for_index(written, SITE) == for_index(written, SITE.rstrip("/")) == with_site
    assert for_index(written, None) == without


@pytest.mark.parametrize(
    "written", ["[a](https://example.org/b.md)", "[a](#b)", "`a[0](b)`", "```\na[0](b)\n```"]
)
def test_code_and_links_that_work_anywhere_stay(written):
    assert for_index(written, SITE) == for_index(written, None) == written


def test_one_setting_gives_the_built_package_a_page_whose_links_all_lead_to_the_site(tmp_path):
    pytest.importorskip("setuptools", minversion="77")
    for folder in ("src", "tools"):
        (tmp_path / folder).mkdir()
    for name in ("README.md", "LICENSE", "setup.py", "tools/index_readme.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    settings = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    settings = re.sub(r"(?m)^(# )?Documentation = .*", f'Documentation = "{SITE}"', settings)
    (tmp_path / "pyproject.toml").write_text(settings, encoding="utf-8")
    build = "from setuptools.build_meta import *; prepare_metadata_for_build_wheel('.')"
    python("-c", build, cwd=tmp_path)
    (metadata,) = tmp_path.glob("*.dist-info/METADATA")
    page = message_from_string(metadata.read_text(encoding="utf-8")).get_payload()

    assert 'pip install "dragonrules[cli]"' in page
    assert re.findall(r'not on PyPI|pip install "?\.|make \w+`|<!--', page) == []

    prose = re.sub(r"(?s)```.*?```", "", page)
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', prose)
    assert len(targets) > 15
    for target in targets:
        assert target.startswith(SITE)
        source = re.sub("/$", ".md", target.removeprefix(SITE) or "index/")
        assert (ROOT / "docs" / source).is_file(), target
