# Small things that happen behind the counter, on any day of the year.
events:
  - id: miscounted-crate
    kind: daily
    cooldown: 85
    title: { ko: 덤이라고 치자, en: Call it a bonus }
    inOrder: true
    text:
      - ko: 닭이 한 상자 더 왔다. 거래처에 알렸더니 사장님이 자기는 30년 동안 틀린 적이 없다며 전화를 끊는다.
        en: One crate too many. You ring the supplier, who says he has not miscounted in thirty years and hangs up.
      - ko: 또 한 상자가 더 왔다. 이번에는 사진을 찍어 보냈다. 답장이 왔다. '사진이 틀렸음.'
        en: One too many again. This time you send the supplier a photograph. He replies that the photograph is wrong.
      - ko: 거래처 사장이 직접 왔다. "눈이 잘 안 보여. 모자라게 보낼까 봐 하나씩 더 넣네. 아들한테는 말하지 말게." 상자를 같이 세었다.
        en: The supplier brings it himself. "My eyes are going. I put one more on, in case it's short. Don't tell my son." You count the crates with him.
    effects: { stock: 8 }

  - id: fridge-ajar
    kind: daily
    cooldown: 85
    title: { ko: 대파 한 뿌리의 틈, en: The width of a leek }
    inOrder: true
    text:
      - ko: 냉장고 문에 대파가 끼인 채로 밤이 지났다. 문 쪽 닭은 다 버렸다. 대파는 멀쩡하다.
        en: A leek held the fridge door open all night. The front row of chickens has to go. The leek is fine.
      - ko: 대파를 맨 아래 칸으로 옮겼는데 아침에 또 문에 끼어 있다. 닭을 버리는 동안 대파는 조금 자란 것 같다.
        en: You moved the leek to the bottom drawer. This morning it is in the door again, more chickens are spoilt, and it has grown.
      - ko: 대파가 냉장고를 활짝 열어 놓고 창가까지 가서 꽃을 피웠다. 닭은 버리고 대파는 화분에 심었다. 그게 원하던 것이었나 보다.
        en: The fridge is wide open, and the leek has reached the window and flowered. You bin the chickens and find it a pot. That seems to be all that it wanted.
    effects: { stock: -9 }

  - id: radish-flood
    kind: daily
    cooldown: 85
    title: { ko: 치킨무 대홍수, en: The radish flood }
    inOrder: true
    text:
      - ko: 말통을 든 손이 미끄러졌다. 치킨무는 정육면체인데 어째서 그렇게 멀리 굴러가는가.
        en: You drop the big tub of pickled radish. For cubes, they roll a remarkably long way.
      - ko: 이번에는 두 손으로 들었다. 밑이 빠졌다.
        en: This time you carry the radish in both hands. The bottom falls out.
      - ko: 냉장고를 옮기다가 지난번에 굴러간 치킨무들을 찾았다. 한 시간 동안 엎드려 닦았다. 무릎에서 식초 냄새가 난다.
        en: Behind the fridge you find all the radish that got away. You spend an hour on the floor with a bucket, and go home smelling of vinegar.
    effects: { hygiene: -16, hours: -1 }

  - id: radio-timing
    kind: daily
    cooldown: 85
    title: { ko: 2절 후렴에서 건진다, en: Out on the second chorus }
    inOrder: true
    text:
      - ko: 라디오 트로트를 따라 부르다 타이머를 놓쳤다. 그런데 {product}이(가) 여태 만든 것 중 제일 잘 나왔다.
        en: You sing along to the radio and miss the timer. It is the best {product} you have ever made.
      - ko: 그 노래를 신청해서 다시 맞춰 봤다. 역시 2절 후렴이다. {product} 조리법에 시간 대신 가사를 적는다.
        en: You ring the station and request that song. It is the second chorus, no question. The recipe for {product} now has lyrics instead of minutes.
      - ko: 그 가수가 죽었다고 라디오가 하루 종일 그 노래를 튼다. 오늘 {product}은(는) 한 마리도 빠짐없이 잘 나왔다.
        en: The singer has died, and the radio plays that song all day. Every {product} comes out perfectly.
    effects: { mastery: 4 }

  - id: salt-for-sugar
    kind: daily
    cooldown: 85
    title: { ko: 둘 다 하얗다, en: Both of them are white }
    inOrder: true
    text:
      - ko: "'설탕'이라고 적힌 통에 소금이 들어 있었다. 오늘 쓸 염지를 다 끝내고 나서 알았다. 글씨는 내 글씨다."
        en: The tub marked SUGAR is salt. You learn this after brining the whole day's chicken. The handwriting is yours.
      - ko: 통에 '설탕 아님'이라고 써 뒀다. 오늘 보니 두 통 다 그렇게 적혀 있다. 찍었고, 틀렸다.
        en: You have relabelled the tub NOT SUGAR. So, it appears, have you the other one. You guess, and guess wrong.
      - ko: 소금은 빨간 통, 설탕은 파란 통. 다시는 헷갈릴 일이 없다. 오늘은 둘 다 넣는 것을 잊었다.
        en: Salt in the red tub, sugar in the blue. There can be no more mistakes. Today you forget both.
    effects: { modifier: { what: quality, by: -8, days: 1 } }

  - id: used-oil-man
    kind: daily
    cooldown: 85
    title: { ko: 폐유 감정사, en: A connoisseur of old oil }
    inOrder: true
    text:
      - ko: 폐유 수거 기사가 통을 열어 향을 맡더니 눈을 감는다. 올해 맡은 것 중 최고라며 값을 더 쳐준다.
        en: The man who collects the used oil swirls it, sniffs it and shuts his eyes. A very good month, he says, and pays extra.
      - ko: 폐유 기사가 제자를 데려왔다. "첫 향은 마늘, 끝에 약간의 근심." 제자가 받아 적는다. 값은 더 올랐다.
        en: The oil man has brought an apprentice. "Garlic on the nose. A long finish, with some worry in it." The price has gone up again.
      - ko: 폐유 기사가 작은 병에 한 국자를 따로 담는다. 딸이 태어난 해의 기름을 모은단다. 축하한다고 하니 값에 떡값을 얹는다.
        en: The oil man ladles a little into a bottle and dates it. His daughter was born on Tuesday, and he is laying some down. He overpays you, beaming.
    effects: { takings: 5 }

  - id: drain-speaks
    kind: daily
    cooldown: 85
    title: { ko: 배수구의 답변, en: The drain replies }
    inOrder: true
    text:
      - ko: 여태 주는 대로 받아먹던 배수구가 전부 돌려주었다. 설비 기사는 뚫는 데 5분, 혼내는 데 20분을 쓴다.
        en: The drain gives back everything it was ever given. The plumber spends five minutes on it and twenty on you.
      - ko: 설비 기사가 이번에는 말없이 뚫는다. 혼내지도 않는다. 그게 더 비싸다.
        en: The plumber clears the drain without a word. He is past being angry. It costs more.
      - ko: 배수구에서 반지가 나왔다. 안쪽에 1994년 날짜가 있다. 기사에게 돈을 치르고, 반지는 씻어서 계산대 옆에 걸어 뒀다.
        en: This time the drain brings up a wedding ring, dated 1994. You pay the plumber, wash the ring, and hang it by the till in case.
    effects: { takings: -6, hygiene: 8 }

  - id: fryer-slap
    kind: daily
    cooldown: 85
    title: { ko: 왼쪽 옆구리를 두 번, en: "Twice, on the left" }
    inOrder: true
    text:
      - ko: 덜덜거리는 튀김기를 홧김에 쳤더니 조용해졌다. 설명서를 펴 보니 48쪽에 정말 그렇게 하라고 나와 있다.
        en: You thump the rattling fryer and it purrs. Later you find that page 48 of the manual says to do exactly that.
      - ko: 왼쪽을 쳐도 안 듣는다. 설명서 49쪽을 폈다. '사과하십시오.' 된다.
        en: Thumping no longer works. You turn to page 49, which says "Apologise". That does it.
      - ko: 튀김기가 덜덜거리기에 손을 얹었더니 그것만으로 멎는다. 나사를 조이고 구석구석 닦아 줬다. 오래 같이 일했다.
        en: The fryer starts to rattle, and stops when you lay a hand on it. You go round it with a screwdriver and a cloth. You have worked together a long time now.
    effects: { fryer: 20, exp: { tech: 15 } }

  - id: lost-tongs
    kind: daily
    cooldown: 85
    title: { ko: 집게를 찾았다, en: The tongs turn up }
    inOrder: true
    text:
      - ko: 사흘째 안 보이던 집게가 튀김기 열선 밑에서 나왔다. 튀김옷이 아주 잘 입혀져 있다.
        en: The tongs you lost three days ago were wedged under the fryer's element. They are beautifully golden.
      - ko: 집게에 끈을 달아 뒀다. 오늘은 끈을 따라가니 열선 밑이다. 끈도 잘 튀겨졌다.
        en: You have tied the tongs to a string. Today you follow the string, and it leads under the element.
      - ko: 열선 밑에서 집게가 둘 나왔다. 하나는 작다. 튀김기는 엉망이지만 둘을 떼어 놓지는 못했다.
        en: There are two pairs of tongs under the element, one of them very small. The fryer is in a bad way, but you have not the heart to separate them.
    effects: { fryer: -24 }

  - id: box-misprint
    kind: daily
    cooldown: 90
    title: { ko: 심야통곡, en: Midnight Friar }
    inOrder: true
    text:
      - ko: 포장 상자 천 개가 '심야통곡'으로 찍혀 왔다. 울면서 먹는 인증 사진이 동네에 유행한다.
        en: A thousand boxes arrive printed MIDNIGHT FRIAR. People come in to see the monk, and stay to eat.
      - ko: 인쇄소가 사과하며 새로 찍어 보냈다. '심야통닭'은 맞는데 그림이 오리다. 모으는 사람이 생겼다.
        en: The printer apologises and sends a new batch. The name is right, and the picture is a duck. People have started collecting them.
      - ko: 상자가 처음으로 멀쩡하게 왔다. 수집가들이 희귀본이라며 줄을 선다.
        en: The boxes arrive with nothing wrong with them. Collectors queue for the rarity.
    effects: { awareness: 320 }

  - id: phantom-timer
    kind: daily
    cooldown: 85
    title: { ko: 꿈에서도 튀겼다, en: The night shift }
    inOrder: true
    text:
      - ko: 밤새 꿈에서 이백 마리를 튀겼다. 깨 보니 팔은 정말로 아프고 매출은 없다.
        en: You fried two hundred chickens in your dreams last night. The sore arms are real. The takings are not.
      - ko: 또 그 꿈이다. 꿈속 가게는 2호점을 냈고 거기도 내가 튀긴다.
        en: The dream again. The shop in it has opened a second branch, and you are frying there as well.
      - ko: 꿈에 어릴 적 식구들이 손님으로 왔다. 다 젊었다. 깨기 싫어서 밤새 튀겼다.
        en: You dream that your family comes in, all as young as they used to be. You keep frying so as not to wake.
    effects: { fatigue: 16 }

  - id: staff-labels
    kind: daily
    when: { staff: { min: 1 } }
    cooldown: 85
    title: { ko: 라벨기를 쥔 알바, en: The label maker }
    inOrder: true
    text:
      - ko: "{staff}이(가) 주방의 모든 것에 이름표를 붙였다. 일이 빨라졌다. 내 등에는 '사장(1개)'이 붙어 있다."
        en: "{staff} has labelled everything in the kitchen, and it does speed things up. Your back says OWNER (1)."
      - ko: "{staff}이(가) 라벨기에 '라벨기'를 붙이고 동선까지 바닥에 표시했다. 내가 멍하니 서 있는 자리에도 이름이 있다."
        en: "{staff} has moved on to the floor, which now has lanes. The spot where you stand and stare has its own label."
      - ko: "{staff}이(가) 낡은 이름표를 싹 갈았다. 앞치마를 벗다 보니 내 것도 바뀌었다. '사장(취급 주의)'."
        en: "{staff} has renewed all the labels, and the kitchen flies. Yours now says OWNER (HANDLE WITH CARE)."
    effects: { modifier: { what: kitchen, by: 6, days: 3 } }

  - id: staff-heartbreak
    kind: daily
    when: { staff: { min: 1 } }
    cooldown: 85
    title: { ko: 양파 때문이다, en: It is only the onions }
    inOrder: true
    text:
      - ko: "{staff}이(가) 어제 차였다. 양파 때문에 우는 거라고 한다. 썰고 있는 것은 양배추다."
        en: "{staff} was dumped last night, and is crying only because of the onions. That is a cabbage."
      - ko: "{staff}이(가) 다시 만난단다. 휴대폰이 울릴 때마다 집게가 멈춘다. 차였을 때보다 느리다."
        en: "{staff} is in love, and stops dead whenever the phone buzzes. It is slower than heartbreak."
      - ko: "{staff}이(가) 뒷문 계단에 앉아 있다. 이번에는 양파 핑계도 대지 않는다. 들어오라고 하지 않고 그 몫까지 튀겼다."
        en: "{staff} is sitting on the back step, and does not even mention onions. You leave the door ajar and do both jobs."
    effects: { modifier: { what: kitchen, by: -7, days: 2 } }

  - id: staff-mother
    kind: daily
    when: { staff: { min: 1 } }
    cooldown: 85
    title: { ko: 어머니의 시찰, en: A mother inspects }
    inOrder: true
    text:
      - ko: "{staff}의 어머니가 인사만 하겠다며 들렀다. 후드를 닦고 행주를 삶고 내 끼니까지 챙긴 뒤에야 갔다."
        en: "{staff}'s mother is only popping in. She leaves once the hood is scrubbed, the cloths are boiled and you have eaten."
      - ko: "{staff}의 어머니가 이모 둘을 데려왔다. 냉장고가 원래 흰색이었다."
        en: "{staff}'s mother is back, with two aunts. The fridge is white."
      - ko: '{staff}의 어머니가 바닥을 닦다 말고 묻는다. "우리 애, 여기서는 웃어요?" 그렇다고 하자 닦은 데를 또 닦는다.'
        en: '{staff}''s mother stops mopping. "Does my child laugh, here?" Often, you say. She does the same patch again.'
    effects: { hygiene: 24, happiness: 3 }
