art:
  moon:
    palette: { m: "#f4ecc8", c: "#d6c99a" }
    pixels: |
      ..mmmm..
      .mmmmmm.
      mmcmmmmm
      mmmmmcmm
      mmmmmccm
      mmcmmmmm
      .mmmmmm.
      ..mmmm..
    ascii: |2
        .--.
       / o  \
       \   o/
        '--'
  wisp:
    palette: { b: "#4fb8e8", w: "#d8f6ff" }
    pixels: |
      ..b
      .b.
      bwb
      .b.
    ascii: |2
        )
       (o)
  dokkaebi:
    palette: { r: "#e0584c", h: "#ffe9a8", e: "#ffffff", k: "#1a1020", y: "#e8a030", d: "#b86a24" }
    pixels: |
      ...h...h.
      ...rrrrr.
      ...ekrek.
      dd.rrrrr.
      dd.rkekr.
      .h..rrr..
      .rrrrrrrr
      ...ykyky.
      ...kykyk.
      ...r...r.
    ascii: |2
         ^___^
      O  (o,o)
       \-( v )\
         |###|
         _/ \_
    tint: |
      ...hrrrh.
      d..rerer.
      .hrr.e.rr
      ...yyyyy.
      ...rr.rr.
  shopfront:
    palette:
      t: "#3c4466"
      s: "#a82a2a"
      w: "#f2e6d0"
      r: "#d8443c"
      b: "#5a4034"
      l: "#ffd070"
      o: "#f0a840"
      c: "#a85a1c"
      k: "#2a1c1a"
      d: "#7c5638"
      p: "#ff7a50"
    pixels: |
      ..tttttttttttttttttttttttttttt..
      .tsssssssssssssssssssssssssssst.
      ..ssssssssssssssssssssssssssss..
      ..ssssssssssssssssssssssssssss..
      ..ssssssssssssssssssssssssssss..
      .rrwwrrwwrrwwrrwwrrwwrrwwrrwwrr.
      rrrwwrrwwrrwwrrwwrrwwrrwwrrwwrrr
      .r.bbbbbbbbbbbbbbbbbbbbbbbbbb.k.
      ...blllllllllllllllbbdddddddb.p.
      ...bllllllllllwwwllbbdllllldbppp
      ...bllllllllllwwwllbbdllllldbppp
      ...blllcclllllkkkllbbdllllldb.p.
      ...bllccccwlllkkkllbbdoooooob...
      ...boocccoowokkkkkobbdddddddb...
      ...bbbbbbbbbbbbbbbbbbdddddwdb...
      ...bbdbbbdbbbdbbbdbbbdddddddb...
      ...bbbbbbbbbbbbbbbbbbdddddddb...
      ...bbbbdbbbdbbbdbbbbbdddddddb...
    ascii: |2
        .--------------------------.
        |                          |
       /\/\/\/\/\/\/\/\/\/\/\/\/\/\/\
         | ______________  _______ | |
         ||          n   ||  ___  ||(_)
         ||  ,-.    ('') || |   | ||
         || (___)=3 /||\ || |___| ||
         ||==============||      o||
         |_______________||_______||
    tint: |
      ..ssssssssssssssssssssssssssss..
      ..s..........................s..
      .rrwwrrwwrrwwrrwwrrwwrrwwrrwwrr.
      ...ddddddddddddddddddddddddddddp
      ...dd..........w...dd..lll..ddppp
      ...dd..ooo....llll.dd.l...l.dd..
      ...dd.oooooww.wwww.dd.lllll.dd..
      ...ddddddddddddddddddddddddwdd..
      ...ddddddddddddddddddddddddddd..
