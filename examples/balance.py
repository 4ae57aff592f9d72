"""Compare rules files by letting bots play them, and find the cards that are too strong.

python examples/balance.py examples/rules/standard.toml examples/rules/bear_traps.toml

This runs `dragonrules simulate`, and always draws the plot again, by default in balance.png.
"""

import sys

from dragonrules.cli import main

if __name__ == "__main__":
    sys.exit(main(["simulate", "--plot", "balance.png", "--force", *sys.argv[1:]]))
