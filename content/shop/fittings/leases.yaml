# Leases take no place. The work with the same id brings each.
fittings:
  - id: second-fryer
    name: { ko: 튀김기 증설, en: Second fryer }
    about:
      ko: 첫째보다 소리가 작고 일은 똑같이 한다.
      en: Quieter than the first, and just as willing.
    room: kitchen
    price: 7000000
    lease: true
    powers:
      - { modifiers: { kitchen: 25 } }
    sprite:
      palette: { g: "#9aa3b5", G: "#626a80", i: "#cfd8e6", y: "#ffc24b", o: "#f08838", u: "#4f8fe0", Y: "#ffe9a0" }
      pixels: |
        gyYyg
        iiiii
        gGGGg
        ggugg
        gooog
        G...G
      ascii: |2
        |~~~|
        |.o=|
        |_^_|
      tint: |
        gyyyg
        ggugg
        ggogg
      poses:
        work:
          - palette: { o: "#f08838" }
          - palette: { o: "#ffc24b" }
  - id: signboard
    name: { ko: 네온 간판, en: Neon sign }
    about:
      ko: 버스 종점에서도, 산에서도 보인다.
      en: It can be seen from the bus stop, and from the mountain.
    room: front
    mount: roof
    price: 9000000
    lease: true
    powers:
      - { modifiers: { ads: 45000 } }
    sprite:
      palette: { p: "#ff6aa8", y: "#ffc24b", r: "#d8443c" }
      pixels: |
        ...r.
        ..ppy
        p.pp.
        pppp.
        .ppp.
        ..y..
      ascii: |2
          ,
        \_o>
         L
      tint: |
        ..r.
        pppy
        .y..
      poses:
        work:
          - palette: { p: "#ff6aa8" }
          - palette: { p: "#ffb0d8" }
  - id: terrace
    name: { ko: 야외 테이블, en: Pavement tables }
    about:
      ko: 파라솔 하나와 빨간 플라스틱 의자.
      en: One parasol, and red plastic chairs.
    room: front
    price: 16000000
    lease: true
    powers:
      - { modifiers: { reach: 15, service: 10 } }
    sprite:
      palette: { u: "#4f8fe0", w: "#f4efe2", r: "#d8443c", g: "#9aa3b5", c: "#d88a2c" }
      pixels: |
        ..uwu..
        .uwuwu.
        uwuwuwu
        ...g...
        ..cgw..
        r.uuu.r
        rr.u.rr
        r..u..r
      ascii: |2
         /^^^\
        '--|--'
          o|
        h =T= h
      tint: |
        .uwuwu.
        uwugwuw
        ..cg...
        r.uuu.r
