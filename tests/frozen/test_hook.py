"""Our hook for PyInstaller. check_frozen.py really freezes a program, which is slow."""

import runpy
from importlib.metadata import entry_points
from pathlib import Path

import pytest

import dragonrules as dr
from tests.helpers import python

pytest.importorskip("PyInstaller")
PACKAGE = Path(dr.__file__).parent


@pytest.fixture(scope="module")
def hook():
    """The hook's variables, found as PyInstaller finds them."""
    declared = entry_points(group="pyinstaller40", name="hook-dirs")
    (ours,) = (each for each in declared if each.dist.name == "dragonrules")
    (folder,) = ours.load()()
    return runpy.run_path(str(Path(folder, "hook-dragonrules.py")))


def test_it_names_every_library_that_compiled_code_loads(hook):
    script = "import sys, dragonrules.bots; dragonrules.parse_rules('extends = \"standard\"')\n"
    loaded = python("-c", script + "print(*sys.modules)").split()
    assert {name for name in loaded if name.endswith("__mypyc")} == set(hook["hiddenimports"])


def test_it_puts_every_data_file_in_its_place(hook):
    code = {".py", ".pyc", ".so", ".pyd"}
    data = [path for path in PACKAGE.rglob("*") if path.is_file() and path.suffix not in code]
    assert len(data) > 10
    places = {Path(folder, Path(source).name) for source, folder in hook["datas"]}
    assert {path.relative_to(PACKAGE.parent) for path in data} <= places
