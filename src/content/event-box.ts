/** The cells that an event's dialog is wide, with its border. `validate` holds events to it. */
export const EVENT_WIDTH = 72;
