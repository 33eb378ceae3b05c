"""Definitions of parameters, and how each style coerces what is written to it."""

import enum
from typing import Any, NamedTuple

from .world import tdError

REFERENCE_STYLES = frozenset("OP COMP Object PanelCOMP TOP CHOP SOP POP MAT DAT".split())
FLOAT_STYLES = frozenset("Float XY XYZ XYZW WH UV UVW RGB RGBA".split())
NUMBER_STYLES = FLOAT_STYLES | {"Int"}
SWITCH_STYLES = frozenset(["Toggle", "Pulse", "Momentary"])
MENU_STYLES = frozenset(["Menu", "StrMenu"])


class ParMode(enum.Enum):
    CONSTANT = 0
    EXPRESSION = 1
    EXPORT = 2
    BIND = 3


class Setting(NamedTuple):
    """What one parameter holds. All the slots keep their contents whichever mode is chosen."""

    val: Any
    expr: str = ""
    bind: str = ""
    mode: ParMode = ParMode.CONSTANT


class Spec:
    """One parameter's definition. Members that scripts can set have TouchDesigner's names."""

    custom = False
    page = sequence = suffix = block = sized_by = None
    vecIndex = 0
    help = enableExpr = defaultExpr = defaultBindExpr = ""
    menuSource = None
    menuNames = menuLabels = ()
    min = normMin = 0.0
    max = normMax = 1.0
    clampMin = clampMax = readOnly = hidden = password = startSection = False
    bindRange = styleCloneImmune = False
    enable = True
    defaultMode = ParMode.CONSTANT

    def __init__(self, name, style, **members):
        self.name = self.label = self.group = name
        self.style = style
        self.default = blank_value(style)
        self.__dict__.update(members)
        self.__dict__.setdefault("fresh", Setting(self.default))

    @property
    def template(self):
        return self

    def changed(self, **members):
        return Spec(**{**vars(self), **members})


class BlockSpec:
    """A member of a sequence as it appears in one block."""

    def __init__(self, template, block):
        self.template = template
        self.block = block
        prefix = f"{template.sequence}{block}"
        self.name = prefix + template.suffix
        self.group = prefix + template.group.removeprefix(f"{template.sequence}0").lower()
        later_channel = block > 0 and template.fresh.val == "chan1"
        self.fresh = Setting("") if later_channel else template.fresh

    def __getattr__(self, name):
        return getattr(self.template, name)


def blank_value(style):
    if style in FLOAT_STYLES:
        return 0.0
    if style in SWITCH_STYLES:
        return False
    return {"Int": 0, "Sequence": 0, "Python": None}.get(style, "")


def coerce(spec, value):
    """The value that a parameter takes on. Like TouchDesigner, it rarely complains."""
    style = spec.style
    if style in NUMBER_STYLES:
        return _clamp(spec, to_number(style, value))
    if style in SWITCH_STYLES:
        if isinstance(value, str):
            return value.strip().lower() not in ("", "0", "off", "false", "no")
        return bool(value)
    if style == "Menu":
        return _menu_token(spec.menuNames, value)
    if style in ("Python", "Sequence"):
        return value
    if style in REFERENCE_STYLES and isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def to_number(style, value):
    try:
        return int(float(value)) if style == "Int" else float(value)
    except (TypeError, ValueError, OverflowError):
        raise tdError(f"Cannot convert to a number. Value:{value!r} Type:{type(value)}.") from None


def _clamp(spec, number):
    if spec.clampMin and number < spec.min:
        return type(number)(spec.min)
    if spec.clampMax and number > spec.max:
        return type(number)(spec.max)
    return number


def _menu_token(tokens, value):
    if not tokens:
        return ""
    if isinstance(value, int | float):
        return tokens[max(0, min(int(value), len(tokens) - 1))]
    return str(value) if str(value) in tokens else tokens[0]
