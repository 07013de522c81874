"""Tells the reader of an edited chapter that an upgrade has put a newer one beside it.

The note is a cell that the server adds on opening and takes out on saving, so their file is never
changed. It shows in that chapter, and on the contents page.
"""

from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from rulebook.book import CONTENTS, UPGRADED
from rulebook.chapter import Json
from rulebook.jupyter.working_copy import beside

_ID = "rulebook-upgrade-note"
_IN_CHAPTER = """\
**This is your edited copy, from before an upgrade, so its code may no longer run.** \
[Open the upgraded chapter]({link}), which is beside it.

To keep only yours, delete “{name}”. To keep only ours, delete yours and start Rulebook again."""
_IN_CONTENTS = """\
**Rulebook has been upgraded.** The chapters that you had edited are as you left them, so their \
code may no longer run. The upgraded ones are beside them:
"""


class NotingContents(AsyncLargeFileManager):
    async def get(self, path: str, *args: Any, **options: Any) -> Json:
        model: Json = await super().get(path, *args, **options)  # type: ignore[no-untyped-call]
        is_opened = model["type"] == "notebook" and model["content"]
        if is_opened and (text := note(Path(self.root_dir), model["path"])):
            source = f'<div class="alert alert-warning">\n\n{text}\n\n</div>'
            cell = {"cell_type": "markdown", "id": _ID, "source": source}
            model["content"]["cells"].insert(0, cell | {"metadata": {"editable": False}})
        return model

    def run_pre_save_hooks(self, model: Json, path: str, **options: Any) -> None:
        if model.get("type") == "notebook" and (notebook := model.get("content")):
            notebook["cells"] = [cell for cell in notebook["cells"] if cell.get("id") != _ID]
        super().run_pre_save_hooks(model, path, **options)  # type: ignore[no-untyped-call]


def note(folder: Path, path: str) -> str:
    """In Markdown, for the notebook at `path` in the reader's copy. It is empty if all is well."""
    if path == CONTENTS:
        files = sorted(folder.rglob(f"*{UPGRADED}"))
        paths = [file.relative_to(folder).as_posix() for file in files]
        links = [f"- [{each.removesuffix('.ipynb')}]({quote(each)})" for each in paths]
        return "\n".join([_IN_CONTENTS, *links]) if links else ""
    name = PurePosixPath(beside(path)).name
    return (
        _IN_CHAPTER.format(link=quote(name), name=name) if (folder / beside(path)).exists() else ""
    )
