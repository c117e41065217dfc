# The week: its board, crowds, orders, dice and contests. Money is in won.
weekRules:
  # The day on which a new shop meets each. A trend is drawn on that day of every year.
  arrives: { special: 2, trend: 6, orders: 8, dice: 15, rivalry: 22, traditions: 29 }
  # The first day on which a newcomer may be introduced to each of these, which are at work from the start.
  shown:
    stock: 2
    luck: 3
    race: 3
    plan: 3
    shares: 4
    wear: 5
    mood: 6
    regulars: 7
    prices: 8
    luxuries: 11
    causes: 15
    standings: 15
    sleep: 15
    rules: 18
    checks: 29
    anyRoll: 29
    underbid: 36
    calendar: 36
    rank: 39
    advice: 43
    judged: 43
    adverts: 50
    combinations: 57
    margins: 64
    chicken: 71
    rivalsSpecials: 71

  board:
    occasions: { min: 2, max: 2 } # drawn for a week; a holiday takes the place of one
    weatherHolds: 45 # percent chance that a day keeps the weather of the day before
    holidayNotice: 14 # days beyond Sunday
    quietDay: 75 # percent of an average day that a day with no occasion brings
    fadCrowds: 2 # how many crowds crave the week's fad

  cravings: # each is percent, for each craving of a visitor that a dish meets
    premium: 5 # on what the visitor will pay for it
    pull: 60 # on the chance that it is the dish chosen
    menuDraw: 6 # more of that crowd come, if any dish on sale meets it
    baseDraw: 94 # of a crowd come when none does
    lure: 70 # more spirits come after a haul of mountain birds
    lureDays: 5

  special:
    dealt: 4 # recipes from off the menu that can be the special in one week
    draw: 45 # percent more of a crowd come, for each of its cravings that the special meets
    repeated: 20 # percent of that draw which is left to a trait of last week's special
    shared: 50 # and to a trait that another shop's special has too
    perService: 0.8 # percent on the draw, for each point of service over 50
    pull: 2 # times likelier to be ordered than another dish
    gifts: 2 # recipes that arrive with it
    markup: 105 # percent of the fair price, for one that is not on the menu

  orders:
    offered: 3
    step: 5 # boxes come in multiples of this
    spread: 12 # percent by which size and price vary
    perManagement: 0.9 # percent on the price, for each point of management over 50
    kitchen: 90 # percent of the kitchen that sizes them, if that is more than a usual day's buyers
    time: 90 # percent of a serving's kitchen time that a box takes
    fatigue: 6 # an hour of delivery
    chance: 45 # of the check on delivery
    harder: 40 # points that come off that over the first year
    tip: 20 # percent, for passing it
    fine: 40 # percent of the whole order, for missing it
    awareness: 3 # a box, gained on delivery and lost on a miss
    bidChance: 45 # percent of weeks in which a rival has asked first for the richest
    underbid: 10 # percent off its price
    cookable: 4 # times likelier to be offered if a possible special fits it
    restWeeks: 6 # before the same one is offered again

  dice:
    count: 5
    openings: 4 # on offer each week
    critical: 8 # a pass at or under this
    fumble: 95 # a failure at or over this
    criticalMood: 3
    fumbleMood: -3
    pushFatigue: 24
    pushedMood: -10 # for failing a pushed check, which is always a fumble

  plan: { stockDays: 1.7 } # the stock rule buys for this many of today's usual buyers

  suggestion:
    adWorth: 110 # percent: what a won of advertising is taken to bring
    researchWorth: 110000 # a piece of research
    revenueWorth: 60 # percent that revenue counts for beside profit, in the judged days
    recipes: 6 # it looks for new ones until this many are known
    reserve: 3000000 # cash that it never spends
    payback: 20 # weeks in which a purchase must pay for itself

  traditions:
    offered: 3 # finishing one closes the others
    weeks: 5 # until they lapse, and others are dealt
    slots: 5 # dice that one takes
    width: 10 # rolls that fit a slot
    places: 2 # on the wall, and one more for each contest won and each season led
    mostPlaces: 8

  seasons: # each bends Monday's rules, for every shop in the home district
    summer: { name: { ko: 들뜬 여름, en: A giddy summer }, modifiers: { fad: 80, openings: 1 } }
    autumn: { name: { ko: 나들이 철, en: The outing season }, modifiers: { orders: 1, packing: 15 } }
    winter: { name: { ko: 빈 장터와 긴 밤, en: "Bare stalls, long nights" }, modifiers: { specials: -2, keptDice: 1 } }

  sites:
    price: { first: 6000000, more: 11000000 } # more for each in the backer's schedule
    pips: { first: 300, more: 300 } # of dice, before a landlord will sign; more for each site won, less for each lost

  contests:
    notice: 4 # weeks
    plaque: { reach: 5 } # for the winner, until the year ends

  rivalry:
    scoutedDays: 21
    scoutedBonus: 15 # points on checks against a scouted rival
    regulars: 4 # won by poaching
    wager: 15 # percent of the loser's awareness that a cook-off moves
    setback: 7 # days by which a lost cook-off puts off an outlet
    truceDays: 21
    forSaleDays: 21

  short: { days: 91, judgedDays: 28, backers: 150 } # with so little time, a backer hurries

dishTraits:
  - { id: crisp, name: { ko: 바삭, en: crisp } }
  - { id: hot, name: { ko: 매콤, en: hot } }
  - { id: sweet, name: { ko: 달콤, en: sweet } }
  - { id: smoky, name: { ko: 불향, en: smoky } }
  - { id: tangy, name: { ko: 새콤, en: tangy } }
  - { id: hearty, name: { ko: 든든, en: hearty } }
  - { id: light, name: { ko: 담백, en: light } }
  - { id: rich, name: { ko: 진득, en: rich } }

# size: its weight in a district. days: percent of its usual number. purse: percent of the fair price.
crowds:
  - id: students
    name: { ko: 학생, en: Students }
    about: { ko: 주중에 몰려오고 지갑은 얇다., en: "They come on weekdays, and count their coins." }
    size: 23
    days: { mon: 110, tue: 120, wed: 130, thu: 130, fri: 100, sat: 60, sun: 60 }
    purse: 94
    craves: [hot, rich]
  - id: workers
    name: { ko: 직장인, en: Workers }
    about: { ko: 금요일이 가까울수록 늘어난다., en: "Office workers, who multiply towards Friday." }
    size: 25
    days: { mon: 100, tue: 105, wed: 115, thu: 135, fri: 165, sat: 45, sun: 35 }
    purse: 106
    craves: [crisp, tangy]
  - id: families
    name: { ko: 가족, en: Families }
    about: { ko: 주말과 궂은 날에 시켜 먹는다., en: "They order at weekends, and when it rains." }
    size: 22
    days: { mon: 70, tue: 70, wed: 80, thu: 70, fri: 100, sat: 140, sun: 155 }
    purse: 100
    craves: [sweet, light]
  - id: hikers
    name: { ko: 등산객, en: Hikers }
    about: { ko: 맑은 주말에 산에서 쏟아져 내려온다., en: They pour off the mountain on fine weekends. }
    size: 25
    days: { mon: 75, tue: 65, wed: 70, thu: 60, fri: 75, sat: 165, sun: 160 }
    purse: 103
    craves: [hearty, smoky]
  - id: spirits
    name: { ko: 귀신, en: Spirits }
    about:
      ko: 마감 무렵에 오고 값을 따지지 않는다. 안개와 산닭을 좋아한다.
      en: They come at closing and never haggle. Fog and mountain birds draw them.
    size: 4
    days: { mon: 160, tue: 130, wed: 110, thu: 100, fri: 70, sat: 60, sun: 90 }
    purse: 125
    craves: [rich, smoky]
    lured: true

# seasons: its weight in each. crowds: percent more or fewer.
weathers:
  - id: clear
    name: { ko: 맑음, en: sun }
    seasons: { spring: 5, summer: 3, autumn: 6, winter: 3 }
    crowds: { hikers: 45, spirits: -30, families: -10 }
  - id: cloudy
    sky: cloud
    name: { ko: 흐림, en: cloud }
    seasons: { spring: 3, summer: 2, autumn: 3, winter: 3 }
  - id: rain
    sky: rain
    name: { ko: 비, en: rain }
    seasons: { spring: 2, summer: 4, autumn: 1, winter: 0 }
    crowds: { hikers: -80, families: 45, workers: 20, spirits: 30 }
  - id: heat
    sky: haze
    name: { ko: 폭염, en: heat }
    seasons: { spring: 0, summer: 4, autumn: 0, winter: 0 }
    crowds: { workers: 60, students: 25, hikers: -55, families: -20 }
  - id: snow
    sky: snow
    name: { ko: 눈, en: snow }
    seasons: { spring: 0, summer: 0, autumn: 0, winter: 4 }
    crowds: { students: 45, families: 30, workers: -40, hikers: -45 }
  - id: fog
    sky: fog
    name: { ko: 안개, en: fog }
    seasons: { spring: 1, summer: 1, autumn: 2, winter: 1 }
    crowds: { spirits: 220, hikers: -50, families: -20 }
  - id: wind
    sky: gale
    name: { ko: 강풍, en: gale }
    seasons: { spring: 1, summer: 0.5, autumn: 1, winter: 2 }
    crowds: { hikers: -60, students: -30, workers: -30, spirits: 40 }

# Each city of Travel teaches one, for good.
techniques:
  - id: quay-packing
    city: incheon
    name: { ko: 부두식 포장, en: Quayside packing }
    about: { ko: 상자를 한 손으로 접는다., en: You fold a box with one hand. }
    modifiers: { packing: -15 }
  - id: stall-patter
    city: fukuoka
    name: { ko: 포장마차 입담, en: Stall patter }
    about: { ko: 오늘의 추천을 말로 판다., en: You can talk anyone into the special. }
    modifiers: { special: 12 }
  - id: merchants-bow
    city: osaka
    name: { ko: 상인의 인사, en: "The merchant's bow" }
    about: { ko: 깊이 숙일수록 단가가 오른다., en: "The lower the bow, the higher the quote." }
    modifiers: { orderPay: 5 }
  - id: ruler-and-timer
    city: tokyo
    name: { ko: 자와 초시계, en: Ruler and timer }
    about: { ko: 잘된 날은 아주 잘된다., en: A good day becomes a perfect one. }
    modifiers: { critical: 7 }
  - id: banquet-line
    city: beijing
    name: { ko: 연회 주방 동선, en: The banquet line }
    about: { ko: 아무도 아무와 부딪치지 않는다., en: Nobody bumps into anybody. }
    modifiers: { kitchen: 8 }
  - id: tongue-map
    city: sichuan
    name: { ko: 혀의 지도, en: A map of the tongue }
    about: { ko: 당기는 맛을 정확히 찌른다., en: You hit a craving exactly where it lives. }
    modifiers: { craving: 2 }
  - id: ghost-bowl
    city: hong-kong
    name: { ko: 귀신 몫 한 그릇, en: A bowl for the ghosts }
    about: { ko: 문 옆에 놓아두면 소문이 난다., en: "Leave it by the door, and word gets round." }
    modifiers: { lure: 35 }
  - id: second-take
    city: los-angeles
    name: { ko: 다시 한 번 갑시다, en: The second take }
    about: { ko: 주사위 재주를 한 번 더 부린다., en: Your trick with the dice works once more. }
    modifiers: { tricks: 1 }
  - id: queue-magic
    city: orlando
    name: { ko: 줄 세우는 마법, en: Queue magic }
    about: { ko: 기다린 손님이 더 행복해한다., en: People enjoy having waited. }
    modifiers: { service: 15, fatigue: -5 }
  - id: side-hustle
    city: new-york
    name: { ko: 소매 속 주사위, en: A die up the sleeve }
    about: { ko: 노점 주인이 거스름돈에 끼워 줬다., en: The man at the cart slipped it in with your change. }
    modifiers: { dice: 1 }
