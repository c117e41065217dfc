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
  - id: gumiho
    sprite:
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
