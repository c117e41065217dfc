// The build that is lent for practice against a boss, and for its preview.
import { best } from "../../numbers.js";
import { openStream } from "../../random.js";
import type { ClimbContent, NightStage } from "./content.js";
import { offerForLevel, withCard } from "./offers.js";
import { powerOf } from "./power.js";
import type { Night } from "./state.js";

/** The hero as if the climb to this lair had been made: each missing level takes the strongest card of an offer. */
export function withLoan(content: ClimbContent, own: Night, stage: NightStage): Night {
  // Its own stream, or practice would be a way to change the next real offer.
  const cards = openStream(`${own.seed} ${own.deaths} ${stage.id}`, "loan");
  const night: Night = { ...own, streams: { ...own.streams, cards } };
  for (; night.level < stage.lair.level; night.level++) {
    const { kit } = night;
    const kits = offerForLevel(content, night, content.nightRules.cards.offered).map((id) =>
      withCard(content, night, id),
    );
    night.kit = best(kits, (it) => powerOf(content, it, stage)) ?? kit;
  }
  return { ...night, streams: own.streams };
}
