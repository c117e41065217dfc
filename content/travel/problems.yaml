# What `validate` says about Travel's content.
messages:
  noun.countries: { ko: 나라, en: country }
  noun.travelStages: { ko: 여행 코스, en: travel stage }
  noun.travelScenery: { ko: 배경, en: scenery }
  noun.travelTrials: { ko: 타임 트라이얼, en: time trial }
  noun.finale-kind: { ko: 피날레 종류, en: kind of finale }
  noun.patterns: { ko: 패턴, en: pattern }
  noun.travelGoods: { ko: 면세품, en: duty-free good }
  noun.souvenirs: { ko: 기념품, en: souvenir }
  noun.pattern-type: { ko: 패턴 종류, en: pattern type }
  noun.item-kind: { ko: 아이템 종류, en: kind of item }
  noun.horizon: { ko: 지평선 모양, en: horizon shape }
  noun.travel-low: { ko: 낮은 장애물, en: low obstacle }
  noun.travel-tall: { ko: 키 큰 장애물, en: tall obstacle }
  noun.travel-hanging: { ko: 매달린 장애물, en: hanging obstacle }
  noun.travel-pit: { ko: 구덩이, en: pit }
  noun.travel-mile: { ko: 마일리지, en: mileage }
  noun.travel-tailwind: { ko: 순풍, en: tailwind }
  noun.travel-deck: { ko: 발판, en: deck }
  noun.travel-block: { ko: 단, en: block }
  noun.travel-spring: { ko: 대나무 스프링, en: spring }
  noun.travel-updraft: { ko: 증기 구멍, en: steam vent }
  noun.travel-slope: { ko: 내리막, en: slope }
  noun.travel-item: { ko: 아이템, en: item }

  problem.travel-impossible:
    ko: "{column}번째 칸의 {noun}은(는) {speed} km/h에서 피할 수 없습니다 ({scheme})"
    en: "the {noun} at character {column} cannot be passed at {speed} km/h ({scheme})"
  fix.travel-impossible:
    ko: 앞의 것과 더 띄우거나 길이를 줄여 주세요. 점프 한 번은 15칸입니다
    en: "leave more room before it, or make it shorter; a jump is 15 characters long"
  problem.travel-too-tight:
    ko: "{column}번째 칸의 {noun}은(는) {speed} km/h에서 입력 여유가 {window}틱뿐입니다. {needed}틱이 필요합니다 ({scheme})"
    en: "the {noun} at character {column} leaves a window of {window} ticks at {speed} km/h, and needs {needed} ({scheme})"
  fix.travel-too-tight:
    ko: "간격을 넓히거나, `until`로 느린 코스에만 내거나, `type: expert`로 바꿔 주세요"
    en: "leave more room, keep it to slower stages with `until`, or make it `type: expert`"
  problem.travel-out-of-reach:
    ko: "{column}번째 칸의 {noun}은(는) {speed} km/h에서 부딪히지 않고는 제대로 주울 수 없습니다 ({scheme})"
    en: "the {noun} at character {column} cannot fairly be collected without a hit at {speed} km/h ({scheme})"
  fix.travel-out-of-reach:
    ko: 달리는 길이나 점프의 궤적 위로 옮겨 주세요
    en: "move it onto the runner's path, or the arc of a jump"
  problem.travel-strip-mark:
    ko: "{column}번째 칸의 `{mark}`은(는) 모르는 표시입니다. 쓸 수 있는 표시: {known}"
    en: "`{mark}` at character {column} is not a mark; a strip is drawn with {known}"
  problem.travel-strip-width:
    ko: "{column}번째 칸: `{mark}` 장애물은 하나에 {width}칸씩 그립니다"
    en: "character {column}: each `{mark}` obstacle is drawn {width} characters wide"
  problem.travel-strip-row:
    ko: "{column}번째 칸: `{mark}`은(는) 아래에서 {level}번째 줄에만 놓습니다"
    en: "character {column}: `{mark}` belongs on row {level} from the bottom"
  problem.travel-strip-floor:
    ko: "{column}번째 칸: `{mark}`은(는) 땅이나 발판에서 위로 {level}번째 줄에 놓습니다"
    en: "character {column}: `{mark}` belongs on row {level} from the bottom, or as far above a deck"
  problem.travel-slowed:
    ko: "이 패턴은 {speed} km/h까지만 증명되어, 여기서는 페이스가 그 속도로 묶입니다"
    en: "this pattern is proved only up to {speed} km/h, so pace is held to that on it"
  fix.travel-slowed:
    ko: "간격을 넓히거나 `fastest: {speed}`을(를) 적어 주세요"
    en: "leave more room, or write `fastest: {speed}`"
  problem.travel-withheld:
    ko: "이 패턴은 {speed} km/h에서 공정하지 않아, 그 속도에 이르는 코스에는 나오지 않습니다"
    en: "this pattern is unfair at {speed} km/h, so it is left out of every stage that is that fast"
  fix.travel-withheld:
    ko: "`validate`로 어느 장애물인지 확인해 주세요"
    en: "run `validate` to see which obstacle it is"
  problem.travel-medal-order:
    ko: "기록은 `gold`, `silver`, `bronze` 순으로 길어져야 합니다"
    en: "the times must grow from `gold` to `silver` to `bronze`"
  problem.travel-never-dealt:
    ko: "`until`이 `from`보다 앞이라 어느 코스에도 나오지 않습니다"
    en: "`until` comes before `from`, so no stage deals this pattern"
  problem.travel-one-country:
    ko: "코스는 한 나라의 `stages`에 한 번만 나와야 하는데 {countries}번 나옵니다"
    en: "a stage must be listed once in one country's `stages`, and this is listed {countries} times"
  problem.travel-no-scenery:
    ko: "`travelScenery`에 이 코스의 배경이 없습니다"
    en: "this stage has no entry in `travelScenery`"
  problem.travel-too-slow:
    ko: "속도는 {slowest} km/h(`slowest`) 이상이어야 합니다"
    en: "the speed must be at least {slowest} km/h (`slowest`)"
  problem.travel-no-pattern:
    ko: "이 코스에 낼 수 있는 {type} 패턴이 없습니다"
    en: "no {type} pattern may be dealt in this stage"
  problem.travel-power:
    ko: "{kind}의 `power`는 {most} 이하입니다"
    en: "the `power` of a {kind} is at most {most}"
  problem.travel-not-pickup:
    ko: "길에서 주울 수 있는 종류는 {known}뿐입니다"
    en: "only these kinds can be found on the road: {known}"
