"""Keeps a long run going past its faults, with one example of each."""

import signal
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from airsim import BadInput

SLOW_SECONDS = 5


class TooSlow(BaseException):
    """Not an `Exception`, so that no reader can catch it."""


class Watch:
    def __init__(self) -> None:
        self.runs = self.refused = 0
        self.faults: dict[str, str] = {}
        signal.signal(signal.SIGPROF, _give_up)

    @contextmanager
    def trying(self, example: str) -> Iterator[None]:
        """A fault is anything but `BadInput`, or taking too much CPU time."""
        self.runs += 1
        signal.setitimer(signal.ITIMER_PROF, SLOW_SECONDS)
        try:
            yield
        except BadInput:
            self.refused += 1
        except (Exception, TooSlow) as error:
            place = example if isinstance(error, TooSlow) else _place_of(error)
            if (fault := f"{type(error).__name__} at {place}") not in self.faults:
                self.faults[fault] = example
                print(f"FAULT {example}: {fault}: {ascii(str(error))[:100]}", flush=True)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def __str__(self) -> str:
        return f"{self.runs:,} inputs, {self.refused:,} refused, {len(self.faults)} faults"


def _give_up(*_: object) -> None:
    raise TooSlow


def _place_of(error: BaseException) -> str:
    root = Path(__file__).parents[1]
    frames = traceback.extract_tb(error.__traceback__)
    last = [frame for frame in frames if Path(frame.filename).is_relative_to(root)][-1]
    return f"{Path(last.filename).relative_to(root)}:{last.lineno}"
