"""Running Python as TouchDesigner does: DAT modules, their globals, and script errors."""

import builtins
import sys
import time
import traceback
import types
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ..world import world
from . import dats, paths

SIMULATOR_FOLDER = str(Path(__file__).parents[1])


def expression_namespace(node):
    if node.namespace is None:
        node.namespace = {"__builtins__": world.builtins, **node.handle._scope()}
    return node.namespace


def script_globals(node):
    """The globals of a script in `node`. Its `import` finds DATs before real modules."""
    importing = {**vars(builtins), "__import__": partial(_import, node)}
    names = {name: value for name, value in world.builtins.items() if name not in importing}
    return {**names, **node.handle._scope(), "__builtins__": importing}


def find_module(node, name):
    network = node if node.family == "COMP" else node.parent
    candidates = [network.children.get(name)]
    candidates += [paths.find(outer, f"local/modules/{name}") for outer in network.lineage()]
    return next((dat for dat in candidates if dat and dat.family == "DAT"), None)


def _import(node, name, globals=None, locals=None, fromlist=(), level=0):
    dat = find_module(node, name) if node.alive and level == 0 else None
    return module_of(dat) if dat else builtins.__import__(name, globals, locals, fromlist, level)


def module_of(dat):
    text = dats.text_of(dat)
    if dat.module is None:
        module = dat.module = types.ModuleType(dat.path)
        vars(module).update(script_globals(dat), __file__=dat.path)
        try:
            with running(dat):
                exec(compile(text, dat.path, "exec"), vars(module))
        except BaseException:
            dat.module = None
            raise
        return module
    return dat.module


def discard_module(dat):
    """Forget a DAT's module. Its globals are torn down when the frame ends."""
    if dat.module is not None:
        world.stale_modules.append(dat.module)
        dat.module = None


def tear_down_stale_modules():
    while world.stale_modules:
        vars(world.stale_modules.pop()).clear()


@contextmanager
def running(node):
    """A script's turn. When the outermost one returns, its open undo blocks end."""
    outermost = not world.in_script
    world.in_script = True
    world.callers.append(node)
    try:
        yield
    finally:
        world.callers.pop()
        if outermost:
            world.in_script = False
            world.history.close()


def describe(error):
    """A traceback as TouchDesigner words it, without the simulator's own frames."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [
        f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}\n'
        for frame in frames
        if not frame.filename.startswith(SIMULATOR_FOLDER)
    ]
    lines += traceback.format_exception_only(error)
    return "Traceback (most recent call last):\n" + "".join(lines)


def add_error(node, text):
    if text not in node.script_errors:
        node.script_errors += (text,)


def guarded(node, action):
    """Run a callback. What it raises goes to the Textport and stays on `node` until cleared."""
    outermost = not world.in_script
    started = time.perf_counter()
    try:
        with running(node):
            return action()
    except (Exception, SystemExit) as error:
        text = describe(error)
        add_error(node, text)
        sys.stderr.write(text)
        return None
    finally:
        if outermost:
            world.script_seconds += time.perf_counter() - started


def call(dat, name, *arguments):
    """Call a DAT's function, if it has one of this name."""
    function = getattr(module_of(dat), name, None)
    return function(*arguments) if function else None


def notify(dat, name, *arguments):
    if dat is not None and dat.alive:
        guarded(dat, partial(call, dat, name, *arguments))
