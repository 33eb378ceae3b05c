"""TouchDesigner's name patterns: `*`, `?`, `[a-c]`, `^` to exclude, and `chan[1-3]` to expand."""

import re
from fnmatch import fnmatchcase


def is_pattern(text):
    return "*" in text or "?" in text or "[" in text


def matches(patterns, name):
    """Whether a name passes a list of patterns separated by spaces."""
    words = patterns.split()
    included = [word for word in words if word[0] != "^"] or (["*"] if words else [])
    if any(fnmatchcase(name, word[1:]) for word in words if word[0] == "^"):
        return False
    return any(fnmatchcase(name, word) for word in included)


def matches_any(patterns, name):
    """Whether a name passes one of these patterns, each taken whole; none means every name."""
    return not patterns or any(fnmatchcase(name, str(pattern)) for pattern in patterns)


def expand(text):
    """The names that `chan[1-3] t[xy]` stands for."""
    return [name for word in text.split() for name in _expand_word(word)]


def _expand_word(word):
    found = re.search(r"\[(?:(\d+)-(\d+)|(\w+))\]", word)
    if not found:
        return [word]
    first, last, letters = found.groups()
    parts = letters or range(int(first), int(last) + 1)
    tails = _expand_word(word[found.end() :])
    return [f"{word[: found.start()]}{part}{tail}" for part in parts for tail in tails]
