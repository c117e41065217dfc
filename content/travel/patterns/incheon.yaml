patterns:
  - id: queue-barriers
    type: slide
    from: incheon
    until: incheon
    strip:
      - TTTT..............TTTT..............TTTT
      - o....o....o....o....o....o....o....o....

  - id: lost-luggage
    type: jump
    from: incheon
    until: incheon
    strip:
      - o.........................
      - .....o..............o....o
      - ..........................
      - xxx.......o....o....xxxxxx

  - id: just-mopped
    type: jump
    from: incheon
    until: incheon
    strip:
      - o........................o....
      - .....o..............o.........
      - ..............................
      - _____.....o....o......._______

  - id: trolley-park
    type: jump
    from: incheon
    until: incheon
    strip:
      - o........................o
      - .....o..............o.....
      - ..........................
      - HHH.......o....o.......xxx

  - id: security-check
    type: slideJump
    from: incheon
    until: incheon
    strip:
      - ......................o.
      - .................o......
      - TTTTTTTT................
      - o....o....o..........HHH

  - id: close-shave
    type: jump
    from: incheon
    until: incheon
    strip:
      - o........................o.........................o.
      - .....o..............o.........o...............o......
      - .....................................................
      - xxx.......o....o.........xxx.......o....o.........xxx

  - id: belt-start
    type: finale
    from: incheon
    until: incheon
    strip:
      - o.....................o.
      - .....o...........o......
      - ........................
      - xxx.......o..........xxx

  - id: belt-flaps
    type: finale
    from: incheon
    until: incheon
    strip:
      - ................o..................
      - ...........o.........o.............
      - TTTT...........................TTTT
      - o....o..........xxx.......o....o...

  - id: belt-end
    type: finale
    from: incheon
    until: incheon
    strip:
      - ....................................o.
      - o....o.........................o......
      - ...................TTTT...............
      - ______....o....o....o....o.........HHH
