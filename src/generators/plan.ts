/** The default planner: from a plain description to a build file, with no model. */

import { messageOf } from "../base/errors.ts";
import type { Target } from "../knowledge/builds.ts";
import { BUILD_FILE_VERSION, type BuildFile } from "./build_file.ts";
import { compose } from "./compose.ts";
import { allGenerators, controlsFor, type Given, runGenerator } from "./generate.ts";
import { candidatesOf, type Match, matchesIn } from "./plan_matches.ts";
import {
  colorsIn,
  findPhrase,
  paceOf,
  screenSizeIn,
  targetIn,
  withoutQuotes,
  wordsOf,
} from "./plan_words.ts";

export interface PlannedPart {
  name: string;
  generator: string;
  options: Given;
  /** The words of the description that asked for it. */
  because: string[];
}

export interface Plan {
  parts: PlannedPart[];
  /** It has been built once, so it works as it is. */
  file: BuildFile;
  warnings: string[];
}

const AUDIO = "audio-reactive";
const FALLBACK = "marble";
/** How people name the audio generator's channels. */
const BANDS = {
  kick: "kick",
  beat: "kick",
  mid: "mid",
  treble: "high",
  highs: "high",
  bass: "bass",
};
/** The description's first words are the only ones read. */
const MOST_WORDS = 400;

/** The options that a description's colours, pace and screen size set on one part. */
function moodOptions({ generator, options, role }: Match, description: string): Given {
  const controls = controlsFor(generator, options);
  const colors = colorsIn(description);
  const mood: Given = role === "source" && controls.width ? { ...screenSizeIn(description) } : {};
  for (const [key, { palette }] of Object.entries(controls)) {
    if (palette !== undefined && colors.length > 0) mood[key] = colors[palette % colors.length];
  }
  const [speed, pace] = [controls.speed?.option?.parse(undefined), paceOf(description)];
  if (typeof speed === "number" && pace !== 1) mood.speed = speed * pace;
  return mood;
}

/** Gives a match the most options that it can be built with, or undefined if it cannot be. */
function withOptions(match: Match, description: string, warnings: string[], target?: Target) {
  const understood = Object.entries(match.generator.understand?.(description) ?? {})
    .filter(([, value]) => value !== undefined);
  const wished = {
    ...match.options,
    ...moodOptions(match, withoutQuotes(description)),
    ...Object.fromEntries(understood),
  };
  const problems: string[] = [];
  for (const options of [wished, match.options]) {
    try {
      const { root } = runGenerator(match.generator, options, { target }).network;
      if (problems.length > 0) warnings.push(`${match.name} keeps its defaults. ${problems[0]}`);
      const has = (type: string) => root.children.some((child) => child.type === type);
      return { ...match, options, takesPicture: has("inTOP"), givesPicture: has("outTOP") };
    } catch (thrown) {
      problems.push(messageOf(thrown));
    }
  }
  warnings.push(`${match.name} is left out. ${problems[0]}`);
}

type Chosen = NonNullable<ReturnType<typeof withOptions>>;

/** Parts that belong early or late among their kind. Others stay in the order they were named in. */
const DEPTHS: Record<string, number> = {
  "playlist": -1,
  "chroma-key": -1,
  "particles": 1,
  "3d-scene": 2,
  "text": 3,
  "bloom": 1,
};

const byDepth = (a: Chosen, b: Chosen) => (DEPTHS[a.name] ?? 0) - (DEPTHS[b.name] ?? 0);

/** Sources stack, effects follow as they were named, and the result goes to every output. */
function wiresFor(parts: Chosen[]): string[] {
  const inRole = (wanted: string) => parts.filter(({ role }) => role === wanted);
  const pictures = inRole("source").filter(({ givesPicture }) => givesPicture);
  const sources = pictures.filter(({ name }) => name !== AUDIO || pictures.length === 1)
    .sort(byDepth);
  const mixer = parts.find(({ name }) => name === "layer-mixer");
  const effects = inRole("effect").filter((part) => part !== mixer)
    .sort(byDepth);
  const outputs = inRole("output").filter(({ takesPicture }) => takesPicture);
  const passing = outputs.filter(({ givesPicture }) => givesPicture);
  const chain = [...mixer ? [mixer] : sources, ...effects, ...passing]
    .filter(({ takesPicture }, at) => at === 0 || takesPicture);
  const ends = outputs.filter((output) => !passing.includes(output));
  const wires = [
    ...mixer ? sources.slice(0, Number(mixer.options.layers ?? 2)).map((one) => [one, mixer]) : [],
    [...chain, ...ends.slice(0, 1)],
    ...ends.slice(1).map((end) => [...chain.slice(-1), end]),
  ];
  return wires.filter((wire) => wire.length > 1).map((wire) =>
    wire.map(({ name }) => name).join(" > ")
  );
}

/** "The bass on the birth rate" drives that control; otherwise each part's usual one is driven. */
function drivesFor(parts: Chosen[], words: string[]): Record<string, string> {
  if (!parts.some(({ name }) => name === AUDIO)) return {};
  const bands = Object.entries(BANDS).flatMap(([word, channel]) =>
    findPhrase(words, word).map(({ start }) => ({ start, from: `${AUDIO}.${channel}` }))
  );
  const driven = parts.filter(({ name, role }) => name !== AUDIO && /source|effect/.test(role));
  const sameClause = (a: number, b: number) =>
    !words.slice(Math.min(a, b), Math.max(a, b)).some((word) => /^([,.;]|and)$/.test(word));
  const named = driven.flatMap(({ name, generator, options }) =>
    Object.keys(controlsFor(generator, options)).flatMap((key) =>
      findPhrase(words, key).flatMap(({ start }) => {
        const band = bands.find((band) => sameClause(band.start, start));
        return band && !/^(width|height|text)$/.test(key) ? [[`${name}.${key}`, band.from]] : [];
      })
    )
  );
  if (named.length > 0) return Object.fromEntries(named);
  const usual = driven.filter(({ generator, options }) =>
    generator.reacts && generator.reacts in controlsFor(generator, options)
  );
  const from = bands[0]?.from ?? `${AUDIO}.bass`;
  return Object.fromEntries(
    usual.map(({ name, generator }) => [`${name}.${generator.reacts}`, from]),
  );
}

/** Plans a visual from the words by which each generator is asked for. It changes nothing. */
export async function planVisual(description: string): Promise<Plan> {
  const words = wordsOf(withoutQuotes(description)).slice(0, MOST_WORDS);
  const candidates = candidatesOf(await allGenerators());
  const target = targetIn(description);
  const warnings: string[] = [];
  const choose = (match: Match) => withOptions(match, description, warnings, target) ?? [];
  const chosen = matchesIn(words, candidates).flatMap(choose);

  const hasPicture = chosen.some(({ role, givesPicture }) => role !== "output" && givesPicture);
  const needsPicture = chosen.length === 0 || chosen.some(({ takesPicture }) => takesPicture);
  if (needsPicture && !hasPicture) {
    const fallback = candidates.filter(({ name }) => name === FALLBACK);
    chosen.unshift(...fallback.flatMap((one) => choose({ ...one, because: [], start: 0 })));
    warnings.push(`No known look was named, so the ${FALLBACK} pattern stands in.`);
  }
  const parts = chosen.map(({ name, generator, options, because }) => {
    return { name, generator: generator.name, options, because };
  });
  const [wires, drive] = [wiresFor(chosen), drivesFor(chosen, words)];
  const file: BuildFile = {
    version: BUILD_FILE_VERSION,
    target,
    parts: Object.fromEntries(parts.map(({ name, generator, options }) => {
      return [name, name === generator ? options : { generator, ...options }];
    })),
    wires: wires.length > 0 ? wires : undefined,
    drive: Object.keys(drive).length > 0 ? drive : undefined,
  };
  await compose(file);
  return { parts, file, warnings };
}
