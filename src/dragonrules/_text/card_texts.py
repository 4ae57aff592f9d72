"""What a card says, made from its effects."""

from functools import reduce

from dragonrules._model.cards import Card
from dragonrules._model.verbs import VERBS
from dragonrules._position.targets import target_of
from dragonrules._text.voice import Voice


def card_text(voice: Voice, card: Card | str) -> str:
    """The text of a card, of `DRAGON` or of `HIDDEN`."""
    if isinstance(card, str):
        return voice.say(f"card.{card}", n=voice.rules.dragons_to_win)
    if not card.effects:
        return voice.say("card.decoy" if card.type == "trap" else f"card.{card.type}")
    frame = "trap" if card.type == "trap" else target_of(card).key
    # Where an opponent acts too, each clause must say who does it, as a trap's do.
    style = "trap" if card.type == "trap" or target_of(card).field == "target" else "action"
    # However many `end_turn`s a card has, the turn ends once, and last.
    clauses = [
        voice.say(f"{style}.{effect.do}", n=effect.amount)
        for effect in card.effects
        if not VERBS[effect.do].outcome.ends_turn
    ]
    if len(clauses) < len(card.effects):
        clauses.append(voice.say(f"{card.type}.end_turn"))
    effects = reduce(lambda first, last: voice.say("then", first=first, last=last), clauses)
    sentence = voice.say(f"card.{frame}", effects=effects)
    return sentence[0].upper() + sentence[1:]
