"""The control that registers tdmcp with a chosen client, by running the installer."""

import json
import subprocess
import tempfile
from typing import IO

from .controls import control, set_control
from .hooks import on
from .host import Refusal
from .launcher import launch

_running: "tuple[subprocess.Popen[bytes], IO[bytes], str] | None" = None


@on("control")
def _start(name: str) -> None:
    global _running
    if name != "Setupclient" or _running:
        return
    client = control("Client")
    output = tempfile.TemporaryFile()  # noqa: SIM115 - it lives until the installer has ended.
    try:
        flags = ("--yes", "--json", "--no-wiki")
        _running = (launch("install", f"--client={client}", *flags, output=output), output, client)
        set_control("Setupstatus", f"Setting up {client}...")
    except Refusal as refusal:
        output.close()
        set_control("Setupstatus", str(refusal))


@on("tick")
def _collect() -> None:
    global _running
    if _running is None or _running[0].poll() is None:
        return
    (_, output, client), _running = _running, None
    with output:
        output.seek(0)
        set_control("Setupstatus", _outcome(output.read(), client))


def _outcome(report: bytes, client: str) -> str:
    try:
        error = json.loads(report).get("error")
    except ValueError:
        return "The installer stopped. Run tdmcp install in a terminal to see why."
    return f"{error['message']} {error['hint']}" if error else f"Done. Restart {client}."
