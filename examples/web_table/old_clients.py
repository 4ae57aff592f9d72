"""Serves the clients of releases 0.1 and 0.2. A server of your own does not need this file."""

from .room import Message, Room


def short_table(table: Message) -> Message:
    """The screen for a client that names no version."""
    cards = table["cards"].items()
    return {key: table[key] for key in ("type", "view", "status", "since")} | {
        "seats": [{"name": seat["name"], "bot": seat["bot"]} for seat in table["seats"]],
        "labels": [action["label"] for action in table["actions"]],
        "cards": {kind: {"name": card["name"], "text": card["text"]} for kind, card in cards},
        "greyed": {kind: card["why_not"]["text"] for kind, card in cards if card["why_not"]},
        "events": [{"event": each["event"], "text": each["text"]} for each in table["events"]],
    }


class Steps:
    """Finds the cursor for a message that names its position only by `at`, the step.

    After an undo, one step can stand for two positions. So a step means the first position that
    this connection was shown with it, until the client knows better: it made the undo itself, or a
    message with that step has been refused.
    """

    def __init__(self) -> None:
        self.cursors: dict[int, str] = {}

    def shown(self, screen: Message) -> None:
        self.cursors.setdefault(screen["view"]["step"], screen["cursor"])

    async def receive(
        self, room: Room, seat: int | None, message: Message, lang: str
    ) -> Message | None:
        ask, action = message.get("ask"), message.get("action")
        step, cursor = room.match.state.step, room.match.cursor
        resigns = isinstance(action, dict) and action.get("type") == "resign"
        if resigns or ask not in (None, "undo"):
            message = message | {"cursor": cursor}
        elif message.get("at") == step:
            message = message | {"cursor": self.cursors.get(step, cursor)}
            self.cursors[step] = cursor
        reply = await room.receive(seat, message, lang)
        if ask == "undo" and not reply:
            self.cursors.clear()
        if ask is not None and reply and reply["type"] == "refused":
            # Those releases had these two codes for an ask.
            bad_step = ask == "replay" and room.match.state.is_over
            reply["code"] = "malformed" if bad_step else "not_offered"
        return reply
