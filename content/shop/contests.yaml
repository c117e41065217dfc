# One is drawn for the last whole week of each season. Its modifiers, bans and crowds bind every shop in the
# home district for that week.
contests:
  - id: fire-week
    name: { ko: 불닭 대전, en: The Fire Eaters' Cup }
    about:
      ko: 매운 것을 가장 많이 판 집이 이긴다. 주방도 같이 탄다.
      en: Sell the most hot chicken. The fumes wear everyone down.
    measure: sold
    trait: hot
    modifiers: { fatigue: 40 }
    crowds: { students: 60 }
    prize: { cash: 3000000, sauce: hot }
  - id: crunch-off
    name: { ko: 바삭 소리 대회, en: The Crunch-Off }
    about:
      ko: 심사위원이 소음계를 들고 온다. 기름은 세 배로 닳는다.
      en: The judge brings a noise meter. Oil lasts a third as long.
    measure: sold
    trait: crisp
    modifiers: { wear: 200 }
    prize: { cash: 3000000, sauce: crisp }
  - id: hikers-choice
    name: { ko: 산악회 지정 맛집, en: The Ramblers' Ribbon }
    about:
      ko: 등산객을 가장 많이 먹인 집에 리본을 묶는다. 배달은 치지 않는다.
      en: Feed the most hikers. They do not hold with apps or adverts.
    measure: sold
    crowd: hikers
    bans: [delivery, online]
    crowds: { hikers: 90 }
    prize: { cash: 3000000, sauce: hearty }
  - id: ghost-market
    name: { ko: 귀신 장날, en: The Ghost Market }
    about:
      ko: 저쪽 손님이 투표한다. 산 사람은 일찍 들어간다.
      en: The other side votes. The living go home early.
    measure: sold
    crowd: spirits
    crowds: { spirits: 350, families: -50, workers: -30 }
    prize: { cash: 3000000, modifier: { what: lure, by: 60, days: 60 } }
  - id: family-table
    name: { ko: 가족 외식 주간, en: The Family Table }
    about:
      ko: 아이들이 스티커를 붙인다. 전단지는 종이비행기가 된다.
      en: Children vote with stickers. Flyers become aeroplanes.
    measure: sold
    crowd: families
    bans: [flyers]
    crowds: { families: 80 }
    prize: { cash: 3000000, regulars: 6 }
  - id: till-race
    name: { ko: 골목 매출왕, en: King of the Tills }
    about:
      ko: 일주일 매출만 본다. 도매상이 눈치를 챘다.
      en: Only the week's takings count. The wholesaler has heard.
    measure: revenue
    modifiers: { ingredientPrice: 25, demand: 20 }
    prize: { cash: 6000000 }
  - id: box-derby
    name: { ko: 단체 주문 경주, en: The Box Derby }
    about:
      ko: 주문 상자를 가장 많이 싼 집이 이긴다. 상자는 주최 측이 접어 준다.
      en: Pack the most boxes for orders. The stewards do the folding.
    measure: boxes
    modifiers: { packing: -30, fatigue: 30 }
    prize: { cash: 2000000, modifier: { what: orderPay, by: 10, days: 60 } }
  - id: kind-prices
    name: { ko: 착한 가격 가게, en: The Honest Price }
    about:
      ko: 적정가보다 10% 넘게 싸게 판 것만 센다.
      en: Only what is sold a tenth under the fair price counts.
    measure: bargains
    bans: [coupons]
    modifiers: { demand: 15 }
    prize: { cash: 2000000, modifier: { what: rent, by: -30, days: 60 } }
  - id: blind-tasting
    name: { ko: 눈 가리고 한 입, en: The Blind Tasting }
    about:
      ko: 날마다 가장 좋은 한 접시를 맛본다. 미리 해 둔 것은 안 된다.
      en: Your best dish is tasted daily. Nothing may be made ahead.
    measure: quality
    bans: [prepare]
    prize: { cash: 3000000, modifier: { what: craving, by: 3, days: 60 } }
  - id: white-glove
    name: { ko: 흰 장갑 검사, en: The White Glove }
    about:
      ko: 마감마다 위생과 튀김기를 본다. 하필 먼지가 심한 주다.
      en: "Hygiene and fryer are marked each night, in a week of dust."
    measure: upkeep
    modifiers: { wear: 150 }
    prize: { cash: 3000000, modifier: { what: wear, by: -40, days: 90 } }
  - id: no-one-hungry
    name: { ko: 빈손 없는 골목, en: Nobody Goes Hungry }
    about:
      ko: 돌려보낸 손님이 적을수록 좋다. 구경꾼까지 몰린다.
      en: "Turn the fewest away, while sightseers swell the queue."
    measure: served
    modifiers: { demand: 45 }
    prize: { cash: 3000000, modifier: { what: kitchen, by: 12, days: 90 } }
  - id: long-menu
    name: { ko: 팔도 치킨 박람회, en: The Chicken Fair }
    about:
      ko: 하루 다섯 마리 넘게 팔린 메뉴의 가짓수를 센다. 시식대가 주방을 차지한다.
      en: Each dish that sells five a day scores. The stall takes kitchen room.
    measure: variety
    modifiers: { kitchen: -12, special: 30 }
    prize: { cash: 3000000, randomRecipe: true }
  - id: old-friends
    name: { ko: 단골 자랑, en: The Old Friends' Cup }
    about:
      ko: "다녀간 단골을 세고, 새 단골은 셋으로 친다. 광고는 반칙이다."
      en: "Regulars who call score one, and new ones three. No advertising."
    measure: regulars
    bans: [flyers, online, radio, television]
    modifiers: { service: 20 }
    prize: { cash: 3000000, awareness: 2500 }
