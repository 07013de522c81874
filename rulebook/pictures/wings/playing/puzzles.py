"""A puzzle in close-up: the plan as it is laid, and then flown out card by card."""

from collections.abc import Sequence

from airsim import Point, words
from airsim.game.puzzle import Puzzle, Rank
from airsim.geometry import Segment
from airsim.wings.basics import firing
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.flying import arrow_path, ghosts
from airsim.wings.basics.manoeuvres import Card, Manoeuvre
from airsim.wings.basics.plan_restrictions import Plan
from airsim.wings.bots.tracks import legal_tracks, placed
from airsim.wings.game.secret_plans import Plans
from airsim.wings.puzzles.flight import AfterCard, Goal, WingsPuzzle
from airsim.wings.puzzles.goals import EndOnTail, GetShots, GiveNoShot
from airsim.wings.puzzles.second_try import TurnAgain
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Table
from rulebook.kit.drawing import GREEN, RED, tint
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces


def puzzle_map(puzzle: Puzzle, plan: Sequence[str], rank: Rank, *, is_flown: bool) -> TableMap:
    cards = tuple(map(Card, plan))
    if isinstance(puzzle, TurnAgain):
        return _turn_again(puzzle, cards, is_flown=is_flown)
    assert isinstance(puzzle, WingsPuzzle)
    paths = (piece.peg for enemies in puzzle.enemies_after for piece in enemies)
    table = _close_up(
        puzzle.table, puzzle.choices, [*(e.piece.peg for e in puzzle.enemies), *paths]
    )
    if puzzle.target:
        pieces.draw(table, puzzle.target)
    if is_flown:
        _draw_flown(table, puzzle, *puzzle.flown(cards))
    else:
        _draw_laid(table, puzzle, cards if rank < Rank.ACE else (), has_arcs=rank < Rank.VETERAN)
    if puzzle.target:
        table.name(puzzle.target.peg, puzzle.target.name, clear=puzzle.target.width)
    return table


def _draw_laid(table: TableMap, puzzle: WingsPuzzle, plan: Plan, *, has_arcs: bool) -> None:
    """Any arcs are those after the last card laid."""
    referee, own = puzzle.referee, puzzle.own
    flyers = [(enemy, enemy.cards(referee)) for enemy in puzzle.enemies]
    flyers.append((own, [puzzle.choices.deck.cards[card] for card in plan]))
    for flyer, cards in flyers:
        stops = _draw_track(table, flyer.piece, cards)
        if has_arcs and puzzle.enemies:
            _draw_arcs(table, puzzle, [flyer.piece, *stops][len(plan)], flyer.model)
    _draw_planes(table, [flyer.piece for flyer, _ in flyers], own.piece.name)


def _draw_flown(
    table: TableMap, puzzle: WingsPuzzle, flight: Sequence[AfterCard], lost: Goal | None
) -> None:
    referee, last = puzzle.referee, flight[-1]
    courses = [(enemy.piece, enemy.cards(referee)[: len(flight)]) for enemy in puzzle.enemies]
    courses.append((puzzle.own.piece, [after.card for after in flight]))
    for piece, cards in courses:
        _draw_track(table, piece, cards, is_flown=True)
    _draw_planes(table, [*last.enemies, last.piece], last.piece.name)
    for after in flight:
        with table.step(f"Card {after.number}", seconds=1):
            for piece, cards in courses:
                _move(table, piece, cards[: after.number])
        wanted = puzzle.goals[-1].shots(after) if isinstance(puzzle.goals[-1], GetShots) else []
        if shots := after.shots_given or wanted:
            stays = bool(after.shots_given) or not isinstance(lost, GiveNoShot)
            with table.step(f"{shots[0].shooter} has a shot", stays=stays, seconds=0.8):
                for shot in shots:
                    _draw_shot(table, shot.shot, RED if after.shots_given else GREEN)
    with table.step("The verdict", stays=True, seconds=0.3):
        if table_edge := puzzle.table.edge_crossed(last.piece.peg):
            table.name(last.piece.peg, f"Over the {table_edge} edge", RED, last.piece.length / 2)
        elif isinstance(lost, GetShots):
            _draw_shot(table, lost.measure(referee, lost.nearest_miss(flight)), RED)
        elif isinstance(lost or puzzle.goals[-1], EndOnTail):
            table.ruler(Segment(last.piece.peg, last.enemies[0].peg), RED if lost else GREEN)


def _turn_again(turn: TurnAgain, plan: Plan, *, is_flown: bool) -> TableMap:
    """The dots are all the places where each enemy might be, after as many cards."""
    view, own = turn.view, turn.plane.piece
    enemies = [view.plane(name).piece for name in turn.futures]
    nearest = sorted((enemy.peg for enemy in enemies), key=own.peg.distance_to)[:2]
    table = _close_up(view.table, turn.choices, nearest)
    ground = (*view.scenery, *(post.piece for post in view.posts))
    for piece in sorted(ground, key=lambda piece: pieces.HEIGHTS[piece.kind]):
        pieces.draw(table, piece)
    for enemy, flights in zip(enemies, turn.futures.values(), strict=True):
        pegs = (flight[len(plan) - 1].piece.peg for flight in flights if plan)
        for spot in sorted({(round(x / 2) * 2, round(y / 2) * 2) for x, y in pegs}):
            table.ground.disc(spot, 0.7, tint(pieces.colour_of(enemy.side), 0.55), sides=6)
    cards = [turn.choices.deck.cards[card] for card in plan]
    stops = _draw_track(table, own, cards, is_flown=is_flown)
    others = [plane.piece for plane in view.flying if plane.name != own.name]
    _draw_planes(table, [*others, stops[-1] if is_flown else own], own.name)
    for number in range(1, len(cards) + 1) if is_flown else ():
        with table.step(f"Card {number}", seconds=0.8):
            _move(table, own, cards[:number])
    return table


def _close_up(size: Table, plans: Plans, others: Sequence[Point]) -> TableMap:
    """It holds the `others` and wherever the player can go, and so keeps still from try to try."""
    table = TableMap(size.width, size.depth, "cm", f"Part of a table of {size}.")
    origin, heading = placed(plans.pose)
    ends = legal_tracks(plans.referee, plans.situation, plans.bars).ends
    spots = (origin + heading * end.spot for end in ends)
    reach = [Point(spot.real, spot.imag) for spot in spots]
    on_table = [point for point in reach if not size.edge_crossed(point)]
    table.crop([plans.pose.point, *on_table, *others], margin=6, least=50)
    return table


def _draw_track(
    table: TableMap, plane: Piece, cards: Sequence[Manoeuvre], *, is_flown: bool = False
) -> list[Piece]:
    """Each card's arrow, and a numbered ghost where it ends. Gives those ghosts."""
    colour = pieces.colour_of(plane.side)
    stops = [plane.at(pose) for pose in ghosts(plane.pose, cards)]
    for number, (before, card, stop) in enumerate(
        zip((plane, *stops), cards, stops, strict=False), 1
    ):
        table.ground.line([before.peg, *arrow_path(before, card), stop.peg], tint(colour, 0.7), 2)
        if not (is_flown and number == len(cards)):
            pieces.plane(table, stop, is_ghost=True)
            table.reserve(stop.base.corners)
            with table.pinned(stop.peg):
                table.pieces.disc(stop.peg, table.em * 0.55, "#ffffff", colour)
                table.label(stop.peg, str(number), colour, size=0.85, bold=True)
    if cards:
        told = words.listed(card.card.replace("-", " ") for card in cards)
        table.mention(stops[-1].pose, f"{plane} flies {told}, to end")
    return stops


def _draw_planes(table: TableMap, planes: Sequence[Piece], own: str) -> None:
    for plane in planes:
        pieces.draw(table, plane)
    for plane in planes:
        name = f"You, {own}" if plane.name == own else plane.name
        level = "" if plane.altitude is None else f" at {plane.altitude}"
        table.name(plane.pose, name + level, pieces.colour_of(plane.side), plane.length / 2)


def _draw_arcs(table: TableMap, puzzle: WingsPuzzle, plane: Piece, model: Aircraft) -> None:
    for mount in model.mounts:
        table.arc(firing.arc_of(puzzle.referee, plane, mount), pieces.colour_of(plane.side))


def _draw_shot(table: TableMap, shot: firing.Shot, colour: str) -> None:
    table.arc(shot.arc, colour)
    table.ruler(shot.ruler, colour)


def _move(table: TableMap, plane: Piece, cards: Sequence[Manoeuvre]) -> None:
    """Along the last of these cards."""
    *_, start, end = plane.pose, *ghosts(plane.pose, cards)
    arrow = arrow_path(plane.at(start), cards[-1]) if cards[-1].card is not Card.IMMELMANN else ()
    table.move(plane.name, start, *arrow, end)
