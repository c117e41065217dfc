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
  - id: paper-moon
    sprite:
      palette: { y: "#f0c878", Y: "#c89048", N: "#704828" }
      pixels: |
        ...NN...
        .yyyyyy.
        yYyyyyYy
        yyyyyyyy
        yYyyyyYy
        .yyyyyy.
        ...NN...
        ...Y....
      ascii: |2
           _||_
          /====\
          \====/
            ''
  - id: drowned-moon
    sprite:
      palette: { c: "#88c8d8", C: "#5898b8" }
      pixels: |
        ..cccc....
        .CCCCCCC..
        cccccccc..
        ..CCCCCCCC
        .cccccccc.
        ..CCCC....
      ascii: |2
          ~-~-
         -~-~-~
        ~-~-~-
          ~-~
  - id: eclipse
    sprite:
      palette: { v: "#b0a0e0", V: "#6858a0" }
      pixels: |
        ..VvvV..
        .v....v.
        V......V
        v......v
        v......v
        V......V
        .v....v.
        ..VvvV..
      ascii: |2
          .--.
         /    \
         \    /
          '--'
  - id: stall
    sprite:
      palette:
        { b: "#4c90f0", N: "#704828", m: "#f0e0b8", n: "#b8804c", y: "#ffe070", o: "#f09038", g: "#62c070" }
      pixels: |
        ...bbmmbbmmbbmm...
        ..bbmmbbmmbbmmbb..
        .bbmmbbmmbbmmbbmm.
        .b.m.b.m.b.m.b.m..
        ..N..y......y..N..
        ..N.yyy....yyy.N..
        ..N..y......y..N..
        ..N............N..
        ..N.oo.gg.nnn..N..
        .nnnnnnnnnnnnnnnn.
        ..NNNNNNNNNNNNNN..
        ..N............N..
      ascii: |2
          ______________
         /_/_/_/__\_\_\_\
          | O        O |
          |  _  oo  n  |
          [============]
           |          |
  - id: lantern-pole
    sprite:
      palette: { N: "#704828", y: "#ffe070", c: "#a0e8ff", Y: "#e0a830", b: "#4c90f0" }
      pixels: |
        NNNNNNNNN
        .y..N..c.
        yyy.N.ccc
        yyy.N.ccc
        .Y..N..b.
        ....N....
        ....N....
        ....N....
        ....N....
        ....N....
        ....N....
        ...NNN...
      ascii: |
        -+--+--+-
        (_) | (_)
         '  |  '
            |
            |
           _|_
  - id: wares
    sprite:
      palette: { n: "#b8804c", O: "#b8602c", Y: "#e0a830", W: "#c8cce0", N: "#704828" }
      pixels: |
        ......nnnn...
        .....nYnYnn..
        .NNN.nnYnYn..
        OOOOOnYnYnnWW
        OnOOOnnYnYWWW
        .OOO.nnnnnnWW
      ascii: |2
             .--.
         _=_ |XX| _
        (___)|XX|(_)
  - id: coral
    sprite:
      palette: { p: "#f8a8c0", v: "#b088f0", o: "#f09038" }
      pixels: |
        .p...p..v..
        .p.p.p.vv.v
        .ppp.p..v.v
        ..p.pp..vv.
        ..ppp...v..
        ...p..oov..
        ..ppp.ooo..
      ascii: |
        \|  |/ Y
         \\//\|/
          ||  |
  - id: kelp
    sprite:
      palette: { G: "#2f7c50", g: "#62c070" }
      pixels: |
        .G....
        .gG...
        ..G..G
        .Gg.Gg
        .G..G.
        gG..Gg
        .G...G
        .Gg.gG
        ..G.G.
        .gG.G.
        .G..Gg
        .G...G
        .GG.GG
        ..GGG.
      ascii: |2
         )
        (   (
         )   )
        (   (
         )   )
        (   (
         \ _/
  - id: sea-palace
    sprite:
      palette:
        { t: "#48c0b0", V: "#6848a8", W: "#c8cce0", y: "#ffe070", m: "#f0e0b8", T: "#287880", Y: "#e0a830" }
      pixels: |
        ..........yy..........
        ....t...tttttt...t....
        .....tttTtTtTtttt.....
        .......VyVyyVyV.......
        .......VyVyyVyV.......
        t...tttttttttttttt...t
        .ttttTtTtTtTtTtTttttt.
        ...V..V..mmmm..V..V...
        ...V..V.mYYYYm.V..V...
        ...V..V.mYyyYm.V..V...
        ...V..V.mYyyYm.V..V...
        ..WWWWWWWWWWWWWWWWWW..
      ascii: |2
                  ()
            \___/UUUU\___/
              | [] [] |
        \____/UUUUUUUUU\____/
          |  |  .---.  |  |
          |  |  |   |  |  |
         ===================
  - id: dead-tree
    sprite:
      palette: { e: "#8c90a8", E: "#565a78" }
      pixels: |
        .e.....e...e
        ..e..e.e..e.
        e..e.ee..ee.
        .ee.eE..eE.e
        ...eeE.eE...
        .....eeE....
        .....eE.....
        .....eE.....
        ....eeE.....
        ....eEE.....
        ...eE.EE....
      ascii: |2
         \    |  /
          \_ \| /_,
         -. \ |/
           \_\(
             ) )
            /_/\
  - id: spirit-gate
    sprite:
      palette: { V: "#6848a8", e: "#8c90a8", E: "#565a78", v: "#b088f0", w: "#ffffff" }
      pixels: |
        .e.e.e.eve.e.e.e.
        .e.e.e.vwv.e.e.e.
        VVVVVVVVVVVVVVVVV
        .V.e.e.e.e.e.e.V.
        .VVVVVVVVVVVVVVV.
        .V.............V.
        .V.............V.
        .V.............V.
        .V.............V.
        .V.............V.
        .V.............V.
        .V.............V.
        EEE...........EEE
      ascii: |2
         | | | |Y| | | |
        =+=+=+=+=+=+=+=+=
         |=============|
         |             |
         |             |
         |             |
        _|_           _|_
  - id: ferry
    sprite:
      palette: { N: "#704828", E: "#565a78", n: "#b8804c", e: "#8c90a8", c: "#a0e8ff" }
      pixels: |
        ............c.
        ...........ccc
        .....EEE....N.
        ....EEEEE...N.
        N....eee....NN
        NN...eee...NN.
        .NNnnnnnnnNN..
        ..NNNNNNNNN...
      ascii: |2
                   o
            _A_   /
        \___/#\__/_/
         \________/
