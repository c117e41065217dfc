import type { CampaignContent } from "../engine/campaign/types.js";
import type { Mode } from "../engine/game.js";
import type { Clock } from "../terminal/clock.js";
import { closest, type SoundContent } from "./content.js";
import { EARS } from "./hearing/ears.js";
import type { Happening, Sound } from "./hearing/happening.js";
import { PourListener, type ShownPour } from "./hearing/pour.js";
import type { Output } from "./speaker.js";

type Content = SoundContent & CampaignContent;

/** A turn may bring many events. Only so many are heard, this many milliseconds apart. */
const TURN = { mostCues: 4, apart: 170 };

/** While any of these lasts: `suspense` holds a step's sounds back, `pause` silences, and `settings` overrules that. */
export type Condition = "suspense" | "pause" | "settings";

/** What screens talk to: it chooses the cue and the tune for what happens, and the moment for each. */
export class Soundtrack {
  private content: Content | undefined;
  private loaded = "";
  private readonly conditions: Record<Condition, number> = { suspense: 0, pause: 0, settings: 0 };
  /** The last turn's sounds, until its dice have landed or its pour has been shown. */
  private waiting: { sounds: Sound[]; tune: string | undefined } | undefined;
  private asked: string | undefined;
  private isSilent = false;

  constructor(
    private readonly output: Pick<Output, "send">,
    private readonly clock: Clock,
  ) {}

  /** The tune is started again only if the sounds themselves have changed. */
  load(content: Content): void {
    const { instruments, cues, bands, tunes } = content;
    const sounds = { instruments, cues, bands, tunes };
    const written = JSON.stringify(sounds);
    if (written !== this.loaded) this.output.send({ type: "load", content: sounds });
    [this.content, this.loaded] = [content, written];
    this.sendTune();
  }

  setVolumes(music: number, effects: number): void {
    this.output.send({ type: "volumes", music, effects });
  }

  /** Plays the cue with this id, or with the longest beginning of it. With none, nothing is heard. */
  play(id: string, degree = 0, wait = 0): void {
    const cue = this.content && closest(this.content.cues, id);
    if (cue) this.output.send({ type: "cue", id: cue.id, degree, wait });
  }

  /** Plays it now, and `every` so many milliseconds. Returns the way to stop. */
  repeat(id: string, every: number): () => void {
    let cancel: () => void;
    const again = (): void => {
      this.play(id);
      cancel = this.clock.after(every, again);
    };
    again();
    return () => cancel();
  }

  /** As `play`, for a tune. Without an id the music stops. */
  tune(id: string | undefined): void {
    this.waiting = undefined;
    if (id === this.asked) return;
    this.asked = id;
    this.sendTune();
  }

  /** Starts the tune of a game that has just been opened. */
  arrive(mode: Mode, content: Content, state: unknown): void {
    this.tune(EARS[mode].tune(content, state));
  }

  hear(mode: Mode, happening: Happening): void {
    const sounds = EARS[mode].sounds(happening);
    const tune = EARS[mode].tune(happening.content, happening.after);
    if (happening.isRealTime) {
      this.release();
      for (const { id, degree } of this.withOneFanfare(sounds)) this.play(id, degree);
      this.tune(tune);
      return;
    }
    this.waiting = { sounds: [...(this.waiting?.sounds ?? []), ...sounds], tune };
    // The screen that shows this step has yet to be drawn, and may want suspense.
    this.clock.after(0, () => this.release());
  }

  /** Gives the function to call whenever more of the pour has been shown. */
  followPour(pour: ShownPour): () => void {
    const listener = new PourListener(pour);
    return () => {
      for (const { id, degree } of this.content ? listener.news(this.content) : []) this.play(id, degree);
    };
  }

  /** Returns the way to end it. */
  begin(condition: Condition): () => void {
    const change = (by: number): void => {
      this.conditions[condition] += by;
      const on = this.conditions.pause > 0 && this.conditions.settings === 0;
      if (on !== this.isSilent) this.output.send({ type: "silence", on });
      this.isSilent = on;
      if (this.waiting) this.clock.after(0, () => this.release());
    };
    change(1);
    return () => change(-1);
  }

  private sendTune(): void {
    if (!this.content) return;
    const tune = this.asked === undefined ? undefined : closest(this.content.tunes, this.asked);
    this.output.send({ type: "tune", ...(tune && { id: tune.id }) });
  }

  /** The sounds that have a cue, under that cue's id. Of several fanfares only the last is kept, after the rest. */
  private withOneFanfare(sounds: readonly Sound[]): Sound[] {
    const cued = sounds.flatMap((sound) => {
      const cue = closest(this.content?.cues ?? [], sound.id);
      return cue ? [{ ...sound, id: cue.id, ducks: cue.ducks }] : [];
    });
    return [...cued.filter(({ ducks }) => !ducks), ...cued.filter(({ ducks }) => ducks).slice(-1)];
  }

  private release(): void {
    const { waiting } = this;
    if (!waiting || this.conditions.suspense > 0) return;
    this.tune(waiting.tune);
    const ids = [...new Set(this.withOneFanfare(waiting.sounds).map(({ id }) => id))];
    const heard = ids.filter((_, place) => place < TURN.mostCues - 1 || place === ids.length - 1);
    for (const [place, id] of heard.entries()) this.play(id, 0, place * TURN.apart);
  }
}
