import { defineRule } from "../rule.ts";

const ofFamily = (family: string, stems: string) => stems.split(/\s+/).map((stem) => stem + family);

/** Filters that give nothing without their inputs. The facts do not say which those are. */
const NEEDS_ONE = new Set([
  ...ofFamily(
    "TOP",
    `analyze bloom blur channelmix chromakey composite convolve cornerpin crop edge emboss feedback
    fit flip hsvadjust level limit lumalevel mirror monochrome normalmap resolution slope threshold
    tile tonemap transform`,
  ),
  ...ofFamily(
    "CHOP",
    "analyze audiofilter audiospectrum delay filter lag limit math shuffle slope",
  ),
  ...ofFamily("SOP", "facet noise particle transform twist"),
  ...ofFamily("POP", "facet noise particle transform twist"),
]);
const NEEDS_TWO = new Set(
  ofFamily("TOP", "add cross difference displace lookup lumablur multiply over subtract under"),
);

export default defineRule({
  id: "missing-input",
  stage: "wires",
  severity: "warning",
  finds: "A filter with nothing to work on",
  hint: "Wire a source into it.",
  on: (type) => NEEDS_ONE.has(type) || NEEDS_TWO.has(type),
  *check({ type, operator: { inputs, parameters, flags, extra } }) {
    if (parameters.tops || parameters.chop || flags.bypass || flags.lock || extra.inputs) return;
    const unwired = (NEEDS_TWO.has(type) ? [0, 1] : [0]).find((index) => !inputs[index]);
    if (unwired !== undefined) {
      yield { message: `This ${type} needs a wire into input ${unwired}.` };
    }
  },
});
