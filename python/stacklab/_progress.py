"""Shows how far a long call has got."""

import sys
import time

QUIET_SECONDS = 1.0
SECONDS_BETWEEN_REDRAWS = 0.5
SECONDS_BETWEEN_LOG_LINES = 10.0


class Progress:
    """One line on standard error, which a terminal or a notebook redraws. A log gets a new line now and then."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._started = time.monotonic()
        self._due = QUIET_SECONDS
        self._redraws = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self._width = 0

    def __call__(self, share: float) -> None:
        seconds = time.monotonic() - self._started
        if seconds < self._due or sys.stderr is None:
            return
        line = f"{self._label}: {share:.0%} after {seconds:.0f} s"
        if self._redraws:
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._width = len(line)
            self._due = seconds + SECONDS_BETWEEN_REDRAWS
        else:
            print(line, file=sys.stderr, flush=True)
            self._due = seconds + SECONDS_BETWEEN_LOG_LINES

    def clear(self) -> None:
        if self._width > 0:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
