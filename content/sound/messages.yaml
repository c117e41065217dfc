# The words of sound, and of keeping and exporting recordings.
messages:
  settings.sound: { ko: 소리, en: Sound }
  settings.sound.muted: { ko: 음소거, en: Muted }
  settings.sound.unavailable: { ko: 낼 수 없음, en: Unavailable }
  settings.sound.about:
    ko: 음악과 효과음을 냅니다. 켜 두면 어디서든 {key.mute} 키로 음소거합니다. 소리로만 알리는 것은 없습니다.
    en: Music and effects. While it is on, {key.mute} mutes anywhere. Nothing is told by sound alone.
  settings.music: { ko: 음악 크기, en: Music volume }
  settings.music.about: { ko: 0%로 두면 효과음만 납니다., en: At 0% only the effects are heard. }
  settings.effects: { ko: 효과음 크기, en: Effects volume }
  settings.effects.about: { ko: 0%로 두면 음악만 납니다., en: At 0% only the music is heard. }
  control.mute: { ko: 음소거, en: Mute }
  control.keep: { ko: 방금 한 것 녹화로 남기기, en: "Keep the last pour, run or fight" }

  sound.key.mute: { ko: 음소거, en: mute }
  sound.key.unmute: { ko: 소리 켜기, en: unmute }
  sound.key.accept: { ko: 소리 켜기, en: sound on }
  sound.offer:
    ko: 음악과 효과음이 있습니다. {key.mute} 키로 켭니다. 나중에 설정에서 켜도 됩니다.
    en: This game has music and sound. Press {key.mute} to turn it on, or see Settings later.
  sound.offer.taken:
    ko: "{key.mute} 키로 음소거합니다. 소리 크기와 상태는 설정에 있습니다."
    en: "{key.mute} mutes. Settings has the volumes, and says why if nothing is heard."
  sound.trouble.no-package:
    ko: "@audio/speaker 패키지가 없거나 이 시스템에서 열리지 않습니다. 리눅스는 glibc 2.34 이상이 필요합니다."
    en: The package @audio/speaker is missing or cannot load here. On Linux it needs glibc 2.34.
  sound.trouble.no-device: { ko: 소리를 낼 장치를 찾지 못했습니다., en: No sound device was found. }
  sound.trouble.died:
    ko: 소리 재생이 멈췄습니다. 소리를 껐다 켜면 다시 시도합니다.
    en: The sound player has stopped. Turn sound off and on to try again.
  sound.trouble.forbidden: { ko: --mute로 시작해서 소리를 내지 않습니다., en: "There is no sound, because of --mute." }
  sound.preview.playing: { ko: "{id} 재생 중 ({seconds}초)", en: "Playing {id} ({seconds} s)" }
  sound.preview.again:
    ko: Enter를 누르거나 파일을 저장하면 처음부터 다시 재생합니다. Ctrl+C로 끝냅니다.
    en: Enter, or saving a file, plays it again. Ctrl+C ends.
  sound.preview.not-a-sound:
    ko: "`{id}`은(는) 효과음이나 곡이 아니어서 --wav를 쓸 수 없습니다."
    en: "`{id}` is not a cue or a tune, so --wav has nothing to write."

  keep.key.pour: { ko: 녹화 남기기, en: keep pour }
  keep.key.run: { ko: 녹화 남기기, en: keep run }
  keep.key.fight: { ko: 녹화 남기기, en: keep fight }
  keep.kept:
    ko: |-
      녹화로 남겼습니다.
      {path}

      midnight-fryer replay에 이 파일을 주면 다시 볼 수 있고, --cast나 --wav를 붙이면 남에게 보여 줄 파일이 됩니다.
    en: |-
      Kept as a recording:
      {path}

      Watch it with midnight-fryer replay. Add --cast or --wav to make a file that you can show to someone.

  cli.option.mute: { ko: 설정과 상관없이 소리를 내지 않습니다, en: "no sound, whatever the settings say" }
  cli.option.cast: { ko: 화면을 asciicast v2 파일로 씁니다, en: write the screens as an asciicast v2 }
  cli.option.wav: { ko: 소리를 WAV 파일로 씁니다, en: write the sound as a WAV }
  cli.option.from-step: { ko: 이 번호의 수부터 (재생 화면 아랫줄의 번호), en: "begin at this step, as the replay's bottom line counts them" }
  cli.option.to-step: { ko: 이 번호의 수까지, en: end at this step }
  cli.option.size: { ko: "--cast의 화면 크기 (기본 80x24)", en: "the size of the cast (default: 80x24)" }
  cli.needs-size: { ko: "{least}부터 {most}까지의 크기가 필요합니다.", en: "It needs a size from {least} to {most}." }
  cli.wrote: { ko: "{path}에 썼습니다 ({seconds}초).", en: "Wrote {path} ({seconds} s)." }
  recording.no-such-stretch:
    ko: "{path}의 수는 0번부터 {last}번까지입니다. {from}번부터 {to}번까지는 고를 수 없습니다."
    en: "{path} has steps 0 to {last}, so there is no stretch from {from} to {to}."
  recording.same-file:
    ko: "{path}을(를) 두 번 지정했습니다. 녹화와 내보낼 파일은 서로 달라야 합니다."
    en: "{path} is named twice. The recording and each export need a file of their own."
  recording.too-long:
    ko: "{path}: WAV 파일 하나에 담기에는 너무 깁니다. --from과 --to로 구간을 고르세요."
    en: "{path}: this is too long for one WAV file. Choose a stretch with --from and --to."

  noun.instruments: { ko: 악기, en: instrument }
  noun.cues: { ko: 효과음, en: cue }
  noun.bands: { ko: 악단, en: band }
  noun.tunes: { ko: 곡, en: tune }
  noun.wave: { ko: 파형, en: wave }
  problem.sound-note: { ko: "`{word}`은(는) 음이 아닙니다", en: "`{word}` is not a note" }
  fix.sound-note:
    ko: "c4, f#5, bb3처럼 소문자 음이름 뒤에 옥타브를 쓰세요. 미끄러지는 음은 c4>g4입니다"
    en: "write a small letter and an octave, as in c4, f#5 or bb3. A slide is c4>g4"
  problem.sound-chord: { ko: "`{word}`은(는) 화음이 아닙니다", en: "`{word}` is not a chord" }
  fix.sound-chord:
    ko: "대문자 근음만 쓰거나 그 뒤에 m, 7, m7, maj7, sus, dim, 5 중 하나를 붙이세요"
    en: "write a capital root, alone or with m, 7, m7, maj7, sus, dim or 5"
  problem.sound-instrument: { ko: "`{word}`(이)라는 악기는 없습니다", en: "no instrument is called `{word}`" }
  problem.sound-figure:
    ko: "`{word}`은(는) 화음의 음(1 3 5 7 8 10 12 c)도 악기도 아닙니다"
    en: "`{word}` is neither a tone of the chord (1 3 5 7 8 10 12 c) nor an instrument"
  problem.sound-no-instrument:
    ko: 이 음형을 연주할 `instruments`가 이 파트에 없습니다
    en: this part has no `instruments` to play this figure
  problem.sound-bar:
    ko: "{bar}번째 마디가 {steps}칸입니다. 한 마디는 {wanted}칸이어야 합니다"
    en: "bar {bar} has {steps} steps, and a bar of this tune has {wanted}"
  problem.sound-bars:
    ko: "가락은 {bars}마디인데 화음은 {chords}개입니다"
    en: "the melody's bars ({bars}) and the chords ({chords}) must be as many"
  problem.sound-section: { ko: "이 곡에 `{word}`(이)라는 단락은 없습니다", en: "this tune has no section `{word}`" }
  problem.sound-unheard:
    ko: "게임이 이 id를 찾는 일이 없습니다. id는 {known} 중 하나로 시작합니다"
    en: "the game never asks for this id. Those that it asks for begin with one of: {known}"
