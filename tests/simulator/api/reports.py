"""What an operator reports of its cooks: the error strings in their exact shapes, and costs."""

from fnmatch import fnmatchcase

from ..model import cooking, scripts
from ..world import tdError, world
from .handle import Handle, reads


def _report(node, member, opener, recurse, prefix_every_entry=True):
    entries = []
    for inner in node.walk() if recurse else [node]:
        for index, message in enumerate(getattr(inner, member)):
            prefix = f"{inner.path}:" if recurse and (prefix_every_entry or index == 0) else ""
            entries.append(f"{prefix}{opener}{message} ({inner.path})")
    return "\n".join(entries)


def _gpu_memory(node):
    if node.family != "TOP" or node.output is None:
        return 0
    width, height = node.output.size
    bytes_per_channel = 4 if "32" in node.output.format else 2 if "16" in node.output.format else 1
    return width * height * 4 * bytes_per_channel


def _gpu_time(node):
    return _gpu_memory(node) / 4e7


def _cpu_memory(node):
    array = getattr(node.output, "samples", getattr(node.output, "positions", None))
    return len(node.content) if array is None else array.nbytes


def _inside(measure):
    return lambda node: sum(measure(inner) for inner in node.walk() if inner is not node)


class Reports(Handle):
    __slots__ = ()
    totalCooks = reads(lambda node: node.cooks)
    cookAbsFrame = cookFrame = reads(lambda node: max(0, node.cook_frame))
    cookedThisFrame = reads(lambda node: node.cook_tick == world.tick)
    cookedPreviousFrame = reads(lambda node: node.cook_tick == world.tick - 1)
    cpuCookTime = cookTime = reads(lambda node: node.cook_milliseconds)
    gpuCookTime = reads(_gpu_time)
    cpuMemory = reads(_cpu_memory)
    gpuMemory = reads(_gpu_memory)
    childrenCPUCookTime = childrenCookTime = reads(_inside(lambda node: node.cook_milliseconds))
    childrenGPUCookTime = reads(_inside(_gpu_time))

    def childrenCPUMemory(self):
        return _inside(_cpu_memory)(self._read)

    def childrenGPUMemory(self):
        return _inside(_gpu_memory)(self._read)

    def cook(self, force=False, recurse=False, includeUtility=False):
        node = self._read
        for inner in node.walk() if recurse else [node]:
            cooking.pull(inner, force)

    def errors(self, recurse=False):
        return _report(self._read, "errors", "  Error: ", recurse)

    def warnings(self, recurse=False):
        return _report(self._read, "warnings", "Warning: ", recurse, prefix_every_entry=False)

    def scriptErrors(self, recurse=False):
        return _report(self._read, "script_errors", "  Error: ", recurse)

    def clearScriptErrors(self, *, recurse=False, error="*"):
        node = self._read
        for inner in node.walk() if recurse else [node]:
            inner.script_errors = tuple(e for e in inner.script_errors if not fnmatchcase(e, error))

    def addScriptError(self, message):
        scripts.add_error(self._read, str(message))

    def _current_cook(self):
        if self._read not in world.cooking:
            raise tdError("Errors and warnings can be added only while the operator is cooking.")
        return world.cooking[self._node]

    def addError(self, message):
        self._current_cook().errors.append(str(message))

    def addWarning(self, message):
        self._current_cook().warnings.append(str(message))
