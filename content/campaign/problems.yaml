# What `validate` and a refused action say about the campaign.
messages:
  noun.events: { ko: 이벤트, en: event }
  noun.recipes: { ko: 레시피, en: recipe }
  noun.characters: { ko: 캐릭터, en: character }
  noun.grades: { ko: 재료 등급, en: grade }
  noun.work: { ko: 행동, en: work }
  noun.strategies: { ko: 전략, en: strategy }
  noun.districts: { ko: 상권, en: district }
  noun.stat: { ko: 스탯, en: stat }
  noun.category: { ko: 분류, en: category }
  noun.line: { ko: 연구 분야, en: research line }
  noun.modifier: { ko: 보정, en: modifier }
  noun.season: { ko: 계절, en: season }
  noun.weekday: { ko: 요일, en: weekday }
  noun.kind: { ko: 종류, en: kind }
  noun.trigger: { ko: 계기, en: trigger }
  noun.result: { ko: 결과, en: result }
  noun.move: { ko: 움직임, en: move }
  noun.answer: { ko: 대응, en: answer }

  problem.needs-check:
    { ko: "`success`와 `failure`에는 `check`가 있어야 합니다", en: "`success` and `failure` need a `check`" }
  fix.needs-check:
    { ko: "예: check: { stat: cook, chance: 50 }", en: "for example, check: { stat: cook, chance: 50 }" }
  problem.needs-outcome:
    ko: "`check`에는 `success`나 `failure`가 있어야 합니다"
    en: "a `check` needs a `success` or a `failure`"
  problem.chance-on-chain:
    ko: "`next`로 이어지는 chain 이벤트에서는 `chance`가 아무 일도 하지 않습니다"
    en: "`chance` does nothing on a chain event, which comes whenever a `next` names it"
  fix.chance-on-chain:
    ko: "앞의 `next`를 `{draw}`(으)로 바꿔 주세요"
    en: "write the `next` before it as `{draw}`"
  problem.waits-for-ever:
    ko: "`{id}`은(는) 일어날 수 없습니다. `{word}`을(를) 기다리는데, 그것을 가져올 이벤트({events})도 일어날 수 없습니다"
    en: "`{id}` can never happen: it waits for `{word}`, and neither can the event that brings it ({events})"
  fix.waits-for-ever:
    ko: 하나는 조건 없이 일어나게 하거나, 다른 이벤트에서 플래그를 세워 주세요
    en: let one of them happen without the other, or set the flag in another event
  problem.modifier-too-large:
    { ko: "이 보정은 -1000에서 1000 사이여야 합니다", en: "this modifier must be between -1000 and 1000" }
  problem.crisis-without-reward:
    { ko: 이 위기는 극복해도 보상이 없습니다, en: overcoming this crisis pays no reward }
  fix.crisis-without-reward:
    ko: 성공 결과나 이어지는 이벤트에 자금, 경험치, 레시피 같은 이득을 넣어 주세요
    en: give its success, or an event that follows it, a gain such as cash, EXP or a recipe

  refusal.pick-character: { ko: 먼저 사장을 골라 주세요., en: Pick a character first. }
  refusal.no-such-character: { ko: 그런 캐릭터는 없습니다., en: There is no such character. }
  refusal.campaign-over: { ko: 이번 장사는 끝났습니다., en: This campaign has ended. }
  refusal.event-waiting: { ko: 이벤트가 선택을 기다리고 있습니다., en: An event is waiting for your choice. }
  refusal.must-choose: { ko: 선택지 하나를 골라야 합니다., en: One of the choices must be taken. }
  refusal.no-such-choice: { ko: 그런 선택지는 없습니다., en: There is no such choice. }
  refusal.choice-closed: { ko: 이 선택지의 조건이 맞지 않습니다., en: That choice's condition does not hold. }
  refusal.applicants-waiting:
    { ko: 지원자들이 답을 기다리고 있습니다., en: The applicants are waiting for an answer. }
  refusal.no-such-person: { ko: 그런 사람은 없습니다., en: There is no such person. }
  refusal.fainted: { ko: 기절해서 아무것도 할 수 없습니다., en: You have fainted and can do nothing. }
  refusal.no-such-work: { ko: 그런 행동은 없습니다., en: There is no such work. }
  refusal.done-today: { ko: 오늘은 이미 했습니다., en: Already done today. }
  refusal.no-hours:
    { ko: "{hours}시간이 필요합니다.", en: "It needs {hours, plural, one {# hour} other {# hours}}." }
  refusal.still-running:
    ko: "아직 진행 중입니다. {days}일 뒤에 다시 할 수 있습니다."
    en: "Still running. It can be renewed in {days, plural, one {# day} other {# days}}."
  refusal.not-needed: { ko: 이 행동의 조건이 맞지 않습니다., en: Its condition does not hold. }
  refusal.no-cash: { ko: "{neededWon}이 필요합니다.", en: "It needs {neededWon}." }
  refusal.no-such-grade: { ko: 그런 재료 등급은 없습니다., en: There is no such grade. }
  refusal.bad-amount: { ko: 한 마리 이상 주문해야 합니다., en: Order at least one chicken. }
  refusal.no-room:
    { ko: "냉장고에 {room}마리만 더 들어갑니다.", en: "The fridge has room for only {room} more." }
  refusal.bad-level:
    { ko: "정기 주문은 0~{room}마리로 정합니다.", en: "A standing order is for 0 to {room} chickens." }
  refusal.bad-price:
    ko: "가격은 {maxWon}까지 {stepWon} 단위로 정합니다."
    en: "A price goes in steps of {stepWon}, from ₩0 to {maxWon}."
  refusal.not-on-menu: { ko: 메뉴에 없는 제품입니다., en: That is not on the menu. }
  refusal.already-on-menu: { ko: 이미 메뉴에 있습니다., en: That is already on the menu. }
  refusal.last-product: { ko: 하나뿐인 메뉴는 내릴 수 없습니다., en: The only product cannot be withdrawn. }
  refusal.menu-full: { ko: "메뉴는 {most}개까지입니다.", en: "The menu holds {most} products." }
  refusal.no-such-recipe: { ko: 가진 레시피가 아닙니다., en: You have no such recipe. }
  refusal.no-recipes-left:
    { ko: 연구로 찾을 레시피는 다 찾았습니다., en: Research has no more recipes to find. }
  refusal.already-mastered: { ko: 연구도가 이미 100입니다., en: It is fully mastered. }
  refusal.research-finished: { ko: 이 연구는 끝까지 마쳤습니다., en: This line of research is complete. }
  refusal.no-such-stat: { ko: 공부할 능력치를 골라 주세요., en: Name a stat to study. }
  refusal.staff-full: { ko: "알바는 {most}명까지입니다.", en: "The shop has room for {most} part-timers." }
  refusal.no-such-district:
    { ko: 매장을 낼 수 있는 상권이 아닙니다., en: That district is not free for a branch. }
  refusal.no-such-branch: { ko: 그곳에는 지점이 없습니다., en: You have no branch there. }
