"""A bot with the habits that its arguments name, for tests. It drops each piece unturned, and never clears a line.

It keeps what it hears in heard.txt.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HABITS = sys.argv[1:]
CELLS = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "J": [(-1, 1), (-1, 0), (0, 0), (1, 0)],
    "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
    "O": [(0, 0), (0, 1), (1, 0), (1, 1)],
    "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (0, 1), (1, 0)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}


def say(message: Json) -> None:
    if "chatty" in HABITS:
        print("thinking hard...")
    print(json.dumps(message), flush=True)


def drop(piece: str, x: int, heights: list[int]) -> Json:
    y = max(heights[x + dx] - dy for dx, dy in CELLS[piece])
    for dx, dy in CELLS[piece]:
        heights[x + dx] = max(heights[x + dx], y + dy + 1)
    return {"location": {"type": piece, "orientation": "north", "x": x, "y": y}, "spin": "none"}


def note_other_bot() -> None:
    other = Path("watched.txt").read_text()
    with Path("states.txt").open("a") as states:
        states.write(subprocess.check_output(["ps", "-o", "stat=", "-p", other], text=True).lstrip())


def main() -> None:
    if "watched" in HABITS:
        Path("watched.txt").write_text(str(os.getpid()))
    say({"type": "info", "name": "Mock", "features": None})
    queue: list[str] = []
    heights: list[int] = []
    played = 0
    previous_kind = ""
    for line in sys.stdin:
        with Path("heard.txt").open("a") as heard:
            heard.write(line)
        message = json.loads(line)
        kind = message["type"]
        if kind == "quit" or (kind == "stop" and "exits_at_stop" in HABITS):
            return
        if kind == "rules":
            say({"type": "ready"})
        elif kind == "start":
            queue = message["queue"]
            heights = [0] * 10
            played = 0
        elif kind == "new_piece":
            queue.append(message["piece"])
        elif kind == "play":
            played += 1
        elif kind == "suggest":
            if "watcher" in HABITS:
                note_other_bot()
            if played == 2 and "exits" in HABITS:
                return
            if "warms_up" in HABITS and previous_kind != "suggest":
                say({"type": "suggestion", "moves": []})
                previous_kind = kind
                continue
            piece = queue[played + 1 if "holds" in HABITS else played]
            x = 1 if "leftmost" in HABITS or played % 2 == 0 else 6
            resigns = played == 2 and "resigns" in HABITS
            move = drop(piece, x, heights)
            if played == 2 and "floats" in HABITS:
                move["location"]["y"] += 5
            say({"type": "suggestion", "moves": [] if resigns else [move]})
        previous_kind = kind


main()
