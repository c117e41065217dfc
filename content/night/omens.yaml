# Omen n has the first n of these rules, on top of the numbers in rules.yaml.
omens:
  - id: red-moon
    name: { ko: 붉은 달, en: Red moon }
    about: { ko: 매복마다 정예가 둘 더 섞인다., en: Each ambush has two more elites. }
    elites: 2
  - id: restless-ground
    name: { ko: 들뜬 땅, en: Restless ground }
    about:
      ko: 매복 중에는 발밑에서 손이 솟는다.
      en: In an ambush, hands come up under your feet.
    menace: { kind: erupt, look: hand, height: 8, warn: 900, lasts: 400, rest: 4500 }
  - id: small-bag
    name: { ko: 좁은 보따리, en: Small bundle }
    about:
      ko: 무기와 그 밖의 자리가 하나씩 준다.
      en: One place fewer for weapons, and one for the rest.
    fewerPlaces: 1
  - id: last-grudge
    name: { ko: 맺힌 한, en: Last grudge }
    about:
      ko: 홀로 오는 적은 쓰러지며 한 발을 던진다.
      en: Those that come singly throw something as they fall.
    dying: { kind: lob, look: orb, warn: 500 }
  - id: gale
    name: { ko: 높새바람, en: Gale }
    about:
      ko: 매복 중에 바람이 불고, 자꾸 방향을 바꾼다.
      en: A wind blows through each ambush, and keeps turning.
    wind: 7
  - id: lean-year
    name: { ko: 흉년, en: Lean year }
    about: { ko: 카드가 한 장 덜 나온다., en: One card fewer in each offer. }
    fewerOffered: 1
