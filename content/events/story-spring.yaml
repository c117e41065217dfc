# The year's story. The mountain books a table for the last night of February, and takes the year to walk there.
# Spring, summer and autumn can each win one thing for that dinner: has-seat, has-dish and has-company.
# Spring finds out who rang, and what it will sit on.
events:
  - id: the-booking
    kind: choice
    story: true
    when: { day: { min: 2 } }
    once: true
    weight: 90
    title: { ko: 한 분 예약, en: A table for one }
    text:
      ko: 전화기에서 솔바람 소리가 난다. "2월 마지막 날 밤, 한 자리 부탁하오. 걸음이 느려서 지금 출발하오." 일 년 뒤다. "몸집이 좀 있소."
      en: The telephone smells of pine. "A table for one, on the last night of February. I am a slow walker, so I am setting off now." That is a year away. "I am on the large side."
    choices:
      - label: { ko: 예약 장부에 적는다, en: Write it in the book }
        text:
          ko: 성함을 물으니 창밖을 보라고 한다. 산밖에 없다. 가게를 지켜야 할 이유가 생겼다.
          en: You ask what name. "Look out of the window," it says. There is only the mountain. Still, you now have a reason to stay open.
        effects: { happiness: 8, flag: booking-kept }
      - label: { ko: 예약금부터 받는다, en: Ask for a deposit }
        text:
          ko: 창밖의 산이 부스럭거리더니 송이 한 바구니가 굴러 내려온다. 예약한 것은 산이다. 송이는 값이 꽤 된다.
          en: Outside, the mountain rummages, and a basket of pine mushrooms rolls down to your door. So that is who is calling. They fetch a good price.
        effects: { cash: 200000, flag: booking-deposit }

  - id: ma-house-rules
    kind: choice
    story: true
    face: ma
    when: { day: { min: 6 } }
    once: true
    weight: 40
    title: { ko: 건물주의 세 가지 당부, en: The landlord's three rules }
    text:
      ko: 건물주 마 영감이 내려왔다. "월세는 날마다 빠져나가네. 기름은 하수구에 붓지 말게. 밤에 뒷문에서 누가 부르면 세 번째에 대답하게."
      en: Mr Ma, the landlord, comes down from upstairs. "The rent goes out daily. No oil down the drain. If you are called from the back door at night, wait for the third time."
    choices:
      - label: { ko: 전 주인들 이야기를 묻는다, en: Ask about the tenants before you }
        text:
          ko: '"다들 봄에 와서 겨울에 갔네." 누가 무엇으로 망했는지 한 사람씩 짚어 준다. 공부가 된다.'
          en: '"They came in spring and left in winter." He takes you through what ruined each. It is an education.'
        effects: { hours: -2, exp: { management: 70 } }
      - label: { ko: 한 마리 싸서 올려 보낸다, en: Send him up with a chicken }
        text:
          ko: 뇌물은 안 받는다며 받는다. 수첩을 꺼내 뭔가 적는다.
          en: He does not take bribes, he says, taking it. He makes a note in a little book.
        effects: { stock: -1, flag: landlord-owes-you }
    then:
      - text:
          ko: 계단에서 돌아본다. "하나 더. 앞으로 나한테 뭘 거저 주지 말게. 봐주지도 말고. 값을 치른 건 잊어도 되는데, 받은 건 평생 적어 둬야 하거든."
          en: He turns on the stairs. "One more. From now on, give me nothing, and let me off nothing. What I have paid for I can forget. What I am given, I have to keep written down."

  - id: danbi-corner
    kind: choice
    story: true
    face: danbi
    when: { day: { min: 12 } }
    once: true
    weight: 30
    title: { ko: 콜라 한 잔에 네 시간, en: Four hours on one cola }
    text:
      ko: 교복 입은 아이가 구석 자리에 문제집을 폈다. 고3 단비다. "집은 동생이 셋이고요, 독서실은 비싸고요, 튀기는 소리 들으면 집중이 돼요."
      en: A schoolgirl has spread her books over the corner table. Dan-bi sits the university exam in November. "I've got three brothers at home. And frying helps me think."
    choices:
      - label: { ko: 그 자리를 내준다, en: Let her have the table }
        text:
          ko: 탁자에 '예약석' 팻말을 놓았다. 손님 자리는 하나 줄고 단어장 넘기는 소리가 생겼다.
          en: You put a RESERVED sign on it. The shop is one table short, and somebody is muttering English verbs.
        effects: { happiness: 10, flag: danbi-table, modifier: { what: reach, by: -2, days: 20 } }
      - label: { ko: 상자를 접으면 있어도 된다고 한다, en: Let her stay if she folds boxes }
        text:
          ko: 상자 하나에 영어 단어 하나. 접는 속도가 무섭다. 시급은 닭으로 준다.
          en: One box, one word of vocabulary. She is alarmingly fast, and is paid in wings.
        effects: { flag: danbi-boxes, modifier: { what: kitchen, by: 3, days: 20 } }
    then:
      - text:
          ko: '"부탁이 두 개 있어요. 제가 공부 말고 딴 걸 하겠다고 나서면 그거 도망치는 거니까 말려 주세요. 그리고 ''넌 잘될 거야'' 금지요." 필통에 돌멩이가 하나 들어 있다.'
          en: '"Two things. If I ever volunteer for something, I''m running away from maths, so don''t let me. And you''re not allowed to say ''you''ll be fine''." There is a stone in her pencil case.'

  - id: surveyor-arrives
    kind: choice
    story: true
    face: tak
    when: { day: { min: 18 } }
    once: true
    weight: 30
    title: { ko: 지도가 틀렸습니다, en: The map is wrong }
    text:
      ko: 구청 지적과 탁 주무관이 가게 앞에 삼각대를 세웠다. "산이 이달 들어 11미터 내려왔습니다. 직선으로요. 그 선 끝이 이 집입니다. 짚이는 데 있으십니까?"
      en: Ms Tak of the Land Registry has set up a tripod outside. "The mountain has moved eleven metres this month. In a straight line, which ends at your door. Can you account for that?"
    choices:
      - label: { ko: 예약 장부를 보여 준다, en: Show her the booking }
        text:
          ko: "한참 읽더니 '이동 사유: 외식'이라고 적는다. 오후 내내 측량 막대를 들어 줬다."
          en: 'She reads it twice and writes "Reason for movement: dining out." You hold her pole all afternoon.'
        effects: { hours: -3, exp: { tech: 50 }, flag: tak-told }
      - label: { ko: 모르는 일이라고 한다, en: Say that you have no idea }
        text:
          ko: 원인을 찾을 때까지 잠복하겠단다. 끼니는 여기서 해결한다. 출장비로.
          en: She will keep watch until she finds the cause. She takes her meals with you, on expenses.
        effects: { modifier: { what: income, by: 10000, days: 15 } }
    then:
      - text:
          ko: '"앞으로 여쭐 일이 많을 겁니다. 저 듣기 좋으라고 반올림하지는 마십시오. 나쁜 숫자는 견딜 수 있습니다. 틀린 숫자는 다시 재야 잠이 옵니다."'
          en: '"I shall have more questions. Please never round anything to spare my feelings. I can live with a bad figure. With a wrong one, I cannot sleep until it has been measured again."'

  - id: driver-bong
    kind: choice
    story: true
    face: bong
    when: { day: { min: 27 } }
    once: true
    weight: 20
    title: { ko: 막차 기사의 저녁, en: The last driver's supper }
    text:
      ko: 막차 모는 봉 기사가 들어온다. "종점이 자꾸 가까워져서 시간이 남네유." 전 주인들도 다 그 전화를 받았단다. "근디 2월까지 버틴 집이 없슈. 산이 매번 도로 올라갔쥬."
      en: 'Bong, who drives the last bus, is early: the route keeps getting shorter. Every tenant got that call, he says. "None of them lasted till February. It''s had to walk back up every time."'
    choices:
      - label: { ko: 밤참을 대 주기로 한다, en: Keep a supper warm for him }
        text:
          ko: 날마다 날개 두 쪽을 남겨 둔다. 봉 기사는 말이 느리고, 아는 것이 많다.
          en: You put two wings by every night. He is a slow talker, and knows a great deal.
        effects: { happiness: 8, flag: bong-fed, modifier: { what: income, by: -4000, days: 30 } }
      - label: { ko: 버스에 광고를 붙여 달라고 한다, en: Ask to put a poster on the bus }
        when: { cash: { min: 100000 } }
        text:
          ko: '"붙이는 건 공짜고 풀값만 줘유." 풀이 비싸다. 그래도 온 동네를 하루 열두 번 돈다.'
          en: The space is free, he says, you just pay for the paste. It is dear paste, but it goes round town twelve times a day.
        effects: { cash: -100000, awareness: 800 }
    then:
      - text:
          ko: '"미리 말해 두는디, 우리 고향서는 ''됐슈''가 세 번은 물어보라는 소리유. 그리고 내 말은 끝에 가야 나와유. 다들 중간에 대신 해 줘서, 끝까지 해 본 적은 없지만유."'
          en: '"I should say, where I''m from, ''no bother'' means ask me three times. And what I''ve come to say is always at the end. Not that I''ve ever got there. People will finish it for me."'

  - id: where-will-it-sit
    kind: choice
    story: true
    face: voice
    when: { day: { min: 44 } }
    once: true
    weight: 30
    title: { ko: "앉을 데가 있소?", en: "Will there be a chair?" }
    text:
      ko: '"가는 중이오. 개울을 하나 건넜소." 수화기 너머로 바위 구르는 소리가 난다. "그런데 내가 앉을 데가 있겠소? 옛날에는 느티나무 평상이 있었는데."'
      en: '"I am making good time. I have crossed a stream." Boulders shift on the line. "Will there be anything I can sit on? There used to be a bench, made of zelkova."'
    choices:
      - label: { ko: 그 평상을 수소문한다, en: Ask around for the old bench }
        text:
          ko: 다들 모른다면서 위층을 흘끔 본다.
          en: No, never heard of it. They all glance at Mr Ma's window.
        effects: { hours: -2 }
        next: { event: bench-on-the-roof, after: 9 }
      - label: { ko: 새로 하나 짜겠다고 한다, en: Promise to build a new one }
        text:
          ko: '"고맙소. 나무는 내가 보내리다." 치수를 물으니 대답이 한참 이어진다.'
          en: '"Kind of you. I will send the wood." You ask for its measurements, and the answer takes some time.'
        effects: { exp: { tech: 20 } }
        next: { event: timber-arrives, after: 9 }

  - id: bench-on-the-roof
    kind: chain
    story: true
    face: ma
    title: { ko: 옥상의 평상, en: The bench on the roof }
    text:
      ko: 평상은 옥상에서 마 영감의 고추를 말리고 있다. "물안골에서 지고 나온 걸세. 마을이 저수지에 잠기던 날, 남들 장롱 질 때." 가운데가 우묵하게 닳았다.
      en: It is on the roof, under Mr Ma's chillies. "I carried it out of Muran the day they flooded the village for the reservoir. Other men took wardrobes." The middle is worn into a deep hollow.
    choices:
      - label: { ko: 값을 치르고 산다, en: Buy it from him }
        when: { cash: { min: 400000 } }
        text:
          ko: 파는 게 아니라 맡기는 거라면서 돈은 센다. 가게 앞에 놓으니 사람들이 앉았다 간다.
          en: It is a loan, not a sale, he says, counting. You set it outside, and people stop to sit.
        effects: { cash: -400000, regulars: 3, flag: has-seat }
      - label: { ko: 고추 농사를 대신 맡는다, en: Take over his chillies in return }
        text:
          ko: 아침마다 옥상에 물을 져 나른다. 영감은 평상에 앉아 물안골 이야기를 한 집씩 해 준다.
          en: You carry water up every morning. He sits and tells you about Muran, one house at a time.
        effects: { flag: [has-seat, ma-told-of-muran], modifier: { what: fatigue, by: 25, days: 15 } }
      - label: { ko: 영감의 것으로 둔다, en: Leave an old man his bench }
        text:
          ko: 영감이 평상을 한 번 쓸어 본다. 이달 고지서는 끝자리가 깎여 있다.
          en: He runs a hand along it. This month's bill has been rounded a long way down.
        effects: { happiness: 6, modifier: { what: rent, by: -5, days: 20 } }

  - id: timber-arrives
    kind: chain
    story: true
    title: { ko: 나무가 왔다, en: The wood arrives }
    text:
      ko: 벼락 맞은 느티나무 한 그루가 뒷문에 기대 서 있다. 끌린 자국은 없고 발자국이 있다. 지나가던 목재상이 값을 부르며 손을 떤다.
      en: A whole zelkova, struck by lightning, is leaning by the back door. It has left footprints. A passing timber merchant names a price, with trembling hands.
    choices:
      - label: { ko: 직접 평상을 짠다, en: Build the bench yourself }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: 못 하나 안 쓰고 맞췄다. 트럭이 올라가도 끄떡없겠다. 산은 모르겠다.
            en: It goes together without a nail. It would bear a lorry. You can only hope about the mountain.
          effects: { hours: -5, exp: { tech: 60 }, flag: has-seat }
        failure:
          text:
            ko: 다리 넷의 길이가 네 가지다. 한쪽에 치킨무 통을 괴니 그럭저럭 선다.
            en: The four legs come in four lengths. With a radish tub under one corner, it stands.
          effects: { hours: -8, fatigue: 25, flag: has-seat }
      - label: { ko: 목수를 부른다, en: Send for a carpenter }
        when: { cash: { min: 400000 } }
        text:
          ko: 목수가 누가 앉을 거냐고 묻는다. 창밖을 가리키니 다리를 여덟 개로 늘린다. 구경꾼이 모인다.
          en: He asks who it is for. You point, and he adds four more legs. People come to look.
        effects: { cash: -400000, awareness: 700, flag: has-seat }
      - label: { ko: 목재상에 판다, en: Sell it to the merchant }
        text:
          ko: 그날 밤 전화가 한 번 울리고 끊어졌다. 서서 먹어도 된다는 뜻 같았다.
          en: That night the phone rings once and stops. It seems to mean that standing will be fine.
        effects: { cash: 500000, happiness: -8 }

  - id: danger-zone
    kind: crisis
    story: true
    face: tak
    when: { day: { min: 72 } }
    weight: 40
    title: { ko: 붕괴 위험 구역, en: Condemned }
    text:
      ko: 탁 주무관이 노란 띠를 들고 왔다. "산이 80미터 내려왔습니다. 위에서는 산사태라고 합니다. 안전하다는 증명이 없으면 골목을 막아야 합니다. 죄송합니다."
      en: Ms Tak has brought a roll of yellow tape. "Eighty metres now. My superiors are calling it a landslide. Unless you can prove that it is safe, I have to close the lane. I am sorry."
    choices:
      - label: { ko: 같이 보고서를 고쳐 쓴다, en: Write the report with her }
        when: { flag: tak-told }
        text:
          ko: 밤을 새워 '예약 손님의 통행'으로 분류했다. 선례가 없어서 반려할 규정도 없었다.
          en: By dawn it is classed as "a customer, approaching". There is no precedent, and so no rule for refusing it.
        effects: { hours: -6, fatigue: 25, stat: { management: 2 }, flag: tak-ally }
      - label: { ko: 산에 전화해 살살 걸으라고 한다, en: Ring and ask it to tread lightly }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: '"발끝으로 가리다." 계측기 바늘이 잠잠해졌다. 탁 주무관이 수화기에 대고 인사를 한다.'
            en: '"I shall go on tiptoe." The needles settle. Ms Tak finds herself bowing to the telephone.'
          effects: { stat: { service: 2 }, awareness: 1000, flag: tak-ally }
        failure:
          text:
            ko: 산이 미안해서 고개를 숙였다. 바위가 세 개 굴러왔다.
            en: The mountain is so sorry that it bows. Three boulders arrive in the lane.
          effects: { modifier: { what: reach, by: -25, days: 7 } }
      - label: { ko: 축대를 쌓는다, en: Pay for a retaining wall }
        when: { cash: { min: 900000 } }
        text:
          ko: 서류는 통과됐다. 산은 축대를 조심스럽게 넘어왔다. 남은 벽에 가게 이름을 크게 썼다.
          en: The paperwork passes. The mountain steps carefully over the wall, which makes a fine place to paint your name.
        effects: { cash: -900000, modifier: { what: ads, by: 15000, days: 60 } }
      - label: { ko: 노란 띠 너머로 판다, en: Sell over the tape }
        text:
          ko: 잠자리채에 상자를 담아 내민다. 손님은 줄었지만 오는 사람은 꼭 사진을 찍는다.
          en: You pass the boxes out in a butterfly net. Fewer people come, but they all take pictures.
        effects: { modifier: { what: reach, by: -18, days: 8 } }
        next: { event: tape-comes-down, after: 8 }

  - id: tape-comes-down
    kind: chain
    story: true
    face: tak
    title: { ko: 해제 통보, en: The tape comes down }
    text:
      ko: '"산이 개미집을 돌아서 오는 것이 관측됐습니다. 그런 산사태는 없습니다." 띠는 걷혔고, ''위험한 치킨집''은 명소가 됐다.'
      en: '"It has been observed going round an anthill. Landslides do not do that." The tape is rolled up, and the Forbidden Chicken Shop is now a sight.'
    effects: { awareness: 2000, regulars: 5 }

  - id: spring-call
    kind: choice
    story: true
    face: voice
    when: { day: { min: 89 } }
    once: true
    weight: 30
    title: { ko: "봄의 끝, 중간 보고", en: A quarter of the way }
    text:
      ko: '"사분의 일쯤 왔소. 진달래를 다 흘렸소." 잠시 바람 소리만 난다. "아직 문 열고 있소? 이맘때쯤 다들 전화를 안 받기 시작하던데."'
      en: '"I have come a quarter of the way, and dropped all my azaleas." For a while there is only wind. "You are still open? This is about when they stop picking up."'
    choices:
      - label: { ko: 장부에 적혀 있다고 한다, en: Say that it is in the book }
        when: { flag: booking-kept }
        text:
          ko: '"적어 둔 집은 처음이오." 다음 날 아침, 골목 끝까지 철 지난 진달래가 피었다.'
          en: '"Nobody ever wrote it down before." Next morning the whole lane is in azalea, a month late.'
        effects: { awareness: 900, happiness: 10 }
      - label: { ko: 예약금을 더 달라고 해 본다, en: Hint at a further deposit }
        when: { flag: booking-deposit }
        text:
          ko: '"셈이 밝은 집이 오래가더이다." 이번에는 사금 한 종지다.'
          en: '"The ones who can count last longest." This time it is a saucer of gold dust.'
        effects: { cash: 350000 }
      - label: { ko: 장사가 힘들다고 털어놓는다, en: Admit that it is hard going }
        text:
          ko: 산은 끝까지 듣는다. 한 번도 말을 끊지 않는다. 그날 밤은 바위처럼 잤다.
          en: It hears you out. Listening is most of what it does. That night you sleep like a stone.
        effects: { fatigue: -40, modifier: { what: checks, by: 6, days: 12 } }
