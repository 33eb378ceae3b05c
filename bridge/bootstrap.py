"""What the pasted line runs. That line supplies `folder`, since the Textport has no `__file__`."""

import pathlib
from typing import Any


def bootstrap(folder: pathlib.Path) -> None:
    sources = {file.stem: file.read_text(encoding="utf-8-sig") for file in folder.glob("*.py")}
    loader: dict[str, Any] = {}
    exec(compile(sources["loader"], "tdmcp/loader.py", "exec"), loader)
    previous = loader["unload"]()
    loader["load"](sources).component.install(sources, folder.parent, previous)


bootstrap(pathlib.Path(globals()["folder"]))
