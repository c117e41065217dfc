labRules:
  # The rules before any deck, stake, voucher, catalyst or boss changes them.
  base:
    pours: 4
    hand: 4
    swaps: 1
    slots: 5
    shelf: 2
    packSize: 3
    amount: 100 # percent of each vial
    rerollCost: 2
    freeRerolls: 0
    discount: 0 # percent
    interestCap: 5
    sparePay: 1 # for each unused pour
    wage: 0
    credit: 0
    toll: 0
    target: 100 # percent
    rareOdds: 100 # percent
    bossRules: 1
    wind: 0 # steps of tilt
    nozzle: 3 # pixels
    mouth: 48 # pixels
    tilt: 3 # steps each way
    cutoff: 600 # ticks
    baseMult: 1
    typeMult: 1
    depthMult: 1
    minTypes: 0
    silence: 0
    reactionChips: 100 # percent
    typeCap: 3 # further reaction types that give mult
    moneyCap: 30 # dollars that a catalyst can score by
    belt: 2 # tools
    gemPower: 100 # percent of what a gem adds
    reach: 1 # pixels around a find
    force: 0 # pixels added to each blast
    climb: 0 # pixels added to each shoot
    sweep: 100 # percent of what a sweep multiplies by
    guards: 0 # guarded gems beyond those of the ante
    rack: 2 # devices that take no slot
  money: 4
  tickCap: 600
  targets: [11000, 38000, 110000, 270000, 650000, 1500000, 3400000, 7000000]
  steepTargets: [14000, 50000, 150000, 400000, 1000000, 2600000, 6500000, 15000000]
  # Percent of the greedy bot's median boss round. `targets lab` derives `targets` from these.
  targetShares: [40, 60, 85, 80, 50, 40, 33, 32]
  rounds:
    - { share: 60, pay: 3 }
    - { share: 75, pay: 4 }
    - { share: 100, pay: 5 }
  endless: { base: 1.6, step: 0.1 }
  interestStep: 5
  # What the last gem multiplies by: the one with the richest chain of its own first.
  sweeps: [2, 3]
  sweepPay: 2
  overkill: [3, 10, 30] # a dollar for each of these times the target
  rescueShare: 40
  smallestDeck: 5
  prices: { vialPack: 3, levelPack: 4, voucher: 10, level: 3, beaker: 4, discard: 2, rerollStep: 1 }
  priceBands:
    common: { min: 2, max: 5 }
    uncommon: { min: 5, max: 8 }
    rare: { min: 8, max: 10 }
    legendary: { min: 12, max: 20 }
  rarityOdds: { common: 70, uncommon: 25, rare: 5, legendary: 0 }
  offerOdds: { catalyst: 66, level: 12, mod: 14, beaker: 8 }
  opens: { rare: 2, mod: 3, beaker: 2 }
  modChance: 30
  gem: gem
  crackedGem: cracked-gem
  sealed: { find: sealed-gem, gems: [0, 0, 1, 1, 1, 1, 2], sweep: 5, within: 3 }
  cut: { ante: 3, price: 5, sweep: 3 }
  guarded:
    find: guarded-gem
    gems: [1, 1, 1, 2]
    sweep: 4
    # Each is built over a gem, and half are mirrored. `*` is the air just over the gem's setting, `v` a column
    # worth aiming at, and `@` whichever material in `brings` the setting reacts with.
    guards:
      - id: lean-to
        note: { ko: "지붕이 높은 쪽에서 기울여 부으세요.", en: "Tilt the stream in under the roof's high side." }
        rows: |
          ##.......
          .###.....
          ...###...
          .....###.
          .......##
          .........
          .........
          ..*......
      - id: chute
        note: { ko: "지붕 옆 홈통에 부으세요.", en: "Pour down the chute beside the roof." }
        rows: |
          .......#..v.#
          ......##...##
          ....###...##.
          ..###....##..
          ###.....##...
          .......##....
          .....*.......
      - id: fuse
        note: { ko: "지붕 밖으로 나온 도화선에 불을 붙이세요.", en: "Light the fuse where it leaves the roof." }
        brings: cinder
        rows: |
          ......#...v
          .....##....
          ....##-----
          ...##--....
          ..##--.....
          .##.-......
          ....*......
      - id: shelf
        note: { ko: "선반을 없애면 더미가 쏟아집니다.", en: "Get rid of the shelf, and the heap falls." }
        brings: [salt, sand, seed, sugar, flour, ice, chili, iron, soda, yeast, chicken, radish, ash, sodium]
        fill: { A: [wood, turf, lard] }
        rows: |
          v..@...
          ..@@@..
          .@@@@@.
          AAAAAAA
          .......
          .......
          ...*...
      - id: barrel
        note: { ko: "통을 태우거나 녹이면 쏟아집니다.", en: "Burn or dissolve the barrel, and it empties." }
        brings: &floods [water, oil, brine, acid, lava, liquor, syrup, batter, sauce]
        rows: |
          v......
          A@@@@@A
          A@@@@@A
          AAAAAAA
          .......
          .......
          ...*...
      - id: cup
        note: { ko: "가라앉는 것을 부으면 잔이 넘칩니다.", en: "Whatever sinks in the cup will spill it." }
        brings: *floods
        ante: 2
        rows: |
          #.v....
          #......
          #@@@@#.
          #@@@@#.
          #@@@@#.
          ######.
          .......
          ......*
      - id: lid
        note: { ko: "뚜껑과 반응하는 병으로 뚜껑부터 없애세요.", en: "First clear the lid, with a vial that it reacts with." }
        ante: 2
        rows: |
          #..v..#
          #.....#
          #AAAAA#
          ...*...
      - id: hopper
        note: { ko: "바닥의 마개까지 가라앉아 반응할 것을 부으세요.", en: "Pour what will sink to the plug and eat it." }
        brings: *floods
        ante: 3
        rows: |
          #..v..#
          #@@@@@#
          .#@@@#.
          ..#A#..
          .......
          .......
          ...*...
  frail: { letter: W, ante: 1, chance: 35 }
  # What each letter of a board can be. Capitals are solids, digits are pools, and a to d are beds of powder.
  fill:
    A: &plugs [glacier, wood, soap, lard, chalk, rocksalt, turf]
    B: *plugs
    C: *plugs
    D: *plugs
    "1": &pools [water, oil, brine, acid, lava, liquor, syrup, batter, sauce]
    "2": *pools
    "3": *pools
    a: &beds [ember, sand, flour, sugar, seed, salt, chili, corn, coal, iron, soda, yeast, chicken, ice, radish, ash]
    b: *beds
    c: *beds
    d: *beds
    W: [wood, glacier, lard, chalk, rocksalt, soap] # walls that give way
    f: [oil, liquor] # fuel
    p: [flour, coal, corn, gunpowder, chili, sugar] # what fire sets off
    q: [seed, salt, sugar, sand, iron, flour, sodium] # what water sets off
    w: wood
    i: glacier
    k: soap
    Y: vine
    G: gunk
    U: drain
    "-": fuse
    g: gunpowder
    e: ember
    s: sand
    "~": water
    o: oil
    L: lava
    x: acid
  ownRound: 2
  ownAntes: [1, 5]
  mounds:
    - |
      AA*AA
      Aa1aA
      AbbbA
      #ccc#
      #222#
    - |
      .B*B.
      BBBBB
      BpppB
      BwwwB
      #11$#
    - |
      #1*1#
      #111#
      #CCC#
      #ddd#
      #qq$#
    - |
      .C*C.
      CCCCC
      #...#
      #222#
      #aaa#
    - |
      #c*c#
      #ccc#
      #DDD#
      #fff#
      #pp$#
    - |
      .i*i.
      iiiii
      #qqq#
      #AAA#
      #333#
    - |
      #d*d#
      #www#
      #...#
      #111#
      #bbb#
    - |
      .D*D.
      DDDDD
      D-b-D
      wpgpw
      #111#
    - |
      #2*2#
      #BBB#
      #aaa#
      #www#
      #ddd#
    - |
      #b*b#
      #bbb#
      #iii#
      #qqq#
      #c$c#
  visitorAntes: [2, 4, 6]
  points: { round: 1, discovery: 1, run: 2, win: 10, puzzle: 1 }
  tutorial:
    seed: first-night
    target: 500
    share: 40
    catalysts: [egg-timer, kettle]
    # The rounds that a newcomer has behind them before each of these may be introduced.
    shown: { chains: 1, ahead: 2, sweeps: 3, swaps: 4, packs: 3, services: 4, goods: 5, upkeep: 6 }
    lessons:
      - vial: sand
        text:
          ko: ←→로 자리를 고르고 Enter로 모래를 부어 보세요.
          en: "Pick a spot with ←→, then pour the sand with Enter."
      - vial: water
        expects: muddy
        text:
          { ko: 이번에는 모래 위에 물. 반응이 칩이 됩니다., en: Now water on the sand. Reactions make chips. }
      - vial: ember
        prepare: [{ material: water, amount: 45 }, { material: oil, amount: 80 }]
        expects: blaze
        find: gem
        text:
          ko: 옆 칸 기름에 불씨를 넣으세요. 보석을 캐면 이제부터 점수가 두 배입니다.
          en: Drop embers on the oil, to free the gem. It doubles every pour from then on.
