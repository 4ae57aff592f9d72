"""`python -m dragonrules` runs the `dragonrules` command."""

import sys

from dragonrules.cli import main

if __name__ == "__main__":
    sys.exit(main())
