# price: what is fair at quality 50. extras: won a serving beyond the chicken. time: kitchen time.
# difficulty: how slowly it is mastered. A secret recipe comes only from an event.
recipes:
  - id: fried
    name: { ko: 후라이드 치킨, en: Fried chicken }
    about: { ko: 모든 것의 시작. 숨을 데가 없는 맛이다., en: "Where it all starts, with nowhere to hide." }
    category: fried
    price: 20000
    difficulty: 45
  - id: whole-bird
    name: { ko: 옛날 통닭, en: Market whole bird }
    about:
      ko: 통째로 튀겨 종이봉투에 담는다. 싸고 빠르다.
      en: Fried whole and sold in a paper bag. Cheap and quick.
    category: fried
    price: 18000
    time: 0.6
    difficulty: 24
  - id: scallion
    name: { ko: 파닭, en: Scallion chicken }
    about:
      ko: 파채를 산처럼 올린다. 채소니까 건강식이다.
      en: "Buried in shredded scallion, which makes it a salad."
    category: fried
    price: 22500
    extras: 1200
    time: 1.1
    difficulty: 36
  - id: yangnyeom
    name: { ko: 양념 치킨, en: Yangnyeom chicken }
    about:
      ko: 달고 맵고 끈적하다. 물티슈가 모자란다.
      en: "Sweet, hot and sticky. There are never enough wipes."
    category: sauced
    price: 21500
    extras: 800
    difficulty: 30
  - id: soy-garlic
    name: { ko: 간장 마늘 치킨, en: Soy garlic chicken }
    about: { ko: 한 조각씩 붓으로 바른다. 손이 많이 간다., en: "Glazed with a brush, one piece at a time." }
    category: sauced
    price: 23500
    extras: 1200
    time: 1.3
    difficulty: 42
  - id: dakgangjeong
    name: { ko: 닭강정, en: Candied bites }
    about: { ko: 식어야 더 맛있어서 미리 만들어 둘 수 있다., en: "Better cold, so it can be made ahead." }
    category: sauced
    price: 19500
    extras: 500
    time: 0.7
    difficulty: 26
  - id: rotisserie
    name: { ko: 전기구이 통닭, en: Rotisserie chicken }
    about:
      ko: 기계가 알아서 돈다. 창가에 두면 다들 멈춰 선다.
      en: The machine does the turning. People stop to watch.
    category: roasted
    price: 20000
    extras: 200
    time: 0.7
    difficulty: 28
  - id: charcoal
    name: { ko: 숯불 바비큐, en: Charcoal barbecue }
    about:
      ko: 연기가 산 중턱까지 올라간다. 느리고 비싸다.
      en: "Slow and dear. The smoke gets halfway up the mountain."
    category: roasted
    price: 25500
    extras: 2200
    time: 1.6
    difficulty: 48
  - id: nurungji
    name: { ko: 누룽지 통닭, en: Crispy-rice roast }
    about: { ko: 배 속에 찹쌀을 채워 돌판에 눌린다., en: Stuffed with sticky rice and pressed on hot stone. }
    category: roasted
    price: 23000
    extras: 1400
    time: 1.2
    difficulty: 38
  - id: karaage
    name: { ko: 가라아게, en: Karaage }
    about:
      { ko: 생강 향 순살. 뼈 버릴 일이 없다., en: "Boneless and gingery, with nothing left on the plate." }
    category: foreign
    price: 21500
    extras: 900
    time: 0.9
    difficulty: 32
  - id: mala
    name: { ko: 마라 치킨, en: Mala chicken }
    about: { ko: 혀가 얼얼해져서 불평도 못 한다., en: Numbs the tongue before it can complain. }
    category: foreign
    price: 24500
    extras: 2400
    time: 1.1
    difficulty: 44
  - id: buffalo
    name: { ko: 버펄로 윙, en: Buffalo wings }
    about:
      ko: 들소는 들어 있지 않다고 매번 설명해야 한다.
      en: You will explain daily that it contains no buffalo.
    category: foreign
    price: 23000
    extras: 1900
    time: 0.8
    difficulty: 38
  - id: cauldron
    name: { ko: 가마솥 통닭, en: Cauldron chicken }
    about:
      ko: 전 주인의 비법. 솥은 불을 꺼도 한참 끓는다.
      en: The last owner's secret. The pot boils long after the fire is out.
    category: fried
    price: 24000
    extras: 900
    difficulty: 50
    secret: true
  - id: moon-honey
    name: { ko: 달밤 꿀닭, en: Moon-honey chicken }
    about:
      ko: 밤에만 나는 벌이 모은 꿀. 어두운 데서 살짝 빛난다.
      en: From bees that fly only at night. It glows a little.
    category: sauced
    price: 26000
    extras: 2000
    time: 1.1
    difficulty: 50
    secret: true
