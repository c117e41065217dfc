# The child who pays in acorns.
events:
  - id: acorn-child
    kind: choice
    face: dotori
    when: { day: { min: 20 } }
    chance: 0.06
    once: true
    title: { ko: 도토리 세 알, en: Three acorns }
    text:
      ko: 맨발의 아이가 까치발을 하고 계산대에 도토리 세 알을 올려놓는다. 한 마리 달란다. 제일 좋은 것으로 골라 온 티가 난다.
      en: A barefoot child stands on tiptoe and puts three acorns on the counter. One chicken, please. They are clearly the best acorns that she has.
    choices:
      - label: { ko: 받고 한 알을 거슬러 준다, en: Take two and give one as change }
        text:
          ko: 그 뒤로 날마다 온다. 돈통 한 칸이 도토리 칸이 됐다.
          en: She comes every day after that. The till acquires an acorn compartment.
        effects: { modifier: { what: income, by: -10000, days: 20 }, happiness: 12, flag: acorns-kept }
        next: { event: acorn-cousins, after: 20 }
      - label: { ko: 돈이 뭔지 가르쳐 준다, en: Teach her about money }
        text:
          ko: 빈 병을 모아 오면 된다고 일러 줬다. 아이는 동전을 깨물어 보고 실망한다.
          en: You explain the deposit on empty bottles. She bites a coin, and is disappointed in you all.
        effects: { hours: -2, exp: { management: 30 }, flag: acorn-sums }
        next: { event: acorn-cousins, after: 20 }

  - id: acorn-cousins
    kind: chain
    face: dotori
    title: { ko: 사촌들, en: The cousins }
    text:
      ko: 도토리 아이가 사촌 열둘을 데려왔다. 다들 사람 흉내가 아이만 못하다. 하나는 귀를 집어넣는 것을 잊었다.
      en: The acorn child has brought twelve cousins. None is as good at it as she is. One has forgotten to do his ears.
    choices:
      - label: { ko: 전부 앉혀서 먹인다, en: Sit them all down }
        when: { stock: { min: 24 } }
        text:
          ko: 두 마리씩 먹고 탁자 밑에 한 덩어리로 엉겨 잔다. 털이 많이 빠진다.
          en: They eat two each and fall asleep in one heap under the table. They shed.
        effects: { stock: -24, hygiene: -15, happiness: 15, flag: cousins-fed }
        next: { event: acorn-famine, after: 25 }
      - label: { ko: 뒷문에서 부스러기를 준다, en: Hand out scraps at the back }
        text:
          ko: 사촌들은 신이 났다. 아이만 얼굴이 빨개져서 땅을 본다.
          en: The cousins are thrilled. The child goes red and looks at her feet.
        effects: { happiness: -6 }
        next: { event: acorn-famine, after: 25 }

  - id: acorn-famine
    kind: chain
    face: dotori
    title: { ko: 빈손, en: Empty-handed }
    text:
      ko: 아이가 문밖에서 들어오지 않는다. 묵 공장 사람들이 산의 도토리를 곳간까지 털어 갔단다. 집에 먹을 것도, 낼 것도 없다.
      en: The child will not come in. Men from the jelly factory have stripped the mountain and dug up the stores. There is nothing to eat at home, or to pay with.
    choices:
      - label: { ko: 모아 둔 도토리를 돌려준다, en: Empty the acorn compartment }
        when: { flag: acorns-kept }
        text:
          ko: 적립금이라고 했다. 자루가 아이보다 크다. 언제 이렇게 불었을까.
          en: You tell her that it is a loyalty scheme. It fills a sack, which is more than you put in.
        effects: { happiness: 10, flag: acorns-restored }
        next: { event: acorn-mother, after: 20 }
      - label: { ko: 청구서 쓰는 법을 가르친다, en: Help her to write an invoice }
        when: { flag: acorn-sums }
        text:
          ko: 발바닥 도장이 열세 개 찍힌 청구서를 받고, 공장은 그날로 전부 돌려놓았다.
          en: It is signed with thirteen paw prints. The factory has everything back by nightfall.
        effects: { hours: -3, exp: { management: 50 }, flag: acorns-restored }
        next: { event: acorn-mother, after: 20 }
      - label: { ko: 외상이라며 한 마리 싸 준다, en: Give her one on credit }
        text:
          ko: 아이는 먹지 않고 품에 넣어 산으로 간다. 다음 날도, 그다음 날도.
          en: She does not eat it, but carries it up the hill inside her coat. And the next day, and the next.
        effects: { modifier: { what: income, by: -10000, days: 20 }, happiness: 20 }
        next: { event: acorn-mother, after: 20 }

  - id: acorn-mother
    kind: chain
    face: dotori
    title: { ko: 어머니가 오셨다, en: Her mother calls }
    text:
      ko: 문틀이 꽉 차는 부인이 아이 손을 잡고 왔다. 목에 흰 반달무늬가 있다. 애가 신세를 졌다며 셈을 하자고 한다. 바닥이 울린다.
      en: A lady who fills the doorway has the child by the hand. There is a white crescent on her chest. She has come to settle up, she says, and the glasses rattle.
    choices:
      - label: { ko: 도토리면 된다고 한다, en: Say that acorns will be fine }
        when: { flag: acorns-restored }
        text:
          ko: 한 알을 문 앞에 묻고 간다. 아침에는 아름드리 참나무다. 그늘에 사람이 모인다.
          en: She buries one by the door. By morning it is a great oak, and everybody wants to eat under it.
        effects: { modifier: { what: reach, by: 4, days: 45 }, happiness: 12 }
      - label: { ko: 사촌들 안부를 묻는다, en: Ask after the cousins }
        when: { flag: cousins-fed }
        text:
          ko: 먹은 값은 일로 갚게 하겠단다. 새벽마다 닭이 손질돼 있다. 털이 좀 묻어서.
          en: They will work off what they ate. Each dawn you find the prep done, and only slightly furry.
        effects: { modifier: { what: kitchen, by: 7, days: 45 } }
      - label: { ko: 셈할 것이 없다고 한다, en: Say that nothing is owed }
        text:
          ko: 부인이 말없이 안아 준다. 등에서 소리가 나더니 십 년 묵은 결림이 사라졌다.
          en: She hugs you. Something in your back that has been wrong for ten years goes click.
        effects: { stat: { stamina: 2 }, happiness: 8 }

  # The passenger on the last bus.
  - id: last-bus
    kind: choice
    face: bong
    when: { day: { min: 130 } }
    chance: 0.09
    once: true
    title: { ko: 내리지 않는 승객, en: The passenger who stays on }
    text:
      ko: 봉 기사가 털어놓는다. 맨 뒷자리에 삼십 년째 안 내리는 승객이 있단다. 요즘 이 가게 앞에만 서면 창에 김이 서린다고.
      en: Bong, who drives the last bus, has a passenger who has not got off in thirty years. Lately, when they stop by your shop, the back window mists up.
    choices:
      - label: { ko: 밤마다 한 봉지 실어 보낸다, en: Send a bag along every night }
        text:
          ko: 봉지는 뜯지 않은 채 돌아온다. 누가 꼭 안고 있었던 것처럼 구겨져서.
          en: It comes back unopened, and creased, as if it had been held on someone's lap to keep warm.
        effects: { modifier: { what: income, by: -10000, days: 15 }, happiness: 14 }
        next: { event: bus-address, after: 15 }
      - label: { ko: 옆자리에 앉아 본다, en: Ride a circuit beside him }
        text:
          ko: 작업복 차림의 남자다. 월급날이라 통닭을 사 가야 하는데 내릴 데가 안 보인단다.
          en: He is in overalls. It is payday and he promised the children a chicken, but he cannot find his stop.
        effects: { hours: -3, fatigue: 15, flag: bus-talked }
        next: { event: bus-address, after: 15 }

  - id: bus-address
    kind: chain
    face: bong
    title: { ko: 없어진 정류장, en: A stop that is not there }
    text:
      ko: 기사가 뒷자리에서 누런 월급봉투를 주워 왔다. 주소는 저수지 밑에 잠긴 마을이다. 안에 든 옛날 지폐는 수집상이 탐낼 만하다.
      en: The driver has found a yellowed pay packet on the back seat. The address is a village now under the reservoir. The old notes would please a collector.
    choices:
      - label: { ko: 식구들을 수소문한다, en: Trace the family }
        check: { stat: tech, chance: 55 }
        success:
          text:
            ko: 수몰민 카페에서 딸을 찾았다. 마흔이 됐고, 아직 통닭을 안 먹는단다.
            en: On a forum for the drowned villages, you find a daughter. She is forty now, and never eats chicken.
          effects: { hours: -3, flag: bus-daughter }
          next: { event: bus-last-stop, after: 12 }
        failure:
          text:
            ko: 같은 이름 스무 명에게 전화해서 스무 번 욕을 먹었다.
            en: You ring twenty people of the same name, and are called twenty things.
          effects: { hours: -3, happiness: -6 }
          next: { event: bus-last-stop, after: 12 }
      - label: { ko: 통닭값으로 받아 둔다, en: Take it as payment for a chicken }
        text:
          ko: 수집상이 값을 잘 쳐줬다. 그날부터 막차가 가게 앞에 조금 더 오래 선다.
          en: The collector pays well. From then on, the last bus waits outside a little longer.
        effects: { takings: 35, happiness: -10 }
        next: { event: bus-last-stop, after: 12 }

  - id: bus-last-stop
    kind: chain
    face: bong
    title: { ko: 마지막 운행, en: The last run }
    text:
      ko: 그 버스가 내일 폐차된다. 기사가 오늘 밤은 노선을 좀 벗어나도 되겠다고 한다. 뒷자리 창에 김이 서려 있다.
      en: The old bus goes for scrap tomorrow. Tonight, says the driver, he would not mind leaving the route. The back window has misted up.
    choices:
      - label: { ko: 딸을 정류장으로 부른다, en: Ask his daughter to meet the bus }
        when: { flag: bus-daughter }
        text:
          ko: 하차 벨이 울렸다. 딸은 허공에서 봉지를 받아 들고, 왜 이렇게 늦었느냐고 했다.
          en: The bell rings. She takes a warm bag out of the empty air, and tells it that it is late.
        effects: { happiness: 25, regulars: 6, awareness: 1000 }
      - label: { ko: 그가 말한 정류장을 찾아간다, en: Find the stop he told you of }
        when: { flag: bus-talked }
        text:
          ko: 저수지 밑에 불 켜진 집이 하나 보였다. 문이 열렸다 닫히고, 버스가 가벼워졌다.
          en: One window is lit, down under the water. The doors open and close, and the bus sits higher.
        effects: { hours: -4, happiness: 20, stat: { service: 2 } }
      - label: { ko: 가게에서 기다리시라고 한다, en: Tell him he can wait in the shop }
        text:
          ko: 구석 자리가 늘 조금 서늘하다. 그 옆에 둔 닭은 이상하게 식지 않는다.
          en: The corner seat is always a little cold now. Any chicken left near it stays warm for hours.
        effects: { modifier: { what: quality, by: 1, days: 30 }, happiness: -4 }
