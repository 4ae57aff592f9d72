"""What things are worth to a bot, counted in cards drawn.

The numbers were found by play. `python -m tests.benchmarks.tune_prices` tunes them further.
"""

from typing import Final

# How a price leans with the situation: a weight for each number of `Reading.situation`.
_LEANINGS: Final = {
    "second_draw": (
        (-0.19, 0.41, -0.12, -0.2, 0.0, 0.34, -0.1, 0.0, 0.4),
        (-0.3, 0.08, -0.02, 0.04, 0.09, 0.26, 0.0, 0.05, 0.09),
        (-0.21, 0.21, 0.07, 0.04, 0.11, 0.25, -0.15, -0.2, -0.22),
    ),
    "egg_laid": (
        (-0.02, -0.07, -0.02, 0.06, 0.02, -0.06, -0.08, -0.3, -0.19),
        (-0.03, 0.05, 0.03, -0.03, 0.05, -0.14, -0.05, -0.05, 0.02),
        (0.18, -0.06, 0.02, 0.08, -0.17, 0.15, 0.14, -0.02, -0.26),
    ),
    "trap_laid": (
        (-0.08, 0.06, -0.02, -0.11, 0.38, 0.04, -0.12, -0.4, 0.08),
        (0.15, 0.27, 0.21, 0.06, -0.04, -0.12, 0.07, -0.15, 0.03),
        (0.31, 0.33, 0.08, -0.1, -0.09, -0.14, -0.03, 0.02, 0.14),
    ),
    "any_time": (
        (0.13, -0.01, 0.13, 0.09, 0.0, 0.09, 0.14, 0.15, -0.2),
        (0.05, -0.06, -0.17, 0.07, -0.05, -0.12, 0.13, 0.09, 0.0),
        (0.33, -0.05, 0.0, 0.18, -0.29, -0.21, 0.15, 0.2, -0.11),
    ),
    "egg_stopped": (
        (0.03, -0.07, -0.04, 0.07, -0.21, -0.08, 0.17, 0.2, 0.16),
        (0.08, -0.01, -0.14, 0.02, -0.05, 0.31, -0.04, 0.05, 0.08),
        (-0.25, -0.21, 0.04, -0.18, 0.03, 0.14, 0.24, 0.29, 0.07),
    ),
}


class Prices:
    """Each has three columns: for 2 players, for 3 or 4, and for more."""

    def __init__(self, column: int) -> None:
        self.leanings: dict[str, list[float]] = {
            name: list(rows[column]) for name, rows in _LEANINGS.items()
        }

        # A turn is played if its moves add up to more than this, which falls with each card held.
        self.second_draw = (8.3, 8.1, 8.0)[column]
        self.full_hand = (0.037, 0.06, 0.13)[column]
        # How a play's worth counts towards that: at counter 1, before that, and off the hosts.
        self.last_chance = (1.3, 3.8, 2.1)[column]
        self.early_chance = (0.21, 0.17, 0.15)[column]
        self.any_time = (1.9, 0.51, 0.78)[column]

        # A haystack: as such, if an egg is waiting for it, and for each one in the hand.
        self.haystack = (4.9, 4.3, 5.0)[column]
        self.needed_host = (0.98, 3.6, 0.92)[column]
        self.haystack_in_hand = (0.37, 0.24, 0.42)[column]
        # An egg laid: as such, if it may win, and the discount for the opponents' weapons.
        self.egg_laid = (1.6, 2.4, 1.3)[column]
        self.winning_egg = (0.56, 0.6, 2.2)[column]
        self.egg_exposed = (1.2, 0.68, 1.0)[column]
        # A trap laid: as such, and beside an egg.
        self.trap_laid = (0.48, 0.42, 0.4)[column]
        self.trap_escort = (0.58, 0.54, 0.58)[column]
        # The exposure, squared, at which traps get the hosts before eggs half of the time.
        self.baiting = (0.16, 10.0, 10.0)[column]

        # A card in the hand, and how much more the first copy is worth.
        self.egg_kept = (0.32, 0.39, 0.26)[column]
        self.first_egg = (0.23, 0.62, 0.8)[column]
        self.haystack_kept = (0.084, 0.19, 0.098)[column]
        self.first_haystack = (1.4, 1.1, 1.2)[column]
        self.weapon_kept = (0.79, 5.3, 1.2)[column]
        self.first_weapon = (0.88, 1.1, 2.2)[column]
        self.trap_kept = (1.3, 1.0, 0.39)[column]
        self.action_kept = (0.4, 0.5, 0.4)[column]

        # How much an opponent's loss counts, and how much more as they near the win.
        self.rivalry = (1.5, 1.3, 0.8)[column]
        self.leader = (0.94, 1.7, 0.26)[column]
        # An opponent's egg: as such, over the dragons that they lack, and if it would win.
        self.egg_stopped = (3.7, 1.4, 1.9)[column]
        self.egg_near = (4.3, 1.4, 2.0)[column]
        self.egg_decisive = (72.0, 44.0, 20.0)[column]
        # The share of that which is left for each turn by which an attack is early.
        self.early = (0.3, 0.097, 0.17)[column]
        self.early_decisive = (0.14, 0.058, 0.15)[column]
        # The discount for the armed seats that move before the egg hatches.
        self.others_may = (0.34, 0.57, 0.78)[column]
        self.others_must = (0.69, 2.9, 3.0)[column]
        # How much an unseen trap counts beside an unseen egg, and how much its effects do.
        self.bluffing = (0.24, 0.31, 0.23)[column]
        self.sting = (0.14, 0.96, 1.1)[column]

        # A card of an opponent's hand: more in a large hand, and if it may stop one's own win.
        self.hoard = (0.029, 0.025, 0.04)[column]
        self.disarming = (1.3, 0.9, 1.1)[column]
        # The share of a card's worth that is lost when its owner picks it.
        self.owner_picks = (0.7, 0.6, 0.6)[column]
        # A dragon, a first host, a whole turn, and the rest of one.
        self.dragon = (6.0, 6.0, 6.0)[column]
        self.host = (3.0, 3.0, 3.0)[column]
        self.turn = (4.0, 4.0, 4.0)[column]
        self.turn_ended = (0.54, 1.4, 1.9)[column]
        # The share of an egg's worth in a step of its counter, and in a shield for its last round.
        self.counter_step = (0.25, 0.25, 0.25)[column]
        self.shield = (0.6, 0.6, 0.6)[column]
        # How much the attack counts that a look saves.
        self.look = (1.5, 1.2, 1.2)[column]


_COLUMNS: Final = [Prices(0), Prices(1), Prices(2)]


def column_for(players: int) -> int:
    """The sizes of table that R16 tells apart."""
    return 0 if players <= 2 else 1 if players <= 4 else 2


def prices_for(players: int) -> Prices:
    """The prices with so many still playing."""
    return _COLUMNS[column_for(players)]
