"""Operators, parameters, ownership and undo."""

import contextlib
import random

import pytest

from ..world import tdError

EXTENSION = """
class Greeter:
    def __init__(self, owner): pass
    def Greet(self): return 'hello'
    def onDestroyTD(self): log.append('destroyed')
"""


def test_a_taken_name_is_renumbered_by_create_and_refused_by_rename(td):
    assert td("[make(nullTOP, 'dup').name for _ in range(3)]") == ["dup", "dup1", "dup2"]
    with pytest.raises(tdError, match="Invalid or duplicate operator name"):
        td("p.op('dup1').name = 'dup'")
    with pytest.raises(tdError, match="Illegal node name"):
        td("make(nullTOP, 'a b')")


def test_every_type_can_be_made_and_cooked_and_none_cooks_while_cooking_is_off(td):
    td("b = make(baseCOMP); b.allowCooking = False")
    td("for family in families.values(): [b.create(kind).cook(force=True) for kind in family]")
    td.frames(2)
    assert td.sim.cooked_devices(None) == []
    td("list(b.op('oscin1').seq)")
    assert [cook["type"] for cook in td.sim.cooked_devices()] == ["oscinCHOP"]
    td("b.allowCooking = True; b.cook(recurse=True)")
    assert td("all(child.totalCooks for child in b.children)")


def test_a_sender_is_born_active_and_its_own_cooks_are_told_from_a_scripts(td):
    td("n = make(ndioutTOP, None, make(noiseTOP))")
    td.frames(3)
    assert (td.sim.cooked_devices(), td.sim.cooked_devices("frame")[0]["cooks"]) == ([], 3)
    td("n.cook(force=True)")
    assert td.sim.cooked_devices()[0]["kind"] == "sender"


def test_wires_heal_and_shift(td):
    td("a, b = make(noiseTOP), make(rampTOP); m = make(nullTOP, None, a)")
    td("c = make(compositeTOP, None, m, b); m.destroy()")
    assert td("c.inputs == [a, b], len(c.inputConnectors)") == (True, 3)
    assert td("c.inputConnectors[0].disconnect(); c.inputConnectors[0].connections[0].owner == b")
    with pytest.raises(tdError):
        td("wire(make(lfoCHOP), c)")


def test_an_annotation_ignores_its_name_ends_the_block_and_can_hide(td):
    with pytest.raises(tdError, match="non existent undo"):
        td("ui.undo.startBlock('x'); a = make(annotateCOMP, 'note'); ui.undo.endBlock()")
    assert td("a.utility = True; a.name, p.children, p.op(a.name)") == ("annotate1", [], None)
    assert td("p.findChildren(includeUtility=True, depth=1) == [a]")


def test_values_are_coerced_silently(td):
    td("n = make(noiseTOP, harmon=2.7, amp='0.7', mono='yes')")
    assert td("[par.val for par in n.pars('harmon', 'amp', 'mono')]") == [2, 0.7, True]
    with pytest.raises(tdError):
        td("n.par.amp = 'loud'")


def test_custom_parameters(td):
    td("b = make(baseCOMP); page = b.appendCustomPage('A'); held = page.appendFloat('Gain')[0]")
    assert td("held.default = 4; held.val, held.default") == (0, 4)
    assert td("held.clampMax = True; held.val = 9; held.val") == 1
    assert td("[par.name for par in page.appendXYZ('Pos')]") == ["Posx", "Posy", "Posz"]
    assert td("b.parGroup.Pos.val = (1, 2, 3); b.par.Posy.parGroup.eval()") == (1, 2, 3)
    assert td("b.par.Posx.destroy(); held.valid, len(b.customPars)") == (False, 1)
    with pytest.raises(tdError):
        td("page.appendStr('MyName')")


def test_sequences(td):
    td("b = make(baseCOMP); page = b.appendCustomPage('A'); page.appendSequence('Items')")
    td("page.appendStr('Label'); b.seq.Items.blockSize = 1; b.seq.Items.numBlocks = 2")
    td("b.seq.Items[1].par.Label = 'two'; c = p.copy(b); c.seq.Items.destroyBlock(0)")
    assert td("b.par.Items1label.val, c.par.Items0label.val, len(c.seq.Items)") == ("two", "two", 1)


def test_undo_restores_what_it_can(td):
    td("a = make(noiseTOP, 'a'); g = make(glslTOP, 'g', a); make(nullTOP, 'z', g); old = g.id")
    before = td.sim.snapshot()
    td("ui.undo.startBlock('edit'); g.destroy(); a.name = 'b'; a.par.tx = 2; make(baseCOMP)")
    assert td("ui.undo.undoStack") == ["Delete Node"]
    after = td.sim.snapshot()
    assert td("ui.undo.undo(); sim.snapshot()") == before
    assert td("g.valid, p.op('g').id == old") == (False, False)
    assert td("ui.undo.redo(); sim.snapshot()") == after


def test_undo_leaves_text_and_a_callback_keeps_the_name(td):
    td(
        "d = make(textDAT); ui.undo.startBlock('mine')\n"
        "ui.undo.addCallback(lambda *a: log.append(a), 7); d.text = 'x'; p.par.w.expr = '1'"
    )
    assert td("ui.undo.undoStack") == ["mine"]
    assert td("ui.undo.undo(); d.text, log") == ("x", [(True, 7)])


def test_a_tox_holds_everything(td):
    td("b = make(baseCOMP, 'b'); b.store('k', (1,)); b.appendCustomPage('A').appendRGB('Tint')")
    td("make(outTOP, 'o', make(glslTOP, 'g', make(inTOP, inside=b), inside=b), inside=b)")
    before = td.sim.snapshot()
    td("file = b.save('x/b.tox', createFolders=True); b.destroy(); p.loadTox(file)")
    assert td.sim.snapshot() == before
    assert td("p.loadTox(file).name") == "b1"


def test_a_clone_follows_its_master_except_where_immune(td):
    td("m = make(baseCOMP); n = make(noiseTOP, 'n', inside=m); c = make(baseCOMP, clone=m)")
    td.frames()
    td("c.op('n').par.tx = 9; make(textDAT, 'own', inside=c).cloneImmune = True; n.par.ty = 1")
    td.frames()
    assert td("c.op('n').parGroup.t.val, c.op('own').valid, m.clones == [c]") == (
        (0, 1, 0),
        True,
        True,
    )


def test_replicants_name_their_replicator(td):
    td("r = make(replicatorCOMP, method='bynum', numreplicants=3, master=make(baseCOMP))")
    td.frames()
    assert td("[item.replicator for item in p.ops('item*')] == [r] * 3")
    td("r.par.numreplicants = 1")
    td.frames()
    assert td("len(p.ops('item*'))") == 1


def test_files_own_what_is_synced_or_external(td, tmp_path):
    file = tmp_path / "project" / "a.txt"
    file.write_text("disk")
    assert td("d = make(textDAT, file='a.txt', syncfile=True); d.text") == "disk"
    td("d.text = 'edited'; b = make(baseCOMP, externaltox='b.tox'); b.saveExternalTox()")
    assert file.read_text() == "edited"
    assert td("make(nullTOP, inside=b); b.par.enableexternaltoxpulse.pulse(); b.children") == []


def test_an_export_drives_a_parameter_while_its_flag_is_on(td):
    td("n = make(noiseTOP, 'n'); c = make(constantCHOP, const0name='n:tx', const0value=3)")
    td("c.par.exportmethod = 'autoname'; c.export = True")
    assert td("n.par.tx.mode.name, n.par.tx.eval(), n.par.tx.exportOP == c") == ("EXPORT", 3, True)
    assert td("c.export = False; n.par.tx.eval()") == 0


def test_an_extension_is_promoted_and_told_of_its_end(td):
    td(f"b = make(baseCOMP); b.copy(script(textDAT, {EXTENSION!r}, 'code'))")
    td("b.par.ext0object = \"op('./code').module.Greeter(me)\"; b.par.ext0promote = True")
    assert td("b.Greet(), b.ext.Greeter.Greet()") == ("hello", "hello")
    assert td("b.par.reinitextensions.pulse(); b.destroy(); log") == ["destroyed"] * 2


def test_a_dat_shadows_the_standard_library(td):
    td("script(textDAT, 'mine = True', 'json'); d = script(textDAT, 'import json', 'user')")
    assert td("d.module.json.mine, d.module.__file__") == (True, "/project1/user")


def test_injected_faults(td):
    td("n = make(noiseTOP, 'n'); sim.fail_mutation(2)")
    with pytest.raises(tdError, match="Injected"):
        td("n.par.tx = 1; n.par.ty = 2")
    assert td("n.par.tz = 3; n.parGroup.t.val, sim.fault_fired") == ((1, 0, 3), True)
    with pytest.raises(tdError, match="Injected"):
        td("sim.break_operator('/project1/n'); p.children[0].OPType")


def test_a_patch_changes_the_catalog(launch):
    td = launch(
        catalog_patch={
            "add": {"newTOP": {"pars": [{"name": "size", "style": "Int", "default": 2}]}},
            "rename": {"noiseTOP": {"amp": "loudness"}},
        }
    )
    assert td("make('newTOP').par.size.val, make(noiseTOP).par.loudness.val") == (2, 0.5)


def test_a_type_change_keeps_the_wires_and_kills_the_handle(td):
    td("a = make(noiseTOP); old = make(nullTOP, 'm', a); z = make(nullTOP, None, old)")
    td("new = old.changeType(levelTOP)")
    assert td("old.valid, new.name, new.inputs == [a], z.inputs == [new]") == (
        False,
        "m",
        True,
        True,
    )


def test_a_copy_takes_its_docks_and_the_wires_among_the_copies(td):
    td("g = make(glslTOP, 'g'); c = p.copy(g); n = make(nullTOP, None, g)")
    assert td("c.par.pixeldat.eval() in c.docked and len(g.docked) == 3")
    assert td("first, second = p.copyOPs([g, n]); second.inputs == [first]")


def test_an_independent_time_comp_keeps_frame_callbacks_alive(td):
    td("b = make(baseCOMP)")
    td("make(timeCOMP, 'time', inside=make(baseCOMP, 'local', inside=b), independent=1)")
    td("b.copy(script(executeDAT, 'onFrameStart = log.append', framestart=1))")
    td("root.time.play = False")
    td.frames(2)
    assert td("log") == [2, 3]
    assert len(td.sim.frame_times()) == 2 and min(td.sim.frame_times()) > 0


def test_the_editor(td):
    td("pane = ui.panes.current; n = make(noiseTOP); n.selected = n.current = True; pane.home()")
    assert td("pane.owner.selectedChildren == [pane.owner.currentChild], pane.x") == (True, 0)
    td.frames()
    assert td("pane.x == n.nodeCenterX")
    assert td("hasattr(pane.changeType(PaneType.TEXTPORT), 'home')") is False


def test_a_script_chop_makes_channels_and_a_forced_failure_is_recorded_nowhere(td):
    code = "def onCook(o):\n o.clear(); o.numSamples = 2; o.appendChan('a').vals = [1, 2]"
    assert td(f"s = make(scriptCHOP); s.docked[0].text = {code!r}; s['a'].vals") == [1, 2]
    assert td("s.docked[0].text = '1 / 0'; s.cook(force=True); p.scriptErrors(recurse=True)") == ""


STYLES = (
    "Float Int Toggle Str Menu Pulse Header File Folder COMP DAT RGBA XYZW Sequence StrMenu "
    "Momentary FileSave Python WH UV UVW OP TOP CHOP SOP POP MAT Object PanelCOMP"
).split()


def test_every_style_can_be_appended_and_survives_a_tox(td):
    td("b = make(baseCOMP); page = b.appendCustomPage('A')")
    td(f"for i, style in enumerate({STYLES}): getattr(page, 'append' + style)(f'P{{i}}')")
    td("loaded = p.loadByteArray(b.saveByteArray())")
    assert td("[group.style for group in loaded.customPages[0].parGroups]") == STYLES
    assert td("all(par.isDefault for par in loaded.customPars)")


EDITS = [
    "any_comp().create(choose([baseCOMP, inTOP, outTOP, compositeTOP, glslTOP, nullTOP]))",
    "any_comp().create(choose([baseCOMP, inTOP, outTOP, compositeTOP, glslTOP, nullTOP]))",
    "any_op().destroy()",
    "any_op().name = choose('abcdef')",
    "any_op().par.resolutionw = choose([1, 2, 3])",
    "any_op().par.resolutionh.expr = '4'",
    "any_op().bypass = True",
    "any_op().seq.vec.numBlocks = choose([1, 2, 3])",
    "any_comp().appendCustomPage('A').appendXY(choose('AB')).val = (1, 2)",
    "any_comp().copy(choose(p.findChildren(type=TOP)))",
    *["o = any_op(); choose(o.inputConnectors).connect(choose(o.parent().children))"] * 4,
]


def test_undo_and_redo_are_exact_when_every_kind_of_change_is_recorded(launch):
    td = launch("undo-flags", "undo-blocks")
    choose = random.Random(1).choice
    td("lambda function: globals().update(choose=function)")(choose)
    td("any_op = lambda: choose(p.findChildren())")
    td("any_comp = lambda: choose([p, *p.findChildren(type=COMP)])")
    edits = [td(f"lambda: exec({edit!r}, globals())") for edit in EDITS]
    undo = td("ui.undo")
    for _ in range(100):
        before = td.sim.snapshot()
        undo.startBlock("batch")
        undo.addCallback(lambda *_: None)
        for _ in range(8):
            with contextlib.suppress(tdError, AttributeError, IndexError):
                choose(edits)()
        after = td.sim.snapshot()
        undo.undo()
        assert td.sim.snapshot() == before
        undo.redo()
        assert td.sim.snapshot() == after
    assert any(entry["wires"] for entry in after.values())
