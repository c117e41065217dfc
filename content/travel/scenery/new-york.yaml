travelScenery:
  - id: new-york
    sky: ["#182450", "#283c74", "#48589c", "#9870a0", "#e89880"]
    horizon: { shape: towers, height: 14, colour: "#343c68", lights: "#d8b868" }
    street: ["#4c5070", "#282a3c", "#222434"]
    roof: "#707888"
    ground: { top: "#a8acb8", fill: "#383a48", marks: "#ffd24a" }
    landmarks:
      pace: 6
      every: 86
      props:
        # liberty
        - at: [18]
          art:
            palette: { t: "#6cd0b0", L: "#c8a878", T: "#3c9480", N: "#5c3a28", y: "#ffd24a", o: "#f08a30" }
            pixels: |
              ..y............
              .yoy...........
              ..y............
              .ttt...........
              ..t..t.t.t.....
              ..t...ttt......
              ..tt.ttttt.....
              ...t..tTt......
              ...tt.ttt......
              ....ttttttt....
              .....tttTttt...
              .....ttTttTT...
              .....tTtttTT...
              .....ttttTt....
              .....tttTtt....
              .....ttTttt....
              .....tTtttt....
              ....tttttttt...
              ...LLLLLLLLLL..
              ....LLLLLLLL...
              ....LNLNNLNL...
              ....LNLNNLNL...
              ....LLLLLLLL...
              ..LLLLLLLLLLLL.
              .LLLLLLLLLLLLLL
              .LLLLLLLLLLLLLL
            ascii: |2
                (
               \_/
                |  \\|//
                \\  (")
                 \\_/ \_
                  |  / [_]
                  | /  /|
                  |/  / |
                  /__/__\
                 [========]
                  | n  n |
                 _|______|_
               _/__________\_
        # empire
        - at: [36]
          art:
            palette: { L: "#b8a898", y: "#ffd24a", w: "#f4f1e8", d: "#4c5068", c: "#8fe0f0" }
            pixels: |
              ......w......
              ......w......
              ......w......
              ......w......
              .....ccc.....
              .....ccc.....
              ....wwwww....
              ....wwwww....
              ...LLLLLLL...
              ...LyLyLyL...
              ...LLLLLLL...
              ...LyLdLyL...
              ...LLLLLLL...
              ...LdLyLdL...
              ...LLLLLLL...
              ...LyLyLyL...
              ..LLLLLLLLL..
              ..LLyLdLyLL..
              ..LLLLLLLLL..
              ..LLdLyLdLL..
              .LLLLLLLLLLL.
              .LyLyLyLyLyL.
              .LLLLLLLLLLL.
              LLLLLLLLLLLLL
              LyLdLyLyLdLyL
              LLLLLLLLLLLLL
            ascii: |2
                    |
                    |
                   /^\
                  |_|_|
                 |:::::|
                 |:::::|
                 |:::::|
                 |:::::|
                |:::::::|
                |:::::::|
               |:::::::::|
               |:::::::::|
              |:::::::::::|
        # chrysler
        - at: [52]
          art:
            palette: { E: "#868ca0", w: "#f4f1e8", y: "#ffd24a", e: "#c4c8d4", d: "#4c5068" }
            pixels: |
              ....w....
              ....w....
              ....w....
              ...www...
              ...wyw...
              ..wewew..
              .wyeyeyw.
              .weeweew.
              wyeyeyeyw
              .EEEEEEE.
              .EyEdEyE.
              .EEEEEEE.
              .EdEyEdE.
              .EEEEEEE.
              .EyEyEyE.
              .EEEEEEE.
              .EyEdEyE.
              .EEEEEEE.
              .EdEyEdE.
              .EEEEEEE.
            ascii: |2
                  |
                  A
                 /^\
                /^^^\
               /^^^^^\
               |:::::|
               |:::::|
               |:::::|
               |:::::|
               |:::::|
        # brooklyn
        - at: [62]
          art:
            palette: { L: "#b08868", e: "#c4c8d4", E: "#868ca0" }
            pixels: |
              .............LLLLLLLLL.............
              ............eLLLLLLLLLe............
              ...........e.LLLLLLLLL.e...........
              .........ee..LL.LLL.LL..ee.........
              ........e.e..L...L...L..e.e........
              ......ee..e..L...L...L..e..ee......
              ....ee.e..e..L...L...L..e..e.ee....
              ...ee..e..e..L...L...L..e..e..ee...
              eee.e..e..e..L...L...L..e..e..e.eee
              EEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE
              .............LLLLLLLLL.............
              .............LLLLLLLLL.............
            ascii: |2
                           _________
                         .| ^  |  ^ |.
                       .'|| | ||| | ||'.
                   _.'| ||| | ||| | ||| |'._
                _.-'| | ||| |_|||_| ||| | |'-._
              ===================================
    roadside:
      pace: 35
      every: 78
      props:
        # water tower
        - at: [8]
          art:
            palette: { N: "#5c3a28", n: "#a8703c", d: "#4c5068" }
            pixels: |
              ...N..
              .NNNNN
              .nnnnn
              .NNNNN
              .nnnnn
              .d.d.d
              .dd.dd
              .d...d
            ascii: |2
                /^\
               |===|
               |===|
               /X X\
    finale:
      palette: { r: "#e8483c", w: "#f4f1e8", e: "#c4c8d4", k: "#1a1622", y: "#ffb030", g: "#38b070", b: "#4a90e0" }
      pixels: |
        .............r.r.r......
        ............rrrrrr......
        .gg.........wwwwww......
        gbbg.......wwwwkwwyy....
        b..bg......wwwwwwwyyyy..
        .gg.bg.....wwwwwwwyy....
        g..gbgw...wwwwwwwrr.....
        ....gwwwwwwwwwwwwrr.....
        ....wwwwwwwwwwwwww......
        ....wwweeeeewwwwww......
        ....wwwweeeewwwwww......
        .....wwwweewwwwww.......
        ......wwwwwwwwww........
        ........wwwwww..........
        ........y...y...........
        .......yyy.yyy..........
        .......e.....e..........
        ......e.....e...........
        ....ee.....e............
        ..ee.....ee.............
      ascii: |2
                     ,,,,
         __         (   o\_
        /_ \\       |     _>
         _\ \\_____/     (3
        /  (   ____       )
            \  \___)     /
             '-._______.'
                ^   ^
               /    /
            _.'  _.'
      tint: |
        .............rrrr
        .gg.........w...wwy
        gb.bg.......w.....yy
        .gb.bgwwwwww.....rr
        g..w...eeee.......w
        ....w..eeeee.....w
        .....wwwwwwwwwwww
        ........y...y
        .......e....e
        ....eee..eee
    obstacles:
      low:
        name: { ko: 소화전, en: a hydrant }
        art:
          palette: { r: "#e8483c", e: "#c4c8d4", R: "#9c2a2e" }
          pixels: |
            ......
            ..rr..
            .rrrr.
            errrre
            .rRRr.
            rrrrrr
          ascii: |2

            o(^^)o
            _|##|_
      tall:
        name: { ko: 핫도그 수레, en: a hot dog cart }
        art:
          palette: { e: "#c4c8d4", y: "#ffd24a", b: "#4a90e0", l: "#f0dcb0", r: "#e8483c", w: "#f4f1e8" }
          pixels: |
            .ybyb.
            ybybyb
            ...e..
            .lrrl.
            eeeeee
            eyyyye
            eeeeee
            .w..w.
          ascii: |2
            /^^^^\
              ||
            [DOGS]
            'o--o'
      hanging:
        name: { ko: 신호등, en: a traffic light }
        art:
          palette: { y: "#ffd24a", k: "#1a1622", Y: "#c8962c", r: "#e8483c", o: "#f08a30", g: "#58b860" }
          pixels: |
            ........
            yyyyyyyy
            YYYYYYYY
            ykkkkkky
            yrrooggy
            yrrooggy
            ykkkkkky
            yyyyyyyy
          ascii: |2
            .------.
            |@ @@ @|
            | WALK |
            '======'
      pit:
        name: { ko: 열린 맨홀, en: an open manhole }
        colour: "#0c0a14"
