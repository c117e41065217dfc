import type { ReactElement, ReactNode } from "react";
import type { Roll } from "../../engine/dice.js";
import { passSign } from "../../text/roll-sign.js";
import { bad, bold, dim, good, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useT } from "../host.js";
import { Canvas } from "../scene/canvas.js";
import type { Surface } from "../scene/surface.js";
import { useCueOf, useSoundCondition } from "../sound/context.js";
import { useAnimation } from "./animation.js";
import { Line, useWidth } from "./line.js";
import { Column, Row } from "./panel.js";

// The ticks at which the dice stop. The tens die stops first, so that a close roll stays open until the ones die does.
const TENS_LAND = 20;
const ONES_LAND = 36;
const DICE_WIDTH = 12;

function paintDie(surface: Surface, column: number, face: string, colour: number): void {
  surface.text(column, 0, "╭───╮", colour);
  surface.text(column, 1, "│   │", colour);
  surface.text(column + (face.length > 1 ? 1 : 2), 1, face, THEME.ink, undefined, true);
  surface.text(column, 2, "╰───╯", colour);
}

/** The track from 1 to 100: solid as far as the chance, with a mark where the roll fell. */
function track({ roll, chance }: Roll, width: number, landed: boolean): Spans {
  const cellOf = (value: number): number => Math.ceil((value / 100) * width) - 1;
  return Array.from({ length: width }, (_, at): Spans => {
    if (landed && at === cellOf(roll)) return bold("◆");
    return at <= cellOf(chance) ? good("━") : { text: "─", colour: THEME.faint };
  });
}

interface DiceProps {
  /** A bare number is a roll that is used as an amount. */
  roll: Roll | number;
  /** What is being checked. */
  label: Spans;
  /** The key that skips the roll also does its usual job. */
  passThrough?: boolean;
  /** Shown once the dice have landed. */
  children?: ReactNode;
}

/** The D100, rolled on screen in three rows with its chance shown first. Give it a new `key` to roll again. */
export function Dice({ roll: rolled, label, passThrough = false, children }: DiceProps): ReactElement {
  const t = useT();
  const width = useWidth() - DICE_WIDTH;
  const isCheck = typeof rolled !== "number";
  const roll: Roll = isCheck ? rolled : { roll: rolled, chance: rolled, success: true };
  const { done, tick } = useAnimation(ONES_LAND, { passThrough });
  useSoundCondition("suspense", !done);
  useCueOf(!done ? "dice.roll" : !isCheck ? "dice.amount" : roll.success ? "dice.success" : "dice.failure");
  const colour = done ? (roll.success ? THEME.good : THEME.bad) : THEME.gold;
  const tumbling = (stride: number): string => String(((tick() >> 1) * stride + roll.roll) % 10);
  const verdict = roll.success
    ? good([
        `${roll.roll} ${passSign(roll.roll, roll.chance)} ${roll.chance}  `,
        bold(t(`dice.${roll.extreme ?? "success"}`)),
      ])
    : bad([`${roll.roll} > ${roll.chance}  `, bold(t(`dice.${roll.extreme ?? "failure"}`))]);
  return (
    <>
      <Row>
        <Canvas
          columns={DICE_WIDTH}
          rows={3}
          paint={(surface) => {
            paintDie(
              surface,
              0,
              tick() >= TENS_LAND ? String(Math.floor(roll.roll / 10)) : tumbling(7),
              colour,
            );
            paintDie(surface, 5, done ? String(roll.roll % 10) : tumbling(3), colour);
          }}
        />
        <Column width={width}>
          <Line text={label} right={isCheck && bold(`${roll.chance}%`)} />
          <Line text={(isCheck || done) && track(roll, width, done)} />
          {isCheck && <Line text={done ? verdict : dim(t("dice.needs", { chance: roll.chance }))} />}
          {!isCheck && (
            <Line text={done ? good(t("dice.rolled", { roll: roll.roll })) : dim(t("dice.higher"))} />
          )}
        </Column>
      </Row>
      {done && children}
    </>
  );
}
