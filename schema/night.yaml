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
  recruitRules: The numbers of recruiting and care.
  recruitable: Who can be captured. The id is the enemy's or the boss's.
  supplies: What can be used on a recruit.
nightRules:
  hero: The hero before any card, item or trait.
  clearing: The terrain at both ends of a segment.
  pathScreens: Screens of path before each ambush.
  exp: What levels cost and enemies give.
  toughness: The HP that an enemy gains with its level.
  cards: How cards are offered.
  strikes: Percentages that every weapon shares.
  allies: How the party fights.
  purse: Percentages on the wisps that are not yet banked.
  rewardChoices: Items to choose from after a boss.
  supplyChance: The percent chance that a fallen enemy drops a supply.
  itemPrice: Wisps to buy back an item, for each tier.
  omen: What each omen adds, in percent.
  stageHours: Game hours that a stage takes in the arcade.
  skills: The skills that the hero has, which captures ask for.
  supplies: The supplies at the start, by id.
nightRules.hero:
  weapon: The weapon at the start.
  walk: Walking speed.
  jump: The upward speed of a jump.
  dash: The dash.
  magnet: The distance from which pickups are drawn in.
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
nightRules.toughness:
  linear: Percent for each level.
  square: Percent for the square of the level.
nightRules.cards:
  offered: Cards offered at each level.
  weights: The weight of each rarity.
nightRules.cards.weights:
  common: For common cards.
  rare: For rare cards.
  union: For a union whose halves are both held.
nightRules.strikes:
  rank: Damage added by each further rank of a weapon.
  crit: The damage of a critical hit.
  chain: The damage of a chain's jump.
  chillCap: The most that enemies can be slowed in all.
  slowCap: The most that `sluggish` and `dread` each count for.
nightRules.allies:
  damagePerLevel: Percent of damage that a recruit gains with each level.
  wound: HP that a recruit loses to a hit.
  levelsPerWound: Levels of the enemy that add one to that.
nightRules.purse:
  onward: Percent that the purse becomes for going on to the next stage.
  death: Percent of the purse that is kept at death.
nightRules.omen:
  toughness: On enemies' HP.
  haste: On how soon enemies attack.
  wisps: On wisps.
nightStages:
  tier: The tier of the items found here.
  scenery: How it looks. The default is the entry of `nightScenery` with its id.
  thorns: The look of the ground that kills.
  paths: The terrains between ambushes.
  arenas: The terrains of ambushes.
  segments: Its parts, in order.
  lair: Its last part, where the boss is.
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
  lasts: The time over which its enemies arrive.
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
bosses:
  farewell: What the player reads when it falls.
  phases: How it fights as its HP falls.
bosses.phases:
  from: The percent of HP at which the phase begins.
  line: What the boss says then.
"*.move":
  kind: The way that it moves.
  speed: Its speed.
  keep: The distance from the hero at which it stops.
  height: The height of a hover or a hop.
"*.attacks, *.dying":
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
cards, items, traits:
  effects: What it adds, once for each rank.
cards:
  rarity: How often it is offered.
  ranks: How many times it can be taken.
  when: It is offered only while this holds.
cards.when:
  card: This card is held.
  level: The hero's level.
  party: Whether anyone is fighting beside the hero.
items:
  part: Where it is worn.
  tier: It is found in the stages of this tier.
traits:
  costs: The wisps that each rank costs.
cards.effects, items.effects, traits.effects:
  damage: Percent on damage.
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
recruitable:
  portrait: Its picture in the recruits panel.
  chance: The percent chance of a capture, for each one defeated.
  hp: Its full HP at level 1.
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
