import { once } from "node:events";
import { createInterface } from "node:readline";
import { type Context, savesFolder } from "../../app/context.js";
import type { PlayOptions } from "../../app/host.js";
import { OpenGame } from "../../app/open-game.js";
import type { Translator } from "../../content/translator.js";
import { type Mode, type Refusal, refuse } from "../../engine/game.js";
import { hashOf } from "../../engine/json.js";
import type { MessageKey } from "../../engine/messages.js";
import type { Session } from "../../engine/session.js";
import type { Failure } from "../../storage/failure.js";
import { parseJson } from "../../storage/files.js";
import { SharedStore } from "../../storage/shared-store.js";
import { Slot } from "../../storage/slots.js";
import { reportCrash } from "../crash.js";
import { printFailure, printJson } from "../print.js";

/** Warnings after which everything that was played is still saved. */
const HARMLESS: readonly MessageKey[] = [
  "save.fell-back",
  "save.set-aside",
  "save.moved",
  "save.mixed",
  "pack.code-not-run",
  "pack.pattern-withheld",
];

function reply({ game, content, state, events }: Session): object {
  return {
    view: game.view(content, state),
    events,
    actions: game.legalActions(content, state),
    hash: hashOf(state),
    over: game.isOver(state),
  };
}

function perform(session: Session, line: string): Refusal | undefined {
  const raw = parseJson(line.replace(/^\ufeff/, ""));
  if (raw === undefined) return refuse("not-json");
  const action = session.game.parseAction(raw);
  const outcome = action ? session.send(action) : refuse("not-an-action");
  return outcome.ok ? undefined : outcome;
}

async function answerLines(session: Session, t: Translator): Promise<void> {
  printJson(reply(session));
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    const refusal = perform(session, line);
    const error = refusal && { code: refusal.code, message: t.refusal(refusal) };
    printJson({ ...reply(session), ...(error && { events: [], error }) });
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
}

/** The game as JSON lines: one at the start, and one for each line read. */
export async function headless(
  context: Context,
  mode: Mode,
  { seed, code, slot, record, short }: PlayOptions,
): Promise<void> {
  const { options, t } = context;
  const folder = slot === undefined ? undefined : savesFolder(options);
  const warn = (failure: Failure): void => {
    printFailure(failure, t);
    if (!HARMLESS.includes(failure.key)) process.exitCode = 1;
  };
  const opened = await OpenGame.open({
    mode,
    options,
    seed,
    code,
    short,
    record,
    warn,
    profile: new SharedStore(folder, "profile", warn),
    slot:
      folder === undefined || slot === undefined
        ? undefined
        : new Slot(folder, mode, slot, { ...options, warn }),
  });
  try {
    await answerLines(opened.session, t);
  } catch (error) {
    reportCrash(context, error, opened);
    process.exitCode = 1;
    process.stdin.destroy();
  }
  opened.close();
}
