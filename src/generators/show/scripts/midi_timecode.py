"""Reads MIDI timecode into the channels of the CHOP named timecode."""

from typing import Any

QUARTER_FRAME = 0xF1
# Frame numbers in a second. The third rate, 29.97, also counts to 30.
RATES = (24, 25, 30, 30)
PIECES = 8
# The pieces of a time take two frames to arrive.
DELAY = 2

pieces: list[int] = []


def onReceiveMIDI(dat: Any, *event: Any) -> None:
    # Newer builds pass one event, and older ones each of its fields, with the bytes last.
    message = bytes(getattr(event[-1], "byteData", event[-1]))
    if len(message) == 2 and message[0] == QUARTER_FRAME:
        collect(dat, *divmod(message[1], 16))
    elif len(message) >= 9 and message[:2] == b"\xf0\x7f" and message[3:5] == b"\x01\x01":
        pieces.clear()
        show(dat, list(message[5:9]), 0)


def collect(dat: Any, number: int, nibble: int) -> None:
    """Keeps one piece. A piece that is out of turn starts the count again."""
    if number != len(pieces):
        pieces.clear()
    if number == len(pieces):
        pieces.append(nibble)
    if len(pieces) == PIECES:
        show(dat, [pieces[at] + 16 * pieces[at + 1] for at in (6, 4, 2, 0)], DELAY)


def show(dat: Any, time: list[int], frames_late: int) -> None:
    rate_and_hour, minute, second, frame = time
    rate = RATES[rate_and_hour >> 5 & 3]
    carried, frame = divmod(frame + frames_late, rate)
    total = (rate_and_hour & 31) * 3600 + minute * 60 + second + carried
    values = (total + frame / rate, total // 3600, total // 60 % 60, total % 60, frame)
    timecode = dat.parent().op("timecode")
    for block, value in enumerate(values):
        timecode.par[f"const{block}value"] = value
