# The terms of outings, favours and recruits at the shop.
messages:
  outing.lab: { ko: 뒷방 실험실, en: The back room }
  outing.travel: { ko: 여행, en: A trip }
  outing.night: { ko: 밤 산행, en: The mountain }
  event-kind.story: { ko: 한 해의 이야기, en: the year's story }

  effect.open: { ko: "새 외출: {what}", en: "New outing: {what}" }
  effect.wild: { ko: "산닭 {by}", en: "Mountain birds {by}" }
  effect.wisps: { ko: "혼불 {by}", en: "Wisps {by}" }
  effect.vial: { ko: "병: {vial}", en: "Vial: {vial}" }
  effect.learn: { ko: "레시피: {recipe} (연구도 +{mastery})", en: "Recipe: {recipe} (mastery +{mastery})" }
  effect.capture: { ko: "{spirit} 영입 기회", en: "A chance to recruit {spirit}" }
  effect.favour: { ko: "부탁: {goal} ({days}일)", en: "Favour: {goal} ({days} days)" }

  measure.antes: { ko: 통과한 실험, en: a count of antes beaten }
  measure.labWins: { ko: 실험 완주 횟수, en: a count of Lab wins }
  measure.cities: { ko: 다녀온 도시, en: a count of cities visited }
  measure.nights: { ko: 밤 산행 횟수, en: a count of nights on the mountain }
  measure.stages: { ko: 넘은 고개, en: a count of stages cleared }
  measure.deaths: { ko: 산에서 쓰러진 횟수, en: a count of deaths }
  measure.recruits: { ko: 식구, en: a count of recruits }
  measure.onShift: { ko: 근무 중인 식구, en: a count of recruits at work }
  measure.hungry: { ko: 굶은 식구, en: a count of hungry recruits }
  needs.visited: { ko: "{what} 여행", en: "a visit to {what}" }
  needs.cleared: { ko: "{what} 돌파", en: "{what} cleared" }
  needs.hasRecruit: { ko: "{what} 영입", en: "{what} as a recruit" }
  needs.bond: { ko: "{what} 유대", en: "Hearts with {what}" }
  needs.working: { ko: "{what} 근무", en: "{what} on the shift" }

  campaign.some-city: { ko: 먼 도시, en: a far city }
  campaign.some-stage: { ko: 산 중턱, en: the mountainside }
  campaign.some-spirit: { ko: 산에서 온 것, en: something from the mountain }
  campaign.some-reaction: { ko: 이름 모를 반응, en: a nameless reaction }

  news.opened: { ko: "외출 메뉴에 {what} 추가.", en: "New under Go out: {what}." }
  news.favour-done: { ko: "부탁 완료: {goal}", en: "Favour done: {goal}" }
  news.favour-missed: { ko: "기한이 지났다: {goal}", en: "Too late: {goal}" }
  news.capture-joined:
    ko: "{spirit} 영입 성공: 확률 {chance}%에 주사위 {roll}"
    en: "{spirit} was won over: rolled {roll}, on a chance of {chance}%"
  news.capture-missed:
    ko: "{spirit} 영입 실패: 확률 {chance}%에 주사위 {roll}"
    en: "{spirit} got away: rolled {roll}, on a chance of {chance}%"
  news.recruit-joined: { ko: "새 식구: {spirit}", en: "{spirit} has followed you home." }
  news.recruit-left: { ko: "산으로 돌아감: {spirit}", en: "{spirit} has gone back to the mountain." }
  news.recruit-transformed: { ko: "모습이 바뀜: {spirit}", en: "{spirit} has taken a new form." }
  news.recruit-levelled: { ko: "{spirit} 레벨 {level}", en: "{spirit} reached level {level}." }
  warning.night: { ko: 오늘 밤 산길이 열립니다., en: The mountain path opens tonight. }
  warning.opened: { ko: "새로 할 수 있는 일이 생겼습니다.", en: "There is something new to try." }
  warning.site:
    ko: "계약할 수 있는 자리가 내일 넘어갑니다."
    en: "A site that you could sign for goes tomorrow."

  refusal.away: { ko: 지금은 외출 중입니다., en: You are out of the shop. }
  refusal.not-open: { ko: 아직 갈 수 없는 곳입니다., en: The story has not opened that yet. }
  refusal.too-far: { ko: 앞의 곳을 먼저 다녀와야 합니다., en: Clear the places before it first. }
  refusal.lab-airing:
    ko: "뒷방을 환기하는 중입니다. {days}일 남았습니다."
    en: "The back room is airing for {days, plural, one {# more day} other {# more days}}."
  refusal.not-on-shelf: { ko: 선반에 그런 병이 없습니다., en: That vial is not on the shelf. }
  refusal.not-tonight:
    ko: "산길은 {days, plural, =1 {내일} other {#일 뒤}} 밤에 열립니다."
    en: "The path opens {days, plural, =1 {tomorrow night} other {in # days}}."
  refusal.last-day: { ko: 한 해의 마지막 날에는 안 됩니다., en: Not on the last day of the year. }
  refusal.worked-today: { ko: 오늘 일한 식구는 밤에 싸우지 못합니다., en: "It worked today, so it cannot fight tonight." }
  refusal.shift-full: { ko: "근무는 {most}명까지입니다.", en: "The shift holds {most}." }
  refusal.no-such-difficulty: { ko: 그런 난이도는 없습니다., en: There is no such difficulty. }

  noun.favours: { ko: 부탁, en: favour }
  noun.difficulties: { ko: 난이도, en: difficulty }
  noun.rivals: { ko: 경쟁자, en: rival }
  problem.no-such-face:
    ko: "`{word}`은(는) `faces`에도 `recruitable`에도 없습니다"
    en: "`{word}` is in neither `faces` nor `recruitable`"
  problem.face-too-large:
    ko: 초상화는 가로 12, 세로 12픽셀(ASCII는 6줄)까지입니다
    en: "a portrait is at most 12 pixels wide and 12 high, or 6 rows in ASCII"
