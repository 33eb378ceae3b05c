"""DAT output: text, or rows as a tuple of tuples."""

from ..model import dats, values

EMPTY = ""


def compute(cook):
    node = cook.node
    if dats.is_editable(node):
        return node.content
    if node.type == "infoDAT":
        target = values.reference(node, "op")
        return target.shader_log if target else ""
    if node.type == "mergeDAT":
        return dats.squared(row for source in cook.inputs for row in dats.to_rows(source))
    if node.type == "choptoDAT" and cook.outputs_of("chop"):
        return dats.squared(cook.outputs_of("chop")[0].samples.tolist())
    return (cook.inputs or cook.outputs_of("dat") or [()])[0]
