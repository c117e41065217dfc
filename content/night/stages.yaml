# In the order of the climb. A stage that is `beside` another is the other road at that step.
nightStages:
  - id: shrine-pass
    name: { ko: 서낭당 고개, en: Shrine Pass }
    about:
      ko: 가게 뒷문에서 십 분. 돌무더기에 돌 하나를 얹고 지나간다.
      en: Ten minutes from the back door. Put a stone on the cairn as you pass.
    tier: 1
    miniboss: lion-dancer
    menace: { kind: rain, look: orb, speed: 30, warn: 800, rest: 4500 }
    lure:
      name: { ko: 기름통, en: An oil can }
      look: lure-oil-can
      heat: 45
    thorns: thorn-bush
    paths: [lane, hummock, bramble, steps, boulder]
    arenas: [yard, knoll, porch]
    segments:
      - name: { ko: 가게 뒷길, en: Behind the shop }
        level: 1
        strays: [ghost-fire, broom, shoe-thief]
        ambushes:
          - lasts: 45000
            crowd: 2
            singles: 3
            enemies: { ember-mote: 24, ghost-fire: 4, broom: 3, imp: 1, shoe-thief: 2 }
          - lasts: 45000
            crowd: 3
            singles: 3
            enemies: { ember-mote: 24, ghost-fire: 6, broom: 4, egg-ghost: 4 }
      - name: { ko: 솔숲, en: The pines }
        level: 3
        chest: true
        strays: [egg-ghost, imp, ghost-fire]
        ambushes:
          - lasts: 45000
            crowd: 4
            singles: 3
            enemies: { ember-mote: 80, imp: 6, ghost-fire: 6, broom: 2 }
          - lasts: 45000
            crowd: 4
            singles: 3
            elites: 1
            enemies: { ember-mote: 80, nail-rat: 40, shoe-thief: 6, egg-ghost: 4, broom: 2 }
      - name: { ko: 돌무더기, en: The cairns }
        level: 5
        strays: [imp, shoe-thief, broom]
        ambushes:
          - lasts: 45000
            crowd: 6
            singles: 4
            elites: 1
            enemies: { bat: 64, ember-mote: 64, imp: 6, shoe-thief: 4, ghost-fire: 6 }
          - lasts: 45000
            crowd: 6
            singles: 4
            elites: 1
            enemies: { ember-mote: 116, nail-rat: 40, imp: 4, shoe-thief: 4, egg-ghost: 4, broom: 4 }
    lair:
      name: { ko: 씨름판, en: The wrestling ring }
      level: 7
      terrain: yard
      boss: dokkaebi-chief

  - id: misty-mere
    name: { ko: 물안개 못, en: Misty Mere }
    about:
      ko: 낚시 금지 팻말은 물 안쪽을 보고 서 있다.
      en: The No Fishing sign faces the water.
    tier: 2
    pact: dragon-scale
    par: 1200
    patience: 50
    lie:
      favours: falling
      hampers: close
      about:
        ko: 물 위에는 숨을 데가 없고, 발이 빠져 다가가기 어렵다.
        en: Open water gives no cover, and there is no wading in close.
    miniboss: yeongno
    menace: { kind: erupt, look: hand, height: 8, warn: 900, lasts: 400, rest: 4000 }
    lure:
      name: { ko: 연등, en: A lotus lantern }
      look: lure-lotus
      clears: true
      time: 2500
    thorns: thorn-bush
    paths: [planks, stones, lane, bramble, hummock]
    arenas: [jetty, hollow, yard]
    segments:
      - name: { ko: 갈대밭, en: The reeds }
        level: 8
        strays: [toad, ghost-fire]
        ambushes:
          - lasts: 45000
            crowd: 11
            singles: 3
            elites: 1
            enemies: { ember-mote: 140, toad: 7, ghost-fire: 17, shoe-thief: 4 }
          - lasts: 45000
            crowd: 13
            singles: 3
            elites: 1
            enemies: { minnow: 128, water-ghost: 7, toad: 6, broom: 6 }
      - name: { ko: 징검다리, en: The stepping stones }
        level: 10
        chest: true
        strays: [water-ghost, shade, toad]
        ambushes:
          - lasts: 45000
            crowd: 13
            singles: 3
            elites: 1
            enemies: { minnow: 128, shade: 6, water-ghost: 6, ghost-fire: 15 }
          - lasts: 45000
            crowd: 14
            singles: 3
            elites: 1
            enemies: { ember-mote: 176, snail-bride: 5, toad: 7, shoe-thief: 7 }
      - name: { ko: 가라앉은 나루, en: The sunken ferry }
        level: 13
        strays: [snail-bride, shade, water-ghost]
        ambushes:
          - lasts: 45000
            crowd: 14
            singles: 3
            elites: 1
            enemies: { minnow: 176, snail-bride: 5, shade: 5, water-ghost: 5, ghost-fire: 15 }
          - lasts: 45000
            crowd: 15
            singles: 3
            elites: 2
            enemies: { minnow: 108, ember-mote: 120, water-ghost: 7, toad: 9, shade: 5, snail-bride: 2 }
    lair:
      name: { ko: 용소, en: The dragon's pool }
      level: 15
      terrain: two-islands
      boss: imugi

  - id: ghost-market
    name: { ko: 도깨비 장터, en: Goblin Market }
    about:
      ko: 닷새마다 선다. 값을 물으면 이미 산 것이다.
      en: It meets every fifth night. If you ask the price, you have bought it.
    beside: misty-mere
    tier: 2
    pact: goblin-wager
    par: 1700
    patience: 45
    lie:
      favours: close
      hampers: falling
      about:
        ko: 골목은 비좁고, 머리 위는 온통 차일이다.
        en: The alleys are tight, and it is all awnings overhead.
    miniboss: sonnim
    menace: { kind: lob, look: straw-shoe, count: 2, spread: 16, warn: 600, rest: 4000 }
    lure:
      name: { ko: 엽전 꾸러미, en: A string of coins }
      look: lure-coins
      lift: 9
      wisps: 9
      time: 1000
    thorns: thorn-spike
    paths: [lane, planks, steps, hedge, hummock]
    arenas: [porch, stalls, yard]
    segments:
      - name: { ko: 난전 골목, en: Hawkers' Row }
        level: 8
        strays: [imp, nail-rat]
        ambushes:
          - lasts: 45000
            crowd: 11
            singles: 3
            elites: 1
            enemies: { nail-rat: 84, moth: 66, imp: 7, shoe-thief: 7, golden-pig: 1 }
          - lasts: 45000
            crowd: 13
            singles: 3
            elites: 1
            enemies: { moth: 106, centipede: 7, shoe-thief: 6, broom: 5 }
      - name: { ko: 떡전, en: The rice-cake stalls }
        level: 10
        chest: true
        strays: [moon-rabbit, centipede, imp]
        ambushes:
          - lasts: 45000
            crowd: 13
            singles: 3
            elites: 1
            enemies: { moth: 106, moon-rabbit: 6, imp: 7, shoe-thief: 5, golden-pig: 1 }
          - lasts: 45000
            crowd: 14
            singles: 3
            elites: 1
            enemies: { nail-rat: 61, moth: 80, centipede: 7, shoe-thief: 7, egg-ghost: 5 }
      - name: { ko: 파장 무렵, en: Closing time }
        level: 13
        strays: [centipede, moon-rabbit, shoe-thief]
        ambushes:
          - lasts: 45000
            crowd: 14
            singles: 3
            elites: 1
            enemies: { moth: 146, centipede: 7, imp: 7, shoe-thief: 6, golden-pig: 1 }
          - lasts: 45000
            crowd: 15
            singles: 3
            elites: 2
            enemies: { nail-rat: 61, moth: 106, moon-rabbit: 6, centipede: 6, shoe-thief: 7, golden-pig: 1 }
    lair:
      name: { ko: 신발 가게, en: The shoe shop }
      level: 15
      terrain: yard
      boss: centipede-queen

  - id: bamboo-graves
    name: { ko: 대숲 무덤, en: Bamboo Graves }
    about:
      ko: 벌초하러 오는 사람은 없는데 풀은 늘 짧다.
      en: Nobody comes to tend the graves, and the grass is always short.
    tier: 3
    pact: fox-tail
    par: 11000
    patience: 49
    lie:
      favours: close
      hampers: shot
      about:
        ko: 대숲이 빽빽해 날아가는 것은 죄다 걸린다.
        en: The canes stand so thick that they catch whatever flies.
    miniboss: geuseundae
    menace: { kind: erupt, look: spike, count: 2, spread: 12, height: 12, warn: 900, lasts: 300, rest: 4000 }
    lure:
      name: { ko: 폭죽 대나무, en: A bamboo banger }
      look: lure-banger
      blow: 900
    thorns: thorn-spike
    paths: [mounds, hedge, steps, boulder, lane]
    arenas: [knoll, porch, yard]
    segments:
      - name: { ko: 우는 대숲, en: The whispering canes }
        level: 17
        strays: [gangsi, crow]
        ambushes:
          - lasts: 45000
            crowd: 18
            singles: 2
            elites: 1
            enemies: { bat: 162, paper-doll: 112, gangsi: 8, egg-ghost: 6, fox-kit: 16 }
          - lasts: 45000
            crowd: 18
            singles: 2
            elites: 2
            enemies: { bat: 102, paper-doll: 56, moth: 118, crow: 9, gangsi: 7, shade: 4 }
      - name: { ko: 임자 없는 무덤, en: The unclaimed graves }
        level: 19
        chest: true
        strays: [maiden, gangsi, jangseung]
        ambushes:
          - lasts: 45000
            crowd: 19
            singles: 2
            elites: 2
            enemies: { bat: 149, paper-doll: 96, maiden: 6, bachelor: 7, ghost-fire: 26, fox-kit: 10 }
          - lasts: 45000
            crowd: 19
            singles: 2
            elites: 2
            enemies: { bat: 115, paper-doll: 72, moth: 118, jangseung: 3, gangsi: 9, crow: 9 }
      - name: { ko: 영혼 혼례, en: The ghost wedding }
        level: 21
        strays: [bachelor, maiden, crow]
        ambushes:
          - lasts: 45000
            crowd: 21
            singles: 2
            elites: 2
            enemies: { moth: 191, paper-doll: 128, maiden: 6, bachelor: 7, gangsi: 8, fox-kit: 16 }
          - lasts: 45000
            crowd: 21
            singles: 2
            elites: 2
            enemies: { bat: 202, paper-doll: 144, jangseung: 3, crow: 9, maiden: 5, egg-ghost: 9 }
    lair:
      name: { ko: 여우굴, en: The fox's earth }
      level: 23
      terrain: porch
      boss: gumiho

  - id: sunken-palace
    name: { ko: 물 밑 용궁, en: Sunken Palace }
    about:
      ko: 산속 샘이 바다까지 이어져 있다. 숨은 어쩐지 쉬어진다.
      en: The spring goes all the way to the sea. Somehow you can breathe.
    beside: bamboo-graves
    tier: 3
    pact: heavenly-rope
    par: 10000
    patience: 49
    lie:
      favours: shot
      hampers: falling
      about:
        ko: 물살이 쏜 것을 실어 나르고, 떨어지는 것은 둥둥 뜬다.
        en: The current carries a shot, and what should fall floats.
    miniboss: inmyeonjo
    menace: { kind: erupt, look: surge, height: 20, warn: 900, lasts: 400, rest: 3800 }
    lure:
      name: { ko: 여의주, en: A wishing pearl }
      look: lure-pearl
      lift: 9
      rallies: true
      time: 2000
    thorns: thorn-spike
    paths: [stones, planks, mounds, terrace, lane]
    arenas: [hollow, jetty, dais]
    segments:
      - name: { ko: 산호 숲, en: The coral wood }
        level: 17
        strays: [turtle, jellyfish]
        ambushes:
          - lasts: 45000
            crowd: 18
            singles: 3
            elites: 1
            enemies: { minnow: 190, paper-doll: 136, jellyfish: 9, turtle: 5, toad: 6 }
          - lasts: 45000
            crowd: 18
            singles: 3
            elites: 2
            enemies: { minnow: 190, paper-doll: 136, well-ghost: 5, jellyfish: 8, snail-bride: 4, toad: 4 }
      - name: { ko: 수정 회랑, en: The crystal gallery }
        level: 19
        chest: true
        strays: [well-ghost, turtle, jellyfish]
        ambushes:
          - lasts: 45000
            crowd: 19
            singles: 3
            elites: 2
            enemies: { minnow: 213, paper-doll: 152, turtle: 6, water-ghost: 7, jellyfish: 8 }
          - lasts: 45000
            crowd: 19
            singles: 3
            elites: 2
            enemies: { minnow: 146, paper-doll: 104, ember-mote: 106, well-ghost: 6, toad: 8, shade: 6 }
      - name: { ko: 어전 뜰, en: The outer court }
        level: 21
        strays: [turtle, well-ghost, snail-bride]
        ambushes:
          - lasts: 45000
            crowd: 21
            singles: 3
            elites: 2
            enemies: { minnow: 246, paper-doll: 176, jellyfish: 9, turtle: 6, snail-bride: 4, golden-pig: 1 }
          - lasts: 45000
            crowd: 21
            singles: 3
            elites: 2
            enemies: { minnow: 246, paper-doll: 176, well-ghost: 6, water-ghost: 5, jellyfish: 8, turtle: 5 }
    lair:
      name: { ko: 수정 옥좌, en: The crystal throne }
      level: 23
      terrain: yard
      boss: dragon-king

  - id: burnt-temple
    name: { ko: 불탄 절터, en: Burnt Temple }
    about:
      ko: 삼백 년 전에 난 불이 아직 덜 꺼졌다.
      en: The fire was three hundred years ago, and is nearly out.
    tier: 4
    pact: iron-stomach
    par: 54000
    patience: 45
    lie:
      favours: falling
      hampers: shot
      about:
        ko: 지붕은 타 버렸고, 날아가는 것은 닿기 전에 탄다.
        en: The roof is gone, and whatever flies burns up on the way.
    miniboss: haetae
    menace: { kind: erupt, look: flame, warn: 900, lasts: 1100, rest: 3500 }
    lure:
      name: { ko: 범종, en: The temple bell }
      look: lure-temple-bell
      time: 3500
    thorns: flame
    paths: [terrace, gauntlet, steps, planks, boulder]
    arenas: [altar, jetty, yard]
    segments:
      - name: { ko: 일주문, en: The one-pillar gate }
        level: 25
        strays: [fire-dog, iron-cub]
        ambushes:
          - lasts: 45000
            crowd: 25
            singles: 2
            elites: 2
            enemies: { ember-mote: 197, paper-doll: 136, moth: 127, fire-dog: 8, ghost-fire: 32, wood-fish: 5 }
          - lasts: 45000
            crowd: 25
            singles: 2
            elites: 2
            enemies: { ember-mote: 130, paper-doll: 88, bat: 203, iron-cub: 5, imp: 8, crow: 8 }
      - name: { ko: 백팔 계단, en: The 108 steps }
        level: 27
        chest: true
        strays: [wood-fish, fire-dog, imp]
        ambushes:
          - lasts: 45000
            crowd: 26
            singles: 2
            elites: 2
            enemies: { moth: 263, paper-doll: 192, wood-fish: 8, fire-dog: 7, gangsi: 9 }
          - lasts: 45000
            crowd: 26
            singles: 2
            elites: 2
            enemies: { ember-mote: 148, paper-doll: 112, moth: 182, dueoksini: 4, iron-cub: 5, wood-fish: 5, ghost-fire: 24 }
      - name: { ko: 종 없는 종각, en: The empty belfry }
        level: 30
        strays: [dueoksini, iron-cub, wood-fish]
        ambushes:
          - lasts: 45000
            crowd: 27
            singles: 2
            elites: 2
            enemies: { bat: 192, paper-doll: 136, moth: 182, wood-fish: 7, iron-cub: 6, shade: 5, fire-dog: 5 }
          - lasts: 45000
            crowd: 27
            singles: 2
            elites: 3
            enemies: { ember-mote: 148, paper-doll: 112, moth: 291, dueoksini: 4, fire-dog: 9, wood-fish: 7, imp: 7 }
    lair:
      name: { ko: 대장간, en: The forge }
      level: 32
      terrain: yard
      boss: bulgasari

  - id: underworld-gate
    name: { ko: 저승 어귀, en: Underworld Gate }
    about:
      ko: 번호표를 뽑는 곳이 있다. 뽑지 않는 편이 좋다.
      en: There is a machine that gives out queue numbers. Best not.
    beside: burnt-temple
    tier: 4
    pact: borrowed-time
    par: 50000
    patience: 52
    lie:
      favours: shot
      hampers: close
      about:
        ko: 다들 한 줄로 서 있는데, 손에는 잡히지 않는다.
        en: They all stand in one line, and hands go through them.
    miniboss: three-eyed-dog
    menace: { kind: rain, look: foxfire, count: 3, spread: 14, speed: 32, warn: 700, rest: 4000 }
    lure:
      name: { ko: 노잣돈, en: Grave money }
      look: lure-grave-money
      wisps: 14
      heat: 25
    thorns: thorn-spike
    paths: [planks, cliff, hedge, mounds, steps]
    arenas: [dais, porch, yard]
    segments:
      - name: { ko: 삼도천 나루, en: The last ferry }
        level: 25
        strays: [hungry-ghost, paper-doll]
        ambushes:
          - lasts: 45000
            crowd: 25
            singles: 3
            elites: 2
            enemies: { paper-doll: 248, bat: 300, hungry-ghost: 9, water-ghost: 7 }
          - lasts: 45000
            crowd: 25
            singles: 3
            elites: 2
            enemies: { paper-doll: 248, moth: 284, privy-ghost: 5, bachelor: 7, gangsi: 5 }
      - name: { ko: 대기 줄, en: The queue }
        level: 27
        chest: true
        strays: [privy-ghost, hungry-ghost, maiden]
        ambushes:
          - lasts: 45000
            crowd: 26
            singles: 3
            elites: 2
            enemies: { paper-doll: 400, bat: 188, hungry-ghost: 9, maiden: 5, crow: 7 }
          - lasts: 45000
            crowd: 26
            singles: 3
            elites: 2
            enemies: { paper-doll: 248, bat: 336, privy-ghost: 5, reaper: 2, hungry-ghost: 9 }
      - name: { ko: 열 번째 창구, en: Window ten }
        level: 30
        strays: [reaper, hungry-ghost, privy-ghost]
        ambushes:
          - lasts: 45000
            crowd: 27
            singles: 3
            elites: 2
            enemies: { paper-doll: 324, moth: 348, reaper: 4, bachelor: 7, hungry-ghost: 9 }
          - lasts: 45000
            crowd: 27
            singles: 3
            elites: 3
            enemies: { paper-doll: 324, bat: 336, privy-ghost: 6, reaper: 4, hungry-ghost: 11 }
    lair:
      name: { ko: 염라전, en: The court }
      level: 32
      terrain: yard
      boss: yeomra

  - id: white-summit
    name: { ko: 눈 덮인 마루, en: White Summit }
    about:
      ko: 한여름에도 눈이 온다. 발자국은 전부 올라가는 쪽이다.
      en: It snows here in August. All the footprints lead up.
    tier: 5
    pact: tiger-whisker
    par: 190000
    patience: 34
    miniboss: gangcheori
    menace: { kind: rain, look: icicle, count: 3, spread: 13, speed: 40, warn: 700, rest: 3500 }
    lure:
      name: { ko: 얼음 방울, en: An ice bell }
      look: lure-ice-bell
      blow: 500
      chill: 60
    thorns: thorn-spike
    paths: [cliff, gauntlet, terrace, stones, hedge]
    arenas: [hollow, altar, knoll]
    segments:
      - name: { ko: 고사목 지대, en: The dead firs }
        level: 38
        strays: [changgwi, jangsanbeom]
        ambushes:
          - lasts: 45000
            crowd: 30
            singles: 4
            elites: 3
            enemies: { snow-sprite: 294, paper-doll: 224, changgwi: 4, egg-ghost: 8, crow: 8 }
          - lasts: 45000
            crowd: 30
            singles: 4
            elites: 4
            enemies: { snow-sprite: 189, paper-doll: 128, bat: 211, jangsanbeom: 6, ghost-fire: 28, bachelor: 4 }
      - name: { ko: 칼바람 능선, en: Knife-wind ridge }
        level: 42
        chest: true
        strays: [frost-general, crow, jangsanbeom]
        ambushes:
          - lasts: 45000
            crowd: 31
            singles: 4
            elites: 4
            enemies: { snow-sprite: 328, paper-doll: 248, frost-general: 2, gangsi: 10, crow: 10 }
          - lasts: 45000
            crowd: 31
            singles: 4
            elites: 4
            enemies: { snow-sprite: 286, paper-doll: 267, reaper: 4, shade: 6, maiden: 5, changgwi: 4 }
      - name: { ko: 저승 문턱, en: Death's doorstep }
        level: 45
        strays: [reaper, changgwi]
        ambushes:
          - lasts: 45000
            crowd: 32
            singles: 4
            elites: 4
            enemies: { snow-sprite: 222, paper-doll: 152, bat: 250, reaper: 4, jangsanbeom: 6, bachelor: 6, broom: 7 }
          - lasts: 45000
            crowd: 32
            singles: 4
            elites: 4
            enemies: { snow-sprite: 362, paper-doll: 272, frost-general: 2, changgwi: 4, fire-dog: 8, toad: 8 }
      - name: { ko: 백귀야행, en: The night parade }
        level: 47
        strays: [jangsanbeom, reaper, imp]
        ambushes:
          - lasts: 45000
            crowd: 33
            singles: 4
            elites: 5
            enemies:
              snow-sprite: 317
              bat: 211
              moth: 246
              paper-doll: 128
              ghost-fire: 28
              broom: 6
              egg-ghost: 6
              imp: 6
              gangsi: 6
              shade: 4
              reaper: 2
    lair:
      name: { ko: 산신각, en: The mountain shrine }
      level: 47
      terrain: jetty
      boss: mountain-lord
