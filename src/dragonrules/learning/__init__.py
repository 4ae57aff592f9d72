"""Reinforcement learning: views as arrays, a Gymnasium environment, and a policy as a bot.

It needs the extra `dragonrules[pettingzoo]`.
"""

try:
    from dragonrules.learning._encoding import Encoding
    from dragonrules.learning._gym import GymEnv, gym_env
    from dragonrules.learning._policy import PolicyBot
except ModuleNotFoundError as error:
    raise ImportError(
        f"dragonrules.learning needs {error.name}; install the extra dragonrules[pettingzoo]"
    ) from error

__all__ = ["Encoding", "GymEnv", "PolicyBot", "gym_env"]
