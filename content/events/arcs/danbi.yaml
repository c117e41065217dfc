# Dan-bi asks in danbi-corner to be kept at her books, and never to be told that she will be fine.
# Her exam and its result are in cast-lane.yaml.
counters:
  - id: trust-danbi
    max: 6
    face: danbi
    name: { ko: 단비의 믿음, en: Dan-bi's trust }
    met: danbi-corner
    about:
      ko: '책 앞에 붙들어 달라고 했다. 잘될 거라는 말은 금지다.'
      en: 'She asked to be kept at her books, and never to be told that she will be fine.'
keepsakes:
  - id: danbi-stone
    face: danbi
    name: { ko: 단비의 편마암, en: Dan-bi's stone }
    about:
      ko: 능력치 판정의 성공률이 5 오른다.
      en: Every check with a stat is 5 points easier.
    modifiers: { checks: 5 }
events:
  - id: danbi-volunteers
    kind: choice
    story: true
    face: danbi
    when: { day: { min: 50, max: 90 }, seen: danbi-corner }
    once: true
    chance: 40
    title: { ko: 제가 도울게요, en: Let me help }
    text:
      ko: 단체 손님이 들이닥쳤다. 단비가 어느새 앞치마를 매고 있다. "사장님 혼자 못 해요. 저 오늘 거 다 했어요." 구석 자리에 수학책이 엎어져 있다.
      en: A coach party walks in, and Dan-bi already has an apron on. "You can't do all these alone. I've finished for today, honestly." Her maths book is lying face down.
    choices:
      - label: { ko: 고맙게 받고 시급을 쳐 준다, en: "Thank her, and pay her properly" }
        text:
          ko: 손이 정말 빠르다. 단비는 즐거워 보였고, 그 주 내내 앞치마를 찾았다. 책은 같은 쪽에 엎어져 있다.
          en: She is wonderful at it, and happy, and asks for the apron every day that week. The book stays open at the same page.
        effects: { takings: 20 }
      - label: { ko: 앞치마를 뺏고 손님을 돌려보낸다, en: "Take it off her, and lose the party" }
        text:
          ko: '"진짜 치사하다." 단비는 씩씩거리며 두 시간을 풀었다. 나갈 때 보지도 않고 말한다. "38쪽까지 했어요."'
          en: '"You are so mean." She does two hours of it, breathing through her nose. On the way out she says, to the door, "I got to page 38."'
        effects: { takings: -25, add: { trust-danbi: 2 } }
      - label: { ko: 딱 삼십 분만이라고 한다, en: Allow her half an hour }
        text:
          ko: 한 시간 뒤에 자리로 돌려보냈다. 나머지는 혼자 했다.
          en: You get her back to the table after an hour, and do the rest yourself.
        effects: { fatigue: 15, add: { trust-danbi: 1 } }

  - id: danbi-three-brothers
    kind: choice
    story: true
    face: danbi
    when: { day: { min: 165 }, seen: danbi-volunteers }
    once: true
    chance: 40
    title: { ko: 동생이 셋, en: Three brothers }
    text:
      ko: 방학이다. 단비 뒤로 똑같이 생긴 남자애 셋이 크기순으로 들어온다. "엄마가 야근이라 이번 주는 제가 본다고 했어요. 괜찮아요. 원래 제가 해요."
      en: It is the holidays. Three boys file in behind Dan-bi, in order of size. "Mum's on lates, so I said I'd have them this week. It's okay. It's always me."
    choices:
      - label: { ko: 장한 누나라며 한 상 차려 준다, en: Feed them all. What a good sister }
        text:
          ko: '"네, 그 말 많이 들어요." 단비는 닭 세 마리의 살을 발라 주고 목을 먹었다.'
          en: '"Yes, I get that a lot." She takes three chickens off the bone for them, and has a neck.'
        effects: { stock: -3, happiness: 4 }
      - label: { ko: 노 선생에게 받아쓰기를 맡긴다, en: Hand the boys over to Mr Noh }
        when: { counter: { trust-noh: { min: 2 } } }
        locked:
          ko: 노 선생에게 부탁할 사이는 아직 아니다.
          en: You are in no position to ask Mr Noh.
        text:
          ko: 탁자 둘을 교실로 내줬다. 선생은 십 년쯤 젊어졌고, 막내는 '닭'을 쓸 줄 알게 됐다. 단비는 한 번도 돌아보지 않았다.
          en: Two tables become a classroom. He looks ten years younger, and the smallest learns to spell "chicken". Dan-bi does not look round once.
        effects: { modifier: { what: reach, by: -4, days: 5 }, add: { trust-danbi: 2, trust-noh: 1 } }
      - label: { ko: 셋을 압수해 주방에 둔다, en: Confiscate the brothers }
        text:
          ko: 밀가루 한 포대가 희생됐다. 저녁에 보니 단비가 문제집 위에서 운다. "안 불렸어요. 네 시간 동안 한 번도 누나라고 안 불렸어요."
          en: A sack of flour is lost. At six you find her crying over a finished chapter. "Four hours," she says. "Four hours, and I didn't hear my name."
        effects: { hours: -4, hygiene: -20, add: { trust-danbi: 2 } }
      - label: { ko: 귀마개를 준다, en: Give her some earplugs }
        text:
          ko: 한쪽만 낀다. 다른 쪽은 막내 몫이다.
          en: She wears one. The other ear is for the smallest.
        effects: { add: { trust-danbi: 1 } }

  - id: danbi-application
    kind: choice
    story: true
    face: danbi
    when: { day: { min: 231 }, seen: danbi-three-brothers }
    once: true
    chance: 40
    title: { ko: 원서 여섯 칸, en: Six lines on a form }
    text:
      ko: 단비가 원서를 보여 준다. 여섯 칸이 전부 집에서 버스로 가는 회계학과다. "취직도 잘되고, 동생들도 볼 수 있고요. 저 잘한 거죠?" 돌멩이를 쥐었다 폈다 한다.
      en: Dan-bi shows you her application. All six lines say accountancy, within a bus ride of home. "There's jobs in it, and I could still do the boys' tea. That's sensible, isn't it?" She is turning the stone over and over.
    choices:
      - label: { ko: 그 돌이 뭐냐고 묻는다, en: Ask what the stone is }
        text:
          ko: '"그냥 편마암이에요. 십구억 년 됐고요. 이 줄무늬가 왜 생기냐면요." 세 시간 뒤, 탁자에는 치킨무로 만든 대륙이 있고 주문은 다 밀렸다.'
          en: '"It''s only gneiss. It''s nineteen hundred million years old. The reason it''s stripy is—" Three hours later there are continents of radish all over the table, and you have missed every order.'
        effects: { hours: -3, add: { trust-danbi: 2 } }
        then:
          text:
            ko: 단비가 숨을 고르다가 원서를 본다. "저 방금 어땠어요?" 대답하기 전에 지우개를 꺼낸다.
            en: She stops for breath, and sees the form. "What did I look like, just then?" Before you can answer she has got out her rubber.
      - label: { ko: 어디 가든 잘될 거라고 한다, en: Say she will be fine anywhere }
        text:
          ko: '"그 말 금지랬는데." 웃으면서 말한다. 맨 끝 칸만 몰래 고쳐 냈다는 것은 나중에 알았다.'
          en: '"You weren''t allowed to say that." She says it with a smile. You learn only later that she changed the last line, on her own.'
        effects: { add: { trust-danbi: -1 } }
      - label: { ko: 기숙사비를 보태겠다고 한다, en: Offer to help with a room }
        text:
          ko: '"돈 때문만은 아닌데요." 그래도 한 칸은 지질학과로 고친다.'
          en: '"It''s not only the money." But she changes one line to geology.'
        effects: { takings: -40 }

  - id: danbi-clears-the-table
    kind: choice
    story: true
    face: danbi
    when: { day: { min: 304 }, seen: danbi-application }
    once: true
    chance: 40
    title: { ko: 구석 자리를 치운다, en: Clearing the corner table }
    text:
      ko: "{danbi-passed, select, yes {단비가 구석 자리를 정리한다. 3월이면 기숙사로 간다.} other {단비가 올해 문제집을 노끈으로 묶는다. 새것을 놓을 자리가 필요하다.}} 쌓아 놓으니 허리까지 온다."
      en: "{danbi-passed, select, yes {Dan-bi is clearing her table. In March she goes away.} other {Dan-bi is tying up the old books, to make room for the new.}} The pile comes up to her waist."
    then:
      - when: { counter: { trust-danbi: 3 } } # A near miss has one more chance.
        text:
          ko: '맨 밑에서 수학책이 나온다. 마지막 단원이 새것 그대로다. "이건 뭐, 이제 와서요."'
          en: 'At the bottom is the maths book. Its last chapter has never been opened. "Well, it hardly matters now."'
        choices:
          - label: { ko: '그만하면 충분히 했다고 한다', en: 'Say that she has done enough' }
            text:
              ko: '"그렇죠." 끈을 묶는다.'
              en: '"I suppose so." She ties the string.'
          - label: { ko: '의자를 도로 빼 준다', en: 'Pull her chair out again' }
            text:
              ko: '"진짜 너무하시네." 두 시간 뒤에 책이 덮인다. 끝까지 풀었다.'
              en: '"You are unbelievable." Two hours later she shuts it, finished.'
            effects: { add: { trust-danbi: 1 } }
      - when: { counter: { trust-danbi: { min: 4 } } }
        text:
          ko: 계산대에 돌멩이를 올려놓는다. "십구억 년 동안 눌려서 줄무늬가 생긴 거래요. 사장님 가지세요." 문가에서 머뭇거린다. "이제 그 말 해도 돼요."
          en: She puts the stone on the counter. "It got the stripes from being leant on. You have it." She hangs about in the doorway. "You can say it now, if you want."
        effects: { keepsake: danbi-stone, add: { hands: 1 } }
        choices:
          - label: { ko: 넌 잘될 거라고 한다, en: Tell her that she will be fine }
            text:
              ko: '"알아요." 단비가 목도리를 눈 밑까지 올리고 뛰어간다.'
              en: '"I know," she says, and pulls her scarf up to her eyes, and runs.'
            effects: { happiness: 12 }
          - label: { ko: 수학이나 하라고 한다, en: Tell her to do her maths }
            text:
              ko: '"끝까지 치사해." 웃음소리가 정류장까지 간다.'
              en: '"Mean to the last." You can hear her laughing as far as the bus stop.'
            effects: { happiness: 12 }
        then: end
      - text:
          ko: '"그동안 감사했습니다." 어른한테 하는 인사를 반듯하게 한다. 탁자를 닦다 보니 밑에 돌멩이가 떨어져 있다. 찾으러 오지는 않았다.'
          en: '"Thank you for having me." It is the bow that she keeps for grown-ups. Later you find the stone under the table. She does not come back for it.'
        effects: { happiness: -6 }
