# Chances that the player has earned, by doing well, doing badly or being who they are.
events:
  - id: market-aunt
    kind: opportunity
    when: { day: { min: 2, max: 60 }, not: { knows: [yangnyeom, whole-bird] } }
    chance: 15
    once: true
    title: { ko: 메뉴가 이게 다야?, en: Is that the whole menu? }
    text:
      ko: 시장에서 40년 닭을 튀기다 은퇴한 할머니가 한 조각 먹어 보더니 소매를 걷는다. 싹수는 있단다. 무릎이 아프니 딱 하나만 가르쳐 주겠다고 한다.
      en: A woman who fried chicken in the market for forty years tries a piece, and rolls up her sleeves. You are not hopeless. Her knees will last for exactly one lesson.
    choices:
      - label: { ko: 양념 치킨을 배운다, en: Learn the red sauce }
        text:
          ko: 고추장은 '적당히', 물엿은 '됐다 싶을 때까지'. 열두 냄비째에 됐다 싶었다.
          en: The amounts are "some" and "until it looks right". The twelfth pan looks right.
        effects: { recipe: yangnyeom, hours: -3 }
      - label: { ko: 옛날 통닭을 배운다, en: Learn the whole bird }
        text:
          ko: 자르지 말고 그냥 넣으란다. 수업이 끝났다.
          en: '"Don''t cut it up," she says. That is the lesson.'
        effects: { recipe: whole-bird }
      - label: { ko: 하던 것을 봐 달라고 한다, en: Ask what you are doing wrong }
        text:
          ko: 손목 각도부터 숨 쉬는 법까지 혼났다. {product} 맛이 달라졌다.
          en: It is a long list, and starts with how you stand. Your {product} is the better for it.
        effects: { mastery: 15, happiness: -3 }

  - id: price-of-a-tune
    kind: opportunity
    when: { day: { min: 20 }, happiness: { min: 85 }, undiscovered: { min: 1 } }
    chance: 0.15
    once: true
    title: { ko: 콧노래 값, en: The price of a tune }
    text:
      ko: 콧노래를 부르며 셔터를 올리는데 봇짐장수가 서 있다. 요즘 산에는 그렇게 기분 좋은 소리가 귀하다며, 그 가락을 팔라고 한다. 짚신에 이슬이 하나도 안 묻었다.
      en: You are humming as you raise the shutter, and a pedlar is standing there. Happy tunes are scarce on the mountain, he says, and he would like to buy that one. His straw sandals are quite dry.
    choices:
      - label: { ko: 비법 한 장과 바꾼다, en: Swap it for a recipe }
        text:
          ko: 기름 먹은 종이를 받았다. 무슨 노래였는지 기억나지 않는다. 밤에 산에서 누가 흥얼거린다.
          en: He hands you a greasy page. You cannot think how the tune went. That night, something uphill is humming.
        effects: { randomRecipe: true, happiness: -12 }
      - label: { ko: 팔지 않고 같이 부른다, en: Teach it to him for nothing }
        text:
          ko: 장수가 화음을 넣는다. 혼자서 세 사람 몫을. 며칠 동안 일이 가볍다.
          en: He joins in, taking all three harmonies. The work feels light for days.
        effects: { happiness: 6, modifier: { what: fatigue, by: -20, days: 7 } }

  - id: traders-lecture
    kind: opportunity
    when:
      any:
        - research: { management: { min: 2 } }
        - research: { advertising: { min: 2 } }
        - research: { service: { min: 2 } }
    chance: 0.068
    once: true
    title: { ko: 상인회 특강, en: A talk for the traders }
    text:
      ko: 치킨집 주인이 밤마다 공부를 한다는 소문이 났다. 상인회장이 특강을 부탁한다. 현수막에는 벌써 '{owner} 박사'라고 찍혀 있다.
      en: Word has got out that you study. The traders' association would like a talk, and has already printed a banner that calls you Dr {owner}.
    choices:
      - label: { ko: 아는 것을 다 말한다, en: Tell them all you know }
        when: { rivals: { min: 1 } }
        text:
          ko: 기립 박수와 강사료를 받았다. 맨 앞줄에서 {rivalOwner}이(가) 공책 한 권을 다 썼다.
          en: You get an ovation and a fee. In the front row, {rivalOwner} has filled a notebook.
        effects: { takings: 45, hours: -3, rival: { modifier: { what: quality, by: 3, days: 14 } } }
      - label: { ko: 선배들에게 되묻는다, en: Ask the old hands instead }
        text:
          ko: 떡집 30년, 철물점 45년이 마이크를 놓지 않는다. 필기는 내가 했다.
          en: The rice-cake maker and the ironmonger will not give the microphone back. It is you who takes notes.
        effects: { research: { management: 60 }, exp: { management: 70 }, hours: -2 }

  - id: regulars-club
    kind: opportunity
    when: { regulars: { min: 30 } }
    chance: 0.075
    cooldown: 183
    title: { ko: 단골들이 계를 만들었다, en: The regulars have organised }
    text:
      ko: 단골들이 모임을 만들었다. 회칙도 있고 회장은 {regular} 씨다. 이번 총회 안건은 '사장님을 위해 무엇을 할 것인가'라고 한다.
      en: Your regulars have formed a society, with a constitution and {regular} in the chair. The one item on the agenda is what is to be done for you.
    choices:
      - label: { ko: 친구를 데려오라고 한다, en: Ask them to bring friends }
        text:
          ko: 신입 회원 환영회는 내가 쐈다. 입회 시험은 날개 한입에 발라 먹기다.
          en: The welcome dinner is on you. To be admitted, one must strip a wing in a single bite.
        effects: { regulars: 8, stock: -10 }
      - label: { ko: 대청소를 부탁한다, en: Ask for a working party }
        text:
          ko: 회원 중에 전기 기사와 전직 청소반장이 있었다. 나더러는 앉아 있으라고 한다.
          en: The membership includes an electrician and a retired caretaker. You are told to sit down.
        effects: { hygiene: 60, fryer: 60, happiness: 10 }

  - id: queue-on-television
    kind: opportunity
    when: { day: { min: 20 }, share: { min: 45 } }
    chance: 0.12
    cooldown: 200
    title: { ko: 줄 서는 집을 찾아서, en: The camera crew }
    text:
      ko: 지역 방송 '여섯 시 맛 기행'이 소문을 듣고 왔다. 피디가 비법을 묻기에 소금이라고 했더니, 한약재 서른여섯 가지쯤으로 해 줄 수 없겠냐고 한다.
      en: Local television has heard about the queue. The producer asks for your secret, and you say salt. She wonders whether it could be thirty-six mountain herbs.
    choices:
      - label: { ko: 대본대로 연기한다, en: Follow the script }
        check: { stat: service, chance: 55 }
        success:
          text:
            ko: 새벽마다 약초를 캔다고 말하다 눈물까지 났다. 재방송만 세 번 나갔다.
            en: Describing your dawn search for herbs, you move yourself to tears. It is repeated three times.
          effects: { awareness: 2400 }
        failure:
          text:
            ko: 약초 이름을 대라는데 '파'밖에 생각나지 않았다. 통편집됐다.
            en: Asked to name one of the herbs, you say "onion". They run a piece about a duck instead.
          effects: { hours: -2, happiness: -5 }
      - label: { ko: 소금이라고 우긴다, en: Insist that it is salt }
        text:
          ko: 방송에는 12초 나왔다. 그 12초를 보고 믿음이 갔다는 사람들이 온다.
          en: You are on air for twelve seconds. The people who come because of them keep coming.
        effects: { awareness: 500, regulars: 3 }

  - id: quiet-shop-wanted
    kind: opportunity
    when: { day: { min: 20 }, share: { min: 1, max: 22 } }
    chance: 0.9
    cooldown: 183
    title: { ko: 손님 없는 집을 찾습니다, en: "Wanted: an empty shop" }
    text:
      ko: 영화 제작부가 가게를 둘러보며 감탄한다. 주인공이 망해 가는 장면을 찍을 곳인데, 미술팀이 손댈 데가 하나도 없다고 한다.
      en: A location scout looks round in wonder. She needs somewhere for the hero's business to fail, and the art department would not have to touch a thing.
    choices:
      - label: { ko: 오전 동안 빌려준다, en: Rent it out for the morning }
        text:
          ko: 감독이 내 표정을 가리키며 배우에게 저렇게 하라고 한다.
          en: The director points at your face and tells the star to do that.
        effects: { takings: 50, hours: -3, happiness: -6 }
      - label: { ko: 돈 대신 배우 사인을 받는다, en: Take a signed photo as the fee }
        text:
          ko: 주연 배우가 '망하지 마세요'라고 써 줬다. 팬들이 그 말을 받들러 온다.
          en: The star writes "Please don't go under" on it. His fans take this as an order.
        effects: { awareness: 2200, hours: -3 }

  - id: white-glove
    kind: opportunity
    when: { day: { min: 15 }, hygiene: { min: 92 } }
    chance: 0.18
    cooldown: 200
    title: { ko: 흰 장갑의 패배, en: The white glove is beaten }
    text:
      ko: 구청 위생 담당이 냉장고 뒤를 훑었는데 장갑이 더 깨끗해졌다. 공직 생활 22년에 처음이라며 잠시 앉아 있더니, 뭐라도 해 주고 싶다고 한다.
      en: The inspector runs a glove behind your fridge, and it comes out cleaner. He has to sit down. In twenty-two years he has never had to use the other form.
    choices:
      - label: { ko: 모범 업소 현판을 받는다, en: Accept the plaque }
        text:
          ko: 아이 엄마들 사이에 소문이 돈다. 닦을 것이 하나 늘었다.
          en: Word goes round the school gate. It is one more thing to polish.
        effects: { awareness: 1000, regulars: 2 }
      - label: { ko: 시설 지원금을 신청한다, en: Apply for the kitchen grant }
        text:
          ko: 서류가 열네 장이다. 그중 세 장은 서류를 냈다는 서류다.
          en: There are fourteen forms. Three of them confirm that you have filled in the others.
        effects: { takings: 40, hours: -3, fatigue: 10 }

  - id: shrine-roast
    kind: opportunity
    face: pyo
    when: { sellsCategory: roasted }
    chance: 0.09
    cooldown: 183
    title: { ko: 산신제에 올릴 닭, en: A roast for the mountain }
    text:
      ko: 표 통장이 산신제에 올릴 구운 닭을 부탁한다. 원래는 돼지머리였는데, 이 집 굽는 냄새가 올라간 뒤로 저쪽에서 바꿔 달라고 했단다. 어떻게 들었는지는 말하지 않는다.
      en: Mrs Pyo, the ward chief, needs roast chickens for the mountain shrine. It was always a pig's head, but since your smoke started drifting up there has been a request. She does not say how it arrived.
    choices:
      - label: { ko: 제값을 받고 판다, en: Charge the usual price }
        when: { stock: { min: 20 } }
        text:
          ko: 쟁반이 돌아왔다. 뼈가 크기순으로 놓여 있다.
          en: The trays come back with the bones laid out in order of size.
        effects: { cash: 460000, stock: -20 }
      - label: { ko: 직접 지고 올라가 바친다, en: Carry some up as a gift }
        text:
          ko: 절을 하고 고개를 드니 접시가 비었다. 그 뒤로 불이 말을 잘 듣는다.
          en: You bow, and when you look up the plate is empty. Afterwards, fire does as you ask.
        effects: { stock: -5, fatigue: 20, modifier: { what: quality, by: 4, days: 11 } }

  - id: branch-tastes-better
    kind: opportunity
    when: { branches: { min: 1 }, unmanaged: 0 }
    chance: 0.15
    cooldown: 183
    title: { ko: 지점이 더 맛있다는 소문, en: They say the branch is better }
    text:
      ko: "{branch} 지점이 본점보다 맛있다는 글이 올라왔다. 점장에게 물으니 내 글씨를 잘못 읽어서 여태 다르게 만들고 있었다고 한다."
      en: A review claims that the {branch} branch beats the original. The manager, it turns out, has been misreading your handwriting since the day it opened.
    choices:
      - label: { ko: 가서 배워 온다, en: Go and learn the mistake }
        text:
          ko: 7을 1로 읽은 것이 비결이었다. 공책을 고치고, 원래 1이었다고 말해 둔다.
          en: The secret is to read your 7 as a 1. You correct the book and say that it always was.
        effects: { mastery: 20, hours: -3 }
      - label: { ko: 본점 대 지점 대결을 연다, en: Hold a public cook-off }
        check: { stat: cook, chance: 50 }
        success:
          text:
            ko: 한 표 차로 본점의 체면을 지켰다. 점장이 나를 찍었다.
            en: The original wins by one vote. It was the manager's.
          effects: { awareness: 1800, happiness: 8 }
        failure:
          text:
            ko: 내 가게에 졌다. 어쨌든 이긴 것도 내 가게다.
            en: You are beaten by your own shop. Still, your shop won.
          effects: { awareness: 600, happiness: -8 }

  - id: lane-rallies
    kind: opportunity
    when: { brokeDays: { min: 5 } }
    chance: 35
    weight: 20
    once: true
    title: { ko: 골목은 다 안다, en: The lane knows }
    text:
      ko: 아무에게도 말하지 않았는데 {regular} 씨가 골목 사람들을 데리고 왔다. 이 자리 간판이 또 바뀌는 꼴은 못 보겠다고 한다. 뭘 하면 되느냐고 묻는다.
      en: You have told nobody, but {regular} turns up with half the lane. They are tired of learning new names for this shop. They want to know what to do.
    choices:
      - label: { ko: 선불 식권을 판다, en: Sell meal tickets in advance }
        text:
          ko: 치킨을 못 먹는 떡집 할머니까지 열 장을 샀다. 한 달은 식권 손님을 받아야 한다.
          en: Even the vegetarian takes ten. You will be honouring them for a month.
        effects: { cash: 1800000, modifier: { what: income, by: -45000, days: 30 } }
      - label: { ko: 거래처에 말 좀 해 달라고 한다, en: Have them lean on the supplier }
        text:
          ko: 열두 명이 말없이 거래처 앞에 서 있었다. 트럭이 왔다. 외상도 아니고 그냥 쓰란다.
          en: Twelve people stand silently in his yard until the van is loaded. There is no invoice.
        effects: { stock: 65 }
      - label: { ko: 다 같이 전단지를 돌린다, en: Hand everyone a stack of flyers }
        text:
          ko: 해 지기 전에 온 동네 문에 붙었다. 산 중턱 바위에도 한 장 붙었는데 붙인 사람이 없다.
          en: By dusk there is one on every door. There is one on a rock halfway up the mountain, and nobody went that way.
        effects: { awareness: 2000, regulars: 2 }

  - id: chef-old-boss
    kind: opportunity
    when: { character: chef, day: { min: 30 }, stat: { cook: { min: 72 } } }
    chance: 0.18
    once: true
    title: { ko: 총주방장이 왔다, en: The head chef calls }
    text:
      ko: 20년 동안 내 접시에 자기 이름을 붙이던 총주방장이 구석에서 {product}을(를) 먹고 있다. 내가 나간 뒤로 소스 맛이 안 난다며 봉투를 내민다.
      en: The man whose name went on your plates for twenty years is in the corner, eating {product}. His famous sauce has not worked since you left. He has brought an envelope.
    choices:
      - label: { ko: 봉투를 받고 적어 준다, en: Take it and write out the sauce }
        text:
          ko: 세 줄이면 되는 것을 그는 20년 동안 묻지 않았다. 또 그의 이름으로 나갈 것이다.
          en: It takes three lines. In twenty years he never asked. It will go out under his name again.
        effects: { takings: 50, happiness: -10 }
      - label: { ko: 메뉴판에 내 이름을 요구한다, en: Demand your name on his menu }
        text:
          ko: 호텔 메뉴판에 '한미숙 소스'가 올랐다. 한 장 얻어다 튀김기 위에 붙였다.
          en: The hotel now serves Sauce Han Mi-suk. You keep a copy of the menu over the fryer.
        effects: { awareness: 1400, happiness: 15 }

  - id: clerk-old-firm
    kind: opportunity
    when: { character: clerk, day: { min: 30 }, stat: { management: { min: 71 } } }
    chance: 0.18
    once: true
    title: { ko: 오 차장님을 찾는 전화, en: About that spreadsheet }
    text:
      ko: 나를 내보낸 회사에서 전화가 왔다. 구매팀 전체가 내가 만든 표 하나로 돌아가고 있었는데, 누가 칸 하나를 지웠다고 한다. 상무가 직접 걸었다.
      en: The firm that let you go is on the phone. All of Purchasing ran on one spreadsheet of yours, and somebody has deleted a cell. It is the director himself.
    choices:
      - label: { ko: 자문료를 부른다, en: Name a consultant's fee }
        check: { stat: management, chance: 45 }
        success:
          text:
            ko: 고치는 데 4초 걸렸다. 상무는 한 푼도 못 깎았다. 깎는 사람을 내보냈으니까.
            en: The repair takes four seconds. They cannot beat your price down, having let go the man who did that.
          effects: { takings: 50, happiness: 5 }
        failure:
          text:
            ko: 상무 목소리에 나도 모르게 "넵" 했다. 거마비만 받았다.
            en: At the sound of his voice you say "Right away, sir" out of habit. They cover your bus fare, generously.
          effects: { takings: 8, happiness: -5 }
      - label: { ko: 회식을 여기서 하라고 한다, en: Ask for the office dinners }
        text:
          ko: 구매팀이 저녁마다 종점까지 온다. 상무가 치킨무를 직접 떠 간다. 셀프니까.
          en: Purchasing now rides to the end of the line for dinner. The director fetches his own radish.
        effects: { modifier: { what: income, by: 25000, days: 14 }, happiness: 8 }

  - id: rider-old-crew
    kind: opportunity
    when: { character: rider, day: { min: 30 }, stat: { service: { min: 71 } } }
    chance: 0.18
    once: true
    title: { ko: 오토바이 열두 대, en: Twelve scooters }
    text:
      ko: 같이 뛰던 기사들이 가게 앞에 줄줄이 섰다. 7년 동안 대신 받아 준 비 오는 날 콜을 갚으러 왔단다. 산길만 빼고 뭐든 말하라고 한다.
      en: Your old crew pulls up outside. For seven years you took their rainy-day calls, and they have come to settle up. Anything you like, they say, except the mountain road.
    choices:
      - label: { ko: 배달통에 스티커를 붙인다, en: Put your sticker on every box }
        text:
          ko: 남의 집 치킨이 우리 집 이름을 달고 온 동네를 달린다.
          en: All over town, other people's chicken now arrives with your name on the box.
        effects: { awareness: 1800 }
      - label: { ko: 가게를 기사 쉼터로 내준다, en: Give them somewhere to warm up }
        text:
          ko: 갚으러 왔다가 또 신세를 진다며 투덜댄다. 콜을 기다리는 동안 다들 상자를 접는다.
          en: They grumble that now they owe you more. Between calls, they fold your boxes.
        effects: { regulars: 5, modifier: { what: kitchen, by: 6, days: 12 }, hygiene: -20 }

  - id: rival-closing-sale
    kind: opportunity
    face: rival
    trigger: rivalBankrupt
    cooldown: 120
    title: { ko: 불 꺼진 간판, en: One sign fewer }
    text:
      - ko: "{rival}의 간판이 내려왔다. {rivalOwner}이(가) 트럭에 짐을 싣다 말고 건너온다. 이긴 사람이 먼저 골라 가라는 것이다."
        en: The sign is down at {rival}. {rivalOwner} stops loading the van and crosses the lane. The winner may as well have first pick.
      - ko: "{rival} 유리문에 '임대'가 붙었다. {rivalOwner}이(가) 길에 내놓은 살림 옆에서 손짓한다. 쓸 만한 것은 가져가라고."
        en: There is a TO LET sign at {rival}. {rivalOwner} beckons from among the furniture on the pavement. You may as well have what is useful.
    choices:
      - label: { ko: 튀김기와 남은 닭을 산다, en: Buy the fryer and the stock }
        when: { cash: { min: 300000 } }
        text:
          - ko: 깎지 않고 냈다. 튀김기 옆면에 아이 키를 잰 눈금이 있다.
            en: You do not haggle. A child's height is marked up the side of the fryer.
          - ko: 부르는 값에 조금 더 얹었다. 튀김기는 어젯밤에도 닦은 모양이다.
            en: You pay a little over. The fryer was cleaned last night, as usual.
        effects: { cash: -300000, stock: 60, fryer: 60 }
      - label: { ko: 짐을 같이 나른다, en: Help to load the van }
        text:
          - ko: 떠나기 전에 단골 수첩을 쥐여 준다. 누가 퍽퍽살을 좋아하는지까지 적혀 있다.
            en: At the last moment you are handed a notebook of regulars, down to who likes the dry bits.
          - ko: 짐은 한 시간도 안 걸렸다. 마지막 상자는 단골 명단이다. 그건 싣지 않고 내게 준다.
            en: It all goes in one load. The last box is the list of regulars, and that is for you.
        effects: { regulars: 8, hours: -2, fatigue: 10 }
    then:
      - text:
          ko: '{rival, select, crispy-king {왕 사장이 조수석에서 왕관을 벗어 무릎에 놓는다. "짐은…… 나는, 재미있었네. 백성들을 부탁하네."} fist-chicken {철 관장이 셔터 앞에서 혼자 열까지 센다. 그러고는 내 팔을 번쩍 든다. "좋은 경기였습니다!" 목소리가 갈라진다.} granny-park {박 할매가 김치 통을 떠안긴다. "오십 년 했으모 됐다. 끼니 거르지 마라. 통은 안 돌려줘도 된다."} corner-hof {모 사장이 탁자 하나를 길가에 남겨 둔다. "저건 두고 갈게요. 누가 찾아오면, 기다리다 갔다고 해 줘요."} one-bird {일계 선생이 빈 가게에 절을 한다. "건질 때를 아는 것이 전부라 가르쳤거늘, 내가 늦었구려."} slow-fire {서 사장은 불씨 단지를 안고 걸어서 간다. "차는…… 흔들려서요." 해가 질 때까지 뒷모습이 보였다.} cluck-star {꼬꼬가 스케치북을 넘긴다. 즐거웠어. 한 장 더 넘긴다. 빈 장이다. 트럭이 모퉁이를 돌 때까지 들고 있다.} neon-wing {제이가 휴대폰을 들었다가 주머니에 넣는다. "이건 안 찍을래요. 저 사실 닭 튀기는 거 좋아했어요."} real-original {원 사장이 시동을 건다. "폐업, 이것도 내가 처음 한 거야." 창문을 올리다 만다. "자네 닭은 자네가 만든 거 맞아."} next-door {옆집 사장이 손을 흔든다. 나는 흔들지 않았는데. "혼자 해 본 건 이게 처음이네요."} other {트럭이 떠난다. 골목이 그만큼 어두워졌다.}}'
          en: '{rival, select, crispy-king {In the van, Mr Wang takes off the crown and holds it on his knees. "We have... I have enjoyed it. Be good to the people."} fist-chicken {Coach Cheol stands before her shutter and counts to ten. Then she hoists your arm. "Good fight!" Her voice cracks on it.} granny-park {Granny Park shoves a tub of kimchi at you. "Fifty years is plenty. Don''t skip meals. I shan''t need the tub back."} corner-hof {Mo leaves one table on the pavement. "That stays. If anyone comes asking, say I waited."} one-bird {Master Il bows to the empty shop. "I taught that the whole art is knowing when to take it out. I left it too long."} slow-fire {Ms Seo goes on foot, carrying the embers in a pot. "The van... would jolt them." You can still see her at sunset.} cluck-star {Kkokko turns a page. IT WAS FUN. The next page is blank, and is held up until the van has turned the corner.} neon-wing {Jay lifts the phone, and puts it away. "Not this. You know, I really did like the frying part."} real-original {Mr Won starts the engine. "Going bust. I invented that." He winds the window half up. "Your chicken, though. That was you."} next-door {The neighbour waves, although you had not. "Look," it says. "I did that by myself."} other {The van pulls out. The lane is darker by one sign.}}'

  - id: rival-rice-cakes
    kind: opportunity
    face: rival
    trigger: rivalArrived
    when: { rivals: { min: 1 } }
    cooldown: 120
    title: { ko: 개업 떡, en: Rice cakes from the newcomer }
    text:
      ko: 새로 문을 연 {rival}의 {rivalOwner}이(가) 시루떡을 돌린다. {rival, select, crispy-king {"짐이 이 땅에 도읍했다. 헌데 밤마다 뒷문을 긁는 것은 고양이렷다?"} fist-chicken {"한 수 부탁드립니다! 그런데 밤에 뒷문 긁는 놈, 몇 체급입니까! 고양이입니까!"} granny-park {"무라. 근데 밤에 뒷문 긁는 그거, 고양이 맞제?"} corner-hof {"좀 식었어요. 밤에 누가 뒷문을 긁던데, 고양이죠? 일어나기 귀찮아서요."} one-bird {"밤마다 뒷문을 긁는 소리에 뜻이 있더이다. 고양이오?"} slow-fire {"밤에…… 뒷문을…… 긁는 건…… 고양이죠?"} cluck-star {스케치북을 넘긴다. 잘 부탁. 밤에 뒷문 긁는 거. 고양이?} neon-wing {"구독 부탁해요! 근데 밤에 뒷문 긁는 거요, 카메라에 안 찍히던데 고양이 맞죠?"} real-original {"개업 떡, 이거 내가 시작한 거야. 근데 밤에 뒷문 긁는 건 나 아니야. 고양이지?"} next-door {내가 돌렸던 것과 같은 떡이다. "밤에 뒷문을 긁는 건 고양이인가요? 사장님이 그렇다면 저도 그래요."} other {밤마다 뒷문을 긁는 것이 혹시 고양이냐고 묻는다.}}
      en: '{rivalOwner} has opened {rival}, and comes round with rice cakes. {rival, select, crispy-king {"We have founded Our capital. The thing that scratches at Our back door is a cat, We trust?"} fist-chicken {"May the best shop win! What weight is the thing that scratches at the back door? Is it a cat?"} granny-park {"Eat. And that''s a cat at my back door of a night, is it?"} corner-hof {"They''ve gone a bit cold. That''s a cat at the back door, right? I haven''t got up to look."} one-bird {"There is meaning in the scratching at my back door. Is it a cat?"} slow-fire {"The thing... that scratches... at night... Is it a cat?"} cluck-star {The sketchpad says HELLO. Then: SCRATCHING AT BACK DOOR. Then: CAT?} neon-wing {"Like and subscribe! So the thing at my back door doesn''t show up on video. That''s a cat, right?"} real-original {"Opening-day rice cakes. I started that. The scratching at the back door isn''t me, though. Cat?"} next-door {They are the same kind that you gave out. "Is it a cat at the back door? I''ll think whatever you think."} other {The thing that scratches at the back door: is that a cat?}}'
    choices:
      - label: { ko: 팥을 뿌리라고 일러 준다, en: Explain about the red beans }
        text:
          - ko: 문턱에 팥 한 줌이면 된다. 답례로 전에 일하던 집의 요령을 다 알려 준다.
            en: A handful on the doorstep does it. In return you get every trick from their last kitchen.
          - ko: 팥을 한 되 덜어 줬다. 빈 됫박에 반죽 비법이 담겨 돌아왔다.
            en: You lend a measure of beans. It comes back with a batter recipe in it.
        effects: { research: { recipe: 50 }, happiness: 6 }
      - label: { ko: 고양이라고 한다, en: Say that it is a cat }
        text:
          - ko: 그날 밤 {rivalOwner}이(가) 참치 캔을 들고 문을 열었다고 한다. 그 집은 이틀을 쉰다.
            en: "{rivalOwner} goes out to it with a saucer of milk, is quite unharmed, and will reopen in a couple of days."
          - ko: 고양이가 아니었다. {rival}은(는) 이틀 동안 문을 안 연다.
            en: It is not a cat. {rival} stays shut for two days.
        effects: { rival: { modifier: { what: closed, by: 1, days: 2 } }, happiness: -8 }

  - id: porridge-after-fainting
    kind: opportunity
    trigger: fainted
    cooldown: 183
    title: { ko: 머리맡의 죽 한 그릇, en: A bowl by the pillow }
    text:
      ko: 눈을 뜨니 이불이 덮여 있고 머리맡에 죽이 있다. {regular} 씨는 죽만 자기가 쒔다고 한다. 그 옆의 흙 묻은 산삼은 와 보니 있더란다.
      en: You wake under a blanket, next to a bowl of porridge. {regular} admits to the porridge. The wild ginseng beside it, with the earth still on, was already there.
    choices:
      - label: { ko: 산삼을 씹어 먹는다, en: Eat the ginseng }
        text:
          ko: 쓰다. 귀에서 김이 나는 것 같다. 산 쪽을 보고 고개를 한 번 숙인다.
          en: It is bitter, and your ears ring. You nod once in the direction of the mountain.
        effects: { stat: { stamina: 2 }, fatigue: -30 }
      - label: { ko: 한약방에 판다, en: Sell it to the herbalist }
        text:
          ko: 원장이 값을 치르며, 안색을 보니 파실 때가 아닌 것 같다고 한다.
          en: He counts out the notes, looks at your tongue, and says that he knows who should have had it.
        effects: { takings: 35 }
