# What each recruit is like on a day shift. `modifiers` hold while it works; `daily` happens at closing.
quirks:
  - id: ghost-fire
    post: fryer
    name: { ko: 불 조절, en: Steady flame }
    about: { ko: 기름 온도가 한 번도 안 떨어진다. 튀김기는 고생한다., en: The oil never cools. The fryer suffers. }
    modifiers: { quality: 3 }
    daily: { fryer: -1 }
  - id: broom
    post: yard
    name: { ko: 쉬지 않는 비질, en: Sweeps up }
    about: { ko: 바닥은 빛나고 손님은 발을 들고 먹는다., en: The floor shines. Customers eat with their feet up. }
    modifiers: { service: -4 }
    daily: { hygiene: 3 }
  - id: egg-ghost
    post: door
    name: { ko: 구경거리, en: A sight to see }
    about: { ko: 다들 보러 온다. 인사는 못 한다., en: Everyone comes to look. It cannot say hello. }
    modifiers: { ads: 25000, service: -4 }
  - id: imp
    post: counter
    name: { ko: 금 나와라 뚝딱, en: Magic club }
    about: { ko: 방망이로 잔돈을 만든다. 가끔 벽도 친다., en: "His club makes small change, and dents." }
    modifiers: { income: 25000, wear: 20 }
  - id: shoe-thief
    post: scooter
    name: { ko: 남의 신 배달, en: Borrowed shoes }
    about: { ko: 배달이 번개 같다. 단골들이 맨발로 돌아간다., en: Lightning deliveries. Regulars go home barefoot. }
    modifiers: { reach: 4, service: -6 }
  - id: water-ghost
    post: sink
    name: { ko: 설거지 귀신, en: Does the dishes }
    about: { ko: 그릇이 닳지도 않고 깨끗하다. 가게가 좀 눅눅하다., en: Nothing stays dirty. The place is a little damp. }
    modifiers: { wear: -30, quality: -1 }
  - id: toad
    post: yard
    name: { ko: 헌 집 새 집, en: Talks property }
    about: { ko: 건물주와 말이 통한다. 통로를 다 막고 앉는다., en: Gets on with the landlord. Blocks the kitchen door. }
    modifiers: { rent: -10, kitchen: -7 }
  - id: snail-bride
    post: sink
    name: { ko: 몰래 하는 살림, en: Works unseen }
    about: { ko: 돌아보면 다 되어 있다. 보는 앞에서는 느리다., en: "Turn round and it is done. Watch, and it is not." }
    modifiers: { fatigue: -25, kitchen: -3 }
  - id: gangsi
    post: tables
    name: { ko: 쟁반 여섯 개, en: Six trays at once }
    about: { ko: 엄청나게 나른다. 뛸 때마다 조금씩 흘린다., en: "Carries a great deal, and spills some at each hop." }
    modifiers: { kitchen: 10 }
    daily: { hygiene: -1 }
  - id: maiden
    post: tables
    name: { ko: 사연 들어주기, en: A good listener }
    about: { ko: 손님이 울다가 단골이 된다. 사장도 가끔 운다., en: Customers weep and come back. Sometimes you weep too. }
    modifiers: { service: 18 }
    daily: { happiness: -1 }
  - id: crow
    post: lookout
    name: { ko: 공중 전단, en: Air mail }
    about: { ko: 전단지를 물고 날아간다. 깃털은 두고 간다., en: Flies off with the flyers. Leaves the feathers. }
    daily: { awareness: 45, hygiene: -1 }
  - id: fire-dog
    post: fryer
    name: { ko: 직화, en: Flame-grilled }
    about: { ko: 입김 한 번에 불맛이 난다. 한 마리는 제 몫이다., en: One breath and it tastes of fire. One bird is his. }
    modifiers: { quality: 4 }
    daily: { stock: -1 }
  - id: reaper
    post: counter
    name: { ko: 틀림없는 장부, en: Perfect records }
    about: { ko: 실수가 없다. 손님들이 자기 이름을 찾아본다., en: He makes no mistakes. Customers look for their names. }
    modifiers: { checks: 8, reach: -1 }
  - id: iron-cub
    post: sink
    name: { ko: 고철 처리, en: Eats the scrap }
    about:
      ko: 눌어붙은 것을 핥아 새것처럼 만든다. 포크는 못 돌려받는다.
      en: Licks the fryer as good as new. You will not see the forks again.
    modifiers: { income: -8000 }
    daily: { fryer: 2 }
  - id: haetae
    post: door
    name: { ko: 불조심, en: Fire warden }
    about:
      ko: 불도 시비도 문턱을 못 넘는다. 과장 광고도 못 넘는다.
      en: No fire or quarrel gets past it. Nor does any advertising claim.
    modifiers: { wear: -20, checks: 4, reach: -2 }
  - id: dokkaebi-chief
    post: tables
    name: { ko: 술상무, en: Life of the party }
    about:
      ko: 손님마다 한 잔씩 더 시키게 한다. 끝은 늘 씨름이다.
      en: Every table orders another round. It always ends in wrestling.
    modifiers: { income: 60000, wear: 35 }
  - id: turtle
    post: scooter
    name: { ko: 느려도 정확히, en: Slow and sure }
    about:
      ko: 한 번도 쏟은 적이 없다. 한 번도 제때 간 적도 없다.
      en: Has never spilt an order, or been on time with one.
    modifiers: { service: 14, reach: -1 }
  - id: imugi
    post: lookout
    name: { ko: 비구름, en: Brings rain }
    about:
      ko: 가게 위에만 비가 와서 다들 들어온다. 바닥은 진창이다.
      en: It rains on your stretch of the lane, so people come in. So does the mud.
    modifiers: { reach: 5 }
    daily: { hygiene: -2 }
  - id: bachelor
    post: scooter
    name: { ko: 손편지, en: Encloses a note }
    about:
      ko: 상자마다 편지를 넣는다. 쓰느라 출발이 늦다.
      en: A letter goes in every box. They take a while to write.
    modifiers: { service: 10, kitchen: -4 }
    daily: { awareness: 15 }
  - id: hungry-ghost
    post: sink
    name: { ko: 잔반 없음, en: No leftovers }
    about:
      ko: 접시가 새것처럼 돌아온다. 가끔 나가기 전에도.
      en: Plates come back spotless. Some of them had not gone out yet.
    daily: { hygiene: 4, stock: -2 }
  - id: fox-kit
    post: door
    name: { ko: 꼬리 흔들기, en: Wags }
    about:
      ko: 다들 사진을 찍으러 온다. 털은 튀김옷에 들어간다.
      en: Everybody stops for a photograph. The fur gets everywhere.
    modifiers: { ads: 30000 }
    daily: { hygiene: -1, happiness: 1 }
  - id: changgwi
    post: door
    name: { ko: 호객, en: Touts }
    about:
      ko: 지나가던 사람이 정신 차려 보면 앉아 있다. 기분은 좀 나쁘다.
      en: Passers-by find themselves seated. They are not sure they like it.
    modifiers: { reach: 6, service: -10 }
  - id: jangsanbeom
    post: counter
    name: { ko: 엄마 목소리, en: Mother's voice }
    about:
      ko: 전화로 밥은 먹었냐고 묻는다. 다들 주문하고, 조금 무서워한다.
      en: Rings people up to ask if they have eaten. They order, and are uneasy.
    modifiers: { reach: 3, ads: 15000, service: -6 }
  - id: gumiho
    post: counter
    name: { ko: 눈웃음, en: That smile }
    about:
      ko: 손님이 거스름돈을 잊는다. 사장도 할 일을 잊는다.
      en: Customers forget their change. You forget what you were doing.
    modifiers: { income: 40000, service: 8, checks: -5 }
  - id: mountain-lord
    post: lookout
    name: { ko: 산군의 가게, en: Under his protection }
    about:
      ko: 아무도 월세 이야기를 못 꺼낸다. 들어오기도 겁난다.
      en: Nobody dares bring up the rent. Some dare not come in.
    modifiers: { rent: -25, reach: -3 }
  - id: jangseung
    post: yard
    name: { ko: 이정표, en: Signpost }
    about:
      ko: 십 리 밖에서도 가게를 찾는다. 아이들은 운다.
      en: The shop can be found from miles away. Children cry.
    modifiers: { service: -4 }
    daily: { awareness: 50 }
  - id: wood-fish
    post: lookout
    name: { ko: 새벽 목탁, en: Early call }
    about:
      ko: 누구도 늦잠을 못 잔다. 준비는 완벽하고 사장은 졸리다.
      en: Nobody oversleeps. The prep is perfect and you are tired.
    modifiers: { kitchen: 8, fatigue: 10 }
  - id: moon-rabbit
    post: fryer
    name: { ko: 반죽 찧기, en: Pounds the batter }
    about:
      ko: 튀김옷이 쫀득하다. 쿵 소리에 기름이 튄다.
      en: The crust has a wonderful chew. The oil jumps with every thump.
    modifiers: { quality: 3, wear: 15 }
  - id: golden-pig
    post: yard
    name: { ko: 복돼지, en: Lucky pig }
    about: { ko: 되는 일이 많다. 뒷마당은 돼지우리다., en: Things go your way. The yard is a pigsty. }
    modifiers: { checks: 6 }
    daily: { hygiene: -2 }
  - id: lion-dancer
    post: tables
    name: { ko: 사자놀음, en: Floor show }
    about:
      ko: 매일이 개업식이다. 쟁반이 지나갈 틈이 없다.
      en: Every day is opening day. There is no getting a tray through.
    modifiers: { ads: 35000, kitchen: -5 }
    daily: { happiness: 1 }

# A post gives its `modifiers` once, however many work there. `area` is where the picture of the shop shows it.
posts:
  - id: fryer
    name: { ko: 튀김기 앞, en: The fryer }
    area: kitchen
    modifiers: { quality: 1 }
  - id: sink
    name: { ko: 개수대, en: The sink }
    area: kitchen
    modifiers: { wear: -10 }
  - id: counter
    name: { ko: 계산대, en: The till }
    area: hall
    modifiers: { income: 8000 }
  - id: tables
    name: { ko: 홀, en: The tables }
    area: hall
    modifiers: { service: 4 }
  - id: door
    name: { ko: 문 앞, en: The door }
    area: front
    modifiers: { ads: 8000 }
  - id: scooter
    name: { ko: 배달, en: Deliveries }
    area: front
    modifiers: { reach: 1 }
  - id: yard
    name: { ko: 뒷마당, en: The yard }
    area: yard
    modifiers: { kitchen: 4 }
  - id: lookout
    name: { ko: 지붕, en: The roof }
    area: roof
    modifiers: { checks: 2 }
