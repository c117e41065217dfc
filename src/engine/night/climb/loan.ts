// Cards that are chosen for the hero: the build that is lent for practice, and what the woodcutter packs.
import { entry } from "../../entries.js";
import { best } from "../../numbers.js";
import { openStream } from "../../random.js";
import { entriesOf } from "../../records.js";
import { type Card, type ClimbContent, DRAWBACKS, type NightStage } from "./content.js";
import { isArrivingGuided } from "./guide.js";
import { isChoosingWeapons, offerForLevel, withCard } from "./offers.js";
import { powerOf } from "./power.js";
import type { Night } from "./state.js";

function hasPrice({ effects }: Card): boolean {
  return effects.some(({ weapon: _weapon, ...stats }) =>
    entriesOf(stats).some(([stat, amount]) => amount < 0 !== DRAWBACKS.includes(stat)),
  );
}

/** The strongest card of a new offer for this stage. One with a price is taken only if they all have one. */
function takeStrongest(content: ClimbContent, night: Night, stage: NightStage): void {
  const offer = offerForLevel(content, night, content.nightRules.cards.offered);
  const free = offer.filter((id) => !hasPrice(entry(content.cards, id)));
  const kits = (free.length > 0 ? free : offer).map((id) => withCard(content, night, id));
  night.kit = best(kits, (it) => powerOf(content, it, stage)) ?? night.kit;
}

/** The hero as if the climb to this lair had been made: each missing level takes a card. */
export function withLoan(content: ClimbContent, own: Night, stage: NightStage): Night {
  // Its own stream, or practice would be a way to change the next real offer.
  const cards = openStream(`${own.seed} ${own.deaths} ${stage.id}`, "loan");
  const night: Night = { ...own, streams: { ...own.streams, cards } };
  for (; night.level < stage.lair.level; night.level++) takeStrongest(content, night, stage);
  return { ...night, streams: own.streams };
}

/** On arriving with the woodcutter, and once the weapons are chosen, he takes all but the last of the cards owed. */
export function packForGuided(content: ClimbContent, night: Night): void {
  const { climb } = night;
  if (!climb || !isArrivingGuided(climb) || isChoosingWeapons(content, night)) return;
  for (; night.picks > content.nightRules.guide.picks; night.picks--)
    takeStrongest(content, night, entry(content.nightStages, climb.stage));
}
