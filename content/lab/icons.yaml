# The art on the shop's cards. `m` and `d` take the colour of the goods.
art:
  lab.icon.flask:
    palette: &icon
      { m: "#c9a2ff", d: "#7c64a0", w: "#f8f4ec", g: "#8898b8", k: "#1a1020", y: "#ffd24b", r: "#e0584c", b: "#a87848" }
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
