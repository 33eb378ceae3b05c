/** From sound to channels that a picture can follow. */

import { type Builder, type Control, type Handle, slider, type Source, toggle } from "../kit.ts";

export const analysisControls = {
  auto_gain: toggle({ default: true, help: "Scale each band to its own recent peak." }),
  gain: slider({ default: 1, min: 0, max: 20, help: "Multiplies every band." }),
  release: slider({
    default: 0.15,
    min: 0,
    max: 2,
    unit: "seconds",
    help: "Time a band takes to fall.",
  }),
  kick_threshold: slider({
    default: 0.3,
    min: 0.05,
    max: 1,
    help: "How sharply the bass must rise to count as a kick.",
  }),
};

type Analysis = Record<keyof typeof analysisControls, Control<number | boolean>>;

const BANDS = [
  { name: "bass", filter: "lowpass", cutofffrequency: 150 },
  { name: "mid", filter: "bandpass", cutofffrequency: 1000 },
  { name: "high", filter: "highpass", cutofffrequency: 4000 },
] as const;

export const CHANNELS = [...BANDS.map(({ name }) => name), "level", "kick"];

/** Automatic gain treats nothing quieter than this as a peak, so that silence stays dark. */
const NOISE_FLOOR = 0.02;

function addPower(net: Builder, name: string, sound: Source<"CHOP">): Source<"CHOP"> {
  const power = net.add("analyzeCHOP", `${name}_power`, { function: "rmspower" }).from(sound);
  return net.add("renameCHOP", name, { renameto: name }).from(power);
}

function addBands(net: Builder, sound: Source<"CHOP">): Source<"CHOP"> {
  const bands = BANDS.map(({ name, ...band }) => {
    const filter = net.add("audiofilterCHOP", `${name}_filter`, { units: "frequency", ...band });
    return addPower(net, name, filter.from(sound));
  });
  return net.add("mergeCHOP", "bands").from(...bands, addPower(net, "level", sound));
}

function addGain(net: Builder, bands: Source<"CHOP">, chosen: Analysis): Source<"CHOP"> {
  const peaks = net.add("lagCHOP", "peaks", { lag1: 0, lag2: 12 }).from(bands);
  const floored = net.add("limitCHOP", "floored", { type: "clamp", min: NOISE_FLOOR, max: 100 })
    .from(peaks);
  const levelled = net.add("mathCHOP", "levelled", { chopop: "div" }).from(bands, floored);
  const either = net.add("switchCHOP", "auto_gain", { index: chosen.auto_gain })
    .from(bands, levelled);
  const gained = net.add("mathCHOP", "gained", { gain: chosen.gain }).from(either);
  return net.add("limitCHOP", "limited", { type: "clamp", min: 0, max: 1 }).from(gained);
}

/** A kick is bass that is well above its own recent average, so a held note does not retrigger. */
function addKick(net: Builder, levels: Source<"CHOP">, chosen: Analysis): Source<"CHOP"> {
  const bass = net.add("selectCHOP", "bass_now", { channames: "bass", renameto: "kick" })
    .from(levels);
  const usual = net.add("lagCHOP", "bass_lately", { lag1: 0.3, lag2: 0.3 }).from(bass);
  const rise = net.add("mathCHOP", "bass_rise", { chopop: "sub" }).from(bass, usual);
  return net.add("triggerCHOP", "kick", {
    threshup: chosen.kick_threshold,
    retrigger: 0.15,
    multitrigger: "restart",
    attack: 0,
    peaklen: 0,
    decay: 0.25,
    sustain: 0,
    release: 0,
  }).from(rise);
}

/** Adds the analysis of mono sound, and gives the Null CHOP that holds {@link CHANNELS}. */
export function addAnalysis(
  net: Builder,
  sound: Source<"CHOP">,
  chosen: Analysis,
): Handle<"nullCHOP"> {
  const bands = net.group("Bands", "The power in each range.", () => addBands(net, sound));
  const levels = net.group(
    "Gain",
    "Each band is divided by its recent peak, and kept from 0 to 1.",
    () => addGain(net, bands, chosen),
  );
  return net.group("Channels", "Smoothed bands, and an envelope that fires on each kick.", () => {
    const smooth = net.add("lagCHOP", "smooth", { lag1: 0.01, lag2: chosen.release }).from(levels);
    const all = net.add("mergeCHOP", "all").from(smooth, addKick(net, levels, chosen));
    return net.add("nullCHOP", "channels").from(all);
  });
}
