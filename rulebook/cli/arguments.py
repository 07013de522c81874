"""What can be typed after `rulebook`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

# Each command's function is named, not imported, so that no command waits for another's imports.
_COMMANDS = {
    "": ("hosts:open_lab", "With no command, open the book in JupyterLab."),
    "build": ("hosts:build_site", "Build the book as a static site, with live demos."),
    "serve": ("hosts:serve_site", "Serve a built site on this machine."),
    "club": (
        "hosts:club_night",
        "Teach a lesson on a projector, with the members answering on their phones.",
    ),
    "rules": ("rules:run", "List the rules, or search them."),
    "demo": ("demo:run", "List the demos, or run one."),
    "simulate": ("simulate:run", "Have bots play a game many times, and report who won."),
    "orders": ("orders:run", "Read orders sent by email. With a game, check them too."),
    "umpire": ("umpire:run", "Run a campaign by email."),
    "new": ("hosts:new_chapter", "Start a chapter or a scenario, from one that already works."),
    "check": ("check:run", "List every mistake in scenarios, editions and lessons."),
    "refresh": ("hosts:refresh", "Run notebooks, and store their outputs and stills."),
}

_SHARED: dict[str, dict[str, object]] = {
    "--edition": {"type": Path, "metavar": "FILE", "help": "play by a club's edition of the rules"},
    "--book": {"type": Path, "metavar": "DIR", "help": "a folder of your own notebooks"},
    "--json": {"action": "store_true", "help": "answer in JSON"},
}

_DESK_JOBS = """jobs, each with its details:
  start ROSTER       start a campaign, or its next game, from a CSV roster
  read FILE...       take in orders from text, .eml or mbox files
  status             show each plane's row, the replies to send, and any tailing
  settle PILOT CARDS answer a query with cards that it offers, or with ignore
  allow PILOT        let an order count that is late or from a stand-in
  tail PILOT CARDS   reorder a tailing pilot's cards
  deadline WHEN      move the deadline, as "2026-03-08 18:00" (GMT) or none
  resolve TURN       fly that turn
  reports FOLDER     write the map, the public report and the private ones
  back TURNS         reopen an earlier turn
  end                end the game where it stands
  league             show the league table"""


def parse(argv: Sequence[str]) -> Namespace:
    commands = _commands()
    if argv and argv[0] in commands:
        # Intermixed, so that options may come between a demo's inputs.
        return commands[argv[0]].parse_intermixed_args(argv[1:])
    parser = _command("", "--edition")
    parser.add_argument("--folder", type=Path, metavar="DIR", help="where to keep your copy")
    parser.add_argument("--port", type=_port, help="the port for JupyterLab")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    listing = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, command in commands.items():
        listing.add_parser(name, parents=[command], add_help=False, help=command.description)
    return parser.parse_args(argv)


def _commands() -> dict[str, ArgumentParser]:
    build = _command("build", "--book", "--edition")
    build.add_argument("out", type=Path, metavar="OUT", help="the folder for the site")
    build.add_argument("--name", help="your club's name for the site; else its edition's")
    build.add_argument("--address", metavar="URL", help="where it will be, for links’ previews")
    build.add_argument("--only", metavar="SYSTEMS", help="such as wings,pbem")
    build.add_argument("--runtime", type=Path, metavar="PATH", help="a copy of Pyodide to use")
    build.add_argument("--stills", action="store_true", help="pictures only, with no engine")

    serve = _command("serve")
    serve.add_argument("out", type=Path, metavar="OUT", help="a built site")
    serve.add_argument("--port", type=_port, help="8000, or any free port, unless given")

    club = _command("club", "--book", "--edition")
    plan = club.add_mutually_exclusive_group()
    plan.add_argument("--game", metavar="GAME", help="play one, such as wings.dawn-patrol")
    plan.add_argument("--lesson", metavar="FILE|NAME", help="a lesson's file, or one of the book's")
    club.add_argument("--lan", action="store_true", help="let in phones on this network")
    club.add_argument("--port", type=_port, help="8917 unless given")
    club.add_argument("--new", action="store_true", help="do not resume the last evening")
    club.add_argument("--folder", type=Path, metavar="DIR", help="where to keep evenings")
    club.add_argument("--no-browser", action="store_true", help="only print the addresses")

    rules = _command("rules", "--book", "--edition", "--json")
    rules.add_argument("words", nargs="*", metavar="WORDS", help="a question, or a rule's id")
    rules.add_argument(
        "--in", dest="scope", metavar="SCENARIO", help="such as aeg-raid or 2B, or a whole system"
    )

    demo = _command("demo", "--book", "--edition", "--json")
    demo.add_argument("name", nargs="?", metavar="NAME")
    demo.add_argument("inputs", nargs="*", metavar="INPUT=VALUE")
    demo.add_argument("--seed", metavar="N", help="the same seed gives the same result")
    demo.add_argument("--dice", metavar="3,5,1", help="real dice, in the order asked for")

    simulate = _command("simulate", "--book", "--edition", "--json")
    simulate.add_argument("game", metavar="GAME", help="wings.dawn-patrol, say, or a .yaml file")
    simulate.add_argument("options", nargs="*", metavar="OPTION=VALUE")
    simulate.add_argument("--games", type=int, default=100, metavar="N", help="100 unless given")
    simulate.add_argument("--seed", type=int, default=0, metavar="N", help="one seed, one result")
    simulate.add_argument("--jobs", type=int, metavar="N", help="every core, unless given")
    simulate.add_argument(
        "--bot", action="append", default=[], metavar="SIDE=BOT", help="such as defender=cadet"
    )
    simulate.add_argument(
        "--compare",
        metavar="SIDE+1",
        help="play it with a plane more too, or with SIDE-1 one fewer",
    )

    orders = _command("orders", "--edition", "--json")
    orders.add_argument("files", nargs="+", type=Path, metavar="FILE", help="text, .eml or mbox")
    orders.add_argument("--game", type=Path, metavar="SAVE", help="a campaign or a saved game")

    umpire = _command("umpire", "--edition")
    umpire.formatter_class, umpire.epilog = RawDescriptionHelpFormatter, _DESK_JOBS
    umpire.add_argument("job", metavar="JOB", help="one of those below")
    umpire.add_argument("campaign", type=Path, metavar="CAMPAIGN", help="the campaign's file")
    umpire.add_argument("details", nargs="*", metavar="DETAILS", help="what the job needs")
    umpire.add_argument("--seed", type=int, metavar="N", help="to start: secret, unless given")
    umpire.add_argument("--dice", metavar="'2 fire,0'", help="to resolve: real cards and dice")
    umpire.add_argument(
        "--defaults", action="store_true", help="to resolve: fly planes with no accepted order"
    )

    new = _command("new")
    new.add_argument("title", nargs="+", metavar="TITLE", help='such as "Night Raid"')
    new.add_argument("--book", type=Path, default="club", metavar="DIR", help="club unless given")
    new.add_argument("--scenario", action="store_true", help="a scenario's file, not a chapter")

    check = _command("check", "--book", "--edition")
    check.add_argument("files", nargs="+", type=Path, metavar="FILE")

    refresh = _command("refresh")
    refresh.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="notebooks or folders")
    return {
        parser.prog.split()[1]: parser
        for parser in (
            build,
            serve,
            club,
            rules,
            demo,
            simulate,
            orders,
            umpire,
            new,
            check,
            refresh,
        )
    }


def _command(name: str, *shared: str) -> ArgumentParser:
    function, description = _COMMANDS[name]
    parser = ArgumentParser(f"rulebook {name}".strip(), description=description)
    parser.set_defaults(command=f"rulebook.cli.{function}")
    for option in shared:
        parser.add_argument(option, **_SHARED[option])  # type: ignore[arg-type]
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text} is not a port: use a number up to 65535")
    return int(text)
