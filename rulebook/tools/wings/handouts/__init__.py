"""The Wings of War sheets to print."""

from rulebook.tools.wings.handouts import cut_outs, playsheets, reference, scenarios
from rulebook.tools.wings.handouts.scenarios import club_forms

__all__ = ["FORMS", "club_forms"]

FORMS = (*scenarios.forms(), reference.FORM, *playsheets.FORMS, *cut_outs.FORMS)
