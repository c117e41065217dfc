import type { ReactElement } from "react";
import type { Rehearsal } from "../../engine/campaign/rehearsal.js";
import type { Counter } from "../../engine/campaign/story/content.js";
import type { KeysUnder, PlainKey } from "../../engine/messages.js";
import { clamp } from "../../engine/numbers.js";
import { STATS } from "../../engine/shop/vocabulary.js";
import { cycle } from "../../text/cycle.js";
import type { MenuItem } from "../../text/menu-item.js";
import { gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import { useApp } from "../host.js";
import { Dialog, LAYERS } from "../kit/dialog.js";
import { Menu } from "../kit/menu.js";

export interface Controls {
  /** Only events, favours and endings have these. */
  rehearsal?: {
    now: Rehearsal;
    flags: string[];
    counters: Counter[];
    keepsakes: string[];
    /** The ids of the turns that it can open on. */
    turns: string[];
    change(to: Rehearsal): void;
    followChain: (() => void) | undefined;
  };
  startOver(): void;
  quit(): void;
}

const ROLLS = [0, 1, 25, 50, 75, 100];

export function ControlsDialog({
  rehearsal,
  startOver,
  quit,
  onClose,
}: Controls & { onClose(): void }): ReactElement {
  const { t, changeSettings } = useApp();
  const dial = (id: string, label: string, value: string, adjust: (by: -1 | 1) => void): MenuItem => ({
    id,
    label,
    right: gold(value),
    adjust,
  });
  const button = (id: KeysUnder<"preview.", PlainKey>, run: (() => void) | undefined): MenuItem => ({
    id,
    label: t(`preview.${id}`),
    refusal: run ? undefined : t("preview.no-chain"),
    run() {
      run?.();
      onClose();
    },
  });
  function dials({
    now,
    flags,
    counters,
    keepsakes,
    turns,
    change,
    followChain,
  }: NonNullable<Controls["rehearsal"]>): MenuItem[] {
    const set = (part: Partial<Rehearsal>): void => change({ ...now, ...part });
    const switches = (list: "flags" | "keepsakes", ids: string[]): MenuItem[] =>
      ids.map((id) => {
        const on = now[list] ?? [];
        return dial(`${list} ${id}`, id, t(on.includes(id) ? "common.on" : "common.off"), () =>
          set({ [list]: on.includes(id) ? on.filter((other) => other !== id) : [...on, id] }),
        );
      });
    return [
      button("follow", followChain),
      dial("roll", t("preview.roll"), now.roll === 0 ? t("common.off") : String(now.roll), (by) =>
        set({ roll: cycle(ROLLS, now.roll, by) }),
      ),
      dial("times", t("preview.times"), String(now.times ?? 0), (by) =>
        set({ times: Math.max(0, (now.times ?? 0) + by) }),
      ),
      ...(turns.length > 0
        ? [
            dial("turn", t("preview.turn"), now.turn ?? "-", (by) =>
              set({ turn: cycle(["", ...turns], now.turn ?? "", by) || undefined }),
            ),
          ]
        : []),
      ...counters.map(({ id, min, max }) => {
        const value = clamp(now.counters?.[id] ?? 0, min, max);
        return dial(`counter ${id}`, id, String(value), (by) =>
          set({ counters: { ...now.counters, [id]: clamp(value + by, min, max) } }),
        );
      }),
      dial("day", t("preview.day"), String(now.day), (by) => set({ day: Math.max(2, now.day + by * 10) })),
      dial("cash", t("books.cash"), t.won(now.cash), (by) => set({ cash: now.cash + by * 500_000 })),
      ...STATS.map((stat) =>
        dial(stat, t(`stat.${stat}`), String(now.stats[stat]), (by) =>
          set({ stats: { ...now.stats, [stat]: clamp(now.stats[stat] + by * 5, 1, 100) } }),
        ),
      ),
      ...switches("flags", flags),
      ...switches("keepsakes", keepsakes),
    ];
  }
  const items = [
    dial("language", t("settings.language"), t("settings.this-language"), (by) =>
      changeSettings({ language: cycle(t.installed, t.tag, by) }),
    ),
    button("again", startOver),
    ...(rehearsal ? dials(rehearsal) : []),
    button("quit", quit),
  ];
  return (
    <Dialog title={t("preview.title")} width={52} layer={LAYERS.notice} colour={THEME.sky} onClose={onClose}>
      <Menu items={items} rows={18} />
    </Dialog>
  );
}
