# Part-timers, managers and friends.

# Each part-timer adds the usual hands to the kitchen, and a post elsewhere takes some of them away.
staffPosts:
  - id: fryer
    name: { ko: 튀김기, en: Fryer }
    about:
      ko: 손이 익을수록 많이 튀긴다.
      en: The longer they stay, the more they fry.
    room: kitchen
    powers:
      - { per: level, modifiers: { kitchen: 2 } }
  - id: tables
    name: { ko: 홀, en: Tables }
    about:
      ko: 탁자를 닦고 음료를 권한다.
      en: Wipes the tables and suggests a drink.
    room: hall
    powers:
      - { modifiers: { kitchen: -8 }, daily: { hygiene: 2 } }
      - { per: level, modifiers: { service: 4, sides: 120 } }
  - id: door
    name: { ko: 호객, en: Door }
    about:
      ko: 길에 서서 오늘의 특선을 외친다.
      en: Stands in the street and calls out the special.
    room: front
    powers:
      - { modifiers: { kitchen: -11, special: 8 } }
      - { per: level, modifiers: { ads: 14000 } }
  - id: scooter
    name: { ko: 배달, en: Deliveries }
    about:
      ko: 가게에 못 오는 사람에게 간다.
      en: Goes to the people who will not come.
    room: yard
    powers:
      - { modifiers: { kitchen: -10, packing: -10, reach: 1 } }
      - { per: level, modifiers: { reach: 1 } }

staffTraits:
  - id: quick
    name: { ko: 손이 빠름, en: Quick }
    about:
      ko: 집게가 두 개로 보인다.
      en: You could swear there were two pairs of tongs.
    managers: true
    powers:
      - { at: fryer, modifiers: { kitchen: 8 } }
  - id: tidy
    name: { ko: 깔끔함, en: Tidy }
    about:
      ko: 남의 가게에서도 탁자를 닦는다.
      en: Wipes the table in other people's restaurants.
    managers: true
    powers:
      - { daily: { hygiene: 2 } }
  - id: handy
    name: { ko: 손재주, en: Handy }
    about:
      ko: 튀김기를 때릴 자리를 안다.
      en: Knows exactly where to hit the fryer.
    managers: true
    powers:
      - { daily: { fryer: 2 } }
  - id: charming
    name: { ko: 싹싹함, en: Charming }
    about:
      ko: 콜라를 안 시키면 미안해진다.
      en: It feels rude not to order a cola.
    managers: true
    powers:
      - { at: tables, modifiers: { service: 12, sides: 300 } }
  - id: loud
    name: { ko: 목청, en: Loud }
    about:
      ko: 속삭여도 종점까지 들린다.
      en: Even the whispers reach the bus stop.
    managers: true
    powers:
      - { at: door, modifiers: { ads: 30000, special: 8 } }
  - id: popular
    name: { ko: 인기인, en: Popular }
    about:
      ko: 같은 과 전체가 놀러 온다.
      en: The whole year group drops in.
    managers: true
    powers:
      - { crowds: { students: 12 } }
  - id: babysitter
    name: { ko: 아이들 대장, en: Good with children }
    about:
      ko: 우는 아이가 무를 받고 그친다.
      en: One cube of radish, and the crying stops.
    managers: true
    powers:
      - { crowds: { families: 12 } }
  - id: climber
    name: { ko: 산악회원, en: Climber }
    about:
      ko: 산악회 총무의 조카다.
      en: Related to half the hiking club.
    managers: true
    powers:
      - { crowds: { hikers: 12 } }
  - id: ex-office
    name: { ko: 전직 회사원, en: Ex-office }
    about:
      ko: 회식 장소를 정하는 사람들을 안다.
      en: Knows who books the team dinners.
    managers: true
    powers:
      - { crowds: { workers: 9 }, modifiers: { orderPay: 4 } }
  - id: second-sight
    name: { ko: 귀신 보는 눈, en: Second sight }
    about:
      ko: 빈자리에도 물을 따른다.
      en: Pours water at the empty seats too.
    managers: true
    powers:
      - { modifiers: { lure: 20 } }
      - { per: recruits, modifiers: { kitchen: 2 } }
  - id: lucky
    name: { ko: 운이 좋음, en: Lucky }
    about:
      ko: 떨어뜨린 닭다리가 접시에 선다.
      en: A dropped drumstick lands on the plate.
    powers:
      - { modifiers: { critical: 6, checks: 3 } }
  - id: palate
    name: { ko: 절대 미각, en: A fine palate }
    about:
      ko: 소금 한 꼬집이 모자란 걸 냄새로 안다.
      en: Can smell a missing pinch of salt.
    powers:
      - { at: fryer, modifiers: { quality: 3 }, daily: { research: { recipe: 1 } } }
  - id: storm-rider
    name: { ko: 빗길 전문, en: Storm rider }
    about:
      ko: 궂은 날만 기다린다.
      en: Lives for bad weather.
    managers: true
    powers:
      - { at: scooter, when: { weather: [rain, snow, wind] }, modifiers: { reach: 16 } }
  - id: football-mad
    name: { ko: 축구광, en: Football mad }
    about:
      ko: 응원단을 몰고 오고, 본인도 같이 본다.
      en: Brings the supporters' club, and watches with them.
    managers: true
    powers:
      - { when: { occasion: match }, modifiers: { reach: 14, kitchen: -6 } }
  - id: weekender
    name: { ko: 주말 체질, en: Weekender }
    about:
      ko: 금요일에 살아나고 월요일에 시든다.
      en: Blooms on Friday and wilts on Monday.
    managers: true
    powers:
      - { when: { weekday: [fri, sat, sun] }, modifiers: { kitchen: 12 } }
      - { when: { weekday: mon }, modifiers: { kitchen: -10 } }
  - id: glutton
    name: { ko: 먹보, en: Glutton }
    about:
      ko: 하도 맛있게 먹어서 다들 같은 걸 시킨다.
      en: Eats with such joy that everyone orders the same.
    powers:
      - { modifiers: { special: 14 }, daily: { stock: -1 } }
  - id: clumsy
    name: { ko: 덜렁이, en: Clumsy }
    about:
      ko: 시급은 싸고 접시는 자주 산다.
      en: The wages are low. The plates add up.
    wage: 60
    managers: true
    powers:
      - { modifiers: { wear: 15 } }
  - id: quick-study
    name: { ko: 눈썰미, en: Quick study }
    about:
      ko: 한 번 보면 하고 두 번 보면 가르친다.
      en: Shown once, does it. Shown twice, teaches it.
    learns: 200
    managers: true
  - id: chilli-head
    name: { ko: 매운맛 중독, en: Chilli head }
    about:
      ko: 맛을 보고는 늘 한 숟갈 더 넣는다.
      en: Tastes it, and adds another spoonful.
    managers: true
    powers:
      - { at: fryer, traits: { hot: 4 } }
  - id: mascot
    name: { ko: 분위기 메이커, en: Cheerful }
    about:
      ko: 마감 청소를 노래로 한다.
      en: Sings through the closing-up.
    powers:
      - { daily: { happiness: 1 } }
      - { per: staff, modifiers: { fatigue: -3 } }

friendships:
  - id: gossip
    name: { ko: 소문통, en: Tells everyone }
    about:
      ko: 버스에서도 목욕탕에서도 이 집 이야기다.
      en: "On the bus, in the bathhouse: it is always your chicken."
    powers:
      - { modifiers: { ads: 35000 } }
  - id: club-secretary
    name: { ko: 모임 총무, en: Club secretary }
    about:
      ko: 맡은 모임이 일곱 개다.
      en: Does the ordering for seven societies.
    powers:
      - { modifiers: { orderPay: 8 } }
  - id: mechanic
    name: { ko: 동네 기술자, en: Good with machines }
    about:
      ko: 기다리는 동안 튀김기를 손본다.
      en: Sees to the fryer while waiting.
    powers:
      - { daily: { fryer: 2 } }
  - id: confidant
    name: { ko: 말동무, en: A good ear }
    about:
      ko: 마감 뒤에 남아 이야기를 들어 준다.
      en: Stays after closing, and listens.
    powers:
      - { modifiers: { checks: 4 }, daily: { happiness: 1 } }
  - id: taster
    name: { ko: 깐깐한 입, en: An honest tongue }
    about:
      ko: 맛없으면 맛없다고 한다.
      en: Says so when it is not good.
    powers:
      - { modifiers: { premium: 2 } }
  - id: spare-apron
    name: { ko: 급할 때 한 손, en: A spare pair of hands }
    about:
      ko: 바쁜 날이면 말없이 앞치마를 두른다.
      en: On busy days, puts on an apron without a word.
    powers:
      - { when: { weekday: [fri, sat] }, modifiers: { kitchen: 14 } }

wishes:
  - id: ride
    post: scooter
    ask:
      ko: 스쿠터 한번 타 보고 싶어요.
      en: I would love a go on the scooter.
    thanks:
      ko: 바람에서도 치킨 냄새가 나요!
      en: Even the wind smells of chicken!
  - id: meet-people
    post: tables
    ask:
      ko: 기름 말고 사람 얼굴 좀 보고 싶어요.
      en: I would like to see a face that is not in oil.
    thanks:
      ko: 삼 번 탁자 할머니가 사탕 주셨어요.
      en: The lady at table three gave me a sweet.
  - id: shout
    post: door
    ask:
      ko: 밖에서 소리 한번 질러 보고 싶어요.
      en: Just once I want to stand outside and shout.
    thanks:
      ko: 속이 다 시원해요.
      en: I feel so much better.
  - id: company
    when: { staff: { min: 3 } }
    ask:
      ko: 같이 일할 사람이 더 있으면 좋겠어요.
      en: It would be nice to have more of us.
    thanks:
      ko: 이제 단체 대화방도 있어요.
      en: We have a group chat now.
  - id: spotless
    when: { hygiene: { min: 92 } }
    ask:
      ko: 바닥이 신발을 안 붙잡는 날을 보고 싶어요.
      en: One day I want the floor to let go of my shoes.
    thanks:
      ko: 바닥이 원래 이 색이었어요?
      en: Was the floor always this colour?
  - id: trophy
    when: { contestsWon: { min: 1 } }
    ask:
      ko: 상 받은 집에서 일한다고 말해 보고 싶어요.
      en: I want to tell people I work somewhere that won something.
    thanks:
      ko: 엄마가 상패 사진을 프로필로 했어요.
      en: My mum has the plaque as her profile picture.
  - id: foreign-dish
    when: { sellsCategory: foreign }
    ask:
      ko: 외국 치킨도 팔아 보면 안 돼요?
      en: Could we sell something from abroad?
    thanks:
      ko: 여권은 없지만 다녀온 기분이에요.
      en: I have no passport, but I feel well travelled.
  - id: roast
    when: { sellsCategory: roasted }
    ask:
      ko: 안 튀긴 닭도 한번 만들어 보고 싶어요.
      en: I would like to cook one bird without drowning it.
    thanks:
      ko: 머리에서 기름 냄새가 덜 나요.
      en: My hair hardly smells of oil.
  - id: happy-boss
    when: { happiness: { min: 88 } }
    ask:
      ko: 사장님 웃는 걸 한번 보고 싶어요.
      en: I would like to see you smile, boss.
    thanks:
      ko: 방금 웃으셨죠? 봤어요.
      en: You smiled just then. I saw.
  - id: real-shop
    when: { fittings: { min: 6 } }
    ask:
      ko: 가게가 좀 가게 같아지면 좋겠어요.
      en: I wish the place looked more like somewhere.
    thanks:
      ko: 친구들 데려와도 안 창피하겠어요.
      en: Now I can bring my friends.
  - id: toy
    when: { fitting: [arcade-cabinet, karaoke, dice-table, big-screen, staff-hut] }
    ask:
      ko: 쉴 때 가지고 놀 게 하나 있으면 좋겠어요.
      en: It would be good to have something to play with on breaks.
    thanks:
      ko: 쉬는 시간이 너무 짧아졌어요.
      en: Breaks have got very short.
  - id: a-friend
    when: { friends: { min: 1 } }
    ask:
      ko: 이름을 불러 주는 단골이 생기면 좋겠어요.
      en: I wish one of the regulars knew us by name.
    thanks:
      ko: 제 생일까지 아시더라고요.
      en: They even knew my birthday.
