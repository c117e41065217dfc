# The mountain and what comes down from it, on any day of the year.
events:
  - id: leaf-money
    kind: daily
    cooldown: 55
    title: { ko: 금고 속의 가랑잎, en: Leaves in the till }
    text:
      ko: 어젯밤 마지막 손님이 낸 지폐가 아침에 보니 떡갈나무 잎이다. 거스름돈은 진짜로 받아 갔다.
      en: The notes from last night's final customer are oak leaves this morning. The change you gave was real.
    effects: { cash: -60000 }

  - id: old-coins
    kind: daily
    cooldown: 70
    title: { ko: 엽전 닷 냥, en: Exact change }
    text:
      ko: 갓 쓴 손님이 한 마리 값으로 엽전을 놓고 갔다. 골동품상이 값을 치르며 어떻게 이렇게 새것이냐고 묻는다.
      en: A man in a horsehair hat pays in brass coins with square holes. The antique dealer asks how you kept them so new.
    effects: { cash: 110000, stock: -1 }

  - id: washed-up
    kind: daily
    cooldown: 65
    title: { ko: 누가 설거지를 했다, en: Somebody has washed up }
    text:
      ko: 쌓아 두고 간 설거지가 말끔히 끝나 있다. 문은 잠겨 있었다. 고무장갑은 손가락이 세 개만 젖어 있다.
      en: The pans you left to soak are clean and stacked. The door was locked. Only three fingers of each glove are wet.
    effects: { hygiene: 28 }

  - id: one-extra-glass
    kind: daily
    cooldown: 65
    title: { ko: 물컵은 네 개, en: A table for four }
    text:
      ko: 세 명이 왔는데 나도 모르게 물을 네 잔 냈다. 치우러 가 보니 네 잔 다 비어 있다.
      en: Three people sit down and, without thinking, you bring four glasses of water. All four come back empty.
    effects: { happiness: -7 }

  - id: same-lamp-post
    kind: daily
    cooldown: 60
    title: { ko: 같은 전봇대, en: The same lamp post }
    text:
      ko: 5분 거리 배달에서 같은 전봇대를 일곱 번 지났다. 조끼를 뒤집어 입으니 길이 나온다. 치킨은 아직 뜨겁다.
      en: On a five-minute delivery you pass one lamp post seven times. You turn your jacket inside out, and the road lets you go.
    effects: { hours: -1, fatigue: 12 }

  - id: spring-water
    kind: daily
    cooldown: 65
    title: { ko: 문 앞의 물동이, en: A jar on the step }
    text:
      ko: 문 앞에 약수 한 동이가 놓여 있다. 반죽에 넣으니 기막히게 바삭하다. 물에는 아직 어젯밤 달이 떠 있다.
      en: Someone has left a jar of spring water, and it makes a wonderful batter. Last night's moon is still floating in it.
    effects: { modifier: { what: quality, by: 8, days: 1 } }

  - id: tracks-in
    kind: daily
    cooldown: 60
    title: { ko: 들어온 발자국, en: Tracks }
    text:
      ko: 흙 묻은 발자국이 뒷문에서 냉장고까지 나 있다. 닭이 몇 마리 빈다. 나간 발자국은 없다.
      en: Muddy prints lead from the back door to the fridge, which is a few chickens short. No prints lead out.
    effects: { hygiene: -14, stock: -3 }

  - id: old-woman-advice
    kind: daily
    cooldown: 80
    title: { ko: 생강을 빼게, en: Less ginger }
    text:
      ko: 처음 보는 할머니가 귀띔을 해 준다. 이 집 주인들한테는 다 일러 줬단다. 여기가 주막이던 때부터.
      en: An old woman gives you a tip about ginger. She has told every cook here the same, she says, since it was a coaching inn.
    effects: { research: { recipe: 18 } }

  - id: mountain-closer
    kind: daily
    cooldown: 75
    title: { ko: 산이 가까운 날, en: The mountain is close today }
    text:
      ko: 오늘따라 산이 한 골목쯤 가까워 보인다. 아무도 그 얘기는 하지 않고, 다들 일찍 들어가 집밥을 먹는다.
      en: The mountain looks about one street nearer than usual. Nobody mentions it. Everyone goes home early and cooks.
    effects: { modifier: { what: demand, by: -13, days: 1 } }

  - id: blue-lights
    kind: daily
    cooldown: 75
    title: { ko: 파란 불의 줄, en: A queue of blue lights }
    text:
      ko: 새벽에 파란 불 여남은 개가 닫힌 가게 앞에 줄 선 사진이 돈다. 댓글은 온통 얼마나 맛집이길래 저러냐는 말이다.
      en: A photo is going round of blue flames queuing at your shutter at 3 a.m. The comments agree that it must be good.
    effects: { awareness: 300 }

  - id: unplugged-phone
    kind: daily
    cooldown: 70
    title: { ko: 새벽 네 시의 주문, en: The four o'clock call }
    text:
      ko: 새벽 내내 전화가 울렸다. 받으면 솔바람 소리 끝에 "반반"이라고 한다. 선을 뽑은 뒤에는 조금 공손해졌다.
      en: 'The phone rings all night: wind in pines, then "Half and half." After you unplug it, the voice adds "please".'
    effects: { fatigue: 10, happiness: -3 }

  - id: stone-on-the-sill
    kind: daily
    cooldown: 70
    title: { ko: 창턱의 돌탑, en: The cairn on the sill }
    text:
      ko: 창턱에 누가 조약돌로 탑을 쌓았다. 제일 작은 돌이 맨 밑인데 쓰러지지 않는다. 어쩐지 뭘 해도 될 것 같다.
      en: Someone has built a cairn on your sill, smallest pebble at the bottom. While it stands, you cannot put a foot wrong.
    effects: { modifier: { what: checks, by: 8, days: 4 } }
