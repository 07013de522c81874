"""The sheets that the book's systems offer, and one demo for each kind of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from airsim import BadInput, Referee, catalogue, words
from rulebook.kit import reader
from rulebook.kit.actions import Held
from rulebook.kit.controls import Choice, Control
from rulebook.kit.guide import guide
from rulebook.kit.paper import Form, Kind, Page
from rulebook.kit.result import Result
from rulebook.tools.handouts.layout import printout

NONE = "none"

Context = Callable[[], AbstractContextManager[None]]


def systems() -> list[str]:
    """Those with chapters in this book, in its order. A site may be built without some."""
    folders = dict.fromkeys(path.partition("/")[0] for path in guide().chapters)
    return [name for name in folders if name in catalogue.systems()]


def on_offer(kind: Kind) -> dict[str, Form]:
    """By a name such as wings.dawn-patrol."""
    return {
        f"{system}.{form.id}": form
        for system in systems()
        for form in (*_forms_of(system), *_club_forms(system))
        if form.kind is kind and form.chapter in guide().chapters
    }


@cache
def _forms_of(system: str) -> tuple[Form, ...]:
    tools = f"rulebook.tools.{system}"
    if not (find_spec(tools) and find_spec(f"{tools}.handouts")):
        return ()
    return tuple(import_module(f"{tools}.handouts").FORMS)


def _club_forms(system: str) -> Iterator[Form]:
    for path, chapter in guide().chapters.items():
        if chapter.scenario and path.startswith(f"{system}/"):
            sheets = import_module(f"rulebook.tools.{system}.handouts")
            yield from sheets.club_forms(chapter.scenario, reader.edition())


def menu(titles: Callable[[], dict[str, str]], label: str, within: Context = nullcontext) -> Choice:
    """It lists them afresh `within` a context, such as one that adds the device's scenarios."""

    def options(_: Referee) -> dict[str, str]:
        with within():
            return titles() or {NONE: "None in this book"}

    return Choice(options, label=label)


def nothing() -> Result:
    return Result(ruling="This book has no sheets of this kind.")


def controls(kind: Kind, label: str, within: Context = nullcontext) -> dict[str, Control]:
    """A menu, and an input for every option of every sheet. An empty one takes its usual value."""
    options = {name: c for form in on_offer(kind).values() for name, c in form.controls.items()}
    return {
        "sheet": menu(lambda: {n: form.title for n, form in on_offer(kind).items()}, label, within),
        **{name: Held(label=c.title(name), cleared_by=("sheet",)) for name, c in options.items()},
    }


def show(referee: Referee, kind: Kind, sheet: str, **texts: str) -> Result:
    if sheet == NONE:
        return nothing()
    form, values = on_offer(kind)[sheet], {}
    for name, control in form.controls.items():
        try:
            values[name] = control.read(
                texts.get(name) or control.initial(referee.edition), referee.edition
            )
        except BadInput as error:
            raise BadInput(f"{control.title(name)}: {error}") from None
    result = filled(referee, form, sheet.partition(".")[0], values)
    result.controls = {name: c for name, c in form.controls.items() if name in texts}
    return result


def filled(referee: Referee, form: Form, system: str, values: Mapping[str, object]) -> Result:
    kind = form.kind
    title = f"{form.title}, {kind}" if kind in (Kind.BRIEFING, Kind.SETUP) else form.title
    result = ready(referee, title, form.make(referee, **values), system)
    if kind is not Kind.SETUP:
        referee.why.clear()  # The sheet has its rules on it.
    return result


def ready(referee: Referee, title: str, pages: Iterable[Page], *credited: str) -> Result:
    sheets = printout(title, pages, referee.edition, *credited)
    count = len(sheets.contents)
    parts = f", in {words.amount(count, 'part')}" if count > 1 else ""
    return Result(sheets, ruling=f"Ready to print{parts}.", facts={"parts": sheets.contents})
