# A look is repeated to fill whatever wears it. What kills is red, with heavy glyphs; the hero's shots are never red.
looks:
  - id: orb
    sprite:
      palette: { r: "#ff3860", w: "#ffd8e0" }
      pixels: |
        .rr
        rwr
      ascii: |
        (@)
  - id: flame
    sprite:
      palette: { r: "#ff3820", o: "#ff9020", y: "#ffe860" }
      pixels: |
        .r.r
        rror
        royr
        ryyr
      ascii: |
        )WW(
        WWWW
  - id: foxfire
    sprite:
      palette: { r: "#ff48c0", w: "#ffe0f8" }
      pixels: |
        r.r
        rwr
      ascii: |
        {@}
  - id: straw-shoe
    sprite:
      palette: { r: "#ff6848", y: "#ffd090" }
      pixels: |
        r..
        ryr
      ascii: |
        @@>
  - id: nugget
    sprite:
      palette: { r: "#ff3850", y: "#ff9860" }
      pixels: |
        ryr
        yyr
      ascii: |
        [$]
  - id: swipe
    sprite:
      palette: { r: "#ff4860", w: "#ffffff" }
      pixels: |
        rrw.
        .rrw
      ascii: |
        XXXX
  - id: quake
    sprite:
      palette: { r: "#ff5838", y: "#ffc080" }
      pixels: |
        .ry.
        rrry
      ascii: |
        /MM\
  - id: hand
    sprite:
      palette: { r: "#ff5878", w: "#ffd0d8" }
      pixels: |
        w.w
        rwr
        .r.
        .r.
      ascii: |
        \W/
         H
  - id: spike
    sprite:
      palette: { r: "#ff4858", w: "#ffd8c8" }
      pixels: |
        .w.
        .w.
        rwr
        rrr
      ascii: |2
         A
        /M\
  - id: wail
    sprite:
      palette: { r: "#ff4880", w: "#ffd0e8" }
      pixels: |
        r.w.
        .r.w
      ascii: |
        %%%%
  - id: ray
    sprite:
      palette: { r: "#ff3850", w: "#ffffff" }
      pixels: |
        rr
        ww
      ascii: |
        ##
  - id: surge
    sprite:
      palette: { r: "#ff4878", w: "#ffd8e8" }
      pixels: |
        rwr
        rrw
      ascii: |
        %#%
  - id: icicle
    sprite:
      palette: { r: "#ff6890", w: "#ffffff" }
      pixels: |
        rwr
        rwr
        .w.
        .r.
      ascii: |
        \#/
         V
  - id: thorn-bush
    sprite:
      palette: { r: "#ff5060", d: "#b03048" }
      pixels: |
        r..r
        .rr.
        drdr
        dddd
      ascii: |
        \\//
        XXXX
  - id: thorn-spike
    sprite:
      palette: { r: "#ff5060", w: "#ffd8c8" }
      pixels: |
        .w..
        .r.w
        rr.r
        rrrr
      ascii: |2
         A A
        MMMM
  - id: bone
    sprite:
      palette: { w: "#fff2d0" }
      pixels: |
        w.w
        .w.
      ascii: |
        -
  - id: drumstick
    sprite:
      palette: { g: "#e8b050", w: "#fff6e0" }
      pixels: |
        .gg
        wgg
      ascii: |
        -o
  - id: radish
    sprite:
      palette: { w: "#ffffff" }
      pixels: |
        ww
        ww
      ascii: |
        o
  - id: bean
    sprite:
      palette: { y: "#d8c070" }
      pixels: |
        y
      ascii: |
        .
  - id: arrow
    sprite:
      palette: { w: "#e8f0d0", g: "#78d890" }
      pixels: |
        gwww
      ascii: |
        -->
  - id: talisman
    sprite:
      palette: { y: "#ffe860", d: "#b09020" }
      pixels: |
        yd
        yy
      ascii: |
        s
  - id: lid
    sprite:
      palette: { s: "#c8d0e0", d: "#788098" }
      pixels: |
        .dd.
        ssss
      ascii: |
        _n_
  - id: oil
    sprite:
      palette: { y: "#f0d048", l: "#fff0a0" }
      pixels: |
        .l
        yy
      ascii: |
        o
  - id: slick
    sprite:
      palette: { y: "#c8a830", l: "#f0e080" }
      pixels: |
        .l..
        yyyy
      ascii: |
        .,.,
  - id: gleam
    sprite:
      palette: { w: "#ffffff", c: "#a8e8ff" }
      pixels: |
        cw
        wc
      ascii: |
        )
  - id: chime
    sprite:
      palette: { y: "#ffe9a8" }
      pixels: |
        y
      ascii: |
        .
  - id: bolt
    sprite:
      palette: { w: "#ffffff", c: "#88d8ff" }
      pixels: |
        w.
        cw
        .w
        wc
      ascii: |
        /
        \
  - id: moonbeam
    sprite:
      palette: { w: "#e8f8ff", c: "#88c8f8" }
      pixels: |
        ww
        cc
      ascii: |
        --
  - id: spark
    sprite:
      palette: { c: "#68c8ff", w: "#e0f8ff" }
      pixels: |
        .c
        cw
      ascii: |
        *
  - id: salt
    sprite:
      palette: { w: "#ffffff" }
      pixels: |
        w.
        .w
      ascii: |
        :
  - id: ripple
    sprite:
      palette: { c: "#58c0e8", w: "#d8f8ff" }
      pixels: |
        ..w
        .cw
        ccw
        ccc
      ascii: |2
         ,
        ~)
  - id: coin
    sprite:
      palette: { y: "#ffd040", l: "#fff4b0" }
      pixels: |
        ly
        yy
      ascii: |
        o
  - id: feather
    sprite:
      palette: { v: "#a8a0e8" }
      pixels: |
        vvv
      ascii: |
        ~
  - id: leaf
    sprite:
      palette: { g: "#78e088", d: "#40a058" }
      pixels: |
        .g
        gd
      ascii: |
        +
  - id: venom
    sprite:
      palette: { r: "#ff3870", w: "#f0d0ff" }
      pixels: |
        .r.
        rwr
        rrr
      ascii: |
        (%)
  - id: hair
    sprite:
      palette: { r: "#ff4060", d: "#901838" }
      pixels: |
        rrd.
        .drr
      ascii: |
        SSSS
  - id: bubble
    sprite:
      palette: { r: "#ff4878", w: "#ffe0f0" }
      pixels: |
        .rr.
        rw.r
        r..r
        .rr.
      ascii: |
        /@@\
        \@@/
  - id: chopstick
    sprite:
      palette: { W: "#c8cce0", w: "#ffffff" }
      pixels: |
        WWww
      ascii: |
        ---'
  - id: kite
    sprite:
      palette: { w: "#ffffff", b: "#4c90f0", y: "#ffe070" }
      pixels: |
        wbw
        w.w
        www
        .y.
      ascii: |
        [o]
         ;
  - id: top
    sprite:
      palette: { n: "#b8804c", y: "#ffe070", t: "#48c0b0" }
      pixels: |
        .n.
        yty
        nyn
        .n.
      ascii: |
        _|_
        \_/
  - id: jar
    sprite:
      palette: { n: "#b8804c", m: "#f0e0b8" }
      pixels: |
        .mm.
        nmnn
        .nn.
      ascii: |
        (_)
