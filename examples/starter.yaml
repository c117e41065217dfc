# Change anything here and save: a running `preview` shows it at once.
# 아무 데나 고치고 저장해 보세요. 켜 둔 `preview`에 바로 나타납니다.
events:
  - id: my-first-event
    kind: choice # daily, opportunity, choice, chain, crisis
    when: { day: { min: 3 }, not: { flag: fed-the-cat } }
    chance: 10 # percent a day · 하루에 일어날 확률(%)
    title: { ko: 꼬리가 둘인 고양이, en: The cat with two tails }
    text:
      ko: 뒷문 앞에 고양이가 앉아 있다. {regular}은(는) 꼬리가 원래 저랬다고 우긴다.
      en: A cat is sitting at the back door. {regular} insists that it always had two.
    choices:
      - label: { ko: 닭을 나눠 준다, en: Share a chicken }
        when: { stock: { min: 1 } }
        text: { ko: 뼈를 가지런히 모아 두고 갔다., en: It leaves the bones in a tidy row. }
        effects: { stock: -1, flag: fed-the-cat }
        next: { event: my-second-event, after: 3 }
      - label: { ko: 쓰다듬어 본다, en: Try to stroke it }
        check: { stat: service, chance: 50 }
        success:
          text: { ko: 골골 소리가 두 겹이다., en: It purrs in harmony. }
          effects: { happiness: 8 }
        failure:
          text: { ko: 발톱은 평범했다., en: The claws are the usual kind. }
          effects: { fatigue: 10 }

  - id: my-second-event
    kind: chain
    title: { ko: 고양이의 보답, en: The cat pays }
    text: { ko: 뒷문 앞에 엽전 한 닢이 놓여 있다., en: There is a very old coin on the back step. }
    effects: { cash: 80000 }
