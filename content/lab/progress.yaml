# Research points open these in turn. Whatever none of them names is open from the start.
labUnlocks:
  - id: till
    name: { ko: 장사 수완, en: A head for business }
    points: 10
    archetypes: economy
    decks: fry-cook
  - id: bang
    name: { ko: 터지는 것들, en: Things that go bang }
    points: 30
    archetypes: blast
    vials: gunpowder
    beakers: pegs
  - id: green
    name: { ko: 자라는 것들, en: Things that grow }
    points: 50
    archetypes: growth
    vials: yeast
    decks: gardener
    beakers: terraces
  - id: acid
    name: { ko: 녹이는 것들, en: Things that eat }
    points: 75
    archetypes: corrosion
    vials: [iron, radish]
  - id: spice
    name: { ko: 양념 선반, en: The spice shelf }
    points: 100
    archetypes: variety
    decks: ice-house
    beakers: steamer
  - { id: fuse, name: { ko: 폭죽 면허, en: A firework licence }, points: 135, decks: sapper }
  - id: plating
    name: { ko: 옆집 공장 열쇠, en: Keys to next door }
    points: 175
    decks: etcher
    beakers: flask
  - { id: crock, name: { ko: 마당에 묻힌 독, en: The buried crock }, points: 220, decks: stockpot }
  - { id: cart, name: { ko: 만물상 트럭, en: The odd-job van }, points: 260, decks: tinker }

labAchievements:
  - id: first-chain
    name: { ko: 꼬리에 꼬리, en: One Thing to Another }
    on: pour
    when: { depth: { min: 3 } }
  - { id: long-chain, name: { ko: 나비 효과, en: Butterfly Effect }, on: pour, when: { depth: { min: 7 } } }
  - { id: banquet, name: { ko: 잔칫상, en: Banquet }, on: pour, when: { types: { min: 15 } } }
  - id: whole-shelf
    name: { ko: 팔방미인, en: A Bit of Everything }
    on: pour
    when: { families: { min: 8 } }
  - { id: geologist, name: { ko: 지질학자, en: Geologist }, on: pour, when: { layers: { min: 10 } } }
  - { id: brimful, name: { ko: 찰랑찰랑, en: Brimful }, on: pour, when: { height: { min: 32 } } }
  - { id: day-job, name: { ko: 본업, en: The Day Job }, on: pour, when: { reaction: glaze } }
  - { id: alchemist, name: { ko: 연금술사, en: Alchemist }, on: pour, when: { holds: gold } }
  - { id: millionaire, name: { ko: 백만 점, en: Seven Figures }, on: pour, when: { digits: { min: 7 } } }
  - { id: three-birds, name: { ko: 일석삼조, en: Three Birds }, on: pour, when: { freed: { min: 3 } } }
  - { id: one-shot, name: { ko: 원샷, en: Down in One }, on: roundEnd, when: { boss: true, pourNumber: 1 } }
  - { id: nest-egg, name: { ko: 목돈, en: Nest Egg }, on: roundEnd, when: { money: { min: 50 } } }
  - { id: after-hours, name: { ko: 날이 새도록, en: After Hours }, on: roundEnd, when: { ante: { min: 11 } } }
  - { id: graduate, name: { ko: 비법 완성, en: The Secret Sauce }, on: win }
  - id: light-pack
    name: { ko: 단출한 살림, en: Travelling Light }
    on: win
    when: { catalysts: { max: 3 } }
  - { id: fireproof, name: { ko: 매운맛 좀 봤다, en: Fireproof }, on: win, when: { stake: { min: 5 } } }
  - { id: beyond, name: { ko: 저승 맛집, en: Famous Down Below }, on: win, when: { stake: { min: 9 } } }
