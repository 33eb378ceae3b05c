# Each card's `build` is a build file. Colours are left to the user's palette unless they are the point.
version: 1
source: Written for tdmcp
license: MIT
rights: Free to use and change, in paid shows too. It copies no artwork.
cards:
  mirror-mandala:
    title: Mirror mandala
    summary: Any restless picture becomes a symmetrical ornament.
    tags: [kaleidoscope, symmetry, psychedelic, meditative]
    technique: Symmetry makes noise look designed. Feed it something with fine detail and no subject. Six or eight segments read as a flower, and more than twelve as a ring.
    build:
      parts:
        cells: { generator: glsl-shader, pattern: voronoi, speed: 0.5 }
        kaleidoscope: { segments: 6, speed: 0.3 }
      wires: [cells > kaleidoscope > bloom]
  worn-tape:
    title: Worn tape
    summary: Footage with the colour fringes and scanlines of an old cassette on a tube.
    tags: [vhs, retro, analog, video, lo-fi]
    technique: Degrade in the order that the real chain did. First the lens and the tape smear the colour, then the tube adds its lines. Reversed, the scanlines themselves grow fringes.
    build:
      parts:
        footage: { generator: video-pipeline, saturation: 0.75, contrast: 0.9 }
        fringes: { generator: glsl-shader, pattern: chromatic-aberration, amount: 0.08 }
        tube: { generator: glsl-shader, pattern: crt, lines: 240, wobble: 0.8 }
      wires: [footage > fringes > tube]
  kick-glitch:
    title: Glitch on the kick
    summary: A clean picture tears for an instant on each kick drum.
    tags: [glitch, audio, techno, digital, energetic]
    technique: A glitch is only felt against a stable picture, so let it rest at zero. Use the kick trigger, not the bass level, which never quite falls silent.
    build:
      parts:
        sound: audio-reactive
        lattice: { generator: glsl-shader, pattern: gyroid }
        tear: { generator: glsl-shader, pattern: glitch }
      wires: [lattice > tear]
      drive:
        tear.amount: { from: sound.kick, range: [0, 0.8] }
  comic-print:
    title: Comic print
    summary: Video reprinted in coarse dots of four inks.
    tags: [halftone, print, pop-art, poster, video]
    technique: Dots can show only a few tones, so raise contrast and saturation before the screen, not after. Keep dots much larger than the display's pixels to avoid moiré.
    build:
      parts:
        footage: { generator: video-pipeline, contrast: 1.4, saturation: 1.5 }
        print: { generator: glsl-shader, pattern: halftone, dots: 48 }
      wires: [footage > print]
  handheld-console:
    title: Handheld console
    summary: A lit 3D shape in four shades of chunky pixels.
    tags: [pixel-art, dither, 8-bit, retro, chiptune]
    technique: An ordered dither trades resolution for tones and, unlike random noise, holds still from frame to frame. Smooth lighting shows the weave best.
    build:
      parts:
        shape: { generator: 3d-scene, size: 1.3 }
        pixels: { generator: glsl-shader, pattern: dither, pixel_size: 6, shades: 4 }
      wires: [shape > pixels]
  neon-portrait:
    title: Neon portrait
    summary: People in front of a camera are drawn as glowing outlines.
    tags: [camera, interactive, neon, outline, mirror]
    technique: Edges discard the room's bad lighting and keep the gesture. Mirror the camera, or visitors move the wrong way. A short trail hides the flicker of sensor noise.
    build:
      parts:
        camera: { generator: video-pipeline, source: camera, mirror: true }
        outline: { generator: glsl-shader, pattern: neon-edges }
        feedback: { decay: 0.8, zoom: 1, rotate: 0, hue_shift: 0 }
      wires: [camera > outline > feedback]
  long-exposure:
    title: Long exposure
    summary: Torches and phone lights paint lines that hang in the air.
    tags: [camera, light-painting, interactive, trails, dance]
    technique: Keep the brighter of each new pixel and the old one, and fade very slowly. Crush the room to black first, or the whole picture fogs over.
    build:
      parts:
        camera: { generator: video-pipeline, source: camera, mirror: true, contrast: 2, gamma: 0.5 }
        feedback: { decay: 0.995, zoom: 1, rotate: 0, hue_shift: 0, blend: maximum }
      wires: [camera > feedback]
  rain-on-the-picture:
    title: Rain on the picture
    summary: Rings spread over a title as if it lay under shallow water.
    tags: [water, rain, distortion, typography, calm]
    technique: Refraction is seen only where there is an edge to bend, so lettering shows it better than a soft picture. A small highlight on each ring does the rest.
    build:
      parts:
        text: { text: RAIN, size: 0.35 }
        drops: { generator: glsl-shader, pattern: ripple, drops: 14, speed: 0.7 }
      wires: [text > drops]
  film-finish:
    title: Film finish
    summary: Halation and split toning make mixed clips look like one film.
    tags: [cinematic, grade, video, playlist, colour]
    technique: Let only the highlights bleed, and do it before the grade, as light does in film stock. One grade after the crossfade ties unrelated sources together.
    build:
      parts:
        clips: { generator: playlist, hold: 12, fade: 3 }
        bloom: { intensity: 0.5, threshold: 0.75 }
        grade: { generator: glsl-shader, pattern: color-grade }
      wires: [clips > bloom > grade]
  echoing-title:
    title: Echoing title
    summary: A name throws copies of itself towards the audience.
    tags: [typography, title, feedback, intro, logo]
    technique: Laying the fresh word over its own trails keeps it sharp, where adding would burn it out. A quick decay leaves a few distinct echoes and not a smear.
    build:
      parts:
        text: { text: TONIGHT, shadow: 0, background_alpha: 0 }
        feedback: { decay: 0.9, zoom: 1.04, rotate: 0, hue_shift: 6, blend: over }
      wires: [text > feedback]
  sunset-highway:
    title: Sunset highway
    summary: A neon grid and a striped sun, seen on an arcade monitor.
    tags: [synthwave, retro, eighties, neon, grid]
    technique: Perfect vector lines look modern. Letting them glow and then cutting them with scanlines dates the picture, and hides aliasing at the horizon.
    build:
      parts:
        road: { generator: glsl-shader, pattern: horizon }
        tube: { generator: glsl-shader, pattern: crt, lines: 180 }
      wires: [road > bloom > tube]
