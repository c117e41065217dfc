import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { sum } from "../../engine/numbers.js";
import { ROOMS } from "../../engine/shop/premises/vocabulary.js";
import { type Passage, passage } from "./passages.js";

export function premisesPassages({ premisesRules, staffPosts }: Content, t: Translator): Passage[] {
  const { dealer, places, styleFrom, people, regulars } = premisesRules;
  const { every, offers, resale } = dealer;
  return [
    passage(t, "fittings", {
      every,
      offers,
      resale,
      places: sum(ROOMS, (room) => places.start[room]),
      entry: places.entry,
      win: places.win,
      styleFrom,
    }),
    passage(
      t,
      "people",
      {
        levels: people.levels.join(", "),
        raise: people.raise,
        wishGrowth: people.wishGrowth,
        hearts: regulars.hearts,
      },
      staffPosts.map(({ name, about }) => [t.text(name), t.text(about)]),
    ),
  ];
}
