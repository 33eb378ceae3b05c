"""Stores a COMP's custom parameters in a table, and morphs them back.

Only constants are touched, so whatever is driven stays driven. Active and Blackout are left alone:
recalling a look must never start an output or lift a blackout. So is the tdmcp bridge.
"""

from typing import Any

PROTECTED = ("Active", "Blackout")
# Under its heading, no table can be run as Python, whatever is written to it.
HEADINGS = {"stored": "slot\tparameter\t", "moving": "parameter\tfrom\t"}


def onPulse(par: Any) -> None:
    presets = par.owner
    for name, heading in HEADINGS.items():
        if not presets.op(name).text.startswith(heading):
            raise ValueError(f"The table {name} has lost its heading: {heading}")
    if par.name == "Store":
        store(presets)
    elif par.name == "Recall":
        recall(presets)


def settable(presets: Any) -> dict[str, Any]:
    target = presets.par.Target.eval()
    if target is None or target.par["Allowpython"] is not None:
        return {}
    return {
        par.name: par
        for par in target.customPars
        if par.mode == type(par.mode).CONSTANT
        and (par.isNumber or par.style in ("Toggle", "Menu"))
        and not (par.isPulse or par.isMomentary)
        and par.page.name not in ("Network", "Output")
        and par.name not in PROTECTED
    }


def store(presets: Any) -> None:
    pars = settable(presets)
    if not pars:
        return
    table, slot = presets.op("stored"), str(presets.par.Slot.eval())
    for row in reversed(range(1, table.numRows)):
        if table[row, 0].val == slot:
            table.deleteRow(row)
    for name, par in pars.items():
        table.appendRow([slot, name, int(par.eval()) if par.isToggle else par.eval()])


def recall(presets: Any) -> None:
    """Menus and toggles change at once. Numbers are left for the timer to move."""
    pars, slot = settable(presets), str(presets.par.Slot.eval())
    moving = presets.op("moving")
    moving.clear(keepFirstRow=True)
    for row in presets.op("stored").rows()[1:]:
        stored_slot, name, value = (cell.val for cell in row[:3])
        par = pars.get(name)
        if stored_slot != slot or par is None:
            continue
        if par.isToggle:
            par.val = value not in ("0", "false")
        elif par.isMenu:
            par.val = value
        elif presets.par.Morph.eval() > 0:
            moving.appendRow([name, par.eval(), value])
        else:
            par.val = float(value)
    presets.op("timer").par.start.pulse()
