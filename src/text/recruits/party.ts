// The party in a fight, as a line under the scene.
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { findEntry } from "../../engine/entries.js";
import type { Ally } from "../../engine/night/fight/field.js";
import { nameOf } from "../../engine/recruits/index.js";
import { SECOND } from "../../engine/time.js";
import { bad, bold, clipSpans, dim, gold, good, joined, type Spans } from "../spans.js";
import { characterName } from "./describe.js";

/** The cells of a member's entry that are not its name, and those of its wait. */
const [AROUND_NAME, WAIT] = [8, 5];
/** With this many cells each, there is room for the recruit's name beside its move's. */
const ROOMY = 40;

export function partyLine(content: Content, t: Translator, allies: readonly Ally[], width: number): Spans {
  const each = Math.floor(width / allies.length);
  const entries = allies.map(({ id, hp, fullHp, signature, readyIn, looks }, at): Spans => {
    const name = findEntry(content.recruitable, id)
      ? t.text(nameOf(content, { id, ...looks }))
      : characterName(content, t, id);
    const move = findEntry(content.signatures, signature);
    const fitted = (text: Spans): Spans => clipSpans(text, each - AROUND_NAME - (readyIn > 0 ? WAIT : 0));
    if (hp === 0) return [fitted(dim(name)), " ", bad(t("recruits.down"))];
    const health = (hp * 3 < fullHp ? bad : good)(`♥${hp}`);
    if (!move) return [fitted(dim(name)), " ", health];
    const label = readyIn === 0 ? gold(bold(t.text(move.name))) : dim(t.text(move.name));
    const charge =
      readyIn > 0 && dim(`${t("recruits.move.wait", { seconds: Math.ceil(readyIn / SECOND) })} `);
    return [dim(`${at + 1} `), fitted([each >= ROOMY && dim(`${name} `), label]), " ", charge, health];
  });
  return joined(entries, "  ");
}
