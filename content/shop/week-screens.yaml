# The week's screen, its report and its plain pages.
messages:
  control.shop.suggest: { ko: "주방 일을 이번 주에 맞추기", en: "Fit the kitchen's work to the week" }
  control.shop.die: { ko: 주사위 쥐기, en: Hold a die for the next roll }
  control.shop.push: { ko: 밀어붙이기, en: Push a failed check }
  cli.option.short: { ko: 한 계절만 합니다 (치킨집), en: play one season (campaign only) }
  cli.short-needs-campaign:
    ko: "--short는 치킨집(campaign)에서만 쓸 수 있습니다"
    en: "--short works only with the campaign"
  desk.board: { ko: 주간 게시판, en: The week }
  desk.board.about:
    ko: "이번 주의 손님과 주문, 계획, 주사위, 경쟁자, 순위."
    en: "This week's crowds, orders, plan, dice, rivals and standings."
  aim.contest:
    ko: "대회 중입니다: {contest}. 지금 {place}위."
    en: "{contest} is on. You are in place {place}."

  week.tab.board: { ko: 게시판, en: Board }
  week.tab.plan: { ko: 계획, en: Plan }
  week.tab.dice: { ko: 주사위, en: Dice }
  week.tab.rivals: { ko: 경쟁자, en: Rivals }
  week.tab.standings: { ko: 순위, en: Standings }
  week.key.board: { ko: 게시판, en: board }
  week.key.suggest: { ko: "주방 일 맞춤", en: "fit kitchen work" }
  week.key.shop: { ko: 매장, en: shop }
  week.key.day: { ko: 넣기/빼기, en: a day }
  week.key.all-days: { ko: 매일, en: every day }
  week.key.push: { ko: "밀어붙이기 (피로도 +{fatigue})", en: "push (fatigue +{fatigue})" }
  week.key.hold: { ko: "주사위({roll}) 쓰기", en: "use the {roll}" }
  week.key.held: { ko: "다음 굴림 {roll}", en: "next roll: {roll}" }
  week.ticked: { ko: 선택됨, en: chosen }
  week.help.board:
    ko: |-
      손님층마다 당기는 맛이 둘 있고, +는 이번 주에만 당기는 맛입니다. 특선이 그 맛을 내면(*) 그 손님이 더 옵니다. 지난주 특선의 맛은 물려서 덜 끌고, 경쟁자의 특선과 겹치는 맛은 양쪽 다 절반만 끕니다. 특선은 일주일에 하루만 바꿀 수 있습니다.

      단체 주문은 월요일에 받고, 맛을 정한 주문은 특선으로 쌉니다. 전날과 당일에 절반씩 싸며 그만큼 매장 손님 몫의 주방이 줄어듭니다. 못 채우면 위약금을 내고, 남기면 경쟁자의 매출이 됩니다.

      주방 줄의 !는 손님을 돌려보내는 날입니다. 값을 올리거나 빠른 요리를 고르세요. 재료 준비와 조리는 고른 것에 알아서 맞춰집니다. 맨 윗줄은 이번 주 예상 매출과 1등 경쟁자의 지난 7일 매출입니다.
    en: |-
      Each crowd craves two traits, and a + marks one for this week alone. When the special meets a craving (*), more of that crowd come. A trait of last week's special draws far fewer, and one that a rival's special shares draws half as many to both of you. The special can be changed on one day a week.

      Orders are taken on Monday, and one that names a trait is packed from the special: half the day before and half on the day, ahead of the counter. A missed order is fined, and one that you leave counts for a rival.

      A ! in the kitchen row is a day that turns people away: raise prices or pick a quicker dish. Prepare and Cook follow your choices by themselves. The top line sets this week's takings against the leading rival's last seven days.
  week.help.plan:
    ko: |-
      한 줄이 한 가지 일, 한 칸이 하루입니다. 계획은 다음 주에도 그대로 남습니다. 찬 동그라미는 계획한 일, 빈 동그라미는 규칙이 넣은 일, x는 못 하게 될 일이며 까닭은 아래에 나옵니다.

      [x] 줄은 상시 규칙입니다. 계약을 갱신하고, 재고를 채우고, 더러우면 치우고, 끝난 연구를 다음으로 넘깁니다.

      남는 시간은 잡니다. 잠 줄의 !는 피로가 쌓이는 날입니다.
    en: |-
      A row is a piece of work and a column a day. The plan stays for next week. A dot is planned, a ring is added by a rule, and an x would be skipped, for the reason shown below.

      Rows with a box are standing rules. They renew a contract, fill the fridge, clean when it is dirty and move research on.

      Spare hours are slept. A ! in that row is a day that leaves you tired.
  week.help.dice:
    ko: |-
      주사위는 월요일에 굴려 두고 일요일 밤에 사라집니다. 높은 눈은 하루 손님을 늘리고, 낮은 눈은 주문의 팁을 받아 냅니다. 이번 주의 기회는 조건에 맞는 주사위를 하나에서 셋까지 가져가고, 건물주는 어떤 눈이든 합만 봅니다. 모두에게 줄 만큼은 없습니다.

      전통은 칸마다 범위에 맞는 주사위 하나를 받고, 넣은 것은 다음 주에도 남습니다. !는 지금 채울 수 있는 칸입니다. 먼저 완성한 하나만 벽에 걸립니다. 안 맞는 눈은 재주로 바꿔 보세요.

      남긴 주사위는 이벤트나 경쟁자 상대 판정 직전에 {key.shop.die} 키로 쥘 수 있습니다.

      직접 한 판정에 실패하면 {key.shop.push} 키로 한 번 밀어붙일 수 있습니다. 피로가 쌓이고, 또 실패하면 대실패입니다.
    en: |-
      The dice are rolled on Monday and lost on Sunday night. A high one swells a day's crowd, and a low one makes sure of an order's tip. Each of the week's openings takes up to three that fit it, and a landlord takes any and adds them up. There are never enough for all.

      A tradition takes one die for each of its ranges, over as many weeks as it has left. A ! marks one that you can fill now. Only the first that you finish goes on the wall. Your trick can make a die fit.

      A die that you keep can be held with {key.shop.die} just before an event's check or a move against a rival.

      A check that you fail by hand can be pushed once with {key.shop.push}. It costs fatigue, and a second failure is a fumble.
  week.help.rivals:
    ko: |-
      경쟁자는 다음 수를 미리 드러냅니다. 우리의 가격, 광고, 신메뉴, 공격에는 3~10일 뒤에 답합니다. 가장 잘 파는 집에는 투자자가 붙어 계획대로 분점을 내 줍니다. 그 자리는 3주 안에 먼저 계약하면 우리 것이 됩니다.

      ←→로 상대를 고릅니다. 판정은 상대의 능력치와 겨루며, 염탐한 상대에게는 쉬워집니다.
    en: |-
      A rival shows its next move before it lands. It answers your prices, adverts, launches and attacks 3 to 10 days late, and the best-selling one has a backer who opens outlets to a plan. You have three weeks to sign for each site first.

      ← and → choose whom a move is aimed at. Each check is against the rival's own stat, and is easier once you have scouted it.
  week.help.standings:
    ko: |-
      승패는 마지막 기간의 매출로만 가립니다. 매장 매출에 단체 주문과 분점·지점 몫을 더합니다. 그 전에는 계절마다 따로 세고, 1등으로 마치면 전통 자리가 하나 늡니다.

      계절마다 마지막 주에 대회가 열리고, 4주 전에 예고됩니다.
    en: |-
      Only the takings of the last days decide the year: the counter, orders, and a part for each outlet or branch. Until then each season is counted alone, and leading it wins a place for a tradition.

      Each season ends in a contest, announced four weeks ahead.

  week.legend.special: { ko: "* 특선의 맛", en: "* in your special" }
  week.legend.craved: { ko: "+ 이번 주에만 당김", en: "+ craved this week" }
  week.weather: { ko: 날씨, en: Weather }
  week.buyers: { ko: 손님, en: Buyers }
  week.kitchen: { ko: "주방이 낼 수 있는 양 (! 빠듯함)", en: "Kitchen can serve (! may fill up)" }
  week.chicken: { ko: 닭 시세 (천 원), en: Chicken (₩ thousand) }
  week.hundreds: { ko: "{amount}", en: "{amount}" }
  week.shut: { ko: 휴업, en: shut }
  week.no-stock:
    ko: "!재고"
    en: "stock"
  week.decide: { ko: 정할 일, en: To decide }
  week.craves: { ko: "{crowd}: {traits}.", en: "{crowd} crave {traits}." }
  week.now-craves:
    ko: "{crowd} 입맛: {traits}"
    en: "{crowd} now crave {traits}"
  week.all-crave: { ko: "모두 {trait} 맛을 찾는다.", en: "Everyone craves {trait}." }
  week.day-spoken:
    ko: "{weekday}: {what}. 손님 {buyers}명 ({crowds}), 주방 {kitchen}, 닭 {priceWon}."
    en: "{weekday}: {what}. {buyers} buyers ({crowds}), kitchen {kitchen}, chicken {priceWon}."
  week.special: { ko: 특선, en: Special }
  week.no-special: { ko: 아직 없음, en: none yet }
  week.special.pick: { ko: "이번 주 특선", en: "The special" }
  week.special.legend:
    ko: "● 효과 큼  ○ 효과 줄어듦  이익 단위: 천 원"
    en: "● full draw  ○ less  nets in ₩ thousand a serving"
  week.special.marks: { ko: "● 효과 큼  ○ 효과 줄어듦", en: "● full draw  ○ less" }
  week.special.about:
    ko: "고르는 데 돈은 들지 않는다. 그 맛이 당기는 손님이 더 온다."
    en: "It costs nothing to choose, and brings more of each crowd that craves it."
  week.special.dealt:
    ko: "메뉴에 있는 요리와, 이번 주 장에 재료가 난 요리 {dealt}가지 가운데서 고른다."
    en: "Choose from the menu, or the {dealt} other recipes that the market stocks this week."
  week.special.spoken:
    ko: "{recipe}: {traits}. 마리당 {marginWon}, 주방 시간 {time}"
    en: "{recipe}: {traits}. Nets {marginWon}, kitchen time {time}"
  week.tired: { ko: 지난주 것, en: last week }
  week.time: { ko: "주방 {time}", en: "time {time}" }
  week.order.boxes: { ko: "{boxes} × {price}", en: "{boxes} × {price}" }
  week.order.short-dish: { ko: "이번 주엔 못 만듦", en: "no dish this week" }
  week.order.short-kitchen: { ko: "주방 부족 ({packed})", en: "kitchen: only {packed}" }
  week.order.short-stock: { ko: "재고 부족 ({packed})", en: "stock: only {packed}" }
  week.order.done: { ko: 배달 완료, en: delivered }
  week.order.missed: { ko: 놓침, en: missed }
  week.order.underbid:
    ko: "{rival}에게서 {priceWon}에 가로채기 {chance}%"
    en: "{rival} asked first. Underbid at {priceWon}: {chance}%"
  week.order.quality: { ko: "품질 {quality} 이상", en: "quality {quality}+" }
  week.order.tip:
    ko: "{stat} {chance}%: 팁 {tip}"
    en: "{stat} {chance}%: tip {tip}"
  week.order.fine: { ko: "위약금 {fine}", en: "fine {fine}" }
  week.order.other-special: { ko: "특선에 없는 맛", en: "not in the special" }
  week.order.load: { ko: "이틀간 주방 -{load}", en: "kitchen -{load}, 2 days" }
  week.order.work:
    ko: "이틀 일감"
    en: "two days' work"
  week.order.crowds-out: { ko: "손님 {count}명 놓침", en: "{count} turned away" }
  week.order.room: { ko: "주방 넉넉함", en: "room for all" }
  week.buy: { ko: 추천, en: Buy }
  week.buy.worth: { ko: "평소 주 +{weekly}", en: "usually +{weekly} a week" }
  week.buy.launch:
    ko: "{recipe} 팔기"
    en: "Sell {recipe}"
  week.buy.extend: { ko: 증축, en: An extension }
  week.sauce: { ko: 소스, en: Sauce }
  week.sauce.about:
    ko: 요리 하나에 이 맛을 영영 더한다. 요리마다 소스는 하나다.
    en: Adds this trait to one dish for good. A dish takes one sauce.
  week.sauce.replaces: { ko: "{trait} 대신", en: "replaces {trait}" }
  week.prices: { ko: 가격, en: Prices }
  week.of-fair: { ko: "적정가의 {percent}%", en: "{percent}% of fair" }
  week.prices.about:
    ko: ←→로 모든 가격을 한 칸씩 옮긴다. 주방이 모자란 주에는 올리는 편이 남는다. 경쟁자는 며칠 뒤에 답한다.
    en: "← and → move every price a step. When the kitchen is the limit, a higher price costs no sales. Rivals answer in a few days."

  week.plan.legend: { ko: ● 계획  ○ 규칙  x 못 함, en: ● planned  ○ by rule  x skipped }
  week.renew: { ko: "{work} 갱신", en: "Renew: {work}" }
  week.by-rule: { ko: "규칙에 따라: {work}", en: "By a rule: {work}" }
  week.rule.kitchen: { ko: 주방 일을 알아서 맞추기, en: Fit kitchen work to the week }
  week.rule.kitchen.about:
    ko: 특선, 주문, 주사위를 바꿀 때마다 재료 준비와 조리를 다시 짠다. 직접 고치면 꺼진다.
    en: "It plans Prepare and Cook again after each choice. Changing either by hand turns it off."
  week.rule.stock: { ko: 손님에 맞춰 재고 채우기, en: Stock for the day's crowd }
  week.rule.clean: { ko: 더러우면 치우고 고치기, en: Clean and mend when due }
  week.rule.research: { ko: 끝난 연구는 다음으로, en: Move research on }
  week.rule.stock.about:
    ko: 아침마다 그날 손님과 주문에 맞춰 정기 주문 값으로 닭을 들인다.
    en: "Each morning it buys for the day's buyers and boxes, at the standing order's price."
  week.rule.clean.about:
    ko: "위생, 튀김기, 묵은 재고를 때가 되면 돌본다. 그날의 다른 일보다 먼저 한다."
    en: "Sees to hygiene, the fryer and old stock when each is due, ahead of other work."
  week.rule.research.about:
    ko: 계획한 연구가 끝나면 그 시간에 다음 연구를 한다.
    en: "When planned research is finished, its hours go to the next line."
  week.sleep: { ko: "남는 시간 (배달+잠)", en: "Spare hours (delivery+sleep)" }
  week.profit: { ko: 손익 (만 원), en: Profit (₩ thousand) }
  week.thousands: { ko: "{man}", en: "{thousands}" }
  week.forecast: { ko: 예상, en: Forecast }
  week.takings: { ko: 매출, en: Takings }
  week.yours: { ko: "우리", en: "You" }
  week.theirs: { ko: "경쟁자 지난주", en: "rival last week" }
  week.theirs-short:
    ko: "경쟁자"
    en: "rival"
  week.net: { ko: "손익", en: "profit" }
  week.against: { ko: "대 {theirs}", en: "v {theirs}" }
  week.plan-spoken:
    ko: "{weekday}: {work}. 잠 {hours}시간, 손익 {profitWon}."
    en: "{weekday}: {work}. {hours} h of sleep, profit {profitWon}."
  week.no-work: { ko: 일 없음, en: no work }

  week.dice.none: { ko: 주사위는 월요일 아침에 굴립니다., en: The dice are rolled on Monday morning. }
  week.dice.place: { ko: "주사위 쓸 곳", en: "Where dice can go" }
  week.dice.gone: { ko: "손에 남은 주사위가 없습니다.", en: "No die is left in your hand." }
  week.dice.spoken: { ko: "손에 든 주사위: {rolls}", en: "Dice in hand: {rolls}" }
  week.trick:
    ko: "재주 · {name}: {about} (남은 횟수 {left})"
    en: "Your trick, {name}: {about} ({left} left)"
  trick.flip: { ko: 뒤집기, en: Flip }
  trick.flip.about: { ko: "주사위를 뒤집는다. 90은 11이 된다.", en: "a die turns over, so 90 becomes 11." }
  trick.split: { ko: 쪼개기, en: Split }
  trick.split.about: { ko: "주사위를 쪼갠다. 60은 30 둘이 된다.", en: "a die splits, so 60 becomes two 30s." }
  trick.reroll: { ko: 다시 굴리기, en: Reroll }
  trick.reroll.about: { ko: "주사위 하나를 새로 굴린다.", en: "a die is rolled again." }
  trick.copy: { ko: 본뜨기, en: Copy }
  trick.copy.about: { ko: "같은 눈의 주사위가 하나 더 생긴다.", en: "a die gains a twin." }
  trick.nudge: { ko: 툭 치기, en: Nudge }
  trick.nudge.about: { ko: "주사위 눈이 가운데에서 20 멀어진다.", en: "a die moves 20 away from the middle." }
  week.die.where: { ko: "{roll}을(를) 어디에 쓸까", en: "Where does the {roll} go?" }
  week.die.back: { ko: 도로 집는다, en: Pick it up }
  week.die.next: { ko: 바로 다음 굴림, en: The very next roll }
  week.die.crowd: { ko: "{weekday} 손님", en: "{weekday} crowd" }
  week.die.buyers:
    ko: "손님 {buyers}, 주방 {kitchen}"
    en: "{buyers} come, kitchen {kitchen}"
  week.die.displaces:
    ko: "거기 놓인 {roll}은(는) 손으로 돌아온다."
    en: "The {roll} that is there comes back to your hand."
  week.die.low:
    ko: "낮은 눈은 판정을 통과시킨다. 주문의 팁, 일주일짜리 계약, 이벤트나 맛 대결에 좋다."
    en: "A low die passes a check: an order's tip, a week's contract, or kept in hand for an event or a cook-off."
  week.die.high:
    ko: 높은 눈은 하루 손님이나 연구를 늘린다. 주방에 여유가 있는 날이라야 남는다.
    en: A high die swells a day's crowd or its research. A crowd pays only if the kitchen has room.
  week.die.a-crowd.about:
    ko: "주방에 여유가 있는 날이라야 늘어난 손님이 남는다."
    en: "A larger crowd pays only on a day when the kitchen has room."
  week.die.critical:
    ko: 판정에 쓰면 대성공이다. 주문의 팁은 두 배가 되고 일에는 덤이 붙는다.
    en: "On a check this is a critical: an order tips double, and work brings something extra."
  week.die.crowd.about:
    ko: "그날 손님 수를 정한다. 주방이 모자라면 온 손님도 돌려보낸다."
    en: "Sets that day's crowd. Those whom the kitchen cannot serve go to a rival."
  week.die.order.about:
    ko: "그냥 굴리면 {chance}%다. 성공하면 팁과 답례가 있고, {critical} 이하면 팁이 두 배다."
    en: "Left to chance it is {chance}%. A pass brings the tip and any gift, and {critical} or under doubles the tip."
  week.die.work.about: { ko: 그날 그 일의 판정을 대신한다., en: Stands in for that day's check. }
  week.die.research.about:
    ko: 눈이 높을수록 연구가 많이 나아간다.
    en: "The higher the die, the further research goes."
  week.die.next.about:
    ko: 무엇이든 다음에 굴릴 것을 대신한다.
    en: Stands in for whatever you roll next.
  week.die.free.about:
    ko: "손에 든 주사위는 이벤트에서 {key.shop.die} 키로 쓸 수 있다."
    en: "A die in hand can be used in an event, with {key.shop.die}."

  week.rival.outlets: { ko: "분점 {count}", en: "outlets {count}" }
  week.rival.takings: { ko: "7일 매출 {takings}", en: "7 days: {takings}" }
  week.rival.awareness: { ko: "인지도 {awareness}", en: "awareness {awareness}" }
  week.rival.backed: { ko: "투자로 손님 +{by}%", en: "backer: visitors +{by}%" }
  week.rival.cash: { ko: "자금 {cash}", en: "cash {cash}" }
  week.rival.truce: { ko: "{day}일째까지 휴전", en: "truce to day {day}" }
  week.rival.quiet: { ko: 조용하다., en: Nothing planned. }
  week.rival.moves: { ko: 맞붙기, en: Your move }
  week.rival.provokes: { ko: 보복이 따른다, en: It will answer }
  week.cause.priceCut: { ko: 우리의 인하, en: your cut }
  week.cause.priceRise: { ko: 우리의 인상, en: your rise }
  week.cause.advertise: { ko: 우리의 광고, en: your ads }
  week.cause.launch: { ko: 우리의 신메뉴, en: your dish }
  week.cause.attack: { ko: 우리의 공격, en: your attack }

  week.table.judged:
    ko: "승패를 가리는 매출: {from}~{to}일째"
    en: "The takings that decide it: days {from} to {to}"
  week.table.season:
    ko: "{last}일째에 1등이면 전통 자리가 하나 는다. 한 해의 승패는 {from}일째부터 센다."
    en: "Lead on day {last} to win a place for a tradition. The year counts from day {from}."
  week.table.form:
    ko: "이번 계절의 형세. 승패는 {from}일째부터 센다."
    en: "This season's form. Nothing counts until day {from}."
  week.table.spoken:
    ko: "{place}위 {shop}: {totalWon}. 매장 {counterWon}, 단체 주문 {ordersWon}, 분점 {outletsWon}."
    en: "{place}, {shop}: {totalWon}. Counter {counterWon}, orders {ordersWon}, outlets {outletsWon}."
  week.part.counter: { ko: 매장, en: Counter }
  week.part.orders: { ko: 주문, en: Orders }
  week.part.outlets: { ko: 분점, en: Outlets }
  week.gap.ahead: { ko: "{rival}보다 {gap} 앞선다", en: "{gap} ahead of {rival}" }
  week.gap.behind: { ko: "{rival}보다 {gap} 뒤진다", en: "{gap} behind {rival}" }
  gap.outlets: { ko: 분점과 지점, en: outlets and branches }
  gap.orders: { ko: 단체 주문, en: orders }
  gap.kitchen: { ko: "주방 여유", en: "kitchen room" }
  gap.stock: { ko: "재고 여유", en: "keeping in stock" }
  gap.shut: { ko: 문 닫은 날, en: days shut }
  gap.price: { ko: 마리당 가격, en: price per sale }
  gap.customers: { ko: "찾아온 손님 수", en: "how many buyers came" }
  gap.verdict:
    ko: "{cause, select, outlets {가장 큰 차이는 분점이었다. 먼저 잡은 자리와 지점도 똑같이 센다.} orders {가장 큰 차이는 단체 주문이었다.} kitchen {주방이 밀려 돌려보낸 손님이 가장 컸다.} stock {닭이 없어 돌려보낸 손님이 가장 컸다.} shut {문 닫은 날이 가장 컸다.} price {그 집이 한 마리에 더 받은 것이 가장 컸다.} other {그 집을 찾는 손님이 더 많았다. 투자자가 분점을 낼 때마다 본점 손님도 늘었다. 자리를 먼저 잡고, 설비와 주방에 일찍 돈을 써야 맞설 수 있다.}}"
    en: "{cause, select, outlets {Its outlets made most of the difference. Sites that you sign for first, and branches, count the same.} orders {Orders made most of the difference.} kitchen {Most of it was buyers whom your kitchen turned away.} stock {Most of it was buyers whom an empty fridge turned away.} shut {Most of it was the days that you were shut.} price {Most of it was the higher price that it got.} other {More people came to it: each outlet that its backer opened also filled its first shop. Sign for sites first, and put cash into fittings and the kitchen early.}}"
  gap.advice:
    ko: "{cause, select, outlets {다음 자리는 건물주에게 주사위를 주고 먼저 계약하세요.} orders {월요일에 단체 주문의 맛에 맞춰 특선을 고르고 주문을 받으세요.} kitchen {알바를 뽑거나, 주방을 늘리거나({key.shop.fit}), 값을 올리세요.} stock {계획에서 재고 규칙을 켜 두세요.} shut {여행은 손님이 적은 날에 떠나고, 쓰러지기 전에 쉬세요.} price {품질을 올리는 설비({key.shop.fit})와 연구가 제값을 올립니다.} other {남는 돈을 설비({key.shop.fit})와 광고에 일찍 쓰세요. 경쟁자는 투자를 받아 계속 큽니다.}}"
    en: "{cause, select, outlets {Give the next landlord your dice, and sign for the site first.} orders {On Monday, pick a special that the orders ask for, and take them.} kitchen {Hire help, have the kitchen extended ({key.shop.fit}), or raise prices.} stock {Turn on the rule for stock, on the Plan page.} shut {Travel on quiet days, and rest before you faint.} price {Fittings ({key.shop.fit}) and research raise quality, and so the fair price.} other {Put spare cash into fittings ({key.shop.fit}) and adverts early: the rival keeps growing.}}"
  ending.title-short:
    ko: "{day}일째 · {result, select, won {봄의 일등} other {봄이 끝났다}}"
    en: "Day {day} · {result, select, won {First for the spring} other {Spring is over}}"
  week.contest: { ko: 대회, en: The contest }
  week.contest.none:
    ko: "계절의 마지막 주에 열리고, {weeks}주 전에 예고된다."
    en: "It is held in the season's last week, and announced {weeks} weeks ahead."
  week.contest.now: { ko: 이번 주, en: this week }
  week.in-days: { ko: "{days}일 뒤", en: "in {days, plural, one {# day} other {# days}}" }
  week.contest.rule: { ko: 규칙, en: Rule }
  week.contest.prize: { ko: 상, en: Prize }
  week.contest.scores: { ko: 지금까지, en: So far }
  week.contest.ban: { ko: "{work} 금지", en: "no {work}" }

  week.result: { ko: 이번 주 손익, en: The week's profit }
  week.on-last: { ko: 지난주 대비, en: on last week }
  factor.crowds: { ko: 날씨와 달력, en: The weather and the calendar }
  factor.special: { ko: 특선이 불러온 손님, en: Buyers whom the special drew }
  factor.luck:
    ko: "골목의 붐빔(운)"
    en: "How busy the lane happened to be"
  factor.dice: { ko: 손님에 놓은 주사위, en: The dice that you put on crowds }
  factor.dirt: { ko: 더러운 매장과 낡은 튀김기를 피한 손님, en: Buyers put off by dirt or a worn fryer }
  factor.kitchen: { ko: "주방의 여력", en: "Whether the kitchen kept up" }
  factor.stock: { ko: "재고의 여유", en: "Whether the stock held out" }
  factor.shut:
    ko: "문을 연 날 수"
    en: "How many days the shop was open"
  factor.orders: { ko: 단체 주문과 팁, en: Orders and their tips }
  factor.missed: { ko: 못 채운 주문의 위약금, en: Fines for missed orders }
  factor.chicken: { ko: 닭값, en: The price of chicken }
  factor.work: { ko: "광고비, 연구비, 수수료", en: "Adverts, research and fees" }
  factor.waste: { ko: 버린 재고, en: Stock thrown out }
  factor.events:
    ko: 이벤트에서 한 선택과 외출
    en: What your choices in events and your outings paid or cost
  factor.branches: { ko: 지점, en: Branches }
  report.purchases:
    ko: "구입 (비용 아님)"
    en: "Bought (not a loss)"
  report.orders: { ko: 그중 단체 주문, en: of which orders }
  books.pull:
    ko: "인지도 {awareness} · 광고 효과 하루 {ads}"
    en: "Awareness {awareness} · Ads {ads} a day"
  books.happiness:
    ko: "행복도 {happiness}. 효과는 그 밑의 {points}점을 움직인다."
    en: "Happiness {happiness}. Effects move the {points} points behind it."
  book.week: { ko: 주간 게시판, en: The week }
  book.week.text:
    ko: "손님층마다 당기는 맛이 있습니다. 특선이 그 맛 하나를 낼 때마다 그 손님이 {draw}% 더 오고, 어느 요리든 {premium}% 더 쳐 줍니다. 지난주 특선의 맛은 손님을 {repeated}%만, 경쟁자의 특선과 겹친 맛은 {shared}%만 끕니다. 단체 주문 한 상자는 주방 시간의 {time}%가 들고, 판정에 성공하면 팁이 {tip}%, 못 채우면 위약금이 {fine}%입니다. 월요일의 주사위 {dice}개는 그 주의 어느 굴림이든 대신합니다. {critical} 이하의 성공은 대성공, {fumble} 이상의 실패는 대실패입니다."
    en: "Each crowd has its cravings. For each that the special meets, {draw}% more of that crowd come, and any dish that meets one is worth {premium}% more. A trait of last week's special keeps {repeated}% of its draw, and one that a rival's has too keeps {shared}%. A box for an order takes {time}% of a serving's kitchen time. Passing its check tips {tip}%, and missing it is fined {fine}%. Each of Monday's {dice} dice stands in for one roll that week. A pass at {critical} or under is a critical, and a failure at {fumble} or over a fumble."
  book.contests: { ko: 대회와 순위, en: Contests and standings }
  book.contests.text:
    ko: "계절의 마지막 주에 대회가 열리고 {weeks}주 전에 예고됩니다. 순위에서 분점과 문을 연 지점은 하나마다 매장 매출의 {percent}%를 더합니다."
    en: "Each season's last week is a contest, announced {weeks} weeks ahead. In the standings, each outlet or open branch adds {percent}% of the counter's takings."
  week.skips:
    ko: "계획 {count}건 실행 불가"
    en: "{count, plural, one {# job} other {# jobs}} in the plan will not fit"
  week.misses:
    ko: "못 채울 주문 {count}"
    en: "{count, plural, one {an order} other {# orders}} will be missed"
  week.order.special-first: { ko: "먼저 {trait} 맛이 나는 특선을 고르세요.", en: "Choose a {trait} special first." }
  week.opening.own: { ko: "매주 한 번, {need}:", en: "Each week, for {need}:" }
  week.tradition.made: { ko: 새 전통, en: A new tradition }
  week.rule.stayHome: { ko: 산길이 열려도 멈추지 않기, en: Do not stop for the mountain }
  week.rule.stayHome.about:
    ko: 산길이 열리는 날에도 일주일을 계속 돌린다.
    en: The week runs on through the night when the mountain opens.
  week.die.tip: { ko: "팁 {tip}", en: "tip {tip}" }
  week.die.leaves: { ko: "{place}에서 뺌", en: "taken off {place}" }
  week.die.a-crowd: { ko: "하루 손님", en: "A day's crowd" }
  week.die.swells: { ko: "{roll}: 그날 손님 {by}%", en: "the {roll}: that day {by}%" }
  week.die.any:
    ko: "다른 판정에 쓰기, 또는 도로 집기…"
    en: "Another roll, or pick a die up…"
  week.die.which: { ko: "어느 주사위를", en: "Which die?" }
  week.rival.because: { ko: "  {cause} 때문에", en: "  because of {cause}" }
  week.rival.your: { ko: "우리의 {work}", en: "your {work}" }
  refusal.no-such-opening: { ko: "이번 주에 그런 기회는 없습니다.", en: "There is no such opening this week." }
  refusal.wrong-roll: { ko: "그 주사위로는 잡을 수 없습니다.", en: "It does not take those dice." }
  week.rest: { ko: 그 밖의 모든 것, en: Everything else }
  week.on-ordinary: { ko: 평범한 한 주와 견주면, en: set against an ordinary week }
  week.race: { ko: "이번 주 매출 경쟁 {change}", en: "{change} in the race this week" }
  week.race.cause:
    ko: "차이가 가장 큰 곳: {cause}"
    en: "the gap is widest in: {cause}"
  week.key.push-with: { ko: "{roll}(으)로 밀어붙이기", en: "push with the {roll}" }
  week.roll.plain: { ko: 그냥 굴린다, en: Roll for it }
  week.roll.with: { ko: "{roll}을(를) 쓴다: 반드시 성공", en: "Use the {roll}: a sure pass" }
  week.not-done: { ko: 못 한 일, en: Not done }
  week.contest.counts: { ko: 세는 것, en: Scores }
  week.contest.result: { ko: 심사 결과, en: The judging }
  week.refit: { ko: "주방 일을 다시 맞출 때", en: "kitchen work needs refitting" }
  contest.sold: { ko: 판 마릿수, en: servings sold }
  contest.sold-with: { ko: "{what} 판매량", en: "servings sold ({what})" }
  contest.revenue: { ko: 매출, en: takings }
  contest.boxes: { ko: 포장한 주문 상자, en: boxes packed for orders }
  contest.bargains: { ko: 적정가보다 10% 싸게 판 것, en: servings a tenth under fair }
  contest.quality: { ko: 가장 좋은 요리의 품질, en: the best dish's quality }
  contest.upkeep: { ko: 위생과 튀김기, en: hygiene and the fryer }
  contest.served: { ko: 돌려보내지 않은 비율, en: the part of visitors served }
  contest.variety: { ko: 다섯 마리 넘게 판 메뉴 수, en: dishes that sell five a day }
  contest.regulars: { ko: 다녀간 단골과 새 단골, en: "regulars, old and new" }
  week.traits.craved: { ko: "이 맛이 당기는 손님", en: "Buyers who crave it" }
  week.traits.tired: { ko: "지난주에 먹어 물림", en: "Tired of: last week" }
  week.traits.orders: { ko: "단체 주문", en: "An order needs it" }
  week.traits.contest: { ko: "대회가 세는 맛", en: "The contest wants" }
  week.traits.next: { ko: "다음 주에 당길 맛", en: "Craved next week" }
  week.traits.margin: { ko: "이익", en: "nets" }
  week.traits.time: { ko: "시간", en: "time" }
  week.traits.boxes: { ko: "  주문량", en: "  its boxes" }
  week.site: { ko: "자리", en: "Site" }
  week.site.about:
    ko: "주사위 눈 합계 {needed}(으)로 건물주를 설득하고 먼저 계약하지 않으면 {rival}의 분점이 된다."
    en: "{rival} gets it, unless you give the landlord {needed} in dice and sign first."
  week.site.first:
    ko: "먼저 계약하지 않으면 {rival}의 분점이 된다. 건물주를 만나 보자."
    en: "{rival} gets it unless you sign first. Go and see the landlord."
  week.site.counts: { ko: "분점: 순위 매출 +{percent}%", en: "An outlet: +{percent}% to your takings" }
  week.site.ready: { ko: "계약 가능", en: "ready to sign" }
  week.site.left: { ko: "{days}일 남음", en: "{days, plural, one {# day} other {# days}}" }
  week.site.spoken:
    ko: "자리: {site}, 주사위 눈 {needed} 중 {pips}"
    en: "Site: {site}, {pips} of {needed} in dice"
  week.site.stakes:
    ko: "{days}일 뒤 {rival}이(가) 여기에 분점을 낸다. 자리를 잡은 쪽은 순위에서 매장 매출의 {percent}%를 더한다."
    en: "In {days, plural, one {# day} other {# days}} {rival} opens an outlet here. Whoever has it adds {percent}% to their takings in the standings."
  week.site.either-way:
    ko: "어느 쪽이든 투자자가 고른 경쟁자의 본점 손님은 {reach}% 는다."
    en: "Either way, the backer's favourite gets {reach}% more visitors."
  week.site.yours: { ko: "우리가 잡으면", en: "For you, also" }
  week.site.give: { ko: "건물주에게 {rolls}", en: "Give the landlord {rolls}" }
  week.site.give.about:
    ko: "설득한 만큼은 다음 주에도 남는다. 끝내 계약하지 못하면 돌려받지 못한다."
    en: "What you give adds up from week to week. It is lost if you never sign."
  week.site.sign: { ko: "계약한다", en: "Sign for it" }
  week.site.sign.about:
    ko: "오늘부터 우리 분점이다. 그래도 경쟁자 본점은 큰다. 다음 자리는 주사위 합이 {more} 더 든다."
    en: "Yours from today. The rival's first shop grows anyway. The next needs {more} more in dice."
  week.site.to-come:
    ko: "{weeks, plural, =0 {이번 주 주사위가 마지막이다.} other {기한 전에 새 주사위가 #번 더 나온다. 한 주 주사위의 합은 보통 {pips}이다.}}"
    en: "{weeks, plural, =0 {This week's dice are the last.} one {One more Monday comes first, with about {pips} in dice.} other {# more Mondays come first, each with about {pips} in dice.}}"
  week.backer: { ko: "투자자의 계획", en: "The backer's plan" }
  week.backer.pips: { ko: "자리를 가로채려면 주사위 합 {pips}", en: "to sign first: dice that add to {pips}" }
  week.backer.plan:
    ko: "{count, plural, =0 {{rival}의 분점은 더 없다.} other {{rival}에게 분점 #곳이 더 온다. 다 내주면}} 분점이 그 집 매장 매출에 {theirs}%를 얹는다. 우리는 {yours}%다."
    en: "{count, plural, =0 {{rival} has no more outlets to come. Outlets} one {{rival} has one more outlet to come. With that, outlets} other {{rival} has # more outlets to come. If it gets them all, outlets}} add {theirs}% to its takings, and {yours}% to yours."
  week.backer.now: { ko: "지금", en: "Now" }
  week.backer.day: { ko: "{day}일째", en: "Day {day}" }
  week.backer.review:
    ko: "{day}일째 점검: 그 집 매출이 우리의 {percent}% 아래면 분점을 {most}곳까지 더 사 준다. 오늘이라면 {count}곳이다."
    en: "Review on day {day}: if it takes under {percent}% of what you do, it is bought up to {most} more. Today that would be {count}."
  week.backer.held: { ko: "우리 분점: {sites}", en: "Yours: {sites}" }
  week.need.roll:
    ko: "{dice, plural, =1 {주사위} other {#개, 각}} {min}~{max}"
    en: "{dice, plural, =1 {a die of} other {# dice of}} {min}-{max}"
  week.need.sum: { ko: "{dice}개, 합 {min}~{max}", en: "{dice} dice = {min}-{max}" }
  week.need.within: { ko: "{dice}개, 차 {within} 이하", en: "{dice} dice within {within}" }
  week.need.high: { ko: "높은 눈", en: "high" }
  week.need.any: { ko: "아무 눈", en: "any" }
  week.opening.lasts: { ko: "일요일까지", en: "Until Sunday" }
  week.opening.taken: { ko: "잡았음", en: "taken" }
  week.opening.have: { ko: "이미 잡았습니다.", en: "You have taken it." }
  week.opening.no-fit: { ko: "맞는 주사위가 없습니다.", en: "No dice that you have will fit." }
  week.trick.left: { ko: "재주 {left}번", en: "trick, {left} left" }
  week.traits.fad: { ko: 이번 주 유행, en: This week's fad }
  week.site.too-far: { ko: 어렵다, en: too far }
  week.site.too-far.about:
    ko: "남은 주사위를 다 줘도 보통 눈으로는 모자란다. 이 자리를 내주면 다음 건물주는 덜 바란다."
    en: "At the usual rolls, all your dice will not be enough. Let this one go, and the next landlord asks less."
  week.adverts: { ko: 광고, en: Adverts }
  week.adverts.none: { ko: 갱신하는 것 없음, en: none on renewal }
  week.adverts.pick: { ko: 끝날 때마다 갱신할 광고, en: Adverts to renew whenever they run out }
  week.adverts.about:
    ko: "손익을 내주고 매출을 산다. 인지도는 몇 주에 걸쳐 쌓이므로 예상에는 비용만 보인다."
    en: "They trade profit for takings. Awareness builds over weeks, so the forecast shows only what it costs."
  week.bet.special: { ko: 특선이 번 돈, en: The special made }
  week.bet.orders: { ko: 단체 주문, en: Orders }
  week.bet.dice: { ko: 손님 주사위, en: Dice on crowds }
  factor.usual: { ko: "평소 장사 (인지도, 가격, 설비)", en: "The usual trade: your name, prices and fittings" }
  week.traditions: { ko: 전통, en: Traditions }
  week.traditions.more:
    ko: "대회 우승과 계절 1등마다 자리가 하나 는다."
    en: "Each contest won and season led adds a place."
  week.traditions.next: { ko: "다음 전통은 {day}일째에 나온다.", en: "The next three come on day {day}." }
  week.tradition: { ko: "전통 · {days}일 남음", en: "{days, plural, one {# day} other {# days}} to build" }
  week.tradition.slots:
    ko: "칸마다 그 범위의 주사위 하나 (! 지금 맞는 눈이 있음)"
    en: "One die for each range (! you hold one)"
  week.tradition.spoken:
    ko: "전통: {name}. {days}일 안에 필요한 눈 {slots}"
    en: "Tradition: {name}. Needs {slots} within {days, plural, one {# day} other {# days}}"
  week.tradition.wall: { ko: "벽 {held}/{places}", en: "wall {held} of {places}" }
  week.tradition.place: { ko: 전통 자리 +1, en: A place for a tradition }
  week.tradition.left:
    ko: "{left, plural, =0 {이 주사위로 완성된다. 나머지 전통은 사라진다.} other {이러면 #칸 남는다. 먼저 완성한 하나만 남는다.}}"
    en: "{left, plural, =0 {This finishes it, and closes the others.} other {That leaves # to fill. Only the first that you finish is kept.}}"
  week.tradition.replace: { ko: "{name}: 대신 내릴 전통", en: "{name}: which comes down?" }
