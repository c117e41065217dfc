# Summer finds out what the mountain eats: the dish of Muran, the village under the reservoir.
events:
  - id: the-usual
    kind: choice
    story: true
    face: voice
    when: { day: { min: 98 } }
    once: true
    weight: 30
    title: { ko: 늘 먹던 걸로, en: The usual }
    text:
      ko: '"주문을 미리 해 두겠소. 늘 먹던 걸로." 처음 오시는 것 아니냐고 물었다. "물안골에서 해마다 차려 주던 것 말이오. 서른 해째 소식이 없구려. 다들 잘 있소?"'
      en: '"I will order ahead. The usual." You point out that it has never been in. "What they gave me every year in Muran. I have not heard from them in thirty years. Are they well?"'
    choices:
      - label: { ko: 마을이 물에 잠겼다고 말한다, en: Tell it about the reservoir }
        text:
          ko: '"발이 왜 젖나 했소." 그러고는 말이 없다. 사흘 동안 산에만 비가 왔다.'
          en: '"I wondered why my feet were wet." It says no more. For three days it rains, on the mountain only.'
        effects: { happiness: -8, exp: { service: 60 }, flag: told-the-truth }
      - label: { ko: 다들 바빠서 그렇다고 한다, en: Say that they have been busy }
        text:
          ko: '"바쁘면 좋은 거요." 기분이 좋은지 골바람이 시원하다. 주방이 견딜 만하다.'
          en: '"Busy is good." It is so pleased that a cool wind blows down the lane all week.'
        effects: { flag: told-a-lie, modifier: { what: fatigue, by: -20, days: 7 } }

  - id: who-remembers
    kind: choice
    story: true
    face: pyo
    when: { day: { min: 110 } }
    once: true
    weight: 30
    title: { ko: 물안골 사람들, en: The people of Muran }
    text:
      ko: 표 통장이 목소리를 낮춘다. "이 골목 절반이 물안골에서 왔어요. 산신 닭이요? 우린 어려서 먹기만 했죠. 만들 줄 알던 건 우리 엄마뿐인데, 요즘은 나도 못 알아봐요."
      en: Mrs Pyo, the ward chief, lowers her voice. "Half this lane came from Muran. The feast chicken? We were children, we only ate it. My mother made it, and these days she doesn't know me."
    choices:
      - label: { ko: 요양원에 닭을 들고 찾아간다, en: Visit her mother with a chicken }
        text:
          ko: 할머니는 한 입 먹고 뱉는다. "솔잎을 안 깔았잖아." 석 달 만에 한 말이라고 한다.
          en: The old woman tries it and spits it out. "Where are the pine needles?" It is the first thing she has said since spring.
        effects: { hours: -4, stock: -1, happiness: 10, flag: dish-pine }
      - label: { ko: 골목 사람들 기억을 모은다, en: Collect what the lane remembers }
        when: { stock: { min: 12 } }
        text:
          ko: 시식회를 열었다. 달았다, 짰다, 멱살을 잡는다. 모두 동의한 것은 항아리에 구웠다는 것뿐이다.
          en: You hold a tasting. It was sweet; it was salty; two men have to be separated. They agree only that it came out of a jar.
        effects: { stock: -12, regulars: 2, flag: dish-jar }

  - id: reservoir-dry
    kind: choice
    story: true
    face: bong
    when: { day: { min: 152 } }
    once: true
    weight: 30
    title: { ko: 저수지가 말랐다, en: The reservoir runs dry }
    text:
      ko: '"가물어서 물안골이 나왔슈. 지붕이랑 우물이랑 그대로유." 봉 기사가 버스 문을 열어 둔 채 기다린다. "비 오면 도로 잠겨유. 우리 집 부엌도 거기 있는디."'
      en: '"Drought''s brought Muran up. Roofs, well and all." Bong is holding the bus for you. "It''ll go back under with the first rain. Our kitchen''s down there."'
    choices:
      - label: { ko: 봉 기사네 부엌을 찾아간다, en: Let him show you his kitchen }
        when: { flag: bong-fed }
        text:
          ko: 문패도 없는데 곧장 찾아간다. 부뚜막 벽에 숯으로 적은 차례가 남아 있다. 봉 기사는 마당에 오래 서 있었다.
          en: He walks straight to it. The method is still on the wall, in charcoal. He stands a long time in the yard.
        effects: { hours: -5, happiness: 10, flag: dish-wall, add: { trust-bong: 1 } }
      - label: { ko: 진흙 속을 혼자 뒤진다, en: Search the mud yourself }
        check: { stat: stamina, chance: 55 }
        success:
          text:
            ko: 열한 번째 부엌 벽에 숯 글씨가 있다. 아궁이가 아직 따뜻하다.
            en: On the wall of the eleventh kitchen is a recipe, in charcoal. The hearth is still warm.
          effects: { hours: -4, exp: { stamina: 40 }, flag: dish-wall }
        failure:
          text:
            ko: 장화 두 짝을 바치고 돌아왔다. 등 뒤에서 집집이 저녁 연기가 올랐다.
            en: The mud keeps both your boots. As you leave, smoke is rising from every chimney.
          effects: { hours: -4, fatigue: 25 }
      - label: { ko: 구경꾼들에게 치킨을 판다, en: Sell chicken to the sightseers }
        when: { stock: { min: 20 } }
        text:
          ko: 둑 위에서 다 팔았다. 몇 사람은 먹지 않고 물가에 내려놓고 절을 했다.
          en: You sell out on the dam. Some of them do not eat it, but set it down at the edge and bow.
        effects: { stock: -20, cash: 520000, hours: -2 }

  - id: typhoon
    kind: crisis
    story: true
    face: voice
    when: { day: { min: 172 } }
    weight: 40
    title: { ko: 태풍이 골목으로 온다, en: The typhoon }
    text:
      ko: 태풍이 오늘 밤 산밑동을 지난다. 간판이 벌써 운다. 전화가 온다. "내가 막아서 줄 수는 있소. 다만 등이 다 벗겨질 거요. 손님 꼴이 그래도 괜찮겠소?"
      en: The typhoon will cross Foothill tonight, and the sign is already howling. The phone rings. "I could stand in its way. It would take the trees off my back. Would you mind a guest in that state?"
    choices:
      - label: { ko: 막아 달라고 한다, en: Ask it to stand in the way }
        text:
          ko: 골목에는 빨래 한 장 안 날아갔다. 아침에 본 산은 한쪽이 벌겋다. 문 연 가게는 이 골목뿐이다.
          en: Not a sock is lost in the lane, and yours is the only street open. In the morning, one side of the mountain is raw red earth.
        effects: { happiness: -20, flag: mountain-scarred, modifier: { what: reach, by: 10, days: 6 } }
      - label: { ko: 밧줄로 골목을 묶는다, en: Rope the lane together }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            ko: 간판과 간판을 묶고 밤새 매달렸다. 아침에 이웃들이 굳은 손가락을 하나씩 펴 준다.
            en: You lash sign to sign and hang on until dawn. The neighbours open your fingers for you, one by one.
          effects: { fatigue: 30, stat: { stamina: 3 }, regulars: 8 }
        failure:
          text:
            ko: 간판은 옆 도에서 발견됐다. 거기서 주문 전화가 왔다.
            en: Your sign is found in the next province. Someone there rings to order.
          effects: { awareness: -1500, fryer: -30, modifier: { what: closed, by: 1, days: 2 } }
      - label: { ko: 덧문을 달고 이웃을 들인다, en: "Fit shutters, and take people in" }
        when: { afford: 100 }
        text:
          ko: 마흔 명이 홀에서 밤을 났다. 바람이 문을 두드릴 때마다 누가 "영업 끝났어요" 했다.
          en: Forty people sit it out in your dining room. Whenever the wind tries the door, somebody calls "We're closed."
        effects: { takings: -100, regulars: 12, awareness: 2000 }

  - id: the-feast-dish
    kind: choice
    story: true
    face: pyo
    when: { day: { min: 180 } }
    once: true
    weight: 30
    title: { ko: 산신 닭, en: The feast chicken }
    text:
      ko: 표 통장이 어머니의 휠체어를 밀고 왔다. "오늘은 정신이 맑으세요. 해 보려면 오늘이에요." 물안골 사람들이 하나둘 문가에 와서 선다.
      en: Mrs Pyo wheels her mother in. "She's having a good day. If you're going to try it, try it now." One by one, the people of Muran come and stand in the doorway.
    choices:
      - label: { ko: "벽의 글씨대로, 솔잎을 깔고", en: "Follow the wall, on pine needles" }
        when: { flag: [dish-wall, dish-pine] }
        text:
          ko: 할머니가 다리를 뜯어 딸에게 내민다. "순덕아, 식는다." 표 통장은 먹느라 대답을 못 한다.
          en: The old woman pulls off a leg and holds it out. "Sun-deok, it's getting cold." Mrs Pyo cannot answer.
        effects: { hours: -4, happiness: 20, recipe: muran-feast, flag: has-dish }
      - label: { ko: "벽의 글씨대로, 항아리에 넣어", en: "Follow the wall, in a jar" }
        when: { flag: [dish-wall, dish-jar] }
        text:
          ko: 뚜껑을 열자 문가의 어른들이 일제히 사투리로 돌아갔다.
          en: You lift the lid, and everyone in the doorway goes back to the accent they were born with.
        effects: { hours: -4, regulars: 3, recipe: muran-feast, flag: has-dish }
      - label: { ko: 모자란 데는 감으로 채운다, en: Guess at what is missing }
        check: { stat: cook, chance: 45 }
        success:
          text:
            ko: 할머니가 오래 씹더니 "누구네 며느리냐" 한다. 합격이라는 뜻이란다.
            en: She chews for a long time, and asks whose family you married into. This is a pass.
          effects: { hours: -6, stock: -10, recipe: muran-feast, flag: has-dish }
        failure:
          text:
            ko: 다들 고맙게 다 먹고 조용히 돌아갔다. 그 맛은 아니었다. 겨울에 한 번 더 해 보기로 한다.
            en: They thank you, and finish it, and go home quietly. It was not the same. You can try again in winter.
          effects: { hours: -6, stock: -10, exp: { cook: 60 } }
      - label: { ko: 우리 집 닭으로 대접하겠다고 한다, en: Say that it will get your own dish }
        text:
          ko: '"그것도 맞는 말이네요." 그날부터 {product}을(를) 산에 내도 될 만큼 다듬는다.'
          en: '"Well, it did ring you," she says. You set about making your {product} fit for a mountain.'
        effects: { mastery: 15 }
