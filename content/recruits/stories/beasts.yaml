recruitStories:
  - id: fox-kit
    greeting:
      ko: "\"잡힌 거 아니야. 내가 너를 잡은 거야.\" 끈을 입에 물고 앞장선다."
      en: "\"You didn't catch me. I caught you.\" It takes the cord in its teeth and leads the way."
    cry: { ko: "\"봤어? 봤지?\"", en: "\"Did you see?\"" }
    talks:
      - text:
          ko: 새끼 여우가 재주를 넘더니 나로 둔갑했다. 키가 두 뼘이고 꼬리가 있다. "똑같지? 누가 진짜게?"
          en: The fox kit turns a somersault and becomes you. You are a foot tall and have a tail. "Which of us is the real one?"
        choices:
          - label: { ko: 정말 모르겠다고 한다, en: Say you honestly cannot tell }
            text:
              ko: 의기양양하게 내 대신 계산대에 선다. 안 보인다.
              en: It marches off to take your place at the till, behind which it cannot be seen.
            teaches: haste
          - label: { ko: 꼬리를 살짝 잡는다, en: Take hold of the tail }
            text:
              ko: 펑. 분해서 밤새 연습한다. 아침에는 세 뼘이다.
              en: Pop. It practises furiously all night. By morning you are a foot and a half.
            teaches: damage
      - text:
          ko: "\"꼬리는 백 년에 하나씩 난대. 사람을 속이면 더 빨리 나고. 근데 속이고 나면 배가 아파.\""
          en: "\"You get a tail every hundred years, or quicker if you trick people. But tricking people gives me tummy ache.\""
        choices:
          - label: { ko: 배를 문질러 준다, en: Rub its tummy }
            text:
              ko: 사실 어제 닭강정도 자기가 먹었단다. 그래서 아픈 걸 수도 있다.
              en: It confesses that it also ate yesterday's candied bites. That may be a factor.
            teaches: guard
          - label: { ko: 깜짝 선물도 속임수라고 한다, en: Point out that surprises count }
            text:
              ko: 다음 날 신발 속에 죽은 매미가 있다. 깜짝 놀라 준다. 진심으로.
              en: Next day there is a dead cicada in your shoe. You do not have to act.
            teaches: haste
      - text:
          ko: 산에서 돌아오니 새끼 여우가 자는 척을 한다. 걱정 안 했단다. 문 앞 흙이 작은 발자국으로 반들반들하다.
          en: When you get home the kit is pretending to be asleep. It was not worried, it says. The earth by the door is worn smooth with small prints.
        choices:
          - label: { ko: 속아 준다, en: Let yourself be fooled }
            text:
              ko: "\"속았지!\" 퐁, 퐁. 꼬리가 둘 더 난다. 배도 안 아프단다."
              en: "\"Fooled you!\" Pop, pop: two more tails, and no tummy ache at all."
            teaches: guard
          - label: { ko: 나도 안 보고 싶었다고 한다, en: Say you did not miss it either }
            text:
              ko: 둘 다 속았으니 두 개란다. 정말로 두 개가 난다.
              en: That is two tricks, it says, so it should get two tails. It does.
            teaches: damage
    farewell:
      ko: "\"나 안 울어. 이거 둔갑이야.\" 새끼 여우가 우는 여우로 둔갑한 채 산으로 간다."
      en: "\"I'm not crying, it's a disguise.\" It goes off up the mountain, disguised as a fox that is crying."
    epilogue:
      distant:
        ko: 새끼 여우는 동네에서 좀 이상한 강아지로 통한다.
        en: The fox kit is known locally as a rather odd puppy.
      close:
        ko: 새끼 여우는 봄에 초등학교에 들어간다. 꼬리는 가방에 넣기로 했다.
        en: The fox kit starts school in spring. The tails will go in the satchel.
  - id: changgwi
    greeting:
      ko: "\"호랑이 말고 다른 데로 모셔도 된다고요?\" 등불 든 손이 떨린다."
      en: "\"You mean I can take people somewhere that isn't a tiger?\" The lantern is shaking."
    cry: { ko: "\"발밑 조심하세요.\"", en: "\"Mind the step.\"" }
    talks:
      - text:
          ko: "\"이쪽입니다, 이쪽으로 오시면…\" 창귀가 나를 안내하다 멈춘다. \"죄송합니다. 이쪽은 호랑이네요. 몸에 배어서.\""
          en: "\"This way, please, just along here.\" The thrall stops. \"I'm so sorry. This way is the tiger. Force of habit.\""
        choices:
          - label: { ko: 화장실 안내부터 연습시킨다, en: Have it show people the toilet }
            text:
              ko: 열 명 중 아홉이 무사히 다녀왔다. 한 명은 찾고 있다.
              en: Nine out of ten come back. You are looking into the other.
            teaches: haste
          - label: { ko: 말해 줘서 고맙다고 한다, en: Thank it for saying so }
            text:
              ko: 중간에 멈춘 건 처음이란다. 제 발을 신기하게 내려다본다.
              en: It has never stopped halfway before. It looks at its feet with interest.
            teaches: guard
      - text:
          ko: "\"창귀는 아는 사람부터 부릅니다. 그래서 식구들 이름을 일부러 잊었습니다. 잘했지요? 그런데 뭘 잊었는지 가끔 궁금합니다.\""
          en: "\"A thrall calls its own family first. So I made myself forget their names. That was right, wasn't it? Only I do wonder, sometimes.\""
        choices:
          - label: { ko: 잘했다고 한다, en: Say that it was right }
            text:
              ko: 덕분에 어딘가에서 누가 늙어 죽었을 것이다. 그 말에 등불이 오래 흔들린다.
              en: Thanks to that, somebody somewhere died of old age. Its lantern trembles for a long time.
            teaches: guard
          - label: { ko: 내 이름은 외워도 된다고 한다, en: Say it may learn yours }
            text:
              ko: 불러도 안 따라갈 자신이 있다고 했다. 조심조심 불러 본다. 안 갔다. 기뻐한다.
              en: You promise not to come when called. It tries, very softly. You stay put, and it is overjoyed.
            teaches: damage
      - text:
          ko: 산에서 호랑이 울음이 들린다. 창귀가 벌떡 일어나 문고리를 잡는다. "부르십니다. 가야 하는데. 가야 하는데요."
          en: A tiger calls on the mountain. The thrall is at the door at once. "That's for me. I have to go. I do have to go."
        choices:
          - label: { ko: 근무 중이라고 산에 소리친다, en: Shout that it is on shift }
            text:
              ko: 산이 조용해진다. 한참 뒤 작게 어흥, 한다. 알았다는 뜻이란다.
              en: The mountain goes quiet. At length there is a small roar, which apparently means "fair enough".
            teaches: damage
          - label: { ko: 매실차를 내민다, en: Put down a cup of plum tea }
            text:
              ko: 창귀는 신 것을 못 지나친다. 다 마시니 울음이 그쳤다. 일부러 천천히 마셨단다.
              en: No thrall can pass anything sour. By the last sip the calling has stopped. It admits to having sipped slowly.
            teaches: guard
    farewell:
      ko: "\"나오지 마십시오. 저를 따라오시면 안 됩니다.\" 창귀가 처음으로 혼자 길을 간다."
      en: "\"Please don't see me out. You must never follow me.\" For the first time, it takes a road alone."
    epilogue:
      distant:
        ko: 창귀가 데려온 손님들은 모두 무사히 집에 갔다. 날마다 세어 본다.
        en: Everyone whom the tiger's thrall has shown in has gone home again. You count them daily.
      close:
        ko: 창귀는 등산로 갈림길에 서서 호랑이 없는 쪽을 알려 준다. 그 길 끝에는 닭집이 있다.
        en: The tiger's thrall stands at the fork and shows hikers the way with no tiger. It ends at a chicken shop.
  - id: jangsanbeom
    greeting:
      ko: "\"따라올래?\" 내 목소리다. \"그래, 좋아.\" 그것도 내 목소리다."
      en: "\"Coming along?\" it asks, in your voice. \"Love to,\" it answers, also in your voice."
    cry: { ko: "\"얘들아, 밥 먹어라!\"", en: "\"Dinner, everyone!\"" }
    talks:
      - text:
          ko: 등 뒤에서 내 목소리가 말한다. "아이고, 허리야." 장산범이다. 내가 제일 자주 하는 말이란다.
          en: Behind you, your own voice says, "Oof, my back." It is the white mimic. That, apparently, is what you say most.
        choices:
          - label: { ko: 두 번째는 뭐냐고 묻는다, en: Ask what comes second }
            text:
              ko: "\"밥은 먹었어?\" 내 목소리가 저렇게 다정한 줄 몰랐다."
              en: "\"Have you eaten?\" You had no idea that you sounded so kind."
            teaches: guard
          - label: { ko: 장산범 흉내로 받아친다, en: Do an impression of it back }
            text:
              ko: 흉내를 당한 건 처음이다. 털이 다 선다. 또 해 달란다.
              en: Nobody has ever done it before. All its fur stands on end. It asks for more.
            teaches: haste
      - text:
          ko: 장산범이 모르는 할머니 목소리로 누군가를 부른다. 산에서 주운 목소리란다. 주인이 없어져서 제가 안 쓰면 사라진단다.
          en: The mimic is calling someone in an old woman's voice. It found the voice on the mountain. The owner is gone, and unless it is used it will go too.
        choices:
          - label: { ko: 부르는 이름을 찾아 준다, en: Find whom she was calling }
            text:
              ko: 일흔 된 아들이 와서 '밥 먹어라' 한마디를 듣고 갔다. 곱빼기를 시켰다.
              en: A man of seventy comes in to be told that his dinner is ready. He has seconds.
            teaches: guard
          - label: { ko: 다 꺼내 보라고 한다, en: Ask to hear them all }
            text:
              ko: 사백 명이다. 밤새 마당이 장날 같았다.
              en: There are four hundred. All night the yard sounds like market day.
            teaches: damage
      - text:
          ko: 장산범이 이 사람 저 사람 목소리를 이어 붙여 말한다. "내 / 목소리는 / 이상해서 / 들으면 / 다 / 가 버려."
          en: It speaks in scraps of other people. "My / own voice / is so odd / that everybody / leaves."
        choices:
          - label: { ko: 안 간다고 하고 앉는다, en: Sit down and wait }
            text:
              ko: "\"…먀.\" 아주 작다. 웃지 않으려고 허벅지를 꼬집었다. 평생 비밀이다."
              en: "\"Mew,\" it says, very small. You bite your cheek. You will take this to the grave."
            teaches: guard
          - label: { ko: 내 노래부터 들려준다, en: Sing to it first }
            text:
              ko: 한 소절에 용기를 얻는다. 저것보다는 낫겠단다. "먀." 정말 낫다.
              en: One verse is enough to give it confidence. "Mew," it says. It is indeed better.
            teaches: damage
    farewell:
      ko: 장산범이 내 목소리로 말한다. "가지 마." 그러고는 고개를 끄덕이고 간다. 나는 아무 말도 안 했는데.
      en: "\"Don't go,\" says the mimic, in your voice. Then it nods, and goes. You had not said anything."
    epilogue:
      distant:
        ko: 장산범은 가끔 내 목소리로 닭을 주문한다. 계산도 내 앞으로 한다.
        en: The white mimic sometimes orders chicken in your voice, on your account.
      close:
        ko: 명절이면 장산범 앞에 줄이 선다. 다들 그리운 목소리로 잔소리를 한마디씩 듣고 간다.
        en: On feast days there is a queue for the white mimic. People come to be nagged once more in a voice they miss.
  - id: gumiho
    greeting:
      ko: "\"사대 보험은 되나요? 간은 끊었어요. 거의요.\""
      en: "\"Is there a pension? I've given up liver. Very nearly.\""
    cry: { ko: "\"여기 좀 봐요.\"", en: "\"Eyes on me.\"" }
    talks:
      - text:
          ko: "\"사람 되는 연습 중이에요. 봐 주세요.\" 구미호가 한숨을 쉬고 말한다. \"아, 출근하기 싫다. 어때요?\""
          en: "\"I'm practising being human. Watch.\" The fox sighs, and says, \"I can't believe it's only Tuesday. How was that?\""
        choices:
          - label: { ko: 완벽하다고 한다, en: Say it was perfect }
            text:
              ko: 기뻐서 꼬리가 아홉 개 다 나온다. 처음부터 다시 한다.
              en: She is so pleased that all nine tails come out. She starts again.
            teaches: haste
          - label: { ko: 눈이 너무 살아 있다고 한다, en: Say the eyes are too alive }
            text:
              ko: 일주일 마감조를 시켰다. 이제 구별이 안 된다.
              en: You give her a week of closing shifts. Now nobody could tell.
            teaches: damage
      - text:
          ko: "\"백 일만 안 들키면 사람이 된대서 세 번 해 봤어요. 세 번 다 아흔아홉째 날에 남편이 문을 열더라고요.\""
          en: "\"A hundred days without being found out, and I'd be human. I've tried three times. Each husband opened the door on day ninety-nine.\""
        choices:
          - label: { ko: 남자 보는 눈을 탓한다, en: Question her taste in husbands }
            text:
              ko: 간 보는 눈만 있었단다. 제 농담에 제가 웃는다.
              en: She only ever looked at their livers, she says, and laughs at her own joke.
            teaches: damage
          - label: { ko: 다 알고 시작하면 어떠냐고 한다, en: Point out that you already know }
            text:
              ko: "\"들킬 수가 없네요, 그럼.\" 달력에 조그맣게 1이라고 쓴다."
              en: "\"Then I can't be found out.\" She writes a small 1 on the calendar."
            teaches: guard
      - text:
          ko: "\"내일이 백 일째예요. 사람이 되면 늙고, 허리 아프고, 죽잖아요. 사장님은 그게 할 만해요?\""
          en: "\"Tomorrow is the hundredth day. Humans get old, and get bad backs, and die. Do you find it's worth it?\""
        choices:
          - label: { ko: 닭이 맛있는 날은 그렇다고 한다, en: On days when the chicken is good }
            text:
              ko: 밤새 고민하더니 제 손으로 꼬리를 내보인다. "다음 백 일에요. 이렇게 망설이는 게 사람 같아서 좋아요."
              en: She thinks all night, then shows a tail on purpose. "Next time. I'm enjoying the dithering. It feels so human."
            teaches: guard
          - label: { ko: 꼬리가 아깝다고 한다, en: Say you would miss the tails }
            text:
              ko: 그 말을 천 년 기다린 줄은 저도 몰랐단다. 달력을 뜯어 버린다.
              en: She had not known that she was waiting a thousand years to hear that. She tears up the calendar.
            teaches: damage
    farewell:
      ko: "\"퇴사라는 것도 해 보네요. 정말 사람 같다.\" 구미호가 상자에 화분을 담아 안고 나간다."
      en: "\"So this is leaving a job. How very human.\" She walks out with a pot plant in a cardboard box."
    epilogue:
      distant:
        ko: 구미호는 연말정산을 해 보고 사람 되는 것을 다시 생각하고 있다.
        en: The nine-tailed fox has done a tax return, and is having second thoughts about humanity.
      close:
        ko: 구미호는 흰머리 한 올을 발견하고 온 동네에 자랑했다. 원래 흰 여우라는 말은 아무도 안 했다.
        en: The nine-tailed fox has found a white hair and shown the whole lane. Nobody has mentioned that she is a white fox.
  - id: mountain-lord
    greeting:
      ko: "\"잡힌 것이 아니다. 산 아래를 시찰하려던 참이다.\" 목에서 그르릉 소리가 난다."
      en: "\"We are not caught. We had been meaning to inspect the lowlands.\" He is purring."
    cry: { ko: "\"물렀거라.\"", en: "\"Make way.\"" }
    talks:
      - text:
          ko: 산군이 닭 상자에 앞발 하나를 넣고 앉아 있다. "시찰 중이다. 더 큰 것은 없느냐."
          en: The Lord of the Mountain is sitting with one paw in a chicken box. "I am inspecting it. Is there a larger?"
        choices:
          - label: { ko: 냉장고 상자를 구해 온다, en: Find the box the fridge came in }
            text:
              ko: 시찰은 열네 시간 걸렸다. 가게 전체가 골골 울린다.
              en: The inspection takes fourteen hours. The whole building purrs.
            teaches: guard
          - label: { ko: 떡 하나 주면 준다고 한다, en: Ask for a rice cake first }
            text:
              ko: "\"그건 내 대사다.\" 그러면서도 어디서 떡을 구해 온다."
              en: "\"That is my line.\" All the same, he goes and finds one."
            teaches: damage
      - text:
          ko: "\"곶감이라는 자를 아느냐. 우는 아이도 그치게 한다는. 이 집에 있다고 들었다.\" 꼬리가 다리 사이에 있다."
          en: "\"Do you know one Dried Persimmon? He can silence a child that even I cannot. I hear he is in this house.\" His tail is between his legs."
        choices:
          - label: { ko: 곶감을 꺼내 보여 준다, en: Show him one }
            text:
              ko: 오백 년을 이것에게 쫓겼느냐고 한다. 먹는다. 복수는 달다.
              en: "\"Five hundred years I have run from this?\" He eats it. Revenge is sweet, and slightly chewy."
            teaches: damage
          - label: { ko: 내가 지켜 주겠다고 한다, en: Promise to protect him }
            text:
              ko: 누가 지켜 준다는 말은 처음이란다. 내 뒤에 숨는다. 많이 남는다.
              en: Nobody has ever offered. He gets behind you. A good deal of him is left over.
            teaches: guard
      - text:
          ko: "\"밤마다 울어 본다. 백 년째 대답이 없다. 이 땅에 범은 이제 나 하나인 게지. 알면서도 운다.\""
          en: "\"Each night I call, and for a hundred years nothing has answered. I am the last tiger in this land. I know that. Still I call.\""
        choices:
          - label: { ko: 지붕에 올라 어흥 한다, en: Climb on the roof and roar }
            text:
              ko: 형편없는 소리다. 산군이 한참 있다가 답한다. 발음이 틀렸다고, 내일 또 하라고.
              en: "It is a wretched noise. After a long time he answers: your accent is poor, and you are to try again tomorrow."
            teaches: damage
          - label: { ko: 골목 고양이들을 불러 모은다, en: Round up the alley cats }
            text:
              ko: 열두 마리가 야옹 한다. "…작아졌구나, 다들." 하나씩 핥아 준다.
              en: Twelve of them mew at him. "How small you have all become," he says, and washes each in turn.
            teaches: guard
    farewell:
      ko: "\"산을 너무 오래 비웠다.\" 산군이 일어선다. 상자는 가져간다."
      en: "\"I have left the mountain too long.\" He rises, with great dignity. He takes the box."
    epilogue:
      distant:
        ko: 산군은 가게를 제 영토의 별채로 친다. 골목에 쥐가 없다. 개도 없다.
        en: The Lord of the Mountain regards the shop as an annexe. There are no rats in the lane, and no dogs.
      close:
        ko: 밤마다 산에서 범이 울면 닭집 지붕에서 누가 답한다. 동네에서는 그걸로 마감 시간을 안다.
        en: Each night a tiger calls from the mountain, and someone answers from your roof. The lane sets its clocks by it.
