import { type ReactElement, useState } from "react";
import { PARTS } from "../../engine/night/climb/content.js";
import type { NightProgress } from "../../engine/night/progress.js";
import { nightActions } from "../../engine/night/reduce.js";
import { sum } from "../../engine/numbers.js";
import { hoursUnfed, nextTalk, partyOf } from "../../engine/recruits/index.js";
import { hasNeverClimbed, waitingInVillage } from "../../text/night/introductions.js";
import { heroStatus } from "../../text/night/status.js";
import { gossip } from "../../text/night/village.js";
import { newsLines } from "../../text/recruits/describe.js";
import { outlook } from "../../text/recruits/menus.js";
import { bad, dim, gold, good, padded, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { useNewIdea } from "../kit/new-idea.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { RecruitsPanel } from "../recruits/panel.js";
import { useKeeper } from "./keeper.js";
import { VillagePicture } from "./scene/pictures.js";
import type { NightProps } from "./screens.js";
import { Stages } from "./stages.js";
import { Equipment, Food, Heroes, Practice, Traits } from "./stalls.js";

const STALLS = {
  stages: Stages,
  traits: Traits,
  equipment: Equipment,
  food: Food,
  heroes: Heroes,
  practice: Practice,
};
const PLACES = ["stages", "traits", "equipment", "recruits", "food", "heroes", "practice", "leave"] as const;
type Place = (typeof PLACES)[number];
const MENU_WIDTH = 32;
const PANEL_ROWS = 10;

export function Village({
  leave,
  ...props
}: NightProps & { progress: NightProgress; leave(): void }): ReactElement {
  const { content, t } = useApp();
  const { columns, rows } = useSize();
  const look = useLookKey();
  const keeper = useKeeper(props);
  const [selected, setSelected] = useState<Place>("stages");
  const [isInside, setInside] = useState(false);
  const { night, roster, news } = props.state;
  const [visits, setVisits] = useState(0);
  const waiting = waitingInVillage(keeper, props.state);
  const introduction = useNewIdea({ ...keeper, waiting, beat: visits, hasKey: false });
  const isNew = hasNeverClimbed(props.state);
  // Someone who has not been up the mountain has no use yet for the other places, nor for bait.
  const isListed = (id: Place): boolean =>
    id === "stages" || id === "heroes" || id === "leave" || (!isNew && keeper.shows(`village.${id}`));
  function onClose(): void {
    setInside(false);
    setVisits(visits + 1);
  }
  if (isInside && selected === "recruits") return <RecruitsPanel keeper={keeper} onClose={onClose} />;
  if (isInside && selected !== "recruits" && selected !== "leave") {
    const Stall = STALLS[selected];
    return <Stall {...props} onClose={onClose} />;
  }

  const learnable = nightActions(content, props.state).filter(({ type }) => type === "learn").length;
  const hungry = roster.recruits.filter(
    (it) => hoursUnfed(roster, it) >= content.recruitRules.hungryAfter,
  ).length;
  const meals = content.supplies.reduce(
    (total, { id, meal }) => total + (meal ? (roster.supplies[id] ?? 0) : 0),
    0,
  );
  const notes: Record<Place, Spans> = {
    stages: dim(
      `${content.nightStages.filter(({ id }) => night.cleared.includes(id)).length}/${content.nightStages.length}`,
    ),
    traits: learnable > 0 && good(t("night.village.learnable", { count: learnable })),
    equipment: dim(`${Object.keys(night.kit.gear).length}/${PARTS.length}`),
    recruits:
      hungry > 0
        ? bad(t("night.village.hungry", { count: hungry }))
        : [
            roster.recruits.some((it) => nextTalk(content, it)) && gold("! "),
            dim(`${partyOf(roster).length}/${roster.recruits.length}`),
          ],
    food: dim(`×${meals}`),
    heroes: false,
    practice: false,
    leave: false,
  };
  const named = (id: Place): Place | "meals" =>
    id === "food" && !keeper.shows("stages.bait") ? "meals" : id;
  const width = columns - MENU_WIDTH - PANEL_EDGES;
  const cards = sum(Object.values(night.kit.cards), (rank) => rank);
  // The villagers take turns down the menu.
  const speaker = content.villagers[PLACES.indexOf(selected) % content.villagers.length];
  const said = speaker && selected !== "recruits" ? gossip(content, t, night, speaker) : undefined;
  const speech = said ? prose(said, width, THEME.sky) : [];
  const lines = [
    ...introduction.lines(width),
    ...prose(t(`night.village.${named(selected)}.about`), width),
    ...(selected === "stages" && cards > 0 ? [good(t("night.village.cards", { count: cards }))] : []),
    ...((selected === "stages" || selected === "food") && !isNew && keeper.shows("stages.bait")
      ? prose(outlook(keeper), width, THEME.spirit)
      : []),
    ...(selected === "recruits" ? newsLines(content, t, news, width) : []),
  ];
  return (
    <Screen
      title={`${t("mode.night")} · ${t("night.village.title")}`}
      status={(!isNew || keeper.shows("cards.choice")) && heroStatus(t, night)}
      help={t("night.help.village", { hours: content.nightRules.stageHours })}
      keys={[look, { keys: ["escape"], label: t("key.leave"), run: leave }]}
    >
      <VillagePicture
        columns={columns}
        rows={rows - SCREEN_EDGES - PANEL_ROWS}
        kit={night.kit}
        speaker={said && speaker?.id}
        recruits={roster.recruits.toSorted((a, b) => b.bond - a.bond)}
      />
      <Row>
        <Panel width={MENU_WIDTH} height={PANEL_ROWS}>
          <Menu
            initial={selected}
            items={PLACES.filter(isListed).map((id) => ({
              id,
              label: t(`night.village.${named(id)}`),
              right: notes[id],
              run: () => (id === "leave" ? leave() : setInside(true)),
            }))}
            onSelect={({ id }) => setSelected(id)}
          />
        </Panel>
        <Panel title={t(`night.village.${named(selected)}`)} width={columns - MENU_WIDTH} height={PANEL_ROWS}>
          <Lines lines={[...padded(lines, Math.max(0, PANEL_ROWS - 2 - speech.length)), ...speech]} />
        </Panel>
      </Row>
    </Screen>
  );
}
