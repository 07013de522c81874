"""Wings of War, for tonight's page."""

from rulebook.tools.tonight.wings.system import WingsSystem

SYSTEM = WingsSystem()
