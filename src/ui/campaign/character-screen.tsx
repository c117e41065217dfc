import { type ReactElement, useState } from "react";
import { startingCash } from "../../engine/campaign/reduce.js";
import { findEntry } from "../../engine/entries.js";
import { clamp } from "../../engine/numbers.js";
import { districtEntries } from "../../text/campaign/owners.js";
import { bold, dim, gold, joined, padded, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useT } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Gap, Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel } from "../kit/panel.js";
import { Screen, useLookKey } from "../kit/screen.js";

import { OwnerMenu, type OwnerProps } from "./owner-menu.js";

const [DISTRICT_WIDTH, DISTRICT_ROWS] = [74, 9];

/** The owner, the difficulty and the length on one screen, and then the district if there is a choice. */
export function CharacterScreen({ content, state, onPick, leave }: OwnerProps): ReactElement {
  const t = useT();
  const [short, setShort] = useState(state.short === true);
  const length = short !== (state.short === true) && { short };
  const year = short ? content.weekRules.short : content.shopRules.year;
  const { difficulties } = content;
  const { difficulty } = state;
  const [owner, setOwner] = useState<string>();
  const [level, setLevel] = useState(findEntry(difficulties, difficulty) ?? difficulties[0]);
  const id = level?.id ?? difficulty;
  const lookKey = useLookKey();
  const districts = districtEntries(t, content, state, (district) =>
    onPick({ character: owner ?? "", difficulty: id, district, ...length }),
  );
  const adjust = (by: number): void =>
    setLevel(
      difficulties[clamp(difficulties.findIndex((each) => each.id === id) + by, 0, difficulties.length - 1)],
    );
  const choose = (character: string): void =>
    districts.length > 0 ? setOwner(character) : onPick({ character, difficulty: id, ...length });
  const goal = { cashWon: startingCash(content, id), days: year.days, judged: year.judgedDays };
  return (
    <Screen
      title={t("character.title")}
      help={t("character.help")}
      overlay={
        owner !== undefined && (
          <Dialog title={t("character.district")} width={DISTRICT_WIDTH} onClose={() => setOwner(undefined)}>
            <Menu
              items={districts}
              rows={6}
              verb={t("key.start")}
              detail={({ refusal, lines }) => {
                const width = DISTRICT_WIDTH - PANEL_EDGES;
                return (
                  <Lines
                    lines={padded(
                      ["", ...prose(refusal ?? "", width, THEME.warn), ...lines(width)],
                      DISTRICT_ROWS,
                    )}
                  />
                );
              }}
            />
          </Dialog>
        )
      }
      keys={[
        { keys: ["tab"], label: t("character.other-length"), run: () => setShort(!short) },
        { keys: ["escape"], label: t("key.back"), run: leave },
        lookKey,
      ]}
    >
      <Panel grow>
        <Prose text={t("character.intro", goal)} colour={THEME.spirit} />
        <OwnerMenu
          content={content}
          state={state}
          verb={t("key.start")}
          hasKit
          onChoose={choose}
          adjust={adjust}
        />
        <Gap />
        <Line
          text={[
            dim(`${t("character.difficulty")} ← `),
            joined(
              difficulties.map((each) =>
                each === level ? bold(gold(`[${t.text(each.name)}]`)) : dim(` ${t.text(each.name)} `),
              ),
              " ",
            ),
            dim(" →"),
          ]}
          right={[dim("Tab "), bold(gold(t("character.length", { length: short ? "short" : "year" })))]}
        />
        <Line text={dim(t.text(level?.about ?? {}))} />
      </Panel>
    </Screen>
  );
}
