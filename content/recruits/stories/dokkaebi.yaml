recruitStories:
  - id: imp
    greeting:
      ko: "\"김 서방, 씨름 잘하네! 삼세판이다. 너희 집에서 하자.\""
      en: "\"Good bout, Mr Kim! Best of three. We'll finish it at your place.\""
    cry: { ko: "\"김 서방, 숙여!\"", en: "\"Duck, Mr Kim!\"" }
    talks:
      - text:
          ko: "\"김 서방, 어제 꾼 오백 원 갚을게.\" 어제도 갚았고 그제도 갚았다. 도깨비는 갚은 것을 잊는다."
          en: "\"Mr Kim, here's the coin I borrowed.\" It paid you back yesterday, and the day before. Dokkaebi forget that they have."
        choices:
          - label: { ko: 이미 갚았다고 알려 준다, en: Tell it the debt is paid }
            text:
              ko: "\"그럼 내일은 무슨 핑계로 와?\" 그냥 와도 된다고 하니 입이 벌어진다."
              en: "\"Then what do I come for tomorrow?\" You say that it can just come. Its mouth falls open."
            teaches: guard
          - label: { ko: 저금통에 모아 준다, en: Save the coins for it }
            text:
              ko: 저금통이 차자 제 것인 줄 모르고 부러워한다. 주니까 또 갚겠단다.
              en: It envies the full jar, not knowing whose it is. When you hand it over, it promises to pay you back.
            teaches: haste
      - text:
          ko: "\"형들은 뿔이 둘인데 나만 하나야. 씨름에서 한 번 이기면 난대. 삼백 년째 왼다리 때문에.\""
          en: "\"My brothers have two horns. You get the second when you win a bout. Three hundred years, and it's always the left leg.\""
        choices:
          - label: { ko: 왼다리 특훈을 시킨다, en: Train the left leg }
            text:
              ko: 쌀 포대를 달고 한 달을 뛰었다. 이제 오른다리가 약하다.
              en: A month of hopping with a sack of rice. Now it is weak in the right leg.
            teaches: damage
          - label: { ko: 하나도 멋있다고 한다, en: Say that one horn suits it }
            text:
              ko: "\"진짜?\" 밤새 냄비 뚜껑에 옆모습을 비춰 본다."
              en: "\"Really?\" It spends the night studying its profile in a saucepan lid."
            teaches: guard
      - text:
          ko: "\"김 서방, 한 판만 더. 봐주면 안 돼.\" 샅바를 잡은 손이 떨린다. \"근데 김 서방, 진짜 이름은 뭐야?\""
          en: "\"One more bout, Mr Kim, and no letting me win.\" Its hands shake on your belt. \"Mr Kim? What's your real name?\""
        choices:
          - label: { ko: 온 힘을 다해 버틴다, en: Wrestle with all you have }
            text:
              ko: 새벽닭이 울 때 넘어갔다. 내가. 뽁, 하고 뿔 나는 소리가 난다.
              en: At cock-crow somebody goes over, and it is you. There is a small pop, as of a horn.
            teaches: damage
          - label: { ko: 이름을 알려 준다, en: Tell it your name }
            text:
              ko: 처음 불린 내 이름에 놀라 다리가 풀렸다. 이긴 도깨비가 소리친다. "고마워, 김 서방!"
              en: Hearing it say your name, you lose your footing. "I won!" it yells. "Thanks, Mr Kim!"
            teaches: haste
    farewell:
      ko: "\"내일 오백 원 갚으러 올게, 김 서방.\" 잊어버릴 것이다. 그래도 문은 열어 둔다."
      en: "\"I'll bring that coin round tomorrow, Mr Kim.\" It will forget. You leave the door open anyway."
    epilogue:
      distant:
        ko: 꼬마 도깨비는 가게 손님 전부를 김 서방으로 안다. 절반쯤은 맞다.
        en: The little dokkaebi believes that every customer is Mr Kim. It is right about one time in five.
      close:
        ko: 꼬마 도깨비는 동네 씨름 대회 초등부에서 우승했다. 보호자 칸에는 김 서방이라고 적혀 있다.
        en: The little dokkaebi won the under-tens wrestling. On the form, its next of kin is given as Mr Kim.
  - id: broom
    greeting:
      ko: "몽당빗자루가 내 발밑을 쓸고, 발등을 쓸고, 발 옆에 기대선다. 여기가 제자리라는 듯이."
      en: "It sweeps under your feet, then over them, then leans against your leg as if that were its corner."
    cry: { ko: "쓱싹!", en: "Swish!" }
    talks:
      - text:
          ko: 몽당빗자루가 쓸어 모은 것을 줄 세워 놓았다. 단추, 젖니, 쓰다 만 사직서. 버리는 법은 안 배운 모양이다.
          en: "The broom has laid out its sweepings in a row: a button, a milk tooth, half a letter of resignation. It was never taught the throwing-away part."
        choices:
          - label: { ko: 분실물 상자를 만들어 준다, en: Start a lost property box }
            text:
              ko: 사직서 주인이 와서 한참 보더니, 닭만 시키고 두고 간다.
              en: The author of the letter looks at it for some time, orders a chicken, and leaves it there.
            teaches: guard
          - label: { ko: 쓰레받기를 소개한다, en: Introduce the dustpan }
            text:
              ko: 둘이 처음 만났는데 손발이 맞는다. 자리를 비켜 준다.
              en: They have never met, yet they finish each other's movements. You leave them to it.
            teaches: haste
      - text:
          ko: 자루에 손자국이 패어 있다. 사십 년을 한 사람이 쥐었단다. 그 손이 안 오던 아침에 혼자 일어났단다.
          en: There is a grip worn into its handle. One woman held it for forty years. On the morning she did not come, it got up by itself.
        choices:
          - label: { ko: 그 자리에 손을 대 본다, en: Put your hand there }
            text:
              ko: 내 손보다 작다. 빗자루가 가만히 있다. 처음 보는 일이다.
              en: Her hand was smaller than yours. The broom keeps still, which you have never seen it do.
            teaches: guard
          - label: { ko: 그 집 마당을 쓸러 간다, en: Go and sweep her yard }
            text:
              ko: 집은 없고 주차장이다. 그래도 끝까지 쓴다. 차도 두 대 쓸어 냈다.
              en: It is a car park now. You sweep it from end to end, including two cars.
            teaches: damage
      - text:
          ko: 싸리가 몇 가닥 안 남았다. 빗자루가 스스로 아궁이 앞에 가서 선다. 다 쓴 빗자루는 그러는 거라고 한다.
          en: It is down to its last few twigs. It goes and stands by the stove, since that is where old brooms go.
        choices:
          - label: { ko: 산에서 새 싸리를 해 온다, en: Cut new twigs on the mountain }
            text:
              ko: 묶고 나니 꽃이 핀다. 자루는 그대로 두었다. 손자국이 둘이 되었다.
              en: Once bound, they come into flower. You keep the old handle. It has two grips in it now.
            teaches: damage
          - label: { ko: 금줄로 동여매 준다, en: Bind it with sacred rope }
            text:
              ko: 버릴 물건에는 안 하는 일이다. 빗자루도 안다. 숱이 금빛으로 돋는다.
              en: Nobody does that for a thing they mean to burn, and it knows. It sprouts gold.
            teaches: guard
    farewell:
      ko: 몽당빗자루가 뒷걸음으로 나가며 제 발자국을 쓴다. 있었던 티가 하나도 안 나서 서운하다.
      en: It goes out backwards, sweeping away its own tracks. You wish that it had missed one.
    epilogue:
      distant:
        ko: 몽당빗자루는 골목 끝까지 쓸고 돌아온다. 구청에서 표창장이 왔는데 받을 사람이 없다.
        en: The stub broom sweeps the whole lane. The council has sent a certificate, and does not know whom to give it to.
      close:
        ko: 몽당빗자루는 저녁마다 내 손 닿는 데 기대어 선다. 혼자 쓸 줄 알면서 그런다.
        en: Every evening the stub broom leans where your hand will find it, although it can sweep perfectly well alone.
  - id: shoe-thief
    greeting:
      ko: "\"네 신 좋다. 안 훔칠게. 옆에서 보기만 할게. 계속.\""
      en: "\"Nice shoes. I won't take them. I'll just stay near them. Always.\""
    cry: { ko: "\"이거 신어!\"", en: "\"Try these on!\"" }
    talks:
      - text:
          ko: 야광귀가 체 앞에서 울고 있다. "하나, 둘, 하나, 둘… 둘 다음이 뭐야? 신은 둘이면 끝나잖아."
          en: The shoe thief is weeping over the sieve. "One, two. One, two. What comes after two? With shoes it never comes up."
        choices:
          - label: { ko: 셋을 가르친다, en: Teach it three }
            text:
              ko: 세상이 절반 더 넓어졌단다. 까마귀를 보고 기절할 뻔했다.
              en: The world has grown by half, it says. It nearly faints at the sight of a stool.
            teaches: haste
          - label: { ko: 체를 치워 준다, en: Take the sieve down }
            text:
              ko: 삼백 년 만에 푹 잔다. 일어나서는 조금 허전해한다.
              en: It has its first night's sleep in three hundred years, and wakes feeling slightly bereft.
            teaches: guard
      - text:
          ko: "\"신어 보면 그 사람이 어디 다녔는지 알아. 사장 신은 가게, 산, 가게, 산. 재미없어. 근데 뒤축이 울어.\""
          en: "\"When I try on a shoe I know where it's been. Yours go shop, mountain, shop, mountain. Very dull. And the heels are crying.\""
        choices:
          - label: { ko: 하루 쉬고 같이 걷는다, en: Take a walk to nowhere }
            text:
              ko: 강둑까지 갔다 왔다. 밤에 몰래 신어 보더니 흐뭇해한다.
              en: You go as far as the river. That night it tries them on again, and sighs happily.
            teaches: guard
          - label: { ko: 그 길이 좋다고 한다, en: Say you like that road }
            text:
              ko: 다시 신어 보고 고개를 끄덕인다. "그러네. 앞코는 웃네."
              en: It tries them again and nods. "So you do. The toes are laughing."
            teaches: damage
      - text:
          ko: "\"맞는 신을 찾으면 그 사람 운을 가져가는 거야. 사장 신, 사실 첫날부터 딱 맞았어.\""
          en: "\"When a shoe fits, I take it, and the owner's luck goes too. Yours have fitted since the first night.\""
        choices:
          - label: { ko: 같은 걸로 한 켤레 사 준다, en: Buy it a pair the same }
            text:
              ko: 아무 데도 안 가 본 신은 처음이란다. 어디부터 갈지 몰라 제자리에서 뛴다.
              en: It has never worn shoes that have not been anywhere. It runs on the spot, spoilt for choice.
            teaches: haste
          - label: { ko: 한 짝을 준다, en: Give it one of them }
            text:
              ko: 운을 반씩 나눴다. 둘 다 절뚝거리는데 이상하게 일이 잘 풀린다.
              en: You go halves on the luck. You both limp, and things go oddly well.
            teaches: guard
    farewell:
      ko: 아침에 보니 야광귀는 없고, 내 신이 문 쪽으로 가지런히 돌려져 있다. 닦아 놓았다.
      en: It will be gone by morning. You will find your shoes by the door, polished, and both there.
    epilogue:
      distant:
        ko: 야광귀는 아직 체 구멍을 다 못 셌다. 가게 신발장에는 자물쇠가 달렸다.
        en: The shoe thief has not finished counting the sieve. The shoe rack has a padlock now.
      close:
        ko: 야광귀는 가게 옆에 구둣방을 냈다. 맡긴 신은 하루 늦게, 조금 행복해져서 돌아온다.
        en: The shoe thief has opened a heel bar next door. Shoes come back a day late, and happier.
  - id: egg-ghost
    greeting:
      ko: "달걀귀신이 데굴 굴러와 발에 닿는다. 얼굴은 없는데 귀밑까지 빨갛다."
      en: "It rolls up against your foot. It has no face, and is blushing all over it."
    cry: { ko: "\"……!\"", en: "\"……!\"" }
    talks:
      - text:
          ko: 달걀귀신이 내 앞에 와서 가만히 있다. 아까부터 그러고 있다. 아마 웃고 있는 것 같다.
          en: The egg ghost has come to stand in front of you. It has been there some time. You think it may be smiling.
        choices:
          - label: { ko: 마주 웃는다, en: Smile back }
            text:
              ko: 맞았던 모양이다. 껍데기가 살짝 분홍색이 된다.
              en: You were right. The shell goes faintly pink.
            teaches: guard
          - label: { ko: 눈싸움을 건다, en: Start a staring contest }
            text:
              ko: 졌다. 어디를 봐야 하는지도 몰랐다. 달걀귀신이 한 바퀴 구른다.
              en: You lose, never having known where to look. It does a lap of honour.
            teaches: damage
      - text:
          ko: 달걀귀신이 김 서린 창에 쓴다. '제사 지내 줄 사람이 없으면 얼굴부터 잊혀요. 나도 내 얼굴을 몰라요.'
          en: "It writes on the steamed-up window: WHEN NOBODY REMEMBERS YOU, THE FACE GOES FIRST. I DON'T KNOW MINE EITHER."
        choices:
          - label: { ko: 오늘을 제삿날로 정한다, en: Make today its memorial day }
            text:
              ko: 닭 한 마리와 콜라를 올렸다. 본인이 옆에서 같이 절한다.
              en: You set out a chicken and a cola, and bow. The deceased bows too.
            teaches: guard
          - label: { ko: 뒷모습으로도 안다고 한다, en: Say you would know it anywhere }
            text:
              ko: 시험 삼아 달걀 한 판 사이에 숨는다. 제일 큰 것을 골랐다. 감격한다.
              en: As a test it hides in a tray of eggs. You pick the one that is four feet tall. It is overcome.
            teaches: haste
      - text:
          ko: 달걀귀신 이마에 금이 갔다. 떨면서 쓴다. '안에서 소리가 나요. 나는 끝난 게 아니라 아직인 건가요?'
          en: "There is a crack in its forehead. Shaking, it writes: SOMETHING IS TAPPING. WHAT IF I'M NOT OVER? WHAT IF I HAVEN'T STARTED?"
        choices:
          - label: { ko: 이불을 덮고 품어 준다, en: Keep it warm }
            text:
              ko: 스무하루째 새벽, 삐약 소리가 난다. 닭집에서 태어난 것은 비밀로 한다.
              en: On the twenty-first morning there is a cheep. You agree not to mention what the shop sells.
            teaches: guard
          - label: { ko: 밖에서 마주 두드린다, en: Tap back }
            text:
              ko: 안에서 한 번, 밖에서 한 번. 껍데기가 열린다. 이런 얼굴이었구나.
              en: One tap from inside and one from out, and the shell opens. So that is its face.
            teaches: damage
    farewell:
      ko: 달걀귀신이 한참 서 있다 굴러간다. 무슨 표정이었는지 이제는 안다.
      en: It stands before you a while, and rolls away. By now you know what that expression means.
    epilogue:
      distant:
        ko: 달걀귀신은 단체 사진마다 나온다. 다들 초점이 나간 줄 안다.
        en: The egg ghost is in all the staff photographs. People assume that it moved.
      close:
        ko: 달걀귀신의 제삿날에는 단골들이 다 온다. 누구 제사인지는 몰라도 얼굴은 기억난다고들 한다.
        en: All the regulars come to the egg ghost's memorial day. They are sure they remember the face.
  - id: dokkaebi-chief
    greeting:
      ko: "\"졌다고는 안 했다, 김 서방. 스카우트에 응한 것이다.\""
      en: "\"I never said I lost, Mr Kim. I have been headhunted.\""
    cry: { ko: "\"뚝딱!\"", en: "\"On the house!\"" }
    talks:
      - text:
          ko: "\"김 서방, 내 직함이 무어냐. 부하가 삼백인데 '알바'는 곤란하다.\""
          en: "\"Mr Kim, what is my title here? I have three hundred followers. It cannot be 'part-timer'.\""
        choices:
          - label: { ko: 방망이 본부장으로 한다, en: Director of Clubs }
            text:
              ko: 명함을 금으로 뽑아 온다. 아침이면 가랑잎이 되지만 또 뽑는다.
              en: He has cards made in solid gold. They are dead leaves by morning, so he makes more.
            teaches: damage
          - label: { ko: 수습이라고 한다, en: Trainee }
            text:
              ko: "\"수습이라. 사태를 수습하는 자로구나.\" 흡족해한다. 두기로 한다."
              en: "\"One who has a train. Like a king.\" He is pleased, and you let it stand."
            teaches: guard
      - text:
          ko: "\"금 나와라 하면 금이 나온다. 닭 나와라도 해 봤다. 나오긴 하는데 네 것 맛이 안 난다. 무슨 요술이냐.\""
          en: "\"I say gold, and there is gold. I have tried saying chicken. It comes, but it does not taste like yours. What is the spell?\""
        choices:
          - label: { ko: 열두 분 기다리는 거라고 한다, en: Waiting twelve minutes }
            text:
              ko: 평생 기다려 본 적이 없단다. 튀김기 앞에서 땀을 흘리며 해낸다.
              en: He has never waited for anything. He stands at the fryer, sweating, and does it.
            teaches: guard
          - label: { ko: 영업 비밀이라고 한다, en: A trade secret }
            text:
              ko: 씨름으로 뺏겠다며 밤마다 덤빈다. 비밀이 없다는 말은 못 하게 됐다.
              en: He challenges you for it nightly. It is now too late to say that there isn't one.
            teaches: haste
      - text:
          ko: "\"옛날에 진짜 김 서방이 있었다. 메밀묵 쑤어 놓고 기다린다더니, 잠깐 놀다 오니 백 년이 지났더라. 너도 그럴 거냐.\""
          en: "\"There was a real Mr Kim. He said he would have supper waiting. I was only out a moment, and it was a hundred years. Will you do that too?\""
        choices:
          - label: { ko: 그럴 거라고 한다, en: Say that you will }
            text:
              ko: "\"그럼 안 나가련다.\" 문간에 주저앉는다. 좀 비키라고 해도 안 비킨다."
              en: "\"Then I shall not go out.\" He sits down in the doorway, and will not be moved."
            teaches: guard
          - label: { ko: 그러니 지금 한 판 하자고 한다, en: Say there is time for a bout }
            text:
              ko: 산이 울리게 웃는다. 그날은 왼다리를 걸지 않았다. 허리가 아프다.
              en: His laugh shakes the mountain. For once you leave his left leg alone. Your back still hurts.
            teaches: damage
    farewell:
      ko: "\"잠깐 놀다 오마, 김 서방.\" 대장이 문턱에서 멈칫한다. \"…이번엔 정말 잠깐이다.\""
      en: "\"I am going out for a moment, Mr Kim.\" He stops on the step. \"A short one, this time.\""
    epilogue:
      distant:
        ko: 도깨비 대장은 아직 제가 가게를 인수한 줄 안다.
        en: The Dokkaebi Chief is still under the impression that he has taken over the shop.
      close:
        ko: 도깨비 대장은 손목시계를 샀다. 어디를 가든 저녁 먹기 전에는 돌아온다.
        en: The Dokkaebi Chief has bought a wristwatch. Wherever he goes, he is back for supper.
