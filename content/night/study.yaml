# What `simulate night` reports.
messages:
  night.study.stages: { ko: 고개별 결과, en: Stage by stage }
  night.study.stage: { ko: 고개, en: Stage }
  night.study.beaten: { ko: 보스 처치율, en: Boss beaten }
  night.study.minutes: { ko: 걸린 시간(분), en: Minutes }
  night.study.note:
    ko: 처치율은 전체 판에 대한 비율입니다. 시간은 중앙값이고, 괄호 안은 최단과 최장입니다.
    en: Each rate is a share of all the runs. Minutes are the median, with the shortest and the longest.
  night.study.killers: { ko: 가장 많이 죽인 상대, en: What kills most }
  night.study.killer: { ko: 상대, en: Killer }
  night.study.deaths: { ko: 죽은 횟수, en: Deaths }
  night.study.thorns: { ko: 길 위의 붉은 것, en: Red things underfoot }
  night.study.boss-rate:
    ko: "{name}의 보스 처치율이 {min}~{max}%를 벗어났습니다:"
    en: "The boss of {name} should fall in {min}-{max}% of runs, and fell in"
  night.study.length:
    ko: "{name}에 걸리는 시간이 {min}~{max}분을 벗어났습니다. 중앙값:"
    en: "{name} should take {min}-{max} minutes. The median is"
