# price: what is fair at quality 50. extras: won a serving beyond the chicken. time: kitchen time.
# difficulty: how slowly it is mastered. Research and rivals never find a secret recipe.
# No two have the same traits, and the story's own have the most.
recipes:
  - id: fried
    name: { ko: 후라이드 치킨, en: Fried chicken }
    about: { ko: 모든 것의 시작. 숨을 데가 없는 맛이다., en: "Where it all starts, with nowhere to hide." }
    category: fried
    traits: [crisp]
    price: 20000
    difficulty: 45
  - id: whole-bird
    name: { ko: 옛날 통닭, en: Market whole bird }
    about:
      ko: 통째로 튀겨 종이봉투에 담는다. 싸고 빠르다.
      en: Fried whole and sold in a paper bag. Cheap and quick.
    category: fried
    traits: [crisp, hearty]
    price: 18000
    time: 0.6
    difficulty: 24
  - id: scallion
    name: { ko: 파닭, en: Scallion chicken }
    about:
      ko: 파채를 산처럼 올린다. 채소니까 건강식이다.
      en: "Buried in shredded scallion, which makes it a salad."
    category: fried
    traits: [tangy, light]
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
    traits: [sweet, hot]
    price: 21500
    extras: 800
    difficulty: 30
  - id: soy-garlic
    name: { ko: 간장 마늘 치킨, en: Soy garlic chicken }
    about: { ko: 한 조각씩 붓으로 바른다. 손이 많이 간다., en: "Glazed with a brush, one piece at a time." }
    category: sauced
    traits: [rich, sweet]
    price: 23500
    extras: 1200
    time: 1.3
    difficulty: 42
  - id: dakgangjeong
    name: { ko: 닭강정, en: Candied bites }
    about: { ko: 식어야 더 맛있어서 미리 만들어 둘 수 있다., en: "Better cold, so it can be made ahead." }
    category: sauced
    traits: [sweet, crisp]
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
    traits: [light, smoky]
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
    traits: [smoky, hot]
    price: 25500
    extras: 2200
    time: 1.6
    difficulty: 48
  - id: nurungji
    name: { ko: 누룽지 통닭, en: Crispy-rice roast }
    about: { ko: 배 속에 찹쌀을 채워 돌판에 눌린다., en: Stuffed with sticky rice and pressed on hot stone. }
    category: roasted
    traits: [hearty, smoky]
    price: 23000
    extras: 1400
    time: 1.2
    difficulty: 38
  - id: karaage
    name: { ko: 가라아게, en: Karaage }
    about:
      { ko: 생강 향 순살. 뼈 버릴 일이 없다., en: "Boneless and gingery, with nothing left on the plate." }
    category: foreign
    traits: [light, crisp]
    price: 21500
    extras: 900
    time: 0.9
    difficulty: 32
  - id: mala
    name: { ko: 마라 치킨, en: Mala chicken }
    about: { ko: 혀가 얼얼해져서 불평도 못 한다., en: Numbs the tongue before it can complain. }
    category: foreign
    traits: [hot, rich]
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
    traits: [hot, tangy]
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
    traits: [crisp, hearty, rich]
    price: 26000
    extras: 900
    difficulty: 50
    secret: true
  - id: moon-honey
    name: { ko: 달밤 꿀닭, en: Moon-honey chicken }
    about:
      ko: 밤에만 나는 벌이 모은 꿀. 어두운 데서 살짝 빛난다.
      en: From bees that fly only at night. It glows a little.
    category: sauced
    traits: [sweet, light, rich]
    price: 28000
    extras: 2000
    time: 1.1
    difficulty: 62
    secret: true

  # A beaten Lab boss gives a sauce of the family of the run's main reaction.
  - id: flame-sauce
    name: { ko: 불쇼 양념 치킨, en: Flambé chicken }
    about:
      ko: 불을 붙여서 낸다. 남는 것이 많고 익히기는 어렵다.
      en: Served alight. It pays well, once you stop flinching.
    category: sauced
    traits: [smoky, sweet]
    price: 23500
    extras: 1000
    time: 0.9
    difficulty: 46
    family: burning
    secret: true
  - id: straw-fire
    name: { ko: 짚불 구이, en: Straw-fire roast }
    about:
      ko: 짚 한 단에 순식간이다. 구이치고 빠르다.
      en: One armful of straw and it is done. Quick, for a roast.
    category: roasted
    traits: [smoky, crisp]
    price: 23000
    extras: 800
    time: 0.8
    difficulty: 46
    family: burning
    secret: true
  - id: popcorn
    name: { ko: 뻥튀기 치킨, en: Popped chicken }
    about:
      ko: 뻥 소리 한 번에 한 바구니. 튀김 중 제일 빠르다.
      en: One bang, one basketful. Nothing fried is faster.
    category: fried
    traits: [crisp, rich]
    price: 19500
    extras: 300
    time: 0.5
    difficulty: 34
    family: blast
    secret: true
  - id: fizzy-glaze
    name: { ko: 탄산 양념 치킨, en: Fizzy-glaze chicken }
    about:
      ko: 입에서 톡톡 터진다. 누구나 금방 배운다.
      en: It crackles on the tongue. Anyone can learn it.
    category: sauced
    traits: [sweet, tangy]
    price: 20500
    extras: 700
    time: 0.8
    difficulty: 18
    family: blast
    secret: true
  - id: ice-batter
    name: { ko: 살얼음 치킨, en: Thin-ice chicken }
    about:
      ko: 언 반죽을 끓는 기름에. 손은 가도 값을 받는다.
      en: Frozen batter, boiling oil. Fiddly, and priced to match.
    category: fried
    traits: [crisp, hot]
    price: 24500
    extras: 1500
    time: 1.3
    difficulty: 40
    family: heat
    secret: true
  - id: steam-roast
    name: { ko: 구름 찜구이, en: Cloud roast }
    about:
      ko: 김으로 익혀 불로 끝낸다. 어렵지만 금방 나온다.
      en: Steamed, then scorched. Hard to learn, and over in no time.
    category: roasted
    traits: [light, hearty]
    price: 21500
    extras: 400
    time: 0.6
    difficulty: 54
    family: heat
    secret: true
  - id: pickle-glaze
    name: { ko: 치킨무 소스 치킨, en: Pickle-glaze chicken }
    about:
      ko: 버리던 무 국물로 만든다. 재료비가 거의 없다.
      en: Made of the radish brine you used to pour away. Nearly free.
    category: sauced
    traits: [tangy, crisp]
    price: 21500
    extras: 300
    time: 1.1
    difficulty: 20
    family: corrosion
    secret: true
  - id: escabeche
    name: { ko: 초절임 치킨, en: Escabeche }
    about:
      ko: 식초가 일을 다 한다. 쉽고, 오래 걸린다.
      en: The vinegar does the work. Easy, but it takes its time.
    category: foreign
    traits: [tangy, smoky]
    price: 23500
    extras: 900
    time: 1.3
    difficulty: 30
    family: corrosion
    secret: true
  - id: rice-wine
    name: { ko: 누룩 숙성 구이, en: Rice-wine roast }
    about:
      ko: 소스가 살아 있다. 빠지는 데 없는 구이다.
      en: The marinade is alive. A roast with no weak point.
    category: roasted
    traits: [hearty, tangy]
    price: 24500
    extras: 1300
    time: 1.1
    difficulty: 42
    family: growth
    secret: true
  - id: green-sauce
    name: { ko: 덩굴 페스토 치킨, en: Creeper pesto }
    about:
      ko: 뜯은 만큼 밤새 자란다. 무난하게 잘 남는다.
      en: What you pick grows back by morning. A steady earner.
    category: foreign
    traits: [light, rich]
    price: 23000
    extras: 1000
    difficulty: 36
    family: growth
    secret: true
  - id: thousand-layer
    name: { ko: 천 겹 치킨, en: Thousand-leaf chicken }
    about:
      ko: 세어 본 손님이 있다. 튀김 중 제일 비싸고 느리다.
      en: A customer has counted. The dearest and slowest of the fried.
    category: fried
    traits: [crisp, rich, light]
    price: 28000
    extras: 1800
    time: 1.8
    difficulty: 56
    family: layers
    secret: true
  - id: clay-baked
    name: { ko: 황토 진흙 구이, en: Clay-baked chicken }
    about:
      ko: 망치와 함께 낸다. 흙은 공짜고 시간은 아니다.
      en: Served with a hammer. The clay is free. The time is not.
    category: roasted
    traits: [smoky, rich]
    price: 25000
    extras: 600
    time: 1.7
    difficulty: 36
    family: layers
    secret: true
  - id: dalgona
    name: { ko: 달고나 치킨, en: Honeycomb chicken }
    about:
      ko: 설탕뿐인데 값은 양념이다. 별을 떼면 한 조각 더.
      en: It is only sugar, at the price of a sauce.
    category: sauced
    traits: [sweet, light]
    price: 22500
    extras: 400
    time: 1.2
    difficulty: 32
    family: economy
    secret: true
  - id: five-tastes
    name: { ko: 오미 치킨, en: Five-taste chicken }
    about:
      ko: 한 입마다 맛이 바뀐다. 제일 비싸고 제일 어렵다.
      en: No two bites alike. The dearest sauce, and the hardest.
    category: sauced
    traits: [hot, tangy, smoky]
    price: 27500
    extras: 3200
    time: 1.3
    difficulty: 60
    family: variety
    secret: true

  # Each city of Travel gives its own.
  - id: harbour-bites
    name: { ko: 부둣가 닭강정, en: Harbour bites }
    about:
      ko: 청양고추와 땅콩. 배 시간에 맞추느라 빠르다.
      en: Green chilli and peanuts, quick enough to catch a boat.
    category: sauced
    traits: [hot, sweet, hearty]
    price: 21000
    extras: 600
    time: 0.7
    difficulty: 36
    city: incheon
    secret: true
  - id: skin-skewers
    name: { ko: 닭껍질 꼬치, en: Hakata skewers }
    about:
      ko: 버리던 껍질을 감아 굽는다. 싸고 쉽고 손이 간다.
      en: Skin, wound on a stick. Cheap, simple and slow.
    category: roasted
    traits: [smoky, rich, tangy]
    price: 22000
    extras: 200
    time: 1.3
    difficulty: 22
    city: fukuoka
    secret: true
  - id: kushikatsu
    name: { ko: 쿠시카츠, en: Kushikatsu }
    about:
      ko: 소스는 한 번만 찍는다. 빠르고 배우기 쉽다.
      en: Dip it once only. Quick to fry and quick to learn.
    category: foreign
    traits: [rich, tangy]
    price: 21000
    extras: 700
    time: 0.7
    difficulty: 24
    city: osaka
    secret: true
  - id: katsu-sando
    name: { ko: 치킨 가츠 샌드, en: Katsu sando }
    about:
      ko: 자로 재서 자른다. 주방을 거의 차지하지 않는다.
      en: Cut with a ruler. It hardly troubles the kitchen.
    category: foreign
    traits: [hearty, sweet]
    price: 22500
    extras: 1500
    time: 0.5
    difficulty: 44
    city: tokyo
    secret: true
  - id: lacquered
    name: { ko: 북경식 화덕 닭, en: Peking chicken }
    about:
      ko: 오리인 척하는 닭. 구이 중 제일 비싸고 느리다.
      en: A hen passing as a duck. The dearest, slowest roast.
    category: roasted
    traits: [smoky, crisp, hearty]
    price: 29000
    extras: 2500
    time: 1.9
    difficulty: 54
    city: beijing
    secret: true
  - id: laziji
    name: { ko: 라즈지, en: Laziji }
    about:
      ko: 고추 더미에서 닭을 찾는다. 찾는 값까지 받는다.
      en: Find the chicken in the chillies. You charge for the search.
    category: foreign
    traits: [hot, crisp, smoky]
    price: 27000
    extras: 2600
    time: 1.2
    difficulty: 48
    city: sichuan
    secret: true
  - id: glass-skin
    name: { ko: 홍콩 유리 껍질 닭, en: Glass-skin chicken }
    about:
      ko: 기름을 백 번 끼얹는다. 어렵지는 않고 팔이 아프다.
      en: Basted a hundred times. Not hard, except on the arm.
    category: fried
    traits: [crisp, light, tangy]
    price: 25500
    extras: 1500
    time: 1.5
    difficulty: 34
    city: hong-kong
    secret: true
  - id: waffles
    name: { ko: 치킨 와플, en: Chicken and waffles }
    about:
      ko: 아침인지 저녁인지 모른다. 빠르고 재료비가 든다.
      en: Neither breakfast nor dinner. Fast, but syrup is dear.
    category: fried
    traits: [hearty, rich]
    price: 25000
    extras: 3000
    time: 0.8
    difficulty: 54
    city: los-angeles
    secret: true
  - id: orange-glaze
    name: { ko: 오렌지 치킨, en: Orange-grove chicken }
    about:
      ko: 놀이공원 속도로 나온다. 오렌지값이 만만찮다.
      en: Made at theme-park speed. The oranges add up.
    category: sauced
    traits: [sweet, tangy, light]
    price: 24500
    extras: 2700
    time: 0.6
    difficulty: 50
    city: orlando
    secret: true
  - id: cart-platter
    name: { ko: 뉴욕 노점 덮밥, en: Street-cart platter }
    about:
      ko: 흰 소스가 전부다. 알아내기만 하면 빠르고 비싸다.
      en: It is all in the white sauce. Crack that, and it is fast money.
    category: foreign
    traits: [hearty, hot, light]
    price: 25500
    extras: 2200
    time: 0.7
    difficulty: 56
    city: new-york
    secret: true

  # The summer's story gives this one.
  - id: muran-feast
    name: { ko: 물안골 산신 닭, en: Village feast chicken }
    about:
      ko: 솔잎을 깔고 항아리에 굽는다. 산이 늘 먹던 것.
      en: Baked in a jar, on pine needles. The mountain's usual.
    category: roasted
    traits: [smoky, hearty, sweet]
    price: 29000
    extras: 1400
    time: 1.2
    difficulty: 56
    secret: true
