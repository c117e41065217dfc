import { type ContentSystem, list, table } from "../system.js";
import { checkTravel, type TravelSections } from "./travel/checks.js";
import { admitPatterns, provePatterns } from "./travel/proofs.js";
import { scenery } from "./travel/scenery.js";
import { country, good, pattern, rules, souvenir, stage, trial } from "./travel/schemas.js";

export const travel: ContentSystem<TravelSections> = {
  sections: {
    travelRules: table(rules),
    countries: list(country),
    travelStages: list(stage),
    travelScenery: list(scenery),
    travelTrials: list(trial),
    patterns: list(pattern),
    travelGoods: list(good),
    souvenirs: list(souvenir),
  },
  check: checkTravel,
  verify: provePatterns,
  admit: admitPatterns,
};
