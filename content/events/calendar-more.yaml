# The lesser days of the calendar. Each is marked in about two years of five.
events:
  - id: childrens-day
    kind: choice
    when: { dayOfYear: { min: 65, max: 66 } }
    chance: 22
    cooldown: 300
    weight: 20
    title: { ko: 어린이날, en: Children's Day }
    text:
      ko: 오늘은 메뉴 결정권이 열 살 아래에 있다. 전화마다 뒤에서 "치킨!" 소리가 난다. 한 통은 산에서 왔고, 백 년째 일곱 살이란다.
      en: Today the under-tens choose dinner, and there is only one candidate. One call is from the mountain, from someone who has been seven for a hundred years.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 닭다리만 담은 상자를 낸다, en: Do a box of nothing but legs }
        when: { stock: { min: 20 } }
        text:
          ko: 형제 싸움이 없는 어린이날은 처음이라고 부모들이 운다.
          en: For once no siblings come to blows. Parents ring up in tears.
        effects: { stock: -20, regulars: 4 }
      - label: { ko: 풍선을 불어 나눠 준다, en: Blow up two hundred balloons }
        text:
          ko: 가게 이름이 온 동네 하늘에 떴다. 하나는 바람을 거슬러 산으로 갔다.
          en: Your name floats all over town. One balloon goes up the mountain, against the wind.
        effects: { fatigue: 25, hours: -2, awareness: 700 }

  - id: parents-day
    kind: choice
    when: { dayOfYear: { min: 69, max: 70 } }
    chance: 22
    cooldown: 300
    weight: 20
    title: { ko: 어버이날, en: Parents' Day }
    text:
      ko: 서울 사는 자식들이 전화로 닭을 보낸다. 요청 사항은 다 같다. '잘 계신지 좀 봐 주세요.' 주소가 열아홉 군데다.
      en: 'Children in Seoul are ordering for their parents. Every note says the same: "Please see if they are all right." There are nineteen addresses.'
    choices:
      - label: { ko: 집집이 들어가 앉았다 온다, en: Stop and sit at every one }
        text:
          ko: 형광등 여섯 개를 갈고 커피 열아홉 잔을 마셨다. 다들 잘 있다고 전하란다.
          en: You change six light bulbs and drink nineteen coffees. You are to say that they are all fine.
        effects: { hours: -6, regulars: 5 }
      - label: { ko: 카네이션을 꽂아 보낸다, en: Tuck a carnation in each box }
        when: { cash: { min: 80000 } }
        text: { ko: 인증 사진이 서울까지 갔다 왔다., en: The photographs go to Seoul and back. }
        effects: { cash: -80000, awareness: 600 }
      - label: { ko: 우리 집에 전화를 건다, en: Ring home yourself }
        text:
          ko: 밥은 먹었느냐고 한다. 치킨집을 한다고 해도 밥은 먹었느냐고 한다.
          en: You are asked if you are eating. You point out that you run a restaurant. You are asked again.
        effects: { hours: -1, happiness: 14 }

  - id: dano
    kind: choice
    when: { dayOfYear: { min: 107, max: 109 } }
    chance: 16
    cooldown: 300
    weight: 20
    title: { ko: 단오, en: Dano }
    text:
      ko: 개울가에 그네가 걸리고 창포 삶는 냄새가 난다. 올해 그네는 산 쪽으로 밀면 한참 있다 돌아온다. 탄 사람은 조금 젊어져 있다.
      en: For the fifth of the fifth moon there is a swing by the stream. Pushed towards the mountain, it stays away for some time, and the rider comes back looking rested.
    choices:
      - label: { ko: 그네를 탄다, en: Have a go }
        text:
          ko: 꼭대기에서 누가 등을 한 번 더 밀어 줬다.
          en: At the very top, somebody gives you one more push.
        effects: { hours: -2, happiness: 12, fatigue: -30 }
      - label: { ko: 부채에 가게 이름을 찍어 돌린다, en: Give out fans with your name on }
        when: { cash: { min: 200000 } }
        text:
          ko: 여름 내내 온 동네가 우리 전화번호로 얼굴을 부친다.
          en: All summer, the town waves your phone number in its own face.
        effects: { cash: -200000, modifier: { what: ads, by: 9000, days: 35 } }

  - id: football-dawn
    kind: choice
    when: { dayOfYear: { min: 111, max: 113 } }
    chance: 16
    cooldown: 300
    weight: 20
    title: { ko: 새벽 네 시의 16강, en: Kick-off at four in the morning }
    text:
      ko: 대표팀이 어쩌다 16강에 올랐다. 경기는 지구 반대편, 새벽 네 시다. 그 시간에 이 동네에서 문을 여는 것은 용기가 필요하다.
      en: The national side has somehow reached the last sixteen. It is on the far side of the world, at four in the morning. It takes nerve to be open in Foothill at that hour.
    choices:
      - label: { ko: 밤을 새워 문을 연다, en: Stay open all night }
        when: { stock: { min: 25 } }
        text:
          ko: 손님 절반은 그림자가 없었지만 모두 붉은 옷을 입고 왔다.
          en: Half of the crowd cast no shadow, but they have all worn red.
        effects: { stock: -25, cash: 560000, fatigue: 35 }
      - label: { ko: 이기면 공짜라고 써 붙인다, en: Promise free chicken if they win }
        check: { chance: 65 }
        success:
          text:
            ko: 졌다. 나라에는 미안하지만 가게 이름은 알렸다.
            en: They lose. You are as sorry as anyone, and a good deal better known.
          effects: { awareness: 900 }
        failure:
          text:
            ko: 이겼다. 울면서 튀겼다. 다들 기뻐서 우는 줄 안다.
            en: They win. You weep as you fry, and are taken for a patriot.
          effects: { stock: -50, awareness: 1200 }
      - label: { ko: 잔다, en: Go to bed }
        text:
          ko: 함성이 한 번, 탄식이 두 번 들렸다. 결과는 그걸로 안다.
          en: One roar, two groans. You do not need to look it up.
        effects: { happiness: 4 }

  - id: jungbok
    kind: choice
    story: true
    when: { dayOfYear: { min: 147, max: 150 } }
    cooldown: 300
    weight: 30
    title: { ko: 중복, en: The second dog day }
    text:
      ko: 복날은 세 번 온다. 오늘이 둘째다. 삼계탕집 줄이 우리 문 앞을 지나간다. 땡볕에 두 시간째 선 사람들 눈이 풀려 있다.
      en: There are three boknal, and this is the second. The queue for ginseng chicken soup runs right past your door. After two hours in the sun, it is beginning to sway.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 줄에 얼음물을 돌린다, en: Take iced water down the queue }
        text:
          ko: 물만 줬는데 줄이 중간에서 꺾여 이쪽으로 들어온다.
          en: You only offer water. The queue develops a bend, and comes in.
        effects: { hours: -2, fatigue: 15, modifier: { what: reach, by: 20, days: 2 } }
      - label: { ko: 닭에 인삼 가루를 뿌린다, en: Dust the chicken with ginseng }
        when: { afford: 10 }
        text:
          ko: 튀겼지만 보양식이다. 다들 그렇게 믿기로 한다.
          en: It is still fried, but now it is medicine. Everyone agrees to believe this.
        effects: { takings: -10, modifier: { what: quality, by: 10, days: 2 } }
      - label: { ko: 말복에 쓸 닭을 미리 잡아 둔다, en: Reserve birds for the third }
        when: { afford: 25 }
        text:
          ko: 거래처 사장이 뭘 좀 아는 사람이라며 장부에 별표를 친다.
          en: The supplier puts a star by your name. Here is someone who can read a calendar.
        effects: { takings: -25, flag: { name: malbok-reserved, days: 40 } }

  - id: malbok
    kind: choice
    story: true
    when: { dayOfYear: { min: 167, max: 170 } }
    cooldown: 300
    weight: 30
    title: { ko: 말복, en: The last dog day }
    text:
      ko: 마지막 복날이다. 나라에 닭이 동났다. 거래처는 전화를 안 받고, 동네 수탉은 사흘째 울지 않고 숨어 있다.
      en: The third boknal, and the country has run out of chickens. Your supplier is not answering. The cockerel up the lane has been lying low since Tuesday.
    effects: { happiness: 3 }
    choices:
      - label: { ko: 잡아 둔 닭을 받는다, en: Collect the birds you reserved }
        when: { flag: malbok-reserved }
        text:
          ko: 트럭이 우리 집 앞에만 선다. 손질까지 돼 있다. 골목이 조용히 지켜본다.
          en: The van stops at your door and no other. They even come jointed. The lane watches in silence.
        effects: { stock: 50, unflag: malbok-reserved, modifier: { what: kitchen, by: 15, days: 2 } }
      - label: { ko: 남는 닭을 옆집에 웃돈 받고 판다, en: Sell spare birds to a rival }
        when: { stock: { min: 30 } }
        text:
          ko: "{rivalOwner}이(가) 값을 치른다. 잊지 않겠다는 눈치다."
          en: "{rivalOwner} pays up, and will remember this."
        effects: { stock: -30, cash: 480000, rival: { stock: 30 } }
      - label: { ko: 여름의 마지막 힘을 짜낸다, en: Give it the last of your summer }
        text:
          ko: 마지막 상자를 닫는데 바람 끝이 서늘하다. 귀뚜라미가 운다.
          en: As you close the last box, there is an edge on the breeze, and a cricket starts up.
        effects: { fatigue: 30, modifier: { what: kitchen, by: 22, days: 2 } }

  - id: nine-nine-day
    kind: choice
    when: { dayOfYear: { min: 192, max: 193 } }
    chance: 22
    cooldown: 300
    weight: 20
    title: { ko: 구구데이, en: Chicken Day }
    text:
      ko: 9월 9일은 닭 부르는 소리를 닮았다고 양계 협회가 정한 날이다. 아는 사람은 협회뿐이다. 협회에서 닭 탈과 보조금 신청서를 보내왔다.
      en: The Poultry Board has declared the ninth of September to be Chicken Day. Only the Board knows this. It has sent you a costume and a grant form.
    choices:
      - label: { ko: 탈을 쓰고 종점에 선다, en: Wear it at the terminus }
        text:
          ko: 아이들이 안기고 개들이 짖고 매 한 마리가 오래 맴돌았다.
          en: Children hug you, dogs bark, and a hawk circles for a long time.
        effects: { hours: -4, fatigue: 20, awareness: 1000 }
      - label: { ko: 행사를 했다고 서류만 낸다, en: Just send in the form }
        check: { stat: management, chance: 55 }
        success:
          text:
            ko: 참석 인원 99명이라고 적었다. 협회가 감격했다.
            en: You put the attendance at ninety-nine. The Board is deeply moved.
          effects: { takings: 20 }
        failure:
          text:
            ko: 협회에서 사진을 보내 달란다. 전국에서 신청한 집이 여기뿐이라 회장이 직접 온단다.
            en: Yours is the only form they got, and the chairman is coming to see. It takes all day to un-invite him.
          effects: { hours: -5 }

  - id: autumn-baseball
    kind: choice
    when: { dayOfYear: { min: 228, max: 231 } }
    chance: 13
    cooldown: 300
    weight: 20
    title: { ko: 가을 야구, en: The play-offs }
    text:
      ko: 만년 꼴찌 연고 팀이 23년 만에 가을 야구를 한다. {regular} 씨가 지난 경기 때 여기서 {product}을(를) 먹었더니 이겼다며, 아무것도 바꾸지 말란다.
      en: The local team has made the play-offs after twenty-three years. They won while {regular} was eating your {product}, so nothing in the shop may be changed. Or wiped.
    effects: { modifier: { what: demand, by: 20, days: 3 } }
    choices:
      - label: { ko: 청소도 안 하고 그대로 둔다, en: Touch nothing }
        text:
          ko: 3연승이다. 팬들이 성지라며 기름때에 손을 얹고 간다.
          en: Three wins running. Fans come to lay a hand on the grease.
        effects: { hygiene: -45, awareness: 1100 }
      - label: { ko: 미신은 미신이고 걸레는 걸레다, en: Wipe the table }
        text:
          ko: 9회 말에 역전패했다. 가게는 깨끗하고 아무도 나와 눈을 안 맞춘다.
          en: They lose it in the ninth. The shop is spotless, and nobody will look at you.
        effects: { hygiene: 25, regulars: -1 }

  - id: football-derby
    kind: choice
    when: { dayOfYear: { min: 250, max: 253 } }
    chance: 13
    cooldown: 300
    weight: 20
    title: { ko: 절대 지면 안 되는 경기, en: The one they must not lose }
    text:
      ko: 이웃 나라와 친선 경기가 있다. 친선이라고 생각하는 사람은 없다. 하필 오늘 가게 텔레비전이 산 중턱 어딘가만 비춘다.
      en: There is a friendly tonight against the country next door. Nobody thinks of it as friendly. Your television has chosen today to show only a clearing on the mountain.
    effects: { modifier: { what: demand, by: 50, days: 1 } }
    choices:
      - label: { ko: 옥상에 올라 안테나를 잡는다, en: Go up and hold the aerial }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: 왼팔을 들면 나온다. 구십 분을 들고 있었다. 결승골은 함성으로 들었다.
            en: It works with your left arm raised. You hold it for ninety minutes and hear the winner through the roof.
          effects: { fatigue: 20, regulars: 4 }
        failure:
          text:
            ko: 화면 속 공터에서도 뭔가가 공을 차기 시작했다. 손님들이 조용히 나갔다.
            en: The things in the clearing start a match of their own. Your customers leave quietly.
          effects: { fatigue: 20, modifier: { what: reach, by: -30, days: 1 } }
      - label: { ko: 홀은 접고 배달에 건다, en: "Forget the room, and deliver" }
        text:
          ko: 집집마다 현관에서 한 장면씩 봤다. 이어 붙이니 이긴 것 같다.
          en: You see ten seconds of it at every door. Pieced together, it looks like a win.
        effects: { fatigue: 25, modifier: { what: kitchen, by: 20, days: 1 } }

  - id: dongji
    kind: choice
    when: { dayOfYear: { min: 296, max: 297 } }
    chance: 22
    cooldown: 300
    weight: 20
    title: { ko: 동지, en: The longest night }
    text:
      ko: 일 년 중 밤이 제일 긴 날이다. 집집이 문에 팥죽을 뿌려 귀신을 막는다. 갈 데 없어진 것들이 골목 끝에 모여 우리 간판을 보고 있다.
      en: At the solstice every door is splashed with red bean porridge, to keep the spirits out. With nowhere to go, they have gathered at the end of the lane, looking at your sign.
    choices:
      - label: { ko: 우리 문에는 안 뿌린다, en: Leave your door unsplashed }
        when: { stock: { min: 20 } }
        text:
          ko: 밤새 만석이었다. 다들 얌전했고, 값은 오래된 은비녀와 가락지로 치렀다.
          en: You are full all night. They are very well behaved, and pay in old silver hairpins.
        effects: { stock: -20, cash: 520000, fatigue: 25 }
      - label: { ko: 팥죽을 쑤어 이웃과 나눈다, en: Make porridge for the neighbours }
        text:
          ko: 새알심을 나이만큼 넣어 줬다. 한 할머니가 사백 개를 달라고 한다.
          en: Everyone gets a dumpling for each year of their age. One old lady asks for four hundred.
        effects: { hours: -3, regulars: 3 }

  - id: year-end-bell
    kind: choice
    when: { dayOfYear: { min: 305, max: 306 } }
    chance: 22
    cooldown: 300
    weight: 20
    title: { ko: 제야의 종, en: The midnight bell }
    text:
      ko: 해돋이 보러 갈 사람들이 초저녁부터 종점에 모인다. 자정에는 불탄 절터에서 종이 서른세 번 울린다. 종은 삼백 년 전에 녹았다.
      en: People are gathering to climb for the year's first sunrise. At midnight the bell of the burnt temple will ring thirty-three times. It melted three hundred years ago.
    choices:
      - label: { ko: 등산로 입구에서 밤새 판다, en: Sell at the trailhead all night }
        when: { stock: { min: 25 } }
        text:
          ko: 다들 손난로 대신 닭을 품고 올라갔다.
          en: They go up with a chicken inside each coat, for the warmth.
        effects: { stock: -25, cash: 550000, fatigue: 35 }
      - label: { ko: 같이 올라가 소원을 빈다, en: Climb with them and make a wish }
        text:
          ko: 해가 노른자처럼 떴다. 2월까지만 버티게 해 달라고 빌었다. 발밑에서 "나도" 한다.
          en: The sun comes up like a yolk. You wish to last until spring. "So do I," says the ground.
        effects: { hours: -4, happiness: 15, modifier: { what: checks, by: 6, days: 14 } }

  - id: first-full-moon
    kind: choice
    when: { dayOfYear: { min: 344, max: 346 } }
    chance: 16
    cooldown: 300
    weight: 20
    title: { ko: 정월 대보름, en: The first full moon }
    text:
      ko: 오늘은 딱딱한 것을 깨물어야 한 해 부스럼이 없다. 호두값이 올라서, 표 통장이 바삭한 것이면 된다는 유권 해석을 내렸다.
      en: Tonight one must crack something hard between the teeth, for a healthy year. Walnuts being dear, Mrs Pyo has ruled that anything crunchy will count.
    choices:
      - label: { ko: 세 번 튀겨서 낸다, en: Fry everything three times }
        check: { stat: cook, chance: 55 }
        success:
          text:
            ko: 깨무는 소리에 산에서 눈사태가 조금 났다.
            en: The crunch brings a little snow down off the mountain.
          effects:
            fryer: -15
            modifier: [{ what: reach, by: 25, days: 2 }, { what: quality, by: 5, days: 2 }]
        failure:
          text: { ko: 마 영감의 틀니가 부럼 대신 깨졌다., en: What cracks is Mr Ma's denture. }
          effects: { takings: -15 }
      - label: { ko: 달집에 묵은 전단지를 태운다, en: Burn old flyers on the bonfire }
        text:
          ko: 일 년 치 걱정이 잘도 탄다. 기름이 배어서 그렇다.
          en: A year's worries go up beautifully. It is the grease.
        effects: { happiness: 14 }
