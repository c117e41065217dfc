# Travel's screens.
messages:
  travel.summary:
    ko: "도시 {cities}곳 · 기념품 {souvenirs}개"
    en: "{cities} cleared · {souvenirs} on the fridge"
  travel.miles: { ko: "{miles}마일", en: "{miles} miles" }
  travel.seconds: { ko: "{seconds}초", en: "{seconds} s" }
  travel.metres: { ko: "{metres} m", en: "{metres} m" }
  travel.within: { ko: "{metres} m · 제한 {time}", en: "{metres} m in {time}" }
  travel.record:
    ko: "최고 {score}점 · {time} · {mileage}%"
    en: "Best {score} · {time} · {mileage}%"
  travel.no-record: { ko: 아직 기록이 없습니다, en: No record yet }
  travel.slower: { ko: "(느린 게임)", en: "(slower game)" }
  travel.new: { ko: 획득, en: new }

  travel.key.jump: { ko: 점프, en: jump }
  travel.key.jump-keys: { ko: "{key.travel.jump}/좌클릭", en: "{key.travel.jump}/click" }
  travel.key.slide: { ko: 슬라이딩, en: slide }
  travel.key.slide-keys: { ko: "{key.travel.slide}/우클릭", en: "{key.travel.slide}/right button" }
  travel.key.retry: { ko: 다시, en: retry }

  travel.go: { ko: 달리기, en: Run for it }
  travel.trial: { ko: "타임 트라이얼", en: "Time trial" }
  travel.trial.story:
    ko: "누구에게나 같은 코스입니다. 짐을 싸 가도 기록은 인정되고, 가장 빠른 기록이 유령으로 함께 뜁니다."
    en: "The same course for everyone. A packed bag is allowed, and your quickest run is the ghost."
  travel.trial.best: { ko: "최고 {time}", en: "Best {time}" }
  travel.to-day-trip: { ko: "이번 여행의 길로 바꾸기", en: "Switch to this trip's road" }
  travel.medal.gold: { ko: "금메달", en: "Gold" }
  travel.medal.silver: { ko: "은메달", en: "Silver" }
  travel.medal.bronze: { ko: "동메달", en: "Bronze" }
  travel.medal.none: { ko: "메달 없음", en: "No medal" }
  travel.splits: { ko: "구간 기록", en: "Splits" }
  travel.world: { ko: "세계 일주", en: "World tour" }
  travel.world.story:
    ko: "도시마다 {metres} m씩, 멈추지 않고 돕니다. 남은 시간은 다음 도시로 넘어가지만 새로 받는 시간은 점점 줄어듭니다. 나라가 바뀌면 목숨 하나를 되찾습니다."
    en: "{metres} m of each city, round and round without a stop. Spare time carries over, but each city adds less than the last. A new country gives one life back."
  travel.world.best: { ko: "최고 {metres} m", en: "Best {metres} m" }
  travel.world.on-seed: { ko: "이 시드 {metres} m", en: "this seed {metres} m" }
  travel.world.reached:
    ko: "{metres} m · 도시 {cities}곳 통과"
    en: "{metres} m · {cities, plural, one {# city} other {# cities}} passed"
  travel.world.again: { ko: "처음부터 다시 돌기", en: "Set off again" }
  travel.pack: { ko: "짐 싸기", en: "Pack a bag" }
  travel.pack.welcome:
    ko: "여행사가 주는 마일로 꾸립니다. 싼 짐은 당일치기마다 새로 채워집니다."
    en: "The travel agent pays. What you pack is there afresh on every day trip."
  travel.pack.put-back: { ko: "도로 놓기: {item}", en: "Put back: {item}" }
  travel.paused: { ko: 잠깐 멈춤, en: Paused }
  travel.resume: { ko: 계속 달리기, en: Keep running }
  travel.retry: { ko: 이 도시를 다시 달리기, en: Run this city again }
  travel.restart-country: { ko: "{city}부터 다시 시작", en: "Start over from {city}" }
  travel.to-map: { ko: 일정표로, en: Back to the itinerary }
  travel.to-shop: { ko: 면세점으로, en: On to the duty-free shop }
  travel.board: { ko: "{country}행 비행기 타기", en: "Board the next flight: {country}" }
  travel.go-home: { ko: 집으로, en: Fly home }
  travel.leave: { ko: 저장하고 나가기, en: Save and leave }

  travel.map: { ko: 일정표, en: Itinerary }
  travel.map.where: { ko: 어디로, en: Where to }
  travel.map.tutorial:
    ko: 여행은 공항 가는 길부터입니다. 점프와 슬라이딩을 배우며 체크인 시간을 맞춥니다.
    en: "Every trip starts with getting to the airport. Learn to jump and slide, and make check-in."
  travel.map.depart:
    ko: "{cities}. 목숨 {lives}개로 차례로 달리며, 도시마다 먼저 면세점에 들릅니다."
    en: "{cities}, on {lives} lives, with a duty-free shop before each city."
  travel.map.locked:
    ko: "{city}의 약속을 지키면 열립니다."
    en: "Opens when you keep your appointment in {city}."
  travel.map.visit:
    ko: "당일치기나 타임 트라이얼. 짐을 싸 갈 수 있고, 마일은 벌지 않습니다."
    en: "A day trip or a time trial. You can pack for it, but it earns no miles."
  travel.map.visit-first:
    ko: "이 도시만 다시 달립니다."
    en: "Run this city again, by itself."
  travel.map.resume: { ko: 가던 길 계속, en: Carry on }
  travel.map.resume.about:
    ko: 멈췄던 도시 앞에서 그때의 목숨과 가방으로 이어 갑니다.
    en: "Pick the tour up where you left it, with the lives and bag you had."
  travel.map.daily: { ko: "오늘의 세계 일주", en: "Today's world tour" }
  travel.map.daily.about:
    ko: "끝없는 달리기. 오늘은 누구나 같은 길을 달립니다."
    en: "An endless run, on the same road for everyone today."
  travel.map.world: { ko: "세계 일주", en: "World tour" }
  travel.map.world.about:
    ko: "끝없는 달리기. 이번 여행의 시드로 길을 깝니다."
    en: "An endless run, laid from this trip's seed."
  travel.map.fridge: { ko: 냉장고, en: The fridge }
  travel.map.fridge.about:
    ko: 지금까지 모은 기념품이 붙어 있습니다.
    en: Every souvenir you have brought home.
  travel.map.new-trip: { ko: 새 여행, en: New trip }
  travel.map.new-trip.about:
    ko: "새 시드로 모든 길을 다시 깝니다. 기록, 기념품, 열린 나라는 남고 마일과 가방, 유령은 사라집니다."
    en: "Lays every road afresh from a new seed. Records, souvenirs and open countries stay. Miles, bag and ghosts go."

  travel.flight: { ko: "{country}행 비행기", en: "In the air: {country}" }
  travel.flight.rested:
    ko: "한숨 자고 나니 목숨이 {lives}개로 돌아왔습니다."
    en: "You sleep on the plane, and land with all {lives} lives."
  travel.flight.land: { ko: 내려서 면세점으로, en: "Land, and visit the duty-free shop" }

  travel.shop: { ko: 면세점, en: Duty-free }
  travel.shop.tier: { ko: "{tier}단계", en: "tier {tier}" }
  travel.shop.onward: { ko: "{city}(으)로 출발", en: "On to {city}" }
  travel.shop.welcome:
    ko: 가방에 든 물건은 필요할 때 저절로 쓰입니다.
    en: What is in your bag goes off by itself.
  travel.shop.discard: { ko: "버리기: {item}", en: "Throw away: {item}" }
  travel.shop.carrying: { ko: 내 가방, en: Your bag }
  travel.shop.empty: { ko: 빈칸, en: empty }

  travel.kind.lunchbox: { ko: 김밥 도시락, en: Gimbap box }
  travel.kind.shield: { ko: 부적, en: Paper charm }
  travel.kind.invincibility: { ko: 자양강장제, en: Ginseng tonic }
  travel.kind.pass: { ko: 교통카드, en: Travel card }
  travel.kind.flask: { ko: "보온병 커피", en: "Flask of coffee" }
  travel.kind.magnet: { ko: "기념품 자석", en: "Souvenir magnet" }
  travel.kind.sneakers: { ko: 운동화, en: Sneakers }
  travel.kind.bag: { ko: 가방, en: Bag }
  travel.short.lunchbox: { ko: 도시락, en: Lunch }
  travel.short.shield: { ko: 방어막, en: Shield }
  travel.short.invincibility: { ko: 무적, en: Dash }
  travel.short.pass: { ko: 패스, en: Pass }
  travel.short.flask: { ko: "커피", en: "Coffee" }
  travel.short.magnet: { ko: "자석", en: "Magnet" }
  travel.short.sneakers: { ko: "운동화", en: "Sneakers" }
  travel.short.bag: { ko: "가방", en: "Bag" }
  travel.gist.lunchbox: { ko: 목숨 +1, en: +1 life }
  travel.gist.shield: { ko: 1회 방어, en: blocks a hit }
  travel.gist.invincibility: { ko: "무적 {power}초", en: "{power} s dash" }
  travel.gist.pass: { ko: "마일 +{power}%", en: "+{power}% miles" }
  travel.gist.flask: { ko: "페이스 유지", en: "pace lasts" }
  travel.gist.magnet: { ko: "마일리지 끌기", en: "draws mileage" }
  travel.gist.sneakers: { ko: "감속 -{power}%", en: "-{power}% slowing" }
  travel.gist.bag: { ko: "{power}칸", en: "{power} slots" }
  travel.effect.lunchbox:
    ko: 부딪혀서 목숨이 1개 이하가 되면 먹고 1개를 되찾습니다. 산다고 바로 회복되지는 않습니다. 가방 한 칸.
    en: "Eaten when a hit leaves you one life or none, and gives one back. Buying it heals nothing. Takes a slot."
  travel.effect.shield:
    ko: 다음 충돌을 대신 맞습니다. 목숨도 속도도 잃지 않습니다. 가방 한 칸.
    en: "Takes your next hit, so that you lose neither a life nor any speed. Takes a slot."
  travel.effect.invincibility:
    ko: "가장 어려운 구간에서 {power}초 동안 무적이 됩니다. 더 빨리 달리고, 장애물을 부수고, 마일리지를 끌어당깁니다. 가방 한 칸."
    en: "Starts at the hardest stretch. For {power} seconds you run faster, smash what is in the way and draw in mileage. Takes a slot."
  travel.effect.pass:
    ko: "다음 도시에서 버는 마일이 {power}% 늘어납니다. 점수는 그대로입니다. 가방 한 칸."
    en: "The next city earns {power}% more miles. Your score is the same. Takes a slot."
  travel.effect.flask:
    ko: "한 판 동안 페이스가 {power}% 천천히 줄어듭니다. 메달을 노릴 때. 가방 한 칸."
    en: "For one run, pace fades {power}% more slowly. For a medal. Takes a slot."
  travel.effect.magnet:
    ko: "한 판 동안 위아래 {power}픽셀 안의 마일리지를 끌어옵니다. 퍼펙트 수집을 노릴 때. 가방 한 칸."
    en: "For one run, draws in mileage from {power} pixels above or below. For a perfect collection. Takes a slot."
  travel.effect.sneakers:
    ko: "부딪혔을 때 속도와 페이스를 {power}% 덜 잃습니다. 다음 비행기까지, 당일치기라면 끝까지 신습니다."
    en: "A hit costs {power}% less speed and pace. They last until your next flight, or all of a day trip."
  travel.effect.bag:
    ko: "가방이 {power}칸이 됩니다. 여행이 끝날 때까지 씁니다."
    en: "Gives your bag {power} slots, for the rest of the trip."

  travel.hud.tokens: { ko: "마일리지 {taken}/{all}", en: "Mileage {taken}/{all}" }
  travel.hud.taken: { ko: "마일리지 {taken}", en: "Mileage {taken}" }
  travel.hud.missed: { ko: "{missed}개 놓침", en: "{missed} missed" }
  travel.hud.spare: { ko: "여유 {time}", en: "{time} to spare" }
  travel.hud.behind: { ko: "지각 {time}", en: "{time} late" }
  travel.hud.ghost: { ko: "유령 {gap}", en: "Ghost {gap}" }
  travel.pace.close: { ko: "아슬아슬!", en: "Close!" }
  travel.pace.roll: { ko: "구르기!", en: "Roll!" }
  travel.pace.streak:
    ko: "마일리지 연속!"
    en: "Mileage streak!"
  travel.pace.tailwind: { ko: "순풍!", en: "Tailwind!" }
  travel.pace.beat: { ko: "정박!", en: "On the beat!" }
  travel.pace.beats: { ko: "정박 {beat}", en: "beats {beat}" }
  travel.ground.won: { ko: "페이스", en: "Pace" }
  travel.ground.hits: { ko: "충돌", en: "hits" }
  travel.ground.slides: { ko: "긴 슬라이딩", en: "long slides" }
  travel.pace.gains:
    ko: "아슬아슬 {close} · 구르기 {roll} · 연속 {streak} · 순풍 {tailwind}"
    en: "Close calls {close} · rolls {roll} · streaks {streak} · tailwinds {tailwind}"
  travel.news.practised: { ko: "연습이니까", en: "Only practice" }
  travel.news.caught:
    ko: "붙잡혔다! 마일리지 {tokens}개를 빼앗겼습니다"
    en: "Caught! It makes off with {tokens} of your mileage"
  travel.news.split:
    ko: "{split}구간 · {time} · {gap}"
    en: "Split {split} · {time} · {gap}"
  travel.news.found: { ko: "{item}을(를) 가방에 넣었습니다", en: "{item}: in the bag" }
  travel.news.bag-full: { ko: "가방이 가득 차 {item}을(를) 두고 갑니다", en: "{item}: no room in the bag" }
  travel.news.ate: { ko: "{item}! 목숨 +1", en: "{item}! One life back" }
  travel.news.dash: { ko: "{item}! 무적", en: "{item}! Nothing can stop you" }
  travel.news.shielded: { ko: 방어막이 대신 맞았습니다, en: Your shield took that one }
  travel.news.dragging: { ko: 오래 미끄러지면 느려집니다, en: Staying down is slowing you }

  travel.ending.cleared: { ko: "도착!", en: "Made it!" }
  travel.ending.late: { ko: 지각, en: Too late }
  travel.ending.hurt: { ko: 탈진, en: Worn out }
  travel.score.clear: { ko: 클리어, en: Clear }
  travel.score.time: { ko: "{time} 일찍 도착", en: "{time} early" }
  travel.score.perfect: { ko: 퍼펙트 수집, en: Perfect collection }
  travel.score.total: { ko: 점수, en: Score }
  travel.paid-before: { ko: "재방문", en: "repeat" }
  travel.score.record: { ko: "신기록!", en: "New record!" }
  travel.score.best: { ko: "최고 {score}", en: "Best {score}" }
  travel.why.hurt:
    ko: "{short} m를 남기고 목숨이 다했습니다."
    en: "You ran out of lives with {short} m to go."
  travel.why.late: { ko: "{short} m를 남기고 시간이 다 됐습니다.", en: "Time ran out with {short} m to go." }
  travel.why.hit: { ko: "{metres} m 남기고  {what}", en: "{metres} m to go  {what}" }
  travel.why.toured: { ko: "{metres} m  {what}", en: "{metres} m  {what}" }
  travel.why.low: { ko: 점프로 넘습니다, en: jump it }
  travel.why.tall: { ko: 점프의 꼭대기로 넘습니다, en: clear it at the top of a jump }
  travel.why.hanging: { ko: 착지한 뒤 슬라이딩으로 지납니다, en: be down and sliding }
  travel.why.pit: { ko: 가장자리에서 뜁니다, en: jump from its edge }
  travel.feature.gate: { ko: "차단기", en: "a crossing gate" }
  travel.feature.steps: { ko: "계단", en: "the steps" }
  travel.feature.bicycle: { ko: "자전거", en: "a bicycle" }
  travel.feature.tram: { ko: "트램", en: "a tram" }
  travel.feature.sign: { ko: "흔들리는 간판", en: "a swinging sign" }
  travel.feature.alligator: { ko: "악어의 입", en: "an alligator's jaws" }
  travel.feature.cab: { ko: "택시", en: "a cab" }
  travel.feature.steam: { ko: "증기 구멍", en: "a steam vent" }
  travel.advice.gate: { ko: "두 번 움직여 처음 자리로 돌아옵니다", en: "it moves twice, back to where it was" }
  travel.advice.steps: { ko: "뛰어오릅니다", en: "jump on to them" }
  travel.advice.bicycle: { ko: "보기보다 일찍 뜁니다", en: "jump sooner than it looks" }
  travel.advice.tram: { ko: "점프의 꼭대기로 올라탑니다", en: "board it at the top of a jump" }
  travel.advice.sign: { ko: "더 길게 슬라이딩합니다", en: "stay down longer" }
  travel.advice.alligator: { ko: "입을 넘어 등을 밟습니다", en: "land on its back" }
  travel.advice.cab: { ko: "일찍 뛰어 지붕을 밟습니다", en: "jump early, on to its roof" }
  travel.advice.steam: { ko: "증기 속으로 뛰어듭니다", en: "jump into the steam" }
  travel.why.pace:
    ko: "늦게 피하고, 착지하며 구르고, 윗길로 가면 잃은 시간을 되찾습니다."
    en: "Dodge late, roll as you land and take the high way to win time back."
  travel.why.dragged:
    ko: "너무 오래 미끄러져 {time} 동안 느리게 갔습니다. 장애물을 지나면 일어나 달리세요."
    en: "Long slides slowed you for {time}. Get up and run once you are through."

  travel.fridge.for-clear:
    ko: 이 도시의 약속을 지키면 받습니다.
    en: For keeping the appointment in this city.
  travel.home: { ko: 집, en: Home }
  travel.home.story:
    ko: "매장 문을 연다. 튀김기는 꺼져 있고, 아직 따뜻하다. 냉장고에 마그넷을 붙이자 안에서 누가 똑똑, 하고 답한다."
    en: "You unlock the shop. The fryer is off, and still warm. As the last magnet goes on the fridge, something inside knocks twice."
  travel.home.totals:
    ko: "도시별 최고 점수 합계 {score}점. 실패 {failures}번."
    en: "Best scores add up to {score}. Failed runs: {failures}."

  travel.help.map:
    ko: "나라를 고르면 그 나라의 도시를 차례로 달립니다. 목숨은 도시에서 도시로 이어지고 비행기에서 다시 찹니다. 이미 깬 도시는 당일치기나 메달이 걸린 타임 트라이얼로 따로 달릴 수 있습니다. 한 도시를 다시 달리면 전에 받은 것보다 많은 만큼만 마일을 받습니다. 별 두 개는 그 도시의 기념품입니다. 하나는 클리어로, 하나는 도전 과제로 받습니다."
    en: "Choose a country to run its cities in order. Lives carry from city to city and refill on a flight. A city you have cleared can be run by itself, as a day trip or as a time trial for a medal. Running a city again pays only the miles that it has not paid yet. Its two stars are its souvenirs: one for the clear, and one for its challenge."
  travel.help.lane:
    ko: "제한 시간 안에 깃발까지 달립니다. 왼쪽 클릭이나 {key.travel.jump} 키는 점프입니다. 오른쪽 버튼을 누르고 있거나 {key.travel.slide} 키를 누르면 슬라이딩합니다. 붉은 테두리는 위험하고, 흰 윗면은 밟을 수 있습니다. 놓인 것은 뛰어넘고 매달린 것은 밑으로 지나갑니다. 착지 직전에 누른 점프와 공중에서 누른 슬라이딩은 착지하자마자 나갑니다.\n\n페이스(>>>)는 스스로 버는 속도입니다. 마지막 순간에 피하거나(연달아 하면 더 많이), 착지하는 순간 슬라이딩해 구르거나, 마일리지를 연속으로 줍거나, 윗길의 순풍을 타면 붙고 서서히 줄어듭니다. 부딪히면 목숨 하나와 페이스를 잃고, 오래 미끄러져도 느려집니다. 아이템은 저절로 쓰입니다. 다시 달려도 길은 같고, 가장 잘 달린 기록이 보라색 유령으로 함께 뜁니다. 마우스로 멈추려면 오른쪽 위 구석을 누릅니다."
    en: "Reach the flag before time runs out. A left click or {key.travel.jump} jumps. Hold the right button, or press {key.travel.slide}, to slide. A red rim hurts, and a white top can be stood on. Jump what stands, and slide under what hangs. A jump pressed just before you land, or a slide pressed in the air, happens as you touch down.\n\nPace (>>>) is speed that you earn, and it slowly fades. Dodge at the last moment (more for several in a row), slide just as you land to roll, collect mileage without a miss, or catch the tailwinds of a high way. A hit costs a life and your pace, and a long slide costs speed too. Items go off by themselves. The road is the same on a retry, and your best run keeps you company as a violet ghost. To pause with the mouse, click the top right corner."
  travel.help.flight:
    ko: "비행기를 타면 목숨이 다시 찹니다. 마일과 가방은 가져가고, 닳은 운동화는 두고 내립니다."
    en: A flight refills your lives. Your miles and bag come with you. Worn-out sneakers stay behind.
  travel.help.shop:
    ko: "달리며 모은 마일리지는 도착하면 마일이 됩니다. 한 나라 안에서 도시를 지날수록 상품이 늘어납니다. 운동화와 가방 말고는 모두 가방을 한 칸씩 차지하고, 빈칸이 있어야 길에서도 주울 수 있습니다. 아이템은 점수를 주지 않습니다."
    en: "The mileage you collect becomes miles when you arrive. The shelves fill up with each city of a country. Everything but sneakers and a bag takes one slot of your bag, and you need a free slot to pick one up on the road. No item is worth any score."
  travel.help.result:
    ko: "점수는 클리어, 남은 시간, 마일리지, 퍼펙트 수집으로만 매깁니다. 남은 목숨과 아이템은 세지 않습니다. 다시 달리면 이 도시에 들어올 때의 목숨과 가방으로 같은 길을 달립니다. 나라를 처음부터 다시 하면 그 나라에 내렸을 때로 돌아갑니다."
    en: "Score comes from the clear, the time left, mileage and a perfect collection. Lives and items count for nothing. Running again gives you the same road, with the lives and bag you came in with. Starting the country over takes you back to the moment you landed."
  travel.help.fridge:
    ko: "도시마다 기념품이 둘 있습니다. 하나는 클리어로, 하나는 도전 과제로 받습니다. 화살표나 마우스로 고르면 얻는 방법과 그 도시의 최고 기록이 나옵니다."
    en: "Each city has two souvenirs: one for the clear and one for a challenge. Pick one with the arrows or the mouse to see how it is won, and the record for its city."

  refusal.travel-unknown:
    ko: "`{word}`(이)라는 나라나 도시, 상품은 없습니다."
    en: "There is no such country, city or item as `{word}`."
  refusal.travel-locked:
    ko: 앞 나라의 마지막 도시를 먼저 깨야 합니다.
    en: Clear the last city of the country before it first.
  refusal.travel-not-cleared:
    ko: 나라를 골라 한 번 깨고 나면 따로 달릴 수 있습니다.
    en: "Clear it once on a tour of its country, and you can run it by itself."
  refusal.travel-not-stocked:
    ko: "이 나라의 {tier}번째 면세점부터 팝니다."
    en: "Not in stock until shop {tier} of this country."
  refusal.travel-have-better: { ko: 같거나 더 좋은 것이 이미 있습니다., en: Yours is already as good. }
  refusal.travel-one-pass: { ko: 패스는 한 장만 쓸 수 있습니다., en: You can use only one pass at a time. }
  refusal.travel-one-each: { ko: 하나 더 넣어도 소용없습니다., en: A second one would add nothing. }
  refusal.travel-no-trial: { ko: 이 도시에는 타임 트라이얼이 없습니다., en: This city has no time trial. }
  refusal.travel-bag-full: { ko: 가방에 빈칸이 없습니다., en: There is no free slot in your bag. }
  refusal.travel-too-dear: { ko: "{short}마일이 모자랍니다.", en: "You are {short} miles short." }
  refusal.travel-not-in-bag: { ko: 가방에 없는 물건입니다., en: That is not in your bag. }
  refusal.travel-bad-ticks:
    ko: "ticks는 0부터 {most}까지입니다."
    en: "ticks must be from 0 to {most}."

  travel.study.title: { ko: 도시별 결과, en: City by city }
  travel.study.city: { ko: 도시, en: City }
  travel.study.reached: { ko: 도착, en: Reached }
  travel.study.cleared: { ko: 완주율, en: Cleared }
  travel.study.hits: { ko: 충돌, en: Hits }
  travel.study.spare: { ko: 남은 초, en: Spare s }
  travel.study.late: { ko: 지각, en: Late }
  travel.study.saved: { ko: 단축, en: Saved }
  travel.study.own: { ko: 고유 패턴, en: Own }
  travel.study.alike:
    ko: "{name}: 이 도시만의 패턴이 코스의 4분의 1도 되지 않습니다."
    en: "{name}: under a quarter of the road is this city's own patterns"
  travel.study.no-race:
    ko: "{name}: 위험을 모두 감수해도 시간이 12%도 줄지 않습니다."
    en: "{name}: taking every risk saves under 12% of the time"
  travel.study.never-late:
    ko: 지각이 실패의 4분의 1도 되지 않아, 시계를 무시해도 됩니다.
    en: "Under a quarter of failures are for lateness, so the clock can be ignored"
  travel.study.flawed:
    ko: "{name}: 완벽한 봇이 부딪히거나 늦거나 마일리지를 놓쳤습니다. 시드 {seed}"
    en: "{name}: the perfect bot was hit, was late or missed mileage, on seed {seed}"
