"""A schema's descriptions, read from docstrings so that each has one home."""

import re
from inspect import cleandoc


def summary(documented: object) -> str:
    """The first paragraph of a docstring. Under `python -OO` there is none."""
    return _for_json(cleandoc(documented.__doc__ or "").partition("\n\n")[0])


def field_description(name: str, *classes: type) -> str:
    """What the first of these classes that documents the field says of it."""
    for cls in classes:
        section = cleandoc(cls.__doc__ or "").partition("\nAttributes:")[2]
        if entry := re.search(rf"^ {{4}}{name}: (.*(?:\n {{8}}.*)*)", section, re.MULTILINE):
            return _for_json(entry[1])
        if isinstance(member := getattr(cls, name, None), property):
            return summary(member)
    return ""


def _for_json(words: str) -> str:
    return " ".join(words.split()).replace("`None`", "`null`").replace("`HIDDEN`", '`"hidden"`')
