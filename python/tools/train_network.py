"""Trains a network to survive on 10 rows, by fitted value iteration on the risk of topping out.

A board's *risk* is the chance that it tops out under the best play, with each further piece counting DISCOUNT times as
much. The network gives its *safety*, which is minus the logarithm of that. A board's target follows from the safest
move of each of the seven pieces. Good play meets danger too rarely to learn from, so the pieces are dealt with malice.
"""

import argparse
import itertools
import time
from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

import stacklab

RULES = "research:height=10"
# These describe the board alone, and are the same for its mirror image. Only the heights, which come last, are not.
FEATURES = [
    *("row_transitions", "column_transitions", "holes", "wells", "well_runs", "hole_depth", "rows_with_holes"),
    *("covering_rows", "diversity", "fits", "fits_osz", "spare_fits", "flats", "steps", "cliffs", "bumpiness"),
    *("wall_slope", "pits", "deep_pits", "max_height", "height_squares", "crowding", "high_holes", "ready_rows"),
    *("near_rows", "cover_gaps", "top_cover", "top_hole", "low_fits", "min_height", "wall_pits", "heights"),
]
COLUMNS = 10
INPUTS = len(FEATURES) - 1 + COLUMNS
HIDDEN = [96, 32]

DISCOUNT = 0.93
BOARDS = 256
STEPS_A_ROUND = 4
ROUNDS_REMEMBERED = 16
# In units of safety. It has moves other than the best tried too.
NOISE = 0.15
BATCH = 512
BATCHES_A_ROUND = 30
LEARNING_RATE = 3e-3
REPORTS = 10

Array = NDArray[Any]
Layers = list[tuple[Array, Array]]


def activations(layers: Layers, inputs: Array) -> list[Array]:
    """The inputs, and then what each layer gives."""
    values = [inputs]
    for number, (weight, bias) in enumerate(layers, start=1):
        sums = values[-1] @ weight.T
        sums += bias
        values.append(sums if number == len(layers) else np.maximum(sums, 0, out=sums))
    return values


class Learner:
    """A network in training. It reads the features and the steps between columns, each scaled to the same spread."""

    def __init__(self, sample: Array, random: np.random.Generator) -> None:
        identity = np.eye(INPUTS)
        encoding = np.vstack([identity, np.diff(identity[-COLUMNS:], axis=0)])
        self.encoding = (encoding / (sample @ encoding.T).std(axis=0)[:, None]).astype(np.float32)
        self.centre = (sample @ self.encoding.T).mean(axis=0)
        self.layers: Layers = []
        for inputs, outputs in itertools.pairwise([len(encoding), *HIDDEN, 1]):
            weight = random.normal(0, inputs**-0.5, (outputs, inputs))
            self.layers.append((weight.astype(np.float32), np.zeros(outputs, np.float32)))
        self.parameters = [array for layer in self.layers for array in layer]
        self.moments = [(np.zeros_like(array), np.zeros_like(array)) for array in self.parameters]
        self.updates = 0

    def on_raw_features(self) -> Layers:
        """The same network, with the scaling folded into its first layer."""
        weight, bias = self.layers[0]
        return [(weight @ self.encoding, bias - weight @ self.centre), *self.layers[1:]]

    def learn(self, features: Array, targets: Array, rate: float) -> float:
        """Takes one step towards the targets, and returns the mean error before it."""
        values = activations(self.layers, features @ self.encoding.T - self.centre)
        errors = values[-1] - targets[:, None]
        # This slope is zero at the mean risk of boards that look alike. Squared errors would find their mean safety.
        slopes = np.expm1(np.minimum(errors, 1.5)) / len(targets)
        gradients: list[Array] = []
        for (weight, _), inputs in zip(self.layers[::-1], values[-2::-1], strict=True):
            gradients = [slopes.T @ inputs, slopes.sum(axis=0), *gradients]
            slopes = (slopes @ weight) * (inputs > 0)
        self._adam(gradients, rate)
        return float(np.abs(errors).mean())

    def _adam(self, gradients: list[Array], rate: float) -> None:
        self.updates += 1
        rate *= (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for parameter, gradient, (mean, square) in zip(self.parameters, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)


class Explorer:
    """Plays on many boards, and notes each board that it reaches with its target."""

    def __init__(self, random: np.random.Generator) -> None:
        self.random = random
        self.envs = stacklab.PlacementVectorEnv(BOARDS, rules=RULES, features=FEATURES)
        self.envs.reset(seed=0)
        # At 0 a board gets fair pieces, and at 1 those that it would get in games that end in a top-out.
        self.malice = np.linspace(0, 1, BOARDS)[:, None]
        self.features = np.zeros((BOARDS, INPUTS), np.float32)
        self.has_features = np.zeros(BOARDS, np.bool_)

    def explore(self, layers: Layers) -> tuple[Array, Array]:
        features, targets = [], []
        for _ in range(STEPS_A_ROUND):
            scores = np.stack([self._scores(layers, piece) for piece in range(len(stacklab.PIECES))], axis=1)
            safety = scores.max(axis=2).clip(min=0)
            features.append(self.features[self.has_features])
            targets.append(-np.log(DISCOUNT * np.exp(-safety).mean(axis=1))[self.has_features])

            pieces = self._draw(-self.malice * safety)
            self._play(pieces, self._draw(scores[np.arange(BOARDS), pieces] / NOISE))
        return np.concatenate(features), np.concatenate(targets)

    def _scores(self, layers: Layers, piece: int) -> Array:
        """The safety after each move of a piece. That of a fatal move, or of no move, is minus infinity."""
        observations = self.envs.set_pieces(np.full(BOARDS, piece))
        is_safe = observations["action_mask"] > observations["fatal"]
        scores = np.full(is_safe.shape, -np.inf, np.float32)
        scores[is_safe] = activations(layers, observations["afterstates"][is_safe])[-1][:, 0]
        return scores

    def _draw(self, log_odds: Array) -> Array:
        """An index for each row."""
        drawn: Array = (log_odds + self.random.gumbel(size=log_odds.shape)).argmax(axis=1)
        return drawn

    def _play(self, pieces: Array, actions: Array) -> None:
        self.features = self.envs.set_pieces(pieces)["afterstates"][np.arange(BOARDS), actions]
        _, _, terminated, _, info = self.envs.step(actions)
        self.has_features = ~terminated & (info["pieces"] > 0)


def with_mirror_images(features: Array, targets: Array) -> tuple[Array, Array]:
    mirrored = np.hstack([features[:, :-COLUMNS], features[:, : -COLUMNS - 1 : -1]])
    return np.vstack([features, mirrored]), np.tile(targets, 2)


def first_sample(explorer: Explorer) -> Array:
    """Boards from the play of a crude agent, from which to learn how far each feature varies."""
    weight = np.zeros((1, INPUTS), np.float32)
    weight[0, [FEATURES.index("row_transitions"), FEATURES.index("column_transitions")]] = -0.2
    crude = [(weight, np.full(1, 20, np.float32))]
    return np.concatenate([explorer.explore(crude)[0] for _ in range(12)])


def train(rounds: int, seed: int) -> Layers:
    random = np.random.default_rng(seed)
    explorer = Explorer(random)
    learner = Learner(first_sample(explorer), random)
    memory: deque[tuple[Array, Array]] = deque(maxlen=ROUNDS_REMEMBERED)
    started = time.monotonic()
    for done in range(rounds):
        memory.append(with_mirror_images(*explorer.explore(learner.on_raw_features())))
        features, targets = (np.concatenate(arrays) for arrays in zip(*memory, strict=True))
        rate = LEARNING_RATE * (1 - done / rounds) ** 2
        batches = random.integers(len(targets), size=(BATCHES_A_ROUND, BATCH))
        error = np.mean([learner.learn(features[batch], targets[batch], rate) for batch in batches])
        if (done + 1) * REPORTS % rounds < REPORTS:
            seconds = time.monotonic() - started
            print(f"round {done + 1}  {seconds:.0f} s  safety {targets.mean():.2f}  error {error:.3f}", flush=True)
    return learner.on_raw_features()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the safetensors file to write")
    parser.add_argument("--rounds", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    stacklab.save_network(args.out, train(args.rounds, args.seed), FEATURES)


if __name__ == "__main__":
    main()
