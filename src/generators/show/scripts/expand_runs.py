"""Turns straight runs of LEDs into a u and a v for each. It cooks only when the runs change.

The first line of the runs is the picture's width and height. Each other line is a run: the x and
y of its first LED from the top left, the step to the next in x and y, and how many there are.
"""

from typing import Any

import numpy


def onCook(scriptOp: Any) -> None:
    numbers = numpy.array(scriptOp.parent().op("runs").text.split(), dtype=numpy.int32)
    width, height = numbers[:2]
    runs = numbers[2:].reshape(-1, 5)
    counts = runs[:, 4]
    steps = numpy.arange(counts.sum()) - numpy.repeat(counts.cumsum() - counts, counts)
    x, y, step_x, step_y = numpy.repeat(runs[:, :4], counts, axis=0).T
    u = (x + step_x * steps + 0.5) / width
    v = 1 - (y + step_y * steps + 0.5) / height
    scriptOp.clear()
    scriptOp.copyNumpyArray(numpy.array([u, v], dtype=numpy.float32))
