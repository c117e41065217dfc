# What `simulate lab` and `targets lab` print.
messages:
  cli.command.targets:
    ko: 탐욕 봇의 점수 중앙값으로 실험실의 목표 점수를 계산합니다
    en: derive the Lab's targets from the greedy bot's median scores
  lab.study.only-lab:
    ko: "목표 점수는 lab에만 있습니다. 이렇게 해 보세요: targets lab"
    en: "Only lab has targets to derive. Try: targets lab"

  lab.alarm.overpowered:
    ko: "{subject}: 승률을 10포인트 넘게 올립니다"
    en: "{subject} is worth over 10 points of win rate"
  lab.alarm.dead:
    ko: "{subject}: 나와도 고르는 비율이 3%가 안 됩니다"
    en: "{subject} is taken from under 3% of its offers"
  lab.alarm.must-pick:
    ko: "{subject}: 나오면 40% 넘게 고릅니다"
    en: "{subject} is taken from over 40% of its offers"
  lab.alarm.dominant:
    ko: "{subject} 계열이 승리의 40% 넘게 차지합니다"
    en: "The {subject} archetype takes over 40% of wins"
  lab.alarm.runaway:
    ko: "{subject}: 보통 판의 열 배 넘는 점수를 냅니다"
    en: "{subject} scores over ten times what the median run does"
  lab.alarm.too-easy:
    ko: 강한 봇이 첫 맵기에서 98% 넘게 이깁니다
    en: The strong bot wins over 98% on the first stake
  lab.alarm.purchases:
    ko: 상점당 구매 수가 1~2개를 벗어납니다
    en: A shop does not average 1 to 2 purchases
  lab.alarm.starved:
    ko: 상점 세 곳에서 연달아 아무것도 못 사는 판이 1%를 넘습니다
    en: Over 1% of runs can afford nothing in three shops in a row
  lab.alarm.money-first:
    ko: 돈 버는 촉매가 점수 내는 촉매보다 승률을 더 올립니다
    en: Economy catalysts win more than payoffs do
  lab.alarm.few-rerolls:
    ko: 리롤을 한 번도 안 하는 상점이 절반을 넘습니다
    en: Most shops see no reroll
  lab.alarm.many-rerolls:
    ko: 리롤을 세 번 이상 하는 상점이 절반을 넘습니다
    en: Most shops see three or more rerolls
  lab.alarm.cheap-rerolls:
    ko: 상점당 리롤이 다섯 번을 넘습니다. 리롤이 너무 싸거나 진열이 부실합니다
    en: "Over five rerolls a shop: they are too cheap, or the shelf is too poor"
  lab.alarm.lazy-wins:
    ko: "{subject}: 비커를 보지 않고도 3% 넘게 이깁니다"
    en: "{subject} wins over 3% without looking at the beaker"
  lab.alarm.off-band:
    ko: "{subject}: 승률이 목표 범위를 벗어납니다"
    en: "The win rate of {subject} is outside its band"
  lab.alarm.lopsided:
    ko: "{subject} 계열의 승리 비중이 6~25%를 벗어납니다"
    en: "The {subject} archetype takes under 6% or over 25% of wins"
  lab.alarm.one-vial:
    ko: "{subject}: 라운드의 60% 넘게 이 병이 최고 점수를 냅니다"
    en: "{subject} makes the best pour in over 60% of rounds"
  lab.alarm.blind:
    ko: 판형을 읽어도 정해진 순서의 두 배를 내지 못합니다
    en: Reading the board scores under twice what a fixed recipe does
  lab.alarm.easy-boss: { ko: "{subject}: 판을 더 쉽게 만듭니다", en: "{subject} makes its round easier" }

  lab.study.bosses: { ko: 보스가 남기는 여유, en: What each boss leaves of the margin }
  lab.study.bosses.note:
    ko: 보스가 있을 때의 점수 ÷ 목표를 없을 때의 값으로 나눈 기하 평균과 95% 구간입니다.
    en: Score ÷ target with the boss, over the same without it. Geometric means, with 95% intervals.
  lab.study.reading: { ko: 촉매 없는 한 판, en: A round with no catalysts }
  lab.study.boss: { ko: 보스, en: Boss }
  lab.study.bot: { ko: 봇, en: Bot }
  lab.study.gems: { ko: 캔 보석, en: Gems freed }
  lab.study.losses: { ko: 패배한 곳, en: Where runs were lost }
  lab.study.archetypes: { ko: 계열별 승리, en: Wins by archetype }
  lab.study.archetypes.note:
    ko: 마지막에 가진 촉매의 값이 가장 많이 몰린 계열로 셉니다. 여기부터 구간은 99.9%입니다.
    en: A win goes to the archetype that most of its last catalysts' price is in. From here on, intervals are 99.9%.
  lab.study.finishers: { ko: 라운드의 최고 점수를 낸 병, en: Each round's best pour }
  lab.study.vial: { ko: 병, en: Vial }
  lab.study.economy: { ko: 상점 경제, en: The economy }
  lab.study.purchases: { ko: 상점당 구매, en: Purchases a shop }
  lab.study.rerolls: { ko: 상점당 리롤, en: Rerolls a shop }
  lab.study.median-rerolls: { ko: 리롤 중앙값, en: Median rerolls }
  lab.study.starved: { ko: 세 상점 내리 못 산 판, en: Runs priced out of three shops }
  lab.study.economy-lead: { ko: 경제 촉매 − 점수 촉매, en: Economy's worth less payoffs' }
  lab.study.objects: { ko: 물건별 가치, en: Objects }
  lab.study.objects.note:
    ko: "가치는 같은 라운드 뒤에 같은 종류의 다른 물건을 고른 판과의 승률 차이입니다. 가진 판이 {least}판이 안 되는 {unmeasured}개는 미측정입니다."
    en: "Worth is win rate over the runs that took something else of the same kind after the same round. Unmeasured, as held in under {least} runs: {unmeasured}."
  lab.study.combinations: { ko: 가장 센 조합, en: The strongest combinations }
  lab.study.combinations.note:
    ko: 그 조합을 마지막으로 쓴 라운드의 최고 한 병을, 같은 라운드의 중앙값으로 나눈 값입니다.
    en: The best pour of the last round in which they were held, over the median run's in that round.
  lab.study.targets: { ko: 보스 목표 점수, en: Boss targets }
  lab.study.targets.note:
    ko: "보스 라운드를 마지막 병까지 부은 점수입니다. 뒤쪽은 살아남은 판만 세므로, 고친 뒤에 다시 돌려 보세요. labRules에 넣을 줄: {line}"
    en: "Each boss round is played to its last pour. Later antes count only survivors, so run this again after a change. For labRules: {line}"
  lab.study.positions: { ko: 가장 좋은 자리 ÷ 아무 자리, en: Best position ÷ random position }
  lab.study.positions.note:
    ko: 보스 라운드마다 같은 병을 같은 순서로 부어 비교한 기하 평균과 95% 구간입니다.
    en: Each boss round's vials, in the same order both ways. Geometric means, with 95% intervals.

  lab.study.ante: { ko: 실험, en: Ante }
  lab.study.all: { ko: 전체, en: All }
  lab.study.runs: { ko: 판, en: Runs }
  lab.study.rounds: { ko: 라운드, en: Rounds }
  lab.study.wins: { ko: 승리, en: Wins }
  lab.study.share: { ko: 비율, en: Share }
  lab.study.archetype: { ko: 계열, en: Archetype }
  lab.study.measure: { ko: 항목, en: Measure }
  lab.study.figure: { ko: 값, en: Figure }
  lab.study.object: { ko: 물건, en: Object }
  lab.study.held: { ko: 가진 판, en: Held }
  lab.study.worth: { ko: 가치, en: Worth }
  lab.study.pick-rate: { ko: 선택률, en: Picked }
  lab.study.catalysts: { ko: 촉매, en: Catalysts }
  lab.study.factor: { ko: 배율, en: Factor }
  lab.study.median: { ko: 중앙값, en: Median }
  lab.study.k: { ko: 계수, en: k }
  lab.study.derived: { ko: 계산한 목표, en: Derived }
  lab.study.now: { ko: 지금 목표, en: Now }
