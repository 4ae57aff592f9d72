"""The data files. They are JSON with one line for each price or hidden unit, so a diff is short."""

import json

import numpy as np


def read(path):
    return json.loads(path.read_bytes())


def write(path, data):
    """Write the data, with numbers to three significant digits."""
    path.write_text(_text(data, "") + "\n", encoding="utf-8")


def _text(value, indent):
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f'{inner}"{name}": {_text(each, inner)}' for name, each in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if np.ndim(value) == 2:
        return "[\n" + ",\n".join(inner + _text(row, inner) for row in value) + f"\n{indent}]"
    if np.ndim(value) == 1:
        return "[" + ", ".join(_text(number, inner) for number in value) + "]"
    return json.dumps(value if isinstance(value, str) else float(f"{value:.3g}"))
