# Two a season, besides the story's. Each is about 40% likely within its window.
# Endurance is rewarded by the event that follows.
events:
  - id: pigeon-rumour
    kind: crisis
    when: { day: { min: 30, max: 59 } }
    chance: 1.5
    weight: 20
    title: { ko: 닭이 아니라는 소문, en: They say it isn't chicken }
    text:
      ko: 산밑동 비둘기가 줄어든 것이 이 집 때문이라는 글이 퍼졌다. 조회 수가 동네 인구의 백 배다. 전화기가 울리지 않는다.
      en: A post connects your shop with the recent shortage of pigeons. It has a hundred readers for everyone in Foothill. The phone has stopped ringing.
    choices:
      - label: { ko: 유전자 검사를 맡긴다, en: Pay for a laboratory test }
        when: { cash: { min: 900000 } }
        text:
          ko: "'닭 100%.' 성적서를 액자에 넣어 걸었다. 동네에서 닭임이 증명된 집은 여기뿐이다."
          en: '"Chicken: 100%." You frame it. No other shop in town can prove as much.'
        effects: { cash: -900000, modifier: { what: reach, by: 4, days: 60 } }
      - label: { ko: 길에서 한 마리를 해체한다, en: Joint a bird in the street }
        check: { stat: cook, chance: 50 }
        success:
          text:
            ko: 칼질 열한 번에 박수가 터졌다. 마침 비둘기들도 돌아와 구경했다.
            en: Eleven strokes of the knife, and applause. Even the pigeons come back to watch.
          effects: { stat: { cook: 2 }, awareness: 1500 }
        failure:
          text: { ko: 하필 그날 닭이 유난히 작았다., en: "Of all days, it is an unusually small chicken." }
          effects: { awareness: -2000, modifier: { what: reach, by: -15, days: 8 } }
      - label: { ko: 잠잠해지기를 기다린다, en: Keep frying and wait }
        text:
          ko: 빈 홀에 불을 켜 둔다. {regular}이(가) 일부러 창가에 앉아 먹는다.
          en: You keep the lights on. {regular} makes a point of eating in the window.
        effects: { modifier: { what: reach, by: -20, days: 9 } }
        next: { event: pigeons-return, after: 9 }

  - id: pigeons-return
    kind: chain
    title: { ko: 비둘기가 돌아왔다, en: The pigeons are back }
    text:
      ko: 비둘기들이 한 마리도 빠짐없이 산에서 내려왔다. 어디 다녀왔는지는 말이 없다. 소문을 믿었던 사람들이 쭈뼛쭈뼛 줄을 선다.
      en: The pigeons come down from the mountain, all present, and will not say where they have been. Those who believed the story form a sheepish queue.
    effects: { regulars: 10, stat: { service: 2 } }

  - id: rent-doubled
    kind: crisis
    face: ma
    when: { day: { min: 62, max: 91 } }
    chance: 1.5
    weight: 20
    title: { ko: 건물주가 신문을 읽었다, en: The landlord has read an article }
    text:
      ko: "'뜨는 동네 산밑동' 기사를 오려 들고 마 영감이 내려왔다. 월세를 올리겠단다. 기사에 난 곳은 다른 도의 산밑동이다."
      en: Mr Ma comes down with a cutting that calls Foothill up-and-coming. The rent will be coming up too. The article is about a different Foothill.
    choices:
      - label: { ko: 계약서를 놓고 따진다, en: Fight him clause by clause }
        check: { stat: management, chance: 50 }
        success:
          text:
            ko: 14조에서 영감이 여태 관리비를 더 받아 온 것이 나왔다. 기사는 조용히 접혔다.
            en: Clause 14 shows that he has been overcharging for years. The cutting is quietly folded.
          effects: { stat: { management: 2 }, modifier: { what: rent, by: -3, days: 90 } }
        failure:
          text: { ko: 15조도 있었다., en: There is also a clause 15. }
          effects: { modifier: { what: rent, by: 14, days: 40 } }
      - label: { ko: 지난 신세를 상기시킨다, en: Remind him what he owes you }
        when: { flag: landlord-owes-you }
        text:
          ko: 영감이 수첩을 펴 보고 끙 소리를 낸다. 그 줄을 지우고 월세도 고쳐 적는다.
          en: He consults his notebook and groans. He strikes out the favour, and a little of the rent.
        effects: { modifier: { what: rent, by: -2, days: 90 }, happiness: 8, unflag: landlord-owes-you }
      - label: { ko: 말없이 올려 낸다, en: Pay it without a word }
        text:
          ko: 날짜 한 번 어기지 않고 낸다. 영감이 오히려 눈을 피한다.
          en: You pay on the dot, and look him in the eye each time. He takes to using the back stairs.
        effects: { modifier: { what: rent, by: 15, days: 25 } }
        next: { event: wrong-foothill, after: 25 }

  - id: wrong-foothill
    kind: chain
    face: ma
    title: { ko: 다른 산밑동, en: The other Foothill }
    text:
      ko: 마 영감이 드디어 기사를 끝까지 읽었다. 돈을 돌려주는 법은 배운 적이 없어서, 대신 옆 창고 열쇠를 놓고 간다. 주방이 넓어졌다.
      en: Mr Ma has finally read to the end of the article. He has never learnt how to give money back, so he leaves the key to the storeroom. Your kitchen has grown.
    effects: { modifier: { what: kitchen, by: 4, days: 150 } }

  - id: flash-flood
    kind: crisis
    when: { day: { min: 108, max: 142 } }
    chance: 1.4
    weight: 20
    title: { ko: 계곡이 넘쳤다, en: The stream has burst its banks }
    text:
      ko: 밤새 내린 비에 계곡이 골목으로 길을 바꿨다. 물이 문턱까지 한 뼘 남았다. 물살에 아주 오래된 문짝들이 떠내려온다.
      en: After a night of rain the stream has moved into the lane, and is a hand below your step. Doors are floating past, from no house that anyone remembers.
    choices:
      - label: { ko: 양수기와 인부를 부른다, en: Hire pumps and a crew }
        when: { afford: 115 }
        text:
          ko: 골목에서 마른 집은 여기뿐이다. 이웃들이 대피해 왔다가 단골이 되어 나갔다.
          en: Yours is the one dry floor in the lane. The neighbours arrive as refugees and leave as regulars.
        effects: { takings: -115, regulars: 14, awareness: 2000 }
      - label: { ko: 모래주머니를 쌓는다, en: Sandbag the door yourself }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            ko: 모래가 떨어지자 튀김가루 포대를 쌓았다. 반죽이 된 둑은 끝내 버텼다.
            en: When the sand runs out you use flour. The wall turns to batter, and holds.
          effects: { fatigue: 30, stat: { stamina: 4 }, awareness: 1200 }
        failure:
          text: { ko: 물은 뒷문으로 들어왔다., en: It comes in at the back. }
          effects: { modifier: { what: closed, by: 1, days: 3 }, stock: -50, fryer: -50 }
      - label: { ko: 닭만 들고 위층으로 피한다, en: Carry the stock up and let it in }
        text:
          ko: 계단에 앉아 의자들이 떠다니는 것을 본다. 의자들은 즐거워 보인다.
          en: You sit on the stairs and watch the chairs go round. They seem to be enjoying it.
        effects: { modifier: { what: closed, by: 1, days: 2 }, hygiene: -60 }
        next: { event: after-the-flood, after: 3 }

  - id: after-the-flood
    kind: chain
    title: { ko: 물이 두고 간 것, en: What the water left }
    text:
      ko: 진흙을 퍼내다 주방 한가운데서 봉한 항아리를 찾았다. 산 어딘가에서 떠내려온 씨간장이다. 뚜껑에 적힌 해에는 임금이 있었다.
      en: Under the mud in the kitchen stands a sealed jar of soy sauce, washed down from somewhere on the mountain. The date on the lid is given by the name of a king.
    effects: { modifier: { what: quality, by: 2, days: 60 }, mastery: 5 }

  - id: heatwave-blackout
    kind: crisis
    when: { day: { min: 148, max: 182 } }
    chance: 1.4
    weight: 20
    title: { ko: 폭염 속의 정전, en: Blackout in a heatwave }
    text:
      ko: 열대야 열이틀째에 변압기가 터졌다. 복구는 사흘 뒤란다. 냉장고가 조용하다. 안에 든 것들은 곧 조용하지 않을 것이다.
      en: On the twelfth night of the heat, the transformer blows. Three days, they say. The fridge has gone quiet, and what is in it will not stay quiet for long.
    choices:
      - label: { ko: 발전기를 산다, en: Buy a generator }
        when: { afford: 135 }
        text:
          ko: 캄캄한 동네에 간판 하나만 켜졌다. 나방과 사람이 다 모였다. 발전기는 남는다.
          en: One sign is lit in all the dark town. It draws every moth and every customer, and the generator is yours.
        effects: { takings: -135, awareness: 2000, modifier: { what: kitchen, by: 5, days: 120 } }
      - label: { ko: 오토바이 엔진을 물린다, en: Run the shop off the scooter }
        check: { stat: tech, chance: 45 }
        success:
          text:
            ko: 냉장고가 2단 기어로 돌아간다. 하는 김에 새던 전기도 다 잡았다.
            en: The fridge runs nicely in second gear. While you are at it, you find where the power was leaking.
          effects: { stat: { tech: 3 }, modifier: { what: income, by: 6000, days: 120 } }
        failure:
          text:
            ko: 냉장고가 잠깐 시속 40킬로로 돌았다.
            en: For a moment, the fridge does forty kilometres an hour.
          effects: { modifier: { what: closed, by: 1, days: 3 }, stock: -80 }
      - label: { ko: 상하기 전에 다 나눠 준다, en: Give it all away before it turns }
        text:
          ko: 골목에 솥을 걸고 촛불 아래서 동네가 다 같이 먹었다. 별이 많았다.
          en: You light a fire in the lane and the whole town eats by candlelight. There are a great many stars.
        effects: { modifier: { what: closed, by: 1, days: 2 }, stock: -60 }
        next: { event: lights-come-back, after: 4 }

  - id: lights-come-back
    kind: chain
    title: { ko: 불이 들어온 뒤, en: When the lights came back }
    text:
      ko: 그날 밤 먹은 사람들이 빈 그릇을 돌려주러 온다. 빈 채로 온 그릇은 하나도 없다. 하나에는 집안 대대로 내려온 조리법이 들었다.
      en: People come to return the plates from that night, and not one comes back empty. On one lies a recipe that has never before left the family.
    effects: { randomRecipe: true, regulars: 12, happiness: 15 }

  - id: franchise-siege
    kind: crisis
    when: { day: { min: 188, max: 227 } }
    chance: 1.2
    weight: 20
    title: { ko: 반값 트럭이 왔다, en: The half-price lorry }
    text:
      ko: 전국 체인 '닭제국'이 종점에 트럭을 대고 반값에 판다. 동네 가게가 다 문을 닫을 때까지만 하는 행사라고 한다.
      en: The Poultry Empire chain has parked a lorry at the terminus and is selling at half price. The offer runs until all local shops have closed.
    choices:
      - label: { ko: 종점 자리를 통째로 빌린다, en: Rent the ground from under it }
        when: { afford: 165 }
        text:
          ko: 트럭은 댈 데가 없어 떠났다. 빈자리에 우리 입간판을 세웠다.
          en: With nowhere to park, it leaves. You put up your own board on the spot.
        effects: { takings: -165, modifier: { what: ads, by: 20000, days: 90 } }
      - label: { ko: 집집마다 찾아가 설득한다, en: Knock on every door in town }
        check: { stat: service, chance: 45 }
        success:
          text:
            ko: 다음 날 트럭 앞에는 아무도 없었다. 동네가 처음으로 한 가지에 뜻을 모았다.
            en: Next day nobody goes near it. It is the first thing that Foothill has ever agreed on.
          effects: { hours: -6, regulars: 14, stat: { service: 3 } }
        failure:
          text:
            ko: 다들 고개를 끄덕였다. 등 뒤에 반값 상자를 감춘 채로.
            en: Everyone nods warmly, holding a half-price box behind their back.
          effects: { hours: -6, modifier: { what: reach, by: -28, days: 14 } }
      - label: { ko: 제풀에 떠날 때까지 버틴다, en: Let it try a few nights here }
        text:
          ko: 트럭은 24시간 영업이라고 한다. 이 동네의 밤을 모르는 모양이다.
          en: The lorry boasts that it is open all night. It has not been told about the nights.
        effects: { modifier: { what: reach, by: -25, days: 12 } }
        next: { event: empire-retreats, after: 12 }

  - id: empire-retreats
    kind: chain
    title: { ko: 제국의 철수, en: The Empire withdraws }
    text:
      ko: 트럭이 문을 열어 둔 채 발견됐다. 직원들은 머리가 하얗게 세어 첫차로 떠났다. 본사는 안에 든 것을 다 가져도 좋으니 연락하지 말란다.
      en: The lorry is found with its doors open. The crew left on the first bus, white-haired. Head office says to keep the contents, manual and all, and not to call.
    effects: { stock: 70, research: { management: 100 }, stat: { management: 2 } }

  - id: hungry-procession
    kind: crisis
    when: { day: { min: 232, max: 271 } }
    chance: 1.2
    weight: 20
    title: { ko: 산이 내려온다, en: The mountain is coming down }
    text:
      ko: 등불 행렬이 산을 내려와 가게 앞에 멈췄다. 산신 댁 혼례인데 숙수가 달아났단다. 잔칫상을 받기 전에는 골목에서 비키지 않겠다고 한다.
      en: A procession of lanterns has halted at your door. The mountain god's daughter is marrying, and the cook has fled. They will not leave the lane unfed.
    choices:
      - label: { ko: 읍내 음식을 다 사들인다, en: Buy every dish in town }
        when: { afford: 165 }
        text:
          ko: 짜장면까지 상에 올랐다. 신부가 답례로 문설주에 손도장을 찍고 간다. 발톱 자국이다.
          en: Even the noodle shop is emptied. The bride blesses your doorpost, leaving four deep grooves.
        effects:
          takings: -165
          modifier: [{ what: checks, by: 6, days: 100 }, { what: reach, by: 3, days: 100 }]
      - label: { ko: 잔칫상을 직접 차린다, en: Cook the wedding feast }
        check: { stat: cook, chance: 45 }
        success:
          text:
            ko: 산신이 손가락을 빨았다. 산 전체가 낮게 가르랑거린다. 손끝이 그 뒤로 달라졌다.
            en: The god licks his fingers, and the whole hillside purrs. Your hands are not the same afterwards.
          effects: { stock: -40, stat: { cook: 4 }, mastery: 20 }
        failure:
          text:
            ko: 신부 어머니가 젓가락을 내려놓았다. 기름이 사흘 동안 데워지지 않는다.
            en: The bride's mother lays down her chopsticks. For three days your oil will not get warm.
          effects: { stock: -70, modifier: { what: closed, by: 1, days: 3 } }
      - label: { ko: 가게를 식장으로 내준다, en: Hand them the keys }
        text:
          ko: 사흘 동안 밖에서 풍악 소리를 들었다. 창에 비치는 그림자는 보지 않았다.
          en: You sit outside for three days, listening to the drums and not looking at the shadows on the blind.
        effects: { modifier: { what: closed, by: 1, days: 3 } }
        next: { event: wedding-favours, after: 3 }

  - id: wedding-favours
    kind: chain
    title: { ko: 답례품, en: Wedding favours }
    text:
      ko: 가게는 빌려줄 때보다 깨끗하다. 계산대에 보자기가 하나 놓여 있다. 사람 모양을 꼭 닮은 산삼이다. 조금 전까지 자세가 달랐던 것 같다.
      en: The shop is cleaner than you left it. On the counter, wrapped in silk, is a wild ginseng root shaped just like a person. You think it was facing the other way.
    effects: { stat: { stamina: 5 }, hygiene: 100, happiness: 15 }

  - id: bird-flu
    kind: crisis
    when: { day: { min: 280, max: 314 } }
    chance: 1.4
    weight: 20
    title: { ko: 조류 독감, en: Bird flu }
    text:
      ko: 도내 농장에 이동 제한이 걸렸다. 닭값은 뛰고 손님은 익혀도 무섭다고 한다. 뉴스 자료 화면에는 왜인지 우리 간판이 나온다.
      en: The farms are sealed off. Birds are dear and people are afraid of them, even fried. For some reason the news illustrates this with your shopfront.
    effects: { modifier: { what: ingredientPrice, by: 25, days: 12 } }
    choices:
      - label: { ko: 섬 농장과 전속 계약을 한다, en: Sign up a farm on an island }
        when: { cash: { min: 2200000 } }
        text:
          ko: 배로 온 닭은 바닷바람을 맞아 살이 단단하다. 간판 밑에 섬 이름을 써 붙였다.
          en: The birds come by ferry, firm from leaning into the wind. You put the island's name in the window.
        effects: { cash: -2200000, stock: 100, modifier: { what: quality, by: 3, days: 60 } }
      - label: { ko: 방송에 나가 먹어 보인다, en: Go on the news and eat some }
        check: { stat: service, chance: 45 }
        success:
          text:
            ko: 너무 맛있게 먹어서 앵커가 한 조각 달라고 했다.
            en: You enjoy it so visibly that the newsreader asks for a piece.
          effects: { awareness: 3500, stat: { service: 3 } }
        failure:
          text:
            ko: 생방송 중에 사레가 들려 기침을 했다.
            en: A crumb goes down the wrong way. You cough, live, for some time.
          effects: { modifier: { what: reach, by: -30, days: 14 } }
      - label: { ko: 감자를 튀기며 버틴다, en: Fry potatoes and hold on }
        text:
          ko: 감자, 고구마, 김말이. 튀길 수 있는 것은 다 튀겨 본다.
          en: Potatoes, pumpkin, seaweed rolls. You fry whatever will keep still.
        effects: { modifier: { what: reach, by: -25, days: 12 } }
        next: { event: all-clear, after: 12 }

  - id: all-clear
    kind: chain
    title: { ko: 이동 제한 해제, en: The all-clear }
    text:
      ko: 닭이 돌아왔다. 그동안 온갖 것을 튀겨 본 손이 기름을 전과 다르게 읽는다. 참았던 동네가 한꺼번에 전화를 건다.
      en: Chicken is back, and the whole town rings at once. After frying everything else in creation, you find that you understand oil as never before.
    effects: { stat: { cook: 3 }, mastery: 12, modifier: { what: demand, by: 25, days: 5 } }

  - id: the-long-night
    kind: crisis
    when: { day: { min: 318, max: 352 } }
    chance: 1.4
    weight: 20
    title: { ko: 해가 뜨지 않는다, en: The sun has not come up }
    text:
      ko: 아침 아홉 시인데 밤이다. 폭설에 길이 끊기고 산 그림자가 동네를 덮은 채 물러가지 않는다. 아무도 집 밖에 나오지 않는다.
      en: It is nine in the morning and still night. Snow has closed the road, and the mountain's shadow lies on the town and will not lift. Nobody is going out.
    choices:
      - label: { ko: 골목 끝까지 등을 단다, en: Buy lamps for the whole lane }
        when: { afford: 185 }
        text:
          ko: 등불을 따라 사람들이 나왔다. 밤이 머쓱하게 물러갔다. 다들 이 길을 통닭길이라 부른다.
          en: People follow the lamps to your door, and the night backs off, embarrassed. They call it Fryer Lane now.
        effects: { takings: -185, awareness: 4000, regulars: 14 }
      - label: { ko: 치킨을 들고 정상에 오른다, en: Take a chicken to the summit }
        check: { stat: stamina, chance: 45 }
        success:
          text:
            ko: 꼭대기에서 상자를 열자 동쪽이 슬그머니 밝아 온다. 해도 냄새는 못 참는다.
            en: You open the box at the top, and something in the east lifts its head. Even the sun cannot resist.
          effects: { fatigue: 30, stat: { stamina: 4 }, modifier: { what: reach, by: 10, days: 30 } }
        failure:
          text:
            ko: 여덟 시간을 올라 도착한 곳은 가게 뒷문이었다. 그대로 앓아누웠다.
            en: You climb for eight hours, arrive at your own back door, and take to your bed.
          effects:
            { fatigue: 30, modifier: [{ what: closed, by: 1, days: 3 }, { what: reach, by: -20, days: 7 }] }
      - label: { ko: 간판을 켜 두고 기다린다, en: Keep the sign lit and wait }
        text:
          ko: 손님은 거의 없다. 그래도 창마다 누군가 이쪽 불빛을 보고 있다.
          en: Hardly anyone comes. But at every window, somebody is looking at your light.
        effects: { modifier: { what: reach, by: -55, days: 6 }, happiness: -10 }
        next: { event: morning-at-last, after: 6 }

  - id: morning-at-last
    kind: chain
    title: { ko: 엿새 만의 아침, en: "Morning, six days late" }
    text:
      ko: 해가 아무 일 없었다는 듯 떴다. 문을 여니 눈길이 가게 앞까지 말끔히 치워져 있다. 삽을 든 이웃들이 그 불빛 보고 버텼다고 한다.
      en: The sun comes up as if nothing had happened. A path has been dug to your door from every house in the lane. It was the sign, they say, that got them through.
    effects: { regulars: 16, awareness: 2000, happiness: 25 }
