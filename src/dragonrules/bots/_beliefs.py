"""What an opponent's play suggests of the cards that they hide.

Whoever ends a turn with a free host has nothing to lay, and whoever lets a winning card ripen has
no weapon. So only the cards that they draw later can be of that role.
"""

from collections.abc import Iterable
from math import exp
from typing import Final

from dragonrules._model import events as e
from dragonrules._model.cards import EGG, HIDDEN
from dragonrules._position.table import Table
from dragonrules._position.worlds import Unseen
from dragonrules.bots._memory import Memory, shown_card
from dragonrules.bots._worlds import ACTIONS, EGGS, HAYSTACKS, ROLES, TRAPS, WEAPONS, role_of

# The chance that a player keeps a card back: one that is plainly due, one that a second draw puts
# off, and a weapon in the face of an egg that does not yet win.
_DUE: Final = 0.05
_PUT_OFF: Final = 0.45
_SAVED: Final = 0.45
_ENOUGH_HOSTS: Final = 3


class Hunch:
    """One opponent.

    Attributes:
        candidates: By role, how many of their unknown cards may be of it.
        baits: The chance that they are one who gives a host to a trap before an egg.
    """

    def __init__(self, table: Table, cards: int) -> None:
        self.candidates = [float(cards)] * ROLES
        self.baits = 0.6 if table.seats() == 2 else 0.2
        self.free_hosts = 0
        self.built = False

    def egg_chance(self, if_baiting: float, if_not: float) -> float:
        """The two together."""
        return self.baits * if_baiting + (1 - self.baits) * if_not

    def spend(self, role: int, cards: float) -> None:
        """So many of the candidates for that role are used up."""
        self.candidates[role] = max(0.0, self.candidates[role] - cards)


class Hunches:
    """One seat's memory and hunches in one game. They need the table to make sense of events."""

    def __init__(self, table: Table, seat: int, from_the_deal: bool) -> None:
        self.seat = seat
        self.memory = Memory()
        self.of = [
            Hunch(table, 0 if from_the_deal else table.hand_size(other))
            for other in range(table.seats())
        ]
        # By host: the chance of an egg if its owner baits, and if not.
        self._laid: dict[int, tuple[float, float]] = {}
        self._shares = [0.0] * ROLES
        self._last_mover: int | None = None

    def egg_chances(self, table: Table) -> dict[int, float]:
        """By host, for the face-down cards that were seen to be laid."""
        return {
            host.id: self.of[owner].egg_chance(*self._laid[host.id])
            for owner in table.playing
            for host in table.hosts(owner)
            if host.card == HIDDEN and host.id in self._laid
        }

    def catch_up(self, table: Table, events: Iterable[e.Event]) -> None:
        """Follow the events that have led to this table."""
        unseen, counts = Unseen(table, self.seat), [0] * ROLES
        for kind in table.index.kinds:
            counts[role_of(kind)] += unseen.copies(kind)
        self._shares = [max(count, 0.1) / max(sum(counts), 1) for count in counts]
        for event in events:
            seat = getattr(event, "seat", self.seat)
            if seat < table.seats():
                self._follow(table, event, seat)
            self.memory.follow(event)
        for seat, hunch in enumerate(self.of):
            unknown = max(0, table.hand_size(seat) - self.memory.held[seat].total())
            hunch.candidates = [min(count, unknown + 1.0) for count in hunch.candidates]
            hunch.free_hosts = table.free_hosts(seat)

    def _follow(self, table: Table, event: e.Event, seat: int) -> None:
        hunch, held = self.of[seat], self.memory.held[seat]
        match event:
            case e.CardsDrawn(_, cards):
                drawn = max(0, len(cards) - len(self.memory.top))
                hunch.candidates = [count + drawn for count in hunch.candidates]
            case e.CardTaken(_, card, thief):
                if not held[card]:
                    left = 1 - 1 / (table.hand_size(seat) + 1.5)
                    hunch.candidates = [count * left for count in hunch.candidates]
                if card == HIDDEN and thief < table.seats():
                    self.of[thief].candidates = [count + 1 for count in self.of[thief].candidates]
            case e.CardPlayed(_, card) | e.CardDiscarded(_, card):
                if not held[card] and card in table.index.by_name:
                    hunch.spend(role_of(table.index.by_name[card]), 1)
            case e.HaystackPlayed():
                hunch.spend(HAYSTACKS, 1)
                hunch.free_hosts += 1
                hunch.built = True
            case e.CardIncubated(_, host, card):
                if card == HIDDEN:
                    self._laid[host] = self._lay(table, seat)
                hunch.free_hosts -= 1
            case e.TurnEnded(_, reason):
                self._end_turn(table, seat, reason)
            case _ if (shown := shown_card(event)) is not None:
                self._learn(hunch, shown[1], shown[2] == EGG)
                if isinstance(event, e.EggHatched | e.TrapExpired):
                    self._let_ripen(table, seat, isinstance(event, e.EggHatched))
                if not isinstance(event, e.CardPeeked):
                    hunch.free_hosts += 2 if isinstance(event, e.EggHatched) else 1

    def _end_turn(self, table: Table, seat: int, reason: str) -> None:
        hunch = self.of[seat]
        if reason == "passed":
            hunch.candidates[ACTIONS] *= _DUE
            if not hunch.built:
                hunch.candidates[HAYSTACKS] *= _DUE
            if hunch.free_hosts > 0:
                hunch.candidates[EGGS] *= _DUE
                hunch.candidates[TRAPS] *= _DUE
        elif reason == "drew_more":
            # The two cards that came last were not kept back.
            for role in (ACTIONS, HAYSTACKS):
                if role == ACTIONS or len(table.hosts(seat)) < _ENOUGH_HOSTS:
                    hunch.spend(role, (1 - _PUT_OFF) * max(0, hunch.candidates[role] - 2))
        hunch.built = False
        self._last_mover = seat if reason in ("passed", "drew_more") else None

    def _let_ripen(self, table: Table, owner: int, hatched: bool) -> None:
        """The seat that moved last could have attacked the card."""
        mover, self._last_mover = self._last_mover, None
        if mover is not None and mover != owner:
            if not hatched and table.dragons(owner) + 1 >= table.index.dragons_to_win:
                self.of[mover].candidates[WEAPONS] *= _DUE
            elif len(table.playing) == 2:
                self.of[mover].candidates[WEAPONS] *= _SAVED

    def _lay(self, table: Table, seat: int) -> tuple[float, float]:
        """The chances that a card that has just been laid is an egg."""
        hunch, shares = self.of[seat], self._shares
        eggs, traps = (hunch.candidates[role] * shares[role] for role in (EGGS, TRAPS))
        no_egg, no_trap = exp(-1.15 * eggs) - 0.01, exp(-1.15 * traps) - 0.01
        # The cards that they are known to hold may be among those already laid.
        laid = [
            hunch.egg_chance(*self._laid[h.id]) for h in table.hosts(seat) if h.id in self._laid
        ]
        known_eggs, known_traps = -sum(laid), sum(laid) - len(laid)
        for card, copies in self.memory.held[seat].items():
            if card == EGG:
                known_eggs += copies
            elif card in table.index.by_name and table.index.by_name[card].type == "trap":
                known_traps += copies
        known_eggs, known_traps = max(known_eggs, 0), max(known_traps, 0)
        has_egg = 1 - max(no_egg, 0) * max(1 - known_eggs, 0)
        has_trap = 1 - max(no_trap, 0) * max(1 - known_traps, 0)
        either = has_egg + has_trap - has_egg * has_trap
        only_eggs, both = has_egg * (1 - has_trap) / either, has_egg * has_trap / either
        # With both in the hand, the eggs' share of the free hosts, by which of them come first.
        eggs = max(1, (eggs + known_eggs) / has_egg)
        traps = max(1, (traps + known_traps) / has_trap)
        after = min(max(hunch.free_hosts - traps, 0), eggs)
        before = eggs / (eggs + min(max(hunch.free_hosts - eggs, 0), traps))
        # No hunch is sure.
        if_baiting, if_not = (
            0.2 + 0.77 * (only_eggs + both * share) for share in (after / (after + traps), before)
        )
        egg = hunch.egg_chance(if_baiting, if_not)
        hunch.spend(EGGS, 0.65 * egg * max(1 - known_eggs, 0) / shares[EGGS])
        hunch.spend(TRAPS, 0.8 * (1 - egg) * max(1 - known_traps, 0) / shares[TRAPS])
        return if_baiting, if_not

    def _learn(self, hunch: Hunch, host: int, is_egg: bool) -> None:
        """Bayes's rule, on whether the owner baits."""
        if host in self._laid:
            baiting, plain = (egg if is_egg else 1 - egg for egg in self._laid.pop(host))
            hunch.baits *= baiting / hunch.egg_chance(baiting, plain)
