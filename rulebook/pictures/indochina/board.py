"""A strike, as both sides see it."""

from collections.abc import Iterable, Sequence

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.game.umpire import Line
from airsim.indochina import flak
from airsim.indochina.flight import AttackRun, reach
from airsim.indochina.game.orders import GroundOrder
from airsim.indochina.game.passes import FLAK
from airsim.indochina.game.plans import Plan
from airsim.indochina.game.state import Scene
from airsim.indochina.weapons import Impact
from rulebook.kit.drawing import AMBER, RED, tint
from rulebook.kit.play.board import Board
from rulebook.kit.play.draft import ActionDraft
from rulebook.kit.play.headline import Routine, ids, told
from rulebook.kit.result import Rows, View
from rulebook.pictures.indochina import attacks
from rulebook.pictures.indochina.field import FieldMap
from rulebook.pictures.indochina.flak import draw_shots

_WEAPONS = ("strafing", "rockets", "napalm", "bombing")


class StrikeBoard(Board[Scene]):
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
        if draft and isinstance(plan := draft.prompt.choices, Plan) and draft.poses:
            notes = _draw_plan(referee, table, plan.run(draft.pieces, draft.poses[-1]))
        elif draft and isinstance(draft.prompt.choices, GroundOrder):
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
        if sortie := seen.sortie:
            row = (sortie.plane, f"{sortie.left} × {sortie.load}", seen.run.pins if seen.run else 0)
            yield Rows("The aircraft", ("Type", "Load left", "Pins"), [row])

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
    table.flight(referee, run.aim)
    return {shot.squad: f"{shot.dice}D6" for shot in shots}


def _draw_pass(referee: Referee, table: FieldMap, seen: Scene, run: AttackRun) -> None:
    if seen.impact:
        attacks.draw_pattern(referee, table, run, seen.impact)
    if seen.firer:
        firer = seen.ground.squad(seen.firer)
        table.pieces.line([firer.pose.point, run.aim.offset(seen.ahead)], RED, 2.5)
    has_begun = seen.ahead > reach(seen.ground, run.aim)[0]
    # Just past the target, so as not to hide what the weapons did.
    ahead = seen.ahead if seen.firer else min(3.5, reach(seen.ground, run.aim)[1])
    table.flight(referee, run.aim, ahead if has_begun else None)


def _draw_order(table: FieldMap, draft: ActionDraft) -> None:
    name = draft.pieces[0].partition(" ")[2] if draft.pieces else ""
    if not name:
        return
    squad = table.table.squad(name)
    table.ground.disc(squad.pose.point, 1, tint(AMBER, 0.3), AMBER)
    for spot in draft.spots:
        pose = draft.poses[-1] if draft.poses else Pose(*spot, squad.pose.heading)
        table.pieces.line([squad.pose.point, spot], AMBER, 2, dashed=True)
        table.stand(replace(squad, pose=pose))
