enemies:
  # The shrine pass
  - id: ghost-fire
    name: { ko: 도깨비불, en: Ghost fire }
    tip:
      ko: 둥둥 떠서 끝까지 따라온다. 방향은 잘 못 튼다.
      en: It drifts after you for ever, and it corners badly.
    hp: 14
    exp: 2
    wisps: 1
    move: { kind: fly, speed: 15, height: 12 }
    sprite:
      palette: { b: "#3f8cff", c: "#8fe0ff", w: "#ffffff", k: "#10204a" }
      pixels: |
        ..b..
        .bb.b
        .bcbb
        bckck
        bcwcb
        .bbb.
      ascii: |2
         ( )
        ( oo)
         `-'
  - id: broom
    name: { ko: 몽당빗자루, en: Stub broom }
    tip:
      ko: 끝에서 끝까지 쓸고 다닐 뿐이다. 뛰어넘으면 된다.
      en: It only sweeps from end to end. Jump over it.
    hp: 26
    exp: 3
    wisps: 1
    move: { kind: cross, speed: 22 }
    sprite:
      palette: { s: "#e0b860", d: "#a87c34", h: "#9a6a3a", w: "#ffffff", k: "#201018", r: "#d8483c" }
      pixels: |
        ...h..
        ...h..
        ..hhh.
        ..wkw.
        ..rrr.
        .sssss
        sdsdss
        sdsdsd
      ascii: |2
           |
          oOo
          /=\
         //|\\
  - id: egg-ghost
    name: { ko: 달걀귀신, en: Egg ghost }
    tip:
      ko: 등을 보이면 달려온다. 마주 보면 꼼짝 못 한다.
      en: It runs at your back. Face it and it cannot move.
    hp: 34
    exp: 3
    wisps: 1
    move: { kind: shy, speed: 23 }
    sprite:
      palette: { w: "#f8f2e4", s: "#cfc6b8", g: "#9fa8c8" }
      pixels: |
        ..ww..
        .wwww.
        wwwwww
        swwwww
        swwwww
        .swww.
        .gggg.
        g.gg.g
      ascii: |2
         .--.
        (    )
         \__/
         ~~~~
  - id: imp
    name: { ko: 꼬마 도깨비, en: Little dokkaebi }
    tip: { ko: 방망이를 치켜들면 한 걸음 물러선다., en: "When the club goes up, take a step back." }
    hp: 34
    exp: 4
    wisps: 2
    move: { kind: walk, speed: 14, keep: 9 }
    attacks:
      - { kind: slash, look: swipe, width: 11, height: 8, within: 14, warn: 600, rest: 900, lasts: 200 }
    sprite:
      palette: { g: "#58b868", h: "#ffe9a8", w: "#ffffff", k: "#14201a", y: "#e8a030", d: "#b8763a" }
      pixels: |
        ..h.....
        .gggg.dd
        .gwkw.dd
        .gggg.d.
        ..ggggg.
        .gyky...
        .ykyk...
        .g..g...
      ascii: |2
         _A__ 8
        ( oo) |
         /##\/
         |  |
  - id: shoe-thief
    name: { ko: 야광귀, en: Shoe thief }
    tip:
      ko: 훔친 짚신을 서 있던 자리에 던진다. 표시에서 비켜선다.
      en: It lobs stolen shoes at where you stood. Step off the mark.
    hp: 24
    exp: 4
    wisps: 2
    move: { kind: walk, speed: 12, keep: 38 }
    attacks:
      - { kind: lob, look: straw-shoe, within: 50, warn: 500, rest: 2000 }
    sprite:
      palette: { p: "#a880e0", y: "#fff070", k: "#1c1028", s: "#e0b860", d: "#6c4ca8" }
      pixels: |
        .y....
        .pppp.
        ppykyk
        .ppppp
        .dddps
        pdddss
        .ddd..
        sp.ps.
      ascii: |2
         i__
        <(**)
         /##\u
         d  b

  # The mere
  - id: water-ghost
    name: { ko: 물귀신, en: Water ghost }
    tip:
      ko: 발밑에서 손이 솟는다. 한자리에 서 있지 않는다.
      en: Her hand comes up under your feet. Never stand still.
    hp: 30
    exp: 4
    wisps: 2
    move: { kind: stand }
    attacks:
      - { kind: erupt, look: hand, height: 8, warn: 800, rest: 2000, lasts: 500 }
    sprite:
      palette: { h: "#2c5c68", f: "#b8e8e0", k: "#0c1820", w: "#5ab0d8", l: "#c8f4ff" }
      pixels: |
        ..hhh...
        .hhhhh..
        .hfkfh..
        .hfffh.f
        .hhfhh.f
        .hhfhfff
        lhwwwhl.
        wwlwwwww
      ascii: |2
         .mmm.
         ||o|| w
         ||_||/
        ~~~~~~~~
  - id: toad
    name: { ko: 금두꺼비, en: Gold toad }
    tip:
      ko: 서 있던 자리로 뛰어든다. 배 밑으로 걸어 나간다.
      en: It leaps to where you stood. Walk out under its belly.
    hp: 40
    exp: 3
    wisps: 4
    move: { kind: walk, speed: 6 }
    attacks:
      - { kind: leap, distance: 34, within: 40, warn: 600, rest: 1300 }
    sprite:
      palette: { y: "#d8b038", d: "#8c7020", w: "#ffffff", k: "#201808", l: "#f8e898" }
      pixels: |
        ....wk.wk
        ..yyyyyyy
        .ydyyyyyy
        yyyydkkkk
        ydyyyllll
        yyy.yy.yy
      ascii: |2
           _o_o_
         /.:  __)
        (_/_\_\_\
  - id: shade
    name: { ko: 어둑시니, en: Looming dark }
    tip: { ko: 쓰러지면 셋으로 흩어진다. 멀리서 잡는다., en: It falls into three. Finish it from a distance. }
    hp: 44
    exp: 3
    wisps: 1
    move: { kind: walk, speed: 10 }
    dying: { kind: summon, enemy: shadeling, count: 3 }
    sprite:
      palette: { v: "#646c8c", d: "#444a68", y: "#fff070" }
      pixels: |
        ..vvvv..
        .vvvvvv.
        .vvyvyv.
        vvvvvvvv
        vdvvvvdv
        vdvvvvdv
        .dvvvvd.
        .vvvvvv.
        .vvvvvv.
        v.vv.v.v
      ascii: |2
         .####.
         ##o#o#
        ########
        '######'
         #'##'#
  - id: shadeling
    name: { ko: 그늘 조각, en: Scrap of dark }
    tip:
      { ko: 작고 빠르고 약하다. 낮게 오니 넘기 쉽다., en: "Small, quick and frail, and low enough to hop." }
    hp: 8
    exp: 1
    wisps: 0
    move: { kind: walk, speed: 18 }
    sprite:
      palette: { v: "#8088a8", y: "#fff070" }
      pixels: |
        .vvv.
        vvyvy
        vvvvv
        v.v.v
      ascii: |
        .#o#o
        '#'#'
  - id: snail-bride
    name: { ko: 우렁각시, en: Snail bride }
    tip:
      ko: 껍데기가 앞을 막는다. 등 뒤로 넘어가서 친다.
      en: Her shell turns blows from the front. Get behind her.
    hp: 26
    exp: 4
    wisps: 2
    guard: 70
    move: { kind: walk, speed: 6 }
    attacks:
      - { kind: sweep, look: orb, speed: 24, lift: 1, warn: 700, rest: 3600 }
    sprite:
      palette: { s: "#b88858", d: "#7a5434", f: "#ffd8c0", k: "#282030", p: "#f088a8", h: "#50486c" }
      pixels: |
        .....sss..
        .hh.sdddss
        hffhsdssds
        .fk.sdsdds
        .pppsdssss
        .pppssddd.
        pppppssss.
        pppppppppp
      ascii: |2
         __  ,--.
        (^^)/ ,-.\
         /V\\ `-'/
        /___\====

  # The graves
  - id: gangsi
    name: { ko: 강시, en: Hopping corpse }
    tip:
      ko: 넘으려 하면 부딪친다. 높이 떴을 때 밑으로 지나간다.
      en: Jump and you will meet it. Pass under it at the top of a hop.
    hp: 38
    exp: 3
    wisps: 2
    move: { kind: hop, speed: 20, height: 13 }
    sprite:
      palette: { n: "#5868c0", f: "#b8d8b8", y: "#ffe860", k: "#181830", r: "#d8483c" }
      pixels: |
        .nrn...
        nnnnn..
        .ffy...
        .fky...
        .nnnnnf
        .nyn...
        .nnn...
        .nnn...
        .nnn...
        .ff....
      ascii: |
        _/^\_
         (o]
         |H|==-
         |_|
         LL
  - id: maiden
    name: { ko: 처녀귀신, en: Maiden ghost }
    tip:
      ko: 등 뒤에 나타나 머리 위로 곡을 한다. 뛰지 말고 버틴다.
      en: She appears behind you and wails overhead. Keep your feet down.
    hp: 36
    exp: 4
    wisps: 3
    move: { kind: walk, speed: 13 }
    attacks:
      - { kind: blink, distance: 22, warn: 500, rest: 100 }
      - { kind: sweep, look: wail, lift: 9, height: 8, speed: 34, warn: 500, rest: 2600 }
    sprite:
      palette: { h: "#4c4670", f: "#e8f0f8", w: "#ffffff", r: "#e04858", s: "#b8c0d8" }
      pixels: |
        .hhhh.
        hhhhhh
        hhhfrh
        hhhffh
        hhwwrh
        hwwwww
        hwwwwf
        .wwws.
        .wwwws
        w.ws.s
      ascii: |2
         .mm.
        ||| o|
        ||/V\|
         /   \
         ~~~~~
  - id: bachelor
    name: { ko: 몽달귀신, en: Bachelor ghost }
    tip:
      ko: 연애편지를 세 통씩 날린다. 편지 사이에 선다.
      en: He sends love letters three at a time. Stand between them.
    hp: 26
    exp: 4
    wisps: 3
    move: { kind: hover, speed: 16, keep: 28, height: 15 }
    attacks:
      - { kind: shoot, look: orb, count: 3, spread: 28, speed: 28, warn: 600, rest: 2600 }
    sprite:
      palette: { k: "#60608c", f: "#d8e0f0", b: "#88b8e8", p: "#f088a8", e: "#181830" }
      pixels: |
        ..kk...
        kkkkkk.
        .ffef..
        .ffff.p
        bbbbbfp
        .bbbb..
        .bbb...
        bb.....
      ascii: |
        __nn__
         (;;)
         /##\@
         ~~'
  - id: crow
    name: { ko: 세발까마귀, en: Three-legged crow }
    tip:
      ko: 점선을 따라 내리꽂힌다. 선에서 벗어난다.
      en: It dives along the dotted line. Be somewhere else.
    hp: 20
    exp: 3
    wisps: 2
    move: { kind: hover, speed: 26, keep: 18, height: 20 }
    attacks:
      - { kind: dive, speed: 58, distance: 40, within: 34, warn: 600, rest: 1700 }
    sprite:
      palette: { k: "#68689c", d: "#484878", y: "#ffc24b", r: "#ff6058" }
      pixels: |
        d.......
        dd...kk.
        .ddkkkry
        kkkkkkk.
        k.kkkk..
        ..y.y.y.
      ascii: |
        \\   _
        =\\_(o>
          ^^^
  - id: jangseung
    name: { ko: 성난 장승, en: Angry totem }
    tip:
      ko: 발목 높이로 길게 노려본다. 줄넘기하듯 넘는다.
      en: Its glare runs the whole way at ankle height. Skip it like a rope.
    hp: 56
    exp: 5
    wisps: 3
    move: { kind: stand }
    attacks:
      - { kind: beam, look: ray, lift: 0, warn: 1000, lasts: 200, rest: 3000 }
    sprite:
      palette: { b: "#b8784a", d: "#7a4a2c", w: "#ffffff", k: "#201010", r: "#d8483c", h: "#48405c" }
      pixels: |
        .hhh.
        hhhhh
        wkbwk
        bbrbb
        bbrbb
        wkwkw
        bbbbb
        bdbdb
        bbdbb
        bdbdb
      ascii: |
        _|H|_
        (O,O)
        |WWW|
        | + |
        | + |

  # The temple
  - id: iron-cub
    name: { ko: 새끼 불가사리, en: Iron cub }
    tip:
      ko: 이마는 쇳덩이다. 돌진을 넘기고 엉덩이를 친다.
      en: Its brow is iron. Let it charge past, then hit the rump.
    hp: 34
    exp: 4
    wisps: 4
    guard: 70
    move: { kind: walk, speed: 9 }
    attacks:
      - { kind: charge, speed: 46, distance: 52, within: 40, warn: 700, rest: 1800 }
    sprite:
      palette: { i: "#98a4b8", d: "#5c6880", r: "#ff8040", w: "#ffffff" }
      pixels: |
        .d.d.d....
        .iiiiii.w.
        iiiiiiiiii
        idiiiiirii
        iiiiiiiiwi
        .dd..dd..i
      ascii: |2
         /\/\/\ ,
        (#####(o\\
         dd  dd  J
  - id: fire-dog
    name: { ko: 불개, en: Fire dog }
    tip:
      ko: 쓰러진 자리에 불이 남는다. 바로 밟지 않는다.
      en: It leaves a fire where it falls. Give the spot a moment.
    hp: 26
    exp: 3
    wisps: 3
    move: { kind: cross, speed: 34 }
    dying: { kind: slash, look: flame, warn: 600, lasts: 1600 }
    sprite:
      palette: { o: "#f08838", y: "#ffd860", d: "#a84820", k: "#301008" }
      pixels: |
        y.y...o.o.
        .yoy..oooo
        .oyoyookoo
        ..ooooooy.
        ..oooooo..
        .d.d..d.d.
      ascii: |
        ) )   /\_
         \)))( o_>
         /\  /\
  - id: wood-fish
    name: { ko: 목어, en: Wooden fish }
    tip:
      ko: 머리 위에서 불씨를 떨군다. 줄과 줄 사이로 피한다.
      en: It drops embers from overhead. Slip between the columns.
    hp: 30
    exp: 4
    wisps: 4
    move: { kind: hover, speed: 14, keep: 8, height: 23 }
    attacks:
      - { kind: rain, look: orb, count: 3, spread: 12, speed: 34, warn: 600, rest: 2400 }
    sprite:
      palette: { g: "#48a890", r: "#d8684c", y: "#ffd860", w: "#ffffff", k: "#102020" }
      pixels: |
        .....rr.y.
        r..gggggg.
        rrgygygwkg
        rrggygygg.
        r..gggggyy
        .....r....
      ascii: |2
           __/\__
        >=()))) O<
             \/
  - id: dueoksini
    name: { ko: 두억시니, en: Skull-presser }
    tip:
      ko: 불기둥이 차례로 밀려온다. 대시로 뚫고 들어간다.
      en: Its pillars of fire come one after another. Dash in through them.
    hp: 64
    exp: 6
    wisps: 5
    move: { kind: walk, speed: 8, keep: 24 }
    attacks:
      - kind: march
        look: flame
        count: 4
        spread: 9
        height: 12
        stagger: 200
        within: 40
        warn: 700
        rest: 2600
    sprite:
      palette: { r: "#c85868", h: "#ff9840", w: "#ffffff", k: "#200810", d: "#6c5878", i: "#a8b0c0" }
      pixels: |
        h.h.h....
        .hhhhh.ii
        .rrrrr.ii
        .rwkwk.ii
        .rkwkr..i
        rrrrrrrrr
        rrrrrr...
        .ddddd...
        .dd.dd...
        .rr.rr...
      ascii: |
        )))))  ##
        (>o<o) ##
         \WW/__|
         |###|
         d| |b

  # The summit
  - id: changgwi
    name: { ko: 창귀, en: Tiger's thrall }
    tip:
      ko: 멀찍이서 도깨비불을 자꾸 부른다. 먼저 쫓아가 잡는다.
      en: It hangs back and calls up ghost fires. Go and get it first.
    hp: 40
    exp: 4
    wisps: 5
    move: { kind: hover, speed: 12, keep: 44, height: 4 }
    attacks:
      - { kind: summon, enemy: ghost-fire, count: 2, warn: 800, rest: 3600 }
    sprite:
      palette: { g: "#a8d0b8", d: "#6c9484", k: "#102018", y: "#ffd860", s: "#c8a860" }
      pixels: |
        ..ss....
        ssssss..
        .gkgk...
        .gggg...
        ddddggg.
        dddd..y.
        dddd..y.
        d.d.d...
      ascii: |
        _/^^\_
         (xx)
         |##|-,
         ~~~~ 0
  - id: reaper
    name: { ko: 저승사자, en: Death's clerk }
    tip:
      ko: 옮겨 다니며 사방으로 이름을 부른다. 멀수록 틈이 넓다.
      en: He moves about and calls names all round. The gaps widen with distance.
    hp: 54
    exp: 6
    wisps: 6
    move: { kind: stand }
    attacks:
      - { kind: blink, distance: 28, warn: 500, rest: 100 }
      - { kind: ring, look: foxfire, count: 10, speed: 26, warn: 600, rest: 2200 }
    sprite:
      palette: { k: "#58548c", f: "#f0f0f8", e: "#181828", v: "#9080e0", w: "#f0e0b8" }
      pixels: |
        ..kkk...
        ..kkk...
        kkkkkkk.
        ..fef...
        ..ffv...
        .kkkkk.w
        .kkkkkfw
        .kkvkk.w
        .kkkkk..
        kkkkkkk.
      ascii: |2
          |#|
        =======
         (-.-)
         /#V#\=B
        /#####\
  - id: jangsanbeom
    name: { ko: 장산범, en: White mimic }
    tip:
      ko: 덮친 다음 곧바로 내달린다. 대시는 두 번째에 쓴다.
      en: It pounces, then bolts at once. Save the dash for the second.
    hp: 48
    exp: 5
    wisps: 5
    move: { kind: walk, speed: 16 }
    attacks:
      - { kind: leap, distance: 40, within: 46, warn: 550, rest: 100 }
      - { kind: charge, speed: 60, distance: 36, warn: 550, rest: 1800 }
    sprite:
      palette: { w: "#f8f8ff", s: "#b8c0e0", r: "#ff5058", k: "#201828" }
      pixels: |
        .......w.w.
        w..wwwwwwww
        wwwwwwwwrwr
        .wwwwwwwkkk
        .wswswswww.
        .s.ss..s.s.
      ascii: |2
           ,,,,,^^,
        ~(((((( o o
         ))))  ))W
  - id: frost-general
    name: { ko: 동장군, en: General Winter }
    tip:
      ko: 찬바람 벽은 넘을 수 없다. 대시로 뚫는다.
      en: His wall of wind is too tall to jump. Dash through it.
    hp: 66
    exp: 6
    wisps: 6
    move: { kind: walk, speed: 6, keep: 34 }
    attacks:
      - { kind: sweep, look: surge, height: 22, speed: 22, warn: 800, rest: 4200 }
    sprite:
      palette: { i: "#88c8f0", d: "#4878b8", w: "#ffffff", k: "#102040", r: "#e05858" }
      pixels: |
        ...r...w
        ..ddd..w
        .ddddd.i
        .dwkwk.i
        .dwww..i
        iiiwiiii
        iididi.i
        .iiiii.i
        .didid.i
        .dd.dd.i
      ascii: |2
          _i_  A
         /o o\ |
         \VVV/_|
         [###] |
         d| |b |
