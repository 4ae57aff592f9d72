"""Sampling worlds for `SearchBot`: full tables that fit a seat's view, memory and beliefs."""

from typing import Final

from dragonrules._model.cards import EGG, HIDDEN
from dragonrules._position.rng import KEY_BYTES
from dragonrules._position.table import FullTable, Table
from dragonrules._position.worlds import Unseen, filled_in
from dragonrules.bots._random import FastRandom
from dragonrules.bots._roles import EGGS, ROLE_COUNT, TRAPS, role_of


class WorldSampler:
    """Samples worlds for one seat. It ignores any known cards that do not fit the table.

    Args:
        table: As the seat sees it.
        seat: Who is looking.
        held: By seat, cards that are in its hand or under its hosts.
        top: The top of the deck.
        weights: By seat and role, how likely an unseen card is to be in that hand.
        egg_chances: By host. Without one, every unseen egg and trap is as likely.
    """

    def __init__(
        self,
        table: Table,
        seat: int,
        held: dict[int, list[str]],
        top: list[str],
        weights: list[list[float]],
        egg_chances: dict[int, float],
    ) -> None:
        self._table: Final = table
        self._weights: Final = weights
        self._egg_chances: Final = egg_chances
        self._random = FastRandom(1)
        unseen = Unseen(table, seat)
        left = {kind.name: unseen.copies(kind) for kind in table.index.kinds}
        self._hidden: Final[list[int]] = []
        face_down = 0
        for other in table.playing:
            face_down += sum([host.card == HIDDEN for host in table.hosts(other)])
            if table.card_at(other, 0) == HIDDEN:
                self._hidden.append(other)
            elif other != seat:
                for card in table.hand(other):
                    left[card] -= 1
        self._roles: Final = {kind.name: role_of(kind) for kind in table.index.kinds}
        self._top: Final = top[: table.deck_size]
        if not self._set_aside(left, self._top, face_down):
            self._top.clear()
        self._held: Final[dict[int, list[str]]] = {}
        for other in self._hidden:
            cards = held.get(other, [])
            own = sum([host.card == HIDDEN for host in table.hosts(other)])
            covered = min(own, len([card for card in cards if self._can_incubate(card)]))
            if self._set_aside(left, cards, face_down - covered):
                self._held[other] = cards
                face_down -= covered
        self._pools: Final[list[list[str]]] = [[] for _ in range(ROLE_COUNT)]
        for card, copies in left.items():
            self._pools[self._roles[card]] += [card] * copies
        # The unseen eggs and traps that no face-down card needs, if the known ones lie there.
        self._spare: Final = len(self._pools[EGGS]) + len(self._pools[TRAPS]) - face_down

    def _can_incubate(self, card: str) -> bool:
        return self._roles.get(card) in (EGGS, TRAPS)

    def _set_aside(self, left: dict[str, int], cards: list[str], face_down: int) -> bool:
        """Take the cards from those left, if they are there and leave enough to lie face down."""
        after = left.copy()
        for card in cards:
            if not after.get(card):
                return False
            after[card] -= 1
        if sum([copies for card, copies in after.items() if self._can_incubate(card)]) < face_down:
            return False
        left.update(after)
        return True

    def _pop_random(self, cards: list[str]) -> str:
        place = self._random.below(len(cards))
        cards[place], cards[-1] = cards[-1], cards[place]
        return cards.pop()

    def sample(self, seed: int) -> FullTable:
        """One world. The seed is a random state."""
        self._random, table = FastRandom(seed), self._table
        pools = [pool.copy() for pool in self._pools]
        hands = {seat: self._held.get(seat, []).copy() for seat in self._hidden}
        face_down = self._face_down(pools, hands)
        for seat, hand in hands.items():
            while len(hand) > table.hand_size(seat):
                card = self._pop_random(hand)
                pools[self._roles[card]].append(card)
        for seat, hand in hands.items():
            for _ in range(table.hand_size(seat) - len(hand)):
                hand.append(self._pop_random(pools[self._random_role(pools, self._weights[seat])]))
        rest = [card for pool in pools for card in pool]
        deck = self._top.copy()
        while rest:
            deck.append(self._pop_random(rest))
        return filled_in(table, hands, face_down, deck, seed.to_bytes(KEY_BYTES, "little"))

    def _face_down(self, pools: list[list[str]], hands: dict[int, list[str]]) -> list[str]:
        cards: list[str] = []
        spare = self._spare
        for seat in self._table.playing:
            hand = hands.get(seat, [])
            for host in self._table.hosts(seat):
                if host.card != HIDDEN:
                    continue
                known = [card for card in hand if self._can_incubate(card)]
                eggs = len(pools[EGGS]) + known.count(EGG)
                traps = len(pools[TRAPS]) + len(known) - known.count(EGG)
                chance = self._egg_chances.get(host.id, eggs / (eggs + traps))
                role = EGGS if eggs and (not traps or self._random.random() < chance) else TRAPS
                fitting = [card for card in known if self._roles[card] == role]
                if known and not fitting:
                    spare -= 1
                    if spare < 0:
                        fitting = known
                if fitting:
                    cards.append(self._pop_random(fitting))
                    hand.remove(cards[-1])
                else:
                    cards.append(self._pop_random(pools[role]))
        return cards

    def _random_role(self, pools: list[list[str]], weights: list[float]) -> int:
        total = 0.0
        for role in range(ROLE_COUNT):
            total += len(pools[role]) * weights[role]
        total *= self._random.random()
        chosen = 0
        for role in range(ROLE_COUNT):
            if pools[role] and total >= 0.0:
                chosen = role
                total -= len(pools[role]) * weights[role]
        return chosen
