# Each rival's owner has a story, told only in a year when that shop is in Foothill. An ending reads rival-friend.
events:
  - id: king-decree
    kind: choice
    face: wang
    when: { day: { min: 28 }, rival: crispy-king }
    once: true
    chance: 0.45
    title: { ko: 바삭대왕의 칙서, en: A decree from the Crispy King }
    text:
      ko: 종이 왕관을 쓴 왕 사장이 건너와 두루마리를 편다. "이 골목은 짐의 영토다. 조공을 바치면 전단지는 안 뜯겠다." 왕관은 어린이 세트에 주는 것이다.
      en: Mr Wang of Crispy King crosses the lane in a paper crown and unrolls a scroll. "This street is Ours. Pay tribute, and your flyers shall be spared." The crown comes with the children's meal.
    choices:
      - label: { ko: 치킨무 한 통을 조공한다, en: "Offer a tub of radish, kneeling" }
        text:
          ko: 받아 준 사람이 처음이라 왕이 당황한다. 변방 영주로 봉하고 납품 단가를 귀띔해 준다.
          en: You are the first to play along. Flustered, he makes you a duke and tells you what he pays for oil.
        effects: { research: { management: 40 }, happiness: -4, flag: king-humoured }
        next: { event: king-abdicates, after: 45 }
      - label: { ko: 독립을 선언한다, en: Declare a republic }
        text:
          ko: 문에 '치킨 공화국'이라고 써 붙였다. 동네가 두 편으로 갈려 즐거워한다.
          en: You chalk it on the door. The lane takes sides, and has not had such fun in years.
        effects: { awareness: 700, rival: { awareness: 400 } }
        next: { event: king-abdicates, after: 45 }

  - id: king-abdicates
    kind: chain
    face: wang
    when: { rival: crispy-king }
    title: { ko: 왕관을 벗은 왕, en: "The king, uncrowned" }
    text:
      ko: 새벽에 왕 사장이 맨머리로 연석에 앉아 있다. 왕관은 딸이 일곱 살 때 씌워 준 것이란다. "내일 그 애 결혼식이다. 쓰고 오지 말라더구나."
      en: At dawn Mr Wang is sitting on the kerb, bareheaded. His daughter crowned him when she was seven. "She is to be married tomorrow. We are asked not to wear it."
    choices:
      - label: { ko: 영주로서 가게를 대신 봐 준다, en: "Mind his shop, as his duke" }
        when: { flag: king-humoured }
        text:
          ko: 결혼사진이 왔다. 왕관은 신부가 쓰고 있다. 왕은 평생 화친을 선포했다.
          en: A wedding photograph arrives. The bride is wearing the crown. He proclaims a perpetual peace.
        effects: { hours: -6, happiness: 15, regulars: 4, flag: rival-friend }
      - label: { ko: 안주머니에 넣어 가라고 한다, en: Tell him to take it in his pocket }
        text:
          ko: 곱게 접어 넣는다. 신부 입장 때 가슴에서 바스락 소리가 났다고 한다.
          en: He folds it small. They say that he rustled all the way up the aisle.
        effects: { happiness: 10 }
      - label: { ko: 쉬는 날 그 집 손님을 받는다, en: Invade while he is away }
        text:
          ko: "'왕은 부재중' 입간판을 세웠다. 잘 먹혔다. 답례 떡은 우리 집만 안 왔다."
          en: "You put out a board: THE KING IS OUT. It works. Yours is the only door that gets no wedding cake."
        effects: { happiness: -8, rival: { modifier: { what: closed, by: 1, days: 1 } }, awareness: 500 }

  - id: coach-roadwork
    kind: choice
    face: cheol
    when: { day: { min: 28 }, rival: fist-chicken }
    once: true
    chance: 0.45
    title: { ko: 새벽 다섯 시의 도전장, en: Roadwork }
    text:
      ko: 불주먹치킨 철 관장이 셔터를 두드린다. 전 플라이급 동양 챔피언이다. "약한 상대는 이겨도 재미없습니다! 뛰십시오! 제가 키워서 꺾겠습니다!"
      en: Coach Cheol of Iron Drumstick is pounding on your shutter. She was once flyweight champion of Asia. "There's no joy in beating the weak! Get your shoes! I'll build you up first!"
    choices:
      - label: { ko: 열흘 동안 같이 뛴다, en: Run with her for ten days }
        text:
          ko: 약수터까지 왕복이다. 관장은 뒤로 뛰면서 우리 가게의 약점을 읊어 준다.
          en: To the spring and back. She runs backwards, listing the weaknesses of your business.
        effects: { stat: { stamina: 2 }, flag: coach-trained, modifier: { what: fatigue, by: 40, days: 10 } }
        next: { event: coach-towel, after: 50 }
      - label: { ko: 이불 속에서 기권한다, en: Concede from under the quilt }
        text:
          ko: 잘 잤다. 관장은 부전승 현수막을 걸었다.
          en: "You sleep beautifully. She hangs out a banner: WON BY WALKOVER."
        effects: { happiness: 8, rival: { awareness: 300 } }
        next: { event: coach-towel, after: 50 }

  - id: coach-towel
    kind: chain
    face: cheol
    when: { rival: fist-chicken }
    title: { ko: 수건을 던질 사람, en: Nobody in her corner }
    text:
      ko: 철 관장이 손목에 깁스를 하고 왼손으로 튀기고 있다. 단체 주문이 백 마리다. "안 쓰러졌습니다! 아직 카운트 여덟입니다!" 눈이 풀렸다.
      en: Coach Cheol has broken her wrist, and is frying an order of a hundred left-handed. "I'm not down! That was only eight!" Her eyes are pointing different ways.
    choices:
      - label: { ko: 옆에 서서 호흡을 맞춘다, en: Step in and match her pace }
        when: { flag: coach-trained }
        text:
          ko: 같이 뛴 박자가 몸에 남아 있다. 백 번째 상자를 닫고 관장이 내 팔을 들어 올린다.
          en: Your legs remember her rhythm. As the hundredth box closes, she raises your arm.
        effects: { hours: -5, takings: 30, flag: rival-friend }
      - label: { ko: 수건을 던지고 병원에 보낸다, en: Throw in the towel for her }
        text:
          ko: 행주를 던졌다. 관장은 울면서 택시를 탔다. 현역 마흔한 경기 동안 그 수건은 한 번도 날아오지 않았다.
          en: You throw a dishcloth. She weeps in the taxi. She had forty-one fights, and her corner let every one of them run.
        effects: { hours: -2, happiness: 12, rival: { modifier: { what: closed, by: 1, days: 1 } } }
      - label: { ko: 그 주문을 가로챈다, en: Take the order off her }
        when: { stock: { min: 25 } }
        text:
          ko: 판정승이다. 관장이 깨끗한 한 방이었다고 한다. 그 말이 더 아프다.
          en: A win on points. She tells you that it was a clean punch, which hurts more.
        effects: { stock: -25, cash: 600000, happiness: -12 }

  - id: granny-feeds-you
    kind: choice
    face: park
    when: { day: { min: 28 }, rival: granny-park }
    once: true
    chance: 0.45
    title: { ko: 적이 밥을 해 왔다, en: The enemy brings lunch }
    text:
      ko: 박할매통닭의 박 할매가 쟁반을 이고 왔다. "얼굴이 그기 뭐꼬. 니는 내가 망하게 할 끼다. 굶어서 망하는 꼴은 못 본다. 무라."
      en: Granny Park comes over with a tray on her head. "Look at the state of you. I mean to put you out of business myself, and I won't have hunger do it for me. Eat."
    choices:
      - label: { ko: 두 그릇을 비운다, en: Have seconds }
        text:
          ko: 먹는 동안 할매가 주방을 다 들여다봤다. 그래도 된장찌개는 훌륭했다.
          en: While you eat, she has a good look round your kitchen. The stew is worth it.
        effects: { happiness: 14, fatigue: -20, rival: { modifier: { what: quality, by: 2, days: 10 } } }
        next: { event: granny-forgets, after: 55 }
      - label: { ko: 빈 그릇에 우리 닭을 담아 보낸다, en: Send the dish back with chicken }
        text:
          ko: 이튿날 쪽지가 왔다. '소금 늦다.' 넉 자인데 정확하다.
          en: 'Next day there is a note: "Salt sooner." She is right.'
        effects: { stock: -2, mastery: 5, flag: granny-notes }
        next: { event: granny-forgets, after: 55 }

  - id: granny-forgets
    kind: chain
    face: park
    when: { rival: granny-park }
    title: { ko: 할매의 간, en: Granny Park's salt }
    text:
      ko: 박 할매가 문을 잠그고 들어와 반죽 그릇을 내민다. "간 좀 봐라. 요새 맛이 안 느껴진다. 아무한테도 말하지 마라." 소태다.
      en: Granny Park locks your door behind her and holds out a bowl of batter. "Taste that. I can't any more. And you'll tell nobody." It is like biting the sea.
    choices:
      - label: { ko: 아침마다 몰래 간을 봐 준다, en: "Be her tongue, every morning" }
        text:
          ko: 그 집 닭이 다시 맛있어졌다. 오십 년 치 잔소리가 덤으로 온다. 다 쓸모가 있다.
          en: Her chicken recovers. You get fifty years of opinions in return, and every one is useful.
        effects:
          stat: { cook: 2 }
          rival: { modifier: { what: quality, by: 3, days: 20 } }
          flag: rival-friend
      - label: { ko: 받은 쪽지로 계량표를 만든다, en: Turn her notes into measures }
        when: { flag: granny-notes }
        text:
          ko: "'적당히'를 그램으로 옮겼다. 할매가 저울을 욕하면서 쓴다. 사본은 가지란다."
          en: You translate "enough" into grams. She swears at the scales, uses them, and lets you keep a copy.
        effects: { hours: -5, mastery: 10, flag: rival-friend }
      - label: { ko: 딱 좋다고 한다, en: Tell her that it is perfect }
        text:
          ko: 할매가 한참 얼굴을 본다. "그래." 그 집 손님들이 물을 찾으며 건너온다.
          en: She looks at you for some time. "Is it," she says. Her customers come over, asking for water.
        effects: { happiness: -18, rival: { modifier: { what: quality, by: -8, days: 12 } } }

  - id: mo-has-beer
    kind: choice
    face: mo
    when: { day: { min: 28 }, rival: corner-hof }
    once: true
    chance: 0.45
    title: { ko: 맥주가 남아서요, en: Too much beer }
    text:
      ko: 모퉁이호프 모 사장이 슬리퍼 바람으로 온다. "경쟁은 피곤해서 잘 안 해요. 맥주가 남는데 닭이랑 바꿀래요? 아니면 그냥 마셔도 되고요."
      en: Mo from the Corner Tap wanders over in slippers. "I don't really do competing. I've a spare keg, if you've spare chicken. Or we could just drink it."
    choices:
      - label: { ko: 닭과 바꿔서 손님상에 낸다, en: "Swap, and put it on tap" }
        when: { stock: { min: 15 } }
        text:
          ko: 치킨 옆에 맥주를 놓았을 뿐인데 다들 인생이 살 만하다고 한다.
          en: All you do is put beer next to chicken, and people start saying that life is not so bad.
        effects: { stock: -15, modifier: { what: service, by: 15, days: 14 } }
        next: { event: mo-last-table, after: 50 }
      - label: { ko: 그냥 마신다, en: Just drink it }
        text:
          ko: 모 사장은 구석 탁자 하나를 늘 비워 둔단다. 왜냐고 물으려다 잠들었다.
          en: Mo mentions that he always keeps one table empty. You fall asleep before you can ask why.
        effects: { hours: -3, happiness: 18, flag: mo-drank }
        next: { event: mo-last-table, after: 50 }

  - id: mo-last-table
    kind: chain
    face: mo
    when: { rival: corner-hof }
    title: { ko: 비워 둔 탁자, en: The table he keeps }
    text:
      ko: '"밴드 하던 친구 셋이 산에 갔다가 안 왔거든요. 십오 년 됐어요. 어제 전화가 왔는데 오늘 내려온대요. 넷이 먹을 닭이 모자라서요."'
      en: '"Three of my band went up the mountain fifteen years ago. They rang last night to say that they''re on their way down. I''m a bit short of chicken."'
    choices:
      - label: { ko: 닭을 들고 가서 같이 기다린다, en: "Bring some, and wait up with him" }
        when: { flag: mo-drank }
        text:
          ko: 새벽 세 시, 스물다섯 살 셋이 들어와 왜 이렇게 늙었느냐고 했다. 한 곡 하고 갔다. 탬버린은 내가 쳤다.
          en: At three, in come three men of twenty-five, asking why he looks so old. They play one song. You are on tambourine.
        effects: { stock: -4, fatigue: 25, happiness: 25, flag: rival-friend }
      - label: { ko: 닭만 보내 준다, en: Send the chicken round }
        text:
          ko: 밤새 모퉁이에서 기타 소리가 났다. 아침에 빈 접시와 옛날 지폐가 왔다.
          en: There are guitars on the corner all night. The plates come back with some old banknotes.
        effects: { stock: -4, takings: 10 }

  - id: master-one-piece
    kind: choice
    face: il
    when: { day: { min: 28 }, rival: one-bird }
    once: true
    chance: 0.45
    title: { ko: 한 조각의 문답, en: One piece }
    text:
      ko: 일계당의 일계 선생이 한 조각을 시켜 십 분을 바라본다. 먹지는 않는다. "닭이 아직 할 말이 남았는데 건졌구려." 그러고는 대답을 기다린다.
      en: Master Il of One True Bird orders a single piece, and regards it for ten minutes. "You took it out before it had finished speaking." He waits for your reply.
    choices:
      - label: { ko: 가르침을 청한다, en: Ask to be taught }
        text:
          ko: 기름 앞에 다섯 시간을 앉혀 둔다. 불은 켜지 않았다. 이상하게 뭔가 알 것 같다.
          en: He sits you before the oil for five hours. It is not switched on. Oddly, something sinks in.
        effects: { hours: -5, mastery: 8, flag: il-pupil }
        next: { event: master-secret, after: 50 }
      - label: { ko: 식기 전에 드시라고 한다, en: Tell him that it is getting cold }
        text:
          ko: 선생이 벼락 맞은 얼굴을 한다. 그 말을 족자에 써서 우리 가게 이름과 함께 걸었다.
          en: He looks thunderstruck. He has it written on a scroll, with your name under it.
        effects: { awareness: 500 }
        next: { event: master-secret, after: 50 }

  - id: master-secret
    kind: chain
    face: il
    when: { rival: one-bird }
    title: { ko: 선생의 야식, en: What the master eats }
    text:
      ko: 마감 뒤, 복면을 한 손님이 제일 달고 끈적한 것을 시킨다. 치즈 가루도 뿌려 달란다. 복면 밑으로 일계 선생의 수염이 나와 있다.
      en: After closing, a masked man orders the sweetest, stickiest thing that you can make, with cheese dust. Master Il's beard is sticking out under the mask.
    choices:
      - label: { ko: 모르는 척 곱빼기로 준다, en: "Know nothing, and make it large" }
        text:
          ko: 그 뒤로 목요일마다 온다. 접시 밑에는 늘 비법이 한 줄 적혀 있다.
          en: He comes every Thursday after that. There is always one line of wisdom under the plate.
        effects: { research: { recipe: 50 }, flag: rival-friend }
      - label: { ko: 닭이 뭐라고 하느냐고 묻는다, en: Ask what the chicken is saying }
        when: { flag: il-pupil }
        text:
          ko: 선생이 복면을 벗는다. "맛있다고 하오." 둘이서 손가락을 빨며 밤새 이야기했다.
          en: He takes off the mask. "It says, more cheese." You talk until dawn, licking your fingers.
        effects: { fatigue: 25, stat: { cook: 2 }, flag: rival-friend }
      - label: { ko: 사진을 찍어 가게에 건다, en: Take a picture for the window }
        text:
          ko: "'장인도 몰래 먹는 집.' 선생은 석 달 묵언에 들어갔다."
          en: WHERE THE MASTER EATS. He takes a vow of silence.
        effects: { awareness: 1000, rival: { awareness: -700 }, happiness: -12 }

  - id: seo-opening-gift
    kind: choice
    face: seo
    when: { day: { min: 40 }, rival: slow-fire }
    once: true
    chance: 0.45
    title: { ko: 늦은 개업 선물, en: A late welcome }
    text:
      ko: 느린화덕 서 사장이 숯불 한 삽을 들고 왔다. "개업…… 축하해요. 바로…… 온다고 온 건데." 증조할머니 때부터 한 번도 안 꺼진 불씨란다.
      en: Ms Seo of Slow Fire is at the door with a shovel of embers. "Welcome... to the lane. I came... straight over." The fire has not been out since her great-grandmother lit it.
    choices:
      - label: { ko: 화로에 받아 살려 둔다, en: Keep it alive in a brazier }
        text:
          ko: 세 시간마다 밥을 줘야 한다. 그 불에 마무리한 닭은 향이 다르다.
          en: It wants feeding every three hours. A chicken finished over it is a different animal.
        effects:
          flag: seo-ember
          modifier: [{ what: quality, by: 2, days: 14 }, { what: fatigue, by: 20, days: 14 }]
        next: { event: seo-fire-out, after: 55 }
      - label: { ko: 그 불에 고구마를 구워 나눈다, en: Roast sweet potatoes for the lane }
        text:
          ko: 서 사장이 한 개를 다 먹는 동안 골목 사람이 전부 다녀갔다.
          en: The whole lane has been and gone by the time she finishes hers.
        effects: { hours: -2, regulars: 2 }
        next: { event: seo-fire-out, after: 55 }

  - id: seo-fire-out
    kind: chain
    face: seo
    when: { rival: slow-fire }
    title: { ko: 백 년 만에 꺼진 불, en: The fire goes out }
    text:
      ko: 서 사장이 뛰어온다. 뛰는 것은 처음 본다. "꺼졌어요. 굴뚝으로 비가 들어왔어요. 백 년 된 불인데." 말도 빠르다. 큰일이 난 것이다.
      en: Ms Seo is running. You had not known that she could. "It's out. Rain down the flue. A hundred years, and it's out." She has not paused once. It must be serious.
    choices:
      - label: { ko: 맡아 둔 불씨를 돌려준다, en: Give her back her own ember }
        when: { flag: seo-ember }
        text:
          ko: 화덕이 제 불을 알아보고 웅 운다. "고마……워요." 원래 속도로 돌아왔다. 굽는 법을 일러 준다.
          en: The oven knows it at once, and hums. "Thank... you." She is herself again, and shows you how it is done.
        effects: { hours: -4, recipe: charcoal, flag: rival-friend }
      - label: { ko: 굴뚝을 고치고 새 불을 놓는다, en: Mend the flue and start afresh }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: 성냥을 그으며 오늘이 1일이라고 했다. 서 사장이 벽에 날짜와 내 이름을 적는다.
            en: You strike a match and call it day one. She writes the date on the wall, with your name.
          effects: { hours: -3, exp: { tech: 70 }, flag: rival-friend }
        failure:
          text: { ko: 연기가 전부 우리 가게로 왔다., en: All of the smoke now comes out in your shop. }
          effects: { hours: -3, hygiene: -30 }
      - label: { ko: 안됐다고 하고 장사를 한다, en: "Say how sad, and open up" }
        text:
          ko: 화덕이 데워지는 데 사흘이 걸렸다. 그 사흘은 바빴다.
          en: Her oven takes three days to warm. They are busy days.
        effects: { happiness: -14, rival: { modifier: { what: closed, by: 1, days: 3 } } }

  - id: cluck-dance-off
    kind: choice
    face: kkokko
    when: { day: { min: 28 }, rival: cluck-star }
    once: true
    chance: 0.45
    title: { ko: 닭 탈의 도발, en: Challenged by a chicken }
    text:
      ko: 꼬꼬스타 사장은 닭 탈을 벗은 적이 없다. 말도 스케치북으로 한다. 오늘은 우리 문 앞에서 한 장을 넘긴다. '춤. 지금. 여기.'
      en: The owner of Cluck Star has never been seen out of the chicken suit, and speaks by sketchpad. Today it stops at your door and turns a page. DANCE. NOW. HERE.
    choices:
      - label: { ko: 앞치마를 벗고 나간다, en: Take off your apron }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            ko: 집게를 든 채 돌았다. 닭이 무릎을 꿇고 '사부'라고 쓴다.
            en: You finish on a spin, with tongs. The chicken kneels and writes MASTER.
          effects: { fatigue: 20, awareness: 1100 }
        failure:
          text:
            ko: 허리에서 난 소리가 음악보다 컸다. 닭이 '119?'라고 쓴다.
            en: Your back is louder than the music. The chicken writes AMBULANCE?
          effects: { fatigue: 30, rival: { awareness: 400 } }
          next: { event: cluck-zip, after: 50 }
      - label: { ko: 빨대 꽂은 얼음물을 내민다, en: "Offer iced water, with a straw" }
        text:
          ko: 부리 사이로 한 통을 다 마신다. 한참 있다가 '아무도 안 물어봤는데'라고 쓴다.
          en: It drains the jug through its beak. After a while it writes NOBODY EVER THOUGHT OF THAT.
        effects: { happiness: 8 }
        next: { event: cluck-zip, after: 50 }

  - id: cluck-zip
    kind: chain
    face: kkokko
    when: { rival: cluck-star }
    title: { ko: 지퍼, en: The zip }
    text:
      ko: 닭 탈이 뒷문으로 들어와 등을 돌린다. 스케치북에는 '지퍼 고장. 4년째. 말할 때를 놓침.' 글씨가 떨린다.
      en: The chicken comes to your back door and turns round. The sketchpad says ZIP STUCK. FOUR YEARS. NEVER SEEMED THE RIGHT MOMENT.
    choices:
      - label: { ko: 식용유로 지퍼를 푼다, en: Work it loose with cooking oil }
        check: { stat: tech, chance: 60 }
        success:
          text:
            ko: 안에서 수줍은 아주머니가 나왔다. 바람을 한참 쐬더니 도로 입는다. 스케치북에 '벗을 수 있으면 됐어'라고 쓴다.
            en: Inside is a shy woman of fifty. She stands in the breeze a while, then puts it back on. It is different when you can.
          effects: { hours: -2, happiness: 15, awareness: 500, flag: rival-friend }
        failure:
          text:
            ko: 손잡이가 떨어졌다. 닭이 '괜찮아'라고 쓴다. 종이가 젖는다.
            en: The tag comes off in your hand. The chicken writes IT'S FINE. The page gets damp.
          effects: { hours: -2, happiness: -8 }
      - label: { ko: 가위로 잘라 준다, en: Get the poultry shears }
        text:
          ko: 자유는 얻었고 간판스타는 잃었다. 맨얼굴의 사장을 아무도 못 알아본다.
          en: She is free, and her shop has lost its star. Her regulars walk past her in the street.
        effects: { rival: { awareness: -900 } }

  - id: jay-goes-live
    kind: choice
    face: jay
    when: { day: { min: 28 }, rival: neon-wing }
    once: true
    chance: 0.45
    title: { ko: 지금 방송 중이에요, en: You are live }
    text:
      ko: 네온날개의 제이가 휴대폰을 들이민다. "여러분, 라이벌 가게 왔어요! 사장님, 우리 싸우는 척해요. 조회 수는 반반, 욕은 제가 먹을게요."
      en: Jay from Neon Wing arrives phone first. "Guys, we're at the enemy's! Okay, so let's have a feud. We split the views, and I'll be the one they hate."
    choices:
      - label: { ko: 대본대로 싸운다, en: Have the feud }
        text:
          ko: 무를 던지는 장면이 백만 번 재생됐다. 오랜 손님 몇은 사람이 변했다고 한다.
          en: The radish-throwing gets a million views. Some old customers say that you have changed.
        effects: { awareness: 1400, rival: { awareness: 700 }, regulars: -2 }
        next: { event: jay-offline, after: 50 }
      - label: { ko: 끄고 밥이나 먹고 가라고 한다, en: "Say: put that down and eat" }
        text:
          ko: 사진을 안 찍고 먹는 것은 삼 년 만이다. 뜨거운 음식이 낯선 눈치다.
          en: It is three years since Jay ate anything without photographing it first. Hot food comes as a surprise.
        effects: { happiness: 8, flag: jay-fed }
        next: { event: jay-offline, after: 50 }

  - id: jay-offline
    kind: chain
    face: jay
    when: { rival: neon-wing }
    title: { ko: 시청자 한 명, en: One viewer }
    text:
      ko: 제이가 화면을 보여 준다. "방송을 꺼도 시청자가 한 명 남아요. 폰을 꺼도요. 어제는 후원을 했어요. 도토리 세 개." 며칠 못 잔 얼굴이다.
      en: Jay shows you the screen. "When I end the stream there's still one viewer. When I turn off the phone, too. Last night it tipped me three acorns." Jay has not been sleeping.
    choices:
      - label: { ko: 그 한 명을 위한 방송을 찍는다, en: Do a show just for that one }
        when: { flag: jay-fed }
        text:
          ko: 말없이 닭 튀기는 소리만 한 시간 내보냈다. '잘 들었소' 하고 0명이 됐다. 그 영상이 제일 잘됐다.
          en: An hour of frying, no talk. It comments "Thank you" and the count drops to nought. It is the best thing Jay ever posted.
        effects: { hours: -2, awareness: 1100, flag: rival-friend }
      - label: { ko: 휴대폰을 소금 단지에 묻는다, en: Bury the phone in the salt }
        text:
          ko: 제이는 열네 시간을 잤다. 그동안 그 집 광고도 같이 잤다.
          en: Jay sleeps for fourteen hours, and so does Neon Wing's publicity.
        effects: { rival: { awareness: -600 }, happiness: 4 }

  - id: won-invented-it
    kind: choice
    face: won
    when: { day: { min: 28 }, rival: real-original }
    once: true
    chance: 0.45
    title: { ko: 그거 내가 만든 거야, en: He invented that }
    text:
      ko: 진짜원조닭 원 사장이 메뉴판을 훑는다. "{product}, 이거 내가 만든 거야. 치킨무도 나야. 반반도 나고. 사용료는 됐고 인정만 해."
      en: Mr Won of The Real Original reads your menu. "{product}. That was me. Pickled radish, me. The box with the little holes, me. I don't want money. Just admit it."
    choices:
      - label: { ko: 인정하고 비결을 묻는다, en: "Admit it, and ask how he did it" }
        text:
          ko: 네 시간짜리 허풍 속에 진짜 요령이 두 개 섞여 있었다.
          en: In four hours of lies there are two things that work.
        effects: { hours: -4, mastery: 7 }
        next: { event: won-true-story, after: 50 }
      - label: { ko: 증거를 대라고 한다, en: Ask for proof }
        text:
          ko: 증거는 불이 나서 없단다. 불도 자기가 처음 냈단다. 손님들이 웃느라 더 시킨다.
          en: It was all lost in a fire. He invented that too. The customers laugh so much that they stay for seconds.
        effects: { takings: 8 }
        next: { event: won-true-story, after: 50 }

  - id: won-true-story
    kind: chain
    face: won
    when: { rival: real-original }
    title: { ko: 하나는 진짜였다, en: One of them was true }
    text:
      ko: 헌 잡지에서 스무 살의 원 사장을 봤다. 간장 마늘 치킨을 처음 만든 청년, 비법은 동업자가 들고 갔다고. 원 사장은 그 이야기만은 한 적이 없다.
      en: "In an old magazine you find Mr Won at twenty: the boy who invented soy garlic chicken, and the partner who ran off with it. It is the one thing that he has never claimed."
    choices:
      - label: { ko: 기사를 액자에 넣어 갖다준다, en: Frame it and take it over }
        text:
          ko: 한참 읽더니 "별거 아니야" 한다. 그러고는 사십 년 만에 그 소스를 끓여 보인다.
          en: He reads it through. "It was nothing much," he says. Then he makes it for you, for the first time in forty years.
        effects: { hours: -3, recipe: soy-garlic, rival: { awareness: 900 }, flag: rival-friend }
      - label: { ko: 기사 속 비법만 옮겨 적는다, en: "Copy out the method, quietly" }
        text: { ko: 두 번째 동업자가 된 기분이다., en: You feel like the second partner. }
        effects: { research: { recipe: 70 }, happiness: -8 }

  - id: neighbour-same-apron
    kind: choice
    face: neighbour
    when: { day: { min: 28 }, rival: next-door }
    once: true
    chance: 0.45
    title: { ko: 같은 앞치마, en: The same apron }
    text:
      ko: 옆집닭 사장이 나와 같은 앞치마를 맸다. 기름 얼룩 자리까지 같다. "우연이네요." 어제 내가 한 말투다. 이름을 물으니 내 이름을 먼저 묻는다.
      en: The owner of Next Door has the same apron as you, down to the stain. "What a coincidence," they say, in your voice. You ask their name. They ask what yours is first.
    choices:
      - label: { ko: 일부러 엉터리로 튀겨 보인다, en: Let them see you do it wrong }
        text:
          ko: 창가에서 반죽에 커피를 부었다. 다음 날 옆집 닭에서 커피 향이 난다. 내 반죽도 버렸다.
          en: You pour coffee in the batter, by the window. It costs you a batch. Next Door smells of coffee for a week.
        effects: { stock: -12, rival: { modifier: { what: quality, by: -6, days: 7 } } }
        next: { event: neighbour-own-thing, after: 50 }
      - label: { ko: 뭘 좋아하느냐고 묻는다, en: "Ask what they like, themselves" }
        text:
          ko: 처음 받는 질문이란다. 생각해 보겠다며 돌아가는 걸음걸이가 잠깐 내 것이 아니었다.
          en: The question is new to them. As they go off to think, their walk is briefly not yours.
        effects: { exp: { service: 40 }, flag: neighbour-asked }
        next: { event: neighbour-own-thing, after: 50 }

  - id: neighbour-own-thing
    kind: chain
    face: neighbour
    when: { rival: next-door }
    title: { ko: 옆집의 얼굴, en: The face next door }
    text:
      ko: 단골이 옆집에 들어가 내 이름을 부르며 인사한다. 이제 얼굴도 거의 같다. 옆집 사장이 찾아왔다. "죄송해요. 멈추는 법을 몰라서요. 원래 거울이었거든요."
      en: Your regulars have begun greeting the neighbour by your name. The face is nearly finished. "I'm so sorry," it says. "I don't know how to stop. I used to be a mirror."
    choices:
      - label: { ko: 좋아하는 것은 찾았느냐고 묻는다, en: Ask if they have thought of one }
        when: { flag: neighbour-asked }
        text:
          ko: '"파요." 파를 산처럼 올린 닭을 내민다. 말하는 동안 코가 제 것으로 바뀐다.'
          en: '"Scallions," it says, and shows you a chicken buried in them. As it talks, it gets a nose of its own.'
        effects: { recipe: scallion, flag: rival-friend }
      - label: { ko: 마주 서서 내 버릇을 관찰한다, en: Study yourself in it }
        text:
          ko: 내가 손님 앞에서 저런 표정을 짓는구나. 고칠 것이 많다.
          en: So that is the face you make at customers. There is a lot to work on.
        effects: { stat: { service: 2 }, regulars: -3 }
      - label: { ko: 보자기를 씌운다, en: Put a cloth over it }
        text:
          ko: 옆집은 이틀 동안 조용했다. 그동안 내 얼굴이 잘 생각나지 않았다.
          en: Next Door is quiet for two days. You have some trouble recalling what you look like.
        effects: { happiness: -10, rival: { modifier: { what: closed, by: 1, days: 2 } } }

  # Whichever rival has found a backer.
  - id: rival-ribbon
    kind: choice
    face: rival
    trigger: rivalExpanded
    once: true
    chance: 30
    title: { ko: 개업 화환, en: Flowers for the opening }
    text:
      ko: "{rivalOwner}이(가) 투자를 받아 {rival} 분점을 냈다. 개업식 초대장이 왔다. {rival, select, crispy-king {왕관은 투자자가 벗으라고 했단다. 자꾸 머리를 만진다.} fist-chicken {정장 차림으로, 남의 링에 오른 사람처럼 서 있다.} granny-park {테이프를 자르다 말고 투자자에게 밥은 먹었느냐고 묻는다.} corner-hof {구두를 신었다. 어쩌다 이렇게 됐는지 모르겠다는 얼굴이다.} one-bird {하나뿐인 닭집이 둘이 된 까닭을 오래 생각하고 있다.} slow-fire {축사를 시작했다. 저녁에는 끝날 것이다.} cluck-star {탈 위에 넥타이를 맸다.} neon-wing {투자자가 써 준 대본을 읽는다. 웃는 데도 표시가 있다.} real-original {두 집 중 어느 쪽이 원조인지 벌써 고민이다.} next-door {따라 할 사람이 없는 동네라 가만히 서 있다.} other {빌린 양복을 입고 남의 가게 온 사람처럼 서 있다.}}"
      en: "{rivalOwner} has a backer now, and another {rival}. You are invited to the opening. {rival, select, crispy-king {The backer has vetoed the crown, and he keeps touching his hair.} fist-chicken {She stands in a suit, like a boxer in the wrong ring.} granny-park {She stops cutting the ribbon to ask whether the backer has eaten.} corner-hof {He is wearing shoes, and cannot think how it came to this.} one-bird {He is contemplating how there can be two of the One.} slow-fire {She has begun her speech, which should be over by evening.} cluck-star {There is a tie on over the suit.} neon-wing {Jay is reading from the backer's script, which marks where to smile.} real-original {He is already worried about which of the two is the original.} next-door {There is no one to copy in that district, so it stands quite still.} other {The suit is a borrowed one.}}"
    choices:
      - label: { ko: 제일 큰 화환을 보낸다, en: Send the largest wreath }
        when: { afford: 10 }
        text:
          ko: 리본에 우리 가게 이름과 전화번호를 썼다. 간판보다 크다.
          en: The ribbon has your name and telephone number on it, and is bigger than their sign.
        effects: { takings: -10, awareness: 1100 }
      - label: { ko: 가서 주방을 구경한다, en: "Go, and ask to see the kitchen" }
        text:
          ko: 설비는 번쩍이고 튀기는 사람은 어제 뽑았다. 배울 것과 안심할 것을 다 봤다.
          en: The equipment gleams, and the cook started yesterday. You come away with ideas, and some comfort.
        effects: { hours: -3, research: { management: 55 } }

  - id: rival-everywhere
    kind: choice
    face: rival
    trigger: rivalBacked
    once: true
    chance: 30
    title: { ko: 어디를 봐도 그 집, en: They are everywhere }
    text:
      ko: 투자자 돈이 풀렸다. 버스에도 라디오에도 {rival}이다. 정신을 차려 보니 내가 그 집 노래를 흥얼거리며 튀기고 있다.
      en: The backer has opened his wallet, and {rival} is on every bus and radio. You catch yourself frying to their jingle.
    choices:
      - label: { ko: 가사를 바꿔 아이들에게 가르친다, en: Teach the children other words }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: 이제 그 노래만 나오면 온 동네가 우리 가게 이름을 부른다. 광고비는 저쪽이 낸다.
            en: Now whenever it plays, the whole town sings your name, at their expense.
          effects: { hours: -2, awareness: 1300 }
        failure:
          text:
            ko: 아이들은 원래 가사가 더 좋단다. 2절까지 배워 왔다.
            en: They prefer the original, and teach you the second verse.
          effects: { hours: -2, rival: { awareness: 400 } }
      - label: { ko: 단골들에게 손 편지를 쓴다, en: Write to your regulars by hand }
        text:
          ko: "'저희는 그냥 여기 있습니다.' 냉장고에 붙여 둔 집이 많다."
          en: '"We are just where we always were." A lot of people put it on the fridge.'
        effects: { hours: -3, regulars: 3 }
