// The chain that a pour is likely to set off, worked out from what lies next to what. It runs no physics, so
// it cannot tell that a crust will form or that a vial will run out: that is left for the player to judge.

import { entry } from "../../entries.js";
import type { LabContent, Reaction } from "../content.js";
import { chemistryOf } from "../physics/chemistry.js";
import type { Laws } from "../vocabulary.js";
import type { Body } from "./bodies.js";
import { partnersOf } from "./partners.js";

/** One reaction of a likely chain. */
export interface Link {
  id: string;
  /** 1 for what the stream itself sets off. */
  depth: number;
  cause?: string | undefined;
  /** Where it is not, the player is told only that something happens, and the chain is not followed. */
  known: boolean;
}

export interface Chain {
  /** Each cause comes before what it causes. */
  links: Link[];
  /** The bodies that take part, each with its reactions. */
  worked: Map<Body, Set<string>>;
}

export interface Contact {
  reaction: Reaction;
  body?: Body | undefined;
}

export function likelyChain(
  content: LabContent,
  laws: Laws,
  isKnown: (reaction: string) => boolean,
  poured: readonly string[],
  contacts: readonly Contact[],
): Chain {
  const { reactions, decay, numbers } = chemistryOf(content, laws);
  const chain: Chain = { links: [], worked: new Map() };
  const between = (first: string, second: string): Reaction | undefined =>
    partnersOf(content, first, laws).get(second);
  const queue: (Contact & { cause?: Link; near: readonly string[] })[] = contacts.map((contact) => ({
    ...contact,
    near: poured,
  }));
  const followed = new Map<Body | undefined, Set<string>>();
  for (const { reaction, body, cause, near } of queue) {
    const done = followed.get(body) ?? new Set();
    if (!reaction.family || done.has(reaction.id)) continue;
    followed.set(body, done.add(reaction.id));
    const link = chain.links.find(({ id }) => id === reaction.id) ?? {
      id: reaction.id,
      depth: (cause?.depth ?? 0) + 1,
      cause: cause?.id,
      known: isKnown(reaction.id),
    };
    if (!chain.links.includes(link)) chain.links.push(link);
    if (body) chain.worked.set(body, done);
    if (!link.known) continue;
    const products = [reaction.becomes, reaction.leaves].flatMap((id) =>
      id && id !== body?.material.id ? entry(content.materials, id) : [],
    );
    const present = [...near, ...products.map(({ id }) => id)];
    const follow = (next: Reaction | undefined, where: Body | undefined, around = present): unknown =>
      next && queue.push({ reaction: next, body: where, cause: link, near: around });
    for (const { id, state } of products.filter((product) => product.state !== "air")) {
      for (const other of near) follow(between(id, other), body);
      if (body) follow(between(id, body.material.id), body);
      const ageing = reactions[(decay[numbers.get(id) ?? 0] ?? 0) - 1];
      // What burns down to a flame, as cinders do, passes the chain on without scoring.
      const forms = ageing?.family || !ageing?.becomes ? [id] : [id, ageing.becomes];
      follow(ageing, body);
      const reached = [
        ...(body?.touching ?? []),
        ...((state === "gas" || forms.length > 1 ? body?.above : body?.below) ?? []),
      ];
      for (const other of reached)
        for (const form of forms) follow(between(form, other.material.id), other, [form]);
    }
    if (!body || !reaction.of.includes(body.material.id) || !reaction.becomes) continue;
    // As the body goes, the stream and whatever rested on it come down on what was under it.
    const falling = [
      ...near,
      ...[...body.above]
        .filter(({ material }) => material.state !== "solid")
        .map(({ material }) => material.id),
    ];
    const gives = entry(content.materials, reaction.becomes).state !== "powder";
    for (const under of gives ? body.below : [])
      for (const id of falling) follow(between(id, under.material.id), under, [id]);
  }
  return chain;
}
