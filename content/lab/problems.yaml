# What `validate` says about the Lab's content.
messages:
  noun.materials: { ko: 재료, en: material }
  noun.reactions: { ko: 반응, en: reaction }
  noun.vials: { ko: 병, en: vial }
  noun.vialMods: { ko: 병 가공, en: vial modifier }
  noun.catalysts: { ko: 촉매, en: catalyst }
  noun.vouchers: { ko: 설비, en: voucher }
  noun.bossRules: { ko: 보스 규칙, en: boss rule }
  noun.beakers: { ko: 비커, en: beaker }
  noun.decks: { ko: 덱, en: deck }
  noun.stakes: { ko: 맵기, en: stake }
  noun.boards: { ko: 판형, en: board }
  noun.finds: { ko: 보물, en: find }
  noun.devices: { ko: 장치, en: device }
  noun.tools: { ko: 도구, en: tool }
  noun.skipRewards: { ko: 건너뛰기 보상, en: skip reward }
  noun.puzzles: { ko: 퍼즐, en: puzzle }
  noun.neighbour: { ko: 따라 할 자리, en: place to copy }
  noun.deviceKind: { ko: 장치 종류, en: kind of device }
  noun.strokeAct: { ko: 도구 동작, en: action of a tool }
  noun.strokeShape: { ko: 도구 범위, en: shape of a tool }
  noun.trick: { ko: 도구 기능, en: trick }
  noun.packKind: { ko: 꾸러미 종류, en: kind of pack }
  noun.topic: { ko: 퍼즐 주제, en: topic }
  noun.labVisitors: { ko: 실험실 손님, en: Lab visitor }
  noun.labUnlocks: { ko: 실험실 해금, en: Lab unlock }
  noun.labAchievements: { ko: 실험실 업적, en: Lab achievement }
  noun.archetype: { ko: 계열, en: archetype }
  noun.labTrigger: { ko: 발동 시점, en: trigger }
  noun.state: { ko: 물질의 상태, en: state of matter }
  noun.modKind: { ko: 가공 종류, en: kind of modifier }
  noun.rarity: { ko: 희귀도, en: rarity }
  noun.role: { ko: 역할, en: role }

  problem.lab-one-count:
    ko: "`per`에는 셀 것을 하나만 적습니다"
    en: "`per` takes exactly one thing to count"
  problem.lab-bad-walls:
    ko: "벽은 `#`과 `.`으로 한 줄에 24자씩, 19줄까지 그립니다"
    en: "walls are up to 19 rows of 24 characters, each `#` or `.`"
  problem.lab-does-nothing: { ko: 아무것도 바꾸지 않습니다, en: this changes nothing }
  problem.lab-wrong-trigger:
    ko: 이 발동 시점에는 이 효과가 듣지 않습니다
    en: this effect does nothing on this trigger
  fix.lab-wrong-trigger:
    ko: "`on: pour`로 바꾸거나 growChips, growMult, money를 써 주세요"
    en: "use `on: pour`, or an effect such as growChips, growMult or money"
  problem.lab-endless-round:
    ko: 이대로면 판이 끝나지 않을 수 있습니다
    en: a round with this might never end
  fix.lab-endless-round: { ko: "`once: true`를 넣어 주세요", en: "add `once: true`" }
  problem.lab-price-band:
    ko: "이 희귀도의 값은 ${min}~${max}입니다"
    en: "this rarity costs ${min} to ${max}"
  problem.lab-cheap-times:
    ko: "×배수는 희귀 이상이거나, 어려운 조건이 붙은 고급 촉매에만 줍니다"
    en: "×mult belongs on a rare, or on an uncommon with a hard condition"
  fix.lab-cheap-times:
    ko: "희귀도를 올리거나, 고급 촉매에 조건을 둘 걸어 주세요"
    en: "raise the rarity, or give an uncommon two conditions"
  problem.lab-short-bridge: { ko: 연결 촉매에는 계열이 둘 필요합니다, en: a bridge needs two archetypes }
  problem.lab-density:
    ko: "밀도는 공기가 0, 기체가 0 미만, 가루와 액체가 0 초과입니다"
    en: "density is 0 for air, below 0 for a gas, and above 0 for a powder or liquid"
  problem.lab-life:
    ko: "`life`와 `with` 없는 반응은 함께 있어야 합니다"
    en: "`life` and a reaction with no `with` need each other"
  problem.lab-twin:
    ko: "`{other}`와(과) 구별되지 않습니다. 글자는 재료마다 다르고, 공기와 벽은 하나씩입니다"
    en: "this cannot be told from `{other}`: glyphs differ, and there is one air and one wall"
  problem.lab-same-pair:
    ko: "같은 재료 짝을 `{other}`이(가) 이미 씁니다"
    en: "`{other}` already has this pair of materials"
  problem.lab-fixture:
    ko: "벽은 반응하지 않고, 공기는 `with`에만 올 수 있습니다"
    en: "walls never react, and air can only be in `with`"
  problem.lab-no-fixture:
    ko: "상태가 `{state}`인 재료가 하나 있어야 합니다"
    en: "one material must have the state `{state}`"
  problem.lab-too-many: { ko: "이 목록은 {most}개까지입니다", en: "this list holds at most {most} entries" }
  problem.lab-too-wide:
    ko: "\"{words}\"이(가) {most}칸을 넘습니다"
    en: "\"{words}\" is over {most} cells wide"
  problem.lab-too-wordy:
    ko: "영어 규칙 문구 \"{words}\"이(가) {most}단어를 넘습니다"
    en: "the rules text \"{words}\" is over {most} words"
  problem.lab-bad-guard:
    ko: 가림막은 길이가 같은 줄로 19줄까지 그리고, `*`를 하나만 넣습니다
    en: a guard is up to 19 rows of one length, with one `*`
  problem.lab-bad-board:
    ko: 판형은 한 줄에 24자씩, 19줄까지 그립니다
    en: a board is up to 19 rows of 24 characters
  problem.lab-unknown-letter:
    ko: "`{letter}`에 넣을 재료가 없습니다. `fill`에 적어 주세요"
    en: "`{letter}` stands for no material: add it to `fill`"
  problem.lab-gem-count:
    ko: "보석(`*`)이 하나는 있어야 하고, 보물은 모두 {most}개까지입니다"
    en: "a board needs a gem (`*`), and has at most {most} finds"
  problem.lab-no-vents: { ko: "`^`에 놓을 장치를 `vents`에 적어 주세요", en: "a `^` needs devices in `vents`" }
  problem.lab-device-material:
    ko: "분출구에는 `material`이, 생물에는 고체인 `material`이 필요합니다"
    en: "a vent needs a `material`, and a creature a solid one"
  problem.lab-one-use:
    ko: "도구에는 `stroke`, `primes`, `effects`, `trick` 중 하나만 적습니다"
    en: "a tool has exactly one of `stroke`, `primes`, `effects` and `trick`"
  problem.lab-long-puzzle: { ko: 퍼즐의 병은 4개까지입니다, en: a puzzle has at most 4 vials }
  problem.lab-unsolvable:
    ko: "보물과 `v` 위에 곧게 부어서는 어떤 순서로도 풀리지 않습니다"
    en: "no order of straight pours over its finds and its `v` signs solves it"
