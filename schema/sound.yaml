# Descriptions of the keys of sound. schema/common.yaml explains this file.
file:
  instruments: The sounds that cues and tunes are played on.
  cues: Sound effects. A cue's id says when it is heard, as in lab.sold or travel.hit.pit.
  bands: Ways to arrange a tune.
  tunes: Music. A tune's id says where it is heard, as in shop.winter or night.boss.imugi.
instruments:
  wave: The shape of the wave. `noise` and `crackle` are a hiss around the note's pitch.
  duty: The percent of each cycle for which a pulse is high. 50 is hollow, and 12 is thin.
  attack: Milliseconds in which a note swells.
  decay: Milliseconds in which it then falls to `sustain`.
  sustain: The level at which a held note stays, in percent.
  release: Milliseconds in which it dies away after its end.
  vibrato: How far a held note wavers, in hundredths of a semitone.
  bend: Semitones above its pitch at which each note starts. A negative number scoops from below.
  cutoff: Hertz above which it is dulled.
  volume: Its loudness, in percent.
  note: The note that it plays when a figure names it as a drum.
cues:
  step: Milliseconds for each word of its notes.
  play: Notes for each instrument, by its id. `c4` is a note, `c4>g4` a slide, `-` holds and `.` rests.
  volume: Its loudness, in percent.
  gap: Milliseconds within which it does not sound again at the same pitch.
  climbs: Degrees of the scale by which it can rise, one each time that it is played again at once.
  ducks: Turns the music down while it sounds.
bands:
  parts: The players. Each section of a tune takes each part's next instrument and next figure.
bands.parts:
  instruments: The instruments that take turns at this part. Drums need none.
  figures: What it plays in turn. `melody`, `low`, `outline`, `rest`, or a line of chord tones (1 3 5 7 8 10 12), `c` for the chord, and drums by id.
  octave: The octave of the chords' roots.
  volume: Its loudness, in percent.
tunes:
  band: The id of the band that plays it.
  tempo: Beats a minute.
  beat: Steps in a beat.
  bar: Steps in a bar.
  swing: The percent of a step by which every second step is late.
  sections: Its passages, by name.
  form: The names of the sections in the order of playing, which then repeats.
tunes.sections:
  chords: One chord for each bar, such as C, F#m, Bb7, Dm7, Fmaj7, Gsus, Bdim or E5.
  melody: One word a step, with `|` between bars. `c4` is a note, `c4>g4` a slide, `-` holds and `.` rests.
