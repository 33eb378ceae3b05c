"""While Learn names a knob or a pad, maps it to the next MIDI control that moves."""

from typing import Any


def onValueChange(channel: Any, sampleIndex: int, val: float, prev: float) -> None:
    rig = channel.owner.parent()
    learning = rig.par.Learn.eval()
    mapping = rig.op("mapping")
    cell = mapping[learning, "source"] if learning != "off" and val > 0 else None
    # Under its heading, the table cannot be run as Python, whatever a channel is called.
    if cell is not None and cell.row > 0 and mapping.text.startswith("name\tsource"):
        cell.val = channel.name
        rig.par.Learn = "off"
