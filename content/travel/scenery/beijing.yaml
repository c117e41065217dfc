travelScenery:
  - id: beijing
    sky: ["#78a4cc", "#98b8d0", "#c0c8c4", "#f0dca8"]
    horizon: { shape: hills, height: 7, colour: "#7c9068" }
    street: ["#c8962c", "#34303c", "#2a2632"]
    roof: "#d8b838"
    ground: { top: "#c8c0b0", fill: "#605850", marks: "#888078" }
    heavens:
      pace: 2
      every: 100
      props:
        # great wall
        - at: [4]
          lift: 2
          art:
            palette: { G: "#6c8458", L: "#d8c090", k: "#1a1622" }
            pixels: |
              ...................................L.L.L.L.L...................................
              ...................................LLLLLLLLL...................................
              ...................................LkLLkLLkL...................................
              .................................L.LLLLLLLLL.L.................................
              ...............................L.LLLLLLLLLLLLL.L...............................
              .............................L.LLLLGGGGGGGGGLLLL.L.............................
              ...........................L.LLLLGGGGGGGGGGGGGLLLL.L...........................
              ...............L.L.L.....L.LLLLGGGGGGGGGGGGGGGGGLLLL.L.....L.L.L...............
              ...............LLLLL...L.LLLLGGGGGGGGGGGGGGGGGGGGGLLLL.L...LLLLL...............
              ...............LkLkL.L.LLLLGGGGGGGGGGGGGGGGGGGGGGGGGLLLL.L.LkLkL...............
              .............L.LLLLLLLLLLGGGGGGGGGGGGGGGGGGGGGGGGGGGGGLLLLLLLLLL.L.............
              ...........L.LLLLLLLLLLGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGLLLLLLLLLL.L...........
              .........L.LLLLGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGLLLL.L.........
              .......L.LLLLGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGLLLL.L.......
              .......LLLLGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGLLLL.......
              ......GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG......
              .....GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG.....
              ....GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG....
              ...GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG...
              ..GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG..
              .GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG.
              GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG
            ascii: |2
                                                 n_n_n_n_n
                                               _n| [] [] |n_
                                           _n_n/-'''''''''-\n_n_
                             n_n_n     _n_n/-'               '-\n_n_     n_n_n
                             | n |_n_n/-'                         '-\n_n_| n |
                         _n_n|___|-'                                   '-|___|n_n_
                     _n_n/-'                                                   '-\n_n_
                   /-'                                                               '-\
                 /                                                                       \
               /                                                                           \
              /                                                                             \
            tint: |
              ...................................LLLLLLLLL
              .................................LLL.LL.LL.LLL
              .............................LLLLLLLLLLLLLLLLLLLLL
              ...............LLLLL.....LLLLLLL...............LLLLLLL.....LLLLL
              ...............L.L.LLLLLLLL.........................LLLLLLLL.L.L
              ...........LLLLLLLLLLL...................................LLLLLLLLLLL
              .......LLLLLLL...................................................LLLLLLL
              .....GGG...............................................................GGG
              ...G.......................................................................G
              .G...........................................................................G
              G.............................................................................G
    landmarks:
      pace: 6
      every: 88
      props:
        # heaven temple
        - at: [8]
          art:
            palette: { B: "#2c4fa8", w: "#f4f1e8", r: "#e8483c", y: "#ffd24a", e: "#c4c8d4", t: "#4fae9c", k: "#1a1622", b: "#4a90e0" }
            pixels: |
              .............y.............
              ............yyy............
              ............BBB............
              ...........BBBBB...........
              .........BBBBBBBBB.........
              .......BBBBBBBBBBBBB.......
              ..........tytytyt..........
              ..........rrrrrrr..........
              ........BBBBBBBBBBB........
              .....BBBBBBBBBBBBBBBBB.....
              ........tytytytytyt........
              ........rrrrrrrrrrr........
              ......BBBBBBBBBBBBBBB......
              ...BBBBBBBBBBBBBBBBBBBBB...
              ......tytytytytytytyt......
              ......rryrryrrryrryrr......
              ......rryrryrkryrryrr......
              ......rryrryrkryrryrr......
              ...wwwwwwwwwwwwwwwwwwwww...
              ..eweweweweweeewewewewewe..
              .wwwwwwwwwwwwwwwwwwwwwwwww.
              eweweweweweweeewewewewewewe
            ascii: |2
                           o
                         ./^\.
                     _.-'_____'-._
                        |=|=|=|
                   _.-'_________'-._
                      |=|=|=|=|=|
                 _.-'_____________'-._
                    |#|#|#|#|#|#|#|
                    |#|#|#| |#|#|#|
                _|T_T_T_T_T=T_T_T_T_T|_
              |T_T_T_T_T_T_=_T_T_T_T_T_T|
            tint: |
              .............y
              ...........bbbbb
              .......bbbbbbbbbbbbb
              ..........rrrrrrr
              .....bbbbbbbbbbbbbbbbb
              ........rrrrrrrrrrr
              ...bbbbbbbbbbbbbbbbbbbbb
              ......rrrrrrrrrrrrrrr
              ......rrrrrrr.rrrrrrr
              ..wwwwwwwwwwwwwwwwwwwwwww
              wwwwwwwwwwwwwwwwwwwwwwwwwww
        # palace gate
        - at: [48]
          art:
            palette: { r: "#c03830", y: "#f0b030", k: "#1a1622", w: "#f4f1e8", Y: "#c8962c", t: "#4fae9c" }
            pixels: |
              ......y.................y......
              ......yyyyyyyyyyyyyyyyyyy......
              ...y.yYyYyYyYyYyYyYyYyYyYy.y...
              ...yyyyyyyyyyyyyyyyyyyyyyyyy...
              ......rtrtrtrtrtrtrtrtrtr......
              .y.yYyYyYyYyYyYyYyYyYyYyYyYy.y.
              .yyyyyyyyyyyyyyyyyyyyyyyyyyyyy.
              ....rkrkrkrkrkrkrkrkrkrkrkr....
              ....rkrkrkrkrkrkrkrkrkrkrkr....
              wwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
              rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
              rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
              rrrrrrrrrrrrrrrkrrrrrrrrrrrrrrr
              rrrkkrrrrkkrrrkkkrrrkkrrrrkkrrr
              rrrkkrrrrkkrrrkkkrrrkkrrrrkkrrr
              rrrkkrrrrkkrrrkkkrrrkkrrrrkkrrr
            ascii: |2
                    \_________________/
                \_////////////\\\\\\\\\\\_/
                    |_|_|_|_|_|_|_|_|_|
              \_//////////////\\\\\\\\\\\\\_/
                  | | | | | | | | | | | |
              |=============================|
              |   _     _    _    _     _   |
              |__| |___| |__| |__| |___| |__|
    roadside:
      pace: 35
      every: 76
      props:
        # lanterns
        - at: [34]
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
        name: { ko: 찜통, en: a steamer }
        art:
          palette: { L: "#c8a878", l: "#f0dcb0", e: "#c4c8d4" }
          pixels: |
            ......
            ..e.e.
            .llll.
            LLLLLL
            llllll
            LLLLLL
          ascii: |2

            /====\
            [####]
      tall:
        name: { ko: 돌사자, en: a stone lion }
        art:
          palette: { e: "#c4c8d4", w: "#f4f1e8", E: "#868ca0", k: "#1a1622", r: "#e8483c" }
          pixels: |
            .eeee.
            ekeeke
            eeeeee
            .errE.
            .eeeee
            .eEeee
            wwwwww
            wEEEEw
          ascii: |2
             @@@@
            @(oo)@
             /||\)
            [####]
      hanging:
        name: { ko: 매달린 오리, en: the hanging ducks }
        art:
          palette: { o: "#f08a30", n: "#a8703c", e: "#c4c8d4", y: "#ffd24a" }
          pixels: |
            nnnnnnnn
            .e....e.
            .o....o.
            .o....o.
            ooo..ooo
            oyo..oyo
            ooo..ooo
            .n....n.
          ascii: |2
            o======o
             S    S
            (#)  (#)
             V    V
      pit:
        name: { ko: 해자, en: the moat }
        colour: "#48a8c8"
