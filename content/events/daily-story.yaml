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
    effects: { cash: 100000, fatigue: 8 }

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
    text:
      ko: 저녁 무렵 땅이 길게 울려 선반의 접시가 떨어졌다. 곧 전화가 온다. "실례했소. 냄새가 여기까지 와서."
      en: At suppertime the ground rumbles, and the plates come off the shelf. The phone rings. "I beg your pardon. I could smell it."
    effects: { cash: -60000, happiness: 3 }

  - id: walk-chestnuts
    kind: daily
    when: { day: { min: 195, max: 239 } }
    weight: 3
    once: true
    title: { ko: 흘리고 다니는 밤, en: It is dropping things }
    text:
      ko: 산이 걸을 때마다 밤과 도토리가 골목까지 굴러온다. 아침에 한 자루를 주워 장에 냈다.
      en: Chestnuts roll into the lane with every step that the mountain takes. You sweep up a sackful and take it to market.
    effects: { cash: 90000 }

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
    cooldown: 60
    title: { ko: 울타리 너머, en: Behind the fence }
    text:
      ko: 솔방울 하나가 울타리를 넘어 문 앞까지 굴러왔다. 예약 장부의 뜯긴 자리를 한참 봤다.
      en: A pine cone has got over the fence and rolled all the way to your door. You look for a while at the stub of the torn-out page.
    effects: { happiness: -8 }

  - id: bench-nap
    kind: daily
    when: { flag: has-seat, day: { max: 270 } }
    cooldown: 80
    title: { ko: 평상에서 한숨, en: Forty winks on the bench }
    text:
      ko: 산이 앉을 평상에 잠깐 누웠다. 십 분을 잤는데 백 년쯤 잔 것 같다. 수염은 그대로다.
      en: You stretch out on the mountain's bench for ten minutes, and wake as rested as if it had been a century. You check for a beard.
    effects: { happiness: 4, modifier: { what: fatigue, by: -15, days: 2 } }

  - id: danbi-vocabulary
    kind: daily
    when: { day: { min: 20, max: 255 }, flag: danbi-boxes }
    weight: 2
    cooldown: 75
    title: { ko: 상자 속 영어 단어, en: Word of the day }
    text:
      ko: 단비가 접은 상자 안쪽마다 외우던 단어가 적혀 있다. 'inevitable'이 나온 손님이 운세인 줄 알고 또 시킨다.
      en: Dan-bi has been writing her vocabulary inside the boxes. A customer who got "inevitable" takes it for a fortune, and orders again.
    effects: { awareness: 280 }

  - id: danbi-study-group
    kind: daily
    when: { day: { min: 20, max: 255 }, flag: danbi-table }
    weight: 2
    cooldown: 75
    title: { ko: 구석 자리가 번졌다, en: The corner table spreads }
    text:
      ko: 단비 성적이 올랐다는 소문에 반 아이들이 따라왔다. 여섯이서 반 마리를 시킨다. 엄마들이 저녁에 몰래 와서 갚는다.
      en: Dan-bi's marks are up, so her friends have come too. Six of them share half a chicken. Their mothers slip in later to make up for it.
    effects: { regulars: 1, hygiene: -6 }

  - id: bong-detour
    kind: daily
    when: { flag: bong-fed }
    weight: 2
    cooldown: 80
    title: { ko: 노선에 없는 정류장, en: An unscheduled stop }
    text:
      ko: 봉 기사가 가게 앞에 버스를 세우고 문을 연 채 엔진을 살핀다. 고장은 없다. 냄새가 다 들어가자 출발한다.
      en: Bong stops outside with the doors open, to look at the engine. Nothing is wrong with it. When the bus is full of the smell, he drives on.
    effects: { modifier: { what: reach, by: 14, days: 1 } }

  - id: tak-levels-you
    kind: daily
    when: { day: { min: 25 } }
    cooldown: 90
    title: { ko: 2.3도, en: Two point three degrees }
    text:
      ko: 탁 주무관이 기다리는 동안 튀김기에 수평계를 올려 본다. 기울었단다. 명함 석 장을 괴니 닭이 고르게 익는다.
      en: While she waits, Ms Tak puts a spirit level on your fryer, and is distressed. Three of her cards under one leg, and it fries evenly.
    effects: { fryer: 22 }

  - id: pyo-loudspeaker
    kind: daily
    when: { day: { min: 15 } }
    cooldown: 85
    title: { ko: 마이크가 켜져 있었다, en: The microphone was on }
    text:
      ko: 표 통장이 동네 방송을 마치고 마이크를 켠 채 우리 집에 주문을 했다. 온 동네가 '무 많이'까지 들었다.
      en: Mrs Pyo, the ward chief, finishes the public announcements and rings you without switching off. All Foothill hears her ask for extra radish.
    effects: { modifier: { what: reach, by: 15, days: 1 } }

  - id: ma-counts-radish
    kind: daily
    when: { day: { min: 10 } }
    cooldown: 90
    title: { ko: 절약 지도, en: A lesson in thrift }
    text:
      ko: 마 영감이 안 쓰는 전등을 끄고 다닌다. 냉장고 안의 것까지 빼 갔다. 요금은 줄고 정강이는 멍들었다.
      en: Mr Ma goes round turning off your lights, and takes the bulb out of the fridge. It saves a little money and costs you a shin.
    effects: { cash: 50000, fatigue: 6 }

  - id: noh-marks-receipt
    kind: daily
    when: { seen: noh-red-pen }
    weight: 2
    cooldown: 80
    title: { ko: 영수증 첨삭, en: See me }
    text:
      ko: 노 선생이 영수증을 채점해서 돌려준다. 70점이다. 틀린 것 하나는 맞춤법이 아니라 덜 받은 돈이다.
      en: Mr Noh hands back your receipt, marked seven out of ten. One of the errors is that you have been undercharging him for weeks.
    effects: { cash: 70000, happiness: -2 }

  - id: yun-takes-pulse
    kind: daily
    when: { seen: yun-breakfast }
    weight: 2
    cooldown: 80
    title: { ko: 거스름돈과 맥박, en: "Change, and a pulse" }
    text:
      ko: 윤 간호사가 거스름돈을 받는 척하며 손목을 짚는다. 한 시간 누우라고 한다. 거역할 수 없는 목소리다.
      en: Taking her change, Nurse Yun takes your pulse. You are to lie down for an hour. It is not a voice that one argues with.
    effects: { hours: -1, modifier: { what: fatigue, by: -30, days: 3 } }

  - id: friend-borrows-salt
    kind: daily
    when: { flag: rival-friend }
    weight: 2
    cooldown: 70
    title: { ko: 담 너머로 온 것, en: Over the wall }
    text:
      ko: 뒷담 위에 닭 한 상자와 쪽지가 있다. '남아서 주는 것임. 친해서 아님.'
      en: There is a crate of chickens on the back wall, with a note from a rival. "These are spare. It does not mean anything."
    effects: { stock: 9 }

  - id: lab-smell
    kind: daily
    when: { antes: { min: 1 } }
    cooldown: 80
    title: { ko: 뒷방 냄새, en: A smell from the back room }
    text:
      ko: 뒷방 문틈으로 보라색 냄새가 샌다. 냄새에 색이 있다는 것을 손님들도 오늘 알았다.
      en: A purple smell is getting under the back-room door. Your customers had not known that a smell could be purple.
    effects: { modifier: { what: reach, by: -10, days: 1 } }

  - id: lab-shelf-rattles
    kind: daily
    when: { antes: { min: 2 } }
    cooldown: 80
    title: { ko: 저희끼리 한 실험, en: They have been working late }
    text:
      ko: 밤사이 선반의 병들이 저희끼리 섞였다. 공책에 결과도 적어 놓았다. 나보다 글씨가 낫다.
      en: The vials have been mixing with each other overnight, and have written up the results. Their handwriting is better than yours.
    effects: { research: { recipe: 20 } }

  - id: lab-wrong-bottle
    kind: daily
    when: { antes: { min: 3 } }
    cooldown: 90
    title: { ko: 식초인 줄 알았다, en: You thought it was vinegar }
    text:
      ko: 뒷방 병이 양념 선반에 섞여 있었다. 오늘 닭은 접시에서 1센티쯤 떠 있다. 반응은 좋다.
      en: A vial has strayed on to the spice shelf. Today's chicken hovers about an inch above the plate. People like it.
    effects: { modifier: { what: quality, by: 7, days: 1 } }

  - id: abroad-postcard
    kind: daily
    when: { cities: { min: 2 } }
    cooldown: 80
    title: { ko: 엽서 한 장, en: A postcard }
    text:
      ko: "{city}에서 엽서가 왔다. 뛰다가 부딪힌 사람이다. 다 나았고, 그 냄새가 자꾸 생각난단다."
      en: There is a postcard from {city}, from somebody you ran into. They are out of plaster now, and cannot forget how good you smelt.
    effects: { happiness: 7 }

  - id: abroad-jet-lag
    kind: daily
    when: { cities: { min: 4 } }
    cooldown: 90
    title: { ko: 몸은 아직 외국, en: Your body is still abroad }
    text:
      ko: 새벽 세 시에 눈이 떠져 가게를 열었다. 그 시간 손님들은 조용하고 발이 없다. 낮에는 내가 그렇다.
      en: You wake at three and open up. The customers at that hour are quiet, and their feet do not touch the floor. By noon, nor do yours.
    effects: { cash: 80000, fatigue: 16 }

  - id: abroad-foreign-coins
    kind: daily
    when: { cities: { min: 3 } }
    cooldown: 90
    title: { ko: 돈통 속의 외국 동전, en: Foreign change }
    text:
      ko: 여행에서 남은 동전을 거스름돈으로 내줬다. 환율을 따져 본 손님이 말없이 또 왔다.
      en: You have been giving out holiday money as change. One customer has looked up the rate, and is back already.
    effects: { cash: -50000, regulars: 1 }

  - id: night-burrs
    kind: daily
    when: { nights: { min: 1 } }
    cooldown: 70
    title: { ko: 바짓단에 붙어 온 것, en: In your turn-ups }
    text:
      ko: 산에 다녀온 바지를 털자 혼불이 우수수 떨어진다. 병에 담으니 저희끼리 수군거린다.
      en: You shake out the trousers that you wore up the mountain, and wisps fall out. In the jar, they whisper among themselves.
    effects: { wisps: 20 }

  - id: night-hen-follows
    kind: daily
    when: { stages: { min: 1 } }
    cooldown: 80
    title: { ko: 줄을 잘못 선 닭, en: The wrong queue }
    text:
      ko: 산닭 몇 마리가 줄이 있기에 따라 섰다가 주방까지 들어왔다. 설명할 틈이 없었다.
      en: Some mountain birds saw a queue and joined it. They were in the kitchen before anyone could explain.
    effects: { wild: 7 }

  - id: night-reflexes
    kind: daily
    when: { nights: { min: 3 } }
    cooldown: 80
    title: { ko: 밤의 버릇, en: Habits of the night }
    text:
      ko: 등 뒤에서 "저기요" 하는 손님을 피해 굴렀다. 집게도 던질 뻔했다. 무 추가였다.
      en: A customer says "Excuse me" behind you, and you roll under a table and come up armed. She wanted more radish.
    effects: { awareness: -200, exp: { stamina: 20 } }

  - id: spirit-answers-phone
    kind: daily
    when: { recruits: { min: 1 } }
    weight: 2
    cooldown: 70
    title: { ko: 전화를 대신 받았다, en: Somebody got the phone }
    text:
      ko: "{spirit}이(가) 주문 전화를 받았다. 손님은 아무 소리도 못 들었는데 세 마리를 시켜야 할 것 같았단다."
      en: "{spirit} has been answering the telephone. The callers hear nothing, but feel strongly that they should order three."
    effects: { cash: 90000 }

  - id: spirit-midnight-snack
    kind: daily
    when: { recruits: { min: 1 } }
    weight: 2
    cooldown: 70
    title: { ko: 아무도 안 먹었다, en: Nobody touched it }
    text:
      ko: 닭이 빈다. {spirit}은(는) 모르는 일이란다. 몸이 좀 비쳐서 다 보인다.
      en: Some chickens are missing, and {spirit} knows nothing about it. It is a poor liar, being slightly transparent.
    effects: { stock: -6 }

  - id: spirit-homesick
    kind: daily
    when: { recruits: { min: 2 } }
    cooldown: 85
    title: { ko: 창가의 식구들, en: At the window }
    text:
      ko: 식구들이 창에 나란히 붙어 산을 본다. 돌아가고 싶으냐고 물으니 고개를 젓는다. 저기서는 늘 이쪽을 봤단다.
      en: Your spirits are in a row at the window, looking at the mountain. No, they do not want to go back. From up there, they used to look at this.
    effects: { happiness: 9 }
