# What comes of the back room. Each family of reactions has an event, for a run that leaned on it.
events:
  - id: lab-eyebrows
    kind: choice
    trigger: labCleared
    when: { family: burning }
    once: true
    chance: 14
    title: { ko: 눈썹의 행방, en: About your eyebrows }
    text:
      ko: 뒷방에서 나오니 눈썹이 없다. {reaction} 때문이다. 손님들이 내가 화가 났는지 놀랐는지 몰라서 주문을 망설인다.
      en: You come out of the back room without eyebrows, thanks to {reaction}. Customers cannot tell whether you are angry or amazed, and hesitate to order.
    choices:
      - label: { ko: 양념으로 그려 넣는다, en: Draw them on in sauce }
        text:
          ko: 인상이 매콤해졌다. 불맛에 진심인 집이라고 소문이 난다.
          en: It gives you a spicy look. Word goes round that you are serious about fire.
        effects: { awareness: 600 }
      - label: { ko: 그 불맛을 닭에 옮긴다, en: Get that flame into the chicken }
        text:
          ko: 앞머리까지 내주고 요령을 얻었다.
          en: It costs you your fringe as well, but you get the knack.
        effects: { hours: -2, mastery: 8 }

  - id: lab-loud-bang
    kind: choice
    trigger: labCleared
    face: pyo
    when: { family: blast }
    once: true
    chance: 14
    title: { ko: "무슨 소리였어요?", en: "What was that noise?" }
    text:
      ko: 표 통장이 머리에 천장 가루를 얹고 왔다. "어젯밤에 우리 집 장독 뚜껑이 전부 열렸다 닫혔어요. 치킨집에서 날 소리예요, 그게?"
      en: Mrs Pyo has plaster in her hair. "Last night the lid of every jar I own went up and came down again. Is that a noise for a chicken shop to make?"
    choices:
      - label: { ko: 뻥튀기 기계라고 둘러댄다, en: Say that it is a popcorn machine }
        check: { stat: service, chance: 55 }
        success:
          text:
            ko: 말이 나온 김에 정말 팔았다. "뻥이요" 하면 골목이 귀를 막고 줄을 선다.
            en: Now you have to sell popcorn. You shout a warning, and the lane blocks its ears and queues.
          effects: { modifier: { what: income, by: 20000, days: 14 } }
        failure:
          text:
            ko: 통장님이 기계를 보자고 한다. 소방서도 보자고 한다.
            en: She would like to see the machine. So would the fire brigade.
          effects: { cash: -250000 }
      - label: { ko: 뒷방에 달걀판을 붙인다, en: Line the room with egg boxes }
        text:
          ko: 소리는 안 샌다. 덤으로 낮잠 자기 좋은 방이 됐다.
          en: Not a sound gets out. It also turns out to be a fine place for a nap.
        effects: { hours: -3, modifier: { what: fatigue, by: -20, days: 10 } }

  - id: lab-indoor-weather
    kind: choice
    trigger: labCleared
    when: { family: heat }
    once: true
    chance: 14
    title: { ko: 주방의 날씨, en: Scattered showers in the kitchen }
    text:
      ko: 비커에서 나온 구름이 주방 천장에 자리를 잡았다. 방석만 하다. 오전에는 가랑비, 오후에는 튀김기 위로 가끔 눈이 온다.
      en: A cloud has got out of the beaker and settled under the kitchen ceiling. It is the size of a cushion. Drizzle in the morning, with some snow later over the fryer.
    choices:
      - label: { ko: 설거지통 위에 매어 둔다, en: Tether it over the sink }
        text:
          ko: 말을 잘 듣는다. 접시가 쌓이면 천둥을 친다.
          en: It is a willing worker. When the plates pile up, it thunders.
        effects: { modifier: { what: wear, by: -50, days: 20 } }
      - label: { ko: 농사짓는 집에 빌려준다, en: Hire it out to a farmer }
        text:
          ko: 풍선처럼 끌고 갔다. 고추밭 한 고랑씩 돌린단다.
          en: He leads it away on a string. It does one row of peppers at a time.
        effects: { takings: 20 }

  - id: lab-hole-in-floor
    kind: choice
    trigger: labCleared
    when: { family: corrosion }
    once: true
    chance: 14
    title: { ko: 바닥에 난 구멍, en: The hole in the floor }
    text:
      ko: 한 방울 흘렸을 뿐인데 뒷방 바닥이 뚫렸다. 꽤 깊다. 밑에서 누가 "여기 뭐 떨어졌는데요" 한다.
      en: You only spilt a drop, and it has gone through the floor. It seems to have gone a long way. A voice from below says that you have dropped something.
    choices:
      - label: { ko: 두레박에 닭을 내려보낸다, en: Lower a chicken on a rope }
        when: { stock: { min: 8 } }
        text:
          ko: 줄이 두 번 당겨진다. 올려 보니 옛날 놋그릇이 한 벌이다.
          en: Two tugs. Up comes a set of very old brass bowls.
        effects: { stock: -8, takings: 30 }
      - label: { ko: 김칫독 자리로 쓴다, en: Use it as a cellar }
        text:
          ko: 서늘해서 닭 재우기에 딱 좋다. 가끔 누가 뒤집어 준다.
          en: It is just right for marinating. Now and then somebody turns the pieces for you.
        effects: { hours: -2, modifier: { what: quality, by: 3, days: 12 } }

  - id: lab-vine
    kind: choice
    trigger: labCleared
    when: { family: growth }
    once: true
    chance: 14
    title: { ko: 덩굴이 홀까지 왔다, en: The vine reaches the dining room }
    text:
      ko: 뒷방 문틈으로 나온 덩굴이 밤새 홀을 덮었다. 3번 탁자 위에는 열매가 달렸다. 닭다리 모양이다. 아직 덜 익었다.
      en: A tendril got under the back-room door, and by morning it has the dining room. There is fruit over table three. It is shaped like drumsticks, and not yet ripe.
    choices:
      - label: { ko: 익을 때까지 키운다, en: Let it ripen }
        text:
          ko: 손님들이 잎을 헤치며 자리를 찾는다. 한 명은 아직 못 찾았다.
          en: Customers push through the leaves to find their seats. One has not been found.
        effects: { hygiene: -20 }
        next: { event: lab-harvest, after: 12 }
      - label: { ko: 정원 식당이라고 우긴다, en: Call it a garden restaurant }
        text:
          ko: 사진 찍으러 오는 사람이 늘었다. 덩굴은 찍힐 때 포즈를 잡는다.
          en: People come to take photographs. The vine has a good side.
        effects: { awareness: 700 }

  - id: lab-harvest
    kind: chain
    title: { ko: 수확, en: Harvest }
    text:
      ko: 닭다리가 노랗게 익어 떨어진다. 튀겨 보니 닭보다 닭 같다. 뼈 자리에는 씨가 들었다. 심지는 않기로 한다.
      en: The drumsticks ripen and drop. Fried, they are more like chicken than chicken is. Where the bone should be there is a pip, which you decide not to plant.
    effects: { wild: 30 }

  - id: lab-strata
    kind: choice
    trigger: labCleared
    face: tak
    when: { family: layers, day: { min: 19 } }
    once: true
    chance: 14
    title: { ko: 비커 속의 지층, en: Strata }
    text:
      ko: 탁 주무관이 씻으려고 내놓은 비커를 들여다본다. "이 지층, 저 산하고 순서가 같습니다. 맨 위의 이 작은 것은 혹시 이 가게입니까?" 불이 켜져 있다.
      en: Ms Tak is peering at a beaker that you left to soak. "These layers match the mountain exactly. Is that speck at the bottom this shop?" The speck has its lights on.
    choices:
      - label: { ko: 연구용으로 기증한다, en: Donate it to the Registry }
        text:
          ko: 구청 로비에 전시됐다. 기증자 이름이 비커보다 크다.
          en: It goes on show at the district office. The donor's name is bigger than the beaker.
        effects: { awareness: 700 }
      - label: { ko: 작은 가게에 부스러기를 넣어 준다, en: Drop the little shop a crumb }
        text:
          ko: 그날 오후 뒷마당에 집채만 한 튀김 부스러기가 떨어졌다. 치우는 데 한참 걸렸고, 맛은 있다.
          en: That afternoon a crumb the size of a van lands in the yard. It takes some clearing, and is very good.
        effects: { hours: -3, stock: 35 }

  - id: lab-gold-flake
    kind: choice
    trigger: labCleared
    face: ma
    when: { family: economy, day: { min: 7 } }
    once: true
    chance: 14
    title: { ko: 뒷방도 영업장인가, en: "Is that room in the lease?" }
    text:
      ko: 마 영감이 뒷방 문에 코를 대고 있다. "돈 되는 냄새가 나는군. 계약서에 연금술 얘기는 없었네. 나도 좀 끼워 주든가."
      en: Mr Ma has his nose to the back-room door. "That smells like money. The lease says nothing about alchemy. I might overlook it, for a share."
    choices:
      - label: { ko: 투자를 받는다, en: Take him on as an investor }
        text:
          ko: 목돈을 내놓고는 날마다 내려와 비커를 감독한다. 배당은 꼬박꼬박 떼 간다.
          en: He puts in a lump sum, and comes down daily to supervise the beaker and draw his dividend.
        effects: { cash: 700000, modifier: { what: income, by: -15000, days: 35 } }
      - label: { ko: 달고나 하나로 입을 막는다, en: Buy him off with a toffee }
        text:
          ko: 이에 붙어서 더는 말을 못 한다. 육십 년 만에 먹어 본다는 것 같다.
          en: It glues his teeth together. He seems to be saying that it has been sixty years.
        effects: { happiness: 8, flag: landlord-owes-you }

  - id: lab-sixth-taste
    kind: choice
    trigger: labCleared
    face: noh
    when: { family: variety }
    once: true
    chance: 14
    title: { ko: 이름 없는 맛, en: A taste with no name }
    text:
      ko: 실험하다 남은 양념을 맛본 노 선생이 사전을 덮는다. "달지도 짜지도 맵지도 않습니다. 굳이 말하면 일요일 오후 네 시의 맛입니다."
      en: Mr Noh, the retired teacher, tries what was left in the beaker and shuts his dictionary. "Not sweet, salt or hot. If pressed, I would say four o'clock on a Sunday."
    choices:
      - label: { ko: 있는 만큼 손님상에 낸다, en: Serve it while it lasts }
        text:
          ko: 다들 먹다 말고 창밖을 본다. 그리고 내일 또 온다.
          en: People stop chewing and look out of the window. They are back next day.
        effects: { regulars: 3 }
      - label: { ko: 남은 것을 분석한다, en: Use the rest to find out why }
        text:
          ko: 다시 만들지는 못했다. 대신 화요일 아침 맛을 찾았다. 쓸 데는 있겠다.
          en: You never make it again. You do get Tuesday morning, which may have its uses.
        effects: { research: { recipe: 55 } }

  - id: lab-stove-god-tuts
    kind: choice
    trigger: labLost
    face: jowang
    once: true
    chance: 12
    title: { ko: 부뚜막에서 혀 차는 소리, en: Tutting from the stove }
    text:
      ko: 망친 비커를 씻는데 튀김기 뒤에서 혀 차는 소리가 난다. 부엌을 지키는 조왕신이다. "삼백 년 동안 본 것 중에 제일 아깝구나. 이리 앉아 봐라."
      en: As you rinse out the ruined beaker, something tuts behind the fryer. It is the god of the stove. "Three hundred years, and I never saw such waste. Sit down."
    choices:
      - label: { ko: 잔소리를 끝까지 듣는다, en: Hear the whole lecture }
        text:
          ko: 불 이야기만 네 시간이다. 끝에 가서 숯 한 병을 쥐여 준다.
          en: Four hours, all of it about fire. At the end she presses a vial into your hand.
        effects: { hours: -4, exp: { tech: 60 }, vial: coal }
      - label: { ko: 물 한 그릇을 떠 올린다, en: Set out a bowl of fresh water }
        text:
          ko: '"요즘 것들도 이걸 아는구나." 그 뒤로 기름 온도가 한 번도 안 흔들린다.'
          en: '"So somebody still knows how." For days the oil does not waver by a degree.'
        effects: { fryer: 35 }

  - id: lab-sludge
    kind: choice
    trigger: labLost
    once: true
    chance: 12
    title: { ko: 실패작의 쓸모, en: A use for failure }
    text:
      ko: 실험은 망했고 회색 덩어리가 남았다. 버리다가 한 방울이 후드에 튀었는데, 그 자리만 새것처럼 빛난다.
      en: The run has failed, leaving a grey sludge. On the way to the bin a drop hits the extractor hood, and that spot is now as good as new.
    choices:
      - label: { ko: 주방을 전부 닦는다, en: Do the whole kitchen }
        text:
          ko: 지문까지 닦였다. 며칠이면 돌아온다고 한다.
          en: It takes off everything, including your fingerprints. They should grow back.
        effects: { hours: -1, hygiene: 70 }
      - label: { ko: 철물점에 넘긴다, en: Sell it to the ironmonger }
        text:
          ko: 또 만들어 달라는데, 어떻게 망쳤는지 기억이 안 난다.
          en: He wants more, but you cannot remember how you went wrong.
        effects: { takings: 15 }

  - id: lab-margin-note
    kind: choice
    trigger: labLost
    face: ok
    once: true
    chance: 10
    title: { ko: 선반 밑의 낙서, en: Under the shelf }
    text:
      ko: 망하고 바닥에 드러누우니 선반 밑면에 글씨가 보인다. 전 주인 옥 여사다. '여기 누웠으면 너도 망했구나. 나는 212번 누웠다.' 그 밑으로 빼곡하다.
      en: Lying on the floor in defeat, you see writing under the shelf. It is from Mrs Ok, who had the shop once. "If you can read this, it went wrong. I lay here 212 times." There is more.
    choices:
      - label: { ko: 누운 채로 다 베낀다, en: "Copy it all out, lying down" }
        text:
          ko: 안 되는 방법 212가지를 얻었다. 생각보다 큰 재산이다.
          en: You now know 212 things that do not work. It is a considerable inheritance.
        effects: { hours: -3, research: { recipe: 70 } }
      - label: { ko: 그 밑에 '1'이라고 적는다, en: Start a tally of your own }
        text:
          ko: 다음 날 보니 옆에 '힘내라'가 적혀 있다. 연필 가루가 새것이다.
          en: Next day it says "Chin up" beside it. The pencil dust is fresh.
        effects: { happiness: 16 }

  - id: lab-patent
    kind: opportunity
    trigger: labWon
    once: true
    chance: 55
    title: { ko: 식품 회사의 제안, en: The men from the sauce company }
    text:
      ko: 뒷방 실험을 끝까지 해냈다는 소문에 식품 회사 연구원들이 왔다. 비커를 보고, 공책을 보고, 한 명은 학위를 반납하겠다고 한다.
      en: Word is out that you saw an experiment through, and a food company has sent its scientists. They look at the beaker and the notebook. One offers to return his doctorate.
    choices:
      - label: { ko: 제조법을 판다, en: License the method }
        text:
          ko: 마트에 내 얼굴이 붙은 병이 깔렸다. {rival}에서도 사다 쓴다.
          en: Your face is on a bottle in every supermarket. {rival} buys it by the case.
        effects:
          rival: { modifier: { what: quality, by: 3, days: 30 } }
          modifier: { what: income, by: 30000, days: 30 }
      - label: { ko: 여기서만 먹을 수 있게 둔다, en: Keep it for this shop only }
        text:
          ko: 대기업을 돌려보낸 소스라고 적어 붙였다.
          en: "You put up a card: THE SAUCE THAT SAID NO."
        effects: { awareness: 1800 }

  - id: lab-science-class
    kind: opportunity
    when: { antes: { min: 3 } }
    once: true
    chance: 0.068
    title: { ko: 과학 선생님의 부탁, en: A school visit }
    text:
      ko: 중학교 과학 선생님이 뒷방을 견학하고 싶단다. 학교 실험실에서는 아무것도 터지지 않아 아이들이 과학을 안 믿는다고 한다.
      en: The science teacher would like to bring a class to your back room. Nothing ever explodes at school, and the children have stopped believing in chemistry.
    choices:
      - label: { ko: 제일 요란한 것을 보여 준다, en: Show them the loud one }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: 서른 명의 장래 희망이 치킨집으로 바뀌었다.
            en: Thirty children now want to run a chicken shop when they grow up.
          effects: { hours: -2, awareness: 1200 }
        failure:
          text:
            ko: 아무 일도 안 일어났다. 아이들이 가고 나서 일어났다.
            en: Nothing happens. It happens after they have left.
          effects: { hours: -2, hygiene: -35 }
      - label: { ko: 비커 씻기 체험을 시킨다, en: Let them wash the glassware }
        text:
          ko: 과학의 구 할은 설거지라고 가르쳤다. 선생님이 고개를 끄덕이며 시약을 한 병 준다.
          en: Nine tenths of science, you tell them, is washing up. The teacher nods sadly, and slips you a vial.
        effects: { hygiene: 25, vial: soda }

  - id: lab-spy
    kind: choice
    when: { antes: { min: 5 }, rivals: { min: 1 } }
    once: true
    chance: 0.068
    title: { ko: 뒷방 창문의 코 자국, en: A nose print on the window }
    text:
      ko: 뒷방 창에 날마다 같은 높이로 코 자국이 난다. 오늘은 {rival} 볼펜도 떨어져 있다.
      en: Every morning there is a nose print on the back-room window, at the same height. Today there is also a pen from {rival}.
    choices:
      - label: { ko: 가짜 공책을 펴 둔다, en: Leave a false notebook open }
        text:
          ko: "'소다를 듬뿍.' 이튿날 그 집 주방에서 거품이 길까지 나왔다."
          en: '"Plenty of soda." Next day the foam from their kitchen reaches the bus stop.'
        effects: { hours: -2, rival: { hygiene: -50, modifier: { what: quality, by: -5, days: 5 } } }
      - label: { ko: 들어와서 보라고 한다, en: Invite them in out of the cold }
        text:
          ko: 조수가 생겼다. 손은 빠르고, 배운 것은 가져간다.
          en: You gain an assistant, who is quick, and takes it all home.
        effects: { research: { recipe: 60 }, rival: { modifier: { what: quality, by: 2, days: 10 } } }

  - id: lab-something-left
    kind: choice
    when: { antes: { min: 8 } }
    once: true
    chance: 0.06
    title: { ko: 비커에 남은 것, en: Something in the beaker }
    text:
      ko: 씻지 않고 둔 비커에서 작은 것이 기어 나와 앉아 있다. 반죽으로 되어 있고 나를 보면 부푼다. 엄마라고 생각하는 것 같다.
      en: Something has climbed out of a beaker that you forgot to wash. It is made of batter, and rises when it sees you. It seems to think that you are its mother.
    choices:
      - label: { ko: 밀가루를 먹여 키운다, en: Feed it flour and keep it }
        text:
          ko: 날마다 조금씩 떼어 반죽에 섞게 해 준다. 간지러워한다.
          en: It lets you take a pinch for the batter every day. It is ticklish.
        effects:
          happiness: 6
          modifier: [{ what: quality, by: 2, days: 20 }, { what: income, by: -6000, days: 20 }]
      - label: { ko: 빵집에 입양 보낸다, en: Find it a home at the bakery }
        text:
          ko: 빵집이 갑자기 유명해졌다. 지나갈 때마다 진열장 안에서 뭔가 부푼다.
          en: The bakery is suddenly famous. Whenever you pass, something in the window swells.
        effects: { takings: 25, happiness: -6 }

  # Favours.
  - id: errand-nothing-tastes
    kind: opportunity
    face: yun
    when: { open: lab }
    once: true
    chance: 0.17
    title: { ko: 아무 맛도 안 난대요, en: Nothing tastes of anything }
    text:
      ko: 윤 간호사가 부탁한다. "항암 중인 아이가 뭘 먹어도 종이 맛이래요. 치킨은 먹고 싶대요. 뒷방에서 뭐 만드신다면서요. 세상에 없는 맛이면 될지도 몰라요."
      en: Nurse Yun has a boy on the ward whose treatment makes everything taste of paper. "He keeps asking for chicken. They say you invent things, back there. It might take a flavour that doesn't exist."
    choices:
      - label: { ko: 만들어 보겠다고 한다, en: Promise to try }
        text:
          ko: 아이가 그린 닭 그림을 뒷방 문에 붙였다. 다리가 여섯 개다.
          en: You pin his drawing of a chicken to the back-room door. It has six legs.
        effects: { favour: flavour-for-the-ward }
      - label: { ko: 냄새라도 맡게 한 마리 보낸다, en: Send one just for the smell }
        text:
          ko: 상자를 안고 잤다고 한다. 닭은 당직 의사가 먹었다.
          en: He sleeps with his arms round the box. The night doctor eats the chicken.
        effects: { stock: -1, happiness: 6 }

  - id: errand-he-tasted-it
    kind: chain
    face: yun
    title: { ko: 맵대요, en: He says it is too spicy }
    text:
      ko: '"맵다고 울었어요. 맛이 난다고요. 엄마도 울고 저도 울고, 그 와중에 두 조각 먹었어요." 소아 병동 보호자들이 가게 전화번호를 돌려 적는다.'
      en: '"He cried because it was too spicy. He could taste it! Then we all cried, and meanwhile he ate two pieces." Every parent on the ward has your number now.'
    effects: { regulars: 6, happiness: 20 }

  - id: errand-he-went-home
    kind: chain
    face: yun
    title: { ko: 큰 병원으로 갔어요, en: He has been moved }
    text:
      ko: '"서울 병원으로 옮겼어요. 다 나으면 먹으러 온대요. 그림은 가지시래요." 뒷방 문의 닭이 다리 여섯 개로 서 있다.'
      en: '"They''ve moved him to Seoul. He''ll come for it when he''s better, and you''re to keep the picture." The chicken on the door stands there on its six legs.'
    effects: { happiness: -10 }

  - id: errand-stove-report
    kind: opportunity
    face: jowang
    when: { antes: { min: 2 } }
    once: true
    chance: 0.17
    title: { ko: 조왕신의 보고서, en: The stove god's report }
    text:
      ko: 부엌을 지키는 조왕신이 붓을 물고 있다. "하늘에 이 집 보고를 올려야 하는데 쓸 것이 없다. '튀겼다'만 백 줄이다. 열흘 안에 뒷방에서 뭐라도 해내라."
      en: The god of the stove is chewing her brush. "I must report on you to Heaven, and all I have is 'Fried things', a hundred times. Achieve something in that back room. You have ten days."
    choices:
      - label: { ko: 해내겠다고 한다, en: Undertake to achieve something }
        text:
          ko: '"제목은 미리 써 두마." 부담스럽게 큰 글씨다.'
          en: '"I shall write the heading now." It is a very large heading.'
        effects: { favour: something-for-heaven }
      - label: { ko: 엿을 물려 입을 막는다, en: Stick her mouth shut with toffee }
        when: { afford: 4 }
        text:
          ko: 예로부터 쓰는 방법이다. 하늘에는 '읍읍'이라고 올라갔고, 좋은 뜻으로 접수됐다.
          en: It is the traditional method. Heaven receives "Mmf", and takes it as praise.
        effects: { takings: -4, modifier: { what: checks, by: 4, days: 10 } }

  - id: errand-heaven-replies
    kind: chain
    face: jowang
    title: { ko: 하늘의 회신, en: Heaven replies }
    text:
      ko: '"{reaction} 대목에서 옥황상제가 무릎을 쳤단다. 상으로 불씨를 내리셨다." 튀김기 불꽃이 금빛이다. 가스 계량기는 돌지 않는다.'
      en: '"The Jade Emperor slapped his knee at the part about {reaction}. He has sent down a light." The fryer burns gold, and the gas meter is not turning.'
    effects: { fryer: 60, modifier: { what: income, by: 12000, days: 30 } }

  - id: errand-heaven-silent
    kind: chain
    face: jowang
    title: { ko: 백한 번째 줄, en: Line one hundred and one }
    text:
      ko: '"''또 튀겼다''라고 썼다." 조왕신이 돌아앉았다. 며칠 동안 불이 미지근하다.'
      en: '"I put ''Fried more things''." She turns her face to the wall, and for days the flame is half-hearted.'
    effects: { modifier: { what: kitchen, by: -5, days: 5 } }

  - id: errand-sauce-fair
    kind: opportunity
    when: { antes: { min: 6 }, day: { max: 290 } }
    once: true
    chance: 0.19
    title: { ko: 전국 양념 박람회, en: The National Sauce Fair }
    text:
      ko: 박람회에서 초청장이 왔다. 실험 하나를 끝까지 마친 소스만 받는다. 기한은 두 달이고 부스 값은 선불이다.
      en: You are invited to the National Sauce Fair. It takes only sauces from an experiment seen through to the very end. You have two months, and the stand is paid for in advance.
    choices:
      - label: { ko: 부스를 잡는다, en: Book a stand }
        when: { afford: 15 }
        text:
          ko: 달력에 동그라미를 쳤다. 비커가 긴장한 것 같다.
          en: You ring the date on the calendar. The beaker looks nervous.
        effects: { takings: -15, favour: sauce-for-the-fair }
      - label: { ko: 구경만 하고 온다, en: Just go round with a spoon }
        text:
          ko: 이백 가지를 찍어 먹었다. 혀는 저녁에 돌아왔다.
          en: You taste two hundred. Your tongue comes round towards evening.
        effects: { hours: -4, research: { recipe: 45 } }

  - id: errand-fair-won
    kind: chain
    title: { ko: 금상, en: Gold medal }
    text:
      ko: 심사위원이 재료를 묻기에 {reaction}(이)라고 했다. 농담도 잘한다며 금상을 준다. 메달에서 벌써 양념 냄새가 난다.
      en: The judges ask what is in it, and you say {reaction}. They enjoy the joke and give you the gold. The medal is already sticky.
    effects: { takings: 65, awareness: 2200 }
