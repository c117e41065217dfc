// Playing a round as a person could: from the board, the codex and the preview. It never tries a pour.

import { entry } from "../../engine/entries.js";
import type { LabAction } from "../../engine/lab/actions.js";
import { portionOf } from "../../engine/lab/aim.js";
import {
  gemFactor,
  gemsLeft,
  isFreedBy,
  isGem,
  isGuarded,
  lookInto,
  settingOf,
} from "../../engine/lab/board/finds.js";
import type { Pour } from "../../engine/lab/board/proof.js";
import type { LabContent, Reaction } from "../../engine/lab/content.js";
import { guessedTally } from "../../engine/lab/foresight/guess.js";
import { partnersOf } from "../../engine/lab/foresight/partners.js";
import type { Preview } from "../../engine/lab/foresight/preview.js";
import { previewOf } from "../../engine/lab/foresight/preview.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { HEIGHT } from "../../engine/lab/physics/grid.js";
import type { LabState, PlacedFind } from "../../engine/lab/state.js";
import type { Laws } from "../../engine/lab/vocabulary.js";
import { best, mean } from "../../engine/numbers.js";
import type { Prospect } from "./order.js";
import { baseOf, plansFor } from "./order.js";
import { highest, idlePours, kinship, pourOf, promisingPours, shortfall, swapOf } from "./sight.js";

/**
 * The odds that it gives a find. The preview may be sure of the reaction that frees it, from the stream itself or down
 * the chain. Or it may only guess, which is likelier to come true behind a guard, since each has a way through.
 */
const ODDS = { direct: 0.9, sure: 0.55, guarded: 0.45, guessed: 0.25 };
/** The odds from which it counts on a find. */
const LIKELY = 0.4;
/** How many times over a likely score must meet the target before it is relied on. */
const SURE = 1.2;
/** Pixels from a find within which a stream, or the sign of its first reaction, is on it. */
const ON_TARGET = 4;

/** Whether a vial with these partners reacts with a find's setting in a way that frees it. */
function opens(
  content: LabContent,
  laws: Laws,
  partners: ReadonlyMap<string, Reaction>,
  beaker: string,
  find: PlacedFind,
): boolean {
  const reaction = partners.get(settingOf(content, beaker, find).id);
  return !!reaction && (!!find.loose || isFreedBy(content, laws, find, reaction.id));
}

/** In the dark there is no preview, but the codex still says what the vial does to what lies in its column. */
function unaided(
  content: LabContent,
  state: LabState,
  laws: Laws,
  { card, x }: Pour,
): Pick<Preview, "first" | "chain" | "nears" | "buries" | "spoils"> {
  const { beaker, finds } = state.table;
  const at = lookInto(content, beaker);
  const partners = partnersOf(content, portionOf(content, laws, card).material, laws);
  const ids = new Set(Array.from({ length: HEIGHT }, (_, y) => partners.get(at(x, y).id)?.id ?? []).flat());
  return {
    first: [],
    chain: [...ids].map((id) => ({ id, depth: 1, known: true, muted: false, guess: false })),
    nears: finds.flatMap((find, index) =>
      Math.abs(find.x - x) <= 2 && opens(content, laws, partners, beaker, find) ? index : [],
    ),
    buries: [],
    spoils: [],
  };
}

function read(content: LabContent, state: LabState, pour: Pour): Prospect {
  const { card } = pour;
  const { beaker, finds } = state.table;
  const laws = lawsOf(content, state, card);
  const { first, chain, nears, buries, spoils } = laws.blind
    ? unaided(content, state, laws, pour)
    : previewOf(content, state, card, pour);
  const partners = partnersOf(content, portionOf(content, laws, card).material, laws);
  const isDirect = (find: PlacedFind): boolean =>
    opens(content, laws, partners, beaker, find) &&
    (laws.blind
      ? Math.abs(find.x - pour.x) <= ON_TARGET
      : first.some(
          ({ id, x, y }) =>
            id === partners.get(settingOf(content, beaker, find).id)?.id &&
            Math.max(Math.abs(x - find.x), Math.abs(y - find.y)) <= ON_TARGET,
        ));
  const sure = chain.filter(({ guess }) => !guess);
  function oddsOf(find: PlacedFind): number {
    const setting = settingOf(content, beaker, find).id;
    const isSure = sure.some(({ id }) => {
      const reaction = entry(content.reactions, id);
      return isFreedBy(content, laws, find, id) && [...reaction.of, ...reaction.with].includes(setting);
    });
    if (isSure) return isDirect(find) ? ODDS.direct : ODDS.sure;
    return isGuarded(content, find) ? ODDS.guarded : ODDS.guessed;
  }
  const reached = new Map(
    finds.flatMap((find, index) =>
      nears.includes(index) ? [[index, laws.oracle ? 1 : oddsOf(find)] as const] : [],
    ),
  );
  const freed = finds.filter((_, index) => (reached.get(index) ?? 0) > LIKELY);
  return {
    ...pour,
    // Half way between what is sure and all that is guessed.
    base: mean([sure, chain], (links) => baseOf(state, guessedTally(content, state, pour, links, freed))),
    finds: reached,
    ruins: [...buries, ...spoils],
  };
}

export function readPour(content: LabContent, state: LabState): LabAction {
  const prospects = promisingPours(content, state).map((pour) => read(content, state, pour));
  // A pour that clears the round with room to spare leaves the others to be paid for, but a sweep pays more.
  const left = gemsLeft(content, state.table).length;
  const maySweep = left > 0 && left <= state.table.pours;
  const factor = gemFactor(content, lawsOf(content, state), state.table);
  const finisher = best(prospects, ({ base }) => base);
  if (!maySweep && finisher && finisher.base * factor >= SURE * shortfall(state))
    return pourOf(state, finisher);
  const [plan] = plansFor(content, state, prospects);
  const pours = plan?.pours ?? [];
  const lacksKey = state.table.finds.some(
    (find, index) =>
      !find.freed && isGem(content, find) && !pours.some(({ finds }) => (finds.get(index) ?? 0) > LIKELY),
  );
  // The first hand holds every key, whether or not it can see what each is for.
  const swap =
    state.table.moves.length > 0 &&
    (lacksKey || pours.length < state.table.pours) &&
    swapOf(
      content,
      state,
      pours.filter(({ finds }, at) => at === 0 || finds.size > 0),
    );
  return (
    swap ||
    pourOf(
      state,
      pours[0] ?? highest(idlePours(content, state), ({ card }) => kinship(content, card, state.table.hand)),
    )
  );
}
