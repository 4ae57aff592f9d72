"""`dragonrules assets`: the files that a project in another language needs."""

import argparse
from pathlib import Path
from typing import Final

from dragonrules.cli.failures import BadCall, BadFile, blaming
from dragonrules.cli.words import say
from dragonrules.cli.writing import add_force, check_output, write_output
from dragonrules.web import STATIC

HELP: Final = "copy the <dragon-table> element and its types into a folder"
EXAMPLES: Final = ["assets public/dragon-table"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="it is created if it does not exist")
    add_force(parser)


def run(options: argparse.Namespace) -> int:
    if options.folder in ("", "-"):
        raise BadCall("name a folder: there are several files to copy")
    folder = Path(options.folder)
    with blaming(options.folder):
        if folder.is_file():
            raise BadFile(f"{folder}: it is a file, not a folder")
        folder.mkdir(parents=True, exist_ok=True)
    copies = {str(folder / file.name): file.read_bytes() for file in sorted(STATIC.iterdir())}
    # Check them all first, so that a refusal does not leave a mix of two versions.
    for name, data in copies.items():
        check_output(name, force=options.force, data=data)
    for name, data in copies.items():
        write_output(name, data, force=options.force)
    print(say(options.lang, "assets.done", files=len(copies), script=folder / "dragon-table.js"))
    return 0
