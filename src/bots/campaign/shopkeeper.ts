// The order of a bot's day. What it decides at each point is its `Style`.

import type { CampaignParts } from "../../engine/campaign/index.js";
import type { Outing } from "../../engine/campaign/outings/content.js";
import { refusalOf, shopAction, storyAction } from "../../engine/campaign/reduce.js";
import { type Option, options } from "../../engine/campaign/story/conversation.js";
import { type Campaign, type CampaignAction, campaignOf } from "../../engine/campaign/types.js";
import { best } from "../../engine/numbers.js";
import { openStream, pick } from "../../engine/random.js";
import type { ShopAction } from "../../engine/shop/actions.js";
import { dayOfWeek } from "../../engine/shop/calendar.js";
import { home } from "../../engine/shop/state.js";
import type { Bot } from "../bot.js";
import { type Aim, Appraiser, type Notebook } from "./appraise.js";
import { climb, placeRecruits } from "./outings.js";

/** What to do next with the day's hours, if anything. */
export type Agenda = (appraiser: Appraiser) => CampaignAction | undefined;

export interface Style {
  outings: readonly Outing[];
  aim(campaign: Campaign): Aim;
  choice(appraiser: Appraiser, option: Option): number;
  onChosen?(option: Option): void;
  /** The next thing to arrange before work that takes no hours. `review` holds once a week. */
  arrange(appraiser: Appraiser, review: boolean): ShopAction | undefined;
  /** What to decide about the week, on its first morning. Each step sees what the one before it did. */
  week: readonly ((appraiser: Appraiser) => ShopAction[])[];
  agenda(appraiser: Appraiser): Agenda;
  /** What to do with the dice just before this is rolled for. */
  beforeRoll?(appraiser: Appraiser, action: CampaignAction): ShopAction[];
  /** Set last, once it is known how the cooking went. */
  prices(appraiser: Appraiser): ShopAction[];
}

/** Won of wages a month that a percent of relief is worth. */
const RELIEF = 20_000;
/** Days for which a slow forecast is trusted. */
const NOTES_KEEP = 7;

export function employBest({ shopState: { applicants } }: Campaign): CampaignAction | undefined {
  const applicant = best(applicants, ({ wage, relief }) => relief * RELIEF - wage);
  return applicant && shopAction({ type: "employ", applicant: applicants.indexOf(applicant) });
}

export class Shopkeeper {
  private readonly notebook: Notebook = new Map();
  private notedFor = "";
  private readonly stream = openStream("shopkeeper", "answers");
  private day = 0;
  private agenda: Agenda | undefined;
  private review = false;
  private week = -1;
  private weekSteps: Style["week"][number][] = [];
  private placings: CampaignAction[] = [];

  constructor(private readonly style: Style) {}

  appraise(campaign: Campaign): Appraiser {
    const { shopState, campaignState } = campaign;
    const { products, staff } = home(campaign);
    const { recruitJoined, recruitLeft } = campaignState.outings.deeds;
    const menu = products.map(({ recipe }) => recipe).join();
    const shape = `${Math.floor((shopState.day - 1) / NOTES_KEEP)} ${menu} ${staff.length} ${recruitJoined} ${recruitLeft}`;
    if (shape !== this.notedFor) {
      this.notebook.clear();
      this.notedFor = shape;
      this.review = true;
    }
    return new Appraiser(campaign, this.style.aim(campaign), this.notebook);
  }

  choose(appraiser: Appraiser): CampaignAction {
    const all = options(appraiser.campaign);
    const open = all.filter(({ isOpen }) => isOpen);
    const fresh = open.filter(({ wasTaken }) => !wasTaken);
    // Where a conversation comes back to the same turn, the best answer again would go round for ever.
    const chosen = best(fresh, (option) => this.style.choice(appraiser, option)) ?? pick(this.stream, open);
    if (chosen) this.style.onChosen?.(chosen);
    return storyAction({ type: "choose", ...(chosen && { choice: all.indexOf(chosen) }) });
  }

  private withDice(appraiser: Appraiser, action: CampaignAction): CampaignAction[] {
    return [...(this.style.beforeRoll?.(appraiser, action) ?? []).map(shopAction), action];
  }

  private decideWeek(appraiser: Appraiser): CampaignAction[] {
    const { day } = appraiser.campaign.shopState;
    if (this.week !== day - dayOfWeek(day)) this.weekSteps = [...this.style.week];
    this.week = day - dayOfWeek(day);
    for (let step = this.weekSteps.shift(); step; step = this.weekSteps.shift()) {
      const actions = step(appraiser)
        .map(shopAction)
        .filter((action) => !refusalOf(appraiser.campaign, action));
      if (actions.length > 0) return actions;
    }
    return [];
  }

  /** Actions to take in a row. No dice fall between them. */
  next(campaign: Campaign): CampaignAction[] {
    const { style } = this;
    const { shopState, campaignState } = campaign;
    const appraiser = this.appraise(campaign);
    if (campaignState.events.open) return this.withDice(appraiser, this.choose(appraiser));
    const employed = employBest(campaign);
    if (employed) return [employed];
    const allowed = (action: CampaignAction): boolean => !refusalOf(campaign, action);

    if (this.day !== shopState.day || !this.agenda) {
      const arranged = style.arrange(appraiser, this.review);
      if (arranged && allowed(shopAction(arranged))) return [shopAction(arranged)];
      if (this.review) this.placings = placeRecruits(appraiser, style.outings);
      this.review = false;
      for (let placing = this.placings.shift(); placing; placing = this.placings.shift())
        if (allowed(placing)) return [placing];
      const decided = this.decideWeek(appraiser);
      if (decided.length > 0) return decided;
      this.day = shopState.day;
      this.agenda = style.agenda(appraiser);
    }
    const task = this.agenda(appraiser);
    if (task && allowed(task)) return this.withDice(appraiser, task);
    const prices = style.prices(appraiser).map(shopAction).filter(allowed);
    return [...prices, climb(appraiser, style.outings) ?? storyAction({ type: "endDay" })];
  }
}

/** `styleOf` is called once a run, with a seed for the bot's own chance. */
export function shopkeeper(styleOf: (seed: string) => Style): Bot<CampaignParts> {
  return playedBy((seed) => new Shopkeeper(styleOf(seed)));
}

export function playedBy(keeperOf: (seed: string) => Pick<Shopkeeper, "next">): Bot<CampaignParts> {
  return (content, seed) => {
    const keeper = keeperOf(seed);
    let queue: CampaignAction[] = [];
    return (turn) => {
      if (queue.length === 0) {
        const campaign = campaignOf(content, turn.imagine());
        if (!campaign) return pick(openStream(seed, "bot"), turn.actions()) as CampaignAction;
        queue = keeper.next(campaign);
      }
      return queue.shift() as CampaignAction;
    };
  };
}
