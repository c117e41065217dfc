# The events that the shop's own rules lean on: dangerous stock, copying, managers and the fryer.
events:
  - id: dangerous-stock
    kind: choice
    when: { stockAge: { min: 30 } }
    cooldown: 3
    weight: 100
    title: { ko: 위험한 재고, en: Dangerous stock }
    text:
      ko: 냉장고 맨 안쪽 상자에 한 달 전 날짜가 적혀 있다. 냄새는 아직 괜찮은 것 같기도 하다.
      en: The box at the very back of the fridge is dated a month ago. It smells nearly fine.
    choices:
      - label: { ko: 전부 버린다, en: Throw it all out }
        text:
          ko: 봉투를 내놓자 산에서 까마귀들이 내려왔다가 그냥 돌아간다.
          en: "Crows come down from the mountain, look in the bag, and leave."
        effects: { cullDangerous: 100 }
      - label: { ko: 손질해서 쓴다, en: Trim it and risk it }
        check: { stat: cook, chance: 45 }
        success:
          text:
            ko: 상한 것만 귀신같이 골라냈다. 아무도 탈이 나지 않는다.
            en: You cut away exactly what had turned. Nobody is any the worse.
          effects: { cullDangerous: 15 }
        failure:
          text:
            ko: 맛을 본 단골이 앓아누웠다. 구청에서 이틀 영업정지를 내린다.
            en: A regular takes to bed. The district office shuts you for two days.
          effects:
            { cullDangerous: 100, awareness: -1200, regulars: -4, modifier: { what: closed, by: 1, days: 2 } }

  - id: rival-launch
    kind: opportunity
    trigger: rivalLaunched
    when: { canCopy: true }
    cooldown: 0
    title: { ko: 경쟁자의 신메뉴, en: A rival's new dish }
    text:
      ko: "{rival} 앞에 줄이 섰다. {recipe}(이)라고 한다. 모자를 눌러쓰면 한 마리쯤 사 올 수 있겠다."
      en: "There is a queue outside {rival}, for something called {recipe}. With your cap pulled low, you could buy one."
    choices:
      - &copy
        label: { ko: 레시피를 베낀다, en: Copy the recipe }
        when: { cash: { min: 100000 } }
        effects: { cash: -100000, hours: -2 }
        check: { stat: cook, chance: 50 }
        success:
          text:
            ko: 세 조각째에 알아냈다. 일주일이면 같은 맛을 낼 수 있다.
            en: By the third piece you have it. A week should do to match it.
          next: { event: copy-done, after: 7 }
        failure:
          text:
            ko: 맛있다는 것만 알아냈다. 일주일 뒤에 다시 해 보자.
            en: All you learn is that it is delicious. You can try again in a week.
          next: { event: copy-again, after: 7 }
      - label: { ko: 내 것이나 잘하자, en: Mind your own fryer }
        text:
          ko: 줄을 못 본 척하고 돌아와 반죽을 다시 잰다.
          en: You walk past the queue and go back to weighing batter.
        effects: { mastery: 2 }
  - id: copy-again
    kind: chain
    when: { canCopy: true }
    title: { ko: 그 맛이 자꾸 생각난다, en: That taste again }
    text:
      ko: 꿈에 {recipe}이(가) 나왔다. 빠진 재료 하나가 혀끝에서 맴돈다.
      en: You dreamed of {recipe}. The missing ingredient is on the tip of your tongue.
    choices:
      - *copy
      - label: { ko: 잊기로 한다, en: Let it go }
        text: { ko: 그날 밤은 꿈 없이 잤다., en: That night you sleep without dreaming. }
        effects: { happiness: 3 }
  - id: copy-done
    kind: chain
    when: { canCopy: true }
    title: { ko: 우연히 비슷한 맛, en: Any resemblance is coincidental }
    text:
      ko: "{recipe} 비슷한 것이 완성됐다. 팔 만해지려면 연구가 더 필요하다."
      en: "You have made something very like {recipe}. It will need research before it is good."
    effects: { copyRecipe: true }

  - id: manager-wanted
    kind: opportunity
    when: { unmanaged: { min: 1 } }
    cooldown: 3
    weight: 50
    title: { ko: 점장 면접, en: Interviewing for a manager }
    text:
      ko: "{branch} 지점은 점장이 없어 월세만 나가고 있다. 오늘 세 사람이 이력서를 들고 왔다."
      en: "The {branch} branch is paying rent with its shutters down. Three people have come about the job."
    choices:
      - label: { ko: 말수 적은 경력자, en: The quiet veteran }
        text:
          ko: 열쇠를 받더니 가스 밸브가 어디냐고만 묻는다.
          en: "The only question, on taking the keys, is where the gas valve is."
        effects: { manager: { stats: { min: 55, max: 80 }, wage: 3900000, strategy: defensive } }
      - label: { ko: 눈빛이 무서운 신입, en: The beginner with a glint }
        text:
          ko: 옆 가게 가격표부터 적으러 나간다.
          en: "The first job, apparently, is to write down the neighbours' prices."
        effects: { manager: { stats: { min: 40, max: 65 }, wage: 2400000, strategy: aggressive } }
      - label: { ko: 이력서가 나뭇잎인 사람, en: The one whose CV is a leaf }
        text:
          ko: 월급은 알아서 달라고 한다. 그림자는 내일 가져오겠단다.
          en: "Any wage will do. The shadow will be along tomorrow."
        effects: { manager: { stats: { min: 20, max: 90 }, wage: 2100000 } }
      - label: { ko: 더 기다려 본다, en: Keep looking }
        text: { ko: 사흘 뒤에 다시 면접을 보기로 한다., en: You will interview again in three days. }

  - id: fryer-breakdown
    kind: choice
    when: { day: { min: 8 }, fryer: { max: 72 }, not: { flag: new-fryer } }
    chance: 7
    cooldown: 45
    title: { ko: 튀김기 고장, en: The fryer breaks down }
    text:
      ko: 튀김기가 길게 한숨을 쉬더니 식어 간다. 수리 기사는 전화로 새것 이야기만 한다.
      en: The fryer gives a long sigh and starts to cool. The repairman, on the phone, will talk only of new ones.
    choices:
      - label: { ko: 새로 산다 (1년 무고장), en: Buy one that will last a year }
        when: { cash: { min: 1000000 } }
        text:
          ko: 스테인리스에 얼굴이 비친다. 뒤에는 아무도 없다. 좋은 튀김기다.
          en: "The steel reflects your face, and nobody behind it. A good fryer."
        effects: { cash: -1000000, fryer: 100, flag: { name: new-fryer, days: 365 } }
      - label: { ko: 직접 고친다, en: Fix it yourself }
        text:
          ko: 나사가 세 개 남았는데 전보다 잘 돈다.
          en: "Three screws are left over, and it runs better than before."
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
