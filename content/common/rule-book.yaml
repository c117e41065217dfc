# The rule book. Write no figure here: each {name} is read from the rules when the book is opened.
messages:
  book.chapter.shop: { ko: 매장, en: The shop }
  book.chapter.links: { ko: 외출, en: Outings }
  book.chapter.lab: { ko: 실험실, en: The Lab }
  book.chapter.travel: { ko: 여행, en: Travel }
  book.chapter.night: { ko: 밤 산행, en: Night }
  book.chapter.recruits: { ko: 식구, en: Recruits }

  book.year: { ko: 일 년, en: The year }
  book.year.text:
    ko: "{days}일째에 돈이 남아 있고 마지막 {judged}일 매출이 동네 으뜸이면 이깁니다. 봄 한 철은 {short}일이고 마지막 {shortJudged}일을 겨룹니다. 잔고 없이 {broke}일을 내리 마감하면 파산입니다. 밑천과 형편은 난이도가 정합니다."
    en: "Reach day {days} with cash in hand and the district's highest revenue over the last {judged} days. Spring alone is {short} days, judged on the last {shortJudged}. Close {broke} days in a row with no money, and you are bankrupt. The difficulty sets your savings and your luck."
  book.rivals-have: { ko: "경쟁자 {fact}", en: "rivals' {fact}" }
  book.dice: { ko: 주사위, en: The dice }
  book.dice.text:
    ko: "D100이 확률 이하로 나오면 성공입니다. 확률은 기본 확률에 능력치를 더하고 {averageStat}을(를) 뺀 값이며, {minChance}%와 {maxChance}% 사이를 벗어나지 않습니다. 성공하면 경험치 {exp}을(를) 얻고, {needed}이(가) 모이면 능력치가 오릅니다."
    en: "A check passes when the D100 is at or under its chance: the base chance, plus your stat, less {averageStat}, and always between {minChance}% and {maxChance}%. A pass gives {exp} EXP, and {needed} EXP raises the stat."
  book.day: { ko: 하루와 피로도, en: Hours and fatigue }
  book.day.text:
    ko: "하루는 {hours}시간이고, 남긴 시간은 자면서 시간당 피로도가 {sleep}씩 풀립니다. 피로도가 체력의 {weak}%에 이르면 능력치가 절반이 되고, {fainted}%면 기절해 다음 날을 잃습니다. 행복도는 판정을 {swing}%p까지 올리거나 내립니다."
    en: "A day has {hours} hours, and each that you leave unspent sleeps off {sleep} fatigue. At {weak}% of your stamina every stat is halved. At {fainted}% you faint and lose the next day. Happiness moves a check by up to {swing} points either way."
  book.work: { ko: 할 일, en: Work }
  book.work.text:
    ko: 드는 시간과 돈, 기본 확률, 성공했을 때의 결과입니다.
    en: "What each takes, its base chance, and what a pass gives."
  book.share: { ko: 점유율, en: Market share }
  book.share.text:
    ko: "가격, 품질, 인지도를 동네 평균과 견준 세 점수의 합이 점유율을 정합니다. 품질은 요리 능력치, 연구도, 닭의 평균입니다. 인지도는 날마다 {fade}%씩 잊히고, 한 마리 팔 때마다 {perSale}, 광고비가 다른 매장 평균보다 {pointWon} 많을 때마다 한 점씩 오릅니다."
    en: "Your share follows the sum of three scores, each against the district's average: price, quality and awareness. Quality is the mean of your cooking, your mastery and the chicken. Awareness fades {fade}% a day, and gains {perSale} for each sale and a point for each {pointWon} by which your advertising leads."
  book.price: { ko: 가격과 단골, en: Prices and regulars }
  book.price.text:
    ko: "적정가는 레시피 가격의 ({base} + {step} × 품질)%이고, 좋아하는 종류라면 손님은 {fan}%를 더 냅니다. 적정가까지는 누구나 사고, 그 두 배면 아무도 사지 않습니다. 서비스가 좋으면 단골이 생기고, 단골 주문의 {loyalty}%는 점유율과 상관없이 들어옵니다."
    en: "The fair price is ({base} + {step} × quality)% of the recipe's price, and {fan}% more for a customer's favourite kind. Everyone pays that much, and nobody pays double. Good service makes regulars, and {loyalty}% of their orders come to you whatever your share."
  book.stock: { ko: 재고, en: Stock }
  book.stock.text:
    ko: "닭 시세는 {priceWon} 안팎이고 {room}마리까지 쌓아 둡니다. 오래된 것부터 팔리며, {fresh}일이 지나면 품질이 날마다 {loss}씩 떨어집니다. 정기 주문은 시간이 들지 않는 대신 {fee}% 비쌉니다. 돈이 없어도 하루 한 번 {credit}마리까지는 외상이 됩니다."
    en: "A chicken costs about {priceWon}, and there is room for {room}. The oldest is sold first, and after {fresh} days it loses {loss} quality a day. A standing order takes no hours and costs {fee}% more. With no cash, you can still order {credit} once a day."
  book.kitchen: { ko: 주방과 알바, en: The kitchen and staff }
  book.kitchen.text:
    ko: "주방은 하루 {base}마리를 내고, 기술이 {average}보다 한 점 높을 때마다 {perTech}% 더 냅니다. 상품은 {products}가지까지 올리며, 하나 늘 때마다 {perProduct}마리가 줄어듭니다. 알바는 {staff}명까지 두고, 한 명이 {perStaff}마리를 더 내며 피로도를 {least}~{most}% 덜어 줍니다. 위생이 {hygiene}, 튀김기가 {fryer} 아래로 내려가면 품질이 떨어집니다."
    en: "The kitchen serves {base} a day, and {perTech}% more for each point of Tech over {average}. The menu holds {products} products, and each after the first costs {perProduct} servings. Each of up to {staff} part-timers adds {perStaff}, and takes {least} to {most}% off your fatigue. Quality suffers when hygiene is under {hygiene} or the fryer under {fryer}."
  book.research: { ko: 연구, en: Research }
  book.research.text:
    ko: "주사위가 높고 기술이 좋을수록 빨리 나아갑니다. 다 채우면 연구도 {mastery}의 새 레시피를 얻거나 아래 분야가 한 단계 오릅니다."
    en: "A higher roll and more tech make more progress. When it is full you get a new recipe at {mastery} mastery, or a level of one of these."
  book.levels: { ko: "단계마다 {gain}, {levels}단계까지", en: "{gain} a level, for {levels} levels" }
  book.traditions: { ko: 전통, en: Traditions }
  book.traditions.text:
    ko: "{weeks}주마다 전통 {offered}개가 나옵니다. 범위에 맞는 주사위 {slots}개를 먼저 채운 하나가 벽에 걸려 계속 남습니다. 벽의 자리는 {places}개이고, 대회 우승과 계절 매출 선두마다 하나씩 {most}개까지 늡니다."
    en: "Every {weeks} weeks, {offered} traditions are dealt. The first to get its {slots} dice, each in its range, goes on the wall and lasts. The wall has {places} places, and one more for each contest won and season led, up to {most}."
  book.rivals: { ko: 경쟁자, en: Rivals }
  book.rivals.text:
    ko: "동네마다 경쟁 매장이 {count}곳 있고, 같은 주사위를 굴리며 같은 임대료를 냅니다. 가격을 바꾸거나 광고나 신상품을 내면 {soonest}~{latest}일 뒤에 맞받아칩니다. 망한 자리에는 새 매장이 들어옵니다. 가장 잘 파는 경쟁자에게는 투자자가 붙어, {lastOutlet}일째까지 계획대로 분점을 내 주고({notice}일 전에 예고된 자리는 주사위와 돈으로 먼저 잡을 수 있습니다) 겨울에는 광고비를 댑니다."
    en: "Each district has {count} rivals, who roll the same dice and pay rent as you do. They answer a new price, campaign or product {soonest} to {latest} days later. When one goes bankrupt, another moves in. The best-selling one has a backer, who opens outlets to a plan until day {lastOutlet}, and pays for campaigns in winter. Each site is announced {notice} days ahead, and dice and money can win it first."
  book.rent: { ko: 임대료와 지점, en: Rent and branches }
  book.rent.text:
    ko: "임대료 {rentWon}과(와) 관리비 {upkeepWon}을(를) {month}일로 나눠 날마다 냅니다. 지점은 점장이 와야 문을 열고, 번 돈은 잔고에 들어옵니다. 순위에서는 분점과 똑같이 본점 매장 매출의 {counts}%를 더합니다."
    en: "Rent of {rentWon} and upkeep of {upkeepWon} are spread over {month} days. A branch opens once it has a manager. Its profit is yours, and in the standings it adds {counts}% of your own counter's takings, as an outlet does."
  book.district:
    ko: "{people}명, 임대료 {rentWon}, 보증금 {depositWon}"
    en: "{people} people, rent {rentWon}, deposit {depositWon}"

  book.outings: { ko: 직접 하기와 주사위에 맡기기, en: "Play it, or roll for it" }
  book.outings.text:
    ko: "실험실, 여행, 밤 산행은 이야기가 진행되면 열립니다. 어느 것이든 직접 하지 않고 D100 한 번으로 끝낼 수 있으며, 성공하면 보상의 {settled}%를 받고 기록은 남지 않습니다. 실패해도 비용은 그대로 들고 {failed}%는 건집니다. 이미 끝낸 곳에 다시 가면 {again}%입니다."
    en: "The Lab, Travel and Night open as the story goes on. Any outing can be settled by one D100 instead of played: a pass gives {settled}% of the reward, and sets no record. A failure keeps its cost and gives {failed}%. Going back over what you have finished gives {again}%."
  book.to-lab: { ko: 뒷방 실험실, en: The Lab in the back room }
  book.to-lab.text:
    ko: "{every}일에 한 번, 이어지는 실험의 한 단계를 합니다. 점수가 연구 진척이 되고, 보스를 넘기면 주력 반응을 닮은 양념 레시피(연구도 {mastery})가 나옵니다.\n비용: {cost}\n보상: {reward}\n판정: {stat} {chance}%, 단계마다 {harder}%p씩 어려워짐"
    en: "Once in {every} days, you play one ante of a run that the shop keeps. Score becomes research, and a beaten boss gives a sauce, at {mastery} mastery, that follows the run's main reaction.\nCost: {cost}\nReward: {reward}\nCheck: {stat} {chance}%, less {harder} for each further ante"
  book.to-travel: { ko: 여행, en: Trips }
  book.to-travel.text:
    ko: "{hours}시간 이상 남은 날 떠나며, 도시 하나에 하루와 여비가 듭니다. 본점은 쉬고 지점은 엽니다. 도시에서는 그 고장 레시피(연구도 {mastery})를, 나라의 마지막 도시에서는 실험실에서 쓸 병을 얻습니다.\n보상: {reward}\n판정: {stat} {chance}%, 도시마다 {harder}%p씩 어려워짐"
    en: "Leave with at least {hours} hours in hand. A city takes the day and a fare; the first shop is shut, and branches stay open. A city teaches its recipe at {mastery} mastery, and a country's last gives a vial for the Lab.\nReward: {reward}\nCheck: {stat} {chance}%, less {harder} for each further city"
  book.to-night: { ko: 산이 열리는 밤, en: The night of the mountain }
  book.to-night.text:
    ko: "한 주에 하룻밤, 마감한 뒤에 오릅니다. 돈으로 못 사는 품질 {quality}의 산닭과 식구를 데려오며, 한 고개 위로 갈수록 보상이 {perTier}% 늘어납니다.\n이튿날 아침: {cost}\n보상: {reward}\n판정: {stat} {chance}%, 고개마다 {harder}%p씩 어렵고 파티 한 명마다 {perAlly}%p 쉬움"
    en: "One night a week, after closing. It brings recruits, and mountain birds of quality {quality} that money cannot buy, with {perTier}% more for each stage up.\nNext morning: {cost}\nReward: {reward}\nCheck: {stat} {chance}%, less {harder} for each further stage, plus {perAlly} for each of the party"
  book.shifts: { ko: 낮 근무, en: Day shifts }
  book.shifts.text:
    ko: "식구는 하루에 재고 한 마리를 먹습니다. 밤에 싸우거나 낮에 일하며, 하루에 둘 다는 못 합니다. 씨름에서 진 상대는 영입 확률이 {bonus}%p 오릅니다. {shifts}명까지 일하고, 저마다 {each}에 아래 버릇이 붙습니다."
    en: "A recruit eats a chicken from stock each day, and fights by night or works by day, never both. The loser of a wrestling bout is {bonus} points easier to capture. Up to {shifts} can work. Each gives {each}, and has a quirk."

  book.run: { ko: 한 번의 실험, en: A run }
  book.run.text:
    ko: "{rounds}판이 한 단계이고, {antes}단계의 보스를 넘기면 이깁니다. 판마다 병 {hand}개를 손에 들고, {pours}번 붓고, {swaps}번 바꿉니다. 붓기를 다 쓰도록 목표에 못 미치면 끝입니다."
    en: "An ante is {rounds} rounds, and beating the boss of ante {antes} wins. A round gives you a hand of {hand}, {pours} pours and {swaps, plural, one {# swap} other {# swaps}}. Run out of pours short of the target, and the run is over."
  book.beaker: { ko: 비커, en: The beaker }
  book.beaker.text:
    ko: "가로 {width}칸, 세로 {height}칸입니다. 가루는 쌓이고, 액체는 무거운 것부터 깔리고, 기체는 오릅니다. 부은 것은 판이 끝날 때까지 남습니다. 병은 양쪽으로 {tilt}단까지 기울입니다."
    en: "It is {width} pixels wide and {height} high. Powders pile, liquids layer with the heaviest lowest, and gases rise. What you pour stays until the round ends. A vial tilts up to {tilt} steps each way."
  book.gems: { ko: 판형과 보석, en: Boards and gems }
  book.gems.text:
    ko: "판마다 판형이 새로 깔리고, 다음 판형은 상점에서 미리 봅니다. 보석은 기호가 같은 계열의 반응이 닿으면 캐지고, 그 병부터 판이 끝날 때까지 점수에 ×{times}을(를) 곱합니다. 마지막 보석을 캐는 병은 싹쓸이로, 그 보석에 적힌 ×{least}~×{most}을(를) 더 곱합니다. 제 연쇄가 단순한 보석일수록 숫자가 큽니다. 가려진 보석은 바로 위에서 부어서는 캘 수 없고, 숫자가 ×{guarded}입니다. 보석을 다 캔 판은 ${pay}을(를) 더 줍니다. 처음 받는 손에는 보석마다 맞는 병이 들어 있습니다. 다른 보물은 어떤 반응으로든 캡니다."
    en: "Each round has a new board, which the shop shows beforehand. A gem is freed by the touch of a reaction with its sign, and from that pour on it multiplies the round's scores by {times}. The pour that frees the last gem is a sweep, which pays ${pay} and multiplies again by that gem's own figure: from {least} to {most}, more for a gem with a plainer chain. A guarded gem cannot be freed from straight above, and its figure is {guarded}. Your first hand holds a vial for each gem. Any reaction frees the other finds."
  book.lab-tools: { ko: 도구, en: Tools }
  book.lab-tools.text:
    ko: "{belt}개까지 듭니다. 판 중에 한 번 쓰고 사라지며 붓기를 쓰지 않습니다."
    en: "You can carry {belt}. Each is used once, in a round, and costs no pour."
  book.score: { ko: 점수, en: Score }
  book.score.text:
    ko: "점수는 칩 × 배수입니다. 반응의 칩은 기본 칩 × 레벨 × 규모이고, 규모는 반응한 양이 두 배가 될 때마다 하나 오릅니다. 배수는 {base}에서 시작해 반응 종류가 늘 때마다 {type}({most}종까지), 연쇄가 한 단 깊어질 때마다 {depth}씩 오릅니다. 보석과 촉매의 ×배수는 맨 나중에 곱합니다. 반응이 없으면 점수도 없습니다."
    en: "Score is chips × mult. A reaction gives its base chips × its level × its size, which goes up a step each time its pixels double. Mult starts at {base}, and gains {type} for each further type of reaction, up to {most} types, and {depth} for each further step of the longest chain. Gems and each catalyst's ×mult come last. A pour with no reaction scores nothing."
  book.targets: { ko: 목표, en: Targets }
  book.targets.text: { ko: 첫 맵기에서 단계별 보스의 목표입니다., en: "Each boss's target, at the first stake." }
  book.pay: { ko: 보수, en: Pay }
  book.pay.text:
    ko: "${money}(으)로 시작합니다. 판을 깨면 보수에 더해 남긴 붓기마다 ${spare}, 가진 돈 ${step}마다 이자 한 닢(${cap}까지)을 받습니다."
    en: "You start with ${money}. On top of a round's pay you get ${spare} for each unused pour, and a dollar for each ${step} that you hold, up to ${cap}."
  book.round: { ko: "보스 목표의 {share}%, 보수 ${pay}", en: "{share}% of the boss's target; pays ${pay}" }
  book.shelves: { ko: 상점, en: The shelves }
  book.shelves.text:
    ko: "촉매는 {slots}칸까지 두고 반값에 되팝니다. 놓는 장치는 {rack}개까지 칸을 차지하지 않습니다. 리롤은 ${reroll}부터, {size}병 중 하나를 고르는 꾸러미는 ${pack}, 설비는 ${voucher}, 병 버리기는 ${discard}입니다. {antes}단계가 끝나면 손님이 전설 촉매를 들고 옵니다."
    en: "You have {slots} slots for catalysts, which sell for half. Up to {rack} devices take no slot. A reroll starts at ${reroll}, a pick of {size} vials costs ${pack}, a voucher ${voucher}, and throwing a vial out ${discard}. After antes {antes}, a visitor offers a legendary catalyst."
  book.bosses: { ko: 보스 규칙, en: Boss rules }
  book.bosses.text:
    { ko: 단계의 마지막 판에 붙으며 미리 알려 줍니다., en: "One holds in each ante's last round, and is shown beforehand." }
  book.stakes: { ko: 맵기, en: Stakes }
  book.stakes.text:
    ko: 이기면 다음 것이 열리고, 앞의 규칙은 모두 그대로 남습니다.
    en: "A win opens the next, which keeps every rule before it."

  book.lane: { ko: 달리기, en: Running }
  book.lane.text:
    ko: "땅에 놓인 것과 구덩이는 뛰어넘고, 매달린 것은 밑으로 지나갑니다. 목숨은 {lives}개입니다. 부딪히면 목숨 하나와 속도의 {slowdown}%를 잃고 {mercy} 동안 안전합니다. {slide} 넘게 미끄러지면 느려집니다."
    en: "Jump pits and what stands on the ground, and slide under what hangs. You have {lives} lives. A hit costs one, and {slowdown}% of your speed, and leaves you safe for {mercy}. A slide of over {slide} slows you down."
  book.pace: { ko: 페이스, en: Pace }
  book.pace.text:
    ko: "페이스는 도시의 속도에 더해지고, 달리는 동안 서서히 줄어듭니다. 부딪히면 모두 잃습니다."
    en: "Pace is added to the city's speed, and fades as you run. A hit spends it all."
  book.pace.close: { ko: "마지막 순간에 피하기. 연달아 하면 +{least}에서 +{most} km/h까지", en: "Dodge at the last moment: +{least}, rising to +{most} km/h in a row" }
  book.pace.roll: { ko: "장애물을 넘고 착지하는 순간 슬라이딩: +{gain} km/h", en: "Slide just as you land from a dodge: +{gain} km/h" }
  book.pace.streak: { ko: "마일리지를 놓치지 않고 {every}개마다: +{gain} km/h", en: "Every {every} tokens without a miss: +{gain} km/h" }
  book.pace.tailwind: { ko: "갈림길의 윗길에 있습니다: +{gain} km/h", en: "Found on a fork's high way: +{gain} km/h" }
  book.pace.beat: { ko: "차단기가 두 번 움직인 뒤 셋째 박에 피하기: +{gain} km/h", en: "Dodge a gate on the beat after its two moves: +{gain} km/h" }
  book.medals: { ko: 메달, en: Medals }
  book.medals.text:
    ko: "한 번 깬 도시에는 누구에게나 같은 코스의 타임 트라이얼이 열립니다. {miles}마일어치 짐을 싸 갈 수 있습니다."
    en: "A cleared city opens its time trial, on the same course for everyone. You can pack {miles} miles' worth for it."
  book.cities: { ko: 도시, en: Cities }
  book.cities.text:
    ko: 목숨은 다음 도시로 이어지고 비행기에서 다시 찹니다. 도시마다 기념품이 둘, 클리어와 도전 과제에 하나씩 걸려 있습니다.
    en: "Lives carry from city to city, and refill on a flight. Each city has a souvenir for the clear and one for a challenge."
  book.city: { ko: "{metres} m, 시간 여유 {slack}%", en: "{metres} m, with {slack}% of the time to spare" }
  book.points: { ko: 점수, en: Score }
  book.points.text:
    ko: "클리어에 {clear}점, 남긴 시간은 초당 {second}점, 마일리지는 개당 {token}점, 전부 모으면 {perfect}점입니다. 목숨과 아이템은 점수가 되지 않습니다."
    en: "{clear} for the clear, {second} for each second left, {token} for each mileage token and {perfect} for all of them. Lives and items score nothing."
  book.duty-free: { ko: 면세점, en: Duty-free }
  book.duty-free.text:
    ko: "마일리지는 도착하면 개당 {miles}마일이 됩니다. 아이템은 저절로 쓰입니다."
    en: "A token is worth {miles} miles on arrival. Items go off by themselves."

  book.life: { ko: 목숨 하나, en: One life }
  book.life.text:
    ko: "한 번 맞으면 끝이지만 모든 공격은 먼저 예고됩니다. 무기는 가까운 적에게 저절로 나갑니다. 대시하면 {guard}초 동안 맞지 않고, {every}초 뒤에 다시 쓸 수 있습니다. 고개 도중에 게임을 끄면 죽은 것으로 칩니다."
    en: "One hit kills, but every attack is shown first. Your weapons fire by themselves at the nearest enemy. A dash makes you safe for {guard} s, and is ready again {every} s later. Closing the game inside a stage counts as a death."
  book.mountain: { ko: 산, en: The mountain }
  book.mountain.text:
    ko: "한 번 오를 때 고개 {steps}개를 넘고, 가운데서는 길이 둘로 갈립니다. 구간 사이에는 서낭당, 보부상, 길목지기, 험한 길 중 둘에서 하나를 고릅니다. 둘째 고개부터는 싸움에 시간이 붙고, 넘기면 산이 깹니다. {shortest}초 전에 눕힌 보스는 혼불을 쏟고 다시 일어납니다. {tires}초부터는 발악해서 공격이 잦고 피해도 더 받으며, {longest}초면 쓰러집니다."
    en: "A climb is {steps} stages, with two roads at each step in the middle. Between segments you choose from two of a shrine, the pedlar, a gatekeeper and the hard way. From the second stage an ambush has a clock, and the mountain wakes when it runs out. A boss that is knocked out before {shortest} s drops wisps and gets up again. From {tires} s it is frantic, attacking more and taking more damage, and it falls by {longest} s."
  book.stage: { ko: "{segments}구간, 적 레벨 {level}부터", en: "{segments} segments, with enemies from level {level}" }
  book.cards: { ko: 레벨과 카드, en: Levels and cards }
  book.cards.text:
    ko: "레벨이 오르면 {offered}장 중 하나를 고릅니다. 무기 자리는 {weapons}개, 그 밖의 자리는 {others}개입니다. 같은 무기를 또 고르면 피해가 {rank}% 늘고, {unionRank}단계 무기와 그 짝을 모으면 무기를 바꾸는 합체 카드가 나옵니다. {garnishFrom}레벨부터는 자리를 차지하지 않는 곁들이를 {garnishes}가지, {secretFrom}레벨부터는 비법을 {secrets}가지, {bargainFrom}레벨부터는 거래를 {bargains}가지까지 가질 수 있습니다. {glazeFrom}레벨부터 {glazeEvery}레벨마다 카드 대신 양념이 나오고, 무기 하나에 {glazes}가지까지 바릅니다. 적보다 {grace}레벨 넘게 높으면 한 레벨마다 경험치가 {falloff}%씩 줄어듭니다."
    en: "Each level offers {offered} cards. You have {weapons} places for weapons and {others} for the rest. Another rank of a weapon adds {rank}% damage. A weapon at rank {unionRank} and its partner open a union, which transforms it. From level {garnishFrom} you can hold {garnishes} garnishes, from {secretFrom} {secrets} secrets, and from {bargainFrom} {bargains} bargains, which take no place. Level {glazeFrom}, and every {glazeEvery} levels after it, offers a glaze for one weapon instead, and a weapon takes {glazes}. Once you are over {grace} levels above an enemy, each level takes {falloff}% off its EXP."
  book.purse: { ko: 혼불 주머니, en: The purse }
  book.purse.text:
    ko: "혼불은 마을에 돌아와야 내 것이 됩니다. 보스를 잡고 더 오르면 주머니가 {onward}%로(빌드에 덜 맞는 길이면 {harder}%로) 불어나고, 돌아올 때까지 쓰는 언약 카드를 받습니다. 그 뒤로 매복의 제한 시간을 넘기면 초마다 {drinks}%씩 샙니다. 죽으면 레벨과 카드를 잃고 주머니는 {death}%, 더 오른 뒤라면 {deathOnward}%만 남습니다. 장비와 특성, 식구는 그대로입니다. 나무꾼은 그 고개에서 나오는 혼불의 {cut}%를 받고, 첫 고개 위로 {steps}단계까지 데려다 줍니다."
    en: "Wisps are yours once you are back in the village. Go on after a boss, and the purse grows to {onward}%, or {harder}% by the road that suits you less, and you are lent a pact card until you return. From then on, each second that an ambush runs late costs {drinks}% of it. Death takes your level and cards and leaves {death}% of the purse, or {deathOnward}% after going on. Items, traits and recruits stay. The woodcutter leads you up to {steps} steps past the first, for {cut}% of the wisps in that stage."
  book.traits: { ko: 특성, en: Traits }
  book.traits.text: { ko: 마을에서 익히며 영영 남습니다. 값과 효과는 한 단계 기준입니다., en: "Learned in the village, for good. The price and effect are of each rank." }
  book.omens: { ko: 흉조, en: Omens }
  book.omens.text:
    ko: "정상에 오르면 열립니다. 흉조 하나마다 아래 규칙이 하나씩 더해집니다. 적은 {toughness}% 질기고 {haste}% 사나워지며, 혼불이 {wisps}% 늘어납니다."
    en: "The summit opens a harder night. Each omen adds the next rule below, makes enemies {toughness}% tougher and {haste}% quicker, and gives {wisps}% more wisps."

  book.capture: { ko: 영입, en: Capture }
  book.capture.text:
    ko: "싸움에서 이기면 쓰러진 적마다 D100을 굴립니다. 같은 종류는 하나만 데리고 있을 수 있고, 생명력 {joinHp}(으)로 들어옵니다. 좋아하는 미끼는 확률을 {bait}배, 제 조건은 {condition}배로 올리며, 둘 다 없으면 안 따라오는 종류가 많습니다. 산행 한 번에 {knots}명까지입니다."
    en: "After a victory, each fallen enemy gets a D100. You can keep one of each kind, and it joins with {joinHp} HP. Its favourite bait multiplies the chance by {bait} and its condition by {condition}, and many will not come without one of them. A climb holds {knots} captures."
  book.recruit: { ko: "영입 {chance}%, 생명력 {hp}", en: "{chance}% to capture, {hp} HP" }
  book.party: { ko: 파티, en: The party }
  book.party.text:
    ko: "{partySize}명까지 함께 싸웁니다. 레벨은 {topLevel}까지 오르고 레벨마다 생명력이 {hpPerLevel} 늘어납니다. 상처는 남으며, 쓰러지면 먹일 때까지 쉽니다. 피해는 내 빌드를 따라 커지고, 고향 고개에서는 {home}입니다. 같은 무리가 한 명 늘 때마다 아래만큼 얻습니다."
    en: "Up to {partySize} fight beside you. They gain {hpPerLevel} HP a level, up to level {topLevel}. Wounds last, and one who falls sits out until fed. Their damage grows with your build, and on its home stage each has {home}. Each also gains the following for every other member of its kindred."
  book.bonds: { ko: 유대, en: Bonds }
  book.bonds.text:
    ko: 좋아하는 끼니에 {meal}, 승리에 {victory}, 근무에 {shift}, 심부름에 {errand}씩 쌓입니다. {hearts}에서 하트가 하나씩 생기고 이야기가 열립니다. 대답은 식구를 영영 바꾸고, 마지막 이야기 뒤에 모습이 바뀌는 식구도 있습니다.
    en: A bond gains {meal} for a favourite meal, {victory} for a victory, {shift} for a shift and {errand} for an errand. At {hearts} it gains a heart, and a conversation. Your answer changes the recruit for good, and after the last one some take a second form.
  book.hunger: { ko: 배고픔, en: Hunger }
  book.hunger.text:
    ko: "{hungryAfter}시간을 굶으면 매시간 생명력이 줄고, {leavesAfter}시간을 굶으면 떠납니다. 아케이드에서는 고개 하나에 {stageHours}시간이 흐릅니다."
    en: "After {hungryAfter} hours without food a recruit loses HP every hour, and after {leavesAfter} it leaves. In the arcade a stage takes {stageHours} hours."
