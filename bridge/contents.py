"""Primitives that change a DAT's content, and any operator's looks and storage."""

import base64
from typing import Any

from .host import OP, Json, Refusal
from .journal import Edit, primitive
from .lookup import is_editable

COSMETICS = ("position", "size", "color", "comment", "tags", "dock")

_PAIRS = {"position": ("nodeX", "nodeY"), "size": ("nodeWidth", "nodeHeight")}


def content_of(dat: OP) -> str | list[list[str]]:
    return [[cell.val for cell in row] for row in dat.rows()] if dat.isTable else str(dat.text)


def _require_editable(operator: OP) -> None:
    if not is_editable(operator):
        message = f"{operator.path} ({operator.OPType}) is not a DAT that can be edited."
        raise Refusal("not-editable", message, "A DAT with an input takes its content from it.")


@primitive
def content(edit: Edit, operator: OP, content: str | list[list[str]]) -> None:
    _require_editable(operator)
    before = content_of(operator)
    if before == content:
        return
    edit.record(operator, "content", content=before)
    edit.touched[operator.id] = operator
    if isinstance(content, str):
        operator.text = content
    else:
        operator.clear()
        for row in content:
            operator.appendRow(row)


def amended(operator: OP, change: Json) -> str | list[list[str]]:
    """A DAT's content after `patches`, `append` or `cells`."""
    _require_editable(operator)
    if "patches" in change:
        text: str = operator.text
        for old, new in change["patches"]:
            if text.count(old) != 1:
                message = f"{old[:80]!r} occurs {text.count(old)} times in {operator.path}."
                raise Refusal("no-match", message, "The text to replace must occur exactly once.")
            text = text.replace(old, new)
        return text
    present = content_of(operator)
    if isinstance(change.get("append"), str):
        return str(operator.text + change["append"])
    if isinstance(present, str):
        raise Refusal("not-editable", f"{operator.path} holds text, not a table.")
    rows: list[list[str]] = ([] if present == [[""]] else present) + change.get("append", [])
    for row, column, value in change.get("cells", []):
        cell = operator[row, column]
        if cell is None:
            raise Refusal("no-match", f"{operator.path} has no cell [{row!r}, {column!r}].")
        rows[cell.row][cell.col] = value
    return rows


@primitive
def amend(edit: Edit, operator: OP, **change: Any) -> None:
    content(edit, operator, amended(operator, change))


def look_of(operator: OP, member: str) -> Any:
    """A flag, or `position`, `size`, `color`, `comment`, `tags` or `dock`."""
    if member in _PAIRS:
        return [getattr(operator, each) for each in _PAIRS[member]]
    value = getattr(operator, member)
    if member == "dock":
        return None if value is None else value.path
    return sorted(value) if member == "tags" else list(value) if member == "color" else value


@primitive
def look(edit: Edit, operator: OP, members: Json, alone: bool = False) -> None:
    """Docked operators move with their host, as they do by hand, unless it moves `alone`."""
    for member, value in members.items():
        before = look_of(operator, member)
        if before == value:
            continue
        edit.record(operator, "look", members={member: before}, alone=True)
        (edit.restyled if member in COSMETICS else edit.touched)[operator.id] = operator
        if member in _PAIRS:
            for name, number in zip(_PAIRS[member], value, strict=True):
                setattr(operator, name, round(number))
        elif member == "dock":
            operator.dock = None if value is None else edit.resolve(value)
        else:
            setattr(operator, member, tuple(value) if member == "color" else value)
        for dock in operator.docked if member == "position" and not alone else []:
            place = [dock.nodeX + value[0] - before[0], dock.nodeY + value[1] - before[1]]
            look(edit, dock, {"position": place})


def _unwrap(value: Any) -> Any:
    """Reads TDN's spelling of the Python types that JSON lacks."""
    if isinstance(value, list):
        return [_unwrap(item) for item in value]
    if not isinstance(value, dict):
        return value
    kind = value.get("$type") if set(value) == {"$type", "$value"} else None
    if kind == "bytes":
        return base64.b64decode(value["$value"])
    if kind in ("tuple", "set"):
        return (tuple if kind == "tuple" else set)(_unwrap(value["$value"]))
    return {key: _unwrap(item) for key, item in value.items()}


@primitive
def store(
    edit: Edit, operator: OP, values: Json, remove: list[str] | None = None, raw: bool = False
) -> None:
    keys, storage = [*values, *(remove or [])], operator.storage
    before = {key: storage[key] for key in keys if key in storage}
    edit.record(operator, "store", values=before, remove=sorted(set(keys) - set(before)), raw=True)
    for key, value in values.items():
        operator.store(key, value if raw else _unwrap(value))
    for key in remove or []:
        operator.unstore(key)
