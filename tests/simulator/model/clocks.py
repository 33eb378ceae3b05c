"""Timelines, and the scripts that `run()` has put off."""

from dataclasses import dataclass
from typing import Any

from ..world import world
from . import scripts, values


def clock_of(node):
    """The Time COMP that governs an operator: the nearest independent `local/time`."""
    for outer in node.lineage():
        local = outer.children.get("local")
        clock = local and local.children.get("time")
        if clock and (outer is world.root or values.get(clock, "independent")):
            return clock
    return clock_of(world.root)


def is_playing(node):
    return bool(values.get(clock_of(node), "play"))


def follows_timeline(node):
    return clock_of(node) is clock_of(world.root)


def is_ticking(node):
    """Whether frame callbacks and delays go on for this operator."""
    if world.perform_mode and "perform-stops-callbacks" in world.quirks and follows_timeline(node):
        return False
    return is_playing(node)


def rate():
    return values.get(clock_of(world.root), "rate")


def seconds():
    return world.frame / rate()


def advance(clock):
    clock.playhead += 1
    if clock.playhead > values.get(clock, "rangeend"):
        loops = values.get(clock, "rangelimit") == "loop"
        clock.playhead = float(values.get(clock, "rangestart" if loops else "rangeend"))


@dataclass(eq=False)
class Delayed:
    action: Any
    owner: Any
    reference: Any
    frames: int
    at_end: bool
    group: Any
    source: Any
    active: bool = True


def count_down(independent_only=False):
    for delayed in world.runs:
        if independent_only and follows_timeline(delayed.reference):
            continue
        if delayed.frames > 0 and delayed.active and is_ticking(delayed.reference):
            delayed.frames -= 1


def run_due(at_end):
    for delayed in list(world.runs):
        due = delayed.frames == 0 and delayed.active and (at_end or not delayed.at_end)
        if due and delayed in world.runs:
            world.runs.remove(delayed)
            scripts.guarded(delayed.owner, delayed.action)
