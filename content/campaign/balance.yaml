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
