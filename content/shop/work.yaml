# What an hour can be spent on. `fatigue` is for each hour. Rivals and managers use the same entries.
# `critical` comes on top of `success`, and `fumble` on top of `failure`.
work:
  - id: prepare
    kind: cook
    name: { ko: 재료 준비, en: Prepare }
    about:
      ko: 미리 염지하고 반죽해 두면 오늘 더 많이 튀길 수 있다.
      en: "Brine and batter ahead, so the kitchen can fry more today."
    hours: 2
    fatigue: 4
    check: { stat: cook, chance: 70 }
    success: { modifier: { what: kitchen, by: 26, days: 1 } }
    failure: { modifier: { what: kitchen, by: 13, days: 1 } }
    critical: { modifier: { what: kitchen, by: 14, days: 2 } }
    fumble: { stock: -8 }
  - id: cook
    kind: cook
    name: { ko: 직접 조리, en: Cook }
    about:
      ko: 튀김기 앞을 직접 지킨다. 맛있는 닭은 값을 더 받는다.
      en: Stand at the fryer yourself. Better chicken is worth more.
    hours: 3
    fatigue: 5
    check: { stat: cook, chance: 55 }
    success: { modifier: { what: quality, by: 14, days: 1 } }
    failure: { modifier: { what: quality, by: 5, days: 1 } }
    critical: { modifier: { what: quality, by: 8, days: 3 } }
    fumble: { fryer: -15 }
  - id: inspect
    kind: cook
    name: { ko: 재료 점검, en: Inspect stock }
    about:
      ko: 묵은 닭을 골라낸다. 남긴 것은 새것처럼 쓸 수 있다.
      en: Weed out the old chickens. What you keep is as good as new.
    hours: 1
    fatigue: 3
    when: { stockAge: { min: 7 } }
    repeatWhen: { stockAge: { min: 12 } }
    check: { stat: cook, chance: 65 }
    success: { cullOld: 2 }
    failure: { cullOld: 10 }
    critical: { modifier: { what: quality, by: 4, days: 2 } }
    fumble: { hygiene: -10 }
  - id: second-fryer
    kind: cook
    name: { ko: 튀김기 증설, en: Second fryer }
    about:
      ko: 한 대를 더 빌린다. 손님을 돌려보내는 날이 잦다면 남는 장사다.
      en: Leased, so it takes no place. It pays if you often turn people away.
    hours: 3
    fatigue: 4
    cost: 7000000
    cooldown: 365
    when: { not: { fitting: second-fryer } }
    success: { fitting: second-fryer }
    purchase: true

  - id: flyers
    kind: advertise
    name: { ko: 전단지, en: Flyers }
    about:
      ko: 싸지만 다리가 아프다. 경쟁자보다 많이 알리면 손님이 차츰 는다.
      en: "Cheap, and hard on the legs. Outdo the rivals, and more people come."
    hours: 3
    fatigue: 5
    cost: 10000
    check: { stat: service, chance: 60 }
    success: { modifier: { what: ads, by: 65000, days: 1 } }
    failure: { modifier: { what: ads, by: 25000, days: 1 } }
    critical: { regulars: 1 }
    fumble: { awareness: -150 }
  - id: online
    kind: advertise
    name: { ko: 온라인 광고, en: Online ads }
    about:
      ko: 비싸지만 금방 끝나고 일주일을 간다. 경쟁자 눈에도 띈다.
      en: "Dear, quick, and good for a week. Rivals will notice."
    hours: 1
    fatigue: 2
    cost: 350000
    cooldown: 7
    noticed: advertise
    check: { stat: management, chance: 55 }
    success: { modifier: { what: ads, by: 75000, days: 7 } }
    failure: { modifier: { what: ads, by: 40000, days: 7 } }
    critical: { modifier: { what: reach, by: 8, days: 7 } }
    fumble: { awareness: -400 }
  - id: radio
    kind: advertise
    name: { ko: 라디오 광고, en: Radio jingle }
    about:
      ko: 값은 비싸지만 온 동네가 보름 동안 흥얼거린다. 광고 연구 2단계부터.
      en: "Poor value, but the whole town hums it. Needs advertising research 2."
    hours: 2
    fatigue: 2
    cost: 1600000
    cooldown: 14
    when: { research: { advertising: { min: 2 } } }
    noticed: advertise
    check: { stat: service, chance: 50 }
    success: { modifier: { what: ads, by: 120000, days: 14 } }
    failure: { modifier: { what: ads, by: 70000, days: 14 } }
    critical: { awareness: 1200 }
    fumble: { awareness: -500 }
  - id: delivery
    kind: advertise
    name: { ko: 배달앱, en: Delivery app }
    about:
      ko: 손님이 늘지만 매출에서 수수료를 뗀다. 주방에 여유가 있어야 남는다.
      en: "More orders, for a cut of all sales. It pays if the kitchen keeps up."
    hours: 2
    fatigue: 2
    cooldown: 7
    check: { stat: tech, chance: 60 }
    success: { modifier: [{ what: reach, by: 28, days: 7 }, { what: cut, by: 8, days: 7 }] }
    failure: { modifier: [{ what: reach, by: 16, days: 7 }, { what: cut, by: 8, days: 7 }] }
    critical: { modifier: { what: cut, by: -3, days: 7 } }
    fumble: { modifier: { what: cut, by: 2, days: 7 } }
  - id: coupons
    kind: advertise
    name: { ko: 할인 쿠폰, en: Coupons }
    about:
      ko: 남는 것은 줄고 매출은 는다. 순위는 매출로 매긴다.
      en: "Less profit, more revenue. And it is revenue that wins the year."
    hours: 1
    fatigue: 2
    cost: 100000
    cooldown: 7
    when: { day: { min: 93 } }
    noticed: priceCut
    check: { stat: service, chance: 60 }
    success: { modifier: [{ what: reach, by: 14, days: 7 }, { what: cut, by: 10, days: 7 }] }
    failure: { modifier: [{ what: reach, by: 9, days: 7 }, { what: cut, by: 10, days: 7 }] }
    critical: { regulars: 3 }
    fumble: { modifier: { what: cut, by: 3, days: 7 } }
  - id: signboard
    kind: advertise
    name: { ko: 네온 간판, en: Neon sign }
    about:
      ko: 버스 종점에서도 보인다. 산에서도 보인다는 게 조금 걸린다.
      en: "Seen from the bus stop. Also, unfortunately, from the mountain."
    hours: 2
    fatigue: 3
    cost: 9000000
    cooldown: 365
    when: { not: { fitting: signboard } }
    success: { fitting: signboard }
    purchase: true
  - id: television
    kind: advertise
    name: { ko: TV 광고, en: TV advert }
    about:
      ko: 겨울의 1위를 사는 값이다. 틀 때마다 사람들이 질리니 아껴 두자.
      en: Buys first place in winter. People tire of it, so save it until then.
    hours: 3
    fatigue: 3
    cost: 14000000
    cooldown: 14
    when: { day: { min: 185 } }
    repeatWhen: { cash: { min: 28000000 } }
    noticed: advertise
    check: { stat: management, chance: 65 }
    success:
      - modifier: [{ what: ads, by: 200000, days: 14 }, { what: reach, by: 10, days: 14 }]
      - &tiresome { modifier: { what: ads, by: -35000, days: 180 } }
    failure:
      - modifier: [{ what: ads, by: 120000, days: 14 }, { what: reach, by: 6, days: 14 }]
      - *tiresome
    critical: { modifier: { what: reach, by: 8, days: 14 } }
    fumble: { awareness: -1000 }

  - id: order
    kind: operate
    name: { ko: 재료 주문, en: Order chickens }
    about:
      ko: 시세는 날마다 움직인다. 흥정에 성공하면 값을 깎는다.
      en: The market price moves daily. A good haggle takes some off.
    does: order
    hours: 1
    fatigue: 2
    check: { stat: management, chance: 55 }
    critical: { stock: 15 }
    fumble: { stock: -10 }
  - id: clean
    kind: operate
    name: { ko: 청소, en: Clean }
    about:
      ko: 위생이 나쁘면 품질도 손님도 줄고, 반갑지 않은 손님만 온다.
      en: A dirty shop costs quality and custom, and draws unwelcome visitors.
    hours: 2
    fatigue: 5
    when: { hygiene: { max: 99 } }
    repeatWhen: { hygiene: { max: 68 } }
    check: { stat: service, chance: 65 }
    success: { hygiene: 45 }
    failure: { hygiene: 20 }
    critical: { modifier: { what: wear, by: -50, days: 4 } }
    fumble: { fryer: -10 }
  - id: equipment
    kind: operate
    name: { ko: 장비 점검, en: Check the fryer }
    about:
      ko: 낡은 튀김기는 느리고 맛도 없으며 언젠가 멈춘다.
      en: "A worn fryer is slow, fries badly, and one day stops."
    hours: 2
    fatigue: 3
    cost: 40000
    when: { fryer: { max: 99 } }
    repeatWhen: { fryer: { max: 68 } }
    check: { stat: tech, chance: 65 }
    success: { fryer: 45 }
    failure: { fryer: 20 }
    critical: { modifier: { what: kitchen, by: 8, days: 5 } }
    fumble: { modifier: { what: kitchen, by: -12, days: 1 } }
  - id: hire
    kind: operate
    name: { ko: 알바 고용, en: Hire }
    about:
      ko: 알바는 피로를 덜어 주고 주방을 넓힌다. 성공하면 지원자가 더 온다.
      en: Part-timers ease your fatigue and widen the kitchen. Pass for more applicants.
    does: hire
    hours: 2
    fatigue: 2
    cost: 30000
    check: { stat: management, chance: 60 }
    critical: { exp: { management: 30 } }
    fumble: { awareness: -150 }
  - id: launch
    kind: operate
    name: { ko: 신메뉴 출시, en: Launch a product }
    about:
      ko: 레시피를 메뉴에 올린다. 메뉴가 늘수록 주방은 좁아진다.
      en: Put a recipe on the menu. Each product takes some of the kitchen.
    does: launch
    hours: 2
    fatigue: 3
    cost: 200000
    purchase: true
  - id: terrace
    kind: operate
    name: { ko: 야외 테이블, en: Pavement tables }
    about:
      ko: 가게 앞 자리를 빌려 천막과 난로를 놓는다. 지나가던 사람이 앉는다.
      en: "A permit, an awning and a stove. Passers-by sit down."
    hours: 4
    fatigue: 4
    cost: 16000000
    cooldown: 365
    when: { not: { fitting: terrace } }
    success: { fitting: terrace }
    purchase: true
  - id: branch
    kind: operate
    name: { ko: 지점 개업, en: Open a branch }
    about:
      ko: 다른 상권에 매장을 낸다. 점장이 오면 경쟁자의 분점처럼 순위에 더해진다.
      en: A shop elsewhere. With a manager it counts in the standings as an outlet does.
    does: branch
    hours: 4
    fatigue: 4

  - id: research-recipe
    kind: research
    name: { ko: 레시피 연구, en: Recipes }
    about:
      ko: 새 레시피를 찾거나 아는 레시피의 연구도를 올린다.
      en: "Find a new recipe, or master one you know."
    does: research
    line: recipe
    hours: 3
    fatigue: 3
    cost: 50000
    success: { exp: { tech: 5 } }
  - id: research-management
    kind: research
    name: { ko: 경영 연구, en: Management }
    about:
      { ko: 단계마다 재료비와 관리비가 내려간다., en: Each level lowers the cost of chickens and upkeep. }
    does: research
    line: management
    hours: 3
    fatigue: 3
    cost: 50000
    success: { exp: { management: 5 } }
  - id: research-advertising
    kind: research
    name: { ko: 광고 연구, en: Advertising }
    about: { ko: 단계마다 같은 돈으로 더 널리 알린다., en: Each level makes the same advertising go further. }
    does: research
    line: advertising
    hours: 3
    fatigue: 3
    cost: 50000
    success: { exp: { tech: 5 } }
  - id: research-service
    kind: research
    name: { ko: 서비스 연구, en: Service }
    about:
      ko: 단계마다 단골이 더 잘 생긴다. 단골은 입소문을 낸다.
      en: "Each level wins more regulars, and regulars spread the word."
    does: research
    line: service
    hours: 3
    fatigue: 3
    cost: 50000
    success: { exp: { service: 5 } }

  - id: holiday
    kind: personal
    name: { ko: 휴가, en: Time off }
    about: { ko: 목욕탕에 갔다가 읍내를 한 바퀴 돈다., en: "The bathhouse, then a slow lap of the town." }
    hours: 4
    cost: 30000
    repeatWhen: { happiness: { max: 80 } }
    success: { fatigue: -50, happiness: 15, modifier: { what: checks, by: 5, days: 4 } }
  - id: study
    kind: personal
    name: { ko: 학습, en: Study }
    about: { ko: 능력치 하나를 골라 공부한다., en: Pick a stat and work at it. }
    does: study
    hours: 3
    fatigue: 3
    cost: 20000
    check: { chance: 60 }
    exp: { success: 40, failure: 25 }
    critical: { exp: { tech: 20 } }
    fumble: { fatigue: 10 }
  - id: exercise
    kind: personal
    name: { ko: 운동, en: Exercise }
    about:
      ko: 약수터까지만 뛴다. 체력이 높으면 늦게 지친다.
      en: "A run to the spring, and no higher. Stamina sets how much you can bear."
    hours: 2
    fatigue: 5
    check: { stat: stamina, chance: 60 }
    success: { exp: { stamina: 30 }, happiness: 3 }
    failure: { exp: { stamina: 20 } }
    critical: { modifier: { what: fatigue, by: -25, days: 4 } }
    fumble: { fatigue: 20 }

  - id: sleep
    kind: rest
    name: { ko: 수면, en: Sleep }
    about:
      ko: 지금 한 시간 눈을 붙인다. 남은 시간은 마감 때 저절로 잔다.
      en: An hour's nap now. Hours left at closing are slept anyway.
    hours: 1
    timesADay: 12
    when: { fatigue: { min: 1 } }
    success: { fatigue: -16 }

  # Aimed at a rival, from the week's screen.
  - id: scout
    kind: rivalry
    name: { ko: 염탐, en: Scout }
    about:
      ko: "손님인 척 앉아 있는다. 3주 동안 속사정이 보이고, 성공하면 레시피도 하나 베낀다."
      en: "Sit in as a customer. You see its books for three weeks, and a pass copies a recipe."
    does: scout
    hours: 2
    fatigue: 2
    cost: 40000
    cooldown: 7
    check: { stat: tech, chance: 50 }
    critical: { exp: { cook: 40 } }
    fumble: { awareness: -300 }
  - id: underbid
    kind: rivalry
    name: { ko: 가로채기, en: Underbid }
    about:
      ko: 경쟁자가 먼저 찜한 주문을 더 싼 값에 따낸다. 월요일에만 된다.
      en: "Take the order that a rival asked for first, at a lower price. Mondays only."
    does: underbid
    hours: 1
    fatigue: 3
    noticed: attack
    check: { stat: management, chance: 55 }
    critical: { awareness: 300 }
    fumble: { rival: { awareness: 300 } }
  - id: poach
    kind: rivalry
    name: { ko: 빼 오기, en: Poach }
    about:
      ko: "단골 넷을 데려오고, 자리가 있으면 제일 나은 알바도 데려온다."
      en: "Win four of its regulars, and its best part-timer if you have room."
    does: poach
    hours: 3
    fatigue: 4
    cost: 300000
    cooldown: 21
    noticed: attack
    check: { stat: service, chance: 50 }
    success: { rival: { modifier: { what: kitchen, by: -15, days: 7 } } }
    failure: { awareness: -300 }
    critical: { regulars: 2 }
    fumble: { regulars: -3 }
  - id: cook-off
    kind: rivalry
    name: { ko: 맛 대결, en: Cook-off }
    about:
      ko: 인지도 15%를 건다. 이기면 그 집의 분점은 한 주 밀리고 광고는 취소된다.
      en: Stake 15% of your awareness. A win puts off its outlet by a week and cancels its campaign.
    does: cookOff
    hours: 4
    fatigue: 5
    cost: 400000
    cooldown: 28
    noticed: attack
    check: { stat: cook, chance: 35 }
    critical: { regulars: 4 }
    fumble: { regulars: -3 }
  - id: truce
    kind: rivalry
    name: { ko: 휴전, en: Truce }
    about:
      ko: 3주 동안 보복도 광고전도 주문 다툼도 없다. 이쪽도 손을 못 댄다.
      en: "Three weeks with no answers, campaigns or bids. You cannot touch it either."
    does: truce
    hours: 2
    fatigue: 2
    cost: 600000
    cooldown: 42
    check: { stat: service, chance: 50 }
    critical: { happiness: 10 }
    fumble: { rival: { awareness: 500 } }
  - id: buy-out
    kind: rivalry
    name: { ko: 인수, en: Buy up }
    about:
      ko: 망한 가게의 레시피와 튀김기와 손님을 넘겨받는다. 새 경쟁자도 늦게 온다.
      en: "Take over a failed shop's recipes, fryers and custom. Its successor comes late."
    does: buyOut
    hours: 3
    fatigue: 3
    cost: 5000000
    purchase: true
    success: { awareness: 2500, modifier: { what: kitchen, by: 15, days: 365 } }
