travelScenery:
  - id: sichuan
    sky: ["#6ca4a4", "#88b8b0", "#a4ccbc", "#c4dcc8"]
    horizon: { shape: peaks, height: 22, colour: "#5c8c80" }
    street: ["#3c7050", "#20402c", "#1a3426"]
    roof: "#78c050"
    ground: { top: "#a8b880", fill: "#4c4430", marks: "#787048" }
    heavens:
      pace: 2
      every: 70
      props:
        # cloud
        - at: [10]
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
      every: 88
      props:
        # panda
        - at: [22]
          art:
            palette: { w: "#f4f1e8", k: "#1a1622", E: "#868ca0", g: "#58b860" }
            pixels: |
              .....kkk.........kkk.....
              ....kkkkwwwwwwwwwkkkk....
              ....kkwwwwwwwwwwwwwkk....
              ....kwwwwwwwwwwwwwwwk....
              ....wwwwwwwwwwwwwwwww....
              ....wwwkkkwwwwwkkkwww....
              ....wwkkwkwwwwwkwkkww....
              ....wwkkkwwwwwwwkkkww....
              ....wwwwwwwkkkwwwwwww....
              .....wwwwwwwkwwwwwww.....
              ......wwwwwkwkwwwww......
              ....kkkkwwwwwwwwwkkkk....
              ...kkkkkkkkkkkkkkkkkkk...
              ..kkkkkwwwwwgwwwwwkkkkk..
              ..kkkkkkkwwwgwwwkkkkkkk..
              ..wkkkkkkkkkgkkkkkkkkkw..
              ..wwwwwkkkkwgwkkkkwwwww..
              .kkkwwwwwwwwgwwwwwwwwkkk.
              kkkkkwwwwwwwwwwwwwwwkkkkk
              kEEkkkwwwwwwwwwwwwwkkkEEk
              kEEkkkwwwwwwwwwwwwwkkkEEk
              .kkkkk.wwwwwwwwwww.kkkkk.
            ascii: |2
                  (##).-------.(##)
                  /               \
                  |  (#o)   (o#)  |
                  |       _       |
                   \     \Y/     /
                  .##'-._____.-'##.
                /####     |     ####\
                |######==(|)==######|
               __\        |        /__
              (####\             /####)
              (#oo#)'-----------'(#oo#)
            tint: |
              ....wEEwwwwwwwwwwwEEw
              ....w...............w
              ....w..wEww...wwEw..w
              ....w.......w.......w
              .....w.....www.....w
              ....wEEwwwwwwwwwwwEEw
              ..wEEEE.....g.....EEEEw
              ..wEEEEEEwwwgwwwEEEEEEw
              .www........g........www
              wEEEEw.............wEEEEw
              wEwwEwwwwwwwwwwwwwwwEwwEw
        # buddha
        - at: [52]
          art:
            palette: { n: "#8a5a44", L: "#d0a880", G: "#2f7048", N: "#5c3a28", d: "#4c5068", Y: "#c8962c", R: "#9c2a2e" }
            pixels: |
              ..GGG..GGGG..G..GGGG..GGG..
              .GGGGGGGGGGGGGGGGGGGGGGGGG.
              GGnnnGGnnnndddddnnnnGGnnnGG
              GnnnnnnnnndddddddnnnnnnnnnG
              nnnnnnnnndddddddddnnnnnnnnn
              nnGnnnnnnLLLLLLLLLnnnnnnGnn
              nGGnnnnnnLNNLLLNNLnnnnnnGGn
              nnnnnnnnnLLLLLLLLLnnnnnnnnn
              nnnnnnnnnLLLLNLLLLnnnnnnnnn
              nnnnnnnnnLnLLLLLnLnnnnnnnnn
              nnnnnnnnnnnLLRLLnnnnnnnnnnn
              nnnGnnnnnnnnLLLnnnnnnnnGnnn
              nnGGnnnLLLLLLLLLLLLLnnnGGnn
              nnnnnnLLLLYLLLLLYLLLLnnnnnn
              nnnnnLLLLLLYLLLYLLLLLLnnnnn
              nnnnnLLNLLLLYLYLLLLNLLnnnnn
              nnnnnLLNLLLLLYLLLLLNLLnnnnn
              nnnnLLLNLLLLLLLLLLLNLLLnnnn
              nnnnLLLLLNNNNNNNNNLLLLLnnnn
              nnnLYLYLLLLLLLLLLLLLYLYLnnn
              nnnLLLLLLNNNNNNNNNLLLLLLnnn
              nnnnLLLLNNNNNNNNNNNLLLLnnnn
              nnnnLLLLNNNNNNNNNNNLLLLnnnn
              nnnLLLLLLNNNNNNNNNLLLLLLnnn
            ascii: |2
               ,~~.,~~~.,~~~~~,.~~~,.~~,
              (        .@@@@@@@.        )
              |       (| -- -- |)       |
              |       (|   L   |)       |
              |         \  -  /         |
              |      .---'---'---.      |
              |     /  \       /  \     |
              |    |  | \     / |  |    |
              |   _|__|__'---'__|__|_   |
              |  (mmmm)---------(mmmm)  |
              |   |   |         |   |   |
              |__(ooooo)_______(ooooo)__|
            tint: |
              .GGGGGGGGGGGGGGGGGGGGGGGGG
              n........LLLLLLLLL........n
              n.......LL.LL.LL.LL.......n
              n.......LL...L...LL.......n
              n.........L..L..L.........n
              n......LLLLLLLLLLLLL......n
              n.....L..L.......L..L.....n
              n....L..L.L.....L.L..L....n
              n...LLLLLLLLLLLLLLLLLLL...n
              n..LLLLLLLLLLLLLLLLLLLLL..n
              n...L...L.........L...L...n
              nLLLLLLLLLLLLLLLLLLLLLLLLLn
        # pagoda
        - at: [2]
          art:
            palette: { d: "#4c5068", r: "#e8483c", w: "#f4f1e8", y: "#ffd24a", k: "#1a1622" }
            pixels: |
              ........y........
              ........y........
              ........y........
              .......ddd.......
              ...d.ddddddd.d...
              ......rwrwr......
              ..d..ddddddd..d..
              ...ddddddddddd...
              ......rwrwr......
              .d..ddddddddd..d.
              ..ddddddddddddd..
              .....rrwrwrr.....
              d..ddddddddddd..d
              .ddddddddddddddd.
              .....rrwkwrr.....
              .....rrwkwrr.....
            ascii: |2
                      +
                      |
                 \_/_____\_/
                    |_|_|
                \__/_____\__/
                   |__|__|
              \___/_______\___/
                   |_| |_|
    roadside:
      pace: 35
      every: 62
      props:
        # bamboo
        - at: [44, 53]
          art:
            palette: { g: "#7cc858", G: "#2f7048" }
            pixels: |
              .gg..g....
              g.Gg.g.gg.
              ..g..Gg..g
              ..g..g....
              ..G.gg....
              gggg.G....
              ..g..ggg..
              ..G..g..g.
              ..g..g....
              ..g..G....
              ..G..g....
              ..g..g....
            ascii: |2
              \\|  |//
                +  |
               \|  +
                +  |/
                |  +
                +  |
    obstacles:
      low:
        name: { ko: 훠궈 냄비, en: a hotpot }
        art:
          palette: { Y: "#c8962c", y: "#ffd24a", r: "#701828", e: "#c4c8d4", o: "#f08a30", w: "#f4f1e8", l: "#f0dcb0" }
          pixels: |
            ......
            .e..e.
            rryrwl
            YYYYYY
            YyyyyY
            .o..o.
          ascii: |2

            q~~~~p
            \####/
      tall:
        name: { ko: 새끼 판다, en: a panda cub }
        art:
          palette: { w: "#f4f1e8", E: "#868ca0", k: "#1a1622" }
          pixels: |
            EE..EE
            .wwww.
            wkwwkw
            wwkkww
            EwwwwE
            EEwwEE
            .wwww.
            EE..EE
          ascii: |2
            o.--.o
            (@..@)
            #(  )#
            ##--##
      hanging:
        name: { ko: 말린 고추, en: the drying chillies }
        art:
          palette: { r: "#a8e060", n: "#a8703c", g: "#2c7840" }
          pixels: |
            nnnnnnnn
            g.gg.g.g
            r.rr.r.r
            rr.rrr.r
            rg.rgr.g
            .r.r.rrr
            rr.rr.rr
            r...r..r
          ascii: |2
            o======o
             SS SS S
             S SS SS
             V V VV
      pit:
        name: { ko: 고추기름 웅덩이, en: a pool of chilli oil }
        colour: "#f05030"
