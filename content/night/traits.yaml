traits:
  - id: wrist
    name: { ko: 웍질로 다진 손목, en: Fryer's wrist }
    about: { ko: 하루에 바구니를 삼백 번 턴다., en: Three hundred baskets a day. }
    costs: [8, 140, 2900, 6200]
    effects: { damage: 14 }
  - id: hands
    name: { ko: 빠른 손, en: Quick hands }
    about: { ko: 상자 접기는 동네에서 제일이다., en: Nobody in town folds a box faster. }
    costs: [14, 200, 4000]
    effects: { rate: 8 }
  - id: lungs
    name: { ko: 배달로 다진 다리, en: Courier's legs }
    about: { ko: 엘리베이터 없는 오 층도 간다., en: "Fifth floor, no lift." }
    costs: [10, 160, 3600]
    effects: { dashRate: 25 }
  - id: slip
    name: { ko: 기름 묻은 몸, en: Well oiled }
    about: { ko: 잡으려 하면 미끄러진다., en: Hard to get a grip on. }
    costs: [40, 510]
    effects: { dashGuard: 70 }
  - id: nunchi
    name: { ko: 눈치, en: Reading the room }
    about: { ko: 손님이 부르기 전에 안다., en: You know before they raise a hand. }
    costs: [30, 360, 4600]
    effects: { foresight: 90 }
  - id: calm
    name: { ko: 느긋함, en: Unhurried }
    about: { ko: 진상 손님에 비하면 귀신은 느리다., en: "Next to a Friday night, this is slow." }
    costs: [35, 390, 5100]
    effects: { sluggish: 11 }
  - id: presence
    name: { ko: 사장의 관록, en: Owner's glare }
    about: { ko: 다가오던 것이 걸음을 늦춘다., en: Whatever was coming thinks again. }
    costs: [30, 420]
    effects: { dread: 14 }
  - id: eye
    name: { ko: 칼눈, en: Butcher's eye }
    about: { ko: 마디가 어디인지 보인다., en: You can see where the joints are. }
    costs: [40, 420, 5100]
    effects: { crit: 5 }
  - id: arm
    name: { ko: 긴 팔, en: Long arm }
    about: { ko: 맨 위 선반도 닿는다., en: The top shelf holds no fear. }
    costs: [20, 330]
    effects: { reach: 12 }
  - id: grudge
    name: { ko: 큰손님 접대, en: A way with big customers }
    about: { ko: 목소리 큰 쪽부터 상대한다., en: Serve the loudest first. }
    costs: [50, 540, 5800]
    effects: { giant: 12 }
  - id: spring
    name: { ko: 허공 딛기, en: A step on air }
    about: { ko: 한 번 해 보니 되었다., en: You tried it once and it worked. }
    costs: [2900]
    effects: { airJumps: 1 }
  - id: prep
    name: { ko: 밑손질, en: Prep work }
    about: { ko: 올라가기 전에 반은 해 둔다., en: Half the job is done before you leave. }
    costs: [45, 570, 6700]
    effects: { headStart: 1 }
  - id: study
    name: { ko: 어깨너머 공부, en: Quick study }
    about: { ko: 맞아 보지 않고도 배운다., en: "You learn without being hit, luckily." }
    costs: [30, 390]
    effects: { exp: 10 }
  - id: haggle
    name: { ko: 흥정, en: Haggling }
    about: { ko: "다른 건 없어요?", en: "What else have you got?" }
    costs: [25, 330, 4000]
    effects: { rerolls: 1 }
  - id: thrift
    name: { ko: 알뜰함, en: Thrift }
    about: { ko: 떨어진 것은 다 줍는다., en: Nothing stays on the floor. }
    costs: [6, 140, 2900]
    effects: { wisps: 15, magnet: 40 }
  - id: forager
    name: { ko: 산나물 눈, en: Forager }
    about: { ko: 먹을 것은 어디에나 있다., en: "There is food everywhere, if you look." }
    costs: [20, 200]
    effects: { forage: 60 }
  - id: warmth
    name: { ko: 인심, en: A generous table }
    about: { ko: 밥 잘 주는 집이라고 소문이 났다., en: Word has got round that you feed people. }
    costs: [30, 360]
    effects: { capture: 1, allyDamage: 8, allyGuard: 12 }
