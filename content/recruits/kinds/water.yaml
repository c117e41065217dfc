# The kindred of the water. An id is that of the enemy or boss whom a battle reports as defeated.
recruitable:
  - id: water-ghost
    name: { ko: 물귀신, en: Water ghost }
    about: { ko: 설거지통에서 나오려 하지 않는다., en: Will not come out of the sink. }
    hint:
      ko: 물 건너온 튀김. 발목이 안 잡히는 사람은 처음 본다.
      en: Something fried from over the water. It has never met ankles it could not reach.
    chance: 1
    comes: tempted
    dish: karaage
    condition: aloft
    role: hexer
    kindred: water
    home: misty-mere
    signature: drag-under
    rareColour: "#ff90b0"
    hp: 26
    actions: [{ action: undertow }, { action: sweeping, level: 5 }]
    portrait:
      palette: { h: "#2c5c68", f: "#b8e8e0", k: "#0c1820", w: "#5ab0d8", l: "#c8f4ff" }
      pixels: |
        ..hhhhhh..
        .hhhhhhhh.
        .hhhfhffh.
        .hhhfhkfh.
        .hhhfhffh.
        .hhhffffh.
        lhwhwllwhl
        wwwlwwwwlw
      ascii: |2
         .mmmmmm.
         ||||| o|
         |||||_ |
        ~~~~~~~~~~
  - id: toad
    name: { ko: 금두꺼비, en: Gold toad }
    about: { ko: 헌 집을 주면 새 집을 준다고 우긴다., en: Keeps offering a new house for your old one. }
    hint:
      ko: 장독 냄새가 나는 것. 자기만큼 안 움직이는 사람을 믿는다.
      en: It likes a whiff of the soy jar, and trusts those who move as little as it does.
    chance: 1
    bound: 31
    dish: soy-garlic
    condition: still
    role: guard
    kindred: water
    home: misty-mere
    signature: new-house
    rareColour: "#70e080"
    hp: 40
    actions: [{ action: coin-spit }, { action: yolk, level: 5 }]
    portrait:
      palette: { y: "#d8b038", d: "#8c7020", w: "#ffffff", k: "#201808", l: "#f8e898" }
      pixels: |
        .www..www.
        .wkwyywkw.
        yyyyyyyyyy
        ydyydyyydy
        kyyyyyyyyk
        ykkkkkkkky
        .llllllll.
        ..llllll..
      ascii: |2
         (o)__(o)
        / .  .  .\
        \'------'/
         '------'
  - id: snail-bride
    name: { ko: 우렁각시, en: Snail bride }
    about: { ko: 아무도 안 볼 때 밥을 차려 놓는다., en: Lays the table when nobody is looking. }
    hint:
      ko: 솥 바닥에 눌은 것. 보고 있으면 절대 안 나온다.
      en: She likes what sticks to the pot, and never comes out while you are looking.
    chance: 1
    comes: tempted
    dish: nurungji
    condition: unwatched
    role: gatherer
    kindred: water
    home: sunken-palace
    signature: table-laid
    rareColour: "#80c0ff"
    hp: 36
    actions: [{ action: supper }, { action: shell }, { action: undertow, level: 5 }]
    portrait:
      palette: { s: "#b88858", d: "#7a5434", f: "#ffd8c0", k: "#282030", p: "#f088a8", h: "#50486c" }
      pixels: |
        ......sss.
        .hhhhsddds
        hhhhhhsdsd
        hffffhdsds
        hkffkhsdds
        .pffp.sss.
        ..ff......
        pppppp....
      ascii: |2
         ____ ,-.
        (////( @ )
        (^  ^)`-'
        /\__/\
  - id: turtle
    name: { ko: 별주부, en: Turtle courtier }
    about:
      ko: 토끼 간을 구하러 왔다가 닭똥집으로 보고했다.
      en: Sent for a rabbit's liver. Has reported back with a gizzard.
    hint:
      ko: 뭍의 푸성귀를 수북이. 등 뒤에서 부르면 거절을 못 한다.
      en: Dry-land greens, in a heap. He cannot refuse anyone who gets behind his shell.
    chance: 1
    comes: tempted
    dish: scallion
    condition: behind
    role: guard
    kindred: water
    home: sunken-palace
    signature: shell-wall
    appetite: 2
    rareColour: "#ff9060"
    hp: 48
    actions: [{ action: shell-skim }, { action: shell, level: 5 }]
    portrait:
      palette: { G: "#2f7c50", g: "#62c070", l: "#b8e070", k: "#1a1424", h: "#48405c", m: "#f0e0b8" }
      pixels: |
        ...hhhh...
        .hhhhhhhh.
        ...gggg...
        ..gkggkg..
        G.gggggg.G
        GlGgkkgGlG
        lGlGmmGlGl
        GGGmmmmGGG
      ascii: |2
          =[##]=
          (o  o)
        /X\ -- /X\
        \X#|==|#X/
  - id: imugi
    name: { ko: 이무기, en: The Imugi }
    about:
      ko: 구백구십구 년째다. 올해는 느낌이 좋단다.
      en: Year nine hundred and ninety-nine. It has a good feeling about this one.
    hint:
      ko: 혀가 얼얼해야 용이 된 기분이 난다. 여의주처럼 둥근 달밤에.
      en: A numb tongue feels like breathing fire. Best under a moon as round as a pearl.
    chance: 1
    bound: 15
    comes: tempted
    dish: mala
    condition: full-moon
    role: striker
    kindred: water
    home: misty-mere
    signature: cloudburst
    appetite: 4
    rareColour: "#ffffff"
    hp: 58
    actions: [{ action: water-jet }, { action: undertow, level: 5 }]
    portrait:
      palette: { g: "#48a878", d: "#2c7058", y: "#e8e098", w: "#ffffff", k: "#102018", r: "#e05858" }
      pixels: |
        .d......d.
        ..dggggd..
        .gggggggg.
        ggykggykgg
        .gggggggg.
        ..gwggwg..
        ..dyrryd..
        .ddyyrydd.
      ascii: |2
         \.----./
        ( (o)(o) )
         \ v..v /
          ))Y(((
    figure:
      palette: { g: "#48a878", d: "#2c7058", y: "#e8e098", w: "#ffffff", k: "#102018", r: "#e05858" }
      pixels: |
        .....d.d...
        .....gggg..
        ....ggykggg
        ....gggwgw.
        ....gyy..r.
        g...dgy....
        gd.ddggy...
        .ggggggy...
        ..yyyyy....
      ascii: |2
             \\__
            () o >
        |\ _ ))
         \=_=/
