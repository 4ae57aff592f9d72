"""The examples in docstrings print what they show."""

import ast
import doctest

import pytest

from tests.helpers import ROOT

MAIN_FUNCTIONS = """
new_game legal_actions apply view events why_not arrange describe label render_text render_card
parse_action format_action to_dict action_from_dict present frames transfers undo rewind
dumps loads replay parse_rules format_rules format_record parse_record reveal play simulate
"""

# From the sources, since a compiled module has no docstrings.
EXAMPLES = [
    (node.name, doc)
    for path in sorted((ROOT / "src").rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    if isinstance(node, ast.FunctionDef | ast.ClassDef)
    and ">>>" in (doc := ast.get_docstring(node) or "")
]
NAMES = [name for name, _ in EXAMPLES]


@pytest.mark.parametrize(("name", "doc"), EXAMPLES, ids=NAMES)
def test_an_example_prints_what_it_shows(name, doc, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(doc, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(test)
    assert attempted
    assert not failed


def test_the_main_functions_have_an_example():
    assert set(MAIN_FUNCTIONS.split()) - set(NAMES) == set()
