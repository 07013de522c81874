"""The Wings of War sheets to print."""

from rulebook.tools.wings.handouts import cut_outs, playsheets, reference, scenarios

FORMS = (*scenarios.forms(), reference.FORM, *playsheets.FORMS, *cut_outs.FORMS)
