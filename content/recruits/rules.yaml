# Times are game hours.
recruitRules:
  skill: slave_master
  joinHp: 10
  partySize: 3
  hungryAfter: 24
  leavesAfter: 72
  morning: 6
  expStep: 400
  hpPerLevel: 3
  topLevel: 20
  # Percent: of the household's highest level at which one joins, and of the gap that each victory closes.
  catchUp: { joins: 50, victory: 34 }
  # A full grip brings a kind's chance up to `bound`, unless it names its own, and `miss` more for each time that it
  # slipped away. `bait` and `condition` multiply that. A trip holds `knots` captures, and `rare` is percent of them.
  capture: { bound: 25, miss: 8, bait: 3, condition: 3, knots: 5, rare: 6, rareColour: "#ffd050" }
  home: { damage: 25, haste: 30 } # on the stage that a recruit comes from
  dishPrice: 15 # wisps for bait or a treat, where there is no kitchen
  bond:
    hearts: [12, 40, 90]
    points: { meal: 2, victory: 2, shift: 1, errand: 2, teamwork: 1, wonOver: 6, reunion: 20 }
    mealEvery: 20
    lessons: { damage: 8, guard: 15, haste: 12 }
    form: { damage: 15, guard: 15, haste: 15 }
  # `least` is the hours that one takes. The chance gains `suited` and `perHeart`; a failure takes `wound` percent.
  errand: { least: 6, suited: 25, perHeart: 5, wound: 30 }

kindreds:
  - { id: hearth, name: { ko: 아궁이, en: Hearth }, perks: { burn: 25 } }
  - { id: dokkaebi, name: { ko: 도깨비, en: Dokkaebi }, perks: { haste: 25 } }
  - { id: water, name: { ko: 물가, en: Water }, perks: { chill: 20, guard: 15 } }
  - { id: departed, name: { ko: 망자, en: Departed }, perks: { execute: 12 } }
  - { id: beasts, name: { ko: 산짐승, en: Beasts }, perks: { damage: 18 } }
  - { id: festival, name: { ko: 잔치, en: Festival }, perks: { timing: 60, wisps: 4 } }

supplies:
  - id: chicken
    name: { ko: 통닭, en: Fried chicken }
    about:
      ko: 식어도 맛있다. 저쪽 분들은 식은 것을 더 좋아한다.
      en: Good cold. The departed prefer it that way.
    price: 8
    drops: 6
    meal: true
    heals: 50
  - id: salve
    name: { ko: 쑥 연고, en: Mugwort salve }
    about: { ko: 몸이 없는 것에도 잘 발린다., en: "It goes on well, even where there is no body." }
    price: 6
    drops: 3
    heals: 100
  - id: ginseng
    name: { ko: 산삼, en: Wild ginseng }
    about: { ko: 뽑을 때 작게 욕을 했다., en: It swore quietly when it was pulled up. }
    price: 40
    drops: 1
    exp: 1200
