# The year's rushes and lulls. Day 1 is 1 March. Each comes on the first free day of its window.
events:
  - id: blossom-picnics
    kind: choice
    story: true
    when: { dayOfYear: { min: 34, max: 38 } }
    cooldown: 300
    title: { ko: 벚꽃이 피었다, en: Cherry blossom }
    text:
      ko: 등산로 입구에 벚꽃이 터졌다. 돗자리마다 치킨을 찾는다. 맨 위의 한 그루는 올해도 밤에만 핀다.
      en: The cherries are out along the trail, and every picnic mat wants chicken. The topmost tree, as usual, is flowering only at night.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 꽃그늘에 좌판을 편다, en: Rent a stall under the trees }
        when: { cash: { min: 250000 } }
        text:
          ko: 튀김옷에 꽃잎이 섞여 들어갔다. 다들 한정판인 줄 안다.
          en: Petals get into the batter. Everyone takes it for a limited edition.
        effects:
          { cash: -250000, modifier: [{ what: kitchen, by: 18, days: 3 }, { what: quality, by: 5, days: 3 }] }
      - label: { ko: 돗자리마다 배달한다, en: Deliver from mat to mat }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: 한 방울도 안 흘리고 돗자리 사이를 누볐다. 가는 데마다 한 잔씩 권한다.
            en: You thread through an acre of picnics without treading on one. Each offers you a drink.
          effects: { fatigue: 20, regulars: 4, awareness: 400 }
        failure:
          text:
            ko: 같은 돗자리에 세 번 배달했다. 그 집은 말없이 다 받았다.
            en: You deliver to the same mat three times. They accept without comment.
          effects: { fatigue: 20, stock: -15 }
      - label: { ko: 한나절 꽃구경을 한다, en: Go and look at them yourself }
        text:
          ko: 꽃은 일주일이고 닭은 일 년 내내다.
          en: The blossom lasts a week. There will always be chicken.
        effects: { hours: -4, happiness: 20 }

  - id: football-night
    kind: choice
    story: true
    when: { dayOfYear: { min: 102, max: 105 } }
    cooldown: 300
    title: { ko: 국가대표 경기가 있는 밤, en: The big match }
    text:
      ko: 오늘 밤 국가대표 경기가 있다. 온 나라가 같은 시각에 같은 것을 시킨다. 전화기가 아침부터 몸을 푼다.
      en: The national side plays tonight, and the whole country will order the same thing at the same minute. The telephone is warming up.
    effects: { modifier: { what: demand, by: 80, days: 1 } }
    choices:
      - label: { ko: 시간대별로 예약을 받는다, en: Take bookings by the minute }
        check: { stat: management, chance: 50 }
        success:
          text:
            ko: 전반, 하프타임, 후반으로 나눠 냈다. 오늘 가장 좋은 전술이었다.
            en: First half, half-time, second half. Yours are the best tactics of the night.
          effects: { hours: -2, modifier: { what: kitchen, by: 45, days: 1 } }
        failure:
          text:
            ko: 전반전 치킨이 승부차기 때 도착했다.
            en: The kick-off orders arrive in time for penalties.
          effects: { hours: -2, modifier: { what: kitchen, by: 15, days: 1 }, regulars: -3 }
      - label: { ko: 골목에 대형 화면을 건다, en: Hang a screen in the lane }
        when: { cash: { min: 350000 } }
        text:
          ko: 골이 터지자 산에서도 함성이 났다. 중계보다 2초 빨랐다.
          en: When the goal goes in, a roar comes from the mountain too, two seconds ahead of the broadcast.
        effects: { cash: -350000, awareness: 1300, modifier: { what: kitchen, by: 15, days: 1 } }
      - label: { ko: 수화기를 내려놓고 같이 본다, en: Unplug the phone and watch }
        text:
          ko: "{regular}과(와) 얼싸안고 뛰었다. 집게를 든 채였다."
          en: You find yourself hugging {regular} with the tongs still in your hand.
        effects: { modifier: { what: reach, by: -30, days: 1 }, happiness: 15, regulars: 2 }

  - id: monsoon
    kind: choice
    story: true
    when: { dayOfYear: { min: 117, max: 121 } }
    cooldown: 300
    title: { ko: 장마, en: The monsoon }
    text:
      ko: 장마가 시작됐다. 등산객은 끊기고 튀김옷은 눅눅하다. 빗소리가 튀기는 소리 같아서 자꾸 빈 튀김기를 들여다본다.
      en: The rains have come, and the hikers have not. It sounds so much like frying that you keep checking the empty basket.
    effects: { modifier: { what: demand, by: -15, days: 7 } }
    choices:
      - label: { ko: 우비를 입고 배달한다, en: Deliver in oilskins }
        check: { stat: stamina, chance: 55 }
        success:
          text:
            ko: 사람은 젖어도 상자는 안 젖었다. 그 꼴을 본 집은 또 시킨다.
            en: You arrive drowned, with a dry box. Anyone who has seen that orders again.
          effects: { fatigue: 20, modifier: { what: reach, by: 14, days: 7 } }
        failure:
          text:
            ko: 치킨이 도랑을 타고 먼저 갔다. 남은 것은 감기다.
            en: The order goes on ahead of you, down the gutter. You keep the cold.
          effects: { stock: -10, modifier: { what: fatigue, by: 40, days: 5 } }
      - label: { ko: 제습기를 들인다, en: Hire a dehumidifier }
        when: { afford: 25 }
        text:
          ko: 동네에서 바삭한 것은 이 집 치킨뿐이다. 물통에서 올챙이가 나온다.
          en: Yours is the only crisp thing in Foothill. There are tadpoles in the tank.
        effects: { takings: -25, modifier: { what: quality, by: 6, days: 7 } }
      - label: { ko: 한가한 김에 연구한다, en: Use the lull to experiment }
        text:
          ko: 빗소리를 들으며 반죽을 열두 가지 만들었다. 벽에서는 곰팡이가 제 연구를 한다.
          en: You try twelve batters. On the back wall, the mould is making progress too.
        effects: { research: { recipe: 40 }, modifier: { what: wear, by: 60, days: 7 } }

  - id: boknal
    kind: choice
    story: true
    when: { dayOfYear: { min: 137, max: 140 } }
    cooldown: 300
    title: { ko: 초복, en: "Boknal, the first dog day" }
    text:
      ko: 초복이다. 온 국민이 더위를 닭에게 갚는 날이다. 닭값은 뛰고 주방 온도계는 눈금이 모자란다.
      en: It is boknal, when the nation takes the heat out on its chickens. Birds are dear, and the kitchen thermometer has run out of numbers.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 불 앞에서 끝까지 버틴다, en: Stay at the fryer till it's over }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            ko: 앞치마를 짜니 소금이 나온다. 한 사람도 돌려보내지 않을 기세다.
            en: Your apron dries stiff with salt. You have never fried so fast.
          effects: { fatigue: 25, modifier: { what: kitchen, by: 30, days: 2 } }
        failure:
          text:
            ko: 정신이 드니 냉장고 안에 앉아 있다. 닭들이 자리를 내준 모양이다.
            en: You come round sitting in the fridge. The chickens appear to have moved up.
          effects: { fatigue: 30, hours: -4 }
      - label: { ko: 일손과 닭을 급히 구한다, en: Buy in hands and birds }
        when: { cash: { min: 600000 } }
        text:
          ko: 부녀회장이 닭을 이고 와서 주방을 접수했다. 사장은 무를 담는다.
          en: The head of the women's association arrives with crates and takes command. You are put on radish.
        effects: { cash: -600000, stock: 40, modifier: { what: kitchen, by: 25, days: 2 } }
      - label: { ko: 경로당에 백숙을 돌린다, en: Boil some for the old folks }
        when: { stock: { min: 20 } }
        text:
          ko: 어르신들이 국물까지 비우고 자식들에게 전화를 돌린다.
          en: They drink the pot dry, then ring their children to say who remembered.
        effects: { stock: -20, regulars: 4, happiness: 6 }

  - id: chuseok
    kind: choice
    story: true
    when: { dayOfYear: { min: 198, max: 201 } }
    cooldown: 300
    title: { ko: 추석, en: Chuseok }
    text:
      ko: 추석이라 동네가 비었다. 대신 산에 성묘객이 줄을 잇는다. 조상님들이 전은 이제 물린다고 꿈에 나오셨단다.
      en: The town has gone home for the harvest moon, and the mountain is full of families tending graves. Several ancestors have let it be known that they are tired of pancakes.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 차례상용 통닭을 낸다, en: Fry birds fit for ancestors }
        when: { stock: { min: 25 } }
        check: { stat: cook, chance: 50 }
        success:
          text:
            ko: 다리를 곱게 모아 튀겼다. 그날 밤 산 쪽에서 트림 소리가 났다.
            en: You send them up whole, legs neatly crossed. That night the mountain belches softly.
          effects: { stock: -25, cash: 650000, hours: -3 }
        failure:
          text:
            ko: 자세가 불경하다고 절반이 돌아왔다.
            en: Half come back. It is felt that the pose is disrespectful.
          effects: { stock: -25, cash: 150000, hours: -3 }
      - label: { ko: 문 닫고 고향에 간다, en: Shut up shop and go home }
        text:
          ko: 장사는 되느냐는 말을 열한 번 들었다. 그리고 남이 해 준 밥을 먹었다.
          en: You are asked eleven times how business is. Then somebody else cooks.
        effects: { modifier: { what: closed, by: 1, days: 1 }, happiness: 32, fatigue: -50 }
      - label: { ko: 못 내려간 사람들과 보낸다, en: Lay a table for those left behind }
        text:
          ko: "{regular}이(가) 송편을 사 왔다. 아무도 아무것도 묻지 않는 명절이었다."
          en: "{regular} brings rice cakes. Nobody asks anybody when they are getting married."
        effects: { stock: -12, regulars: 3 }

  - id: exam-day
    kind: choice
    story: true
    when: { dayOfYear: { min: 263, max: 265 } }
    cooldown: 300
    title: { ko: 수능 날, en: Exam day }
    text:
      ko: 수능 날이다. 듣기 평가 때는 비행기도 안 뜨고 산도 조용히 한다. 저녁이면 열두 해를 참은 아이들이 쏟아져 나온다.
      en: It is the day of the university exam. Planes are grounded for the listening test, and even the mountain keeps quiet. Tonight they will all be starving.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 수험표만 보이면 공짜로 준다, en: Feed every candidate free }
        when: { stock: { min: 30 } }
        text:
          ko: 날개는 날아간다고 안 먹던 아이들이 날개부터 집는다. 어떻게 봤는지는 묻지 않았다.
          en: One girl falls asleep holding a drumstick. You ask none of them how it went.
        effects: { stock: -30, regulars: 5, happiness: 8 }
      - label: { ko: 지각생을 오토바이에 태운다, en: Rush a latecomer to the gates }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: 안 걸리던 시동이 걸렸다. 교문이 닫히기 직전, 배달통이 뉴스에 나왔다.
            en: You coax the old scooter to life. It makes the gates, and your top box makes the news.
          effects: { hours: -2, awareness: 1200 }
        failure:
          text:
            ko: 시동이 끝내 안 걸려 업고 뛰었다. 아이는 들어갔고 허리는 나갔다.
            en: It will not start, so you carry him. He gets in. Your back goes out.
          effects: { hours: -4, fatigue: 30 }
      - label: { ko: 저녁 장사를 준비한다, en: Get ready for the evening }
        text:
          ko: 환풍기도 끄고 발끝으로 다니며 반죽을 쳤다.
          en: You batter chicken all day on tiptoe, with the fan off.
        effects: { hours: -2, modifier: { what: kitchen, by: 30, days: 1 } }

  - id: christmas
    kind: choice
    story: true
    when: { dayOfYear: { min: 299, max: 301 } }
    cooldown: 300
    title: { ko: 크리스마스, en: Christmas }
    text:
      ko: 칠면조가 없는 나라라 닭이 대신 바쁘다. 눈 덮인 산에 누가 전구를 둘렀다. 거기는 전기가 안 들어간다.
      en: In a country without turkeys, it falls to the chicken. Someone has strung lights all over the mountain, where there is no electricity.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 산타 옷을 입고 배달한다, en: Deliver in a red suit }
        check: { stat: service, chance: 55 }
        success:
          text:
            ko: 한 아이가 산타한테서 치킨 냄새가 난다며 내년에도 꼭 오라고 한다.
            en: A small boy tells you that Santa smells wonderful, and books you for next year.
          effects: { fatigue: 20, regulars: 4, awareness: 500 }
        failure:
          text:
            ko: 수염에 양념이 묻은 채 문을 두드렸다. 아이들이 비명을 질렀다.
            en: You loom out of the dark with red sauce in your beard. There is screaming.
          effects: { fatigue: 20, awareness: -500 }
      - label: { ko: 리본 상자를 맞춘다, en: Order boxes with ribbons }
        when: { afford: 20 }
        text:
          ko: 같은 닭인데 리본을 매니 다들 맛이 깊어졌다고 한다.
          en: It is the same chicken. With a bow on it, people detect new depths.
        effects:
          takings: -20
          modifier: [{ what: quality, by: 12, days: 2 }, { what: kitchen, by: 12, days: 2 }]
      - label: { ko: 캐럴을 틀고 튀기기만 한다, en: Put on carols and just fry }
        text:
          ko: 같은 노래를 예순 번 들었다. 거룩한 밤이기는 해도 고요하지는 않았다.
          en: You hear the same carol sixty times. The night is neither silent nor calm.
        effects: { modifier: { what: kitchen, by: 20, days: 2 }, happiness: -10 }

  - id: seollal
    kind: choice
    story: true
    when: { dayOfYear: { min: 332, max: 335 } }
    cooldown: 300
    title: { ko: 설날, en: Seollal }
    text:
      ko: 설이라 다들 집에서 떡국을 먹는다. 한복 입은 동네 아이들이 문 앞에 줄을 섰다. 손님은 아니다. 벌써 엎드리고 있다.
      en: It is the lunar new year and everyone is at home with soup. The queue at your door is children in silk, come to bow for money. The first is already down.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 세뱃돈을 준다, en: "Pay up, child by child" }
        when: { afford: 25 }
        text:
          ko: 줄 끝의 아이는 치마 밑으로 꼬리가 나와 있었다. 똑같이 줬다.
          en: The last one has a tail showing under her skirt. She gets the same as the rest.
        effects: { takings: -25, regulars: 4, happiness: 12 }
      - label: { ko: 상인회 윷판에 낀다, en: Join the traders' game of yut }
        when: { afford: 25 }
        check: { chance: 50 }
        success:
          text:
            ko: 모, 모, 걸. 마 영감이 윷을 뒤집어 가며 검사한다.
            en: You throw like a god. Mr Ma, the landlord, asks to examine the sticks.
          effects: { takings: 35, happiness: 5 }
        failure:
          text:
            ko: 다 와서 뒷도가 나왔다. 올해 액땜은 이걸로 했다.
            en: One step from home, you throw a step back. That is the year's bad luck out of the way.
          effects: { takings: -25, modifier: { what: checks, by: 4, days: 5 } }
      - label: { ko: 문 닫고 묵은 때를 벗긴다, en: Close and scrub out the old year }
        text:
          ko: 튀김기 뒤에서 지난 한 해가 통째로 나왔다.
          en: You pull out the fryer and find the whole of last year behind it.
        effects: { modifier: { what: closed, by: 1, days: 1 }, hygiene: 80, fryer: 60 }
