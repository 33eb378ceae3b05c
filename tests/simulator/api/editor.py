"""`ui`: panes, the undo stack and dialogs."""

import enum

from ..model import paths
from ..model.node import handle_of
from ..world import MainThreadOnly, tdError, world
from .handle import node_of


class PaneType(enum.Enum):
    NETWORKEDITOR = 0
    PANEL = 1
    GEOMETRYVIEWER = 2
    TOPVIEWER = 3
    CHOPVIEWER = 4
    ANIMATIONEDITOR = 5
    PARAMETERS = 6
    TEXTPORT = 7


class Pane(MainThreadOnly):
    __slots__ = ("_owner", "_type", "name", "id")
    type = property(lambda self: self._type)

    def __init__(self, pane_type, owner, number):
        self._type, self._owner, self.id, self.name = pane_type, owner, number, f"pane{number}"

    def _network(self):
        """The network whose viewers this pane shows."""
        return None

    @property
    def owner(self):
        return handle_of(next(node for node in self._owner.lineage() if node.alive))

    @owner.setter
    def owner(self, comp):
        if node_of(comp).family != "COMP":
            raise tdError("A pane's owner must be a COMP.")
        self._owner = comp._node

    def changeType(self, pane_type):
        pane = make_pane(pane_type, self._owner, self.id)
        world.panes[world.panes.index(self)] = pane
        return pane

    def splitRight(self):
        world.panes.append(make_pane(self._type, self._owner, len(world.panes) + 1))
        return world.panes[-1]

    splitLeft = splitTop = splitBottom = splitRight

    def close(self):
        world.panes.remove(self)


class NetworkEditor(Pane):
    __slots__ = ("x", "y", "zoom", "showParameters")

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.x, self.y, self.zoom, self.showParameters = 0.0, 0.0, 1.0, True

    def _network(self):
        return self._owner

    def _glide_to(self, nodes):
        """The view moves when the frame ends, not during the call."""

        def arrive():
            self.x = sum(node.nodeX + node.nodeWidth / 2 for node in nodes) / len(nodes)
            self.y = sum(node.nodeY + node.nodeHeight / 2 for node in nodes) / len(nodes)

        if nodes:
            world.at_frame_end.append(arrive)

    def home(self, zoom=True, op=None):
        self._glide_to(paths.visible_children(self._owner) if op is None else [node_of(op)])

    def homeSelected(self, zoom=True):
        self._glide_to([node for node in self._owner.children.values() if node.selected])


def make_pane(pane_type, owner, number):
    kind = NetworkEditor if pane_type is PaneType.NETWORKEDITOR else Pane
    return kind(pane_type, owner, number)


class Panes(MainThreadOnly):
    __slots__ = ()
    current = property(lambda self: next(iter(world.panes), None))

    def __len__(self):
        return len(world.panes)

    def __getitem__(self, key):
        if isinstance(key, str):
            return next((pane for pane in world.panes if pane.name == key), None)
        return world.panes[key]


class Undo(MainThreadOnly):
    __slots__ = ()
    undoStack = property(lambda self: [entry.name for entry in reversed(world.history.done)])
    redoStack = property(lambda self: [entry.name for entry in reversed(world.history.undone)])
    state = property(lambda self: world.history.recording)

    @property
    def globalState(self):
        return world.history.enabled

    @globalState.setter
    def globalState(self, state):
        world.history.enabled = bool(state)

    def startBlock(self, name, enable=True):
        world.history.start(name, enable)

    def endBlock(self):
        world.history.end()

    def addCallback(self, callback, info=None):
        world.history.record(lambda is_undo: callback(is_undo, info), True, False, "callback")

    def undo(self):
        world.history.undo()

    def redo(self):
        world.history.redo()

    def clear(self):
        world.history.done.clear()
        world.history.undone.clear()


class UI(MainThreadOnly):
    __slots__ = ("status", "clipboard", "rolloverOp", "rolloverPar")
    panes, undo = Panes(), Undo()
    preferences = property(lambda self: world.preferences)

    def __init__(self):
        self.status = self.clipboard = ""
        self.rolloverOp = self.rolloverPar = None

    @property
    def performMode(self):
        return world.perform_mode

    @performMode.setter
    def performMode(self, state):
        world.perform_mode = bool(state)

    def messageBox(self, title, message, buttons=("Ok",)):
        world.block_in_dialog()
        return -1

    def chooseFile(self, *arguments, **options):
        world.block_in_dialog()

    chooseFolder = chooseFile

    def viewFile(self, address, showInFolder=False):
        print(f"Opened {address}")

    def openTextport(self):
        """The Textport is always open here: it is standard error."""
