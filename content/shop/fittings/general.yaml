# Fittings that suit any kind of shop.
fittings:
  - id: pressure-fryer
    name: { ko: 압력 튀김기, en: Pressure fryer }
    about:
      ko: 빠르고 촉촉하다. 가마솥과는 말도 섞지 않는다.
      en: Fast and juicy. It is not on speaking terms with the cauldron.
    room: kitchen
    price: 5000000
    excludes: iron-cauldron
    powers:
      - { modifiers: { kitchen: 28 }, traits: { crisp: -1, hearty: 4 } }
    sprite:
      palette: { i: "#cfd8e6", g: "#9aa3b5", G: "#626a80", W: "#ffffff", r: "#d8443c" }
      pixels: |
        ..r..
        .iii.
        igWgi
        igggi
        igggi
        G...G
      ascii: |2
         _T_
        ( @ )
        |___|
      tint: |
        .iri.
        i.W.i
        iiiii
  - id: dishwasher
    name: { ko: 식기세척기, en: Dishwasher }
    about:
      ko: 불평하지 않는 유일한 직원.
      en: The only member of staff who never complains.
    room: kitchen
    price: 3000000
    powers:
      - { daily: { hygiene: 4 } }
      - { when: { hygiene: { min: 80 } }, crowds: { families: 18 } }
    sprite:
      palette: { w: "#f4efe2", l: "#a8dcf4", G: "#626a80", W: "#ffffff", e: "#5cb85c" }
      pixels: |
        wwwww
        weGGw
        wlllw
        wlWlw
        wlllw
        wwwww
      ascii: |2
        ,---,
        |(~)|
        '---'
      tint: |
        wwwww
        wlllw
        wwwww
  - id: oil-filter
    name: { ko: 기름 정제기, en: Oil filter }
    about:
      ko: 어제 기름이 오늘 기름인 척을 아주 잘한다.
      en: Yesterday's oil does a fine impression of today's.
    room: kitchen
    price: 3000000
    powers:
      - { daily: { fryer: 3 }, traits: { crisp: 4, light: 4 } }
    sprite:
      palette: { g: "#9aa3b5", G: "#626a80", y: "#ffc24b", B: "#5c3a26", Y: "#ffe9a0", c: "#d88a2c", t: "#c8955a" }
      pixels: |
        ggg.
        gBg.
        gcgg
        gyg.
        gYg.
        GGG.
      ascii: |2
        |%|
        |:|=
        |_|
      tint: |
        gtg.
        gygg
        ggg.
  - id: sauce-station
    name: { ko: 소스 작업대, en: Sauce station }
    about:
      ko: 색깔별로 여섯 병. 메뉴가 늘어도 손이 안 꼬인다.
      en: Six bottles, by colour. A long menu no longer ties you in knots.
    room: kitchen
    mount: wall
    price: 9500000
    powers:
      - { per: products, modifiers: { kitchen: 4 } }
      - { traits: { sweet: 4, hot: 4 } }
    sprite:
      palette: { g: "#9aa3b5", w: "#f4efe2", e: "#5cb85c", o: "#f08838", r: "#d8443c", y: "#ffc24b" }
      pixels: |
        w.w.w.w
        r.y.e.o
        r.y.e.o
        ggggggg
      ascii: |2
        i i i i
        =======
      tint: |
        r.y.e.o
        ggggggg
  - id: tasting-shelf
    name: { ko: 시식 선반, en: Tasting shelf }
    about:
      ko: 실패작에도 날짜를 붙여 둔다.
      en: Even the failures are labelled and dated.
    room: kitchen
    mount: wall
    price: 3500000
    powers:
      - { daily: { research: { recipe: 2 } }, modifiers: { special: 16 } }
    sprite:
      palette: { T: "#e8c890", a: "#38b8a8", l: "#a8dcf4", p: "#ff6aa8", c: "#d88a2c", w: "#f4efe2" }
      pixels: |
        l..l.w
        p.lal.
        ppaaac
        TTTTTT
      ascii: |2
        U (_) o
        =======
      tint: |
        p.aaa.c
        TTTTTTT
  - id: walk-in-fridge
    name: { ko: 저온 창고, en: Walk-in fridge }
    about:
      ko: 닭이 쌀 때 쟁여 둔다. 한여름에는 사장도 들어간다.
      en: Buy when chicken is cheap. In August, get in with it.
    room: yard
    price: 3500000
    powers:
      - { modifiers: { storeRoom: 400, fresh: 10 } }
      - { when: { weather: heat }, modifiers: { fatigue: -30, reach: 12 } }
    sprite:
      palette: { i: "#cfd8e6", l: "#a8dcf4", u: "#4f8fe0", g: "#9aa3b5", W: "#ffffff" }
      pixels: |
        iiiiii
        iiiiii
        iluuli
        iuWuli
        iluugi
        illlli
        illlli
        iiiiii
      ascii: |2
        ______
        | *  |
        |   o|
        |____|
      tint: |
        iiiiii
        i.l..i
        i...gi
        iiiiii
  - id: lucky-cat
    name: { ko: 복고양이, en: Lucky cat }
    about:
      ko: 손님을 부르는 건지 주사위를 굴리는 건지.
      en: It may be beckoning. It may be rolling dice.
    room: hall
    mount: wall
    price: 5000000
    powers:
      - { modifiers: { dice: 1, critical: 4 } }
    sprite:
      palette: { w: "#f4efe2", k: "#2a2233", r: "#d8443c", y: "#ffc24b" }
      pixels: |
        w.w.w
        www.w
        kwkww
        wrw..
        wyw..
      ascii: |2
        ^_^ o
        (_)/
      tint: |
        www.w
        wrww.
      poses:
        work:
          - pixels: |
              w.w.w
              www.w
              kwkww
              wrw..
              wyw..
          - pixels: |
              w.w..
              www..
              kwkww
              wrw.w
              wyw..
  - id: dice-table
    name: { ko: 주사위 탁자, en: Dice table }
    about:
      ko: 사장이 안 쓰는 주사위로 손님들이 술 내기를 한다.
      en: Customers play for drinks with whatever dice you leave lying about.
    room: hall
    price: 15000000
    powers:
      - { modifiers: { tricks: 1 } }
      - { per: dice, modifiers: { sides: 300 } }
    sprite:
      palette: { e: "#5cb85c", W: "#ffffff", B: "#5c3a26", E: "#2f7048", r: "#d8443c", t: "#c8955a", k: "#2a2233" }
      pixels: |
        WW.....
        Wk.rWW.
        eeeeeee
        BEEEEEB
        B.....B
        B.....B
      ascii: |2
        [.] [:]
        =======
        |     |
      tint: |
        WWW.rrr
        eeeeeee
        t.....t
  - id: arcade-cabinet
    name: { ko: 오락기, en: Arcade cabinet }
    about:
      ko: 최고 기록 보유자는 1987년에 죽었다.
      en: The high score belongs to someone who died in 1987.
    room: hall
    price: 3500000
    excludes: oak-counter
    powers:
      - { crowds: { students: 28, workers: -5 } }
    sprite:
      palette: { U: "#2c4a8c", u: "#4f8fe0", p: "#ff6aa8", r: "#d8443c", e: "#5cb85c", g: "#9aa3b5", y: "#ffc24b", k: "#2a2233" }
      pixels: |
        pppp
        UeyU
        UkrU
        uuuu
        UrgU
        UUUU
        UUUU
      ascii: |2
        [==]
        |:>|
        |o.|
        |__|
      tint: |
        pppp
        ueyu
        urgu
        uuuu
      poses:
        work:
          - palette: { e: "#5cb85c" }
          - palette: { e: "#ff6aa8" }
  - id: play-corner
    name: { ko: 놀이방, en: Play corner }
    about:
      ko: 공 풀에서 작년에 잃어버린 집게가 나왔다.
      en: The ball pit has given back the tongs that you lost last year.
    room: hall
    price: 4000000
    excludes: beer-taps
    powers:
      - { crowds: { families: 26 }, modifiers: { wear: 10 } }
    sprite:
      palette: { y: "#ffc24b", r: "#d8443c", u: "#4f8fe0", e: "#5cb85c", p: "#ff6aa8" }
      pixels: |
        yy.....
        yer....
        y.rr...
        y..rr..
        yuprrye
        uuuuuuu
      ascii: |2
        n
        H\
        H \oOo
      tint: |
        y
        yr
        y.rpey
  - id: stamp-cards
    name: { ko: 쿠폰 도장판, en: Stamp cards }
    about:
      ko: 열 개를 모으면 한 마리. 다들 아홉 개에서 눈빛이 변한다.
      en: Ten stamps make a chicken. People change at nine.
    room: hall
    mount: wall
    price: 8500000
    powers:
      - { modifiers: { service: 15 } }
      - { per: regulars, most: 8, modifiers: { reach: 1 } }
      - { per: friends, modifiers: { reach: 2 } }
    sprite:
      palette: { b: "#8a5a36", w: "#f4efe2", r: "#d8443c", t: "#c8955a" }
      pixels: |
        bbbbbb
        bwrwrb
        brwwwb
        bbbbbb
      ascii: |2
        [o.o.]
        [.o..]
      tint: |
        trwrwt
        twrwwt
  - id: air-dancer
    name: { ko: 바람 인형, en: Air dancer }
    about:
      ko: 쉬는 날도 없이 기뻐한다.
      en: It is overjoyed, seven days a week.
    room: front
    price: 2500000
    powers:
      - { modifiers: { ads: 30000 } }
      - { when: { weather: wind }, modifiers: { reach: 25 } }
    sprite:
      palette: { r: "#d8443c", y: "#ffc24b", G: "#626a80", W: "#ffffff", g: "#9aa3b5", k: "#2a2233" }
      pixels: |
        y.rr..
        y.Wk.y
        .yrry.
        ..rr..
        ..rr..
        ...rr.
        ..rr..
        ..GG..
      ascii: |2
        \o/
         )
         (
        [_]
      tint: |
        yry
        .r.
        .r.
        ggg
      poses:
        work:
          - pixels: |
              y.rr..
              y.Wk.y
              .yrry.
              ..rr..
              ..rr..
              ...rr.
              ..rr..
              ..GG..
          - pixels: |
              ...rry
              ...Wky
              .yyrr.
              y.rr..
              .rr...
              .rr...
              ..rr..
              ..GG..
            ascii: |2
              _o/
               (
               )
              [_]
            tint: |
              yry
              .r.
              .r.
              ggg
  - id: boot-wash
    name: { ko: 등산화 세척대, en: Boot wash }
    about:
      ko: 흙을 털러 왔다가 냄새에 붙잡힌다.
      en: They stop to clean their boots, and the smell does the rest.
    room: front
    price: 3500000
    powers:
      - { crowds: { hikers: 24 }, modifiers: { wear: -10 } }
    sprite:
      palette: { g: "#9aa3b5", G: "#626a80", l: "#a8dcf4", B: "#5c3a26", t: "#c8955a" }
      pixels: |
        gg...
        g.l..
        g.l.B
        gllBB
        GGGGG
        GGGGG
      ascii: |2
        ,-.
        | : b
        [___]
      tint: |
        ggg
        g.l.t
        ggggg
  - id: chalkboard
    name: { ko: 입간판, en: Chalkboard }
    about:
      ko: 닭 그림이 매주 조금씩 나아진다.
      en: Your drawing of a chicken improves a little every week.
    room: front
    price: 7000000
    powers:
      - { modifiers: { special: 32 } }
      - { perPost: door, modifiers: { special: 10 } }
    sprite:
      palette: { t: "#c8955a", E: "#2f7048", W: "#ffffff", y: "#ffc24b" }
      pixels: |
        .ttt.
        tEEEt
        tWyEt
        tEWWt
        ttttt
        t...t
      ascii: |2
         /=\
        /o> \
        |---|
      tint: |
        .ttt.
        tyy.t
        ttttt
  - id: booking-line
    name: { ko: 예약 전화, en: Booking line }
    about:
      ko: 한가한 날을 골라 손님을 넣어 준다.
      en: It talks people into coming on the days when nobody does.
    room: hall
    mount: wall
    price: 28000000
    rank: 1
    powers:
      - { modifiers: { leastCrowd: 38, orderPay: 3 } }
    sprite:
      palette: { r: "#d8443c", w: "#f4efe2", k: "#2a2233", g: "#9aa3b5" }
      pixels: |
        rrrr.
        r..r.
        .rr.k
        rwwrk
      ascii: |2
        (==)
        /::\~
      tint: |
        rrrr.
        rwwrg
  - id: hen-house
    name: { ko: 닭장, en: Hen house }
    about:
      ko: 암탉들에게는 무슨 가게인지 말하지 않았다.
      en: The hens have not been told what kind of shop it is.
    room: yard
    price: 3500000
    powers:
      - { daily: { stock: 4, happiness: 1 }, crowds: { families: 20 } }
    sprite:
      palette: { t: "#c8955a", R: "#962c30", w: "#f4efe2", r: "#d8443c", k: "#2a2233", y: "#ffc24b" }
      pixels: |
        .RRR...
        RRRRR..
        tkttt.r
        tktttww
        t...tww
        t...t.y
      ascii: |2
         /^\
        |n_| o>
        |  |(_)
      tint: |
        .rrr...
        tttt.wy
        t..twww
  - id: staff-hut
    name: { ko: 알바 쉼터, en: Staff hut }
    about:
      ko: 이불과 충전기가 있다. 퇴근을 안 하려 든다.
      en: It has a quilt and a phone charger. Nobody wants to go home.
    room: yard
    price: 4000000
    powers:
      - { modifiers: { staffPlaces: 1 } }
      - { per: staff, modifiers: { kitchen: 5, fatigue: -4 } }
    sprite:
      palette: { u: "#4f8fe0", T: "#e8c890", B: "#5c3a26", Y: "#ffe9a0", t: "#c8955a" }
      pixels: |
        ..uuu..
        .uuuuu.
        uuuuuuu
        .TYTBT.
        .TTTBT.
        .TTTBT.
      ascii: |2
         /---\
        /_____\
         |o n|
      tint: |
        .uuuuu.
        uuuuuuu
        .TY.tT.
