# Each guards a chest on one stage.
enemies:
  - id: lion-dancer
    name: { ko: 북청사자, en: Dancing lion }
    tip:
      ko: 두 번 뛰고 한 번 쉰다. 쉴 때 친다.
      en: Two leaps, then a breather. Use the breather.
    hp: 330
    exp: 22
    wisps: 14
    move: { kind: walk, speed: 9, keep: 24 }
    attacks:
      - { kind: leap, distance: 40, warn: 750, rest: 200 }
      - { kind: leap, distance: 40, warn: 650, rest: 2400 }
  - id: yeongno
    name: { ko: 영노, en: Yeongno }
    tip:
      ko: 입을 벌리면 물러서고, 뱉으면 비킨다.
      en: Back off from the bite, and sidestep what it spits.
    hp: 520
    exp: 22
    wisps: 20
    move: { kind: walk, speed: 12, keep: 16 }
    attacks:
      - { kind: slash, look: swipe, width: 16, height: 10, within: 30, warn: 700, lasts: 200, rest: 700 }
      - { kind: lob, look: orb, count: 3, spread: 13, warn: 600, rest: 1500 }
  - id: sonnim
    name: { ko: 손님마마, en: Unwelcome guest }
    tip:
      ko: 꽃잎을 뿌리고 자리를 옮긴다. 줄 사이에 선다.
      en: She scatters petals and moves on. Stand between the rows.
    hp: 480
    exp: 22
    wisps: 20
    move: { kind: stand }
    attacks:
      - { kind: rain, look: orb, count: 5, spread: 13, speed: 30, warn: 700, rest: 1400 }
      - { kind: blink, distance: 30, warn: 500, rest: 900 }
  - id: geuseundae
    name: { ko: 그슨대, en: Long shadow }
    tip:
      ko: 키가 커서 넘을 수 없다. 몰리기 전에 대시로 뚫는다.
      en: Too tall to jump. Dash through before it corners you.
    hp: 760
    exp: 22
    wisps: 28
    move: { kind: walk, speed: 11 }
    attacks:
      - { kind: summon, enemy: shadeling, count: 2, warn: 600, rest: 3400 }
  - id: inmyeonjo
    name: { ko: 인면조, en: Man-faced bird }
    tip: { ko: 깃을 부채처럼 쏘고 내리꽂힌다., en: "A fan of feathers, and then a dive." }
    hp: 620
    exp: 22
    wisps: 28
    move: { kind: hover, speed: 20, keep: 24, height: 15 }
    attacks:
      - { kind: shoot, look: orb, count: 3, spread: 28, speed: 30, warn: 600, rest: 1200 }
      - { kind: dive, speed: 52, distance: 44, warn: 800, rest: 1600 }
  - id: haetae
    name: { ko: 해태, en: Haetae }
    tip:
      ko: 정면은 돌이다. 돌진을 대시로 뚫고 뒤를 친다.
      en: Its front is stone. Dash through the charge and hit its back.
    hp: 700
    exp: 22
    wisps: 36
    guard: 50
    move: { kind: walk, speed: 7, keep: 26 }
    attacks:
      - { kind: march, look: flame, count: 4, spread: 10, height: 10, stagger: 200, warn: 700, rest: 1500 }
      - { kind: charge, speed: 48, distance: 66, warn: 850, rest: 2000 }
  - id: three-eyed-dog
    name: { ko: 삼목구, en: Three-eyed hound }
    tip:
      ko: 낮은 눈빛은 뛰고 높은 눈빛은 버틴다.
      en: Jump the low glare, and stay down for the high one.
    hp: 880
    exp: 22
    wisps: 36
    move: { kind: walk, speed: 12, keep: 30 }
    attacks:
      - { kind: beam, look: ray, lift: 0, warn: 900, lasts: 200, rest: 700 }
      - { kind: beam, look: ray, lift: 10, height: 5, warn: 700, lasts: 400, rest: 700 }
      - { kind: leap, distance: 50, warn: 700, rest: 1400 }
  - id: gangcheori
    name: { ko: 강철이, en: Scorcher }
    tip:
      ko: 용이 못 된 분풀이로 땅을 태운다. 불 사이에 선다.
      en: A failed dragon that burns the ground. Stand between the fires.
    hp: 1000
    exp: 22
    wisps: 46
    move: { kind: hover, speed: 16, keep: 20, height: 20 }
    attacks:
      - { kind: erupt, look: flame, count: 3, spread: 24, warn: 800, lasts: 1300, rest: 900 }
      - { kind: shoot, look: foxfire, count: 3, stagger: 250, speed: 36, warn: 600, rest: 1600 }
