"""The output of a cook, whatever the family. COMPs and MATs have none."""

from . import pixels, points, samples, tables

FAMILIES = {"TOP": pixels, "CHOP": samples, "SOP": points, "POP": points, "DAT": tables}


def empty(node):
    family = FAMILIES.get(node.family)
    return family and family.EMPTY


def compute(cook):
    node = cook.node
    if node.family not in FAMILIES or node.type.startswith("script"):
        return node.output
    return FAMILIES[node.family].compute(cook)
