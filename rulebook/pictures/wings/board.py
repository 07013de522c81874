"""A game of Wings of War, as one seat sees it."""

from collections.abc import Iterable, Iterator, Sequence

from airsim import Referee, words
from airsim.game.choices import Choice, OneOf
from airsim.game.umpire import Line
from airsim.wings.basics.flying import arrow_path
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.game.secret_plans import PLAN, REORDER, Plans, plan_in
from airsim.wings.game.start.deployment import PLACE_FLIGHT
from airsim.wings.game.units import Presence
from airsim.wings.game.view import SeenPlane
from airsim.wings.game.view import View as Seen
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import AMBER, RED, box, tint
from rulebook.kit.play.board import Board, button_for
from rulebook.kit.play.draft import PICK, ActionDraft
from rulebook.kit.play.headline import told
from rulebook.kit.result import Note, Rows, View
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import news, pieces
from rulebook.pictures.wings.cards import card_name, in_rows
from rulebook.pictures.wings.close_ups import draw_marker
from rulebook.pictures.wings.maps import table_map
from rulebook.pictures.wings.paths import draw_path

_SMOKE, _FLAME = "#55555590", "#ff7a1ad0"


class WingsBoard(Board[Seen]):
    routine = news.ROUTINE

    def table(self, seen: Seen) -> TableMap:
        return table_map(seen.layout)

    def views(self, referee: Referee, seen: Seen, draft: ActionDraft | None) -> Iterable[View]:
        table = self.table(seen)
        for plane in seen.planes:
            if plane.status is Presence.FLYING or plane.gone_at == (seen.turn, seen.phase):
                _draw_state(table, referee, seen, plane, is_deciding=bool(draft))
        for attack in (*seen.attacks, *seen.offers):
            colour = pieces.colour_of(_side_of(seen, attack.shooter.name))
            table.arc(attack.shot.arc, colour)
            table.pieces.line(attack.shot.ruler, colour, 2.5)
        for post in seen.posts:
            if post.is_neutralised:
                table.cross(post.piece.peg)
            if post.archie and post.archie.marker:
                draw_marker(table, referee, post.archie.marker)
        if draft:
            _draw_draft(table, referee, seen, draft)
        yield table
        yield plane_rows(seen.planes)
        known = (*seen.parts, *(note.value for note in seen.notes))
        yield from (Note(words.capitalised(phrase)) for phrase in _phrases(known))

    def news(self, seen: Seen, lines: Sequence[Line]) -> Sequence[Line]:
        found = list(news.news(self.routine, seen, lines))
        # The set-up is on the table for all to see.
        return found if any(plane.flown for plane in seen.planes) else found[-1:]

    def headline(self, seen: Seen, lines: Sequence[Line]) -> str:
        gone = (p for p in seen.planes if p.gone_at == (seen.turn, seen.phase) and not p.loss)
        left = (f"{plane.name} {plane.ending}." for plane in gone)
        parts = (news.shots(seen), told(self.news(seen, lines)), *left)
        return " ".join(filter(None, parts)) or (news.no_shot(lines) if seen.phase else "")

    def offers(self, draft: ActionDraft) -> Iterable[Buttons]:
        plans = draft.prompt.choices
        choices = draft.next or draft.shortened().next
        if not (isinstance(plans, Plans) and isinstance(choices, OneOf)):
            return super().offers(draft)
        buttons = {}
        for choice in filter(_is_in_play, choices.choices):
            card = Card(choice.text)
            barred = button_for(choice).barred if draft.next else "The plan is full. Commit to it."
            buttons[card] = Button(card_name(card, plans.deck), PICK + card, barred)
        return in_rows(buttons, is_labelled=False)


BOARD = WingsBoard()


def plane_rows(planes: Iterable[SeenPlane]) -> Rows:
    return Rows("The planes", ("Plane", "Damage", "State"), map(_row, planes))


def draw_trail(table: TableMap, referee: Referee, seen: Seen, plane: SeenPlane) -> None:
    """The card that it flew in this phase."""
    deck = manoeuvre_deck(referee, plane.model.deck)
    if plane.came_from and plane.flown and seen.phase and plane.flown[-1] in deck.cards:
        trail = arrow_path(plane.came_from, deck.cards[plane.flown[-1]])
        table.ground.line([plane.came_from.peg, *trail], tint(pieces.colour_of(plane.side), 0.5), 2)


def _is_in_play(choice: Choice) -> bool:
    """Without altitude, the climb and the dive stay in the box."""
    return not (choice.barred and choice.barred.rule == "wings.basics.altitude")


def _draw_state(
    table: TableMap, referee: Referee, seen: Seen, plane: SeenPlane, *, is_deciding: bool
) -> None:
    piece, deck = plane.piece, manoeuvre_deck(referee, plane.model.deck)
    draw_trail(table, referee, seen, plane)
    if is_deciding and plane.own and plane.own.plan and not seen.phase:
        draw_path(table, piece, [deck.cards[card] for card in plane.own.plan], is_named=False)
    for puff in range(3 if plane.damage.smoke or plane.damage.fire else 0):
        behind = piece.pose.offset(-piece.length * (0.45 + 0.28 * puff))
        is_flame = plane.damage.fire and puff < 2
        table.pieces.disc(behind, piece.width * (0.2 + 0.07 * puff), _FLAME if is_flame else _SMOKE)
    if plane.loss:
        table.cross(piece.peg)


def _draw_draft(table: TableMap, referee: Referee, seen: Seen, draft: ActionDraft) -> None:
    plane = next((p for p in seen.flying if p.name == draft.prompt.about), None)
    if plane:
        table.ground.disc(plane.piece.peg, plane.piece.length * 0.85, tint(AMBER, 0.3), AMBER)
    if plane and draft.prompt.topic in (PLAN, REORDER):
        deck = manoeuvre_deck(referee, plane.model.deck)
        cards = [deck.cards[card] for card in plan_in(str(draft))]
        draw_path(table, plane.piece, cards, is_named=False)
        if off := [pose for pose in draft.poses if seen.table.edge_crossed(pose.point)]:
            table.name(off[0].point, "Off the table!", RED)
    elif plane:
        for pose in draft.poses:
            pieces.plane(table, plane.piece.at(pose), is_ghost=True)
    if draft.prompt.topic == PLACE_FLIGHT:
        _draw_placing(table, referee, seen, draft)
    for spot in draft.spots:
        table.cross(spot, RED)


def _draw_placing(table: TableMap, referee: Referee, seen: Seen, draft: ActionDraft) -> None:
    """The strip, and the flight as suggested or round the spot that was tapped."""
    leader, depth = seen.plane(draft.prompt.about), seen.table.depth
    strip = referee.rule("wings.common.deployment").length("depth")
    south = 0 if leader.side is Side.ATTACKER else depth - strip
    table.zone(box(0, south, seen.table.width, south + strip), pieces.colour_of(leader.side))
    flight = [plane.piece for plane in seen.planes if plane.side is leader.side]
    poses = draft.poses if draft.spots else [piece.pose for piece in flight]
    for piece, pose in zip(flight, poses, strict=True):
        pieces.plane(table, piece.at(pose), is_ghost=True)


def _side_of(seen: Seen, name: str) -> Side | None:
    sides = {p.name: p.side for p in seen.planes} | {p.name: p.side for p in seen.posts}
    return sides.get(name)


def _row(plane: SeenPlane) -> tuple[str, str, str]:
    if plane.own:
        damage = f"{plane.own.condition.points} of {plane.model.damage}"
    else:
        damage = words.amount(plane.damage.cards, "card")
    return f"{plane.name}, {plane.model}", damage, words.capitalised(", ".join(_state(plane)))


def _state(plane: SeenPlane) -> Iterator[str]:
    if plane.status is not Presence.FLYING:
        yield plane.loss or (plane.ending or plane.status).replace("leaves", "left")
        return
    if plane.height:
        yield f"altitude {plane.height.level}"
    yield from (f"{gun} gun jammed" for gun in plane.damage.jammed)
    if plane.damage.fire or plane.damage.smoke:
        yield "on fire" if plane.damage.fire else "smoking"
    if plane.tailing:
        yield f"tailing {plane.tailing}"
    if plane.own:
        yield from plane.own.duties
        crew = {"pilot": plane.own.condition.pilot, "observer": plane.own.condition.observer}
        yield from (f"{name} wounded" for name, man in crew.items() if man.wounds)
    yield from _phrases(plane.own.parts if plane.own else plane.parts)


def _phrases(parts: Iterable[object]) -> Iterator[str]:
    """A scenario's own state, where it has words for it."""
    return filter(None, (str(part) for part in parts if type(part).__str__ is not object.__str__))
