# What wisps buy from the shop. `every` is the days before the same ware can be had again.
wispWares:
  - id: birds
    name: { ko: 산닭 한 꾸러미, en: Mountain birds }
    about: { ko: 뒷문을 두 번 두드리고 두고 간다., en: "Two knocks at the back door, and there they are." }
    wisps: 40
    every: 7
    effects: { wild: 40 }
  - id: rumour
    name: { ko: 저승 입소문, en: "Word of mouth, below" }
    about: { ko: 입이 없는 이들 사이에서 특히 빠르다., en: It travels fastest among those with no mouths. }
    wisps: 30
    every: 7
    effects: { modifier: { what: lure, by: 120, days: 7 } }
  - id: sleep
    name: { ko: 남이 자 준 잠, en: Second-hand sleep }
    about: { ko: 곰이 쓰다 남긴 것이다., en: A bear had more than it needed. }
    wisps: 25
    every: 7
    effects: { fatigue: -60, modifier: { what: fatigue, by: -25, days: 7 } }
  - id: hands
    name: { ko: 빌린 손, en: Borrowed hands }
    about: { ko: 손만 온다. 돌려줄 때 개수를 꼭 센다., en: Only the hands come. Count them when they go back. }
    wisps: 60
    every: 14
    effects: { modifier: { what: kitchen, by: 35, days: 7 } }
  - id: knucklebone
    name: { ko: 도깨비 윷, en: A goblin's die }
    about: { ko: 다음 월요일에 하나가 더 굴러 나온다., en: "Next Monday, one more rolls out of the cup." }
    wisps: 50
    every: 14
    effects: { modifier: { what: dice, by: 1, days: 8 } }

# One hangs over each night. It changes the check that settles the night, and what passing or failing brings.
nightSigns:
  - id: full-moon
    name: { ko: 보름달, en: Full moon }
    about: { ko: 길이 훤하고 다들 나와 있다., en: "The path is bright, and everyone is out on it." }
    stat: stamina
    chance: 10
    success: { modifier: { what: lure, by: 60, days: 4 } }
  - id: market-night
    name: { ko: 장날, en: Market night }
    about: { ko: 싸울 일은 없고 깎을 일만 있다., en: "Nothing wants a fight. Everything wants to haggle." }
    stat: management
    success: { wisps: 40 }
    failure: { takings: -15 }
  - id: wedding
    name: { ko: 여우 시집가는 날, en: A fox's wedding }
    about: { ko: 음식 맡은 이가 도망갔다고 한다., en: The caterer has run away. }
    stat: cook
    chance: -5
    success: { takings: 45 }
    failure: { fatigue: 15 }
  - id: wake
    name: { ko: 초상집, en: A wake }
    about: { ko: 상주가 고인이다. 말을 잘 골라야 한다., en: The deceased is the host. Choose your words. }
    stat: service
    success: { regulars: 3 }
    failure: { happiness: -8 }
  - id: moved-paths
    name: { ko: 길이 옮겨 간 밤, en: The paths have moved }
    about: { ko: 지도를 새로 그리며 올라야 한다., en: You will have to map it as you go. }
    stat: tech
    chance: -5
    success: { research: { recipe: 35 } }
    failure: { hours: -2 }
  - id: roost
    name: { ko: 닭이 내려앉은 밤, en: The flock is roosting }
    about: { ko: 가지마다 산닭이다. 지키는 것도 그만큼 많다., en: "Birds on every branch, and as many things guarding them." }
    stat: stamina
    chance: -20
    success: { wild: 60 }
    failure: { fatigue: 20 }
  - id: still
    name: { ko: 산이 자는 밤, en: The mountain sleeps }
    about: { ko: 숨소리에 맞춰 걸으면 된다., en: Walk in time with its breathing. }
    stat: stamina
    chance: 20
    success: { fatigue: -20 }

messages:
  desk.market: { ko: 도깨비 장터, en: The night market }
  desk.market.about: { ko: 산에서 얻은 혼불을 가게에서 쓴다., en: Spend the mountain's wisps without leaving the shop. }
  desk.fridge: { ko: 냉장고 문, en: The fridge door }
  desk.fridge.about: { ko: 여행에서 가져온 기념품이 붙어 있다., en: The souvenirs of your trips. }
  market.title: { ko: "도깨비 장터 · 혼불 {wisps}", en: "The night market · {wisps, plural, one {# wisp} other {# wisps}}" }
  market.help:
    ko: 혼불은 산에서 얻습니다. 물건은 가게에 바로 쓰이고, 수련은 직접 오를 때와 주사위에 맡길 때 모두 도움이 됩니다.
    en: Wisps come from the mountain. Wares go straight to the shop. Training helps whether you climb by hand or leave it to the dice.
  market.wares: { ko: 물건, en: Wares }
  market.training: { ko: 수련, en: Training }
  market.nothing: { ko: 오늘은 파는 것이 없다., en: Nothing is for sale. }
  market.every: { ko: "{days}일에 한 번", en: "once in {days} days" }
  market.odds: { ko: "산 판정 +{points}", en: "The mountain's check +{points}" }
  market.by-hand: { ko: "직접 오를 때:", en: "On a climb by hand:" }
  outing.sign: { ko: "{name}. {about}", en: "{name}. {about}" }
  outing.by-dice:
    ko: 주사위에 맡긴 여행에서 가져왔다. 기록은 없다.
    en: From a trip that was left to the dice. It has no record.
  refusal.no-such-ware: { ko: 장터에 그런 물건은 없습니다., en: The night market has no such thing. }
