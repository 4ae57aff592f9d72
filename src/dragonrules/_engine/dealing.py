"""The start of a game."""

from dragonrules._engine.forest import draw
from dragonrules._engine.turn import start_turn
from dragonrules._model.errors import RulesError
from dragonrules._model.events import GameStarted
from dragonrules._model.pieces import SEARCH, Player
from dragonrules._model.rules import Rules, all_cards
from dragonrules._position import rng
from dragonrules._position.draft import open_draft
from dragonrules._position.records import PositionRecord, TableRecord, restore_position
from dragonrules._position.table import Position


def deal(rules: Rules, players: int, first: int, key: bytes) -> Position:
    """R1: shuffle, deal from seat 0 up, and begin the first turn (D1)."""
    cards = all_cards(rules)
    if len(cards) < players * rules.hand_size:
        raise RulesError(
            f"dealing {rules.hand_size} cards to {players} players takes "
            f"{players * rules.hand_size}, but these rules have {len(cards)}; "
            "add cards, lower hand_size or seat fewer players"
        )
    rng.shuffle(key, 0, cards)
    bare = TableRecord(players=(Player((), (), 0, False),) * players, phase=SEARCH, turn=0)
    record = PositionRecord(table=bare, deck=tuple(cards), random_key=key)
    draft = open_draft(restore_position(rules, record), None)
    # The deal is no step: the history starts with the position that it leads to.
    draft.step = 0
    draft.origin = None
    draft.log = [[], None, GameStarted(players)]
    for seat in range(players):
        draw(draft, seat, rules.hand_size)
    start_turn(draft, first)
    return draft
