# The shop's numbers. Money is in won. A pack can override any one of them by its path.
shopRules:
  start:
    cash: 5000000
    stock: 150
    recipe: fried
    mastery: 50
    awareness: 6500
    district: foothill
    grade: standard

  day:
    opensAt: 9
    hours: 12
    sleep: 16 # fatigue slept off in each hour that is not spent

  year:
    days: 365
    judgedDays: 90 # the year is won by the highest revenue over these last days
    seasons: { spring: 1, summer: 93, autumn: 185, winter: 276 } # first days; day 1 is 1 March
    demand: { mon: 85, tue: 90, wed: 90, thu: 95, fri: 115, sat: 120, sun: 105 } # percent; they average 100

  stats: { max: 100, expToGain: 100, expOnSuccess: 10 }

  fatigue: { warning: 50, danger: 90, weak: 100, fainted: 200 } # percent of stamina

  mood: # changes to the raw mood at the end of a day
    rested: 1
    tired: -2
    profit: 1
    loss: -2
    fade: 10 # percent of the way back to 50, or any profitable shop would sit at 100
    checkSwing: 5 # points on every check, at happiness 0 and 100

  money:
    rent: 9000000 # a month; with upkeep, a shop breaks even near a 25% share
    upkeep: 3000000
    upkeepPerManagement: 0.6 # percent off upkeep for each point of management over 50
    bankruptAfter: 30 # days in a row that end at 0 or less
    month: 30

  price:
    step: 1000
    max: 1000000
    maxScore: 200
    fairAtZero: 85 # fair price = the recipe's price × (85 + 0.3 × quality) percent
    fairPerQuality: 0.3
    fanPremium: 14 # percent more that a customer will pay in the category they like best

  stock:
    price: 9000 # the usual price of a chicken
    swing: 5 # the largest daily step, in percent of that
    settle: 8 # percent of the way back to it each day
    room: 900
    haggle: 8 # percent off an order whose check passes
    standingFee: 3 # percent added to what a standing order buys
    credit: 50 # chickens in the day's one order that cash need not cover
    freshDays: 4
    qualityLoss: 1 # a day, after that
    oldAfter: 7
    dangerAfter: 30

  kitchen: # in plain fried chickens a day
    base: 50
    perStaff: 14
    perExtraProduct: 5 # lost to each product after the first
    perTech: 0.4 # percent more for each point of tech over 50
    worstFryer: 50 # percent of the kitchen that a ruined fryer leaves
    menuSize: 6

  hygiene: { daily: 2, perSale: 0.04, soundAbove: 65, qualityLoss: 0.2, warnBelow: 50 }
  fryer: { daily: 1, perSale: 0.03, soundAbove: 65, qualityLoss: 0.1, warnBelow: 50 }

  customers:
    individuals: 10 # percent of a district who have names and desires
    buysEvery: 7 # days, for the rest
    fanPull: 4 # how many times likelier a customer is to order their own category
    loyalty: 70 # percent of a regular's orders that skip the share
    regularChance: 30 # percent of satisfaction: the chance that a purchase makes a regular
    letDown: 40 # the chance that a regular who is turned away stops being one
    putOff: 0.65 # percent of the rest who stay away, for each point of hygiene below sound or two of a worn fryer
    seasons: # percent of each district's usual tastes
      spring: { fried: 100, sauced: 100, roasted: 100, foreign: 120 }
      summer: { fried: 135, sauced: 90, roasted: 70, foreign: 100 }
      autumn: { fried: 90, sauced: 100, roasted: 140, foreign: 100 }
      winter: { fried: 80, sauced: 135, roasted: 120, foreign: 80 }

  awareness: # a day
    perSale: 3
    dailyLoss: 1 # for each product
    wonPerPoint: 500 # of advertising above the other shops' average
    withoutLead: 1
    perShare: 10
    perRegular: 1
    fade: 2 # percent

  staff:
    most: 3
    mostRelief: 50 # percent that they can take off together
    relief: { min: 20, max: 50 } # percent off the owner's fatigue
    baseWage: 600000 # a month
    wagePerRelief: 20000
    wageSpread: 150000
    applicants: { success: 3, failure: 1 }

  research:
    stats: { recipe: cook, management: management, advertising: management, service: service }
    difficulty: # of each level
      management: [18, 24, 32, 42, 54]
      advertising: [14, 18, 24, 32, 42]
      service: [12, 16, 20, 26, 34]
    gain: # a level
      management: 2 # percent off chickens and upkeep
      advertising: 12 # percent on what advertising is worth
      service: 15 # satisfaction
    recipeDifficulty: 18
    foundMastery: 30 # of a recipe found or given; a copied one starts at 0

  rivals:
    perDistrict: 2
    delay: { min: 3, max: 10 }
    replacedAfter: { min: 30, max: 120 }
    cash: 5000000
    reserve: 6000000 # a rival's owner takes home whatever is over this
    awareness: 7500
    newcomerAwareness: 5500
    stockDays: 2
    tendBelow: 60 # hygiene and fryer
    stanceDays: 20 # how long an answer holds its prices
    lowestMarkup: 82 # percent of the fair price
    improveBy: 6 # mastery
    fightsAfter: 21 # days of being outsold, after which it runs its campaign
    fightsWith: 1500000 # if it has this much in hand

  # A backer pays for the home district's best-selling rival to grow. Each outlet is announced on the first Monday from
  # day `from`, with a site that you can sign for first. Its strategy's `ambition` and the difficulty's `backers`
  # are percents on that pace. Anything with a `below` comes only while that rival has taken under that percent of what
  # you have over the last `fightsAfter` days, and the same two are percents on it.
  backing:
    outlets:
      - { from: 22 }
      - { from: 50 }
      - { from: 78 }
      - { from: 113 }
      - { from: 141 }
      - { from: 169 }
      - { from: 197 }
      - { from: 225 }
      - { from: 253 }
      - { from: 281 }
      - { from: 309 }
      - { from: 344 }
    reviews: # on these days a rival is bought one more outright for each `below` that it is under; `backers` is a percent on them
      - { day: 197, below: [50, 40] }
      - { day: 267, below: [90, 79, 68, 58, 48] }
    perBranch: 3 # percent on `below` for each branch of yours: a chain gets noticed
    outletChance: 30 # percent a day, for an outlet with a `below`
    lastOutlet: 351 # none is announced to open later
    notice: { outlet: 21, campaign: 5 } # days between announcing each and doing it
    # A rival's outlet, a site of yours and an open branch count alike.
    outletCounts: 10 # percent of the counter's takings that each adds, in the standings and by word of mouth
    outletGives: { reach: 43, kitchen: 65, ads: 45000, quality: 1, premium: 7 } # to its first shop, even if you sign first
    campaigns: # `chance` is percent a day
      - { work: coupons, from: 240, below: 92, chance: 20 }
      - { work: television, from: 260, below: 88, chance: 12 }

grades:
  - { id: frozen, name: { ko: 냉동, en: Frozen }, quality: 25, price: 92 }
  - { id: standard, name: { ko: 냉장, en: Chilled }, quality: 50, price: 100 }
  - { id: premium, name: { ko: 토종, en: Free-range }, quality: 85, price: 113 }

districts:
  - id: foothill
    name: { ko: 산밑동, en: Foothill }
    about: { ko: 버스 종점이자 등산로 입구., en: Where the bus line ends and the trail begins. }
    people: 1000
    rent: 100
    deposit: 24000000
    tastes: { fried: 35, sauced: 30, roasted: 20, foreign: 15 }
  - id: campus
    name: { ko: 대학로, en: College Row }
    about: { ko: 월세가 싸고 입맛은 모험적이다., en: "Cheap rent, and students who will try anything." }
    people: 1250
    rent: 90
    deposit: 30000000
    opens: { fittings: { min: 8 } }
    powers: # it empties in the holidays
      - { when: { season: [spring, autumn] }, crowds: { students: 10 } }
      - { when: { season: [summer, winter] }, crowds: { students: -45 }, modifiers: { rent: -25, orderPay: 10 } }
    tastes: { fried: 20, sauced: 35, roasted: 10, foreign: 35 }
    crowds: { students: 150, hikers: -70, spirits: -50 }
  - id: riverside
    name: { ko: 강변 신도시, en: Riverside }
    about:
      ko: 아파트 단지. 다들 구운 닭이 몸에 좋다고 믿는다.
      en: Tower blocks full of people who believe roasting is healthy.
    people: 1500
    rent: 120
    deposit: 48000000
    opens: { friends: { min: 1 } }
    powers: # everyone knows everyone, and nobody forgives a dirty kitchen
      - { modifiers: { reach: -20 } }
      - { per: regulars, most: 10, modifiers: { reach: 2 } }
      - { when: { hygiene: { max: 70 } }, crowds: { families: -25 } }
    tastes: { fried: 20, sauced: 25, roasted: 40, foreign: 15 }
    crowds: { families: 150, hikers: -50, spirits: -30 }
  - id: station
    name: { ko: 역전, en: Station Square }
    about:
      ko: 사람도 월세도 제일 많다. 퇴근길엔 역시 후라이드.
      en: The biggest crowd and the steepest rent. Commuters want it fried.
    people: 1900
    rent: 170
    deposit: 70000000
    opens: { contestsWon: { min: 2 } }
    powers: # the trains keep time, and nobody stays long enough to become a regular
      - { modifiers: { leastCrowd: 40, service: -40, wear: 30, reach: -15 } }
      - { when: { weekday: [sat, sun] }, modifiers: { reach: -25 } }
    tastes: { fried: 50, sauced: 25, roasted: 15, foreign: 10 }
    crowds: { workers: 150, hikers: -50, spirits: -50 }
