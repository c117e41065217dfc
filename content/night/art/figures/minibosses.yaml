# One for each stage, met at a fork.
figures:
  - id: lion-dancer
    sprite:
      palette:
        O: "#b8602c"
        y: "#ffe070"
        w: "#ffffff"
        g: "#62c070"
        k: "#1a1424"
        b: "#4c90f0"
        n: "#b8804c"
        Y: "#e0a830"
        o: "#f09038"
        r: "#e05848"
      pixels: |
        ......y.y.y.
        .....yOOOOOy
        y....OwkOwkO
        by..yOOOoOOO
        .bgygOwkwkwO
        .ygbyOkkkkkO
        .gbygyOwOwOy
        .bygbgyOOOy.
        .ygbygbygY..
        .g.y.b.y.b..
        ..ww...ww...
        ..nn...nnn..
      ascii: |2
               \\|//
         (    (O  O)
         ))))))\ww/ )
        (((((((('--'
         )))))))))
          d b  d b
      poses:
        move:
          - {}
          - pixels: |
              ......y.y.y.
              .....yOOOOOy
              y....OwkOwkO
              by..yOOOoOOO
              .bgygOwkwkwO
              .ygbyOkkkkkO
              .gbygyOwOwOy
              .bygbgyOOOy.
              .ygbygbygY..
              ..b.y.g.b...
              .ww.....ww..
              .nn.....nnn.
            ascii: |2
                     \\|//
               (    (O  O)
               ))))))\ww/ )
              (((((((('--'
               )))))))))
               d  b   d b
        windup:
          - pixels: |
              .....yyOOOOy
              .....OwwOwwO
              y....OwkOwkO
              by..yOwkwkwO
              .bgygOkkkkk.
              .ygbyOkkrrk.
              .gbygyOwOwOy
              .bygbgyOOOy.
              .ygbygbygY..
              .g.y.b.y.b..
              ..ww...ww...
              ..nn...nnn..
            ascii: |2
                     \\|//
               (    (@  @)
               ))))))/VV\
              (((((((\^^/
               )))))))))
                d b  d b
  - id: yeongno
    sprite:
      palette:
        { T: "#287880", t: "#48c0b0", Y: "#e0a830", k: "#1a1424", m: "#f0e0b8", w: "#ffffff", y: "#ffe070" }
      pixels: |
        ...m....m...
        ...mm..mm...
        ..tttttttt..
        ..twktttwk..
        ..ttttYYYYY.
        ..tttYkkkkYY
        ..TttYwkwkw.
        .TTTttYYYY..
        .TyTTyTTT...
        TTTTTTTyTT..
        TyTTyTTTTTT.
        .tt....tt...
      ascii: |2
           \\__//
          ( o  o\_
          (  ____ >
          /\/VVVV
         /o o o o\
        /_o_o_o_o_\
      poses:
        move:
          - {}
          - pixels: |
              ...m....m...
              ...mm..mm...
              ..tttttttt..
              ..twktttwk..
              ..ttttYYYYY.
              ..tttYkkkkYY
              ..TttYwkwkw.
              .TTTttYYYY..
              .TyTTyTTT...
              TTTTTTTyTT..
              TyTTyTTTTTT.
              ...tt.tt....
            ascii: |2
                 \\__//
                ( o  o\_
                (  ____ >
                /\/VVVV
               /o o o o\
              /o_o_o_o_o\
        windup:
          - pixels: |
              ...m....m...
              ...mm..mm...
              ..tttttttt..
              ..twwtYYYYY.
              ..tttYwkwkYY
              ..tttYkkk...
              ..TttYkkk...
              .TTTtYwkwkY.
              .TyTTyYYYY..
              TTTTTTTyTT..
              TyTTyTTTTTT.
              .tt....tt...
            ascii: |2
                 \\__//
                ( O  O__>
                (  /VVV
                /\_\^^^>
               /o o o o\
              /_o_o_o_o_\
  - id: sonnim
    sprite:
      palette:
        v: "#b088f0"
        h: "#484468"
        V: "#6848a8"
        s: "#f6c9a0"
        p: "#f8a8c0"
        Y: "#e0a830"
        y: "#ffe070"
        w: "#ffffff"
        k: "#1a1424"
      pixels: |
        ....hhh.....
        ....hhh.....
        .hhhhhhhhh..
        ...ysssy..Yp
        ...ykpks..Yp
        ....sps...Y.
        ...vvwvv..Y.
        ..vvvwvvvsY.
        ..vpvyyvv.Y.
        ..vvvvpvv.Y.
        .vvpvvvvvvY.
        .VVVVVVVVV..
      ascii: |2
            _|#|_
         ===========
            (:.:) |>
           /:\V/:\|
          /: :|: :\
         /_:__|__:_\
      poses:
        move:
          - {}
          - pixels: |
              ....hhh.....
              ....hhh.....
              .hhhhhhhhh..
              ...ysssy..Yp
              ...ykpks..Yp
              ....sps...Y.
              ...vvwvv..Y.
              ..vvvwvvvsY.
              ..vpvyyvv.Y.
              ..vvvvpvv.Y.
              .vvpvvvvvvY.
              VVVVVVVVV...
            ascii: |2
                  _|#|_
               ===========
                  (:.:) |>
                 /:\V/:\|
                /: :|: :\
              /_:__|__:_/
        windup:
          - pixels: |
              ....hhh..Ypp
              ....hhh..Ypp
              .hhhhhhhhY..
              s..ysssy.s..
              vv.ywpws.v..
              .vv.sks.vv..
              ..vvvwvvv...
              ...vvwvv....
              ..vpvyyvv...
              ..vvvvpvv...
              .vvpvvvvvv..
              .VVVVVVVVV..
            ascii: |2
                  _|#|_ |>
               ===========
                \ (O.O) /
                 \:\V/:/
                /: :|: :\
               /_:__|__:_\
  - id: geuseundae
    sprite:
      palette: { d: "#3c3c60", D: "#60608c", y: "#ffe070", W: "#c8cce0", w: "#ffffff" }
      pixels: |
        ..DDDD..
        .DddddD.
        .DydydD.
        .DddddD.
        ..DddD..
        .DddddD.
        DDddddDD
        D.dddd.D
        D.dddd.D
        D.dddd.D
        D.dddd.D
        W.dddd.W
        ..D..D..
        ..D..D..
        ..D..D..
        .DD..DD.
      ascii: |2
          .##.
         #o##o#
         '####'
        /######\
        | #### |
        W #### W
          #  #
         _#  #_
      poses:
        move:
          - {}
          - pixels: |
              ..DDDD..
              .DddddD.
              .DydydD.
              .DddddD.
              ..DddD..
              .DddddD.
              DDddddDD
              D.dddd.D
              D.dddd.D
              D.dddd.D
              D.dddd.D
              W.dddd.W
              ..D..D..
              ..D..D..
              .D....D.
              DD....DD
            ascii: |2
                .##.
               #o##o#
               '####'
              /######\
              | #### |
              W #### W
                #  #
              _#    #_
        windup:
          - pixels: |
              W.DDDD.W
              DDddddDD
              DDyyyyDD
              DDdwwdDD
              D.DddD.D
              DDddddDD
              .DddddD.
              ..dddd..
              ..dddd..
              ..dddd..
              ..dddd..
              ..dddd..
              ..D..D..
              ..D..D..
              ..D..D..
              .DD..DD.
            ascii: |
              W .##. W
              |#O##O#|
              |'#WW#'|
              \######/
                ####
                ####
                #  #
               _#  #_
  - id: inmyeonjo
    sprite:
      palette:
        w: "#ffffff"
        W: "#c8cce0"
        s: "#f6c9a0"
        h: "#484468"
        Y: "#e0a830"
        t: "#48c0b0"
        k: "#1a1424"
        c: "#a0e8ff"
      pixels: |
        ........hh..
        .......hYhh.
        W......hsss.
        wW.....sksk.
        wwW.....sss.
        .wwW.....w..
        .wwwW...ww..
        ..wwwW.ww...
        t..wwwwww...
        .ttwwwwww...
        t...WWWW....
        .....Y.Y....
      ascii: |2
                _n_
        \\\    ('_')
         \\\\    ))
          \\\\__//
        <==(_____)
             / /
      poses:
        move:
          - {}
          - pixels: |
              ........hh..
              .......hYhh.
              .......hsss.
              .......sksk.
              ........sss.
              .........w..
              ........ww..
              ...wwwwww...
              t.wwwWwww...
              .wwwWwwww...
              wwWW.WWW....
              wW...Y.Y....
            ascii: |2
                      _n_
                     ('_')
                       ))
                 _____//
              <=////___)
               //// / /
        windup:
          - pixels: |
              W..W....hh..
              wW.wW..hYhh.
              wwWwW..hsss.
              wwwwW..scsc.
              wwwwW...sks.
              .wwW.....w..
              .wwwW...ww..
              ..wwwW.ww...
              t..wwwwww...
              .ttwwwwww...
              t...WWWW....
              .....Y.Y....
            ascii: |
              \\ \\   _n_
              \\\\\  (O0O)
               \\\\    ))
                \\\\__//
              <==(_____)
                   / /
  - id: haetae
    sprite:
      palette:
        y: "#ffe070"
        T: "#287880"
        Y: "#e0a830"
        t: "#48c0b0"
        w: "#ffffff"
        k: "#1a1424"
        m: "#f0e0b8"
        W: "#c8cce0"
        o: "#f09038"
        b: "#4c90f0"
      pixels: |
        .......m....
        .....tTmtT..
        t...tTyyyyT.
        Tt..TtywkywY
        .t..tTyyyyyy
        .TyyyTtywkwk
        .yYyYytTyyy.
        .YyYyYyTtT..
        .yYyYyYybo..
        .yyyyyyyy...
        .yy.Y..yy.Y.
        .ww.W..ww.W.
      ascii: |2
              __A__
         @   @(O O)@
          \__@( w  )
         (ooooo\VV/
         (ooooooo)O
         (,,) (,,)
      poses:
        move:
          - {}
          - pixels: |
              .......m....
              .....tTmtT..
              t...tTyyyyT.
              Tt..TtywkywY
              .t..tTyyyyyy
              .TyyyTtywkwk
              .yYyYytTyyy.
              .YyYyYyTtT..
              .yYyYyYybo..
              .yyyyyyyy...
              yy...Yyy..Y.
              ww...Www..W.
            ascii: |2
                    __A__
               @   @(O O)@
                \__@( w  )
               (ooooo\VV/
               (ooooooo)O
              (,,)   (,,)
        windup:
          - pixels: |
              .......m....
              .....tTmtT..
              t...tTyyyyT.
              Tt..TtywwywY
              .t..tTyywkwk
              .TyyyTtykoo.
              .yYyYytTwkwk
              .YyYyYyTyyy.
              .yYyYyYybo..
              .yyyyyyyy...
              .yy.Y..yy.Y.
              .ww.W..ww.W.
            ascii: |2
                    __A__
               @   @(> <)@
                \__@(/VV\
               (ooooo\^^/
               (ooooooo)O
               (,,) (,,)
  - id: three-eyed-dog
    sprite:
      palette: { E: "#565a78", n: "#b8804c", y: "#ffe070", k: "#1a1424", c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        .........E..E.
        n........EEEE.
        En.......EEcE.
        .E.......EcEcE
        .EEEnEEnEEEEnk
        .EEEEnEEyEwkw.
        .EnEEEEEyEnn..
        .EE.E...EE.E..
        .nn.n...nn.n..
      ascii: |
        (\      /\_/\
         \\____(  O  )
         (  ,  ( O O\_
         ( )__( \vvv_/
         d d   b b
      poses:
        move:
          - {}
          - pixels: |
              .........E..E.
              n........EEEE.
              En.......EEcE.
              .E.......EcEcE
              .EEEnEEnEEEEnk
              .EEEEnEEyEwkw.
              .EnEEEEEyEnn..
              EE...E.EE...E.
              nn...n.nn...n.
            ascii: |
              (\      /\_/\
               \\____(  O  )
               (  ,  ( O O\_
               ( )__( \vvv_/
              d   d b   b
        windup:
          - pixels: |
              n.............
              En............
              .E.......E..E.
              .EEEn....EyyE.
              .EEEEnEEEyEEyE
              .EnEEEEnyEEEnk
              .EEEEEEEyEwkwk
              .EE.E..EEEnnn.
              .nn.n..nnnnn..
            ascii: |
              (\
               \\___  /\_/\
               (  , \(  @  )
               ( )__ ( @ @\_
               d d  ==\VVV_/
  - id: gangcheori
    sprite:
      palette: { O: "#b8602c", y: "#ffe070", o: "#f09038", m: "#f0e0b8", w: "#ffffff", k: "#1a1424" }
      pixels: |
        ...o..o....m.m..
        ..oy.oy...OOOO..
        ..OOOO...OOOykOO
        .OOyyOO..OOOOOOO
        OOy..yOOOOy.w.w.
        Oy....yOOy..OOO.
        o......yy.......
        y.....m..m......
      ascii: |2
           )  )   \\_
          (( ((  / o \__
         /))))\ /)/ VVVV
        <'    \)))/
      poses:
        move:
          - {}
          - pixels: |
              ..o..o.....m.m..
              ..yo.yo...OOOO..
              ..OOOO...OOOykOO
              .OOyyOO..OOOOOOO
              OOy..yOOOOy.w.w.
              .Oy...yOOy..OOO.
              .o.....yy.......
              y......m.m......
            ascii: |2
                (  (    \\_
                (( ((  / o \__
               /))))\ /)/ VVVV
              <'    \)))/
        windup:
          - pixels: |
              ...o..o....m.m..
              ..oy.oy...OOOO..
              ..OOOO...OOOwwOO
              .OOyyOO..OOOw.w.
              OOy..yOOOOyOyyyo
              Oy....yOOy.Ow.w.
              o......yy...OOO.
              y.....m..m......
            ascii: |2
                 )  )   \\_
                (( ((  / @ /VV
               /))))\ /)/ (**
              <'    \)))/ \^^
