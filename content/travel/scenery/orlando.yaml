travelScenery:
  - id: orlando
    sky: ["#14184c", "#202468", "#383084", "#60409c"]
    horizon: { shape: hills, height: 5, colour: "#28406c" }
    street: ["#58488c", "#282450", "#201c44"]
    roof: "#5890f0"
    ground: { top: "#f0b8d0", fill: "#584068", marks: "#8fe0f0" }
    heavens:
      pace: 2
      every: 64
      props:
        # firework
        - at: [18]
          lift: 9
          art:
            palette: { m: "#ff78d0", y: "#ffd24a", w: "#f4f1e8" }
            pixels: |
              .y..m..y.
              ..m.m.m..
              .........
              mm.ywy.mm
              .........
              ..m.m.m..
              .y..m..y.
              .........
            ascii: |2
                \ | /
               -- * --
                / | \

        # firework
        - at: [2, 52]
          lift: 10
          art:
            palette: { w: "#f4f1e8", c: "#8fe0f0" }
            pixels: |
              ...c...
              c.....c
              .w.w.w.
              c.www.c
              .w.w.w.
              c.....c
              ...c...
              .......
            ascii: |2

               . ' .
               - + -
               ' . '
    landmarks:
      pace: 6
      every: 90
      props:
        # fairy castle
        - at: [24]
          art:
            palette: { l: "#f8e0e8", b: "#4a78e0", k: "#1a1622", e: "#c4c8d4", p: "#ff9ec0", y: "#ffd24a", r: "#e8483c" }
            pixels: |
              .............r.............
              .............y.............
              .............b.............
              .............b.............
              ............bbb............
              ............bbb............
              .......y...bbbbb...y.......
              .......b....lll....b.......
              .......b....lkl....b.......
              ......bbb...lll...bbb......
              ......bbb..lllll..bbb......
              .......l.b.lllll.b.l.......
              ..y....k.b.llkll.b.k....y..
              ..b....lbbblllllbbbl....b..
              .bbb...llllllbllllll...bbb.
              .bbb...lkllbbbbbllkl...bbb.
              bbbbb..llllbbbbbllll..bbbbb
              .lll.l.llllllkllllll.l.lll.
              .lkllllllplllllllpllllllkl.
              .lllllllllllllllllllllllll.
              .lllplllplllkkklllplllplll.
              .lkllllllllkkkkkllllllllkl.
              .llllllllllkkkkkllllllllll.
              .eeeeeeeeeekkkkkeeeeeeeeee.
            ascii: |2
                           P
                           A
                          / \
                     ^   /___\   ^
                    /_\  | n |  /_\
                    |n|^ |   | ^|n|
                ^   | /_\| n |/_\ |   ^
               / \  | |n|/^ ^\|n| |  / \
              /___\ |_|_|_____|_|_| /___\
               |n|nnnnnnnnn_nnnnnnnnn|n|
               | |  o  o  / \  o  o  | |
               |_|_______|   |_______|_|
        # sphere
        - at: [54]
          art:
            palette: { e: "#c4c8d4", E: "#868ca0", w: "#f4f1e8" }
            pixels: |
              .....eeeeeeee.....
              ...ewewewwewewe...
              ..eweweweewewewe..
              .eEeweweEEeweweEe.
              .weweweweewewewew.
              eEeEeweweeweweEeEe
              EeEeweEewweEeweEeE
              eEeEeEeweeweEeEeEe
              EeEeEeEeEEeEeEeEeE
              eEeEeEeEeeEeEeEeEe
              EeEeEeEeEEeEeEeEeE
              .EEeEeEeEEeEeEeEE.
              .EeEEEeEEEEeEEEeE.
              ..EEEeEEEEEEeEEE..
              ..wEEEEEEEEEEEEw..
              .ww..EEEEEEEE..ww.
              ww..............ww
              ww..............ww
            ascii: |2
                  _.------._
                ./\/\/\/\/\/\.
              /\/\/\/\/\/\/\/\/\
              |/\/\/\/\/\/\/\/\|
              |\/\/\/\/\/\/\/\/|
              \/\/\/\/\/\/\/\/\/
                '\/\/\/\/\/\/'
                //'--------'\\
              //              \\
        # wheel
        - at: [1]
          art:
            palette: { e: "#c4c8d4", w: "#f4f1e8", r: "#e8483c", g: "#58b860", p: "#ff9ec0", y: "#ffd24a", c: "#8fe0f0" }
            pixels: |
              ..........y..........
              .....ee.eeeee.ee.....
              ...rr.....e.....rr...
              ...e.e....e....e.e...
              ..e...e...e...e...e..
              ..e....e..e..e....e..
              .e......e.e.e......e.
              .e.......eee.......e.
              ggeeeeeeeeyeeeeeeeegg
              .e.......ewe.......e.
              .e......ew.we......e.
              ..e....e.w.w.e....e..
              ..e...e.w...w.e...e..
              ...e.e..w...w..e.e...
              ...pp...w...w...pp...
              ....ee.w.....w.ee....
              .......weeeeew.......
              .......w..c..w.......
              .....w.........w.....
              .....w.........w.....
            ascii: |2
                    o.--O--.o
                  o'\   |   /'o
                 /   \  |  /   \
                o-----\_|_/-----o
                |-----/ @ \-----|
                o    / /|\ \    o
                  \ / / | \ \ /
                   o./__O__\.o
                    /       \
                   /_________\
        # rocket
        - at: [76]
          art:
            palette: { w: "#f4f1e8", r: "#e8483c", k: "#1a1622", o: "#f08a30", B: "#2c4a8c", y: "#ffd24a" }
            pixels: |
              ....w....
              ...www...
              ...www...
              ...rrr...
              ...www...
              ...wBw...
              ...www...
              .w.www.w.
              .w.www.w.
              .w.kkk.w.
              .w.www.w.
              .w.www.w.
              rr.www.rr
              r.o.y.o.r
            ascii: |2
                  ^
                 / \
                 |o|
                ^|=|^
                ||:||
                ||:||
               /_|_|_\
    roadside:
      pace: 35
      every: 72
      props:
        # balloons
        - at: [48]
          art:
            palette: { e: "#c4c8d4", r: "#e8483c", y: "#ffd24a", c: "#8fe0f0" }
            pixels: |
              .rr.yy..
              .rr.yycc
              ..e.e.cc
              ...ee.e.
              ....ee..
              ....e...
            ascii: |2
               O o O
                \|/
                 |
    obstacles:
      low:
        name: { ko: 유모차, en: a pushchair }
        art:
          palette: { b: "#4a90e0", c: "#8fe0f0", e: "#c4c8d4" }
          pixels: |
            ..cc.e
            ..ccc.
            bbbbb.
            .bbb..
            e...e.
          ascii: |2
              _/|/
            \___/
            o   o
      tall:
        name: { ko: 팝콘 통, en: a tub of popcorn }
        art:
          palette: { w: "#f4f1e8", r: "#e8483c", y: "#ffd24a" }
          pixels: |
            .wywy.
            ywwyww
            wywwyw
            rwrwrw
            rwrwrw
            rwyyrw
            rwrwrw
            .wrwr.
          ascii: |2
             oOoO
            OoOOoO
            |POP!|
            \||||/
      hanging:
        name: { ko: 관람차 곤돌라, en: a gondola }
        art:
          palette: { m: "#e858c0", y: "#ffd24a", s: "#ffcf9e", b: "#4a90e0", g: "#58b860" }
          pixels: |
            ...yy...
            .mmmmmm.
            mmmmmmmm
            y.s..s.y
            y.b..g.y
            mmmmmmmm
            mmyyyymm
            .mmmmmm.
          ascii: |2
             .-''-.
            /______\
            | o  o |
            \######/
      pit:
        name: { ko: 늪, en: the swamp }
        colour: "#48a8e8"
