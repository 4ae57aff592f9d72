"""Rules of thumb for a move, on a table as the acting seat sees it. Worth is counted in cards."""

from math import sqrt
from random import Random
from typing import Final

from dragonrules._model.actions import Action, Incubate, Play, PlayHaystack
from dragonrules._model.cards import EGG, HAYSTACK, HIDDEN
from dragonrules._model.clauses import Clause
from dragonrules._model.limits import MAX_COUNTER
from dragonrules._position.index import Kind, RuleIndex
from dragonrules._position.nests import Nest
from dragonrules._position.pending import Question
from dragonrules._position.phases import SEARCH
from dragonrules._position.table import Table

_CARD_PLAYED: Final = 0.7
_SECOND_DRAW: Final = 2.0
_EGG_LAID: Final = 3.0
_EGG_STOPPED: Final = 2.5
_TRAP_SPRUNG: Final = 1.2
_DECISIVE: Final = 20.0
_HOARD: Final = 10
# Enough to break ties, so that neither the host nor the order tells an egg from a trap.
_JITTER: Final = 0.05


def _egg_odds(index: RuleIndex) -> float:
    """The chance that a face-down card is an egg. Players lay those before traps."""
    eggs = 1.5 * sum(card.count for card in index.kinds if card.type == "egg")
    traps = sum(card.count for card in index.kinds if card.type == "trap")
    return eggs / (eggs + traps) if eggs else 0.0


def sensible_move(table: Table, legal: tuple[Action, ...], random: Random) -> Action:
    """The legal action that looks best."""
    if table.choice is not None:
        return _answer(table, table.choice, legal, random)
    seat = table.current
    wants_cards = table.hand_size(seat) < 2 * _HOARD and bool(
        table.deck_size or table.has_discards()
    )
    may_draw = wants_cards and table.phase is SEARCH
    best, most = (legal[0], _SECOND_DRAW) if may_draw else (legal[-1], 0.0)
    for action in legal:
        if type(action) is Play:
            worth = _play_worth(table, seat, action)
        elif type(action) is Incubate:
            worth = _incubation_worth(table, seat, action.card)
        elif type(action) is PlayHaystack:
            worth = _haystack_worth(table, seat)
        else:
            continue
        if worth > 0.0:
            worth += _JITTER * random.random()
            if worth > most:
                best, most = action, worth
    return best


def _haystack_worth(table: Table, seat: int) -> float:
    if table.held(seat, EGG) > table.free_hosts(seat):
        return _EGG_LAID + 0.5
    return 1.5 if len(table.hosts(seat)) < 3 else 0.5


def _incubation_worth(table: Table, seat: int, kind: str) -> float:
    if kind == EGG:
        return _EGG_LAID
    eggs = table.held(seat, EGG)
    if eggs:
        # A trap goes down among the eggs, but never in the place of one.
        return _EGG_LAID if table.free_hosts(seat) > eggs else 0.0
    guards_an_egg = any(host.card == EGG for host in table.hosts(seat))
    return 1.5 if guards_an_egg or table.free_hosts(seat) > 1 else 0.8


def _play_worth(table: Table, seat: int, action: Play) -> float:
    card = table.index.by_name[action.card]
    host = None if action.host is None else table.host(action.host)
    owner = action.target if host is None else host.owner
    dry = not table.deck_size and not table.has_discards()
    # Once the piles are dry, a card that is kept only holds up the game.
    worth = -0.1 if dry else -_CARD_PLAYED
    last = False
    for effect in card.clauses:
        if effect.verb.outcome.cards > 0:
            # The card itself can come back from the discard pile, which is no gain.
            worth += min(effect.amount - 0.4, table.deck_size + 0.6 * table.has_discards())
        elif effect.last:
            last = True
        elif host is not None and owner is not None:
            worth += _host_worth(table, seat, owner, host, effect)
        elif owner is not None:
            size = table.hand_size(owner)
            gain = 0.8 if effect.verb.outcome.taken else 0.0
            # The eggs collect in the hand of whoever cannot lay them, and must be got out of it.
            hoard = 0.1 * max(0, size - _HOARD)
            worth += min(effect.amount, size) * (gain + hoard + 0.5 * _rivalry(table, owner))
    if last and table.phase is not SEARCH:
        # A card that ends the turn waits until all else has been played.
        return min(worth, 0.3 + worth / 1000)
    return worth - _EGG_LAID / 2 if last else worth


def _rivalry(table: Table, owner: int) -> float:
    """How much a loss of theirs is a gain of ours: more for a leader, less in a crowd."""
    lead = table.dragons(owner) / table.index.dragons_to_win
    return (1.0 + 2.0 * lead) / sqrt(len(table.playing))


def _would_win(table: Table, owner: int, within: int) -> bool:
    """Whether the cards that ripen within so many turns may be enough."""
    dragons = table.dragons(owner)
    for host in table.hosts(owner):
        if host.counter <= within and host.card in (EGG, HIDDEN):
            dragons += 1
    return dragons >= table.index.dragons_to_win


def _host_worth(table: Table, seat: int, owner: int, host: Nest, effect: Clause) -> float:
    outcome, counter = effect.verb.outcome, host.counter
    burned = 1.5 * _rivalry(table, owner) if outcome.haystacks else 0.0
    if host.card is None:
        return burned
    egg = _egg_odds(table.index) if host.card == HIDDEN else float(host.card == EGG)
    if outcome.counter < 0:
        if egg and counter <= effect.amount:
            last = table.dragons(seat) + 1 >= table.index.dragons_to_win
            return 2 * _DECISIVE if last else 2 * _EGG_LAID
        return egg * 1.5
    threat = _EGG_STOPPED * _rivalry(table, owner) * (1.0 + 0.5 / counter)
    if _would_win(table, owner, counter):
        threat += _DECISIVE / counter
    if outcome.shows:
        # A look is worth most just before an attack.
        return 0.0 if host.card != HIDDEN else threat if _can_attack(table, seat) else 0.5
    if outcome.counter > 0:
        return egg * threat * 0.4 if counter < MAX_COUNTER else 0.0
    return burned + egg * (threat + outcome.taken) - (1.0 - egg) * _TRAP_SPRUNG


def attacks(card: Kind) -> bool:
    """Whether the card can take an egg from under a host."""
    return any(effect.verb.outcome.eggs for effect in card.clauses)


def _can_attack(table: Table, seat: int) -> bool:
    return any(attacks(card) for card in table.kinds_in_hand(seat))


def _keeping_worth(table: Table, seat: int, card: Kind) -> float:
    """What the next copy of a card is worth in the seat's hand."""
    if card.name == EGG:
        worth = 2.0
    elif card.name == HAYSTACK:
        worth = 2.5 if len(table.hosts(seat)) < 3 else 0.8
    else:
        worth = 0.7 if card.type == "trap" else 1.6 if attacks(card) else 1.2
    return worth / (1.0 + 0.3 * table.copies(seat, card))


def _answer(table: Table, choice: Question, legal: tuple[Action, ...], random: Random) -> Action:
    if choice.kind in ("host", "give", "recover"):
        return random.choice(legal)
    kinds = table.kinds_in_hand(choice.source)
    if choice.kind == "discard":
        return min(kinds, key=lambda card: _keeping_worth(table, choice.seat, card)).discard
    if not kinds:
        return random.choice(legal)
    wanted = max(kinds, key=lambda card: _keeping_worth(table, choice.seat, card))
    return legal[table.hand(choice.source).index(wanted.name)]
