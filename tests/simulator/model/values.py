"""Reading and writing parameters in each of their four modes."""

from functools import lru_cache, partial

from ..assumptions import OBJECTS, PANELS
from ..specs import REFERENCE_STYLES, ParMode, coerce
from ..world import tdError, world
from . import callbacks, cooking, paths, scripts
from .history import NEVER, change
from .node import handles

WATCHED = {"clone", "opshortcut", "alwayscook"}
_evaluating = set()
_running = []  # (node, spec) of each expression under way, innermost last


class ExpressionError(tdError):
    """An expression failed. `cause` is the innermost failure, as Python would name it."""

    def __init__(self, cause, spec):
        super().__init__(f"{cause} \n, line 1, in <module>\nContext:(Parameter: {spec.label})")
        self.cause = cause


def setting_of(node, spec):
    return node.settings.get(spec.name) or spec.fresh


def put(node, name, setting):
    if setting is None:
        node.settings.pop(name, None)
    else:
        node.settings[name] = setting
    node.edits += 1
    if name in node.kind.sizers:
        node.forget_specs()
    if name in WATCHED:
        world.marked[name][node] = None


def write(node, spec, **slots):
    old = setting_of(node, spec)
    new = old._replace(**slots)
    kind = NEVER if node.type == "timeCOMP" else "expression" if "expr" in slots else None
    change(partial(put, node, spec.name), node.settings.get(spec.name), new, kind)
    callbacks.parameter_written(node, spec, old, new)


def set_value(node, spec, value):
    """Select a constant. On a bound parameter the value goes to the master instead."""
    if spec.style == "Pulse":
        return
    if setting_of(node, spec).mode is ParMode.BIND:
        master = bind_master(node, spec)
        if hasattr(master, "val"):
            with _no_loop(node, spec):
                master.val = value
            return
    write(node, spec, val=coerce(spec, value), mode=ParMode.CONSTANT)


class _no_loop:
    def __init__(self, node, spec):
        self.key, self.spec = (node, spec.name), spec

    def __enter__(self):
        if self.key in _evaluating:
            raise ExpressionError("tdError: Recursion/loop error in evaluation", self.spec)
        _evaluating.add(self.key)

    def __exit__(self, *_):
        _evaluating.discard(self.key)


@lru_cache(maxsize=4096)
def _compiled(expression):
    return compile(expression.strip(), "<expression>", "eval")


def run_expression(node, expression, spec=None):
    world.callers.append(node)
    _running.append((node, spec))
    try:
        return eval(_compiled(expression), scripts.expression_namespace(node))
    finally:
        _running.pop()
        world.callers.pop()


def current_spec(node):
    """The parameter of this node whose expression is running, if any."""
    return next((spec for owner, spec in reversed(_running) if owner is node), None)


def bind_master(node, spec):
    setting = setting_of(node, spec)
    if setting.mode is not ParMode.BIND:
        return None
    try:
        master = run_expression(node, setting.bind, spec)
    except Exception:
        return None
    return master if hasattr(master, "val") or hasattr(master, "vals") else None


def _unwrapped(value):
    return value._value() if hasattr(type(value), "_value") else value


def _driven_value(node, spec, setting):
    if setting.mode is ParMode.EXPRESSION:
        return _unwrapped(run_expression(node, setting.expr, spec)) if setting.expr else setting.val
    if setting.mode is ParMode.BIND:
        master = bind_master(node, spec)
        return setting.val if master is None else _unwrapped(master)
    source, channel = node.exported.get(spec.name, (None, None))
    if source is None or not source.alive:
        return setting.val
    return cooking.pull(source).current(channel, setting.val)


def plain_value(node, spec):
    """The live value, with a reference still as text."""
    setting = node.settings.get(spec.name) or spec.fresh
    if setting.mode is ParMode.CONSTANT:
        if spec.style == "Menu" and setting.val not in spec.menuNames:
            return coerce(spec, setting.val)
        return setting.val
    with _no_loop(node, spec):
        try:
            return coerce(spec, _driven_value(node, spec, setting))
        except ExpressionError as error:
            raise ExpressionError(error.cause, spec) from None
        except Exception as error:
            raise ExpressionError(f"{type(error).__name__}: {error}", spec) from None


def _accepts(style, node):
    if style == "Object":
        return node.type in OBJECTS
    if style == "PanelCOMP":
        return node.type in PANELS
    return style in ("OP", node.family) or style not in REFERENCE_STYLES


def resolve(node, spec, text):
    return [found for found in paths.from_owner(node, str(text)) if _accepts(spec.style, found)]


def evaluate(node, spec):
    """What `Par.eval()` gives: for a reference, an OP, a list of several, or None."""
    value = plain_value(node, spec)
    if spec.style not in REFERENCE_STYLES:
        return value
    found = handles(resolve(node, spec, value))
    return found if len(found) > 1 else next(iter(found), None)


def get(node, name, fallback=None):
    """The live value as the operator itself uses it: a broken expression gives the constant."""
    spec = node.specs.get(name)
    if spec is None:
        return fallback
    try:
        return plain_value(node, spec)
    except ExpressionError:
        return setting_of(node, spec).val


def references(node, name):
    spec = node.specs.get(name)
    return resolve(node, spec, get(node, name)) if spec else []


def reference(node, name):
    return next(iter(references(node, name)), None)
