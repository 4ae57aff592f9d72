"""Finding a win within the turn that no hidden card can stop.

The policy looks at one card at a time, so it misses a win that takes several. This is a depth-first
search over the seat's views, with the engine playing each move. The seat needs one move that wins;
an opponent who is asked to choose must lose with every answer.

A move is first tried in one world. If it turns out to involve a hidden place (a face-down card, a
hand or the deck), it is tried again with each kind of card in that place, and must win in all of
those worlds. Each of them also has other random numbers.
"""

from typing import Final

from dragonrules._engine.step import advance
from dragonrules._model.actions import Action, Choose, Discard, Incubate, Play, PlayHaystack
from dragonrules._model.cards import HIDDEN
from dragonrules._model.errors import MoveTooLarge
from dragonrules._position.legal import answers, list_legal
from dragonrules._position.rng import KEY_BYTES
from dragonrules._position.table import FullTable, Table
from dragonrules._position.worlds import filled_in, hidden_counts
from dragonrules._sight.views import seen_table
from dragonrules.bots._policy import may_be_looping
from dragonrules.bots._win_bound import Power, might_win, powers_of

# These were chosen by judgement: the most moves that one search plays, the most moves in a win,
# and the fewest worlds in which a move is tried if chance has a part in it.
_MOST_MOVES: Final = 1000
_DEEPEST: Final = 40
_WORLDS_FOR_CHANCE: Final = 16

# A hidden place: ("host", its id), ("hand", its seat) or ("deck", 0).
_Place = tuple[str, int]
_DECK: Final[_Place] = ("deck", 0)


def sure_win(table: Table) -> Action | None:
    """The first move of a sure win for the seat to act, if one is found. The table is its view."""
    powers, seat = powers_of(table.index), table.current
    if not powers or table.to_act != seat or may_be_looping(table):
        return None
    if not might_win(table, seat, powers):
        return None
    return _Search(seat, table.turn, powers).winning_move(table, 0)


class _Search:
    def __init__(self, seat: int, turn: int, powers: dict[str, Power]) -> None:
        self._seat: Final = seat
        self._turn: Final = turn
        self._powers: Final = powers
        self._moves_left = _MOST_MOVES
        self._solved: Final[dict[object, bool]] = {}

    def winning_move(self, table: Table, depth: int) -> Action | None:
        for move in self._useful_moves(table):
            if self._always_wins(table, move, depth):
                return move
        return None

    def _always_wins(self, table: Table, move: Action | None, depth: int) -> bool:
        """Whether the move wins in every world. `None` stands for each answer of an opponent."""
        if self._moves_left <= 0 or depth >= _DEEPEST:
            return False
        hidden = {card: copies for card, copies in hidden_counts(table).items() if copies}
        involved: list[_Place] = []
        if not self._wins_in(table, _world(table, hidden, _DECK, "", 0), move, depth, involved):
            return False
        # The list may grow while this loop runs.
        for place in involved:
            cards = [card for card in hidden if place[0] != "host" or _nests(table, card)]
            if place == _DECK:
                cards += [""] * (_WORLDS_FOR_CHANCE - len(cards))
            for number, card in enumerate(cards):
                world = _world(table, hidden, place, card, number + 1)
                if not self._wins_in(table, world, move, depth, involved):
                    return False
        return True

    def _wins_in(
        self,
        table: Table,
        world: FullTable,
        move: Action | None,
        depth: int,
        involved: list[_Place],
    ) -> bool:
        """Whether the move wins in this world. The places that it involves are added."""
        for each in list_legal(world) if move is None else (move,):
            self._moves_left -= 1
            try:
                after = advance(world, each)
            except MoveTooLarge:
                self._moves_left = 0  # Finding that out takes seconds, so once is enough.
                return False
            if not self._is_won(after, depth + 1):
                return False
            for place in _places_involved(table, world, after, self._seat):
                if place not in involved:
                    involved.append(place)
        return True

    def _is_won(self, world: FullTable, depth: int) -> bool:
        if world.to_act is None or world.turn != self._turn:
            return world.winner == self._seat
        table = seen_table(world, self._seat)
        if not might_win(table, self._seat, self._powers):
            return False
        if table.to_act != self._seat:
            return self._always_wins(table, None, depth)
        if table.choice is not None:
            return self.winning_move(table, depth) is not None
        key = table.players(), tuple(sorted(table.discard_pile())), table.haystack_played
        if key not in self._solved:
            self._solved[key] = False  # A line that comes back to this position gains nothing.
            self._solved[key] = self.winning_move(table, depth) is not None
        return self._solved[key]

    def _useful_moves(self, table: Table) -> list[Action]:
        """The moves that may lead to a win, the likeliest first."""
        choice = table.choice
        if choice is None:
            moves = [move for move in list_legal(table) if self._may_help(table, move)]
        elif choice.kind == "take" and table.open_hand() is None:
            moves = [answers(table, choice)[0]]  # In a blind take, every position is the same.
        else:
            moves = list(answers(table, choice))
        moves.sort(key=self._promise, reverse=choice is None or choice.kind == "recover")
        return moves

    def _promise(self, move: Action) -> int:
        """How useful the card is that the move plays, gains or gives up."""
        if isinstance(move, Play | Incubate | Discard | Choose) and move.card is not None:
            power = self._powers[move.card]
            return 3 if power.makes_dragons() else 2 if power.eggs else int(power.gains_cards())
        return 2

    def _may_help(self, table: Table, move: Action) -> bool:
        if isinstance(move, Incubate):
            return table.index.by_name[move.card].type == "egg"
        if not isinstance(move, Play):
            return isinstance(move, PlayHaystack)
        if self._powers[move.card].makes_dragons() or self._powers[move.card].gains_cards():
            return True
        # Other cards can still free or gain a host, or set off a card that the seat can see.
        for clause in table.index.by_name[move.card].clauses:
            if clause.ripens or clause.verb.outcome.taken:
                return True
            for owner in table.playing if clause.springs else ():
                if clause.who == "everyone" or (clause.who == "user") == (owner == self._seat):
                    for host in table.hosts(owner):
                        if host.card not in (None, HIDDEN) and move.host in (None, host.id):
                            return True
        return False


def _nests(table: Table, card: str) -> bool:
    return table.index.by_name[card].type in ("egg", "trap")


def _world(table: Table, hidden: dict[str, int], place: _Place, card: str, seed: int) -> FullTable:
    """A world with as many copies of the card as can be in that place, or on top of it."""
    cards = [card] * hidden.get(card, 0)
    for other, copies in hidden.items():
        if other != card:
            cards += [other] * copies
    hosts = [host.id for seat in table.playing for host in table.hosts(seat) if host.card == HIDDEN]
    nestable = [each for each in cards if _nests(table, each)]
    under = {place[1]: nestable.pop(0)} if place[0] == "host" else {}
    for host in hosts:
        if host not in under:
            under[host] = nestable.pop()
    for each in under.values():
        cards.remove(each)
    seats = [seat for seat in table.playing if table.card_at(seat, 0) == HIDDEN]
    hands: dict[int, list[str]] = {}
    for seat in seats:
        # The card's copies are at the front, so all other places are dealt from the back.
        start = 0 if place == ("hand", seat) else len(cards) - table.hand_size(seat)
        hands[seat] = cards[start : start + table.hand_size(seat)]
        del cards[start : start + table.hand_size(seat)]
    return filled_in(table, hands, under, cards, seed.to_bytes(KEY_BYTES, "little"))


def _places_involved(table: Table, before: FullTable, after: FullTable, seat: int) -> list[_Place]:
    """The hidden places of the seat's table that a step has changed or shown to the seat."""
    places: list[_Place] = []
    if after.deck_size != before.deck_size or after.random_counter != before.random_counter:
        places.append(_DECK)
    for other in table.playing:
        if other != seat and (
            after.hand(other) != before.hand(other) or after.open_hand() == other
        ):
            places.append(("hand", other))
        for host in table.hosts(other):
            if host.card == HIDDEN:
                now = after.host_of(other, host.id)
                if now is None or now.card is None or now.shows_card_to(seat):
                    places.append(("host", host.id))
    return places
