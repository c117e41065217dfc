// The dealer, the builder and the shop's people, as numbered lists.
import type { CampaignContext } from "../../text/campaign/context.js";
import type { Place } from "../../text/campaign/introductions.js";
import type { Entry, EntryList } from "../../text/shop/premises/entry.js";
import { introduced } from "../introduce.js";
import { WIDE } from "../spoken.js";
import type { Option, Talk } from "../talk.js";

/** `entriesNow` is asked again after each choice, which may have changed the list. */
async function walk(
  talk: Talk,
  heading: string,
  entriesNow: () => Entry[] | undefined,
  isInner: boolean,
): Promise<void> {
  let isDone = false;
  const optionsOf = (entry: Entry): Option[] => {
    const { id, label, right, refusal, inside, run, stays, other } = entry;
    const take = (): unknown => {
      isDone = isInner && !inside && !stays;
      return inside
        ? walk(
            talk,
            heading,
            () =>
              entriesNow()
                ?.find((each) => each.id === id)
                ?.inside?.(),
            true,
          )
        : run?.();
    };
    return [
      { label, right, refusal, facts: entry.lines(WIDE), run: take },
      ...(other ? [{ label: [label, ": ", other.label], run: other.run }] : []),
    ];
  };
  await talk.stay(() => {
    const entries = isDone ? undefined : entriesNow();
    return entries && { lines: [heading], options: entries.flatMap(optionsOf) };
  });
}

export async function browseLists(
  talk: Talk,
  contextNow: () => CampaignContext,
  place: Place,
  listsOf: (context: CampaignContext) => EntryList[],
  lines: (context: CampaignContext) => string[] = () => [],
): Promise<void> {
  const entriesOf = (id: string): Entry[] | undefined =>
    listsOf(contextNow()).find((list) => list.id === id)?.entries;
  await talk.stay(() => ({
    lines: lines(introduced(talk, contextNow, place)),
    options: listsOf(contextNow()).map(({ id, name, entries, empty }) => ({
      label: name,
      refusal: entries.length === 0 ? empty : undefined,
      run: () => walk(talk, name, () => entriesOf(id), false),
    })),
  }));
}
