art:
  stall:
    palette: { r: "#d8443c", w: "#f2e6d0", b: "#5a4034", l: "#ffd070", c: "#a85a1c", d: "#7c5638" }
    pixels: |
      ............
      .rwwrrwwrrw.
      rrwwrrwwrrww
      .bbbbbbbbbb.
      .blllllbddb.
      .bllcllbllb.
      .blcccwbddb.
      .bbbbbbbddb.
      .bbbbbbbddb.
    ascii: |2
       __________
      /\/\/\/\/\/\
       | ,-.  | ||
       |(__)=3| o|
       |======|_||
    tint: |
      .rrrrrrrrrr.
      rrwwrrwwrrww
      .d.lll..d.dd
      .dllllwwd.ld
      .ddddddddddd
  diner:
    palette: { k: "#6a5048", s: "#f0c49a", c: "#5aa0e0", y: "#ffc24b", p: "#6a6490" }
    pixels: |
      kk..
      ss..
      cc..
      ccyy
      ppyy
      pp..
    ascii: |2
       o
      /|[]
      / \
    tint: |
      .s..
      ccyy
      p.p.
  unfed:
    palette: { g: "#7a7490", d: "#57516c" }
    pixels: |
      ...
      .gg
      dgg
      dd.
      dd.
      dd.
    ascii: |2
        o
      /|
      / \
