"""The guide to a first flight."""

from rulebook.kit.play.guide import GuidedGame

FIRST_FLIGHT = GuidedGame(
    bots={"German": "cadet"},
    options={"camels": 1, "triplanes": 1},
    seed=1,
    topics={
        "throttle": "Speed is how far you fly in each phase. Fast closes in; slow turns tighter.",
        "card": "A card is a special manoeuvre, and needs a roll. Start with No card.",
        "tail": "You are behind him. Tail him, and you will move after he does.",
        "copy": "A good roll swaps your card for his. A bad one leaves you with your own.",
        "slide": "Pick a side to see where you would end up, then Commit. The roll comes after.",
        "dive": "Every point above Max is a die against your wings, so gain only what you need.",
        "pivots": "You fly half your speed and pivot, twice. Take each angle, then Commit.",
        "target": "He is in your arc. Ammunition is short, so a long shot may not be worth it.",
    },
    rules={
        "airwar.sequence.initiative-roll": "Initiative sets the order. Moving last is best.",
        "airwar.manoeuvres.test": "A manoeuvre card is a gamble: the pilot must roll for it.",
        "airwar.firing.hit-number": "A burst is a handful of dice, and each high one hits.",
        "airwar.damage.extra-roll": "A burst that hits may also break something.",
        "airwar.damage.crippled": "A badly damaged machine flies and shoots worse.",
        "airwar.hazards.stall-trigger": "Too slow: that is a stall.",
    },
)
