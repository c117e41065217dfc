import type { HuntRules } from "../../fight/hunt/content.js";
import type { AllyRules, BarrierRules } from "../../fight/party/content.js";
import type { Extra, Place } from "./boons.js";
import type { MissileAttack } from "./creatures.js";

export interface Growth {
  linear: number;
  square: number;
  cube: number;
}

export interface NightRules {
  hero: {
    weapon: string;
    walk: number;
    jump: number;
    dash: { speed: number; lasts: number; guard: number; every: number };
    magnet: number;
    /** How far a new level throws the lesser foes back. */
    shock: number;
  };
  /** The ground at both ends of a segment. */
  clearing: string;
  /** Screens of path before each ambush. */
  pathScreens: number;
  /**
   * On a path, packs of the next ambush come `every` so long, at `most` so many times, while
   * fewer than `crowd` percent of its crowd are out,
   * with `hp` percent of their health. A lantern gives the `exp` of an enemy, and a whole string `heat` percent
   * and `wisps` for each tier of the stage.
   */
  paths: { every: number; most: number; crowd: number; hp: number; exp: number; heat: number; wisps: number };
  exp: { step: number; offset: number; grace: number; falloff: number; floor: number; early: number[] };
  /** Percent of health that an enemy gains with each level, and with the square and the cube of its level. */
  toughness: Growth;
  /** The same for a boss, whom only a part of a build can reach. */
  bossToughness: Growth;
  /**
   * In an ambush, enemies that are further off than `near` come faster, and fully so from twice as far: by `perLevel`
   * hundredths of a pixel a second for each of their levels, up to `most`.
   */
  surge: { near: number; perLevel: number; most: number };
  /** Kills heat the oil, and the player chooses when it boils over. */
  boil: {
    /** Kills of pack members that fill it at level 0, and those added by each level of the enemies. */
    kills: number;
    killsPerLevel: number;
    /** The kills that an enemy that comes singly counts as, and the times that a boss's health fills it. */
    single: number;
    boss: number;
    /** The wave deals the build's damage of this long. The hero is safe for `guard`. */
    blow: number;
    guard: number;
    /** For `lasts`, percent more attack speed and wisps. */
    lasts: number;
    rate: number;
    wisps: number;
  };
  /** Each of a swarm that is trampled pays hundredths of a wisp for each tier, and `refund` of them give the dash back. */
  trample: { wisps: number; refund: number };
  cards: {
    offered: number;
    weights: Record<"common" | "rare" | "union" | Extra, number>;
    /** How many times likelier a card is if it is held, or is the other half of a held one. */
    favour: number;
    /** A card that is only for damage is not offered unless it adds this percent, on crowds or on a boss. */
    least: number;
    places: Record<Place, number>;
    /** The rank that a weapon needs before a union can transform it. */
    unionRank: number;
    /** A new weapon comes a rank higher for each this many levels of the hero. */
    levelsPerRank: number;
    /** The ranks that a weapon gains at once, when it is taken past its last. */
    pastRanks: number;
    /** Cards of these rarities are offered `from` a level, and `most` different ones can be held. */
    extras: Record<Extra, { from: number; most: number }>;
    /** A glaze is offered `from` a level, and again `every` so many. A weapon takes at `most` so many. */
    glazes: { from: number; every: number; most: number };
    /** Wisps for passing on a card, for each tier of the stage. */
    pass: number;
  };
  /** Percent of a plain enemy's health and spoils, and of the damage that reaches the warded. */
  elite: { hp: number; spoils: number; warded: number };
  boss: {
    /** One that is beaten before `shortest` is floored for a `count`, and drops `bounty` percent of its wisps. */
    shortest: number;
    count: number;
    bounty: number;
    /** It gets up with the health that should last until then. */
    aim: number;
    /** From `tires` it takes more damage and rests less, by the whole again every `tiresBy`. It falls by `longest`. */
    tires: number;
    tiresBy: number;
    longest: number;
    dazed: number;
  };
  /**
   * Once awake, the mountain attacks `every` so often, twice as often after `quickens`, and so on down to `least`.
   * Each third attack is the `tremor`, and enemies move and attack `fury` percent faster.
   * Awake or not, its `rebuke` strikes a hero who keeps to one spot for `loiter`, and comes with each roar of a boss.
   * `spare` is the hundredths of a wisp for each second that an ambush ends early, for each tier of the stage.
   */
  waking: {
    every: number;
    quickens: number;
    least: number;
    tremor: MissileAttack;
    rebuke: MissileAttack;
    fury: number;
    loiter: number;
    spare: number;
  };
  /** A lure comes `every` so long after the last one, at least `away` from the hero, and `lasts`. */
  lures: { every: number; away: number; lasts: number };
  forks: {
    hard: { crowd: number; elites: number; wisps: number };
    /** A card's price is this times the stage's tier, and double if it is not common. */
    pedlar: { wares: number; price: number };
  };
  lesson: { patience: number; jump: MissileAttack; dash: MissileAttack; target: string };
  /** All percent. */
  strikes: Record<
    "rank" | "crit" | "chain" | "spill" | "favoured" | "hampered" | "chillCap" | "slowCap",
    number
  >;
  allies: AllyRules;
  hunt: HuntRules;
  barriers: BarrierRules;
  /**
   * Percent: of the purse on going on, and on going on by the `harder` of two roads; of it kept at a death, and at a
   * death after going on. After going on, the woken mountain `drinks` that much of it each second.
   */
  purse: Record<"onward" | "harder" | "death" | "deathOnward" | "drinks", number>;
  /**
   * The woodcutter brings the hero to `lead` levels over a stage's enemies, for a `cut` in percent. `gifts` has the cards
   * that he adds for each step past the first that he leads to. The hero chooses the first `weapons` and the last `picks`.
   */
  guide: Record<"lead" | "cut" | "weapons" | "picks", number> & { gifts: number[] };
  /** While this many foes are attacking, plain enemies wait their turn. */
  attackers: number;
  rewardChoices: number;
  supplyChance: number;
  /** Wisps to buy back an item, for each tier. */
  itemPrice: number;
  /** Percent for each omen: a harder night, opened by reaching the summit. */
  omen: { toughness: number; haste: number; wisps: number };
  stageHours: number;
  /** A stage that is cut short counts an hour for each of these that was played. */
  hourLasts: number;
  skills: string[];
  supplies: Record<string, number>;
}
