# Mrs Ok sets three rules in her first note, and tests one in each scene.
counters:
  - id: trust-ok
    max: 6
    face: ok
    name: { ko: 옥 여사의 인정, en: Mrs Ok's approval }
    met: ok-first-note
    about:
      ko: '긴가민가하면 버려라. 먼저 시킨 사람이 먼저다. 내 흉내는 내지 마라.'
      en: 'If you have to wonder, bin it. First to order is first to eat. Do not copy me.'
keepsakes:
  - id: ok-chopsticks
    face: ok
    name: { ko: 옥 여사의 튀김 젓가락, en: Mrs Ok's long chopsticks }
    about:
      ko: 품질이 3 오른다.
      en: Quality is 3 higher.
    modifiers: { quality: 3 }
events:
  - id: ok-first-note
    kind: choice
    story: true
    face: ok
    when: { day: { min: 21, max: 61 } }
    once: true
    chance: 40
    title: { ko: 뒷문의 철가방, en: A delivery tin at the back door }
    text:
      ko: 뒷문에 이끼 낀 철가방이 놓여 있다. 안에 쪽지가 있다. '그 가게 하던 옥이다. 배달 나왔다가 길어졌다. 찾지 마라. 가끔 주문을 넣겠다.'
      en: There is a mossy delivery tin on the back step, with a note in it. "I am Ok. That was my shop. I am out on a delivery and it is taking a while. Do not look for me. I shall be ordering."
    then:
      - text:
          ko: "'세 가지만 지켜라. 긴가민가하면 버려라. 먼저 시킨 사람이 먼저다. 내 흉내는 내지 마라.' 뒷면에도 글씨가 있다."
          en: '"Three things. If you have to wonder, bin it. First to order is first to eat. Do not copy me." There is more on the back.'
      - text:
          ko: "'산이 전화했을 거다. 그 손님은 큰상에 받는다. 큰상은 여섯이 든다. 돈 주고 산 손은 안 된다. 나는 그걸 2월에야 알았다.'"
          en: '"The mountain will have rung. It is served at the great table, and the great table takes six to lift. Hired hands will not do. I found that out in February."'
        choices:
          - label: { ko: 한 마리 넣어 둔다, en: Put a chicken in the tin }
            text:
              ko: 아침에 철가방은 없고 쪽지만 있다. '안 시켰다. 짜다.'
              en: By morning there is only a note. "I did not order this. Too salty."
            effects: { stock: -1, exp: { cook: 20 } }
          - label: { ko: 쪽지를 벽에 붙인다, en: Pin the note over the fryer }
            text:
              ko: 붙이려고 보니 그 자리에 압정 구멍이 벌써 여러 개다.
              en: The wall there is already full of pinholes.
            effects: { happiness: 4 }

  - id: ok-twelve-birds
    kind: choice
    story: true
    face: ok
    when: { day: { min: 79 }, seen: ok-first-note }
    once: true
    chance: 40
    title: { ko: "열두 마리, 해 지기 전에", en: "Twelve, before sunset" }
    text:
      ko: 철가방이 왔다. '열두 마리. 해 지기 전에.' 다 튀기고 나니 해가 능선에 걸렸다. 그런데 기름 냄새가 평소와 조금 다른 것도 같다. 아닌 것도 같고.
      en: The tin is back. "Twelve. Before sunset." The sun is on the ridge as you box the last. It crosses your mind that the oil smelt a little different today. Or perhaps it did not.
    choices:
      - label: { ko: 두 마리 더 얹어 제때 보낸다, en: "Send them on time, with two extra" }
        text:
          ko: 값은 열두 마리 치만 왔다. '덤은 켕길 때 주는 거다.'
          en: She pays for twelve. "Extras are what you give when you know."
        effects: { stock: -14, cash: 240000 }
      - label: { ko: 마음에 걸린다고 적어 보낸다, en: "Send them, and note your doubt" }
        text:
          ko: "'정직은 하구나. 정직을 먹을 수는 없다.' 값은 반만 왔다."
          en: '"That was honest. They cannot eat honest." She pays half.'
        effects: { stock: -12, cash: 120000, add: { trust-ok: 1 } }
      - label: { ko: 다 버리고 늦는다, en: "Bin the lot, and be late" }
        text:
          ko: 기름을 갈고 다시 튀기니 한밤중이다. '늦었다. 값은 없다.' 그 밑에 작게, '기름은 멀쩡했다. 그래도 그게 맞다.'
          en: 'With fresh oil it is midnight before you are done. "Late. No payment." And smaller, underneath: "The oil was fine. You were still right."'
        effects: { stock: -24, hours: -2, fryer: 10, add: { trust-ok: 2 } }

  - id: ok-in-a-hurry
    kind: choice
    story: true
    face: ok
    when: { day: { min: 160 }, seen: ok-twelve-birds }
    once: true
    chance: 40
    title: { ko: 급하다, en: Urgent }
    text:
      ko: 주문표가 열네 장 걸린 저녁에 철가방이 덜컹거린다. '급하다. 내 것부터. 높은 분 상이다. 값은 세 배.' 맨 앞 주문표는 동전을 쥐고 온 아이의 반 마리다.
      en: There are fourteen tickets on the rail when the tin starts rattling. "URGENT. Mine first. Important guest. Triple pay." The front ticket is half a chicken, for a boy with a fistful of coins.
    choices:
      - label: { ko: 맨 뒤에 건다, en: Hang it at the end of the rail }
        text:
          ko: 철가방은 세 시간 동안 문을 걷어찼다. 새벽에 답이 왔다. '높은 분은 화가 나서 갔다. 그 애는 뜨거울 때 먹었느냐.'
          en: The tin kicks the door for three hours. Her answer comes at dawn. "Important guest left in a rage. Did the boy get his hot?"
        effects: { happiness: -2, add: { trust-ok: 2 } }
      - label: { ko: 옥 여사 것부터 튀긴다, en: Do as she says }
        text:
          ko: 값은 정말 세 배가 왔다. 쪽지는 없다. 아이는 사십 분을 서서 기다렸고, 고맙습니다 하고 갔다.
          en: She does pay triple. There is no note. The boy stands for forty minutes, and says thank you when he gets it.
        effects: { takings: 30, add: { trust-ok: -1 } }
      - label: { ko: 솥을 하나 더 걸고 같이 튀긴다, en: Set up a second pan and do both }
        text:
          ko: "'재주는 좋다. 솥이 하나인 날은 어쩔 테냐.'"
          en: '"Clever. And on the day that you have one pan?"'
        effects: { fatigue: 25, takings: 10, add: { trust-ok: 1 } }

  - id: ok-at-the-door
    kind: choice
    story: true
    face: none
    when: { day: { min: 246 }, seen: ok-in-a-hurry }
    once: true
    chance: 40
    title: { ko: 뒷문에서 부르는 소리, en: Called from the back door }
    text:
      ko: 마감 뒤, 뒷문에서 늙은 여자 목소리가 난다. "사장. 나 옥일세. 팔 떨어지겠네, 문 좀 열게."
      en: After closing, an old woman's voice comes through the back door. "Shopkeeper. It's Ok. Open up, my arm is dropping off."
    choices:
      - label: { ko: 얼른 대답한다, en: Answer at once }
        then:
          id: too-soon
          text:
            ko: 문밖에는 키가 처마만 한 것이 서 있다가 닭 상자를 안고 간다. 뒤이어 온 노파가 혀를 찬다. "마 영감이 안 일러 주던가."
            en: Something as tall as the gutter thanks you in her voice, and leaves with a crate. An old woman comes up behind it, tutting. "Did Ma not tell you?"
          effects: { stock: -15, add: { trust-ok: -1 } }
          then: supper
      - label: { ko: 가만히 있는다, en: Keep still }
        then:
          text:
            ko: '"사장. 안에 있는 거 다 아네. 늙은이를 세워 둘 텐가."'
            en: '"Shopkeeper. I know that you''re in there. Would you leave an old woman standing?"'
          choices:
            - label: { ko: 이번에는 대답한다, en: Answer this time }
              then: too-soon
            - label: { ko: 더 기다린다, en: Go on waiting }
              text:
                ko: 뭔가 큰 것이 투덜대며 멀어진다. 한참 뒤에 세 번째 소리가 난다. "날세." 문을 여니 철가방을 든 노파다.
                en: 'Something large goes off, grumbling. Much later comes a third call: "It''s me." She is very small, and has the tin.'
              effects: { hours: -1 }
    then:
      - id: supper
        face: ok
        text:
          ko: 옥 여사가 손님 자리에 앉는다. "여기 앉아 보기는 처음이군. 그 양반 몫을 들고 올라갔는데, 가도 가도 그 양반 무릎이야. 배고프네. 한 마리 주게."
          en: Mrs Ok sits down at a table. "I never once sat on this side. I took his dinner up to him, you know, and I've not yet got past his knee. I'm hungry. Make me something."
        choices:
          - label: { ko: 옥 여사의 옛 맛을 되살려 낸다, en: Make it just as she used to }
            text:
              ko: '"똑같군." 한 조각 먹고 내려놓는다. "이건 나도 할 줄 아네."'
              en: '"Exactly the same." She leaves it after one piece. "I can get that at home."'
            effects: { hours: -5, takings: -20, exp: { cook: 50 } }
          - label: { ko: "내 식대로, 될 때까지 튀긴다", en: "Make your own, until it is right" }
            text:
              ko: 여섯 번째 {product}을(를) 냈다. "나라면 이렇게 안 하네." 그러면서 뼈를 쪽쪽 빤다. "절대 이렇게 안 해." 접시가 빈다.
              en: You serve the sixth attempt at your {product}. "I wouldn't do it like that," she says, sucking a bone. "I would never do it like that." She clears the plate.
            effects: { hours: -2, stock: -6, mastery: 5, add: { trust-ok: 2 } }
          - label: { ko: 남은 것을 데워 같이 먹는다, en: Share what is left over }
            text:
              ko: '"주인 밥은 예나 지금이나 이거군." 둘이 말없이 목뼈를 발랐다.'
              en: '"So that''s still what the owner gets." You pick over the necks together.'
            effects: { happiness: 6, add: { trust-ok: 1 } }

  - id: ok-last-order
    kind: choice
    story: true
    face: ok
    when: { day: { min: 332 }, seen: ok-at-the-door }
    once: true
    chance: 40
    title: { ko: 마지막 주문, en: The last order }
    text:
      ko: 눈 위에 철가방이 놓여 있다. 오늘은 덜컹거리지 않는다. 뚜껑이 얼어붙어서 더운물을 부어 열었다.
      en: The tin is standing in the snow, quite still. The lid has frozen, and you have to pour warm water over it.
    then:
      - when: { counter: { trust-ok: 3 } } # A near miss has one more chance.
        text:
          ko: "맨 위에 쪽지가 있다. '내 양념 비법이다. 쓰려거든 펴 봐라.' 단단히 접혀 있다."
          en: 'On top is a note, folded small. "My sauce. Open it if you mean to use it."'
        choices:
          - label: { ko: '접힌 채로 둔다', en: 'Leave it folded' }
            text:
              ko: "밑에 한 장이 더 있다. '백지였다.'"
              en: 'There is another underneath. "It was blank."'
            effects: { add: { trust-ok: 1 } }
          - label: { ko: '고맙게 펴 본다', en: 'Open it, gratefully' }
            text:
              ko: "'이럴 줄 알았다.'"
              en: '"I thought as much."'
      - when: { counter: { trust-ok: { min: 4 } } }
        text:
          ko: 끝이 까맣게 탄 튀김 젓가락 한 벌. '가게에 돌아갈 생각으로 여태 들고 다녔다. 이제 내 가게가 아니더라. 서운하고 좋다. 큰상 한 귀는 내가 든다.'
          en: Inside are long chopsticks, burnt black at the tips. "I kept these because I meant to come back to my shop. It is not my shop any more. I am sorry, and glad. I will take a corner of that table."
        effects: { keepsake: ok-chopsticks, add: { hands: 1 } }
        then: end
      - text:
          ko: 밀린 값이 동전까지 들어 있다. '먹을 만했다. 길이 멀어져서 이제 못 시킨다. 불조심해라.' 철가방은 가져가지 않았다. 봄까지 거기 있었다.
          en: It holds what she owed, to the coin. "It was edible. I am too far up to order now. Mind the gas." The tin is never collected.
        effects: { takings: 10, happiness: -6 }
