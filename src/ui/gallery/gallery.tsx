import { type ReactElement, useEffect, useState } from "react";
import type { Content } from "../../content/systems/index.js";
import { createTranslator } from "../../content/translator.js";
import type { Settings } from "../../storage/settings.js";
import { keyPress } from "../../terminal/input.js";
import { dim, gold } from "../../text/spans.js";
import { THEME } from "../../text/theme.js";
import type { Display } from "../display/display.js";
import { useDisplay, useSize, useWidget } from "../display/hooks.js";
import { ALWAYS } from "../display/widget.js";
import { useApp } from "../host.js";
import { Prose } from "../kit/line.js";
import { Menu } from "../kit/menu.js";
import { Panel } from "../kit/panel.js";
import { SCREEN_EDGES, Screen, useLookKey } from "../kit/screen.js";
import { type Hand, perform } from "./script.js";

export interface OnShow {
  id: string;
  script: string;
  settings: Partial<Settings>;
  open(room: { content: Content; settings: Settings; leave(): void }): Promise<ReactElement>;
}

/** Milliseconds between a script's keys, and between its looks at the screen. */
const BEAT = 20;

/** Works the real display by its own clock. Once `isGone`, it never moves again. */
function handOn(display: Display, isGone: () => boolean): Hand {
  const advance = (milliseconds: number): Promise<void> =>
    new Promise((resolve) => display.clock.after(milliseconds, () => isGone() || resolve()));
  async function until(holds: () => boolean): Promise<void> {
    do await advance(BEAT);
    while (display.tooSmall || !holds());
  }
  return {
    advance,
    press: (key) => until(() => true).then(() => display.dispatch(keyPress(key))),
    waitFor: (text) => until(() => display.compose().toString().includes(text)),
  };
}

interface ViewingProps {
  exhibit: OnShow;
  element: ReactElement;
  onStep(by: number): void;
  onList(): void;
}

function Viewing({ exhibit, element, onStep, onList }: ViewingProps): ReactElement {
  const { content, settings, t } = useApp();
  const display = useDisplay();
  useWidget({
    layer: ALWAYS,
    bindings: [
      {
        keys: ["]", "["],
        shown: "[ ]",
        label: t("gallery.step"),
        run: (key) => onStep(key === "[" ? -1 : 1),
      },
      { keys: ["\\"], label: t("gallery.list"), run: onList },
    ],
  });
  useEffect(() => {
    let gone = false;
    const hand = handOn(display, () => gone);
    void perform(exhibit.script, hand, createTranslator(content.messages, settings.language));
    return () => {
      gone = true;
    };
  }, [exhibit, display, content, settings.language]);
  return element;
}

interface GalleryProps {
  exhibits: readonly OnShow[];
  /** Opens the first at once, instead of the list. */
  direct: boolean;
  quit(): void;
}

/** A list of screens. Each opens as the real thing, and can be played on from there. */
export function Gallery({ exhibits, direct, quit }: GalleryProps): ReactElement {
  const { content, settings, changeSettings, t } = useApp();
  const { rows } = useSize();
  const lookKey = useLookKey();
  const [place, setPlace] = useState({ index: 0, open: direct });
  const [shown, setShown] = useState<{ visit: number; exhibit: OnShow; element: ReactElement }>();
  const [trouble, setTrouble] = useState("");

  useEffect(() => {
    const exhibit = exhibits[place.index];
    if (!exhibit || !place.open) return;
    const leave = (): void => setPlace({ ...place, open: false });
    let wanted = true;
    exhibit.open({ content, settings: { ...settings, ...exhibit.settings }, leave }).then(
      (element) => {
        if (wanted) setShown((last) => ({ visit: (last?.visit ?? 0) + 1, exhibit, element }));
        setTrouble("");
      },
      // A pack can take away what an exhibit is staged with.
      (error: Error) => {
        setTrouble(t("gallery.cannot-stage", { word: exhibit.id, message: error.message }));
        leave();
      },
    );
    return () => {
      wanted = false;
    };
  }, [exhibits, place, content, settings, t]);

  const step = (by: number): void =>
    setPlace({ index: (place.index + by + exhibits.length) % exhibits.length, open: true });
  const toList = (): void => setPlace({ ...place, open: false });
  if (shown && place.open) {
    return (
      <Viewing
        key={shown.visit}
        exhibit={shown.exhibit}
        element={shown.element}
        onStep={step}
        onList={toList}
      />
    );
  }
  const items = exhibits.map(({ id }, index) => ({
    id,
    label: id,
    run() {
      setShown(undefined);
      setPlace({ index, open: true });
    },
  }));
  const language = settings.language === "ko" ? "en" : "ko";
  return (
    <Screen
      title={gold(t("gallery.title"))}
      status={dim(t("gallery.count", { count: exhibits.length }))}
      help={t("gallery.help")}
      keys={[
        { keys: ["l"], label: t("gallery.language"), run: () => changeSettings({ language }) },
        lookKey,
        { keys: ["q", "escape"], label: t("key.quit"), run: quit },
      ]}
    >
      <Panel grow>
        <Menu
          items={items}
          rows={rows - SCREEN_EDGES - 5}
          digits={false}
          initial={exhibits[place.index]?.id}
        />
        <Prose text={`\n${trouble || t("gallery.hint")}`} colour={trouble ? THEME.warn : THEME.dim} />
      </Panel>
    </Screen>
  );
}
