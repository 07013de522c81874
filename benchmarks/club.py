"""Members answering at once, on loopback: `python benchmarks/club.py [MEMBERS]`.

It starts a real `rulebook club`. Each member, the teacher and the projector is a real Bokeh
session over a websocket, but no browser draws it.
"""

import asyncio
import itertools
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

QUESTIONS = range(8, 13)  # The bomb run's five drill questions.
PATIENCE = 120


class Session:
    """One page, as its models' attributes by id."""

    def __init__(self, socket: WebSocketClientConnection) -> None:
        self.models: dict[str, dict[str, Any]] = {}
        self._socket, self._numbers = socket, itertools.count()
        self._news = asyncio.Event()
        self.listening = asyncio.create_task(self._listen())

    @classmethod
    async def open(cls, address: str, token: str = "") -> "Session":
        cookie = {"Cookie": f"rulebook-seat={token}"}
        page = await AsyncHTTPClient().fetch(address, headers=cookie, request_timeout=PATIENCE)
        ticket = re.findall(r'"token":"([^"]+)"', page.body.decode())[0]
        socket = HTTPRequest(f"ws{address.removeprefix('http').partition('?')[0]}/ws")
        connection = await websocket_connect(socket, subprotocols=["bokeh", ticket])
        await connection.read_message()  # The server says that it is ready.
        session = cls(connection)
        session._send("PULL-DOC-REQ", {})
        await session.until(lambda: session.models)
        session._happen("document_ready")
        return session

    async def until(self, is_so: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not is_so():
                self._news.clear()
                await self._news.wait()

    def shows(self, text: str) -> bool:
        shown = (model.get(name) for model in self.models.values() for name in ("text", "drawings"))
        return any(text in str(each) for each in shown)

    def newest(self, name: str, value: str) -> str:
        return next(i for i, model in reversed(self.models.items()) if model.get(name) == value)

    def press(self, label: str) -> None:
        self._happen("button_click", ["model", {"id": self.newest("label", label)}])

    def fill(self, title: str, text: str) -> None:
        model = {"id": self.newest("title", title)}
        self._patch({"kind": "ModelChanged", "model": model, "attr": "value", "new": text})

    def _happen(self, name: str, *values: object) -> None:
        event = {"type": "event", "name": name, "values": {"type": "map", "entries": values}}
        self._patch({"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": event})

    def _patch(self, event: object) -> None:
        self._send("PATCH-DOC", {"events": [event]})

    def _send(self, kind: str, content: object) -> None:
        for frame in ({"msgid": str(next(self._numbers)), "msgtype": kind}, {}, content):
            self._socket.write_message(json.dumps(frame))

    async def _listen(self) -> None:
        while (frame := await self._socket.read_message()) is not None:
            json.loads(frame, object_hook=self._note)
            self._news.set()

    def _note(self, data: dict[str, Any]) -> dict[str, Any]:
        if data.get("type") == "object" and "id" in data:
            self.models[data["id"]] = data.get("attributes", {})
        elif data.get("kind") == "ModelChanged":
            self.models.setdefault(data["model"]["id"], {})[data["attr"]] = data["new"]
        return data


async def timed(act: Callable[[], object], text: str, sessions: list[Session]) -> float:
    """Seconds from an act until every one of these sessions shows the text."""
    start = time.perf_counter()
    act()
    await asyncio.gather(*(s.until(lambda s=s: s.shows(text)) for s in sessions))
    return time.perf_counter() - start


async def evening(directions: str, count: int, record: Path) -> None:
    console, screen, door = re.findall(r"http://\S+", directions)
    code = screen.rpartition("=")[2]
    teacher, projector = await Session.open(console), await Session.open(screen)
    members = [await Session.open(f"{door}/member?code={code}", f"t{n}") for n in range(count)]
    for number, member in enumerate(members):
        member.fill("Nickname", f"Pilot {number}")
    await asyncio.sleep(1)
    await timed(lambda: [member.press("Join") for member in members], "You are in", members)
    times: dict[str, list[float]] = {"posed to all": [], "tally up": [], "revealed to all": []}
    lost = 0
    for place in range(1, QUESTIONS.stop):
        label = "Start →" if place == 1 else "Next →"
        posed = await timed(lambda x=label: teacher.press(x), f"{place} of 12", [*members, teacher])
        if place not in QUESTIONS:
            continue
        guesses = ["Yes" if n % place < 3 else "No" for n in range(count)]
        sums = Counter(guesses)
        tallied = await timed(
            lambda given=guesses: list(map(Session.press, members, given)),
            f"Answers. Yes: {sums['Yes']}, No: {sums['No']}.",
            [projector],
        )
        revealed = await timed(lambda: teacher.press("Reveal"), "rb-ruling", members)
        kept = json.loads(record.read_bytes())["rounds"][place - 1]["guesses"]
        lost += sum(kept.get(f"Pilot {n}") != guess for n, guess in enumerate(guesses))
        for name, seconds in zip(times, (posed, tallied, revealed), strict=True):
            times[name].append(seconds)
    print(f"{count} members, {count * len(QUESTIONS)} answers, {lost} lost")
    for name, each in times.items():
        print(f"{name}: median {statistics.median(each):.2f} s, worst {max(each):.2f} s")


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--lesson", "bomb-run", "--port", "0", "--no-browser", "--folder", folder]
        command = [sys.executable, "-m", "rulebook", "club", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                lines = itertools.takewhile(lambda line: "Ctrl+C" not in line, server.stdout or ())
                asyncio.run(evening("".join(lines), count, Path(folder, "evening.json")))
            finally:
                server.terminate()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
