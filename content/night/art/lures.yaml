# The prizes that the stages set down in their ambushes.
looks:
  - id: lure-oil-can
    sprite:
      palette: { y: "#ffe070", Y: "#e0a830", e: "#c8cce0" }
      pixels: |
        ..e..
        .eee.
        yyyyY
        yeyyY
        yyyyY
      ascii: |2
         _n_
        [oil]
  - id: lure-lotus
    sprite:
      palette: { p: "#f8d0e0", y: "#ffe070", g: "#62c070" }
      pixels: |
        ..p..
        p.y.p
        ppypp
        .ppp.
        ggggg
      ascii: |2
        \\|//
        ~\_/~
  - id: lure-coins
    sprite:
      palette: { y: "#ffe070", Y: "#e0a830", n: "#b8804c" }
      pixels: |
        ..n..
        .yyY.
        yy.yY
        .yyY.
        ..n..
      ascii: |2
          |
        ($$$)
  - id: lure-banger
    sprite:
      palette: { g: "#62c070", G: "#38884c", y: "#ffe070" }
      pixels: |
        ...y.
        ..y..
        .ggG.
        .GGG.
        .ggG.
      ascii: |2
          ,*
         |=|
  - id: lure-pearl
    sprite:
      palette: { w: "#ffffff", c: "#a0e8ff", g: "#62c070" }
      pixels: |
        .www.
        wwwcc
        wwccc
        .ccc.
        g.g.g
      ascii: |2
         .-.
        ( o )
  - id: lure-temple-bell
    sprite:
      palette: { n: "#b8804c", y: "#e0c060", N: "#704828" }
      pixels: |
        ..N..
        .yyn.
        .yyn.
        yyynn
        ..N..
      ascii: |2
         /^\
        /_o_\
  - id: lure-grave-money
    sprite:
      palette: { w: "#f0e0b8", Y: "#e0a830" }
      pixels: |
        ..www
        wwwYw
        wYwww
        wwwYw
        ww...
      ascii: |2
         ___
        [_$_]
  - id: lure-ice-bell
    sprite:
      palette: { c: "#a0e8ff", C: "#58a8d8", w: "#ffffff" }
      pixels: |
        ..C..
        .wcC.
        .wcC.
        wccCC
        ..w..
      ascii: |2
         /*\
        /_*_\
