import { type ReactElement, useState } from "react";
import { grouped } from "../../content/translator.js";
import { entry } from "../../engine/entries.js";
import type { Country } from "../../engine/travel/content.js";
import { firstStage, gateOf } from "../../engine/travel/itinerary.js";
import { medalFor } from "../../engine/travel/progress.js";
import type { TravelProgress } from "../../engine/travel/state.js";
import { isOpen, isWorldOpen } from "../../engine/travel/trip.js";
import { dailySeed } from "../../storage/daily.js";
import type { MenuItem } from "../../text/menu-item.js";
import { seedNote } from "../../text/seed.js";
import { bad, bold, dim, gold, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { hearts, stageName } from "../../text/travel/names.js";
import { challengeLines, medalText, recordText, trialText, worldText } from "../../text/travel/records.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Confirm } from "../kit/dialog.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { Postcard } from "./postcard.js";
import type { TripProps } from "./props.js";
import { useTripIdea } from "./use-introduction.js";

const LIST_WIDTH = 31;
const WORD_ROWS = 7;

interface Stop extends MenuItem {
  /** The city on the postcard. */
  stage: string;
  about: string;
  isCity?: boolean;
  record?: string;
}

interface MapProps extends TripProps {
  progress: TravelProgress;
  onFridge(): void;
  onNewTrip(): void;
}

export function TripMap({ state, send, leave, progress, onFridge, onNewTrip }: MapProps): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const { shows, introduction } = useTripIdea(state);
  const furthest = content.countries.findLast((country) => isOpen(content, state, country));
  const onward = state.tour ? "resume" : `country ${furthest?.id}`;
  const [selected, setSelected] = useState(state.dayTrip && !state.world ? `city ${state.stage}` : onward);
  const [asking, setAsking] = useState(false);

  function city(stage: string): Stop {
    const score = state.scores[stage];
    const medal = medalFor(content, stage, state.trials[stage]?.ticks);
    const stars = content.souvenirs.filter((souvenir) => souvenir.stage === stage);
    return {
      id: `city ${stage}`,
      stage,
      isCity: true,
      ...(shows("trip.score") && { record: recordText(t, progress.records[stage]) }),
      label: `  ${stageName(content, t, stage)}`,
      right: [
        medal ? [medalText(t, medal), " "] : score !== undefined && dim(`${grouped(score)} `),
        shows("trip.challenges") &&
          gold(stars.map(({ id }) => (state.souvenirs.includes(id) ? "★" : "☆")).join("")),
      ],
      about: t(shows("trip.trials") ? "travel.map.visit" : "travel.map.visit-first"),
      refusal: score === undefined ? t("refusal.travel-not-cleared") : undefined,
      run: () => send({ type: "visit", stage }),
    };
  }
  function tour(country: Country): Stop {
    const gate = gateOf(content, country);
    const cities = country.stages.map((stage) => stageName(content, t, stage)).join(" → ");
    return {
      id: `country ${country.id}`,
      stage: firstStage(content, country),
      label: bold(t.text(country.name)),
      about: t(gate ? "travel.map.depart" : "travel.map.tutorial", {
        cities,
        lives: content.travelRules.lives,
      }),
      refusal: isOpen(content, state, country)
        ? undefined
        : t("travel.map.locked", { city: stageName(content, t, gate ?? "") }),
      run: () => send({ type: "depart", country: country.id }),
    };
  }
  const other = (
    id: "resume" | "fridge" | "new-trip" | "world" | "daily",
    run: () => void,
    right?: string,
  ): Stop => ({
    id,
    run,
    right: dim(right),
    stage: state.stage,
    label: t(`travel.map.${id}`),
    about: t(`travel.map.${id}.about`),
  });
  const resume = (stage: string): Stop => ({
    ...other("resume", () => send({ type: "continue" })),
    stage,
    right: bad(hearts(content, state.traveller.lives)),
  });
  const world = (id: "world" | "daily", seed: string): Stop => ({
    ...other(id, () => send({ type: "world-tour", seed })),
    stage: firstStage(content),
    record: worldText(t, state.worldTours, seed),
    refusal: isWorldOpen(content, state)
      ? undefined
      : t("travel.map.locked", { city: stageName(content, t, firstStage(content)) }),
  });
  const fridge = other("fridge", onFridge, `${progress.souvenirs.length}/${content.souvenirs.length}`);
  const stops = [
    ...(state.tour ? [resume(state.tour)] : []),
    ...content.countries.flatMap((country) => [tour(country), ...country.stages.map(city)]),
    ...(shows("trip.world") ? [world("daily", dailySeed()), world("world", state.seed)] : []),
    ...(shows("trip.souvenirs") ? [fridge] : []),
    other("new-trip", () => setAsking(true)),
  ];
  const stop = stops.find(({ id }) => id === selected) ?? stops[0] ?? fridge;
  const height = rows - SCREEN_EDGES;
  const width = columns - LIST_WIDTH - PANEL_EDGES;
  const { appointment } = entry(content.travelStages, stop.stage);
  const words = [
    ...introduction.lines(width),
    ...prose(stop.refusal ?? stop.about, width, stop.refusal ? THEME.warn : THEME.ink),
    ...(stop.record ? [dim(stop.record)] : []),
    ...(stop.isCity && shows("trip.trials")
      ? [[dim(`${t("travel.trial")}: `), trialText(content, t, stop.stage, state.trials[stop.stage])]]
      : []),
    ...(stop.isCity && shows("trip.challenges")
      ? challengeLines(content, t, stop.stage, state.souvenirs, width)
      : []),
  ];
  return (
    <Screen
      title={`${t("mode.travel")} · ${t("travel.map")}`}
      status={shows("trip.miles") && gold(t("travel.miles", { miles: state.traveller.miles }))}
      help={t("travel.help.map")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }, useLookKey(), ...introduction.keys]}
      overlay={
        asking && (
          <Confirm
            title={t("travel.map.new-trip")}
            text={t("travel.map.new-trip.about")}
            yes={t("travel.map.new-trip")}
            onYes={onNewTrip}
            onNo={() => setAsking(false)}
          />
        )
      }
    >
      <Row>
        <Panel title={t("travel.map.where")} width={LIST_WIDTH} height={height}>
          <Menu
            items={stops}
            rows={Math.min(stops.length, height - 4)}
            initial={selected}
            onSelect={({ id }) => setSelected(id)}
            detail={() => null}
          />
          <Line />
          <Line text={dim(seedNote(t, state.seed))} />
        </Panel>
        <Panel
          title={stageName(content, t, stop.stage)}
          note={t.text(appointment)}
          width={columns - LIST_WIDTH}
          height={height}
        >
          <Postcard stage={stop.stage} columns={width} rows={height - 2 - WORD_ROWS} />
          <Lines lines={words.slice(0, WORD_ROWS)} />
        </Panel>
      </Row>
    </Screen>
  );
}
