import type { ReactElement } from "react";
import { FACE } from "../../content/event-box.js";
import type { CampaignStoryEvent } from "../../engine/campaign/types.js";
import { findEntry } from "../../engine/entries.js";
import type { Cast } from "../../engine/shop/cast.js";
import { describeEffects } from "../../text/campaign/describe-effects.js";
import { bold, DOT, flow, gold, prose } from "../../text/spans.js";
import { useWidth } from "../kit/line.js";
import { Pager } from "../kit/pager.js";
import { Column, Row } from "../kit/panel.js";
import { Portrait } from "../recruits/portrait.js";
import { useCampaign } from "./context.js";

interface EventTextProps {
  event: CampaignStoryEvent;
  cast: Cast;
  /** The most that it may take. */
  rows: number;
}

/** An event's text and its own effects, beside the face of whoever it is about. */
export function EventText({ event, cast, rows }: EventTextProps): ReactElement {
  const { campaign, t, words } = useCampaign();
  const { faces, recruitable } = campaign.content;
  const isAboutRecruit = Object.values(event.text).some((text) => text?.includes("{spirit}"));
  const id = event.face ?? (isAboutRecruit ? cast.spirit : undefined) ?? "";
  const who = findEntry(faces, id) ?? findEntry(recruitable, id);
  const beside = who && rows >= FACE.rows ? FACE.columns + FACE.gap : 0;
  const width = useWidth() - beside;
  const lines = [
    ...(who && beside > 0 ? [bold(gold(t.text(who.name)))] : []),
    ...prose(words.story(event.text, cast), width),
    ...flow(describeEffects(words, event.effects, cast), DOT, width),
  ];
  return (
    <Row>
      {who && beside > 0 && (
        <Column width={beside}>
          <Portrait sprite={who.portrait} />
        </Column>
      )}
      <Column width={width}>
        <Pager lines={lines} rows={rows} keys="pages" />
      </Column>
    </Row>
  );
}
