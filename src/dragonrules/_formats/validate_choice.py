"""Whether cards could have led to an open choice, and to the effects that wait behind it."""

from collections import Counter
from typing import assert_never

from dragonrules._codec.errors import DecodeError, require
from dragonrules._formats.versions import effects_version
from dragonrules._model.cards import Card, clauses_of
from dragonrules._model.clauses import Clause
from dragonrules._model.pieces import Choice, ChoiceKind, Waiting
from dragonrules._model.rules import Rules, outcomes
from dragonrules._model.verbs import DISCARD_PILE, HAND, VERBS
from dragonrules._position.nests import nest_of
from dragonrules._position.snapshots import TableSnapshot
from dragonrules._position.targets import OnHost, target_of


def _question_of(clause: Clause) -> ChoiceKind | None:
    """The kind of choice that an effect can ask."""
    if clause.verb.reaches is DISCARD_PILE:
        return "recover"
    if clause.pick not in ("user", "owner"):
        return None
    if clause.verb.reaches is not HAND:
        return "host"
    if not clause.verb.outcome.taken:
        return "discard"
    return "take" if clause.pick == "user" else "give"


class CausesAudit:
    """The checks of a table that has a choice open, and whose seats and cards are sound."""

    def __init__(self, rules: Rules, table: TableSnapshot, choice: Choice) -> None:
        self.rules = rules
        self.table = table
        self.choice = choice
        self.cards = {card.kind: card for card in rules.cards}
        self.playing = [seat for seat, player in enumerate(table.players) if not player.resigned]
        self.hosts = {
            host.id: nest_of(host, seat)
            for seat, player in enumerate(table.players)
            for host in player.hosts
        }
        self.hosts_move = any(
            each.taken and (each.haystacks or each.dragons) for each in outcomes(rules)
        )
        traps = [card for card in rules.cards if card.type == "trap"]
        self.traps_chain = any(clause.springs for card in traps for clause in clauses_of(card))

    def run(self) -> None:
        """Raise a `DecodeError` at the first thing that cannot be."""
        waiting = self.table.waiting
        try:
            self._choice(self.choice)
        except DecodeError as error:
            raise error.within("choice") from None
        last = [VERBS[each.effect.do].outcome.ends_turn for each in waiting]
        require(last == sorted(last), "end_turn must come last", "waiting")
        for place, each in enumerate(waiting):
            try:
                self._waiting(each)
            except DecodeError as error:
                raise error.within("waiting", place) from None
        kinds = {self.choice.card, *(each.card for each in waiting)}
        actions = [kind for kind in kinds if self.cards[kind].type == "action"]
        require(len(actions) <= 1, "they do not come from the same play as the choice", "waiting")
        if all(effects_version(card) == 1 for card in self.rules.cards):
            self._one_play(self.choice)

    def _card(self, kind: str) -> Card:
        require(kind in self.cards, f"the rules have no card {kind!r}", "card")
        return self.cards[kind]

    def _choice(self, choice: Choice) -> None:
        kind = choice.kind
        require(choice.seat in self.playing, "that seat is not in the game", "seat")
        require(choice.source in self.playing, "that seat is not in the game", "source")
        named = kind not in ("discard", "take")
        require(named == (choice.effect is not None), "it must match the kind", "effect")
        require(
            choice.user in (self.playing if named else [None]), "it must match the kind", "user"
        )
        card = self._card(choice.card)
        asking = [
            clause
            for clause in clauses_of(card)
            if _question_of(clause) == kind
            and choice.effect in (None, clause.effect)
            and clause.amount >= choice.remaining
        ]
        require(asking, "that card asks for no such choice", "card")
        by_user = kind == "take" or (kind == "host" and asking[0].pick == "user")
        if named:
            chooser = choice.user if by_user else choice.source
            require(choice.seat == chooser, "that seat is not the one to choose", "seat")
        else:
            fits = (choice.seat != choice.source) == by_user
            require(fits, "one discards from one's own hand and takes from another", "source")
        user = choice.seat if by_user else choice.user
        if card.type == "action":
            require(user in (None, self.table.current), "it does not come from this turn")
            user = self.table.current
        if user is not None:
            subject = any(_may_touch(clause, user, choice.source) for clause in asking)
            require(subject, "it does not come from this turn")
        real = choice.remaining < self._options(choice, asking[0])
        require(real, "a choice is of fewer cards or hosts than there are to choose", "remaining")

    def _options(self, choice: Choice, clause: Clause) -> int:
        kind = choice.kind
        if kind == "host":
            assert clause.sort is not None
            assert choice.user is not None
            require(choice.remaining == 1, "one host is chosen", "remaining")
            own = [host for host in self.hosts.values() if host.owner == choice.source]
            return sum(host.fits(clause.sort, choice.user) for host in own)
        if kind == "recover":
            return sum(card != choice.card for card in self.table.discard)
        if kind == "discard" or kind == "take" or kind == "give":
            return len(self.table.players[choice.source].hand)
        assert_never(kind)

    def _waiting(self, waiting: Waiting) -> None:
        card = self._card(waiting.card)
        require(waiting.effect in card.effects, "that card has no such effect", "effect")
        trap, target = card.type == "trap", target_of(card)
        clause = Clause(waiting.effect, card.kind, trap)
        aim = target if isinstance(target, OnHost) and not trap else None
        everyone = range(len(self.table.players))
        present = waiting.user in (everyone if clause.last else self.playing)
        require(present, "that seat is not in the game", "user")
        if target.field is None or (aim and aim.own):
            require(waiting.victim is None, "that card has no victim", "victim")
        else:
            present = waiting.victim in (
                everyone if clause.last or clause.several else self.playing
            )
            opponent = present and waiting.victim != waiting.user
            require(opponent, "expected an opponent who is in the game", "victim")
        mover = waiting.victim if trap else waiting.user
        in_turn = mover == self.table.current or (trap and self.traps_chain)
        require(in_turn, "it does not come from this turn")
        self._share(waiting, clause, aim)

    def _share(self, waiting: Waiting, clause: Clause, aim: OnHost | None) -> None:
        subject, sort = waiting.subject, clause.sort
        by_host = clause.springs and clause.pick == "all" and waiting.host is not None
        if subject is None:
            require(not (by_host and waiting.effect.who), "a host's share has a subject", "subject")
        else:
            started = clause.several or (by_host and waiting.effect.who)
            fits = subject in self.playing and _may_touch(clause, waiting.user, subject)
            fits = fits and (clause.who != "victim" or subject == waiting.victim)
            require(started and fits, "that effect has no such share", "subject")
        aimed = aim is not None and clause.starting_host(1) is not None
        require(
            by_host or aimed == (waiting.host is not None), "it must match the card's aim", "host"
        )
        if waiting.host is None:
            return
        require(waiting.host < self.table.next_host, "there is no such host yet", "host")
        if aimed and aim is not None:
            subject, sort = waiting.user if aim.own else waiting.victim, aim.sort
        elif subject is None:
            subject = waiting.user if clause.who == "user" else waiting.victim
        if (host := self.hosts.get(waiting.host)) and sort is not None:
            fits = (host.owner == subject or self.hosts_move) and sort.kind in (None, host.kind)
            require(fits, "that card cannot be aimed there", "host")

    def _one_play(self, choice: Choice) -> None:
        """With version 1's effects, all comes from one action and from one trap that it sprang."""
        waiting = self.table.waiting
        trap = self.cards[choice.card].type == "trap"
        in_turn = (choice.source == self.table.current) == trap
        require(in_turn, "it does not come from this turn", "choice")
        plays = {(each.card, each.user, each.victim, each.host) for each in waiting}
        others = [self.cards[card].type for card, *_ in plays if card != choice.card]
        one_play = len(plays) <= len(others) + 1 and others in ([], ["action"] * trap)
        aimed = all(each.victim == choice.source for each in waiting if each.card == choice.card)
        require(one_play and aimed, "they do not come from the same play as the choice", "waiting")
        for (card, effect), times in Counter((each.card, each.effect) for each in waiting).items():
            repeated = times > self.cards[card].effects.count(effect)
            require(not repeated, "an effect is repeated", "waiting")


def _may_touch(clause: Clause, user: int, subject: int) -> bool:
    return clause.who == "everyone" or (clause.who == "user") == (subject == user)
