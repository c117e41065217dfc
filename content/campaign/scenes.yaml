scenes:
  - id: last-night
    sky: ["#0e0c28", "#161440", "#221c54"]
    stars: true
    snow: true
    ground: "#c8d0e8"
    pieces:
      - { prop: moon, x: -34, y: 20 }
      - { prop: mountain, x: 6 }
      - { prop: mountain-face, x: 11, y: 10 }
      - { prop: shop, x: -28 }
      - { prop: owner, x: -13 }
      - { prop: old-man, x: 31 }
      - { prop: crate, x: 24, when: { not: { flag: has-seat } } }
      - { prop: ma, x: -5 }
      - { prop: ok, x: 1 }
      - { prop: tak, x: 7 }
      - { prop: bong, x: 13 }
      - { prop: dotori, x: 37 }
      - { prop: bench, x: 9 }
      - { prop: feast, x: 21, y: 2, pose: steaming }
