catalysts:
  - id: moon-pestle
    name: { ko: 달 절굿공이, en: Moon Pestle }
    rarity: common
    role: payoff
    archetypes: burning
    price: 4
    rule: { when: { reaction: boil }, effects: { mult: 4 } }
    note: { ko: 물을 자주 끓인다면., en: When you keep boiling water. }

patterns:
  - id: rabbit-hops
    type: jump
    strip:
      - ......o...........................o......
      - ...o.....o.....................o.....o...
      - o...........o...............o...........o
      - .....xxx.........................xxx.....
