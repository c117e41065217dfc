# The price of neglect: each of these comes only to a shop, or an owner, that has been let go.
events:
  - id: inspector-calls
    kind: choice
    when: { day: { min: 7 }, hygiene: { max: 50 } }
    chance: 6
    cooldown: 45
    title: { ko: 불시 위생 점검, en: An inspector calls }
    text:
      ko: 구청 위생과에서 나왔다. 검사관이 후드를 손가락으로 쓱 훑더니, 장갑을 벗어 증거 봉투에 넣는다.
      en: The inspector runs one finger along the extractor hood, takes off the glove and seals it in an evidence bag.
    choices:
      - label: { ko: 과태료를 낸다, en: Pay the fine }
        when: { cash: { min: 400000 } }
        text:
          ko: 고지서를 내려놓자 조리대에 딱 붙는다. 검사관은 못 본 척해 준다.
          en: She puts the receipt on the counter, where it sticks. She is kind enough not to notice.
        effects: { cash: -400000 }
      - label: { ko: 오후에 다시 와 달라고 한다, en: Beg her to come back at three }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: 세 시에 돌아온 검사관이 간판을 다시 확인한다. 타일이 원래 흰색이었다.
            en: At three she steps back outside to check the sign. The tiles, it turns out, are white.
          effects: { hours: -4, fatigue: 15, hygiene: 40 }
        failure:
          text:
            ko: 세 시에 오기는 왔다. 영업정지 스티커를 들고.
            en: She does come back at three. She has been to fetch the closure notice.
          effects: { modifier: { what: closed, by: 1, days: 1 }, awareness: -500, hygiene: 40 }

  - id: mouse-in-the-flour
    kind: choice
    when: { day: { min: 5 }, hygiene: { max: 58 } }
    chance: 5
    cooldown: 50
    title: { ko: 밀가루 위의 발자국, en: Footprints in the flour }
    text:
      ko: 쥐 한 마리가 튀김가루 포대 위에 앉아 있다. 달아나지 않는다. 먼저 들어온 세입자의 얼굴이다.
      en: A mouse is sitting on the flour sack. It does not run. It has the look of a tenant with an older lease than yours.
    choices:
      - label: { ko: 방역 업체를 부른다, en: Call pest control }
        when: { cash: { min: 300000 } }
        text:
          ko: 기사가 구멍을 열한 개 막았다. 열두 번째는 쥐가 낸 것이 아니라며 그냥 둔다.
          en: The man stops up eleven holes. The twelfth, he says, is not mice, and he leaves it alone.
        effects: { cash: -300000, hygiene: 35 }
      - label: { ko: 덫을 만든다, en: Build a trap }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: 양동이와 나무젓가락의 승리다. 약수터에 풀어 주고 온다.
            en: A triumph for one bucket and two chopsticks. You let the prisoner go by the spring.
          effects: { hours: -2, exp: { tech: 30 } }
        failure:
          text:
            ko: 쥐는 미끼만 챙겨 홀로 나갔다. {regular}의 탁자 밑으로.
            en: It takes the bait and carries it through the dining room, over the shoe of {regular}.
          effects: { regulars: -3, awareness: -900 }
      - label: { ko: 쥐가 닿은 것을 다 버린다, en: Bin everything it touched }
        when: { stock: { min: 25 } }
        text:
          ko: 발자국은 냉장고 안까지 이어져 있었다. 문은 어떻게 열었을까.
          en: The footprints go right inside the fridge. You would like to know how it managed the door.
        effects: { stock: -25, hours: -2, hygiene: 20 }

  - id: thermostat-lies
    kind: choice
    when: { day: { min: 10 }, fryer: { max: 50 } }
    chance: 6
    cooldown: 45
    title: { ko: 거짓말하는 온도계, en: The thermostat is lying }
    text:
      ko: 눈금은 170도인데 한쪽에서는 닭이 타고 다른 쪽에서는 반신욕을 한다. 튀김기를 너무 오래 내버려 뒀다.
      en: The dial says 170. At one end of the fryer the chicken is burning, and at the other it is having a bath.
    choices:
      - label: { ko: 부품을 급행으로 받는다, en: Have the part rushed over }
        when: { cash: { min: 350000 } }
        text:
          ko: 퀵 기사가 손톱만 한 부품을 두 손으로 건넨다. 값을 아는 것이다.
          en: The part is the size of a fingernail. The courier, who has seen the bill, uses both hands.
        effects: { cash: -350000, fryer: 50 }
      - label: { ko: 소리만 듣고 튀긴다, en: Fry by ear }
        check: { stat: cook, chance: 45 }
        success:
          text:
            ko: 소나기 소리가 가랑비로 바뀔 때 건지면 된다. 눈금은 애초에 필요 없었다.
            en: You lift it when the downpour turns to drizzle. Who needs a dial?
          effects: { mastery: 3, fatigue: 15 }
        failure:
          text:
            ko: 겉은 숯이고 속은 아직 닭의 의견이 남아 있다.
            en: The outside is charcoal. The inside could still be saved by a good vet.
          effects: { modifier: { what: quality, by: -12, days: 4 } }

  - id: asleep-standing
    kind: choice
    when: { day: { min: 4 }, fatigue: { min: 25 } }
    chance: 4
    cooldown: 100
    title: { ko: 서서 잠들다, en: Asleep on your feet }
    text:
      ko: 정신을 차려 보니 행주에 튀김옷을 입히고 있다. 옆에는 이미 노릇하게 튀긴 행주가 두 장 있다.
      en: You come to and find that you are battering a dishcloth. Two more are draining on the rack, done to a turn.
    choices:
      - label: { ko: 가게 뒤에서 한숨 잔다, en: Lie down on the flour sacks }
        text:
          ko: 깨어 보니 담요가 덮여 있다. 가게에는 담요가 없다. 기다리던 손님도 이제 없다.
          en: You wake under a blanket. The shop has no blanket, and by now no lunchtime queue.
        effects: { hours: -4, fatigue: -50, modifier: { what: reach, by: -35, days: 1 } }
      - label: { ko: 수액을 맞고 온다, en: Get a drip at the clinic }
        when: { cash: { min: 300000 } }
        text:
          ko: 간호사가 바늘을 꽂으며 어디서 치킨 냄새가 난다고 한다.
          en: As the needle goes in, the nurse asks if anyone else can smell chicken.
        effects: { cash: -300000, fatigue: -45 }
      - label: { ko: 믹스커피로 버틴다, en: Push through on coffee }
        text:
          ko: 다섯 봉지째에 잠이 달아났다. 손이 떨려서 소금은 저절로 뿌려진다.
          en: The fifth sachet does it. Your hands now shake the salt without being asked.
        effects: { fatigue: -15, modifier: { what: checks, by: -10, days: 5 } }

  - id: shutter-half-up
    kind: choice
    when: { day: { min: 7 }, happiness: { max: 30 } }
    chance: 7
    cooldown: 40
    title: { ko: 반만 올린 셔터, en: "The shutter, halfway up" }
    text:
      ko: 셔터를 올리다 말고 한참 서 있었다. 종점에서 시동을 거는 버스에 '바다'라고 적혀 있다. 저런 노선이 있었던가.
      en: You get the shutter halfway up and just stand there. At the terminus a bus is starting its engine. The front says THE SEA.
    choices:
      - label: { ko: 버스를 탄다, en: Get on the bus }
        text:
          ko: 정말 바다였다. 하루 종일 아무것도 튀기지 않았다.
          en: It really is the sea. You sit beside it all day and fry nothing.
        effects: { modifier: { what: closed, by: 1, days: 1 }, happiness: 35, fatigue: -40 }
      - label: { ko: "{regular}에게 털어놓는다", en: "Talk to {regular}" }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: 말없이 다 듣더니 한 마리를 시켜서 이쪽으로 밀어 준다.
            en: Your customer hears you out, orders a chicken and pushes it across the table to you.
          effects: { hours: -3, happiness: 14 }
        failure:
          text:
            ko: 자기가 더 힘들다고 한다. 들어 보니 정말 그렇다.
            en: Your customer has it worse. By teatime you have to agree.
          effects: { hours: -5, happiness: -8 }
      - label: { ko: 마저 올린다, en: Push it the rest of the way }
        text:
          ko: 어서 오세요, 하는 목소리가 남의 것 같다. 손은 알아서 움직인다.
          en: Somebody says "Welcome" in your voice. Your hands get on with it.
        effects: { modifier: { what: service, by: -15, days: 5 }, exp: { stamina: 20 } }

  - id: bare-fridge
    kind: choice
    when: { day: { min: 5 }, stock: { max: 10 } }
    chance: 12
    cooldown: 30
    title: { ko: 냉장고에서 메아리가 친다, en: An echo in the fridge }
    text:
      ko: "{regular}이(가) 동창회에 쓸 스무 마리를 찾으러 온단다. 지난주에 분명 알겠다고 했다. 냉장고에는 치킨무뿐이다."
      en: "{regular} is coming for the twenty chickens you promised for the school reunion. The fridge contains, mainly, pickled radish."
    choices:
      - label: { ko: 마트 닭을 쓸어 온다, en: Empty the supermarket shelf }
        when: { cash: { min: 400000 } }
        text:
          ko: 가게 이름이 적힌 앞치마를 벗고 갈걸 그랬다.
          en: It would have been wiser to take off the apron with the shop's name on it.
        effects: { cash: -400000, stock: 20 }
      - label: { ko: 고개 너머 농장까지 뛴다, en: Run to the farm over the pass }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            ko: 지게에 지고 돌아왔다. 농장 주인은 구경값이라며 돈을 안 받았다.
            en: You carry them back on your shoulders. The farmer takes the spectacle as payment.
          effects: { stock: 20, hours: -5, fatigue: 25 }
        failure:
          text:
            ko: 농장은 쉬는 날이었다. 닭들만 울타리에 나와 구경했다.
            en: The farm is shut. The hens come to the fence to look at you.
          effects: { hours: -5, fatigue: 25, regulars: -3 }
      - label: { ko: 사실대로 말한다, en: Own up }
        text:
          ko: 동창회는 피자를 먹었다. 그 이야기는 기수 전체에 퍼졌다.
          en: The reunion has pizza, and something to talk about.
        effects: { regulars: -3, awareness: -300 }

  - id: man-with-a-card
    kind: choice
    when: { day: { min: 10 }, brokeDays: { min: 5 } }
    chance: 12
    cooldown: 90
    title: { ko: 명함을 두고 가는 남자, en: A man leaves his card }
    text:
      ko: 통장이 빈 것을 어떻게 알았는지 양복 입은 남자가 찾아왔다. 매출에서 날마다 조금씩만 떼 가겠단다. 눈을 한 번도 깜빡이지 않는다.
      en: A man in a good suit knows that your account is empty. He would take only a little from the till each day. He has not blinked yet.
    choices:
      - label: { ko: 돈을 빌린다, en: Take his money }
        text:
          ko: 지폐가 차갑다. 다음 날부터 마감 시간이면 그가 문밖에 서 있다.
          en: The notes are cold. From then on he is outside the door at every closing time.
        effects: { cash: 1500000, modifier: { what: cut, by: 5, days: 40 } }
      - label: { ko: 아끼던 것을 내다 판다, en: Sell something you love }
        text:
          ko: 전당포 주인이 사연은 값에 안 쳐준다고 한다.
          en: The pawnbroker explains that the story behind it is not included in the price.
        effects: { cash: 300000, happiness: -25 }
      - label: { ko: 새벽 시장에서 짐을 나른다, en: Haul crates at the dawn market }
        text:
          ko: 온종일 나른 것이 남의 가게로 갈 닭이었다.
          en: Every crate you lift is chicken, on its way to somebody else.
        effects: { cash: 200000, hours: -5, fatigue: 25 }
