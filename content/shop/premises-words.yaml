# The words for fittings, the dealer and the shop's people.
messages:
  modifier.premium: { ko: "적정가 {by}%", en: "Fair prices {by}%" }
  modifier.sides: { ko: "마리당 음료 {by}", en: "Drinks {by} a serving" }
  modifier.leastCrowd: { ko: "손님 주사위 최솟값 {by}", en: "Lowest crowd roll {by}" }
  modifier.fresh: { ko: "신선한 기간 {by}일", en: "Fresh days {by}" }
  modifier.storeRoom: { ko: "재고 공간 {by}", en: "Room for stock {by}" }
  modifier.staffPlaces: { ko: "알바 자리 {by}", en: "Part-timer places {by}" }
  modifier.shifts: { ko: "식구 근무 자리 {by}", en: "Recruits on shift {by}" }
  measure.fittings: { ko: 설비 수, en: fittings }
  measure.friends: { ko: 친구 수, en: friends }
  effect.growth: { ko: "알바 성장 {days}일", en: "{days} days' growth" }

  power.crowd: { ko: "{crowd} {by}%", en: "{crowd} {by}%" }
  power.trait: { ko: "{trait} 메뉴 적정가 {by}%", en: "Fair price of {trait} dishes {by}%" }
  power.daily: { ko: "매일 {what}", en: "{what} daily" }
  power.at: { ko: "{post} 담당일 때", en: "Only on {post}" }
  power.when: { ko: "{what}일 때", en: "With {what}" }
  power.on: { ko: "{what}", en: "On {what}" }
  power.in: { ko: "{what}", en: "In {what}" }
  power.unless: { ko: "{what} 빼고", en: "Except in {what}" }
  power.per-post: { ko: "{post} 담당 알바마다", en: "For each part-timer on {post}" }
  power.most: { ko: "{what}(최대 {most}번)", en: "{what} (up to {most})" }
  power.per.kin: { ko: 같은 계열의 다른 설비마다, en: For each other fitting of its kind }
  power.per.staff: { ko: 알바마다, en: For each part-timer }
  power.per.recruits: { ko: 일하는 식구마다, en: For each recruit at work }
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

  desk.fit: { ko: 가게 꾸미기, en: Fit out }
  desk.fit.about:
    ko: 설비상의 물건을 보고, 증축하고, 있는 것을 판다.
    en: "See the dealer's fittings, build, and sell what you have."
  desk.people: { ko: 사람들, en: People }
  desk.people.about:
    ko: 알바의 담당을 정하고, 단골과 지점을 살핀다.
    en: "Post your part-timers, and look in on regulars and branches."
  campaign.key.fit: { ko: 꾸미기, en: fit out }
  campaign.key.people: { ko: 사람들, en: people }
  fit.help:
    ko: |-
      설비상은 {every}일마다 새 물건을 싣고 옵니다. 하나는 다음에도 남도록 맡아 둘 수 있습니다. 산 설비는 값의 {resale}%에 되팝니다.

      방마다 자리가 정해져 있습니다. 계절 대회가 끝날 때마다 등급이 {entry} 오르고, 우승하면 {win} 오릅니다. 등급마다 자리가 하나 늘고 더 큰 물건이 들어옵니다.

      같은 계열 설비는 서로 힘을 보탭니다. '전용' 설비는 다른 계열의 전용 설비와 한 가게에 둘 수 없습니다.

      증축은 자리를 차지하지 않고 몇 번이든 할 수 있지만 할 때마다 비싸집니다. 조리 메뉴의 튀김기 증설도 주방을 늘립니다.

      하루 예상치는 지금 가게로 이번 주 같은 한 주를 보낼 때의 값이고, 장사가 커지면 함께 커집니다. 주방이 꽉 찼으면 손님을 늘려도 소용없습니다. * 표시는 가장 빨리 본전을 뽑는 것입니다.
    en: |-
      The dealer brings new fittings every {every} days. You can hold one over for his next round. A fitting sells back for {resale}% of its price.

      Each room has only so many places. Every season's contest raises your rank by {entry}, or by {win} if you win it. Each rank opens a place and brings larger fittings.

      Fittings of one kind strengthen each other. An exclusive one cannot stay with an exclusive one of another kind.

      The builder's work takes no place and can be bought again and again, for more each time. The second fryer, under Cook, adds to the kitchen too.

      Estimates are for the shop as it stands, in a week like this one: more visitors are worth nothing to a full kitchen, and most fittings earn more as trade grows. A * marks what pays for itself soonest.
  fit.title: { ko: 설비, en: Fittings }
  fit.dealer: { ko: 설비상, en: Dealer }
  fit.builder: { ko: 증축, en: Builder }
  fit.fitted: { ko: 가진 설비, en: Fitted }
  fit.rank: { ko: "가게 {rank}등급", en: "Shop rank {rank}" }
  fit.style: { ko: "{style} 계열", en: "{style}" }
  fit.commits: { ko: "{style} 전용(다른 전용과 공존 불가)", en: "{style} (exclusive)" }
  fit.leased: { ko: 임대 · 자리를 차지하지 않음, en: "Leased, and takes no place" }
  fit.excludes: { ko: "함께 둘 수 없음: {names}", en: "Cannot stay with: {names}" }
  fit.a-day: { ko: 하루 손익, en: Profit a day }
  fit.takings: { ko: 매출, en: takings }
  fit.payback: { ko: "본전까지 {days}일", en: "pays back in {days, plural, one {# day} other {# days}}" }
  fit.with-kitchen: { ko: 주방이 넉넉하면, en: With kitchen to spare }
  fit.goes-with: { ko: "같은 계열: {names}", en: "Goes with your: {names}" }
  fit.lease: { ko: "{name}(임대)", en: "{name} (leased)" }
  fit.next-place: { ko: "다음 대회 뒤 {room} +1", en: "Next contest: {room} +1" }
  fit.buy-it: { ko: 산다, en: Buy it }
  fit.buy-text:
    ko: "{name}에 {priceWon}을 쓰면 {leftWon}이 남습니다."
    en: "{name} costs {priceWon}, which leaves {leftWon}."
  people.worth: { ko: 월급 빼고 하루, en: "A day, after the wage" }
  fit.buy: { ko: 사기, en: buy }
  fit.build: { ko: 공사, en: build }
  fit.sell: { ko: 팔기, en: Sell }
  fit.sell-text: { ko: "{name}을(를) {priceWon}에 팔까요?", en: "{name}: sell for {priceWon}?" }
  fit.sell-these: { ko: "{names} 팔기", en: "Sell {names}" }
  fit.in-place-of: { ko: "팔아야 함(예: {names})", en: "You must sell first, such as: {names}" }
  fit.net: { ko: "{name}: 판 값을 빼고 {priceWon}", en: "{name}: {priceWon} after the sale" }
  fit.loses: { ko: "잃는 것: {name}", en: "You lose: {name}" }
  fit.hold: { ko: 맡아 두기, en: hold }
  fit.release: { ko: 놓아주기, en: let go }
  fit.held: { ko: 맡음, en: held }
  fit.call: { ko: 다른 물건 보기, en: Ask for others }
  fit.call.about:
    ko: "웃돈을 주면 지금 당장 다른 물건을 가져온다. 맡아 둔 것은 남는다. 그냥 기다리면 {days}일 뒤에 온다."
    en: "For a fee he fetches others now, and what you hold stays. His next round is in {days, plural, one {# day} other {# days}}."
  fit.dearer:
    ko: "자리를 차지하지 않는다. 할 때마다 {percent}% 비싸진다."
    en: "It takes no place, and costs {percent}% more each time."
  fit.not-yet:
    ko: "설비상 트럭은 {days}일 뒤에 처음 온다."
    en: "The dealer's truck first comes in {days, plural, one {# day} other {# days}}."
  fit.nothing: { ko: 아직 튀김기와 탁자뿐이다., en: So far there is a fryer and a table. }
  fit.next-round: { ko: "설비상은 {days}일 뒤", en: "The dealer is back in {days, plural, one {# day} other {# days}}" }

  people.help:
    ko: |-
      알바는 특성이 둘이고 담당이 하나입니다. 담당은 언제든 공짜로 바꿉니다. 일한 날이 쌓이면 레벨이 오르고, 바라는 것을 들어주면 더 빨리 큽니다. 담당 옆의 금액은 옮겼을 때의 하루 예상 손익입니다.

      낯익은 단골은 가끔 지금 안 파는 메뉴를 부탁합니다. 기한 안에 메뉴판이나 특선에 올리면 마음을 얻고, 그게 쌓이면 친구가 되어 가게를 돕습니다.

      점장도 특성이 있고 자랍니다. 지점에 들르면 청소와 정비가 되고 한동안 장사가 잘됩니다.
    en: |-
      A part-timer has two traits and a post, which you can change at any time for nothing. Days of work raise their level, and a granted wish speeds that up. The sum beside a post is what moving there would add to a day.

      Regulars whom you know sometimes ask for a dish that is not on sale. Put it on the menu or make it the special in time, and after a few of those they are friends who help the shop.

      Managers have traits and grow too. Looking in on a branch cleans it, mends it, and lifts its trade for a while.
  people.staff: { ko: "알바 {count}/{most}", en: "Part-timers {count}/{most}" }
  people.regulars: { ko: 단골, en: Regulars }
  people.branches: { ko: 지점, en: Branches }
  people.no-staff: { ko: 아직 혼자다., en: It is only you so far. }
  people.no-regulars: { ko: 아직 이름까지 아는 단골은 없다., en: You do not know any regular by name yet. }
  people.no-branches: { ko: 가게는 아직 이곳 하나다., en: This is your only shop so far. }
  people.level: { ko: "{level}레벨", en: "Level {level}" }
  people.wish: { ko: "“{words}”", en: "“{words}”" }
  people.wish-terms:
    ko: "바람: {what}({days}일 안, 성장 +{growth})"
    en: "Wish: {what} ({days, plural, one {# day} other {# days}}, growth +{growth})"
  people.wish-post: { ko: "{post} 담당 맡기기", en: "Post to {post}" }
  fit.judged: { ko: 순위 매기는 기간의 매출, en: Takings in the judged days }
  fit.turned-away:
    ko: "요즘 주방이 밀려 하루 {count}명이 돌아간다."
    en: "Lately a full kitchen turns away {count} a day."
  people.now: { ko: 지금, en: now }
  people.move: { ko: 담당 바꾸기, en: change post }
  people.dismiss: { ko: 해고, en: Dismiss }
  people.friend: { ko: 친구, en: friend }
  people.dish: { ko: "늘 찾는 메뉴: {recipe}", en: "Their dish: {recipe}" }
  people.request:
    ko: "{name}의 부탁: {days}일 안에 {recipe} 팔기"
    en: "{name} asks for {recipe} within {days, plural, one {# day} other {# days}}"
  people.hearts: { ko: "부탁을 {hearts}번 들어주면 친구가 된다.", en: "Meet {hearts} requests, and you have a friend." }
  people.look-in: { ko: 들러 보기, en: Look in }
  people.manager-growth: { ko: "점장 성장 {days}일", en: "{days} days' growth for the manager" }

  character.locked: { ko: "어느 해든 이렇게 되면 열립니다: {what}", en: "Opens once any year has: {what}" }
  character.shut: { ko: 잠김, en: locked }
  character.trick: { ko: "{name}(주 {tricks}번): {about}", en: "{name}, {tricks, plural, one {once} other {# times}} a week: {about}" }
  character.district: { ko: 어디서 시작할까, en: Where is the shop? }
  character.district-facts: { ko: "{people}명 · 월세 {rent}", en: "{people} people · rent {rent}" }
  refusal.locked: { ko: 아직 열리지 않았습니다., en: That has not been opened yet. }
  portrait.title: { ko: "{owner}의 {shop}", en: "{shop}, by {owner}" }
  portrait.plain: { ko: 치킨집, en: A chicken shop }
  portrait.day: { ko: "{day}일째", en: "day {day}" }
  portrait.people: { ko: "함께한 이들:", en: "With:" }
  portrait.fittings: { ko: "설비:", en: "Fitted:" }
  portrait.look: { ko: 가게 사진, en: portrait }
  portrait.next: { ko: 다른 해, en: another year }
  portrait.help:
    ko: 한 해가 끝난 밤의 가게입니다. 시드와 함께 모음집에 남습니다.
    en: The shop on the night that its year ended. The collection keeps it with its seed.
  collection.shops: { ko: 지난 가게, en: Shops }
  collection.shops.about: { ko: 한 해를 마친 가게마다 사진이 한 장씩 남는다., en: A portrait of each shop at the end of its year. }

  book.fittings: { ko: 설비, en: Fittings }
  book.fittings.text:
    ko: "설비상은 {every}일마다 {offers}개를 가져오고, 산 설비는 {resale}%에 되팝니다. 자리는 {places}개로 시작해 등급마다 하나씩 늡니다. 계절 대회마다 등급이 {entry}, 우승하면 {win} 오릅니다. 같은 계열이 {styleFrom}개면 그런 가게가 됩니다. 증축은 자리 없이 몇 번이든 할 수 있습니다."
    en: "The dealer brings {offers} every {every} days, and buys back at {resale}%. The shop starts with {places} places and gains one a rank. A season's contest raises the rank by {entry}, or {win} for a win. {styleFrom} fittings of a kind make it that kind of shop. The builder's work takes no place and has no limit."
  book.people: { ko: 알바와 단골, en: Part-timers and regulars }
  book.people.text:
    ko: "알바와 점장은 {levels}일을 일하면 레벨이 오르고 월급이 {raise}%씩 오릅니다. 바라는 것을 들어주면 {wishGrowth}일만큼 큽니다. 단골의 부탁을 {hearts}번 들어주면 친구가 됩니다. 알바의 담당은 아래와 같습니다."
    en: "Part-timers and managers gain a level at {levels} days of work, and {raise}% on the wage. A granted wish counts as {wishGrowth} days. A regular is a friend after {hearts} requests met. These are the posts."
