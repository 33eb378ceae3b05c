/** What each media server is told over OSC. `{Cue}` and the like stand for the COMP's controls. */

/** The OSC address, and an argument that is a whole number or the name of a control. */
export type Message = [address: string, argument?: string];

export interface Server {
  label: string;
  /** The port on which it usually listens. */
  port: number;
  /** What to do in the server. */
  setup: string;
  /** By the control that sends each. */
  messages: Partial<Record<"go" | "next" | "previous" | "stop" | "level", Message>>;
}

export const SERVERS = {
  resolume: {
    label: "Resolume",
    port: 7000,
    setup: "switch OSC Input on in Preferences > OSC. Cue is a column",
    messages: {
      go: ["/composition/columns/{Cue}/connect", "1"],
      next: ["/composition/connectnextcolumn", "1"],
      previous: ["/composition/connectprevcolumn", "1"],
      stop: ["/composition/disconnectall", "1"],
      level: ["/composition/master", "Level"],
    },
  },
  millumin: {
    label: "Millumin",
    port: 5000,
    setup: "switch OSC on in the device panel. Cue is a column",
    messages: {
      go: ["/action/launchColumn", "Cue"],
      next: ["/action/launchNextColumn"],
      previous: ["/action/launchPreviousColumn"],
      stop: ["/action/stopColumn"],
      level: ["/masterVideo", "Level"],
    },
  },
  disguise: {
    label: "disguise",
    port: 7401,
    setup: "add an OSC device and an OSC transport that uses it. Cue is a cue tag",
    messages: {
      go: ["/d3/showcontrol/cue", "Cue"],
      next: ["/d3/showcontrol/nextsection"],
      previous: ["/d3/showcontrol/previoussection"],
      stop: ["/d3/showcontrol/stop"],
      level: ["/d3/showcontrol/brightness", "Level"],
    },
  },
  qlab: {
    label: "QLab",
    port: 53000,
    setup: "allow control with no passcode under Workspace Settings > Network > OSC Access",
    messages: {
      go: ["/cue/{Cue}/start"],
      next: ["/go"],
      previous: ["/playhead/previous"],
      stop: ["/panic"],
    },
  },
  notch: {
    label: "Notch",
    port: 9001,
    setup: "switch OSC on in the project's settings, and give an OSC Modifier each address",
    messages: { go: ["/notch/cue", "Cue"], level: ["/notch/level", "Level"] },
  },
  madmapper: {
    label: "MadMapper",
    port: 8010,
    setup: "check the OSC input port in Preferences. Cue is a scene's column",
    messages: {
      go: ["/cues/selected/scenes/by_cell/col_{Cue}", "1"],
      level: ["/master/master_level", "Level"],
    },
  },
} satisfies Record<string, Server>;
