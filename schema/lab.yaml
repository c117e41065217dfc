# The Lab. common.yaml explains the headings.
file:
  labRules: The Lab's numbers.
  materials: What can be in the beaker.
  reactions: What materials do when they touch, or when their life runs out.
  vials: The cards of a Lab deck.
  vialMods: Treatments, each of which changes one vial.
  catalysts: What changes scoring for as long as it is held.
  vouchers: Purchases that change the rest of a run.
  bossRules: The rules that a boss round can add.
  beakers: The shapes that a beaker can have.
  decks: What a run can start with.
  stakes: Harder runs, in order. Each adds its changes to those before it.
  labVisitors: The bargains between antes that give a legendary catalyst.
  labUnlocks: What points earned across runs open.
  labAchievements: Feats that the collection records.
  boards: Drawings of what a round starts with, which the seed fills with materials.
  finds: What a board hides.
  devices: What sits in the beaker and works in each pour.
  tools: What is used once, in a round, for no pour.
  skipRewards: What skipping a round can give.
  puzzles: Boards with a fixed hand, whose gems must all be freed.
labRules:
  base: The rules before any deck, stake, voucher, catalyst or boss changes them.
  money: Dollars at the start.
  tickCap: The most ticks that a pour runs for. There are 60 in a second.
  targets: The boss round's target in each ante.
  steepTargets: The same under the `steep` change.
  targetShares: Percent of the greedy bot's median score that `targets lab` makes each ante's target.
  rounds: The rounds of an ante, in order.
  endless: The k-th ante of Endless multiplies the last target by (base + step × k) to the power k(k+1)/2.
  crackedGem: The find that a gem becomes when it has lost its setting and another family frees it.
  sweeps: What the pour that frees the last gem multiplies by. The gem whose own chain is richest gets the first.
  sweepPay: Dollars for a round that is cleared with every gem freed.
  overkill: A dollar is paid for each of these multiples of the target that a round reaches.
  interestStep: Dollars held for each dollar of interest.
  rescueShare: Percent of the target at which the `rescue` change saves a round.
  smallestDeck: A deck cannot be thinned below this many vials.
  prices: Prices in the shop, in dollars.
  priceBands: The range that a catalyst's price must be in, by rarity.
  rarityOdds: The weight of each rarity among the catalysts on offer.
  offerOdds: The weight of each kind of goods on the shelf.
  opens: The first ante in which the shop has each of these.
  modChance: Percent of the vials in a pack that are treated.
  gem: The find that a `*` in a drawing is.
  sealed: The gem that only a pour aimed at it frees.
  cut: The shop's service that raises what a gem of the next board sweeps for.
  guarded: The gem that no matching vial frees from straight above.
  frail: Walls that the deal makes of a material, so that they can burn, melt or dissolve.
  fill: The materials that each letter of a drawing can be.
  ownRound: The round of each ante, from 1, that is played in the run's own beaker. 0 for none.
  ownAntes: The antes that have that round until another beaker is bought.
  mounds: Small drawings with a gem each. Three are stood in the run's own beaker.
  visitorAntes: The antes that bring a visitor.
  points: Points towards unlocks.
  tutorial: The lessons of a first run.
labRules.base, *.changes, tools.primes:
  pours: Pours in a round.
  hand: Vials in the hand.
  swaps: Swaps in a round.
  slots: Catalyst slots.
  shelf: Goods on the shop's shelf.
  packSize: Choices in a pack.
  amount: Percent of a vial that comes out.
  rerollCost: Dollars for a shop's first reroll.
  freeRerolls: Free rerolls in each shop.
  discount: Percent off goods.
  interestCap: The most interest in a round, in dollars.
  sparePay: Dollars for each unused pour.
  wage: Dollars added to each round's pay.
  credit: Dollars of debt that are allowed.
  toll: Dollars that each pour costs.
  target: Percent of the usual target.
  rareOdds: Percent of the usual odds of a rare catalyst.
  bossRules: How many rules a boss has.
  wind: Steps by which the stream is bent to the right.
  nozzle: The stream's width, in pixels.
  mouth: The width of the beaker's mouth, in pixels.
  tilt: Steps that a vial can be tilted each way.
  cutoff: Ticks of a pour that score.
  baseMult: The mult that a pour starts with.
  typeMult: Mult for each type of reaction after the first.
  depthMult: Mult for each step of a chain.
  minTypes: A pour with fewer types of reaction than this scores nothing.
  silence: How many of the first catalysts do nothing.
  reactionChips: Percent of the usual chips for reactions.
  typeCap: How many types of reaction after the first give mult.
  moneyCap: The most dollars that a rule can count with `per`.
  belt: Tools that can be carried.
  gemPower: Percent of what a gem adds to the multiplier.
  reach: Pixels around a find within which a reaction frees it.
  force: Pixels added to the radius of each blast.
  climb: Pixels added to the length of each shoot.
  sweep: Percent of what the pour that frees a board's last gem multiplies by.
  guards: Guarded gems on a board, beyond those of the ante.
  rack: Catalysts with a device to place that take no slot.
"*.changes, tools.primes":
  tumble: Once a pour has settled, gravity flips.
  keep: The beaker is never emptied.
  oracle: The preview shows the full score.
  peek: The player sees what will be drawn.
  blind: There is no preview of the stream or its reactions.
  noRepeat: Each reaction scores in only one pour of a round.
  steep: Targets are those of `steepTargets`.
  refund: Catalysts sell at their shop price.
  rescue: The catalyst breaks to save a round that came near its target.
  enable: Wakes these dormant reactions.
  disable: Stops these reactions.
  mute: These families still happen, but score nothing.
  alias: One family's reactions also count as another's.
  boost: Adds levels to a family's reactions.
  burst: A reaction's product fills more air.
  product: A reaction makes another material.
  convert: Vials of one material pour another.
  float: Makes a material just lighter than another.
  linger: A material lasts longer.
  more: Vials of a material pour more.
  deposit: A material that is in the beaker when a round starts.
  chaser: A material that follows each pour.
  lace: A material that is mixed into each pour.
  mirror: The stream splits, and half of it falls on the other side.
  fleeting: A gem multiplies only the pour that frees it.
  prospect: One lesser find of each board becomes a gem.
  roaming: Devices can be moved any number of times after the first pour, and not only once.
  sink: These materials become heavier than every liquid.
  liquefy: These powders flow.
  volatile: These reactions gain a blast.
  rooting: A reaction sends up shoots of a material.
  device: A device that is in the beaker in each round.
  impact: A stroke made where each pour lands, as the stream arrives.
  shatter: A stroke made at each find as it is freed.
"*.changes.rooting, tools.primes.rooting":
  reaction: The reaction's id.
  material: What its shoots are made of.
"*.changes.device, tools.primes.device":
  id: The device's id.
  x: The column that it is fixed at. Without it, the player puts it.
"*.changes.alias, *.changes.boost, tools.primes.alias, tools.primes.boost":
  family: The family of reactions.
  as: The family that they also count as.
  levels: Levels added.
"*.changes.burst, *.changes.product, tools.primes.burst, tools.primes.product":
  reaction: The reaction's id.
  by: Pixels added to its radius.
  material: What it makes instead.
"*.changes.convert, tools.primes.convert":
  from: The material that a vial holds.
  to: The material that it pours.
"*.changes.float, *.changes.linger, *.changes.more, tools.primes.float, tools.primes.linger, tools.primes.more":
  material: The material that changes.
  on: The material that it floats on.
  percent: Percent more, or less if negative.
"vials, *.prepare, *.changes.chaser, *.changes.lace, *.changes.deposit, tools.primes.chaser, tools.primes.lace, tools.primes.deposit":
  material: The material's id.
  amount: Pixels of it.
  x: The column at which it lies.
labRules.rounds:
  share: Percent of the boss round's target.
  pay: Dollars for beating it.
labRules.endless:
  base: The factor before any step.
  step: Added to the factor by each ante.
labRules.prices:
  vialPack: A pack of vials.
  levelPack: A pack of reaction levels.
  voucher: A voucher.
  level: One reaction level.
  beaker: Another beaker.
  discard: Throwing a vial out of the deck.
  rerollStep: Added to the price of a reroll by each one in a shop.
labRules.priceBands, labRules.rarityOdds:
  common: For common catalysts.
  uncommon: For uncommon catalysts.
  rare: For rare catalysts.
  legendary: For legendary catalysts.
labRules.offerOdds, labRules.opens:
  catalyst: For catalysts.
  level: For reaction levels.
  mod: For treatments.
  beaker: For beakers.
  rare: For rare catalysts.
labRules.points:
  round: For each round beaten.
  discovery: For each reaction seen for the first time.
  run: For each run finished.
  win: For each run won.
  puzzle: For each puzzle solved for the first time.
labRules.tutorial:
  seed: The seed of the first run.
  target: The target of the round that has the lessons.
  share: Percent of the usual targets, for the rest of its first ante.
  catalysts: The first card of each shop in its first ante.
  shown: The rounds that a newcomer has behind them before each of these may be introduced.
  lessons: One for each of the first pours.
labRules.tutorial.shown:
  chains: What raises the mult, the warning that a gem would be buried, and lesser finds.
  ahead: The boss to come.
  sweeps: What a gem is worth if it is freed last, and tilting.
  swaps: The swaps that are left, the vials to draw, and inspecting.
  packs: Packs, toys and devices in the shop, and the next board.
  services: Rerolling and selling.
  goods: Every other kind of goods.
  upkeep: Ordering catalysts, discarding vials, cutting gems and skipping a round.
labRules.tutorial.lessons:
  vial: The vial to pour.
  text: What the player is told.
  prepare: Poured for the player first, at the spot furthest from their last pour.
  expects: A pour that would not cause this reaction is refused.
  find: A find to lay on what was prepared.
materials:
  state: How it moves.
  density: The heavier sinks. Air is 0, and gases are below it.
  pace: Percent of ticks on which a liquid spreads or a gas rises.
  life: Ticks until its reaction without a partner happens.
  rubble: What a blast breaks a solid into. Without it the solid stands.
  colours: Its main colour, then the shades that speckle it.
  glyph: Its character in the ASCII look, which no other material may have.
reactions:
  family: The family that it scores in. With none it never scores.
  of: The materials that react.
  with: The materials that they must touch. Empty for what happens when a life runs out.
  becomes: What `of` turns into. Without it that side is unchanged.
  leaves: What `with` turns into. Without it that side is unchanged.
  burst: The radius, in pixels, of air that fills with the product.
  blast: The radius, in pixels, from which it throws matter.
  climb: The length, in pixels, of the shoots that its product sends up.
  chance: Percent, on each tick that the two touch.
  chips: The chips that it scores.
  dormant: It happens only once something enables it.
  colour: The colour of its flash and its name.
  glyph: Its character in the ASCII look.
vials:
  ante: The first ante whose packs hold it.
vialMods, catalysts, vouchers, bossRules, decks, stakes, tools:
  changes: How it changes the rules while it is there. A number adds to `labRules.base`.
  rule: What it does on a trigger.
  price: Dollars in the shop.
vialMods:
  kind: The kind of treatment.
catalysts:
  rarity: How often it is offered, and its band of prices.
  role: What it does for a build.
  archetypes: The builds that it belongs to. A bridge needs two.
  note: One sentence on when to take it.
  showpiece: It is open from the start, and the first shop of a run offers only these.
  lasts: Rounds until it is used up.
  copies: It does what the catalyst in this place does.
  icon: The art on its card, which is `lab.icon.` and this. If that has a pose named by its id, the pose is drawn.
vouchers:
  needs: The voucher that must be bought first.
bossRules:
  ante: The first ante in which it can come.
  board: The board that it is fought on.
  note: A sentence on how to beat it.
  finale: It comes only in the last ante, which always has a finale.
"*.rule":
  on: What sets it off.
  when: It fires only if this holds.
  per: What its effects are multiplied by. A number is how many count as one.
  once: It fires at most once a round.
  effects: What it does.
"*.rule.when, *.rule.per, labAchievements.when":
  types: Types of reaction in the pour.
  families: Families of reaction in the pour.
  depth: Steps in the pour's longest chain.
  layers: Layers in the beaker.
  materials: Different materials in the beaker.
  height: The height of what is in the beaker, in pixels.
  tilt: Steps by which the vial was tilted.
  seconds: Seconds that the pour took to settle.
  pourNumber: Pours made this round.
  poursLeft: Pours left this round.
  swapsLeft: Swaps left this round.
  money: Dollars held.
  catalysts: Catalysts held.
  emptySlots: Empty catalyst slots.
  vials: Vials in the deck.
  treated: Treated vials in the deck.
  vouchers: Vouchers bought.
  levels: Reaction levels gained.
  fresh: Reactions in the pour that are new this round.
  ante: The ante.
  stake: The stake's number.
  digits: Digits in the score of the best pour.
  finds: Finds freed this round.
  freed: Finds that the pour freed.
  tools: Tools held.
  devices: Devices in the beaker.
  thrown: Pixels that the pour's blasts threw.
"*.rule.when, labAchievements.when":
  family: A reaction of this family happened.
  reaction: This reaction happened.
  poured: This material was poured.
  holds: Some of this material is left in the beaker.
  over: More than an amount of a material is left in the beaker.
  boss: Whether it is a boss round.
"*.rule.per":
  family: Reactions of this family in the pour.
  cells: Pixels that reacted in a family.
  left: Pixels of a material that are left in the beaker.
  inDeck: Vials of this material in the deck.
"*.per.cells, *.per.left":
  family: The family of reactions.
  material: The material's id.
  every: Pixels that count as one.
"*.rule.effects, finds.effects, tools.effects, skipRewards.effects":
  chips: Adds chips.
  mult: Adds mult.
  times: Multiplies the mult.
  echo: Scores this family's chips once more.
  money: Pays dollars.
  growChips: Chips that the catalyst keeps, and adds to each later pour that reacts.
  growMult: Mult that the catalyst keeps, and adds to each later pour that reacts.
  growTimes: Growth of a ×mult that the catalyst keeps.
  worth: Raises the catalyst's selling price.
  levelUp: Raises the level of the reaction with the most pixels.
  pours: Adds pours to this round.
  swaps: Adds swaps to this round.
  copyVial: Puts copies of the poured vial in the deck.
  tools: Gives tools at random, while there is room.
  returnVial: Puts the poured vial back in the hand.
beakers:
  walls: The bottom of the beaker at half size. Each `#` is 2 by 2 pixels of wall.
  spots: The columns worth aiming at.
decks:
  vials: The vials that it starts with.
  beaker: The beaker that it starts with.
  advice: What the ending suggests after a loss.
labVisitors:
  text: The bargain, as the player reads it.
  chance: Percent. Without it the bargain is certain.
  takes: What the bargain costs.
  success: What the player reads if it comes off.
  failure: What the player reads if it does not.
labVisitors.takes:
  money: A share of the money held.
  catalysts: This many of the dearest catalysts.
  vials: This many vials, at random.
  changes: Changes to the rules for the rest of the run.
labVisitors.takes.money:
  percent: Percent of the money held.
  least: Dollars that must be held.
labUnlocks:
  points: The points at which it opens.
  archetypes: The archetypes whose catalysts it opens.
  vials: The vials that it opens.
  decks: The decks that it opens.
  beakers: The beakers that it opens.
labAchievements:
  on: When it is looked at.
  when: It is earned if this holds.
"*.when.over":
  material: The material's id.
  amount: Pixels that it must exceed.
boards, puzzles:
  rows: The bottom of the beaker at half size, 24 signs a row. `#` is wall, `.` air, `*` a gem, `$` another find, `^` a vent and `v` a column to aim at.
  fill: The materials that each letter can be, over those of `labRules.fill`.
  vents: The devices that a `^` can be.
boards:
  ante: The first ante that deals it.
  arena: Only a boss that names it deals it.
puzzles:
  teaches: What it is about.
  hint: What the player is told.
  gems: The family that frees each gem, in reading order. A gem with none is freed by any reaction.
  hand: Up to four vials, each poured once.
finds:
  times: Multiplies the pour that frees it, and every later pour of the round.
  effects: What it gives, once.
  odds: Its weight among the finds that a `$` can be.
finds, devices:
  glyph: The character that marks it.
  colour: The colour of its mark.
devices:
  kind: What it does.
  icon: Its art in a doubled beaker, which is `lab.icon.` and this.
  material: What a vent or a hoop gives, what a magnet draws, or the solid that is a creature's body.
  amount: Pixels that a vent gives in each pour, or that a hoop lets through unchanged.
  range: Pixels that a fan, a magnet, a prism or a creature reaches.
  hangs: The row that it hangs in until it is moved. Without it, it stands on what is below.
tools:
  note: One sentence on when to use it.
  icon: The art on its card, which is `lab.icon.` and this. If that has a pose named by its id, the pose is drawn.
  stroke: What it does to the pixels at a place.
  primes: Changes to the rules for the next pour.
  effects: What it gives at once.
  trick: What it does to the round.
"tools.stroke, *.changes.impact, *.changes.shatter, tools.primes.impact, tools.primes.shatter":
  act: What is done. `fill` puts the material in open space, `flood` in place of all but walls, and `replace` puts it, or air, in place of the `states`.
  shape: The area. A row is centred on the point, and a column goes down from it.
  size: A disc's radius or a line's length, in pixels.
  material: The material's id.
  mixed: A second material, speckled through the first.
  states: The states of matter that `replace` works on.
skipRewards:
  effects: What it gives.
  catalyst: Gives a catalyst of this rarity, at random.
  pack: Opens a pack of this kind.
labRules.frail:
  letter: The letter of `fill` that such walls become.
  ante: The first ante that has them.
  chance: Percent of the separate pieces of wall that do.
labRules.guarded.guards:
  id: Its name in saves.
  note: How it is got past. The cursor shows it.
  rows: A drawing with one `*`, which is the air just over the gem's setting.
  fill: The materials that its letters can be, in place of `labRules.fill`.
  ante: The first ante that has it.
  brings: What it can set on the gem, drawn as `@`. The deal picks one that the setting reacts with.
labRules.sealed:
  find: The find that it is.
  gems: How many of a board's open gems are sealed, in each ante. The last number holds from then on.
  sweep: What a sweep that ends on it multiplies by.
  within: Columns from its middle within which a pour or a tool must be aimed.
labRules.cut:
  ante: The first ante that has it.
  price: Dollars for the first cut in a shop. The second costs twice that, and so on.
  sweep: What each cut adds to the gem's sweep.
labRules.guarded:
  guards: The drawings that the deal builds over such a gem.
  find: The find that it is.
  gems: How many of a board's gems the deal tries to guard, in each ante. The last number holds from then on.
  sweep: What a sweep that ends on it multiplies by.
