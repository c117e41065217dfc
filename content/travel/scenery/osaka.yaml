travelScenery:
  - id: osaka
    sky: ["#3c2c6c", "#6c3c80", "#b05080", "#e87868", "#f8a868"]
    horizon: { shape: towers, height: 10, colour: "#5c3868", lights: "#f0b868" }
    street: ["#58406c", "#2c2448", "#241e3c"]
    roof: "#e0a030"
    ground: { top: "#c8a888", fill: "#584048", marks: "#886860" }
    landmarks:
      pace: 6
      every: 92
      props:
        # osaka castle
        - at: [17]
          art:
            palette: { t: "#4fae9c", w: "#f4f1e8", E: "#868ca0", k: "#1a1622", d: "#4c5068", y: "#ffd24a" }
            pixels: |
              ..........y..y..y..........
              ..........ttttttt..........
              .......t.ttttttttt.t.......
              .......ttttttttttttt.......
              .........kykykykyk.........
              .........kkkkkkkkk.........
              ......t..ttttwtttt..t......
              .....tttttttwwwttttttt.....
              .......wwwttwkwttwww.......
              .......wkwwwwwwwwwkw.......
              ..t..ttttttttttttttttt..t..
              ..ttttttttttttttttttttttt..
              .....wwwwwwwtttwwwwwww.....
              .....wkwwkwttwttwkwwkw.....
              t..ttttttttwwwwwtttttttt..t
              ttttttttttwwkwkwwtttttttttt
              ...wwwwwwwwwwwwwwwwwwwww...
              ...wkwwkwwkwwwwwkwwkwwkw...
              ..EEEEEEEEEEEEEEEEEEEEEEE..
              ..EdEEEdEEEdEEEdEEEdEEEdE..
              .EEEdEEEdEEEkkkEEEdEEEdEEE.
              EEdEEEdEEEdEkkkEdEEEdEEEdEE
            ascii: |2
                        *_____*
                     \_/_______\_/
                       |[][]][]|
                   \__/___/^\___\__/
                    | n  n   n  n |
                \___/_____________\___/
                  | n  n  /^\  n  n |
              \____/_____/___\_____\____/
                | n  n  n  n  n  n  n |
               /_/_/_/_/_/___\_\_\_\_\_\
              /_/_/_/_/_/_| |_\_\_\_\_\_\
            tint: |
              ..........yyyyyyy
              .......ttttttttttttt
              .........wwwwwwwww
              .....ttttttttttttttttt
              ......w.w..w...w..w.w
              ..ttttttttttttttttttttttt
              ....w.w..w..www..w..w.w
              ttttttttttttttttttttttttttt
              ..w.w..w..w..w..w..w..w.w
              .EEEEEEEEEEEEEEEEEEEEEEEEE
              EEEEEEEEEEEEE.EEEEEEEEEEEEE
        # tsutenkaku
        - at: [45]
          art:
            palette: { e: "#c4c8d4", E: "#868ca0", c: "#8fe0f0", w: "#f4f1e8", y: "#ffd24a", r: "#e8483c" }
            pixels: |
              ......y......
              .....eee.....
              ...ccccccc...
              ..eyeyeyeye..
              ..eeeeeeeee..
              .....eee.....
              ....ewrwe....
              ....ewwwe....
              ....ewrwe....
              ....ewwwe....
              ....ewrwe....
              ...eEwwwEe...
              ..eEeEeEeEe..
              .ccccccccccc.
              ..eEeEeEeEe..
              ..eE.....Ee..
              .eE.......Ee.
              .eE.......Ee.
              eE.........Ee
              eE.........Ee
            ascii: |2
                    !
                [=======]
                 \_____/
                  |X:X|
                  |X:X|
                  |X:X|
               [=========]
                /X/   \X\
               /X/     \X\
              /X/       \X\
        # crab
        - at: [59]
          art:
            palette: { r: "#e8483c", l: "#f0dcb0", N: "#5c3a28", y: "#ffd24a", R: "#9c2a2e", w: "#f4f1e8", k: "#1a1622", o: "#f08a30" }
            pixels: |
              ..rr.rr.........rr.rr..
              ..rr.rr.........rr.rr..
              ...rrr..w.w.w.w..rrr...
              .....r..k.k.k.k..r.....
              .....rr.rrrrrrr.rr.....
              .rrr...rrrrrrrrr...rrr.
              r...rrrrorrrrrorrrr...r
              ..rrr.rrrrrrrrrrr.rrr..
              .r...rr.rrrrrrr.rr...r.
              ...r..r.........r..r...
              lrllrlllllllllllllrllrl
              lllllllllllllllllllllll
              RRRRRRRRRRRRRRRRRRRRRRR
              NyyNyyNyyNyyyNyyNyyNyyN
              NyyNyyNyyNyyyNyyNyyNyyN
              NNNNNNNNNNNNNNNNNNNNNNN
            ascii: |2
                (\/)           (\/)
                  \\   o   o   //
                   \\_.-'-'-._//
                /^--(         )--^\
               / /^/'---------'\^\ \
              |_____________________|
              |[_][_][_][_][_][_][_]|
              |_____________________|
            tint: |
              ..rrrr...........rrrr
              ....rr...r...r...rr
              .....rrrrrrrrrrrrr
              ..rrrrr.........rrrrr
              .r.rrrrrrrrrrrrrrrrr.r
              lllllllllllllllllllllll
              lllllllllllllllllllllll
              lllllllllllllllllllllll
        # neon runner
        - at: [2]
          art:
            palette: { b: "#4a90e0", m: "#e858c0", d: "#4c5068", w: "#f4f1e8", r: "#e8483c", y: "#ffd24a" }
            pixels: |
              mmmmmmmmmmm
              mbwbbbbbwbm
              mbwbbwbbwbm
              mbbwbwbwbbm
              mbbbwwwbbbm
              mbbbwrwbbbm
              mbbbwwwbbbm
              mbbbwbwwbbm
              mbbbwbbwbbm
              mbbbwbbbbbm
              mrrrrrrrrrm
              mmmmmmmmmmm
              dydydydydyd
              ddddddddddd
              dydydydydyd
              ddddddddddd
            ascii: |2
              .*.*.*.*.*.
              *  \ O /  *
              *   \|/   *
              *    |    *
              *   / >   *
              '*'*'*'*'*'
              |:|:|:|:|:|
              |_|_|_|_|_|
            tint: |
              mmmmmmmmmmm
              m..w.w.w..m
              m...www...m
              m....w....m
              m...w.w...m
              mmmmmmmmmmm
              yyyyyyyyyyy
              yyyyyyyyyyy
    roadside:
      pace: 35
      every: 70
      props:
        # lanterns
        - at: [40]
          art:
            palette: { N: "#5c3a28", r: "#e8483c", o: "#f08a30", y: "#ffd24a" }
            pixels: |
              NNNNNNNNNNNNNN
              N..r...r...r.N
              N.rrr.rrr.rrrN
              N.ror.ror.rorN
              N..y...y...y.N
              N............N
            ascii: |2
              .--.---.---.-.
              | (_) (_) (_)|
              |            |
    obstacles:
      low:
        name: { ko: 달아오른 타코야키 철판, en: a red-hot takoyaki griddle }
        art:
          palette: { o: "#ffd890", w: "#f4f1e8", d: "#4c5068", e: "#a8acb8" }
          pixels: |
            .o..o.
            owoowo
            eeeeee
            dddddd
            .e..e.
          ascii: |2
             )  )
            [^^^^]
             |  |
          tint: |
            .o..o
            eeeeee
            .e..e
      tall:
        name: { ko: 북 치는 인형, en: a drumming doll }
        art:
          palette: { r: "#e8483c", w: "#f4f1e8", s: "#ffcf9e", y: "#ffd24a", k: "#1a1622", Y: "#c8962c" }
          pixels: |
            ..rr..
            .wwww.
            .skks.
            .ssss.
            rwrwrw
            ryyyyw
            wyYYyr
            .r..r.
          ascii: |2
             _/\_
             (oo)
            /[##]\
             d||b
      hanging:
        name: { ko: 복어 등, en: a pufferfish lantern }
        art:
          palette: { v: "#a878e0", w: "#f4f1e8", V: "#6848a0", k: "#1a1622" }
          pixels: |
            .w.w.w..
            ..vvvv.w
            wvvVvvv.
            .vkvvvvV
            wvvvvvVV
            .wwwwwvV
            w.wwww.w
            ..w..w..
          ascii: |2
              .^^^.
            < o   \/
             > ## /\
              'vvv'
      pit:
        name: { ko: 운하, en: the canal }
        colour: "#48a8e0"
