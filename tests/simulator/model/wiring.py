"""Wires. A node's `wires` maps a port to (source node, source port).

A port is an index, an In or Out operator for a COMP, or PARENTING for the top and bottom wires.
"""

from functools import partial

from ..assumptions import OBJECTS, PANELS, PORTS_IN, PORTS_OUT
from ..world import tdError, world
from .history import change

PARENTING = "parenting"


def input_ports(node):
    if node.family == "COMP":
        return list(range(node.kind.inputs)) + _inner_ports(node, PORTS_IN)
    return list(range(len(node.wires) + 1 if node.kind.multi_input else node.kind.inputs))


def output_ports(node):
    if node.family == "COMP":
        return _inner_ports(node, PORTS_OUT)
    return list(range(node.kind.outputs))


def parenting_ports(node):
    return [PARENTING] if node.type in OBJECTS or node.type in PANELS else []


def _inner_ports(comp, types):
    ports = [child for child in comp.children.values() if child.type in types and _is_ready(child)]
    if "connectors-by-age" not in world.quirks:
        ports.sort(key=lambda port: port.name)
    return sorted(ports, key=_connect_order)


def _connect_order(port):
    setting = port.settings.get("connectorder")
    return setting.val if setting else 0


def _is_ready(port):
    if not port.port_ready:
        too_young = "late-connectors" in world.quirks and port.born_tick == world.tick
        asleep = "connectors-need-cooking" in world.quirks and not port.may_cook
        port.port_ready = not (too_young or asleep)
    return port.port_ready


def sources(node):
    """The wires into the side of a node, in order, with no gaps for empty inputs."""
    if not node.wires:
        return []
    return [node.wires[port] for port in input_ports(node) if port in node.wires]


def targets(node, port):
    """(consumer, its port) for each wire that leaves one output."""
    return [
        (consumer, their_port)
        for consumer in node.consumers
        for their_port, wire in consumer.wires.items()
        if wire == (node, port)
    ]


def _family_at(node, port):
    if port == PARENTING:
        return "object" if node.type in OBJECTS else "panel"
    if isinstance(port, int):
        return "DAT" if node.family == "COMP" else node.family
    return port.family


def connect(target, port, source, source_port):
    if source is target:
        raise tdError("Cannot connect an operator to itself.")
    if _family_at(target, port) != _family_at(source, source_port):
        raise tdError(f"Invalid number or type of arguments. Value:{source.path}")
    if source.parent is not target.parent:
        disconnect(target, [port])
    else:
        set_wires(target, {**target.wires, port: (source, source_port)})


def disconnect(target, ports):
    set_wires(target, {port: wire for port, wire in target.wires.items() if port not in ports})


def set_wires(node, wires):
    if node.kind.multi_input:
        wires = dict(enumerate(wires[port] for port in sorted(wires)))
    if wires != node.wires:
        change(partial(_put_wires, node), node.wires, wires)


def _put_wires(node, wires):
    for source, _ in node.wires.values():
        source.consumers.pop(node, None)
    node.wires = {port: wire for port, wire in wires.items() if wire[0].alive}
    for source, _ in node.wires.values():
        source.consumers[node] = None
    node.edits += 1


def cut_out(node, heal):
    """Remove every wire that needs this node. With `heal`, its first input feeds what it fed."""
    first = node.wires.get(0) if heal and node.family != "COMP" else None
    for consumer in list(node.consumers):
        replacement = first if first and first[0] is not consumer else None
        wires = {
            port: replacement if wire[0] is node else wire for port, wire in consumer.wires.items()
        }
        set_wires(consumer, {port: wire for port, wire in wires.items() if wire})
    set_wires(node, {})
    if node.type in PORTS_IN:
        disconnect(node.parent, [node])
    if node.type in PORTS_OUT:
        outer = targets(node.parent, node)
        for consumer in dict.fromkeys(consumer for consumer, _ in outer):
            disconnect(consumer, [port for other, port in outer if other is consumer])
