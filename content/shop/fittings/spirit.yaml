# The house for spirits: the crowd that never haggles, and recruits at work.
fittings:
  - id: blue-lantern
    name: { ko: 청사초롱, en: Blue lantern }
    about:
      ko: 산 사람 눈에는 좀 어둡다. 다른 눈에는 아주 잘 보인다.
      en: A little dim to the living. Very bright to everyone else.
    room: front
    mount: wall
    price: 2500000
    style: spirit
    commits: true
    powers:
      - { modifiers: { lure: 60 }, crowds: { families: -8 } }
    sprite:
      palette: { u: "#4f8fe0", r: "#d8443c", l: "#a8dcf4", g: "#9aa3b5", k: "#2a2233" }
      pixels: |
        .k.
        rrr
        ulu
        ulu
        .r.
      ascii: |2
         |
        (*)
         '
      tint: |
        .g.
        ulu
        .r.
      poses:
        work:
          - palette: { l: "#a8dcf4" }
          - palette: { l: "#ffffff" }
  - id: kitchen-god
    name: { ko: 조왕 물그릇, en: "The kitchen god's bowl" }
    about:
      ko: 새벽마다 갈아 주는 물이 저녁이면 줄어 있다.
      en: You change the water at dawn. By dusk there is less of it.
    room: kitchen
    mount: wall
    price: 3000000
    style: spirit
    powers:
      - { modifiers: { checks: 6, wear: -20 } }
      - { per: recruits, modifiers: { kitchen: 6 } }
    sprite:
      palette: { W: "#ffffff", R: "#962c30", Y: "#ffe9a0", w: "#f4efe2", r: "#d8443c", l: "#a8dcf4" }
      pixels: |
        Y...Y
        w.l.w
        wWWWw
        RRRRR
      ascii: |2
        i   i
        =\_/=
      tint: |
        Y...Y
        rWWWr
  - id: offering-table
    name: { ko: 제상, en: Offering table }
    about:
      ko: 홍동백서. 치킨은 한가운데다.
      en: Red fruit to the east, white to the west, and chicken in the middle.
    room: hall
    price: 8500000
    style: spirit
    powers:
      - { modifiers: { lure: 30 }, daily: { stock: -1 } }
      - { per: recruits, modifiers: { lure: 15 } }
    sprite:
      palette: { R: "#962c30", r: "#d8443c", c: "#d88a2c", Y: "#ffe9a0", w: "#f4efe2", y: "#ffc24b" }
      pixels: |
        Y.....Y
        w..c..w
        wrcccyw
        RRRRRRR
        .R...R.
        .R...R.
      ascii: |2
        i  @  i
        =o===o=
         |   |
      tint: |
        Y..c..Y
        rrrrryr
        .r...r.
      poses:
        work:
          - palette: { Y: "#ffe9a0" }
          - palette: { Y: "#f08838" }
  - id: talisman-wall
    name: { ko: 부적 벽, en: Wall of talismans }
    about:
      ko: 쫓는 부적을 거꾸로 붙이면 구인 광고가 된다.
      en: Hang a ward upside down and it reads as a job advert.
    room: hall
    mount: wall
    price: 9500000
    style: spirit
    powers:
      - { modifiers: { shifts: 1, lure: 35 }, traits: { rich: 4 } }
    sprite:
      palette: { y: "#ffc24b", r: "#d8443c" }
      pixels: |
        yy.yy.yy
        yr.ry.yr
        ry.yr.ry
        yy.yy.yy
      ascii: |2
        [%][&][%]
         '  '  '
      tint: |
        yryyryyry
        .y..y..y.
  - id: totem-poles
    name: { ko: 장승 한 쌍, en: Totem poles }
    about:
      ko: 낮에는 등산객과 사진을 찍고 밤에는 줄을 세운다.
      en: By day they pose with hikers. By night they manage the queue.
    room: front
    price: 14000000
    style: spirit
    commits: true
    powers:
      - { crowds: { hikers: 14 } }
      - { per: kin, modifiers: { lure: 20 } }
    sprite:
      palette: { t: "#c8955a", W: "#ffffff", k: "#2a2233", r: "#d8443c", E: "#2f7048", e: "#5cb85c", g: "#9aa3b5" }
      pixels: |
        kkk....
        ttt.EEE
        WtW.ttt
        trt.WtW
        ttt.trt
        tkt.ttt
        ttt.tkt
        tkt.ttt
      ascii: |2
        _n_
        o.o _n_
        |W| o.o
        |#| |W|
      tint: |
        ggg....
        WtW.eee
        trt.WtW
        ttt.trt
  - id: old-well
    name: { ko: 옛 우물, en: The old well }
    about:
      ko: 뚜껑을 열어 두면 궂은 날 그리로들 올라온다.
      en: Leave the lid off, and on dull days they come up that way.
    room: yard
    price: 26000000
    rank: 1
    style: spirit
    powers:
      - { modifiers: { lure: 25 } }
      - { when: { weather: [cloudy, rain, fog, snow, wind] }, modifiers: { lure: 85 } }
    sprite:
      palette: { g: "#9aa3b5", V: "#5c3c9c", G: "#626a80", v: "#a878f0", l: "#a8dcf4", b: "#8a5a36", t: "#c8955a" }
      pixels: |
        .VVVV.
        VVVVVV
        b.l..b
        b.ll.b
        gGgGgG
        GgGgGg
      ascii: |2
        /^^^^\
        | () |
        [####]
      tint: |
        vvvvvv
        t.ll.t
        gggggg
      poses:
        work:
          - palette: { l: "#a8dcf4" }
          - palette: { l: "#a878f0" }
  - id: ghost-stove
    name: { ko: 도깨비불 화구, en: Ghost-fire stove }
    about:
      ko: 가스비가 안 나온다. 대신 말을 걸어 줘야 한다.
      en: There is no gas bill. It does need talking to.
    room: kitchen
    price: 29000000
    rank: 1
    style: spirit
    powers:
      - { modifiers: { kitchen: 18 }, traits: { smoky: 3, rich: 3 } }
      - { per: recruits, modifiers: { kitchen: 5, quality: 1 } }
    sprite:
      palette: { V: "#5c3c9c", u: "#4f8fe0", l: "#a8dcf4", v: "#a878f0", k: "#2a2233", W: "#ffffff" }
      pixels: |
        .u..u.
        ul.ulu
        ulWllu
        VVVVVV
        VkVVkV
        VVVVVV
      ascii: |2
         )  (
        (^^^^)
        [o__o]
      tint: |
        .u..u.
        ullllu
        vvvvvv
      poses:
        work:
          - palette: { u: "#4f8fe0" }
          - palette: { u: "#a878f0" }
  - id: shrine-tree
    name: { ko: 서낭나무, en: Shrine tree }
    about:
      ko: 옮겨 심은 적이 없다. 값을 치르자 와 있었다.
      en: Nobody planted it. You paid, and there it was.
    room: yard
    price: 90000000
    rank: 3
    style: spirit
    commits: true
    powers:
      - { modifiers: { lure: 150 }, crowds: { workers: -8 } }
      - { per: recruits, modifiers: { sides: 400 } }
    sprite:
      palette: { V: "#5c3c9c", g: "#9aa3b5", v: "#a878f0", G: "#626a80", b: "#8a5a36", r: "#d8443c", l: "#a8dcf4", t: "#c8955a", B: "#5c3a26", u: "#4f8fe0", y: "#ffc24b" }
      pixels: |
        ..VVVV..
        .VvVVvV.
        VVVlVVVV
        VvVVVVlV
        r.ybb.ur
        r.ybB.ur
        ...bB...
        ..gbBg..
        .gGggGg.
        gGggGggG
      ascii: |2
         ,@@@@,
        @@*@@*@@
        ! !|| !
           ||
         oOOOOo
      tint: |
        .vvvvvv.
        vvlvvlvv
        r.ytt.u.
        ...tt...
        .gggggg.
      poses:
        work:
          - palette: { l: "#a8dcf4" }
          - palette: { l: "#ffffff" }
