# Words for conversations, counters and keepsakes, and the writers' messages about them.
messages:
  campaign.go-on: { ko: 계속, en: Go on }
  campaign.may-continue: { ko: 이야기가 이어질 수 있다, en: More may come of this }
  campaign.scene.help:
    ko: 한 해 동안 쌓은 것이 이 장면에 모입니다. Enter로 읽어 나가고, 선택지는 방향키나 숫자로 고릅니다.
    en: What you have done this year is gathered in this scene. Enter reads on, and arrows or digits pick an answer.
  campaign.key.reread: { ko: 앞쪽, en: back a page }
  campaign.some-rival-owner: { ko: 그 집 사장, en: the owner }
  character.kit: { ko: "가지고 시작:", en: "Starts with:" }
  ending.title-story: { ko: "{day}일째, 여기서 끝", en: "It ends on day {day}" }
  books.people: { ko: 이웃, en: The lane }
  books.people.about:
    ko: 이야기를 나눌수록 사이가 깊어집니다. 끝까지 함께한 이웃은 오래 가는 선물을 남깁니다.
    en: People warm to what you say and do. See someone's story through, and they leave you something that lasts.
  effect.recruit: { ko: "{spirit} 합류", en: "{spirit} joins you" }
  effect.takings: { ko: "하루 매출의 {by}%", en: "{by}% of a day's takings" }
  effect.add: { ko: "{what} {by}", en: "{what} {by}" }
  effect.set: { ko: "{what}: {to}", en: "{what} becomes {to}" }
  effect.keepsake: { ko: "선물: {name}", en: "Keepsake: {name}" }
  effect.end: { ko: 여기서 게임이 끝난다, en: The game ends here }
  effect.perhaps: { ko: 때로, en: At times }
  needs.afford: { ko: 더 많은 현금, en: more cash }

  coverage.endings: { ko: 엔딩이 나온 횟수, en: Endings met }
  coverage.ending: { ko: 엔딩, en: Ending }
  coverage.counters: { ko: 카운터가 닿은 값, en: How far counters went }
  coverage.counter: { ko: 카운터, en: Counter }
  coverage.least: { ko: 최저, en: Lowest }
  coverage.most: { ko: 최고, en: Highest }
  coverage.limit: { ko: 상한, en: Its max }
  explain.waits: { ko: "조건이 맞을 때까지 {day}일째까지 기다립니다", en: "it waits until day {day} for its condition to hold" }
  explain.or-dropped:
    ko: "차례가 왔을 때 조건이 맞지 않으면 사라집니다. `next`에 `wait`를 주면 기다립니다"
    en: "if its condition fails when its turn comes, it is dropped; give its `next` a `wait` to keep it"
  explain.dropped:
    ko: "{day}일째에 차례가 왔지만 조건이 맞지 않아 사라졌습니다. `next`의 `wait`만큼은 기다릴 수 있습니다"
    en: "it was dropped on day {day}, when it was due and its condition failed; `wait` in its `next` gives it more days"
  explain.ending: { ko: "'{slot}' 슬롯이 오늘({day}일째) 끝나면 `{id}` 엔딩이 나옵니다.", en: "`{id}` would be told if '{slot}' ended today (day {day})." }
  explain.not-ending: { ko: "'{slot}' 슬롯이 오늘({day}일째) 끝나도 `{id}` 엔딩은 나오지 않습니다.", en: "`{id}` would not be told if '{slot}' ended today (day {day})." }
  explain.by-end: { ko: "`end` 효과로만 나옵니다: {events}", en: "it is told only by an `end` effect, in {events}" }
  explain.outranked: { ko: "`{id}`(우선순위 {priority})이(가) 이 엔딩({own})보다 앞섭니다", en: "`{id}`, of priority {priority}, comes before this one's {own}" }
  explain.counter: { ko: "'{slot}' 슬롯({day}일째)에서 `{id}`의 값은 {value}입니다. 범위는 {min}~{max}입니다.", en: "`{id}` is {value} in '{slot}' (day {day}). It runs from {min} to {max}." }
  explain.changed-by: { ko: "바꾸는 곳: {events}", en: "changed by {events}" }
  explain.read-by: { ko: "읽는 곳: {events}", en: "read by {events}" }

  noun.counters: { ko: 카운터, en: counter }
  noun.keepsakes: { ko: 선물, en: keepsake }
  noun.endings: { ko: 엔딩, en: ending }
  noun.props: { ko: 소품, en: prop }
  noun.scenes: { ko: 장면, en: scene }
  noun.faces: { ko: 얼굴, en: face }
  problem.needs-branch: { ko: "`if`에 `then`도 `else`도 없습니다", en: "this `if` has neither `then` nor `else`" }
  problem.needs-when:
    ko: "`locked`와 `hidden`은 `when`이 맞지 않을 때 쓰이는데, 이 선택지에는 `when`이 없습니다"
    en: "`locked` and `hidden` apply while `when` fails, and this choice has no `when`"
  problem.locked-and-hidden:
    ko: "숨긴 선택지의 `locked` 글은 아무도 읽을 수 없습니다. 둘 중 하나만 쓰세요"
    en: "a hidden choice never shows its `locked` text; keep one of the two"
  problem.name-taken: { ko: 이 이름은 게임의 자리 표시자가 이미 쓰고 있습니다, en: "one of the game's own placeholders has this name" }
  problem.turn-id-taken: { ko: "이 이벤트에서 `{word}`은(는) 이미 쓰인 이름입니다", en: "`{word}` is already taken in this event" }
  fix.turn-id-taken: { ko: "다른 id를 주세요. `end`는 대화를 끝내는 말입니다.", en: "Give the turn another id. `end` is the word that ends a conversation." }
  problem.no-such-turn: { ko: "이 이벤트에 `{word}` 차례가 없습니다", en: "this event has no turn `{word}`" }
  fix.no-such-turn:
    ko: "`then`에는 차례의 `id`나 `end`를 씁니다. 대사는 `text:` 아래에, 다른 이벤트는 `next`에 쓰세요."
    en: "A word in `then` is a turn's `id`, or `end`. Put speech under `text:`, and another event under `next`."
  problem.talk-too-deep: { ko: "대화는 {limit}겹까지만 겹칠 수 있습니다", en: "a conversation may nest only {limit} turns deep" }
  fix.talk-too-deep:
    ko: "차례들을 `then` 하나의 목록으로 늘어놓거나, `id`를 주고 그 이름으로 건너가세요."
    en: "List the turns one after another under one `then`, or give a turn an `id` and go to it by name."
  problem.talk-never-ends: { ko: "`{word}`(으)로 가면 대화가 끝없이 돌 수 있습니다", en: "from `{word}` this conversation can loop for ever" }
  fix.talk-never-ends:
    ko: "`when` 없이 빠져나가는 선택지를 하나 두거나, 되돌아오는 선택지에 `once: true`를 쓰세요."
    en: "Give the loop a choice with no `when` that leads out of it, or put `once: true` on each choice that comes back."
  problem.turn-never-reached: { ko: 이 차례로 오는 길이 없습니다, en: nothing leads to this turn }
  problem.flag-never-read: { ko: "`{word}` 플래그는 켜기만 하고 읽는 곳이 없습니다", en: "the flag `{word}` is set, and nothing reads it" }
  fix.flag-never-read: { ko: "조건이나 `select`에서 읽거나, 지우세요.", en: "Read it in a condition or a `select`, or take it out." }
  problem.counter-never-changed: { ko: "`{word}` 카운터를 바꾸는 `add`나 `set`이 없습니다", en: "no `add` or `set` changes the counter `{word}`" }
  problem.capture-too-early:
    ko: "산에 처음 오르기 전에는 영입할 수 없는데, 이 `capture`는 그 전에 올 수 있습니다"
    en: "this `capture` can come before the first night on the mountain, and until then it always fails"
  fix.capture-too-early:
    ko: "`when`에 `nights`가 1 이상이라는 조건을 넣거나, 굴림 없이 합류하는 `recruit`를 쓰세요."
    en: "Ask for at least 1 of `nights` in its `when`, or use `recruit`, which needs no roll."
