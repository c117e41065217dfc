# What a recruit becomes after its last conversation. The picture is both its portrait and its figure.
recruitForms:
  - id: ghost-fire
    name: { ko: 청사초롱, en: Wedding lantern }
    sprite:
      palette: { b: "#3f8cff", c: "#8fe0ff", w: "#ffffff", k: "#10204a", r: "#e04858", y: "#ffd860" }
      pixels: |
        ....y....
        ..yyyyy..
        .rrrrrrr.
        .rrcwcrr.
        .bckckcb.
        .bcwwwcb.
        .bbcccbb.
        ..yyyyy..
        c...r...c
        ....r....
      ascii: |2
          __|__
         |#####|
         |(o o)|
         |_\_/_|
         *  !  *
  - id: fire-dog
    name: { ko: 해를 문 개, en: Sun-biter }
    sprite:
      palette: { o: "#f08838", y: "#ffd860", d: "#a84820", k: "#301008", w: "#ffffff", r: "#ff5040" }
      pixels: |
        r.r..o.o....
        yry..ooo.yy.
        .yoyookoywwy
        .royooooywwy
        ..ooooo..yy.
        .yoooooo....
        .oo.r.oo....
        .d.d..d.d...
        .r.r..r.r...
      ascii: |2
        ) ) /\_ \|/
        \))( o_>(O)
         )))))) /|\
         /\  /\
  - id: crow
    name: { ko: 삼족오, en: Crow of the sun }
    sprite:
      palette: { k: "#484878", y: "#ffc24b", o: "#ff8030", r: "#ff6058", w: "#ffffff" }
      pixels: |
        y...yyy....
        ky.y...y...
        kky..kk.y..
        okkykkrkyy.
        .okkkkkk.y.
        o.kkkkko.y.
        ok.kkk..y..
        .o.y.y.y...
        ...y.y.y...
      ascii: |2
        \\ .-""-.
        \\\  _   :
         =\\(o>  :
         //'--..'
           ^^^
  - id: imp
    name: { ko: 뿔 난 도깨비, en: Two-horned dokkaebi }
    sprite:
      palette: { g: "#58b868", h: "#ffe9a8", w: "#ffffff", k: "#14201a", y: "#e8a030", d: "#ffd860", r: "#d8483c" }
      pixels: |
        h....h..dd.
        hggggh.dddd
        .gwkwk.dddd
        .ggggg..dd.
        .gwwwg..d..
        rrgggggggg.
        rgggg...d..
        r.ykyk.....
        ..kyky.....
        .gg..gg....
      ascii: |2
        A__A  {$}
        ( oo) {$}
        /\ww/--'
        | ###
         d  b
  - id: broom
    name: { ko: 금빛 싸리비, en: Golden besom }
    sprite:
      palette: { s: "#ffe070", d: "#e0a830", h: "#9a6a3a", w: "#ffffff", k: "#201018", r: "#d8483c", p: "#f8a8c0" }
      pixels: |
        ....h.p..
        ..p.hp...
        ...hhh...
        ..wkhwk..
        ..rrrrr..
        .rsssssr.
        .sdsdsds.
        ssdsdsdss
        sdsdsdsds
        d.d.d.d.d
      ascii: |2
          * |,*
          (o|o)
          >===<
         ///|\\\
        ////|\\\\
  - id: egg-ghost
    name: { ko: 병아리귀신, en: Chick ghost }
    sprite:
      palette: { w: "#f8f2e4", s: "#cfc6b8", y: "#ffe060", o: "#ff9030", k: "#201818", g: "#9fa8c8" }
      pixels: |
        ..www...
        .wwwww..
        .wywyw..
        .yykyk..
        .yyyyoo.
        yyyyyy.y
        wywywyw.
        swwwwww.
        .swwww..
        g.g.g.g.
      ascii: |2
          .--.
         /\/\/\
         ( o o>
         \/\/\/
          ~~~~
  - id: toad
    name: { ko: 새 집 두꺼비, en: Toad of the new house }
    sprite:
      palette: { y: "#d8b038", d: "#8c7020", w: "#ffffff", k: "#201808", l: "#f8e898", t: "#485878", m: "#f0e0b8", r: "#d8483c" }
      pixels: |
        t..ttt..t..
        .ttttttt...
        ..mrmrm....
        ..mrmrwk.wk
        ..yyyyyyyyy
        .ydyyyyyyyy
        yyyydyykkkk
        ydyyyyyllll
        yyy..yy..yy
      ascii: |2
        \_/^^\_/
          |[]|o_o
         /.:   __)
        (_/__\_\_\
  - id: imugi
    name: { ko: 용, en: Dragon }
    sprite:
      palette: { b: "#48a8e8", d: "#2c68a8", y: "#ffe070", w: "#ffffff", k: "#102018", r: "#e05858", c: "#c8f4ff" }
      pixels: |
        .....y.y....
        .....yby....
        ....rbbkbbb.
        .bb.rbbbwb.w
        bddb.bby..cc
        b..bbbby..cc
        r...byy.y...
        r..y..y.....
        .cccc..ccc..
        cc..cccc..c.
      ascii: |2
             Y_Y
         _  {( o`>
        / \_))/ (O)
        !  "  "
         (~~)(~~~)
  - id: snail-bride
    name: { ko: 우렁 주인마님, en: Mistress of the shell }
    sprite:
      palette: { s: "#f0d8f0", d: "#b890d0", f: "#ffd8c0", k: "#282030", p: "#e84868", h: "#50486c", y: "#ffd860", g: "#48a890" }
      pixels: |
        .yhhy......
        .hhhh..sss.
        .fkfk.sddds
        .ffff.sdsds
        ggggggsdssd
        fgygg.sddds
        .pppp..sss.
        pppppp.sss.
        pppppppppp.
        yyyyyyyyyy.
      ascii: |2
        -(##)-,--.
         (^^)/ ,-.\
        </VV\\ @ /
         /  \ `-'
        /====\====
  - id: maiden
    name: { ko: 머리 묶은 처녀귀신, en: Maiden with her hair up }
    sprite:
      palette: { h: "#4c4670", f: "#e8f0f8", w: "#ffffff", r: "#e04858", k: "#1a1424", y: "#ffe070", b: "#78c8ff" }
      pixels: |
        .rhhhh..
        rhhhhhh.
        h.hfkfk.
        h.hffff.
        r..yry.b
        .yyyryyf
        .frrrr.b
        .rrrrrr.
        rrrrrrrr
        .w.w.w..
      ascii: |2
        8.mmm.
        |( ^^) *
        !/\V/\/
         /   \
         ~~~~~
  - id: reaper
    name: { ko: 저승 과장, en: Section chief of Death }
    sprite:
      palette: { k: "#78489c", f: "#f0f0f8", e: "#48446c", y: "#ffd860", w: "#f0e0b8", r: "#d8483c" }
      pixels: |
        ...eee....
        y.eeeee.y.
        yyeeeeeyy.
        ...fef....
        ...fff..rr
        ..kkkkk.rr
        .kkyyykkfw
        .kkyrykk.w
        .kkkkkk..w
        .yyyyyyy..
      ascii: |2
          _|#|_
        o=======o
          (^.-) []
         /#[$]#\|
        /#######\
  - id: fox-kit
    name: { ko: 세 꼬리 여우, en: Three-tailed fox }
    sprite:
      palette: { o: "#f09038", w: "#ffffff", N: "#704828", k: "#1a1424", b: "#78c8ff" }
      pixels: |
        .w.........
        .oo...o.o.b
        w.oo..ooo..
        oo.o..owko.
        .ooooooowwk
        w.ooooooww.
        oooooowww..
        ...N..N....
        ...N..N....
      ascii: |2
        (\    /\/\*
        (\\\__( 'o
        (==(  __)
            /\ /\
  - id: iron-cub
    name: { ko: 무쇠솥 불가사리, en: Cauldron beast }
    sprite:
      palette: { i: "#485068", d: "#98a4b8", r: "#ff8040", w: "#ffffff", s: "#c8d0e0" }
      pixels: |
        ..s..s.....
        ...s..s....
        ....d......
        ..ddddd..w.
        diiiiiiiddd
        .iiiiiiidrd
        .iiiiiiiddw
        ..iiiii...d
        .dd.r.dd..d
      ascii: |2
           ) )
         __=^=__ ,
        (#######(o\\
         dd ^^ dd J
  - id: gangsi
    name: { ko: 무릎 굽힌 강시, en: Corpse with knees }
    sprite:
      palette: { n: "#d8483c", f: "#b8d8b8", y: "#ffe860", k: "#48446c", w: "#ffffff" }
      pixels: |
        ..kyk....
        .kkkkk...
        ..fkfk..w
        ..ffff.ww
        f.nnnn.f.
        nnnynnnn.
        ..nynn...
        ..nnnnn..
        .nn...n..
        .f....ff.
      ascii: |2
         _/^\_ __
         (^ ^) \/
        \_|H|__/
          / >
         L  L
