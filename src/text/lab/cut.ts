// The shop's gem cutter.

import { figureOf, isGem, settingOf, sweepTimes } from "../../engine/lab/board/finds.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { cutPrice, cutRefusal } from "../../engine/lab/shop/cut.js";
import type { LabState } from "../../engine/lab/state.js";
import { gold, prose } from "../spans.js";
import { THEME } from "../theme.js";
import { aboutFind, fromTheLeft } from "./board.js";
import type { Choice, RunHandle } from "./choice.js";
import { type Describer, dollars } from "./describer.js";

export function cutItem({ content, t }: Describer, state: LabState, ask: (question: "cut") => void): Choice {
  const refusal = cutRefusal(content, state);
  return {
    id: "cut",
    label: t("lab.cut"),
    right: gold(dollars(cutPrice(content, state))),
    refusal: refusal && t.refusal(refusal),
    about: (width) => prose(t("lab.about.cut", { sweep: content.labRules.cut.sweep }), width, THEME.dim),
    run: () => ask("cut"),
  };
}

/** The gems of the next board, from the left, each with its sweep before and after a cut. */
export function gemItems(words: Describer, { state, send }: RunHandle): Choice[] {
  const { content } = words;
  const { finds = [], beaker = "" } = state.next ?? {};
  const laws = lawsOf(content, state);
  return fromTheLeft({ finds })
    .filter(([, find]) => isGem(content, find))
    .map(([gem, find]) => {
      const after = { ...find, sweep: figureOf(content, find) + content.labRules.cut.sweep };
      const setting = words.material(settingOf(content, beaker, find).id);
      return {
        id: String(gem),
        label: [words.findMark(find), " ", words.findName(find), " ", setting],
        right: gold(`×${sweepTimes(content, laws, find)} → ×${sweepTimes(content, laws, after)}`),
        about: (width) => prose(aboutFind(words, state, find), width, THEME.dim),
        run: () => send({ type: "cut", gem }),
      };
    });
}
