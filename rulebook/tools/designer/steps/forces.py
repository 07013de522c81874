"""Who flies what, and with what aboard."""

from functools import partial

from airsim import words
from airsim.frozen import replace
from airsim.wings.basics.aircraft import Aircraft, aircraft, aircraft_names
from airsim.wings.basics.manoeuvres import deck_letters
from airsim.wings.scenarios.entry_checks import MOST_PLANES
from airsim.wings.scenarios.schema import AircraftEntry, PlaneEntry, ScenarioFile, Skill
from airsim.wings.setup.formation import Role
from airsim.wings.setup.table import Side
from rulebook.kit.result import Note
from rulebook.tools.designer import editing, wording
from rulebook.tools.designer.page import Offer, Page, numerals

_PILOTS = {(False, False): "Trained", (True, False): "Ace", (False, True): "Novice"}
_SKILLS = {
    Skill.MARKSMAN: "Marksman: long shots count as short",
    Skill.MECHANIC: "Mechanic: clears a jam sooner",
}
_GUNS = {
    "A": "Front A",
    "B": "Front B",
    **{f"{front}/{rear}": f"Front {front}, rear {rear}" for front in "AB" for rear in "AB"},
    **{f"none/{rear}": f"No front gun, rear {rear}" for rear in "AB"},
}
_USUAL_RUNS = "2"


def fill(page: Page) -> None:
    if isinstance(page.part, PlaneEntry):
        _planes(page, page.part, page.side)
    else:
        _sides(page)


def _sides(page: Page) -> None:
    page.prompt = "Who flies? Tap a plane to change it."
    for side, name in wording.side_names(page.file).items():
        entries, path = page.file.sides[side].planes, ("sides", side, "planes")
        another = PlaneEntry(entries[-1].type if entries else aircraft_names(page.referee)[0])
        page.buttons(
            name,
            *(Offer(wording.planes(entry), page.to(*path, n)) for n, entry in enumerate(entries)),
            page.adding("+ Add a plane", another, *path),
        )


def carrying(entry: PlaneEntry, role: Role | None, model: Aircraft) -> PlaneEntry:
    """A scout's bombs are as many as its type can lift. Any other bomber's are for the club."""
    has_runs = role is Role.BOMBER and not model.is_scout
    return replace(entry, bombs=(_USUAL_RUNS,) * has_runs, carries=None if has_runs else role)


def model_of(page: Page, name: str) -> Aircraft:
    """The book's type that it is, or is like."""
    own = page.file.aircraft.get(name)
    return aircraft(page.referee, own.like if own else name)


def _planes(page: Page, entry: PlaneEntry, side: Side) -> None:
    model, own = model_of(page, entry.type), page.file.aircraft.get(entry.type)
    page.prompt = f"Planes for the {page.file.name_of(side)}"
    page.pick("type", "Aircraft", _types(page, model), entry.type)
    counts: dict[tuple[str, ...], str] = {(count,): count for count in numerals(1, MOST_PLANES)}
    page.pick("count", "How many", counts, entry.count)
    page.pick(
        "carries",
        "Carrying",
        wording.LOADS,
        entry.role,
        lambda role: page.edited(**vars(carrying(entry, role, model))),
    )
    if entry.role is Role.BOMBER:
        runs: dict[tuple[str, ...], str] = {(n,): n for n in numerals(1, 6)}
        runs |= {(): "As its type allows"} if model.is_scout else {}
        page.pick(
            "bombs",
            "Bombing runs",
            runs,
            entry.bombs,
            lambda bombs: page.edited(bombs=bombs, carries=None if bombs else Role.BOMBER),
        )
    is_ace = entry.ace or bool(entry.skills)
    page.pick(
        "pilot",
        "Pilot",
        _PILOTS,
        (is_ace, entry.novice),
        lambda kind: page.edited(ace=kind[0], novice=kind[1], skills=entry.skills * kind[0]),
    )
    if is_ace:
        page.switches("skills", _SKILLS)
    if own:
        _own_type(page, entry.type, own, model)
    else:
        guns = words.listed(f"{mount.gun} gun {mount.deck}" for mount in model.mounts)
        card = f"manoeuvre deck {model.deck}, {guns}, down at {model.damage} damage"
        guessed = {"deck", "guns", "damage"}.intersection(model.guessed)
        caveat = " Some of those figures are stand-ins of ours." if guessed else ""
        page.views.append(Note(f"{model.name}: {card}.{caveat}"))
    page.finish_part(None if own else Offer("Alter this type", change=partial(_as_own, page)))


def _types(page: Page, current: Aircraft) -> dict[str, str]:
    """The club's own, then those of the same power, then any that might be captured."""
    models = [aircraft(page.referee, name) for name in sorted(aircraft_names(page.referee))]
    models.sort(key=lambda model: model.power is not current.power)
    crews = {1: "", 2: " (two-seater)"}
    return {name: name for name in page.file.aircraft} | {
        model.name: model.name + crews.get(model.crew, " (bomber)") for model in models
    }


def _as_own(page: Page) -> ScenarioFile:
    name = editing.unused_name(f"Our {page.part.type}", page.file.aircraft)
    own = {**page.file.aircraft, name: AircraftEntry(page.part.type)}
    return replace(page.edited(type=name), aircraft=own)


def _own_type(page: Page, name: str, own: AircraftEntry, like: Aircraft) -> None:
    page.text("name", "Our type's name", name, partial(_renamed, page, name))
    figures = {
        "guns": ("Guns", _GUNS),
        "deck": ("Manoeuvre deck", {deck: deck for deck in deck_letters(page.referee)}),
        "damage": ("Down at this damage", numerals(5, 40)),
        "crew": ("Crew", numerals(1, 9)),
        "climb": ("Climb counters to a level", numerals(1, 12)),
        "ceiling": ("Ceiling", numerals(1, 30)),
    }
    for key, (label, options) in figures.items():
        then = partial(editing.changed, page.file, ("aircraft", name, key))
        options = {"": f"As the {like.name}", **options}
        is_rare = key in ("crew", "climb", "ceiling")
        page.pick(key, label, options, getattr(own, key), then, more=is_rare)


def _renamed(page: Page, old: str, typed: str) -> ScenarioFile:
    file = page.file
    new = editing.name_from(typed, {*file.aircraft, *aircraft_names(page.referee)} - {old})
    sides = {
        side: replace(
            entry, planes=tuple(replace(p, type=new) if p.type == old else p for p in entry.planes)
        )
        for side, entry in file.sides.items()
    }
    exits = tuple(replace(e, type=new) if e.type == old else e for e in file.exits)
    return replace(
        file, aircraft=editing.renamed(file.aircraft, old, new), sides=sides, exits=exits
    )
