import { type ComponentType, createContext, useContext, useReducer } from "react";
import type { Content } from "../content/systems/index.js";
import type { Translator } from "../content/translator.js";
import type { OutcomeOf, Parts } from "../engine/game.js";
import type { Session } from "../engine/session.js";
import type { Settings } from "../storage/settings.js";
import type { SettingsAccess } from "../text/setting-items.js";
import { useDevice, useDisplay } from "./display/hooks.js";

/** What a mode's screen is given. */
export interface PlayProps<P extends Parts = Parts> {
  session: Session<P>;
  /** The profile's progress in this mode, as it is now. */
  progress(): P["progress"];
  /** Changes the profile directly, for what is not a step of the game, such as "unlock all". */
  changeProgress(change: (progress: P["progress"]) => P["progress"]): void;
  /** A new run in the same slot. With no seed, a fresh one is drawn. */
  restart(seed?: string): void;
  /** Back to the title screen. The game is already saved. */
  leave(): void;
}

export interface CollectionProps<Progress> {
  progress: Progress;
  /** The page to open at, if it has several. */
  page?: string;
  leave(): void;
}

/** A mode's screens. They are loaded only when needed, to keep the start quick. */
export interface ModeScreens<P extends Parts = Parts> {
  Play: ComponentType<PlayProps<P>>;
  Collection: ComponentType<CollectionProps<P["progress"]>>;
}

export interface AppState extends SettingsAccess {
  content: Content;
}

export const AppContext = createContext<AppState | undefined>(undefined);

export function useApp(): AppState {
  const app = useContext(AppContext);
  if (!app) throw new Error("A screen was mounted outside the app");
  return app;
}

export function useT(): Translator {
  return useApp().t;
}

export function useSettings(): Settings {
  return useApp().settings;
}

/** Whether scenes are drawn as ASCII art. */
export function useAscii(): boolean {
  const { needsAscii } = useDevice();
  return useSettings().ascii || needsAscii;
}

/** Rings the terminal's bell, if the player has turned it on. */
export function useBell(): () => void {
  const { outlet } = useDisplay();
  const { bell } = useSettings();
  return () => bell && outlet.bell();
}

/**
 * Sends an action and renders again. Real-time ticks should go to `session.send` instead, and be
 * drawn on a canvas: a React update costs milliseconds.
 */
export function useSend<P extends Parts>(session: Session<P>): (action: P["action"]) => OutcomeOf<P> {
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  return (action) => {
    const outcome = session.send(action);
    render();
    return outcome;
  };
}
