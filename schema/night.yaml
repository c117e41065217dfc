# Night and its recruits. common.yaml explains the headings.
file:
  nightRules: Night's numbers. Lengths are pixels, speeds are pixels a second and times are milliseconds.
  nightStages: The stages of the mountain, in order.
  terrains: Screens of ground.
  looks: Pictures of missiles, hazards and scenery.
  figures: Pictures of enemies, bosses and heroes, each under its wearer's id. `gear.<id>` is an item as it is worn, and `map.<id>` a stage on the map.
  cardIcons: Pictures of cards, 8 by 6 pixels, each under its card's id.
  nightScenery: How stages look, each under its stage's id.
  enemies: What lives on the mountain.
  bosses: What waits at the end of a stage.
  weapons: Ways of striking, for the hero or the party.
  cards: What a level offers. They are lost at death.
  items: What the hero wears and keeps.
  traits: Lasting gains that wisps buy.
  heroes: Who can climb. The first is the default.
  elites: The twists that make an enemy an elite.
  omens: The rules of the harder nights. Omen n has the first n.
  villagers: The people who talk about the last climb.
  recruitRules: The numbers of recruiting and care.
  recruitable: Who can be captured. The id is the enemy's or the boss's.
  supplies: What can be used on a recruit.
  signatures: The moves that recruits make on command.
  kindreds: Families of recruits, who strengthen each other in the party.
  recruitStories: Each recruit's conversations, farewell and epilogues, under its id.
  recruitForms: What a recruit becomes after its last conversation, under its id.
  errands: Night work for recruits on the bench.
nightRules:
  hero: The hero before any card, item or trait.
  clearing: The terrain at both ends of a segment.
  pathScreens: Screens of path before each ambush.
  paths: What is met between the ambushes.
  exp: What levels cost and enemies give.
  toughness: The HP that an enemy gains with its level.
  bossToughness: The same for a boss.
  boil: The oil, which kills heat and the player lets boil over.
  cards: How cards are offered.
  strikes: Percentages that every weapon shares.
  allies: How the party fights.
  hunt: How the soul of a marked foe is bound.
  barriers: The foes that only one kindred's moves can touch.
  purse: Percentages on the wisps that are not yet banked.
  guide: The woodcutter, who leads a hero past the first stages.
  elite: What sets an elite apart, in percent.
  boss: The length of a boss's fight.
  trample: What a dash, or boiling oil, does to a swarm.
  surge: How far-off enemies hurry in an ambush.
  lures: When and where a stage's `lure` is set down.
  waking: What the mountain does when an ambush runs late.
  forks: The ways through a stage.
  lesson: The lesson on a first climb.
  attackers: While this many enemies are attacking, plain ones wait their turn.
  rewardChoices: Items to choose from after a boss.
  supplyChance: The percent chance that a fallen enemy drops a supply.
  itemPrice: Wisps to buy back an item, for each tier.
  omen: What each omen adds, in percent.
  hourLasts: The play that counts as one game hour, in a stage that is cut short.
  stageHours: Game hours that a stage takes in the arcade.
  skills: The skills that the hero has, which captures ask for.
  supplies: The supplies at the start, by id.
nightRules.hero:
  weapon: The weapon at the start.
  walk: Walking speed.
  jump: The upward speed of a jump.
  dash: The dash.
  magnet: The distance from which pickups are drawn in.
  shock: How far a new level throws the lesser enemies back.
nightRules.hero.dash:
  speed: Its speed.
  lasts: How long it lasts.
  guard: How long nothing can hit.
  every: The wait after that, before the next.
nightRules.exp:
  step: A level costs step × (level + offset).
  offset: Added to a level, in its cost and in what an enemy of that level gives.
  grace: Levels that the hero can be above an enemy at no loss of EXP.
  falloff: Percent of EXP lost for each level past that.
  floor: The least percent of its EXP that an enemy gives.
  early: Percent of the usual EXP that the hero gains at level 1, level 2 and so on.
nightRules.boil:
  kills: Kills of pack members that heat it fully, before `killsPerLevel`.
  killsPerLevel: Kills added by each level of the enemies.
  single: The kills that an enemy that comes singly counts as.
  boss: The times that a boss's whole HP heats it fully.
  blow: Its wave deals the build's estimated damage of this long.
  guard: How long nothing can hit the hero.
  lasts: How long it boils over.
  rate: Percent on the hero's attack speed meanwhile.
  wisps: Percent on the wisps of what falls meanwhile.
nightRules.toughness, nightRules.bossToughness:
  linear: Percent for each level.
  square: Percent for the square of the level.
  cube: Percent for the cube of the levels above the first.
nightRules.cards:
  offered: Cards offered at each level.
  weights: The weight of each rarity.
  favour: How many times likelier a card is if it is held, or is the other half of a held one.
  least: A card that is only for damage is not offered unless it adds this percent, on crowds or on a boss.
  places: How many different cards can be held.
  unionRank: The rank that a weapon needs before a union can transform it.
  pass: Wisps for passing on a card, for each tier of the stage.
  levelsPerRank: A new weapon comes a rank higher for each this many levels of the hero.
  extras: The rarities that take no place, and come only to a grown hero.
  pastRanks: The ranks that a weapon gains at once, when it is taken past its last.
  glazes: The cards that go on one weapon.
"nightRules.cards.extras.garnish, nightRules.cards.extras.secret, nightRules.cards.extras.bargain":
  from: The level from which they are offered.
  most: How many different ones can be held.
nightRules.cards.places:
  weapon: Cards that give a weapon.
  other: The rest. Only common and rare cards take a place.
nightRules.elite:
  hp: Of a plain enemy's HP.
  spoils: Of a plain enemy's EXP and wisps.
  warded: Of the damage, for what an elite or a tail shields and for shots that a boss eats.
nightRules.paths:
  every: The time between two comings of the next ambush's packs.
  crowd: Percent of that ambush's `crowd` that each coming fills the path to.
  most: The most comings between two ambushes.
  hp: Percent of their health that they have on a path.
  exp: The EXP of a lantern, counted as an enemy's is.
  heat: Percent of the oil's heat that a whole string of lanterns gives.
  wisps: Wisps for a whole string, for each tier of the stage.
nightRules.cards.glazes:
  from: The level at which the first is offered.
  every: The levels between two offers.
  most: How many one weapon can take.
nightRules.trample:
  wisps: Hundredths of a wisp for each one trampled, for each tier of the stage.
  refund: How many in one dash give that dash back.
nightRules.surge:
  near: Enemies within this distance of the hero keep their own speed. From twice as far they have all of the gain.
  perLevel: Hundredths of a pixel a second that they gain for each level.
  most: The most speed that they gain.
nightRules.waking:
  every: The time between its first attacks.
  quickens: The time after which they come twice as often, and then three times.
  least: The shortest time between two.
  tremor: Each third attack, in place of the stage's `menace`.
  rebuke: Its attack on a hero who keeps to one spot, which also comes with each roar of a boss.
  fury: Percent by which enemies move and attack faster.
  spare: Hundredths of a wisp for each second that an ambush ends early, for each tier of the stage.
  loiter: Awake or not, it attacks a hero who keeps to one spot for this long.
nightRules.lures:
  every: The wait before each.
  away: Its least distance from the hero.
  lasts: How long it stays.
nightRules.boss:
  shortest: One that is beaten before this time is only floored.
  count: How long it then lies there.
  bounty: Percent of its wisps that it drops each time.
  aim: It gets up with the HP that should last until this time.
  tires: From this time it is desperate. It takes more damage, and rests less between attacks.
  tiresBy: The time in which that grows by the whole damage again.
  longest: It has fallen by this time.
  dazed: Percent of damage that it takes while it is down.
nightRules.forks:
  hard: A hard room, which is a segment's ambushes in one.
  pedlar: The pedlar.
nightRules.forks.hard:
  crowd: Percent of the usual crowd.
  elites: More elites.
  wisps: Percent on wisps.
nightRules.forks.pedlar:
  wares: Cards for sale.
  price: Wisps for a common card, for each tier of the stage. Others cost double.
nightRules.lesson:
  patience: How long a step waits before it gives way to the next.
  jump: The harmless attack that is to be jumped.
  dash: The harmless attack that is to be dashed through.
  target: The enemy that shows that weapons fire by themselves.
nightRules.cards.weights:
  common: For common cards.
  rare: For rare cards.
  union: For a union whose halves are both held.
  garnish: For garnishes.
  secret: For secrets.
  bargain: For bargains.
nightRules.cards.extras:
  garnish: Cards that each have a price.
  secret: Cards that change a rule or add a weapon.
  bargain: Cards that trade the whole build's damage against something else.
nightRules.strikes:
  spill: What leaps on to the next enemy, of the part of a killing blow that was not needed.
  favoured: The damage of a weapon that the stage favours.
  hampered: The damage of a weapon that the stage hampers.
  rank: Damage added by each further rank of a weapon.
  crit: The damage of a critical hit.
  chain: The damage of a chain's jump.
  chillCap: The most that enemies can be slowed in all.
  slowCap: The most that `sluggish` and `dread` each count for.
nightRules.allies:
  power: The hero's damage a second for which the party's is written. The party's grows in step with the hero's.
  leastPower: A weaker hero counts as dealing this.
  shares: By role, the percent of the hero's damage that a member deals without being commanded.
  openings: The moments at which a move is well timed.
  timed: What a move gains by being made in an opening.
  mastery: What each conversation adds to a move that has no `mastery` of its own, by what it teaches.
  guard: The guard's role.
  striker: The striker's role.
  hexer: The hexer's role.
  gatherer: The gatherer's role.
  damagePerLevel: Percent of damage that a recruit gains with each level.
  wound: HP that a recruit loses to a hit.
  levelsPerWound: Levels of the enemy that add one to that.
nightRules.allies.mastery, signatures.mastery:
  damage: For an answer that teaches damage.
  guard: For one that teaches defence.
  haste: For one that teaches recharge.
nightRules.allies.shares:
  guard: For a guard.
  striker: For a striker.
  hexer: For a hexer.
  gatherer: For a gatherer.
nightRules.allies.openings:
  lasts: How long one stays after its cause has passed.
  crowd: The foes that make a crowd.
  near: How near the hero a crowd or a missile must be.
  close: How near the hero a foe is close.
nightRules.allies.timed:
  damage: Percent of its damage that it deals.
  chain: Percent more for each well-timed move that it follows.
  follows: How long it opens the other members' moves for.
  stretch: Percent of its reach, its times and its counts.
  blow: Damage that it adds to the nearest foes.
  foes: How many that is, for each link of its chain.
  wait: Percent off its wait.
nightRules.barriers:
  slows: Percent off its bearer's speed.
  fromStep: The first step of a climb that has them, counted from 0.
  at: For each barrier of an ambush, the percent of its foes that must have come.
  lasts: How long one holds by itself.
  ready: The longest that a member who can break one then has to wait for its move.
  crack: What a well-timed move of another kindred takes off that.
  stun: How long shattering one stuns the other foes.
  wisps: What it leaves when shattered, for each level of the enemy.
nightRules.hunt:
  sturdy: Percent of its health that a plain foe has when it is marked.
  lingers: How long a soul waits to be tied.
  throw: How far the cord can be thrown.
  lasts: The longest that a soul is tied.
  reach: How near the soul the hero must be for the grip to grow.
  hold: The time within reach that makes a full grip.
  deed: The time spent on a soul's condition that meets it.
  struggles: How a tied soul moves, by its role.
  lesson: The kind that the first climb's lesson offers.
nightRules.hunt.struggles:
  guard: A guard's soul.
  striker: A striker's soul.
  hexer: A hexer's soul.
  gatherer: A gatherer's soul.
nightRules.hunt.struggles.guard, nightRules.hunt.struggles.striker, nightRules.hunt.struggles.hexer, nightRules.hunt.struggles.gatherer:
  way: The side of the hero that it makes for.
  trick: What it does against the cord, unless its kind comes freely.
  every: The time between two dashes.
  flees: How far from the hero it makes for.
  speed: Its speed.
nightRules.allies.guard:
  post: How far from the hero it stands.
  wounds: Percent of a wound that it takes.
nightRules.allies.striker:
  leash: How far from the hero it runs at a foe.
nightRules.allies.hexer:
  lasts: How long its blows hex a foe.
  damage: Percent more that the hero deals to a hexed foe.
nightRules.allies.gatherer:
  wisps: The percent chance that a wisp that it fetches counts twice.
nightRules.guide:
  gifts: For each step past the first that he leads to, the cards that he adds to those of the levels.
  lead: The levels by which the hero arrives over the stage's first enemies.
  cut: Percent of that stage's wisps that he takes.
  weapons: How many weapons the hero chooses before he packs the other cards.
  picks: The cards that he leaves for the hero to choose afterwards.
nightRules.purse:
  onward: Percent that the purse becomes for going on to the next stage.
  death: Percent of the purse that is kept at death.
  deathOnward: The same, after going on from a boss.
  harder: Percent that it becomes instead for taking the road that suits the build clearly less.
  drinks: Percent of it lost in each second that the mountain is awake, after going on.
nightRules.omen:
  toughness: On enemies' HP.
  haste: On how soon enemies attack.
  wisps: On wisps.
nightStages:
  tier: The tier of the items found here.
  scenery: How it looks. The default is the entry of `nightScenery` with its id.
  beside: The stage to which this is the other road, at the same step of the climb.
  pact: The card that is lent to a hero who goes on to this stage without returning.
  par: The estimated damage a second with which a build has about an even chance here. The crossroads compares the hero with it.
  lie: How the place suits each sort of weapon.
  miniboss: The enemy that guards a chest on one of its forks.
  menace: The mountain's own attack in a hard room, made every `rest`, and once it has woken.
  patience: Percent of an ambush's `lasts` after which the mountain wakes. It needs a `menace`.
  lure: The prize that is set down across its ambushes, to be run for.
  thorns: The look of the ground that kills.
  paths: The terrains between ambushes.
  arenas: The terrains of ambushes.
  segments: Its parts, in order.
  lair: Its last part, where the boss is.
nightStages.lure:
  name: What it is called.
  look: The look that it wears.
  lift: Its height above the ground. From 8 it takes a jump.
  time: Added to the ambush's clock.
  heat: Percent of the oil's heat that it gives.
  blow: Every enemy takes the build's damage of this long.
  chill: Percent by which every enemy is slowed, for three seconds.
  wisps: Wisps that it gives.
  clears: Whether it removes the missiles in flight.
  rallies: Whether it makes the party's moves ready.
nightStages.lie:
  favours: The sort of weapon that does more damage here.
  hampers: The sort that does less.
  about: Why, in a sentence.
nightScenery, nightStages.scenery:
  sky: Bands of colour, top first.
  dawn: The sky once the last boss has fallen.
  horizon: The shape of the far ridge. The default is hills. A seabed has shafts of light in place of stars.
  ridge: The colour of the far ridge.
  soil: The colour under the surface.
  turf: The colour of the surface.
  ledge: The colour of ledges.
  glyphs: One character each for the surface and the soil, in the ASCII look.
  moon: The look that hangs in the sky.
  props: The looks that stand behind the path.
  weather: What drifts in the air.
nightScenery.weather, nightStages.scenery.weather:
  glyph: Its character in the ASCII look.
  colour: Its colour.
  drift: Its speed across.
  fall: Its speed down.
nightStages.segments, nightStages.lair:
  level: The level of its enemies.
  strays: The enemies met along the path.
  ambushes: The fights that stop the path, in order.
  chest: Whether it has a chest.
  terrain: The ground of the fight.
  boss: The boss's id.
nightStages.segments.ambushes:
  lasts: All its enemies have come by this time, however few have fallen.
  crowd: The next wave comes as soon as no more than this many are left.
  singles: The most at once of the enemies that come singly. The rest wait, while the packs go on coming.
  elites: How many of the enemies that come singly are elites.
  enemies: How many of each enemy arrive.
terrains:
  map: One screen of ground, drawn in tiles.
looks, figures, cardIcons:
  sprite: Its picture, facing right.
enemies, bosses:
  sprite: Its picture, facing right. The default is the entry of `figures` with its id.
  tip: How to deal with it. It is shown when it kills, and in the collection.
  hp: Its HP at level 1.
  exp: The EXP that it gives, before its level multiplies that.
  wisps: The wisps that it drops.
enemies, bosses.phases:
  move: How it moves.
  attacks: Its attacks, which it uses in turn.
enemies:
  guard: Percent of damage from the front that it turns aside.
  dying: The attack that it makes as it falls.
  pack: How many arrive together in an ambush.
  formation: The shape in which a pack arrives.
  leaves: It gets away if it is still standing after this long.
elites:
  tip: How to deal with it. It is shown the first time that it is met.
  speed: Percent on its speed.
  haste: Percent on how soon it attacks.
  ward: Other enemies within this distance are shielded.
  pulse: An attack that it makes every `rest`, whatever else it is doing.
  dying: The attack that it makes as it falls.
omens:
  elites: More elites in each ambush.
  fewerPlaces: Fewer places for cards, of each kind.
  fewerOffered: Fewer cards in an offer.
  wind: The speed of a wind that turns about, in each ambush.
  menace: The mountain's own attack in an ambush, made every `rest`.
  dying: An attack that enemies who come singly make as they fall, if they have none.
heroes:
  weapon: The weapon that is held while no weapon item is worn.
  ending: The last page of the summit's ending.
villagers:
  lines: The first whose `when` fits the last climb is said. Failing that, those without one take turns.
villagers.lines:
  when: What must be true of the last climb.
  text: What is said. It may use {killer}, {stage} and {level}.
villagers.lines.when:
  outcome: How it ended.
  by: The enemy or boss that ended it.
  boss: Whether a boss ended it.
  cause: One of these kinds of attack ended it.
  stage: The stage where it ended.
  dashReady: Whether the dash was ready at the death.
  level: The level that was reached.
  deaths: Deaths so far.
bosses.mechanic:
  kind: Which rule it is.
  dazes: How long the boss is down when the player answers it.
  every: The time between two uses.
  enemy: The enemy that is a coil of its tail, or a double.
  count: How many coils or doubles.
  exposedBy: The percent of its HP that the real one must lose to dispel its doubles.
  most: The percent by which it grows before it spits.
  speed: The speed of the current.
  lasts: How long a decree holds, or an offering lies.
  attack: What it does when it is full, is disobeyed, or gets the offering.
bosses:
  mechanic: The rule that sets its fight apart.
  farewell: What the player reads when it falls.
  phases: How it fights as its HP falls.
bosses.phases:
  from: The percent of HP at which the phase begins.
  line: What the boss says then.
  terrain: The ground that the lair then becomes.
"*.move":
  kind: The way that it moves.
  speed: Its speed.
  keep: The distance from the hero at which it stops.
  height: The height of a hover or a hop.
"*.attacks, *.dying, *.menace, *.pulse, *.attack, nightRules.waking.tremor, nightRules.waking.rebuke, nightRules.lesson.jump, nightRules.lesson.dash":
  kind: The kind of attack.
  warn: How long it is shown before it can hit.
  rest: The pause before the next attack.
  within: It waits until the hero is this near.
  look: The picture of its missiles.
  count: How many missiles, or how many summoned enemies.
  speed: The speed of its missiles, or of its rush.
  spread: The gap between missiles, in degrees for `shoot` and otherwise in pixels.
  stagger: The time between one missile's start and the next.
  lift: Its height above the ground.
  width: A missile's width. The default is its look's.
  height: A missile's height. The default is its look's.
  lasts: How long a missile lasts.
  bounces: How many times a missile bounces.
  distance: How far the enemy goes.
  enemy: The enemy that it summons.
weapons:
  form: The shape of its strike.
  look: The picture of its shots.
  on: What sets it off.
  every: The time between strikes.
  damage: The damage of a hit.
  count: Shots in a strike.
  more: Shots added by each rank after the first.
  reach: How far it reaches.
  speed: The speed of its shots.
  pierce: Enemies that a shot passes through.
  blast: The radius of the burst where a shot ends.
  lasts: How long a shot lasts.
  homing: Its shots seek an enemy.
  parries: It knocks enemy missiles out of the air.
  burn: Percent of each hit that burns again every second.
  chill: Percent by which a hit slows an enemy.
  shove: Knockback, in pixels.
cards, items, traits, heroes:
  effects: What it adds, once for each rank.
cards:
  rarity: How often it is offered. A `garnish`, a `secret` or a `bargain` takes no place, and comes only to a grown hero. A `glaze` goes on one weapon.
  ranks: How many times it can be taken.
  when: It is offered only while this holds.
  transforms: For a union, the weapon card whose weapon and ranks it takes over.
cards.when:
  card: This card is held.
  level: The hero's level.
  party: Whether anyone is fighting beside the hero.
items:
  part: Where it is worn.
  tier: It is found in the stages of this tier.
traits:
  costs: The wisps that each rank costs.
cards.effects, items.effects, traits.effects, heroes.effects:
  damage: Percent on damage.
  might: Percent on damage, which multiplies all the other percents.
  rate: Percent on attack speed.
  count: More of every shot.
  pierce: More enemies pierced.
  size: Percent on the size of attacks.
  reach: Percent on range.
  crit: The percent chance of a critical hit.
  burn: Percent of each hit that burns again every second.
  chill: Percent by which a hit slows an enemy.
  chain: Enemies that each hit jumps to.
  homing: Above 0, shots seek an enemy.
  shove: Knockback, in pixels.
  execute: The percent of HP at which lesser enemies give up.
  giant: Percent on damage to bosses.
  kindle: Percent on damage to the burning.
  shatter: Percent on damage to the chilled.
  poise: Percent on damage while standing still.
  aloft: Percent on damage in the air.
  stride: Percent on damage while walking.
  riposte: Percent on damage for 4 seconds after a dash through a danger.
  near: Percent on damage within 16 pixels.
  far: Percent on damage beyond 26 pixels.
  lone: Percent on damage for each empty card place.
  frenzy: Percent on attack speed for each recent kill.
  salvo: 1 to have a dash fire every weapon.
  twin: Percent of its damage with which a weapon also fires from the far side of the view.
  stand: Percent of its damage with which a weapon also fires from where the last dash began, for 6 s.
  lend: Percent of its damage with which a weapon also fires from each standing party member.
  hop: Percent of its damage with which a weapon also fires on each jump.
  burst: Percent of a killing blow that strikes everything around the fallen.
  parry: 1 to have shots stop missiles.
  interrupt: 1 to have a blow call off the wind-up of anything but a boss.
  steady: 1 to have every stage favour a weapon.
  stoke: Percent of the oil's heat that each ten killing blows add.
  refresh: Milliseconds that a blow takes off the dash's recharge, at most five times a second.
  reheat: Percent of its heat that the oil keeps when it boils over.
  spill: Percent further that a killing blow leaps, and more times.
  blinkers: Above 0, weapons aim only the way that the hero faces.
  glide: Percent off the speed of a fall.
  bounce: Landing on a lesser enemy is a bounce, which takes this percent of its HP.
  plunge: Above 0, Stop in the air drops the hero at once.
  restless: Percent of walking speed that is left after a stop.
  dashLength: Percent on the length of a dash.
  dashCharges: More dashes in a row.
  dashLift: The upward speed of a dash.
  crowd: Percent on the enemies of an ambush.
  walk: Percent on walking speed.
  spring: Percent on the jump.
  airJumps: Jumps in the air.
  dashRate: Percent on the dash's recharge.
  dashGuard: Milliseconds of safety in a dash.
  dashRefund: Milliseconds of dash recharge for each kill.
  sluggish: Percent of drag on enemy attacks.
  dread: Percent of drag on enemies.
  foresight: Milliseconds of warning.
  magnet: Percent on pickup range.
  exp: Percent on EXP.
  wisps: Percent on wisps.
  forage: Percent on food found.
  allyDamage: Percent on the party's damage.
  allyGuard: Percent on the party's defence.
  capture: Points on the chance of a capture.
  rerolls: Card redraws in each stage.
  headStart: Levels at the start, each with its card.
  weapon: Gives this weapon, or another rank of it.
recruitRules:
  skill: The skill that a capture needs.
  joinHp: The HP that a recruit joins with.
  partySize: The most recruits that fight beside the hero.
  hungryAfter: Hours without food after which a recruit loses HP every hour.
  leavesAfter: Hours without food after which it leaves.
  morning: The hour of the day at which the hungry complain.
  expStep: A level costs this much EXP times the level before it.
  hpPerLevel: HP gained with each level.
  topLevel: The highest level.
  catchUp: How a late catch gains on the rest.
  capture: What changes a capture.
  home: Percent that a recruit gains on its home stage.
  dishPrice: Wisps for bait or a treat, where there is no kitchen.
  bond: How bonds grow, and what they give.
  errand: What all errands share.
recruitRules.catchUp:
  joins: Percent of the household's highest level at which a recruit joins.
  victory: Percent of its gap to that level that a party member closes with each victory.
recruitRules.capture:
  bait: What its favourite dish, as bait, multiplies a kind's chance by.
  condition: What its condition multiplies a kind's chance by.
  bound: The percent chance at a full grip, for a kind that names none.
  miss: Points that the chance at a full grip gains each time that the kind is bound and slips away.
  knots: The most captures on one climb.
  rare: The percent of new recruits that have the rare colour.
  rareColour: The rare colour of a kind that names none.
recruitRules.bond:
  hearts: The bond that each heart needs. Each opens a conversation.
  points: What adds to a bond.
  mealEvery: Hours before another favourite meal adds to it.
  lessons: What an answer in a conversation teaches.
  form: What a second form adds.
recruitRules.bond.points:
  meal: For a favourite meal.
  victory: For a victory in the party.
  shift: For a day's work.
  errand: For an errand that went well.
  teamwork: For a well-timed move.
  wonOver: For being bound with its condition met.
  reunion: For each of a kindred, when the last of them joins.
recruitRules.bond.lessons:
  damage: Percent more damage.
  guard: Percent less from wounds.
  haste: Percent faster recharge of its move.
recruitRules.errand:
  least: The hours that a recruit must have been out by morning.
  suited: Points on the chance for the role that an errand suits.
  perHeart: Points on the chance for each heart.
  wound: Percent of its HP that a failure takes.
kindreds:
  perks: Percent that each member gains for every other of this kindred in the party.
recruitStories:
  greeting: What it says or does on joining.
  cry: What it says as it makes a well-timed move.
  talks: One conversation for each heart.
  farewell: What it says when it is let go.
  epilogue: What became of it, at the end of a campaign.
recruitStories.talks:
  text: What it says or does.
  choices: The player's answers.
recruitStories.talks.choices:
  label: The answer.
  text: Its reply.
  teaches: What it gains for good.
recruitStories.epilogue:
  distant: With fewer than two hearts.
  close: With two or more.
recruitForms:
  sprite: Its portrait and its figure, at most 12 by 10 pixels.
errands:
  chance: The percent chance that a night goes well.
  suits: The role that is better at it.
  hearts: The hearts that a recruit needs.
  supplies: What a good night brings, by id.
  wisps: Wisps for a good night, for each of the recruit's levels.
  exp: EXP for a good night.
  favours: The kind that has a capture roll after a good night.
signatures:
  every: The wait before it can be made again.
  reach: How near the hero something must be for the move to touch it.
  opening: The moment at which it is well timed.
  effects: What it does, in order.
  mastery: What each conversation adds to it, by what it teaches, in place of `nightRules.allies.mastery`.
signatures.effects, signatures.mastery.damage, signatures.mastery.guard, signatures.mastery.haste, nightRules.allies.mastery.damage, nightRules.allies.mastery.guard, nightRules.allies.mastery.haste:
  strike: Fires this weapon once.
  smite: Damage to every foe.
  counter: Damage to each foe that is winding up or rushing.
  reflect: Destroys missiles, and deals this to the maker of each.
  burn: Sets foes alight, for this damage a beat.
  chill: Slows foes by this percent.
  hex: Hexes foes for this long.
  stun: Stuns all but bosses for this long.
  push: Throws all but bosses this far from the hero.
  gather: Drags all but bosses to the farthest of them.
  execute: Fells all but bosses that have this percent of their HP or less.
  devour: Fells this many small foes, the nearest first.
  strip: Takes an elite's twist and half its HP.
  clear: Destroys missiles.
  hush: Cancels attacks that are being shown.
  ward: Nothing can hit the hero for this long.
  lift: Throws the hero up at this speed.
  dash: Refills the dash.
  reload: Makes the hero's weapons ready.
  rally: Takes this off the wait of the other members' moves.
  heal: Heals the party by this percent.
  fetch: Brings in every drop, with this percent more wisps.
  rob: Shakes a wisp out of this many foes, unless a boss is there.
recruitable:
  portrait: Its picture in the recruits panel.
  chance: The percent chance of a capture, for each one defeated.
  hp: Its full HP at level 1.
  figure: How it stands beside the hero, at most 12 by 10 pixels. The default is the enemy's picture.
  rareColour: What its colours lean to in a rare one.
  bound: The percent chance for one that is bound with a full grip.
  comes: Whether it follows freely, only if it is bound or tempted by its dish, or only on its condition.
  dish: Its favourite recipe, which is also its bait.
  condition: The circumstance that raises its roll.
  hint: A riddle for its dish and its condition, shown in the collection.
  appetite: Chickens to one meal. The default is 1.
  role: How it moves and fights. The default is striker.
  kindred: Its family.
  home: The stage on which it fights best.
  signature: The move that it makes on command.
  actions: What it can do in a fight.
recruitable.actions:
  action: The id of a weapon.
  level: The level at which it learns it.
supplies:
  price: Wisps.
  drops: Its weight among drops.
  meal: It ends hunger, and gets a fallen recruit up.
  heals: Percent of full HP that it restores.
  exp: The EXP that it gives.
