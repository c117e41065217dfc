nightScenery:
  - id: shrine-pass
    sky: ["#0d0b24", "#141034", "#1c1646", "#271c56"]
    ridge: "#101a2e"
    soil: "#3a2c30"
    turf: "#4c8c58"
    ledge: "#a87c4c"
    glyphs: '":'
    moon: full-moon
    props: [pine, cairn, shrine-tree, pine]
    weather: { glyph: ".", colour: "#8ca050", drift: 2, fall: -1 }
  - id: misty-mere
    sky: ["#06161e", "#0a222c", "#10303a", "#184048"]
    horizon: shore
    ridge: "#081c24"
    soil: "#1c3848"
    turf: "#58a8a8"
    ledge: "#98845c"
    glyphs: "~-"
    moon: half-moon
    props: [willow, reeds, lotus, reeds]
    weather: { glyph: "'", colour: "#3c7080", drift: -6, fall: 30 }
  - id: bamboo-graves
    sky: ["#120a1c", "#1e1028", "#2a1634", "#38203c"]
    ridge: "#160e20"
    soil: "#302838"
    turf: "#7c8c5c"
    ledge: "#88a868"
    glyphs: ",."
    moon: full-moon
    props: [bamboo, grave, bamboo, bamboo, grave]
    weather: { glyph: ",", colour: "#587850", drift: -9, fall: 5 }
  - id: burnt-temple
    sky: ["#140a0e", "#200e12", "#2e1416", "#3e1e18"]
    ridge: "#180c10"
    soil: "#2c2428"
    turf: "#8c7c74"
    ledge: "#a08060"
    glyphs: "-."
    moon: red-moon
    props: [pagoda, stone-lantern, burnt-hall, stone-lantern]
    weather: { glyph: ".", colour: "#906838", drift: 4, fall: -9 }
  - id: white-summit
    sky: ["#0a1028", "#101a3c", "#1a2850", "#283a64"]
    dawn: ["#38407c", "#8860a0", "#e08878", "#ffc880"]
    horizon: peaks
    ridge: "#141e3c"
    soil: "#4c5c84"
    turf: "#e0ecff"
    ledge: "#98c0e8"
    glyphs: "_:"
    moon: half-moon
    props: [snow-fir, crag, snow-fir, cairn]
    weather: { glyph: ".", colour: "#8898c0", drift: -12, fall: 9 }
  - id: ghost-market
    sky: ["#100c22", "#1c1232", "#2c1a3c", "#442a44"]
    horizon: roofs
    ridge: "#1a1226"
    soil: "#38303c"
    turf: "#a89068"
    ledge: "#c8a868"
    glyphs: "=."
    moon: paper-moon
    props: [stall, lantern-pole, wares, stall, lantern-pole]
    weather: { glyph: "'", colour: "#a08048", drift: 1, fall: -4 }
  - id: sunken-palace
    sky: ["#12405c", "#0e3450", "#0a2844", "#081e38"]
    horizon: seabed
    ridge: "#06162a"
    soil: "#3c4454"
    turf: "#c0b890"
    ledge: "#68b8b0"
    glyphs: ".,"
    moon: drowned-moon
    props: [kelp, sea-palace, coral, kelp, coral]
    weather: { glyph: "o", colour: "#386888", drift: 1, fall: -7 }
  - id: underworld-gate
    sky: ["#08080e", "#100e1a", "#1a1828", "#2a2a3a"]
    horizon: peaks
    ridge: "#0c0c14"
    soil: "#24222e"
    turf: "#7c7498"
    ledge: "#9890b0"
    glyphs: "-'"
    moon: eclipse
    props: [dead-tree, spirit-gate, cairn, ferry, dead-tree]
    weather: { glyph: ",", colour: "#605878", drift: -3, fall: 4 }
