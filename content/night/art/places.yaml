# Sprites face right.
art:
  night-hero:
    palette: { w: "#ffffff", f: "#f6c9a0", k: "#2a1c20", t: "#3fb8b0", y: "#ffc24b", b: "#8a93c8" }
    pixels: |
      .www.
      .wwww
      .ffkf
      .fff.
      tyyyt
      fyyyf
      .yyy.
      .b.b.
    ascii: |2
       nn_
       (")
      /|Y|\
       | |
    poses:
      dash:
        - pixels: |
            ...www.
            ..wwwww
            ...ffkf
            ttyyyyf
            .yyyy..
            b.b....
          ascii: |2
               nn_
             ==(")
            --/Y/
      fallen:
        - pixels: |
            ......ww
            byyyffww
            bytyfkww
          ascii: |2
             ___  _
            =|_Y(x|3
  night-hero-step:
    palette: { w: "#ffffff", f: "#f6c9a0", k: "#2a1c20", t: "#3fb8b0", y: "#ffc24b", b: "#8a93c8" }
    pixels: |
      .www.
      .wwww
      .ffkf
      .fff.
      .tyyt
      .fyyf
      .yyy.
      b...b
    ascii: |2
       nn_
       (")
      /|Y|\
       / \
  night-hero-jump:
    palette: { w: "#ffffff", f: "#f6c9a0", k: "#2a1c20", t: "#3fb8b0", y: "#ffc24b", b: "#8a93c8" }
    pixels: |
      .www.
      .wwww
      .ffkf
      fffff
      tyyyt
      .yyy.
      .yyyb
      b....
    ascii: |2
       nn_
      \(")/
       |Y|
       < <
  night-chest:
    palette: { b: "#b8763a", d: "#7a4a22", y: "#ffe08a" }
    pixels: |
      .bbbbb.
      bbbbbbb
      dddyddd
      bbbybbb
    ascii: |
      .-----.
      |__$__|
  night-supply:
    palette: { g: "#e8a040", l: "#ffd080", w: "#fff6e0" }
    pixels: |
      ..gl
      .ggg
      .gg.
      w...
    ascii: |2
        Q
       /
  night-wisp:
    palette: { b: "#9a70e0", w: "#e8d8ff" }
    pixels: |
      .b.
      bwb
    ascii: |2
       o
  night-paper-lantern:
    palette: { b: "#48b8a0", y: "#fff0b0" }
    pixels: |
      .b.
      yyy
      .b.
    ascii: |
      (+)
  night-twin:
    palette: { v: "#8868d8", w: "#e8d8ff" }
    pixels: |
      .v.
      vwv
      vwv
      .v.
      .v.
    ascii: |
      (%)
       !
  night-stand:
    palette: { o: "#d89048", w: "#fff0d0" }
    pixels: |
      .w.w.
      ooooo
      owwwo
      ooooo
    ascii: |2
       _n_
      [___]
  night-gate:
    palette: { r: "#8c6444", t: "#5c6488", l: "#8890b8", y: "#ffd870", g: "#3f9a78" }
    pixels: |
      l..............l
      .llllllllllllll.
      ..tttttttttttt..
      ...gggggggggg...
      ...r..yyyy..r...
      ...rrrrrrrrrr...
      ...r........r...
      ..yr........ry..
      ..yr........ry..
      ...r........r...
      ...r........r...
      ...r........r...
      ...r........r...
      ..ttt......ttt..
    ascii: |
      \______________/
        \==========/
         |=[ >> ]=|
        o|        |o
         |        |
         |        |
        _|_      _|_
  night-hanok:
    palette: { t: "#5c6488", l: "#8890b8", w: "#cdbf9f", y: "#ffd870", b: "#7a4a2c", s: "#6c6878" }
    pixels: |
      ......llllllllllll......
      l...tttttttttttttttt...l
      .ltttttttttttttttttttll.
      ...tttttttttttttttttt...
      ....bwwwbwwwwwwbwwwb....
      ....byyybwyyyywbyyyb....
      ....byyybwyyyywbyyyb....
      ....bwwwbwyyyywbwwwb....
      ....bwwwbwyyyywbwwwb....
      ...ssssssssssssssssss...
    ascii: |
      \___/TTTTTTTTTTTTTT\___/
        \__________________/
          |###|  ####|###|
          |   |  ####|   |
         ==================
  night-jars:
    palette: { b: "#8a5232", l: "#b87848", d: "#54301e" }
    pixels: |
      .ddddd......
      .bbbbb......
      blbbbbb.ddd.
      blbbbbbblbbb
      bbbbbbbbbbbb
      .bbbbb..bbb.
    ascii: |2
       _===_
      (     ) _=_
       \___/ (___)
  night-offering:
    palette: { Y: "#e0a830", w: "#ffffff", g: "#62c070", p: "#f8a8c0" }
    pixels: |
      .wgw.
      wpwww
      YYYYY
      .Y.Y.
    ascii: |2
       (@)
      \___/
  night-lantern:
    palette: { y: "#ffe070", N: "#704828", w: "#ffffff" }
    pixels: |
      .N.
      yyy
      ywy
      yyy
      .N.
      .N.
      .N.
      NNN
    ascii: |2
       _
      (_)
       |
      _|_
  night-shrine:
    palette:
      W: "#c8cce0"
      e: "#8c90a8"
      E: "#565a78"
      n: "#b8804c"
      y: "#ffe070"
      b: "#4c90f0"
      w: "#ffffff"
      g: "#62c070"
    pixels: |
      .e.......e.
      ..eeeeeee..
      .EEEEEEEEE.
      ..nbywgbn..
      ..n..y..n..
      ..n.ywy.n..
      ..n.WWW.n..
      .WWWWWWWWW.
    ascii: |
      \__/^^^\__/
        |  )  |
       ;| (_) |;
       =========
  night-feast:
    palette: { w: "#ffffff", o: "#f09038", y: "#ffe070" }
    pixels: |
      ..oo.oo..
      .oyooyoow
      .wwwwwww.
      .wwyyyww.
    ascii: |2
        Q Q Q
       \_____/
  night-tiger:
    palette: { o: "#f09038", k: "#1a1424", w: "#ffffff", s: "#f6c9a0", p: "#f8a8c0", y: "#ffe070" }
    pixels: |
      .......oo...oo..
      .......ooooooo..
      ......oookkkooo.
      ......ooookoooo.
      ......okoooooko.
      ......kokoookok.
      .....owwwppwwww.
      ....ookwkwwwkwoo
      ...ookoowkkkwoyo
      ko.oooookwww.wo.
      o.ookoosssoooww.
      k.oooosssskoo...
      ookookossoo.....
      .oooooossoo.....
      ..ookwwwowww....
    ascii: |2
             /\___/\
            /  =|=  \
           (  ^   ^  )
          /=\  _Y_  /=
         /)) \ \_/ / Q
      (\(  ))    \_,,/
       \(  )))  | |
        (____,,)(,,)
    poses:
      move:
        - {}
        - pixels: |
            .......oo...oo..
            .......ooooooo..
            ......oookkkooo.
            ......ooookoooo.
            ......okoooooko.
            ......kokoookok.
            .....owwwppwwww.
            ....ookwwkkkwyo.
            ...ookoowkkkoow.
            ko.oooookwww.wo.
            o.ookoosssoooww.
            k.oooosssskoo...
            ookookossoo.....
            .oooooossoo.....
            ..ookwwwowww....
          ascii: |2
                   /\___/\
                  /  =|=  \
                 (  ^   ^  )
                /=\  _Y_  /=
               /)) \ (O)Q/
            (\(  ))    \_,,/
             \(  )))  | |
              (____,,)(,,)
  night-sun:
    palette: { y: "#fff0b0", Y: "#ffd070", w: "#ffffff" }
    pixels: |
      ....YYYYYY....
      ..YYyyyyyyYY..
      .YyyyyyyyyyyY.
      .YyyyywwyyyyY.
      YyyyywwwwyyyyY
      YyyywwwwwwyyyY
      YyyywwwwwwyyyY
      YyyyywwwwyyyyY
      .YyyyywwyyyyY.
      .YyyyyyyyyyyY.
      ..YYyyyyyyYY..
      ....YYYYYY....
    ascii: |2
        \   ||   /
       .  .----.  .
      -- /      \ --
        |        |
      -- \      / --
          '----'
