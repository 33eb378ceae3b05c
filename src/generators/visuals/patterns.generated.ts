// Written by `deno task generate` from kb/shaders.
import p0 from "../../../kb/shaders/aurora.frag" with { type: "text" };
import p1 from "../../../kb/shaders/beams.frag" with { type: "text" };
import p2 from "../../../kb/shaders/caustics.frag" with { type: "text" };
import p3 from "../../../kb/shaders/chromatic-aberration.frag" with { type: "text" };
import p4 from "../../../kb/shaders/color-grade.frag" with { type: "text" };
import p5 from "../../../kb/shaders/contours.frag" with { type: "text" };
import p6 from "../../../kb/shaders/crt.frag" with { type: "text" };
import p7 from "../../../kb/shaders/dither.frag" with { type: "text" };
import p8 from "../../../kb/shaders/fire.frag" with { type: "text" };
import p9 from "../../../kb/shaders/glitch.frag" with { type: "text" };
import p10 from "../../../kb/shaders/gyroid.frag" with { type: "text" };
import p11 from "../../../kb/shaders/halftone.frag" with { type: "text" };
import p12 from "../../../kb/shaders/horizon.frag" with { type: "text" };
import p13 from "../../../kb/shaders/julia.frag" with { type: "text" };
import p14 from "../../../kb/shaders/kaleidoscope.frag" with { type: "text" };
import p15 from "../../../kb/shaders/marble.frag" with { type: "text" };
import p16 from "../../../kb/shaders/metaballs.frag" with { type: "text" };
import p17 from "../../../kb/shaders/neon-edges.frag" with { type: "text" };
import p18 from "../../../kb/shaders/ribbons.frag" with { type: "text" };
import p19 from "../../../kb/shaders/ripple.frag" with { type: "text" };
import p20 from "../../../kb/shaders/starfield.frag" with { type: "text" };
import p21 from "../../../kb/shaders/truchet.frag" with { type: "text" };
import p22 from "../../../kb/shaders/tunnel.frag" with { type: "text" };
import p23 from "../../../kb/shaders/voronoi.frag" with { type: "text" };
/** The library of GLSL patterns, by name. */
export const PATTERNS = {
  "aurora": p0,
  "beams": p1,
  "caustics": p2,
  "chromatic-aberration": p3,
  "color-grade": p4,
  "contours": p5,
  "crt": p6,
  "dither": p7,
  "fire": p8,
  "glitch": p9,
  "gyroid": p10,
  "halftone": p11,
  "horizon": p12,
  "julia": p13,
  "kaleidoscope": p14,
  "marble": p15,
  "metaballs": p16,
  "neon-edges": p17,
  "ribbons": p18,
  "ripple": p19,
  "starfield": p20,
  "truchet": p21,
  "tunnel": p22,
  "voronoi": p23,
};
