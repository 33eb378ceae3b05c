"""The undo stack. Only changes made inside a block reach it, and not every kind of change."""

from ..world import tdError, world

NEVER = "never"
SUBSTITUTE_NAMES = {"delete": "Delete Node", "expression": "Change Expression"}
UNSURE_KINDS = ("cells", "storage", "flags", "positions", "blocks")


class Entry:
    def __init__(self, name):
        self.name = name
        self.steps = []
        self.keeps_name = False


class History:
    def __init__(self):
        self.done, self.undone = [], []
        self.levels = []  # whether each open block records
        self.entry = None
        self.enabled = True
        self.suspended = 0

    def __enter__(self):
        """What TouchDesigner does by itself is not recorded."""
        self.suspended += 1

    def __exit__(self, *_):
        self.suspended -= 1

    @property
    def recording(self):
        return bool(self.levels) and self.enabled and not self.suspended and all(self.levels)

    def start(self, name, enable):
        if not self.levels:
            self.entry = Entry(name)
        self.levels.append(enable)

    def end(self):
        if not self.levels:
            raise tdError("Cannot end non existent undo operation.")
        self.levels.pop()
        if not self.levels and self.entry.steps:
            self.done.append(self.entry)
            self.undone.clear()

    def close(self):
        while self.levels:
            self.end()

    def record(self, apply, old, new, kind=None):
        if not self.recording or kind == NEVER:
            return
        if kind in UNSURE_KINDS and f"undo-{kind}" not in world.quirks:
            return
        if kind == "callback" and not self.entry.steps:
            self.entry.keeps_name = True
        if kind in SUBSTITUTE_NAMES and not self.entry.keeps_name:
            self.entry.name = SUBSTITUTE_NAMES[kind]
        self.entry.steps.append((apply, old, new))

    def undo(self):
        self.close()
        if self.done:
            self.undone.append(self.done.pop())
            self._replay((apply, old) for apply, old, _ in reversed(self.undone[-1].steps))

    def redo(self):
        self.close()
        if self.undone:
            self.done.append(self.undone.pop())
            self._replay((apply, new) for apply, _, new in self.done[-1].steps)

    def _replay(self, steps):
        with self:
            for apply, value in steps:
                apply(value)
        world.revision += 1


def change(apply, old, new, kind=None):
    """Make a change by `apply(new)`, such that `apply(old)` undoes it."""
    apply(new)
    world.revision += 1
    world.history.record(apply, old, new, kind)
