"""From the bytes that people save to parsed JSON or TOML. What is past a limit costs little."""

from dragonrules._codec.reading.decoding import as_text, most_bytes
from dragonrules._codec.reading.json_text import parse_json
from dragonrules._codec.reading.toml_text import parse_toml

__all__ = ["as_text", "most_bytes", "parse_json", "parse_toml"]
