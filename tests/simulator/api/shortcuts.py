"""`op`, `parent`, `mod`, `ext`, `iop` and `ipar`: names that depend on where a script lives."""

from ..model import custom, extensions, paths, scripts, values
from ..model.node import handle_of, handles, marked
from ..world import no_attribute, require_main_thread, tdError, world

BUILT_IN_SHORTCUTS = ("TDResources", "TDTox")


class Shortcut:
    """Relative to one node, or else to whichever script is running."""

    def __init__(self, node=None):
        self._fixed = node

    @property
    def _node(self):
        require_main_thread()
        return self._fixed or (world.callers[-1] if world.callers else world.root)


class OPShortcut(Shortcut):
    """`comp.op()` looks inside the COMP; a script's `op()` looks beside the script."""

    def __init__(self, node=None, inside=False, strict=False):
        super().__init__(node)
        self._inside, self._strict = inside, strict

    def _matches(self, pattern):
        node = self._node
        if isinstance(pattern, int):
            return [world.nodes[pattern]] if pattern in world.nodes else []
        if pattern is None:
            return []
        looks_inside = node.parent is None or (self._inside and node.family == "COMP")
        # Real exports reach the COMP around an operator as op('..').
        network = node if looks_inside or pattern == ".." else node.parent
        owner = node if node.family == "COMP" else None
        return [n for path in str(pattern).split() for n in paths.find_all(network, path, owner)]

    def all(self, *patterns):
        return handles(dict.fromkeys(node for each in patterns for node in self._matches(each)))

    def __call__(self, *patterns):
        for pattern in patterns:
            if found := self._matches(pattern):
                return found[len(found) // 2].handle  # of several, an arbitrary one
        if self._strict:
            raise tdError(f"Operator not found. Value:{patterns!r}")
        return None

    def __getattr__(self, name):
        require_main_thread()
        if name in BUILT_IN_SHORTCUTS:
            return handle_of(paths.find(world.root, f"sys/{name}"))
        for node in marked("opshortcut"):
            if values.get(node, "opshortcut") == name:
                return node.handle
        raise no_attribute("OPShortcut", name)


class ParentShortcut(Shortcut):
    def __call__(self, levels=1):
        node = self._node
        for _ in range(levels):
            node = node and node.parent
        return handle_of(node)

    def __getattr__(self, name):
        for node in list(self._node.lineage())[1:]:
            if values.get(node, "parentshortcut") == name:
                return node.handle
        raise no_attribute("ParentShortcut", name)


class MOD(Shortcut):
    def __call__(self, path):
        dat = OPShortcut(self._node)(path)
        if dat is None:
            raise ImportError(f"Could not find DAT {path!r}")
        return dat.module

    def __getattr__(self, name):
        if name[0] == "_":
            raise no_attribute("MOD", name)
        dat = scripts.find_module(self._node, name)
        return scripts.module_of(dat) if dat else __import__(name)


class Extensions(Shortcut):
    def __getattr__(self, name):
        for node in self._node.lineage():
            for extension in extensions.of(node):
                if extension.name == name and extension.instance is not None:
                    return extension.instance
        raise no_attribute("Ext", name)


class InternalOPs(Shortcut):
    def __getattr__(self, name):
        for node in self._node.lineage():
            for block in range(custom.block_count(node, "iop")):
                if values.get(node, f"iop{block}shortcut") == name:
                    return handle_of(values.reference(node, f"iop{block}op"))
        raise no_attribute("OPShortcut", name)


class InternalPars(Shortcut):
    def __getattr__(self, name):
        return getattr(InternalOPs(self._node), name).par


def scope(node=None):
    finder = OPShortcut(node)
    return {
        "op": finder,
        "ops": finder.all,
        "opex": OPShortcut(node, strict=True),
        "parent": ParentShortcut(node),
        "mod": MOD(node),
        "ext": Extensions(node),
        "iop": InternalOPs(node),
        "ipar": InternalPars(node),
    }
