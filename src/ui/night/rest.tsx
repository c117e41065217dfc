import { type ReactElement, useState } from "react";
import { entry } from "../../engine/entries.js";
import { warePrice } from "../../engine/night/climb/stops.js";
import type { Fork } from "../../engine/night/fight/field.js";
import { isSlower } from "../../storage/settings.js";
import type { MenuItem } from "../../text/menu-item.js";
import { foesText, kindsOnFork } from "../../text/night/roads.js";
import { clock } from "../../text/night/status.js";
import { barrierLine } from "../../text/recruits/barriers.js";
import { characterName, newsLines } from "../../text/recruits/describe.js";
import { tallies } from "../../text/recruits/party.js";
import { catchNote } from "../../text/recruits/wild.js";
import { clipSpans, DOT, dim, flow, gold, joined, padded, prose, styled } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { usePartyBusiness } from "../recruits/at-rest.js";
import { CaptureReport, surpriseIn } from "../recruits/captures.js";
import { useKeeper } from "./keeper.js";
import { GiveUp } from "./pause.js";
import { HALT_WIDTH, type HaltProps, Settling } from "./screens.js";
import { Pedlar, Shrine } from "./stops.js";

const INSIDE = HALT_WIDTH - PANEL_EDGES;

/** Between two segments: who has joined, the shrine or the pedlar, and the forks ahead. */
export function Rest(props: HaltProps): ReactElement {
  const { state, send, climb, openRecruits } = props;
  const { content, t, settings } = useApp();
  const [aside, setAside] = useState<"quitting" | "stop" | "closed">();
  const onClose = (): void => setAside("closed");
  const keeper = useKeeper(props);
  const party = usePartyBusiness(keeper, onClose);
  if (party.dialog) return party.dialog;
  const stop = climb.stop?.kind === "shrine" || climb.stop?.wares.length ? climb.stop : undefined;
  if (aside === "quitting") return <GiveUp {...props} onNo={onClose} />;
  if (aside === "stop" && stop)
    return stop.kind === "shrine" ? (
      <Shrine {...props} onClose={onClose} />
    ) : (
      <Pedlar {...props} onClose={onClose} />
    );

  const stage = entry(content.nightStages, climb.stage);
  const { segments, lair, miniboss = "" } = stage;
  const next = segments[climb.segment + 1];
  const slower = isSlower(settings);
  const name = t.text((next ?? lair).name);
  const wares = climb.wares
    .map((id) => entry(content.cards, id))
    .map((card) => `${t.text(card.name)} ${warePrice(content, climb, card)}`);
  const kindsOn = (fork: Fork): string[] => kindsOnFork(content, stage, climb.segment + 1, fork);
  const way = (fork: Fork): MenuItem & { about: string; ahead: string } => ({
    id: fork,
    label: styled(`→ ${t(`night.fork.${fork}`)}`, {
      colour: fork === "hard" || fork === "miniboss" ? THEME.warn : THEME.sky,
    }),
    right: joined(
      [catchNote(content, t, state.roster, kindsOn(fork)), dim(t(`night.fork.${fork}.gist`))],
      DOT,
    ),
    about:
      fork === "pedlar" && wares.length > 0
        ? t("night.fork.wares", { wares: wares.join(", "), purse: climb.purse })
        : t(`night.fork.${fork}.about`, {
            name: characterName(content, t, miniboss),
            wisps: content.nightRules.forks.hard.wisps,
          }),
    ahead: foesText(content, t, kindsOn(fork)),
    run: () => send({ type: "go-on", fork, slower }),
  });
  const onward = {
    id: "go-on",
    label: t("night.rest.go-on", { name }),
    about: next ? "" : t.text(entry(content.bosses, lair.boss).tip),
    right: !next && { text: t("night.rest.boss"), colour: THEME.bad },
    run: () => send({ type: "go-on", slower }),
  };
  const items: (MenuItem & { about?: string; ahead?: string })[] = [
    ...party.items,
    ...(stop
      ? [{ id: "stop", label: gold(t(`night.${stop.kind}.visit`)), run: () => setAside("stop") }]
      : []),
    ...(climb.forks.length > 0 ? climb.forks.map(way) : [onward]),
    ...party.offers,
    {
      id: "recruits",
      label: t("recruits.title"),
      right: next && barrierLine(keeper, stage.id),
      run: openRecruits,
    },
    { id: "quit", label: t("night.quit.title"), run: () => setAside("quitting") },
  ];
  const { field } = state.night;
  // One who wants a word has a line of the menu, for as long as it does.
  const news = state.news.filter(({ type }) => type !== "recruit-bonded");
  const report = [
    ...flow(field ? tallies(content, t, climb, field) : [], DOT, INSIDE),
    ...newsLines(content, t, news, INSIDE),
  ];
  const rolled = props.isRevisit || aside !== undefined;
  return (
    <Dialog title={t("night.rest.title")} note={clock(climb.ticks)} width={HALT_WIDTH}>
      <Settling />
      <CaptureReport roster={state.roster} rows={Math.min(4, 10 - items.length)} rolled={rolled}>
        <Lines
          lines={report.slice(0, Math.max(0, (surpriseIn(state.roster.captures) ? 5 : 9) - items.length))}
        />
        <Line />
        <Menu
          items={items}
          detail={({ about = "", ahead = "" }) => (
            <Lines lines={padded([...prose(about, INSIDE), clipSpans(dim(ahead), INSIDE)], 3)} />
          )}
        />
      </CaptureReport>
    </Dialog>
  );
}
