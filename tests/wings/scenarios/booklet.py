"""A second count of the victory points, from the booklet and with none of the engine's scoring."""

from airsim.wings.mechanisms.balloons.balloon import Balloon
from airsim.wings.mechanisms.train.steps import line_in
from tests.wings.scenarios.test_conference import BRITISH_VP, GERMAN_VP

EXITS = ("down", "home", "away")
WITH_A_TWO_SEATER = ("bombing-raid", "photo-recon", "artillery-spotting", "long-recon")


def booklet_count(name, sky, faces):
    """(attacker, defender) for a finished game, with the `faces` rolled for film or bombs."""
    attacker, defender = mission_vp(name, sky, faces)
    for place, event in enumerate(sky.events):
        if event.verb in EXITS:
            vp = exit_vp(name, sky, sky.events[:place], sky.plane(event.who), event.verb, faces)
            attacker += vp * (event.who[0] == "D")
            defender += vp * (event.who[0] == "A")
    return attacker, defender


def mission_vp(name, sky, faces):
    events, way = sky.events, {e.who: e.verb for e in sky.events if e.verb in EXITS}.get("A1")
    bombs, is_alive = count(events, "bomb"), sky.plane("A1").condition.observer.wounds < 3
    match name:
        case "bombing-raid" | "fighter-bombers":
            return bombs, 2 * (not bombs)
        case "aeg-raid":
            return 2 * bombs, 4 * (not bombs)
        case "secret-conference":
            assert len(faces) == bombs
            return sum(map(GERMAN_VP.get, faces)), sum(map(BRITISH_VP.get, faces)) if bombs else 2
        case "photo-recon":
            if count(events, "photograph") and way in ("away", None):
                return 0, 0
            return (2, 0) if way == "home" and max(faces, default=0) >= 4 else (0, 2)
        case "artillery-spotting":
            return (min(longest_watch(events) - 1, 4), 0) if longest_watch(events) >= 3 else (0, 2)
        case "long-recon":
            if longest_watch(events) < 3 or way == "down":
                return 0, 2
            return 2 * (way == "home" and is_alive), 0
    return ground_vp(name, sky, way == "home" and is_alive)


def ground_vp(name, sky, is_safely_home):
    events = sky.events
    match name:
        case "strafing":
            return len(targets_hit(events)) + sum(post.is_neutralised for post in sky.posts), 0
        case "aerodrome-raid":
            return damage(events, "Aerodrome") // 5, 2 * (not damage(events, "Aerodrome"))
        case "balloon-busting":
            return balloon_vp(sky)
        case "train-busting":
            return train_vp(sky, events), 2 * (not train_vp(sky, events))
        case "pick-up":
            is_aboard = bool(count(events, "pick-up"))
            return 2 * is_aboard, 2 * (not (is_aboard and is_safely_home))
    return 0, 0


def exit_vp(name, sky, before, plane, way, faces):
    """What a plane concedes, given the events `before` it went."""
    gone = {event.who for event in before if event.verb in EXITS}
    is_escort_needed = any(p.model.is_two_seater and p.name not in gone for p in sky.planes)
    is_attacker, own = plane.side == "attacker", [e for e in before if e.who == plane.name]
    if name == "secret-conference" and is_attacker:
        if way == "down" or plane.condition.smoke or plane.condition.fire:
            return 4 if 1 in faces else 2
        has_failed = is_escort_needed if plane.model.is_scout else count(own, "bomb") < 2
        return int(way == "away" or has_failed)
    if way == "down":
        return 4 if plane.model.name == "AEG G.IV" else 2
    if name == "pick-up":
        return 0
    if not is_attacker:
        return int(name not in WITH_A_TWO_SEATER or is_escort_needed)
    is_done = count(before, "bomb", "photograph") or longest_watch(before) >= 3
    is_free = {
        "fighter-bombers": count(own, "dump") or count(own, "bomb") == 2,
        "aerodrome-raid": damage(before, "Aerodrome"),
        "train-busting": name == "train-busting" and train_vp(sky, before) == 2,
        "balloon-busting": way == "home",
        "strafing": way == "home" and targets_hit(before),
    }
    return int(not is_free.get(name, way == "home" and is_done))


def balloon_vp(sky):
    (balloon,) = sky.all(Balloon)
    if balloon.is_destroyed:
        return 3, 0
    if balloon.is_aloft:
        return 0, 2
    return 2 if balloon.flames else int(balloon.points > 14), 0


def train_vp(sky, events):
    engine = [e.what for e in events if e.who == "Train" and "locomotive" in e.how]
    wagons = [e.what for e in events if e.who == "Train" and "locomotive" not in e.how]
    is_halted, points = any("engine" in card for card in engine), damage(events, "Train")
    is_alight = line_in(sky).train.load == "supply" and any("fire" in card for card in wagons)
    if is_alight or "explosion" in engine + wagons or points >= (10 if is_halted else 20):
        return 2
    return int(is_halted or points >= 10)


def count(events, *verbs):
    return sum(event.verb in verbs for event in events)


def damage(events, piece):
    cards = (e.what.split()[0] for e in events if (e.verb, e.who) == ("hit", piece))
    return sum(int(points) for points in cards if points.isdigit())


def targets_hit(events):
    return {event.who for event in events if event.verb == "hit" and event.who[0] == "T"}


def longest_watch(events):
    marks = "".join({"watch": "w", "lose-sight": " "}.get(event.verb, "") for event in events)
    return max(map(len, marks.split()), default=0)
