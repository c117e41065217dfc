# Lasting rules that are built from dice. Most bend one of Monday's rules, so that each makes a different week the good one.
traditions:
  - id: dawn-market
    name: { ko: 새벽 장보기, en: Market at dawn }
    about: { ko: 좋은 것은 해 뜨기 전에 다 나간다., en: Everything good is gone by sunrise. }
    powers: { modifiers: { specials: 3, special: 10 } }
  - id: the-usual
    name: { ko: 늘 먹던 걸로, en: "The usual, please" }
    about: { ko: 물리는 것도 잊을 만큼 편한 집., en: They are too comfortable here to get tired of anything. }
    powers: { modifiers: { repeated: 50 } }
  - id: head-to-head
    name: { ko: 정면 승부, en: Head to head }
    about: { ko: 옆집과 같은 것을 내고 비교해 보라고 한다., en: "Serve what they serve, and hand out two forks." }
    powers: { modifiers: { shared: 80 } }
  - id: first-to-a-fad
    name: { ko: 유행의 원조, en: First to every fad }
    about: { ko: 간판 밑에 원조라고 쓸 자리를 비워 둔다., en: There is a gap on the sign for the word Original. }
    powers: { modifiers: { fad: 130 } }
  - id: second-phone
    name: { ko: 두 번째 전화기, en: A second telephone }
    about: { ko: 양쪽 귀에 하나씩 대고 둘 다 된다고 한다., en: "One at each ear, and you say yes to both." }
    powers: { modifiers: { orders: 1, packing: -15 } }
  - id: we-do-that-too
    name: { ko: 그것도 됩니다, en: We do that too }
    about: { ko: 차림표에 있으면 백 상자도 싼다., en: "If it is on the menu, it comes in hundreds." }
    powers: { modifiers: { menuOrders: 1 } }
  - id: note-in-the-box
    name: { ko: 상자 속 손편지, en: A note in every box }
    about: { ko: 예순 번째쯤부터는 글씨가 눕는다., en: The handwriting lies down at about the sixtieth. }
    powers: { modifiers: { tips: 120, critical: 7 } }
  - id: delivery-drum
    name: { ko: 북 치며 배달, en: Deliver with a drum }
    about: { ko: 누가 시켰는지 온 동네가 안다., en: The whole street knows who ordered. }
    powers: { per: orders, modifiers: { reach: 7 } }
  - id: gossip-bench
    name: { ko: 가게 앞 평상, en: The gossip bench }
    about: { ko: 좋은 이야기는 여기서 먼저 돈다., en: Every good offer in town stops here for a rest. }
    powers: { modifiers: { openings: 2, tricks: 1 } }
  - id: dice-jar
    name: { ko: 주사위 장독, en: The dice crock }
    about: { ko: 묵히면 맛이 든다고 할머니가 그랬다., en: Your grandmother said that everything keeps in a crock. }
    powers: { modifiers: { keptDice: 3 } }
  - id: close-enough
    name: { ko: 눈대중, en: Close enough }
    about: { ko: 저울은 십 년째 화분 받침이다., en: The scales have been under a pot plant for years. }
    powers: { modifiers: { leeway: 7 } }
  - id: sixth-die
    name: { ko: 문지방 밑 주사위, en: A die in the step }
    about: { ko: 누가 묻었는지 매주 하나씩 나온다., en: "Somebody buried one, and it keeps coming up." }
    powers: { modifiers: { dice: 1 } }
  - id: sleight-of-hand
    name: { ko: 튀김 집게 손재주, en: Tricks with tongs }
    about: { ko: 닭도 뒤집는데 주사위쯤이야., en: A die is easier to turn than a thigh. }
    powers: { modifiers: { tricks: 2 } }
  - id: dice-on-show
    name: { ko: 계산대 위 주사위, en: Dice on the counter }
    about: { ko: 안 쓰고 두면 다들 만져 보러 온다., en: "Leave them lying, and people come in to rub them." }
    powers: { per: dice, most: 4, modifiers: { reach: 6 } }
  - id: queue-overnight
    name: { ko: 밤새 선 줄, en: The overnight queue }
    about: { ko: 어제 못 먹은 사람이 오늘 첫 손님이다., en: Whoever missed out yesterday is on the step today. }
    powers: { modifiers: { afterglow: 85 } }
  - id: landlords-tea
    name: { ko: 복덕방 장기판, en: Chess with agents }
    about: { ko: 아슬아슬하게 지는 데는 기술이 든다., en: It takes skill to lose so narrowly. }
    powers: { modifiers: { pips: 50 } }
  - id: never-shut
    name: { ko: 비가 와도 눈이 와도, en: Come rain or snow }
    about: { ko: 이런 날 불 켠 집은 여기뿐이다., en: On such a night yours is the only light. }
    powers: { when: { weather: [rain, snow, wind] }, modifiers: { reach: 28 } }
  - id: monday-club
    name: { ko: 주초 계 모임, en: The Monday club }
    about: { ko: 곗돈은 매번 맥줏값으로 끝난다., en: "It is a savings club, and has never saved a won." }
    powers: { when: { weekday: [mon, tue, wed] }, modifiers: { sides: 3500 } }
  - id: one-thing-well
    name: { ko: 한 우물, en: One thing done well }
    about: { ko: 차림표가 짧아 다들 특선을 본다., en: "With so little to read, everyone sees the special." }
    powers: { when: { products: { max: 2 } }, modifiers: { special: 55 } }
  - id: back-door-bowl
    name: { ko: 뒷문 고수레, en: One for the hill }
    about: { ko: 첫 조각은 산 쪽으로 던진다. 떨어지는 소리는 안 난다., en: You throw it over the wall. It never lands. }
    powers: { modifiers: { lure: 90 } }
  - id: plaque-polishing
    name: { ko: 상패 닦기, en: Polished plaques }
    about: { ko: 꼭 손님 많은 시간에 닦는다., en: You only ever do it at the busiest hour. }
    powers: { per: wins, most: 4, modifiers: { reach: 7 } }
