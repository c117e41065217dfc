art:
  travel.run-1:
    palette: { w: "#f4f1e8", r: "#e8483c", s: "#ffcf9e", b: "#4a90e0", n: "#a8703c", N: "#5c3a28", k: "#1a1622" }
    pixels: |
      ..www..
      ..wwww.
      ..Nsks.
      ..Nsss.
      .nrrr..
      nnrrrss
      nsrrr..
      ..bbb..
      .bb.bb.
      ww...ww
    ascii: |2
        _n_
        (">
       #/|\_
        / \
       /   \
    tint: |
      ..www
      ..sss
      .nrrrr
      ..b.b
      .b...b
  travel.run-2:
    palette: { w: "#f4f1e8", s: "#ffcf9e", r: "#e8483c", b: "#4a90e0", n: "#a8703c", N: "#5c3a28", k: "#1a1622" }
    pixels: |
      ..www..
      ..wwww.
      ..Nsks.
      ..Nsss.
      .nrrr..
      nnrrr..
      nnrss..
      ..bbb..
      .wbbb..
      ...ww..
    ascii: |2
        _n_
        (">
       #(|)
        _|>
         |
    tint: |
      ..www
      ..sss
      .nrrr
      ..bbb
      ...b
  travel.run-3:
    palette: { w: "#f4f1e8", r: "#e8483c", s: "#ffcf9e", b: "#4a90e0", n: "#a8703c", N: "#5c3a28", k: "#1a1622" }
    pixels: |
      ..www..
      ..wwww.
      ..Nsks.
      ..Nsss.
      .nrrr.s
      nnrrrs.
      nnrrr..
      ..bbbb.
      wbb..b.
      w....ww
    ascii: |2
        _n_
        (">
       #<|\/
       __/\
           \
    tint: |
      ..www
      ..sss
      .nrrrr
      .bbbb
      .....b
  travel.run-4:
    palette: { w: "#f4f1e8", r: "#e8483c", s: "#ffcf9e", n: "#a8703c", b: "#4a90e0", N: "#5c3a28", k: "#1a1622" }
    pixels: |
      ..www..
      ..wwww.
      ..Nsks.
      ..Nsss.
      .nrrr..
      nnrrr..
      nnsrr..
      ..bbbb.
      ..bww..
      ..ww...
    ascii: |2
        _n_
        (">
       #(|)
         |>
        /
    tint: |
      ..www
      ..sss
      .nrrr
      ...bb
      ..b
  travel.jump:
    palette: { w: "#f4f1e8", s: "#ffcf9e", r: "#e8483c", b: "#4a90e0", n: "#a8703c", N: "#5c3a28", k: "#1a1622" }
    pixels: |
      ..www..
      ..wwww.
      ..Nsks.
      s.Nsss.
      .srrr.s
      nnrrrs.
      nnrrr..
      ..bbbbb
      wbbb..w
      w......
    ascii: |2
        _n_
       \(">/
       # |
        / \
       '  '
    tint: |
      ..www
      .sssss
      .n.r
      ..b.b
      .b..b
  travel.slide:
    palette: { w: "#f4f1e8", s: "#ffcf9e", r: "#e8483c", b: "#4a90e0", n: "#a8703c", k: "#1a1622", N: "#5c3a28" }
    pixels: |
      www......
      wsks.s...
      nNssrrbb.
      nnrrrbbww
    ascii: |2
      n(">_
      #\_\__,
    tint: |
      wssss
      nrrrbbb
  travel.stumble:
    palette: { w: "#f4f1e8", r: "#e8483c", s: "#ffcf9e", b: "#4a90e0", n: "#a8703c", N: "#5c3a28", k: "#1a1622" }
    pixels: |
      ...www.
      ...wwww
      .s.Nsks
      .s.Nsrs
      .nrrr..
      nnrrrrs
      nnrrr..
      w.bbb..
      wbb.b..
      ....ww.
    ascii: |2
        *_n_
        \(x>
        #/\_
       \/\
          \
    tint: |
      ..wwww
      ..ssss
      ..nrrr
      .bbb
      ....b
  travel.mile:
    palette: { y: "#ffd84a", w: "#f4f1e8", Y: "#f0a820" }
    pixels: |
      yw
      Yy
    ascii: |2
      $$
    tint: |
      yy
  travel.plane:
    palette: { w: "#f4f1e8", e: "#c4c8d4", b: "#4a90e0", E: "#868ca0", B: "#2c4a8c", d: "#4c5068" }
    pixels: |
      bb.....................
      bbb....................
      .bbb...................
      .bbbbwwwwwwwwwwwwwww...
      ..wwwwBwBwBwBwBwBwwBBw.
      ...wwwwwwwwwwwwwwwwwwww
      .....eeeeeEEEEeeeeeeee.
      ........EEEEd..........
      .......EEE.............
      .......................
    ascii: |2
      __
      \ \______________
       \_ o o o o o o  ']_
         '----/ /--------'
             /_/
  travel.cloud:
    palette: { w: "#f4f1e8" }
    pixels: |
      .....www.......
      ...wwwwwww.ww..
      .wwwwwwwwwwwww.
      wwwwwwwwwwwwwww
    ascii: |2
         .--. _
      (___.___.__)
  travel.lunchbox:
    palette: { r: "#e8483c", w: "#f4f1e8" }
    pixels: |
      .....
      rr.rr
      rwrrr
      rrrrr
      .rrr.
      ..r..
    ascii: |2

      (\/)
       \/
  travel.shield:
    palette: { c: "#8fe0f0", b: "#4a90e0", w: "#f4f1e8" }
    pixels: |
      .....
      ccccc
      cwbbc
      cbbbc
      .cbc.
      ..c..
    ascii: |2

      |""|
       \/
  travel.invincibility:
    palette: { m: "#50e090", w: "#f4f1e8" }
    pixels: |
      .....
      ..w..
      mmwmm
      .mmm.
      .mmm.
      m...m
    ascii: |2

      \**/
      /**\
  travel.flask:
    palette: { c: "#8fe0f0", e: "#c4c8d4", b: "#4a90e0", w: "#f4f1e8" }
    pixels: |
      .eee.
      .bbb.
      cwccc
      cwccc
      cwccc
      bbbbb
    ascii: |2
       [=]
      |~~~|
      |___|
  travel.magnet:
    palette: { r: "#e8483c", w: "#f4f1e8" }
    pixels: |
      ww.ww
      rr.rr
      rr.rr
      rr.rr
      rrrrr
      .rrr.
    ascii: |2
      _   _
      || ||
      \\_//
