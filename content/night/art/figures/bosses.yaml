figures:
  - id: dokkaebi-chief
    sprite:
      palette:
        r: "#e0584c"
        d: "#a83830"
        h: "#ffe9a8"
        w: "#ffffff"
        k: "#1a1020"
        y: "#f0b040"
        b: "#b8763a"
        s: "#e8e8f0"
        m: "#58406c"
      pixels: |
        ...h.....h.....sbs
        ...hh...hh....sbbb
        ..mmmmmmmmm...bbbs
        ..mrrrrrrrm...sbbb
        ..rwwkrwwkr...bbbs
        ..rrrrdrrrr....bb.
        ..rwkkkkkwr....bb.
        ...rwwwwwr.....b..
        .rrrrrrrrrrrr.rr..
        rrrrdrrrdrrrrrrr..
        rr.rrrrrrrr.rr.b..
        rr.rrrrdrrr.......
        ...ykyykyyk.......
        ...yykyykyy.......
        ...rrr..rrr.......
        ..drrr..drrr......
      ascii: |2
           /\   /\    {##}
          {########}  {##}
          ( (o) (o))  {##}
           \ VvvvV/    ||
         /''       '\__mm
        (_/|   .   |---'
           [%%%%%%%]
          (___) (___)
      poses:
        move:
          - {}
          - pixels: |
              ...h.....h.....sbs
              ...hh...hh....sbbb
              ..mmmmmmmmm...bbbs
              ..mrrrrrrrm...sbbb
              ..rwwkrwwkr...bbbs
              ..rrrrdrrrr....bb.
              ..rwkkkkkwr....bb.
              ...rwwwwwr.....b..
              .rrrrrrrrrrrr.rr..
              rrrrdrrrdrrrrrrr..
              rr.rrrrrrrr.rr.b..
              rr.rrrrdrrr.......
              ...ykyykyyk.......
              ...yykyykyy.......
              ....rrrrrr........
              ...drrdrrr........
            ascii: |2
                 /\   /\    {##}
                {########}  {##}
                ( (o) (o))  {##}
                 \ VvvvV/    ||
               /''       '\__mm
              (_/|   .   |---'
                 [%%%%%%%]
                 (__)(__)
        windup:
          - pixels: |
              sbsbs.............
              bbbbbbbbbbrrr.....
              sbsbs...h..rr.....
              ...hh...hh..rr....
              ..mmmmmmmmm.rr....
              ..mkkrrrkkm.rr....
              ..rwwkrwwkr.rr....
              ..rrrrdrrrrrr.....
              ..rwkkkkkwrrr.....
              ...rkkkkkrrr......
              .rrrwwwwwrrr......
              rrrrdrrrdrrr......
              rr.rrrrdrrr.......
              ...ykyykyyk.......
              ..yykyykyyky......
              .rrr......rrr.....
              drrr......drrr....
            ascii: |
              {######}====mm
              {######} /\  \\
                {########} //
                ( (>) (<))//
                 \ VOOOV/ /
               /''       |
              (_/|   .   |
                 [%%%%%%%]
               (___)   (___)
  - id: imugi
    sprite:
      palette:
        { g: "#48a878", d: "#2c7058", y: "#e8e098", w: "#ffffff", k: "#102018", r: "#e05858", c: "#a8f0ff" }
      pixels: |
        ...........d.d......
        ..........ddgggg....
        .........dggggykgg..
        ........dggggggggggg
        ........dgggy.w.w.w.
        ........gggyy..rr.cc
        ........dggyygwgwgcc
        ........gggyy.......
        .........dggyy......
        d.........gggyy.....
        gd...ddd...dggyy....
        .gd.dgggd..gggyy....
        .ggdgggggddgggyy....
        ..ggggygggggggyy....
        ..ygggyyygggyyy.....
        ...yyy...yyyyy......
      ascii: |2
                  \\___
                /))  o `--.
               ()))  /VVVV'
               ()))| \^^^ O
                \)))\
        |\   __  \)))\
         \)\/)))\/)))|
          \===/\=====/
      poses:
        move:
          - {}
          - pixels: |
              ...........d.d......
              ..........ddgggg....
              .........dggggykgg..
              ........dggggggggggg
              ........dgggy.w.w.w.
              ........gggyy..rr.cc
              ........dggyygwgwgcc
              ........gggyy.......
              .........dggyy......
              ..........gggyy.....
              .d....ddd..dggyy....
              gd...dgggd.gggyy....
              ggd.dggggddgggyy....
              ..ggggygggggggyy....
              ..ygggyyygggyyy.....
              ...yyy...yyyyy......
            ascii: |2
                        \\___
                      /))  o `--.
                     ()))  /VVVV'
                     ()))| \^^^ O
                      \)))\
               /|   __ \)))\
               \)\/)))\/)))|
                \===/\=====/
        windup:
          - pixels: |
              .......d.d...gg.....
              ......ddggggggw.....
              .....dgggwwggw...cc.
              ....dggggggg....cwwc
              ....dgggyggrrrr.cwwc
              ....gggyy.gg.w.w.cc.
              ....dggyy..ggggg....
              .....gggyy..........
              ......dgggyy........
              d.......ggggyy......
              gd...ddd..dgggyy....
              .gd.dgggd..gggyy....
              .ggdgggggddgggyy....
              ..ggggygggggggyy....
              ..ygggyyygggyyy.....
              ...yyy...yyyyy......
            ascii: |2
                    \\___,-'
                  /))  O /VV
                 ()))   <  (O)
                 ()))|\__\^^
                  \)))\
              |\   \))))\
               \)\/)))))))|
                \===/\=====/
  - id: gumiho
    sprite: &fox
      palette: { w: "#fff4e8", o: "#f8b870", s: "#d8c0b8", r: "#e04858", k: "#281820", b: "#78c8ff" }
      pixels: |
        .b...b...b..........
        .ww..ww..ww.........
        b.ww.ww.ww...o...o..
        ww.wwsww.w...ww.ww..
        .wwswwswws...wwwww..
        b.wwswwsww...wwrww..
        wwwswwwsw....wwwwwwk
        .swwwwwww...wwwwww..
        b..swwwwwwwwwrrrw...
        wwwwwwwwwwwwwwwww...
        .sswwwwwwwwwwwww....
        b.www..wwwssswww....
        www....ww.....ww....
        .......wo.....wo....
      ascii: |2
         (\  (\  /)
        (\\\ || //   /\ /\
         \\\\||//   (  > `-o
        <==\\\|/_____) ,--'
        <===>         /
         //// ) /--\ (
        (/   (_(    \_)
      poses:
        move:
          - {}
          - pixels: |
              ..b...b...b.........
              .ww..ww..ww.........
              b.ww.ww.ww...o...o..
              ww.wwsww.w...ww.ww..
              .wwswwswws...wwwww..
              b.wwswwsww...wwrww..
              wwwswwwsw....wwwwwwk
              .swwwwwww...wwwwww..
              b..swwwwwwwwwrrrw...
              wwwwwwwwwwwwwwwww...
              .sswwwwwwwwwwwww....
              b.www..wwwssswww....
              www...ww.......ww...
              ......wo.......wo...
            ascii: |2
               (\  (\  /)
              (\\\ || //   /\ /\
               \\\\||//   (  > `-o
              <==\\\|/_____) ,--'
              <===>         /
               //// ) /--\ (
              (/  (_/      \_)
        windup:
          - pixels: |
              b..b..b..b..........
              ww.ww.ww.ww..o...o..
              bww.ww.wwww..ww.ww..
              wwwswwswwsw..wrwrw.k
              .wwswwswws...wwwwwww
              bwwwswwsww...wwkkk..
              wwwswwwsw...wwwwwww.
              .swwwwwww..wwrrrw...
              bwwswwwwwwwwwwwwwwwo
              wwwwwwwwwwwwwwww....
              .sswwwwwwwwwwwwwwwo.
              bwwww.wwwsss........
              www....ww...........
              .......wwo..........
            ascii: |2
               \ (\ | /) /  /\ /\
              (\\\\\|////  ( O O)
              <=\\\\|///=>  \VV/
              <==\\\|/_____/ /\_,
              <===>         /
               //// ) /----'
              (/   (_(
  - id: bulgasari
    sprite:
      palette:
        { i: "#8c98b0", d: "#545e78", l: "#c8d0e0", r: "#ff7030", y: "#ffd860", w: "#ffffff", k: "#181820" }
      pixels: |
        ....l..l..l...........
        ...ld.ld.ld..l........
        ..ldiidiidiild..l..l..
        .ldiiiiiiiiiiiiiiiii..
        .diiiiiiiiiiiiiiiiiii.
        ldiiriiiriiiiidiiyrii.
        .diiirrriirriidiiiiiii
        ddiiriiirriiiidiiiiiii
        d.iiiiiiiiiiiidiwrrwii
        d.diiiiiiiiiiiiiwyyw.i
        l..diiiiiiiiiid.iii..i
        ...iiid....iiid.....ii
        ...iiid....iiid.......
        ..lilil...lilil.......
      ascii: |2
           /\ /\ /\
         /#########\_/\_/\
        <###%###%###(  (O)\
        (####%%%####(    \ \
        |\###########\VVV/| |
        '  |###|  |###|  (_/
          /_/\_\ /_/\_\
      poses:
        move:
          - {}
          - pixels: |
              ....l..l..l...........
              ...ld.ld.ld..l........
              ..ldiidiidiild..l..l..
              .ldiiiiiiiiiiiiiiiii..
              .diiiiiiiiiiiiiiiiiii.
              ldiiriiiriiiiidiiyrii.
              .diiirrriirriidiiiiiii
              ddiiriiirriiiidiiiiiii
              d.iiiiiiiiiiiidiwrrwii
              d.diiiiiiiiiiiiiwyyw.i
              l..diiiiiiiiiid.iii..i
              ..iiid......iiid....ii
              ..iiid......iiid......
              .lilil.....lilil......
            ascii: |2
                 /\ /\ /\
               /#########\_/\_/\
              <###%###%###(  (O)\
              (####%%%####(    \ \
              |\###########\VVV/| |
              '  |###|   |###| (_/
               /_/\_\   /_/\_\
        windup:
          - pixels: |
              ...l..l..l..l......ii.
              ..ld.ld.ld.ld.l..l..i.
              ..ldiidiidiilddiiiiii.
              .ldiiiiiiiiiidiiyyiii.
              .diiryiiryiiidiiiiiii.
              ldiryyrryyriidiwrwrw..
              .diiryyyyyriidiryyy...
              ddiryyrryyriidiryyyr..
              d.iirriirriiidiwrwrw..
              d.diiiiiiiiiiiiiiiii..
              l..diiiiiiiiiid.......
              ...iiid....iiid.......
              ...iiid....iiid.......
              ..lilil...lilil.......
            ascii: |2
                /\ /\ /\ /\     _/)
               /#########\_/\_/\/ /
              <##%%%#%%%##(  (@) /
              (###%%%%%###( /VVVV
              |\###########\\^^^^
              '  |###|  |###|
                /_/\_\ /_/\_\
  - id: mountain-lord
    sprite:
      palette: { o: "#f09838", k: "#30202c", w: "#ffffff", y: "#fff070", r: "#e04848", s: "#ffe0b0" }
      pixels: |
        ko..............oo...oo.
        o...............ooooooo.
        k..............ookkkkkoo
        oo.............ooookoooo
        .ko.ookookookoooywkokwyo
        ..ooookookookookoooooooo
        ...oookookookookwwwrrwww
        ...oooooookooooowkwwwwkw
        ...ookooooooookoowkrrkw.
        ...ookosssssoookoowwww..
        ...oooo.ssss.ooooo......
        ..kooo.......koo.ko.....
        ..ook........ooo.ooo....
        ..www........wwww.www...
      ascii: |
        (\              /\___/\
         \\            /  =|=  \
          \\__________( (O) (O) )
           ( ))) ))) ))=\ _Y_ /=
           ( )))_____ )) \VvV/
           / /       | |\ \
          (,,)       (,,)(,,)
      poses:
        move:
          - {}
          - pixels: |
              .ko.............oo...oo.
              o...............ooooooo.
              k..............ookkkkkoo
              oo.............ooookoooo
              .ko.ookookookoooywkokwyo
              ..ooookookookookoooooooo
              ...oookookookookwwwrrwww
              ...oooooookooooowkwwwwkw
              ...ookooooooookoowkrrkw.
              ...ookosssssoookoowwww..
              ...oooo.ssss.ooooo......
              ...ooo......koo...ko....
              ....ook.....ooo...ooo...
              ....www.....wwww..www...
            ascii: |
              (\              /\___/\
               \\            /  =|=  \
                \\__________( (O) (O) )
                 ( ))) ))) ))=\ _Y_ /=
                 ( )))_____ )) \VvV/
                 \ \     | |  \ \
                 (,,)   (,,)  (,,)
        windup:
          - pixels: |
              .............oo...oo....
              .............ooooooo..w.
              ............ookkkkkoo.ww
              ............oywkokwyo.ow
              ko..........wwwrrwwww.ok
              o...........wkwkkwkwooo.
              k.........oookkrrkkwok..
              oo......ookookwkkwkoo...
              .ko..ookookooowwwwo.....
              ..ooookookookossoookooww
              ...oookooooossssoooooow.
              ...ookoooossss..........
              ...oooosssss............
              ..kooo..koo.............
              ..ook...ooo.............
              ..www...wwww............
            ascii: |2
                          /\___/\
                         /  =|=  \ ,,,
                        ( (>) (<) )| |
              (\        =\ /VVV\ /=/ /
               \\     _/))\\^^^// _/
                \\__/))) )))____,,,
                 ( )))____/
                 / /  \ \
                (,,)  (,,)
  - id: centipede-queen
    sprite:
      palette:
        y: "#ffe070"
        O: "#b8602c"
        o: "#f09038"
        g: "#62c070"
        s: "#f6c9a0"
        h: "#484468"
        k: "#1a1424"
        v: "#b088f0"
        p: "#f8a8c0"
        r: "#e05848"
        w: "#ffffff"
      pixels: |
        ..........y.y...
        .........hyvyh..
        .........hssss..
        .........hsksk..
        y.y.y....hpsrs.y
        .OoOoO.y..ggg.oy
        OoOoOoOO.gygygo.
        oOoOoOoOoOggg...
        .y.y.yOoOoOo....
        .......y.y.y....
      ascii: |2
                  \*/
                 ((^_^)
         \ \ \    )\V/\_,
        (%(%(%(\_/%|_|
         / / / (%(%(/
      poses:
        move:
          - {}
          - pixels: |
              ..........y.y...
              .........hyvyh..
              .........hssss..
              .........hsksk..
              .y.y.y...hpsrs.y
              .OoOoO.y..ggg.oy
              OoOoOoOO.gygygo.
              oOoOoOoOoOggg...
              y.y.y.OoOoOo....
              ......y.y.y.....
            ascii: |2
                        \*/
                       ((^_^)
               / / /    )\V/\_,
              (%(%(%(\_/%|_|
               \ \ \ (%(%(/
        windup:
          - pixels: |
              ......y..hy.yh.y
              ......o.hhyvyhho
              ......g.hhsssshg
              ......gghhsysygg
              y.y.y..gghskkgg.
              .OoOoO.y.gwgwg..
              OoOoOoOO.gygyg..
              oOoOoOoOoOggg...
              .y.y.yOoOoOo....
              .......y.y.y....
            ascii: |2
                     Y  \*/  Y
                     \(((O_O)/
               \ \ \  \_)VVV/
              (%(%(%(\_/%|_|
               / / / (%(%(/
  - id: dragon-king
    sprite:
      palette:
        t: "#48c0b0"
        b: "#4c90f0"
        w: "#ffffff"
        y: "#ffe070"
        c: "#a0e8ff"
        B: "#34509c"
        m: "#f0e0b8"
        k: "#1a1424"
        T: "#287880"
        Y: "#e0a830"
      pixels: |
        ...m..m.y.y.......
        ....mmm.yyy.......
        .....mtyyyyy......
        ....wttttttt......
        ...wwttwkttttttt..
        ...wwtttttttttkt.w
        ....wTtttwkwkwwww.
        ....wTTttttttt....
        ....BBwwwwwB...cc.
        ...BbbBwwwBbb.cwwc
        ..BbbbbBwBbbbbcwwc
        ..BbbbyyyyybbbtccY
        t.BbbbyYYybbB.tt..
        tTBbbbbyybbbB.....
        .TBcbcbcbcbcbB....
        ..cwcwcwcwcwcc....
      ascii: |2
          \\ \\ vVv
           \\_\|===|___
           ))  (o)    oo)
           )))  __VVVVV ~,
           /\ \WWW/\   ( )
          /  \ \W/  \__/
         /~~~~(@@)~~~\
        /_/_/_/__\_\_\\
      poses:
        move:
          - {}
          - pixels: |
              ...m..m.y.y.......
              ....mmm.yyy.......
              .....mtyyyyy......
              ....wttttttt......
              ...wwttwkttttttt..
              ...wwtttttttttkt.w
              ....wTtttwkwkwwww.
              ....wTTttttttt....
              ....BBwwwwwB...cc.
              ...BbbBwwwBbb.cwwc
              ..BbbbbBwBbbbbcwwc
              ..BbbbyyyyybbbtccY
              ..BbbbyYYybbB.tt..
              ttBbbbbyybbbB.....
              .TBcbcbcbcbcbB....
              ..wcwcwcwcwcwc....
            ascii: |2
                \\ \\ vVv
                 \\_\|===|___
                 ))  (o)    oo)
                 )))  __VVVVV ~,
                 /\ \WWW/\   ( )
                /  \ \W/  \__/
               /~~~~(@@)~~~\
              /\_\_\_\_/_/_/\
        windup:
          - pixels: |
              ...m..m.y.y....cc.
              ....mmm.yyy...cwwc
              .....mtyyyyy..cwwc
              ....wttttttttt.cc.
              ...wwttyyttttkt.t.
              ...wwtttwkwkw...t.
              ....wTttkkk....bb.
              ....wTTtwkwkw.bbb.
              ....BBwttttttbbb..
              ...BbbBwwwBbbbb...
              ..BbbbbBwBbbbb....
              ..Bbbbyyyyybb.....
              t.BbbbyYYybbB.....
              tTBbbbbyybbbB.....
              .TBcbcbcbcbcbB....
              ..cwcwcwcwcwcc....
            ascii: |2
                \\ \\ vVv    (*)
                 \\_\|===|___ |
                 ))  (@) /VVV |
                 )))  ___\^^^/
                 /\ \WWW/\__/
                /  \ \W/  \
               /~~~~(@@)~~~\
              /_/_/_/__\_\_\\
  - id: yeomra
    sprite:
      palette:
        h: "#484468"
        v: "#b088f0"
        V: "#6848a8"
        f: "#d87058"
        y: "#ffe070"
        k: "#1a1424"
        m: "#f0e0b8"
        w: "#ffffff"
        c: "#a0e8ff"
        O: "#b8602c"
        Y: "#e0a830"
      pixels: |
        ...hhhhhhhhhhh....
        ...y.hhyyyhh.y....
        ...c.hhhyhhh.c....
        ...y.hhyyyhh.y....
        .....fffffff......
        ....fkkfffkkf..mm.
        ....ffwkfwkff..mm.
        ....hfffOfffh..km.
        ....hhhhhhhhh..mm.
        ...VVhhwwwhhVV.km.
        ..VvvhhhhhhhvvVmm.
        .VvvvvhhhhhvvvvffV
        .VvvvvvhhhvvvvvvvV
        .VvvVvvvhvvvVvvVV.
        .VffVyyyYyyyV.....
        ..VVvvvvyvvvvV....
        ..VvvvvvyvvvvvV...
        .VVVhhhVVVhhhVVV..
      ascii: |2
          _____________
          : :|=+=+=|: :
            ( \o o/ )  __
            (##_^_##) |==|
           /\#######/\|==|
          /  \#####/  \_/
         /  | \###/ |  |
         |__|=[###]=|__|
        /_______________\
      poses:
        move:
          - {}
          - pixels: |
              ...hhhhhhhhhhh....
              ...y.hhyyyhh.y....
              ...c.hhhyhhh.c....
              ...y.hhyyyhh.y....
              .....fffffff......
              ....fkkfffkkf..mm.
              ....ffwkfwkff..mm.
              ....hfffOfffh..km.
              ....hhhhhhhhh..mm.
              ...VVhhwwwhhVV.km.
              ..VvvhhhhhhhvvVmm.
              .VvvvvhhhhhvvvvffV
              .VvvvvvhhhvvvvvvvV
              .VvvVvvvhvvvVvvVV.
              .VffVyyyYyyyV.....
              ..VVvvvvyvvvvV....
              ..VvvvvvyvvvvvV...
              .VVhhhVVVVVhhhVV..
            ascii: |2
                _____________
                : :|=+=+=|: :
                  ( \o o/ )  __
                  (##_^_##) |==|
                 /\#######/\|==|
                /  \#####/  \_/
               /  | \###/ |  |
               |__|=[###]=|__|
              /__/_________\__\
        windup:
          - pixels: |
              ...hhhhhhhhhhh.mm.
              ...y.hhyyyhh.y.km.
              ...c.hhhyhhh.c.mm.
              ...y.hhyyyhh.y.km.
              ff...fffffff...mm.
              ff..fkkfffkkf..ff.
              vv..ffyyfyyff..vv.
              Vvv.hfffOfffh.vvV.
              VvvvhhwkwkwhhvvvV.
              .VvvVhkkkkkhVvvV..
              ..VvvhhwkwhhvvV...
              ...VvvhhhhhvvV....
              ...VvvvhhhvvvV....
              ...VVvvvhvvvVV....
              ...VVyyyYyyyV.....
              ..VVvvvvyvvvvV....
              ..VvvvvvyvvvvvV...
              .VVVhhhVVVhhhVVV..
            ascii: |2
                _____________|=|
                : :|=+=+=|: :|=|
              m   ( \@ @/ )   m
              \\  (##/V\##)  //
               \\_\##\_/##/_//
                \  \#####/  /
                 || \###/ ||
                 ||=[###]=||
              /_______________\
  - id: fox-double
    sprite: *fox
