"""Whether a well-formed table could occur in a game. What passes can be played to its end."""

from collections import Counter
from collections.abc import Iterable

from dragonrules._model.cards import DRAGON, HIDDEN, Card, can_incubate
from dragonrules._model.pieces import Choice, Host, Player, Waiting
from dragonrules._model.rules import Rules, card_counts, nestable_kinds
from dragonrules._model.verbs import VERBS
from dragonrules._position.phases import CHOICE, OVER, SEARCH
from dragonrules._position.records import TableRecord, cards_on
from dragonrules._position.targets import OnHost, target_of
from dragonrules._wire.misfits import Misfit


def need(holds: object, reason: str, *path: str | int) -> None:
    """Refuse the value at that path unless the condition holds."""
    if not holds:
        raise Misfit(reason, *path)


class Audit:
    """The checks of one table. In a view, cards may be `HIDDEN`."""

    def __init__(self, rules: Rules, table: TableRecord, *, masked: bool = False) -> None:
        self.rules = rules
        self.table = table
        self.masked = masked
        self.cards = {card.kind: card for card in rules.cards}
        self.playing = [seat for seat, player in enumerate(table.players) if not player.resigned]
        self.hosts: dict[int, tuple[int, Host]] = {}

    def run(self, deck: tuple[str, ...]) -> None:
        """Raise a `Misfit` at the first thing that cannot be."""
        table = self.table
        need(len(table.players) >= 2, "a game has at least 2 players", "players")
        for seat, player in enumerate(table.players):
            self._player(seat, player, "players", seat)
        self._kinds(table.discard, False, "discard")
        self._kinds(deck, self.masked, "deck")
        self._conserved(deck)
        self._progress()
        if table.choice is not None:
            self._choice(table.choice)
        need(table.choice or not table.waiting, "effects wait only behind a choice", "waiting")
        last = [VERBS[each.effect.do].outcome.ends_turn for each in table.waiting]
        need(last == sorted(last), "end_turn must come last", "waiting")
        for place, waiting in enumerate(table.waiting):
            self._waiting(waiting, "waiting", place)
        if table.choice is not None:
            self._causes(table.choice)

    def _card(self, kind: str, *path: str | int) -> Card:
        need(kind in self.cards, f"the rules have no card {kind!r}", *path)
        return self.cards[kind]

    def _kinds(self, cards: Iterable[str], may_hide: bool, *path: str | int) -> None:
        for place, kind in enumerate(cards):
            if kind not in self.cards and not (may_hide and kind == HIDDEN):
                self._card(kind, *path, place)

    def _player(self, seat: int, player: Player, *path: str | int) -> None:
        self._kinds(player.hand, self.masked, *path, "hand")
        need(list(player.hand) == sorted(player.hand), "a hand must be sorted", *path, "hand")
        gone = "a player who has resigned has no cards and no hosts"
        need(not (player.resigned and (player.hand or player.hosts)), gone, *path, "resigned")
        last = 0
        for place, host in enumerate(player.hosts):
            here = (*path, "hosts", place)
            fresh = last < host.id < self.table.next_host and host.id not in self.hosts
            need(fresh, "ids must be unique, in rising order and below next_host", *here, "id")
            self._contents(seat, host, *here)
            self.hosts[host.id] = seat, host
            last = host.id
        dragons = sum(host.kind == DRAGON for host in player.hosts)
        need(player.dragons == dragons, f"{dragons} of the hosts are dragons", *path, "dragons")
        enough = dragons >= self.rules.dragons_to_win
        need(not enough or self.table.winner == seat, "so many win the game", *path, "dragons")

    def _contents(self, seat: int, host: Host, *path: str | int) -> None:
        if host.card is None:
            need(host.counter is None, "a free host has no counter", *path, "counter")
            need(not host.seen_by, "a free host has no card to see", *path, "seen_by")
            return
        if not (self.masked and host.card == HIDDEN):
            nestable = can_incubate(self._card(host.card, *path, "card"))
            need(nestable, "only eggs and traps lie under hosts", *path, "card")
        need(host.counter, "a card's counter is from 1 to 3", *path, "counter")
        others = [n for n in range(len(self.table.players)) if n in host.seen_by and n != seat]
        need(list(host.seen_by) == others, "expected other seats, sorted", *path, "seen_by")

    def _conserved(self, deck: tuple[str, ...]) -> None:
        found = Counter([*cards_on(self.table.players), *self.table.discard, *deck])
        hidden = found.pop(HIDDEN, 0)
        due = card_counts(self.rules)
        unseen = due - found
        for kind in (found - due) or ({} if self.masked else unseen):
            raise Misfit(f"it has {found[kind]} of {kind!r}, but the rules have {due[kind]}")
        need(hidden == unseen.total(), f"its cards do not add up to {due.total()}", "deck_size")
        face_down = sum(host.card == HIDDEN for _, host in self.hosts.values())
        nestable = sum(unseen[kind] for kind in nestable_kinds(self.rules))
        need(face_down <= nestable, "too few eggs and traps are left to lie face down", "players")

    def _progress(self) -> None:
        table, limit = self.table, self.rules.turn_limit
        need(table.current < len(table.players), "there is no such seat", "current")
        need(limit is None or table.turn <= limit, "it is past the turn limit", "turn")
        open_choice = table.choice is not None
        need(open_choice == (table.phase is CHOICE), "it must match the phase", "choice")
        early = table.phase is SEARCH and table.haystack_played
        need(not early, "no card is played in the search phase", "haystack_played")
        if table.winner is not None:
            need(table.phase is OVER, "a game with a winner is over", "winner")
            need(table.winner in self.playing, "that seat is not in the game", "winner")
            enough = table.players[table.winner].dragons >= self.rules.dragons_to_win
            need(enough or len(self.playing) == 1, "that seat has not won", "winner")
            return
        need(len(self.playing) >= 2, "with fewer than 2 players left there is a winner", "winner")
        if table.phase is OVER:
            need(table.turn == limit, "only the turn limit ends a game without one", "winner")
        else:
            need(table.current in self.playing, "that seat has resigned", "current")

    def _choice(self, choice: Choice) -> None:
        need(choice.seat in self.playing, "that seat is not in the game", "choice", "seat")
        own = choice.kind == "discard"
        fits = choice.source in self.playing and (choice.source == choice.seat) == own
        need(fits, "one discards from one's own hand and takes from another", "choice", "source")
        effects = self._card(choice.card, "choice", "card").effects
        asked = any(each.do == choice.kind and each.amount >= choice.remaining for each in effects)
        need(asked, "that card asks for no such choice", "choice", "card")
        real = choice.remaining < len(self.table.players[choice.source].hand)
        need(real, "a choice is of fewer cards than the hand holds", "choice", "remaining")

    def _causes(self, choice: Choice) -> None:
        """A choice and all that waits come from one action, and from one trap that it sprang."""
        current, waiting = self.table.current, self.table.waiting
        trap = self.cards[choice.card].type == "trap"
        by_mover = choice.kind == "discard" or choice.seat == current
        in_turn = choice.source == current if trap else choice.source != current and by_mover
        need(in_turn, "it does not come from this turn", "choice")
        plays = {(each.card, each.user, each.victim, each.host) for each in waiting}
        others = [self.cards[card].type for card, *_ in plays if card != choice.card]
        one_play = len(plays) <= len(others) + 1 and others in ([], ["action"] * trap)
        aimed = all(each.victim == choice.source for each in waiting if each.card == choice.card)
        need(one_play and aimed, "they do not come from the same play as the choice", "waiting")
        for (card, effect), times in Counter((each.card, each.effect) for each in waiting).items():
            need(
                times <= self.cards[card].effects.count(effect), "an effect is repeated", "waiting"
            )

    def _waiting(self, waiting: Waiting, *path: str | int) -> None:
        card = self._card(waiting.card, *path, "card")
        need(waiting.effect in card.effects, "that card has no such effect", *path, "effect")
        target = target_of(card)
        trap = card.type == "trap"
        aimed = target if isinstance(target, OnHost) and not trap else None
        last = VERBS[waiting.effect.do].outcome.ends_turn
        seats = range(len(self.table.players)) if last else self.playing
        need(waiting.user in seats, "that seat is not in the game", *path, "user")
        if target.field is None or (aimed and aimed.own):
            need(waiting.victim is None, "that card has no victim", *path, "victim")
        else:
            opponent = waiting.victim in seats and waiting.victim != waiting.user
            need(opponent, "expected an opponent who is in the game", *path, "victim")
        mover = waiting.victim if trap else waiting.user
        need(mover == self.table.current, "it does not come from this turn", *path)
        named = waiting.host is not None
        need(bool(aimed) == named, "it must match the card's aim", *path, "host")
        if aimed and waiting.host in self.hosts:
            owner, host = self.hosts[waiting.host]
            fits = owner == (waiting.user if aimed.own else waiting.victim)
            fits = fits and aimed.sort.kind in (None, host.kind)
            need(fits, "that card cannot be aimed there", *path, "host")
        elif waiting.host is not None:
            need(waiting.host < self.table.next_host, "there is no such host yet", *path, "host")
