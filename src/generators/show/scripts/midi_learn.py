"""While Learn names a knob or a pad, maps it to the next MIDI control that moves."""

from typing import Any


def onValueChange(channel: Any, sampleIndex: int, val: float, prev: float) -> None:
    rig = channel.owner.parent()
    learning = rig.par.Learn.eval()
    if learning != "off" and val > 0:
        rig.op("mapping")[learning, "source"] = channel.name
        rig.par.Learn = "off"
