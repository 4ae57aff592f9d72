"""Play against bots in the terminal: `python examples/terminal.py --help`.

This runs `dragonrules play`. Its source, in `dragonrules/cli/`, uses only the public API.
"""

import sys

from dragonrules.cli import main

if __name__ == "__main__":
    sys.exit(main(["play", *sys.argv[1:]]))
