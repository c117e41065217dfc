# Small things that happen behind the counter, on any day of the year.
events:
  - id: miscounted-crate
    kind: daily
    cooldown: 60
    title: { ko: 덤이라고 치자, en: Call it a bonus }
    text:
      ko: 닭이 한 상자 더 왔다. 거래처에 알렸더니 사장님이 자기는 30년 동안 틀린 적이 없다며 전화를 끊는다.
      en: One crate too many. You ring the supplier, who says he has not miscounted in thirty years and hangs up.
    effects: { stock: 8 }

  - id: fridge-ajar
    kind: daily
    cooldown: 60
    title: { ko: 대파 한 뿌리의 틈, en: The width of a leek }
    text:
      ko: 냉장고 문에 대파가 끼인 채로 밤이 지났다. 문 쪽 닭은 다 버렸다. 대파는 멀쩡하다.
      en: A leek held the fridge door open all night. The front row of chickens has to go. The leek is fine.
    effects: { stock: -9 }

  - id: radish-flood
    kind: daily
    cooldown: 70
    title: { ko: 치킨무 대홍수, en: The radish flood }
    text:
      ko: 말통을 든 손이 미끄러졌다. 치킨무는 정육면체인데 어째서 그렇게 멀리 굴러가는가.
      en: You drop the big tub of pickled radish. For cubes, they roll a remarkably long way.
    effects: { hygiene: -16, hours: -1 }

  - id: radio-timing
    kind: daily
    cooldown: 70
    title: { ko: 2절 후렴에서 건진다, en: Out on the second chorus }
    text:
      ko: 라디오 트로트를 따라 부르다 타이머를 놓쳤다. 그런데 {product}이(가) 여태 만든 것 중 제일 잘 나왔다.
      en: You sing along to the radio and miss the timer. It is the best {product} you have ever made.
    effects: { mastery: 4 }

  - id: salt-for-sugar
    kind: daily
    cooldown: 65
    title: { ko: 둘 다 하얗다, en: Both of them are white }
    text:
      ko: "'설탕'이라고 적힌 통에 소금이 들어 있었다. 오늘 쓸 염지를 다 끝내고 나서 알았다. 글씨는 내 글씨다."
      en: The tub marked SUGAR is salt. You learn this after brining the whole day's chicken. The handwriting is yours.
    effects: { modifier: { what: quality, by: -8, days: 1 } }

  - id: used-oil-man
    kind: daily
    cooldown: 45
    title: { ko: 폐유 감정사, en: A connoisseur of old oil }
    text:
      ko: 폐유 수거 기사가 통을 열어 향을 맡더니 눈을 감는다. 올해 맡은 것 중 최고라며 값을 더 쳐준다.
      en: The man who collects the used oil swirls it, sniffs it and shuts his eyes. A very good month, he says, and pays extra.
    effects: { cash: 60000 }

  - id: drain-speaks
    kind: daily
    cooldown: 60
    title: { ko: 배수구의 답변, en: The drain replies }
    text:
      ko: 여태 주는 대로 받아먹던 배수구가 전부 돌려주었다. 설비 기사는 뚫는 데 5분, 혼내는 데 20분을 쓴다.
      en: The drain gives back everything it was ever given. The plumber spends five minutes on it and twenty on you.
    effects: { cash: -70000, hygiene: 8 }

  - id: fryer-slap
    kind: daily
    cooldown: 60
    title: { ko: 왼쪽 옆구리를 두 번, en: "Twice, on the left" }
    text:
      ko: 덜덜거리는 튀김기를 홧김에 쳤더니 조용해졌다. 설명서를 펴 보니 48쪽에 정말 그렇게 하라고 나와 있다.
      en: You thump the rattling fryer and it purrs. Later you find that page 48 of the manual says to do exactly that.
    effects: { fryer: 20, exp: { tech: 15 } }

  - id: lost-tongs
    kind: daily
    cooldown: 55
    title: { ko: 집게를 찾았다, en: The tongs turn up }
    text:
      ko: 사흘째 안 보이던 집게가 튀김기 열선 밑에서 나왔다. 튀김옷이 아주 잘 입혀져 있다.
      en: The tongs you lost three days ago were wedged under the fryer's element. They are beautifully golden.
    effects: { fryer: -24 }

  - id: box-misprint
    kind: daily
    cooldown: 90
    title: { ko: 심야통곡, en: Midnight Friar }
    text:
      ko: 포장 상자 천 개가 '심야통곡'으로 찍혀 왔다. 울면서 먹는 인증 사진이 동네에 유행한다.
      en: A thousand boxes arrive printed MIDNIGHT FRIAR. People come in to see the monk, and stay to eat.
    effects: { awareness: 320 }

  - id: phantom-timer
    kind: daily
    cooldown: 55
    title: { ko: 꿈에서도 튀겼다, en: The night shift }
    text:
      ko: 밤새 꿈에서 이백 마리를 튀겼다. 깨 보니 팔은 정말로 아프고 매출은 없다.
      en: You fried two hundred chickens in your dreams last night. The sore arms are real. The takings are not.
    effects: { fatigue: 16 }

  - id: staff-labels
    kind: daily
    when: { staff: { min: 1 } }
    cooldown: 70
    title: { ko: 라벨기를 쥔 알바, en: The label maker }
    text:
      ko: "{staff}이(가) 주방의 모든 것에 이름표를 붙였다. 일이 빨라졌다. 내 등에는 '사장(1개)'이 붙어 있다."
      en: "{staff} has labelled everything in the kitchen, and it does speed things up. Your back says OWNER (1)."
    effects: { modifier: { what: kitchen, by: 6, days: 3 } }

  - id: staff-heartbreak
    kind: daily
    when: { staff: { min: 1 } }
    cooldown: 80
    title: { ko: 양파 때문이다, en: It is only the onions }
    text:
      ko: "{staff}이(가) 어제 차였다. 양파 때문에 우는 거라고 한다. 썰고 있는 것은 양배추다."
      en: "{staff} was dumped last night, and is crying only because of the onions. That is a cabbage."
    effects: { modifier: { what: kitchen, by: -7, days: 2 } }

  - id: staff-mother
    kind: daily
    when: { staff: { min: 1 } }
    cooldown: 85
    title: { ko: 어머니의 시찰, en: A mother inspects }
    text:
      ko: "{staff}의 어머니가 인사만 하겠다며 들렀다. 후드를 닦고 행주를 삶고 내 끼니까지 챙긴 뒤에야 갔다."
      en: "{staff}'s mother is only popping in. She leaves once the hood is scrubbed, the cloths are boiled and you have eaten."
    effects: { hygiene: 24, happiness: 3 }
