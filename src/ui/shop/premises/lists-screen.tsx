import { type ReactElement, useState } from "react";
import { shopPicture } from "../../../engine/campaign/picture.js";
import type { Entry, EntryList } from "../../../text/shop/premises/entry.js";
import { cashLine } from "../../../text/shop/status.js";
import { clipSpans, dim, gold, prose, type Spans, spanWidth } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { useSize } from "../../display/hooks.js";
import { Line, Lines } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import type { NewIdea } from "../../kit/new-idea.js";
import { Row } from "../../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../../kit/screen.js";
import { Tabs } from "../../kit/tabs.js";
import { insideOf, Pane, paneRows } from "../day/panes.js";
import { ShopScene } from "../scene/shop-scene.js";
import { Card } from "./card.js";

/** The cells of a menu's row that its cursor and number take. */
const CURSOR = 5;

interface ListsProps {
  title: Spans;
  help: string;
  lists: readonly EntryList[];
  /** The id of the list to start on. */
  first?: string | undefined;
  introduction?: NewIdea;
  onClose(): void;
}

/** The entries that `path` leads through, as far as they still exist, and the list that it ends at. */
function follow(entries: Entry[], [id, ...rest]: readonly string[]): { through: Entry[]; entries: Entry[] } {
  const next = entries.find((each) => each.id === id);
  if (!next?.inside) return { through: [], entries };
  const further = follow(next.inside(), rest);
  return { ...further, through: [next, ...further.through] };
}

/** Lists about the shop, under its picture. The picture shows what the chosen entry would change. */
export function ListsScreen({ title, help, lists, first, introduction, onClose }: ListsProps): ReactElement {
  const context = useCampaign();
  const { campaign, t } = context;
  const { columns, rows } = useSize();
  const lookKey = useLookKey();
  const [tab, setTab] = useState(
    Math.max(
      0,
      lists.findIndex(({ id }) => id === first),
    ),
  );
  const [path, setPath] = useState<readonly string[]>([]);
  const [start, setStart] = useState<string>();
  const list = lists[tab];
  const { through, entries } = follow(list?.entries ?? [], path);
  const [index, setIndex] = useState(0);
  const chosen = entries[Math.min(index, entries.length - 1)];

  function goTo(to: readonly Entry[], at?: Entry): void {
    const ids = to.map(({ id }) => id);
    setPath(ids);
    setStart(at?.id);
    setIndex(
      Math.max(
        0,
        follow(list?.entries ?? [], ids).entries.findIndex(({ id }) => id === at?.id),
      ),
    );
  }
  const back = (): void => goTo(through.slice(0, -1), through.at(-1));
  const pane = paneRows(rows);
  const note = (through.length === 0 && introduction?.footer(columns)) || [];
  const left = { ...pane, width: Math.round(columns * (pane.isFramed ? 0.3 : 0.39)) };
  const right = { ...pane, width: columns - left.width };
  const inside = insideOf(left);
  const items = entries.map((each) => ({
    ...each,
    label: clipSpans(each.label, inside.width - CURSOR - spanWidth(each.right)),
    ...((each.inside ?? each.run) && {
      run() {
        if (each.inside) return goTo([...through, each]);
        each.run?.();
        if (through.length > 0 && !each.stays) back();
      },
    }),
  }));
  const shown = [...through, ...(chosen ? [chosen] : [])];
  const now = shopPicture(campaign);
  const linesAt = (width: number): Spans[] =>
    chosen
      ? [...(chosen.refusal ? prose(chosen.refusal, width, THEME.bad) : []), ...chosen.lines(width)]
      : prose(list?.empty ?? "", width, THEME.dim);
  return (
    <Screen
      title={title}
      status={cashLine(context)}
      help={help}
      keys={[
        chosen?.other && { keys: ["shop.hold"], ...chosen.other },
        { keys: ["escape", "backspace"], label: t("key.back"), run: through.length > 0 ? back : onClose },
        lookKey,
        ...(introduction?.keys ?? []),
      ]}
    >
      <ShopScene
        picture={shown.findLast(({ picture }) => picture)?.picture?.(now) ?? now}
        marked={shown.findLast(({ marked }) => marked)?.marked}
        columns={columns}
        rows={rows - SCREEN_EDGES - pane.rows - 1 - note.length}
      />
      {through.length > 0 ? (
        <Line
          text={clipSpans(
            [dim(` ${list?.name}`), through.map(({ label }) => [dim(" › "), gold(label)])],
            columns,
          )}
        />
      ) : (
        <Tabs
          names={lists.map(({ name }) => name)}
          at={tab}
          onTurn={(to) => {
            setTab(to);
            goTo([]);
          }}
        />
      )}
      <Row>
        <Pane size={left} title="" isFirst>
          <Menu
            key={`${tab} ${through.length}`}
            items={items}
            rows={inside.rows}
            initial={start}
            verb={chosen?.verb ?? t("key.select")}
            onSelect={({ id }) => setIndex(entries.findIndex((each) => each.id === id))}
            detail={() => undefined}
          />
        </Pane>
        <Pane size={right} title={chosen?.label}>
          <Card look={chosen?.look} rows={insideOf(right).rows} linesAt={linesAt} />
        </Pane>
      </Row>
      <Lines lines={note} />
    </Screen>
  );
}
