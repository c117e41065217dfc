/** Between a roll and the chance that it met. In ASCII ≤ is drawn as <, which would be false of a tie. */
export const passSign = (roll: number, chance: number): string => (roll === chance ? "=" : "≤");
