import type { ReactElement } from "react";
import { entry } from "../../engine/entries.js";
import { timetable } from "../../engine/travel/itinerary.js";
import { basicKit } from "../../engine/travel/run.js";
import type { TravelProgress } from "../../engine/travel/state.js";
import { bad, dim, prose } from "../../text/spans.js";
import { hearts, seconds, whereabouts } from "../../text/travel/names.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { Postcard } from "./postcard.js";
import type { TripProps } from "./props.js";
import { challengeLines, recordText } from "./stage-facts.js";

/** The appointment, before the run. */
export function Briefing({
  state,
  send,
  leave,
  progress,
}: TripProps & { progress: TravelProgress }): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const { id, appointment, story, metres } = entry(content.travelStages, state.stage);
  const kit = state.dayTrip ? basicKit(content) : state.traveller;
  const width = columns - PANEL_EDGES;
  const lines = [...prose(t.text(story), width), ...challengeLines(content, t, id, state.souvenirs, width)];
  const items = [
    {
      id: "go",
      label: t("travel.go"),
      right: dim(recordText(t, progress.records[id])),
      run: () => send({ type: "continue" }),
    },
    { id: "map", label: t("travel.to-map"), run: () => send({ type: "map" }) },
  ];
  const height = lines.length + items.length + 3;
  return (
    <Screen
      title={whereabouts(content, t, id)}
      status={bad(hearts(content, kit.lives))}
      help={t("travel.help.lane")}
      keys={[{ keys: ["escape"], label: t("key.leave"), run: leave }, useLookKey()]}
    >
      <Postcard stage={id} columns={columns} rows={rows - SCREEN_EDGES - height} />
      <Panel
        title={t.text(appointment)}
        note={t("travel.within", { metres, time: seconds(t, timetable(content, id).limit) })}
      >
        <Lines lines={lines} />
        <Line />
        <Menu items={items} />
      </Panel>
    </Screen>
  );
}
