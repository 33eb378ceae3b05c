"""Sets the parameter that an OSC address ends in: /decay, or /1/fader1.

OSC has no passwords, so a message can only move numbers, menus, toggles and buttons on a custom
page. It cannot write text, replace an expression, start an output, change a network setting or
reach the tdmcp bridge.
"""

import math
from typing import Any


def onReceiveOSC(
    dat: Any,
    rowIndex: int,
    message: str,
    byteData: bytes,
    timeStamp: float,
    address: str,
    args: list[Any],
    peer: Any,
) -> None:
    remote = dat.parent()
    allowed = remote.par.Sender.eval()
    value = args[0] if args else 1
    if allowed and peer.address != allowed:
        return
    if not isinstance(value, int | float) or not math.isfinite(value):
        return
    name = address.rsplit("/", 1)[-1].replace("_", "").lower()
    for par in reachable(remote):
        if par.name.lower() == name:
            move(par, min(max(float(value), 0), 1))
            return


def reachable(remote: Any) -> list[Any]:
    target = remote.par.Target.eval()
    is_open = target is not None and target != remote and target.par["Allowpython"] is None
    theirs = target.customPars if is_open else []
    own = [par for par in remote.customPars if par.page.name == "Remote"]
    return [
        par
        for par in [*theirs, *own]
        if par.name != "Active"
        and par.page.name != "Network"
        and not par.readOnly
        and par.mode == type(par.mode).CONSTANT
    ]


def move(par: Any, amount: float) -> None:
    """Spreads an amount from 0 to 1 over the parameter's slider or menu."""
    if par.isPulse:
        if amount >= 0.5:
            par.pulse()
    elif par.isToggle or par.isMomentary:
        par.val = amount >= 0.5
    elif par.style == "Menu":
        par.menuIndex = round(amount * (len(par.menuNames) - 1))
    elif par.isNumber:
        value = par.normMin + amount * (par.normMax - par.normMin)
        par.val = round(value) if par.style == "Int" else value
