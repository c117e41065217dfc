# A tune's id says where it is heard: see docs/content/sound.md.
# The mountain's theme is section `a` of `night`: up a fifth, and down by steps. The title hints at it, the
# Lord of the Mountain fights to it, and the finale has it in the major.
tunes:
  - id: title
    band: snowfall
    tempo: 84
    swing: 14
    form: [a, b, a, c, b, a, c]
    sections:
      a:
        chords: Fmaj7 Dm7 Bbmaj7 C Fmaj7 Am7 Bbmaj7 Csus
        melody: >-
          a4 - c5 - f5 - e5 c5 | d5 - - - a4 - . . | bb4 - d5 - f5 - a5 f5 | g5 - - - - - . . |
          a5 - g5 f5 c5 - f5 - | e5 - - c5 a4 - . . | d5 - f5 - a5 - g5 f5 | g5 - - - . . . .
      b:
        chords: Dm Dm Gm7 Dm Bbmaj7 C Dm Dm
        melody: >-
          d5 - - - a5 - - - | g5 - f5 - d5 - . . | g5 - - f5 g5 - c6 - | a5 - - - - - . . |
          f5 - g5 - a5 - f5 - | g5 - e5 - c5 - . . | d5 - - - - - - - | . . . . a4 - c5 -
      c:
        chords: Bbmaj7 Am7 Gm7 Fmaj7 Bbmaj7 Am7 Gm7 C7
        melody: >-
          . d5 f5 a5 - - f5 - | . c5 e5 g5 - - e5 - | . bb4 d5 f5 - - d5 bb4 | c5 - - - a4 - . . |
          . d5 f5 a5 - - bb5 - | c6 - - g5 e5 - . . | f5 - d5 - bb4 - d5 - | e5 - - - g4 - . .

  - id: shop.spring
    band: kitchen
    tempo: 104
    swing: 22
    form: [a, a, b, a, c, b, c]
    sections:
      a:
        chords: C Am Dm7 G C Em F C
        melody: >-
          e5 - g5 a5 g5 - e5 c5 | e5 - - d5 c5 - a4 . | d5 - f5 a5 f5 - e5 d5 | d5 - - - g4 - . . |
          e5 - g5 a5 c6 - a5 g5 | b5 - g5 - e5 - . g5 | a5 - f5 - c5 d5 e5 d5 | c5 - - - . . . .
      b:
        chords: F G Em Am Dm7 G C G7
        melody: >-
          a5 - . a5 c6 - a5 - | g5 - . g5 b5 - d5 - | e5 - g5 - b5 a5 g5 - | a5 - - - e5 - . . |
          f5 - . f5 a5 - f5 d5 | b4 - d5 - g5 - f5 - | e5 - c5 e5 g5 - - - | f5 - d5 - b4 - . .
      c:
        chords: Am Em F C Dm7 Am F G
        melody: >-
          . . c5 e5 a5 - - - | g5 e5 b4 - - - . . | . . a4 c5 f5 - - - | e5 c5 g4 - - - . . |
          d5 . d5 e5 f5 - a5 - | e5 . e5 d5 c5 - a4 - | c5 - f5 - a5 - g5 f5 | g5 - - - . . c5 d5

  - id: shop.summer
    band: kitchen
    tempo: 122
    form: [a, b, a, c, a, b, c]
    sections:
      a:
        chords: G C G D G C D G
        melody: >-
          b5 . . g5 . . d5 . | e5 . g5 . c6 - b5 a5 | b5 . . g5 . . d5 e5 | f#5 - a5 - - - . . |
          b5 . . g5 . . d6 . | c6 . g5 . e5 - g5 a5 | f#5 . a5 . d5 . e5 f#5 | g5 - - - . . . .
      b:
        chords: Em Bm C G Am7 Em C D7
        melody: >-
          e5 - - g5 - - b5 - | f#5 - - d5 - - b4 - | c5 - - e5 - - g5 a5 | b5 - - - g5 - . . |
          a5 - - e5 - - c5 - | b4 - - e5 - - g5 - | e5 g5 . e5 c6 - b5 - | a5 - - - c6 . a5 .
      c:
        chords: C D Bm Em C D G G
        melody: >-
          g5 g5 . e5 g5 - . . | a5 a5 . f#5 a5 - . . | b5 b5 . f#5 d5 - f#5 - | g5 - e5 - - - . . |
          . c5 e5 g5 c6 - g5 - | . d5 f#5 a5 d6 - c6 - | b5 - g5 d5 g5 - - - | . . . . d5 e5 g5 a5

  - id: shop.autumn
    band: porch
    tempo: 108
    bar: 6
    form: [a, a, b, c, a, b, c]
    sections:
      a:
        chords: Am Dm G C F Dm E7 Am
        melody: >-
          e5 - - - a5 g5 | f5 - - e5 d5 - | d5 - - - g5 f5 | e5 - - d5 c5 - |
          c5 - f5 - a5 - | a5 - - g5 f5 d5 | b4 - e5 - g#5 - | a5 - - - . .
      b:
        chords: C G Am Em F C Dm7 E
        melody: >-
          g5 - c6 - - b5 | b5 - g5 - d5 - | e5 - a5 - - g5 | g5 - e5 - b4 - |
          a4 c5 f5 - - g5 | e5 - - - c5 - | d5 - f5 - e5 d5 | e5 - - - . .
      c:
        chords: Fmaj7 Em7 Dm7 Am Fmaj7 G Esus E
        melody: >-
          a5 - - - . e5 | g5 - - - . d5 | f5 - e5 - d5 - | c5 - a4 - . . |
          a4 - c5 - e5 - | d5 - g5 - b5 - | a5 - - - - - | g#5 - - - b4 d5

  - id: shop.winter
    band: snowfall
    tempo: 76
    form: [a, b, a, c, a, c, b]
    sections:
      a:
        chords: Cmaj7 Em Fmaj7 C Am Em Fmaj7 Gsus
        melody: >-
          g5 - - - e5 - b5 - | g5 - - - - - . . | a5 - - - f5 - c6 - | g5 - - - - - . . |
          e5 - a5 - c6 - b5 a5 | b5 - - - e5 - . . | f5 - e5 - c5 - a4 c5 | d5 - - - - - . .
      b:
        chords: Am Fmaj7 C G Am Fmaj7 Dm7 G
        melody: >-
          c6 - b5 - a5 - e5 - | a5 - - - . . f5 g5 | e5 - d5 - c5 - g4 - | d5 - - - . . . . |
          c5 - e5 - a5 - b5 - | c6 - - - a5 - . . | f5 - - a5 d5 - - c5 | b4 - - - . . . .
      c:
        chords: Fmaj7 Fm C Am Dm7 Fm C C
        melody: >-
          . . c5 f5 a5 - - - | ab5 - - - f5 - . . | . . c5 e5 g5 - - - | e5 - - - c5 - . . |
          d5 - f5 - a5 - c6 - | c6 - - - ab5 - f5 - | e5 - - - - - - - | . . . . . . . .

  # The Lab keeps to the scale of its reactions, which play over it.
  - id: lab
    band: glassware
    tempo: 98
    swing: 16
    form: [a, b, a, c, b, c, a]
    sections:
      a:
        chords: Am7 Am7 Dm7 Dm7 Fmaj7 Gsus Am7 Am7
        melody: >-
          a4 . c5 . e5 - . d5 | e5 . . g5 e5 - . . | d5 . a4 . c5 - . a4 | d5 - - - . . . . |
          c5 . e5 . a5 - . g5 | g5 . d5 . c5 - d5 . | e5 - . c5 a4 - - - | . . . . . . g4 .
      b:
        chords: Fmaj7 C Dm7 Am7 Fmaj7 C Gsus Gsus
        melody: >-
          a5 - . e5 . . c5 . | g5 - . e5 . . c5 . | d5 e5 d5 . a4 - c5 . | e5 - - - . . . . |
          a5 - . c6 . . a5 . | g5 - . e5 . . g5 . | d5 . c5 . d5 . g5 . | d5 - - - . . . .
      c:
        chords: Dm7 Em7 Fmaj7 Em7 Dm7 Em7 Am7 Am7
        melody: >-
          d5 . . . a5 . . . | e5 . . . g5 . d5 . | c5 . . . a5 . e5 . | g5 - e5 - . . . . |
          a4 c5 d5 . a5 - . . | g4 d5 e5 . g5 - . . | a5 . g5 . e5 . c5 . | a4 - - - . . . .

  - id: lab.boss
    band: glassware
    tempo: 132
    form: [a, a, b, a, c, b, c]
    sections:
      a:
        chords: Am Am F E Am Am Dm E7
        melody: >-
          a4 . a4 e5 . a4 eb5 . | e5 . c5 . a4 - . . | a4 . a4 f5 . a4 e5 . | b4 - g#4 - e4 - . . |
          a4 . a4 e5 . a4 g5 . | a5 . e5 . c5 - . . | d5 . f5 . a5 . f5 d5 | e5 - - - d5 . b4 .
      b:
        chords: Dm Am Dm Am F G Esus E
        melody: >-
          a5 - - f5 d5 - f5 - | e5 - - c5 a4 - . . | a5 - - f5 d5 - a5 - | c6 - b5 - a5 - . . |
          c6 . a5 . f5 . a5 . | d6 . b5 . g5 . b5 . | b5 - a5 - e5 - a5 - | g#5 - - - . . . .
      c:
        chords: Am Bb Am Bb F Dm E E
        melody: >-
          e5 . . e5 . . e5 . | f5 . . f5 . . d5 . | e5 . . a5 . . e5 . | f5 . . bb5 . . f5 . |
          a5 g5 f5 . c5 - . . | f5 e5 d5 . a4 - . . | g#4 . b4 . e5 . g#5 . | b5 - - - . . . .

  - id: lab.shop
    band: porch
    tempo: 126
    bar: 6
    swing: 18
    form: [a, b, a, a, b, a, b]
    sections:
      a:
        chords: C Am7 Dm7 G7 Em7 A7 Dm7 G7
        melody: >-
          g5 . e5 . c5 d5 | e5 - - - . . | f5 . d5 . a4 c5 | b4 - d5 - . . |
          g5 . e5 . b4 d5 | c#5 - e5 - a5 - | f5 - a5 f5 d5 - | g5 - - - . .
      b:
        chords: F Fm Em7 Am7 D7 G7 C C
        melody: >-
          a5 - c6 - a5 - | ab5 - - - f5 - | g5 - b5 - g5 - | e5 - - - c5 - |
          d5 f#5 a5 - c6 - | b5 - g5 - d5 - | e5 - c5 - - - | . . . . e5 f5

  # The map, the flights and the duty-free shop, and any country without a tune of its own.
  - id: travel
    band: kitchen
    tempo: 112
    form: [a, b, a, b, b, a, a]
    sections:
      a:
        chords: Dmaj7 Gmaj7 Dmaj7 Gmaj7 Em7 F#m7 Gmaj7 Asus
        melody: >-
          f#5 - - a5 - - c#6 - | b5 - - - f#5 - . . | f#5 - - a5 - - e5 - | d5 - - - b4 - . . |
          g5 - - f#5 e5 - b4 - | a5 - - f#5 e5 - c#5 - | d5 - f#5 - b5 - - a5 | a5 - - - . . . .
      b:
        chords: Bm7 Gmaj7 D A Bm7 Gmaj7 Em7 A7
        melody: >-
          . d5 f#5 b5 a5 - f#5 - | g5 - - d5 - - . . | . a4 d5 f#5 a5 - f#5 - | e5 - - c#5 - - . . |
          . d5 f#5 b5 d6 - c#6 - | b5 - - g5 - - f#5 - | e5 - g5 - b5 - g5 - | e5 - - - a4 - . .

  # A two-step, as on a motorway coach.
  - id: travel.korea
    band: runners
    tempo: 144
    form: [a, b, a, c, a, b, c]
    sections:
      a:
        chords: C C Am Am F C G C
        melody: >-
          g5 - g5 a5 g5 e5 d5 c5 | e5 - g5 - - - . . | a5 - a5 c6 a5 g5 e5 d5 | e5 - a4 - - - . . |
          c5 - c5 d5 a5 - c6 a5 | g5 - e5 g5 c6 - . . | d5 e5 g5 a5 g5 e5 d5 - | c5 - - - . g4 a4 c5
      b:
        chords: Am Am Dm Am F G Am Am
        melody: >-
          a5 - - - c6 - a5 g5 | e5 - a5 - e5 - . . | d5 - - e5 a5 - g5 e5 | c5 d5 e5 - - - . . |
          a5 . a5 . c6 - d6 c6 | d6 - - c6 g5 - e5 g5 | a5 - - - - - . . | e5 . e5 g5 a5 . . .
      c:
        chords: F F C C Dm G C G
        melody: >-
          c6 . a5 . c6 . a5 g5 | a5 - - - . . . . | g5 . e5 . g5 . e5 d5 | e5 - - - . . . . |
          d5 d5 . e5 a5 - g5 e5 | d5 d5 . e5 g5 - a5 - | c6 - g5 e5 c5 - . . | d5 . g5 . d5 e5 g5 .

  # On the scale of the koto: E, F, A, B and C.
  - id: travel.japan
    band: silk-road
    tempo: 150
    form: [a, a, b, a, c, b, c]
    sections:
      a:
        chords: Am Am Fmaj7 E5 Am Dm Fmaj7 E5
        melody: >-
          e5 . a5 b5 c6 - b5 a5 | e5 - f5 e5 c5 - . . | a4 . c5 e5 f5 - a5 f5 | e5 - - - b4 - . . |
          e5 . a5 b5 c6 - e6 c6 | a5 - f5 a5 f5 - e5 . | c5 . e5 f5 a5 f5 e5 c5 | b4 - - - e5 . . .
      b:
        chords: Fmaj7 Esus Am Am Fmaj7 Dm Esus E5
        melody: >-
          a5 - - - c6 - - - | b5 - a5 - e5 - - - | c6 b5 a5 . e5 f5 e5 . | a4 - - - . . b4 c5 |
          e5 - - - a5 - - - | f5 - a5 - b5 - c6 - | b5 - - a5 b5 - e6 - | b5 - - - . . . .
      c:
        chords: Dm Am Dm Am Fmaj7 Fmaj7 E5 E5
        melody: >-
          f5 f5 . f5 a5 . f5 . | e5 e5 . e5 c5 . a4 . | f5 f5 . f5 a5 . b5 . | c6 - b5 - a5 - . . |
          c6 a5 f5 . a5 f5 e5 . | f5 e5 c5 . e5 c5 a4 . | b4 . e5 . b5 - - - | . . e5 f5 e5 c5 b4 .

  - id: travel.china
    band: silk-road
    tempo: 138
    form: [a, b, a, c, b, a, c]
    sections:
      a:
        chords: D Bm G D D Em Asus D
        melody: >-
          a5 - a5 b5 d6 - b5 a5 | f#5 - f#5 a5 b5 - . . | b5 a5 b5 d6 b5 a5 f#5 e5 | f#5 - d5 - - - . . |
          d5 - d5 e5 f#5 - a5 f#5 | e5 - e5 f#5 b4 - . . | a4 b4 d5 e5 a5 f#5 e5 - | d5 - - - . . . .
      b:
        chords: Bm Bm Em Bm G D Em Asus
        melody: >-
          b5 - - - f#5>b5 - a5 f#5 | d5 e5 f#5 - - - . . | e5 - - - b5 - a5 f#5 | d5 - b4 - - - . . |
          d5 . b4 d5 b5 - a5 b5 | d6 - a5 - f#5 - . . | e5 f#5 e5 d5 b4 - d5 - | e5 - - - a5 - . .
      c:
        chords: G G D D Em Bm Asus Asus
        melody: >-
          d6 d6 b5 b5 d6 . . . | b5 b5 a5 a5 b5 . . . | a5 a5 f#5 f#5 a5 . d6 . | f#5 e5 d5 - . . . . |
          e5 . b5 . e5 . b5 a5 | f#5 . b5 . f#5 . e5 d5 | e5 - a5 - b5 - d6 - | a5 - - - . . e5 f#5

  # Twelve bars of blues, with a bridge.
  - id: travel.usa
    band: runners
    tempo: 156
    swing: 30
    form: [a, b, c, a, b, a, c]
    sections:
      a:
        chords: C7 C7 C7 C7 F7 F7 C7 C7 G7 F7 C7 G7
        melody: >-
          c5 . eb5 e5 g5 . a5 g5 | bb5 - g5 - . . . . | c5 . eb5 e5 g5 . a5 c6 | g5 - - - . . . . |
          f5 . ab5 a5 c6 . a5 f5 | eb5 - c5 - . . . . | c5 . eb5 e5 g5 . e5 c5 | bb4 - g4 - . . . . |
          d5 . g5 . b5 - a5 g5 | c5 . f5 . a5 - g5 f5 | e5 g5 eb5 c5 c5 - . . | . g4 a4 b4 d5 . g5 .
      b:
        chords: C7 F7 C7 C7 F7 F7 C7 A7 Dm7 G7 C7 G7
        melody: >-
          bb5>c6 - - g5 . . c6 . | a5 - f5 eb5 . . . . | bb5>c6 - - g5 . . e5 g5 | bb5 a5 g5 e5 c5 - . . |
          c6 . c6 . a5 . f5 . | eb6 - c6 a5 f5 - . . | g5 . g5 . e5 . c5 . | c#5 - e5 g5 a5 - . . |
          f5 - a5 f5 d5 - . . | f5 - g5 d5 b4 - . . | c5 . e5 g5 c6 - . . | b5 . g5 . f5 . d5 .
      c:
        chords: F7 F7 C7 C7 D7 D7 G7 G7
        melody: >-
          a5 - - - - - c6 a5 | f5 - eb5 - f5 - . . | g5 - - - - - bb5 g5 | e5 - c5 - e5 - . . |
          f#5 - - - a5 - c6 - | d6 - c6 a5 f#5 - . . | g5 . g5 . g5 . f5 d5 | b4 - g4 - . . . .

  - id: night
    band: mountain
    tempo: 74
    beat: 3
    bar: 12
    form: [a, b, a, c, b, a, c]
    sections:
      a:
        chords: Dm Dm Gm7 Dm Bb C Dm Dm
        melody: &mountain-theme >-
          d5 - - - - - a5 - - - - - | g5 - - f5 - - d5 - - - . . | g5 - - - - f5 g5 - - c6 - - | a5 - - - - - - - - . . . |
          f5 - - g5 - - a5 - g5 f5 - - | g5 - - - - f5 c5 - - - . . | d5 - - - - - - - - - - - | . . . . . . a4 - - c5 - -
      b:
        chords: F C Dm Am Gm7 Dm Csus Asus
        melody: >-
          c6 - - - - a5 c6 - - d6 - - | c6 - a5 g5 - - - - - . . . | a5 - - - - g5 f5 - g5 a5 - - | c5 - - a4 - - - - - . . . |
          g4 - - d5 - - f5 - - g5 - f5 | d5 - - - - - a5 - - - . . | g5 - - f5 - - c5 - - f5 - g5 | a5 - - - - - - - - . . .
      c:
        chords: D5 D5 Bb Bb G5 G5 Asus A5
        melody: >-
          a4 - c5 d5 - - . . . d5 . d5 | f5>d5 - - - - - . . . . . . | d5 - f5 g5 - - . . . f5 . d5 | f5 - - - - - . . . . . . |
          g5 - a5 c6 - a5 g5 - - . . . | d5 - f5 g5 - f5 d5 - - . . . | a4 - - d5 - - g5 - - a5 - - | a5>a4 - - - - - . . . . . .

  - id: night.village
    band: porch
    tempo: 80
    bar: 6
    form: [a, b, a, b, a, a, b]
    sections:
      a:
        chords: F Dm Bb F Gm7 Dm Csus C
        melody: >-
          c5 - - - f5 g5 | a5 - - g5 f5 - | d5 - - - f5 d5 | c5 - - - . . |
          d5 - g5 - - a5 | f5 - d5 - a4 - | c5 - f5 - g5 - | g5 - - - . .
      b:
        chords: Dm Am Bb F Dm Gm7 Csus F
        melody: >-
          d5 - - - a5 - | c6 - a5 - - - | f5 - g5 f5 d5 - | a5 - - - . . |
          a5 - c6 - d6 - | g5 - - f5 d5 - | c5 - - d5 g5 - | f5 - - - . .

  - id: night.boss
    band: exorcism
    tempo: 128
    beat: 3
    bar: 12
    form: [a, a, b, a, c, b, c]
    sections:
      a:
        chords: Dm Dm Eb Dm Gm Gm A A
        melody: >-
          d5 . d5 f5 . d5 a5 - - g5 f5 . | d5 . d5 c5 . a4 d5 - - . . . | eb5 . eb5 g5 . eb5 bb5 - - a5 g5 . | f5 - d5 a4 - c5 d5 - - . . . |
          g5 . g5 bb5 . g5 d6 - - c6 bb5 . | g5 - - d5 - - g5 - bb5 g5 - . | a5 . a5 e5 . a5 c#6 - - bb5 - - | a5 - - - - - . . . a4 . c#5
      b:
        chords: Bb C Dm Dm Bb C Asus A
        melody: >-
          f5 - - - - - bb5 - - d6 - - | c6 - - g5 - - e5 - g5 c6 - - | a5 - - - - - f5 g5 a5 d5 - - | . . . d5 . d5 f5 . f5 a5 . a5 |
          bb5 - - - - a5 f5 - - d5 - - | e5 - g5 c6 - - g5 - c6 e6 - - | d6 - - - - - a5 - - e5 - - | c#6 - - - - - . . . . . .
      c:
        chords: D5 D5 F5 Eb5 D5 D5 Bb5 A5
        melody: >-
          a5 . . a5 . . a5 . g5 . f5 . | d5>a5 - - - - - . . . . . . | c6 . . c6 . . c6 . a5 . f5 . | bb5>eb5 - - - - - . . . . . . |
          d5 f5 g5 a5 . . d5 f5 g5 a5 . . | d6 c6 a5 g5 f5 g5 a5 - - . . . | bb5 - f5 bb5 - f5 d6 - - bb5 - - | a5 - e5 a5 - e5 a4 - - . . .

  - id: night.boss.mountain-lord
    band: exorcism
    tempo: 140
    beat: 3
    bar: 12
    form: [a, b, a, c, a, b, c]
    sections:
      a:
        chords: Dm Bb Gm F Bb C Dm A5
        melody: *mountain-theme
      b:
        chords: Gm Dm Eb Bb Gm Dm A A
        melody: >-
          g5 - - d6 - - c6 - bb5 g5 - . | d5 - - a5 - - g5 - f5 d5 - . | eb5 - - bb5 - - a5 - g5 eb5 - . | f5 - bb5 d6 - - - - - . . . |
          d6 . d6 bb5 . bb5 g5 . g5 bb5 - - | a5 . a5 f5 . f5 d5 . d5 f5 - - | e5 - - a5 - - c#6 - - e6 - - | c#6 - a5 e5 - c#5 a4 - - . . .
      c:
        chords: D5 Eb5 D5 C5 Bb5 C5 Asus A
        melody: >-
          d5>a5 - - - - - a5 . a5 a5 . . | eb5>bb5 - - - - - bb5 . bb5 bb5 . . | a5 g5 f5 d5 . . a5 g5 f5 d5 . . | g5 - - c5 - - g5 - - c6 - - |
          bb5 - - f5 - - d5 - f5 bb5 - - | c6 - - g5 - - e5 - g5 c6 - - | d6 - - - - - - - - a5 - - | c#6 - - - - - . . . a4 - c#5

  # The year's last day, its ending, and the summit.
  - id: finale
    band: feast
    tempo: 80
    beat: 3
    bar: 12
    form: [a, b, a, c, a, b, c]
    sections:
      a:
        chords: D D G D Bm A D D
        melody: >-
          d5 - - - - - a5 - - - - - | g5 - - f#5 - - d5 - - - . . | g5 - - - - f#5 g5 - - b5 - - | a5 - - - - - - - - . . . |
          f#5 - - g5 - - a5 - g5 f#5 - - | g5 - - - - f#5 c#5 - - - . . | d5 - - - - - - - - - - - | . . . . . . a4 - - c#5 - -
      # The shop's spring tune, come to the same table.
      b:
        chords: D Bm Em7 A D F#m G D
        melody: >-
          f#5 - - a5 - b5 a5 - - f#5 - d5 | f#5 - - - - e5 d5 - - b4 - . | e5 - - g5 - b5 g5 - - f#5 - e5 | e5 - - - - - a4 - - . . . |
          f#5 - - a5 - b5 d6 - - b5 - a5 | c#6 - - a5 - - f#5 - - . . a5 | b5 - - g5 - - d5 - e5 f#5 - e5 | d5 - - - - - . . . . . .
      c:
        chords: G A F#m Bm G Gm D Asus
        melody: >-
          b5 - - - - a5 b5 - - d6 - - | c#6 - b5 a5 - - - - - . . . | a5 - - - - f#5 a5 - - c#6 - - | d6 - c#6 b5 - - - - - . . . |
          g5 - - b5 - - d6 - - e6 - - | d6 - - - - - bb5 - - g5 - - | f#5 - - a5 - - d6 - - - - - | e5 - - - - - . . . a4 - -
