"""A set of prices as one vector, called a point, which the tuner can add noise to and move.

A point holds the logarithm of each price, and then the scaled context weights.
"""

import numpy as np

from dragonrules.bots._fitted import load
from dragonrules.bots._prices import Prices

# The shipped file says which parameters there are. Its values are not used.
_SHIPPED = load("prices")[0]
_NAMES, _VARYING = list(_SHIPPED["prices"]), list(_SHIPPED["context_weights"])
LENGTH = len(_NAMES) + sum(map(len, _SHIPPED["context_weights"].values()))

# These were chosen by judgement. A context weight gets this much of the noise, and of the step,
# that a price's logarithm gets.
_WEIGHT_SCALE = 0.25
# The pull towards prices of 1 and weights of 0. It keeps those that hardly matter from drifting.
DECAY = np.where(np.arange(LENGTH) < len(_NAMES), 0.0003, 0.0015)


def to_data(point):
    logs, weights = point[: len(_NAMES)], _WEIGHT_SCALE * point[len(_NAMES) :]
    rows = weights.reshape(len(_VARYING), -1)
    return {
        "prices": dict(zip(_NAMES, np.exp(logs).tolist(), strict=True)),
        "context_weights": dict(zip(_VARYING, rows.tolist(), strict=True)),
    }


def from_data(data):
    logs = np.log([data["prices"][name] for name in _NAMES])
    weights = np.ravel([data["context_weights"][name] for name in _VARYING])
    return np.concatenate([logs, weights / _WEIGHT_SCALE])


def to_prices(point):
    return Prices(**to_data(point))
