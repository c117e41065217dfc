# What comes down from the mountain, and what it wants.
events:
  - id: order-from-the-grave
    kind: choice
    when: { day: { min: 3 } }
    chance: 0.068
    cooldown: 183
    title: { ko: 산 47번지, en: "Number 47, the mountain" }
    text:
      ko: 밤사이 주문이 하나 들어와 있다. 주소는 산 47번지, 요청 사항은 '벨 없음. 상석 위에 놓고 두 번 절해 주세요.'
      en: An order came in overnight from Number 47, up the mountain. The note says "No bell. Leave on the stone and bow twice."
    choices:
      - label: { ko: 직접 배달한다, en: Take it up yourself }
        check: { stat: stamina, chance: 55 }
        success:
          text:
            ko: 절을 하고 고개를 드니 뼈만 가지런하다. 값은 옛날 돈인데 골동품상이 반긴다.
            en: When you rise from the second bow there are only bones, and some coins that delight the antique dealer.
          effects: { hours: -3, takings: 35 }
        failure:
          text:
            ko: 같은 소나무를 여섯 번 지났다. 일곱 번째에는 소나무가 길을 가리켜 줬다.
            en: You pass the same pine six times. The seventh time, it points.
          effects: { hours: -5, fatigue: 30 }
      - label: { ko: 후손을 수소문한다, en: Track down the family }
        text:
          ko: 증손자가 얼굴이 하얘진다. 어제가 제삿날이었단다. 앞으로 여기서 시키겠다고 한다.
          en: The great-grandson goes white. Yesterday was the anniversary. He sets up a standing order.
        effects: { hours: -3, regulars: 2 }

  - id: boar-in-the-lane
    kind: choice
    when: { day: { min: 10 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 줄을 선 멧돼지, en: A boar in the queue }
    text:
      ko: 멧돼지가 문 앞에 서 있다. 난동은 없다. 그냥 차례를 기다린다. 그 뒤로는 아무도 줄을 서지 않는다.
      en: A wild boar is standing at the door. It is making no trouble, only waiting its turn. Nobody cares to queue behind it.
    choices:
      - label: { ko: 손님으로 받는다, en: Serve it }
        when: { stock: { min: 15 } }
        text:
          ko: 열다섯 마리를 먹고 흙 묻은 덩어리를 뱉어 놓고 갔다. 더덕이다. 그것도 아주 실한.
          en: It eats fifteen and leaves a muddy root on the mat. Grated into the batter, the root is remarkable.
        effects: { stock: -15, hygiene: -25, modifier: { what: quality, by: 6, days: 3 } }
      - label: { ko: 정중히 돌려보낸다, en: Ask it politely to leave }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: 예약제라고 하자 알아듣고 돌아섰다. {regular}이(가) 다 찍었다.
            en: You explain that it is bookings only, and it goes. {regular} has filmed the whole thing.
          effects: { awareness: 900 }
        failure:
          text:
            ko: 말투가 문제였던 것 같다. 멧돼지는 주방을 거쳐서 돌아갔다.
            en: It may have been your tone. It leaves by way of the kitchen.
          effects: { fryer: -35, hygiene: -35, stock: -10 }

  - id: fog-comes-in
    kind: choice
    when: { day: { min: 8 } }
    chance: 0.053
    cooldown: 183
    title: { ko: 안개가 자리를 잡았다, en: The fog takes a table }
    text:
      ko: 산안개가 문틈으로 들어와 홀을 채웠다. 안개 속에서 젓가락 놓는 소리가 난다. 꽤 여럿이다.
      en: The fog has come down the mountain, under the door and into the dining room. Somewhere inside it, a good many chairs are drawn out.
    choices:
      - label: { ko: 안개 속으로 접시를 낸다, en: Pass plates into it }
        when: { stock: { min: 20 } }
        text:
          ko: 빈 접시와 축축한 지폐가 돌아온다. 사람 손님은 문을 못 찾았다.
          en: Back come empty plates and damp banknotes. Your living customers cannot find the door.
        effects: { stock: -20, cash: 480000, modifier: { what: reach, by: -45, days: 1 } }
      - label: { ko: 환풍기를 거꾸로 돌린다, en: Rewire the fan to blow it out }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: 치킨 냄새 밴 안개가 온 동네에 깔렸다. 다들 까닭 없이 배가 고프다.
            en: The fog settles over the town, smelling of chicken. Everyone is unaccountably hungry.
          effects: { hours: -1, modifier: { what: reach, by: 25, days: 2 } }
        failure:
          text:
            ko: 안개가 전부 주방으로 빨려 들어왔다. 무엇을 튀겨도 눅눅하다.
            en: You suck the whole lot into the kitchen. Nothing will go crisp for days.
          effects: { hours: -1, modifier: { what: quality, by: -9, days: 3 } }

  - id: shrine-collection
    kind: choice
    face: pyo
    when: { day: { min: 20 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 산신제 추렴, en: The collection for the shrine }
    text:
      ko: 표 통장이 산신제 비용을 걷으러 왔다. 안 내도 된단다. 작년에 안 낸 집이 어디냐고 물으니 빈터를 가리킨다.
      en: Mrs Pyo, the ward chief, is collecting for the mountain god's feast. It is quite voluntary. Asked who declined last year, she points to a vacant lot.
    choices:
      - label: { ko: 봉투를 낸다, en: Put in an envelope }
        when: { afford: 25 }
        text:
          ko: 그 뒤로 떨어뜨린 접시가 깨지지 않는다. 한 번은 도로 올라왔다.
          en: For a while, nothing you drop breaks. One plate comes back up.
        effects: { takings: -25, modifier: { what: checks, by: 8, days: 12 } }
      - label: { ko: 제물을 지고 올라간다, en: Carry the offerings up }
        text:
          ko: 돼지머리를 지고 오르는 내내 등 뒤에서 길을 알려 줬다.
          en: You take the pig's head on your back. It is helpful about directions.
        effects: { hours: -5, fatigue: 30, exp: { stamina: 70 } }
      - label: { ko: 미신은 안 믿는다고 한다, en: Say that you don't believe in it }
        text:
          ko: 아무 일도 없다. 너무 아무 일도 없어서 자꾸 뒤를 돌아보다 실수를 한다.
          en: Nothing happens. You keep turning round to check, and dropping things.
        effects: { modifier: { what: checks, by: -5, days: 6 } }

  - id: other-you
    kind: choice
    when: { day: { min: 35 } }
    chance: 0.038
    cooldown: 183
    title: { ko: 먼저 출근한 나, en: You are already in }
    text:
      ko: 가게에 오니 {owner}이(가) 벌써 반죽을 치고 있다. 어젯밤 깎은 손톱을 뒷문 밖에 버린 것이 생각난다. 손은 저쪽이 더 빠르다.
      en: You arrive to find {owner} already mixing the batter. You remember what they say about mice and nail clippings. It is quicker than you are.
    choices:
      - label: { ko: 오늘은 맡기고 논다, en: Leave it in charge for the day }
        text:
          ko: 잘 쉬고 돌아왔다. 단골들이 오늘따라 친절하시더라고 한다. 포대마다 이빨 자국이 있다.
          en: You have a lovely day. So, hurtfully, do the customers. Every sack has been nibbled.
        effects: { happiness: 18, hygiene: -45, stock: -10 }
      - label: { ko: 누가 진짜인지 겨룬다, en: Challenge it for the apron }
        check: { stat: cook, chance: 55 }
        success:
          text:
            ko: 진 쪽이 쥐로 돌아가 꾸벅 절하고 나갔다. 그 손놀림은 봐 뒀다.
            en: The loser shrinks, bows, and leaves under the door. You keep its trick with the wrist.
          effects: { hours: -2, stat: { cook: 1 }, mastery: 3 }
        failure:
          text:
            ko: 만장일치로 졌다. 내 가게 앞에서 저녁까지 고양이를 빌리러 다녔다.
            en: The customers vote for the other one. You spend the day trying to borrow a cat.
          effects: { hours: -6, happiness: -12 }

  - id: dokkaebi-bargain
    kind: choice
    face: broom
    when: { day: { min: 25 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 몽당빗자루의 제안, en: An offer from the broom }
    text:
      ko: 구석의 몽당빗자루가 말을 건다. 김 서방, 내기 하나 하지. 성이 김이 아니라고 해도 듣지 않는다.
      en: The worn-out broom in the corner clears its throat and proposes a wager. It calls you Mr Kim. It calls everybody Mr Kim.
    choices:
      - label: { ko: 수수께끼 내기를 받는다, en: Play it at riddles }
        check: { stat: management, chance: 45 }
        success:
          text:
            ko: 부가세 계산법을 물었더니 해 질 녘에 항복했다. 쓰레받기에 금가루가 담겨 있다.
            en: You ask it how VAT works. At dusk it gives in, and there is gold dust in the pan.
          effects: { takings: 40 }
        failure:
          text:
            ko: 진 값으로 간판 글자 하나를 가져갔다. 다들 가게 이름이 가물가물하단다.
            en: Its prize is one letter from your sign. People can no longer quite recall the name.
          effects: { awareness: -1400 }
      - label: { ko: 메밀묵으로 달랜다, en: Buy it off with buckwheat jelly }
        when: { afford: 8 }
        text:
          ko: 한 판을 다 먹더니 기분이 좋아져서 밤새 가게를 쓸었다.
          en: It eats the whole tray and, in high spirits, sweeps the shop by itself.
        effects: { takings: -8, hygiene: 35 }
      - label: { ko: 산에 갖다 놓는다, en: Take it back up the mountain }
        text:
          ko: 올라가는 내내 김 서방 욕을 들었다. 남 이야기라 들을 만했다.
          en: It abuses Mr Kim the whole way up. You find that you rather agree.
        effects: { hours: -3, happiness: 8 }
