# The delivery kitchen: reach, orders and foul weather.
fittings:
  - id: scooters
    name: { ko: 배달 스쿠터, en: Scooter }
    about:
      ko: 시동 소리만 듣고도 동네 개들이 침을 흘린다.
      en: Every dog in the district drools at the sound of it.
    room: front
    price: 2500000
    style: delivery
    commits: true
    powers:
      - { modifiers: { reach: 7 }, crowds: { families: 12, hikers: -15 } }
    sprite:
      palette: { a: "#38b8a8", r: "#d8443c", k: "#2a2233", g: "#9aa3b5", w: "#f4efe2" }
      pixels: |
        rrr...g
        rwr..ag
        rrr.aa.
        aaaaaaa
        k.aa..k
        k.....k
      ascii: |2
        [#]  ,
        /___/|
        o    o
  - id: hot-boxes
    name: { ko: 보온 상자, en: Hot boxes }
    about:
      ko: 장대비를 뚫고 가도 김이 난다.
      en: Still steaming after a mile of downpour.
    room: kitchen
    mount: wall
    price: 2500000
    style: delivery
    powers:
      - { modifiers: { packing: -25 } }
      - { when: { weather: [rain, snow, wind] }, modifiers: { reach: 16 } }
    sprite:
      palette: { g: "#9aa3b5", a: "#38b8a8", r: "#d8443c", w: "#f4efe2" }
      pixels: |
        rr.aa
        ww.ww
        rr.aa
        ggggg
      ascii: |2
        [][]
        ====
      tint: |
        rraa
        gggg
  - id: order-tablets
    name: { ko: 주문 태블릿, en: Order tablets }
    about:
      ko: 석 대가 저마다 다른 목소리로 주문을 외친다.
      en: Three of them, each shouting orders in a different voice.
    room: kitchen
    mount: wall
    price: 14000000
    style: delivery
    powers:
      - { modifiers: { leastCrowd: 25 } }
      - { per: kin, modifiers: { reach: 2 } }
    sprite:
      palette: { k: "#2a2233", a: "#38b8a8", p: "#ff6aa8", y: "#ffc24b", P: "#f8c0d0", Y: "#ffe9a0", l: "#a8dcf4" }
      pixels: |
        kk.kk.kk
        al.yY.pP
        aa.yy.pp
        kk.kk.kk
      ascii: |2
        [=][+][!]
      tint: |
        aaayyyppp
      poses:
        work:
          - palette: { l: "#a8dcf4", P: "#f8c0d0" }
          - palette: { l: "#38b8a8", P: "#ffffff" }
  - id: pickup-shelves
    name: { ko: 픽업 선반, en: Pick-up shelves }
    about:
      ko: 의자를 치우고 번호표 붙은 봉투를 앉혔다.
      en: The chairs have gone. Numbered bags sit there now.
    room: hall
    price: 15000000
    style: delivery
    commits: true
    powers:
      - { modifiers: { kitchen: 22, service: -15 }, crowds: { families: 18 } }
    sprite:
      palette: { g: "#9aa3b5", T: "#e8c890", w: "#f4efe2", a: "#38b8a8", r: "#d8443c" }
      pixels: |
        gT.T.g
        gTwTrg
        gggggg
        gT.TTg
        gTaTwg
        gggggg
      ascii: |2
        |[][]|
        |====|
        |[][]|
      tint: |
        gTTTTg
        gggggg
        gTTTTg
  - id: box-tower
    name: { ko: 상자 탑, en: Tower of boxes }
    about:
      ko: 미리 접어 둔 상자가 천장에 닿는다. 총무들이 보고 안심한다.
      en: Folded in advance, up to the ceiling. It reassures people who order for forty.
    room: hall
    price: 8500000
    style: delivery
    powers:
      - { modifiers: { orderPay: 22 } }
      - { per: orders, modifiers: { reach: 4 } }
    sprite:
      palette: { w: "#f4efe2", r: "#d8443c" }
      pixels: |
        .rwr.
        .www.
        rwrrw
        wwwww
        wrwrw
        wwwww
        rwrwr
        wwwww
      ascii: |2
         []
        [][]
        [][]
        [][]
      tint: |
        .ww.
        rrww
        wwrr
        rrww
  - id: conveyor
    name: { ko: 컨베이어 튀김기, en: Conveyor fryer }
    about:
      ko: 이쪽에 닭을 넣으면 저쪽에서 매출이 나온다.
      en: Chicken goes in at this end. Revenue comes out at that one.
    room: kitchen
    price: 29000000
    rank: 1
    style: delivery
    powers:
      - { modifiers: { kitchen: 20, quality: -3 } }
      - { per: staff, modifiers: { kitchen: 9 } }
    sprite:
      palette: { g: "#9aa3b5", G: "#626a80", k: "#2a2233", i: "#cfd8e6", c: "#d88a2c", o: "#f08838", y: "#ffc24b" }
      pixels: |
        ..iii..
        ..gog..
        c.gggc.
        GGGGGGG
        kgkgkgk
        g.....g
      ascii: |2
          [~]
        o=o=o=o
        |     |
      poses:
        work:
          - pixels: |
              ..iii..
              ..gog..
              c.gggc.
              GGGGGGG
              kgkgkgk
              g.....g
          - pixels: |
              ..iii..
              ..gyg..
              .cggg.c
              GGGGGGG
              gkgkgkg
              g.....g
  - id: van
    name: { ko: 배달 트럭, en: Delivery van }
    about:
      ko: 옆면의 닭 그림이 운전자보다 잘생겼다.
      en: The chicken on its side is better looking than the driver.
    room: yard
    price: 30000000
    rank: 1
    style: delivery
    powers:
      - { modifiers: { orderPay: 8, reach: 5 } }
      - { perPost: scooter, modifiers: { reach: 5 } }
    sprite:
      palette: { w: "#f4efe2", G: "#626a80", a: "#38b8a8", g: "#9aa3b5", c: "#d88a2c", y: "#ffc24b", k: "#2a2233", l: "#a8dcf4" }
      pixels: |
        wwwww...
        wcywwaa.
        wccwwall
        wwwwwaaa
        GGGGGGGG
        .k....k.
      ascii: |2
         ____
        |o> |_\
        'o---o'
      tint: |
        wwwww
        wyy.waa
        ggggggg
  - id: drone-pad
    name: { ko: 드론 착륙장, en: Drone pad }
    about:
      ko: 닭이 드디어 하늘을 난다.
      en: At last, chickens fly.
    room: yard
    mount: roof
    price: 93000000
    rank: 3
    style: delivery
    commits: true
    powers:
      - { per: kin, modifiers: { reach: 3 } }
      - { when: { not: { weather: wind } }, crowds: { students: 25, hikers: 20 } }
    sprite:
      palette: { G: "#626a80", a: "#38b8a8", i: "#cfd8e6", w: "#f4efe2", y: "#ffc24b", r: "#d8443c" }
      pixels: |
        ii...ii
        .GGaGG.
        ..rwr..
        ..www..
        .......
        yyaaayy
      ascii: |2
        -+-o-+-
          [#]
        =======
      poses:
        work:
          - palette: { i: "#cfd8e6" }
          - palette: { i: "#626a80" }
