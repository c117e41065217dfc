# A glaze goes on one weapon, and changes that weapon alone. Its `damage` and `rate` multiply. The first colour of its
# icon is the colour that the weapon then shines in.
cards:
  - id: one-plus-one
    name: { ko: 원 플러스 원, en: One plus one }
    about: { ko: "거울 속 가게도 영업 중이다.", en: "The shop in the mirror is open too." }
    rarity: glaze
    effects: { twin: 70 }
  - id: takeaway
    name: { ko: 포장 주문, en: Takeaway }
    about: { ko: "두고 가면 알아서 한다.", en: "Put it down and it sees to itself." }
    rarity: glaze
    effects: { stand: 250 }
  - id: free-sample
    name: { ko: 시식 코너, en: Free sample }
    about: { ko: "식구들도 한 입씩.", en: "Everyone on the staff gets a go." }
    rarity: glaze
    when: { party: true }
    effects: { lend: 35 }
  - id: popping-candy
    name: { ko: 톡톡 사탕, en: Popping candy }
    about: { ko: "누가 치킨에 이걸 뿌렸나.", en: "Who put this on a chicken?" }
    rarity: glaze
    effects: { burst: 80, giant: -30 }
  - id: mala
    name: { ko: 마라, en: Mala }
    about: { ko: "옆 사람 혀까지 얼얼하다.", en: "It numbs your neighbour's tongue as well." }
    rarity: glaze
    effects: { chain: 3 }
  - id: snow-cheese
    name: { ko: 눈꽃 치즈, en: Snow cheese }
    about: { ko: "소복이 쌓인다.", en: "It settles." }
    rarity: glaze
    effects: { chill: 55, shatter: 60 }
  - id: yangnyeom
    name: { ko: 양념, en: Yangnyeom }
    about: { ko: "손가락까지 따라온다.", en: "It follows you home on your fingers." }
    rarity: glaze
    effects: { burn: 80, kindle: 50 }
  - id: thick-batter
    name: { ko: 두꺼운 튀김옷, en: Thick batter }
    about: { ko: "닭은 그 안 어딘가에 있다.", en: "There is a chicken in there somewhere." }
    rarity: glaze
    effects: { damage: 240, rate: -55, size: 70, shove: 3 }
  - id: lemon
    name: { ko: 레몬, en: Lemon }
    about: { ko: "눈이 번쩍 뜨인다.", en: "Well, that woke you up." }
    rarity: glaze
    effects: { rate: 170, damage: -45, size: -20 }
  - id: spring-onion
    name: { ko: 파채, en: Spring onion }
    about: { ko: "매워서 펄쩍 뛴다.", en: "Sharp enough to make you jump." }
    rarity: glaze
    effects: { hop: 300 }
  - id: honey
    name: { ko: 꿀, en: Honey }
    about: { ko: "뭐든 들러붙는다.", en: "Everything sticks to it." }
    rarity: glaze
    effects: { parry: 1, size: 30 }
  - id: garlic
    name: { ko: 마늘, en: Garlic }
    about: { ko: "곰도 백 일을 못 버틸 뻔했다.", en: "It very nearly broke the bear." }
    rarity: glaze
    effects: { giant: 250 }
  - id: soy
    name: { ko: 간장, en: Soy }
    about: { ko: "어디 내놓아도 팔린다.", en: "It sells anywhere." }
    rarity: glaze
    effects: { steady: 1 }
  - id: wasabi
    name: { ko: 고추냉이, en: Wasabi }
    about: { ko: "하려던 말을 잊는다.", en: "They forget what they were about to do." }
    rarity: glaze
    effects: { interrupt: 1, damage: 20 }
  - id: chilli-oil
    name: { ko: 고추기름, en: Chilli oil }
    about: { ko: "솥이 먼저 땀을 흘린다.", en: "The fryer sweats first." }
    rarity: glaze
    effects: { stoke: 12, damage: 20 }
  - id: mint-choc
    name: { ko: 민트초코, en: Mint chocolate }
    about: { ko: "손님 절반이 달아난다. 사장도 덩달아.", en: "Half the customers run. So can you." }
    rarity: glaze
    effects: { refresh: 200, damage: 20 }
