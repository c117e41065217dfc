import type { ReactElement } from "react";
import { findEntry } from "../../engine/entries.js";
import type { NightProgress } from "../../engine/night/progress.js";
import { portraitOf, type Recruitable, storyOf } from "../../engine/recruits/index.js";
import { collectionLines } from "../../text/recruits/collection.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Line, Lines, useWidth } from "../kit/line.js";
import { Column, Row } from "../kit/panel.js";
import { PORTRAIT_SIZE, Portrait } from "./portrait.js";

/** A kind's page in the collection: its looks, each a shadow until it has been seen, and how it is caught. */
export function RecruitEntry({
  kind,
  progress,
}: {
  kind: Recruitable;
  progress: NightProgress;
}): ReactElement {
  const { content, t } = useApp();
  const width = useWidth();
  const { id } = kind;
  const answers = (storyOf(content, id)?.talks ?? []).map(() => 0);
  const looks = [
    { seen: progress.recruits, rare: false, answers: [] },
    { seen: progress.rare, rare: true, answers: [] },
    ...(findEntry(content.recruitForms, id) ? [{ seen: progress.forms, rare: false, answers }] : []),
  ];
  return (
    <>
      <Row>
        {looks.map(({ seen, ...look }) => (
          <Column key={`${look.rare} ${look.answers.length}`} width={PORTRAIT_SIZE.columns + 1}>
            <Portrait
              sprite={portraitOf(content, { id, ...look })}
              colour={seen.includes(id) ? undefined : THEME.faint}
            />
          </Column>
        ))}
      </Row>
      <Line />
      <Lines lines={collectionLines(content, t, kind, progress.recruits.includes(id), width)} />
    </>
  );
}
