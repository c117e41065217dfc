# The words for fittings, the dealer and the shop's people.
messages:
  modifier.premium: { ko: "적정가 {by}%", en: "Fair prices {by}%" }
  modifier.sides: { ko: "마리당 음료 {by}", en: "Drinks {by} a serving" }
  modifier.leastCrowd: { ko: "손님 주사위 최솟값 {by}", en: "Lowest crowd roll {by}" }
  modifier.fresh: { ko: "신선한 기간 {by}일", en: "Fresh days {by}" }
  modifier.storeRoom: { ko: "재고 공간 {by}", en: "Room for stock {by}" }
  modifier.staffPlaces: { ko: "알바 자리 {by}", en: "Part-timer places {by}" }
  modifier.shifts: { ko: "영입자 근무 자리 {by}", en: "Recruits on shift {by}" }
  measure.fittings: { ko: 설비 수, en: fittings }
  measure.friends: { ko: 친구 수, en: friends }
  effect.growth: { ko: "알바 성장 {days}일", en: "{days} days' growth" }

  power.crowd: { ko: "{crowd} {by}%", en: "{crowd} {by}%" }
  power.trait: { ko: "{trait} 메뉴 적정가 {by}%", en: "Fair price of {trait} dishes {by}%" }
  power.daily: { ko: "매일 {what}", en: "{what} daily" }
  power.at: { ko: "{post} 담당일 때", en: "Posted to {post}" }
  power.when: { ko: "{what}일 때", en: "With {what}" }
  power.on: { ko: "{what}", en: "On {what}" }
  power.in: { ko: "{what}", en: "In {what}" }
  power.unless: { ko: "{what} 빼고", en: "Except in {what}" }
  power.per-post: { ko: "{post} 담당 알바마다", en: "For each part-timer on {post}" }
  power.most: { ko: "{what}(최대 {most}번)", en: "{what} (up to {most})" }
  power.per.kin: { ko: 같은 계열의 다른 설비마다, en: For each other fitting of its kind }
  power.per.staff: { ko: 알바마다, en: For each part-timer }
  power.per.recruits: { ko: 일하는 영입자마다, en: For each recruit at work }
  power.per.regulars: { ko: "단골 {each}명마다", en: "For every {each} regulars" }
  power.per.friends: { ko: 친구마다, en: For each friend }
  power.per.products: { ko: 메뉴 하나마다, en: For each dish on the menu }
  power.per.dice: { ko: 놓지 않은 주사위마다, en: For each die left idle }
  power.per.orders: { ko: 이번 주에 받은 주문마다, en: For each order taken this week }
  power.per.wins: { ko: 우승한 대회마다, en: For each contest won }
  power.per.level: { ko: 레벨마다, en: For each level }
  power.now: { ko: "지금 x{times}", en: "now x{times}" }
  power.occasion.holiday: { ko: 명절, en: holidays }
  power.occasion.match: { ko: 경기 날, en: match days }
  power.occasion.news: { ko: 동네 소식이 있는 날, en: days with local news }
  power.wage: { ko: "월급 {by}%", en: "Wage {by}%" }
  power.learns: { ko: "성장 속도 {by}%", en: "Growth {by}%" }

  room.yard: { ko: 마당, en: Yard }
  room.kitchen: { ko: 주방, en: Kitchen }
  room.hall: { ko: 홀, en: Hall }
  room.front: { ko: 가게 앞, en: Front }

  refusal.not-on-offer: { ko: 설비상이 지금 가진 물건이 아닙니다., en: The dealer does not have that now. }
  refusal.not-fitted: { ko: 가게에 그런 설비가 없습니다., en: The shop has no such fitting. }
  refusal.leased: { ko: 빌린 것은 팔 수 없습니다., en: A lease cannot be sold. }
  refusal.no-place: { ko: 놓을 자리가 없습니다. 대신 팔 설비를 고르세요., en: There is no place for it. Choose a fitting to sell. }
  refusal.no-such-extension: { ko: 그런 공사는 없습니다., en: There is no such building work. }
  refusal.no-such-post: { ko: 그런 담당은 없습니다., en: There is no such post. }
  refusal.no-manager: { ko: 그 지점에는 아직 점장이 없습니다., en: That branch has no manager yet. }

  news.dealerCame:
    ko: "설비상이 새 물건을 싣고 왔다({key.shop.fit})."
    en: "The dealer has new fittings ({key.shop.fit})."
  news.fitted: { ko: "{name}을(를) 들였다.", en: "Fitted: {name}." }
  news.fittingSold: { ko: "{name}을(를) 팔았다.", en: "Sold: {name}." }
  news.extended: { ko: "공사 끝: {name}.", en: "Built: {name}." }
  news.staffGrew: { ko: "{name}이(가) {level}레벨이 되었다.", en: "{name} has reached level {level}." }
  news.managerGrew: { ko: "{name} 점장이 {level}레벨이 되었다.", en: "{name}, your manager, has reached level {level}." }
  news.wishGranted: { ko: "{name}: “{words}”", en: "{name}: “{words}”" }
  news.wishMissed: { ko: "{name}이(가) 바라던 것을 접었다.", en: "{name} has given up on a wish." }
  news.requestMade: { ko: "단골 {name}이(가) {recipe}을(를) 팔아 달란다.", en: "{name}, a regular, asks you to sell {recipe}." }
  news.requestMet: { ko: "{name}이(가) 기다리던 {recipe}을(를) 먹고 갔다.", en: "{name} came for the {recipe}, and remembers." }
  news.friendMade: { ko: "{name}과(와) 친구가 되었다.", en: "{name} is a friend of the shop now." }

  balance.fit-out.title: { ko: 설비, en: Fitting out }
  balance.fit-out.spent: { ko: 영업 이익 중 투자한 몫, en: Operating profit spent on what lasts }
  balance.fit-out.winter: { ko: 겨울에도 산 해, en: Years with a purchase in winter }
  balance.fit-out.shared: { ko: 두 해가 공유하는 설비, en: Fittings that two years share }
  balance.fit-out.style: { ko: "우승 중 {style}", en: "Wins as: {style}" }
  balance.fit-out.fittings: { ko: 설비상의 물건, en: "The dealer's offers" }
  balance.fit-out.fitting: { ko: 설비, en: Fitting }
  balance.fit-out.offered: { ko: 나온 횟수, en: Offered }
  balance.fit-out.bought: { ko: 산 비율, en: Bought }
  balance.fit-out.alarm.spent: { ko: 이익을 쓸 곳이 모자랍니다., en: There is too little to spend the profit on. }
  balance.fit-out.alarm.shared: { ko: 해마다 같은 설비를 삽니다., en: Years end with the same fittings. }
  balance.fit-out.alarm.style:
    ko: "{subject} 계열의 우승이 너무 많거나 적습니다."
    en: "Too many wins, or too few, are of the style {subject}."
  balance.fit-out.alarm.fitting:
    ko: "{subject} 설비를 너무 자주 사거나 거의 안 삽니다."
    en: "The fitting {subject} is bought too often, or hardly ever."
