"""Moves each number of a recalled preset along with the timer, easing in and out.

It moves only custom parameters, and none of the tdmcp bridge.
"""

from typing import Any


def onValueChange(channel: Any, sampleIndex: int, val: float, prev: float) -> None:
    presets = channel.owner.parent()
    target, moving = presets.par.Target.eval(), presets.op("moving")
    # Under its heading, the table cannot be run as Python, whichever rows go.
    if not moving.text.startswith("parameter\tfrom\t"):
        return
    is_open = target is not None and target.par["Allowpython"] is None
    eased = val * val * (3 - 2 * val)
    for name, start, end in moving.rows()[1:]:
        par = target.par[name.val] if is_open else None
        if par is not None and par.isCustom and par.mode == type(par.mode).CONSTANT:
            value = float(start.val) * (1 - eased) + float(end.val) * eased
            par.val = round(value) if par.style == "Int" else value
    if val >= 1:
        moving.clear(keepFirstRow=True)
