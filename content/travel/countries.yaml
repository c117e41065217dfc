# Countries open in this order. An item works alike everywhere; each country has its own name and look for it.
countries:
  - id: korea
    name: { ko: 한국, en: Korea }
    stages: [incheon]

  - id: japan
    name: { ko: 일본, en: Japan }
    stages: [fukuoka, osaka, tokyo]
    landing:
      ko: 손님 여러분, 곧 후쿠오카에 도착합니다. 기내에서 나는 치킨 냄새는 기체 결함이 아닙니다.
      en: We will shortly be landing in Fukuoka. The smell of fried chicken is not a fault with the aircraft.
    items:
      lunchbox:
        name: { ko: 초밥 도시락, en: Sushi box }
        art:
          palette: { R: "#9c2a2e", w: "#f4f1e8", o: "#f08a30", r: "#e8483c", G: "#2f7048" }
          pixels: |
            .oooo..rrrr.
            owoowo.rrrr.
            wwGGww.wGGww
            wwGGww.wGGww
            RRRRRRRRRRRR
            .RRRRRRRRRR.
          ascii: |2
             ,==, ,==,
             (||) (||)
            \__________/
      invincibility:
        name: { ko: 라멘, en: Ramen }
        art:
          palette: { r: "#e8483c", w: "#f4f1e8", e: "#c4c8d4", n: "#a8703c", l: "#f0dcb0", y: "#ffd24a", o: "#f08a30", g: "#58b860", p: "#ff9ec0" }
          pixels: |
            ..e..e....n.
            ...e..e.nn..
            .lywolgnpwl.
            rrrrrrrrrrrr
            .rwrwrwrwrr.
            ...rrrrrr...
          ascii: |2
              ) ) ) //
            \~@~~o~~~~/
             '-.____.-'
      shield:
        name: { ko: 오마모리, en: Omamori }
        art:
          palette: { m: "#e858c0", w: "#f4f1e8", y: "#ffd24a" }
          pixels: |
            ....w..w....
            .....ww.....
            ....mmmm....
            ...mmyymm...
            ...mmyymm...
            ...mmmmmm...
          ascii: |2
                _\/_
               | ** |
               |_**_|
      pass:
        name: { ko: 교통패스, en: Transit pass }
        art:
          palette: { e: "#c4c8d4", g: "#58b860", k: "#1a1622", y: "#ffd24a", w: "#f4f1e8" }
          pixels: |
            gggggggggggg
            gwwwgggggyyg
            gggggggggyyg
            eeeeeeeeeeee
            ekkekkekkeee
            eeeeeeeeeeee
          ascii: |2
            .----------.
            | IC   ))) |
            '----------'
      sneakers:
        name: { ko: 운동화, en: Sneakers }
        art: &sneakers
          palette: { r: "#e8483c", w: "#f4f1e8" }
          pixels: |
            .ww.........
            .rrr.w......
            .rrrrrw.w...
            .rwrrrrrrrr.
            .rrwwwwrrrrr
            .wwwwwwwwwww
          ascii: |2
             .-.
             |  \-\-.__
             |=========)
      bag:
        name: { ko: 가방, en: Bag }
        art: &bag
          palette: { n: "#a8703c", L: "#c8a878", N: "#5c3a28", y: "#ffd24a" }
          pixels: |
            ....LLLL....
            ...L....L...
            ..nnnnnnnn..
            ..nNNyyNNn..
            ..nnnnnnnn..
            ..nnnnnnnn..
          ascii: |2
                .--.
              [==()==]
              [______]

  - id: china
    name: { ko: 중국, en: China }
    stages: [beijing, sichuan, hong-kong]
    landing:
      ko: 곧 베이징에 도착합니다. 날개 위에 앉아 계신 손님도 좌석 벨트를 매 주십시오.
      en: We are beginning our descent into Beijing. Would the passenger on the wing also fasten their belt.
    items:
      lunchbox:
        name: { ko: 딤섬 도시락, en: Dim sum box }
        art:
          palette: { L: "#c8a878", w: "#f4f1e8", n: "#a8703c", e: "#c4c8d4", l: "#f0dcb0" }
          pixels: |
            ...e....e...
            ..ww.ww.ww..
            .wwwlwwlwww.
            LLLLLLLLLLLL
            nLnLnLnLnLnL
            LLLLLLLLLLLL
          ascii: |2
              ,  ,  ,
             (_)(_)(_)
            [##########]
      invincibility:
        name: { ko: 마라탕, en: Malatang }
        art:
          palette: { E: "#868ca0", r: "#e8483c", o: "#f08a30", y: "#ffd24a", g: "#58b860", w: "#f4f1e8" }
          pixels: |
            ..o..o..o...
            .g.r..o..r..
            .rrorgrrwrr.
            EEEEEEEEEEEE
            .EyyEEEEyyE.
            ...EEEEEE...
          ascii: |2
              ( ! ( !
            \~*~*~*~*~/
             '-.____.-'
      shield:
        name: { ko: 옥 펜던트, en: Jade pendant }
        art:
          palette: { t: "#4fae9c", r: "#e8483c", g: "#58b860", w: "#f4f1e8" }
          pixels: |
            .....rr.....
            ....tttt....
            ...ttgwtt...
            ...tt..tt...
            ....tttt....
            .....rr.....
          ascii: |2
                _\/_
               ( () )
                '||'
      pass:
        name: { ko: 고속철 패스, en: Rail pass }
        art:
          palette: { b: "#4a90e0", w: "#f4f1e8", r: "#e8483c", B: "#2c4a8c" }
          pixels: |
            bbbbbbbbbbbb
            bwwwwwwwbbbb
            bwBwBwBBwwbb
            bwwwwwwwwwwb
            brrrrrrrrrrb
            bbbbbbbbbbbb
          ascii: |2
            .----------.
            |[ooooo\__ |
            '----------'
      sneakers:
        name: { ko: 운동화, en: Sneakers }
        art: *sneakers
      bag:
        name: { ko: 가방, en: Bag }
        art: *bag

  - id: usa
    name: { ko: 미국, en: USA }
    stages: [los-angeles, orlando, new-york]
    landing:
      ko: 날짜 변경선을 지났습니다. 오늘을 한 번 더 드립니다. 이번에는 늦지 마십시오.
      en: We have crossed the date line, so you may have today again. Do try to be on time for it.
    items:
      lunchbox:
        name: { ko: 버거 세트, en: Burger meal }
        art:
          palette: { y: "#ffd24a", r: "#e8483c", o: "#f08a30", g: "#58b860", N: "#5c3a28", l: "#f0dcb0" }
          pixels: |
            .oooo...y.y.
            oolooo.yyyyy
            gggggg.ryryr
            NNNNNN.rrrrr
            yyyyyy.rryrr
            .oooo...rrr.
          ascii: |2
             .--.  |||/
            (~~~~) \  /
             '--'   \/
      invincibility:
        name: { ko: 에너지드링크, en: Energy drink }
        art:
          palette: { b: "#4a90e0", e: "#c4c8d4", y: "#ffd24a" }
          pixels: |
            ....eeee....
            ....bbyb....
            ....byyb....
            ....byyb....
            ....bybb....
            ....eeee....
          ascii: |2
                .==.
                |/_|
                |_/|
      shield:
        name: { ko: 여행 보험 카드, en: Insurance card }
        art:
          palette: { w: "#f4f1e8", b: "#4a90e0", r: "#e8483c", B: "#2c4a8c", E: "#868ca0" }
          pixels: |
            wwwwwwwwwwww
            wwwrwwwBBBBw
            wwrrrwwwwwww
            wwwrwwwEEEww
            wwwwwwwwwwww
            bbbbbbbbbbbb
          ascii: |2
            .----------.
            | +  ===== |
            '----------'
      pass:
        name: { ko: 시티패스, en: City pass }
        art:
          palette: { y: "#ffd24a", k: "#1a1622", r: "#e8483c" }
          pixels: |
            yyyyyyyyyyyy
            yykyyyyyrrry
            yykykyyyyyyy
            ykkykkyykkky
            ykkkkkyyyyyy
            yyyyyyyyyyyy
          ascii: |2
            .----------.
            |.|l. CITY |
            '----------'
      sneakers:
        name: { ko: 운동화, en: Sneakers }
        art: *sneakers
      bag:
        name: { ko: 가방, en: Bag }
        art: *bag
