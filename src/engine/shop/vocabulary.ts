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
  "packing",
  "orderPay",
  "special",
  "craving",
  "lure",
  "dice",
  "tricks",
  "critical",
  "premium",
  "sides",
  "leastCrowd",
  "fresh",
  "storeRoom",
  "staffPlaces",
  "shifts",
  "specials",
  "repeated",
  "shared",
  "fad",
  "orders",
  "menuOrders",
  "tips",
  "openings",
  "keptDice",
  "leeway",
  "afterglow",
  "pips",
  ...CATEGORIES,
] as const;
export type Modifiable = (typeof MODIFIABLE)[number];

/** Modifiers of which less is better. */
export const BURDENS: readonly Modifiable[] = [
  "cut",
  "wear",
  "rent",
  "closed",
  "fatigue",
  "ingredientPrice",
  "packing",
];

/** What a shop does that its rivals notice. */
export const MOVES = ["priceCut", "priceRise", "advertise", "launch", "attack"] as const;
export type Move = (typeof MOVES)[number];

export const ANSWERS = ["undercut", "reprice", "advertise", "improve", "launch"] as const;
export type Answer = (typeof ANSWERS)[number];

export const TIREDNESS = ["fresh", "warning", "danger", "weak", "fainted"] as const;
export type Tiredness = (typeof TIREDNESS)[number];

/** The parts of the week that a new shop meets one at a time. */
export const WEEK_PARTS = ["special", "orders", "dice", "rivalry", "traditions"] as const;
export type WeekPart = (typeof WEEK_PARTS)[number];

/** Figures that a new shop's screens leave out at first. */
export const SHOWN = [
  "stock",
  "luck",
  "race",
  "plan",
  "shares",
  "wear",
  "mood",
  "regulars",
  "prices",
  "luxuries",
  "causes",
  "standings",
  "sleep",
  "rules",
  "checks",
  "anyRoll",
  "underbid",
  "calendar",
  "rank",
  "advice",
  "judged",
  "adverts",
  "combinations",
  "margins",
  "chicken",
  "rivalsSpecials",
] as const;
export type Shown = (typeof SHOWN)[number];

/** What an owner can do to one of the week's dice. */
export const TRICKS = ["flip", "split", "reroll", "copy", "nudge"] as const;
export type Trick = (typeof TRICKS)[number];

/** The standing rules that are either on or off. Contracts are renewed one by one. */
export const SWITCHED_RULES = ["kitchen", "stock", "clean", "research", "stayHome"] as const;

/** Work that is aimed at a rival. */
export const RIVAL_WORK = ["scout", "underbid", "poach", "cookOff", "truce", "buyOut"] as const;
export type RivalWork = (typeof RIVAL_WORK)[number];

/** Work that needs more than effects can say. */
export const SPECIAL_WORK = [
  "order",
  "hire",
  "research",
  "study",
  "launch",
  "branch",
  ...RIVAL_WORK,
] as const;

/** What a contest counts each day. */
export const CONTEST_MEASURES = [
  "sold",
  "revenue",
  "boxes",
  "bargains",
  "quality",
  "upkeep",
  "served",
  "variety",
  "regulars",
] as const;
export type ContestMeasure = (typeof CONTEST_MEASURES)[number];

/** What can move a week's profit from that of an ordinary week. */
export const FACTORS = [
  "crowds",
  "special",
  "luck",
  "dice",
  "dirt",
  "kitchen",
  "stock",
  "shut",
  "orders",
  "missed",
  "chicken",
  "work",
  "waste",
  "events",
  "branches",
] as const;
export type Factor = (typeof FACTORS)[number];

/** What the gap to the year's winner is split into. */
export const GAP_CAUSES = ["outlets", "orders", "kitchen", "stock", "shut", "price", "customers"] as const;
export type GapCause = (typeof GAP_CAUSES)[number];
