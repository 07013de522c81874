"""Is it fair? Bots play any scenario, for a moment each time that the demo is run.

Give a demo `**fairness.CONTROLS`, and return `fairness.result(referee, scenario, **inputs)`.
"""

from __future__ import annotations

import json
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from airsim import BadInput, Edition, Referee, words
from airsim.figures import Value
from airsim.formats import limits
from airsim.formats.fields import read_as
from airsim.frozen import replace
from airsim.game.definition import BOT
from airsim.game.match import edition_text
from airsim.referee import per_edition
from airsim.simulate import AsWritten, Finish, Fixture, Recipe, interval
from airsim.wings.balance import Variant, variants
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.setup.table import Side
from rulebook.kit.actions import Action, Again, Change, Held
from rulebook.kit.controls import Choice, Control
from rulebook.kit.html import tag
from rulebook.kit.result import Markup, Note, Result, Rows
from rulebook.kit.taps import Button, Buttons

CONTROLS: dict[str, Control] = {
    "variant": Held(label="Compare with"),
    "played": Held(),
    "action": Action(),
    "batch": Again(),
}

_ROUND, _MOST = 100, 1000
# The page answers nothing else during a batch.
_BATCH_SECONDS = 0.035
_LONGEST = 100_000
_WRITTEN, PLAY, _STOP = "as written", "play", "stop"
_GAMES, _TURNS, _TURN_LIMIT, _DRAWN, _MET = "games", "turns", "turn limit", "drawn", "met: "
_CAVEAT = (
    "These are bots' results, and people may find the balance quite different. Each ± is a "
    "margin of error: 19 times in 20, the bots' true rate is that near. More games narrow it."
)

# Games that outlasted a batch, by key, version and number. One that is lost is played again, alike.
_paused: dict[tuple[str, str, int], Iterator[Finish | None]] = {}


@dataclass(frozen=True)
class _Played:
    """What has happened in each version's games, of which it is to have so many as the `goal`.

    `key` stands for the scenario, its options and the edition, so that a change starts afresh.
    """

    key: str
    goal: int = 0
    counts: Mapping[str, Mapping[str, int]] = field(default_factory=dict)

    @classmethod
    def from_text(cls, text: str, key: str) -> _Played:
        held = read_as(cls, limits.from_json(text, _LONGEST, "tally")) if text else cls(key)
        for counts in held.counts.values():
            games = counts.get(_GAMES, 0)
            if not all(0 <= n <= games <= _MOST for what, n in counts.items() if what != _TURNS):
                raise BadInput("This tally is damaged.")
        return held if held.key == key else cls(key)

    def of(self, version: str) -> Counter[str]:
        return Counter(self.counts.get(version, {}))

    def after_batch(self, version: str, fixture: Fixture) -> _Played:
        counts, deadline = self.of(version), time.monotonic() + _BATCH_SECONDS
        afresh = fixture.by_the_action(range(counts[_GAMES], _MOST))
        for finish in (games := _paused.pop((self.key, version, counts[_GAMES]), afresh)):
            if finish:
                outcome, objectives = finish
                counts.update([_GAMES, outcome.winner or _DRAWN])
                counts.update({_TURNS: outcome.turns, _TURN_LIMIT: int(outcome.is_turn_limit)})
                counts.update({_MET + name: int(is_met) for name, is_met in objectives.items()})
            if counts[_GAMES] >= self.goal or time.monotonic() >= deadline:
                break
        _paused[self.key, version, counts[_GAMES]] = games
        return replace(self, counts={**self.counts, version: counts})

    def __str__(self) -> str:
        counts = {v: {what: str(n) for what, n in one.items()} for v, one in self.counts.items()}
        return json.dumps({"key": self.key, "goal": str(self.goal), "counts": counts})


def result(
    referee: Referee,
    scenario: Scenario,
    options: Mapping[str, Value] | None = None,
    share: Mapping[str, str] | None = None,
    *,
    variant: str,
    played: str,
    action: str,
    batch: bool,
) -> Result | Change:
    """The button, and the figures so far. `share` is what a link holds of the demo's own inputs."""
    options, edition = options or {}, edition_text(referee.edition)
    offered = _variants(referee.aside(), scenario, tuple(options.items()))
    versions: dict[str, Recipe] = {_WRITTEN: AsWritten(scenario.game.name, scenario.source)}
    versions |= {variant: offered[variant]} if variant in offered else {}
    key = zlib.crc32(repr((scenario.id, scenario.source, options, edition)).encode())
    so_far = _Played.from_text(played, str(key))
    behind = min(versions, key=lambda version: so_far.of(version)[_GAMES])
    games, goal = so_far.of(behind)[_GAMES], min(so_far.goal, _MOST)
    if action:
        goal = (games // _ROUND + 1) * _ROUND if action == PLAY else 0
        return Change(played=replace(so_far, goal=goal))
    if batch and games < goal:
        fixture = Fixture(versions[behind], options, edition, dict.fromkeys(Side, BOT), seed=0)
        return Change(played=so_far.after_batch(behind, fixture))

    counts = {version: so_far.of(version) for version in versions if so_far.of(version)[_GAMES]}
    names = dict(zip(map(str, Side), scenario.rules.names(), strict=True))
    labels = {_WRITTEN: "Nothing"} | {name: one.label for name, one in offered.items()}
    is_playing = games < goal
    done = sum(min(goal, one[_GAMES]) for one in counts.values())
    if is_playing or counts:
        referee.rule("wings.victory.winner").says("Each game goes to the side with more VP.")
    return Result(
        Buttons("", *_buttons(games, is_playing=is_playing, is_new=not counts)),
        _progress(done, goal * len(versions)) if is_playing else None,
        Rows("", ("", *map(_heading, counts)), _rows(counts, names)) if counts else None,
        Note(f"The variant is “{labels[variant]}”.") if counts.keys() - {_WRITTEN} else None,
        Note(_CAVEAT) if counts else None,
        ruling="The bots are playing…" if is_playing else _verdicts(counts, names),
        facts={version: dict(one) for version, one in counts.items()},
        share={**(share or {}), **({"variant": variant} if variant in offered else {})},
        controls={"variant": _Menu(labels, label="Compare with")},
        again="batch" if is_playing else "",
    )


@dataclass(frozen=True)
class _Menu(Choice):
    """What is picked may be a variant of another scenario, which this one does not have."""

    def read(self, text: str, edition: Edition) -> object:
        return text if text in self._labels(edition) else _WRITTEN


@per_edition
def _variants(
    referee: Referee, scenario: Scenario, options: tuple[tuple[str, Value], ...]
) -> dict[str, Variant]:
    return variants(referee, scenario, dict(options))


def _buttons(games: int, *, is_playing: bool, is_new: bool) -> Iterator[Button]:
    """Each keeps its place, so that a double tap does not start and stop."""
    if is_playing:
        yield Button("Playing…", PLAY, barred="The bots are already playing.")
    else:
        barred = f"{_MOST:,} games is the most." if games >= _MOST else ""
        yield Button("Is it fair?" if is_new else "Play more games", PLAY, barred, is_main=is_new)
    yield Button("Stop", _STOP, barred="" if is_playing else "The bots are not playing just now.")


def _progress(done: int, total: int) -> Markup:
    text = f"{done} of {total} games"
    bar = tag("progress", value=done, max=total, aria_label="Games played")
    return Markup(tag("div", bar, text, class_="rb-progress"), text)


def _heading(version: str) -> str:
    return "As written" if version == _WRITTEN else "Variant"


def _rows(counts: Mapping[str, Counter[str]], names: Mapping[str, str]) -> Iterator[list[str]]:
    def row(label: str, cell: Callable[[Counter[str]], str]) -> list[str]:
        return [words.capitalised(label), *map(cell, counts.values())]

    def rate(label: str, what: str) -> list[str]:
        return row(label, lambda one: _rate(one[what], one[_GAMES]))

    yield from (rate(f"won by the {name}", side) for side, name in names.items())
    yield rate("Drawn", _DRAWN)
    for what in next(iter(counts.values())):
        if what.startswith(_MET):
            yield rate(f"Objective {what}", what)
    yield row("Usual length", lambda one: words.amount(round(one[_TURNS] / one[_GAMES]), "turn"))
    yield rate("Ran out of turns", _TURN_LIMIT)
    yield row("Games played", lambda one: str(one[_GAMES]))


def _rate(count: int, games: int) -> str:
    """The interval is lopsided near 0% and 100%, so the margin is its longer side."""
    (low, high), rate = interval(count, games), count / games
    return f"{rate:.0%}\u00a0±\u00a0{100 * max(rate - low, high - rate):.0f}"


def _verdicts(counts: Mapping[str, Counter[str]], names: Mapping[str, str]) -> str:
    if not counts:
        return f"Two bots will play it {_ROUND} times, and count who wins."
    said = (
        f"{'As written' if version == _WRITTEN else 'In the variant'}, {_verdict(one, names)}."
        for version, one in counts.items()
    )
    return " ".join(said)


def _verdict(counts: Counter[str], names: Mapping[str, str]) -> str:
    """A side is favoured only if its share of the games that were won is clearly over half."""
    leader, other = sorted(names, key=counts.__getitem__, reverse=True)
    won, lost = counts[leader], counts[other]
    if won and interval(won, won + lost)[0] > 0.5:
        return f"it favours the {names[leader]}, by {won} games to {lost}"
    return f"{counts[_GAMES]} games show no clear advantage"
