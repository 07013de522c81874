"""Club night's server: who is given which page, and keeping each page up to date."""

from __future__ import annotations

import re
import secrets
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import panel as pn
from bokeh.models import CustomJS
from panel.io.server import get_server
from panel.io.state import set_curdoc
from tornado.web import RequestHandler

from airsim import BadInput
from rulebook.club import notices
from rulebook.club.addresses import Doors
from rulebook.club.pages import ClubPage, Console, Phone, Projector, projector_path
from rulebook.club.parts import GATHERING_MS, HtmlPane
from rulebook.club.room import Room
from rulebook.plots import figure
from rulebook.styles import font_links

SEAT_COOKIE = "rulebook-seat"

_STATIC = Path(__file__).with_name("static")
_PAGE = (_STATIC / "page.html").read_text("utf-8")
_SEAT_SECONDS = 7 * 24 * 60 * 60
_LARGEST_MESSAGE = 8_000_000


class _Door(RequestHandler):
    """The short address that members type."""

    def get(self) -> None:
        self.redirect(f"/member?{urlencode({'code': self.get_argument('code', '')})}")


class _Figure(RequestHandler):
    def get(self) -> None:
        self.write(figure.blank())


class Club:
    def __init__(self, doors: Doors, open_room: Callable[[], Room]) -> None:
        """The port is taken first, so that a second server cannot disturb the first's evening."""
        try:
            self._server = get_server(
                {"member": self._member, "projector": self._projector, "teacher": self._teacher},
                port=doors.port,
                address=doors.bound,
                websocket_origin=doors.origins,
                title="Club night",
                location=False,
                static_dirs={"club": str(_STATIC), "web": str(_STATIC.parents[1] / "web")},
                extra_patterns=[("/", _Door), ("/figure.json", _Figure)],
                sign_sessions=True,
                secret_key=secrets.token_bytes(32),
                include_headers=[],
                include_cookies=[SEAT_COOKIE],
                keep_alive_milliseconds=10_000,
                websocket_max_message_size=_LARGEST_MESSAGE,
            )
        except OSError as error:
            raise BadInput(
                f"Port {doors.port} cannot be used: {error.strerror}. "
                "Is club night already running? If not, try another with --port."
            ) from None
        self._doors, self._room = doors, open_room()

    @property
    def directions(self) -> list[str]:
        evening, here = self._room.evening, self._doors.here
        shut = f"{here} (this computer only: add --lan for phones)"
        phones = self._doors.for_phones(evening.host) or [shut]
        return [
            f"Teacher:    {self.console}  (keep this one to yourself)",
            f"Projector:  {here}{projector_path(evening)}",
            f"Members:    {' or '.join(phones)}",
            f"Code:       {evening.code}",
        ]

    @property
    def console(self) -> str:
        return f"{self._doors.here}/teacher?secret={self._room.evening.secret}"

    def run(self) -> None:
        """Until Ctrl+C."""
        # BokehJS describes a new button afresh when it is first pressed, which does no harm.
        warnings.filterwarnings("ignore", "reference already known")
        self._server.start()
        self._server.io_loop.start()

    def _member(self) -> pn.Template:
        """The page itself sets and renews the phone's token, by whichever link it was reached."""
        held = pn.state.cookies.get(SEAT_COOKIE, "")
        token = held if re.fullmatch(r"[\w-]{1,64}", held) else secrets.token_urlsafe(16)
        page = self._live(Phone(self._room, self._doors, token, _argument("code")), "phone")
        cookie = f"{SEAT_COOKIE}={token}; Max-Age={_SEAT_SECONDS}; Path=/; SameSite=Lax"
        page.add_variable("cookie", cookie)
        return page

    def _projector(self) -> pn.Template:
        if not self._room.evening.is_code(_argument("code")):
            return _refusal("Open the projector’s view from the teacher’s console.")
        return self._live(Projector(self._room, self._doors), "projector")

    def _teacher(self) -> pn.Template:
        if not self._room.evening.is_secret(_argument("secret")):
            return _refusal("This page needs the teacher’s link, which `rulebook club` printed.")
        return self._live(Console(self._room, self._doors), "console")

    def _live(self, page: ClubPage, kind: str) -> pn.Template:
        document = pn.state.curdoc
        assert document
        # Panel drops a change to a picture while its page is loading, so changes wait till then.
        is_due = True

        def refresh() -> None:
            nonlocal is_due
            is_due = False
            with set_curdoc(document), pn.io.hold(document):
                page.refresh()

        def watcher() -> None:
            nonlocal is_due
            if not is_due:
                is_due = True
                document.add_timeout_callback(refresh, GATHERING_MS)

        page.refresh()
        pn.state.onload(refresh)
        self._room.watchers.append(watcher)
        document.on_session_destroyed(lambda _: self._room.watchers.remove(watcher))
        document.js_on_event("connection_lost", CustomJS(code="window.comeBack()"))
        return _framed(page.box, kind)


def _argument(name: str) -> str:
    given: list[bytes] = pn.state.session_args.get(name, [b""])
    return given[0].decode(errors="replace")


def _refusal(text: str) -> pn.Template:
    message = HtmlPane()
    message.show(notices.error(text))
    return _framed(message.pane, "phone")


def _framed(content: Any, kind: str) -> pn.Template:
    page = pn.Template(_PAGE)
    page.add_variable("html_attrs", f"class=rb-{kind}")
    page.add_variable("fonts", font_links("web/"))
    page.add_panel("page", content)
    return page
