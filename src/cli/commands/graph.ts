import type { Context } from "../../app/context.js";
import { flagsRead, flagsSet, nextOf } from "../../content/systems/campaign/links.js";
import { daysOf } from "../../engine/campaign/story/script.js";
import { writtenIn } from "../written-in.js";

/** Chains and flags as a Mermaid flowchart. An event that is tied to nothing is left out. */
export async function graph(context: Context, paths: string[]): Promise<void> {
  const { content, written } = await writtenIn(context, paths);
  // Ids may be any words, Mermaid's own among them, so they are only ever labels.
  const nodes = new Map<string, string>();
  const node = (shape: string): string => {
    const name = nodes.get(shape) ?? `n${nodes.size}`;
    nodes.set(shape, name);
    return name;
  };
  const event = (id: string): string => node(`["${id}"]`);
  const flag = (name: string): string => node(`{{"${name}"}}`);
  const edges = content.events
    .filter(({ id }) => written.get("events")?.has(id))
    .flatMap((each) => [
      ...nextOf(content.favours, each).map(
        (next) => `${event(each.id)} -- "+${daysOf(next).min}" --> ${event(next.event)}`,
      ),
      ...flagsSet(each).map((name) => `${event(each.id)} -.-> ${flag(name)}`),
      ...flagsRead(each).map(
        ({ flag: name, wanted }) => `${flag(name)} ${wanted ? "-.->" : "-.-x"} ${event(each.id)}`,
      ),
    ]);
  const lines = [...[...nodes].map(([shape, name]) => name + shape), ...new Set(edges)];
  process.stdout.write(`flowchart LR\n${lines.map((line) => `  ${line}\n`).join("")}`);
}
