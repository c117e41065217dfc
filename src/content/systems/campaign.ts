import type { ContentSystem } from "../system.js";

export const campaign: ContentSystem<Record<never, never>> = { sections: {} };
