# Each card's `build` is a build file. Colours are left to the user's palette unless they are the point.
version: 1
source: Written for tdmcp
license: MIT
rights: Free to use and change, in paid shows too. It copies no artwork.
cards:
  tapped-pulse:
    title: Tapped pulse
    summary: A tunnel swells on every beat of a tempo that you tap in.
    tags: [tempo, beat, vj, club, tunnel]
    technique: A clock does not care about a bad microphone or a breakdown with no drums. A sine on the beat swells without flashing. Nudge it early to make up for the projector's delay.
    build:
      parts:
        tempo: tap-tempo
        tunnel: { generator: glsl-shader, pattern: tunnel }
      drive:
        tunnel.glow: { from: tempo.sine, range: [0.7, 1.8] }
  two-deck-mix:
    title: Two-deck mix
    summary: Two looks on faders, behind a master level and a blackout.
    tags: [vj, mixer, layers, live, performance]
    technique: Pair a dense look with a sparse one, so that both can be up at once. Put the master last, where one control always darkens everything.
    build:
      parts:
        dense: { generator: glsl-shader, pattern: truchet }
        sparse: { generator: glsl-shader, pattern: ribbons }
        mix: { generator: layer-mixer, opacity_1: 0.4 }
      wires: [dense > mix, sparse > mix, mix > master-output]
  virtual-light-rig:
    title: Virtual light rig
    summary: Beams sweep through haze on a screen, wider as the music rises.
    tags: [lighting, beams, concert, audio, backdrop]
    technique: Behind a band, drawn beams extend a small real rig. Drive their width from the middle band, which follows voices and guitars, and leave the sweep steady.
    build:
      parts:
        sound: { generator: audio-reactive, release: 0.5 }
        rig: { generator: glsl-shader, pattern: beams, count: 10 }
      drive:
        rig.shader_width: { from: sound.mid, range: [0.02, 0.1] }
  led-hearth:
    title: LED hearth
    summary: Flames on a small LED matrix behind a diffuser.
    tags: [led, fire, pixel-mapping, scenic, artnet]
    technique: A few hundred pixels can carry motion but not detail, so use wide flames and no embers. Cap the brightness, since the dim reds are what make it fire.
    build:
      parts:
        flames: { generator: glsl-shader, pattern: fire, scale: 2, embers: 0 }
        wall: { generator: led-wall, width: 32, height: 16, brightness: 0.35 }
      wires: [flames > wall]
  wash-from-video:
    title: Wash from video
    summary: A row of stage lights takes its colours from the picture.
    tags: [dmx, lighting, ambient, wash, theatre]
    technique: When lamps sample the picture, the room and the screen can never clash. Use a slow source with large shapes, as a lamp turns fine detail into flicker.
    build:
      parts:
        colours: { generator: glsl-shader, pattern: marble, speed: 0.2, scale: 0.6 }
        lamps: { generator: dmx-fixture, profile: rgb, count: 8 }
      wires: [colours > lamps]
  mapped-panel:
    title: Mapped panel
    summary: A pattern fitted exactly to a canvas, a door or one face of a box.
    tags: [projection-mapping, installation, architecture, pattern]
    technique: Four corners are enough for any flat surface. Line them up with the grid showing, then use a pattern with a black ground, so that spill past the edge stays unseen.
    build:
      parts:
        tiles: { generator: glsl-shader, pattern: truchet, speed: 0.5 }
      wires: [tiles > corner-pin > master-output]
  panorama:
    title: Panorama
    summary: One band of silk flows across two blended projectors.
    tags: [projection, edge-blend, wide, immersive, gala]
    technique: Movement along the wall draws the eye past the seam. Avoid large flat mid-tones, which show every difference between the projectors.
    build:
      parts:
        silk: { generator: glsl-shader, pattern: ribbons, speed: 0.5, width: 1184, height: 360 }
        blend: { generator: edge-blend, projectors: 2, width: 640, height: 360 }
      wires: [silk > blend]
  performer-in-the-fractal:
    title: Performer in the fractal
    summary: Someone in front of a green screen stands inside a moving pattern.
    tags: [green-screen, camera, streaming, fractal, composite]
    technique: A glow applied after the key spills the background's light over the performer's edge, which hides a rough matte better than softening it does.
    build:
      parts:
        camera: { generator: video-pipeline, source: camera }
        fractal: { generator: glsl-shader, pattern: julia, speed: 0.4 }
        key: chroma-key
        bloom: { intensity: 0.6 }
      wires: [camera > key.in1, fractal > key.in2, key > bloom]
  slow-reveal:
    title: Slow reveal
    summary: A look grows from almost nothing over the length of each cue.
    tags: [cues, theatre, timeline, dramaturgy, slow]
    technique: An audience does not notice a change that takes minutes, but feels it. Tie density to the cue's progress, so that a longer scene only needs a longer cue.
    build:
      parts:
        cues: { generator: cue-timer, cues: [{ name: Gather, seconds: 120 }, { name: Return, seconds: 240 }] }
        particles: { life: 8, turbulence: 0.6 }
      wires: [particles > bloom > master-output]
      drive:
        particles.birth_rate: { from: cues.progress, range: [10, 6000] }
  body-echo:
    title: Body echo
    summary: A dancer's tracked joints draw ribbons that drift away.
    tags: [kinect, dance, interactive, tracking, trails]
    technique: Points that follow the joints are dull until they leave a history. A slight zoom moves old marks outward, so that standing still also makes a picture.
    build:
      parts:
        body: { generator: kinect-skeleton, rehearse: true, mirror: true }
        feedback: { decay: 0.97, zoom: 1.006, rotate: 0 }
      wires: [body > feedback > bloom]
