"""What a seat can remember of other hands."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from dragonrules._model import events as e
from dragonrules._model.cards import EGG, HAYSTACK, HIDDEN


class Memory:
    """The cards that each seat is sure to hold, going by one seat's events."""

    def __init__(self) -> None:
        self._held: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def known(self) -> dict[int, list[str]]:
        """In the form that `determinize` takes."""
        return {seat: sorted(cards.elements()) for seat, cards in self._held.items()}

    def forget(self) -> None:
        """Start from nothing."""
        self._held.clear()

    def observe(self, events: Iterable[e.Event]) -> None:
        """Follow these events."""
        for event in events:
            match event:
                case e.GameStarted():
                    self.forget()
                case e.EggStolen(by=thief):
                    self._held[thief][EGG] += 1
                case e.CardTaken(seat, card, thief):
                    self._lose(seat, card)
                    if card != HIDDEN:
                        self._held[thief][card] += 1
                case e.HandShown(seat, cards) if HIDDEN not in cards:
                    self._held[seat] = Counter(cards)
                case e.HaystackPlayed(seat):
                    self._lose(seat, HAYSTACK)
                case e.CardPlayed() | e.CardDiscarded() | e.CardIncubated():
                    self._lose(event.seat, event.card)
                case e.PlayerResigned(seat):
                    self._held.pop(seat, None)

    def _lose(self, seat: int, card: str) -> None:
        # An unseen card may have been of any kind, so one less of each is sure.
        self._held[seat] -= Counter(self._held[seat].keys() if card == HIDDEN else [card])
