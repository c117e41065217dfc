# A secret changes a rule or adds a weapon, takes no place, and comes only high on the mountain.
cards:
  - id: flash-fry
    name: { ko: 한꺼번에 튀기기, en: Flash fry }
    about:
      ko: 바구니를 전부 한 번에 넣는다.
      en: Every basket goes in at once.
    rarity: secret
    effects: { salvo: 1, dashRate: 20 }
  - id: mother-oil
    name: { ko: 씨기름, en: Mother oil }
    about:
      ko: 개업 날부터 한 번도 식은 적이 없다.
      en: It has not been cold since opening day.
    rarity: secret
    effects: { reheat: 65 }
  - id: word-of-mouth
    name: { ko: 입소문, en: Word of mouth }
    about:
      ko: 한 명이 넘어가면 온 동네가 넘어간다.
      en: One falls for it, and then the whole street does.
    rarity: secret
    effects: { spill: 150, execute: 10 }
  - id: grease-bomb
    name: { ko: 기름 폭탄, en: Grease bomb }
    about:
      ko: 젖은 닭을 넣으면 이렇게 된다.
      en: This is why you dry the chicken first.
    rarity: secret
    ranks: 3
    effects: { weapon: grease-bomb }
  - id: heavens-open
    name: { ko: 마른하늘에 날벼락, en: Bolt from the blue }
    about:
      ko: 머리를 들이받힌 하늘이 화를 낸다.
      en: The sky does not care to be head-butted.
    rarity: secret
    ranks: 3
    effects: { weapon: heavens-open }
  - id: closing-sweep
    name: { ko: 마감 청소, en: Closing sweep }
    about:
      ko: "끝에서 끝까지, 손님이 있든 없든."
      en: "Wall to wall, whoever is still sitting there."
    rarity: secret
    ranks: 3
    effects: { weapon: closing-sweep }
  - id: second-branch
    name: { ko: 2호점, en: Second branch }
    about: { ko: 길 건너에 똑같이 하나 더., en: "The same again, across the street." }
    rarity: secret
    ranks: 2
    effects: { twin: 30 }
  - id: family-business
    name: { ko: 가족 경영, en: Family business }
    about: { ko: 비법을 식구들에게 다 가르쳤다., en: You have taught them everything. }
    rarity: secret
    ranks: 2
    when: { party: true }
    effects: { lend: 14 }
  - id: leave-at-door
    name: { ko: 문 앞에 두세요, en: Leave it at the door }
    about: { ko: 벨은 누르지 마세요., en: Do not ring the bell. }
    rarity: secret
    ranks: 2
    effects: { stand: 110 }
  - id: popping-oil
    name: { ko: 튀는 기름, en: Spitting fat }
    about: { ko: 뛸 때마다 사방으로 튄다., en: "Every time you jump, so does it." }
    rarity: secret
    ranks: 2
    effects: { hop: 120, burst: 20 }

weapons:
  - id: grease-bomb
    name: { ko: 기름 폭탄, en: Grease bomb }
    form: nova
    look: oil
    on: kill
    every: 400
    damage: 44
    reach: 18
    lasts: 200
    burn: 30
  - id: heavens-open
    name: { ko: 날벼락, en: Bolt from the blue }
    form: lightning
    look: bolt
    on: jump
    every: 1200
    damage: 110
    count: 8
    more: 1
    reach: 80
  - id: closing-sweep
    name: { ko: 마감 청소, en: Closing sweep }
    form: nova
    look: ripple
    every: 4500
    damage: 70
    reach: 56
    lasts: 500
    shove: 4
