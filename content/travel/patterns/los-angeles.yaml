patterns:
  - id: drop-in
    type: local
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - .....o....o....o.
      - .................
      - o.............xxx

  - id: long-ollie
    type: local
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - o....o....o...
      - ..............
      - ______________

  - id: tuck
    type: local
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - ...................................o....o....o
      - TTTTTTTT............TTTT......................
      - o....o....o....o....o....o....o.........xxxxxx

  - id: first-rail
    type: local
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - o....o....o.................
      - ...............o....o.......
      - ____rrrrrrrrrrrrrrrrrrrr____

  - id: pool-party
    type: local
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - o....o....o.......................o....o....o...
      - ................................................
      - _____________....o....o....o......._____________

  - id: hedge-row
    type: local
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - o....o....o....................
      - ...........................TTTT
      - xxxxxxxxx......o....o....o....o

  - id: grind
    type: fork
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - ........+.......+........................+.......
      - .................................................
      - rrrrrrrrrrrrrrrrrrrr.o..o..o..o..rrrrrrrrrrrrrrrr

  - id: rail-and-lights
    type: fork
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - ......+.................+.....................
      - ..........................................TTTT
      - rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr.o..o..o..o..o..

  - id: star-walk
    type: expert
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - .o......o......o.....................o......o......
      - ............................TTTT...................
      - __________________....o......o.........xxxxxxxxxxxx

  - id: big-air
    type: expert
    from: los-angeles
    until: los-angeles
    downhill: true
    fastest: 38
    strip:
      - o......o.......................o......o......
      - .............................................
      - ..HHHHHHHHH......o......o..__________________

  - id: half-pipe
    type: expert
    from: los-angeles
    until: los-angeles
    downhill: true
    strip:
      - ..o......o......o.............o......o.................
      - ...................................................TTTT
      - ..________________.....o......xxxHHHHHH......o......o..

  - id: back-lot
    type: fork
    from: los-angeles
    until: los-angeles
    strip:
      - ................................................+.................
      - ...o..............................................................
      - o.....o.......................+.......+.....................+.....
      - ......................========TTTT========............============
      - ..bbb......o..o..o..o..o..o..o..o..o..o..o..o..o..o..o..o..o..o..o
