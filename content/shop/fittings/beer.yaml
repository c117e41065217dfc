# The beer hall: drinks with every serving, workers and match nights.
fittings:
  - id: beer-taps
    name: { ko: 생맥주 기계, en: Beer taps }
    about:
      ko: 닭은 핑계였다는 것을 곧 알게 된다.
      en: It soon becomes clear that the chicken was an excuse.
    room: hall
    price: 3000000
    style: beer
    commits: true
    powers:
      - { modifiers: { sides: 1100 }, crowds: { workers: 18, families: -15 } }
    sprite:
      palette: { y: "#ffc24b", B: "#5c3a26", t: "#c8955a", g: "#9aa3b5", W: "#ffffff", e: "#5cb85c", r: "#d8443c", u: "#4f8fe0" }
      pixels: |
        r.e.u
        g.g.g
        yyyyy
        .WyW.
        .yyy.
        BBBBB
      ascii: |2
        ! ! !
        [_U_]
        |___|
      tint: |
        r.e.u
        yyyyy
        ttttt
  - id: big-screen
    name: { ko: 대형 TV, en: Big screen }
    about:
      ko: 골이 들어가면 한 마리 더, 먹혀도 한 마리 더.
      en: A goal means another chicken. So does conceding one.
    room: hall
    mount: wall
    price: 8500000
    style: beer
    powers:
      - { when: { occasion: match }, modifiers: { reach: 35, sides: 1000 } }
      - { crowds: { students: 8 } }
    sprite:
      palette: { k: "#2a2233", e: "#5cb85c", g: "#9aa3b5", W: "#ffffff", r: "#d8443c", u: "#4f8fe0", w: "#f4efe2" }
      pixels: |
        kkkkkkkk
        keweeuek
        kereWeek
        kkkkkkkk
      ascii: |2
        [ o . o]
        '------'
      tint: |
        geeWeeeg
        gggggggg
      poses:
        work:
          - palette: { W: "#ffffff" }
          - palette: { W: "#5cb85c" }
  - id: long-tables
    name: { ko: 긴 나무 탁자, en: Long tables }
    about:
      ko: 모르는 사람끼리 앉았다가 형 동생이 되어 나간다.
      en: They sit down as strangers and leave as sworn brothers.
    room: hall
    price: 14000000
    style: beer
    commits: true
    powers:
      - { when: { weekday: [thu, fri, sat] }, modifiers: { reach: 15, sides: 1100 } }
      - { modifiers: { wear: 15 } }
    sprite:
      palette: { t: "#c8955a", y: "#ffc24b", W: "#ffffff", c: "#d88a2c", B: "#5c3a26", w: "#f4efe2" }
      pixels: |
        W..W..W
        ycwycwy
        ttttttt
        .B...B.
      ascii: |2
        U o U U
        T=====T
      tint: |
        y.c.y.y
        ttttttt
  - id: radish-barrel
    name: { ko: 치킨무 통, en: Radish barrel }
    about:
      ko: 무한 리필이라고 써 붙였다. 후회는 없다.
      en: You have promised free refills, and you regret nothing.
    room: kitchen
    price: 2500000
    style: beer
    powers:
      - { traits: { crisp: 3, tangy: 4 }, modifiers: { sides: 450 } }
    sprite:
      palette: { u: "#4f8fe0", w: "#f4efe2", l: "#a8dcf4", W: "#ffffff" }
      pixels: |
        wWw.
        uuuu
        ulul
        uuuu
      ascii: |2
        (::)
        \__/
      tint: |
        wwww
        uuuu
  - id: lantern-string
    name: { ko: 홍등 줄, en: String of lanterns }
    about:
      ko: 저 불빛 아래서는 다들 한 잔만 더 한다.
      en: Under that light everyone has just one more.
    room: front
    mount: wall
    price: 8000000
    style: beer
    powers:
      - { when: { weather: [clear, heat] }, modifiers: { reach: 7 } }
      - { perPost: tables, modifiers: { sides: 300 } }
    sprite:
      palette: { g: "#9aa3b5", k: "#2a2233", r: "#d8443c", y: "#ffc24b" }
      pixels: |
        kkk...kkk
        r..kkk..r
        r.y.r.y.r
        ..y.r.y..
      ascii: |2
        `-.___.-'
        o O o O o
      tint: |
        ggggggggg
        r.y.r.y.r
      poses:
        work:
          - palette: { y: "#ffc24b" }
          - palette: { y: "#ffe9a0" }
  - id: keg-cellar
    name: { ko: 맥주 저장고, en: Keg store }
    about:
      ko: 산그늘이 맥주를 딱 알맞게 식힌다.
      en: The mountain's shadow keeps it at just the right chill.
    room: yard
    price: 21500000
    rank: 1
    style: beer
    powers:
      - { modifiers: { sides: 900 } }
      - { per: kin, modifiers: { sides: 380 } }
    sprite:
      palette: { t: "#c8955a", G: "#626a80", y: "#ffc24b" }
      pixels: |
        ..ttt..
        ..GGG..
        ..ttt..
        ttt.ttt
        GGG.GGG
        tyt.tyt
      ascii: |2
          (=)
        (=) (=)
        (o) (o)
  - id: karaoke
    name: { ko: 노래방 기계, en: Karaoke machine }
    about:
      ko: 부장님이 백 점을 받았다. 산에서 항의가 들어왔다.
      en: The department head scored a hundred. The mountain has complained.
    room: hall
    price: 30000000
    rank: 1
    style: beer
    powers:
      - { crowds: { workers: 27, students: 19, spirits: -40 }, modifiers: { sides: 800 } }
    sprite:
      palette: { k: "#2a2233", V: "#5c3c9c", v: "#a878f0", g: "#9aa3b5", p: "#ff6aa8", l: "#a8dcf4" }
      pixels: |
        kkkkk
        kplpk
        kkkkk
        VgVgV
        VkVkV
        VVVVV
      ascii: |2
        [~d~]
        |O O|
        |___|
      tint: |
        vplpv
        vg.gv
        vvvvv
      poses:
        work:
          - palette: { p: "#ff6aa8", l: "#a8dcf4" }
          - palette: { p: "#ffc24b", l: "#ff6aa8" }
  - id: roof-garden
    name: { ko: 옥상 맥주 정원, en: Roof garden }
    about:
      ko: 산이 제일 잘 보이는 자리다. 산에서도 그렇다.
      en: It has the best view of the mountain, and the other way round.
    room: front
    mount: roof
    price: 60000000
    rank: 3
    style: beer
    commits: true
    powers:
      - { when: { not: { weather: [rain, snow] } }, modifiers: { reach: 14 }, crowds: { workers: 13 } }
      - { per: kin, modifiers: { sides: 380 } }
    sprite:
      palette: { r: "#d8443c", t: "#c8955a", y: "#ffc24b", e: "#5cb85c", g: "#9aa3b5", B: "#5c3a26", E: "#2f7048", W: "#ffffff", b: "#8a5a36" }
      pixels: |
        ..ryryr..
        .ryryryr.
        ....g....
        e.W.g.W.e
        E.ttttt.E
        b..B.B..b
      ascii: |2
         /^^^^^\
          U | U
        @ ==T== @
      tint: |
        .ryryryr.
        ..y.g.y..
        e.ttttt.e
