import type { ContentSystem } from "../system.js";

export const lab: ContentSystem<Record<never, never>> = { sections: {} };
