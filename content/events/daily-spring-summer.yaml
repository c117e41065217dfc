# March to August.
# A `dayOfYear` keeps an event to its own weeks, and a `weight` makes up for the short window.
events:
  - id: class-president
    kind: daily
    when: { season: spring, dayOfYear: { max: 31 } }
    weight: 3
    cooldown: 90
    title: { ko: 반장 선거 공약, en: An election promise }
    text:
      ko: 치킨을 공약으로 건 3학년 2반 후보가 반장이 됐다. 어머니가 처음 듣는다는 얼굴로 카드를 내민다.
      en: A nine-year-old has been elected class president on a promise of chicken. His mother, who was not consulted, pays.
    effects: { cash: 90000 }

  - id: yellow-dust
    kind: daily
    when: { season: spring }
    weight: 2
    cooldown: 46
    title: { ko: 황사, en: Yellow dust }
    text:
      ko: 고비 사막이 바다를 건너와 탁자마다 앉았다. 주문은 하지 않는다.
      en: The Gobi Desert has crossed the sea and settled at every one of your tables. It does not order anything.
    effects: { hygiene: -16, modifier: { what: reach, by: -7, days: 1 } }

  - id: cherry-blossom
    kind: daily
    when: { season: spring, dayOfYear: { min: 30, max: 45 } }
    weight: 5
    cooldown: 90
    title: { ko: 벚나무 아래 돗자리, en: Under the cherry tree }
    text:
      ko: 개천가에 벚꽃이 터졌다. 배달 주소가 전부 '벚나무 아래 은색 돗자리'다.
      en: The blossom is out along the stream. Every delivery address today is "the silver mat, under the cherry tree".
    effects: { modifier: { what: demand, by: 20, days: 1 }, fatigue: 6 }

  - id: late-frost
    kind: daily
    when: { season: spring, dayOfYear: { max: 40 } }
    weight: 3
    cooldown: 90
    title: { ko: 꽃샘추위, en: The jealous cold }
    text:
      ko: 패딩을 세탁소에 맡긴 것을 겨울이 어떻게 알고 돌아왔다. 사흘은 코를 훌쩍이게 생겼다.
      en: You took your winter coat to the cleaner's, and winter heard. You will be sniffing for days.
    effects: { happiness: -3, modifier: { what: checks, by: -6, days: 3 } }

  - id: spring-greens
    kind: daily
    when: { season: spring }
    weight: 2
    cooldown: 60
    title: { ko: 두릅 한 봉지, en: A bag of spring shoots }
    text:
      ko: "{regular} 씨가 두릅을 한 봉지 놓고 갔다. 쑥도 달래도 튀겨 본다. 봄은 대체로 튀기면 맛있다."
      en: "{regular} leaves a bag of wild shoots and mugwort. Most of spring, it turns out, is better battered."
    effects: { happiness: 5, exp: { cook: 25 } }

  - id: extra-lantern
    kind: daily
    when: { season: spring, dayOfYear: { min: 62, max: 88 } }
    weight: 3
    cooldown: 90
    title: { ko: 연등이 가는 길, en: Where the lanterns go }
    text:
      ko: 연등이 걸리자 동네가 하루 고기를 삼간다. 등불은 절을 지나 꼭대기까지 이어진다. 스님은 절까지만 달았다고 한다.
      en: Foothill goes meatless for the lantern festival. The lights run right to the summit. The monks only hung them as far as the temple.
    effects: { modifier: { what: demand, by: -11, days: 1 } }

  - id: monsoon-batter
    kind: daily
    when: { season: summer, dayOfYear: { min: 115, max: 150 } }
    weight: 3
    cooldown: 45
    title: { ko: 눅눅한 나날, en: Nothing stays crisp }
    text:
      ko: 장마다. 튀김옷도 소금도 영수증도 눅눅하다. 이 집에서 바삭한 것은 메뉴판에 적힌 '바삭'뿐이다.
      en: The rains have got into the batter, the salt and the till roll. The only crisp thing in the shop is the word on the menu.
    effects: { modifier: { what: quality, by: -4, days: 2 } }

  - id: tropical-night
    kind: daily
    when: { season: summer, dayOfYear: { min: 135, max: 180 } }
    weight: 3
    cooldown: 45
    title: { ko: 열대야, en: Too hot to sleep }
    text:
      ko: 더워서 아무도 못 잔다. 온 동네가 평상에 나와 맥주를 따고, 맥주는 혼자 오는 법이 없다.
      en: It is too hot to sleep. The whole lane is sitting outside with a cold beer, and beer does not like to be alone.
    effects: { modifier: { what: demand, by: 11, days: 2 }, fatigue: 10 }

  - id: air-conditioner
    kind: daily
    when: { season: summer }
    weight: 2
    cooldown: 60
    title: { ko: 전기 요금 고지서, en: The electricity bill }
    text:
      ko: 에어컨과 튀김기가 한 달 내내 싸웠다. 승부는 나지 않았고 대전료는 내가 낸다.
      en: The air conditioner and the fryer have been fighting all month. It is a draw, and you are paying for both corners.
    effects: { takings: -7 }

  - id: one-mosquito
    kind: daily
    when: { season: summer }
    weight: 2
    cooldown: 50
    title: { ko: 모기 한 마리, en: One mosquito }
    text:
      ko: 불을 끄면 오고 켜면 없다. 새벽 다섯 시에 드디어 한 대 제대로 맞혔다. 내 뺨이었다.
      en: Light off, there it is. Light on, it never existed. At five in the morning you land one good blow, on your own ear.
    effects: { fatigue: 13 }

  - id: watermelon
    kind: daily
    when: { season: summer }
    weight: 2
    cooldown: 60
    title: { ko: 냉장고 자릿세, en: "Rent, in watermelon" }
    text:
      ko: 골목 사람들이 업소용 냉장고에 수박을 맡기기 시작했다. 자릿세는 한가운데 제일 단 조각으로 받는다.
      en: The neighbours have taken to keeping watermelons in your big fridge. Your fee is the slice from the very middle.
    effects: { happiness: 8 }

  - id: cold-customer
    kind: daily
    when: { season: summer }
    weight: 2
    cooldown: 70
    title: { ko: 시원한 손님, en: The cool customer }
    text:
      ko: 비도 안 오는데 흠뻑 젖은 손님이 구석에 앉아 있다. 주방까지 서늘해서 일할 맛이 난다. 굳이 말은 걸지 않는다.
      en: The guest in the corner is dripping wet, though it has not rained. The whole kitchen is deliciously cold. You let her stay.
    effects: { modifier: { what: fatigue, by: -20, days: 2 } }
