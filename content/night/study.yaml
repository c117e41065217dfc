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
  night.study.boss-seconds: { ko: 보스전(초), en: Boss seconds }
  night.study.arenas: { ko: 막힌 싸움터, en: Shut arenas }
  night.study.visits: { ko: 들어간 횟수, en: Visits }
  night.study.foes: { ko: 평균 적 수, en: Mean enemies }
  night.study.empty: { ko: 빈 시간, en: Time empty }
  night.study.peak: { ko: 최대, en: Most }
  night.study.weapons: { ko: 이긴 판의 무기, en: Weapons in winning builds }
  night.study.weapon: { ko: 무기, en: Weapon }
  night.study.builds: { ko: 이긴 판 중 비율, en: Share of wins }
  night.study.bank: { ko: 마을로 가져온 혼불, en: Wisps banked }
  night.study.a-run: { ko: 한 판에, en: A run }
  night.study.an-hour: { ko: 한 시간에, en: An hour }
  night.study.boss-length:
    ko: "{name}의 보스전이 {min}~{max}초를 벗어났습니다:"
    en: "The boss of {name} should take {min}-{max} seconds, and took"
  night.study.thin:
    ko: "{name}의 싸움터는 적이 평균 {foes} 이상이고 빈 시간이 {empty}% 미만이어야 합니다. 평균:"
    en: "The arenas of {name} should average {foes} enemies and be empty under {empty}% of the time. They average"
  night.study.idle:
    ko: "{name}에서 가만히 서 있기만 해도 보스까지 갑니다:"
    en: "Standing still reaches the boss of {name} in"
  night.study.no-swarm:
    ko: "{name}에는 적이 한꺼번에 {least} 이상 나와야 합니다. 최대:"
    en: "{name} should hold {least} enemies at its peak, and held"
  night.study.early-death:
    ko: "걷기만 한 첫 판이 {seconds}초 안에 끝났습니다:"
    en: "A newcomer who only walks should live for {seconds} seconds, and did not in"
  night.study.always.go-on:
    ko: "늘 돌아가면 늘 더 오를 때보다 혼불이 {most}% 넘게 적습니다. 차이:"
    en: "Always returning should bank within {most}% of always going on. It is behind by"
  night.study.always.return:
    ko: "늘 더 오르면 늘 돌아갈 때보다 혼불이 {most}% 넘게 적습니다. 차이:"
    en: "Always going on should bank within {most}% of always returning. It is behind by"
  night.study.any-build:
    ko: "약한 빌드도 강한 빌드만큼 고개를 넘습니다:"
    en: "Weak builds win a stage as often as strong ones do:"
  night.study.cheap-traits:
    ko: "특성을 다 사려면 정상에 {least}번은 올라야 합니다. 지금은:"
    en: "Every trait should cost at least {least} climbs to the summit, and costs"
  night.study.same-weapon:
    ko: "이긴 판의 {most}% 넘게 {name}이(가) 들어 있습니다:"
    en: "No weapon should be in over {most}% of winning builds, and {name} is in"
  night.study.boss-rate:
    ko: "{name}의 보스 처치율이 {min}~{max}%를 벗어났습니다:"
    en: "The boss of {name} should fall in {min}-{max}% of runs, and fell in"
  night.study.length:
    ko: "{name}에 걸리는 시간이 {min}~{max}분을 벗어났습니다. 중앙값:"
    en: "{name} should take {min}-{max} minutes. The median is"
  night.study.party:
    ko: "{name}에서 파티의 피해 비중이 {min}~{max}%를 벗어났습니다. 중앙값:"
    en: A full party should deal {min}-{max}% of the damage in {name}. The median is
