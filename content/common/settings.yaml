# The settings, and the names of the keys that can be moved.
messages:
  settings.help: { ko: 바꾼 설정은 바로 적용되고 저장됩니다., en: A change applies and is saved at once. }
  settings.language: { ko: 언어 · Language, en: Language · 언어 }
  settings.this-language: { ko: 한국어, en: English }
  settings.language.about:
    ko: 한국어와 English. 게임 도중에도 바꿀 수 있습니다.
    en: English or 한국어. You can switch in the middle of a game.
  settings.ascii: { ko: ASCII 그림체, en: ASCII look }
  settings.ascii.about:
    ko: 픽셀 대신 글자로 그립니다. 선이 어긋나 보일 때도 켜 보세요.
    en: Draws with letters instead of pixels. Try it if lines look broken.
  settings.highContrast: { ko: 고대비, en: High contrast }
  settings.highContrast.about:
    ko: 색각 이상이 있어도 구별되는 색을 씁니다. 배경은 어두워지고 비커 속 재료에는 기호가 붙습니다.
    en: Colours that stay apart with colour blindness. Scenery darkens, and the beaker marks each material.
  settings.reducedMotion: { ko: 움직임 줄이기, en: Reduced motion }
  settings.reducedMotion.about:
    ko: 주사위가 구르지 않고, 화면이 흔들리거나 번쩍이지 않습니다.
    en: "Dice land at once, and nothing shakes or flashes."
  settings.speed: { ko: 게임 속도, en: Game speed }
  settings.speed.about:
    ko: 달리기, 싸움, 붓기, 주사위가 이 속도로 흐릅니다. 늦춰서 세운 기록에는 표시가 남습니다.
    en: "Runs, fights, pours and dice go at this speed. A record set below 100% is marked."
  settings.playback: { ko: 실험실 붓기 재생, en: Lab playback }
  settings.playback.instant: { ko: 즉시, en: Instant }
  settings.playback.about:
    ko: 부은 결과를 보여 주는 빠르기입니다. 점수는 달라지지 않습니다.
    en: How fast a pour is shown. It never changes the score.
  settings.bell: { ko: 종소리, en: Bell }
  settings.bell.about:
    ko: 목표를 넘기거나 부딪히거나 가게에 큰일이 생기면 터미널 종을 울립니다.
    en: "Rings the terminal's bell at a target beaten, a hit, or trouble in the shop."
  settings.playLog: { ko: 플레이 기록, en: Play log }
  settings.playLog.about:
    ko: 내린 결정을 저장 폴더의 play-log에 남깁니다. 밖으로 보내지 않습니다.
    en: Logs your decisions to play-log in your saves folder. Nothing is sent anywhere.
  settings.keys: { ko: 키 바꾸기, en: Keys }
  settings.keys.about:
    ko: 행동마다 원하는 키를 정합니다. 메뉴의 화살표, Enter, Esc, 숫자는 늘 그대로 됩니다.
    en: "Choose the key for each action. Arrows, Enter, Esc and digits always work in menus."
  settings.keys.moved: { ko: "{count}개 바꿈", en: "{count} moved" }

  keys.press: { ko: "{control}에 쓸 키를 누르세요. Esc는 취소입니다.", en: "Press the new key for: {control}. Esc cancels." }
  keys.done: { ko: "{control}: 이제 {key} 키입니다.", en: "{control} is now {key}." }
  keys.taken:
    { ko: "{key} 키는 이미 '{other}'에 쓰입니다. 그것부터 옮기세요.", en: "{key} is taken by '{other}'. Move that first." }
  keys.reserved: { ko: "{key} 키는 메뉴가 씁니다. 다른 키를 고르세요.", en: "Menus need {key}. Choose another key." }
  keys.unusable:
    { ko: "글자, 숫자, 화살표, Space, Tab 중에서 고르세요.", en: "Choose a letter, a digit, an arrow, Space or Tab." }
  keys.default: { ko: 기본 키로, en: default key }
  keys.reset: { ko: 모두 기본 키로 되돌리기, en: Reset all keys }
  keys.reset.sure: { ko: 바꾼 키를 모두 처음대로 되돌릴까요?, en: Put every key back as it was? }
  keys.reset.none: { ko: 바꾼 키가 없습니다., en: No key has been moved. }
  keys.group.any: { ko: 공통, en: All }
  keys.group.title: { ko: 첫 화면, en: Title }
  keys.group.shop: { ko: 매장, en: Shop }
  keys.group.lab: { ko: 실험실, en: Lab }
  keys.group.travel: { ko: 여행, en: Travel }
  keys.group.night: { ko: 밤 산행, en: Night }
  keys.group.recruits: { ko: 식구, en: Recruits }

  control.up: { ko: 메뉴에서 위로, en: Up in menus }
  control.down: { ko: 메뉴에서 아래로, en: Down in menus }
  control.left: { ko: 메뉴에서 왼쪽, en: Left in menus }
  control.right: { ko: 메뉴에서 오른쪽, en: Right in menus }
  control.help: { ko: 도움말, en: Help }
  control.look: { ko: 그림체 바꾸기, en: Switch the look }
  control.pause: { ko: 달리기와 싸움 멈춤, en: Pause a run or a fight }
  control.title.delete: { ko: 저장 삭제, en: Delete a save }
  control.title.quit: { ko: 끝내기, en: Quit }
  control.shop.end: { ko: 하루 마감, en: End the day }
  control.shop.repeat: { ko: 계획대로 하루, en: Run today by the plan }
  control.shop.week: { ko: 일주일 돌리기, en: Run the week }
  control.shop.menu: { ko: 메뉴판과 가격, en: Menu and prices }
  control.shop.books: { ko: 장부, en: The books }
  control.shop.standing: { ko: 정기 주문, en: Standing order }
  control.shop.fit: { ko: 가게 꾸미기, en: Fit out }
  control.shop.people: { ko: 사람들, en: People }
  control.shop.hold: { ko: 설비 맡아 두기, en: Hold a fitting }
  control.shop.out: { ko: 외출, en: Go out }
  control.shop.withdraw: { ko: 메뉴에서 내리기, en: Withdraw a product }
  control.lab.tilt-left: { ko: 왼쪽으로 기울이기, en: Tilt left }
  control.lab.tilt-right: { ko: 오른쪽으로 기울이기, en: Tilt right }
  control.lab.jump: { ko: 다음 자리, en: Next spot }
  control.lab.watch: { ko: 미리 보기, en: Watch a pour }
  control.lab.swap: { ko: 병 교체, en: Swap a vial }
  control.lab.build: { ko: 내 구성, en: Your build }
  control.lab.tally: { ko: 점수 계산, en: The last tally }
  control.lab.codex: { ko: 도감, en: Codex }
  control.lab.speed: { ko: 재생 속도, en: Playback speed }
  control.lab.next: { ko: 다음 판, en: Next round }
  control.lab.inspect: { ko: 살펴보기, en: Inspect the beaker }
  control.lab.gear: { ko: 도구와 장치, en: Tools and devices }
  control.lab.sandbox: { ko: 모래놀이, en: Sandbox }
  control.lab.reroll: { ko: 리롤, en: Reroll the shop }
  control.travel.jump: { ko: 점프, en: Jump }
  control.travel.slide: { ko: 슬라이딩, en: Slide }
  control.travel.retry: { ko: 다시 달리기, en: Run again }
  control.night.left: { ko: 왼쪽으로 걷기, en: Walk left }
  control.night.right: { ko: 오른쪽으로 걷기, en: Walk right }
  control.night.stop: { ko: 서기, en: Stop }
  control.night.jump: { ko: 점프, en: Jump }
  control.night.dash: { ko: 대시, en: Dash }
  control.night.dash-too: { ko: 대시 (둘째 키), en: Dash (second key) }
  control.night.boil: { ko: 기름 끓어넘치기, en: Boil over }
  control.night.pass: { ko: 안 받기, en: Pass on an offer }
  control.night.forget: { ko: 카드 내려놓기, en: Lay a card down }
  control.night.reroll: { ko: 카드 다시 뽑기, en: Reroll the cards }
  control.recruits.care: { ko: 돌보기, en: Feed or release }
  control.recruits.shift: { ko: 근무, en: Shift }
  control.recruits.auto: { ko: 자동 급식, en: Auto meals }
  control.recruits.captures: { ko: 지난 영입, en: Last captures }
