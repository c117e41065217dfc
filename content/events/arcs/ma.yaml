# Mr Ma cannot bear a gift. He trusts whoever keeps an exact account, as he says in ma-house-rules.
counters:
  - id: trust-ma
    max: 6
    face: ma
    name: { ko: 마 영감의 신용, en: Credit with Mr Ma }
    met: ma-house-rules
    about:
      ko: '거저 받는 것을 못 견딘다. 셈은 끝자리까지 맞아야 한다.'
      en: 'He cannot bear a gift, and an account must be right to the last won.'
keepsakes:
  - id: ma-notebook
    face: ma
    name: { ko: 마 영감의 수첩, en: Mr Ma's notebook }
    about:
      ko: 월세가 5% 싸진다.
      en: The rent is 5% lower.
    modifiers: { rent: -5 }
events:
  - id: ma-seven-hundred-won
    kind: choice
    story: true
    face: ma
    when: { day: { min: 35, max: 75 }, seen: ma-house-rules }
    once: true
    chance: 40
    title: { ko: 칠백 원, en: Seven hundred won }
    text:
      ko: 마 영감이 계산대에 동전을 늘어놓는다. "수도세를 칠백 원 더 받았네. 사흘을 못 잤어." 옆구리에 낀 고지서 뭉치가 두툼하다. "틀린 게 이것뿐인지는 모르겠네만."
      en: Mr Ma lines up coins on the counter. "I overcharged you seven hundred won for water. I have not slept since Tuesday." He has a thick wad of bills under his arm. "Whether that is the only error, I could not say."
    choices:
      - label: { ko: 세어 보고 받는다, en: Count the coins and take them }
        text:
          ko: 육백 원이다. 영감이 소매에서 백 원을 마저 꺼낸다. "세는지 봤네."
          en: There are six. He produces the seventh from his cuff. "I wanted to see if you would count."
        effects: { cash: 700, add: { trust-ma: 2 } }
      - label: { ko: 그 정도는 됐다고 한다, en: Tell him to keep it }
        text:
          ko: '"됐다니." 영감이 동전을 도로 쓸어 담고 수첩에 한 줄을 더 적는다. 계단 오르는 소리가 내려올 때보다 무겁다.'
          en: '"Keep it." He sweeps up the coins and adds a line to the notebook. He is slower going up the stairs than he was coming down.'
        effects: { happiness: 4 }
      - label: { ko: 고지서를 전부 맞춰 본다, en: Go through every bill with him }
        text:
          ko: 세 시간 뒤, 덜 낸 쪽은 나였다. 전기세다. 그 자리에서 세어 주고 칠백 원을 거슬러 받았다. 영감이 콧노래를 부른다.
          en: Three hours on, it emerges that you have been underpaying for electricity. You count it out, and take seven hundred won in change. He is humming.
        effects: { hours: -3, takings: -20, exp: { management: 50 }, add: { trust-ma: 1 } }

  - id: ma-on-the-stairs
    kind: choice
    story: true
    face: ma
    when: { day: { min: 133 }, seen: ma-seven-hundred-won }
    once: true
    chance: 40
    title: { ko: 스물두 계단, en: Twenty-two stairs }
    text:
      ko: 이틀째 위층에서 발소리가 안 난다. 올라가 보니 마 영감이 부은 발목을 베개에 얹고 생라면을 부숴 먹고 있다. "부른 적 없네."
      en: There have been no footsteps overhead for two days. You find Mr Ma with his ankle on a pillow, eating dry noodles out of the packet. "I did not send for you."
    then:
      - text:
          ko: '"아들한테는 말하지 말게. 요양원 책자를 들고 올 걸세." 싱크대에 그릇이 둘 있다. 하나는 오래 안 쓴 것이다.'
          en: '"Not a word to my son. He will come with brochures." There are two bowls by the sink. One has not been used for a long time.'
        choices:
          - label: { ko: 돈 걱정 말고 드시라고 한다, en: "Bring his meals up, free" }
            text:
              ko: 쟁반은 문밖에서 그대로 식었다. 다음 날도 그랬다. 영감은 라면 한 상자를 다 먹고서야 내려왔다.
              en: The tray goes cold outside his door, and so does the next. He gets through the whole box of noodles.
            effects: { takings: -30, add: { trust-ma: -1 } }
          - label: { ko: 윤 간호사에게 왕진을 청한다, en: Ask Nurse Yun to look in }
            when: { seen: yun-breakfast }
            hidden: true
            text:
              ko: 윤 간호사는 먹던 닭을 내려놓고 올라갔다. 붕대는 완벽했고 영감은 값을 치렀다. 내려와 보니 닭이 식어 있다.
              en: She puts down her chicken and goes up. The bandage is perfect, and he pays for it. Her plate is cold when she comes back.
            effects: { add: { trust-ma: 1, trust-yun: -1 } }
          - label: { ko: 계단 값까지 쳐서 배달한다, en: "Deliver, and charge by the stair" }
            text:
              ko: 한 계단에 십 원. 영감은 팔 원으로 깎고 밥을 두 공기 비웠다. 열흘 동안 하루 세 번, 영수증을 끊었다.
              en: Ten won a stair. He beats you down to eight, and has second helpings. You make the climb three times a day for ten days, with a receipt.
            effects: { cash: 5280, modifier: { what: fatigue, by: 15, days: 10 }, add: { trust-ma: 2 } }
          - label: { ko: 못 본 것으로 한다, en: "Go down, and say nothing" }
            text:
              ko: 밤마다 천장에서 라면 부수는 소리가 난다.
              en: At night, through the ceiling, you can hear the packet rustle.

  - id: ma-thirty-one-seals
    kind: choice
    story: true
    face: ma
    when: { day: { min: 222 }, seen: ma-on-the-stairs }
    once: true
    chance: 40
    title: { ko: 도장 서른한 개, en: Thirty-one seals }
    text:
      ko: 마 영감이 수첩을 두고 갔다. 앞쪽은 종이가 누렇다. 집 이름 서른한 개, 그 밑에 깨알 같은 숫자. 고개를 드니 영감이 문가에 서 있다.
      en: "Mr Ma has left his notebook on a table. The first pages are brown with age: thirty-one households, and under each a column of tiny figures. When you look up he is in the doorway."
    then:
      - id: ask
        text:
          ko: '"내가 물안골 서기였네. 저수지 동의서에 도장 받으러 다닌 게 날세. 글 모르는 집에는 좋은 거라고 했어."'
          en: '"I was the clerk in Muran. It was I who took the reservoir papers round. Where they could not read, I told them that it was good news."'
        choices:
          - label: { ko: 영감님 탓이 아니라고 한다, en: Say that it was not his fault }
            text:
              ko: '"자네가 탕감해 줄 빚이 아닐세." 영감이 수첩을 집어 안주머니에 넣고 단추를 잠근다.'
              en: '"It is not owed to you, so you cannot let me off it." He puts the notebook in his inside pocket and does up the button.'
          - label: { ko: 숫자가 무엇인지 묻는다, en: Ask what the figures are }
            once: true
            text:
              ko: '"연탄, 학비, 관 값. 모르게 갚느라 오래 걸리네. 요새는 눈이 어두워 얼마 남았는지도 모르겠어."'
              en: '"Coal. School fees. Coffins. It is slow work, paying people without their noticing. And with my eyes, I no longer know what is left."'
            then: ask
          - label: { ko: 잘못하신 일이라고 한다, en: Say that it was wrong }
            text:
              ko: '"그렇지." 영감이 의자에 앉는다. "그 말을 서른 해 만에 듣네." 둘 다 한동안 그대로 있었다.'
              en: '"Yes." He sits down. "That is the first time that I have been told." You both stay as you are for a while.'
            effects: { happiness: -6, add: { trust-ma: 2 } }
          - label: { ko: 계산기를 가져온다, en: Fetch the calculator }
            text:
              ko: 이자까지 넣어 새벽에 끝났다. 스물아홉 집은 벌써 다 갚았다. 영감이 검산을 시킨다. 두 번째에도 같다. 영감이 안경을 벗고 오래 닦는다.
              en: With interest, it takes until dawn. Twenty-nine of them are already paid in full. He has you do it again, and it comes out the same. He takes off his glasses and cleans them for a long time.
            effects: { hours: -5, fatigue: 20, add: { trust-ma: 2 } }

  - id: ma-closes-the-book
    kind: choice
    story: true
    face: ma
    when: { day: { min: 312 }, seen: ma-thirty-one-seals }
    once: true
    chance: 40
    title: { ko: 연말 결산, en: The year's accounts }
    text:
      ko: 마 영감이 넥타이를 매고 내려왔다. 한 해에 한 번, 세입자와 셈을 맞추는 날이다. 수첩을 탁자 한가운데 놓는다.
      en: Mr Ma comes down in a tie. Once a year he settles up with his tenants. He sets the notebook in the exact middle of the table.
    then:
      - when: { counter: { trust-ma: 3 } } # A near miss has one more chance.
        text:
          ko: '영감이 줄을 그으려다 멈춘다. "자네 쪽 장부로는 얼마인가?" 백 원이 다르다. 이쪽에 유리하게.'
          en: 'He has the ruler on your name, and stops. "What does your book say?" It differs by a hundred won, in your favour.'
        choices:
          - label: { ko: '영감님 장부대로 하자고 한다', en: 'Go by his figure' }
            text:
              ko: '"양보라." 자가 다시 내려온다.'
              en: '"A concession." The ruler comes down again.'
          - label: { ko: '백 원을 내놓으라고 한다', en: 'Demand the hundred won' }
            text:
              ko: '영감이 자를 치운다. 백 원을 꺼내는 손이 가볍다.'
              en: 'He puts the ruler away. You have never seen anyone so glad to pay.'
            effects: { add: { trust-ma: 1 } }
      - when: { counter: { trust-ma: { min: 4 } } }
        text:
          ko: '"서른한 집이 끝났네. 그런데 도장을 안 받은 데가 하나 있어." 영감이 창밖의 산을 본다. "저 양반한테는 묻지도 않았지. 그건 돈으로 안 되니 몸으로 갚겠네."'
          en: '"That is all thirty-one. But there was one party whose seal I never asked for." He looks out at the mountain. "Money will not do for him. I shall have to carry something."'
        then:
          - text:
              ko: 수첩을 이쪽으로 민다. "주는 게 아닐세. 맡기는 거야. 보관료는 월세에서 까게." 마지막 장에 내 이름이 있다. 숫자는 없다.
              en: He pushes the notebook across. "This is not a gift. You are storing it, and will take the fee off the rent." Your name is on the last page, with no figure against it.
            effects: { keepsake: ma-notebook, add: { hands: 1 } }
            then: end
      - text:
          ko: 영감이 봉투를 내민다. 올해 얻어먹은 것이 치킨무까지 들어 있다. "이제 자네와 나는 아무것도 없네." 내 이름에 자를 대고 줄을 긋는다.
          en: He hands you an envelope. It covers everything that he has had from you, down to the radish. "There. Now there is nothing between us." He uses a ruler to cross out your name.
        effects: { takings: 10, happiness: -6 }
