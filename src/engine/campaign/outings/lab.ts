// The back room: hours for an ante of a run that the campaign keeps.
import { findEntry } from "../../entries.js";
import { refuse } from "../../game.js";
import { copy } from "../../json.js";
import { ratio } from "../../lab/big.js";
import { labGame } from "../../lab/game.js";
import { begin, leaveRound, resultOf } from "../../lab/run.js";
import { closePack, showNextRound } from "../../lab/shop/shop.js";
import type { Draft, LabAction, LabState } from "../../lab/state.js";
import { clamp, sum } from "../../numbers.js";
import { pick } from "../../random.js";
import { progressOn, researchRefusal } from "../../shop/owner/research.js";
import { LINES, type Line } from "../../shop/vocabulary.js";
import { takeEffect } from "../terms.js";
import type { Campaign, CampaignDraft } from "../types.js";
import { earn, type Haul, hasDone, lesson, noteDeed, scaled } from "./haul.js";
import type { Link } from "./link.js";
import type { Away } from "./state.js";
import { freshWorld, keepStep, mainReaction, setWorld, worldOf } from "./worlds.js";

/** A round's score stands in for the D100 of a day's research: meeting the target is this roll, and doubling it 100. */
const PAR = 50;

export function labAnte({ campaignState }: Campaign): number {
  return campaignState.worlds.lab?.state.ante ?? 1;
}

/** Percent of the usual reward: Endless pays less. */
function worth(campaign: Campaign): number {
  const { labRules, outingRules } = campaign.content;
  return labAnte(campaign) > labRules.targets.length ? outingRules.share.again : 100;
}

function research(campaign: Campaign, line: Line | undefined, roll: number, rounds = 1): Haul {
  if (!line) return [];
  const progress = progressOn(campaign, line, undefined, clamp(roll, 0, 100)) * rounds;
  return scaled([{ research: { [line]: progress } }], campaign.content.outingRules.lab.research);
}

function bossReward(campaign: Campaign): Haul {
  const { reactions, recipes, outingRules } = campaign.content;
  const family = findEntry(reactions, mainReaction(campaign) ?? "")?.family;
  const sauces = recipes.filter((recipe) => family !== undefined && recipe.family === family);
  const sauce = family && outingRules.lab.sauces[family];
  return [
    ...lesson(campaign, sauces, outingRules.lab),
    ...(sauce === undefined ? [] : [{ sauce }]),
    ...outingRules.lab.reward,
  ];
}

function roundsLeft({ content, campaignState }: Campaign): number {
  const run = campaignState.worlds.lab?.state;
  return content.labRules.rounds.length - (run?.round ?? 0) - Number(run?.phase === "cleared");
}

function note(campaign: CampaignDraft, what: "labCleared" | "labLost" | "labWon"): void {
  const reaction = mainReaction(campaign);
  noteDeed(campaign, what, reaction === undefined ? {} : { reaction });
}

function changeRun(campaign: CampaignDraft, change: (draft: Draft) => void): void {
  const draft: Draft = { content: campaign.content, state: copy(worldOf(campaign, "lab").state), events: [] };
  change(draft);
  setWorld(campaign, "lab", { state: draft.state });
}

/** A run that has yet to choose its deck takes its vials when it does. */
function pack(campaign: CampaignDraft, vials: readonly string[]): void {
  if (vials.length > 0 && worldOf(campaign, "lab").state.phase !== "setup")
    changeRun(campaign, ({ state }) => state.cards.push(...vials.map((vial) => ({ vial }))));
}

/** A run that was never poured by hand still needs a main reaction, so one bubbles up by itself. */
function simmer(campaign: CampaignDraft): void {
  const fresh = worldOf(campaign, "lab").state.phase === "setup";
  changeRun(campaign, (draft) => {
    const { content, state } = draft;
    if (fresh) begin(draft, state.deck, state.stake);
    const scoring = content.reactions.filter(({ family }) => family);
    const bubbled = mainReaction(campaign) ? undefined : pick(campaign.shopState.streams.finds, scoring);
    if (bubbled) state.chipsBy[bubbled.id] = 1;
  });
  if (fresh) pack(campaign, campaign.campaignState.outings.packed);
}

/** The rounds are paid for as if played, so that the run can be taken up by hand again. */
function skipAnte(campaign: CampaignDraft): void {
  const { rounds, targets } = campaign.content.labRules;
  const pay = sum(rounds.slice(rounds.length - roundsLeft(campaign)), (round) => round.pay);
  if (labAnte(campaign) === targets.length) note(campaign, "labWon");
  changeRun(campaign, (draft) => {
    const { state } = draft;
    closePack(state);
    const skipped: Partial<LabState> = { lesson: null, visit: null, round: rounds.length - 1 };
    Object.assign(state, skipped, { money: state.money + pay, won: state.ante >= targets.length });
    leaveRound(draft, true);
  });
}

function play(campaign: CampaignDraft, away: Away, action: LabAction): ReturnType<Link<LabAction>["play"]> {
  const { content, campaignState } = campaign;
  // The screen that follows the last pour is still shown. Leaving it ends the visit.
  const wasOver = hasDone(away, "labCleared", "labLost");
  const taken = labGame.reduce(content, worldOf(campaign, "lab").state, action);
  if (!taken.ok) return taken;
  keepStep(campaign, "lab", taken);
  const gain = (haul: Haul): void => earn(away, scaled(haul, worth(campaign)));
  const { score, target } = taken.state.table;
  for (const event of taken.events) {
    const lost = event.type === "runEnded" && event.cause !== "won";
    if (event.type === "runStarted") pack(campaign, campaignState.outings.packed);
    if (event.type === "roundCleared" || lost)
      gain(research(campaign, away.line, ratio(score, target) * PAR));
    if (event.type === "anteCleared") {
      gain(bossReward(campaign));
      note(campaign, "labCleared");
    }
    if (event.type === "runWon") note(campaign, "labWon");
    if (lost) note(campaign, "labLost");
  }
  return wasOver ? "home" : undefined;
}

export const labLink: Link<LabAction> = {
  places: () => [],
  fill(campaign, { to, line = LINES.find((each) => !researchRefusal(campaign, each)), vial }) {
    return { to, ...(line && { line }), ...(vial !== undefined && { vial }) };
  },
  refusal(campaign, { line, vial }) {
    const { labReady, vials, packed } = campaign.campaignState.outings;
    const days = labReady - campaign.shopState.day;
    if (days > 0) return refuse("lab-airing", { days });
    if (vial !== undefined && (!vials.includes(vial) || packed.includes(vial))) return refuse("not-on-shelf");
    return line && researchRefusal(campaign, line);
  },
  cost: ({ content }) => content.outingRules.lab.cost,
  reward: (campaign, { line }) =>
    scaled(
      [...research(campaign, line, PAR, roundsLeft(campaign)), ...bossReward(campaign)],
      worth(campaign),
    ),
  odds(campaign) {
    const { check, harder } = campaign.content.outingRules.lab;
    return check.chance - harder * (labAnte(campaign) - 1);
  },
  setOut(campaign, { vial }) {
    const { content, shopState, campaignState } = campaign;
    takeEffect(campaign, content.outingRules.lab.cost, {});
    campaignState.outings.labReady = shopState.day + content.outingRules.lab.every;
    setWorld(campaign, "lab", {});
    if (vial === undefined) return;
    campaignState.outings.packed.push(vial);
    pack(campaign, [vial]);
  },
  enter(campaign) {
    const { phase, next } = worldOf(campaign, "lab").state;
    if (phase === "shop" && !next) changeRun(campaign, showNextRound);
  },
  settle(campaign, away, success) {
    const { settled, failed } = campaign.content.outingRules.share;
    if (!success) {
      earn(away, scaled(research(campaign, away.line, PAR, roundsLeft(campaign)), failed));
      note(campaign, "labLost");
      return;
    }
    simmer(campaign);
    earn(away, scaled(labLink.reward(campaign, away), settled));
    note(campaign, "labCleared");
    skipAnte(campaign);
  },
  forbids: (_campaign, { type }) => (type === "puzzle" ? refuse("not-now") : undefined),
  play,
  comeHome(campaign, away, handOver) {
    const { state: run, progress } = worldOf(campaign, "lab");
    if (hasDone(away, "labLost") || run.phase === "lost") {
      setWorld(campaign, "lab", freshWorld(campaign, "lab", progress));
      campaign.campaignState.outings.packed = [];
    } else if (resultOf(campaign.content, run).antesCleared === run.ante) changeRun(campaign, leaveRound);
    handOver();
  },
};
