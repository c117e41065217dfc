# The art on the shop's cards. `m` and `d` take the colour of the goods.
# Goods that share an icon each have a pose of it, named by their id.
art:
  lab.icon.flask:
    palette: &icon
      { m: "#c9a2ff", d: "#7c64a0", w: "#f8f4ec", g: "#8898b8", k: "#1a1020", y: "#ffd24b", r: "#e0584c", b: "#a87848", e: "#68c060", u: "#58a8f0" }
    pixels: |
      ...ggg...
      ...g.g...
      ...g.g...
      ..g...g..
      .gmmmmmg.
      gmmwmmmmg
      gmmmmmddg
      .ggggggg.
    ascii: |2
         | |
        /   \
       /~o~~~\
       \_____/
    poses:
      etchant:
        - pixels: |
            ....g....
            ....g....
            ...ggg...
            ....g....
            ...geg...
            ..geeeg..
            ..gewedg.
            ..ggggg..
  lab.icon.bottle:
    palette: *icon
    pixels: |
      ...bbb...
      ...g.g...
      ..g...g..
      .gmmmmmg.
      .gmwwwmg.
      .gmwwwmg.
      .gmmmmdg.
      ..ggggg..
    ascii: |2
         [_]
        /   \
        |[=]|
        |___|
    poses:
      drain-cleaner:
        - pixels: |
            .mmmm....
            .mwwmgg..
            .mmmm.m..
            ......m..
            gggg.m.gg
            ..gg.m.g.
            ..gg.mgg.
            ...gggg..
      cork:
        - pixels: |
            .........
            ..bbbbb..
            ..bybbb..
            ..bbbyb..
            uu.bbb.uu
            uuubbbuuu
            uwuuuuuwu
            uuuuuuuuu
  lab.icon.flame:
    palette: *icon
    pixels: |
      ....m....
      ...mm..m.
      .m.mmm.m.
      .mmmmmmm.
      mmmyymmmm
      mmyywyymm
      .myywyym.
      ..myyym..
    ascii: |2
          )
        ( \ )
       ( ( ) )
        \(_)/
    poses:
      bellows:
        - pixels: |
            bb.......
            .bbb.....
            ..mdbb..y
            ..dmdggyr
            ..mdbb..y
            .bbb.....
            bb.......
            .........
      matchbook:
        - pixels: |
            .r.r.r.r.
            .b.b.b.b.
            .b.b.b.b.
            mmmmmmmmm
            mwwwwwwwm
            mmmmmmmmm
            ddddddddd
            mmmmgmmmm
      wick:
        - pixels: |
            ......y..
            .....ymy.
            ......w..
            .....w...
            ..www....
            .w.......
            ..wwww...
            ......ww.
      charcoal-kiln:
        - pixels: |
            .....g.g.
            ......g..
            ...bbbb..
            ..bbbbbb.
            .bbbbbbbb
            bbbkkkbbb
            bbkmymkbb
            bbkrmrkbb
      pilot-light:
        - pixels: |
            ....u....
            ...uuu...
            ...uwu...
            ....u....
            ...ggg...
            ....g....
            mm..g....
            mggggggg.
      hell-kitchen:
        - pixels: |
            .r.y.r.y.
            rmrmrmrmr
            ggggggggg
            gkgkgkgkg
            ggggggggg
            gkrmymrkg
            gkmyyymkg
            ggggggggg
      eternal-flame:
        - pixels: |
            ....m....
            ...mym...
            ..mywym..
            yyyyyyyyy
            .ybbbbby.
            ..yyyyy..
            ....y....
            ..yyyyy..
      flash-point:
        - pixels: |
            ....yyy..
            ...yyy...
            ..yyy....
            .yyyyyy..
            ....yy...
            .m.yy..m.
            mmmy..mmm
            mrm...mrm
      volcano:
        - pixels: |
            ..g.y.g..
            ...yry...
            ...rrr...
            ..brrbb..
            ..bbrbb..
            .bbbrrbb.
            bbbbbrbbb
            bbbbbmmbb
      slash-burn:
        - pixels: |
            ..gggg...
            .g....g..
            ......g..
            .y....b..
            ymy...b..
            .e.e..b..
            .e.e.e.e.
            bbbbbbbbb
      goblin-fire:
        - pixels: |
            ...u.....
            ..uu..u..
            ..uuuuu..
            .uuuuuuu.
            .ukwukwu.
            .uuuuuuu.
            .uukkkuu.
            ..uuuuu..
      spark:
        - pixels: |
            .y...y...
            ...y...y.
            .y.w.y...
            ..ggg....
            .ggggg.bb
            .ggwgg.b.
            .gggdd.bb
            ..ddd....
  lab.icon.drop:
    palette: *icon
    pixels: |
      ....m....
      ....m....
      ...mmm...
      ..mmmmm..
      .mmwmmmm.
      .mwmmmmd.
      .mmmmmdd.
      ..mdddd..
    ascii: |2
          ^
         / \
        /o  \
        \___/
    poses:
      drip-tray:
        - pixels: |
            ....y....
            ....y....
            .........
            ....y....
            g.......g
            gyyyyyyyg
            gmmmmmmmg
            .ggggggg.
      oil-can:
        - pixels: |
            ..ggggg..
            .gkggggg.
            .mmmmmmd.
            .ddddddd.
            .mmmymmd.
            .mmyyymd.
            .ddddddd.
            .mmmmmmd.
      wet-basket:
        - pixels: |
            .......bb
            ......b..
            ggggggg..
            g.g.g.g..
            ggggggg..
            .g.g.g...
            ..u.u....
            .u...u...
      aqua-regia:
        - pixels: |
            y...y...y
            yy.yyy.yy
            yyyyyyyyy
            ....m....
            ...mmm...
            ..mwmmm..
            ..mmmmd..
            ...mdd...
      stalactite:
        - pixels: |
            ggggggggg
            mmm.mmmmd
            .md..mmd.
            .m...mmd.
            ......m..
            .u....m..
            ......u..
            .g...ggg.
      plumb-bob:
        - pixels: |
            ..bbbbb..
            ....w....
            ....w....
            ....w....
            ..mmmmd..
            ..mwmmd..
            ...mmd...
            ....d....
      pipette:
        - pixels: |
            ......rr.
            .....rrr.
            .....gr..
            ....gm...
            ...gm....
            ..gm.....
            ..m......
            u........
  lab.icon.tap:
    palette: *icon
    pixels: |
      ..mmmmm..
      ....g....
      gggggg...
      ggggggg..
      .....gg..
      .........
      .....mm..
      .....mm..
    ascii: |2
        -+-
      ===+=.
           U
           o
    poses:
      vinegar:
        - pixels: |
            ...rr....
            ...gg....
            ..gmmg...
            .gmmmmg..
            .gwwwwg..
            .gwkkwg..
            .gmmmmg.m
            ..gggg..m
      acid-bath:
        - pixels: |
            ggg......
            ggggg....
            ...gg.m..
            ...g.m.m.
            ...gg..m.
            ...ggggg.
            .m...gggg
            mmmm..m..
      watering-can:
        - pixels: |
            .........
            .gg......
            g.mmm..g.
            g.mmmm.gu
            g.mmmmg.u
            .gmmmm.u.
            ..mmmd..u
            ..dddd.u.
      batter-tub:
        - pixels: |
            ......b..
            .....b...
            .wwwbwww.
            mwwwwwwwm
            mmwmmmwmm
            mmwmmmmmd
            .mmmmmmd.
            .mmmmddd.
  lab.icon.bomb:
    palette: *icon
    pixels: |
      ......y.y
      .....b.y.
      ...gg....
      ..mmmm...
      .mwmmmm..
      .mmmmmd..
      .mmmmdd..
      ..dddd...
    ascii: |2
           ,-*
        .-H.
       ( o  )
        `--'
    poses:
      booby-trap:
        - pixels: |
            ......y.y
            .....b.y.
            ..uuuuu..
            .uwuuuuu.
            ..uuuuu..
            ...uuu...
            m.m.u.m.m
            mmmmmmmmm
      short-fuse:
        - pixels: |
            ......y..
            .....ywy.
            .....by..
            ....rrr..
            ...rrrr..
            ..rwrr...
            .rrrr....
            .rrr.....
      blasting-cap:
        - pixels: |
            .bbbbbbb.
            ....g....
            ....g....
            .rrrrrr..
            .rwwwwr..
            .rwmmwr.y
            .rrrrrrg.
            .rrrrrr..
      powder-keg:
        - pixels: |
            ....b.y..
            ..bbbbb..
            .ggggggg.
            .bbbbbbb.
            .bbmwmbb.
            .bbbmbbb.
            .ggggggg.
            ..bbbbb..
      chain-letter:
        - pixels: |
            ....b....
            .rr.b....
            .rrbb.rr.
            ....bbrr.
            .rr.b....
            .rrbb.rr.
            ....bbrr.
            ...yyy...
      double-barrel:
        - pixels: |
            .y.....y.
            ymy...ymy
            .gg...gg.
            ..gg.gg..
            ...ggg...
            ...bbb...
            ...bbb...
            ..bbbbb..
      firecracker:
        - pixels: |
            ...y.y...
            ....b....
            ...rrr...
            ...www...
            ...rrr...
            ...www...
            ...rrr...
            ....b....
  lab.icon.burst:
    palette: *icon
    pixels: |
      m...m...m
      .m.mmm.m.
      ..mmymm..
      mmmywymmm
      ..myyym..
      .m.mmm.m.
      m..m.m..m
      ....m....
    ascii: |2
       \  |  /
       -=(*)=-
       /  |  \
          '
    poses:
      meteor:
        - pixels: |
            m..m.....
            .m..m....
            m.m..m...
            .m.m.y...
            ..m.yyy..
            ..yyywyyy
            ....yyy..
            ...y...y.
      ear-plugs:
        - pixels: |
            ..ggggg..
            .g.....g.
            g.......g
            g.......g
            mm.....mm
            mmd...dmm
            mmd...dmm
            mm.....mm
      puff-cart:
        - pixels: |
            ......w.w
            .ggggg.w.
            bgggggww.
            .ggggg.w.
            ..r.r...w
            bbbbbbbb.
            .mm..mm..
            .mm..mm..
      crater:
        - pixels: |
            ggggggggg
            gddkkkddg
            .g.ddd.g.
            .........
            ..d...d..
            ....m....
            b..mym..b
            bbb...bbb
      shock-wave:
        - pixels: |
            ..mmmmm..
            .m.....m.
            m..yyy..m
            m.y...y.m
            m.y.w.y.m
            m..yyy..m
            .m.....m.
            ..mmmmm..
      recoil:
        - pixels: |
            ..w......
            .wwww....
            ..w......
            ......y.y
            .ggggggy.
            gggggg.my
            .bbb...y.
            .bbb.....
      entropy:
        - pixels: |
            mmmm.m..m
            mmmm.....
            mmm.m..m.
            mmmm..m..
            mmm.m...d
            mmmm.d...
            mmm.m..d.
            mmmm.d..d
      festival:
        - pixels: |
            .r.r..y..
            ..r..y.y.
            .r.r..y..
            ...u.u...
            .b..u..b.
            .b.u.u.b.
            ..b...b..
            mmmmmmmmm
      fuse-wire:
        - pixels: |
            ..bbbb...
            .b....b..
            b..bb..b.
            b.b..b.b.
            b.b....b.
            .b.bbbb.y
            ..b....yr
            ...bbbbby
  lab.icon.snow:
    palette: *icon
    pixels: |
      ....m....
      .m.mmm.m.
      ..m.m.m..
      mm.mwm.mm
      ..m.m.m..
      .m.mmm.m.
      ....m....
      .........
    ascii: |2
        \ | /
       >--*--<
        / | \
    poses:
      ice-machine:
        - pixels: |
            .ggggggg.
            .gmmgrgg.
            .ggggggg.
            .g..w..g.
            .g.....g.
            .g.wm..g.
            .gwmwwmg.
            .ggggggg.
      cold-beer:
        - pixels: |
            .wwwww...
            wwwwwww..
            gyyyyygg.
            gywyyyg.g
            gyyywyg.g
            gywyyygg.
            gyyyyyg..
            .ggggg...
      frost-fern:
        - pixels: |
            .....ww..
            ...m.w.m.
            ....mwm..
            .m..w....
            ..mwmmm..
            m..w.....
            .mwmmm...
            .w.......
      hot-and-cold:
        - pixels: |
            ..rrrmm..
            .rrrmmmm.
            rryrmmmmm
            rrrrmmmmm
            rrrrrmmmm
            rrrrrmwmm
            .rrrrmmm.
            ..rrmmm..
      dry-ice:
        - pixels: |
            .w...w...
            ..w...w..
            ..wwwww..
            .wwwwwm..
            .mmmmdm..
            .mwmmdm..
            .mmmmd...
            ww.ww.www
  lab.icon.cloud:
    palette: *icon
    pixels: |
      ...www...
      .wwwwwww.
      wwwwwwwww
      .ggggggg.
      .........
      .m..m..m.
      m..m..m..
      .........
    ascii: |2
        .--.
       (    ))
        `---'
        / / /
    poses:
      smoke-alarm:
        - pixels: |
            ggggggggg
            .wwwwwww.
            ..wwrww..
            m..www..m
            .m.....m.
            ...g.g...
            ..g.g....
            ...g.g...
      steam-iron:
        - pixels: |
            ...gggg..
            ..g....g.
            ..mmmmmm.
            .mmmwmmm.
            mmmmmmmm.
            gggggggg.
            .w..w..w.
            w..w..w..
      gas-cylinder:
        - pixels: |
            ..rrr....
            ...ggg.w.
            ..mmmm..w
            .mwmmmd..
            .mwwwmd..
            .mmmmmd..
            .mmmmmd..
            ..g..g...
      umbrella:
        - pixels: |
            u...g...u
            ..mmmmm..
            .mmwmmmm.
            mmwmmmmdd
            m.m.g.m.d
            ....g....
            u.g.g...u
            ...g.....
      rain-gauge:
        - pixels: |
            .u..u..u.
            ggggggggg
            ..g...g..
            ..gw..g..
            ..gmmmg..
            ..gwmmg..
            ..gmmmg..
            ..ggggg..
      sauna-stone:
        - pixels: |
            .w..w..w.
            w..w..w..
            .w..w..w.
            ...ggg...
            .ggdggdg.
            gggggrggg
            bbbbbbbbb
            .b.....b.
      water-cycle:
        - pixels: |
            ..wwww...
            .wwwwww..
            w......u.
            ww.....u.
            w......u.
            w.....uuu
            .......u.
            mmmmmmmmm
      factory-stack:
        - pixels: |
            ..mm.mmm.
            .mmmm.m..
            .m.......
            .r.......
            .w..g..g.
            .r.gg.gg.
            ggggggggg
            gygygygyg
      sponge:
        - pixels: |
            .........
            .eeeeeee.
            yyyyyyyyy
            ybyyybyyy
            yyybyyyby
            yyyyyyyyy
            ..u...u..
            ..u......
  lab.icon.pot:
    palette: *icon
    pixels: |
      ..w..w...
      ...w..w..
      ....b....
      ..ggggg..
      gmmmmmmmg
      .mwmmmmd.
      .mmmmmdd.
      ..ddddd..
    ascii: |2
         ( (
        __o__
       c|   |D
        \___/
    poses:
      seasoned-wok:
        - pixels: |
            ...y.....
            ..y..e...
            .r..y....
            g.....gbb
            gmmmmmg..
            .ggggg...
            .r.y.r...
            .ryryr...
      second-fry:
        - pixels: |
            .yy...yy.
            yyyb.yyyb
            yybb.yybb
            .bb...bb.
            .w.....w.
            ww.....ww
            mmmmmmmmm
            .ggggggg.
      kettle:
        - pixels: |
            ...ggg..w
            ..g...g..
            ..ymyyy.w
            .yyyyyy.y
            .ywyyyyyy
            .yyyyyyy.
            .yyyybb..
            ..m.m....
      pressure-pot:
        - pixels: |
            ..w.r.w..
            ...ggg...
            bgggggggb
            .mmmmmmm.
            .mmwwwmm.
            .mmwrwmd.
            .mmwwwdd.
            .ddddddd.
      mother-yeast:
        - pixels: |
            ..wwwww..
            .wwwwwww.
            .gwwwwwg.
            .gmwmmmg.
            .gmmmwmg.
            .gkmmmkg.
            .gmkkkmg.
            ..ggggg..
      pottery:
        - pixels: |
            ..bbbbb..
            ...bbb...
            ..bbbbb..
            .bmmmmmb.
            .bbbbbbb.
            ..bbbbb..
            .r.bbb.r.
            ryrrrrryr
      wok-toss:
        - pixels: |
            ..y.e....
            .r...y...
            .y....m..
            .......m.
            .g....g..
            .gggggg..
            ..gggg.bb
            ........b
      endless-pot:
        - pixels: |
            .y..y..y.
            ..yyyyy..
            .yywyyyy.
            mmmmmmmmm
            .mmmymmm.
            mmmyyymmd
            mmmmymmdd
            .mmmmddd.
      lid:
        - pixels: |
            .........
            ...bbb...
            ....g....
            ..mmmmm..
            .mwmmmmm.
            mwmmmmmmd
            ggggggggg
            .........
  lab.icon.leaf:
    palette: *icon
    pixels: |
      ......mmm
      ...mmmmmm
      ..mmmmdmm
      .mmmmdmm.
      .mmmdmmm.
      .mmdmmm..
      ..dmm....
      dd.......
    ascii: |2
          .--,
        ,' / /
       (  /.'
        /''
    poses:
      patina:
        - pixels: |
            .....b...
            ....bbb..
            ...bmbbb.
            ...bbmmb.
            ..bbbmmbb
            ..mmbbmmb
            .mmmmbbmm
            .....y...
      lotus:
        - pixels: |
            ..wwwww..
            .wwbwbww.
            wbwwwwwbw
            wwwwbwwww
            wbwwwwwbw
            .wwbwbww.
            ..wwwww..
            mmm...mmm
      cuttings:
        - pixels: |
            ..mm.mm..
            ...mmm...
            g...m...g
            .g..m..g.
            ..g...g..
            ...ggg...
            .rr...rr.
            .rr...rr.
      compost-bin:
        - pixels: |
            ...m.m...
            ....m....
            .r.bmby..
            bbbbbbbbb
            .d.d.d.d.
            bbbbbbbbb
            .d.d.d.d.
            bbbbbbbbb
      graft:
        - pixels: |
            .mm...rr.
            mmm...rrr
            ..b...b..
            ...b.b...
            ...www...
            ...www...
            ....b....
            ..bbbbb..
  lab.icon.sprout:
    palette: *icon
    pixels: |
      .........
      mm....mmm
      mmm..mmm.
      .mmm.mm..
      ...dmm...
      ....d....
      ..bbdbb..
      bbbbbbbbb
    ascii: |2
       (\   /)
        `\ /'
          |
       .:::::.
    poses:
      magic-bean:
        - pixels: |
            y....y...
            ..mmm...y
            .mwmmm...
            .mmmmmm..
            ..dmmmmm.
            ...dmmmm.
            y..mmmmd.
            ....mdd.y
      trellis:
        - pixels: |
            .b..b..b.
            bbmmbbbbb
            .bm.bm.b.
            .b.mmmmb.
            bbbbmbbmb
            .b.mb..b.
            .b.mm..b.
            bbbbmbbbb
      bamboo:
        - pixels: |
            ..mm..e..
            ..mm.ee..
            ..ddee...
            eemm...m.
            .emm..mm.
            ..dd..dd.
            ..mm..mm.
            bbbbbbbbb
      greenhouse:
        - pixels: |
            ....w....
            ..ww.ww..
            ww..w..ww
            w...w...w
            w.m.w.r.w
            wmmmw.m.w
            w.m.w.m.w
            bbbbbbbbb
      fallow:
        - pixels: |
            .....www.
            .......w.
            ..ww..w..
            ..ww..www
            .........
            bbbbmbbbb
            d.d.d.d.d
            bbbbbbbbb
      bird-feeder:
        - pixels: |
            ..uu.....
            .yuku..u.
            ..uuuuuu.
            ..wwuuu..
            ...wwu...
            y.y.b..y.
            mmmmmmmmm
            ....b....
      beanstalk:
        - pixels: |
            wwww.mwww
            .ww.mmww.
            ..mmm....
            ...mm.mm.
            ....mmm..
            .mm.mm...
            ..mmm....
            bbbmmbbbb
  lab.icon.tree:
    palette: *icon
    pixels: |
      ..mmmmm..
      .mmmmmmm.
      mmmdmmmmm
      mmmmmmdmm
      .mmmbmmm.
      ....b....
      ....b....
      ..bbbbb..
    ascii: |2
        .&&&.
       &&&&&&&
        '&|&'
        __|__
    poses:
      tree-rings:
        - pixels: |
            ..bbbbb..
            .byyyyyb.
            byybbbyyb
            bybyyybyb
            bybybybyb
            byybbbyyb
            .byyyyyb.
            ..bbbbb..
  lab.icon.layers:
    palette: *icon
    pixels: |
      .........
      .wwwwwww.
      .mmmmmmm.
      .mmmmmmm.
      .rrrrrrr.
      .yyyyyyy.
      .ddddddd.
      ggggggggg
    ascii: |2
        _____
       |=====|
       |:::::|
      _|#####|_
    poses:
      etching:
        - pixels: |
            mmmmmmmmg
            mdddddmg.
            mdmmmmg.m
            mdmddwmdm
            mdmmdmmdm
            mdddmmddm
            mmmmmmmmm
            .........
      parfait:
        - pixels: |
            ....r....
            ..wwwww..
            .gwwwwwg.
            .grrrrrg.
            .gyyyyyg.
            ..gmmmg..
            ....g....
            ..ggggg..
      still-life:
        - pixels: |
            yyyyyyyyy
            y.......y
            y...m...y
            y..mmm..y
            y.rmmme.y
            yrrrmeeey
            ybbbbbbby
            yyyyyyyyy
      sediment:
        - pixels: |
            g.......g
            guuuuuuug
            guumuuuug
            guuuumuug
            gmuuuuumg
            gmmmmmmmg
            gbbbbbbbg
            ggggggggg
      rainbow-cake:
        - pixels: |
            ....y....
            ....w....
            .rrrrrrr.
            .yyyyyyy.
            .eeeeeee.
            .uuuuuuu.
            .mmmmmmm.
            wwwwwwwww
      core-sample:
        - pixels: |
            ...eee...
            ...bbb...
            ...yyy...
            gg.mmm.gg
            gg.www.gg
            gg.rrr.gg
            gg.ddd.gg
            ggg...ggg
      spatula:
        - pixels: |
            ..yyy....
            .y...y...
            .........
            gggg.....
            g.g.g....
            ggggggb..
            ......bb.
            .......bb
  lab.icon.sack:
    palette: *icon
    pixels: |
      ..mm.mm..
      ...bbb...
      ..mmmmm..
      .mmmmmmm.
      mmmwwwmmm
      mmmwwwmmd
      mmmmmmmdd
      .ddddddd.
    ascii: |2
         \v/
        /===\
       ( ::: )
       (_____)
    poses:
      flour-sifter:
        - pixels: |
            .bbbbbbb.
            bwwwwwwwb
            bgwgwgwgb
            .bbbbbbb.
            ..w.w.w..
            .w...w...
            ...w...w.
            ..wwwww..
      corn-sack:
        - pixels: |
            ...yy....
            ..yyyy...
            ..ybyy...
            e.yyby.e.
            eeyyyyee.
            .eeybee..
            ..eeee...
            ...ee....
      road-salt:
        - pixels: |
            w..w..w..
            ..w..w..w
            ggggggggg
            ddddddddd
            yyddyyddy
            ddddddddd
            ggggggggg
            .........
      tailings:
        - pixels: |
            ...g.y...
            .ggmggm..
            bbbbbbbbb
            .bbbbbbb.
            .bbbbbbb.
            ..g...g..
            .gkg.gkg.
            ggggggggg
      starter:
        - pixels: |
            .........
            ..bbbbb..
            .bwbbwbb.
            bbbwbbwbb
            bbbbbbbbb
            .bbbbbbb.
            mmmmmmmmm
            .........
      bread-crumbs:
        - pixels: |
            ......w..
            w..w....w
            ..yyyy...
            .ywyywy..
            .yyywyy..
            ..yyyybw.
            ......www
            .......w.
      quicksand:
        - pixels: |
            ....w....
            ..w.w.w..
            ...www...
            yyyywyyyy
            ymmmmmmmy
            yymdddmyy
            yyymmmyyy
            yyyyyyyyy
  lab.icon.coin:
    palette: *icon
    pixels: |
      ..mmmmm..
      .mwwmmmm.
      mwmdddmmm
      mmmd.dmmd
      mmmdddmmd
      .mmmmmmd.
      ..mdddd..
      .........
    ascii: |2
        .---.
       / .-. \
       \ '-' /
        `---'
    poses:
      scrap-dealer:
        - pixels: |
            ....g....
            ggggggggg
            .g..g..g.
            .g..g..g.
            bmb.g.yyy
            ggg.g.ggg
            ....g....
            ..ggggg..
      tip-jar:
        - pixels: |
            ....y....
            .gg...gg.
            .g.....g.
            .gwwwwwg.
            .g..y..g.
            .gy.yy.g.
            .gyyyyyg.
            ..ggggg..
      cash-drawer:
        - pixels: |
            ....eee..
            ..ggggg..
            .gwgwgwg.
            .ggwgwgg.
            ggggggggg
            mymemymem
            mmmmgmmmm
            ddddddddd
      piggy-bank:
        - pixels: |
            ....y....
            .........
            .m.mkmm..
            .mmmmmmmd
            mmkmmmmm.
            rmmmmmmm.
            .mmmmmdd.
            .mm..dd..
      pawnshop:
        - pixels: |
            bbbbbbbbb
            .b..b..b.
            .b..b..b.
            yyy.b.yyy
            ywy.b.ywy
            ...yyy...
            ...ywy...
            ...yyy...
      touchstone:
        - pixels: |
            y.......y
            ...ddd...
            ..dddyd..
            .ddyyddd.
            .dyddrdd.
            .dddyddd.
            ..ddddd..
            y...y...y
  lab.icon.gem:
    palette: *icon
    pixels: |
      ..mmmmm..
      .mwmmmdm.
      mwwmmmddm
      mmmmmmmmm
      .mwmmmdd.
      ..mmmdd..
      ...mmd...
      ....m....
    ascii: |2
        _____
       /_/_\_\
       \ \ / /
        `.V.'
    poses:
      bad-pearl:
        - pixels: |
            ..ggggg..
            .gdgdgdg.
            gdgdgdgdg
            ...mmm...
            ..mwmmm..
            ..mmmmd..
            ggggggggg
            .ggggmgg.
      lapidary:
        - pixels: |
            ..y...y..
            ...uuu...
            ..uwuuu.y
            ...uuu...
            ....u....
            .ggggggg.
            ....b....
            ..bbbbb..
      jewel-box:
        - pixels: |
            .mmmmmmm.
            .mdddddm.
            .md.w.dm.
            .r.uuu.e.
            yyyyyyyyy
            mmmmymmmm
            mmmmmmmmd
            ddddddddd
      tongs:
        - pixels: |
            ....g....
            ...g.g...
            ...g.g...
            ..g...g..
            ..g...g..
            .g.mmm.g.
            .ggmwmgg.
            ....m....
  lab.icon.pick:
    palette: *icon
    pixels: |
      ..ggggg..
      .ggmmmgg.
      gg..b..gg
      g...b...g
      ....b....
      ....b....
      ....b....
      ....b....
    ascii: |2
       .-===-.
      '   |   '
          |
          |
    poses:
      salvage:
        - pixels: |
            ...gg....
            .g.gg.g..
            ..gggg...
            gggkkggg.
            gggkkggg.
            ..gggg..m
            .g.gg.gmm
            mmmggmmmm
      dowsing-rod:
        - pixels: |
            b.......b
            .b.....b.
            ..b...b..
            ...b.b...
            ....b....
            ....b....
            ..m...m..
            ...mwm...
      glass-cutter:
        - pixels: |
            uuuu.uuuu
            uwu.uuuuu
            uuuu.uu.b
            uuu.uu.b.
            uuuu.ug..
            uwu.uw...
            uuuu.uuuu
            uuu.uuuuu
      drill:
        - pixels: |
            .mmmmmmm.
            ...ggg...
            ...gdg...
            ...dgg...
            ...ggd...
            ...gdg...
            .b..g..b.
            bbb...bbb
  lab.icon.hammer:
    palette: *icon
    pixels: |
      .ggggggg.
      .gwggggg.
      .ggggggg.
      ....m....
      ....m....
      ....m....
      ....m....
      ....d....
    ascii: |2
       [=====]
          H
          H
          U
    poses:
      steam-hammer:
        - pixels: |
            w.ggggg.w
            .wg.g.gw.
            ..g.g.g..
            ..gmmmg..
            ..gmmmg..
            ..g...g..
            .yg.r.gy.
            ggggggggg
      tool-belt:
        - pixels: |
            .g..ggg..
            .g...b...
            bbbbbbyyb
            bbbbbbyyb
            mmm.mmm..
            mdm.mdm..
            mmm.mmm..
            .r...b...
      trowel:
        - pixels: |
            .......bb
            ......bb.
            .....g...
            ..gggg...
            .ggwgg...
            .gwggg...
            ggggg....
            ggmmmmmm.
      goblin-club:
        - pixels: |
            ....y.b.y
            ...bbbbb.
            ..ybbybb.
            ...bbbbby
            ...bbby..
            ..bb.....
            .bb..y...
            mm.....y.
  lab.icon.spoon:
    palette: *icon
    pixels: |
      ......ggg
      .....gwgg
      .....gggg
      ....mgg..
      ...m.....
      ..m......
      .m.......
      d........
    ascii: |2
            (_)
           /
         /
       /
    poses:
      thermometer:
        - pixels: |
            ...ww....
            ...ww.m..
            ...rw....
            ...rw.m..
            ...rw....
            ..rrrr...
            ..rwrr...
            ...rr....
      ruler:
        - pixels: |
            ......yy.
            .....yyby
            ....ybyy.
            ...yyyb..
            ..ybyy...
            .yyyb....
            ybyy.....
            .yy......
      whisk:
        - pixels: |
            ...ggg...
            ..g.g.g..
            .g..g..g.
            .g..g..g.
            ..g.g.g..
            ...ggg...
            ....m....
            ....m....
      calming-flute:
        - pixels: |
            ..ww...bb
            ..w...bbb
            .ww..bkb.
            ....bbb..
            ...bkb...
            ..bbb..m.
            .bkb..m.m
            bbb..m...
      scoop:
        - pixels: |
            .........
            .yyy.....
            gyyyy....
            gyyyyg...
            gggggggbb
            .gggg..bb
            y........
            y.y......
  lab.icon.lens:
    palette: *icon
    pixels: |
      ..ggg....
      .gmmmg...
      gmwmmmg..
      gmmmmmg..
      .gmmmg...
      ..gggbb..
      ......bb.
      .......bb
    ascii: |2
        .-.
       ( o )
        `-'\
            \
    poses:
      lighthouse:
        - pixels: |
            yy.ggg.yy
            .yygygyy.
            ...ggg...
            ...www...
            ...mmm...
            ..wwwww..
            ..mmmmm..
            .ggggggg.
      trick-shot:
        - pixels: |
            m........
            .m.....yy
            ..m..gggg
            ...m.....
            ....m..y.
            .....m.m.
            ......m..
            ggggggggg
      litmus:
        - pixels: |
            .....www.
            ....wwww.
            ...wwww..
            ..wwww...
            .mmmw....
            rrmm.....
            rrr......
            .r.......
      window-shopper:
        - pixels: |
            mwmwmwmwm
            mwmwmwmwm
            g...g...g
            g.y.g.r.g
            ggggggggg
            g.u.g.e.g
            g.u.g.e.g
            ggggggggg
  lab.icon.mirror:
    palette: *icon
    pixels: |
      ..yyyyy..
      .ymmwmmy.
      .ymwmmmy.
      .ywmmwmy.
      .ymmwmmy.
      ..yyyyy..
      ....y....
      ...yyy...
    ascii: |2
        .---.
        |// |
        `-.-'
         _|_
    poses:
      echo:
        - pixels: |
            ......d..
            ....m..d.
            ..w..m..d
            w..w.m..d
            w..w.m..d
            ..w..m..d
            ....m..d.
            ......d..
      apprentice:
        - pixels: |
            .www.....
            wwwww....
            .www..www
            .bbb..www
            .bbb..bbb
            mmmmm.bbb
            mmmmm.mmm
            mmmmm.mmm
      mould:
        - pixels: |
            wwww.wwww
            www...www
            www...www
            ww.....ww
            ww..m..ww
            ww.mmm.ww
            ww.mmm.ww
            wwww.wwww
  lab.icon.clock:
    palette: *icon
    pixels: |
      ..ggggg..
      .gwwmwwg.
      gwwwmwwwg
      gwwwmmmwg
      gwwwwwwwg
      .gwwwwwg.
      ..ggggg..
      .g.....g.
    ascii: |2
        .---.
       (  |_ )
        `---'
        /   \
    poses:
      egg-timer:
        - pixels: |
            .bbbbbbb.
            ..g...g..
            ..gmmmg..
            ...gmg...
            ...gmg...
            ..g.m.g..
            ..gmmmg..
            .bbbbbbb.
      day-off:
        - pixels: |
            ....b....
            ...b.b...
            ..b...b..
            wwwwwwwww
            wrrwrwrrw
            wwwwwwwww
            wmmmmmmmw
            wwwwwwwww
      espresso:
        - pixels: |
            ..g..g...
            .g..g....
            wwwwwww..
            wbbbbbwww
            wwwwwww.w
            wwwwwwwww
            .wwwww...
            mmmmmmmm.
  lab.icon.book:
    palette: *icon
    pixels: |
      .mmmmmmm.
      dmmmmmmm.
      dmwwwwwm.
      dmmmmmmm.
      dmmwwwmm.
      dmmmmmmm.
      dwwwwwww.
      .ddddddd.
    ascii: |2
       .-----.
       || == |
       ||    |
       (====='
    poses:
      prospector:
        - pixels: |
            wwwwwwwww
            wbwwwwrwr
            wwbwwwwrw
            wwwbwwrwr
            wewwbwbww
            eeewwbwww
            wbwwwwuuw
            wwwwwwwww
      tab:
        - pixels: |
            ..wwwww..
            ..wgggw..
            ..wwwww..
            ..wggww..
            ..wwwww..
            ..wrrrw..
            ..wwwwww.
            ...w.w.w.
      order-pad:
        - pixels: |
            .g.g.g..y
            wwwwwww.y
            wmwgggw.y
            wwwwwww.y
            wmwggww.y
            wwwwwww.y
            wmwgggw.b
            wwwwwww..
      daily-special:
        - pixels: |
            .bbbbbbb.
            .bkkkkkb.
            .bkwwwkb.
            .bkkkkkb.
            .bkmmkkb.
            .bbbbbbb.
            .b.....b.
            b.......b
      tasting-notes:
        - pixels: |
            wwww.wwww
            wggwbwrww
            wwwwbwwww
            wggwbwyww
            wwwwbwwww
            wgwwbweww
            wwwwbwwww
            mmmmmmmmm
  lab.icon.ticket:
    palette: *icon
    pixels: |
      .........
      mmmmmmmmm
      mwwwwmdmm
      .mmmmmmm.
      .mwwwmdm.
      mmmmmmmmm
      ddddddddd
      .........
    ascii: |2
       _______
       ) == : (
       )____:_(
    poses:
      refill:
        - pixels: |
            ......r..
            .....r...
            .gggrggg.
            .gmmrmmg.
            .gmwmmmg.
            .gmmmwmg.
            ..gmmmg..
            ..ggggg..
      coupon:
        - pixels: |
            ..wwwwwww
            .mmmmmmmw
            yyyyyyymw
            yryyyrym.
            yyyryyym.
            yryyyry..
            yyyyyyy..
            .........
  lab.icon.crate:
    palette: *icon
    pixels: |
      ..g..g...
      ..m..r.g.
      ..m..r.y.
      bbbbbbbbb
      b.b...b.b
      b..b.b..b
      b...b...b
      bbbbbbbbb
    ascii: |2
        ! ! !
       .=====.
       | \ / |
       |_/_\_|
    poses:
      bare-shelf:
        - pixels: |
            b.......b
            bbbbbbbbb
            bww.....b
            bw......b
            bbbbbbbbb
            b.......b
            b.....m.b
            bbbbbbbbb
      pantry:
        - pixels: |
            b.r.y.g.b
            b.r.y.m.b
            bbbbbbbbb
            bww.e.u.b
            bww.e.uub
            bbbbbbbbb
            bm.rr.yyb
            bbbbbbbbb
      casters:
        - pixels: |
            ggggggggg
            ...ggg...
            ...gg....
            ..mgmm...
            .mmgmmm..
            .mmwwmm.w
            .mmmmmm..
            ..mmmm.ww
      yard-sale:
        - pixels: |
            ..b......
            .b.mmmm..
            ..mmmmmm.
            .mkmwwwmm
            .mmmwmmmm
            ..mmmwwm.
            ...mmmm..
            .........
  lab.icon.arrow:
    palette: *icon
    pixels: |
      ....m....
      ...mwm...
      ..mwmmm..
      .mmmmmmd.
      ...mmd...
      ...mmd...
      ...mmd...
      ...ddd...
    ascii: |2
          /\
         /  \
        '-||-'
          ||
  lab.icon.fan:
    palette: *icon
    pixels: |
      ..ggggg..
      .g.mm..g.
      g..mm.m.g
      g.m.wmm.g
      .gmm...g.
      ..ggggg..
      ....g....
      ..ggggg..
    ascii: |2
        .---.
       ( >o< )~
        `-.-' ~
         _|_
  lab.icon.magnet:
    palette: *icon
    pixels: |
      .ww...ww.
      .ww...ww.
      .rr...mm.
      .rr...mm.
      .rr...mm.
      .rrr.mmm.
      ..rrrmm..
      .........
    ascii: |2
        _   _
       |_| |_|
       | |_| |
        \___/
    poses:
      steel-wool:
        - pixels: |
            ..g.gg...
            .gggdggg.
            ggdgggdg.
            .gggwgggg
            gdggggbg.
            .ggbdggg.
            ..gggbg.g
            .g..g....
  lab.icon.funnel:
    palette: *icon
    pixels: |
      ggggggggg
      .gmmmmmg.
      ..gmmmg..
      ...gmg...
      ...gmg...
      .........
      ....m....
      ....m....
    ascii: |2
       \~~~~~/
        \   /
         | |
          :
    poses:
      splitter:
        - pixels: |
            ...ggg...
            ....m....
            ....m....
            ...mgm...
            ..m.g.m..
            .m.ggg.m.
            .m.....m.
            .m.....m.
  lab.icon.hole:
    palette: *icon
    pixels: |
      .........
      ...mmm...
      ..mdddm..
      .mdkkkdm.
      .mdwkwdm.
      .mdkkkdm.
      .mdkkkdm.
      ggggggggg
    ascii: |2
         ___
        /   \
       | o o |
      _|_____|_
    poses:
      churn:
        - pixels: |
            ..mmmmm..
            .m.....m.
            m..www..m
            m.w...w.m
            m.w.w.w.m
            m.w..w..m
            .m.w...m.
            ....mmm..
  lab.icon.lizard:
    palette: *icon
    pixels: |
      ......mm.
      .....mmkm
      .m..mmmm.
      ..mmmm...
      .mmmm.m..
      mm..m....
      m........
      .mm......
    ascii: |2
            _o>
        \__//
        /--\
       (_
  lab.icon.bug:
    palette: *icon
    pixels: |
      ..g...g..
      ...g.g...
      g..ddd..g
      .gmmdmmg.
      ..mwdmm..
      ggmmdmmgg
      ..mmdmm..
      .g.mdm.g.
    ascii: |2
         \ /
       \_(")_/
       -( | )-
       / `-' \
    poses:
      ant:
        - pixels: |
            g.g......
            .g.......
            mmm...mm.
            mwmmmmmmm
            .m.mm.mmm
            ..g.g.g..
            .g..g..g.
            bbbbbbbbb
  lab.icon.moth:
    palette: *icon
    pixels: |
      ..g...g..
      mm.g.g.mm
      mwmmgmmwm
      mmmmgmmmm
      .mmmgmmm.
      ..mdgdm..
      .mmd.dmm.
      .mm...mm.
    ascii: |2
       _ \ / _
      ( \ " / )
       >  |  <
      (_/   \_)
  lab.icon.beast:
    palette: *icon
    pixels: |
      .w.....w.
      .mm...mm.
      .mmmmmmm.
      mmkmmmkmm
      mmmmmmmmm
      mwkwkwkwm
      .mkwkwkm.
      ..ddddd..
    ascii: |2
       /\___/\
      ( o   o )
      ( VVVVV )
       `-----'
    poses:
      truffle-pig:
        - pixels: |
            .rr...rr.
            .rwwwwwr.
            .wkwwwkw.
            .wwwwwww.
            .wwrrrww.
            ..wkrkw..
            ...rrr...
            b..bdb..b
      omnivore:
        - pixels: |
            .mmmmmmm.
            mwkmmmwkm
            mmmmmmmmm
            mwkwkwkwm
            mkkkkkkkm
            mkrekyukm
            mwkwkwkwm
            .mmmmmmm.
  lab.icon.worm:
    palette: *icon
    pixels: |
      .........
      ......mm.
      .....mmkm
      .mm..mm..
      mmmm.mm..
      m.mmmmm..
      m..mmm...
      bbbbbbbbb
    ascii: |2
            _
        _  (o)
       / \_//
      :::::::::
  lab.icon.mouse:
    palette: *icon
    pixels: |
      .........
      ....gg.gg
      ....gggg.
      ..ggggkg.
      .gggggggr
      m.ggggg..
      m.g...g..
      .mm......
    ascii: |2
          () ()
        __(o o)
       (____>o<
      ~' "  "
  lab.icon.snail:
    palette: *icon
    pixels: |
      ......g.g
      .mmmm.g.g
      mmddmm.g.
      mdmmdm.g.
      mdmdmmgg.
      .mmmmggg.
      gggggggg.
      .........
    ascii: |2
        .-.  \/
       ( @ ) ||
      __`-'__/
  lab.icon.cat:
    palette: *icon
    pixels: |
      .w...w...
      .wwwww.w.
      .kwwwk.w.
      .wwrww.w.
      ..rrrwww.
      .wwmww...
      .wmmmw...
      .wwwww...
    ascii: |2
       /\_/\ o
      ( ^.^ )/
       ) $ (
      (_____)
    poses:
      ninth-tail:
        - pixels: |
            w.w.w.w.w
            w.w.w.w.w
            m.m.m.m.m
            .mmmmmmm.
            ..m.m.m..
            ..wwwww..
            ..wkwkw..
            ...wrw...
  lab.icon.plate:
    palette: *icon
    pixels: |
      ...w.w...
      .........
      ..mm.rr..
      .mmmyrrr.
      gggggggg.
      .gggggg..
      ..gggg...
      .........
    ascii: |2
         ) )
        oO@Oo
       \=====/
    poses:
      big-tray:
        - pixels: |
            .g..g..g.
            .r..u..y.
            rrruuuyyy
            rrruuuyyy
            mmmmmmmmm
            ....w....
            ...www...
            ....ww...
      sampler:
        - pixels: |
            wwww.wwww
            wrrw.weew
            wwww.wwww
            .........
            wwww.wwww
            wyyw.wmmw
            wwww.wwww
            .........
      half-and-half:
        - pixels: |
            .........
            .yy.g.rr.
            yyyygrrrr
            ybyygrrbr
            yyybgrbrr
            wwwwwwwww
            .wwwwwww.
            ...mmm...
      full-course:
        - pixels: |
            ...w.w...
            .r.ggg.e.
            rrrgggeee
            bbbbbbbbb
            .ybmbubw.
            bbbbbbbbb
            .b.....b.
            bb.....bb
      buffet:
        - pixels: |
            ..b...b..
            .ggg.ggg.
            ggwgggwgg
            ggggggggg
            wwwwwwwww
            mwmwmwmwm
            mmmmmmmmm
            m.m.m.m.m
      reshuffle:
        - pixels: |
            ..ww.....
            .wwwwww..
            ..ww...w.
            .w...ww..
            ..wwwwww.
            .....ww..
            m.......m
            mmmmmmmmm
  lab.icon.glove:
    palette: *icon
    pixels: |
      ..m.m.m..
      ..m.m.m..
      ..mmmmm..
      m.mmmmm..
      mmmmmmd..
      .mmmmdd..
      ..wwww...
      ..wwww...
    ascii: |2
         ||||
       \ |  |
        \   /
        [===]
    poses:
      fire-blanket:
        - pixels: |
            mmmmmmmm.
            mwmwmwmm.
            mmmmmmmmd
            mmmwmmmmd
            mmwwwmmmd
            mmmwmmmmd
            mmmmmmmmd
            .w.w.w.w.
      green-thumb:
        - pixels: |
            ...e.e...
            ....e....
            ....m....
            ...mm....
            .mmmmmmm.
            .mmmmddd.
            .mmmmmmm.
            .wwmmddd.
      grandmas-hand:
        - pixels: |
            ...www...
            ..wwwww..
            .wwwwwww.
            .wbbbbbw.
            .ggbgbgg.
            ..bbbbb..
            ..bbrbb..
            .mmmmmmm.
  lab.icon.house:
    palette: *icon
    pixels: |
      ....m....
      ..mmmmm..
      mmmmmmmmm
      .wwwwwww.
      .wyywbbw.
      .wyywbbw.
      .wwwwbbw.
      ggggggggg
    ascii: |2
         _^_
       /_____\
       |[] _ |
      _|__| ||_
    poses:
      regular:
        - pixels: |
            ..bbbb...
            .bbbbbb..
            ..wwww...
            ..wkwk...
            ..wwww.yy
            .mmmmmmyy
            .mmmmm...
            bbbbbbbbb
      street-stall:
        - pixels: |
            .rrrrrrr.
            rrrrrrrrr
            b..y....b
            b..y..w.b
            b.mm.ggg.
            bbbbbbbbb
            bbbbbbbbb
            .gg...gg.
      market-day:
        - pixels: |
            r.y.u.e.r
            rryyuueer
            .........
            mwm...rwr
            b.b...b.b
            beb.w.byb
            bbb.m.bbb
            b.b.m.b.b
      landlord:
        - pixels: |
            ..yyyy...
            .yy..yy..
            .yy..yy..
            ..yyyy...
            ...yy..mm
            ...yyy.mm
            ...yy....
            ...yyyy..
  lab.icon.shaker:
    palette: *icon
    pixels: |
      ...ggg...
      ..g.g.g..
      ..ggggg..
      ..wmmmw..
      ..wmmmw..
      .wmmmmmw.
      .wmmmmdw.
      .wwwwwww.
    ascii: |2
         ...
        (:::)
        /   \
       (_____)
    poses:
      sugar-bowl:
        - pixels: |
            ..ww.ww..
            .wwgwwgw.
            mmmmmmmmm
            mmwmmmmmm
            .mmmmmmd.
            ..mmmdd..
            ...mmm...
            ..mmmmm..
      spice-rack:
        - pixels: |
            .g..g..g.
            rrrgyygee
            rwr.yw.ew
            bbbbbbbbb
            .g..g..g.
            mmm.ww.uu
            mwm.ww.uw
            bbbbbbbbb
  lab.icon.wall:
    palette: *icon
    pixels: |
      .........
      mmmm.mmmm
      dddd.dddd
      mm.mmmm.m
      dd.dddd.d
      mmmm.mmmm
      dddd.dddd
      .........
    ascii: |2
       _______
      |___|___|
      |_|___|_|
      |___|___|
    poses:
      plank:
        - pixels: |
            .........
            ......bbb
            ...bbbbgb
            bbbbybbbb
            bgbbbbb..
            bbbb.....
            .........
            .........
  lab.icon.undo:
    palette: *icon
    pixels: |
      ..m......
      .mm......
      mmmmmmm..
      .mm...mm.
      ..m....m.
      .......m.
      ......mm.
      ..mmmmm..
    ascii: |2
        /
       <----.
        \    )
         ---'
    poses:
      second-thought:
        - pixels: |
            ..mmmmm..
            .mm...mm.
            ......mm.
            ....mmm..
            ....mm...
            .........
            ....mm...
            ....mm...
  lab.icon.orb:
    palette: *icon
    pixels: |
      y...y...y
      ...mmm...
      ..mwwmm..
      y.mwmmm.y
      ..mmmmd..
      ...mdd...
      ..yyyyy..
      .yyyyyyy.
    ascii: |2
       * .-. *
        ( o )
       * `-' *
        /===\
    poses:
      snow-globe:
        - pixels: |
            ..ggggg..
            .g.w..wg.
            gw..e...g
            g..eee.wg
            g.eeeee.g
            .gwwbwwg.
            ..mmmmm..
            .mmmmmmm.
      sea-millstone:
        - pixels: |
            .b.......
            .b.ww....
            .ggggggg.
            .gdgggdg.
            .ddddddd.
            wgggggggw
            w.ggggg.w
            uuuuuuuuu

  # Devices in the beaker, by kind. The ASCII look shows each one's glyph instead.
  lab.device.spout:
    palette: *icon
    pixels: |
      ggggg
      .gmg.
      ..g..
      ..m..
    ascii: "o"
  lab.device.burner:
    palette: *icon
    pixels: |
      ..m..
      .mym.
      .mwm.
      ggggg
    ascii: "o"
  lab.device.fan:
    palette: *icon
    pixels: |
      m...m
      .mwm.
      m.g.m
      .ggg.
    ascii: "o"
  lab.device.portal:
    palette: *icon
    pixels: |
      .mmm.
      mkkkm
      mkkkm
      .mmm.
    ascii: "o"
  lab.device.magnet:
    palette: *icon
    pixels: |
      w...w
      m...m
      mm.mm
      .mmm.
    ascii: "o"
  lab.device.hoop:
    palette: *icon
    pixels: |
      .ddddddd.
      w.......w
      .mmmmmmm.
    ascii: "o"
  lab.device.prism:
    palette: *icon
    pixels: |
      ..w..
      .mwd.
      mmmdd
    ascii: "o"
  lab.device.creature:
    palette: *icon
    pixels: |
      ...mm
      m.mmk
      .mmmm
      .m.m.
    ascii: "o"
  lab.icon.hoop:
    palette: *icon
    pixels: |
      ...www...
      ...www...
      .mmwwwmm.
      m..www..m
      m.......m
      .ddddddd.
      ...mmm...
      ...m.m...
    ascii: |2
         |||
       .-|||-.
       '-----'
         :::
    poses:
      ring-of-fire:
        - pixels: |
            .y..y..y.
            .mymmmym.
            mm.....mm
            m.......m
            m.......m
            mm.....mm
            .mmmmmmm.
            ...r.r...
  lab.icon.egg:
    palette: *icon
    pixels: |
      ...www...
      ..wwwww..
      .wwmwwww.
      .wwwmwmw.
      wmwmmmwww
      wwmmymmww
      .wwmmmww.
      ..ggggg..
    ascii: |2
         .-.
        / / \
       ( \/\ )
        '---'
    poses:
      lucky-gourd:
        - pixels: |
            ....ee...
            ...mm....
            ..mmmm...
            ...rr....
            ..mmmm...
            .mwmmmm..
            .mmmmmd..
            ..mmdd...
  lab.icon.prism:
    palette: *icon
    pixels: |
      ....w....
      ....w....
      ....m....
      ...mwm...
      ..mmwdd..
      .ymmmddr.
      y.......r
      y.......r
    ascii: |2
          |
         /^\
        /___\
       /     \
