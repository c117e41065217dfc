# Customers, neighbours and rivals, on any day of the year.
events:
  - id: number-one-fan
    kind: daily
    cooldown: 85
    title: { ko: 단 하나의 별, en: Your number one fan }
    inOrder: true
    text:
      - ko: 리뷰가 달렸다. "인생 최고의 {product}! 제 마음속 단 하나의 별입니다." 그래서 별이 하나다.
        en: 'A new review: "{product}: best of my life. Number one!" To make the point, they have given it one star.'
      - ko: 그 손님이 또 썼다. "{product}, 역시 일등!" 친구 넷도 데려와서 일등을 줬다.
        en: 'Your fan has posted again. "{product}: still number one!" Four friends agree, with a star each.'
      - ko: 별 하나 손님이 왔다. 여든쯤 된 할아버지다. 손녀한테 배워서 한 글자에 일 분씩 걸려 쓴단다. 오늘도 써 주겠다기에 고맙다고 했다.
        en: You meet your one-star fan. He is eighty, and each review takes him an evening. He is going home to write another. You thank him.
    effects: { awareness: -300 }

  - id: last-drumstick
    kind: daily
    cooldown: 85
    title: { ko: 닭다리 두 개, en: Both drumsticks }
    inOrder: true
    text:
      - ko: "{regular} 씨가 소개팅 상대에게 닭다리를 둘 다 양보했다. 두 사람은 다음 주에도 오기로 했다."
        en: "{regular} brings a first date and gives up both drumsticks. They have asked for the same table next week."
      - ko: 닭다리를 양보하던 그 두 사람이 이제 하나씩 먹는다. 오늘은 친구를 데려와 우리 자리라고 소개한다.
        en: The drumstick couple now take one each. They have brought a friend to see what they call our table.
      - ko: 그 두 사람이 양가 어른을 모시고 왔다. 다리는 둘이고 어른은 넷이다. 말없이 두 개를 더 튀겨 냈다.
        en: The drumstick couple have brought both sets of parents. Two legs, four elders. You quietly fry two more.
    effects: { regulars: 1, happiness: 3 }

  - id: doctors-orders
    kind: daily
    when: { regulars: { min: 1 } }
    cooldown: 85
    title: { ko: 건강검진 결과, en: The results are in }
    inOrder: true
    text:
      - ko: "{regular} 씨가 검진 결과표를 들고 작별 인사를 하러 왔다. 의사가 우리 가게 이름을 알고 있더란다."
        en: "{regular} comes in with a blood test to say goodbye. The doctor mentioned your shop by name."
      - ko: "{regular} 씨도 같은 병원에 다녀왔다. 진료실에 우리 메뉴판이 붙어 있고 빨간 가위표가 쳐져 있더란다."
        en: Now it is {regular}. The doctor has your menu on her wall, with a cross through it.
      - ko: "{regular} 씨가 요즘 안 보인다. 늘 앉던 자리에 치킨무를 놓았다가 도로 가져왔다."
        en: "{regular} has not been in for a while. You put out the radish at the usual time, and later take it back."
    effects: { regulars: -1, happiness: -2 }

  - id: ten-coupons
    kind: daily
    cooldown: 85
    title: { ko: 쿠폰은 죽지 않는다, en: Coupons never die }
    inOrder: true
    text:
      - ko: "{regular} 씨가 전 주인이 뿌린 쿠폰 일흔 장을 들고 왔다. 앞뒤를 아무리 봐도 유효기간이 없다."
        en: "{regular} has found seventy of the last owner's coupons in a drawer. You check both sides for an expiry date."
      - ko: 쿠폰을 받아 준다는 소문이 났다. 오늘 온 것은 전전 주인의 것이다. 그때 여기는 세탁소였다.
        en: Word has spread that you honour old coupons. Today's are from the tenant before last, who was a dry cleaner.
      - ko: 한 여자가 쿠폰 일흔 장을 내민다. 아버지 유품에서 나왔단다. 열 장씩 고무줄로 묶어 손주들 이름을 적어 놓았다. 일곱 마리를 튀겼다.
        en: A woman found seventy coupons when she cleared her father's flat. They are in bundles of ten, each with a grandchild's name. You fry seven chickens.
    effects: { stock: -7 }

  - id: bus-announcement
    kind: daily
    face: bong
    cooldown: 85
    title: { ko: 이번 정류장은, en: This bus terminates here }
    inOrder: true
    text:
      - ko: 안내 방송이 고장 나서 기사님이 육성으로 외친다. "종점, 통닭집 앞입니다." 승객들이 배가 고파져서 내린다.
        en: The bus's recording is broken, so the driver calls the stops himself. He calls the last one "Chicken".
      - ko: 안내 방송은 고쳐졌다. 봉 기사가 그 위에 덧붙인다. "오늘은 양념이 잘됐대유."
        en: The recording has been mended, but Bong talks over it. "Terminus. I hear the sauce is good today."
      - ko: 봉 기사가 목이 쉬었다. 종점이 가까워지자 승객들이 대신 외친다. "통닭집 앞!"
        en: 'Bong has lost his voice. As the terminus comes in sight, the passengers do it for him: "Chicken!"'
    effects: { modifier: { what: reach, by: 8, days: 2 } }

  - id: pavement-again
    kind: daily
    cooldown: 85
    title: { ko: 또 판다, en: Digging again }
    inOrder: true
    text:
      - ko: 구청이 가게 앞 보도블록을 또 뜯는다. 지난번에 묻은 것이 잘 있는지 보려는 모양이다.
        en: The council is digging up your pavement again, apparently to see how the last hole is getting on.
      - ko: 같은 자리를 또 판다. 지난번에 반장님 도시락을 같이 묻었단다.
        en: They are digging in the same place. The foreman has not seen his lunchbox since last time.
      - ko: 인부들이 새 보도블록을 걷고 옛날 것을 도로 깐다. 가게 앞은 이틀 동안 널빤지 한 장이다.
        en: The new paving is coming up, so that the old can be put back. For two days your shop is reached by a plank.
    effects: { modifier: { what: reach, by: -8, days: 2 } }

  - id: landlord-visit
    kind: daily
    face: ma
    cooldown: 85
    title: { ko: 건물주의 5분, en: Five minutes with the landlord }
    inOrder: true
    text:
      - ko: 건물주가 딱 5분만 앉았다 가겠다고 한다. 이야기는 1978년, 맨손으로 송아지를 사던 날에서 시작한다.
        en: The landlord can only stay five minutes. His story begins in 1978, with one calf.
      - ko: 마 영감이 지난번 이야기를 마저 하러 왔다. 두 시간 뒤, 송아지는 아직 장터에서 집으로 오는 중이다.
        en: Mr Ma has come to finish the story. Two hours later the calf is nearly home from market.
      - ko: 송아지 이야기가 끝났다. 마을이 잠기던 해에 팔았단다. 열두 살 먹은 소가 트럭에 제 발로 올라갔다고. 영감은 한참 더 앉아 있었다.
        en: The story of the calf ends. He sold her the year of the reservoir, and she walked up the ramp by herself, because it was him asking. He stays on a while.
    effects: { hours: -2 }

  - id: landlord-grandchild
    kind: daily
    face: ma
    cooldown: 90
    title: { ko: 장군감이네요, en: What a fine baby }
    inOrder: true
    text:
      - ko: 건물주의 손주 사진 백 장에 매번 다른 감탄사를 냈다. 영감이 한 장에 얼마씩 쳐서 월세에서 뺀다.
        en: You find something new to say about each of a hundred photos of the landlord's grandson. He credits you by the photo.
      - ko: 손주가 걷는다. 동영상은 십사 분이고 걸음은 두 번이다. 끝까지 봤다. 관람료는 월세에서 빼 준다.
        en: The grandson can walk. The video lasts fourteen minutes and has two steps in it. Mr Ma takes your time off the rent.
      - ko: 마 영감이 지난번과 같은 사진을 보여 준다. 새 사진이 안 온 모양이다. 처음 보는 것처럼 감탄했다. 이번에도 한 장씩 쳐 준다.
        en: Mr Ma shows you the same photographs as last time. No new ones have come. You admire them all afresh, and are credited at the full rate.
    effects: { modifier: { what: rent, by: -10, days: 3 } }

  - id: drama-chicken
    kind: daily
    cooldown: 85
    title: { ko: 재벌 3세의 첫 치킨, en: The heir tries chicken }
    inOrder: true
    text:
      - ko: 어젯밤 드라마에서 재벌 3세가 난생처음 치킨을 먹고 울었다. 오늘 온 동네가 같은 것을 먹고 싶어 한다.
        en: In last night's soap, the billionaire's son ate his first fried chicken and wept. Today the whole town wants some.
      - ko: 재벌 3세가 기억을 잃었다가 치킨 냄새에 되찾았다. 전화가 불이 난다.
        en: The billionaire's son has lost his memory, and got it back from the smell of chicken. Your phone is ringing before the credits.
      - ko: 마지막 회다. 재벌 3세는 회사를 버리고 치킨집을 차렸다. 오후 여섯 시에 퇴근한다. 나만 빼고 온 동네가 감동해서 주문한다.
        en: In the last episode he gives up the company to open a chicken shop, and is home by six. Everyone but you is moved, and orders.
    effects: { modifier: { what: demand, by: 16, days: 1 } }

  - id: television-doctor
    kind: daily
    cooldown: 85
    title: { ko: 아침 방송의 박사님, en: The doctor on breakfast TV }
    inOrder: true
    text:
      - ko: 아침 방송에서 박사님이 치킨을 끊으면 10년을 더 산다고 했다. 동네의 결심은 보통 이틀 간다.
        en: A doctor on television says that giving up chicken adds ten years. Foothill's resolutions usually last two days.
      - ko: 박사님이 또 나왔다. 이번에는 15년이란다. 동네가 이틀 동안 양배추를 삶는다.
        en: The doctor is back, and it is fifteen years now. For two days the lane smells of cabbage.
      - ko: 박사님이 방송에서 치킨을 꾸짖는다. 녹화다. 본인은 지금 우리 가게 구석에 모자를 쓰고 앉아 있다. 오늘 손님은 그분뿐이다.
        en: "The doctor is denouncing chicken again. It is a recording: he is at your corner table, in a hat, with the place to himself."
    effects: { modifier: { what: demand, by: -7, days: 2 } }

  - id: hiking-club
    kind: daily
    cooldown: 85
    title: { ko: 산악회 정기 산행, en: The hiking club }
    inOrder: true
    text:
      - ko: 히말라야 차림의 산악회가 등산로 입구까지 갔다가 하산주를 마시러 왔다. 오늘의 정상은 여기라고 한다.
        en: A club dressed for the Himalayas gets as far as the trail map, turns back, and declares your big table the summit.
      - ko: 산악회가 이번에는 등산로 쪽으로 가지도 않았다. 버스에서 내려 곧장 들어와 스틱을 세워 놓는다.
        en: This time the hiking club comes straight from the bus. They are roped together.
      - ko: 산악회가 정말로 정상에 다녀왔다. 먼저 간 총무의 모자를 두고 왔단다. 흙투성이로 앉아 잔을 하나 더 달라고 한다.
        en: The hiking club has really been to the top, to leave their late treasurer's hat there. They sit down covered in mud, and ask for one extra glass.
    effects: { takings: 9, hygiene: -12 }

  - id: no-show
    kind: daily
    cooldown: 85
    title: { ko: 조기축구회의 예약, en: A table for the winners }
    inOrder: true
    text:
      - ko: 조기축구회가 우승 뒤풀이를 예약해서 미리 튀겨 두었다. 9 대 0으로 졌다고 한다. 아무도 전화를 안 받는다.
        en: You fry ahead for the football club's victory lunch. They lose nine-nil, and have switched off their phones.
      - ko: 조기축구회가 이번에는 틀림없다고 했다. 4 대 0이다. 나아지고는 있다. 닭은 식는다.
        en: The football club was certain this time. Four-nil. They are improving, and the chicken is going cold.
      - ko: 조기축구회가 이겼다. 질 줄 알고 다들 집에 점심을 차려 놓으라고 했단다. 튀겨 둔 여덟 마리를 본다.
        en: The football club has won. Not expecting to, they had all arranged to have lunch at home. You look at the eight chickens.
    effects: { stock: -8, happiness: -3 }

  - id: childs-homework
    kind: daily
    cooldown: 85
    title: { ko: 존경하는 인물, en: A person I admire }
    inOrder: true
    text:
      - ko: 초등학생이 '존경하는 인물' 숙제를 보여 준다. 2위가 {owner}, 3위가 세종대왕이다. 1위는 자기 집 개다.
        en: A child shows you her homework, People I Admire. {owner} is second, ahead of King Sejong and behind her dog.
      - ko: 그 아이가 순위를 고쳐 왔다. 개가 숙제를 먹어서 {owner}이(가) 1위다. 임시란다.
        en: The girl has revised her list. The dog has eaten a shoe, and {owner} is first, for now.
      - ko: 아이가 '나의 꿈'을 그려 왔다. 앞치마를 맨 사람이 집게를 들고 웃는다. 눈 밑이 까만 것까지 그렸다. 냉장고에 붙였다.
        en: This term it is What I Want to Be. She has drawn someone in an apron, smiling, and has got the rings under the eyes. It goes on the fridge.
    effects: { happiness: 9 }

  - id: rival-spy
    kind: daily
    when: { rivals: { min: 1 } }
    cooldown: 85
    title: { ko: 수상한 손님, en: A perfectly ordinary customer }
    inOrder: true
    text:
      - ko: 선글라스 낀 손님이 세 마리를 시켜 튀김옷 두께를 자로 잰다. 내민 법인카드에 '{rival}'(이)라고 찍혀 있다.
        en: A man in dark glasses orders three chickens and measures the batter. His company card says {rival}.
      - ko: 선글라스 손님이 이번에는 콧수염을 붙이고 왔다. 영수증은 {rivalOwner} 앞으로 끊어 달란다.
        en: The man in dark glasses has added a moustache. He asks for the receipt to be made out to {rivalOwner}.
      - ko: 그 손님이 선글라스 없이 아이 손을 잡고 왔다. 자도 없다. "오늘은 쉬는 날입니다." 제 카드로 낸다.
        en: The spy comes in without the glasses or the ruler, holding a little boy's hand. "It's my day off," he says, and pays with his own card.
    effects: { takings: 5, happiness: 3 }

  - id: rival-balloon
    kind: daily
    face: rival
    when: { rivals: { min: 1 } }
    cooldown: 85
    title: { ko: 춤추는 풍선, en: The dancing balloon }
    inOrder: true
    text:
      - ko: "{rival}에서 춤추는 풍선 인형을 세웠다. 분하지만 잘 춘다. 우리 집으로 오던 손님이 홀린 듯 따라간다."
        en: "{rival} has put out an inflatable dancing man. He is, you have to admit, very good. Your customers drift his way."
      - ko: "{rivalOwner}이(가) 풍선 인형을 하나 더 들였다. 둘이 탱고를 춘다. 나도 십 분을 구경했다."
        en: "{rivalOwner} has bought a second inflatable, and they tango. You lose ten minutes to it yourself."
      - ko: "{rival}의 풍선 인형에 구멍이 났다. 무릎을 꺾고도 자꾸 일어나려 한다. 온 동네가 응원하러 갔다."
        en: The dancing man at {rival} has a puncture, and keeps trying to get up. The whole lane has gone to cheer him on.
    effects: { modifier: { what: reach, by: -8, days: 1 }, rival: { awareness: 150 } }

  - id: missing-letter
    kind: daily
    cooldown: 85
    title: { ko: 야통닭, en: Mid Fryer }
    inOrder: true
    text:
      - ko: 간판 첫 글자가 나갔다. '야통닭'이 된 뒤로 왜 반말이냐는 항의가 들어온다.
        en: Half the sign has gone out, leaving MID FRYER. The local teenagers think that is about right.
      - ko: 첫 글자를 고치니 끝 글자가 나갔다. '심야통'. 진통제를 찾는 사람이 들어온다.
        en: You mend that half and the other goes. NIGHT FRY is taken for a nightclub, and a disappointing one.
      - ko: 간판이 통째로 나갔다. 불 꺼진 가게 안에서 보니 사람들이 한 번 쳐다보지도 않고 지나간다.
        en: The whole sign has gone out. You stand inside and watch people go by without turning their heads.
    effects: { awareness: -260 }
