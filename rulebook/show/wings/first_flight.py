"""What the guided first game says, and when."""

from rulebook.kit.play.guide import GuidedGame

FIRST_FLIGHT = GuidedGame(
    bots={"defender": "cadet"},
    options={"planes": 1},
    dice="6,1,6,1",
    topics={
        "plan": "Tap cards to point your nose where he will be, then Commit.",
    },
    rules={
        "wings.basics.flying": "You both planned in secret, and now you both fly at once. "
        "Each card is one phase of the turn.",
        "wings.basics.range": "A shot! The shaded wedge is the arc, and the line is the ruler. "
        "There is no roll to hit: the target draws damage cards.",
        "wings.basics.damage-points": "You are hit. Your points are under Sheets, "
        "and only you can see them.",
        "wings.basics.overlap": "You are on top of each other, so neither can fire.",
        "wings.basics.jam": "That card jammed the gun that fired.",
        "wings.basics.rudder": "Your rudder is stuck, which will bar some cards next turn.",
        "wings.basics.engine": "Your engine is hit, and will slow you from now on.",
        "wings.basics.smoke": "Smoke: harmless, unless it happens again.",
        "wings.basics.fire": "Fire! It does more damage each turn until it burns out.",
        "wings.basics.going-down": "That is a kill.",
        "wings.basics.leaving": "Off the table is out of the game.",
    },
)
