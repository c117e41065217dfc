// The regulars whom the owner has got to know.

import { findEntry } from "../../../engine/entries.js";
import { lookOf } from "../../../engine/shop/person.js";
import type { Familiar } from "../../../engine/shop/premises/state.js";
import type { CampaignContext } from "../../campaign/context.js";
import { dim, gold, prose, type Spans, styled, warn } from "../../spans.js";
import { THEME } from "../../theme.js";
import type { Entry } from "./entry.js";
import { headed, powerLines } from "./powers.js";

function hearts({ campaign }: CampaignContext, familiar: Familiar): Spans {
  const { hearts: needed } = campaign.content.premisesRules.regulars;
  return [
    styled("◆".repeat(familiar.hearts), { colour: THEME.bad }),
    dim("·".repeat(Math.max(0, needed - familiar.hearts))),
  ];
}

export function requestLine({ campaign, t, words }: CampaignContext, { name, request }: Familiar): string {
  if (!request) return "";
  return t("people.request", {
    name: words.firstName(name),
    recipe: words.name("recipes", request.recipe),
    days: request.until - campaign.shopState.day + 1,
  });
}

export function familiarEntry(context: CampaignContext, familiar: Familiar): Entry {
  const { campaign, t, words } = context;
  const friendship = findEntry(campaign.content.friendships, familiar.friendship ?? "");
  return {
    id: words.person(familiar.name),
    label: [words.person(familiar.name), familiar.request && warn(" !")],
    right: friendship ? gold(t("people.friend")) : hearts(context, familiar),
    look: lookOf(familiar.name),
    lines: (width) => [
      ...prose(t("people.dish", { recipe: words.name("recipes", familiar.dish) }), width),
      ...(familiar.request ? prose(requestLine(context, familiar), width, THEME.warn) : []),
      ...(friendship
        ? [
            ...headed(
              gold(t.text(friendship.name)),
              (inside) => powerLines(words, friendship.powers, inside),
              width,
            ),
            ...prose(t.text(friendship.about), width, THEME.dim),
          ]
        : prose(
            t("people.hearts", { hearts: campaign.content.premisesRules.regulars.hearts }),
            width,
            THEME.dim,
          )),
    ],
  };
}
