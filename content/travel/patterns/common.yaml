# A strip is read from left to right, and its last row is the ground. One character is 2 pixels wide,
# and a jump is 15 characters long.
#
#   xxx   low obstacle: jump        TTTT  hanging obstacle, on the second row: slide
#   HHH   tall obstacle: jump       ___   pit, of any length: jump
#   o     mileage                   i     item
#
# `from` and `until` are the first and last stage that deal it. `validate` proves each one can be run.
patterns:
  - id: breather
    type: safe
    strip:
      - o...o...o...o

  - id: promenade
    type: safe
    strip:
      - o..o..o..o..o..o..o

  - id: window-shopping
    type: safe
    strip:
      - ........o..o........
      - o..o............o..o

  - id: green-light
    type: safe
    from: osaka
    strip:
      - o..o..o..o..o
      - .............

  - id: second-wind
    type: safe
    from: beijing
    strip:
      - o..o

  - id: hop
    type: jump
    until: hong-kong
    strip:
      - ......o......
      - ...o.....o...
      - o...........o
      - .....xxx.....

  - id: puddle
    type: jump
    until: beijing
    strip:
      - ......o......
      - ...o.....o...
      - o...........o
      - ...______....

  - id: hop-hop
    type: jump
    until: tokyo
    strip:
      - ...o.......................o...
      - o.....o.................o.....o
      - ...............................
      - ..xxx..........o..........xxx..

  - id: high-hurdle
    type: jump
    from: fukuoka
    strip:
      - ......o......
      - ...o.....o...
      - o...........o
      - .....HHH.....

  - id: wide-load
    type: jump
    from: fukuoka
    until: beijing
    strip:
      - ...o...
      - o.....o
      - .......
      - xxxxxx.

  - id: triple-step
    type: jump
    from: osaka
    strip:
      - .o.................o.................o.
      - .......................................
      - .......................................
      - xxx...............xxx...............xxx

  - id: low-high
    type: jump
    from: osaka
    strip:
      - .o...................o...
      - ..................o.....o
      - .........................
      - xxx.................HHH..

  - id: stepping-stones
    type: jump
    from: tokyo
    strip:
      - ...o................o................o...
      - .........................................
      - .........................................
      - _______.........._______.........._______

  - id: off-beat
    type: jump
    from: beijing
    strip:
      - .o..............o.......................o.
      - ..........................................
      - ..........................................
      - xxx............xxx..........o..........HHH

  - id: hurdles
    type: jump
    from: hong-kong
    fastest: 39
    strip:
      - .o.................o.................o.
      - .......................................
      - .......................................
      - HHH...............HHH...............HHH

  - id: duck
    type: slide
    until: hong-kong
    strip:
      - .TTTT..
      - o..o..o

  - id: duck-duck
    type: slide
    until: tokyo
    strip:
      - TTTT..........o...o...........TTTT
      - o..o..........................o..o

  - id: arcade
    type: slide
    from: fukuoka
    strip:
      - .TTTTTTTT.
      - o..o..o..o

  - id: washing-lines
    type: slide
    from: osaka
    strip:
      - TTTT......TTTT
      - o..o..o..o..o.

  - id: tunnel
    type: slide
    from: tokyo
    strip:
      - TTTTTTTTTTTT
      - .o..o..o..o.

  - id: bait
    type: slide
    from: beijing
    strip:
      - ...o................
      - o...................
      - ................TTTT
      - ................o..o

  - id: come-up-for-air
    type: slide
    from: sichuan
    strip:
      - TTTTTTTT..........o...o.........TTTTTTTT
      - ..o...o...........................o...o.

  - id: over-under
    type: jumpSlide
    until: tokyo
    strip:
      - ...o......................
      - o.....o...................
      - ......................TTTT
      - ..xxx.................o..o

  - id: splash-and-duck
    type: jumpSlide
    from: fukuoka
    strip:
      - ...o..................
      - o.....o...............
      - ..................TTTT
      - ______............o..o

  - id: vault-and-roll
    type: jumpSlide
    from: fukuoka
    strip:
      - ...o......................
      - o.....o...................
      - ..................TTTTTTTT
      - ..HHH.............o..o..o.

  - id: quick-drop
    type: jumpSlide
    from: tokyo
    strip:
      - .o..............
      - ................
      - ............TTTT
      - xxx.........o..o

  - id: two-then-down
    type: jumpSlide
    from: tokyo
    strip:
      - .o................o...............
      - ..................................
      - ..............................TTTT
      - xxx..............xxx..........o..o

  - id: over-under-over
    type: jumpSlide
    from: beijing
    strip:
      - .o...........................o.
      - ...............................
      - .............TTTT..............
      - xxx..........o..o...........xxx

  - id: up-down-up-down
    type: jumpSlide
    from: los-angeles
    fastest: 37
    strip:
      - .o..........................o..............
      - ...........................................
      - ............TTTT.......................TTTT
      - HHH...........o............xxx...........o.

  - id: under-over
    type: slideJump
    until: tokyo
    strip:
      - ........................o...
      - .....................o.....o
      - TTTT........................
      - o..o...................xxx..

  - id: duck-and-splash
    type: slideJump
    from: fukuoka
    strip:
      - ...................o...
      - ................o.....o
      - TTTT...................
      - o..o............______.

  - id: roll-and-vault
    type: slideJump
    from: fukuoka
    strip:
      - .......................o...
      - ....................o.....o
      - TTTTTTTT...................
      - o..o..o...............HHH..

  - id: pop-up
    type: slideJump
    from: tokyo
    strip:
      - ...............o.
      - .................
      - TTTT.............
      - o..o..........xxx

  - id: down-then-two
    type: slideJump
    from: tokyo
    strip:
      - ................o................o.
      - ...................................
      - TTTT...............................
      - o..o...........xxx..............xxx

  - id: under-over-under
    type: slideJump
    from: beijing
    strip:
      - ................o...............
      - ................................
      - TTTT........................TTTT
      - o..o...........xxx..........o..o

  - id: turnstiles
    type: slideJump
    from: hong-kong
    strip:
      - ................o...........................o...
      - ................................................
      - TTTT........................TTTT................
      - ..o............HHH............o.........._______

  - id: rainbow
    type: coinRoute
    strip:
      - .........o.........
      - ......o.....o......
      - ...o...........o...
      - o.................o

  - id: camel
    type: coinRoute
    strip:
      - ......o...................o......
      - ...o.....o.............o.....o...
      - o...........o.......o...........o
      - ................o................

  - id: high-shelf
    type: coinRoute
    from: fukuoka
    strip:
      - o.o.o.o...............
      - ......................
      - ......................
      - ...............o..o..o

  - id: keep-your-feet
    type: coinRoute
    from: fukuoka
    strip:
      - .......................o.................
      - ....................o.....o..............
      - .........................................
      - o..o..o..o..o.........xxx.........o..o..o

  - id: skipping-rope
    type: coinRoute
    from: osaka
    strip:
      - ...o.................o.................o...
      - o.....o...........o.....o...........o.....o
      - ...........................................
      - ............o.................o............

  - id: wave
    type: coinRoute
    from: tokyo
    strip:
      - ......o..............................o......
      - ...o.....o........................o.....o...
      - o...........o......TTTT........o...........o
      - ...................o.o.o....................

  - id: late-leap
    type: coinRoute
    from: beijing
    strip:
      - .............o.o.o
      - ..................
      - ..................
      - o.o.o......xxx....

  - id: early-leap
    type: coinRoute
    from: hong-kong
    strip:
      - o.o.o.............
      - ..................
      - ..................
      - ....xxx......o.o.o

  - id: free-sample
    type: itemRoute
    until: osaka
    strip:
      - ........i........
      - o..o.........o..o

  - id: top-shelf
    type: itemRoute
    strip:
      - ....i....
      - o.......o
      - .........
      - .........

  - id: under-the-counter
    type: itemRoute
    from: fukuoka
    strip:
      - TTTTTTTT
      - .o...i..

  - id: over-the-counter
    type: itemRoute
    from: osaka
    strip:
      - ....i....
      - o.......o
      - .........
      - ...HHH...

  - id: lost-property
    type: itemRoute
    from: tokyo
    strip:
      - .o....................o.
      - ........................
      - ........................
      - xxx........i.........xxx

  - id: last-in-stock
    type: itemRoute
    from: sichuan
    strip:
      - ................i................
      - .................................
      - TTTT.........................TTTT
      - o..o........._______.............

  - id: double-wall
    type: expert
    from: osaka
    until: sichuan
    fastest: 34
    strip:
      - .o..o.
      - ......
      - ......
      - HHHHHH

  - id: canal
    type: expert
    from: osaka
    fastest: 38
    strip:
      - ......o.....
      - ...o.....o..
      - ............
      - ____________

  - id: letterbox
    type: expert
    from: osaka
    until: orlando
    strip:
      - ............o...............
      - ............................
      - TTTT....................TTTT
      - ..o........xxx............o.

  - id: step-up
    type: expert
    from: beijing
    until: los-angeles
    strip:
      - ...o..................o..
      - .........................
      - .........................
      - xxxHHH.............xxxHHH

  - id: closing-doors
    type: expert
    from: osaka
    until: osaka
    fastest: 32
    strip:
      - ............o..............
      - ...........................
      - TTTT...................TTTT
      - ..o........xxx...........o.

  - id: stunt-double
    type: expert
    from: los-angeles
    fastest: 38
    strip:
      - ......o..........................o...............
      - .................................................
      - ..................TTTT.......................TTTT
      - ____________........o......____________........o.

  - id: needle
    type: expert
    from: tokyo
    strip:
      - .............o..............
      - ............................
      - TTTT....................TTTT
      - ..o.........HHH...........o.

  - id: two-canals
    type: expert
    from: tokyo
    fastest: 37
    strip:
      - ......o...................o.....
      - ................................
      - ................................
      - ____________........____________

  - id: stutter
    type: expert
    from: sichuan
    strip:
      - .o............o............o.
      - .............................
      - .............................
      - xxx..........xxx..........xxx

  - id: zipper
    type: expert
    from: hong-kong
    strip:
      - ............o.......................o...............
      - ....................................................
      - TTTT....................TTTT....................TTTT
      - ..o........xxx............o........xxx............o.

  - id: double-take
    type: expert
    from: tokyo
    until: sichuan
    fastest: 34
    strip:
      - ...o............................o..
      - ...................................
      - ................TTTT...............
      - HHHHHH..........o..o.........HHHHHH

  - id: rush-hour
    type: expert
    from: hong-kong
    fastest: 39
    strip:
      - ...o..................o...............o..
      - .........................................
      - .........................................
      - xxxHHH..........____________.......xxxHHH

  - id: roller-coaster
    type: expert
    from: orlando
    fastest: 38
    strip:
      - ......o..............o........................o.....
      - ....................................................
      - ...............................TTTT.................
      - ____________........HHH..........o......____________

  - id: gridlock
    type: expert
    from: new-york
    fastest: 38
    strip:
      - ......o........................o.........................o.....
      - ...............................................................
      - ..................TTTT....................TTTT.................
      - ____________........o.........HHH...........o......____________
