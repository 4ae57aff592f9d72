"""A program frozen by PyInstaller, with each wheel. `make test-frozen` runs this."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.helpers import ROOT, python

PROGRAM = Path(__file__).with_name("program.py")


@pytest.fixture(params=["pure", "compiled"])
def installed(request, tmp_path):
    """A kind of wheel, and the folder in which it is installed."""
    if request.param == "compiled":
        return "compiled", ROOT / os.environ["COMPILED"]
    (wheel,) = ROOT.glob(".cache/pure/*.whl")
    python("-m", "pip", "install", "--no-deps", "--target", tmp_path / "pure", wheel)
    return "pure", tmp_path / "pure"


def test_a_frozen_program_needs_no_flag_and_prints_what_it_did_before(installed, tmp_path):
    kind, folder = installed
    options = {"cwd": tmp_path, "env": {"PYTHONPATH": str(folder)}}
    expected = python(PROGRAM, **options)
    assert kind in expected.splitlines()
    python("-m", "PyInstaller", PROGRAM, **options)
    frozen = subprocess.run(
        tmp_path / "dist" / "program" / "program", capture_output=True, encoding="utf-8"
    )
    assert (frozen.stdout, frozen.stderr) == (expected, "")
