import type { ReactElement } from "react";
import { entry, findEntry } from "../../engine/entries.js";
import type { Refusal } from "../../engine/game.js";
import { expToLevel, fullHp, type Recruit, type Roster } from "../../engine/recruits/index.js";
import { bar } from "../../text/meters.js";
import { hungerLine } from "../../text/recruits/describe.js";
import { bad, bold, cell, DOT, dim, gold, good, joined, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Line, useWidth } from "../kit/line.js";
import { Column, Row } from "../kit/panel.js";
import { Portrait } from "./portrait.js";

export const ROW_HEIGHT = 5;
const PORTRAIT = 12;

/** Where recruits can also work by day. */
export interface Shifts {
  working: readonly string[];
  most: number;
  toggle(recruit: string): { ok: true } | Refusal;
  /** What its shift does, and what it is like to work with. */
  line(recruit: string): Spans;
  about(recruit: string): string;
}

export function RecruitRow({
  roster,
  recruit,
  selected,
  shifts,
}: {
  roster: Roster;
  recruit: Recruit;
  selected: boolean;
  shifts: Shifts | undefined;
}): ReactElement {
  const { content, t } = useApp();
  const width = useWidth() - PORTRAIT - 3;
  const { topLevel } = content.recruitRules;
  const { name, about, portrait, actions } = entry(content.recruitable, recruit.id);
  const { hp, level, exp, inParty } = recruit;
  const full = fullHp(content, recruit);
  const hunger = hungerLine(content, t, roster, recruit);
  const moves = actions.map(({ action, level: needed }) => {
    const title = t.text(findEntry(content.weapons, action)?.name ?? { en: action });
    return recruit.actions.includes(action)
      ? title
      : dim(t("recruits.action.later", { name: title, level: needed }));
  });
  const progress =
    level < topLevel ? `  ${t("recruits.exp", { exp, needed: expToLevel(content, level) })}` : "";
  return (
    <Row>
      <Column width={2}>
        <Line text={selected && gold(">")} />
      </Column>
      <Column width={PORTRAIT}>
        <Portrait sprite={portrait} colour={hp === 0 ? THEME.faint : undefined} />
      </Column>
      <Column width={width}>
        <Line
          text={[
            (inParty ? good : bold)(bold(`${inParty ? "★ " : ""}${t.text(name)}`)),
            "  ",
            t("recruits.level", { level }),
            dim(progress),
            shifts?.working.includes(recruit.id) && gold(`  ${t("recruits.at-work")}`),
          ]}
          right={(selected ? gold : dim)(`[${t(inParty ? "recruits.remove" : "recruits.add")}]`)}
          background={selected ? THEME.band : undefined}
        />
        <Line
          text={[
            cell(
              [
                dim(t("recruits.hp")),
                " ",
                hp === 0 ? bad(t("recruits.down.long")) : [bar(hp / full, 10, THEME.good), ` ${hp}/${full}`],
              ],
              27,
            ),
            hunger,
          ]}
        />
        <Line text={joined(moves, DOT)} />
        <Line text={shifts?.line(recruit.id) ?? dim(t.text(about))} />
        <Line />
      </Column>
    </Row>
  );
}
