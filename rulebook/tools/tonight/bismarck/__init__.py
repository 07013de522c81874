"""A Bismarck Sea campaign takes several evenings, so tonight's page only leads to it."""

from rulebook.tools.tonight.bismarck.campaigns import BismarckSystem

SYSTEM = BismarckSystem()
