"""Which way to move the prices, by an evolution strategy on single decisions.

Random noise is added to the prices, and also subtracted from them. Where those two policies
disagree, each move is played out for a round or two, and the network says which did better.
"""

import numpy as np

import dragonrules as dr
from dragonrules._engine.step import advance
from dragonrules.bots._playout import play_out
from dragonrules.bots._policy import policy_move
from dragonrules.bots._random import next_state
from tools.tuning.games import LAST_TURN, deal, move_of
from tools.tuning.points import to_prices

# The number of noise vectors in one game. It was chosen by judgement.
_VECTORS = 12


def price_gradient(point, rival, network, players, noise, horizon, random):
    """One game's estimate of the direction in which the prices win more against that rival."""
    table, random_state = deal(players, random)
    learner = random_state % players
    seats = [to_prices(point) if seat == learner else rival for seat in range(players)]
    offsets = random.standard_normal((_VECTORS, len(point)))
    pairs = [[to_prices(point + sign * noise * offset) for sign in (1, -1)] for offset in offsets]
    credit = np.zeros(_VECTORS)

    def pick_move(position, playout_state):
        return move_of(seats[position.to_act], position, playout_state)

    def chance_after(move):
        last_turn = table.turn + horizon * players - 1
        later = play_out(advance(table, move), pick_move, random_state, last_turn)
        return network.chance_to_win(later, learner)

    def moves_of(pair):
        return tuple(policy_move(table, prices, random_state) for prices in pair)

    while table.to_act is not None and table.turn < LAST_TURN:
        random_state = next_state(random_state)
        if table.to_act != learner:
            table = advance(table, move_of(rival, table, random_state))
            continue
        move, other = moves_of(pairs[table.step % _VECTORS])
        if move != other and not _lay_the_same_card(move, other):
            # Playouts are dear, so every pair that disagrees in the same way shares this result.
            picks = [moves_of(pair) for pair in pairs]
            signs = np.array([(pick == (move, other)) - (pick == (other, move)) for pick in picks])
            credit += (chance_after(move) - chance_after(other)) * signs / np.abs(signs).sum()
        table = advance(table, move)
    return credit @ offsets


def _lay_the_same_card(move, other):
    return type(move) is type(other) is dr.Incubate and move.card == other.card
