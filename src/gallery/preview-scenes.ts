// The moment of play in which `preview` shows an entry. A section that is not here has its mode's `preview`.
import type { Content } from "../content/systems/index.js";
import { campaign } from "../engine/campaign/index.js";
import {
  type Rehearsal,
  rehearsalGame,
  rehearse,
  rehearseEnding,
  rehearseMorning,
} from "../engine/campaign/rehearsal.js";
import type { CampaignDraft } from "../engine/campaign/types.js";
import { entry } from "../engine/entries.js";
import { type Game, type Step, step, type Typed } from "../engine/game.js";
import { Session } from "../engine/session.js";
import { home } from "../engine/shop/state.js";
import { putOnMenu } from "../engine/shop/store/products.js";
import { ClimbScenario } from "./climb.js";
import type { PreviewedSection } from "./preview-sections.js";
import { exhibits as recruitExhibits } from "./recruits.js";

export interface PreviewScene {
  session: Session;
  /** What the screens are given, if it is not the content as loaded. */
  content?: Content;
  /** The keys that open the screen, as in an exhibit's script. A control's name stands for its key. */
  script?: string;
}

/** The screens take a session of any mode. */
const sessionOf = (game: Game, content: Content, start: Step<unknown, Typed>): Session =>
  new Session(game, content, start);

type MakeScene = (content: Content, id: string, seed: string, rehearsal: Rehearsal) => PreviewScene;

function morning(
  content: Content,
  seed: string,
  rehearsal: Rehearsal,
  arrive: (draft: CampaignDraft) => void,
): Session {
  const { state } = rehearseMorning(content, seed, rehearsal, arrive);
  return sessionOf(rehearsalGame(rehearsal.roll), content, step(state));
}

export const PREVIEW_SCENES: Partial<Record<PreviewedSection, MakeScene>> = {
  events: (content, id, seed, rehearsal) => ({
    session: sessionOf(rehearsalGame(rehearsal.roll), content, rehearse(content, id, seed, rehearsal)),
  }),
  characters(loaded, id, seed) {
    // The screen opens on the first owner, and says nothing of one who is locked.
    const others = loaded.characters.filter((other) => other.id !== id);
    const content = {
      ...loaded,
      characters: [{ ...entry(loaded.characters, id), opens: undefined }, ...others],
    };
    const setup = { seed, options: {}, unlocks: campaign.freshProgress(content) };
    return { content, session: sessionOf(campaign, content, campaign.start(content, setup)) };
  },
  recipes: (content, id, seed, rehearsal) => ({
    session: morning(content, seed, rehearsal, (draft) => {
      home(draft).products = [];
      putOnMenu(draft, home(draft), id, content.shopRules.research.foundMastery);
    }),
    script: "shop.menu",
  }),
  favours: (content, id, seed, rehearsal) => ({
    session: morning(content, seed, rehearsal, (draft) => {
      const { days, done, missed } = entry(content.favours, id);
      const due = rehearsal.day + days;
      draft.campaignState.favours = [{ id, due }];
      // Both ends are queued, so that skipping down the chain shows one and then the other.
      for (const event of missed === undefined ? [done] : [done, missed])
        draft.campaignState.events.queue.push({ event, cast: {}, due: due + 1 });
    }),
  }),
  endings: (content, id, seed, rehearsal) => ({
    session: sessionOf(campaign, content, step(rehearseEnding(content, id, seed, rehearsal))),
  }),
  recruitable(content, id, seed) {
    const { game, state } = new ClimbScenario(content, {}, seed).recruit(id);
    return { session: sessionOf(game, content, step(state)), script: recruitExhibits.empty?.script ?? "" };
  },
};
