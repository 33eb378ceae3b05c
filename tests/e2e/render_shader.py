"""Render GLSL TOP pixel shaders without TouchDesigner, on headless Mesa.

`render` takes any source, uniforms and input images. As a command it takes shaders in the form
of kb/shaders, prints what it measured of each as JSON, and can draw a contact sheet.
"""

import argparse
import functools
import json
import re
from pathlib import Path

import cv2
import moderngl
import numpy as np

SIZE = (640, 360)
MOMENT = 7.0
LATER = 7.73  # Not a round step, or a shader that loops each second would seem static.
SHEET_COLUMNS = 4
TILE = (320, 180)
FILTER_INPUT = Path(__file__).parents[2] / "kb" / "shaders" / "horizon.frag"

VERTEX_SHADER = """#version 430
in vec2 corner;
out vec3 vUV;
void main() {
    vUV = vec3(corner, 0.0);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
"""

DECLARATIONS = """#version 430
#define TD_NUM_2D_INPUTS {inputs}
struct TDTexInfo {{ vec4 res; vec4 depth; }};
uniform TDTexInfo uTDOutputInfo;
#if TD_NUM_2D_INPUTS > 0
uniform sampler2D sTD2DInputs[TD_NUM_2D_INPUTS];
uniform TDTexInfo uTD2DInfos[TD_NUM_2D_INPUTS];
#endif
in vec3 vUV;
vec4 TDOutputSwizzle(vec4 color) {{ return color; }}
#line 1
"""

CONTROL = re.compile(r"^uniform \w+ (\w+); // [^=]+ = (#[0-9a-f]{6}|-?[\d.]+)", re.MULTILINE)


@functools.cache
def context():
    return moderngl.create_context(standalone=True, backend="egl", require=430)


def resolution(width, height):
    return (1 / width, 1 / height, width, height)


def render(source, uniforms=None, inputs=(), size=SIZE):
    """One frame. Images are float RGBA arrays with row 0 at the bottom, as TOP.numpyArray gives."""
    gl = context()
    program = gl.program(VERTEX_SHADER, DECLARATIONS.format(inputs=len(inputs)) + source)
    values = {"uTDOutputInfo.res": resolution(*size), **(uniforms or {})}
    textures = []
    for index, image in enumerate(inputs):
        height, width = image.shape[:2]
        texture = gl.texture((width, height), 4, image.astype("f4").tobytes(), dtype="f4")
        texture.repeat_x = texture.repeat_y = False
        texture.use(index)
        textures.append(texture)
        values[f"uTD2DInfos[{index}].res"] = resolution(width, height)
    for name, value in values.items():
        if name in program:  # The compiler drops a uniform that the shader does not use.
            program[name].value = value
    if "sTD2DInputs" in program:
        samplers = program["sTD2DInputs"]
        samplers.write(np.arange(samplers.array_length, dtype="i4").tobytes())

    target = gl.renderbuffer(size, 4, dtype="f4")
    frame = gl.framebuffer(target)
    frame.use()
    corners = gl.buffer(np.array([0, 0, 1, 0, 0, 1, 1, 1], "f4").tobytes())
    quad = gl.vertex_array(program, corners, "corner")
    quad.render(moderngl.TRIANGLE_STRIP)
    pixels = np.frombuffer(frame.read(components=4, dtype="f4"), "f4")
    for resource in (quad, corners, frame, target, program, *textures):
        resource.release()
    return pixels.reshape(size[1], size[0], 4)


def defaults(source):
    """The value that each uniform's comment gives it."""
    return {
        name: tuple(byte / 255 for byte in bytes.fromhex(text[1:]))
        if text.startswith("#")
        else float(text)
        for name, text in CONTROL.findall(source)
    }


@functools.cache
def filter_input():
    return render_pattern(FILTER_INPUT.read_text(encoding="utf-8"))


def render_pattern(source, **changes):
    """A shader of the library with its defaults, and a picture to work on if it is a filter."""
    inputs = [filter_input()] if "sTD2DInputs" in source else []
    return render(source, {"uTime": MOMENT, **defaults(source), **changes}, inputs)


def visible(image):
    return np.clip(image[..., :3], 0, 1)


def difference(first, second):
    return float(np.abs(visible(first) - visible(second)).mean())


def measure(source):
    """Figures from 0 to 1 for the picture, and the controls that make no difference to it."""
    image = render_pattern(source)
    nudged = {
        name: render_pattern(source, **{name: np.add(value, 1) * 0.4 + np.multiply(value, 1.1)})
        for name, value in defaults(source).items()
    }
    return {
        "finite": bool(np.isfinite(image).all()),
        "brightness": float(visible(image).mean()),
        "contrast": float(visible(image).std(axis=(0, 1)).max()),
        "motion": difference(image, render_pattern(source, uTime=LATER)),
        "changeFromInput": difference(image, filter_input()),
        "deadControls": [name for name, other in nudged.items() if difference(image, other) == 0],
    }


def tile(path):
    image = visible(render_pattern(path.read_text(encoding="utf-8")))
    upright_bgr = (image[::-1, :, ::-1] * 255).astype("u1")
    picture = cv2.resize(upright_bgr, TILE, interpolation=cv2.INTER_AREA)
    framed = cv2.copyMakeBorder(picture, 3, 27, 3, 3, cv2.BORDER_CONSTANT, value=(18, 18, 18))
    corner = (8, TILE[1] + 22)
    cv2.putText(
        framed, path.stem, corner, cv2.FONT_HERSHEY_DUPLEX, 0.55, (230,) * 3, 1, cv2.LINE_AA
    )
    return framed


def contact_sheet(paths):
    """Labelled pictures in rows, sources before filters."""
    ordered = sorted(paths, key=lambda path: "sTD2DInputs" in path.read_text(encoding="utf-8"))
    tiles = [tile(path) for path in ordered]
    tiles += [np.full_like(tiles[0], 18)] * (-len(tiles) % SHEET_COLUMNS)
    starts = range(0, len(tiles), SHEET_COLUMNS)
    return np.vstack([np.hstack(tiles[start : start + SHEET_COLUMNS]) for start in starts])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shaders", nargs="+", type=Path)
    parser.add_argument("--sheet", type=Path, help="draw a JPEG here instead of measuring")
    arguments = parser.parse_args()
    if arguments.sheet:
        _, jpeg = cv2.imencode(
            ".jpg", contact_sheet(arguments.shaders), [cv2.IMWRITE_JPEG_QUALITY, 76]
        )
        arguments.sheet.write_bytes(jpeg.tobytes())
    else:
        figures = {path.stem: measure(path.read_text("utf-8")) for path in arguments.shaders}
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
