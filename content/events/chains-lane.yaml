# Mr Ma, the landlord. The last step has two forms, and the one whose condition fails is dropped.
events:
  - id: ma-half-chicken
    kind: choice
    face: ma
    when: { day: { min: 170 } }
    chance: 0.12
    once: true
    title: { ko: 마 영감의 반 마리, en: Half a chicken for Mr Ma }
    text:
      ko: 마 영감이 처음으로 주문을 한다. 반 마리, 옛날식으로, 좀 태워서. 죽은 아내가 그렇게밖에 못 튀겼단다. 오늘이 그날이란다.
      en: Mr Ma, the landlord, places his first ever order. Half a chicken, a bit burnt. It was the only way his wife could do it, and today is the day.
    choices:
      - label: { ko: 맞을 때까지 태워 본다, en: Burn it until it is right }
        text:
          ko: 여덟 번째 것을 먹고 영감이 맛없다고 한다. 똑같다고 한다. 이름이 순임이었다고 한다.
          en: The eighth, he says, is horrible. It is exactly right. Her name was Sun-im.
        effects: { hours: -3, stock: -8, happiness: 8, flag: ma-wife-named }
        next: { event: ma-son, after: 14 }
      - label: { ko: 제일 잘 튀긴 것을 올린다, en: Send up your very best }
        text:
          ko: 훌륭하다며 값을 두둑이 치른다. 접시는 거의 그대로 내려왔다.
          en: He says that it is excellent, and overpays. The plate comes down hardly touched.
        effects: { takings: 8 }
        next: { event: ma-son, after: 14 }

  - id: ma-son
    kind: chain
    title: { ko: 서울에서 온 아들, en: The son from Seoul }
    text:
      ko: 마 영감의 아들이 서류를 내민다. 아버지가 밤마다 빈방에 대고 말을 한다고 서명만 해 달란다. 건물을 팔 생각이다. 말을 하는 것은 사실이다.
      en: Mr Ma's son wants to sell the building. He would pay for a statement that his father talks to an empty room at night. It happens to be true.
    choices:
      - label: { ko: 서명한다, en: Sign it }
        text:
          ko: 빈방이 대답도 한다는 것은 적지 않았다. 적는 칸이 없었다.
          en: You do not add that the room answers. There is no box for that.
        effects: { takings: 60, happiness: -12, flag: ma-betrayed }
        next: { event: ma-hearing, after: 14 }
      - label: { ko: 서류로 기름을 받친다, en: Drain a chicken on it }
        text:
          ko: 아들이 건물 관리는 이제 자기가 한다고 한다. 첫 업무는 관리비 인상이다.
          en: The son announces that he handles the service charge now. He handles it upwards.
        effects: { modifier: { what: rent, by: 6, days: 14 }, happiness: 6 }
        next: { event: ma-hearing, after: 14 }

  - id: ma-hearing
    kind: chain
    face: ma
    title: { ko: 가족회의, en: The family meeting }
    text:
      ko: 마씨 집안이 우리 홀에 모였다. 영감을 요양원에 보내는 안건이다. 영감은 넥타이를 매고 구석에 앉아 있다. 누가 세입자 생각을 묻는다.
      en: The Ma family meets in your dining room, to discuss a care home. Mr Ma sits in the corner in a tie. Somebody asks what the tenant thinks.
    choices:
      - label: { ko: 태운 반 마리를 내간다, en: "Serve half a chicken, burnt" }
        when: { flag: ma-wife-named }
        text:
          ko: 아들이 한 입 먹고 엄마, 한다. 위층에서 의자 끄는 소리가 났다. 회의는 끝났다.
          en: The son takes one bite and says "Mum". Upstairs, a chair is pushed back. The meeting is over.
        effects: { hours: -3, stock: -4, happiness: 14 }
        next: [{ event: ma-new-lease, after: 10 }, { event: ma-knows, after: 10 }]
      - label: { ko: 영감의 셈 실력을 증언한다, en: Testify to his arithmetic }
        check: { stat: management, chance: 50 }
        success:
          text:
            ko: 고지서를 펼쳐 보였다. 10원도 틀린 적이 없다. 이렇게 지독한 사람은 멀쩡하다.
            en: You produce every bill he has sent you. Nobody that mean, they agree, can be failing.
          effects: { hours: -2 }
          next: [{ event: ma-new-lease, after: 10 }, { event: ma-knows, after: 10 }]
        failure:
          text:
            ko: 영감은 이튿날 떠났고 아들은 월세부터 올렸다. 요양원은 장부를 들춘 영감을 일주일 만에 돌려보냈다.
            en: He leaves next day, and the son raises the rent. The home sends him back within a week, for auditing it.
          effects: { modifier: { what: rent, by: 5, days: 30 }, happiness: -10 }

  - id: ma-new-lease
    kind: chain
    face: ma
    when: { not: { flag: ma-betrayed } }
    title: { ko: 새 계약서, en: A new lease }
    text:
      ko: 마 영감이 새 계약서를 가져왔다. 특약이 한 줄 늘었다. '임차인은 해마다 반 마리를 태운다.' 월세 칸은 연필로 고쳐져 있다.
      en: 'Mr Ma brings a new lease. It has one extra clause: "The tenant shall, once a year, burn half a chicken." The rent has been altered in pencil.'
    effects: { modifier: { what: rent, by: -4, days: 90 }, happiness: 12 }

  - id: ma-knows
    kind: chain
    face: ma
    when: { flag: ma-betrayed }
    title: { ko: 서명, en: Your signature }
    text:
      ko: 마 영감이 아들 가방에서 나온 서류를 계산대에 놓는다. 내 서명이 있다. 화는 내지 않는다. 글씨가 참 좋다고만 한다.
      en: Mr Ma lays the statement on the counter. It was in his son's bag. He is not angry. He says only that you have very nice handwriting.
    choices:
      - label: { ko: 받은 돈을 내놓는다, en: Give him what you were paid }
        when: { afford: 60 }
        text:
          ko: 두 번 세어 보고 서류를 찢는다. 다음 고지서는 조금 가볍다.
          en: He counts it twice and tears up the paper. The next bill is a little lighter.
        effects: { takings: -60, modifier: { what: rent, by: -3, days: 80 }, happiness: 15 }
      - label: { ko: 할 말이 없다고 한다, en: Say nothing }
        text:
          ko: 그 뒤로 고지서는 우편으로 온다. 한 층 위에서.
          en: From then on the bills come by post, from one floor up.
        effects: { happiness: -12 }

  # A quarrel with a rival over who came first.
  - id: original-sign
    kind: choice
    face: rival
    when: { day: { min: 45 }, rivals: { min: 1 } }
    chance: 0.06
    once: true
    title: { ko: 원조, en: The original }
    text:
      ko: "{rival}이(가) '산밑동 원조' 간판을 달았다. 그 밑에 작은 화살표가 우리 가게를 가리킨다. '저 집 아님.'"
      en: "{rival} has a new sign, THE FOOTHILL ORIGINAL. Beneath it, a small arrow points at your shop and says NOT THEM."
    choices:
      - label: { ko: "'진짜 원조' 간판을 단다", en: Put up THE ACTUAL ORIGINAL }
        when: { afford: 25 }
        text:
          ko: 구경꾼이 늘었다. 길 건너에서는 줄자를 들고 나와 우리 간판을 잰다.
          en: People come to watch. Across the road, someone is measuring your sign.
        effects: { takings: -25, awareness: 1100 }
        next: { event: original-fire, after: 12 }
      - label: { ko: 동네 어른들께 여쭤본다, en: Ask the old people who was first }
        text:
          ko: 원조는 둘 다 아니고 고갯마루 주막이란다. 그 집 닭 이야기를 받아 적었다.
          en: Neither of you. It was an inn on the pass, and they can still recite how it did its chicken.
        effects: { hours: -3, research: { recipe: 20 }, flag: original-inn }
        next: { event: original-fire, after: 12 }

  - id: original-fire
    kind: chain
    face: rival
    title: { ko: 원조 간판에 불이 났다, en: The original catches fire }
    text:
      ko: 전구를 너무 많이 단 {rival} 간판에서 불이 나 주방까지 그을었다. {rivalOwner}이(가) 반죽 통을 안고 길에 서 있다.
      en: The sign at {rival} had too many bulbs, and has taken the kitchen with it. {rivalOwner} is standing in the road, holding a tub of batter.
    effects: { rival: { modifier: { what: closed, by: 1, days: 2 } } }
    choices:
      - label: { ko: 주방 반쪽을 내준다, en: Lend them half your kitchen }
        text:
          ko: 이틀 동안 엉덩이를 부딪치며 튀겼다. 안 보는 척 서로 다 봤다.
          en: For two days you fry back to back, each carefully not watching and missing nothing.
        effects: { modifier: { what: kitchen, by: -15, days: 2 }, mastery: 6, flag: original-shared }
        next: { event: original-contest, after: 12 }
      - label: { ko: "'정상 영업' 현수막을 건다", en: "Hang out a banner: NOT ON FIRE" }
        text:
          ko: 효과는 좋았다. {rivalOwner}이(가) 현수막을 오래 올려다보았다.
          en: It works very well. {rivalOwner} stands and reads it for a long time.
        effects: { awareness: 700, happiness: -10 }
        next: { event: original-contest, after: 12 }

  - id: original-contest
    kind: chain
    face: rival
    title: { ko: 원조 결정전, en: The question is settled }
    text:
      ko: 간판 싸움에 지친 상인회가 원조를 가리는 대회를 열었다. 상대는 {rivalOwner}. 심사위원석 끝에 갓 쓴 사람이 앉아 있다.
      en: Tired of the signs, the traders have called a contest between you and {rivalOwner}. One of the judges has a horsehair hat, and no invitation.
    choices:
      - label: { ko: 주막의 닭을 재현한다, en: Cook the old inn's chicken }
        when: { flag: original-inn }
        text:
          ko: 갓 쓴 심사위원이 주모는 잘 있느냐며 운다. 이의를 다는 사람은 없었다.
          en: The judge in the hat weeps, and asks after the landlady. There is no appeal.
        effects: { hours: -5, awareness: 1500, mastery: 6 }
      - label: { ko: 둘이 한 접시를 낸다, en: Enter one dish together }
        when: { flag: original-shared }
        text:
          ko: 그 집 반죽에 우리 불. 둘 다 실격했고, 둘 다 새 메뉴를 얻었다.
          en: Their batter, your timing. You are both disqualified, and you go home with a new dish.
        effects: { randomRecipe: true, rival: { awareness: 600 }, happiness: 10 }
      - label: { ko: 실력으로 누른다, en: Simply beat them }
        check: { stat: cook, chance: 50 }
        success:
          text:
            ko: 그 집 화살표는 남았다. 글자만 '저 집임'으로 바뀌었다.
            en: They are allowed to keep the arrow. It now says THEM.
          effects: { awareness: 1500, rival: { awareness: -800 } }
        failure:
          text:
            ko: 규정에 따라 우리 가게에 '원조 아님' 명패가 붙었다. 놋쇠로.
            en: Under the rules, your door gets a plaque reading NOT THE ORIGINAL. It is brass.
          effects: { awareness: -800, rival: { awareness: 800 } }
