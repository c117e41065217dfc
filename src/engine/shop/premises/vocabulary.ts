/** The parts of the shop that have places for fittings, from left to right as they are drawn. */
export const ROOMS = ["yard", "kitchen", "hall", "front"] as const;
export type Room = (typeof ROOMS)[number];

/** Where the picture can show something. `slope` is the mountain's. */
export const SPOTS = [...ROOMS, "roof", "attic", "slope"] as const;
export type Spot = (typeof SPOTS)[number];

export const MOUNTS = ["floor", "wall", "roof"] as const;
export type Mount = (typeof MOUNTS)[number];

export const SKIES = ["clear", "cloud", "rain", "snow", "haze", "fog", "gale"] as const;
export type Sky = (typeof SKIES)[number];

/** What a power can be multiplied by. `kin` are the other fittings of the same style, and `level` is a person's. */
export const COUNTS = [
  "kin",
  "staff",
  "recruits",
  "regulars",
  "friends",
  "products",
  "dice",
  "orders",
  "wins",
  "level",
] as const;
export type Count = (typeof COUNTS)[number];

/** What happens to a part-timer, a manager or a regular. Events can wait for each. */
export const PERSON_NEWS = [
  "staffGrew",
  "wishGranted",
  "wishMissed",
  "managerGrew",
  "requestMade",
  "requestMet",
  "friendMade",
] as const;
export type PersonNews = (typeof PERSON_NEWS)[number];
