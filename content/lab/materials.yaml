# What can be in the beaker. Heavier sinks: air is 0 and water 10. The first colour is the main one.
materials:
  - { id: air, name: { ko: 공기, en: Air }, state: air, colours: "#0d0c18", glyph: " " }
  - { id: wall, name: { ko: 비커 벽, en: Beaker wall }, state: wall, colours: "#56688a", glyph: "#" }

  # Powders
  - id: sand
    name: { ko: 모래, en: Sand }
    state: powder
    density: 20
    colours: ["#dcc078", "#c8a860"]
    glyph: ":"
  - id: ember
    name: { ko: 불씨, en: Ember }
    state: powder
    density: 12
    colours: ["#ff6a2a", "#c8321c", "#ffb347"]
    glyph: "*"
  - id: ice
    name: { ko: 얼음, en: Ice }
    state: powder
    density: 9
    colours: ["#b8ecff", "#90d4f4"]
    glyph: "="
  - id: flour
    name: { ko: 밀가루, en: Flour }
    state: powder
    density: 13
    colours: ["#f4ecd8", "#e4d8bc"]
    glyph: "."
  - id: sugar
    name: { ko: 설탕, en: Sugar }
    state: powder
    density: 16
    colours: ["#ffd8ec", "#f4bcd8"]
    glyph: "'"
  - id: salt
    name: { ko: 소금, en: Salt }
    state: powder
    density: 18
    colours: ["#e4ecf4", "#bcc8dc"]
    glyph: "+"
  - id: chili
    name: { ko: 고춧가루, en: Chili }
    state: powder
    density: 13
    colours: ["#e03434", "#b02028"]
    glyph: "j"
  - id: soda
    name: { ko: 소다, en: Soda }
    state: powder
    density: 15
    colours: ["#c8f4e4", "#a4dcc8"]
    glyph: ";"
  - id: yeast
    name: { ko: 효모, en: Yeast }
    state: powder
    density: 15
    colours: ["#c8b08c", "#b09470"]
    glyph: "y"
  - id: seed
    name: { ko: 씨앗, en: Seed }
    state: powder
    density: 11
    colours: ["#a4b444", "#7c8c30"]
    glyph: ","
  - id: corn
    name: { ko: 옥수수, en: Corn }
    state: powder
    density: 13
    colours: ["#ffd830", "#e8b418"]
    glyph: "c"
  - id: coal
    name: { ko: 숯, en: Charcoal }
    state: powder
    density: 14
    colours: ["#4c4854", "#38343e"]
    glyph: "k"
  - id: iron
    name: { ko: 쇳가루, en: Iron }
    state: powder
    density: 40
    colours: ["#94a0b0", "#6c7888"]
    glyph: "F"
  - id: gunpowder
    name: { ko: 화약, en: Gunpowder }
    state: powder
    density: 17
    colours: ["#70608c", "#504468"]
    glyph: "x"
  - id: chicken
    name: { ko: 생닭, en: Chicken }
    state: powder
    density: 15
    colours: ["#f4b0a0", "#e49484"]
    glyph: "q"
  - id: radish
    name: { ko: 무, en: Radish }
    state: powder
    density: 12
    colours: ["#f0f8e0", "#c4e4a4"]
    glyph: "r"
  - id: sodium
    name: { ko: 나트륨, en: Sodium }
    state: powder
    density: 9
    colours: ["#d0c8f0", "#a8a0d4"]
    glyph: "N"
  - id: ash
    name: { ko: 재, en: Ash }
    state: powder
    density: 11
    colours: ["#8c8888", "#747070"]
    glyph: "_"
  - id: mud
    name: { ko: 진흙, en: Mud }
    state: powder
    density: 19
    colours: ["#7c5434", "#684428"]
    glyph: "m"
  - id: brick
    name: { ko: 벽돌, en: Brick }
    state: powder
    density: 24
    colours: ["#b8543c", "#984030"]
    glyph: "H"
  - id: stone
    name: { ko: 흑요석, en: Obsidian }
    state: powder
    density: 30
    colours: ["#54446c", "#403458"]
    glyph: "A"
  - id: crystal
    name: { ko: 유리알, en: Glass }
    state: powder
    density: 26
    colours: ["#84e8dc", "#c8fff4"]
    glyph: "V"
  - id: rust
    name: { ko: 녹, en: Rust }
    state: powder
    density: 32
    colours: ["#b46428", "#8c481c"]
    glyph: "R"
  - id: gold
    name: { ko: 금, en: Gold }
    state: powder
    density: 60
    colours: ["#ffd24b", "#fff0a0"]
    glyph: "$"
  - id: popcorn
    name: { ko: 팝콘, en: Popcorn }
    state: powder
    density: 3
    colours: ["#fff8dc", "#f8dc94"]
    glyph: "8"
  - id: dough
    name: { ko: 부푼 반죽, en: Dough }
    state: powder
    density: 12
    colours: ["#f0d8a8", "#e4c890"]
    glyph: "d"
  - id: bread
    name: { ko: 빵, en: Bread }
    state: powder
    density: 6
    colours: ["#c8884c", "#e0ac6c"]
    glyph: "B"
  - id: crisp
    name: { ko: 튀김, en: Fritter }
    state: powder
    density: 7
    colours: ["#e89c30", "#c47818"]
    glyph: "&"
  - id: glazed
    name: { ko: 양념 튀김, en: Glazed bite }
    state: powder
    density: 15
    colours: ["#d8481c", "#f07830"]
    glyph: "@"
  - id: pickle
    name: { ko: 치킨무, en: Pickle }
    state: powder
    density: 13
    colours: ["#f8f4a0", "#e4e070"]
    glyph: "p"
  - id: flower
    name: { ko: 꽃, en: Blossom }
    state: powder
    density: 4
    colours: ["#ff8cc8", "#ffc8e4"]
    glyph: "%"

  # Solids stay where they are. `rubble` is what a blast breaks one into.
  - id: vine
    name: { ko: 덩굴, en: Vine }
    state: solid
    colours: ["#3cb44c", "#28883c"]
    glyph: "Y"
  - id: wood
    name: { ko: 나무, en: Wood }
    state: solid
    colours: ["#94602c", "#7c4c20"]
    glyph: "E"
    rubble: coal
  - id: glacier
    name: { ko: 통얼음, en: Block ice }
    state: solid
    colours: ["#78c4f0", "#a0dcfc"]
    glyph: "I"
    rubble: ice
  - id: soap
    name: { ko: 비누, en: Soap }
    state: solid
    colours: ["#a888f0", "#9070d8"]
    glyph: "P"
    rubble: foam
  - id: lard
    name: { ko: 굳은 기름, en: Lard }
    state: solid
    colours: ["#f0e49c", "#dcd084"]
    glyph: "L"
    rubble: oil
  - id: chalk
    name: { ko: 석회, en: Chalk }
    state: solid
    colours: ["#c8c4b4", "#b0ac9c"]
    glyph: "K"
    rubble: soda
  - id: rocksalt
    name: { ko: 암염, en: Rock salt }
    state: solid
    colours: ["#d06878", "#b45060"]
    glyph: "X"
    rubble: salt
  - id: turf
    name: { ko: 뗏장, en: Turf }
    state: solid
    colours: ["#68882c", "#546c24"]
    glyph: "T"
    rubble: seed
  - id: gunk
    name: { ko: 찌든 때, en: Gunk }
    state: solid
    colours: ["#7c4c94", "#5c3874"]
    glyph: "G"
    rubble: ash
  - id: fuse
    name: { ko: 도화선, en: Fuse }
    state: solid
    colours: ["#e8d8b0", "#c03c30"]
    glyph: "-"
  - id: cinder
    name: { ko: 잉걸, en: Cinder }
    state: solid
    colours: ["#ff8428", "#ffd060"]
    glyph: '"'
    life: 8
  - id: drain
    name: { ko: 배수구, en: Drain }
    state: solid
    colours: ["#2c3450", "#141828"]
    glyph: "U"

  # The bodies of creatures. Their reactions are what they eat.
  - { id: salamander, name: { ko: 불도마뱀, en: Salamander }, state: solid, colours: "#ff5030", glyph: "z" }
  - { id: beetle, name: { ko: 폭탄먼지벌레, en: Beetle }, state: solid, colours: "#e8c838", glyph: "i" }
  - { id: snow-moth, name: { ko: 눈나방, en: Snow moth }, state: solid, colours: "#e0f4ff", glyph: "f" }
  - { id: bulgasari, name: { ko: 불가사리, en: Bulgasari }, state: solid, colours: "#90e050", glyph: "D" }
  - { id: worm, name: { ko: 지렁이, en: Worm }, state: solid, colours: "#f08898", glyph: "l" }
  - { id: ant, name: { ko: 개미, en: Ant }, state: solid, colours: "#d06838", glyph: "t" }
  - { id: mouse, name: { ko: 생쥐, en: Mouse }, state: solid, colours: "#c0b8b0", glyph: "Q" }
  - { id: snail, name: { ko: 달팽이, en: Snail }, state: solid, colours: "#e0b070", glyph: "e" }
  - { id: ghost, name: { ko: 아귀, en: Hungry ghost }, state: solid, colours: "#c8b8ff", glyph: "g" }

  # Liquids. `pace` is how readily they spread.
  - { id: water, name: { ko: 물, en: Water }, state: liquid, density: 10, colours: "#3c84e8", glyph: "~" }
  - id: oil
    name: { ko: 기름, en: Oil }
    state: liquid
    density: 8
    pace: 80
    colours: "#c8a428"
    glyph: "o"
  - id: lava
    name: { ko: 용암, en: Lava }
    state: liquid
    density: 22
    pace: 40
    colours: ["#ff4814", "#ff8c1c"]
    glyph: "W"
  - { id: acid, name: { ko: 산, en: Acid }, state: liquid, density: 11, colours: "#94f030", glyph: "a" }
  - { id: liquor, name: { ko: 독주, en: Liquor }, state: liquid, density: 7, colours: "#60c8a4", glyph: "u" }
  - id: nitrogen
    name: { ko: 액체 질소, en: Nitrogen }
    state: liquid
    density: 8
    colours: "#9c9cff"
    glyph: "n"
  - { id: brine, name: { ko: 소금물, en: Brine }, state: liquid, density: 12, colours: "#2ca4b4", glyph: "w" }
  - id: syrup
    name: { ko: 시럽, en: Syrup }
    state: liquid
    density: 14
    pace: 60
    colours: "#d884bc"
    glyph: "s"
  - id: batter
    name: { ko: 튀김옷, en: Batter }
    state: liquid
    density: 12
    pace: 60
    colours: "#e4d09c"
    glyph: "b"
  - id: caramel
    name: { ko: 달고나, en: Caramel }
    state: liquid
    density: 15
    pace: 40
    colours: "#b0681c"
    glyph: "C"
  - id: sauce
    name: { ko: 양념, en: Sauce }
    state: liquid
    density: 13
    pace: 60
    colours: "#b81c3c"
    glyph: "S"
  - id: mayo
    name: { ko: 마요네즈, en: Mayo }
    state: liquid
    density: 9
    pace: 40
    colours: "#fff4c0"
    glyph: "M"
  - id: foam
    name: { ko: 거품, en: Foam }
    state: liquid
    density: 2
    pace: 60
    life: 50
    colours: ["#f0fcff", "#c4e4f4"]
    glyph: "O"

  # Gases. `pace` is how readily they rise, and `life` is in ticks.
  - id: fire
    name: { ko: 불, en: Fire }
    state: gas
    density: -2
    pace: 40
    life: 20
    colours: ["#ffb030", "#ff6420", "#ffe880"]
    glyph: "^"
  - id: steam
    name: { ko: 김, en: Steam }
    state: gas
    density: -4
    pace: 85
    life: 44
    colours: ["#a8bcd8", "#8498b8"]
    glyph: "("
  - id: smoke
    name: { ko: 연기, en: Smoke }
    state: gas
    density: -3
    pace: 70
    life: 26
    colours: ["#585468", "#444054"]
    glyph: ")"
  - id: spice
    name: { ko: 매운 연기, en: Fumes }
    state: gas
    density: -1
    pace: 60
    life: 50
    colours: ["#e8746c", "#b85450"]
    glyph: "!"
  - id: hydrogen
    name: { ko: 수소, en: Hydrogen }
    state: gas
    density: -9
    colours: "#48704c"
    glyph: "h"
  - id: sparkle
    name: { ko: 불꽃, en: Sparkle }
    state: gas
    density: -5
    pace: 70
    life: 22
    colours: ["#ff70e0", "#70e8ff", "#fff070"]
    glyph: "`"
