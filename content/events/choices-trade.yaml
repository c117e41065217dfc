# The landlord, Mr Ma, and the suppliers. The flag landlord-owes-you is called in by the crisis rent-doubled.
events:
  - id: landlord-boiler
    kind: choice
    face: ma
    when: { day: { min: 7 } }
    chance: 0.06
    cooldown: 183
    title: { ko: 건물주의 보일러, en: The landlord's boiler }
    text:
      ko: 건물주 마 영감이 내려와 보일러가 이상하다고 한다. 부탁은 아니란다. 그냥 재계약 생각을 하다 보니 생각이 났단다.
      en: Mr Ma, the landlord, mentions that his boiler is playing up. He is not asking. It merely came to mind while he was thinking about your lease.
    choices:
      - label: { ko: 올라가서 고쳐 본다, en: Go up and have a look }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: "'외출'로 되어 있었다. 영감은 큰 고장이었던 것으로 하자며 월세를 깎아 준다."
            en: It was set to HOLIDAY. He would like it known as a major fault, and adjusts the rent.
          effects: { hours: -2, modifier: { what: rent, by: -4, days: 25 }, flag: landlord-owes-you }
        failure:
          text:
            ko: 이제 온수는 나온다. 우리 가게 천장에서.
            en: There is hot water now. It is coming through your ceiling.
          effects: { hours: -3, hygiene: -35, fryer: -20 }
      - label: { ko: 기사를 불러 드린다, en: Pay for an engineer }
        when: { afford: 15 }
        text:
          ko: 영감이 수첩을 꺼내 뭔가 적는다. 받을 것 말고 갚을 것을 적는 쪽이다.
          en: He writes something in his notebook, on the little-used page for what he owes.
        effects: { takings: -15, happiness: 4, flag: landlord-owes-you }
      - label: { ko: 못 들은 척한다, en: Fail to take the hint }
        text:
          ko: 다음 고지서에 '계단 전구 사용료'가 생겼다.
          en: The next bill has a new line, for use of the bulb on the stairs.
        effects: { modifier: { what: rent, by: 2, days: 20 } }

  - id: landlord-rent-ahead
    kind: choice
    face: ma
    when: { day: { min: 30 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 선불이면 깎아 주지, en: A discount for cash }
    text:
      ko: 마 영감이 월세 일부를 미리 주면 깎아 주겠다고 한다. 급한 건 아니라면서 경마 신문을 등 뒤로 감춘다.
      en: Mr Ma will take less rent if he can have some of it today. There is no hurry at all. He moves the racing paper behind his back.
    choices:
      - label: { ko: 미리 낸다, en: Pay ahead }
        when: { afford: 60 }
        text:
          ko: 영수증은 신문 귀퉁이에 써 줬다. 7번 말에 동그라미가 있다.
          en: He writes the receipt on a corner of the paper. Number seven has been circled.
        effects: { takings: -60, modifier: { what: rent, by: -5, days: 60 } }
      - label: { ko: 대신 옥상 간판을 얻는다, en: Ask for the roof sign instead }
        when: { afford: 40 }
        text:
          ko: 옥상에 불이 들어왔다. 버스에서도 보이고, 산에서는 더 잘 보인다.
          en: Up it goes. It can be seen from the bus, and even better from the mountain.
        effects: { takings: -40, modifier: { what: ads, by: 22000, days: 30 } }
      - label: { ko: 말려 본다, en: Talk him out of it }
        text:
          ko: 세 시간을 붙잡아 뒀다. 7번 말은 꼴찌였다. 영감이 말없이 귤을 놓고 간다.
          en: You keep him talking until the race is over. Seven comes last. A bag of tangerines appears.
        effects: { hours: -3, happiness: 6, flag: landlord-owes-you }

  - id: landlord-nephew
    kind: choice
    face: ma
    when: { day: { min: 45 } }
    chance: 0.038
    cooldown: 183
    title: { ko: 건물주의 조카, en: The landlord's nephew }
    text:
      ko: 마 영감이 조카에게 일을 좀 가르쳐 달란다. 조카는 창업을 준비한 지 9년째다. 벌써 우리 가게의 문제점을 세 가지 찾았다.
      en: Mr Ma would like his nephew taught a trade. The nephew has been about to start a business for nine years, and has already spotted three flaws in yours.
    choices:
      - label: { ko: 열흘만 맡는다, en: Put up with him for ten days }
        text:
          ko: 조카는 통로에 서서 동선을 연구한다. 그가 동선이다. 영감은 월세로 사과한다.
          en: He stands in the gangway, studying bottlenecks. His uncle apologises through the rent.
        effects:
          modifier: [{ what: kitchen, by: -6, days: 10 }, { what: rent, by: -8, days: 10 }]
          flag: landlord-owes-you
      - label: { ko: 세 가지만 듣고 돌려보낸다, en: Hear the flaws and send him home }
        text:
          ko: 셋 중 하나는 맞는 말이었다. 영감은 한동안 인사를 받지 않고, 관리비는 꼬박꼬박 받는다.
          en: One of the three is perfectly true. His uncle takes the rejection personally, by invoice.
        effects: { research: { management: 50 }, modifier: { what: rent, by: 5, days: 12 } }

  # Suppliers.
  - id: supplier-no-label
    kind: choice
    when: { day: { min: 6 } }
    chance: 0.06
    cooldown: 183
    title: { ko: 상표 없는 상자, en: Crates with no label }
    text:
      ko: 처음 보는 트럭이 닭을 반값에 주겠단다. 어디 닭이냐고 물으니 '저쪽'이라고 한다. 가리키는 손이 조금 위를 향한다.
      en: A van you have never seen offers chicken at half price. Asked where it is from, the driver says "over there", and points slightly upwards.
    choices:
      - label: { ko: 좋은 것만 골라 산다, en: Pick out the good ones }
        when: { cash: { min: 300000 } }
        check: { stat: cook, chance: 55 }
        success:
          text:
            ko: 눌러 보고 맡아 보고 골랐다. 기사가 보는 눈이 있다며 아쉬워한다.
            en: You prod, sniff and choose. The driver is sorry to meet someone who knows.
          effects: { cash: -300000, stock: 65 }
        failure:
          text:
            ko: 튀겨 보니 꿩이다. 일부는 꿩도 아니다.
            en: Once fried, they turn out to be pheasant. Some are not even pheasant.
          effects: { cash: -300000, stock: 40, modifier: { what: quality, by: -10, days: 3 } }
      - label: { ko: 거래처에 귀띔한다, en: Tip off your usual supplier }
        text:
          ko: 차 번호를 불러 주느라 한참 걸렸다. 숫자가 아닌 것이 섞여 있었다. 거래처가 덤을 보냈다.
          en: Reading out the number plate takes a while, as not all of it is numbers. They send a few birds in thanks.
        effects: { hours: -2, stock: 10 }

  - id: supplier-new-oil
    kind: choice
    when: { day: { min: 10 } }
    chance: 0.053
    cooldown: 183
    title: { ko: 기름집의 두 깡통, en: Two tins of oil }
    text:
      ko: 기름집 사장이 깡통 둘을 내려놓는다. 하나는 자기 어머니가 짠 것이고, 하나는 자기 어머니한테는 안 드리는 것이란다.
      en: The oil man sets down two tins. One was pressed by his mother. The other he would not give to his mother, but there is a rebate on it.
    choices:
      - label: { ko: 어머니 기름을 쓴다, en: Take the mother's }
        when: { afford: 40 }
        text:
          ko: 고소한 냄새에 버스 기사가 정류장을 조금 지나서 선다.
          en: The smell is such that the bus has begun stopping a little past the stop.
        effects: { takings: -40, modifier: { what: quality, by: 5, days: 10 } }
      - label: { ko: 싼 기름으로 바꾼다, en: Take the rebate }
        text:
          ko: 깡통에 '식용 가능'이라고 적혀 있다. '가능'이 마음에 걸린다.
          en: The tin says "Can be used for food". You keep coming back to that "can".
        effects:
          { takings: 35, modifier: [{ what: quality, by: -3, days: 10 }, { what: wear, by: 40, days: 10 }] }
      - label: { ko: 쓰던 기름을 걸러 쓴다, en: Filter what you have }
        text:
          ko: 세 번 거르니 맑아졌다. 바닥에서 잃어버린 병따개가 나왔다.
          en: After three passes it runs clear, and you have your bottle opener back.
        effects: { hours: -2, fryer: 20 }

  - id: supplier-radish
    kind: choice
    when: { day: { min: 8 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 치킨무가 끊겼다, en: No radish }
    text:
      ko: 치킨무 공장 사장이 시를 쓰겠다며 문을 닫았다. 무 없는 상자를 받은 손님들이 나라 잃은 얼굴로 서 있다.
      en: The man who pickles your radish has closed the factory to write poetry. Customers open their boxes and stand there, bereaved.
    choices:
      - label: { ko: 직접 담근다, en: Pickle your own }
        text:
          ko: 무 예순 개를 깍둑썰었다. 눈을 감아도 정육면체가 보인다.
          en: You dice sixty radishes. When you shut your eyes, there are cubes.
        effects: { hours: -4, fatigue: 20, modifier: { what: quality, by: 2, days: 10 } }
      - label: { ko: 시집을 사 주고 설득한다, en: Buy up his first collection }
        when: { afford: 20 }
        text:
          ko: 독자가 생기자 마음이 놓여 공장을 다시 돌린다. 시는 전부 무 이야기다. 뜻밖에 좋다.
          en: Having been read, he feels able to go back. The poems are all about radish. They are rather good.
        effects: { takings: -20, happiness: 10, modifier: { what: service, by: 10, days: 10 } }
      - label: { ko: 단무지로 때운다, en: Make do with the yellow kind }
        text:
          ko: 노란 것을 본 {regular}이(가) 조용히 젓가락을 내려놓는다.
          en: "{regular} looks at it for some time, and quietly asks for the bill."
        effects: { regulars: -2 }

  - id: supplier-lorry
    kind: choice
    when: { day: { min: 12 }, stock: { min: 60 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 길에 선 냉동 트럭, en: "A lorry, dripping" }
    text:
      ko: 거래처 트럭이 가게 앞에서 퍼졌다. 냉동기가 꺼져 물이 뚝뚝 떨어진다. 기사는 이번 달에만 두 번째라 잘릴 거란다.
      en: Your supplier's lorry has died outside, and its freezer with it. The driver sits on the kerb, working out how to tell his wife.
    choices:
      - label: { ko: 냉동기를 뜯어 본다, en: Get under the freezer unit }
        check: { stat: tech, chance: 45 }
        success:
          text:
            ko: 팬에 부적이 끼어 있었다. 기사가 장부에 없는 상자를 내려 준다.
            en: A paper charm was stuck in the fan. The driver unloads some crates that are not on his list.
          effects: { hours: -3, stock: 40 }
        failure:
          text:
            ko: 이제 경적도 안 꺼진다. 점심 손님이 다 달아났다.
            en: Now the horn is stuck as well. It clears the lane until after lunch.
          effects: { hours: -3, modifier: { what: reach, by: -35, days: 1 } }
      - label: { ko: 녹는 닭을 떨이로 산다, en: Buy the load as it thaws }
        when: { cash: { min: 400000 } }
        text: { ko: 기사는 살았다. 닭은 좀 물렁하다., en: The driver is saved. The chicken is a little soft. }
        effects: { cash: -400000, stock: 70, modifier: { what: quality, by: -5, days: 3 } }
      - label: { ko: 우리 냉장고에 옮겨 준다, en: Make room in your own fridge }
        text:
          ko: 백 상자를 넣었다 뺐다. 기사는 배달 가는 집마다 그 이야기를 한다.
          en: A hundred crates in, a hundred out. He tells the story at every stop on his round.
        effects: { fatigue: 25, hours: -2, awareness: 700 }
