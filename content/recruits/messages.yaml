messages:
  recruits.title: { ko: 영입자, en: Recruits }
  recruits.subtitle:
    ko: 영입한 적 · 누구든 파티에 합류할 수 있다
    en: Captured enemies · any of them can join the party
  recruits.empty: { ko: 아직 영입자가 없다, en: No recruits captured yet }
  recruits.empty.hint:
    ko: 싸움에서 이기면, 쓰러진 것들 가운데 누군가 따라올지도 모른다.
    en: Win a fight, and one of the fallen may follow you home.
  recruits.footer: { ko: "영입: {captured} · 파티: {party}", en: "Captured: {captured} · Party: {party}" }
  recruits.add: { ko: 파티에 추가, en: Add to party }
  recruits.remove: { ko: 파티에서 제외, en: Remove from party }
  recruits.hp: { ko: 생명력, en: HP }
  recruits.level: { ko: "Lv {level}", en: "Lv {level}" }
  recruits.exp: { ko: "경험치 {exp}/{needed}", en: "EXP {exp}/{needed}" }
  recruits.down: { ko: 기절, en: down }
  recruits.down.long: { ko: 0 · 먹어야 일어납니다, en: 0 · out until fed }
  recruits.hunger.fed: { ko: "{hours}시간 뒤 배고픔", en: "hungry in {hours} h" }
  recruits.hunger.starving: { ko: "굶는 중 · {hours}시간 뒤 떠남", en: "Starving · leaves in {hours} h" }
  recruits.action.later: { ko: "{name}(Lv {level}부터)", en: "{name} (from Lv {level})" }
  recruits.auto.on: { ko: 자동 급식 켬, en: Auto meals on }
  recruits.auto.off: { ko: 자동 급식 끔, en: Auto meals off }
  recruits.key.party: { ko: 파티, en: party }
  recruits.key.care: { ko: 먹이기, en: feed }
  recruits.key.auto: { ko: 자동 급식, en: auto meals }
  recruits.key.captures: { ko: 지난 영입, en: last captures }
  recruits.captures: { ko: 영입, en: Captures }
  recruits.release: { ko: 놓아주기, en: Let go }
  recruits.release.text:
    ko: 산으로 돌아간 {name}은(는) 레벨을 잊습니다. 같은 종류는 다시 영입할 수 있습니다.
    en: "{name} goes back up the mountain and forgets all it has learned. You can capture another."
  recruits.supply.meal: { ko: 끼니, en: a meal }
  recruits.supply.heals: { ko: "생명력 {percent}% 회복", en: "heals {percent}%" }
  recruits.supply.exp: { ko: "경험치 +{exp}", en: "+{exp} EXP" }
  recruits.help:
    ko: 싸움에서 이기면 쓰러진 적마다 영입 기회가 생깁니다. 영입할 수 있는 종류여야 하고, 같은 종류가 아직 없어야 하고, '넋 묶기' 기술이 있어야 하고, D100이 확률 이하로 나와야 합니다. 영입자는 생명력 {joinHp}(으)로 들어오며 파티에는 {partySize}명까지 넣습니다. 싸우다 입은 상처는 그대로 남고, 생명력이 0이면 먹일 때까지 쉽니다. {hungryAfter}시간을 굶으면 매시간 생명력을 1 잃고, {leavesAfter}시간을 굶으면 떠납니다. 자동 급식을 켜 두면 배고파질 때 통닭을 꺼내 먹습니다.
    en: After a victory each fallen enemy has a chance to be captured. It must be a kind that can be, you must not have one already, you must have the Spirit binder skill, and a D100 must come in at or under its chance. It joins with {joinHp} HP. The party holds {partySize}. Wounds last, and one at 0 HP sits out until it is fed. After {hungryAfter} hours without food a recruit loses 1 HP an hour, and after {leavesAfter} it leaves. With auto meals on, it helps itself to a chicken when it gets hungry.

  recruits.failed: { ko: "놓친 {name}: {reason}", en: "Missed {name}: {reason}" }
  recruits.capture.roll: { ko: "넋 묶기: {name}", en: "Spirit binder: {name}" }
  recruits.capture.nobody: { ko: 쓰러뜨린 적이 없습니다., en: Nobody was defeated. }
  recruits.capture.joined:
    ko: 따라옵니다! ({rolls}번째 굴림, {roll} ≤ {chance})
    en: "Follows you! (roll {rolls}: {roll} ≤ {chance})"
  recruits.capture.missed:
    ko: 굴림 실패 ({rolls}번 중 최저 {roll} > {chance})
    en: "failed the roll (best of {rolls}: {roll} > {chance})"
  recruits.capture.untameable: { ko: 영입할 수 없는 종류, en: this kind cannot be captured }
  recruits.capture.have-one: { ko: 같은 종류가 이미 있음, en: you have one already }
  recruits.capture.forbidden: { ko: "조건 `{condition}`이(가) 막음", en: "forbidden by `{condition}`" }
  recruits.condition.skill: { ko: 넋 묶기 기술이 없음, en: you lack the Spirit binder skill }

  recruits.left: { ko: "그새 {name}이(가) 떠났다.", en: "{name} has left." }
  recruits.left.hunger:
    ko: 굶다 못한 {name}이(가) 빈 접시를 두고 떠났다.
    en: "{name} has gone, and left an empty plate where you would see it."
  recruits.notice.hungry:
    ko: 굶은 {name}이(가) 쳐다본다. {hours}시간 안에 먹이지 않으면 떠난다.
    en: "{name} is starving, and will leave in {hours} hours."
  recruits.levelled: { ko: "싸우며 자란 {name}, 이제 레벨 {level}.", en: "{name} has reached level {level}." }
  recruits.fed:
    ko: 영입자들이 {count}끼를 챙겨 먹었다.
    en: The recruits helped themselves to {count, plural, one {a meal} other {# meals}}.

  refusal.recruits-unknown: { ko: 그런 영입자는 없습니다., en: There is no such recruit. }
  refusal.recruits-party-full:
    ko: 파티는 {size}명까지입니다. 먼저 한 명을 빼 주세요.
    en: The party holds {size}. Remove someone first.
  refusal.recruits-no-supply: { ko: 남은 것이 없습니다., en: You have none left. }
  refusal.recruits-needs-meal:
    ko: 기절한 영입자는 끼니부터 먹여야 합니다.
    en: A recruit who is down needs a meal first.
  refusal.recruits-no-need: { ko: 지금은 써도 달라질 것이 없습니다., en: It would do nothing for them now. }
  problem.recruits-frail:
    ko: 생명력이 합류할 때의 생명력(joinHp)보다 낮습니다
    en: its HP is less than what a recruit joins with (joinHp)
  problem.recruits-portrait:
    ko: 초상화는 가로 10, 세로 8픽셀(글자로는 4줄)까지입니다
    en: a portrait is at most 10 wide and 8 pixels, or 4 lines of letters, high
  noun.recruitable: { ko: 영입 대상, en: recruitable type }
  noun.supplies: { ko: 보급품, en: supply }
