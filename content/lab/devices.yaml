# What sits in the beaker and works in each pour. Catalysts, bosses and boards bring them.
devices:
  # Vents
  - id: burner
    name: { ko: 버너, en: Burner }
    icon: flame
    kind: vent
    material: fire
    amount: 30
    glyph: "W"
    colour: "#ff9430"
  - id: tap
    name: { ko: 수도꼭지, en: Tap }
    icon: tap
    kind: vent
    material: water
    amount: 30
    hangs: 6
    glyph: "T"
    colour: "#58a0ff"
  - id: oil-drip
    name: { ko: 기름 꼭지, en: Oil drip }
    icon: tap
    kind: vent
    material: oil
    amount: 26
    hangs: 6
    glyph: "T"
    colour: "#e0c040"
  - id: acid-drip
    name: { ko: 산 방울, en: Acid drip }
    icon: flask
    kind: vent
    material: acid
    amount: 20
    hangs: 6
    glyph: "T"
    colour: "#a8ff48"
  - id: keg
    name: { ko: 화약통, en: Keg }
    icon: bomb
    kind: vent
    material: gunpowder
    amount: 10
    hangs: 6
    glyph: "K"
    colour: "#a890d0"
  - id: sandbag
    name: { ko: 모래주머니, en: Sandbag }
    icon: sack
    kind: vent
    material: sand
    amount: 20
    hangs: 6
    glyph: "B"
    colour: "#dcc078"
  - id: seed-box
    name: { ko: 모종 상자, en: Seed box }
    icon: sack
    kind: vent
    material: seed
    amount: 10
    hangs: 6
    glyph: "B"
    colour: "#a4b444"
  - id: yeast-jar
    name: { ko: 효모 단지, en: Yeast jar }
    icon: pot
    kind: vent
    material: yeast
    amount: 14
    hangs: 6
    glyph: "B"
    colour: "#c8b08c"
  - id: salt-mill
    name: { ko: 소금 갈이, en: Salt mill }
    icon: shaker
    kind: vent
    material: salt
    amount: 14
    hangs: 6
    glyph: "B"
    colour: "#e4ecf4"
  - id: batter-tap
    name: { ko: 반죽 꼭지, en: Batter tap }
    icon: tap
    kind: vent
    material: batter
    amount: 22
    hangs: 6
    glyph: "T"
    colour: "#e4d09c"
  - id: steam-vent
    name: { ko: 김 구멍, en: Steam vent }
    kind: vent
    material: steam
    amount: 24
    glyph: "W"
    colour: "#b0d0ff"
  - id: gas-vent
    name: { ko: 가스 구멍, en: Gas vent }
    kind: vent
    material: hydrogen
    amount: 14
    glyph: "W"
    colour: "#70d870"
  - id: spring
    name: { ko: 샘, en: Spring }
    kind: vent
    material: water
    amount: 24
    glyph: "W"
    colour: "#58a0ff"
  - id: volcano
    name: { ko: 화산, en: Volcano }
    kind: vent
    material: lava
    amount: 16
    glyph: "A"
    colour: "#ff4814"
  - id: downpour
    name: { ko: 장대비, en: Downpour }
    icon: cloud
    kind: vent
    material: water
    amount: 110
    hangs: 2
    glyph: "V"
    colour: "#58a0ff"
  - id: rockfall
    name: { ko: 낙석, en: Rockfall }
    kind: vent
    material: stone
    amount: 36
    hangs: 2
    glyph: "V"
    colour: "#8874a8"
  - id: grease-fire
    name: { ko: 기름불, en: Grease fire }
    icon: flame
    kind: vent
    material: fire
    amount: 45
    glyph: "W"
    colour: "#ff5030"

  # Machines
  - id: fan
    name: { ko: 선풍기, en: Fan }
    icon: fan
    kind: fan
    range: 16
    hangs: 12
    glyph: "%"
    colour: "#b0e8ff"
  - id: gale
    name: { ko: 돌풍, en: Gale }
    icon: fan
    kind: fan
    range: 24
    hangs: 5
    glyph: "%"
    colour: "#ffffff"
  - id: portal
    name: { ko: 쥐구멍, en: Mouse hole }
    icon: hole
    kind: portal
    hangs: 12
    glyph: "O"
    colour: "#c080ff"
  - id: magnet
    name: { ko: 자석, en: Magnet }
    icon: magnet
    kind: magnet
    material: iron
    range: 14
    hangs: 12
    glyph: "U"
    colour: "#ff6060"
  - id: funnel
    name: { ko: 깔때기, en: Funnel }
    icon: funnel
    kind: magnet
    range: 9
    hangs: 12
    glyph: "Y"
    colour: "#d0d8e8"
  - id: lava-hoop
    name: { ko: 불의 고리, en: Ring of fire }
    kind: hoop
    material: lava
    amount: 30
    hangs: 8
    glyph: "0"
    colour: "#ff6024"
  - id: acid-hoop
    name: { ko: 초록 굴렁쇠, en: Green hoop }
    kind: hoop
    material: acid
    amount: 30
    hangs: 8
    glyph: "0"
    colour: "#a8ff48"
  - id: prism
    name: { ko: 프리즘, en: Prism }
    kind: prism
    range: 8
    hangs: 8
    glyph: "A"
    colour: "#d0b0ff"

  # Creatures
  - id: salamander
    name: { ko: 불도마뱀, en: Salamander }
    icon: lizard
    kind: creature
    material: salamander
    range: 8
    glyph: "z"
    colour: "#ff5030"
  - id: beetle
    name: { ko: 폭탄먼지벌레, en: Beetle }
    icon: bug
    kind: creature
    material: beetle
    range: 8
    glyph: "i"
    colour: "#e8c838"
  - id: snow-moth
    name: { ko: 눈나방, en: Snow moth }
    icon: moth
    kind: creature
    material: snow-moth
    range: 10
    glyph: "f"
    colour: "#e0f4ff"
  - id: bulgasari
    name: { ko: 불가사리, en: Bulgasari }
    icon: beast
    kind: creature
    material: bulgasari
    range: 8
    glyph: "D"
    colour: "#90e050"
  - id: worm
    name: { ko: 지렁이, en: Worm }
    icon: worm
    kind: creature
    material: worm
    range: 8
    glyph: "l"
    colour: "#f08898"
  - id: ant
    name: { ko: 개미, en: Ant }
    icon: bug
    kind: creature
    material: ant
    range: 8
    glyph: "t"
    colour: "#d06838"
  - id: mouse
    name: { ko: 생쥐, en: Mouse }
    icon: mouse
    kind: creature
    material: mouse
    range: 8
    glyph: "Q"
    colour: "#c0b8b0"
  - id: snail
    name: { ko: 달팽이, en: Snail }
    icon: snail
    kind: creature
    material: snail
    range: 10
    glyph: "e"
    colour: "#e0b070"
  - id: ghost
    name: { ko: 아귀, en: Hungry ghost }
    icon: beast
    kind: creature
    material: ghost
    range: 14
    glyph: "g"
    colour: "#c8b8ff"
