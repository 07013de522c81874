"""Who flies each mission."""

from collections import Counter
from collections.abc import Iterable, Iterator

from airsim.bismarck.aircraft import SAWATA, Aircraft, Airworthiness, Altitude, Tasking
from airsim.frozen import replace
from airsim.referee import Referee

_FORCES = "bismarck.forces."
_BOMBERS = {
    1: {"march-2-bombers": Altitude.LOW},
    3: {"march-3-very-low": Altitude.VERY_LOW, "march-3-low": Altitude.LOW},
}
# The two marks of Fortress share a formation.
_FLIES_AS = {"B-17E": "B-17", "B-17F": "B-17"}


def first_strike(referee: Referee, mission: int) -> tuple[Aircraft, ...]:
    """The Allies' full list for mission 1 or 3, in the order in which they attack."""
    strafers = _strafers(referee) if mission == 3 else ()
    return (*strafers, *_bombers(referee, mission), *_escorts(referee, mission))


def second_strike(
    referee: Referee, mission: int, morning: Iterable[Aircraft]
) -> tuple[Aircraft, ...]:
    """Those of the morning's aircraft that go back for mission 2 or 4."""
    wanted = (Tasking.BOMBER,) if mission == 2 else (Tasking.BOMBER, Tasking.ESCORT)
    flying = [
        replace(plane, hits=0, targets=(), has_attacked=False, enters=1, has_left=False)
        for plane in morning
        if plane.duty in wanted and _is_fit(referee, plane)
    ]
    referee.rule(f"{_FORCES}mission-{mission}").says(
        "Mission {mission} is flown by {flying}.", mission=mission, flying=flying or "nobody"
    )
    return tuple(flying)


def patrol(referee: Referee, mission: int) -> tuple[Aircraft, ...]:
    """The Japanese fighters."""
    rule, sawata = referee.rule(f"{_FORCES}japanese"), referee.rule("bismarck.resources.sawata")
    row = rule.look_up("fighters", f"Mission {mission}")
    fighters = [
        one for model in row.cells for one in _paired(model, row.count(model), Tasking.PATROL)
    ]
    oscar = next((n for n, one in enumerate(fighters) if one.model == "Ki-43"), None)
    if oscar is not None and mission == sawata.count("mission"):
        fighters[oscar] = replace(fighters[oscar], name=SAWATA)
        sawata.says(
            "Sawata leads the Ki-43s, and can take {n:hit} more.", n=sawata.count("tougher")
        )
    rule.says("The Japanese have {fighters}.", fighters=fighters or "no fighters")
    return tuple(fighters)


def strafers_at(referee: Referee, strike: Iterable[Aircraft], altitude: Altitude) -> list[Aircraft]:
    """The Beaufighters, at the altitude that the Allies choose."""
    rule = referee.rule(f"{_FORCES}march-3-suppression")
    if not (strafers := [plane for plane in strike if plane.duty is Tasking.STRAFER]):
        raise rule.forbids("No Beaufighters are flying this mission.")
    rule.says("The Beaufighters fly at {altitude}.", altitude=altitude)
    return [replace(plane, altitude=altitude) for plane in strafers]


def _is_fit(referee: Referee, plane: Aircraft) -> bool:
    if plane.condition is Airworthiness.UNDAMAGED:
        if plane.hits:
            referee.rule(f"{_FORCES}hits-cleared").says("{plane} loses its hits.", plane=plane)
        return True
    referee.rule(f"{_FORCES}losses-grounded").says(
        "{plane} is {state}, and does not fly again.", plane=plane, state=plane.condition
    )
    if (plane.model, plane.altitude) == ("B-25D", Altitude.VERY_LOW):
        referee.rule(f"{_FORCES}b25d-no-substitution").says("No Low B-25D may take its place.")
    return False


def _bombers(referee: Referee, mission: int) -> Iterator[Aircraft]:
    numbers = Counter[str]()
    for name, altitude in _BOMBERS[mission].items():
        rule = referee.rule(_FORCES + name)
        counts = {row.name: row.count("count") for row in rule.table("aircraft").rows}
        listed = [f"{count} × {model}" for model, count in counts.items() if count]
        rule.says("At {altitude}: {listed}.", altitude=altitude, listed=listed)
        for model in Counter(counts).elements():
            numbers[model] += 1
            group = f"{_FLIES_AS.get(model, model)} at {altitude}"
            yield Aircraft(f"{model} {numbers[model]}", model, Tasking.BOMBER, group, altitude)


def _strafers(referee: Referee) -> list[Aircraft]:
    rule = referee.rule(f"{_FORCES}march-3-suppression")
    rule.says("To suppress the flak: {count:Beaufighter}.", count=rule.count("aircraft"))
    return [
        replace(plane, name=f"Beaufighter {n}", altitude=Altitude.LOW)
        for n, plane in enumerate(
            _paired("Beaufighter", rule.count("aircraft"), Tasking.STRAFER), 1
        )
    ]


def _escorts(referee: Referee, mission: int) -> list[Aircraft]:
    rule = referee.rule(f"{_FORCES}march-{2 if mission == 1 else 3}-escort")
    count = rule.count("fighters")
    if mission == 3 and (others := count - (not rule.is_on("lynch_is_extra"))) >= 0:
        lynch = Aircraft("Lynch", "P-38G", Tasking.ESCORT, "Lynch")
        escorts = [*_paired("P-38G", others, Tasking.ESCORT), lynch]
    else:
        escorts = list(_paired("P-38G", count, Tasking.ESCORT))
    rule.says("The escort is {escorts}.", escorts=escorts or "nobody")
    return escorts


def _paired(model: str, count: int, duty: Tasking) -> Iterator[Aircraft]:
    for place in range(count):
        element, is_wingman = divmod(place, 2)
        number = f" {element + 1}" if element else ""
        name = f"{model} {'Wingman' if is_wingman else 'Leader'}{number}"
        yield Aircraft(name, model, duty, model + number, is_wingman=bool(is_wingman))
