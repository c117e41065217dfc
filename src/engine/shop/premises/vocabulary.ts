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
