"""The control that serves MCP over HTTP, by running the executable for as long as it is on."""

import json
import subprocess
import tempfile
import time
from dataclasses import dataclass
from typing import IO

from .controls import control, set_control
from .hooks import on
from .host import Refusal
from .launcher import launch

CHECK_EVERY = 0.5


@dataclass
class _Server:
    process: "subprocess.Popen[bytes]"
    output: IO[bytes]
    next_check: float = 0.0


_server: _Server | None = None


@on("start")
def _start() -> None:
    global _server
    _stop()
    if not control("Servehttp"):
        return set_control("Servestatus", "Off")
    port = int(control("Serveport"))
    output = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the server.
    try:
        # The pipe closes even if TouchDesigner crashes, so the server never outlives it.
        flags = ("--http", f"--port={port}", "--until-stdin-closes", "--json")
        _server = _Server(launch("serve", *flags, output=output, stdin=subprocess.PIPE), output)
        set_control("Servestatus", f"Started for http://127.0.0.1:{port}/mcp")
    except Refusal as refusal:
        output.close()
        set_control("Servestatus", str(refusal))


@on("stop")
def _stop() -> None:
    global _server
    server, _server = _server, None
    if server:
        server.process.terminate()
        server.output.close()


@on("control")
def _follow_controls(name: str) -> None:
    if name in ("Servehttp", "Serveport"):
        _start()


@on("tick")
def _watch() -> None:
    if _server is None or time.monotonic() < _server.next_check:
        return
    _server.next_check = time.monotonic() + CHECK_EVERY
    if _server.process.poll() is not None:
        _server.output.seek(0)
        set_control("Servestatus", _reason(_server.output.read()))
        _stop()


def _reason(report: bytes) -> str:
    try:
        error = json.loads(report)["error"]
        return f"{error['message']} {error['hint']}"
    except (ValueError, KeyError):
        return "Stopped. Run tdmcp serve --http in a terminal to see why."
