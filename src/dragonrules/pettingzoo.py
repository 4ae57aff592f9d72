"""The game as a PettingZoo AEC environment. It needs the extra `dragonrules[pettingzoo]`."""

from typing import Any, ClassVar

try:
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        f"dragonrules.pettingzoo needs {error.name}; install the extra dragonrules[pettingzoo]"
    ) from error

from dragonrules._decks.standard import STANDARD
from dragonrules._game import apply, new_game, view, why_not
from dragonrules._model.actions import Action
from dragonrules._model.errors import RulesError
from dragonrules._model.limits import between, one_of
from dragonrules._model.rules import Rules
from dragonrules._position.rng import key_from
from dragonrules._position.view import View
from dragonrules._spaces import Spaces
from dragonrules._text.plain_table import render_text

__all__ = ["DragonRulesEnv", "env"]


class DragonRulesEnv(AECEnv):  # type: ignore[misc]
    """The environment without wrappers. Seat 0 is the agent `player_0`, and starts.

    The winner gets 1 and the others share -1. A turn limit is a truncation, without rewards.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "dragonrules_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int = 2, rules: Rules = STANDARD, render_mode: str | None = None
    ) -> None:
        super().__init__()
        self._game = new_game(players, rules=rules)
        self._next_seed: str | None = None
        self.agent_selection = ""
        self._spaces = Spaces(len(self._game.players), rules)
        if render_mode is not None:
            one_of(render_mode, "render_mode", self.metadata["render_modes"])
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(self._spaces.players)]
        moves = len(self._spaces.moves)
        numbers = len(self._spaces.observation(view(self._game, 0)))
        self.action_spaces = {agent: spaces.Discrete(moves) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self._spaces.ceiling(), (numbers,), np.float32),
                action_mask=spaces.Box(0, 1, (moves,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A `Dict` of `observation` and `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """A fixed `Discrete` space."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game that `new_game` gives for that seed. Later resets follow from it.

        Options are ignored.
        """
        chosen = self._next_seed if seed is None else seed
        self._game = new_game(self._spaces.players, seed=chosen, rules=self._spaces.rules)
        self._next_seed = None if chosen is None else key_from(chosen, "next episode").hex()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None

    def view(self, agent: str) -> View:
        """The agent's view, from which alone its observation is made."""
        if not self.agent_selection:
            raise RulesError("there is no game yet; call reset() first")
        agents = self.possible_agents
        return view(self._game, agents.index(one_of(agent, "agent", agents)))

    def observe(self, agent: str) -> dict[str, Any]:
        """The agent's observation, and an `int8` mask of its legal actions."""
        seen = self.view(agent)
        mask = np.zeros(len(self._spaces.moves), np.int8)
        mask[list(self._spaces.indices(seen).values())] = 1
        numbers = np.array(self._spaces.observation(seen), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def index_of(self, action: Action) -> int:
        """The index of an action that is legal now, so that a bot can play an agent.

        Raises:
            IllegalAction: It is not legal now.
            RulesError: It is a `Resign`, which has no index.
        """
        seen = self.view(self.agent_selection)
        if error := why_not(seen, action):
            raise error
        if action not in seen.legal_actions:
            raise RulesError("an agent cannot resign; only the legal actions have an index")
        return self._spaces.indices(seen)[action]

    def action_at(self, index: int) -> Action:
        """The action that an index stands for now."""
        index = between(index, "an action's index", 0, len(self._spaces.moves) - 1)
        return self._spaces.action(self.view(self.agent_selection), index)

    def step(self, action: Any) -> None:
        """Play an index, or `None` for an agent that is done. A refused step changes nothing.

        Raises:
            IllegalAction: The index is masked out.
            RulesError: It is outside the action space.
        """
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._game = game = apply(self._game, self.action_at(action))
        self._cumulative_rewards[agent] = 0.0
        if game.to_act is not None:
            self.agent_selection = self.possible_agents[game.to_act]
        elif game.winner is None:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict.fromkeys(self.agents, -1 / (len(self.agents) - 1))
            self.rewards[self.possible_agents[game.winner]] = 1.0
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """A spectator's view as text: returned in the mode `ansi`, printed in `human`."""
        if self.render_mode is None:
            logger.warn("render() does nothing without a render_mode")
            return None
        table = render_text(view(self._game, None))
        if self.render_mode == "ansi":
            return table
        print(table, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""


def env(players: int = 2, rules: Rules = STANDARD, render_mode: str | None = None) -> AECEnv:
    """The environment `dragonrules_v0`, in the wrapper that insists on a `reset` first.

    Args:
        players: From 2 to 8.
        rules: The rule set. It decides the sizes of the spaces.
        render_mode: `"ansi"`, `"human"` or `None`.
    """
    return OrderEnforcingWrapper(DragonRulesEnv(players, rules, render_mode))
