import { type Context, savesFolder } from "../../app/context.js";
import { packsOfSave, playableContent } from "../../app/packs.js";
import { campaign as game } from "../../engine/campaign/index.js";
import { campaignOf } from "../../engine/campaign/types.js";
import { Failure } from "../../storage/failure.js";
import { listSlots } from "../../storage/slot-list.js";
import { inert } from "../../terminal/text.js";
import { EXPLAINED, explanationOf, type Reason } from "../explain-reasons.js";
import { printJson } from "../print.js";
import { unknownId } from "../unknown-id.js";

function lines(reasons: Reason[], indent: string): string[] {
  return reasons.flatMap(({ holds, text, parts = [] }) => [
    `${indent}${holds ? "✓" : "✗"} ${text}`,
    ...lines(parts, `${indent}  `),
  ]);
}

/** Why an event or an ending can or cannot come in a slot as it stands, or what moves a counter. With no slot, the one played last. */
export async function explain(
  { options, t }: Context,
  name: string,
  slot: string | undefined,
): Promise<void> {
  const found = listSlots(savesFolder(options), ["campaign"]).find(
    (each) => slot === undefined || each.slot === slot,
  );
  const content = await playableContent(packsOfSave(found?.save ?? { packs: [] }, options).paths);
  const all = EXPLAINED.flatMap((section) => content[section].map(({ id }) => ({ section, id })));
  const subject = all.find(({ section, id }) => name === id || name === `${section}/${id}`);
  if (!subject)
    throw unknownId(
      "cli.no-such-event",
      name,
      all.map(({ id }) => id),
    );
  if (!found)
    throw slot === undefined
      ? new Failure("saves.none", { path: savesFolder(options) })
      : new Failure("saves.no-such-slot", { slot });
  const state = game.restore(content, found.save?.state);
  const campaign = state && campaignOf(content, state);
  if (!campaign)
    throw new Failure(state ? "refusal.pick-character" : "saves.unreadable", { slot: found.slot });

  const { heading, reasons, notes } = explanationOf(campaign, subject.section, subject.id, found.slot, t);
  const canFire = reasons.every(({ holds }) => holds);
  if (options.json)
    printJson({ ...subject, slot: found.slot, day: campaign.shopState.day, canFire, reasons, notes });
  else process.stdout.write(`${[heading, ...lines([...reasons, ...notes], "  ")].map(inert).join("\n")}\n`);
}
