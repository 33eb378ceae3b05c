"""`Connector`. Each access makes a new one, and two of them never compare equal."""

from ..model import wiring
from ..world import no_attribute, tdError
from .handle import Handle, node_of


def ports(node, is_input, parenting):
    if parenting:
        return wiring.parenting_ports(node)
    return wiring.input_ports(node) if is_input else wiring.output_ports(node)


def connectors(node, is_input, parenting=False):
    return [Connector(node, port, is_input) for port in ports(node, is_input, parenting)]


class Connector(Handle):
    __slots__ = ("_port", "_is_input")
    owner = property(lambda self: self._known.handle)
    isInput = property(lambda self: self._read and self._is_input)
    isOutput = property(lambda self: not self.isInput)
    inOP = property(lambda self: self._inner if self.isInput else None)
    outOP = property(lambda self: self._inner if self.isOutput else None)
    description = property(lambda self: self._inner.name if self._inner else "")

    def __init__(self, node, port, is_input):
        super().__init__(node)
        self._port, self._is_input = port, is_input

    def __getattr__(self, name):
        raise no_attribute("Connector", name)

    @property
    def _inner(self):
        return getattr(self._port, "handle", None)

    @property
    def index(self):
        node, port = self._read, self._port
        if isinstance(port, int):
            return port
        return ports(node, self._is_input, port == wiring.PARENTING).index(port)

    @property
    def connections(self):
        node = self._read
        if not self._is_input:
            return [Connector(*end, True) for end in wiring.targets(node, self._port)]
        wire = node.wires.get(self._port)
        return [Connector(*wire, False)] if wire else []

    def connect(self, target):
        """An operator stands for its first connector, so `out.connect(op)` replaces input 0."""
        node = self._edit
        if not isinstance(target, Connector):
            opposite = connectors(
                node_of(target), not self._is_input, self._port == wiring.PARENTING
            )
            target = opposite[0] if opposite else None
        if target is None or target._is_input == self._is_input:
            raise tdError("Invalid number or type of arguments.")
        mine, theirs = (node, self._port), (target._known, target._port)
        wiring.connect(*(mine + theirs if self._is_input else theirs + mine))

    def disconnect(self):
        node = self._edit
        if self._is_input:
            wiring.disconnect(node, [self._port])
        while not self._is_input and (ends := wiring.targets(node, self._port)):
            wiring.disconnect(ends[0][0], [ends[0][1]])
