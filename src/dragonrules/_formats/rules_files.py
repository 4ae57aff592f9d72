"""Rule sets as TOML."""

import os
from pathlib import Path
from typing import Any, Final

import attrs

from dragonrules._codec.errors import DecodeError
from dragonrules._codec.reading import as_text, most_bytes, parse_toml
from dragonrules._decks.house_expansion import HOUSE_EXPANSION
from dragonrules._decks.standard import STANDARD
from dragonrules._formats.document_shapes import SHAPES
from dragonrules._formats.documents import CardTableDocument, RulesFileDocument
from dragonrules._model.cards import EGG, HAYSTACK, Card
from dragonrules._model.checks import instance, plain
from dragonrules._model.effects import Effect
from dragonrules._model.errors import RulesError
from dragonrules._model.limits import did_you_mean
from dragonrules._model.rules import Rules
from dragonrules._model.verbs import VERBS, HostSort

# Enough for the longest text that `format_rules` can write, in which every letter is escaped.
MAX_RULES_LENGTH: Final = 16_000_000

BUILT_IN: Final = {"standard": STANDARD, "house-expansion": HOUSE_EXPANSION}
_OPTIONS: Final = [name for name in attrs.fields_dict(Rules) if name != "cards"]


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """The rule set in a TOML 1.1 file, which may be in UTF-8, UTF-16 or Windows-1252.

    Raises:
        RulesError: The file is bad. The text gives the file, and the key or the line.
        OSError: The file cannot be opened.
    """
    with Path(path).open("rb") as file:
        data = file.read(most_bytes(MAX_RULES_LENGTH) + 1)
    return _read(data, plain(os.fspath(path)))


def parse_rules(text: str | bytes) -> Rules:
    """The rule set in TOML 1.1 text.

    Raises:
        RulesError: The text is bad. The message gives the key or the line.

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
    return _read(text, "rules file")


def _read(text: str | bytes, source: str) -> Rules:
    try:
        return rules_of(SHAPES["rules"].decode(parse_toml(as_text(text, MAX_RULES_LENGTH))))
    except DecodeError as error:
        is_path = isinstance(text, str) and text.endswith(".toml")
        hint = " (for a rules file, use load_rules)" if is_path else ""
        raise RulesError(f"{source}: {error.message()}{hint}") from None


def _given(document: CardTableDocument | RulesFileDocument) -> dict[str, Any]:
    return attrs.asdict(document, recurse=False, filter=lambda _, value: value is not None)


def rules_of(file: RulesFileDocument) -> Rules:
    """The rule set that a file describes. A bad one is a `DecodeError`."""
    inherited = BUILT_IN[file.extends].cards if file.extends else ()
    cards = {card.kind: card for card in inherited}
    for kind, table in file.cards:
        try:
            if kind in cards:
                cards[kind] = attrs.evolve(cards[kind], **_given(table))
            else:
                cards[kind] = _new_card(kind, table, inherited)
        except RulesError as error:
            raise DecodeError(str(error), "cards", kind) from None
    if not cards:
        raise DecodeError('it has no cards; add extends = "standard", or a [cards.<kind>] for each')
    options = {name: value for name, value in _given(file).items() if name in _OPTIONS}
    try:
        return Rules(cards.values(), **options)
    except RulesError as error:
        raise DecodeError(str(error), "cards") from None


def _new_card(kind: str, table: CardTableDocument, inherited: tuple[Card, ...]) -> Card:
    fields = _given(table)
    if kind in (EGG, HAYSTACK):
        fields.setdefault("type", kind)
    missing = " and ".join(f"a {key}" for key in ("type", "count") if key not in fields)
    try:
        if missing:
            raise RulesError(f"no card {kind!r} is inherited, and a new one needs {missing}")
        if fields.keys() == {"type", "count"} and not table.count and inherited:
            raise RulesError(f"no card {kind!r} is inherited, so count = 0 leaves nothing out")
        return Card(kind, **fields)
    except RulesError as error:
        homes = [name for name, rules in BUILT_IN.items() if kind in (c.kind for c in rules.cards)]
        if homes and missing:
            raise RulesError(f'{error}; extends = "{homes[0]}" has it') from None
        near = {EGG, HAYSTACK, *(card.kind for card in inherited)} - {kind}
        hint = (
            did_you_mean(kind, sorted(near))
            if missing or table.type in near or not table.count
            else ""
        )
        raise RulesError(f"{error}{hint}") from None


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
    options = {name: getattr(rules, name) for name in _OPTIONS}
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
    if card.effects:
        pairs.append(f"effects = [{', '.join(map(_effect, card.effects))}]")
    return [*pairs, f'origin = "{card.origin}"']


def _effect(effect: Effect) -> str:
    verb = VERBS[effect.do]
    counted = verb.has_amount and (effect.pick != "all" or isinstance(verb.reaches, HostSort))
    amount = f", amount = {effect.amount}" if counted else ""
    fields = (("who", effect.who), ("pick", effect.pick))
    added = "".join(f', {name} = "{value}"' for name, value in fields if value)
    return f'{{ do = "{effect.do}"{amount}{added} }}'


def _by_language(words: tuple[tuple[str, str], ...]) -> str:
    return "{ " + ", ".join(f"{lang} = {toml_string(text)}" for lang, text in words) + " }"


def toml_string(text: str) -> str:
    """The text in quotes, on one line, with only the escapes that TOML 1.0 has."""
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    if letter.isprintable():
        return letter
    return f"\\u{ord(letter):04X}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08X}"
