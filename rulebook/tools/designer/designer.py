"""The designer as a demo: it shows one step of the draft, and keeps each change."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from airsim import BadInput, Edition, Point, Referee, words
from airsim.frozen import replace
from airsim.wings.scenarios import checking, loader
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import ScenarioFile
from rulebook.kit import reader
from rulebook.kit.actions import PART, Change, Filled, Held, Tap
from rulebook.kit.controls import Control, LaidOutFields
from rulebook.kit.result import Copy, Download, Note, Prompt, Result, View
from rulebook.kit.taps import Button, Dropped
from rulebook.kit.views import sharing
from rulebook.tools import club_scenarios
from rulebook.tools.club_scenarios.shelf import Shelf
from rulebook.tools.designer import beginnings, editing, preview, receiving
from rulebook.tools.designer.draft import Draft
from rulebook.tools.designer.mistakes import Fault, faults_in
from rulebook.tools.designer.page import FILLED, Offer, Page, Place
from rulebook.tools.designer.steps import (
    begin,
    forces,
    ground,
    mission,
    points,
    rules,
    starts,
    story,
)
from rulebook.tools.wings import fairness

_STEPS: dict[str, Callable[[Page], None]] = {
    "story": story.fill,
    "forces": forces.fill,
    "table": ground.fill,
    "starts": starts.fill,
    "mission": mission.fill,
    "points": points.fill,
    "rules": rules.fill,
}
_BEGIN, _FINISH = "begin", "finish"
# The pages that the last step leads to.
_ERRANDS = _FLYING, _FAIR, _SHARE, _FILE = "flying", "fair", "share", "file"
_TABS = (*_STEPS, _FINISH)
_UNDO, _REDO, _FLY, _KEEP = "undo", "redo", "fly", "keep"
_ASIDES = (Offer("Show the file", Place(_FILE)), Offer("Start another", Place(_BEGIN)))

CONTROLS: dict[str, Control] = {
    FILLED: Filled(),
    **fairness.CONTROLS,
    "spot": Tap(),
    "site": sharing.SITE,
    "draft": Held(),
    "place": Held(),
    "here": Held(shelf=reader.ADDRESS),
    "stored": Held(shelf=club_scenarios.SHELF),
    "flown": Held(shelf=club_scenarios.TRIAL),
}


def show(referee: Referee, filled: str, spot: Point | None, **inputs: Any) -> Result | Change:
    designer = _designer(referee.edition, referee.dice.seed, **inputs)
    if answer := designer.change(inputs["action"], filled, spot):
        return answer
    is_played = designer.page.place.step == _FAIR and not designer.faults
    return designer.fairness(referee) if is_played else designer.result()


@lru_cache(maxsize=1)
def _designer(edition: Edition, seed: int, **inputs: Any) -> "_Designer":
    """Kept, since each move of a drag starts from the same page."""
    return _Designer(Referee(edition, seed=seed), Draft.from_text(inputs["draft"]), inputs)


@dataclass(frozen=True)
class _Designer:
    referee: Referee
    draft: Draft
    inputs: dict[str, Any]

    @cached_property
    def page(self) -> Page:
        place, aside = Place.from_text(self.inputs["place"]), self.referee.aside()
        if not self.draft.past:
            page = Page(aside, beginnings.blank(aside), Place(_BEGIN))
            begin.fill(page, self.shelf)
            return page
        page = Page(aside, self.draft.file, place, self.checked.scenario)
        page.buttons("", *map(self._tab, _TABS))
        if place.step == _BEGIN:
            begin.fill(page, self.shelf)
        else:
            _STEPS.get(place.step, self._finish)(page)
        if place.step not in _ERRANDS:
            page.go_below()
            page.buttons("", *self._ways_on(page.place))
        return page

    @cached_property
    def checked(self) -> checking.Checked:
        return self.draft.checked(self.referee.edition)

    @cached_property
    def faults(self) -> list[Fault]:
        return faults_in(self.draft.file, self.checked.mistakes) if self.draft.past else []

    @property
    def scenario(self) -> Scenario:
        return loader.from_text(self.draft.text, self.referee.edition)

    @property
    def shelf(self) -> Shelf:
        return Shelf.from_text(self.inputs["stored"])

    def change(self, action: str, filled: str, spot: Point | None) -> Result | Change | None:
        """What the reader's event does. One that was meant for another page does nothing."""
        draft, page = self.draft, self.page
        key, _, typed = filled.partition(PART)
        if key in page.answers:
            return self._changed(page.answers[key](typed), page.place)
        if offer := page.tapped(spot) if spot and page.tapped else page.offers.get(action):
            place = offer.to or page.place
            if spot and offer.change:
                return self._moved(offer.change(), place, spot)
            return self._changed(offer.change(), place) if offer.change else Change(place=place)
        if action == _UNDO and draft.past[1:]:
            return Change(draft=draft.undo(), place=draft.past[-1].place)
        if action == _REDO and draft.undone:
            return Change(draft=draft.redo(), place=draft.undone[0].place)
        if action == _FLY:
            return Change(flown=self.scenario.text, place=_FLYING)
        if action == _FAIR:
            return Change(place=_FAIR, action=fairness.PLAY)
        if action == _KEEP:
            return Change(stored=self.shelf.adding(self.scenario))
        return None

    def fairness(self, referee: Referee) -> Result | Change:
        asked = {name: self.inputs[name] for name in fairness.CONTROLS}
        result = fairness.result(referee, self.scenario, **asked)
        if isinstance(result, Result):
            usual = self.result()
            result.controls |= usual.controls
            result.hide |= usual.hide
        return result

    def result(self, refusal: str = "") -> Result:
        page, step = self.page, self.page.place.step
        return Result(
            Prompt(page.prompt),
            *page.views,
            ruling=refusal or self._standing(),
            allowed=not (refusal or self.faults) if self.draft.past else None,
            facts={"step": step, "mistakes": [fault.message for fault in self.faults]},
            controls={FILLED: LaidOutFields(shown=tuple(page.fields))},
            hide=["spot", *(() if step == _SHARE else ["site"])],
            share={},
            style="rb-designer",
        )

    def _changed(self, file: ScenarioFile, place: Place) -> Change:
        return Change(draft=self._with(file), place=place)

    def _with(self, file: ScenarioFile) -> Draft:
        return self.draft.changed_to(editing.tidied(file), str(self.page.place))

    def _moved(self, file: ScenarioFile, place: Place, spot: Point) -> Result | Change:
        """Only a drop changes the draft. A spot that would be a mistake is refused."""
        is_in_hand = isinstance(spot, Dropped) and spot.is_in_hand
        draft = replace(self.draft, in_hand=file) if is_in_hand else self._with(file)
        tried = replace(self, draft=draft)
        if len(tried.faults) > len(self.faults):
            return self.result(next(one.message for one in tried.faults if one not in self.faults))
        return tried.result() if is_in_hand else Change(draft=draft, place=place)

    def _standing(self) -> str:
        if not self.draft.past:
            return "Your draft is kept as you go."
        if not (scenario := self.checked.scenario):
            first, *others = self.faults
            more = f" ({len(others)} more under Finish.)" if others else ""
            return f"{first.place.step.capitalize()} › {first.message}{more}"
        if self.page.place.step in _ERRANDS:
            return "Chocks away! Your game is just below." * (self.page.place.step == _FLYING)
        if self.page.place.path and self.page.tapped:
            return self.page.prompt  # On a phone, this stays in sight when the prompt does not.
        sizes = (len(flight.models) for flight in scenario.forces(self.page.referee))
        return f"It is ready to fly: {' against '.join(map(str, sizes))}."

    def _tab(self, step: str) -> Offer:
        now = Place.from_text(self.inputs["place"]).step
        is_open = step == (now if now in (*_STEPS, _BEGIN) else _FINISH)
        mark = " !" * any(fault.place.step == step for fault in self.faults)
        return Offer(step.capitalize() + mark, Place(step), is_main=is_open)

    def _ways_on(self, place: Place) -> Iterator[Offer | Button]:
        yield Button("Undo", _UNDO, "" if self.draft.past[1:] else "There is nothing to undo.")
        yield Button("Redo", _REDO, "" if self.draft.undone else "There is nothing to redo.")
        if place.step in _STEPS and not place.path:
            onward = _TABS[_TABS.index(place.step) + 1]
            yield Offer(f"Next: {onward.capitalize()}", Place(onward), is_main=True)

    def _finish(self, page: Page) -> None:
        step, text = page.place.step, self.draft.text
        download = Download("Download the file", f"{words.slug(page.file.title)}.yaml", text)
        if step == _FILE:
            page.prompt = "This is the file that the designer has written."
            page.views += [Copy(download.filename, text), download]
        elif self.faults:
            page.prompt = "Mend these, and it will fly. Tap one to go there."
            page.buttons("", *(Offer(fault.message, fault.place) for fault in self.faults))
            page.buttons("", *_ASIDES)
        elif step == _SHARE:
            page.prompt = "They see what it is, and choose whether to keep it."
            page.views += [download, *self._link()]
        elif step not in (_FLYING, _FAIR):
            self._ready(page)

    def _ready(self, page: Page) -> None:
        kept = self.shelf.get(self.scenario.id)
        is_kept = bool(kept and kept.text == self.draft.text)
        label = "Replace the kept copy" if kept and not is_kept else "Keep it on this device"
        page.prompt = self.scenario.title
        page.buttons(
            "",
            Button("Fly it", _FLY, is_main=True),
            Button("Is it fair?", _FAIR),
            Offer("Share it", Place(_SHARE)),
        )
        keep = Button(label, _KEEP, "It is kept already." * is_kept, wipes=bool(kept))
        page.buttons("", keep, *_ASIDES)
        if is_kept:
            page.views.append(receiving.ONWARD)
        page.views += preview.first_look(page.referee, self.scenario)

    def _link(self) -> list[View]:
        try:
            link = receiving.RECEIVER.link_to(
                self.draft.text, self.inputs["site"] or self.inputs["here"]
            )
        except BadInput as error:
            return [Note(str(error))]
        return list(sharing.views_of(link, self.scenario.title))
