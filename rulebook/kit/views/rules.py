"""Rules as a chapter shows them: the text, its tables, how far to trust it, and its errata."""

from dataclasses import dataclass

from airsim import Edition, catalogue, words
from airsim.catalogue import Rule
from airsim.figures import Figure, Lookup, Status
from rulebook.kit.html import Html, fold, join, table, tag

MEANINGS = {
    Status.PRINTED: "The source says so.",
    Status.INTERPRETED: "The source leaves the rule itself in doubt, and this is our reading.",
    Status.AMENDED: "The source says otherwise, but that breaks the game.",
    Status.BASE_GAME: "From the boxed game, as players report it. Check your copy.",
    Status.STAND_IN: "Lost or absent, and made up here so that play can go on.",
}
OUR_RULING, CLUB = "Our ruling", "club"
RULING_MEANS = "The source leaves this detail open, and we have settled it."
_NOTE_TITLES = {
    Status.INTERPRETED: "Why we read it so",
    Status.AMENDED: "Why we changed it",
    Status.STAND_IN: "Why it is a stand-in",
}
_SIGNS = dict(zip(Status, "*‡§¶†", strict=True))
# A longer table starts folded.
_SHORT_TABLE = 12


@dataclass(frozen=True)
class RuleCards:
    """In a result, `is_explained` unfolds each rule's reason."""

    ids: tuple[str, ...]
    is_explained: bool = False

    @property
    def are_a_clubs(self) -> bool:
        """Are they all from a club's scenario, so that no edition changes them?"""
        return all(rule_id in catalogue.ADOPTED for rule_id in self.ids)

    def html(self, edition: Edition) -> Html:
        return cards(edition, *self.ids)

    def text(self, edition: Edition) -> str:
        rules = map(edition.rule, self.ids)
        return "\n".join(f"{rule.title} ({mark_of(rule)}): {with_ruling(rule)}" for rule in rules)


def rule(*ids: str) -> RuleCards:
    """Show one or more rules of the catalogue, as the reader's edition has them."""
    return RuleCards(tuple(catalogue.entry(rule_id).id for rule_id in ids))


def cards(edition: Edition, *ids: str) -> Html:
    return join(card(edition.rule(rule_id), edition.name) for rule_id in ids)


def card(rule: Rule, club: str, *, is_home: bool = True, is_explained: bool = False) -> Html:
    """Links to the rule lead to its home on the page, and not to a copy inside a result."""
    title = tag("a", rule.title, href=is_home and f"#{rule.id}", class_="rb-rule-title")
    return tag(
        "div",
        tag("p", title, " ", not is_adopted(rule) and clubs_badge(rule, club)),
        tag("p", rule.text),
        our_ruling(rule),
        unenforced(rule) and tag("p", unenforced(rule), class_="rb-aside"),
        tables_of(rule),
        exceptions(rule),
        rule.club_note and tag("p", tag("b", f"{club}: "), rule.club_note, class_="rb-aside"),
        _source(rule, is_open=is_explained and bool(rule.reason)),
        id_of(rule),
        class_="rb-rule",
        id=is_home and rule.id,
        data_name=is_explained and rule.id,  # So that a page does not reuse a folded card for it.
    )


def _source(rule: Rule, *, is_open: bool) -> Html:
    """The rule's badge, which opens to say what it means, why, and where the rule is from."""
    why = _NOTE_TITLES.get(rule.status, "Why we rule so" if rule.ruling else "A note")
    return fold(
        club_badge() if is_adopted(rule) else badge(rule.status),
        not is_adopted(rule) and tag("p", MEANINGS[rule.status]),
        rule.printed and tag("p", tag("b", "As printed: "), rule.printed),
        rule.reason and tag("p", tag("b", f"{why}: "), rule.reason),
        tag("p", rule.credit, class_="rb-credit"),
        class_="rb-source",
        is_open=is_open,
    )


def id_of(rule: Rule) -> Html:
    """Jupyter shows it, and so does the site when it is asked to."""
    return tag("span", rule.id, class_="rb-id")


def our_ruling(rule: Rule) -> Html:
    """The ruling on an edge case, set apart so that the rule's badge does not vouch for it."""
    label = not is_adopted(rule) and tag("b", f"{OUR_RULING}: ", title=RULING_MEANS)
    return join(rule.ruling and tag("p", label, rule.ruling, class_="rb-edge-ruling"))


def with_ruling(rule: Rule) -> str:
    """A rule's text as plain words, with any ruling of ours on a line below."""
    return f"{rule.text}\n{OUR_RULING}: {rule.ruling}" if rule.ruling else rule.text


def badge(status: Status) -> Html:
    return tag("span", status, class_=f"rb-badge rb-{status}", title=MEANINGS[status])


def is_adopted(rule: Rule) -> bool:
    """Is it from a club's own scenario?"""
    return rule.id in catalogue.ADOPTED


def mark_of(rule: Rule) -> str:
    return CLUB if is_adopted(rule) else rule.status


def unenforced(rule: Rule) -> str:
    """For a club's rule that is only words, a sentence that says so."""
    return rule.table_only if is_adopted(rule) else ""


def club_badge() -> Html:
    return tag("span", CLUB, class_="rb-badge rb-clubs", title="From a club’s own scenario.")


def tables_of(rule: Rule, *, may_fold: bool = True) -> Html:
    """A club's own table is all its own, so no cell needs a mark."""
    if not is_adopted(rule):
        return join(lookup_table(t, rule.status, may_fold=may_fold) for t in rule.tables.values())
    return join(
        table((t.heading, "Result"), ((row.name, *row.cells.values()) for row in t.rows))
        for t in rule.tables.values()
    )


def clubs_badge(rule: Rule, club: str) -> Html:
    return join(rule.is_clubs and tag("span", f"changed by {club}", class_="rb-badge rb-clubs"))


def is_unsure(rule: Rule, figure: Figure) -> bool:
    """Does the figure need a mark of its own? A switch would only repeat what our ruling says."""
    is_said = rule.ruling and figure.kind.holds is bool
    return figure.status not in (rule.status, Status.PRINTED) and not is_said


def exceptions(rule: Rule) -> Html:
    """The figures that are less sure than their rule, and those that the club has set."""
    notes = [
        f"{figure.kind.label}: {figure} ({'the club’s' if figure.is_clubs else figure.status})."
        for figure in rule.figures.values()
        if figure.is_clubs or is_unsure(rule, figure)
    ]
    return tag("p", " ".join(notes), class_="rb-quiet") if notes else join()


def lookup_table(lookup: Lookup, status: Status, *, may_fold: bool = True) -> Html:
    signs: dict[str, str] = {}

    def cell(figure: Figure) -> Html:
        if figure.status is status and not figure.is_clubs:
            return join(figure)
        sign, meaning = ("°", "the club’s") if figure.is_clubs else (_SIGNS[figure.status], "")
        signs[sign] = meaning or figure.status
        return join(figure, tag("sup", sign))

    rows = [(lookup.title_of(row), *map(cell, row.cells.values())) for row in lookup.rows]
    headings = (lookup.heading, *(kind.label for kind in lookup.columns.values()))
    is_long = may_fold and len(rows) > _SHORT_TABLE
    shown = join(
        table(headings, rows, "" if is_long else lookup.caption),
        signs and tag("p", "  ".join(f"{s} {m}" for s, m in signs.items()), class_="rb-quiet"),
    )
    summary = f"{lookup.caption or 'The table'} ({words.amount(len(rows), 'row')})"
    return fold(summary, shown, class_="rb-fold") if is_long else shown
