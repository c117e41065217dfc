# The things that cities bring. What can be stood on has a white top. The lane gives whatever hurts a red
# rim, so nothing here needs one. Roofs, boats, steps, trams and rails are tiles, repeated to their length.
art:
  travel.roof:
    palette: { w: "#f4f1e8", t: "#38b0a0", T: "#1c7878" }
    pixels: |
      wwww
      ttTT
    ascii: |2
      ====
    tint: |
      wwtt
  travel.boat:
    palette: { w: "#f4f1e8", n: "#b87840", N: "#7c4c28" }
    pixels: |
      wwww
      nnnn
      nNnn
      NNNN
    ascii: |2
      ====
      _o__
    tint: |
      wwww
      nnnn
  travel.gate:
    palette: { y: "#ff9a4c", k: "#1a1622", e: "#c4c8d4" }
    pixels: |
      yykkyykk
      ykkyykky
      .e....e.
      .e....e.
    ascii: |2
      [/_/_/_]
       |    |
    tint: |
      yyyyyyyy
      .e....e.
    poses:
      raised:
        - pixels: |
            .e....e.
            .e....e.
            yykkyykk
            ykkyykky
          ascii: |2
             |    |
            [/_/_/_]
          tint: |
            .e....e.
            yyyyyyyy
  travel.steps:
    palette: { w: "#f4f1e8", e: "#a8a49c", E: "#78746c" }
    pixels: |
      wwwwww
      eeEeee
      EEEEEE
      eeeeeE
      EEEEEE
      eeEeee
    ascii: |2
      ======
      _|__|_
      __|__|
    tint: |
      wwwwww
      eeeeee
      eeeeee
  travel.bicycle:
    palette: { s: "#ffcf9e", b: "#4a90e0", e: "#dce0e8", k: "#1a1622", g: "#58b860" }
    pixels: |
      ...ss....
      ...ssb...
      .essbbb..
      .e...bb..
      .eggggge.
      eke.s.eke
      ekegggeke
      .e.....e.
    ascii: |2
         o
       _/\\
       |__/_
      (*)  (*)
    tint: |
      ...s
      .ebbb
      .ggggg
      eee..eee
    poses:
      moving:
        - {}
        - pixels: |
            ...ss....
            ...ssb...
            .essbbb..
            .e..bbb..
            .egsggge.
            eee...eee
            ekegggeke
            .e.....e.
          ascii: |2
               o
             _/\\
             |_<__
            (+)  (+)
          tint: |
            ...s
            .ebbb
            .ggggg
            eee..eee
  travel.spring:
    palette: { w: "#f4f1e8", g: "#70e070", G: "#2c9848", o: "#ff9a4c" }
    pixels: |
      ...w...
      ..www..
      .w.w.w.
      .......
      ggGggGg
      .G...G.
    ascii: |2
        /^\
         |
      o=|=|=o
    tint: |
      ..www
      ...w
      ggggggg
    poses:
      barred:
        - pixels: |
            .o...o.
            ..o.o..
            ...o...
            ..o.o..
            .o...o.
            .......
            ggGggGg
            .G...G.
          ascii: |2
              \ /
              / \
            o=|=|=o
          tint: |
            ..o.o
            ..o.o
            ggggggg
      sprung:
        - pixels: |
            ......g
            .....G.
            ....g..
            ...g...
            ..G....
            .G...G.
          ascii: |2
                 /
               //
            o=/   o
          tint: |
            .....g
            ...gg
            ggg...g
  travel.tram:
    palette: { w: "#f4f1e8", g: "#30a060", G: "#1c6840", c: "#b8e8f0", k: "#1a1622", l: "#f0dcb0" }
    pixels: |
      wwwww
      ggggg
      gcccg
      gcccg
      ggggg
      lllll
      gcccg
      gcccg
      ggggg
      ggggg
      GGGGG
      .kk..
    ascii: |2
      =====
      |[_]|
      -----
      |[_]|
      _____
      -(o)-
    tint: |
      wwwww
      gcccg
      lllll
      gcccg
      ggggg
      ggggg
  travel.sign:
    palette: { m: "#f070d0", c: "#8fe0f0", k: "#1a1622" }
    pixels: |
      mmmmmmmm
      mkckkckm
      mccckccm
      mkckcckm
      mckckkcm
      mmmmmmmm
    ascii: |2
      .------.
      | OPEN |
      '------'
    tint: |
      mmmmmmmm
      m.cccc.m
      mmmmmmmm
  travel.rail:
    palette: { w: "#f4f1e8", e: "#868ca0" }
    pixels: |
      wwwwwwww
      ...e....
    ascii: |2
      ===+====
    tint: |
      wwwwwwww
  travel.skateboard:
    palette: { c: "#50e0d0", w: "#f4f1e8" }
    pixels: |
      ccccccccc
      .ww...ww.
    ascii: |2
      `o-----o'
    tint: |
      cwcccccwc
  travel.alligator:
    palette: { w: "#f4f1e8", g: "#68b048", G: "#3c7830" }
    pixels: |
      wwwwwwwwwwwwww..
      gGgGgGgGgGgGggww
      ggggggggggggggGG
      .GG......GG.....
    ascii: |2
      ^^^^^^^^^^^^^^-.
      _,,______,,__.-'
    tint: |
      wwwwwwwwwwwwwwgg
      gggggggggggggggg
  travel.jaws:
    palette: { w: "#f4f1e8", g: "#68b048", y: "#fff080", R: "#701828" }
    pixels: |
      gg...
      wggy.
      .wRgg
      .wRgg
      ggggg
    ascii: |2
      \\.o
       VV\_
      _AA__
    tint: |
      gggy
      .wwgg
      gwwgg
    poses:
      moving:
        - {}
        - pixels: |
            .....
            ...y.
            ggggg
            wRwRg
            ggggg
          ascii: |2

            __.o_
            VAVA_
          tint: |
            .
            gggyg
            wwwwg
  travel.cab:
    palette: { w: "#f4f1e8", y: "#f0b020", k: "#1a1622", c: "#8fc8e0", e: "#868ca0" }
    pixels: |
      wwwwwwwwwwwwwwwwwwwwwwww
      yyyyycccyccccycccyyyyyyy
      wyyyyyyyyyyyyyyyyyyyyyyy
      ykwkwkwkwkwkwkwkwkwkwkwy
      yyykkkyyyyyyyyyyyykkkyyy
      ...kek............kek...
    ascii: |2
      ========================
      o__/[__][__]\__ TAXI __|
      '--(o)------------(o)--'
    tint: |
      wwwwwwwwwwwwwwwwwwwwwwww
      wyyyccccccccyyy.wwww.yyy
      yyyeeeyyyyyyyyyyyyeeeyyy
  travel.steam:
    palette: { o: "#f08a30", w: "#f4f1e8", k: "#1a1622" }
    pixels: |
      .okko.
      .wwww.
      .oooo.
      wwwwww
    ascii: |2
       |""|
      /====\
    tint: |
      .owwo
      oooooo
  travel.tailwind:
    palette: { c: "#70f0ff", w: "#f4f1e8" }
    pixels: |
      ccw...
      .ccww.
      ..ccww
      .ccww.
      ccw...
    ascii: |2
      >>>>
    tint: |
      ccww
