/** Linear timecode, which travels as audio. */

import { bind, button, expr, integer, toggle } from "../../kit.ts";
import { addChannels, valueOrZero } from "../_channels.ts";
import type { Link } from "./link.ts";

const PARTS = ["hour", "minute", "second", "frame"];

export const timecodeLink: Link = {
  receive(net, { active, frame_rate }) {
    const audio = net.add("audiodeviceinCHOP", "audio_in", { active });
    net.note("Choose the timecode's input on audio_in, then switch Active on.");
    const inputrate = Number(frame_rate);
    const decoded = net.add("ltcinCHOP", "decoded", { inputrate, discrete: true }).from(audio);
    const parts = PARTS.map((name) => [name, valueOrZero(decoded, name)] as const);
    const [hour, minute, second, frame] = parts.map(([, value]) => value);
    const total = expr`${hour} * 3600 + ${minute} * 60 + ${second} + ${frame} / ${
      Math.ceil(inputrate)
    }`;
    return addChannels(net, "timecode", [["total_seconds", total], ...parts]);
  },
  send(net, { active, frame_rate }) {
    const hour = integer({
      default: 1,
      min: 0,
      max: 23,
      help: "The hour that timecode starts at.",
    });
    const signal = net.add("ltcoutCHOP", "timecode", {
      playmode: "sequential",
      framerate: Number(frame_rate),
      hour: net.control("hour", hour),
      play: net.control("play", toggle({ default: false, help: "Let the timecode run." })),
      cuepulse: bind(net.control("rewind", button({ help: "Go back to the starting hour." }))),
    });
    net.add("audiodeviceoutCHOP", "audio_out", { active, volume: 0.5 }).from(signal);
    net.note(
      "Timecode is a harsh noise: on audio_out, choose an output that does not reach the PA. " +
        "Then switch Active and Play on.",
    );
    return signal;
  },
};
