# `of` touching `with` turns into `becomes`, and the partner into `leaves`. `chance` is percent a tick.
reactions:
  # Burning
  - id: blaze
    name: { ko: 기름불, en: Blaze }
    family: burning
    of: oil
    with: &heat [fire, ember, lava]
    becomes: fire
    chance: 20
    chips: 5
    colour: "#ff9430"
    glyph: "^"
  - id: wildfire
    name: { ko: 들불, en: Wildfire }
    family: burning
    of: [vine, seed, flower]
    with: *heat
    becomes: fire
    chance: 40
    chips: 6
    colour: "#e8c030"
    glyph: "w"
  - id: flambe
    name: { ko: 불쇼, en: Flambé }
    family: burning
    of: liquor
    with: *heat
    becomes: fire
    burst: 1
    chance: 60
    chips: 8
    colour: "#58b4ff"
    glyph: "f"
  - id: kindle
    name: { ko: 숯불, en: Kindle }
    family: burning
    of: coal
    with: *heat
    becomes: ember
    chance: 25
    chips: 7
    colour: "#f05830"
    glyph: "k"
  - id: fumes
    name: { ko: 매운 내, en: Fumes }
    family: burning
    of: chili
    with: *heat
    becomes: spice
    chance: 35
    chips: 7
    colour: "#ff6868"
    glyph: "!"

  # Blast
  - id: dust
    name: { ko: 분진 폭발, en: Dust blast }
    family: blast
    of: flour
    with: *heat
    becomes: fire
    burst: 2
    chance: 50
    chips: 5
    colour: "#ffe4a0"
    glyph: "*"
  - id: bang
    name: { ko: 폭발, en: Bang }
    family: blast
    of: gunpowder
    with: *heat
    becomes: fire
    burst: 4
    chance: 90
    chips: 11
    colour: "#ffffff"
    glyph: "X"
  - id: pop
    name: { ko: 뻥튀기, en: Pop }
    family: blast
    of: corn
    with: *heat
    becomes: popcorn
    burst: 1
    chance: 35
    chips: 8
    colour: "#fff080"
    glyph: "8"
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
    colour: "#c0f8ff"
    glyph: "O"
  - id: boom
    name: { ko: 수소 폭발, en: Boom }
    family: blast
    of: hydrogen
    with: *heat
    becomes: fire
    leaves: steam
    burst: 2
    chance: 90
    chips: 14
    colour: "#c8a0ff"
    glyph: "@"
  - id: sputter
    name: { ko: 물벼락, en: Sputter }
    family: blast
    of: sodium
    with: [water, brine, ice]
    becomes: fire
    leaves: hydrogen
    burst: 1
    chance: 30
    chips: 10
    colour: "#f0b0ff"
    glyph: "N"

  # Heat and cold
  - id: boil
    name: { ko: 끓음, en: Boil }
    family: heat
    of: fire
    with: water
    becomes: air
    leaves: steam
    chance: 60
    chips: 4
    colour: "#b0d0ff"
    glyph: "("
  - id: quench
    name: { ko: 치익, en: Quench }
    family: heat
    of: ember
    with: [water, brine]
    becomes: ash
    leaves: steam
    chance: 20
    chips: 4
    colour: "#90a8c8"
    glyph: "q"
  - id: rain
    name: { ko: 비, en: Rain }
    family: heat
    of: steam
    becomes: water
    chips: 2
    colour: "#58a0ff"
    glyph: "|"
  - id: melt
    name: { ko: 녹음, en: Melt }
    family: heat
    of: ice
    with: *heat
    becomes: water
    chance: 30
    chips: 4
    colour: "#88e0ff"
    glyph: "="
  - id: dew
    name: { ko: 이슬, en: Dew }
    family: heat
    of: steam
    with: [ice, crystal, iron, nitrogen]
    becomes: water
    chance: 50
    chips: 6
    colour: "#a8f0f0"
    glyph: ","
  - id: freeze
    name: { ko: 결빙, en: Freeze }
    family: heat
    of: nitrogen
    with: [water, brine, syrup, batter]
    becomes: smoke
    leaves: ice
    chance: 50
    chips: 9
    colour: "#d0d0ff"
    glyph: "+"
  - id: obsidian
    name: { ko: 굳음, en: Harden }
    family: heat
    of: lava
    with: [water, brine, nitrogen]
    becomes: stone
    leaves: steam
    chance: 40
    chips: 7
    colour: "#a888e0"
    glyph: "A"
  - id: glass
    name: { ko: 유리 굽기, en: Vitrify }
    family: heat
    of: lava
    with: sand
    leaves: crystal
    chance: 25
    chips: 8
    colour: "#84e8dc"
    glyph: "V"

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
    colour: "#a8ff48"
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
    colour: "#70d870"
    glyph: "h"
  - id: rusting
    name: { ko: 녹슮, en: Rust }
    family: corrosion
    of: iron
    with: [water, brine]
    becomes: rust
    chance: 12
    chips: 7
    colour: "#e08840"
    glyph: "R"
  - id: wither
    name: { ko: 시듦, en: Wither }
    family: corrosion
    of: [vine, flower, bread]
    with: [acid, brine, salt]
    becomes: ash
    chance: 25
    chips: 9
    colour: "#b8b060"
    glyph: "v"
  - id: pickling
    name: { ko: 절임, en: Pickle }
    family: corrosion
    of: radish
    with: [acid, brine, salt, chili, syrup]
    becomes: pickle
    chance: 25
    chips: 12
    colour: "#f8f490"
    glyph: "p"
  - id: thaw
    name: { ko: 제설, en: Thaw }
    family: corrosion
    of: ice
    with: [salt, acid]
    becomes: water
    chance: 25
    chips: 6
    colour: "#70d0c8"
    glyph: "t"

  # Growth
  - id: sprout
    name: { ko: 싹틈, en: Sprout }
    family: growth
    of: seed
    with: [water, mud]
    becomes: vine
    chance: 20
    chips: 6
    colour: "#90e860"
    glyph: "i"
  - id: creep
    name: { ko: 뻗음, en: Creep }
    family: growth
    of: vine
    with: water
    leaves: vine
    chance: 15
    chips: 5
    colour: "#48d060"
    glyph: "Y"
  - id: bloom
    name: { ko: 개화, en: Bloom }
    family: growth
    of: ash
    with: vine
    becomes: flower
    burst: 1
    chance: 30
    chips: 12
    colour: "#ff9cd4"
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
    colour: "#78e0b8"
    glyph: "y"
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
    colour: "#f8e0b0"
    glyph: "d"
  - id: bake
    name: { ko: 빵 굽기, en: Bake }
    family: growth
    of: [dough, batter]
    with: *heat
    becomes: bread
    chance: 30
    chips: 5
    colour: "#e8a860"
    glyph: "B"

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
    colour: "#c09060"
    glyph: "m"
  - id: mix
    name: { ko: 반죽, en: Batter }
    family: layers
    of: flour
    with: [water, liquor]
    becomes: batter
    leaves: air
    chance: 30
    chips: 4
    colour: "#f0dca8"
    glyph: "b"
  - id: kiln
    name: { ko: 벽돌 굽기, en: Kiln }
    family: layers
    of: mud
    with: *heat
    becomes: brick
    chance: 30
    chips: 7
    colour: "#e07858"
    glyph: "H"
  - id: lather
    name: { ko: 비누, en: Lather }
    family: layers
    of: ash
    with: oil
    becomes: foam
    leaves: foam
    chance: 20
    chips: 7
    colour: "#e0f0ff"
    glyph: "o"
  - id: dredge
    name: { ko: 옷 입히기, en: Dredge }
    family: layers
    of: chicken
    with: [flour, batter]
    leaves: dough
    chance: 30
    chips: 9
    colour: "#ffc8b0"
    glyph: "D"

  # Economy: things that sell
  - id: fry
    name: { ko: 튀김, en: Fry }
    family: economy
    of: [batter, dough, chicken]
    with: oil
    becomes: crisp
    chance: 20
    chips: 6
    colour: "#ffc24b"
    glyph: "$"
  - id: candy
    name: { ko: 달고나, en: Caramel }
    family: economy
    of: [sugar, syrup]
    with: *heat
    becomes: caramel
    chance: 30
    chips: 7
    colour: "#e09440"
    glyph: "C"
  - id: sweeten
    name: { ko: 시럽, en: Syrup }
    family: economy
    of: sugar
    with: water
    becomes: syrup
    leaves: air
    chance: 25
    chips: 5
    colour: "#ffa8dc"
    glyph: "s"
  - id: glaze
    name: { ko: 버무림, en: Glaze }
    family: economy
    of: [crisp, popcorn]
    with: [sauce, caramel, syrup, chili]
    becomes: glazed
    chance: 30
    chips: 14
    colour: "#ff7840"
    glyph: "G"

  # Variety: the seasoning shelf
  - id: season
    name: { ko: 양념장, en: Sauce }
    family: variety
    of: chili
    with: [syrup, caramel, oil]
    becomes: sauce
    chance: 25
    chips: 7
    colour: "#ff5070"
    glyph: "S"
  - id: salting
    name: { ko: 소금물, en: Brine }
    family: variety
    of: salt
    with: water
    becomes: brine
    leaves: brine
    chance: 25
    chips: 5
    colour: "#48c8d8"
    glyph: "z"
  - id: saltpan
    name: { ko: 염전, en: Salt pan }
    family: variety
    of: brine
    with: fire
    becomes: steam
    chance: 50
    chips: 8
    colour: "#e0e8f8"
    glyph: "_"
  - id: firework
    name: { ko: 불꽃놀이, en: Firework }
    family: variety
    of: [salt, soda, rust]
    with: [fire, ember]
    becomes: sparkle
    burst: 1
    chance: 25
    chips: 9
    colour: "#ff80f0"
    glyph: "#"
  - id: marinate
    name: { ko: 염지, en: Marinate }
    family: variety
    of: chicken
    with: [brine, liquor, spice, sauce]
    leaves: air
    chance: 20
    chips: 12
    colour: "#f8a0a0"
    glyph: "Q"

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
    colour: "#ffd060"
    glyph: "F"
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
    colour: "#fff4c0"
    glyph: "M"
    dormant: true
  - id: frost
    name: { ko: 서리, en: Frost }
    family: heat
    of: ice
    with: water
    leaves: ice
    chance: 10
    chips: 10
    colour: "#f0f8ff"
    glyph: "x"
    dormant: true
  - id: sour
    name: { ko: 산성비, en: Acid rain }
    family: corrosion
    of: steam
    with: [ash, smoke]
    becomes: acid
    chance: 40
    chips: 12
    colour: "#d0ff70"
    glyph: "a"
    dormant: true
  - id: compost
    name: { ko: 두엄, en: Compost }
    family: growth
    of: ash
    with: [water, mud]
    becomes: seed
    chance: 20
    chips: 9
    colour: "#b0c050"
    glyph: "c"
    dormant: true
  - id: gild
    name: { ko: 연금, en: Gild }
    family: economy
    of: [sand, ash, brick, iron]
    with: ember
    becomes: gold
    chance: 20
    chips: 14
    colour: "#ffe060"
    glyph: "g"
    dormant: true

  # With no family, these never score.
  - { id: die-down, name: { ko: 사그라짐, en: Die down }, of: fire, becomes: air }
  - { id: clear, name: { ko: 흩어짐, en: Clear }, of: [smoke, spice, sparkle, foam], becomes: air }
