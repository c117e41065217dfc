import { modeEntry } from "../app/modes/index.js";
import { openContent } from "../content/built-in.js";
import type { Problem } from "../content/problem.js";
import {
  allFlagsSet,
  conditionsOf,
  countersRead,
  flagsRead,
  type Holder,
  namesInText,
} from "../content/systems/campaign/links.js";
import type { Content } from "../content/systems/index.js";
import { FOLLOW_CHAIN, type Rehearsal } from "../engine/campaign/rehearsal.js";
import { turnIdsOf } from "../engine/campaign/story/script.js";
import type { CampaignState } from "../engine/campaign/types.js";
import { type Entry, findEntry } from "../engine/entries.js";
import { type Mode, step, type Typed } from "../engine/game.js";
import { Session } from "../engine/session.js";
import type { Controls } from "../ui/preview/controls.js";
import type { PreviewSource, Showing } from "../ui/preview/preview.js";
import { screensOf } from "../ui/screens.js";
import { PREVIEW_SCENES, type PreviewScene } from "./preview-scenes.js";
import type { PreviewedSection } from "./preview-sections.js";

export interface Subject {
  section: PreviewedSection;
  mode: Mode;
  id: string;
  seed: string;
  packs: string[];
}

type Dials = Pick<NonNullable<Controls["rehearsal"]>, "flags" | "counters" | "keepsakes" | "turns">;

/** What an entry depends on, and whatever else the writer has already set. */
function dialsOf(content: Content, entry: Holder, now: Rehearsal): Dials {
  const named = namesInText(entry);
  const flags = [
    ...flagsRead(entry).map(({ flag }) => flag),
    ...[...allFlagsSet(content)].filter((flag) => named.includes(flag)),
    ...now.flags,
  ];
  const counters = [...countersRead(entry), ...named, ...Object.keys(now.counters ?? {})];
  return {
    flags: [...new Set(flags)],
    counters: content.counters.filter(({ id }) => counters.includes(id)),
    keepsakes: [...new Set(conditionsOf(entry).flatMap(({ condition }) => condition.keepsake ?? []))],
    turns: "kind" in entry ? turnIdsOf(entry) : [],
  };
}

/** Keeps one piece of content on screen through reloads, replaying what the writer has done so far. */
export class LivePreview implements PreviewSource {
  private current!: Showing;
  private actions: Typed[] = [];
  private readonly watchers = new Set<() => void>();

  private constructor(
    readonly Play: PreviewSource["Play"],
    private readonly subject: Subject,
    private rehearsal: Rehearsal,
    private readonly quit: () => void,
  ) {}

  /** Undefined if the mode cannot show this id. */
  static async open(
    subject: Subject,
    content: Content,
    rehearsal: Rehearsal,
    quit: () => void,
  ): Promise<LivePreview | undefined> {
    const live = new LivePreview((await screensOf(subject.mode)).Play, subject, rehearsal, quit);
    return (await live.prepare(content, [])) ? live : undefined;
  }

  readonly showing = (): Showing => this.current;

  readonly watch = (onChange: () => void): (() => void) => {
    this.watchers.add(onChange);
    return () => this.watchers.delete(onChange);
  };

  async reload(): Promise<void> {
    const { content, problems } = await openContent(this.subject.packs);
    const errors = problems.filter(({ severity }) => severity === "error");
    if (errors.length === 0 && (await this.prepare(content, []))) return;
    const { id, packs } = this.subject;
    const gone: Problem = {
      file: packs.at(-1) ?? "",
      line: 1,
      column: 1,
      excerpt: "",
      severity: "error",
      code: "preview-gone",
      params: { word: id },
    };
    this.publish({ ...this.current, problems: errors.length > 0 ? errors : [gone] });
  }

  controls(): Controls {
    const { content, problems } = this.current;
    const prepareAgain = (): void => void this.prepare(content, problems);
    const startOver = (): void => {
      this.actions = [];
      prepareAgain();
    };
    const { section, id } = this.subject;
    if (section !== "events" && section !== "favours" && section !== "endings")
      return { startOver, quit: this.quit };
    const entry = findEntry<Holder>(content[section], id) ?? { id };
    const { queue, open } = (this.current.session.state as CampaignState).events;
    const followChain = (): void => {
      this.actions.push(FOLLOW_CHAIN);
      prepareAgain();
    };
    const change = (to: Rehearsal): void => {
      if (to.turn !== this.rehearsal.turn) this.actions = [];
      this.rehearsal = to;
      prepareAgain();
    };
    return {
      startOver,
      quit: this.quit,
      rehearsal: {
        now: this.rehearsal,
        ...dialsOf(content, entry, this.rehearsal),
        change,
        followChain: queue.length > 0 && !open ? followChain : undefined,
      },
    };
  }

  private async begin(content: Content): Promise<PreviewScene | undefined> {
    const { section, mode, id, seed } = this.subject;
    if (!findEntry<Entry>(content[section], id)) return undefined;
    const makeScene = PREVIEW_SCENES[section];
    if (makeScene) return makeScene(content, id, seed, this.rehearsal);
    const entry = modeEntry(mode);
    const state = await entry.preview?.(content, id, seed);
    return state === undefined
      ? undefined
      : { session: new Session(await entry.game(), content, step(state)) };
  }

  private async prepare(loaded: Content, problems: Problem[]): Promise<boolean> {
    const scene = await this.begin(loaded);
    if (!scene) return false;
    const { session, content = loaded, script = "" } = scene;
    // An edit may have taken away a choice that was made. What came after it goes too.
    const refused = this.actions.findIndex((action) => !session.send(action).ok);
    if (refused >= 0) this.actions.length = refused;
    session.listen((action) => this.actions.push(action));
    this.publish({ number: (this.current?.number ?? 0) + 1, content, session, script, problems });
    return true;
  }

  private publish(showing: Showing): void {
    this.current = showing;
    for (const watcher of this.watchers) watcher();
  }
}
