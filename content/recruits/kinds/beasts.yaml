# The kindred of the beasts. An id is that of the enemy or boss whom a battle reports as defeated.
recruitable:
  - id: fox-kit
    name: { ko: 새끼 여우, en: Fox kit }
    about: { ko: 꼬리가 아직 하나다. 매일 아침 세어 본다., en: Only one tail so far. It counts every morning. }
    hint:
      ko: 달고 작은 것. 형제 하나를 그냥 보내 준 사람을 기억한다.
      en: Small and sweet. It remembers whoever let one of its brothers go.
    chance: 1
    comes: tempted
    dish: dakgangjeong
    condition: spared
    role: striker
    kindred: beasts
    home: bamboo-graves
    signature: somersault
    rareColour: "#e0e8ff"
    hp: 20
    actions: [{ action: nip }, { action: ember, level: 5 }]
    portrait:
      palette: { o: "#f09038", w: "#ffffff", N: "#704828", k: "#1a1424" }
      pixels: |
        .N......N.
        .oo....oo.
        .owoooowo.
        .oooooooo.
        ookooookoo
        wwwoooowww
        .wwwkkwww.
        ...wwww...
      ascii: |2
         /\    /\
        (  \__/  )
         \ '  ' /
          '-..-'
  - id: changgwi
    name: { ko: 창귀, en: Tiger's thrall }
    about:
      ko: 호랑이에게 사람을 데려가던 솜씨로 손님을 데려온다.
      en: Used to lure people to a tiger. The skills transfer.
    hint:
      ko: 제사상에서 맡던 짭짤한 냄새. 한 번쯤 못 본 척해 주면 좋겠다.
      en: The salty smell of a family rite. Just once, it would like you to look the other way.
    chance: 1
    comes: tempted
    dish: soy-garlic
    condition: unwatched
    role: gatherer
    kindred: beasts
    home: white-summit
    signature: this-way
    rareColour: "#ffb060"
    hp: 30
    actions: [{ action: lantern-swing }, { action: ember, level: 5 }]
    portrait:
      palette: { g: "#a8d0b8", d: "#6c9484", k: "#102018", y: "#ffd860", s: "#c8a860" }
      pixels: |
        ....ss....
        ..ssssss..
        ssssssssss
        ..gggggg..
        ..gkggkg.y
        ..gggggg.s
        ..ggkkggyy
        .ddddddgyy
      ascii: |2
          _/^^\_
         '(x  x)',
          ( __ ) |
         /####\-0
  - id: jangsanbeom
    name: { ko: 장산범, en: White mimic }
    about:
      ko: 누구 목소리든 낸다. 전화는 받지 못하게 했다.
      en: Can do anybody's voice. It is not allowed to answer the telephone.
    hint:
      ko: 목이 얼얼해지는 것. 흉조가 든 밤에만 제 목소리를 낸다.
      en: Something that numbs the throat. It uses its own voice only under an omen.
    chance: 1
    comes: condition
    dish: mala
    condition: omen
    role: hexer
    kindred: beasts
    home: white-summit
    signature: borrowed-voice
    appetite: 2
    rareColour: "#9080ff"
    hp: 36
    actions: [{ action: echo }, { action: nip, level: 5 }]
    portrait:
      palette: { w: "#f8f8ff", s: "#b8c0e0", r: "#ff5058", k: "#201828" }
      pixels: |
        .w......w.
        .wwwwwwww.
        wwswwwwsww
        wsrrwwrrsw
        wswwwwwwsw
        wswkkkkwsw
        wswkwwkwsw
        s.swwwws.s
      ascii: |2
         ^,,,,,,^
        ((( o o)))
        ((( WW )))
         ))))((((
  - id: gumiho
    name: { ko: 구미호, en: The Nine-Tailed Fox }
    about: { ko: 사람이 되려고 한다. 우선 4대 보험부터., en: "Means to become human, starting with a payslip." }
    hint:
      ko: 간은 끊었고 요즘은 외국 것. 혼자 온 사람하고만 이야기한다.
      en: She has given up liver for something foreign, and talks only to those who come alone.
    chance: 1
    bound: 15
    comes: tempted
    dish: buffalo
    condition: alone
    role: hexer
    kindred: beasts
    home: bamboo-graves
    signature: bewitch
    appetite: 3
    rareColour: "#ff9050"
    hp: 46
    actions: [{ action: foxfires }, { action: keening, level: 5 }]
    portrait:
      palette: { w: "#fff4e8", o: "#f8b870", r: "#e04858", k: "#281820", b: "#78c8ff" }
      pixels: |
        bo......ob
        .wo....ow.
        .wwwwwwww.
        wwwwrrwwww
        wrkwwwwkrw
        .wwwwwwww.
        b.wwkkww.b
        ...wwww...
      ascii: |2
        */\    /\*
        (  \<>/  )
         \ ~  ~ /
        * '-..-' *
    figure:
      palette: { w: "#fff4e8", o: "#f8b870", s: "#d8c0b8", r: "#e04858", k: "#281820", b: "#78c8ff" }
      pixels: |
        b..b.......
        w..w...o.o.
        bw.ww..www.
        .wsw.w.wrwk
        bwwswwwwww.
        .wwwwwwrw..
        b.wwssww...
        ..w....w...
        ..o....o...
      ascii: |2
        \\|/  /\/\
        =\\|__( '>
         //(  __)
           d  b
  - id: mountain-lord
    name: { ko: 산군, en: The Lord of the Mountain }
    about:
      ko: 산의 주인이다. 빈 상자를 보면 들어간다.
      en: Lord of all the mountain. Will sit in any empty box.
    hint:
      ko: 자르지 않은 것. 아랫것을 부릴 줄 아는 자에게만 고개를 숙인다.
      en: Uncut. He bows only to someone who knows how to give an order.
    chance: 1
    bound: 15
    comes: tempted
    dish: whole-bird
    condition: commanded
    role: striker
    kindred: beasts
    home: white-summit
    signature: roar
    appetite: 5
    rareColour: "#f0f4ff"
    hp: 70
    actions: [{ action: tiger-paw }, { action: sweeping, level: 5 }]
    portrait:
      palette: { o: "#f09838", k: "#30202c", w: "#ffffff", y: "#fff070", r: "#e04848" }
      pixels: |
        oo......oo
        okookkooko
        .oookkooo.
        koykooykok
        oooooooooo
        kwwwrrwwwk
        .wkwkkwkw.
        ..wwwwww..
      ascii: |2
        (\_=||=_/)
        =( O  O )=
        =\ _YY_ /=
          \VvvV/
    figure:
      palette: { o: "#f09838", k: "#30202c", w: "#ffffff", y: "#fff070", r: "#e04848" }
      pixels: |
        k......o...o
        o......ooooo
        k......okoko
        .ookookoykoy
        .ookookowrww
        .ooookoowkkw
        .okwwwoo.ww.
        .oo...ok....
        .ww...ww....
      ascii: |2
        (    /\_/\
         \__( O O)
         ())))\vv/
         d d  b b
