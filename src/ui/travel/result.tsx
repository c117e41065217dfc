import { Fragment, type ReactElement } from "react";
import { grouped } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import type { Souvenir } from "../../engine/travel/content.js";
import { surveyOf } from "../../engine/travel/course.js";
import { countryOf, stageAfter, stageOf } from "../../engine/travel/itinerary.js";
import { medalFor } from "../../engine/travel/progress.js";
import { tokensOffered } from "../../engine/travel/run.js";
import { milesDue } from "../../engine/travel/shop.js";
import type { AfterRun, Run, TravelState, WorldTour } from "../../engine/travel/state.js";
import { METRE } from "../../engine/travel/things.js";
import { metresToured } from "../../engine/travel/world.js";
import type { Guide } from "../../text/guide.js";
import type { MenuItem } from "../../text/menu-item.js";
import { seedNote } from "../../text/seed.js";
import { bad, bold, dim, gold, good, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { hearts, seconds, whereabouts } from "../../text/travel/names.js";
import {
  exactly,
  groundLine,
  medalLine,
  medalText,
  splitsLine,
  worldText,
} from "../../text/travel/records.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { obstaclesAt } from "./backdrop.js";
import { Magnet } from "./fridge.js";
import { Postcard } from "./postcard.js";
import type { TripProps } from "./props.js";
import { useTripIdea } from "./use-introduction.js";
import { waysBack } from "./ways-back.js";

const WIDTH = 80;
const SCORE_WIDTH = 31;
const GUTTER = 2;
const MAGNET_WIDTH = 9;
const SHOWN_HITS = 4;
/** A long slide that cost less than this many ticks is not worth blaming. */
const BLAMED_DRAG = 120;

type Result = AfterRun["result"];

function Prize({
  souvenir,
  state,
  result,
}: {
  souvenir: Souvenir;
  state: TravelState;
  result: Result;
}): ReactElement {
  const { t } = useApp();
  const width = WIDTH - PANEL_EDGES - SCORE_WIDTH - GUTTER - MAGNET_WIDTH;
  const { id, name, about, challenge } = souvenir;
  const owned = state.souvenirs.includes(id);
  const fresh = result.newSouvenirs.includes(id);
  const heading = owned || !challenge ? t.text(name) : `☆ ${t.text(challenge.name)}`;
  return (
    <Row>
      <Column width={MAGNET_WIDTH}>
        <Magnet souvenir={souvenir} owned={owned} />
      </Column>
      <Column width={width}>
        <Line text={owned ? gold(heading) : heading} right={fresh && good(t("travel.new"))} />
        <Lines lines={prose(t.text(owned || !challenge ? about : challenge.text), width, THEME.dim)} />
      </Column>
    </Row>
  );
}

/** What made the runner quick. */
function Gains({ run }: { run: Run }): ReactElement {
  const { t } = useApp();
  const { gains } = run.tally;
  const beats = gains.beat > 0 && ` · ${t("travel.pace.beats", gains)}`;
  return <Line text={dim([t("travel.pace.gains", gains), beats])} />;
}

function TrialTime({ state }: { state: AfterRun }): ReactElement {
  const { content, t } = useApp();
  const { stage, result, trials } = state;
  const medal = medalFor(content, stage, result.ticks);
  const best = result.record
    ? good(t("travel.score.record"))
    : dim(t("travel.trial.best", { time: exactly(t, trials[stage]?.ticks ?? 0) }));
  return (
    <>
      <Line
        text={[
          bold(exactly(t, result.ticks)),
          "  ",
          medal ? medalText(t, medal) : dim(t("travel.medal.none")),
          result.slower && dim(` ${t("travel.slower")}`),
        ]}
        right={best}
      />
      <Line text={medalLine(content, t, stage, trials[stage])} />
      {result.newSouvenirs.map((id) => (
        <Line key={id} text={gold(t.text(entry(content.souvenirs, id).name))} right={good(t("travel.new"))} />
      ))}
    </>
  );
}

function WorldDistance({ state, world }: { state: AfterRun; world: WorldTour }): ReactElement {
  const { content, t } = useApp();
  const metres = metresToured(content, world, state.run);
  return (
    <Line
      text={bold(t("travel.world.reached", { metres, cities: world.leg }))}
      right={
        state.result.record ? good(t("travel.score.record")) : dim(worldText(t, state.worldTours, world.seed))
      }
    />
  );
}

function Arrival({ state, shows }: { state: AfterRun } & Pick<Guide, "shows">): ReactElement {
  const { run, result } = state;
  const { content, t } = useApp();
  const { score, record, slower } = result;
  const miles = milesDue(state);
  const rows = [
    [t("travel.score.clear"), score.clear],
    [t("travel.score.time", { time: seconds(t, run.limit - run.tick) }), score.time],
    [t("travel.hud.tokens", { taken: run.tally.tokens, all: tokensOffered(run) }), score.mileage],
    [t("travel.score.perfect"), score.perfect],
  ] as const;
  const best = record
    ? good(t("travel.score.record"))
    : dim(t("travel.score.best", { score: state.scores[run.stage] ?? 0 }));
  return (
    <Row>
      <Column width={SCORE_WIDTH}>
        {(shows("trip.score") ? rows : []).map(([label, points]) => (
          <Line
            key={label}
            text={points > 0 ? label : dim(label)}
            right={points > 0 ? grouped(points) : dim("-")}
          />
        ))}
        <Line text={bold(t("travel.score.total"))} right={gold(bold(grouped(score.total)))} />
        <Line text={slower && dim(t("travel.slower"))} right={best} />
        {!state.dayTrip && shows("trip.miles") && (
          <Line
            text={bad(hearts(content, run.lives))}
            right={[
              miles < result.miles && dim(`${t("travel.paid-before")} `),
              gold(`+${t("travel.miles", { miles })}`),
            ]}
          />
        )}
      </Column>
      <Column width={GUTTER} />
      <Column width={WIDTH - PANEL_EDGES - SCORE_WIDTH - GUTTER}>
        {content.souvenirs
          .filter(({ stage }) => stage === run.stage)
          .filter(({ challenge }) => !challenge || shows("trip.challenges"))
          .slice(0, 2)
          .map((souvenir, at) => (
            <Fragment key={souvenir.id}>
              {at > 0 && <Line />}
              <Prize souvenir={souvenir} state={state} result={result} />
            </Fragment>
          ))}
      </Column>
    </Row>
  );
}

/** Why it was lost, from the facts of the run. */
function Failure({ state: { run, result, world } }: { state: AfterRun }): ReactElement {
  const { content, t } = useApp();
  const { hits, dragged } = run.tally;
  const [scenery, survey] = [entry(content.travelScenery, run.stage), surveyOf(content, run.course)];
  const { metres } = stageOf(content, run);
  const short = Math.max(1, metres - result.metres);
  return (
    <>
      {!world && (
        <Prose
          text={t(`travel.why.${result.ending === "late" ? "late" : "hurt"}`, { short })}
          colour={THEME.bad}
        />
      )}
      {hits.slice(-SHOWN_HITS).map(({ kind, feature, x }) => (
        <Line
          key={x}
          text={t(world ? "travel.why.toured" : "travel.why.hit", {
            metres: String(
              world ? world.leg * metres + Math.floor(x / METRE) : metres - Math.floor(x / METRE),
            ).padStart(4),
            what: feature
              ? t(`travel.feature.${feature}`)
              : t.text(obstaclesAt(scenery, survey, x)[kind].name),
          })}
          right={dim(t(feature ? `travel.advice.${feature}` : `travel.why.${kind}`))}
        />
      ))}
      {result.ending === "late" && <Prose text={t("travel.why.pace")} colour={THEME.sky} />}
      {dragged >= BLAMED_DRAG && (
        <Prose text={t("travel.why.dragged", { time: seconds(t, dragged) })} colour={THEME.warn} />
      )}
    </>
  );
}

export function RunResultScreen(props: TripProps<AfterRun>): ReactElement {
  const { state, send } = props;
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const { shows, introduction } = useTripIdea(state);
  const { run, result } = state;
  const stage = entry(content.travelStages, state.stage);
  const cleared = result.ending === "cleared";
  const next = findEntry(content.travelStages, stageAfter(content, stage.id) ?? "");
  const country = next && countryOf(content, next.id);
  const flies = country && country !== countryOf(content, stage.id);
  const mayRetry = !(cleared && props.onOuting);
  const onward = state.dayTrip || props.onOuting ? "to-map" : !next ? "go-home" : flies ? "board" : "to-shop";
  const ways = waysBack(content, t, props);
  const items: MenuItem[] = cleared
    ? [
        {
          id: "on",
          label: t(`travel.${onward}`, { country: t.text(country?.name ?? {}) }),
          run: () => send({ type: "continue" }),
        },
        ...ways.filter(({ id }) => (id === "retry" && mayRetry) || id === "leave"),
      ]
    : ways;
  const dialog = (
    <Dialog
      title={`${t(`travel.ending.${result.ending}`)} · ${state.road === "trip" ? t.text(stage.appointment) : t(`travel.${state.road}`)}`}
      note={state.road === "trial" ? "" : seedNote(t, state.world?.seed ?? state.seed)}
      width={WIDTH}
      colour={cleared ? THEME.good : THEME.bad}
      floats="bottom"
      keys={[
        mayRetry && {
          keys: ["travel.retry"],
          label: t("travel.key.retry"),
          run: () => send({ type: "retry" }),
        },
        ...introduction.keys,
      ]}
    >
      {state.world ? (
        <WorldDistance state={state} world={state.world} />
      ) : (
        <Prose text={t.text(cleared ? stage.arrival : stage.late)} />
      )}
      <Line />
      {!cleared ? (
        <Failure state={state} />
      ) : state.road === "trial" ? (
        <TrialTime state={state} />
      ) : (
        <Arrival state={state} shows={shows} />
      )}
      {cleared && shows("trip.splits") && <Line text={splitsLine(t, result.splits)} />}
      {cleared && shows("trip.pace") && <Gains run={run} />}
      {!state.world && (cleared ? shows("trip.pace") : result.ending !== "hurt") && (
        <Line text={groundLine(t, stage, run)} />
      )}
      <Lines lines={introduction.idea ? introduction.lines(WIDTH - PANEL_EDGES) : [""]} />
      {/* On an outing a retry costs a day, which a late jump must not spend. */}
      <Menu items={items} initial={props.onOuting && !cleared ? "map" : undefined} />
    </Dialog>
  );
  return (
    <Screen title={whereabouts(content, t, stage.id)} help={t("travel.help.result")} overlay={dialog}>
      <Postcard stage={stage.id} columns={columns} rows={Math.max(15, rows - SCREEN_EDGES - 12)} />
    </Screen>
  );
}
