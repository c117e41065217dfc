# Living with recruits: one event for each kind of spirit, and some for any of them.
events:
  - id: spirit-contract
    kind: choice
    trigger: recruitJoined
    face: tak
    when: { day: { min: 19 } }
    once: true
    chance: 10
    title: { ko: 전입 신고, en: Change of address }
    text:
      ko: 탁 주무관이 {spirit}을(를) 보고 서식을 뒤진다. "동거인, 종업원, 비품 중에 하나로 올리셔야 합니다. 생년월일은 왕 이름으로 쓰셔도 됩니다."
      en: Ms Tak looks at {spirit} and leafs through her forms. "Lodger, employee or equipment. It must be one of them. For date of birth, the name of the king will do."
    choices:
      - label: { ko: 식구로 올린다, en: Put it down as family }
        text:
          ko: 등본을 떼어 보여 주니 한참 들여다본다. 그날 밤 품고 잤다.
          en: You show it the certificate. It looks for a long time, and takes it to bed.
        effects: { hours: -2, happiness: 16, flag: spirit-family }
      - label: { ko: 종업원으로 올린다, en: Put it down as an employee }
        text:
          ko: 고령자 고용 장려금이 나왔다. 삼백 살은 최고 등급이다.
          en: You qualify for the grant for hiring older workers, at the top rate.
        effects: { hours: -2, takings: 25 }

  - id: spirit-first-supper
    kind: choice
    trigger: recruitJoined
    once: true
    chance: 8
    title: { ko: 첫 끼, en: Its first supper }
    text:
      ko: "{spirit}이(가) 닭 앞에 앉아 먹지 않고 기다린다. 누가 향을 피우고 이름을 불러 줘야 먹을 수 있단다. 그래 준 사람이 오래 없었다."
      en: "{spirit} sits before the chicken and does not eat. It cannot, until somebody lights incense and calls it by name. Nobody has for a long time."
    choices:
      - label: { ko: 제대로 상을 차려 부른다, en: "Lay the table properly, and call" }
        text:
          ko: 모기향밖에 없었지만 됐다. 다 먹고 나서 품에 있던 것을 전부 내놓는다.
          en: You have only a mosquito coil, but it serves. Afterwards it gives you everything in its pockets.
        effects: { hours: -2, wisps: 60 }
      - label: { ko: 여기서는 그냥 먹는 거라고 한다, en: "Say that here, we just eat" }
        text:
          ko: 마주 앉아 먼저 뜯어 보였다. 조심조심 따라 한다.
          en: You sit down opposite and show it how. It copies you, very carefully.
        effects: { stock: -1, happiness: 12 }

  - id: spirit-left-a-note
    kind: choice
    trigger: recruitLeft
    once: true
    chance: 45
    title: { ko: 빈자리, en: An empty place }
    text:
      ko: "{spirit}이(가) 자던 자리에 앞치마가 개어져 있다. 그 위에 깨끗이 바른 닭 뼈가 하나 있다. 마지막으로 받은 것을 아껴 둔 모양이다."
      en: Where {spirit} used to sleep there is a folded apron, and on it one clean bone. It must have been saved from the last meal.
    choices:
      - label: { ko: 뒷문에 날마다 한 접시 내놓는다, en: Leave a plate out every night }
        text:
          ko: 접시는 아침마다 비어 있다. 돌아오지는 않는다. 가끔 접시에 뭔가 놓여 있다.
          en: It is empty every morning. Nobody comes back, but sometimes there is something on it.
        effects: { wisps: 40, happiness: 6, modifier: { what: income, by: -9000, days: 10 } }
      - label: { ko: 냉장고에 끼니 표를 붙인다, en: Put a feeding chart on the fridge }
        text:
          ko: 다시는 잊지 않을 것이다. 표를 만들다 보니 재고도 정리됐다.
          en: It will not happen again. While you are at it, you sort out the stock book.
        effects: { exp: { management: 60 }, happiness: -4 }

  - id: spirit-hungry-eyes
    kind: choice
    when: { hungry: { min: 1 } }
    once: true
    chance: 15
    title: { ko: 손님 접시를 보는 눈, en: Watching the customers eat }
    text:
      ko: 굶은 식구가 손님 탁자 옆에 서서 닭이 입으로 가는 것을 눈으로 따라간다. 손님이 다리를 든 채 굳어 있다.
      en: One of your spirits has not been fed, and is standing by a table, following each piece from plate to mouth. The customer has stopped with a leg in mid-air.
    choices:
      - label: { ko: 손님께 사과하고 값을 안 받는다, en: "Apologise, and tear up the bill" }
        text:
          ko: 손님이 남은 것을 조용히 밀어 준다. 내일 또 와서 줘도 되느냐고 묻는다.
          en: The customer quietly pushes the plate across, and asks about coming back tomorrow to do it again.
        effects: { takings: -5, regulars: 1 }
      - label: { ko: 그만큼 맛있다는 뜻이라고 한다, en: Call it a testimonial }
        text:
          ko: "'귀신도 탐내는 맛.' 문구는 좋은데 마음이 안 좋다."
          en: TO DIE FOR, AND AFTERWARDS. It is a good slogan, and you feel dreadful.
        effects: { awareness: 500, happiness: -8 }

  - id: spirit-union
    kind: choice
    when: { recruits: { min: 3 } }
    once: true
    chance: 0.12
    title: { ko: 귀신 노조, en: The spirits organise }
    text:
      ko: 식구들이 머리띠를 두르고 왔다. 머리가 없는 쪽은 들고 왔다. 요구는 하나다. 퍽퍽살 말고 다리를 달라.
      en: "Your spirits have come in wearing headbands, or carrying them if they have no head. They have one demand: legs, not breast."
    choices:
      - label: { ko: 다리를 준다, en: Concede the legs }
        text:
          ko: 타결 기념으로 밤새 주방을 돌렸다. 손님상에는 한동안 날개가 많다.
          en: They celebrate by working all night. For a while the customers get a lot of wings.
        effects: { modifier: [{ what: kitchen, by: 10, days: 14 }, { what: income, by: -12000, days: 14 }] }
      - label: { ko: 협상한다, en: Negotiate }
        check: { stat: management, chance: 50 }
        success:
          text:
            ko: 격일제 다리로 합의했다. 저쪽은 날짜를 셀 줄 모른다.
            en: You settle on legs every other day. None of them can count days.
          effects: { modifier: { what: kitchen, by: 8, days: 14 } }
        failure:
          text:
            ko: 파업이다. 아무것도 안 하고 천장에 붙어 있다.
            en: They strike. It consists of staying on the ceiling, over the customers.
          effects: { modifier: { what: reach, by: -20, days: 3 } }

  - id: spirit-exorcist
    kind: choice
    when: { recruits: { min: 1 } }
    once: true
    chance: 0.075
    title: { ko: 퇴마사의 방문, en: An exorcist calls }
    text:
      ko: 방울 든 사람이 들어와 이 집에 뭐가 있다고 한다. {spirit}이(가) 물수건을 갖다준다. 그는 고맙다고 받고, 저 화분이 수상하다고 한다.
      en: A man with a bell announces that there is a presence here. {spirit} brings him a hot towel. He thanks it, and says that he suspects the pot plant.
    choices:
      - label: { ko: 굿을 하게 둔다, en: Let him do the pot plant }
        when: { afford: 8 }
        text:
          ko: 구경꾼이 몰렸고 식구들이 제일 즐거워했다. 화분은 그 뒤로 잘 자란다.
          en: It draws a crowd, and nobody enjoys it more than the spirits. The plant has thrived since.
        effects: { takings: -8, awareness: 900 }
      - label: { ko: 정식으로 소개한다, en: Make the introductions }
        text:
          ko: 삼십 년 만에 처음 진짜를 봤단다. 깨어난 뒤에 부적을 다 놓고 갔다. 기름 받치기에 좋다.
          en: It is his first real one in thirty years. When he comes round he leaves you all his charms, and a retainer.
        effects: { takings: 10 }

  - id: spirit-employee-of-month
    kind: opportunity
    when: { onShift: { min: 1 } }
    once: true
    chance: 0.11
    title: { ko: 이달의 친절 사원, en: Employee of the month }
    text:
      ko: 상인회 친절 사원 투표에서 우리 집 귀신이 1등을 했다. 시상식에 사진이 필요한데, 찍으면 벽만 나온다.
      en: One of your spirits has been voted the most courteous worker in Foothill. They need a photograph for the hall. All you get is the wall.
    choices:
      - label: { ko: 벽 사진을 낸다, en: Send them the wall }
        text:
          ko: 액자 속 빈 벽이 가끔 웃는다고 소문이 났다.
          en: People say that the wall in the frame sometimes smiles.
        effects: { awareness: 900 }
      - label: { ko: 초상화를 그려 준다, en: Paint its portrait yourself }
        text:
          ko: 제 얼굴을 처음 본단다. 그 뒤로 인사가 더 깊어졌다. 바닥을 뚫을 만큼.
          en: It has never seen its own face. Afterwards it bows lower than ever, partly through the floor.
        effects: { hours: -3, happiness: 6, modifier: { what: service, by: 20, days: 14 } }

  - id: spirit-and-staff
    kind: choice
    when: { recruits: { min: 1 }, staff: { min: 1 } }
    once: true
    chance: 0.09
    title: { ko: 선후배 문제, en: A question of seniority }
    text:
      ko: "{staff}과(와) {spirit}이(가) 누가 선배인지로 다툰다. 한쪽은 먼저 들어왔고 한쪽은 삼백 년 먼저 태어났다."
      en: "{staff} and {spirit} have fallen out over who is senior. One has been here longer. The other has been anywhere longer."
    choices:
      - label: { ko: 닭 손질 시합으로 정한다, en: Settle it with a jointing race }
        text:
          ko: 승부가 안 나서 날마다 한다. 주방은 엉망이고 속도는 최고다.
          en: It is a tie, so they do it daily. The kitchen has never been so fast or so filthy.
        effects: { hygiene: -25, modifier: { what: kitchen, by: 10, days: 8 } }
      - label: { ko: 내가 막내를 하겠다고 한다, en: Volunteer to be the junior }
        text: { ko: 둘이 사이좋게 나를 부린다. 평화롭다., en: "They get on beautifully, ordering you about." }
        effects: { fatigue: 20, happiness: 12 }

  - id: spirit-ghost-fire
    kind: choice
    face: ghost-fire
    when: { hasRecruit: ghost-fire }
    once: true
    chance: 0.11
    title: { ko: 점화 불꽃을 사랑한 불, en: In love with the pilot light }
    text:
      ko: 도깨비불이 튀김기 점화 불꽃 앞을 떠나지 않는다. 파랗고 말수 적은 것이 이상형이란다. 마감 때 가스를 잠그면 운다.
      en: Your ghost fire will not leave the pilot light. It has always liked them blue and quiet. When you turn off the gas at night, it cries.
    choices:
      - label: { ko: 밤에도 켜 둔다, en: Leave it on for them }
        text:
          ko: 아침마다 기름이 알맞게 데워져 있다. 가스비는 사랑의 값이다.
          en: The oil is ready every morning. The gas bill is the price of love.
        effects: { modifier: [{ what: kitchen, by: 7, days: 15 }, { what: income, by: -7000, days: 15 }] }
      - label: { ko: 사실을 말해 준다, en: Tell it the truth }
        text:
          ko: 사흘을 타오르더니 시를 쓴다. 재가 된 시는 뒷방에서 쓸 만하다.
          en: It blazes for three days and takes to poetry. What is left of the poems will do for the back room.
        effects: { vial: coal, happiness: -3 }

  - id: spirit-broom
    kind: choice
    face: broom
    when: { hasRecruit: broom }
    once: true
    chance: 0.11
    title: { ko: 숱이 줄었다, en: Thinning on the bottom }
    text:
      ko: 몽당빗자루가 거울 앞에서 남은 싸리를 이쪽저쪽으로 넘겨 본다. 너무 열심히 쓸어서 이제 열한 가닥이다.
      en: The broom is at the mirror, combing its bristles over. It has swept so hard that there are eleven left.
    choices:
      - label: { ko: 새 싸리를 심어 준다, en: Pay for a transplant }
        when: { afford: 10 }
        text:
          ko: 풍성해진 빗자루가 골목까지 쓴다. 자꾸 바람 부는 데 가서 선다.
          en: With a full head, it does the whole lane. It keeps going to stand in the wind.
        effects: { takings: -10, modifier: { what: wear, by: -50, days: 25 } }
      - label: { ko: 지금이 멋있다고 한다, en: Say that it looks distinguished }
        text:
          ko: 그 말을 믿고 문 앞에서 손님을 맞는다. 머리숱 적은 손님들이 편안해한다.
          en: It believes you, and takes to greeting people. Bald customers feel at home.
        effects: { regulars: 2 }

  - id: spirit-egg
    kind: choice
    face: egg-ghost
    when: { hasRecruit: egg-ghost }
    once: true
    chance: 0.11
    title: { ko: 얼굴을 그려 주세요, en: It would like a face }
    text:
      ko: 달걀귀신이 매직펜을 내민다. 손님들이 자꾸 놀라서 속상한 모양이다. 그리고 닭과 자기 중에 누가 먼저인지도 궁금해한다.
      en: The egg ghost holds out a marker pen. It is tired of making people jump. It would also like to know whether it or the chicken came first.
    choices:
      - label: { ko: 웃는 얼굴을 그린다, en: Draw it a smile }
        check: { stat: service, chance: 55 }
        success:
          text:
            ko: 점 둘에 줄 하나인데 아이들이 줄을 선다.
            en: Two dots and a line, and children queue up to hug it.
          effects: { regulars: 4 }
        failure:
          text:
            ko: 손이 떨렸다. 없을 때가 나았다. 유성이다.
            en: Your hand slips. It was better with none. The pen is permanent.
          effects: { modifier: { what: reach, by: -8, days: 5 } }
      - label: { ko: 손님들이 그리게 한다, en: Let the customers do it }
        text:
          ko: 날마다 얼굴이 다르다. 오늘의 얼굴을 보러 오는 사람이 생겼다.
          en: It has a new face daily. People drop in to see who it is today.
        effects: { awareness: 500, hygiene: -10 }

  - id: spirit-imp
    kind: choice
    face: imp
    when: { hasRecruit: imp }
    once: true
    chance: 0.11
    title: { ko: 금 나와라 뚝딱, en: The little club }
    text:
      ko: 꼬마 도깨비가 방망이를 내민다. "김 서방, 월세 힘들지? 한 번 두드려 줄까? 나 아직 받아쓰기는 못해."
      en: The little dokkaebi offers its club. "Rent's hard, isn't it, Mr Kim? Shall I knock you something up? I'm not very good at spelling yet."
    choices:
      - label: { ko: 금을 부탁한다, en: Ask for gold }
        check: { chance: 50 }
        success:
          text:
            ko: 금이 나왔다. 도깨비가 제일 놀랐다.
            en: It is gold. Nobody is more surprised than the dokkaebi.
          effects: { takings: 60 }
        failure:
          text: { ko: 금이 나왔다. 벽에., en: You get mould. }
          effects: { hygiene: -30, takings: -10 }
      - label: { ko: 닭을 부탁한다, en: Ask for chickens }
        text: { ko: 그건 안 틀린다. 날마다 먹는 것이라서., en: That one it can spell. }
        effects: { stock: 22 }

  - id: spirit-shoe-thief
    kind: choice
    face: shoe-thief
    when: { hasRecruit: shoe-thief }
    once: true
    chance: 0.11
    title: { ko: 신발 마흔 켤레, en: Forty left shoes }
    text:
      ko: 야광귀의 잠자리에서 손님 신발이 마흔 짝 나왔다. 신어 보기만 했단다. 요즘 동네 사람들이 절뚝거린 까닭을 알았다.
      en: You find forty customers' shoes in the shoe thief's bed. It was only trying them on. So that is why the town has been limping.
    choices:
      - label: { ko: 닦아서 쿠폰과 함께 돌려준다, en: "Return them polished, with coupons" }
        text:
          ko: 신발을 잃어버리면 닦여서 오는 집으로 알려졌다.
          en: You become known as the place where your shoes come back cleaner.
        effects: { hours: -3, regulars: 3 }
      - label: { ko: 찾으러 오라고 써 붙인다, en: Put up a Lost Property notice }
        text:
          ko: 온 김에 다들 한 마리씩 시킨다. 야광귀가 사업을 이해한 눈빛이다.
          en: Everyone who comes for a shoe stays for a chicken. The shoe thief begins to understand business.
        effects: { regulars: -1, modifier: { what: reach, by: 15, days: 3 } }

  - id: spirit-water-ghost
    kind: choice
    face: water-ghost
    when: { hasRecruit: water-ghost }
    once: true
    chance: 0.11
    title: { ko: 물귀신의 주소, en: Where the water ghost lived }
    text:
      ko: 물귀신이 김 서린 창에 지도를 그린다. 우물, 느티나무, 세 번째 집. 물안골이다. 물이 들어오던 날 두고 온 것을 가지러 갔었단다.
      en: The water ghost is drawing a map on the steamed-up window. A well, a tree, the third house. It is the drowned village. It went back for something, the day the water came.
    choices:
      - label: { ko: 저수지에 같이 가 준다, en: Go with it to the reservoir }
        text:
          ko: 한참 만에 고무신 한 짝을 안고 나온다. 돌아오는 길에는 물을 덜 흘렸다.
          en: It is down a long time, and comes up with a child's rubber shoe. It drips less on the way home.
        effects: { hours: -4, happiness: 22 }
      - label: { ko: 골목 어른들께 지도를 보인다, en: Show the map to the old people }
        text:
          ko: '"셋째 집 영순이 아니냐." 그 뒤로 설거지통 앞에 앉았다 가는 노인이 많다.'
          en: '"Third house? That''s our Yeong-sun." Now there is always somebody sitting by the sink, talking.'
        effects: { regulars: 4 }

  - id: spirit-toad
    kind: choice
    face: toad
    when: { hasRecruit: toad }
    once: true
    chance: 0.11
    title: { ko: 헌 집 줄게, en: New homes for old }
    text:
      ko: 금두꺼비가 더는 못 참겠단다. 헌것을 하나 내놓으면 새것으로 주겠다고 한다. 평생 그 말만 했는데 아무도 정말로 주지는 않았단다.
      en: The gold toad can bear it no longer. Give it something old, and it will give you a new one. It has been offering all its life, and nobody has ever taken it up.
    choices:
      - label: { ko: 튀김기를 내준다, en: Give it the fryer }
        text:
          ko: 삼켰다가 뱉는다. 비닐도 안 뜯은 새것이다. 길은 다시 들여야 한다.
          en: It swallows it, and brings it up still in the plastic. It will need seasoning again.
        effects: { fryer: 100, modifier: { what: quality, by: -2, days: 3 } }
      - label: { ko: 무릎을 내준다, en: Give it your knees }
        text:
          ko: 축축한 일 분이었다. 계단이 반갑다.
          en: It is a damp minute. You find yourself looking forward to stairs.
        effects: { stat: { stamina: 1 }, happiness: -3 }

  - id: spirit-snail-bride
    kind: choice
    face: snail-bride
    when: { hasRecruit: snail-bride }
    once: true
    chance: 0.11
    title: { ko: 보면 안 되는 시간, en: You are not to look }
    text:
      ko: 우렁각시가 부탁한다. 사흘만 새벽 주방을 들여다보지 말아 달란다. 문틈으로 기막힌 냄새가 난다. 이런 이야기의 결말은 알고 있다.
      en: The snail bride asks you not to look into the kitchen before dawn, for three days. The smell under the door is wonderful. You know how these stories go.
    choices:
      - label: { ko: 끝까지 안 본다, en: Do not look }
        text:
          ko: 사흘째 아침, 상이 차려져 있다. 내 생일이었다. 안 본 사람은 처음이란다.
          en: On the third morning the table is laid. It is your birthday. Nobody has ever not looked before.
        effects: { happiness: 25 }
      - label: { ko: 문틈으로 본다, en: Look }
        text:
          ko: 손놀림은 다 봤다. 각시는 한동안 껍데기에서 안 나온다.
          en: You see exactly how she does it. She stays in her shell for a week.
        effects: { mastery: 12, happiness: -8 }

  - id: spirit-gangsi
    kind: choice
    face: gangsi
    when: { hasRecruit: gangsi }
    once: true
    chance: 0.11
    title: { ko: 부적이 떨어졌다, en: The charm comes off }
    text:
      ko: 김 때문에 강시 이마의 부적이 떨어졌다. 강시가 천천히 이쪽을 본다. 손에 잡히는 종이는 주문서와 전단지뿐이다.
      en: The steam has unstuck the charm from your hopping corpse. He turns slowly towards you. The only paper within reach is an order slip and a flyer.
    choices:
      - label: { ko: 주문서를 붙인다, en: Slap on the order slip }
        text:
          ko: 적힌 대로 한다. 이렇게 쉬운 것을. 주문마다 갈아 붙인다.
          en: He does what it says. You might have thought of this sooner.
        effects: { modifier: { what: kitchen, by: 8, days: 12 } }
      - label: { ko: 전단지를 붙인다, en: Slap on the flyer }
        text:
          ko: "'동네 어디든 갑니다'를 읽고 나갔다. 정말 어디든 갔다."
          en: He reads WE GO ANYWHERE, and does.
        effects: { awareness: 900 }

  - id: spirit-maiden
    kind: choice
    face: maiden
    when: { hasRecruit: maiden }
    once: true
    chance: 0.11
    title: { ko: 몽달귀신의 꽃다발, en: A caller for the maiden }
    text:
      ko: 총각 귀신이 국화를 들고 사흘째 문밖에 서 있다. 처녀귀신이 말한다. "나 이제 직장도 있고 지금이 좋아요. 대신 말 좀 해 줘요."
      en: A bachelor ghost has been outside for three days with a wreath. "I have a job now," says the maiden, "and I find I like being single. Would you tell him?"
    choices:
      - label: { ko: 닭을 놓고 잘 타이른다, en: Break it to him over a chicken }
        check: { stat: service, chance: 55 }
        success:
          text:
            ko: 실은 자기도 어머니 성화에 온 거란다. 홀가분해져서 혼수를 놓고 간다.
            en: He only came because of his mother. Much relieved, he leaves the betrothal gifts.
          effects: { stock: -1, takings: 35 }
        failure:
          text:
            ko: 밤새 곡을 했다. 손님들이 상갓집인 줄 안다.
            en: He wails all night. People assume that you are closed for a funeral.
          effects: { modifier: { what: reach, by: -25, days: 2 } }
      - label: { ko: 직접 말하게 곁에 서 준다, en: Stand by her while she does it }
        text:
          ko: 사백 년 만에 처음으로 싫다고 말했다. 그러고는 머리를 묶었다.
          en: It is the first time in four hundred years that she has said no. Then she ties back her hair.
        effects: { happiness: 10, hygiene: 25 }

  - id: spirit-crow
    kind: choice
    face: crow
    when: { hasRecruit: crow }
    once: true
    chance: 0.11
    title: { ko: 다리 수를 세는 손님, en: Somebody is counting its legs }
    text:
      ko: 양계 회사 연구원이 세발까마귀를 보고 계산기를 두드린다. 다리가 셋인 닭이면 업계가 뒤집힌단다. 깃털 하나만 달란다. 까마귀가 내 뒤에 숨는다.
      en: A man from a poultry firm has seen your crow and got out a calculator. Three legs a bird would change the industry. He only wants one feather. The crow gets behind you.
    choices:
      - label: { ko: 빠진 깃털을 판다, en: Sell him a moulted one }
        text:
          ko: 연구소에서 해가 하나 더 떴다는 뉴스가 나왔다. 까마귀는 며칠 말을 안 한다.
          en: The news reports a small second sun over the laboratory. The crow is not speaking to you.
        effects: { takings: 40, happiness: -10 }
      - label: { ko: 하나는 지팡이라고 한다, en: Say that one is a walking stick }
        text:
          ko: 까마귀가 열심히 절뚝거린다. 그날부터 반짝이는 것을 물어다 준다.
          en: The crow limps for all it is worth. From then on it brings you shiny things.
        effects: { wisps: 50, happiness: 6 }

  - id: spirit-fire-dog
    kind: choice
    face: fire-dog
    when: { hasRecruit: fire-dog }
    once: true
    chance: 0.11
    title: { ko: 산책, en: Walkies }
    text:
      ko: 불개가 목줄을 물고 왔다. 쇠사슬인데 벌겋다. 오늘은 꼭 나가야겠단다. 하늘에 낮달이 떠 있다.
      en: The fire dog has brought you its lead, which is glowing. It really must go out today. There is a daytime moon.
    choices:
      - label: { ko: 끌려 나간다, en: Hold on tight }
        text:
          ko: 예보에 없던 월식이 있었다. 발이 땅에 닿은 시간은 길지 않았다.
          en: There is an unscheduled eclipse. Your feet are seldom on the ground.
        effects: { hours: -3, fatigue: 25, stat: { stamina: 2 } }
      - label: { ko: 화덕 앞에서 공놀이를 한다, en: Play ball by the oven instead }
        text:
          ko: 숯을 던지면 불을 붙여 물어 온다. 닭에 불 향이 밴다.
          en: You throw charcoal, and it comes back lit. The chicken picks up a lovely smokiness.
        effects: { modifier: { what: quality, by: 4, days: 6 } }

  - id: spirit-clerk
    kind: choice
    face: reaper
    when: { hasRecruit: reaper }
    once: true
    chance: 0.15
    title: { ko: 명부를 본 김에, en: While he has the register out }
    text:
      ko: 저승사자가 예약 장부와 명부를 헷갈렸다. "아, {regular} 님은 기름진 것을 줄이셔야겠는데요. 못 들은 걸로 해 주십시오."
      en: Death's clerk has mixed up the bookings with his register. "Oh dear. {regular} really ought to cut down on fried food. Please forget that I spoke."
    choices:
      - label: { ko: 그 손님에게 그만 오라고 한다, en: "Bar that customer, for their good" }
        text:
          ko: 욕을 하며 나가 등산을 시작했다. 저승사자가 숫자 하나를 고쳐 쓴다. 앞자리다.
          en: They storm out and take up hiking. The clerk alters a figure in his book. It is the first digit.
        effects: { regulars: -1, happiness: 22 }
      - label: { ko: 명부에 양념을 쏟는다, en: Spill sauce on the page }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: 그 쪽은 읽을 수 없게 됐다. 거기 적힌 단골이 여럿이었다.
            en: The page is illegible. Several of your best customers were on it.
          effects: { regulars: 4 }
        failure:
          text:
            ko: 사본이 있단다. 세탁비는 받아 간다.
            en: There is a carbon copy. He charges you for the cleaning.
          effects: { takings: -8 }
