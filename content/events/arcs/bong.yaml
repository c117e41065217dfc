# Bong says what he means at the third asking, and last of all, as he warns in driver-bong.
counters:
  - id: trust-bong
    max: 6
    face: bong
    name: { ko: 봉 기사의 속마음, en: Bong's trust }
    met: driver-bong
    about:
      ko: '속마음은 세 번째 물어야, 그것도 맨 끝에 나온다.'
      en: 'What he means comes at the third asking, and last of all.'
keepsakes:
  - id: bong-stop
    face: bong
    name: { ko: 심야통닭 앞 정류장, en: A bus stop of your own }
    about:
      ko: 날마다 1만 5천 원어치 광고가 된다.
      en: Worth ₩15,000 of advertising a day.
    modifiers: { ads: 15000 }
events:
  - id: bong-is-fine
    kind: choice
    story: true
    face: bong
    when: { day: { min: 64, max: 104 }, seen: driver-bong }
    once: true
    chance: 40
    title: { ko: 됐슈, en: It's no bother }
    text:
      ko: 봉 기사가 비를 쫄딱 맞고 들어와 물만 한 잔 달란다. 소매가 팔꿈치까지 기름투성이다. 버스는 안 보인다. 무슨 일이냐고 물었다. "됐슈."
      en: Bong comes in soaked, oily to the elbows, and asks for a glass of water. There is no sign of the bus. You ask if anything is wrong. "It's no bother."
    choices:
      - label: { ko: 수건과 닭다리를 내준다, en: Give him a towel and a drumstick }
        text:
          ko: 잘 먹고 나간다. 버스가 고갯길에 밤새 서 있었다는 것은 이튿날 표 통장에게 들었다.
          en: He thanks you and goes back out. It is Mrs Pyo who tells you, next day, that the bus was on the hill all night.
        effects: { stock: -1, happiness: 4 }
      - label: { ko: 한 번 더 묻는다, en: Ask again }
        then:
          text:
            ko: '"아이, 됐다니께유. 바쁜디." 물잔을 비우고도 내려놓지 않는다.'
            en: '"No, no. You''re busy." The glass is empty, but he has not put it down.'
          choices:
            - label: { ko: 더는 캐묻지 않는다, en: Respect his privacy }
              text:
                ko: 문가에서 한 번 돌아본다. "비가 오네유." 그러고는 간다.
                en: He turns round at the door. "Raining," he says, and goes.
              effects: { add: { trust-bong: 1 } }
            - label: { ko: 앞치마를 벗으며 또 묻는다, en: "Ask a third time, getting your coat" }
              text:
                ko: '"정 그러시면, 버스가 쪼끔 도랑에 있슈." 쪼끔이 아니었다. 둘이서 자정까지 밀었다.'
                en: '"Well, since you press me, the bus is a bit in the ditch." It is entirely in the ditch. You push until midnight.'
              effects: { hours: -3, fatigue: 20, add: { trust-bong: 2 } }

  - id: bong-long-sentence
    kind: choice
    story: true
    face: bong
    when: { day: { min: 124 }, seen: bong-is-fine }
    once: true
    chance: 40
    title: { ko: 그게 말이유, en: The thing is }
    text:
      ko: 제일 바쁜 시간에 봉 기사가 계산대 앞에 선다. "내가 왜 운전을 천천히 하냐면유." 줄이 문밖까지 섰다. "그게……." 일 분이 지났다.
      en: At the height of the rush, Bong reaches the counter. "Why I drive so slow," he says. The queue is out of the door. "The thing is..." A minute goes by.
    choices:
      - label: { ko: 안전 때문이냐고 거들어 준다, en: "Help him out: is it for safety?" }
        text:
          ko: '"……그렇쥬. 안전이쥬." 날개 두 쪽을 받아 들고 나간다. 줄이 다시 움직인다.'
          en: '"...That''ll be it. Safety." He takes his two wings. The queue moves on.'
      - label: { ko: 불을 끄고 기다린다, en: Turn off the fryer and wait }
        text:
          ko: 줄이 하나씩 흩어진다. 기름이 식는 소리가 다 들릴 때쯤, 봉 기사가 입을 연다.
          en: The queue gives up, one by one. When it is quiet enough to hear the oil cooling, he begins.
        effects: { takings: -35, add: { trust-bong: 2 } }
        then: the-dog
      - label: { ko: 마감하고 듣겠다고 한다, en: Ask him to save it for closing }
        text:
          ko: 막차를 대 놓고 다시 왔다. 처음부터 다시 시작하느라 새벽 두 시가 됐다.
          en: He comes back after his last run. He has to start again from the beginning, and it is two before he gets there.
        effects: { fatigue: 15, add: { trust-bong: 2 } }
        then:
          id: the-dog
          text:
            ko: '"물안골 마지막 이삿짐 차를 내가 몰았슈. 스무 살에. 우리 누렁이가 뒤에서 쫓아오는디, 물 들어온다고 빨리 가라고들 해서. 거울로 다 봤슈. 꽤 오래 따라왔슈."'
            en: '"I drove the last lorry out of Muran. I was twenty. Our yellow dog came after us, and they were all shouting that the water was coming, so I put my foot down. I had him in the mirror. He kept up a good long way."'

  - id: bong-three-minutes
    kind: choice
    story: true
    face: bong
    when: { day: { min: 216 }, seen: bong-long-sentence }
    once: true
    chance: 40
    title: { ko: 삼 분, en: Three minutes }
    text:
      ko: 봉 기사가 경고장을 냅킨처럼 쓴다. 막차가 밤마다 저수지 옆, 정류장도 아닌 데서 문을 열고 삼 분을 선단다. "개가 하나 있었거든유. 됐슈. 인제 그만 서야쥬."
      en: Bong is using a written warning as a napkin. Every night the last bus stands three minutes by the reservoir, doors open, where there is no stop. "There was a dog, once. It's no bother. Time I gave it up."
    choices:
      - label: { ko: 밤마다 타서 하차 벨을 누른다, en: "Ride along, and ring the bell there" }
        text:
          ko: 손님이 벨을 누르면 서는 것이 규정이다. 열흘 밤을 눌렀다. 열린 문으로 물 냄새가 들어온다. 둘 다 아무 말도 안 했다.
          en: If a passenger rings, he is obliged to stop. You ring for ten nights. The smell of the water comes in at the door, and neither of you says anything.
        effects: { modifier: { what: fatigue, by: 25, days: 10 }, add: { trust-bong: 2 } }
      - label: { ko: 강아지를 한 마리 구해 준다, en: Find him a puppy }
        text:
          ko: '"이쁘네유." 한참 안고 있다가 돌려준다. "근디 얘는 나를 안 기다렸잖유." 강아지는 표 통장네로 갔다.'
          en: '"He''s a beauty." He holds it a good while, and hands it back. "Only he''s not the one that''s waiting." Mrs Pyo takes the puppy.'
        effects: { takings: -40 }
      - label: { ko: 잘 생각했다고 한다, en: Agree that it is time }
        text:
          ko: 그날부터 막차가 제시간에 온다. 봉 기사는 거울을 안 보고 운전한다.
          en: The last bus runs to time after that. He has turned the mirror to the roof.
        effects: { modifier: { what: reach, by: 3, days: 10 }, add: { trust-bong: -1 } }
      - label: { ko: 탁 주무관에게 옛 지도를 청한다, en: Ask Ms Tak for the old map }
        when: { counter: { trust-tak: { min: 3 } } }
        locked:
          ko: 탁 주무관이 서고를 열어 줄 사이는 아니다.
          en: Ms Tak would not open the archive for you yet.
        text:
          ko: 반나절을 뒤졌다. "물안골 정류장은 폐지된 적이 없습니다. 잠겼을 뿐입니다. 안 서는 쪽이 위반입니다."
          en: It takes half a day in the archive. "The Muran stop was never abolished. It is merely under water. The offence would be in not stopping."
        effects: { hours: -4, add: { trust-bong: 2, trust-tak: 1 } }

  - id: bong-one-more-fare
    kind: choice
    story: true
    face: bong
    when: { day: { min: 278 }, seen: bong-three-minutes }
    once: true
    chance: 40
    title: { ko: 막차, en: The last bus }
    text:
      ko: 첫얼음이 언 밤, 막차가 가게 바로 앞에 선다. 봉 기사가 내리지 않고 운전대를 잡고 있다.
      en: On the night of the first ice, the last bus pulls up right outside the shop. Bong stays in his seat, holding the wheel.
    then:
      - when: { counter: { trust-bong: 3 } } # A near miss has one more chance.
        text:
          ko: '앞문이 열린다. 무슨 일이냐고 물으니 "아무것도 아녀유." 다시 물으니 "들어가 봐유. 추운디."'
          en: 'The doors open. You ask what it is. "Nothing." You ask again. "You get in out of the cold."'
        choices:
          - label: { ko: '그러마고 한다', en: 'Do as he says' }
            text:
              ko: '문고리를 잡는데 등 뒤에서 헛기침 소리가 난다.'
              en: 'You have your hand on the door when he clears his throat.'
          - label: { ko: '또 묻는다', en: 'Ask what it is' }
            text:
              ko: '봉 기사가 시동을 끈다.'
              en: 'He switches off the engine.'
            effects: { add: { trust-bong: 1 } }
      - when: { counter: { trust-bong: { min: 4 } } }
        text:
          ko: 불러서 올라가 보니 계단에 젖은 발자국이 있다. 네 개씩, 운전석 옆까지. 거기 바닥이 동그랗게 젖어 있고, 봉 기사의 오른손이 허공을 천천히 쓰다듬는다.
          en: He beckons you aboard. There are wet prints on the steps, in fours, going as far as the driver's seat. Beside it is a round damp patch. His right hand is moving slowly, a little above the floor.
        then:
          - text:
              ko: '"탔슈." 한참 뒤에 또 말한다. "화도 안 났대유." 또 한참 뒤에. "날개는 인제 네 쪽 줘유. 여기다 정류장 하나 박을 테니께."'
              en: '"He got on." Then, after a time: "He''s not even cross." And after a time: "Best make it four wings. I''ll be putting a stop here."'
            effects: { keepsake: bong-stop, happiness: 12, add: { hands: 1 } }
            then: end
      - text:
          ko: '"노선이 바뀐대유. 저수지 쪽은 인제 안 가유." 괜찮으냐고 물었다. "됐슈." 다시 물으려는데 문이 닫힌다.'
          en: '"They''re changing the route. We won''t go by the reservoir." You ask if he minds. "It''s no bother." You are about to ask again when the doors close.'
        effects: { happiness: -6 }
