"""Club night's three pages: the teacher's console, the projector and a member's phone."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

import panel as pn

from airsim import BadInput
from rulebook.club import needs, notices
from rulebook.club.addresses import Doors
from rulebook.club.evening import LOBBY, LONGEST_NICKNAME, Evening
from rulebook.club.fields import button
from rulebook.club.parts import STYLED, HtmlPane, column, row
from rulebook.club.room import Room
from rulebook.club.view import ScreenView
from rulebook.club.viewers import HallScreen, Viewer
from rulebook.kit.html import tag
from rulebook.kit.result import Prompt, Result
from rulebook.tools.lessons.slide import plain_screen


class ClubPage(ABC):
    """`box` goes on screen, and `refresh` brings it up to date with the room."""

    box: pn.Column

    def __init__(self, room: Room, doors: Doors) -> None:
        self._room, self._doors = room, doors
        self._heading, self._error = HtmlPane(), HtmlPane("rb-refusal")
        self._view = ScreenView(self._send)
        self._place = room.evening.place

    @property
    @abstractmethod
    def viewer(self) -> Viewer: ...

    def refresh(self) -> None:
        evening = self._room.evening
        if evening.place != self._place:
            self._place = evening.place
            self._error.show()
            self._view.turn_over()
        self._show(evening)

    @abstractmethod
    def _show(self, evening: Evening) -> None: ...

    def _show_step(self, evening: Evening, waiting: Result | None = None) -> None:
        if evening.round:
            self._view.show(evening.round.screen_for(self.viewer))
        else:
            result = needs.result_for(evening, self.viewer) if evening.is_over else waiting
            self._view.show(plain_screen(evening.edition, result or Result()))
        if isinstance(self.viewer, HallScreen):
            self._view.count(evening.round.tally if evening.round else None)

    def _send(self, name: str, event: str) -> None:
        self._do_here(lambda evening: evening.after(self.viewer, name, event))

    def _do_here(self, change: Callable[[Evening], Evening]) -> None:
        """A tap that was meant for one step does nothing to the next."""
        if self._place == self._room.evening.place:
            self._do(change)

    def _do(self, change: Callable[[Evening], Evening]) -> None:
        try:
            self._room.change(change(self._room.evening))
            self._error.show()
        except BadInput as error:
            self._error.show(notices.error(str(error)))


class Projector(ClubPage):
    viewer = HallScreen.PROJECTOR

    def __init__(self, room: Room, doors: Doors) -> None:
        super().__init__(room, doors)
        self._lobby = HtmlPane()
        self.box = column(self._heading, self._lobby, self._view.box)

    def _show(self, evening: Evening) -> None:
        aside = (tag("b", notices.attendance(evening)), " · ", notices.way_in(evening, self._doors))
        self._heading.show(notices.heading(evening, *aside))
        self._lobby.show(evening.place == LOBBY and notices.lobby(evening, self._doors))
        self._show_step(evening)


class Console(Projector):
    """It too holds no answer until the teacher reveals it, so it can be mirrored."""

    viewer = HallScreen.TEACHER

    def __init__(self, room: Room, doors: Doors) -> None:
        super().__init__(room, doors)
        self._trouble, self._link = HtmlPane(), HtmlPane()
        self._back = button("← Back", lambda: self._do_here(lambda e: e.at(e.place - 1)))
        self._reveal = button("Reveal", lambda: self._do_here(Evening.revealed), "rb-main")
        self._next = button("Next →", lambda: self._do_here(lambda e: e.at(e.place + 1)))
        self._steps = _menu("Step", options=_places(room.evening), value=self._place)
        self._steps.param.watch(self._jump, "value")
        self._networks = _networks_menu(doors, room.evening)
        self._networks.param.watch(self._pick_network, "value")
        self._roll = MemberList(self._do)
        self.box = column(
            self._heading,
            row(self._back, self._reveal, self._next, self._steps, classes=["rb-bar"]),
            self._trouble,
            self._error,
            self._link,
            self._networks,
            self._lobby,
            self._view.box,
            self._roll.box,
        )

    def _show(self, evening: Evening) -> None:
        super()._show(evening)
        self._trouble.show(notices.error(self._room.trouble))
        link = tag("a", "Open the projector’s view", href=projector_path(evening), target="_blank")
        self._link.show(tag("p", link, class_="rb-quiet"))
        self._back.disabled, self._next.disabled = evening.place == LOBBY, evening.is_over
        self._next.label = "Start →" if evening.place == LOBBY else "Next →"
        self._reveal.disabled = evening.round.is_revealed if evening.round else True
        self._steps.value = evening.place
        self._networks.visible = evening.place == LOBBY and len(self._doors.lan) > 1
        self._roll.show(evening)

    def _jump(self, _: object) -> None:
        if self._steps.value != self._room.evening.place:
            self._do(lambda evening: evening.at(self._steps.value))

    def _pick_network(self, _: object) -> None:
        self._do(lambda evening: evening.on_network(self._networks.value))


class MemberList:
    """Where the teacher removes a member, or puts one back."""

    def __init__(self, do: Callable[[Callable[[Evening], Evening]], None]) -> None:
        self._do = do
        self._members = _menu("Member", options=[""])
        self._removed: list[str] = []
        self._returns = row()
        removal = row(self._members, button("Remove", self._remove))
        self.box = column(removal, self._returns, classes=["rb-roll"])

    def show(self, evening: Evening) -> None:
        self._members.options = {"Members": "", **{f"{m} ": m for m in evening.members}}
        if self._removed != list(evening.removed):
            self._removed = list(evening.removed)
            self._returns.objects = [self._return_for(member) for member in self._removed]
        self.box.visible = bool(evening.seats or evening.removed)

    def _remove(self) -> None:
        self._do(lambda evening: evening.without(self._members.value))

    def _return_for(self, member: str) -> pn.widgets.Button:
        return button(f"Put {member} back", lambda: self._do(lambda e: e.with_back(member)))


class Phone(ClubPage):
    """`token` is the phone's own, and is the same when it comes back."""

    def __init__(self, room: Room, doors: Doors, token: str, code: str) -> None:
        super().__init__(room, doors)
        self._token = token
        self._code = pn.widgets.TextInput(label="Tonight’s code", value=code, **STYLED)
        self._code.visible = not room.evening.is_code(code)
        self._name = pn.widgets.TextInput(label="Nickname", max_length=LONGEST_NICKNAME, **STYLED)
        self._name.param.watch(lambda _: self._join(), "enter_pressed")
        self._door = column(self._code, self._name, button("Join", self._join, "rb-main"))
        self._note = HtmlPane()
        self.box = column(self._heading, self._door, self._error, self._view.box, self._note)

    @property
    def viewer(self) -> str:
        return self._room.evening.seats.get(self._token, "")

    def _show(self, evening: Evening) -> None:
        self._door.visible, self._view.box.visible = not self.viewer, bool(self.viewer)
        if not self.viewer:
            self._heading.show(tag("h1", "Club night"))
            self._note.show()
            return
        self._heading.show(notices.heading(evening, self.viewer))
        self._show_step(evening, Result(Prompt("You are in. Watch the big screen.")))
        self._note.show(evening.round and evening.round.note_for(self.viewer))

    def _join(self) -> None:
        code, name = self._code.value or "", self._name.value or ""
        self._do(lambda evening: evening.joined(self._token, code, name))


def projector_path(evening: Evening) -> str:
    return f"/projector?code={evening.code}"


def _menu(name: str, **settings: object) -> pn.widgets.Select:
    """Only a screen reader is told its name."""
    return pn.widgets.Select(label=name, css_classes=["rb-unlabelled"], **settings, **STYLED)


def _networks_menu(doors: Doors, evening: Evening) -> pn.widgets.Select:
    options = {f"{doors.lan[host]}: {host}": host for host in doors.hosts(evening.host)}
    label = "The network that the phones are on"
    return pn.widgets.Select(label=label, options=options, css_classes=["rb-networks"], **STYLED)


def _places(evening: Evening) -> dict[str, int]:
    steps = (f"{n}. {each.caption}" for n, each in enumerate(evening.rounds, start=1))
    return {label: n for n, label in enumerate(("Joining", *steps, "Who needs which rule"))}
