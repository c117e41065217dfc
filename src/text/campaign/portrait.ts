// The words under the portrait of a year's shop.
import type { Portrait } from "../../engine/campaign/picture-state.js";
import { findEntry } from "../../engine/entries.js";
import { DOT, dim, flow, gold, joined, type Spans } from "../spans.js";
import type { Wording } from "./wording.js";

export function portraitTitle(words: Wording, { picture: { owner = "", style } }: Portrait): string {
  const shop = style === undefined ? words.t("portrait.plain") : words.name("shopStyles", style);
  return words.t("portrait.title", { owner: words.name("characters", owner), shop });
}

export function portraitLines(words: Wording, portrait: Portrait, width: number): Spans[] {
  const { t, content } = words;
  const { picture, ending, difficulty, seed, day, staff, friends } = portrait;
  const listed = (label: string, names: string[]): Spans[] =>
    names.length === 0 ? [] : flow([[dim(`${label} `), names[0]], ...names.slice(1)], DOT, width);
  return [
    ...flow(
      [
        gold(words.story(findEntry(content.endings, ending)?.title)),
        joined(
          [
            words.name("districts", picture.district),
            words.name("difficulties", difficulty),
            t("portrait.day", { day }),
          ],
          DOT,
        ),
        dim(t("common.seed", { seed })),
      ],
      DOT,
      width,
    ),
    ...listed(t("portrait.people"), [
      ...[...staff, ...friends].map((name) => words.firstName(name)),
      ...picture.recruits
        .filter(({ spot }) => spot !== "roof")
        .map(({ id }) => words.name("recruitable", id)),
    ]),
    ...listed(
      t("portrait.fittings"),
      picture.fittings.map((id) => words.name("fittings", id)),
    ),
  ];
}
