"""I1 to I9, after every step of games under random rule sets."""

import pickle
import random
from collections import Counter
from itertools import pairwise

import attrs
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import dragonrules as dr
from tests.properties.follower import Follower
from tests.properties.secrets import as_seen, scrambled
from tests.strategies import eager_move, new_games


def conceivable(state):
    """Actions of every sort, legal or not. They are new objects, so `apply` checks each in full."""
    kinds = [card.kind for card in state.rules.cards] + ["hidden", "dragon"]
    seats, hosts = range(-1, len(state.players) + 1), range(-1, state.next_host + 1)
    largest = max(len(player.hand) for player in state.players)
    actions = [dr.DrawMore(), dr.PlayHaystack(), dr.EndTurn(), *map(dr.Resign, seats)]
    actions += map(dr.Take, range(-1, largest + 1))
    for kind in kinds:
        actions += [dr.Discard(kind), dr.Play(kind), dr.Play(kind, 1, 1)]
        actions += [dr.Play(kind, target=seat) for seat in seats]
        actions += [make(kind, host=host) for host in hosts for make in (dr.Play, dr.Incubate)]
    return actions


def is_misplay(state, action):
    if state.phase not in ("search", "action") or not isinstance(action, dr.Play | dr.Incubate):
        return False
    if action.card not in state.players[state.current].hand:
        return False
    right = ("action",) if isinstance(action, dr.Play) else ("egg", "trap")
    return state.rules.card(action.card).type not in right


def outcome(state, action, **checks):
    try:
        dr.apply(state, action, **checks)
    except dr.IllegalAction as error:
        return error.code, str(error)
    return None


class Game(RuleBasedStateMachine):
    @initialize(state=new_games(), seed=st.integers(0, 2**32))
    def deal(self, state, seed):
        self.state, self.dice = state, random.Random(seed)
        self.seats = [None, *range(len(state.players))]
        self.followers = [Follower(state.rules, seat) for seat in self.seats]
        self.follow(None)

    def follow(self, since):
        for follower in self.followers:
            for event in dr.events(self.state, follower.seat, since=since):
                follower.follow(event)

    def advance(self, action):
        before = self.state
        self.state = self.i6_apply_is_pure(action)
        self.i9_a_save_has_the_same_future(before, action)
        assert self.state.actions == (*before.actions, action)
        self.follow(before.step)
        self.i1_cards_are_conserved()
        self.i3_a_host_holds_one_egg_or_trap()
        self.i5_a_game_that_is_not_over_goes_on()
        self.i8_the_events_tell_the_whole_story()

    @rule(moves=st.integers(1, 12))
    def play(self, moves):
        for _ in range(moves):
            if not self.state.is_over:
                self.advance(eager_move(self.state, self.dice))

    @rule()
    def play_into_a_choice(self):
        for _ in range(15):
            if not self.state.is_over and not self.state.choice:
                self.advance(eager_move(self.state, self.dice))

    @rule()
    def resign_now_and_then(self):
        playing = [seat for seat, player in enumerate(self.state.players) if not player.resigned]
        if not self.state.is_over and self.dice.random() < (0.6 if self.state.choice else 0.1):
            self.advance(dr.Resign(self.dice.choice(playing)))

    @rule()
    def try_anything(self):
        actions = [each for each in conceivable(self.state) if not isinstance(each, dr.Resign)]
        misplays = [action for action in actions if is_misplay(self.state, action)]
        action, frozen = self.dice.choice(misplays or actions), dr.dumps(self.state)
        if outcome(self.state, action) is None:
            self.advance(action)
        else:
            assert dr.dumps(self.state) == frozen

    def i1_cards_are_conserved(self):
        cards = [*self.state.deck, *self.state.discard]
        for player in self.state.players:
            cards += player.hand
            cards += [host.kind for host in player.hosts if host.kind == "haystack"]
            cards += [host.card for host in player.hosts if host.card]
        assert Counter(cards) == {card.kind: card.count for card in self.state.rules.cards}

    @invariant()
    def i2_no_turn_has_two_haystacks(self):
        marks = [
            type(e) for e in self.state.log if isinstance(e, dr.TurnStarted | dr.HaystackPlayed)
        ]
        assert (dr.HaystackPlayed, dr.HaystackPlayed) not in pairwise(marks)

    def i3_a_host_holds_one_egg_or_trap(self):
        hosts = [host for player in self.state.players for host in player.hosts]
        assert len({host.id for host in hosts}) == len(hosts)
        for host in hosts:
            if host.card is None:
                assert (host.counter, host.seen_by) == (None, ())
            else:
                assert self.state.rules.card(host.card).type in ("egg", "trap")
                assert host.counter in (1, 2, 3)

    @invariant()
    def i4_apply_accepts_exactly_what_is_listed(self):
        state = self.state
        legal, actions = dr.legal_actions(state), conceivable(state)
        assert len(set(legal)) == len(legal)
        expected = set(legal)
        if not state.is_over:
            expected |= {
                dr.Resign(n) for n, player in enumerate(state.players) if not player.resigned
            }
        if state.rules.misplays == "discard":
            expected |= {action for action in actions if is_misplay(state, action)}
        assert {action for action in actions if outcome(state, action) is None} == expected

    def i5_a_game_that_is_not_over_goes_on(self):
        state = self.state
        assert state.is_over == (state.to_act is None) == (dr.legal_actions(state) == ())
        if not state.is_over:
            assert not state.players[state.to_act].resigned
            assert all(player.dragons < state.rules.dragons_to_win for player in state.players)

    def i6_apply_is_pure(self, action):
        before, frozen, log = self.state, dr.dumps(self.state, history=False), self.state.log
        after, again = dr.apply(before, action), dr.apply(before, attrs.evolve(action))
        assert (dr.dumps(before, history=False), before.log) == (frozen, log)
        assert (again, hash(again), again.log) == (after, hash(after), after.log)
        return after

    @invariant()
    def i7_no_secret_leaks(self):
        state = self.state
        for seat in {state.to_act, self.dice.choice(self.seats)}:
            other, view = scrambled(state, seat, self.dice), dr.view(state, seat)
            assert dr.view(other, seat) == view
            assert dr.to_dict(dr.view(other, seat)) == dr.to_dict(view)
            assert (repr(other), repr(dr.view(other, seat))) == (repr(state), repr(view))
            assert view.legal_actions == (dr.legal_actions(other) if seat == state.to_act else ())
            for action in [*self.dice.sample(conceivable(state), 25), *view.legal_actions[:5]]:
                result = outcome(state, action, by=seat)
                assert outcome(other, action, by=seat) == result
                error = dr.why_not(view, action)
                if seat == state.to_act and is_misplay(state, action):
                    assert error.code == "wrong_card_type"
                else:
                    assert (error and (error.code, str(error))) == result

    @invariant()
    def a_card_is_greyed_out_exactly_when_no_action_uses_it(self):
        view = dr.view(self.state, self.state.to_act)
        for card in self.state.rules.cards:
            assert (dr.why_not(view, card.kind) is None) == bool(view.actions_for(card.kind))

    def i8_the_events_tell_the_whole_story(self):
        for follower in self.followers:
            follower.agrees_with(dr.view(self.state, follower.seat))

    def i9_a_save_has_the_same_future(self, before, action):
        loaded = dr.apply(dr.loads(dr.dumps(before, history=False)), action)
        assert (loaded, before.log + loaded.log) == (self.state, self.state.log)

    def teardown(self):
        if state := getattr(self, "state", None):
            for seat in self.seats:
                seen = [dr.to_dict(event) for event in dr.events(state, seat)]
                assert seen == [as_seen(event, seat) for event in state.log], "I7: events"
            for copy in (dr.loads(dr.dumps(state)), pickle.loads(pickle.dumps(state))):
                assert (copy, copy.log, copy.actions) == (state, state.log, state.actions), "I9"


TestInvariants = Game.TestCase
TestInvariants.settings = settings(stateful_step_count=25)
