# Sprites face right.
art:
  night-hero:
    palette: { w: "#ffffff", f: "#f6c9a0", k: "#2a1c20", t: "#3fb8b0", y: "#ffc24b", b: "#8a93c8" }
    pixels: |
      .www.
      .wwww
      .ffkf
      .fff.
      tyyyt
      fyyyf
      .yyy.
      .b.b.
    ascii: |2
       nn_
       (")
      /|Y|\
       | |
  night-hero-step:
    palette: { w: "#ffffff", f: "#f6c9a0", k: "#2a1c20", t: "#3fb8b0", y: "#ffc24b", b: "#8a93c8" }
    pixels: |
      .www.
      .wwww
      .ffkf
      .fff.
      .tyyt
      .fyyf
      .yyy.
      b...b
    ascii: |2
       nn_
       (")
      /|Y|\
       / \
  night-hero-jump:
    palette: { w: "#ffffff", f: "#f6c9a0", k: "#2a1c20", t: "#3fb8b0", y: "#ffc24b", b: "#8a93c8" }
    pixels: |
      .www.
      .wwww
      .ffkf
      fffff
      tyyyt
      .yyy.
      .yyyb
      b....
    ascii: |2
       nn_
      \(")/
       |Y|
       < <
  night-chest:
    palette: { b: "#b8763a", d: "#7a4a22", y: "#ffe08a" }
    pixels: |
      .bbbbb.
      bbbbbbb
      dddyddd
      bbbybbb
    ascii: |
      .-----.
      |__$__|
  night-supply:
    palette: { g: "#e8a040", l: "#ffd080", w: "#fff6e0" }
    pixels: |
      ..gl
      .ggg
      .gg.
      w...
    ascii: |2
        Q
       /
  night-wisp:
    palette: { b: "#9a70e0", w: "#e8d8ff" }
    pixels: |
      .b.
      bwb
    ascii: |2
       o
  night-gate:
    palette: { r: "#b04a3a", t: "#5c6488", l: "#8890b8", y: "#ffd870", g: "#3f9a78" }
    pixels: |
      l..............l
      .llllllllllllll.
      ..tttttttttttt..
      ...gggggggggg...
      ...r..yyyy..r...
      ...rrrrrrrrrr...
      ...r........r...
      ..yr........ry..
      ..yr........ry..
      ...r........r...
      ...r........r...
      ...r........r...
      ...r........r...
      ..ttt......ttt..
    ascii: |
      \______________/
        \==========/
         |=[ >> ]=|
        o|        |o
         |        |
         |        |
        _|_      _|_
  night-hanok:
    palette: { t: "#5c6488", l: "#8890b8", w: "#cdbf9f", y: "#ffd870", b: "#7a4a2c", s: "#6c6878" }
    pixels: |
      ......llllllllllll......
      l...tttttttttttttttt...l
      .ltttttttttttttttttttll.
      ...tttttttttttttttttt...
      ....bwwwbwwwwwwbwwwb....
      ....byyybwyyyywbyyyb....
      ....byyybwyyyywbyyyb....
      ....bwwwbwyyyywbwwwb....
      ....bwwwbwyyyywbwwwb....
      ...ssssssssssssssssss...
    ascii: |
      \___/TTTTTTTTTTTTTT\___/
        \__________________/
          |###|  ####|###|
          |   |  ####|   |
         ==================
  night-jars:
    palette: { b: "#8a5232", l: "#b87848", d: "#54301e" }
    pixels: |
      .ddddd......
      .bbbbb......
      blbbbbb.ddd.
      blbbbbbblbbb
      bbbbbbbbbbbb
      .bbbbb..bbb.
    ascii: |2
       _===_
      (     ) _=_
       \___/ (___)
