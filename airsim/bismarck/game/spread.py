"""The net VP of many campaigns flown by the bot, as `benchmarks/grades.py` last measured them."""

import json

from airsim.game.balance import balance_file

SPREAD_FILE = balance_file("bismarck.solitaire").with_name("spread.json")


def measured_spread() -> dict[int, int]:
    """How many campaigns ended on each net score."""
    return {int(net): games for net, games in json.loads(SPREAD_FILE.read_bytes()).items()}
