# The price of neglect: each of these comes only to a shop, or an owner, that has been let go.
events:
  - id: inspector-calls
    kind: choice
    when: { day: { min: 7 }, hygiene: { max: 50 } }
    chance: 1.8
    cooldown: 61
    title: { ko: 불시 위생 점검, en: An inspector calls }
    text:
      - ko: 구청 위생과에서 나왔다. 검사관이 후드를 손가락으로 쓱 훑더니, 장갑을 벗어 증거 봉투에 넣는다.
        en: The inspector runs one finger along the extractor hood, takes off the glove and seals it in an evidence bag.
      - ko: 위생 점검원이 문 앞에서 덧신을 신는다. 자기 신발을 지키려는 것이다.
        en: The inspector puts on overshoes at the door. They are to protect her shoes.
      - ko: 점검원이 주방을 둘러보고 볼펜을 내린다. "사장님, 여기서 만든 걸 식구한테 먹이시겠어요?"
        en: The inspector looks round the kitchen and lowers her pen. "Would you give your own family something cooked in here?"
    choices:
      - label: { ko: 과태료를 낸다, en: Pay the fine }
        when: { afford: 35 }
        text:
          - ko: 고지서를 내려놓자 조리대에 딱 붙는다. 검사관은 못 본 척해 준다.
            en: She puts the receipt on the counter, where it sticks. She is kind enough not to notice.
          - ko: 할 말이 없어서 그냥 냈다.
            en: There is nothing to say, so you pay.
          - ko: 창구 직원이 계좌번호는 아시죠, 한다.
            en: The clerk assumes that you know the account number.
        effects: { takings: -35 }
      - label: { ko: 오후에 다시 와 달라고 한다, en: Beg her to come back at three }
        check: { stat: service, chance: 50 }
        success:
          text:
            - ko: 세 시에 돌아온 검사관이 간판을 다시 확인한다. 타일이 원래 흰색이었다.
              en: At three she steps back outside to check the sign. The tiles, it turns out, are white.
            - ko: 세 시까지 손톱이 닳도록 닦았다. 통과다.
              en: You scrub until your nails are soft. It passes.
          effects: { hours: -4, fatigue: 15, hygiene: 40 }
        failure:
          text:
            - ko: 세 시에 오기는 왔다. 영업정지 스티커를 들고.
              en: She does come back at three. She has been to fetch the closure notice.
            - ko: '"지난번 집도 그렇게 말했어요." 딱지가 붙는다.'
              en: '"They all say three o''clock." Up goes the notice.'
          effects: { modifier: { what: closed, by: 1, days: 1 }, awareness: -500, hygiene: 40 }

  - id: mouse-in-the-flour
    kind: choice
    when: { day: { min: 5 }, hygiene: { max: 58 } }
    chance: 1.5
    cooldown: 61
    title: { ko: 밀가루 위의 발자국, en: Footprints in the flour }
    text:
      - ko: 쥐 한 마리가 튀김가루 포대 위에 앉아 있다. 달아나지 않는다. 먼저 들어온 세입자의 얼굴이다.
        en: A mouse is sitting on the flour sack. It does not run. It has the look of a tenant with an older lease than yours.
      - ko: 밀가루 포대에 쥐가 있다. 식구를 데려와 주방을 구경시키는 중이다.
        en: There is a mouse on the flour sack, showing some relatives round.
      - ko: 불을 켜자 뭔가 선반 밑으로 들어간다. 포대 귀퉁이가 뜯겨 있다. 청소를 미룬 지 오래됐다.
        en: Something goes under the shelf as you put on the light. A corner of the sack is chewed. It is a long time since you cleaned back there.
    choices:
      - label: { ko: 방역 업체를 부른다, en: Call pest control }
        when: { afford: 25 }
        text:
          - ko: 기사가 구멍을 열한 개 막았다. 열두 번째는 쥐가 낸 것이 아니라며 그냥 둔다.
            en: The man stops up eleven holes. The twelfth, he says, is not mice, and he leaves it alone.
          - ko: 기사가 구멍을 막고 청소 좀 하시라고 한다.
            en: The man fills the holes, and recommends a broom.
          - ko: 열두 번째 구멍에서 누가 기사에게 연장을 건네준다.
            en: Something in the twelfth hole passes the man his trowel.
        effects: { takings: -25, hygiene: 35 }
      - label: { ko: 덫을 만든다, en: Build a trap }
        check: { stat: tech, chance: 55 }
        success:
          text:
            - ko: 양동이와 나무젓가락의 승리다. 약수터에 풀어 주고 온다.
              en: A triumph for one bucket and two chopsticks. You let the prisoner go by the spring.
            - ko: 잡고 보니 아주 작다. 산 밑까지 데려다줬다.
              en: Caught, it is very small. You carry it up to the trees.
          effects: { hours: -2, exp: { tech: 30 } }
        failure:
          text:
            - ko: 쥐는 미끼만 챙겨 홀로 나갔다. {regular}의 탁자 밑으로.
              en: It takes the bait and carries it through the dining room, over the shoe of {regular}.
            - ko: 덫에 걸린 것은 내 엄지다. 쥐는 손님들과 같이 구경했다.
              en: The trap gets your thumb. The mouse watches, with the customers.
          effects: { regulars: -3, awareness: -900 }
      - label: { ko: 쥐가 닿은 것을 다 버린다, en: Bin everything it touched }
        when: { stock: { min: 25 } }
        text:
          - ko: 발자국은 냉장고 안까지 이어져 있었다. 문은 어떻게 열었을까.
            en: The footprints go right inside the fridge. You would like to know how it managed the door.
          - ko: 봉투 여섯 개가 나왔다. 어제 들여온 것도 있다.
            en: It comes to six bags. Some of it was delivered yesterday.
        effects: { stock: -25, hours: -2, hygiene: 20 }

  - id: thermostat-lies
    kind: choice
    when: { day: { min: 10 }, fryer: { max: 50 } }
    chance: 1.8
    cooldown: 61
    title: { ko: 거짓말하는 온도계, en: The thermostat is lying }
    text:
      - ko: 눈금은 170도인데 한쪽에서는 닭이 타고 다른 쪽에서는 반신욕을 한다. 튀김기를 너무 오래 내버려 뒀다.
        en: The dial says 170. At one end of the fryer the chicken is burning, and at the other it is having a bath.
      - ko: 온도계 바늘이 170에 붙어 있다. 전원을 뽑아도 170이다.
        en: The dial says 170. Unplugged, it still says 170.
      - ko: 같은 시간을 튀겼는데 한 마리는 타고 한 마리는 설었다. 온도 조절기가 갔다.
        en: Two birds go in together. One comes out burnt and one raw. The thermostat has gone.
    choices:
      - label: { ko: 부품을 급행으로 받는다, en: Have the part rushed over }
        when: { afford: 30 }
        text:
          - ko: 퀵 기사가 손톱만 한 부품을 두 손으로 건넨다. 값을 아는 것이다.
            en: The part is the size of a fingernail. The courier, who has seen the bill, uses both hands.
          - ko: 부품이 오고, 끼우고, 된다. 돈이 좋다.
            en: The part comes, and fits, and works. Money is wonderful.
          - ko: 기사가 헌 부품을 보더니 박물관에 물어보겠단다.
            en: The courier asks if he may keep the old one, to show people.
        effects: { takings: -30, fryer: 50 }
      - label: { ko: 소리만 듣고 튀긴다, en: Fry by ear }
        check: { stat: cook, chance: 45 }
        success:
          text:
            - ko: 소나기 소리가 가랑비로 바뀔 때 건지면 된다. 눈금은 애초에 필요 없었다.
              en: You lift it when the downpour turns to drizzle. Who needs a dial?
            - ko: 눈을 감으니 더 잘 들린다. 한 마리도 안 태웠다.
              en: It is easier with your eyes shut. You do not lose one.
          effects: { mastery: 3, fatigue: 15 }
        failure:
          text:
            - ko: 겉은 숯이고 속은 아직 닭의 의견이 남아 있다.
              en: The outside is charcoal. The inside could still be saved by a good vet.
            - ko: 하필 옆에서 공사를 한다.
              en: They choose today to drill the road.
          effects: { modifier: { what: quality, by: -12, days: 4 } }

  - id: asleep-standing
    kind: choice
    when: { day: { min: 4 }, fatigue: { min: 25 } }
    chance: 1.2
    cooldown: 100
    title: { ko: 서서 잠들다, en: Asleep on your feet }
    text:
      - ko: 정신을 차려 보니 행주에 튀김옷을 입히고 있다. 옆에는 이미 노릇하게 튀긴 행주가 두 장 있다.
        en: You come to and find that you are battering a dishcloth. Two more are draining on the rack, done to a turn.
      - ko: 손님이 어깨를 흔든다. 거스름돈을 세다가 잠들었단다. 사천 원에서.
        en: A customer is shaking your shoulder. You dropped off while counting out her change.
    choices:
      - label: { ko: 가게 뒤에서 한숨 잔다, en: Lie down on the flour sacks }
        text:
          - ko: 깨어 보니 담요가 덮여 있다. 가게에는 담요가 없다. 기다리던 손님도 이제 없다.
            en: You wake under a blanket. The shop has no blanket, and by now no lunchtime queue.
          - ko: 꿈도 없이 잤다. 뺨에 포대 글씨가 찍혔다.
            en: You sleep without a dream, and wake with FLOUR on your cheek, backwards.
        effects: { hours: -4, fatigue: -50, modifier: { what: reach, by: -35, days: 1 } }
      - label: { ko: 수액을 맞고 온다, en: Get a drip at the clinic }
        when: { afford: 25 }
        text:
          - ko: 간호사가 바늘을 꽂으며 어디서 치킨 냄새가 난다고 한다.
            en: As the needle goes in, the nurse asks if anyone else can smell chicken.
          - ko: 천장을 보며 한 시간을 누워 있었다. 오랜만이다.
            en: You lie and look at a ceiling for an hour. It has been a while.
        effects: { takings: -25, fatigue: -45 }
      - label: { ko: 믹스커피로 버틴다, en: Push through on coffee }
        text:
          - ko: 다섯 봉지째에 잠이 달아났다. 손이 떨려서 소금은 저절로 뿌려진다.
            en: The fifth sachet does it. Your hands now shake the salt without being asked.
          - ko: 심장이 튀김기보다 빨리 끓는다.
            en: You can hear your pulse over the fryer.
        effects: { fatigue: -15, modifier: { what: checks, by: -10, days: 5 } }

  - id: shutter-half-up
    kind: choice
    when: { day: { min: 7 }, happiness: { max: 30 } }
    chance: 7
    cooldown: 61
    title: { ko: 반만 올린 셔터, en: "The shutter, halfway up" }
    text:
      - ko: 셔터를 올리다 말고 한참 서 있었다. 종점에서 시동을 거는 버스에 '바다'라고 적혀 있다. 저런 노선이 있었던가.
        en: You get the shutter halfway up and just stand there. At the terminus a bus is starting its engine. The front says THE SEA.
      - ko: 눈은 떴는데 일어날 까닭이 생각나지 않는다. 가게 앞까지는 왔다. 종점에 바다 가는 버스가 서 있다.
        en: You woke, and could not think what getting up was for. You have made it as far as the shutter. The bus for the coast is in.
      - ko: 아무 일도 없었다. 그냥 열쇠를 꽂은 채로 눈물이 난다. 등 뒤에서 바다행 버스가 문을 연다.
        en: Nothing has happened. You are just standing with the key in the lock, crying. Behind you the coast bus opens its doors.
    choices:
      - label: { ko: 버스를 탄다, en: Get on the bus }
        text:
          - ko: 정말 바다였다. 하루 종일 아무것도 튀기지 않았다.
            en: It really is the sea. You sit beside it all day and fry nothing.
          - ko: 바다는 흐렸다. 국수를 한 그릇 사 먹고 돌아왔다. 조금 낫다.
            en: The sea is grey. You have a bowl of noodles and come home. It is a little better.
          - ko: 내내 자다가 바다는 못 봤다. 기사가 깨우지 않고 도로 데려다줬다.
            en: You sleep the whole way and miss it. The driver brings you back without waking you.
        effects: { modifier: { what: closed, by: 1, days: 1 }, happiness: 35, fatigue: -40 }
      - label: { ko: "{regular}에게 털어놓는다", en: "Talk to {regular}" }
        check: { stat: service, chance: 50 }
        success:
          text:
            - ko: 말없이 다 듣더니 한 마리를 시켜서 이쪽으로 밀어 준다.
              en: Your customer hears you out, orders a chicken and pushes it across the table to you.
            - ko: 별말은 없었다. 갈 때 셔터를 대신 올려 주고 갔다.
              en: Not much is said. On leaving, your customer puts the shutter up for you.
          effects: { hours: -3, happiness: 14 }
        failure:
          text:
            - ko: 자기가 더 힘들다고 한다. 들어 보니 정말 그렇다.
              en: Your customer has it worse. By teatime you have to agree.
            - ko: 힘내라는 말을 들었다.
              en: You are told to cheer up.
          effects: { hours: -5, happiness: -8 }
      - label: { ko: 마저 올린다, en: Push it the rest of the way }
        text:
          - ko: 어서 오세요, 하는 목소리가 남의 것 같다. 손은 알아서 움직인다.
            en: Somebody says "Welcome" in your voice. Your hands get on with it.
          - ko: 하루가 간다. 무엇을 팔았는지 기억이 없다.
            en: The day goes by. You could not say who came in.
        effects: { modifier: { what: service, by: -15, days: 5 }, exp: { stamina: 20 } }

  - id: bare-fridge
    kind: choice
    when: { day: { min: 5 }, stock: { max: 10 } }
    chance: 12
    cooldown: 61
    title: { ko: 냉장고에서 메아리가 친다, en: An echo in the fridge }
    text:
      - ko: "{regular}이(가) 동창회에 쓸 스무 마리를 찾으러 온단다. 지난주에 분명 알겠다고 했다. 냉장고에는 치킨무뿐이다."
        en: "{regular} is coming for the twenty chickens you promised for the school reunion. The fridge contains, mainly, pickled radish."
      - ko: "{regular} 씨의 돌잔치 주문 스무 마리가 오늘이다. 냉장고를 닫았다 다시 열어 봐도 그대로다."
        en: Today is the twenty chickens for {regular}'s party. You shut the fridge and open it again, but it is no different.
      - ko: 달력에 '{regular}, 스무 마리'라고 동그라미까지 쳐 놓았다. 닭 시키는 것만 잊었다.
        en: "It is on the calendar, with a ring round it: {regular}, twenty. All that you forgot was the chickens."
    choices:
      - label: { ko: 마트 닭을 쓸어 온다, en: Empty the supermarket shelf }
        when: { cash: { min: 400000 } }
        text:
          - ko: 가게 이름이 적힌 앞치마를 벗고 갈걸 그랬다.
            en: It would have been wiser to take off the apron with the shop's name on it.
          - ko: 소매가로 사서 도매가로 판다.
            en: You buy at retail, and sell at a loss.
          - ko: 계산원이 오늘도 닭이 떨어졌느냐고 묻는다.
            en: The cashier asks if you have run out again.
        effects: { cash: -400000, stock: 20 }
      - label: { ko: 고개 너머 농장까지 뛴다, en: Run to the farm over the pass }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            - ko: 지게에 지고 돌아왔다. 농장 주인은 구경값이라며 돈을 안 받았다.
              en: You carry them back on your shoulders. The farmer takes the spectacle as payment.
            - ko: 숨이 턱에 차서 돌아오니 오 분 전이다.
              en: You are back with five minutes to spare, and no breath.
          effects: { stock: 20, hours: -5, fatigue: 25 }
        failure:
          text:
            - ko: 농장은 쉬는 날이었다. 닭들만 울타리에 나와 구경했다.
              en: The farm is shut. The hens come to the fence to look at you.
            - ko: 고개 중턱에서 다리가 풀렸다. 전화로 사과했다.
              en: Your legs go, halfway up. You apologise by telephone.
          effects: { hours: -5, fatigue: 25, regulars: -3 }
      - label: { ko: 사실대로 말한다, en: Own up }
        text:
          - ko: 동창회는 피자를 먹었다. 그 이야기는 기수 전체에 퍼졌다.
            en: The reunion has pizza, and something to talk about.
          - ko: 괜찮다고 한다. 괜찮지 않은 목소리다.
            en: That is quite all right, you are told. It is not.
        effects: { regulars: -3, awareness: -300 }

  - id: man-with-a-card
    kind: choice
    when: { day: { min: 10 }, brokeDays: { min: 5 } }
    chance: 12
    cooldown: 92
    title: { ko: 명함을 두고 가는 남자, en: A man leaves his card }
    text:
      - ko: 통장이 빈 것을 어떻게 알았는지 양복 입은 남자가 찾아왔다. 매출에서 날마다 조금씩만 떼 가겠단다. 눈을 한 번도 깜빡이지 않는다.
        en: A man in a good suit knows that your account is empty. He would take only a little from the till each day. He has not blinked yet.
      - ko: 그 양복 입은 남자가 길 건너에 서 있다. 통장이 빈 날은 어떻게 아는지 꼭 온다.
        en: The man in the good suit is across the road. He always knows when the account is empty.
    choices:
      - label: { ko: 돈을 빌린다, en: Take his money }
        text:
          - ko: 지폐가 차갑다. 다음 날부터 마감 시간이면 그가 문밖에 서 있다.
            en: The notes are cold. From then on he is outside the door at every closing time.
          - ko: 서명은 금방 끝난다. 그게 무섭다.
            en: It takes no time at all to sign.
        effects: { cash: 1500000, modifier: { what: cut, by: 5, days: 40 } }
      - label: { ko: 아끼던 것을 내다 판다, en: Sell something you love }
        text:
          - ko: 전당포 주인이 사연은 값에 안 쳐준다고 한다.
            en: The pawnbroker explains that the story behind it is not included in the price.
          - ko: 선반에 네모난 자국이 남았다.
            en: It leaves a clean square on the shelf.
        effects: { cash: 300000, happiness: -25 }
      - label: { ko: 새벽 시장에서 짐을 나른다, en: Haul crates at the dawn market }
        text:
          - ko: 온종일 나른 것이 남의 가게로 갈 닭이었다.
            en: Every crate you lift is chicken, on its way to somebody else.
          - ko: 일당을 받아 그대로 닭값을 치렀다.
            en: You are paid at six, and by seven it has gone on chickens.
        effects: { cash: 200000, hours: -5, fatigue: 25 }
