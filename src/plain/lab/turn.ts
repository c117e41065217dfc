import type { Translator } from "../../content/translator.js";
import { reasonsFor } from "../../engine/lab/autopsy.js";
import { labGame } from "../../engine/lab/game.js";
import { isStakeOpen, lockOn, sharedRun } from "../../engine/lab/progress.js";
import type { LabParts, LabProgress, LabState } from "../../engine/lab/state.js";
import type { Session } from "../../engine/session.js";
import { encodeShare } from "../../engine/share-code.js";
import type { Guide } from "../../text/guide.js";
import { buildLines } from "../../text/lab/build.js";
import type { Choice, RunHandle } from "../../text/lab/choice.js";
import { ENTRIES, PAGES } from "../../text/lab/codex.js";
import { Describer } from "../../text/lab/describer.js";
import { adviceLines, explain, researchLines } from "../../text/lab/ending.js";
import { afterPuzzle, historyItems, puzzleItems } from "../../text/lab/history.js";
import { labGuide, waitingInLab } from "../../text/lab/introductions.js";
import { payLines } from "../../text/lab/pay.js";
import { workingLines } from "../../text/lab/tally.js";
import { shareLines } from "../../text/seed.js";
import { joined } from "../../text/spans.js";
import { bookAndSettings } from "../book-and-settings.js";
import { sayNote } from "../introduce.js";
import { WIDE } from "../spoken.js";
import type { Option, Page, Talk } from "../talk.js";
import { inBrief } from "./options.js";
import { eventLines, roundPage } from "./round.js";
import { sandbox } from "./sandbox.js";
import { shopPage, visitorPage } from "./shop.js";

export interface LabSeat {
  session: Session<LabParts>;
  progress: LabProgress;
  restart(seed?: string): void;
  leave(): void;
  /** On a campaign's outing, the way back to the shop. */
  goHome?(): unknown;
}

function setupPage(talk: Talk, words: Describer, { state, send }: RunHandle, seat: LabSeat): Page {
  const { content, t } = words;
  const { unlocks } = state;
  function begin(deck: string): unknown {
    const stakes = content.stakes
      .filter(({ id }) => isStakeOpen(content, unlocks, id))
      .map((stake) => ({
        label: t.text(stake.name),
        facts: [words.power(stake)],
        run: () => send({ type: "begin", deck, stake: stake.id }),
      }));
    return stakes.length === 1 ? stakes[0]?.run() : talk.browse({ lines: [t("lab.stake")], options: stakes });
  }
  const list = (name: "puzzles" | "history", items: () => Choice[]): Option => ({
    label: t(`lab.${name}`),
    run: () => talk.browse({ lines: [t(`lab.about.${name}`)], options: items().map(inBrief) }),
  });
  const decks = content.decks
    .filter(({ id }) => !lockOn(content, unlocks, "decks", id))
    .map((deck) => ({
      label: t("lab.start"),
      right: t.text(deck.name),
      facts: [joined(words.cards(deck.vials.map((vial) => ({ vial }))), ", "), words.power(deck)],
      details: () => [t.text(deck.about)],
      run: () => begin(deck.id),
    }));
  return {
    help: t("lab.help.setup"),
    lines: [t("mode.lab"), t("common.seed", { seed: state.seed })],
    options: [
      ...decks,
      { label: t("lab.guided"), facts: [t("lab.about.guided")], run: () => send({ type: "tutorial" }) },
      !seat.goHome && list("puzzles", () => puzzleItems(words, unlocks, send)),
      { label: t("lab.sandbox"), run: () => sandbox(talk, words, state, seat.progress) },
      !seat.goHome &&
        seat.progress.history.length > 0 &&
        list("history", () => historyItems(words, seat.progress, seat.restart)),
    ],
  };
}

function endingPage(words: Describer, { state, send }: RunHandle, seat: LabSeat): Page {
  const { content, t } = words;
  const won = state.phase === "won";
  const { score, target } = state.table;
  const inArcade = !seat.goHome;
  return {
    help: t("lab.help.ending"),
    lines: [
      t(won ? "lab.won" : state.won ? "lab.endless-over" : "lab.lost"),
      [words.place(state), " · ", t("plain.of", { some: words.score(score), all: words.score(target) })],
      ...(won
        ? [t("lab.won.story")]
        : reasonsFor(content, state).flatMap((reason) => explain(words, reason, WIDE))),
      ...(won ? [] : adviceLines(words, state, WIDE)),
      `${t("lab.best-pour")} ${words.score(state.bestPour)}`,
      ...researchLines(words, state, seat.progress, WIDE),
      t("common.seed", { seed: state.seed }),
      ...(inArcade ? shareLines(t, encodeShare("lab", sharedRun({ ...state, ...state.unlocks })), WIDE) : []),
    ],
    options: [
      inArcade && won && { label: t("lab.endless"), run: () => send({ type: "endless" }) },
      inArcade && { label: t("lab.again"), run: () => seat.restart() },
      inArcade && { label: t("lab.same-seed"), run: () => seat.restart(state.seed) },
      { label: t("lab.leave"), run: seat.goHome ?? seat.leave },
    ],
  };
}

function codex(talk: Talk, words: Describer, state: LabState, progress: LabProgress): Promise<void> {
  const { t } = words;
  const options = PAGES.map((page): Option => {
    const all = ENTRIES[page](words, progress);
    const found = all
      .filter((entry) => entry.found || page === "achievements" || page === "unlocks")
      .map((entry) => ({ ...inBrief(entry), run: () => talk.say(entry.label, ...entry.about(WIDE)) }));
    const label = t(`lab.page.${page}`);
    return {
      label,
      right: t("plain.of", { some: all.filter((entry) => entry.found).length, all: all.length }),
      run: () => talk.browse({ lines: [label], options: found }),
    };
  });
  return talk.stay(() => ({
    lines: [t("lab.codex")],
    options: [...options, { label: t("lab.sandbox"), run: () => sandbox(talk, words, state, progress) }],
  }));
}

function more(talk: Talk, words: Describer, { state, send }: RunHandle, seat: LabSeat): Promise<boolean> {
  const { t } = words;
  const tally = state.table.tallies.at(-1);
  const giveUp = (): unknown => send({ type: "giveUp" });
  return talk.browse({
    lines: [],
    options: [
      { label: t("lab.save-and-leave"), run: seat.leave },
      seat.goHome && { label: t("outing.go-home"), run: seat.goHome },
      state.phase !== "setup" && {
        label: t("lab.build"),
        run: () => talk.say(...buildLines(words, state, WIDE)),
      },
      tally && { label: t("lab.tally.title"), run: () => talk.say(...workingLines(words, tally, WIDE)) },
      { label: t("lab.codex"), run: () => codex(talk, words, state, seat.progress) },
      state.phase === "round" && state.puzzle !== null && { label: t("lab.leave-puzzle"), run: giveUp },
      state.phase !== "setup" &&
        state.puzzle === null &&
        !labGame.isOver(state) && {
          label: t("lab.give-up"),
          run: () => talk.confirm(t("lab.give-up.sure"), t("lab.give-up"), giveUp),
        },
      ...bookAndSettings(talk),
    ],
  });
}

/** One decision in the Lab, in the arcade or on an outing. */
export async function labTurn(talk: Talk, t: Translator, seat: LabSeat): Promise<void> {
  const { session } = seat;
  const { state, events } = session;
  const guideNow = (): Guide => labGuide(talk, talk.content, state);
  // What a round's notes say of keys and marks, its choices here say for themselves.
  const wordsNow = (): Describer =>
    new Describer(talk.content, t, "words", undefined, state.phase === "shop" ? guideNow().shows : undefined);
  const [idea] = waitingInLab(wordsNow(), state);
  if (idea && !state.visit) sayNote(talk, guideNow(), idea);
  const words = wordsNow();
  const run: RunHandle = {
    state,
    events,
    send(action) {
      const outcome = session.send(action);
      talk.say(
        ...(outcome.ok ? outcome.events.flatMap((event) => eventLines(words, event)) : [t.refusal(outcome)]),
      );
      if (outcome.ok && outcome.events.some(({ type }) => type === "roundCleared")) talk.bell();
      return outcome;
    },
  };
  function page(): Page {
    switch (state.phase) {
      case "setup":
        return setupPage(talk, words, run, seat);
      case "round":
        return roundPage(talk, words, run);
      case "cleared":
        return {
          lines: [t("lab.cleared"), ...payLines(words, run, WIDE)],
          options: [{ label: t("plain.go-on"), run: () => run.send({ type: "continue" }) }],
        };
      case "solved":
      case "unsolved":
        return { lines: [t(`lab.${state.phase}`)], options: afterPuzzle(words, run) };
      case "won":
      case "lost":
        return endingPage(words, run, seat);
      default:
        return state.visit ? visitorPage(talk, words, run, state.visit) : shopPage(talk, words, run);
    }
  }
  const shown = page();
  await talk.choose({
    ...shown,
    options: [...shown.options, { label: t("plain.lab.more"), run: () => more(talk, words, run, seat) }],
  });
}
