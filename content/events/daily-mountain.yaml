# The mountain and what comes down from it, on any day of the year.
events:
  - id: leaf-money
    kind: daily
    cooldown: 85
    title: { ko: 금고 속의 가랑잎, en: Leaves in the till }
    inOrder: true
    text:
      - ko: 어젯밤 마지막 손님이 낸 지폐가 아침에 보니 떡갈나무 잎이다. 거스름돈은 진짜로 받아 갔다.
        en: The notes from last night's final customer are oak leaves this morning. The change you gave was real.
      - ko: 이번에는 지폐를 불빛에 비춰 보고 받았다. 아침에 보니 은행잎이다. 위조 방지 잎맥이 선명하다.
        en: This time you held the notes up to the light. By morning they are ginkgo leaves, with excellent watermarks.
      - ko: 또 나뭇잎이다. 그런데 한 장 한 장 침을 발라 편 자국이 있고, 제일 고운 것만 골랐다. 버리지 못하고 장부에 끼워 둔다.
        en: Leaves again. But each has been smoothed flat, and they are the best that could be found. You press them in the account book.
    effects: { takings: -5 }

  - id: old-coins
    kind: daily
    cooldown: 85
    title: { ko: 엽전 닷 냥, en: Exact change }
    inOrder: true
    text:
      - ko: 갓 쓴 손님이 한 마리 값으로 엽전을 놓고 갔다. 골동품상이 값을 치르며 어떻게 이렇게 새것이냐고 묻는다.
        en: A man in a horsehair hat pays in brass coins with square holes. The antique dealer asks how you kept them so new.
      - ko: 갓 쓴 손님이 또 왔다. 값이 올랐다고 하니 임금이 바뀌었느냐고 묻고 한 닢을 더 놓는다.
        en: The man in the horsehair hat is back. Told that prices have risen, he asks if there is a new king, and adds a coin.
      - ko: 갓 쓴 손님이 주머니째 놓는다. 과거에 드디어 붙어서 이제 이 길로 안 다닌단다. 사백 년 걸렸다.
        en: The man in the hat leaves his whole purse. He has passed the civil service exam at last, and will not be coming this way again.
    effects: { takings: 9, stock: -1 }

  - id: washed-up
    kind: daily
    cooldown: 85
    title: { ko: 누가 설거지를 했다, en: Somebody has washed up }
    inOrder: true
    text:
      - ko: 쌓아 두고 간 설거지가 말끔히 끝나 있다. 문은 잠겨 있었다. 고무장갑은 손가락이 세 개만 젖어 있다.
        en: The pans you left to soak are clean and stacked. The door was locked. Only three fingers of each glove are wet.
      - ko: 손가락 세 개짜리 장갑을 떠서 걸어 뒀다. 아침에 보니 후드까지 닦여 있다.
        en: You sew up a pair of gloves with three fingers and leave them out. In the morning the extractor hood has been done too.
      - ko: 새벽에 두고 간 것이 있어 돌아왔다가 물소리와 작은 콧노래를 들었다. 문을 열지 않고 그냥 집에 갔다.
        en: You come back at night for your keys, and hear the tap running and a small voice humming. You go home without them.
    effects: { hygiene: 28 }

  - id: one-extra-glass
    kind: daily
    cooldown: 85
    title: { ko: 물컵은 네 개, en: A table for four }
    inOrder: true
    text:
      - ko: 세 명이 왔는데 나도 모르게 물을 네 잔 냈다. 치우러 가 보니 네 잔 다 비어 있다.
        en: Three people sit down and, without thinking, you bring four glasses of water. All four come back empty.
      - ko: 그 세 사람이 또 왔다. 세 잔만 내니 한 사람이 조용히 말한다. "하나 더 주세요. 원래 넷이었어요."
        en: The same three are back, and you take care to bring three glasses. "One more, please," says the eldest. "There were always four of us."
      - ko: 오늘은 두 사람이 왔다. 묻지 않고 네 잔을 냈다.
        en: Today there are two of them. You bring four glasses.
    effects: { happiness: -7 }

  - id: same-lamp-post
    kind: daily
    cooldown: 85
    title: { ko: 같은 전봇대, en: The same lamp post }
    inOrder: true
    text:
      - ko: 5분 거리 배달에서 같은 전봇대를 일곱 번 지났다. 조끼를 뒤집어 입으니 길이 나온다. 치킨은 아직 뜨겁다.
        en: On a five-minute delivery you pass one lamp post seven times. You turn your jacket inside out, and the road lets you go.
      - ko: 조끼를 미리 뒤집어 입고 나갔다. 전봇대도 거꾸로 서서 기다리고 있다.
        en: You set out with your jacket already inside out. The lamp post is waiting, upside down.
      - ko: 다섯 바퀴째에 전봇대 밑에 세우고, 붙은 지 오래된 전단지를 다 떼어 줬다. 그게 가려웠던 모양이다. 길이 열린다.
        en: On the fifth lap you stop, and peel all the old flyers off the lamp post. That was where it itched. The road lets you go.
    effects: { hours: -1, fatigue: 12 }

  - id: spring-water
    kind: daily
    cooldown: 85
    title: { ko: 문 앞의 물동이, en: A jar on the step }
    inOrder: true
    text:
      - ko: 문 앞에 약수 한 동이가 놓여 있다. 반죽에 넣으니 기막히게 바삭하다. 물에는 아직 어젯밤 달이 떠 있다.
        en: Someone has left a jar of spring water, and it makes a wonderful batter. Last night's moon is still floating in it.
      - ko: 물동이를 씻어 내놓았더니 다시 차 있다. 이번 달은 반달이다. 반죽이 구름 같다.
        en: You put the jar out, rinsed, and it has been filled again. It is a half moon this time. The batter is like cloud.
      - ko: 새벽에 약수를 길어 왔다. 물이 차고 달다. 반죽이 잘되고, 닭이 잘 튀겨지고, 하루 종일 별일이 없었다.
        en: The spring water is very cold today, and sweet. The batter comes together, the chicken is good, and nothing else happens.
    effects: { modifier: { what: quality, by: 8, days: 1 } }

  - id: tracks-in
    kind: daily
    cooldown: 85
    title: { ko: 들어온 발자국, en: Tracks }
    inOrder: true
    text:
      - ko: 흙 묻은 발자국이 뒷문에서 냉장고까지 나 있다. 닭이 몇 마리 빈다. 나간 발자국은 없다.
        en: Muddy prints lead from the back door to the fridge, which is a few chickens short. No prints lead out.
      - ko: 이번에는 냉장고에서 뒷문으로 나간 발자국이 있다. 들어올 때보다 깊다.
        en: Today there are prints from the fridge to the back door. They are a good deal deeper than the ones that came in.
      - ko: 발자국이 또 들어왔다. 뒤에 작은 것이 세 줄 따라왔다. 닭은 날개만 없어졌다.
        en: The prints are back, with three small sets behind them. They have taken only the tender pieces.
    effects: { hygiene: -14, stock: -3 }

  - id: old-woman-advice
    kind: daily
    cooldown: 85
    title: { ko: 생강을 빼게, en: Less ginger }
    inOrder: true
    text:
      - ko: 처음 보는 할머니가 귀띔을 해 준다. 이 집 주인들한테는 다 일러 줬단다. 여기가 주막이던 때부터.
        en: An old woman gives you a tip about ginger. She has told every cook here the same, she says, since it was a coaching inn.
      - ko: 그 할머니가 한 입 먹고 생강은 왜 뺐느냐고 한다. 빼라고 한 것은 언니란다.
        en: The old woman tastes it and asks what has become of the ginger. That will have been her sister.
      - ko: 두 할머니가 같이 와서 생강을 놓고 삼백 년 된 싸움을 한다. 받아 적으니 공책 석 장이다.
        en: Both old women come in together and resume a quarrel about ginger that began under a different dynasty. You take three pages of notes.
    effects: { research: { recipe: 18 } }

  - id: mountain-closer
    kind: daily
    cooldown: 85
    title: { ko: 산이 가까운 날, en: The mountain is close today }
    inOrder: true
    text:
      - ko: 오늘따라 산이 한 골목쯤 가까워 보인다. 아무도 그 얘기는 하지 않고, 다들 일찍 들어가 집밥을 먹는다.
        en: The mountain looks about one street nearer than usual. Everyone goes home early and cooks.
      - ko: 산이 오늘 내내 골목을 들여다본다. 누가 보는 데서 먹기가 그래서 다들 주문을 미룬다.
        en: The mountain has been looking into the lane all day. People do not like to eat while it watches.
      - ko: 산에서 젖은 흙과 아궁이 냄새가 내려온다. 나이 든 사람들이 길에 멈춰 섰다가, 집에 가서 옛날에 먹던 것을 해 먹는다.
        en: A smell of wet earth and woodsmoke comes off the mountain. The older people stop in the street, and then go home and cook what their mothers used to.
    effects: { modifier: { what: demand, by: -13, days: 1 } }

  - id: blue-lights
    kind: daily
    cooldown: 85
    title: { ko: 파란 불의 줄, en: A queue of blue lights }
    inOrder: true
    text:
      - ko: 새벽에 파란 불 여남은 개가 닫힌 가게 앞에 줄 선 사진이 돈다. 댓글은 온통 얼마나 맛집이길래 저러냐는 말이다.
        en: A photo is going round of blue flames queuing at your shutter at 3 a.m. The comments agree that it must be good.
      - ko: 파란 불들이 번호표를 뽑은 사진이 돈다. 산 사람보다 질서가 낫다는 평이다.
        en: In the new photograph the blue flames have taken numbered tickets. They are widely praised for their manners.
      - ko: 파란 불 사진 밑에 댓글이 달렸다. '앞에서 셋째, 우리 아빠 같아요. 줄 설 때 꼭 저렇게 삐딱하게 섰어요.' 많이들 퍼 갔다.
        en: There is a comment under the latest photograph. "Third from the front is my dad. He always stood like that in a queue." It is shared a great many times.
    effects: { awareness: 300 }

  - id: unplugged-phone
    kind: daily
    cooldown: 85
    title: { ko: 새벽 네 시의 주문, en: The four o'clock call }
    inOrder: true
    text:
      - ko: 새벽 내내 전화가 울렸다. 받으면 솔바람 소리 끝에 "반반"이라고 한다. 선을 뽑은 뒤에는 조금 공손해졌다.
        en: 'The phone rings all night: wind in pines, then "Half and half." After you unplug it, the voice adds "please".'
      - ko: 전화기를 냉장고에 넣고 잤다. 새벽 네 시, 이 부딪는 소리로 "반반" 한다.
        en: You put the telephone in the fridge overnight. At four it asks for half and half, through chattering teeth.
      - ko: 새벽 네 시에 전화를 받고, 끊지 않고 있어 봤다. 저쪽도 가만히 있다. 날이 밝을 때쯤 "고맙소" 한다.
        en: At four you pick up, and this time you just stay on the line. So does the other end. Towards dawn it says, "Thank you."
    effects: { fatigue: 10, happiness: -3 }

  - id: stone-on-the-sill
    kind: daily
    cooldown: 85
    title: { ko: 창턱의 돌탑, en: The cairn on the sill }
    inOrder: true
    text:
      - ko: 창턱에 누가 조약돌로 탑을 쌓았다. 제일 작은 돌이 맨 밑인데 쓰러지지 않는다. 어쩐지 뭘 해도 될 것 같다.
        en: Someone has built a cairn on your sill, smallest pebble at the bottom. While it stands, you cannot put a foot wrong.
      - ko: 돌탑에 돌을 하나 얹어 봤다. 아침에 그 위에 또 하나가 있다. 누구와 두는지 몰라도 이기고 있는 것 같다.
        en: You add a pebble to the cairn, and by morning there is another on top. Whoever you are playing, you seem to be winning.
      - ko: 돌탑 가운데 돌이 빠졌는데 위쪽은 그대로 떠 있다. 오늘은 뭘 해도 되겠다.
        en: The middle stone has fallen out of the cairn, and the rest have stayed where they were. It is going to be that kind of week.
    effects: { modifier: { what: checks, by: 8, days: 4 } }
