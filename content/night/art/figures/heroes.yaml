# Heroes besides the cook, and what they wear. Shoes give their first colour to a hero's `b`.
figures:
  - id: shaman
    sprite:
      palette:
        { u: "#4c90f0", h: "#484468", s: "#f6c9a0", y: "#ffe070", w: "#ffffff", b: "#ffffff", k: "#1a1424" }
      pixels: |
        ..y..
        hhhhh
        .sks.
        .sss.
        wuyuw
        suyuy
        .uuu.
        .b.b.
      ascii: |2
         _Y_
         (^)
        /|V|*
         /_\
      poses:
        move:
          - {}
          - pixels: |
              ..y..
              hhhhh
              .sks.
              .sss.
              .uyuw
              wuyuy
              uuuu.
              b...b
            ascii: |2
               _Y_
               (^)
              /|V|*
              /__\
        jump:
          - pixels: |
              ..y..
              hhhhh
              .sks.
              wsssw
              wuyuw
              .uyu.
              uuuuu
              .bb..
            ascii: |2
               _Y_
              \(^)/
               |V|
              /___\
        dash:
          - pixels: |
              ...y...
              ..hhhhh
              ...sks.
              wwuuyuy
              uuuuu..
              b.b....
            ascii: |2
                _Y_
              ==(^)
              -/V/*
        fallen:
          - pixels: |
              .....h..
              uuuyssh.
              buuwskhy
            ascii: |2
               ___ _
              /__V(x|-
  - id: rider
    sprite:
      palette:
        t: "#48c0b0"
        B: "#34509c"
        s: "#f6c9a0"
        Y: "#e0a830"
        y: "#ffe070"
        c: "#a0e8ff"
        b: "#8a93c8"
        k: "#1a1424"
        W: "#c8cce0"
        e: "#8c90a8"
      pixels: |
        .ttt.
        ttttt
        .tckc
        .tss.
        YyBBB
        YyBBs
        .BBB.
        .b.b.
      ascii: |2
         ,-.
         (=]
        #|H|\
         | |
      poses:
        move:
          - {}
          - pixels: |
              .ttt.
              ttttt
              .tckc
              .tss.
              YyBBB
              YyBBs
              .BBB.
              b...b
            ascii: |2
               ,-.
               (=]
              #|H|\
               / \
        jump:
          - pixels: |
              .ttt.
              ttttt
              .tckc
              .tss.
              YyBBs
              YyBB.
              .BBBb
              b....
            ascii: |2
               ,-.
               (=]
              #|H|/
               < <
        dash:
          - pixels: |
              ...ttt.
              Yyttttt
              YyBtckc
              .BBBBs.
              .WWWWW.
              .e...e.
            ascii: |2
                 ,-.
              ##=(=]
               o--o
        fallen:
          - pixels: |
              Yy...tt.
              YyBBsctt
              bBBBsktt
            ascii: |
              ##  ,-.
              ==H=(x]
  - id: gear.tongs
    sprite:
      palette: { W: "#c8cce0", e: "#8c90a8" }
      pixels: |
        W.W
        W.W
        .e.
        .e.
      ascii: |
        V
        |
  - id: gear.slingshot
    sprite:
      palette: { n: "#b8804c", w: "#ffffff" }
      pixels: |
        nwn
        n.n
        .n.
        .n.
      ascii: |
        Y
        |
  - id: gear.ladle
    sprite:
      palette: { W: "#c8cce0", e: "#8c90a8", y: "#ffe070" }
      pixels: |
        .Wy
        .WW
        .e.
        e..
      ascii: |2
         u
        /
  - id: gear.horn-bow
    sprite:
      palette: { n: "#b8804c", m: "#f0e0b8" }
      pixels: |
        n.
        mn
        mn
        mn
        n.
      ascii: |
        \
         )
        /
  - id: gear.shaman-fan
    sprite:
      palette: { g: "#62c070", y: "#ffe070", b: "#4c90f0", w: "#ffffff", n: "#b8804c" }
      pixels: |
        ygb
        .wg
        .n.
      ascii: |
        \|/
         '
  - id: gear.goblin-club
    sprite:
      palette: { n: "#b8804c", W: "#c8cce0", N: "#704828" }
      pixels: |
        Wn.
        nnW
        Wn.
        .N.
        .N.
      ascii: |
        8
        |
  - id: gear.tiger-sword
    sprite:
      palette: { w: "#ffffff", Y: "#e0a830", c: "#a0e8ff", N: "#704828" }
      pixels: |
        .c.
        .w.
        .w.
        .w.
        YYY
        .N.
      ascii: |2
         |
         |
        -+-
  - id: gear.hairnet
    sprite:
      palette: { c: "#a0e8ff", W: "#c8cce0" }
      pixels: |
        .cWc.
        cWcWc
      ascii: |2
         ###
  - id: gear.helmet
    sprite:
      palette: { y: "#ffe070", w: "#ffffff" }
      pixels: |
        .yyy.
        yyyyw
      ascii: |2
         /=\
  - id: gear.straw-hat
    sprite:
      palette: { m: "#f0e0b8", Y: "#e0a830" }
      pixels: |
        ...m...
        ..mYm..
        mmYmYmm
      ascii: |2
         _/^\_
  - id: gear.gat
    sprite:
      palette: { e: "#8c90a8", E: "#565a78" }
      pixels: |
        ..EEE..
        ..EEE..
        eeeeeee
      ascii: |2
         _|#|_
  - id: gear.sangmo
    sprite:
      palette: { E: "#565a78", w: "#ffffff" }
      pixels: |
        www..
        w..w.
        ..E..
        .EEE.
        EEEEE
      ascii: |
        ~~,
         _A_
  - id: gear.gamtu
    sprite:
      palette: { v: "#b088f0", V: "#6848a8" }
      pixels: |
        ..vv.
        .vVv.
        .vvvv
      ascii: |2
         /M\
  - id: gear.apron
    sprite:
      palette: { m: "#f0e0b8", Y: "#e0a830" }
      pixels: |
        .mmm.
        .mYm.
        .mmY.
      ascii: |
        /[_]\
  - id: gear.rain-cape
    sprite:
      palette: { n: "#b8804c", Y: "#e0a830" }
      pixels: |
        nYnYn
        YnYnY
        n.Y.n
      ascii: |
        //|\\
  - id: gear.padded-coat
    sprite:
      palette: { e: "#8c90a8", E: "#565a78", W: "#c8cce0" }
      pixels: |
        eeWee
        EEWEE
        eeWee
      ascii: |
        (=|=)
  - id: gear.hemp-shroud
    sprite:
      palette: { m: "#f0e0b8", n: "#b8804c" }
      pixels: |
        mmmmm
        mnnnm
        .mmm.
      ascii: |
        /|X|\
  - id: gear.winged-robe
    sprite:
      palette: { w: "#ffffff", c: "#a0e8ff", v: "#b088f0" }
      pixels: |
        c.www.c
        .cwvwc.
        ..www..
      ascii: |
        ~\|V|/~
  - id: gear.tiger-skin
    sprite:
      palette: { o: "#f09038", k: "#1a1424", w: "#ffffff" }
      pixels: |
        okoko
        oowoo
        .kok.
      ascii: |
        /)))\
  - id: gear.slippers
    sprite:
      palette: { w: "#ffffff", b: "#4c90f0" }
      pixels: |
        .b...
        wwww.
      ascii: |
        _n_
  - id: gear.straw-shoes
    sprite:
      palette: { Y: "#e0a830" }
      pixels: |
        Y.Y..
        YYYY.
      ascii: |
        _x_
  - id: gear.clogs
    sprite:
      palette: { n: "#b8804c" }
      pixels: |
        nnnnn
        .n.n.
      ascii: |
        TTT
  - id: gear.flower-shoes
    sprite:
      palette: { p: "#f8a8c0", w: "#ffffff" }
      pixels: |
        p..wp
        pppp.
      ascii: |
        \_*
  - id: gear.iron-shoes
    sprite:
      palette: { W: "#c8cce0" }
      pixels: |
        WW...
        WWWW.
      ascii: |
        |#_
  - id: gear.cloud-shoes
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        .cc..
        cwwcc
      ascii: |
        (~)
  - id: gear.coupon
    sprite:
      palette: { w: "#ffffff", y: "#ffe070" }
      pixels: |
        wy
        yw
      ascii: |
        =
  - id: gear.pollack
    sprite:
      palette: { m: "#f0e0b8", n: "#b8804c" }
      pixels: |
        .m
        mn
        .m
      ascii: |
        8
  - id: gear.bells
    sprite:
      palette: { y: "#ffe070", Y: "#e0a830" }
      pixels: |
        y.y
        .Y.
      ascii: |
        %
  - id: gear.jujube-seal
    sprite:
      palette: { n: "#b8804c", y: "#ffe070" }
      pixels: |
        ny
        nn
      ascii: |
        #
  - id: gear.fox-bead
    sprite:
      palette: { v: "#b088f0", w: "#ffffff" }
      pixels: |
        vw
        vv
      ascii: |
        o
  - id: gear.dragon-pearl
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff", t: "#48c0b0" }
      pixels: |
        cw
        tc
      ascii: |
        O
  - id: granny
    sprite:
      palette: { w: "#ffffff", W: "#c8cce0", s: "#f6c9a0", v: "#b088f0", k: "#1a1424", n: "#b8804c" }
      pixels: |
        ..WW..
        .WWWW.
        .Wsks.
        ..sss.
        .vvvvw
        vvwwsn
        .wwww.
        .wwww.
      ascii: |2
          @__
         (^^)  S
         /\/\\_/
         /__\
  - id: pedlar
    sprite:
      palette:
        W: "#c8cce0"
        N: "#704828"
        n: "#b8804c"
        s: "#f6c9a0"
        m: "#f0e0b8"
        w: "#ffffff"
        Y: "#e0a830"
        k: "#1a1424"
      pixels: |
        nn.w.w..
        NNmmmmm.
        nn.sks..
        YY.sss.N
        nnWWWWsN
        NNWWW..N
        ..WWW..N
        ..n.n..N
      ascii: |
        [#]o_o
        [#](")
        [#]/|\|
           / \|
  - id: novice
    sprite:
      palette: { e: "#8c90a8", s: "#f6c9a0", k: "#1a1424", O: "#b8602c", n: "#b8804c" }
      pixels: |
        .sss.
        .sksk
        .sss.
        eeOee
        eeeOn
        .e.e.
      ascii: |2
         (..)
         /\/\o
         |__|
