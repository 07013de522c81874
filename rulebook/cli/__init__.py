"""The `rulebook` command. Each command imports what it needs only when it runs."""

import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from airsim import BadInput
from rulebook.cli.arguments import parse

BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")  # An old Windows console has no ½.
    asked = parse(sys.argv[1:] if argv is None else argv)
    try:
        status: int = resolve_name(asked.command)(asked) or 0
        sys.stdout.flush()
    except BadInput as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"{error.filename or 'rulebook'}: {error.strerror}.", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    return status
