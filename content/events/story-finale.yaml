# The night that was booked all year. The whole dinner needs the seat, the dish and the company that the seasons
# can win, and six of the eight in arcs/ to lift the table. The endings read its flags.
counters:
  - id: hands
    max: 8
    name: { ko: 큰상을 들 사람, en: Hands for the great table }
    met: ok-first-note
    about:
      ko: 한 해의 마지막 밤, 산에게 낼 큰상은 여섯이 든다. 마음을 얻은 이웃만 들어 준다.
      en: On the year's last night it takes six to lift the mountain's table. Only a neighbour who trusts you will.
events:
  # The dinner's last turn. It comes by itself only in a game saved when the two were on separate days.
  - id: the-bill
    kind: choice
    story: true
    face: voice
    when: { flag: dinner-served, not: { flag: bill-presented } }
    once: true
    title: { ko: 계산, en: The bill }
    text: &bill-text
      ko: 새벽에야 노인이 일어선다. "서른 해 동안 배가 고파서 밤마다 뒤척였소. 동네가 시끄러웠을 거요." 소매를 뒤적인다. "얼마요?"
      en: It is dawn before he rises. "I have been hungry for thirty years, and tossing all night. I expect that it disturbed the neighbours." He feels in his sleeve. "What do I owe?"
    choices: &bill-choices
      - label: { ko: 한 마리 값만 받는다, en: The price of one chicken }
        text:
          ko: 이만 원. 따뜻한 조약돌을 팁으로 놓는다. 내년 것도 예약하고 간다.
          en: Twenty thousand won. He leaves a warm pebble as a tip, and books for next year.
        effects: { cash: 20000, flag: booked-again, modifier: { what: checks, by: 10, days: 30 } }
      - label: { ko: 실은 마을이 잠겼다고 고백한다, en: Confess that Muran is drowned }
        when: { flag: told-a-lie }
        hidden: true
        text:
          ko: '"알고 있었소. 내 발치인데." 노인이 어깨를 두드린다. "그래도 그 여름은 덕분에 시원했소."'
          en: '"I knew. It is on my foot." He pats your shoulder. "But it was a pleasanter summer, your way."'
        effects: { happiness: 25, flag: booked-again }
      - label: { ko: 물안골 몫으로 달아 둔다, en: Put it on Muran's account }
        when: { flag: told-the-truth }
        hidden: true
        text:
          ko: '"바른말을 해 준 것은 주인장뿐이었소." 저수지 밑 집집에 불이 켜졌다.'
          en: '"You were the only one who told me." Under the reservoir, there is a light in every house.'
        effects: { regulars: 6, flag: booked-again }
      - label: { ko: 부르는 게 값이라고 한다, en: Charge by the size of the guest }
        text:
          ko: 노인이 껄껄 웃고 금맥을 한 뼘 끊어 준다. 다음에는 좀 모아서 오겠단다. 백 년쯤.
          en: He roars, and snaps off a hand's length of gold seam. He will come again when he has saved up. A century should do it.
        effects: { takings: 125 }

  - id: the-dinner
    kind: choice
    story: true
    face: voice
    scene: last-night
    trigger: lastNight
    when: { day: 365, not: { flag: sold-the-booking } }
    once: true
    weight: 1000
    title: { ko: 예약하신 한 분, en: Your table is ready }
    text:
      ko: 창마다 바위와 소나무다. 뒷문에서 누가 부른다. 한 번, 두 번, 세 번. 문을 여니 이끼 낀 두루마기의 노인이 서 있다. "예약한 사람이오. 나머지는 밖에 세워 뒀소."
      en: Every window is full of rock and pine. You are called from the back door once, twice, three times. It is an old man in a coat of moss. "I have a booking. I have left the rest of me outside."
    choices:
      - label: { ko: 평상에 모시고 다 같이 먹는다, en: "The bench, the dish, and everyone" }
        when: { flag: [has-seat, has-dish, has-company] }
        locked:
          ko: 평상과 산신 닭과 골목 사람들이 다 있어야 한다.
          en: It needs a seat, the dish of Muran, and the lane.
        text:
          ko: 노인이 평상을 손바닥으로 쓸어 보고 앉는다. 항아리에서 솔 냄새가 오른다. 골목의 문이 하나씩 열린다.
          en: He runs his palm over the bench, and sits. The smell of pine rises from the jar. All down the lane, doors are opening.
        effects: { stock: -12, happiness: 30, flag: [dinner-served, dinner-for-all] }
      - label: { ko: 있는 것으로 정성껏 차린다, en: Serve the best that you have }
        text:
          ko: 빠진 것이 있다고 하자 노인이 손을 젓는다. "문이 열려 있잖소." {has-seat, select, yes {평상에} other {닭 상자를 엎어 놓고}} 앉는다.
          en: You begin to apologise, and he waves it away. "The door was open." He sits down on {has-seat, select, yes {the bench} other {an upturned crate}}.
        effects: { happiness: 15, flag: dinner-served }
      - label: { ko: 바빠서 포장해 드린다, en: Make it a takeaway }
        text:
          ko: '"장사가 잘되니 좋구려." 노인은 봉지를 들고 돌아선다. 산을 보러 온 줄이 종점까지 섰다.'
          en: '"It is good to see you busy." He takes the bag and turns for home. The queue to see him reaches the terminus.'
        effects: { takings: 80, modifier: { what: reach, by: 40, days: 2 } }
        then: end
    then:
      - when: { keepsake: ma-notebook }
        face: ma
        text:
          ko: 마 영감이 노인 앞에 서서 모자를 벗는다. "물안골 서기 마가올시다. 그때 여쭙지를 않았습니다." 노인이 한참 본다. "글씨 잘 쓰던 아이로군. 앉으시오. 다 받았소."
          en: Mr Ma stands before him and takes off his cap. "Ma, clerk of Muran. I ought to have asked you, and I did not." The old man looks at him. "The boy with the good handwriting. Sit down. It is paid."
      - when: { keepsake: ok-chopsticks }
        face: ok
        text:
          ko: 노인의 소맷자락에서 옥 여사가 걸어 나와 철가방을 내려놓는다. "배달이오." 뚜껑을 여니 아직 김이 난다. 옥 여사가 허리를 편다. "자, 퇴근일세."
          en: Mrs Ok climbs down out of a fold of his coat and sets the tin before him. "Your order." It is still steaming. She straightens her back, a little at a time. "There. That's me finished."
      - when: { keepsake: tak-benchmark }
        face: tak
        text:
          ko: 탁 주무관이 문턱의 놋쇠 못에서 노인의 발끝까지 줄자를 댄다. "거리, 0." 적고 나서 한 번 더 본다. "일 년 동안 이 숫자를 적고 싶었습니다."
          en: Ms Tak runs her tape from the brass stud to the old man's toe. "Distance, nought." She writes it down, and looks at it. "I have wanted all year to write that."
      - when: { keepsake: bong-stop }
        face: bong
        text:
          ko: 막차가 선다. "종점이유." 봉 기사보다 먼저 젖은 발자국이 내려 눈밭을 가로지른다. 노인이 허리를 굽힌다. "누렁아. 너 거기 있었느냐."
          en: The last bus draws up. "All change." Wet pawprints get off ahead of Bong and race across the snow. The old man bends down. "So that is where you got to."
      - when: { keepsake: pyo-chat }
        face: pyo
        text:
          ko: 표 통장이 담요에 싼 어머니를 밀고 온다. 할머니가 노인을 보자마자 삿대질을 한다. "왜 이제 와. 순덕아, 수저 놔라." 통장님은 사진을 한 장도 찍지 않았다.
          en: Mrs Pyo wheels up her mother, in three blankets. The old woman points straight at him. "You're late. Sun-deok, lay him a place." Mrs Pyo does not take a single photograph.
      - when: { keepsake: danbi-stone }
        face: danbi
        text:
          ko: 단비가 노인의 손등을 뚫어지게 본다. "혹시 편마암이세요?" "어머니 쪽이 그렇소." 질문이 적힌 공책이 나온다. 동생들은 저희끼리 알아서 먹는다.
          en: Dan-bi is staring at the back of his hand. "Excuse me, are you gneiss?" "On my mother's side." Out comes a notebook full of questions. Her brothers can cut up their own.
      - when: { keepsake: noh-pen }
        face: noh
        text:
          ko: 노 선생이 축문을 맡았다. 두루마리를 폈다가 도로 만다. "……오시느라 욕봤소." 그게 전부다. 노인이 여태 들은 축문 중에 제일 낫다고 무릎을 친다.
          en: Mr Noh is to give the address. He unrolls a yard of it, and rolls it up again. "You must be starving," he says. The old man has heard nine hundred addresses, and slaps his knee.
      - when: { keepsake: yun-shoes }
        face: yun
        text:
          ko: 노란 원피스 위에 패딩을 입고 미래 씨가 온다. 노인이 무릎이 쑤신다고 운을 뗀다. "저 오늘 비번이에요." 그러고는 제일 뜨거운 조각을 집는다.
          en: Mi-rae has a coat on over the yellow dress. The old man starts to tell her about his knees. "I'm off duty," she says, and takes the hottest piece.
      # A year that was under way before Mrs Ok's note could come was never told about the table.
      - when:
          flag: dinner-for-all
          any: [{ counter: { hands: { min: 6 } } }, { not: { seen: ok-first-note } }]
        face: none
        text:
          ko: 창고에서 큰상이 나온다. 물안골에서 마지막으로 쓰고 서른 해 만이다. 하나, 둘, 셋에 상이 뜬다. 누가 시키지도 않았는데 발이 맞는다. 등불이 켜진다.
          en: The great table comes out of the storeroom, for the first time since Muran. On three, it rises. They cross the snow in step without being told, and someone lights the lanterns.
        effects: { flag: dinner-whole }
        then:
          - face: voice
            text:
              ko: 노인이 한 입 먹고 둘러본다. 물안골 아이들이 다 늙어서 앉아 있다. "많이들 컸소." 한동안 젓가락 소리가 나지 않는다.
              en: He takes a bite and looks round at the children of Muran, all grown old. "How tall you have got." For a while, not a chopstick moves.
          - face: voice
            text:
              ko: '"그런데 한 자리가 비었소." 노인이 옆으로 조금 비켜 앉는다. 산 전체가 조금 비킨다. "주인장. 일 년 내내 서 있지 않았소."'
              en: '"But we are one short." He shifts along the bench, and the whole skyline shifts with him. "Shopkeeper. You have been on your feet all year."'
            choices:
              - label: { ko: 앞치마를 벗고 앉는다, en: Take off your apron and sit }
                text:
                  ko: 누가 접시에 다리를 놓아 준다. 내가 튀긴 닭을 뜨거울 때 먹는 것은 처음이다. 맛있다.
                  en: Someone puts a drumstick on your plate. You have never had your own chicken while it was hot. It is good.
                effects: { happiness: 30, fatigue: -50 }
              - label: { ko: 한 판만 더 튀기고 앉는다, en: Fry one more batch first }
                text:
                  ko: 주방 창으로 내다본다. 김 서린 유리 너머에서 다들 먹고 있다. 이걸 보려고 한 것 같다. 자리는 새벽까지 비워져 있었다.
                  en: You watch through the steam on the kitchen window. They are all eating. This, you think, may be what it was for. They keep your place until dawn.
                effects: { happiness: 30 }
      - when: { flag: dinner-for-all, not: { flag: dinner-whole } }
        text:
          ko: 큰상은 {hands, plural, =0 {혼자서는} other {#명으로는}} 들리지 않았다. 골목 사람들은 접시를 들고 조금 떨어져 서서 먹는다. "무릎에 놓고 먹는 것도 별미요." 노인이 창고 쪽을 한 번 본다.
          en: '{hands, plural, =0 {Alone, you} other {With only # to lift, you}} cannot move the great table. The lane eats standing, a little way off. "I like it on my knee," says the old man. He glances only once at the storeroom.'
      - when: { not: { flag: dinner-for-all } }
        text:
          ko: '{has-dish, select, yes {"이 맛이오." 노인이 눈을 감는다.} other {"늘 먹던 것은 아니구려. 이것도 좋소."}} 뼈까지 다 먹는다. 눈 내리는 소리가 들릴 만큼 조용한 저녁이다.'
          en: '{has-dish, select, yes {"That is the one," he says, and shuts his eyes.} other {"It is not my usual. But I like it."}} He eats the bones too. It is so quiet that you can hear the snow land.'
      - text: *bill-text
        effects: { flag: bill-presented }
        choices: *bill-choices

  - id: the-empty-table
    kind: choice
    story: true
    face: none
    scene: last-night-sold
    trigger: lastNight
    when: { day: 365, flag: sold-the-booking }
    once: true
    weight: 1000
    title: { ko: 예약 없음, en: No bookings }
    text:
      ko: 2월의 마지막 밤이다. 마감은 일찍 끝났다. 뒷문에서 누가 부른 것 같다. 한 번, 두 번. 행주를 든 채 기다린다. 세 번째는 없다.
      en: It is the last night of February, and you have finished early. You think that you hear a call at the back door. Once; twice. You stand there holding the cloth. There is no third.
    choices:
      - label: { ko: 한 마리를 튀겨 내놓는다, en: "Fry one, and leave it on the step" }
        text:
          ko: 상자 위에 눈이 쌓인다. 처음에는 녹더니 나중에는 녹지 않는다.
          en: Snow falls on the box. At first it melts, and later it does not.
        effects: { stock: -1, happiness: 4 }
      - label: { ko: 간판을 끈다, en: Switch off the sign }
        text:
          ko: 골목이 이렇게 어두운 줄 몰랐다.
          en: You had not known that the lane was so dark.
