"""The figures of a balance study, as text for people and as JSON for programs."""

import json
from collections.abc import Iterator, Sequence
from typing import Final

from dragonrules.cli.balance import CONFIDENCE, Strength, Study
from dragonrules.cli.words import say

# A gain that needs more games than this is too small to matter, by judgement.
_MOST_GAMES_SHOWN: Final = 1_000_000


def as_json(studies: Sequence[Study]) -> str:
    """Every figure at full precision. Rates and gains are fractions, not percentages."""
    figures = [
        {
            "rules": study.name,
            "players": study.players,
            "games": study.report.games,
            "seed": study.report.seed,
            "unfinished": study.report.unfinished,
            "mean_turns": study.mean_turns,
            "lengths": study.report.lengths,
            "seats": [
                {"wins": wins, "rate": rate, "low": low, "high": high}
                for wins, (rate, low, high) in _seats(study)
            ],
            "cards": [card._asdict() for card in study.cards],
        }
        for study in studies
    ]
    return json.dumps({"confidence": CONFIDENCE, "studies": figures}, indent=2)


def as_text(studies: Sequence[Study], lang: str) -> str:
    """Two tables for each study, and a note on how to read them."""
    parts = ["\n".join(_tables(study, lang)) for study in studies]
    if rows := sum(len(study.cards) for study in studies):
        parts.append(say(lang, "simulate.note", rows=rows))
    return "\n\n".join(parts)


def _seats(study: Study) -> Iterator[tuple[int, tuple[float, float, float]]]:
    return zip(study.report.wins_by_seat, study.seat_rates, strict=True)


def _tables(study: Study, lang: str) -> Iterator[str]:
    games, unfinished, turns = study.report.games, study.report.unfinished, study.mean_turns
    yield say(lang, "simulate.title", name=study.name, players=study.players)
    yield say(lang, "simulate.games", games=games, unfinished=unfinished, turns=turns)
    yield "\n" + say(lang, "simulate.seats")
    for seat, (_, (rate, low, high)) in enumerate(_seats(study)):
        yield say(lang, "simulate.seat", seat=seat, rate=rate, low=low, high=high)
    yield "\n" + say(lang, "simulate.cards" if study.cards else "simulate.no_cards")
    width = max((len(card.kind) for card in study.cards), default=0)
    for card in study.cards:
        interval = say(lang, "simulate.interval", low=card.low, high=card.high)
        yield f"{card.kind:{width}}  {card.gain:+6.1%}  {interval}  {_verdict(card, lang)}"


def _verdict(card: Strength, lang: str) -> str:
    if card.verdict:
        return say(lang, f"simulate.{card.verdict}")
    if card.games_needed is None or card.games_needed > _MOST_GAMES_SHOWN:
        return say(lang, "simulate.needs_too_many", games=_MOST_GAMES_SHOWN)
    two_digits = round(card.games_needed, 2 - len(str(card.games_needed)))
    return say(lang, "simulate.needs", games=two_digits)
