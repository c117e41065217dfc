import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { entry } from "../../engine/entries.js";
import { acceptRefusal } from "../../engine/lab/shop/visitor.js";
import type { Visit } from "../../engine/lab/state.js";
import { dollars } from "../../text/lab/describer.js";
import { priceLines } from "../../text/lab/visitor.js";
import { bold, gold, good, heading } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useSize } from "../display/hooks.js";
import { Dice } from "../kit/dice.js";
import { Gap, Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Column, PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { Screen, useLookKey } from "../kit/screen.js";
import { Picture } from "../scene/canvas.js";
import { QuestionDialog } from "./chooser.js";
import type { ScreenProps } from "./screen-props.js";
import { useDescriber } from "./use-describer.js";

const PORTRAIT = 18;

export function Visitor({
  state,
  events,
  send,
  keys,
  overlay,
  visit,
}: ScreenProps & { visit: Visit }): ReactElement {
  const { content, t, words } = useDescriber();
  const { columns } = useSize();
  const [selling, setSelling] = useState(false);
  const visitor = entry(content.labVisitors, visit.id);
  const { chance } = visitor;
  const width = columns - PANEL_EDGES - PORTRAIT;
  const portrait = content.art[`lab.visitor.${visit.id}`];
  const refusal = acceptRefusal(content, state);
  const sell = {
    id: "sell",
    label: t(words.shows("lab.selling") ? "lab.sell" : "lab.part-with"),
    refusal: state.catalysts.length === 0 ? t("refusal.lab-no-catalyst") : undefined,
    run: () => setSelling(true),
  };
  const price = priceLines(words, state, visitor, width);
  const goOn = {
    id: "on",
    label: t(visit.outcome ? "lab.to-shop" : "lab.decline"),
    run: () => send({ type: "continue" }),
  };
  const aftermath = visit.outcome && (
    <>
      <Line />
      <Prose text={t.text(visit.outcome.given ? visitor.success : (visitor.failure ?? visitor.success))} />
      {visit.outcome.given && (
        <Line text={good(t("lab.gained", { name: words.catalyst(visit.gift).text }))} />
      )}
      <Gap />
      <Menu items={[goOn]} />
    </>
  );
  return (
    <Screen
      title={words.title(t("lab.visitor"))}
      status={gold(dollars(state.money))}
      help={t("lab.help.visitor")}
      keys={[...keys, useLookKey()]}
      overlay={
        selling ? (
          <QuestionDialog run={{ state, events, send }} question="sell" onClose={() => setSelling(false)} />
        ) : (
          overlay
        )
      }
    >
      <Panel title={t.text(visitor.name)} colour={THEME.spirit} grow>
        <Row grow>
          <Box width={PORTRAIT} paddingTop={1}>
            {portrait && <Picture sprite={portrait} />}
          </Box>
          <Column width={width}>
            <Prose text={t.text(visitor.text)} />
            <Lines
              lines={[
                "",
                heading(bold(words.catalyst(visit.gift)), width),
                ...words.aboutCatalyst(visit.gift, width),
                "",
              ]}
            />
            {visit.outcome?.roll ? (
              <Dice roll={visit.outcome.roll} label={t("lab.the-bet")}>
                {aftermath}
              </Dice>
            ) : (
              aftermath
            )}
            {!visit.outcome && (
              <>
                <Lines lines={[heading(t("lab.the-price"), width), ...price, ""]} />
                <Menu
                  initial="on"
                  items={[
                    {
                      id: "accept",
                      label: t("lab.accept"),
                      right: chance === undefined ? t("lab.certain") : `${chance}%`,
                      refusal: refusal && t.refusal(refusal),
                      run: () => send({ type: "accept" }),
                    },
                    ...(refusal || words.shows("lab.selling") ? [sell] : []),
                    goOn,
                  ]}
                />
              </>
            )}
          </Column>
        </Row>
      </Panel>
    </Screen>
  );
}
