"""Starting a scenario from one that already plays."""

from pathlib import Path

from airsim.formats import yaml_text
from rulebook.cli.new import file_name, tidied, write_to

_BODY = """\
pitch: A two-seater slips over the lines to bomb a bridge.
table: {width: 90, depth: 120}    # West to east, then south to north, in cm.

# Two sides, called what you like. The first has the south edge, and the second the north.
sides:
  Allied:
    briefing: Hit the bridge, and come home.
    planes:
      - {type: DH4, bombs: 2}     # Bombs for two runs. Or try "carries: camera".
      - {type: Sopwith Camel}     # Add "count: 2", "ace: yes" or "novice: yes".
  German:
    briefing: Keep them off the bridge.
    # With no start, a side sets up at its own edge. Try "edge: left", or "at: [45, 100]".
    start: {corner: secret, turn: 2}
    planes:
      - {type: Albatros D.Va, count: 2}

# Each piece has a name and a kind: target, machine gun, AA gun, trench, balloon, cloud or zone.
ground:
  bridge: {kind: target, side: German, from_edge: 40 cm}
  gun: {kind: machine gun, side: German, near: bridge, within: 1 ruler}

# Points for a deed make it that side's objective. Planes score as in the booklet.
score:
  - {for_each: bomb, target: bridge, to: Allied, vp: 3}
  - {if_no: bomb, target: bridge, to: German, vp: 2}

turns: 15                         # The last turn.

# Rules in your own words. The game shows them and rolls their dice, but cannot enforce them.
rules:
  sun:
    text: A plane that fires toward the sun gets no bonus for aim.
    table: {1-3: The sun is in the east, 4-6: The sun is in the west}
    roll: at set-up
"""


def start_scenario(title: str, folder: Path) -> Path:
    """Gives the file that it wrote."""
    file = folder / f"{file_name(title := tidied(title))}.yaml"
    text = (
        "# A scenario for Wings of War. Whatever follows a # is a comment.\n"
        f"# After each change, run: rulebook check {file.name}\n"
        "# docs/scenarios.md explains every key.\n"
        f"format: 1\n{yaml_text.written({'title': title})}{_BODY}"
    )
    write_to(file, text.encode())
    return file
