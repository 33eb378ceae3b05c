"""The simulator as a process, driven through its control lines."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


class Process(subprocess.Popen):
    def __init__(self, *flags):
        command = [sys.executable, "-m", "tests.simulator", "--control", "--fps", "500", *flags]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        super().__init__(command, cwd=Path(__file__).parents[3], encoding="utf-8", **pipes)

    def read(self):
        return json.loads(self.stdout.readline())

    def send(self, do, **members):
        print(json.dumps({"id": do, "do": do, **members}), file=self.stdin, flush=True)

    def ask(self, do, **members):
        self.send(do, **members)
        return self.read()

    def python(self, code):
        return self.ask("python", code=code)["result"]


@pytest.mark.parametrize("quirks", [[], ["--quirk", "all"]])
def test_a_paste_runs_and_commands_are_answered(quirks):
    with Process("--paste", "print('é', '__file__' in globals())", *quirks) as td:
        assert td.read() == {"ready": True}
        assert td.python("x = float('nan'); x, op('/project1')") == ["nan", "/project1"]
        assert "ZeroDivisionError" in td.ask("python", code="1 / 0")["error"]
        assert "unknown command" in td.ask("fly")["error"]
        td.ask("pause")
        frame, tick = td.python("absTime.frame, sim.tick")
        assert td.ask("frames", n=5) == {"id": "frames", "result": None}
        assert td.python(f"absTime.frame, sim.tick >= {tick + 5}") == [frame, True]
        assert td.communicate()[1] == "é False\n"
        assert td.returncode == 0


def test_a_dialog_holds_its_caller_until_dismissed():
    with Process() as td:
        td.read()
        td.send("python", code="ui.messageBox('a', 'b')")
        assert td.ask("dismiss")["id"] == "dismiss"
        assert td.read() == {"id": "python", "result": -1}
        td.ask("die")
        assert td.wait() == 139


def test_printing_off_the_main_thread_is_a_violation():
    with Process() as td:
        td.read()
        td.python("import threading; t = threading.Thread(target=print); t.start(); t.join()")
        assert td.python("sim.violations()")[0]["what"] == "print"


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM")
def test_it_stops_on_sigterm_and_leaves_no_folder():
    with Process() as td:
        td.read()
        folder = Path(td.python("project.folder"))
        td.terminate()
        assert (td.wait(), folder.exists()) == (0, False)


def test_an_unknown_quirk_is_refused():
    with Process("--quirk", "nonsense") as td:
        assert "unknown quirk nonsense" in td.communicate()[1]
        assert td.returncode == 2
