# Lengths are pixels (the view is 80 by 40), speeds pixels a second, and times milliseconds.
nightRules:
  hero:
    weapon: bones
    walk: 24
    jump: 76
    # `guard` is how long nothing can hit; `every` is the wait after that.
    dash: { speed: 90, lasts: 233, guard: 333, every: 1300 }
    magnet: 16
    shock: 22
  clearing: clearing
  pathScreens: 2
  paths: { every: 1500, most: 8, crowd: 50, hp: 30, exp: 1, heat: 35, wisps: 2 }
  # A level costs step × (level + offset), and an enemy gives its exp × (its level + offset). Each level that
  # the hero is above it, past `grace`, takes `falloff` percent away, down to `floor`.
  exp: { step: 34, offset: 3, grace: 2, falloff: 25, floor: 2, early: [500, 220, 130] }
  toughness: { linear: 8, square: 4, cube: 1.6 }
  bossToughness: { linear: 10, square: 7.8, cube: 0.12 }
  surge: { near: 16, perLevel: 100, most: 24 }
  boil:
    kills: 30
    killsPerLevel: 12
    single: 3
    boss: 2
    blow: 1500
    guard: 400
    lasts: 4000
    rate: 100
    wisps: 100
  trample: { wisps: 50, refund: 3 }
  cards:
    offered: 3
    weights: { common: 10, rare: 6, union: 60, garnish: 7, secret: 14, bargain: 14 }
    favour: 4
    least: 5
    places: { weapon: 4, other: 4 }
    unionRank: 3
    levelsPerRank: 8
    pastRanks: 3
    extras:
      garnish: { from: 16, most: 3 }
      secret: { from: 22, most: 4 }
      bargain: { from: 34, most: 3 }
    glazes: { from: 5, every: 4, most: 3 }
    pass: 3
  elite: { hp: 400, spoils: 300, warded: 30 }
  boss:
    aim: 51000
    count: 2500
    bounty: 40
    shortest: 46000
    tires: 75000
    tiresBy: 9000
    longest: 116000
    dazed: 200
  waking:
    every: 1100
    quickens: 3000
    least: 400
    tremor: { kind: sweep, look: quake, speed: 34, warn: 700 }
    rebuke: { kind: erupt, look: hand, height: 10, warn: 900, lasts: 300 } # from the ground, so that nothing stops it
    fury: 90
    loiter: 5000
    spare: 50
  lures: { every: 2200, away: 20, lasts: 4000 }
  forks:
    hard: { crowd: 130, elites: 2, wisps: 100 }
    pedlar: { wares: 3, price: 25 }
  lesson:
    patience: 12000
    jump: { kind: sweep, look: quake, speed: 26, warn: 900 }
    dash: { kind: sweep, look: surge, height: 30, speed: 22, warn: 900 }
    target: straw-dummy
  # Percent: damage for each further rank of a weapon, of a critical blow, and of a chain's jump; what leaps
  # on of a killing blow's remainder; damage where a stage favours or hampers the weapon; then the
  # most that enemies can be slowed in all, and the most that `sluggish` and `dread` each count for.
  strikes: { rank: 40, crit: 250, chain: 35, spill: 80, favoured: 160, hampered: 45, chillCap: 70, slowCap: 50 }
  allies:
    # The party's damage is written for a hero who deals `power` a second, and grows in step with the hero's.
    power: 450
    leastPower: 60
    damagePerLevel: 1
    wound: 2
    levelsPerWound: 7
    guard: { post: 10, wounds: 60 }
    striker: { leash: 34 }
    hexer: { lasts: 2500, damage: 20 }
    gatherer: { wisps: 25 }
    shares: { guard: 11, striker: 16, hexer: 13, gatherer: 11 } # percent of the hero's damage that a member adds by itself
    # An opening `lasts` this long after it has passed. A `crowd` and a missile count within `near`.
    openings: { lasts: 700, crowd: 3, near: 22, close: 8 }
    # A move made in an opening, in percent: its `damage`, more for each link of a `chain`, the `stretch` of its reach
    # and times, and what comes off its `wait`. It adds a `blow` to the nearest `foes`, and opens the others' for `follows`.
    timed: { damage: 300, chain: 100, follows: 1500, stretch: 150, blow: 25, foes: 3, wait: 20 }
    mastery: # what each conversation adds to a move that has none of its own
      damage: { smite: 10 }
      guard: { ward: 300 }
      haste: { dash: true, rally: 1500 }
  # From this step of a climb, counted from 0, an ambush raises a barrier `at` each of these percents of its foes. Its
  # own kindred's moves are `ready` within that time, and another's timed move takes `crack` off it.
  # It `slows` its bearer. Shattering it `stun`s the rest, and leaves `wisps` for each level.
  barriers: { fromStep: 1, at: [0, 45], lasts: 9000, slows: 50, ready: 1500, crack: 2000, stun: 1500, wisps: 1 }
  # A marked foe's soul `lingers`, and the cord can be thrown at it from `throw`. The cord then `lasts`. A full grip is
  # `hold` spent within `reach` of the soul, and it is won over by `deed` spent doing what it wants.
  hunt:
    sturdy: 200 # percent of its health that a marked foe has
    lingers: 7000
    throw: 40
    lasts: 9000
    reach: 20
    hold: 3000
    deed: 1000
    lesson: broom
    struggles:
      guard: { way: away, trick: brace, every: 2500, flees: 30, speed: 8 }
      gatherer: { way: away, trick: bolt, every: 1400, flees: 34, speed: 22 }
      striker: { way: across, trick: charge, every: 2200, flees: 30, speed: 70 }
      hexer: { way: anywhere, trick: slip, every: 2000, flees: 28, speed: 200 }
  purse: { onward: 180, harder: 230, death: 50, deathOnward: 10, drinks: 8 }
  guide: { gifts: [0, 6], lead: 4, cut: 50, weapons: 3, picks: 2 }
  attackers: 2
  rewardChoices: 2
  supplyChance: 1
  itemPrice: 40
  omen: { toughness: 25, haste: 10, wisps: 30 }
  stageHours: 6
  hourLasts: 50000
  skills: [slave_master]
  supplies: { chicken: 2 }
