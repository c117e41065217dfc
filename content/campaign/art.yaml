art:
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
