"""What a notebook stores for each cell: text that nbval can compare, and a still to look at."""

import copy
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from airsim import Edition
from rulebook.book import read_chapter
from rulebook.chapter import Chapter, Json, Shown, blaming
from rulebook.files import write_whole
from rulebook.kit.demo import Demo
from rulebook.kit.html import tag
from rulebook.kit.reader import Starter, reading
from rulebook.kit.screen import Screen
from rulebook.kit.views import plain, report
from rulebook.kit.views.rules import RuleCards
from rulebook.plots import svg

# A cell with this tag keeps its code in view, for the reader to edit.
OPEN = "open"

# How much its cell had printed by then, and a value given to `display`.
Displayed = tuple[int, object]

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_STILL = re.compile(r'<\w+ class="rb-(still|start)"')
_START = "Bring this chapter to life"


def bundle(value: object, edition: Edition) -> dict[str, str]:
    """A cell's value by MIME type. It is the same in a kernel, which adds only the widget."""
    match value:
        case Demo():
            return still(Screen(value.run(edition)))
        case RuleCards():
            return {"text/plain": value.text(edition), "text/html": value.html(edition)}
        case Starter():
            button = tag(
                "button", f"▶ {_START}", data_commandlinker_command="notebook:run-all-cells"
            )
            hint = tag("span", "The pictures are stills until you do.")
            return {
                "text/plain": _START,
                "text/html": tag("p", button, " ", hint, class_="rb-start"),
            }
    html = getattr(value, "_repr_html_", lambda: None)()
    return {"text/plain": repr(value)} | ({"text/html": html} if isinstance(html, str) else {})


def still(screen: Screen) -> dict[str, str]:
    pictures = tag("div", map(svg.image, screen.run.result.drawings), class_="rb-pictures")
    prompt = tag("div", report.prompt(screen), class_="rb-prompt")
    page = tag(
        "div", prompt, pictures, report.ruling(screen), report.details(screen), class_="rb-still"
    )
    return {"text/plain": plain.summary(screen.run), "text/html": page}


def refresh(path: str, file: Path) -> bool:
    """Run a notebook and store its outputs. Says whether the file changed."""
    content = refreshed(read_chapter(path, file), Edition())
    if is_stale := content != file.read_bytes():
        write_whole(file, content)
    return is_stale


def refreshed(chapter: Chapter, edition: Edition) -> bytes:
    """The notebook with fresh outputs and its code folded. The rest is the author's, and stays."""
    notebook = copy.deepcopy(chapter.notebook)
    notebook["metadata"] = _METADATA | notebook.get("metadata", {})
    count = 0
    with reading(edition), _catching_displays() as displayed:
        for cell, shown in zip(notebook["cells"], chapter.run(), strict=True):
            if shown.cell.kind == "code":
                count += 1
                with blaming(shown.cell):
                    fresh = _fresh_outputs(shown, displayed, edition, count)
                cell.update(execution_count=count, outputs=_merged(fresh, cell.get("outputs", [])))
                _fold(cell["metadata"], is_open=OPEN in shown.cell.tags)
                displayed.clear()
    return as_file(notebook)


def as_file(notebook: Json) -> bytes:
    """Laid out as Jupyter saves it."""
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True)}\n".encode()


def cell_outputs(shown: Shown, data: dict[str, str], count: int) -> list[Json]:
    return [*_printout(shown.printed), *_result(data, count)]


def is_still(data: Json) -> bool:
    """Whether an output's data is a demo's still or the button that starts a chapter."""
    return bool(_STILL.match("".join(data.get("text/html", ""))))


def _fold(metadata: Json, *, is_open: bool) -> None:
    view = metadata.pop("jupyter", {}) | {"source_hidden": True}
    if is_open:
        del view["source_hidden"]
    if view:
        metadata["jupyter"] = view


@contextmanager
def _catching_displays() -> Iterator[list[Displayed]]:
    """With no kernel, IPython's `display` would only print each object's name."""
    from unittest.mock import patch

    displayed: list[Displayed] = []

    def display(*values: object, raw: bool = False, **_: object) -> None:
        displayed.extend((sys.stdout.tell(), value) for value in values if not raw)

    with patch("IPython.display.display", display), patch("builtins.display", display, create=True):
        yield displayed


def _fresh_outputs(
    shown: Shown, displayed: list[Displayed], edition: Edition, count: int
) -> list[Json]:
    outputs, start = [], 0
    for end, value in displayed:
        outputs += _printout(shown.printed[start:end])
        outputs.append(_rich_output("display_data", bundle(value, edition)))
        start = end
    data = {} if shown.value is None else bundle(shown.value, edition)
    return [*outputs, *_printout(shown.printed[start:]), *_result(data, count)]


def _merged(fresh: list[Json], stored: list[Json]) -> list[Json]:
    """The fresh outputs, but for what only a kernel can make, such as a plot or a widget."""
    merged = [output for output in stored if output.get("name") == "stderr"]
    displays = [output for output in stored if output["output_type"] == "display_data"]
    results = [output for output in stored if output["output_type"] == "execute_result"]
    calls = sum(output["output_type"] == "display_data" for output in fresh)
    can_pair = calls >= len(displays)
    for new in fresh:
        if new["output_type"] == "stream":
            merged.append(new)
        elif new["output_type"] == "execute_result":
            merged.append(_richer(new, results))
        elif can_pair:
            merged.append(_richer(new, displays))
    place = len(merged) - bool(merged and merged[-1]["output_type"] == "execute_result")
    return merged[:place] + displays + merged[place:]


def _richer(new: Json, stored: list[Json]) -> Json:
    """`new`, or the next stored output if a kernel showed the same kind of thing in more ways."""
    old = stored.pop(0) if stored else new
    kinds = {re.split(r"[ (]", "".join(o["data"].get("text/plain", "")))[0] for o in (old, new)}
    is_richer = old["data"].keys() - new["data"].keys() and len(kinds) == 1
    data = old["data"] if is_richer and not is_still(new["data"]) else new["data"]
    return new | {"data": data, "metadata": old.get("metadata", {})}


def _printout(text: str) -> list[Json]:
    return [{"output_type": "stream", "name": "stdout", "text": _lines(text)}] if text else []


def _result(data: dict[str, str], count: int) -> list[Json]:
    return [_rich_output("execute_result", data) | {"execution_count": count}] if data else []


def _rich_output(kind: str, data: dict[str, str]) -> Json:
    lines = {mime: _lines(text) for mime, text in data.items()}
    return {"output_type": kind, "metadata": {}, "data": lines}


def _lines(text: str) -> list[str]:
    return text.splitlines(keepends=True)
