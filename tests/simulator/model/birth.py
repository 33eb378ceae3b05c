"""`create`: an operator with everything that TouchDesigner adds unasked."""

import time

from ..assumptions import SEEN_WITH_CALLBACKS
from ..specs import Setting
from ..world import tdError, world
from . import custom, tree

PIXEL_SHADER = """out vec4 fragColor;
void main()
{
\tfragColor = TDOutputSwizzle(vec4(1.0));
}
"""
VERTEX_SHADER = """void main()
{
\tgl_Position = TDWorldToProj(TDDeform(TDPos()));
}
"""
COMPUTE_SHADER = "void main()\n{\n}\n"
CALLBACKS = "# Callbacks of the operator that this DAT is docked to.\n"
RAMP_KEYS = (("pos", "r", "g", "b", "a"), ("0", "0", "0", "0", "1"), ("1", "1", "1", "1", "1"))

# Each dock is (suffix, the host's parameter that names it, content). An Info DAT has no content.
INFO = ("info", None, None)
GLSL_TOP_DOCKS = [
    ("pixel", "pixeldat", PIXEL_SHADER),
    ("compute", "computedat", COMPUTE_SHADER),
    INFO,
]
DOCKS = {
    "glslTOP": GLSL_TOP_DOCKS,
    "glslmultiTOP": GLSL_TOP_DOCKS,
    "glslMAT": [("vertex", "vdat", VERTEX_SHADER), ("pixel", "pdat", PIXEL_SHADER), INFO],
    "glslPOP": [("compute", "computedat", COMPUTE_SHADER), INFO],
    "rampTOP": [("keys", "dat", RAMP_KEYS)],
    "ndioutTOP": [("groups", "grouptable", (("",),))],
}

LIGHT_PARTS = {
    "copyPOP": "copy1",
    "mergePOP": "merge1 merge2 merge3 merge_pointLight",
    "circlePOP": "circle1 circle_attenStart circle_attenEnd",
    "spherePOP": "sphere1",
    "pointgeneratorPOP": "pointgen1",
    "linePOP": "line_atten",
    "primitivePOP": "primitive1 primitive_cross primitive_quadrants",
    "rectanglePOP": "rectangle1",
    "transformPOP": "transform1",
    "tubePOP": "tube_cone1 tube_cone2 tube_attenuated",
    "connectivityPOP": "connectivity1",
    "switchPOP": "switch_lightType",
}
CHILDREN = {
    "cameraCOMP": {"fileinPOP": "file1"},
    "lightCOMP": LIGHT_PARTS,
    "animationCOMP": {"tableDAT": "keys channels graph attributes", "outCHOP": "out"},
    "buttonCOMP": {
        "outCHOP": "out1",
        "parameterCHOP": "par1",
        "textCOMP": "text",
        "parameterexecuteDAT": "parexec1",
        "panelexecuteDAT": "panelexec1",
    },
    "sliderCOMP": {"outCHOP": "out1", "panelCHOP": "panel1", "containerCOMP": "knob"},
    "annotateCOMP": {"containerCOMP": "annotation"},
}

# Each is (name, style, default, menu).
ANNOTATION_PAGES = {
    "Text": [
        ("Titletext", "Str", "Annotate", ""),
        ("Titleheight", "Int", 30, ""),
        ("Titlealign", "Menu", "left", "left center right"),
        ("Bodytext", "Str", "", ""),
        ("Bodyfontsize", "Int", 10, ""),
        ("Bodylimitwidth", "Toggle", False, ""),
        ("Bodymaxwidth", "Int", 1000, ""),
    ],
    "Settings": [
        ("Mode", "Menu", "annotate", "comment networkbox annotate"),
        ("Smartquote", "Toggle", False, ""),
        ("Bodywordwrap", "Toggle", True, ""),
        ("Backcolor", "RGB", 0.45, ""),
        ("Backcoloralpha", "Float", 1.0, ""),
        ("Opacity", "Float", 1.0, ""),
    ],
}


def create(parent, type_name, name=None, initialize=True):
    if type_name not in world.catalog.names:
        raise tdError(f"Unknown operator type. Value:{type_name!r} Type:{type(type_name)}.")
    if "slow-create" in world.quirks:
        time.sleep(0.00025)
    is_annotation = type_name == "annotateCOMP"
    node = tree.add(parent, type_name, None if is_annotation else name)
    if initialize:
        for dock in _docks(node):
            _add_dock(node, *dock)
        if node.family == "COMP":
            with world.history:
                _furnish(node)
    if is_annotation:
        world.history.close()
    return node


def _docks(node):
    docks = DOCKS.get(node.type, [])
    if node.type == "glslmultiTOP" and "multi-vertex-dock" in world.quirks:
        return [*docks, ("vertex", "vertexdat", VERTEX_SHADER)]
    if node.type == "dmxoutCHOP":
        first = "name" if "routing-name-column" in world.quirks else "channel"
        return [("routingtable", "routingtable", ((first, "net", "subnet", "universe"),))]
    if "callbacks" in node.specs and (
        node.type in SEEN_WITH_CALLBACKS or "few-callback-docks" not in world.quirks
    ):
        return [*docks, ("callbacks", "callbacks", CALLBACKS)]
    return docks


def _add_dock(host, suffix, parameter, content):
    type_name = {str: "textDAT", tuple: "tableDAT"}.get(type(content), "infoDAT")
    dock = tree.add(host.parent, type_name, f"{host.name}_{suffix}")
    dock.nodeX, dock.nodeY = 150 * len(host.docked), -120
    tree.set_dock(dock, host, kind=None)
    if content is None:
        dock.settings["op"] = Setting(host.name)
    else:
        dock.content = content
    if parameter in host.specs:
        host.settings[parameter] = Setting(dock.name)


def _furnish(comp):
    for type_name, names in CHILDREN.get(comp.type, {}).items():
        for name in names.split():
            tree.add(comp, type_name, name).port_ready = True
    if comp.type == "geometryCOMP":
        has_pops = "torus-sop" not in world.quirks and world.options.build >= "2025"
        torus = tree.add(comp, "torusPOP" if has_pops else "torusSOP", "torus1")
        torus.display = torus.render = True
    if comp.type == "annotateCOMP":
        _add_annotation_pages(comp)


def _add_annotation_pages(comp):
    for page, definitions in ANNOTATION_PAGES.items():
        custom.add_page(comp, page)
        for name, style, default, menu in definitions:
            for spec in custom.append(comp, page, style, name):
                spec.default, spec.fresh = default, Setting(default)
                spec.menuNames = spec.menuLabels = tuple(menu.split())
