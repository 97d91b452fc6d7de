#!/usr/bin/env python3
"""A whole bot, with no engine of its own: Stacklab sends it every legal move, with the board that it leaves.

Try it: stacklab compare --agent 'tbp:command=python3 examples/bot.py' --agent heuristic --rules research --height 8
"""

import json
import sys
from typing import Any

Json = dict[str, Any]

# Dellacherie's weights. `stacklab agents linear` says what each feature counts.
WEIGHTS = {"landing": -1, "eroded": 1, "row_transitions": -1, "column_transitions": -1, "holes": -4, "wells": -1}


def score(move: Json) -> float:
    """Your idea goes here. A move also has the `rows` and the column `heights` that it leaves."""
    features: dict[str, float] = move["features"]
    return sum(weight * features[name] for name, weight in WEIGHTS.items())


def say(message: Json) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    say({"type": "info", "name": "Example", "version": "1", "author": "You", "features": ["stacklab_moves"]})
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "rules":
            say({"type": "ready"})
        elif message["type"] == "suggest":
            ranked = sorted(message["moves"], key=lambda move: (move["fatal"], -score(move)))
            say({"type": "suggestion", "moves": ranked[:1]})
        elif message["type"] == "quit":
            return


if __name__ == "__main__":
    main()
