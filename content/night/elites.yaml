elites:
  - id: swift
    name: { ko: 날랜, en: Swift }
    tip: { ko: 걸음도 공격도 빠르다., en: It moves and attacks faster. }
    speed: 45
    haste: 80
  - id: bursting
    name: { ko: 터지는, en: Bursting }
    tip:
      ko: 쓰러지면 사방으로 터진다. 떨어져서 잡는다.
      en: It bursts as it falls. Be well away.
    dying: { kind: ring, look: orb, count: 8, speed: 26, warn: 700 }
  - id: brooding
    name: { ko: 알 밴, en: Brooding }
    tip: { ko: 쓰러지면 불티가 쏟아진다., en: It falls into a cloud of sparks. }
    dying: { kind: summon, enemy: ember-mote, count: 5 }
  - id: warding
    name: { ko: 감싸는, en: Warding }
    tip:
      ko: 곁에 있는 것들을 지켜 준다. 먼저 잡는다.
      en: It shields whatever is near it. Take it first.
    ward: 16
  - id: blazing
    name: { ko: 불붙은, en: Blazing }
    tip: { ko: 지나간 자리에 불을 남긴다., en: It leaves fires where it has been. }
    pulse: { kind: slash, look: flame, warn: 700, lasts: 1800, rest: 2200 }
  - id: spiteful
    name: { ko: 앙심 품은, en: Spiteful }
    tip: { ko: 틈만 나면 서 있는 자리로 던진다., en: It keeps lobbing things at where you stand. }
    pulse: { kind: lob, look: orb, warn: 450, rest: 2400 }
