"""Pixels, samples, tables and shader logs."""

import cv2
import numpy as np
import pytest


def test_over_puts_the_first_input_on_top(td):
    td("red = make(constantTOP, colorg=0, colorb=0, alpha=0.6)")
    td("blue = make(constantTOP, colorr=0, colorg=0)")
    assert td(
        "make(compositeTOP, None, red, blue, operand='over').sample(x=0, y=0)"
    ) == pytest.approx((0.6, 0, 0.4, 1))


def test_feedback_advances_with_frames_and_not_with_forced_cooks(td):
    td("f = make(feedbackTOP, None, make(constantTOP, format='rgba32float'), top='dim')")
    td("dim = make(levelTOP, 'dim', f, brightness1=0.5); dim.viewer = True")
    td.frames(3)
    td("for _ in range(5): f.cook(force=True); dim.cook(force=True)")
    assert td("dim.sample(x=0, y=0)[0], dim.warnings()") == (0.125, "")


def test_only_what_changes_cooks_again(td):
    td("still, moving = make(noiseTOP), make(noiseTOP); moving.par.tz.expr = 'absTime.seconds'")
    td("still.viewer = moving.viewer = True")
    assert td("moving.numpyArray(delayed=True)") is None
    td.frames(5)
    assert td("still.totalCooks, moving.totalCooks") == (1, 6)
    assert td("(moving.numpyArray(delayed=True) != moving.numpyArray()).any()")


def test_a_loop_of_wires_is_accepted_and_reported(td):
    td("a = make(nullTOP); wire(make(nullTOP, None, a), a).cook()")
    assert "Cook dependency loop detected" in td("a.warnings()")


def test_a_saved_image_is_upright_and_the_licence_caps_its_size(launch):
    td = launch(licence="Non-Commercial")
    td("r = make(rampTOP, type='vertical', resolutionw=1920, resolutionh=1080)")
    image = cv2.imdecode(np.frombuffer(td("r.saveByteArray('.png')"), np.uint8), cv2.IMREAD_COLOR)
    assert image.shape == (720, 1280, 3)
    assert image[0, 0, 0] > 250 > 5 > image[-1, 0, 0]
    assert "Resolution limited" in td("r.warnings()")


def test_data_passes_through_a_component(td):
    td("b = make(baseCOMP); i = make(inCHOP, inside=b)")
    td("make(outCHOP, None, make(mathCHOP, None, i, inside=b, gain=3), inside=b)")
    td("wire(make(constantCHOP, const0value=2), b)")
    assert td("make(renameCHOP, None, b, renameto='x')['x'] + 1") == 7


def test_pixel_mapping(td):
    td("t = make(constantTOP, colorg=0.2, colorb=0, resolutionw=20, resolutionh=10)")
    td("c = make(toptoCHOP, top=t, crop='full', singleset=True, rgbaunit='u256')")
    td("c = make(selectCHOP, None, c, channames='r g b')")
    td("for m in ('swap', 'seqall', 'splitn'): c = make(shuffleCHOP, None, c, method=m, nval=510)")
    assert td("c.numChans, c.numSamples, c[0].vals[:4]") == (2, 510, [255, 51, 0, 255])


def test_a_table_normalises_its_text(td):
    td("t = make(tableDAT); t.text = 'a\\tb\\r\\n1'; t.appendRow([2, 3])")
    assert td("t.text, t[2, 'b'].val, t[2, 'b'] + 1, t[9, 0]") == (
        "a\tb\n1\t\n2\t3\n",
        "3",
        4,
        None,
    )


@pytest.mark.parametrize(
    "body, token",
    [
        ("c = texture2D(s, vUV.st);", "texture2D"),
        ("gl_FragColor = vec4(1.0);", "gl_FragColor"),
        ("c = vec4(uTime);", "uTime"),
        ("c = vec4(1.0)", "}"),
        ("c = vec4(1.0;", "}"),
        ("c = ;", ";"),
        ("this is not glsl;", "is"),
        ("\n#version 330\n", "#version"),
        ("c = texture(sTD2DInputs[0], vUV.st);", "sTD2DInputs"),
    ],
)
def test_a_planted_shader_fault_is_named(td, body, token):
    source = f"out vec4 c;\nvoid main() {{\n{body}\n}}"
    log = td(f"g = make(glslTOP); g.par.pixeldat.eval().text = {source!r}; g.compileResult")
    assert f"'{token}'" in log
    assert log.endswith("compilation errors.  No code generated.\n")


def test_a_table_of_positions_samples_a_picture(td):
    td("t = make(tableDAT); t.text = 'u\\tv\\n.25\\t.75\\n.75\\t.75\\n-1\\t.75\\n.25\\t.75'")
    td("at = make(dattoCHOP, dat=t, output='chanpercol', firstrow='names', firstcolumn='values')")
    td("r = make(rectangleTOP, sizeunit='fraction', centerx=-0.25, centery=0.25)")
    td("c = make(toptoCHOP, None, at, top=r, singleset=1, imageleft='default', defcolorr=0.5)")
    assert td("[channel.name for channel in at.chans()]") == ["u", "v"]
    assert td("make(trimCHOP, None, c, relative='abs', end=2)['r'].vals") == [1, 0, 0.5]


def test_an_expression_knows_its_own_parameter(td):
    td("box = make(containerCOMP, w=70); t = make(textCOMP, inside=box)")
    td("t.par.w.expr = 'parent().par[me.curPar.name] or me.curPar.val'")
    td("t.par.linespacing = 3; t.par.linespacing.expr = t.par.w.expr")
    td("t.par.text.expr = 'f\"{me.par.w.eval()} {me.curPar.name}\"'")
    assert td("t.par.linespacing.eval(), t.par.text.eval(), t.curPar") == (3, "70 text", None)


def test_a_select_dat_evaluates_its_default_expressions(td):
    td("t = make(tableDAT); t.text = 'a\\tb\\nc\\td\\ne\\tf'; s = make(selectDAT)")
    td("s.par.rowindexend.expr = 'me.inputTable.numRows - 1'")
    td("s.par.rowexpr.expr = 're.match(\"a\", me.inputCell.val) != None'")
    assert td("s.cook(force=True); s.errors()") == ""
    td("wire(t, s); s.cook(force=True)")
    assert td("s.errors(), s.par.rowindexend.eval()") == ("", 2)
    assert td("s.par.rowexpr.evalExpression()") is True
    td("s.par.rowexpr.expr = 'me.inputSell'; s.cook(force=True)")
    assert "inputSell" in td("s.errors()")
