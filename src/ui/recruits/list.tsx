import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef } from "react";
import { entry } from "../../engine/entries.js";
import {
  fullHp,
  hoursUnfed,
  kindredRoll,
  nextTalk,
  portraitOf,
  type Recruit,
} from "../../engine/recruits/index.js";
import { kindredName } from "../../text/recruits/barriers.js";
import { ownName } from "../../text/recruits/describe.js";
import type { Keeper } from "../../text/recruits/keeper.js";
import { HEART, healthText, hearts } from "../../text/recruits/sheet.js";
import {
  bad,
  bold,
  cell,
  clipSpans,
  dim,
  gold,
  good,
  type Spans,
  spanWidth,
  styled,
} from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useWidget } from "../display/hooks.js";
import { Line, useWidth } from "../kit/line.js";
import { Column, Row } from "../kit/panel.js";
import { PORTRAIT_SIZE, Portrait } from "./portrait.js";

interface ListProps {
  keeper: Keeper;
  recruits: readonly Recruit[];
  at: number;
  rows: number;
  select(index: number): void;
  toggle(index: number): void;
}

/** The line of a tall row that is its button. */
const BUTTON = 3;
/** A window with room for this many portraits shows them however long the list is. */
const ENOUGH_PORTRAITS = 7;
/** The cells of a row's columns, and those from which it also gives the level. */
const [ROLE, HEALTH, WIDE] = [8, 4, 44];

/** More than this many are listed by kindred. */
const FEW = 6;

export function inListOrder(content: Keeper["content"], recruits: readonly Recruit[]): readonly Recruit[] {
  // Those of no kindred come first, under no heading.
  const place = ({ id }: Recruit): number =>
    content.kindreds.findIndex((it) => it.id === entry(content.recruitable, id).kindred);
  return recruits.length > FEW ? recruits.toSorted((a, b) => place(a) - place(b)) : recruits;
}

function mark({ shifts }: Keeper, { id, inParty, errand }: Recruit): Spans {
  if (inParty) return good("★");
  if (shifts?.working.includes(id)) return gold("◆");
  return errand ? styled("→", { colour: THEME.sky }) : " ";
}

/** A rare one's is gold, which takes no room. One that is starving or down is red. */
function name({ content, t, roster }: Keeper, recruit: Recruit): Spans {
  const isStarving = hoursUnfed(roster, recruit) >= content.recruitRules.hungryAfter;
  const paint =
    isStarving || recruit.hp === 0 ? bad : recruit.rare ? gold : recruit.inParty ? good : (it: string) => it;
  return [
    nextTalk(content, recruit) ? bold({ text: "!", colour: HEART }) : " ",
    paint(ownName(content, t, recruit)),
  ];
}

function shortHealth({ content }: Keeper, recruit: Recruit): Spans {
  return (recruit.hp * 3 < fullHp(content, recruit) ? bad : good)(String(recruit.hp));
}

/** Every recruit: with its portrait and its button where there is room, and else a line each. */
export function RecruitList({ keeper, recruits, at, rows, select, toggle }: ListProps): ReactElement {
  const { content, t, shows } = keeper;
  const shifts = shows("shifts") ? keeper.shifts : undefined;
  const box = useRef<DOMElement>(null);
  const width = useWidth();
  const portraits = Math.floor(rows / PORTRAIT_SIZE.rows);
  const namesFit = recruits.every((it) => spanWidth(name(keeper, it)) < width - PORTRAIT_SIZE.columns);
  const isTall = namesFit && portraits >= Math.min(recruits.length, ENOUGH_PORTRAITS);
  const kindredOf = ({ id }: Recruit): string => kindredName(keeper, id);
  const isGrouped = !isTall && recruits.length > FEW && shows("kindreds");
  // A heading is a kindred's name and count, and a row is an index.
  const lines = recruits.flatMap((it, index): (string | number)[] => {
    const before = recruits[index - 1];
    const { here, all } = kindredRoll(content, keeper.roster, it.id);
    return isGrouped && kindredOf(it) !== (before ? kindredOf(before) : "")
      ? [`${kindredOf(it)} ${here.length}/${all}`, index]
      : [index];
  });
  const [height, perPage] = isTall ? [PORTRAIT_SIZE.rows, portraits] : [1, rows];
  const top = lines.indexOf(at) - (lines.indexOf(at) % perPage);
  useWidget({
    box,
    mouse({ button, x, y }) {
      const index = lines[top + Math.floor(y / height)];
      if (button !== "left") select(at + (button === "wheelUp" ? -1 : 1));
      else if (typeof index !== "number") return;
      else if (isTall ? y % height === BUTTON && x >= PORTRAIT_SIZE.columns : index === at) toggle(index);
      else select(index);
    },
  });
  const role = ({ id }: Recruit): Spans =>
    shows("roles") && dim(t(`recruits.role.${entry(content.recruitable, id).role ?? "striker"}`));

  const worthWidth = 1 + Math.max(0, ...recruits.map(({ id }) => spanWidth(shifts?.worth(id))));

  function row(recruit: Recruit, isSelected: boolean): ReactElement {
    const background = isSelected ? THEME.band : undefined;
    const cursor = gold(isSelected ? ">" : " ");
    if (!isTall) {
      const room = width - 3 - spanWidth(name(keeper, recruit));
      const figure = shifts
        ? cell(shifts.worth(recruit.id), worthWidth, "right")
        : cell(shortHealth(keeper, recruit), HEALTH, "right");
      // A long name takes the room of a column, and never loses its own end.
      const columns = [
        [dim(t("recruits.level", { level: recruit.level })), " ", cell(role(recruit), ROLE, "right"), figure],
        [role(recruit), figure],
        shifts ? figure : role(recruit),
      ];
      const right = columns.slice(width >= WIDE ? 0 : 1).find((it) => spanWidth(it) <= room);
      const text = [cursor, mark(keeper, recruit), clipSpans(name(keeper, recruit), width - 2)];
      return <Line key={recruit.id} text={text} right={right} background={background} />;
    }
    const button = `[${t(recruit.inParty ? "recruits.remove" : "recruits.add")}]`;
    return (
      <Row key={recruit.id}>
        <Column width={PORTRAIT_SIZE.columns}>
          <Portrait
            sprite={portraitOf(content, recruit)}
            colour={recruit.hp === 0 ? THEME.faint : undefined}
          />
        </Column>
        <Column width={width - PORTRAIT_SIZE.columns}>
          <Line
            text={[cursor, bold(clipSpans(name(keeper, recruit), width - 1 - PORTRAIT_SIZE.columns))]}
            background={background}
          />
          <Line
            text={[
              " ",
              t("recruits.level", { level: recruit.level }),
              " ",
              shows("bond") && hearts(keeper, recruit),
              " ",
              mark(keeper, recruit),
            ]}
          />
          <Line
            text={[dim(` ${t("recruits.hp")} `), healthText(keeper, recruit)]}
            right={shifts?.worth(recruit.id)}
          />
          <Line text={(isSelected ? gold : dim)(button)} />
          <Line text={[" ", role(recruit), " ", shows("kindreds") && dim(kindredOf(recruit))]} />
        </Column>
      </Row>
    );
  }
  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      {lines.slice(top, top + perPage).map((line) => {
        const recruit = typeof line === "number" && recruits[line];
        return recruit ? (
          row(recruit, line === at)
        ) : (
          <Line key={`of ${line}`} text={styled(String(line), { colour: THEME.sky })} />
        );
      })}
    </Box>
  );
}
