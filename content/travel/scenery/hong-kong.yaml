travelScenery:
  - id: hong-kong
    sky: ["#0c0c2c", "#14143c", "#241c54", "#40246c"]
    horizon: { shape: towers, height: 17, colour: "#242850", lights: "#c8b060" }
    street: ["#2c5890", "#142848", "#101e38"]
    roof: "#b058d8"
    ground: { top: "#9098b0", fill: "#34384c", marks: "#e858c0" }
    heavens:
      pace: 1
      every: 120
      props:
        # moon
        - at: [8]
          lift: 9
          art:
            palette: { l: "#f0dcb0" }
            pixels: |
              ..llll
              .lll..
              lll...
              lll...
              .lll..
              ..llll
            ascii: |2
               .-
              ( (
               '-
    landmarks:
      pace: 6
      every: 80
      props:
        # china bank
        - at: [22]
          art:
            palette: { w: "#f4f1e8", B: "#35508c" }
            pixels: |
              ..w.w......
              ..w.w......
              ..w.w......
              ....w......
              ...wBw.....
              ..wBBBw....
              .wBBBBw....
              wwwwwwww...
              wwBBBBww...
              wBwBBwBw...
              wBBwwBBw...
              wBBwwBBw...
              wBwBBwBw...
              wwBBBBwww..
              wwBBBBwwBw.
              wBwBBwBwBBw
              wBBwwBBwwBw
              wBBwwBBwBww
              wBwBBwBwBww
              wwBBBBwwwBw
              wwBBBBwwBBw
              wBwBBwBwwBw
              wBBwwBBwBww
              wwwwwwwwwww
            ascii: |2
                | |
                |/\
               /   \
              |\    /|
              | \  / |
              |  ><  |
              | /  \ |\
              |/    \| \
              |\    /|\ |
              | \  / | >|
              |  ><  |/ |
              |_/__\_|__|
            tint: |
              ..w.w
              ..www
              .w...w
              ww....ww
              w.w..w.w
              w..ww..w
              w.w..w.ww
              ww....ww.w
              ww....www.w
              w.w..w.w.ww
              w..ww..ww.w
              wwwwwwwwwww
        # finance tower
        - at: [65]
          art:
            palette: { E: "#6878a8", c: "#8fe0f0", w: "#f4f1e8" }
            pixels: |
              ..w.w.w..
              ..wwwww..
              .EcEcEcE.
              .EEEEEEE.
              .EcEcEcE.
              .EEEEEEE.
              .EcEcEcE.
              EEEEEEEEE
              EcEcEcEcE
              EEEEEEEEE
              EcEcEcEcE
              EEEEEEEEE
              EcEcEcEcE
              EEEEEEEEE
              EcEcEcEcE
              EEEEEEEEE
              EcEcEcEcE
              EEEEEEEEE
              EcEcEcEcE
              EEEEEEEEE
              EcEcEcEcE
              EEEEEEEEE
              EcEcEcEcE
              EEEEEEEEE
            ascii: |2
                |||||
               /:::::\
               |:::::|
               |:::::|
              |:::::::|
              |:::::::|
              |:::::::|
              |:::::::|
              |:::::::|
              |:::::::|
              |:::::::|
              |:::::::|
        # junk
        - at: [36]
          art:
            palette: { r: "#e8483c", n: "#a8703c", N: "#5c3a28", R: "#9c2a2e", b: "#4a90e0", y: "#ffd24a", c: "#8fe0f0" }
            pixels: |
              ............N............
              ..........rrN............
              ........rrrrNr...........
              .......RRRRRNRR.....N....
              ...N...rrrrrNrr...rrN....
              ..rN..RRRRRRNRRR.RRRNR...
              .RRNR.rrrrrrNrrr.rrrNr...
              .rrNr.RRRRRRNRRRRRRRNRR..
              RRRNR.rrrrrrNrrr.rrrNrr..
              nn.N........N.......N..nn
              nnnnnnnnnnnnnnnnnnnnnnnn.
              .nnynnynnynnynnynnynnnn..
              ..NNNNNNNNNNNNNNNNNNN....
              bcbbbcbbbbcbbbbcbbbbcbbb.
            ascii: |2
                        _.|
                      /===|\     .|
                .|   /====|=\  /==|\
               /=|\ /=====|==\/===|=\
              __ |        |       |  __
              \_o__o__o__o__o__o__o__/
              ~~\__________________/~~
    roadside:
      pace: 35
      every: 72
      props:
        # neon
        - at: [4]
          art:
            palette: { m: "#e858c0", c: "#8fe0f0", y: "#ffd24a", d: "#4c5068", p: "#ff9ec0" }
            pixels: |
              mmmmm.....
              m.y.m.....
              myyym.cccc
              m.y.m.c.pc
              my.ym.cp.c
              mmmmm.cccc
              ..d.....d.
              ..d.....d.
            ascii: |2
              .---.
              |#+#| .--.
              '-.-' |=#|
                |   '-.'
    finale:
      palette: { r: "#d83830", y: "#ffd24a", w: "#f4f1e8", k: "#1a1622", g: "#38b070", o: "#f08a30", s: "#ffcf9e" }
      pixels: |
        ............y...y.......
        .............y.y........
        ...........yrrrrrr......
        ..yy......yrrrwwkrrr..y.
        .yrry....yrrrrwwkrrrrry.
        yrrrry..yrrrrrrrrrrrrrr.
        rrggrryyrrrgrrrw.w.w.w..
        rg..grrrrrg.rrr.........
        g....grrrg..orrw.w.w....
        ......ggg...oorrrrrrr...
        .k.....k.....oo.k.......
        .k.....k......o.k.......
        .k.....k........k.......
        sk....sk.......sk.......
        yy....yy.......yy.......
        yy....yy.......yy.......
        k.k...k.k......k.k......
      ascii: |2
                    \\ //
          ^^      ^/--@@--.__~
        /(((\^  ^/((        _)
        ((/\((\/((/ \  VVVVV
             \(((/   \_AAAA>
         |     |      ))|
        o|    o|       o|
        /\    /\       /\
      tint: |
        ............yy.yy
        ..yy......yrrrwwrrrrry
        rrrrry..yrrr........rr
        gggrrrrrrrg.r..wwwww
        .....ggggg...rrwwwwr
        .y.....y......ooy
        sy....sy.......sy
        yy....yy.......yy
    obstacles:
      low:
        name: { ko: 에그타르트 상자, en: a box of egg tarts }
        art:
          palette: { w: "#f4f1e8", b: "#4a90e0", r: "#e8483c", y: "#ffd24a", o: "#f08a30", L: "#c8a878" }
          pixels: |
            ......
            .yy.yy
            LooLoo
            wwwwww
            brbrbr
            brbrbr
          ascii: |2

            (o)(o)
            [####]
      tall:
        name: { ko: 대나무 비계, en: bamboo scaffolding }
        art:
          palette: { l: "#f0dcb0", g: "#58b860" }
          pixels: |
            l.ll.l
            llllll
            lg..gl
            l.gg.l
            llllll
            l.gg.l
            lg..gl
            llllll
          ascii: |2
            +-++-+
            |\||/|
            +-++-+
            |/||\|
      hanging:
        name: { ko: 네온 간판, en: a neon sign }
        art:
          palette: { c: "#8fe0f0", k: "#1a1622", m: "#e858c0", y: "#ffd24a" }
          pixels: |
            cccccccc
            ckkkkkkc
            ckmkkykc
            cmmmyyyc
            ckmkkykc
            cmkmykyc
            ckkkkkkc
            cccccccc
          ascii: |2
            .*.**.*.
            * OPEN *
            * 24 H *
            '*'**'*'
      pit:
        name: { ko: 부두 틈, en: a gap in the pier }
        colour: "#3888e0"
