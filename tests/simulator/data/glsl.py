"""Not a compiler: a check for the faults that people make. It passes what it is unsure of."""

import re
from functools import lru_cache
from typing import NamedTuple

TOKEN = re.compile(r"[A-Za-z_]\w*|\.?\d[\w.]*(?:(?<=[eE])[-+]\d+)?|\S")
COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w*)((?:\\\n|.)*)", re.MULTILINE)
TYPE = re.compile(
    r"void|bool|u?int|float|double|[biud]?vec[234]|d?mat[234](x[234])?"
    r"|[iu]?(sampler|image)([123]D|Cube|Buffer)\w*|TD[A-Z]\w*"
)
PREDECLARED = re.compile(r"(gl_|TD|[us]TD|mTD)\w*|vUV|P|N|Cd|Tex")
KEYWORDS = set(
    "break buffer case centroid coherent const continue default discard do else false flat for "
    "highp if in inout invariant layout lowp mediump noperspective out precise precision readonly "
    "restrict return shared smooth struct switch true uniform volatile while writeonly".split()
)
FUNCTIONS = re.compile(
    r"a?(sin|cos|tan)h?|(texture|texel|image|atomic|pack|unpack|dFd|fwidth|bitfield|memoryBarrier"
    r"|floatBits|u?intBits|lessThan|greaterThan|find[LM]SB)\w*|abs|all|any|barrier|bitCount|ceil"
    r"|clamp|cross|degrees|determinant|distance|dot|equal|exp2?|faceforward|floor|fma|fract|frexp"
    r"|inverse|inversesqrt|isinf|isnan|ldexp|length|log2?|matrixCompMult|max|min|mix|modf?"
    r"|normalize|not|notEqual|outerProduct|pow|radians|reflect|refract|round|roundEven|sign"
    r"|smoothstep|sqrt|step|transpose|trunc"
)
REMOVED = {"gl_FragColor", "gl_FragData", "texture2D", "texture2DLod", "textureCube"}
OPENERS = {")": "(", "]": "[", "}": "{"}


class Environment(NamedTuple):
    open_ended: bool  # names may be declared somewhere that cannot be seen
    withheld: frozenset
    provided: frozenset


def has_entry_point(source):
    return bool(re.search(r"\bvoid\s+main\s*\(|#\s*include", COMMENT.sub("", source)))


def _blank(match):
    return "\n" * match[0].count("\n") or " "


@lru_cache(maxsize=256)
def faults(source, environment):
    """(line, token, reason) for each fault."""
    source = COMMENT.sub(_blank, source)
    directives = list(DIRECTIVE.finditer(source))
    for directive in directives:
        if directive[1] in ("version", "error"):
            line = source.count("\n", 0, directive.start()) + 1
            return [(line, f"#{directive[1]}", "must not be used here")]
    macros = {name for d in directives if d[1] == "define" for name in TOKEN.findall(d[2])[:1]}
    lines = DIRECTIVE.sub(_blank, source).split("\n")
    tokens = [(at, word) for at, line in enumerate(lines, 1) for word in TOKEN.findall(line)]
    words = [word for _, word in tokens]
    types = {word for word in words if TYPE.fullmatch(word)}
    types |= {name for word, name in zip(words, words[1:], strict=False) if word == "struct"}
    open_ended = environment.open_ended or any(d[1] == "include" for d in directives)
    return _syntax_faults(tokens, types | macros) or _name_faults(
        tokens, types, macros, environment._replace(open_ended=open_ended)
    )


def _is_name(word):
    return word[0].isalpha() or word[0] == "_"


def _syntax_faults(tokens, not_values):
    stack = []
    previous, previous_line, ends_value = "", 0, False
    for line, word in tokens:
        starts_statement = word == "}" or (_is_name(word) and line > previous_line)
        after_operator = word in ";)" and previous in ("=", "*", "/")
        if (ends_value and starts_statement) or after_operator:
            return [(line, word, "syntax error")]
        ends_value = word[-1].isdigit() or _is_name(word) or word == "]"
        ends_value = ends_value and word not in KEYWORDS and word not in not_values
        if word in "([{":
            stack.append((word, previous))
        elif word in OPENERS:
            if not stack or stack[-1][0] != OPENERS[word]:
                return [(line, word, "syntax error")]
            _, before = stack.pop()
            is_header = before in ("if", "for", "while", "layout") or before.isupper()
            ends_value = word != "}" and not is_header
        previous, previous_line = word, line
    return [(previous_line, "", "syntax error, unexpected end of file")] if stack else []


def _declared(words, types):
    """Names that follow a type, or a comma in the same declaration."""
    names = set()
    depth, declaring_at = 0, None
    for previous, word in zip(["", *words], words, strict=False):
        depth += (word in "([") - (word in ")]")
        if word in ";{":
            declaring_at = None
        elif _is_name(word) and (previous in types or previous in ("]", "in", "out", "uniform")):
            names.add(word)
            declaring_at = depth
        elif _is_name(word) and previous == "," and depth == declaring_at:
            names.add(word)
    triples = zip(words, words[1:], words[2:], strict=False)
    return names | {name for before, name, after in triples if before == "}" and after in ";["}


def _name_faults(tokens, types, macros, environment):
    words = [word for _, word in tokens]
    known = _declared(words, types) | types | macros | KEYWORDS
    found = {}
    in_layout = False
    for index, (line, word) in enumerate(tokens):
        in_layout = word == "layout" or (in_layout and word != ")")
        if not _is_name(word) or in_layout or words[index - 1] == ".":
            continue
        if word in environment.provided and words[index - 2] == "uniform":
            found.setdefault(word, (line, word, "redefinition"))
        is_known = word in known or PREDECLARED.fullmatch(word) or FUNCTIONS.fullmatch(word)
        is_gone = word in REMOVED or word in environment.withheld
        if is_gone or not (is_known or environment.open_ended):
            found.setdefault(word, (line, word, "undeclared identifier"))
    return list(found.values())
