figures:
  - id: ghost-fire
    sprite:
      palette: { b: "#3f8cff", c: "#8fe0ff", w: "#ffffff", k: "#10204a" }
      pixels: |
        ..b..
        .bb.b
        .bcbb
        bckck
        bcwcb
        .bbb.
      ascii: |2
         ( )
        ( oo)
         `-'
  - id: broom
    sprite:
      palette: { s: "#e0b860", d: "#a87c34", h: "#9a6a3a", w: "#ffffff", k: "#201018", r: "#d8483c" }
      pixels: |
        ...h..
        ...h..
        ..hhh.
        ..wkw.
        ..rrr.
        .sssss
        sdsdss
        sdsdsd
      ascii: |2
           |
          oOo
          /=\
         //|\\
  - id: egg-ghost
    sprite:
      palette: { w: "#f8f2e4", s: "#cfc6b8", g: "#9fa8c8" }
      pixels: |
        ..ww..
        .wwww.
        wwwwww
        swwwww
        swwwww
        .swww.
        .gggg.
        g.gg.g
      ascii: |2
         .--.
        (    )
         \__/
         ~~~~
  - id: imp
    sprite:
      palette: { g: "#58b868", h: "#ffe9a8", w: "#ffffff", k: "#14201a", y: "#e8a030", d: "#b8763a" }
      pixels: |
        ..h.....
        .gggg.dd
        .gwkw.dd
        .gggg.d.
        ..ggggg.
        .gyky...
        .ykyk...
        .g..g...
      ascii: |2
         _A__ 8
        ( oo) |
         /##\/
         |  |
  - id: shoe-thief
    sprite:
      palette: { p: "#a880e0", y: "#fff070", k: "#1c1028", s: "#e0b860", d: "#6c4ca8" }
      pixels: |
        .y....
        .pppp.
        ppykyk
        .ppppp
        .dddps
        pdddss
        .ddd..
        sp.ps.
      ascii: |2
         i__
        <(**)
         /##\u
         d  b
  - id: water-ghost
    sprite:
      palette: { h: "#2c5c68", f: "#b8e8e0", k: "#0c1820", w: "#5ab0d8", l: "#c8f4ff" }
      pixels: |
        ..hhh...
        .hhhhh..
        .hfkfh..
        .hfffh.f
        .hhfhh.f
        .hhfhfff
        lhwwwhl.
        wwlwwwww
      ascii: |2
         .mmm.
         ||o|| w
         ||_||/
        ~~~~~~~~
  - id: toad
    sprite:
      palette: { y: "#d8b038", d: "#8c7020", w: "#ffffff", k: "#201808", l: "#f8e898" }
      pixels: |
        ....wk.wk
        ..yyyyyyy
        .ydyyyyyy
        yyyydkkkk
        ydyyyllll
        yyy.yy.yy
      ascii: |2
           _o_o_
         /.:  __)
        (_/_\_\_\
  - id: shade
    sprite:
      palette: { v: "#646c8c", d: "#444a68", y: "#fff070" }
      pixels: |
        ..vvvv..
        .vvvvvv.
        .vvyvyv.
        vvvvvvvv
        vdvvvvdv
        vdvvvvdv
        .dvvvvd.
        .vvvvvv.
        .vvvvvv.
        v.vv.v.v
      ascii: |2
         .####.
         ##o#o#
        ########
        '######'
         #'##'#
  - id: shadeling
    sprite:
      palette: { v: "#8088a8", y: "#fff070" }
      pixels: |
        .vvv.
        vvyvy
        vvvvv
        v.v.v
      ascii: |
        .#o#o
        '#'#'
  - id: snail-bride
    sprite:
      palette: { s: "#b88858", d: "#7a5434", f: "#ffd8c0", k: "#282030", p: "#f088a8", h: "#50486c" }
      pixels: |
        .....sss..
        .hh.sdddss
        hffhsdssds
        .fk.sdsdds
        .pppsdssss
        .pppssddd.
        pppppssss.
        pppppppppp
      ascii: |2
         __  ,--.
        (^^)/ ,-.\
         /V\\ `-'/
        /___\====
  - id: gangsi
    sprite:
      palette: { n: "#5868c0", f: "#b8d8b8", y: "#ffe860", k: "#181830", r: "#d8483c" }
      pixels: |
        .nrn...
        nnnnn..
        .ffy...
        .fky...
        .nnnnnf
        .nyn...
        .nnn...
        .nnn...
        .nnn...
        .ff....
      ascii: |
        _/^\_
         (o]
         |H|==-
         |_|
         LL
  - id: maiden
    sprite:
      palette: { h: "#4c4670", f: "#e8f0f8", w: "#ffffff", r: "#e04858", s: "#b8c0d8" }
      pixels: |
        .hhhh.
        hhhhhh
        hhhfrh
        hhhffh
        hhwwrh
        hwwwww
        hwwwwf
        .wwws.
        .wwwws
        w.ws.s
      ascii: |2
         .mm.
        ||| o|
        ||/V\|
         /   \
         ~~~~~
  - id: bachelor
    sprite:
      palette: { k: "#60608c", f: "#d8e0f0", b: "#88b8e8", p: "#f088a8", e: "#181830" }
      pixels: |
        ..kk...
        kkkkkk.
        .ffef..
        .ffff.p
        bbbbbfp
        .bbbb..
        .bbb...
        bb.....
      ascii: |
        __nn__
         (;;)
         /##\@
         ~~'
  - id: crow
    sprite:
      palette: { k: "#68689c", d: "#484878", y: "#ffc24b", r: "#ff6058" }
      pixels: |
        d.......
        dd...kk.
        .ddkkkry
        kkkkkkk.
        k.kkkk..
        ..y.y.y.
      ascii: |
        \\   _
        =\\_(o>
          ^^^
  - id: jangseung
    sprite:
      palette: { b: "#b8784a", d: "#7a4a2c", w: "#ffffff", k: "#201010", r: "#d8483c", h: "#48405c" }
      pixels: |
        .hhh.
        hhhhh
        wkbwk
        bbrbb
        bbrbb
        wkwkw
        bbbbb
        bdbdb
        bbdbb
        bdbdb
      ascii: |
        _|H|_
        (O,O)
        |WWW|
        | + |
        | + |
  - id: iron-cub
    sprite:
      palette: { i: "#98a4b8", d: "#5c6880", r: "#ff8040", w: "#ffffff" }
      pixels: |
        .d.d.d....
        .iiiiii.w.
        iiiiiiiiii
        idiiiiirii
        iiiiiiiiwi
        .dd..dd..i
      ascii: |2
         /\/\/\ ,
        (#####(o\\
         dd  dd  J
  - id: fire-dog
    sprite:
      palette: { o: "#f08838", y: "#ffd860", d: "#a84820", k: "#301008" }
      pixels: |
        y.y...o.o.
        .yoy..oooo
        .oyoyookoo
        ..ooooooy.
        ..oooooo..
        .d.d..d.d.
      ascii: |
        ) )   /\_
         \)))( o_>
         /\  /\
  - id: wood-fish
    sprite:
      palette: { g: "#48a890", r: "#d8684c", y: "#ffd860", w: "#ffffff", k: "#102020" }
      pixels: |
        .....rr.y.
        r..gggggg.
        rrgygygwkg
        rrggygygg.
        r..gggggyy
        .....r....
      ascii: |2
           __/\__
        >=()))) O<
             \/
  - id: dueoksini
    sprite:
      palette: { r: "#c85868", h: "#ff9840", w: "#ffffff", k: "#200810", d: "#6c5878", i: "#a8b0c0" }
      pixels: |
        h.h.h....
        .hhhhh.ii
        .rrrrr.ii
        .rwkwk.ii
        .rkwkr..i
        rrrrrrrrr
        rrrrrr...
        .ddddd...
        .dd.dd...
        .rr.rr...
      ascii: |
        )))))  ##
        (>o<o) ##
         \WW/__|
         |###|
         d| |b
  - id: changgwi
    sprite:
      palette: { g: "#a8d0b8", d: "#6c9484", k: "#102018", y: "#ffd860", s: "#c8a860" }
      pixels: |
        ..ss....
        ssssss..
        .gkgk...
        .gggg...
        ddddggg.
        dddd..y.
        dddd..y.
        d.d.d...
      ascii: |
        _/^^\_
         (xx)
         |##|-,
         ~~~~ 0
  - id: reaper
    sprite:
      palette: { k: "#58548c", f: "#f0f0f8", e: "#181828", v: "#9080e0", w: "#f0e0b8" }
      pixels: |
        ..kkk...
        ..kkk...
        kkkkkkk.
        ..fef...
        ..ffv...
        .kkkkk.w
        .kkkkkfw
        .kkvkk.w
        .kkkkk..
        kkkkkkk.
      ascii: |2
          |#|
        =======
         (-.-)
         /#V#\=B
        /#####\
  - id: jangsanbeom
    sprite:
      palette: { w: "#f8f8ff", s: "#b8c0e0", r: "#ff5058", k: "#201828" }
      pixels: |
        .......w.w.
        w..wwwwwwww
        wwwwwwwwrwr
        .wwwwwwwkkk
        .wswswswww.
        .s.ss..s.s.
      ascii: |2
           ,,,,,^^,
        ~(((((( o o
         ))))  ))W
  - id: frost-general
    sprite:
      palette: { i: "#88c8f0", d: "#4878b8", w: "#ffffff", k: "#102040", r: "#e05858" }
      pixels: |
        ...r...w
        ..ddd..w
        .ddddd.i
        .dwkwk.i
        .dwww..i
        iiiwiiii
        iididi.i
        .iiiii.i
        .didid.i
        .dd.dd.i
      ascii: |2
          _i_  A
         /o o\ |
         \VVV/_|
         [###] |
         d| |b |
  # Worn by a creature that has no picture.
  - id: stranger
    sprite:
      palette: { g: "#b8b0d0", k: "#201830" }
      pixels: |
        ..gg..
        .gggg.
        ggkgkg
        gggggg
        gggggg
        gggggg
        gggggg
        g.gg.g
      ascii: |2
         .--.
        ( ?? )
        |    |
        |/\/\|
