travelScenery:
  - id: tokyo
    sky: ["#5c90dc", "#80a8e8", "#b0c0ec", "#f0d0e0"]
    horizon: { shape: towers, height: 7, colour: "#98a0c8" }
    street: ["#686c88", "#3c4058", "#34384c"]
    roof: "#8c94b0"
    ground: { top: "#e0e0e8", fill: "#484c5c", marks: "#f4f1e8" }
    heavens:
      pace: 2
      every: 110
      props:
        # fuji
        - at: [6]
          lift: 1
          art:
            palette: { v: "#6c74b4", w: "#f4f1e8" }
            pixels: |
              ..........................wwwwwww..........................
              .........................wwwwwwwww.........................
              ........................wwwwwwwwwww........................
              .......................wwwwwwwwwwwww.......................
              ......................wwwwwwwwwwwwwww......................
              .....................wwwwwwwwwwwwwwwww.....................
              ....................wwvwwwvwwwwwvwwwvww....................
              ...................vwvvvwvvvwvwvvvwvvvwv...................
              ..................vvvvvvvvvvvvvvvvvvvvvvv..................
              ................vvvvvvvvvvvvvvvvvvvvvvvvvvv................
              ...............vvvvvvvvvvvvvvvvvvvvvvvvvvvvv...............
              .............vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv.............
              ............vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv............
              ..........vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv..........
              ........vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv........
              ......vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv......
              ....vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv....
              ..vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv..
              vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv
              vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv
            ascii: |2
                                        .-~~~-.
                                      /         \
                                    /             \
                                  /\/\/\/\/\\/\/\/\/\
                                /                     \
                             .'                         '.
                          .'                               '.
                      _.'                                     '._
                  _.-'                                           '-._
              _.-'                                                   '-._
            tint: |
              ..........................wwwwwww
              ........................w.........w
              ......................w.............w
              ....................wwwwwwwwwwwwwwwwwww
              ..................v.....................v
              ...............vv.........................vv
              ............vv...............................vv
              ........vvv.....................................vvv
              ....vvvv...........................................vvvv
              vvvv...................................................vvvv
        # cloud
        - at: [78]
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
      every: 84
      props:
        # tokyo tower
        - at: [50]
          art:
            palette: { r: "#e8483c", w: "#f4f1e8", B: "#2c4a8c" }
            pixels: |
              ........r........
              ........w........
              ........r........
              ........w........
              ........r........
              .......rrr.......
              .......www.......
              ......wwwww......
              .......rrr.......
              .......rrr.......
              .......www.......
              ......rrrrr......
              ......r.r.r......
              ......rrrrr......
              ....wwwwwwwww....
              ....wBwBwBwBw....
              .....rrrrrrr.....
              .....rr.r.rr.....
              ....rr.r.r.rr....
              ....rrrrrrrrr....
              ...wwwwwwwwwww...
              ...rr.r.r.r.rr...
              ..rrrrrrrrrrrrr..
              ..rrr.......rrr..
              .rrr.........rrr.
              rrr...........rrr
            ascii: |2
                      |
                      |
                      A
                     [=]
                     |X|
                     |X|
                    /XXX\
                  [=======]
                   /XXXXX\
                  /X/\//\X\
                 /=========\
                /X/.-----.\X\
              /X/           \X\
            tint: |
              ........r
              ........r
              ........r
              .......www
              .......rrr
              .......rrr
              ......rrrrr
              ....wwwwwwwww
              .....rrrrrrr
              ....rrrrrrrrr
              ...rwwwwwwwwwr
              ..rrrrrrrrrrrrr
              rrr...........rrr
        # skytree
        - at: [69]
          art:
            palette: { w: "#f4f1e8", e: "#c4c8d4", B: "#2c4a8c", c: "#8fe0f0" }
            pixels: |
              ...e...
              ...e...
              ...e...
              ...w...
              ...w...
              ..www..
              ..BBB..
              ..www..
              ...w...
              .wwwww.
              BcBcBcB
              .wwwww.
              ..www..
              ..wew..
              ..www..
              ..wew..
              ..www..
              ..wew..
              ..www..
              ..wew..
              .wewew.
              .wweww.
              .wewew.
              .wweww.
            ascii: |2
                 |
                 |
                (_)
                 H
              (=====)
                \_/
                |x|
                |x|
                |x|
                |x|
               /xxx\
               /xxx\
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
      every: 46
      props:
        # sakura
        - at: [20]
          art:
            palette: { p: "#ff9ec0", w: "#f4f1e8", N: "#5c3a28" }
            pixels: |
              ..pppp...
              .ppwpppp.
              pppppwppp
              .pwpNppp.
              ....N....
              ....N....
            ascii: |2
               ,*@*@,
              *@*\/@*@
                 ||
    finale:
      palette: { w: "#f4f1e8", e: "#c4c8d4", E: "#868ca0", g: "#58b860", c: "#fff0b0", k: "#30343c" }
      pixels: |
        wwwwwwwwwwwwwwwwwwwwwwww
        EEEEEEEEEEEEEEEEEEEEEEEE
        eeeeeeeeeeeeeeeeeeeeeeee
        eccccceccccceeggggEgggge
        ecckccecccckeegccgEgccge
        eckkkcecckkkeegccgEgccge
        eeeeeeeeeeeeeeggggEgggge
        ggggggggggggggggggEggggg
        eeeeeeeeeeeeeeggggEgggge
        kkEEkkEEkkkkkkkkkkkkkkkk
        kkEEkkEEkkkkkkkkkkkkkkkk
        EEEEEEEEEEEEEEEEEEEEEEEE
      ascii: |2
        ========================
         .---. .---.  .---.---.
         |_o_| |__o|  |[] | []|
        ==============|===|===|=
        _(*)-(*)______|___|___|_
        ------------------------
      tint: |
        wwwwwwwwwwwwwwwwwwwwwwww
        .ccccc.ccccc..ggggggggg
        .ccccc.ccccc..gcc.g.ccg
        gggggggggggggggggggggggg
        eEEEEEEEeeeeeegeeegeeege
        EEEEEEEEEEEEEEEEEEEEEEEE
    finaleObstacles:
      low:
        name: { ko: 냉방기, en: an air conditioner }
        art:
          palette: { e: "#c4c8d4", E: "#868ca0", k: "#30343c" }
          pixels: |
            .eeee.
            ekEkEe
            ekEkEe
            EEEEEE
          ascii: |2
            .----.
            |####|
      tall:
        name: { ko: 집전 장치, en: a pantograph }
        art:
          palette: { e: "#c4c8d4", y: "#ffe060", E: "#868ca0" }
          pixels: |
            yyyyyy
            ..ee..
            .eeee.
            eeEEee
            eeEEee
            .eeee.
            ..ee..
            EEEEEE
          ascii: |2
            ======
             /  \
             \  /
            _|__|_
      hanging:
        name: { ko: 신호기, en: a signal }
        art:
          palette: { k: "#30343c", E: "#868ca0", g: "#60f090", o: "#ffb040" }
          pixels: |
            EEEEEEEE
            EkkkkkkE
            EggkkooE
            EggkkooE
            EkkkkkkE
            EEEEEEEE
          ascii: |2
            .------.
            |(o)(o)|
            '------'
      pit:
        name: { ko: 객차 사이, en: the gap between carriages }
        colour: "#0c0a14"
    obstacles:
      low:
        name: { ko: 복고양이, en: a lucky cat }
        art:
          palette: { w: "#f4f1e8", r: "#e8483c", k: "#1a1622", y: "#ffd24a" }
          pixels: |
            ......
            w..w.w
            wwww.w
            kwkwww
            rrrrw.
            wyyww.
          ascii: |2

            (^.^)/
            (_##_)
      tall:
        name: { ko: 자판기, en: a vending machine }
        art:
          palette: { r: "#3c70c8", w: "#f4f1e8", c: "#8fe0f0", k: "#1a1622", y: "#ffd24a", g: "#58b860", o: "#f08a30", p: "#ff9ec0" }
          pixels: |
            rrrrrr
            rcycwr
            rwwwwr
            rgcopr
            rwwwwr
            rrrryr
            rkkkrr
            rrrrrr
          ascii: |2
            .----.
            |iiii|
            |iii:|
            |[##]|
      hanging:
        name: { ko: 큰 등롱, en: a temple lantern }
        art:
          palette: { r: "#f8e8c8", k: "#1a1622", y: "#ffd24a" }
          pixels: |
            ..yyyy..
            .rrrrrr.
            rrrkkrrr
            rrkkkkrr
            rrrkkrrr
            rrkrrkrr
            .rrrrrr.
            ..yyyy..
          ascii: |2
             .-==-.
            (  ##  )
            (  ##  )
             '-==-'
      pit:
        name: { ko: 승강장 틈, en: the platform gap }
        colour: "#0c0a14"
