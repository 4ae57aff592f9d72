"""What a seat has seen of cards that it can no longer see."""

from collections import Counter, defaultdict

from dragonrules._model import events as e
from dragonrules._model.cards import EGG, HAYSTACK, HIDDEN


class Memory:
    """What is sure, going by one seat's events.

    Attributes:
        held: By seat, cards that are in its hand, or that it has since laid face down.
        top: The top of the deck, top first.
    """

    def __init__(self) -> None:
        self.held: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.top: list[str] = []

    def follow(self, event: e.Event) -> None:
        """Take in the next event."""
        match event:
            case e.CardsDrawn(seat, cards):
                self.held[seat].update(self.top[: len(cards)])
                del self.top[: len(cards)]
            case e.DeckSeen(_, cards) if HIDDEN not in cards:
                self.top[: len(cards)] = cards
            case e.DeckReshuffled():
                self.top = []
            case e.HandShown(seat, cards) if HIDDEN not in cards:
                self.held[seat] = Counter(cards)
            case e.CardRecovered(seat, card):
                self.held[seat][card] += 1
            case e.CardTaken(seat, card, thief):
                self._lose(seat, card)
                if card != HIDDEN:
                    self.held[thief][card] += 1
            case e.HaystackPlayed(seat):
                self._lose(seat, HAYSTACK)
            case e.CardPlayed() | e.CardDiscarded():
                self._lose(event.seat, event.card)
            case e.PlayerResigned(seat):
                self.held.pop(seat, None)
            case _ if (shown := shown_card(event)) is not None:
                self._lose(shown[0], shown[2])
                if isinstance(event, e.EggStolen):
                    self.held[event.by][EGG] += 1

    def _lose(self, seat: int, card: str) -> None:
        # An unseen card may have been of any kind, so one less of each is sure.
        self.held[seat] -= Counter(self.held[seat].keys() if card == HIDDEN else [card])


def shown_card(event: e.Event) -> tuple[int, int, str] | None:
    """The owner, the host and the kind, if the event shows a card that lay face down."""
    match event:
        case e.EggHatched() | e.EggStolen() | e.EggBroken():
            return event.seat, event.host, EGG
        case e.TrapExpired() | e.TrapSprung() | e.TrapDiscarded() | e.CardPeeked():
            return None if event.card == HIDDEN else (event.seat, event.host, event.card)
    return None
