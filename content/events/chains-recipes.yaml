# The last owner's pot, which ends in the recipe cauldron.
events:
  - id: pot-under-the-floor
    kind: choice
    when: { day: { min: 6 } }
    chance: 0.06
    once: true
    title: { ko: 바닥 밑의 가마솥, en: The pot under the floor }
    text:
      ko: 주방 바닥에서 늘 따뜻하던 자리를 뜯으니 녹슨 가마솥이 나왔다. 전 주인 옥 여사의 것이다. 어느 밤 배달을 나가 돌아오지 않았다는.
      en: You lift the one floor tile that is always warm, and find a rusty iron pot. It was Mrs Ok's, who had the shop until the night she went out on a delivery.
    choices:
      - label: { ko: 녹을 벗기고 길을 들인다, en: Scour it and oil it }
        text:
          ko: 까맣게 윤이 난다. 선반에 올려 두니 가끔 혼자 뚜껑을 달싹인다.
          en: It comes up black and shining. Now and then, on its shelf, it shifts its lid.
        effects: { hours: -4, fatigue: 15, flag: pot-scoured }
        next: { event: pot-old-debt, after: 16 }
      - label: { ko: 고물상에 넘긴다, en: Sell it for scrap }
        text:
          ko: 고물상이 장갑을 두 겹 끼고 실어 간다. 주방이 조금 추워졌다.
          en: The scrap man puts on a second pair of gloves. The kitchen is a little colder.
        effects: { takings: 25, flag: pot-sold }
        next: { event: pot-old-debt, after: 16 }

  - id: pot-old-debt
    kind: chain
    title: { ko: 이십 년 묵은 외상, en: A twenty-year-old tab }
    text:
      ko: 머리 희끗한 남자가 봉투를 내민다. 굶던 시절 옥 여사가 달아 준 외상이란다. 주인이 바뀌었다고 해도 가게에 진 빚이라며 놓고 간다.
      en: A greying man leaves an envelope. Mrs Ok fed him on credit for a whole bad winter. You say that she has gone. He says that he owes it to the shop.
    choices:
      - label: { ko: 이름을 적어 서랍에 둔다, en: "Put it by, with her name on" }
        text:
          ko: 다음 날 아침, 봉투 위에 밀가루 묻은 손자국이 있다. 돈은 그대로다.
          en: In the morning there is a floury thumbprint on it. The money is all there.
        effects: { happiness: 5, flag: envelope-kept }
        next: { event: pot-owner-returns, after: 20 }
      - label: { ko: 가게 돈으로 쓴다, en: Put it in the till }
        text:
          ko: 가게에 진 빚이라고 했으니까. 그렇게 세 번쯤 중얼거렸다.
          en: He did say the shop. You remind yourself of this several times.
        effects: { takings: 40, happiness: -5 }
        next: { event: pot-owner-returns, after: 20 }

  - id: pot-owner-returns
    kind: chain
    face: ok
    title: { ko: 배달 다녀왔다, en: Back from a delivery }
    text:
      ko: 철가방을 든 할머니가 들어와 배달이 좀 멀었다고 한다. 옥 여사다. 달력을 보고, 주방을 보고, {owner}을(를) 본다. 자네는 누군가.
      en: An old woman walks in with a delivery tin and says that it was further than she thought. Mrs Ok looks at the calendar, then the kitchen, then you.
    choices:
      - label: { ko: 맡아 둔 봉투를 건넨다, en: Give her the envelope }
        when: { flag: envelope-kept }
        text:
          ko: 세어 보지도 않는다. 그 애가 살아 있더냐고만 묻고, 며칠 뒤에 시간을 비워 두란다.
          en: She does not count it. "So he lived," she says, and tells you to keep a day free.
        effects: { happiness: 10 }
        next: { event: pot-lesson, after: 5 }
      - label: { ko: 한 마리 튀겨 올린다, en: Fry her a chicken }
        check: { stat: cook, chance: 50 }
        success:
          text:
            ko: 틀려먹었다면서 다 먹는다. 고쳐 쓸 만은 하단다.
            en: She says that it is all wrong, and finishes it. You can be mended.
          effects: { hours: -2, mastery: 3 }
          next: { event: pot-lesson, after: 5 }
        failure:
          text:
            ko: 한 입 먹고 소금통을 밀어 준다. 그러고는 그릇을 찾아와야 한다며 다시 산으로 간다.
            en: She takes one bite and passes you the salt. Then she goes back up, to collect the dishes.
          effects: { hours: -2, mastery: 5 }
      - label: { ko: 밀린 권리금을 드린다, en: Pay her for the goodwill }
        when: { afford: 75 }
        text:
          ko: 경우는 아는 사람이라고 한다. 값을 받았으니 옛 단골부터 마저 넘기겠단다.
          en: At least you have manners, she says. Having been paid, she had better hand over the rest, starting with her old regulars.
        effects: { takings: -75, regulars: 8 }
        next: { event: pot-lesson, after: 5 }

  - id: pot-lesson
    kind: chain
    face: ok
    title: { ko: 옥 여사의 마지막 수업, en: Mrs Ok's last lesson }
    text:
      ko: 옥 여사가 소매를 걷는다. 한 번만 보여 준단다. 산 위에 단골이 많이 생겨서 곧 돌아가야 한다고. 그런데 내 솥은 어디 있나.
      en: Mrs Ok rolls up her sleeves. She will show you once, as she has a lot of regulars up there now and must get back. And where is her pot?
    choices:
      - label: { ko: 선반에서 솥을 내린다, en: Lift it down from the shelf }
        when: { flag: pot-scoured }
        text:
          ko: 불을 붙이기도 전에 솥이 끓는다. 여사는 떠나며 앞치마를 두고 간다.
          en: It is boiling before she lights the gas. When she goes, she leaves her apron on your hook.
        effects: { recipe: cauldron, stat: { cook: 2 }, hours: -3 }
      - label: { ko: 고물상에서 되사 온다, en: Buy it back from the scrap man }
        when: { flag: pot-sold, afford: 50 }
        text:
          ko: 아무리 해도 안 녹더란다. 솥은 토라져서 한참 만에 끓었다.
          en: He could not get it to melt. It sulks for an hour, then boils.
        effects: { recipe: cauldron, takings: -50, hours: -3, fryer: 60, mastery: 12 }
      - label: { ko: 있는 냄비로 배운다, en: Learn it in a saucepan }
        text:
          ko: 해가 질 때까지 등짝을 맞아 가며 배웠다. 돌아보니 철가방이 없다.
          en: It takes till dark, and a good deal of the ladle. When you turn round, the delivery tin has gone.
        effects: { recipe: cauldron, hours: -9, fatigue: 30, stat: { stamina: 1 } }

  # The old woman who gathers herbs, which ends in the recipe moon-honey.
  - id: herb-woman
    kind: choice
    face: herb
    when: { day: { min: 70 } }
    chance: 0.075
    once: true
    title: { ko: 약초 할머니, en: The herb gatherer }
    text:
      ko: 제 몸보다 큰 망태를 진 할머니가 가게 앞에서 쉰다. 장에서 하나도 못 팔았단다. 도감에 없는 풀들이라 그럴 것이다.
      en: An old woman is resting on your step, under a basket bigger than she is. She sold nothing at market. None of her herbs is in any book.
    choices:
      - label: { ko: 망태째로 산다, en: Buy the whole basket }
        when: { afford: 30 }
        text:
          ko: 염지에 넣으니 향이 깊다. 파란 뿌리 하나는 쓰지 말고 말려 두라고 한다.
          en: They do wonders for the brine. The blue root, she says, is to be dried and kept.
        effects: { takings: -30, modifier: { what: quality, by: 4, days: 6 }, flag: blue-root }
        next: { event: herb-bees, after: 18 }
      - label: { ko: 집까지 져다 드린다, en: Carry it home for her }
        text:
          ko: 바위 뒤로 돌고 죽은 소나무 밑을 지난다. 길을 외워 두라고 한다.
          en: Behind the split rock, under the dead pine. She tells you to remember the way.
        effects: { hours: -4, fatigue: 20, flag: herb-path }
        next: { event: herb-bees, after: 18 }
      - label: { ko: 물 한 잔만 드린다, en: Bring her a glass of water }
        text:
          ko: 절반만 마시고 나머지는 소매 속에 붓는다. 소매가 붕붕거린다.
          en: She drinks half and pours the rest up her sleeve. The sleeve hums.
        effects: { happiness: 2 }
        next: { event: herb-bees, after: 18 }

  - id: herb-bees
    kind: chain
    face: herb
    title: { ko: 간판에 붙은 흰 벌, en: White bees on the sign }
    text:
      ko: 흰 벌 떼가 간판에 집을 지었다. 약초 할머니네 벌인데 간판을 달로 안 모양이란다. 며칠만 불을 꺼 주면 돌아갈 거라고 한다.
      en: White bees have swarmed on your sign. They are the herb gatherer's, and have mistaken it for the moon. A few dark nights would send them home.
    choices:
      - label: { ko: 간판 불을 꺼 둔다, en: Leave the sign off }
        text:
          ko: 손님들이 가게를 지나쳐 간다. 벌은 떠났는데 한 마리가 남아 계산대에 산다.
          en: Customers walk straight past. The swarm leaves, all but one, who moves into the till.
        effects: { modifier: { what: reach, by: -15, days: 4 }, flag: bees-spared }
        next: { event: herb-missing, after: 22 }
      - label: { ko: 연기로 쫓고 벌집을 딴다, en: Smoke them off and take the comb }
        text:
          ko: 한 숟갈로 양념 한 통이 달라진다. 할머니는 아무 말 없이 벌을 주워 담는다.
          en: One spoonful transforms a tub of sauce. She picks her bees off the pavement without a word.
        effects: { modifier: { what: quality, by: 8, days: 4 }, happiness: -6 }
        next: { event: herb-missing, after: 22 }

  - id: herb-missing
    kind: chain
    title: { ko: 장날인데, en: Market day }
    text:
      ko: 장날이 두 번 지나도록 약초 할머니가 내려오지 않는다. 오늘 아침에는 빈 망태만 계곡물에 떠내려왔다.
      en: Two market days have passed without the herb gatherer. This morning her basket came down the stream by itself.
    choices:
      - label: { ko: 외워 둔 길로 올라간다, en: Take the way she showed you }
        when: { flag: herb-path }
        text:
          ko: 죽은 소나무 밑에 발목을 삐고 앉아 있다. 부른 지가 언젠데 이제 오느냔다.
          en: She is sitting under the dead pine with a twisted ankle. She asks what kept you.
        effects: { hours: -3 }
        next: { event: herb-honey, after: 8 }
      - label: { ko: 계산대의 벌을 따라간다, en: Follow the bee from the till }
        when: { flag: bees-spared }
        text:
          ko: 벌은 갈림길마다 기다려 줬다. 할머니는 벌 떼를 이불처럼 덮고 있었다.
          en: It waits for you at every fork. She is alive, under a quilt of bees.
        effects: { hours: -2, fatigue: 15 }
        next: { event: herb-honey, after: 8 }
      - label: { ko: 무작정 산을 뒤진다, en: Search the whole mountain }
        check: { stat: stamina, chance: 50 }
        success:
          text:
            ko: 목이 쉴 무렵 시끄럽다는 대답이 들렸다. 업고 내려왔다.
            en: Just as your voice gives out, someone tells you to stop that noise. You carry her down.
          effects: { hours: -6, fatigue: 25 }
          next: { event: herb-honey, after: 8 }
        failure:
          text:
            ko: 찾은 것은 구조대였다. 할머니는 도시의 딸네로 갔고, 그 뒤로 흰 벌을 본 사람이 없다.
            en: The rescue team finds her. She goes to a daughter in the city, and the white bees are not seen again.
          effects: { hours: -6, fatigue: 25, exp: { stamina: 50 } }

  - id: herb-honey
    kind: chain
    face: herb
    title: { ko: 달밤에 뜬 꿀, en: "Honey, taken by moonlight" }
    text:
      ko: 약초 할머니가 지팡이를 짚고 와 단지를 내려놓는다. 뚜껑 틈으로 빛이 샌다. 이제 산은 못 타겠으니 벌을 맡아 달란다.
      en: The herb gatherer comes in on a stick and sets down a jar. Light leaks from under the lid. Her climbing days are over, and somebody must have the bees.
    choices:
      - label: { ko: 옥상에 벌통을 놓는다, en: Put the hives on the roof }
        text:
          ko: 열일곱 방을 쏘이고 식구가 됐다. 꿀을 바른 닭이 접시 위에서 은은하다.
          en: Seventeen stings make you family. You glaze a chicken, and can read by it.
        effects:
          { recipe: moon-honey, hours: -4, fatigue: 25, modifier: { what: income, by: 10000, days: 45 } }
      - label: { ko: 말려 둔 파란 뿌리를 꺼낸다, en: Bring out the blue root }
        when: { flag: blue-root }
        text:
          ko: 달여서 반씩 마셨다. 할머니는 지팡이를 두고 뛰어 올라갔다. 꿀은 보름마다 온다.
          en: You brew it and drink half each. She leaves at a run, without the stick. Honey comes every full moon.
        effects: { recipe: moon-honey, stat: { stamina: 3 } }
