# In the order of the climb.
nightStages:
  - id: shrine-pass
    name: { ko: 서낭당 고개, en: Shrine Pass }
    about:
      ko: 가게 뒷문에서 십 분. 돌무더기에 돌 하나를 얹고 지나간다.
      en: Ten minutes from the back door. Put a stone on the cairn as you pass.
    tier: 1
    thorns: thorn-bush
    paths: [lane, hummock, bramble, steps, boulder]
    arenas: [yard, knoll, porch]
    segments:
      - name: { ko: 가게 뒷길, en: Behind the shop }
        level: 1
        strays: [ghost-fire, broom]
        ambushes:
          - { lasts: 17000, enemies: { ghost-fire: 5, broom: 3 } }
          - { lasts: 19000, enemies: { ghost-fire: 4, broom: 3, egg-ghost: 3 } }
      - name: { ko: 솔숲, en: The pines }
        level: 3
        chest: true
        strays: [egg-ghost, imp, ghost-fire]
        ambushes:
          - { lasts: 19000, enemies: { imp: 4, ghost-fire: 5, broom: 2 } }
          - { lasts: 20000, enemies: { shoe-thief: 4, egg-ghost: 4, broom: 4 } }
      - name: { ko: 돌무더기, en: The cairns }
        level: 5
        strays: [imp, shoe-thief, broom]
        ambushes:
          - { lasts: 20000, enemies: { imp: 4, shoe-thief: 3, ghost-fire: 7 } }
          - { lasts: 21000, enemies: { imp: 3, shoe-thief: 3, egg-ghost: 3, broom: 4, ghost-fire: 3 } }
    lair:
      name: { ko: 씨름판, en: The wrestling ring }
      level: 7
      terrain: yard
      boss: dokkaebi-chief

  - id: misty-mere
    name: { ko: 물안개 못, en: Misty Mere }
    about: { ko: 낚시 금지 팻말은 물 안쪽을 보고 서 있다., en: The No Fishing sign faces the water. }
    tier: 2
    thorns: thorn-bush
    paths: [planks, stones, lane, bramble, hummock]
    arenas: [jetty, hollow, yard]
    segments:
      - name: { ko: 갈대밭, en: The reeds }
        level: 9
        strays: [toad, ghost-fire]
        ambushes:
          - { lasts: 19000, enemies: { toad: 5, ghost-fire: 8 } }
          - { lasts: 20000, enemies: { water-ghost: 4, toad: 4, broom: 5 } }
      - name: { ko: 징검다리, en: The stepping stones }
        level: 11
        chest: true
        strays: [water-ghost, shade, toad]
        ambushes:
          - { lasts: 20000, enemies: { shade: 5, water-ghost: 3, ghost-fire: 5 } }
          - { lasts: 21000, enemies: { snail-bride: 4, toad: 5, shoe-thief: 4 } }
      - name: { ko: 가라앉은 나루, en: The sunken ferry }
        level: 13
        strays: [snail-bride, shade, water-ghost]
        ambushes:
          - { lasts: 21000, enemies: { snail-bride: 4, shade: 4, ghost-fire: 8 } }
          - { lasts: 22000, enemies: { water-ghost: 5, toad: 6, shade: 4, snail-bride: 2 } }
    lair:
      name: { ko: 용소, en: The dragon's pool }
      level: 15
      terrain: jetty
      boss: imugi

  - id: bamboo-graves
    name: { ko: 대숲 무덤, en: Bamboo Graves }
    about:
      ko: 벌초하러 오는 사람은 없는데 풀은 늘 짧다.
      en: Nobody comes to tend the graves, and the grass is always short.
    tier: 3
    thorns: thorn-spike
    paths: [mounds, hedge, steps, boulder, lane]
    arenas: [knoll, porch, yard]
    segments:
      - name: { ko: 우는 대숲, en: The whispering canes }
        level: 17
        strays: [gangsi, crow]
        ambushes:
          - { lasts: 20000, enemies: { gangsi: 8, egg-ghost: 6, ghost-fire: 4 } }
          - { lasts: 21000, enemies: { crow: 7, gangsi: 6, shade: 3 } }
      - name: { ko: 임자 없는 무덤, en: The unclaimed graves }
        level: 19
        chest: true
        strays: [maiden, gangsi, jangseung]
        ambushes:
          - { lasts: 21000, enemies: { maiden: 5, bachelor: 5, ghost-fire: 8 } }
          - { lasts: 22000, enemies: { jangseung: 3, gangsi: 8, crow: 6 } }
      - name: { ko: 영혼 혼례, en: The ghost wedding }
        level: 21
        strays: [bachelor, maiden, crow]
        ambushes:
          - { lasts: 22000, enemies: { maiden: 6, bachelor: 6, gangsi: 8 } }
          - { lasts: 23000, enemies: { jangseung: 3, crow: 7, maiden: 4, egg-ghost: 8 } }
    lair:
      name: { ko: 여우굴, en: The fox's earth }
      level: 23
      terrain: porch
      boss: gumiho

  - id: burnt-temple
    name: { ko: 불탄 절터, en: Burnt Temple }
    about:
      ko: 삼백 년 전에 난 불이 아직 덜 꺼졌다.
      en: The fire was three hundred years ago, and is nearly out.
    tier: 4
    thorns: flame
    paths: [terrace, gauntlet, steps, planks, boulder]
    arenas: [altar, jetty, yard]
    segments:
      - name: { ko: 일주문, en: The one-pillar gate }
        level: 25
        strays: [fire-dog, iron-cub]
        ambushes:
          - { lasts: 19000, enemies: { fire-dog: 9, ghost-fire: 12 } }
          - { lasts: 20000, enemies: { iron-cub: 6, imp: 8, crow: 6 } }
      - name: { ko: 백팔 계단, en: The 108 steps }
        level: 27
        chest: true
        strays: [wood-fish, fire-dog, imp]
        ambushes:
          - { lasts: 20000, enemies: { wood-fish: 6, fire-dog: 8, gangsi: 8 } }
          - { lasts: 21000, enemies: { dueoksini: 4, iron-cub: 6, ghost-fire: 12 } }
      - name: { ko: 종 없는 종각, en: The empty belfry }
        level: 30
        strays: [dueoksini, iron-cub, wood-fish]
        ambushes:
          - { lasts: 21000, enemies: { wood-fish: 6, iron-cub: 7, shade: 6, fire-dog: 6 } }
          - { lasts: 22000, enemies: { dueoksini: 5, fire-dog: 10, wood-fish: 5, imp: 7 } }
    lair:
      name: { ko: 대장간, en: The forge }
      level: 32
      terrain: yard
      boss: bulgasari

  - id: white-summit
    name: { ko: 눈 덮인 마루, en: White Summit }
    about:
      ko: 한여름에도 눈이 온다. 발자국은 전부 올라가는 쪽이다.
      en: It snows here in August. All the footprints lead up.
    tier: 5
    thorns: thorn-spike
    paths: [cliff, gauntlet, terrace, stones, hedge]
    arenas: [hollow, altar, knoll]
    segments:
      - name: { ko: 고사목 지대, en: The dead firs }
        level: 34
        strays: [changgwi, jangsanbeom]
        ambushes:
          - { lasts: 19000, enemies: { changgwi: 5, egg-ghost: 10, crow: 8 } }
          - { lasts: 20000, enemies: { jangsanbeom: 7, ghost-fire: 16 } }
      - name: { ko: 칼바람 능선, en: Knife-wind ridge }
        level: 37
        chest: true
        strays: [frost-general, crow, jangsanbeom]
        ambushes:
          - { lasts: 20000, enemies: { frost-general: 3, gangsi: 12, crow: 10 } }
          - { lasts: 21000, enemies: { reaper: 5, shade: 8, maiden: 6, changgwi: 3 } }
      - name: { ko: 저승 문턱, en: Death's doorstep }
        level: 40
        strays: [reaper, changgwi]
        ambushes:
          - { lasts: 21000, enemies: { reaper: 5, jangsanbeom: 7, bachelor: 6, broom: 10 } }
          - { lasts: 21000, enemies: { frost-general: 3, changgwi: 5, fire-dog: 10, toad: 10 } }
      - name: { ko: 백귀야행, en: The night parade }
        level: 43
        strays: [jangsanbeom, reaper, imp]
        ambushes:
          - lasts: 24000
            enemies: { ghost-fire: 20, broom: 8, egg-ghost: 8, imp: 8, gangsi: 8, shade: 6, reaper: 3 }
    lair:
      name: { ko: 산신각, en: The mountain shrine }
      level: 45
      terrain: jetty
      boss: mountain-lord
