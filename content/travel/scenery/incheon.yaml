travelScenery:
  - id: incheon
    sky: ["#5aa0e0", "#78b8ec", "#9cd0f4", "#c8e6f8"]
    horizon: { shape: hills, height: 8, colour: "#7ca8b8" }
    street: ["#5c6880", "#3c465c", "#343c50"]
    ground: { top: "#d8dce4", fill: "#565c70", marks: "#ffd24a" }
    heavens:
      pace: 2
      every: 110
      props:
        # plane
        - at: [24]
          lift: 7
          art:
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
        # cloud
        - at: [4, 84]
          lift: 10
          art:
            palette: { w: "#f4f1e8" }
            pixels: |
              .....www.......
              ...wwwwwww.ww..
              .wwwwwwwwwwwww.
              wwwwwwwwwwwwwww
            ascii: |2
                 .--. _
              (___.___.__)
    landmarks:
      pace: 6
      every: 96
      props:
        # airport terminal
        - at: [9]
          art:
            palette: { c: "#8fe0f0", e: "#c4c8d4", w: "#f4f1e8", B: "#2c4a8c", k: "#1a1622" }
            pixels: |
              ................wwwwwwwwwww................
              ...........wwwwwwwwwwwwwwwwwwwww...........
              w.......wwwwweeeeeeeeeeeeeeeeewwwww.......w
              wwwwwwwwwweeeeBBBBBBBBBBBBBBBeeeewwwwwwwwww
              .eeeeeeeeeBcccBcccBcccccBcccBcccBeeeeeeeee.
              ..BcccBcccBcccBcccBcccccBcccBcccBcccBcccB..
              ..BcccBcccBcccBcccBcccccBcccBcccBcccBcccB..
              ..eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee..
              ..BcccBcccBcccBccckkkkkkkcccBcccBcccBcccB..
              ..BcccBcccBcccBccckkkkkkkcccBcccBcccBcccB..
            ascii: |2
                         ___....-------....___
              -.______.-'   I N C H E O N     '-.______.-
                |_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|
                |_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|_|
                |___|___|___|___|[_|_]|___|___|___|___|
            tint: |
              ...........wwwwwwwwwwwwwwwwwwwww
              wwwwwwwwwww...w.w.w.w.w.w.w.....wwwwwwwwwww
              ..ccccccccccccccccccccccccccccccccccccccc
              ..ccccccccccccccccccccccccccccccccccccccc
              ..ccccccccccccccccccccccccccccccccccccccc
        # airport tower
        - at: [53]
          art:
            palette: { w: "#f4f1e8", e: "#c4c8d4", B: "#2c4a8c", c: "#8fe0f0" }
            pixels: |
              .....e.....
              .....e.....
              ...wwwww...
              .wwwwwwwww.
              BcBcBcBcBcB
              .BcBcBcBcB.
              .wwwwwwwww.
              ..eeeeeee..
              ....eee....
              ....wew....
              ....wew....
              ....wew....
              ....wew....
              ....wew....
              ....wew....
              ....wew....
              ....wew....
              ...wweww...
              ...wweww...
              ...wweww...
              ..wwwewww..
              ..wwwewww..
            ascii: |2
                   |
                 __|__
               [=======]
                \_____/
                  \ /
                  | |
                  |:|
                  | |
                  |:|
                 /   \
                /_____\
        # taegukgi
        - at: [65]
          art:
            palette: { w: "#f4f1e8", E: "#868ca0", k: "#1a1622", r: "#e8483c", b: "#4a90e0" }
            pixels: |
              Ewwwwwwwwwwwww
              Ewkkwwwwwwwkkw
              Ewkwwwrrrwwwkw
              Ewwwwrrrrrwwww
              Ewwwwrrbrbwwww
              Ewwwwbbbbbwwww
              Ewkwwwbbbwwwkw
              Ewkkwwwwwwwkkw
              Ewwwwwwwwwwwww
              E.............
              E.............
              E.............
              E.............
              E.............
              E.............
              E.............
              E.............
              E.............
            ascii: |2
              o------------.
              |///  .-. \\\|
              |    (_~_)   |
              |\\\  '-' ///|
              |------------'
              |
              |
              |
              |
            tint: |
              wwwwwwwwwwwwww
              wwww..rrr.wwww
              w....rrbbb...w
              wwww..bbb.wwww
              wwwwwwwwwwwwww
              w
              w
              w
              w
    roadside:
      pace: 35
      every: 64
      props:
        # pine
        - at: [10]
          art:
            palette: { G: "#2f7048", N: "#5c3a28" }
            pixels: |
              ...GG....
              .GGGGGG..
              ....N.GG.
              GGG.NGGGG
              .GGNN....
              ...N.....
            ascii: |2
               .~~~.
              ~~ )~~~
                (
    finale:
      palette: { w: "#f4f1e8", d: "#30343c", e: "#868ca0", E: "#565c70", y: "#e0b840", k: "#1a1622" }
      pixels: |
        wwwwwwwwwwww
        dddddEdddddE
        dEeeEddEeeEd
        deEEeddeEEed
        dEeeEddEeeEd
        dddddddddddd
        yyykkkyyykkk
        yykkkyyykkky
        EEEEEEEEEEEE
        EEEEEEEEEEEE
      ascii: |2
        >>====>>====
        _(o)___(o)__
        ------------
        ///   ///
        ____________
      tint: |
        wwwwwwwwwwww
        EeeeEEEeeeEE
        eeeeeeeeeeee
        yyy...yyy
        EEEEEEEEEEEE
    finaleObstacles:
      low:
        name: { ko: 김치 상자, en: a box of kimchi }
        art:
          palette: { w: "#f4f1e8", y: "#e0b840" }
          pixels: |
            wwyyww
            yyyyyy
            wwyyww
            wwyyww
          ascii: |2
            [_||_]
            [_||_]
      tall:
        name: { ko: 골프 가방, en: a golf bag }
        art:
          palette: { e: "#c4c8d4", g: "#58b860", G: "#2c7840", w: "#f4f1e8" }
          pixels: |
            eeeeee
            .eeee.
            GGGGGG
            gggggg
            gwwwwg
            gggggg
            gggggg
            GGGGGG
          ascii: |2
            q p q
            |====|
            | () |
            |____|
      hanging:
        name: { ko: 엑스레이 가림막, en: the X-ray curtain }
        art:
          palette: { e: "#c4c8d4", k: "#30343c", E: "#565c70", g: "#60f090" }
          pixels: |
            eeeeeeee
            eeeggeee
            kEkEkEkE
            kEkEkEkE
            kEkEkEkE
            kEkEkEkE
          ascii: |2
            [X-RAY ]
            ||||||||
            ||||||||
      pit:
        name: { ko: 수하물 구멍, en: the baggage chute }
        colour: "#0c0a14"
    obstacles:
      low:
        name: { ko: 여행 가방, en: a suitcase }
        art:
          palette: { r: "#40b8d0", e: "#c4c8d4", R: "#207890" }
          pixels: |
            ......
            ..ee..
            rrrrrr
            rRrrRr
            rRrrRr
            .e..e.
          ascii: |2

            [|""|]
            [|__|]
      tall:
        name: { ko: 짐수레, en: a luggage trolley }
        art:
          palette: { e: "#c4c8d4", y: "#ffd24a", b: "#4a90e0", r: "#e8483c", Y: "#c8962c", B: "#2c4a8c", w: "#f4f1e8" }
          pixels: |
            e.yy..
            eyyyy.
            eyYYy.
            ebbbbb
            ebBBbb
            errrrr
            eeeeee
            .w..w.
          ascii: |2
            |[__]
            |[###]
            |[___]
            'o--o'
      hanging:
        name: { ko: 탑승구 표지판, en: a gate sign }
        art:
          palette: { y: "#ffd24a", k: "#1a1622" }
          pixels: |
            ........
            yyyyyyyy
            ykkkkkky
            ykkkykky
            ykyyyyky
            ykkkykky
            ykkkkkky
            yyyyyyyy
          ascii: |2
            .------.
            |GATE 9|
            | ---> |
            '======'
      pit:
        name: { ko: 물청소한 바닥, en: a wet floor }
        colour: "#58b8f0"
