travelTrials:
  - { id: incheon, medals: { gold: 1, silver: 2, bronze: 3 }, patterns: [hop] }
