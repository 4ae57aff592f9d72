"""Writing files: never by surprise, and never by halves."""

import argparse
import os
import shutil
import sys
from pathlib import Path
from secrets import token_hex

from dragonrules.cli.failures import BadFile, blaming


def add_force(parser: argparse.ArgumentParser) -> None:
    """The option that every command with an output file has."""
    parser.add_argument("--force", action="store_true", help="replace a file that already exists")


def check_output(name: str, *, force: bool, data: bytes | None = None) -> None:
    """Refuse to lose a file, unless forced. Nothing is lost if it already holds `data`."""
    if name == "-":
        return
    path = Path(name)
    with blaming(name):
        if path.is_dir():
            raise BadFile(f"{name}: it is a folder, not a file")
        if not path.parent.is_dir():
            raise BadFile(f"{name}: there is no folder {path.parent}")
        if path.is_file() and not force and not _holds(path, data):
            raise BadFile(f"{name}: it already exists; add --force to replace it")


def _holds(path: Path, data: bytes | None) -> bool:
    return data is not None and path.stat().st_size == len(data) and path.read_bytes() == data


def write_output(name: str, data: bytes, *, force: bool) -> None:
    """Write a command's result to a file, or for `-` to standard output."""
    check_output(name, force=force, data=data)
    if name == "-":
        # Under `python -u`, sys.stdout.buffer may write only a part of what it is given.
        with os.fdopen(sys.stdout.fileno(), "wb", closefd=False) as output:
            output.write(data)
    else:
        with blaming(name):
            write_atomically(Path(name), data)


def write_atomically(path: Path, data: bytes) -> None:
    """Write a new file and then rename it, so that an interruption leaves the old one whole."""
    if path.exists() and not path.is_file():
        # A device or a named pipe, such as /dev/null, must be written to and not replaced.
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".dragonrules-{token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
