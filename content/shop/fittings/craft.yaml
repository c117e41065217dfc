# The craftsman's counter: fewer servings, at a higher fair price.
fittings:
  - id: iron-cauldron
    name: { ko: 가마솥, en: Iron cauldron }
    about:
      ko: 한 번에 세 마리. 줄이 길어도 세 마리.
      en: Three birds at a time, however long the queue.
    room: kitchen
    price: 3000000
    style: craft
    commits: true
    powers:
      - { modifiers: { premium: 4, quality: 4, kitchen: -6 } }
    sprite:
      palette: { t: "#c8955a", k: "#2a2233", g: "#9aa3b5", b: "#8a5a36", o: "#f08838", G: "#626a80", y: "#ffc24b" }
      pixels: |
        ..k...
        GkkkkG
        .kkkk.
        tbbbbt
        tboybt
        ttoott
      ascii: |2
         _n_
        \___/
        |^^^|
      tint: |
        .ggg.
        ggggg
        toyot
      poses:
        work:
          - palette: { o: "#f08838", y: "#ffc24b" }
          - palette: { o: "#ffc24b", y: "#f08838" }
  - id: brine-jars
    name: { ko: 염지 항아리, en: Brine jars }
    about:
      ko: 무엇이 들었는지는 항아리와 사장만 안다.
      en: Only you and the jars know what is in them.
    room: yard
    price: 2500000
    style: craft
    powers:
      - { modifiers: { fresh: 8, quality: 3 }, traits: { light: 4, rich: 2 } }
    sprite:
      palette: { t: "#c8955a", b: "#8a5a36", B: "#5c3a26", k: "#2a2233" }
      pixels: |
        kkk....
        BbB.kkk
        bttbBbB
        btbbbtb
        bbbbbbb
        .BB..B.
      ascii: |2
         _
        ( ) _
        (_)(_)
      tint: |
        ttt
        ttt.ttt
        ttttttt
  - id: charcoal-pit
    name: { ko: 숯불 화덕, en: Charcoal pit }
    about:
      ko: 연기가 등산로를 타고 올라가 손님을 데려온다.
      en: The smoke climbs the trail and comes back with customers.
    room: kitchen
    price: 9500000
    style: craft
    powers:
      - { traits: { smoky: 7, hearty: 2 }, crowds: { hikers: 15 }, modifiers: { wear: 15 } }
    sprite:
      palette: { r: "#d8443c", R: "#962c30", c: "#d88a2c", o: "#f08838", g: "#9aa3b5", y: "#ffc24b", k: "#2a2233" }
      pixels: |
        gccgccg
        .c...c.
        RoyoyoR
        RkokokR
        RRrRRrR
        rRRrRRr
      ascii: |2
        -oo-oo-
        |^^^^^|
        |#####|
      tint: |
        gccgccg
        royoyor
        rrrrrrr
      poses:
        work:
          - palette: { o: "#f08838", y: "#ffc24b" }
          - palette: { o: "#ffc24b", y: "#f08838" }
  - id: oak-counter
    name: { ko: 참나무 바, en: Oak counter }
    about:
      ko: 여섯 자리뿐이다. 사장의 손끝이 다 보인다.
      en: Six seats, and every one can see your hands.
    room: hall
    price: 16000000
    style: craft
    commits: true
    powers:
      - { modifiers: { service: 20, reach: -2, premium: 4 } }
      - { per: regulars, most: 6, modifiers: { premium: 1 } }
    sprite:
      palette: { T: "#e8c890", t: "#c8955a", w: "#f4efe2", u: "#4f8fe0", c: "#d88a2c", B: "#5c3a26", U: "#2c4a8c", e: "#5cb85c" }
      pixels: |
        .e....u
        wc.wc.u
        TTTTTTT
        tttttt.
        .U..U..
        .B..B..
      ascii: |2
        _o__o_i
        =======
         T  T
      tint: |
        wcwwcwu
        TTTTTTT
        .u..u..
  - id: short-menu
    name: { ko: 나무 차림표, en: Wooden menu }
    about:
      ko: 메뉴가 짧을수록 글씨가 커진다.
      en: The shorter the menu, the larger the brushwork.
    room: hall
    mount: wall
    price: 8500000
    style: craft
    powers:
      - { when: { products: { max: 4 } }, modifiers: { premium: 4 } }
      - { modifiers: { special: 18 } }
    sprite:
      palette: { T: "#e8c890", B: "#5c3a26", k: "#2a2233", r: "#d8443c" }
      pixels: |
        BBBBBB
        TkTTkT
        TkTTrT
        TTTTTT
      ascii: |2
        |=||=|
        |_||_|
      tint: |
        TTTTTT
        TTTTTT
  - id: herb-garden
    name: { ko: 향신 텃밭, en: Herb garden }
    about:
      ko: 산초와 깻잎. 가끔 심지 않은 것도 난다.
      en: Pepper and perilla, and now and then something you did not plant.
    room: yard
    price: 21500000
    rank: 1
    style: craft
    powers:
      - { modifiers: { premium: 5 } }
      - { per: kin, modifiers: { premium: 1 } }
    sprite:
      palette: { e: "#5cb85c", t: "#c8955a", B: "#5c3a26", E: "#2f7048", b: "#8a5a36", r: "#d8443c" }
      pixels: |
        .e..r..e
        eEe.e.eE
        .E.eEe.E
        BbBBbBBb
      ascii: |2
        Y v* Y v
        ========
      tint: |
        e.er.e.e
        tttttttt
  - id: indigo-curtain
    name: { ko: 쪽빛 포렴, en: Indigo curtain }
    about:
      ko: 먼지 한 톨 없는 날에만 내건다.
      en: It is hung out only on days when nothing is out of place.
    room: front
    mount: wall
    price: 28000000
    rank: 1
    style: craft
    powers:
      - { when: { hygiene: { min: 65 }, fryer: { min: 65 } }, modifiers: { premium: 4, reach: 6 } }
    sprite:
      palette: { u: "#4f8fe0", T: "#e8c890", W: "#ffffff" }
      pixels: |
        TTTTTTT
        uuuuuuu
        uW.W.Wu
        uu.u.uu
      ascii: |2
        =======
        |o|o|o|
      tint: |
        TTTTTTT
        uWuWuWu
  - id: masters-knives
    name: { ko: 명인의 칼, en: "The master's knives" }
    about:
      ko: 닭이 제 발로 열두 조각이 난다.
      en: The chicken falls into twelve pieces of its own accord.
    room: kitchen
    mount: wall
    price: 70000000
    rank: 3
    style: craft
    commits: true
    powers:
      - { modifiers: { premium: 10, critical: 8 } }
      - { per: wins, most: 3, modifiers: { premium: 2 } }
    sprite:
      palette: { i: "#cfd8e6", B: "#5c3a26", W: "#ffffff", t: "#c8955a" }
      pixels: |
        B.B.B.
        i.i.ii
        i.W.iW
        ..i.ii
      ascii: |2
        T T T
        | | D
      tint: |
        t.t.t
        i.W.i
