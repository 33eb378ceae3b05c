# Each card's `build` is a build file. Colours are left to the user's palette unless they are the point.
version: 1
source: Written for tdmcp
license: MIT
rights: Free to use and change, in paid shows too. It copies no artwork.
cards:
  ember-drift:
    title: Ember drift
    summary: Sparks rise from a small source and cool into soft streaks.
    tags: [particles, fire, warm, ambient, trails]
    technique: Few particles with long lives read as embers; many read as smoke. Feedback with no turn stretches each into a streak along its own path. Add the glow last, so that the trails glow too.
    build:
      parts:
        particles: { birth_rate: 400, life: 6, lift: 0.6, turbulence: 1.6, size: 5 }
        feedback: { decay: 0.92, zoom: 1, rotate: 0, hue_shift: 0 }
      wires: [particles > feedback > bloom]
  snowfall:
    title: Snowfall
    summary: Slow flakes sink through still air.
    tags: [particles, winter, snow, calm, weather]
    technique: A wide source and a weak downward force hide where the flakes are born. Keep turbulence low, since the eye reads any swirl as wind.
    build:
      parts:
        particles: { birth_rate: 600, life: 10, lift: -0.12, turbulence: 0.4, radius: 4, size: 6, color: "#ffffff" }
  bass-bursts:
    title: Bass bursts
    summary: The low end throws out clouds of particles, and each kick flares the glow.
    tags: [audio, music, particles, club, energetic]
    technique: Drive the birth rate, not the position, so that a hit leaves something behind that decays by itself. A short life clears the screen before the next bar.
    build:
      parts:
        sound: audio-reactive
        particles: { life: 1.2, turbulence: 3 }
      wires: [particles > bloom]
      drive:
        particles.birth_rate: { from: sound.bass, range: [100, 15000] }
        bloom.intensity: { from: sound.kick, range: [1, 3] }
  video-feedback-tunnel:
    title: Video feedback tunnel
    summary: A shape repeats into a turning spiral, as when a camera films its own monitor.
    tags: [feedback, analog, psychedelic, spiral, tunnel]
    technique: Each frame is the last one, a little larger and turned, which a feedbackTOP provides. Zoom sets the depth and rotate the twist. Change them by thousandths, since the error compounds every frame.
    build:
      parts:
        shape: { generator: 3d-scene, size: 0.4 }
        feedback: { decay: 0.98, zoom: 1.03, rotate: 1.5, hue_shift: 3 }
      wires: [shape > feedback]
  living-coral:
    title: Living coral
    summary: Branching growth fills the screen and never quite settles.
    tags: [organic, simulation, growth, reaction-diffusion, installation]
    technique: Two chemicals spread at different rates while one feeds on the other. Feed and kill choose between spots, worms and coral within a very narrow range, so move one at a time and wait.
    build:
      parts:
        reaction-diffusion: { feed: 0.055, kill: 0.062, relief: 0.8 }
  overgrown-lettering:
    title: Overgrown lettering
    summary: A word seeds an organic pattern that creeps out from its strokes.
    tags: [typography, organic, title, growth]
    technique: The bright parts of the input plant growth on every frame, so the word stays legible while its edges wander. Use heavy, short words and small cells.
    build:
      parts:
        text: { text: GROW, size: 0.4, color: "#ffffff" }
        growth: { generator: reaction-diffusion, planting: 0.8, cell_size: 2 }
      wires: [text > growth]
  ink-in-water:
    title: Ink in water
    summary: Two colours fold slowly through each other, like marbled paper.
    tags: [liquid, noise, ambient, slow, backdrop]
    technique: Noise displaces the place at which more noise is read. A large scale and a low speed keep it from competing with a performer. Take the gloss away for paper, and add it for oil.
    build:
      parts:
        ink: { generator: glsl-shader, pattern: marble, speed: 0.3, scale: 1.2, warp: 4, gloss: 0.1 }
  pool-light:
    title: Pool light
    summary: The net of sunlight on the floor of a pool, for a floor or a ceiling.
    tags: [water, underwater, ocean, calm, immersive]
    technique: Thin bright lines on a dark ground survive projection onto rough surfaces better than gradients do. A faint glow stands in for the haze of water.
    build:
      parts:
        water: { generator: glsl-shader, pattern: caustics, speed: 0.6 }
        bloom: { intensity: 0.6, threshold: 0.5 }
      wires: [water > bloom]
  night-sky:
    title: Night sky
    summary: Curtains of aurora over slowly passing stars.
    tags: [sky, aurora, space, ambient, dome]
    technique: Two layers that move at different speeds give depth with no 3D. Screen blending lets the dark of each disappear, so neither needs an alpha channel.
    build:
      parts:
        stars: { generator: glsl-shader, pattern: starfield, speed: 0.1, streak: 0 }
        curtains: { generator: glsl-shader, pattern: aurora, speed: 0.5 }
        mix: { generator: layer-mixer, opacity_1: 0.5 }
      wires: [stars > mix, curtains > mix]
  warp-drive:
    title: Warp drive
    summary: Stars stretch into streaks as the music gets louder.
    tags: [space, speed, audio, build-up, energetic]
    technique: Length of streak reads as speed. Driving it from the overall level makes a build-up feel like acceleration, and the picture relaxes by itself in the breakdown.
    build:
      parts:
        sound: audio-reactive
        stars: { generator: glsl-shader, pattern: starfield, speed: 1.5 }
      wires: [stars > bloom]
      drive:
        stars.streak: { from: sound.level, range: [0.05, 0.6] }
  lava-lamp:
    title: Lava lamp
    summary: Soft blobs meet, merge and part.
    tags: [liquid, blobs, lounge, retro, slow]
    technique: Distance fields joined by a smooth minimum grow a neck before they touch. Melt sets the width of that neck. A few large blobs look heavy, and many small ones look like foam.
    build:
      parts:
        blobs: { generator: glsl-shader, pattern: metaballs, speed: 0.4, count: 7, size: 0.16, melt: 0.07 }
  pin-screen:
    title: Pin screen
    summary: A field of pins rises and falls like a kinetic sculpture.
    tags: [3d, instancing, kinetic, relief, landscape]
    technique: One piece of geometry is drawn once for each pixel of a small picture, which sets its height and colour. Smooth sources make waves; sharp ones make noise.
    build:
      parts:
        waves: { generator: glsl-shader, pattern: marble, speed: 0.5, scale: 0.8 }
        pins: { generator: instancing, columns: 80, rows: 45, depth: 1.2 }
      wires: [waves > pins]
  breathing-map:
    title: Breathing map
    summary: Fine contour lines of a landscape that shifts almost too slowly to see.
    tags: [minimal, lines, topographic, lobby, gallery]
    technique: Lines at equal heights of a noise field move fastest where the land is flat, so even a tiny speed keeps some part alive. On an LED wall, keep lines two pixels wide or they shimmer.
    build:
      parts:
        map: { generator: glsl-shader, pattern: contours, speed: 0.2, lines: 40, shader_width: 2 }
