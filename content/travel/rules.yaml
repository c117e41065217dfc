# Lengths are in pixels, times in ticks (60 a second) and speeds in km/h (1/32 of a pixel a tick).
# After changing the runner, the jump, the slide or an obstacle, run `validate`: it proves every pattern again.
travelRules:
  lives: 3
  sight: 66
  runner: { width: 4, height: 10 }
  jump: { length: 30, height: 13, keptTicks: 8 }
  arcs:
    spring: { length: 56, height: 22 }
    bounce: { length: 32, height: 10 }
    steam: { length: 30, height: 8 }
    ollie: { length: 44, height: 11 }
  boatHolds: 8
  # Gains are in metres an hour: 1000 is one km/h.
  pace:
    fades: 500
    close: [80, 150, 300, 550, 900]
    near: { low: 6, tall: 4, hanging: 8, pit: 4 }
    roll: 550
    rollTicks: { before: 6, after: 3 }
    streak: { every: 10, gain: 150 }
    tailwind: 1250
    beat: { within: 2, gain: 1000 }
    tuck: 30
  chase: { lead: 40, faster: 1, snatches: 10 }
  packing: { slots: 3, miles: 1700 }
  world: { metres: 150, slack: 4, tightens: 1, headStart: 3 }
  slide: { ticks: 42, dragTicks: 8, rest: 14 }
  hit: { slowdown: 50, recoverTicks: 36, mercyTicks: 80 }
  slowest: 16
  dash: 8
  obstacles:
    low: { height: 4, grace: 1 }
    tall: { height: 7, grace: 1 }
    pit: { height: 1, grace: 3 }
    hanging: { grace: 1 }
  margin: 20
  windows: { usual: 9, expert: 5, mileage: 5 }
  milesPerToken: 10
  score: { clear: 1000, perSecond: 300, perToken: 20, perfect: 2000 }
  pickups: { lunchbox: 3, shield: 3, invincibility: 4 }

# {item} is the name that the country gives to that kind of item.
travelGoods:
  - id: lunchbox
    kind: lunchbox
    tier: 1
    price: 450
    name: { ko: "{item}", en: "{item}" }
  - id: shield
    kind: shield
    tier: 1
    price: 650
    name: { ko: "{item}", en: "{item}" }
  - id: sneakers
    kind: sneakers
    tier: 1
    price: 300
    power: 35
    name: { ko: "{item}", en: "{item}" }
  - id: pass
    kind: pass
    tier: 2
    price: 250
    power: 60
    name: { ko: "{item}", en: "{item}" }
  - id: invincibility
    kind: invincibility
    tier: 2
    price: 600
    power: 5
    name: { ko: "{item}", en: "{item}" }
  - id: fine-sneakers
    kind: sneakers
    tier: 2
    price: 550
    power: 60
    name: { ko: "고급 {item}", en: "{item}, premium" }
  - id: fine-bag
    kind: bag
    tier: 2
    price: 1100
    power: 2
    name: { ko: "고급 {item}", en: "{item}, premium" }
  - id: flask
    kind: flask
    tier: 2
    price: 700
    power: 35
    name: { ko: "{item}", en: "{item}" }
  - id: magnet
    kind: magnet
    tier: 2
    price: 700
    power: 14
    name: { ko: "{item}", en: "{item}" }
  - id: fine-pass
    kind: pass
    tier: 3
    price: 500
    power: 120
    name: { ko: "고급 {item}", en: "{item}, premium" }
  - id: best-invincibility
    kind: invincibility
    tier: 3
    price: 1000
    power: 9
    name: { ko: "특급 {item}", en: "{item}, deluxe" }
  - id: best-sneakers
    kind: sneakers
    tier: 3
    price: 800
    power: 85
    name: { ko: "특급 {item}", en: "{item}, deluxe" }
  - id: best-bag
    kind: bag
    tier: 3
    price: 2400
    power: 3
    name: { ko: "특급 {item}", en: "{item}, deluxe" }
