"""The `<dragon-table>` element: a whole game table for a web page, which needs no build step."""

from pathlib import Path
from typing import Final

__all__ = ["STATIC"]

STATIC: Final = Path(__file__).parent / "static"
"""The folder that holds `dragon-table.js` and all that it needs. Serve it as it is, at any path."""
