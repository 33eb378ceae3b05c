"""What an edit reaches beyond its target: who really owns it, and what refers to it."""

import time
from collections.abc import Iterator

from .host import OP, Work
from .links import links_of, named_in
from .lookup import ancestors_of, is_editable, is_readable, is_within, walk_outwards
from .values import spelled
from .wiring import WIRE_KINDS, consumers_of

SCAN_SECONDS = 0.5
MOST_BREAKS = 50


def _setting(operator: OP, name: str) -> str:
    par = operator.par[name]
    return "" if par is None else str(spelled(par) or "")


def owner_notes(operator: OP) -> Iterator[str]:
    """Warns where a change will be overwritten, or saved, by something else."""
    if operator.isDAT and _setting(operator, "file") and _setting(operator, "syncfile"):
        yield f"{operator.path} is synced to the file {_setting(operator, 'file')}, its real owner."
    for comp in [operator, *ancestors_of(operator)]:
        replicator = getattr(comp, "replicator", None) if comp.isCOMP else None
        if replicator is not None:
            yield f"{comp.path} is a replicant: {replicator.path} rebuilds it from its master."
        if comp.id == operator.id:
            continue
        master, tox = _setting(comp, "clone"), _setting(comp, "externaltox")
        is_own_master = master in (comp.name, comp.path, "=me", ".")
        if master and not is_own_master and _setting(comp, "enablecloning"):
            yield f"{comp.path} is a clone: change its master, {master}, or this will be lost."
        if tox:
            yield f"{comp.path} loads from {tox}: save that .tox, or this will be lost."


def _references(operator: OP) -> Iterator[tuple[OP, str]]:
    for link in links_of(operator):
        yield link.target, f"{link.kind} in {link.parameter}"
    if is_editable(operator) and not operator.isTable:
        yield from ((target, "script") for target, _ in named_in(operator.text, operator))


def breaks(target: OP, *, keeps_wires: bool) -> Work[list[str]]:
    """What will lose its link if `target` leaves its path. A huge project is searched in part."""
    paths = [target.path] if keeps_wires else [each.path for each in [target, *target.docked]]
    fed = [] if keeps_wires else [c for kind in WIRE_KINDS for c in consumers_of(target, kind)]
    found = [f"{each.path}: wire from {target.path}" for each in fed]
    spent = 0.0
    for operator in walk_outwards(target.parent()):
        began = time.perf_counter()
        if is_readable(operator) and not any(is_within(operator.path, path) for path in paths):
            found += [
                f"{operator.path}: {how} names {other.path}"
                for other, how in _references(operator)
                if other is not None and any(is_within(other.path, path) for path in paths)
            ]
        spent += time.perf_counter() - began
        if spent > SCAN_SECONDS or len(found) >= MOST_BREAKS:
            return [
                *dict.fromkeys(found),
                f"There may be more: the search ended at {operator.path}.",
            ]
        yield
    return list(dict.fromkeys(found))
