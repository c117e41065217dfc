// Plays and records the campaign that the tests replay. Run it again when a change of rules or numbers is meant.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bot } from "../src/bots/bot.js";
import { labBots } from "../src/bots/lab/index.js";
import { nightBots } from "../src/bots/night/index.js";
import { travelBots } from "../src/bots/travel/index.js";
import { ROOT, readCompiled } from "../src/content/built-in.js";
import { campaign } from "../src/engine/campaign/index.js";
import { OUTINGS, type Outing } from "../src/engine/campaign/outings/content.js";
import { GAMES, playedIn } from "../src/engine/campaign/outings/worlds.js";
import type { Game, Typed } from "../src/engine/game.js";
import { hashOf } from "../src/engine/json.js";
import { Session } from "../src/engine/session.js";
import { headerFor } from "../src/storage/recording.js";

const FOLDER = join(ROOT, "test", "recordings");
const PLAYERS = { lab: labBots.greedy, travel: travelBots.lookahead, night: nightBots.lookahead };
/** Each outing is played by hand once, and then settled by the dice this many times. */
const SETTLED = 6;

const { content } = readCompiled();
const start = campaign.start(content, {
  seed: "year",
  options: {},
  unlocks: campaign.freshProgress(content),
});
const session = new Session(campaign, content, start);
const lines: unknown[] = [headerFor(campaign, content, [], start.state)];
session.listen((action) => lines.push(action));

function attempt(raw: object): boolean {
  const action = campaign.parseAction(raw);
  return action !== undefined && session.send(action).ok;
}

function playByHand(system: Outing): void {
  const game = GAMES[system] as Game;
  const player = (PLAYERS[system] as Bot)(content, "year");
  const state = (): unknown => session.state.worlds[system]?.state;
  while (session.state.outings.away) {
    const actions = game.legalActions(content, state());
    const next: Typed =
      actions.find(({ type }) => type === "return") ??
      player({
        view: () => game.view(content, state()),
        actions: () => actions,
        imagine: () => game.reshuffle(content, state(), "year"),
        events: playedIn(session.events),
      });
    if (!attempt({ system, ...next })) throw new Error(`${system}: ${next.type} was refused`);
  }
}

/** Whether the owner went out. */
function goOut(): boolean {
  return OUTINGS.toReversed().some((to) => {
    const trips = session.state.outings.trips[to];
    if (trips > SETTLED || !attempt({ type: "goOut", to, settle: trips > 0 })) return false;
    playByHand(to);
    return true;
  });
}

attempt({ type: "pickCharacter", character: "chef", difficulty: "easy" });
attempt({ type: "standingOrder", grade: "standard", upTo: 160 });
while (!session.state.ended) {
  const { events, shop, worlds } = session.state;
  if (events.open) {
    attempt(campaign.legalActions(content, session.state)[0] ?? {});
    continue;
  }
  for (const { id } of worlds.night?.state.roster.recruits ?? [])
    attempt({ type: "shift", recruit: id, on: true });
  if ((shop?.markets[0]?.stores[0]?.products.length ?? 0) < 3)
    attempt({ type: "work", work: "launch", recipe: shop?.recipes[0]?.recipe });
  if (goOut()) continue;
  if (shop?.plan.length === 0)
    for (const work of ["prepare", "cook", "clean", "equipment"]) attempt({ type: "work", work });
  attempt({ type: (shop?.day ?? 0) < 70 ? "repeatDay" : "runWeek" });
}

writeFileSync(join(FOLDER, "year.jsonl"), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
writeFileSync(join(FOLDER, "year.hash"), `${hashOf(session.state)}\n`);
console.log(`${lines.length - 1} steps, to day ${session.state.shop?.day}: ${session.state.ended.ending}`);
