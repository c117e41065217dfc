# Pictures for staged scenes. The scenes themselves are beside the events that use them.
props:
  - id: mountain
    sprite:
      palette: { w: "#e8ecfa", v: "#aab2d4", r: "#5c6484", q: "#444a68", g: "#24503e", d: "#1b3c32", p: "#122a24" }
      pixels: |
        .................................................wv.........................................
        ................................................wwvv........................................
        ...............................................wwwvv........................................
        ..............................................wwwwvvv.......................................
        ..............................................wwwvvvvv......................................
        .............................................wwwwvvvvvv.....................................
        ............................................wwwwwvvvvvvvvvv.................................
        ......................................wwrwwwwrwwwqqvvvqqvvvqv...............................
        .....................................wwrrrwwrrwwvqqvvvqqvvqqqv..............................
        ....................................rwwrrrwrrrrwqqqqvqqqqvqqqvv.............................
        ...................................rrrrrrrrrrrrrqqqqqqqqqqqqqqq.............................
        ..................................rrrrrrrrrrrrrrqqqqqqqqqqqqqqqq............................
        .................................rrrrrrrrrrrrrrqqqqqqqqqqqqqqqqqq...........................
        ....................rrr.........rggrrrrrgggrrrrqdddqqqqqdddqqqqqdd..........................
        ...................grrrr...grrrrggggrrrrggggrrrqddddqqqddddqqqqdddd.........................
        ................gggggrpg.ggggrrgpgggrrrgggggrrrdddddqqqdddddqqqdddddqqqd....................
        ...............gggggggpgggggggggpgggggggggggggddddddddddddddddddddddddddd...................
        ...............ggggggpppgggggggpppggggggggggggdddddddddddddddddddddddddddd..................
        ..............gggggpggggggpgggggggggggggggggggdddddddddddddddddddddddddddd..................
        ..............gggggpggggggpgggggggggggggggggggddddddddddddddddddddddddddddd.................
        .............gggggpppggggpppgggggggggggggggggddddddddddddddddddddddddddddddd................
        ............gggggggggggggggggggggggggggggggggdddddddddddddddddddddddpdddddddd...............
        ..........gggpgggggpgggggggggggggggggggggggggdddddddddddddddddddddddpddddddddd..............
        .........ggggpgggggpgggggggggggggggggggggggggddddddddddddddddddddddpppdddddddddddd..........
        ........ggggpppgggpppgggggggggggggggggggggggdddddddddddddddddddddddddddddddddddddddd........
        ........gggggggggggggggggggggpggggggggggggggddddddddddddddddddddddddddddddddddddddddd.......
        .......ggggggggggggggggggggggpggggggggggggggddddddddddddddddddddddddddddpdddpddddddddd......
        ......gggggggggpggggggggggggpppgggggggggggggddddddddddddddddddddddddddddpdddpddddddddd......
        ....gggggggggggpgggggggggggggggggggggpgggggddddddddddddddddddddddddddddpppdpppddddddddd.....
        ...gggggggggggpppggggggggggggggpgggggpgggggddddddddddddddddddddddddddddpdddddddddddpdddd....
        ..gggggggggggggggggggggggggggggpggggpppggggddddddddddddpdddddddddddddddpdddddddddddpddddd...
        .ggpgggggggggggggpggggggggggggpppggggggggggddddddddddddpddddddddddddddpppdddddddddpppddddd..
        gggpgggpggggggpggpggggggggggggggggggggggggddddddddddddpppddddddddddddddddddddddddddddddddddd
        ggpppggpggpgggpgpppggpggggggggggggggggggggdddpdddddddddddddddddddddddddddddddddddddddddddddd
        ggggggpppgpggpppgggggpggggggggggggggggggggdddpdddddddddddddddddddddddddddddddddddddddddddddd
        gggggggggpppggggggggpppgggggggggggggggggggddpppddddddddddddddddddddddddddddddddddddddddddddd
      ascii: |2
                                                        /""\
                                                      /"* * \
                                                     / * * * "\
                                              /"""""" * * * * *"""""\
                                            /"  '  *   *   * *'  *   "\
                                          /"'      '      '      '     \
                            /"\         /"     '      '      '      '   "\
                        /""" ' \ /""""""                                  """""\
                       /      A "       A                                       "\
                      /    A      A                                               \
                    /"                                                             "\
                 /"" A     A                                                A        """"\
                /                                                                         ""\
              /"                                                                             \
           /""                                                                                "\
         /"                                                                                     "\
        /                                                                                         "\

      tint: |
        ................................................wwww
        ..............................................www.w.w
        .............................................w.w.w.w.ww
        ......................................wwwwwww.w.w.w.w.wwwwwww
        ....................................ww..r..w...w...w.wr..w...ww
        ..................................rrr......r......r......r.....r
        ....................rrr.........rr.....r......r......r......r...rr
        ................rrrr.r.r.rrrrrrr..................................rrrrrr
        ...............r......g.r.......g.......................................rr
        ..............r....g......g...............................................r
        ............rr.............................................................rr
        .........rrr.g.....g................................................g........rrrrr
        ........r.........................................................................rrr
        ......rr.....................g..........................................g...g........r
        ...rrr.........g.....................g.................................g..............rr
        .rr............................g.......................g...............g...........g....rr
        r..g...g......g..g........................................................................rr
        ..........g..........g.......................g
  # Laid over the mountain.
  - id: mountain-face
    sprite:
      palette: { y: "#ffe070", k: "#0c1a16", w: "#c8d4dc", b: "#9fd0ff" }
      pixels: |
        .wwwwww..........wwwwww.
        w......................w
        ..yyyyy..........yyyyy..
        ..yykyy..........yykyy..
        ...yyy............yyy...
        ........................
        .........kkkkkk.........
        ........................
      ascii: |2
         ~~~~~~          ~~~~~~
          ( O )          ( O )

                 ______
      tint: |
        .wwwwww..........wwwwww
        ..yyyyy..........yyyyy
        .
        .........wwwwww
      poses:
        asleep:
          - pixels: |
              ........................
              .wwwwww..........wwwwww.
              ........................
              ..k...k..........k...k..
              ...kkk............kkk...
              ........................
              ..........kkkk..........
              ........................
            ascii: |2
               ~~~~~~          ~~~~~~
                `---'          `---'

                        ____
            tint: |
              .wwwwww..........wwwwww
              ..wwwww..........wwwww
              .
              ..........wwww
        glad:
          - pixels: |
              .wwwwww..........wwwwww.
              w......................w
              ...yyy............yyy...
              ..y...y..........y...y..
              ..b.....................
              ..b....k........k.......
              ........kkkkkkkk........
              ..........kkkk..........
            ascii: |2
               ~~~~~~          ~~~~~~
                 /^\            /^\
                ;
                     \________/
            tint: |
              .wwwwww..........wwwwww
              ...yyy............yyy
              ..b
              .......wwwwwwwwww
  - id: shop
    sprite:
      palette: { w: "#e8ecfa", b: "#4a342c", d: "#6a4a38", n: "#ff6aa8", r: "#d8443c", c: "#f2e6d0", l: "#ffd070", f: "#c06a20", k: "#7c5638" }
      pixels: |
        ...wwwwwwwwwwwwwwww...
        ..wbbbbbbbbbbbbbbbbw..
        ..bnnbnbnnbbnnbnbnnb..
        ..bbbbbbbbbbbbbbbbbb..
        .rrccrrccrrccrrccrrcc.
        rrccrrccrrccrrccrrccrr
        .bbbbbbbbbbbbbbbbbbbb.
        .blllllllllllbbllllbb.
        .bllfllfllfllbbllllbb.
        .blfffffffffbbblllkbb.
        .bbbbbbbbbbbbbbllllbb.
        .bddbddbddbddbbllllbb.
      ascii: |2
           ________________
          | * CHICKEN *    |
         /\/\/\/\/\/\/\/\/\/\
         | .----------. .--.|
         | | o> o> o> | | .||
         |_|__________|_|__||
      tint: |
        ...wwwwwwwwwwwwwwww
        ..dnnnnnnnnnnnnnnnnd
        .rrccrrccrrccrrccrrcc
        .d.llllllllllll.lllld
        .d.l.ff.ff.ff.l.l.lld
        .dddddddddddddddddddd
      poses:
        dark:
          - palette: { n: "#5a3a4a", l: "#2c2c44", f: "#2c2c44" }
  - id: bench
    sprite:
      palette: { t: "#b07c44", u: "#7c5430" }
      pixels: |
        tttttttttttttttttttttttttttttttttt
        .uu.............uu.............uu.
      ascii: |2
        T===============TT===============T
  - id: crate
    sprite:
      palette: { g: "#3f8458", d: "#2c6048" }
      pixels: |
        gggggg
        gdggdg
      ascii: |2
        [####]
  - id: feast
    sprite:
      palette: { s: "#d8dce8", c: "#e09030", o: "#b0601c", w: "#f4f4f4" }
      pixels: |
        ..s...s..
        ...s.s...
        ..occcow.
        wwwwwwwww
      ascii: |2
          ( ( (
         \(@@)=3/
      tint: |
        ..s.s.s
        .wccccwww
      poses:
        steaming:
          - pixels: |
              ..s...s..
              ...s.s...
              ..occcow.
              wwwwwwwww
          - pixels: |
              ...s.s...
              ..s...s..
              ..occcow.
              wwwwwwwww
            ascii: |2
                ) ) )
               \(@@)=3/
            tint: |
              ..s.s.s
              .wccccwww
  - id: lanterns
    sprite:
      palette: { k: "#7c6a58", r: "#ff6848", y: "#ffc850" }
      pixels: |
        kkkk..............................kkkk
        ..r.kkkkkk..................kkkkkk.r..
        ..r....y..kkkkkkkkkkkkkkkkkk..y....r..
        .......y....r....y..y....r....y.......
        ............r....y..y....r............
      ascii: |2
        `--.._                          _..--'
          o   `O--.____________..--O'      o
                    o    O  O    o
      tint: |
        kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
        ..r...kykkkkkkkkkkkkkkkkkkkyk......r
        ............r....y..y....r
      poses:
        lit:
          - palette: { r: "#ff6848" }
          - palette: { r: "#ff8c60", y: "#ffe088" }
  - id: moon
    sprite:
      palette: { m: "#f4ecc8", n: "#d8d0a8" }
      pixels: |
        .mmm.
        mmnmm
        mmmmm
        mnmmm
        .mmm.
      ascii: |2
         .-.
        (   )
         `-'
  - id: muran-lights
    sprite:
      palette: { y: "#ffd070", b: "#3a6a9a" }
      pixels: |
        .y...y..y....y.
        bbbbbbbbbbbbbbb
      ascii: |2
        ~*~~~*~~*~~~~*~
      tint: |
        bybbbybbybbbbyb
      poses:
        lit:
          - palette: { y: "#ffd070" }
          - palette: { y: "#ffefb0" }
  - id: old-man
    sprite:
      palette: { h: "#e8ecf4", s: "#d8b48c", e: "#2e2630", g: "#5aa060", d: "#3a7848", p: "#ffe070" }
      pixels: |
        ..hhh..
        .hsssh.
        .seses.
        .hhhhh.
        gghhhgg
        gdghgdg
        ggdgpgg
        gdgggdg
      ascii: |2
         ,""".
         (o o)
        /%\V/%\
        |%%%%%|
      tint: |
        .hhhhh
        .sssss
        gghhhgg
        gdgdgdg
  # The lane, small enough to sit along one bench.
  - id: ma
    sprite:
      palette: { h: "#d8d8e0", s: "#eec09a", c: "#8a6a48", a: "#ffd860", l: "#3a3450", e: "#2e2630" }
      pixels: |
        .sss.
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         ~ ~
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: ok
    sprite:
      palette: { h: "#b8b8c8", s: "#eec09a", c: "#c05a80", a: "#f2e6d0", l: "#3a3450", e: "#2e2630" }
      pixels: |
        hhhhh
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         @@@
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: tak
    sprite:
      palette: { h: "#ffd040", s: "#eec09a", c: "#e08030", a: "#f4f4f4", l: "#3a3450", e: "#2e2630" }
      pixels: |
        hhhh.
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         _n_
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: bong
    sprite:
      palette: { h: "#3a5aa0", s: "#eec09a", c: "#6a9ad8", a: "#ffd860", l: "#3a3450", e: "#2e2630" }
      pixels: |
        .hhhh
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         ==,
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: pyo
    sprite:
      palette: { h: "#40c090", s: "#eec09a", c: "#8a5ac0", a: "#ffd860", l: "#3a3450", e: "#2e2630" }
      pixels: |
        hhhhh
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         ___
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: danbi
    sprite:
      palette: { h: "#2e2630", s: "#eec09a", c: "#5ac0d8", a: "#f4f4f4", l: "#3a3450", e: "#2e2630" }
      pixels: |
        .hhh.
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         ,,,
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: noh
    sprite:
      palette: { h: "#a0a0b0", s: "#eec09a", c: "#6a6a80", a: "#c04040", l: "#3a3450", e: "#2e2630" }
      pixels: |
        .hhh.
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         ---
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: yun
    sprite:
      palette: { h: "#4a3428", s: "#eec09a", c: "#f0f0f8", a: "#e05060", l: "#3a3450", e: "#2e2630" }
      pixels: |
        .hhh.
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         _+_
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: herb
    sprite:
      palette: { h: "#f0f0f0", s: "#eec09a", c: "#7a9a50", a: "#c08040", l: "#3a3450", e: "#2e2630" }
      pixels: |
        ..h..
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         .o.
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: owner
    sprite:
      palette: { h: "#f4f4f4", s: "#eec09a", c: "#d8443c", a: "#f2e6d0", l: "#3a3450", e: "#2e2630" }
      pixels: |
        .hhh.
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         [_]
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: neighbour
    sprite:
      palette: { h: "#4a3428", s: "#eec09a", c: "#7a8090", a: "#7a8090", l: "#3a3450", e: "#2e2630" }
      pixels: |
        .hhh.
        seses
        .sss.
        ccccc
        scacs
        .ccc.
        .l.l.
      ascii: |2
         ,,,
         (")
         /#\
      tint: |
        hhhhh
        .sss
        .cac
  - id: dotori
    sprite:
      palette: { h: "#a06a30", s: "#eec09a", c: "#c89850", a: "#c89850", l: "#3a3450", e: "#2e2630" }
      pixels: |
        hhhhh
        seses
        scccs
        .ccc.
        .l.l.
      ascii: |2
         (")
         /#\
      tint: |
        .sss
        .cac

  # Keepsakes, each under its own id.
  - id: ma-notebook
    sprite:
      palette: { b: "#8a6a48", w: "#f4f0e6", k: "#504038" }
      pixels: |
        kbbb
        kbwb
        kbbb
        kbbb
      ascii: |2
         __
        |=_|
  - id: ok-chopsticks
    sprite:
      palette: { t: "#c89858", k: "#504038" }
      pixels: |
        .t.t
        .t.t
        .t.t
        .k.k
      ascii: |2
        ||
        ::
  - id: tak-benchmark
    sprite:
      palette: { y: "#ffd24a", d: "#a07828" }
      pixels: |
        .yyy.
        yydyy
        .yyy.
        ..d..
      ascii: |2
        (+)
         |
  - id: bong-stop
    sprite:
      palette: { n: "#46609a", w: "#f4f0e6", g: "#8890a0" }
      pixels: |
        nnn
        nwn
        .g.
        .g.
      ascii: |2
        [B]
         |
  - id: pyo-chat
    sprite:
      palette: { w: "#f4f0e6", v: "#d8b8d0", g: "#88a858" }
      pixels: |
        ..g..
        .www.
        wvwvw
        .www.
      ascii: |2
         ,
        (|)
  - id: danbi-stone
    sprite:
      palette: { g: "#8890a0", w: "#e0e0e8", d: "#585470" }
      pixels: |
        .ggg.
        wwwww
        gdddg
      ascii: |2
         __
        (==)
  - id: noh-pen
    sprite:
      palette: { r: "#e04040", w: "#f4f0e6" }
      pixels: |
        ...r
        ..r.
        .r..
        w...
      ascii: |2
         /
        *
  - id: yun-shoes
    sprite:
      palette: { w: "#f4f8f8", t: "#58c0b0" }
      pixels: |
        ww...
        wwwww
        ttttt
      ascii: |2
         _
        [__)
