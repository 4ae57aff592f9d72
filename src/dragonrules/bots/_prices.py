"""The parameters of the policy. A price is counted in cards: drawing one card is worth 1."""

from typing import Final

from dragonrules.bots._fitted import load, size_index


class Prices:
    """The parameters for one size of table.

    Args:
        prices: A number above 0 for each attribute below.
        context_weights: For the few prices that vary with the situation, a weight for each feature
            of `Features.context`.
    """

    def __init__(self, prices: dict[str, float], context_weights: dict[str, list[float]]) -> None:
        self.context_weights: Final = context_weights

        # The worth of the second draw, and how quickly that falls as the hand grows.
        self.second_draw: Final = prices["second_draw"]
        self.full_hand: Final = prices["full_hand"]
        # How much of a play's worth is lost by drawing instead: a play on a host whose card ripens
        # before the bot's next turn, one on a host that can wait, and one on no host.
        self.last_turn_play: Final = prices["last_turn_play"]
        self.early_play: Final = prices["early_play"]
        self.other_play: Final = prices["other_play"]

        # Playing a haystack, with extras if an egg needs it and for each haystack in the hand.
        self.haystack: Final = prices["haystack"]
        self.needed_host: Final = prices["needed_host"]
        self.haystack_in_hand: Final = prices["haystack_in_hand"]
        # Laying an egg, with an extra if it can win and a discount for the opponents' attacks.
        self.egg_laid: Final = prices["egg_laid"]
        self.winning_egg: Final = prices["winning_egg"]
        self.egg_exposed: Final = prices["egg_exposed"]
        # Laying a trap, with an extra if there is an egg for it to protect.
        self.trap_laid: Final = prices["trap_laid"]
        self.trap_beside_egg: Final = prices["trap_beside_egg"]
        # The square of `attacks_per_card` at which traps are laid before eggs half of the time.
        self.baiting: Final = prices["baiting"]

        # Keeping a card in the hand. The `first_` extras shrink with each further copy.
        self.egg_kept: Final = prices["egg_kept"]
        self.first_egg: Final = prices["first_egg"]
        self.haystack_kept: Final = prices["haystack_kept"]
        self.first_haystack: Final = prices["first_haystack"]
        self.attack_kept: Final = prices["attack_kept"]
        self.first_attack: Final = prices["first_attack"]
        self.trap_kept: Final = prices["trap_kept"]
        self.action_kept: Final = prices["action_kept"]

        # How much an opponent's loss counts, with an extra that grows as they near the win.
        self.rivalry: Final = prices["rivalry"]
        self.leader: Final = prices["leader"]
        # Stopping an opponent's egg, with extras if they need few dragons and if it would win.
        self.egg_stopped: Final = prices["egg_stopped"]
        self.egg_near: Final = prices["egg_near"]
        self.egg_decisive: Final = prices["egg_decisive"]
        # The factor on those for each turn that the attack could still wait.
        self.early: Final = prices["early"]
        self.early_decisive: Final = prices["early_decisive"]
        # The discount on them for other seats that could stop the egg in time.
        self.defenders: Final = prices["defenders"]
        self.defenders_decisive: Final = prices["defenders_decisive"]
        # How likely an unseen trap is to be the card that was laid, against 1 for an unseen egg.
        self.unseen_trap: Final = prices["unseen_trap"]
        # How much the effects of a trap that the bot might spring count.
        self.trap_effects: Final = prices["trap_effects"]

        # Extras for a card that an opponent loses: for each card in their hand, and if it might
        # have stopped the bot's win.
        self.large_hand: Final = prices["large_hand"]
        self.disarming: Final = prices["disarming"]
        # Losing the rest of a turn to a trap.
        self.turn_ended: Final = prices["turn_ended"]


_PRICES: Final = [Prices(data["prices"], data["context_weights"]) for data in load("prices")]


def prices_for(players: int) -> Prices:
    """The prices for a game in which that many are still playing."""
    return _PRICES[size_index(players)]
