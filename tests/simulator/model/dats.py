"""What a DAT holds, and keeping it in step with a file."""

from ..world import tdError, world
from . import cooking, scripts, values
from .history import NEVER, change


def holds_own_content(dat):
    """Text, Table and the Execute DATs hold what they are given; others are computed."""
    return dat.type in ("textDAT", "tableDAT") or dat.type.endswith("executeDAT")


def is_editable(dat):
    return dat.lock or (holds_own_content(dat) and not dat.wires)


def to_text(content):
    if isinstance(content, str):
        return content
    return "".join("\t".join(row) + "\n" for row in content)


def to_rows(content):
    if isinstance(content, str):
        return squared(line.split("\t") for line in content.splitlines())
    return content


def squared(rows):
    rows = [tuple(map(str, row)) for row in rows]
    width = max(map(len, rows), default=0)
    return tuple(row + ("",) * (width - len(row)) for row in rows)


def content_of(dat):
    if is_editable(dat):
        follow_file(dat)
        return dat.content
    return cooking.pull(dat)


def text_of(dat):
    return to_text(content_of(dat))


def rows_of(dat):
    return to_rows(content_of(dat))


def set_text(dat, text):
    set_content(dat, to_rows(text) if dat.type == "tableDAT" else text, NEVER)


def set_content(dat, content, kind="cells"):
    if not is_editable(dat):
        raise tdError(f"The operator is not editable. Value:{dat.path}")
    change(lambda new: _put(dat, new), dat.content, content, kind)
    file = _synced_file(dat)
    if file and file.parent.is_dir():
        save_file(dat, file)


def _put(dat, content):
    dat.content = content
    dat.edits += 1
    scripts.discard_module(dat)


def _synced_file(dat):
    if "syncfile" not in dat.settings or not values.get(dat, "syncfile"):
        return None
    name = values.get(dat, "file")
    return world.file(name) if name else None


def _stamp(file):
    status = file.stat()
    return file, status.st_mtime_ns, status.st_size


def follow_file(dat):
    file = _synced_file(dat)
    if file and file.is_file() and _stamp(file) != dat.file_stamp:
        load_file(dat, file)


def load_file(dat, file):
    text = file.read_text(encoding="utf-8", errors="replace")
    _put(dat, to_rows(text) if dat.type == "tableDAT" else text)
    dat.file_stamp = _stamp(file)
    world.revision += 1


def save_file(dat, file):
    file.write_text(to_text(dat.content), encoding="utf-8", newline="\n")
    dat.file_stamp = _stamp(file)
