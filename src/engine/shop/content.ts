import type { DiceRules } from "../dice.js";
import type { Named, Sprite, Text } from "../entries.js";
import type { Condition, Effects } from "../terms.js";
import type { ShopConditions } from "./conditions.js";
import type { ShopEffects } from "./effects.js";
import type { Power, PremisesContent } from "./premises/content.js";
import type { ShopRules } from "./rules.js";
import type {
  Answer,
  Category,
  Line,
  Move,
  SPECIAL_WORK,
  Stat,
  Stats,
  Tastes,
  Trick,
  WorkKind,
} from "./vocabulary.js";
import type { WeekContent } from "./week/content.js";

export interface Character extends Named {
  title: Text;
  story: Text;
  /** How this owner wins. */
  knack: Text;
  stats: Stats;
  portrait: Sprite;
  trick: Trick;
  /** How often a week it can be played. */
  tricks: number;
}

export interface Recipe extends Named {
  about: Text;
  category: Category;
  traits: string[];
  /** Won: the fair price at average quality. */
  price: number;
  /** Won a serving, on top of the chicken. */
  extras: number;
  /** Kitchen time, in plain fried chickens. */
  time: number;
  /** Divides progress on its mastery. */
  difficulty: number;
  /** Research and rivals never find it: only an event or an outing gives it. */
  secret: boolean;
  /** The family of Lab reactions whose sauce it is, or the city whose souvenir brings it. */
  family?: string | undefined;
  city?: string | undefined;
}

export interface Grade extends Named {
  quality: number;
  /** Percent of the market price. */
  price: number;
}

export interface Check {
  stat?: Stat | undefined;
  /** The base chance, in percent. */
  chance: number;
}

/** One of the things that an hour can be spent on. */
export interface Work extends Named {
  /** `rivalry` is offered beside the rival, and not among the day's work. */
  kind: WorkKind | "rivalry";
  about: Text;
  hours: number;
  /** An hour. */
  fatigue: number;
  cost: number;
  timesADay: number;
  /** Days from doing it to doing it again. */
  cooldown?: number | undefined;
  /** It needs more than effects can say, and has an action of its own. */
  does?: (typeof SPECIAL_WORK)[number] | undefined;
  /** Its cost buys something that lasts, and is left out of the day's profit. */
  purchase: boolean;
  /** For research, its line; for study, the EXP on success and on failure. */
  line?: Line | undefined;
  exp?: { success: number; failure: number } | undefined;
  when?: Condition<ShopConditions> | undefined;
  /** A repeated day skips it unless this holds. */
  repeatWhen?: Condition<ShopConditions> | undefined;
  /** Rivals notice it as this move. */
  noticed?: Move | undefined;
  check?: Check | undefined;
  /** With no check, these always apply. */
  success?: Effects<ShopEffects> | undefined;
  failure?: Effects<ShopEffects> | undefined;
  /** On top of `success`, and of `failure`. */
  critical?: Effects<ShopEffects> | undefined;
  fumble?: Effects<ShopEffects> | undefined;
}

/** How a rival or a manager runs a shop. */
export interface Strategy extends Named {
  stats: Stats;
  /** Percent of the usual pace at which a backer pushes it. */
  ambition: number;
  /** Percent of the fair price. */
  markup: number;
  grade: string;
  /** The percent chance of doing each piece of work on a day. */
  routine: Record<string, number>;
  /** The work that it does when its answer is to advertise. */
  campaign: string;
  /** Mastery gained a day. */
  practice: number;
  /** The percent chance of a launch on a day, and the most products it will sell. */
  launchChance: number;
  menuSize: number;
  answers: Partial<Record<Move, Answer>>;
}

export interface RivalShop extends Named {
  strategy: string;
  /** Its owner, one of the story's faces. */
  face?: string | undefined;
  /** What its owner says while ahead of the player, and while behind. */
  boast?: Text | undefined;
  grumble?: Text | undefined;
}

export interface District extends Named {
  /** What it does for a shop that starts in it. */
  powers: Power[];
  about: Text;
  people: number;
  /** Percent of the usual rent. */
  rent: number;
  /** Won to open a branch here. */
  deposit: number;
  tastes: Tastes;
  /** Percent more or fewer of each crowd than usual. */
  crowds: Record<string, number>;
}

export interface ShopContent extends WeekContent, PremisesContent {
  dice: DiceRules;
  shopRules: ShopRules;
  characters: Character[];
  recipes: Recipe[];
  grades: Grade[];
  work: Work[];
  strategies: Strategy[];
  rivals: RivalShop[];
  districts: District[];
  familyNames: Named[];
  givenNames: Named[];
}
