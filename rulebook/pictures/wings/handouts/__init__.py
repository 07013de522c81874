"""The Wings of War sheets to print."""

from rulebook.pictures.wings.handouts import playsheets, reference, scenarios, tools

FORMS = (*scenarios.forms(), reference.FORM, *playsheets.FORMS, *tools.FORMS)
