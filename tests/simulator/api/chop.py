"""`CHOP` and `Channel`."""

import numpy as np

from ..data import samples
from ..model import cooking, values
from ..patterns import matches_any
from ..world import no_attribute, tdError, world
from .handle import Handle, reads
from .op import OP, export_flag
from .proxies import ActsAsValue


class Channel(Handle, ActsAsValue):
    """It can be indexed, but is not iterable and has no `numSamples`."""

    __slots__ = ("_index",)
    __iter__ = None
    index = property(lambda self: self._read and self._index)
    name = property(lambda self: self._channels.names[self._index])
    owner = property(lambda self: self._known.handle)
    valid = property(lambda self: self._exists and self._index < len(self._channels.names))
    _channels = reads(cooking.output_of)
    _samples = property(lambda self: self._channels.samples[self._index])

    def __init__(self, node, index):
        super().__init__(node)
        self._index = index

    def __getattr__(self, name):
        raise no_attribute("Channel", name)

    def __len__(self):
        return len(self._samples)

    def __getitem__(self, index):
        return float(self._samples[index])

    def __setitem__(self, index, value):
        self._samples[index] = value

    def _value(self):
        return cooking.pull(self._read).current(self.name)

    @property
    def vals(self):
        return self._samples.tolist()

    @vals.setter
    def vals(self, numbers):
        rows = list(self._channels.samples)
        rows[self._index] = numbers
        self._node.output = samples.channels(self._channels.names, rows)

    @property
    def exports(self):
        return [
            node.handle.par[name]
            for node in world.marked["exported"]
            for name, source in node.exported.items()
            if node.alive and source == (self._node, self.name)
        ]

    def eval(self, index=None):
        return self._value() if index is None else self[int(index)]

    def numpyArray(self):
        return self._samples.copy()

    def average(self):
        return float(self._samples.mean())

    def min(self):
        return float(self._samples.min())

    def max(self):
        return float(self._samples.max())


class CHOP(OP):
    __slots__ = ()
    __iter__ = None
    export = export_flag()
    numChans = reads(lambda node: len(cooking.pull(node).names))
    numSamples = reads(lambda node: cooking.pull(node).samples.shape[1])
    rate = reads(lambda node: cooking.pull(node).rate)
    start = reads(lambda node: 0.0)
    end = property(lambda self: float(max(0, self.numSamples - 1)))
    isTimeSlice = reads(lambda node: bool(values.get(node, "timeslice")))

    def chans(self, *patterns):
        names = cooking.pull(self._read).names
        return [
            Channel(self._node, index)
            for index, name in enumerate(names)
            if index in patterns or matches_any(patterns, name)
        ]

    def chan(self, *patterns):
        return next(iter(self.chans(*patterns)), None)

    __getitem__ = chan

    def numpyArray(self):
        return cooking.pull(self._read).samples.copy()


class scriptCHOP(CHOP):
    __slots__ = ()

    def clear(self):
        self._read.output = samples.Channels([], np.zeros((0, 1), np.float32))

    @CHOP.numSamples.setter
    def numSamples(self, count):
        old = cooking.output_of(self._read)
        self._node.output = old._replace(samples=np.zeros((len(old.names), count), np.float32))

    def copy(self, chop):
        source = cooking.pull(chop._read)
        self._read.output = samples.channels(*source)

    def copyNumpyArray(self, numpyArray, baseName="chan"):
        if numpyArray.ndim != 2 or numpyArray.dtype != np.float32:
            raise tdError("The array must be float32, with the shape (numChannels, numSamples).")
        names = [f"{baseName}{index}" for index in range(len(numpyArray))]
        self._read.output = samples.channels(names, numpyArray)

    @CHOP.isTimeSlice.setter
    def isTimeSlice(self, state):
        if self.isTimeSlice != bool(state):
            self.par.timeslice = state

    @CHOP.rate.setter
    def rate(self, rate):
        self._read.output = cooking.output_of(self._node)._replace(rate=float(rate))

    def appendChan(self, name):
        old = cooking.output_of(self._read)
        silence = np.zeros(max(1, old.samples.shape[1]))
        self._node.output = samples.channels([*old.names, name], [*old.samples, silence])
        return Channel(self._node, len(old.names))
