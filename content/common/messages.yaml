# Words that every mode shares. {name} is filled in by the game; 이(가) and its like pick the right particle.
messages:
  app.name: { ko: 심야통닭, en: Midnight Fryer }
  app.sign: { ko: 심 야 통 닭, en: MIDNIGHT FRYER }
  app.help: { ko: 도움말, en: Help }
  app.notice: { ko: 알림, en: Notice }
  app.too-small: { ko: 창을 조금 더 키워 주세요., en: Please make the window larger. }

  common.cancel: { ko: 취소, en: Never mind }
  common.on: { ko: 켬, en: "On" }
  common.off: { ko: 끔, en: "Off" }
  common.more: { ko: "↓ {lines}줄 더", en: "↓ {lines} more" }
  common.end: { ko: ↑ 끝, en: ↑ end }
  common.share: { ko: "공유: play {mode} --code", en: "Share it: play {mode} --code" }
  common.seed: { ko: "시드 {seed}", en: "Seed {seed}" }

  key.back: { ko: 뒤로, en: back }
  key.change: { ko: 바꾸기, en: change }
  key.choose: { ko: 고르기, en: choose }
  key.continue: { ko: 계속, en: continue }
  key.delete: { ko: 삭제, en: delete }
  key.open-copy: { ko: 사본 열기, en: open a copy }
  key.help: { ko: 도움말, en: help }
  key.leave: { ko: 나가기, en: leave }
  key.look: { ko: 그림체, en: look }
  key.page: { ko: 넘기기, en: page }
  key.pause: { ko: 멈춤, en: pause }
  key.quit: { ko: 끝내기, en: quit }
  key.scroll: { ko: 넘기기, en: scroll }
  key.select: { ko: 선택, en: select }
  key.start: { ko: 시작, en: start }

  dice.needs: { ko: "{chance} 이하면 성공", en: "{chance} or under passes" }
  dice.higher: { ko: 높을수록 좋습니다, en: Higher is better }
  dice.rolled: { ko: "주사위 {roll}", en: "Rolled {roll}" }
  dice.success: { ko: 성공, en: Success }
  dice.failure: { ko: 실패, en: Failure }

  won.exact: { ko: "{amount}원", en: "₩{amount}" }
  # Each language counts in its own steps: Korean in ten thousands, English in thousands.
  won.large-1: { ko: "{amount}만", en: "₩{amount}k" }
  won.large-2: { ko: "{amount}억", en: "₩{amount}M" }
  won.large-3: { ko: "{amount}조", en: "₩{amount}B" }

  mode.campaign: { ko: 치킨집, en: Campaign }
  mode.campaign.about:
    { ko: 산 아래 치킨집에서 보내는 일 년., en: One year in the chicken shop under the mountain. }
  mode.lab: { ko: 실험실, en: The Lab }
  mode.lab.about:
    ko: 비커에 이것저것 붓고, 반응을 엮어 목표 점수를 넘깁니다.
    en: Pour things into a beaker and chain their reactions to beat the target.
  mode.travel: { ko: 여행, en: Travel }
  mode.travel.about:
    ko: 인천에서 뉴욕까지, 뛰고 미끄러지며 약속 시간을 맞춥니다.
    en: Jump and slide from Incheon to New York, and be on time for once.
  mode.night: { ko: 밤 산행, en: Night }
  mode.night.about:
    ko: 목숨 하나로 산을 오릅니다. 쓰러뜨린 것들이 집까지 따라옵니다.
    en: Climb the mountain on one life. What you beat may follow you home.

  title.tagline:
    ko: |-
      산 아래 치킨집.
      밤에 오는 손님은
      늘 배가 고프다.
    en: |-
      A chicken shop at the
      foot of the mountain.
      The night is hungry.
  title.continue: { ko: 이어 하기, en: Continue }
  title.new: { ko: 새로 개업, en: New campaign }
  title.new.about:
    ko: "사장을 고르고 한 해, 또는 한 철 동안 매장을 꾸립니다."
    en: "Pick an owner and run the shop for a year, or one season."
  title.arcade: { ko: 아케이드, en: Arcade }
  title.arcade.about:
    { ko: "실험실, 여행, 밤 산행을 따로 즐깁니다.", en: "The Lab, Travel and Night, each on its own." }
  title.daily: { ko: 오늘의 시드, en: Today's seed }
  title.daily.about: { ko: 오늘은 누구나 같은 판을 받습니다., en: Everyone is dealt the same game today. }
  title.daily.fresh: { ko: 아직 안 함, en: not begun }
  title.daily.rules:
    ko: 날짜가 곧 시드입니다. 모드마다 따로 저장되고, 다시 시작해도 시드는 그대로입니다. 자정에 새 판이 나옵니다.
    en: "The date is the seed. Each mode has a save of its own, which keeps the seed if you start again. A new one comes at midnight."
  title.book: { ko: 규칙서, en: Rule book }
  title.book.about: { ko: 모든 규칙과 숫자., en: "Every rule, with its numbers." }
  title.collection: { ko: 수집함, en: Collection }
  title.collection.about: { ko: 지금까지 찾아낸 것들., en: All that you have found so far. }
  title.settings: { ko: 설정, en: Settings }
  title.settings.about: { ko: "언어(Language), 그림체, 속도, 키.", en: "Language (언어), look, speed and keys." }
  title.quit: { ko: 끝내기, en: Quit }
  title.quit.about: { ko: 결정할 때마다 저장되어 있습니다., en: Every decision is already saved. }
  # What the night's customer says, beside each item of the title's menu.
  title.continue.said: { ko: 기다렸잖아요…, en: I waited… }
  title.new.said: { ko: 반반 무 많이!, en: Are you open? }
  title.arcade.said: { ko: 한 판만 더., en: One more go. }
  title.daily.said: { ko: 오늘 자 왔소!, en: Fresh today! }
  title.collection.said: { ko: 나도 모으는데., en: I collect too. }
  title.book.said: { ko: 다 적혀 있소., en: It is written. }
  title.settings.said: { ko: 나 어때 보여?, en: How do I look? }
  title.quit.said: { ko: 가지 마요., en: Don't go. }
  title.no-saves: { ko: 아직 저장된 게임이 없습니다., en: There is no saved game yet. }
  title.unreadable: { ko: 읽을 수 없음, en: cannot be read }
  title.name-slot:
    ko: 저장할 이름을 적어 주세요. 그대로 두어도 됩니다.
    en: Name this save, or keep the name below.
  title.slot-name: { ko: "통닭집 {number}", en: "Shop {number}" }
  title.slot-taken:
    { ko: 이미 있는 이름입니다. 다른 이름을 적어 주세요., en: That name is taken. Try another. }
  title.help:
    ko: 화살표, 숫자, 마우스로 고르고 Enter로 결정합니다. 맨 아랫줄에는 지금 쓸 수 있는 키가 나오며, 눌러도 됩니다. 게임은 결정할 때마다 저장되니 언제 꺼도 괜찮습니다.
    en: Choose with the arrows, the digits or the mouse. The bottom line lists the keys that work now, and you can click them too. The game saves after every decision, so you can leave at any time.

  refusal.not-json: { ko: JSON이 아닌 줄입니다., en: That line is not JSON. }
  refusal.not-an-action:
    ko: 이 모드의 행동이 아닙니다. actions 목록의 모양을 따라 주세요.
    en: That is not an action of this mode. Follow the shapes in the actions list.
  refusal.not-now: { ko: 지금은 할 수 없습니다., en: That cannot be done now. }
