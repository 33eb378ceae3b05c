"""Loads the bridge as a real package, from source text in files or in the component's DATs.

A DAT's own globals are thrown away whenever it recooks, so nothing that must last lives in one.
"""

import builtins
import importlib
import sys
import types
from typing import Any

PACKAGE = "_tdmcp_bridge"
DAT_PREFIX = "tdmcp_"
SCRIPTS = ("bootstrap", "callbacks", "loader")


def load(sources: dict[str, str]) -> Any:
    """Runs every module, so that each registers its methods. Returns the package."""
    package = sys.modules[PACKAGE] = types.ModuleType(PACKAGE)
    package.__path__ = []

    def require(name: str) -> types.ModuleType:
        full_name = f"{PACKAGE}.{name}"
        if full_name not in sys.modules:
            module = sys.modules[full_name] = types.ModuleType(full_name)
            setattr(package, name, module)
            vars(module)["__builtins__"] = {**vars(builtins), "__import__": import_module}
            exec(compile(sources[name], f"tdmcp/{name}.py", "exec"), vars(module))
        return sys.modules[full_name]

    def import_module(
        name: str, _globals: Any = None, _locals: Any = None, names: Any = (), level: int = 0
    ) -> types.ModuleType:
        # TouchDesigner's own import prefers a user's DAT to the standard library.
        if level == 0:
            return importlib.__import__(name, fromlist=names or ())
        if name:
            return require(name)
        for each in names:
            require(each)
        return package

    for name in sorted(sources):
        if name not in SCRIPTS and not name.startswith("_"):
            require(name)
    return package


def running_component() -> Any:
    """The component whose bridge is loaded, if it still exists."""
    host = sys.modules.get(f"{PACKAGE}.host")
    component = host and host.current.component
    return component if component is not None and component.valid else None


def unload() -> Any:
    """Stops and forgets a loaded bridge. Returns its component, if that still exists."""
    component = running_component()
    service = sys.modules.get(f"{PACKAGE}.service")
    if service:
        service.stop()
    for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE]:
        del sys.modules[name]
    return component


def start(component: Any) -> None:
    """Starts the bridge from a component's DATs, unless a bridge is loaded already."""
    running = running_component()
    if running is None:
        unload()
        dats = [dat for dat in component.children if dat.name.startswith(DAT_PREFIX)]
        sources = {dat.name.removeprefix(DAT_PREFIX): dat.text for dat in dats}
        load(sources).service.start(component)
    elif running.id != component.id:
        component.par.Status = f"Not in use: {running.path} is the bridge"
