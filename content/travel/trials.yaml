# Each city's fixed course, which ends with its finale if it has one. Times are in seconds: gold is about 4% slower
# than the perfect bot by keyboard with an empty bag, and bronze a second quicker than a run with no pace.
travelTrials:
  - id: incheon
    medals: { gold: 45, silver: 47.5, bronze: 49.5 }
    patterns:
      [queue-barriers, lost-luggage, duck-duck, just-mopped, trolley-park, camel, security-check,
       puddle, close-shave, over-under, just-mopped, trolley-park, hop-hop, security-check]
  - id: fukuoka
    medals: { gold: 50, silver: 52, bronze: 53.5 }
    patterns:
      [first-stall, two-ways, stall-row, hop-hop, spilt-broth, over-the-lanterns, over-under,
       mind-the-chimney, roll-and-vault, chimney-pots, down-to-the-curtain, duck-duck, last-orders,
       two-ways, high-hurdle, over-the-lanterns, chimney-pots, hop, last-orders]
  - id: osaka
    medals: { gold: 57.5, silver: 60.5, bronze: 63.5 }
    patterns:
      [first-boat, two-boats, regatta, duck, bridge-or-boats, boat-and-bridge, quayside, vault-and-roll,
       boat-to-roof, barge, hop-hop, crab-sign, barge-and-bridge, dinghies, skipping-rope,
       bridge-or-boats, crab-sign, regatta, last-ferry, high-shelf, boat-and-bridge]
  - id: tokyo
    medals: { gold: 61, silver: 64.5, bronze: 67.5 }
    patterns:
      [gate-down, gate-up, two-then-down, down-then-up, over-the-crossing, over-under, up-then-down,
       down-then-two, three-crossings, skipping-rope, rush-crossing, both-up, station-roof, rainbow,
       over-the-crossing, moat-crossing, triple-step, station-roof, down-then-up, up-then-down,
       stepping-stones, level-crossing, three-crossings]
  - id: beijing
    medals: { gold: 67.5, silver: 70, bronze: 72.5 }
    patterns:
      [first-steps, first-bicycle, hop, stepping-stones, bell-ringers, along-the-wall, skipping-rope,
       pop-up, hutong-gate, rainbow, watchtower, splash-and-duck, peloton, down-then-two, the-wall,
       eaves, arcade, broken-wall, high-hurdle, along-the-wall, two-then-down, eaves, puddle,
       bicycle-lane, bell-ringers, quick-drop, hutong-gate, high-shelf, watchtower, drum-tower]
  - id: sichuan
    medals: { gold: 72, silver: 74.5, bronze: 77 }
    patterns:
      [first-spring, false-spring, tunnel, high-shelf, spring-to-spring, canopy, quick-drop,
       which-spring, vault-and-roll, rainbow, spring-to-steps, stepping-stones, bamboo-thicket,
       over-the-grove, high-canopy, pop-up, gorge, triple-step, splash-and-duck, canopy, rapids,
       high-canopy, over-under-over, spring-to-spring, chilli-lines, come-up-for-air, which-spring,
       skipping-rope, spring-to-steps, bamboo-raft]
  - id: hong-kong
    medals: { gold: 71.5, silver: 74.5, bronze: 77.5 }
    patterns:
      [first-tram, first-sign, stepping-stones, off-beat, tram-and-sign, top-deck, late-leap,
       sign-street, high-shelf, tram-to-tram, washing-lines, ding-ding, bait, off-the-tram, neon-canyon,
       two-then-down, harbour-hop, rainbow, top-deck, sign-storm, over-under-over, neon-canyon,
       tram-and-sign, night-market, come-up-for-air, sign-street, triple-step, tram-to-tram, tram-stop]
  - id: los-angeles
    medals: { gold: 71, silver: 75, bronze: 78.5 }
    patterns:
      [drop-in, triple-step, long-ollie, roll-and-vault, bait, grind, stepping-stones, tuck, quick-drop,
       under-over-under, turnstiles, first-rail, hurdles, two-then-down, rail-and-lights, late-leap,
       pool-party, arcade, washing-lines, low-high, star-walk, hedge-row, high-shelf, early-leap,
       back-lot, up-down-up-down, down-then-two, pop-up, over-under-over, grind, big-air,
       splash-and-duck, rail-and-lights, tunnel, high-hurdle, back-lot, vault-and-roll, tuck,
       duck-and-splash, first-rail, rainbow, half-pipe, keep-your-feet, hedge-row]
  - id: orlando
    medals: { gold: 77, silver: 81, bronze: 84.5 }
    patterns:
      [first-alligator, pop-up, congregation, up-down-up-down, rainbow, sunbathers, monorail,
       washing-lines, hurdles, vault-and-roll, swamp-tour, arcade, come-up-for-air, bait,
       gator-and-boat, down-then-two, feeding-time, high-hurdle, queue-jumper, boardwalk,
       keep-your-feet, tunnel, log-flume, two-then-down, under-over-under, high-shelf, monorail,
       snap-snap, late-leap, boardwalk, quick-drop, triple-step, sunbathers, everglades,
       stepping-stones, swamp-tour, early-leap, gator-and-boat, camel, splash-zone]
  - id: new-york
    medals: { gold: 77, silver: 80.5, bronze: 84 }
    patterns:
      [first-cab, two-then-down, first-vent, hurdles, up-down-up-down, cab-rank, fire-escape,
       early-leap, bait, over-under-over, steam-street, rainbow, late-leap, hail-a-cab, keep-your-feet,
       off-beat, yellow-river, triple-step, crosstown, high-line, high-shelf, washing-lines,
       vault-and-roll, manholes, high-hurdle, fire-escape, quick-drop, stepping-stones, high-line,
       double-parked, wave, cab-rank, camel, steam-street, duck-and-splash, hail-a-cab, arcade,
       subway-grates]
