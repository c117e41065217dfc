# Regulars, strangers and the things they write afterwards.
events:
  - id: one-star-review
    kind: choice
    when: { day: { min: 3 } }
    chance: 0.068
    cooldown: 183
    title: { ko: 별 하나, en: One star }
    text:
      ko: "'다리가 세 개 들어 있었음. 소름.' 별 하나짜리 리뷰가 맨 위에 올라왔다. 사진을 보니 정말 세 개다."
      en: The top review says "Three legs in the box. Disturbing." You enlarge the photograph. There are three.
    choices:
      - label: { ko: 재치 있게 답글을 단다, en: Write a witty reply }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: "'하나는 넘어지지 말라고 넣었습니다.' 답글이 리뷰보다 멀리 퍼졌다."
            en: '"The third is for stability." The reply travels further than the review.'
          effects: { awareness: 900 }
        failure:
          text:
            ko: 답글이 원고지 열두 장 분량이 됐다. 사람들이 돌려 읽는다.
            en: Your reply runs to eleven paragraphs. People read it aloud at parties.
          effects: { awareness: -900, happiness: -6 }
      - label: { ko: 상품권을 들고 찾아간다, en: Call round with a gift voucher }
        when: { afford: 10 }
        text:
          ko: 리뷰가 별 넷으로 바뀌었다. 세 번째 다리가 제일 맛있었다고 한다.
          en: It becomes four stars. The third leg, apparently, was the best.
        effects: { takings: -10, regulars: 1 }
      - label: { ko: 휴대폰을 엎어 둔다, en: Turn the phone face down }
        text:
          ko: 안 보면 그만이다. 남들은 보지만.
          en: It is very peaceful, not reading it. You are the only one who hasn't.
        effects: { awareness: -500, happiness: 4 }

  - id: regular-proposes
    kind: choice
    when: { day: { min: 10 }, regulars: { min: 3 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 반지를 튀겨 주세요, en: "Could you fry this ring?" }
    text:
      ko: "{regular}이(가) 오늘 여기서 청혼을 하겠단다. 반지를 {product} 속에 넣어 달라고 한다. 상대는 뼈까지 씹는 사람이다."
      en: "{regular} is going to propose here tonight, and wants the ring hidden in the {product}. The beloved is known to eat the bones."
    choices:
      - label: { ko: 반지를 넣어 튀긴다, en: Cook it in }
        check: { stat: cook, chance: 55 }
        success:
          text:
            ko: 날개를 뜯자 반지가 굴러 나왔다. 기름 묻은 손가락에 잘도 들어간다.
            en: The wing parts and out rolls the ring. It slides beautifully on to a greasy finger.
          effects: { regulars: 3, awareness: 500 }
        failure:
          text:
            ko: 접시가 깨끗이 비었다. 대답은 응급실에서 들었다고 한다.
            en: The plate comes back clean. The answer is given in the X-ray department.
          effects: { regulars: -2, awareness: -800 }
      - label: { ko: 대신 홀을 통째로 비워 준다, en: Give them the room instead }
        text:
          ko: 촛불을 켜고 손님을 돌려보냈다. 주방에서 숨죽여 듣다가 조금 울었다.
          en: You light candles and turn people away. It is the onions, you say afterwards.
        effects: { modifier: { what: reach, by: -40, days: 1 }, regulars: 2, happiness: 14 }

  - id: regulars-tab
    kind: choice
    when: { day: { min: 20 }, regulars: { min: 5 } }
    chance: 0.053
    cooldown: 183
    title: { ko: 길어진 외상, en: A long tab }
    text:
      ko: "{regular}의 외상이 공책 한 쪽을 넘겼다. 요즘도 양복을 입고 나오지만, 낮에 약수터 벤치에서 봤다는 사람이 있다."
      en: The tab for {regular} has run on to a second page. The office clothes still go on every morning, but they have been seen at noon on a park bench.
    choices:
      - label: { ko: 그 쪽을 찢어 버린다, en: Tear out the page }
        text:
          ko: 아무 말도 안 했는데 동네가 다 안다. 다들 괜히 한 번씩 더 들른다.
          en: You tell nobody, so the whole lane knows. People find reasons to drop in.
        effects: { regulars: 3, happiness: 6 }
      - label: { ko: 오늘은 받아 낸다, en: Ask for it today }
        text:
          ko: 돼지 저금통째로 들고 왔다. 옆구리에 아이 이름이 적혀 있다.
          en: It arrives in a piggy bank. There is a child's name on the side.
        effects: { takings: 35, regulars: -2, happiness: -14 }
      - label: { ko: 전단지로 갚으라고 한다, en: Take it in leafleting }
        text:
          ko: 구역을 나눠 주는 데 반나절이 갔다. 영업부 20년은 어디 가지 않았다.
          en: The briefing takes all morning and involves a map. Twenty years in sales have not gone to waste.
        effects: { hours: -4, modifier: { what: ads, by: 50000, days: 7 } }

  - id: eating-broadcast
    kind: choice
    when: { day: { min: 14 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 조명을 든 손님, en: A customer with a lamp }
    text:
      ko: 먹방을 한다는 사람이 삼각대부터 세운다. 공짜로 주면 좋게 말해 주겠단다. 사장님이 자기보다 많이 먹으면 더 좋고.
      en: A woman who eats for a living sets up her tripod. Feed her free and she will be kind. Out-eat her, and she will make you famous.
    choices:
      - label: { ko: 달라는 대로 내준다, en: Keep the plates coming }
        when: { stock: { min: 20 } }
        text:
          ko: 제작진까지 스무 마리를 먹었다. 가게 이름은 틀리게 나갔지만 주소는 맞았다.
          en: She and the crew get through twenty. She has the name wrong, but the address right.
        effects: { stock: -20, awareness: 700 }
      - label: { ko: 마주 앉는다, en: Pull up a chair }
        check: { stat: stamina, chance: 40 }
        success:
          text:
            ko: 마지막 날개를 삼키자 채팅창이 멈췄다. 당분간 닭은 보기도 싫다.
            en: You swallow the last wing and she bows. You would prefer not to see a chicken for a while.
          effects: { awareness: 1800, fatigue: 25 }
        failure:
          text:
            ko: 자기 가게 치킨 앞에서 우는 사장의 얼굴이 짤이 되어 돈다.
            en: The clip that goes round is of a shopkeeper begging not to eat their own food.
          effects: { awareness: -600, fatigue: 25 }
      - label: { ko: 계산서를 내민다, en: Hand her the bill }
        text:
          ko: 여덟 마리 값을 내고 갔다. 영상 제목은 '그냥 닭'이다.
          en: She pays for all eight. The video is called "Just Some Chicken".
        effects: { takings: 15, awareness: -600 }

  - id: hiking-club-booking
    kind: choice
    when: { day: { min: 3 } }
    chance: 0.068
    cooldown: 183
    title: { ko: 산악회 마흔 명, en: Forty hikers }
    text:
      ko: 산악회 총무가 하산 뒤풀이를 잡겠단다. 올라간 사람은 마흔인데 자리는 마흔하나를 부탁한다. 늘 그렇게 내려온다고.
      en: The hiking club wants the whole shop this afternoon. Forty went up, but please lay for forty-one. That is how many usually come down.
    choices:
      - label: { ko: 탁자를 다 붙인다, en: Push the tables together }
        when: { stock: { min: 25 } }
        check: { stat: stamina, chance: 55 }
        success:
          text:
            ko: 건배사를 열네 번 견뎠다. 마흔한 번째 접시도 깨끗이 비었다.
            en: You outlast fourteen toasts. The forty-first plate is as clean as the rest.
          effects: { cash: 600000, stock: -25, fatigue: 25 }
        failure:
          text:
            ko: 절반은 식은 닭을 받았다. 총무가 계산기를 꺼내 값을 다시 매긴다.
            en: Half of them get it cold. The treasurer takes out a calculator and revises your bill.
          effects: { cash: 150000, stock: -25, fatigue: 30 }
      - label: { ko: 포장만 받는다, en: Offer takeaway only }
        text:
          ko: 주차장에서 먹고 갔다. 등산화 마흔한 켤레가 화장실만 쓰고 갔다.
          en: They eat in the car park. Forty-one pairs of boots come in to use the toilet.
        effects: { takings: 10, hygiene: -30 }

  - id: kiosk-salesman
    kind: choice
    when: { day: { min: 25 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 키오스크 무료 체험, en: A free trial of the future }
    text:
      ko: 영업 사원이 키오스크를 두고 갔다. 첫 손님 {regular}이(가) 십 분째 화면 앞에 서 있다. 장바구니에 콜라가 열아홉 병이다.
      en: A salesman has left an ordering screen on trial. {regular} has been standing at it for ten minutes and has nineteen colas in the basket.
    choices:
      - label: { ko: 옆에 서서 하나씩 가르친다, en: Stand by it and teach everyone }
        text:
          ko: 기계가 사람 일을 덜어 주도록 사람이 하루 종일 붙어 있었다.
          en: The labour-saving device takes up your entire day.
        effects: { hours: -7, modifier: { what: kitchen, by: 5, days: 20 } }
      - label: { ko: 그대로 쓴다, en: Leave it as it is }
        text:
          ko: 주문은 빨라졌다. 날씨 이야기를 하러 오던 사람들이 안 온다.
          en: Orders are quicker. The people who came to discuss the weather stop coming.
        effects: { modifier: { what: kitchen, by: 5, days: 20 }, regulars: -4 }
      - label: { ko: 짊어지고 가서 돌려준다, en: Carry it back to him }
        text:
          ko: 돌아오니 박수가 나온다. 콜라는 한 병이면 된다고 한다.
          en: You return to applause. One cola will be plenty.
        effects: { fatigue: 20, hours: -2, regulars: 2 }

  - id: quiet-critic
    kind: choice
    when: { day: { min: 30 } }
    chance: 0.045
    cooldown: 183
    title: { ko: 수첩을 든 손님, en: A table for one }
    text:
      ko: 혼자 온 손님이 {product}을(를) 귀에 대고 부러뜨리더니 수첩을 꺼낸다. 한 줄로 식당 셋을 닫게 했다는 그 사람 같다.
      en: A man dining alone snaps a piece of {product} beside his ear and opens a notebook. You know that face. He once closed a restaurant with a comma.
    choices:
      - label: { ko: 혼신의 한 접시를 낸다, en: Cook the plate of your life }
        check: { stat: cook, chance: 45 }
        success:
          text:
            ko: 칼럼은 한 줄이었다. '종점까지 갈 이유가 생겼다.'
            en: 'The column is one line long: "There is now a reason to stay on the bus."'
          effects: { hours: -2, awareness: 2000 }
        failure:
          text:
            ko: 칼럼은 한 줄이었다. '산은 좋았다.'
            en: 'The column is one line long: "The mountain was excellent."'
          effects: { hours: -2, awareness: -1000, happiness: -8 }
      - label: { ko: 취재는 사양하고 평만 듣는다, en: "Ask for the truth, off the record" }
        text:
          ko: 사십 분 동안 들었다. 전부 맞는 말이라 더 아프다.
          en: It takes forty minutes. The worst of it is that he is right.
        effects: { mastery: 7, happiness: -15 }
