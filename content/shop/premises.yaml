# The premises: places, the dealer, and how people grow. Money is in won.
premisesRules:
  places:
    start: { yard: 1, kitchen: 2, hall: 2, front: 1 }
    opened: [front, yard, kitchen, hall, kitchen, hall] # one for each rank
    win: 2 # ranks for winning a season's contest
    entry: 1 # and for any other place in it

  dealer:
    from: 11 # the day of his first round
    every: 14 # days
    offers: 4
    call: 500000 # to bring him back at once with others; it doubles each time until his next round
    resale: 40 # percent of its price that a fitting fetches
    means: 5 # he favours fittings that cost about this many days' takings
    kin: 250 # percent as likely: one of a style that the shop has
    barred: 35 # and one that clashes with something in it

  styleFrom: 2 # fittings of one style that make the shop that kind of shop
  regularsEach: 5 # regulars that count as one for a power

  people:
    levels: [25, 70, 150] # days of growth for levels 2, 3 and 4
    raise: 10 # percent on the wage, a level
    relief: 2 # points of a part-timer's relief, a level
    stats: 6 # on each of a manager's stats, a level
    wishDays: 56 # before a wish is given up
    wishGrowth: 25 # days of growth for granting it
    wishRest: 42 # days until the next

  lookIn: # a visit to a branch
    hours: 3
    fatigue: 3 # an hour
    every: 14 # days
    growth: 10
    effects:
      - { hygiene: 40, fryer: 40 }
      - modifier: [{ what: quality, by: 8, days: 14 }, { what: kitchen, by: 15, days: 14 }]

  regulars:
    from: 19 # the day on which the owner starts to know them
    known: 4 # at a time, apart from friends
    days: 14 # that a request lasts
    hearts: 3 # requests met that make a friend
    friends: 3

  # What the dealer's estimates assume, where the day's forecast cannot tell.
  estimate:
    kitchen: 20 # from the owner's own preparation
    modifiers: # percent of a day's takings, for each point
      { dice: 1.5, tricks: 0.6, critical: 0.06, checks: 0.1, service: 0.02, wear: -0.02, fatigue: -0.03, orderPay: 0.2, packing: -0.05, fresh: 0.06, storeRoom: 0.001, staffPlaces: 2, shifts: 0.8, specials: 0.7, repeated: 0.03, shared: 0.02, fad: 0.01, orders: 2, menuOrders: 3, tips: 0.012, openings: 0.5, keptDice: 0.4, leeway: 0.2, afterglow: 0.035, pips: 0.06 }
    daily: # won, for each point
      { cash: 1, stock: 9000, hygiene: 5000, fryer: 6000, happiness: 5000, fatigue: -1500, research: 8000, awareness: 500, regulars: 40000, exp: 1000 }

shopStyles:
  - { id: delivery, name: { ko: 배달 전문점, en: Delivery kitchen }, wall: "#5c8c90", panel: "#38505c", trim: "#20a898", pattern: "+   " }
  - { id: beer, name: { ko: 호프집, en: Beer hall }, wall: "#94442c", panel: "#44261c", trim: "#d88818", pattern: "___|" }
  - { id: craft, name: { ko: 장인의 가게, en: Craftsman's counter }, wall: "#b0a07c", panel: "#4c5468", trim: "#3454a8", pattern: "|   " }
  - { id: spirit, name: { ko: 귀신 맛집, en: House for spirits }, wall: "#54408c", panel: "#2c2450", trim: "#8850d8", pattern: "'    .  " }
