import type { ContentSystem } from "../system.js";

export const travel: ContentSystem<Record<never, never>> = { sections: {} };
