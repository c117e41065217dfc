import type { ReactElement, ReactNode } from "react";
import type { Roll } from "../../engine/dice.js";
import { findEntry } from "../../engine/entries.js";
import { bindingModifier, type Capture, portraitOf, type Roster } from "../../engine/recruits/index.js";
import { captureCauses, captureReason, characterName } from "../../text/recruits/describe.js";
import { bold, cell, dim, good, type Spans } from "../../text/spans.js";
import { useApp } from "../host.js";
import { Dice } from "../kit/dice.js";
import { Line, Lines } from "../kit/line.js";
import { Portrayed } from "./portrait.js";

const ORDER: Capture["result"][] = ["joined", "missed", "forbidden", "untameable", "have-one"];

/** The most telling first: those who joined, then the nearest misses. */
export function byInterest(captures: readonly Capture[]): Capture[] {
  const miss = (capture: Capture): number =>
    "roll" in capture ? capture.roll.roll - capture.roll.chance : 0;
  return captures.toSorted((a, b) => ORDER.indexOf(a.result) - ORDER.indexOf(b.result) || miss(a) - miss(b));
}

const wasBound = (capture: Capture): boolean =>
  "roll" in capture && capture.changedBy.includes(bindingModifier.id);

/** The roll that a victory shows on the dice: a long shot that came off. One that was bound has had its own. */
export function surpriseIn(captures: readonly Capture[]): (Capture & { roll: Roll }) | undefined {
  return captures.flatMap((it) => (it.result === "joined" && !wasBound(it) ? it : []))[0];
}

export function useCaptureLines(captures: readonly Capture[]): Spans[] {
  const { content, t } = useApp();
  return byInterest(captures).map((capture): Spans => {
    const name = cell(`${characterName(content, t, capture.character)} ×${capture.defeated} `, 22);
    const [reason, causes] = [captureReason(t, capture), dim(` ${captureCauses(t, capture)}`)];
    return [capture.result === "joined" ? good(bold([name, reason])) : [name, dim(reason)], causes];
  });
}

interface ReportProps {
  roster: Roster;
  /** The most lines of results. */
  rows: number;
  /** Lists the results without rolling again. */
  rolled?: boolean;
  /** Shown once the dice have landed. */
  children?: ReactNode;
}

/** Who has joined since the last victory, and who slipped the cord. Long shots that missed are left to the panel. */
export function CaptureReport({
  roster: { captures, recruits },
  rows,
  rolled,
  children,
}: ReportProps): ReactElement {
  const { content, t } = useApp();
  const surprise = surpriseIn(captures);
  const told = byInterest(captures).filter((it) => it.result === "joined" || wasBound(it));
  const list = <Lines lines={useCaptureLines(told).slice(0, rows)} />;
  const newcomer = findEntry(recruits, surprise?.character ?? "");
  const results = (
    <>
      {newcomer ? <Portrayed sprite={portraitOf(content, newcomer)}>{list}</Portrayed> : list}
      {children}
    </>
  );
  if (rolled || !surprise) return results;
  return (
    <Dice
      roll={surprise.roll}
      label={t("recruits.capture.roll", { name: characterName(content, t, surprise.character) })}
    >
      <Line />
      {results}
    </Dice>
  );
}
