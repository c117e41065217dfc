# Mrs Pyo tells everyone everything, and so has no one to tell. She wants silence, and hates pity.
counters:
  - id: trust-pyo
    max: 6
    face: pyo
    name: { ko: 표 통장의 믿음, en: Mrs Pyo's trust }
    met: pyo-takes-your-details
    about:
      ko: '입이 무거운 사람이 아쉽다. 동정받느니 마늘을 깐다.'
      en: 'She needs someone who will not tell, and would sooner peel garlic than be pitied.'
keepsakes:
  - id: pyo-chat
    face: pyo
    name: { ko: 열다섯 번째 대화방, en: The fifteenth chat }
    about:
      ko: 모르는 척하는 법을 배웠다. 만족도가 6 오른다.
      en: You have learnt when not to ask. Satisfaction is 6 higher.
    modifiers: { service: 6 }
events:
  - id: pyo-takes-your-details
    kind: choice
    story: true
    face: pyo
    when: { day: { min: 39, max: 79 } }
    once: true
    chance: 40
    title: { ko: 전입 조사, en: A few details }
    text:
      ko: 표 통장이 전입 조사를 나왔다. 서류는 두 칸인데 질문은 마흔 개다. 받아 적는 동안에도 휴대폰이 쉬지 않고 운다.
      en: Mrs Pyo, the ward chief, has come to register you. The form has two boxes, and she has forty questions. Her phone never stops chirping.
    then:
      - text:
          ko: '"나한테 한 말은 점심 전에 다 퍼져요. 이 동네는 다 그래. 그래서 정작 나는 말할 데가 없다니까. 했다가는 다들 딱하다고 할 텐데, 난 그 소리 듣느니 마늘을 까요."'
          en: '"Whatever you tell me is all round by lunch. They''re all the same here, which is why I never tell them a thing about myself. They''d say ''poor you''. I''d sooner peel garlic."'
        choices:
          - label: { ko: 마흔 개에 다 대답한다, en: Answer all forty }
            text:
              ko: 점심때 처음 보는 손님이 내 첫사랑의 안부를 묻는다.
              en: At lunch a total stranger asks whether you ever hear from your first love.
            effects: { hours: -1, awareness: 400 }
          - label: { ko: 두 칸만 채운다, en: Fill in the two boxes }
            text:
              ko: '"입이 무겁네. 재미없어라." 그러면서 뭔가 적는다.'
              en: '"Close, aren''t you? How dull." She makes a note of it.'
            effects: { add: { trust-pyo: 1 } }

  - id: pyo-wants-to-know
    kind: choice
    story: true
    face: pyo
    when: { day: { min: 102 }, seen: pyo-takes-your-details }
    once: true
    chance: 40
    title: { ko: 누구랑 왔어요, en: "Who was she with?" }
    text:
      ko: '"어젯밤 구석에서 울던 사람, 빵집 새댁 맞죠? 누구랑 왔어요?" 표 통장이 휴대폰을 든다. "말해 주면 이번 주 맛집은 여기. 아니면 열흘 동안 이 집 얘기는 없고."'
      en: '"That was the baker''s wife, crying in your corner last night. Who was she with?" Mrs Pyo has her thumb ready. "Tell me, and you''re Shop of the Week. Don''t, and you aren''t mentioned for ten days."'
    choices:
      - label: { ko: 걱정돼서 묻는 걸 테니 말해 준다, en: Tell her. She only wants to help }
        text:
          ko: 친정 동생이었다. 저녁에는 온 동네가 새댁을 위로했고, 새댁은 다시 오지 않는다. 통장님은 고맙다면서 조금 실망한 눈치다.
          en: It was her brother. By evening the whole lane has been round to comfort her, and she does not come in again. Mrs Pyo thanks you, and seems let down.
        effects: { awareness: 900, regulars: -1, add: { trust-pyo: -1 } }
      - label: { ko: 봤지만 말 안 한다고 한다, en: "Say that you saw, and won't tell" }
        text:
          ko: '"어머, 무서워라." 통장님은 한다면 한다. 열흘 동안 우리 가게는 동네에 없는 집이었다.'
          en: '"Well!" She is as good as her word. For ten days, as far as Foothill knows, you do not exist.'
        effects: { modifier: { what: reach, by: -5, days: 10 }, add: { trust-pyo: 2 } }
      - label: { ko: 튀기느라 못 봤다고 한다, en: Say that you were busy frying }
        text:
          ko: '"휴지를 갖다줬다던데." 그래도 더 묻지는 않는다.'
          en: '"I heard that you took her some napkins." But she lets it drop.'
        effects: { add: { trust-pyo: 1 } }

  - id: pyo-at-the-bus-stop
    kind: choice
    story: true
    face: pyo
    when: { day: { min: 194 }, seen: pyo-wants-to-know }
    once: true
    chance: 40
    title: { ko: 면회 시간, en: Visiting hours }
    text:
      ko: 마감 직전에 표 통장이 들어와 휴대폰을 끈다. 꺼지는 물건인 줄 몰랐다. "나 날마다 엄마 보러 간다고 올리잖아요. 보름째 안 갔어요. 정류장에 앉아 있다 와요."
      en: Just before closing, Mrs Pyo comes in and switches off her phone. You had not known that it could be done. "You know I post that I see Mother every day. I haven't been for a fortnight. I sit at the bus stop and come home."
    then:
      - text:
          ko: '"문을 열면 누구세요, 해요. 그게 너무 공손해서. 우리 엄마는 나한테 공손한 적이 없는데."'
          en: '"I open the door and she says, ''Can I help you?'' She''s so polite. My mother was never polite to me in her life."'
        choices:
          - label: { ko: 마늘 한 자루를 내놓는다, en: Put a sack of garlic on the table }
            text:
              ko: 새벽 네 시까지 둘이 깠다. 매워서 눈물이 많이 났다. 통장님은 그 뒤로 목요일 밤마다 마늘을 까러 온다.
              en: You peel until four. It is strong garlic, and makes the eyes run. After that she comes to peel it every Thursday night.
            effects: { fatigue: 10, modifier: { what: quality, by: 3, days: 14 }, add: { trust-pyo: 2 } }
          - label: { ko: 얼마나 힘드시냐고 손을 잡는다, en: Take her hand. Poor Mrs Pyo }
            text:
              ko: 손이 쏙 빠져나간다. "어머, 내가 별소리를." 휴대폰이 다시 켜진다.
              en: The hand slides out of yours. "Listen to me going on." The phone comes back to life.
            effects: { add: { trust-pyo: -1 } }
          - label: { ko: 대신 가 보겠다고 한다, en: Offer to go in her place }
            text:
              ko: 할머니는 내게도 공손했다. 잘 계시더라고 전하니 "알아요" 한다.
              en: The old lady is polite to you too. You report that she is well. "I know she's well," says Mrs Pyo.
            effects: { hours: -4, fatigue: 15 }

  - id: pyo-is-talked-about
    kind: choice
    story: true
    face: pyo
    when: { day: { min: 262 }, seen: pyo-at-the-bus-stop }
    once: true
    chance: 40
    title: { ko: 열네 방이 조용하다, en: The chats have gone quiet }
    text:
      ko: 통장님이 밤에 우리 가게에서 나오는 것을 누가 봤다. 맛집 추천에 뒷돈이 오간다는 말이 돈다. 단골들이 팔짱을 끼고 묻는다. 그날 밤 무슨 얘기를 했느냐고.
      en: Mrs Pyo was seen leaving your shop at night, and the word is that you have been paying for her recommendations. Your regulars have their arms folded. What was she here for?
    choices:
      - label: { ko: 사정을 말해 누명을 벗겨 준다, en: Clear her name with the truth }
        text:
          ko: 다들 부끄러워했다. 통장님 집 앞에 죽과 과일이 쌓였다. 통장님은 하나하나 고맙다고 답장을 했다. 나한테도 했다.
          en: They are all ashamed. Soup and fruit pile up at her door, and she sends each giver a nice message. You get one too.
        effects: { regulars: 2, add: { trust-pyo: -2 } }
      - label: { ko: 마음대로 생각하라고 한다, en: Let them think what they like }
        text:
          ko: 단골 몇이 발을 끊었다. 목요일 밤, 뒷문 손잡이에 깐 마늘 한 봉지가 걸려 있다.
          en: Several of them stop coming. On Thursday night there is a bag of garlic on the back door, ready peeled.
        effects: { regulars: -3, awareness: -400, add: { trust-pyo: 2 } }
      - label: { ko: 분리수거 얘기였다고 둘러댄다, en: Say that it was about the bins }
        text:
          ko: 반은 믿었다. 통장님이 말을 맞추느라 우리 집에 과태료를 끊었다.
          en: Half of them believe it. To make it convincing, she has you fined.
        effects: { takings: -45 }

  - id: pyo-fifteenth-chat
    kind: choice
    story: true
    face: pyo
    when: { day: { min: 294 }, seen: pyo-is-talked-about }
    once: true
    chance: 40
    title: { ko: 알림 한 개, en: One new message }
    text:
      ko: 새벽 한 시에 휴대폰이 울린다. 표 통장이다.
      en: Your phone goes at one in the morning. It is Mrs Pyo.
    then:
      - when: { counter: { trust-pyo: 3 } } # A near miss has one more chance.
        text:
          ko: "'자요?' 그러고는 한참 입력 중이다가, 지워진다."
          en: '"Awake?" She is typing for a long time, and then she is not.'
        choices:
          - label: { ko: "'네' 한 글자만 보낸다", en: 'Send "Yes", and nothing else' }
            text:
              ko: '이십 분 뒤에 다시 입력 중이 뜬다.'
              en: 'Twenty minutes later she is typing again.'
            effects: { add: { trust-pyo: 1 } }
          - label: { ko: '많이 힘드시냐고 보낸다', en: 'Ask if it is very hard' }
            text:
              ko: "'뭐가요? 잘못 눌렀어요.'"
              en: '"Is what? Pressed it by mistake."'
      - when: { counter: { trust-pyo: { min: 4 } } }
        text:
          ko: 새 대화방이다. 참여자 2명. '오늘 들어갔어요. 누구냐길래 통장이라고 했어요. 엄마가 자기 딸 얘기를 해 주데요. 순덕이라고, 입이 싸서 걱정인데 애는 착하대요.'
          en: It is a new chat, with two members. "Went in today. She asked who I was so I said the ward chief. She told me about her daughter. Sun-deok. Can't keep a secret, she says, it's a worry, but a good girl."
        then:
          - text:
              ko: 뭐라고 쓸까 하다가 마늘 그림을 하나 보냈다. 바로 읽음이 떴다.
              en: You think about it, and send a picture of a garlic. It is read at once.
            effects: { keepsake: pyo-chat, add: { hands: 1 } }
            then: end
      - text:
          ko: "'오늘도 어머니 뵙고 왔어요^^ 다들 감기 조심.' 열네 방에 똑같이 올라왔다. 사진 구석에 정류장 의자가 조금 나왔다."
          en: '"Lovely visit with Mother today! Wrap up warm everyone." It has gone to all fourteen chats. In the corner of the picture you can just see the bus shelter.'
        effects: { happiness: -6 }
