# Nurse Yun wants one place where she is not a nurse, and to be taken at her word, as she says in yun-breakfast.
# The gentleman who follows her is in cast-lane.yaml.
counters:
  - id: trust-yun
    max: 6
    face: yun
    name: { ko: 윤 간호사의 마음, en: Nurse Yun's ease }
    met: yun-breakfast
    about:
      ko: '여기서만은 간호사가 아니고 싶다. 한 말은 그대로 들어 주길 바란다.'
      en: 'She wants one place where she is not a nurse, and to be taken at her word.'
keepsakes:
  - id: yun-shoes
    face: yun
    name: { ko: 병동 신발, en: A pair of ward shoes }
    about:
      ko: 일할 때 쌓이는 피로도가 8% 준다.
      en: Work is 8% less tiring.
    modifiers: { fatigue: -8 }
events:
  - id: yun-wake-me
    kind: choice
    story: true
    face: yun
    when: { day: { min: 84, max: 124 }, seen: yun-breakfast }
    once: true
    chance: 40
    title: { ko: 열 시에 깨워 주세요, en: Wake me at ten }
    text:
      ko: '"열 시에 깨워 주세요." 윤 간호사가 닭다리를 쥔 채 잠들었다. 사흘 연속 밤 근무였다. 열 시다. 이렇게 곤히 자는 사람은 본 적이 없다.'
      en: '"Wake me at ten," says Nurse Yun, and falls asleep holding a drumstick. She has done three nights running. Now it is ten, and you have never seen anyone sleep so well.'
    choices:
      - label: { ko: 흔들어 깨운다, en: Shake her awake }
        text:
          ko: 욕을 한마디 하고, 고맙다고 하고, 검은 카디건을 꺼내 입고 뛰어간다.
          en: She swears, thanks you, pulls a black cardigan out of her bag and runs for the bus.
        effects: { add: { trust-yun: 2 } }
      - label: { ko: 담요를 덮어 주고 문을 닫아 둔다, en: Fetch a blanket and keep the door shut }
        text:
          ko: 두 시에 깨서 시계를 본다. "발인이 열한 시였어요. 가족 없는 분이라 제가 간다고 했는데." 담요를 곱게 개어 놓고 간다.
          en: She wakes at two and looks at the clock. "The funeral was at eleven. He had no family. I'd told him I would come." She folds the blanket very neatly.
        effects: { hours: -4, takings: -20, fatigue: -15, add: { trust-yun: -1 } }
      - label: { ko: 깨워서 오토바이에 태운다, en: "Wake her, and get out the scooter" }
        text:
          ko: 화장장이었다. 조문객은 윤 간호사와 나, 갓 쓴 분까지 셋이었다. 돌아오는 길에 등 뒤에서 다시 잠든다. 천천히 몰았다.
          en: It is the crematorium. The mourners are Nurse Yun, you, and the gentleman in the hat. On the way back she falls asleep against your shoulder, and you take the long road.
        effects: { hours: -4, happiness: 8, add: { trust-yun: 2 } }

  - id: yun-first-bite
    kind: choice
    story: true
    face: yun
    when: { day: { min: 146 }, seen: yun-wake-me }
    once: true
    chance: 40
    title: { ko: 첫 입, en: The first bite }
    text:
      ko: 기름이 튀어 팔뚝이 벌겋게 부푼다. 홀에서는 윤 간호사가 막 첫 조각을 들었다. 눈을 감고 있다. 열네 시간 만에 처음 앉은 것이다.
      en: The oil spits, and a blister rises along your arm. Out in the shop Nurse Yun has just picked up her first piece. Her eyes are shut. It is fourteen hours since she last sat down.
    choices:
      - label: { ko: 전문가에게 보인다, en: Show it to the professional }
        text:
          ko: 얼굴이 바로 바뀐다. 빠르고 다정하고 정확하다. 끝나고는 식은 닭을 싸 달라고 한다.
          en: Her face changes at once. She is quick, kind and exact. Afterwards she asks if she could have the chicken in a box.
        effects: { happiness: 4 }
      - label: { ko: 찬물에 식히고 의원에 다녀온다, en: "Run the tap, and go to the clinic" }
        text:
          ko: 다녀오니 접시가 깨끗하고 쪽지가 있다. '다 봤어요. 찬물 이십 분 잘했어요. 끝까지 뜨거울 때 먹은 건 올해 처음이에요.'
          en: When you get back there is a clean plate and a note. "I saw. Twenty minutes under the tap, well done. That's the first meal this year I have finished hot."
        effects: { hours: -3, takings: -15, add: { trust-yun: 2 } }
      - label: { ko: 다 먹기를 기다렸다가 묻는다, en: "Wait till she has finished, then ask" }
        text:
          ko: '"이걸 참고 있었어요?" 혼은 났지만 접시는 비어 있다.'
          en: '"You''ve been standing there with that?" You get a telling-off, but she has eaten.'
        effects: { fatigue: 15, add: { trust-yun: 1 } }

  - id: yun-resigns
    kind: choice
    story: true
    face: yun
    when: { day: { min: 184 }, seen: yun-first-bite }
    once: true
    chance: 40
    title: { ko: 사직서, en: A letter of resignation }
    text:
      ko: 윤 간호사가 봉투를 탁자에 놓는다. 모서리가 닳았다. "어제 환자분이 돌아가셨는데 제일 먼저 든 생각이, 이제 앉을 수 있겠다, 였어요. 저 그만둘까 봐요. 여기 사람 안 뽑아요?"
      en: Nurse Yun lays an envelope on the table. Its corners are worn. "A patient died last night, and my first thought was, now I can sit down. I think I should stop. You're not hiring, are you?"
    choices:
      - label: { ko: 병동에 꼭 필요한 분이라고 한다, en: Tell her how much she is needed }
        text:
          ko: '"알아요. 그게 문제예요." 봉투를 가방에 넣고 출근한다.'
          en: '"I know. That''s what is the matter." She puts the envelope away and goes to work.'
        effects: { add: { trust-yun: -1 } }
      - label: { ko: 봉투를 맡아 두겠다고 한다, en: Offer to look after the envelope }
        text:
          ko: 냉장고 위에 올려 뒀다. 윤 간호사는 올 때마다 거기 있는지 한 번 본다.
          en: It goes on top of the fridge. Each time she comes in, she checks that it is there.
        effects: { happiness: -4, add: { trust-yun: 1 } }
      - label: { ko: "뽑는다고, 내일 나오라고 한다", en: Hire her. She starts tomorrow }
        text:
          ko: 휴가 사흘 동안 닭을 열여덟 마리 태웠다. 일을 정말 못한다. "태워도 아무도 안 죽네요." 그러고는 배를 잡고 웃는다. 나흘째에 병동으로 돌아갔다.
          en: She takes three days' leave and burns eighteen chickens. She is quite hopeless. "And they were dead already!" she says, and laughs until she has to hold the sink. On the fourth day she goes back to the ward.
        effects: { stock: -18, takings: -15, add: { trust-yun: 2 } }

  - id: yun-off-duty
    kind: choice
    story: true
    face: yun
    when: { day: { min: 226 }, seen: yun-resigns }
    once: true
    chance: 40
    title: { ko: 비번, en: A day off }
    text:
      ko: 저녁 일곱 시에 윤 간호사가 왔다. 이 시간에 보는 것은 처음이다. 갓 쓴 분은 없다.
      en: Nurse Yun comes in at seven in the evening. You have never seen her at this end of the day. There is no gentleman behind her.
    then:
      - when: { counter: { trust-yun: 3 } } # A near miss has one more chance.
        text:
          ko: '외투 단추를 끝까지 채운 채다. 옆자리 손님이 알아보고 소매를 걷는다. "간호사님, 이것 좀 봐 줘요."'
          en: 'Her coat is buttoned to the neck. A customer recognises her, and begins to roll up his sleeve. "Nurse, would you look at this?"'
        choices:
          - label: { ko: '사람 잘못 보셨다고 한다', en: 'Tell him that he is mistaken' }
            text:
              ko: '손님이 소매를 내린다. 그제야 외투 단추가 하나씩 풀린다.'
              en: 'The sleeve goes down. She begins on the buttons.'
            effects: { add: { trust-yun: 1 } }
          - label: { ko: '조용한 자리를 내준다', en: 'Find the two of them a quiet table' }
            text:
              ko: '습진이다. 외투는 끝내 벗지 않는다.'
              en: 'It is eczema. She does not take off the coat.'
      - when: { counter: { trust-yun: { min: 4 } } }
        text:
          ko: 노란 원피스 차림이다. "쉬는 날인데 갈 데를 생각하니까 여기더라고요. 저 윤미래예요. 이름이요." 신발 상자를 내민다. "서서 일하는 사람은 이거 신어야 돼요. 친구로서 하는 말이에요."
          en: She is in a yellow dress. "It's my day off, and I tried to think where I'd like to be. I'm Mi-rae, by the way." She puts a shoebox on the counter. "You can't stand all day in those. I'm saying that as a friend."
        effects: { keepsake: yun-shoes, add: { hands: 1 } }
        then: end
      - text:
          ko: '"대타 들어가는 길이에요. 포장해 주세요." 기다리는 동안 내 안색을 살피고 물을 많이 마시라고 한다. 병동에서 쓰는 목소리다.'
          en: '"I''m covering a shift. To take away, please." While she waits she looks you over, and tells you to drink more water. It is the voice that she uses on the ward.'
        effects: { happiness: -6 }
