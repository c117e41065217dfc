# Bouts with the kinds that come no other way.
events:
  - id: bout-lion-dancer
    kind: choice
    face: lion-dancer
    when: { nights: { min: 2 }, not: { hasRecruit: lion-dancer } }
    chance: 0.38
    cooldown: 183
    title: { ko: 누가 먼저 지치나, en: Last one dancing }
    text:
      ko: 마감한 가게 앞에서 사자탈이 혼자 춤을 춘다. 다리가 넷인데 사람은 없다. 턱짓으로 나오란다. 먼저 주저앉는 쪽이 지는 모양이다.
      en: A lion costume is dancing outside the shut shop, with nobody in it. It jerks its chin at you. Evidently the first to sit down loses.
    choices:
      - label: { ko: 앞치마를 벗고 나간다, en: Take off your apron }
        check: { stat: stamina, chance: 55 }
        success:
          text:
            ko: 닭이 울 무렵 사자 뒷다리가 먼저 풀렸다. 앞다리가 넙죽 절을 한다.
            en: Towards cock-crow its back legs give out. The front legs make you a deep bow.
          effects: { fatigue: 25, capture: lion-dancer }
        failure:
          text:
            ko: 두 장단 만에 무릎이 꺾였다. 사자가 위로하듯 내 머리를 한 번 문다.
            en: Your knees go in the second verse. The lion bites your head, which is meant kindly.
          effects: { fatigue: 30, happiness: 4 }
      - label: { ko: 입에 만 원을 물려 준다, en: Put a banknote in its mouth }
        text:
          ko: 사자가 가게를 한 바퀴 돌며 잡귀를 쫓는다. 식구들이 잠깐 숨는다.
          en: It goes once round the shop, driving out evil spirits. Yours hide until it has gone.
        effects: { cash: -10000, hygiene: 8 }

  - id: bout-haetae
    kind: choice
    face: haetae
    when: { stages: { min: 2 }, not: { hasRecruit: haetae } }
    chance: 0.38
    cooldown: 183
    title: { ko: 불을 쓰는 자, en: Keeper of a fire }
    text:
      ko: 돌짐승이 튀김기를 노려본다. "날마다 불을 쓰는 자가 너냐. 불을 다룰 자격이 있는지 문답으로 겨루겠다. 틀리면 받는다."
      en: A stone beast is glaring at the fryer. "You keep a fire here daily. I shall examine you on your fitness to do so. For each wrong answer, I butt."
    choices:
      - label: { ko: 소화기 점검표를 꺼낸다, en: Get out the fire inspection log }
        check: { stat: management, chance: 55 }
        success:
          text:
            ko: 마흔 문항을 다 맞혔다. 해태가 뿔을 낮춘다. "내가 졌다. 궁궐에 너 같은 자가 있었더라면."
            en: You get all forty. The haetae lowers its horn. "I am beaten. If only the palace had had you."
          effects: { fatigue: 15, capture: haetae }
        failure:
          text:
            ko: 기름불에 물을 붓는다고 답했다. 정신을 차려 보니 마당이다.
            en: You say that you would put water on an oil fire. You come round in the yard.
          effects: { fatigue: 30 }
      - label: { ko: 오늘은 불을 끄겠다고 한다, en: Offer to put the fire out }
        text:
          ko: 해태가 불씨를 한입에 먹고 간다. 튀김기가 오랜만에 푹 쉰다.
          en: It eats the pilot light and leaves. The fryer has its first good rest in months.
        effects: { hours: -2, fryer: 12 }
