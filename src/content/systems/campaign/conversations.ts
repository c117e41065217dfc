// Conversations that could not be played to an end. These are errors on every load, since one would trap the player.
import { END, type StoryEvent } from "../../../engine/campaign/story/content.js";
import {
  keyOfId,
  type Script,
  type ScriptTurn,
  scriptOf,
  type Target,
} from "../../../engine/campaign/story/script.js";
import type { Finding } from "../../system.js";
import { misspelt } from "../../yaml/suggest.js";

/** Turns inside turns. A longer talk lists its turns one after another, or goes to them by id. */
export const MOST_NESTED = 8;

/** Whether a player on this turn can always get to the end, given the turns from which that is already known. */
function canEnd(
  { turn, skip, onward, exits }: ScriptTurn,
  isFirst: boolean,
  ends: (target: Target) => boolean,
): boolean {
  if (turn.when && !isFirst && !ends(skip)) return false;
  const choices = (turn.choices ?? []).map(({ when, once, check }, index) => {
    const { success, failure } = exits[index] ?? {};
    const canPass = !check || check.stat !== undefined || check.chance > 0;
    const canFail = check !== undefined && (check.stat !== undefined || check.chance < 100);
    const ways = [...(canPass ? [success] : []), ...(canFail ? [failure] : [])];
    // A check that can be tried again comes out each way in the end.
    return { when, once, leadsOut: once ? ways.every(ends) : ways.some(ends) };
  });
  if (choices.some(({ when, leadsOut }) => leadsOut && !when)) return true;
  // Choices that are taken once run out, and with none left the conversation goes on.
  return choices.every(({ once, leadsOut }) => once || leadsOut) && ends(onward);
}

/** Every loop has a `then` that names a turn. This is one into a loop that may never be left. */
function trapIn({ turns, jumps }: Script): Script["jumps"][number] | undefined {
  const ending = new Set<Target>([undefined]);
  for (let before = 0; before !== ending.size; ) {
    before = ending.size;
    for (const turn of turns.toReversed())
      if (canEnd(turn, turn === turns[0], (target) => ending.has(target))) ending.add(turn.key);
  }
  return jumps.findLast(({ id }) => !ending.has(keyOfId(id)));
}

export function brokenConversation(event: StoryEvent): Finding[] {
  const script = scriptOf(event);
  const at = { section: "events", id: event.id };
  const named = script.turns
    .slice(1)
    .flatMap(({ turn: { id }, path }) => (id === undefined ? [] : { id, path }));
  const ids = [END, ...named.map(({ id }) => id)];
  const tooDeep = script.turns.find(({ depth }) => depth > MOST_NESTED);
  const findings: Finding[] = [
    ...named
      .filter(({ id }, index) => ids.indexOf(id) <= index)
      .map(
        ({ id, path }): Finding => ({
          ...at,
          path: [...path, "id"],
          code: "turn-id-taken",
          params: { word: id },
        }),
      ),
    ...script.jumps
      .filter(({ id }) => !ids.includes(id))
      .map(({ id, path }): Finding => ({ ...at, path, code: "no-such-turn", params: misspelt(id, ids) })),
  ];
  if (tooDeep)
    findings.push({ ...at, path: tooDeep.path, code: "talk-too-deep", params: { limit: MOST_NESTED } });
  const trap = findings.length === 0 ? trapIn(script) : undefined;
  return trap ? [{ ...at, path: trap.path, code: "talk-never-ends", params: { word: trap.id } }] : findings;
}
