"""Starts the installed tdmcp, for the component's controls. Nothing here waits for it."""

import json
import os
import subprocess
from pathlib import Path
from typing import IO

from .home import default_home, home_folder
from .host import Refusal


def command(home: Path) -> list[str]:
    """What starts tdmcp, as the installer's receipt has it. TouchDesigner has no useful PATH."""
    try:
        receipt = json.loads((home / "receipt.json").read_text(encoding="utf-8-sig"))
        return list(receipt["program"]["command"])
    except (OSError, ValueError, KeyError, TypeError):
        raise Refusal("not-installed", "Run tdmcp install first.") from None


def launch(
    *arguments: str, output: IO[bytes], stdin: int = subprocess.DEVNULL
) -> "subprocess.Popen[bytes]":
    """Starts a command. `output` should be a file, since an unread pipe would stall it."""
    home = home_folder()
    moved = {} if home == default_home() else {"TDMCP_HOME": str(home)}
    try:
        return subprocess.Popen(
            [*command(home), *arguments],
            stdin=stdin,
            stdout=output,
            stderr=subprocess.DEVNULL,
            cwd=home,
            env={**os.environ, **moved},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise Refusal("not-installed", f"tdmcp does not start: {error}") from error
