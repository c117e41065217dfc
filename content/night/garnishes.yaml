# A garnish takes no place, but only a few different ones can be held, and each has a price.
cards:
  - id: pepper-salt
    name: { ko: 후추 소금, en: Pepper salt }
    about: { ko: 찍을수록 맵고 목이 마르다., en: "Sharper with every dip, and it leaves you dry." }
    rarity: garnish
    ranks: 4
    effects: { damage: 35, dashRate: -10 }
  - id: cabbage-slaw
    name: { ko: 양배추 샐러드, en: Cabbage slaw }
    about: { ko: 속은 편하고 손은 느긋해진다., en: "Easy on the stomach, and in no hurry." }
    rarity: garnish
    ranks: 4
    effects: { dashRate: 14, foresight: 20, rate: -3 }
  - id: honey-mustard
    name: { ko: 허니 머스터드, en: Honey mustard }
    about: { ko: 큰 조각에 쓰려고 아껴 둔다., en: Saved for the big piece. }
    rarity: garnish
    ranks: 4
    effects: { giant: 45, damage: -8 }
  - id: free-refill
    name: { ko: 뻥튀기 리필, en: Free refill }
    about: { ko: 공짜라는 소문에 줄이 길어진다., en: "Word gets out, and the queue gets longer." }
    rarity: garnish
    ranks: 4
    effects: { wisps: 25, crowd: 4 }
  - id: sampler
    name: { ko: 모둠 접시, en: Sampler plate }
    about:
      ko: 다 먹고 싶으면 다 조금씩.
      en: "All of them, if you will take less of each."
    rarity: garnish
    ranks: 2
    effects: { count: 1, size: -20, damage: -25 }
  - id: fire-noodles
    name: { ko: 불닭 소스, en: Fire sauce }
    about:
      ko: 가만히 앉아서는 못 먹는다.
      en: Nobody eats it sitting still.
    rarity: garnish
    ranks: 3
    effects: { burn: 45, kindle: 25, restless: 30 }
  - id: draught-beer
    name: { ko: 생맥주, en: Draught beer }
    about:
      ko: 겁은 없어지고 발은 꼬인다.
      en: "All of the courage, and less of the footwork."
    rarity: garnish
    ranks: 3
    effects: { crit: 22, dashGuard: -40 }
  - id: cheese-powder
    name: { ko: 치즈 가루, en: Cheese dust }
    about:
      ko: 손에 닿는 것마다 옮겨 붙는다.
      en: It gets on everything you touch.
    rarity: garnish
    ranks: 2
    effects: { chain: 1, reach: -20 }
  - id: wet-wipe
    name: { ko: 물티슈, en: Wet wipe }
    about:
      ko: 한 번 더 빠져나간다. 간은 좀 닦인다.
      en: One more clean getaway. Some of the seasoning goes too.
    rarity: garnish
    ranks: 1
    effects: { dashCharges: 1, riposte: 80, damage: -20 }
  - id: toothpick
    name: { ko: 이쑤시개, en: Toothpick }
    about:
      ko: 남은 것은 깨끗이. 큰 놈에게는 어림없다.
      en: Good for what is left. No use on the whole bird.
    rarity: garnish
    ranks: 3
    effects: { execute: 12, giant: -25 }
  - id: rice-cakes
    name: { ko: 떡 사리, en: Extra rice cakes }
    about:
      ko: 쫄깃해서 발이 땅에 안 붙는다.
      en: So springy that your feet will not stay down.
    rarity: garnish
    ranks: 2
    effects: { airJumps: 1, aloft: 70, poise: -50 }
  - id: ice-water
    name: { ko: 얼음물, en: Iced water }
    about:
      ko: 머리가 띵하다. 저쪽은 더하다.
      en: It makes your head ring. Theirs too.
    rarity: garnish
    ranks: 3
    effects: { chill: 16, shatter: 40, rate: -10 }
