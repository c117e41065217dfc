import { type ReactElement, type ReactNode, useState } from "react";
import type { MenuItem } from "../../text/menu-item.js";
import type { Spans } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { type Bindings, useSize } from "../display/hooks.js";
import { useT } from "../host.js";
import { Gap, Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { PANEL_EDGES, Panel, Row } from "../kit/panel.js";
import { SCREEN_EDGES, Screen } from "../kit/screen.js";

export interface Page extends MenuItem {
  heading: string;
  /** They work while it is selected. */
  keys?: Bindings;
  body(width: number): ReactNode;
}

interface BrowserProps {
  title: string;
  status?: Spans;
  help: string;
  listTitle?: Spans;
  listWidth?: number;
  /** A row above the list. */
  tabs?: ReactNode;
  /** A picture above the list, for the selected entry. */
  header?: { rows: number; draw(selected: string | undefined): ReactNode };
  pages: Page[];
  initial?: string | undefined;
  verb?: string;
  keys?: Bindings;
  overlay?: ReactElement | false | undefined;
  onClose(): void;
}

/** A list on the left, and all about the selected entry on the right. */
export function Browser({ pages, listWidth = 38, keys = [], onClose, ...props }: BrowserProps): ReactElement {
  const t = useT();
  const { columns, rows } = useSize();
  const [id, setId] = useState(props.initial);
  const page = pages.find((other) => other.id === id) ?? pages[0];
  const width = columns - listWidth;
  return (
    <Screen
      title={props.title}
      status={props.status}
      help={props.help}
      overlay={props.overlay}
      keys={[...(page?.keys ?? []), ...keys, { keys: ["escape"], label: t("key.back"), run: onClose }]}
    >
      {props.tabs}
      {props.header?.draw(page?.id)}
      <Row grow>
        <Panel title={props.listTitle} width={listWidth}>
          <Menu
            items={pages}
            rows={rows - SCREEN_EDGES - (props.tabs ? 3 : 2) - (props.header?.rows ?? 0)}
            initial={props.initial}
            {...(props.verb && { verb: props.verb })}
            onSelect={(selected) => setId(selected.id)}
            detail={() => null}
          />
        </Panel>
        <Panel title={page?.heading} width={width}>
          {page?.body(width - PANEL_EDGES)}
          <Gap />
          {page?.refusal && <Prose text={page.refusal} colour={THEME.warn} />}
        </Panel>
      </Row>
    </Screen>
  );
}
