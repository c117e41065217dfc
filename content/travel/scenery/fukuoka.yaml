travelScenery:
  - id: fukuoka
    sky: ["#1c1c4c", "#2c2860", "#4c3470", "#84487c", "#c86878"]
    horizon: { shape: towers, height: 9, colour: "#34305c", lights: "#c8a060" }
    street: ["#44406c", "#24284c", "#1e2240"]
    ground: { top: "#a89890", fill: "#4c4048", marks: "#786868" }
    heavens:
      pace: 1
      every: 120
      props:
        # moon
        - at: [60]
          lift: 9
          art:
            palette: { l: "#f0dcb0" }
            pixels: |
              ..llll
              .lll..
              lll...
              lll...
              .lll..
              ..llll
            ascii: |2
               .-
              ( (
               '-
    landmarks:
      pace: 6
      every: 84
      props:
        # fukuoka tower
        - at: [22]
          art:
            palette: { c: "#8fe0f0", b: "#4a90e0", e: "#c4c8d4", w: "#f4f1e8" }
            pixels: |
              .....w.....
              .....w.....
              .....w.....
              .....w.....
              .....w.....
              .....c.....
              ....ccc....
              ...bcccb...
              ...bcbcb...
              ...bcccb...
              ...bcbcb...
              ...ccccc...
              ...bcbcb...
              ...bcccb...
              ...bcbcb...
              ...bcccb...
              ...bcbcb...
              ...bcccb...
              ...bcbcb...
              ...bcccb...
              ...bcbcb...
              ...bcccb...
              ..bbcbcbb..
              eeeeeeeeeee
            ascii: |2
                   |
                   |
                   |
                  /^\
                 |/_\|
                 |\//|
                 |/\\|
                 |\//|
                 |/\\|
                 |\//|
                 |/\\|
               _/_____\_
            tint: |
              .....c
              .....c
              .....c
              ....ccc
              ...ccccc
              ...ccccc
              ...ccccc
              ...ccccc
              ...ccccc
              ...ccccc
              ...ccccc
              .ccccccccc
        # dome
        - at: [34]
          art:
            palette: { L: "#c89468", E: "#868ca0", e: "#c4c8d4", y: "#ffd24a", Y: "#8a6444" }
            pixels: |
              ........LLLLLLLLL........
              .....LLLYLLLLLLLYLLL.....
              ...LLLLYLLLLLLLLLYLLLL...
              ..LLLLYLLLLLLLLLLLYLLLL..
              .LLLLYLLLLLLLLLLLLLYLLLL.
              eeeeeeeeeeeeeeeeeeeeeeeee
              .EyEyEyEyEyEyEyEyEyEyEyE.
              .EEEEEEEEEEEEEEEEEEEEEEE.
            ascii: |2
                     _.-------._
                  .'  /   |   \  '.
                 /___/____|____\___\
                |_n_n_n_n_n_n_n_n_n_|
        # torii
        - at: [60]
          art:
            palette: { r: "#e8483c", k: "#1a1622", y: "#ffd24a" }
            pixels: |
              kk...................kk
              .kkkkkkkkkkkkkkkkkkkkk.
              ..rrrrrrrrrrrrrrrrrrr..
              ....rr.....y.....rr....
              ....rr.....y.....rr....
              ..rrrrrrrrrrrrrrrrrrr..
              ....rr...........rr....
              ....rr...........rr....
              ....rr...........rr....
              ....rr...........rr....
              ....rr...........rr....
              ....rr...........rr....
              ....kk...........kk....
              ....kk...........kk....
            ascii: |2
              \_____________________/
                ===================
                 _||____[#]____||_
                 -||-----------||-
                  ||           ||
                  ||           ||
                  []           []
            tint: |
              rrrrrrrrrrrrrrrrrrrrrrr
              ..rrrrrrrrrrrrrrrrrrr
              ...rrrrrrrrrrrrrrrrr
              ...rrrrrrrrrrrrrrrrr
              ....rr...........rr
              ....rr...........rr
              ....rr...........rr
    roadside:
      pace: 35
      every: 58
      props:
        # yatai
        - at: [3]
          art:
            palette: { r: "#e8483c", B: "#2c4a8c", y: "#ffd24a", N: "#5c3a28", n: "#a8703c", w: "#f4f1e8", k: "#1a1622", o: "#f08a30", s: "#ffcf9e", b: "#4a90e0" }
            pixels: |
              ..BBBBBBBBBBBBBB..
              .BBBBBBBBBBBBBBBB.
              .k.rrwrrwrrwrrr.k.
              rrrrrwrrwrrwrrrrrr
              ror.Nyyyyywyyy.ror
              rrr.NyykyysykyNrrr
              ....NnnnnnnnnnN...
              ....NN.N..N.NNN...
            ascii: |2
               /===============\
              (_)|R|A|M|E|N|__(_)
                 | ~o  \_/  o |
                 |=T===T===T==|
            tint: |
              .bbbbbbbbbbbbbbbbb
              rrrrwrwrwrwrwrrrrrr
              ...y.yy..yyy..y.y
              ...nnnnnnnnnnnnnn
    obstacles:
      low:
        name: { ko: 라멘 그릇, en: a stack of bowls }
        art:
          palette: { r: "#3c70c8", y: "#ffd24a", e: "#c4c8d4", l: "#f0dcb0", w: "#f4f1e8", o: "#f08a30" }
          pixels: |
            ......
            .e..e.
            lyoyly
            rrrrrr
            rwrwrr
            .rrrr.
          ascii: |2

            \~~~~/
             \##/
      tall:
        name: { ko: 술통, en: the sake barrels }
        art:
          palette: { l: "#f0dcb0", w: "#f4f1e8", n: "#a8703c", r: "#e8483c", b: "#4a90e0" }
          pixels: |
            .llll.
            lwwwwl
            lwrrwl
            .nnnn.
            .llll.
            lwwwwl
            lwbbwl
            .nnnn.
          ascii: |2
            ,====,
            (_##_)
            ,====,
            (_##_)
      hanging:
        name: { ko: 포렴, en: a shop curtain }
        art:
          palette: { b: "#4a90e0", w: "#f4f1e8", n: "#a8703c" }
          pixels: |
            nnnnnnnn
            bbbbbbbb
            bbbwwbbb
            bbwbbwbb
            bbbwwbbb
            bb.bb.bb
            bb.bb.bb
            ww.ww.ww
          ascii: |2
            o======o
            |  @@  |
            | || | |
            |#||#|#|
      pit:
        name: { ko: 엎질러진 육수, en: spilt broth }
        colour: "#f0dcb0"
