import type { ReactElement } from "react";
import { sellRefusal } from "../../engine/lab/shop.js";
import { salePrice } from "../../engine/lab/stock.js";
import { Dialog } from "../kit/dialog.js";
import { Lines, prose, useWidth } from "../kit/line.js";
import { Menu, type MenuItem } from "../kit/menu.js";
import { gold, type Spans } from "../kit/spans.js";
import { THEME } from "../theme.js";
import type { Desk } from "./desk.js";
import { dollars, useWords } from "./words.js";

export interface Choice extends MenuItem {
  about(width: number): Spans[];
}

/** What is said of the selected item, in a fixed number of rows. Why it cannot be taken comes first. */
export function About({ item, rows }: { item: Choice; rows: number }): ReactElement {
  const width = useWidth();
  const lines = [
    { text: "─".repeat(width), colour: THEME.faint },
    ...(item.refusal ? prose(item.refusal, width, THEME.warn) : []),
    ...item.about(width),
  ];
  return <Lines lines={Array.from({ length: rows }, (_, row) => lines[row])} />;
}

interface ChooserProps {
  title: string;
  items: Choice[];
  verb?: string;
  onClose?(): void;
}

export function Chooser({ title, items, verb, onClose }: ChooserProps): ReactElement {
  return (
    <Dialog title={title} width={64} onClose={onClose}>
      <Menu
        items={items}
        rows={9}
        {...(verb && { verb })}
        detail={(item) => <About item={item} rows={8} />}
      />
    </Dialog>
  );
}

export function SellDialog({
  state,
  send,
  onClose,
}: Pick<Desk, "state" | "send"> & { onClose(): void }): ReactElement {
  const { content, t, words } = useWords();
  const items = state.catalysts.map((held, slot): Choice => {
    const refusal = sellRefusal(content, state, slot);
    return {
      id: held.id,
      label: [words.catalyst(held.id), " ", words.growth(held)],
      right: gold(`+${dollars(salePrice(content, state, held))}`),
      refusal: refusal && t.refusal(refusal),
      about: (width) => words.aboutCatalyst(held.id, width),
      run() {
        send({ type: "sell", slot });
        onClose();
      },
    };
  });
  return <Chooser title={t("lab.sell")} verb={t("lab.key.sell")} items={items} onClose={onClose} />;
}
