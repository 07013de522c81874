"""Who flies what: a file's planes as flights, and the options that they call for."""

from collections import Counter
from collections.abc import Callable, Iterator

from airsim import words
from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game.options import Option, labelled
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft, Power, aircraft, aircraft_names, variant_of
from airsim.wings.scenarios.schema import PlaneEntry, ScenarioFile
from airsim.wings.scenarios.values import Values, rule_of
from airsim.wings.setup.formation import ACE, NOVICE, Flight, Formation, Role
from airsim.wings.setup.set_up import Forces
from airsim.wings.setup.table import Side

PLANES, SCOUT, BOMBING_SCOUT, TWO_SEATER = "planes", "scout", "bombing scout", "two-seater"

_SCOUT_FORCES = "wings.common.scout-forces"
_USUAL_SCOUTS = {Power.ALLIED: "Sopwith Camel", Power.GERMAN: "Albatros D.Va"}
_USUAL_TWO_SEATERS = {Power.ALLIED: "Breguet 14 B2", Power.GERMAN: "Rumpler C.IV"}


def scout_option(
    referee: Referee, power: Power, fits: Callable[[Aircraft], bool] = lambda model: model.is_scout
) -> Option:
    types = _types(referee, power, fits)
    option = labelled(f"{power.lower()}_scout", f"{power} scouts", types, _USUAL_SCOUTS[power])
    return replace(option, more=True, scored=True)


def two_seater_option(referee: Referee, power: Power) -> Option:
    types = _types(referee, power, lambda model: model.is_two_seater)
    name, usual = f"{power.lower()}_two_seater", _USUAL_TWO_SEATERS[power]
    option = labelled(name, f"{power} two-seater", types, usual)
    return replace(option, more=True, scored=True, needs=("attacker", power))


def size_options(referee: Referee, file: ScenarioFile) -> Iterator[Option]:
    if any(PLANES in entry.count for entry in file.planes):
        rule = referee.rule(_SCOUT_FORCES)
        sizes = {n: str(n) for n in range(rule.count("fewest"), rule.count("most") + 1)}
        yield replace(labelled(PLANES, "Planes a side", sizes, rule.count("usual")), scored=True)


def type_options(referee: Referee, file: ScenarioFile) -> Iterator[Option]:
    if file.words & {SCOUT, BOMBING_SCOUT}:
        yield from (scout_option(referee, power) for power in Power)
    if TWO_SEATER in file.words:
        yield from (two_seater_option(referee, power) for power in Power)


def forces_of(values: Values, file: ScenarioFile) -> Forces:
    """Raises `Illegal` if the options break one of the file's limits."""
    for limit in file.limits:
        if (total := values.count(*limit.total)) > (most := values.count(*limit.at_most)):
            message = f"{limit.text}: the most is {most}, not {total}."
            raise Illegal(message, rule_of((*limit.at_most, *limit.total)))
    return _flight(values, file, Side.ATTACKER), _flight(values, file, Side.DEFENDER)


def entries_of(values: Values, file: ScenarioFile, side: Side) -> list[PlaneEntry]:
    """The entry of each of a side's planes, in the order of their call signs."""
    entries = filter(values.allow, file.sides[side].planes)
    return [entry for entry in entries for _ in range(count_of(values, entry))]


def count_of(values: Values, entry: PlaneEntry) -> int:
    return max(0, values.count(*entry.count) - values.count(*entry.less))


def model_named(referee: Referee, file: ScenarioFile, name: str) -> Aircraft:
    """One of the file's own types, or else one of the edition's."""
    if (own := file.aircraft.get(name)) is None:
        return aircraft(referee, name)
    changes = {key: text for key, text in vars(own).items() if text and key != "like"}
    return variant_of(referee, own.like, name, changes)


def _flight(values: Values, file: ScenarioFile, side: Side) -> Flight:
    entries = [entry for entry in file.sides[side].planes if values.allow(entry)]
    models: list[str] = []
    roles: list[Role | None] = []
    for entry in entries:
        count = count_of(values, entry)
        carriers = max(0, min(count, values.count(*entry.carriers))) if entry.carriers else count
        models += [_model(values, file, side, entry)] * count
        roles += [entry.role] * carriers + [None] * (count - carriers)
    each = entries_of(values, file, side)
    pilots = [ACE if entry.ace or entry.skills else NOVICE * entry.novice for entry in each]
    told = [f"{count} × {model}" for model, count in Counter(models).items()]
    for rule in dict.fromkeys(filter(None, map(_rule_for, entries))):
        values.referee.rule(rule).says("The {side} has {planes}.", side=side, planes=told)
    return Flight(
        side,
        tuple(models),
        Formation(values.word(f"{side}_formation")),
        roles=tuple(roles),
        are_novices=values.meet(file.sides[side].novices_when),
        runs=tuple(values.count(*entry.bombs) for entry in each),
        aces=pilots.count(ACE),
        pilots=tuple(pilots),
    )


def _model(values: Values, file: ScenarioFile, side: Side, entry: PlaneEntry) -> str:
    kind = SCOUT if entry.type == BOMBING_SCOUT else entry.type
    if kind in (SCOUT, TWO_SEATER):
        return values.word(f"{values.power_of(side).lower()}_{words.key(kind).replace('-', '_')}")
    return (
        kind if kind in file.aircraft else aircraft(values.referee.aside(), values.word(kind)).name
    )


def _rule_for(entry: PlaneEntry) -> str:
    return _SCOUT_FORCES if PLANES in entry.count else rule_of(entry.count)


def _types(referee: Referee, power: Power, fits: Callable[[Aircraft], bool]) -> dict[str, str]:
    aside = referee.aside()
    models = (aircraft(aside, name) for name in aircraft_names(aside))
    return {model.name: model.name for model in models if model.power is power and fits(model)}
