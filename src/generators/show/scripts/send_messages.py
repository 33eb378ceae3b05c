"""Sends the rows of the messages table that belong to a control, when that control is used.

In an address, a control's name in braces stands for its value. An argument is a control's name,
a number or text.
"""

from typing import Any


def onPulse(par: Any) -> None:
    send(par)


def onValueChange(par: Any, prev: Any) -> None:
    send(par)


def send(used: Any) -> None:
    link = used.owner
    if not link.par.Active.eval():
        return
    values = {par.name: par.eval() for par in link.customPars}
    for row in link.op("messages").rows()[1:]:
        control, address, argument = (cell.val for cell in row[:3])
        if control != used.name:
            continue
        for name, value in values.items():
            address = address.replace("{" + name + "}", str(value))
        arguments = [values.get(argument, typed(argument))] if argument else []
        link.op("osc_out").sendOSC(address, arguments)


def typed(text: str) -> float | str:
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return text
