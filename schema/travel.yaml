# Travel. common.yaml explains the headings.
file:
  travelRules: Travel's numbers. Lengths are pixels, times are ticks (60 a second) and speeds are km/h.
  countries: The countries of the trip, in order.
  travelStages: The cities, each of which is one run.
  travelScenery: How each city looks. The id is its stage's.
  travelTrials: Each city's time trial. The id is its stage's.
  patterns: The strips of obstacles that a course is dealt from.
  travelGoods: What Duty-free sells and the course holds.
  souvenirs: What a city gives for the fridge.
travelRules:
  lives: Hits that end a run.
  sight: Pixels ahead of the runner that every terminal shows.
  runner: The runner's size.
  jump: A jump, which covers the same ground at any speed.
  arcs: The other ways of leaving the ground.
  boatHolds: Pixels that a runner gets along a boat before it goes under.
  pace: How speed is earned. Gains are in metres an hour, so 1000 is one km/h.
  chase: The pursuer of a finale.
  packing: What a day trip may be packed with.
  world: The endless world tour.
  slide: A slide, and how a long one drags.
  hit: What hitting an obstacle does.
  slowest: The lowest that speed falls to.
  dash: Speed added while invincible.
  obstacles: The size of each kind of obstacle.
  margin: Pixels of clear ground before and after every strip.
  windows: The fewest ticks in which any input of a pattern may fall.
  milesPerToken: What one token adds to the wallet.
  score: The score of a cleared run.
  pickups: The goods that an item route may hold, by weight.
travelRules.runner, travelRules.jump, travelRules.arcs.spring, travelRules.obstacles.low, travelRules.obstacles.hanging:
  width: Pixels across.
  height: Pixels high.
  length: Pixels of ground that it covers.
  keptTicks: Ticks for which a jump that is pressed too early is kept.
  grace: Pixels of each edge that are drawn but do not hurt.
travelRules.arcs:
  spring: From a bamboo spring.
  bounce: From an alligator's back.
  steam: From the plume of a steam vent.
  ollie: A jump on a skateboard.
travelRules.pace:
  fades: For each pixel run, pace loses one part in this many.
  close: The gain for the first close call in a row, the second, and so on. The last repeats.
  near: A dodge is close if it would have failed with the obstacle this many pixels nearer.
  roll: The gain for a slide that is pressed just as a dodge lands.
  rollTicks: How near to the landing that slide must be pressed.
  streak: The gain for tokens in a row.
  tailwind: The gain for a tailwind.
  beat: The gain for dodging a gate on the beat after its last move.
  tuck: The gain for each tick of a long crouch on a skateboard.
travelRules.pace.rollTicks:
  before: Ticks before the landing.
  after: Ticks after it.
travelRules.pace.streak:
  every: How many tokens in a row earn it.
  gain: What they earn.
travelRules.pace.beat:
  within: Pixels either side of the beat.
  gain: What it earns.
travelRules.chase:
  lead: Pixels behind the runner at which it starts, and to which it drops back.
  faster: The km/h by which it beats the stage's speed.
  snatches: Tokens that it takes when it catches up.
travelRules.packing:
  slots: Slots in the bag.
  miles: The allowance.
travelRules.world:
  metres: The length of each city's leg.
  slack: Percent added to a clean run's time for the first leg.
  tightens: Percent less for each leg after it.
  headStart: Seconds on the clock before the first leg's are added.
travelRules.slide:
  ticks: Ticks of sliding before speed starts to fall.
  dragTicks: After that, speed falls by one every this many ticks.
  rest: Ticks of sliding that one tick of running undoes.
travelRules.hit:
  slowdown: Percent of speed lost.
  recoverTicks: Speed comes back by one every this many ticks.
  mercyTicks: Ticks in which nothing else can hit.
"*.obstacles, travelRules.pace.near":
  low: A low obstacle, which is jumped.
  tall: A tall obstacle, which needs a better jump.
  pit: A hole in the ground.
  hanging: An obstacle to slide under.
travelRules.windows:
  usual: For an ordinary pattern.
  expert: For an expert pattern.
  mileage: For a route that also collects everything.
travelRules.score:
  clear: For arriving.
  perSecond: For each second to spare.
  perToken: For each token.
  perfect: For collecting every token.
countries:
  stages: Its cities, in order.
  landing: What the cabin crew say on the way there.
  items: Its own name and look for each kind of item.
countries.items, travelScenery.obstacles.low, souvenirs, *.props:
  art: Its picture.
travelStages:
  appointment: What the runner must be in time for.
  story: What the player reads before the run.
  arrival: What the player reads on arriving in time.
  late: What the player reads on missing the appointment.
  metres: The length of the course.
  speed: The speed at the start (min) and at the end (max).
  slack: Percent added to a clean run's time to make the limit.
  rest: Pixels of rest between patterns, beyond their margins.
  mix: A deck of pattern types, with how many of each. It is dealt again when it runs out.
  itemsAt: Where item routes go, in percent of the way.
  lessons: Patterns that are taught first, in order.
  pace: The most km/h that a runner can earn on top of `speed`.
  gains: Percent of the usual gains of pace.
  knack: What is done here and nowhere before, in a line.
  finale: How the stage ends.
travelStages.finale:
  kind: A ride, on which pace does not fade, or a chase.
  text: What the player is told as it begins.
  boost: The km/h of pace that it gives as it begins.
  patterns: Its patterns, in order.
travelTrials:
  medals: The seconds within which each medal is won.
  patterns: The course, in order. The stage's finale follows it.
travelTrials.medals:
  gold: The shortest time.
  silver: The middle one.
  bronze: The longest.
travelStages.lessons:
  pattern: The pattern's id.
  times: How many times it comes.
  safe: A hit on it costs nothing.
  text: What the player is told.
travelScenery:
  sky: Bands of colour, top first.
  horizon: The skyline.
  heavens: Pictures behind the horizon.
  landmarks: Pictures on the horizon.
  roadside: Pictures along the street.
  street: Bands of colour behind the runner, top first.
  ground: The colours of the ground.
  finale: The pursuer of a chase, or one tile of the floor of a ride.
  obstacles: The name and look of each kind of obstacle.
  roof: The colour of its roofs.
  finaleObstacles: The obstacles of the finale, if they differ.
travelScenery.horizon:
  shape: What its outline is made of.
  height: Its height, in pixels.
  colour: Its colour.
  lights: The colour of its lit windows.
travelScenery.heavens:
  pace: Percent of the runner's speed at which the layer moves.
  every: Pixels before the layer repeats.
  props: The pictures in the layer.
travelScenery.heavens.props:
  at: The pixels, from the layer's start, at which it stands.
  lift: Cells above the layer's own ground.
travelScenery.ground:
  top: The colour of its surface.
  fill: The colour below that.
  marks: The colour of the marks that show speed.
travelScenery.obstacles.pit:
  colour: The colour inside it.
patterns:
  type: What it asks of the runner. A stage's `mix` deals by this.
  from: The first stage that deals it. Without this, the first of all.
  until: The last stage that deals it. Without this, the last of all.
  fastest: The km/h up to which it is proved. Pace is held to that on it, and a faster stage leaves it out.
  downhill: It is ridden on a skateboard.
  strip: The obstacles and tokens, drawn in rows, top first.
travelGoods:
  kind: What it does.
  name: The name that players see. {item} is the country's name for its kind.
  tier: The first of a country's shops to stock it.
  price: Miles.
  power: Seconds of invincibility, percent for a pass, a flask or sneakers, pixels for a magnet, or slots for a bag.
souvenirs:
  stage: The city that gives it.
  challenge: What a clear must also do to earn it. Without one, any clear does.
souvenirs.challenge:
  text: The challenge, as the player reads it.
  when: What must hold of the cleared run.
souvenirs.challenge.when:
  hits: Obstacles hit.
  lives: Lives left.
  mileage: Tokens collected, in percent of all there were.
  streak: The most tokens collected in a row.
  smashed: Obstacles smashed.
  itemsUsed: Items used.
  early: Seconds ahead of a clean run.
