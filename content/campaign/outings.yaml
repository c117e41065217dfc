# What the Lab, Travel and Night cost the shop, and what they give back. `cost` and `reward` are effects,
# as in events. A `check` settles an outing by D100 and loses `harder` points for each step after the first.
outingRules:
  share: # percent of the reward
    settled: 50 # for passing the check in place of playing
    failed: 15 # for a lost run, a missed appointment or a death
    again: 40 # for Endless, a return trip or a stage that was cleared before

  lab:
    cost: { hours: -4, fatigue: 10, cash: -50000 }
    every: 3 # days from one visit to the next
    research: 130 # percent of one piece of research, for each round that meets its target; twice the target gives more
    reward: { exp: { tech: 20, cook: 20 } }
    sauces: # the dish trait that a beaten boss bottles, by the family of the run's main reaction
      { burning: smoky, blast: crisp, heat: hot, corrosion: tangy, growth: light, layers: hearty, economy: sweet, variety: rich }
    mastery: 50 # of a sauce that is new
    practice: 14 # added to one that is known
    check: { stat: tech, chance: 85 }
    harder: 6

  travel:
    hours: 8 # that must be left of the day; the trip takes them all
    cost: []
    fare: 500000 # for a country that is not listed
    countries: # `vial` is given for the country's last city
      korea: { fare: 50000, vial: chili }
      japan: { fare: 250000, vial: sugar }
      china: { fare: 350000, vial: liquor }
      usa: { fare: 600000, vial: corn }
    reward:
      - { happiness: 30, fatigue: -40, awareness: 4000, exp: { cook: 60 } }
      - modifier: { what: checks, by: 10, days: 14 }
    mastery: 80 # of a regional recipe that is new
    practice: 24
    check: { stat: stamina, chance: 90 }
    harder: 4

  night:
    cost: { fatigue: 25, hours: -3 } # paid on the morning after
    reward: { wild: 60 }
    quality: 130 # of those chickens; the best on sale is in content/shop/rules.yaml
    perTier: 25 # percent more for each stage up the mountain
    perOmen: 20 # and for each omen
    onward: 30 # percent of the reward, for each stage after the night's first
    check: { stat: stamina, chance: 70 }
    harder: 10
    perAlly: 8 # points on the check for each of the party
    perTrait: 1 # and for each rank of a trait that has been learnt
    wisps: 20 # for a settled stage, times its tier
    exp: 300 # for each of the party, likewise
    remindFor: 21 # days after the last climb for which the night stops "run the week"

  recruits:
    meal: chicken # the supply that a chicken from stock becomes
    shifts: 5 # how many can work by day
    shift: { kitchen: 3 } # what each adds before its post and its quirk
    perHeart: 25 # percent more from a post, for each heart of the recruit who holds it
    boutBonus: 60 # points on the capture roll of a bout's loser
