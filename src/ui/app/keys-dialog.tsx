import { type ReactElement, useState } from "react";
import { CONTROLS, type Control, clashOf, keyOf, nameOfKey, rebound } from "../../content/controls.js";
import { keysBehind } from "../../terminal/layouts.js";
import type { MenuItem } from "../../text/menu-item.js";
import { bold, cell, dim, gold, good, type Spans, warn } from "../../text/spans.js";
import { useRawInput, useSize } from "../display/hooks.js";
import { useApp } from "../host.js";
import { Confirm, Dialog } from "../kit/dialog.js";
import { Line } from "../kit/line.js";
import { Menu } from "../kit/menu.js";

const GROUPS = ["title", "shop", "lab", "travel", "night", "recruits"] as const;
const GROUP_WIDTH = 10;
/** Of the window's rows: the top and bottom lines, the border, and the answer under the list. */
const OTHER_ROWS = 6;

/** Takes the next key, whatever it would otherwise do. A click gives up, as Esc does. */
function NextKey({ onKey }: { onKey(key: string): void }): null {
  useRawInput((input) => {
    if (input.type === "mouse" && input.phase === "press") onKey("escape");
    if (input.type === "key" && input.phase === "press" && !input.ctrl && !input.alt)
      onKey(keysBehind(input.key)[0] ?? input.key);
    return true;
  });
  return null;
}

export function KeysDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t, settings, changeSettings } = useApp();
  const { keys } = settings;
  const { rows } = useSize();
  const [selected, setSelected] = useState<string>();
  const [asking, setAsking] = useState<Control | "reset">();
  const [answer, setAnswer] = useState<Spans>();
  const nameOf = (control: Control): string => t(`control.${control}`);

  function bind(control: Control, key: string): void {
    setAsking(undefined);
    if (key === "escape") return;
    const clash = clashOf(keys, control, key);
    const other = clash?.is === "taken" ? nameOf(clash.by) : "";
    const params = { control: nameOf(control), key: nameOfKey({}, key), other };
    setAnswer(clash ? warn(t(`keys.${clash.is}`, params)) : good(t("keys.done", params)));
    if (!clash) changeSettings({ keys: rebound(keys, control, key) });
  }
  function reset(): void {
    changeSettings({ keys: {} });
    setAsking(undefined);
    setSelected(undefined);
  }

  if (asking === "reset") {
    const [title, text, yes] = [t("settings.keys"), t("keys.reset.sure"), t("keys.reset")];
    return <Confirm title={title} text={text} yes={yes} onYes={reset} onNo={() => setAsking(undefined)} />;
  }
  const items: MenuItem[] = [
    ...CONTROLS.map((control) => ({
      id: control,
      label: [
        cell(
          dim(t(`keys.group.${GROUPS.find((group) => control.startsWith(`${group}.`)) ?? "any"}`)),
          GROUP_WIDTH,
        ),
        nameOf(control),
      ],
      right: asking === control ? bold(gold("[ ? ]")) : [keys[control] && dim("* "), gold(t.key(control))],
      run: () => setAsking(control),
    })),
    {
      id: "reset",
      label: t("keys.reset"),
      refusal: Object.keys(keys).length === 0 ? t("keys.reset.none") : undefined,
      run: () => setAsking("reset"),
    },
  ];
  const moved = CONTROLS.find((control) => control === (selected ?? CONTROLS[0]) && keys[control]);
  return (
    <Dialog
      title={t("settings.keys")}
      width={72}
      onClose={onClose}
      keys={[
        moved && { keys: ["backspace"], label: t("keys.default"), run: () => bind(moved, keyOf({}, moved)) },
      ]}
    >
      {asking && <NextKey onKey={(key) => bind(asking, key)} />}
      <Menu
        items={items}
        rows={Math.min(items.length, rows - OTHER_ROWS)}
        digits={false}
        initial={selected}
        verb={t("key.change")}
        onSelect={({ id }) => {
          setSelected(id);
          setAnswer(undefined);
        }}
        detail={({ refusal }) => (
          <>
            <Line />
            <Line
              text={
                asking ? gold(t("keys.press", { control: nameOf(asking) })) : refusal ? dim(refusal) : answer
              }
            />
          </>
        )}
      />
    </Dialog>
  );
}
