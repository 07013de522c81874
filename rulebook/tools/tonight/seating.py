"""Who flies what. No player is ever on both sides."""

import re
from collections.abc import Mapping, Sequence
from itertools import cycle

from rulebook.tools.tonight.protocol import Cockpit
from rulebook.tools.tonight.records import Pairs


def dealt(cockpits: Sequence[Cockpit], players: Sequence[str]) -> Pairs:
    """Each side gets its share of the players, in order. With too few, some fly several planes."""
    teams: dict[str, list[str]] = {}
    left, planes = list(players), len(cockpits)
    for side, names in _by_side(cockpits).items():
        share = round(len(left) * len(names) / planes)
        planes -= len(names)
        count = min(len(names), max(1, min(share, len(left) - bool(planes))))
        teams[side], left = left[:count], left[count:]
    return _manned(cockpits, teams)


def swapped(cockpits: Sequence[Cockpit], seats: Pairs) -> Pairs:
    """Each team on the next side round. Any player for whom it has no plane stays where he was."""
    sides, player_of = _by_side(cockpits), dict(seats)
    old = [list(dict.fromkeys(filter(None, map(player_of.get, each)))) for each in sides.values()]
    new, room = [*old[1:], *old[:1]], [len(each) for each in sides.values()]
    extra = [team[most:] for team, most in zip(new, room, strict=True)]
    teams = (
        team[:most] + extra[n - 1] for n, (team, most) in enumerate(zip(new, room, strict=True))
    )
    return _manned(cockpits, dict(zip(sides, teams, strict=True)))


def given(cockpits: Sequence[Cockpit], seats: Pairs, cockpit: str, player: str) -> Pairs:
    """With this player in that cockpit. He changes places with its pilot, unless one is spare."""
    player_of, side_of = dict(seats), {one.name: one.side for one in cockpits}
    before = player_of.get(cockpit, "")
    his, theirs = ([c for c, who in seats if who == one] for one in (player, before))
    is_foe = any(side_of.get(name) != side_of[cockpit] for name in his)
    if is_foe or (his and len(theirs) == 1):
        player_of |= dict.fromkeys(his, before) | dict.fromkeys(theirs, player)
    player_of[cockpit] = player
    return tuple((one.name, player_of[one.name]) for one in cockpits if player_of.get(one.name))


def by_player(cockpits: Sequence[Cockpit], seats: Pairs) -> dict[str, list[Cockpit]]:
    """A cockpit that nobody has taken goes by its own name."""
    found: dict[tuple[str, str], list[Cockpit]] = {}
    for one in cockpits:
        found.setdefault((dict(seats).get(one.name, one.name), one.side), []).append(one)
    names = [name for name, _ in found]
    return {
        name if names.count(name) == 1 else f"{name} ({own[0].name})": own
        for (name, _), own in found.items()
    }


def named(text: str, players: Mapping[str, str]) -> str:
    """With each plane's player before its name, as in "Ann’s A1"."""
    planes = rf"\b({'|'.join(map(re.escape, players))})\b"
    return re.sub(planes, lambda p: f"{players[p[0]]}’s {p[0]}", text) if players else text


def _by_side(cockpits: Sequence[Cockpit]) -> dict[str, list[str]]:
    return {one.side: [c.name for c in cockpits if c.side == one.side] for one in cockpits}


def _manned(cockpits: Sequence[Cockpit], teams: dict[str, list[str]]) -> Pairs:
    sides = _by_side(cockpits).items()
    return tuple(pair for side, names in sides for pair in zip(names, cycle(teams[side])))
