"""A game of Wings of War, as one seat sees it."""

from collections.abc import Iterable, Iterator, Sequence

from airsim import Referee, words
from airsim.game.choices import Choice, OneOf
from airsim.game.umpire import Line
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.planning import plan_length
from airsim.wings.game.secret_plans import Plans, plan_in
from airsim.wings.game.units import Presence
from airsim.wings.game.view import SeenPlane
from airsim.wings.game.view import View as Seen
from airsim.wings.puzzles.debrief import WingsDebrief
from rulebook.kit.html import tag
from rulebook.kit.play.board import Board, button_for
from rulebook.kit.play.draft import BACK, PICK, ActionDraft
from rulebook.kit.play.headline import told
from rulebook.kit.result import Markup, Note, Rows, View
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.dice import card_face, in_a_row
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import news, pieces
from rulebook.pictures.wings.cards import card_button, in_rows, plan_row
from rulebook.pictures.wings.close_ups import draw_marker
from rulebook.pictures.wings.maps import table_map
from rulebook.pictures.wings.playing.choices import as_placed, draw_choice
from rulebook.pictures.wings.playing.phases import draw_arc, draw_trail, play_moves, play_out
from rulebook.pictures.wings.playing.puzzles import puzzle_map


class WingsBoard(Board[Seen]):
    routine = news.ROUTINE
    how_to_place = "Drag or tap on the map"
    debrief, puzzle = WingsDebrief, staticmethod(puzzle_map)

    def table(self, seen: Seen) -> TableMap:
        return table_map(seen.layout)

    def views(self, referee: Referee, seen: Seen, draft: ActionDraft | None) -> Iterable[View]:
        return self._at_rest(referee, seen, draft), *_sheets(seen)

    def arriving(
        self, referee: Referee, before: Seen, seen: Seen, draft: ActionDraft | None
    ) -> Iterable[View]:
        if not draft:
            table = self._with_markers(referee, seen)
            play_out(table, referee, before, seen)
            return table, *_sheets(seen)
        table = self._at_rest(referee, seen, draft)
        # A question in the middle of a phase comes before that phase has been shown.
        if seen.phase and not draft.wants_a_spot:
            play_moves(table, referee, before, seen)
        return table, *_sheets(seen)

    def _at_rest(self, referee: Referee, seen: Seen, draft: ActionDraft | None) -> TableMap:
        table = self._with_markers(referee, as_placed(seen, draft) if draft else seen)
        for plane in seen.planes:
            if plane.name in table.scene.poses:
                draw_trail(table, referee, seen, plane)
                pieces.damage(table, plane.piece, plane.damage)
                if plane.loss:
                    table.cross(plane.piece.peg)
        asked = [o for o in seen.offers if draft and o.shooter.name == draft.prompt.about]
        for attack in (*seen.attacks, *(asked or seen.offers)):
            draw_arc(table, seen, attack)
        if draft:
            draw_choice(table, referee, seen, draft)
        return table

    def _with_markers(self, referee: Referee, seen: Seen) -> TableMap:
        table = self.table(seen)
        for post in seen.posts:
            if post.is_neutralised:
                table.cross(post.piece.peg)
            if post.archie and post.archie.marker:
                draw_marker(table, referee, post.archie.marker)
        return table

    def news(self, seen: Seen, lines: Sequence[Line]) -> Sequence[Line]:
        found = list(news.news(self.routine, seen, lines))
        # The set-up is on the table for all to see.
        return found if any(plane.flown for plane in seen.planes) else found[-1:]

    def headline(self, seen: Seen, lines: Sequence[Line]) -> str:
        gone = (p for p in seen.planes if p.gone_at == (seen.turn, seen.phase) and not p.loss)
        left = (f"{plane.name} {plane.ending}." for plane in gone)
        parts = (news.shots(seen), told(self.news(seen, lines)), *left)
        return " ".join(filter(None, parts)) or (news.no_shot(lines) if seen.phase else "")

    def laid_cards(self, draft: ActionDraft) -> Sequence[Button]:
        if not isinstance(plans := draft.prompt.choices, Plans):
            return ()
        return plan_row(plans.deck, plan_in(str(draft)), plan_length(plans.referee), BACK)

    def offers(self, draft: ActionDraft) -> Iterable[Buttons]:
        plans = draft.prompt.choices
        choices = draft.next or draft.shortened().next
        if not (isinstance(plans, Plans) and isinstance(choices, OneOf)):
            return super().offers(draft)
        buttons = {}
        for choice in filter(_is_in_play, choices.choices):
            card = Card(choice.text)
            barred = button_for(choice).barred if draft.next else "The plan is full. Commit to it."
            buttons[card] = card_button(plans.deck, card, PICK + card, barred)
        return in_rows(buttons)


BOARD = WingsBoard()


def plane_rows(planes: Iterable[SeenPlane]) -> Rows:
    return Rows("The planes", ("Plane", "Damage", "State"), map(_row, planes))


def _sheets(seen: Seen) -> Iterator[View]:
    yield plane_rows(seen.planes)
    known = (*seen.parts, *(note.value for note in seen.notes))
    yield from (Note(words.capitalised(phrase)) for phrase in _phrases(known))
    for plane in seen.flying:
        if plane.own and (cards := [hit.card for hit in plane.own.condition.hits]):
            faces = tag("p", f"{plane.name} holds ", in_a_row(map(card_face, cards)))
            yield Markup(faces, f"{plane.name} holds {words.listed(cards)}.")


def _is_in_play(choice: Choice) -> bool:
    """Without altitude, the climb and the dive stay in the box."""
    return not (choice.barred and choice.barred.rule == "wings.basics.altitude")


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
