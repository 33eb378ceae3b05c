"""Adding, naming, docking and destroying operators."""

import re
from functools import partial

from ..world import tdError, world
from . import extensions, scripts, wiring
from .history import change
from .node import Node

LEGAL_NAME = re.compile(r"[A-Za-z0-9_]+")


def add(parent, type_name, name=None):
    """A bare new operator, without docks or children. A taken name is renumbered."""
    kind = world.catalog[type_name]
    if name is not None and not (isinstance(name, str) and LEGAL_NAME.fullmatch(name)):
        raise tdError(f"Illegal node name specified. Value:{name!r} Type:{type(name)}.")
    node = Node(kind, name or f"{kind.short}1")
    node.parent = parent
    node.born_tick = world.tick
    if type_name == "tableDAT":
        node.content = (("",),)
    change(partial(_set_present, node), False, True)
    return node


def _free_name(parent, name):
    if name not in parent.children:
        return name
    stem = name.rstrip("0123456789")
    number = parent.free_numbers.get(name) or int(name[len(stem) :] or 0) + 1
    while f"{stem}{number}" in parent.children:
        number += 1
    parent.free_numbers[name] = number
    return f"{stem}{number}"


def register(node):
    node.renew()
    node.alive = True
    world.nodes[node.id] = node
    world.by_type[node.type][node] = None


def _set_present(node, present):
    if present and not node.alive and node.parent.alive:
        _attach(node)
    elif node.alive and not present:
        _detach(node)


def _attach(node):
    node.name = _free_name(node.parent, node.name)
    node.parent.children[node.name] = node
    for inner in node.walk():
        register(inner)


def _detach(node):
    inside = list(node.walk())
    for inner in inside:
        extensions.discard(inner)
    with world.history:
        wiring.cut_out(node, heal=False)
    del node.parent.children[node.name]
    node.parent.free_numbers.clear()
    for inner in inside:
        inner.alive = inner.selected = False
        world.nodes.pop(inner.id, None)
        world.by_type[inner.type].pop(inner, None)
        scripts.discard_module(inner)


def destroy(node, heal=True):
    """Destroy an operator and those docked to it."""
    if node.parent is None:
        raise tdError("Cannot destroy the root component.")
    set_dock(node, None, kind=None)
    for docked in docked_to(node):
        destroy(docked, heal)
    wiring.cut_out(node, heal)
    change(partial(_set_present, node), True, False, "delete")


def rename(node, name):
    if name == node.name:
        return
    legal = isinstance(name, str) and LEGAL_NAME.fullmatch(name)
    if not legal or node.parent is None or name in node.parent.children:
        raise tdError("Invalid or duplicate operator name.")
    change(partial(_put_name, node), node.name, name)


def _put_name(node, name):
    if node.alive:
        del node.parent.children[node.name]
        node.parent.free_numbers.clear()
        node.name = _free_name(node.parent, name)
        node.parent.children[node.name] = node


def docked_to(host):
    return [node for node in host.docked if node.alive]


def set_dock(node, host, kind="positions"):
    if host is not node.dock:
        change(partial(_put_dock, node), node.dock, host, kind)


def _put_dock(node, host):
    if node.dock is not None:
        node.dock.docked = tuple(other for other in node.dock.docked if other is not node)
    node.dock = host
    if host is not None:
        host.docked += (node,)
