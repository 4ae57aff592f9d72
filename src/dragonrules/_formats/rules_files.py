"""Rule sets as TOML."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from dragonrules._formats.codec.errors import DecodeError, require
from dragonrules._formats.codec.text import as_text, most_bytes
from dragonrules._formats.codec.toml_text import parse_toml
from dragonrules._formats.document_shapes import SHAPES
from dragonrules._formats.documents import RulesFileDocument
from dragonrules._formats.inheritance import OPTIONS, Inherited, built_in
from dragonrules._formats.other_documents import refuse_other_document
from dragonrules._model.cards import Card
from dragonrules._model.checks import instance, plain, quote
from dragonrules._model.decks import BUILT_IN
from dragonrules._model.effects import Effect
from dragonrules._model.errors import DragonRulesError, RulesError
from dragonrules._model.rules import Rules
from dragonrules._model.verbs import VERBS, HostSort

# Enough for the longest text that `format_rules` can write, in which every letter is escaped.
MAX_RULES_LENGTH: Final = 16_000_000
# The most files in a chain of `extends`, with the one that is loaded.
MAX_CHAIN: Final = 8


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """The rule set in a TOML 1.1 file, which must be in UTF-8 or have a byte-order mark.

    If its `extends` names another `.toml` file, that is read too, by a path from this file's
    folder. An error quotes nothing from a file whose real path is outside that folder.

    Raises:
        RulesError: The file is bad, or one that it extends is bad or missing. The text gives the
            file, and the key or the line. It has a line for each card with a mistake. A
            mistake of syntax is followed by the line that has it, with the place marked.
        OSError: A file cannot be opened.
    """
    name = os.fspath(path)
    try:
        with _errors_in(name):
            return _followed([name]).rules()
    except FileNotFoundError as error:
        error.strerror = f"{error.strerror}{_deck_hint(name)}"
        raise


def _deck_hint(name: object) -> str:
    """The command and `extends` know a built-in deck by a name, but Python has it as a value."""
    decks = (deck for key, deck in BUILT_IN.items() if name in (key, key.replace("-", "_")))
    return "".join(f" (for the built-in deck, use dragonrules.{deck!r})" for deck in decks)


def _followed(chain: list[str]) -> Inherited:
    """The cards and options of the last file in a chain of `extends`, with all that it inherits."""
    with _errors_in(" -> ".join(chain)), _quoting_only_within(Path(chain[0]).parent, chain[-1]):
        with Path(chain[-1]).open("rb") as opened:
            file = _document(opened.read(most_bytes(MAX_RULES_LENGTH) + 1))
        if file.extends is None or file.extends in BUILT_IN:
            return built_in(file.extends).changed_by(file)
        # A path that was written on Windows works elsewhere too.
        relative = file.extends.replace("\\", "/")
        # Windows sends the user's credentials to any machine that a path names.
        is_remote = relative.startswith(("//", "/??/")) or "://" in relative
        require(not is_remote, f"{quote(file.extends)} is a network path; copy the file", "extends")
        base = Path(chain[-1]).parent / relative
        shown = plain(str(base))
        # Path.is_file would raise for a name that is too long.
        require(os.path.isfile(base), f"there is no file {shown}", "extends")  # noqa: PTH113
        circle = f"{shown} is in this chain already, so the files extend each other in a circle"
        require(not any(map(base.samefile, chain)), circle, "extends")
        too_long = f"{shown} is one too many, since a chain can have at most {MAX_CHAIN} files"
        require(len(chain) < MAX_CHAIN, too_long, "extends")
        return _followed([*chain, str(base)]).changed_by(file)


@contextmanager
def _quoting_only_within(folder: Path, file: str) -> Iterator[None]:
    """Withhold the reason for an error in a file from elsewhere, which may be full of secrets."""
    try:
        yield
    except (DecodeError, DragonRulesError):
        real = Path(os.path.realpath(file))
        if real.is_relative_to(os.path.realpath(folder)):
            raise
        raise DecodeError(
            "it has a mistake, which is not quoted since the file is outside the folder "
            f"{plain(str(folder.absolute()))}. To see it, check {plain(str(real))} itself"
        ) from None


def parse_rules(text: str | bytes) -> Rules:
    """The rule set in TOML 1.1 text.

    It never touches the disk, so its `extends` can name only a built-in rule set.

    Raises:
        RulesError: The text is bad. The message gives the key or the line, for each bad card.

    Examples:
        >>> import dragonrules as dr
        >>> rules = dr.parse_rules('''
        ... extends = "standard"
        ... [cards.egg]
        ... count = 30
        ... ''')
        >>> rules.card("egg").count
        30
    """
    is_path = isinstance(text, str) and text.endswith(".toml")
    hint = " (for a rules file, use load_rules)" if is_path else _deck_hint(text)
    with _errors_in("rules file", hint):
        return rules_of(_document(text))


def rules_of(file: RulesFileDocument) -> Rules:
    """The rule set that a file describes, with no other file. A bad one is a `DecodeError`."""
    if file.extends is not None and file.extends not in BUILT_IN:
        raise DecodeError(
            f"{quote(file.extends)} is a file, which only load_rules opens: parse_rules, saves and "
            "records never touch the disk. format_rules(load_rules(path)) gives the rules in full",
            "extends",
        )
    return built_in(file.extends).changed_by(file).rules()


def _document(text: str | bytes) -> RulesFileDocument:
    try:
        data = parse_toml(as_text(text, MAX_RULES_LENGTH))
    except DecodeError:
        refuse_other_document(text)
        raise
    file: RulesFileDocument = SHAPES["rules"].decode(data)
    return file


@contextmanager
def _errors_in(source: str, hint: str = "") -> Iterator[None]:
    """Turn a `DecodeError` into a `RulesError`, in which each mistake begins with the source."""
    try:
        yield
    except DecodeError as error:
        lines = [
            line if line.startswith(" ") else f"{plain(source)}: {line}{hint}"
            for line in error.message().split("\n")
        ]
        raise RulesError("\n".join(lines)) from None


def format_rules(rules: Rules) -> str:
    """The rule set as TOML 1.0, in full and without `extends`. `parse_rules` reads it back.

    Examples:
        >>> import dragonrules as dr
        >>> rules = dr.STANDARD.with_counts(egg=30)
        >>> dr.parse_rules(dr.format_rules(rules)) == rules
        True
    """
    lines = option_pairs(instance(rules, Rules, "rules"))
    for card in rules.cards:
        lines += ["", f"[cards.{card.kind}]", *card_pairs(card)]
    return "\n".join(lines) + "\n"


def option_pairs(rules: Rules) -> list[str]:
    """A `key = value` for each option that is set."""
    options = {name: getattr(rules, name) for name in OPTIONS}
    return [
        f"{name} = {toml_string(value) if isinstance(value, str) else value}"
        for name, value in options.items()
        if value is not None
    ]


def card_pairs(card: Card) -> list[str]:
    """A `key = value` for each of the card's fields that is set, except its kind."""
    pairs = [f'type = "{card.type}"', f"count = {card.count}"]
    if card.name:
        pairs.append(f"name = {_by_language(card.name)}")
    if card.text:
        pairs.append(f"text = {_by_language(card.text)}")
    if card.cost:
        pairs.append(f"cost = {card.cost}")
    if card.resists:
        pairs.append(f"resists = [{', '.join(map(toml_string, card.resists))}]")
    if card.effects:
        pairs.append(f"effects = [{', '.join(map(_effect, card.effects))}]")
    return [*pairs, f'origin = "{card.origin}"']


def _effect(effect: Effect) -> str:
    verb = VERBS[effect.do]
    counted = verb.has_amount and (effect.pick != "all" or isinstance(verb.reaches, HostSort))
    amount = f", amount = {effect.amount}" if counted else ""
    fields = (("who", effect.who), ("pick", effect.pick), ("only", effect.only))
    added = "".join(f', {name} = "{value}"' for name, value in fields if value)
    look = ", look = true" if effect.look else ""
    return f'{{ do = "{effect.do}"{amount}{added}{look} }}'


def _by_language(words: tuple[tuple[str, str], ...]) -> str:
    return "{ " + ", ".join(f"{lang} = {toml_string(text)}" for lang, text in words) + " }"


def toml_string(text: str) -> str:
    """The text in quotes, on one line, with only the escapes that TOML 1.0 has."""
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    if letter == "\n":
        return "\\n"
    if letter.isprintable():
        return letter
    return f"\\u{ord(letter):04X}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08X}"
