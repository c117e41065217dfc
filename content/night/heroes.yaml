# The first is the default.
heroes:
  - id: cook
    name: { ko: 치킨집 사장, en: The cook }
    about:
      ko: 앞치마 차림 그대로 올라왔다. 버릇도 약점도 없다.
      en: Came up in the apron. No tricks, and no bad habits.
    ending:
      ko: 내려오는 길에 주문 전화가 울린다. 산꼭대기, 반반 한 마리. 매주 같은 시간에.
      en: On the way down, the phone rings. One half-and-half, to the summit. Same time every week.
  - id: shaman
    name: { ko: 옆집 무당, en: The shaman }
    about:
      ko: 장삼 자락으로 바람을 탄다. 발보다 공중이 편하다.
      en: Rides the air on her sleeves, and is happier off the ground.
    weapon: shaman-bells
    effects: { airJumps: 1, glide: 55, aloft: 30, allyDamage: 20, dashRate: -20 }
    ending:
      ko: 삼십 년을 모신 신을 처음 뵈었다. 양념을 수염에 묻히고 계셨다. 신당에는 그 얘기를 안 하기로 한다.
      en: Thirty years she has served him, and this is the first she has seen of him. He has sauce on his whiskers. She decides to leave that out.
  - id: rider
    name: { ko: 배달 라이더, en: The rider }
    about:
      ko: 서는 법을 모른다. 대시 두 번으로 들이받는다.
      en: Cannot quite stop, and has two dashes to ram with.
    weapon: flyers
    effects: { weapon: ram, dashCharges: 1, walk: 10, restless: 35, dashRate: -25 }
    ending:
      ko: 배달 완료를 누른다. 별 다섯 개와 한 줄 평이 달린다. 조금 식었으나 잡아먹지는 않겠음.
      en: "The rider taps Delivered. Five stars come back, with a comment: A little cold. Will not be eating the courier."
