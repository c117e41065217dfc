# Travel. common.yaml explains the headings.
file:
  travelRules: Travel's numbers. Lengths are pixels, times are ticks (60 a second) and speeds are km/h.
  countries: The countries of the trip, in order.
  travelStages: The cities, each of which is one run.
  travelScenery: How each city looks. The id is its stage's.
  patterns: The strips of obstacles that a course is dealt from.
  travelGoods: What Duty-free sells and the course holds.
  souvenirs: What a city gives for the fridge.
travelRules:
  lives: Hits that end a run.
  sight: Pixels ahead of the runner that every terminal shows.
  runner: The runner's size.
  jump: A jump, which covers the same ground at any speed.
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
travelRules.runner, travelRules.jump, travelRules.obstacles.low, travelRules.obstacles.hanging:
  width: Pixels across.
  height: Pixels high.
  length: Pixels of ground that it covers.
  keptTicks: Ticks for which a jump that is pressed too early is kept.
  grace: Pixels of each edge that are drawn but do not hurt.
travelRules.slide:
  ticks: Ticks of sliding before speed starts to fall.
  dragTicks: After that, speed falls by one every this many ticks.
  rest: Ticks of sliding that one tick of running undoes.
travelRules.hit:
  slowdown: Percent of speed lost.
  recoverTicks: Speed comes back by one every this many ticks.
  mercyTicks: Ticks in which nothing else can hit.
"*.obstacles":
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
travelStages.lessons:
  pattern: The pattern's id.
  times: How many times it comes.
  text: What the player is told.
travelScenery:
  sky: Bands of colour, top first.
  horizon: The skyline.
  heavens: Pictures behind the horizon.
  landmarks: Pictures on the horizon.
  roadside: Pictures along the street.
  street: Bands of colour behind the runner, top first.
  ground: The colours of the ground.
  obstacles: The name and look of each kind of obstacle.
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
  strip: The obstacles and tokens, drawn in rows, top first.
travelGoods:
  kind: What it does.
  name: The name that players see. {item} is the country's name for its kind.
  tier: The first of a country's shops to stock it.
  price: Miles.
  power: Seconds of invincibility, percent for a pass or sneakers, or slots for a bag.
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
