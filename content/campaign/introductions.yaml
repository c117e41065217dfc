# What a newcomer is told of each idea, as the screen gains it. A note has two lines of 72 cells.
messages:
  introduction.new: { ko: 새로, en: New }
  introduction.card: { ko: 새로 생김, en: new }
  introduction.more: { ko: "({key.more}: 다음)", en: "({key.more}: more)" }
  introduction.key.more: { ko: 다음 안내, en: next tip }
  settings.showAll: { ko: 처음부터 모두 보기, en: Show everything }
  settings.showAll.about:
    ko: 하나씩 소개하지 않고 화면의 모든 것을 바로 보여 줍니다.
    en: Shows every part of the screens at once, without introducing them one by one.
  control.more: { ko: 다음 안내 보기, en: Show the next tip }

  # Cards, each with its title.
  idea.special:
    ko: "특선은 이번 주의 요리입니다. 공짜로 고르고, 그 맛이 당기는 손님을 불러옵니다."
    en: "The special is your dish of the week. It is free to choose, and brings in those who crave it."
  introduction.orders: { ko: 단체 주문, en: Orders }
  idea.orders:
    ko: "받을 주문을 고르세요. 맛이 적힌 주문은 그 맛이 나는 요리가 있어야 합니다. 못 채우면 위약금을 냅니다."
    en: "Tick the ones that you want. One that names a flavour needs a dish with it, and you are fined if you fall short."
  introduction.fittings: { ko: 설비, en: Fittings }
  idea.fittings:
    ko: "설비상이 왔습니다. 가게 꾸미기({key.shop.fit})에서 남는 돈으로 설비를 들여 가게를 키우세요. 한 번 들이면 날마다 일합니다."
    en: "A dealer has called: see Fit out ({key.shop.fit}). This is where spare cash goes, and how a shop grows: a fitting works for you every day."
  introduction.dice: { ko: 이번 주의 주사위, en: The week's dice }
  idea.dice:
    ko: 특선과 주문을 고른 뒤 주사위 탭(Tab)에서 쓰세요. 남은 것은 일요일 밤에 사라집니다.
    en: Choose the special and orders, then Tab to Dice and spend them. They are gone on Sunday night.
  introduction.traditions: { ko: 전통, en: Traditions }
  idea.traditions:
    ko: "주사위 탭(Tab)에 전통 줄이 생겼습니다. 거기 놓은 주사위는 다음 주에도 남습니다."
    en: "You will find them on the Dice page (Tab). The dice that you give one stay from week to week."
  introduction.sites: { ko: 분점 자리, en: Sites }
  idea.sites:
    ko: "분점 자리가 나왔습니다. 분점은 차지한 가게의 매출을 올려 줍니다. 기한 안에 먼저 계약하지 않으면 경쟁자가 가져갑니다."
    en: "A site for an outlet is to let, and an outlet adds to the takings of whoever has it. A rival will, unless you sign first."
  introduction.trend: { ko: 올해의 유행, en: The year's trend }
  idea.trend:
    ko: 해마다 동네에 유행이 하나 돌고, 찾아오는 손님이 달라집니다.
    en: Every year has a trend of its own, which changes who comes.

  # The day, and its reports.
  idea.work:
    ko: "첫날입니다. 시간을 들여 일을 하세요. 조리(1)는 닭의 품질을 올립니다. 그다음 {key.shop.end} 키로 장사를 시작합니다."
    en: "Your first day. Spend its hours on jobs: Cook (1) raises the chicken's quality. Then press {key.shop.end} to sell it."
  idea.goal:
    ko: "끝까지 가게를 지키고, 마지막 기간에 동네에서 매출이 가장 높으면 이깁니다."
    en: "You win if the shop is still open at the end, and took more than any other in the last stretch."
  idea.crowds:
    ko: "이번 주에 올 손님들입니다. 손님층마다 당기는 맛이 둘 있습니다. Enter로 그 맛을 차려 보세요."
    en: "These are the week's crowds, day by day, and the two flavours that each craves. Press Enter to cook for them."
  idea.rolls:
    ko: "주사위(1~100)가 성공 확률 이하로 나오면 그 일은 성공입니다."
    en: "A job goes well when the dice (1–100) come up at or under its chance."
  idea.exp:
    ko: "판정에 성공하면 그 능력치의 경험치를 얻습니다. 100이 모이면 능력치가 1 오르고 확률도 오릅니다."
    en: "A passed check earns EXP in its stat. Each 100 raises the stat, and with it your chances."
  idea.push:
    ko: "실패한 판정은 {key.shop.push} 키로 한 번 더 굴릴 수 있습니다. 피로가 쌓이고, 또 실패하면 대실패입니다."
    en: "Press {key.shop.push} to push a failed check and roll again. It tires you, and a second failure is a fumble."
  idea.fatigue:
    ko: "일하면 피로도가 쌓이고, 남는 시간에 자면 풀립니다. 화살표 오른쪽은 내일 아침의 피로도입니다."
    en: "Work brings fatigue, and spare hours sleep it off. The second figure is what will be left by morning."
  idea.kitchen:
    ko: "손님이 아무리 와도 주방이 튀기는 만큼만 팝니다. 주방이 모자란 날에는 !가 붙습니다. {key.shop.week} 키로 한 주를 돌리세요."
    en: "However many buyers come, you sell only what the kitchen can fry: a ! marks a day when it may not keep up. Press {key.shop.week} to run the week."
  idea.routine:
    ko: "일과는 {key.shop.repeat} 키나 {key.shop.week} 키가 장사 전에 해 주는 일입니다. 주방의 → 뒤는 그 일을 마친 뒤의 값입니다."
    en: "The routine is the work that {key.shop.repeat} and {key.shop.week} do before opening. A → by the kitchen is what it can fry after that."
  idea.stock:
    ko: 한 마리 팔 때마다 재고가 하나 줍니다. 한 주를 돌리면 알아서 채워지고, 운영(3)에서 직접 주문할 수도 있습니다.
    en: Each sale takes a chicken from your stock. Running the week restocks it, or you can order under Operate (3).
  idea.wear:
    ko: "장사를 하면 가게가 낡습니다. 위생이나 튀김기에 !가 붙으면 운영(3)에서 손보세요."
    en: "Trade wears the shop down. When hygiene or the fryer shows a !, see to it under Operate (3)."
  idea.shares:
    ko: 점유율은 동네 손님 가운데 우리 몫입니다. 싸고, 맛있고, 이름난 집이 더 가져갑니다.
    en: Your share is your part of the district's buyers. It goes to the shop that is cheaper, tastier and better known.
  idea.graph:
    ko: "점유율 아래 그래프는 날마다의 손익입니다."
    en: "The small chart under the shares is your profit, day by day."
  idea.mood:
    ko: 사장님이 행복하면 판정이 쉬워집니다. 장사가 잘되거나 개인(5)에서 쉬면 행복도가 오릅니다.
    en: A happy owner passes more checks. Good trade raises your happiness, and so does time off, under Personal (5).
  idea.regulars:
    ko: "잘 먹고 간 손님은 단골이 되어 다시 옵니다. 낯익은 단골은 사람들({key.shop.people})에서 봅니다."
    en: "A buyer who eats well may become a regular, and come back. Those you get to know are under People ({key.shop.people})."
  idea.luxuries:
    ko: 이제 모든 일이 목록에 나옵니다. 당장은 돈이 모자란 일도 보이니, 무엇을 바라고 모을지 살펴보세요.
    en: Every kind of work is listed from now on, even what you cannot yet afford. Look for something to save up for.
  idea.race:
    ko: "승부는 매출로 가립니다. 막바지에 동네에서 가장 많이 판 집이 이깁니다. 그때까지 가게를 키우세요."
    en: "This is a race for takings. Whoever sells most in its last stretch wins, so grow the shop until then."
  idea.till:
    ko: "하루의 정산입니다. 매출에서 비용을 뺀 것이 이익입니다. 미리 사 둔 닭은 쓴 날의 비용으로 칩니다."
    en: "The till. Sales less costs is your profit. Chicken that you bought earlier counts as a cost on the day that it is used."
  idea.week:
    ko: "월요일 아침에는 지난 한 주를 돌아봅니다. 얼마나 팔았고 얼마가 남았는지입니다."
    en: "Each Monday looks back on the week: what it took, and what was left as profit."
  idea.luck:
    ko: "골목에 사람이 얼마나 다니는지도 날마다 주사위로 정합니다. 그래서 판매량이 예상과 어긋납니다."
    en: "How busy the lane is gets a roll of its own each day. That is why sales miss the forecast."
  idea.estimate:
    ko: "예상 손익은 지금 장사를 시작하면 남을 돈입니다. 실제로는 그날 손님 운에 따라 달라집니다."
    en: "Likely profit is what today would make if you traded now. The day's crowd may make it more, or less."
  idea.causes:
    ko: ▲▼ 줄은 이번 주 이익이 왜 달라졌는지를 큰 것부터 보여 줍니다.
    en: The ▲ and ▼ lines say why the week's profit changed, largest first.
  idea.bets:
    ko: "월요일에 고른 것이 각각 얼마를 남겼는지도 이제 나옵니다."
    en: "The report now says what each of Monday's choices made for you."
  idea.losses:
    ko: "손해 본 날이 있으면, 표 아래에 가장 큰 까닭이 나옵니다."
    en: "When a day loses money, the line under the table gives the largest cause."

  # The board, and what opens from it.
  idea.tiring:
    ko: 지난주 특선의 맛에는 손님이 물려서 훨씬 덜 옵니다. 월요일마다 특선을 다시 골라 보세요.
    en: The town tires of last week's flavours, which now draw far fewer. Look at the specials again each Monday.
  idea.tired:
    ko: "지난주 특선의 맛에는 손님이 물렸습니다. ○가 붙은 맛은 이번 주에 훨씬 덜 끕니다."
    en: "The town has tired of last week's flavours. Those marked ○ draw far fewer this week."
  idea.needs:
    ko: "단체 주문에 필요한 맛 아래에는 그 주문의 요일과 상자 수가 나옵니다."
    en: "Under a flavour that an order needs are that order's day and its boxes."
  idea.cravings:
    ko: "+가 붙은 맛은 그 손님들이 이번 주에만 찾는 맛입니다."
    en: "A + marks a flavour that a crowd craves for this week alone."
  idea.occasions:
    ko: "━ 줄은 동네 행사입니다. 그날은 모든 손님이 그 줄의 맛을 찾습니다."
    en: "A row with ━ is a town event. On those days, every crowd craves its flavour."
  idea.tips:
    ko: "주문은 배달할 때 판정을 합니다. 성공하면 팁과 답례를 받고, 크게 망치면 값을 깎입니다."
    en: "An order is delivered with a check. A pass earns its tip and any gift, and a fumble costs part of the price."
  idea.deliveries:
    ko: "단체 주문을 배달하는 날에는 일할 시간이 그만큼 줄어듭니다."
    en: "On the day of an order, its delivery takes some of your hours."
  idea.dealt:
    ko: "이제 아는 레시피가 많아 다 낼 수는 없습니다. 메뉴에 없는 요리는 재료가 들어온 주에만 특선이 됩니다."
    en: "You now know more recipes than the market stocks. One that is not on the menu can be the special only in some weeks."
  idea.rivalry:
    ko: 골목 사장들이 이쪽을 의식하기 시작했습니다. 무엇을 꾸미는지는 새로 생긴 경쟁자 탭(Tab)에서 봅니다.
    en: The other owners have noticed you. Tab to the new Rivals page to see what they are up to.
  idea.contest:
    ko: 계절의 마지막 주에는 동네 대회가 열립니다. 무엇을 겨루고 무엇을 주는지는 순위 탭에 있습니다.
    en: Each season ends in a week's contest between the shops. The Standings page says what it counts, and the prize.
  idea.underbid:
    ko: "[!] 주문은 경쟁자가 먼저 받았습니다. 값을 깎아 부르고 판정에 성공하면 가로챕니다."
    en: "A rival got to the [!] order first. Offer a lower price and pass a check, and it is yours."
  idea.plan:
    ko: "{key.shop.week} 키로 한 주를 돌리면 날마다 짜 둔 일을 합니다. 무슨 일인지는 계획 탭(Tab)에서 봅니다."
    en: "When you run the week ({key.shop.week}), each day's work follows a plan. Tab to the new Plan page to see it."
  idea.forecast:
    ko: "맨 윗줄은 이번 주 예상 매출입니다. 옆은 1등 경쟁자의 지난주 매출입니다."
    en: "The top line forecasts your week's takings, beside what the best rival took last week."
  idea.standings:
    ko: "지금까지의 승부는 새로 생긴 순위 탭(Tab)에 있습니다."
    en: "Tab to the new Standings page for the race so far."
  idea.prices:
    ko: 가격 줄에서 ←→로 모든 값을 옮깁니다. 손님이 적당하다고 여기는 값이 100%입니다.
    en: On the Prices row, ← and → move every price. 100% is what buyers think is fair.
  idea.pricing:
    ko: "←→로 요리마다 값을 바꿉니다. 적정가보다 비싸면 그냥 돌아가는 손님이 생깁니다."
    en: "← and → change a dish's price. Above its fair price, some buyers walk away."
  idea.launching:
    ko: "아는 레시피를 메뉴에 올리면 특선이 아니어도 늘 팝니다."
    en: "Launch a recipe that you know, and it stays on sale without being the special."
  idea.rivalsPrices:
    ko: "이제 경쟁자의 가격이 보입니다. 더 싸게 팔면 손님은 늘지만, 주방에 여유가 있어야 남습니다."
    en: "You can now see the rivals' prices. Undercutting them brings more buyers, which pays only if the kitchen has room."
  idea.calendar:
    ko: 날씨와 동네 행사가 게시판에 나옵니다. 손님 수에는 이미 들어 있습니다.
    en: The board now shows the weather and what is on in town. The crowds' figures already count them.
  idea.advice:
    ko: "목록 맨 끝에 살 만한 것을 하나 권합니다. 옆의 금액은 한 주에 더 벌 돈입니다."
    en: "The end of the list suggests something to buy, with what it would add to a week."
  idea.adverts:
    ko: "목록 아래의 광고 줄은 고른 광고를 계속 갱신합니다. 이익을 내주고 매출을 사는 일입니다."
    en: "The Adverts row, at the end of the list, keeps an advert running. It trades profit for takings."
  idea.chicken:
    ko: 닭값도 날마다 다릅니다. 초록색인 날이 쌉니다.
    en: The price of raw chicken changes by the day. It is cheap when it is green.
  idea.margins:
    ko: 오른쪽 끝은 한 마리에 남는 돈과 드는 시간입니다. 주방이 꽉 찼다면 시간당 많이 남는 요리가 낫습니다.
    en: On the right is what a serving nets for its time in the kitchen. When the kitchen is full, a quick dish earns more.
  idea.nextWeek:
    ko: "다음 주에 당길 맛이 미리 나옵니다. 지금 그 맛을 내면 그때는 물려 있습니다."
    en: "Next week's cravings are now marked. Use one of those flavours today, and the town will have tired of it."
  idea.rivalsSpecials:
    ko: 경쟁자도 특선을 냅니다. 그쪽과 겹치는 맛은 손님을 나눠 갖습니다.
    en: Rivals have specials too. A flavour that one of them shares draws fewer to you both.
  idea.swell:
    ko: "높은 주사위를 어느 하루에 쓰면 그날 손님이 늡니다. 날마다 얼마를 더 벌지는 고를 때 나옵니다."
    en: "A high die swells one day's crowd. Choose it, and you see what each day would gain."
  idea.ranges:
    ko: "전통 줄의 범위마다 주사위를 하나씩 놓습니다. !는 지금 채울 수 있는 칸입니다."
    en: "A tradition's row takes one die for each range. A ! marks one that you can fill now."
  idea.openings:
    ko: 주마다 기회가 몇 가지 옵니다. 범위에 맞는 주사위를 내면 한 주 동안 덕을 봅니다.
    en: Each week brings a few openings. Pay for one with a die in its range, and it helps you that week.
  idea.checks:
    ko: "주문의 팁은 판정으로 받습니다. 낮은 눈을 거기 놓으면 굴리지 않고 성공합니다."
    en: "An order's tip takes a check. Put a low die on it, and it passes without a roll."
  idea.anyRoll:
    ko: "주사위는 이번 주의 어느 판정이든 대신합니다. 맨 끝 줄에서 놓거나, 판정 직전에 {key.shop.die} 키로 쥐세요."
    en: "A die can stand in for any roll of the week. Place it from the last row, or press {key.shop.die} just before the roll."
  idea.combinations:
    ko: 큰 기회는 주사위 여러 개를 한꺼번에 바랍니다.
    en: The larger openings ask for several dice at once.
  idea.trick:
    ko: 사장마다 주사위를 바꾸는 재주가 하나 있습니다. 안 맞는 눈에 써 보세요.
    en: Every owner has a trick that changes a die. Use it on one that fits nowhere.
  idea.landlord:
    ko: 건물주는 주사위 눈의 합만 봅니다. 몇 주에 걸쳐 채우면 돈을 내고 계약할 수 있습니다.
    en: The landlord takes any dice and adds them up, over several weeks. Once he has enough, you may pay and sign.
  idea.perks:
    ko: "자리마다 그곳만의 덤이 있습니다. 자리의 줄을 고르면 보입니다."
    en: "Each site has a perk of its own. You see it on choosing the site."
  idea.backer:
    ko: 1등 경쟁자 뒤에는 투자자가 있어 자리가 날 때마다 그 집을 키웁니다. 가만히 있으면 뒤처집니다.
    en: The leading rival has a backer, who makes it bigger with every site. A shop that stands still falls behind.
  idea.planning:
    ko: 한 줄이 일 하나, 한 칸이 하루입니다. 점을 켜고 끄면 아래 예상이 바뀝니다. 계획은 다음 주에도 남습니다.
    en: A row is a job and a column a day. Turn a dot on or off, and watch the forecast. The plan stays for next week.
  idea.sleep:
    ko: "배달하고 남는 시간에는 잠을 잡니다. 그 줄에 !가 붙은 날은 피로가 다 풀리지 않습니다."
    en: "Spare hours go on deliveries, and then on sleep. A ! in that row is a day that leaves you tired."
  idea.rules:
    ko: "목록 아래의 네모 칸이 붙은 줄은 상시 규칙입니다. 켜 두면 필요한 날에 알아서 일을 넣습니다."
    en: "The rows with a box, down the list, are standing rules. One that is ticked adds its work on the days that need it."
  idea.notice:
    ko: 경쟁자는 다음 수를 미리 알립니다. 사장의 말 아래 노란 줄이 그것입니다.
    en: A rival gives notice of each move. It is on the line under its owner's words.
  idea.scouting:
    ko: "경쟁자를 염탐할 수 있습니다. ←→로 상대를 고릅니다."
    en: "You can scout a rival, to see more than it gives away. ← and → choose which."
  idea.moves:
    ko: "먼저 칠 수도 있습니다. 수마다 판정이 있고, 상대가 되받아칠 수 있습니다."
    en: "You can strike first. Each move is a check, and the rival may answer it."
  idea.table:
    ko: "가게마다 지금까지 올린 매출입니다."
    en: "What each shop has taken so far."
  idea.gap:
    ko: "표 아래는 선두 경쟁자와의 차이가 어디서 났는지입니다. 손해가 큰 것부터 적습니다."
    en: "Under the table is where the gap to your best rival comes from, worst first."
  idea.scores:
    ko: "점유율은 세 점수에서 나옵니다. 가격, 품질, 그리고 얼마나 알려졌는가(인지도)입니다."
    en: "Share comes from three scores: price, quality, and awareness, which is how well known you are."
  idea.awareness:
    ko: "인지도는 가게가 얼마나 알려졌는지입니다. 경쟁자보다 많이 광고하면 오릅니다."
    en: "Awareness is how well known a shop is. It grows while its ads outdo the others."
  idea.tastes:
    ko: "맨 아래 입맛은 동네에서 요리 종류마다 찾는 사람의 비율입니다."
    en: "Tastes, at the foot of the page, are how many in the district want each kind of dish."
  idea.terms:
    ko: "대회가 무엇을 세는지, 그 주의 규칙과 상이 표 아래에 있습니다."
    en: "Under the table is what the contest counts, its rule for that week, and the prize."
  idea.schedule:
    ko: "투자자의 계획이 아래에 있습니다. 어느 자리가 언제 나올지 미리 보고 돈과 주사위를 준비하세요."
    en: "The backer's plan is below. It says which sites come next and when, so that you can save for one."
  idea.wall:
    ko: "전통은 벽에 자리가 있는 만큼만 겁니다. 자리를 늘리는 법이 아래에 있습니다."
    en: "The wall has room for only so many traditions. How to win more is below."
  idea.review:
    ko: "투자자는 가끔 형세를 점검합니다. 그 집이 많이 뒤처져 있으면 분점을 더 내 줍니다."
    en: "The backer reviews the race now and then, and buys more outlets for a rival who is far behind."

  # Fitting out.
  idea.buying:
    ko: "설비마다 지금 가게에서 하루에 얼마를 더 벌지 나옵니다. 값에 비해 적으면 사지 말고 다음 물건을 기다리세요."
    en: "Each fitting shows what it would add to a day in your shop as it is. If that is little for its price, wait for better."
  idea.builder:
    ko: 증축 탭(←→)에서는 가게 자체를 넓힙니다. 몇 번이든 할 수 있고, 할 때마다 비싸집니다.
    en: The Builder page (←→) enlarges the shop itself. His work can be bought again and again, for more each time.
  idea.fitted:
    ko: 가진 설비 탭(←→)에 처음부터 있던 것과 산 것이 있습니다. 거기서 되팔 수 있습니다.
    en: The Fitted page (←→) has what came with the shop and what you have bought. You can sell them there.
  idea.styles:
    ko: "설비에는 계열이 있습니다. 같은 계열끼리는 서로 힘을 보탭니다."
    en: "Some fittings belong to a kind of shop, and those of one kind strengthen each other."
  idea.exclusives:
    ko: "'전용' 설비가 들어왔습니다. 다른 계열의 전용 설비와는 한 가게에 둘 수 없습니다."
    en: "The dealer has an exclusive fitting. It cannot stay with an exclusive one of another kind."
  idea.holding:
    ko: "설비상의 물건은 올 때마다 바뀝니다. 아까운 것 하나는 {key.shop.hold} 키로 맡아 두세요."
    en: "The dealer's stock changes with each round. Press {key.shop.hold} to hold one fitting over."
  idea.calling:
    ko: "쓸 만한 것이 없으면 목록 끝에서 돈을 내고 다른 물건을 볼 수 있습니다."
    en: "If none of these is any use, the last row pays the dealer to show you others."
  idea.places:
    ko: "방마다 설비 자리가 정해져 있습니다. 꽉 찬 방에 들이려면 있던 것을 하나 팔아야 합니다."
    en: "Each room has only so many places for fittings. To buy for a full one, you sell something that is in it."
  idea.rank:
    ko: "계절 대회를 치를 때마다 가게 등급이 오르고, 등급마다 설비 자리가 하나 늡니다."
    en: "Each season's contest raises the shop's rank, and each rank opens another place."
  idea.diceFittings:
    ko: "어떤 설비는 주마다 주사위를 하나 받아야 힘을 냅니다. 주사위 탭에 제 줄이 생깁니다."
    en: "Some fittings want a die each week. They get a row of their own on the Dice page."
  idea.judged:
    ko: 승부를 가리는 기간에 매출을 얼마나 보탤지도 나옵니다. 이익보다 그쪽이 승패를 정합니다.
    en: A fitting now also shows the takings that it would add in the judged days. Those decide the year.
  idea.posts:
    ko: "알바는 담당이 하나씩 있습니다. Enter로 언제든 공짜로 바꿉니다."
    en: "Each part-timer has a post. Enter changes it, at any time and for nothing."
  idea.hiring:
    ko: "알바는 월급을 받고 주방을 늘립니다. 하루에 얼마를 더 벌지 보고 고르세요."
    en: "A part-timer widens the kitchen, for a wage. Choose by what each would add to a day."
  idea.traits:
    ko: "알바마다 성격이 있습니다. 하루에 더 버는 돈에는 이미 들어 있습니다."
    en: "Each part-timer has traits. What they add to a day already counts them."
  idea.growth:
    ko: "알바는 일한 날이 쌓이면 레벨이 오르고 일을 더 잘합니다."
    en: "Days of work raise a part-timer's level, and they get better at the job."
  idea.wishes:
    ko: "알바에게는 바라는 것이 있습니다. 기한 안에 들어주면 더 빨리 큽니다."
    en: "A part-timer has a wish. Grant it in time, and they grow faster."

  # Outings, and what they bring.
  idea.lab:
    ko: "뒷방이 열렸습니다. 외출({key.shop.out})에서 들어가 첫 양념을 찾아보세요."
    en: "The back room is open. Go out ({key.shop.out}) and find your first sauce."
  idea.night:
    ko: "산길은 주마다 하룻밤, 그때그때 다른 요일에 열립니다. 그날 일을 마치고 외출({key.shop.out})하면 장사를 끝낸 뒤 오릅니다."
    en: "The mountain opens on some night of each week. On that day, do your work and go out ({key.shop.out}): you climb after closing."
  idea.travel:
    ko: "여권이 생겼습니다. 아침에 외출({key.shop.out})에서 떠나면 새 요리를 배워 옵니다."
    en: "You have a passport. Go out ({key.shop.out}) one morning and bring a recipe home."
  idea.outing:
    ko: "외출에는 비용이 들고, 가게에서는 못 구하는 것을 가져옵니다."
    en: "An outing has its cost, and brings something that the shop cannot get."
  idea.settling:
    ko: 외출은 직접 하거나 주사위 한 번에 맡깁니다. 맡기면 빠르지만 보상이 줄어듭니다.
    en: Play an outing yourself, or settle it with one roll. The roll is quick, and brings less.
  idea.lines:
    ko: 연구 줄에서 ←→로 이번 실험이 어느 연구에 들어갈지 고릅니다.
    en: On the Research row, ← and → choose which line this visit goes to.
  idea.bait:
    ko: 요리 하나를 미끼로 가져가면, 그것을 좋아하는 것이 따라올 확률이 오릅니다.
    en: Take a dish along as bait, and those who love it are likelier to follow you home.
  idea.birds:
    ko: 산닭은 어떤 닭보다 맛있습니다. 재고에 들어가 가장 먼저 튀겨집니다.
    en: Mountain birds are better than any on sale. They go into your stock, and are fried first.
  idea.research:
    ko: "연구는 차곡차곡 쌓이고, 100이 되면 새 레시피나 솜씨가 됩니다."
    en: "Research adds up, and at 100 it becomes a new recipe or skill."
  idea.mastery:
    ko: "레시피마다 연구도가 있습니다. 연구도가 높을수록 맛있게 튀깁니다."
    en: "Each recipe has a mastery. The higher it is, the better you cook that dish."
  idea.sauce:
    ko: "소스는 요리 하나에 맛 하나를 영영 더합니다. 게시판({key.shop.board})의 소스 줄에서 바릅니다."
    en: "A sauce adds its flavour to one dish for good. Use it from the Sauce row of the board ({key.shop.board})."
  idea.technique:
    ko: 여행에서 배운 비법은 따로 켜지 않아도 가게에서 늘 통합니다.
    en: A technique from abroad is always at work in the shop. There is nothing to turn on.
  idea.vial:
    ko: 여행에서 가져온 병은 다음에 뒷방에 들어갈 때 덱에 넣을 수 있습니다.
    en: A vial from abroad can go into your deck, the next time that you enter the back room.
  idea.recruits:
    ko: "산에서 쓰러뜨린 것이 주사위에 따라 집까지 따라옵니다. 따라온 것은 외출({key.shop.out}) › 식구에 있습니다."
    en: "What you beat on the mountain may follow you home, on a roll. Any that does is under Go out ({key.shop.out}) › Recruits."
  idea.wisps:
    ko: "혼불은 산의 돈입니다. 외출({key.shop.out}) › 도깨비 장터에서 씁니다."
    en: "Wisps are the mountain's money. Spend them under Go out ({key.shop.out}) › The night market."
  idea.wares:
    ko: "혼불로 산 물건은 가게에 바로 쓰입니다."
    en: "What you buy here with wisps goes straight to work in the shop."
  idea.training:
    ko: "수련 탭(←→)에서 배운 것은 영영 남아, 다음 산행부터 도움이 됩니다."
    en: "What you learn on the Training page (←→) is yours for good, and helps on every climb."

  # Night, and the recruits' own screen.
  idea.climb:
    ko: 한 번 올라갔다 오면 마을에 할 일이 늘어납니다.
    en: The village has more for you once you have been up.
  idea.oil:
    ko: "기름이 끓습니다! {key.night.boil} 키로 쏟습니다. 위급할 때까지 아껴도 됩니다."
    en: "The oil is hot! {key.night.boil} boils it over. Or save it for a tight spot."
  idea.cards.choice:
    ko: "레벨이 오를 때마다 한 장을 고릅니다. 이번 산행 동안 유지됩니다."
    en: "Each level gives you one card, for this climb."
  idea.cards.places:
    ko: "가질 수 있는 카드의 수는 위에 적힌 만큼입니다."
    en: "You have places for only so many cards: see above."
  idea.cards.ranks:
    ko: "가진 카드를 또 고르면 단계가 오릅니다."
    en: "Take a card that you hold, and it goes up a rank."
  idea.cards.unions:
    ko: "짝인 두 카드는 더 센 하나가 됩니다. 짝은 윗줄에 나옵니다."
    en: "Some pairs of cards make a stronger one, named here."
  idea.cards.pass:
    ko: "{key.night.pass} 키로 카드 대신 혼불을 받을 수 있습니다."
    en: "Press {key.night.pass} to take wisps instead of a card."
  idea.cards.reroll:
    ko: "{key.night.reroll} 키로 다른 카드를 뽑아 볼 수 있습니다."
    en: "Press {key.night.reroll} to be dealt other cards."
  idea.village.traits:
    ko: "혼불로 특성을 익힐 수 있습니다."
    en: "Wisps now buy Traits."
  idea.village.recruits:
    ko: "따라온 것은 식구에 있습니다."
    en: "What followed you is under Recruits."
  idea.village.food:
    ko: "먹을거리 가게가 문을 열었습니다."
    en: "The food stall is open."
  idea.village.equipment:
    ko: "얻은 장비는 장비에서 봅니다."
    en: "What you wear is under Equipment."
  idea.village.practice:
    ko: "만나 본 우두머리와 연습할 수 있습니다."
    en: "You can practise a boss that you have met."
  idea.stages.strangers:
    ko: "아직 영입하지 못한 것들이 분홍색으로 나옵니다."
    en: "In pink are those here that you have yet to recruit."
  idea.stages.bait:
    ko: "{key.recruits.bait} 키로 미끼를 챙기면, 그 맛을 좋아하는 것이 더 잘 따라옵니다."
    en: "Press {key.recruits.bait} to take bait. One who loves it is likelier to follow."
  idea.stages.locals:
    ko: "식구는 제 고향에서 더 잘 싸웁니다."
    en: "A recruit fights better where it is at home."
  idea.party:
    ko: 파티에 든 식구는 산에서 같이 싸웁니다. Enter로 넣고 뺍니다.
    en: A recruit in your party fights beside you on the mountain. Enter puts it in, or takes it out.
  idea.shifts:
    ko: "싸우는 대신 가게에서 일할 수도 있습니다. {key.recruits.shift} 키로 근무를 맡기세요."
    en: "It can work in the shop instead of fighting. Press {key.recruits.shift} to give it a shift."
  idea.meals:
    ko: 식구도 날마다 먹고, 오래 굶으면 떠납니다. 먹을 것만 있으면 알아서 챙겨 먹습니다.
    en: Recruits eat every day, and leave if they starve. They help themselves as long as there is food.
  idea.roles:
    ko: "싸움에서 맡는 역할은 식구마다 다릅니다."
    en: "Each recruit has a role, which is how it helps in a fight."
  idea.quirks:
    ko: "가게에서 하는 일은 식구마다 다릅니다. 하루 이익은 그것까지 셈한 값입니다."
    en: "Each does something of its own on a shift. What the shift is worth already counts that."
  idea.signatures:
    ko: "식구마다 필살기가 있습니다. 싸울 때 {key.night.command} 키로 시킵니다."
    en: "Each recruit has a move of its own, which you order in a fight with {key.night.command}."
  idea.bond:
    ko: 같이 싸우고, 일하고, 좋아하는 것을 먹이면 유대가 쌓입니다. 하트가 찰 때마다 할 말이 생깁니다.
    en: Fights, work and favourite meals deepen your bond. With each heart, it has something to tell you.
  idea.kindreds:
    ko: 같은 무리끼리 파티에 들면 서로 힘을 보탭니다.
    en: Recruits of one kindred strengthen each other in a party.
  idea.barriers:
    ko: 산의 결계는 그 무리의 필살기로만 깨집니다. 둘째 줄에 앞길의 결계가 나옵니다.
    en: A barrier on the mountain breaks only to its own kindred's move. The second line names those ahead.
  idea.errands:
    ko: "파티에 못 든 식구는 {key.recruits.errand} 키로 심부름을 보낼 수 있습니다."
    en: "One who is left out of the party can run an errand. Press {key.recruits.errand}."
  idea.seeking:
    ko: "아직 못 만난 것이 어디에 나오고 어떤 미끼를 좋아하는지는 {key.recruits.wild} 키로 찾습니다."
    en: "Press {key.recruits.wild} to see where those you lack are found, and which bait draws them."
