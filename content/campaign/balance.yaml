# The words of `simulate campaign`.
messages:
  balance.campaign.year: { ko: 한 해, en: The year }
  balance.campaign.year.note:
    ko: 겹침은 일상 이벤트와 본 줄거리를 빼고, 끝까지 간 해를 둘씩 모두 견준 평균입니다.
    en: Overlap is the mean over every pair of whole years, without daily events or the main story.
  balance.campaign.measure: { ko: 항목, en: Measure }
  balance.campaign.value: { ko: 값, en: Value }
  balance.campaign.earned: { ko: 번 돈, en: Earned }
  balance.campaign.bankrupt: { ko: 파산, en: Bankrupt }
  balance.campaign.first-month: { ko: 첫 달에 잔고 바닥, en: Out of cash in the first month }
  balance.campaign.standing: { ko: 경쟁자 대비 매출 (중앙값), en: Median revenue against the rival's }
  balance.campaign.late-spending: { ko: 마지막 계절의 지출, en: Spent in the last season }
  balance.campaign.outlets: { ko: 경쟁자가 낸 분점, en: Outlets that the rival opened }
  balance.campaign.rival-bankrupt: { ko: 경쟁자가 파산한 해, en: A rival went bankrupt }
  balance.campaign.rival-replaced: { ko: 새 경쟁자가 들어온 해, en: A rival was replaced }
  balance.campaign.overlap: { ko: 다른 해와 겹치는 이벤트, en: Events shared with another year }
  balance.campaign.characters: { ko: 사장별, en: By owner }
  balance.campaign.owner: { ko: 사장, en: Owner }
  balance.campaign.years: { ko: 판 수, en: Years }
  balance.campaign.wins: { ko: 승률, en: Wins }
  balance.campaign.actions: { ko: 고른 행동, en: Actions taken }
  balance.campaign.action: { ko: 행동, en: Action }
  balance.campaign.a-year: { ko: 연평균, en: Times a year }
  balance.campaign.endings: { ko: 결말, en: Endings }
  balance.campaign.ending: { ko: 결말, en: Ending }
  balance.campaign.alarm.band:
    ko: "{subject} 봇의 승률이 목표 범위를 벗어났습니다."
    en: "The {subject} bot's win rate is outside its band."
  balance.campaign.alarm.character:
    ko: "{subject}의 승률이 다른 사장보다 10%p 넘게 낮습니다."
    en: "{subject} wins over 10 points less often than another owner."
  balance.campaign.alarm.overlap:
    ko: 한 해의 이벤트가 다른 해와 60% 이상 겹칩니다.
    en: One year shares 60% or more of its events with another.
  balance.campaign.alarm.unused:
    ko: "lookahead 봇이 한 번도 고르지 않은 행동: {subject}"
    en: "The lookahead bot never chose {subject}."
  balance.campaign.alarm.rivals:
    ko: 파산해서 바뀐 경쟁자가 하나도 없습니다.
    en: No rival went bankrupt and was replaced.
  balance.week.title: { ko: 한 주 한 주, en: The weeks }
  balance.week.note:
    ko: "월요일의 예상 손익으로 잽니다. 지난주의 계획, 특선, 주문 자리가 새로 짠 것보다 15% 넘게 적으면 묵은 것입니다."
    en: "By each Monday's forecast. Last week's plan, special and places on the board are stale if they earn 15% less than a fresh look."
  balance.week.stale:
    ko: "지난주 선택이 묵은 주: {name}"
    en: "Weeks that were stale in {name}"
  balance.week.dice:
    ko: "월요일에 놓은 주사위가 더한 손익"
    en: "Profit added by the dice placed on Monday"
  balance.week.crowd: { ko: "주된 손님층이 {name}인 해", en: "Years whose main crowd was {name}" }
  balance.week.trait:
    ko: "특선의 주된 맛이 {name}인 해"
    en: "Years whose specials were most often {name}"
  balance.week.alarm.stale:
    ko: "{name}에는 절반 넘는 주에 지난주 선택이 그대로 통합니다."
    en: "In {name}, last week's choices still do in over half the weeks."
  balance.week.alarm.dice:
    ko: "주사위가 더하는 손익이 8~20%를 벗어났습니다."
    en: "The dice add under 8% or over 20% to profit."
  balance.week.alarm.crowd:
    ko: "35% 넘는 해에 주된 손님층이 {name}입니다."
    en: "{name} are the main crowd in over 35% of years."
  balance.week.alarm.trait:
    ko: "35% 넘는 해에 특선의 주된 맛이 {name}입니다."
    en: "The main trait is {name} in over 35% of years."
