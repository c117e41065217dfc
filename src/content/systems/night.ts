import type { ContentSystem } from "../system.js";

export const night: ContentSystem<Record<never, never>> = { sections: {} };
