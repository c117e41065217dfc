// After a boss: the choice between home and the roads on, or the ending.

import { type ReactElement, useState } from "react";
import type { Translator } from "../../content/translator.js";
import { entry, findEntry } from "../../engine/entries.js";
import { heroOf } from "../../engine/night/climb/build.js";
import { keptAtDeath, onwardPurse } from "../../engine/night/climb/climb.js";
import { stagesAfter, stepsOf } from "../../engine/night/climb/map.js";
import { harderRoad, type Outlook, outlookFor } from "../../engine/night/climb/power.js";
import { percentOf } from "../../engine/night/fight/space.js";
import { partyOf } from "../../engine/recruits/index.js";
import { isSlower } from "../../storage/settings.js";
import { bar } from "../../text/meters.js";
import { effectList } from "../../text/night/boons.js";
import { suitsOf, weaponsOfFamily } from "../../text/night/roads.js";
import { clock } from "../../text/night/status.js";
import { barrierLine } from "../../text/recruits/barriers.js";
import { localsText, newsLines } from "../../text/recruits/describe.js";
import { catchNote, strangersOn, strangersText } from "../../text/recruits/wild.js";
import { seedNote } from "../../text/seed.js";
import {
  bad,
  cell,
  clipSpans,
  DOT,
  dim,
  gold,
  good,
  joined,
  padded,
  prose,
  type Spans,
  spanWidth,
} from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { continueKey, Dialog } from "../kit/dialog.js";
import { Line, Lines, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES } from "../kit/panel.js";
import { CaptureReport, surpriseIn } from "../recruits/captures.js";
import { RouteMap } from "./scene/route-map.js";
import { SummitPicture } from "./scene/summit.js";
import { HALT_WIDTH, type HaltProps, type NightProps, Settling } from "./screens.js";

const INSIDE = HALT_WIDTH - PANEL_EDGES;
/** Cells of a row that the cursor, the digit and a gap take. */
const MENU_MARKS = 5;
const VERDICTS = { weak: THEME.bad, fair: THEME.warn, strong: THEME.good };

/** The bar is half full at the stage's par. */
function outlookMeter(t: Translator, { percent, verdict }: Outlook): Spans {
  const colour = VERDICTS[verdict];
  return [bar(percent / 200, 10, colour), " ", cell({ text: t(`night.outlook.${verdict}`), colour }, 8)];
}

function Ending({ state, onDone }: NightProps & { onDone(): void }): ReactElement {
  const { content, t } = useApp();
  const [page, setPage] = useState(0);
  const own = heroOf(content, state.night.kit)?.ending;
  const pages = [t("night.ending.1"), t("night.ending.2"), ...(own ? [t.text(own)] : [])];
  const turn = (): void => (page + 1 < pages.length ? setPage(page + 1) : onDone());
  return (
    <Dialog
      title={t("night.cross.summit")}
      note={`${page + 1}/${pages.length}`}
      width={HALT_WIDTH}
      keys={[continueKey(t, turn)]}
    >
      <Settling />
      <SummitPicture columns={INSIDE} rows={13} outfit={state.night.kit} />
      <Lines lines={padded(prose(pages[page] ?? "", INSIDE), 3)} />
    </Dialog>
  );
}

function PracticeOver({ send, climb }: HaltProps): ReactElement {
  const { t } = useApp();
  return (
    <Dialog title={t("night.practice.title")} note={clock(climb.ticks)}>
      <Settling />
      <Prose text={t("night.practice.won")} />
      <Line />
      <Menu
        items={[{ id: "return", label: t("night.practice.stop"), run: () => send({ type: "return" }) }]}
      />
    </Dialog>
  );
}

export function Crossroads(props: HaltProps): ReactElement {
  const { state, send, climb, isRevisit, openRecruits } = props;
  const { content, t, settings } = useApp();
  const { captures } = state.roster;
  const [isRolling, setRolling] = useState(!isRevisit && surpriseIn(captures) !== undefined);
  const [isEnding, setEnding] = useState(!isRevisit && climb.summit);
  const [selected, setSelected] = useState("");
  if (climb.practice) return <PracticeOver {...props} />;
  if (isEnding) return <Ending {...props} onDone={() => setEnding(false)} />;
  if (isRolling) {
    return (
      <Dialog key="captures" title={t("recruits.captures")} width={HALT_WIDTH}>
        <CaptureReport roster={state.roster} rows={10}>
          <Line />
          <Menu items={[{ id: "on", label: t("night.cross.title"), run: () => setRolling(false) }]} />
        </CaptureReport>
      </Dialog>
    );
  }
  const { purse, summit, kills, ticks, streak } = climb;
  const stakes = content.nightRules.purse;
  const note = (text: string): Spans[] => prose(text, INSIDE, THEME.dim);
  const { kit, level } = state.night;
  const news = newsLines(content, t, state.news, INSIDE);
  const home = {
    id: "return",
    label: t("night.cross.return"),
    right: t("night.wisps", { count: purse }),
    lines: [
      ...prose(t(summit ? "night.cross.omen" : "night.cross.return.about"), INSIDE),
      ...note(t("night.cross.figures", { time: clock(ticks), kills, level })),
      ...news,
    ],
    run: () => send({ type: "return" }),
  };
  const standing = partyOf(state.roster).filter(({ hp }) => hp > 0).length;
  const harder = harderRoad(content, kit, stagesAfter(content, climb.stage));
  const roads = stagesAfter(content, climb.stage).map((stage) => {
    const onward = onwardPurse(content, purse, stage === harder);
    const kept = percentOf(onward, keptAtDeath(content, streak));
    const times = (stage === harder ? stakes.harder : stakes.onward) / 100;
    const pact = findEntry(content.cards, stage.pact ?? "");
    const lent =
      pact && t("night.cross.pact", { name: t.text(pact.name), effects: effectList(content, t, pact) });
    const outlook = outlookFor(content, kit, stage, standing);
    const right = [outlook && outlookMeter(t, outlook), gold(t("night.wisps", { count: onward }))];
    const { lair, segments } = stage;
    const barriers = barrierLine({ content, t, roster: state.roster }, stage.id);
    const boss = t.text(entry(content.bosses, lair.boss).name);
    const suits = suitsOf(content, t, stage).map(({ family, text, good: isGood }) =>
      clipSpans([(isGood ? good : bad)(text), `: ${weaponsOfFamily(content, t, kit, family)}`], INSIDE),
    );
    return {
      id: stage.id,
      label: clipSpans(
        t("night.cross.go-on", { name: t.text(stage.name) }),
        INSIDE - MENU_MARKS - spanWidth(right),
      ),
      right,
      lines: [
        clipSpans(
          [
            t("night.cross.foes", { from: segments[0]?.level ?? 1, to: lair.level, boss }),
            barriers && [" · ", barriers],
          ],
          INSIDE,
        ),
        ...suits,
        ...(outlook
          ? [
              clipSpans(
                [
                  t("night.cross.power", { percent: outlook.percent }),
                  " ",
                  { text: t(`night.cross.clock.${outlook.verdict}`), colour: VERDICTS[outlook.verdict] },
                ],
                INSIDE,
              ),
            ]
          : []),
        ...prose(t("night.cross.go-on.about", { times, drinks: stakes.drinks, kept }), INSIDE, THEME.gold),
        ...(lent ? prose(lent, INSIDE, THEME.spirit) : []),
      ],
      run: () => send({ type: "go-on", stage: stage.id, slower: isSlower(settings) }),
    };
  });
  const ahead = stagesAfter(content, climb.stage).map(({ id, name }) => ({
    name: t.text(name),
    locals: localsText(content, t, state.roster, id),
    strangers: strangersOn(content, state.roster, id),
  }));
  const prospects = ahead.flatMap(({ name, locals, strangers }) =>
    [strangersText(t, strangers), locals].flatMap((text) =>
      text ? [clipSpans([`${name} `, dim(text)], INSIDE)] : [],
    ),
  );
  const wild = ahead.flatMap(({ strangers }) => strangers.map(({ id }) => id));
  const recruits = {
    id: "recruits",
    label: t("recruits.title"),
    right: joined(
      [
        catchNote(content, t, state.roster, wild),
        ahead.some(({ locals }) => locals) && dim(t("recruits.locals.ahead")),
      ],
      DOT,
    ),
    lines: [...(prospects.length > 0 ? prospects : note(t("night.village.recruits.about"))), ...news],
    run: openRecruits,
  };
  return (
    <Dialog
      title={t(summit ? "night.cross.summit" : "night.cross.title")}
      note={seedNote(t, state.night.seed)}
      width={HALT_WIDTH}
    >
      <Settling />
      <RouteMap
        columns={INSIDE}
        rows={9}
        steps={stepsOf(content)}
        path={climb.path}
        cleared={state.night.cleared}
        selected={selected}
      />
      {summit && <Prose text={t("night.cross.summit.text")} />}
      <Menu
        items={[home, ...roads, recruits]}
        onSelect={({ id }) => setSelected(id)}
        detail={({ lines }) => <Lines lines={padded(lines, summit ? 4 : 7)} />}
      />
    </Dialog>
  );
}
