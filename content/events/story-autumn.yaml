# Autumn decides who will sit with the mountain, and whether Poultry Empire gets it first.
events:
  - id: director-gu
    kind: choice
    story: true
    face: gu
    when: { day: { min: 190 } }
    once: true
    weight: 30
    title: { ko: 닭제국에서 왔습니다, en: The man from Poultry Empire }
    text:
      ko: 전국 체인 닭제국의 구 본부장이 명함을 내민다. "걸어 다니는 산, 저희가 테마파크로 모시겠습니다. 말뚝만 박으면 섭니다. 사장님은 그 예약만 넘기시면 됩니다."
      en: Director Gu of the Poultry Empire chain presents his card. "A walking mountain! We see a theme park. A few iron stakes will hold it still. All that we need from you is the booking."
    choices:
      - label: { ko: 명함을 기름에 넣는다, en: Drop his card in the fryer }
        text:
          ko: 금박이라 잘 안 튀겨진다. 구경하던 손님들이 박수를 친다. 본부장은 웃으며 한 장 더 놓고 간다.
          en: Being gilt, it does not crisp. The customers applaud. He smiles, and leaves another.
        effects: { regulars: 3, happiness: 6, flag: gu-refused }
      - label: { ko: 검토비를 받고 생각해 본다, en: Take a fee to think it over }
        text:
          ko: 봉투가 두껍다. 그날 밤 전화가 울렸는데 받지 않았다.
          en: It is a thick envelope. That night the telephone rings, and you let it.
        effects: { takings: 40, happiness: -8, flag: gu-paid }

  - id: eating-alone
    kind: choice
    story: true
    face: voice
    when: { day: { min: 212 } }
    once: true
    weight: 30
    title: { ko: 혼자 먹는 밥, en: Eating alone }
    text:
      ko: '"반 넘게 왔소. 옷도 갈아입었소." 단풍 이야기다. "한 자리라고 했소만, 물안골에서는 다 같이 먹었소. 꼭 그래 달라는 것은 아니오."'
      en: '"I am past halfway, and I have changed for dinner." It means the leaves. "I did say a table for one. In Muran, everybody came. I merely mention it."'
    choices:
      - label: { ko: 집집이 초대장을 돌린다, en: Take invitations round the lane }
        text:
          ko: 다들 받기는 한다. 서른 해나 상을 안 차려 놓고 무슨 낯으로 가느냐고 한다.
          en: They all take one. After thirty years without a word, they say, they would not know where to look.
        effects: { hours: -5, awareness: 400, flag: lane-invited }
      - label: { ko: 벌거숭이 등에 나무를 심자고 한다, en: Get up a party to replant it }
        when: { flag: mountain-scarred }
        text:
          ko: 태풍을 막아 준 값이라고 하니 다들 삽을 들고 나왔다. 산은 간지러운 것을 잘 참았다.
          en: Told who stopped the typhoon, everyone brings a spade. The mountain is very good about being tickled.
        effects: { hours: -6, fatigue: 25, regulars: 3, flag: lane-invited, unflag: mountain-scarred }
      - label: { ko: 내가 같이 먹겠다고 한다, en: Say that you will sit with it }
        text:
          ko: '"주인이 앉으면 닭은 누가 튀기오." 그러면서도 웃는다. 골짜기마다 메아리가 진다.'
          en: '"Then who will fry?" But it laughs, and every valley passes it on.'
        effects: { happiness: 14 }

  - id: iron-stakes
    kind: crisis
    story: true
    face: gu
    when: { day: { min: 240 } }
    weight: 40
    title: { ko: 쇠말뚝, en: Iron stakes }
    text:
      ko: 닭제국이 산자락에 말뚝을 박기 시작했다. 산이 멈췄고 동네 우물이 흐려졌다. 구 본부장이 계약서를 편다. "마지막 제안입니다. 서명 안 하시면 닭 공급도 저희가 삽니다."
      en: Poultry Empire is driving stakes into the mountain. It has stopped, and the wells have clouded. Gu opens a contract. "A final offer. If you decline, we buy your supplier too."
    choices:
      - label: { ko: 탁 주무관에게 지적도를 부탁한다, en: Ask Ms Tak to check the map }
        when: { flag: tak-ally }
        text:
          ko: '"허가받으신 번지에는 이제 산이 없습니다. 여기는 도로입니다." 말뚝은 불법 주차로 견인됐다.'
          en: '"Your permit is for where the mountain was. This is a public road." The stakes are towed away.'
        effects:
          hours: -3
          awareness: 1500
          flag: stakes-pulled
          modifier: { what: ingredientPrice, by: 12, days: 10 }
      - label: { ko: 밤에 올라가 말뚝을 뽑는다, en: Go up by night and pull them out }
        check: { stat: stamina, chance: 45 }
        success:
          text:
            ko: 마지막 것은 꿈쩍도 안 했다. 돌아보니 밧줄 뒤로 골목 사람들이, 그 뒤로 사람 아닌 것들이 서 있다.
            en: "The last will not budge. Then you look round: the lane is on the rope behind you, and behind the lane, other things."
          effects: { fatigue: 30, stat: { stamina: 3 }, regulars: 8, flag: stakes-pulled }
        failure:
          text:
            ko: 경비에게 잡혔다. 산은 말뚝을 꽂은 채 다시 걷는다. 조금 전다.
            en: The guards catch you. The mountain walks on with the stakes still in, limping a little.
          effects: { fatigue: 30, takings: -50, flag: mountain-scarred }
      - label: { ko: 비싼 닭을 사며 버틴다, en: "Refuse, and pay more for birds" }
        text:
          ko: 먼 농장에서 닭을 받는다. 밤마다 산 쪽에서 쇠 휘는 소리가 난다.
          en: You buy from further off. Every night, from the mountain, comes the sound of iron bending.
        effects: { modifier: { what: cut, by: 7, days: 12 } }
        next: { event: stakes-returned, after: 12 }
      - label: { ko: 예약을 넘긴다, en: Sign the booking over }
        text:
          ko: 장부에서 그 쪽을 뜯어 줬다. 전화는 다시 울리지 않는다. 단골 몇은 길을 건너서 다닌다.
          en: You tear the page out for him. The telephone does not ring again. Some regulars take to crossing the road.
        effects: { takings: 335, regulars: -12, happiness: -30, flag: sold-the-booking }

  - id: stakes-returned
    kind: chain
    story: true
    face: voice
    title: { ko: 이쑤시개, en: Toothpicks }
    text:
      ko: 말뚝 마흔 개가 매듭지어진 채 문 앞에 쌓여 있다. "이쑤시개는 식후에 받겠소. 버텨 줘서 고맙소." 고물상이 트럭을 두 번 불렀다.
      en: Forty stakes are piled at your door, each tied in a bow. "I prefer my toothpicks after the meal. Thank you for waiting." The scrap man makes two trips.
    effects: { takings: 85, happiness: 12, flag: stakes-pulled }

  - id: lane-meeting
    kind: choice
    story: true
    face: pyo
    when: { day: { min: 270 }, not: { flag: sold-the-booking } }
    once: true
    weight: 30
    title: { ko: 반상회, en: The residents' meeting }
    text:
      ko: 안건은 하나다. 2월 마지막 날 밤, 피난을 갈 것인가 밥을 먹을 것인가. 표 통장이 이쪽을 본다. "예약받은 분이 한 말씀 하세요."
      en: 'There is one item: on the last night of February, does the lane evacuate, or come to dinner? Mrs Pyo turns to you. "You took the booking. You''d better say something."'
    choices:
      - label: { ko: 초대장을 꺼내 보라고 한다, en: Ask who kept their invitation }
        when: { flag: [lane-invited, stakes-pulled] }
        text:
          ko: 주머니마다 나온다. 접은 자리가 다 닳았다. 회의는 반찬 분담으로 넘어갔다.
          en: One comes out of every pocket, worn soft at the folds. The meeting moves on to side dishes.
        effects: { happiness: 12, flag: has-company }
      - label: { ko: 마 영감에게 마이크를 넘긴다, en: Hand the floor to Mr Ma }
        when: { flag: ma-told-of-muran }
        text:
          ko: 영감이 물안골 집 이름을 차례로 부른다. 부를 때마다 누군가 "예" 한다. 세 시간이 걸렸다.
          en: He calls the houses of Muran in order, and for each somebody answers "Here." It takes three hours.
        effects: { hours: -3, regulars: 3, flag: has-company }
      - label: { ko: 일어나서 설득한다, en: Stand up and make the case }
        check: { stat: service, chance: 45 }
        success:
          text:
            ko: '"일 년을 걸어오는 손님입니다." 그 말밖에 못 했는데 손이 다 올라갔다.'
            en: '"It has walked for a year," is as far as you get. Every hand goes up.'
          effects: { awareness: 800, flag: has-company }
        failure:
          text:
            ko: 질문이 나왔다. 산이 재채기를 하면 어떻게 되느냐. 관광버스를 빌리기로 했다.
            en: Somebody asks what happens if it sneezes. They vote to hire a coach.
          effects: { happiness: -10 }
      - label: { ko: 그날 닭은 전부 공짜라고 한다, en: Announce that the chicken is free }
        when: { afford: 75 }
        text:
          ko: 만장일치다. 삼십 년 묵은 죄책감도 공짜 앞에서는 오래 못 갔다. 닭값은 미리 치러 뒀다.
          en: Carried unanimously. Thirty years of guilt are no match for it. You pay for the birds in advance.
        effects: { takings: -75, awareness: 1400, flag: has-company }

  - id: empire-uniform
    kind: choice
    story: true
    face: gu
    when: { day: { min: 270 }, flag: sold-the-booking }
    once: true
    weight: 30
    title: { ko: 제국의 앞치마, en: An apron from the Empire }
    text:
      ko: 산에 울타리가 둘리고 매표소가 섰다. 구 본부장이 금색 앞치마를 가져왔다. "파크 1호점을 맡아 주십시오. 그런데 저 산, 원래 밤에 저런 소리를 냅니까?"
      en: The mountain has a fence and a ticket office. Gu brings you a golden apron. "We would like you to cater. By the way, has it always made that noise at night?"
    choices:
      - label: { ko: 앞치마를 받는다, en: Put it on }
        text:
          ko: 치수가 딱 맞는다. 그게 제일 기분 나쁘다.
          en: It fits perfectly. That is the worst of it.
        effects: { happiness: -10, modifier: { what: income, by: 20000, days: 60 } }
      - label: { ko: 돈을 돌려주고 예약을 되찾는다, en: Buy the booking back }
        when: { afford: 375 }
        text:
          ko: 구겨진 쪽을 장부에 도로 붙였다. 그날 밤 전화가 왔다. "길이 좀 막혔소." 그 말뿐이다.
          en: You tape the page back in. That night the phone rings. "I was held up," it says, and never mentions it again.
        effects:
          takings: -375
          happiness: 30
          regulars: 10
          unflag: sold-the-booking
          flag: mountain-scarred
