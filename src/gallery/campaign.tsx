import type { Content } from "../content/systems/index.js";
import { type CampaignParts, campaign } from "../engine/campaign/index.js";
import { OUTINGS, type Outing } from "../engine/campaign/outings/content.js";
import { careFor } from "../engine/campaign/outings/recruits.js";
import { setWorld, worldOf } from "../engine/campaign/outings/worlds.js";
import { takeEffect } from "../engine/campaign/terms.js";
import {
  type CampaignDraft,
  type CampaignState,
  type CampaignStoryEvent,
  campaignOf,
} from "../engine/campaign/types.js";
import { streamRolling } from "../engine/dice.js";
import { copy } from "../engine/json.js";
import { home } from "../engine/shop/state.js";
import { openBranch } from "../engine/shop/store/branches.js";
import { Collection } from "../ui/campaign/collection.js";
import { ClimbScenario } from "./climb.js";
import { type Exhibits, playing, showing } from "./exhibit.js";
import { Scenario } from "./scenario.js";

export class CampaignScenario extends Scenario<CampaignParts> {
  constructor(content: Content) {
    super(campaign, content, "screens");
  }

  /** What the shop's own rules take. */
  get shop(): CampaignDraft {
    const opened = campaignOf(this.content, this.state);
    if (!opened) throw new Error("No owner has been picked");
    return { ...opened, log: [] };
  }

  /** Takes an action as `headless` reads it, if it is allowed now. */
  try(type: string, fields: object = {}): this {
    const action = campaign.parseAction({ type, ...fields });
    return action && campaign.reduce(this.content, this.state, action).ok ? this.send(action) : this;
  }

  /** Changes the shop in place. */
  with(change: (shop: CampaignDraft) => unknown): this {
    return this.edit(() => change(this.shop));
  }
}

const played = new WeakMap<Content, Map<number, CampaignState>>();

/** A real campaign, worked by a simple routine up to the morning of `day`, with no choice waiting. */
export function morningOf(content: Content, day: number): CampaignScenario {
  const game = new CampaignScenario(content);
  const mornings = played.get(content) ?? new Map<number, CampaignState>();
  played.set(content, mornings);
  const known = mornings.get(day);
  if (known) return Object.assign(game, { state: copy(known) });
  game.try("pickCharacter", { character: "chef" }).try("standingOrder", { grade: "standard", upTo: 150 });
  while (game.shop.shopState.day < day) {
    const { hygiene, fryer } = home(game.shop);
    for (const work of ["prepare", "cook", hygiene < fryer ? "clean" : "equipment"])
      game.try("work", { work });
    game.send("endDay");
    while (game.state.events.open) game.send(campaign.legalActions(content, game.state).at(-1) ?? "choose");
  }
  mornings.set(day, game.state);
  return morningOf(content, day);
}

const firstMorning = (content: Content): CampaignScenario => morningOf(content, 1);

/** Day 40, with a second product, a spare recipe, a part-timer and a managed branch. */
export const established = (content: Content): CampaignScenario =>
  morningOf(content, 40).with((shop) => {
    shop.shopState.recipes = [{ recipe: "mala", mastery: 30 }];
    home(shop).products.splice(1, 9, { recipe: "yangnyeom", mastery: 45, price: 23_000, awareness: 900 });
    openBranch(shop, "campus");
    takeEffect(shop, [{ staff: "join", manager: { stats: { min: 40, max: 70 }, wage: 2_400_000 } }], {});
  });

/** Winter, with the money for television. */
const onTheAir = (content: Content): CampaignScenario =>
  established(content).with((shop) => {
    Object.assign(shop.shopState, { day: 290, cash: 60_000_000 });
    for (const batch of home(shop).stock) batch.since = shop.shopState.day;
  });

/** A Monday with every part of the week open and a contest on its way. The board opens by itself. */
function monday(content: Content): CampaignScenario {
  const endings = content.endings.slice(0, 1).map(({ id }) => id);
  const progress = { ...campaign.freshProgress(content), endings };
  return Object.assign(morningOf(content, 57).try("suggestWeek"), { progress });
}

/** As `monday`, with every event on its cooldown, so that the week runs to its end. */
const quietMonday = (content: Content): CampaignScenario =>
  monday(content).with(({ shopState, campaignState: { events, outings } }) => {
    events.seen = Object.fromEntries(content.events.map(({ id }) => [id, shopState.day]));
    events.queue = [];
    outings.lastNight = 0;
  });

const contestMonday = (content: Content): CampaignScenario =>
  quietMonday(content).with(({ shopState }) => {
    shopState.contest = { id: "crunch-off", first: shopState.day, scores: {} };
  });

const rivalsLaunch = (content: Content): CampaignScenario =>
  established(content).with(({ shopState, campaignState }) => {
    const rival = shopState.markets[0]?.stores[1]?.owner ?? "";
    campaignState.events.open = { event: "rival-launch", cast: { rival, recipe: "buffalo" } };
  });

/** Every event is on its cooldown, so nothing stops the week early. */
const quietWeek = (content: Content): CampaignScenario =>
  morningOf(content, 40).with(({ shopState, campaignState: { events, outings } }) => {
    events.seen = Object.fromEntries(content.events.map(({ id }) => [id, shopState.day]));
    events.queue = [];
    outings.lastNight = 0;
  });

const withFigures = (changes: object) => (content: Content) =>
  morningOf(content, 40).with(({ shopState }) => Object.assign(shopState, changes));

const lastNight = (revenue: number) => (content: Content) =>
  morningOf(content, 40).with((shop) => {
    shop.shopState.day = 365;
    home(shop).revenue = home(shop).revenue.map(() => revenue);
  });

/** With the dinner behind it, closing the day goes straight to the ending. */
const yearEnd = (revenue: number) => (content: Content) =>
  lastNight(revenue)(content).with(({ campaignState: { events } }) => {
    events.seen = { ...events.seen, "the-dinner": 365 };
    events.flags = { ...events.flags, "dinner-served": 0 };
  });

/** Day 40 with a vial on the shelf, three recruits, two cities behind it, and the mountain open tonight. */
export const outAndAbout = (content: Content): CampaignScenario =>
  established(content).with((shop) => {
    const { campaignState, shopState } = shop;
    const { night, travel } = { night: worldOf(shop, "night").state, travel: worldOf(shop, "travel").state };
    const { roster } = new ClimbScenario(content).bring("imp").recruit("broom", "snail-bride");
    setWorld(shop, "night", { state: { ...night, roster } });
    setWorld(shop, "travel", { state: { ...travel, scores: { incheon: 0, fukuoka: 0 } } });
    Object.assign(campaignState.outings, {
      open: [...OUTINGS],
      vials: ["chili"],
      nextNight: shopState.day,
      lastNight: shopState.day,
    });
    careFor(shop, { type: "shift", recruit: "broom", on: true });
  });

/** The next check comes up as this. */
const rolling = (roll: number) => (content: Content) =>
  outAndAbout(content).with(({ shopState }) =>
    Object.assign(shopState.streams, { checks: streamRolling(roll) }),
  );

const outIn = (to: Outing) => (content: Content) => outAndAbout(content).try("goOut", { to });

/** The morning on which the first event that `wanted` picks is told. */
const telling = (wanted: (event: CampaignStoryEvent) => unknown) => (content: Content) =>
  established(content).with(({ shopState, campaignState }) => {
    const event = content.events.find((each) => !each.when && each.face && wanted(each))?.id ?? "";
    campaignState.events.queue = [{ event, cast: {}, due: shopState.day + 1 }];
  });

export const exhibits: Exhibits = {
  "character choice": playing((content) => new CampaignScenario(content), "down", { met: ["goal"] }),
  "a first game's goal": playing((content) => new CampaignScenario(content), "", { met: [] }),
  "a first game's difficulty": playing((content) => new CampaignScenario(content), "enter enter", {
    met: [],
  }),
  "first morning": playing(firstMorning),
  help: playing(firstMorning, "?"),
  "something new": playing((content) => morningOf(content, 8), "p", { met: ["work", "crowds", "cravings"] }),
  "a note": playing(firstMorning, "e enter 1 enter 1 enter"),
  "a category": playing(established, "2 down"),
  "work that cannot be done": playing(established, "2 down down"),
  television: playing(onTheAir, "2 end"),
  "a roll": playing(established, "1 2"),
  "a large purchase": playing(withFigures({ cash: 8_000_000 }), "1 4"),
  operate: playing(established, "3"),
  order: playing(established, "3 1 right"),
  "standing order": playing(established, "s"),
  applicants: playing(established, "3 4"),
  "open a branch": playing(established, "3 7"),
  "recipe research": playing(established, "4 1 down"),
  "a research roll": playing(established, "4 2"),
  study: playing(established, "5 2"),
  "menu and prices": playing(established, "m right"),
  "typing a price": playing(established, "m enter 2 0 5"),
  withdrawing: playing(established, "m x"),
  "an event": playing(rivalsLaunch),
  "an outcome": playing(rivalsLaunch, "1"),
  "the daily report": playing(established, "r"),
  "a week's digest": playing(quietWeek, "w"),
  "week: board": playing(monday, "1 1 g down"),
  "week: specials": playing(monday, "1"),
  "week: dice": playing(monday, "tab 1 5 down"),
  "week: a die's places": playing(monday, "tab end enter 5"),
  "week: a tradition": playing(monday, "tab down down down down down"),
  "week: a site": playing(monday, "5"),
  "week: plan": playing(monday, "g tab tab down right"),
  "week: rivals": playing(monday, "tab tab tab right"),
  "week: a cook-off": playing(monday, "tab tab tab 3 2"),
  "week: standings": playing(monday, "tab tab tab tab"),
  "week: a contest": playing(contestMonday),
  "week: the judging": playing(contestMonday, "g w"),
  "week: report": playing(quietMonday, "g w"),
  "books: market": playing(established, "b"),
  "books: owner": playing(established, "1 2 b 2"),
  "books: regulars": playing(established, "b 3"),
  "books: yesterday": playing(established, "b 4"),
  "books: profit chart": playing(established, "b 5"),
  "going out": playing(outAndAbout, "o"),
  "the back room": playing(outAndAbout, "o 1"),
  "a trip": playing(outAndAbout, "o 2 down"),
  "the mountain": playing(outAndAbout, "o 3"),
  "a night not yet come": playing(
    (content) => outAndAbout(content).with(({ campaignState }) => campaignState.outings.nextNight++),
    "o 3",
  ),
  "an ante settled": playing(rolling(9), "o 1 2"),
  "an appointment missed": playing(rolling(100), "o 2 2"),
  "a night settled": playing(rolling(9), "o 3 2 enter"),
  "out in the Lab": playing(outIn("lab")),
  "out on a trip": playing(outIn("travel")),
  "out on the mountain": playing(outIn("night")),
  "turning for home": playing(outIn("night"), "escape"),
  recruits: playing(outAndAbout, "o 4 down"),
  "a scene": playing(
    telling(({ story, choices }) => story && !choices),
    "e enter",
  ),
  "a face": playing(
    telling(({ story, choices }) => story && choices),
    "e enter",
  ),
  "the last night": playing(lastNight(3_000_000), "e enter"),
  epilogue: playing(yearEnd(3_000_000), "e enter 1"),
  pause: playing(established, "escape"),
  "settings in play": playing(established, "escape 4"),
  "the countdown": playing(withFigures({ cash: -800_000, brokeDays: 12, fatigue: 47 })),
  bankruptcy: playing(withFigures({ cash: -9_000_000, brokeDays: 29 }), "e enter"),
  "a year won": playing(yearEnd(3_000_000), "e enter"),
  "a year survived": playing(yearEnd(500_000), "e enter"),
  collection: showing(({ content, leave }) => (
    <Collection progress={campaign.freshProgress(content)} leave={leave} />
  )),
};
