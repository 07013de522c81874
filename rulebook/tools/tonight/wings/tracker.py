"""The fourth step: every piece by its player's name, what is owed, and each event in words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from airsim import BadInput, words
from airsim.game.events import Event
from airsim.wings.basics.crew import may_fire
from airsim.wings.game.events import ADJUST, BURN, HIT, JAM, PHASE, TURN
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.units import Plane
from airsim.wings.mechanisms.aeg.game import BURNS, HOLDS, TANK
from airsim.wings.mechanisms.aeg.parts import sheet_of
from airsim.wings.mechanisms.balloons.balloon import Balloon
from airsim.wings.mechanisms.pick_up.game import PICK_UP
from airsim.wings.mechanisms.train.steps import OnTheLine
from airsim.wings.setup.set_up import Waiting
from rulebook.tools.tonight import seating
from rulebook.tools.tonight.page import OWED, Press, StepPage
from rulebook.tools.tonight.protocol import Tracker
from rulebook.tools.tonight.wings import log as logs
from rulebook.tools.tonight.wings.log import CREDIT, DOWN, is_flying
from rulebook.tools.tonight.wings.piece_sheets import (
    PIECE,
    PieceSheet,
    ground_of,
    state_of,
    with_name,
)
from rulebook.tools.wings import balloon_tracker, train_tracker
from rulebook.tools.wings.event_log import clock

_WORDS = {
    HIT: "{who} takes {what}",
    BURN: "{who} draws {what} for the flames",
    JAM: "{who} jams the {what} gun",
    TANK: "The fuel tank of {who} {what}",
    DOWN: "{who} is shot down",
    CREDIT: "{who} was shot down",
    "home": "{who} leaves by its own edge",
    "away": "{who} leaves by another edge",
    "dump": "{who} dumps its bombs",
    PICK_UP: "{who} picks up the passenger",
    "observer-killed": "The man in the back of {who} is killed",
    "attacked": "{who} is attacked",
    "neutralised": "{who} is neutralised",
    "reach": "{who} reaches {what}",
    "ends": "{who}: {what}",
    "winch": "{who}: the winch starts",
    "jump": "{who}: the observers jump",
    ADJUST: "{what} VP for the {who}, by hand",
    PHASE.verb: "Next phase",
    TURN.verb: "Next turn",
}
_NO_STORY = (PHASE.verb, TURN.verb, JAM, TANK, ADJUST, "lose-sight", "attacked")
_STORY_LINES = 7


class WingsTracker(Tracker):
    """With `only`, it is one player's own sheet for those planes."""

    def __init__(
        self,
        start: TableGame,
        events: tuple[str, ...],
        players: Mapping[str, str],
        sides: Mapping[str, str],
        only: tuple[str, ...] = (),
    ) -> None:
        self.log = logs.followed(start, events)
        self.misfits, self.game, self.sky = self.log.misfits, self.log.game, self.log.game.sky
        self.players, self.sides, self.only = players, sides, only
        self.planes = [p for p in self.sky.planes if not only or p.name in only]
        self._labels = {} if only else {o.event: o.label for o in start.offers()}

    def named(self, text: str) -> str:
        return seating.named(text, self.players)

    def told(self, event: str) -> str:
        try:
            return self._told(Event.from_text(event))
        except BadInput:
            return event

    def story(self) -> list[str]:
        """What was done, a line for each. A long game loses its middle, but for the kills."""
        deeds = [(turn, e) for turn, e in self.log.deeds if e.verb not in _NO_STORY]
        times = Counter(event for _, event in deeds)
        lines: dict[Event, str] = {}
        for turn, event in deeds:
            by = self.log.credits.get(event.who) if event.verb == DOWN else ""
            told = self._told(event._replace(how=(f"by {by}",) if by else ()))
            count = {1: "", 2: ", twice"}.get(times[event], f", {times[event]} times")
            lines.setdefault(event, f"{f'Turn {turn}: ' * (self.sky.turn > 1)}{told}{count}.")
        kept = sorted(lines, key=lambda e: (e.verb in ("home", "away"), e.verb != DOWN))
        untold = (
            f"{with_name(name, said)}."
            for name, said in ground_of(self.game).items()
            if self._was_hit(name) and not any(event.who == name for event in lines)
        )
        return [*(lines[e] for e in lines if e in kept[:_STORY_LINES]), *list(untold)[:2]]

    def fill(self, page: StepPage) -> None:
        ground = {} if self.only else ground_of(self.game)
        name = page.game.opened[1] if page.part == PIECE and page.game.opened[1:] else ""
        if name in (*ground, *(plane.name for plane in self.planes)):
            PieceSheet(page, self.log, name, self.named, is_own=bool(self.only)).fill()
            return
        page.referee.why += self.log.why
        phase = page.logging("Next phase", PHASE, self.log.why_not(PHASE))
        page.buttons(
            clock(self.game),
            [phase, page.logging("Next turn", TURN, is_main=True)],
            "rb-tiles rb-clock",
        )
        owed = list(map(self.named, self._owed()))
        page.say(*owed, style=OWED)
        self._questions(page)
        for side, called in self.sides.items():
            tiles = (self._tile(page, plane) for plane in self.planes if plane.side == side)
            page.buttons(
                "Your planes" if self.only else f"The {called}", tiles, f"rb-tiles rb-{side}"
            )
        others = (page.opening(f"{name}\n{said}", PIECE, name) for name, said in ground.items())
        page.buttons("Everything else", others, "rb-tiles rb-ground")
        page.facts |= {"turn": self.sky.turn, "owed": owed}

    def _tile(self, page: StepPage, plane: Plane) -> Press:
        player = self.players.get(plane.name)
        title = f"{player} · {plane}" if player else plane.name
        return page.opening(f"{title}\n{plane.model}\n{state_of(plane)}", PIECE, plane.name)

    def _questions(self, page: StepPage) -> None:
        """Those that one tap answers."""
        for plane in logs.owing_for_tanks(self.sky):
            cards = {"Fire or explosion": BURNS, "Anything else": HOLDS}.items()
            presses = (page.logging(label, Event(TANK, plane.name, to)) for label, to in cards)
            page.buttons(self.named(f"Draw one more card, for the fuel tank of {plane}"), presses)
        if self.sky.owed:
            piece, deck = self.sky.owed[0]
            PieceSheet(page, self.log, piece, self.named).ask_for_flames(deck)
        for name in () if self.only else self.log.unclaimed:
            sheet = PieceSheet(page, self.log, name, self.named)
            sheet.ask_who(self.named(f"{name} is down. Who gets the kill?"), CREDIT)

    def _owed(self) -> Iterator[str]:
        sky, aside = self.sky, self.game.umpire.aside()
        for plane in filter(is_flying, self.planes):
            sheet = sheet_of(plane)
            if sheet and sheet.owes_straight:
                yield f"{plane} has lost an engine, so it dumps any bombs and flies a straight."
            if plane.duties:
                yield f"{plane}, this turn: {words.listed(plane.duties)}."
            if decks := sky.owed_by(plane.name):
                yield f"{plane} is on fire, and draws {words.amount(len(decks), 'card')}."
            for mount in plane.model.mounts:
                if not sheet and not may_fire(aside, plane.condition.gunner(mount.gun)):
                    yield f"The {mount.gun} gun of {plane} cannot fire."
        if not self.only:
            yield from self._arrivals()
            yield from self._ground()

    def _arrivals(self) -> Iterator[str]:
        due: dict[str, list[str]] = {}
        for plane in filter(is_flying, self.planes):
            late = plane.part(Waiting)
            if late and late.turn is None and not self._was_hit(plane.name):
                due.setdefault(f"if still off the table: {late.how}", []).append(plane.name)
            elif late and late.turn == self.sky.turn and (late.turn > 1 or not late.entry):
                due.setdefault(f"due now: {late.how}", []).append(plane.name)
        yield from (f"{words.listed(names)}, {how}" for how, names in due.items())

    def _ground(self) -> Iterator[str]:
        for balloon in (one for one in self.sky.all(Balloon) if one.is_aloft):
            if decks := self.sky.owed_by(balloon.name):
                yield f"{balloon.name} is alight, and draws {words.amount(len(decks), 'card')}."
            winch = (
                "is held"
                if balloon.winch is None
                else f"has {words.amount(balloon.winch, 'turn')} to go"
            )
            yield f"{balloon.name}: the winch {winch}."
        for balloon in self.log.before.all(Balloon):
            if (
                balloon.is_aloft
                and not balloon_tracker.balloon_of(self.game, balloon.name).is_aloft
            ):
                yield balloon_tracker.next_step(self.game.umpire.aside(), self.game, balloon.name)
        was, now = self.log.before.part(OnTheLine), self.sky.part(OnTheLine)
        if was and now and self.sky.events and (last := self.sky.events[-1]) in (PHASE, TURN):
            yield train_tracker.order_after(last, was, now)

    def _was_hit(self, name: str) -> bool:
        return any(event.who == name and event.verb in (HIT, JAM) for event in self.sky.events)

    def _told(self, event: Event) -> str:
        wording = _WORDS.get(event.verb)
        who, what = self.sides.get(event.who, event.who), event.what
        text = (
            wording.format(who=who, what=what) if wording else self._labels.get(event, str(event))
        )
        by = [one for one in event.how if one.startswith("by ")]
        how = ", ".join(one for one in event.how if one not in by)
        return self.named(" ".join((text, *by, *[f"({how})"] * bool(how and wording))))
