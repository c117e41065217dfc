# Events that know the shop's part-timers, managers, friends and fittings.
events:
  - id: people-own-tongs
    kind: chain
    trigger: staffGrew
    chance: 35
    cooldown: 240
    title: { ko: "자기 집게", en: "Their own tongs" }
    text:
      ko: "{times, plural, =0 {{staff}이(가) 집게에 이름을 써 왔다. 이제 하루쯤은 혼자 맡아 볼 수 있겠다고, 바닥을 보며 말한다.} other {{staff}이(가) 시키기도 전에 불을 줄인다. 그러고는 이쪽을 본다. 하루만 맡겨 달라는 얼굴이다.}}"
      en: "{times, plural, =0 {{staff} has written a name on a pair of tongs, and tells the floor that one could probably manage alone for a day now.} other {{staff} turns down the gas before you can say it, and then looks at you, and at the keys.}}"
    choices:
      - label: { ko: "열쇠를 주고 목욕탕에 간다", en: "Hand over the keys and go for a bath" }
        text:
          ko: "{times, plural, =0 {돌아오니 가게는 그대로다. 첫 솥이 좀 탔다는 건 옆집에서 들었다.} other {탕에서 깜빡 졸았다. 부재중 전화는 없다.}}"
          en: "{times, plural, =0 {The shop is still there when you get back. You hear about the first batch from next door.} other {You fall asleep in the hot tub. There are no missed calls.}}"
        effects: { fatigue: -40, growth: 15, modifier: { what: quality, by: -10, days: 1 } }
      - label: { ko: "옆에 서서 하나씩 가르친다", en: "Stand alongside and teach" }
        text:
          ko: "{times, plural, =0 {기름 소리가 바뀌는 순간을 드디어 같이 들었다.} other {설명하다 보니 나도 왜 그런지 몰랐던 게 둘 있다.}}"
          en: "{times, plural, =0 {At last you both hear the moment when the oil changes its note.} other {In explaining it you find two things that you never knew the reason for.}}"
        effects: { hours: -4, growth: 30 }

  - id: people-wish-dropped
    kind: chain
    trigger: wishMissed
    chance: 55
    cooldown: 150
    title: { ko: "안 해도 괜찮아요", en: "It doesn't matter, really" }
    text:
      ko: "{times, plural, =0 {{staff}이(가) 요즘 말수가 줄었다. 전에 말한 건 잊어도 된단다. 휴대폰 화면에 구인 사이트가 켜져 있다.} =1 {{staff}이(가) 달력에 쳐 둔 동그라미를 손톱으로 긁어내고 있다. 눈이 마주치자 행주를 집는다.} other {{staff}이(가) 이제는 바라는 게 없다고 한다. 예의 바른 목소리다.}}"
      en: "{times, plural, =0 {{staff} has gone quiet lately, and says you can forget that thing from before. The phone on the shelf is open at a jobs page.} =1 {{staff} is scratching a ring off the calendar with a thumbnail, and reaches for a cloth on seeing you.} other {{staff} has given up asking for things, and tells you so very politely.}}"
    choices:
      - label: { ko: "미안하다고 하고 봉투를 건넨다", en: "Apologise, with an envelope" }
        when: { afford: 25 }
        text:
          ko: "{times, plural, =0 {봉투보다 미안하다는 말을 더 오래 들여다본다.} =1 {봉투는 열지도 않고 앞치마 주머니에 들어간다. 저녁에는 콧노래가 돌아온다.} other {이번에는 그 자리에서 세어 본다. 그래도 받는다.}}"
          en: "{times, plural, =0 {The apology gets a longer look than the envelope.} =1 {It goes into the apron unopened. By evening the humming is back.} other {This time it is counted in front of you. But it is kept.}}"
        effects: { takings: -25, growth: 10 }
      - label: { ko: "마감 뒤에 끝까지 들어 준다", en: "Stay after closing and hear it all" }
        text:
          ko: "{times, plural, =0 {두 시간 중 가게 이야기는 십 분이었다.} =1 {할 말이 없다더니 막차를 놓쳤다.} other {전에도 들은 이야기다. 끊지 않고 다시 들었다.}}"
          en: "{times, plural, =0 {Of two hours, ten minutes are about the shop.} =1 {There is nothing to say, and saying it takes until the last bus has gone.} other {You have heard it before. You hear it again, to the end.}}"
        effects: { fatigue: 25, modifier: { what: checks, by: -5, days: 5 } }
      - label: { ko: "추천서를 써 준다", en: "Write a reference" }
        text:
          ko: "{times, plural, =0 {마지막 날, 앞치마를 각 잡아 개어 놓고 갔다.} =1 {쓰다 보니 두 장이 됐다. 진작 말해 줄 걸 그랬다.} other {사물함에 이름표 자국이 하나 더 늘었다.}}"
          en: "{times, plural, =0 {On the last day the apron is left folded, with corners.} =1 {It runs to two pages. You might have said some of it sooner.} other {The locker has one more pale patch where a name was.}}"
        effects: { staff: leave, happiness: -4 }

  - id: people-wish-paid-back
    kind: chain
    trigger: wishGranted
    chance: 40
    cooldown: 90
    title: { ko: "일찍 온 사람", en: "In early" }
    text:
      ko: "문을 열러 오니 벌써 불이 켜져 있다. {staff}이(가) 후드 속까지 닦아 놓고 딴청을 부린다."
      en: "The lights are already on when you arrive. {staff} has cleaned the inside of the hood, and is being very casual about it."
    effects: { hygiene: 25, happiness: 5 }

  - id: people-first-friend
    kind: chain
    trigger: friendMade
    chance: 100
    cooldown: 1
    title: { ko: "늘 앉는 자리", en: "The usual seat" }
    text:
      ko: "{regular}이(가) 방석을 들고 왔다. 자기 자리에 두고 다니겠단다. 자리가 있는 줄은 몰랐는데, 보니 정말 그 자리다."
      en: "{regular} has brought in a cushion, to leave on the usual seat. You had not known there was one, but now that you look, there is."
    choices:
      - label: { ko: "오늘은 돈을 받지 않는다", en: "Refuse payment tonight" }
        text:
          ko: "다음 날 귤이 한 상자 왔다. 닭값보다 비싸다."
          en: "A box of tangerines arrives next day. It cost more than the chicken."
        effects: { happiness: 12 }
      - label: { ko: "친구도 데려오라고 한다", en: "Tell them to bring their friends" }
        text:
          ko: "일곱 명이 왔다. 방석도 일곱 개다."
          en: "Seven come. So do seven cushions."
        effects: { regulars: 4, fatigue: 15 }

  - id: people-clean-plate
    kind: chain
    trigger: requestMet
    chance: 25
    cooldown: 100
    title: { ko: "뼈만 가지런히", en: "Bones, in a row" }
    text:
      ko: "{regular}이(가) 뼈를 크기순으로 늘어놓고 갔다. 냅킨에 '기억해 줘서 고마워요'라고 적혀 있다."
      en: "{regular} has left the bones arranged by size. On the napkin: thank you for remembering."
    effects: { happiness: 6 }

  - id: people-manager-idea
    kind: chain
    trigger: managerGrew
    chance: 60
    cooldown: 110
    title: { ko: "점장의 공책", en: "The manager's notebook" }
    text:
      ko: "{branch} 점장이 공책 한 권을 들고 왔다. 표지에 '본점 개선안'이라고 적혀 있다. 2권도 있단다."
      en: "Your manager in {branch} comes by with a notebook. The cover says Improvements to Head Office. There is a second volume."
    choices:
      - label: { ko: "끝까지 읽는다", en: "Read it to the end" }
        text:
          ko: "분하게도 열에 일곱은 맞는 말이다."
          en: "Seven points in ten are right, which is infuriating."
        effects: { hours: -3, research: { management: 50 } }
      - label: { ko: "하루 주방을 맡겨 본다", en: "Let them rearrange the kitchen" }
        text:
          ko: "소금이 어디 있는지 모르겠는데 일은 빨라졌다."
          en: "You can no longer find the salt, but everything is quicker."
        effects: { happiness: -4, modifier: { what: kitchen, by: 12, days: 21 } }

  - id: people-table-four
    kind: choice
    when: { staffTrait: second-sight }
    chance: 0.15
    once: true
    title: { ko: "사 번 탁자", en: "Table four" }
    text:
      ko: "{staff}이(가) 속삭인다. 사 번 탁자 손님이 1974년부터 주문을 기다리고 있다고. 사 번 탁자는 비어 있다."
      en: "{staff} whispers that the gentleman at table four has been waiting to order since 1974. Table four is empty."
    choices:
      - label: { ko: "한 마리 내간다", en: "Take him a chicken" }
        text:
          ko: "접시가 천천히 비었다. 옛날 동전이 놓여 있고, 소문이 났다."
          en: "The plate empties slowly. He leaves old coins, and tells his friends."
        effects: { stock: -1, growth: 10, modifier: { what: lure, by: 80, days: 14 } }
      - label: { ko: "영업 끝났다고 전한다", en: "Have him told that you are closed" }
        text:
          ko: "의자가 저절로 들어갔다. 홀이 조금 따뜻해졌다."
          en: "The chair tucks itself in. The hall is a little warmer."
        effects: { modifier: { what: service, by: 20, days: 21 } }

  - id: people-dropped-tray
    kind: choice
    when: { staffTrait: clumsy }
    chance: 0.15
    once: true
    title: { ko: "쟁반이 날았다", en: "The tray takes off" }
    text:
      ko: "{staff}이(가) 양념통 위로 넘어졌다. {product}에 들어가면 안 될 것이 세 가지 들어갔다. 냄새가 이상하게 좋다."
      en: "{staff} has fallen over the spice rack. Three things have gone into the {product} that should not. It smells oddly good."
    choices:
      - label: { ko: "뭐가 들어갔는지 알아낸다", en: "Work out what went in" }
        text:
          ko: "두 가지는 알아냈다. 나머지 하나는 모르는 게 낫겠다."
          en: "You identify two. The third is better left unknown."
        effects: { hours: -3, mastery: 14 }
      - label: { ko: "다친 데부터 본다", en: "See to the knee first" }
        text:
          ko: "그날 뒤로 쟁반을 두 손으로 든다."
          en: "From then on the tray is carried with both hands."
        effects: { stock: -8, growth: 25 }

  - id: people-final
    kind: choice
    when: { staffTrait: football-mad }
    chance: 0.15
    once: true
    title: { ko: "결승전 표", en: "A ticket for the final" }
    text:
      ko: "{staff}이(가) 할머니가 편찮으시다고 한다. 얼굴에 벌써 페인트를 칠했다."
      en: "{staff} says that a grandmother has been taken ill. The face paint is already on."
    choices:
      - label: { ko: "할머니께 응원 잘하시라고 전한다", en: "Wish the grandmother a good match" }
        text:
          ko: "중계 화면에 가게 앞치마가 삼 초 나왔다."
          en: "The shop's apron is on television for three seconds."
        effects: { awareness: 900, modifier: { what: kitchen, by: -14, days: 2 } }
      - label: { ko: "주방에 라디오를 놓아 준다", en: "Put a radio in the kitchen" }
        text:
          ko: "골이 터질 때마다 반죽이 천장에 붙었다."
          en: "Each goal puts batter on the ceiling."
        effects: { hygiene: -15, growth: 15 }

  - id: people-level-five
    kind: choice
    when: { staffTrait: chilli-head }
    chance: 0.15
    once: true
    title: { ko: "5단계", en: "Level five" }
    text:
      ko: "메뉴판에 누가 '5단계: 각서 필요'라고 써 놓았다. {staff}이(가) 고글을 쓰고 있다."
      en: "Someone has added to the menu: Level 5, waiver required. {staff} is wearing goggles."
    choices:
      - label: { ko: "도전 행사를 연다", en: "Make it a challenge" }
        text:
          ko: "열두 명이 도전했고 열두 명이 울면서 사진을 올렸다."
          en: "Twelve try. Twelve post pictures of themselves in tears."
        effects: { awareness: 1200, regulars: -2 }
      - label: { ko: "사장이 먼저 먹어 본다", en: "Try it yourself first" }
        text:
          ko: "잠깐 산의 목소리가 들렸다. 2단계까지만 팔기로 한다."
          en: "For a moment you hear the mountain speak. You settle on level two."
        effects: { fatigue: 20, exp: { cook: 70 } }

  - id: people-club-outing
    kind: choice
    when: { staffTrait: [climber, ex-office, popular] }
    chance: 0.15
    once: true
    title: { ko: "아는 사람이 마흔 명", en: "Forty close friends" }
    text:
      ko: "{staff}의 모임이 뒤풀이 장소를 찾는다. 마흔 명이고, 아는 사이니까 좀 깎아 달란다."
      en: "{staff} belongs to a club that needs somewhere to eat. There are forty of them, and since they know somebody, they expect a discount."
    choices:
      - label: { ko: "깎아 주고 다 받는다", en: "Give the discount and take them all" }
        when: { stock: { min: 20 } }
        text:
          ko: "건배사가 열한 번 있었다. 그중 셋이 가게를 위한 것이었다."
          en: "There are eleven toasts. Three are to the shop."
        effects: { stock: -20, takings: 20, regulars: 4, fatigue: 20 }
      - label: { ko: "제값을 받겠다고 한다", en: "Ask the full price" }
        text:
          ko: "절반만 왔다. 조용하고 남는 장사였다."
          en: "Half of them come. It is quiet, and it pays."
        effects: { takings: 18 }

  - id: people-lottery
    kind: choice
    when: { staffTrait: lucky }
    chance: 0.15
    once: true
    title: { ko: "이등", en: "Second prize" }
    text:
      ko: "{staff}이(가) 경품에 또 당첨됐다. 이번엔 둘 데가 없는 물건이라며 가게로 들고 왔다."
      en: "{staff} has won another raffle. This time there is no room for it at home, so it has come to work."
    choices:
      - label: { ko: "가게에 둔다", en: "Find a place for it" }
        text:
          ko: "첫날부터 원래 있던 것 같다."
          en: "By evening it seems always to have been there."
        effects: { fitting: lucky-cat }
      - label: { ko: "팔아서 회식한다", en: "Sell it and take everyone out" }
        text:
          ko: "치킨만 아니면 된다고들 했다."
          en: "Anything but chicken, they say."
        effects: { happiness: 15, growth: 20 }

  - id: people-taste-test
    kind: daily
    when: { staffTrait: palate }
    cooldown: 183
    title: { ko: "소금이 바뀌었다", en: "The salt has changed" }
    text:
      ko: "{staff}이(가) 소금이 바뀌었다고 한다. 거래처는 아니라고 하다가, 오후에 사과 전화를 했다."
      en: "{staff} says that the salt has changed. The supplier denies it, and rings after lunch to apologise."
    effects: { modifier: { what: quality, by: 5, days: 5 } }

  - id: people-staff-meal-count
    kind: daily
    when: { staffTrait: glutton }
    cooldown: 183
    title: { ko: "맛보기", en: "Quality control" }
    text:
      ko: "{staff}이(가) 창가에서 맛을 보고 있다. 지나가던 세 사람이 그 표정을 보고 들어왔다."
      en: "{staff} is tasting the batch by the window. Three passers-by see the expression and come in."
    effects: { stock: -2, awareness: 200 }

  - id: people-tape-and-wire
    kind: daily
    when: { staffTrait: handy }
    cooldown: 183
    title: { ko: "철사와 테이프", en: "Wire and tape" }
    text:
      ko: "튀김기에서 나던 소리가 안 난다. {staff}의 머리핀이 하나 없어졌다."
      en: "The fryer has stopped making that noise. {staff} is short of a hairpin."
    effects: { fryer: 20 }

  - id: people-echo
    kind: daily
    when: { staffTrait: loud }
    cooldown: 183
    title: { ko: "메아리", en: "An echo" }
    text:
      ko: "{staff}이(가) 어서 오시라고 외쳤다. 산이 잠시 생각하더니 곧 가겠다고 대답했다."
      en: "{staff} calls out a welcome. The mountain thinks it over, and calls back that it is on its way."
    effects: { modifier: { what: lure, by: 40, days: 3 } }

  - id: people-address
    kind: choice
    when: { style: delivery }
    chance: 0.12
    once: true
    title: { ko: "없는 주소", en: "No such address" }
    text:
      ko: "산 중턱 주소로 열 마리 주문이 들어왔다. 지도에는 바위뿐이다. 요청 사항: 초인종이 없으니 헛기침을 하세요."
      en: "An order for ten has come from halfway up the mountain. The map shows a rock. Note for the rider: no bell, please cough."
    choices:
      - label: { ko: "직접 다녀온다", en: "Take it up yourself" }
        when: { stock: { min: 10 } }
        text:
          ko: "바위가 별 다섯 개를 줬다."
          en: "The rock gives you five stars."
        effects: { stock: -10, hours: -3, fatigue: 20, modifier: { what: reach, by: 8, days: 21 } }
      - label: { ko: "배달 불가 지역으로 돌린다", en: "Mark it as out of range" }
        text:
          ko: "다음 날 보니 배달 가능 지역 안으로 조금 들어와 있다."
          en: "By morning it has moved a little way into range."
        effects: { happiness: -2, modifier: { what: lure, by: 40, days: 7 } }

  - id: people-last-orders
    kind: choice
    when: { style: beer }
    chance: 0.12
    once: true
    title: { ko: "한 잔만 더", en: "Just one more" }
    text:
      ko: "마감 시간인데 온 홀이 어깨동무를 하고 있다. 건물주도 그 안에 있다."
      en: "It is closing time, and the whole hall has its arms round each other. The landlord is in there somewhere."
    choices:
      - label: { ko: "새벽까지 연다", en: "Stay open until dawn" }
        text:
          ko: "건물주가 울면서 월세를 깎아 줬다. 녹음해 두었다."
          en: "The landlord weeps and lowers the rent. You have it recorded."
        effects: { fatigue: 35, hygiene: -25, modifier: { what: rent, by: -30, days: 30 } }
      - label: { ko: "불을 켜고 계산서를 돌린다", en: "Put the lights on and bring the bills" }
        text:
          ko: "서로 내겠다고 싸우다 두 번 계산됐다."
          en: "They fight to pay, and it gets paid twice."
        effects: { takings: 20 }

  - id: people-no-hurry
    kind: choice
    when: { style: craft }
    chance: 0.12
    once: true
    title: { ko: "시계를 푼 손님", en: "A guest takes off his watch" }
    text:
      ko: "노신사가 사십 분을 기다려 한 조각을 먹고는, 자기 호텔로 오지 않겠느냐고 묻는다."
      en: "An old gentleman waits forty minutes, eats one piece, and asks whether you would care to come and cook at his hotel."
    choices:
      - label: { ko: "거절하고, 그 이야기를 벽에 건다", en: "Decline, and frame his card" }
        text:
          ko: "거절한 집이라는 소문이 값을 올려 주었다."
          en: "Being the place that said no does wonders for the prices."
        effects: { modifier: { what: premium, by: 5, days: 28 } }
      - label: { ko: "사흘만 가서 가르친다", en: "Go and teach for three days" }
        text:
          ko: "호텔 주방은 넓고, 아무도 기름 소리를 듣지 않았다."
          en: "The kitchen is vast, and nobody in it listens to the oil."
        effects: { takings: 90, modifier: { what: quality, by: -12, days: 3 } }

  - id: people-the-living
    kind: choice
    when: { style: spirit }
    chance: 0.12
    once: true
    title: { ko: "산 사람 자리", en: "Seats for the living" }
    text:
      ko: "산 손님 하나가 항의한다. 빈자리가 이렇게 많은데 왜 만석이냐고."
      en: "A living customer wants to know how the place can be full when all the seats are empty."
    choices:
      - label: { ko: "합석을 권한다", en: "Suggest that he share a table" }
        text:
          ko: "돌아가신 할아버지였다. 둘이 두 마리를 먹었다."
          en: "It turns out to be his grandfather. They get through two chickens."
        effects: { regulars: 3, happiness: 10 }
      - label: { ko: "산 사람 전용석을 만든다", en: "Reserve a table for the living" }
        text:
          ko: "귀신들은 서운해하고, 가족 손님은 안심한다."
          en: "The spirits are hurt. The families are relieved."
        effects: { modifier: [{ what: lure, by: -40, days: 21 }, { what: reach, by: 8, days: 21 }] }
