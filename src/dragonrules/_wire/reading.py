"""From the bytes that people save to parsed JSON or TOML, within limits."""

import codecs
import json
import re
import tomllib
from collections import Counter
from itertools import accumulate
from math import inf
from typing import Final

from dragonrules._model.checks import wrong_type
from dragonrules._wire.misfits import Json, Misfit, RepeatedKey

MAX_NESTING: Final = 32
# tomllib is slow, so what no rule set needs is refused before it starts.
MAX_TOML_PIECES: Final = 100_000

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_STRUCTURE: Final = bytes(set(range(256)) - set(b'[]{}"'))
# Each form also ends where the text or the line does, so that the scan never backtracks.
_TOML_STRING_OR_COMMENT: Final = (
    r'(?s)"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\.|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*"
)


def as_text(given: object, longest: int) -> str:
    """Text from a string, or from bytes in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if not isinstance(given, str | bytes | bytearray):
        raise wrong_type("text", "a string or bytes", given)
    if len(given) > longest:
        raise Misfit(f"it is longer than the limit of {longest:,} characters")
    return (given if isinstance(given, str) else _decoded(bytes(given))).lstrip("\ufeff")


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            return data.decode(attempt)
        except UnicodeDecodeError:
            continue
    raise Misfit("it is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")


def _refuse_deep(brackets: bytes) -> None:
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    if any(depth > MAX_NESTING for depth in depths):
        raise Misfit(f"it is nested deeper than the limit of {MAX_NESTING}")


def parse_json(text: str) -> Json:
    """Repeated keys, NaN and huge numbers are kept, for the shapes to refuse with their path."""
    raw = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = raw.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    _refuse_deep(b"".join(structure.split(b'"')[::2]))
    try:
        return json.loads(text, object_pairs_hook=_json_object, parse_int=_json_integer)
    except json.JSONDecodeError as error:
        hint = "; pass a file's text, not its name" if text.endswith(".json") else ""
        raise Misfit(f"it is not JSON, or is cut short: {error}{hint}") from None


def _json_object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    data = dict(pairs)
    if len(data) < len(pairs):
        data = RepeatedKey(data)
        [(data.key, _)] = Counter(key for key, _ in pairs).most_common(1)
    return data


def _json_integer(digits: str) -> int | float:
    return int(digits) if len(digits) < 100 else inf


def parse_toml(text: str) -> Json:
    """A syntax error keeps its line."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    outside, strings = re.subn(_TOML_STRING_OR_COMMENT, "", text, count=MAX_TOML_PIECES)
    if strings + sum(map(outside.count, "\n=,[{\xa0")) >= MAX_TOML_PIECES:
        raise Misfit(f"it has over {MAX_TOML_PIECES:,} lines and values, which is the limit")
    # Text that is copied from a page often has no-break spaces, which TOML takes only in strings.
    if "\xa0" in outside:
        text = re.sub(_TOML_STRING_OR_COMMENT + "|(\xa0)", lambda at: " " if at[1] else at[0], text)
    bare = outside.encode("ascii", "ignore")
    _refuse_deep(bare.translate(None, _NOT_STRUCTURE))
    if any(key.count(b".") > MAX_NESTING for key in re.split(rb"[\n=,]", bare)):
        raise Misfit(f"a key is nested deeper than the limit of {MAX_NESTING}")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        last_line = f"at the end of line {text.rstrip().count(chr(10)) + 1}"
        reason = str(error).replace("at end of document", last_line)
        if text.endswith(".toml"):
            reason += "; for a file's name, use load_rules"
        elif re.search("[\u2018\u2019\u201c\u201d]", outside):
            reason += "; use straight quotes"
        raise Misfit(f"it is not valid TOML: {reason}") from None
    except ValueError:
        raise Misfit("it has a number with far too many digits") from None
