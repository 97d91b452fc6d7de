"""Teaches a small network to play by deep Q-learning, and saves it for the arena. It needs `pip install torch`.

The network reads the features of one move, and estimates the lines that it and later moves will clear, less a penalty
for topping out. The later either comes, the less it counts. To play, it rates every move and takes the best.
"""

import argparse
import copy
import time
from typing import Any

import gymnasium
import numpy as np
import torch

import stacklab

RULES = "research:height=10"
FEATURES = [*stacklab.DELLACHERIE, "lines", "rows_with_holes", "bumpiness"]
BOARDS = 64
MEMORY_STEPS = 1000
BATCH = 128
DISCOUNT = 0.9
TOP_OUT = -20.0
STEPS_BETWEEN_COPIES = 50
REPORTS = 10


def safe_moves(observations: dict[str, Any]) -> torch.Tensor:
    return torch.from_numpy((observations["action_mask"] == 1) & (observations["fatal"] == 0))


def rate(network: torch.nn.Module, afterstates: torch.Tensor, is_safe: torch.Tensor) -> torch.Tensor:
    with torch.no_grad():
        return network(afterstates).squeeze(-1).masked_fill(~is_safe, -torch.inf)


def save(path: str, network: torch.nn.Sequential, mean: torch.Tensor, spread: torch.Tensor) -> None:
    """The arena gives a network the plain features, so their scaling is folded into its first layer."""
    plain = copy.deepcopy(network).requires_grad_(False)
    plain[0].weight /= spread
    plain[0].bias -= plain[0].weight @ mean
    stacklab.save_network(path, plain, FEATURES)


def train(steps: int, seed: int, path: str) -> None:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    envs = gymnasium.make_vec("Stacklab/Placement-v0", num_envs=BOARDS, rules=RULES, features=FEATURES)
    network = torch.nn.Sequential(
        torch.nn.Linear(len(FEATURES), 64),
        torch.nn.ReLU(),
        torch.nn.Linear(64, 32),
        torch.nn.ReLU(),
        torch.nn.Linear(32, 1),
    )
    target = copy.deepcopy(network)
    optimiser = torch.optim.Adam(network.parameters(), lr=2e-3)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps)

    observations, _ = envs.reset(seed=int(np.random.default_rng(seed).integers(2**32, 2**48)))
    # A network learns best from inputs near 0 that vary by about 1. These are rough figures for FEATURES.
    mean = torch.tensor([3.0, 0.0, 30.0, 15.0, 3.0, 5.0, 0.0, 2.0, 10.0])
    spread = torch.tensor([3.0, 4.0, 10.0, 8.0, 5.0, 10.0, 1.0, 3.0, 8.0])
    afterstates, is_safe = (torch.from_numpy(observations["afterstates"]) - mean) / spread, safe_moves(observations)
    # The memory holds each move that was played, its reward, and the moves that were on offer after it.
    played = torch.zeros(MEMORY_STEPS * BOARDS, len(FEATURES))
    earned = torch.zeros(len(played))
    offered = torch.zeros(len(played), *afterstates.shape[1:])
    was_safe = torch.zeros(len(played), is_safe.shape[1], dtype=torch.bool)
    stored = 0
    started = time.monotonic()

    for step in range(1, steps + 1):
        explores = torch.rand(BOARDS, 1) < max(0.05, 1 - 5 * step / steps)
        at_random = torch.rand(is_safe.shape) * is_safe
        actions = torch.where(explores, at_random, rate(network, afterstates, is_safe)).argmax(dim=1)
        # A board whose game has ended has no moves. Its step only deals the next game, and teaches nothing.
        is_playing = torch.from_numpy(observations["action_mask"].any(axis=1))
        chosen = afterstates[torch.arange(BOARDS), actions]

        observations, rewards, _, _, _ = envs.step(actions.numpy())
        afterstates, is_safe = (torch.from_numpy(observations["afterstates"]) - mean) / spread, safe_moves(observations)
        slots = (stored + torch.arange(int(is_playing.sum()))) % len(played)
        played[slots], earned[slots] = chosen[is_playing], torch.from_numpy(rewards).float()[is_playing]
        offered[slots], was_safe[slots] = afterstates[is_playing], is_safe[is_playing]
        stored += len(slots)

        batch = torch.randint(min(stored, len(played)), (BATCH,))
        # A board with no safe move is worth TOP_OUT.
        future = rate(target, offered[batch], was_safe[batch]).amax(dim=1).clamp(min=TOP_OUT)
        loss = torch.nn.functional.mse_loss(network(played[batch]).squeeze(-1), earned[batch] + DISCOUNT * future)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()

        if step % STEPS_BETWEEN_COPIES == 0:
            target.load_state_dict(network.state_dict())
        if step == 1 or step * REPORTS % steps < REPORTS:
            save(path, network, mean, spread)
            lines = stacklab.run(f"network:file={path}", rules=RULES, games=20, seed=1001)["mean_lines"]
            seconds = time.monotonic() - started
            print(f"step {step:6}  {seconds:3.0f} s  {lines:7.1f} lines  {'#' * int(lines**0.5)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--out", default="dqn.safetensors")
    args = parser.parse_args()

    train(args.steps, args.seed, args.out)
    print(f"Drop {args.out} on the arena, or try: stacklab run --agent network:file={args.out} --rules {RULES}")


if __name__ == "__main__":
    main()
