# The shop. common.yaml explains the headings; conditions and effects are in campaign.yaml.
file:
  shopRules: The shop's numbers. Money is in won.
  characters: The owners that a player can be.
  recipes: The dishes that can be sold.
  grades: The grades of chicken that can be ordered.
  work: What the owner can spend hours on.
  strategies: How rivals and managers run a shop.
  rivals: The shops that can open against the player.
  districts: The markets in which a shop can stand.
  familyNames: Family names for customers and staff.
  givenNames: Given names for customers and staff.
shopRules:
  start: What the player begins with.
  day: The working day.
  year: The calendar.
  stats: How the owner's stats grow.
  fatigue: The levels of tiredness, in percent of Stamina.
  mood: How the raw mood, from which happiness is worked out, changes at the end of a day.
  money: Fixed costs and bankruptcy.
  price: Prices, and what customers think fair.
  stock: Buying and keeping chickens.
  kitchen: How much can be fried, in plain fried chickens a day.
  hygiene: How hygiene wears, from 100 down to 0.
  fryer: How the fryer wears, from 100 down to 0.
  customers: Who buys, and who comes back.
  awareness: How a shop's awareness changes each day.
  staff: Part-timers.
  research: The lines of research.
  rivals: How rivals start, spend and answer.
  backing: When a backer pays for the best-selling rival to grow.
shopRules.start:
  cash: Won in hand.
  stock: Chickens in the fridge.
  recipe: The first dish on the menu.
  mastery: The mastery of that dish.
  awareness: The shop's awareness.
  district: The home district.
  grade: The grade of the first chickens, and of those that events give.
shopRules.day:
  opensAt: The hour at which the day starts.
  hours: Hours to spend in a day.
  sleep: Fatigue slept off in each hour that is not spent.
shopRules.year:
  days: Days in a year.
  judgedDays: The year is won by the highest revenue over these last days.
  seasons: The first day of each season. Day 1 is 1 March.
  demand: Demand on each day of the week, in percent.
shopRules.year.seasons:
  spring: The first day of spring.
  summer: The first day of summer.
  autumn: The first day of autumn.
  winter: The first day of winter.
shopRules.year.demand:
  mon: Percent of the average demand, on Monday.
  tue: Percent of the average demand, on Tuesday.
  wed: Percent of the average demand, on Wednesday.
  thu: Percent of the average demand, on Thursday.
  fri: Percent of the average demand, on Friday.
  sat: Percent of the average demand, on Saturday.
  sun: Percent of the average demand, on Sunday.
shopRules.stats:
  max: The highest that a stat can go.
  expToGain: The EXP that raises a stat by a point.
  expOnSuccess: The EXP for a check that passes.
shopRules.fatigue:
  warning: Percent of Stamina at which the owner is warned.
  danger: Percent of Stamina at which the warning turns urgent.
  weak: Percent of Stamina at which stats are halved.
  fainted: Percent of Stamina at which the owner faints and loses the next day.
shopRules.mood:
  rested: The change for ending a day rested.
  tired: The change for ending a day tired.
  profit: The change for a day's profit.
  loss: The change for a day's loss.
  fade: Percent of the way back to 50, each day.
  checkSwing: Points on every check, at happiness 0 and 100.
shopRules.money:
  rent: Won a month.
  upkeep: Won a month, beside rent.
  upkeepPerManagement: Percent off upkeep for each point of Management over 50.
  bankruptAfter: Days in a row that end at 0 won or less.
  month: Days in a month of rent and wages.
shopRules.price:
  step: A price is a multiple of this.
  max: The highest price that can be set.
  maxScore: The most that a low price can score with customers.
  fairAtZero: The fair price at quality 0, in percent of the recipe's price.
  fairPerQuality: Percent added to that for each point of quality.
  fanPremium: Percent more that customers will pay in the category they like best.
shopRules.stock:
  price: The usual price of a chicken.
  swing: The largest daily step of that price, in percent.
  settle: Percent of the way back to the usual price, each day.
  room: Chickens that the fridge holds.
  haggle: Percent off an order whose check passes.
  standingFee: Percent added to what a standing order buys.
  credit: Chickens in the day's one order that cash need not cover.
  freshDays: Days before a chicken starts to lose quality.
  qualityLoss: Quality lost each day after that.
  oldAfter: Days after which stock is old.
  dangerAfter: Days after which stock is dangerous.
shopRules.kitchen:
  base: With the owner alone.
  perStaff: Added by each part-timer.
  perExtraProduct: Lost to each dish after the first.
  perTech: Percent more for each point of Tech over the average.
  worstFryer: Percent of the kitchen that a ruined fryer leaves.
  menuSize: The most dishes on a menu.
shopRules.hygiene, shopRules.fryer:
  daily: Points lost each day.
  perSale: Points lost for each chicken sold.
  soundAbove: Each point below this costs `qualityLoss` quality.
  qualityLoss: Quality lost for each point below `soundAbove`.
  warnBelow: The player is warned below this.
shopRules.customers:
  individuals: Percent of a district who have names and desires.
  buysEvery: Days between the orders of the rest.
  fanPull: How many times likelier customers are to order the category they like best.
  loyalty: Percent of a regular's orders that go to their own shop whatever its share.
  regularChance: The chance that a purchase makes a regular, in percent of satisfaction.
  letDown: The percent chance that a regular who is turned away stops being one.
  putOff: Percent of customers who stay away, for each point of hygiene below sound.
  seasons: Each season's tastes, in percent of a district's usual ones.
shopRules.customers.seasons:
  spring: Tastes in spring.
  summer: Tastes in summer.
  autumn: Tastes in autumn.
  winter: Tastes in winter.
"*.seasons.spring, *.tastes":
  fried: The taste for fried dishes.
  sauced: The taste for sauced dishes.
  roasted: The taste for roasted dishes.
  foreign: The taste for foreign dishes.
shopRules.awareness:
  perSale: Gained for each chicken sold.
  dailyLoss: Lost for each dish on the menu.
  wonPerPoint: Won of advertising, above the other shops' average, that gain a point.
  withoutLead: The least that is gained from advertising, with or without a lead.
  perShare: Gained for each percent of share.
  perRegular: Gained for each regular.
  fade: Percent lost each day.
shopRules.staff:
  mostRelief: Percent of fatigue that all the part-timers together can take off.
  most: The most part-timers in a shop.
  relief: The range of how much one takes off the owner's fatigue, in percent.
  baseWage: Won a month.
  wagePerRelief: Won a month for each percent of relief.
  wageSpread: The most, in won, by which a wage differs from that at random.
  applicants: How many answer a notice.
shopRules.staff.applicants:
  success: If the check passes.
  failure: If the check fails.
shopRules.research:
  stats: The stat that each line of research uses.
  difficulty: The difficulty of each level of each line. It divides progress.
  gain: What one level of each line gives.
  recipeDifficulty: The difficulty of finding a new recipe.
  foundMastery: The mastery of a recipe that is found or given.
shopRules.research.stats, shopRules.research.difficulty:
  recipe: For research on recipes.
  management: For research on management.
  advertising: For research on advertising.
  service: For research on service.
shopRules.research.gain:
  management: Percent off chickens and upkeep.
  advertising: Percent on what advertising is worth.
  service: Points of satisfaction.
shopRules.rivals:
  perDistrict: How many rivals a district has.
  delay: Days before a rival answers a move.
  replacedAfter: Days before a newcomer takes a bankrupt rival's place.
  cash: Won that a rival starts with.
  reserve: A rival's owner takes home whatever is over this.
  awareness: The awareness of the first rivals.
  newcomerAwareness: The awareness of a later one.
  stockDays: Days of sales that a rival keeps in stock.
  tendBelow: A rival sees to its hygiene and fryer below this.
  stanceDays: Days for which an answer holds its prices.
  lowestMarkup: The lowest that a rival's price goes, in percent of the fair price.
  improveBy: Mastery that a rival gains when its answer is to improve.
  fightsAfter: Days of being outsold after which a rival runs its campaign.
  fightsWith: Won that it must have in hand to do so.
shopRules.backing:
  reviews: Days on which a rival that is far behind is bought more outlets outright.
  outletCounts: Percent of the takings at the counter that each outlet or open branch adds in the standings.
  notice: Days between announcing a move and making it.
  outlets: The outlets that a backer will pay for, in order.
  perBranch: Percent on `below` for each of the player's branches.
  outletChance: Percent, on each day that an outlet with a `below` may be announced.
  lastOutlet: No outlet opens after this day of the year.
  outletGives: The modifiers that each outlet gives its rival.
  campaigns: The campaigns that a backer will pay for.
shopRules.backing.outlets, shopRules.backing.campaigns:
  from: The first day of the year on which it can come.
  below: It comes while the rival takes under this percent of what the player does.
shopRules.backing.campaigns:
  work: The work that the rival is paid to do.
  chance: Percent a day.
shopRules.backing.reviews:
  day: The day of the year.
  below: Percents of what the player has taken. The rival gets one for each that it is under.
shopRules.backing.notice:
  outlet: For an outlet.
  campaign: For a campaign.
characters:
  trick: What this owner can do to one of the week's dice.
  tricks: How often a week.
  kit: Effects that apply on the first morning.
  title: What the owner was before, in a few words.
  story: How the owner came to the shop.
  knack: How this owner wins.
  stats: The stats at the start.
  portrait: The owner's picture.
"*.stats":
  cook: Cooking, from 1 to 100.
  management: Management, from 1 to 100.
  service: Service, from 1 to 100.
  tech: Tech, from 1 to 100.
  stamina: Stamina, from 1 to 100.
recipes:
  traits: Its dish traits, which crowds crave.
  category: The taste that it serves.
  price: The fair price at average quality, in won.
  extras: Won a serving, on top of the chicken.
  time: Kitchen time, in plain fried chickens.
  difficulty: Divides progress on its mastery.
  secret: Research and rivals never find it. Only an event or an outing gives it.
  family: The family of Lab reactions whose sauce it is.
  city: The city from which a trip brings it home.
grades:
  quality: The quality of its chickens.
  price: Percent of the market price.
work:
  purchase: Its cost buys something that lasts, and is left out of the day's profit.
  critical: Effects on top of `success`, for a critical.
  fumble: Effects on top of `failure`, for a fumble.
  kind: The group that it is listed under.
  hours: Hours that it takes.
  fatigue: Fatigue for each hour.
  cost: Won.
  cooldown: Days from doing it to doing it again.
  timesADay: How often it can be done in a day.
  does: The built-in action that it takes, for work that effects cannot describe.
  line: For research, the line that it advances.
  exp: For study, the EXP that it gives.
  when: It can be done only while this holds.
  repeatWhen: A repeated day skips it unless this holds.
  noticed: The move that rivals take it for.
  check: A D100 roll that decides between `success` and `failure`.
  success: The effects if the check passes. With no check they always apply.
  failure: The effects if the check fails.
work.exp:
  success: EXP if the check passes.
  failure: EXP if the check fails.
strategies:
  stats: The stats of whoever runs the shop.
  ambition: Percent of the usual pace at which a backer opens outlets for it, and of every `below`.
  markup: Its prices, in percent of the fair price.
  grade: The grade of chicken that it buys.
  routine: The percent chance of doing each piece of work on a day.
  campaign: The work that it does when its answer is to advertise.
  practice: Mastery gained a day.
  launchChance: The percent chance of launching a dish on a day.
  menuSize: The most dishes that it will sell.
  answers: How it answers each of the player's moves.
rivals:
  boast: What its owner says while ahead of the player.
  grumble: What its owner says while behind.
  face: Its owner, one of `faces`.
  strategy: How it runs its shop.
districts:
  crowds: Percent more or fewer of each crowd than usual.
  people: How many customers live there.
  rent: Percent of the usual rent.
  deposit: Won to open a branch there.
  tastes: How much it likes each category.
