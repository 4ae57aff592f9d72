"""Views and actions as numbers, for learning agents. It is all fixed for `dragonrules_v0`."""

from collections import Counter
from typing import Final

from dragonrules._model.actions import Action, Discard, DrawMore, EndTurn, Take
from dragonrules._model.cards import DRAGON, HAYSTACK, HIDDEN
from dragonrules._model.errors import RulesError
from dragonrules._model.limits import MAX_AMOUNT, MAX_COUNTER, MAX_EFFECTS
from dragonrules._model.pieces import Host
from dragonrules._model.rules import Rules, nestable_kinds
from dragonrules._model.verbs import EffectName
from dragonrules._position.targets import Target, target_of
from dragonrules._position.view import View
from dragonrules._wire.versions import effects_version

# Spelled out, so that an effect or phase added later does not move anything.
_PHASES: Final = ("search", "action", "choice", "over")
_CHOICES: Final = ("discard", "take")
_EFFECTS: Final[tuple[EffectName, ...]] = (
    "draw",
    "end_turn",
    "discard",
    "take",
    "steal_egg",
    "break_egg",
    "delay",
    "peek",
    "hasten",
    "burn",
)


class Spaces:
    """The layout for one number of players and one rule set.

    Seats count from the viewer, who is 0. A slot is a host's place among all the hosts on the
    table, by id.
    """

    def __init__(self, players: int, rules: Rules) -> None:
        for card in rules.cards:
            if effects_version(card) > 1:
                raise RulesError(
                    f"dragonrules_v0 cannot encode the effects of {card.kind!r}; use version=1"
                )
        self.players = players
        self.rules = rules
        self.kinds = [card.kind for card in rules.cards]
        self.nestable = nestable_kinds(rules)
        haystacks = sum(card.count for card in rules.cards if card.kind == HAYSTACK)
        self.slots = haystacks + players * (rules.dragons_to_win - 1)
        self.aims: dict[str, Target] = {card.kind: target_of(card) for card in rules.cards}
        self.moves: list[tuple[str, str, int]] = [
            ("draw_more", "", 0),
            ("end_turn", "", 0),
            ("take", HIDDEN, 0),
            *(("take", kind, 0) for kind in self.kinds),
            *(("discard", kind, 0) for kind in self.kinds),
            *(("play", kind, n) for kind, aim in self.aims.items() for n in self._targets(aim)),
        ]
        self._indices = {move: index for index, move in enumerate(self.moves)}

    def _targets(self, aim: Target) -> range:
        if aim.field == "target":
            return range(1, self.players)
        return range(1 if aim.field is None else self.slots)

    def indices(self, view: View) -> dict[Action, int]:
        """The index of each legal action. `Take`s of cards that look alike share one."""
        slot_of = {host.id: slot for slot, (host, _) in enumerate(_hosts(view))}
        offered = _offered(view)
        indices = {}
        for action in view.legal_actions:
            if isinstance(action, DrawMore | EndTurn):
                move = "draw_more" if isinstance(action, DrawMore) else "end_turn", "", 0
            elif isinstance(action, Take):
                move = "take", offered[action.position], 0
            elif isinstance(action, Discard):
                move = "discard", action.card, 0
            else:
                host, target = getattr(action, "host", None), getattr(action, "target", None)
                where = slot_of[host] if host else self._relative(view, target) or 0
                move = "play", getattr(action, "card", HAYSTACK), where
            indices[action] = self._indices[move]
        return indices

    def action(self, view: View, index: int) -> Action:
        """The action that an index stands for. If it names nothing there, `apply` refuses it."""
        verb, kind, where = self.moves[index]
        if verb == "take":
            offered = _offered(view)
            return Take(offered.index(kind) if kind in offered else -1)
        if verb == "discard":
            return Discard(kind)
        if verb != "play":
            return DrawMore() if verb == "draw_more" else EndTurn()
        aim, hosts = self.aims[kind], _hosts(view)
        if aim.field == "target":
            return aim.action((where + (view.seat or 0)) % self.players)
        return aim.action(hosts[where][0].id if where < len(hosts) else 0)

    def ceiling(self) -> int:
        """No number in an observation is larger."""
        cards = sum(card.count for card in self.rules.cards)
        return max(cards + self.rules.dragons_to_win, 2 * MAX_EFFECTS * MAX_AMOUNT, MAX_COUNTER)

    def observation(self, view: View) -> list[int]:
        """The view as counts and flags."""
        choice, players = view.choice, view.players
        numbers = [*self._counts(view.hand), *self._counts(view.discard), view.deck_size]
        numbers += [view.phase == phase for phase in _PHASES]
        numbers += [view.haystack_played, *self._seat(view, view.current)]
        for offset in range(self.players):
            player = players[(offset + (view.seat or 0)) % self.players]
            numbers += [len(player.hand), player.dragons, player.resigned]
        numbers += [choice.remaining * (choice.kind == kind) if choice else 0 for kind in _CHOICES]
        numbers += self._seat(view, choice.seat if choice else None)
        numbers += self._seat(view, choice.source if choice else None)
        numbers += self._counts(_offered(view))
        for do in _EFFECTS:
            numbers.append(sum(each.effect.amount for each in view.waiting if each.effect.do == do))
        # Only a winner can have more dragons than there are slots for.
        hosts = _hosts(view)[: self.slots]
        for host, owner in hosts:
            numbers += [*self._seat(view, owner), host.kind == DRAGON, host.counter or 0]
            numbers += [host.card == kind for kind in (HIDDEN, *self.nestable)]
            numbers += [
                (offset + (view.seat or 0)) % self.players in host.seen_by
                for offset in range(self.players)
            ]
        per_slot = 2 * self.players + 3 + len(self.nestable)
        return numbers + [0] * (per_slot * (self.slots - len(hosts)))

    def _counts(self, cards: tuple[str, ...]) -> list[int]:
        counts = Counter(cards)
        return [counts[kind] for kind in self.kinds]

    def _relative(self, view: View, seat: int | None) -> int | None:
        return None if seat is None else (seat - (view.seat or 0)) % self.players

    def _seat(self, view: View, seat: int | None) -> list[bool]:
        relative = self._relative(view, seat)
        return [relative == offset for offset in range(self.players)]


def _hosts(view: View) -> list[tuple[Host, int]]:
    """Each host with its owner, in the order of the slots."""
    hosts = [(host, seat) for seat, player in enumerate(view.players) for host in player.hosts]
    return sorted(hosts, key=lambda pair: pair[0].id)


def _offered(view: View) -> tuple[str, ...]:
    """The hand that a take choice draws on, as the viewer sees it."""
    choice = view.choice
    return view.players[choice.source].hand if choice and choice.kind == "take" else ()
