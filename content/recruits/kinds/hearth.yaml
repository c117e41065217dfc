# The kindred of the hearth. An id is that of the enemy or boss whom a battle reports as defeated.
recruitable:
  - id: ghost-fire
    name: { ko: 도깨비불, en: Ghost fire }
    about: { ko: 튀김기 밑에서 자는 것을 좋아한다., en: Likes to sleep under the fryer. }
    hint:
      ko: 아무것도 안 바른 것. 가만히 선 사람 곁에만 내려앉는다.
      en: It wants nothing on it at all, and settles only on someone who keeps still.
    chance: 1
    bound: 34
    dish: fried
    condition: still
    role: hexer
    kindred: hearth
    home: misty-mere
    signature: bonfire
    rareColour: "#ff70c0"
    hp: 16
    actions: [{ action: ember }, { action: ember-ring, level: 5 }]
    portrait:
      palette: { b: "#3f8cff", c: "#8fe0ff", w: "#ffffff", k: "#10204a" }
      pixels: |
        ....b..b..
        ..b.bb....
        ..bbbcb.b.
        .bbccccbb.
        .bckcckcb.
        .bcwwwwcb.
        .bbcwkcbb.
        ..bbbbbb..
      ascii: |2
           ( ) ,
          ) ( ( )
         (  o o  )
          `._o_.'
  - id: fire-dog
    name: { ko: 불개, en: Fire dog }
    about:
      ko: 해를 물다 입을 데었다. 닭은 식혀서 준다.
      en: Burnt its mouth on the sun. Let the chicken cool first.
    hint:
      ko: 숯내를 따라온다. 덴 입을 누가 식혀 주면 좋겠다.
      en: It follows the smell of coals, and wishes someone would cool its burnt mouth.
    chance: 1
    comes: tempted
    dish: charcoal
    condition: chilled
    role: striker
    kindred: hearth
    home: burnt-temple
    signature: bite-the-sun
    rareColour: "#70b0ff"
    hp: 34
    actions: [{ action: hot-breath }, { action: ember-ring, level: 5 }]
    portrait:
      palette: { o: "#f08838", y: "#ffd860", d: "#a84820", k: "#301008", r: "#ff6078" }
      pixels: |
        .y..y...y.
        .oy.yy.yo.
        .oooooooo.
        ookooookoo
        doooyyoood
        .ooykkyoo.
        ..oyyyyo..
        ....rr....
      ascii: |2
         /\ )) /\
        (  o  o  )
         \  ()  /
          '-UU-'
  - id: crow
    name: { ko: 세발까마귀, en: Three-legged crow }
    about: { ko: 다리가 셋이라 닭집을 불안해한다., en: "Three legs, in a chicken shop. It is nervous." }
    hint:
      ko: 다리만 아니면 된다. 날개도 괜찮다. 가까이 오는 것은 싫다.
      en: Anything but legs. Wings, if it must. And do keep your distance.
    chance: 1
    comes: tempted
    dish: buffalo
    condition: far
    role: gatherer
    kindred: hearth
    home: white-summit
    signature: carry-off
    rareColour: "#ffffff"
    hp: 20
    actions: [{ action: quills }, { action: ember, level: 5 }]
    portrait:
      palette: { k: "#68689c", d: "#484878", y: "#ffc24b", r: "#ff6058" }
      pixels: |
        .d.d......
        ..kkkk....
        .kkkkkk...
        .kkkrkyyy.
        .kkkkkyyyy
        .dkkkky...
        ddkkkk....
        dddkkkk...
      ascii: |2
         \\__
         /  o\___
         |   ,---'
        ///  \
  - id: iron-cub
    name: { ko: 새끼 불가사리, en: Iron cub }
    about: { ko: 숟가락이 자꾸 없어진다. 조금 컸다., en: The spoons keep going missing. It has grown a little. }
    hint:
      ko: 쇠꼬챙이에 꿴 것을 꼬챙이째 먹는다. 달궈야 말랑해진다.
      en: It likes a bird on a spit, spit included, and only softens when it is hot.
    chance: 1
    comes: tempted
    dish: rotisserie
    condition: burning
    role: guard
    kindred: hearth
    home: burnt-temple
    signature: eat-iron
    appetite: 2
    rareColour: "#ffd050"
    hp: 44
    actions: [{ action: nail-spit }, { action: ember-ring, level: 5 }]
    portrait:
      palette: { i: "#98a4b8", d: "#5c6880", r: "#ff8040", w: "#ffffff", k: "#20242c" }
      pixels: |
        .d..dd..d.
        .iiiiiiii.
        iiiiiiiiii
        iirkiirkii
        diiiiiiiid
        .wiiddiiw.
        .w.iddi.w.
        ....ddi...
      ascii: |2
         /\/\/\/\
        ( o    o )
         \\ || //
            |J
  - id: haetae
    name: { ko: 해태, en: Haetae }
    about:
      ko: 거짓말하는 손님을 들이받는다. 리뷰가 정확해졌다.
      en: Butts anyone who lies. The reviews have become very accurate.
    hint:
      ko: 불에 닿은 것을 먹는다. 정정당당히 겨룬 상대만 인정한다.
      en: It eats what has touched fire, and respects only a fair bout.
    chance: 2
    bound: 30
    comes: condition
    dish: charcoal
    condition: bout
    role: guard
    kindred: hearth
    home: underworld-gate
    signature: judgement
    appetite: 3
    rareColour: "#70e0ff"
    hp: 56
    actions: [{ action: stone-paw }, { action: hot-breath, level: 5 }]
    portrait:
      palette: { y: "#ffe070", T: "#287880", t: "#48c0b0", w: "#ffffff", k: "#1a1424", m: "#f0e0b8", o: "#f09038" }
      pixels: |
        ....mm....
        .tTtmmtTt.
        tTyyyyyyTt
        Tywkyywkyt
        tyyyooyyyT
        TykwkkwkyT
        .tykkkkyt.
        ..TyooyT..
      ascii: |2
          @_/\_@
        @( O  O )@
        @( \ww/ )@
          @-()-@
    figure:
      palette: { y: "#ffe070", T: "#287880", Y: "#e0a830", t: "#48c0b0", w: "#ffffff", k: "#1a1424", m: "#f0e0b8" }
      pixels: |
        ......m...
        t...tTmtT.
        Tt..Tyyyy.
        .t..tywkyY
        .TyyTyywkw
        .yYyYtyyy.
        .yyyyyyT..
        .y.Y..y.Y.
        .w.w..w.w.
      ascii: |2
        @   @_A_@
         \__(O O)
         (ooo\w/
         d d  b b
