import { type ReactElement, useState } from "react";
import { entry, findEntry } from "../../engine/entries.js";
import { type Capture, portraitOf, storyOf } from "../../engine/recruits/index.js";
import { captureCauses, captureReason, characterName } from "../../text/recruits/describe.js";
import { adviceLines, SOUL } from "../../text/recruits/hunt.js";
import { introductionLines, recruitName } from "../../text/recruits/sheet.js";
import { bold, dim, good, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dialog } from "../kit/dialog.js";
import { Dice } from "../kit/dice.js";
import { Line, Lines } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { TOPICS } from "../recruits/dialogs.js";
import { PORTRAIT_SIZE, Portrayed } from "../recruits/portrait.js";
import { useKeeper } from "./keeper.js";
import { HALT_WIDTH, type NightProps, Settling } from "./screens.js";

const INSIDE = HALT_WIDTH - PANEL_EDGES;
const BESIDE = INSIDE - PORTRAIT_SIZE.columns - 1;

/** The D100 for a soul that was bound, and then who has joined, or how to do better. */
export function BoundRoll({
  capture,
  onDone,
  ...props
}: NightProps & { capture: Capture; onDone(): void }): ReactElement {
  const { content, t } = useApp();
  const keeper = useKeeper(props);
  const { roster } = keeper;
  const { character } = capture;
  const recruit = findEntry(roster.recruits, character);
  const [isNaming, setNaming] = useState(false);
  if (recruit && isNaming)
    return <TOPICS.rename keeper={keeper} recruit={recruit} open={onDone} onClose={onDone} />;
  const greeting = storyOf(content, character)?.greeting ?? entry(content.recruitable, character).about;
  const knots = content.recruitRules.capture.knots - (roster.knots ?? 0);
  const outcome = (
    <>
      <Line />
      {recruit ? (
        <>
          <Portrayed sprite={portraitOf(content, recruit)}>
            <Line
              text={good(
                bold(
                  t(recruit.inParty ? "recruits.hunt.joins" : "recruits.hunt.joins-bench", {
                    name: recruitName(keeper, recruit),
                  }),
                ),
              )}
            />
            <Lines lines={prose(t.text(greeting), BESIDE)} />
            <Lines
              lines={prose(
                recruit.rare ? t("recruits.rare", { name: characterName(content, t, character) }) : "",
                BESIDE,
                THEME.gold,
              )}
            />
          </Portrayed>
          {keeper.shows("signatures") && <Lines lines={introductionLines(keeper, recruit, INSIDE)} />}
        </>
      ) : (
        <Portrayed sprite={entry(content.recruitable, character).portrait} colour={THEME.faint}>
          <Lines
            lines={
              "roll" in capture
                ? adviceLines(keeper, capture, BESIDE)
                : prose(captureReason(t, capture), BESIDE)
            }
          />
        </Portrayed>
      )}
      <Line />
      <Menu
        items={[
          {
            id: "on",
            label: t("recruits.hunt.go-on"),
            right: keeper.shows("party") && dim(t("recruits.hunt.knots", { knots })),
            run: onDone,
          },
          ...(recruit ? [{ id: "name", label: t("recruits.rename"), run: () => setNaming(true) }] : []),
        ]}
      />
    </>
  );
  const label = [characterName(content, t, character), " ", dim(captureCauses(t, capture))];
  return (
    <Dialog title={t("recruits.hunt.title")} width={HALT_WIDTH} colour={SOUL}>
      <Settling />
      {"roll" in capture ? (
        <Dice roll={capture.roll} label={label}>
          {outcome}
        </Dice>
      ) : (
        outcome
      )}
    </Dialog>
  );
}
