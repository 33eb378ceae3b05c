"""Compiling a GLSL operator's DATs, and the log that TouchDesigner keeps of it."""

from ..model import dats, values
from ..world import world
from . import glsl

WARNING = "The GLSL Shader has compile errors (Use Info DAT to see details)."
SUCCESS = "Compiled Successfully\n"


def _stages(cook):
    if cook.node.family == "MAT":
        return {"Vertex": "vdat", "Pixel": "pdat"}
    if cook.node.family == "POP" or cook["mode"] == "compute":
        return {"Compute": "computedat"}
    return {"Vertex": "vertexdat", "Pixel": "pixeldat"}


def _environment(cook):
    node = cook.node
    preamble = "".join(map(dats.text_of, values.references(node, "predat")))
    unwired = not (cook.inputs or cook["tops"] or "unwired-sampler-compiles" in world.quirks)
    uniforms = [cook[f"vec{index}name"] for index in range(node.block_counts.get("vec", 1))]
    return glsl.Environment(
        open_ended=node.family == "POP" or bool(preamble),
        withheld=frozenset(["sTD2DInputs"] if unwired else []),
        provided=frozenset(uniforms if node.family == "POP" else []),
    )


def compile_shader(cook):
    node = cook.node
    sections, failed = [], False
    for stage, parameter in _stages(cook).items():
        dat = values.reference(node, parameter)
        log = _stage_log(dat, _environment(cook)) if dat else SUCCESS
        failed = failed or log != SUCCESS
        sections.append(f"{stage} Shader Compile Results:\n\n{log}")
    if node.family == "MAT" and not failed:
        sections.append("Program Link Results:\n\nLinked Successfully\n")
    node.shader_log, node.shader_failed = "\n=============\n".join(sections), failed
    if failed:
        cook.warnings.append(WARNING)


def _stage_log(dat, environment):
    source = dats.text_of(dat)
    faults = glsl.faults(source, environment)
    if faults:
        lines = [f"ERROR: {dat.path}:{line}: '{token}' : {why}\n" for line, token, why in faults]
        return "".join(lines) + f"ERROR: {len(faults)} compilation errors.  No code generated.\n"
    if glsl.has_entry_point(source):
        return SUCCESS
    if "terse-link-failure" in world.quirks:
        return f"{SUCCESS}\nLink failed.\n"
    return "ERROR: Linking stage: Missing entry point: Each stage requires one entry point\n"
