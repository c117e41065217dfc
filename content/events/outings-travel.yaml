# What follows the owner home from abroad: something from each city, some mishaps and some errands.
events:
  - id: abroad-wrong-case
    kind: choice
    trigger: cityCleared
    when: { city: incheon }
    once: true
    chance: 40
    title: { ko: 바뀐 가방, en: The wrong suitcase }
    text:
      ko: 공항에서 가져온 가방을 여니 내 것이 아니다. 기내식 조리 지침서와 승무원 명찰이 들었다. 내 가방에는 치킨무가 들었는데.
      en: The case that you brought home from the airport is not yours. It holds an airline's catering manual. Yours held pickled radish.
    choices:
      - label: { ko: 읽고 나서 돌려준다, en: Read it before you return it }
        text:
          ko: 좁은 데서 삼백 명을 먹이는 법이 다 적혀 있다.
          en: It explains how to feed three hundred people from a cupboard.
        effects: { hours: -3, modifier: { what: kitchen, by: 6, days: 20 } }
      - label: { ko: 바로 돌려준다, en: Return it at once }
        text:
          ko: 주인은 사무장이었다. 무가 맛있었다며 기내 잡지에 가게를 실어 줬다.
          en: Its owner is a purser. She enjoyed the radish, and gets you into the in-flight magazine.
        effects: { awareness: 800 }

  - id: abroad-stall-master
    kind: choice
    trigger: cityCleared
    when: { city: fukuoka }
    once: true
    chance: 40
    title: { ko: 포장마차 주인의 답방, en: A return visit from Fukuoka }
    text:
      ko: 후쿠오카에서 옆자리에 앉았던 포장마차 주인이 정말로 놀러 왔다. 놀러 오라는 말은 인사였는데. 포장마차도 끌고 왔다.
      en: In Fukuoka you told a noodle man that he must come and visit. It was only a thing one says. He has brought the stall.
    choices:
      - label: { ko: 가게 앞에 자리를 내준다, en: Let him set up outside }
        text:
          ko: 라멘 먹고 치킨 먹는 코스가 생겼다. 설거지는 우리 몫이다.
          en: Noodles, then chicken, becomes the thing to do. You get the washing-up.
        effects: { hygiene: -25, modifier: { what: reach, by: 12, days: 6 } }
      - label: { ko: 육수 내는 법을 배운다, en: Get him to teach you stock }
        text:
          ko: 말은 안 통하고 뼈는 통한다. 버리던 것이 다 재료였다.
          en: You have no language in common but bones. Everything that you threw away was an ingredient.
        effects: { hours: -4, stat: { cook: 1 }, research: { recipe: 35 } }

  - id: abroad-osaka-patter
    kind: choice
    trigger: cityCleared
    when: { city: osaka }
    once: true
    chance: 40
    title: { ko: 오사카에서 옮은 것, en: Something you caught in Osaka }
    text:
      ko: 오사카에 다녀온 뒤로 손님 말에 자꾸 딴죽을 걸게 된다. "반반이요." "반반은 무슨, 한 마리잖아!" 손등까지 나간다.
      en: Since Osaka you cannot stop doing the patter. "Half and half, please." "That's a whole one, you fool!" There is a gesture that goes with it.
    choices:
      - label: { ko: 아예 만담으로 주문을 받는다, en: Make a double act of every order }
        check: { stat: service, chance: 50 }
        success:
          text: { ko: 손님들이 받아칠 말을 준비해서 온다., en: Customers start coming in with material. }
          effects: { regulars: 4, happiness: 6 }
        failure:
          text: { ko: 상대가 상중이었다., en: The gentleman had come from a funeral. }
          effects: { regulars: -2 }
      - label: { ko: 나을 때까지 주방에 있는다, en: Stay in the kitchen till it passes }
        text:
          ko: 닭에게 딴죽을 걸며 사흘을 보냈다. 닭은 잘 받아 준다.
          en: You spend three days heckling the chicken. It is a good listener.
        effects: { mastery: 4 }

  - id: abroad-tokyo-minutes
    kind: choice
    trigger: cityCleared
    when: { city: tokyo }
    once: true
    chance: 40
    title: { ko: 20초 늦어 죄송합니다, en: We apologise for the 20 seconds }
    text:
      ko: 도쿄의 전철을 타고 왔더니 우리 주방이 견딜 수 없이 느슨해 보인다. 정신을 차려 보니 바닥에 줄 서는 선을 긋고 있다.
      en: After the trains of Tokyo, your kitchen looks unbearably vague. You find that you are painting lines on the floor.
    choices:
      - label: { ko: 초 단위 시간표를 짠다, en: "Draw up a timetable, in seconds" }
        text:
          ko: 7시 14분 닭이 7시 14분에 나온다. 숨 쉬는 시간은 깜빡했다.
          en: The 7.14 chicken leaves at 7.14. You forgot to schedule breathing.
        effects: { modifier: [{ what: kitchen, by: 9, days: 15 }, { what: fatigue, by: 20, days: 15 }] }
      - label: { ko: 포장만 배워 온 대로 한다, en: Just copy the wrapping }
        when: { afford: 8 }
        text:
          ko: 상자가 너무 고와서 못 뜯겠다는 항의가 들어온다.
          en: There are complaints that the box is too beautiful to open.
        effects: { takings: -8, modifier: { what: service, by: 20, days: 15 } }

  - id: abroad-duck-envy
    kind: choice
    trigger: cityCleared
    when: { city: beijing }
    once: true
    chance: 40
    title: { ko: 따라온 오리, en: The duck }
    text:
      ko: 베이징에서 부친 짐에서 오리가 나왔다. 살아 있다. 화덕 앞에서 눈이 마주쳤던 그 오리다. 여기가 닭집인 것을 확인하고 안심한다.
      en: There is a duck in your luggage from Beijing. It is the one whose eye you caught outside the oven. It checks that this is a chicken shop, and relaxes.
    choices:
      - label: { ko: 문지기로 쓴다, en: Put it on the door }
        text:
          ko: 들어오는 손님마다 닭을 권한다. 아주 열심이다.
          en: It recommends the chicken to everyone who passes. It could not be keener.
        effects: { hygiene: -15, modifier: { what: ads, by: 14000, days: 20 } }
      - label: { ko: 저수지에 놓아준다, en: Set it free on the reservoir }
        text:
          ko: 뒤도 안 돌아보고 간다. 이튿날 문 앞에 알이 하나 있다.
          en: It does not look back. Next morning there is an egg on the step.
        effects: { hours: -2, happiness: 18 }

  - id: abroad-numb-tongue
    kind: choice
    trigger: cityCleared
    when: { city: sichuan }
    once: true
    chance: 40
    title: { ko: 혀가 아직 안 돌아왔다, en: Your tongue is still in Sichuan }
    text:
      ko: 사천에서 돌아온 지 하루가 지났는데 혀에 감각이 없다. 간을 볼 수가 없다. 물을 마시면 물이 진동한다.
      en: You are back from Sichuan but your tongue is not. You cannot taste a thing. Water seems to be vibrating.
    choices:
      - label: { ko: 단골에게 간을 맡긴다, en: Let a regular do the tasting }
        text:
          ko: "{regular} 씨가 명함에 '수석 감별사'를 새겼다. 입맛은 좀 짜다."
          en: "{regular} has cards printed, saying Head Taster, and likes things rather salty."
        effects: { regulars: 3, modifier: { what: quality, by: -3, days: 4 } }
      - label: { ko: 이참에 매운맛 도전을 연다, en: Challenge all comers to eat hot }
        text:
          ko: 사장을 이기면 공짜. 아무것도 못 느끼는 사장은 전승했다. 값은 이튿날 치렀다.
          en: Beat the owner and eat free. Feeling nothing, you are undefeated. The bill arrives next morning.
        effects: { awareness: 1000, fatigue: 35 }

  - id: abroad-neon
    kind: choice
    trigger: cityCleared
    when: { city: hong-kong }
    once: true
    chance: 40
    title: { ko: 홍콩에서 온 소포, en: A parcel from Hong Kong }
    text:
      ko: 홍콩에서 길을 물었던 네온 장인이 소포를 보냈다. 마지막 작품이란다. 분홍색 닭이 날갯짓을 한다. 플러그는 없는데 켜져 있다.
      en: The old neon-bender who gave you directions in Hong Kong has sent you his last piece. It is a pink hen, flapping. It is lit, and has no plug.
    choices:
      - label: { ko: 간판 위에 단다, en: Put it up over the sign }
        text:
          ko: 비 오는 밤이면 골목이 영화 같다. 다들 괜히 천천히 걷는다.
          en: On wet nights the lane looks like a film. Everyone walks more slowly.
        effects: { hours: -2, modifier: { what: ads, by: 12000, days: 30 } }
      - label: { ko: 산길 입구에 걸어 둔다, en: Hang it where the trail begins }
        text:
          ko: 혼불들이 반해서 밤새 맴돈다. 아침이면 밑에 수북하다.
          en: The wisps fall in love with it. In the morning they lie beneath in drifts.
        effects: { wisps: 60, happiness: 5 }

  - id: abroad-two-seconds
    kind: choice
    trigger: cityCleared
    when: { city: los-angeles }
    once: true
    chance: 40
    title: { ko: 2초 출연, en: Your two seconds }
    text:
      ko: LA에서 찍힌 장면이 예고편에 나왔다. 폭발을 등지고 달리는 군중 가운데 혼자 시계를 보는 사람이 나다.
      en: You are in the trailer of that film from Los Angeles. In a crowd fleeing an explosion, you are the one checking the time.
    choices:
      - label: { ko: "'할리우드 배우의 집'이라고 건다", en: Put up AS SEEN IN HOLLYWOOD }
        text:
          ko: 사인을 해 달라는 사람이 있다. 영수증에 해 준다.
          en: People ask for your autograph. You do it on the receipt.
        effects: { awareness: 1200 }
      - label: { ko: 출연료를 청구한다, en: Write and ask for your fee }
        check: { stat: management, chance: 55 }
        success:
          text: { ko: 시계를 본 것이 연기로 인정됐다., en: Looking at a watch is ruled to be acting. }
          effects: { takings: 45 }
        failure:
          text:
            ko: 본편에서는 편집됐다. 국제 우편료만 들었다.
            en: They cut you from the film. You are out the postage.
          effects: { takings: -2 }

  - id: abroad-queue-magic
    kind: choice
    trigger: cityCleared
    when: { city: orlando }
    once: true
    chance: 40
    title: { ko: 여기서부터 40분, en: Forty minutes from this point }
    text:
      ko: 올랜도에서 큰 것을 배웠다. 사람은 줄이 구불구불하면 기다리는 줄 모른다. 창고에 마침 밧줄이 있다.
      en: "Orlando has taught you something profound: people do not mind a queue if it bends. There is some rope in the storeroom."
    choices:
      - label: { ko: 줄을 놀이기구처럼 꾸민다, en: Theme the queue }
        text:
          ko: 닭의 일생을 따라가는 줄이다. 결말에서 우는 아이가 있지만 다들 또 선다.
          en: It follows the life of a chicken. Some children are upset by the ending, but they all go round again.
        effects: { hours: -3, modifier: { what: reach, by: 6, days: 12 } }
      - label: { ko: 새치기 표를 판다, en: Sell passes to skip it }
        text:
          ko: 돈은 된다. 십 년 단골이 뒤로 밀려 나를 본다.
          en: It pays. An old customer, moved to the back, looks at you.
        effects: { takings: 40, regulars: -3 }

  - id: abroad-new-york-offer
    kind: choice
    trigger: cityCleared
    when: { city: new-york }
    once: true
    chance: 50
    title: { ko: 뉴욕에서 온 전화, en: A call from New York }
    text:
      ko: 극장 앞에서 닭을 나눠 먹은 사람이 투자자였다. 맨해튼에 가게를 내자고 한다. 산도 하나 만들어 주겠단다. 유리 섬유로.
      en: The woman who shared your chicken outside the theatre turns out to own restaurants. She wants one in Manhattan. She can have a mountain made, in fibreglass.
    choices:
      - label: { ko: 이름만 빌려준다, en: Lend her the name }
        text:
          ko: 한 마리에 팔만 원을 받는단다. 거기 산은 밤에 아무 소리도 안 낸다.
          en: They charge sixty dollars a bird. Their mountain makes no noise at night.
        effects: { flag: name-abroad, modifier: { what: income, by: 18000, days: 45 } }
      - label: { ko: 먹고 싶으면 오라고 한다, en: Tell her where the bus goes from }
        text:
          ko: 정말 왔다. 기자를 데리고. 기사 제목은 '종점까지 14시간'이다.
          en: She comes, with a journalist. The piece is called "Fourteen Hours to the Last Stop".
        effects: { awareness: 2400, flag: name-abroad }

  - id: abroad-missed-it
    kind: choice
    trigger: cityMissed
    once: true
    chance: 35
    title: { ko: 놓친 덕분에, en: Because you missed it }
    text:
      ko: "{city}에서 약속을 놓치고 주저앉은 곳이 어느 뒷골목 식당 앞이었다. 주인이 말없이 한 접시를 내줬다. 그 맛이 아직 생각난다."
      en: When you missed your appointment in {city}, you sat down on the nearest step. It belonged to a cook, who brought you a plate without a word. You are still thinking about it.
    choices:
      - label: { ko: 기억을 더듬어 만들어 본다, en: Try to make it from memory }
        text:
          ko: 똑같지는 않다. 숨이 차야 나는 맛이었나 보다.
          en: It is not the same. Perhaps you have to be out of breath.
        effects: { hours: -2, research: { recipe: 55 } }
      - label: { ko: 나도 문 앞에 의자를 내놓는다, en: Put a chair outside your own door }
        text:
          ko: 버스를 놓친 사람들이 앉는다. 말없이 한 조각씩 준다.
          en: People who have missed the bus sit in it. You bring them a piece, without a word.
        effects: { stock: -5, regulars: 3 }

  - id: abroad-insurance
    kind: choice
    trigger: cityMissed
    once: true
    chance: 25
    title: { ko: 여행자 보험, en: The travel insurance }
    text:
      ko: "{city}에서 늦은 것을 보험사에 말했더니 서류가 왔다. 부딪힌 것을 순서대로 다 적으란다. 칸이 모자란다."
      en: You have told the insurers about {city}. They want a list of everything that you ran into, in order. There are not enough lines.
    choices:
      - label: { ko: 별지를 붙여 다 적는다, en: Continue on a separate sheet }
        check: { stat: management, chance: 55 }
        success:
          text:
            ko: 담당자가 부서에 돌려 읽고 전액을 줬다.
            en: It is passed round the office, and paid in full.
          effects: { hours: -2, takings: 35 }
        failure:
          text:
            ko: 뛰어넘을 수 있었던 것은 보상이 안 된단다.
            en: They do not cover anything that could have been jumped.
          effects: { hours: -2 }
      - label: { ko: 달리기 연습이나 한다, en: Practise running instead }
        text:
          ko: 치킨 상자를 늘어놓고 넘는다. 동네 아이들이 기록을 재 준다.
          en: You hurdle chicken boxes in the lane. The children time you.
        effects: { fatigue: 20, exp: { stamina: 70 } }

  - id: abroad-while-you-were-out
    kind: choice
    trigger: cityCleared
    once: true
    chance: 7
    title: { ko: 안 계신 동안, en: While you were away }
    text:
      ko: "{city}에 다녀왔는데 단골들이 그동안도 잘 먹었다고 한다. 가게는 분명 잠가 뒀다. 돈통에는 돈이, 앞치마에는 긴 흰 털이 있다."
      en: You get back from {city}, and the regulars say how good the chicken has been. You left the shop locked. There is money in the till and long white fur on your apron.
    choices:
      - label: { ko: 돈은 챙기고 묻지 않는다, en: Bank it and ask nothing }
        text:
          ko: 몇 사람이 그 주방장은 언제 또 오느냐고 묻는다.
          en: Several people ask when the other cook is on again.
        effects: { takings: 30, happiness: -6 }
      - label: { ko: 품삯으로 뒷문에 내놓는다, en: Leave it at the back door as wages }
        text:
          ko: 돈은 그대로고 쪽지가 늘었다. '기름이 2도 높소.'
          en: The money is not touched, but there is a note. "Your oil is two degrees too hot."
        effects: { mastery: 10 }

  - id: abroad-presents
    kind: choice
    trigger: cityCleared
    face: pyo
    once: true
    chance: 7
    title: { ko: "빈손으로 왔어요?", en: "What did you bring us?" }
    text:
      ko: 표 통장이 가방 쪽을 본다. "{city} 갔다 왔다면서요. 아니, 뭘 바라는 건 아니고. 떡집은 제주도만 갔다 와도 초콜릿을 돌리던데."
      en: Mrs Pyo is looking at your suitcase. "{city}, I hear. Not that anyone expects anything. The baker only went to the seaside, and we all got chocolates."
    choices:
      - label: { ko: 수입 과자점에서 사다 돌린다, en: Buy something foreign in town }
        when: { afford: 10 }
        text:
          ko: 다들 역시 본고장 것은 다르다고 한다.
          en: Everyone says that you just cannot get it like this here.
        effects: { takings: -10, regulars: 3 }
      - label: { ko: 사진 상영회를 연다, en: Give a slide show instead }
        text:
          ko: 전부 뛰면서 찍어서 흔들렸다. 다들 졸았지만 나는 즐거웠다.
          en: Every picture was taken at a run. They doze, and you have a lovely time.
        effects: { hours: -2, happiness: 12 }

  - id: abroad-tourists
    kind: opportunity
    when: { cities: { min: 4 } }
    once: true
    chance: 0.09
    title: { ko: 여행 안내서에 실렸다, en: You are in a guidebook }
    text:
      ko: 외국인 여행객들이 같은 책을 들고 온다. '전 세계에서 뛰어다니는 것이 목격된 요리사의 가게'라고 적혀 있다.
      en: Tourists are arriving, all with the same book. It lists you as "the shop of the cook who has been seen running through so many of our cities".
    choices:
      - label: { ko: 메뉴판을 네 나라 말로 쓴다, en: Do the menu in four languages }
        text:
          ko: "'후라이드'가 '비행하는 닭'으로 번역됐다. 그래서 더 온다."
          en: '"Fried" comes out as "having flown". It brings in even more.'
        effects:
          hours: -3
          modifier: [{ what: foreign, by: 30, days: 20 }, { what: reach, by: 4, days: 20 }]
      - label: { ko: 고향 음식을 하나씩 묻는다, en: Ask each how it is done at home }
        text:
          ko: 냅킨 열한 장에 할머니 열한 분의 비법을 받았다.
          en: You collect eleven grandmothers' secrets, on eleven napkins.
        effects: { research: { recipe: 80 } }

  # Favours.
  - id: errand-sister-in-osaka
    kind: opportunity
    face: ma
    when: { visited: incheon, not: { visited: osaka }, day: { max: 310 } }
    once: true
    chance: 2.2
    title: { ko: 오사카의 누이, en: A sister in Osaka }
    text:
      ko: 마 영감이 봉투를 만지작거린다. "오사카에 누이가 있네. 수몰 보상금 때문에 싸우고 서른 해일세. 우표값이 아까워서 그러는데, 가는 길 있으면."
      en: Mr Ma is fiddling with an envelope. "I have a sister in Osaka. We fell out over the flood money, thirty years ago. It is only that I grudge the stamp. If you were passing."
    choices:
      - label: { ko: 직접 전해 주겠다고 한다, en: Say that you will be passing }
        text:
          ko: 봉투가 닳아 있다. 쓴 지 오래된 편지다.
          en: The envelope is soft with handling. It was written a long time ago.
        effects: { favour: letter-to-osaka }
      - label: { ko: 우표를 사 드린다, en: Buy him the stamp }
        text:
          ko: 핑계가 없어진 영감이 우체통 앞에 한 시간을 서 있었다. 넣었는지는 모른다.
          en: Robbed of his excuse, he stands at the postbox for an hour. You do not see whether it goes in.
        effects: { happiness: 5 }

  - id: errand-sister-answers
    kind: chain
    face: ma
    title: { ko: 누이의 답장, en: Her answer }
    text:
      ko: 답장은 한 줄이다. '오빠가 삼만 원 더 가져갔다.' 영감이 웃다가 운다. 그날로 비행기 표를 끊었다. 제일 싼 것으로. 월세 고지서에는 '심부름값'이 빠져 있다.
      en: 'It is one line: "You still owe me thirty thousand won." He laughs until it turns into something else, and books the cheapest flight there is. Your rent is marked "less postage".'
    effects: { happiness: 15, flag: ma-reconciled, modifier: { what: rent, by: -8, days: 40 } }

  - id: errand-letter-back
    kind: chain
    face: ma
    title: { ko: 돌려받은 봉투, en: He takes the letter back }
    text:
      ko: '"됐네. 바쁜 사람한테 괜한 소리를 했어." 마 영감이 봉투를 안주머니에 도로 넣는다. 주머니가 그 모양으로 늘어나 있다.'
      en: '"Never mind. You are busy." Mr Ma puts the envelope back in his jacket. The pocket has long since taken its shape.'
    effects: { happiness: -10 }

  - id: errand-pebble
    kind: opportunity
    face: voice
    when: { open: travel, day: { max: 300 }, not: { flag: sold-the-booking } }
    once: true
    chance: 0.17
    title: { ko: 산은 여행을 못 간다, en: It has never been anywhere }
    text:
      ko: '"비행기라는 것이 늘 머리 위로 지나가오. 나는 평생 이 동네뿐이오." 문턱에 조약돌이 하나 놓여 있다. "그것도 나요. 주머니에 넣고 다녀와 주겠소?"'
      en: '"Aeroplanes go over me all day, and I have never left the district." There is a pebble on the step. "That is me as well. Would you take it somewhere, in your pocket?"'
    choices:
      - label: { ko: 주머니에 넣는다, en: Put it in your pocket }
        text: { ko: 조약돌이 따뜻하다. 벌써 들뜬 것 같다., en: It is warm. It seems to be excited already. }
        effects: { favour: pebble-abroad }
      - label: { ko: 여행 방송을 틀어 준다, en: Sit it in front of a travel show }
        text:
          ko: 알프스가 나오자 조약돌이 텔레비전 쪽으로 조금 굴러갔다. 손님들이 그걸 보러 온다.
          en: When the Alps come on, it rolls a little nearer the set. Customers come to watch it watch.
        effects: { awareness: 400 }

  - id: errand-pebble-home
    kind: chain
    face: voice
    title: { ko: 산의 여행담, en: The mountain's holiday }
    text:
      ko: '"{city}! 땅이 그렇게 평평해도 되는 거요? 주머니 속이라 본 것은 없소만 참 좋았소." 산은 밤새 이웃 산들에게 자랑을 했다. 뒷문에 답례가 와 있다.'
      en: '"{city}! I saw nothing, being in a pocket, but it was marvellous." All night you can hear it telling the other mountains. There is a present at the back door.'
    effects: { wild: 40, happiness: 12 }

  - id: errand-peppercorns
    kind: opportunity
    when: { visited: tokyo, not: { visited: sichuan }, day: { max: 300 } }
    once: true
    chance: 1.5
    title: { ko: 중국집 주방장의 향수, en: A homesick noodle chef }
    text:
      ko: 골목 중국집 주방장이 빈 양념 통을 내민다. 고향 사천의 산초가 떨어졌단다. 여기서 파는 것은 혀가 아니라 마음만 아프다고 한다.
      en: The chef at the noodle house shows you an empty tin. He is out of peppercorns from his home in Sichuan. The ones sold here, he says, numb only the spirit.
    choices:
      - label: { ko: 사다 주겠다고 한다, en: Offer to fetch some }
        text:
          ko: 약도를 그려 준다. 판다에서 좌회전이다.
          en: He draws you a map. It is left at the pandas.
        effects: { favour: pepper-from-sichuan }
      - label: { ko: 산에서 난 초피를 권한다, en: Suggest the kind that grows here }
        text:
          ko: 다르다고 하면서 한 통을 채워 간다. 군만두가 서비스로 왔다.
          en: It is not the same, he says, filling the tin. A plate of dumplings comes over.
        effects: { hours: -1, happiness: 8 }

  - id: errand-pepper-home
    kind: chain
    title: { ko: 고향의 얼얼함, en: The numbness of home }
    text:
      ko: 주방장이 한 알을 씹고 입술을 떨며 운다. 산초 때문인지는 알 수 없다. 그러고는 문을 닫아걸고 웍 쓰는 법을 가르쳐 준다.
      en: He bites one, and his lip trembles, as it would in any case. Then he locks his door and shows you what a wok is for.
    effects: { learn: { recipe: mala, mastery: 40 }, stat: { cook: 1 } }
