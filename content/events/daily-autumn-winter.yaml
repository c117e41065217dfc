# September to February.
# A `dayOfYear` keeps an event to its own weeks, and a `weight` makes up for the short window.
events:
  - id: sports-day
    kind: daily
    when: { season: autumn, dayOfYear: { min: 200, max: 240 } }
    weight: 3
    cooldown: 90
    title: { ko: 가을 운동회, en: Sports day }
    text:
      ko: 운동장에 배달을 갔다가 학부모 계주에 끌려 나갔다. 덕분에 이긴 청군이 기분이라며 추가 주문을 넣는다.
      en: You deliver to sports day and are swept into the parents' relay. The blue team wins, and orders seconds.
    effects: { takings: 10, fatigue: 10 }

  - id: ginkgo-nuts
    kind: daily
    when: { season: autumn, dayOfYear: { min: 210, max: 260 } }
    weight: 3
    cooldown: 60
    title: { ko: 은행의 계절, en: Ginkgo season }
    text:
      ko: 가로수가 눈부시게 노랗다. 손님마다 그 열매를 밟고 들어와서는 이 집에서 무슨 냄새가 난다고 한다.
      en: The ginkgo trees are glorious. Every customer treads in the fruit, walks it across your floor and asks what that smell is.
    effects: { hygiene: -24 }

  - id: leaf-viewers
    kind: daily
    when: { season: autumn, dayOfYear: { min: 225, max: 262 } }
    weight: 3
    cooldown: 60
    title: { ko: 단풍 관광버스, en: The leaf coaches }
    text:
      ko: 단풍 관광버스가 종점을 메웠다. 다들 산을 보며 곱다고 하다가, 노릇한 것을 보고는 더 곱다고 한다.
      en: Coaches bring crowds to admire the red and gold. Many find the shade they were after in your window.
    effects: { modifier: { what: reach, by: 9, days: 2 } }

  - id: gizzard-shad
    kind: daily
    when: { season: autumn, dayOfYear: { min: 185, max: 235 } }
    weight: 3
    cooldown: 60
    title: { ko: 전어 굽는 냄새, en: The fish van }
    text:
      ko: 전어 트럭이 골목에서 굽기 시작했다. 집 나간 며느리는 돌아왔다는데 우리 손님이 나갔다.
      en: A van is grilling autumn shad in the lane. The smell is said to bring runaways home. It is also leading your customers off.
    effects: { modifier: { what: demand, by: -7, days: 2 } }

  - id: kimchi-day
    kind: daily
    when: { season: autumn, dayOfYear: { min: 255, max: 275 } }
    weight: 5
    cooldown: 90
    title: { ko: 김장 품앗이, en: Kimchi day }
    text:
      ko: 대야만 빌려주러 갔는데 정신을 차려 보니 고무장갑을 끼고 있다. 배추 여든 포기 만에 그 집 식구가 됐다.
      en: You only went next door to lend a basin. Eighty cabbages later you are family, and family eats at your place.
    effects: { hours: -2, regulars: 2, fatigue: 3 }

  - id: scarecrow
    kind: daily
    when: { season: autumn }
    weight: 2
    cooldown: 70
    title: { ko: 내려오는 허수아비, en: The scarecrow comes down }
    text:
      ko: 산밭 허수아비가 날마다 조금씩 내려오더니 오늘은 문 앞에 서 있다. 닭을 내놓으니 저녁에는 밭에 돌아가 있다.
      en: The scarecrow from the top field has been a little nearer each day. Today it is at the door. You leave out chicken, and it goes.
    effects: { happiness: -4, stock: -3 }

  - id: first-snow
    kind: daily
    when: { season: winter, dayOfYear: { min: 276, max: 295 } }
    weight: 5
    cooldown: 90
    title: { ko: 첫눈, en: First snow }
    text:
      ko: 첫눈이 오면 보고 싶은 사람에게 전화를 한다고들 한다. 이 동네 사람들은 치킨집에 한다.
      en: They say that at the first snow you ring the one you love. Your phone has not stopped.
    effects: { happiness: 5, modifier: { what: demand, by: 10, days: 1 } }

  - id: frozen-pipe
    kind: daily
    when: { season: winter }
    weight: 2
    cooldown: 50
    title: { ko: 수도가 얼었다, en: The pipe freezes }
    text:
      ko: 물을 졸졸 틀어 놓는 것을 깜빡했다. 아침 내내 쪼그려 앉아 수도관에 드라이를 해 준다.
      en: You forgot to leave the tap dripping. You spend the morning on your knees, giving a pipe a blow-dry.
    effects: { hours: -2, hygiene: -8 }

  - id: tangerines
    kind: daily
    when: { season: winter }
    weight: 2
    cooldown: 60
    title: { ko: 귤 한 상자, en: A box of tangerines }
    text:
      ko: "{regular} 씨가 귤을 한 상자 두고 갔다. 하나만 먹고 일하기로 했다. 손톱이 노랗고 기운이 넘친다."
      en: "{regular} drops off a box of tangerines. You will just have the one. By noon your thumbs are orange and you feel marvellous."
    effects: { happiness: 4, modifier: { what: fatigue, by: -10, days: 2 } }

  - id: new-year-diet
    kind: daily
    when: { season: winter, dayOfYear: { min: 307, max: 320 } }
    weight: 5
    cooldown: 90
    title: { ko: 작심삼일, en: "New year, new Foothill" }
    text:
      ko: 온 동네가 새해 다이어트를 시작했다. 달력의 사흘 뒤에 동그라미를 치고 기다린다.
      en: All Foothill is on a New Year diet. You count three days along the calendar, draw a circle, and wait.
    effects: { modifier: { what: demand, by: -6, days: 3 } }

  - id: graduation-flour
    kind: daily
    when: { season: winter, dayOfYear: { min: 340, max: 358 } }
    weight: 5
    cooldown: 90
    title: { ko: 졸업식 날, en: Graduation day }
    text:
      ko: 밀가루에 달걀까지 뒤집어쓴 졸업생들이 몰려왔다. 직업병으로 자꾸 기름 온도를 확인하게 된다.
      en: The school-leavers pile in, pelted with flour and egg. Out of habit, you catch yourself checking the oil.
    effects: { takings: 8, hygiene: -14 }

  - id: snowman-queue
    kind: daily
    when: { season: winter }
    weight: 2
    cooldown: 60
    title: { ko: 창밖의 눈사람, en: The snowman at the window }
    text:
      ko: 밤새 창 안을 들여다보던 눈사람이 없어졌다. 튀김기 앞에 물웅덩이와 당근, 깨끗이 바른 닭 뼈가 있다.
      en: The snowman that stood looking in at your window has gone. By the fryer are a puddle, a carrot and a heap of clean bones.
    effects: { stock: -5, hygiene: -6 }
