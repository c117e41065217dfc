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
