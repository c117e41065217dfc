# The pieces of the shop's picture. In figures, h is hair, s skin, C the coat and A the apron, which the scene recolours.
art:
  shop.person:
    palette: { s: "#f0c49a", C: "#5aa0e0", h: "#1c1620", L: "#6878b0", m: "#8a5444" }
    pixels: |
      hhhh
      hsms
      .sss
      .CC.
      .CCs
      .LL.
      .L.L
    ascii: |2
       o
      /|\
      / \
    tint: |
      .s.
      CCC
      LLL
    poses:
      walk:
        - pixels: |
            hhhh
            hsms
            .sss
            .CC.
            .CCs
            .LL.
            .L.L
        - pixels: |
            hhhh
            hsms
            .sss
            .CC.
            .CCs
            .LL.
            ..L.
          ascii: |2
             o
            /|\
             |
          tint: |
            .s.
            CCC
            LLL
  shop.worker:
    palette: { s: "#f0c49a", h: "#1c1620", C: "#5aa0e0", A: "#f4efe2", L: "#6878b0", m: "#8a5444" }
    pixels: |
      hhhh
      hsms
      .sss
      .CC.
      CCAs
      .AA.
      .L.L
    ascii: |2
       o
      /A\
      / \
    tint: |
      .s.
      CAC
      LLL
    poses:
      walk:
        - pixels: |
            hhhh
            hsms
            .sss
            .CC.
            CCAs
            .AA.
            .L.L
        - pixels: |
            hhhh
            hsms
            .sss
            .CC.
            CCAs
            .AA.
            ..L.
          ascii: |2
             o
            /A\
             |
          tint: |
            .s.
            CAC
            LLL
  shop.crowd-students:
    palette: { s: "#f0c49a", h: "#1c1620", L: "#6878b0", u: "#4f8fe0", y: "#ffc24b", m: "#8a5444", w: "#f4efe2" }
    pixels: |
      hhhh
      hsms
      .sss
      yuw.
      yuus
      .LL.
      .L.L
    ascii: |2
        o
      #|\
       / \
    tint: |
      ..s.
      yuu.
      .LLL
    poses:
      walk:
        - pixels: |
            hhhh
            hsms
            .sss
            yuw.
            yuus
            .LL.
            .L.L
        - pixels: |
            hhhh
            hsms
            .sss
            yuw.
            yuus
            .LL.
            ..L.
          ascii: |2
              o
            #|\
              |
          tint: |
            ..s.
            yuu.
            .LLL
  shop.crowd-workers:
    palette: { s: "#f0c49a", h: "#1c1620", g: "#9aa3b5", L: "#6878b0", r: "#d8443c", W: "#ffffff", m: "#8a5444" }
    pixels: |
      hhhh
      hsms
      .sss
      .gW.
      .grs
      .gg.
      .L.L
    ascii: |2
       o
      /Y\
      / \
    tint: |
      .s.
      grg
      LLL
    poses:
      walk:
        - pixels: |
            hhhh
            hsms
            .sss
            .gW.
            .grs
            .gg.
            .L.L
        - pixels: |
            hhhh
            hsms
            .sss
            .gW.
            .grs
            .gg.
            ..L.
          ascii: |2
             o
            /Y\
             |
          tint: |
            .s.
            grg
            LLL
  shop.crowd-families:
    palette: { h: "#1c1620", s: "#f0c49a", L: "#6878b0", C: "#5aa0e0", y: "#ffc24b", m: "#8a5444" }
    pixels: |
      ....hhhh
      ....hsms
      .....sss
      hhh..CC.
      hsm.sCC.
      .yys.LL.
      .L.L.L.L
    ascii: |2
          o
       o_/|\
         / \
    tint: |
      ....s.
      .ssCCC
      yy.LLL
    poses:
      walk:
        - pixels: |
            ....hhhh
            ....hsms
            .....sss
            hhh..CC.
            hsm.sCC.
            .yys.LL.
            .L.L.L.L
        - pixels: |
            ....hhhh
            ....hsms
            .....sss
            hhh..CC.
            hsm.sCC.
            .yys.LL.
            ..L...L.
          ascii: |2
                o
             o_/|\
                |
          tint: |
            ....s.
            .ssCCC
            yy.LLL
  shop.crowd-hikers:
    palette: { r: "#d8443c", e: "#5cb85c", o: "#f08838", s: "#f0c49a", L: "#6878b0", t: "#c8955a", h: "#1c1620", m: "#8a5444" }
    pixels: |
      .rr..
      rrrrr
      .hsm.
      eess.
      eeoos
      .eoot
      .L.Lt
    ascii: |2
        n
      @|\|
       / \
    tint: |
      ..r.
      eoot
      .LLL
    poses:
      walk:
        - pixels: |
            .rr..
            rrrrr
            .hsm.
            eess.
            eeoos
            .eoot
            .L.Lt
        - pixels: |
            .rr..
            rrrrr
            .hsm.
            eess.
            eeoos
            .eoot
            ..L.t
          ascii: |2
              n
            @|\|
              |
          tint: |
            ..r.
            eoot
            .LLL
  shop.crowd-spirits:
    palette: { l: "#a8dcf4", v: "#a878f0", U: "#2c4a8c" }
    pixels: |
      .ll.
      llll
      lUlU
      llll
      llll
      lvlv
      v.v.
    ascii: |2
      .-.
      |oo
      '^'
    poses:
      walk:
        - pixels: |
            .ll.
            llll
            lUlU
            llll
            llll
            lvlv
            v.v.
        - pixels: |
            .ll.
            llll
            lUlU
            llll
            llll
            vlvl
            .v.v
  shop.owner-chef:
    palette: { W: "#ffffff", s: "#f0c49a", L: "#6878b0", r: "#d8443c", i: "#cfd8e6", h: "#1c1620", m: "#8a5444" }
    pixels: |
      WWW.
      iWWW
      hsms
      .sss
      .rr.
      iWWs
      .WW.
      .L.L
    ascii: |2
      [_]
       o
      /W\
      / \
    tint: |
      WWW
      .s.
      WrW
      LLL
  shop.owner-clerk:
    palette: { u: "#4f8fe0", L: "#6878b0", g: "#9aa3b5", s: "#f0c49a", l: "#a8dcf4", W: "#ffffff", k: "#2a2233" }
    pixels: |
      gggg
      gllk
      .sss
      .uW.
      uuus
      .uu.
      .L.L
    ascii: |2
       8
      /Y\
      / \
    tint: |
      .l.
      uWu
      LLL
  shop.owner-rider:
    palette: { a: "#38b8a8", L: "#6878b0", s: "#f0c49a", o: "#f08838", y: "#ffc24b", m: "#8a5444" }
    pixels: |
      aaa.
      aaaa
      asms
      .sss
      .oy.
      ooos
      .LL.
      .L.L
    ascii: |2
      (o)
      /H\
      / \
    tint: |
      asa
      oyo
      LLL
  shop.owner-wrestler:
    palette: { s: "#f0c49a", u: "#4f8fe0", r: "#d8443c", L: "#6878b0", h: "#1c1620", m: "#8a5444", y: "#ffc24b" }
    pixels: |
      .hhh.
      rrrrr
      .smsm
      .ssss
      suuus
      suyus
      .uuu.
      .L.L.
    ascii: |2
       =o=
      /(_)\
       / \
    tint: |
      .rsr.
      suyus
      .LLL.
  shop.owner-shaman:
    palette: { r: "#d8443c", h: "#1c1620", s: "#f0c49a", v: "#a878f0", w: "#f4efe2", m: "#8a5444" }
    pixels: |
      hhhh
      hsms
      hsss
      hvw.
      vvrs
      .rr.
      rrrr
    ascii: |2
      (o)
      /Y\
      /_\
    tint: |
      vsv
      vwv
      rrr
  shop.seated:
    palette: { L: "#6878b0", s: "#f0c49a", C: "#5aa0e0", h: "#1c1620", B: "#5c3a26", m: "#8a5444" }
    pixels: |
      hhhh
      hsms
      .sss
      .CCs
      .LLL
      .B.L
    ascii: |2
       o
      (|_
       -|
    tint: |
      .s.
      CCC
      LLL
  shop.takeaway:
    palette: { Y: "#ffe9a0", r: "#d8443c" }
    pixels: |
      rr
      YY
    ascii: |2
      #
  shop.fryer:
    palette: { g: "#9aa3b5", G: "#626a80", i: "#cfd8e6", y: "#ffc24b", o: "#f08838", b: "#8a5a36", r: "#d8443c", B: "#5c3a26", Y: "#ffe9a0", k: "#2a2233", R: "#962c30", c: "#d88a2c" }
    pixels: |
      gyYyyg
      iiiiii
      gGGGGg
      grgggg
      gooogg
      G....G
    ascii: |2
      |~~~~|
      |o.==|
      |_^^_|
    tint: |
      gyyyyg
      gr.ggg
      ggoogg
    poses:
      work:
        - pixels: |
            gyYyyg
            iiiiii
            gGGGGg
            grgggg
            goyogg
            G....G
        - pixels: |
            gyyYcg
            iiiiii
            gGGGGg
            grgggg
            gyoygg
            G....G
          ascii: |2
            |~o~~|
            |o.==|
            |_^^_|
          tint: |
            gyyyyg
            gr.ggg
            ggoogg
      failing:
        - pixels: |
            GBbBBG
            gbgggb
            GkGbGG
            GRGGbG
            GbkoGG
            G....b
          ascii: |2
            |%%%%|
            |x.=/|
            |_._,|
          tint: |
            gyyyyg
            gr.ggg
            ggoogg
  shop.hood:
    palette: { g: "#9aa3b5", i: "#cfd8e6", G: "#626a80" }
    pixels: |
      ..GG..
      .gggg.
      iiiiii
    ascii: |2
      /====\
    tint: |
      gggggg
  shop.counter:
    palette: { t: "#c8955a", T: "#e8c890", l: "#a8dcf4", b: "#8a5a36", g: "#9aa3b5", G: "#626a80" }
    pixels: |
      gg..
      Gl..
      TTTT
      tttt
      tbbt
      tttt
    ascii: |2
      [$
      ====
      |__|
    tint: |
      ll..
      TTTT
      tttt
  shop.table:
    palette: { t: "#c8955a", T: "#e8c890", c: "#d88a2c", e: "#5cb85c", w: "#f4efe2" }
    pixels: |
      .wcc.
      TTTTT
      ..t..
      .ttt.
    ascii: |2
      _oo__
        T
    tint: |
      tcctt
      ..t..
    poses:
      bare:
        - pixels: |
            ...e.
            TTTTT
            ..t..
            .ttt.
          ascii: |2
            _____
              T
          tint: |
            tcctt
            ..t..
  shop.sink:
    palette: { g: "#9aa3b5", G: "#626a80", i: "#cfd8e6", l: "#a8dcf4" }
    pixels: |
      ..ii.
      ..i..
      gllig
      GgggG
      GgGgG
      GgggG
    ascii: |2
        r
      |~~~|
      |_|_|
    tint: |
      ..i..
      glllg
      ggggg
  shop.shelf:
    palette: { T: "#e8c890", e: "#5cb85c", r: "#d8443c", y: "#ffc24b" }
    pixels: |
      r.y.ee
      r.y.ee
      TTTTTT
    ascii: |2
      i n []
      ======
    tint: |
      r.y.ee
      TTTTTT
  shop.menu-board:
    palette: { T: "#e8c890", r: "#d8443c", w: "#f4efe2" }
    pixels: |
      T.T.T
      w.w.w
      r.r.r
      T.T.T
    ascii: |2
      n n n
      U U U
    tint: |
      T.T.T
      r.r.r
  shop.window:
    palette: { B: "#5c3a26", t: "#c8955a", l: "#a8dcf4", E: "#2f7048", e: "#5cb85c" }
    pixels: |
      BBBBBBBBB
      BlllBlllB
      BlllBlElB
      BllEBEEEB
      BEEEBEEEB
      BBBBBBBBB
    ascii: |2
      .---.---.
      |   | /\|
      '---'---'
    tint: |
      ttttttttt
      t...t.eet
      ttttttttt
  shop.face-1:
    palette: { s: "#f0c49a", h: "#1c1620", C: "#5aa0e0", A: "#f4efe2", m: "#b0645c", k: "#2a2233" }
    pixels: |
      ............
      ...hhhhhh...
      ..hhhhhhhh..
      ..hhssssshh.
      ..ssssssss..
      .ssksssskss.
      ..ssssssss..
      ..sssmmsss..
      ...ssssss...
      ..CCCAACCC..
      .CCCAAAACCC.
      CCCCAAAACCCC
    ascii: |2
         ,,,,,,
        ///''\\\
       (  o  o  )
        \  --  /
        _/'--'\_
       /  |  |  \
    tint: |
      hhhhhhhhhhhh
      hhhhhhhhhhhh
      hssssssssssh
      hsssmmmmsssh
      CCCCAAAACCCC
      CCCCAAAACCCC
  shop.face-2:
    palette: { h: "#1c1620", s: "#f0c49a", C: "#5aa0e0", A: "#f4efe2", m: "#b0645c", P: "#f8c0d0", k: "#2a2233" }
    pixels: |
      ...hhhhhh...
      ..hhhhhhhh..
      .hhhhhhhhhh.
      .hhsssssshh.
      .hssssssssh.
      .hsmssssksh.
      .hPssssssPh.
      .hhssmmsshh.
      ...ssssss...
      ..CCCAACCC..
      .CCCAAAACCC.
      CCCCAAAACCCC
    ascii: |2
         .----.
        /||||||\
       || ^  ^ ||
       |\  \/  /|
        _/'--'\_
       /  |  |  \
    tint: |
      hhhhhhhhhhhh
      hhhhhhhhhhhh
      hssssssssssh
      hsssmmmmsssh
      CCCCAAAACCCC
      CCCCAAAACCCC
  shop.face-3:
    palette: { h: "#1c1620", s: "#f0c49a", C: "#5aa0e0", A: "#f4efe2", m: "#b0645c", W: "#ffffff", k: "#2a2233" }
    pixels: |
      .....hh.....
      ....hhhh....
      ..hhhhhhhh..
      ..hhhsshhh..
      ..hssssssh..
      .ssksssskss.
      ..ssssssss..
      ..ssmWWmss..
      ...ssssss...
      ..CCCAACCC..
      .CCCAAAACCC.
      CCCCAAAACCCC
    ascii: |2
          (@@)
        .-''''-.
       (  o  o  )
        \ \__/ /
        _/'--'\_
       /  |  |  \
    tint: |
      hhhhhhhhhhhh
      hhhhhhhhhhhh
      hssssssssssh
      hsssmmmmsssh
      CCCCAAAACCCC
      CCCCAAAACCCC
  shop.face-4:
    palette: { C: "#5aa0e0", s: "#f0c49a", h: "#1c1620", A: "#f4efe2", m: "#b0645c", k: "#2a2233" }
    pixels: |
      ............
      ...CCCCCC...
      ..CCCAACCC..
      ..CCCCCCCCCC
      ..hssssssh..
      .ssksssskss.
      ..ssssssss..
      ..ssssmmss..
      ...ssssss...
      ..CCCAACCC..
      .CCCAAAACCC.
      CCCCAAAACCCC
    ascii: |2
         .----.
        |______\__
       (  o  o  )
        \   -' /
        _/'--'\_
       /  |  |  \
    tint: |
      hhhhhhhhhhhh
      hhhhhhhhhhhh
      hssssssssssh
      hsssmmmmsssh
      CCCCAAAACCCC
      CCCCAAAACCCC
  shop.face-5:
    palette: { h: "#1c1620", s: "#f0c49a", C: "#5aa0e0", A: "#f4efe2", k: "#2a2233", m: "#b0645c", l: "#a8dcf4" }
    pixels: |
      ..h.hhhh.h..
      .hhhhhhhhhh.
      .hhhhhhhhhh.
      .hhshsshshh.
      .hkkksskkkh.
      ..klkkkklk..
      ..ssssssss..
      ..sssmmsss..
      ...ssssss...
      ..CCCAACCC..
      .CCCAAAACCC.
      CCCCAAAACCCC
    ascii: |2
        @@@@@@@@
       @@@'''@@@@
       @-(o)(o)-@
        \  __  /
        _/'--'\_
       /  |  |  \
    tint: |
      hhhhhhhhhhhh
      hhhhhhhhhhhh
      hssssssssssh
      hsssmmmmsssh
      CCCCAAAACCCC
      CCCCAAAACCCC
  shop.face-6:
    palette: { h: "#1c1620", s: "#f0c49a", C: "#5aa0e0", A: "#f4efe2", m: "#b0645c", k: "#2a2233", r: "#d8443c" }
    pixels: |
      ............
      ...hhhhhh...
      ..hhhhhhhh..
      .rhhhhssshr.
      hhsssssssshh
      hhsksssskshh
      h.ssssssss.h
      h.ssssmsss.h
      ...ssssss...
      ..CCCAACCC..
      .CCCAAAACCC.
      CCCCAAAACCCC
    ascii: |2
         .----.
       *//\\\\\\*
      ((  o  o  ))
       )\  o   /(
        _/'--'\_
       /  |  |  \
    tint: |
      hhhhhhhhhhhh
      hhhhhhhhhhhh
      hssssssssssh
      hsssmmmmsssh
      CCCCAAAACCCC
      CCCCAAAACCCC
  shop.skylight:
    palette: { B: "#5c3a26", t: "#c8955a", l: "#a8dcf4" }
    pixels: |
      BBBBB
      BlBlB
      BlBlB
      BBBBB
    ascii: |2
      [_|_]
    tint: |
      ttttt
  shop.lamp:
    palette: { o: "#f08838", Y: "#ffe9a0", k: "#2a2233", y: "#ffc24b" }
    pixels: |
      .k.
      oyo
      .Y.
    ascii: |2
      /o\
    tint: |
      oYo
  shop.stock-crate:
    palette: { t: "#c8955a", w: "#f4efe2", T: "#e8c890", b: "#8a5a36" }
    pixels: |
      Tww
      ttb
    ascii: |2
      [=]
  shop.parcel:
    palette: { T: "#e8c890", r: "#d8443c" }
    pixels: |
      .r.
      TrT
      TrT
    ascii: |2
      [+]
  shop.plaque:
    palette: { y: "#ffc24b", Y: "#ffe9a0" }
    pixels: |
      yyy
      yYy
      .y.
    ascii: |2
      \_/
    tint: |
      yyy
  shop.lab-bench:
    palette: { T: "#e8c890", l: "#a8dcf4", a: "#38b8a8", e: "#5cb85c", p: "#ff6aa8", B: "#5c3a26" }
    pixels: |
      .l......
      .l..p.e.
      lal.p.e.
      aaa.lll.
      TTTTTTTT
      B......B
    ascii: |2
       n  ! !
      (~) U U
      T======T
    tint: |
      .l..p.e.
      aaa.p.e.
      TTTTTTTT
  shop.bedding:
    palette: { T: "#e8c890", r: "#d8443c", w: "#f4efe2", u: "#4f8fe0", a: "#38b8a8" }
    pixels: |
      ww.....
      wwuuauu
      TTTTTTT
    ascii: |2
      o=====
    tint: |
      wrrrrr
  shop.mountain-eye:
    palette: { Y: "#ffe9a0", K: "#15121e" }
    pixels: |
      .YYYY.
      YYKKYY
      .YKKY.
    ascii: |2
      ( O )
    tint: |
      YYYYY
    poses:
      asleep:
        - pixels: |
            ......
            K....K
            .KKKK.
          ascii: |2
            `---'
          tint: |
            YYYYY
  shop.sun:
    palette: { Y: "#ffe9a0", y: "#ffc24b", W: "#ffffff" }
    pixels: |
      .YYY.
      YYWYY
      YWWWY
      YYWYY
      .YYY.
    ascii: |2
       \|/
      -( )-
       /|\
    tint: |
      yyyyy
      yyyyy
      yyyyy
  shop.night-moon:
    palette: { Y: "#ffe9a0" }
    pixels: |
      .YY.
      YY..
      YY..
      .YY.
    ascii: |2
       ,
      (
    tint: |
      YY
      YY
  shop.cloud:
    palette: { W: "#ffffff", i: "#cfd8e6" }
    pixels: |
      ....WWW......
      ..WWWWWWW.WW.
      WWWWWWWWWWWWW
      .iiiiiiiiiii.
    ascii: |2
         .--. .-.
      (__________)
  shop.tree:
    palette: { e: "#5cb85c", b: "#8a5a36", W: "#ffffff", B: "#5c3a26", E: "#2f7048", P: "#f8c0d0" }
    pixels: |
      ...eeee...
      .eeeEeeee.
      eeEeeeeEee
      eeeeePeeee
      .ePeeeeEe.
      ..EEbbEE..
      ....bB....
      ....bB....
      ....bB....
      ...bbBB...
    ascii: |2
        ,@@@@,
       @@@*@@@@
       '@@\/@@'
          ||
         _||_
    tint: |
      ..eeeeee..
      .eeePeeee.
      .eeebbeee.
      ....bb....
      ...bbbb...
    poses:
      spring:
        - palette: { e: "#f4b8cc", E: "#d888a8", P: "#ffffff" }
      summer:
        - palette: { e: "#3f9a50", P: "#7cd070" }
      autumn:
        - palette: { e: "#e8a028", E: "#c0602c", P: "#ffd860" }
      winter:
        - palette: { e: "#b8a898", P: "#b8a898" }
          pixels: |
            .W..W...W.
            .b.Wb..Wb.
            ..b.b.Wb..
            W.Wbb.b.W.
            bb..bb.bb.
            ..bbbBb...
            ....bB....
            ....bB....
            ....bB....
            ..WWbBWW..
          ascii: |2
             \  |   /
             _\ | /_
               \\//
                ||
               _||_
          tint: |
            ..eeeeee..
            .eeePeeee.
            .eeebbeee.
            ....bb....
            ...bbbb...
  shop.street-lamp:
    palette: { G: "#626a80", g: "#9aa3b5", Y: "#ffe9a0" }
    pixels: |
      GGG.
      G.Y.
      G...
      G...
      G...
      G...
      G...
      G...
      G...
      G...
      G...
      G...
    ascii: |2
      ,-.
      | o
      |
      |
      |
      |
    tint: |
      ggg
      g.Y
      g
      g
      g
      g
  shop.bus-stop:
    palette: { u: "#4f8fe0", g: "#9aa3b5", W: "#ffffff" }
    pixels: |
      uuu
      uWu
      uuu
      .g.
      .g.
      .g.
      .g.
      .g.
    ascii: |2
      (B)
       |
       |
       |
    tint: |
      uWu
      .g.
      .g.
      .g.
