"""A strike, as both sides see it."""

from collections.abc import Iterable, Iterator, Sequence

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.game.choices import Spot
from airsim.game.umpire import Line
from airsim.indochina import flak
from airsim.indochina.flight import AttackRun, reach
from airsim.indochina.game.debrief import StrikeDebrief
from airsim.indochina.game.orders import GroundOrder
from airsim.indochina.game.passes import FLAK
from airsim.indochina.game.plans import Plan
from airsim.indochina.game.state import Scene
from airsim.indochina.weapons import Impact
from rulebook.kit.drawing import AMBER, tint
from rulebook.kit.play.board import Board
from rulebook.kit.play.draft import ActionDraft
from rulebook.kit.play.headline import Routine, ids, told
from rulebook.kit.result import Prompt, Rows, View
from rulebook.kit.taps import Buttons
from rulebook.pictures.indochina import attacks
from rulebook.pictures.indochina.field import AIRCRAFT, TARGET, FieldMap
from rulebook.pictures.indochina.flak import draw_shots, play_shot
from rulebook.pictures.pointer import pointer

_WEAPONS = ("strafing", "rockets", "napalm", "bombing")
# The bases of ground that the camera keeps round the action.
_MARGIN = 4


class StrikeBoard(Board[Scene]):
    debrief = StrikeDebrief
    routine = Routine(
        ids("indochina", "flak flight strafing rockets napalm bombing crossfire"),
        but=ids(
            "indochina",
            """flight.acquisition flak.chance-lost flak.pinned-aim flak.suppressed flak.killed
            flak.morale-navy flak.morale-other bombing.high-error bombing.wild-miss
            bombing.low-pinned bombing.heavy-direct-hit napalm.delivery-error napalm.evacuation
            napalm.burn-out napalm.burn-out-wet crossfire.hits crossfire.second-suppression
            crossfire.rally crossfire.initiative""",
        ),
    )

    def views(self, referee: Referee, seen: Scene, draft: ActionDraft | None) -> Iterable[View]:
        table = FieldMap(seen.ground, f"The valley. {attacks.outcome(seen.ground)}")
        notes: dict[str, str] = {}
        plan = draft and draft.prompt.choices
        if draft and isinstance(plan, Plan) and draft.poses:
            notes = _draw_plan(referee, table, plan.run(draft.pieces, draft.poses[-1]))
            if draft.next:
                table.grip(AIRCRAFT, live=True)
                yield Prompt("Swing the aircraft round the ring.")
        elif draft and isinstance(plan, Plan) and draft.wants_a_spot:
            table.target(Pose(seen.ground.width / 2, seen.ground.depth / 2))
            table.grip(TARGET)
        elif draft and isinstance(plan, GroundOrder):
            _draw_order(table, draft)
        elif seen.run and draft and draft.prompt.topic == FLAK:
            shot = flak.line_up(
                referee, seen.ground, seen.run, seen.ground.squad(draft.prompt.about)
            )
            draw_shots(referee, table, seen.run, [shot])
            table.flight(referee, seen.run.aim, shot.ahead)
        elif seen.run and not draft:
            _draw_pass(referee, table, seen, seen.run)
        yield table.finish(notes)
        yield from _sortie(seen)

    def arriving(
        self, referee: Referee, before: Scene, seen: Scene, draft: ActionDraft | None
    ) -> Iterable[View]:
        """The aircraft flies on to a stand's flak, or to its attack."""
        run = seen.run if before.passes == seen.passes and not draft else None
        if run and seen.impact and not before.impact:
            table = attacks.attack_map(
                referee, before.ground, run, seen.impact, seen.ground, start=before.ahead
            )
            table.frame([run.aim, seen.impact.at], _MARGIN)
        elif run and seen.firer and seen.firer != before.firer:
            table = FieldMap(seen.ground, f"{seen.firer} fires at the {run.plane}.")
            table.flight(referee, run.aim, seen.ahead)
            play_shot(table, run.aim, seen.firer, before.ahead, seen.ahead)
            table.frame([seen.ground.squad(seen.firer).pose, run.aim.offset(seen.ahead)], _MARGIN)
            table.finish()
        else:
            return self.views(referee, seen, draft)
        return [table, *_sortie(seen)]

    def offers(self, draft: ActionDraft) -> Iterable[Buttons]:
        if not isinstance(draft.next, Spot):
            return super().offers(draft)
        piece = "the ring to your target" if isinstance(draft.prompt.choices, Plan) else "the stand"
        return [Buttons(f"Drag {piece}, or tap the map")]

    def headline(self, seen: Scene, lines: Sequence[Line]) -> str:
        """An attack ends with how the squads now stand, or with word that it has reached none."""
        if not (seen.impact and any(line.rule.split(".")[1] in _WEAPONS for line in lines)):
            return super().headline(seen, lines)
        has_hit = any(line.rule == "indochina.crossfire.hits" for line in lines)
        result = attacks.outcome(seen.ground) if has_hit else "It misses."
        return f"{told(self.news(seen, lines))} {result}".strip()


BOARD = StrikeBoard()


def _draw_plan(referee: Referee, table: FieldMap, run: AttackRun) -> dict[str, str]:
    """The pattern of a true drop, and the flak that this line would draw."""
    shots = flak.flak_shots(referee, table.table, run)
    attacks.draw_pattern(referee, table, run, Impact(run.aim))
    draw_shots(referee, table, run, shots)
    table.flight(referee, run.aim, table.way_out(run.aim))
    return {shot.squad: f"{shot.dice}D6" for shot in shots}


def _draw_pass(referee: Referee, table: FieldMap, seen: Scene, run: AttackRun) -> None:
    if seen.impact:
        attacks.draw_pattern(referee, table, run, seen.impact)
    has_begun = seen.ahead > reach(seen.ground, run.aim)[0]
    table.flight(referee, run.aim, table.way_out(run.aim) if has_begun else None)


def _sortie(seen: Scene) -> Iterator[Rows]:
    if sortie := seen.sortie:
        row = (sortie.plane, f"{sortie.left} × {sortie.load}", seen.run.pins if seen.run else 0)
        yield Rows("The aircraft", ("Type", "Load left", "Pins"), [row])


def _draw_order(table: FieldMap, draft: ActionDraft) -> None:
    """The stand that is to move is dragged to its new place, and swung if it has an arc."""
    name = draft.pieces[0].partition(" ")[2] if draft.pieces else ""
    if not name:
        return
    squad = table.table.squad(name)
    table.place_squads()
    table.ground.disc(squad.pose.point, 1, tint(AMBER, 0.3), AMBER)
    for spot in draft.spots:
        pose = draft.poses[-1] if draft.poses else Pose(*spot, squad.pose.heading)
        table.pieces.line([squad.pose.point, spot], AMBER, 2, dashed=True)
        with table.piece(f"{name}, moved", pose) as name:
            table.stand(replace(squad, pose=pose))
        if draft.next:
            pointer(table, pose, 2.5)
    if draft.wants_a_spot:
        table.grip(name)
