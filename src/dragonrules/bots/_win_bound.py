"""A quick, optimistic test of whether a seat might win within its turn.

It adds up what the seat's cards could do at best, and ignores their order and their targets. So it
may say yes when there is no sure win, but says no only when there is none. That spares `_sure_wins`
a search on nearly every move.
"""

from functools import lru_cache
from typing import Final

from dragonrules._model.cards import HIDDEN
from dragonrules._model.limits import MAX_CARDS
from dragonrules._model.verbs import DECK, DISCARD_PILE
from dragonrules._position.index import Kind, RuleIndex
from dragonrules._position.table import Table
from dragonrules._position.worlds import hidden_counts

# An amount that stands for "as many as there are".
_ALL: Final = MAX_CARDS


class Power:
    """The most that one card can do for the seat that plays it, or that sets off its effects.

    Attributes:
        dragons: Dragons stolen.
        steps: Steps taken off the counter of one of the seat's cards.
        steps_for_all: Steps taken off all of its counters.
        eggs: Eggs for the seat to lay.
        draws: Cards drawn.
        takes: Cards taken from other hands.
        recovers: Cards picked from the discard pile.
    """

    __slots__ = ("dragons", "draws", "eggs", "recovers", "steps", "steps_for_all", "takes")

    def __init__(self) -> None:
        self.dragons = self.steps = self.steps_for_all = self.eggs = 0
        self.draws = self.takes = self.recovers = 0

    def makes_dragons(self) -> bool:
        """Whether it can steal a dragon or hatch one."""
        return self.dragons + self.steps + self.steps_for_all > 0

    def gains_cards(self) -> bool:
        """Whether it is an egg, or can bring cards to the hand."""
        return self.eggs + self.draws + self.takes + self.recovers > 0

    def add(self, other: "Power", copies: int) -> None:
        """Add that many copies of another. The cap keeps products small: see `_random`."""
        copies = min(copies, _ALL)
        self.dragons += copies * other.dragons
        self.steps += copies * other.steps
        self.steps_for_all += copies * other.steps_for_all
        self.eggs += copies * other.eggs
        self.draws += copies * other.draws
        self.takes += copies * other.takes
        self.recovers += copies * other.recovers


def _power_of(kind: Kind) -> Power:
    power, played = Power(), kind.type == "action"
    power.eggs = int(kind.type == "egg")
    for clause in kind.clauses:
        outcome = clause.verb.outcome
        amount = _ALL if clause.pick == "all" or clause.several or outcome.mutual else clause.amount
        # The seat is the user of a card that it plays, and the victim of one that it attacks.
        on_seat = clause.who == "everyone" or (clause.who == "user") == played
        if clause.ripens and on_seat and clause.pick == "all":
            power.steps_for_all += clause.amount
        elif clause.ripens and on_seat:
            power.steps += clause.amount
        elif outcome.cards > 0 and on_seat:
            power.draws += clause.amount if clause.verb.reaches is DECK else 0
            power.recovers += clause.amount if clause.verb.reaches is DISCARD_PILE else 0
        elif outcome.taken and (played or outcome.mutual):
            power.dragons += amount if outcome.dragons else 0
            power.takes += amount if outcome.cards else 0
            power.eggs += amount if outcome.eggs and not outcome.dragons + outcome.haystacks else 0
    return power


@lru_cache(maxsize=64)
def powers_of(index: RuleIndex) -> dict[str, Power]:
    """Each kind's power. It is empty if no card can make a dragon, as in the standard deck."""
    powers = {kind.name: _power_of(kind) for kind in index.kinds}
    return powers if any(power.makes_dragons() for power in powers.values()) else {}


def might_win(table: Table, seat: int, powers: dict[str, Power]) -> bool:
    """Whether the seat's cards could add up to a win in this turn. The table is its view."""
    total = _total_power(table, seat, powers)
    if not total.makes_dragons():
        return False
    stolen = min(total.dragons, sum([table.dragons(n) for n in table.playing if n != seat]))
    needed = table.index.dragons_to_win - table.dragons(seat) - stolen
    if needed <= 0:
        return True
    counters = [table.index.incubation[table.seats()]] * min(total.eggs, needed)
    for host in table.hosts(seat):
        if host.card is not None and table.index.by_name[host.card].type == "egg":
            counters.append(host.counter)
    steps = [max(0, counter - total.steps_for_all) for counter in sorted(counters)[:needed]]
    return len(steps) == needed and sum(steps) <= total.steps


def _total_power(table: Table, seat: int, powers: dict[str, Power]) -> Power:
    """The power of all the cards that the seat has, or may be sure to get."""
    total = Power()
    cards = [kind.name for kind in table.kinds_in_hand(seat)]
    for card in cards:
        total.add(powers[card], table.held(seat, card))
    if table.choice is not None:
        under_way = [table.choice.card, *[effect.clause.card for effect in table.waiting]]
        for card in under_way:
            total.add(powers[card], 1)
        cards += under_way
    for other in table.playing:
        if other != seat:
            for host in table.hosts(other):
                if host.card is not None and host.card != HIDDEN:
                    # An egg that resists stays, so every card of the hand might set it off.
                    resists = table.index.by_name[host.card].resists
                    total.add(powers[host.card], table.hand_size(seat) if resists else 1)
    if (shown := table.open_hand()) is not None:
        for kind in table.kinds_in_hand(shown):
            total.add(powers[kind.name], table.copies(shown, kind))
    if total.recovers or total.draws > table.deck_size:
        # A card that is played goes to the pile, and can come back from it.
        pile = [powers[card] for card in dict.fromkeys(cards + table.discard_pile())]
        fetched = total.recovers
        recoverers = [power.recovers for power in pile if power.recovers]
        draws = total.draws + min(fetched, _ALL) * max([power.draws for power in pile])
        if draws > table.deck_size or (len(recoverers) > 1 and max(recoverers) > 1):
            fetched = _ALL
        for power in pile:
            total.add(power, fetched)
    if total.draws or total.takes:
        _add_hidden_cards(total, table, seat, powers)
    return total


def _add_hidden_cards(total: Power, table: Table, seat: int, powers: dict[str, Power]) -> None:
    """Hidden cards count only if the seat can fetch more of them than are useless."""
    held = sum([table.hand_size(other) for other in table.playing if other != seat])
    hidden = hidden_counts(table)
    useless = 0
    for card, copies in hidden.items():
        if not powers[card].makes_dragons() and table.index.by_name[card].type != "egg":
            useless += copies
    if total.draws + min(total.takes, held) > useless:
        for card, copies in hidden.items():
            total.add(powers[card], copies)
