import type { Host, Notice } from "../app/host.js";
import type { OpenGame } from "../app/open-game.js";
import type { CampaignParts } from "../engine/campaign/index.js";
import type { CampaignProgress } from "../engine/campaign/state.js";
import type { Mode } from "../engine/game.js";
import type { LabParts, LabProgress } from "../engine/lab/state.js";
import type { Session } from "../engine/session.js";
import { dailySlot } from "../storage/daily.js";
import { take } from "../terminal/text.js";
import { recordsOf } from "../text/collection/records.js";
import { shelvesOf } from "../text/collection/shelves.js";
import { describeSave, isTaken, LONGEST_NAME, suggestedName } from "../text/slot-names.js";
import { bookAndSettings, readPassage } from "./book-and-settings.js";
import { CampaignTalk } from "./campaign/turn.js";
import { labTurn } from "./lab/turn.js";
import { type LineChannel, type Option, Quit, Talk } from "./talk.js";

/** The modes that are not played in real time. */
const SPOKEN_MODES: readonly Mode[] = ["campaign", "lab"];

export function isSpoken(mode: Mode): boolean {
  return SPOKEN_MODES.includes(mode);
}

async function play(talk: Talk, game: OpenGame | undefined): Promise<void> {
  if (!game) return;
  let playing = true;
  const ways = {
    restart(seed?: string): void {
      game.restart(seed);
    },
    leave(): void {
      playing = false;
    },
  };
  const campaign = new CampaignTalk(talk, ways, () => game.progress() as CampaignProgress);
  talk.use(game.content);
  while (playing) {
    const { session } = game;
    if (session.game.mode === "campaign") await campaign.turn(session as unknown as Session<CampaignParts>);
    else
      await labTurn(talk, talk.t, {
        session: session as Session<LabParts>,
        progress: game.progress() as LabProgress,
        ...ways,
      });
  }
  game.leave();
  talk.use(talk.host.content);
}

async function newCampaign(talk: Talk): Promise<void> {
  const { host, t } = talk;
  const saves = host.savedGames();
  const suggested = suggestedName(saves, t);
  const name = take(await talk.ask(t("plain.name-slot", { suggested })), LONGEST_NAME) || suggested;
  if (isTaken(saves, name)) talk.say(t("title.slot-taken"));
  else await play(talk, await host.open("campaign", name));
}

async function collection(talk: Talk): Promise<void> {
  const { content, host, t } = talk;
  const profile = await host.progress();
  const shelves = shelvesOf(content, t, profile).map(
    ({ id, found, all }): Option => ({
      label: t(`collection.${id}`),
      right: t("plain.of", { some: found.length, all }),
      run: () => talk.say(t(`collection.${id}.about`), found.join(", ")),
    }),
  );
  function readRecords(): void {
    for (const passage of recordsOf(content, t, profile)) readPassage(talk, passage);
  }
  const options = [...shelves, { label: t("collection.records"), run: readRecords }];
  await talk.stay(() => ({ lines: [t("title.collection")], options }));
}

function title(talk: Talk): Promise<void> {
  const { host, t } = talk;
  const opening = (mode: Mode, slot?: string) => async (): Promise<void> =>
    play(talk, await host.open(mode, slot));
  const saves = host
    .savedGames()
    .filter(({ mode }) => isSpoken(mode))
    .map((save) => ({
      label: save.slot,
      right: [t(`mode.${save.mode}`), describeSave(save, t)],
      run: opening(save.mode, save.slot),
    }));
  const seed = host.today();
  const daily = SPOKEN_MODES.map((mode) => ({
    label: t(`mode.${mode}`),
    run: opening(mode, dailySlot(seed)),
  }));
  return talk.choose({
    lines: [t("app.name")],
    help: t("plain.about"),
    options: [
      {
        label: t("title.continue"),
        refusal: saves.length === 0 ? t("title.no-saves") : undefined,
        run: () => talk.browse({ lines: [t("title.continue")], options: saves }),
      },
      { label: t("title.new"), details: () => [t("title.new.about")], run: () => newCampaign(talk) },
      { label: t("mode.lab"), details: () => [t("mode.lab.about")], run: opening("lab") },
      {
        label: t("title.daily"),
        details: () => [t("title.daily.rules")],
        run: () => talk.browse({ lines: [t("common.seed", { seed })], options: daily }),
      },
      { label: t("title.collection"), run: () => collection(talk) },
      ...bookAndSettings(talk),
      { label: t("title.quit"), run: () => Promise.reject(new Quit()) },
    ],
  });
}

/** The whole game, line by line, until the player quits or the input ends. */
export async function converse(host: Host, channel: LineChannel, opened?: OpenGame): Promise<void> {
  const talk = new Talk(host, channel);
  const offers: Notice[] = [];
  const stop = host.onNotice((notice) =>
    notice.offer ? offers.push(notice) : talk.say(talk.t.message(notice)),
  );
  try {
    talk.say(talk.t("plain.help"));
    await play(talk, opened);
    for (;;) {
      const notice = offers.shift();
      if (!notice?.offer) await title(talk);
      else {
        const { label, accept } = notice.offer;
        await talk.confirm(talk.t.message(notice), talk.t(label), async () => play(talk, await accept()));
      }
    }
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    talk.say(talk.t("title.quit.about"));
  } finally {
    stop();
  }
}
