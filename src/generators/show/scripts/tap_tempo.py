"""Sets the tempo from the last few taps, and puts the beat on the latest."""

import time
from typing import Any

TAPS_KEPT = 8
# A gap longer than this, in seconds, starts a new count.
PAUSE = 2.1


def onPulse(par: Any) -> None:
    tempo = par.owner
    if par.name == "Tap":
        tap(tempo, time.perf_counter())
    elif par.name == "Downbeat":
        snap(tempo, tempo.par.Beats.eval())
    elif par.name == "Half":
        tempo.par.Bpm = tempo.par.Bpm.eval() / 2
    elif par.name == "Double":
        tempo.par.Bpm = tempo.par.Bpm.eval() * 2


def tap(tempo: Any, now: float) -> None:
    taps = tempo.fetch("taps", [], search=False)
    if taps and not 0 < now - taps[-1] < PAUSE:
        taps = []
    taps = [*taps, now][-TAPS_KEPT:]
    tempo.store("taps", taps)
    if len(taps) > 1:
        tempo.par.Bpm = round(60 * (len(taps) - 1) / (now - taps[0]), 1)
    snap(tempo, 1)


def snap(tempo: Any, beats: int) -> None:
    """Moves the count to the nearest multiple of `beats`."""
    clock = tempo.op("clock")
    clock.par.resetvalue = round(clock[0].eval() / beats) * beats
    clock.par.resetpulse.pulse()
