# `of` touching `with` turns into `becomes`, and the partner into `leaves`. `chance` is percent a tick.
# The reactions of one family share a colour and a sign.
reactions:
  # Burning
  - id: blaze
    name: { ko: 기름불, en: Blaze }
    family: burning
    of: oil
    with: &heat [fire, ember, lava, cinder]
    becomes: fire
    chance: 20
    chips: 5
    colour: &burning "#ff9430"
    glyph: "^"
  - id: wildfire
    name: { ko: 들불, en: Wildfire }
    family: burning
    of: [vine, seed, flower, turf]
    with: *heat
    becomes: fire
    chance: 40
    chips: 6
    colour: *burning
    glyph: "^"
  - id: flambe
    name: { ko: 불쇼, en: Flambé }
    family: burning
    of: liquor
    with: *heat
    becomes: fire
    burst: 1
    chance: 60
    chips: 8
    colour: *burning
    glyph: "^"
  - id: kindle
    name: { ko: 숯불, en: Kindle }
    family: burning
    of: coal
    with: *heat
    becomes: ember
    chance: 25
    chips: 7
    colour: *burning
    glyph: "^"
  - id: fumes
    name: { ko: 매운 내, en: Fumes }
    family: burning
    of: chili
    with: *heat
    becomes: spice
    chance: 35
    chips: 7
    colour: *burning
    glyph: "^"
  - id: char
    name: { ko: 장작불, en: Char }
    family: burning
    of: wood
    with: *heat
    becomes: cinder
    chance: 12
    chips: 6
    colour: *burning
    glyph: "^"
  - id: stoke
    name: { ko: 불 먹기, en: Stoke }
    family: burning
    of: [wood, coal, ash, oil, turf, flour]
    with: salamander
    becomes: ember
    chance: 60
    chips: 10
    colour: *burning
    glyph: "^"

  # Blast
  - id: dust
    name: { ko: 분진 폭발, en: Dust blast }
    family: blast
    of: flour
    with: *heat
    becomes: fire
    burst: 2
    blast: 2
    chance: 50
    chips: 5
    colour: &blast "#fff080"
    glyph: "*"
  - id: bang
    name: { ko: 폭발, en: Bang }
    family: blast
    of: gunpowder
    with: *heat
    becomes: fire
    burst: 4
    blast: 5
    chance: 90
    chips: 11
    colour: *blast
    glyph: "*"
  - id: pop
    name: { ko: 뻥튀기, en: Pop }
    family: blast
    of: corn
    with: *heat
    becomes: popcorn
    burst: 1
    blast: 2
    chance: 35
    chips: 8
    colour: *blast
    glyph: "*"
  - id: fizz
    name: { ko: 부글부글, en: Fizz }
    family: blast
    of: soda
    with: [acid, sauce]
    becomes: foam
    leaves: water
    burst: 2
    chance: 50
    chips: 9
    colour: *blast
    glyph: "*"
  - id: boom
    name: { ko: 수소 폭발, en: Boom }
    family: blast
    of: hydrogen
    with: *heat
    becomes: fire
    leaves: steam
    burst: 2
    blast: 4
    chance: 90
    chips: 14
    colour: *blast
    glyph: "*"
  - id: sputter
    name: { ko: 물벼락, en: Sputter }
    family: blast
    of: sodium
    with: [water, brine, ice]
    becomes: fire
    leaves: hydrogen
    burst: 1
    blast: 3
    chance: 30
    chips: 10
    colour: *blast
    glyph: "*"
  - id: fizzle
    name: { ko: 심지 타기, en: Fizzle }
    family: blast
    of: fuse
    with: *heat
    becomes: cinder
    chance: 50
    chips: 6
    colour: *blast
    glyph: "*"
  - id: prime
    name: { ko: 화약 빚기, en: Prime }
    family: blast
    of: [wood, sand, ash, coal, sugar, chalk, rocksalt]
    with: beetle
    becomes: gunpowder
    chance: 60
    chips: 10
    colour: *blast
    glyph: "*"

  # Heat and cold
  - id: boil
    name: { ko: 끓음, en: Boil }
    family: heat
    of: [fire, cinder]
    with: water
    becomes: air
    leaves: steam
    chance: 60
    chips: 4
    colour: &thermal "#88d0ff"
    glyph: "~"
  - id: quench
    name: { ko: 치익, en: Quench }
    family: heat
    of: ember
    with: [water, brine]
    becomes: ash
    leaves: steam
    chance: 20
    chips: 4
    colour: *thermal
    glyph: "~"
  - id: rain
    name: { ko: 비, en: Rain }
    family: heat
    of: steam
    becomes: water
    chips: 2
    colour: *thermal
    glyph: "~"
  - id: melt
    name: { ko: 녹음, en: Melt }
    family: heat
    of: [ice, glacier]
    with: *heat
    becomes: water
    chance: 30
    chips: 4
    colour: *thermal
    glyph: "~"
  - id: dew
    name: { ko: 이슬, en: Dew }
    family: heat
    of: steam
    with: [ice, glacier, crystal, iron, nitrogen]
    becomes: water
    chance: 50
    chips: 6
    colour: *thermal
    glyph: "~"
  - id: freeze
    name: { ko: 결빙, en: Freeze }
    family: heat
    of: nitrogen
    with: [water, brine, syrup, batter]
    becomes: smoke
    leaves: ice
    chance: 50
    chips: 9
    colour: *thermal
    glyph: "~"
  - id: obsidian
    name: { ko: 굳음, en: Harden }
    family: heat
    of: lava
    with: [water, brine, nitrogen]
    becomes: stone
    leaves: steam
    chance: 40
    chips: 7
    colour: *thermal
    glyph: "~"
  - id: glass
    name: { ko: 유리 굽기, en: Vitrify }
    family: heat
    of: lava
    with: sand
    leaves: crystal
    chance: 25
    chips: 8
    colour: *thermal
    glyph: "~"
  - id: chill
    name: { ko: 서리 내림, en: Chill }
    family: heat
    of: [water, brine, steam, syrup, glacier]
    with: snow-moth
    becomes: ice
    chance: 60
    chips: 10
    colour: *thermal
    glyph: "~"

  # Corrosion
  - id: etch
    name: { ko: 부식, en: Etch }
    family: corrosion
    of: acid
    with: [sand, mud, brick, stone, crystal, ash, rust]
    becomes: smoke
    leaves: air
    chance: 25
    chips: 7
    colour: &corrosion "#b8ff48"
    glyph: "%"
  - id: dissolve
    name: { ko: 쇠 녹이기, en: Dissolve }
    family: corrosion
    of: acid
    with: iron
    becomes: hydrogen
    leaves: rust
    chance: 30
    chips: 10
    colour: *corrosion
    glyph: "%"
  - id: rusting
    name: { ko: 녹슮, en: Rust }
    family: corrosion
    of: iron
    with: [water, brine]
    becomes: rust
    chance: 12
    chips: 7
    colour: *corrosion
    glyph: "%"
  - id: wither
    name: { ko: 시듦, en: Wither }
    family: corrosion
    of: [vine, bread, turf] # not flowers: their ash would bloom again, for ever
    with: [acid, brine, salt]
    becomes: ash
    chance: 25
    chips: 9
    colour: *corrosion
    glyph: "%"
  - id: pickling
    name: { ko: 절임, en: Pickle }
    family: corrosion
    of: radish
    with: [acid, brine, salt, chili, syrup]
    becomes: pickle
    chance: 25
    chips: 12
    colour: *corrosion
    glyph: "%"
  - id: thaw
    name: { ko: 제설, en: Thaw }
    family: corrosion
    of: [ice, glacier]
    with: [salt, acid, brine]
    becomes: water
    chance: 25
    chips: 6
    colour: *corrosion
    glyph: "%"
  - id: scour
    name: { ko: 석회 녹이기, en: Scour }
    family: corrosion
    of: chalk
    with: [acid, sauce]
    becomes: foam
    chance: 20
    chips: 9
    colour: *corrosion
    glyph: "%"
  - id: scrub
    name: { ko: 때 벗기기, en: Scrub }
    family: corrosion
    of: gunk
    with: [acid, water, brine, oil, ember, fire, lava, salt, foam]
    becomes: smoke
    chance: 4
    chips: 4
    colour: *corrosion
    glyph: "%"
  - id: gnaw
    name: { ko: 쇠 먹기, en: Gnaw }
    family: corrosion
    of: [iron, sand, rust, stone, brick, chalk, rocksalt, soap, mud]
    with: bulgasari
    becomes: acid
    chance: 60
    chips: 10
    colour: *corrosion
    glyph: "%"

  # Growth
  - id: sprout
    name: { ko: 싹틈, en: Sprout }
    family: growth
    of: seed
    with: [water, mud]
    becomes: vine
    climb: 12
    chance: 20
    chips: 6
    colour: &growth "#48d878"
    glyph: "&"
  - id: creep
    name: { ko: 뻗음, en: Creep }
    family: growth
    of: vine
    with: water
    leaves: vine
    chance: 15
    chips: 5
    colour: *growth
    glyph: "&"
  - id: bloom
    name: { ko: 개화, en: Bloom }
    family: growth
    of: ash
    with: vine
    becomes: flower
    burst: 1
    chance: 30
    chips: 12
    colour: *growth
    glyph: "&"
  - id: ferment
    name: { ko: 발효, en: Ferment }
    family: growth
    of: yeast
    with: [sugar, syrup, corn]
    becomes: foam
    leaves: liquor
    chance: 25
    chips: 11
    colour: *growth
    glyph: "&"
  - id: rise
    name: { ko: 부풂, en: Rise }
    family: growth
    of: yeast
    with: [batter, flour]
    becomes: dough
    leaves: dough
    burst: 1
    chance: 25
    chips: 9
    colour: *growth
    glyph: "&"
  - id: bake
    name: { ko: 빵 굽기, en: Bake }
    family: growth
    of: [dough, batter]
    with: *heat
    becomes: bread
    chance: 30
    chips: 5
    colour: *growth
    glyph: "&"
  - id: meadow
    name: { ko: 풀꽃, en: Meadow }
    family: growth
    of: turf
    with: [water, seed]
    becomes: flower
    chance: 15
    chips: 7
    colour: *growth
    glyph: "&"
  - id: till
    name: { ko: 흙 갈기, en: Till }
    family: growth
    of: [sand, mud, ash, turf, wood, flour]
    with: worm
    becomes: seed
    chance: 60
    chips: 10
    colour: *growth
    glyph: "&"

  # Layers
  - id: muddy
    name: { ko: 진흙, en: Mud }
    family: layers
    of: sand
    with: water
    becomes: mud
    leaves: air
    chance: 25
    chips: 4
    colour: &layers "#d8a878"
    glyph: "="
  - id: mix
    name: { ko: 반죽, en: Batter }
    family: layers
    of: flour
    with: [water, liquor]
    becomes: batter
    leaves: air
    chance: 30
    chips: 4
    colour: *layers
    glyph: "="
  - id: kiln
    name: { ko: 벽돌 굽기, en: Kiln }
    family: layers
    of: mud
    with: *heat
    becomes: brick
    chance: 30
    chips: 7
    colour: *layers
    glyph: "="
  - id: lather
    name: { ko: 비누, en: Lather }
    family: layers
    of: ash
    with: oil
    becomes: foam
    leaves: foam
    chance: 20
    chips: 7
    colour: *layers
    glyph: "="
  - id: dredge
    name: { ko: 옷 입히기, en: Dredge }
    family: layers
    of: chicken
    with: [flour, batter]
    leaves: dough
    chance: 30
    chips: 9
    colour: *layers
    glyph: "="
  - id: suds
    name: { ko: 비누 거품, en: Suds }
    family: layers
    of: soap
    with: [water, brine]
    becomes: foam
    chance: 15
    chips: 6
    colour: *layers
    glyph: "="
  - id: tunnel
    name: { ko: 굴 파기, en: Tunnel }
    family: layers
    of: [sugar, wood, flour, seed, crisp, bread, caramel, turf, lard]
    with: ant
    becomes: sand
    chance: 60
    chips: 10
    colour: *layers
    glyph: "="

  # Economy: things that sell
  - id: fry
    name: { ko: 튀김, en: Fry }
    family: economy
    of: [batter, dough, chicken]
    with: oil
    becomes: crisp
    chance: 20
    chips: 6
    colour: &economy "#ffc24b"
    glyph: "$"
  - id: candy
    name: { ko: 달고나, en: Caramel }
    family: economy
    of: [sugar, syrup]
    with: *heat
    becomes: caramel
    chance: 30
    chips: 7
    colour: *economy
    glyph: "$"
  - id: sweeten
    name: { ko: 시럽, en: Syrup }
    family: economy
    of: sugar
    with: water
    becomes: syrup
    leaves: air
    chance: 25
    chips: 5
    colour: *economy
    glyph: "$"
  - id: glaze
    name: { ko: 버무림, en: Glaze }
    family: economy
    of: [crisp, popcorn]
    with: [sauce, caramel, syrup, chili]
    becomes: glazed
    chance: 30
    chips: 14
    colour: *economy
    glyph: "$"
  - id: render
    name: { ko: 기름 내기, en: Render }
    family: economy
    of: lard
    with: [oil, liquor, fire, ember, lava, cinder]
    becomes: oil
    chance: 12
    chips: 6
    colour: *economy
    glyph: "$"
  - id: hoard
    name: { ko: 곳간 채우기, en: Hoard }
    family: economy
    of: [flour, lard, corn, seed, soap, bread, dough, crisp, sugar]
    with: mouse
    becomes: gold
    chance: 60
    chips: 10
    colour: *economy
    glyph: "$"

  # Variety: the seasoning shelf
  - id: season
    name: { ko: 양념장, en: Sauce }
    family: variety
    of: chili
    with: [syrup, caramel, oil]
    becomes: sauce
    chance: 25
    chips: 7
    colour: &variety "#ff80d0"
    glyph: "!"
  - id: salting
    name: { ko: 소금물, en: Brine }
    family: variety
    of: salt
    with: water
    becomes: brine
    leaves: brine
    chance: 25
    chips: 5
    colour: *variety
    glyph: "!"
  - id: saltpan
    name: { ko: 염전, en: Salt pan }
    family: variety
    of: brine
    with: fire
    becomes: steam
    chance: 50
    chips: 8
    colour: *variety
    glyph: "!"
  - id: firework
    name: { ko: 불꽃놀이, en: Firework }
    family: variety
    of: [salt, soda, rust]
    with: [fire, ember]
    becomes: sparkle
    burst: 1
    chance: 25
    chips: 9
    colour: *variety
    glyph: "!"
  - id: marinate
    name: { ko: 염지, en: Marinate }
    family: variety
    of: chicken
    with: [brine, liquor, spice, sauce]
    leaves: air
    chance: 20
    chips: 12
    colour: *variety
    glyph: "!"
  - id: leach
    name: { ko: 간수, en: Leach }
    family: variety
    of: rocksalt
    with: [water, brine]
    becomes: brine
    chance: 10
    chips: 6
    colour: *variety
    glyph: "!"
  - id: graze
    name: { ko: 풀 뜯기, en: Graze }
    family: variety
    of: [vine, turf, flower, seed, radish, soap, flour]
    with: snail
    becomes: sauce
    chance: 60
    chips: 10
    colour: *variety
    glyph: "!"

  # Dormant until a catalyst wakes them
  - id: flare
    name: { ko: 기름 튐, en: Flare-up }
    family: burning
    of: steam
    with: oil
    becomes: fire
    burst: 2
    chance: 60
    chips: 14
    colour: *burning
    glyph: "^"
    dormant: true
  - id: emulsify
    name: { ko: 유화, en: Emulsify }
    family: layers
    of: oil
    with: water
    becomes: mayo
    leaves: mayo
    chance: 20
    chips: 12
    colour: *layers
    glyph: "="
    dormant: true
  - id: frost
    name: { ko: 서리, en: Frost }
    family: heat
    of: ice
    with: water
    leaves: ice
    chance: 10
    chips: 10
    colour: *thermal
    glyph: "~"
    dormant: true
  - id: sour
    name: { ko: 산성비, en: Acid rain }
    family: corrosion
    of: steam
    with: [ash, smoke]
    becomes: acid
    chance: 40
    chips: 12
    colour: *corrosion
    glyph: "%"
    dormant: true
  - id: compost
    name: { ko: 두엄, en: Compost }
    family: growth
    of: ash
    with: [water, mud]
    becomes: seed
    chance: 20
    chips: 9
    colour: *growth
    glyph: "&"
    dormant: true
  - id: gild
    name: { ko: 연금, en: Gild }
    family: economy
    of: [sand, ash, brick, iron]
    with: ember
    becomes: gold
    chance: 20
    chips: 14
    colour: *economy
    glyph: "$"
    dormant: true

  # With no family, these never score.
  - { id: die-down, name: { ko: 사그라짐, en: Die down }, of: fire, becomes: air }
  - { id: clear, name: { ko: 흩어짐, en: Clear }, of: [smoke, spice, sparkle, foam], becomes: air }
  - { id: burn-out, name: { ko: 타 버림, en: Burn out }, of: cinder, becomes: fire }
  - id: drain-away
    name: { ko: 빠져나감, en: Drain away }
    of: [water, oil, lava, acid, liquor, nitrogen, brine, syrup, batter, caramel, sauce, mayo]
    with: drain
    becomes: air
  - id: devour
    name: { ko: 먹어 치움, en: Devour }
    of: [flour, sugar, water, oil, ember, ice, sand, corn, seed, chili, salt, chicken, crisp, dough, batter, syrup]
    with: ghost
    becomes: air
