# What a board hides. A `*` is the gem, which only one family of reactions frees. A `$` is any find with `odds`,
# and any reaction beside it frees it.
finds:
  - { id: gem, name: { ko: 보석, en: Gem }, times: 2, effects: { chips: 40, mult: 2 }, odds: 2, glyph: "@", colour: "#ffffff" }
  - { id: guarded-gem, name: { ko: 가려진 보석, en: Guarded gem }, times: 2, effects: { chips: 80, mult: 4 }, glyph: "@", colour: "#ffffff" }
  - { id: sealed-gem, name: { ko: 봉인된 보석, en: Sealed gem }, times: 2, effects: { chips: 80, mult: 4 }, glyph: "@", colour: "#ffffff" }
  - { id: cracked-gem, name: { ko: 금 간 보석, en: Cracked gem }, times: 1.25, glyph: "@", colour: "#a0a0a0" }
  - { id: coin, name: { ko: 엽전, en: Old coin }, effects: { money: 3 }, odds: 4, glyph: "o", colour: "#ffd24b" }
  - { id: toolbox, name: { ko: 공구함, en: Toolbox }, effects: { tools: 1 }, odds: 3, glyph: "T", colour: "#70e8ff" }
  - { id: scroll, name: { ko: 비법 쪽지, en: Recipe slip }, effects: { levelUp: 1 }, odds: 2, glyph: "?", colour: "#f8f0d8" }
  - { id: flask, name: { ko: 여분의 병, en: Spare vial }, effects: { pours: 1, swaps: 1 }, odds: 2, glyph: "+", colour: "#80ff98" }

# What skipping a round gives, in place of its pay and its shop.
skipRewards:
  - { id: envelope, name: { ko: 돈 봉투, en: An envelope }, effects: { money: 9 } }
  - { id: sample, name: { ko: 견본품, en: A free sample }, catalyst: uncommon }
  - { id: heirloom, name: { ko: 다락의 상자, en: A box in the attic }, catalyst: rare, effects: { money: -2 } }
  - { id: toolkit, name: { ko: 공구 가방, en: A tool bag }, effects: { tools: 2, money: 3 } }
  - { id: night-class, name: { ko: 야간 강좌, en: A night class }, effects: { levelUp: 2 }, pack: levelPack }
  - { id: delivery, name: { ko: 잘못 온 택배, en: A wrong delivery }, effects: { money: 5 }, pack: vialPack }
