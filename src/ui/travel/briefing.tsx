import type { ReactElement } from "react";
import { entry, findEntry } from "../../engine/entries.js";
import { timetable } from "../../engine/travel/itinerary.js";
import { kitOf } from "../../engine/travel/shop.js";
import type { TravelProgress } from "../../engine/travel/state.js";
import type { MenuItem } from "../../text/menu-item.js";
import { bad, dim, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { hearts, seconds, whereabouts } from "../../text/travel/names.js";
import { challengeLines, medalLine, recordText, trialText, worldText } from "../../text/travel/records.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { useOuting } from "../outing.js";
import { Postcard } from "./postcard.js";
import type { TripProps } from "./props.js";
import { useTripIdea } from "./use-introduction.js";

interface Brief {
  title: string;
  note: string;
  lines: Spans[];
  record: Spans;
}

/** The appointment, the time trial or the world tour, before the run. */
export function Briefing({
  state,
  send,
  leave,
  onOuting,
  progress,
}: TripProps & { progress: TravelProgress }): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const outing = useOuting();
  const { shows, introduction } = useTripIdea(state);
  const { road, world, dayTrip } = state;
  const stage = entry(content.travelStages, state.stage);
  const { id, metres } = stage;
  const kit = kitOf(content, state);
  const width = columns - PANEL_EDGES;
  const knack = stage.knack ? prose(t.text(stage.knack), width, THEME.sky) : [];
  const note = t("travel.within", { metres, time: seconds(t, timetable(stage).limit) });

  function brief(): Brief {
    if (world) {
      const lines = prose(t("travel.world.story", { metres: content.travelRules.world.metres }), width);
      const record = dim(worldText(t, state.worldTours, world.seed));
      return { title: t("travel.world"), note: t("common.seed", { seed: world.seed }), lines, record };
    }
    if (road === "trial") {
      const lines = [
        ...prose(t("travel.trial.story"), width),
        ...knack,
        medalLine(content, t, id, state.trials[id]),
      ];
      return { title: t("travel.trial"), note, lines, record: trialText(content, t, id, state.trials[id]) };
    }
    const lines = [
      ...prose(t.text(stage.story), width),
      ...(introduction.idea ? introduction.lines(width) : knack),
      ...(shows("trip.challenges") ? challengeLines(content, t, id, state.souvenirs, width) : []),
    ];
    return {
      title: t.text(stage.appointment),
      note,
      lines,
      record: shows("trip.score") && dim(recordText(t, progress.records[id])),
    };
  }

  const { lines, record, ...heading } = brief();
  const packed = [...kit.bag, ...(kit.sneakers === null ? [] : [kit.sneakers])];
  const pack: MenuItem = {
    id: "pack",
    label: t("travel.pack"),
    right: dim(packed.map((good) => t(`travel.short.${entry(content.travelGoods, good).kind}`)).join(", ")),
    run: () => send({ type: "pack" }),
  };
  const other: MenuItem =
    road === "trial"
      ? { id: "other", label: t("travel.to-day-trip"), run: () => send({ type: "visit", stage: id }) }
      : {
          id: "other",
          label: t("travel.trial"),
          right: trialText(content, t, id, state.trials[id]),
          run: () => send({ type: "trial", stage: id }),
        };
  const hasTrial =
    shows("trip.trials") &&
    dayTrip &&
    !world &&
    !onOuting &&
    id in state.scores &&
    findEntry(content.travelTrials, id);
  const items: MenuItem[] = [
    { id: "go", label: t("travel.go"), right: record, run: () => send({ type: "continue" }) },
    { id: "map", label: t("travel.to-map"), run: outing?.goHome ?? (() => send({ type: "map" })) },
    ...(dayTrip && shows("trip.pack") ? [pack] : []),
    ...(hasTrial ? [other] : []),
  ];
  const height = lines.length + items.length + 3;
  return (
    <Screen
      title={whereabouts(content, t, id)}
      status={bad(hearts(content, kit.lives))}
      help={t("travel.help.lane")}
      keys={[
        dayTrip && !onOuting
          ? { keys: ["escape"], label: t("key.back"), run: () => send({ type: "map" }) }
          : { keys: ["escape"], label: t("key.leave"), run: leave },
        useLookKey(),
      ]}
    >
      <Postcard stage={id} columns={columns} rows={rows - SCREEN_EDGES - height} />
      <Panel {...heading}>
        <Lines lines={lines} />
        <Line />
        <Menu key={road} items={items} />
      </Panel>
    </Screen>
  );
}
