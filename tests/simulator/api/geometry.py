"""`SOP`, whose counts are properties, and `POP`, whose counts are methods."""

from typing import NamedTuple

import numpy as np

from ..model import cooking
from ..world import tdError
from .handle import reads
from .op import OP, flag


class Position(NamedTuple):
    x: float
    y: float
    z: float


class Bounds(NamedTuple):
    min: Position
    max: Position
    center: Position
    size: Position


class Attribute:
    def __init__(self, name, size):
        self.name, self.size, self.type = name, size, float
        self.default, self.isArray, self.arraySize = (0.0,) * size, False, 0


class Attributes(list):
    def __getitem__(self, key):
        if isinstance(key, str):
            return next((attribute for attribute in self if attribute.name == key), None)
        return super().__getitem__(key)


class Point:
    def __init__(self, index, position):
        self.index, self.P, self.N = index, Position(*position), Position(0.0, 0.0, 1.0)
        self.x, self.y, self.z = position


def _positions(node):
    return cooking.pull(node).positions


def _bounds(node):
    positions = _positions(node) if len(_positions(node)) else np.zeros((1, 3))
    low, high = positions.min(axis=0), positions.max(axis=0)
    return Bounds(*(Position(*row.tolist()) for row in (low, high, (low + high) / 2, high - low)))


def _attributes(*names):
    return reads(lambda node: Attributes(Attribute(n, 3) for n in names if len(_positions(node))))


class SOP(OP):
    __slots__ = ()
    template, compare = flag("template"), flag("compare")
    numPoints = reads(lambda node: len(_positions(node)))
    numPrims = reads(lambda node: cooking.pull(node).primitives)
    numVertices = property(lambda self: self.numPrims * 4)
    points = reads(lambda node: [Point(*each) for each in enumerate(_positions(node).tolist())])
    prims = property(lambda self: [range(4)] * self.numPrims)
    pointAttribs = _attributes("N")
    primAttribs = vertexAttribs = _attributes()
    min, max = reads(lambda node: _bounds(node).min), reads(lambda node: _bounds(node).max)
    center, size = reads(lambda node: _bounds(node).center), reads(lambda node: _bounds(node).size)

    def bounds(self):
        return _bounds(self._read)


class POP(OP):
    __slots__ = ()
    template, compare = flag("template"), flag("compare")
    pointAttributes = _attributes("P", "N")
    primAttributes = vertAttributes = _attributes()

    def numPoints(self, delayed=False, max=False):
        return len(_positions(self._read))

    def numPrims(self, delayed=False, max=False):
        return cooking.pull(self._read).primitives

    def numVerts(self, delayed=False, max=False):
        return self.numPrims() * 4

    def bounds(self, delayed=False):
        return _bounds(self._read)

    def points(self, attributeName, startIndex=0, count=-1, delayed=False):
        """Every point, whatever the start and count."""
        if self.pointAttributes[attributeName] is None:
            raise tdError(f"Attribute not found. Value:{attributeName!r}")
        rows = _positions(self._read).tolist()
        return [tuple(row) if attributeName == "P" else (0.0, 0.0, 1.0) for row in rows]
