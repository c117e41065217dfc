# Each stage's mark on the route map.
figures:
  - id: map.shrine-pass
    sprite:
      palette:
        { g: "#62c070", N: "#704828", W: "#c8cce0", y: "#ffe070", n: "#b8804c", b: "#4c90f0", G: "#2f7c50" }
      pixels: |
        .ggggg.
        gggGggg
        .ynNnb.
        .y.N.b.
        ...N..W
        ..NNNWW
      ascii: |2
         &&&&&
         ;\|/;
          _|_o
  - id: map.misty-mere
    sprite:
      palette: { b: "#4c90f0", p: "#f8a8c0", g: "#62c070", t: "#48c0b0", w: "#ffffff" }
      pixels: |
        ...p...
        .ppwpp.
        ..ppp..
        ggg.ggg
        btbbbtb
        .bbtbb.
      ascii: |2
         \(|)/
         (___)
        ~~~~~~~
  - id: map.ghost-market
    sprite:
      palette:
        { b: "#4c90f0", N: "#704828", m: "#f0e0b8", n: "#b8804c", y: "#ffe070", o: "#f09038", l: "#b8e070" }
      pixels: |
        .bmbmb.
        bmbmbmb
        N.y.y.N
        N.....N
        nnonlnn
        N.....N
      ascii: |
        /_/_\_\
        | o o |
        [=====]
  - id: map.bamboo-graves
    sprite:
      palette: { g: "#62c070", G: "#2f7c50", W: "#c8cce0", l: "#b8e070", e: "#8c90a8" }
      pixels: |
        g.l....
        gl..g..
        l.g....
        g.l..WW
        g.gGGeW
        GGGGGWW
      ascii: |
        |/|
        + + __
        |_|(::)
  - id: map.sunken-palace
    sprite:
      palette: { t: "#48c0b0", b: "#4c90f0", v: "#b088f0", y: "#ffe070", c: "#a0e8ff", T: "#287880" }
      pixels: |
        c..y..c
        .ttttt.
        ttTtTtt
        .v.y.v.
        .v.y.v.
        bbbbbbb
      ascii: |
        o _A_ o
        \/UUU\/
         |_n_|
  - id: map.burnt-temple
    sprite:
      palette: { W: "#c8cce0", o: "#f09038", e: "#8c90a8", y: "#ffe070" }
      pixels: |
        ...W.o.
        .WWWWyo
        ...e.o.
        WWWWWWW
        o.eee..
        yoWWWW.
      ascii: |2
         \_^_/)
        \__|__/
         (| |)
  - id: map.underworld-gate
    sprite:
      palette: { v: "#b088f0", V: "#6848a8", e: "#8c90a8", c: "#a0e8ff" }
      pixels: |
        v.vcv.v
        vvvvvvv
        .V...V.
        .V.c.V.
        .V...V.
        ee...ee
      ascii: |
        |_|Y|_|
        |=====|
        |  o  |
  - id: map.white-summit
    sprite:
      palette: { e: "#8c90a8", w: "#ffffff", E: "#565a78", W: "#c8cce0" }
      pixels: |
        ...w...
        ..www..
        ..wwW..
        .weWee.
        .eeeEE.
        eeeEEEE
      ascii: |2
           ^
         /^^^\
        /  :  \
