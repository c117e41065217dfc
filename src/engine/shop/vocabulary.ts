// The shop's closed vocabularies. Types, schemas and menus all derive from these lists.

export const STATS = ["cook", "management", "service", "tech", "stamina"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const CATEGORIES = ["fried", "sauced", "roasted", "foreign"] as const;
export type Category = (typeof CATEGORIES)[number];
export type Tastes = Record<Category, number>;

export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = (typeof SEASONS)[number];

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export const WORK_KINDS = ["cook", "advertise", "operate", "research", "personal", "rest"] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

/** The research lines that rise in levels. The recipe line gives recipes and mastery instead. */
export const PERKS = ["management", "advertising", "service"] as const;
export type Perk = (typeof PERKS)[number];
export const LINES = ["recipe", ...PERKS] as const;
export type Line = (typeof LINES)[number];

/** What a timed modifier can move. docs/writing.md gives each one's unit. */
export const MODIFIABLE = [
  "quality",
  "kitchen",
  "ads",
  "reach",
  "cut",
  "service",
  "wear",
  "rent",
  "income",
  "closed",
  "checks",
  "fatigue",
  "demand",
  "ingredientPrice",
  ...CATEGORIES,
] as const;
export type Modifiable = (typeof MODIFIABLE)[number];

/** Modifiers of which less is better. */
export const BURDENS: readonly Modifiable[] = ["cut", "wear", "rent", "closed", "fatigue", "ingredientPrice"];

/** What a shop does that its rivals notice. */
export const MOVES = ["priceCut", "priceRise", "advertise", "launch"] as const;
export type Move = (typeof MOVES)[number];

export const ANSWERS = ["undercut", "reprice", "advertise", "improve", "launch"] as const;
export type Answer = (typeof ANSWERS)[number];

export const TIREDNESS = ["fresh", "warning", "danger", "weak", "fainted"] as const;
export type Tiredness = (typeof TIREDNESS)[number];
