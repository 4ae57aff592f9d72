"""Rules of thumb for a move. They look only at what the seat to act may see.

A turn that is played costs the second draw (R8). So the moves are saved up: the seat draws four
until what cannot wait is worth more than that, and then makes every move that is worth its card.
"""

from typing import Final, assert_never

from dragonrules._model.actions import Action, Choose, DrawMore, EndTurn, PlayHaystack, Take
from dragonrules._model.cards import EGG, HAYSTACK
from dragonrules._model.verbs import DECK, DISCARD_PILE
from dragonrules._position.index import Kind
from dragonrules._position.pending import Question
from dragonrules._position.phases import SEARCH
from dragonrules._position.table import Table
from dragonrules._position.targets import OnHost
from dragonrules.bots._appraisal import WIN, Appraisal
from dragonrules.bots._features import is_weapon
from dragonrules.bots._prices import Prices

_DRAW_MORE: Final[Action] = DrawMore()
_END_TURN: Final[Action] = EndTurn()
_HAYSTACK: Final[Action] = PlayHaystack()
_TAKES: Final[tuple[Action, ...]] = tuple([Take(position) for position in range(8)])

# The order within a turn. Cards are gathered before they are laid, and laid before a trap can
# take them or end the turn. A hand is given away once it has been used.
_WINS: Final = 0
_GATHERS: Final = 1
_STRIKES: Final = 2
_GIVES_AWAY: Final = 3
_ENDS: Final = 4

# A game has about five steps to a turn. Far beyond that, a card is being played round and round.
_STEPS_TO_A_TURN: Final = 15

LUCK: Final = 2**31 - 1


def sensible_move(table: Table, prices: Prices, luck: int) -> Action:
    """The move that looks best. `luck`, from 1 to below `LUCK`, breaks ties."""
    choice = table.choice
    if choice is None:
        return _Judge(table, table.current, prices, luck).move()
    if choice.kind == "take" and not table.index.open_stealing:
        return _TAKES[luck % min(table.hand_size(choice.source), len(_TAKES))]
    return _Judge(table, choice.seat, prices, luck).answer(choice)


def goes_round(table: Table) -> bool:
    """Whether the game has taken so many steps that a card may be coming back for ever."""
    return table.step > _STEPS_TO_A_TURN * (table.turn + 2)


def next_luck(luck: int) -> int:
    """Lehmer's generator, which costs a playout far less than a `Random` does."""
    return luck * 48271 % LUCK


class _Play:
    """An action card, on the seat or host where it does most."""

    __slots__ = ("candidate", "kind", "worth")

    def __init__(self, kind: Kind) -> None:
        self.kind: Final = kind
        self.candidate = -1
        self.worth = 0.0


class _Judge(Appraisal):
    __slots__ = ("_host_stakes", "_luck", "_urgent")

    def __init__(self, table: Table, seat: int, prices: Prices, luck: int) -> None:
        super().__init__(table, seat, prices)
        self._luck = luck
        # What is lost by not playing this turn. Several cards may be after one host.
        self._urgent = 0.0
        self._host_stakes: Final[dict[int, float]] = {}

    def _roll(self) -> float:
        self._luck = next_luck(self._luck)
        return self._luck / LUCK

    def move(self) -> Action:
        table, seat = self.table, self.seat
        best: _Play | None = None
        stage, aimers = _ENDS + 1, 0
        for kind in self.hand:
            if kind.type == "action":
                play = self._best_play(kind)
                if play.candidate >= 0:
                    if kind.target.field == "host":
                        aimers += table.copies(seat, kind)
                    own_stage = _WINS if play.worth > WIN / 2 else _stage(kind)
                    if best is None or own_stage < stage:
                        best, stage = play, own_stage
                    elif own_stage == stage and play.worth > best.worth:
                        best = play
        builds = not table.haystack_played and table.held(seat, HAYSTACK) > 0
        free = table.free_hosts(seat)
        if builds:
            self._urgent += self._haystack_worth(free)
        laid = self._card_to_lay(free + 1 if builds else free)
        if table.phase is SEARCH:
            if self._host_stakes:
                self._urgent += sum(sorted(self._host_stakes.values())[-aimers:])
            if stage != _WINS and self._urgent < self._second_draw():
                return _DRAW_MORE
        if best is not None and stage <= _GATHERS:
            return best.kind.target.shared_action(best.candidate)
        if builds:
            return _HAYSTACK
        if laid is not None and not (best is not None and self._fetches_an_egg(best.kind, free)):
            hosts = [host for host in table.hosts(seat) if host.card is None]
            return laid.target.shared_action(hosts[int(self._roll() * free)].id)
        return _END_TURN if best is None else best.kind.target.shared_action(best.candidate)

    def _second_draw(self) -> float:
        table, prices, seat = self.table, self.prices, self.seat
        if not table.deck_size and not table.has_discards():
            return 0.0
        worth = prices.second_draw * self.leaning("second_draw")
        return worth / (1.0 + prices.full_hand * table.hand_size(seat))

    # Laying

    def _haystack_worth(self, free: int) -> float:
        table, prices, seat = self.table, self.prices, self.seat
        hosts = len(table.hosts(seat))
        worth = (prices.haystack + prices.haystack_in_hand * table.held(seat, HAYSTACK)) / (
            1 + hosts
        )
        return worth + prices.needed_host if table.held(seat, EGG) > free else worth

    def _card_to_lay(self, free: int) -> Kind | None:
        """Any one of the cards that go down in this turn, so that the order tells nothing."""
        table, prices, seat = self.table, self.prices, self.seat
        eggs, traps = table.held(seat, EGG), 0
        for kind in self.hand:
            if kind.type == "trap":
                traps += table.copies(seat, kind)
        if not free or not eggs + traps:
            return None
        # The exposure does not change as the cards go down.
        own = self.standing(seat)
        exposure = self.exposure(own.hosts - own.free + min(free, eggs + traps))
        exposure *= exposure
        egg, trap = prices.egg_laid, prices.trap_laid
        if own.eggs + min(eggs, free) >= own.missing:
            egg += prices.winning_egg
        if own.eggs + eggs:
            trap += prices.trap_escort
        if self._roll() * (exposure + prices.baiting) < exposure:
            # The traps draw the weapons, and the eggs follow when those are spent.
            traps = min(traps, free)
            eggs = min(eggs, free - traps)
        else:
            eggs = min(eggs, free)
            traps = min(traps, free - eggs)
        if table.phase is SEARCH:
            egg *= self.leaning("egg_laid") / (1.0 + prices.egg_exposed * exposure)
            self._urgent += eggs * egg + traps * trap * self.leaning("trap_laid")
        if self._roll() * (eggs + traps) < eggs:
            return table.index.by_name[EGG]
        return self._best_trap() if traps else None

    def _best_trap(self) -> Kind | None:
        traps = [kind for kind in self.hand if kind.type == "trap"]
        if len(traps) == 1:
            return traps[0]
        playing = self.table.playing
        intruder = playing[playing.index(self.seat) - 1]
        best, most = None, -2 * WIN
        for kind in traps:
            worth = self.sprung(kind, self.seat, intruder)
            if best is None or worth > most:
                best, most = kind, worth
        return best

    def _fetches_an_egg(self, kind: Kind, free: int) -> bool:
        """Whether the card may bring an egg for a host that would otherwise get a trap."""
        if self.table.held(self.seat, EGG) < free:
            for clause in kind.clauses:
                if clause.springs and clause.verb.outcome.taken and not kind.clauses[-1].last:
                    return True
        return False

    # Action cards

    def _best_play(self, kind: Kind) -> _Play:
        """Its candidate is -1 if the card is better kept."""
        table, seat, target, play = self.table, self.seat, kind.target, _Play(kind)
        if goes_round(table) and _may_come_back(kind):
            return play
        copies = table.copies(seat, kind)
        # Once the piles are dry, a card that is kept only holds up the game.
        cost = self.kept(kind, copies) if table.deck_size or table.has_discards() else 0.01
        if isinstance(target, OnHost):
            for owner in table.playing:
                if (owner == seat) == target.own:
                    self._aim(play, target, owner, cost)
            return play
        if target.field is None:
            self._weigh(play, 0, self.unaimed(kind, seat, seat) - cost)
        else:
            for victim in target.candidates(table, seat):
                self._weigh(play, victim, self.unaimed(kind, seat, victim) - cost)
        if play.worth and table.phase is SEARCH:
            self._urgent += play.worth * copies * self.prices.any_time * self.leaning("any_time")
        return play

    def _aim(self, play: _Play, target: OnHost, owner: int, cost: float) -> None:
        kind, seat, prices = play.kind, self.seat, self.prices
        hosts = self.table.fitting_hosts(owner, target.sort, seat)
        if not hosts:
            return
        rest = self.unaimed(kind, seat, owner) - cost
        for host in hosts:
            worth = rest
            for clause in kind.clauses:
                if clause.aimed:
                    worth += self.on_host(clause, seat, host)
            if worth > 0.0:
                self._weigh(play, host.id, worth)
                last = self.turns_left(host) == 1
                stake = worth * (prices.last_chance if last else prices.early_chance)
                if stake > self._host_stakes.get(host.id, 0.0):
                    self._host_stakes[host.id] = stake

    def _weigh(self, play: _Play, candidate: int, worth: float) -> None:
        if worth > 0.0:
            worth += 0.001 * self._roll()
            if worth > play.worth:
                play.candidate, play.worth = candidate, worth

    # Choices

    def answer(self, choice: Question) -> Action:
        table, kind = self.table, choice.kind
        if kind == "discard":
            return self._least_missed().discard
        if kind == "give":
            return Choose(card=self._least_missed().name)
        if kind == "take":
            card = self._most_wanted(table.kinds_in_hand(choice.source))
            return Take(table.hand(choice.source).index(card.name))
        if kind == "recover":
            cards = dict.fromkeys(table.recoverable(choice.card))
            return Choose(card=self._most_wanted([table.index.by_name[c] for c in cards]).name)
        if kind == "host":
            clause, user = choice.clause, choice.user
            assert user is not None
            assert clause is not None
            assert clause.sort is not None
            hosts = table.fitting_hosts(choice.source, clause.sort, user)
            worths = [self.on_host(clause, user, host) + 0.001 * self._roll() for host in hosts]
            return Choose(host=hosts[worths.index(max(worths))].id)
        assert_never(kind)

    def _least_missed(self) -> Kind:
        worths = [
            self.kept(kind, self.table.copies(self.seat, kind)) + self._use(kind)
            for kind in self.hand
        ]
        return self.hand[worths.index(min(worths))]

    def _most_wanted(self, kinds: list[Kind]) -> Kind:
        worths = [self.wanted(kind) + self._use(kind) for kind in kinds]
        return kinds[worths.index(max(worths))]

    def _use(self, kind: Kind) -> float:
        """What playing the card would add. One that only fetches another adds nothing."""
        if kind.type != "action" or _may_come_back(kind, from_deck=False):
            return 0.0
        return 0.5 * self._best_play(kind).worth


def _stage(kind: Kind) -> int:
    gathers, stage = False, _STRIKES
    for clause in kind.clauses:
        if clause.last:
            return _ENDS
        outcome = clause.verb.outcome
        cards: int = outcome.cards
        if outcome.mutual or (cards < 0 and clause.who in ("user", "everyone")):
            stage = _GIVES_AWAY
        elif cards > 0 or outcome.taken or outcome.shows:
            gathers = True
    return _GATHERS if gathers and stage == _STRIKES and not is_weapon(kind) else stage


def _may_come_back(kind: Kind, from_deck: bool = True) -> bool:
    """Whether the card fetches cards from the piles, where it goes itself."""
    for clause in kind.clauses:
        reach = clause.verb.reaches
        if clause.verb.outcome.cards > 0 and (
            reach is DISCARD_PILE or (from_deck and reach is DECK)
        ):
            return True
    return False
