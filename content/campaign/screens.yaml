# The campaign's screens.
messages:
  campaign.summary:
    ko: "{status, select, new {개업 준비 중} bankrupt {{day}일째 파산} other {{day}일째 · {cashWon}}}"
    en: "{status, select, new {Not yet open} bankrupt {Bankrupt on day {day}} other {Day {day} · {cashWon}}}"
  campaign.date:
    ko: "{day}일째 · {month}/{date} {weekday} · {season}"
    en: "Day {day} · {weekday} {date} {month, plural, =1 {Jan} =2 {Feb} =3 {Mar} =4 {Apr} =5 {May} =6 {Jun} =7 {Jul} =8 {Aug} =9 {Sep} =10 {Oct} =11 {Nov} other {Dec}} · {season}"
  campaign.hours-left: { ko: "{hours}시간 남음", en: "{hours} h left" }
  campaign.deliveries: { ko: "오늘 배달에 {hours}시간이 듭니다.", en: "Today's deliveries take {hours} h." }
  campaign.hours: { ko: "{hours}시간", en: "{hours} h" }
  campaign.days: { ko: "{days}일", en: "{days, plural, one {# day} other {# days}}" }
  campaign.chickens: { ko: "{amount}마리", en: "{amount}" }
  campaign.customers: { ko: "{amount}명", en: "{amount}" }
  campaign.monthly: { ko: "월 {wageWon}", en: "{wageWon} a month" }
  campaign.help:
    ko: |-
      {days}일을 버티고, 마지막 {judged}일 동안 동네에서 매출이 가장 높으면 이깁니다.

      하루는 {hours}시간입니다. 일을 고르고 {key.shop.end} 키로 마감하면 그날 장사가 이루어집니다. 주사위(1~100)가 표시된 확률 이하로 나오면 성공입니다.

      점유율은 가격, 품질, 인지도로 정해집니다. 판매량은 손님, 재고, 주방 중 가장 적은 것을 넘지 못합니다. 잔고 옆의 ▲▼는 어제 장사의 손익입니다.

      남은 시간은 잠을 자며 시간당 피로도가 {sleep} 내려갑니다(→ 뒤가 자고 난 피로도). 피로도가 체력의 {weak}%에 이르면 능력치가 절반이 되고, {fainted}%면 기절해 다음 날을 통째로 잃습니다.

      {key.shop.board} 키는 이번 주의 게시판과 계획을 엽니다. {key.shop.repeat} 키는 계획대로 하루를, {key.shop.week} 키는 선택할 일이 생길 때까지 일요일까지를 돌립니다.
    en: |-
      Last {days} days, with the district's highest revenue over the final {judged}.

      A day has {hours} hours. Choose your work, then press {key.shop.end} to trade. A check passes when the dice (1–100) come up at or under its chance.

      Your share comes from price, quality and awareness. You can sell no more than your buyers, your stock or your kitchen allow. The ▲ or ▼ beside your cash is yesterday's profit.

      Hours left over are slept, each taking off {sleep} fatigue (the figure after → is what will remain). At {weak}% of your stamina every stat is halved. At {fainted}% you faint and lose the next day.

      {key.shop.board} opens the week's board and plan. {key.shop.repeat} runs today by the plan, and {key.shop.week} runs it to Sunday, or until you are needed.

  campaign.key.end: { ko: "장사 시작", en: "end day" }
  campaign.key.repeat: { ko: 하루, en: day }
  campaign.key.week: { ko: 일주일, en: run week }
  campaign.key.pause: { ko: 나가기, en: leave }
  campaign.key.menu: { ko: 메뉴판, en: prices }
  campaign.key.books: { ko: 장부, en: books }
  campaign.key.standing: { ko: 정기 주문, en: standing order }
  campaign.key.order: { ko: 주문, en: order }
  campaign.key.set: { ko: 정하기, en: set }
  campaign.key.withdraw: { ko: 판매 중지, en: withdraw }
  campaign.key.dismiss: { ko: 해고, en: dismiss }
  campaign.pause: { ko: 잠깐 쉬기, en: Paused }
  campaign.resume: { ko: 장사 계속하기, en: Back to the shop }
  campaign.to-title: { ko: 첫 화면으로, en: Leave for the title screen }

  character.title: { ko: 누가 이 가게를 맡을까, en: Who takes over the shop? }
  character.for-sale:
    ko: "가게 내놓습니다"
    en: "Shop for sale"
  character.premise:
    ko: "산밑동 버스 종점 앞 치킨집이 이상할 만큼 싸게 나왔다. 가진 돈은 {cashWon}. 동네 매출 일등이 되기까지, 얼마나 해 볼까?"
    en: "A chicken shop at the end of the bus line is going suspiciously cheap. You have {cashWon}. How long will you take to outsell the district?"
  character.goal:
    ko: "{days}일 가운데 마지막 {judged}일의 매출로 겨룬다"
    en: "{days} days, judged on the last {judged}"
  character.intro:
    ko: 산밑동 버스 종점 앞 치킨집이 이상할 만큼 싸게 나왔다. 가진 돈은 {cashWon}. {days}일을 버티고, 마지막 {judged}일의 매출로 동네 일등이 되자.
    en: A chicken shop at the end of the bus line is going suspiciously cheap. You have {cashWon}. Last {days} days, and outsell the district in the final {judged}.
  character.help:
    ko: 능력치가 50보다 높은 만큼 그 판정의 성공 확률이 오릅니다. 판정에 성공하면 경험치를 얻고, 100이 모이면 능력치가 1 오릅니다.
    en: Each point of a stat over 50 adds a point to the chance of its checks. A passed check earns EXP, and 100 EXP raises the stat by 1.

  campaign.today: { ko: 오늘, en: Today }
  kind.cook: { ko: 조리, en: Cook }
  kind.advertise: { ko: 광고, en: Advertise }
  kind.operate: { ko: 운영, en: Operate }
  kind.research: { ko: 연구, en: Research }
  kind.personal: { ko: 개인, en: Personal }
  kind.cook.about: { ko: "오늘 더 많이, 더 맛있게 튀긴다.", en: "Fry more today, or fry it better." }
  kind.advertise.about:
    ko: "전단지, 온라인 광고, 배달앱. 이름은 천천히 알려지고 오래간다."
    en: "Flyers, ads and the delivery app. A name is slow to build, and lasts."
  kind.operate.about:
    ko: "재료 주문, 청소, 장비, 알바, 신메뉴, 지점."
    en: "Orders, cleaning, the fryer, staff, new products and branches."
  kind.research.about:
    { ko: "새 레시피를 찾고, 가게의 솜씨를 키운다.", en: "New recipes, and gains that last." }
  kind.personal.about:
    ko: "휴가, 학습, 운동, 낮잠. 사장도 사람이다."
    en: "Time off, study, exercise or a nap. You are a person too."
  desk.menu: { ko: 메뉴판, en: Prices }
  desk.menu.about:
    ko: "가격을 바꾸고, 메뉴를 올리거나 내린다. 가격 조정에는 시간이 들지 않는다."
    en: "Set prices, which takes no time, and launch or withdraw products."
  desk.books: { ko: 장부, en: The books }
  desk.books.about: { ko: "경쟁자, 내 능력치, 단골, 그래프.", en: "Rivals, your stats, regulars and charts." }
  desk.end: { ko: 장사 시작, en: Trade }
  desk.end.about:
    ko: 오늘 손님을 받고 결산한다. 남은 시간은 잔다.
    en: Serve today's customers and count the till. Hours left over are slept.
  desk.standingOrder: { ko: 정기 주문, en: Standing order }
  desk.standingOrder.about:
    ko: 아침마다 재고를 알아서 채운다. 시간이 들지 않는다.
    en: "Tops up the fridge each morning, and takes no time."
  desk.staff: { ko: 알바 관리, en: Part-timers }
  desk.staff.about: { ko: 알바를 살펴보거나 내보낸다., en: "See your part-timers, or let one go." }
  desk.branches: { ko: 지점 관리, en: Branches }
  desk.branches.about:
    { ko: 지점의 실적을 보고 메뉴를 정한다., en: "See how each is doing, and choose what it sells." }

  campaign.check: { ko: "{stat} 판정", en: "{stat} check" }
  campaign.luck:
    ko: "운"
    en: "Pure luck"
  campaign.exp: { ko: "경험치 +{exp}", en: "EXP +{exp}" }
  campaign.level: { ko: "({level}단계, {progress}%)", en: "(Level {level}, {progress}%)" }
  campaign.progress: { ko: "진행도 +{progress}", en: "Progress +{progress}" }
  campaign.launched: { ko: "{recipe} 판매 시작", en: "{recipe} is on the menu" }
  campaign.launch-kitchen: { ko: "주방 {from} → {to}", en: "Kitchen {from} → {to}" }
  campaign.bought: { ko: "{amount}마리, {paidWon}", en: "{amount} for {paidWon}" }
  campaign.stat-exp: { ko: "{stat} (경험치 {exp})", en: "{stat} (EXP {exp})" }
  campaign.mastery: { ko: "연구도 {mastery}", en: "mastery {mastery}" }
  campaign.people: { ko: "인구 {people}명", en: "{people} people" }
  campaign.new-recipe: { ko: 새 레시피 찾기, en: Find a new recipe }
  campaign.recipe-facts:
    ko: "{category} · {priceWon} · 부재료 {extrasWon} · 주방 ×{time}"
    en: "{category} · {priceWon} · extras {extrasWon} · kitchen ×{time}"
  campaign.branch-terms:
    ko: "보증금을 내고, 임대료는 월 {rentWon}. 점장 월급은 따로 든다."
    en: "After the deposit, rent is {rentWon} a month, plus a manager's wage."
  campaign.none-to-launch:
    ko: "출시할 레시피가 없습니다. 연구나 이벤트로 얻을 수 있습니다."
    en: You have no recipe to launch. Research and events bring them.
  campaign.none-to-branch: { ko: 모든 상권에 매장이 있습니다., en: You have a shop in every district. }
  campaign.either-way: { ko: 공통, en: Either way }
  campaign.later:
    ko: "{days, plural, =1 {내일} other {#일 뒤}}"
    en: "{days, plural, =1 {tomorrow} other {in # days}},"
  campaign.continues:
    ko: "{days, plural, =1 {내일} other {#일 뒤}} 뒷이야기"
    en: "more {days, plural, =1 {tomorrow} other {in # days}}"
  campaign.nothing: { ko: 당장은 아무 일 없음, en: nothing for now }
  campaign.let-pass: { ko: 어쩔 수 없이 넘긴다, en: Let it pass }

  campaign.market: { ko: 점유율, en: Market share }
  campaign.market.rank:
    { ko: "매출 {rank}위", en: "{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in revenue" }
  campaign.market.profit: { ko: 손익, en: Profit }
  campaign.shop: { ko: 매장, en: Shop }
  campaign.shop.buyers: { ko: 손님, en: Buyers }
  campaign.shop.kitchen: { ko: 주방, en: kitchen }
  campaign.shop.shut: { ko: 오늘 휴업, en: shut today }
  campaign.shop.stock: { ko: 재고, en: Stock }
  campaign.shop.oldest: { ko: "가장 묵은 것", en: "oldest" }
  campaign.shop.quality: { ko: 품질, en: Quality }
  campaign.shop.expected:
    ko: "예상 손익"
    en: "likely profit"
  campaign.shop.hygiene: { ko: 위생, en: Hygiene }
  campaign.shop.fryer: { ko: 튀김기, en: fryer }
  campaign.shop.fatigue: { ko: 피로도, en: Fatigue }
  campaign.shop.tonight: { ko: "→ {fatigue}", en: "→ {fatigue}" }
  campaign.shop.happiness: { ko: 행복도, en: Happiness }
  campaign.shop.regulars: { ko: 단골, en: regulars }
  campaign.shop.staff: { ko: 알바, en: Staff }
  campaign.shop.plan: { ko: 일과, en: Routine }

  character.difficulty: { ko: 난이도, en: Difficulty }
  character.length:
    ko: "{length, select, short {봄 한 철} other {한 해}}"
    en: "{length, select, short {Spring only} other {A whole year}}"
  character.other-length: { ko: "기간", en: "length" }
  ending.afterwards: { ko: 그 후, en: What became of everyone }
  ending.tally:
    ko: "레시피 {recipes}개 · 통과한 실험 {antes} · 다녀온 도시 {cities} · 산에 오른 밤 {nights} · 넘은 고개 {stages} · 식구 {recruits}"
    en: "Recipes {recipes} · antes beaten {antes} · cities {cities} · nights on the mountain {nights} · stages cleared {stages} · recruits {recruits}"

  # An aim is one line of 76 cells.
  aim.work:
    ko: "첫날입니다. 조리(1) › 직접 조리(2)를 골라 주사위를 굴려 보세요."
    en: "Your first day. Choose Cook (1), then Cook (2), to roll for a tastier batch."
  aim.close:
    ko: "일을 더 하거나, {key.shop.end} 키로 장사를 시작하세요. 남은 시간에는 잠을 잡니다."
    en: "Do some more, or press {key.shop.end} to sell chicken. Spare hours are slept."
  aim.stock:
    ko: "닭은 저절로 채워지지 않습니다. {key.shop.standing} 키로 정기 주문을 걸어 두세요."
    en: "Chickens do not restock themselves. Press {key.shop.standing} for a standing order."
  aim.repeat:
    ko: "{key.shop.board} 키로 이번 주를 읽고, {key.shop.week} 키로 계획대로 돌리세요."
    en: "Press {key.shop.board} to read the week, and {key.shop.week} to run its plan."
  aim.lab:
    ko: "뒷방이 열렸습니다. 외출({key.shop.out})에서 첫 양념을 만들어 보세요."
    en: "The back room is open. Go out ({key.shop.out}) and find your first sauce."
  aim.night:
    ko: "오늘 밤 산길이 열립니다. 일을 마치면 장사 시작 대신 외출({key.shop.out})로 가세요."
    en: "The mountain is open tonight. After work, go out ({key.shop.out}) instead of closing."
  aim.travel:
    ko: "여권이 생겼습니다. 아침에 외출({key.shop.out})에서 떠나면 새 요리를 배워 옵니다."
    en: "You have a passport. Go out ({key.shop.out}) one morning and bring a recipe home."
  aim.launch:
    ko: "안 파는 레시피가 있습니다. 메뉴판({key.shop.menu})에 올리면 새 손님이 옵니다."
    en: "You know a recipe that you do not sell. Put it on the menu ({key.shop.menu})."
  aim.shift:
    ko: "식구가 놀고 있습니다. 외출({key.shop.out}) › 식구에서 일을 맡기세요."
    en: "A recruit is idle. Give it a shift under Go out ({key.shop.out}) › Recruits."
  aim.hire:
    ko: 주방이 밀려 손님을 놓칩니다. 재료 준비(1)를 하거나 알바(3)를 뽑으세요.
    en: "The kitchen is losing you buyers. Prepare (1), or hire help (3)."
  aim.invest:
    ko: "금고의 돈은 매출이 되지 않습니다. 설비({key.shop.fit})를 들여 가게를 키우세요."
    en: "Cash in the till wins nothing. Press {key.shop.fit} and buy a fitting that earns."
  aim.hygiene:
    ko: 손님이 더러운 가게를 피합니다. 운영(3)의 청소를 일과에 넣으세요.
    en: "Dirt is costing you. Add Clean, under Operate (3), to your day."
  aim.fryer:
    ko: 튀김기가 맛을 망칩니다. 운영(3)의 장비 점검을 일과에 넣으세요.
    en: "The fryer is spoiling your chicken. Check it, under Operate (3)."
  aim.favour:
    ko: "{goal} ({days, plural, =0 {오늘까지} other {#일 남음}})"
    en: "{goal} ({days, plural, =0 {last day} one {# day left} other {# days left}})"
  aim.year: { ko: "목표: 마지막 {days}일 매출 1위.", en: "Aim: top revenue in the last {days} days." }
  aim.behind:
    ko: "{rival}보다 {gap} 모자랍니다. {from}일째부터 승부입니다. 가게를 키우세요."
    en: "{gap} behind {rival}. Grow now: it is decided from day {from}."
  aim.ahead:
    ko: "{rival}보다 {gap} 앞섭니다. {from}일째부터 승부입니다. 가게를 키우세요."
    en: "{gap} ahead of {rival}. Grow now: it is decided from day {from}."
  aim.season-behind:
    ko: "{rival}보다 {gap} 모자랍니다. {last}일째에 1등이면 전통을 하나 더 겁니다."
    en: "{gap} behind {rival}. Lead on day {last} for one more tradition."
  aim.season-ahead:
    ko: "{rival}보다 {gap} 앞섭니다. {last}일째에 1등이면 전통을 하나 더 겁니다."
    en: "{gap} ahead of {rival}. Lead on day {last} for one more tradition."
  aim.final-behind:
    ko: "{left}일 남았습니다. {rival}보다 {gap} 모자랍니다."
    en: "{left, plural, =1 {The last day} other {# days to go}}. {rival} is {gap} ahead of you."
  aim.final-ahead:
    ko: "{left}일 남았습니다. {rival}보다 {gap} 앞섭니다."
    en: "{left, plural, =1 {The last day} other {# days to go}}. You lead {rival} by {gap}."

  warning.fainted: { ko: 기절했습니다. 내일은 문을 못 엽니다., en: You fainted. The next day is lost. }
  warning.lastDays:
    { ko: "파산까지 {days}일 남았습니다.", en: "{days, plural, one {# day} other {# days}} to bankruptcy." }
  warning.broke:
    ko: "금고가 비었습니다. 파산까지 {days}일."
    en: "No cash. Bankrupt in {days, plural, one {# day} other {# days}}."
  warning.stock: { ko: 재고가 하루치도 안 됩니다., en: Stock will not last the day. }
  warning.weak: { ko: 쇠약 상태입니다. 능력치가 절반입니다., en: You are weak. Stats are halved. }
  warning.danger: { ko: 위험합니다. 더 일하면 쇠약해집니다., en: More work will leave you weak. }
  warning.fatigue: { ko: 잠이 모자랍니다. 시간을 남기세요., en: You are short of sleep. }
  warning.oldStock: { ko: 재고가 상해 갑니다. 점검하세요., en: Stock is turning. Inspect it. }
  warning.hygiene: { ko: 매장이 더럽습니다. 청소하세요., en: The shop is dirty. Clean it. }
  warning.fryer: { ko: 튀김기가 낡았습니다. 점검하세요., en: The fryer is worn. Check it. }
  warning.unmanaged: { ko: 점장 없는 지점이 닫혀 있습니다., en: "A branch is shut, with no manager." }
  warning.choice: { ko: 결정할 일이 생겼습니다., en: There is a choice to make. }
  warning.research: { ko: 새로 익힌 것이 있습니다., en: You have learned something new. }

  news.statUp: { ko: "{stat} 능력치가 {to}(으)로 올랐다.", en: "{stat} rose to {to}." }
  news.fainted:
    { ko: 눈앞이 하얘지더니 바닥이 다가왔다., en: "Everything went white, and the floor came up." }
  news.stockThrown:
    { ko: "{amount}마리를 버렸다.", en: "Threw out {amount, plural, one {# chicken} other {# chickens}}." }
  news.recipeLearned:
    ko: "새 레시피: {recipe}. 특선으로 걸거나 메뉴에 올릴 수 있다."
    en: "New recipe: {recipe}, for a special or the menu."
  news.mastered: { ko: "{recipe}을(를) 완전히 익혔다.", en: "{recipe} is mastered." }
  news.researched: { ko: "{line} 연구가 {level}단계가 됐다.", en: "{line} research reached level {level}." }
  news.staffJoined: { ko: "{name}이(가) 앞치마를 둘렀다.", en: "{name} has put on an apron." }
  news.staffLeft: { ko: "{name}이(가) 앞치마를 반납했다.", en: "{name} has handed in the apron." }
  news.branchOpened:
    ko: "{district}에 간판을 걸었다. 곧 점장 면접이 있다."
    en: "Your sign is up in {district}. Interviews for a manager follow."
  news.managerHired:
    { ko: "{name}이(가) {district} 지점을 맡는다.", en: "{name} now runs the {district} branch." }
  news.rivalExpanded:
    ko: "{rival}이(가) 투자를 받아 동네에 {number}호점을 냈다."
    en: "With a backer's money, {rival} now has {number} shops in town."
  news.rivalBacked:
    ko: "{rival}의 투자자가 {work} 비용을 댔다."
    en: "The backer of {rival} has paid for a campaign: {work}."
  news.rivalLaunched: { ko: "{rival}이(가) {recipe}을(를) 내놓았다.", en: "{rival} launched {recipe}." }
  news.rivalBankrupt:
    { ko: "{district}의 {rival}이(가) 문을 닫았다.", en: "{rival} in {district} has gone under." }
  news.rivalArrived: { ko: "{district}에 {rival}이(가) 개업했다.", en: "{rival} has opened in {district}." }
  news.rivalAnswered:
    ko: "{move} {days}일 만에 {rival}이(가) {answer}."
    en: "{rival} {answer}, {days} days after {move}."
  move.priceCut: { ko: 우리가 값을 내린 지, en: your price cut }
  move.priceRise: { ko: 우리가 값을 올린 지, en: your price rise }
  move.advertise: { ko: 우리가 광고를 낸 지, en: your adverts }
  move.launch: { ko: 우리가 신메뉴를 낸 지, en: your launch }
  move.other: { ko: "{other}이(가) 신메뉴를 낸 지", en: "the launch at {other}" }
  answer.undercut: { ko: 값을 후려쳤다, en: cut its prices }
  answer.reprice: { ko: 가격표를 고쳐 썼다, en: rewrote its prices }
  answer.advertise: { ko: 광고를 퍼부었다, en: bought advertising }
  answer.improve: { ko: 맛을 끌어올렸다, en: improved its recipes }
  answer.launch: { ko: 신메뉴로 맞받았다, en: answered with a new dish }

  campaign.fridge:
    { ko: "재고 {stock}마리 · 하루 약 {custom}마리", en: "{stock} in stock · about {custom} a day" }
  campaign.market-price: { ko: "시세 {priceWon} (평소 {off}%)", en: "Market {priceWon} ({off}% on usual)" }
  campaign.grade: { ko: "품질 {quality} · 마리당 {eachWon}", en: "quality {quality} · {eachWon} each" }
  campaign.order.amount: { ko: 주문량, en: Chickens to order }
  campaign.order.about:
    ko: "흥정에 성공하면 {haggle}% 싸다. {fresh}일이 지나면 품질이 떨어진다. 돈이 없어도 하루 한 번 {credit}마리까지 외상이 된다."
    en: "A good haggle takes off {haggle}%. Chickens lose quality after {fresh} days. With no cash, one order a day of up to {credit} goes on credit."
  campaign.standing.amount: { ko: 아침마다 채울 양, en: Top up each morning to }
  campaign.standing.stop: { ko: 정기 주문 끊기, en: Stop the standing order }
  campaign.standing.about:
    ko: "내일 아침부터 시세에 {fee}%를 얹어 산다. 흥정은 없지만 시간도 들지 않는다."
    en: "From tomorrow it buys at {fee}% over the market price. There is no haggle, and it takes no time."

  campaign.menu.price: { ko: "가격  ", en: "Price  " }
  campaign.menu.fair: { ko: 적정가, en: Fair }
  campaign.menu.quality: { ko: 품질, en: Quality }
  campaign.menu.mastery: { ko: 연구도, en: Mastery }
  campaign.menu.forecast:
    ko: "오늘 예상: {share, plural, =0 {} other {점유율 #%, }}{sold}마리, 매출 {revenue}, 손익"
    en: "Today's forecast: {share, plural, =0 {} other {share #%, }}{sold} sold, revenue {revenue}, profit"
  campaign.menu.type-price:
    { ko: "가격을 적어 주세요. 적정가는 {fairWon}입니다.", en: "Type a price. A fair one is {fairWon}." }
  campaign.menu.withdraw:
    ko: "{recipe}을(를) 내리면 레시피로 돌아가고, 쌓은 인지도 {awareness}은(는) 사라집니다."
    en: "{recipe} will go back into the recipe book, and its {awareness} awareness will be lost."

  campaign.applicants: { ko: 지원자, en: Applicants }
  campaign.hire-nobody: { ko: 아무도 뽑지 않는다, en: Hire nobody }
  campaign.relief: { ko: "피로 -{relief}%", en: "fatigue -{relief}%" }
  campaign.staff.about:
    ko: "알바 한 명마다 하루 {kitchen}마리를 더 튀길 수 있다. 월급은 날마다 나눠 낸다."
    en: "Each part-timer adds {kitchen} chickens a day to the kitchen. Wages are paid daily."
  campaign.staff.dismiss: { ko: "{name}을(를) 내보낼까요?", en: "Let {name} go?" }
  campaign.no-manager: { ko: 점장 없음 · 휴업 중, en: No manager · shut }
  campaign.branch.facts:
    ko: "알바 {staff}명 · 하루 손님 약 {custom}명 · 가격과 재고는 점장이 정한다"
    en: "Staff {staff} · about {custom} buyers a day · the manager sets prices and stock"
  campaign.branch.close: { ko: 지점 닫기, en: Close the branch }
  campaign.branch.close-text:
    ko: "{district} 지점을 닫으면 {refundWon}을 돌려받고, 재고와 인지도는 사라집니다."
    en: "Closing {district} returns {refundWon}. Its stock and awareness are lost."

  report.title: { ko: "{day}일째({weekday}) 결산", en: "Day {day} ({weekday}): the till" }
  report.week-title: { ko: "{from}~{to}일째 결산", en: "Days {from} to {to}" }
  report.next-morning: { ko: 다음 날 아침, en: Next morning }
  report.orders-left: { ko: "경쟁자가 가져간 주문: {orders}", en: "Orders left to rivals: {orders}" }
  report.losses: { ko: "적자({days}): {cause}", en: "Lost money on {days}: {cause}" }
  report.stopped: { ko: "멈춤: {why}", en: "Stopped: {why}" }
  report.skipped: { ko: "{work} 못 함", en: "{work} not done" }
  report.total: { ko: 합계, en: Total }
  report.sold: { ko: 판매, en: Sold }
  report.lost: { ko: 놓침, en: Missed }
  report.share: { ko: 점유율, en: Share }
  report.lost-price: { ko: 비싸서 돌아감, en: "Missed: too dear" }
  report.lost-stock: { ko: 재고가 없어 놓침, en: "Missed: no stock" }
  report.lost-kitchen: { ko: 주방이 밀려 놓침, en: "Missed: kitchen full" }
  report.lost-shut: { ko: 문이 닫혀 놓침, en: "Missed: shop shut" }
  report.footfall: { ko: "주사위 {roll}", en: "rolled {roll}" }
  report.footfall-quiet: { ko: 골목이 한산했다, en: The lane was quiet }
  report.footfall-usual: { ko: 여느 때와 같은 골목, en: The usual crowd }
  report.footfall-busy: { ko: 골목이 북적였다, en: The lane was busy }
  report.regulars-won:
    ko: "새 단골: {name}{more, plural, =0 {} other { 외 #명}}"
    en: "New regular: {name}{more, plural, =0 {} other { and # more}}"
  report.regulars-lost:
    ko: "떠난 단골: {name}{more, plural, =0 {} other { 외 #명}}"
    en: "Lost regular: {name}{more, plural, =0 {} other { and # more}}"
  report.regulars-came:
    ko: "다녀간 단골: {name}{more, plural, =0 {} other { 외 #명}}"
    en: "Came in: {name}{more, plural, =0 {} other { and # more}}"
  report.revenue: { ko: 매출, en: Revenue }
  report.ingredients: { ko: 재료비, en: Ingredients }
  report.rent: { ko: 임대료, en: Rent }
  report.upkeep: { ko: 관리비, en: Upkeep }
  report.wages:
    ko: "인건비·식비"
    en: "Wages and meals"
  report.work: { ko: 활동비, en: Work }
  report.fees: { ko: 수수료, en: Fees }
  report.waste: { ko: 폐기, en: Waste }
  report.other: { ko: 이벤트·외출, en: "Events, outings" }
  report.branches: { ko: 지점, en: Branches }
  report.profit: { ko: 흑자, en: Profit }
  report.net: { ko: 손익, en: Profit }
  report.loss: { ko: 적자, en: Loss }

  books.market: { ko: 상권, en: Market }
  books.owner: { ko: 사장, en: Owner }
  books.regulars: { ko: 단골, en: Regulars }
  books.report: { ko: 어제 결산, en: Yesterday }
  books.profit: { ko: 손익, en: Profit }
  books.revenue: { ko: 매출, en: Revenue }
  books.cash: { ko: 자금, en: Cash }
  books.share: { ko: 점유율, en: Share }
  books.sold: { ko: 판매량, en: Sold }
  books.help:
    ko: 왼쪽에서 쪽을 고릅니다. 그래프는 최근 1년까지 보여 줍니다.
    en: Choose a page on the left. The charts go back as far as a year.
  books.no-history: { ko: 첫 마감을 하면 채워집니다., en: This fills in once you have traded for a day. }
  books.span: { ko: "{from}~{to}일째", en: "days {from} to {to}" }
  books.league: { ko: "최근 {days}일 매출", en: "Revenue, last {days} days" }
  books.struggling: { ko: 자금난, en: out of cash }
  books.tastes: { ko: 입맛, en: Tastes }
  books.scores:
    ko: 점수는 상권 평균이 100. 세 점수의 합이 점유율을 정한다.
    en: 100 is the average. The sum of the three decides share.
  books.running: { ko: 진행 중인 효과, en: In effect }
  books.regulars.about:
    ko: "단골 {count}명, 만족도 {satisfaction}. 단골은 남의 가게보다 우리 가게를 먼저 찾고 입소문을 낸다. 헛걸음을 시키면 떠나기도 한다."
    en: "{count, plural, one {# regular} other {# regulars}}; satisfaction {satisfaction}. Regulars try you first and spread the word. Turn one away and you may lose them."
  books.fans: { ko: "{category}파", en: "Like it {category}" }

  ending.title-won: { ko: "{day}일째 · 동네 일등", en: "Day {day} · First in the district" }
  ending.title-survived: { ko: "{day}일째 · 한 해를 버텼다", en: "Day {day} · The year is over" }
  ending.title-bankrupt: { ko: "{day}일째 · 파산", en: "Day {day} · Bankrupt" }
  ending.won: { ko: 막판 매출에서 모든 경쟁자를 앞섰다., en: You outsold every rival when it counted. }
  ending.survived: { ko: 막판 매출에서 경쟁자에게 밀렸다., en: A rival outsold you at the end. }
  ending.in-debt: { ko: 빚을 진 채 한 해가 끝났다., en: The year ended with you in debt. }
  ending.bankrupt: { ko: 금고가 너무 오래 비어 있었다., en: The till stayed empty too long. }
  ending.totals:
    ko: "{days}일 동안 {sold}마리. 매출 {revenue}, 손익 {profit}."
    en: "{sold} sold in {days} days. Revenue {revenue}, profit {profit}."
  ending.play-on: { ko: 계속 장사하기, en: Play on }
  ending.again: { ko: 이 슬롯에서 다시 개업, en: Start again in this slot }
  ending.help:
    ko: 같은 시드로 시작하면 같은 경쟁자와 같은 주사위를 만납니다. `play campaign --seed`를 쓰세요.
    en: "The same seed gives the same rivals and the same dice: use `play campaign --seed`."
  cause.stock:
    ko: "닭이 없어서 하루 {lost}명을 돌려보냈고, 판 것은 {sold}마리였다."
    en: "An empty fridge turned away {lost} a day, while you sold {sold}."
  cause.kitchen:
    ko: "주방이 밀려 하루 {lost}명을 돌려보냈다. 재료 준비와 알바가 주방을 넓힌다."
    en: "A full kitchen turned away {lost} a day. Preparing and part-timers widen it."
  cause.price:
    ko: "가격표를 보고 하루 {lost}명이 돌아섰고, 판 것은 {sold}마리였다."
    en: "{lost} a day saw the prices and left, while you sold {sold}."
  cause.shut:
    ko: "문을 닫은 날이 많아 하루 평균 {lost}명을 놓쳤다."
    en: "The shop was so often shut that you missed {lost} a day."
  cause.margin:
    ko: "원가 {costWon}짜리를 {priceWon}에 팔아서는 하루 고정비 {fixed}을(를) 댈 수 없었다."
    en: "Selling at {priceWon} what cost {costWon} could not cover {fixed} a day in rent and upkeep."
  cause.spending:
    ko: "인건비, 광고, 수수료, 지점에 하루 {extra}이(가) 나갔다."
    en: "Wages, work, fees and branches took {extra} a day."
  cause.share:
    ko: "점유율이 {share}%에 그쳐 하루 {sold}마리밖에 못 팔았다. 품질과 인지도가 점유율을 올린다."
    en: "A {share}% share sold only {sold} a day. Quality and awareness raise it."

  collection.recipes: { ko: 레시피, en: Recipes }
  collection.endings: { ko: 결말, en: Endings }
  collection.events: { ko: 이벤트, en: Events }
  collection.help:
    ko: 어느 슬롯에서든 한 번 만난 것은 여기에 남습니다.
    en: "Whatever you meet, in any slot, is kept here."
