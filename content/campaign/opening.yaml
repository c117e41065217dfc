# The campaign begins with the shop alone. These three bring the rest.
events:
  - id: back-room-key
    kind: opportunity
    story: true
    once: true
    weight: 100
    when: { day: { min: 4 } }
    title: { ko: 뒷방 열쇠, en: The back-room key }
    text:
      ko: 밀가루 포대 밑에서 열쇠가 나왔다. 뒷방에는 비커와 약병이 가득하고, 전 주인의 쪽지가 붙어 있다. "양념은 만드는 게 아니다. 붓다 보면 온다."
      en: 'Under a flour sack, a key. The back room is all beakers and vials, with a note from the last owner: "You don''t make a sauce. You keep pouring until one turns up."'
    effects: { open: lab }
    choices:
      - label: { ko: 실험 노트부터 읽는다, en: Read the lab notes }
        text:
          ko: 마지막 장에는 "됐다"라고만 적혀 있다. 그 뒤는 그을렸다.
          en: 'The last page says only "Got it". The rest is scorched.'
        effects: { research: { recipe: 20 }, hours: -1 }
      - label: { ko: 선반부터 뒤진다, en: Search the shelves }
        text:
          ko: 소다 통에 비상금이 들어 있다. 지폐에서 계피 냄새가 난다.
          en: There is money in the soda tin. It smells of cinnamon.
        effects: { cash: 60000 }

  - id: lights-on-the-mountain
    kind: opportunity
    story: true
    once: true
    weight: 100
    when: { day: { min: 9 } }
    title: { ko: 산에 켜진 불, en: Lights on the mountain }
    text:
      ko: 덫을 놓는 노인이 닭 한 마리를 내려놓는다. 깃이 푸르고 눈이 맑다. "산닭이여. 일주일에 하룻밤, 길이 열릴 때만 잡어. 오늘 밤이네. 따라오는 놈이 있거든 밥은 먹이고."
      en: 'An old trapper sets down a hen with blue feathers. "Mountain bird. The path opens one night a week, and that''s tonight. If anything follows you home, feed it."'
    effects: { open: night }
    choices:
      - label: { ko: 산닭을 더 산다, en: Buy the rest of his basket }
        when: { cash: { min: 50000 } }
        text:
          ko: 노인은 돈을 세지도 않고 나뭇잎 사이에 끼운다.
          en: He files the notes among some leaves without counting them.
        effects: { cash: -50000, wild: 12 }
      - label: { ko: 올라가는 길을 묻는다, en: Ask the way up }
        text:
          ko: '"불빛을 따라가면 안 돼." 그러면서 불빛을 한 줌 쥐여 준다.'
          en: '"Never follow the lights," he says, and gives you a handful.'
        effects: { wisps: 40 }

  - id: passport-in-the-drawer
    kind: opportunity
    story: true
    once: true
    weight: 100
    when: { day: { min: 24 } }
    title: { ko: 서랍 속 여권, en: The passport in the drawer }
    text:
      ko: 계산대 서랍에서 한 번도 안 쓴 여권이 나왔다. 냉장고에는 전 주인이 남긴 자석 자국이 열 개. 닭은 어느 나라에서나 튀긴다. 하루쯤 문을 닫아도 될 것이다.
      en: Your passport turns up in the till, unstamped. On the fridge are ten clean patches where the last owner's magnets were. Every country fries chicken. The shop could spare you for a day.
    effects: { open: travel }
    choices:
      - label: { ko: 여행 책자를 펼친다, en: Open the guidebook }
        text: { ko: 음식 사진만 보다가 한 시간이 갔다., en: An hour goes by on the food pages alone. }
        effects: { happiness: 8, hours: -1 }
      - label: { ko: 달리기부터 연습한다, en: Practise running for the gate }
        text:
          ko: 빈 가방을 끌고 골목을 세 바퀴 돌았다. 이웃들이 배웅했다.
          en: Three laps of the lane with an empty suitcase. The neighbours wave you off.
        effects: { exp: { stamina: 30 }, fatigue: 8 }
