# The people of the lane, who remember how they were treated.
# Dan-bi, from the corner table.
events:
  - id: danbi-mock-exam
    kind: choice
    face: danbi
    when: { day: { min: 96, max: 170 }, any: [{ flag: danbi-table }, { flag: danbi-boxes }] }
    once: true
    chance: 0.6
    title: { ko: 6월 모의고사, en: The mock exam }
    text:
      ko: 단비가 성적표로 상자를 접고 있다. "저 그냥 여기 취직할까 봐요. 닭은 답이 하나잖아요." 수학이 바닥이다. 지망은 지질학과란다.
      en: Dan-bi is folding her results into a chicken box. "Maybe I'll just work here. At least chicken has one answer." It is the maths. She had wanted to do geology.
    choices:
      - label: { ko: 장부로 수학을 가르친다, en: Teach her maths from the books }
        check: { stat: management, chance: 55 }
        success:
          text:
            ko: 원가율로 설명하니 미분을 알아듣는다. 내 장부의 틀린 데도 두 군데 찾았다.
            en: Put in terms of margins, calculus makes sense to her. She also finds two mistakes in your accounts.
          effects: { hours: -3, takings: 15, flag: danbi-helped, add: { trust-danbi: 1 } }
        failure:
          text:
            ko: 둘 다 모르게 됐다. 그래도 단비는 좀 웃었다.
            en: Now neither of you understands it. It does make her laugh.
          effects: { hours: -3, happiness: 4 }
      - label: { ko: 학원비를 슬쩍 대 준다, en: Invent a scholarship }
        when: { afford: 35 }
        text:
          ko: "'심야통닭 장학생 1호.' 단비는 속는 척해 주고, 어머니는 온 동네에 자랑한다."
          en: The Midnight Fryer Bursary. She pretends to believe in it, and her mother tells the whole town.
        effects: { takings: -35, awareness: 800, flag: danbi-helped }
      - label: { ko: 하루 일을 시켜 본다, en: Let her try a day of it }
        text:
          ko: 열두 시간 뒤, 단비는 말없이 문제집을 폈다.
          en: Twelve hours later she opens her textbook without a word.
        effects: { modifier: { what: kitchen, by: 14, days: 1 } }

  - id: danbi-exam-eve
    kind: choice
    story: true
    face: danbi
    when: { day: { min: 260 } }
    once: true
    title: { ko: 수능 사흘 전, en: Three days to the exam }
    text:
      ko: 단비가 구석 자리에서 같은 쪽을 한 시간째 보고 있다. "아무것도 기억이 안 나요. 후라이드 가격밖에 모르겠어요." 봄부터 앉은 의자가 반들반들하다.
      en: Dan-bi has been on the same page for an hour. "It's all gone. The only thing I know is the price of a large fried." She has sat there since March, and the chair shines.
    choices:
      - label: { ko: 여름에 한 공부를 되짚어 준다, en: Remind her of the summer }
        when: { flag: danbi-helped }
        text:
          ko: 그때 풀던 문제를 내밀자 손이 먼저 푼다. 단비가 제 손을 신기하게 본다.
          en: You put one of the old problems in front of her, and her hand does it. She looks at the hand with respect.
        effects: { hours: -1 }
        next: { event: danbi-results, after: 40 }
      - label: { ko: 사흘 동안 홀을 조용히 시킨다, en: Keep the shop silent for her }
        text:
          ko: 손님들이 치킨을 빨아 먹었다. 바삭 소리가 날까 봐.
          en: For three days the customers suck their chicken, so as not to crunch.
        effects: { modifier: { what: reach, by: -15, days: 3 } }
        next: { event: danbi-results, after: 40 }
      - label: { ko: 책을 덮게 하고 먹인다, en: Shut the book and feed her }
        check: { stat: cook, chance: 55 }
        success:
          text:
            ko: 날개만 빼고 다 먹고, 엎드려 열 시간을 잤다. 일어난 눈이 맑다.
            en: She eats everything but the wings and sleeps ten hours on the table. She wakes clear-eyed.
          effects: { stock: -2, happiness: 8 }
          next: { event: danbi-results, after: 40 }
        failure:
          text:
            ko: 너무 잘 먹었다. 시험 날까지 체기가 안 내려갔다.
            en: You overdo it. She still has indigestion on the day.
          effects: { stock: -2 }
          next: { event: danbi-again, after: 40 }

  - id: danbi-results
    kind: chain
    story: true
    face: danbi
    title: { ko: 합격자 발표, en: The results }
    text:
      ko: 단비가 휴대폰을 엎어 놓고 못 본다. 대신 봐 줬다. 지질학과 합격이다. "면접에서 걸어 다니는 산 얘기를 했거든요. 교수님이 우셨어요."
      en: 'Dan-bi cannot look, so you do. Geology: accepted. "I told the interview about our mountain walking. One of the professors cried."'
    choices:
      - label: { ko: 합격 현수막을 건다, en: Hang a banner over the lane }
        when: { afford: 8 }
        text:
          ko: "'이 자리에서 공부함.' 구석 자리에 예비 고3 부모들의 예약이 밀린다."
          en: SHE REVISED HERE. Parents are booking the corner table a year ahead.
        effects: { takings: -8, awareness: 1300, flag: danbi-passed }
      - label: { ko: 둘이서 한 마리를 뜯는다, en: "Share a chicken, just you two" }
        text:
          ko: 일 년 만에 처음으로 단비가 날개를 먹는다. "이제 날아가도 돼요."
          en: All year she has refused wings, in case what she learnt flew away. She eats both.
        effects: { happiness: 25, flag: danbi-passed }

  - id: danbi-again
    kind: chain
    story: true
    face: danbi
    title: { ko: 한 번 더, en: One more year }
    text:
      ko: 단비가 새 문제집을 들고 왔다. "두 문제 차이래요. 구석 자리, 내년에도 있어요?" 가게가 내년에도 있느냐는 말로 들린다.
      en: Dan-bi has a new set of textbooks. "Two questions short. Will the corner table be here next year?" It sounds like a question about the shop.
    choices:
      - label: { ko: 있을 거라고 약속한다, en: Promise that it will }
        text:
          ko: 말하고 나니 정말 그래야 할 것 같다. 손에 힘이 들어간다.
          en: Having said it, you will have to see to it. It steadies the hand.
        effects: { modifier: { what: checks, by: 6, days: 20 } }
      - label: { ko: 낮에는 여기서 일하라고 한다, en: Offer her the lunch shift }
        text:
          ko: 재수 학원비는 제 손으로 벌겠단다. 상자 접는 솜씨는 그대로다.
          en: She will earn her own fees. She has not lost her touch with a box.
        effects: { modifier: { what: kitchen, by: 4, days: 25 } }

  # Mr Noh, who taught half the lane to spell.
  - id: noh-red-pen
    kind: choice
    story: true
    face: noh
    when: { day: { min: 24, max: 200 } }
    once: true
    chance: 20
    title: { ko: 빨간 펜, en: The red pen }
    text:
      ko: 퇴직한 국어 교사 노 선생이 메뉴판에 빨간 줄을 긋고 있다. "'후라이드'는 '프라이드'가 맞습니다. 맛은 나무랄 데가 없어서 더 안타깝습니다."
      en: Mr Noh, who taught school for forty years, is correcting your menu in red. "Eleven errors. It is the more painful because the chicken has none."
    choices:
      - label: { ko: 전부 고쳐서 새로 뽑는다, en: Have it reprinted }
        when: { afford: 8 }
        text:
          ko: 선생이 '참 잘했어요' 도장을 찍어 준다. 옛 제자들이 그 도장을 보러 온다.
          en: He stamps it GOOD WORK. His old pupils come in just to see that stamp again.
        effects: { takings: -8, regulars: 3 }
        next: { event: noh-manuscript, after: 40 }
      - label: { ko: 빨간 줄째로 걸어 둔다, en: "Hang it up, red ink and all" }
        text:
          ko: 채점당한 메뉴판이 명물이 됐다. 선생은 올 때마다 한숨을 쉬고, 매일 온다.
          en: The marked menu becomes a local sight. He sighs whenever he sees it, which is daily.
        effects: { awareness: 500 }
        next: { event: noh-manuscript, after: 40 }
    then:
      - text:
          ko: 선생이 펜 뚜껑을 닫는다. "칭찬은 안 읽고도 할 수 있습니다. 빨간 줄은 읽어야 긋지요. 사십 년을 그었는데, 제게 그어 준 사람은 집사람뿐이었습니다."
          en: He caps the pen. "Praise can be given without reading. To find a fault, one has to attend. I marked for forty years, and the only person who ever marked me was my wife."

  - id: noh-manuscript
    kind: chain
    face: noh
    title: { ko: 선생의 원고, en: Mr Noh's manuscript }
    text:
      ko: 노 선생이 보자기를 푼다. 사십 년 동안 쓴 소설이다. "남의 글만 고치다 보니 보여 줄 사람이 없습니다." 구백 쪽이고, 삼백 쪽까지 주인공이 안 태어난다.
      en: Mr Noh unties a bundle. It is his novel. "One corrects so many people that one runs out of readers." It has nine hundred pages, and the hero is born on page three hundred.
    choices:
      - label: { ko: 빨간 펜을 빌려 다 읽는다, en: Borrow his pen and read it all }
        text:
          ko: 팔백 쪽을 지웠다. 남은 백 쪽은 죽은 아내와 닭을 먹는 이야기다. 선생이 고개를 숙인다.
          en: You strike out eight hundred pages. The rest is about eating chicken with his late wife. He bows.
        effects: { hours: -6, fatigue: 20, add: { trust-noh: 1 } }
        next: { event: noh-in-print, after: 45 }
      - label: { ko: 걸작이라고 한다, en: Call it a masterpiece }
        text:
          ko: 선생이 어느 대목이 좋았느냐고 묻지 않아 준다. 답례로 광고 문안을 봐 준다.
          en: He is kind enough not to ask which part. In return he goes over your flyers.
        effects: { research: { advertising: 40 }, happiness: -4, add: { trust-noh: -1 } }

  - id: noh-in-print
    kind: chain
    face: noh
    title: { ko: 일흔넷의 신인, en: A promising newcomer }
    text:
      ko: 노 선생의 소설이 신인상을 받았다. 제목은 '후라이드'다. "틀린 말이지만 아내가 그렇게 불렀습니다." 독자들이 책을 들고 종점까지 온다.
      en: Mr Noh has won a prize for new writers, at seventy-four. The title has a spelling mistake in it. "It is how my wife wrote it." Readers are coming to see the table.
    effects: { awareness: 1800, happiness: 12, flag: noh-published }

  # Nurse Yun, off the night shift, and the clerk who follows her about.
  - id: yun-breakfast
    kind: choice
    story: true
    face: yun
    when: { day: { min: 45, max: 230 } }
    once: true
    chance: 20
    title: { ko: 아침 아홉 시의 저녁, en: Dinner at nine in the morning }
    text:
      ko: 밤 근무를 마친 윤 간호사가 셔터 앞에 서 있다. "저한테는 지금이 저녁이에요. 뒤에 갓 쓴 분은 신경 쓰지 마세요. 병동에서부터 따라와요."
      en: Nurse Yun is waiting at the shutter, off the night shift. "This is my evening. Don't mind the gentleman in the black hat. He follows me from the ward."
    choices:
      - label: { ko: 날마다 일찍 기름을 올린다, en: Heat the oil early for her }
        text:
          ko: 야간조가 통째로 단골이 됐다. 갓 쓴 분은 밖에서 기다린다.
          en: Soon you have the whole night shift. The gentleman waits outside.
        effects: { regulars: 4, modifier: { what: fatigue, by: 20, days: 14 } }
        next: { event: yun-stalling, after: 35 }
      - label: { ko: 갓 쓴 분께도 한 접시 낸다, en: Set a plate for the gentleman }
        text:
          ko: 오백 년 만에 처음 받는 접시다. 명부에 기름이 묻었다.
          en: It is his first in five hundred years. He gets grease on his register.
        effects: { stock: -2, happiness: 6, flag: clerk-fed }
        next: { event: yun-stalling, after: 35 }
    then:
      - text:
          ko: '"여기서는 저 간호사 아니에요. 어디 아픈 거 보여 주지 마시고, 천사라고 하지 마시고요. 아, 제가 깨워 달라고 하면 꼭 깨워 주세요. 불쌍해 보여도요."'
          en: '"In here I''m not a nurse, all right? Don''t show me anything, and don''t call me an angel. Oh, and if I ask you to wake me, wake me. However pathetic I look."'

  - id: yun-stalling
    kind: chain
    face: yun
    title: { ko: 세 시간만 붙잡아 주세요, en: Keep him for three hours }
    text:
      ko: 윤 간호사가 속삭인다. "302호 할아버지 따님이 비행기로 오는 중이에요. 저분이 정오에 가신대요. 세 시간만요." 갓 쓴 분이 회중시계를 본다.
      en: Nurse Yun whispers. "The man in 302 has a daughter on a plane. Our friend is due there at noon. I need three hours." The gentleman in the hat is looking at his watch.
    choices:
      - label: { ko: 지난번 그 접시를 또 낸다, en: "Bring him his usual, slowly" }
        when: { flag: clerk-fed }
        text:
          ko: 한 조각씩 내갔다. 그는 다 알면서 뼈를 아주 오래 발랐다.
          en: You serve it one piece at a time. He knows perfectly well, and is very thorough with the bones.
        effects: { hours: -3, happiness: 18 }
        next: { event: yun-thanks, after: 12 }
      - label: { ko: 말을 걸어 시간을 끈다, en: Get him talking }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: 일이 힘들지 않으냐고 물었다. 다섯 시간이 갔다.
            en: You ask whether the job ever gets him down. It takes five hours.
          effects: { hours: -5, happiness: 14 }
          next: { event: yun-thanks, after: 12 }
        failure:
          text:
            ko: 그는 정중히 듣고 정오에 일어섰다. 윤 간호사는 그날 닭을 남겼다.
            en: He listens politely, and rises at noon. Next morning Nurse Yun leaves her chicken.
          effects: { hours: -2, happiness: -12 }
      - label: { ko: 그런 일에는 끼지 않는다, en: Stay out of such things }
        text:
          ko: 그가 나가며 목례를 한다. 순리를 아는 집은 오래간다고 한다.
          en: He nods to you on his way out. Those who do not meddle, he says, tend to be left till last.
        effects: { happiness: -8, stat: { stamina: 1 } }

  - id: yun-thanks
    kind: chain
    face: yun
    title: { ko: 302호에서, en: From room 302 }
    text:
      ko: '"따님이 손잡고 두 시간 계셨어요." 윤 간호사가 병원 야식 계약서를 내민다. 갓 쓴 분은 시말서를 쓰느라 한동안 못 온단다.'
      en: '"She had two hours with him." Nurse Yun has brought the contract for the hospital''s night meals. The gentleman will be away for a while, explaining himself in writing.'
    effects: { flag: yun-friend, add: { trust-yun: 1 }, modifier: { what: income, by: 15000, days: 30 } }

  # Bong, Ms Tak, Mrs Pyo and Mr Ma, between the seasons' chapters.
  - id: bong-love-letter
    kind: choice
    face: bong
    when: { day: { min: 110, max: 300 }, flag: bong-fed }
    once: true
    chance: 0.3
    title: { ko: 봉 기사의 안내 방송, en: Bong has an announcement }
    text:
      ko: '"탁 주무관님이 날마다 막차를 타유. 말을 걸어야겄는디 종점까지 사십 분밖에 안 돼서유." 봉 기사가 석 달째 첫 문장을 고르고 있다.'
      en: '"Ms Tak takes my last bus every night. I''d say something, only it''s just the forty minutes to the terminus." He has been working on the first sentence since spring.'
    choices:
      - label: { ko: 두 사람 자리를 마련한다, en: Seat them together by accident }
        check: { stat: service, chance: 55 }
        success:
          text:
            ko: 둘이 노선과 등고선 이야기를 새벽까지 했다. 닭은 손도 안 댔다.
            en: They discuss routes and contours until dawn. The chicken is not touched.
          effects: { hours: -2, happiness: 12, flag: bong-courting }
          next: { event: bong-wedding, after: 50 }
        failure:
          text:
            ko: 봉 기사가 "저기유" 하는 사이에 탁 주무관이 다 먹고 갔다.
            en: By the time he has got out "I was thinking", she has finished and gone.
          effects: { hours: -2, happiness: -4 }
      - label: { ko: 쿠폰 뒤에 써서 주라고 한다, en: Have him write it on coupons }
        when: { stock: { min: 10 } }
        text:
          ko: 하루 한 장, 한 글자씩이다. 열 장을 모은 탁 주무관이 닭 대신 대답을 받으러 왔다.
          en: One word a night. When she has collected ten, she comes in to redeem them, and not for chicken.
        effects: { stock: -10, flag: bong-courting }
        next: { event: bong-wedding, after: 50 }
      - label: { ko: 운전에나 집중하라고 한다, en: Tell him to watch the road }
        text:
          ko: 버스가 정시에 온다. 손님도 정시에 온다. 봉 기사는 날개를 한 쪽만 먹는다.
          en: The bus runs to time, and so do your customers. He only eats one of his wings.
        effects: { happiness: -5, modifier: { what: reach, by: 3, days: 10 } }

  - id: bong-wedding
    kind: chain
    face: tak
    title: { ko: 피로연 견적, en: A quotation for a wedding }
    text:
      ko: 탁 주무관이 공문 양식으로 된 청첩장을 내민다. "그분이 청혼을 시작하셨는데 끝나기 전에 제가 승인했습니다. 식은 버스에서, 식사는 여기서 합니다."
      en: Ms Tak's invitation has a reference number. "He began proposing, and I approved it before he had finished. The ceremony is on the bus. The meal is here."
    choices:
      - label: { ko: 축의금 대신 닭을 낸다, en: Make the chicken your present }
        when: { stock: { min: 30 } }
        text:
          ko: 깡통을 매단 막차가 동네를 세 바퀴 돌았다. 옆구리에 우리 가게 이름을 달고.
          en: The last bus goes three times round town, trailing cans, with your name down the side.
        effects: { stock: -30, awareness: 1400, happiness: 15 }
      - label: { ko: 견적대로 받는다, en: Invoice as quoted }
        when: { stock: { min: 30 } }
        text:
          ko: 당일 입금됐다. 부케는 산 쪽으로 날아가 돌아오지 않았다.
          en: She pays the same day. The bouquet goes towards the mountain and does not come down.
        effects: { stock: -30, cash: 700000 }
      - label: { ko: 하객으로만 간다, en: Just go as a guest }
        text:
          ko: 남이 튀긴 닭을 먹었다. 주례사는 "다음 정류장은"으로 시작했다.
          en: You eat somebody else's chicken. The vows begin "The next stop is".
        effects: { hours: -3, happiness: 14 }

  - id: tak-transfer
    kind: choice
    face: tak
    when: { day: { min: 100, max: 235 }, flag: tak-told }
    once: true
    chance: 0.26
    title: { ko: 인사 발령, en: A transfer }
    text:
      ko: 탁 주무관이 삼각대를 접는다. "산이 걷는다고 세 번 보고했더니 섬으로 발령이 났습니다. 섬은 안 움직인답니다. 주민 탄원서가 있으면 모르겠습니다만."
      en: Ms Tak is folding her tripod. "I reported three times that it walks, and I am being posted to an island. They assure me that it keeps still. Only a petition could stop it."
    choices:
      - label: { ko: 상자마다 탄원서를 넣는다, en: Put a petition in every box }
        text:
          ko: 기름 묻은 서명이 삼백 개 모였다. 맨 끝의 것은 지름이 2미터다. 발령은 취소됐다.
          en: Three hundred greasy thumbprints come back. The last is two metres across. She stays.
        effects: { hours: -4, awareness: 300, flag: tak-ally, add: { trust-tak: 1 } }
      - label: { ko: 송별 닭을 튀겨 준다, en: Fry her a farewell dinner }
        text:
          ko: 상권 조사 자료를 선물로 준다. 섬이 떠내려가는 바람에 한 달 만에 돌아왔다.
          en: She gives you her footfall survey. She is back in a month, the island having drifted.
        effects: { stock: -3, research: { advertising: 50 } }

  - id: pyo-knows-all
    kind: choice
    face: pyo
    when: { day: { min: 12 } }
    once: true
    chance: 0.075
    title: { ko: 통장님은 다 안다, en: Mrs Pyo knows }
    text:
      ko: 표 통장이 쓰레기봉투를 들고 온다. "닭 뼈는 일반 쓰레기예요. 그건 그렇고, 내가 단체 대화방이 열네 개거든요. 좋은 말을 올릴까요, 남의 말을 올릴까요?"
      en: Mrs Pyo, the ward chief, has been through your bins. "Bones are general waste. Now, I run fourteen group chats. Shall I say something nice about you, or something about somebody else?"
    choices:
      - label: { ko: 골목 청소에 나가겠다고 한다, en: Volunteer for the litter pick }
        text:
          ko: 새벽 여섯 시에 형광 조끼를 입었다. 일곱 시에는 열네 방이 다 알았다.
          en: You are in a yellow vest by six. By seven, all fourteen chats know.
        effects: { hours: -3, fatigue: 10, awareness: 900 }
      - label: { ko: 남의 말을 부탁한다, en: Ask about somebody else }
        when: { rivals: { min: 1 } }
        text:
          ko: "{rival}의 폐유 버리는 법이 화제가 됐다. 통장님은 이제 나에 대해서도 하나 안다."
          en: What {rival} does with its old oil becomes widely known. Mrs Pyo now knows something about you, too.
        effects: { rival: { awareness: -900 }, flag: pyo-has-something, add: { trust-pyo: -1 } }
      - label: { ko: 아무 말도 말아 달라고 한다, en: Ask her to say nothing at all }
        text:
          ko: "'말 못 할 사정이 있는 집'이라고 올라갔다. 위로하러 오는 사람이 있다."
          en: She posts that she has been asked not to say. People come in to be supportive.
        effects: { regulars: 1 }

  - id: pyo-calls-it-in
    kind: choice
    face: pyo
    when: { day: { min: 60 }, flag: pyo-has-something }
    once: true
    chance: 0.6
    title: { ko: 그때 그 부탁, en: About that favour }
    text:
      ko: '"경로잔치에 닭이 서른 마리 필요해요. 부담 갖지 마요. 그때 누가 남의 집 기름 얘기를 부탁했는지는 나만 아니까."'
      en: '"The pensioners'' lunch needs thirty chickens. No pressure. I''m the only one who knows who started that story about the oil."'
    choices:
      - label: { ko: 서른 마리를 낸다, en: Thirty it is }
        when: { stock: { min: 30 } }
        text:
          ko: 어르신들은 맛있게 드셨고 통장님은 기억력이 나빠졌다.
          en: The pensioners enjoy it, and Mrs Pyo's memory takes a turn for the worse.
        effects: { stock: -30, regulars: 1, unflag: pyo-has-something }
      - label: { ko: 내 입으로 먼저 털어놓는다, en: Confess before she can tell }
        text:
          ko: 대화방 열네 개에 사과문을 올렸다. 욕은 먹었고 잠은 잘 온다.
          en: You apologise in fourteen chats. It goes badly, and you sleep well.
        effects: { awareness: -900, happiness: 12, unflag: pyo-has-something }

  - id: ma-pays-his-debt
    kind: choice
    face: ma
    when: { day: { min: 95 }, flag: landlord-owes-you }
    once: true
    chance: 0.09
    title: { ko: 수첩의 그 줄, en: The line in the notebook }
    text:
      ko: 마 영감이 수첩을 펴 놓고 앓는 소리를 낸다. "빚을 지고는 잠이 안 오네. 오늘 털고 가세. 뭘 바라나. 돈 얘기는 말고."
      en: Mr Ma has his notebook open, and is groaning. "I cannot sleep while I owe anybody anything. Let us have it over. What do you want? Not money."
    choices:
      - label: { ko: 배관을 갈아 달라고 한다, en: New pipes }
        text:
          ko: 영감이 직접 갈았다. 헌 관에서 전 세입자들의 숟가락이 열한 개 나왔다.
          en: He does it himself. The old ones contain a spoon from each of eleven tenants.
        effects: { hygiene: 40, unflag: landlord-owes-you, modifier: { what: wear, by: -30, days: 30 } }
      - label: { ko: 하루만 가게를 봐 달라고 한다, en: A day behind the counter }
        text:
          ko: 영감은 치킨무를 낱개로 팔았다. 매출은 올랐고 나는 낮잠을 잤다.
          en: He sells the radish by the cube. Takings are up, and you have a nap.
        effects: { takings: 10, happiness: 12, unflag: landlord-owes-you }
      - label: { ko: 그냥 달아 두라고 한다, en: Let it stand }
        text:
          ko: 영감이 분해서 날마다 내려와 뭐 필요한 것 없느냐고 묻는다. 손님도 끌고 온다.
          en: It torments him. He comes down daily to ask if you need anything, and brings friends.
        effects: { regulars: 2, add: { trust-ma: -1 } }

  - id: gu-in-disguise
    kind: choice
    face: gu
    when: { day: { min: 275, max: 345 }, flag: [gu-refused, stakes-pulled] }
    once: true
    chance: 0.68
    title: { ko: 전 본부장, en: The former director }
    text:
      ko: 구 본부장이 넥타이 없이 들어온다. "산한테 졌다고 잘렸습니다. 이십 년 동안 닭을 팔았는데, 생각해 보니 갓 튀긴 것은 먹어 본 적이 없습니다."
      en: Gu comes in without a tie. "They let me go for losing to a hill. Twenty years in chicken, and it occurs to me that I have never had it fresh."
    choices:
      - label: { ko: 한 마리 튀겨 준다, en: Fry him one }
        text:
          ko: 말없이 다 먹고, 냅킨에 제국의 원가표를 전부 적어 놓고 간다.
          en: He eats it all in silence, and leaves the Empire's entire costings on a napkin.
        effects: { stock: -1, research: { management: 80 } }
      - label: { ko: 전단지 뭉치를 내민다, en: Hand him a stack of flyers }
        text:
          ko: 본부장은 본부장이다. 사흘 만에 종점 상권을 평정하고 월급 대신 닭을 받는다.
          en: He has not lost his touch. In three days he has conquered the terminus, for a wage of wings.
        effects: { modifier: { what: ads, by: 25000, days: 15 } }

  - id: gu-wants-it-back
    kind: choice
    face: gu
    when: { day: { min: 200, max: 238 }, flag: gu-paid }
    once: true
    chance: 0.9
    title: { ko: 검토는 끝나셨습니까, en: "Have you thought it over?" }
    text:
      ko: 구 본부장이 수첩을 편다. "검토비를 받으셨으니 자료를 좀 주셔야겠습니다. 그 산, 몇 시에 전화합니까? 약한 데는 어딥니까?"
      en: Gu has his pen out. "You took our fee, so we would value your insights. What time does it ring? Has it any weak points?"
    choices:
      - label: { ko: 아는 대로 말한다, en: Tell him what you know }
        text:
          ko: 왼쪽 능선이 시리다고 했던 것을 말했다. 그가 받아 적는다. 봉투가 또 온다.
          en: You mention that its left ridge aches in the wet. He writes that down. There is another envelope.
        effects: { takings: 35, happiness: -14, flag: mountain-scarred }
      - label: { ko: 엉뚱한 산을 일러 준다, en: Direct him to the wrong mountain }
        check: { stat: service, chance: 50 }
        success:
          text:
            ko: 닭제국은 옆 동네 뒷산을 열흘 동안 미행했다. 골목이 그 이야기로 즐겁다.
            en: The Empire spends ten days tailing a hill in the next county. The lane is delighted.
          effects: { regulars: 3, happiness: 8 }
        failure:
          text:
            ko: 눈이 자꾸 창밖으로 갔다. 검토비는 환수됐다.
            en: You keep glancing out of the window. He takes the fee back.
          effects: { takings: -40 }
