# A stage lends its pact to a hero who goes on to it. A pact takes no place, and ends in the village.
cards:
  - id: dragon-scale
    name: { ko: 이무기 비늘, en: Imugi's scale }
    about: { ko: 젖은 채로 마르지 않는다., en: It never quite dries. }
    rarity: pact
    effects: { chill: 20, damage: 25 }
  - id: goblin-wager
    name: { ko: 도깨비 내기, en: Goblin's wager }
    about: { ko: 지면 무엇을 내는지는 묻지 않았다., en: You did not ask what happens if you lose. }
    rarity: pact
    effects: { crit: 20, wisps: 20, crowd: 10 }
  - id: fox-tail
    name: { ko: 여우 꼬리, en: Fox's tail }
    about: { ko: 아홉 개 중 하나쯤은 모를 것이다., en: She will hardly miss one of nine. }
    rarity: pact
    effects: { dashCharges: 1, riposte: 60 }
  - id: heavenly-rope
    name: { ko: 동아줄, en: Rope from heaven }
    about: { ko: 썩은 줄인지는 매달려 봐야 안다., en: There is one way to find out if it is rotten. }
    rarity: pact
    effects: { airJumps: 1, aloft: 50, rate: 20 }
  - id: iron-stomach
    name: { ko: 무쇠 위장, en: Iron stomach }
    about:
      ko: 무엇이든 삼키고, 조금 무거워진다.
      en: It can take anything, and it weighs on you.
    rarity: pact
    effects: { damage: 70, pierce: 1, walk: -6 }
  - id: borrowed-time
    name: { ko: 빌린 명, en: Borrowed time }
    about: { ko: 명부에 연필로 적혀 있다., en: Your entry in the register is in pencil. }
    rarity: pact
    effects: { rate: 35, foresight: 100, exp: -15 }
  - id: tiger-whisker
    name: { ko: 호랑이 수염, en: Tiger's whisker }
    about: { ko: 뽑을 때 깨지 않았다. 아직은., en: He did not wake when you pulled it. Not then. }
    rarity: pact
    effects: { count: 1, giant: 40 }
