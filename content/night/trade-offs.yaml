cards:
  # These change how you move.
  - id: umbrella
    name: { ko: 비닐우산, en: Plastic umbrella }
    about:
      ko: 손님이 두고 간 것. 천천히 내려온다.
      en: A customer left it. You come down slowly.
    ranks: 2
    effects: { glide: 40, aloft: 45 }
  - id: leapfrog
    name: { ko: 말뚝박기, en: Leapfrog }
    about: { ko: 머리는 밟으라고 있는 것이다., en: Heads are for landing on. }
    ranks: 3
    rarity: rare
    effects: { bounce: 70, aloft: 20 }
  - id: ice-sled
    name: { ko: 얼음 썰매, en: Ice sled }
    about:
      ko: 한 번 밀면 한참 간다. 서는 것은 별개다.
      en: One push goes a long way. Stopping is your affair.
    ranks: 2
    effects: { dashLength: 35, stride: 25 }
  - id: second-wind
    name: { ko: 곱창 힘, en: Second wind }
    about: { ko: 한 번 더 갈 힘은 늘 남아 있다., en: There is always one more in you. }
    rarity: rare
    effects: { dashCharges: 1, dashRate: -10 }
  - id: swallow
    name: { ko: 물 찬 제비, en: Skimming swallow }
    about: { ko: 대시가 하늘로 휜다., en: Your dash bends towards the sky. }
    ranks: 2
    effects: { dashLift: 22, aloft: 45 }
  - id: pile-driver
    name: { ko: 절구질, en: Pestle drop }
    about: { ko: 올라간 것은 빨리 내려올수록 좋다., en: What goes up is best brought down hard. }
    ranks: 3
    effects: { plunge: 1, near: 45 }
  - id: close-shave
    name: { ko: 아슬아슬, en: Close shave }
    about: { ko: 스칠수록 손이 매워진다., en: Nothing wakes you up like nearly dying. }
    ranks: 3
    effects: { riposte: 90, dashRate: 12 }
  - id: marathon
    name: { ko: 배달 한 바퀴, en: The long round }
    about: { ko: 걷는 동안은 지치지 않는다., en: You only get tired when you stop. }
    ranks: 4
    effects: { stride: 50, walk: 4 }
  # Each of these has a price.
  - id: no-brakes
    name: { ko: 브레이크 고장, en: No brakes }
    about: { ko: 고치는 것보다 배달이 급했다., en: There was never time to have them fixed. }
    ranks: 3
    effects: { rate: 32, restless: 25 }
  - id: iron-pot
    name: { ko: 무쇠솥 지고, en: Iron pot }
    about: { ko: "등에 지면 든든하고, 무겁다.", en: "A comfort on your back, and a weight." }
    ranks: 4
    effects: { damage: 45, walk: -6 }
  - id: blinkers
    name: { ko: 앞만 보고, en: Eyes front }
    about: { ko: 뒤는 돌아보지 않는 편이 좋다고들 한다., en: They do say never to look back. }
    ranks: 3
    effects: { damage: 65, blinkers: 1 }
  - id: counter-seat
    name: { ko: 홀 손님만, en: Eat-in only }
    about: { ko: 배달은 안 합니다. 가까이 오세요., en: No deliveries. Come closer. }
    ranks: 3
    effects: { near: 90, damage: 15, reach: -12 }
  - id: long-distance
    name: { ko: 장거리 배달, en: Long haul }
    about: { ko: 옆집 주문은 자꾸 잊는다., en: It is next door that you keep forgetting. }
    ranks: 3
    effects: { far: 85, reach: 15, near: -20 }
  - id: one-dish
    name: { ko: 단일 메뉴, en: One-dish shop }
    about: { ko: 맛집은 메뉴가 적다., en: The good places have short menus. }
    ranks: 4
    rarity: rare
    effects: { lone: 20, damage: -10 }
  - id: all-you-can-eat
    name: { ko: 무한 리필, en: All you can eat }
    about: { ko: 소문이 나서 줄이 길어졌다., en: "Word gets round, and the queue grows." }
    ranks: 3
    effects: { exp: 10, wisps: 20, rate: 12, crowd: 15 }
  - id: double-shot
    name: { ko: 믹스커피 석 잔, en: Three coffees }
    about: { ko: "나도 빠르고, 세상도 빠르다.", en: You speed up. So does everything else. }
    ranks: 3
    effects: { rate: 38, sluggish: -10 }
  - id: slow-cooker
    name: { ko: 푹 고아 내기, en: Slow simmer }
    about: { ko: 오래 걸리지만 뼈까지 녹는다., en: "It takes a while, and the bones give way." }
    ranks: 3
    effects: { damage: 60, size: 10, rate: -14 }
  - id: popcorn-chicken
    name: { ko: 팝콘 치킨, en: Popcorn chicken }
    about: { ko: 작아진 대신 많아졌다., en: "Smaller, but there are more." }
    ranks: 2
    rarity: rare
    effects: { count: 2, damage: -22, size: -15 }
  - id: on-credit
    name: { ko: 외상, en: On the tab }
    about: { ko: "힘은 지금, 계산은 내려가서.", en: Strength now. The bill is for later. }
    ranks: 3
    effects: { damage: 40, crit: 5, wisps: -20 }
  - id: feeding-frenzy
    name: { ko: 먹방, en: Feeding frenzy }
    about: { ko: 첫 입이 어렵지 그다음은 쉽다., en: The first bite is the slow one. }
    ranks: 3
    effects: { frenzy: 5, rate: -8 }
