import type { ReactElement } from "react";
import { useState } from "react";
import type { Choice, RunHandle } from "../../text/lab/choice.js";
import { answersTo, type Question } from "../../text/lab/shop-items.js";
import { padded, prose } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { Dialog } from "../kit/dialog.js";
import { Lines, useWidth } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { useDescriber } from "./use-describer.js";

/** What is said of the selected item, in a fixed number of rows. Why it cannot be taken comes first. */
export function About({ item, rows }: { item: Choice; rows: number }): ReactElement {
  const width = useWidth();
  const lines = [
    { text: "─".repeat(width), colour: THEME.faint },
    ...(item.refusal ? prose(item.refusal, width, THEME.warn) : []),
    ...item.about(width),
  ];
  return <Lines lines={padded(lines, rows)} />;
}

interface ChooserProps {
  title: string;
  items: Choice[];
  verb?: string;
  initial?: string | undefined;
  onClose?(): void;
}

export function Chooser({ title, items, verb, initial, onClose }: ChooserProps): ReactElement {
  return (
    <Dialog title={title} width={64} onClose={onClose}>
      <Menu
        items={items}
        rows={9}
        initial={initial}
        {...(verb && { verb })}
        detail={(item) => <About item={item} rows={8} />}
      />
    </Dialog>
  );
}

export function QuestionDialog({
  run,
  question,
  onClose,
}: {
  run: RunHandle;
  question: Question;
  onClose(): void;
}): ReactElement {
  const { t, words } = useDescriber();
  const [moved, setMoved] = useState<string>();
  const send: RunHandle["send"] = (action) => {
    // Putting catalysts in order takes several moves.
    if (question !== "order") onClose();
    return run.send(action);
  };
  const { title, items } = answersTo(words, { ...run, send }, question);
  if (question !== "order")
    return (
      <Chooser
        title={title}
        items={items}
        {...(question === "sell" && { verb: t("lab.key.sell") })}
        onClose={onClose}
      />
    );
  // The cursor follows the catalyst that has moved.
  const following = items.map((item) => ({
    ...item,
    run() {
      setMoved(item.id);
      item.run?.();
    },
  }));
  return (
    <Chooser
      key={items.map(({ id }) => id).join()}
      title={title}
      items={following}
      initial={moved}
      verb={t("lab.key.move-up")}
      onClose={onClose}
    />
  );
}
