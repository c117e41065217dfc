# Building work. Each can be bought any number of times, and is `dearer` by this percent each time.
extensions:
  - id: kitchen
    name: { ko: 주방 증축, en: A larger kitchen }
    about:
      ko: 벽을 한 뼘 더 민다. 건물주는 못 본 척한다.
      en: The wall moves out another span. The landlord looks the other way.
    room: kitchen
    mount: roof
    price: 8000000
    dearer: 55
    powers:
      - { modifiers: { kitchen: 15 } }
    sprite:
      palette: { g: "#9aa3b5", i: "#cfd8e6", G: "#626a80" }
      pixels: |
        iiii
        .gg.
        .gG.
        .gG.
      ascii: |2
        ===
        | |
  - id: frontage
    name: { ko: 가게 단장, en: A finer front }
    about:
      ko: 칠을 새로 하고 화분을 하나 더 놓는다.
      en: Another coat of paint, and another tub of flowers.
    room: front
    price: 14000000
    dearer: 70
    powers:
      - { modifiers: { reach: 3 } }
    sprite:
      palette: { b: "#8a5a36", e: "#5cb85c", p: "#ff6aa8", t: "#c8955a", y: "#ffc24b", E: "#2f7048" }
      pixels: |
        p.y.
        epep
        .Ee.
        bbbb
        .bb.
      ascii: |2
        *@*
        \_/
      tint: |
        pey
        ttt
  - id: tableware
    name: { ko: 그릇과 조명, en: Better tableware }
    about:
      ko: 같은 닭인데 더 비싸 보인다.
      en: The same chicken, but it looks dearer.
    room: hall
    mount: wall
    price: 12000000
    dearer: 65
    powers:
      - { modifiers: { premium: 1 } }
    sprite:
      palette: { T: "#e8c890", W: "#ffffff", u: "#4f8fe0" }
      pixels: |
        .W..W.
        WuWWuW
        .W..W.
        TTTTTT
      ascii: |2
        (o)(o)
        ======
      tint: |
        WuWWuW
        TTTTTT
  - id: cold-store
    name: { ko: 냉장고 추가, en: Another fridge }
    about:
      ko: 윙윙거리는 소리가 하나 늘어난다.
      en: One more thing that hums at night.
    room: yard
    price: 3000000
    dearer: 60
    powers:
      - { modifiers: { storeRoom: 300, fresh: 1 } }
    sprite:
      palette: { w: "#f4efe2", i: "#cfd8e6", g: "#9aa3b5" }
      pixels: |
        www
        wgw
        iii
        wgw
        www
        www
      ascii: |2
        [.]
        [.]
        [_]
  - id: lockers
    name: { ko: 사물함, en: Another locker }
    about:
      ko: 앞치마를 걸 자리가 하나 더 생긴다.
      en: Somewhere to hang one more apron.
    room: kitchen
    mount: wall
    price: 14000000
    dearer: 100
    powers:
      - { modifiers: { staffPlaces: 1 } }
    sprite:
      palette: { r: "#d8443c", w: "#f4efe2", g: "#9aa3b5", k: "#2a2233" }
      pixels: |
        k.k
        w.r
        w.r
        w.r
      ascii: |2
        ? ?
        U U
      tint: |
        g.g
        w.r
