"""Text from bytes, in the encodings that editors save."""

import codecs
import re
from itertools import accumulate
from typing import Final

from dragonrules._codec.errors import DecodeError
from dragonrules._model.checks import wrong_type

_MARK: Final = "\ufeff"
_MARKED: Final = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
_CHUNK: Final = 1 << 20

# In Windows-1252, an accented letter followed by punctuation, as in "PERCHÉ…" or "«PIÙ»", happens
# to be valid UTF-8 too, so it is no proof of UTF-8. The range leaves out the bytes that begin a
# Latin letter in UTF-8.
_WORD_END: Final = (
    "[Æ-ô][\N{NO-BREAK SPACE}\N{SOFT HYPHEN}\u2018\u2019“”\u2039\u203a«»…\u2013—™®©°]{1,3}"
).encode("cp1252")
_SURELY_UTF_8: Final = (
    rb"(?=[\xc2-\xf4])(?!%b(?![\x80-\xbf]))"
    rb"(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})" % _WORD_END
)


def most_bytes(characters: int) -> int:
    """The most bytes that so many characters and a byte order mark take, in any encoding."""
    return 4 * (characters + 1)


def as_text(given: object, longest: int) -> str:
    """Text from a string, or from bytes in UTF-8, UTF-16, UTF-32 or Windows-1252.

    `longest` counts characters, without a byte order mark.
    """
    if not isinstance(given, str | bytes | bytearray):
        raise wrong_type("text", "a string or bytes", given)
    try:
        if len(given) <= longest + 1 or _may_fit(given, longest):
            text = given if isinstance(given, str) else _decoded(given)
            if len(text) - text.startswith(_MARK) <= longest:
                return text.lstrip(_MARK)
    except UnicodeDecodeError:
        raise DecodeError(
            "it is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"
        ) from None
    raise DecodeError(f"it is longer than the limit of {longest:,} characters")


def _may_fit(given: str | bytes | bytearray, longest: int) -> bool:
    """Whether the bytes decode to few enough characters. It counts them without keeping them."""
    if isinstance(given, str) or len(given) > most_bytes(longest):
        return False
    decoder = codecs.getincrementaldecoder(_encoding(given))("surrogateescape")
    chunks = (given[at : at + _CHUNK] for at in range(0, len(given), _CHUNK))
    return all(count <= longest + 1 for count in accumulate(map(len, map(decoder.decode, chunks))))


def _encoding(data: bytes | bytearray) -> str:
    for encoding in _MARKED:
        if data.startswith(_MARK.encode(encoding)):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def _decoded(data: bytes | bytearray) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise
    return _mixed(data) if re.search(_SURELY_UTF_8, data) else data.decode("cp1252")


def _mixed(data: bytes | bytearray) -> str:
    """UTF-8 to which another editor has added bytes of Windows-1252."""
    text = data.decode("utf-8", "surrogateescape")
    for byte in (bytes([number]) for number in range(0x80, 0x100)):
        stray = byte.decode("utf-8", "surrogateescape")
        if stray in text:
            text = text.replace(stray, byte.decode("cp1252"))
    return text
