"""Mistakes that other bridges shipped. Each meets here what it met in TouchDesigner.

Dialling `localhost` (34) is not about TouchDesigner, so the client's tests cover it.
"""

import json
import math
import re
import threading
from pathlib import Path

import pytest

from ..world import tdError, world


def on_a_thread(action):
    outcome = []

    def attempt():
        try:
            outcome.append(action())
        except tdError as error:
            outcome.append(error)

    thread = threading.Thread(target=attempt)
    thread.start()
    thread.join()
    return outcome[0]


def test_01_errors_is_a_method(td):
    with pytest.raises(TypeError):
        td("list(make(levelTOP).errors)")


def test_02_errors_is_one_string(td):
    td("a = make(levelTOP, 'a'); a.cook()")
    assert td("a.errors()") == "  Error: Not enough sources specified (/project1/a)"
    assert td("p.errors(recurse=True)") == "/project1/a:" + td("a.errors()")


def test_03_a_message_spans_lines(td):
    td("a = make(noiseTOP, 'a'); a.par.resolutionw.expr = 'None.x'; a.cook()")
    assert td("a.errors()") == (
        "  Error: AttributeError: 'NoneType' object has no attribute 'x' \n"
        ", line 1, in <module>\nContext:(Parameter: Resolution) (/project1/a)"
    )


def test_04_shader_and_script_failures_are_elsewhere(td):
    td("g = make(glslTOP, 'gl'); p.op('gl_pixel').text = 'out vec4 c;\\nvoid main() {\\nc = x; }'")
    td("s = make(scriptCHOP, 's'); s.viewer = True; g.cook()")
    td("s.docked[0].text = 'def onCook(o):\\n raise ValueError(\"boom\")'")
    td.frames()
    assert td("p.errors(recurse=True) + s.scriptErrors()") == ""
    assert "The GLSL Shader has compile errors" in td("g.warnings()")
    assert "ERROR: /project1/gl_pixel:3: 'x' : undeclared identifier" in td("g.compileResult")
    assert td("p.op('gl_info').text") == td("g.compileResult")
    assert td("s.docked[0].scriptErrors()") == (
        '  Error: Traceback (most recent call last):\n  File "/project1/s_callbacks", line 2, '
        "in onCook\nValueError: boom\n (/project1/s_callbacks)"
    )


def test_05_an_uncooked_operator_reports_nothing_and_old_text_stays(td):
    td("a = make(levelTOP)")
    td.frames(3)
    assert td("a.errors(), a.totalCooks") == ("", 0)
    assert td("a.cook(); wire(make(noiseTOP), a); a.errors()")
    assert td("a.cook(); a.errors()") == ""


def test_06_the_type_comes_first(td):
    with pytest.raises(tdError, match="Unknown operator type. Value:'a' Type:<class 'str'>."):
        td("p.create('a', 'noiseTOP')")


def test_07_type_is_not_what_create_takes(td):
    with pytest.raises(tdError, match="Unknown operator type"):
        td("g = make(geometryCOMP); p.create(g.type + g.family)")
    assert td("p.create(g.OPType).name") == "geo2"


def test_08_undo_is_no_context_manager(td):
    with pytest.raises(TypeError):
        td("with ui.undo: pass")


def test_09_a_block_ends_with_its_callback(td):
    td("ui.undo.startBlock('both'); make(noiseTOP, 'a')")
    with pytest.raises(tdError, match="Cannot end non existent undo operation"):
        td("make(noiseTOP, 'b'); ui.undo.endBlock()")
    assert td("ui.undo.undo(); [child.name for child in p.children]") == ["b"]


@pytest.mark.parametrize("use", ["op('/')", "p.path", "par.eval()", "p.fetch('log')", "app.build"])
def test_10_objects_are_for_the_main_thread(td, use):
    action = td(f"par = p.par.w; lambda: {use}")
    assert "outside the main thread" in str(on_a_thread(action))
    assert len(td.sim.violations()) == 1


def test_11_run_from_a_worker_seems_to_work_and_crashes_later(td):
    assert not isinstance(on_a_thread(td("lambda: run('pass')")), tdError)
    assert world.crash_tick > world.tick


def test_12_a_pause_stops_all_but_an_independent_clock(td):
    td("script(executeDAT, 'def onFrameStart(f): log.append(\"frame\")', framestart=True)")
    td("root.time.play = False; run(log.append, 'default', delayFrames=1)")
    td("run('args[0](\"own\")', log.append, delayFrames=1, delayRef=op.TDResources)")
    td.frames(3)
    assert td("log, absTime.frame") == (["own"], 1)
    td("root.time.play = True")
    td.frames()
    assert td("log") == ["own", "frame", "default"]


def test_13_a_minimised_window_stops_every_clock(td):
    td("run(log.append, 1, delayFrames=1, delayRef=op.TDResources)")
    world.minimised = True
    td.frames(3)
    assert td("log") == []
    world.minimised = False
    td.frames()
    assert td("log") == [1]


def test_14_module_globals_are_disposable(td):
    td("d = script(textDAT, 'state = []\\ndef read(): return state'); d.module.state.append(1)")
    assert td("old = d.module.read; d.cook(force=True); d.module.state") == []
    td.frames()
    with pytest.raises(NameError):
        td("old()")


def test_15_a_dropped_tox_fires_only_on_create(td):
    text = "def onStart(): log.append('start')\ndef onCreate(): log.append('create')"
    td(f"b = make(baseCOMP); b.copy(script(executeDAT, {text!r}, start=True, create=True))")
    td.frames()
    td("log.clear(); p.loadTox(b.save('b.tox'))")
    td.frames(2)
    assert td("log") == ["create"]


def test_16_the_pulse_toggle_is_onpulse(td):
    td("b = make(baseCOMP); b.appendCustomPage('A').appendPulse('Go')")
    td("d = script(parameterexecuteDAT, 'def onPulse(par): log.append(par.name)', op=b, pars='*')")
    with pytest.raises(AttributeError, match="'td.ParCollection' object has no attribute 'pulse'"):
        td("d.par.pulse = True")
    td("d.par.onpulse = True; b.par.Go.pulse()")
    td.frames()
    assert td("log") == [], "a pulse in the frame that made the DAT is lost"
    assert td("b.par.Go = True; b.par.Go.pulse(); list(log)") == []
    td.frames()
    assert td("log") == ["Go"]


def test_17_a_module_has_no_par_mode(td):
    assert td("import td; [hasattr(td, n) for n in ('ParMode', 'PaneType', 'me')]") == [False] * 3
    with pytest.raises(NameError):
        td("eval('ParMode', {})")
    assert td("type(p.par.w.mode).EXPRESSION is ParMode.EXPRESSION")


def test_18_in_is_always_false(td):
    assert td("n = make(noiseTOP); 'tx' in n.par, bool(n.par['tx']), n.par['tx'] is None") == (
        (False,) * 3
    )


def test_19_val_is_stale_under_an_expression_or_bind(td):
    td("n = make(noiseTOP); n.par.tx.expr = '1 + 2'; n.par.ty.bindExpr = 'me.par.sx'")
    assert td("n.par.tx.val, n.par.tx.eval(), n.par.ty.val, n.par.ty.eval()") == (0, 3, 0, 1)
    assert td("n.par.ty = 5; n.par.sx.val, n.par.ty.mode.name") == (5, "BIND")


def test_20_a_bad_token_selects_the_first_item(td):
    assert td("make(compositeTOP, operand='Over').par.operand.eval()") == "add"


def test_21_a_string_menu_takes_any_text(td):
    assert td("par = make(selectCHOP, channames='x').par.channames; par.isMenu, par.val") == (
        True,
        "x",
    )


def test_22_a_fresh_operator_can_differ_from_its_defaults(td):
    assert td("tz = make(cameraCOMP).par.tz; tz.val, tz.default, tz.isDefault") == (5, 0, False)


def test_23_inputs_is_compacted(td):
    assert td("n = make(noiseTOP); wire(n, make(glslTOP), 2).inputs == [n]")


def test_24_a_connector_has_no_output_op(td):
    td("n = make(noiseTOP); c = make(nullTOP, None, n).inputConnectors[0]")
    with pytest.raises(AttributeError):
        td("c.outputOP")
    assert td("c.connections[0].owner == n and c.connections[0] != n.outputConnectors[0]")


def test_25_a_wire_across_networks_silently_drops_the_old_one(td):
    td("n = make(nullTOP, None, make(noiseTOP))")
    assert td("wire(make(noiseTOP, inside=make(baseCOMP)), n).inputs") == []


def test_26_depth_is_exact(td):
    td("make(noiseTOP, inside=make(baseCOMP))")
    searches = "[{'depth': -1}, {'depth': 2}, {'maxDepth': 2}, {'type': TOP}]"
    assert td(f"[len(p.findChildren(**each)) for each in {searches}]") == [0, 1, 2, 1]
    assert td("root.findChildren(type=TOP)") == []


def test_27_op_takes_patterns_and_ids(td):
    assert td("make(noiseTOP, 'a1'); make(noiseTOP, 'a2'); op('/project1/a*').name") in ("a1", "a2")
    assert td("op(5).path").startswith("/sys")


def test_28_docks_die_with_their_host(td):
    with pytest.raises(tdError, match="Invalid OP"):
        td("make(glslTOP)\nfor child in p.children: child.destroy()")
    assert td("p.children") == []


def test_29_pixels_are_floats_from_the_bottom_up(td):
    assert not td("r = make(rampTOP, type='vertical'); r.numpyArray()").any()
    td.frames(2)
    pixels = td("r.numpyArray()")
    assert (pixels.shape, pixels.dtype) == ((256, 256, 4), "float32")
    assert pixels[0, 0, 0] < 0.01 < 0.99 < pixels[-1, 0, 0] <= 1


@pytest.mark.parametrize("code", ["list(c.chans)", "list(c[0])", "c[0].numSamples"])
def test_30_chans_is_a_method_and_a_channel_no_list(td, code):
    assert td("c = make(constantCHOP); [channel.name for channel in c.chans()]") == ["chan1"]
    with pytest.raises((TypeError, AttributeError)):
        td(code)


def test_31_points_ignores_start_and_count(td):
    assert td("g = make(gridPOP); len(g.points('P', 0, 2)) == g.numPoints() > 2")


@pytest.mark.parametrize("code", ["root()", "project.cook"])
def test_32_root_is_an_operator(td, code):
    with pytest.raises((TypeError, AttributeError)):
        td(code)
    assert td("root.time.rate, project.cookRate") == (60, 60)


def test_33_values_can_be_nan(td):
    values = td("c = make(constantCHOP, const0value='nan'); [c.par.const0value.eval(), c[0][0]]")
    assert all(map(math.isnan, values))
    with pytest.raises(ValueError):
        json.dumps(values, allow_nan=False)


@pytest.mark.parametrize("name", ["show.toe", "show.2.toe"])
def test_35_saving_over_a_project_blocks_in_a_prompt(td, name):
    prompts = []

    def dismiss():
        prompts.append(name)
        world.dialog = False

    world.while_blocked = dismiss
    assert td("project.save('show.toe'), project.name") == (True, "show.toe")
    assert (td(f"project.save({name!r})"), prompts) == (False, [name])


def test_36_a_script_can_build_in_and_destroy_its_own_component(td):
    td("b = make(baseCOMP, 'bridge'); d = make(textDAT, inside=b)")
    assert (
        td("d.text = 'made = me.parent().create(noiseTOP)'; d.module.made.parent().name")
        == "bridge"
    )
    assert td("d.text = 'parent().destroy()'; d.run(); b.valid") is False


def test_37_a_components_sibling_is_a_plain_name(td):
    td("make(constantMAT, 'm'); g = make(geometryCOMP, 'g', material='../m'); g.cook()")
    assert td("g.par.material.eval()") is None
    assert td("g.warnings()") == (
        'Warning: Invalid path for node "../m" referenced by parameter "Material" (/project1/g)'
    )
    assert td("g.par.material = 'm'; g.par.material.eval().name") == "m"


def test_two_dots_in_an_expression_are_the_component_around_it(td):
    td("n = make(constantCHOP, 'c'); n.par.const0name.expr = 'op(\"..\").name'")
    assert td("n.par.const0name.eval()") == "project1"


def test_38_the_simulator_knows_nothing_of_the_bridge():
    files = [file for file in Path(__file__).parents[1].rglob("*.py") if file != Path(__file__)]
    assert len(files) > 40
    assert [file.name for file in files if re.search("bridge|tdmcp", file.read_text())] == []
