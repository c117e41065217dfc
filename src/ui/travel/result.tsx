import { Fragment, type ReactElement } from "react";
import { grouped } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import { METRE } from "../../engine/travel/body.js";
import type { Souvenir } from "../../engine/travel/content.js";
import { countryOf, stageAfter } from "../../engine/travel/itinerary.js";
import type { AfterRun, Run, TravelState } from "../../engine/travel/state.js";
import type { MenuItem } from "../../text/menu-item.js";
import { seedNote } from "../../text/seed.js";
import { bad, bold, dim, gold, good, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { hearts, seconds, whereabouts } from "../../text/travel/names.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { Magnet } from "./fridge.js";
import { Postcard } from "./postcard.js";
import type { TripProps } from "./props.js";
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

function Arrival({ state, run, result }: { state: TravelState; run: Run; result: Result }): ReactElement {
  const { content, t } = useApp();
  const { score, miles, record, slower } = result;
  const rows = [
    [t("travel.score.clear"), score.clear],
    [t("travel.score.time", { time: seconds(t, run.limit - run.tick) }), score.time],
    [t("travel.hud.tokens", { taken: run.tally.tokens, all: run.tokens }), score.mileage],
    [t("travel.score.perfect"), score.perfect],
  ] as const;
  const best = record
    ? good(t("travel.score.record"))
    : dim(t("travel.score.best", { score: state.scores[run.stage] ?? 0 }));
  return (
    <Row>
      <Column width={SCORE_WIDTH}>
        {rows.map(([label, points]) => (
          <Line
            key={label}
            text={points > 0 ? label : dim(label)}
            right={points > 0 ? grouped(points) : dim("-")}
          />
        ))}
        <Line text={bold(t("travel.score.total"))} right={gold(bold(grouped(score.total)))} />
        <Line text={slower && dim(t("travel.slower"))} right={best} />
        {!state.dayTrip && (
          <Line text={bad(hearts(content, run.lives))} right={gold(`+${t("travel.miles", { miles })}`)} />
        )}
      </Column>
      <Column width={GUTTER} />
      <Column width={WIDTH - PANEL_EDGES - SCORE_WIDTH - GUTTER}>
        {content.souvenirs
          .filter(({ stage }) => stage === run.stage)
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
function Failure({ run, result }: { run: Run; result: Result }): ReactElement {
  const { content, t } = useApp();
  const { hits, dragged } = run.tally;
  const { obstacles } = entry(content.travelScenery, run.stage);
  const short = Math.max(1, entry(content.travelStages, run.stage).metres - result.metres);
  return (
    <>
      <Prose
        text={t(`travel.why.${result.ending === "late" ? "late" : "hurt"}`, { short })}
        colour={THEME.bad}
      />
      {hits.slice(-SHOWN_HITS).map(({ kind, x }) => (
        <Line
          key={x}
          text={t("travel.why.hit", {
            metres: String(Math.floor(x / METRE)).padStart(4),
            what: t.text(obstacles[kind].name),
          })}
          right={dim(t(`travel.why.${kind}`))}
        />
      ))}
      {(dragged >= BLAMED_DRAG || hits.length === 0) && (
        <Prose text={t("travel.why.dragged", { time: seconds(t, dragged) })} colour={THEME.warn} />
      )}
    </>
  );
}

export function RunResultScreen(props: TripProps<AfterRun>): ReactElement {
  const { state, send } = props;
  const { content, t } = useApp();
  const { columns, rows } = useSize();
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
      title={`${t(`travel.ending.${result.ending}`)} · ${t.text(stage.appointment)}`}
      note={seedNote(t, state.seed)}
      width={WIDTH}
      colour={cleared ? THEME.good : THEME.bad}
      floats="bottom"
      keys={[
        mayRetry && {
          keys: ["travel.retry"],
          label: t("travel.key.retry"),
          run: () => send({ type: "retry" }),
        },
      ]}
    >
      <Prose text={t.text(cleared ? stage.arrival : stage.late)} />
      <Line />
      {cleared ? <Arrival state={state} run={run} result={result} /> : <Failure run={run} result={result} />}
      <Line />
      <Menu items={items} />
    </Dialog>
  );
  return (
    <Screen title={whereabouts(content, t, stage.id)} help={t("travel.help.result")} overlay={dialog}>
      <Postcard stage={stage.id} columns={columns} rows={Math.max(15, rows - SCREEN_EDGES - 12)} />
    </Screen>
  );
}
