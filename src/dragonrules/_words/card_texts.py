"""What a card says: its printed text, or else a sentence made from its effects.

Each effect becomes one phrase, and the phrases are joined with "then". The phrase's key is
`effect.<verb>.<person>.<pick>`, such as `effect.discard.victim.random`. If the catalogue has no
such key, the pick or the person is left out, and then both.

The person is whoever the effect acts on: `user` ("you"), `victim` ("they"), or `other` (named in
the phrase's field `who`, as in "each opponent"). The pick `aimed` means the host that the card was
played on.

An action's text starts in the imperative ("Draw 2 cards"), with keys that begin with `order.`
instead of `effect.`. It turns to statements at the first effect that has no such key.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from dragonrules._model.cards import Card, clauses_of
from dragonrules._model.clauses import Clause
from dragonrules._model.limits import MAX_TEXT_LENGTH
from dragonrules._model.verbs import HostSort
from dragonrules._position.targets import target_of
from dragonrules._words.languages import ENGLISH, most_exact, translation, with_fallbacks
from dragonrules._words.users_text import shown
from dragonrules._words.voice import Voice


def card_text(voice: Voice, card: Card | str) -> str:
    """The text of a card, of `DRAGON` or of `HIDDEN`."""
    if isinstance(card, str):
        return voice.say(f"card.{card}", n=voice.rules.dragons_to_win)
    frame = _frame(card)
    wordings = [translation(card.text, each) for each in (*with_fallbacks(voice.language), ENGLISH)]
    for wording in (*wordings, *(words for _, words in card.text)):
        if printed := shown(wording or "", MAX_TEXT_LENGTH):
            return printed
    values = {"effects": _effects(voice, card)}
    if frame == "card.on_host":
        values["needs"] = voice.say(f"target.{target_of(card).key}")
    sentence = voice.say(frame, **values)
    return sentence[:1].upper() + sentence[1:]


def _frame(card: Card) -> str:
    if not card.effects:
        return "card.decoy" if card.type == "trap" else f"card.{card.type}"
    if card.type == "trap":
        return "card.trap"
    frames = {None: "card.action", "target": "card.on_opponent", "host": "card.on_host"}
    return frames[target_of(card).field]


def _effects(voice: Voice, card: Card) -> str:
    clauses = list(_effective(clauses_of(card)))
    # "They" will do for the victim while nobody else and no host has been named.
    they = not any(clause.several or clause.aimed for clause in clauses)
    ordering = card.type == "action" and target_of(card).field != "target"
    parts: list[str] = []
    it_is_clear = True
    for _, (clause, *repeats) in groupby(clauses, lambda clause: clause.effect):
        person = clause.who if clause.who == "user" or they else "other"
        order = _key("order", clause, person)
        ordering = ordering and order in ENGLISH.phrases and (it_is_clear or not clause.aimed)
        it_is_clear = it_is_clear and clause.aimed
        parts.append(
            _said(voice, order if ordering else _key("effect", clause, person), clause, person)
        )
        # However often a card ends the turn, it ends once.
        if repeats and not clause.last:
            parts.append(voice.say("effect.again", n=len(repeats)))
    later = [
        voice.say("then.after_comma" if "," in before else "then", effect=part)
        for before, part in pairwise(parts)
    ]
    return "".join(parts[:1] + later)


def _effective(clauses: Iterable[Clause]) -> Iterator[Clause]:
    """The clauses, without those that aim at the chosen host once it no longer fits them."""
    spent = False
    for clause in clauses:
        if not clause.aimed:
            yield clause
        elif not spent:
            yield clause
            spent = _spends_its_host(clause)


def _spends_its_host(clause: Clause) -> bool:
    outcome, sort = clause.verb.outcome, clause.sort
    assert sort is not None
    gone = outcome.haystacks < 0 or outcome.dragons < 0
    emptied = outcome.eggs < 0 and sort.has_card is True
    return gone or emptied or (outcome.shields and sort.unshielded)


def _key(mood: str, clause: Clause, person: str) -> str:
    verb, pick = f"{mood}.{clause.do}", "aimed" if clause.aimed else clause.pick
    return most_exact(f"{verb}.{person}.{pick}", f"{verb}.{person}", f"{verb}.{pick}", verb)


def _said(voice: Voice, key: str, clause: Clause, person: str) -> str:
    who = "" if clause.who == "user" else voice.say(f"who.{clause.who}")
    hosts = "" if clause.sort is None else _hosts(voice, clause, clause.sort, person, who)
    count = 2 if clause.several or clause.pick == "all" else 1
    return voice.say(key, n=clause.amount, who=who, hosts=hosts, count=count)


def _hosts(voice: Voice, clause: Clause, sort: HostSort, person: str, who: str) -> str:
    """The hosts that an effect reaches, and who picks them."""
    if clause.aimed:
        return voice.say(f"hosts.{sort.name}.aimed")
    if clause.pick == "all":
        return voice.say(f"hosts.{sort.name}.{person}.all", who=who)
    picker = person if clause.pick == "owner" else clause.pick
    return voice.say(f"pick.{picker}", hosts=voice.say(f"hosts.{sort.name}.{person}.one", who=who))
