"""PyInstaller finds the hook in this folder through an entry point in pyproject.toml."""

from pathlib import Path


def hook_dirs() -> list[str]:
    """The folders that hold our hooks."""
    return [str(Path(__file__).parent)]
