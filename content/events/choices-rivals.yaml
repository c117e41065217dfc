# The other shops in the lane, and the player's own in other districts.
events:
  - id: rival-wrong-delivery
    kind: choice
    face: rival
    when: { day: { min: 5 }, rivals: { min: 1 } }
    chance: 0.06
    cooldown: 183
    title: { ko: 잘못 온 닭, en: Somebody else's chickens }
    text:
      ko: 새벽에 문 앞에 닭 상자가 쌓여 있다. 송장에는 {rival}(이)라고 적혀 있다. 본 사람은 전깃줄 위의 까마귀뿐이다.
      en: There are crates of chicken on your step at dawn. The label says {rival}. The only witness is a crow.
    choices:
      - label: { ko: 송장을 뗀다, en: Peel off the label }
        check: { chance: 60 }
        success:
          text:
            ko: 까마귀에게 한 조각 떼어 줬다. 이제 공범이다.
            en: You give the crow a piece. Now you are both in it.
          effects: { stock: 35, rival: { stock: -35 } }
        failure:
          text:
            ko: 배송 기사가 사진을 찍어 뒀다. 상자는 도로 갔고 사진은 상인회 게시판에 붙었다.
            en: The driver took a photograph. The crates go back, and the photograph goes up at the traders' hall.
          effects: { awareness: -1100, happiness: -8 }
      - label: { ko: 수레에 실어 갖다준다, en: Wheel them round }
        text:
          ko: "{rivalOwner}이(가) 고맙다는 말 대신 수레바퀴에 기름을 쳐 줬다."
          en: "{rivalOwner} oils the wheel of your barrow, by way of thanks."
        effects: { hours: -2, fatigue: 10, happiness: 12 }

  - id: rival-coupons
    kind: choice
    face: rival
    when: { day: { min: 14 }, rivals: { min: 1 } }
    chance: 0.053
    cooldown: 183
    title: { ko: 남의 집 쿠폰, en: The wrong coupons }
    text:
      ko: 할아버지 한 분이 고무줄로 묶은 쿠폰을 내민다. 손주 생일에 쓰려고 삼 년을 모았단다. 전부 {rival} 쿠폰이다.
      en: An old man lays down a brick of coupons. He has been saving them three years for his grandson's birthday. Every one is from {rival}.
    choices:
      - label: { ko: 모른 척 받는다, en: Honour them }
        when: { stock: { min: 25 } }
        text:
          ko: 소문이 나자 온 동네가 그 집 쿠폰을 들고 온다. 몇은 그대로 눌러앉았다.
          en: Word gets round, and all Foothill turns out its drawers. Some of them never go back.
        effects: { stock: -25, regulars: 3, rival: { awareness: -400 } }
      - label: { ko: 그 집까지 모셔다 드린다, en: Walk him to the right shop }
        text:
          ko: 걸음이 느려 손주 자랑을 다 들었다. 그 집은 오늘 미담의 주인공이 됐다.
          en: It is a slow walk, and you hear all about the boy. The other shop gets its picture in the paper.
        effects: { hours: -2, happiness: 14, rival: { awareness: 400 } }

  - id: rival-price-pact
    kind: choice
    face: rival
    when: { day: { min: 40 }, rivals: { min: 1 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 목욕탕 회담, en: Talks at the bathhouse }
    text:
      ko: 찜질방 불가마에서 {rivalOwner}을(를) 만났다. {rival, select, crispy-king {왕관이 땀에 젖어 주저앉았다.} fist-chicken {섀도복싱을 하고 있다.} granny-park {식혜부터 먹이고 본다.} corner-hof {어제부터 여기 있었던 것 같다.} one-bird {땀을 한 방울도 안 흘린다.} slow-fire {여기가 좀 서늘하다고 한다.} cluck-star {탈을 쓴 채다.} neon-wing {휴대폰을 지퍼 백에 넣어 왔다.} real-original {찜질방도 자기가 만들었단다.} next-door {얼굴에 김이 서렸다.} other {수건을 양머리로 감았다.}} 서로 피곤하니 한동안 광고는 쉬자는 제안이다. 계약서는 없다.
      en: You find {rivalOwner} next to you in the sauna. {rival, select, crispy-king {The crown has wilted.} fist-chicken {She is shadow-boxing.} granny-park {She has already peeled you an egg.} corner-hof {He seems to have been here since yesterday.} one-bird {He is not sweating at all.} slow-fire {She finds it a little chilly.} cluck-star {The suit has stayed on.} neon-wing {The phone is in a sandwich bag.} real-original {He invented saunas.} next-door {Its face has steamed up.} other {You are both wearing towels.}} The proposal is that you both stop advertising for a while. There is nothing to sign it with.
    choices:
      - label: { ko: 휴전한다, en: Agree to a truce }
        text:
          ko: 구운 달걀을 서로의 이마에 깼다. 골목이 조용해지니 잠이 잘 온다.
          en: You seal it with a baked egg. The lane goes quiet, and the work feels lighter.
        effects:
          { awareness: -700, rival: { awareness: -700 }, modifier: { what: fatigue, by: -25, days: 10 } }
      - label: { ko: 조건을 더 얹는다, en: Hold out for better terms }
        check: { stat: management, chance: 45 }
        success:
          text:
            ko: 먼저 가마에서 나가는 쪽이 지는 협상이었다. 정류장 광고판을 받아 냈다.
            en: Whoever leaves the heat first loses. You come out scarlet, with their bus-stop poster site.
          effects: { awareness: 700, rival: { awareness: -700 } }
        failure:
          text:
            ko: 정신을 차리니 평상 위였다. 무엇에 동의했는지는 정류장에 가 보고 알았다.
            en: You wake on a bench. You find out what you agreed to when you pass the bus stop.
          effects: { awareness: -700, rival: { awareness: 500 }, fatigue: 15 }

  - id: rival-runaway
    kind: choice
    face: rival
    when: { day: { min: 20 }, rivals: { min: 1 } }
    chance: 0.053
    cooldown: 183
    title: { ko: 적장네 아이, en: The enemy's child }
    text:
      ko: "{rivalOwner}이(가) 키우는 중학생 {rival, select, granny-park {손녀} one-bird {손녀} other {조카}}가 가출해 우리 가게 구석에 앉아 있다. 길 하나 건너온 것이 전부다. 제일 속상해할 곳을 골랐단다."
      en: "{rivalOwner} is bringing up a {rival, select, granny-park {granddaughter} one-bird {granddaughter} other {niece}} of fourteen, who has run away from home, to your corner table. She chose wherever would hurt most."
    choices:
      - label: { ko: 창가 자리로 옮겨 준다, en: Move her to the window seat }
        text:
          ko: "'그 집 애도 여기서 먹는다.' 저녁에 데리러 온 {rivalOwner}의 뒷모습은 보지 말걸 그랬다."
          en: All the lane sees where she eats. You wish you had not seen {rivalOwner} waiting outside at closing time.
        effects: { awareness: 500, rival: { awareness: -400 }, happiness: -18 }
      - label: { ko: 먹이고 달래서 돌려보낸다, en: Feed her and talk her home }
        text:
          ko: 나가면서 한마디 한다. 튀김옷은 자기 집 게 낫고, 이유는 이거란다.
          en: On the way out she tells you that the crust is better at home, and exactly why.
        effects: { hours: -4, mastery: 6 }

  - id: rival-flyers
    kind: choice
    face: rival
    when: { day: { min: 30 }, rivals: { min: 1 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 전단지 위의 전단지, en: Flyers on your flyers }
    text:
      ko: 우리 전단지마다 그 위에 {rival} 전단지가 붙어 있다. 한 치 어긋남 없이. {rivalOwner}이(가) 풀통을 등 뒤로 감춘다.
      en: Every flyer you have put up has one from {rival} pasted over it, with beautiful accuracy. {rivalOwner} is standing in front of a bucket.
    choices:
      - label: { ko: 그 위에 또 붙인다, en: Paste yours on top again }
        text:
          ko: 해 질 녘에는 전봇대가 눈에 띄게 굵어졌다.
          en: By dusk the lamp posts are noticeably fatter.
        effects: { hours: -3, fatigue: 20, rival: { awareness: -600 } }
      - label: { ko: 손 안 닿는 데 현수막을 건다, en: Hang a banner out of reach }
        when: { afford: 30 }
        text:
          ko: 사다리차가 가고 나니 까치가 그 위에 집을 짓는다. 길조다.
          en: The crane has barely left when a magpie starts building on it. This is said to be lucky.
        effects: { takings: -30, modifier: { what: ads, by: 30000, days: 12 } }
      - label: { ko: 비가 오기를 기다린다, en: Wait for rain }
        text: { ko: 그 집은 풀도 좋은 것을 쓴다., en: They use a very good paste. }
        effects: { awareness: -400, happiness: 4 }

  # Branches.
  - id: branch-own-ideas
    kind: choice
    when: { day: { min: 3 }, branches: { min: 1 }, unmanaged: 0 }
    chance: 0.12
    cooldown: 183
    title: { ko: 메뉴에 없는 메뉴, en: Not on the menu }
    text:
      ko: "{branch} 지점에서 민트초코 치킨을 몰래 판다는 제보가 왔다. 참담한 일이다. 더 참담하게도 잘 팔린다."
      en: You learn that the {branch} branch is selling mint-chocolate chicken under the counter. This is dreadful. Worse, it is selling.
    choices:
      - label: { ko: 눈감아 준다, en: Look the other way }
        text:
          ko: 돈은 들어온다. 오랜 단골들이 초록색 닭 사진을 내밀며 해명을 요구한다.
          en: The money comes in. So do your oldest customers, with photographs, wanting an explanation.
        effects: { modifier: { what: income, by: 25000, days: 20 }, regulars: -5, happiness: -15 }
      - label: { ko: 가서 소스를 압수한다, en: Go and confiscate the sauce }
        text:
          ko: 돌아오는 버스에서 한 입 찍어 먹었다. 아무에게도 말하지 않을 것이다.
          en: On the bus home you try a little. You will take what you thought of it to your grave.
        effects: { hours: -4, research: { recipe: 45 } }

  - id: branch-night-meter
    kind: choice
    when: { day: { min: 3 }, branches: { min: 1 }, unmanaged: 0 }
    chance: 0.12
    cooldown: 183
    title: { ko: 지점의 새벽 전기 요금, en: The branch's electricity bill }
    text:
      ko: "{branch} 지점 계량기가 매일 새벽 세 시에 돈다. 점장은 분명히 잠그고 간단다. 아침이면 기름이 따뜻하다고는 한다."
      en: The meter at {branch} spins every night at three. The manager swears that the door is locked, but admits that the oil is warm in the mornings.
    choices:
      - label: { ko: 밤새 지키고 앉아 있는다, en: Sit up and see who it is }
        text:
          ko: 세 시에 집게가 혼자 일어났다. 사용료 이야기를 꺼내니 딱딱, 두 번 끄덕인다.
          en: At three the tongs get up by themselves. You raise the matter of rent, and they click twice.
        effects: { hours: -5, fatigue: 30, modifier: { what: income, by: 15000, days: 20 } }
      - label: { ko: 자물쇠를 바꾸고 팥을 뿌린다, en: "New locks, and red beans" }
        when: { afford: 15 }
        text:
          ko: 계량기가 멈췄다. 문틈에 '그동안 잘 썼습니다'라는 쪽지가 있다.
          en: The meter stops. A note under the door thanks you for the use of the kitchen.
        effects: { takings: -15, happiness: 14 }

  - id: branch-short-of-birds
    kind: choice
    when: { day: { min: 3 }, branches: { min: 1 }, unmanaged: 0 }
    chance: 0.12
    cooldown: 183
    title: { ko: 지점에서 온 구조 요청, en: The branch calls for help }
    text:
      ko: "{branch} 점장이 운동회 단체 주문을 덜컥 받았단다. 0을 하나 못 봤다고 한다. 수화기 너머로 벌써 호루라기 소리가 난다."
      en: The manager at {branch} has taken an order for a school sports day and overlooked a nought. You can hear whistles down the line.
    choices:
      - label: { ko: 닭을 싣고 달려간다, en: Load up and go yourself }
        when: { stock: { min: 40 } }
        text:
          ko: 이어달리기 마지막 주자와 나란히 결승선을 통과했다. 본점은 비워 둔 채로.
          en: You cross the line level with the last leg of the relay. Your own shop stands empty.
        effects: { stock: -40, cash: 650000, modifier: { what: kitchen, by: -30, days: 1 } }
      - label: { ko: 전화로 일을 나눠 맡긴다, en: Run it all by telephone }
        check: { stat: management, chance: 50 }
        success:
          text:
            ko: 전화 열한 통에 동네 닭집이 다 움직였다. 소개비가 남았다.
            en: Eleven calls, and every fryer in the district is working for you. You keep a commission.
          effects: { hours: -2, takings: 40 }
        failure:
          text:
            ko: 치킨은 폐회식이 끝나고 도착했다. 위약금은 제시간에 나갔다.
            en: The chicken arrives after the closing ceremony. The penalty is collected on time.
          effects: { hours: -2, takings: -30 }
