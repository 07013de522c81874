"""Wings of War: its tables, planes, cards and scores."""

from collections.abc import Iterator

from airsim import Pose, Referee, words
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.damage import DamageCard, DamageDeck
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.manoeuvres import Deck, Manoeuvre
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.units import Plane
from airsim.wings.game.view import SeenPlane, View, view_of
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scoring import Score
from airsim.wings.setup.clouds import CloudCover
from airsim.wings.setup.patrol import Encounter
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Table
from rulebook.displays.parts import Part, options_table, particulars, parts_of
from rulebook.kit.html import fold, table
from rulebook.kit.result import Note, Rows
from rulebook.pictures.wings import faces
from rulebook.pictures.wings.board import BOARD as BOARD
from rulebook.pictures.wings.board import plane_rows
from rulebook.pictures.wings.close_ups import sky
from rulebook.pictures.wings.maps import table_map, tape_measure
from rulebook.pictures.wings.scores import scoresheet
from rulebook.tools.wings.setups import draw_entries, notes_on

_PATCH = 45  # cm


@parts_of.register
def _scenario(scenario: Scenario) -> Iterator[Part]:
    options = scenario.options(Referee())
    yield scenario.title
    yield Note("Lay it out with .set_up(referee), and any of these options.")
    yield options_table(options, (option.default for option in options))


@parts_of.register
def _set_up(laid: SetUp) -> Iterator[Part]:
    laid = laid if laid.viewer else laid.seen_by(None)
    picture, tape = table_map(laid.layout), tape_measure(laid.layout)
    draw_entries(picture, Referee(), laid)
    yield from filter(None, (laid.summary, picture))
    yield from map(Note, notes_on(laid))
    yield Rows(
        "Secrets", ("Known to", "Secret"), ((s.owner or "Umpire", s.text) for s in laid.secrets)
    )
    yield fold(tape.title, table(tape.headings, tape.rows), class_="rb-fold")


@parts_of.register
def _layout(layout: Layout) -> Iterator[Part]:
    yield table_map(layout)


@parts_of.register(CloudCover)
@parts_of.register(Encounter)
def _laid_out(laid: CloudCover | Encounter) -> Iterator[Part]:
    yield f"Cloud density {laid.density}" if isinstance(laid, CloudCover) else str(laid)
    yield table_map(laid.layout)


@parts_of.register
def _view(seen: View) -> Iterator[Part]:
    yield table_map(seen.layout)
    yield plane_rows(seen.planes)


@parts_of.register
def _table_game(game: TableGame) -> Iterator[Part]:
    seen = view_of(game.umpire.aside(), game.sky, (), game.umpire.rules.disguise)
    yield f"Turn {game.sky.turn}, phase {game.sky.phase}"
    yield plane_rows(seen.planes)


@parts_of.register
def _piece(piece: Piece) -> Iterator[Part]:
    x, y, heading = map(words.number, (*piece.peg, piece.pose.heading))
    patch = Table(max(_PATCH, 2 * piece.length), max(_PATCH / 3, 2 * piece.length))
    yield sky(piece.at(Pose(*patch.centre, piece.pose.heading)), size=patch)
    yield Note(f"{piece.name}, {piece.model or piece.kind}: at {x}, {y} cm, heading {heading}°.")


@parts_of.register
def _seen_plane(plane: SeenPlane) -> Iterator[Part]:
    yield from _piece(plane.piece)
    yield plane_rows([plane])


@parts_of.register
def _plane(plane: Plane) -> Iterator[Part]:
    yield from _piece(plane.piece)
    yield particulars(
        state=plane.condition.loss or plane.status,
        damage=f"{plane.condition.points} of {plane.model.damage}",
        plan=", ".join(plane.plan),
    )


@parts_of.register
def _aircraft(model: Aircraft) -> Iterator[Part]:
    yield f"{model.name} ({model.power})"
    yield particulars(
        manoeuvre_deck=model.deck,
        guns=", ".join(f"{m.gun}: deck {m.deck}, {m.spread:g}° arc" for m in model.mounts),
        shot_down_at=words.amount(model.damage, "damage"),
        climb=model.climb,
        ceiling=model.ceiling,
        crew=model.crew,
        stand_ins=", ".join(model.guessed).replace("_", " "),
    )


@parts_of.register
def _manoeuvre(card: Manoeuvre) -> Iterator[Part]:
    ahead, right, turn = card.shift.ahead, card.shift.right, card.shift.turn
    hand = "right" if (right or turn) > 0 else "left"
    yield faces.manoeuvre_face(card)
    yield particulars(
        ahead=words.amount(ahead, "cm"),
        aside=f"{words.amount(abs(right), 'cm')} {hand}" if right else "",
        turn=words.amount(abs(turn), "degree") if turn else "",
        steep=card.is_steep,
    )


@parts_of.register
def _deck(deck: Deck) -> Iterator[Part]:
    yield faces.manoeuvre_faces(Referee(), deck)


@parts_of.register
def _damage_deck(deck: DamageDeck) -> Iterator[Part]:
    yield faces.damage_faces(deck.letter, deck)


@parts_of.register
def _damage_card(card: DamageCard) -> Iterator[Part]:
    yield f"Damage card: {card}"


@parts_of.register
def _shot(shot: Shot) -> Iterator[Part]:
    yield f"A hit: {words.amount(shot.cards, 'damage card')}" if shot.cards else "No shot"
    yield Note(f"The ruler reads {words.amount(shot.ruler.length, 'cm')}. See referee.why.")


@parts_of.register
def _score(score: Score) -> Iterator[Part]:
    yield score.verdict
    yield scoresheet(score)
