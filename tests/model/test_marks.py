"""Every piece of state on a host or a player, wherever it has to show.

These tests are driven by the fields of `Host` and `Player`, so a new field fails here until it has
followed the recipe in docs/architecture.md.
"""

import random

import attrs
import pytest

import dragonrules as dr
from dragonrules._model.marks import MARKS
from dragonrules.testing._states import eager_move
from tests.helpers import ROOT, nest

EXAMPLE_CARDS = {
    card.kind: card
    for path in sorted((ROOT / "examples" / "rules").glob("*.toml"))
    for card in dr.load_rules(path).cards
}
BASIC = {
    dr.Host: {"id", "kind", "card", "counter", "seen_by"},
    dr.Player: {"hand", "hosts", "dragons", "resigned"},
}
FIELDS = [(cls, f.name) for cls in BASIC for f in attrs.fields(cls) if f.name not in BASIC[cls]]
pytestmark = pytest.mark.parametrize(("cls", "name"), FIELDS, ids=[name for _, name in FIELDS])


def rules_for(cls, name):
    """The standard deck, a card that steals a haystack, and plenty of those that cause the mark."""
    cards = filter(MARKS[cls][name].caused_by, EXAMPLE_CARDS.values())
    causes = [attrs.evolve(card, count=20) for card in cards]
    assert causes, "add a house card that causes it to examples/rules/"
    return dr.Rules([*dr.STANDARD.cards, EXAMPLE_CARDS["pitchfork"], *causes])


def arranged(cls, name, marked=True):
    """Seat 0 is to play. The mark is on seat 1, or on its host 2."""
    rules, carried_by = rules_for(cls, name), MARKS[cls][name].carried_by
    card = next(filter(carried_by, rules.cards)).kind if carried_by else "egg"
    marks = {name: [2] if cls is dr.Host else [0, 1]} if marked else {}
    hands = [["pitchfork", "break_egg", "steal_egg", "egg"], ["egg"]]
    return dr.arrange(hands, hosts=[["haystack"], [nest(card)]], rules=rules, **marks)


def count(table, cls, name):
    hosts = [host for player in table.players for host in player.hosts]
    return sum(bool(getattr(piece, name)) for piece in (hosts if cls is dr.Host else table.players))


def followed(before, after, seat):
    return dr.frames(dr.view(before, seat), dr.events(after, seat, since=before.step))


def test_it_is_declared_as_a_mark(cls, name):
    assert name in MARKS[cls]
    assert attrs.fields_dict(cls)[name].default in (False, 0)


def test_arrange_sets_it_and_every_view_shows_it(cls, name):
    state = arranged(cls, name)
    tables = [state, dr.reveal(state), *(dr.view(state, seat) for seat in (0, 1, None))]
    assert [count(table, cls, name) for table in tables] == [1] * 5
    assert count(arranged(cls, name, marked=False), cls, name) == 0


def test_it_survives_a_save_a_message_and_determinize(cls, name):
    state = arranged(cls, name)
    view = dr.view(state, 0)
    assert dr.loads(dr.dumps(state)) == state != arranged(cls, name, marked=False)
    assert dr.view_from_dict(dr.to_dict(view)) == view
    assert dr.view(dr.determinize(view, seed=1), 0) == view


def test_frames_follow_it_as_it_comes_and_goes(cls, name):
    dice, rules, changes = random.Random(0), rules_for(cls, name), 0
    state = dr.new_game(3, seed=0, rules=rules.replace(dragons_to_win=50))
    for _ in range(300):
        before, state = state, dr.apply(state, eager_move(state, dice))
        if count(state, cls, name) != count(before, cls, name):
            changes += 1
            assert followed(before, state, None)[-1].players == dr.view(state, None).players
    assert changes >= 4


def test_a_stolen_host_keeps_it_unless_it_was_the_cards(cls, name):
    state, theft = arranged(cls, name), dr.Play("pitchfork", host=2)
    if name == "shielded":
        assert theft not in dr.legal_actions(state)
        return
    after = dr.apply(state, theft)
    assert [host.id for host in after.players[0].hosts] == [1, 2]
    assert count(after, cls, name) == (MARKS[cls][name].carried_by is None)
    assert followed(state, after, 0)[-1].players == dr.view(after, 0).players


@pytest.mark.parametrize("lang", [dr.ENGLISH, dr.ITALIAN])
def test_both_pictures_show_it(cls, name, lang):
    marked, plain = (dr.view(arranged(cls, name, each), 1) for each in (True, False))
    assert f"table.{name}" in lang.phrases
    for render in (dr.render_text, dr.render_svg):
        assert len(render(marked, lang=lang)) > len(render(plain, lang=lang))
    assert dr.present(marked, lang=lang)["view"] == dr.to_dict(marked)


def test_the_bots_play_with_it(cls, name):
    bots = [dr.bots.SearchBot(1, iterations=8), dr.bots.HeuristicBot(1)]
    assert dr.play(arranged(cls, name), bots, max_steps=6).step == 6


def test_the_encoding_shows_it(cls, name):
    learning = pytest.importorskip("dragonrules.learning")
    encoding = learning.Encoding(2, rules=rules_for(cls, name))
    marked, plain = (arranged(cls, name, each) for each in (True, False))
    for seat in (0, 1):
        seen = [encoding.observation(dr.view(state, seat)).tolist() for state in (marked, plain)]
        assert seen[0] != seen[1]
    view = dr.view(marked, 0)
    indices = encoding.mask(view).nonzero()[0]
    assert {encoding.action(view, index) for index in indices} == set(view.legal_actions)
