# The faces that events show. An event may also name a recruit, which has its own portrait.
faces:
  # The lane.
  - id: voice
    name: { ko: 산, en: The mountain }
    portrait:
      palette: { w: "#f4f4ff", r: "#8088a0", g: "#3f8458", d: "#2c6048", y: "#ffe070", k: "#182820" }
      pixels: |
        .....ww.....
        ....wwww....
        ....wwrw....
        ...rrwrrr...
        ...rrrrrrr..
        ..rrrrrrrr..
        ..gyyggyyg..
        .gggggggggg.
        .gdggkkggdg.
        gggdggggdggg
        gdgggdgggdgg
        dddddddddddd
      ascii: |2
             /\
            /^^\
           /    \/\
          / -  -   \
         /^  __  ^ \
        /^^ ^  ^ ^^^
      tint: |
        .....ww.....
        ....wwww....
        ...r....rrr.
        ..y.y..y...y
        .gg..gg..g.g
        ggg.g..g.ggg
  - id: ma
    name: { ko: 건물주 마 영감, en: Mr Ma the landlord }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", h: "#d8d8e0", b: "#8a6a48", w: "#e8ecf4", y: "#ffd860" }
      pixels: |
        ............
        ....ssss....
        ...ssssss...
        ..hssssssh..
        ..hhhsshhh..
        .ssessssess.
        ..ssssssss..
        ..sshhhhss..
        ...ssmmss...
        ..bbwwwwbb..
        .bbbbwwbbyb.
        bbbbbbbbbbbb
      ascii: |2
           .----.
          { ~  ~ }
          ( o  o )
           \ ^^ /
          _/\--/\_
         /   ::  $\
      tint: |
        ...ssssss...
        ..h.h..h.h..
        ..s.s..s.s..
        ...h.hh.h...
        ..bbbbbbbb..
        .b...bb..bb.
  - id: ok
    name: { ko: 옥 여사, en: Mrs Ok }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", h: "#c8c8d4", r: "#d8443c", w: "#f4f0e6", b: "#5878a8" }
      pixels: |
        ....rrrr....
        ..rrwrrwrr..
        .rrrrrrrrrr.
        .hhssssssrrr
        .hsessssesrr
        .hssssssss.r
        ..ssssssss..
        ..sssmmsss..
        ...ssssss...
        ..bwbbbbwb..
        .bbwwwwwwbb.
        bbbwwwwwwbbb
      ascii: |2
           .-**-.
          /______\,
          ( >  < )\
           \ -- /
          _/|__|\_
         /  |__|  \
      tint: |
        ...rrrrrr...
        ..rrrrrrrrr.
        ..s.s..s.ss.
        ...s.ss.s...
        ..wwwwwwww..
        .w..wwww..w.
  - id: tak
    name: { ko: 지적과 탁 주무관, en: Ms Tak the surveyor }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", y: "#ffd24a", h: "#504860", l: "#bfe2f4", o: "#f08838", w: "#e8ecf4" }
      pixels: |
        ....yyyy....
        ..yyyyyyyy..
        ..yyyyyyyy..
        .yyyyyyyyyy.
        .hhsssssshh.
        .hlelsslelh.
        .hssssssssh.
        .hsssmmsssh.
        ...ssssss...
        ..oowwwwoo..
        .owoowwoowo.
        oowoowwoowoo
      ascii: |2
           .-++-.
         _/______\_
          |(o)(o)|
          |\ -- /|
          _/\__/\_
         / ||  || \
      tint: |
        ...yyyyyy...
        .yyyyyyyyyy.
        ..llllllll..
        ..ss.ss.ss..
        ..oooooooo..
        .o.oo..oo.o.
  - id: bong
    name: { ko: 막차 봉 기사, en: Bong of the last bus }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", n: "#46609a", y: "#ffd860", b: "#90b8e0", d: "#303c68", p: "#f0a090" }
      pixels: |
        ..nnnnnnnn..
        .nnnnyynnnn.
        ..nnnnnnnn..
        .dddddddddd.
        .ssssssssss.
        sseesssseess
        .spssssssps.
        .sssmmmmsss.
        ..ssssssss..
        ..bbbddbbb..
        .bbbbddbbbb.
        bbbbbddbbbbb
      ascii: |2
          ________
          \__()__/
         (  -  -  )
          \ .__. /
          _/\||/\_
         /   ||   \
      tint: |
        ..nnnnnnnn..
        ..nnnnnnnn..
        .s..s..s..s.
        ..s.ssss.s..
        ..bbbbbbbb..
        .b...bb...b.
  - id: pyo
    name: { ko: 표 통장, en: Mrs Pyo the ward chief }
    portrait:
      palette: { s: "#eec09a", e: "#2e2630", h: "#6a4860", v: "#f070b0", g: "#58b868", r: "#e04858" }
      pixels: |
        ..h.hhhh.h..
        .hhhhhhhhhh.
        hhvvvvvvvvhh
        vvvvvvvvvvvv
        hhsssssssshh
        hhsesssseshh
        .hssssssssh.
        ..ssrrrrss..
        ...ssrrss...
        ..ggssssgg..
        .gggvggvggg.
        ggvggggggvgg
      ascii: |2
          @@@@@@@@
         <========>
         @( o  o )@
           \ () /
          _/'--'\_
         / * ** * \
      tint: |
        ..vvvvvvvv..
        .vvvvvvvvvv.
        .ss.s..s.ss.
        ...s.ss.s...
        ..gggggggg..
        .g.g.gg.g.g.
  - id: danbi
    name: { ko: 단비, en: Dan-bi }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", h: "#504868", p: "#ff90b8", n: "#46507a", w: "#f4f0e6", r: "#d8443c" }
      pixels: |
        ............
        ...hhhhhh...
        ..hhpppphh..
        .hhhpppphhh.
        .hhsssssshh.
        .hsessssesh.
        .hssssssssh.
        .hhssmmsshh.
        ....ssss....
        ..nnwrrwnn..
        .nnnwrrwnnn.
        .nnnnwwnnnn.
      ascii: |2
           .-==-.
          //(__)\\
          | o  o |
          |\ .. /|
           _/><\_
          /[____]\
      tint: |
        ...pppppp...
        ..pppppppp..
        ..s.s..s.s..
        ..ss.ss.ss..
        ...rrrrrr...
        ..wwwwwwww..
  - id: noh
    name: { ko: 노 선생, en: Mr Noh the teacher }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", b: "#7a6a9a", h: "#e0e0e8", l: "#bfe2f4", t: "#a08860", r: "#e04040", w: "#f4f0e6" }
      pixels: |
        .....b......
        ..bbbbbbb...
        .bbbbbbbbbb.
        ..hssssssh..
        ..hssssssh..
        ..lelsslel..
        ..ssssssss..
        ..sssmmsss.r
        ...ssssss..r
        ..ttwwwwtt.r
        .ttttwwtttss
        tttttttttttt
      ascii: |2
           ___,__
          (______)
          (-o--o-)
           \ -- / |
          _/\><\_ |
         /   ::  (]
      tint: |
        ...bbbbbb...
        ..bbbbbbbb..
        ..llllllll..
        ...s.ss.s.s.
        ..ttttttt.t.
        .t...tt..tt.
  - id: yun
    name: { ko: 윤 간호사, en: Nurse Yun }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", h: "#584860", u: "#b898a8", t: "#58c0b0", w: "#f4f8f8", r: "#e04858" }
      pixels: |
        ....hhhh....
        ....hhhh....
        ..hhhhhhhh..
        .hhhsssshhh.
        .hsessssesh.
        .hsussssush.
        ..ssssssss..
        ..sssmmsss..
        ...wwwwww...
        ..tttssttt..
        .tttttttrtt.
        tttttttrrrtt
      ascii: |2
            (__)
          .'    '.
          ( =  = )
           \ -- /
          _/\__/\_
         /   \/ + \
      tint: |
        ....uuuu....
        ..uu....uu..
        ..s.s..s.s..
        ...s.ss.s...
        ..wwwwwwww..
        .t...tt.t.t.
  - id: gu
    name: { ko: 닭제국 구 본부장, en: Gu of Poultry Empire }
    portrait:
      palette: { s: "#eec09a", e: "#2e2630", h: "#484058", k: "#585470", w: "#ffffff", y: "#ffd24a" }
      pixels: |
        ............
        ..hhhhhhhh..
        .hhhhhhhhhh.
        .hsssssshhh.
        ..ssssssss..
        ..eeesseee..
        ..ssssssss..
        ..swwwwwws..
        ...ssssss...
        .kkkwyywkkk.
        kkkkwyywkykk
        kkkkkyykkkkk
      ascii: |2
           _______
          ///////|
          ( ==== )
           \|HH|/
         __/\$$/\__
        |    $$    |
      tint: |
        ...kkkkkkk..
        ..kkkkkkkk..
        ..s.ssss.s..
        ...wwwwww...
        .yyyyyyyyyy.
        k....kk....k
  - id: dotori
    name: { ko: 도토리 아이, en: The acorn child }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", b: "#8a6040", t: "#c89858", p: "#f8a098", g: "#88a858" }
      pixels: |
        ............
        ............
        .bb..t...bb.
        .bbttttttbb.
        ..tttttttt..
        ..bssssssb..
        ..sesssses..
        ..pssssssp..
        ...ssmmss...
        ....gggg....
        ...gggggg...
        ..sggggggs..
      ascii: |2
          _  ,   _
         (_)####(_)
          ( o  o )
           '.ww.'
           /|  |\
            ooo
      tint: |
        ..t..t...t..
        .tttttttttt.
        ..s.s..s.s..
        ...ssssss...
        ...gg..gg...
        ....ttt.....
  - id: herb
    name: { ko: 약초 할머니, en: The herb gatherer }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", w: "#f0ece0", t: "#b89058", g: "#68b058", y: "#fff8b0", b: "#8898b0" }
      pixels: |
        g.g.....y...
        tgtg......y.
        tttwwwwww...
        ttwwwwwwww..
        ttwssssssw..
        ttseesseesw.
        ttssssssss..
        tttssmmss...
        tt.ssssss...
        ttbbbwwbbb..
        tbbbbbwbbbb.
        bbbbbbbbbbbb
      ascii: |2
        \|/      *
        ##.----.  *
        ##( ^^ )
        ## \__/
        ##_/\/\_
        #/      \
      tint: |
        ggg......g..
        wwwwwwww..w.
        sss.ss.s....
        ss.ssss.....
        bbbbbbbb....
        bb......b...

  # The owners of the rival shops, in the order of rivals.yaml.
  - id: wang
    name: { ko: 바삭대왕 왕 사장, en: Mr Wang of Crispy King }
    called: { ko: 왕 사장, en: Mr Wang }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", y: "#ffd24a", r: "#d8443c", h: "#584850", w: "#f4f0e6" }
      pixels: |
        ..y..yy..y..
        ..yy.yy.yy..
        ..yyyrryyy..
        ..hssssssh..
        .ssessssess.
        .ssssssssss.
        .hshhhhhhsh.
        ..hssmmssh..
        ..ssssssss..
        .wwrwwwwrww.
        rrrrrwwrrrrr
        rrrrrwwrrrrr
      ascii: |2
          |\/\/\/|
          |__<>__|
         (  o  o  )
          \~~''~~/
         _/:\__/:\_
        / ::    :: \
      tint: |
        ..yyyyyyyy..
        ..yyyyyyyy..
        .s..s..s..s.
        ..ssssssss..
        .rrrrrrrrrr.
        r.rr....rr.r
  - id: cheol
    name: { ko: 불주먹치킨 철 관장, en: Coach Cheol of Iron Drumstick }
    called: { ko: 철 관장, en: Coach Cheol }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", h: "#584050", w: "#f4f0e6", r: "#e03838", b: "#3f6fb8" }
      pixels: |
        ...h.hh.h...
        ..hhhhhhhh..
        ..wwwrrwww..
        ..heessees..
        ..sesssses..
        ..ssswwsss..
        ..ssmmmmss..
        rrr.ssss.rrr
        rrrrbssbrrrr
        rrrrbbbbrrrr
        .wwbbbbbbww.
        .ssbbbbbbss.
      ascii: |2
           \\||//
          [==()==]
          ( \  / )
         __\ [] /__
        (__)'--'(__)
         ||      ||
      tint: |
        ...wwwwww...
        ..wwwwwwww..
        ..s.s..s.s..
        .sss.ss.sss.
        rrrrrrrrrrrr
        .rr......rr.
  - id: park
    name: { ko: 박 할매, en: Granny Park }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", t: "#b8c0cc", h: "#d0c8e0", v: "#a060b0", y: "#ffd860", w: "#f4f0e6" }
      pixels: |
        ...ww..ww...
        tttttttttttt
        ...hhhhhh...
        .hhhhhhhhhh.
        .hhsssssshh.
        .hseesseesh.
        ..ssssssss..
        ..ssmmmmss..
        ...smssms...
        ..vvvssvvv..
        .vyvvvvvyvv.
        vvvvyvvvvvyv
      ascii: |2
         __U__U__U_
          @@@@@@@@
         @( >  < )@
           \ /\ /
          _/'--'\_
         / *  *  *\
      tint: |
        .tttttttttt.
        ..hhhhhhhh..
        .ss.s..s.ss.
        ...s.ss.s...
        ..vvvvvvvv..
        .v.v..v..vv.
  - id: mo
    name: { ko: 모퉁이호프 모 사장, en: Mo of the Corner Tap }
    called: { ko: 모 사장, en: Mo }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", h: "#785840", u: "#c8a088", g: "#788868", y: "#ffc840", w: "#ffffff" }
      pixels: |
        ..h.hh.h....
        .hhhhhhhhh..
        .hhhhhhhhh..
        .hhsshsssh..
        .hseesseeh..
        .hsssssssh..
        .huuuuuuuh..
        .huummuuwww.
        ..uuuuu.yyyw
        .gggssggyyyw
        ggggggggyyy.
        gggggggggss.
      ascii: |2
          ,/\/\/,
         //     \\
         |( -  - )
          \:.__.:oo
         _/'---'|##]
        /       |##|
      tint: |
        ..hhhhhhh...
        .hh.....hh..
        .ss.s..s.s..
        ..sssssssss.
        .yyyyyyyyyyy
        y.......yyyy
  - id: il
    name: { ko: 일계당 일계 선생, en: Master Il of One True Bird }
    called: { ko: 일계 선생, en: Master Il }
    portrait:
      palette: { s: "#eec09a", e: "#2e2630", m: "#b0645c", w: "#f0f0f4", g: "#8890a0", d: "#606878" }
      pixels: |
        .....ww.....
        ....wwww....
        ...ssssss...
        ..ssssssss..
        .wwwwsswwww.
        .wseesseesw.
        ..ssssssss..
        ..wwwwwwww..
        ...wwmmww...
        ..ggwwwwgg..
        .gggdwwdggg.
        gggggwwggggg
      ascii: |2
             ()
           .-''-.
         ~~ -  - ~~
           \/||\/
          _/\||/\_
         /   \/   \
      tint: |
        .....ww.....
        ...ssssss...
        .ww.w..w.ww.
        ...wwwwww...
        ..wwwwwwww..
        .g...gg...g.
  - id: seo
    name: { ko: 느린화덕 서 사장, en: Ms Seo of Slow Fire }
    called: { ko: 서 사장, en: Ms Seo }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", h: "#685048", u: "#988880", t: "#a87848", o: "#ff8830", y: "#ffe070" }
      pixels: |
        ............
        ...hhhhhh...
        ..hhhhhhhh..
        .hhhsssshhh.
        .hseesseesh.
        .hssssssush.
        .hsussssssh.
        .hhssmmsshh.
        .h..ssss..h.
        .httttttth.o
        .htttttttoyo
        tttttttuuuuu
      ascii: |2
           .----.
          / /  \ \
          |( -- )|
          8 \__/ 8 (
          8_/  \_ ()
         /     --\_/
      tint: |
        ...tttttt...
        ..t.t..t.t..
        ..ss.ss.ss..
        ..s.ssss.s.s
        ..ttt..tt.tt
        .o.....ooooo
  - id: kkokko
    name: { ko: 꼬꼬스타 꼬꼬, en: The chicken from Cluck Star }
    called: { ko: 꼬꼬, en: Kkokko }
    portrait:
      palette: { y: "#ffe070", r: "#e04040", o: "#f08838", w: "#ffffff", e: "#2e2630" }
      pixels: |
        ....r.r.r...
        ....rrrrr...
        ..yyyyyyyy..
        .yywwyywwyy.
        .yyweyyewyy.
        .yyyooooyyy.
        .yyyyooyyyy.
        ..yyyrryyy..
        .yywwwwwwyy.
        yyyweewewyyy
        yyywwwwwwyyy
        .yywwwwwwyy.
      ascii: |2
            (vvv)
          .'     '.
         ( (o) (o) )
          \  <v>  /
         <[ HELLO ]>
          [_______]
      tint: |
        ....rrrrr...
        ..yy.....yy.
        .y.yyy.yyy.y
        ..y..yyy..y.
        .ww.wwwww.ww
        ..wwwwwwwww.
  - id: jay
    name: { ko: 네온날개 제이, en: Jay of Neon Wing }
    called: { ko: 제이, en: Jay }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", p: "#ff60c0", c: "#50e8f0", k: "#585078", w: "#ffffff" }
      pixels: |
        ...ppppcc...
        ..pppppccc..
        .ppppppcccc.
        .pppsssscc..
        .psesssees..
        ..ssssssss.w
        ..sswwwwsscc
        ...ssmmss.cc
        ....ssss..cc
        ..kkkkkkk.ss
        .kkckkkpkkk.
        kkkkkkkkkk..
      ascii: |2
          ///\\\\
         ////  \\\
          ( o  ^ ) _
           \ \/ / |o
          _/'--'\ |_
         /  ~  ~ \/
      tint: |
        ..ppppppp...
        .cccc..ccc..
        ..s.s..s.s.s
        ...s.ss.s.ss
        ..ccccccc.cc
        .p..p..p.pp.
  - id: won
    name: { ko: 진짜원조닭 원 사장, en: Mr Won of The Real Original }
    called: { ko: 원 사장, en: Mr Won }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", h: "#585060", y: "#ffd24a", r: "#c84838", w: "#f4f0e6" }
      pixels: |
        ............
        ..hshshshs..
        ..ssssssss..
        .hssssssshh.
        .hsessseesh.
        .ssssssssss.
        .sssssssmss.
        ..sssmmmss..
        ..ssssssss.s
        .rrywwwwyrss
        rrrrywwyrrss
        rrrrryyrrrr.
      ascii: |2
           _////_
          /      \
         (  o  -  )
          \  __/ / ,
         _/o.__.o\(]
        /    ()   \
      tint: |
        ...ssssss...
        ..s......s..
        .s..s..s..s.
        ..s..sss.s.s
        .yyyyyyyyyyy
        r....rr...r.
  - id: neighbour
    name: { ko: 옆집 사장, en: The neighbour }
    called: { ko: 옆집 사장, en: Mr Next Door }
    portrait:
      palette: { g: "#c8a860", l: "#c0dcec", w: "#ffffff", u: "#90b0c8", a: "#f4f0e6", b: "#6878a0" }
      pixels: |
        ....gggg....
        ...gllllg...
        ..gllwlllg..
        ..glwllllg..
        ..glullulg..
        ..gllllwlg..
        ..glluullg..
        ...gllllg...
        ....gggg....
        ..babbbbab..
        .bbaaaaaabb.
        bbbaaagaabbb
      ascii: |2
           .-==-.
          ( //   )
          ( .  . )
           '-==-'
          _/|__|\_
         /  |_.|  \
      tint: |
        ...gggggg...
        ..l.ll...l..
        ..l.l..l.l..
        ...gggggg...
        ..aaaaaaaa..
        .a..aaaa..a.

  # The powers of the kitchen and the mountain.
  - id: jowang
    name: { ko: 조왕신, en: The god of the stove }
    portrait:
      palette:
        { s: "#eec09a", e: "#2e2630", m: "#b0645c", o: "#ff8830", y: "#ffe070", r: "#d8443c", w: "#f4f0e6", b: "#90c8f0" }
      pixels: |
        .....o...o..
        ..o.oyo.oo..
        ..ooyyyooo..
        .ooyyyyyyoo.
        .oossssssoo.
        .oseesseeso.
        ..ssssssss..
        ..sssmmsss..
        ...ssssss...
        ..rrwrrwrr..
        .rrrbbbbrrr.
        rrrrwwwwrrrr
      ascii: |2
           ( )) (
          ( (  ) )
          ( -  - )
           \ == /
          _/\__/\_
         /  \~~/  \
      tint: |
        ...o.oo.o...
        ..y.y..y.y..
        ..s.s..s.s..
        ...s.ss.s...
        ..rrrrrrrr..
        .b..bbbb..b.
  - id: chief
    name: { ko: 도깨비 대장, en: The Dokkaebi Chief }
    portrait:
      palette: { r: "#d85848", d: "#783838", y: "#ffe9a8", w: "#ffffff", e: "#201018", b: "#4878c8" }
      pixels: |
        .y........y.
        .yy.dddd.yy.
        ..dddddddd..
        .drrrrrrrrd.
        .rddrrrrddr.
        rrwerrrrewrr
        .rrrrddrrrr.
        .rweeeeeewr.
        .drwwwwwwrd.
        ..dddddddd..
        rrrrrrrrrbbr
        rrrrrrrbbrrr
      ascii: |2
         /\ ,,,, /\
         \ '    ' /
        <( \o  o/ )>
          ( ^--^ )
         _/wwwwww\_
        /      //  \
      tint: |
        .yy.yyyy.yy.
        .r.r....r.r.
        rr.rr..rr.rr
        ..w.wwww.w..
        .rrrrrrrrrr.
        b......bb..b
  - id: imugi
    name: { ko: 이무기, en: The imugi }
    portrait:
      palette:
        { t: "#48a098", d: "#307070", y: "#ffe070", e: "#102020", l: "#d0e8c0", r: "#e05868", b: "#5ab0d8" }
      pixels: |
        ..d......d..
        ..tttttttt..
        .tttttttttt.
        .tyettttyet.
        .tttttttttt.
        ..ttdttdtt..
        ...tttttt...
        ....lrrl....
        ....tllt..t.
        ...ttllt.tt.
        bb.ttlltbttb
        bbbbbbbbbbbb
      ascii: |2
          ,.----.,
         ( (o)(o) )
          \  ..  /
           '-Y--'
            |==|  /)
        ~~~~~~~~~~~~
      tint: |
        ..tttttttt..
        .y.yyyyyy.y.
        ..t..tt..t..
        ...tttttt...
        ....tttt..tt
        bbbbbbbbbbbb
  - id: fox
    name: { ko: 구미호, en: The fox }
    portrait:
      palette:
        { s: "#fbe8dc", e: "#d89020", m: "#d83848", h: "#585070", w: "#ffffff", p: "#f0a0b0", v: "#b84868" }
      pixels: |
        ..w......w..
        ..wp....pw..
        ..hhhhhhhh..
        .hhhsssshhh.
        .hseesseesh.
        .hssssssssh.
        whhsssssshhw
        whh.smms.hhw
        wwh..ss..hww
        wwhvvwwvvhww
        .wvvvvwvvvw.
        wwvvvvvvvvww
      ascii: |2
          /\    /\
          |/^^^^\|
          ( \  / )
        \\ \ -- / //
        \\\/\__/\///
         \/  \/  \/
      tint: |
        ..ww....ww..
        ..wwwwwwww..
        ..s.s..s.s..
        ss.s.ss.s.ss
        wwwwwwwwwwww
        .ww..ww..ww.
  - id: tiger
    name: { ko: 산군, en: The Lord of the Mountain }
    portrait:
      palette: { o: "#f09838", k: "#503020", w: "#fff8ec", y: "#d8f060", p: "#e08080" }
      pixels: |
        .oo......oo.
        .owookkoowo.
        .oooookoooo.
        kooookkooook
        ooykooookyoo
        kkooooooookk
        oowwwppwwwoo
        kowwwkkwwwok
        .owkkwwkkwo.
        ..wwwwwwww..
        .okoowwooko.
        ookoowwookoo
      ascii: |2
         (\_=||=_/)
         /= o  o =\
        |== .\/. ==|
         \ (_/\_) /
         _/ v  v \_
        / //    \\ \
      tint: |
        .oooooooooo.
        .oo.o..o.oo.
        ooo.oooo.ooo
        .w.wwwwww.w.
        .ww.w..w.ww.
        o.oo....oo.o
