# The week's terms, news and refusals.
messages:
  noun.crowds: { ko: 손님층, en: crowd }
  noun.dishTraits: { ko: 맛, en: dish trait }
  noun.occasions: { ko: 행사, en: occasion }
  noun.techniques: { ko: 비법, en: technique }
  problem.too-many-traits:
    ko: "맛은 {limit}가지까지입니다"
    en: "there can be at most {limit} dish traits"

  modifier.packing: { ko: "포장 시간 {by}%", en: "Packing time {by}%" }
  modifier.orderPay: { ko: "단체 주문 단가 {by}%", en: "Order prices {by}%" }
  modifier.special: { ko: "특선의 손님 {by}%", en: "The special's draw {by}%" }
  modifier.craving: { ko: "당기는 맛의 값 {by}%", en: "Price of a craving {by}%" }
  modifier.lure: { ko: "귀신 손님 {by}%", en: "Spirits {by}%" }
  modifier.dice: { ko: "주간 주사위 {by}", en: "Dice a week {by}" }
  modifier.tricks: { ko: "주사위 재주 {by}", en: "Dice tricks {by}" }
  modifier.critical: { ko: "대성공 범위 {by}", en: "Critical range {by}" }
  modifier.specials: { ko: "장에 나오는 특선 {by}", en: "Specials in the market {by}" }
  modifier.repeated: { ko: "지난주 맛이 끄는 손님 {by}%p", en: "Draw of last week's traits {by} points" }
  modifier.shared: { ko: "경쟁자와 겹친 맛이 끄는 손님 {by}%p", en: "Draw of a rival's traits {by} points" }
  modifier.fad: { ko: "유행하는 맛이 끄는 손님 {by}%", en: "Draw of the week's fad {by}%" }
  modifier.orders: { ko: "게시판의 단체 주문 {by}", en: "Orders on the board {by}" }
  modifier.menuOrders: { ko: "차림표의 요리로도 단체 주문을 싼다", en: "Any dish on the menu can fill an order" }
  modifier.tips: { ko: "팁 {by}%", en: "Tips {by}%" }
  modifier.openings: { ko: "주간 기회 {by}", en: "Openings a week {by}" }
  modifier.keptDice: { ko: "다음 주로 넘기는 남은 주사위 {by}", en: "Unspent dice kept for next week {by}" }
  modifier.leeway: { ko: "기회와 전통이 받는 눈의 범위 {by}", en: "Leeway on dice for openings and traditions {by}" }
  modifier.afterglow:
    ko: "늘어난 손님이 다음 날에도 {by}%"
    en: "A die's crowd comes again next day {by}%"
  modifier.pips: { ko: "건물주가 쳐주는 눈 {by}%", en: "Dice given to landlords {by}%" }
  effect.sauce: { ko: "소스: {trait}", en: "Sauce: {trait}" }
  effect.technique: { ko: "비법: {name}", en: "Technique: {name}" }
  measure.yearProfit: { ko: 올해 손익, en: a year's profit }
  measure.contestsWon: { ko: 대회 우승, en: a count of contests won }
  dice.critical: { ko: 대성공, en: Critical }
  dice.fumble: { ko: 대실패, en: Fumble }
  report.critical:
    ko: "{work}: 아주 잘됐다"
    en: "{work} went wonderfully"
  report.fumble:
    ko: "{work}: 크게 그르쳤다"
    en: "{work} went badly wrong"

  move.attack: { ko: 우리가 싸움을 건 지, en: your attack }
  move.work: { ko: "우리가 {work}을(를) 한 지", en: "your move ({work})" }
  news.rivalPlanned: { ko: "{rival}의 예고: {move}.", en: "{rival} gives notice: {move}." }
  news.rivalSetBack:
    ko: "{what, select, outlet {{rival}의 분점 개업이 밀렸다.} other {{rival}의 광고전이 취소됐다.}}"
    en: "{what, select, outlet {{rival} has had to put off its outlet.} other {{rival} has called off its campaign.}}"
  news.orderLost:
    ko: "{order} 주문은 {rival}이(가) 가져갔다."
    en: "{rival} took an order: {order}."
  news.orderDelivered:
    ko: "{order}: {boxes}상자, {paid}. \"{words}\""
    en: "{order}: {boxes} boxes, {paid}. \"{words}\""
  news.orderMissed:
    ko: "{order}: {boxes}상자 중 {packed}상자, 위약금 빼고 {paid}. \"{words}\""
    en: "{order}: {packed} of {boxes} boxes, {paid} after the fine. \"{words}\""
  news.contestAnnounced:
    ko: "{day}일째부터 대회가 열린다: {contest}. {about}"
    en: "A contest begins on day {day}: {contest}. {about}"
  news.contestWon:
    ko: "{contest} 우승! {score} 대 {other}. 가게에 상패가 걸렸다."
    en: "You won {contest}, {score} to {other}! The plaque is on the wall."
  news.contestLost:
    ko: "{contest} 우승은 {rival}. {other} 대 {score}."
    en: "{rival} won {contest}, {other} to your {score}."
  news.contestTied:
    ko: "{contest} 우승은 {rival}. {score}점 동점이었고, 동점은 경쟁자가 가져간다."
    en: "{rival} won {contest}. You both had {score}, and a tie goes to the rival."
  news.cookOffWon:
    ko: "구경꾼들이 이쪽 접시로 몰렸다. {rival}의 인지도 {awareness}을(를) 가져왔다."
    en: "The onlookers crowd round your plate. You take {awareness} awareness from {rival}."
  news.cookOffLost:
    ko: "우리 접시만 남았다. {rival}에게 인지도 {awareness}을(를) 내줬다."
    en: "Yours is the plate with leftovers. {rival} takes {awareness} of your awareness."
  news.sauceBottled:
    ko: "{trait} 소스를 병에 담았다. 주간 게시판({key.shop.board})에서 요리에 넣을 수 있다."
    en: "A {trait} sauce is bottled. Add it to a dish on the board ({key.shop.board})."
  news.techniqueLearned:
    ko: "비법을 배웠다: {name}. {about}"
    en: "You have learnt a technique: {name}. {about}"
  news.arrived.special:
    ko: 계산대 밑에서 레시피 두 장이 나왔다. 이번 주 특선을 고를 수 있다.
    en: Two recipe cards turn up under the till. You can now choose a special of the week.
  news.arrived.orders:
    ko: 단체 주문 전화가 오기 시작했다. 월요일마다 세 건이다.
    en: "The telephone has started ringing: three orders are on offer each Monday."
  news.arrived.dice:
    ko: "월요일 아침, 누가 계산대에 주사위 다섯 개를 굴려 놓았다."
    en: "Five dice lie on the counter, already rolled."
  news.arrived.rivalry:
    ko: 골목 사장들이 이쪽을 의식하기 시작했다. 이제 맞붙을 수 있다.
    en: The other owners have noticed you. You can now move against them.
  news.arrived.traditions:
    ko: "벽에 빈 못이 두 개 있다. 맞는 주사위를 몇 주에 걸쳐 모으면 가게의 전통이 되어 계속 남는다."
    en: "There are two empty nails on the wall. The right dice, saved up over weeks, make a tradition that lasts."
  news.traditionsDealt:
    ko: "주사위로 세울 수 있는 전통: {names}. 하나만 고를 수 있다."
    en: "Your dice could start one of these traditions: {names}."
  news.traditionMade:
    ko: "{name}. 사흘이 지나자 다들 원래 그랬다고 한다."
    en: "{name} goes up on the wall. Within three days everyone says it was always so."
  news.seasonLed:
    ko: "{season} 매출은 우리가 {lead} 차이로 1등이다. 벽에 전통 하나를 더 걸 수 있다."
    en: "{season} is yours, by {lead}. The wall has room for one more tradition."
  news.seasonLost:
    ko: "{season} 매출은 {rival}이(가) {lead} 차이로 1등이다."
    en: "{season} goes to {rival}, by {lead}."
  news.siteSigned:
    ko: "{site}에 우리 간판이 올라갔다. {rival}의 투자자는 화환을 도로 싣고 갔다."
    en: "{site}: your sign goes up. The backer of {rival} loads the opening-day flowers back into the car."
  news.siteLost:
    ko: "{site}에 {rival} {number}호점이 들어섰다. 그 집 본점도 더 붐빈다."
    en: "{site} is now shop number {number} for {rival}, whose first shop is busier too."
  rival-move.launch:
    ko: "{days}일 뒤 {recipe} 출시"
    en: "launches {recipe} in {days, plural, one {# day} other {# days}}"
  rival-move.outlet:
    ko: "{days}일 뒤 분점 개업"
    en: "opens an outlet in {days, plural, one {# day} other {# days}}"
  rival-move.campaign:
    ko: "{days}일 뒤 {work}"
    en: "{work} in {days, plural, one {# day} other {# days}}"
  rival-move.answer:
    ko: "{days}일 뒤 {answer}"
    en: "{answer} in {days, plural, one {# day} other {# days}}"
  rival-move.site:
    ko: "{days}일 뒤 분점: {site}"
    en: "outlet in {days, plural, one {# day} other {# days}}: {site}"
  will.undercut: { ko: 가격 인하, en: cuts prices }
  will.reprice: { ko: 가격 조정, en: reprices }
  will.advertise: { ko: 맞광고, en: advertises }
  will.improve: { ko: 맛 개선, en: improves its dishes }
  will.launch: { ko: 맞불 신메뉴, en: launches a dish }

  refusal.not-yet: { ko: 아직은 할 수 없습니다., en: That has not come up yet. }
  refusal.nothing-to-push: { ko: 밀어붙일 실패가 없습니다., en: No check has just failed. }
  refusal.no-such-rival: { ko: 그런 경쟁자는 없습니다., en: There is no such rival. }
  refusal.no-such-bid: { ko: 경쟁자가 찜한 주문이 아닙니다., en: No rival has asked for that order. }
  refusal.truce: { ko: 휴전 중입니다., en: You have a truce. }
  refusal.not-for-sale: { ko: 매물로 나온 가게가 아닙니다., en: That shop is not for sale. }
  refusal.contest-rule: { ko: 이번 주 대회 규칙이 금합니다., en: This week's contest forbids it. }
  refusal.no-such-die: { ko: 그런 주사위는 없습니다., en: There is no such die. }
  refusal.die-spent: { ko: 이미 쓴 주사위입니다., en: That die is spent. }
  refusal.no-such-roll: { ko: 이번 주에 그런 굴림은 없습니다., en: No such roll is to come this week. }
  refusal.no-tricks: { ko: 이번 주의 재주는 다 썼습니다., en: You have used this week's trick. }
  refusal.no-such-order: { ko: 그런 주문은 없습니다., en: There is no such order. }
  refusal.orders-closed: { ko: 단체 주문은 월요일에만 정합니다., en: Orders are settled on Monday. }
  refusal.order-bid-for:
    ko: 경쟁자가 먼저 찜했습니다. 가로채야 합니다.
    en: "A rival asked first, and must be underbid."
  refusal.not-plannable: { ko: 계획에 넣을 수 없는 일입니다., en: That work cannot go in a plan. }
  refusal.too-often:
    ko: "하루에 {times}번까지입니다."
    en: "It can be done {times, plural, one {once} other {# times}} a day."
  refusal.day-full: { ko: "하루는 {hours}시간뿐입니다.", en: "A day has only {hours} hours." }
  refusal.too-tired: { ko: 너무 지쳐서 건너뜁니다., en: You would be too tired. }
  refusal.not-a-contract: { ko: 갱신할 수 있는 계약이 아닙니다., en: That is not a contract to renew. }
  refusal.special-fixed: { ko: 이번 주 특선은 이미 정했습니다., en: This week's special is settled. }
  refusal.no-such-sauce: { ko: 그런 소스는 없습니다., en: You have no such sauce. }
  refusal.has-trait: { ko: 이미 그 맛이 나는 요리입니다., en: That dish has the trait already. }
  refusal.not-in-market:
    ko: "이번 주 장에는 그 요리의 재료가 없습니다."
    en: "The market has not got its makings this week."
  refusal.no-such-tradition: { ko: "지금 세울 수 있는 전통이 아닙니다.", en: "That tradition is not on offer." }
  refusal.wall-full: { ko: "벽이 찼습니다. 내릴 전통을 고르세요.", en: "The wall is full. Name one to take down." }
  refusal.no-such-site: { ko: "지금 다투는 자리가 아닙니다.", en: "That site is not on the market." }
  refusal.landlord-won: { ko: "건물주는 이미 넘어왔습니다.", en: "The landlord is already won over." }
  refusal.landlord-unsure:
    ko: "건물주를 설득하려면 눈이 {pips} 더 필요합니다."
    en: "The landlord wants {pips} more in dice."
  control.shop.board: { ko: 주간 게시판, en: The week's board }
