# What follows the owner down the mountain: something from each stage, deaths, bouts and errands.
events:
  - id: night-cairn-stone
    kind: choice
    trigger: stageCleared
    when: { stage: shrine-pass }
    once: true
    chance: 22
    title: { ko: 주머니 속의 돌, en: A stone in your pocket }
    text:
      ko: 서낭당 고개에서 돌 하나가 주머니에 딸려 왔다. 남의 소원이 얹혀 있던 돌이다. 귀에 대니 아이 목소리로 '치킨 먹게 해 주세요' 한다.
      en: A stone from the cairn at Shrine Pass has come home in your pocket, with somebody's wish still on it. Held to the ear, it says in a child's voice, "Please let us have chicken."
    choices:
      - label: { ko: 목소리의 주인을 찾아간다, en: Find whose voice it is }
        text:
          ko: 언덕 끝 집이었다. 당첨됐다고 둘러댔다. 돌이 조용해졌다.
          en: It is the last house on the hill. You tell them that they have won a prize. The stone goes quiet.
        effects: { hours: -3, stock: -3, happiness: 20 }
      - label: { ko: 돌무더기에 도로 얹는다, en: Put it back on the cairn }
        text:
          ko: 얹는 김에 내 것도 하나 얹었다. 접수됐다는 느낌이 든다.
          en: While you are there, you add one of your own. You get a distinct sense of its being filed.
        effects: { hours: -1, modifier: { what: checks, by: 6, days: 10 } }

  - id: night-wet-footprints
    kind: choice
    trigger: stageCleared
    face: imugi
    when: { stage: misty-mere, not: { hasRecruit: imugi } }
    once: true
    chance: 28
    title: { ko: 이무기의 재수, en: The imugi resits }
    text:
      ko: 물안개 못의 이무기가 배수구로 머리를 내민다. "천 년을 채우고 승천하는데 누가 '뱀이다' 해서 떨어졌어. 한 번만 '용이다' 해 줄래? 연습으로."
      en: The serpent of Misty Mere puts its head up through the drain. "A thousand years I waited to ascend, and somebody shouted 'Snake!' Could you say 'Dragon'? Just for practice."
    choices:
      - label: { ko: 진심을 담아 외친다, en: Say it as if you meant it }
        check: { stat: service, chance: 55 }
        success:
          text:
            ko: 이무기가 천장까지 떴다가 내려온다. 울면서 비늘 한 장을 떼어 준다.
            en: It rises as far as the ceiling. In tears, it pulls off a scale for you.
          effects: { takings: 40, flag: imugi-cheered }
        failure:
          text:
            ko: '"용……이네요." 끝을 흐린 것이 문제였다. 하수구가 역류한다.'
            en: '"Dragon...ish." It sinks without a word, and the drain backs up.'
          effects: { hygiene: -35 }
      - label: { ko: 뱀도 괜찮다고 말해 준다, en: Say that snakes are all right too }
        text:
          ko: 그런 말은 처음이란다. 생각해 보겠다며 내려가는 길에 배관을 싹 뚫어 놓았다.
          en: It had never thought of that. It goes away to consider, clearing every pipe as it leaves.
        effects: { hygiene: 40, happiness: 5 }

  - id: night-fox-liver
    kind: choice
    trigger: stageCleared
    face: fox
    when: { stage: bamboo-graves, not: { hasRecruit: gumiho } }
    once: true
    chance: 32
    title: { ko: 간은 안 파나요, en: "Do you do liver?" }
    text:
      ko: 대숲에서 싸운 구미호가 손님으로 왔다. "사람이 되려면 간이 백 개 필요한데요, 다시 읽어 보니 누구 간이라고는 안 적혀 있더라고요."
      en: The fox that you fought among the graves has come in as a customer. "I need a hundred livers to become human. I have been rereading the terms, and it doesn't say whose."
    choices:
      - label: { ko: 닭 간 백 개를 튀겨 준다, en: Fry her a hundred chicken livers }
        text:
          ko: 아흔아홉 개를 먹고 젓가락을 놓는다. 사람이 되면 월세를 내야 한다는 말을 들었단다. 값은 후하다.
          en: She stops at ninety-nine, having overheard what you pay in rent. She tips very well.
        effects: { hours: -4, takings: 40 }
      - label: { ko: 사람 노릇을 하루 시켜 본다, en: Let her try a day as a human }
        text:
          ko: 홀을 맡겼더니 손님들이 넋을 잃고 세 마리씩 시킨다. 본인은 다리가 아파서 그만두겠단다.
          en: She waits at table, and dazed customers order three each. Her feet hurt. She will stay a fox.
        effects: { happiness: 5, modifier: { what: reach, by: 35, days: 2 } }

  - id: night-iron-appetite
    kind: choice
    trigger: stageCleared
    when: { stage: burnt-temple }
    once: true
    chance: 35
    title: { ko: 숟가락이 줄어든다, en: The spoons are going }
    text:
      ko: 절터에서 밥알만 한 것이 신발에 붙어 왔다. 어제는 바늘을, 오늘은 숟가락을 먹었다. 지금은 강아지만 하고 튀김기를 보고 있다.
      en: Something the size of a grain of rice came back from the temple on your shoe. Yesterday it ate a pin, today the spoons. It is now as big as a puppy, and looking at the fryer.
    choices:
      - label: { ko: 녹만 먹도록 가르친다, en: Train it to eat only rust }
        check: { stat: tech, chance: 50 }
        success:
          text:
            ko: 튀김기를 구석구석 핥아 놓고 배를 두드리며 돌아갔다. 새것 같다.
            en: It licks the fryer clean inside and out, and waddles home. The thing is like new.
          effects: { fryer: 100, exp: { tech: 50 } }
        failure:
          text: { ko: 녹이 어디까지인지를 두고 의견이 달랐다., en: You disagree about where the rust ends. }
          effects: { fryer: -40 }
      - label: { ko: 고물상에 취직시킨다, en: Find it a job at the scrapyard }
        text:
          ko: 소개비를 받았다. 고물상은 요즘 빈터다.
          en: You get a finder's fee. The scrapyard is now a lawn.
        effects: { takings: 15 }

  - id: night-lord-calls
    kind: choice
    story: true
    trigger: stageCleared
    face: tiger
    when: { stage: white-summit }
    once: true
    title: { ko: 산군이 내려왔다, en: The Lord of the Mountain calls }
    text:
      ko: 호랑이가 홀에 앉아 앞발을 핥는다. "나는 산의 문지기일 뿐이다. 주인이 굶어서 밤이 사나웠지. 나를 이겼으니 밤길은 네 것이다. 맡겠느냐?"
      en: A tiger is sitting in the dining room. "I only keep the door. The nights are bad because my master is hungry. You have beaten me, so the night road is yours. Will you have it?"
    choices:
      - label: { ko: 밤길을 맡는다, en: Take charge of the night road }
        text:
          ko: 목에 방울을 걸어 준다. 밤마다 순찰을 돌아야 한다. 길에서 만나는 것들이 닭을 바친다.
          en: He hangs a bell round your neck. There are rounds to do, and what you meet on them brings tribute.
        effects: { wild: 60, flag: keeps-the-night, modifier: { what: fatigue, by: 15, days: 30 } }
      - label: { ko: 닭집이면 족하다고 한다, en: Say that one shop is enough }
        text:
          ko: '"떡 하나 주면 안 잡아먹던 시절이 좋았지." 대신 문 앞에 하루 앉아 있어 준다. 사진이 전국에 돈다.'
          en: He sighs, and offers instead to sit outside for a day. The picture goes round the country.
        effects: { awareness: 2600 }

  - id: night-paperwork
    kind: choice
    trigger: nightDied
    face: reaper
    once: true
    chance: 14
    title: { ko: 사망 취소 신청서, en: "Form 9: Reversal of Death" }
    text:
      ko: 갓 쓴 사내가 서류를 들고 왔다. "어젯밤 산에서 돌아가셨는데 아침에 출근을 하셨더군요. 이러시면 장부가 안 맞습니다."
      en: A man in a black hat has brought some papers. "You died on the mountain last night, and this morning you came to work. You see how that leaves my figures."
    choices:
      - label: { ko: 서류를 다 써 준다, en: Fill in all of it }
        text:
          ko: "'사유'란에 '영업'이라고 적었다. 처리 기간에는 명부에서 빠진다고 한다. 몸이 가볍다."
          en: Under Reason you put "Shop to run". While it is pending you are on no list at all, and feel wonderfully light.
        effects: { hours: -4, modifier: { what: fatigue, by: -35, days: 10 } }
      - label: { ko: 닭 한 마리로 무마한다, en: Settle it with a chicken }
        when: { stock: { min: 5 } }
        text:
          ko: 명부에 내 이름 대신 닭 다섯 마리가 올랐다. 거스름돈이라며 혼불을 준다.
          en: Five chickens go into the register in your place. He gives you the change in wisps.
        effects: { stock: -5, wisps: 40, flag: clerk-fed }

  - id: night-own-wake
    kind: choice
    trigger: nightDied
    face: ma
    once: true
    chance: 12
    title: { ko: 조의금, en: Condolences }
    text:
      ko: 산에서 쓰러졌다는 소문이 먼저 내려왔다. 가게 앞에 국화가 놓였고 마 영감이 조의금을 받고 있다. 나를 보더니 장부를 덮는다. "왔나."
      en: News of your death got down the mountain before you did. There are chrysanthemums at the door, and Mr Ma is taking the collection. He sees you, and shuts the book. "Ah."
    choices:
      - label: { ko: 한 집씩 돌려준다, en: "Give it all back, door to door" }
        text:
          ko: 다들 귀신 보듯 하다가 껴안는다. 내 칭찬을 그렇게 많이 한 줄 몰랐다.
          en: They scream, then hug you. You had no idea that you were so well thought of.
        effects: { hours: -3, regulars: 3, happiness: 8 }
      - label: { ko: 영감과 반씩 나눈다, en: Split it with him }
        text: { ko: 다음에 정말 죽으면 안 받기로 했다., en: It is agreed that next time will be free. }
        effects: { takings: 25, regulars: -1 }

  - id: night-shadow-late
    kind: choice
    trigger: nightDied
    when: { deaths: { min: 2 } }
    once: true
    chance: 10
    title: { ko: 그림자가 안 내려왔다, en: Your shadow is not back }
    text:
      ko: 산에서 몸만 돌아왔다. 그림자는 쓰러진 자리에 아직 누워 있는 모양이다. 손님들이 발밑을 보고 말을 아낀다.
      en: You got back from the mountain, but your shadow is evidently still lying where you fell. Customers glance at your feet and say nothing.
    choices:
      - label: { ko: 데리러 간다, en: Go and fetch it }
        text:
          ko: 일 년 내내 서 있어서 좀 눕고 싶었단다. 곁에 같이 누웠다가 왔다.
          en: It has been on its feet all year and wanted a lie-down. You join it for a bit.
        effects: { hours: -4, happiness: 12, fatigue: -20 }
      - label: { ko: 없는 채로 일한다, en: Work without it }
        text:
          ko: 끌고 다닐 것이 없으니 빠르다. 그림자는 닷새 뒤에 버스로 왔다.
          en: With nothing to drag about, you are quicker. It comes home five days later, by bus.
        effects: { regulars: -1, modifier: { what: kitchen, by: 12, days: 5 } }

  - id: night-wild-birds
    kind: opportunity
    trigger: stageCleared
    once: true
    chance: 4
    title: { ko: 이 닭 어디서 났소, en: "Where did you get these birds?" }
    text:
      ko: 호텔 구매 담당이 {stage}에서 가져온 닭을 보고 손을 떤다. 멸종한 줄 알았던 종이란다. 어디서 났는지만 알려 달라고 한다.
      en: A hotel buyer has seen what you brought down from {stage}. The breed was thought to be extinct. He only wants to know where.
    choices:
      - label: { ko: 약도를 판다, en: Sell him a map }
        text:
          ko: 그는 사흘 뒤 맨발로 내려와 채식을 시작했다. 산이 한동안 나를 흘겨본다.
          en: He comes down three days later, barefoot and vegetarian. The mountain is cool with you for a while.
        effects: { takings: 40, modifier: { what: checks, by: -5, days: 10 } }
      - label: { ko: 마트에서 샀다고 한다, en: Say that it was the supermarket }
        text:
          ko: 그날 밤 뒷문에 닭들이 제 발로 와서 줄을 선다. 입이 무거운 값이란다.
          en: That night some more turn up at the back door on their own feet, in recognition of your discretion.
        effects: { wild: 22 }

  - id: night-asks-for-menu
    kind: choice
    when: { nights: { min: 4 } }
    once: true
    chance: 0.068
    title: { ko: 산에도 전단지를, en: Flyers for the mountain }
    text:
      ko: 밤마다 때려눕힌 것들이 대표를 보냈다. 항의하러 온 줄 알았는데, 몸에서 나는 그 냄새가 뭐냐고 한다. 배달도 되느냐고 한다.
      en: The things that you knock down every week have sent a delegate. You expect a complaint. They want to know what that smell is on your clothes, and whether you deliver.
    choices:
      - label: { ko: 산길 배달을 시작한다, en: Start a night round }
        when: { stock: { min: 20 } }
        text:
          ko: 나무마다 번지가 있었다. 값은 혼불로 받는다.
          en: Every tree turns out to have a number. They pay in wisps.
        effects: { stock: -20, wisps: 110, fatigue: 15 }
      - label: { ko: 닭을 가져오면 튀겨 준다고 한다, en: Offer to fry what they bring }
        text:
          ko: 열 마리를 가져오면 다섯 마리를 튀겨 준다. 저쪽은 셈이 약하다.
          en: They bring ten, and get five back fried. They are not good at sums.
        effects: { hours: -4, wild: 25 }

  # Wrestling bouts. The loser may be recruited.
  - id: bout-imp
    kind: choice
    face: imp
    when: { nights: { min: 1 }, not: { hasRecruit: imp } }
    once: true
    chance: 0.18
    title: { ko: "김 서방, 씨름 한판", en: "A bout, Mr Kim?" }
    text:
      ko: 쓰레기를 버리러 나가니 꼬마 도깨비가 샅바를 매고 있다. "김 서방! 한판 하자! 내가 지면 일해 줄게!" 도깨비는 왼다리가 약하다고 들었다.
      en: A small dokkaebi is waiting by the bins in a wrestling sash. "Mr Kim! One fall! If I lose I'll work for you!" They are said to be weak in the left leg.
    choices:
      - label: { ko: 왼다리를 건다, en: Go for the left leg }
        check: { stat: stamina, chance: 60 }
        success:
          text:
            ko: 넘어간 도깨비가 깔깔 웃는다. 삼백 년 동안 다들 왼다리만 건단다.
            en: Over it goes, shrieking with laughter. Three hundred years, and it is always the left leg.
          effects: { fatigue: 20, capture: imp }
        failure:
          text:
            ko: 내 쪽에서 왼쪽이었다. 아침까지 전봇대를 안고 있었다.
            en: Its left, not yours. Dawn finds you grappling with a lamp post.
          effects: { fatigue: 35, hours: -2 }
      - label: { ko: 메밀묵을 주고 돌려보낸다, en: Send it home with buckwheat jelly }
        when: { afford: 2 }
        text:
          ko: 묵값이라며 방망이를 한 번 두드리고 간다.
          en: It thumps its club once, by way of payment.
        effects: { takings: -2, wisps: 30 }

  - id: bout-broom
    kind: choice
    face: broom
    when: { nights: { min: 1 }, not: { hasRecruit: broom } }
    once: true
    chance: 0.17
    title: { ko: 빗자루의 결투 신청, en: The broom demands satisfaction }
    text:
      ko: 새로 산 청소기 앞에 몽당빗자루가 버티고 섰다. 산에서 소문을 듣고 내려왔단다. 저런 것에 바닥을 맡길 거면 자기부터 넘어뜨리란다.
      en: A stub of a broom has come down the mountain and planted itself in front of your vacuum cleaner. If you mean to give the floor to that, you will have to throw it first.
    choices:
      - label: { ko: 자루를 잡고 메친다, en: Take it by the handle }
        check: { stat: stamina, chance: 60 }
        success:
          text:
            ko: 빗자루는 깨끗이 졌다. 지면서도 바닥을 쓸었다.
            en: It is a clean fall. It sweeps the floor on the way down.
          effects: { fatigue: 15, hygiene: 15, capture: broom }
        failure:
          text:
            ko: 가게 밖으로 쓸려 나갔다. 꼼꼼하게.
            en: You are swept out of your own shop, thoroughly.
          effects: { fatigue: 25, hygiene: 15 }
      - label: { ko: 청소기와 겨루게 한다, en: Let it take on the vacuum cleaner }
        text: { ko: 무승부다. 바닥만 이겼다., en: It is a draw. The floor wins. }
        effects: { hygiene: 45 }

  - id: bout-water-ghost
    kind: choice
    face: water-ghost
    when: { nights: { min: 2 }, not: { hasRecruit: water-ghost } }
    once: true
    chance: 0.17
    title: { ko: 설거지통의 손, en: A hand in the sink }
    text:
      ko: 설거지통에서 찬 손이 손목을 잡는다. 물귀신이다. 혼자는 못 나간단다. 끌려 들어가든 끌어내든 둘 중 하나다. 수심은 20센티다.
      en: A cold hand takes your wrist in the sink. It is a water ghost, and it never goes anywhere alone. One of you is coming through. The water is eight inches deep.
    choices:
      - label: { ko: 발을 버티고 끌어낸다, en: Brace your feet and pull }
        check: { stat: stamina, chance: 55 }
        success:
          text:
            ko: 머리카락이 한참 나오고 귀신이 나왔다. 접시를 하나 들고 있다. 닦아 놓았다.
            en: Yards of hair, and then the ghost. It is holding a plate, which it has washed.
          effects: { fatigue: 20, capture: water-ghost }
        failure:
          text: { ko: 저수지에서 걸어 돌아왔다., en: You walk home from the reservoir. }
          effects: { hours: -4, fatigue: 20 }
      - label: { ko: 마개를 뽑는다, en: Pull out the plug }
        text:
          ko: 억울한 소리를 내며 돌아 내려간다. 막혔던 것도 같이 데려갔다.
          en: It goes round and round, reproachfully, and takes the blockage with it.
        effects: { hygiene: 20, happiness: -3 }

  - id: bout-toad
    kind: choice
    face: toad
    when: { nights: { min: 2 }, not: { hasRecruit: toad } }
    once: true
    chance: 0.17
    title: { ko: 문을 막은 두꺼비, en: A toad in the doorway }
    text:
      ko: 쌀가마만 한 금두꺼비가 문턱에 앉았다. 헌 집을 내놓으란다. 세 든 집이라고 해도 안 비킨다. 밀어내면 따르겠단다.
      en: A gold toad the size of a rice sack is sitting in your doorway, demanding your old house. You explain that it is rented. It will respect anyone who can shift it.
    choices:
      - label: { ko: 배지기로 들어 올린다, en: Get under it and lift }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            ko: 들렸다. 두꺼비는 처음 보는 높이에 감동했다.
            en: Up it comes. It has never seen the world from so high, and is much moved.
          effects: { fatigue: 25, capture: toad }
        failure:
          text:
            ko: 금은 무겁다. 손님들은 종일 창문으로 드나들었다.
            en: Gold is heavy. The customers use the window.
          effects: { fatigue: 25, modifier: { what: reach, by: -25, days: 1 } }
      - label: { ko: 만지면 복이 온다고 써 붙인다, en: "Put up a sign: RUB FOR LUCK" }
        text:
          ko: 저녁에는 코가 반들반들해져서 제 발로 갔다.
          en: By evening its nose is worn bright, and it leaves of its own accord.
        effects: { takings: 10 }

  - id: bout-gangsi
    kind: choice
    face: gangsi
    when: { stages: { min: 2 }, not: { hasRecruit: gangsi } }
    once: true
    chance: 0.19
    title: { ko: 팔이 안 굽는 상대, en: An opponent who cannot bend }
    text:
      ko: 강시가 문틀에 팔이 걸려 밤새 제자리에서 뛰고 있다. 이마의 부적에 '씨름으로 이기면 주인'이라고 적혀 있다. 샅바를 잡을 수는 있을까.
      en: A hopping corpse has been bouncing against your door all night. The charm on his forehead reads "Property of whoever throws him". It is hard to see where one would take hold.
    choices:
      - label: { ko: 뜨는 순간을 노린다, en: Catch him on the hop }
        check: { stat: tech, chance: 50 }
        success:
          text:
            ko: 박자를 세다가 공중에서 살짝 밀었다. 차렷 자세로 넘어간다.
            en: You count the beat and nudge him in mid-air. He goes over at attention.
          effects: { fatigue: 10, capture: gangsi }
        failure:
          text: { ko: 발등에 착지했다. 여러 번., en: He lands on your foot. Repeatedly. }
          effects: { fatigue: 30 }
      - label: { ko: 팔에 현수막을 걸어 내보낸다, en: Hang a banner on his arms }
        text:
          ko: 동네를 세 바퀴 뛰고 산으로 갔다. 현수막은 돌려받지 못했다.
          en: He does three laps of the town and heads for the hills. You do not get the banner back.
        effects: { awareness: 500 }

  - id: bout-fire-dog
    kind: choice
    face: fire-dog
    when: { stages: { min: 2 }, not: { hasRecruit: fire-dog } }
    once: true
    chance: 0.19
    title: { ko: 불개와 줄다리기, en: Tug of war with a fire dog }
    text:
      ko: 불개가 간판을 해로 알고 물고 늘어진다. 간판이 반쯤 먹혀 골목이 어둡다. 꼬리를 흔드는 것을 보니 놀자는 것이다.
      en: A fire dog has mistaken your sign for the sun and got half of it down. The lane is in partial eclipse. From the tail, this is a game.
    choices:
      - label: { ko: 오븐 장갑을 끼고 덤빈다, en: Put on oven gloves and wrestle }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            ko: 배를 보이고 눕는다. 긁어 주니 아스팔트가 녹는다.
            en: It rolls over. You scratch its belly, and the tarmac melts.
          effects: { fatigue: 20, capture: fire-dog }
        failure:
          text:
            ko: 간판을 물고 산으로 갔다. 이튿날 침 범벅으로 돌아왔다.
            en: It makes off with the sign, which comes back next day, chewed.
          effects: { fatigue: 20, awareness: -500 }
      - label: { ko: 닭을 멀리 던진다, en: "Throw a chicken, a long way" }
        when: { stock: { min: 4 } }
        text:
          ko: 물어 왔다. 알맞게 구워져 있다. 그 불 조절을 눈여겨봤다.
          en: It brings it back, perfectly roasted. You make a note of the timing.
        effects: { stock: -4, mastery: 5 }

  - id: bout-clerk
    kind: choice
    face: reaper
    when: { deaths: { min: 2 }, stages: { min: 3 }, not: { hasRecruit: reaper } }
    once: true
    chance: 0.22
    title: { ko: 삼세판, en: Best of three }
    text:
      ko: 저승사자가 갓을 벗어 계산대에 놓는다. "자꾸 죽었다 살아나셔서 제가 감사를 받습니다. 씨름으로 정합시다. 제가 지면 사표를 내겠습니다."
      en: Death's clerk lays his hat on the counter. "You keep dying and getting up, and now I am being audited. Let us wrestle for it. If I lose, I resign."
    choices:
      - label: { ko: 샅바를 잡는다, en: Take hold }
        check: { stat: stamina, chance: 45 }
        success:
          text:
            ko: 평생 책상 일만 한 사람이었다. 누운 채로 후련하다고 한다.
            en: He has had a desk job for five centuries. Flat on his back, he says that it is a relief.
          effects: { fatigue: 25, capture: reaper }
        failure:
          text:
            ko: 수명을 사흘 떼 갔다. 맨 끝에서가 아니라 이번 주에서.
            en: "He takes three days off your life. Not from the end: from this week."
          effects:
            fatigue: 25
            modifier: [{ what: checks, by: -12, days: 3 }, { what: fatigue, by: 50, days: 3 }]
      - label: { ko: 감사 서류를 대신 봐 준다, en: Help him with the audit }
        text:
          ko: 내 죽음을 전부 '외근'으로 고쳤다. 저승의 회계는 배울 점이 많다.
          en: You reclassify all your deaths as business travel. There is much to learn from their bookkeeping.
        effects: { hours: -4, research: { management: 70 } }

  - id: bout-chief
    kind: choice
    face: chief
    when: { cleared: shrine-pass, not: { hasRecruit: dokkaebi-chief } }
    once: true
    chance: 0.19
    title: { ko: 도깨비 대장의 설욕전, en: The Chief wants a rematch }
    text:
      ko: 도깨비 대장이 골목에 모래를 붓고 있다. "김 서방! 산에서는 연장을 썼으니 무효다. 맨손으로 하자. 황소를 걸지!" 구경꾼이 벌써 둘러섰다.
      en: The Dokkaebi Chief is tipping sand into the lane. "Mr Kim! That didn't count, you had a weapon. Bare hands! I'll stake an ox!" A crowd has already formed.
    choices:
      - label: { ko: 모래판에 오른다, en: Step into the ring }
        check: { stat: stamina, chance: 40 }
        success:
          text:
            ko: 대장이 넘어가자 지진 문자가 왔다. 황소는 아침에 금송아지가 되어 있었다. 작은 것으로.
            en: He lands, and everyone gets an earthquake alert. By morning the ox has turned into a gold one, rather small.
          effects: { fatigue: 30, takings: 60, awareness: 800 }
        failure:
          text:
            ko: 지붕 위에서 내려오는 데 사다리가 필요했다. 박수는 받았다.
            en: They fetch a ladder to get you off the roof. You are warmly applauded.
          effects: { fatigue: 40, awareness: 300 }
      - label: { ko: 상대는 손님 중에서 구한다, en: Let the customers have a go }
        when: { stock: { min: 15 } }
        text:
          ko: 줄줄이 날아가고, 날아간 사람마다 배가 고파져서 돌아온다.
          en: One by one they sail over the wall, and walk back hungry.
        effects: { stock: -15, cash: 330000 }

  # Favours.
  - id: errand-lost-shoe
    kind: opportunity
    face: bong
    when: { open: night, day: { min: 28 } }
    once: true
    chance: 0.17
    title: { ko: 안 내려온 승객, en: One passenger short }
    text:
      ko: '"아침에 열둘을 내려 줬는디 저녁에 열하나가 탔슈. 노란 잠바유." 구조대는 해가 지면 안 올라간단다. "사장님은 밤에 다니잖유."'
      en: '"I dropped twelve at the trail and picked up eleven. Yellow jacket." The rescue team will not go up after dark. "You go up nights, don''t you?"'
    choices:
      - label: { ko: 밤에 찾아보겠다고 한다, en: Promise to look for him }
        text:
          ko: 저 위에서는 시간이 달라서 아직 늦지 않았을 거란다.
          en: Time is different up there, Bong says. It won't be too late for a while.
        effects: { favour: the-yellow-jacket }
      - label: { ko: 등산로 입구에서 닭을 튀긴다, en: "Fry at the trailhead, upwind" }
        when: { stock: { min: 12 } }
        text:
          ko: 두 시간 만에 노란 잠바가 코를 앞세우고 내려왔다. 모르는 것 열하나도 같이.
          en: In two hours a yellow jacket comes down, nose first. So do eleven other things.
        effects: { stock: -12, hours: -2, awareness: 500 }

  - id: errand-found-him
    kind: chain
    face: bong
    title: { ko: 노란 잠바, en: The yellow jacket }
    text:
      ko: "{stage}에서 찾은 남자는 바둑 구경을 십 분 했을 뿐이란다. 지팡이가 다 썩어 있었다. 가족이 사례를 하고, 봉 기사는 승객 수를 열둘로 고친다."
      en: You found him at {stage}, watching two old men play go. It had only been ten minutes, he said, though his stick had rotted. His family is generous, and Bong corrects his count.
    effects: { takings: 40, awareness: 800 }

  - id: errand-came-down-alone
    kind: chain
    face: bong
    title: { ko: 혼자 내려왔슈, en: He came down by himself }
    text:
      ko: '"노란 잠바가 내려왔슈. 수염이 배꼽까지 와유. 누가 찾으러 온다더니 안 오더라고 하대유." 봉 기사는 탓하지 않는다. 그게 더 그렇다.'
      en: '"Yellow jacket''s back. Beard down to his belt. Said he''d heard someone was coming for him." Bong does not blame you, which is worse.'
    effects: { happiness: -10 }

  - id: errand-hairpin
    kind: opportunity
    face: pyo
    when: { cleared: shrine-pass, not: { cleared: misty-mere }, day: { max: 320 } }
    once: true
    chance: 2.2
    title: { ko: 못에 빠진 비녀, en: The hairpin in the mere }
    text:
      ko: '"요양원 계신 엄마가 자꾸 비녀를 찾아요. 시집오던 날 물안개 못에 빠뜨렸대요. 육십 년 전에요." 표 통장은 남에게 부탁을 하는 사람이 아니다.'
      en: '"Mother keeps asking for her hairpin. She dropped it in Misty Mere on her wedding day, sixty years ago." Mrs Pyo is not a woman who asks for things.'
    choices:
      - label: { ko: 못에 가면 찾아보겠다고 한다, en: Say that you will look }
        text:
          ko: 옥으로 된 것이고, 아마 누가 쓰고 있을 거란다.
          en: It is jade. Something is probably wearing it.
        effects: { favour: hairpin-in-the-mere }
      - label: { ko: 비슷한 것을 사다 준다, en: Buy one like it }
        when: { afford: 8 }
        text:
          ko: 할머니는 내 것이 아니라면서 곱다고 꽂았다.
          en: The old lady says that it is not hers, and that it is nicer.
        effects: { takings: -8, regulars: 2 }

  - id: errand-hairpin-back
    kind: chain
    face: pyo
    title: { ko: 육십 년 만의 쪽, en: She puts up her hair }
    text:
      ko: 할머니가 비녀를 받더니 거울도 없이 쪽을 찐다. 손은 다 기억하고 있었다. 표 통장이 대화방 열네 개에 같은 글을 올린다. 맞춤법이 다 틀렸다.
      en: The old lady puts up her hair without a mirror. Her hands had not forgotten. Mrs Pyo posts the same message in all fourteen chats, too moved to spell.
    effects: { awareness: 1600, regulars: 4 }

  - id: errand-bring-a-friend
    kind: opportunity
    face: dotori
    when: { nights: { min: 1 }, recruits: { max: 4 }, day: { max: 310 } }
    once: true
    chance: 0.6
    title: { ko: 취직 부탁, en: A word on behalf of a friend }
    text:
      ko: 맨발의 아이가 계산대에 턱을 올린다. "산에 노는 어른이 너무 많아. 엄마가 하나만 데려가래. 때려도 된대."
      en: A barefoot child rests her chin on the counter. "There's too many grown-ups on the mountain with nothing to do. Mum says please take one. She says you can hit them."
    choices:
      - label: { ko: 하나 데려오겠다고 한다, en: Promise to take one on }
        text: { ko: 새끼손가락을 건다. 발톱이 있다., en: She makes you link little fingers. Hers has a claw. }
        effects: { favour: take-one-on }
      - label: { ko: 대신 일감을 올려 보낸다, en: Send some piecework up instead }
        text:
          ko: 상자 천 개가 접혀서 내려왔다. 몇 개는 학 모양이다.
          en: A thousand boxes come back folded. Some are folded into cranes.
        effects: { modifier: { what: kitchen, by: 4, days: 10 } }

  - id: errand-mum-says-thanks
    kind: chain
    face: dotori
    title: { ko: 엄마가 고맙대, en: Mum says thank you }
    text:
      ko: '"{spirit} 취직했다고 산에 현수막 걸렸어." 아이가 제 몸만 한 보따리를 내려놓는다. 보따리가 꼬꼬댁거린다.'
      en: '"There''s a banner up on the mountain, because {spirit} got a job." She puts down a bundle as big as herself. It clucks.'
    effects: { wild: 30, wisps: 40 }
