"""A COMP's extension objects, made when first needed and told when they are dropped."""

from functools import partial
from typing import Any, NamedTuple

from ..world import world
from . import custom, paths, scripts, values
from .node import marked


class Extension(NamedTuple):
    name: str
    instance: Any
    promoted: bool
    source: Any  # the DAT that defines its class, if any
    module: Any


def of(comp):
    if comp.extensions is None and comp.family == "COMP":
        initialise(comp)
    return comp.extensions or []


def initialise(comp):
    discard(comp)
    comp.extensions = []
    world.marked["extensions"][comp] = None
    for block in range(custom.block_count(comp, "ext")):
        comp.extensions.append(_build(comp, f"ext{block}"))
    if all(extension.instance is None for extension in comp.extensions):
        comp.extensions = None


def _build(comp, block):
    code = values.get(comp, f"{block}object")
    instance = scripts.guarded(comp, partial(values.run_expression, comp, code)) if code else None
    source = paths.find(world.root, type(instance).__module__)
    if hasattr(instance, "onInitTD"):
        world.at_frame_end.append(partial(scripts.guarded, comp, instance.onInitTD))
    name = values.get(comp, f"{block}name") or type(instance).__name__
    promoted = values.get(comp, f"{block}promote")
    return Extension(name, instance, promoted, source, source and source.module)


def discard(comp):
    dropped, comp.extensions = comp.extensions, None
    for extension in dropped or []:
        if hasattr(extension.instance, "onDestroyTD"):
            scripts.guarded(comp, extension.instance.onDestroyTD)


def refresh_edited():
    """Make again each extension whose DAT has changed."""
    for comp in marked("extensions"):
        if any(e.source and e.source.module is not e.module for e in comp.extensions or []):
            initialise(comp)
