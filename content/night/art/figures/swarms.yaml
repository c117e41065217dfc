# Small spirits that come in packs.
figures:
  - id: ember-mote
    sprite:
      palette: { o: "#f09038", y: "#ffe070" }
      pixels: |
        .o.
        oyo
        oyo
      ascii: |2
         )
        (")
      poses:
        move:
          - {}
          - pixels: |
              o..
              ooy
              oyy
            ascii: |2
               (
              (")
  - id: bat
    sprite:
      palette: { v: "#9878d0", V: "#6848a8", y: "#ffe070" }
      pixels: |
        v.v.v
        Vvyvv
        ..v..
      ascii: |
        \,,/
         vv
      poses:
        move:
          - {}
          - pixels: |
              ..v..
              .vyv.
              V.v.v
            ascii: |2
               ,,
              /vv\
  - id: nail-rat
    sprite:
      palette: { e: "#8c90a8", p: "#f8a8c0", k: "#1a1424" }
      pixels: |
        ...p.
        peeek
        .e.e.
      ascii: |2
           o
        ~(_">
      poses:
        move:
          - {}
          - pixels: |
              ...p.
              .eeek
              pe..e
            ascii: |2
                 o
              -(_">
  - id: moth
    sprite:
      palette: { m: "#c8d0b8", n: "#58684c" }
      pixels: |
        .nn.
        mnnm
        m..m
      ascii: |
        (\/)
         ''
      poses:
        move:
          - {}
          - pixels: |
              .nn.
              mmmm
              ....
            ascii: |
              _\/_
              (  )
  - id: minnow
    sprite:
      palette: { b: "#4c90f0", c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        c.cw
        .bbb
      ascii: |
        ><'>
      poses:
        move:
          - {}
          - pixels: |
              ..cw
              cbbb
            ascii: |
              =<'>
  - id: paper-doll
    sprite:
      palette: { m: "#f0e0b8", Y: "#e0a830" }
      pixels: |
        .m.
        mmm
        .Y.
        .m.
        m.m
      ascii: |2
         o
        -X-
        / \
      poses:
        move:
          - {}
          - pixels: |
              .m.
              .mm
              mY.
              .m.
              .m.
            ascii: |2
               o
              ~X~
               |
  - id: snow-sprite
    sprite:
      palette: { c: "#a0e8ff", w: "#ffffff" }
      pixels: |
        .c.
        cwc
        .c.
      ascii: |
        \|/
        /"\
      poses:
        move:
          - {}
          - pixels: |
              .w.
              wcw
              .w.
            ascii: |2
               |
              -"-
  - id: centipede-coil
    sprite:
      palette: { y: "#ffe070", O: "#b8602c", o: "#f09038" }
      pixels: |
        y..y
        OooO
        OooO
        y..y
      ascii: |
        \__/
        (%%)
      poses:
        move:
          - {}
          - pixels: |
              .yy.
              OooO
              OooO
              .yy.
            ascii: |
              |__|
              (%%)
  - id: straw-dummy
    sprite:
      palette: { Y: "#e0a830", m: "#f0e0b8", n: "#b8804c", N: "#704828", k: "#1a1424" }
      pixels: |
        ..Y..
        YYYYY
        .mkm.
        .mmm.
        YnYnY
        .YYY.
        ..N..
        ..N..
      ascii: |2
         _^_
         (x)
        =|#|=
          |
