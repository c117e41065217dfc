# The shop's premises and people. common.yaml explains the headings.
file:
  sights: What the story has brought, as the shop's picture shows it.
  premisesRules: The numbers of fittings, the dealer and the shop's people.
  wispWares: What wisps buy from the shop.
  nightSigns: What can hang over a night on the mountain. It changes a night that the dice settle.
  fittings: What can be bought for the places in the shop.
  shopStyles: The kinds of shop that fittings make.
  extensions: Building work that can be bought again and again.
  staffPosts: Where a part-timer can work. A new one starts at the first.
  staffTraits: What sets a part-timer or a manager apart. Each has two.
  wishes: What a part-timer or a manager can wish for.
  friendships: What a regular can do for the shop on becoming a friend.
sights:
  prop: The id of the prop that is drawn. Keep it within 8 by 7 pixels, or 8 by 4 on a wall.
  room: Where it is. `slope` is on the mountain.
  mount: Whether it stands on the floor, hangs on the wall or stands on the roof.
  when: It is there only while this holds.
premisesRules:
  places: The places that fittings can take.
  dealer: The dealer's rounds.
  styleFrom: The fittings of one style that make the shop that kind of shop.
  regularsEach: The regulars that count as one for a power.
  people: How part-timers and managers grow.
  lookIn: A visit to a branch.
  regulars: The regulars whom the owner knows by name.
  estimate: What the dealer's estimates assume, where the day's forecast cannot tell.
premisesRules.places:
  start: The places in each room on the first day.
  opened: The room that gains a place at each rank.
  win: Ranks for winning a season's contest.
  entry: Ranks for any other place in it.
premisesRules.places.start:
  yard: In the yard.
  kitchen: In the kitchen.
  hall: In the hall.
  front: In front of the shop.
premisesRules.dealer:
  from: The day of his first round.
  every: Days between rounds.
  offers: The fittings that he brings.
  call: Won to bring him back at once. It doubles each time until his next round.
  resale: The percent of its price that a fitting fetches.
  means: He favours fittings that cost about this many days' takings.
  kin: How likely a fitting of a style that the shop has is, in percent of the usual.
  barred: The same for one that clashes with something in the shop.
premisesRules.people:
  levels: The days of growth that each level after the first needs.
  raise: Percent on the wage for each level.
  relief: Points of a part-timer's relief for each level.
  stats: Points on each of a manager's stats for each level.
  wishDays: Days before a wish is given up.
  wishGrowth: Days of growth for granting a wish.
  wishRest: Days between one wish and the next.
premisesRules.lookIn:
  hours: The owner's hours that it takes.
  fatigue: Fatigue for each hour.
  every: Days before the same branch can be visited again.
  growth: Days of growth for its manager.
  effects: What happens to the branch.
premisesRules.regulars:
  from: The day on which the owner starts to know them.
  known: How many are known at a time, apart from friends.
  days: How long a request lasts.
  hearts: The requests met that make a friend.
  friends: The most friends.
premisesRules.estimate:
  kitchen: The kitchen that the owner's own preparation adds.
  modifiers: The percent of a day's takings that a point of each modifier is worth.
  daily: The won that a point of each daily effect is worth.
fittings, extensions, staffPosts, staffTraits, friendships, districts:
  powers: Its rules. The game writes their text. A district's apply to a shop that starts there.
fittings.powers, extensions.powers, staffPosts.powers, staffTraits.powers, friendships.powers, districts.powers, sites.powers, traditions.powers, openings.powers:
  when: It applies only while this holds.
  at: A part-timer's power applies only at this post.
  per: It applies once for each of these.
  perPost: It applies once for each part-timer at this post.
  most: The most times that it applies.
  modifiers: Modifiers that hold while it applies.
  crowds: Percent more or fewer of each crowd.
  traits: Percent on the fair price of dishes with each trait.
  daily: What happens at the close of each day on which the shop is open.
fittings, extensions:
  room: The part of the shop that it is in.
  mount: Whether it stands on the floor, hangs on the wall or stands on the roof.
  sprite: Its picture, within 8 by 8 pixels, or 9 by 4 on a wall. A pose named `work` is played.
  price: Won.
fittings:
  rank: The dealer offers it from this rank.
  style: The kind of shop that it belongs to.
  commits: It cannot share a shop with a fitting that commits to another style.
  excludes: Fittings that it cannot share a shop with.
  lease: It takes no place, cannot be sold, and comes only from a `fitting` effect.
extensions:
  dearer: Percent on its price each time that it is built.
shopStyles:
  wall: The colour of the hall's wall.
  panel: The colour of the foot of that wall.
  trim: The colour of the sign and the awning.
  pattern: Characters that are repeated across the wall in ASCII.
staffPosts:
  room: Where the picture shows whoever has it.
staffTraits:
  wage: Percent of the usual wage.
  learns: Percent of the usual speed of growth.
  managers: A manager can have it too.
wishes:
  ask: The wish, in their own words.
  thanks: What they say when it is granted.
  when: It is granted once this holds.
  post: It is granted by moving them to this post.
characters, districts:
  opens: It is locked until this has held at the close of a day, in any game. A district without it is only for branches.
wispWares:
  wisps: Its price.
  every: Days before it can be had again.
  effects: What it does.
nightSigns:
  stat: The stat of the check that settles the night.
  chance: Points on that check.
  success: What passing it brings besides.
  failure: What failing it costs besides.
