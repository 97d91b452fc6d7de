"""Stacklab's falling-block game as Gymnasium environments, its experiments as functions, and networks for its arena.

Importing the package registers the environment `Stacklab/Placement-v0`.
"""

import gymnasium

from ._arguments import DELLACHERIE
from ._environment import PlacementEnv, PlacementVectorEnv
from ._experiments import compare, match, run
from ._network import load_network, save_network
from ._render import PIECES

__all__ = [
    "DELLACHERIE",
    "PIECES",
    "PlacementEnv",
    "PlacementVectorEnv",
    "compare",
    "load_network",
    "match",
    "run",
    "save_network",
]

# The environment checks its own use. With no wrapper around it, its methods can be called as they are.
gymnasium.register(
    "Stacklab/Placement-v0",
    entry_point="stacklab:PlacementEnv",
    vector_entry_point="stacklab:PlacementVectorEnv",
    order_enforce=False,
    disable_env_checker=True,
)
