import type { Context } from "../../app/context.js";
import {
  countersChanged,
  countersRead,
  effectsIn,
  flagsRead,
  flagsSet,
  followsOn,
  type Holder,
} from "../../content/systems/campaign/links.js";
import type { StoryEvent } from "../../engine/campaign/story/content.js";
import { daysOf, FIRST, scriptOf, type Target } from "../../engine/campaign/story/script.js";
import type { Favour } from "../../engine/campaign/types.js";
import { writtenIn } from "../written-in.js";

/** Ids may be any words, Mermaid's own among them, so they are only ever labels. */
class Flowchart {
  private readonly nodes = new Map<string, string>();
  private readonly edges = new Set<string>();

  link(from: string, arrow: string, to: string): void {
    const [tail, head] = [from, to].map((shape) => {
      const name = this.nodes.get(shape) ?? `n${this.nodes.size}`;
      this.nodes.set(shape, name);
      return name;
    });
    this.edges.add(`${tail} ${arrow} ${head}`);
  }

  toString(): string {
    const lines = [...[...this.nodes].map(([shape, name]) => name + shape), ...this.edges];
    return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join("")}`;
  }
}

const turnShape = (event: string, key = FIRST): string =>
  key === FIRST ? `["${event}"]` : `("${event} ${key.replace(/^#/, "")}")`;
const flagShape = (name: string): string => `{{"${name}"}}`;
const counterShape = (id: string): string => `[("${id}")]`;
const endingShape = (id: string): string => `[["${id}"]]`;

function linkTurns(chart: Flowchart, favours: readonly Favour[], event: StoryEvent): void {
  for (const { key, turn, skip, onward, exits } of scriptOf(event).turns) {
    const from = turnShape(event.id, key);
    const goes = (to: Target, label = ""): void => {
      if (to !== undefined) chart.link(from, label ? `== "${label}" ==>` : "==>", turnShape(event.id, to));
    };
    const { choices = [] } = turn;
    if (turn.when) goes(skip, "not when");
    if (choices.length === 0) goes(onward);
    for (const [index, { success, failure }] of exits.entries()) {
      const forks = choices[index]?.check && success !== failure;
      goes(success, `${index + 1}${forks ? " success" : ""}`);
      if (forks) goes(failure, `${index + 1} failure`);
    }
    const results = [
      turn,
      ...choices.flatMap((choice) => [choice, choice.success ?? {}, choice.failure ?? {}]),
    ];
    for (const next of results.flatMap((result) => followsOn(favours, result))) {
      const { min, max } = daysOf(next);
      chart.link(from, `-- "+${min === max ? min : `${min}..${max}`}" -->`, turnShape(next.event));
    }
  }
}

function linkMemory(chart: Flowchart, shape: string, holder: Holder): void {
  for (const name of flagsSet(holder)) chart.link(shape, "-.->", flagShape(name));
  for (const { flag, wanted } of flagsRead(holder))
    chart.link(flagShape(flag), wanted ? "-.->" : "-.-x", shape);
  for (const id of countersChanged(holder)) chart.link(shape, "-.->", counterShape(id));
  for (const id of countersRead(holder)) chart.link(counterShape(id), "-.->", shape);
  for (const { effect } of effectsIn(holder))
    if (effect.end) chart.link(shape, "-->", endingShape(effect.end));
}

/** Chains, conversations, flags, counters and endings as a Mermaid flowchart. What is tied to nothing is left out. */
export async function graph(context: Context, paths: string[]): Promise<void> {
  const { content, written } = await writtenIn(context, paths);
  const chart = new Flowchart();
  for (const event of content.events.filter(({ id }) => written.get("events")?.has(id))) {
    linkTurns(chart, content.favours, event);
    linkMemory(chart, turnShape(event.id), event);
  }
  for (const ending of content.endings.filter(({ id }) => written.get("endings")?.has(id)))
    linkMemory(chart, endingShape(ending.id), ending);
  process.stdout.write(String(chart));
}
