# The commands simulate, merge and replay.
messages:
  cli.command.simulate: { ko: 봇에게 여러 판을 시키고 결과를 분석합니다, en: let a bot play many runs and report on them }
  cli.command.merge: { ko: "--shard로 나눠 돌린 결과를 하나로 합칩니다", en: join the shards of a simulation into one report }
  cli.command.replay:
    ko: 녹화를 화면에 재생합니다. --json이면 마지막 상태의 해시만 출력합니다
    en: "watch a recording; with --json, print the hash of its last state"
  cli.argument.recording: { ko: "--record로 만든 파일", en: a file made with --record }
  cli.argument.shards: { ko: "`simulate --shard I/N --json`의 출력 파일들", en: "the outputs of `simulate --shard I/N --json`" }
  cli.option.bot: { ko: "random, greedy, lookahead 또는 모드 전용 봇", en: "random, greedy, lookahead, or one of the mode's own" }
  cli.option.runs: { ko: 돌릴 판 수, en: how many runs }
  cli.option.jobs: { ko: 작업 스레드 수, en: how many worker threads }
  cli.option.shard: { ko: 판을 N몫으로 나눠 I번째만 돌립니다, en: play only the I-th of N shares of the runs }
  cli.option.stake: { ko: 실험실의 맵기, en: the Lab's stake }
  cli.option.deck: { ko: 실험실의 시작 덱, en: the Lab's starting deck }
  cli.option.character: { ko: 캠페인의 사장, en: the campaign's owner }
  cli.option.difficulty:
    { ko: "난이도: easy(순한맛), normal(보통맛), hard(매운맛)", en: "easy (Mild), normal (Medium) or hard (Hot)" }
  cli.option.unlocked: { ko: 모든 것이 해금된 상태로 시작합니다, en: start with everything unlocked }
  cli.option.study:
    ko: 무엇을 잴지 고릅니다. 기본은 balance이고, none이면 승패만 셉니다
    en: "what to measure: balance is the default, and none counts only wins"
  cli.option.coverage: { ko: 이벤트와 선택지가 나온 횟수를 셉니다, en: count how often each event and choice came up }
  cli.option.record-runs: { ko: 판마다 녹화를 이 파일에 덧붙입니다, en: append a recording of each run to this file }
  cli.option.markdown: { ko: 보고서를 Markdown으로 출력합니다, en: print the report as Markdown }
  cli.needs-shard: { ko: "2/4처럼 적어 주세요. 1부터 셉니다.", en: "Write it like 2/4, counting from 1." }
  cli.replayed:
    ko: "{steps}단계를 재생했습니다. 해시 {hash}"
    en: "Replayed {steps, plural, one {# step} other {# steps}}. Hash {hash}"

  simulate.no-such-flag: { ko: "{mode} 모드에는 --{flag} 옵션을 쓸 수 없습니다.", en: "The mode {mode} takes no --{flag}." }
  simulate.no-such-bot:
    ko: "{mode} 모드에 `{word}` 봇은 없습니다. 봇: {known}"
    en: "The mode {mode} has no bot `{word}`. Its bots are {known}."
  simulate.no-such-study:
    ko: "{mode} 모드에 `{word}` 분석은 없습니다. 분석: {known}"
    en: "The mode {mode} has no study `{word}`. Its studies are {known}."
  simulate.no-such-stake: { ko: "`{word}` 맵기는 없습니다. 맵기: {known}", en: "There is no stake `{word}`. The stakes are {known}." }
  simulate.no-such-deck: { ko: "`{word}` 덱은 없습니다. 덱: {known}", en: "There is no deck `{word}`. The decks are {known}." }
  simulate.no-such-character:
    { ko: "`{word}` 사장은 없습니다. 사장: {known}", en: "There is no character `{word}`. The characters are {known}." }
  simulate.no-such-difficulty:
    { ko: "`{word}` 난이도는 없습니다. 난이도: {known}", en: "There is no difficulty `{word}`. The difficulties are {known}." }

  simulate.starting: { ko: "0/{total}판", en: "0/{total} runs" }
  simulate.progress: { ko: "{done}/{total}판, {wins}승, {left} 남음", en: "{done}/{total} runs, {wins} won, {left} left" }
  simulate.within: { ko: "{value} ({low}~{high})", en: "{value} ({low}-{high})" }
  simulate.within-signed: { ko: "{value} ({low} ~ {high})", en: "{value} ({low} to {high})" }
  simulate.title: { ko: "{mode}, {bot} 봇 ({flags})", en: "{mode}, {bot} bot ({flags})" }
  simulate.won:
    ko: "{runs}판 중 {wins}승: {winRate}. 괄호 안은 95% 신뢰구간입니다."
    en: "Won {wins} of {runs, plural, one {# run} other {# runs}}: {winRate}, with its 95% interval."
  simulate.unplayed:
    ko: "도중에 멈춰 {count}판은 돌리지 못했습니다."
    en: "Stopped early: {count, plural, one {# run was} other {# runs were}} not played."
  simulate.hash:
    ko: "경보 {count}건. 해시 {hash}"
    en: "{count, plural, =0 {No alarm} one {# alarm} other {# alarms}}. Hash {hash}"
  simulate.alarms: { ko: "경보 {count}건", en: "{count, plural, one {# alarm} other {# alarms}}" }
  simulate.excused:
    ko: "기준을 넘었지만 의도한 것 {count}건"
    en: "{count} past a threshold by design"
  simulate.faults:
    ko: "오류로 멈춘 {count}판 (통계에서 뺐습니다)"
    en: "{count, plural, one {# run threw, and is} other {# runs threw, and are}} left out of the figures"
  simulate.fault: { ko: "{seed}, {steps}단계: {message}", en: "{seed}, step {steps}: {message}" }
  simulate.exited: { ko: "작업 스레드가 종료 코드 {code}(으)로 끝났습니다.", en: "The worker thread exited with the code {code}." }
  simulate.recorded: { ko: "녹화: {path}", en: "Recording: {path}" }

  merge.not-a-shard:
    ko: "{path}은(는) `simulate --shard I/N --json`의 온전한 출력이 아닙니다."
    en: "{path} is not the whole output of `simulate --shard I/N --json`."
  merge.altered: { ko: "{path}의 내용이 만들어진 뒤에 바뀌었습니다.", en: "{path} has been altered since it was written." }
  merge.mismatched:
    ko: "{path}와(과) {other}은(는) 같은 시뮬레이션의 몫이 아닙니다. 다른 점: {what}"
    en: "{path} and {other} are not shards of one simulation. What differs: {what}"
  merge.overlapping:
    ko: "{path}와(과) {other}이(가) 둘 다 {index}/{of} 몫입니다."
    en: "{path} and {other} are both shard {index}/{of}."
  merge.missing:
    ko: "몫이 {count}개 모자랍니다: {shards}"
    en: "{count, plural, one {# shard is} other {# shards are}} missing: {shards}"
  merge.other-version:
    ko: "{path}은(는) {version} 버전에서 만들었습니다. 같은 버전으로 합쳐 주세요."
    en: "{path} was made by version {version}. Merge it with that version."
  merge.other-content:
    ko: "{path}은(는) 다른 콘텐츠로 돌린 결과입니다. 같은 --content를 붙여 주세요. 달라진 부분: {sections}"
    en: "{path} was played with other content. Give `merge` the same --content. What differs: {sections}"

  replay.title: { ko: 다시 보기, en: Replay }
  replay.help:
    ko: 녹화된 판을 실제 화면으로 다시 봅니다. 맨 아랫줄에 몇 번째 단계인지와 방금 한 행동이 나오고, 그 줄을 클릭하면 그 지점으로 갑니다. 아무것도 저장하지 않습니다.
    en: A recorded game, on its real screens. The bottom line counts the steps and names the last action. Click on it to go to that point. Nothing is saved.
  replay.playing: { ko: "재생 {speed}×", en: "Playing {speed}×" }
  replay.paused: { ko: "멈춤 {speed}×", en: "Paused {speed}×" }
  replay.winding: { ko: 감는 중, en: Winding }
  replay.ended: { ko: 끝, en: The end }
  replay.play: { ko: 재생, en: play }
  replay.again: { ko: 처음부터, en: again }
  replay.step: { ko: 한 단계, en: step }
  replay.speed: { ko: 속도, en: speed }
  replay.quit: { ko: 끝내기, en: quit }
  replay.skip: { ko: 건너뛰기, en: skip }
  replay.ends: { ko: 처음과 끝, en: "start, end" }
  replay.snag: { ko: 녹화가 여기서 끊깁니다, en: The recording stops here }
  replay.refused: { ko: "{line}째 줄의 행동이 거절됩니다. {why}", en: "The action on line {line} is refused. {why}" }
  replay.threw: { ko: "{line}째 줄의 행동에서 오류가 납니다. {why}", en: "The action on line {line} throws. {why}" }

  coverage.title: { ko: 이벤트가 나온 횟수, en: Events met }
  coverage.event: { ko: 이벤트, en: Event }
  coverage.count: { ko: 횟수, en: Times }
  coverage.seed: { ko: 처음 나온 시드, en: First seed }
  coverage.never: { ko: 안 나옴, en: never }
  coverage.choice: { ko: "선택지 {number}", en: "choice {number}" }
  coverage.never-came:
    ko: "{count, plural, =0 {모든 이벤트가 나왔습니다.} other {한 번도 안 나온 이벤트 #개: {ids}}}"
    en: "{count, plural, =0 {Every event came up.} other {# never came up: {ids}}}"
