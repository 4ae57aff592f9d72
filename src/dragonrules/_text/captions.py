"""The words on a table, which its text and its picture share."""

from collections.abc import Sequence

from dragonrules._model.cards import HIDDEN
from dragonrules._model.errors import RulesError
from dragonrules._model.pieces import Host
from dragonrules._position.view import View, table_of
from dragonrules._text.languages import Language
from dragonrules._text.voice import Voice

DOT = " \N{MIDDLE DOT} "


class Captions:
    """What there is to say about one view."""

    def __init__(self, view: View, names: Sequence[str] | None, lang: str | Language) -> None:
        seats = table_of(view).seats()
        self.voice = Voice(names, None, lang, view.rules)
        if self.voice.names is not None and len(self.voice.names) != seats:
            raise RulesError(f"names must have one name for each of the {seats} seats")
        self.voice.you = view.seat
        self.view = view
        self.players = view.players

    def status(self) -> str:
        """The turn, and what the game waits for."""
        return self.voice.say("table.turn", n=self.view.turn) + DOT + self.waiting_for()

    def waiting_for(self) -> str:
        """Who must do what, or how the game ended."""
        view, say = self.view, self.voice.say
        if (choice := view.choice) is not None:
            return say(
                f"table.{choice.kind}",
                card=self.voice.card(choice.card),
                seat=choice.seat,
                source=choice.source,
                n=choice.remaining,
            )
        if not view.is_over:
            return say(f"table.{view.phase}", seat=view.current)
        return say("table.no_winner" if view.winner is None else "table.won", seat=view.winner)

    def piles(self) -> str:
        """The deck and the discard pile."""
        say, discard = self.voice.say, self.view.discard
        pile = say("table.pile.empty")
        if discard:
            pile = say("table.pile", n=len(discard), card=self.voice.card(discard[-1]))
        return say("table.deck", n=self.view.deck_size) + DOT + pile

    def who(self, seat: int, name: str) -> str:
        """A seat's name, marked if it is the viewer's."""
        return self.voice.say("table.you", name=name) if seat == self.view.seat else name

    def standing(self, seat: int) -> str:
        """A seat's dragons and the size of its hand."""
        player, say = self.players[seat], self.voice.say
        if player.resigned:
            return say("table.resigned")
        dragons = say("table.dragons", n=player.dragons, needed=self.view.rules.dragons_to_win)
        return dragons + DOT + say("cards", n=len(player.hand))

    def contents(self, host: Host) -> str:
        """What lies under a host."""
        if host.card is None:
            return self.voice.say("table.free")
        if host.card == HIDDEN:
            return self.voice.say("table.face_down")
        return self.voice.card(host.card)

    def host(self, host: Host) -> str:
        """All about a host, in one line."""
        voice = self.voice
        parts = [f"#{host.id} {voice.card(host.kind)}: {self.contents(host)}"]
        if host.counter is not None:
            parts.append(voice.say("table.counter", n=host.counter))
        if host.seen_by:
            who = voice.listed([voice.player(seat) for seat in host.seen_by])
            parts.append(voice.say("table.seen_by", who=who))
        return ", ".join(parts)

    def open_hands(self) -> list[int]:
        """The seats whose cards the viewer sees."""
        hands = [player.hand for player in self.players]
        return [seat for seat, hand in enumerate(hands) if hand and HIDDEN not in hand]
