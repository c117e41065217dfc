# --plain: the game line by line, for screen readers. Most of its words are the screens' own.
messages:
  plain.help:
    ko: "번호를 치고 Enter를 누르세요. ?3처럼 치면 그 항목의 설명, ?는 도움말, 빈 줄은 다시 읽기, 0은 뒤로, q는 끝내기입니다."
    en: "Type a number, then Enter. ?3 tells you more about choice 3, ? gives help, an empty line reads the choices again, 0 goes back and q quits."
  plain.about:
    ko: 화면으로 하는 게임과 같은 저장 슬롯을 씁니다. 실시간으로 하는 여행과 밤 산행은 치킨집 안에서 주사위로 치릅니다.
    en: "This uses the same saves as the game on screen. Travel and Night run in real time, so here you meet them in the campaign, where the dice settle them."
  plain.real-time:
    ko: "`{mode}` 모드는 실시간이라 --plain으로는 할 수 없습니다. `play campaign --plain`에서는 주사위로 치를 수 있습니다."
    en: "`{mode}` runs in real time, so it has no --plain. In `play campaign --plain` the dice settle it."
  plain.choose: { ko: "번호 (1~{most}):", en: "Choose, 1 to {most}:" }
  plain.back: { ko: 0. 뒤로., en: 0. Back. }
  plain.unknown: { ko: "그런 번호는 없습니다. 빈 줄을 치면 다시 읽습니다.", en: "That is not one of the choices. An empty line reads them again." }
  plain.refused: { ko: "지금은 안 됨: {why}", en: "Not now: {why}" }
  plain.range: { ko: "{least}부터 {most}까지. 빈 줄은 취소:", en: "From {least} to {most}, or an empty line to go back:" }
  plain.range-usual: { ko: "{least}부터 {most}까지. 빈 줄은 {usual}:", en: "From {least} to {most}, or an empty line for {usual}:" }
  plain.name-slot: { ko: "저장할 이름. 빈 줄은 {suggested}:", en: "Name this save, or an empty line for {suggested}:" }
  plain.rolled: { ko: "확률 {chance}%에 주사위 {roll}, {result}", en: "Rolled {roll} against {chance}%: {result}" }
  plain.of: { ko: "{all} 중 {some}", en: "{some} of {all}" }
  plain.have: { ko: (있음), en: (have) }
  plain.turns: { ko: 고르면 바뀝니다, en: Choose to change }
  plain.go-on: { ko: 계속, en: Continue }

  plain.lab.help:
    ko: "붓기를 다 쓰기 전에 목표를 넘기세요. 보석은 제 계열의 반응이 닿으면 캐지고, 그 병과 그 뒤의 모든 병을 곱해 줍니다. 병을 고르면 자리마다 예상 연쇄와 보석에 미칠 영향을 알려 줍니다. 보석부터 캐고 가장 긴 연쇄는 마지막에 터뜨리세요. 재료 뒤의 숫자는 양입니다."
    en: "Reach the target before your pours run out. A reaction of a gem's own family frees it, and it then multiplies that pour and every later one. Choose a vial, and each spot tells you its likely chain and what it would do to the gems. Free the gems first, and keep the longest chain for last. The number after a material is its amount."
  plain.lab.find: { ko: "{name}: {column}칸 {row}줄, {setting} 속", en: "{name} at column {column}, row {row}, in {setting}" }
  plain.lab.cash-out: { ko: "목표를 넘겼습니다. 판 끝내기", en: "The target is met: end the round" }
  plain.lab.needs: { ko: "{name}이(가) 닿아야 하지만 곧장 부어서는 안 됩니다.", en: "{name} must reach it, but a straight pour will not do." }
  plain.lab.likely: { ko: "{column}칸의 {name}을(를) 캘 듯", en: "Likely frees the {name} at column {column}" }
  plain.lab.buried: { ko: "경고: {column}칸의 {name}이(가) 묻힘", en: "Warning: buries the {name} at column {column}" }
  plain.lab.spoilt: { ko: "경고: {column}칸의 {name}을(를) 감싼 재료를 헛되이 씀", en: "Warning: wastes the setting of the {name} at column {column}" }
  plain.lab.freed: { ko: "{column}칸의 {name}을(를) 캤습니다.", en: "Freed the {name} at column {column}." }
  plain.lab.factor: { ko: "캔 보석이 점수를 {times}배로 만듭니다.", en: "Your gems multiply each pour by {times}." }
  plain.lab.which-row: { ko: 위에서 몇 번째 줄?, en: "Which row, from the top?" }
  plain.lab.which-place: { ko: 어디에?, en: Where? }
  plain.lab.other-place: { ko: 다른 자리, en: Another place }
  plain.lab.next-board: { ko: 다음 판형 보기, en: Look at the next board }
  plain.lab.add: { ko: 재료 넣기, en: Add a material }
  plain.lab.empty-it: { ko: 비커 비우기, en: Empty the beaker }
  plain.lab.shop-help:
    ko: 촉매는 칸에 있는 동안 계속 작동합니다. 초반에는 칩과 배수를 더하는 것이 좋고, 뒤로 갈수록 배수를 곱하는 것이 필요합니다.
    en: "A catalyst works for as long as it is in a slot. Added chips and mult are best early. Later you need those that multiply."
  plain.lab.standing:
    ko: "점수 {score}, 목표 {target}. 붓기 {pours}번, 교체 {swaps}번 남음."
    en: "Score {score} of {target}. {pours, plural, one {# pour} other {# pours}} and {swaps, plural, one {# swap} other {# swaps}} left."
  plain.lab.empty: { ko: "빈 비커. {name}, 가로 {width}칸. {about}", en: "The beaker is empty. {name}, {width} columns wide. {about}" }
  plain.lab.stretch: { ko: "{from}~{to}칸, 위에서부터: {layers}.", en: "Columns {from} to {to}, from the top: {layers}." }
  plain.lab.reacts-here: { ko: "비커의 {names}과(와) 반응", en: "Reacts here with {names}" }
  plain.lab.where: { ko: "{vial}을(를) 어디에 부을까요?", en: "Pour {vial} where?" }
  plain.lab.column: { ko: "{column}칸", en: "Column {column}" }
  plain.lab.tilted: { ko: "{column}칸, 기울기 {tilt}", en: "Column {column}, tilt {tilt}" }
  plain.lab.lands: { ko: "{on} 위", en: "Lands on {on}" }
  plain.lab.lands-at: { ko: "{column}칸의 {on} 위", en: "Lands on {on}, at column {column}" }
  plain.lab.ridge: { ko: 솟은 유리, en: a glass ridge }
  plain.lab.floor: { ko: 맨바닥, en: the bare floor }
  plain.lab.would-score: { ko: "{score}점", en: "Scores {score}" }
  plain.lab.by-hand: { ko: "다른 칸, 또는 기울여 붓기", en: "Another column, or a tilt" }
  plain.lab.which-column: { ko: 몇 번째 칸?, en: Which column? }
  plain.lab.which-tilt: { ko: "기울기는? 음수가 왼쪽입니다.", en: "What tilt? Minus is to the left." }
  plain.lab.look-for:
    ko: "반응이 일어나는 자리를 고르세요. 아직 못 본 반응, '{name}'입니다."
    en: "Choose a spot where something reacts. That will be {name}."
  plain.lab.swap: { ko: 이 병을 새 병으로 교체, en: Swap this vial for a new one }
  plain.lab.scored: { ko: "{score}점:", en: "Scored {score}:" }
  plain.lab.discovered: { ko: "새 반응: {name}", en: "New reaction: {name}" }
  plain.lab.asleep: { ko: "잠든 촉매: {names}", en: "Not working now: {names}" }
  plain.lab.next: { ko: "다음에 뽑을 병:", en: "Next to draw:" }
  plain.lab.lesson: { ko: 병을 고르고 아무 데나 부어 보세요., en: Choose the vial and pour it anywhere. }
  plain.lab.purse: { ko: "가진 돈 {money}. 다음 목표 {target}.", en: "You have {money}. The next target is {target}." }
  plain.lab.more: { ko: "구성, 도감, 나가기", en: "Your build, the codex, or leave" }

  plain.shop.standing:
    ko: "{hours}시간 남음. 잔고 {cashWon}. 피로도 {fatigue}, 체력 {stamina}."
    en: "{hours, plural, one {# hour} other {# hours}} left. Cash {cashWon}. Fatigue {fatigue} of {stamina}."
  plain.shop.day:
    ko: "{day}일째: {sold}마리 판매, 놓친 손님 {lost}명, 점유율 {share}%, 순이익 {profitWon}."
    en: "Day {day}: sold {sold}, lost {lost}, share {share}%, net {profitWon}."
  plain.shop.difficulty: { ko: 난이도, en: Difficulty }
  plain.shop.grade: { ko: 어느 닭으로?, en: Which kind? }
  plain.shop.how-many: { ko: 몇 마리?, en: How many chickens? }
  plain.shop.up-to: { ko: "아침마다 몇 마리까지 채울까요? 0은 해지입니다.", en: "Top up to how many each morning? 0 stops it." }
  plain.shop.dish:
    ko: "{priceWon}, 적정가 {fairWon}, 품질 {quality}, 연구도 {mastery}"
    en: "{priceWon}, fair price {fairWon}, quality {quality}, mastery {mastery}"
  plain.shop.reprice: { ko: 가격 바꾸기, en: Change the price }
  plain.shop.new-price: { ko: "새 가격은? 적정가는 {fairWon}입니다.", en: "The new price? The fair price is {fairWon}." }
  plain.shop.sell-here: { ko: "{recipe} 팔기 시작", en: "Start selling {recipe}" }
  plain.shop.drop-here: { ko: "{recipe} 그만 팔기", en: "Stop selling {recipe}" }
  plain.shop.no-routine: { ko: 먼저 하루를 직접 보내야 합니다., en: Work one day by hand first. }
  plain.shop.nowhere: { ko: 아직 갈 데가 없습니다., en: There is nowhere to go yet. }
  plain.shop.shift-on: { ko: 낮 근무 시키기, en: Put on the day shift }
  plain.shop.shift-off: { ko: 낮 근무에서 빼기, en: Take off the day shift }
  plain.shop.more: { ko: "규칙서, 설정, 나가기", en: "Rule book, settings, or leave" }
  plain.shop.stranded:
    ko: "이 저장은 '{outing}' 도중입니다. 실시간이라 여기서는 이어 할 수 없습니다."
    en: "This save is in the middle of an outing ({outing}), which runs in real time and cannot go on here."
