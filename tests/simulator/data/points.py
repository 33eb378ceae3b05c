"""SOP and POP output: positions for a few shapes, and a small cloud for the rest."""

from typing import Any, NamedTuple

import numpy as np


class Geometry(NamedTuple):
    positions: Any  # points x 3
    primitives: int = 0


EMPTY = Geometry(np.zeros((0, 3)))


def _lattice(cook):
    rows, columns = int(cook["rows"] or 20), int(cook["cols"] or 20)
    u, v = np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows))
    return u.ravel(), v.ravel(), (rows - 1) * (columns - 1)


def grid(cook):
    u, v, faces = _lattice(cook)
    width, height = cook["sizex"] or 1, cook["sizey"] or 1
    return Geometry(np.column_stack([(u - 0.5) * width, (v - 0.5) * height, u * 0]), faces)


def sphere(cook):
    u, v, faces = _lattice(cook)
    around, ring = 2 * np.pi * u, np.sin(np.pi * v)
    positions = np.column_stack([ring * np.cos(around), np.cos(np.pi * v), ring * np.sin(around)])
    return Geometry(positions * [cook[f"rad{axis}"] or 1 for axis in "xyz"], faces)


def torus(cook):
    u, v, faces = _lattice(cook)
    around, ring = 2 * np.pi * u, 1 + 0.5 * np.cos(2 * np.pi * v)
    height = 0.5 * np.sin(2 * np.pi * v)
    return Geometry(np.column_stack([ring * np.cos(around), height, ring * np.sin(around)]), faces)


def box(cook):
    corners = np.array(list(np.ndindex(2, 2, 2))) - 0.5
    return Geometry(corners * [cook[f"size{axis}"] or 1 for axis in "xyz"], 6)


def cloud(cook):
    count = max(0, int(cook["numpoints"] or 100))
    return Geometry(np.random.default_rng(0).uniform(-1, 1, (count, 3)), count)


SHAPES = {"grid": grid, "sphere": sphere, "torus": torus, "box": box}


def compute(cook):
    name = cook.node.type[:-3]
    inputs = cook.inputs or cook.outputs_of("sop") or cook.outputs_of("pop")
    if name == "merge" and inputs:
        positions = np.vstack([source.positions for source in inputs])
        return Geometry(positions, sum(source.primitives for source in inputs))
    if name not in SHAPES and name != "transform":
        is_blank = cook.errors or name in ("in", "select", "merge")
        return inputs[0] if inputs else EMPTY if is_blank else cloud(cook)
    shape = SHAPES[name](cook) if name in SHAPES else (inputs or [EMPTY])[0]
    return shape._replace(positions=shape.positions + [cook[f"t{axis}"] or 0 for axis in "xyz"])
