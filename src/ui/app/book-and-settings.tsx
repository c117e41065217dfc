import { type ReactElement, useState } from "react";
import type { MenuItem } from "../../text/menu-item.js";
import type { ChapterId } from "../../text/rule-book/chapters.js";
import { useT } from "../host.js";
import { RuleBook } from "../rule-book/dialog.js";
import { SettingsDialog } from "./settings.js";

interface BookAndSettings {
  items: MenuItem[];
  /** While one is open, it takes the place of the menu that has these items. */
  dialog: ReactElement | undefined;
}

/** What every pause menu offers: the rule book, open at this chapter, and the settings. */
export function useBookAndSettings(chapter: ChapterId): BookAndSettings {
  const t = useT();
  const [open, setOpen] = useState<"book" | "settings">();
  const close = (): void => setOpen(undefined);
  const dialogs = {
    book: <RuleBook chapter={chapter} onClose={close} />,
    settings: <SettingsDialog onClose={close} />,
  };
  return {
    items: (["book", "settings"] as const).map((id) => ({
      id,
      label: t(`title.${id}`),
      run: () => setOpen(id),
    })),
    dialog: open && dialogs[open],
  };
}
