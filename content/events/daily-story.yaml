# Small news of the mountain's walk, and of people and things that the year has brought.
events:
  - id: walk-footprint
    kind: daily
    when: { day: { min: 30, max: 92 } }
    weight: 3
    once: true
    title: { ko: 새로 생긴 연못, en: A new pond }
    text:
      ko: 산이 있던 자리에 발 모양 연못이 생겼다. 낚시꾼들이 몰려와 아무것도 못 잡고 닭을 시킨다.
      en: There is a pond where the mountain used to be, with five toes. Anglers come, catch nothing, and order chicken.
    effects: { modifier: { what: reach, by: 9, days: 2 } }

  - id: walk-hikers-early
    kind: daily
    when: { day: { min: 50, max: 150 } }
    weight: 3
    once: true
    title: { ko: 너무 빨리 끝난 산행, en: A short walk }
    text:
      ko: 정상이 마중을 나와서 산행이 한 시간 일찍 끝났단다. 산악회가 열 시부터 문을 두드린다.
      en: The summit came out to meet them, so the hiking club is an hour early. They are at your shutter by ten.
    effects: { takings: 8, fatigue: 8 }

  - id: walk-shade
    kind: daily
    when: { day: { min: 125, max: 180 } }
    weight: 3
    once: true
    title: { ko: 그늘이 왔다, en: The shade arrives }
    text:
      ko: 산 그늘이 오늘 처음 가게 문턱에 닿았다. 오후 세 시부터 시원하다. 산이 일부러 조금 기운 것 같다.
      en: Today the mountain's shadow reached your step for the first time. It is cool from three o'clock. You suspect it of leaning.
    effects: { modifier: { what: fatigue, by: -25, days: 4 } }

  - id: walk-stomach
    kind: daily
    when: { day: { min: 100, max: 360 }, not: { flag: sold-the-booking } }
    weight: 2
    cooldown: 100
    title: { ko: 꼬르륵, en: A tremor }
    inOrder: true
    text:
      - ko: 저녁 무렵 땅이 길게 울려 선반의 접시가 떨어졌다. 곧 전화가 온다. "실례했소. 냄새가 여기까지 와서."
        en: At suppertime the ground rumbles, and the plates come off the shelf. The phone rings. "I beg your pardon. I could smell it."
      - ko: 선반에 턱을 달았다. 이번에는 선반째 떨어졌다. "점심을 걸렀소. 서른 해쯤."
        en: You have put a rail along the shelf, so this time the shelf comes down. "I missed lunch," says the telephone. "Thirty years ago."
      - ko: 땅이 울리자 손님들이 보지도 않고 제 접시를 잡는다. 못 잡은 것은 내 것뿐이다.
        en: The ground rumbles, and every customer steadies a plate without looking up. The ones that you were carrying are the only casualties.
    effects: { takings: -5, happiness: 3 }

  - id: walk-chestnuts
    kind: daily
    when: { day: { min: 195, max: 239 } }
    weight: 3
    once: true
    title: { ko: 흘리고 다니는 밤, en: It is dropping things }
    text:
      ko: 산이 걸을 때마다 밤과 도토리가 골목까지 굴러온다. 아침에 한 자루를 주워 장에 냈다.
      en: Chestnuts roll into the lane with every step that the mountain takes. You sweep up a sackful and take it to market.
    effects: { takings: 8 }

  - id: walk-postman
    kind: daily
    when: { day: { min: 215, max: 300 }, not: { flag: sold-the-booking } }
    weight: 3
    once: true
    title: { ko: 주소가 자꾸 바뀐다, en: A moving address }
    text:
      ko: 산 중턱 절의 주소가 올해만 네 번 바뀌었다. 집배원이 포기하고 절 우편물을 우리 가게에 맡긴다. 스님들이 찾으러 왔다가 감자를 시킨다.
      en: The temple's address has changed four times this year, so the postman leaves its letters with you. The monks stay for chips.
    effects: { regulars: 1 }

  - id: walk-deer
    kind: daily
    when: { day: { min: 300, max: 360 }, not: { flag: sold-the-booking } }
    weight: 3
    once: true
    title: { ko: 이층 창밖의 고라니, en: A deer at the upstairs window }
    text:
      ko: 산이 어찌나 가까운지 마 영감네 창문으로 고라니가 들어왔다. 계단으로 내려와 홀을 지나 나간다.
      en: The mountain is now so close that a deer has stepped in at Mr Ma's window. It comes downstairs and leaves through the dining room.
    effects: { hygiene: -16, awareness: 200 }

  - id: walk-fence
    kind: daily
    when: { flag: sold-the-booking }
    weight: 3
    cooldown: 85
    title: { ko: 울타리 너머, en: Behind the fence }
    inOrder: true
    text:
      - ko: 솔방울 하나가 울타리를 넘어 문 앞까지 굴러왔다. 예약 장부의 뜯긴 자리를 한참 봤다.
        en: A pine cone has got over the fence and rolled all the way to your door. You look for a while at the stub of the torn-out page.
      - ko: 울타리 쪽에서 안내 방송이 들린다. 산의 목소리를 흉내 낸 성우다. 하오체가 조금 틀렸다.
        en: You can hear the park's loudspeakers from here. They have hired an actor to do the mountain's voice. He is too quick.
      - ko: 전화가 울려서 뛰어가 받았다. 보험 권유였다. 끝까지 들었다.
        en: The telephone rings, and you run for it. It is about insurance. You listen to the end.
    effects: { happiness: -8 }

  - id: bench-nap
    kind: daily
    when: { flag: has-seat, day: { max: 270 } }
    cooldown: 85
    title: { ko: 평상에서 한숨, en: Forty winks on the bench }
    inOrder: true
    text:
      - ko: 산이 앉을 평상에 잠깐 누웠다. 십 분을 잤는데 백 년쯤 잔 것 같다. 수염은 그대로다.
        en: You stretch out on the mountain's bench for ten minutes, and wake as rested as if it had been a century. You check for a beard.
      - ko: 평상에 누웠더니 고양이와 노 선생이 먼저 와 있다. 자리는 넉넉하다.
        en: The bench already has a cat and Mr Noh on it. There is plenty of room.
      - ko: 바람이 좋다. 평상에 누워 구름이 산에 걸렸다 풀리는 것을 봤다.
        en: There is a breeze. You lie on the bench and watch a cloud catch on the mountain and come free.
    effects: { happiness: 4, modifier: { what: fatigue, by: -15, days: 2 } }

  - id: danbi-vocabulary
    kind: daily
    when: { day: { min: 20, max: 255 }, flag: danbi-boxes }
    weight: 2
    cooldown: 85
    title: { ko: 상자 속 영어 단어, en: Word of the day }
    inOrder: true
    text:
      - ko: 단비가 접은 상자 안쪽마다 외우던 단어가 적혀 있다. 'inevitable'이 나온 손님이 운세인 줄 알고 또 시킨다.
        en: Dan-bi has been writing her vocabulary inside the boxes. A customer who got "inevitable" takes it for a fortune, and orders again.
      - ko: 이번 주 상자는 'nevertheless'다. 어떤 손님이 오려서 지갑에 넣는다.
        en: This week's boxes say "nevertheless". A man cuts his out and puts it in his wallet.
      - ko: 상자 하나에 단어 대신 '집에 가고 싶다'가 적혀 나갔다. 받은 손님이 '나도'라고 써서 돌려보냈고, 그 사진이 돈다.
        en: One box went out saying "I am so tired" instead of a word. It came back with "Me too", and the picture is going round.
    effects: { awareness: 280 }

  - id: danbi-study-group
    kind: daily
    when: { day: { min: 20, max: 255 }, flag: danbi-table }
    weight: 2
    cooldown: 85
    title: { ko: 구석 자리가 번졌다, en: The corner table spreads }
    inOrder: true
    text:
      - ko: 단비 성적이 올랐다는 소문에 반 아이들이 따라왔다. 여섯이서 반 마리를 시킨다. 엄마들이 저녁에 몰래 와서 갚는다.
        en: Dan-bi's marks are up, so her friends have come too. Six of them share half a chicken. Their mothers slip in later to make up for it.
      - ko: 공부 모임이 둘로 줄었다. 남은 아이는 문제집보다 단비를 더 본다. 날마다 온다.
        en: The study group is down to one boy, who looks at Dan-bi more than at the book. He comes every day.
      - ko: 단비 어머니가 퇴근길에 창밖에 서서 딸의 뒤통수를 본다. 들어오시라고 하니 손을 젓고, 뒷문으로 한 마리를 사 간다.
        en: Dan-bi's mother stands outside after her shift, looking at the back of her daughter's head. She will not come in and disturb her. She buys one at the back door.
    effects: { regulars: 1, hygiene: -6 }

  - id: bong-detour
    kind: daily
    when: { flag: bong-fed }
    weight: 2
    cooldown: 85
    title: { ko: 노선에 없는 정류장, en: An unscheduled stop }
    inOrder: true
    text:
      - ko: 봉 기사가 가게 앞에 버스를 세우고 문을 연 채 엔진을 살핀다. 고장은 없다. 냄새가 다 들어가자 출발한다.
        en: Bong stops outside with the doors open, to look at the engine. Nothing is wrong with it. When the bus is full of the smell, he drives on.
      - ko: 버스가 또 가게 앞에서 고장 났다. 승객들이 미리 주문을 해 뒀다.
        en: The bus breaks down outside again. Several passengers have ordered ahead.
      - ko: 오늘은 버스가 정말로 고장 났다. 믿어 주는 사람이 없어서 봉 기사 혼자 고치고 다들 닭을 먹는다.
        en: Today the bus really has broken down. The passengers wink at Bong and file in, leaving him under it.
    effects: { modifier: { what: reach, by: 14, days: 1 } }

  - id: tak-levels-you
    kind: daily
    when: { day: { min: 25 } }
    cooldown: 90
    title: { ko: 2.3도, en: Two point three degrees }
    inOrder: true
    text:
      - ko: 탁 주무관이 기다리는 동안 튀김기에 수평계를 올려 본다. 기울었단다. 명함 석 장을 괴니 닭이 고르게 익는다.
        en: While she waits, Ms Tak puts a spirit level on your fryer, and is distressed. Three of her cards under one leg, and it fries evenly.
      - ko: 튀김기가 또 기울었다. "튀김기는 그대로입니다. 동네가 기울었습니다." 명함이 다섯 장으로 늘었다.
        en: The fryer is off true again. "The fryer has not moved," says Ms Tak. "Foothill has." It is five cards now.
      - ko: 탁 주무관이 놋쇠 받침을 깎아 왔다. 주말에 만들었단다. 기포가 한가운데 서자 아주 작게 "됐다" 한다.
        en: Ms Tak has spent her weekend filing a brass wedge. When the bubble settles in the middle she says, very quietly, "There."
    effects: { fryer: 22 }

  - id: pyo-loudspeaker
    kind: daily
    when: { day: { min: 15 } }
    cooldown: 85
    title: { ko: 마이크가 켜져 있었다, en: The microphone was on }
    inOrder: true
    text:
      - ko: 표 통장이 동네 방송을 마치고 마이크를 켠 채 우리 집에 주문을 했다. 온 동네가 '무 많이'까지 들었다.
        en: Mrs Pyo, the ward chief, finishes the public announcements and rings you without switching off. All Foothill hears her ask for extra radish.
      - ko: 표 통장이 지난번 방송 사고를 사과하는 방송을 한다. 무엇을 시켰는지 다시 한번 자세히 밝힌다.
        en: Mrs Pyo broadcasts an apology for last time, specifying exactly what it was that she ordered.
      - ko: 마이크가 또 켜져 있다. 이번에는 말이 없고 바삭, 바삭 소리만 십 분 동안 온 동네에 울린다.
        en: The microphone is on again. There are no words this time, only ten minutes of crunching, from every lamp post.
    effects: { modifier: { what: reach, by: 15, days: 1 } }

  - id: ma-counts-radish
    kind: daily
    when: { day: { min: 10 } }
    cooldown: 90
    title: { ko: 절약 지도, en: A lesson in thrift }
    inOrder: true
    text:
      - ko: 마 영감이 안 쓰는 전등을 끄고 다닌다. 냉장고 안의 것까지 빼 갔다. 요금은 줄고 정강이는 멍들었다.
        en: Mr Ma goes round turning off your lights, and takes the bulb out of the fridge. It saves a little money and costs you a shin.
      - ko: 마 영감이 냅킨을 반으로 자르고 있다. 밤새 도왔다. 반쪽을 또 자르려는 것은 말렸다.
        en: Mr Ma is cutting your napkins in half, and you are expected to help. You draw the line at quarters.
      - ko: 마 영감이 전등을 끄고 다니다가 문 앞의 것은 그냥 둔다. "저건 밤길 오는 사람 거고." 나머지는 깜깜하다.
        en: Mr Ma puts out every light but the one over the door. "That one is for people coming home." You grope your way to the sink.
    effects: { takings: 4, fatigue: 6 }

  - id: noh-marks-receipt
    kind: daily
    when: { seen: noh-red-pen }
    weight: 2
    cooldown: 85
    title: { ko: 영수증 첨삭, en: See me }
    inOrder: true
    text:
      - ko: 노 선생이 영수증을 채점해서 돌려준다. 70점이다. 틀린 것 하나는 맞춤법이 아니라 덜 받은 돈이다.
        en: Mr Noh hands back your receipt, marked seven out of ten. One of the errors is that you have been undercharging him for weeks.
      - ko: 영수증이 80점으로 올랐다. 여백에 '발전이 보임'. 이번에도 덜 받은 돈이 클립으로 끼워져 있다.
        en: Your receipt is up to eight out of ten. "Shows progress." The amount that you undercharged is attached with a paper clip.
      - ko: 노 선생이 또 돈을 더 놓는다. 계산은 맞았다고 하니 두 사람 몫이란다. 오늘이 부인 생일이다.
        en: "Mr Noh has overpaid, and you tell him so. No, he says: it is for two. It would have been her birthday."
    effects: { takings: 6, happiness: -2 }

  - id: yun-takes-pulse
    kind: daily
    when: { seen: yun-breakfast }
    weight: 2
    cooldown: 85
    title: { ko: 거스름돈과 맥박, en: "Change, and a pulse" }
    inOrder: true
    text:
      - ko: 윤 간호사가 거스름돈을 받는 척하며 손목을 짚는다. 한 시간 누우라고 한다. 거역할 수 없는 목소리다.
        en: Taking her change, Nurse Yun takes your pulse. You are to lie down for an hour. It is not a voice that one argues with.
      - ko: 손목을 등 뒤로 숨겼더니 윤 간호사가 눈꺼풀을 뒤집는다. "버릇이라 그래요. 누워요."
        en: You keep your wrist behind your back, so Nurse Yun pulls down your eyelid. "Sorry. Habit. Lie down."
      - ko: 윤 간호사와 탁자 하나씩을 차지하고 한 시간 엎드려 잤다. 누가 먼저 그러자고 했는지는 모르겠다.
        en: You and Nurse Yun take a table each and sleep for an hour with your heads on your arms. Neither of you suggested it.
    effects: { hours: -1, modifier: { what: fatigue, by: -30, days: 3 } }

  - id: friend-borrows-salt
    kind: daily
    when: { flag: rival-friend }
    weight: 2
    cooldown: 85
    title: { ko: 담 너머로 온 것, en: Over the wall }
    inOrder: true
    text:
      - ko: 뒷담 위에 닭 한 상자와 쪽지가 있다. '남아서 주는 것임. 친해서 아님.'
        en: There is a crate of chickens on the back wall, with a note from a rival. "These are spare. It does not mean anything."
      - ko: 담 위에 또 닭이 있다. '또 남았음. 발주를 못하는 것임. 걱정하는 것 아님.'
        en: Another crate on the wall. "Spare again. I am bad at ordering. I am not worried about you."
      - ko: 담 위의 상자에 오늘은 쪽지가 없다. 귤이 하나 얹혀 있다.
        en: There is no note on today's crate, only a tangerine.
    effects: { stock: 9 }

  - id: lab-smell
    kind: daily
    when: { antes: { min: 1 } }
    cooldown: 85
    title: { ko: 뒷방 냄새, en: A smell from the back room }
    inOrder: true
    text:
      - ko: 뒷방 문틈으로 보라색 냄새가 샌다. 냄새에 색이 있다는 것을 손님들도 오늘 알았다.
        en: A purple smell is getting under the back-room door. Your customers had not known that a smell could be purple.
      - ko: 오늘 뒷방 냄새는 단조다. 손님들이 옛날 생각이 난다며 일찍 일어선다.
        en: Today's smell from the back room is in a minor key. People remember things, and leave early.
      - ko: 문틈을 테이프로 막았다. 냄새가 앞문으로 돌아 들어와 창가 자리에 앉는다.
        en: You have taped up the back-room door. The smell goes round by the street and takes the window table.
    effects: { modifier: { what: reach, by: -10, days: 1 } }

  - id: lab-shelf-rattles
    kind: daily
    when: { antes: { min: 2 } }
    cooldown: 85
    title: { ko: 저희끼리 한 실험, en: They have been working late }
    inOrder: true
    text:
      - ko: 밤사이 선반의 병들이 저희끼리 섞였다. 공책에 결과도 적어 놓았다. 나보다 글씨가 낫다.
        en: The vials have been mixing with each other overnight, and have written up the results. Their handwriting is better than yours.
      - ko: 병들의 공책에 내 실험에 대한 심사평이 있다. '수정 후 재심.' 지적은 다 맞다.
        en: The vials have reviewed your own work. "Revise and resubmit." They are right on every point.
      - ko: 병들이 논문을 끝냈다. 감사의 말 맨 끝에 '뚜껑을 열어 준 분'이 있다.
        en: The vials have finished their paper. You are in the acknowledgements, for help with the lids.
    effects: { research: { recipe: 20 } }

  - id: lab-wrong-bottle
    kind: daily
    when: { antes: { min: 3 } }
    cooldown: 90
    title: { ko: 식초인 줄 알았다, en: You thought it was vinegar }
    inOrder: true
    text:
      - ko: 뒷방 병이 양념 선반에 섞여 있었다. 오늘 닭은 접시에서 1센티쯤 떠 있다. 반응은 좋다.
        en: A vial has strayed on to the spice shelf. Today's chicken hovers about an inch above the plate. People like it.
      - ko: 이번 병은 닭을 삼 초 먼저 바삭거리게 한다. 소리를 듣고 나서 깨문다. 반응은 좋다.
        en: Today's stray vial puts the crunch three seconds before the bite. Customers are coming back to try to catch it up.
      - ko: 또 병을 잘못 집었다. 손님마다 어릴 때 아버지가 사 오던 그 맛이라고 한다. 병은 비었고 이름표는 없다.
        en: The wrong bottle again. Every customer says that it tastes of the one their father brought home on pay day. The bottle is empty, and has no label.
    effects: { modifier: { what: quality, by: 7, days: 1 } }

  - id: abroad-postcard
    kind: daily
    when: { cities: { min: 2 } }
    cooldown: 85
    title: { ko: 엽서 한 장, en: A postcard }
    inOrder: true
    text:
      - ko: "{city}에서 엽서가 왔다. 뛰다가 부딪힌 사람이다. 다 나았고, 그 냄새가 자꾸 생각난단다."
        en: There is a postcard from {city}, from somebody you ran into. They are out of plaster now, and cannot forget how good you smelt.
      - ko: "{city}에서 또 엽서가 왔다. 그 사람이 깁스를 풀어 준 간호사와 약혼했단다. 덕분이란다."
        en: Another postcard, from {city}. The person you ran into is engaged to the nurse, and owes it all to you.
      - ko: "{city}에서 엽서가 왔다. 읽을 수 없는 글씨 밑에 닭이 그려져 있다. 계산대 옆에 붙였다."
        en: A postcard from {city}. You cannot read a word, but someone has drawn a chicken. You pin it by the till.
    effects: { happiness: 7 }

  - id: abroad-jet-lag
    kind: daily
    when: { cities: { min: 4 } }
    cooldown: 90
    title: { ko: 몸은 아직 외국, en: Your body is still abroad }
    inOrder: true
    text:
      - ko: 새벽 세 시에 눈이 떠져 가게를 열었다. 그 시간 손님들은 조용하고 발이 없다. 낮에는 내가 그렇다.
        en: You wake at three and open up. The customers at that hour are quiet, and their feet do not touch the floor. By noon, nor do yours.
      - ko: 또 세 시에 깼다. 문 앞에 벌써 줄이 있다. 발 없는 손님들이 영업시간이 바뀐 줄 안다.
        en: You wake at three again, and there is already a queue. They had understood these to be the new hours.
      - ko: 새벽 세 시, 잠이 안 와 불을 켰다. 첫차 청소하는 사람들이 들어왔다. 날마다 이 앞을 지나갔단다.
        en: Awake at three, you put the lights on, and the women who clean the buses come in. They have walked past every night for years.
    effects: { takings: 7, fatigue: 16 }

  - id: abroad-foreign-coins
    kind: daily
    when: { cities: { min: 3 } }
    cooldown: 90
    title: { ko: 돈통 속의 외국 동전, en: Foreign change }
    inOrder: true
    text:
      - ko: 여행에서 남은 동전을 거스름돈으로 내줬다. 환율을 따져 본 손님이 말없이 또 왔다.
        en: You have been giving out holiday money as change. One customer has looked up the rate, and is back already.
      - ko: 그 손님이 동전을 나라별로 모은다. 빠진 나라를 적어 주며 다음에는 거기로 가란다.
        en: The customer is now collecting your change by country, and has given you a list of the gaps.
      - ko: 외국 동전을 받은 공장 청년이 한참 들여다본다. 고향 돈이란다. 있는 대로 다 골라 줬다.
        en: A young man from the factory looks for a long time at his change. It is from home. You go through the till and give him all of it.
    effects: { takings: -4, regulars: 1 }

  - id: night-burrs
    kind: daily
    when: { nights: { min: 1 } }
    cooldown: 85
    title: { ko: 바짓단에 붙어 온 것, en: In your turn-ups }
    inOrder: true
    text:
      - ko: 산에 다녀온 바지를 털자 혼불이 우수수 떨어진다. 병에 담으니 저희끼리 수군거린다.
        en: You shake out the trousers that you wore up the mountain, and wisps fall out. In the jar, they whisper among themselves.
      - ko: 이번에는 주머니에서 혼불이 나온다. 따뜻한 데를 아는 것이다.
        en: This time the wisps are in your pockets. They have learnt where it is warm.
      - ko: 빨래를 널다가 양말 속에서 잠든 혼불들을 찾았다. 깨지 않게 병에 옮겼다.
        en: You find a litter of wisps asleep in a sock, and get them into the jar without waking them.
    effects: { wisps: 20 }

  - id: night-hen-follows
    kind: daily
    when: { stages: { min: 1 } }
    cooldown: 85
    title: { ko: 줄을 잘못 선 닭, en: The wrong queue }
    inOrder: true
    text:
      - ko: 산닭 몇 마리가 줄이 있기에 따라 섰다가 주방까지 들어왔다. 설명할 틈이 없었다.
        en: Some mountain birds saw a queue and joined it. They were in the kitchen before anyone could explain.
      - ko: 산닭들이 먼저 간 친구들을 찾으러 왔다. 주방에 있다고 했다. 거짓말은 아니다.
        en: Some mountain birds have come to ask after their friends. In the kitchen, you say, truthfully.
      - ko: 뒷문에 '닭 출입 금지'를 써 붙였다. 산닭들이 무슨 말인지 물어보러 들어왔다.
        en: You have put up a sign to warn the mountain birds off. Seven come in to ask what it says.
    effects: { wild: 7 }

  - id: night-reflexes
    kind: daily
    when: { nights: { min: 3 } }
    cooldown: 85
    title: { ko: 밤의 버릇, en: Habits of the night }
    inOrder: true
    text:
      - ko: 등 뒤에서 "저기요" 하는 손님을 피해 굴렀다. 집게도 던질 뻔했다. 무 추가였다.
        en: A customer says "Excuse me" behind you, and you roll under a table and come up armed. She wanted more radish.
      - ko: 흰 원피스 손님에게 소금을 뿌렸다. 산 사람이었다. 간은 맞았단다.
        en: You throw salt at a customer in a long white dress. She is alive, and has a wedding to go to.
      - ko: 문에 달린 종이 울릴 때마다 어깨가 굳는다. 손님이 얼굴을 보고 주문도 안 하고 나갔다. 요즘 잠을 깊이 못 잔다.
        en: Your shoulders lock whenever the door opens. A customer sees your face and backs out. You have not been sleeping well since the mountain.
    effects: { awareness: -200, exp: { stamina: 20 } }

  - id: spirit-answers-phone
    kind: daily
    when: { recruits: { min: 1 } }
    weight: 2
    cooldown: 85
    title: { ko: 전화를 대신 받았다, en: Somebody got the phone }
    inOrder: true
    text:
      - ko: "{spirit}이(가) 주문 전화를 받았다. 손님은 아무 소리도 못 들었는데 세 마리를 시켜야 할 것 같았단다."
        en: "{spirit} has been answering the telephone. The callers hear nothing, but feel strongly that they should order three."
      - ko: "{spirit}이(가) 이제 벨이 울리기 전에 받는다. 손님은 걸려던 참이었다며 떨면서 주문한다."
        en: "{spirit} now answers before it rings. The customers, who were only thinking about it, order in small voices."
      - ko: '{spirit}이(가) 밤마다 "감사합니다, 심야통닭입니다"를 연습했다. 오늘 처음으로 손님이 알아들었다.'
        en: '{spirit} has been practising "Midnight Fryer, can I help you" all night for weeks. Today a caller understood.'
    effects: { takings: 8 }

  - id: spirit-midnight-snack
    kind: daily
    when: { recruits: { min: 1 } }
    weight: 2
    cooldown: 85
    title: { ko: 아무도 안 먹었다, en: Nobody touched it }
    inOrder: true
    text:
      - ko: 닭이 빈다. {spirit}은(는) 모르는 일이란다. 몸이 좀 비쳐서 다 보인다.
        en: Some chickens are missing, and {spirit} knows nothing about it. It is a poor liar, being slightly transparent.
      - ko: 냉장고에 자물쇠를 달았다. 자물쇠는 멀쩡하고 {spirit}은(는) 냉장고 안에서 나온다.
        en: You have padlocked the fridge. The padlock is untouched, and {spirit} is inside.
      - ko: "{spirit}이(가) 닭을 이불 밑에 숨겨 뒀다. 먹지도 않았다. 산에서는 다음 끼니가 언제인지 몰랐던 것이다. 내일도 준다고 말해 줬다."
        en: You find the missing chickens under the bedding, uneaten. On the mountain, {spirit} never knew when the next meal was. You explain that there will be more tomorrow.
    effects: { stock: -6 }

  - id: spirit-homesick
    kind: daily
    when: { recruits: { min: 2 } }
    cooldown: 85
    title: { ko: 창가의 식구들, en: At the window }
    inOrder: true
    text:
      - ko: 식구들이 창에 나란히 붙어 산을 본다. 돌아가고 싶으냐고 물으니 고개를 젓는다. 저기서는 늘 이쪽을 봤단다.
        en: Your spirits are in a row at the window, looking at the mountain. No, they do not want to go back. From up there, they used to look at this.
      - ko: 식구들이 창턱에 산흙을 한 줌 갖다 놓고 번갈아 냄새를 맡는다. 내 차례도 준다.
        en: The spirits keep a saucer of mountain earth on the sill, and take turns to smell it. You are given a turn.
      - ko: 배달에서 돌아오니 식구들이 창에 붙어 있다. 산 쪽 창이 아니라 길 쪽 창이다.
        en: When you get back from a delivery the spirits are in a row at the window. It is the one that faces the road.
    effects: { happiness: 9 }
