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
  money: 4
  tickCap: 600
  targets: [350, 2600, 9000, 15000, 24000, 38000, 58000, 88000]
  steepTargets: [400, 3100, 12000, 26000, 46000, 82000, 140000, 240000]
  # Percent of the greedy bot's median boss round. `targets lab` derives `targets` from these.
  targetShares: [40, 60, 85, 80, 50, 40, 33, 32]
  rounds:
    - { share: 50, pay: 3 }
    - { share: 75, pay: 4 }
    - { share: 100, pay: 5 }
  endless: { base: 1.6, step: 0.1 }
  interestStep: 5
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
  visitorAntes: [2, 4, 6]
  points: { round: 1, discovery: 1, run: 2, win: 10 }
  tutorial:
    seed: first-night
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
        text:
          ko: 옆 칸의 기름에 불씨를 떨어뜨리세요. 반응이 이어지면 배수가 오릅니다.
          en: Drop embers on the oil next door. A chain of reactions raises the mult.
