"""A position while one step is played on it.

Rules move cards only through these methods. Each logs its own event, so no rule can move a card
and forget to say so.
"""

from dragonrules._model.actions import Action
from dragonrules._model.cards import DRAGON, EGG, HAYSTACK
from dragonrules._model.events import (
    CardPeeked,
    CardsDrawn,
    DeckReshuffled,
    DiscardReason,
    EggHatched,
    HandShown,
    HaystackBurned,
    PlayerResigned,
)
from dragonrules._model.pieces import Host, HostKind
from dragonrules._position import rng
from dragonrules._position.interned import (
    a_host,
    card_discarded,
    card_incubated,
    card_played,
    card_taken,
    cards_drawn,
    counter_changed,
    egg_broken,
    egg_stolen,
    haystack_played,
    trap_expired,
    trap_sprung,
)
from dragonrules._position.table import Position, piled, unpiled
from dragonrules._position.yard import yard_of


class Draft(Position):
    """The next position, open to change until `apply` returns it."""

    __slots__ = ()

    def random_below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`."""
        self.random_counter += 1
        return rng.below(self.random_key, self.random_counter, bound)

    def reshuffle(self) -> None:
        """Discard pile to the empty deck."""
        cards = unpiled(self.discard)
        self.random_counter += 1
        rng.shuffle(self.random_key, self.random_counter, cards)
        self.shuffled = tuple(cards)
        self.deck_size = len(cards)
        self.discard = ()
        self.log.append(DeckReshuffled(len(cards)))

    def draw_from_top(self, seat: int, count: int) -> None:
        """Deck to hand. The deck must hold that many."""
        top = len(self.shuffled) - self.deck_size
        cards = self.shuffled[top : top + count]
        self.deck_size -= count
        hand, entries = self.hands[seat], self.book.entries
        for card in cards:
            hand += entries[card].unit
        self.hands[seat] = hand
        # Longer draws hardly ever repeat, and would only crowd the cache.
        self.log.append(cards_drawn(seat, cards) if count <= 2 else CardsDrawn(seat, cards))

    def place_haystack(self, seat: int) -> None:
        """Hand to table."""
        self.hands[seat] -= self.book.entries[HAYSTACK].unit
        self.log.append(haystack_played(seat, self._add_host(seat, HAYSTACK)))

    def incubate(self, seat: int, card: str, host: Host, counter: int) -> None:
        """Hand to host."""
        self.hands[seat] -= self.book.entries[card].unit
        filled = a_host(host.id, host.kind, card, counter, ())
        self.yards[seat] = self.yards[seat].changing(filled)
        self.log.append(card_incubated(seat, host.id, card, counter))

    def play_card(self, seat: int, card: str, target: int | None, host: int | None) -> None:
        """Hand to discard pile, for its effect."""
        self.hands[seat] -= self.book.entries[card].unit
        self.discard = (card, self.discard)
        self.log.append(card_played(seat, card, target, host))

    def discard_card(self, seat: int, card: str, reason: DiscardReason) -> None:
        """Hand to discard pile, without effect."""
        self.hands[seat] -= self.book.entries[card].unit
        self.discard = (card, self.discard)
        self.log.append(card_discarded(seat, card, reason))

    def show_hand(self, seat: int, by: int) -> None:
        """Let a thief look."""
        self.log.append(HandShown(seat, self.hand(seat), by))

    def take_card(self, seat: int, card: str, by: int) -> None:
        """Hand to hand."""
        self.hands[seat] -= self.book.entries[card].unit
        self.hands[by] += self.book.entries[card].unit
        self.log.append(card_taken(seat, card, by))

    def set_counter(self, seat: int, host: Host, counter: int) -> None:
        """Turn a counter. Nothing is logged if it does not move."""
        if counter != host.counter:
            turned = a_host(host.id, host.kind, host.card, counter, host.seen_by)
            self.yards[seat] = self.yards[seat].changing(turned)
            self.log.append(counter_changed(seat, host.id, counter))

    def peek(self, seat: int, host: Host, card: str, by: int) -> None:
        """Let a seat see an incubating card."""
        if by not in host.seen_by:
            seen_by = tuple(sorted((*host.seen_by, by)))
            seen = a_host(host.id, host.kind, card, host.counter, seen_by)
            self.yards[seat] = self.yards[seat].changing(seen)
        self.log.append(CardPeeked(seat, host.id, card, by))

    def hatch_egg(self, seat: int, host: Host) -> None:
        """Host to discard pile, for a dragon from the endless supply (D2)."""
        self._discard_from_host(seat, host)
        self.log.append(EggHatched(seat, host.id, self._add_host(seat, DRAGON)))

    def expire_trap(self, seat: int, host: Host, card: str) -> None:
        """Host to discard pile."""
        self._discard_from_host(seat, host)
        self.log.append(trap_expired(seat, host.id, card))

    def steal_egg(self, seat: int, host: Host, by: int) -> None:
        """Host to the thief's hand."""
        self._free(seat, host)
        self.hands[by] += self.book.entries[EGG].unit
        self.log.append(egg_stolen(seat, host.id, by))

    def break_egg(self, seat: int, host: Host, by: int) -> None:
        """Host to discard pile."""
        self._discard_from_host(seat, host)
        self.log.append(egg_broken(seat, host.id, by))

    def spring_trap(self, seat: int, host: Host, card: str, by: int) -> None:
        """Host to discard pile, for its effect."""
        self._discard_from_host(seat, host)
        self.log.append(trap_sprung(seat, host.id, card, by))

    def burn_haystack(self, seat: int, host_id: int, by: int) -> None:
        """Table to discard pile. The haystack must be free."""
        left = [host for host in self.yards[seat].hosts if host.id != host_id]
        self.yards[seat] = yard_of(left)
        self.discard = (HAYSTACK, self.discard)
        self.log.append(HaystackBurned(seat, host_id, by))

    def clear_seat(self, seat: int) -> None:
        """All of a seat's cards to the discard pile, sorted so as not to tell where each was."""
        cards = list(self.hand(seat))
        for host in self.yards[seat].hosts:
            if host.kind == HAYSTACK:
                cards.append(HAYSTACK)
            if host.card is not None:
                cards.append(host.card)
        cards.sort()
        self.hands[seat] = 0
        self.yards[seat] = yard_of(())
        self.resigned = (*self.resigned[:seat], True, *self.resigned[seat + 1 :])
        self.discard = piled(cards, self.discard)
        self.log.append(PlayerResigned(seat, tuple(cards)))

    def _add_host(self, seat: int, kind: HostKind) -> int:
        host_id = self.next_host
        self.next_host = host_id + 1
        host = a_host(host_id, kind, None, None, ())
        self.yards[seat] = self.yards[seat].adding(host)
        return host_id

    def _free(self, seat: int, host: Host) -> None:
        """D3: the host stays, and is free at once."""
        free = a_host(host.id, host.kind, None, None, ())
        self.yards[seat] = self.yards[seat].changing(free)

    def _discard_from_host(self, seat: int, host: Host) -> None:
        self._free(seat, host)
        self.discard = (host.card, self.discard)


def open_draft(position: Position, action: Action | None) -> Draft:
    """A draft of the step that `action` takes from `position`, whose parts it shares."""
    draft = Draft()
    draft.copy_public(position)
    draft.hands = position.hands.copy()
    draft.yards = position.yards.copy()
    draft.shuffled = position.shuffled
    draft.random_key = position.random_key
    draft.random_counter = position.random_counter
    draft.origin = position.origin or position
    draft.log = [position.log, action]
    draft.step = position.step + 1
    return draft
