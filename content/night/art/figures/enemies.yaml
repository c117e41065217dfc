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
      poses:
        move:
          - {}
          - pixels: |
              ...b.
              b.bb.
              bbcb.
              bckck
              bcwcb
              .bbb.
            ascii: |2
               ) (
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
      poses:
        move:
          - {}
          - pixels: |
              ..h...
              ..h...
              ..hhh.
              ..wkw.
              ..rrr.
              sssss.
              ssdsds
              dsdsds
            ascii: |2
                \
                oOo
                /=\
              ///||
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
      poses:
        move:
          - {}
          - pixels: |
              ..ww..
              .wwww.
              wwwwww
              swwwww
              swwwww
              .swww.
              .gggg.
              .g..g.
            ascii: |2
               .--.
              (    )
               \__/
              ~ ~~ ~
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
      poses:
        move:
          - {}
          - pixels: |
              ..h.....
              .gggg.dd
              .gwkw.dd
              .gggg.d.
              ..ggggg.
              .gyky...
              .ykyk...
              ..gg....
            ascii: |2
               _A__ 8
              ( oo) |
               /##\/
               /  \
        windup:
          - pixels: |
              dd.h....
              ddgggg..
              .dgwkw..
              .ggggg..
              ..ggg...
              .gyky...
              .ykyk...
              .g..g...
            ascii: |
              8_A__
              ( ><)
               /##\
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
      poses:
        move:
          - {}
          - pixels: |
              .y....
              .pppp.
              ppykyk
              .ppppp
              .dddps
              pdddss
              .ddd..
              .sps..
            ascii: |2
               i__
              <(**)
               /##\u
                db
        windup:
          - pixels: |
              ssy...
              sppp..
              ppykyk
              .ppppp
              .dddp.
              .ddd..
              .ddd..
              sp.ps.
            ascii: |
              u i_
              \(><)
               /##\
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
      poses:
        move:
          - {}
          - pixels: |
              ..hhh...
              .hhhhh..
              .hfkfh..
              .hfffh.f
              .hhfhh.f
              .hhfhfff
              .hwwwh.l
              wlwwwlww
            ascii: |2
               .mmm.
               ||o|| w
               ||_||/
              -~-~-~-~
        windup:
          - pixels: |
              f.hhh..f
              fhhhhh.f
              fhlflhff
              .hfkfhf.
              .hhkhh..
              .hhfhh..
              lhwwwhl.
              wwlwwwww
            ascii: |
              w.mmm. w
              \||O||/
               ||_||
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
      poses:
        windup:
          - pixels: |
              ....wk.wk
              ..yyyyyyy
              .ydyykkkk
              yyyydkkk.
              ydyylllll
              yyyylllll
            ascii: |2
                 _O_O_
               /.:  (O
              (_/_(___)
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
      poses:
        move:
          - {}
          - pixels: |
              ..vvvv..
              .vvvvvv.
              .vvyvyv.
              vvvvvvvv
              vdvvvvdv
              vdvvvvdv
              .dvvvvd.
              .vvvvvv.
              .vvvvvv.
              .v.vv.v.
            ascii: |2
               .####.
               ##o#o#
              ########
              '######'
               '#''#'
        windup:
          - pixels: |
              v.vvvv.v
              vvvvvvvv
              vvyyvyyv
              .vvvvvv.
              .dvyyyd.
              .dvvvvd.
              .dvvvvd.
              .vvvvvv.
              .vvvvvv.
              v.vv.v.v
            ascii: |
              #.####.#
              ###O#O##
               ##WWW#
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
      poses:
        move:
          - {}
          - pixels: |
              .vvv.
              vvyvy
              vvvvv
              .v.v.
            ascii: |
              .#o#o
              #'#'#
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
      poses:
        move:
          - {}
          - pixels: |
              .....sss..
              .hh.sdddss
              hffhsdssds
              .fk.sdsdds
              .pppsdssss
              .pppssddd.
              pppppssss.
              .pppppppp.
            ascii: |2
               __  ,--.
              (^^)/ ,-.\
               /V\\ `-'/
              /___\=-=-
        windup:
          - pixels: |
              .....sss..
              ....sdddss
              ....sdssds
              .hh.sdsdds
              hfkhsdssss
              .ppsssddd.
              pppppssss.
              pppppppppp
            ascii: |2
                   ,--.
               __ / ,-.\
              (><)\ `-'/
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
      poses:
        move:
          - {}
          - pixels: |
              .nrn...
              nnnnn..
              .ffy...
              .fky...
              .nnnnnf
              .nyn...
              .nnn...
              .nnn...
              .ff....
              .......
            ascii: |
              _/^\_
               (o]
               |H|==-
               |_|
               ''
        windup:
          - pixels: |
              .nrn...
              nnnnn..
              .ffy...
              .fky..f
              .nnnnn.
              .nyn...
              .nnn...
              .nnn...
              .nnn...
              .ff....
            ascii: |
              _/^\_
               (O] /
               |H|/
               |_|
               LL
  - id: maiden
    sprite:
      palette: { h: "#4c4670", f: "#e8f0f8", w: "#ffffff", r: "#e04858", s: "#b8c0d8", k: "#1a1424" }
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
      poses:
        move:
          - {}
          - pixels: |
              .hhhh.
              hhhhhh
              hhhfrh
              hhhffh
              hhwwrh
              hwwwww
              hwwwwf
              .wwws.
              wwwws.
              .sw.s.
            ascii: |2
               .mm.
              ||| o|
              ||/V\|
               /   \
              ~ ~~~
        windup:
          - pixels: |
              hhhhhh
              hhhhhh
              hhfrfr
              hhffff
              hhfkkf
              hwwkkw
              hwwwwf
              .wwws.
              .wwwws
              w.ws.s
            ascii: |
              \\mm//
              ||O O|
              ||(O)|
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
      poses:
        move:
          - {}
          - pixels: |
              ..kk...
              kkkkkk.
              .ffef..
              .ffff.p
              bbbbbfp
              .bbbb..
              bbbb...
              .b.....
            ascii: |
              __nn__
               (;;)
               /##\@
              '~~
        windup:
          - pixels: |
              ..kk...
              kkkkkk.
              .ffef.p
              .fffffp
              bbbbb..
              .bbbb..
              .bbb...
              bb.....
            ascii: |
              __nn__
               (><)@
               /##/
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
      poses:
        move:
          - {}
          - pixels: |
              ........
              .....kk.
              ..kkkkry
              kkddkkk.
              kddkkk..
              dd..y.y.
            ascii: |2
                   _
              =__/(o>
               //^^
        windup:
          - pixels: |
              .d.d....
              .ddd.kky
              ..ddkkr.
              kkkkkkky
              k.kkkk..
              ..y.y.y.
            ascii: |
              \\\  _
              =\\_(O<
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
      poses:
        windup:
          - pixels: |
              .hhh.
              hhhhh
              wwbww
              bbrbb
              wkwkw
              kkkkk
              wkwkw
              bdbdb
              bbdbb
              bdbdb
            ascii: |
              _|H|_
              (@,@)
              |VVV|
              |^^^|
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
      poses:
        move:
          - {}
          - pixels: |
              .d.d.d....
              .iiiiii.w.
              iiiiiiiiii
              idiiiiirii
              iiiiiiiiwi
              dd....dd.i
            ascii: |2
               /\/\/\ ,
              (#####(o\\
              dd    dd J
        windup:
          - pixels: |
              d.d.d.d...
              didididi..
              iiiiiiii.w
              idiiiiiiii
              iiiiiirrii
              dd..dd..wi
            ascii: |
              /\/\/\/\
              (#####(><\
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
      poses:
        move:
          - {}
          - pixels: |
              .y.y..o.o.
              yoy...oooo
              .oyoyookoo
              ..ooooooy.
              ..oooooo..
              ..dd..dd..
            ascii: |
              ( (   /\_
               \)))( o_>
                ||  ||
        windup:
          - pixels: |
              yy.y.y....
              .yoyoyo.o.
              .oyooooooo
              .ooooookoo
              .dooooooyy
              dd...dd...
            ascii: |
              )))))
               \)))/\_
               /\ (_><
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
      poses:
        move:
          - {}
          - pixels: |
              .....rr.y.
              ...gggggg.
              r.gygygwkg
              rrggygygg.
              rr.gggggyy
              .....r....
            ascii: |2
                 __/\__
              -=()))) O<
                   \/
        windup:
          - pixels: |
              .....rr.y.
              r..ggggggg
              rrgygygww.
              rrggygyg..
              r..gggggyy
              .....r....
            ascii: |2
                 __/\__
              >=()))) @(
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
      poses:
        move:
          - {}
          - pixels: |
              h.h.h....
              .hhhhh.ii
              .rrrrr.ii
              .rwkwk.ii
              .rkwkr..i
              rrrrrrrrr
              rrrrrr...
              .ddddd...
              ..ddd....
              ..rrr....
            ascii: |
              )))))  ##
              (>o<o) ##
               \WW/__|
               |###|
                dbb
        windup:
          - pixels: |
              iiiiiii..
              iihhhhr..
              .rrrrrr..
              .rwkwkr..
              .rkkkrr..
              rrrrrrr..
              rrrrrr...
              .ddddd...
              .dd.dd...
              .rr.rr...
            ascii: |
              ####==,
              (>O<O)|
               \WW/_/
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
      poses:
        move:
          - {}
          - pixels: |
              ..ss....
              ssssss..
              .gkgk...
              .gggg...
              ddddggg.
              dddd...y
              dddd...y
              .d.d....
            ascii: |
              _/^^\_
               (xx)
               |##|-,
              ~ ~~   0
        windup:
          - pixels: |
              ..ss....
              ssssss.y
              .gygy..y
              .gkkg.g.
              dddddg..
              dddd....
              dddd....
              d.d.d...
            ascii: |
              _/^^\_ 0
               (OO) /
               |##|/
               ~~~~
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
      poses:
        move:
          - {}
          - pixels: |
              ..kkk...
              ..kkk...
              kkkkkkk.
              ..fef...
              ..ffv...
              .kkkkk.w
              .kkkkkfw
              .kkvkk.w
              .kkkkk..
              .kkkkkk.
            ascii: |2
                |#|
              =======
               (-.-)
               /#V#\=B
               #####\
        windup:
          - pixels: |
              ..kkk...
              ..kkk...
              kkkkkkkw
              ..fvf..w
              ..fff.fw
              .kkkkkkw
              .kkkkk.w
              .kkvkk.w
              .kkkkk..
              kkkkkkk.
            ascii: |2
                |#|
              =======B
               (O.O)/B
               /#V#\ B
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
      poses:
        move:
          - {}
          - pixels: |
              .......w.w.
              w..wwwwwwww
              wwwwwwwwrwr
              .wwwwwwwkkk
              .swswswsww.
              s..s...s..s
            ascii: |2
                 ,,,,,^^,
              ~(((((( o o
              /))    \\W
        windup:
          - pixels: |
              w..........
              ww.w.w.w.w.
              wwwwwwwwwww
              .wwwwwwwrwr
              .wwwwwwwkkk
              .ssss.sswkw
            ascii: |
              ~,
              ((((((,^^,
               )))) (>W<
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
      poses:
        move:
          - {}
          - pixels: |
              ...r...w
              ..ddd..w
              .ddddd.i
              .dwkwk.i
              .dwww..i
              iiiwiiii
              iididi.i
              .iiiii.i
              .didid.i
              ..ddd..i
            ascii: |2
                _i_  A
               /o o\ |
               \VVV/_|
               [###] |
                dbb |
        windup:
          - pixels: |
              wwiiiiii
              ..ddd.i.
              .dddddi.
              .dwkwki.
              .dwkwii.
              iiiwiii.
              iididi..
              .iiiii..
              .didid..
              dd...dd.
            ascii: |
              <=====,
               /> <\|
               \VVV//
               [###]
               d| |b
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
  - id: centipede
    sprite:
      palette: { y: "#ffe070", o: "#f09038", O: "#b8602c", k: "#1a1424" }
      pixels: |
        ........y.
        OoOoOoOook
        y.y.y.y..y
      ascii: |2
         _______\/
        (mmmmmm(oo
      poses:
        move:
          - {}
          - pixels: |
              ........y.
              OoOoOoOook
              .y.y.y.y.y
            ascii: |2
               _______\/
              (wwwwww(oo
        windup:
          - pixels: |
              .......y.y
              .......ook
              .......Ooy
              OoOoOoOo..
              y.y.y.y...
            ascii: |2
                     \/
                    (><
              (mmmmmm/
  - id: moon-rabbit
    sprite:
      palette: { w: "#ffffff", n: "#b8804c", e: "#8c90a8", p: "#f8a8c0", k: "#1a1424", E: "#565a78" }
      pixels: |
        .w.w..
        .p.p..
        .www.n
        .wwkwn
        .wwwwn
        wwww.n
        .wwweE
        .ww.ee
      ascii: |2
         ()()
         ( ')
        o( >=|
         dd \_/
      poses:
        move:
          - {}
          - pixels: |
              w.w...
              .p.p..
              .www.n
              .wwkwn
              .wwwwn
              wwww.n
              .wwweE
              w..wee
            ascii: |
              ()()
               ( ')
              o( >=|
              d d \_/
        windup:
          - pixels: |
              .w.w.n
              .p.p.n
              .wwwwn
              .wwkwn
              .www..
              wwww..
              .wwweE
              .ww.ee
            ascii: |2
               ()()|
               (><)|
              o(  )
               dd \_/
  - id: golden-pig
    sprite:
      palette: { y: "#ffe070", Y: "#e0a830", w: "#ffffff", k: "#1a1424", p: "#f8a8c0" }
      pixels: |
        .....Y..
        Y.yyyyy.
        .yywyyky
        .yyyyyyp
        .YyyyyY.
        .Y.Y.Y..
      ascii: |2
          ___A_
        9( $  o@
          W--W
      poses:
        move:
          - {}
          - pixels: |
              .....Y..
              Y.yyyyy.
              .yywyyky
              .yyyyyyp
              .YyyyyY.
              Y..Y..Y.
            ascii: |2
                ___A_
              9( $  o@
               //  \\
  - id: fox-kit
    sprite:
      palette: { o: "#f09038", w: "#ffffff", N: "#704828", k: "#1a1424" }
      pixels: |
        w...o.o
        oo..ooo
        .oooowk
        .oooww.
        .N..N..
      ascii: |
        (\  /\/\
         \\_( 'o
          /\ /\
      poses:
        move:
          - {}
          - pixels: |
              w...o.o
              oo..ooo
              .oooowk
              .oooww.
              ..NN...
            ascii: |
              (\  /\/\
               \\_( 'o
                || ||
        windup:
          - pixels: |
              w......
              oo.....
              ooo.o.o
              .oooook
              .NNowww
            ascii: |
              (\
               \\_/\/\
               /__(><
  - id: turtle
    sprite:
      palette: { G: "#2f7c50", m: "#f0e0b8", g: "#62c070", l: "#b8e070", k: "#1a1424", y: "#ffe070" }
      pixels: |
        ..GGG....
        .GlGlG.gg
        GlGlGlGgk
        GGGGGGGgg
        mmmmmmm..
        .gg..gg..
      ascii: |2
          _---_
         /#X#X#\o)
         'U---U'
      poses:
        move:
          - {}
          - pixels: |
              ..GGG....
              .GlGlG.gg
              GlGlGlGgk
              GGGGGGGgg
              mmmmmmm..
              gg..gg...
            ascii: |2
                _---_
               /#X#X#\o)
               U'---'U
        windup:
          - pixels: |
              .........
              ..GGG....
              .GlGlG...
              GlGlGlG..
              GGGGGGky.
              mmmmmmm..
            ascii: |2

                _---_
               /#X#X#:
  - id: jellyfish
    sprite:
      palette: { v: "#b088f0", c: "#a0e8ff", y: "#ffe070", k: "#1a1424", V: "#6848a8", w: "#ffffff" }
      pixels: |
        .vvvv.
        vwvvvv
        vvkvkv
        VvvvvV
        .c.c.c
        c.c.c.
        .c...c
      ascii: |2
         .--.
        (_''_)
         )()(
         ( )
      poses:
        move:
          - {}
          - pixels: |
              .vvvv.
              vwvvvv
              vvkvkv
              VvvvvV
              c.c.c.
              .c.c.c
              c...c.
            ascii: |2
               .--.
              (_''_)
               ()()
                ) (
        windup:
          - pixels: |
              .vvvv.
              vyyyyv
              vykykv
              VvvvvV
              .y..y.
              .y..y.
              .y..y.
            ascii: |2
               .--.
              (_><_)
               ||||
               vvvv
  - id: well-ghost
    sprite:
      palette:
        { e: "#8c90a8", h: "#484468", f: "#c8e8e0", E: "#565a78", W: "#c8cce0", k: "#1a1424", c: "#a0e8ff" }
      pixels: |
        ..hh..
        .hhhh.
        .hfkh.
        .hffh.
        fhhfhf
        eWeeWe
        EeeEee
        eeEeeE
        EeeEee
      ascii: |2
         .mm.
         ||o|
        w||_|w
        [_|__]
        [__|_]
      poses:
        windup:
          - pixels: |
              f.hh.f
              fhhhhf
              fhfcff
              .hkkh.
              .hhfh.
              eWeeWe
              EeeEee
              eeEeeE
              EeeEee
            ascii: |
              w.mm.w
              \||O|/
               ||_|
              [_|__]
              [__|_]
  - id: privy-ghost
    sprite:
      palette: { h: "#484468", m: "#f0e0b8", f: "#e0e8c8", Y: "#e0a830", k: "#1a1424", y: "#ffe070" }
      pixels: |
        ..hhh.
        .hhhhh
        .hhfkf
        hhhfff
        hhmmm.
        hhmmmf
        h.YYY.
        h.mmmm
        hhmmmm
      ascii: |2
          .mm.
         ///-o
        ///|V\
        (( |  \
        ))_/__\
      poses:
        move:
          - {}
          - pixels: |
              ..hhh.
              .hhhhh
              .hhfkf
              hhhfff
              hhmmm.
              hhmmmf
              h.YYY.
              hmmmm.
              hhmmm.
            ascii: |2
                .mm.
               ///-o
              ///|V\
              (( |  \
              ((_/__\
        windup:
          - pixels: |
              hhhhhh
              h.hhhh
              h.hfyf
              ..hfkf
              ..mmm.
              .fmmmf
              ..YYY.
              ..mmmm
              ..mmmm
            ascii: |
              \\\mm/
               \\\>O
                 |V\
                 |  \
                 /__\
  - id: hungry-ghost
    sprite:
      palette: { f: "#b8c090", F: "#80885c", k: "#1a1424", w: "#ffffff", y: "#ffe070" }
      pixels: |
        ..fff.
        ..fkfk
        ..ffkk
        ...F..
        .Ffff.
        Ffffff
        .ffff.
        .F..F.
      ascii: |2
          (oo
           |O
         /(  )\
          d  b
      poses:
        move:
          - {}
          - pixels: |
              ..fff.
              ..fkfk
              ..ffkk
              ...F..
              .Ffff.
              Ffffff
              .ffff.
              ..FF..
            ascii: |2
                (oo
                 |O
               /(  )\
                 db
        windup:
          - pixels: |
              .ffff.
              .fyfkw
              .ffkk.
              ..ffkw
              .Ffff.
              Ffffff
              .ffff.
              .F..F.
            ascii: |2
               (OO/
                |_\
               /(  )\
                d  b
