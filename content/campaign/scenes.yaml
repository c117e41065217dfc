scenes:
  # Each guest is there only if their arc ended well.
  - id: last-night
    sky: &night-sky ["#0e0c28", "#161440", "#221c54"]
    stars: true
    snow: true
    ground: "#c8d0e8"
    pieces:
      - { prop: moon, x: -34, y: 20 }
      - { prop: mountain, x: 6 }
      - { prop: mountain-face, x: 11, y: 10, when: { not: { flag: dinner-whole } } }
      - { prop: mountain-face, x: 11, y: 10, pose: glad, when: { flag: dinner-whole } }
      - { prop: shop, x: -28 }
      - { prop: lanterns, x: 2, y: 7, pose: lit, when: { flag: dinner-whole } }
      - { prop: muran-lights, x: 50, pose: lit, when: { flag: dinner-whole } }
      - { prop: owner, x: -13 }
      - { prop: old-man, x: 30 }
      - { prop: ma, x: -7, when: { flag: dinner-served, keepsake: ma-notebook } }
      - { prop: ok, x: -1, when: { flag: dinner-served, keepsake: ok-chopsticks } }
      - { prop: tak, x: 5, when: { flag: dinner-served, keepsake: tak-benchmark } }
      - { prop: bong, x: 11, when: { flag: dinner-served, keepsake: bong-stop } }
      - { prop: pyo, x: 17, when: { flag: dinner-served, keepsake: pyo-chat } }
      - { prop: noh, x: -20, when: { flag: dinner-served, keepsake: noh-pen } }
      - { prop: yun, x: -26, when: { flag: dinner-served, keepsake: yun-shoes } }
      - { prop: danbi, x: 37, when: { flag: dinner-served, keepsake: danbi-stone } }
      - { prop: neighbour, x: -32, when: { flag: [dinner-served, has-company] } }
      - { prop: herb, x: -38, when: { flag: [dinner-served, has-company] } }
      - { prop: dotori, x: 43, when: { flag: dinner-whole } }
      - { prop: crate, x: 23, when: { not: { flag: has-seat } } }
      - { prop: bench, x: 10, when: { flag: has-seat } }
      - { prop: feast, x: 23, y: 2, pose: steaming, when: { flag: dinner-served } }

  - id: last-night-sold
    sky: *night-sky
    snow: true
    ground: "#8890a8"
    pieces:
      - { prop: mountain, x: 30 }
      - { prop: shop, x: -28, pose: dark }
      - { prop: owner, x: -13 }
      - { prop: crate, x: -4 }
