"""The AirWar sheets to print."""

from collections.abc import Iterator, Mapping, Sequence

from airsim import Referee, words
from airsim.airwar import table
from airsim.airwar.aircraft import Side, ratings
from airsim.airwar.planes import Plane
from rulebook.kit import paper
from rulebook.kit.controls import Choice
from rulebook.kit.paper import Boxes, Form, Grid, Group, Heading, Kind, Page, Rules
from rulebook.kit.result import Note, Rows
from rulebook.pictures.airwar import rosters, sky
from rulebook.pictures.airwar.template import turn_template

_DOGFIGHT, _CHAPTER, _BOTH = "AirWar dogfight", "airwar/dogfight.ipynb", "both"

# By heading: a chapter, and rules of it.
BRIEFING = {
    "Setting up, and winning": "aeroplanes: forces leaving",
    "Machines and pilots": "aeroplanes: ratings pilot-skill dice roster",
    "The turn": "sequence: two-phases segments prep-first-phase prep-second-phase move-segment "
    "fire-segment speed-segment",
    "Going down": "damage: hits-to-dp destroyed crippled second-wound",
}
REFERENCE = {
    "The turn": "sequence: two-phases segments initiative-roll initiative-speed-penalty "
    "initiative-order tailing-position",
    "Moving": "movement: throttle-gain throttle-loss normal-move measuring turn-limits",
    "Manoeuvres": "manoeuvres: test jink power-dive slides sideslip barrel-roll break",
    "Firing": "firing: arc range gun-dice hit-number close-range vulnerable-target frontal-shot "
    "evading-target manoeuvring-firer crippled-firer modifier-method ammunition",
    "Damage": "damage: hits-to-dp crippled crippled-agility crippled-speed extra-roll",
    "Too slow, too fast": "hazards: stall-trigger stall-drift stall-recovery stall-crash "
    "overspeed-dice overspeed-damage",
}
_HARM = {
    "Crippled": "damage: crippled crippled-agility crippled-speed",
    "Extra damage": "damage: extra-roll extra-fuel extra-gun extra-engine-speed extra-engine-power "
    "extra-engine-lost extra-struts floors extra-crew second-wound",
}


def _flights(referee: Referee, camels: int, triplanes: int) -> dict[Side, tuple[Plane, ...]]:
    sizes = zip(Side, (camels, triplanes), strict=True)
    return {side: table.deploy(referee, side, count) for side, count in sizes}


def forces(ours: Side, flights: Mapping[Side, Sequence[Plane]]) -> Rows:
    sides = {"You fly": ours, "Against you": ours.enemy}
    headings = [f"{who}: {len(flights[s])} × {s.flies}" for who, s in sides.items()]
    return rosters.ratings_table([flights[s][0] for s in sides.values()], headings)


def briefing_page(ours: Side, flights: Mapping[Side, Sequence[Plane]]) -> Page:
    rules = paper.rules_of("airwar", BRIEFING, 2)
    return Page(_DOGFIGHT, f"Briefing for the {ours} side", forces(ours, flights), rules)


def _briefings(referee: Referee, side: str, camels: int, triplanes: int) -> Iterator[Page]:
    for ours in Side if side == _BOTH else [Side(side)]:
        yield briefing_page(ours, _flights(referee, camels, triplanes))


def places(planes: Sequence[Plane]) -> Rows:
    rows = ((p, "North" if p.pose.y else "South", f"{p.pose.x:g} inches") for p in planes)
    return Rows("With a tape measure", ("Plane", "On this edge", "From the west edge"), rows)


def set_up_page(referee: Referee, planes: Sequence[Plane]) -> Page:
    picture = sky.table_map(table.usual_table(referee), planes)
    return Page(_DOGFIGHT, "Set-up, for everyone", picture, places(planes), Rules([table.FORCES]))


def _set_up(referee: Referee, camels: int, triplanes: int) -> Iterator[Page]:
    flights = _flights(referee, camels, triplanes).values()
    yield set_up_page(referee, [plane for flight in flights for plane in flight])


def reference(referee: Referee) -> Iterator[Page]:
    yield Page("AirWar: 1917", "Quick reference", paper.rules_of("airwar", REFERENCE))


def roster_page(referee: Referee, planes: Mapping[str, Plane]) -> Page:
    """For one or two planes, each under its heading."""
    machines = (
        _machine(referee, title, plane.side, Note(f"The pilot’s skill is {plane.skill}."))
        for title, plane in planes.items()
    )
    return _roster_page(f"For {words.listed(planes.values())}", *machines)


def _roster(referee: Referee, side: Side) -> Iterator[Page]:
    machine = _machine(referee, side.flies, side, paper.Blanks(("Machine", "Pilot", "Skill")))
    yield _roster_page("For two machines", machine, machine)


def _roster_page(subtitle: str, *machines: Group) -> Page:
    rules = paper.rules_of("airwar", _HARM, 2)
    return Page("AirWar roster", subtitle, Group(*machines, across=True), rules)


def _machine(referee: Referee, title: str, side: Side, pilot: paper.Block) -> Group:
    rated, turns = ratings(referee, side), referee.rule(table.FORCES).count("turns")
    return Group(
        Heading(title),
        pilot,
        Note(
            f"Min {rated.min_speed}, Max {rated.max_speed}, "
            f"{rated.agility} Manoeuvre, {rated.power} Power."
        ),
        Boxes.numbered("DP lost", rated.dp),
        Boxes.numbered("Guns lost", rated.guns),
        Boxes.numbered("Ammunition", referee.rule("airwar.firing.ammunition").count("boxes")),
        Boxes.numbered("Wounds", referee.rule("airwar.damage.second-wound").count("wounds")),
        Boxes("State", ("Crippled", "Stalled", "Leaking")),
        Grid(("Turn", "Speed", "Max", "Grades", "Fuel"), [[n + 1] for n in range(turns)]),
    )


def template(referee: Referee) -> Iterator[Page]:
    template = paper.TrueSize(turn_template(referee), paper.Unit.INCH)
    yield Page("AirWar turn template", "Cut round the outline", template)


def _flight_size(label: str) -> Choice:
    def sizes(referee: Referee) -> range:
        return range(1, referee.rule(table.FORCES).count("most") + 1)

    return Choice(
        sizes,
        lambda referee: min(referee.rule(table.FORCES).count("planes"), sizes(referee)[-1]),
        label=label,
    )


_FLIGHTS = {"camels": _flight_size("Camels"), "triplanes": _flight_size("Dr.1s")}
_FOR = {"side": Choice({_BOTH: "Both", **{side: side.value for side in Side}}, label="For")}
_TYPE = {"side": Choice({side: side.flies for side in Side}, label="Type")}

FORMS = (
    Form(
        Kind.BRIEFING, "dogfight", _DOGFIGHT, _briefings, chapter=_CHAPTER, controls=_FOR | _FLIGHTS
    ),
    Form(Kind.SETUP, "dogfight", _DOGFIGHT, _set_up, chapter=_CHAPTER, controls=_FLIGHTS),
    Form(
        Kind.REFERENCE,
        "reference",
        "AirWar on one page",
        reference,
        chapter="airwar/sequence.ipynb",
    ),
    Form(Kind.PLAYSHEET, "roster", "An AirWar roster", _roster, chapter=_CHAPTER, controls=_TYPE),
    Form(Kind.TOOL, "template", "AirWar turn template", template, chapter="airwar/movement.ipynb"),
)
