# A souvenir with no challenge is given for the clear. Its picture is at most 8 by 6 pixels, to fit the fridge.
souvenirs:
  - id: boarding-pass
    stage: incheon
    name: { ko: 인천공항 탑승권, en: Incheon boarding pass }
    about:
      ko: 귀퉁이에 기름 지문이 찍혀 있다.
      en: There is a greasy thumbprint on one corner.
    art:
      palette: { l: "#f0dcb0", b: "#4a90e0", e: "#c4c8d4", E: "#868ca0", B: "#2c4a8c", k: "#1a1622" }
      pixels: |
        bbbbbbbb
        llllllel
        lBBlllek
        llllllel
        lEEEllek
        llllllel
      ascii: |2
        .------.
        |ICN>:||
        '------'

  - id: first-stamp
    stage: incheon
    name: { ko: 첫 여행 도장, en: First travel stamp }
    about:
      ko: 여권의 첫 장. 잉크가 아직도 마르지 않는다.
      en: Page one of the passport. The ink has still not dried.
    challenge:
      name: { ko: 깨끗한 출발, en: A clean start }
      text:
        ko: 한 번도 부딪히지 않고 도착합니다.
        en: Arrive without a hit.
      when: { hits: 0 }
    art:
      palette: { r: "#e8483c" }
      pixels: |
        ..rrrr..
        .r....r.
        r..rr..r
        r.rrrr.r
        .r....r.
        ..rrrr..
      ascii: |2
         .-''-.
        ( DEP. )
         '-..-'

  - id: ramen-magnet
    stage: fukuoka
    name: { ko: 라멘 마그넷, en: Ramen magnet }
    about:
      ko: 새벽에 보면 김이 난다.
      en: In the small hours, it steams.
    art:
      palette: { r: "#e8483c", E: "#868ca0", y: "#ffd24a", n: "#a8703c", w: "#f4f1e8", o: "#f08a30", g: "#58b860", p: "#ff9ec0" }
      pixels: |
        ..E..E.n
        .E..E.n.
        yyogynpy
        rrrrrrrr
        .rwrwrr.
        ..rrrr..
      ascii: |2
         ) ) //
        \~@~o~~/
         '-__-'

  - id: stall-photo
    stage: fukuoka
    name: { ko: 포장마차 사진, en: Photo of the stall }
    about:
      ko: 여덟 명이 앉았는데 아홉 명이 웃고 있다.
      en: Eight people sat down. Nine are smiling.
    challenge:
      name: { ko: 국물까지, en: Down to the broth }
      text:
        ko: 마일리지를 85% 이상 모읍니다.
        en: Collect 85% of the mileage.
      when: { mileage: { min: 85 } }
    art:
      palette: { w: "#f4f1e8", B: "#2c4a8c", n: "#a8703c", r: "#e8483c", y: "#ffd24a", o: "#f08a30", k: "#1a1622" }
      pixels: |
        wwwwwwww
        wBBBBBBw
        wrwrwrrw
        woykyyow
        wnnnnnnw
        wwwwwwww
      ascii: |2
        .------.
        |o/TT\o|
        '======'

  - id: takoyaki-keyring
    stage: osaka
    name: { ko: 타코야키 키링, en: Takoyaki keyring }
    about:
      ko: 플라스틱인 줄 알면서도 두 번 깨물었다.
      en: You know it is plastic. You have bitten it twice.
    art:
      palette: { o: "#f08a30", E: "#868ca0", N: "#5c3a28", w: "#f4f1e8", g: "#58b860" }
      pixels: |
        .....EE.
        ....E..E
        .NgNwEE.
        oNNwNo..
        oooooo..
        .oooo...
      ascii: |2
             _O
         .~~/
        (_@@_)

  - id: dotonbori-badge
    stage: osaka
    name: { ko: 도톤보리 배지, en: Dotonbori badge }
    about:
      ko: 볼 때마다 게가 조금 옆으로 가 있다.
      en: Each time you look, the crab has moved a little sideways.
    challenge:
      name: { ko: 먹다 망하기, en: Eat till you drop }
      text:
        ko: 한 판에 아이템을 2개 이상 씁니다.
        en: Use 2 items in one run.
      when: { itemsUsed: { min: 2 } }
    art:
      palette: { r: "#e8483c", k: "#1a1622" }
      pixels: |
        r.r..r.r
        .r....r.
        .r.kk.r.
        ..rrrr..
        rrrrrrrr
        r.r..r.r
      ascii: |2
        V oo  V
        \(__)_/
         /''\

  - id: tower-magnet
    stage: tokyo
    name: { ko: 도쿄타워 마그넷, en: Tokyo Tower magnet }
    about:
      ko: 자정이면 저 혼자 불이 꺼진다.
      en: It puts its own lights out at midnight.
    art:
      palette: { r: "#e8483c", w: "#f4f1e8" }
      pixels: |
        ...r....
        ...r....
        ..www...
        ..rrr...
        .rr.rr..
        rr...rr.
      ascii: |2
           |
          [X]
         /X^X\

  - id: rail-pass
    stage: tokyo
    name: { ko: 전철 패스 기념권, en: Souvenir rail pass }
    about:
      ko: 노선도에 없는 역이 하나 찍혀 있다.
      en: One of its stamps is from a station that is not on the map.
    challenge:
      name: { ko: 시간표보다 빨리, en: Beat the timetable }
      text:
        ko: 63.7초 안에 도착합니다.
        en: Arrive within 63.7 s.
      when: { early: { min: 7 } }
    art:
      palette: { g: "#58b860", c: "#8fe0f0", y: "#ffd24a", k: "#1a1622" }
      pixels: |
        .gggggg.
        .gccccg.
        .gccccg.
        .gggggg.
        .gyggyg.
        ..k..k..
      ascii: |2
         .-==-.
         |[__]|
         'o--o'

  - id: duck-magnet
    stage: beijing
    name: { ko: 오리구이 마그넷, en: Roast duck magnet }
    about:
      ko: 닭들이 보지 못하게 높이 붙였다.
      en: Kept where the chickens cannot see it.
    art:
      palette: { o: "#f08a30", n: "#a8703c", k: "#1a1622", y: "#ffd24a" }
      pixels: |
        .....oo.
        .....oky
        n..ooo..
        oooooooo
        .onnnoo.
        ..oooo..
      ascii: |2
            (o>
        \__/ )
         \__/

  - id: wall-brick
    stage: beijing
    name: { ko: 꼬마 만리장성, en: Pocket Great Wall }
    about:
      ko: 잴 때마다 길이가 다르다.
      en: It is a different length each time you measure it.
    challenge:
      name: { ko: 맨몸의 대장부, en: On your own two feet }
      text:
        ko: 아이템을 쓰지 않고, 많아야 한 번 부딪힙니다.
        en: Use no item, and take one hit at most.
      when: { itemsUsed: 0, hits: { max: 1 } }
    art:
      palette: { L: "#c8a878", n: "#a8703c", k: "#1a1622" }
      pixels: |
        L.L..L.L
        LLL..LLL
        LLLLLLLL
        nLLnLLnL
        LLLkkLLL
        LnLkkLnL
      ascii: |2
        n_n__n_n
        |_|__|_|
        |__/\__|

  - id: panda-magnet
    stage: sichuan
    name: { ko: 판다 마그넷, en: Panda magnet }
    about:
      ko: 눈 밑이 나와 닮았다.
      en: You have the same rings under your eyes.
    art:
      palette: { w: "#f4f1e8", k: "#1a1622" }
      pixels: |
        kk....kk
        kwwwwwwk
        wkkwwkkw
        wkkwwkkw
        wwwkkwww
        .wwwwww.
      ascii: |2
        o.----.o
        ( @  @ )
         '-\/-'

  - id: opera-mask
    stage: sichuan
    name: { ko: 변검 가면, en: Face-changing mask }
    about:
      ko: 어제는 파란색이었다.
      en: Yesterday it was blue.
    challenge:
      name: { ko: 얼얼한 질주, en: Numb and unstoppable }
      text:
        ko: 무적 상태로 장애물 8개를 부숩니다.
        en: Smash 8 obstacles while invincible.
      when: { smashed: { min: 8 } }
    art:
      palette: { r: "#e8483c", k: "#1a1622", w: "#f4f1e8", y: "#ffd24a" }
      pixels: |
        .rrrrrr.
        rkkyykkr
        rwkrrkwr
        rrrwwrrr
        .rkkkkr.
        ..rrrr..
      ascii: |2
        /\~~~~/\
        \ >  < /
         \ == /

  - id: junk-magnet
    stage: hong-kong
    name: { ko: 붉은 돛배 마그넷, en: Red junk magnet }
    about:
      ko: 밤사이 냉장고 문을 조금씩 건넌다.
      en: Overnight, it makes a little way across the door.
    art:
      palette: { n: "#a8703c", r: "#e8483c", R: "#9c2a2e" }
      pixels: |
        ...rr...
        ..rrr.r.
        .RRRR.RR
        .rrrr.rr
        nnnnnnnn
        .nnnnnn.
      ascii: |2
          /| /|
         /=|/=|
        \______/

  - id: neon-tile
    stage: hong-kong
    name: { ko: 네온 간판 조각, en: Scrap of neon }
    about:
      ko: 꽂은 데가 없는데 켜져 있다.
      en: It is lit. It is not plugged into anything.
    challenge:
      name: { ko: 꺼지지 않는 불, en: An unbroken glow }
      text:
        ko: 마일리지 80개를 놓치지 않고 잇달아 모읍니다.
        en: Collect 80 mileage tokens in a row.
      when: { streak: { min: 80 } }
    art:
      palette: { B: "#2c4a8c", m: "#e858c0", c: "#8fe0f0", y: "#ffd24a" }
      pixels: |
        BBBBBBBB
        BmBmBcBc
        BmmmBccB
        BmBmBcBc
        BBBBBBBB
        .y.y.y.y
      ascii: |2
        *.*..*.*
        * H  K *
        *'*''*'*

  - id: clapper-magnet
    stage: los-angeles
    name: { ko: 슬레이트 마그넷, en: Clapperboard magnet }
    about:
      ko: 내 장면은 잘렸다. 비명은 예고편에 쓰였다.
      en: Your scene was cut. Your scream is in the trailer.
    art:
      palette: { k: "#1a1622", w: "#f4f1e8" }
      pixels: |
        kwkwkwkw
        wkwkwkwk
        kkkkkkkk
        kwwwkwwk
        kkkkkkkk
        kwwwwwkk
      ascii: |2
        ////////
        |TAKE 4|
        '------'

  - id: stunt-star
    stage: los-angeles
    name: { ko: 스턴트 배우의 별, en: "Stunt double's star" }
    about:
      ko: 이름 철자가 틀렸지만 멍은 진짜다.
      en: The name is misspelt, but the bruises are real.
    challenge:
      name: { ko: 대역 없이, en: Do your own stunts }
      text:
        ko: 세 번 이상 부딪히고도 제시간에 도착합니다.
        en: Take 3 hits and still arrive in time.
      when: { hits: { min: 3 } }
    art:
      palette: { y: "#ffd24a", Y: "#c8962c" }
      pixels: |
        ...yy...
        ...yy...
        yyyyyyyy
        .yyYYyy.
        ..yyyy..
        .yy..yy.
      ascii: |2
        ___/\___
        '-    -'
         /.''.\

  - id: castle-magnet
    stage: orlando
    name: { ko: 요정의 성 마그넷, en: Fairy castle magnet }
    about:
      ko: 꼭대기 창에 누가 산다. 월세는 내지 않는다.
      en: Someone lives in the top window, and pays no rent.
    art:
      palette: { p: "#ff9ec0", b: "#4a90e0", k: "#1a1622" }
      pixels: |
        ...b....
        b.bbb.b.
        b.ppp.b.
        p.pkp.p.
        ppppppp.
        pppkppp.
      ascii: |2
        ^  /\  ^
        |nn||nn|
        |__/\__|

  - id: gator-plush
    stage: orlando
    name: { ko: 악어 인형, en: Plush alligator }
    about:
      ko: 이것을 붙인 뒤로 닭이 한 조각씩 빈다.
      en: Since it went up, you have been one wing short every night.
    challenge:
      name: { ko: 본전 뽑기, en: "Your money's worth" }
      text:
        ko: 마일리지를 하나도 빠짐없이 모읍니다.
        en: Collect all the mileage.
      when: { mileage: 100 }
    art:
      palette: { g: "#58b860", G: "#2f7048", w: "#f4f1e8", y: "#ffd24a", k: "#1a1622" }
      pixels: |
        .yk.....
        gggggg.G
        wgwgggGg
        gggggggg
        ...g..g.
        ........
      ascii: |2
         oo^^^^,
        <VV____/
           "  "

  - id: liberty-magnet
    stage: new-york
    name: { ko: 자유의 여신상 마그넷, en: Liberty magnet }
    about:
      ko: 자세히 보면 들고 있는 것이 닭다리다.
      en: Look closely. That is a drumstick.
    art:
      palette: { t: "#4fae9c", o: "#f08a30", T: "#2f7c70" }
      pixels: |
        o..t.t.t
        t...ttt.
        t..ttttt
        .t..tTt.
        ..ttttt.
        ...ttttt
      ascii: |2
        ( \\|//
        |  (")
         \_/ \_

  - id: golden-cab
    stage: new-york
    name: { ko: 황금 택시, en: Golden cab }
    about:
      ko: 끝내 한 번도 타 보지 못했다.
      en: You never did get to ride in one.
    challenge:
      name: { ko: 뉴요커, en: Like a local }
      text:
        ko: 부딪히지 않고, 목숨 3개를 지닌 채 도착합니다.
        en: Arrive without a hit, and with all 3 lives.
      when: { hits: 0, lives: { min: 3 } }
    art:
      palette: { y: "#ffd24a", k: "#1a1622", b: "#4a90e0", w: "#f4f1e8" }
      pixels: |
        ...ww...
        ..yyyy..
        .ybbybb.
        yyyyyyyy
        ykykykyy
        .kk..kk.
      ascii: |2
          _==_
        _/_||_\_
        'o----o'
