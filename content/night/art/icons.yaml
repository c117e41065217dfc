# The picture on each card, under the card's id.
cardIcons:
  - id: talismans
    sprite:
      palette: { y: "#ffe070", R: "#983038" }
      pixels: |
        ..yyyy..
        ..yRRy..
        ..yyRy..
        ..yRRy..
        ..yRyy..
        ..yyyy..
      ascii: |2
          |=#|
          |#=|
          |__|
  - id: drumsticks
    sprite:
      palette: { o: "#f09038", w: "#ffffff", O: "#b8602c", y: "#ffe070" }
      pixels: |
        ....ooo.
        ...oyooo
        ...ooooO
        ..wOooO.
        ww.w....
        .w......
      ascii: |2
            ,--.
           (___)
         8=/
  - id: pot-lid
    sprite:
      palette: { e: "#8c90a8", W: "#c8cce0", N: "#704828", w: "#ffffff" }
      pixels: |
        ........
        ...NN...
        ...ee...
        .WWWWee.
        WwWWWWee
        eeeeeeee
      ascii: |2
           _o_
         ,'   '.
         =======
  - id: red-beans
    sprite:
      palette: { W: "#c8cce0", r: "#e05848", R: "#983038", b: "#4c90f0" }
      pixels: |
        ........
        ..rR.Rr.
        .RrRrrRr
        WWWWWWWW
        .WbbbbW.
        ..WWWW..
      ascii: |2
          oOoOo
         \=====/
          \___/
  - id: thunder
    sprite:
      palette: { y: "#ffe070" }
      pixels: |
        ....yyy.
        ...yyy..
        ..yyyyy.
        ....yy..
        ...yy...
        ..y.....
      ascii: |2
            //
           /_/
            /
  - id: salt
    sprite:
      palette: { w: "#ffffff", n: "#b8804c", W: "#c8cce0" }
      pixels: |
        .w...w..
        ...w...w
        ...ww...
        ..wwwW..
        .wwwwWW.
        nnnnnnnn
      ascii: |2
         . : .
          .:::.
         \_____/
  - id: gong
    sprite:
      palette: { Y: "#e0a830", y: "#ffe070", n: "#b8804c", w: "#ffffff" }
      pixels: |
        ..YYYY.n
        .YyyyyYn
        .YyYYyYn
        .YyYYyYw
        .YyyyyY.
        ..YYYY..
      ascii: |2
          .--. O
         ( () )|
          '--' |
  - id: oil-trail
    sprite:
      palette: { W: "#c8cce0", y: "#ffe070", e: "#8c90a8" }
      pixels: |
        .eee....
        WWWWWee.
        WyyWW.y.
        WyyWW...
        WWWWW.y.
        ....yyyy
      ascii: |2
         _n__
        |oil|\
        |___| :
  - id: cola
    sprite:
      palette: { N: "#704828", c: "#a0e8ff", r: "#e05848", w: "#ffffff" }
      pixels: |
        .c.w.c..
        ...r..c.
        ...N....
        ..NNN...
        ..rwr...
        ..NNN...
      ascii: |2
         o H .
          / \o
          |=|
  - id: moonlight
    sprite:
      palette: { m: "#f0e0b8", c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        .mm.....
        mm......
        mm.cwwww
        mm.ccccc
        mmm.....
        .mmm....
      ascii: |2
         .-
        ( (=====
         '-
  - id: dash-cut
    sprite:
      palette: { w: "#ffffff", W: "#c8cce0", c: "#a0e8ff", Y: "#e0a830", N: "#704828" }
      pixels: |
        ......ww
        ....wwc.
        WW.wwc..
        ..wwc.WW
        WYYc....
        .NY.....
      ascii: |2
         --  //
        --  //
          -+/
  - id: stomp
    sprite:
      palette: { n: "#b8804c", G: "#2f7c50", y: "#ffe070", N: "#704828" }
      pixels: |
        ..nn....
        ..nn....
        ..nnnn..
        y.NNNN.y
        .y....y.
        GGGGGGGG
      ascii: |2
          | |_
        \ |___)/
        ========
  - id: firecrackers
    sprite:
      palette: { y: "#ffe070", r: "#e05848", n: "#b8804c", b: "#4c90f0", g: "#62c070", w: "#ffffff" }
      pixels: |
        ....y.y.
        .....w..
        .r.nn.y.
        .r.b.g..
        .y.y.y..
        .r.b.g..
      ascii: |2
           _,*
         |||||
         |||||
  - id: popcorn
    sprite:
      palette: { w: "#ffffff", r: "#e05848", m: "#f0e0b8" }
      pixels: |
        .w.ww.w.
        ..wmwm..
        .wmwwww.
        .rwrwrw.
        .rwrwrw.
        ..wrwr..
      ascii: |2
         o8o8o
         \|||/
          |||
  - id: soul-sparks
    sprite:
      palette: { b: "#4c90f0", c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        ..c.....
        .cb...c.
        .bwb.cb.
        .bbb.bwb
        ...c.bbb
        ..bwb...
      ascii: |2
         )    (
        (o) )(o)
           (o)
  - id: chopsticks
    sprite:
      palette: { W: "#c8cce0" }
      pixels: |
        ......WW
        ....WW..
        ..WW...W
        WW...WW.
        ...WW...
        .WW.....
      ascii: |2
            / /
           / /
          / /
  - id: kite
    sprite:
      palette: { w: "#ffffff", b: "#4c90f0", W: "#c8cce0", r: "#e05848" }
      pixels: |
        .wwrww..
        .ww.ww..
        .w...w..
        .ww.ww..
        .bwwwb.W
        ......W.
      ascii: |2
         |\^/|
         | O |
         |/_\|~,
  - id: spinning-top
    sprite:
      palette: { n: "#b8804c", r: "#e05848", y: "#ffe070", W: "#c8cce0", b: "#4c90f0", N: "#704828" }
      pixels: |
        ...N....
        .rrrrr..
        nyyyyyn.
        .nbbbn.W
        W.nnn.W.
        .W.N....
      ascii: |2
         __|__
        (\===/)
           V
  - id: kimchi-jar
    sprite:
      palette: { O: "#b8602c", N: "#704828", r: "#e05848", n: "#b8804c", g: "#62c070" }
      pixels: |
        ..NNNN..
        ..rrgr..
        .OnOOOO.
        OnOOOOON
        OOOOOOON
        .OOOONN.
      ascii: |2
          _===_
         (     )
          \___/
  - id: tteok-mallet
    sprite:
      palette: { n: "#b8804c", w: "#ffffff", m: "#f0e0b8", e: "#8c90a8", N: "#704828" }
      pixels: |
        .nnnnN..
        .nnnnN..
        ...m....
        ...m.ww.
        ...mwwww
        ...meeee
      ascii: |
        [####]
          ||
          || (_)
  - id: double-fry
    sprite:
      palette: { o: "#f09038", e: "#8c90a8", W: "#c8cce0", y: "#ffe070" }
      pixels: |
        .W..W...
        .oo..oo.
        oyoooyoo
        .oo..oo.
        eeeeeeee
        .eeeeee.
      ascii: |2
         ) x2 (
         (o)(o)
         \____/
  - id: rush-hour
    sprite:
      palette: { w: "#ffffff", k: "#1a1424", y: "#ffe070", e: "#8c90a8" }
      pixels: |
        .y.ww.y.
        ..wwkw..
        .wwwkww.
        .wwwkkw.
        ..wwww..
        .e....e.
      ascii: |2
         o.--.o
         ( |_ )
          '--'
  - id: one-more
    sprite:
      palette: { o: "#f09038", y: "#ffe070" }
      pixels: |
        ........
        .o....o.
        oo..y.oo
        .o.yyy.o
        .o..y..o
        ooo....o
      ascii: |2

         1 + 1
         =====
  - id: skewer
    sprite:
      palette: { o: "#f09038", W: "#c8cce0", g: "#62c070" }
      pixels: |
        ......W.
        ....ooW.
        ...goo..
        ..oog...
        .Woo....
        W.......
      ascii: |2

        -(O)(O)>
  - id: family-size
    sprite:
      palette: { w: "#ffffff", o: "#f09038", r: "#e05848", y: "#ffe070" }
      pixels: |
        .oo.oo..
        oyooyoo.
        wrwwrwww
        wrwwrwwr
        .rwwrww.
        .rwwrww.
      ascii: |2
         QQQQQQ
         \ XL /
          \__/
  - id: delivery
    sprite:
      palette: { b: "#4c90f0", g: "#62c070", w: "#ffffff" }
      pixels: |
        ...bb...
        ..bwwb..
        ..bbbb..
        g..bb..g
        .g....g.
        ..gggg..
      ascii: |2
           (o)
         .  V  .
          '---'
  - id: wishbone
    sprite:
      palette: { m: "#f0e0b8" }
      pixels: |
        ...mm...
        ...mm...
        ..m..m..
        .m....m.
        .m....m.
        mm....mm
      ascii: |2
           ||
          /  \
         o    o
  - id: hot-sauce
    sprite:
      palette: { r: "#e05848", y: "#ffe070", o: "#f09038", w: "#ffffff", g: "#62c070" }
      pixels: |
        ...g..o.
        ..www.yo
        ..rrr...
        .rryrr..
        .ryoyr..
        .rrrrr..
      ascii: |2
           A  )
          / \(
         |_*_|
  - id: iced-radish
    sprite:
      palette: { W: "#c8cce0", c: "#a0e8ff", w: "#ffffff", g: "#62c070" }
      pixels: |
        ........
        .cw.wg..
        .wwcwwc.
        WccccccW
        .WWWWWW.
        ..WWWW..
      ascii: |2
          [][]
         \~~~~/
          \__/
  - id: static
    sprite:
      palette: { y: "#ffe070", c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        y......y
        .y.cc.y.
        ..cwwc..
        ..cwwc..
        .y.cc.y.
        y......y
      ascii: |2
         \    /
         ~(**)~
         /    \
  - id: regulars
    sprite:
      palette: { r: "#e05848", m: "#f0e0b8", N: "#704828", y: "#ffe070" }
      pixels: |
        ...rr...
        ..rrrr..
        .rrrrrr.
        ..mmmm..
        ..mNym..
        ..mNmm..
      ascii: |2
           /\
          /__\
          |n_|
  - id: closing-time
    sprite:
      palette: { m: "#f0e0b8", r: "#e05848", e: "#8c90a8" }
      pixels: |
        ...ee...
        ..e..e..
        mmmmmmmm
        mrrrrrrm
        mmmmmmmm
        ........
      ascii: |2
          /  \
        [ shut ]
  - id: last-order
    sprite:
      palette: { y: "#ffe070", Y: "#e0a830", n: "#b8804c" }
      pixels: |
        ...Y....
        ..yyy...
        .yyyyY..
        .yyyyY..
        yyyyyYY.
        ...n....
      ascii: |2
           _o_
          /   \
         '--o--'
  - id: big-order
    sprite:
      palette: { w: "#ffffff", E: "#565a78", r: "#e05848" }
      pixels: |
        .wwwww..
        .wEEEw..
        .wwwww..
        .wEEww..
        .wwwrr..
        .w.w.w..
      ascii: |2
         |===|
         |== |
         |vvv|
  - id: fanning
    sprite:
      palette: { m: "#f0e0b8", o: "#f09038", n: "#b8804c", y: "#ffe070" }
      pixels: |
        .mmm...o
        mmnmm.oo
        mnnnm.yo
        .mnm.oyo
        ..n..oyy
        ..n...o.
      ascii: |
        (\|/)  )
         \|/ =((
          |  (_)
  - id: ice-pick
    sprite:
      palette: { c: "#a0e8ff", W: "#c8cce0", n: "#b8804c", N: "#704828", w: "#ffffff" }
      pixels: |
        nn......
        nNW.....
        ...W.cc.
        ....Wcwc
        ...ccWcc
        ...cccc.
      ascii: |2
         0\
           \ _
           [\_]
  - id: patience
    sprite:
      palette: { n: "#b8804c", c: "#a0e8ff", y: "#ffe070" }
      pixels: |
        .nnnnn..
        ..yyy...
        ...y....
        ..c.c...
        .ccycc..
        .nnnnn..
      ascii: |2
         \:::/
           X
         /_._\
  - id: seesaw
    sprite:
      palette: { n: "#b8804c", G: "#2f7c50", Y: "#e0a830", p: "#f8a8c0", b: "#4c90f0" }
      pixels: |
        ......p.
        .....nnn
        .b.nn...
        nnn.Y...
        ...YYY..
        GGGGGGGG
      ascii: |2
             _o
         o_-'
           /\
  - id: cloud-step
    sprite:
      palette: { w: "#ffffff", n: "#b8804c", W: "#c8cce0", c: "#a0e8ff" }
      pixels: |
        ...nn...
        ...nnn..
        ........
        ..ww.w..
        .wwwwwww
        .cWWWWc.
      ascii: |2
           |_
          .--.
         (____)
  - id: quick-feet
    sprite:
      palette: { b: "#4c90f0", w: "#ffffff", W: "#c8cce0" }
      pixels: |
        ....bb..
        WW..bb..
        ..w.bb..
        WWwwbbbb
        ...wbbbb
        WW.wwwww
      ascii: |
        -- | |
        -= | |_
        -- |___)
  - id: shrink-earth
    sprite:
      palette: { g: "#62c070", G: "#2f7c50", y: "#ffe070" }
      pixels: |
        y......y
        yy....yy
        ..g..g..
        .gGggGg.
        gG.GG.Gg
        G......G
      ascii: |2
         >    <
          /\/\
         /    \
  - id: thick-air
    sprite:
      palette: { e: "#8c90a8", W: "#c8cce0", m: "#f0e0b8" }
      pixels: |
        ..mm....
        .WWWW...
        WWWWWWW.
        ........
        .eeeeeee
        eeee.ee.
      ascii: |2
         ~~~~
        ~~ ~~~~
         ~~~ ~~
  - id: tip-jar
    sprite:
      palette: { n: "#b8804c", y: "#ffe070", k: "#1a1424", N: "#704828", Y: "#e0a830" }
      pixels: |
        ...yy...
        ...yY...
        .nkkkkn.
        .nnnnnn.
        .nNyyNn.
        .nnnnnn.
      ascii: |2
           o
         .-=-.
         |_$_|
  - id: pepper-salt
    sprite:
      palette: { w: "#ffffff", k: "#4c4458", W: "#c8cce0", e: "#8c90a8" }
      pixels: |
        ........
        ...wk...
        ..kwww..
        .wwwkwk.
        WWWWWWee
        .WWWWee.
      ascii: |2
           .:.
         .:::::.
         \_____/
  - id: cabbage-slaw
    sprite:
      palette: { g: "#a8d878", G: "#60a848", p: "#f0a890", W: "#c8cce0", e: "#8c90a8" }
      pixels: |
        ...pp...
        ..gppG..
        .gGgpgg.
        gggGggGg
        WWWWWWee
        .WWWWee.
      ascii: |2
           ~@~
         &%&%&%&
         \_____/
  - id: honey-mustard
    sprite:
      palette: { y: "#ffe070", Y: "#e0a830", n: "#b8804c", w: "#ffffff" }
      pixels: |
        ....n...
        ...nn...
        ..yyyY..
        ..ywwY..
        ..yyyY..
        ..yyyY.y
      ascii: |2
            /
           [M]
           [_] .
  - id: free-refill
    sprite:
      palette: { y: "#ffe070", g: "#a8d878", p: "#f0a890", n: "#b8804c", N: "#704828" }
      pixels: |
        .y....p.
        ...g....
        .pygpyg.
        nnnnnnnn
        .nNnNnN.
        ..nnnn..
      ascii: |2
          o . o
         oOoOoOo
         \#####/
  - id: sampler
    sprite:
      palette: { y: "#e0a830", r: "#c06838", W: "#c8cce0" }
      pixels: |
        ........
        .yy..rr.
        yyyyrrrr
        yyyyrrrr
        WWWWWWWW
        .WWWWWW.
      ascii: |2
          oo|@@
         ooo|@@@
         \_____/
  - id: fire-noodles
    sprite:
      palette: { o: "#ff9020", y: "#ffe070", k: "#4c4458", W: "#c8cce0" }
      pixels: |
        ..o..o..
        .oyooyo.
        .oyyyyo.
        kkkkkkkk
        .kWWWWk.
        ..kkkk..
      ascii: |2
          ) ( )
         ~~~~~~~
         \_____/
  - id: draught-beer
    sprite:
      palette: { w: "#ffffff", y: "#ffe070", Y: "#e0a830", W: "#c8cce0" }
      pixels: |
        .wwww...
        .yyyYWW.
        .yyyY.W.
        .yyyY.W.
        .yyyYWW.
        .WWWW...
      ascii: |2
          oOOo
          |  |)
          |__|
  - id: cheese-powder
    sprite:
      palette: { y: "#ffe070", Y: "#e0a830" }
      pixels: |
        y..y...y
        .....yy.
        ...yyyyy
        .yyyYyyy
        yYyyyyYy
        YYYYYYYY
      ascii: |2
         .  _.-|
         .-'o  |
         |__o__|
  - id: wet-wipe
    sprite:
      palette: { w: "#ffffff", c: "#a0e8ff", C: "#58a8d8" }
      pixels: |
        ...ww...
        ..wwww..
        cccwwccC
        cccccccC
        ccwwwccC
        CCCCCCCC
      ascii: |2
           _/\_
         |      |
         |______|
  - id: toothpick
    sprite:
      palette: { n: "#f0e0b8", g: "#62c070" }
      pixels: |
        ......gg
        .....ngg
        ....n...
        ...n....
        ..n.....
        .n......
      ascii: |2
             /*
            /
           /
  - id: rice-cakes
    sprite:
      palette: { w: "#ffffff", W: "#c8cce0", n: "#b8804c" }
      pixels: |
        ...n....
        .wwwwW..
        ...n....
        .wwwwW..
        ...n....
        .wwwwW..
      ascii: |2
          (===)
          (===)
            |
  - id: ice-water
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff", C: "#58a8d8" }
      pixels: |
        .C....C.
        .CwwccC.
        .CwwwwC.
        .CccwwC.
        .CccccC.
        ..CCCC..
      ascii: |2
          |[] |
          | []|
          \___/
  - id: flash-fry
    sprite:
      palette: { y: "#ffe070", Y: "#e0a830", w: "#ffffff" }
      pixels: |
        ....yw..
        ...yy...
        ..yyyyy.
        ....yY..
        ...yY...
        ..yY....
      ascii: |2
            /
           /_
            /
  - id: mother-oil
    sprite:
      palette: { y: "#ffe070", k: "#4c4458", o: "#ff9020", W: "#c8cce0" }
      pixels: |
        .W..W.W.
        ..W..W..
        kyyyyyyk
        kkkkkkkk
        .kkkkkk.
        ..o.oo..
      ascii: |2
          ( ) )
         \~~~~~/
          \^^^/
  - id: word-of-mouth
    sprite:
      palette: { w: "#ffffff", k: "#1a1424", y: "#ffe070" }
      pixels: |
        .wwwww.y
        wkwkwkw.
        .wwwww.y
        ..w.....
        .w...y..
        .......y
      ascii: |2
          (...)
          /  )))
  - id: grease-bomb
    sprite:
      palette: { k: "#4c4458", y: "#ffe070", w: "#ffffff", Y: "#e0a830" }
      pixels: |
        y..w..y.
        .yyYyy..
        yYwwwYyy
        .yYwYy..
        y.yyy.y.
        ...y....
      ascii: |2
          \ | /
         -- @ --
          / | \
  - id: heavens-open
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff", C: "#58a8d8" }
      pixels: |
        CCCCCCCC
        w.w..w.w
        c.c..c.c
        .w.ww.w.
        .c.cc.c.
        w..w...w
      ascii: |2
         =======
         / / / /
         \ \ \ \
  - id: closing-sweep
    sprite:
      palette: { n: "#b8804c", c: "#a0e8ff", w: "#ffffff", y: "#ffe070" }
      pixels: |
        n.......
        .n......
        ..n...w.
        ..yyy.cw
        .yyyyccc
        cccccccc
      ascii: |2
         \
          \   ~
         /#\~~~~
  - id: staff-meal
    sprite:
      palette: { W: "#c8cce0", n: "#b8804c", e: "#8c90a8", w: "#ffffff", r: "#e05848" }
      pixels: |
        .W.W..W.
        ........
        .www.rr.
        WWWWeeee
        .WW..ee.
        nnnnnnnn
      ascii: |2
         ) )  (
        \__/\__/
        ========
  - id: party-platter
    sprite:
      palette:
        { o: "#f09038", W: "#c8cce0", e: "#8c90a8", g: "#62c070", y: "#ffe070", w: "#ffffff", r: "#e05848" }
      pixels: |
        .o.oo.o.
        oyooyooo
        woooooow
        .gogrog.
        WWWWWWWW
        .eeeeee.
      ascii: |2
         Q Q Q
        QQQQQQQ
        \_____/
  - id: storm
    sprite:
      palette: { e: "#8c90a8", y: "#ffe070", W: "#c8cce0", E: "#565a78" }
      pixels: |
        .eeWWe..
        eWWWWWee
        EeeeeeeE
        .y..y..y
        y..y..y.
        .y..y...
      ascii: |2
         .-~~-.
        (______)
         / / /
  - id: grease-fire
    sprite:
      palette: { o: "#f09038", e: "#8c90a8", y: "#ffe070", w: "#ffffff", N: "#704828" }
      pixels: |
        ..o..o..
        .oyo.oo.
        oyyooyyo
        .ywyywy.
        eeeeeeNN
        .eeee...
      ascii: |2
         ) ( )
        ((()))
        \____/==
  - id: exorcism
    sprite:
      palette: { y: "#ffe070", R: "#983038", w: "#ffffff", b: "#4c90f0", g: "#62c070" }
      pixels: |
        yy.yy.yy
        yR.Ry.yR
        Ry.yR.Ry
        yy.yy.yy
        ...ww...
        .bbwwgg.
      ascii: |
        |#||#||#
        |=||=||=
          \o/
  - id: samulnori
    sprite:
      palette: { n: "#b8804c", m: "#f0e0b8", r: "#e05848" }
      pixels: |
        nn....nn
        mnn..nnm
        mnrrrrnm
        mnrrrrnm
        mnn..nnm
        nn....nn
      ascii: |
        |\    /|
        | >==< |
        |/    \|
  - id: bingsu
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff", R: "#983038", b: "#4c90f0" }
      pixels: |
        ...RR...
        ..wRRw..
        .wwwcww.
        cccccccc
        ..cbbc..
        .cccccc.
      ascii: |2
          .oo.
         (::::)
          \__/
  - id: half-and-half
    sprite:
      palette: { o: "#f09038", r: "#e05848", w: "#ffffff", W: "#c8cce0", y: "#ffe070", p: "#f8a8c0" }
      pixels: |
        ........
        .oo..rr.
        oyoorprr
        oooorrrr
        wwwwwwww
        .WWWWWW.
      ascii: |2
         oo|@@
        ooo|@@@
        \__|__/
  - id: cauldron
    sprite:
      palette: { W: "#c8cce0", E: "#565a78", e: "#8c90a8", o: "#f09038", y: "#ffe070" }
      pixels: |
        .W.ee.W.
        ..eeee..
        WWWWWWWW
        .EeEEEE.
        ..EEEE..
        .oyooyo.
      ascii: |2
         __o__
        (_____)
         ^^^^^
  - id: salt-storm
    sprite:
      palette: { w: "#ffffff", W: "#c8cce0" }
      pixels: |
        wwwwwww.
        .W.w.W.w
        .wwwww..
        w.W.W...
        ..www..w
        ...w....
      ascii: |
        \:::::/
         \:::/
          \:/
  - id: geyser
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff", N: "#704828", n: "#b8804c", r: "#e05848" }
      pixels: |
        .c.ww.c.
        c.cwwc.c
        ...cc...
        ...nn...
        ..NNNN..
        ..rwwr..
      ascii: |
        o\\|//o
          \|/
          [=]
  - id: harvest-moon
    sprite:
      palette: { y: "#ffe070", g: "#62c070", Y: "#e0a830" }
      pixels: |
        ..yyyy..
        .yyYyyy.
        .yyyyYy.
        .yYyyyy.
        g.yyyy.g
        gg....gg
      ascii: |2
          .--.
         ( o. )
        \|'--'|/
  - id: sword-dance
    sprite:
      palette: { w: "#ffffff", Y: "#e0a830", p: "#f8a8c0" }
      pixels: |
        w......w
        .w....w.
        ..w..w..
        ...ww...
        .YY..YY.
        .pY..Yp.
      ascii: |2
         \   /
           X
         +' '+
  - id: earthquake
    sprite:
      palette: { N: "#704828", G: "#2f7c50", n: "#b8804c", y: "#ffe070" }
      pixels: |
        .n....n.
        ...n....
        GGG..GGG
        NNNy.NNN
        NN.yNNNN
        NNNy.NNN
      ascii: |2
         o  . o
        ===\ ===
        ###/ ###
  - id: fireworks
    sprite:
      palette: { p: "#f8a8c0", c: "#a0e8ff", g: "#62c070", y: "#ffe070", w: "#ffffff" }
      pixels: |
        p.p..c.c
        .y....w.
        p.p..c.c
        ...g.g..
        ....y...
        ...g.g..
      ascii: |
        \|/  \|/
        /|\\|/|\
           /|\
  - id: cannon
    sprite:
      palette: { e: "#8c90a8", E: "#565a78", w: "#ffffff", n: "#b8804c" }
      pixels: |
        .....w.w
        ..eee.w.
        .eEEEe.w
        eEEEe.w.
        .nn.....
        .nn.....
      ascii: |2
          ___ o8
         (___)8o
          (o)
  - id: lantern-parade
    sprite:
      palette: { y: "#ffe070", p: "#f8a8c0", N: "#704828", c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        NNNNNNNN
        .y..p..c
        yyypppcc
        ywypwpcw
        yyypppcc
        .y..p..c
      ascii: |
        -+--+--+
        (_)(_)(_
         '  '  '
  - id: hundred-skewers
    sprite:
      palette: { W: "#c8cce0", o: "#f09038", g: "#62c070", r: "#e05848" }
      pixels: |
        W..W..W.
        o..g..o.
        g..o..r.
        o..r..o.
        W..W..W.
        W..W..W.
      ascii: |2
         ^ ^ ^
         8 8 8
         | | |
  - id: kite-fight
    sprite:
      palette: { w: "#ffffff", W: "#c8cce0", r: "#e05848", b: "#4c90f0" }
      pixels: |
        wrw..wbw
        w.w..w.w
        www..www
        ..W..W..
        ...WW...
        ..W..W..
      ascii: |
        [o]  [o]
           \/
           /\
  - id: whirlwind
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff", r: "#e05848", W: "#c8cce0", y: "#ffe070", n: "#b8804c" }
      pixels: |
        cccccccc
        .WwwwwW.
        ..cccc..
        ..rrrr..
        ...yy...
        ...n....
      ascii: |
        (======)
         (====)
           \/
  - id: old-kimchi
    sprite:
      palette:
        O: "#b8602c"
        N: "#704828"
        y: "#ffe070"
        l: "#b8e070"
        r: "#e05848"
        R: "#983038"
        g: "#62c070"
        n: "#b8804c"
      pixels: |
        .l.l..l.
        ..NNNN..
        .RrrgrR.
        OnOOOOON
        OyyyyyON
        .OOOONN.
      ascii: |2
         S ) S
         (=====)
          \_3_/
  - id: moon-mortar
    sprite:
      palette: { m: "#f0e0b8", w: "#ffffff", e: "#8c90a8", n: "#b8804c", k: "#1a1424" }
      pixels: |
        .mmmw.w.
        mmm.w.w.
        mm.nwww.
        mm.nwkw.
        mmeeee..
        .mmee...
      ascii: |2
         .- ()()
        (  |(')
         '\_/
  - id: umbrella
    sprite:
      palette: { b: "#4c90f0", c: "#a0e8ff", W: "#c8cce0", n: "#b8804c" }
      pixels: |
        ..bbbb..
        .bcbbcb.
        bbcbbcbb
        ...W....
        ...W....
        ..nn....
      ascii: |2
          .--.
         /^^^^\
           J
  - id: leapfrog
    sprite:
      palette: { g: "#62c070", G: "#2f7c50", w: "#ffffff", k: "#1a1424", l: "#b8e070" }
      pixels: |
        .wk..wk.
        .gggggg.
        .gGGGGg.
        ..gllg..
        .g.gg.g.
        gg....gg
      ascii: |2
          o__o
         (\__/)
         _/  \_
  - id: ice-sled
    sprite:
      palette: { c: "#a0e8ff", W: "#c8cce0", n: "#b8804c", N: "#704828", e: "#8c90a8" }
      pixels: |
        .n....n.
        .n....n.
        .nNNNNn.
        .W.ee.W.
        ..WWWWW.
        cccccccc
      ascii: |2
         \ o /
          ===
         '----'
  - id: second-wind
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        ....cc..
        cccccc.c
        ........
        wwwwww..
        ......w.
        ....ww..
      ascii: |2
         ____o
         ______
           ___)
  - id: swallow
    sprite:
      palette: { B: "#34509c", w: "#ffffff", r: "#e05848", y: "#ffe070" }
      pixels: |
        B......B
        BB....BB
        .BBBBBB.
        ..BwwBry
        .BB.....
        B.B.....
      ascii: |2
         \\  //
          >=(o>
         //
  - id: pile-driver
    sprite:
      palette: { e: "#8c90a8", W: "#c8cce0", y: "#ffe070", G: "#2f7c50" }
      pixels: |
        .W.ee.W.
        .W.ee.W.
        .eeeeee.
        ..eeee..
        y..ee..y
        GGy..yGG
      ascii: |2
         | || |
          \  /
         *_\/_*
  - id: close-shave
    sprite:
      palette: { W: "#c8cce0", n: "#b8804c", w: "#ffffff", y: "#ffe070" }
      pixels: |
        ...WWWW.
        ..WwwwW.
        .nWWWW..
        nn......
        n..y.y..
        ....y...
      ascii: |2
           ____
         /[___/
        /  ' '
  - id: marathon
    sprite:
      palette: { y: "#ffe070", b: "#4c90f0", w: "#ffffff", Y: "#e0a830" }
      pixels: |
        .b....b.
        ..b..b..
        ...bb...
        ..yyyy..
        ..ywYy..
        ...yy...
      ascii: |2
          \  /
           \/
          (42)
  - id: no-brakes
    sprite:
      palette: { e: "#8c90a8", W: "#c8cce0", y: "#ffe070", o: "#f09038" }
      pixels: |
        W..eee..
        ..eW.We.
        WWe.y.e.
        ..eW.We.
        W..eee..
        .oy.....
      ascii: |
        -- .-.
        = ( + )
        *- '-'
  - id: iron-pot
    sprite:
      palette: { E: "#565a78", e: "#8c90a8", W: "#c8cce0" }
      pixels: |
        ........
        ...WW...
        .eeeeee.
        WEEEEEEW
        .EeEEEE.
        ..E..E..
      ascii: |2
          __n__
        o(#####)
          '   '
  - id: blinkers
    sprite:
      palette: { N: "#704828", w: "#ffffff", k: "#1a1424", b: "#4c90f0" }
      pixels: |
        NN....NN
        NN.ww.NN
        NNwbkwNN
        NNwkkwNN
        NN.ww.NN
        NN....NN
      ascii: |2
         |    |
         |(oo)|
         |    |
  - id: counter-seat
    sprite:
      palette: { n: "#b8804c", N: "#704828", e: "#8c90a8", r: "#e05848", w: "#ffffff" }
      pixels: |
        ....ww..
        nnnnnnnn
        .....NN.
        rrr..NN.
        .e...NN.
        eee..NN.
      ascii: |2
         ___u__
         __  ||
         /\  ||
  - id: long-distance
    sprite:
      palette: { c: "#a0e8ff", Y: "#e0a830", n: "#b8804c", e: "#8c90a8", N: "#704828", w: "#ffffff" }
      pixels: |
        ......cc
        ....YYwc
        ..nnYYcc
        NNnn....
        ...e....
        ..e.e...
      ascii: |2
           _.-O
         =-'
           /\
  - id: one-dish
    sprite:
      palette: { o: "#f09038", W: "#c8cce0", e: "#8c90a8", y: "#ffe070" }
      pixels: |
        ........
        ...oo...
        ..oyoo..
        W.oooo.W
        .WWWWWW.
        ..eeee..
      ascii: |2

           (Q)
         \_____/
  - id: all-you-can-eat
    sprite:
      palette: { W: "#c8cce0", e: "#8c90a8", w: "#ffffff" }
      pixels: |
        ..wwww..
        .WWWWWW.
        ..eeee..
        .WWWWWW.
        ..eeee..
        WWWWWWWW
      ascii: |2
         \____/
         \____/
         \____/
  - id: double-shot
    sprite:
      palette: { w: "#ffffff", N: "#704828", W: "#c8cce0" }
      pixels: |
        W...W...
        .W...W..
        NNN.NNN.
        wwwwwwww
        www.www.
        .w...w..
      ascii: |2
          )   )
        [_]b[_]b
  - id: slow-cooker
    sprite:
      palette: { O: "#b8602c", W: "#c8cce0", N: "#704828", n: "#b8804c", b: "#4c90f0" }
      pixels: |
        ..W.W...
        ...N....
        .OOOOO..
        OnOOOOO.
        .OOOOO..
        ...b....
      ascii: |2
          z Z
         (___)
           '
  - id: popcorn-chicken
    sprite:
      palette: { w: "#ffffff", o: "#f09038", y: "#ffe070", r: "#e05848" }
      pixels: |
        .o..o..o
        ...o..o.
        .oyooyo.
        .wwwwww.
        ..wrrw..
        ..wwww..
      ascii: |2
         o . o
         ooooo
          \_/
  - id: on-credit
    sprite:
      palette: { B: "#34509c", m: "#f0e0b8", w: "#ffffff", n: "#b8804c", k: "#1a1424" }
      pixels: |
        .BBBBB..
        .BmmmBn.
        .BmkmBn.
        .BmmmBn.
        .BBBBBk.
        .wwwww..
      ascii: |2
         .---.
         |IOU|/
         '---'
  - id: feeding-frenzy
    sprite:
      palette: { r: "#e05848", k: "#1a1424", w: "#ffffff", p: "#f8a8c0" }
      pixels: |
        .rrrrrr.
        rwkwkwkr
        rkkkkkkr
        rkkppkkr
        rkwkwkwr
        .rrrrrr.
      ascii: |2
         /VVVV\
        (      )
         \^^^^/
  - id: tiger-whisker
    sprite:
      palette: { o: "#f09038", w: "#ffffff", k: "#1a1424", y: "#ffe070", p: "#f8a8c0" }
      pixels: |
        .o....o.
        .okooko.
        woyooyow
        .ooppoo.
        wwwkkwww
        ..wwww..
      ascii: |2
         /\__/\
        =(o  o)=
         =\YY/=
  - id: fox-tail
    sprite:
      palette: { o: "#f09038", w: "#ffffff", O: "#b8602c" }
      pixels: |
        .....ww.
        ....wwww
        ..ooowww
        .oooooo.
        .oooo...
        oO......
      ascii: |2
            ,-')
          ,'  /
         (_.-'
  - id: dragon-scale
    sprite:
      palette: { t: "#48c0b0", T: "#287880", c: "#a0e8ff" }
      pixels: |
        .tttttt.
        .tcttTt.
        .tctTTt.
        .ttTTTt.
        ..tTTt..
        ...tt...
      ascii: |2
         |UUUU|
          \UU/
           \/
  - id: goblin-wager
    sprite:
      palette: { w: "#ffffff", g: "#62c070", k: "#1a1424", m: "#f0e0b8" }
      pixels: |
        www.....
        wkw.wwww
        www.kwww
        .m..wwww
        ggg.wwwk
        ggg.....
      ascii: |
        [.] ___
         A |. .|
        (")|_._|
  - id: iron-stomach
    sprite:
      palette: { W: "#c8cce0", e: "#8c90a8" }
      pixels: |
        ..e.....
        ..eWWW..
        ..WeWeW.
        ...WWWW.
        eWWeWeW.
        e.WWWW..
      ascii: |2
          ||_
          (::\
         =(::/
  - id: borrowed-time
    sprite:
      palette: { v: "#b088f0", W: "#c8cce0", c: "#a0e8ff" }
      pixels: |
        .vvvvv..
        ..ccc..v
        ...c..v.
        ..W.W...
        .WWcWW.v
        .vvvvv..
      ascii: |2
         \:::/ ?
           X
         /_:_\
  - id: heavenly-rope
    sprite:
      palette: { w: "#ffffff", W: "#c8cce0", y: "#ffe070", Y: "#e0a830" }
      pixels: |
        wwwWwww.
        .WWyWW..
        ...Y....
        ...y....
        ...Y....
        ..yYy...
      ascii: |2
         (____)
           8
           8
  - id: second-branch
    sprite:
      palette: { o: "#f09038", w: "#ffffff", y: "#ffe070", v: "#a888ff" }
      pixels: |
        ........
        owo..vwv
        ooo..vvv
        y.y..w.w
        yyy..www
        y.y..w.w
      ascii: |2
        /^\  /^\
        [1]  [2]
        [_]  [_]
  - id: family-business
    sprite:
      palette: { w: "#ffffff", s: "#f6c9a0", g: "#62c070", y: "#ffe070" }
      pixels: |
        ...ww...
        w..ss..w
        g.yyyy.g
        ggyyyygg
        g..yy..g
        g..y.y.g
      ascii: |2
           n
        o (") o
        A /Y\ A
  - id: leave-at-door
    sprite:
      palette: { n: "#b8804c", N: "#704828", y: "#ffe070", o: "#f09038", w: "#ffffff" }
      pixels: |
        NNNNN...
        NnnnN...
        NnnyN...
        NnnnN.w.
        NnnnNooo
        NnnnNooo
      ascii: |2
         ___
        [  .] n
        [___][_]
  - id: popping-oil
    sprite:
      palette: { y: "#ffe070", e: "#8c90a8", w: "#ffffff" }
      pixels: |
        y..w...y
        .y...y..
        ..y.y..w
        eyyyyyye
        eeeeeeee
        .eeeeee.
      ascii: |2
        ' . ' .
         \ ! /
        \_____/
  - id: sold-the-scooter
    sprite:
      palette: { t: "#38b8a8", k: "#8c90a8", y: "#ffd860" }
      pixels: |
        .yy...kk
        .yy...t.
        ttt...t.
        ttttttt.
        kk...kk.
        kk...kk.
      ascii: |2
         $   _|
        [___/ |
         O    O
  - id: open-all-night
    sprite:
      palette: { y: "#ffd860", w: "#fff4c8", b: "#8c90a8" }
      pixels: |
        y..bb..y
        ..wwww..
        y.wyyw.y
        ..wyyw..
        ..wwww..
        y..bb..y
      ascii: |2
        \ _|_ /
        -( 24)-
        / '-' \
  - id: dine-in-only
    sprite:
      palette: { b: "#b07840", o: "#f0a040", w: "#f4efe2" }
      pixels: |
        ...oo...
        ..wwww..
        bbbbbbbb
        .b....b.
        .b....b.
        .b....b.
      ascii: |2
          _o_
        =======
         |   |
  - id: rubber-boots
    sprite:
      palette: { y: "#f0d040", d: "#b09020", k: "#8c90a8" }
      pixels: |
        .yyd....
        .yyd....
        .yyd....
        .yyyyy..
        .yyyyyy.
        .kkkkkk.
      ascii: |2
         | |
         | |__
         |____)
  - id: pawn-ticket
    sprite:
      palette: { w: "#f4efe2", k: "#6c6480", v: "#c9a2ff" }
      pixels: |
        .wwwwww.
        .wkkkkw.
        .wwwwww.
        .wkkwvv.
        .wwwwvv.
        .w.w.w..
      ascii: |2
        .-----.
        | IOU |
        'v^v^v'
  - id: short-temper
    sprite:
      palette: { o: "#ff9838", s: "#f0c49a", k: "#4c4458" }
      pixels: |
        .o.oo.o.
        .oooooo.
        .kssssk.
        .skssks.
        .ssssss.
        ..skks..
      ascii: |2
         ^ ^ ^
        ( >_< )
         '---'
  - id: fire-insurance
    sprite:
      palette: { u: "#79c0ff", w: "#f4efe2", o: "#ff9838" }
      pixels: |
        uuuuuuuu
        uwwowwwu
        uwooowwu
        .uwoowu.
        ..uwwu..
        ...uu...
      ascii: |2
        |"""""|
        \  &  /
         '._.'
  - id: thinner-batter
    sprite:
      palette: { u: "#79c0ff", c: "#f0e0b0", W: "#c8cce0", e: "#8c90a8" }
      pixels: |
        ....u...
        ...uu...
        ........
        WccuuccW
        WWWWWWee
        .WWWWee.
      ascii: |2
           '
        \~~~~~/
         \___/
