# The campaign's terms. This is the glossary: other text uses these words for these things.
messages:
  stat.cook: { ko: 요리, en: Cooking }
  stat.management: { ko: 경영, en: Management }
  stat.service: { ko: 서비스, en: Service }
  stat.tech: { ko: 기술, en: Tech }
  stat.stamina: { ko: 체력, en: Stamina }
  stat.cook.about: { ko: 품질과 조리 판정, en: "quality, kitchen work" }
  stat.management.about: { ko: "주문 단가, 흥정, 광고", en: "order prices, haggling, ads" }
  stat.service.about: { ko: "특선 권하기, 단골, 전단지", en: "specials, regulars, flyers" }
  stat.tech.about: { ko: "주방 규모, 연구, 배달앱", en: "kitchen size, research" }
  stat.stamina.about: { ko: 견딜 수 있는 피로도, en: fatigue you can bear }

  category.fried: { ko: 튀김, en: fried }
  category.sauced: { ko: 양념, en: sauced }
  category.roasted: { ko: 구이, en: roasted }
  category.foreign: { ko: 이국, en: foreign }

  season.spring: { ko: 봄, en: Spring }
  season.summer: { ko: 여름, en: Summer }
  season.autumn: { ko: 가을, en: Autumn }
  season.winter: { ko: 겨울, en: Winter }
  weekday.mon: { ko: 월, en: Mon }
  weekday.tue: { ko: 화, en: Tue }
  weekday.wed: { ko: 수, en: Wed }
  weekday.thu: { ko: 목, en: Thu }
  weekday.fri: { ko: 금, en: Fri }
  weekday.sat: { ko: 토, en: Sat }
  weekday.sun: { ko: 일, en: Sun }

  line.recipe: { ko: 레시피, en: Recipe }
  line.management: { ko: 경영, en: Management }
  line.advertising: { ko: 광고, en: Advertising }
  line.service: { ko: 서비스, en: Service }
  line.management.gain: { ko: "재료비·관리비 -{gain}%", en: "chickens, upkeep -{gain}%" }
  line.advertising.gain: { ko: "광고 효과 +{gain}%", en: "advertising +{gain}%" }
  line.service.gain: { ko: "만족도 +{gain}", en: "satisfaction +{gain}" }

  score.price: { ko: 가격, en: price }
  score.quality: { ko: 품질, en: quality }
  score.awareness: { ko: 인지도, en: awareness }

  tiredness.warning: { ko: 경고, en: tired }
  tiredness.danger: { ko: 위험, en: danger }
  tiredness.weak: { ko: 쇠약, en: weak }
  tiredness.fainted: { ko: 기절, en: fainted }

  event-kind.daily: { ko: 일상, en: everyday }
  event-kind.opportunity: { ko: 기회, en: opportunity }
  event-kind.choice: { ko: 선택, en: choice }
  event-kind.chain: { ko: 이어지는 이야기, en: continued }
  event-kind.crisis: { ko: 위기, en: crisis }

  effect.stock: { ko: "재고 {by}", en: "Stock {by}" }
  effect.cull: { ko: "묵은 재고 {percent}% 폐기", en: "{percent}% of old stock binned" }
  effect.hygiene: { ko: "위생 {by}", en: "Hygiene {by}" }
  effect.fryer: { ko: "튀김기 {by}", en: "Fryer {by}" }
  effect.awareness: { ko: "인지도 {by}", en: "Awareness {by}" }
  effect.hours: { ko: "{by}시간", en: "{by} h" }
  effect.fatigue: { ko: "피로도 {by}", en: "Fatigue {by}" }
  effect.happiness: { ko: "행복도 {by}", en: "Happiness {by}" }
  effect.flag: { ko: 기억에 남는다, en: This will be remembered }
  effect.exp: { ko: "{what} 경험치 {by}", en: "{what} EXP {by}" }
  effect.stat: { ko: "{what} {by}", en: "{what} {by}" }
  effect.regulars: { ko: "단골 {by}", en: "Regulars {by}" }
  effect.recipe: { ko: "레시피: {recipe}", en: "Recipe: {recipe}" }
  effect.random-recipe: { ko: 새 레시피, en: A new recipe }
  effect.mastery: { ko: "연구도 {by}", en: "Mastery {by}" }
  effect.research: { ko: "{what} 연구 {by}", en: "{what} research {by}" }
  effect.staff-join: { ko: 알바 합류, en: A part-timer joins }
  effect.staff-leave: { ko: 알바가 그만둠, en: The part-timer leaves }
  effect.manager:
    { ko: "점장 능력치 {min}~{max}, 성향 {style}", en: "Manager with stats {min}–{max}, style {style}" }
  effect.rival: { ko: "경쟁자 {what}", en: "Rival: {what}" }
  effect.lasting:
    ko: "{days, plural, =1 {오늘 {text}} other {{text} (#일)}}"
    en: "{text} {days, plural, =1 {today} other {for # days}}"

  modifier.quality: { ko: "품질 {by}", en: "Quality {by}" }
  modifier.kitchen: { ko: "주방 {by}", en: "Kitchen {by}" }
  modifier.ads: { ko: "광고 효과 {by}", en: "Ad power {by}" }
  modifier.reach: { ko: "손님 {by}%", en: "Visitors {by}%" }
  modifier.cut: { ko: "수수료 {by}%", en: "Fees {by}%" }
  modifier.service: { ko: "만족도 {by}", en: "Satisfaction {by}" }
  modifier.wear: { ko: "마모 {by}%", en: "Wear {by}%" }
  modifier.rent: { ko: "임대료 {by}%", en: "Rent {by}%" }
  modifier.income: { ko: "하루 {by}", en: "{by} a day" }
  modifier.closed: { ko: 휴업, en: Shut }
  modifier.checks: { ko: "모든 판정 {by}", en: "Checks {by}" }
  modifier.fatigue: { ko: "일의 피로 {by}%", en: "Work fatigue {by}%" }
  modifier.demand: { ko: "상권 수요 {by}%", en: "Demand {by}%" }
  modifier.ingredientPrice: { ko: "닭 시세 {by}%", en: "Chicken prices {by}%" }
  modifier.taste: { ko: "{what} 선호 {by}%", en: "Taste for {what} {by}%" }

  needs.these: { ko: "조건: {what}", en: "Needs {what}." }
  needs.at-least: { ko: "{what} {min} 이상", en: "{what} of {min} or more" }
  needs.from-day: { ko: "{day}일째부터", en: "day {day} or later" }
  needs.at-most: { ko: "{what} {max} 이하", en: "{what} of {max} or less" }
  needs.between: { ko: "{what} {min}~{max}", en: "{what} from {min} to {max}" }
  needs.research: { ko: "{line} 연구 단계", en: "{line} research" }
  needs.sells: { ko: "메뉴에 {what}", en: "{what} on the menu" }
  needs.knows: { ko: "{what} 레시피", en: "the recipe for {what}" }
  needs.story: { ko: 예전에 한 다른 선택, en: a different choice earlier on }
  measure.day: { ko: 영업일, en: a day }
  measure.dayOfYear: { ko: 올해의 날짜, en: a day of the year }
  measure.cash: { ko: 자금, en: cash }
  measure.brokeDays: { ko: 빈 금고 일수, en: a run of cashless days }
  measure.fatigue: { ko: 피로도, en: fatigue }
  measure.happiness: { ko: 행복도, en: happiness }
  measure.stock: { ko: 재고, en: stock }
  measure.stockAge: { ko: 재고 묵은 일수, en: a stock age }
  measure.hygiene: { ko: 위생, en: hygiene }
  measure.fryer: { ko: 튀김기 상태, en: a fryer condition }
  measure.staff: { ko: 알바, en: a staff }
  measure.regulars: { ko: 단골, en: a count of regulars }
  measure.products: { ko: 메뉴 수, en: a menu }
  measure.undiscovered: { ko: 남은 레시피, en: a count of unfound recipes }
  measure.sold: { ko: 어제 판매량, en: sales yesterday }
  measure.share: { ko: 점유율, en: a share }
  measure.rank: { ko: 매출 순위, en: a rank }
  measure.rivals: { ko: 경쟁자 수, en: a count of rivals }
  measure.branches: { ko: 지점 수, en: a count of branches }
  measure.unmanaged: { ko: 점장 없는 지점, en: a count of unmanaged branches }

  campaign.person: { ko: "{family}{given}", en: "{family} {given}" }
  campaign.you: { ko: 심야통닭, en: Midnight Fryer }
  campaign.some-owner: { ko: 사장, en: The owner }
  campaign.some-rival: { ko: 옆 동네 치킨집, en: the shop across town }
  campaign.some-staff: { ko: 일손 돕던 이웃, en: a helpful neighbour }
  campaign.some-regular: { ko: 어떤 손님, en: a customer }
  campaign.some-product: { ko: 치킨, en: chicken }
  campaign.some-recipe: { ko: 새 메뉴, en: a new dish }
  campaign.some-branch: { ko: 옆 동네, en: out-of-town }
