import type { ContentSystem, Section } from "../system.js";
import { campaign } from "./campaign.js";
import { common } from "./common.js";
import { lab } from "./lab.js";
import { languages } from "./languages.js";
import { night } from "./night.js";
import { sound } from "./sound.js";
import { travel } from "./travel.js";

type ContentOf<System> = System extends ContentSystem<infer Part> ? Part : never;

export type Content = ContentOf<typeof common> &
  ContentOf<typeof languages> &
  ContentOf<typeof campaign> &
  ContentOf<typeof lab> &
  ContentOf<typeof travel> &
  ContentOf<typeof night> &
  ContentOf<typeof sound>;

type AnySystem = Omit<ContentSystem<Content>, "sections"> & { sections: object };

export const SYSTEMS: readonly AnySystem[] = [common, languages, campaign, lab, travel, night, sound];

export const SECTIONS: Record<string, Section> = Object.assign(
  {},
  ...SYSTEMS.map(({ sections }) => sections),
);
