"""Looking never acts. Reading an operator's data cooks it, so each read asks here first."""

from collections.abc import Iterator
from contextlib import suppress

from .cooking import Cook, cooked_lately
from .host import OP, Refusal, Work, td
from .links import sources_of
from .lookup import walk
from .shipped import REACH


class _Sparing(Cook):
    """A trace that passes over devices which the project is reading anyway."""

    def __init__(self, running: list[OP]) -> None:
        super().__init__()
        self._obstacles.update({(each.id, True): None for each in running})


def is_output(operator: OP) -> bool:
    return REACH.get(operator.OPType) in ("sender", "writer")


def is_off_limits(operator: OP) -> bool:
    """Whether it is an output, or a device that a cook would open."""
    return operator.OPType in REACH and (is_output(operator) or not cooked_lately(operator))


def obstacle_to_reading(operator: OP, *, pulled: bool = True) -> Work[str | None]:
    """What a read would set going, or None. With `pulled` off, the same for its expressions."""
    obstacle = yield from Cook().obstacle(operator, pulled)
    if obstacle is None or (cooked_lately(operator) and not is_output(operator)):
        return None
    running: list[OP] = []
    forbidden: list[OP] = []
    for each in walk(td.root):
        with suppress(Exception):
            if each.OPType in REACH:
                (forbidden if is_off_limits(each) else running).append(each)
        yield
    return (yield from _Sparing(running).obstacle(operator, pulled)) if forbidden else None


def readable(operator: OP) -> Work[OP]:
    """The operator whose data stands for this one's: for an output, what it is given to send."""
    while is_output(operator) and (sources := sources_of(operator)):
        operator = sources[0]
    if operator.isDAT and operator.isEditable and operator.OPType not in REACH:
        return operator
    path = operator.path
    obstacle = yield from obstacle_to_reading(operator)
    if obstacle:
        hint = "Looking never starts a device or an output. Read an operator that does not need it."
        raise Refusal("would-cook", f"Reading {path} would cook {obstacle}.", hint)
    require_present(operator)
    return operator


def require_present(*operators: OP) -> None:
    if not all(each.valid for each in operators):
        raise Refusal("not-found", "The operator was deleted while it was being read.")


def outputs_of(comp: OP) -> Iterator[OP]:
    """The Out operators behind a COMP's connectors."""
    return (each.outOP for each in comp.outputConnectors if each.outOP is not None)


def own_text(operator: OP) -> str:
    """What was typed into a DAT. A DAT that works out its content would cook, and gives nothing."""
    is_typed = operator.isDAT and operator.OPType not in REACH and operator.isEditable
    return str(operator.text) if is_typed else ""
