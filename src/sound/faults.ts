/** Why there is no sound. Each has the message `sound.trouble.<fault>`. */
export const FAULTS = ["no-package", "no-device", "died"] as const;
export type Fault = (typeof FAULTS)[number];

/** What the player process says once its device is open. */
export const READY = "ready";
