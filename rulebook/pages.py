"""The book's own pages: its indexes, and the tools that belong to no one system.

A tool is a function of its inputs, and comes with the controls for them. Each loads on first use,
since a site has only the tools for its systems, and makes the indexes when it is built.
"""

from airsim.display import lazy_offers

_offer = lazy_offers(globals())

_offer(".tools.look_up.pages", "Errata", "Glossary", "LookUp")
_offer(".tools.look_up.landing_pages", "LandingPage", "Purpose")

_offer(".kit.keeping.backup", backup="show", backup_controls="controls")
_offer(".kit.play.under_way", games_under_way="show", UNDER_WAY_CONTROLS="CONTROLS")
_offer(".kit.drills.progress_page", progress="show", progress_controls="controls")
_offer(".kit.drills.review", review="show", REVIEW_CONTROLS="CONTROLS")
_offer(
    ".kit.courses.pages", "courses", "LEARN_CONTROLS", course="steps", COURSE_CONTROLS="CONTROLS"
)
_offer(".kit.courses.last_check", last_check="show", LAST_CHECK_CONTROLS="CONTROLS")
_offer(".kit.puzzles.page", "puzzles")

_offer(".kit.paper", FormKind="Kind")
_offer(".tools.handouts.forms", form="show", form_controls="controls")
_offer(".tools.handouts.drills", drill_sheet="show", drill_sheet_controls="controls")
_offer(".tools.handouts.booklet", booklet="show", booklet_controls="controls")
_offer(".tools.handouts.club", house_rules_handout="show")

_offer(".tools.house_rules.editor", rule_editor="show", rule_editor_controls="controls")
_offer(".tools.house_rules.sheet", club_sheet="show", club_sheet_controls="controls")
_offer(".tools.house_rules.receiving", receive_rules="show", receive_rules_controls="controls")

_offer(".tools.lessons.builder", ready_made_lessons="ready_made", lesson_outline="outline_of")
_offer(".tools.lessons.builder", lesson_builder="build", LESSON_CONTROLS="CONTROLS")
_offer(".tools.lessons.lesson", "DemoStep", "DrillStep", "Lesson")
_offer(".tools.lessons.stored", lesson_text="to_text")

_offer(".tools.designer.designer", designer="show", DESIGNER_CONTROLS="CONTROLS")
_offer(".tools.designer.receiving", receive_scenario="show", RECEIVE_SCENARIO_CONTROLS="CONTROLS")
_offer(".tools.club_scenarios.kept", with_club_scenarios="included")
_offer(".tools.club_scenarios.games", play_draft="play")
_offer(".tools.club_scenarios.listing", scenario_list="show", SCENARIO_LIST_CONTROLS="CONTROLS")
_offer(".tools.club_scenarios.chosen", chosen_demo="demo", chosen_drill="drill", play_chosen="play")

_offer(".tools.tonight.umpire", tonight="show", TONIGHT_CONTROLS="CONTROLS")
_offer(".tools.tonight.player", briefing="show", BRIEFING_CONTROLS="CONTROLS")
_offer(".tools.tonight.on_screen", play_tonight="play")
