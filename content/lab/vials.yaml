# `amount` is in pixels. `ante` is when a vial first turns up in packs.
vials:
  - { id: sand, name: { ko: 모래, en: Sand }, material: sand, amount: 60 }
  - { id: water, name: { ko: 물, en: Water }, material: water, amount: 70 }
  - { id: oil, name: { ko: 기름, en: Oil }, material: oil, amount: 65 }
  - { id: ember, name: { ko: 불씨, en: Embers }, material: ember, amount: 35 }
  - { id: flour, name: { ko: 밀가루, en: Flour }, material: flour, amount: 55 }
  - { id: ice, name: { ko: 얼음, en: Ice }, material: ice, amount: 55 }
  - { id: sugar, name: { ko: 설탕, en: Sugar }, material: sugar, amount: 50 }
  - { id: seed, name: { ko: 씨앗, en: Seeds }, material: seed, amount: 30 }
  - { id: corn, name: { ko: 옥수수, en: Corn }, material: corn, amount: 35 }
  - { id: coal, name: { ko: 숯, en: Charcoal }, material: coal, amount: 50 }
  - { id: salt, name: { ko: 소금, en: Salt }, material: salt, amount: 45, ante: 2 }
  - { id: chili, name: { ko: 고춧가루, en: Chili }, material: chili, amount: 45, ante: 2 }
  - { id: acid, name: { ko: 산, en: Acid }, material: acid, amount: 60, ante: 2 }
  - { id: chicken, name: { ko: 생닭, en: Chicken }, material: chicken, amount: 45, ante: 3 }
  - { id: yeast, name: { ko: 효모, en: Yeast }, material: yeast, amount: 35, ante: 3 }
  - { id: iron, name: { ko: 쇳가루, en: Iron }, material: iron, amount: 45, ante: 3 }
  - { id: lava, name: { ko: 용암, en: Lava }, material: lava, amount: 50, ante: 4 }
  - { id: soda, name: { ko: 소다, en: Soda }, material: soda, amount: 40, ante: 4 }
  - { id: liquor, name: { ko: 독주, en: Liquor }, material: liquor, amount: 55, ante: 5 }
  - { id: gunpowder, name: { ko: 화약, en: Gunpowder }, material: gunpowder, amount: 40, ante: 5 }
  - { id: radish, name: { ko: 무, en: Radish }, material: radish, amount: 45, ante: 5 }
  - { id: nitrogen, name: { ko: 액체 질소, en: Nitrogen }, material: nitrogen, amount: 50, ante: 6 }
  - { id: sodium, name: { ko: 나트륨, en: Sodium }, material: sodium, amount: 35, ante: 7 }
  - { id: sauce, name: { ko: 비법 양념, en: House sauce }, material: sauce, amount: 60, ante: 8 }

# A vial holds one of these, and it works only when that vial is poured.
vialMods:
  - id: hot
    name: { ko: 뜨거운, en: Hot }
    kind: heat
    price: 4
    changes: { lace: { material: ember, amount: 15 } }
  - id: chilled
    name: { ko: 차가운, en: Chilled }
    kind: heat
    price: 5
    changes: { lace: { material: ice, amount: 25 } }
  - { id: pure, name: { ko: 순수한, en: Pure }, kind: purity, price: 5, changes: { reactionChips: 40 } }
  - id: murky
    name: { ko: 탁한, en: Murky }
    kind: purity
    price: 3
    changes: { amount: 40, lace: { material: mud, amount: 20 } }
  - id: blessed
    name: { ko: 복 받은, en: Blessed }
    kind: enchantment
    price: 4
    rule: { effects: { mult: 6 } }
  - id: gilded
    name: { ko: 금박, en: Gilded }
    kind: enchantment
    price: 4
    rule: { effects: { money: 2 } }
  - id: haunted
    name: { ko: 귀신 들린, en: Haunted }
    kind: enchantment
    price: 7
    rule: { when: { types: { min: 5 } }, effects: { times: 1.75 } }
