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
  back-room:
    palette:
      b: "#221c30"
      l: "#33283a"
      n: "#141034"
      m: "#2c4a48"
      d: "#5a4034"
      k: "#a87848"
      g: "#8898b8"
      f: "#f4ecd8"
      y: "#ffe880"
      w: "#3c84e8"
      o: "#c8a428"
      e: "#ff6a2a"
      a: "#94f030"
      s: "#b89868"
      r: "#b81c3c"
      p: "#c9a2ff"
      c: "#e89c30"
    pixels: |
      bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
      bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgggggbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
      bbbbdddddddddddddddddbbbbbbbbbbblllllyyylllllbbbbbbbbbbbkbbbkkbbbkbbbbkkbbbb
      bbbbdnnnnnnnnnnffnnndbbbbbbbbbblllllllllllllllbbbbbbbbbgbgbbggbbgbgbbgbbgbbb
      bbbbdnnfnnnnnnffffnndbbbbbbbbblllllllllllllllllbbbbbbbbgwgbgbbgbgegbbgppgbbb
      bbbbdnnnnnnnnnnffnnndbbbbbbbbllgglllllllllllggllbbbbbbbgwgbgaagbgegbbgppgbbb
      bbbbdnnnnnnmnnnnnnnndbbbbbbbllllglllllalllllgllllbbbbbbbgbbggggbbgbbbggggbbb
      bbbbdnnnnnmmmnnnnnmndbbbbbblllllgllalllllellglllllbbbddddddddddddddddddddddb
      bbbbdnnnmmmpmmnnnmmmdbbbbbllllllgllllllleellgllllllbbbbdbbbbbbbbbbbbbbbbdbbb
      bbbbdnmmmmmmmmmmmmmmdbbbblllllllglllllleeyelglllllllbbbbbbbbbbbbbbbbbbbbbbbb
      bbbbdmmmmmmmmmmmmmmmdbbbllllllllgwwwwwoooooogllllllllbbbbbbbbbbbbbbbbbbbbbbb
      bbbbdddddddddddddddddbblllllllllgwwwwwooooooglllllllllbbbbbbggbbbbbbbbbbbbbb
      bbbbbbbbbbbbbbbbbbbbbbllllllllllgsswwssoosssgllllllllllbbbggggggbbbbcccbbbbb
      bbbbbbbbbfffffkfffffblllllllllllgsssssssssssglllllllllllbgrrrrrrgbbbccccbfbb
      bbbbbbbbbfffffkffffflllllllllllllggggggggggglllllllllllllbggggggbbbbbccfffbb
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
      dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
      dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
    ascii: |2
          .---------------.               _|_                 _   __   )   ____
          |  .       ()   |              /___\               |~| /oo\ |*| | oo |
          |     /\        |           o         )           ====================
          |  /\/ *\   /\  |          |   o     (,  |
          | /      \_/  \ |          |~~~~~oooooooo|
          '---------------'          |~~~~~oooooooo|             _n_
               ____ ____             |SS~~SSSooSSSS|           -(SSS)-   (__)=3
              /___/|\___\            \_____________/            '---'
      ============================================================================
    tint: |
      ....kkkkkkkkkkkkkkkkk...............yyy.................g...gg...e...gggg...
      ....k..f.......ff...k..............yyyyy...............gwg.gaag.geg.g.pp.g..
      ....k.....gg........k...........a.........e...........kkkkkkkkkkkkkkkkkkkk..
      ....k..ggg.pg...gg..k..........g...a.....ee..g..............................
      ....k.g......ggg..g.k..........gwwwwwoooooooog..............................
      ....kkkkkkkkkkkkkkkkk..........gwwwwwoooooooog.............ggg..............
      .........ffff.ffff.............gsswwsssoossssg...........ggrrrgg...cccccc...
      ........fffffffffff............ggggggggggggggg............ggggg.............
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
