# Orders for the Monday board. size is percent of the shop's usual day, price is won a box, and hours are the
# owner's on the day that it is due. reward is for passing the check on delivery.
orders:
  - id: study-hall
    name: { ko: 독서실 야식, en: The study hall }
    crowd: students
    size: 70
    price: 18000
    hours: 1
    stat: service
    weekdays: [tue, wed, thu]
    face: danbi
    reward: { regulars: 2 }
    ask:
      ko: 소리 안 나게 먹을 수 있는 걸로요. 총무가 무서워요.
      en: Something we can eat silently. The warden has ears.
    thanks: { ko: 전원이 소리 없이 울면서 먹었어요., en: "We all wept, without a sound." }
    complaint: { ko: 배에서 나는 소리 때문에 다 쫓겨났어요., en: We were thrown out for our stomachs. }
  - id: fan-zone
    name: { ko: 거리 응원단, en: The fan zone }
    crowd: students
    trait: hot
    size: 150
    price: 22000
    hours: 3
    stat: stamina
    occasion: cup-tie
    reward: { awareness: 500 }
    ask:
      ko: "목이 쉬어도 맛은 느껴지게, 맵게 해 주세요!"
      en: Make it hot enough to taste with no voice left!
    thanks:
      ko: 졌는데 아무도 몰라요. 다들 매워서 우는 줄 알아요.
      en: "We lost, and everyone thinks it is the sauce."
    complaint:
      ko: 빈속에 졌어요. 두 번 진 거예요.
      en: We lost on empty stomachs. That is losing twice.
  - id: freshers
    name: { ko: 신입생 환영회, en: Freshers' night }
    crowd: students
    trait: rich
    size: 130
    price: 19500
    hours: 2
    stat: service
    weekdays: [wed, thu, fri]
    when: { season: [spring, autumn] }
    reward: { regulars: 3 }
    ask:
      ko: "선배가 쏜다고 했는데 선배가 저예요. 싸게 돼요?"
      en: I said the seniors would pay. I am the senior.
    thanks:
      ko: 애들이 저를 존경해요. 한 학기는 가겠죠.
      en: They respect me. It might last the term.
    complaint: { ko: 신입생들이 벌써 편입을 알아봐요., en: The freshers are asking about transfers. }
  - id: festival-tent
    name: { ko: 축제 주점, en: The festival tent }
    crowd: students
    size: 160
    price: 17500
    hours: 3
    stat: stamina
    occasion: campus-festival
    ask:
      ko: 저희가 튀긴 걸로 할게요. 상자는 빼고 주세요.
      en: "We will say that we fried it. No logos, please."
    thanks: { ko: 요리 동아리로 상을 받았어요. 죄송해요., en: We won a cookery prize. Sorry. }
    complaint:
      ko: 정말로 저희가 튀겼어요. 소방차가 왔고요.
      en: We really did fry it. The fire brigade came.
  - id: gaming-cafe
    name: { ko: 피시방 밤샘, en: The gaming café }
    crowd: students
    trait: sweet
    size: 110
    price: 21000
    hours: 1
    stat: tech
    occasion: esports
    ask: { ko: "키보드에 안 묻는 단맛, 가능해요?", en: "Can you do sweet that stays off a keyboard?" }
    thanks: { ko: 묻었어요. 그래도 이겼어요., en: It did not stay off. We won anyway. }
    complaint:
      ko: 컵라면 먹고 졌어요. 리뷰에 쓸 거예요.
      en: We lost on cup noodles. It is going in the review.
  - id: band-practice
    name: { ko: 밴드부 합주, en: Band practice }
    crowd: students
    trait: hot
    size: 55
    price: 22500
    hours: 1
    stat: service
    weekdays: [tue, thu, sat]
    reward: { happiness: 8 }
    ask:
      ko: 보컬이 매운 걸 먹어야 고음이 나와요.
      en: Our singer only hits the top note after chilli.
    thanks: { ko: 유리창이 깨졌어요. 최고예요., en: She broke a window. Perfect. }
    complaint: { ko: 오늘부터 연주곡 밴드예요., en: We are an instrumental band now. }
  - id: thesis-lab
    name: { ko: 대학원 연구실, en: The postgraduates }
    crowd: students
    trait: hearty
    size: 60
    price: 20000
    hours: 1
    stat: tech
    weekdays: [tue, wed, sun]
    reward: { research: { management: 25 } }
    ask:
      ko: 이번 주 유일한 끼니입니다. 영수증은 시약으로 끊어 주세요.
      en: It is our one meal this week. Invoice it as reagents.
    thanks:
      ko: 답례로 가게 장부를 회귀 분석해 봤습니다.
      en: In return we ran a regression on your books.
    complaint:
      ko: 교수님이 실험용 옥수수를 세고 계십니다.
      en: The professor is counting the experimental maize.
  - id: spice-dare
    name: { ko: 매운맛 동아리, en: The Chilli Society }
    crowd: students
    trait: hot
    size: 45
    price: 29000
    hours: 2
    stat: cook
    weekdays: [wed, fri, sat]
    quality: 60
    reward: { sauce: hot }
    ask:
      ko: 지난번 집은 귀여웠어요. 각서는 써 왔습니다.
      en: The last place was sweet. We have brought waivers.
    thanks:
      ko: 회장이 말을 못 해서 대신 전합니다. 비법 고추를 드린대요.
      en: Our president cannot speak. He wants you to have his chillies.
    complaint: { ko: 각서가 아깝네요., en: What a waste of good waivers. }
  - id: dorm-curfew
    name: { ko: 기숙사 통금, en: After curfew }
    crowd: students
    trait: crisp
    size: 85
    price: 20500
    hours: 3
    stat: stamina
    weekdays: [tue, wed, thu]
    ask:
      ko: 삼 층에서 밧줄이 내려갈 거예요. 두 번 당기세요.
      en: A rope will come down from the third floor. Tug twice.
    thanks:
      ko: 사감 선생님도 한 상자 드시고 못 본 걸로 하셨어요.
      en: The warden took a box and saw nothing.
    complaint: { ko: 밧줄을 새벽 네 시까지 들고 있었어요., en: We held that rope until four. }
  - id: sports-day
    name: { ko: 고교 체육대회, en: School sports day }
    crowd: students
    size: 140
    price: 18000
    hours: 2
    stat: management
    weekdays: [thu, fri]
    when: { season: [spring, autumn] }
    ask:
      ko: 반마다 똑같이요. 한 조각이라도 다르면 전쟁입니다.
      en: The same for every class. One piece out means war.
    thanks: { ko: 역사상 처음으로 싸움이 없었습니다., en: "For the first time ever, no fighting." }
    complaint:
      ko: 줄다리기 줄로 담임을 묶었습니다.
      en: They have tied up their teacher with the tug-of-war rope.
  - id: cram-school
    name: { ko: 재수 학원, en: The cram school }
    crowd: students
    trait: sweet
    size: 90
    price: 21000
    hours: 1
    stat: service
    occasion: exams
    ask:
      ko: "떨어진다는 말이 안 나오게, 찰싹 붙는 걸로 주세요."
      en: "Something sticky, for luck. Nothing that falls off."
    thanks: { ko: 모의고사 평균이 삼 점 올랐습니다., en: The mock average is up three marks. }
    complaint:
      ko: 닭도 안 붙는데 저희가 붙겠습니까.
      en: "If the chicken cannot turn up, why should they?"
  - id: film-club
    name: { ko: 졸업 영화 촬영, en: The student film }
    crowd: students
    trait: smoky
    size: 50
    price: 23000
    hours: 3
    stat: service
    weekdays: [fri, sat, sun]
    reward: { awareness: 700 }
    ask:
      ko: "소품이에요. 김이 나야 하고, 열두 번 다시 찍어요."
      en: "It is a prop. It must smoke, for twelve takes."
    thanks:
      ko: 닭이 주연보다 연기를 잘했어요. 자막에 올릴게요.
      en: The chicken out-acted the lead. It is in the credits.
    complaint:
      ko: 배우가 빈 접시를 먹었어요. 예술 영화가 됐네요.
      en: He mimed it. It is an art film now.
  - id: office-party
    name: { ko: 부서 회식, en: The office party }
    crowd: workers
    trait: crisp
    size: 100
    price: 23000
    hours: 2
    stat: service
    weekdays: [thu, fri]
    ask: { ko: 자율 참석이라 전원 옵니다., en: "Attendance is voluntary, so everyone is coming." }
    thanks:
      ko: 부장님이 드시느라 건배사를 잊으셨습니다. 감사합니다.
      en: The boss was too busy eating to make a speech. Thank you.
    complaint:
      ko: 안주 없이 건배사만 두 시간이었습니다.
      en: "Two hours of speeches, and nothing to chew."
  - id: night-ward
    name: { ko: 야간 병동, en: The night ward }
    crowd: workers
    trait: light
    size: 60
    price: 24000
    hours: 1
    stat: service
    weekdays: [tue, wed, sun]
    face: yun
    reward: { fatigue: -30 }
    ask:
      ko: 환자분들이 냄새 맡으면 안 돼요. 순한 걸로요.
      en: The patients must not smell it. Something mild.
    thanks:
      ko: 얼굴이 안 좋으시네요. 온 김에 수액 맞고 가세요.
      en: You look dreadful. Have a drip while you are here.
    complaint:
      ko: 자판기 율무차로 버텼어요. 화 안 났어요.
      en: We got by on the vending machine. I am not cross.
  - id: bus-depot
    name: { ko: 버스 차고지, en: The bus depot }
    crowd: workers
    trait: hearty
    size: 80
    price: 21000
    hours: 1
    stat: stamina
    weekdays: [tue, thu, sun]
    face: bong
    reward: { modifier: { what: reach, by: 6, days: 7 } }
    ask: { ko: 급할 건 없슈. 막차 전에만 오면 돼유., en: No hurry. Any time before the last bus. }
    thanks:
      ko: 안내 방송에 가게 이름 넣었슈. 규정엔 없지만유.
      en: I have put you in the announcements. It is not allowed.
    complaint:
      ko: 괜찮어유. 굶는 것도 해 보니께 되네유.
      en: That is all right. It turns out one can go without.
  - id: land-registry
    name: { ko: 지적과 야근, en: The Land Registry }
    crowd: workers
    trait: tangy
    size: 55
    price: 25000
    hours: 1
    stat: management
    weekdays: [tue, wed, thu]
    face: tak
    reward: { exp: { management: 40 } }
    ask:
      ko: 산이 또 움직여서 전원 야근입니다. 잠 깨는 맛으로 부탁드립니다.
      en: "The mountain has moved again, so we are all working late. Something sharp."
    thanks:
      ko: 수량과 좌표가 모두 정확했습니다. 드문 일입니다.
      en: Both the count and the position were correct. That is rare.
    complaint:
      ko: 미도착으로 기록했습니다. 영구 보존 문서입니다.
      en: It is recorded as undelivered. The record is permanent.
  - id: derby-pub
    name: { ko: 호프집 대관, en: Derby night upstairs }
    crowd: workers
    trait: crisp
    size: 130
    price: 22500
    hours: 2
    stat: stamina
    occasion: derby
    ask:
      ko: 양 팀 팬이 같이 봅니다. 던져도 안 다치는 걸로요.
      en: Both sets of fans are coming. Nothing that hurts when thrown.
    thanks: { ko: 아까워서 아무도 안 던졌습니다., en: It was too good to throw. }
    complaint: { ko: 의자를 던졌습니다., en: They threw the chairs. }
  - id: bleachers
    name: { ko: 외야석 단체, en: The bleachers }
    crowd: workers
    trait: tangy
    size: 120
    price: 22000
    hours: 3
    stat: stamina
    occasion: baseball
    reward: { awareness: 600 }
    ask:
      ko: 칠 회 전에 와야 합니다. 그 뒤엔 다들 말이 없어져요.
      en: "Before the seventh, please. After that nobody speaks."
    thanks:
      ko: 중계 화면에 상자가 사 초나 잡혔습니다.
      en: Your box was on television for four seconds.
    complaint: { ko: 경기도 닭도 끝내 안 터졌습니다., en: No runs and no chicken. }
  - id: bonus-dinner
    name: { ko: 임원 만찬, en: The directors' dinner }
    crowd: workers
    trait: rich
    size: 45
    price: 34000
    hours: 2
    stat: cook
    weekdays: [wed, thu, fri]
    quality: 72
    ask:
      ko: 회장님이 서민 음식을 궁금해하십니다. 너무 서민적이면 안 됩니다.
      en: The chairman is curious about ordinary food. Not too ordinary.
    thanks:
      ko: 회장님이 손으로 드셨습니다. 비서실이 울었습니다.
      en: He used his fingers. His secretaries wept.
    complaint: { ko: 제 후임이 다시 연락드릴 겁니다., en: My successor will be in touch. }
  - id: building-site
    name: { ko: 공사장 새참, en: The building site }
    crowd: workers
    trait: hearty
    size: 120
    price: 19500
    hours: 2
    stat: stamina
    weekdays: [tue, wed, thu, fri]
    reward: { fryer: 30 }
    ask:
      ko: 맛은 됐고 양이요. 철근 드는 사람들이오.
      en: Never mind the taste. These people lift girders.
    thanks:
      ko: 튀김기 소리가 이상하길래 좀 조여 놨소.
      en: "Your fryer sounded loose, so we tightened it."
    complaint:
      ko: 벽이 좀 기울 거요. 그 집 탓이오.
      en: That wall will lean a bit. That is your doing.
  - id: fire-station
    name: { ko: 소방서 당직, en: The fire station }
    crowd: workers
    trait: smoky
    size: 65
    price: 24000
    hours: 1
    stat: tech
    weekdays: [tue, fri, sun]
    reward: { modifier: { what: wear, by: -30, days: 14 } }
    ask: { ko: 불 냄새가 안 나면 밥 같지가 않습니다., en: It is not dinner unless it smells of smoke. }
    thanks: { ko: 답례로 환풍구를 뚫어 드렸습니다., en: We cleared your flue by way of thanks. }
    complaint: { ko: 저희는 오 분 안에 가는데 말입니다., en: "We come within five minutes, you know." }
  - id: call-centre
    name: { ko: 고객센터, en: The call centre }
    crowd: workers
    trait: hot
    size: 85
    price: 22000
    hours: 1
    stat: service
    weekdays: [tue, wed, thu]
    ask:
      ko: 하루 종일 웃었더니 뭔가 아픈 걸 먹고 싶어요.
      en: We have smiled all day. We want something that hurts.
    thanks:
      ko: 오늘 처음으로 진심으로 감사합니다.
      en: "For the first time today, I mean it: thank you."
    complaint:
      ko: 불편을 드려 죄송하다고 해 보세요. 더 진심으로요.
      en: "Say that you apologise for the inconvenience. Again, with feeling."
  - id: auditors
    name: { ko: 감사팀, en: The auditors }
    crowd: workers
    trait: light
    size: 50
    price: 26000
    hours: 1
    stat: management
    occasion: audit
    quality: 55
    reward: { exp: { management: 50 } }
    ask:
      ko: 접대가 되지 않을 만큼만 맛있게 해 주십시오.
      en: "Good, but not so good as to count as a bribe."
    thanks:
      ko: 기준을 초과했습니다. 이번만 넘어가겠습니다.
      en: It exceeded the limit. We will overlook it once.
    complaint: { ko: 지적 사항에 추가했습니다., en: It has been added to our findings. }
  - id: leaving-do
    name: { ko: 송별회, en: The leaving do }
    crowd: workers
    trait: sweet
    size: 70
    price: 23000
    hours: 2
    stat: service
    weekdays: [thu, fri]
    reward: { regulars: 2 }
    ask:
      ko: 삼십 년 다닌 분이에요. 치킨집을 차리신대요.
      en: Thirty years with the firm. He is opening a chicken shop.
    thanks:
      ko: 한 입 드시더니 창업은 접고 단골을 하시겠대요.
      en: "One bite, and he has decided to be a customer instead."
    complaint:
      ko: 이 정도면 자기도 하겠다고 하시네요.
      en: "He says that if you can do it, anyone can."
  - id: birthday
    name: { ko: 일곱 살 생일, en: A seventh birthday }
    crowd: families
    trait: sweet
    size: 55
    price: 24000
    hours: 2
    stat: service
    weekdays: [sat, sun]
    reward: { happiness: 10 }
    ask:
      ko: 반 전체를 불렀대요. 저는 어제 알았어요.
      en: She invited the whole class. I found out yesterday.
    thanks:
      ko: "커서 치킨집 사장이 되겠대요. 말려야 할까요?"
      en: "She wants your job when she grows up. Should I worry?"
    complaint:
      ko: "스물여섯 명이 동시에 우는 걸 들어 보셨어요?"
      en: "Have you ever heard twenty-six children cry at once?"
  - id: ward-meeting
    name: { ko: 반상회, en: The ward meeting }
    crowd: families
    size: 75
    price: 19500
    hours: 2
    stat: service
    weekdays: [tue, wed]
    face: pyo
    reward: { awareness: 600 }
    ask:
      ko: 치킨이 있어야 정족수가 차요. 다 아는 사이에 싸게 해요.
      en: "No chicken, no quorum. And I know what it costs you."
    thanks:
      ko: 잘 먹었다고 세 사람한테만 말했어요. 내일이면 다 알아요.
      en: I have told only three people. Everyone will know tomorrow.
    complaint:
      ko: 안건이 하나 늘었어요. 그 집 얘기예요.
      en: There is a new item on the agenda. It is you.
  - id: wedding
    name: { ko: 마을 혼례, en: The village wedding }
    crowd: families
    trait: rich
    size: 150
    price: 25000
    hours: 4
    stat: cook
    weekdays: [sat, sun]
    quality: 62
    reward: { awareness: 900 }
    ask:
      ko: 뷔페가 부도났어요. 신부는 아직 몰라요.
      en: The caterer has gone bust. The bride does not know.
    thanks:
      ko: 하객들이 신랑 이름은 잊고 가게 이름만 외워 갔어요.
      en: The guests forgot the groom's name and learnt yours.
    complaint: { ko: 신부가 알았어요., en: The bride knows. }
  - id: seventieth
    name: { ko: 칠순 잔치, en: A seventieth }
    crowd: families
    trait: light
    size: 90
    price: 25000
    hours: 3
    stat: cook
    weekdays: [sat, sun]
    quality: 55
    reward: { regulars: 3 }
    ask:
      ko: 어머니가 기름진 건 싫다 하시고 치킨은 좋다 하세요.
      en: Mother dislikes grease and loves chicken. Over to you.
    thanks: { ko: 팔순도 예약하라고 하십니다., en: She says to book her eightieth. }
    complaint:
      ko: 어머니가 괜찮다고 하셨어요. 세 번이나요.
      en: Mother said that it did not matter. Three times.
  - id: moving-day
    name: { ko: 집들이, en: The housewarming }
    crowd: families
    trait: crisp
    size: 50
    price: 22500
    hours: 1
    stat: service
    weekdays: [fri, sat, sun]
    reward: { regulars: 2 }
    ask:
      ko: 제가 만든 걸로 할 거예요. 뒷문으로 와 주세요.
      en: I shall be saying that I made it. Use the back door.
    thanks:
      ko: 시어머니가 비법을 물으세요. 앞으로 자주 뵐게요.
      en: My mother-in-law wants the recipe. You will be seeing a lot of me.
    complaint: { ko: 제가 정말 만들었어요. 다들 일찍 가셨어요., en: I did make it. They left early. }
  - id: kindergarten
    name: { ko: 유치원 소풍, en: The nursery picnic }
    crowd: families
    trait: light
    size: 80
    price: 21000
    hours: 2
    stat: cook
    weekdays: [wed, thu, fri]
    when: { not: { season: winter } }
    ask:
      ko: 안 맵게요. 후추도 맵대요. 파도 맵대요.
      en: Not hot. They find pepper hot. They find parsley hot.
    thanks:
      ko: "한 명 늘어서 돌아왔는데, 그 애도 잘 먹었대요."
      en: "We came back with one extra, and he liked it too."
    complaint: { ko: 애들이 도토리를 먹으려고 해요., en: They are trying the acorns. }
  - id: childrens-fair
    name: { ko: 어린이날 운동장, en: The children's fair }
    crowd: families
    trait: sweet
    size: 160
    price: 22000
    hours: 3
    stat: stamina
    occasion: childrens-day
    reward: { awareness: 800 }
    ask:
      ko: 풍선은 모자라도 되는데 닭은 안 돼요.
      en: "We can run out of balloons, but not of chicken."
    thanks:
      ko: 미아가 없었어요. 다들 그 줄에 있었거든요.
      en: No child got lost. They were all in your queue.
    complaint: { ko: 마술사가 비둘기를 숨기고 있어요., en: The magician is hiding his doves. }
  - id: kimchi-day
    name: { ko: 김장 품앗이, en: Kimchi-making day }
    crowd: families
    trait: hearty
    size: 95
    price: 22000
    hours: 2
    stat: stamina
    weekdays: [sat, sun]
    when: { season: [autumn, winter] }
    reward: { sauce: tangy }
    ask:
      ko: 배추가 삼백 포기예요. 수육 삶을 손이 없어요.
      en: "Three hundred cabbages, and no hand free to cook."
    thanks:
      ko: 묵은지 국물 한 통 가져가요. 어디든 넣어 봐요.
      en: Take a jar of the old brine. Try it on anything.
    complaint: { ko: 배추만 먹었어요. 절인 걸로요., en: We ate cabbage. Salted. }
  - id: church-bazaar
    name: { ko: 성당 바자회, en: The parish bazaar }
    crowd: families
    size: 130
    price: 17000
    hours: 2
    stat: management
    weekdays: [sun]
    reward: { modifier: { what: checks, by: 8, days: 7 } }
    ask:
      ko: 많이는 못 드려요. 나머지는 기도로 드릴게요.
      en: We cannot pay much. The rest will be in prayers.
    thanks:
      ko: 수녀님 여섯 분이 일주일 동안 기도하신대요.
      en: Six nuns will be on your case all week.
    complaint: { ko: 용서합니다. 그게 저희 일이라서요., en: We forgive you. We have to. }
  - id: red-pen
    name: { ko: 퇴직 교사 모임, en: The retired teachers }
    crowd: families
    trait: tangy
    size: 45
    price: 26000
    hours: 1
    stat: management
    weekdays: [tue, wed, thu]
    face: noh
    quality: 50
    reward: { exp: { service: 40 } }
    ask:
      ko: 주문서의 맞춤법은 고쳐 두었습니다. 새콤한 것으로 하겠습니다.
      en: I have corrected your order form. We will have something tangy.
    thanks:
      ko: 수우미양가 중에 우입니다. 제가 준 최고 점수입니다.
      en: B plus. It is the highest mark that I have given.
    complaint: { ko: 결석 처리하겠습니다., en: I am marking you absent. }
  - id: landlords-clan
    name: { ko: 마 영감네 제사, en: Mr Ma's family }
    crowd: families
    trait: smoky
    size: 60
    price: 20000
    hours: 2
    stat: service
    weekdays: [tue, thu, sat]
    face: ma
    reward: { modifier: { what: rent, by: -20, days: 14 } }
    ask:
      ko: 값은 깎세. 대신 수첩에 적어 두겠네.
      en: I shall pay less. But it will go in the notebook.
    thanks:
      ko: 적어 뒀네. 보름치 세에서 빼 주지.
      en: It is written down. See your next fortnight's rent.
    complaint: { ko: 이것도 적어 뒀네., en: That has gone in the notebook too. }
  - id: ramblers
    name: { ko: 산악회 뒤풀이, en: The ramblers' supper }
    crowd: hikers
    trait: hearty
    size: 130
    price: 22000
    hours: 2
    stat: service
    weekdays: [sat, sun]
    ask: { ko: "산행 한 시간, 뒤풀이 여섯 시간입니다.", en: "One hour's walk, and six hours' supper." }
    thanks: { ko: 다음부턴 산은 생략하기로 했습니다., en: We have voted to leave out the walk next time. }
    complaint:
      ko: 할 수 없이 산을 한 번 더 올랐습니다.
      en: "With nothing to eat, we had to climb it again."
  - id: summit-drop
    name: { ko: 정상 배달, en: Delivery to the summit }
    crowd: hikers
    size: 60
    price: 32000
    hours: 4
    stat: stamina
    weekdays: [sat, sun]
    reward: { exp: { stamina: 60 } }
    ask: { ko: 어디든 배달된다고 쓰여 있던데요., en: Your flyer says that you deliver anywhere. }
    thanks: { ko: 내기는 제가 졌네요. 아직 따뜻해요., en: I have lost my bet. It is still warm. }
    complaint: { ko: 내기는 제가 이겼는데 배가 고파요., en: "I have won my bet, and I am starving." }
  - id: rescue-team
    name: { ko: 산악 구조대, en: Mountain rescue }
    crowd: hikers
    trait: hot
    size: 55
    price: 24000
    hours: 2
    stat: stamina
    weekdays: [tue, wed, fri]
    reward: { exp: { stamina: 30 } }
    ask:
      ko: 몸이 확 풀리는 걸로요. 어제 찾은 사람은 백 년 전 옷을 입고 있었어요.
      en: Something warming. Yesterday's casualty was dressed for 1920.
    thanks:
      ko: 냄새를 맡고 실종자 둘이 제 발로 내려왔어요.
      en: Two missing persons followed the smell down.
    complaint:
      ko: 비상식량을 뜯었습니다. 이게 비상이죠.
      en: We opened the emergency rations. This is one.
  - id: finish-line
    name: { ko: 마라톤 결승선, en: The finish line }
    crowd: hikers
    trait: light
    size: 140
    price: 21500
    hours: 3
    stat: management
    occasion: trail-race
    reward: { awareness: 600 }
    ask:
      ko: 완주 메달 대신 닭을 걸어 주기로 했습니다.
      en: We are giving chicken instead of medals.
    thanks: { ko: 대회 신기록이 마흔 개 나왔습니다., en: Forty people broke the course record. }
    complaint:
      ko: 선수들이 멈추질 않고 옆 가게까지 뛰어갔습니다.
      en: They ran straight on to the shop next door.
  - id: coach-party
    name: { ko: 관광버스, en: The coach party }
    crowd: hikers
    trait: smoky
    size: 120
    price: 22500
    hours: 1
    stat: management
    occasion: club-outing
    ask:
      ko: 정차는 사 분입니다. 창문으로 던져 주세요.
      en: We stop for four minutes. Throw it through the windows.
    thanks:
      ko: 삼 분 오십 초. 기사님이 경례를 하셨어요.
      en: Three minutes fifty. The driver saluted.
    complaint: { ko: 휴게소 호두과자로 때웠습니다., en: We made do with service-station buns. }
  - id: rangers
    name: { ko: 국립공원 관리소, en: The park rangers }
    crowd: hikers
    trait: smoky
    size: 50
    price: 24000
    hours: 2
    stat: tech
    weekdays: [tue, wed, thu]
    reward: { modifier: { what: lure, by: 80, days: 7 } }
    ask:
      ko: 산에선 불을 못 피우니 불 맛이 그립습니다.
      en: "Fires are banned up here, and we miss the taste."
    thanks:
      ko: 탐방로 밖에 사는 분들께도 소개해 뒀습니다.
      en: We have recommended you to those who live off the path.
    complaint: { ko: 곰 먹이를 한참 쳐다봤습니다., en: We looked at the bears' dinner for a long time. }
  - id: temple-stay
    name: { ko: 템플스테이 탈주자, en: Temple-stay runaways }
    crowd: hikers
    trait: rich
    size: 45
    price: 28000
    hours: 3
    stat: stamina
    weekdays: [wed, thu, sat]
    ask:
      ko: 사흘째 나물입니다. 일주문 뒤로 와 주세요.
      en: Three days of ferns. Meet us behind the gate.
    thanks: { ko: 깨달음을 얻었습니다., en: We have attained enlightenment. }
    complaint: { ko: 집착을 버리라는 뜻으로 알겠습니다., en: We take it as a lesson in letting go. }
  - id: maple-tour
    name: { ko: 단풍 사진 동호회, en: The leaf photographers }
    crowd: hikers
    trait: sweet
    size: 110
    price: 24000
    hours: 2
    stat: service
    occasion: maple-peak
    reward: { awareness: 700 }
    ask:
      ko: 단풍보다 빨갛고 윤이 나야 해요. 먹는 건 나중이고요.
      en: Redder and glossier than the leaves. We may also eat it.
    thanks: { ko: 금상작이 닭 사진이에요., en: The winning photograph is of your chicken. }
    complaint: { ko: 또 단풍만 찍었네요., en: "Leaves again, then." }
  - id: sunrise-club
    name: { ko: 해맞이 떡국 대신, en: The sunrise club }
    crowd: hikers
    trait: hearty
    size: 150
    price: 25000
    hours: 4
    stat: stamina
    occasion: new-year
    ask:
      ko: 새해 첫 끼입니다. 한 해가 걸려 있어요.
      en: It is the first meal of the year. No pressure.
    thanks:
      ko: 해는 구름에 가렸는데 아무도 아쉬워하지 않네요.
      en: "The sun never showed, and nobody minded."
    complaint: { ko: 올해는 글렀습니다., en: That is the year ruined. }
  - id: army-march
    name: { ko: 행군 부대, en: The route march }
    crowd: hikers
    size: 170
    price: 17500
    hours: 3
    stat: management
    weekdays: [tue, wed, thu]
    ask: { ko: 인원은 기밀입니다. 많습니다., en: Our numbers are classified. They are large. }
    thanks: { ko: 전 장병이 닭을 향해 경례했습니다., en: The whole battalion saluted it. }
    complaint:
      ko: 상부에 보고했습니다. 상부도 굶었습니다.
      en: I have informed my superiors. They had none either.
  - id: herb-pickers
    name: { ko: 약초꾼 모임, en: The herb gatherers }
    crowd: hikers
    trait: tangy
    size: 45
    price: 25000
    hours: 2
    stat: cook
    weekdays: [tue, fri, sun]
    face: herb
    reward: { sauce: light }
    ask:
      ko: 할머니가 신 것이 당긴다고 했다고 한다.
      en: She is said to have said that she fancies something sour.
    thanks:
      ko: 할머니가 두고 갔다는 단지에서 풀 냄새가 난다.
      en: The jar that she is said to have left smells of grass.
    complaint:
      ko: 할머니는 아무 말도 안 했다고 한다. 벌들이 했다.
      en: She is said to have said nothing. The bees said it.
  - id: dokkaebi-bout
    name: { ko: 도깨비 씨름판, en: The dokkaebi's bout }
    crowd: spirits
    trait: hearty
    size: 90
    price: 27000
    hours: 3
    stat: stamina
    weekdays: [tue, wed, fri]
    face: chief
    reward: { exp: { stamina: 50 } }
    ask:
      ko: 김 서방! 메밀묵은 질렸다. 힘 나는 걸 가져오너라.
      en: Mr Kim! We are sick of buckwheat jelly. Bring something with heft.
    thanks:
      ko: "좋다, 김 서방! 이 돈은 아침에도 돈일 게다."
      en: "Well done, Mr Kim! This money will still be money in the morning."
    complaint:
      ko: "김 서방, 솥뚜껑이 솥 안에 들어가 있거든 나인 줄 알아라."
      en: "When you find the lid inside the pot, Mr Kim, that was me."
  - id: reapers-office
    name: { ko: 저승 민원실, en: Death's front office }
    crowd: spirits
    size: 70
    price: 26000
    hours: 2
    stat: management
    weekdays: [tue, wed, thu]
    reward: { happiness: 8 }
    ask:
      ko: 대기 인원이 많습니다. 다들 마지막 식사를 못 하셨답니다.
      en: We have a backlog. They all say that they missed their last meal.
    thanks:
      ko: 사장님 서류는 맨 밑으로 옮겨 두었습니다.
      en: I have moved your own file to the bottom of the pile.
    complaint:
      ko: "성함이 어떻게 되셨지요? 아니, 그냥 여쭙는 겁니다."
      en: "How do you spell your name? No reason."
  - id: fox-wedding
    name: { ko: 여우 시집가는 날, en: The fox's wedding }
    crowd: spirits
    trait: sweet
    size: 80
    price: 29000
    hours: 3
    stat: service
    weekdays: [wed, sat, sun]
    face: fox
    quality: 58
    reward: { sauce: sweet }
    ask:
      ko: 동생이 시집가요. 간은 빼 주세요. 끊었거든요.
      en: "My sister is marrying. No liver, please. We have given it up."
    thanks:
      ko: 사람 잔치 같았어요. 최고의 칭찬이에요.
      en: It was just like a human wedding. That is high praise.
    complaint: { ko: 하객들이 신랑을 자꾸 쳐다봐요., en: The guests keep looking at the groom. }
  - id: stove-report
    name: { ko: 조왕신 출장, en: The stove god's trip }
    crowd: spirits
    trait: smoky
    size: 40
    price: 33000
    hours: 1
    stat: cook
    weekdays: [tue, thu, sun]
    face: jowang
    quality: 66
    reward: { modifier: { what: quality, by: 6, days: 7 } }
    ask:
      ko: 하늘에 보고하러 간다. 빈손으로 갈 수는 없지 않느냐.
      en: I am off to report to Heaven. One does not go empty-handed.
    thanks:
      ko: 좋게 말해 두었다. 이레는 불이 고를 게다.
      en: I put in a word. Your flame will be even for a week.
    complaint: { ko: 본 대로 말하겠다., en: I shall tell them what I saw. }
  - id: imugi-fast
    name: { ko: 이무기의 천 년째, en: The imugi's last try }
    crowd: spirits
    trait: hot
    size: 110
    price: 25000
    hours: 3
    stat: stamina
    weekdays: [thu, fri, sat]
    face: imugi
    ask:
      ko: 용은 불을 뿜는다며. 연습 좀 하게 매운 걸로 줘.
      en: "Dragons breathe fire, right? I need to practise."
    thanks: { ko: "봤어? 방금 연기 났어!", en: "Did you see? That was smoke!" }
    complaint: { ko: 됐어. 천 년 더 기다리지 뭐., en: "Fine. What is another thousand years?" }
  - id: tigers-door
    name: { ko: 산군의 문지기들, en: The tiger's doormen }
    crowd: spirits
    trait: rich
    size: 75
    price: 28000
    hours: 4
    stat: stamina
    weekdays: [tue, fri, sat]
    face: tiger
    quality: 55
    reward: { stock: 60 }
    ask:
      ko: 떡은 됐다. 닭을 주면 안 잡아먹겠다.
      en: "Never mind rice cakes. Bring chicken, and I shall not eat you."
    thanks:
      ko: 약속은 지킨다. 오다 주운 닭이니 가져가거라.
      en: A promise is a promise. Take these hens. I found them.
    complaint: { ko: 약속은 없던 것으로 한다., en: Consider my promise withdrawn. }
  - id: ancestors
    name: { ko: 제사상 대행, en: The ancestors' table }
    crowd: spirits
    trait: crisp
    size: 120
    price: 27000
    hours: 2
    stat: cook
    occasion: chuseok
    reward: { modifier: { what: lure, by: 60, days: 14 } }
    ask:
      ko: 삼백 년째 전만 받았네. 꿈에 나가서 시키라고 했지.
      en: Three centuries of pancakes. I told them in a dream to order in.
    thanks: { ko: 옆 산소에도 일러두었네., en: I have told the neighbouring graves. }
    complaint: { ko: 후손들 꿈자리가 사나울 걸세., en: My descendants will sleep badly. }
  - id: drowned-village
    name: { ko: 물안골 향우회, en: The Muran reunion }
    crowd: spirits
    trait: light
    size: 85
    price: 26000
    hours: 3
    stat: service
    weekdays: [wed, fri, sun]
    reward: { regulars: 2, happiness: 6 }
    ask:
      ko: 저수지 가에 놓고 가세요. 젖어도 괜찮아요.
      en: Leave it at the edge of the reservoir. We do not mind it wet.
    thanks:
      ko: 물속에 불이 켜진 건 삼십 년 만이에요.
      en: It is thirty years since the lamps were lit down here.
    complaint: { ko: 기다리는 건 익숙해요., en: We are used to waiting. }
  - id: moon-rabbits
    name: { ko: 달토끼 야근조, en: The moon's night shift }
    crowd: spirits
    trait: tangy
    size: 70
    price: 28000
    hours: 2
    stat: tech
    occasion: full-moon
    ask:
      ko: 보름마다 떡만 찧어요. 떡 아닌 건 다 좋아요.
      en: We pound rice cake all night. Anything that is not rice cake.
    thanks: { ko: 오늘 달이 좀 번들거릴 거예요., en: The moon may look a little greasy tonight. }
    complaint:
      ko: 내일부터 달이 줄어들 거예요. 두고 보세요.
      en: The moon will shrink from tomorrow. You watch.
  - id: acorn-sleep
    name: { ko: 겨울잠 준비, en: Before hibernation }
    crowd: spirits
    trait: sweet
    size: 100
    price: 23000
    hours: 2
    stat: stamina
    weekdays: [fri, sat, sun]
    face: dotori
    when: { season: [autumn, winter] }
    reward: { happiness: 12 }
    ask:
      ko: 엄마가 많이 먹고 자래. 꿀 바른 걸로. 많이.
      en: Mum says to eat lots before bed. With honey on. Lots.
    thanks: { ko: 배불러. 봄에 봐., en: Full now. See you in spring. }
    complaint: { ko: 배고파서 잠이 안 와., en: I am too hungry to sleep. }
  - id: last-bus
    name: { ko: 막차 승객들, en: The last bus }
    crowd: spirits
    size: 55
    price: 27000
    hours: 1
    stat: service
    weekdays: [tue, wed, thu, sun]
    face: bong
    ask:
      ko: "막차에 안 내리는 손님들이 있는디, 출출하대유."
      en: Some of my passengers never get off. They say they are peckish.
    thanks: { ko: 몇 분은 드시고 드디어 내리셨슈., en: A few of them ate up and got off at last. }
    complaint:
      ko: 백미러로 계속 쳐다봐유. 그쪽을유.
      en: They keep staring out of the back. At your shop.
  - id: snow-crew
    name: { ko: 제설 작업반, en: The snow crew }
    crowd: workers
    trait: hot
    size: 90
    price: 23500
    hours: 3
    stat: stamina
    weekdays: [tue, wed, thu, fri]
    when: { season: winter }
    reward: { modifier: { what: reach, by: 5, days: 7 } }
    ask: { ko: 손가락이 돌아올 만큼 매운 걸로 주시오., en: Hot enough to bring our fingers back. }
    thanks:
      ko: 그 집 앞은 제일 먼저 치워 두겠소.
      en: Your doorstep gets cleared first from now on.
    complaint:
      ko: 치운 눈을 둘 데가 마침 생겼소.
      en: We have just thought of somewhere to put the snow.
  - id: dog-day-canteen
    name: { ko: 복날 구내식당, en: The dog-day canteen }
    crowd: workers
    size: 180
    price: 23000
    hours: 3
    stat: management
    occasion: chobok
    ask:
      ko: 삼계탕 솥이 터졌습니다. 닭이기만 하면 됩니다.
      en: "Our soup cauldron has burst. Anything, so long as it is chicken."
    thanks: { ko: 내년에도 솥이 터질 예정입니다., en: The cauldron is expected to burst next year too. }
    complaint:
      ko: 복날에 콩나물국을 냈습니다. 노조가 생겼습니다.
      en: We served bean sprouts on a dog day. There is now a union.
  - id: valley-picnic
    name: { ko: 계곡 평상, en: Mats by the stream }
    crowd: families
    trait: tangy
    size: 100
    price: 23500
    hours: 3
    stat: stamina
    weekdays: [fri, sat, sun]
    when: { season: summer }
    ask:
      ko: 세 번째 바위 지나서 수박 떠 있는 데예요.
      en: "Past the third rock, where the watermelon is floating."
    thanks: { ko: 옆 평상에서 번호를 다 받아 갔어요., en: Every mat on the bank has taken your number. }
    complaint: { ko: 수박만 먹었어요. 껍질까지요., en: We had the watermelon. Then the rind. }
