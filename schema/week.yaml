# The shop's week. common.yaml explains the headings.
file:
  weekRules: The numbers of the week's board, orders, dice, contests and rivalry.
  dishTraits: What a dish can be, and a crowd can crave.
  crowds: The kinds of customer.
  weathers: The weather that a day can have.
  occasions: Holidays, matches and local news, for the week's board.
  orders: The orders that can be offered on a Monday.
  openings: What the right dice can be traded for.
  sites: The premises that a backer goes for, and the player can sign for first.
  traditions: The lasting rules that dice can build.
  trends: What can set a year apart.
  contests: The contests that can end a season.
  techniques: What the cities of Travel teach.
weekRules:
  arrives: The day on which a new shop meets each part of the week.
  shown: The first day on which a newcomer may be introduced to each of these, which are at work from the start. A screen introduces one at a time, so it may come later.
  board: How the board is dealt.
  cravings: What meeting a craving does, in percent.
  special: The special of the week.
  orders: The orders on the board.
  dice: The week's dice, criticals, fumbles and pushing.
  plan: The week's plan.
  suggestion: How work and purchases are weighed.
  sites: What it takes to sign for a site before the backer does.
  traditions: How traditions are dealt, built and kept.
  seasons: How each season bends the week.
  contests: The season's contest.
  rivalry: Moves against a rival.
  short: The one-season game.
weekRules.arrives:
  traditions: Traditions, from the first Monday on or after this day.
  special: The special, and the fad.
  trend: The year's trend, on this day of every year.
  orders: Orders, from the first Monday on or after this day.
  dice: Dice, from the first Monday on or after this day.
  rivalry: Moves against a rival.
weekRules.shown:
  stock: The stock, beside the day's menu.
  luck: The lane's roll, which the till shows.
  race: The gap to the leading rival.
  plan: The Plan page, and the day's routine.
  shares: The district's shares.
  wear: Hygiene and the fryer.
  mood: Happiness.
  regulars: Regulars, and their requests.
  prices: The board's row for prices.
  luxuries: Work in the day's menus that costs more than the cash in hand, and the plan's rows for advertising, personal work and rest.
  causes: What moved the profit, in the week's report.
  standings: The Standings page.
  sleep: The plan's row of spare hours.
  rules: The plan's standing rules.
  checks: A die on an order's tip.
  anyRoll: A die on any other roll of the week.
  underbid: Orders that a rival has asked for first.
  calendar: The weather, holidays, and occasions that bring no craving, on the board.
  rank: The shop's rank. Its places for fittings come first, and sooner if a room is full.
  advice: The board's row that suggests a purchase.
  judged: What a fitting adds in the judged days.
  adverts: The board's row for advertising.
  combinations: Openings that take several dice, and after them the owner's trick.
  margins: Each dish's margin and time, where the special is chosen.
  chicken: The board's row of chicken prices.
  rivalsSpecials: The rivals' specials, where the special is chosen.
weekRules.board:
  occasions: How many are drawn for a week. A holiday takes the place of one.
  weatherHolds: The percent chance that a day keeps the weather of the day before.
  holidayNotice: Days beyond Sunday for which holidays are shown.
  quietDay: Percent of an average day that a day with no occasion brings.
  fadCrowds: How many crowds crave the week's fad.
weekRules.cravings:
  premium: More that a visitor will pay, for each craving that a dish meets.
  pull: On the chance that such a dish is the one chosen.
  menuDraw: More of a crowd that come, for each craving that any dish on sale meets.
  baseDraw: Of a crowd that come when none is met.
  lure: More spirits after a haul of mountain birds.
  lureDays: Days for which the birds draw them.
weekRules.special:
  draw: Percent more of a crowd that come, for each of its cravings that the special meets.
  dealt: How many recipes from off the menu can be the special in one week.
  repeated: Percent of that draw which is left to a trait of last week's special.
  shared: Percent of it which is left to a trait that another shop's special has too.
  perService: Percent on its draw, for each point of the keeper's Service over the average.
  pull: How many times likelier it is to be ordered.
  gifts: Recipes that the player is given when specials arrive.
  markup: Percent of the fair price at which one that is not on the menu starts.
weekRules.orders:
  offered: How many are on each board.
  step: Boxes come in multiples of this.
  spread: Percent by which size and price vary.
  time: Percent of a serving's kitchen time that a box takes.
  fatigue: For each hour of delivery.
  chance: The base chance of the check on delivery.
  perManagement: Percent on the price, for each point of the owner's Management over the average.
  harder: Points that come off that chance over the first year.
  kitchen: Percent of the kitchen that is taken as the shop's usual day, if it is more than its buyers.
  tip: Percent of the order, for passing that check.
  fine: Percent of the order, for missing it.
  awareness: For each box, gained on delivery and lost on a miss.
  bidChance: Percent of weeks in which a rival has asked first for the richest.
  underbid: Percent off its price for taking it from the rival.
  cookable: How many times likelier one is offered if a possible special fits it.
  restWeeks: Weeks before the same one is offered again.
weekRules.dice:
  count: How many are rolled each Monday.
  openings: How many openings are on offer each week.
  critical: A pass at or under this is a critical.
  fumble: A failure at or over this is a fumble.
  criticalMood: The change to the raw mood for a critical.
  fumbleMood: The change to the raw mood for a fumble.
  pushFatigue: The fatigue of pushing a failed check.
  pushedMood: The change to the raw mood for failing a pushed check.
weekRules.plan:
  stockDays: The stock rule buys for this many of today's usual buyers.
weekRules.suggestion:
  adWorth: Percent of its cost that advertising is taken to bring.
  researchWorth: Won that a piece of research is taken to be worth.
  revenueWorth: Percent that revenue counts for beside profit, in the judged days.
  recipes: It looks for new recipes until this many are known.
  reserve: Won that it never spends.
  payback: Weeks in which a purchase must pay for itself.
weekRules.sites:
  price: Won to sign, which rises with each outlet in the backer's schedule.
  pips: The total of dice that the landlord wants, which rises with each site that the player wins and falls back with each that the rival does.
weekRules.sites.price, weekRules.sites.pips:
  first: The first time.
  more: Added each time after that.
weekRules.contests:
  notice: Weeks between the announcement and the contest.
  plaque: Modifiers for the winner, until the year ends.
weekRules.rivalry:
  scoutedDays: Days for which a scouted rival's books are known.
  scoutedBonus: Points on checks against a scouted rival.
  regulars: Regulars that poaching wins.
  wager: Percent of the loser's awareness that a cook-off moves.
  setback: Days by which a lost cook-off puts off a rival's outlet.
  truceDays: Days that a truce lasts.
  forSaleDays: Days for which a bankrupt shop can be bought up.
weekRules.traditions:
  offered: How many are open at a time.
  weeks: Weeks until they lapse and others are dealt.
  slots: Dice that one takes.
  width: How many rolls fit a slot.
  places: How many can be kept at first. Each contest won and season led adds one.
  mostPlaces: The most that can be kept.
weekRules.seasons:
  name: What the season's rule is called.
  modifiers: On every shop in the home district, all season.
weekRules.short:
  days: Its length.
  backers: Percent of the usual pace at which a backer opens outlets.
  judgedDays: Its last days, by whose takings it is judged.
crowds:
  size: Its weight among a district's people.
  days: Percent of its usual number on each weekday.
  purse: Percent of the fair price that it will pay.
  craves: The dish traits that it craves.
  lured: The `lure` modifier draws it.
crowds.days:
  mon: On Monday.
  tue: On Tuesday.
  wed: On Wednesday.
  thu: On Thursday.
  fri: On Friday.
  sat: On Saturday.
  sun: On Sunday.
weathers:
  sky: How the shop's picture draws it.
  seasons: Its weight in each season.
weathers.seasons:
  spring: In spring.
  summer: In summer.
  autumn: In autumn.
  winter: In winter.
weathers, occasions, contests, trends:
  crowds: Percent more or fewer of each crowd while it lasts.
occasions:
  kind: How it is marked on the board.
  days: The days of the year on which it falls. Without them it is drawn for a week.
  weekdays: The days on which a drawn one falls. The default is all seven.
  seasons: The seasons in which it can be drawn.
  weight: How likely it is to be drawn.
  craves: A dish trait that everyone craves while it lasts.
  chicken: Percent on the price of chicken.
orders:
  ask: The customer's words on the board.
  thanks: The customer's words on delivery.
  complaint: The customer's words when it is missed.
  face: The id of the customer's face.
  crowd: The crowd that the customer belongs to.
  trait: The special must have this trait. Without one, any dish on sale will do.
  quality: That dish must be of this quality.
  size: Boxes, in percent of the shop's usual day.
  price: Won a box.
  hours: The owner's hours, on the day that it is due.
  stat: The stat of the check on delivery.
  weekdays: The days for which it can be due.
  occasion: It is offered only for a day of this occasion.
  when: It is offered only while this holds.
  weight: How likely it is to be offered.
  reward: Effects for passing the check on delivery.
openings:
  dice: How many dice it takes.
  roll: The range that each must be in.
  sum: The range that their total must be in.
  within: How far apart they may be.
  fitting: It is on offer every week to a shop with this fitting, and to no other.
  effects: What it gives, at once. `rival` is the one that has a backer.
  powers: What it gives until Sunday night.
sites:
  powers: What it gives a player who signs for it, for good.
traditions:
  powers: What it gives while it is on the wall.
trends:
  craves: By crowd, the dish traits that it craves instead of its usual ones.
  modifiers: Modifiers on every shop in the home district, for the year.
contests:
  measure: What is counted each day.
  crowd: "`sold` counts only what is sold to this crowd."
  trait: "`sold` counts only dishes with this trait."
  seasons: The seasons that it can end.
  modifiers: Modifiers on every shop in the home district, for its week.
  bans: Work that nobody may do in its week.
  prize: Effects for the player, on winning.
techniques:
  city: The city that teaches it.
  modifiers: What it changes, for good.
