# The kindred of the dokkaebi. An id is that of the enemy or boss whom a battle reports as defeated.
recruitable:
  - id: imp
    name: { ko: 꼬마 도깨비, en: Little dokkaebi }
    about: { ko: 모두를 김 서방이라고 부른다., en: Calls everybody Mr Kim. }
    hint:
      ko: 장날 종이봉투 냄새를 안다. 씨름은 뒤를 잡혀야 졌다고 한다.
      en: It knows a market paper bag by the rustle, and admits defeat only from behind.
    chance: 1
    bound: 31
    dish: whole-bird
    condition: behind
    role: striker
    kindred: dokkaebi
    home: ghost-market
    signature: home-run
    rareColour: "#ff6060"
    hp: 32
    actions: [{ action: little-club }, { action: coin-spit, level: 5 }]
    portrait:
      palette: { g: "#58b868", h: "#ffe9a8", w: "#ffffff", k: "#14201a", d: "#2c6c48" }
      pixels: |
        ....hh....
        ..ddhhdd..
        .dggggggd.
        ggwkggwkgg
        .gggggggg.
        .gkwkkwkg.
        ..gkkkkg..
        ...gggg...
      ascii: |2
          __/\__
        <( o  o )>
         ( v--v )
          '----'
  - id: broom
    name: { ko: 몽당빗자루, en: Stub broom }
    about: { ko: 시키지 않아도 쓴다. 손님도 쓸어 낸다., en: Sweeps without being asked. Customers too. }
    hint:
      ko: 자기처럼 가늘고 긴 것을 얹은 닭. 발을 들어 주는 사람이 좋다.
      en: It likes a topping as stringy as itself, and people who lift their feet.
    chance: 1
    bound: 34
    dish: scallion
    condition: aloft
    role: guard
    kindred: dokkaebi
    home: shrine-pass
    signature: clean-sweep
    rareColour: "#70ff90"
    hp: 24
    actions: [{ action: sweeping }, { action: dust, level: 5 }]
    portrait:
      palette: { s: "#e0b860", d: "#a87c34", h: "#9a6a3a", w: "#ffffff", k: "#201018", r: "#d8483c" }
      pixels: |
        ....hh....
        ....hh....
        ...rrrr...
        ..ssssss..
        ..wksswk..
        .ssssssss.
        .sdskksds.
        sdsdsdsdsd
      ascii: |2
            ||
           /==\
          /o  o\
         ///||\\\
  - id: shoe-thief
    name: { ko: 야광귀, en: Shoe thief }
    about: { ko: 체를 걸어 두면 밤새 구멍을 센다., en: Hang up a sieve and it counts the holes all night. }
    hint:
      ko: 손에 빨갛게 묻는 것. 빠른 신을 신은 사람을 따라간다.
      en: It likes to be caught red-handed, and follows whoever has the fastest shoes.
    chance: 1
    bound: 31
    dish: yangnyeom
    condition: dashing
    role: gatherer
    kindred: dokkaebi
    home: ghost-market
    signature: fresh-shoes
    rareColour: "#60ffe0"
    hp: 20
    actions: [{ action: shoe-toss }, { action: dust, level: 5 }]
    portrait:
      palette: { p: "#a880e0", y: "#fff070", k: "#1c1028", s: "#e0b860" }
      pixels: |
        ....y.....
        p..ppp...p
        pppppppppp
        .pyyppyyp.
        .pykppykp.
        .pppppppp.
        ..pssssss.
        ...ppsss..
      ascii: |2
         \ _i__ /
         ( *  * )
          \ __ /
           (__=)
  - id: egg-ghost
    name: { ko: 달걀귀신, en: Egg ghost }
    about: { ko: 입이 없는데 닭은 줄어든다., en: "It has no mouth, yet the chicken goes." }
    hint:
      ko: 매끈하게 빙글빙글 도는 것. 얼굴을 가까이서 봐 주면 좋겠다.
      en: It likes things smooth and turning, and longs to be looked at from close up.
    chance: 1
    bound: 31
    dish: rotisserie
    condition: close
    role: hexer
    kindred: dokkaebi
    home: ghost-market
    signature: no-face
    rareColour: "#ffd050"
    hp: 22
    actions: [{ action: blank-stare }, { action: yolk, level: 5 }]
    portrait:
      palette: { w: "#f8f2e4", s: "#cfc6b8", g: "#9fa8c8", p: "#f8b8b8" }
      pixels: |
        ....ww....
        ...wwww...
        ..wwwwww..
        ..wwwwww..
        ..pwwwwp..
        ..swwwww..
        ...swww...
        .gggwwggg.
      ascii: |2
           .--.
          /    \
          \"  "/
         __'--'__
  - id: dokkaebi-chief
    name: { ko: 도깨비 대장, en: The Dokkaebi Chief }
    about: { ko: 진 것이 아니라 취직한 것이라고 한다., en: "He did not lose, he says. He was hired." }
    hint:
      ko: 제 낯빛만큼 붉은 것. 멀리서 던지는 것은 씨름으로 안 친다.
      en: Something as red as his face. Throwing things from afar is not wrestling.
    chance: 1
    bound: 15
    comes: tempted
    dish: yangnyeom
    condition: close
    role: striker
    kindred: dokkaebi
    home: shrine-pass
    signature: gold-come-out
    appetite: 4
    rareColour: "#6090ff"
    hp: 60
    actions: [{ action: great-club }, { action: coin-spit, level: 5 }]
    portrait:
      palette: { r: "#e0584c", d: "#a83830", h: "#ffe9a8", w: "#ffffff", k: "#1a1020", m: "#58406c" }
      pixels: |
        .h......h.
        .hhmmmmhh.
        mmrrrrrrmm
        mrwkrrwkrm
        .rrrddrrr.
        .rwkkkkwr.
        .rrwwwwrr.
        ..mrrrrm..
      ascii: |2
         /\####/\
        { (o)(o) }
         \ VvvV /
          '####'
    figure:
      palette: { r: "#e0584c", d: "#a83830", h: "#ffe9a8", w: "#ffffff", k: "#1a1020", y: "#f0b040", b: "#b8763a", m: "#58406c" }
      pixels: |
        .h...h..bb
        .mmmmm.bbb
        .rwkwk.bbb
        .rrrrr..b.
        .rwwwr..b.
        rrrrrrrrr.
        r.rdrr..b.
        ..ykyk....
        ..r..r....
        .dr..dr...
      ascii: |2
         /\/\ {#}
        ( oo ) |
        /\vv/\-'
         [%%]
         d  b
