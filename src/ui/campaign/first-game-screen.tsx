import { type ReactElement, useState } from "react";
import { startingCash } from "../../engine/campaign/reduce.js";
import { findEntry } from "../../engine/entries.js";
import { padded, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useT } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel } from "../kit/panel.js";
import { Screen, useLookKey } from "../kit/screen.js";

import { GoalScreen } from "./goal-screen.js";
import { OwnerMenu, type OwnerProps } from "./owner-menu.js";

const [LEVEL_WIDTH, LEVEL_ROWS] = [74, 3];

/** A player who has never run a shop is asked for the length, the owner and the difficulty in turn. */
export function FirstGameScreen({ content, state, onPick, leave }: OwnerProps): ReactElement {
  const t = useT();
  const lookKey = useLookKey();
  const [short, setShort] = useState(state.short === true);
  const [hasGoal, setHasGoal] = useState(false);
  const [owner, setOwner] = useState<string>();
  const usual =
    (findEntry(content.difficulties, state.difficulty) ?? content.difficulties[0])?.id ?? state.difficulty;
  function setGoal(isShort: boolean): void {
    setShort(isShort);
    setHasGoal(true);
  }
  if (!hasGoal)
    return (
      <GoalScreen
        content={content}
        cashWon={startingCash(content, usual)}
        short={short}
        onPick={setGoal}
        leave={leave}
      />
    );
  const length = short !== (state.short === true) && { short };
  const levels = content.difficulties.map(({ id, name, about }) => ({
    id,
    label: t.text(name),
    about: t.text(about),
    run: () => onPick({ character: owner ?? "", difficulty: id, ...length }),
  }));
  return (
    <Screen
      title={t("character.title")}
      help={t("character.help")}
      overlay={
        owner !== undefined && (
          <Dialog title={t("character.difficulty")} width={LEVEL_WIDTH} onClose={() => setOwner(undefined)}>
            <Menu
              items={levels}
              initial={usual}
              verb={t("key.start")}
              detail={({ about }) => (
                <Lines
                  lines={padded(["", ...prose(about, LEVEL_WIDTH - PANEL_EDGES, THEME.dim)], LEVEL_ROWS)}
                />
              )}
            />
          </Dialog>
        )
      }
      keys={[{ keys: ["escape"], label: t("key.back"), run: () => setHasGoal(false) }, lookKey]}
    >
      <Panel grow>
        <Line />
        <OwnerMenu
          content={content}
          state={state}
          verb={t("key.select")}
          hasKit={false}
          onChoose={setOwner}
        />
      </Panel>
    </Screen>
  );
}
