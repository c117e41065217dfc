# The events that the shop's own rules lean on: dangerous stock, copying, managers and the fryer.
events:
  - id: dangerous-stock
    kind: choice
    when: { stockAge: { min: 30 } }
    cooldown: 3
    weight: 100
    title: { ko: 위험한 재고, en: Dangerous stock }
    text:
      - ko: 냉장고 맨 안쪽 상자에 한 달 전 날짜가 적혀 있다. 냄새는 아직 괜찮은 것 같기도 하다.
        en: The box at the very back of the fridge is dated a month ago. It smells nearly fine.
      - ko: 냉장고 안쪽에서 또 한 달 된 상자가 나왔다. 날짜는 내 글씨다.
        en: Another box has been in the fridge for a month. You remember meaning to use it.
      - ko: 한 달 묵은 닭이 있다. 들여올 때는 다 팔릴 줄 알았다.
        en: Some of these birds are a month old. When you ordered them, you thought that you would be busier.
    choices:
      - label: { ko: 전부 버린다, en: Throw it all out }
        text:
          - ko: 봉투를 내놓자 산에서 까마귀들이 내려왔다가 그냥 돌아간다.
            en: "Crows come down from the mountain, look in the bag, and leave."
          - ko: 봉투가 무겁다. 값을 셈하지 않으려고 애쓴다.
            en: The bag is heavy. You try not to work out what it cost.
          - ko: 버리고, 선반을 닦고, 손을 두 번 씻었다.
            en: You bin it, scrub the shelf, and wash your hands twice.
        effects: { cullDangerous: 100 }
      - label: { ko: 손질해서 쓴다, en: Trim it and risk it }
        check: { stat: cook, chance: 45 }
        success:
          text:
            - ko: 상한 것만 귀신같이 골라냈다. 아무도 탈이 나지 않는다.
              en: You cut away exactly what had turned. It does no harm.
            - ko: 탈은 없었다. 그래도 밤새 전화기를 봤다.
              en: No harm comes of it. You watch the telephone all night anyway.
          effects: { cullDangerous: 15 }
        failure:
          text:
            - ko: 맛을 본 단골이 앓아누웠다. 구청에서 이틀 영업정지를 내린다.
              en: A regular takes to bed. The district office shuts you for two days.
            - ko: 아이가 탈이 났다. 병원에 다녀와서 이틀 영업정지 딱지를 내 손으로 붙였다.
              en: It is a child who falls ill. You go to the hospital, and then put up the two-day closure notice yourself.
          effects:
            { cullDangerous: 100, awareness: -1200, regulars: -4, modifier: { what: closed, by: 1, days: 2 } }

  - id: rival-launch
    kind: opportunity
    face: rival
    trigger: rivalLaunched
    when: { canCopy: true }
    cooldown: 0
    title: { ko: 경쟁자의 신메뉴, en: A rival's new dish }
    text:
      - ko: "{rival} 앞에 줄이 섰다. {recipe}(이)라고 한다. 모자를 눌러쓰면 한 마리쯤 사 올 수 있겠다."
        en: "There is a queue outside {rival}, for something called {recipe}. With your cap pulled low, you could buy one."
      - ko: '{rivalOwner}이(가) 문 앞에서 {recipe} 시식을 돌린다. {rival, select, crispy-king {"어명이다. 맛보아라."} fist-chicken {"신기술입니다! 막아 보십시오!"} granny-park {"늙었다고 새것 몬 할 줄 알았나."} corner-hof {"실수로 만들었는데 팔리네요."} one-bird {"닭이 그리 되고 싶다 하였소."} slow-fire {"칠 년…… 걸렸어요."} cluck-star {스케치북에는 느낌표 하나뿐이다.} neon-wing {"여러분, 드디어 공개합니다!"} real-original {"사십 년 전에 만들어 둔 거야."} next-door {"사장님이 곧 만드실 것 같아서요."} other {줄이 길다.}}'
        en: '{rivalOwner} is out in the lane with samples of {recipe}. {rival, select, crispy-king {"By royal command: taste it."} fist-chicken {"New punch! Try and block it!"} granny-park {"Thought I was too old for anything new, did you?"} corner-hof {"It was an accident, but people keep ordering it."} one-bird {"It is what the bird wished to become."} slow-fire {"It took... seven years."} cluck-star {The sketchpad has one exclamation mark on it.} neon-wing {"Guys. It''s finally here."} real-original {"I came up with it forty years ago."} next-door {"I felt that you were about to."} other {The queue is long.}}'
      - ko: 손님이 {recipe}은(는) 없느냐고 묻는다. 오늘만 다섯 번째다. {rival}에서 어제 시작했단다.
        en: A customer asks if you do {recipe}. That is five today. {rival} started it yesterday.
      - ko: 바람이 {rival} 쪽에서 분다. 처음 맡는 냄새다. {recipe}. 분하게도 배가 고파진다.
        en: "The wind is from {rival}, and there is something new on it: {recipe}. Your stomach rumbles, the traitor."
      - ko: "{rivalOwner}의 주방에 한 달째 새벽까지 불이 켜져 있었다. 오늘 유리문에 종이가 붙었다. {recipe}."
        en: "For a month {rivalOwner} has had the kitchen light on until dawn. Today there is a card in the window: {recipe}."
      - ko: "{regular} 씨가 등 뒤로 {rival} 봉지를 감춘다. {recipe}(이)란다. 궁금해서 딱 한 번이란다."
        en: "{regular} is hiding a bag from {rival}. It is {recipe}. It meant nothing, and it was only the once."
    choices:
      - &copy
        label: { ko: 레시피를 베낀다, en: Copy the recipe }
        when: { cash: { min: 100000 } }
        effects: { cash: -100000, hours: -2 }
        check: { stat: cook, chance: 50 }
        success:
          text:
            - ko: 세 조각째에 알아냈다. 일주일이면 같은 맛을 낼 수 있다.
              en: By the third piece you have it. A week should do to match it.
            - ko: 튀김옷을 벗겨 불빛에 비춰 보니 다 보인다. 일주일만 있으면 된다.
              en: You peel off the crust and hold it to the light, and there it all is. Give it a week.
            - ko: 상자 바닥에 남은 가루를 찍어 먹다가 알았다. 일주일 치 일이다.
              en: It is the crumbs at the bottom of the box that give it away. A week's work.
            - ko: 잘 만들었다. 어디서 고생했는지까지 알겠다. 그 길을 일주일 만에 따라갈 것이다.
              en: It is good work, and you can taste where the trouble was. You will be there in a week.
          next: { event: copy-done, after: 7 }
        failure:
          text:
            - ko: 맛있다는 것만 알아냈다. 일주일 뒤에 다시 해 보자.
              en: All you learn is that it is delicious. You can try again in a week.
            - ko: 분석하려고 보니 뼈만 남았다. 다음 주에 다시 사 와야겠다.
              en: When you are ready to analyse it, there are only bones. Next week, then.
            - ko: 계피인가 싶다가 아니다. 일주일쯤 혀를 쉬게 하자.
              en: Cinnamon? No. You will rest your tongue for a week.
            - ko: 밤늦게까지 해 봤지만 안 된다. 저쪽이 더 잘한다. 일주일 뒤에 다시 하자.
              en: You try until late, and cannot do it. They are better at this. Perhaps in a week.
          next: { event: copy-again, after: 7 }
      - label: { ko: 내 것이나 잘하자, en: Mind your own fryer }
        text:
          - ko: 줄을 못 본 척하고 돌아와 반죽을 다시 잰다.
            en: You walk past the queue and go back to weighing batter.
          - ko: 남의 것은 남의 것이다. 오늘은 {product}의 소금을 반 꼬집 고쳤다.
            en: That is theirs. You adjust the salt in your {product} by half a pinch.
          - ko: 창을 닫고 칼을 간다.
            en: You shut the window and sharpen the knives.
          - ko: 메뉴가 하나 늘면 설거지도 하나 는다. 하던 것을 한 번 더 연습한다.
            en: Another dish is another pan to wash. You practise the ones that you have.
        effects: { mastery: 2 }
  - id: copy-again
    kind: chain
    when: { canCopy: true }
    title: { ko: 그 맛이 자꾸 생각난다, en: That taste again }
    text:
      - ko: 꿈에 {recipe}이(가) 나왔다. 빠진 재료 하나가 혀끝에서 맴돈다.
        en: You dreamed of {recipe}. The missing ingredient is on the tip of your tongue.
      - ko: 양치를 하다가 멈췄다. {recipe}의 그 끝맛, 알 것도 같다.
        en: "You stop in the middle of brushing your teeth. That aftertaste in {recipe}: you may have it."
      - ko: 장부 여백이 {recipe} 배합으로 가득하다. 언제 적었는지 모르겠다.
        en: The margins of your accounts are full of guesses at {recipe}.
      - ko: 시장에서 어떤 냄새가 스쳤다. {recipe}에 들어간 것이 저것이다. 돌아보니 가게가 열두 개다.
        en: In the market you catch a whiff of whatever is in {recipe}. You turn round, and there are twelve stalls.
    choices:
      - *copy
      - label: { ko: 잊기로 한다, en: Let it go }
        text:
          - { ko: 그날 밤은 꿈 없이 잤다., en: That night you sleep without dreaming. }
          - ko: 적어 둔 종이로 기름을 닦았다.
            en: You use your notes to drain the chips.
          - ko: 모르는 맛이 하나쯤 있어도 좋다.
            en: It is nice to have one thing that you can just enjoy.
        effects: { happiness: 3 }
  - id: copy-done
    kind: chain
    when: { canCopy: true }
    title: { ko: 우연히 비슷한 맛, en: Any resemblance is coincidental }
    text:
      - ko: "{recipe} 비슷한 것이 완성됐다. 팔 만해지려면 연구가 더 필요하다."
        en: "You have made something very like {recipe}. It will need research before it is good."
      - ko: 눈을 감고 먹으면 {recipe}(이)다. 뜨고 먹으려면 연구가 더 필요하다.
        en: With your eyes shut, it is {recipe}. More research, and you will be able to open them.
      - ko: "{recipe}이(가) 됐다. 아직 서툴다. {rivalOwner}과(와) 마주치면 길을 건너게 된다."
        en: You can make {recipe}, roughly. You have taken to crossing the road when you see {rivalOwner}.
      - ko: 일주일 동안 저녁마다 실패작을 먹었다. 오늘 것은 {recipe}(이)라고 불러도 되겠다. 다듬는 일이 남았다.
        en: You have had failures for supper all week. Tonight's could fairly be called {recipe}. The polishing is still to do.
    effects: { copyRecipe: true }

  - id: manager-wanted
    kind: opportunity
    when: { unmanaged: { min: 1 } }
    cooldown: 3
    weight: 50
    title: { ko: 점장 면접, en: Interviewing for a manager }
    text:
      - ko: "{branch} 지점은 점장이 없어 월세만 나가고 있다. 오늘 세 사람이 이력서를 들고 왔다."
        en: "The {branch} branch is paying rent with its shutters down. Three people have come about the job."
      - ko: "{branch} 지점 셔터에 먼지가 앉았다. 점장 자리에 세 사람이 지원했다."
        en: Dust is settling on the shutter at {branch}. There are three applicants for manager.
      - ko: "{branch} 지점 열쇠가 아직 내 주머니에 있다. 홀에 세 사람이 무릎을 모으고 앉아 있다."
        en: The keys to {branch} are still in your pocket. Three people are sitting in a row with their knees together.
    choices:
      - label: { ko: 말수 적은 경력자, en: The quiet veteran }
        text:
          - ko: 열쇠를 받더니 가스 밸브가 어디냐고만 묻는다.
            en: "The only question, on taking the keys, is where the gas valve is."
          - ko: 전에 하던 가게는 십구 년 만에 닫았단다. 앞치마는 자기 것을 가져왔다.
            en: The last shop closed after nineteen years. Your new manager has brought the apron.
          - ko: 악수하는 손에 기름 덴 자국이 빼곡하다. 더 물을 것이 없다.
            en: The hand that you shake is freckled with old burns. You have no further questions.
        effects: { manager: { stats: { min: 55, max: 80 }, wage: 3900000, strategy: defensive } }
      - label: { ko: 눈빛이 무서운 신입, en: The beginner with a glint }
        text:
          - ko: 옆 가게 가격표부터 적으러 나간다.
            en: "The first job, apparently, is to write down the neighbours' prices."
          - ko: 삼 년 안에 본점을 인수하겠다고 한다. 응원해 줬다.
            en: The three-year plan ends with buying you out.
        effects: { manager: { stats: { min: 40, max: 65 }, wage: 2400000, strategy: aggressive } }
      - label: { ko: 이력서가 나뭇잎인 사람, en: The one whose CV is a leaf }
        text:
          - ko: 월급은 알아서 달라고 한다. 그림자는 내일 가져오겠단다.
            en: "Any wage will do. The shadow will be along tomorrow."
          - ko: 근로계약서에 찍은 지장에 발가락이 넷이다.
            en: The thumbprint on the contract has four toes.
        effects: { manager: { stats: { min: 20, max: 90 }, wage: 2100000 } }
      - label: { ko: 더 기다려 본다, en: Keep looking }
        text:
          - { ko: 사흘 뒤에 다시 면접을 보기로 한다., en: You will interview again in three days. }
          - ko: 구인 공고를 새 테이프로 다시 붙인다. 사흘 뒤다.
            en: You put the notice back up with fresh tape. Three more days.

  - id: fryer-breakdown
    kind: choice
    when: { day: { min: 8 }, fryer: { max: 72 }, not: { flag: new-fryer } }
    chance: 7
    cooldown: 61
    inOrder: true
    title: { ko: 튀김기 고장, en: The fryer breaks down }
    text:
      - ko: 튀김기가 길게 한숨을 쉬더니 식어 간다. 수리 기사는 전화로 새것 이야기만 한다.
        en: The fryer gives a long sigh and starts to cool. The repairman, on the phone, will talk only of new ones.
      - ko: 첫 주문을 넣는 순간 튀김기 불이 꺼진다. 수리 기사는 내 목소리만 듣고 새것 값을 부른다.
        en: The fryer dies under the first order of the day. The repairman knows your voice, and simply names the price of a new one.
      - ko: 튀김기가 미지근하다. 기다려도 미지근하다. 오래 쓰기는 했다.
        en: The fryer is lukewarm, and stays lukewarm. It has done a lot of chickens.
    choices:
      - label: { ko: 새로 산다 (1년 무고장), en: Buy one that will last a year }
        when: { cash: { min: 1000000 } }
        text:
          - ko: 스테인리스에 얼굴이 비친다. 뒤에는 아무도 없다. 좋은 튀김기다.
            en: "The steel reflects your face, and nothing behind it. A good fryer."
          - ko: 헌 튀김기가 실려 나간 자리에 바닥의 원래 색이 남았다.
            en: Where the old one stood, you can see what colour the floor used to be.
        effects: { cash: -1000000, fryer: 100, flag: { name: new-fryer, days: 365 } }
      - label: { ko: 직접 고친다, en: Fix it yourself }
        text:
          - ko: 나사가 세 개 남았는데 전보다 잘 돈다.
            en: "Three screws are left over, and it runs better than before."
          - ko: 지난번에 남은 나사를 도로 넣었더니 돈다. 다른 나사 세 개가 남았다.
            en: You put back some screws that you had lying about, and it goes. Three different ones are left over.
          - ko: 바닥에 누워 두 시간을 씨름했다. 불이 붙는 소리가 반갑다.
            en: You lie under it with a torch in your mouth until, at last, it lights.
        effects: { fatigue: 10, fryer: 20, exp: { tech: 50 } }
        next: { event: fryer-trial, after: 12 }
  - id: fryer-trial
    kind: chain
    once: true
    title: { ko: 시제품을 써 보시겠습니까, en: Would you try our prototype? }
    text:
      ko: 튀김기 회사에서 사람이 왔다. 나사 세 개 없이 돌아가는 자사 제품을 한참 보더니 시제품 시험을 맡기고 싶다고 한다.
      en: A woman from the fryer company stares at her product running without three of its screws. She asks if you would test a prototype.
    choices:
      - label: { ko: 맡는다, en: Take it on }
        text:
          ko: 버튼이 마흔 개다. 열흘은 손이 느려지겠다.
          en: It has forty buttons. You will be slow for ten days.
        effects: { exp: { tech: 30 }, modifier: { what: kitchen, by: -10, days: 10 } }
        next: { event: fryer-reward, after: 10 }
      - label: { ko: 나사만 돌려준다, en: Just give back the screws }
        text: { ko: 답례로 필터 한 상자를 두고 간다., en: She leaves a box of filters by way of thanks. }
        effects: { fryer: 30 }
  - id: fryer-reward
    kind: chain
    title: { ko: 시험이 끝났다, en: The trial is over }
    text:
      ko: 버튼 서른일곱 개는 필요 없다는 보고서에 개발팀이 울었다고 한다. 회사가 사례를 고르라고 한다.
      en: Your report, that thirty-seven of the buttons can go, made the engineers weep. The company offers a choice of thanks.
    choices:
      - label: { ko: 현금으로 받는다, en: Take the money }
        text: { ko: 봉투에서 기름 냄새가 난다., en: The envelope smells faintly of oil. }
        effects: { cash: 1200000 }
        next: { event: fryer-sale, after: 20 }
      - label: { ko: 시제품을 갖는다, en: Keep the prototype }
        text:
          ko: 버튼 세 개짜리로 고쳐서 보내 왔다. 빠르다.
          en: It comes back with three buttons. It is fast.
        effects: { fryer: 100, modifier: { what: kitchen, by: 8, days: 180 } }
        next: { event: fryer-sale, after: 20 }
  - id: fryer-sale
    kind: chain
    title: { ko: 사장님 이름을 붙여 팔겠습니다, en: They want to sell it under your name }
    text:
      ko: 회사가 그 튀김기를 '{owner} 에디션'으로 내겠다고 한다. 물론 {rival}에도 판다.
      en: The company wants to sell the fryer as the {owner} Edition. Naturally, {rival} could buy one too.
    choices:
      - label: { ko: 계약한다, en: Sign }
        text:
          ko: 일주일 뒤 경쟁자 주방에서 내 이름이 번쩍인다.
          en: A week later your name is gleaming in a rival's kitchen.
        effects:
          modifier: { what: income, by: 30000, days: 120 }
          rival: { modifier: { what: quality, by: 5, days: 120 } }
      - label: { ko: 비법은 안 판다, en: Keep the secret }
        text:
          ko: 거절했다는 소문이 광고보다 멀리 간다.
          en: Word that you said no travels further than any advert.
        effects: { awareness: 1200, happiness: 5 }
