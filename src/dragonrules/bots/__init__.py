"""Opponents. Each decides from its view and its own events alone, under any rule set."""

from dragonrules.bots._heuristic import HeuristicBot
from dragonrules.bots._search import SearchBot
from dragonrules.bots._simple import Bot, Observer, RandomBot, passive

__all__ = ["Bot", "HeuristicBot", "Observer", "RandomBot", "SearchBot", "passive"]
