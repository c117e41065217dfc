# One is drawn for each year. It changes who lives in the home district and what they crave, for every shop there.
trends:
  - id: new-dormitory
    name: { ko: 기숙사가 들어선 해, en: The year of the dormitory }
    about:
      ko: 언덕에 기숙사가 섰다. 구내식당 밥이 적어서 다들 배가 고프다.
      en: "A hall of residence has opened on the hill, and its portions are small."
    crowds: { students: 75, families: -25 }
    craves: { students: [hot, hearty], hikers: [rich, smoky] }
  - id: cram-schools
    name: { ko: 학원가가 된 해, en: The year of the crammers }
    about:
      ko: 골목마다 학원이 들어왔다. 밤 열 시면 단것을 찾는 아이들이 쏟아진다.
      en: "Every alley has a cram school. At ten each night they let out, wanting sugar."
    crowds: { students: 80, hikers: -30 }
    craves: { students: [sweet, rich], families: [hot, light] }
  - id: ministry-moves
    name: { ko: 청사가 내려온 해, en: The year of the ministry }
    about:
      ko: 관청 하나가 통째로 이사 왔다. 회식은 잦고 영수증은 꼼꼼하다.
      en: "A whole ministry has been moved here. It dines often, and orders in bulk."
    crowds: { workers: 60, students: -25 }
    modifiers: { orderPay: 8 }
  - id: tunnel-works
    name: { ko: 터널 공사의 해, en: The year of the tunnel }
    about:
      ko: 산에 굴을 뚫는다. 인부는 늘고 등산로는 막히고 먼지는 끝이 없다.
      en: "They are boring through the mountain: more workers, fewer paths, and dust on everything."
    crowds: { workers: 60, hikers: -40 }
    craves: { workers: [hearty, hot], students: [crisp, tangy] }
    modifiers: { wear: 20 }
  - id: new-flats
    name: { ko: 새 아파트의 해, en: The year of the new flats }
    about:
      ko: 천 세대가 입주했다. 상자도 안 푼 집들이 저녁을 시킨다.
      en: "A thousand households have moved in, and none has found its saucepans."
    crowds: { families: 70, workers: -20 }
    craves: { families: [sweet, crisp], workers: [light, tangy] }
  - id: baby-boom
    name: { ko: 아기가 많은 해, en: The year of the prams }
    about:
      ko: 웬일인지 집집마다 아기다. 새콤한 것이 잘 나간다.
      en: "For some reason there is a baby in every house, and a run on anything sour."
    crowds: { families: 70, students: -25 }
    craves: { families: [tangy, light], workers: [crisp, sweet] }
  - id: cable-car
    name: { ko: 케이블카의 해, en: The year of the cable car }
    about:
      ko: 이제 구두를 신고도 정상에 간다. 땀을 안 흘린 등산객은 가벼운 것을 찾는다.
      en: The summit can now be done in town shoes. Hikers who have not sweated eat lightly.
    crowds: { hikers: 85, workers: -25 }
    craves: { hikers: [light, smoky], families: [sweet, hearty] }
  - id: hundred-peaks
    name: { ko: 백대 명산의 해, en: The year of the list }
    about:
      ko: 뒷산이 백대 명산에 들었다. 99위다. 관광버스가 온다.
      en: "The mountain has made the hundred best, in 99th place. The coaches are coming."
    crowds: { hikers: 85, families: -25 }
  - id: leap-month
    name: { ko: 윤달이 낀 해, en: The year of the leap month }
    about:
      ko: 하늘이 한눈파는 해다. 저쪽 손님이 대낮에도 줄을 선다.
      en: Heaven is not looking this year. The other side queues in broad daylight.
    crowds: { spirits: 110, families: -20 }
  - id: graves-moved
    name: { ko: 묘를 옮긴 해, en: The year the graves moved }
    about:
      ko: 공동묘지가 길 건너로 이사 왔다. 새 이웃은 제사상 입맛이다.
      en: The cemetery has moved in across the road. The new neighbours miss their offerings.
    crowds: { spirits: 100, students: 15, hikers: -25 }
    craves: { spirits: [sweet, tangy] }
