import type { ReactElement, ReactNode } from "react";
import { findEntry } from "../../engine/entries.js";
import { type Capture, portraitOf, type Roster } from "../../engine/recruits/index.js";
import { captureCauses, captureReason, characterName } from "../../text/recruits/describe.js";
import { bold, cell, dim, good, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dice } from "../kit/dice.js";
import { Line, Lines, useWidth } from "../kit/line.js";
import { Portrayed } from "./portrait.js";

const ORDER: Capture["result"][] = ["joined", "missed", "forbidden", "untameable", "have-one"];

/** The most telling first: those who joined, then the nearest misses. */
export function byInterest(captures: readonly Capture[]): Capture[] {
  const miss = (capture: Capture): number =>
    "roll" in capture ? capture.roll.roll - capture.roll.chance : 0;
  return captures.toSorted((a, b) => ORDER.indexOf(a.result) - ORDER.indexOf(b.result) || miss(a) - miss(b));
}

export function useCaptureLines(captures: readonly Capture[]): Spans[] {
  const { content, t } = useApp();
  return byInterest(captures).flatMap((capture): Spans[] => {
    const name = cell(`${characterName(content, t, capture.character)} ×${capture.defeated} `, 22);
    const reason = captureReason(t, capture);
    const causes = captureCauses(t, capture);
    const line = capture.result === "joined" ? good(bold([name, reason])) : [name, dim(reason)];
    return causes ? [line, dim(`  ${causes}`)] : [line];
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

/** Rolls a victory's most telling capture on screen, then lists what came of each type. */
export function CaptureReport({
  roster: { captures, recruits },
  rows,
  rolled,
  children,
}: ReportProps): ReactElement {
  const { content, t } = useApp();
  const width = useWidth();
  const [first] = byInterest(captures);
  const isMissed = first?.result === "missed" || first?.result === "forbidden";
  const hint = isMissed && findEntry(content.recruitable, first.character)?.hint;
  const [headline, ...others] = useCaptureLines(captures);
  const riddle = hint ? prose(t.text(hint), width, THEME.spirit) : [];
  const lines = (headline ? [headline, ...(riddle.length < rows ? riddle : []), ...others] : []).slice(
    0,
    rows,
  );
  const newcomer = recruits.find(({ id }) => first?.result === "joined" && id === first.character);
  const list = <Lines lines={lines.length > 0 ? lines : [dim(t("recruits.capture.nobody"))]} />;
  const results = (
    <>
      {newcomer ? <Portrayed sprite={portraitOf(content, newcomer)}>{list}</Portrayed> : list}
      {children}
    </>
  );
  if (rolled || !first || !("roll" in first)) return results;
  return (
    <Dice
      roll={first.roll}
      label={t("recruits.capture.roll", { name: characterName(content, t, first.character) })}
    >
      <Line />
      {results}
    </Dice>
  );
}
