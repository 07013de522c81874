"""Club scenarios made at random from the keys of `docs/scenarios.md`."""

from contextlib import suppress

import yaml

from airsim import BadInput
from airsim.wings.scenarios import loader

SCOUTS = ("Sopwith Camel", "Fokker Dr.I", "Albatros D.Va", "SPAD XIII", "scout")
TWO_SEATERS = ("DH4", "Roland C.II", "two-seater")
STARTS = (
    {},
    {},
    *({"edge": edge} for edge in ("left", "right", "enemy", "any", "secret", "by lot")),
    *({"corner": corner} for corner in ("left", "any", "secret", "by lot")),
    {"edge": "own", "within": "1 ruler"},
    {"edge": "left", "within": "30 cm", "secret": True},
    {"at": [45, 50], "facing": 90},
    {"edge": "own", "turn": 3},
    {"edge": "by lot", "turn": "by lot"},
    {"like": "strafing"},
)
TARGETS = ("target", "machine gun", "AA gun", "trench")
# What each objective is done to, what its plane needs, and the deeds that can score.
MISSIONS = {
    "bomb": (TARGETS, {"bombs": 2}, ("bomb",)),
    "strafe": (TARGETS, {}, ("target attacked", "target neutralised")),
    "photograph": (TARGETS, {"carries": "camera"}, ("pass", "good picture", "stranded film")),
    "observe": (TARGETS, {"carries": "observing"}, ("observation", "report", "stranded report")),
    "direct guns": (TARGETS, {"carries": "radio"}, ("directing card",)),
    "burst": (("balloon",), {"carries": "rockets"}, ("balloon destroyed", "safe landing")),
    "reach": (("zone",), {}, ("reach", "return")),
    "damage": (("target",), {"bombs": 1}, ("damage", "bomb")),
    "pick up": (("target",), {"carries": "pick-up"}, ("pick-up", "passenger home")),
    "bust": (("train",), {}, ("damage", "halt", "explosion")),
}
OPTIONAL_RULES = ("altitude", "aim", "tailing", "collisions", "blind_spot")
SIDES = ("Allied", "German")


def invented(luck):
    """The first draft in which the checker finds no mistake."""
    while True:
        with suppress(BadInput):
            return loader.from_text(yaml.safe_dump(draft(luck), sort_keys=False))


def draft(luck):
    file = {
        "title": "Invented",
        "table": {"width": luck.choice([90, 120]), "depth": luck.choice([90, 135])},
        "always_cloudy": luck.random() < 0.2,
        "play_with": luck.sample(OPTIONAL_RULES, luck.randint(0, 3)),
        "sides": {name: side(luck) for name in SIDES},
        "ground": {},
        "objectives": [],
        "score": [{"to": luck.choice(SIDES), "vp": 1, "for_each": "survivor"}],
        "turns": luck.randint(4, 14),
    }
    for number in range(luck.choice([0, 1, 1, 2, 2, 3])):
        add_mission(file, luck, ("shed", "bridge", "farm")[number])
    if luck.random() < 0.4:
        kind = luck.choice(["machine gun", "AA gun", "trench", "cloud", "balloon"])
        file["ground"]["extra"] = piece(luck, kind, luck.choice(SIDES))
    if luck.random() < 0.3:
        how = luck.choice(["destroyed", "leaves", "own edge", "other edge"])
        file["exits"] = [{"vp": 2, "how": how, "if_no": "objective met"}]
    if luck.random() < 0.2:
        file["ends"] = [{"lost": 1, "side": luck.choice(SIDES)}]
    if luck.random() < 0.2:
        table = {"1-4": "clear", "5-6": "rain"}
        file["rules"] = {"weather": {"text": "Roll for it.", "table": table, "roll": "each turn"}}
    return file


def side(luck):
    pilots = ({}, {}, {"novice": True}, {"ace": True, "skills": ["marksman", "mechanic"]})
    planes = [
        {"type": luck.choice(SCOUTS + TWO_SEATERS), **luck.choice(pilots)}
        for _ in range(luck.randint(1, 2))
    ]
    if luck.random() < 0.15:
        planes[-1]["start"] = dict(luck.choice(STARTS[2:-1]))
    return {"planes": planes, "start": dict(luck.choice(STARTS))}


def piece(luck, kind, owner):
    if kind == "train":
        return {"kind": kind, "side": owner}
    places = ({}, {"from_edge": 35}, {"placed": "by die"}, {"placed": "by player"})
    place = (
        {"from_edge": 30} if kind == "zone" else luck.choice(places) | {"count": luck.randint(1, 2)}
    )
    return {"kind": kind, "side": owner, **place}


def add_mission(file, luck, name):
    doer, owner = luck.sample(SIDES, 2)
    do = luck.choice(list(MISSIONS))
    kinds, load, deeds = MISSIONS[do]
    if load:
        types = SCOUTS[:4] if do == "burst" else TWO_SEATERS
        types += ("AEG G.IV",) if "bombs" in load else ()
        file["sides"][doer]["planes"].append({"type": luck.choice(types), **load})
    file["ground"][name] = piece(luck, luck.choice(kinds), owner)
    file["objectives"].append(
        {"do": do, "target": name, "side": doer, "secret": luck.random() < 0.1}
    )
    file["score"] += [
        {"to": doer, "vp": 2, luck.choice(["for_each", "if"]): luck.choice(deeds), "target": name},
        {"to": owner, "vp": 1, "if_no": deeds[0], "target": name, "by": doer},
    ]
