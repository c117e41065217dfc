# Rules text is made from `rule` and `changes`. `note` says when to take it.
catalysts:
  # Burning
  - id: pilot-light
    name: { ko: 불씨 한 줌, en: Pilot Light }
    rarity: uncommon
    role: enabler
    archetypes: burning
    price: 6
    changes: { chaser: { material: ember, amount: 9 } }
    note: { ko: 불씨 병이 손에 안 올 때를 위해., en: For hands that never draw the embers. }
  - id: drip-tray
    name: { ko: 기름받이, en: Drip Tray }
    rarity: common
    role: enabler
    archetypes: burning
    price: 3
    changes: { deposit: { material: oil, amount: 70, x: 24 } }
    note: { ko: 첫 병부터 불을 붙이고 싶다면., en: When the very first pour should catch fire. }
  - id: bellows
    name: { ko: 풀무, en: Bellows }
    rarity: common
    role: enabler
    archetypes: burning
    price: 3
    changes: { linger: { material: fire, percent: 100 } }
    rule: { when: { family: burning }, effects: { mult: 8 } }
    note: { ko: 불이 옆 칸까지 닿아야 할 때., en: When the flames must reach the next well. }
  - id: oven-mitt
    name: { ko: 그을린 장갑, en: Scorched Mitt }
    rarity: common
    role: payoff
    archetypes: burning
    price: 3
    rule: { per: { family: burning }, effects: { mult: 11 } }
    note: { ko: 무엇이든 태우고 있다면 제값을 한다., en: Earns its place if anything is burning. }
  - id: smoke-alarm
    name: { ko: 화재경보기, en: Smoke Alarm }
    rarity: common
    role: payoff
    archetypes: burning
    price: 3
    rule: { per: { cells: { family: burning, every: 10 } }, effects: { chips: 40 } }
    note: { ko: 불은 클수록 좋다. 건전지는 뺐다., en: For big fires. The battery is out. }
  - id: matchbook
    name: { ko: 다방 성냥, en: Matchbook }
    rarity: common
    role: payoff
    archetypes: burning
    price: 2
    rule: { when: { poured: ember }, effects: { mult: 9 } }
    lasts: 5
    note: { ko: 당장 급할 때. 다섯 개비 남았다., en: For right now. Five matches left. }
  - id: oil-can
    name: { ko: 말통, en: Oil Drum }
    rarity: common
    role: utility
    archetypes: burning
    price: 3
    changes: { more: { material: oil, percent: 60 } }
    rule: { per: { inDeck: oil }, effects: { chips: 45 } }
    note: { ko: 기름 병을 더 모을 생각이라면., en: If you mean to collect more oil. }
  - id: seasoned-wok
    name: { ko: 길든 웍, en: Seasoned Wok }
    rarity: uncommon
    role: scaling
    archetypes: burning
    price: 6
    rule: { when: { family: burning }, effects: { growMult: 3 } }
    note: { ko: 일찍 살수록 검게 길든다., en: Buy it early. It blackens with use. }
  - id: wet-basket
    name: { ko: 젖은 뜰채, en: Wet Basket }
    rarity: uncommon
    role: enabler
    archetypes: burning
    price: 5
    changes: { enable: flare, chaser: { material: oil, amount: 12 } }
    note: { ko: 기름과 물을 함께 쓰는 덱에., en: For decks with both oil and water. }
  - id: second-fry
    name: { ko: 두 번 튀기기, en: Second Fry }
    rarity: uncommon
    role: payoff
    archetypes: burning
    price: 6
    rule: { effects: { echo: burning } }
    changes: { boost: { family: burning, levels: 2 } }
    note: { ko: 연소 반응의 레벨을 올렸다면., en: Best once burning has some levels. }
  - id: steam-iron
    name: { ko: 스팀다리미, en: Steam Iron }
    rarity: common
    role: bridge
    archetypes: [burning, heat]
    price: 4
    changes: { alias: { family: heat, as: burning }, boost: { family: burning, levels: 1 } }
    note: { ko: 연소 촉매는 있는데 물만 나올 때., en: When you hold fire's catalysts and draw water. }
  - id: hell-kitchen
    name: { ko: 불지옥 주방, en: Inferno Range }
    rarity: rare
    role: payoff
    archetypes: burning
    price: 8
    rule: { when: { family: burning }, effects: { times: 2.5 } }
    note: { ko: 불 없이는 한 병도 붓지 않을 각오로., en: If you never mean to pour without a fire. }
  - id: eternal-flame
    name: { ko: 종갓집 불씨, en: Heirloom Flame }
    rarity: rare
    role: scaling
    archetypes: burning
    price: 8
    rule: { when: { family: burning }, once: true, effects: { growTimes: 0.25 } }
    note: { ko: 삼백 년째 꺼진 적이 없다., en: Three centuries lit. Feed it every round. }

  # Blast
  - id: flour-sifter
    name: { ko: 고운 체, en: Fine Sifter }
    rarity: common
    role: enabler
    archetypes: blast
    price: 3
    changes: { burst: { reaction: dust, by: 2 }, boost: { family: blast, levels: 3 } }
    note: { ko: 밀가루 하나로 비커 전체에 불을 돌린다., en: Carries one flour fire across the beaker. }
  - id: corn-sack
    name: { ko: 옥수수 자루, en: Corn Sack }
    rarity: common
    role: enabler
    archetypes: blast
    price: 4
    changes: { lace: { material: corn, amount: 12 }, boost: { family: blast, levels: 1 } }
    note: { ko: 불만 있으면 반응 하나가 덤이다., en: One more reaction wherever there is heat. }
  - id: ear-plugs
    name: { ko: 귀마개, en: Earplugs }
    rarity: common
    role: payoff
    archetypes: blast
    price: 4
    rule: { when: { family: blast }, effects: { chips: 100, mult: 5 } }
    note: { ko: "뭐라고요? 터뜨릴 거라고요?", en: "What? You are going to blow something up?" }
  - id: short-fuse
    name: { ko: 짧은 심지, en: Short Fuse }
    rarity: common
    role: payoff
    archetypes: blast
    price: 4
    rule: { when: { seconds: { max: 2 } }, per: { types: 1 }, effects: { mult: 2 } }
    note: { ko: 금방 끝나는 반응에. 비가 오면 늦는다., en: For pours that end quickly. Rain takes too long. }
  - id: puff-cart
    name: { ko: 뻥튀기 트럭, en: Puffing Cart }
    rarity: common
    role: economy
    archetypes: blast
    price: 3
    rule: { per: { family: blast }, once: true, effects: { money: 3 } }
    note: { ko: "뻥이요, 소리에 동네가 모인다.", en: The bang brings the whole street out. }
  - id: crater
    name: { ko: 그을린 천장, en: Sooty Ceiling }
    rarity: uncommon
    role: scaling
    archetypes: blast
    price: 5
    rule: { per: { family: blast }, effects: { growChips: 30 } }
    note: { ko: 터질 때마다 자국이 남는다., en: Every blast leaves its mark. }
  - id: powder-keg
    name: { ko: 화약통, en: Powder Keg }
    rarity: uncommon
    role: enabler
    archetypes: blast
    price: 5
    changes: { deposit: { material: gunpowder, amount: 50, x: 24 }, boost: { family: blast, levels: 1 } }
    note: { ko: 가운데 칸을 기폭 장치로 쓴다., en: Turns the middle well into a charge. }
  - id: shock-wave
    name: { ko: 충격파, en: Shock Wave }
    rarity: uncommon
    role: payoff
    archetypes: blast
    price: 6
    rule: { when: { family: blast, depth: { min: 2 } }, effects: { times: 2.5 } }
    note: { ko: 폭발 뒤에 무언가 더 일어난다면., en: When your blasts set other things off. }
  - id: flash-point
    name: { ko: 인화점, en: Flash Point }
    rarity: common
    role: bridge
    archetypes: [blast, burning]
    price: 3
    changes: { alias: { family: burning, as: blast }, boost: { family: blast, levels: 2 } }
    note: { ko: "불과 폭발, 한쪽만 고르기 싫을 때.", en: When you will not choose between fire and blast. }
  - id: chain-letter
    name: { ko: 연쇄 폭죽, en: Firecrackers }
    rarity: rare
    role: payoff
    archetypes: blast
    price: 8
    rule: { per: { family: blast }, effects: { times: 3 } }
    note: { ko: 서로 다른 폭발을 한꺼번에., en: For several kinds of blast at once. }
  - id: recoil
    name: { ko: 반동, en: Recoil }
    rarity: rare
    role: utility
    archetypes: blast
    price: 8
    rule: { when: { family: blast }, once: true, effects: { pours: 1, times: 2 } }
    note: { ko: 터뜨리면 병 하나가 튀어 돌아온다., en: A good bang knocks another vial off the shelf. }

  # Heat and cold
  - id: ice-machine
    name: { ko: 제빙기, en: Ice Machine }
    rarity: common
    role: enabler
    archetypes: heat
    price: 5
    changes: { lace: { material: ice, amount: 8 } }
    note: { ko: 불을 쓸 때마다 녹을 것이 생긴다., en: Gives every flame something to melt. }
  - id: leaky-tap
    name: { ko: 새는 수도꼭지, en: Leaky Tap }
    rarity: common
    role: enabler
    archetypes: heat
    price: 3
    changes: { deposit: { material: water, amount: 80, x: 24 } }
    rule: { when: { pourNumber: 1 }, effects: { mult: 2 } }
    note: { ko: 첫 병을 헛되이 쓰지 않으려면., en: So that the first pour is never wasted. }
  - id: kettle
    name: { ko: 노란 주전자, en: Tin Kettle }
    rarity: common
    role: payoff
    archetypes: heat
    price: 3
    rule: { per: { family: heat }, effects: { chips: 30 } }
    note: { ko: 끓이고 녹이고 식히는 덱의 기본., en: "The staple for boiling, melting and cooling." }
  - id: umbrella
    name: { ko: 두고 간 우산, en: Lost Umbrella }
    rarity: common
    role: payoff
    archetypes: heat
    price: 3
    rule: { when: { reaction: rain }, effects: { mult: 6 } }
    note: { ko: 비커 안에도 비는 온다., en: It rains in the beaker too. }
  - id: cold-beer
    name: { ko: 얼린 맥주잔, en: Frosted Mug }
    rarity: common
    role: payoff
    archetypes: heat
    price: 3
    rule: { per: { left: { material: ice, every: 10 } }, effects: { mult: 1 } }
    note: { ko: 얼음을 한 칸에 따로 모셔 둘 수 있다면., en: If you can keep one well of ice safe. }
  - id: egg-timer
    name: { ko: 모래시계, en: Egg Timer }
    rarity: common
    role: payoff
    archetypes: heat
    price: 4
    rule: { per: { seconds: 1 }, effects: { chips: 22 } }
    note: { ko: 오래 끓는 반응일수록 좋다., en: "The longer it simmers, the better." }
  - id: thermometer
    name: { ko: 온도계, en: Thermometer }
    rarity: common
    role: utility
    archetypes: heat
    price: 4
    changes: { boost: { family: heat, levels: 2 } }
    note: { ko: 물과 불만으로도 꾸준히 점수가 난다., en: Steady chips from nothing but water and fire. }
  - id: cold-snap
    name: { ko: 꽃샘추위, en: Cold Snap }
    rarity: uncommon
    role: enabler
    archetypes: heat
    price: 5
    changes: { enable: frost, more: { material: ice, percent: 50 } }
    note: { ko: 물을 얼려 두었다가 한꺼번에 녹인다., en: "Freeze the water now, melt it all later." }
  - id: rain-gauge
    name: { ko: 측우기, en: Rain Gauge }
    rarity: uncommon
    role: scaling
    archetypes: heat
    price: 6
    rule: { per: { cells: { family: heat, every: 40 } }, effects: { growChips: 9 } }
    note: { ko: 한 방울도 빠짐없이 적어 둔다., en: It writes down every drop. }
  - id: hot-and-cold
    name: { ko: 냉온탕, en: Hot and Cold }
    rarity: uncommon
    role: payoff
    archetypes: heat
    price: 6
    rule: { when: { reaction: melt, holds: ember }, effects: { times: 2.5 } }
    note: { ko: 얼음은 녹이되 불씨는 살려 둘 것., en: "Melt the ice, but keep an ember alive." }
  - id: pressure-pot
    name: { ko: 압력솥, en: Pressure Pot }
    rarity: uncommon
    role: payoff
    archetypes: heat
    price: 7
    rule: { when: { depth: { min: 3 } }, effects: { times: 2 } }
    note: { ko: 반응이 반응을 낳는 덱에., en: For decks in which one thing leads to another. }
  - id: sauna-stone
    name: { ko: 맥반석, en: Sauna Stone }
    rarity: uncommon
    role: bridge
    archetypes: [heat, layers]
    price: 5
    rule: { when: { family: layers }, effects: { echo: heat, mult: 6 } }
    note: { ko: 진흙과 김이 같이 나온다면., en: When mud and steam come up together. }
  - id: water-cycle
    name: { ko: 물의 순환, en: Water Cycle }
    rarity: rare
    role: payoff
    archetypes: heat
    price: 9
    rule: { per: { family: heat }, effects: { times: 1.4 } }
    note: { ko: "끓고, 맺히고, 내리고, 다시 끓는다.", en: "Boil, cloud, rain, and boil again." }
  - id: volcano
    name: { ko: 작은 화산, en: Pet Volcano }
    rarity: rare
    role: enabler
    archetypes: heat
    price: 8
    changes: { convert: { from: ember, to: lava }, depthMult: 5 }
    note: { ko: 불씨를 버리고 흐르는 불로 간다., en: Trades your embers for fire that flows. }

  # Corrosion
  - id: vinegar
    name: { ko: 빙초산, en: Strong Vinegar }
    rarity: uncommon
    role: enabler
    archetypes: corrosion
    price: 7
    changes: { chaser: { material: acid, amount: 15 } }
    note: { ko: 모래와 재가 남아도는 덱에., en: For decks with sand and ash to spare. }
  - id: steel-wool
    name: { ko: 철수세미, en: Steel Wool }
    rarity: common
    role: enabler
    archetypes: corrosion
    price: 5
    changes: { lace: { material: iron, amount: 7 } }
    note: { ko: 물만 닿아도 녹이 슨다., en: A splash of water is all it needs. }
  - id: litmus
    name: { ko: 리트머스지, en: Litmus Paper }
    rarity: common
    role: payoff
    archetypes: corrosion
    price: 4
    rule: { when: { family: corrosion }, effects: { mult: 12 } }
    note: { ko: 붉어지면 잘되고 있는 것이다., en: "If it turns red, things are going well." }
  - id: drain-cleaner
    name: { ko: 배수구 세정제, en: Drain Cleaner }
    rarity: common
    role: payoff
    archetypes: corrosion
    price: 4
    rule: { when: { height: { max: 10 } }, per: { types: 1 }, effects: { chips: 30 } }
    note: { ko: 쌓지 않고 없애는 덱에., en: For decks that destroy more than they pile. }
  - id: scrap-dealer
    name: { ko: 고물상, en: Scrap Dealer }
    rarity: common
    role: economy
    archetypes: corrosion
    price: 3
    rule: { on: roundEnd, when: { family: corrosion }, effects: { money: 3 } }
    note: { ko: 녹슨 것도 무게로 쳐준다., en: "He pays by weight, rust and all." }
  - id: factory-stack
    name: { ko: 공장 굴뚝, en: Factory Stack }
    rarity: common
    role: enabler
    archetypes: corrosion
    price: 5
    changes: { enable: sour, linger: { material: steam, percent: 30 } }
    note: { ko: 불씨를 끌 때 나는 김이 산이 된다., en: The steam off doused embers turns to acid. }
  - id: patina
    name: { ko: 녹청, en: Patina }
    rarity: uncommon
    role: scaling
    archetypes: corrosion
    price: 6
    rule: { on: roundEnd, per: { family: corrosion }, effects: { growMult: 2 } }
    note: { ko: "천천히, 그러나 확실하게 번진다.", en: It spreads slowly and never stops. }
  - id: aqua-regia
    name: { ko: 왕수, en: Aqua Regia }
    rarity: uncommon
    role: payoff
    archetypes: corrosion
    price: 5
    rule: { when: { reaction: etch, types: { min: 2 } }, effects: { times: 2.5 } }
    note: { ko: 산으로 모래와 재를 녹이는 덱에., en: When your acid has sand and ash to eat. }
  - id: etching
    name: { ko: 동판화, en: Etching Plate }
    rarity: uncommon
    role: bridge
    archetypes: [corrosion, layers]
    price: 5
    rule: { when: { family: corrosion }, per: { layers: 1 }, effects: { mult: 3 } }
    note: { ko: 쌓아 놓고 녹여 내려간다., en: "Build it up, then eat down through it." }
  - id: entropy
    name: { ko: 엔트로피, en: Entropy }
    rarity: rare
    role: scaling
    archetypes: corrosion
    price: 9
    rule: { per: { cells: { family: corrosion, every: 25 } }, effects: { growTimes: 0.05 } }
    note: { ko: 결국은 전부 녹는다. 세어 두자., en: It all dissolves in the end. Keep count. }
  - id: acid-bath
    name: { ko: 산성 수돗물, en: Bad Plumbing }
    rarity: rare
    role: enabler
    archetypes: corrosion
    price: 8
    changes: { convert: { from: oil, to: acid }, boost: { family: corrosion, levels: 4 } }
    note: { ko: 기름불을 접고 부식으로 갈아탈 때., en: For giving up oil fires and going all acid. }

  # Growth
  - id: bird-feeder
    name: { ko: 참새 모이, en: Bird Feed }
    rarity: uncommon
    role: enabler
    archetypes: growth
    price: 6
    changes: { lace: { material: seed, amount: 8 }, boost: { family: growth, levels: 1 } }
    note: { ko: 물이 있는 곳마다 덩굴이 난다., en: "Vines, wherever there is water." }
  - id: starter
    name: { ko: 씨반죽, en: Sourdough }
    rarity: common
    role: enabler
    archetypes: growth
    price: 2
    changes: { deposit: { material: yeast, amount: 40, x: 24 }, more: { material: flour, percent: 30 } }
    note: { ko: 밀가루나 설탕을 쓰는 덱에., en: For decks with flour or sugar. }
  - id: watering-can
    name: { ko: 물뿌리개, en: Watering Can }
    rarity: common
    role: utility
    archetypes: growth
    price: 3
    changes: { chaser: { material: water, amount: 24 }, nozzle: 2 }
    note: { ko: 무엇을 붓든 물을 조금 준다., en: Whatever you pour gets a little water. }
  - id: green-thumb
    name: { ko: 원예 장갑, en: Garden Gloves }
    rarity: common
    role: payoff
    archetypes: growth
    price: 4
    rule: { per: { family: growth }, effects: { chips: 40, mult: 4 } }
    note: { ko: 싹이든 빵이든 자라기만 하면 된다., en: "Sprouts or bread, so long as it grows." }
  - id: trellis
    name: { ko: 지지대, en: Trellis }
    rarity: common
    role: payoff
    archetypes: growth
    price: 4
    rule: { per: { left: { material: vine, every: 10 } }, effects: { chips: 10 } }
    changes: { deposit: { material: seed, amount: 12, x: 24 } }
    note: { ko: 덩굴을 태우지 않고 키울 때., en: For growing vines and not burning them. }
  - id: compost-bin
    name: { ko: 두엄통, en: Compost Bin }
    rarity: rare
    role: bridge
    archetypes: [growth, heat]
    price: 8
    changes: { enable: compost }
    rule: { when: { reaction: sprout }, effects: { mult: 4 } }
    note: { ko: 꺼진 불씨에서 싹이 난다., en: Doused embers come up green. }
  - id: tree-rings
    name: { ko: 나이테, en: Tree Rings }
    rarity: uncommon
    role: scaling
    archetypes: growth
    price: 6
    rule: { on: roundEnd, when: { family: growth }, effects: { growChips: 15, growMult: 1 } }
    note: { ko: 한 판에 한 줄씩 굵어진다., en: One ring thicker every round. }
  - id: slash-burn
    name: { ko: 화전, en: Slash and Burn }
    rarity: uncommon
    role: bridge
    archetypes: [growth, burning]
    price: 7
    rule: { when: { reaction: wildfire, types: { min: 2 } }, effects: { times: 3 } }
    note: { ko: 덩굴을 길러서 땔감으로 쓴다., en: Grow the vines for firewood. }
  - id: cuttings
    name: { ko: 꺾꽂이, en: Cuttings }
    rarity: uncommon
    role: utility
    archetypes: growth
    price: 5
    rule: { when: { family: growth }, once: true, effects: { copyVial: 1, chips: 120, mult: 8 } }
    note: { ko: 잘되는 병을 덱에 불린다., en: Fills the deck with whatever works. }
  - id: beanstalk
    name: { ko: 콩나무, en: Beanstalk }
    rarity: rare
    role: payoff
    archetypes: growth
    price: 8
    changes: { deposit: { material: seed, amount: 12, x: 24 } }
    rule: { per: { left: { material: vine, every: 30 } }, effects: { times: 1.6 } }
    note: { ko: 비커를 숲으로 만들 작정이라면., en: If you mean to fill the beaker with forest. }
  - id: mother-yeast
    name: { ko: 묵은 누룩, en: Old Mother }
    rarity: rare
    role: scaling
    archetypes: growth
    price: 8
    changes: { lace: { material: yeast, amount: 8 } }
    rule: { once: true, effects: { levelUp: 1 } }
    note: { ko: 먹일수록 반응의 레벨이 오른다., en: "Feed her, and your reactions gain levels." }

  # Layers
  - id: sandbag
    name: { ko: 모래주머니, en: Sandbag }
    rarity: common
    role: enabler
    archetypes: layers
    price: 3
    changes: { deposit: [{ material: sand, amount: 40, x: 24 }], baseMult: 2 }
    note: { ko: 바닥 한 층을 공짜로 깐다., en: "The bottom layer, for free." }
  - id: bread-crumbs
    name: { ko: 빵가루, en: Dusting }
    rarity: common
    role: enabler
    archetypes: layers
    price: 5
    changes: { chaser: { material: flour, amount: 15 } }
    rule: { when: { reaction: mix }, effects: { chips: 25 } }
    note: { ko: 붓는 것마다 한 겹을 더 입힌다., en: One more coat on everything you pour. }
  - id: parfait
    name: { ko: 파르페 잔, en: Parfait Glass }
    rarity: common
    role: payoff
    archetypes: layers
    price: 5
    rule: { per: { layers: 1 }, effects: { mult: 1.25 } }
    note: { ko: 한 칸에 여러 재료를 쌓는다면., en: For stacking many things in one well. }
  - id: ruler
    name: { ko: 대나무 자, en: Bamboo Ruler }
    rarity: common
    role: payoff
    archetypes: layers
    price: 4
    rule: { per: { height: 1 }, effects: { chips: 5 } }
    note: { ko: 반응이 없어도 높이는 남는다., en: Height scores even when nothing reacts. }
  - id: trowel
    name: { ko: 흙손, en: Trowel }
    rarity: common
    role: payoff
    archetypes: layers
    price: 4
    rule: { when: { family: layers }, effects: { chips: 75 } }
    note: { ko: 진흙과 반죽이 잦은 초반에., en: For early rounds full of mud and batter. }
  - id: still-life
    name: { ko: 정물화, en: Still Life }
    rarity: common
    role: utility
    archetypes: layers
    price: 3
    rule: { when: { types: 0 }, effects: { growChips: 15 } }
    note: { ko: 아무 일 없는 첫 병도 쌓이면 힘이 된다., en: Makes something of each quiet first pour. }
  - id: cork
    name: { ko: 코르크, en: Cork }
    rarity: common
    role: utility
    archetypes: layers
    price: 3
    changes: { float: { material: ember, on: water } }
    rule: { when: { holds: ember }, effects: { mult: 4 } }
    note: { ko: 불씨를 물 위에 띄워 기름에 닿게 한다., en: Keeps embers up where the oil is. }
  - id: whisk
    name: { ko: 거품기, en: Whisk }
    rarity: uncommon
    role: enabler
    archetypes: layers
    price: 5
    changes: { enable: emulsify, swaps: 1 }
    rule: { per: { family: layers }, effects: { mult: 6 } }
    note: { ko: 물과 기름도 섞으면 섞인다., en: "Oil and water do mix, if you insist." }
  - id: sediment
    name: { ko: 퇴적층, en: Sediment }
    rarity: uncommon
    role: scaling
    archetypes: layers
    price: 6
    rule: { on: roundEnd, per: { layers: 2 }, effects: { growMult: 1 } }
    note: { ko: 판이 끝날 때의 단면이 기록된다., en: It records how each round ended. }
  - id: rainbow-cake
    name: { ko: 무지개떡, en: Rainbow Cake }
    rarity: uncommon
    role: payoff
    archetypes: layers
    price: 8
    rule: { when: { layers: { min: 4 } }, effects: { times: 2 } }
    note: { ko: 네 겹부터가 떡이다., en: It is not a cake until the fourth layer. }
  - id: pottery
    name: { ko: 옹기 가마, en: Pottery Kiln }
    rarity: common
    role: bridge
    archetypes: [layers, burning]
    price: 4
    rule: { when: { any: [{ reaction: kiln }, { reaction: lather }] }, effects: { mult: 18 } }
    note: { ko: 진흙과 재를 불 가까이 두는 덱에., en: For decks that keep mud and ash near a fire. }
  - id: core-sample
    name: { ko: 시추 표본, en: Core Sample }
    rarity: rare
    role: payoff
    archetypes: layers
    price: 9
    rule: { per: { layers: 1 }, effects: { times: 1.3 } }
    note: { ko: 한 겹 한 겹이 곱이 된다., en: Every layer counts toward the product. }
  - id: wok-toss
    name: { ko: 웍질, en: Wok Toss }
    rarity: rare
    role: utility
    archetypes: layers
    price: 8
    changes: { tumble: true, typeMult: 1 }
    note: { ko: 가라앉은 것들에게 한 번 더 기회를., en: A second chance for whatever sank. }

  # Economy
  - id: tip-jar
    name: { ko: 팁 항아리, en: Tip Jar }
    rarity: common
    role: economy
    archetypes: economy
    price: 5
    rule: { on: roundEnd, effects: { money: 3 } }
    note: { ko: 초반에 사면 금방 본전을 뽑는다., en: "Bought early, it soon pays for itself." }
  - id: coupon
    name: { ko: 쿠폰 열 장, en: Ten Coupons }
    rarity: common
    role: economy
    archetypes: economy
    price: 3
    changes: { freeRerolls: 1 }
    note: { ko: 찾는 촉매가 따로 있을 때., en: When you are hunting for one catalyst. }
  - id: tab
    name: { ko: 외상 장부, en: Running Tab }
    rarity: common
    role: economy
    archetypes: economy
    price: 2
    changes: { credit: 12, wage: 1 }
    note: { ko: 지금 사고 나중에 걱정한다., en: "Buy now, worry later." }
  - id: sugar-bowl
    name: { ko: 설탕 그릇, en: Sugar Bowl }
    rarity: common
    role: enabler
    archetypes: economy
    price: 5
    changes: { lace: { material: sugar, amount: 8 }, boost: { family: economy, levels: 1 } }
    note: { ko: 물에도 불에도 팔 것이 생긴다., en: Something to sell from water or from fire. }
  - id: order-pad
    name: { ko: 주문서, en: Order Pad }
    rarity: common
    role: payoff
    archetypes: economy
    price: 4
    rule: { per: { family: economy }, effects: { mult: 10, money: 1 } }
    note: { ko: 튀기고 졸이는 덱은 장사도 된다., en: A deck that fries can also earn. }
  - id: cash-drawer
    name: { ko: 돈통, en: Cash Drawer }
    rarity: common
    role: payoff
    archetypes: economy
    price: 5
    rule: { per: { money: 1 }, effects: { chips: 9 } }
    note: { ko: 이자를 모으는 동안에도 점수가 난다., en: Scores while you sit on your savings. }
  - id: piggy-bank
    name: { ko: 돼지 저금통, en: Piggy Bank }
    rarity: common
    role: economy
    archetypes: economy
    price: 3
    rule: { on: roundEnd, effects: { worth: 3 } }
    note: { ko: 빈 칸에 두었다가 배를 가른다., en: "Park it in a spare slot, then break it." }
  - id: batter-tub
    name: { ko: 반죽 통, en: Batter Tub }
    rarity: uncommon
    role: enabler
    archetypes: economy
    price: 5
    changes: { convert: { from: flour, to: batter }, deposit: { material: oil, amount: 60, x: 24 } }
    note: { ko: 밀가루 병이 곧바로 튀김이 된다., en: Your flour goes straight to the fryer. }
  - id: lucky-cat
    name: { ko: 복고양이, en: Lucky Cat }
    rarity: uncommon
    role: payoff
    archetypes: economy
    price: 7
    rule: { per: { money: 2 }, effects: { mult: 1.5 } }
    note: { ko: 쓰지 않은 돈이 배수가 된다., en: Money that you do not spend becomes mult. }
  - id: regular
    name: { ko: 단골, en: The Regular }
    rarity: uncommon
    role: scaling
    archetypes: economy
    price: 5
    rule: { on: buy, effects: { growChips: 12 } }
    note: { ko: 상점에서 이것저것 사는 편이라면., en: If you buy a little of everything. }
  - id: window-shopper
    name: { ko: 아이쇼핑, en: Window Shopper }
    rarity: uncommon
    role: scaling
    archetypes: economy
    price: 7
    rule: { on: reroll, effects: { growMult: 1.5 } }
    changes: { rerollCost: -1 }
    note: { ko: 구경만 해도 남는 것이 있다., en: Just looking is worth something. }
  - id: street-stall
    name: { ko: 포장마차, en: Street Stall }
    rarity: uncommon
    role: bridge
    archetypes: [economy, burning]
    price: 5
    rule: { when: { family: burning }, once: true, effects: { money: 5, echo: economy } }
    note: { ko: 불 냄새가 손님을 부른다., en: The smell of fire brings customers. }
  - id: touchstone
    name: { ko: 현자의 숯, en: Sage's Coal }
    rarity: rare
    role: enabler
    archetypes: economy
    price: 8
    changes: { enable: gild }
    rule: { per: { left: { material: gold, every: 5 } }, effects: { times: 1.5 } }
    note: { ko: 모래나 재에 불씨가 닿으면 금이 된다., en: Embers turn sand and ash to gold. }
  - id: landlord
    name: { ko: 건물주, en: The Landlord }
    rarity: rare
    role: payoff
    archetypes: economy
    price: 10
    rule: { per: { money: 10 }, effects: { times: 1.5 } }
    note: { ko: "돈이 돈을 벌고, 점수도 번다.", en: "Money makes money, and now it scores too." }

  # Variety
  - id: spice-rack
    name: { ko: 양념 선반, en: Spice Rack }
    rarity: uncommon
    role: enabler
    archetypes: variety
    price: 8
    changes: { lace: [{ material: salt, amount: 8 }, { material: chili, amount: 8 }] }
    note: { ko: 어느 덱에나 반응 한두 가지를 보탠다., en: Adds a reaction or two to any deck. }
  - id: big-tray
    name: { ko: 큰 쟁반, en: Big Tray }
    rarity: common
    role: enabler
    archetypes: variety
    price: 3
    changes: { hand: 2, swaps: 1 }
    note: { ko: 병이 많아 짝이 안 맞을 때., en: When a big deck will not pair up. }
  - id: sampler
    name: { ko: 모둠 접시, en: Sampler Plate }
    rarity: common
    role: payoff
    archetypes: variety
    price: 5
    changes: { typeMult: 2 }
    note: { ko: 한 번에 여러 반응을 낸다면., en: For many reactions in one pour. }
  - id: pantry
    name: { ko: 찬장, en: Pantry }
    rarity: common
    role: payoff
    archetypes: variety
    price: 4
    rule: { per: { materials: 1 }, effects: { chips: 16 } }
    note: { ko: 비커가 어수선할수록 좋다., en: "The messier the beaker, the better." }
  - id: daily-special
    name: { ko: 오늘의 메뉴, en: Daily Special }
    rarity: common
    role: payoff
    archetypes: variety
    price: 5
    rule: { per: { fresh: 1 }, effects: { mult: 2.5 } }
    note: { ko: 같은 반응을 되풀이하지 않는다면., en: If you never repeat yourself. }
  - id: tube-mirror
    name: { ko: 시험관 거울, en: Test-tube Mirror }
    rarity: common
    role: utility
    archetypes: heat
    price: 4
    changes: { oracle: true, baseMult: 2 }
    note: { ko: 붓기 전에 답을 본다., en: See the answer before you pour. }
  - id: trick-shot
    name: { ko: 곁눈질, en: Trick Shot }
    rarity: common
    role: utility
    archetypes: burning
    price: 4
    rule: { per: { tilt: 1 }, effects: { mult: 2 } }
    note: { ko: 비스듬히 부어도 맞힐 자신이 있다면., en: If you can hit a well from the side. }
  - id: last-order
    name: { ko: 마지막 주문, en: Last Order }
    rarity: uncommon
    role: payoff
    archetypes: heat
    price: 6
    rule: { when: { poursLeft: 0, types: { min: 2 } }, effects: { times: 2.5 } }
    note: { ko: 세 병으로 차리고 한 병으로 끝낸다., en: "Three pours to set the table, one to clear it." }
  - id: tasting-notes
    name: { ko: 시식 노트, en: Tasting Notes }
    rarity: uncommon
    role: scaling
    archetypes: variety
    price: 6
    rule: { when: { types: { min: 5 } }, effects: { growMult: 2.5 } }
    note: { ko: 다섯 가지 맛이 나야 적는다., en: Only five flavours at once are worth noting. }
  - id: half-and-half
    name: { ko: 반반, en: Half and Half }
    rarity: uncommon
    role: bridge
    archetypes: [variety, economy]
    price: 5
    changes: { alias: { family: variety, as: economy } }
    rule: { per: { families: 1 }, effects: { mult: 2 } }
    note: { ko: "양념 반, 후라이드 반. 무 많이.", en: "Half glazed, half plain, extra radish." }
  - id: second-thought
    name: { ko: 변덕, en: Second Thoughts }
    rarity: uncommon
    role: scaling
    archetypes: variety
    price: 5
    rule: { on: swap, effects: { growChips: 15 } }
    changes: { peek: true }
    note: { ko: 병을 자주 바꾸는 손에., en: For hands that swap a lot. }
  - id: full-course
    name: { ko: 한 상 차림, en: Full Spread }
    rarity: uncommon
    role: payoff
    archetypes: variety
    price: 7
    rule: { when: { families: { min: 4 } }, effects: { times: 2.5 } }
    note: { ko: 상다리가 휘어야 한다., en: The table should groan. }
  - id: yard-sale
    name: { ko: 벼룩시장, en: Yard Sale }
    rarity: uncommon
    role: utility
    archetypes: variety
    price: 5
    rule: { on: sell, effects: { growMult: 2 } }
    changes: { refund: true }
    note: { ko: 방향을 바꿀 때 손해를 덜어 준다., en: Takes the sting out of changing plans. }
  - id: fire-blanket
    name: { ko: 방화포, en: Fire Blanket }
    rarity: uncommon
    role: utility
    archetypes: burning
    price: 5
    changes: { rescue: true }
    note: { ko: 다음 보스가 불안할 때 드는 보험., en: "Insurance, when the next boss looks bad." }
  - id: omnivore
    name: { ko: 잡식가, en: Omnivore }
    rarity: rare
    role: payoff
    archetypes: variety
    price: 10
    rule: { per: { types: 2 }, effects: { times: 1.4 } }
    note: { ko: 가리는 것이 없다. 많기만 하면., en: "It eats anything, so long as there is a lot." }
  - id: bare-shelf
    name: { ko: 빈 선반, en: Bare Shelf }
    rarity: rare
    role: utility
    archetypes: layers
    price: 8
    rule: { per: { emptySlots: 1 }, effects: { times: 2 } }
    changes: { slots: 1 }
    note: { ko: 촉매를 적게 들고 갈 배짱이 있다면., en: If you have the nerve to carry less. }

  # Legendary: only from visitors
  - id: goblin-fire
    name: { ko: 도깨비불, en: Goblin Fire }
    rarity: legendary
    role: payoff
    archetypes: burning
    price: 16
    rule: { per: { depth: 1 }, effects: { times: 1.75 } }
    note: { ko: 물에 넣어도 꺼지지 않는다., en: Water does not put it out. }
  - id: endless-pot
    name: { ko: 화수분, en: Bottomless Pot }
    rarity: legendary
    role: economy
    archetypes: economy
    price: 16
    rule: { effects: { times: 2, money: 1 } }
    note: { ko: 퍼내도 퍼내도 줄지 않는다., en: "However much you take, it is full." }
  - id: dragon-pearl
    name: { ko: 여의주, en: Dragon's Pearl }
    rarity: legendary
    role: scaling
    archetypes: heat
    price: 16
    rule: { when: { types: { min: 3 } }, effects: { growTimes: 0.3 } }
    note: { ko: 천 년을 기다린 이무기가 찾고 있다., en: A serpent has waited a thousand years for it. }
  - id: grandmas-hand
    name: { ko: 할머니 손맛, en: Grandma's Touch }
    rarity: legendary
    role: scaling
    archetypes: variety
    price: 16
    rule: { effects: { levelUp: 1 } }
    changes: { reactionChips: 150 }
    note: { ko: 계량은 하지 않는다., en: She never measures anything. }
  - id: ninth-tail
    name: { ko: 아홉 번째 꼬리, en: The Ninth Tail }
    rarity: legendary
    role: utility
    archetypes: layers
    price: 16
    changes: { pours: 2, hand: 1 }
    rule: { when: { pourNumber: { min: 4 } }, effects: { times: 2 } }
    note: { ko: 끝난 줄 알았을 때 하나가 더 있다., en: "Just when it seems over, there is one more." }
