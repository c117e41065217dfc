# A garnish takes no place, and is offered only where there are too few other cards to fill an offer.
cards:
  - id: pepper-salt
    name: { ko: 후추 소금, en: Pepper salt }
    about: { ko: 찍을수록 맵고 목이 마르다., en: "Sharper with every dip, and it leaves you dry." }
    rarity: garnish
    ranks: 6
    effects: { damage: 22, dashRate: -6 }
  - id: cabbage-slaw
    name: { ko: 양배추 샐러드, en: Cabbage slaw }
    about: { ko: 속은 편하고 손은 느긋해진다., en: "Easy on the stomach, and in no hurry." }
    rarity: garnish
    ranks: 6
    effects: { dashRate: 14, foresight: 20, rate: -3 }
  - id: honey-mustard
    name: { ko: 허니 머스터드, en: Honey mustard }
    about: { ko: 큰 조각에 쓰려고 아껴 둔다., en: Saved for the big piece. }
    rarity: garnish
    ranks: 6
    effects: { giant: 45, damage: -8 }
  - id: free-refill
    name: { ko: 뻥튀기 리필, en: Free refill }
    about: { ko: 공짜라는 소문에 줄이 길어진다., en: "Word gets out, and the queue gets longer." }
    rarity: garnish
    ranks: 6
    effects: { wisps: 25, crowd: 4 }
