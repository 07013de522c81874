"""The first step: who has come, what they will play, and who flies what."""

from collections.abc import Sequence
from functools import partial

from airsim import catalogue, words
from airsim.frozen import replace
from airsim.game.options import Option
from rulebook.kit import reader, wording
from rulebook.kit.controls import Choice, Control, Switch, Text
from rulebook.tools import tonight
from rulebook.tools.tonight import past_games, seating
from rulebook.tools.tonight.page import Press, StepPage
from rulebook.tools.tonight.protocol import (
    RunningGame,
    Suggestion,
    running,
    system_named,
    system_names,
)
from rulebook.tools.tonight.records import ClubRecord, GameRecord, Stage, paired

_LIST, _OTHERS, _VENUE, _NAMES = "scenarios", "others", "venue", "names"
_NOBODY, _OFFERS = "–", "rb-offers"
_MOST_OFFERED = 14
_ADD = Text(hint="Ann, Bob, Cy", limit=1000, label="Add players")


def fill(page: StepPage, now: RunningGame | None) -> None:
    if page.part == past_games.PART:
        return past_games.fill(page)
    if page.part == _VENUE:
        return _venue(page)
    if page.part == _NAMES:
        return _forgetting(page)
    _players(page)
    if now and page.game.is_over:  # Its seats are part of its result, and so stay as they were.
        page.say(f"{now.title} is over, and its result is kept. This is for the next game.")
        _scenarios(page)
    elif now and page.part not in (_LIST, _OTHERS):
        _chosen(page, now)
    else:
        _scenarios(page)
    for name in system_names():
        is_chosen = name == _system(page)
        if is_chosen or any(map(reader.stored, tonight.CAMPAIGNS.get(name, ()))):
            system_named(name).add_to_choices(page, is_chosen=is_chosen)
    if page.club.past:
        page.buttons("", [page.opening("Past games", past_games.PART)])
    if page.club.regulars:
        page.buttons("", [page.opening("Forget a player", _NAMES)], more=True)
    return None


def follow_link(page: StepPage, wanted: str) -> bool:
    """Take that scenario as chosen. If a game would be lost by it, ask instead, and say so."""
    named = [name for name in system_names() if words.key(wanted).startswith(f"{name}.")]
    found = (
        (system, one)
        for system in named or system_names()
        for one in _suggestions(page, page.club, system)
        if words.key(wanted) in (one.id, f"{system}.{one.id}")
    )
    if not (pair := next(found, None)):
        page.say(f"This book has no scenario called {words.quoted(wanted)}.")
        return False
    game, chosen = page.game, _picked(page, page.club, *pair)
    if (game.system, game.scenario) == (chosen.system, chosen.scenario) and not game.is_over:
        return False
    if not game.id:
        page.game = chosen
        return False
    title = running(page.referee, game).title
    page.say(f"You have {'finished' if game.is_over else 'begun'} a game of {title}.")
    page.ruling = "A new game takes its place. You can take that back."
    start = Press(f"Set up {pair[1].title}", chosen, is_main=game.is_over, wipes=True)
    page.buttons("", [Press("Go back to it", game, is_main=not game.is_over), start])
    return True


def laying_out(page: StepPage, label: str, *, is_main: bool = False) -> Press:
    begun = partial(page.game.begun, page.referee.edition)
    return Press(label, begun, f"step {Stage.LAY_OUT}", is_main=is_main)


def _players(page: StepPage) -> None:
    club = page.club

    def toggle(name: str) -> Press:
        is_here = name in club.present
        after = club.dismissing(name) if is_here else club.welcoming(name)
        label = f"✓ {name}" if is_here else name
        return Press(label, partial(_attended, page, after), f"player {name}", is_main=is_here)

    heading = f"Who has come? {len(club.present) or 'Nobody'} so far"
    page.buttons(heading, map(toggle, club.regulars), "rb-roll-call")
    label = _ADD if club.regulars else replace(_ADD, label="Who has come? Put commas between them")
    page.ask("players", label, "", lambda typed: _attended(page, club.welcoming(typed)))
    page.facts["players"] = list(club.present)


def _attended(page: StepPage, club: ClubRecord) -> tuple[GameRecord, ClubRecord]:
    """Until the table is laid out, the forces and the seats follow who has come."""
    game = page.game
    if game.scenario and not game.id:
        fitted = (one for one in _suggestions(page, club, game.system) if one.id == game.scenario)
        options = paired(game.options, (pair for one in fitted for pair in one.options))
        game = _seated(page, replace(game, options=options), club.present)
    return game, club


def _forgetting(page: StepPage) -> None:
    club = page.club

    def without(name: str) -> tuple[GameRecord, ClubRecord]:
        others = tuple(other for other in club.regulars if other != name)
        return _attended(page, replace(club.dismissing(name), regulars=others))

    names = (Press(name, partial(without, name), wipes=True) for name in club.regulars)
    page.ruling = "His past games stay."
    page.buttons("Tap a name to forget it", names, "rb-roll-call")
    page.buttons("", [page.opening("Done", is_main=True)])


def _system(page: StepPage) -> str:
    """That of the list which the umpire has asked for, or else of his game, or else last week's."""
    names, game, club = system_names(), page.game, page.club
    is_browsing = game.is_over or page.part in (_LIST, _OTHERS, _VENUE)
    wanted = (club.system, game.system) if is_browsing else (game.system, club.system)
    return next((name for name in wanted if name in names), names[0])


def _suggestions(page: StepPage, club: ClubRecord, name: str) -> Sequence[Suggestion]:
    system, edition, said = system_named(name), page.referee.edition, dict(club.venue)
    venue = {
        key: control.read(said.get(key) or control.initial(edition), edition)
        for key, control in system.questions().items()
    }
    return system.suggestions(page.referee.aside(), len(club.present), venue)


def _venue(page: StepPage) -> None:
    club = page.club

    def answering(key: str, value: object) -> ClubRecord:
        return replace(club, venue=paired(club.venue, [(key, str(value))]))

    page.ruling = "This device remembers these for next week."
    for key, control in system_named(_system(page)).questions().items():
        page.ask(key, control, dict(club.venue).get(key), partial(answering, key))
    page.buttons("", [page.opening("Done", _LIST, is_main=True)])


def _scenarios(page: StepPage) -> None:
    game, club, name = page.game, page.club, _system(page)
    page.ruling = (
        "Choose a scenario." if club.present else "Say who has come, and choose a scenario."
    )
    if len(names := system_names()) > 1:
        titles = {one: catalogue.system(one).title for one in names}
        page.ask("system", Choice(titles, label="Game"), name, lambda s: replace(club, system=s))
    if system_named(name).questions():
        page.buttons("", [page.opening("Our table, time and cupboard", _VENUE)])

    def offer(one: Suggestion) -> Press:
        is_same = (game.system, game.scenario) == (name, one.id) and not game.is_over
        needs = f"Needs {words.listed(one.lacking)}" if one.lacking else one.needs
        then = game.opening() if is_same else partial(_picked, page, club, name, one)
        wipes = bool(game.id) and not is_same
        return Press(f"{one.title}\n{needs}", then, f"pick {one.id}", wipes=wipes, face=one.face)

    every = _suggestions(page, club, name)
    fitting, others = ([one for one in every if bool(one.lacking) == no] for no in (False, True))
    if others and (page.part == _OTHERS or not fitting):
        heading = "These do not fit tonight, but you may know better"
        _some_of(page, heading, list(map(offer, others)), _OTHERS)
        page.buttons("", [page.opening("Those that fit", _LIST) if fitting else None])
    else:
        _some_of(page, "What shall we play?", list(map(offer, fitting)), _LIST)
        more = page.opening(f"What does not fit ({len(others)})", _OTHERS)
        page.buttons("", [more if others else None])
    page.facts["scenarios"] = [one.id for one in fitting]


def _some_of(page: StepPage, heading: str, offers: Sequence[Press], part: str) -> None:
    """A club may have too many scenarios for one screen."""
    asked = words.read_number(page.game.opened[-1]) if page.part == part else 0
    first = int(asked) if asked and asked in range(len(offers)) else 0
    page.buttons(heading, offers[first:][:_MOST_OFFERED], _OFFERS)
    if len(offers) > _MOST_OFFERED:
        page.buttons("", [page.opening("More scenarios", part, str(first + _MOST_OFFERED))])


def _picked(page: StepPage, club: ClubRecord, system: str, one: Suggestion) -> GameRecord:
    return _seated(page, GameRecord(system, one.id, one.source, one.options), club.present)


def _seated(page: StepPage, game: GameRecord, players: Sequence[str]) -> GameRecord:
    return replace(game, seats=seating.dealt(running(page.referee, game).cockpits, players))


def _chosen(page: StepPage, now: RunningGame) -> None:
    game = page.game
    listing = replace(page.club, system=game.system)
    another = Press(f"{now.title}\nTap to choose another", (game.opening(_LIST), listing))
    page.buttons("", [replace(another, key=f"pick {game.scenario}")])
    now.introduce(page)
    values = {one.name: one.default for one in now.options}
    values |= {
        o.name: o.read(text) for o in now.options if (text := dict(game.options).get(o.name))
    }
    if game.id and not game.events:
        page.say("Changing the forces or the weather means laying the table out again.")
    for option in now.options:
        is_open = option.name in now.free_options or not game.events
        if is_open and option.bears_on(values) and not option.is_fixed:
            then = partial(_with_option, page, now, option.name)
            page.ask(f"option-{option.name}", _control(option), str(values[option.name]), then)
    _seats(page, now)
    onward = "Next: Lay out"
    page.buttons(
        "",
        [page.going(onward, Stage.LAY_OUT) if game.id else laying_out(page, onward, is_main=True)],
    )
    sizes = (str(sum(one.side == side for one in now.cockpits)) for side in now.sides)
    page.ruling = f"{now.title}: {' against '.join(sizes)}."
    page.facts |= {"scenario": game.scenario, "seats": dict(game.seats)}


def _with_option(page: StepPage, now: RunningGame, name: str, value: object) -> GameRecord:
    old = page.game
    options = paired(old.options, [(name, str(value))])
    if name in now.free_options:
        return replace(old, options=options)
    game = GameRecord(old.system, old.scenario, old.source, options, old.seats)
    names = [[one.name for one in each.cockpits] for each in (now, running(page.referee, game))]
    return game if names[0] == names[1] else _seated(page, game, page.club.present)


def _seats(page: StepPage, now: RunningGame) -> None:
    game = page.game
    seated = [player for _, player in game.seats]
    players = list(dict.fromkeys((*page.club.present, *seated)))
    # By number, since two names may differ only in what a menu's value ignores.
    menu = Choice(dict(enumerate((_NOBODY, *players))))

    def giving(cockpit: str, number: int) -> GameRecord:
        player = players[number - 1] if number else ""
        return replace(game, seats=seating.given(now.cockpits, game.seats, cockpit, player))

    for side, name in now.sides.items():
        page.say(f"The {name}", style="rb-subhead")
        for one in (one for one in now.cockpits if one.side == side):
            player = game.player_of(one.name)
            control = replace(menu, label=f"{one.name}, {one.described}")
            number = players.index(player) + 1 if player else 0
            page.ask(f"seat-{one.name}", control, str(number), partial(giving, one.name))
    if idle := [player for player in page.club.present if player not in seated]:
        page.say(f"There is no plane for {words.listed(idle)}.")


def _control(option: Option) -> Control:
    if isinstance(option.default, bool):
        return Switch(label=option.kind.label, more=option.more)
    labels = dict(option.labels)
    named = {v: labels.get(v) or words.capitalised(wording.shown(v)) for v in option.values}
    return Choice(named, label=option.kind.label, more=option.more)
