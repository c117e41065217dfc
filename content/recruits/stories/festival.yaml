recruitStories:
  - id: jangseung
    greeting:
      ko: "\"삼백 년 만에 누가 같이 가자는구나.\" 무서운 얼굴로 뿌리를 뽑는다. 기뻐하는 중이다."
      en: "\"Three hundred years, and nobody has asked me along.\" It uproots itself with a terrible scowl. It is delighted."
    cry: { ko: "\"게 섰거라!\"", en: "\"Halt!\"" }
    talks:
      - text:
          ko: "\"웃는 얼굴로 깎아 달랬는데 목수가 술을 마셨다. 삼백 년째 인사할 때마다 애가 운다.\""
          en: "\"I was meant to be smiling, but the carpenter had been drinking. For three hundred years, whenever I say hello, a child cries.\""
        choices:
          - label: { ko: "'웃는 중' 팻말을 걸어 준다", en: "Hang a sign on it: SMILING" }
            text:
              ko: 아이 하나가 읽고 손을 흔든다. 장승에서 송진이 흐른다.
              en: One child reads it, and waves. Resin runs down the totem's face.
            teaches: guard
          - label: { ko: 그 얼굴이라 든든하다고 한다, en: Say that face makes you feel safe }
            text:
              ko: 더 무섭게 해 보겠단다. 지나가던 역신이 이사를 갔다.
              en: It offers to try harder. A passing plague moves to another district.
            teaches: damage
      - text:
          ko: "\"길 건너에 지하여장군이 있었다. 이백 년을 마주 보고 섰는데 말을 못 붙였다. 길 넓힐 때 실려 갔다.\""
          en: "\"There was a lady totem across the road. We faced each other for two hundred years, and I was working up to it. Then they widened the road.\""
        choices:
          - label: { ko: 박물관을 수소문한다, en: Ring round the museums }
            text:
              ko: 민속관 2층에 있다. 전화를 바꿔 줬다. 둘 다 한 시간 동안 말이 없다. 좋았단다.
              en: She is on the second floor of one. You hold the telephone. Neither speaks for an hour. It went well, it says.
            teaches: haste
          - label: { ko: 무슨 말을 하려 했냐고 묻는다, en: Ask what it meant to say }
            text:
              ko: "\"'거기 볕은 잘 드오.'\" 이백 년 걸린 말치고 좋다."
              en: "\"'Do you get the sun, over there?'\" For two hundred years' work, it is not bad."
            teaches: guard
      - text:
          ko: "\"장승은 마을이 시작되는 데 선다. 내 마을은 물 밑에 있다. 나는 이제 어디를 등지고 서야 하나.\""
          en: "\"A totem stands where the village begins. Mine is under the reservoir. What am I to keep at my back?\""
        choices:
          - label: { ko: 가게 앞에 자리를 파 준다, en: Dig it a place by the door }
            text:
              ko: 인구를 묻기에 산 것 하나, 나머지 여럿이라고 했다. 큰 마을이란다.
              en: It asks the population. One living, you say, and sundry. A fair-sized village, it says.
            teaches: guard
          - label: { ko: 내 앞에 서라고 한다, en: Tell it to stand in front of you }
            text:
              ko: 걸어 다니는 마을은 처음이란다. 그날부터 한 발짝도 안 비킨다.
              en: It has never had a village that walked about. It has not given an inch since.
            teaches: damage
    farewell:
      ko: "\"여기서 산까지 오 리.\" 장승이 마지막으로 길을 일러 준다. \"산에서 여기까지도 오 리다. 잊지 않으마.\""
      en: "\"From here to the mountain, two miles,\" it says. \"And from the mountain to here, two miles. I shall remember that.\""
    epilogue:
      distant:
        ko: 성난 장승은 주차 금지 표지로 일한다. 어긴 차는 한 대도 없다.
        en: The angry totem works as a No Parking sign. It has never been disobeyed.
      close:
        ko: 성난 장승 옆에 박물관에서 빌려 온 장승이 하나 더 섰다. 볕이 잘 드는 쪽이다.
        en: Beside the angry totem stands another, on loan from a museum. She has the sunny side.
  - id: wood-fish
    greeting:
      ko: "\"이 또한 인연입니다. 그 가게에는 채식 메뉴도 있겠지요. 없어도 갑니다.\""
      en: "\"This too is karma. Your shop has a vegetarian option, no doubt. I shall come if it has not.\""
    cry: { ko: "\"깨어나십시오.\"", en: "\"Wake up.\"" }
    talks:
      - text:
          ko: "\"소승은 육식을 아니 합니다.\" 목어가 말한다. 입가에 튀김 가루가 묻었다. \"속이 비어서, 지나갈 뿐입니다.\""
          en: "\"I take no meat,\" says the wooden fish, with crumbs on its lip. \"Being hollow, I merely let it pass through.\""
        choices:
          - label: { ko: 그럼 한 마리 더 지나가게 한다, en: Let another pass through }
            text:
              ko: "\"제행무상.\" 양념 쪽이 더 무상하단다."
              en: "\"All things are fleeting.\" The spicy ones, it finds, are especially so."
            teaches: haste
          - label: { ko: 못 본 것으로 한다, en: See nothing }
            text:
              ko: 보고도 못 보는 경지라며 나를 스승으로 모시려 한다.
              en: To look and not see is a high attainment. It asks to become your pupil.
            teaches: guard
      - text:
          ko: "\"전생에 게으른 중이었습니다. 벌로 물고기가 되어 천 년을 뜬눈입니다. 졸린 것은 그대로입니다.\""
          en: "\"I was a lazy monk, and for that I have been a fish for a thousand years, with no eyelids. I am still exactly as sleepy.\""
        choices:
          - label: { ko: 안대를 만들어 준다, en: Sew it a sleeping mask }
            text:
              ko: 사흘을 잤다. 깨어나 말하길, 깨달음이 별것 아니었단다.
              en: It sleeps for three days. On waking it reports that enlightenment is much the same.
            teaches: guard
          - label: { ko: 커피를 부어 준다, en: Pour coffee into it }
            text:
              ko: 새벽 예불이 8분 만에 끝났다. 온 동네가 일어났다.
              en: The dawn service is over in eight minutes. So is everybody's sleep.
            teaches: damage
      - text:
          ko: "\"절이 타던 밤, 아무도 저를 치지 않았습니다. 저는 다 보고 있었는데, 혼자서는 소리를 못 냅니다.\""
          en: "\"The night the temple burned, nobody struck me. I saw it all begin. But I cannot sound by myself.\""
        choices:
          - label: { ko: 지금 힘껏 쳐 준다, en: "Strike it now, hard" }
            text:
              ko: 삼백 년 묵은 소리가 산을 넘는다. 불이야, 하는 소리다. 그러고 나니 맑아진다.
              en: A note three centuries old goes over the mountain. It means "fire". The next one is quite clear.
            teaches: damage
          - label: { ko: 안에 닭 뼈를 하나 매단다, en: Hang a wishbone inside it }
            text:
              ko: 몸을 흔드니 딸그락 한다. 밤새 딸그락거린다. 아무도 뭐라 하지 않는다.
              en: It wriggles, and there is a clack. It clacks all night. Nobody says a word.
            teaches: haste
    farewell:
      ko: "\"만나면 헤어지는 법입니다.\" 목어가 담담히 말한다. 눈을 못 감아서 다 보인다."
      en: "\"All who meet must part,\" it says serenely. Having no eyelids, it cannot hide the rest."
    epilogue:
      distant:
        ko: 목어는 주방 타이머로 일한다. 닭이 다 되면 조금 슬픈 소리가 난다.
        en: The wooden fish serves as the kitchen timer. It sounds a little sad when the chicken is done.
      close:
        ko: 목어는 겨울밤 옆집 누전을 혼자 울어서 알렸다. 그러고는 안대를 쓰고 푹 잤다.
        en: One winter night the wooden fish smelt smoke next door, and woke the lane all by itself. Then it slept like a log.
  - id: moon-rabbit
    greeting:
      ko: "\"휴가예요! 뭐 찧을 거 없어요?\""
      en: "\"I'm on holiday! Have you anything that needs pounding?\""
    cry: { ko: "\"쿵덕!\"", en: "\"Heave-ho!\"" }
    talks:
      - text:
          ko: 옥토끼가 치킨무를 찧고, 냅킨을 찧고, 리모컨을 본다. "쉬는 중이에요. 쉬는 건 이렇게 하는 거 맞죠?"
          en: The moon rabbit has pounded the radish and the napkins, and is eyeing the remote. "I'm relaxing. This is how it's done, isn't it?"
        choices:
          - label: { ko: 절굿공이를 뺏고 눕힌다, en: Confiscate the pestle }
            text:
              ko: 누워서 뒷발로 허공을 찧는다. 한 시간쯤 지나자 느려진다.
              en: It lies there pounding the air with its feet. After an hour or so it slows down.
            teaches: guard
          - label: { ko: 마늘 한 접을 준다, en: Give it a sack of garlic }
            text:
              ko: "\"취미로 하니까 다르네요!\" 똑같아 보인다."
              en: "\"It's so different when it's a hobby!\" It looks the same."
            teaches: damage
      - text:
          ko: 옥토끼가 달을 올려다본다. "여기서 보니까 예쁘네요. 저 얼룩이 저예요? 다들 저걸 보고 소원을 빌었어요? 전 일만 했는데."
          en: It looks up at the moon. "It's pretty from here. Is that smudge me? People made wishes on that? I was only working."
        choices:
          - label: { ko: 그래서 좋았다고 한다, en: Say that was the comfort of it }
            text:
              ko: 밤에 일하는 게 나 혼자가 아니어서. 옥토끼가 귀로 눈을 가린다.
              en: It meant that you were not the only one up. The rabbit pulls its ears over its eyes.
            teaches: guard
          - label: { ko: 소원을 하나 빌어 보라고 한다, en: Tell it to make a wish }
            text:
              ko: "\"주 5일.\" 달이 못 들은 척 구름에 숨는다."
              en: "\"Weekends.\" The moon goes behind a cloud."
            teaches: haste
      - text:
          ko: "\"제가 찧던 게 불사약이거든요. 한 알 챙겨 왔어요. 드릴까요? 대신 영원히 일하게 돼요. 제가 먹어 봐서 알아요.\""
          en: "\"What I pound is the elixir of life. I brought one pill. Do you want it? You do end up working for ever. I speak from experience.\""
        choices:
          - label: { ko: 사양하고 떡이나 하자고 한다, en: Ask for rice cakes instead }
            text:
              ko: 먹으면 없어지는 걸 만든 건 처음이란다. 없어지는 걸 보며 손뼉을 친다.
              en: It has never made anything that gets used up. It claps as each one goes.
            teaches: guard
          - label: { ko: 튀김기에 먹인다, en: Give it to the fryer }
            text:
              ko: 튀김기가 부르르 떤다. 옥토끼가 동료가 생겼다며 토닥인다.
              en: The fryer shudders. The rabbit pats it, as one colleague to another.
            teaches: damage
    farewell:
      ko: "\"휴가 끝이네요. 보름에 올려다보세요. 한 박자 쉬는 게 인사예요.\""
      en: "\"That's my holiday over. Look up at the full moon. When I miss a beat, that's me waving.\""
    epilogue:
      distant:
        ko: 옥토끼가 내려온 뒤로 달이 좀 밋밋하다. 천문대에서 조사 중이다.
        en: The moon has looked rather plain since the rabbit came down. The observatory is investigating.
      close:
        ko: 옥토끼는 달과 협상해서 보름에만 출근한다. 나머지 날에는 가게 지붕에서 아무것도 안 한다. 제법 잘한다.
        en: The moon rabbit now goes in only at the full. The rest of the month it does nothing on your roof, and is getting good at it.
  - id: golden-pig
    greeting:
      ko: "\"꿈 아니에요. 복권 사러 가지 마시고, 인사부터 받으세요.\""
      en: "\"You are not dreaming. Please don't run off for a ticket.\""
    cry: { ko: "\"당첨!\"", en: "\"We have a winner!\"" }
    talks:
      - text:
          ko: "\"다들 저만 보면 복권을 사러 뛰어가요. 꿈에서 인사를 끝까지 해 본 적이 없어요. 안녕하세요, 저는…\""
          en: "\"People take one look at me and run off to buy a lottery ticket. I've never finished introducing myself. Hello, my name is...\""
        choices:
          - label: { ko: 끝까지 듣는다, en: Wait for the rest }
            text:
              ko: "\"…몰라요. 여기까지 와 본 적이 없어서.\" 같이 짓기로 한다. 복순이가 되었다."
              en: "\"I don't know. I've never got this far.\" You think of one together. It is Penny."
            teaches: guard
          - label: { ko: 복권을 사 와서 마저 듣는다, en: "Buy a ticket, then listen" }
            text:
              ko: 오천 원이 됐다. 돌아와 준 사람은 처음이라며 반을 달란다.
              en: It wins a little. Nobody has ever come back before. The pig asks for half.
            teaches: haste
      - text:
          ko: 금돼지가 등을 돌린다. 동전 구멍이 있다. "저금통이었어요. 그 애가 자전거 살 돈을 모았는데, 저를 못 깨더라고요."
          en: It shows you its back, which has a slot. "I was a money box. A boy was saving for a bicycle. When the day came, he couldn't break me."
        choices:
          - label: { ko: 동전을 하나 넣는다, en: Put in a coin }
            text:
              ko: 짤랑. 오십 년 만이란다. 그 소리로 하루를 산다.
              en: Clink. It is the first in fifty years. It lives on the sound all day.
            teaches: guard
          - label: { ko: 그 애를 찾아보자고 한다, en: Offer to find the boy }
            text:
              ko: 자전거포 주인이 되어 있다. 그날 밤 꿈에 다녀오더니 눈이 부었다.
              en: He owns a bicycle shop. The pig visits his dream that night, and comes back puffy-eyed.
            teaches: damage
      - text:
          ko: 금돼지가 망치를 물고 온다. "가게 어려우면 쓰세요. 꽤 들었어요. 이번엔 쓸모가 있고 싶어요."
          en: The pig brings you a hammer. "In case the shop is ever in trouble. There's quite a lot in here. I'd like to be of use this time."
        choices:
          - label: { ko: 망치로 문패를 달아 준다, en: Use it to put up its nameplate }
            text:
              ko: 또 못 깨는 사람을 만났다고 투덜댄다. 꼬리는 돌아가고 있다.
              en: Just its luck, it grumbles, to get another one. Its tail is going round and round.
            teaches: guard
          - label: { ko: 배 밑의 마개를 알려 준다, en: Mention the plug underneath }
            text:
              ko: "\"…그게 열리는 거였어요?\" 오십 년을 돌아보는 얼굴이다."
              en: "\"That opens?\" You watch it reconsider fifty years."
            teaches: haste
    farewell:
      ko: "\"오늘 밤 꿈에 들를게요. 복권 사러 가지 말고 그냥 있어요.\" 짤랑짤랑 멀어진다."
      en: "\"I'll look in on your dream tonight. Don't run off for a ticket. Just stay.\" It clinks away down the lane."
    epilogue:
      distant:
        ko: 금돼지 덕에 골목 복권방이 명당이 되었다. 나는 아직 오천 원이 최고다.
        en: Thanks to the golden pig, the lottery kiosk in the lane is famous. You have never won more than your stake.
      close:
        ko: 금돼지는 이제 복권 살 돈도 없는 사람 꿈에만 나간다. 가서는 그냥 옆에 누워 있다 온다.
        en: The golden pig now appears only to people who cannot afford a ticket. It just lies down beside them for a while.
  - id: lion-dancer
    greeting:
      ko: "앞다리가 절을 한다. 뒷다리는 조금 더 버티다가 따라 한다."
      en: "The front legs bow. The back legs hold out a little longer."
    cry: { ko: "\"얼쑤!\"", en: "\"From the top!\"" }
    talks:
      - text:
          ko: 북청사자의 앞다리는 부엌으로, 뒷다리는 마당으로 가려 한다. 허리가 길어지고 있다.
          en: The dancing lion's front legs want the kitchen, and its back legs want the yard. It is getting longer.
        choices:
          - label: { ko: 장단을 쳐 준다, en: Beat time on a pan }
            text:
              ko: 덩, 쿵덕. 네 다리가 한꺼번에 같은 데로 간다. 화장실이다.
              en: At the first beat all four legs agree. They go to the cupboard, but together.
            teaches: haste
          - label: { ko: 뒷다리 말도 들어 본다, en: Ask the back legs for their view }
            text:
              ko: 칠십 년 동안 앞다리 엉덩이만 봤단다. 하루 뒤로 걷게 해 준다.
              en: They have had the same view for seventy years. You let the lion go backwards for a day.
            teaches: guard
      - text:
          ko: 탈 안에서 메아리 같은 소리가 난다. 형제가 들어 있었단다. 난리 때 아우만 배를 탔다. 춤은 반만 내려왔다.
          en: A voice echoes in the empty mask. There used to be two brothers in here. In the war, only one got on the boat. Half the dance stayed in the north.
        choices:
          - label: { ko: 나머지 반을 지어낸다, en: Make up the other half }
            text:
              ko: 닭 뒤집는 동작이 들어갔다. 전통이 원래 그렇게 생기는 거란다.
              en: It includes a move for turning chicken. That, says the lion, is how traditions start.
            teaches: damage
          - label: { ko: 빈 박자는 비워 두자고 한다, en: Leave the gaps as they are }
            text:
              ko: 사자가 반을 추고 반은 서서 기다린다. 그게 더 춤 같다.
              en: It dances half, and for half it stands and waits. It is the better dance.
            teaches: guard
      - text:
          ko: 정월 대보름이다. 사자가 배 밑 자락을 들춘다. 들어오란다. 칠십 년 동안 아무도 안 들인 자리다.
          en: On the first full moon of the year, the lion lifts its skirts for you. Nobody has been inside for seventy years.
        choices:
          - label: { ko: 앞다리를 맡는다, en: Take the front }
            text:
              ko: 뒤에서 누가 허리를 꼭 잡는다. 돌아보지 않고 끝까지 춘다.
              en: Somebody behind you takes hold of your waist. You do not look round, and you dance it to the end.
            teaches: damage
          - label: { ko: 뒷다리를 맡는다, en: Take the back }
            text:
              ko: 앞에서 누가 함경도 말로 발이 늦다고 한다. 웃는 목소리다.
              en: Somebody in front says, in a northern accent, that you are late. He sounds as if he is smiling.
            teaches: haste
    farewell:
      ko: 앞다리는 씩씩하게 문을 나선다. 뒷다리가 문틀을 붙잡고 한참 버틴다.
      en: The front legs march bravely out. The back legs hang on to the doorframe for some time.
    epilogue:
      distant:
        ko: 북청사자는 개업식마다 불려 다닌다. 출연료는 두 사람 몫을 받는다.
        en: The dancing lion is booked for every opening in town. It charges for two.
      close:
        ko: 북청사자는 대보름마다 지붕에서 북쪽을 보고 춘다. 올해는 멀리서 북소리가 났다고 한다.
        en: Each new year the dancing lion performs on your roof, facing north. This time, it says, it heard a drum.
