"""The buttons of a strike: each pass, its flak and what it hit, and the rallies between passes."""

from collections.abc import Iterator, Mapping

from airsim import Edition, Referee, words
from airsim.game.events import Event
from airsim.indochina.aircraft import AttackStyle
from airsim.indochina.crossfire import hits_for
from airsim.indochina.flight import pins_felt
from airsim.indochina.game.orders import BETWEEN_PASSES
from airsim.indochina.game.state import FRENCH, SCENARIO, VIET_MINH
from airsim.indochina.ground import Harm, Squad
from rulebook.tools.tonight.dice_log import DiceLog
from rulebook.tools.tonight.indochina import log
from rulebook.tools.tonight.indochina.log import StrikeSoFar, TablePass
from rulebook.tools.tonight.page import OWED, Press, StepPage

_WORDS = {
    log.PASS: "A pass from the {edge}: {what}",
    log.LOOK: "The pilot looks for his target: {what}",
    log.RELEASE: "The weapons are away",
    log.ROUND: "The pass is over",
    log.HOME: "The pilot turns for home",
    log.FLAK: "Flak from {who}: {what}",
    log.HIT: "{who} is {what}",
    log.FLEE: "{who} runs from the fire",
    log.RALLY: "{who} tries to rally",
}
_SAID = {
    log.OPEN: "in the open",
    log.COVER: "in cover",
    log.NEAR: "near the path",
    log.FAR: "away from the path",
    str(Harm.UNHARMED): "a miss",
}
_STAND, _ATTACK = "stand", "attack"


class StrikeTracker(DiceLog[StrikeSoFar]):
    def __init__(
        self,
        edition: Edition,
        start: StrikeSoFar,
        events: tuple[str, ...],
        players: Mapping[str, str],
    ) -> None:
        super().__init__(edition, start, events, (FRENCH, VIET_MINH))
        self.players, self.referee = players, Referee(edition)

    def after(self, referee: Referee, state: StrikeSoFar, event: Event) -> StrikeSoFar:
        return log.after(referee, state, event)

    def wording(self, event: Event) -> str:
        what = _SAID.get(event.what, event.what)
        what += f", a salvo of {event.detail('salvo')}" * bool(event.detail("salvo"))
        told = _WORDS.get(event.verb, "{who} {verb} {what}")
        return told.format(who=event.who, verb=event.verb, what=what, edge=event.detail("from"))

    def story(self) -> list[str]:
        """A line for each pass."""
        passes: dict[int, list[str]] = {}
        for event, before, after in self.steps:
            told = passes.setdefault(after.passes, [])
            if event.verb == log.PASS:
                told.append(f"{event.what} from the {event.detail('from')}")
            elif event.verb == log.LOOK and not after.flown.has_target:
                told.append("no target found")
            elif event.verb == log.FLAK and after.flown.is_broken_off:
                told.append(f"hit by {event.who}")
            elif after.ground != before.ground:
                harm = after.ground.squad(event.who).harm
                told.append(f"{event.who} {str(harm) if harm else 'rallies'}")
        said = {n: "; ".join(told) for n, told in passes.items() if told}
        lines = (f"Pass {n}: {text}." if n else f"{text}." for n, text in said.items())
        return [*lines, *filter(None, [self.state.ending])]

    def add_buttons(self, page: StepPage) -> None:
        strike, opened = self.state, page.game.opened
        if chosen := [one for one in strike.ground.squads if opened == (_STAND, one.name)]:
            return self._stand(page, chosen[0])
        if page.part == _ATTACK and opened[1:] and opened[1] in list(AttackStyle):
            return self._entry(page, AttackStyle(opened[1]), "".join(opened[2:3]))
        sortie, most = strike.sortie, self.referee.rule(SCENARIO).count("passes")
        if strike.run:
            page.say(f"Pass {strike.passes} of {most}: {strike.run.attack}", style="rb-subhead")
        else:
            page.say(f"{strike.passes} of {most} passes flown", style="rb-subhead")
        damage = f" It was damaged {words.amount(sortie.damage, 'time')}." * bool(sortie.damage)
        page.say(f"The {sortie.plane} has {sortie.left} × {sortie.load} left.{damage}")
        self.tell_last_roll(page)
        owed = [] if strike.ending else list(self._owed())
        page.say(*owed, style=OWED)
        if strike.run and not strike.ending:
            self._in_a_pass(page, strike.run)
        elif not strike.ending:
            self._between_passes(page)
        tiles = (self._tile(page, squad) for squad in strike.ground.squads)
        page.buttons("The Viet Minh", tiles, "rb-tiles rb-attacker")
        page.facts |= {"passes": strike.passes, "left": sortie.left, "owed": owed}
        page.facts["stands"] = {squad.name: str(squad.harm) for squad in strike.ground.squads}
        return None

    def _owed(self) -> Iterator[str]:
        strike, run = self.state, self.state.run
        if not run:
            moves = words.amount(self.referee.rule(BETWEEN_PASSES).count("moves"), "stand")
            if strike.passes and strike.may_act:
                yield f"The Viet Minh may move {moves}, and try to rally until they fail."
            elif strike.passes:
                yield "The French have the initiative."
        elif run.is_broken_off:
            yield "The aircraft has broken off, so the pass is over."
        elif run.has_target is False:
            yield "It is a dry pass. The flak still fires, but nothing is released."
        elif run.is_released:
            yield "Tap each stand that was hit, and any that fires as the aircraft leaves."
        else:
            yield "Tap each stand that fires flak on the way in."
            if pins := pins_felt(self.referee, strike.sortie.plane, run.pins):
                yield f"The pilot attacks with {words.amount(pins, 'pin')}."

    def _between_passes(self, page: StepPage) -> None:
        ways = log.attacks(self.referee, self.state).open
        presses = (page.opening(words.capitalised(way), _ATTACK, way) for way in ways)
        page.buttons("The next pass", [*presses, self.offer(page, "Go home", Event(log.HOME))])

    def _in_a_pass(self, page: StepPage, run: TablePass) -> None:
        if run.has_target is None and not run.is_broken_off:
            places = (
                self.offer(page, words.capitalised(_SAID[place]), Event(log.LOOK, what=place))
                for place in (log.OPEN, log.COVER)
            )
            page.buttons("Roll to find the target. It is", places)
        away = self.offer(page, "Weapons away", Event(log.RELEASE))
        over = self.offer(page, "The pass is over", Event(log.ROUND), is_main=True)
        page.buttons("", [None if run.is_released else away, over])

    def _entry(self, page: StepPage, attack: AttackStyle, salvo: str) -> None:
        page.say(words.capitalised(attack), style="rb-subhead")
        if (sizes := log.salvos(self.referee, self.state, attack)) and not salvo:
            presses = (page.opening(str(one), _ATTACK, attack, one.text) for one in sizes.choices)
            page.buttons("The salvo", presses)
        else:
            how = (f"salvo {salvo}",) * bool(salvo)
            events = {e: Event(log.PASS, "", attack, (f"from {e}", *how)) for e in log.EDGES}
            edges = (self.offer(page, edge.title(), event) for edge, event in events.items())
            page.buttons("The aircraft comes on over which edge?", edges)
        page.buttons("", [page.opening("Back to the game")])

    def _tile(self, page: StepPage, squad: Squad) -> Press:
        has_fired = bool(self.state.run and squad.name in self.state.run.fired)
        about = (self.players.get(squad.name), str(squad.harm), "has fired" * has_fired)
        return page.opening(f"{squad}\n{', '.join(filter(None, about))}", _STAND, squad.name)

    def _stand(self, page: StepPage, squad: Squad) -> None:
        strike = self.state

        def offer(label: str, verb: str, what: object = "") -> Press:
            return self.offer(page, label, Event(verb, squad.name, str(what)))

        def results(verb: str) -> Iterator[Press]:
            for harm in filter(None, Harm):
                needs = words.amount(hits_for(self.referee, harm), "hit")
                yield offer(f"{str(harm).title()}\n{needs}", verb, harm)

        page.say(f"{squad} is {squad.harm!s}.", style="rb-subhead")
        page.buttons("", [page.opening("Back to the game")])
        page.buttons("The aircraft’s attack on it", results(log.HIT), "rb-tiles rb-small")
        if not strike.run:
            page.buttons("", [offer("It tries to rally", log.RALLY)])
            return
        if strike.run.attack is AttackStyle.NAPALM:
            page.buttons("Then, if it is in the fire with no roof", [offer("It runs", log.FLEE)])
        near = self.referee.rule("indochina.flak.range-columns").length("near")
        reaches = {log.NEAR: f"Within {words.amount(near, 'base')}", log.FAR: "Further off"}
        shots = (
            offer(f"{label}\n{log.flak_dice(self.referee, strike, squad, at)}D6", log.FLAK, at)
            for at, label in reaches.items()
        )
        page.buttons("It fires flak. How near is the flight path?", shots)
        missed = offer("A miss\nNo hits", log.FLAK, Harm.UNHARMED)
        page.buttons("Or give just the flak’s result", [missed, *results(log.FLAK)])
