"""Puts each LED's colours side by side in one channel, without making a channel for every LED."""

from typing import Any

import numpy


def onCook(scriptOp: Any) -> None:
    colors = scriptOp.inputs[0].numpyArray()
    scriptOp.clear()
    scriptOp.copyNumpyArray(numpy.ascontiguousarray(colors.T).reshape(1, -1))
