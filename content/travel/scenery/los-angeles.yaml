travelScenery:
  - id: los-angeles
    sky: ["#7c4c9c", "#c05c94", "#f07c78", "#f8a460", "#fcc870"]
    horizon: { shape: towers, height: 8, colour: "#a05c78" }
    street: ["#70486c", "#3c2844", "#32223c"]
    roof: "#e890b0"
    ground: { top: "#e8b8b0", fill: "#584050", marks: "#ffd24a" }
    heavens:
      pace: 1
      every: 110
      props:
        # sun
        - at: [62]
          lift: 5
          art:
            palette: { y: "#ffe08a" }
            pixels: |
              .....yyyyyy.....
              ...yyyyyyyyyy...
              ..yyyyyyyyyyyy..
              ..yyyyyyyyyyyy..
              .yyyyyyyyyyyyyy.
              .yyyyyyyyyyyyyy.
              .yyyyyyyyyyyyyy.
              .yyyyyyyyyyyyyy.
              ..yyyyyyyyyyyy..
              ..yyyyyyyyyyyy..
              ...yyyyyyyyyy...
              .....yyyyyy.....
            ascii: |2
                 \   ''   /
                  .------.
              -- /        \ --
              -- \        / --
                  '------'
                 /   ..   \
    landmarks:
      pace: 6
      every: 88
      props:
        # hollywood
        - at: [12]
          art:
            palette: { G: "#6c5040", w: "#f4f1e8", g: "#505c38", e: "#c4c8d4" }
            pixels: |
              .................................e..................
              ................................ee..................
              .......................GGGGGGGGGGGGG................
              ...........GGGGGGGGGGGGGGGGGGGGgGGGGGGGG............
              ......GGGGGGGGGgGGGGGGGGGGGGGGGGGGGGGGGGGGGG........
              ....GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG......
              ...GGwGwGwwwGwGGGwGGGwGwGwGGGwGwwwGwwwGwwGGGGGG.....
              ...GGwGwGwGwGwGGGwGGGwGwGwGGGwGwGwGwGwGwGwGGGGGG....
              ..GGGwwwGwGwGwGGGwGGGGwGGwGwGwGwGwGwGwGwGwGGGGGG....
              ..GGGwGwGwGwGwGGGwGGGGwGGwGwGwGwGwGwGwGwGwGGGGGGG...
              ..GGGwGwGwwwGwwwGwwwGGwGGGwGwGGwwwGwwwGwwGGGGGGGG...
              .GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGgGGGG..
              .GGGGGGgGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGgggGGG..
              .GGGGGgggGGGGGGGGgGGGGGGGGGGGGGGgGGGGGGGGGGGGGGGGGG.
              GGGGGGGGGGGGGGGGgggGGGGGGGGGGGGgggGGGGGGGGGGGGGGGGG.
              GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGgGGGGGGGGGGG
              GGGgGGGGGGGgGGGGGGGGGGGGGgGGGGGGGGGGGGGgggGGGGGGGGGG
              GGgggGGGGGgggGGGGGGGGGGGgggGGGGGGGGGGGGGGGGGGGGGGGGG
              GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG
              GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG
            ascii: |2
                                               |
                         ____....------''''''''^'--.._
                   .--'''                             ''--.
                 .'                                        '.
                /  H   O   L   L   Y   W    O   O   D        \
                |  "   "   "   "   "   "    "   "   "         \
               /     ,.                                   ,.   \
              /               ,.             ,.                 \
              |  ,.      ,.           ,.             ,.          |
              |                                                  |
            tint: |
              .................................G
              ...........GGGGGGGGGGGGGGGGGGGGGGGGGGGGG
              .....GGGGGG.............................GGGGG
              ...GG........................................GG
              ..G..w...w...w...w...w...w....w...w...w........G
              ..G..G...G...G...G...G...G....G...G...G.........G
              .G.....gg...................................gg...G
              G...............gg.............gg.................G
              G..gg......gg...........gg.............gg..........G
              G..................................................G
        # observatory
        - at: [64]
          art:
            palette: { w: "#f4f1e8", t: "#4fae9c", k: "#1a1622" }
            pixels: |
              .........ttttt.........
              ........ttttttt........
              .......ttttttttt.......
              .tt....wwwwwwwww....tt.
              tttt...wkwkwkwkw...tttt
              wwwwwwwwwwwwwwwwwwwwwww
              wkwwkwwkwwwkwwwkwwkwwkw
              wwwwwwwwwwwkwwwwwwwwwww
            ascii: |2
                       .---.
                _    /_______\    _
               /_\___|_n_n_n_|___/_\
              |_n__n__n_| |_n__n__n_|
    roadside:
      pace: 35
      every: 66
      props:
        # palm
        - at: [0, 58]
          art:
            palette: { G: "#245c40", N: "#4c3030" }
            pixels: |
              ..GG.GG..
              .GGGGGGG.
              G..GGG..G
              ..G.N.G..
              .G..N..G.
              ....N....
              ....N....
              ....N....
              ....N....
              ....N....
              ...N.....
              ...N.....
              ...N.....
              ...N.....
              ...N.....
              ...N.....
            ascii: |2
               __\ /__
              / /\|/\ \
                  |
                  |
                  |
                 (
                 |
                 |
    obstacles:
      low:
        name: { ko: 슬레이트, en: a clapperboard }
        art:
          palette: { E: "#868ca0", w: "#f4f1e8", k: "#1a1622" }
          pixels: |
            ......
            wkwkwk
            kwkwkw
            EEEEEE
            EwwwwE
            EEEEEE
          ascii: |2

            //////
            [TAKE]
      tall:
        name: { ko: 촬영 카메라, en: a film camera }
        art:
          palette: { E: "#868ca0", e: "#c4c8d4", n: "#a8703c", c: "#8fe0f0" }
          pixels: |
            ee.ee.
            ee.ee.
            EEEE.c
            EEEEEc
            ..n...
            .nnn..
            .n.n..
            n...n.
          ascii: |2
            @@ @@
            [##]=<
             /\
            /  \
      hanging:
        name: { ko: 조명, en: a spotlight }
        art:
          palette: { E: "#868ca0", y: "#ffd24a", e: "#c4c8d4", w: "#f4f1e8" }
          pixels: |
            ..eeee..
            .e.EE.e.
            .eEEEEe.
            .EEEEEE.
            EEEEEEEE
            EyywwyyE
            .yywwyy.
            ..yyyy..
          ascii: |2
             .-''-.
             |####|
            /######\
             \\||//
      pit:
        name: { ko: 수영장, en: a swimming pool }
        colour: "#58d8f0"
