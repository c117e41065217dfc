# What the story has brought, as the shop's picture shows it.
sights:
  - { id: long-bench, prop: long-bench, room: front, mount: floor, when: { flag: has-seat } }
  - { id: night-lamp, prop: night-lamp, room: yard, mount: wall, when: { flag: has-lamp } }
  - { id: feast-pot, prop: feast-pot, room: kitchen, mount: wall, when: { flag: has-dish } }
  - { id: guest-list, prop: guest-list, room: hall, mount: wall, when: { flag: has-company } }
  - { id: scar, prop: scar, room: slope, mount: floor, when: { flag: mountain-scarred } }
  - { id: beehive, prop: beehive, room: yard, mount: floor, when: { flag: bees-spared } }
  - { id: acorn-jar, prop: acorn-jar, room: attic, mount: floor, when: { flag: acorns-kept } }
  - { id: blue-root, prop: blue-root, room: attic, mount: floor, when: { flag: blue-root } }
  - { id: homework-desk, prop: homework-desk, room: hall, mount: floor, when: { flag: danbi-table } }
  - { id: clipping, prop: clipping, room: hall, mount: wall, when: { flag: noh-published } }
  - { id: ember-pot, prop: ember-pot, room: kitchen, mount: wall, when: { flag: seo-ember } }
  - { id: grannys-notes, prop: grannys-notes, room: attic, mount: floor, when: { flag: granny-notes } }
  - { id: stakes, prop: stakes, room: yard, mount: floor, when: { flag: stakes-pulled } }

props:
  - id: long-bench
    sprite:
      palette: { t: "#c8955a", B: "#5c3a26" }
      pixels: |
        tttttttt
        .B....B.
        .B....B.
      ascii: |2
        T======T
  - id: night-lamp
    sprite:
      palette: { r: "#d8443c", Y: "#ffe9a0", g: "#9aa3b5", k: "#2a2233" }
      pixels: |
        .k.
        rYr
        rYr
        .r.
      ascii: |2
        .|.
        (*)
      tint: |
        ggg
        rYr
  - id: feast-pot
    sprite:
      palette: { T: "#e8c890", b: "#8a5a36", c: "#d88a2c", w: "#f4efe2" }
      pixels: |
        ..w..
        .bbb.
        bcccb
        TTTTT
      ascii: |2
         (@)
        =====
  - id: guest-list
    sprite:
      palette: { w: "#f4efe2", G: "#626a80", r: "#d8443c" }
      pixels: |
        wwww
        wGGw
        wwww
        wGrw
      ascii: |2
        |==|
        |=*|
  - id: scar
    sprite:
      palette: { t: "#c8955a", b: "#8a5a36" }
      pixels: |
        ...tt..
        ..tbtt.
        .ttbbt.
        tbttbtt
      ascii: |2
          /x\
         /xxx\
  - id: beehive
    sprite:
      palette: { t: "#c8955a", y: "#ffc24b", b: "#8a5a36", k: "#2a2233" }
      pixels: |
        y..y
        .tt.
        tyyt
        tkyt
        bbbb
      ascii: |2
        . ,
        /=\
        |o|
  - id: acorn-jar
    sprite:
      palette: { l: "#a8dcf4", b: "#8a5a36", g: "#9aa3b5", t: "#c8955a" }
      pixels: |
        .g.
        lbl
        ltl
        lll
      ascii: |2
         _
        (%)
  - id: blue-root
    sprite:
      palette: { l: "#a8dcf4", u: "#4f8fe0", e: "#5cb85c" }
      pixels: |
        .e.
        lul
        lul
        lll
      ascii: |2
         Y
        (&)
  - id: homework-desk
    sprite:
      palette: { t: "#c8955a", B: "#5c3a26", g: "#9aa3b5", w: "#f4efe2", Y: "#ffe9a0" }
      pixels: |
        ...Y
        ...g
        ww.g
        tttt
        B..B
      ascii: |2
          ,o
        =__|
        |  |
  - id: clipping
    sprite:
      palette: { b: "#8a5a36", w: "#f4efe2", G: "#626a80" }
      pixels: |
        bbbb
        bwwb
        bGwb
        bbbb
      ascii: |2
        .--.
        |%=|
  - id: ember-pot
    sprite:
      palette: { B: "#5c3a26", T: "#e8c890", o: "#f08838", y: "#ffc24b" }
      pixels: |
        .o.
        oyo
        BBB
        TTT
      ascii: |2
         ^
        \_/
  - id: grannys-notes
    sprite:
      palette: { U: "#2c4a8c", w: "#f4efe2", r: "#d8443c" }
      pixels: |
        rrr.
        wwww
        UUUU
      ascii: |2
        [==]
  - id: stakes
    sprite:
      palette: { t: "#c8955a", r: "#d8443c" }
      pixels: |
        r.r.
        t.tr
        t.tt
        ttt.
      ascii: |2
        ! !
        |\|
