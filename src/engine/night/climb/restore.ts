import { type Entry, findEntry } from "../../entries.js";
import type { Field } from "../fight/field.js";
import { comeHome } from "./climb.js";
import type { ClimbContent } from "./content.js";
import { offerNext } from "./offers.js";
import type { Night } from "./state.js";

function isPlayable(content: ClimbContent, field: Field): boolean {
  const has = (list: readonly Entry[], id: string): boolean => findEntry(list, id) !== undefined;
  return (
    field.route.every((id) => has(content.terrains, id)) &&
    field.foes.every(({ kind, phase }) =>
      phase < 0 ? has(content.enemies, kind) : findEntry(content.bosses, kind)?.phases[phase],
    ) &&
    (field.ambush?.waiting ?? []).every((id) => has(content.enemies, id)) &&
    field.foes.every(({ elite }) => elite === "" || has(content.elites, elite)) &&
    field.hazards.every(({ look }) => has(content.looks, look)) &&
    field.shots.every(({ weapon }) => has(content.weapons, weapon)) &&
    field.allies.every(
      ({ id, actions, signature }) =>
        (has(content.enemies, id) || has(content.bosses, id)) &&
        (signature === "" || has(content.signatures, signature)) &&
        actions.every((it) => has(content.weapons, it)),
    )
  );
}

function keep<V>(
  values: Readonly<Record<string, V>>,
  test: (key: string, value: V) => unknown,
): Record<string, V> {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => test(key, value)));
}

/** A saved night on today's content. A climb whose ground is gone ends in the village, at no loss. */
export function restoreNight(content: ClimbContent, saved: Night): Night {
  const { kit, choice } = saved;
  const night: Night = {
    ...saved,
    known: saved.known.filter((id) => findEntry(content.items, id)),
    kit: {
      ...kit,
      cards: keep(kit.cards, (id) => findEntry(content.cards, id)),
      traits: keep(kit.traits, (id) => findEntry(content.traits, id)),
      gear: keep(kit.gear, (part, id) => findEntry(content.items, id)?.part === part),
    },
  };
  if (night.climb && !(findEntry(content.nightStages, night.climb.stage) && isPlayable(content, night.field)))
    return comeHome(content, night);
  if (night.climb) night.climb.wares = night.climb.wares.filter((id) => findEntry(content.cards, id));
  if (night.climb?.stop)
    night.climb.stop.wares = night.climb.stop.wares.filter((id) => findEntry(content.cards, id));
  if (!choice) return night;
  const offer = choice.offer.filter((id) =>
    findEntry<Entry>(choice.of === "card" ? content.cards : content.items, id),
  );
  night.choice = offer.length > 0 ? { ...choice, offer } : null;
  offerNext(content, night);
  return night;
}
