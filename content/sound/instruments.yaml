instruments:
  # Melody
  - { id: lead, wave: pulse, duty: 25, attack: 6, decay: 400, sustain: 55, release: 60, vibrato: 14, cutoff: 3200, volume: 52 }
  - { id: hollow, wave: pulse, duty: 50, attack: 10, decay: 500, sustain: 55, release: 70, vibrato: 10, cutoff: 2200, volume: 44 }
  - { id: flute, wave: triangle, attack: 35, decay: 600, sustain: 75, release: 110, vibrato: 18, volume: 40 }
  # A bamboo flute and a shawm scoop up to each note and shake it.
  - { id: daegeum, wave: triangle, attack: 50, decay: 900, sustain: 70, release: 160, vibrato: 38, bend: -1.5, volume: 42 }
  - { id: shawm, wave: pulse, duty: 14, attack: 14, decay: 500, sustain: 65, release: 70, vibrato: 32, bend: -1, cutoff: 3400, volume: 60 }
  - { id: fiddle, wave: saw, attack: 45, decay: 700, sustain: 70, release: 110, vibrato: 26, bend: -0.7, cutoff: 2200, volume: 46 }
  - { id: brass, wave: saw, attack: 16, decay: 300, sustain: 60, release: 80, vibrato: 8, cutoff: 2800, volume: 50 }
  - { id: zither, wave: saw, attack: 2, decay: 750, release: 140, vibrato: 22, bend: 0.3, cutoff: 1900, volume: 74 }
  - { id: chime, wave: bell, attack: 2, decay: 1300, release: 380, volume: 48 }
  - { id: mallet, wave: sine, attack: 2, decay: 600, release: 160, volume: 56 }
  # Harmony and bass
  - { id: pluck, wave: pulse, duty: 33, attack: 2, decay: 280, release: 50, cutoff: 2400, volume: 52 }
  - { id: organ, wave: pulse, duty: 50, attack: 5, decay: 220, sustain: 35, release: 40, cutoff: 1500, volume: 30 }
  - { id: pad, wave: triangle, attack: 320, decay: 2000, sustain: 70, release: 520, vibrato: 7, volume: 20 }
  - { id: bass, wave: triangle, attack: 4, decay: 500, sustain: 60, release: 40, volume: 56 }
  - { id: growl, wave: saw, attack: 4, decay: 260, sustain: 45, release: 30, cutoff: 650, volume: 72 }
  # Drums. `kung` and `deok` are the two heads of the hourglass drum, `jing` the great gong and `kkwaeng` the small one.
  - { id: kick, wave: sine, note: a1, attack: 1, decay: 170, bend: 22, volume: 90 }
  - { id: snare, wave: noise, note: a6, attack: 1, decay: 140, volume: 70 }
  - { id: hat, wave: noise, note: a8, attack: 1, decay: 45, cutoff: 14000, volume: 40 }
  - { id: brush, wave: noise, note: d8, attack: 14, decay: 120, volume: 28 }
  - { id: kung, wave: sine, note: e2, attack: 1, decay: 320, release: 120, bend: 9, volume: 85 }
  - { id: deok, wave: noise, note: e6, attack: 1, decay: 60, bend: 7, volume: 85 }
  - { id: block, wave: sine, note: b5, attack: 1, decay: 55, bend: 3, volume: 48 }
  - { id: jing, wave: bell, note: d3, attack: 12, decay: 2600, release: 1300, vibrato: 12, volume: 50 }
  - { id: kkwaeng, wave: bell, note: a6, attack: 1, decay: 130, volume: 26 }
  - { id: sleigh, wave: crackle, note: g8, attack: 4, decay: 170, cutoff: 14000, volume: 50 }
  # Effects
  - { id: blip, wave: pulse, duty: 50, attack: 2, decay: 200, sustain: 40, release: 20, cutoff: 4500, volume: 50 }
  - { id: thin, wave: pulse, duty: 12, attack: 2, decay: 200, sustain: 50, release: 20, volume: 70 }
  - { id: coin, wave: pulse, duty: 25, attack: 1, decay: 260, release: 60, cutoff: 7000, volume: 60 }
  - { id: soft, wave: triangle, attack: 3, decay: 250, sustain: 40, release: 40, volume: 55 }
  - { id: buzz, wave: saw, attack: 3, decay: 300, sustain: 60, release: 30, cutoff: 3000, volume: 55 }
  - { id: siren, wave: pulse, duty: 40, attack: 3, decay: 400, sustain: 80, release: 25, vibrato: 160, cutoff: 4200, volume: 50 }
  - { id: bubble, wave: sine, attack: 3, decay: 220, release: 50, bend: -9, volume: 62 }
  - { id: ping, wave: bell, attack: 1, decay: 420, release: 200, volume: 55 }
  - { id: thump, wave: sine, attack: 1, decay: 240, release: 60, bend: 14, volume: 85 }
  - { id: click, wave: noise, attack: 1, decay: 28, release: 10, cutoff: 10000, volume: 100 }
  - { id: crash, wave: noise, attack: 1, decay: 520, release: 160, volume: 95 }
  - { id: wind, wave: noise, attack: 45, decay: 500, sustain: 65, release: 90, volume: 60 }
  - { id: oil, wave: crackle, attack: 20, decay: 900, sustain: 45, release: 260, cutoff: 12000, volume: 85 }
