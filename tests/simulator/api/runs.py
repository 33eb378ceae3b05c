"""`run`, `Run` and `runs`."""

from functools import partial

from ..model import clocks, scripts
from ..world import MainThreadOnly, note_violation, on_main_thread, require_main_thread, world

FRAMES_UNTIL_CRASH = 30


class Run(MainThreadOnly):
    group = property(lambda self: self._delayed.group)
    source = property(lambda self: self._delayed.source)
    isString = property(lambda self: isinstance(self._delayed.source, str))
    path = property(lambda self: self._delayed.owner.handle)
    remainingFrames = property(lambda self: self._delayed.frames)
    remainingMilliseconds = property(lambda self: self._delayed.frames * 1000 / clocks.rate())

    def __init__(self, delayed):
        self._delayed = delayed

    @property
    def active(self):
        return self._delayed.active and self._delayed in world.runs

    @active.setter
    def active(self, state):
        self._delayed.active = bool(state)

    def kill(self):
        if self._delayed in world.runs:
            world.runs.remove(self._delayed)


class Runs:
    def __len__(self):
        return len(world.runs)

    def __getitem__(self, index):
        require_main_thread()
        return Run(world.runs[index])


def _execute(source, owner, args):
    exec(compile(source, "<run>", "exec"), {**scripts.script_globals(owner), "args": args})


def schedule(
    script,
    *args,
    endFrame=False,
    fromOP=None,
    asParameter=False,
    group=None,
    delayFrames=0,
    delayMilliSeconds=0,
    wallTime=False,
    delayRef=None,
):
    if not on_main_thread():
        note_violation("run")  # it seems to work, and TouchDesigner crashes a little later
        world.crash_tick = world.crash_tick or world.tick + FRAMES_UNTIL_CRASH
    caller = world.callers[-1] if world.callers else world.root
    owner = caller if fromOP is None else fromOP._node
    reference = owner if delayRef is None else delayRef._node
    action = partial(script, *args) if callable(script) else partial(_execute, script, owner, args)
    frames = max(0, int(delayFrames) + round(delayMilliSeconds * clocks.rate() / 1000))
    delayed = clocks.Delayed(action, owner, reference, frames, endFrame, group, script)
    world.runs.append(delayed)
    return Run(delayed)
