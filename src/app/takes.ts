// The last pour, run or fight, held in memory so that the player can keep it as a recording.
import type { CampaignState } from "../engine/campaign/state.js";
import type { Mode, Step, Typed } from "../engine/game.js";
import { isRecord } from "../engine/json.js";
import type { NightState } from "../engine/night/state.js";
import type { TravelState } from "../engine/travel/state.js";

export type TakeKind = "pour" | "run" | "fight";

export interface Take {
  kind: TakeKind;
  from: unknown;
  actions: Typed[];
  /** Where it has been kept. */
  path?: string;
}

/** The real-time modes say in each action how long it lasts. */
export function ticksOf(action: Typed | undefined): number | undefined {
  return action && "ticks" in action && typeof action.ticks === "number" ? action.ticks : undefined;
}

/** The mode that is being played and its state: in a campaign, those of the outing. */
function gameIn(mode: Mode, state: unknown): [Mode, unknown] {
  if (mode !== "campaign") return [mode, state];
  const { outings, worlds } = state as CampaignState;
  const to = outings.away?.to;
  return to ? [to, worlds[to]?.state] : [mode, state];
}

function underWay(mode: Mode, whole: unknown): TakeKind | undefined {
  const [playing, state] = gameIn(mode, whole);
  if (playing === "travel") return (state as TravelState).phase === "running" ? "run" : undefined;
  return playing === "night" && (state as NightState).night.phase === "fight" ? "fight" : undefined;
}

function has(events: readonly Typed[], types: string[]): boolean {
  return events.some((event) => {
    const { type } = "event" in event && isRecord(event.event) ? event.event : event;
    return types.includes(String(type));
  });
}

export class Takes {
  /** The last one that is over, unless another is being played. */
  last: Take | undefined;
  private current: Take | undefined;

  constructor(private readonly mode: Mode) {}

  forget(): void {
    [this.last, this.current] = [undefined, undefined];
  }

  follow(before: unknown, action: Typed, { state, events }: Step<unknown, Typed>): void {
    const { mode } = this;
    const kind = underWay(mode, before);
    if (kind && ticksOf(action) !== undefined) this.current ??= { kind, from: before, actions: [] };
    this.current?.actions.push(action);
    if (has(events, ["started", "segment-began"])) this.current = undefined;
    if (underWay(mode, state) || gameIn(mode, before)[0] === "campaign") this.last = undefined;
    else if (this.current) [this.last, this.current] = [this.current, undefined];
    else if (gameIn(mode, before)[0] === "lab" && has(events, ["poured", "worked"]))
      this.last = { kind: "pour", from: before, actions: [action] };
  }
}
