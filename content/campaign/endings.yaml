eventRules:
  quietUpTo: 20 # a day with no other event has a daily one on a roll over this
  leastTakings: 600000 # won; `takings` and `afford` count a day as at least this

# Of the endings whose result and condition fit, the one with the highest priority is told.
endings:
  - id: first-spring
    result: won
    when: { short: true }
    priority: 100
    title: { ko: 봄의 간판, en: The talk of the spring }
    text:
      ko: "벚꽃이 질 무렵, 종점에서 내리는 사람들은 길을 묻지 않고 냄새를 따라온다. 산은 아직 멀리 있다. 예약은 겨울이고, 기름은 이제 막 달아올랐다."
      en: "By the time the blossom falls, people off the bus just follow the smell. The mountain is still a long way off. Its booking is for winter, and the oil has only just got hot."
  - id: spring-trial
    result: survived
    when: { short: true }
    priority: 100
    title: { ko: 수습 기간, en: The trial period }
    text:
      ko: "석 달 만에 일등이 되는 가게는 드물다고 마 영감이 말한다. 석 달을 버틴 가게도 드물다고, 수첩을 보며 덧붙인다. 열쇠는 돌려받지 않고 간다."
      en: "Few shops come first in three months, says Mr Ma. Few last three months, he adds, checking his notebook. He leaves without asking for the key."
  - id: last-light
    result: won
    face: owner
    title: { ko: 마지막까지 켜진 불, en: The last light on }
    text:
      ko: 산밑동에서 치킨이라고 하면 이제 이 집이다. 간판 불을 끄려는데 산 쪽에서 주문이 하나 더 들어온다. {owner}은(는) 앞치마를 다시 맨다. {dinner-served, select, yes {어젯밤 산이 비운 접시는 아직 치우지 않았다.} other {어젯밤 봉지를 들려 보낸 그 손님이다.}}
      en: In Foothill, "chicken" now means this shop. As the sign goes off, one more order comes in from up the mountain. {owner} ties the apron again. {dinner-served, select, yes {Last night's plate, which the mountain cleaned, is still on the table.} other {It is last night's guest, who had his in a bag.}}
  - id: chain-of-lights
    result: won
    when: { branches: { min: 2 } }
    priority: 3
    face: tak
    title: { ko: 산에서도 보이는 간판들, en: Signs you can see from the summit }
    text:
      ko: 꼭대기에서 내려다보면 같은 간판이 여러 개 켜져 있다고 한다. 누가 밤에 거기서 내려다봤는지는 묻지 않기로 했다. {dinner-served, select, yes {그래도 산이 저녁을 먹은 곳은 제일 작은 첫 가게다.} other {산은 그중 첫 가게에서 포장을 해 갔다.}}
      en: They say that from the summit you can count your signs across the town. You have decided not to ask who is up there at night, counting. {dinner-served, select, yes {But it was at the first and smallest that the mountain sat down to dinner.} other {The mountain came to the first of them, and was given a bag.}}
  - id: still-frying
    result: survived
    face: ma
    title: { ko: 그래도 영업 중, en: Still frying }
    text:
      ko: 일등은 남의 몫이었다. 그래도 기름은 뜨겁고 문은 열려 있다. 이 골목에서 일 년을 버틴 가게는 많지 않다. {dinner-served, select, yes {"산한테 저녁을 먹인 세입자는 자네뿐일세." 마 영감이 새 계약서를 놓고 간다.} other {"산을 세워 둔 채 보낸 세입자도 자네뿐이고." 마 영감이 새 계약서를 놓고 간다.}}
      en: First place went to someone else. But the oil is hot and the door is open, and not many shops in this lane see a second spring. {dinner-served, select, yes {"And only one has given the mountain its dinner," says Mr Ma, leaving a new lease.} other {"And only one has kept a mountain standing," says Mr Ma, leaving a new lease.}}
  - id: outnumbered
    result: survived
    when: { behindBy: outlets }
    priority: 1
    title: { ko: 간판 수에 졌다, en: Outnumbered }
    text:
      ko: "한 집씩 붙었으면 몰랐다. 그런데 저쪽은 모퉁이마다 간판이 있었다. 마 영감이 옆 동네에 빈 가게가 났다고, 묻지도 않았는데 알려 준다."
      en: "Shop for shop, it might have gone the other way. But they had a sign on every corner. Mr Ma mentions, unasked, that there is a place to let across town."
  - id: the-queue
    result: survived
    when: { behindBy: [kitchen, stock, shut] }
    priority: 1
    title: { ko: 줄은 길었다, en: The queue }
    text:
      ko: 손님은 모자란 적이 없었다. 줄 끝에 섰다가 돌아간 사람들이 남의 집을 일등으로 만들었다. 그중 몇은 아직도 줄을 서 있다. 비쳐 보인다.
      en: You were never short of customers. It was those who gave up waiting who put the other shop first. A few are waiting still. You can see the wall through them.
  - id: everybodys-table
    result: survived
    when: { regulars: { min: 35 } }
    priority: 1
    face: pyo
    title: { ko: 늘 앉던 자리, en: The usual table }
    text:
      ko: 매출로는 졌다. 그런데 일주년 날, 부르지도 않은 단골들이 케이크를 들고 왔다. 초가 하나 더 꽂혀 있는 까닭은 아무도 모른다. {dinner-served, select, yes {어젯밤 산이 앉았던 자리는 다들 비워 둔다.} other {어젯밤 서서 돌아간 손님 몫으로 한 조각을 남긴다.}}
      en: You lost on revenue. But on the anniversary the regulars came unasked, with a cake. Nobody knows who added the extra candle. {dinner-served, select, yes {They all leave room where the mountain sat last night.} other {They save a slice for the guest who did not get to sit down last night.}}
  - id: to-let
    result: bankrupt
    face: ma
    title: { ko: 임대 문의, en: To let }
    text:
      ko: 건물주가 유리문에 종이를 붙인다. 테이프 자국이 여러 겹이다. 그날 밤 산에서 내려온 무언가가 닫힌 문 앞에 한참 서 있었다.
      en: The landlord tapes a notice to the door, over the marks of older tape. That night something comes down the mountain and stands outside for a long time.
  - id: the-mountains-table
    result: won
    when: { flag: [dinner-whole, booked-again] }
    priority: 8
    face: voice
    title: { ko: 산이 다녀간 집, en: Where the mountain dines }
    text:
      ko: 매출도 일등, 손님 크기도 일등이었다. 산은 제자리로 돌아갔고 밤은 조용해졌다. 평상 가운데가 조금 더 우묵하다. 새 장부 첫 줄은 벌써 차 있다.
      en: First in the lane, and the largest party ever served. The mountain has gone home, and the nights are quiet. The hollow in the bench is a little deeper. Next year's book already has one line in it.
  - id: second-spring
    result: survived
    when: { flag: dinner-whole }
    priority: 8
    face: voice
    title: { ko: 두 번째 봄, en: A second spring }
    text:
      ko: 장부로는 일등이 아니다. 그래도 큰상을 차려 내고 이 자리에서 봄을 두 번 맞은 사람은 {owner}뿐이다. 산이 돌아간 자국마다 진달래가 핀다. 전부 가게 쪽을 보고 핀다.
      en: By the books, somebody else won. But only {owner} ever laid the great table, and saw a second spring from this door. Azaleas are coming up in the mountain's footprints, all facing the shop.
  - id: golden-apron
    result: won
    when: { flag: sold-the-booking }
    priority: 9
    face: gu
    title: { ko: 금색 앞치마, en: The golden apron }
    text:
      ko: 산밑동에서 제일 큰 닭집이 됐다. 산은 울타리 안에서 움직이지 않는다. 2월 마지막 밤, {owner}은(는) 까닭 없이 한 마리를 더 튀겼다가 버렸다.
      en: Yours is the biggest name in Foothill. The mountain stays behind its fence. On the last night of February you fry one extra, for no reason, and later throw it away.
  - id: no-show
    result: survived
    when: { flag: sold-the-booking }
    priority: 9
    face: owner
    title: { ko: 예약 부도, en: No-show }
    text:
      ko: 예약을 팔고 받은 돈은 어디로 갔는지 모르겠다. 가게는 남았고 산은 등을 돌렸다. 가끔 전화가 울리면 솔 냄새가 나는지부터 맡아 본다. 나지 않는다.
      en: You could not say where the money for that booking went. The shop is still here, and the mountain has its back to it. When the telephone rings, you sniff it first for pine. There never is any.
  - id: night-road
    result: won
    when: { flag: keeps-the-night, recruits: { min: 3 } }
    priority: 7
    face: tiger
    title: { ko: 밤길의 주인, en: Keeper of the night road }
    text:
      ko: 낮에는 골목에서 제일가는 닭집, 밤에는 방울을 달고 산을 돈다. 요즘 아이들은 호랑이 대신 {owner}이(가) 온다고 하면 울음을 그친다. 배가 고파져서. {dinner-served, select, yes {저녁을 먹고 돌아가는 산도 그 방울을 따라갔다.} other {봉지를 든 산도 그 방울을 따라 돌아갔다.}}
      en: By day, the best shop in the lane. By night, a bell going round the mountain. Children used to be hushed with talk of the tiger. Now they are told that {owner} is coming, and ask for a leg. {dinner-served, select, yes {After its dinner, the mountain followed that bell home.} other {The mountain followed that bell home, with its bag.}}
  - id: full-house
    result: survived
    when: { recruits: { min: 4 } }
    priority: 5
    face: owner
    title: { ko: 식구가 늘었다, en: Mouths to feed }
    text:
      ko: 일등은 놓쳤고 식구는 늘었다. 마감 뒤 홀에는 산 사람보다 아닌 쪽이 많다. 일주년 사진에는 {owner} 혼자 찍혔는데, 한쪽으로 잔뜩 밀려 서 있다. {dinner-served, select, yes {뒤에 찍힌 산은 막 저녁을 먹은 얼굴이다.} other {뒤에 찍힌 산은 봉지를 들고 있다.}}
      en: You lost the year and gained a household. After closing, the living are outnumbered. The anniversary photograph shows only {owner}, squashed up at one end and laughing. {dinner-served, select, yes {The mountain, behind, has the look of having just dined.} other {The mountain, behind, is holding a takeaway.}}
  - id: ten-magnets
    result: won
    when: { cities: { min: 10 }, flag: name-abroad }
    priority: 5
    face: bong
    title: { ko: 냉장고의 자석 열 개, en: Ten magnets }
    text:
      ko: 냉장고에 빈자리가 없다. 열 도시에서 배운 닭을 먹으러 열 도시에서 사람이 온다. 다 돌아보니 알겠다. 제일 이상한 동네는 여기였다. {dinner-served, select, yes {산이 저녁을 먹고 간 곳은 달리 없었다.} other {산이 포장을 해 가는 곳은 달리 없었다.}}
      en: There is no room left on the fridge. People come from ten cities to eat what you learnt in them. Having seen the world, you can confirm that this is the strangest place in it. {dinner-served, select, yes {Nowhere else did a mountain stay for dinner.} other {Nowhere else did a mountain call for a takeaway.}}
  - id: got-it
    result: won
    when: { labWins: { min: 3 } }
    priority: 5
    face: ok
    title: { ko: 됐다, en: Got it }
    text:
      ko: 소스는 이제 저 혼자 끓고 가끔 의견을 낸다. {owner}은(는) 실험 노트 마지막 장에 한 줄을 적고, 열쇠를 밀가루 포대 밑에 넣어 둔다. 다음 사람을 위해. {dinner-served, select, yes {어젯밤 산은 그 소스를 두 번 더 달라고 했다.} other {산이 들고 간 봉지에도 그 소스를 넣었다.}}
      en: The sauce now simmers by itself, and has opinions. You write two words on the last page of the notebook, and put the key back under the flour sack for whoever is next. {dinner-served, select, yes {Last night the mountain asked for more of it, twice.} other {You put a tub of it in the mountain's bag.}}
  - id: so-close
    result: bankrupt
    when: { day: { min: 185 }, not: { flag: sold-the-booking } }
    priority: 2
    face: voice
    title: { ko: 도로 올라가는 산, en: The long walk back }
    text:
      ko: 전화가 빈 가게에서 오래 울린다. 반도 더 온 길이었다. 산은 한참 서 있다가 천천히 돌아선다. 처음 있는 일은 아니다. 그래도 이번에는 될 줄 알았다.
      en: The telephone rings a long time in the empty shop. The mountain was more than halfway. It stands a while, then slowly turns round. It has done this before, but it had a good feeling about you.
  - id: uphill-branch
    result: bankrupt
    when: { recruits: { min: 1 }, day: { min: 60 } }
    priority: 3
    face: dotori
    title: { ko: 산 위의 2호점, en: Moving uphill }
    text:
      ko: 문을 닫던 밤, 식구들이 튀김기를 메고 앞장섰다. 산 중턱에는 월세가 없다. 요즘 등산객들은 안개 속에서 치킨 냄새를 맡는다고 한다.
      en: The night you close, the spirits shoulder the fryer and lead the way. There is no rent on the mountain. Hikers say that lately, in the fog, you can smell chicken.

# Every one that holds is told after the ending.
epilogues:
  - id: spring-landlord
    when: { short: true }
    text:
      ko: 마 영감은 수첩의 새 쪽에 가게 이름을 적었다. 연필이 아니라 볼펜으로.
      en: Mr Ma has written the shop on a fresh page of his notebook. In ink.
  - id: spring-mountain
    when: { short: true }
    text:
      ko: 산은 봄 동안 조금 가까워졌다. 봉 기사는 종점 표지판을 두 번 옮겼다.
      en: The mountain came a little closer over the spring. Driver Bong has moved the bus stop twice.
  - id: mountain-fed
    when: { flag: dinner-served, not: { any: [{ flag: dinner-for-all }, { flag: dinner-whole }] } }
    text:
      ko: 산은 잘 먹고 갔다. 빠진 것은 내년에 채우면 된다고 한다.
      en: The mountain ate well. Whatever was missing, it says, gives it something to look forward to.
  - id: table-unlifted
    when: { flag: dinner-for-all, not: { flag: dinner-whole } }
    text:
      ko: 큰상은 창고로 돌아갔다. 여섯 사람과 친해지는 데 일 년은 짧았다.
      en: The great table has gone back in the storeroom. A year was not long to make six friends.
  - id: all-eight
    when: { flag: dinner-whole, counter: { hands: 8 } }
    text:
      ko: 여섯이면 되는 상을 여덟이 들었다. 그 여덟은 요즘도 목요일마다 모인다.
      en: The table needed six, and had eight. They still meet on Thursdays.
  - id: mountain-takeaway
    when: { seen: the-dinner, not: { flag: dinner-served } }
    text:
      ko: 산은 봉지를 들고 돌아갔다. 꼭대기에 닿았을 때는 다 식어 있었다.
      en: The mountain carried its bag home. It was cold by the summit.
  - id: mountain-scar
    when: { flag: mountain-scarred }
    text:
      ko: 산의 왼쪽 비탈에는 아직 나무가 없다. 산은 그쪽이 시원하다고만 한다.
      en: Nothing grows yet on the mountain's left side. It says only that it enjoys the breeze.
  - id: danbi-geologist
    when: { flag: [danbi-passed, danbi-table] }
    text:
      ko: 단비는 첫 과제로 우리 산을 냈다. 구석 자리 '예약석' 팻말은 그대로다.
      en: Dan-bi's first essay is on your mountain. The RESERVED sign is still on her table.
  - id: danbi-folder
    when: { flag: [danbi-passed, danbi-boxes] }
    text:
      ko: 단비는 대학에서 표본 상자를 제일 빨리 접는다. 방학에는 돌아온다.
      en: Nobody in the geology department folds a specimen box like Dan-bi. She is back for the holidays.
  - id: danbi-resits
    when: { seen: danbi-again }
    text:
      ko: 단비는 구석 자리에서 두 번째 봄을 맞는다. 이번에는 수학부터 한다.
      en: Dan-bi is at the corner table for another year. This time she is starting with the maths.
  - id: ma-sister
    when: { flag: ma-reconciled }
    text:
      ko: 마 영감은 누이에게 삼만 원을 갚았다. 이자는 끝내 못 준다고 했다.
      en: Mr Ma has paid his sister the thirty thousand won. They are now not speaking about the interest.
  - id: bong-and-tak
    when: { flag: bong-courting }
    text:
      ko: 막차 맨 앞자리는 탁 주무관 것이다. 봉 기사는 요즘 더 천천히 몬다.
      en: The front seat of the last bus is Ms Tak's. Bong drives even more slowly these days.
  - id: noh-sequel
    when: { flag: noh-published }
    text:
      ko: 노 선생은 둘째 소설을 쓴다. 이번에는 주인공이 첫 쪽에서 태어난다.
      en: Mr Noh has begun a second novel. The hero is born on page one.
  - id: yun-and-hat
    when: { flag: yun-friend }
    text:
      ko: 윤 간호사의 병동에서는 다들 작별 인사를 할 시간만큼은 더 산다.
      en: On Nurse Yun's ward, people now tend to last until their families get there.
  - id: across-the-lane
    when: { flag: rival-friend }
    text:
      ko: 한때의 적과는 소금을 꾸러 다니는 사이가 됐다. 전단지는 여전히 서로 뜯는다.
      en: You and an old enemy borrow each other's salt. You still tear down each other's flyers.
  - id: imugi-ascends
    when: { flag: imugi-cheered }
    text:
      ko: 장마 끝에 못에서 뭔가 올라갔다. 온 골목이 입을 모아 "용이다" 했다.
      en: Something rose from the mere in the last storm. The whole lane, well rehearsed, shouted "Dragon!"
  - id: on-the-register
    when: { flag: spirit-family }
    text:
      ko: 등본에는 아직 삼백 살 먹은 동거인이 있다. 선거 공보물도 온다.
      en: Your household still officially includes someone aged three hundred, who has been sent a polling card.
