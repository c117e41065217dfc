// The party in a fight, as a line under the scene.
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { findEntry } from "../../engine/entries.js";
import type { Ally } from "../../engine/night/fight/field.js";
import { isOpen } from "../../engine/night/fight/party/commands.js";
import { nameOf } from "../../engine/recruits/index.js";
import { SECOND } from "../../engine/time.js";
import { bad, bold, clipSpans, dim, gold, good, joined, type Spans, spanWidth, styled } from "../spans.js";
import { THEME } from "../theme.js";
import { characterName } from "./describe.js";

/** The cells of a member's entry that are not its name or the state of its move. */
const AROUND_NAME = 8;
/** With this many cells each, there is room for the recruit's name beside its move's. */
const ROOMY = 40;

export function allyName(content: Content, t: Translator, { id, looks }: Ally): string {
  return findEntry(content.recruitable, id)
    ? t.text(nameOf(content, { id, ...looks }))
    : characterName(content, t, id);
}

export function partyLine(content: Content, t: Translator, allies: readonly Ally[], width: number): Spans {
  const each = Math.floor(width / allies.length);
  const entries = allies.map((ally, at): Spans => {
    const { hp, fullHp, signature, readyIn } = ally;
    const name = allyName(content, t, ally);
    const move = findEntry(content.signatures, signature);
    if (hp === 0) return [clipSpans(dim(name), each - AROUND_NAME), " ", bad(t("recruits.down"))];
    const health = (hp * 3 < fullHp ? bad : good)(`♥${hp}`);
    if (!move) return [clipSpans(dim(name), each - AROUND_NAME), " ", health];
    const state =
      readyIn > 0
        ? dim(t("recruits.move.wait", { seconds: Math.ceil(readyIn / SECOND) }))
        : isOpen(ally)
          ? styled(bold(t("recruits.move.now")), { colour: THEME.paper, background: THEME.gold })
          : styled(t(`recruits.opening.${move.opening}.short`), { colour: THEME.sky });
    const label = (readyIn > 0 ? dim : isOpen(ally) ? gold : bold)(t.text(move.name));
    const words = clipSpans([each >= ROOMY && dim(`${name} `), label], each - AROUND_NAME - spanWidth(state));
    return [dim(`${at + 1} `), words, " ", state, " ", health];
  });
  return joined(entries, " ");
}
