"""Moves each number of a recalled preset along with the timer, easing in and out."""

from typing import Any


def onValueChange(channel: Any, sampleIndex: int, val: float, prev: float) -> None:
    presets = channel.owner.parent()
    target, moving = presets.par.Target.eval(), presets.op("moving")
    eased = val * val * (3 - 2 * val)
    for name, start, end in moving.rows()[1:]:
        par = None if target is None else target.par[name.val]
        if par is not None and par.mode == type(par.mode).CONSTANT:
            value = float(start.val) * (1 - eased) + float(end.val) * eased
            par.val = round(value) if par.style == "Int" else value
    if val >= 1:
        moving.clear(keepFirstRow=True)
