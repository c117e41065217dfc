import { useContext, useMemo } from "react";
import type { Content } from "../../content/systems/index.js";
import type { Translator } from "../../content/translator.js";
import { Describer } from "../../text/lab/describer.js";
import { useApp, useAscii } from "../host.js";
import { LabGuide } from "./guide.js";
import { useTints } from "./tints.js";

export function useDescriber(): { content: Content; t: Translator; words: Describer } {
  const { content, t } = useApp();
  const { shows } = useContext(LabGuide);
  const tints = useTints();
  const look = useAscii() || tints ? "ascii" : "pixels";
  return {
    content,
    t,
    words: useMemo(() => new Describer(content, t, look, tints, shows), [content, t, look, tints, shows]),
  };
}
