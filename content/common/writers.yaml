# The commands for writers, and packs.
messages:
  cli.command.new-pack: { ko: 바로 돌아가는 작은 팩을 만듭니다, en: make a small pack that works as it is }
  cli.command.preview: { ko: 콘텐츠 하나를 실제 화면에 띄우고 저장할 때마다 다시 읽습니다, en: "show one piece of content on its real screen, reloaded on save" }
  cli.command.explain: { ko: 이벤트가 이 슬롯에서 왜 일어나는지 또는 안 일어나는지 설명합니다, en: say why an event can or cannot happen in a slot }
  cli.command.graph: { ko: 연쇄와 플래그를 Mermaid로 출력합니다, en: print chains and flags as Mermaid }
  cli.command.prose: { ko: 교정용으로 모든 글을 출력합니다, en: print all the text for proofreading }
  cli.argument.new-pack: { ko: 새 폴더나 빈 폴더, en: a new or empty folder }
  cli.argument.preview: { ko: "id, 또는 같은 id가 둘일 때 section/id", en: "an id, or section/id where two sections share one" }
  cli.argument.event: { ko: 이벤트 id, en: the id of an event }
  cli.option.from: { ko: 이 기본 콘텐츠를 복사해서 시작합니다, en: start from a copy of this built-in entry }
  cli.option.watch: { ko: 저장할 때마다 다시 검사합니다, en: check again on every save }
  cli.option.stat: { ko: "cook=70처럼. 여러 번 쓸 수 있습니다", en: "as in cook=70; may repeat" }
  cli.option.flag: { ko: 켜 둘 플래그. 여러 번 쓸 수 있습니다, en: a flag to set; may repeat }
  cli.option.explain-slot: { ko: 기본값은 마지막으로 한 슬롯, en: the default is the one played last }
  cli.option.allow-code: { ko: 팩에 든 JavaScript를 실행합니다. 믿는 팩에만 쓰세요, en: run the JavaScript in packs; only for packs you trust }
  cli.needs-range: { ko: "{min}부터 {max}까지의 정수여야 합니다.", en: "It must be a whole number from {min} to {max}." }
  cli.option.only: { ko: 이 팩을 넣고 돌려 그 팩의 커버리지만 봅니다, en: play with this pack and report only its coverage }
  cli.option.strict-alarms: { ko: 경보가 있으면 종료 코드 1로 끝납니다, en: exit with 1 if there is an alarm }
  cli.option.counter: { ko: "카운터의 값. trust=3처럼 적고, 여러 번 쓸 수 있습니다", en: "a counter's value, as in trust=3; may repeat" }
  cli.needs-counter: { ko: trust=3처럼 적어 주세요., en: Write it like trust=3. }
  cli.no-such-counter:
    ko: "`{word}` 카운터는 없습니다.{suggestion, select, none {} other { 혹시 `{suggestion}`인가요?}}"
    en: "There is no counter `{word}`.{suggestion, select, none {} other { Did you mean `{suggestion}`?}}"
  cli.no-such-turn:
    ko: "이 이벤트에 `{word}` 차례는 없습니다.{suggestion, select, none {} other { 혹시 `{suggestion}`인가요?}}"
    en: "This event has no turn `{word}`.{suggestion, select, none {} other { Did you mean `{suggestion}`?}}"
  cli.needs-stat: { ko: "cook=70처럼 적어 주세요. 스탯: {known}", en: "Write it like cook=70. The stats are {known}." }
  cli.nothing-to-preview:
    ko: "미리 볼 수 있는 것 가운데 `{word}`은(는) 없습니다.{suggestion, select, none { 팩은 --content로 알려 주세요.} other { 혹시 `{suggestion}`인가요?}}"
    en: "Nothing that can be previewed is called `{word}`.{suggestion, select, none { Name its pack with --content.} other { Did you mean `{suggestion}`?}}"
  cli.not-previewed:
    ko: "`{word}`은(는) {section}에 있는데, 미리 볼 수 있는 것은 {known}뿐입니다. 게임이나 `gallery`에서 확인하세요."
    en: "`{word}` is in {section}, and `preview` shows only {known}. See it in play, or in `gallery`."
  cli.no-such-event:
    ko: "`{word}`(이)라는 이벤트, 엔딩, 카운터는 없습니다.{suggestion, select, none {} other { 혹시 `{suggestion}`인가요?}}"
    en: "There is no such event, ending or counter as `{word}`.{suggestion, select, none {} other { Did you mean `{suggestion}`?}}"
  cli.no-such-id:
    ko: "기본 콘텐츠에 `{word}`은(는) 없습니다.{suggestion, select, none {} other { 혹시 `{suggestion}`인가요?}}"
    en: "The built-in content has no `{word}`.{suggestion, select, none {} other { Did you mean `{suggestion}`?}}"
  cli.folder-in-use: { ko: "{path}에 이미 파일이 있어 아무것도 쓰지 않았습니다.", en: "{path} already has files in it, so nothing was written." }
  cli.pack-made:
    ko: |-
      {path}에 팩을 만들었습니다. 다음으로:
        midnight-fryer preview {id} --content "{path}"
        midnight-fryer validate "{path}"
    en: |-
      Made a pack in {path}. Next:
        midnight-fryer preview {id} --content "{path}"
        midnight-fryer validate "{path}"
  cli.pack-made-to-play:
    ko: |-
      {path}에 팩을 만들었습니다. 다음으로:
        midnight-fryer validate "{path}"
        midnight-fryer --content "{path}"
    en: |-
      Made a pack in {path}. Next:
        midnight-fryer validate "{path}"
        midnight-fryer --content "{path}"

  explain.can: { ko: "`{id}`은(는) '{slot}' 슬롯({day}일째)에서 일어날 수 있습니다.", en: "`{id}` can happen in '{slot}' (day {day})." }
  explain.cannot: { ko: "`{id}`은(는) '{slot}' 슬롯({day}일째)에서 지금은 일어날 수 없습니다.", en: "`{id}` cannot happen now in '{slot}' (day {day})." }
  explain.now: { ko: "(지금 {value})", en: "(now {value})" }
  explain.spent: { ko: "{day}일째에 일어났고 다시 일어나지 않습니다", en: "it happened on day {day}, and never returns" }
  explain.queued: { ko: "{day}일째로 예정되어 있습니다", en: "it is scheduled for day {day}" }
  explain.trigger: { ko: "{trigger} 뒤에만 일어납니다", en: "it waits for the trigger {trigger}" }
  explain.chain: { ko: "연쇄 이벤트인데 예정되어 있지 않습니다. 시작하는 이벤트: {events}", en: "it is a chain event that is not scheduled; it follows {events}" }
  explain.unseen: { ko: 아직 일어난 적이 없어 쿨다운이 없습니다, en: "it has not happened yet, so it has no cooldown" }
  explain.cooldown: { ko: "{day}일째에 일어났고 쿨다운은 {ready}일째에 끝납니다", en: "it happened on day {day}, and its cooldown ends on day {ready}" }
  explain.chance: { ko: "하루에 {chance}% 확률입니다", en: "its chance is {chance}% a day" }
  explain.daily: { ko: "다른 일이 없는 날 {chance}% 확률로 일상 이벤트 후보에 듭니다", en: "on a day with nothing else, it has a {chance}% chance to join the daily draw" }

  preview.title: { ko: 미리 보기, en: Preview }
  preview.key: { ko: 미리 보기, en: preview }
  preview.again: { ko: 처음부터, en: Start over }
  preview.follow: { ko: 다음 연쇄로 건너뛰기, en: Skip to the next in the chain }
  preview.no-chain: { ko: 예정된 다음 이벤트가 없습니다., en: No next event is scheduled. }
  preview.roll: { ko: 주사위 고정, en: Force the roll }
  preview.times: { ko: 이미 일어난 횟수, en: Times it has happened }
  preview.turn: { ko: 시작할 차례, en: Open on the turn }
  preview.day: { ko: 날짜, en: Day }
  preview.quit: { ko: 끝내기, en: Quit }
  preview.mistake: { ko: 고치고 저장하면 이어집니다, en: Fix this and save to carry on }

  pack.code-not-run: { ko: "팩의 코드 {path}은(는) 실행하지 않았습니다. 믿는 팩이면 --allow-code를 붙이세요.", en: "The pack's code in {path} was not run. Add --allow-code if you trust it." }
  pack.pattern-withheld:
    ko: "{path}:{line}의 패턴은 공정하지 않아 코스에서 뺐습니다. `validate`로 이유를 확인하세요."
    en: "The pattern at {path}:{line} is unfair, and is left off the road. Run `validate` to see why."
  pack.threw: { ko: "팩의 코드 {path}이(가) {where}에서 실패했습니다: {message}. 마지막 저장은 그대로 있습니다.", en: "The pack's code in {path} failed in {where}: {message}. Your last save is safe." }
  pack.bad-mod:
    ko: "{path}의 conditions에는 id와 allows가, behaviours에는 id와 setUp, tick이 있어야 합니다."
    en: "In {path}, each of `conditions` needs an id and `allows`, and each of `behaviours` an id, `setUp` and `tick`."

  problem.replaces-built-in:
    ko: "`{word}`은(는) 기본 {section}에도 있는 id라서 그 항목을 통째로 바꿉니다"
    en: "`{word}` is also a built-in id in {section}, so this replaces that entry whole"
  fix.replaces-built-in: { ko: 새로 더하려는 것이면 다른 id를 써 주세요, en: "to add an entry instead, give it an id of its own" }
  problem.newer-pack: { ko: 더 새로운 버전의 게임을 위한 팩입니다, en: this pack is for a newer version of the game }
  problem.bad-module: { ko: 팩 안에 있는 .js나 .mjs 파일이어야 합니다, en: this must be a .js or .mjs file inside the pack }
  problem.preview-gone: { ko: "`{word}`이(가) 이제 없습니다", en: "`{word}` is no longer there" }
  problem.never-started: { ko: 이 이벤트를 시작하는 것이 없습니다, en: nothing starts this event }
  fix.never-started: { ko: "다른 이벤트의 `next`에 적거나, kind나 chance를 바꿔 주세요", en: "name it in another event's `next`, or change its kind or chance" }
  problem.flag-never-set: { ko: "`{word}` 플래그를 읽지만 켜는 곳이 없습니다", en: "the flag `{word}` is read but never set" }
  fix.flag-never-set: { ko: "어느 effects에 `flag: {word}`을(를) 넣어 주세요", en: "add `flag: {word}` to some event's effects" }
  problem.cannot-hold: { ko: 이 조건은 어떤 날에도 참이 될 수 없습니다, en: this condition cannot hold on any day }
  fix.cannot-hold: { ko: 서로 어긋나는 항목이나 범위를 벗어난 숫자를 찾아보세요, en: "look for parts that contradict each other, or a number out of its range" }
  problem.too-wide: { ko: "글이 너무 길어 80×24 화면에서 넘칩니다. {width}칸 한 줄까지입니다", en: "this text is too long, and overflows an 80×24 screen; it has one line of {width} cells" }
  problem.too-tall: { ko: "글이 너무 길어 80×24 화면에서 넘칩니다. {rows}줄까지인데 {needed}줄입니다", en: "this text is too long, and overflows an 80×24 screen; it takes {needed} lines of the {rows} there are" }
