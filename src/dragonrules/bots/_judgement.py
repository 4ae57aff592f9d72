"""Rules of thumb for a move, on a table as the acting seat sees it. Worth is counted in cards."""

from functools import lru_cache
from math import sqrt
from random import Random
from typing import Final

from dragonrules._model.actions import Action, Incubate, Play, PlayHaystack
from dragonrules._model.cards import EGG, HAYSTACK, HIDDEN
from dragonrules._model.effects import Effect
from dragonrules._model.limits import MAX_COUNTER
from dragonrules._model.pieces import SEARCH, Choice, Host
from dragonrules._position.book import SIZE, Book, Entry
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


@lru_cache(maxsize=32)
def _egg_odds(book: Book) -> float:
    """The chance that a face-down card is an egg. Players lay those before traps."""
    eggs = 1.5 * sum(card.count for card in book.rules.cards if card.type == "egg")
    traps = sum(card.count for card in book.rules.cards if card.type == "trap")
    return eggs / (eggs + traps) if eggs else 0.0


def held(table: Table, seat: int, kind: str) -> int:
    """How many cards of that kind the seat holds."""
    card = table.book.entries.get(kind)
    return 0 if card is None else card.copies_in(table.hands[seat])


def sensible_move(table: Table, legal: tuple[Action, ...], random: Random) -> Action:
    """The legal action that looks best."""
    if table.choice is not None:
        return _answer(table, table.choice, legal, random)
    seat = table.current
    wants_cards = table.hands[seat] & SIZE < 2 * _HOARD and bool(table.deck_size or table.discard)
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
    yard = table.yards[seat]
    if held(table, seat, EGG) > len(yard.free):
        return _EGG_LAID + 0.5
    return 1.5 if len(yard.ids) < 3 else 0.5


def _incubation_worth(table: Table, seat: int, kind: str) -> float:
    if kind == EGG:
        return _EGG_LAID
    yard = table.yards[seat]
    eggs = held(table, seat, EGG)
    if eggs:
        # A trap goes down among the eggs, but never in the place of one.
        return _EGG_LAID if len(yard.free) > eggs else 0.0
    guards_an_egg = any(host.card == EGG for host in yard.hosts)
    return 1.5 if guards_an_egg or len(yard.free) > 1 else 0.8


def _play_worth(table: Table, seat: int, action: Play) -> float:
    card = table.book.entries[action.card]
    owner = action.target if action.host is None else table.owner_of(action.host)
    host = None if owner is None or action.host is None else table.yards[owner].host(action.host)
    dry = not table.deck_size and not table.discard
    # Once the piles are dry, a card that is kept only holds up the game.
    worth = -0.1 if dry else -_CARD_PLAYED
    last = False
    for effect in card.effects:
        if effect.do == "draw":
            # The card itself can come back from the discard pile, which is no gain.
            worth += min(effect.amount - 0.4, table.deck_size + 0.6 * bool(table.discard))
        elif effect.do == "end_turn":
            last = True
        elif host is not None and owner is not None:
            worth += _host_worth(table, seat, owner, host, effect)
        elif owner is not None:
            size = table.hands[owner] & SIZE
            gain = 0.8 if effect.do == "take" else 0.0
            # The eggs collect in the hand of whoever cannot lay them, and must be got out of it.
            hoard = 0.1 * max(0, size - _HOARD)
            worth += min(effect.amount, size) * (gain + hoard + 0.5 * _rivalry(table, owner))
    if last and table.phase is not SEARCH:
        # A card that ends the turn waits until all else has been played.
        return min(worth, 0.3 + worth / 1000)
    return worth - _EGG_LAID / 2 if last else worth


def _rivalry(table: Table, owner: int) -> float:
    """How much a loss of theirs is a gain of ours: more for a leader, less in a crowd."""
    lead = table.yards[owner].dragons() / table.book.rules.dragons_to_win
    return (1.0 + 2.0 * lead) / sqrt(table.resigned.count(False))


def _would_win(table: Table, owner: int, within: int) -> bool:
    """Whether the cards that ripen within so many turns may be enough."""
    yard = table.yards[owner]
    dragons = yard.dragons()
    for host in yard.hosts:
        if host.counter is not None and host.counter <= within and host.card in (EGG, HIDDEN):
            dragons += 1
    return dragons >= table.book.rules.dragons_to_win


def _host_worth(table: Table, seat: int, owner: int, host: Host, effect: Effect) -> float:
    do, counter = effect.do, host.counter
    burned = 1.5 * _rivalry(table, owner) if do == "burn" else 0.0
    if counter is None:
        return burned
    egg = _egg_odds(table.book) if host.card == HIDDEN else float(host.card == EGG)
    if do == "hasten":
        if egg and counter <= effect.amount:
            last = table.yards[seat].dragons() + 1 >= table.book.rules.dragons_to_win
            return 2 * _DECISIVE if last else 2 * _EGG_LAID
        return egg * 1.5
    threat = _EGG_STOPPED * _rivalry(table, owner) * (1.0 + 0.5 / counter)
    if _would_win(table, owner, counter):
        threat += _DECISIVE / counter
    if do == "peek":
        # A look is worth most just before an attack.
        return 0.0 if host.card != HIDDEN else threat if _can_attack(table, seat) else 0.5
    if do == "delay":
        return egg * threat * 0.4 if counter < MAX_COUNTER else 0.0
    return burned + egg * (threat + (do == "steal_egg")) - (1.0 - egg) * _TRAP_SPRUNG


def attacks(card: Entry) -> bool:
    """Whether the card can take an egg from under a host."""
    return any(effect.do in ("steal_egg", "break_egg", "burn") for effect in card.effects)


def _can_attack(table: Table, seat: int) -> bool:
    return any(attacks(card) for card in table.book.kinds_in(table.hands[seat]))


def _keeping_worth(table: Table, seat: int, card: Entry) -> float:
    """What the next copy of a card is worth in the seat's hand."""
    if card.kind == EGG:
        worth = 2.0
    elif card.kind == HAYSTACK:
        worth = 2.5 if len(table.yards[seat].ids) < 3 else 0.8
    else:
        worth = 0.7 if card.type == "trap" else 1.6 if attacks(card) else 1.2
    return worth / (1.0 + 0.3 * card.copies_in(table.hands[seat]))


def _answer(table: Table, choice: Choice, legal: tuple[Action, ...], random: Random) -> Action:
    kinds = table.book.kinds_in(table.hands[choice.source])
    if choice.kind == "discard":
        return min(kinds, key=lambda card: _keeping_worth(table, choice.seat, card)).discard
    if not kinds:
        return random.choice(legal)
    wanted = max(kinds, key=lambda card: _keeping_worth(table, choice.seat, card))
    return legal[table.hand(choice.source).index(wanted.kind)]
