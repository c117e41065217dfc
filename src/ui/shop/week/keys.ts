// The week's keys that work on more than one screen.
import { pushFatigue } from "../../../engine/campaign/push.js";
import { shopAction, storyAction } from "../../../engine/campaign/reduce.js";
import type { CampaignContext } from "../../../text/campaign/context.js";
import type { Bindings } from "../../display/hooks.js";

/** The two ways to let days go by. A shop with no plan yet starts from the suggested one. */
export function onwardKeys({ campaign, t, send }: CampaignContext): Bindings {
  const run = (type: "runDay" | "runWeek") => (): void => {
    if (!campaign.shopState.weekPlan) send(shopAction({ type: "suggestWeek" }));
    send(storyAction({ type }));
  };
  return [
    { keys: ["shop.week"], label: t("campaign.key.week"), run: run("runWeek") },
    { keys: ["shop.repeat"], label: t("campaign.key.repeat"), run: run("runDay") },
  ];
}

/** Pushing a check that has just failed, and going through the free dice to hold one for the next roll. */
export function diceKeys({ campaign, t, send, shows }: CampaignContext, mayRoll = true): Bindings {
  const { failed } = campaign.campaignState;
  const free = campaign.shopState.week.dice.flatMap(({ roll, spent, use }, die) =>
    spent || (use && use.on !== "next") ? [] : { die, roll, isHeld: use !== undefined },
  );
  const at = free.findIndex(({ isHeld }) => isHeld);
  const [held, next] = [free[at], free[at + 1]];
  function cycle(): void {
    if (next) send(shopAction({ type: "placeDie", die: next.die, use: { on: "next" } }));
    else if (held) send(shopAction({ type: "placeDie", die: held.die }));
  }
  return [
    failed && {
      keys: ["shop.push"],
      label:
        shows("push") &&
        (held
          ? t("week.key.push-with", { roll: held.roll })
          : t("week.key.push", { fatigue: pushFatigue(campaign) })),
      run: () => send(storyAction({ type: "push" })),
    },
    (mayRoll || failed !== undefined) &&
      free.length > 0 && {
        keys: ["shop.die"],
        label:
          (held || shows("anyRoll")) &&
          (held ? t("week.key.held", { roll: held.roll }) : t("week.key.hold", { roll: next?.roll ?? 0 })),
        run: cycle,
      },
  ];
}
