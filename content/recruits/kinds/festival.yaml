# The kindred of the festival. An id is that of the enemy or boss whom a battle reports as defeated.
recruitable:
  - id: jangseung
    name: { ko: 성난 장승, en: Angry totem }
    about: { ko: 화난 것이 아니다. 그렇게 깎였을 뿐이다., en: Not angry. Just carved that way. }
    hint:
      ko: 고수레로 받던 밥 냄새. 걸음을 멈추고 인사하는 길손을 기억한다.
      en: It misses offerings of rice, and remembers the traveller who stopped to pay respects.
    chance: 1
    comes: tempted
    dish: nurungji
    condition: still
    role: guard
    kindred: festival
    home: bamboo-graves
    signature: none-shall-pass
    appetite: 2
    rareColour: "#70e0b0"
    hp: 54
    actions: [{ action: glare }, { action: dust, level: 5 }]
    portrait:
      palette: { b: "#b8784a", d: "#7a4a2c", w: "#ffffff", k: "#201010", r: "#d8483c", h: "#48405c" }
      pixels: |
        ...hhhh...
        .hhhhhhhh.
        ..kkbbkk..
        .wwkbbkww.
        ..bbrrbb..
        ..brrrrb..
        .kwkwwkwk.
        ..bdbbdb..
      ascii: |2
         __|HH|__
         (\O)(O/)
         | (__) |
         |WWWWWW|
  - id: wood-fish
    name: { ko: 목어, en: Wooden fish }
    about: { ko: 눈을 감지 않는다. 야간 근무에 딱이다., en: Never shuts its eyes. Born for the night shift. }
    hint:
      ko: 절밥에 가장 가까운 것. 달 없는 밤에도 눈을 뜨고 있다.
      en: The nearest thing to temple food. It keeps watch on nights with no moon.
    chance: 1
    comes: tempted
    dish: nurungji
    condition: new-moon
    role: hexer
    kindred: festival
    home: burnt-temple
    signature: dawn-drum
    rareColour: "#ffd050"
    hp: 28
    actions: [{ action: knock }, { action: quills, level: 5 }]
    portrait:
      palette: { g: "#48a890", r: "#d8684c", y: "#ffd860", w: "#ffffff", k: "#102020" }
      pixels: |
        ...rr..y..
        r.gggggy..
        rgygygwwg.
        rggygywkgg
        rgygygggrr
        rggygygkyy
        r.ggggggrr
        ....rr....
      ascii: |2
           _/\_,
        |\/))) O\
        |/\))) <o
           '\/'
  - id: moon-rabbit
    name: { ko: 옥토끼, en: Moon rabbit }
    about:
      ko: 수천 년 만의 첫 휴가다. 자꾸 뭘 찧는다.
      en: On its first holiday in millennia. Keeps pounding things.
    hint:
      ko: 풀이 많은 것. 하룻밤 절구질을 대신해 주면 따라온다.
      en: Mostly greens. It would come down if someone took a turn at the mortar.
    chance: 20
    comes: condition
    dish: scallion
    condition: favour
    role: striker
    kindred: festival
    home: ghost-market
    signature: pestle
    rareColour: "#ffe070"
    hp: 26
    actions: [{ action: rice-cakes }, { action: little-club, level: 5 }]
    portrait:
      palette: { w: "#ffffff", p: "#f8a8c0", k: "#1a1424", s: "#c8cce0" }
      pixels: |
        ..ww..ww..
        ..wp..pw..
        ..wp..pw..
        .wwwwwwww.
        wwkwwwwkww
        wpwwppwwpw
        .wwwsswww.
        ..swwwws..
      ascii: |2
          (\  /)
          ( \/ )
         ( '  ' )
          '=><='
  - id: golden-pig
    name: { ko: 금돼지, en: Golden pig }
    about:
      ko: 꿈에 나오는 것이 본업이다. 현실은 부업.
      en: Appears in lucky dreams for a living. This is a side job.
    hint:
      ko: 금빛으로 반짝이는 것. 좌판을 봐 준 은혜는 잊지 않는다.
      en: Anything that glitters. It never forgets who minded its stall.
    chance: 20
    comes: condition
    dish: dakgangjeong
    condition: favour
    role: gatherer
    kindred: festival
    home: ghost-market
    signature: jackpot
    appetite: 3
    rareColour: "#ffa0c0"
    hp: 40
    actions: [{ action: small-change }, { action: yolk, level: 5 }]
    portrait:
      palette: { y: "#ffe070", Y: "#e0a830", k: "#1a1424", p: "#f8a8c0", d: "#c06888" }
      pixels: |
        YY..kk..YY
        Yyyyyyyyy.
        .yyyyyyyy.
        yykyyyykyy
        yyyppppyyy
        yyypddpyyy
        .YyppppyY.
        ..YYYYYY..
      ascii: |2
         |\_==_/|
        ( $    $ )
        (  (oo)  )
         '------'
  - id: lion-dancer
    name: { ko: 북청사자, en: Dancing lion }
    about:
      ko: 안에 두 사람이 들었다고들 한다. 아무도 없다.
      en: People say there are two men inside. There is nobody inside.
    hint:
      ko: 잔칫집 기본 안주. 한 판 제대로 놀아 준 상대를 따라간다.
      en: What every party orders first. It follows whoever gives it a proper bout.
    chance: 2
    bound: 30
    comes: condition
    dish: fried
    condition: bout
    role: guard
    kindred: festival
    home: shrine-pass
    signature: encore
    appetite: 2
    rareColour: "#ffffff"
    hp: 50
    actions: [{ action: stamp }, { action: sweeping, level: 5 }]
    portrait:
      palette: { O: "#b8602c", y: "#ffe070", w: "#ffffff", g: "#62c070", k: "#1a1424", b: "#4c90f0", r: "#e05848" }
      pixels: |
        y.g.bb.g.y
        .yOOOOOOy.
        gOwwOOwwOg
        bOwkOOkwOb
        yOOOrrOOOy
        gOkwkkwkOg
        .bOkkkkOb.
        y.gOyyOg.y
      ascii: |2
        \\\||||///
        -( O  O )-
        -( \ww/ )-
        ///'oo'\\\
    figure:
      palette: { O: "#b8602c", y: "#ffe070", w: "#ffffff", g: "#62c070", k: "#1a1424", b: "#4c90f0", n: "#b8804c" }
      pixels: |
        .....y.y.y
        y...yOOOO.
        by..OwkOwk
        .bgyOOOOOO
        .ygbOkwkwk
        .gbygOOOO.
        .bygbgyb..
        ..w...w...
        ..nn..nn..
      ascii: |2
             \|/
        (   (O O)
         ))))\w/
         d b d b
