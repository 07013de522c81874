"""The commands that start a host or write its files."""

from argparse import Namespace
from contextlib import suppress
from functools import partial

from airsim import BadInput, catalogue, words
from airsim.errors import find
from rulebook.book import Book, notebooks_in
from rulebook.cli.common import book_of, edition_of

say = partial(print, flush=True)


def open_lab(asked: Namespace) -> int:
    import platformdirs

    from rulebook.jupyter import device, lab, settings, working_copy
    from rulebook.kit.house_rules import changes as house

    home = platformdirs.user_data_path("rulebook")
    folder = (asked.folder or device.usual_copy()).resolve()
    kept = folder / device.KEPT
    edition, trouble = house.in_force(edition_of(asked), device.Folder(kept).get(house.SHELF, ""))
    try:
        copied, edited = working_copy.update(Book.open(), folder, edition)
    except BadInput as error:  # The book must still open, or the rules could never be mended.
        copied, edited = working_copy.update(Book.open(), folder, edition_of(asked))
        trouble = f"Your house rules stop a demo, so the stills are without them. {error}"
    if trouble:
        say(trouble)
    say(f"Your copy of the book is in {folder}. Press Ctrl+C here to close it.")
    for file in edited:
        say(f"You have edited {file.relative_to(folder)}, so it stays. Delete it to get ours.")
    lab.trust(copied)
    lab.configure(home / "jupyter")
    environment = {
        settings.KEPT_FOLDER: str(kept),
        settings.EDITION_FILE: str(asked.edition.resolve()) if asked.edition else "",
    }
    options = ["--no-browser"] if asked.no_browser else []
    options += [] if asked.port is None else [f"--port={asked.port}"]
    return lab.serve(folder, home / "jupyter", environment, options)


def build_site(asked: Namespace) -> None:
    systems = list(catalogue.systems())
    if asked.only is not None:
        systems = [find("system", name, systems) for name in asked.only.strip(", ").split(",")]
    book = book_of(asked, edition := edition_of(asked))

    from rulebook.site.build import build

    build(
        asked.out,
        book,
        edition,
        systems,
        name=asked.name or "",
        address=asked.address or "",
        pyodide=asked.runtime,
        stills=asked.stills,
        say=say,
    )
    say(f"Done. To read it: rulebook serve {asked.out}")


def serve_site(asked: Namespace) -> None:
    from rulebook.site.serve import server

    with server(asked.out, asked.port) as site, suppress(KeyboardInterrupt):
        say(f"Read the book at http://127.0.0.1:{site.server_port}/ and press Ctrl+C to stop.")
        site.serve_forever()


def club_night(asked: Namespace) -> None:
    import webbrowser

    import platformdirs

    from rulebook import survey
    from rulebook.club import addresses, room

    book = book_of(asked, edition_of(asked))
    guide = survey.guide_to(book, book.homes)
    lesson = room.lesson_named(asked.lesson, guide) if asked.lesson else None
    lesson = room.lesson_for_game(asked.game, guide) if asked.game else lesson
    edition = edition_of(asked) if asked.edition else None
    folder = asked.folder or platformdirs.user_data_path("rulebook") / "club"
    opening = partial(room.Room.open, folder, guide, lesson, edition, is_new=asked.new, say=say)
    port = addresses.USUAL_PORT if asked.port is None else asked.port or addresses.free_port()

    from rulebook.club.server import Club

    club = Club(addresses.Doors(port, addresses.lan_addresses() if asked.lan else {}), opening)
    say(*club.directions, "Press Ctrl+C to stop. Nothing is lost.", sep="\n")
    if not asked.no_browser:
        webbrowser.open(club.console)
    club.run()


def new_chapter(asked: Namespace) -> None:
    from rulebook.cli.new import start_chapter
    from rulebook.cli.new_scenario import start_scenario

    if asked.scenario:
        file = start_scenario(" ".join(asked.title), asked.book)
        say(f"Wrote {file}. Change it in any text editor.")
        say(f'To find mistakes in it: rulebook check "{file}"')
        return
    file = start_chapter(" ".join(asked.title), asked.book)
    say(f"Wrote {file}. Edit it in JupyterLab.")
    say(f'To publish it: rulebook build site --book "{asked.book}"')


def refresh(asked: Namespace) -> None:
    from rulebook import outputs

    files = [f for p in asked.paths for f in (notebooks_in(p).values() if p.is_dir() else [p])]
    if not files:
        raise BadInput(f"There are no notebooks in {words.listed(asked.paths, 'or')}.")
    for file in files:
        say(f"{file}: {'refreshed' if outputs.refresh(str(file), file) else 'up to date'}")
