// A newcomer's screens gain their parts one at a time, each with a note. The rules are the same throughout.
import type { Translator } from "../content/translator.js";
import type { KeysUnder, PlainKey } from "../engine/messages.js";
import { wrap } from "../terminal/text.js";
import type { SettingsAccess } from "./setting-items.js";
import { bold, dim, gold, type Spans, spanWidth, styled } from "./spans.js";
import { THEME } from "./theme.js";

/** Whatever has a note, `idea.<id>`. */
export type Idea = KeysUnder<"idea.", PlainKey>;

export interface Guide {
  shows(idea: Idea): boolean;
  /** Shows it from now on, in every slot. */
  meet(idea: Idea): void;
}

/** `isNewcomer` is false for a player who needs no introductions, whatever the settings say. */
export function guideOf(
  { settings: { met, showAll }, changeSettings }: Omit<SettingsAccess, "t">,
  isNewcomer: boolean,
): Guide {
  return {
    shows: (idea) => showAll || !isNewcomer || met.includes(idea),
    meet: (idea) => changeSettings({ met: [...met, idea] }),
  };
}

/** Whatever belongs to no idea is always shown. */
export function isShown({ shows }: Pick<Guide, "shows">, idea: Idea | undefined): boolean {
  return idea === undefined || shows(idea);
}

/** Below this many cells, a note's later lines are not indented. */
const NARROW = 50;

/** `hasMore`: another idea is waiting on the same screen. */
export function noteLines(t: Translator, idea: Idea, width: number, hasMore = false): Spans[] {
  const badge = `${t("introduction.new")} › `;
  const indent = width < NARROW ? 0 : spanWidth(badge);
  const lines = wrap(`${indent > 0 ? "" : badge}${t(`idea.${idea}`)}`, width - indent);
  const more = hasMore && ` ${t("introduction.more")}`;
  const fits = spanWidth([lines.at(-1), more]) <= width - indent;
  return lines.map((line, row) => [
    row === 0 ? bold(gold(badge)) : " ".repeat(indent),
    styled(line.replace(badge, ""), { colour: THEME.spirit }),
    fits && row === lines.length - 1 && dim(more),
  ]);
}
