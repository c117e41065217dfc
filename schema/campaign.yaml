# Events and what ties the campaign together. common.yaml explains the headings.
file:
  props: Pictures that scenes are made of.
  scenes: Pictures that a conversation is played in front of.
  counters: Numbers that the story remembers.
  keepsakes: Lasting perks that the story gives.
  events: What can happen on a day of the campaign.
  eventRules: How often events happen.
  endings: How a year can be told at its end.
  epilogues: Lines told after the ending. All whose condition holds are told.
  faces: The people and spirits whose portraits stand beside events.
  favours: Errands in the Lab, Travel or Night that an event can ask for.
  difficulties: The levels at which a year can be played.
  outingRules: What the Lab, Travel and Night cost the shop, and what they give back.
  posts: The places in the shop at which recruits work.
  quirks: What each recruit is like to work with. The id is the recruit's.
events:
  kind: How it comes. A daily one fills a quiet day, a chain one follows `next` or a trigger, and a crisis never returns.
  title: The heading of its dialog.
  text: What the player reads. It can name the cast, as in {owner} and {rival}. A list gives variants, the least recently read first.
  effects: What it does by itself, before any choice.
  next: The events that follow it on later days.
  when: It can happen only while this holds.
  trigger: It happens only after the game reports this.
  chance: Percent, on each day that it may happen.
  weight: Its odds against other events that want the same day.
  cooldown: Days before it may happen again.
  once: It never returns.
  inOrder: Its lists of texts are told in the order written, and then round again.
  story: It belongs to the year's own story, and takes its day before any other event.
  face: Whose portrait stands beside the text. The id of a face or a recruit, or rival, spirit, owner or none.
  choices: What the player can do about it.
  then: The turns with which the same event goes on. Its choices rejoin here.
  scene: The picture that it is played in front of.
"*.then":
  scene: The picture from this turn on. Left out, it is that of the turn around it.
  id: A name by which a `then` in this event can go to this turn.
  when: The turn is passed over unless this holds.
  face: Who speaks. Left out, it is the face of the turn around it.
  text: What the player reads. A list gives variants.
  effects: What the turn does by itself.
  next: The events that follow it on later days.
  choices: What the player can answer.
  then: What comes after it, which is turns, the id of a turn, or `end`. Its choices rejoin here.
"*.choices":
  locked: The reason shown while `when` fails.
  hidden: It is not shown at all while `when` fails.
  once: It can be taken once in a conversation.
  then: The turns that this answer leads to, the id of a turn, or `end`.
  label: The line in the menu.
  when: The choice can be taken only while this holds.
  check: A D100 roll that decides between `success` and `failure`.
  text: What the player reads after taking it.
  effects: What it does, however its check goes.
  next: The events that follow it, however its check goes.
  success: What happens if the check passes.
  failure: What happens if the check fails.
"*.choices.success, *.choices.failure":
  then: The turns that this outcome leads to, the id of a turn, or `end`.
  text: What the player reads of this outcome.
  effects: What this outcome does.
  next: The events that follow this outcome.
"*.next":
  oneOf: One of these follows, drawn by weight. One with no event stands for nothing.
"*.oneOf":
  weight: Its odds against the others.
"*.effects.oneOf, *.cost.oneOf, *.daily.oneOf, *.kit.oneOf, *.reward.oneOf, *.success.oneOf, *.failure.oneOf":
  effects: What happens if this one is drawn.
"*.next, *.next.oneOf":
  wait: Days for which it waits, once due, for its condition to hold. Without this it is dropped.
  event: The id of the event that follows.
  after: Days until it is due, or {min, max} to draw them.
"*.check":
  stat: The stat that helps, by a point for each over 50. Without one the check is luck.
  chance: The base chance, in percent.
"*.if":
  when: The condition that picks the branch.
  then: What happens if it holds.
  else: What happens if it does not.
"*.when, *.opens, *.repeatWhen":
  counter: Each of these counters is in its range.
  keepsake: The player has one of these keepsakes.
  afford: Cash covers this percent of a usual day's takings.
  day: Days since the start. Day 1 is Monday, 1 March.
  dayOfYear: The day within the year, which starts again in a second year.
  cash: Won in hand.
  brokeDays: Days in a row that have ended with no cash.
  fatigue: The owner's fatigue, in points.
  happiness: The owner's happiness, from 0 to 100.
  stock: Chickens in the fridge.
  stockAge: The age of the oldest chicken, in days.
  hygiene: The shop's hygiene, from 0 to 100.
  fryer: The fryer's condition, from 0 to 100.
  staff: How many part-timers there are.
  regulars: How many regulars the home shop has.
  products: How many dishes are on the menu.
  undiscovered: How many recipes research could still find.
  sold: Chickens sold yesterday.
  share: Yesterday's share of the home market, in percent.
  rank: The shop's place by revenue over the judged days. 1 is first.
  rivals: How many rivals the home district has.
  branches: How many branches the player has.
  unmanaged: How many branches have no manager.
  season: It is one of these seasons.
  weekday: It is one of these days of the week.
  character: The owner is one of these.
  stat: Each of these stats is in its range.
  research: The level of each of these lines of research is in its range.
  sells: One of these recipes is on the menu.
  sellsCategory: A dish of one of these categories is on the menu.
  knows: One of these recipes is known.
  running: A timed modifier of one of these kinds is running.
  short: The run is the one-season game.
  behindBy: The best rival is ahead, and one of these is the largest cause.
  yearProfit: Won of profit so far this year.
  contestsWon: Contests that the player has won.
  fittings: The fittings in the shop.
  friends: The regulars who have become friends.
  weather: Today's weather is one of these.
  occasion: Today has an occasion of one of these kinds.
  district: The first shop is in one of these districts.
  fitting: The shop has one of these fittings.
  style: The shop is of one of these kinds.
  staffTrait: A part-timer has one of these traits, and is then the event's {staff}.
  canCopy: The event's {recipe} is one that the player lacks.
  flag: All of these flags are set.
  seen: One of these events has happened.
  rival: One of these shops is in the home district. It becomes {rival}.
  difficulty: The year is played at one of these.
  antes: Antes beaten in the back room.
  labWins: Runs won in the back room.
  cities: How many different cities have been visited.
  nights: How many nights the owner has gone up the mountain.
  stages: How many different stages of the mountain have been cleared.
  deaths: How many nights have ended in death.
  recruits: How many recruits live in the shop.
  onShift: How many recruits are at work.
  hungry: How many recruits have gone a day unfed.
  open: One of these outings has been opened.
  visited: One of these cities has been visited. It becomes {city}.
  cleared: One of these stages of the mountain has been cleared. It becomes {stage}.
  hasRecruit: One of these recruits lives in the shop. It becomes {spirit}.
  working: One of these recruits is at work. It becomes {spirit}.
  bond: One recruit has this many hearts.
  city: The deed that brought the event was about one of these cities.
  stage: The deed that brought the event was about one of these stages.
  spirit: The deed that brought the event was about one of these recruits.
  family: The deed's Lab reaction is of one of these families.
"*.effects, *.rival, *.cost, *.reward, *.daily, *.kit, work.success, work.failure, nightSigns.success, nightSigns.failure, *.prize":
  takings: Adds this percent of a usual day's takings to cash.
  add: Adds to each of these counters, within its bounds.
  set: Sets each of these counters, within its bounds.
  keepsake: Gives this keepsake for good.
  recruit: This recruit joins, with no roll.
  end: Ends the game with this ending, once the conversation is over. That ending is then told no other way.
  if: Effects that depend on a condition.
  oneOf: One of these is drawn by weight.
  cash: Adds won. Cash may go below 0.
  stock: Adds chickens, or takes them if negative.
  cullOld: Throws out this percent of the old stock. The rest is sound again.
  cullDangerous: Throws out this percent of the dangerously old stock. The rest is sound again.
  hygiene: Adds points of hygiene.
  fryer: Adds points to the fryer's condition.
  awareness: Adds awareness.
  modifier: Changes a number of the shop for some days, from today.
  hours: Adds hours to today.
  sauce: Gives a sauce of this dish trait, to add to a recipe.
  technique: Teaches this technique.
  fatigue: Adds points of fatigue.
  happiness: Adds points to the raw mood, from which happiness is worked out.
  exp: Adds EXP to each of these stats.
  stat: Adds points to each of these stats.
  regulars: Adds regulars, or loses them if negative.
  recipe: Teaches this recipe.
  randomRecipe: Teaches a recipe that research could find.
  copyRecipe: Teaches the event's {recipe}, at mastery 0.
  mastery: Adds to the mastery of the event's {product}.
  research: Adds progress to each of these lines of research.
  staff: Brings a part-timer (join), or takes {staff} away (leave).
  growth: Days of growth for the event's {staff}.
  fitting: Installs this fitting. One that has no place is sold at once.
  manager: Gives a manager to a branch that has none.
  rival: Effects on the event's {rival}.
  flag: Sets these flags, for conditions to read.
  unflag: Clears these flags.
  favour: Asks this favour.
  open: Opens this outing.
  wild: Adds mountain birds to the stock.
  wisps: Adds wisps, which are Night's money.
  vial: Puts this Lab vial on the back room's shelf.
  learn: Teaches a recipe, or adds to its mastery if it is known.
  capture: This recruit has lost a bout. Rolls its capture, with a bonus.
"*.modifier":
  what: The number that changes.
  by: By how much, in that number's unit, which is percent, points or won a day.
  days: How many days it lasts. Today is the first.
"*.manager":
  stats: The range that each of the manager's stats is drawn from.
  wage: Won a month.
  strategy: How the manager runs the branch.
"*.flag":
  name: The flag's name.
  days: Days until it clears itself. Without this it stays.
"*.learn":
  recipe: The recipe's id.
  mastery: The mastery that it starts at, or that it gains.
props:
  sprite: Its picture, in both looks.
scenes:
  sky: Bands of colour, from the top.
  stars: There are stars in the sky.
  snow: Snow is falling.
  ground: The colour of the ground.
  pieces: What stands in it, from back to front.
scenes.pieces:
  prop: The id of a prop.
  x: Pixels from the middle of the picture to its middle. 40 either way is always seen.
  y: Pixels above the ground. The lowest 18 are always seen.
  pose: One of the prop's poses. Its frames play in turn.
  flip: It faces the other way.
  when: It is there only while this holds.
counters:
  name: With a name, players see the counter and its changes.
  met: The event after which it is listed in the books. Without it, it is listed once it has moved.
  about: A line under it in the books.
  face: It is shown beside this face's name.
keepsakes:
  face: Who gave it.
  modifiers: What it changes for as long as the game lasts.
  daily: What it does at the close of each day that the shop is open.
eventRules:
  leastTakings: Won. `takings` and `afford` count a day's takings as at least this.
  quietUpTo: A day with no other event has a daily one on a D100 over this.
endings:
  face: The id of a face or a recruit, shown with it.
  result: How the year must have gone.
  when: It can be told only if this holds.
  priority: Of the endings that fit, the highest is told.
  title: The ending's name.
  text: What the player reads.
epilogues:
  when: It is told only if this holds.
  text: What became of someone.
faces:
  called: The name in running text, as {rivalOwner} gives it.
  portrait: The picture beside an event's text, at most 12 by 12 pixels.
favours:
  goal: The line that stays on the day screen until it is done.
  trigger: The deed that does it.
  when: The deed counts only if this holds.
  days: Days to do it in.
  done: The chain event that follows if it is done.
  missed: The chain event that follows if its days run out.
difficulties:
  cash: Percent of the usual starting cash.
  backers: Percent of the usual pace at which a rival's backer opens outlets, of what each gives, and of every `below`.
  yours: Modifiers on each of the player's shops, all year.
  rivals: Modifiers on each rival's shop, all year.
outingRules:
  share: The percent of a reward that is paid for less than a first clear.
  lab: A visit to the back room.
  travel: A trip abroad.
  night: A night on the mountain.
  recruits: Recruits at work in the shop.
outingRules.share:
  settled: For passing the check in place of playing.
  failed: For a lost run, a missed appointment or a death.
  again: For Endless, a return trip or a stage that was cleared before.
outingRules.lab, outingRules.travel, outingRules.night:
  cost: The effects of going.
  reward: The effects of an ante, a city or a stage that is played and cleared.
  check: The D100 that settles it in place of playing.
  harder: Points off the check for each ante, city or stage after the first.
outingRules.lab, outingRules.travel:
  mastery: The mastery of a recipe that it brings, if that is new.
  practice: The mastery added to a recipe that it brings, if that is known.
outingRules.lab:
  sauces: The dish trait that a beaten boss bottles, by the family of the run's main reaction.
  every: Days from one visit to the next.
  research: Percent of one piece of research, for each round that meets its target.
outingRules.travel:
  hours: Hours that must be left of the day. The trip takes them all.
  fare: Won, for a country that is not listed.
  countries: Each country's own terms, by its id.
outingRules.travel.countries:
  fare: Won for a trip there.
  vial: The Lab vial that its last city gives.
outingRules.night:
  perTier: Percent more reward for each stage up the mountain.
  perOmen: Percent more reward for each omen.
  onward: Percent of the reward, for each stage after the night's first.
  perTrait: Points on the check for each rank of a trait.
  perAlly: Points on the check for each of the party.
  wisps: Wisps for a settled stage, times its tier.
  exp: EXP for each of the party for a settled stage, times its tier.
  quality: The quality of mountain birds.
  remindFor: Days after the last climb for which an open night stops "run the week".
outingRules.recruits:
  shifts: How many recruits can work by day.
  shift: The modifiers that each adds before its quirk.
  meal: The supply that a chicken from stock becomes.
  perHeart: Percent more from a post, for each heart of the recruit who holds it.
  boutBonus: Points on the capture roll of a bout's loser.
quirks:
  modifiers: Modifiers that hold while the recruit is at work.
  daily: Effects at the close of each day that it works.
  post: Where it works.
posts:
  area: Where the picture of the shop shows it.
  modifiers: What it gives while anyone works there.
"*.bond":
  spirit: The recruit.
  hearts: Its hearts. One that is not in the household has none.
