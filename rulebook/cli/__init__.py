"""The `rulebook` command. Each command imports what it needs only when it runs."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pkgutil import resolve_name
from typing import Any, TextIO

from airsim import BadInput
from rulebook.cli.arguments import parse

BAD_INPUT, INTERRUPTED = 2, 130


class _Output:
    """A stream whose reader may leave early, as `head` does, without stopping the work."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")  # An old Windows console has no ½.

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._discarding_if_unread():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._discarding_if_unread():
            self._stream.flush()

    @contextmanager
    def _discarding_if_unread(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command and gives its exit status, which is 0 only if its work was finished."""
    with redirect_stdout(_Output(sys.stdout)), redirect_stderr(_Output(sys.stderr)):
        return _run(parse(sys.argv[1:] if argv is None else argv))


def _run(asked: Namespace) -> int:
    try:
        status: int = resolve_name(asked.command)(asked) or 0
        sys.stdout.flush()
    except BadInput as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        print(f"{error.filename or 'rulebook'}: {error.strerror}.", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
