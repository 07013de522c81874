"""Who sees whom first, and the clouds."""

from airsim import Odds, Pose, Referee, wings, words
from airsim.wings import Layout, Month, Side, Table
from airsim.wings.basics.firing import Shot
from airsim.wings.setup.clouds import ACROSS, CloudCover, cloud_at
from airsim.wings.setup.pieces import Piece, objective
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.result import Result
from rulebook.kit.taps import Spots
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import draw_shot, table_map, tape_measure
from rulebook.pictures.wings.weather import cloud_map

CLOUD_CONTROLS: dict[str, Control] = {
    "month": Choice(Month, default=Month.APRIL, slider=True),
    "table": Choice({"90x90": "Square", "90x135": "Long"}),
    "target": Switch(label="With an objective"),
    "turned": Switch(label="Lay tapped clouds north to south", more=True),
    "taps": Spots(label="Clouds", cleared_by=("month", "table", "target", "seed", "dice")),
}
_TABLES = {"90x90": wings.square_table, "90x135": wings.long_table}


def spotting(spotter: Side | None, chances: Odds[Side | None]) -> Result:
    """Who saw first, beside the odds."""
    return Result(
        ruling=f"The {spotter} sees first." if spotter else "They meet head-on.",
        facts={"spotter": spotter or "head-on"},
        odds={"spotter": chances.map(lambda side: side or "head-on")},
    )


def bare_table(referee: Referee, size: str, has_target: bool) -> Layout:
    """A table of a size in `CLOUD_CONTROLS`, ready for its clouds."""
    ground = Layout(_TABLES[size](referee))
    return ground.adding(objective(referee, ground.table)) if has_target else ground


def cloud_cover(
    referee: Referee, cover: CloudCover, counts: Odds[int], refused: Pose | None, is_moved: bool
) -> Result:
    """The clouds as rolled or, if one `is_moved`, the referee's last word on that."""
    rolled = f"Density {cover.density}: {words.amount(len(cover.clouds), 'cloud')}."
    return Result(
        cloud_map(referee, cover, cloud_at(referee, refused) if refused else None),
        tape_measure(cover.layout),
        ruling=referee.why[-1] if is_moved else rolled,
        allowed=not refused if is_moved else None,
        facts={"density": cover.density, "clouds": len(cover.clouds)},
        odds={"clouds": counts},
    )


def cloud(referee: Referee, across: float) -> Piece:
    """A cloud that lies across the middle of a close-up."""
    return cloud_at(referee, Pose(across, 15, ACROSS))


def cloud_close_up(*pieces: Piece, shot: Shot | None = None) -> TableMap:
    """A cloud and the planes round it, with any shot measured."""
    sky = table_map(Layout(Table(45, 32), pieces), close_up=True)
    if shot:
        draw_shot(sky, shot)
    return sky


def cloud_shot(referee: Referee, shot: Shot, *pieces: Piece) -> Result:
    """Whether a shot gets past a cloud."""
    return Result(
        cloud_close_up(*pieces, shot=shot),
        ruling=f"{'Yes' if shot.cards else 'No'}. {referee.why[-1]}",
        allowed=shot.cards > 0,
        facts={"cards": shot.cards},
        posed=lambda: cloud_close_up(*pieces),
    )
