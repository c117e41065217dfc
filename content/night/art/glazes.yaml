# The picture on each glaze. Its first colour is the one that a glazed weapon shines in.
cardIcons:
  - id: one-plus-one
    sprite:
      palette: { g: "#a888ff", d: "#5c487f", w: "#ffffff" }
      pixels: |
        .g...d..
        ggg.ddd.
        .g.w.d..
        .gwww.d.
        .g.w.d..
        ggg.ddd.
      ascii: |2
         o    o
        /T\++/T\
         A    A
  - id: takeaway
    sprite:
      palette: { g: "#ffb060", d: "#7f5830", w: "#ffffff" }
      pixels: |
        ..w..w..
        ..wwww..
        gggggggg
        gddwwddg
        gddddddg
        gggggggg
      ascii: |2
          _/\_
         [ to ]
         [ go ]
  - id: free-sample
    sprite:
      palette: { g: "#70e890", d: "#387448", w: "#ffffff" }
      pixels: |
        w..w..w.
        w..w..w.
        g..g..g.
        gg.gg.gg
        ........
        dddddddd
      ascii: |2
         !  !  !
         o  o  o
        ========
  - id: popping-candy
    sprite:
      palette: { g: "#dcb8ff", w: "#ffffff" }
      pixels: |
        w..g...w
        ..ggg.w.
        .ggwgg..
        w.ggg..g
        ...g.w..
        .g....g.
      ascii: |2
        ' \ / .
        - (*) -
        . / \ '
  - id: mala
    sprite:
      palette: { g: "#d0c0ff", d: "#68607f" }
      pixels: |
        ....gg..
        ...gg...
        ..gggg.d
        d...gg..
        ...gg.d.
        .d.g....
      ascii: |2
           /  o
         o /_
           / o
  - id: snow-cheese
    sprite:
      palette: { g: "#a0f8f0", d: "#507c78", w: "#ffffff" }
      pixels: |
        .w...w..
        ...w...w
        ....gg..
        ..ggggg.
        gggdgggg
        ggggggdg
      ascii: |2
         *  * *
          _.-'\
         [_o__]
  - id: yangnyeom
    sprite:
      palette: { g: "#ff9828", d: "#7f4c14", w: "#ffffff" }
      pixels: |
        ...w....
        ..ddd...
        ..ggg...
        .ggggg..
        .gwwwg..
        .ggggg..
      ascii: |2
           A
          /~\
          [_]
  - id: thick-batter
    sprite:
      palette: { g: "#e8c078", d: "#74603c", w: "#ffffff" }
      pixels: |
        ..gggg..
        .gggggg.
        ggdggdgg
        gggggggg
        .gdgggw.
        ..ggg.ww
      ascii: |2
         .oOOo.
        (OoOOoO)
         `oOO=8
  - id: lemon
    sprite:
      palette: { g: "#f8f850", d: "#7c7c28", w: "#ffffff" }
      pixels: |
        ........
        ..gggg.d
        .ggwggg.
        ggwggggg
        .gggggg.
        ..gggg..
      ascii: |2
          .--.,
         <    >
          `--'
  - id: spring-onion
    sprite:
      palette: { g: "#b0f048", d: "#587824", w: "#ffffff" }
      pixels: |
        g..g..g.
        .g.g.g..
        ..ggg...
        ..www...
        ..www...
        .d.d.d..
      ascii: |2
         \\!//
          !!!
         ,;;;,
  - id: honey
    sprite:
      palette: { g: "#ffd040", d: "#7f6820", w: "#ffffff" }
      pixels: |
        ..dddd..
        .wwwwww.
        .gggggg.
        gggwgggg
        gggggggg
        .gggggg.
      ascii: |2
          ====
         (hon )
         (_ey_)
  - id: garlic
    sprite:
      palette: { g: "#fff8e0", d: "#7f7c70" }
      pixels: |
        ...d....
        ...g....
        ..ggg...
        .gdgdg..
        ggdgdgg.
        .ggggg..
      ascii: |2
           /\
         .//\\.
         (_()_)
  - id: soy
    sprite:
      palette: { g: "#d0a070", d: "#685038", w: "#ffffff" }
      pixels: |
        ...ww...
        ...gg...
        ..gggg..
        .gddddg.
        .gddddg.
        .gggggg.
      ascii: |2
           ==
          /  \
         (soy_)
  - id: wasabi
    sprite:
      palette: { g: "#88e060", d: "#447030", w: "#ffffff" }
      pixels: |
        ...g....
        ..ggd...
        ..gggg..
        .gggdgg.
        .gggggg.
        wwwwwwww
      ascii: |2
           ,
         ,(@),
        \______/
  - id: chilli-oil
    sprite:
      palette: { g: "#ffc020", d: "#7f6010", w: "#ffffff" }
      pixels: |
        .w..w...
        ..w..w..
        dggggggd
        dggggggd
        .dggggd.
        ..dddd..
      ascii: |2
          ( (
        \~~~~~~/
         \____/
  - id: mint-choc
    sprite:
      palette: { g: "#70f8c8", d: "#387c64", w: "#ffffff" }
      pixels: |
        ..gggg..
        .ggdggg.
        .ggggdg.
        ..wwww..
        ...ww...
        ...w....
      ascii: |2
          (::)
          \##/
           \/
