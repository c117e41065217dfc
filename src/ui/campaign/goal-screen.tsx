import type { ReactElement } from "react";
import type { CampaignContent } from "../../engine/campaign/types.js";
import { dim } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { TitleScene } from "../app/title-scene.js";
import { useSize } from "../display/hooks.js";
import { useT } from "../host.js";
import { Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Panel } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";

const PANEL_ROWS = 6;

interface GoalProps {
  content: CampaignContent;
  cashWon: number;
  short: boolean;
  onPick(short: boolean): void;
  leave(): void;
}

/** A first game begins with its goal alone, and how long there is to reach it. */
export function GoalScreen({ content, cashWon, short, onPick, leave }: GoalProps): ReactElement {
  const t = useT();
  const { columns, rows } = useSize();
  const items = (["year", "short"] as const).map((length) => {
    const { days, judgedDays: judged } =
      length === "short" ? content.weekRules.short : content.shopRules.year;
    return {
      id: length,
      label: t("character.length", { length }),
      right: dim(t("character.goal", { days, judged })),
      run: () => onPick(length === "short"),
    };
  });
  return (
    <Screen
      title={t("character.for-sale")}
      help={t("idea.goal")}
      keys={[{ keys: ["escape"], label: t("key.back"), run: leave }, useLookKey()]}
    >
      <TitleScene at="new" columns={columns} rows={rows - SCREEN_EDGES - PANEL_ROWS} />
      <Panel height={PANEL_ROWS}>
        <Prose text={t("character.premise", { cashWon })} colour={THEME.spirit} />
        <Menu items={items} initial={short ? "short" : "year"} />
      </Panel>
    </Screen>
  );
}
