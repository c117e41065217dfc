# Rules text is made from `rule` and `changes`. `note` says when to take it.
catalysts:
  # Burning
  - id: lighthouse
    name: { ko: 등대, en: Lighthouse }
    icon: lens
    rarity: uncommon
    role: enabler
    archetypes: burning
    price: 6
    showpiece: true
    changes: { shatter: { act: flood, shape: row, size: 96, material: cinder } }
    note: { ko: "보석과 같은 높이에 무엇이 있는지 볼 것.", en: "Look at what lies level with each gem." }
  - id: ring-of-fire
    name: { ko: 불의 고리, en: Ring of Fire }
    icon: hoop
    rarity: common
    role: enabler
    archetypes: burning
    price: 4
    showpiece: true
    changes: { device: { id: lava-hoop } }
    rule: { when: { family: burning }, effects: { chips: 40 } }
    note: { ko: "어느 병이든 불을 품는다. 탈 것이 많은 칸 위에.", en: "Any vial can carry fire. Hang it over the most fuel." }
  - id: drip-tray
    name: { ko: 기름받이, en: Drip Tray }
    icon: drop
    rarity: common
    role: enabler
    archetypes: burning
    price: 3
    changes: { device: { id: oil-drip }, boost: { family: burning, levels: 1 } }
    note: { ko: 마른 칸을 기름불 칸으로 만든다., en: Turns a dry well into one that burns. }
  - id: bellows
    name: { ko: 풀무, en: Bellows }
    icon: flame
    rarity: common
    role: enabler
    archetypes: burning
    price: 3
    changes: { linger: { material: fire, percent: 100 } }
    rule: { when: { family: burning }, effects: { mult: 5 } }
    note: { ko: 불이 옆 칸까지 닿아야 할 때., en: When the flames must reach the next well. }
  - id: oven-mitt
    name: { ko: 그을린 장갑, en: Scorched Mitt }
    icon: glove
    rarity: common
    role: payoff
    archetypes: burning
    price: 3
    rule: { per: { family: burning }, effects: { mult: 6 } }
    note: { ko: 무엇이든 태우고 있다면 제값을 한다., en: Earns its place if anything is burning. }
  - id: smoke-alarm
    name: { ko: 화재경보기, en: Smoke Alarm }
    icon: cloud
    rarity: common
    role: payoff
    archetypes: burning
    price: 3
    rule: { per: { cells: { family: burning, every: 10 } }, effects: { chips: 14 } }
    note: { ko: 불은 클수록 좋다. 건전지는 뺐다., en: For big fires. The battery is out. }
  - id: matchbook
    name: { ko: 다방 성냥, en: Matchbook }
    icon: flame
    rarity: common
    role: payoff
    archetypes: burning
    price: 2
    rule: { when: { poured: ember }, once: true, effects: { returnVial: 1, mult: 8 } }
    lasts: 5
    note: { ko: 불 하나로 두 칸을 태울 때. 다섯 개비 남았다., en: Two fires from one vial. Five matches left. }
  - id: oil-can
    name: { ko: 말통, en: Oil Drum }
    icon: drop
    rarity: common
    role: utility
    archetypes: burning
    price: 3
    changes: { more: { material: oil, percent: 60 } }
    rule: { per: { inDeck: oil }, effects: { chips: 40 } }
    note: { ko: 기름 병을 더 모을 생각이라면., en: If you mean to collect more oil. }
  - id: steam-iron
    name: { ko: 스팀다리미, en: Steam Iron }
    icon: cloud
    rarity: common
    role: bridge
    archetypes: [burning, heat]
    price: 4
    changes: { alias: { family: heat, as: burning }, boost: { family: burning, levels: 1 } }
    note: { ko: 연소 촉매는 있는데 물만 나올 때., en: When you hold fire's catalysts and draw water. }
  - id: trick-shot
    name: { ko: 곁눈질, en: Trick Shot }
    icon: lens
    rarity: common
    role: utility
    archetypes: burning
    price: 4
    changes: { tilt: 2 }
    rule: { per: { tilt: 1 }, effects: { mult: 1.5 } }
    note: { ko: 선반 밑으로 비스듬히 밀어 넣는다., en: Slips a stream in under a shelf. }
  - id: wick
    name: { ko: 긴 심지, en: Long Wick }
    icon: flame
    rarity: common
    role: bridge
    archetypes: [burning, blast]
    price: 3
    changes: { rooting: { reaction: blaze, material: fuse } }
    rule: { when: { reaction: fizzle }, effects: { chips: 60, mult: 3 } }
    note: { ko: 불이 심지를 타고 윗칸까지 오른다., en: Fire climbs its own fuse to the shelf above. }
  - id: charcoal-kiln
    name: { ko: 숯가마, en: Charcoal Kiln }
    icon: flame
    rarity: common
    role: enabler
    archetypes: burning
    price: 3
    changes: { product: { reaction: wildfire, material: ember } }
    rule: { when: { holds: ember }, effects: { chips: 45 } }
    note: { ko: 풀을 태운 자리에서 불씨가 쏟아진다., en: Burnt turf rains embers on what is below. }
  - id: pilot-light
    name: { ko: 불씨 한 줌, en: Pilot Light }
    icon: flame
    rarity: uncommon
    role: enabler
    archetypes: burning
    price: 6
    changes: { device: { id: burner } }
    rule: { per: { family: burning }, effects: { mult: 5 } }
    note: { ko: 불씨 병 없이도 한 칸은 태운다., en: "Burns one well for you, embers or no embers." }
  - id: seasoned-wok
    name: { ko: 길든 웍, en: Seasoned Wok }
    icon: pot
    rarity: uncommon
    role: scaling
    archetypes: burning
    price: 6
    rule: { when: { family: burning }, effects: { growMult: 1.5 } }
    note: { ko: 일찍 살수록 검게 길든다., en: Buy it early. It blackens with use. }
  - id: wet-basket
    name: { ko: 젖은 뜰채, en: Wet Basket }
    icon: drop
    rarity: uncommon
    role: enabler
    archetypes: burning
    price: 5
    changes: { enable: flare, chaser: { material: oil, amount: 12 } }
    rule: { when: { reaction: flare }, effects: { mult: 10 } }
    note: { ko: 기름과 물을 함께 쓰는 덱에., en: For decks with both oil and water. }
  - id: second-fry
    name: { ko: 두 번 튀기기, en: Second Fry }
    icon: pot
    rarity: uncommon
    role: payoff
    archetypes: burning
    price: 6
    changes: { boost: { family: burning, levels: 2 } }
    rule: { effects: { echo: burning } }
    note: { ko: 연소 반응의 레벨을 올렸다면., en: Best once burning has some levels. }
  - id: fire-blanket
    name: { ko: 방화포, en: Fire Blanket }
    icon: glove
    rarity: uncommon
    role: utility
    archetypes: burning
    price: 5
    changes: { rescue: true }
    note: { ko: 다음 보스가 불안할 때 드는 보험., en: "Insurance, when the next boss looks bad." }
  - id: salamander
    name: { ko: 불도마뱀, en: Salamander }
    icon: lizard
    rarity: uncommon
    role: enabler
    archetypes: burning
    price: 5
    changes: { device: { id: salamander } }
    rule: { when: { reaction: stoke }, effects: { mult: 14 } }
    note: { ko: 나무나 기름 곁에 두면 불씨를 눈다., en: Set it by wood or oil. It lays embers. }
  - id: hell-kitchen
    name: { ko: 불지옥 주방, en: Inferno Range }
    icon: flame
    rarity: rare
    role: payoff
    archetypes: burning
    price: 8
    changes: { volatile: blaze }
    rule: { when: { family: burning }, effects: { times: 2.25 } }
    note: { ko: 기름불이 칸을 통째로 뒤엎는다., en: Every oil fire turns its well inside out. }
  - id: eternal-flame
    name: { ko: 종갓집 불씨, en: Heirloom Flame }
    icon: flame
    rarity: rare
    role: scaling
    archetypes: burning
    price: 8
    changes: { linger: { material: fire, percent: 200 } }
    rule: { when: { family: burning }, once: true, effects: { growTimes: 0.18 } }
    note: { ko: 삼백 년째 꺼진 적이 없다., en: Three centuries lit. Feed it every round. }

  # Blast
  - id: booby-trap
    name: { ko: 도굴 방지 장치, en: Booby Trap }
    icon: bomb
    rarity: uncommon
    role: enabler
    archetypes: blast
    price: 6
    showpiece: true
    changes: { shatter: { act: flood, size: 2, material: gunpowder, mixed: cinder } }
    note: { ko: "보석마다 폭탄이다. 그 밑에 깔린 것까지 터진다.", en: "Every gem is a bomb. So is whatever lies under it." }
  - id: meteor
    name: { ko: 별똥별, en: Shooting Star }
    icon: burst
    rarity: rare
    role: enabler
    archetypes: blast
    price: 8
    changes: { impact: { act: blast, size: 4 } }
    rule: { per: { thrown: 10 }, effects: { mult: 1 } }
    note: { ko: "기호는 이제 상관없다. 맞히기만 하면 된다.", en: "Signs no longer matter. You only have to hit it." }
  - id: flour-sifter
    name: { ko: 고운 체, en: Fine Sifter }
    icon: sack
    rarity: common
    role: enabler
    archetypes: blast
    price: 3
    changes: { burst: { reaction: dust, by: 2 }, boost: { family: blast, levels: 3 } }
    note: { ko: 밀가루 하나로 비커 전체에 불을 돌린다., en: Carries one flour fire across the beaker. }
  - id: corn-sack
    name: { ko: 옥수수 자루, en: Corn Sack }
    icon: sack
    rarity: common
    role: enabler
    archetypes: blast
    price: 4
    changes: { lace: { material: corn, amount: 12 }, boost: { family: blast, levels: 1 } }
    note: { ko: 불만 있으면 반응 하나가 덤이다., en: One more reaction wherever there is heat. }
  - id: ear-plugs
    name: { ko: 귀마개, en: Earplugs }
    icon: burst
    rarity: common
    role: payoff
    archetypes: blast
    price: 4
    rule: { when: { family: blast }, effects: { chips: 70, mult: 4 } }
    note: { ko: "뭐라고요? 터뜨릴 거라고요?", en: "What? You are going to blow something up?" }
  - id: short-fuse
    name: { ko: 짧은 심지, en: Short Fuse }
    icon: bomb
    rarity: common
    role: payoff
    archetypes: blast
    price: 4
    rule: { when: { seconds: { max: 2 } }, per: { types: 1 }, effects: { mult: 2 } }
    note: { ko: 금방 끝나는 반응에. 비가 오면 늦는다., en: For pours that end quickly. Rain takes too long. }
  - id: puff-cart
    name: { ko: 뻥튀기 트럭, en: Puffing Cart }
    icon: burst
    rarity: common
    role: economy
    archetypes: blast
    price: 3
    rule: { per: { family: blast }, once: true, effects: { money: 3 } }
    note: { ko: "뻥이요, 소리에 동네가 모인다.", en: The bang brings the whole street out. }
  - id: flash-point
    name: { ko: 인화점, en: Flash Point }
    icon: flame
    rarity: common
    role: bridge
    archetypes: [blast, burning]
    price: 3
    changes: { alias: { family: burning, as: blast }, boost: { family: blast, levels: 2 } }
    note: { ko: "불과 폭발, 한쪽만 고르기 싫을 때.", en: When you will not choose between fire and blast. }
  - id: blasting-cap
    name: { ko: 뇌관, en: Blasting Cap }
    icon: bomb
    rarity: common
    role: payoff
    archetypes: blast
    price: 4
    changes: { force: 3 }
    rule: { per: { thrown: 4 }, effects: { chips: 10 } }
    note: { ko: 구덩이가 깊으면 묻힌 보석까지 닿는다., en: A deeper crater reaches a buried gem. }
  - id: steam-hammer
    name: { ko: 증기 망치, en: Steam Hammer }
    icon: hammer
    rarity: common
    role: bridge
    archetypes: [blast, heat]
    price: 4
    changes: { volatile: boil }
    rule: { when: { thrown: { min: 1 } }, effects: { mult: 6 } }
    note: { ko: 물에 불이 닿을 때마다 칸이 뒤집힌다., en: Fire on water throws the whole well about. }
  - id: tool-belt
    name: { ko: 공구 허리띠, en: Tool Belt }
    icon: hammer
    rarity: common
    role: scaling
    archetypes: blast
    price: 3
    changes: { belt: 1 }
    rule: { on: tool, effects: { growChips: 25 } }
    note: { ko: 도구를 아끼지 않는 손에., en: For hands that do not save their tools. }
  - id: pickaxe
    name: { ko: 곡괭이, en: Pickaxe }
    icon: pick
    rarity: common
    role: payoff
    archetypes: blast
    price: 4
    rule: { per: { freed: 1 }, effects: { mult: 5 } }
    note: { ko: 한 병에 보물 하나씩 꼬박꼬박., en: For one find with every pour. }
  - id: crater
    name: { ko: 그을린 천장, en: Sooty Ceiling }
    icon: burst
    rarity: uncommon
    role: scaling
    archetypes: blast
    price: 5
    changes: { force: 1 }
    rule: { per: { family: blast }, effects: { growChips: 14 } }
    note: { ko: 터질 때마다 자국이 남는다., en: Every blast leaves its mark. }
  - id: powder-keg
    name: { ko: 화약통, en: Powder Keg }
    icon: bomb
    rarity: uncommon
    role: enabler
    archetypes: blast
    price: 5
    changes: { device: { id: keg }, boost: { family: blast, levels: 1 } }
    note: { ko: 불이 날 칸 위에 걸어 둔다., en: Hang it over the well that you mean to burn. }
  - id: shock-wave
    name: { ko: 충격파, en: Shock Wave }
    icon: burst
    rarity: uncommon
    role: payoff
    archetypes: blast
    price: 6
    rule: { when: { family: blast, depth: { min: 2 } }, effects: { times: 2.25 } }
    note: { ko: 폭발 뒤에 무언가 더 일어난다면., en: When your blasts set other things off. }
  - id: beetle
    name: { ko: 폭탄먼지벌레, en: Bombardier Beetle }
    icon: bug
    rarity: uncommon
    role: enabler
    archetypes: blast
    price: 5
    changes: { device: { id: beetle } }
    rule: { per: { family: blast }, effects: { mult: 6 } }
    note: { ko: 단단한 마개를 화약으로 바꿔 놓는다., en: It turns a hard plug into a charge. }
  - id: gas-cylinder
    name: { ko: 가스통, en: Gas Cylinder }
    icon: cloud
    rarity: uncommon
    role: enabler
    archetypes: blast
    price: 5
    changes: { device: { id: gas-vent } }
    rule: { when: { reaction: boom }, effects: { mult: 12 } }
    note: { ko: 지붕 밑에 모았다가 한 번에 터뜨린다., en: "Let it gather under a roof, then light it." }
  - id: salvage
    name: { ko: 잔해 뒤지기, en: Salvage }
    icon: pick
    rarity: uncommon
    role: utility
    archetypes: blast
    price: 5
    rule: { when: { family: blast }, once: true, effects: { tools: 1, chips: 80 } }
    note: { ko: 터진 자리에는 늘 쓸 만한 것이 있다., en: There is always something useful in a crater. }
  - id: echo
    name: { ko: 메아리, en: Echo }
    icon: mirror
    rarity: uncommon
    role: utility
    archetypes: blast
    price: 8
    copies: left
    lasts: 6
    note: { ko: 제일 좋은 촉매의 오른쪽에 둔다., en: Put it just after your best catalyst. }
  - id: chain-letter
    name: { ko: 연쇄 폭죽, en: Firecrackers }
    icon: bomb
    rarity: rare
    role: payoff
    archetypes: blast
    price: 8
    changes: { volatile: quench }
    rule: { per: { family: blast }, effects: { times: 1.7 } }
    note: { ko: 서로 다른 폭발을 한꺼번에., en: For several kinds of blast at once. }
  - id: recoil
    name: { ko: 반동, en: Recoil }
    icon: burst
    rarity: rare
    role: utility
    archetypes: blast
    price: 8
    rule: { when: { family: blast }, once: true, effects: { pours: 1, times: 1.75 } }
    note: { ko: 터뜨리면 병 하나가 튀어 돌아온다., en: A good bang knocks another vial off the shelf. }
  - id: double-barrel
    name: { ko: 쌍발 폭죽, en: Double Barrel }
    icon: bomb
    rarity: rare
    role: utility
    archetypes: blast
    price: 8
    changes: { mirror: true, amount: 80, typeCap: 3 }
    note: { ko: 한 병으로 비커 양쪽을 건드린다., en: One vial works both sides of the board. }

  # Heat and cold
  - id: dragon-egg
    name: { ko: 용의 알, en: Dragon Egg }
    icon: egg
    rarity: common
    role: enabler
    archetypes: heat
    price: 5
    showpiece: true
    changes: { shatter: { act: flood, size: 3, material: lava } }
    note: { ko: "물로 캔 보석에서도 불이 난다. 그 밑을 볼 것.", en: "Even a gem freed by water starts a fire. Look beneath it." }
  - id: snow-globe
    name: { ko: 스노볼, en: Snow Globe }
    icon: orb
    rarity: uncommon
    role: enabler
    archetypes: heat
    price: 5
    changes: { shatter: { act: flood, size: 5, material: nitrogen, mixed: water }, boost: { family: heat, levels: 2 } }
    note: { ko: "캔 자리가 얼음산이 된다. 마지막에 녹일 것.", en: "Each gem leaves a hill of ice. Melt them last." }
  - id: ice-machine
    name: { ko: 제빙기, en: Ice Machine }
    icon: snow
    rarity: common
    role: enabler
    archetypes: heat
    price: 5
    changes: { lace: { material: ice, amount: 8 } }
    note: { ko: 불을 쓸 때마다 녹을 것이 생긴다., en: Gives every flame something to melt. }
  - id: leaky-tap
    name: { ko: 새는 수도꼭지, en: Leaky Tap }
    icon: tap
    rarity: common
    role: enabler
    archetypes: heat
    price: 3
    changes: { device: { id: tap } }
    rule: { when: { family: heat }, effects: { mult: 3 } }
    note: { ko: 물을 기다리는 칸 위에 달아 둔다., en: Hang it over a well that wants water. }
  - id: kettle
    name: { ko: 노란 주전자, en: Tin Kettle }
    icon: pot
    rarity: common
    role: payoff
    archetypes: heat
    price: 3
    rule: { per: { family: heat }, effects: { chips: 32 } }
    note: { ko: 끓이고 녹이고 식히는 덱의 기본., en: "The staple for boiling, melting and cooling." }
  - id: umbrella
    name: { ko: 두고 간 우산, en: Lost Umbrella }
    icon: cloud
    rarity: common
    role: payoff
    archetypes: heat
    price: 3
    rule: { when: { reaction: rain }, effects: { mult: 7 } }
    note: { ko: 비커 안에도 비는 온다., en: It rains in the beaker too. }
  - id: cold-beer
    name: { ko: 얼린 맥주잔, en: Frosted Mug }
    icon: snow
    rarity: common
    role: payoff
    archetypes: heat
    price: 3
    changes: { product: { reaction: rain, material: ice } }
    rule: { per: { left: { material: ice, every: 10 } }, effects: { mult: 1 } }
    note: { ko: 비 대신 우박이 내린다., en: It hails where it would have rained. }
  - id: egg-timer
    name: { ko: 모래시계, en: Egg Timer }
    icon: clock
    rarity: common
    role: payoff
    archetypes: heat
    price: 4
    rule: { per: { seconds: 1 }, effects: { chips: 22 } }
    note: { ko: 오래 끓는 반응일수록 좋다., en: "The longer it simmers, the better." }
  - id: thermometer
    name: { ko: 온도계, en: Thermometer }
    icon: spoon
    rarity: common
    role: utility
    archetypes: heat
    price: 4
    changes: { boost: { family: heat, levels: 3 } }
    note: { ko: 물과 불만으로도 꾸준히 점수가 난다., en: Steady chips from nothing but water and fire. }
  - id: tube-mirror
    name: { ko: 시험관 거울, en: Test-tube Mirror }
    icon: mirror
    rarity: common
    role: utility
    archetypes: heat
    price: 4
    changes: { oracle: true, baseMult: 2 }
    note: { ko: 붓기 전에 답을 본다., en: See the answer before you pour. }
  - id: desk-fan
    name: { ko: 선풍기, en: Desk Fan }
    icon: fan
    rarity: common
    role: utility
    archetypes: heat
    price: 3
    changes: { device: { id: fan }, depthMult: 1 }
    note: { ko: 불과 김을 옆 칸으로 보낸다., en: Sends flame and steam to the next well. }
  - id: frost-fern
    name: { ko: 성에꽃, en: Frost Fern }
    icon: snow
    rarity: common
    role: bridge
    archetypes: [heat, growth]
    price: 3
    changes: { rooting: { reaction: quench, material: glacier } }
    rule: { when: { holds: glacier }, effects: { chips: 50 } }
    note: { ko: 꺼진 불씨에서 얼음 가지가 뻗는다., en: Branches of ice grow from doused embers. }
  - id: cold-snap
    name: { ko: 꽃샘추위, en: Cold Snap }
    icon: snow
    rarity: uncommon
    role: enabler
    archetypes: heat
    price: 5
    changes: { enable: frost, more: { material: ice, percent: 50 } }
    rule: { when: { reaction: frost, types: { min: 3 } }, effects: { times: 1.75 } }
    note: { ko: 물을 얼려 두었다가 한꺼번에 녹인다., en: "Freeze the water now, melt it all later." }
  - id: rain-gauge
    name: { ko: 측우기, en: Rain Gauge }
    icon: cloud
    rarity: uncommon
    role: scaling
    archetypes: heat
    price: 6
    rule: { per: { cells: { family: heat, every: 40 } }, effects: { growChips: 10 } }
    note: { ko: 한 방울도 빠짐없이 적어 둔다., en: It writes down every drop. }
  - id: hot-and-cold
    name: { ko: 냉온탕, en: Hot and Cold }
    icon: snow
    rarity: uncommon
    role: payoff
    archetypes: heat
    price: 7
    rule: { when: { reaction: melt, holds: ember }, effects: { times: 2.5 } }
    note: { ko: 얼음은 녹이되 불씨는 살려 둘 것., en: "Melt the ice, but keep an ember alive." }
  - id: pressure-pot
    name: { ko: 압력솥, en: Pressure Pot }
    icon: pot
    rarity: uncommon
    role: payoff
    archetypes: heat
    price: 7
    rule: { when: { depth: { min: 4 } }, effects: { times: 2 } }
    note: { ko: 반응이 반응을 낳는 덱에., en: For decks in which one thing leads to another. }
  - id: sauna-stone
    name: { ko: 맥반석, en: Sauna Stone }
    icon: cloud
    rarity: uncommon
    role: bridge
    archetypes: [heat, layers]
    price: 5
    changes: { device: { id: steam-vent } }
    rule: { when: { family: layers }, effects: { mult: 7 } }
    note: { ko: 얼음 밑에 두면 이슬이 맺힌다., en: "Under ice it makes dew, and everywhere rain." }
  - id: last-order
    name: { ko: 마지막 주문, en: Last Order }
    icon: clock
    rarity: uncommon
    role: payoff
    archetypes: heat
    price: 6
    rule: { when: { poursLeft: 0, types: { min: 3 } }, effects: { times: 3 } }
    note: { ko: 세 병으로 차리고 한 병으로 끝낸다., en: "Three pours to set the table, one to clear it." }
  - id: snow-moth
    name: { ko: 눈나방, en: Snow Moth }
    icon: moth
    rarity: uncommon
    role: enabler
    archetypes: heat
    price: 5
    changes: { device: { id: snow-moth } }
    rule: { per: { family: heat }, effects: { mult: 3 } }
    note: { ko: 웅덩이를 얼려 불의 먹이로 만든다., en: It freezes a pool for your fire to melt. }
  - id: water-cycle
    name: { ko: 물의 순환, en: Water Cycle }
    icon: cloud
    rarity: rare
    role: payoff
    archetypes: heat
    price: 9
    changes: { linger: { material: steam, percent: -60 } }
    rule: { per: { family: heat }, effects: { times: 1.35 } }
    note: { ko: "끓고, 맺히고, 내리고, 다시 끓는다.", en: "Boil, cloud, rain, and boil again." }
  - id: volcano
    name: { ko: 작은 화산, en: Pet Volcano }
    icon: flame
    rarity: rare
    role: enabler
    archetypes: heat
    price: 8
    changes: { convert: { from: ember, to: lava }, depthMult: 7 }
    note: { ko: 불씨를 버리고 흐르는 불로 간다., en: Trades your embers for fire that flows. }

  # Corrosion
  - id: bad-pearl
    name: { ko: 상한 진주, en: Bad Pearl }
    icon: gem
    rarity: uncommon
    role: enabler
    archetypes: corrosion
    price: 5
    showpiece: true
    changes: { shatter: { act: flood, size: 2, material: acid, mixed: iron } }
    note: { ko: "보석이 있던 칸에서 수소가 솟는다. 불씨로 캐면 터진다.", en: "Hydrogen boils off each gem. Free one with fire, and stand back." }
  - id: acid-hoop
    name: { ko: 초록 굴렁쇠, en: Green Hoop }
    icon: hoop
    rarity: common
    role: enabler
    archetypes: corrosion
    price: 4
    showpiece: true
    changes: { device: { id: acid-hoop }, boost: { family: corrosion, levels: 2 } }
    note: { ko: "모래나 얼음, 석회가 있는 칸 위에 건다.", en: "Hang it over sand, ice or chalk." }
  - id: steel-wool
    name: { ko: 철수세미, en: Steel Wool }
    icon: magnet
    rarity: common
    role: enabler
    archetypes: corrosion
    price: 4
    changes: { lace: { material: iron, amount: 7 } }
    rule: { when: { reaction: rusting }, effects: { chips: 30 } }
    note: { ko: 물만 닿아도 녹이 슨다., en: A splash of water is all it needs. }
  - id: litmus
    name: { ko: 리트머스지, en: Litmus Paper }
    icon: lens
    rarity: common
    role: payoff
    archetypes: corrosion
    price: 4
    rule: { when: { family: corrosion }, effects: { mult: 12 } }
    note: { ko: 붉어지면 잘되고 있는 것이다., en: "If it turns red, things are going well." }
  - id: drain-cleaner
    name: { ko: 배수구 세정제, en: Drain Cleaner }
    icon: bottle
    rarity: common
    role: enabler
    archetypes: corrosion
    price: 4
    changes: { convert: { from: sand, to: acid }, boost: { family: corrosion, levels: 2 } }
    note: { ko: 모래 병이 놀고 있다면., en: When your sand has nothing to do. }
  - id: scrap-dealer
    name: { ko: 고물상, en: Scrap Dealer }
    icon: coin
    rarity: common
    role: economy
    archetypes: corrosion
    price: 3
    rule: { on: roundEnd, when: { family: corrosion }, effects: { money: 3 } }
    note: { ko: 녹슨 것도 무게로 쳐준다., en: "He pays by weight, rust and all." }
  - id: factory-stack
    name: { ko: 공장 굴뚝, en: Factory Stack }
    icon: cloud
    rarity: common
    role: enabler
    archetypes: corrosion
    price: 5
    changes: { enable: sour, linger: { material: steam, percent: 30 } }
    note: { ko: 불씨를 끌 때 나는 김이 산이 된다., en: The steam off doused embers turns to acid. }
  - id: magnet
    name: { ko: 말굽자석, en: Horseshoe Magnet }
    icon: magnet
    rarity: common
    role: utility
    archetypes: corrosion
    price: 3
    changes: { device: { id: magnet }, lace: { material: iron, amount: 14 } }
    note: { ko: 쇳가루를 물 위로 끌고 간다., en: Drags the filings to where the water is. }
  - id: dowsing-rod
    name: { ko: 수맥봉, en: Dowsing Rod }
    icon: pick
    rarity: common
    role: utility
    archetypes: corrosion
    price: 4
    changes: { reach: 2 }
    rule: { per: { freed: 1 }, effects: { chips: 30 } }
    note: { ko: 반응이 보석 코앞에서 멈추곤 한다면., en: When reactions stop just short of the gem. }
  - id: road-salt
    name: { ko: 염화칼슘, en: Road Salt }
    icon: sack
    rarity: common
    role: bridge
    archetypes: [corrosion, heat]
    price: 4
    changes: { alias: { family: heat, as: corrosion }, boost: { family: corrosion, levels: 1 } }
    note: { ko: 녹는 것은 다 부식으로 친다., en: "Melting is corrosion too, if you ask a car." }
  - id: tailings
    name: { ko: 광석 찌꺼기, en: Tailings }
    icon: sack
    rarity: common
    role: payoff
    archetypes: corrosion
    price: 4
    rule: { per: { finds: 1 }, effects: { chips: 28 } }
    note: { ko: 캔 것이 많을수록 뒷병이 무겁다., en: "The more you have dug, the more the last pour weighs." }
  - id: vinegar
    name: { ko: 빙초산, en: Strong Vinegar }
    icon: tap
    rarity: uncommon
    role: enabler
    archetypes: corrosion
    price: 6
    changes: { device: { id: acid-drip } }
    rule: { when: { family: corrosion }, effects: { mult: 6 } }
    note: { ko: 석회나 모래 위에 걸면 저절로 뚫린다., en: "Over chalk or sand, it digs by itself." }
  - id: patina
    name: { ko: 녹청, en: Patina }
    icon: leaf
    rarity: uncommon
    role: scaling
    archetypes: corrosion
    price: 6
    rule: { on: roundEnd, per: { family: corrosion }, effects: { growMult: 2 } }
    note: { ko: "천천히, 그러나 확실하게 번진다.", en: It spreads slowly and never stops. }
  - id: aqua-regia
    name: { ko: 왕수, en: Aqua Regia }
    icon: drop
    rarity: uncommon
    role: payoff
    archetypes: corrosion
    price: 5
    changes: { product: { reaction: etch, material: acid } }
    rule: { when: { family: corrosion, types: { min: 4 } }, effects: { times: 2 } }
    note: { ko: 산이 닳지 않고 바닥까지 내려간다., en: "The acid never tires, and eats to the floor." }
  - id: etching
    name: { ko: 동판화, en: Etching Plate }
    icon: layers
    rarity: uncommon
    role: bridge
    archetypes: [corrosion, layers]
    price: 5
    rule: { when: { family: corrosion }, per: { layers: 1 }, effects: { mult: 3 } }
    note: { ko: 쌓아 놓고 녹여 내려간다., en: "Build it up, then eat down through it." }
  - id: bulgasari
    name: { ko: 불가사리, en: Bulgasari }
    icon: beast
    rarity: uncommon
    role: enabler
    archetypes: corrosion
    price: 5
    changes: { device: { id: bulgasari } }
    rule: { per: { family: corrosion }, effects: { mult: 5 } }
    note: { ko: 쇠와 돌을 먹는다. 밥풀로 빚었다고 한다., en: It eats iron and stone. It began as a ball of rice. }
  - id: prospector
    name: { ko: 광맥 지도, en: Lode Map }
    icon: book
    rarity: uncommon
    role: utility
    archetypes: corrosion
    price: 7
    changes: { prospect: true }
    rule: { per: { finds: 1 }, effects: { mult: 2 } }
    note: { ko: 바닥까지 파 내려갈 수 있는 덱에., en: For decks that can dig to the floor. }
  - id: stalactite
    name: { ko: 종유석, en: Stalactite }
    icon: drop
    rarity: uncommon
    role: scaling
    archetypes: corrosion
    price: 6
    changes: { rooting: { reaction: suds, material: chalk } }
    rule: { per: { freed: 1 }, effects: { growChips: 5 } }
    note: { ko: 한 방울씩 자란다. 녹일 것도 생긴다., en: "It grows by drops, and gives acid more to eat." }
  - id: entropy
    name: { ko: 엔트로피, en: Entropy }
    icon: burst
    rarity: rare
    role: scaling
    archetypes: corrosion
    price: 9
    changes: { reach: 1 }
    rule: { per: { family: corrosion }, effects: { growTimes: 0.06 } }
    note: { ko: 결국은 전부 녹는다. 세어 두자., en: It all dissolves in the end. Keep count. }
  - id: acid-bath
    name: { ko: 산성 수돗물, en: Bad Plumbing }
    icon: tap
    rarity: rare
    role: enabler
    archetypes: corrosion
    price: 8
    changes: { convert: { from: oil, to: acid }, boost: { family: corrosion, levels: 4 } }
    note: { ko: 기름불을 접고 부식으로 갈아탈 때., en: For giving up oil fires and going all acid. }
  - id: lapidary
    name: { ko: 보석 세공, en: Lapidary }
    icon: gem
    rarity: rare
    role: payoff
    archetypes: corrosion
    price: 9
    changes: { gemPower: 60 }
    note: { ko: 보석을 하나도 놓치지 않는다면., en: If you never leave a gem behind. }

  # Growth
  - id: magic-bean
    name: { ko: 요술 콩, en: Magic Bean }
    icon: sprout
    rarity: uncommon
    role: enabler
    archetypes: growth
    price: 5
    showpiece: true
    changes: { shatter: { act: flood, size: 3, material: water, mixed: seed }, boost: { family: growth, levels: 2 } }
    note: { ko: "보석마다 숲이 솟는다. 숲은 좋은 땔감이다.", en: "A thicket springs from every gem, and thickets burn." }
  - id: starter
    name: { ko: 씨반죽, en: Sourdough }
    icon: sack
    rarity: common
    role: enabler
    archetypes: growth
    price: 3
    changes: { device: { id: yeast-jar }, boost: { family: growth, levels: 2 } }
    note: { ko: 밀가루나 설탕이 갈 칸 위에 둔다., en: Hang it where flour or sugar will go. }
  - id: watering-can
    name: { ko: 물뿌리개, en: Watering Can }
    icon: tap
    rarity: common
    role: utility
    archetypes: growth
    price: 3
    changes: { chaser: { material: water, amount: 24 }, nozzle: 2 }
    note: { ko: 무엇을 붓든 물을 조금 준다., en: Whatever you pour gets a little water. }
  - id: green-thumb
    name: { ko: 원예 장갑, en: Garden Gloves }
    icon: glove
    rarity: common
    role: payoff
    archetypes: growth
    price: 4
    rule: { per: { family: growth }, effects: { chips: 60, mult: 6 } }
    note: { ko: 싹이든 빵이든 자라기만 하면 된다., en: "Sprouts or bread, so long as it grows." }
  - id: trellis
    name: { ko: 지지대, en: Trellis }
    icon: sprout
    rarity: common
    role: payoff
    archetypes: growth
    price: 4
    changes: { climb: 10, lace: { material: seed, amount: 4 } }
    rule: { per: { left: { material: vine, every: 10 } }, effects: { chips: 10 } }
    note: { ko: 덩굴이 윗칸의 보석까지 오른다., en: Vines climb to the gems on the shelf above. }
  - id: lotus
    name: { ko: 연뿌리, en: Lotus Root }
    icon: leaf
    rarity: common
    role: bridge
    archetypes: [growth, layers]
    price: 4
    changes: { rooting: { reaction: muddy, material: vine } }
    rule: { when: { holds: vine }, effects: { mult: 5 } }
    note: { ko: 진흙에서 줄기가 올라온다., en: Stems rise out of the mud. }
  - id: bamboo
    name: { ko: 죽순, en: Bamboo Shoot }
    icon: sprout
    rarity: common
    role: enabler
    archetypes: growth
    price: 3
    changes: { rooting: { reaction: meadow, material: wood }, boost: { family: growth, levels: 3 } }
    note: { ko: 뗏장에 물을 주면 땔감이 솟는다., en: Watered turf sends up firewood. }
  - id: greenhouse
    name: { ko: 비닐하우스, en: Greenhouse }
    icon: sprout
    rarity: common
    role: bridge
    archetypes: [growth, layers]
    price: 4
    changes: { alias: { family: layers, as: growth }, boost: { family: growth, levels: 2 } }
    note: { ko: 진흙도 반죽도 자라는 것으로 친다., en: Mud and batter count as growing things. }
  - id: fallow
    name: { ko: 묵정밭, en: Fallow Field }
    icon: sprout
    rarity: common
    role: scaling
    archetypes: growth
    price: 3
    changes: { baseMult: 2 }
    rule: { on: skip, effects: { growMult: 5 } }
    note: { ko: 한 판 쉬면 땅이 산다., en: A round of rest does the soil good. }
  - id: deep-roots
    name: { ko: 뿌리 깊은 나무, en: Deep Roots }
    icon: tree
    rarity: common
    role: payoff
    archetypes: growth
    price: 4
    changes: { depthMult: 3 }
    note: { ko: 연쇄가 긴 칸을 고르는 눈에., en: For an eye that picks the long chain. }
  - id: bird-feeder
    name: { ko: 참새 모이, en: Bird Feed }
    icon: sprout
    rarity: uncommon
    role: enabler
    archetypes: growth
    price: 6
    changes: { lace: { material: seed, amount: 8 }, boost: { family: growth, levels: 2 } }
    note: { ko: 물이 있는 곳마다 덩굴이 난다., en: "Vines, wherever there is water." }
  - id: tree-rings
    name: { ko: 나이테, en: Tree Rings }
    icon: tree
    rarity: uncommon
    role: scaling
    archetypes: growth
    price: 6
    rule: { on: roundEnd, when: { family: growth }, effects: { growChips: 25, growMult: 2 } }
    note: { ko: 한 판에 한 줄씩 굵어진다., en: One ring thicker every round. }
  - id: slash-burn
    name: { ko: 화전, en: Slash and Burn }
    icon: flame
    rarity: uncommon
    role: bridge
    archetypes: [growth, burning]
    price: 7
    rule: { when: { reaction: wildfire, types: { min: 2 } }, effects: { times: 2.5 } }
    note: { ko: 덩굴을 길러서 땔감으로 쓴다., en: Grow the vines for firewood. }
  - id: cuttings
    name: { ko: 꺾꽂이, en: Cuttings }
    icon: leaf
    rarity: uncommon
    role: utility
    archetypes: growth
    price: 5
    rule: { when: { family: growth }, once: true, effects: { copyVial: 1, chips: 120, mult: 8 } }
    note: { ko: 잘되는 병을 덱에 불린다., en: Fills the deck with whatever works. }
  - id: worm
    name: { ko: 지렁이, en: Earthworm }
    icon: worm
    rarity: uncommon
    role: enabler
    archetypes: growth
    price: 5
    changes: { device: { id: worm } }
    rule: { per: { family: growth }, effects: { mult: 8 } }
    note: { ko: 흙을 씨앗으로 바꾼다. 물은 따로 줄 것., en: It leaves seeds. The water is up to you. }
  - id: truffle-pig
    name: { ko: 송이 찾는 돼지, en: Truffle Pig }
    icon: beast
    rarity: uncommon
    role: scaling
    archetypes: growth
    price: 6
    rule: { on: roundEnd, per: { finds: 1 }, effects: { growMult: 1 } }
    note: { ko: 판을 깨기 전에 하나라도 더 캘 것., en: Dig up one more before you clear the round. }
  - id: compost-bin
    name: { ko: 두엄통, en: Compost Bin }
    icon: leaf
    rarity: rare
    role: bridge
    archetypes: [growth, heat]
    price: 8
    changes: { enable: compost }
    rule: { when: { family: growth }, effects: { times: 1.6 } }
    note: { ko: 꺼진 불씨에서 싹이 난다., en: Doused embers come up green. }
  - id: beanstalk
    name: { ko: 콩나무, en: Beanstalk }
    icon: sprout
    rarity: rare
    role: payoff
    archetypes: growth
    price: 8
    changes: { device: { id: seed-box } }
    rule: { per: { left: { material: vine, every: 24 } }, effects: { times: 1.4 } }
    note: { ko: 비커를 숲으로 만들 작정이라면., en: If you mean to fill the beaker with forest. }
  - id: mother-yeast
    name: { ko: 묵은 누룩, en: Old Mother }
    icon: pot
    rarity: rare
    role: scaling
    archetypes: growth
    price: 8
    changes: { lace: { material: yeast, amount: 8 } }
    rule: { once: true, effects: { levelUp: 1 } }
    note: { ko: 먹일수록 반응의 레벨이 오른다., en: "Feed her, and your reactions gain levels." }
  - id: graft
    name: { ko: 접붙이기, en: Graft }
    icon: leaf
    rarity: rare
    role: utility
    archetypes: growth
    price: 10
    copies: right
    note: { ko: 제일 좋은 촉매의 왼쪽에 둔다., en: Put it just before your best catalyst. }

  # Layers
  - id: glass-cutter
    name: { ko: 유리칼, en: Glass Cutter }
    icon: pick
    rarity: uncommon
    role: utility
    archetypes: layers
    price: 5
    showpiece: true
    changes: { shatter: { act: replace, size: 11, states: wall } }
    note: { ko: "단지가 깨지면 옆 칸과 섞인다. 캐는 순서가 중요해진다.", en: "Broken jars spill into each other, so mind your order." }
  - id: churn
    name: { ko: 소용돌이, en: Whirlpool }
    icon: hole
    rarity: uncommon
    role: utility
    archetypes: layers
    price: 6
    changes: { impact: { act: stir, size: 9 } }
    note: { ko: "맨 밑에 깔린 것까지 위로 올라온다.", en: "What lay at the bottom comes up to meet the stream." }
  - id: sandbag
    name: { ko: 모래주머니, en: Sandbag }
    icon: sack
    rarity: common
    role: enabler
    archetypes: layers
    price: 3
    changes: { device: { id: sandbag }, baseMult: 2 }
    note: { ko: 웅덩이 위에 걸면 진흙이 쌓인다., en: "Over a pool, it lays down mud." }
  - id: bread-crumbs
    name: { ko: 빵가루, en: Dusting }
    icon: sack
    rarity: common
    role: enabler
    archetypes: layers
    price: 5
    changes: { chaser: { material: flour, amount: 15 } }
    rule: { when: { reaction: mix }, effects: { chips: 25 } }
    note: { ko: 붓는 것마다 한 겹을 더 입힌다., en: One more coat on everything you pour. }
  - id: parfait
    name: { ko: 파르페 잔, en: Parfait Glass }
    icon: layers
    rarity: common
    role: payoff
    archetypes: layers
    price: 5
    rule: { per: { layers: 1 }, effects: { mult: 2 } }
    note: { ko: 한 칸에 여러 재료를 쌓는다면., en: For stacking many things in one well. }
  - id: ruler
    name: { ko: 대나무 자, en: Bamboo Ruler }
    icon: spoon
    rarity: common
    role: payoff
    archetypes: layers
    price: 4
    rule: { per: { height: 1 }, effects: { chips: 4 } }
    note: { ko: "높은 판형일수록, 덜 녹일수록 좋다.", en: "Best on tall boards, if you leave them standing." }
  - id: trowel
    name: { ko: 흙손, en: Trowel }
    icon: hammer
    rarity: common
    role: payoff
    archetypes: layers
    price: 4
    changes: { product: { reaction: mix, material: mud } }
    rule: { when: { family: layers }, effects: { chips: 65 } }
    note: { ko: 반죽이 진흙이 된다. 불에 구우면 벽돌이다., en: "Flour sets as mud, ready for the kiln." }
  - id: still-life
    name: { ko: 정물화, en: Still Life }
    icon: layers
    rarity: common
    role: utility
    archetypes: layers
    price: 3
    rule: { when: { types: 0 }, effects: { growChips: 30 } }
    note: { ko: 아무 일 없는 첫 병도 쌓이면 힘이 된다., en: Makes something of each quiet first pour. }
  - id: cork
    name: { ko: 코르크, en: Cork }
    icon: bottle
    rarity: common
    role: utility
    archetypes: layers
    price: 3
    changes: { float: { material: ember, on: water } }
    rule: { when: { holds: ember }, effects: { mult: 4 } }
    note: { ko: 불씨를 물 위에 띄워 기름에 닿게 한다., en: Keeps embers up where the oil is. }
  - id: pottery
    name: { ko: 옹기 가마, en: Pottery Kiln }
    icon: pot
    rarity: common
    role: bridge
    archetypes: [layers, burning]
    price: 4
    rule: { when: { any: [{ reaction: kiln }, { reaction: lather }] }, effects: { mult: 18 } }
    note: { ko: 진흙과 재를 불 가까이 두는 덱에., en: For decks that keep mud and ash near a fire. }
  - id: quicksand
    name: { ko: 모래 늪, en: Quicksand }
    icon: sack
    rarity: common
    role: utility
    archetypes: layers
    price: 3
    changes: { liquefy: [sand, flour] }
    rule: { when: { family: layers }, effects: { mult: 5 } }
    note: { ko: 가루가 쌓이지 않고 구석까지 흐른다., en: Powders run into corners instead of piling. }
  - id: plumb-bob
    name: { ko: 다림추, en: Plumb Bob }
    icon: drop
    rarity: common
    role: utility
    archetypes: layers
    price: 3
    changes: { sink: oil }
    rule: { when: { poured: oil }, effects: { chips: 70, mult: 5 } }
    note: { ko: 기름을 웅덩이 바닥까지 내려보낸다., en: Takes oil to the bottom of any pool. }
  - id: funnel
    name: { ko: 양은 깔때기, en: Tin Funnel }
    icon: funnel
    rarity: common
    role: utility
    archetypes: layers
    price: 3
    changes: { device: { id: funnel }, reactionChips: 50 }
    note: { ko: 흩어질 것을 한 칸에 모은다., en: Gathers a scattered stream into one well. }
  - id: whisk
    name: { ko: 거품기, en: Whisk }
    icon: spoon
    rarity: uncommon
    role: enabler
    archetypes: layers
    price: 5
    changes: { enable: emulsify, swaps: 1 }
    rule: { per: { family: layers }, effects: { mult: 4 } }
    note: { ko: 물과 기름도 섞으면 섞인다., en: "Oil and water do mix, if you insist." }
  - id: sediment
    name: { ko: 퇴적층, en: Sediment }
    icon: layers
    rarity: uncommon
    role: scaling
    archetypes: layers
    price: 6
    rule: { on: roundEnd, per: { layers: 2 }, effects: { growMult: 1 } }
    note: { ko: 판이 끝날 때의 단면이 기록된다., en: It records how each round ended. }
  - id: rainbow-cake
    name: { ko: 무지개떡, en: Rainbow Cake }
    icon: layers
    rarity: uncommon
    role: payoff
    archetypes: layers
    price: 8
    rule: { when: { layers: { min: 5 } }, effects: { times: 2.5 } }
    note: { ko: 다섯 겹부터가 떡이다., en: It is not a cake until the fifth layer. }
  - id: ant
    name: { ko: 개미굴, en: Ant Farm }
    icon: bug
    rarity: uncommon
    role: enabler
    archetypes: layers
    price: 5
    changes: { device: { id: ant } }
    rule: { per: { family: layers }, effects: { mult: 7 } }
    note: { ko: 단것을 파먹고 모래를 남긴다., en: "They mine anything sweet, and leave sand." }
  - id: mouse-hole
    name: { ko: 쥐구멍, en: Mouse Hole }
    icon: hole
    rarity: uncommon
    role: utility
    archetypes: layers
    price: 5
    changes: { device: { id: portal }, typeMult: 2 }
    note: { ko: 넘친 것을 반대편 칸으로 보낸다., en: Sends an overflow to the far side. }
  - id: core-sample
    name: { ko: 시추 표본, en: Core Sample }
    icon: layers
    rarity: rare
    role: payoff
    archetypes: layers
    price: 9
    changes: { sink: ice }
    rule: { per: { layers: 1 }, effects: { times: 1.24 } }
    note: { ko: 한 겹 한 겹이 곱이 된다., en: Every layer counts toward the product. }
  - id: wok-toss
    name: { ko: 웍질, en: Wok Toss }
    icon: pot
    rarity: rare
    role: utility
    archetypes: layers
    price: 8
    changes: { tumble: true, typeMult: 1 }
    note: { ko: 가라앉은 것들에게 한 번 더 기회를., en: A second chance for whatever sank. }
  - id: bare-shelf
    name: { ko: 빈 선반, en: Bare Shelf }
    icon: crate
    rarity: rare
    role: utility
    archetypes: layers
    price: 8
    changes: { slots: 1 }
    rule: { per: { emptySlots: 1 }, effects: { times: 2 } }
    note: { ko: 촉매를 적게 들고 갈 배짱이 있다면., en: If you have the nerve to carry less. }

  # Economy
  - id: lucky-gourd
    name: { ko: 흥부네 박, en: Lucky Gourd }
    icon: egg
    rarity: common
    role: enabler
    archetypes: economy
    price: 4
    showpiece: true
    changes: { shatter: { act: flood, size: 4, material: oil, mixed: batter }, boost: { family: economy, levels: 2 } }
    note: { ko: "타는 박마다 튀김이 쏟아진다.", en: "Fritters pour out of every one that you open." }
  - id: jewel-box
    name: { ko: 자개 보석함, en: Jewel Box }
    icon: gem
    rarity: rare
    role: payoff
    archetypes: economy
    price: 8
    changes: { sweep: 150 }
    note: { ko: "마지막 보석에 모든 것을 건다.", en: "Stakes everything on the last gem." }
  - id: tip-jar
    name: { ko: 팁 항아리, en: Tip Jar }
    icon: coin
    rarity: common
    role: economy
    archetypes: economy
    price: 5
    rule: { on: roundEnd, effects: { money: 3 } }
    note: { ko: 초반에 사면 금방 본전을 뽑는다., en: "Bought early, it soon pays for itself." }
  - id: coupon
    name: { ko: 쿠폰 열 장, en: Ten Coupons }
    icon: ticket
    rarity: common
    role: economy
    archetypes: economy
    price: 3
    changes: { freeRerolls: 1 }
    note: { ko: 찾는 촉매가 따로 있을 때., en: When you are hunting for one catalyst. }
  - id: tab
    name: { ko: 외상 장부, en: Running Tab }
    icon: book
    rarity: common
    role: economy
    archetypes: economy
    price: 2
    changes: { credit: 12, wage: 1 }
    note: { ko: 지금 사고 나중에 걱정한다., en: "Buy now, worry later." }
  - id: sugar-bowl
    name: { ko: 설탕 그릇, en: Sugar Bowl }
    icon: shaker
    rarity: common
    role: enabler
    archetypes: economy
    price: 5
    changes: { lace: { material: sugar, amount: 8 }, boost: { family: economy, levels: 1 } }
    note: { ko: 물에도 불에도 팔 것이 생긴다., en: Something to sell from water or from fire. }
  - id: order-pad
    name: { ko: 주문서, en: Order Pad }
    icon: book
    rarity: common
    role: payoff
    archetypes: economy
    price: 4
    rule: { per: { family: economy }, effects: { mult: 7, money: 1 } }
    note: { ko: 튀기고 졸이는 덱은 장사도 된다., en: A deck that fries can also earn. }
  - id: cash-drawer
    name: { ko: 돈통, en: Cash Drawer }
    icon: coin
    rarity: common
    role: payoff
    archetypes: economy
    price: 5
    rule: { per: { money: 1 }, effects: { chips: 9 } }
    note: { ko: 이자를 모으는 동안에도 점수가 난다., en: Scores while you sit on your savings. }
  - id: piggy-bank
    name: { ko: 돼지 저금통, en: Piggy Bank }
    icon: coin
    rarity: common
    role: economy
    archetypes: economy
    price: 3
    rule: { on: roundEnd, effects: { worth: 3 } }
    note: { ko: 빈 칸에 두었다가 배를 가른다., en: "Park it in a spare slot, then break it." }
  - id: pawnshop
    name: { ko: 전당포, en: Pawnshop }
    icon: coin
    rarity: common
    role: economy
    archetypes: economy
    price: 5
    rule: { on: roundEnd, per: { finds: 1 }, effects: { money: 1 } }
    note: { ko: 어디서 났는지는 묻지 않는다., en: He does not ask where you dug it up. }
  - id: day-off
    name: { ko: 정기 휴일, en: Day Off }
    icon: clock
    rarity: common
    role: economy
    archetypes: economy
    price: 3
    changes: { discount: 15 }
    rule: { on: skip, effects: { money: 6 } }
    note: { ko: 판을 건너뛸 여유가 있을 때., en: When you can afford to skip a round. }
  - id: batter-tub
    name: { ko: 반죽 통, en: Batter Tub }
    icon: tap
    rarity: uncommon
    role: enabler
    archetypes: economy
    price: 5
    changes: { device: { id: batter-tap } }
    rule: { per: { family: economy }, effects: { chips: 70, mult: 4 } }
    note: { ko: 기름 칸 위에 걸면 튀김이 나온다., en: "Hang it over oil, and fritters come out." }
  - id: lucky-cat
    name: { ko: 복고양이, en: Lucky Cat }
    icon: cat
    rarity: uncommon
    role: payoff
    archetypes: economy
    price: 7
    rule: { per: { money: 1 }, effects: { mult: 1 } }
    note: { ko: 쓰지 않은 돈이 배수가 된다., en: Money that you do not spend becomes mult. }
  - id: regular
    name: { ko: 단골, en: The Regular }
    icon: house
    rarity: uncommon
    role: scaling
    archetypes: economy
    price: 5
    rule: { on: buy, effects: { growChips: 22 } }
    note: { ko: 상점에서 이것저것 사는 편이라면., en: If you buy a little of everything. }
  - id: window-shopper
    name: { ko: 아이쇼핑, en: Window Shopper }
    icon: lens
    rarity: uncommon
    role: scaling
    archetypes: economy
    price: 7
    changes: { rerollCost: -1 }
    rule: { on: reroll, effects: { growMult: 2 } }
    note: { ko: 구경만 해도 남는 것이 있다., en: Just looking is worth something. }
  - id: street-stall
    name: { ko: 포장마차, en: Street Stall }
    icon: house
    rarity: uncommon
    role: bridge
    archetypes: [economy, burning]
    price: 5
    rule: { when: { family: burning }, once: true, effects: { money: 5, echo: economy } }
    note: { ko: 불 냄새가 손님을 부른다., en: The smell of fire brings customers. }
  - id: mouse
    name: { ko: 곳간 생쥐, en: Granary Mouse }
    icon: mouse
    rarity: uncommon
    role: enabler
    archetypes: economy
    price: 6
    changes: { device: { id: mouse } }
    rule: { when: { reaction: hoard, types: { min: 3 } }, effects: { money: 1, times: 1.5 } }
    note: { ko: 먹은 만큼 금으로 갚는다., en: "It pays for what it eats, in gold." }
  - id: market-day
    name: { ko: 오일장, en: Market Day }
    icon: house
    rarity: uncommon
    role: economy
    archetypes: economy
    price: 5
    changes: { shelf: 1, packSize: 1 }
    note: { ko: 고를 것이 많아야 구성이 맞는다., en: "More to choose from, in every shop." }
  - id: touchstone
    name: { ko: 현자의 숯, en: Sage's Coal }
    icon: coin
    rarity: rare
    role: enabler
    archetypes: economy
    price: 8
    changes: { enable: gild }
    rule: { per: { left: { material: gold, every: 4 } }, effects: { times: 1.5 } }
    note: { ko: 모래나 재에 불씨가 닿으면 금이 된다., en: Embers turn sand and ash to gold. }
  - id: landlord
    name: { ko: 건물주, en: The Landlord }
    icon: house
    rarity: rare
    role: payoff
    archetypes: economy
    price: 10
    changes: { interestCap: 2 }
    rule: { per: { money: 10 }, effects: { times: 1.6 } }
    note: { ko: "돈이 돈을 벌고, 점수도 번다.", en: "Money makes money, and now it scores too." }

  # Variety
  - id: prism
    name: { ko: 프리즘, en: Prism }
    icon: prism
    rarity: common
    role: utility
    archetypes: variety
    price: 4
    showpiece: true
    changes: { device: { id: prism }, amount: 60, typeCap: 3 }
    note: { ko: "두 칸 사이에 걸면 한 병으로 보석 둘을 캔다.", en: "Hang it between two wells, and one vial frees two gems." }
  - id: festival
    name: { ko: 불꽃 축제, en: Festival }
    icon: burst
    rarity: uncommon
    role: enabler
    archetypes: variety
    price: 5
    showpiece: true
    changes: { shatter: { act: flood, size: 3, material: salt, mixed: ember } }
    note: { ko: "보석마다 불꽃이 오르고 소금이 남는다.", en: "Fireworks from every gem, and salt for the next pour." }
  - id: big-tray
    name: { ko: 큰 쟁반, en: Big Tray }
    icon: plate
    rarity: common
    role: enabler
    archetypes: variety
    price: 3
    changes: { hand: 2, swaps: 1 }
    note: { ko: 병이 많아 짝이 안 맞을 때., en: When a big deck will not pair up. }
  - id: sampler
    name: { ko: 모둠 접시, en: Sampler Plate }
    icon: plate
    rarity: common
    role: payoff
    archetypes: variety
    price: 5
    changes: { typeMult: 2 }
    note: { ko: 한 번에 여러 반응을 낸다면., en: For many reactions in one pour. }
  - id: pantry
    name: { ko: 찬장, en: Pantry }
    icon: crate
    rarity: common
    role: payoff
    archetypes: variety
    price: 4
    rule: { per: { materials: 1 }, effects: { chips: 6 } }
    note: { ko: 비커가 어수선할수록 좋다., en: "The messier the beaker, the better." }
  - id: daily-special
    name: { ko: 오늘의 메뉴, en: Daily Special }
    icon: book
    rarity: common
    role: payoff
    archetypes: variety
    price: 5
    rule: { per: { fresh: 1 }, effects: { mult: 2 } }
    note: { ko: 같은 반응을 되풀이하지 않는다면., en: If you never repeat yourself. }
  - id: salt-mill
    name: { ko: 소금 갈이, en: Salt Mill }
    icon: shaker
    rarity: common
    role: enabler
    archetypes: variety
    price: 4
    changes: { device: { id: salt-mill } }
    rule: { when: { family: variety }, effects: { chips: 40 } }
    note: { ko: 물에도 불에도 얼음에도 듣는다., en: "It works on water, on fire and on ice." }
  - id: casters
    name: { ko: 바퀴 달린 선반, en: Casters }
    icon: crate
    rarity: common
    role: utility
    archetypes: variety
    price: 3
    changes: { roaming: true, device: { id: funnel } }
    rule: { per: { devices: 1 }, effects: { mult: 2 } }
    note: { ko: 장치 하나로 여러 칸을 돈다., en: One device can visit every well. }
  - id: spice-rack
    name: { ko: 양념 선반, en: Spice Rack }
    icon: shaker
    rarity: uncommon
    role: enabler
    archetypes: variety
    price: 8
    changes: { lace: [{ material: salt, amount: 8 }, { material: chili, amount: 8 }] }
    note: { ko: 어느 덱에나 반응 한두 가지를 보탠다., en: Adds a reaction or two to any deck. }
  - id: tasting-notes
    name: { ko: 시식 노트, en: Tasting Notes }
    icon: book
    rarity: uncommon
    role: scaling
    archetypes: variety
    price: 6
    rule: { when: { types: { min: 5 } }, effects: { growMult: 2 } }
    note: { ko: 다섯 가지 맛이 나야 적는다., en: Only five flavours at once are worth noting. }
  - id: half-and-half
    name: { ko: 반반, en: Half and Half }
    icon: plate
    rarity: uncommon
    role: bridge
    archetypes: [variety, economy]
    price: 5
    changes: { alias: { family: variety, as: economy } }
    rule: { per: { families: 1 }, effects: { mult: 2 } }
    note: { ko: "양념 반, 후라이드 반. 무 많이.", en: "Half glazed, half plain, extra radish." }
  - id: second-thought
    name: { ko: 변덕, en: Second Thoughts }
    icon: undo
    rarity: uncommon
    role: scaling
    archetypes: variety
    price: 5
    changes: { peek: true }
    rule: { on: swap, effects: { growChips: 15 } }
    note: { ko: 병을 자주 바꾸는 손에., en: For hands that swap a lot. }
  - id: full-course
    name: { ko: 한 상 차림, en: Full Spread }
    icon: plate
    rarity: uncommon
    role: payoff
    archetypes: variety
    price: 7
    rule: { when: { families: { min: 4 } }, effects: { times: 2 } }
    note: { ko: 상다리가 휘어야 한다., en: The table should groan. }
  - id: yard-sale
    name: { ko: 벼룩시장, en: Yard Sale }
    icon: crate
    rarity: uncommon
    role: utility
    archetypes: variety
    price: 5
    changes: { refund: true }
    rule: { on: sell, effects: { growMult: 2 } }
    note: { ko: 방향을 바꿀 때 손해를 덜어 준다., en: Takes the sting out of changing plans. }
  - id: snail
    name: { ko: 달팽이, en: Snail }
    icon: snail
    rarity: uncommon
    role: enabler
    archetypes: variety
    price: 5
    changes: { device: { id: snail } }
    rule: { per: { families: 1 }, effects: { mult: 2.5 } }
    note: { ko: 지나간 자리에 양념이 남는다., en: Its trail is sauce. Do not ask. }
  - id: buffet
    name: { ko: 뷔페, en: Buffet }
    icon: plate
    rarity: uncommon
    role: payoff
    archetypes: variety
    price: 6
    changes: { typeCap: 6, typeMult: 2 }
    note: { ko: 한 병에 다섯 가지 넘게 일으킨다면., en: When one pour makes more than four reactions. }
  - id: refill
    name: { ko: 무한 리필, en: Free Refill }
    icon: ticket
    rarity: uncommon
    role: utility
    archetypes: variety
    price: 6
    rule: { when: { freed: { min: 2 } }, once: true, effects: { pours: 1, returnVial: 1 } }
    note: { ko: 한 병으로 둘을 캐는 눈에., en: For an eye that sees two finds in one pour. }
  - id: omnivore
    name: { ko: 잡식가, en: Omnivore }
    icon: beast
    rarity: rare
    role: payoff
    archetypes: variety
    price: 10
    changes: { typeCap: 4 }
    rule: { per: { types: 2 }, effects: { times: 1.22 } }
    note: { ko: 가리는 것이 없다. 많기만 하면., en: "It eats anything, so long as there is a lot." }
  - id: apprentice
    name: { ko: 수습생, en: Apprentice }
    icon: mirror
    rarity: rare
    role: utility
    archetypes: variety
    price: 10
    copies: first
    note: { ko: 맨 앞자리에 스승을 모실 것., en: Give the first slot to a good teacher. }

  # Legendary: only from visitors
  - id: goblin-fire
    name: { ko: 도깨비불, en: Goblin Fire }
    icon: flame
    rarity: legendary
    role: payoff
    archetypes: burning
    price: 16
    rule: { per: { depth: 1 }, effects: { times: 1.45 } }
    note: { ko: 물에 넣어도 꺼지지 않는다., en: Water does not put it out. }
  - id: endless-pot
    name: { ko: 화수분, en: Bottomless Pot }
    icon: pot
    rarity: legendary
    role: economy
    archetypes: economy
    price: 16
    rule: { effects: { times: 3, money: 1 } }
    note: { ko: 퍼내도 퍼내도 줄지 않는다., en: "However much you take, it is full." }
  - id: dragon-pearl
    name: { ko: 여의주, en: Dragon's Pearl }
    icon: orb
    rarity: legendary
    role: scaling
    archetypes: heat
    price: 16
    rule: { when: { types: { min: 3 } }, effects: { growTimes: 0.15 } }
    note: { ko: 천 년을 기다린 이무기가 찾고 있다., en: A serpent has waited a thousand years for it. }
  - id: grandmas-hand
    name: { ko: 할머니 손맛, en: Grandma's Touch }
    icon: glove
    rarity: legendary
    role: scaling
    archetypes: variety
    price: 16
    changes: { reactionChips: 150 }
    rule: { effects: { levelUp: 1 } }
    note: { ko: 계량은 하지 않는다., en: She never measures anything. }
  - id: ninth-tail
    name: { ko: 아홉 번째 꼬리, en: The Ninth Tail }
    icon: cat
    rarity: legendary
    role: utility
    archetypes: layers
    price: 16
    changes: { pours: 2, hand: 1 }
    rule: { when: { pourNumber: { min: 3 } }, effects: { times: 2 } }
    note: { ko: 끝난 줄 알았을 때 하나가 더 있다., en: "Just when it seems over, there is one more." }
  - id: goblin-club
    name: { ko: 도깨비 방망이, en: Goblin Club }
    icon: hammer
    rarity: legendary
    role: payoff
    archetypes: blast
    price: 16
    changes: { gemPower: 100, force: 2 }
    note: { ko: "금 나와라, 뚝딱.", en: "Strike the floor, and out comes treasure." }
  - id: calming-flute
    name: { ko: 만파식적, en: The Calming Flute }
    icon: spoon
    rarity: legendary
    role: utility
    archetypes: corrosion
    price: 16
    changes: { reach: 3 }
    rule: { per: { freed: 1 }, effects: { times: 1.6 } }
    note: { ko: 불면 묻힌 것이 스스로 올라온다., en: "Play it, and buried things come up to listen." }
  - id: sea-millstone
    name: { ko: 바다 밑 맷돌, en: The Sea Millstone }
    icon: orb
    rarity: legendary
    role: scaling
    archetypes: growth
    price: 16
    changes: { pours: 1 }
    rule: { per: { freed: 1 }, effects: { growTimes: 0.07 } }
    note: { ko: 멈추는 주문을 아는 사람이 없다., en: Nobody remembers the word that stops it. }
