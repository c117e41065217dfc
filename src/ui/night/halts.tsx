// The stops on the way: a pause, the rest between two segments, and the crossroads after a boss.

import { type ReactElement, useState } from "react";
import { entry } from "../../engine/entries.js";
import { onwardPurse, stageAfter } from "../../engine/night/climb/climb.js";
import { PARTS } from "../../engine/night/climb/content.js";
import type { Climb } from "../../engine/night/climb/state.js";
import { nightRefusal } from "../../engine/night/reduce.js";
import { isSlower } from "../../storage/settings.js";
import type { MenuItem } from "../../text/menu-item.js";
import { cardList } from "../../text/night/boons.js";
import { clock } from "../../text/night/status.js";
import { characterName, newsLines } from "../../text/recruits/describe.js";
import { seedNote } from "../../text/seed.js";
import { DOT, dim, flow, gold, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useBookAndSettings } from "../app/book-and-settings.js";
import { useApp } from "../host.js";
import { Confirm, Dialog } from "../kit/dialog.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { CaptureReport } from "../recruits/captures.js";
import { type NightProps, Settling } from "./screens.js";

const WIDTH = 76;
const INSIDE = WIDTH - PANEL_EDGES;

export interface HaltProps extends NightProps {
  climb: Climb;
  /** Back from the recruits panel: the dice have been seen already. */
  isRevisit: boolean;
  openRecruits(): void;
}

/** Closing the game here costs the same as giving up, and the prompt says so. */
function GiveUp({ send, onNo }: Pick<NightProps, "send"> & { onNo(): void }): ReactElement {
  const { t } = useApp();
  return (
    <Confirm
      title={t("night.quit.title")}
      text={t("night.quit.text")}
      yes={t("night.quit.yes")}
      onYes={() => send({ type: "abandon" })}
      onNo={onNo}
    />
  );
}

export function Pause({ state: { night }, send, resume }: NightProps & { resume(): void }): ReactElement {
  const { content, t } = useApp();
  const [quitting, setQuitting] = useState(false);
  const asides = useBookAndSettings("night");
  if (asides.dialog) return asides.dialog;
  if (quitting) return <GiveUp send={send} onNo={() => setQuitting(false)} />;
  const gear = PARTS.flatMap((part) => night.kit.gear[part] ?? []).map((id) =>
    gold(t.text(entry(content.items, id).name)),
  );
  const cards = flow(cardList(content, t, night.kit), DOT, INSIDE);
  return (
    <Dialog
      title={t("night.pause.title")}
      width={WIDTH}
      onClose={resume}
      keys={[{ keys: ["pause"], run: resume }]}
    >
      <Lines lines={flow(gear, DOT, INSIDE)} />
      <Lines lines={cards.length > 0 ? cards.slice(0, 11) : [dim(t("night.pause.no-cards"))]} />
      <Line />
      <Menu
        items={[
          { id: "resume", label: t("night.pause.resume"), run: resume },
          { id: "quit", label: t("night.quit.title"), run: () => setQuitting(true) },
          ...asides.items,
        ]}
      />
      <Prose text={t("night.pause.warning")} colour={THEME.warn} />
    </Dialog>
  );
}

export function Rest({ state, send, climb, isRevisit, openRecruits }: HaltProps): ReactElement {
  const { content, t, settings } = useApp();
  const [quitting, setQuitting] = useState(false);
  if (quitting) return <GiveUp send={send} onNo={() => setQuitting(false)} />;
  const { segments, lair } = entry(content.nightStages, climb.stage);
  const next = segments[climb.segment + 1];
  const newcomers = state.roster.captures
    .filter(({ result }) => result === "joined")
    .map(({ character }) => ({ type: "add-to-party", recruit: character }) as const)
    .filter((action) => !nightRefusal(content, state, action))
    .slice(0, content.recruitRules.partySize);
  const items: MenuItem[] = [
    ...newcomers.map((action) => ({
      id: action.recruit,
      label: t("night.rest.bring", { name: characterName(content, t, action.recruit) }),
      run: () => send(action),
    })),
    {
      id: "go-on",
      label: t("night.rest.go-on", { name: t.text((next ?? lair).name) }),
      right: !next && { text: t("night.rest.boss"), colour: THEME.bad },
      run: () => send({ type: "go-on", slower: isSlower(settings) }),
    },
    { id: "recruits", label: t("recruits.title"), run: openRecruits },
    { id: "quit", label: t("night.quit.title"), run: () => setQuitting(true) },
  ];
  return (
    <Dialog title={t("night.rest.title")} note={clock(climb.ticks)} width={WIDTH}>
      <Settling />
      <CaptureReport captures={state.roster.captures} rows={12 - items.length} rolled={isRevisit}>
        <Lines lines={newsLines(content, t, state.news, INSIDE).slice(0, 3)} />
        <Line />
        <Menu items={items} />
      </CaptureReport>
    </Dialog>
  );
}

export function Crossroads({ state, send, climb, isRevisit, openRecruits }: HaltProps): ReactElement {
  const { content, t, settings } = useApp();
  const { captures } = state.roster;
  const [isRolling, setRolling] = useState(!isRevisit && captures.some((capture) => "roll" in capture));
  if (isRolling) {
    return (
      <Dialog key="captures" title={t("recruits.captures")} width={WIDTH}>
        <CaptureReport captures={captures} rows={10}>
          <Line />
          <Menu items={[{ id: "on", label: t("night.cross.title"), run: () => setRolling(false) }]} />
        </CaptureReport>
      </Dialog>
    );
  }
  const next = stageAfter(content, climb.stage);
  const { purse, summit, kills, ticks } = climb;
  const onward = onwardPurse(content, purse);
  const home = {
    id: "return",
    label: t("night.cross.return"),
    right: t("night.wisps", { count: purse }),
    about: t(summit ? "night.cross.omen" : "night.cross.return.about"),
    run: () => send({ type: "return" }),
  };
  const further = next && {
    id: "go-on",
    label: t("night.cross.go-on", { name: t.text(next.name) }),
    right: gold(t("night.wisps", { count: onward })),
    about: t("night.cross.go-on.about", { purse, onward, percent: content.nightRules.purse.death }),
    run: () => send({ type: "go-on", slower: isSlower(settings) }),
  };
  const recruits = {
    id: "recruits",
    label: t("recruits.title"),
    about: t("night.village.recruits.about"),
    run: openRecruits,
  };
  return (
    <Dialog
      title={t(summit ? "night.cross.summit" : "night.cross.title")}
      note={seedNote(t, state.night.seed)}
      width={WIDTH}
    >
      <Settling />
      <Prose text={t(summit ? "night.cross.summit.text" : "night.cross.text")} />
      <Line text={dim(t("night.cross.figures", { time: clock(ticks), kills, level: state.night.level }))} />
      <Lines lines={newsLines(content, t, state.news, INSIDE).slice(0, 7)} />
      <Line />
      <Menu
        items={[home, ...(further ? [further] : []), recruits]}
        detail={({ about }) => <Lines lines={["", ...prose(about, INSIDE, THEME.dim), "", ""].slice(0, 4)} />}
      />
    </Dialog>
  );
}
