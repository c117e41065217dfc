# Winter lights the way, and gives a second chance at what was missed. The dinner is in story-finale.yaml.
events:
  - id: lost-in-snow
    kind: choice
    story: true
    face: voice
    when: { day: { min: 286 }, not: { flag: sold-the-booking } }
    once: true
    weight: 30
    title: { ko: 길이 안 보이오, en: It cannot see the way }
    text:
      ko: '"눈이 눈에 들어가서 앞이 안 보이오. 어제는 옆 동네 주유소에 들어갈 뻔했소." 숨소리가 무겁다. "불을 하나 켜 주겠소? 겨울에는 자꾸 잠이 와서."'
      en: '"I have snow in my eyes. Yesterday I nearly called at a petrol station." Its breath is slow. "Would you show a light? I get so sleepy in winter."'
    choices:
      - label: { ko: 밤새 간판을 켜 둔다, en: Leave the sign on all night }
        text:
          ko: 계량기가 팽이처럼 돈다. 새벽에 보면 산이 이쪽으로 조금 기울어 있다.
          en: The meter spins like a top. At dawn the mountain is leaning slightly your way.
        effects: { flag: has-lamp, modifier: { what: income, by: -8000, days: 70 } }
      - label: { ko: 밤마다 옥상에서 등을 흔든다, en: Wave a lantern from the roof }
        text:
          ko: 스무 밤을 흔들었더니 이제 방향을 외웠단다. 동네에서는 등대집이라고 부른다.
          en: After twenty nights it has the bearing by heart. The lane has started calling you the Lighthouse.
        effects: { awareness: 500, flag: has-lamp, modifier: { what: fatigue, by: 35, days: 20 } }
      - label: { ko: 냄새를 따라오라고 한다, en: Tell it to follow its nose }
        text:
          ko: 환풍기를 산 쪽으로 돌렸다. 산은 모르겠고 등산객은 확실히 따라온다.
          en: You turn the extractor fan uphill. You cannot speak for the mountain, but it works on hikers.
        effects: { modifier: { what: reach, by: 4, days: 12 } }

  - id: mountain-asleep
    kind: crisis
    story: true
    face: tak
    when: { day: { min: 322 }, not: { any: [{ flag: sold-the-booking }, { seen: park-shuts }] } }
    weight: 40
    title: { ko: 산이 잠들었습니다, en: The mountain has dozed off }
    text:
      ko: '"버스 종점 위에서 멈췄습니다. 코를 곱니다." 길이 막혀 손님도 닭도 못 들어온다. 탁 주무관의 입술이 파랗다. "산은 한번 자면 평균 만 년입니다."'
      en: '"It has stopped on top of the bus terminus. It is snoring." Neither customers nor chickens can get through. Ms Tak''s lips are blue. "On average they sleep for ten thousand years."'
    choices:
      - label: { ko: 옥상의 불을 얼굴에 비춘다, en: Turn your light on its face }
        when: { flag: has-lamp }
        text:
          ko: 거울 스무 장으로 불빛을 모았다. "안 잤소. 눈만 감고 있었소." 비켜 준 자리에 온천이 솟는다.
          en: It takes twenty mirrors. "I was only resting my eyes." Where it had been lying, there is now a hot spring.
        effects: { hours: -6, happiness: 12, modifier: { what: fatigue, by: -25, days: 25 } }
      - label: { ko: 코앞에서 닭을 튀긴다, en: Fry a batch under its nose }
        when: { stock: { min: 30 } }
        effects: { stock: -30 }
        check: { stat: cook, chance: 50 }
        success:
          text:
            ko: 동굴 두 개가 벌름거린다. 배 속에서 지진이 나더니 산이 일어난다. 온 동네가 봤다.
            en: Two caves twitch. There is a rumble from its middle, and it gets up. The whole town is watching.
          effects: { stat: { cook: 3 }, awareness: 2200 }
        failure:
          text:
            ko: 산은 입맛만 다시고 돌아누웠다. 일어난 것은 일주일 뒤다.
            en: It smacks its lips and turns over. It is a week before it stirs.
          effects: { modifier: { what: reach, by: -30, days: 7 } }
      - label: { ko: 풍물패를 부른다, en: Hire a troupe of drummers }
        when: { afford: 110 }
        text:
          ko: 꽹과리 열둘에 산이 벌떡 일어났다. 내친김에 잔치가 됐다.
          en: Twelve gongs do it. Since everyone is up, it turns into a festival.
        effects: { takings: -110, awareness: 3000, regulars: 8 }
      - label: { ko: 좀 자게 둔다, en: Let it have a nap }
        text:
          ko: 일 년 가까이 걸었으니까. 닭은 지게로 나르고, 다들 소리를 낮춰 말한다.
          en: It has been walking since March. You bring the birds in on your back, and the lane talks in whispers.
        effects: { modifier: { what: reach, by: -22, days: 8 } }
        next: { event: mountain-wakes, after: 8 }

  - id: mountain-wakes
    kind: chain
    story: true
    face: voice
    title: { ko: 잘 잤소, en: A good sleep }
    text:
      ko: '"누가 이불을 덮어 줬구려." 동네 사람들이 내다 덮은 담요 마흔 장이 산꼭대기에 우표만 하게 붙어 있다. 종점에는 산삼이 한 줄 돋았다.'
      en: '"Somebody has tucked me in." The lane''s forty blankets sit on the summit like a postage stamp. Where it lay, a row of wild ginseng has come up.'
    effects: { takings: 60, stat: { stamina: 2 }, regulars: 4 }

  - id: park-shuts
    kind: crisis
    story: true
    face: gu
    when: { day: { min: 322 }, flag: sold-the-booking }
    weight: 40
    title: { ko: 산이 돌아눕는다, en: The mountain turns its back }
    text:
      ko: 개장 전날, 산이 말뚝째 돌아앉았다. 케이블카가 실뜨기처럼 엉켰고 골목에는 해가 안 든다. 구 본부장이 넥타이를 풀고 왔다. "소개한 분 책임도 있습니다."
      en: On the eve of the opening the mountain has turned round, stakes and all. The cable car is knitting, and the lane gets no sun. Gu has lost his tie. "We consider you partly liable."
    choices:
      - label: { ko: 계약서를 한 줄씩 따진다, en: Take him through the contract }
        check: { stat: management, chance: 50 }
        success:
          text:
            ko: 넘긴 것은 예약이지 산이 아니었다. 위약금은 저쪽이 문다.
            en: You sold him a booking, not a mountain. The penalty clause runs the other way.
          effects: { takings: 75, stat: { management: 2 } }
        failure:
          text: { ko: 뒷면에도 글씨가 있었다., en: There was more on the back. }
          effects: { takings: -125 }
      - label: { ko: 올라가서 등에 대고 사과한다, en: Go up and apologise to its back }
        text:
          ko: 한나절 만에 대답이 왔다. "예약은 아직 유효하오?" 받은 돈은 말뚝 뽑는 데 다 들어갔다.
          en: The answer takes half a day. "Is my table still free?" What you were paid goes on pulling out the stakes.
        effects:
          hours: -8
          takings: -290
          happiness: 30
          regulars: 8
          unflag: sold-the-booking
          flag: mountain-scarred

  - id: last-preparations
    kind: choice
    story: true
    face: ma
    when: { day: { min: 348 }, not: { flag: sold-the-booking } }
    once: true
    weight: 30
    title: { ko: 보름 남았네, en: A fortnight to go }
    text:
      ko: 산이 골목 어귀까지 왔다. 마 영감이 빨래를 소나무에 넌다. "여기까지 온 세입자는 자네가 처음일세. 빠진 게 있으면 하나만 말하게. 두 개는 안 되네."
      en: The mountain has reached the end of the lane, and Mr Ma is hanging his washing on it. "No tenant ever got this far. If there is anything you lack, name it. One thing, mind."
    choices:
      - label: { ko: 앉을 자리가 없다고 한다, en: There is nowhere for it to sit }
        when: { not: { flag: has-seat } }
        text:
          ko: 영감이 옥상에서 느티나무 평상을 지고 내려온다. 서른 해 전과 같은 자세로.
          en: He comes down from the roof with the old zelkova bench on his back, just as he carried it thirty years ago.
        effects: { hours: -2, flag: has-seat }
      - label: { ko: 그 닭을 아직 못 만든다고 한다, en: You still cannot make the dish }
        when: { not: { flag: has-dish } }
        text:
          ko: 영감이 아내의 공책을 내민다. 그을린 자국이 많은 쪽이다. "그 사람은 늘 태웠지만 순서는 맞을 걸세."
          en: He hands you his wife's notebook, open at the most scorched page. "She always burnt it. But the order will be right."
        effects: { hours: -4, recipe: muran-feast, flag: has-dish }
      - label: { ko: 같이 먹을 사람이 없다고 한다, en: Nobody is coming to eat with it }
        when: { not: { flag: has-company } }
        text:
          ko: 영감이 세입자들을 한 집씩 찾아가 재계약 이야기를 꺼냈다. 전원 참석이다.
          en: He calls on each of his tenants and mentions their lease. They would all be delighted.
        effects: { happiness: -5, flag: has-company }
      - label: { ko: 월세나 깎아 달라고 한다, en: Ask for something off the rent }
        text:
          ko: '"산이 오는데 그 소리가 나오나." 그러면서 연필을 꺼낸다. 장사꾼이 다 됐단다.'
          en: '"With a mountain at the door!" But he gets out his pencil. You will make a shopkeeper yet.'
        effects: { modifier: { what: rent, by: -10, days: 17 } }
    then:
      - when: { seen: ok-first-note }
        text:
          ko: '영감이 창고 쪽을 턱으로 가리킨다. "큰상은 꺼내 놨네. 여섯이 들어야 하는데, {hands, plural, =0 {자네 일에 나설 사람은 안 보이더군} other {자네 일이라면 나설 사람이 #명이더군}}. 그건 나도 못 구해 주네."'
          en: He nods towards the storeroom. "I have got out the great table. It takes six, and I make it {hands, plural, =0 {none} other {#}} who would lift it for you. That is one thing that I cannot arrange."
