"""Turns README.md into the project's page on a package index. setup.py calls it for every build.

An index cannot follow a relative link, and its readers have no clone. So a link or a picture under
docs/ is pointed at the published site, whose address is `Documentation` under `[project.urls]` in
pyproject.toml. Any other relative link becomes plain text, and so do all of them while that
address is not set. Two kinds of comment in the README choose what each reader sees:

    <!-- clone only -->
    The index leaves this out.
    <!-- end -->
    <!-- index only
    Only the index shows this.
    -->
"""

import re
from urllib.parse import urlsplit

CLONE_ONLY = re.compile(r"^<!-- clone only -->\n.*?^<!-- end -->\n", re.MULTILINE | re.DOTALL)
INDEX_ONLY = re.compile(r"^<!-- index only\n(.*?)^-->\n", re.MULTILINE | re.DOTALL)
# Code is matched too, so that a call such as `bots[seat](view)` is not taken for a link.
CODE_OR_LINK = re.compile(
    r"```.*?```|`[^`]*`"
    r"|(?P<picture>!?)\[(?P<text>[^\]]*)\]\((?P<target>[^)\s]+)\)"
    r'|<img [^>]*?src="(?P<source>[^"]+)"[^>]*>',
    re.DOTALL,
)


def absolute(target: str, site: str | None) -> str | None:
    """Where a link's target can be found from an index, or None if nowhere."""
    if urlsplit(target).scheme or target.startswith("#"):
        return target
    if not site or not target.startswith("docs/"):
        return None
    path = re.sub(r"\.md(?=#|$)", "/", target.removeprefix("docs/")).removeprefix("index/")
    return f"{site.rstrip('/')}/{path}"


def for_index(readme: str, site: str | None) -> str:
    def rewritten(found: re.Match[str]) -> str:
        target = found["target"] or found["source"]
        if target is None:
            return found[0]
        address = absolute(target, site)
        if found["source"]:
            return found[0].replace(f'"{target}"', f'"{address}"') if address else ""
        if address:
            return f"{found['picture']}[{found['text']}]({address})"
        return "" if found["picture"] else found["text"]

    return CODE_OR_LINK.sub(rewritten, INDEX_ONLY.sub(r"\1", CLONE_ONLY.sub("", readme)))
