import type { ReactElement } from "react";
import { entry, findEntry } from "../../engine/entries.js";
import { keptAtDeath } from "../../engine/night/climb/climb.js";
import { guidedLevel } from "../../engine/night/climb/guide.js";
import type { Climb, Death as Facts } from "../../engine/night/climb/state.js";
import type { NightAction } from "../../engine/night/reduce.js";
import { isSlower } from "../../storage/settings.js";
import type { MenuItem } from "../../text/menu-item.js";
import { seconds } from "../../text/night/status.js";
import { killerName } from "../../text/night/village.js";
import { newsLines } from "../../text/recruits/describe.js";
import { seedNote } from "../../text/seed.js";
import { bad, bold, dim, good, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { useOuting } from "../outing.js";
import { useKeeper } from "./keeper.js";
import { LastMoment } from "./scene/pictures.js";
import { type NightProps, Settling } from "./screens.js";

/** What killed the hero, shown as it happened, and what it cost. */
export function Death({
  state,
  send,
  climb,
  death,
}: NightProps & { climb: Climb; death: Facts }): ReactElement {
  const { content, t, settings } = useApp();
  const { columns, rows } = useSize();
  const outing = useOuting();
  const { night, news } = state;
  const { by, cause, level, cards, wispsLost, wispsKept } = death;
  const width = columns - PANEL_EDGES;
  const stage = entry(content.nightStages, climb.stage);
  const enemy = findEntry(content.enemies, by);
  // A boss has many attacks, so the tip is about the one that struck.
  // Nor does an enemy's own tip help, if it is about an attack and the hero only walked into it.
  const isOwn = enemy && (cause !== "touch" || enemy.attacks.length === 0);
  const tip = isOwn ? t.text(enemy.tip) : cause === "quit" ? "" : t(`night.tip.${cause}`);
  const shown = t("night.death.shown", { seconds: seconds(death.shown) });
  const dash = t(death.dashReady ? "night.death.dash-ready" : "night.death.dash-spent");
  const { shows } = useKeeper({ state, send });
  // What outlasts death is named once there is any of it.
  const kept = shows("village.traits")
    ? t("night.death.kept.list", { wisps: wispsKept })
    : t("night.death.kept.rest", { wisps: wispsKept });
  const costs = [
    [bad(t("night.death.lost")), " ", t("night.death.lost.list", { level, cards, wisps: wispsLost })],
    [good(t("night.death.kept")), " ", kept],
  ];
  const lines: Spans[] = [
    ...prose(t(`night.cause.${cause}`, { name: killerName(content, t, death) }), width, THEME.bad).map(bold),
    ...(cause === "quit" ? [] : prose(`${shown} ${dash}`, width)),
    ...prose(tip, width, THEME.sky),
    ...(climb.practice
      ? [dim(t("night.practice.won"))]
      : [...(shows("cards.choice") ? costs : []), ...newsLines(content, t, news, width).slice(0, 3)]),
  ];
  const first = content.nightStages[0] ?? stage;
  const [slower, omen] = [isSlower(settings), climb.omen];
  const again = (action: NightAction) => (): void => {
    send({ type: "return" });
    send(action);
  };
  // The highest stage of this climb to which the woodcutter leads.
  const guided = [...climb.path, climb.stage].flatMap((id): MenuItem[] => {
    const to = entry(content.nightStages, id);
    if (!guidedLevel(content, to, night.level)) return [];
    return [
      {
        id: "guided",
        label: t("night.death.guided", { name: t.text(to.name) }),
        right: dim(t("night.guide.cut", { cut: content.nightRules.guide.cut })),
        run: again({ type: "enter", stage: id, omen, slower, guided: true }),
      },
    ];
  });
  const retries: MenuItem[] = climb.practice
    ? [
        {
          id: "again",
          label: t("night.practice.again"),
          run: again({ type: "practise", boss: stage.lair.boss, slower }),
        },
      ]
    : outing
      ? []
      : [
          {
            id: "again",
            label: t("night.death.again", { name: t.text(first.name) }),
            run: again({ type: "enter", stage: first.id, omen, slower }),
          },
          ...guided.slice(-1),
        ];
  const height = lines.length + 3 + Math.max(1, retries.length);
  return (
    <Screen
      title={`${t("night.death.title")} · ${t.text(stage.name)} · ${t.text((stage.segments[climb.segment] ?? stage.lair).name)}`}
      status={dim(seedNote(t, night.seed))}
      help={t("night.help.death", { percent: keptAtDeath(content, climb.streak) })}
      keys={[useLookKey()]}
    >
      <Settling />
      {night.field && (
        <LastMoment
          columns={columns}
          rows={rows - SCREEN_EDGES - height}
          stage={stage}
          field={night.field}
          kit={night.kit}
          source={death.source}
          name={killerName(content, t, death)}
        />
      )}
      <Panel height={height} colour={THEME.bad}>
        <Lines lines={lines} />
        <Menu
          items={[
            {
              id: "return",
              label: t(climb.practice ? "night.practice.stop" : "night.death.return"),
              right: dim(t("night.wisps", { count: night.wisps })),
              run: () => send({ type: "return" }),
            },
            ...retries,
          ]}
        />
      </Panel>
    </Screen>
  );
}
