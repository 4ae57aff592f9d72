"""How a rules file changes the rule set that it extends."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

import attrs

from dragonrules._formats.codec.errors import DecodeError, SeveralErrors
from dragonrules._formats.documents import CardTableDocument, RulesFileDocument
from dragonrules._formats.notation import is_kind
from dragonrules._formats.suggestions import kind_hint, suggestion
from dragonrules._model.cards import EGG, HAYSTACK, Card, checked_kind
from dragonrules._model.decks import BUILT_IN
from dragonrules._model.errors import RulesError
from dragonrules._model.limits import did_you_mean
from dragonrules._model.rules import Rules

OPTIONS: Final = [name for name in attrs.fields_dict(Rules) if name != "cards"]


class Inherited(NamedTuple):
    """The cards, by kind, and the options that a file starts from.

    This is not yet a `Rules`: a base file may have only options, or keep a card with no copies for
    another file to bring in.
    """

    cards: Mapping[str, Card]
    options: Mapping[str, Any]

    def changed_by(self, file: RulesFileDocument) -> "Inherited":
        """These with the file's changes. A `DecodeError` has the first mistake of each bad card."""
        cards, errors = dict(self.cards), []
        for kind, table in file.cards:
            try:
                cards[kind] = self._card(checked_kind(kind), table)
            except RulesError as error:
                hint = "" if is_kind(kind) else kind_hint(kind)
                errors.append(DecodeError(f"{error}{hint}", "cards", kind))
            except DecodeError as error:
                errors.append(error.within("cards", kind))
        if errors:
            raise SeveralErrors(errors)
        options = {name: value for name, value in _given(file).items() if name in OPTIONS}
        return Inherited(cards, {**self.options, **options})

    def rules(self) -> Rules:
        """The finished rule set. A bad one is a `DecodeError`."""
        if not self.cards:
            raise DecodeError(
                'it has no cards; add extends = "standard", or a [cards.<kind>] for each'
            )
        try:
            return Rules(self.cards.values(), **self.options)
        except RulesError as error:
            raise DecodeError(str(error), "cards") from None

    def _card(self, kind: str, table: CardTableDocument | DecodeError) -> Card:
        if isinstance(table, DecodeError):
            raise table
        if kind in self.cards:
            return attrs.evolve(self.cards[kind], **_given(table))
        fields = _given(table)
        if kind in (EGG, HAYSTACK):
            fields.setdefault("type", kind)
        if missing := " and ".join(f"a {key}" for key in ("type", "count") if key not in fields):
            hint = _home_of(kind) or self._nearest(kind, table)
            raise RulesError(f"no card {kind!r} is inherited, and a new one needs {missing}{hint}")
        if fields.keys() == {"type", "count"} and not table.count and self.cards:
            hint = self._nearest(kind, table)
            raise RulesError(
                f"no card {kind!r} is inherited, so count = 0 leaves nothing out{hint}"
            )
        try:
            return Card(kind, **fields)
        except RulesError as error:
            misspelt = table.type == HAYSTACK or not table.count
            raise RulesError(f"{error}{self._nearest(kind, table) if misspelt else ''}") from None

    def _nearest(self, kind: str, table: CardTableDocument) -> str:
        """A table with powers is likely a new card, so then only a slip in its kind counts."""
        suggest = suggestion if table.effects or table.resists else did_you_mean
        return suggest(kind, sorted({EGG, HAYSTACK, *self.cards} - {kind}))


def built_in(name: str | None) -> Inherited:
    """What `extends` gives with that name of a built-in rule set, or without any."""
    return Inherited({card.kind: card for card in BUILT_IN[name].cards} if name else {}, {})


def _given(document: CardTableDocument | RulesFileDocument) -> dict[str, Any]:
    return attrs.asdict(document, recurse=False, filter=lambda _, value: value is not None)


def _home_of(kind: str) -> str:
    homes = [name for name in BUILT_IN if kind in built_in(name).cards]
    return f'; extends = "{homes[0]}" has it' if homes else ""
