"""A fresh simulator for each test, with `p` as /project1 and `wire` to connect operators."""

import pytest

from ..session import Session
from ..world import Options

HELPERS = """
p = op('/project1')
log = p.store('log', [])

def wire(source, target, index=0):
    target.inputConnectors[index].connect(source.outputConnectors[0])
    return target

def make(kind, name=None, *sources, inside=p, **pars):
    node = inside.create(kind, name)
    for index, source in enumerate(sources):
        wire(source, node, index)
    for par, value in pars.items():
        setattr(node.par, par, value)
    return node

def script(kind, text, name=None, **pars):
    dat = make(kind, name, **pars)
    dat.text = "log = me.fetch('log')\\n" + text
    return dat
"""


class TouchDesigner(Session):
    __call__ = Session.python


@pytest.fixture
def launch(tmp_path):
    def start(*quirks, **options):
        td = TouchDesigner(Options(home=tmp_path, quirks=set(quirks), **options))
        td(HELPERS)
        return td

    return start


@pytest.fixture
def td(launch):
    return launch()
