// The party in a fight, as a line under the scene, and its credit afterwards.
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { findEntry } from "../../engine/entries.js";
import type { Climb } from "../../engine/night/climb/state.js";
import type { Ally, Field } from "../../engine/night/fight/field.js";
import { commanded, isOpen, isReady } from "../../engine/night/fight/party/commands.js";
import { sum } from "../../engine/numbers.js";
import { SECOND } from "../../engine/time.js";
import { bad, bold, clipSpans, dim, gold, good, joined, type Spans, spanWidth, styled } from "../spans.js";
import { THEME } from "../theme.js";
import { characterName, ownName } from "./describe.js";

/** The cells of a member's entry that are not its name, and those that its opening adds. */
const [AROUND_NAME, OPENING] = [12, 7];
/** With this many cells each, there is room for its move's name and opening. */
const ROOMY = 50;

function healthOf(t: Translator, { hp, fullHp }: Ally): Spans {
  return hp === 0 ? bad(t("recruits.down")) : (hp * 3 < fullHp ? bad : good)(`♥${hp}`);
}

export function allyName(content: Content, t: Translator, { id, looks }: Ally): string {
  return findEntry(content.recruitable, id)
    ? ownName(content, t, { id, ...looks })
    : characterName(content, t, id);
}

/** For one who has not been told of commands. */
export function plainPartyLine(content: Content, t: Translator, { allies }: Field, width: number): Spans {
  const room = Math.floor(width / allies.length) - AROUND_NAME;
  return joined(
    allies.map((ally) => [clipSpans(allyName(content, t, ally), room), " ", healthOf(t, ally)]),
    dim("│"),
  );
}

/** Of the members with an opening, only the one whom the command key would send is prompted for. */
export function partyLine(content: Content, t: Translator, field: Field, width: number): Spans {
  const { allies } = field;
  const next = commanded(content, field, 0);
  const isRoomy = width / allies.length >= ROOMY;
  const titles = allies.map((ally): Spans => {
    const move = isRoomy && findEntry(content.signatures, ally.signature);
    const name = allyName(content, t, ally);
    return [
      isOpen(ally) ? gold(name) : isReady(ally) ? bold(name) : dim(name),
      move && dim(` · ${t.text(move.name)}`),
    ];
  });
  // The longest names give way first.
  const room = width - allies.length * (AROUND_NAME + (isRoomy ? OPENING : 0));
  const widths = titles.map((it) => spanWidth(it));
  let longest = Math.min(room, Math.max(...widths));
  while (longest > 1 && sum(widths, (it) => Math.min(longest, it)) > room) longest--;
  const entries = allies.map((ally, at): Spans => {
    const { hp, signature, readyIn } = ally;
    const title = clipSpans(titles[at], longest);
    const move = findEntry(content.signatures, signature);
    const health = healthOf(t, ally);
    if (hp === 0 || !move) return [title, " ", health];
    const state =
      readyIn > 0
        ? dim(t("recruits.move.wait", { seconds: Math.ceil(readyIn / SECOND) }))
        : isOpen(ally) && ally === next
          ? styled(bold(t("recruits.move.now")), { colour: THEME.paper, background: THEME.gold })
          : isRoomy && styled(t(`recruits.opening.${move.opening}.short`), { colour: THEME.sky });
    return joined([(readyIn > 0 ? dim : good)(String(at + 1)), title, state, health], " ");
  });
  return joined(entries, dim("│"));
}

/** What each member did in the segment that has just ended. */
export function tallies(content: Content, t: Translator, { dealt }: Climb, field: Field): Spans[] {
  const whole = Math.max(1, sum(Object.values(dealt), (it) => it) - field.dealtBefore);
  return field.allies.flatMap((ally): Spans[] => {
    const { dealt: own, stopped, broke, fetched } = ally.tally;
    const percent = Math.round((100 * own) / whole);
    const feats = [
      percent > 0 && t("recruits.tally.dealt", { percent }),
      broke > 0 && t("recruits.tally.broke", { count: broke }),
      fetched > 0 && t("recruits.tally.fetched", { count: fetched }),
      stopped > 0 && t("recruits.tally.stopped", { count: stopped }),
    ].filter(Boolean);
    return feats.length > 0 ? [[good(allyName(content, t, ally)), " ", dim(feats.join(", "))]] : [];
  });
}
