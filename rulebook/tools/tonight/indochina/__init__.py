"""An air strike in Indochina, for tonight's page."""

from rulebook.tools.tonight.indochina.game import IndochinaSystem

SYSTEM = IndochinaSystem()
