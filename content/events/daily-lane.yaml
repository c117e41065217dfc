# Customers, neighbours and rivals, on any day of the year.
events:
  - id: number-one-fan
    kind: daily
    cooldown: 55
    title: { ko: 단 하나의 별, en: Your number one fan }
    text:
      ko: 리뷰가 달렸다. "인생 최고의 {product}! 제 마음속 단 하나의 별입니다." 그래서 별이 하나다.
      en: 'A new review: "{product}: best of my life. Number one!" To make the point, they have given it one star.'
    effects: { awareness: -300 }

  - id: last-drumstick
    kind: daily
    cooldown: 65
    title: { ko: 닭다리 두 개, en: Both drumsticks }
    text:
      ko: "{regular} 씨가 소개팅 상대에게 닭다리를 둘 다 양보했다. 두 사람은 다음 주에도 오기로 했다."
      en: "{regular} brings a first date and gives up both drumsticks. They have asked for the same table next week."
    effects: { regulars: 1, happiness: 3 }

  - id: doctors-orders
    kind: daily
    when: { regulars: { min: 1 } }
    cooldown: 70
    title: { ko: 건강검진 결과, en: The results are in }
    text:
      ko: "{regular} 씨가 검진 결과표를 들고 작별 인사를 하러 왔다. 의사가 우리 가게 이름을 알고 있더란다."
      en: "{regular} comes in with a blood test to say goodbye. The doctor mentioned your shop by name."
    effects: { regulars: -1, happiness: -2 }

  - id: ten-coupons
    kind: daily
    cooldown: 50
    title: { ko: 쿠폰은 죽지 않는다, en: Coupons never die }
    text:
      ko: "{regular} 씨가 전 주인이 뿌린 쿠폰 일흔 장을 들고 왔다. 앞뒤를 아무리 봐도 유효기간이 없다."
      en: "{regular} has found seventy of the last owner's coupons in a drawer. You check both sides for an expiry date."
    effects: { stock: -7 }

  - id: bus-announcement
    kind: daily
    face: bong
    cooldown: 75
    title: { ko: 이번 정류장은, en: This bus terminates here }
    text:
      ko: 안내 방송이 고장 나서 기사님이 육성으로 외친다. "종점, 통닭집 앞입니다." 승객들이 배가 고파져서 내린다.
      en: The bus's recording is broken, so the driver calls the stops himself. He calls the last one "Chicken".
    effects: { modifier: { what: reach, by: 8, days: 2 } }

  - id: pavement-again
    kind: daily
    cooldown: 75
    title: { ko: 또 판다, en: Digging again }
    text:
      ko: 구청이 가게 앞 보도블록을 또 뜯는다. 지난번에 묻은 것이 잘 있는지 보려는 모양이다.
      en: The council is digging up your pavement again, apparently to see how the last hole is getting on.
    effects: { modifier: { what: reach, by: -8, days: 2 } }

  - id: landlord-visit
    kind: daily
    face: ma
    cooldown: 60
    title: { ko: 건물주의 5분, en: Five minutes with the landlord }
    text:
      ko: 건물주가 딱 5분만 앉았다 가겠다고 한다. 이야기는 1978년, 맨손으로 송아지를 사던 날에서 시작한다.
      en: The landlord can only stay five minutes. His story begins in 1978, with one calf.
    effects: { hours: -2 }

  - id: landlord-grandchild
    kind: daily
    face: ma
    cooldown: 90
    title: { ko: 장군감이네요, en: What a fine baby }
    text:
      ko: 건물주의 손주 사진 백 장에 매번 다른 감탄사를 냈다. 건물주가 나가다 말고 월세 끝자리를 떼어 준다.
      en: You find something new to say about each of a hundred photos of the landlord's grandson. He rounds the rent down.
    effects: { modifier: { what: rent, by: -10, days: 3 } }

  - id: drama-chicken
    kind: daily
    cooldown: 55
    title: { ko: 재벌 3세의 첫 치킨, en: The heir tries chicken }
    text:
      ko: 어젯밤 드라마에서 재벌 3세가 난생처음 치킨을 먹고 울었다. 오늘 온 동네가 같은 것을 먹고 싶어 한다.
      en: In last night's soap, the billionaire's son ate his first fried chicken and wept. Today the whole town wants some.
    effects: { modifier: { what: demand, by: 16, days: 1 } }

  - id: television-doctor
    kind: daily
    cooldown: 65
    title: { ko: 아침 방송의 박사님, en: The doctor on breakfast TV }
    text:
      ko: 아침 방송에서 박사님이 치킨을 끊으면 10년을 더 산다고 했다. 동네의 결심은 보통 이틀 간다.
      en: A doctor on television says that giving up chicken adds ten years. Foothill's resolutions usually last two days.
    effects: { modifier: { what: demand, by: -7, days: 2 } }

  - id: hiking-club
    kind: daily
    cooldown: 55
    title: { ko: 산악회 정기 산행, en: The hiking club }
    text:
      ko: 히말라야 차림의 산악회가 등산로 입구까지 갔다가 하산주를 마시러 왔다. 오늘의 정상은 여기라고 한다.
      en: A club dressed for the Himalayas gets as far as the trail map, turns back, and declares your big table the summit.
    effects: { cash: 110000, hygiene: -12 }

  - id: no-show
    kind: daily
    cooldown: 65
    title: { ko: 조기축구회의 예약, en: A table for the winners }
    text:
      ko: 조기축구회가 우승 뒤풀이를 예약해서 미리 튀겨 두었다. 9 대 0으로 졌다고 한다. 아무도 전화를 안 받는다.
      en: You fry ahead for the football club's victory lunch. They lose nine-nil, and nobody is answering the phone.
    effects: { stock: -8, happiness: -3 }

  - id: childs-homework
    kind: daily
    cooldown: 80
    title: { ko: 존경하는 인물, en: A person I admire }
    text:
      ko: 초등학생이 '존경하는 인물' 숙제를 보여 준다. 2위가 {owner}, 3위가 세종대왕이다. 1위는 자기 집 개다.
      en: A child shows you her homework, People I Admire. {owner} is second, ahead of King Sejong and behind her dog.
    effects: { happiness: 9 }

  - id: rival-spy
    kind: daily
    when: { rivals: { min: 1 } }
    cooldown: 70
    title: { ko: 수상한 손님, en: A perfectly ordinary customer }
    text:
      ko: 선글라스 낀 손님이 세 마리를 시켜 튀김옷 두께를 자로 잰다. 내민 법인카드에 '{rival}'(이)라고 찍혀 있다.
      en: A man in dark glasses orders three chickens and measures the batter. His company card says {rival}.
    effects: { cash: 60000, happiness: 3 }

  - id: rival-balloon
    kind: daily
    when: { rivals: { min: 1 } }
    cooldown: 70
    title: { ko: 춤추는 풍선, en: The dancing balloon }
    text:
      ko: "{rival}에서 춤추는 풍선 인형을 세웠다. 분하지만 잘 춘다. 우리 집으로 오던 손님이 홀린 듯 따라간다."
      en: "{rival} has put out an inflatable dancing man. He is, you have to admit, very good. Your customers drift his way."
    effects: { modifier: { what: reach, by: -8, days: 1 }, rival: { awareness: 150 } }

  - id: missing-letter
    kind: daily
    cooldown: 80
    title: { ko: 야통닭, en: Mid Fryer }
    text:
      ko: 간판 첫 글자가 나갔다. '야통닭'이 된 뒤로 왜 반말이냐는 항의가 들어온다.
      en: Half the sign has gone out, leaving MID FRYER. The local teenagers think that is about right.
    effects: { awareness: -260 }
