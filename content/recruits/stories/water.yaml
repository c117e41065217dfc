recruitStories:
  - id: water-ghost
    greeting:
      ko: "\"누가 저를 끌어당긴 건 처음이에요.\" 끈을 놓지 않는다."
      en: "\"Nobody has ever pulled me before.\" It does not let go of the cord."
    cry: { ko: "\"같이 가요.\"", en: "\"You're coming too.\"" }
    talks:
      - text:
          ko: 설거지통에서 손이 나와 내 소매를 잡는다. 당기지는 않는다. "버릇이에요. 금방 놓을게요."
          en: A hand comes out of the sink and takes hold of your sleeve. It does not pull. "Habit. I'll let go in a minute."
        choices:
          - label: { ko: 놓을 때까지 기다린다, en: Wait until it does }
            text:
              ko: 사십 분 걸렸다. 지금까지 중에 제일 빨랐단다.
              en: It takes forty minutes, which is a personal best.
            teaches: guard
          - label: { ko: 손에 수세미를 쥐여 준다, en: Put a sponge in the hand }
            text:
              ko: 잡을 것이 생기자 놀라운 속도로 그릇이 줄어든다.
              en: Given something to hold, it gets through the plates at astonishing speed.
            teaches: haste
      - text:
          ko: "\"대신 들어올 사람을 구해야 물에서 나갈 수 있대요. 삼십 년 동안 발목을 예순 개 잡았는데, 다 누구 집 애더라고요.\""
          en: "\"I can leave the water when I find someone to take my place. I've had sixty ankles in thirty years. They were all somebody's child.\""
        choices:
          - label: { ko: 잘 놓아줬다고 한다, en: Say it was right to let go }
            text:
              ko: 동네에서는 그 저수지가 사람을 밀어 올린다고들 한단다. 몰랐던 모양이다.
              en: "People say that nobody can drown in that reservoir: something pushes you up. It had not heard."
            teaches: guard
          - label: { ko: 그 규칙은 누가 정했냐고 묻는다, en: Ask who made that rule }
            text:
              ko: "\"…앞사람이요.\" 물이 부글부글 끓기 시작한다."
              en: "\"The one before me.\" The washing-up water begins to boil."
            teaches: damage
      - text:
          ko: "\"마른 수건이 어떤 느낌이었는지 생각이 안 나요. 그게 제일 억울해요.\""
          en: "\"I can't remember what a dry towel feels like. Of everything, I mind that most.\""
        choices:
          - label: { ko: 볕에 말린 수건을 가져온다, en: Bring one in off the line }
            text:
              ko: 금방 젖는다. 또 가져온다. 열아홉 장째에 정수리가 잠깐 보송했다.
              en: It is soaked at once. You bring another. With the nineteenth, the top of its head is briefly fluffy.
            teaches: guard
          - label: { ko: 생닭을 대신 담가 본다, en: Put a chicken in its place }
            text:
              ko: 염지도 자리는 자리인 모양이다. 하룻밤 물 밖에서 자고, 제 발로 돌아왔다.
              en: Brining, it seems, counts. It spends one night in a bed, and comes back of its own accord.
            teaches: haste
    farewell:
      ko: 물귀신이 소매를 잡았다가, 처음으로 먼저 놓는다. 물 빠지는 소리가 길다.
      en: It takes your sleeve and, for the first time, is the one to let go. The sink is a long while draining.
    epilogue:
      distant:
        ko: 물귀신은 설거지통에 산다. 수도 요금이 조금 이상하다.
        en: The water ghost lives in the sink. There is something odd about the water bill.
      close:
        ko: 물귀신은 여름마다 저수지 안전 요원으로 나간다. 발목 잡는 솜씨로 열한 명을 건졌다.
        en: The water ghost spends its summers as lifeguard at the reservoir. It has saved eleven, all by the ankle.
  - id: toad
    greeting:
      ko: "\"자네 집이 헌 집인가? 그럼 가 봐야겠군.\""
      en: "\"Is yours an old house? Then I had better have a look at it.\""
    cry: { ko: "\"안으로 들게.\"", en: "\"Get indoors.\"" }
    talks:
      - text:
          ko: 금두꺼비가 벽을 두드려 보고 혀를 찬다. "북향에, 누수에, 귀신까지. 얼마 주고 들어왔나?"
          en: The gold toad taps the wall and tuts. "North-facing, damp, and haunted. What are you paying for this?"
        choices:
          - label: { ko: 액수를 말한다, en: Tell it }
            text:
              ko: 눈이 평소보다 더 튀어나온다. 건물주를 만나겠다며 몸을 부풀린다.
              en: Its eyes stand out even further. It inflates, and asks where the landlord lives.
            teaches: damage
          - label: { ko: 귀신은 내가 들였다고 한다, en: Say you brought the ghosts }
            text:
              ko: "\"그럼 옵션이구먼.\" 감정가를 조금 올려 적는다."
              en: "\"Fixtures and fittings, then.\" It revises the valuation upwards."
            teaches: guard
      - text:
          ko: "\"밑 빠진 독을 등으로 막아 준 적이 있네. 그 아가씨는 원님한테 시집갔지. 나는 아직 비 오면 등이 쑤셔.\""
          en: "\"I once plugged a broken water jar with my back, for a girl in a hurry. She married a magistrate. I still feel it when it rains.\""
        choices:
          - label: { ko: 파스를 붙여 준다, en: Put a plaster on it }
            text:
              ko: 사백 년 만에 받는 사례란다. 떨어진 뒤에도 붙이고 다닌다.
              en: It is the first thanks it has had in four hundred years. It wears the plaster long after it stops sticking.
            teaches: guard
          - label: { ko: 청구서를 써 준다, en: Draw up an invoice }
            text:
              ko: 이자까지 치니 고을 하나 값이다. 보내지는 않고 가끔 꺼내 본다.
              en: With interest it comes to a small province. It never sends it, but likes to take it out and look.
            teaches: haste
      - text:
          ko: "\"평생 남한테 새 집을 줬지. 받은 헌 집은 다 모래였고. 실은 나, 집이 없네.\""
          en: "\"All my life I have given new houses for old, and the old ones were all sandcastles. The truth is, I have nowhere to live.\""
        choices:
          - label: { ko: 손등에 모래를 덮고 노래한다, en: "Build it one, and sing the song" }
            text:
              ko: 헌 집 줄게, 새 집 다오. 손을 빼자 기와가 얹혀 있다. 등에 꼭 맞는다.
              en: Toad, toad, new for old. When you draw your hand out of the sand, it has a tiled roof, and fits its back.
            teaches: guard
          - label: { ko: 여기가 집 아니냐고 한다, en: Ask what it thinks this is }
            text:
              ko: "\"북향에 누수에…\" 목이 멘다. 등에서 조그만 지붕이 솟는다."
              en: "\"North-facing,\" it says, \"damp,\" and cannot go on. A little roof rises from its back."
            teaches: damage
    farewell:
      ko: "\"보증금은 됐네.\" 금두꺼비가 앉았던 자리에 동그랗게 새 장판이 깔려 있다."
      en: "\"Keep the deposit.\" Where it used to sit there is a perfect circle of new floor."
    epilogue:
      distant:
        ko: 금두꺼비는 뒷마당 시세를 날마다 알려 준다. 묻지 않았다.
        en: The gold toad tells you daily what the yard would fetch. You have not asked.
      close:
        ko: 금두꺼비는 집 없는 귀신들에게 빈집을 알선한다. 수수료는 파리 두 마리다.
        en: The gold toad finds empty houses for homeless ghosts. Its commission is two flies.
  - id: snail-bride
    greeting:
      ko: "돌아보니 껍데기뿐이다. 옆에 쪽지가 있다. '들고 가셔도 돼요.'"
      en: "When you turn round there is only a shell, and a note. \"You may carry me.\""
    cry: { ko: "'식기 전에 드세요.'", en: "\"Eat it while it's hot.\"" }
    talks:
      - text:
          ko: 밥상 위에 쪽지가 있다. '국이 짰나요. 반을 남기셨길래.' 물독 속에서 누가 숨을 죽인다.
          en: "There is a note on the table: \"Was the soup too salty? You left half.\" In the water jar, somebody is holding her breath."
        choices:
          - label: { ko: 반은 그쪽 몫이라고 쓴다, en: "Write: the other half was yours" }
            text:
              ko: 다음 날 그릇이 비어 있다. 쪽지에 '좀 짜네요'라고 적혀 있다.
              en: Next day the bowl is empty. The note says, "It was a bit salty."
            teaches: guard
          - label: { ko: 내가 한 상 차려 놓고 숨는다, en: "Lay a meal yourself, and hide" }
            text:
              ko: 둘 다 숨어서 밥이 식었다. 물독에서 킥킥 소리가 난다.
              en: With both of you hiding, it goes cold. There is a giggle from the jar.
            teaches: haste
      - text:
          ko: 물독 속에서 목소리만 난다. "전에는 들키자마자 혼인했어요. 밥을 잘한다고요. 밥 말고 뭘 좋아하는지는 안 묻던데요."
          en: A voice from the jar. "Last time, the moment I was seen I was married, on account of my cooking. He never asked what else I liked."
        choices:
          - label: { ko: 뭘 좋아하냐고 묻는다, en: Ask what else she likes }
            text:
              ko: "\"권투요.\" 그날부터 밤마다 물독에서 중계 소리가 난다."
              en: "\"Boxing.\" From then on, the jar has the late fight on every night."
            teaches: damage
          - label: { ko: 안 볼 테니 걱정 말라고 한다, en: Promise never to look }
            text:
              ko: 부엌에 들어갈 때 헛기침을 하기로 했다. 가끔 저쪽도 헛기침으로 답한다.
              en: You take to coughing before you enter the kitchen. Sometimes she coughs back.
            teaches: guard
      - text:
          ko: "\"돌아보셔도 돼요.\" 등 뒤에서 말한다. \"들키는 거 말고, 제가 나오는 걸로 하고 싶어요.\""
          en: "\"You can turn round,\" she says, behind you. \"I don't want to be caught this time. I want to come out.\""
        choices:
          - label: { ko: 천천히 돌아본다, en: Turn round slowly }
            text:
              ko: 생각보다 키가 크다. 첫마디는 양념통 자리가 다 틀렸다는 것이다.
              en: She is taller than you expected. Her first words are that the spices are all in the wrong place.
            teaches: guard
          - label: { ko: 부엌 열쇠를 어깨 너머로 준다, en: Pass the kitchen key back to her }
            text:
              ko: 열쇠를 받고 내 앞으로 걸어 나온다. 껍데기가 자개처럼 빛난다.
              en: She takes it and walks round in front of you. Her shell has turned to mother-of-pearl.
            teaches: damage
    farewell:
      ko: 물독이 비었다. 냉장고에 반찬이 열두 통, 날짜와 데우는 법이 적혀 있다.
      en: The jar is already empty. In the fridge are twelve boxes, each with a date and how to heat it.
    epilogue:
      distant:
        ko: 우렁각시를 본 사람은 아직 없다. 국은 늘 따뜻하다.
        en: Nobody has yet seen the snail bride. The soup is always hot.
      close:
        ko: 우렁각시는 점심 장사를 따로 한다. 간판에 제 이름을 걸었고, 주방은 훤히 트여 있다.
        en: The snail bride does lunches now, under her own name, in an open kitchen.
  - id: turtle
    greeting:
      ko: "\"토끼는 아니시옵니까. 아쉽사오나, 수색차 동행하겠사옵니다.\""
      en: "\"You are not a rabbit? A pity. I shall accompany you, in the course of my inquiries.\""
    cry: { ko: "\"반송이옵니다.\"", en: "\"Return to sender.\"" }
    talks:
      - text:
          ko: 별주부가 보고서를 쓰고 있다. "'토끼 간, 수배 중.' 천삼백 년째 같은 문장이옵니다. 달리 쓸 말이 없겠사옵니까."
          en: "The turtle is writing his report. \"'Rabbit's liver: enquiries continue.' I have sent that for thirteen centuries. Is there another way to put it?\""
        choices:
          - label: { ko: "'긍정적으로 검토 중'을 권한다", en: Suggest "at an advanced stage" }
            text:
              ko: 붓을 떨어뜨린다. 뭍의 행정이 이토록 발전했느냐고 묻는다.
              en: He drops his brush. He had no idea that administration had come so far on land.
            teaches: haste
          - label: { ko: 못 구했다고 쓰라고 한다, en: Suggest "I failed" }
            text:
              ko: 써 놓고 등딱지에 들어가 이틀을 안 나왔다. 답장은 '알았다' 한 줄이다.
              en: He writes it, and stays in his shell for two days. The reply says, "Noted."
            teaches: damage
      - text:
          ko: "\"간을 빼 두고 왔다는 말을 소신이 정말 믿었겠사옵니까. 등에 태우고 가는데, 심장 뛰는 게 등딱지로 다 들리더이다.\""
          en: "\"Do you suppose I really believed that he had left his liver at home? I had him on my back. I could feel his heart through my shell.\""
        choices:
          - label: { ko: 비밀을 지키겠다고 한다, en: Promise not to tell }
            text:
              ko: 바보로 남는 편이 낫단다. 판소리에 나올 때마다 조금 뿌듯하단다.
              en: He would rather go down as a fool. He is a little proud, whenever the story is told.
            teaches: guard
          - label: { ko: 충신이라고 불러 준다, en: Call him a loyal servant }
            text:
              ko: "\"누구에게 말이옵니까.\" 묻고는, 스스로 답을 찾은 얼굴이 된다."
              en: "\"To whom?\" he asks. Then he looks as though he has worked it out."
            teaches: damage
      - text:
          ko: "\"용왕님은 진작 나으셨다 하옵니다. 술을 끊으셔서. 그럼 소신은 이제 무엇을 구하러 다녀야 하옵니까.\""
          en: "\"I hear that His Majesty recovered long ago. He gave up drink. What, then, am I to go in search of?\""
        choices:
          - label: { ko: 파 한 단을 부탁한다, en: Ask for a bunch of scallions }
            text:
              ko: 나흘 만에 돌아왔다. 임무를 완수한 것은 처음이라며 파를 안고 운다.
              en: He is back in four days. It is the first mission he has ever completed, and he weeps into the scallions.
            teaches: haste
          - label: { ko: 퇴근이라는 것을 가르친다, en: Explain about clocking off }
            text:
              ko: 대야에 물을 받아 준다. 관모를 벗고 둥둥 뜬다. 그냥 자라 같다.
              en: You fill a basin. He takes off his hat and floats. He looks just like a turtle.
            teaches: guard
    farewell:
      ko: "\"하직 인사 올리옵니다.\" 별주부가 큰절을 하고 떠난다. 저녁에 보니 아직 마당이다."
      en: "\"I humbly take my leave.\" He bows to the floor and departs. At supper time he is still crossing the yard."
    epilogue:
      distant:
        ko: 별주부는 봄에 나간 배달에서 곧 돌아올 예정이다.
        en: The turtle courtier is expected back shortly from a delivery that he took in spring.
      close:
        ko: 별주부는 용궁에 사직서를 냈다. 요즘은 토끼와 바둑을 둔다. 간 이야기는 서로 안 한다.
        en: The turtle courtier has left the palace. He plays go with a rabbit on Sundays, and neither mentions liver.
  - id: imugi
    greeting:
      ko: "\"나 뭐로 보여? 아니, 지금 말하지 마. 천천히 보고 말해.\""
      en: "\"What do I look like to you? No, don't say yet. Take your time.\""
    cry: { ko: "\"용 같지?\"", en: "\"Dragonish, no?\"" }
    talks:
      - text:
          ko: "\"나 뭐로 보여?\" 이무기가 아무렇지 않은 척 묻는다. 승천할 때 누가 뱀이라고 하면 천 년을 다시 해야 한다."
          en: "\"What do I look like to you?\" it asks, casually. If anyone says \"snake\" as it rises, it has to do the thousand years again."
        choices:
          - label: { ko: 거의 용이라고 한다, en: Very nearly a dragon }
            text:
              ko: "\"거의?\" 꼬리가 바닥을 친다. 좋아서 그러는 것이다. 접시가 여섯 장 깨졌다."
              en: "\"Very nearly?\" Its tail thumps the floor with pleasure. That is six plates."
            teaches: damage
          - label: { ko: 이무기로 보인다고 한다, en: An imugi }
            text:
              ko: "\"그 이름 제대로 불러 준 사람 처음이야.\" 싫지는 않은 눈치다."
              en: "\"Nobody's ever got that right before.\" It does not seem to mind."
            teaches: guard
      - text:
          ko: "\"지난번엔 구름까지 갔어. 밑에서 애가 '엄마, 뱀!' 하더라. 근데 그 애, 되게 신나 보였어. 미워할 수가 없어.\""
          en: "\"Last time I got as far as the clouds. Then a little girl shouted, 'Mum, a snake!' She looked so thrilled. I can't even hate her.\""
        choices:
          - label: { ko: 동네 애들에게 용을 가르친다, en: Teach the local children "dragon" }
            text:
              ko: 이제 애들은 지렁이를 보고도 용이라고 한다. 지렁이 몇이 승천했다.
              en: They now say it of anything long. Several earthworms have ascended.
            teaches: haste
          - label: { ko: 떨어질 때 아팠냐고 묻는다, en: Ask if the fall hurt }
            text:
              ko: 다들 아깝다고만 했지 그건 안 물었단다. 아팠단다. 많이.
              en: Everyone said what a pity; nobody asked that. Yes, it says. A lot.
            teaches: guard
      - text:
          ko: 비 오는 밤이다. "오늘이 천 년째야. 근데 올라가면 여기 못 오잖아. 그냥 뱀이라고 해 줄래?"
          en: It is raining. "Tonight's the thousand years. But if I go up, I can't be here. Would you just say 'snake'?"
        choices:
          - label: { ko: "\"용이다!\" 하고 외친다", en: Shout "Dragon!" }
            text:
              ko: 하늘이 갈라진다. 십 분 뒤 용이 내려온다. 출퇴근해도 된단다.
              en: The sky splits. Ten minutes later a dragon comes down. It turns out that one can commute.
            teaches: damage
          - label: { ko: 용도 배달은 시킨다고 한다, en: Say that you deliver to heaven }
            text:
              ko: 웃다가 그만 떠올랐다. 비늘이 파래진 채로 묻는다. "그냥 여기서 먹고 가도 되지?"
              en: It laughs so hard that it leaves the ground. Blue and horned, it asks if it can still eat in.
            teaches: haste
    farewell:
      ko: "\"하늘에 긴 거 지나가면, 알지? 말 잘해야 돼.\" 이무기가 도랑을 따라 내려간다."
      en: "\"If you see something long go over, you know what to say.\" It slides away down the ditch."
    epilogue:
      distant:
        ko: 이무기는 내년이 진짜 천 년째라고 한다. 작년에도 그랬다.
        en: The imugi says that next year is the real thousandth. It said so last year.
      close:
        ko: 올해 산밑동에는 비가 꼭 필요한 날에만 왔다. 이무기는 모르는 일이라며 닭을 뜯는다.
        en: This year it rained in Foothill only when it was wanted. The imugi, busy with a drumstick, knows nothing about it.
