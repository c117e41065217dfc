// Things that a writer wrote and that come to nothing.
import type { StoryEvent } from "../../../engine/campaign/story/content.js";
import { type Path, scriptOf, type Target } from "../../../engine/campaign/story/script.js";
import type { Story, StoryContent } from "../../../engine/campaign/types.js";
import type { Finding } from "../../system.js";
import {
  conditionsOf,
  countersChanged,
  effectsIn,
  flagsRead,
  type Holders,
  holdersIn,
  namesInText,
  nextOf,
} from "./links.js";
import { canHold } from "./possible.js";

type Stories = Holders & Pick<StoryContent, "counters" | "shopRules">;

function unreadFlags(content: Stories): Finding[] {
  const all = holdersIn(content);
  const read = new Set(
    all.flatMap(({ holder }) => [...flagsRead(holder).map(({ flag }) => flag), ...namesInText(holder)]),
  );
  return all.flatMap(({ section, holder }) =>
    effectsIn(holder).flatMap(({ effect: { flag = [] }, path }) =>
      flag.flatMap(({ name: word }, index): Finding[] =>
        read.has(word)
          ? []
          : [
              {
                section,
                id: holder.id,
                path: [...path, "flag", index],
                code: "flag-never-read",
                params: { word },
                severity: "warning",
              },
            ],
      ),
    ),
  );
}

function unchangedCounters(content: Stories): Finding[] {
  const changed = new Set(holdersIn(content).flatMap(({ holder }) => countersChanged(holder)));
  return content.counters
    .filter(({ id }) => !changed.has(id))
    .map(({ id }) => ({
      section: "counters",
      id,
      path: ["id"],
      code: "counter-never-changed",
      params: { word: id },
      severity: "warning",
    }));
}

function unreachedTurns(event: StoryEvent): Finding[] {
  const { turns, byKey } = scriptOf(event);
  const reached = new Set(turns.slice(0, 1));
  for (const { turn, skip, onward, exits } of reached) {
    const isSureToChoose = turn.choices?.some(({ when, once }) => !when && !once);
    const targets: Target[] = [
      ...exits.flatMap(Object.values),
      turn.when && skip,
      isSureToChoose ? undefined : onward,
    ];
    for (const next of targets.flatMap((key) => (key === undefined ? [] : (byKey.get(key) ?? []))))
      reached.add(next);
  }
  const lost = turns.find((turn) => !reached.has(turn));
  return lost
    ? [{ section: "events", id: event.id, path: lost.path, code: "turn-never-reached", severity: "warning" }]
    : [];
}

/** The skill that a capture needs is taught by the first night on the mountain. */
const BEFORE_FIRST_NIGHT: Story["condition"] = { nights: { max: 0 }, stages: { max: 0 }, deaths: { max: 0 } };

function earlyCaptures({ events, favours, shopRules }: Stories): Finding[] {
  const mayBeEarly = (event: StoryEvent, within: Path = []): boolean => {
    const around = conditionsOf(event).filter(({ path }) =>
      path.slice(0, -1).every((step, at) => step === within[at]),
    );
    return canHold(shopRules, { all: [BEFORE_FIRST_NIGHT, ...around.map(({ condition }) => condition)] });
  };
  const afterNight: (string | undefined)[] = ["stageCleared", "nightDied"];
  const early = new Set(
    events.filter(
      (event) =>
        (event.kind !== "chain" || event.trigger) && !afterNight.includes(event.trigger) && mayBeEarly(event),
    ),
  );
  for (const event of early) {
    const next = nextOf(favours, event).map(({ event: id }) => id);
    for (const other of next.length > 0 ? events : [])
      if (next.includes(other.id) && mayBeEarly(other)) early.add(other);
  }
  return [...early].flatMap((event) =>
    effectsIn(event)
      .filter(({ effect, path }) => effect.capture !== undefined && mayBeEarly(event, path))
      .map(
        ({ path }): Finding => ({
          section: "events",
          id: event.id,
          path: [...path, "capture"],
          code: "capture-too-early",
          severity: "warning",
        }),
      ),
  );
}

export function unused(content: Stories): Finding[] {
  return [
    ...unreadFlags(content),
    ...unchangedCounters(content),
    ...content.events.flatMap(unreachedTurns),
    ...earlyCaptures(content),
  ];
}
