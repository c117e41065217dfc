# What stands behind the path and hangs in the sky.
looks:
  - id: full-moon
    sprite:
      palette: { m: "#f4ecc8", c: "#d6c99a" }
      pixels: |
        ..mmmm..
        .mmmmmm.
        mmcmmmmm
        mmmmmcmm
        mmmmmccm
        mmcmmmmm
        .mmmmmm.
        ..mmmm..
      ascii: |2
          .--.
         / o  \
         \   o/
          '--'
  - id: half-moon
    sprite:
      palette: { m: "#d8f0e8" }
      pixels: |
        ..mmm.
        .mmm..
        mmm...
        mmm...
        mmm...
        mmmm..
        .mmmmm
        ..mmm.
      ascii: |2
         .-.
        ( (
        ( (_
         '--'
  - id: red-moon
    sprite:
      palette: { m: "#c87058", c: "#a05040" }
      pixels: |
        ..mmmm..
        .mmmcmm.
        mmmmmmmm
        mcmmmmmm
        mccmmmcm
        mmmmmmmm
        .mmmmmm.
        ..mmmm..
      ascii: |2
          .--.
         / .. \
         \ .  /
          '--'
  - id: pine
    sprite:
      palette: { g: "#2f7058", d: "#245444", b: "#6c4834" }
      pixels: |
        ....gggg......
        ..ggggggggg...
        .dddddbdddd...
        ......b..gggg.
        .gggg.bbgggggg
        gggggbb..dddd.
        .ddd.bb.......
        .....b........
        .....bb.......
        ......b.......
        ......bb......
        ......bb......
        .....bb.......
        .....bbb......
      ascii: |2
          .&&&&&&&.
         '&&&&|&&&&.
        .&&&. |/&&&&&
        '&&&\/
             \
              )
             /|
  - id: shrine-tree
    sprite:
      palette:
        { g: "#3c7850", d: "#2c5840", b: "#6c4834", r: "#c85858", y: "#d8c060", u: "#5888d8", w: "#d8d8d8" }
      pixels: |
        ....gggggggg....
        ..gggggggggggg..
        .gggdggggggdggg.
        gggggggddggggggg
        .ddgbggggggbgdd.
        ...dbbdbbdbbd...
        ..r..bbbbbb..u..
        ..r.y.bbbb.w.u..
        ....y.bbbb.w....
        ......wwww......
        ......bbbb......
        ......bbbb......
        .....bbbbbb.....
        ....bb.bb.bb....
      ascii: |2
           .&&&&&&&&.
        .&&&&&&&&&&&&&&.
         '&&\&&||&&/&&'
          ; ; \  / ; ;
            ; |==| ;
              |  |
            _/ /\ \_
  - id: cairn
    sprite:
      palette: { s: "#8c8898", d: "#646074" }
      pixels: |
        ...s...
        ..dss..
        ..ssd..
        .sdsss.
        .ssdsd.
        sdsssds
      ascii: |2
           o
          oOo
        oOoOoOo
  - id: willow
    sprite:
      palette: { g: "#3c8078", d: "#2c6060", b: "#4c4844" }
      pixels: |
        ...gggggg...
        .gggggggggg.
        gggdgbbgdggg
        g.g.gbbg.g.g
        g.g.dbbd.g.g
        g.d..bb..d.g
        g.d..bb..d.g
        d.d..bb..d.d
        d....bb....d
        d....bb.....
        .....bb.....
        ....bbbb....
      ascii: |2
         .-((()))-.
        ((( (||) )))
        | | :||: | |
        | :  ||  : |
        :    ||    :
            /__\
  - id: reeds
    sprite:
      palette: { g: "#4c8868", b: "#a88c60" }
      pixels: |
        .b.....
        .b..b..
        .g..b.b
        .g..g.b
        g.g.g.g
        g.gg.g.
        .ggg.g.
        .gggggg
      ascii: |2
         0  .
         |  0 0
        \|/ |/
         \|\|/
  - id: lotus
    sprite:
      palette: { p: "#d890b0", w: "#f0d0e0", g: "#3c8868" }
      pixels: |
        ..p.w.p..
        ..ppwpp..
        ...ppp...
        gggg.gggg
      ascii: |2
          \(|)/
        (__) (__)
  - id: bamboo
    sprite:
      palette: { g: "#4c8050", l: "#78a868", d: "#345c3c" }
      pixels: |
        .g...ll.d.
        .gll..g.d.
        .l....g.dd
        .g..llg.d.
        .g....l.d.
        lg....g.d.
        .l....glld
        .g....g.d.
        .gll..l.d.
        .g....g.d.
        .l....g.d.
        .g....g.d.
        .g....l.d.
        .g....g.d.
        .l....g.d.
        .g....g.d.
      ascii: |2
         |/  \| |
         +   -| +
        \|    + |
         +    |/|
         |/   + +
         +    | |
         |    + |
         +    | +
  - id: grave
    sprite:
      palette: { g: "#58704c", d: "#40543c", s: "#9898a8", k: "#585868" }
      pixels: |
        ............ss.
        ....gggg...ssss
        ..gggggggg.skss
        .ggggggdggdssks
        gggdggggggdskss
        ggggggggdddssss
      ascii: |2
            ____    __
         .'' ,  ''.|::|
        / ,    ,   |::|
  - id: pagoda
    sprite:
      palette: { s: "#8c8088", d: "#5c5058" }
      pixels: |
        .....s.....
        .....s.....
        ..s.sss.s..
        ...sssss...
        ....ddd....
        .s.sssss.s.
        ..sssssss..
        ....ddd....
        s..sssss..s
        .sssssssss.
        ...ddddd...
        ...ddddd...
        ..sssssss..
        .sssssssss.
      ascii: |2
             i
          \_/^\_/
         \__|_|__/
            | |
        \___|_|___/
           |   |
         _[_____]_
  - id: burnt-hall
    sprite:
      palette: { t: "#50485c", l: "#786c80", r: "#7c3830", o: "#c87838", k: "#30242c" }
      pixels: |
        l.....llllllll..........
        .lltttttttttttt.t.......
        ..ttttttttttttttt..t....
        ....rkrkrkrkrkrk........
        ....r.....r.....r.......
        ....r.....r.....r...r...
        ....r..o..r.....r...r...
        ....r.oo..r..o..r..rr...
        ....rkoookr.ook.r.r.r...
        ..llllllllllllllllllll..
      ascii: |
        \___/TTTTTTTT\,
          \___________/\ ,
            |     |     |   ,
            |  )  |  (  |  /|
          ====================
  - id: stone-lantern
    sprite:
      palette: { s: "#8c8088", y: "#e8b860" }
      pixels: |
        ..s..
        sssss
        .sys.
        .sys.
        sssss
        ..s..
        ..s..
        .sss.
      ascii: |
        __^__
         |o|
        '-.-'
         _|_
  - id: snow-fir
    sprite:
      palette: { w: "#c8d8f0", g: "#38607c", b: "#484058" }
      pixels: |
        .....w.....
        ....www....
        ...wwgww...
        ....ggg....
        ...wwwww...
        ..wwgggww..
        ...ggggg...
        ..wwwwwww..
        .wwgggggww.
        wggggggggww
        .....b.....
        .....b.....
      ascii: |2
             ^
           //^\\
           /^^^\
          //^^^\\
        ///^^^^^\\\
             |
  - id: crag
    sprite:
      palette: { w: "#c8d8f0", s: "#586484", d: "#404864" }
      pixels: |
        ....ww....
        ...wwww...
        ...swsd...
        ..sssdd.w.
        ..ssdddwww
        .sssdddssd
        .ssddddsdd
        sssdddssdd
      ascii: |2
            /\
           /^^\ .
          /  : \^\
         /  :   \ \
