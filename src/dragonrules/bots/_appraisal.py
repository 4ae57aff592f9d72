"""What an effect is worth to a seat, counted in cards drawn.

A price is a sum with a term for each field of the verb's `Outcome`, so a new verb has one at once.
"""

from typing import Final

from dragonrules._model.cards import EGG, HAYSTACK, HIDDEN
from dragonrules._model.clauses import Clause
from dragonrules._model.limits import MAX_COUNTER, MAX_SKIPS
from dragonrules._model.verbs import DECK, DISCARD_PILE, HostSort
from dragonrules._position.index import Kind
from dragonrules._position.nests import Nest
from dragonrules._position.table import Table
from dragonrules.bots._features import Reading, is_weapon
from dragonrules.bots._prices import Prices

WIN: Final = 10_000.0


class Appraisal(Reading):
    """A reading, with the prices that follow from it. What helps an opponent is below 0."""

    __slots__ = ("_in_trap", "_stings")

    def __init__(self, table: Table, seat: int, prices: Prices) -> None:
        super().__init__(table, seat, prices)
        self._stings: Final[dict[int, float]] = {}
        self._in_trap = False

    def kept(self, kind: Kind, copies: int) -> float:
        """What the last of so many copies is worth in the hand."""
        prices = self.prices
        if kind.name == EGG:
            return prices.egg_kept + prices.first_egg / copies
        if kind.name == HAYSTACK:
            hosts = len(self.table.hosts(self.seat))
            return prices.haystack_kept + prices.first_haystack / (copies + hosts)
        if kind.type == "trap":
            return prices.trap_kept
        if is_weapon(kind):
            weapons = self.weapons + copies - self.table.copies(self.seat, kind)
            return prices.weapon_kept + prices.first_weapon / max(weapons, 1)
        return prices.action_kept

    def wanted(self, kind: Kind) -> float:
        """What one more copy would be worth."""
        return self.kept(kind, self.table.copies(self.seat, kind) + 1)

    def unaimed(self, kind: Kind, user: int, victim: int) -> float:
        """All of a card's effects but those on the host that it is played on."""
        worth, strikes = 0.0, 0
        for clause in kind.clauses:
            if clause.aimed:
                continue
            if clause.several:
                for subject in self.table.playing:
                    if subject != user or clause.who == "everyone":
                        worth += self._on_subject(clause, user, subject, strikes)
            else:
                subject = user if clause.who == "user" else victim
                worth += self._on_subject(clause, user, subject, strikes)
            if clause.springs:
                strikes += 1
        return worth

    def _on_subject(self, clause: Clause, user: int, subject: int, strikes: int) -> float:
        sort = clause.sort
        if sort is not None:
            return self._on_hosts(clause, sort, user, subject, strikes if clause.springs else 0)
        outcome, prices = clause.verb.outcome, self.prices
        stake, worth = self.standing(subject).stake, 0.0
        cards: int = outcome.cards
        if cards > 0:
            worth += stake * self._gained(clause, subject, cards * clause.amount)
        elif cards < 0:
            worth += self._lost(clause, user, subject)
            if outcome.mutual:
                worth += self._lost(clause, subject, user)
        turns: int = outcome.turns
        if turns:
            # Turns that will be missed anyway are further off.
            skips = self.table.skips[subject]
            missed = min(clause.amount, MAX_SKIPS - skips) / (1 + skips)
            worth += turns * missed * stake * prices.turn
            if not skips:
                worth += turns * prices.counter_step * self._about_to_win(subject)
        if clause.last and self._in_trap:
            worth -= stake * prices.turn_ended
        if outcome.shows and user == self.seat:
            # Only a bot with a memory learns from it, so it is just worth its card.
            worth += 1.01 * prices.action_kept
        return worth

    # Hands

    def _gained(self, clause: Clause, subject: int, cards: int) -> float:
        table, reach = self.table, clause.verb.reaches
        if reach is DISCARD_PILE:
            kinds = [table.index.by_name[card] for card in table.recoverable(clause.card)]
            if subject != self.seat:
                return 1.5 * min(cards, len(kinds))
            return sum(sorted([self.wanted(kind) for kind in kinds])[-cards:])
        if reach is DECK and cards > table.deck_size:
            return float(min(cards, table.deck_size + len(table.discard_pile())))
        return float(cards)

    def _lost(self, clause: Clause, user: int, subject: int) -> float:
        """Cards leave the subject's hand, perhaps for the user's."""
        outcome, prices, seat = clause.verb.outcome, self.prices, self.seat
        size = self.table.hand_size(subject)
        if subject == seat and not self._in_trap and self.table.choice is None:
            size -= 1  # The card that is played.
        if size <= 0:
            return 0.0
        count = size if clause.pick == "all" or outcome.mutual else min(clause.amount, size)
        cards = count * (prices.owner_picks if clause.pick == "owner" and count < size else 1.0)
        worth = -cards * self.standing(subject).stake
        if outcome.taken:
            worth += cards * self.standing(user).stake
        if user == seat and subject != seat:
            # Eggs collect in the hand of whoever cannot lay them, and must be got out of it.
            worth += cards * prices.hoard * size
            own = self.standing(seat)
            if own.eggs:
                worth += prices.disarming * min(1.0, own.eggs / own.missing) * cards / size
        return worth

    # Hosts

    def _on_hosts(
        self, clause: Clause, sort: HostSort, user: int, subject: int, strikes: int
    ) -> float:
        hosts = self.table.fitting_hosts(subject, sort, user)
        if len(hosts) <= strikes:
            return 0.0
        worths = [self.on_host(clause, user, host) for host in hosts]
        if clause.pick == "all":
            return sum(worths) + self._ripens_a_win(clause, hosts)
        if clause.pick == "random":
            return sum(worths) / len(worths)
        chooser = user if clause.pick == "user" else subject
        worths.sort(reverse=chooser == self.seat)
        return worths[strikes]

    def _ripens_a_win(self, clause: Clause, hosts: list[Nest]) -> float:
        """Eggs that win together, though none does alone."""
        owner = hosts[0].owner
        if not clause.ripens or self.standing(owner).missing == 1:
            return 0.0
        ripe = sum([self.egg_chance(host) for host in hosts if host.counter <= clause.amount])
        return 0.0 if ripe < self.standing(owner).missing else self._one_more_dragon(owner, 1)

    def on_host(self, clause: Clause, user: int, host: Nest) -> float:
        """One effect on one host."""
        outcome, prices, owner = clause.verb.outcome, self.prices, host.owner
        standing, worth = self.standing(owner), 0.0
        taken: bool = outcome.taken
        haystacks: int = outcome.haystacks
        dragons: int = outcome.dragons
        if haystacks:
            worth += haystacks * standing.stake * prices.host / standing.hosts
            if taken:
                thief = self.standing(user)
                worth += thief.stake * prices.host / (thief.hosts + 1)
        if dragons:
            worth += dragons * (standing.stake * prices.dragon + self._about_to_win(owner))
            if taken:
                worth += self._one_more_dragon(user, self.standing(user).missing)
        if host.card is None:
            return worth
        egg = self.egg_chance(host)
        if clause.springs:
            worth -= egg * self._egg(host, egg)
            if taken and not haystacks and not dragons:
                worth += egg * self.standing(user).stake * self._egg_in_hand(user)
            if egg < 1.0:
                worth += (1.0 - egg) * self._trap(host, user)
        counter: int = outcome.counter
        if counter and egg:
            worth += egg * self._counter_moved(host, egg, counter * clause.amount)
        if outcome.shields and host.counter == 1:
            worth += egg * prices.shield * self._egg(host, egg)
        if outcome.shows and user == self.seat and self.weapons and 0.0 < egg < 1.0:
            wasted = prices.weapon_kept + prices.first_weapon / self.weapons
            wasted -= self._trap(host, user)
            worth += prices.look * (1.0 - egg) * wasted / host.counter
        return worth

    def _egg(self, host: Nest, egg: float) -> float:
        """What it is worth that an egg stays under the host for now."""
        prices, owner = self.prices, host.owner
        standing = self.standing(owner)
        decides = prices.egg_decisive * standing.decides(host.counter, egg)
        if owner == self.seat:
            return (prices.dragon + decides) / host.counter
        usual = prices.egg_stopped + prices.egg_near / standing.missing
        usual *= self.leaning("egg_stopped")
        opponents = len(self.table.playing) - 1
        if opponents > 1:
            guards = self.guards(owner)
            usual /= opponents * (1.0 + prices.others_may * guards)
            decides /= 1.0 + prices.others_must * guards * guards
        # An attack that can wait leaves the host blocked, and the weapon free for a worse threat.
        for _ in range(min(self.turns_left(host), MAX_COUNTER) - 1):
            usual *= prices.early
            decides *= prices.early_decisive
        return -usual - decides

    def turns_left(self, host: Nest) -> int:
        """How many turns the seat has before the host's card is ripe, counting this one."""
        skips = self.table.skips
        return max(1, host.counter + skips[host.owner] - skips[self.seat])

    def _egg_in_hand(self, holder: int) -> float:
        return self.wanted(self.table.index.by_name[EGG]) if holder == self.seat else 1.0

    def _counter_moved(self, host: Nest, egg: float, move: int) -> float:
        counter = min(host.counter + move, MAX_COUNTER)
        if counter <= 0:
            return self._one_more_dragon(host.owner, self.standing(host.owner).missing)
        return (host.counter - counter) * self.prices.counter_step * self._egg(host, egg)

    def _one_more_dragon(self, seat: int, missing: int) -> float:
        if missing <= 1:
            return WIN if seat == self.seat else -WIN
        return self.standing(seat).stake * self.prices.dragon

    def _about_to_win(self, seat: int) -> float:
        """What it is worth that the seat may win at its next Update."""
        standing = self.standing(seat)
        if standing.suspects[1] < standing.missing:
            return 0.0
        worth = self.prices.egg_decisive * min(1.0, standing.ripe[1] / standing.missing)
        return worth if seat == self.seat else -worth

    # Traps

    def sprung(self, trap: Kind, owner: int, intruder: int) -> float:
        """A trap's effects. The traps that it may spring in turn are not counted."""
        self._in_trap = True
        worth = self.unaimed(trap, owner, intruder)
        self._in_trap = False
        return worth

    def _trap(self, host: Nest, intruder: int) -> float:
        """An attack on the host, if its card is a trap."""
        owner, card = host.owner, self.card_under(host)
        if owner == intruder or self._in_trap or card is None:
            return -self.standing(owner).stake * self.prices.trap_kept
        if card != HIDDEN:
            return self.prices.sting * self.sprung(self.table.index.by_name[card], owner, intruder)
        if owner not in self._stings:
            unseen, total, traps = self.unseen(), 0.0, 0
            for kind in self.table.index.kinds:
                if kind.type == "trap" and (copies := unseen.copies(kind)):
                    # One trap that would end the game must not freeze every attack.
                    worth = max(self.sprung(kind, owner, intruder), -self.prices.egg_decisive)
                    total += copies * worth
                    traps += copies
            self._stings[owner] = self.prices.sting * total / max(traps, 1)
        return self._stings[owner]
