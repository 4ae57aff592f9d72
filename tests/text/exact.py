"""Moves and refusals whose words need a view, each with its view and its English sentence."""

import dragonrules as dr
from tests.helpers import nest, run, with_cards

RULES = with_cards(feast=["draw"]).replace(stealing="open")
STATE = run(
    dr.arrange(
        [
            ["break_egg", "egg", "feast", "steal_from_hand", "warmth", "wildfire"],
            ["egg", "egg", "haystack"],
            [],
            [],
        ],
        hosts=[[nest()], [nest(), "haystack", "dragon"], [], []],
        rules=RULES,
    ),
    dr.Resign(3),
)
VIEW = dr.view(STATE, 0)
TAKING = run(STATE, dr.Play("steal_from_hand", 1))
CARD = "Break Egg needs an opponent's incubating card"
HAND = "Steal from Hand needs an opponent who holds cards"

MISTAKES = {
    dr.Play("break_egg"): f"{CARD}: say which.",
    dr.Play("break_egg", 1): f"{CARD}: give the host, not the player.",
    dr.Play("break_egg", 1, 2): f"{CARD}, not both a player and a host.",
    dr.Play("break_egg", host=9): "There is no host 9 on the table.",
    dr.Play("break_egg", host=1): f"Host 1 is your own, and {CARD}.",
    dr.Play("break_egg", host=3): f"Host 3 is empty, and {CARD}.",
    dr.Play("wildfire", host=4): "Host 4 is a dragon, and Wildfire needs an opponent's haystack.",
    dr.Incubate("egg", 3): "Host 3 is Player 1's, and Egg needs one of your free hosts.",
    dr.Play("feast", 1): "Feast is played without a target.",
    dr.Play("steal_from_hand", host=2): f"{HAND}, not a host.",
    dr.Play("steal_from_hand", 0): "You cannot play Steal from Hand on yourself.",
    dr.Play("steal_from_hand", 2): "Player 2 holds no cards.",
    dr.Play("steal_from_hand", 3): "Player 3 has left the game.",
    dr.Play("steal_from_hand", -1): "There is no such player at the table.",
}

EXACT = [
    *((VIEW, dr.why_not(VIEW, action), words) for action, words in MISTAKES.items()),
    (
        VIEW,
        dr.IllegalAction(dr.Play("break_egg", host=2), "bad_target", "from an earlier step"),
        f"{CARD}, and that is not one.",
    ),
    (VIEW, dr.Play("break_egg", host=2), "Play Break Egg on Player 1's host 2."),
    (VIEW, dr.Play("warmth", host=1), "Play Warmth on your host 1."),
    (dr.view(TAKING, 0), dr.Take(2), "Take card number 3 from the opponent's hand: Haystack."),
    (dr.view(TAKING, 2), dr.Take(2), "Take card number 3 from the opponent's hand."),
]
