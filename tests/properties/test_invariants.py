"""I1 to I9, after every step of games under random rule sets."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import dragonrules as dr
from dragonrules.testing import states
from dragonrules.testing._states import eager_move, new_games
from tests.properties import invariants
from tests.properties.invariants import Referee, conceivable, misplays, outcome, playing


class Game(RuleBasedStateMachine):
    referee = None

    @initialize(state=new_games() | states(), seed=st.integers(0, 2**32))
    def start(self, state, seed):
        self.dice = random.Random(seed)
        self.referee = Referee(state, self.dice)

    @property
    def state(self):
        return self.referee.state

    @rule(moves=st.integers(1, 12))
    def play(self, moves):
        for _ in range(moves):
            if not self.state.is_over:
                self.referee.advance(eager_move(self.state, self.dice))

    @rule()
    def play_into_a_choice(self):
        for _ in range(15):
            if not self.state.is_over and not self.state.choice:
                self.referee.advance(eager_move(self.state, self.dice))

    @rule()
    def resign_now_and_then(self):
        if not self.state.is_over and self.dice.random() < (0.6 if self.state.choice else 0.1):
            self.referee.advance(dr.Resign(self.dice.choice(playing(self.state))))

    @rule()
    def try_anything(self):
        actions = [each for each in conceivable(self.state) if not isinstance(each, dr.Resign)]
        action = self.dice.choice(misplays(self.state, actions, "strict") or actions)
        frozen = dr.dumps(self.state, history=False)
        if outcome(self.state, action) is None:
            self.referee.advance(action)
        else:
            assert dr.dumps(self.state, history=False) == frozen

    @invariant()
    def nothing_else_is_accepted_and_nothing_leaks(self):
        self.referee.try_everything()

    def teardown(self):
        if self.referee:
            invariants.i7_events_name_no_hidden_card(self.state)
            invariants.i9_the_history_is_saved(self.state)


TestInvariants = Game.TestCase
TestInvariants.settings = settings(stateful_step_count=15)


@given(states(phase=dr.Phase.CHOICE), st.integers(0, 2**32))
def test_d14_anybody_may_resign_in_the_middle_of_any_choice(state, seed):
    for seat in playing(state):
        referee = Referee(state, random.Random(seed))
        referee.advance(dr.Resign(seat))
        if referee.state.choice:
            referee.advance(eager_move(referee.state, referee.dice))
