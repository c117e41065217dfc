# A check passes when the D100 is at most its chance: base + (stat - averageStat), within these bounds.
dice:
  averageStat: 50
  minChance: 5
  maxChance: 95
