"""What a club's file lays down, as rules like the catalogue's, with sentences made for them."""

from collections.abc import Iterator

from airsim import words
from airsim.catalogue import Rule
from airsim.errors import BadInput
from airsim.figures import Figure, Kind, Lookup, Row, Status
from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.scenarios.schema import (
    ALL,
    AS_WRITTEN,
    BY_LOT,
    LAST_FLYING,
    USUAL_REACH,
    Circumstance,
    EndEntry,
    ExitEntry,
    GroundEntry,
    GroundKind,
    How,
    ObjectiveEntry,
    ObjectiveKind,
    PassCard,
    Placing,
    RuleEntry,
    ScenarioFile,
    ScoreEntry,
    Skill,
    StartEntry,
    Where,
    Whom,
    the,
)
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.table import Side

STARTS, GROUND, ACES, ENDS = "starts", "ground", "aces", "ends"
TABLE, RESULT = "table", "result"
DICE = (6, 8, 10, 12, 20, 100)

_SKILLS = {
    Skill.MARKSMAN: "A marksman’s long shots at planes and balloons count as short ones.",
    Skill.MECHANIC: "A mechanic clears a jam one card sooner.",
}
_GOES = {
    None: "is destroyed or leaves",
    How.DESTROYED: "is destroyed",
    How.LEAVES: "leaves the table",
    How.OWN_EDGE: "leaves by its own edge",
    How.OTHER_EDGE: "leaves by an edge that is not its own",
}
_WHILE = {
    Circumstance.OBJECTIVE_MET: "its objective is met",
    Circumstance.BOMBS: "it has bombs aboard",
    Circumstance.SMOKE: "it is smoking or burning",
    Circumstance.SCOUT: "it is a scout",
    Circumstance.TWO_SEATER_LEFT: "a two-seater is still on the table",
}
_DOES = {
    ObjectiveKind.DIRECT_GUNS: "direct the guns on to",
    ObjectiveKind.PICK_UP: "pick up a passenger at",
}
_UNENFORCED = "The game cannot enforce this rule: the players apply it."


def club_rules(file: ScenarioFile) -> tuple[Rule, ...]:
    def rule(name: str, title: str, text: str) -> Rule:
        return Rule(
            file.club_rule(name), title, text, Status.PRINTED, file.title, {}, {}, is_clubs=True
        )

    made = (rule(name, title, text) for name, title, text in _sentences(file) if text)
    own = (
        replace(
            rule(own_rule(name), words.capitalised(name), entry.text),
            tables={TABLE: dice_table(entry)} if entry.table else {},
            table_only=_UNENFORCED,
            ruling=f"The game rolls on the table {entry.roll}." if entry.roll else "",
        )
        for name, entry in file.rules.items()
    )
    return (*made, *own)


def own_rule(name: str) -> str:
    """The end of the id of an entry of `rules`, which cannot be one that is made for the file."""
    return f"rule-{words.slug(name)}"


def dice_table(entry: RuleEntry) -> Lookup:
    """On the smallest die that has all its faces. Raises `BadInput` for a row that is no roll."""
    kind = Kind(str, "Result")
    any_die = Lookup("", {RESULT: kind}, (), DICE[-1])

    def faces(name: str) -> range:
        try:
            return any_die.faces_in(name)
        except BadInput:
            hint = f"write a face or a run of faces, from 1 to {any_die.die}, such as 5-6"
            raise BadInput(f"{words.quoted(name)} is not a roll: {hint}.") from None

    rows = [
        Row(name, {RESULT: Figure(text, kind, Status.PRINTED, True)}, faces(name))
        for name, text in entry.table.items()
    ]
    die = next(die for die in DICE if all(row.faces[-1] <= die for row in rows))
    rows.sort(key=lambda row: row.faces.start)
    return replace(any_die, heading=f"D{die}", rows=tuple(rows), die=die)


def _sentences(file: ScenarioFile) -> Iterator[tuple[str, str, str]]:
    yield STARTS, "Where the planes start", " ".join(_starts(file))
    laid = (_ground(file, name, entry) for name, entry in file.ground.items())
    yield GROUND, "What is on the ground", " ".join(laid)
    yield ACES, "Aces", _aces(file)
    for name, own in file.aircraft.items():
        changes = [f"{key} {text}" for key, text in vars(own).items() if text and key != "like"]
        but = f", but with {words.listed(changes)}" if changes else ""
        yield f"aircraft-{words.slug(name)}", name, f"The {name} flies as the {own.like}{but}."
    for n, one in enumerate(file.objectives, 1):
        yield f"objective-{n}", f"Objective: {one.do}", _objective(file, one)
    for entry in file.score:
        if entry.rule.startswith(f"{file.club_chapter}."):
            title = f"Points: {'' if entry.for_each or entry.if_ else 'no '}{entry.deeds[0]}"
            yield entry.rule.partition(".")[2], title, _points(file, entry)
    for gone in file.exits:
        if gone.rule.startswith(f"{file.club_chapter}."):
            yield (
                gone.rule.partition(".")[2],
                f"Points: a plane {_GOES[gone.how]}",
                _exit(file, gone),
            )
    ends = [f"The game ends when {end_told(file, end, end.side)}." for end in file.ends]
    ends += [f"The last turn is turn {file.turns}."] if file.turns else []
    yield ENDS, "When the game ends", " ".join(ends)


def _starts(file: ScenarioFile) -> Iterator[str]:
    for side in (side for side in Side if file.sides[side].way == AS_WRITTEN):
        for entry in file.sides[side].planes:
            told = start_told(entry.start or file.sides[side].start)
            yield f"{words.capitalised(file.name_of(side))}, {entry.type}: {told}."


def start_told(start: StartEntry) -> str:
    """Where and when, giving no secret away."""
    where = start.corner or start.edge or Where.OWN
    noun = "corner" if start.corner else "edge"
    if where in (Where.ANY, Where.SECRET):
        place = f"the {noun} that its player picks"
    elif where is Where.BY_LOT:
        place = "a corner drawn by lot" if start.corner else "a stretch of edge drawn by lot"
    else:
        place = "the enemy’s edge" if where is Where.ENEMY else f"its {where} {noun}"
    told = f"within {_length(start.within)} of {place}" if start.within else f"at {place}"
    if start.at:
        told = "at a set place" if start.secret else f"at {spot_told(start.at)}"
    turn = "a turn drawn by lot" if start.turn == BY_LOT else f"turn {_amount(start.turn)}"
    return told + ", in secret" * start.is_secret + f", for {turn}" * (start.turn != "1")


def _ground(file: ScenarioFile, name: str, entry: GroundEntry) -> str:
    owner = file.name_of(entry.side)
    told = [f"{entry.count} × {entry.kind}" if entry.count > 1 else entry.kind]
    told += [f"held by the {owner}"] * (entry.kind is not GroundKind.CLOUD)
    if entry.at:
        told.append(spot_told(entry.at))
    if entry.from_edge:
        reach = "within " * (entry.kind is GroundKind.ZONE)
        told.append(
            f"{reach}{_length(entry.from_edge)} {'of' if reach else 'from'} that side’s edge"
        )
    if entry.near and entry.placing:
        told.append(f"within {_length(entry.within or USUAL_REACH)} of {entry.near}")
    if entry.placing:
        told.append("placed by dice" if entry.placing is Placing.BY_DIE else "placed by its player")
    return f"{words.capitalised(name)}: {', '.join(told)}."


def _aces(file: ScenarioFile) -> str:
    if not any(entry.ace or entry.skills for entry in file.planes):
        return ""
    skills = dict.fromkeys(_SKILLS[skill] for entry in file.planes for skill in entry.skills)
    usual = "An ace counts in a patrol’s spotting roll, and has only the skills that he is given."
    return " ".join((usual, *skills))


def _objective(file: ScenarioFile, one: ObjectiveEntry) -> str:
    targets = words.listed(map(the, one.target), "or" if one.secret else "and")
    told = [f"The {file.name_of(one.side)} must {_DOES.get(one.do, one.do)} {targets}."]
    if one.secret:
        told.append("One is picked in secret before play, and only that one counts.")
    if one.card:
        told.append(
            "Any card counts." if one.card is PassCard.ANY else f"Only a {one.card} counts."
        )
    if one.heights:
        told.append(f"With altitude, it counts only at level {words.listed(one.heights, 'or')}.")
    if one.do is ObjectiveKind.REACH:
        edge = {Where.ANY: "any", Where.ENEMY: "the enemy’s"}.get(
            one.leave_by, f"its {one.leave_by}"
        )
        told.append(
            f"A plane’s peg must end a card there. It returns if it then leaves by {edge} edge."
        )
    return " ".join(told)


def _points(file: ScenarioFile, entry: ScoreEntry) -> str:
    place = f" ({entry.target})" if entry.target else ""
    doer = (
        f" by the {file.name_of(entry.by)}" if entry.by not in (None, entry.to) and entry.by else ""
    )
    told = [f"{_amount(entry.vp)} VP to the {file.name_of(entry.to)}"]
    if entry.for_each:
        each = "each" if entry.per == "1" else f"every {_amount(entry.per)} ×"
        told.append(f"for {each} {entry.for_each}{doer}{place}")
    elif entry.if_:
        told.append(
            f"for {'being the' if entry.if_ == LAST_FLYING else 'any'} {entry.if_}{doer}{place}"
        )
    if entry.if_no:
        told.append(f"if there is no {words.listed(entry.if_no, 'or')}{doer}{place}")
    further = f" Each after the first is worth {_amount(entry.further)}." if entry.further else ""
    most = f" The most is {_amount(entry.at_most)} VP." if entry.at_most else ""
    return f"{' '.join(told)}.{further}{most}"


def _exit(file: ScenarioFile, entry: ExitEntry) -> str:
    whose = f" of the {file.name_of(entry.side)}" if entry.side else ""
    holds, lacks = ([_WHILE[one] for one in some] for some in (entry.if_, entry.if_no))
    only = f", if {words.listed(holds)}" * bool(holds)
    only += f", unless {words.listed(lacks, 'or')}" * bool(lacks)
    to = "the enemy" if entry.to is Whom.ENEMY else "its own side"
    plane = f"any {entry.type or 'plane'}{whose}"
    return f"{_amount(entry.vp)} VP to {to} for {plane} that {_GOES[entry.how]}{only}."


def end_told(file: ScenarioFile, end: EndEntry, side: Side | None) -> str:
    """To follow "when"."""
    whose = f"the {file.name_of(side)}" if side else "either side"
    if end.lost:
        planes = "every plane" if end.lost == ALL else words.amount(int(end.lost), "plane")
        return f"{planes} of {whose} {'is' if end.lost in (ALL, '1') else 'are'} down or gone"
    place = f" ({end.target})" if end.target else ""
    return f"{whose} can claim {end.count} × {end.if_}{place}"


def _amount(text: str) -> str:
    value = Values(Referee(), {})[text]
    return str(value) if (number := words.read_number(str(value))) is None else words.number(number)


def _length(text: str) -> str:
    return words.amount(Values(Referee(), {}).length(text), "cm") if "ruler" not in text else text


def spot_told(at: tuple[str, ...]) -> str:
    return f"{_length(at[0])} from the west edge and {_length(at[1])} from the south"
