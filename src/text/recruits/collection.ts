import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import type { Recruitable } from "../../engine/recruits/index.js";
import { prose, type Spans } from "../spans.js";
import { THEME } from "../theme.js";
import { dishName, hauntsOf } from "./describe.js";
import { wishOf } from "./hunt.js";

/** Until a kind is caught, its dish and its condition are only a riddle. */
export function collectionLines(
  content: Content,
  t: Translator,
  kind: Recruitable,
  isCaught: boolean,
  width: number,
): Spans[] {
  const {
    id,
    about,
    hint,
    dish,
    condition,
    kindred,
    chance,
    bound = content.recruitRules.capture.bound,
    role = "striker",
    comes = "freely",
  } = kind;
  const places = hauntsOf(content, id)
    .slice(0, 3)
    .map(({ name }) => t.text(name));
  const nature = [t(`recruits.role.${role}`), kindred && t.text(entry(content.kindreds, kindred).name)];
  const wish = wishOf(content, t, id);
  const known = [
    dish && t("recruits.dish", { dish: dishName(content, t, dish) }),
    wish && t("recruits.wish", { wish }),
  ];
  const say = (text: string | false | undefined, colour?: number): Spans[] =>
    text ? prose(text, width, colour) : [];
  return [
    ...say(nature.filter(Boolean).join(" · "), THEME.sky),
    ...say(isCaught && t.text(about)),
    "",
    ...say(hint && t.text(hint), THEME.spirit),
    ...(isCaught ? known.flatMap((line) => say(line, THEME.good)) : []),
    ...say(t(`recruits.comes.${comes}`, { chance: condition === "favour" ? chance : bound }), THEME.dim),
    ...say(places.length > 0 && condition !== "favour" && places.join(", "), THEME.dim),
  ];
}
