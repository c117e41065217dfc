# Part-timers, and those who would like to be.
events:
  - id: staff-poached
    kind: choice
    when: { day: { min: 20 }, staff: { min: 1 }, rivals: { min: 1 } }
    chance: 0.053
    cooldown: 183
    title: { ko: 앞치마에서 나온 명함, en: A card in the apron }
    text:
      ko: "{staff}의 앞치마에서 {rival} 명함이 떨어졌다. 뒷면에 시급이 적혀 있고 밑줄이 두 줄이다."
      en: A card from {rival} falls out of the apron that {staff} wears. There is an hourly rate on the back, underlined twice.
    choices:
      - label: { ko: 보너스로 붙잡는다, en: Answer with a bonus }
        when: { afford: 30 }
        text:
          ko: 명함은 흔들리는 탁자 다리 밑으로 들어갔다. 딱 맞는다.
          en: The card goes under the leg of the wobbly table. It is just the right thickness.
        effects: { takings: -30, modifier: { what: kitchen, by: 5, days: 14 } }
      - label: { ko: 궂은일을 대신 맡는다, en: Offer to take the worst jobs }
        text:
          ko: 남기로 했다. 이제 기름통은 사장이 비우고 알바가 검사한다.
          en: It is agreed. You now empty the grease trap, and {staff} checks your work.
        effects: { modifier: { what: fatigue, by: 30, days: 12 }, hygiene: 20 }
      - label: { ko: 웃으며 보내 준다, en: Shake hands and let them go }
        text:
          ko: 새 일터에서도 치킨은 저 집이 낫다고 말하고 다닌단다.
          en: Word comes back that their new hire keeps recommending you.
        effects: { staff: leave, awareness: 300 }

  - id: staff-meal
    kind: choice
    when: { day: { min: 10 }, staff: { min: 1 } }
    chance: 0.053
    cooldown: 183
    title: { ko: 알바의 야식, en: The staff meal }
    text:
      ko: "{staff}이(가) 남은 {product}에 뭔가를 뿌려 먹고 있다. 한 입 얻어먹었다. 분하게도 파는 것보다 맛있다."
      en: "{staff} has sprinkled something on the leftover {product}. You try a bite. Annoyingly, it is better than what you sell."
    choices:
      - label: { ko: 비법을 돈 주고 산다, en: Pay for the secret }
        when: { afford: 25 }
        text:
          ko: 봉투를 받고서야 입을 연다. 미숫가루였다.
          en: Only once the envelope is safely pocketed do you get your answer. Toasted barley.
        effects: { takings: -25, mastery: 15 }
      - label: { ko: 찬장을 뒤져 혼자 알아낸다, en: Work it out for yourself }
        text:
          ko: 아홉 번을 틀리고 반쯤 맞혔다. {staff}이(가) 안쓰러운 얼굴로 물을 떠다 준다.
          en: Nine wrong guesses get you halfway. {staff} brings you a glass of water.
        effects: { hours: -3, happiness: -4, mastery: 6 }

  - id: staff-audition
    kind: choice
    when: { day: { min: 15 }, staff: { min: 1 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 본선에 올라갔어요, en: Through to the final }
    text:
      ko: "{staff}이(가) 트로트 경연 본선에 올랐다며 사흘만 빼 달라고 한다. 환풍기 소리인 줄 알았던 것이 연습이었다."
      en: "{staff} has reached the final of a singing contest and wants three days off. You had thought that noise was the extractor fan."
    choices:
      - label: { ko: 다녀오라고 한다, en: Cover the shifts yourself }
        text:
          ko: 장려상을 탔다. 수상 소감에서 가게 전화번호를 두 번 불렀다.
          en: Fourth place. The acceptance speech includes the shop's phone number, twice.
        effects:
          modifier: [{ what: kitchen, by: -14, days: 3 }, { what: fatigue, by: 40, days: 3 }]
          awareness: 900
      - label: { ko: 현수막까지 들고 따라간다, en: Shut up shop and bring a banner }
        text:
          ko: 객석에서 우는 {owner}의 얼굴이 전국에 나갔다. 현수막도 같이.
          en: The whole country sees {owner} weeping in row three, under a very legible banner.
        effects: { modifier: { what: closed, by: 1, days: 1 }, awareness: 1600, happiness: 15 }
      - label: { ko: 대회보다 근무표라고 한다, en: Point to the rota }
        text:
          ko: 주방에서 이별 노래만 들린다. 노래가 슬플수록 손은 빨라진다.
          en: The kitchen gets nothing but songs of betrayal. They are chopped out at a tremendous pace.
        effects: { happiness: -8, modifier: { what: kitchen, by: 8, days: 4 } }

  - id: till-is-short
    kind: choice
    when: { day: { min: 20 }, staff: { min: 1 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 돈통이 빈다, en: The till is short }
    text:
      ko: 며칠째 밤마다 딱 한 마리 값이 빈다. 대신 가랑잎이 몇 장씩 들어 있다. 마감은 {staff}이(가) 했다.
      en: Every night the till is short by the price of one chicken, and has a few dead leaves in it. {staff} has been cashing up.
    choices:
      - label: { ko: 전표를 한 장씩 맞춰 본다, en: Go through every receipt }
        check: { stat: management, chance: 55 }
        success:
          text:
            ko: 늘 11시 50분, 같은 손님이다. 따졌더니 꼬리를 말고 이자까지 쳐서 갚는다.
            en: It is always the 11.50 customer. Confronted, he tucks in his tail and pays with interest.
          effects: { hours: -3, cash: 300000 }
        failure:
          text:
            ko: 세 번 세어 세 번 다른 답이 나왔다. 가랑잎은 계속 쌓인다.
            en: Three counts give three answers. The leaves keep coming.
          effects: { hours: -3, modifier: { what: income, by: -20000, days: 15 } }
      - label: { ko: 알바를 믿고 덮어 둔다, en: Trust your staff and let it be }
        text:
          ko: "{staff}은(는) 의심받지 않은 것을 안다. 인사 소리가 커졌다."
          en: "{staff} knows what you did not ask, and greets the customers like family."
        effects: { modifier: [{ what: income, by: -20000, days: 10 }, { what: service, by: 15, days: 14 }] }

  - id: walk-in-applicant
    kind: choice
    when: { day: { min: 12 }, staff: { max: 2 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 시키지 않은 설거지, en: Somebody is washing up }
    text:
      ko: 막차를 놓쳤다던 청년이 아침까지 설거지를 하고 있다. 갈 데가 없는 눈치다. 접시는 벌써 두 장 깼다.
      en: The lad who missed the last bus is still here in the morning, doing the dishes. He seems to have nowhere to be. He has broken two plates.
    choices:
      - label: { ko: 알바로 쓴다, en: Put him on the payroll }
        text:
          ko: 앞치마를 받고 한참 말이 없다. 그러고는 세 번째 접시를 깬다.
          en: He holds the apron for a long moment without speaking. Then he breaks a third plate.
        effects: { staff: join, modifier: { what: quality, by: -3, days: 4 } }
      - label: { ko: 차비를 쥐여 집에 보낸다, en: Give him the fare home }
        when: { afford: 10 }
        text:
          ko: 저녁에 모르는 번호로 전화가 왔다. 어머니라는 분이 고맙다는 말만 했다.
          en: That evening a woman rings from a long way off. All she can say is thank you.
        effects: { takings: -10, happiness: 15, hygiene: 15 }
      - label: { ko: 하던 청소만 마저 시킨다, en: "Let him finish, then say goodbye" }
        text:
          ko: 바닥이 반짝인다. 정류장에 앉은 뒷모습이 종일 창에 걸려 있다.
          en: The floor gleams. You can see him from the window all day, sitting at the bus stop.
        effects: { hygiene: 40, happiness: -10 }
