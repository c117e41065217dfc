/** The cells that an event's dialog is wide, with its border. `validate` holds events to it. */
export const EVENT_WIDTH = 72;

/** The most cells that a portrait beside an event's text may take, and the gap after it. */
export const FACE = { columns: 12, rows: 6, gap: 2 } as const;

/** The cells that a portrait and its gap take from the text beside them. */
export const FACE_WIDTH: number = FACE.columns + FACE.gap;
