# A cue's id says when it is heard: see docs/content/sound.md. Pitched cues keep to C, D, E, G and A where they can,
# so that any of them can sound together.
cues:
  # Menus
  - { id: ui.move, step: 28, volume: 30, gap: 25, play: { soft: a5 } }
  - { id: ui.select, step: 38, volume: 36, play: { blip: e5 a5 } }
  - { id: ui.back, step: 40, volume: 40, play: { soft: e5 a4 } }
  - { id: ui.refuse, step: 55, volume: 42, play: { buzz: a2 . a2 } }
  - { id: ui.more, step: 60, volume: 45, play: { soft: c5>g5 } }
  - { id: ui.less, step: 60, volume: 45, play: { soft: g4>c4 } }
  - { id: ui.count, step: 90, volume: 50, play: { blip: g4 } }
  - { id: ui.go, step: 90, volume: 50, play: { blip: g5 - - } }

  # The D100. The roll lasts as long as the dice tumble, and has a knock where the first one lands.
  - id: dice.roll
    step: 33
    volume: 85
    play:
      click: c7 g6 e7 . a6 d7 . g6 . . c6 . e7 . . a6 . .
      block: . e5 . g5 . . d5 . . . a4 . . g5 . . . e5
  - { id: dice.success, step: 60, play: { block: c5, coin: . e5 g5 c6 - - } }
  - { id: dice.failure, step: 85, play: { block: c5, soft: . eb4 d4>a3 - - } }
  - { id: dice.amount, step: 60, play: { block: c5, mallet: . a5 - - } }

  # The shop and the story
  - { id: shop.worked, step: 55, volume: 55, play: { block: g4 . g4 d5 } }
  - { id: shop.frying, step: 130, volume: 60, play: { oil: c8 - - - - - -, bubble: . g3 . d4 a3 . e4 } }
  - { id: shop.dayClosed, step: 90, volume: 75, play: { oil: e8>a6 - - -, deok: . . . . a5 } }
  - { id: shop.profit, step: 50, volume: 55, play: { click: a5 . d6, ping: . . . e7 - - } }
  - { id: shop.loss, step: 110, volume: 50, play: { mallet: e4 c4 a3 - } }
  - { id: shop.statUp, step: 50, volume: 55, play: { lead: c5 d5 e5 a5 - } }
  - { id: shop.fainted, step: 130, ducks: true, play: { flute: a5>a3 - - - -, thump: . . . . . a1 - } }
  - { id: shop.stockThrown, step: 70, volume: 55, play: { wind: a5>a4 -, thump: . . d2 . a1 } }
  - { id: shop.recipeLearned, step: 85, ducks: true, play: { chime: g5 a5 c6 e6 - -, oil: . . . a7 - - } }
  - { id: shop.mastered, step: 85, ducks: true, play: { brass: c5 . c5 e5 g5 - c6 - -, bass: c3 . . . g3 - c4 - - } }
  - { id: shop.researched, step: 55, volume: 60, play: { bubble: c5 e5 d5 g5, ping: . . . . d6 - } }
  - { id: shop.staffJoined, step: 110, volume: 55, play: { hollow: g4 c5 e5 - } }
  - { id: shop.staffLeft, step: 140, volume: 55, play: { hollow: e5 d5 g4 - } }
  - { id: shop.branchOpened, step: 95, ducks: true, play: { shawm: g4 a4 c5 d5 g5 - -, kkwaeng: a6 . a6 a6 a6, jing: . . . . g3 - - } }
  - { id: shop.rivalAnswered, step: 75, volume: 55, play: { growl: e3 . f3 e3 - } }
  - { id: shop.rivalLaunched, step: 80, volume: 55, play: { thin: d4 d4 ab4 - } }
  - { id: shop.rivalExpanded, step: 110, volume: 55, play: { growl: a2 c3 eb3 -, kick: a1 a1 a1 } }
  - { id: shop.rivalBankrupt, step: 45, volume: 60, play: { click: a6 g6 e6 d6 c6 a5 g5 e5, crash: . . . . . . . . a3 - - } }
  - { id: shop.rivalArrived, step: 160, volume: 55, play: { ping: bb5 e5 - } }
  - { id: shop.rivalPlanned, step: 90, volume: 55, play: { pluck: e4 . f4 . e4 } }
  - { id: shop.rivalSetBack, step: 120, volume: 55, play: { shawm: e5>c5 c5>a4 } }
  - { id: shop.siteSigned, step: 90, ducks: true, play: { thump: c3 . ., brass: . c4 g4 c5 e5 - - } }
  - { id: shop.traditionsDealt, step: 110, volume: 55, play: { mallet: d5 . g5 . a5, click: . d6 . g6 . } }
  - { id: shop.traditionMade, step: 100, ducks: true, play: { click: g5 . g5 . . . ., zither: . . . d4 g4 b4 d5 - } }
  - { id: shop.seasonEnded, step: 170, volume: 60, play: { thump: g2 . g2 . ., shawm: . d5 - g5 - } }
  - { id: shop.trendBegan, step: 140, volume: 55, play: { zither: a3 d4 e4 a4 -, wind: . . a5>e6 - } }
  - { id: shop.weekOpened, step: 50, volume: 60, play: { click: d6 e6 g6 a6, mallet: . . . . g5 c6 } }
  - { id: shop.orderEnded.delivered, step: 70, volume: 55, play: { ping: g6 g6 ., coin: . . . c6 e6 - } }
  - { id: shop.orderEnded.missed, step: 130, volume: 50, play: { organ: b4 . b4 . b4 } }
  - { id: shop.contestAnnounced, step: 45, volume: 60, play: { snare: g6 g6 g6 g6 g6 g6, kkwaeng: . . . . . . e6 - } }
  - { id: shop.contestEnded, step: 200, volume: 65, play: { jing: e3 - -, sleigh: . d8 d8 } }
  - { id: shop.sauceBottled, step: 60, volume: 60, play: { bubble: d4 e4 g4 a4, thump: . . . . . e4 } }
  - { id: shop.techniqueLearned, step: 50, volume: 60, play: { block: d5 d5 d5 d5, zither: . . . . e5 a5 - } }
  - { id: shop.dealerCame, step: 110, volume: 50, play: { shawm: c5 . c5 -, growl: c2 - - - } }
  - { id: shop.fitted, step: 95, volume: 60, play: { deok: c6 . c6 c6, ping: . . . . g5 } }
  - { id: shop.extended, step: 110, ducks: true, play: { wind: e6>e5 e5>e6 e6>e5, brass: . . . e4 a4 e5 - - } }
  - { id: shop.story, step: 70, volume: 40, play: { brush: d7>a7 -, mallet: . . d5 } }
  - { id: shop.story.choice, step: 170, volume: 50, play: { chime: e6 c6 - } }
  - { id: shop.story.opportunity, step: 60, volume: 50, play: { chime: a5 d6 a6 - } }
  - { id: shop.story.chain, step: 150, volume: 60, play: { zither: d4 a4 g4 - } }
  - { id: shop.story.crisis, step: 120, ducks: true, play: { brass: d4 . d4 ab3 - -, kung: d2 . d2 d2 } }
  - { id: shop.turn, step: 50, volume: 70, play: { brush: a6>d8 - } }
  - { id: shop.favourEnded.done, step: 90, volume: 60, play: { flute: e5 g5 a5 c6 - } }
  - { id: shop.favourEnded.missed, step: 150, volume: 55, play: { flute: c5 b4 e4 - } }
  - { id: shop.wentOut, step: 70, volume: 55, play: { sleigh: g8 g8 g8, ping: a6 e6 a6 } }
  - { id: shop.cameHome, step: 70, volume: 55, play: { sleigh: e8 . e8, mallet: g5 e5 c5 - - } }
  - id: shop.ended
    step: 150
    ducks: true
    play: { chime: d5 f#5 a5 d6 - - -, jing: d3 - - - - - - }
  - id: shop.ended.bankrupt
    step: 260
    ducks: true
    play: { fiddle: a4 g4 f4 e4>d4 - -, bass: d3 - bb2 a2 - - }

  # The Lab. A reaction has its family's voice, at the degree of its place in the family.
  - { id: lab.poured, step: 65, volume: 55, play: { bubble: g3 c4 a3 e4 d4, brush: a6 - - - - } }
  - { id: lab.reaction, step: 150, play: { mallet: c4 - } }
  - { id: lab.reaction.burning, step: 140, volume: 60, play: { lead: c4 -, oil: c7 - } }
  - { id: lab.reaction.blast, step: 130, volume: 60, play: { buzz: c3 -, crash: c5>c3 - } }
  - { id: lab.reaction.heat, step: 160, volume: 60, play: { flute: c4 -, wind: c7 } }
  - { id: lab.reaction.corrosion, step: 45, volume: 60, play: { thin: c4 c4 c4 c4 } }
  - { id: lab.reaction.growth, step: 90, play: { bubble: c4 c4 - } }
  - { id: lab.reaction.layers, step: 170, play: { zither: c3 -, block: c5 } }
  - { id: lab.reaction.economy, step: 110, volume: 60, play: { coin: c5 - } }
  - { id: lab.reaction.variety, step: 150, volume: 60, play: { ping: c5 - } }
  - { id: lab.chain, step: 55, volume: 60, play: { chime: g4 c5 - - } }
  - { id: lab.tally.chips, step: 45, volume: 55, gap: 20, play: { blip: c5 } }
  - { id: lab.tally.mult, step: 45, volume: 60, gap: 20, play: { buzz: c4 c5 } }
  - { id: lab.tally.times, step: 55, gap: 20, play: { brass: c4 g4 c5 -, kick: a1 } }
  - { id: lab.tally.money, step: 40, volume: 50, gap: 20, play: { coin: g4 c5 g5 } }
  - { id: lab.tally.perk, step: 50, volume: 55, gap: 20, play: { mallet: e5 c5 } }
  - { id: lab.total, step: 90, play: { thump: c2 -, chime: c6 - -, mallet: g5 - - } }
  - { id: lab.dud, step: 110, volume: 55, play: { bubble: e3 c3 - } }
  - { id: lab.roundStarted, step: 45, volume: 50, play: { ping: d6 . g6 . e6 } }
  - { id: lab.used, step: 50, volume: 55, play: { click: g5 . d7, pluck: . a4 d5 } }
  - { id: lab.skipped, step: 60, volume: 50, play: { brush: d6>d8 -, blip: . . a5 d5 } }
  - { id: lab.solved, step: 70, ducks: true, play: { mallet: e5 d5 a5 g5 e6 - -, ping: . . . . . c7 - } }
  - { id: lab.swapped, step: 45, volume: 55, play: { brush: g7>g6 -, ping: . . a6 } }
  - { id: lab.discovered, step: 45, volume: 55, play: { mallet: c6 d6 e6 g6 a6 c7 - } }
  - { id: lab.achieved, step: 80, ducks: true, play: { lead: g5 . g5 a5 c6 - -, organ: e5 . e5 f5 g5 - - } }
  - { id: lab.spent, step: 45, volume: 55, play: { ping: b6 f6 c#6, crash: a7 - } }
  - { id: lab.targetMet, step: 75, volume: 55, play: { chime: . . c6 e6 g6 - } }
  - { id: lab.roundCleared, step: 75, ducks: true, play: { lead: c5 e5 g5 c6 - -, bass: c3 - g3 c4 - - } }
  - { id: lab.anteCleared, step: 85, ducks: true, play: { brass: g4 c5 e5 g5 - e5 a5 - -, bass: c3 - - e3 - - f3 - - } }
  - { id: lab.gained, step: 55, volume: 55, play: { coin: a5 e5, block: . . c5 } }
  - { id: lab.gained.catalyst, step: 65, volume: 55, play: { coin: a5 e5, chime: . . a5 e6 - } }
  - { id: lab.sold, step: 45, volume: 55, play: { coin: d6 g6 d6 g6 - } }
  - id: lab.runWon
    step: 110
    ducks: true
    play: { brass: c5 c5 c5 g5 - e5 g5 c6 - - -, organ: e4 e4 e4 c5 - g4 c5 e5 - - -, bass: c3 - - e3 - - g3 c3 - - - }
  - { id: lab.runEnded, step: 190, ducks: true, play: { hollow: e5 c5 a4 g#4 - -, bubble: . . . . e3 c3 } }

  # Travel
  - { id: travel.took-off.jump, step: 100, volume: 45, play: { blip: d4>d5 } }
  - { id: travel.took-off.spring, step: 220, volume: 50, play: { siren: g3>g5 } }
  - { id: travel.took-off.bounce, step: 60, volume: 60, play: { kung: g2, soft: . g4>e5 - } }
  - { id: travel.took-off.steam, step: 300, volume: 60, play: { wind: e7>e8, flute: e5>e6 } }
  - { id: travel.took-off.ollie, step: 45, volume: 60, play: { deok: g5 d7, pluck: . e4>a4 } }
  - { id: travel.landed, step: 30, volume: 30, play: { thump: g2 } }
  - { id: travel.pace, step: 45, volume: 50, play: { wind: c6>c7 -, mallet: . e5 - } }
  - { id: travel.pace.tailwind, step: 80, volume: 50, play: { wind: g5>g7 - -, flute: . g4 c5 } }
  - { id: travel.gate-moved, step: 50, volume: 55, play: { ping: f5 - } }
  - { id: travel.practised, step: 70, volume: 55, play: { soft: g3 e3 } }
  - { id: travel.finale, step: 70, volume: 65, play: { brass: g4 g4 g4 d5 - -, snare: a6 a6 a6 a6 } }
  - { id: travel.caught, step: 40, volume: 65, play: { growl: a3>a2 - -, coin: . a6 e6 c6 g5 e5 } }
  - { id: travel.leg, step: 90, volume: 55, play: { ping: c6 g6 -, kick: a1 } }
  - { id: travel.medal, step: 110, ducks: true, play: { brass: e4 g4 c5 - -, snare: a6 a6 a6 } }
  - { id: travel.medal.gold, step: 100, ducks: true, play: { brass: c5 g4 c5 e5 g5 c6 - -, chime: . . . . . e7 - - } }
  - { id: travel.slid, step: 170, volume: 55, gap: 150, play: { wind: a7>d6 } }
  - { id: travel.mile, step: 40, volume: 45, gap: 20, play: { coin: g4 c5 - - } }
  - { id: travel.clock, step: 50, play: { block: e6 . a5 } }
  - { id: travel.hit, step: 90, volume: 85, play: { crash: a5>a3 -, buzz: e3>e2 - } }
  - { id: travel.hit.hanging, step: 90, volume: 85, play: { ping: eb4 - -, thump: g2 } }
  - { id: travel.hit.pit, step: 110, volume: 80, play: { soft: a5>a3 - -, thump: . . . a1 } }
  - { id: travel.shielded, step: 55, play: { ping: a5 e6 -, deok: e6 } }
  - { id: travel.smashed, step: 45, play: { snare: a6 d6 a5, thump: c3 } }
  - { id: travel.found, step: 50, volume: 55, play: { lead: e5 a5 e6 - } }
  - { id: travel.bag-full, step: 60, volume: 55, play: { blip: e4 . c4 } }
  - { id: travel.ate, step: 70, play: { deok: a5 c6, bubble: . . g4 c5 } }
  - { id: travel.dash, step: 35, volume: 55, play: { thin: c5 e5 g5 c6 d5 g5 a5 d6 e6 -, wind: c6>c8 - - - - - - - - - } }
  - { id: travel.flight, step: 260, volume: 60, play: { mallet: g5 e5 -, wind: . a3>a5 - - - } }
  - { id: travel.bought, step: 70, volume: 50, play: { blip: b6 . ., coin: . e6 a6 } }
  - { id: travel.discarded, step: 60, volume: 55, play: { brush: a7>a5 -, block: . . e4 } }
  - id: travel.cleared
    step: 80
    ducks: true
    play: { lead: g5 a5 c6 . a5 c6 e6 - - -, bass: c3 . e3 . f3 g3 c4 - - - }
  - { id: travel.failed.late, step: 170, ducks: true, play: { chime: e5 c5 d5 g4 - - } }
  - { id: travel.failed.hurt, step: 150, ducks: true, play: { shawm: g4 f#4 f4 e4>c4 - - } }
  - { id: travel.souvenir, step: 60, volume: 55, play: { click: e7 . a6, chime: . . . g6 d6 g6 - } }
  - { id: travel.home, step: 160, ducks: true, play: { flute: c5 d5 e5 g5 e5 c6 - -, zither: c4 - g4 - a3 c4 - - } }

  # Night's warnings. Each draws the path of its attack: level for a shot, falling for what drops, rising for what erupts.
  - { id: night.warn, step: 70, gap: 120, play: { siren: b5 - } }
  - { id: night.warn.shoot, step: 40, gap: 120, volume: 60, play: { thin: b5 . b5 } }
  - { id: night.warn.sweep, step: 200, gap: 120, volume: 65, play: { buzz: f3>b3 } }
  - { id: night.warn.lob, step: 100, gap: 120, play: { soft: f5>f6 f6>b5 } }
  - { id: night.warn.ring, step: 40, gap: 120, volume: 60, play: { ping: f5 b5 f6 b5 f5 } }
  - { id: night.warn.rain, step: 40, gap: 120, volume: 60, play: { blip: b6 ab6 f6 d6 b5 } }
  - { id: night.warn.erupt, step: 260, gap: 120, volume: 80, play: { wind: b2>b4, growl: b1>b2 } }
  - { id: night.warn.march, step: 75, gap: 120, volume: 80, play: { kung: b2 . b2 . b2, deok: . b5 . b5 } }
  - { id: night.warn.beam, step: 320, gap: 120, volume: 55, play: { siren: f5>f6 } }
  - { id: night.warn.slash, step: 120, gap: 120, volume: 70, play: { wind: b6>b8, ping: . f7 } }
  - { id: night.warn.drop, step: 300, gap: 120, volume: 60, play: { flute: f7>f5 } }
  - { id: night.warn.flood, step: 70, gap: 120, volume: 75, play: { bubble: b2 d3 f3 ab3 b3, wind: f4>f5 - - - - } }
  - { id: night.warn.charge, step: 60, gap: 120, volume: 80, play: { growl: f2 f2 f2>b2 -, snare: f5 f5 } }
  - { id: night.warn.leap, step: 90, gap: 120, volume: 65, play: { blip: f4>b3 b3>b4 } }
  - { id: night.warn.dive, step: 110, gap: 120, volume: 60, play: { shawm: b6 b6>b4 - } }
  - { id: night.warn.blink, step: 35, gap: 120, volume: 60, play: { mallet: f6 b4 ab6 d5 b6 } }
  - { id: night.warn.summon, step: 130, gap: 120, volume: 65, play: { fiddle: b3 f4 -, sleigh: f8 f8 } }

  # Night's weapons are many and constant, so they are the quietest cues.
  - { id: night.weapon, step: 45, gap: 110, volume: 24, play: { pluck: a4>e4 } }
  - { id: night.weapon.ring, step: 35, gap: 160, volume: 24, play: { pluck: d5 a4 d5 } }
  - { id: night.weapon.boomerang, step: 55, gap: 160, volume: 40, play: { brush: d6>d7 d7>d6 } }
  - { id: night.weapon.lob, step: 70, gap: 160, volume: 28, play: { bubble: d4 } }
  - { id: night.weapon.wave, step: 130, gap: 160, volume: 28, play: { wind: d5>a5 } }
  - { id: night.weapon.slash, step: 70, gap: 120, volume: 36, play: { snare: d8>d7 } }
  - { id: night.weapon.nova, step: 130, gap: 200, volume: 30, play: { kung: a2, ping: d4 } }
  - { id: night.weapon.beam, step: 110, gap: 200, volume: 22, play: { organ: a5>d6 } }
  - { id: night.weapon.lightning, step: 25, gap: 160, volume: 36, play: { click: d8 a6 g7 d6 } }
  - { id: night.weapon.patch, step: 110, gap: 300, volume: 34, play: { oil: d7 } }
  - { id: night.weapon.mend, step: 70, gap: 300, volume: 28, play: { mallet: a5 d6 } }

  # The rest of Night
  - { id: night.jump, step: 80, volume: 45, play: { soft: a3>a4 } }
  - { id: night.dash, step: 120, volume: 65, play: { wind: a5>a7 } }
  - { id: night.dash-ready, step: 35, volume: 26, play: { mallet: d7 } }
  - { id: night.blow, step: 35, gap: 90, volume: 36, play: { deok: d5 } }
  - { id: night.character-defeated, step: 45, gap: 70, volume: 42, play: { snare: d6>d5, bubble: . a4 } }
  - { id: night.wisp, step: 50, gap: 55, volume: 30, climbs: 9, play: { mallet: c5 - } }
  - { id: night.hit, step: 110, volume: 95, play: { crash: d6>d3 - -, thump: d2 - } }
  - { id: night.defeat, step: 300, ducks: true, play: { jing: . d3 - - -, daegeum: . a4 g4 f4>d4 - - } }
  - { id: night.victory, step: 95, ducks: true, play: { daegeum: d5 f5 g5 a5 d6 - -, kung: d2 . . d2 d2 } }
  - { id: night.stage-ended.cleared, step: 130, ducks: true, play: { jing: a2 - - -, chime: . . d6 a5 d6 f#6 a6 - - } }
  - { id: night.ambush, step: 85, play: { kung: e2 . e2 e2 a2, kkwaeng: a6 . a6 a6 a6 } }
  - { id: night.ambush.over, step: 90, volume: 60, play: { zither: a4 c5 d5 - - } }
  - { id: night.wave, step: 120, volume: 60, play: { kung: d2 g2 } }
  - { id: night.boss-phase, step: 210, volume: 90, ducks: true, play: { growl: d2>a2 a2>d2 -, wind: d4>d5 d5>d3 - } }
  - { id: night.boss-dazed, step: 60, play: { thump: g2, ping: . a6 e6 a6 e6 a6 } }
  - { id: night.mountain-woke, step: 220, volume: 85, ducks: true, play: { growl: d2 d2>a2 -, kung: e2 e2 e2 } }
  - { id: night.time-spared, step: 60, volume: 55, play: { chime: . . . . . a5 d6 a6 - } }
  - { id: night.boss-floored, step: 110, volume: 85, play: { thump: g2 . g2, kkwaeng: . a6 a6 a6 a6 } }
  - { id: night.lure, step: 60, volume: 45, play: { ping: d6 a6 } }
  - { id: night.lure.taken, step: 50, volume: 65, play: { chime: d6 g6 a6 d7 - } }
  - { id: night.arena-changed, step: 240, volume: 75, play: { crash: d3 a2 d3 } }
  - { id: night.oil-hot, step: 70, volume: 60, play: { oil: a6 a7 a7, chime: . d6 a6 - } }
  - { id: night.boiled, step: 150, volume: 85, ducks: true, play: { oil: d6 a6 a7 -, crash: a2 d3, kung: e2 . e2 a2 } }
  - { id: night.lantern, step: 45, volume: 45, climbs: 5, play: { ping: d6 - } }
  - { id: night.trampled, step: 40, gap: 45, volume: 50, climbs: 9, play: { block: a4 - } }
  - { id: night.bounced, step: 110, volume: 55, play: { siren: d4>a5 } }
  - { id: night.decree-broken, step: 110, volume: 80, play: { block: d4 d4, buzz: . . ab2 - } }
  - { id: night.level-up, step: 50, volume: 60, play: { lead: d5 g5 a5 d6 g6 - - } }
  - { id: night.card-taken, step: 55, volume: 55, play: { brush: a7, zither: . d5 a5 - } }
  - { id: night.item-equipped, step: 55, volume: 60, play: { kkwaeng: d6 . g6, kung: . . a2 } }
  - { id: night.trait-learned, step: 110, volume: 60, play: { chime: d5 g5 d6 - } }
  - { id: night.supply-found, step: 60, volume: 55, play: { oil: a7 -, coin: a5 c6 d6 } }
  - { id: night.commanded, step: 70, volume: 45, play: { deok: d5 g5 } }
  - { id: night.commanded.timed, step: 55, volume: 80, play: { kkwaeng: d6 g6 a6 . d7, kung: d2 . . . d2 } }
  - { id: night.quarry.marked, step: 110, volume: 45, play: { flute: a5 d6 - } }
  - { id: night.quarry.loose, step: 120, volume: 60, play: { chime: d6 a5 d6 - } }
  - { id: night.quarry.tied, step: 60, volume: 65, play: { zither: d4 a4 d5 - } }
  - { id: night.quarry.won-over, step: 55, volume: 65, play: { chime: g5 a5 d6 g6 - } }
  - { id: night.quarry.shaken, step: 60, volume: 60, play: { zither: d5>a4 d4 } }
  - { id: night.barrier-raised, step: 120, volume: 55, play: { chime: d5 . d5 - } }
  - { id: night.barrier-broken, step: 45, volume: 80, play: { chime: d7 a6 g6 d6 a5, kung: d2 . . . . } }
  - { id: night.quarry.bound, step: 70, volume: 60, play: { block: a4 a4, zither: . . d5 - } }
  - { id: night.quarry.fled, step: 150, volume: 40, play: { flute: d6>a5 - } }
  - { id: night.ally-down, step: 110, volume: 60, play: { thin: a5>d5 g5>c4 - } }
  - { id: night.returned, step: 130, volume: 55, play: { mallet: a5 g5 d5 a4 d5 - } }

  # Recruits, on the mountain and at home
  - { id: recruits.joined, step: 75, ducks: true, play: { shawm: d5 d5 g5 . a5 d6 - -, deok: e6 e6 . e6, kung: . . e2 . . e2 } }
  - { id: recruits.left, step: 170, volume: 55, play: { daegeum: d6 a5 d5 - } }
  - { id: recruits.supplied, step: 60, volume: 60, play: { deok: g5 . d6 . g5, bubble: . . . . . . d5 } }
  - { id: recruits.levelled, step: 55, volume: 50, play: { hollow: g5 d5 g5 d6 - } }
  - { id: recruits.bonded, step: 120, volume: 55, play: { flute: a4 e5 -, chime: . . a5 - } }
  - { id: recruits.transformed, step: 140, ducks: true, play: { fiddle: d4>d5 - d5>d6 -, jing: . . . . a3 - -, sleigh: g8 g8 g8 g8 } }
  - { id: recruits.returned, step: 90, volume: 55, play: { block: a4 d5 a4 d5, hollow: . . . . a5 - } }
