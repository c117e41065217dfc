import { type ReactElement, useState } from "react";
import { partnersOf } from "../../engine/lab/preview.js";
import { isCatalystOpen } from "../../engine/lab/progress.js";
import type { LabProgress } from "../../engine/lab/state.js";
import { dim, flow, good, prose, type Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import type { CollectionProps } from "../host.js";
import { Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";
import { Tabs } from "../kit/tabs.js";
import type { Choice } from "./chooser.js";
import { contentsOf } from "./unlocks.js";
import { useWords, type Words } from "./words.js";

export const PAGES = ["reactions", "materials", "catalysts", "achievements", "unlocks"] as const;
const LIST = 34;
const UNKNOWN = "???";

type Page = (words: Words, progress: LabProgress) => (Choice & { found: boolean })[];

export const ENTRIES: Record<(typeof PAGES)[number], Page> = {
  reactions: (words, { reactions, everything }) =>
    words.content.reactions
      .filter(({ family }) => family)
      .map((reaction) => {
        const { id, family, chips, dormant, of } = reaction;
        const found = everything || reactions.includes(id);
        const hint = flow([words.material(of[0] ?? ""), dim(`+ ${UNKNOWN}`)], " ", LIST);
        return {
          id,
          found,
          label: found ? words.reaction(id) : dim(UNKNOWN),
          right: dim(words.t.unchecked(`lab.family.${family}`)),
          about: (width) => [
            ...(found
              ? [...flow(words.recipe(reaction), " ", width), "", words.t("lab.base-chips", { chips })]
              : hint),
            ...(dormant ? prose(words.t("lab.dormant"), width, THEME.dim) : []),
          ],
        };
      }),
  materials: (words, { reactions, everything }) =>
    words.content.materials
      .filter(({ state }) => state !== "air" && state !== "wall")
      .map(({ id, state, density }) => ({
        id,
        found: true,
        label: words.material(id),
        right: dim(words.t(`lab.state.${state}`)),
        about: () => [
          state !== "solid" && dim(words.t("lab.density", { density })),
          ...[...partnersOf(words.content, id)].map(
            ([other, reaction]): Spans => [
              "+ ",
              words.material(other),
              dim(" → "),
              everything || reactions.includes(reaction.id) ? words.reaction(reaction.id) : dim(UNKNOWN),
            ],
          ),
        ],
      })),
  catalysts: (words, progress) =>
    words.content.catalysts.map((catalyst) => {
      const { id, rarity } = catalyst;
      const found = progress.everything || progress.catalysts.includes(id);
      const where =
        rarity === "legendary"
          ? "visitor"
          : isCatalystOpen(words.content, progress, catalyst)
            ? "shop"
            : "locked";
      return {
        id,
        found,
        label: found ? words.catalyst(id) : dim(UNKNOWN),
        right: dim(words.t(`lab.rarity.${rarity}`)),
        about: (width) =>
          found ? words.aboutCatalyst(id, width) : prose(words.t(`lab.find.${where}`), width, THEME.dim),
      };
    }),
  achievements: (words, { achievements, everything }) =>
    words.content.labAchievements.map((achievement) => ({
      id: achievement.id,
      found: achievements.includes(achievement.id),
      label: words.t.text(achievement.name),
      right: achievements.includes(achievement.id) && good("✓"),
      about: (width) => [
        ...prose(words.achievement(achievement), width),
        ...(everything ? prose(words.t("lab.achievements-off"), width, THEME.warn) : []),
      ],
    })),
  unlocks: (words, { points, everything }) =>
    words.content.labUnlocks.map((unlock) => ({
      id: unlock.id,
      found: everything || points >= unlock.points,
      label: words.t.text(unlock.name),
      right: everything || points >= unlock.points ? good("✓") : dim(`${points}/${unlock.points}`),
      about: (width) => [
        ...prose(contentsOf(words, unlock), width),
        "",
        ...prose(words.t("lab.how-points", words.content.labRules.points), width, THEME.dim),
      ],
    })),
};

/** All that has been found, from the title screen or in the middle of a run. */
export function Codex({ progress, page: first, leave }: CollectionProps<LabProgress>): ReactElement {
  const { t, words } = useWords();
  const { columns, rows } = useSize();
  const [{ page, id }, setPlace] = useState({
    page: Math.max(0, PAGES.indexOf(first as (typeof PAGES)[number])),
    id: "",
  });
  const name = PAGES[page] ?? "reactions";
  const items = ENTRIES[name](words, progress);
  const selected = items.find((item) => item.id === id) ?? items[0];
  const room = rows - SCREEN_EDGES - 3;
  return (
    <Screen
      title={words.title(t("lab.codex"))}
      status={t("lab.records", {
        runs: progress.runs,
        wins: progress.wins,
        ante: progress.bestAnte,
        best: words.score(progress.bestPour),
      })}
      help={t("lab.help.codex")}
      keys={[{ keys: ["escape", "lab.codex"], label: t("key.back"), run: leave }]}
    >
      <Tabs
        names={PAGES.map((each) => t(`lab.page.${each}`))}
        at={page}
        onTurn={(to) => setPlace({ page: to, id: "" })}
      />
      <Row grow>
        <Panel note={`${items.filter(({ found }) => found).length}/${items.length}`} width={LIST}>
          <Menu
            key={name}
            items={items}
            rows={room}
            digits={false}
            onSelect={(item) => setPlace({ page, id: item.id })}
          />
        </Panel>
        <Panel title={selected?.label} width={columns - LIST}>
          <Lines lines={selected?.about(columns - LIST - PANEL_EDGES).slice(0, room) ?? []} />
        </Panel>
      </Row>
    </Screen>
  );
}
