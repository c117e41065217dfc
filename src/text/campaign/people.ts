// Who is speaking, and how things stand with each of them.
import type { Counter } from "../../engine/campaign/story/content.js";
import { turnOf } from "../../engine/campaign/story/conversation.js";
import { counterValue } from "../../engine/campaign/story/memory.js";
import type { Face } from "../../engine/campaign/types.js";
import { entry, findEntry } from "../../engine/entries.js";
import type { Cast } from "../../engine/shop/cast.js";
import { bold, cell, dim, gold, prose, type Spans, styled } from "../spans.js";
import { THEME } from "../theme.js";
import type { CampaignContext } from "./context.js";
import type { ToldTurn } from "./events.js";
import type { Wording } from "./wording.js";

/** A counter that runs from 0 to at most this is drawn as pips. */
const MOST_PIPS = 8;

export function faceNamed(
  { content, character }: Wording,
  face: string | undefined,
  cast: Cast = {},
): Face | undefined {
  const find = (id = ""): Face | undefined =>
    findEntry<Face>(content.faces, id) ?? findEntry<Face>(content.recruitable, id);
  const byRole: Record<string, Face | undefined> = {
    rival: find(findEntry(content.rivals, cast.rival ?? "")?.face),
    spirit: find(cast.spirit),
    owner: findEntry(content.characters, character),
  };
  return find(face) ?? byRole[face ?? ""];
}

/** A turn that names no face has that of the recruit whom its text is about. */
export function speakerOf(words: Wording, at: ToldTurn): Face | undefined {
  const { face, turn } = turnOf(words, at) ?? {};
  const isAboutRecruit = JSON.stringify(turn?.text ?? "").includes("{spirit}");
  return faceNamed(words, face ?? (isAboutRecruit ? "spirit" : undefined), at.cast);
}

/** `asNumber` is for `--plain`, where a row of pips would be read out one by one. */
function standing({ campaign }: CampaignContext, { id, min, max }: Counter, asNumber = false): Spans {
  const value = counterValue(campaign, id);
  if (min !== 0 || max > MOST_PIPS) return styled(String(value), { colour: THEME.spirit });
  if (asNumber) return `${value}/${max}`;
  return [styled("●".repeat(value), { colour: THEME.spirit }), dim("○".repeat(max - value))];
}

export function speakerLine(context: CampaignContext, face: Face, asNumber = false): Spans {
  const { content, campaignState } = context.campaign;
  // An answer that moves a counter names it, and until then its hearts would mean nothing.
  const own = content.counters.filter(
    ({ id, name, face: of }) => name && of === face.id && id in campaignState.events.counters,
  );
  return [
    bold(gold(context.t.text(face.name))),
    own.map((counter) => ["  ", standing(context, counter, asNumber)]),
  ];
}

/** Each named counter that has been met or has moved, and what the story has given. */
export function peoplePage(context: CampaignContext, width: number, asNumbers = false): Spans[] {
  const { campaign, t } = context;
  const { counters, keepsakes, seen } = campaign.campaignState.events;
  const known = campaign.content.counters.flatMap((counter) =>
    counter.name && (counter.id in counters || (counter.met ?? "") in seen)
      ? [
          [cell(t.text(counter.name), 30), standing(context, counter, asNumbers)],
          ...(counter.about ? prose(t.text(counter.about), width, THEME.dim) : []),
        ]
      : [],
  );
  const given = keepsakes.flatMap((id) => {
    const { name, about } = entry(campaign.content.keepsakes, id);
    return ["", gold(t.text(name)), ...prose(t.text(about), width)];
  });
  return [...prose(t("books.people.about"), width, THEME.dim), "", ...known, ...given];
}
