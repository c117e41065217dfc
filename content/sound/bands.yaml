# The lists of a band have lengths of 3, 4 and 5, and forms have 7, so an arrangement does not come round for 420 sections.
# Each band leaves the melody out now and then, to rest the ear.
bands:
  # For bars of 8 steps, at an easy pace.
  - id: kitchen
    parts:
      - { instruments: [hollow, mallet, flute], figures: [melody, melody, outline, melody, rest] }
      - instruments: [pluck, organ, mallet, pluck]
        volume: 42
        figures: [". . c . . . c .", "1 5 8 5 10 5 8 5", ". c . . c - . ."]
      - instruments: bass
        octave: 3
        figures: ["1 - . . 5 - . .", "1 - . 1 5 - 3 .", "1 - 3 - 5 - 3 -", "1 - - . . 5 8 ."]
      - volume: 45
        figures:
          - kick . brush . . . brush .
          - kick . brush hat . kick brush hat
          - . . brush . . . brush brush
          - kick hat block hat kick . block hat
          - kick . . hat . . block .
  # For bars of 6 steps: a waltz.
  - id: porch
    parts:
      - { instruments: [flute, zither, fiddle], figures: [melody, melody, low, rest, melody] }
      - { instruments: [pluck, mallet, organ, zither], volume: 40, figures: [". . c . c .", "1 5 8 10 8 5", ". 5 10 - 8 -"] }
      - { instruments: bass, octave: 3, figures: ["1 - - - . .", "1 - - - 5 -", "1 - - - - - 5 - - - 3 -", "1 - . . . 5"] }
      - { volume: 45, figures: [rest, ". . brush . brush .", "kick . brush . brush .", ". . . . block .", "kick . . . brush brush"] }
  # For slow bars of 8 steps.
  - id: snowfall
    parts:
      - { instruments: [chime, flute, mallet], figures: [melody, melody, rest, melody, outline] }
      - { instruments: pad, volume: 48, figures: ["c - - - - - - -"] }
      - { instruments: [mallet, zither, pluck], volume: 34, figures: ["1 . 5 . 8 . 5 .", ". . 8 10 12 - . .", "1 5 8 10 . . . .", ". 5 . 10 . 8 . 5"] }
      - { instruments: bass, octave: 3, volume: 55, figures: ["1 - - - - - . .", "1 - - - 5 - - -", "1 - - - - - 5 -"] }
      - { volume: 40, figures: [rest, ". . sleigh . . . sleigh .", ". . . . brush . . .", "sleigh . . . sleigh . . sleigh", ". . brush . . . brush ."] }
  # For bars of 8 steps: bubbles and ticks.
  - id: glassware
    parts:
      - { instruments: [mallet, hollow, chime], volume: 60, figures: [melody, outline, melody, rest, low] }
      - { instruments: [bubble, pluck, organ, pluck], volume: 32, figures: ["1 . 7 . 5 10 . 7", ". 8 5 . 7 . 3 5", ". . c . . c . ."] }
      - { instruments: [bass, growl, bass], octave: 2, figures: ["8 . . 8 . . 5 .", "8 . 5 . 7 . 8 .", "8 - . . . 5 7 .", "8 . . 5 . 8 . ."] }
      - volume: 42
        figures:
          - . . hat . . . hat .
          - kick . hat . block . hat kick
          - kick . . hat . . block .
          - kick hat . hat block . hat .
          - block . . block . . hat .
  # For quick bars of 8 steps.
  - id: runners
    parts:
      - { instruments: [lead, brass, hollow], figures: [melody, melody, outline, melody, rest] }
      - { instruments: [organ, pluck, organ, mallet], volume: 46, figures: [". c . c . c . c", "8 5 3 5 8 5 10 5", "c . . c . . c ."] }
      - { instruments: [bass, growl, bass], octave: 2, figures: ["1 8 1 8 1 8 5 8", "8 . 5 . 8 . 5 7", "1 . 3 . 5 . 8 5", "8 8 . 8 5 . 8 ."] }
      - volume: 58
        figures:
          - kick hat snare hat kick hat snare hat
          - kick hat snare kick . kick snare hat
          - kick hat snare hat kick kick snare hat kick hat snare hat kick snare snare snare
          - kick . hat . kick . snare hat
          - kick hat hat kick snare hat kick hat
  # The same, on strings and wood.
  - id: silk-road
    parts:
      - { instruments: [zither, fiddle, flute], figures: [melody, melody, rest, melody, low] }
      - { instruments: [pluck, mallet, zither, pluck], volume: 42, figures: ["8 5 8 12 8 5 1 5", ". 5 8 . 12 . 8 5", "8 8 . 5 . 5 8 ."] }
      - { instruments: bass, octave: 2, figures: ["8 . 5 . 8 . 5 .", "8 . . 8 5 . 8 .", "1 8 . 8 1 8 5 .", "8 - . 5 8 - 5 5"] }
      - volume: 58
        figures:
          - kung . block block kung . block .
          - kung hat deok hat kung kung deok hat
          - kung . . kung deok . block block
          - kung block deok block kung block deok kkwaeng
          - kung kung . deok kung . deok deok
  # For bars of 12 steps, in four beats of three, as the hourglass drum plays them.
  - id: mountain
    parts:
      - { instruments: [daegeum, zither, fiddle], figures: [melody, melody, low, rest, melody] }
      - { instruments: pad, volume: 48, octave: 3, figures: ["c - - - - - - - - - - -"] }
      - { instruments: [zither, mallet, pluck, zither], octave: 3, volume: 40, figures: ["8 - 5 8 - . 12 - 8 5 - .", ". . . 8 5 8 . . . 12 8 5", "1 . 5 . 8 . 12 - - . . ."] }
      - { instruments: bass, octave: 2, volume: 62, figures: ["8 - - - - . 5 - - - - .", "8 - . 8 - . 5 - . 8 - 5", "8 - - - - - - - . 5 - ."] }
      - volume: 52
        figures:
          - kung . deok kung deok deok kung . deok kung deok .
          - kung . . . . deok kung . . deok . .
          - kung . . deok . deok . kung . deok . .
          - kung . . . . . . . block . block .
          - kung . kung . . deok . . . kung . deok
  # The same bars, at a run, with gongs.
  - id: exorcism
    parts:
      - { instruments: [shawm, brass, lead], figures: [melody, melody, low, melody, rest] }
      - { instruments: [pluck, organ, zither, pluck], volume: 40, figures: ["8 5 1 8 5 1 8 5 1 10 8 5", "c . . c . . c . c . c .", ". 8 8 . 5 5 . 8 8 . 12 12"] }
      - { instruments: growl, octave: 2, figures: ["1 . 1 8 . 1 1 . 1 5 . 8", "1 - . 1 - . 1 . 8 5 . 1", "1 1 8 1 1 8 1 1 8 5 5 8"] }
      - volume: 60
        figures:
          - kung . deok kung . deok kung . deok kung deok .
          - kung deok deok kung deok deok kung . kung . deok deok
          - kung . . kung . . kung . deok kung deok .
          - kung . kung deok . kung . kung . deok kung deok
      - volume: 45
        figures:
          - kkwaeng . . kkwaeng . . kkwaeng . kkwaeng . kkwaeng .
          - jing - - - - - - - - - - - . . . . . . . . . . . .
          - rest
          - kkwaeng . kkwaeng kkwaeng . kkwaeng kkwaeng . kkwaeng kkwaeng . .
          - . . hat . . hat . . hat . hat hat
  # Everyone at one table: the mountain's bars, on the kitchen's instruments too.
  - id: feast
    parts:
      - { instruments: [flute, brass, chime], figures: [melody, melody, melody, outline, rest] }
      - { instruments: [hollow, daegeum, fiddle, zither], volume: 42, figures: [rest, low, low] }
      - { instruments: pad, volume: 48, figures: ["c - - - - - - - - - - -"] }
      - { instruments: [mallet, pluck, zither], volume: 36, figures: ["1 5 8 10 8 5 1 5 8 12 10 8", "8 - 5 10 - 8 12 - 10 8 - 5", ". . c . . c . . c . . c", "1 . 5 8 . 10 12 - - . . ."] }
      - { instruments: bass, octave: 3, figures: ["1 - - - - . 5 - - - - .", "1 - . 1 - . 5 - . 3 - 5"] }
      - { volume: 48, figures: ["kung . . . . . . . . sleigh . .", "kung . deok kung deok deok kung . deok kung deok .", "kick . hat brush . hat kick . hat brush sleigh sleigh"] }
