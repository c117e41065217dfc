weapons:
  # Held in the hand
  - id: bones
    name: { ko: 닭 뼈, en: Chicken bones }
    form: bolt
    look: bone
    every: 550
    damage: 10
    reach: 34
  - id: tongs
    name: { ko: 집게질, en: Tongs }
    form: slash
    look: gleam
    every: 520
    damage: 24
    reach: 15
    parries: true
    shove: 2
  - id: slingshot
    name: { ko: 치킨무, en: Radish cubes }
    form: bolt
    look: radish
    every: 330
    damage: 8
    reach: 36
    speed: 85
  - id: ladle
    name: { ko: 끓는 기름, en: Boiling oil }
    form: lob
    look: oil
    every: 850
    damage: 22
    reach: 42
    blast: 6
    burn: 20
  - id: horn-bow
    name: { ko: 화살, en: Arrows }
    form: bolt
    look: arrow
    every: 700
    damage: 24
    reach: 56
    speed: 120
    pierce: 2
  - id: shaman-fan
    name: { ko: 부채 바람, en: Fan gusts }
    form: bolt
    look: feather
    every: 620
    damage: 14
    count: 3
    reach: 34
    shove: 1
  - id: goblin-club
    name: { ko: 뚝딱, en: Thump }
    form: lightning
    look: bolt
    every: 850
    damage: 44
    count: 2
    reach: 44
  - id: tiger-sword
    name: { ko: 검기, en: Sword light }
    form: beam
    look: moonbeam
    every: 600
    damage: 70
    reach: 60
    parries: true

  - id: shaman-bells
    name: { ko: 방울 소리, en: Ringing bells }
    form: ring
    look: spark
    every: 900
    damage: 7
    count: 3
    reach: 40
    speed: 45
    homing: true
  - id: flyers
    name: { ko: 전단지, en: Flyers }
    form: bolt
    look: talisman
    every: 520
    damage: 6
    count: 2
    reach: 30
    speed: 85
  # From cards, from what is worn, and from who you are
  - id: ram
    name: { ko: 들이받기, en: Ramming }
    form: slash
    look: gleam
    on: dash
    every: 200
    damage: 36
    reach: 22
  - id: talismans
    name: { ko: 부적, en: Talismans }
    form: bolt
    look: talisman
    every: 1200
    damage: 9
    more: 1
    count: 2
    reach: 50
    speed: 48
    homing: true
  - id: drumsticks
    name: { ko: 닭다리, en: Drumsticks }
    form: orbit
    look: drumstick
    every: 1000
    damage: 30
    count: 3
    more: 1
    reach: 16
    speed: 220
  - id: pot-lid
    name: { ko: 솥뚜껑, en: Pot lid }
    form: boomerang
    look: lid
    every: 1700
    damage: 15
    reach: 42
    speed: 55
  - id: red-beans
    name: { ko: 팥, en: Red beans }
    form: ring
    look: bean
    every: 1500
    damage: 23
    count: 14
    more: 3
    reach: 38
    speed: 55
  - id: thunder
    name: { ko: 벼락, en: Thunder }
    form: lightning
    look: bolt
    every: 2400
    damage: 17
    more: 1
    count: 2
    reach: 60
  - id: salt
    name: { ko: 소금, en: Salt }
    form: rain
    look: salt
    every: 1650
    damage: 6
    count: 6
    more: 2
    reach: 50
    speed: 60
  - id: gong
    name: { ko: 징, en: Gong }
    form: nova
    look: chime
    every: 2800
    damage: 44
    reach: 17
    lasts: 200
    shove: 5
    parries: true
  - id: oil-trail
    name: { ko: 기름 자국, en: Oil trail }
    form: patch
    look: slick
    every: 700
    damage: 15
    reach: 8
    lasts: 2600
    chill: 35
  - id: cola
    name: { ko: 콜라 물결, en: Cola wave }
    form: wave
    look: ripple
    every: 1900
    damage: 18
    reach: 56
    speed: 45
    shove: 2
  - id: moonlight
    name: { ko: 달빛, en: Moonlight }
    form: beam
    look: moonbeam
    every: 2600
    damage: 26
    reach: 70
    lasts: 200
  - id: dash-cut
    name: { ko: 스쳐 베기, en: Passing cut }
    form: ring
    look: gleam
    on: dash
    every: 300
    damage: 96
    count: 10
    more: 2
    reach: 44
    speed: 80
    pierce: 2
  - id: stomp
    name: { ko: 발 구르기, en: Stamp }
    form: nova
    look: chime
    on: land
    every: 500
    damage: 96
    reach: 24
    shove: 3
  - id: firecrackers
    name: { ko: 폭죽, en: Firecrackers }
    form: lob
    look: spark
    on: jump
    every: 600
    damage: 70
    count: 3
    more: 1
    reach: 40
    blast: 5
  - id: popcorn
    name: { ko: 뻥튀기, en: Puffed rice }
    form: nova
    look: chime
    on: kill
    every: 120
    damage: 14
    reach: 9
  - id: soul-sparks
    name: { ko: 혼불, en: Soul sparks }
    form: ring
    look: spark
    on: kill
    every: 300
    damage: 4
    count: 3
    more: 1
    reach: 60
    speed: 45
    homing: true

  - id: chopsticks
    name: { ko: 쇠젓가락, en: Steel chopsticks }
    form: bolt
    look: chopstick
    every: 680
    damage: 7
    count: 2
    reach: 44
    speed: 130
    pierce: 2
  - id: kite
    name: { ko: 방패연, en: Shield kite }
    form: orbit
    look: kite
    every: 1000
    damage: 30
    more: 1
    count: 2
    reach: 22
    speed: 130
  - id: spinning-top
    name: { ko: 팽이, en: Spinning top }
    form: boomerang
    look: top
    every: 2400
    damage: 17
    count: 2
    more: 1
    reach: 34
    speed: 26
    shove: 2
  - id: kimchi-jar
    name: { ko: 김칫독, en: Kimchi jar }
    form: lob
    look: jar
    every: 2600
    damage: 28
    reach: 44
    blast: 10
    burn: 20
  - id: tteok-mallet
    name: { ko: 떡메, en: Rice-cake mallet }
    form: slash
    look: gleam
    every: 1400
    damage: 28
    reach: 22
    shove: 5
  # Unions
  - id: party-platter
    name: { ko: 모둠 한 판, en: Party platter }
    form: orbit
    look: drumstick
    every: 1000
    damage: 24
    count: 6
    reach: 20
    speed: 160
    parries: true
    more: 1
  - id: storm
    name: { ko: 뇌우, en: Storm }
    form: lightning
    look: bolt
    every: 900
    damage: 13
    count: 2
    reach: 70
    more: 1
  - id: grease-fire
    name: { ko: 기름불, en: Grease fire }
    form: rain
    look: oil
    every: 1100
    damage: 11
    count: 4
    reach: 60
    speed: 55
    blast: 6
    burn: 40
    more: 1
  - id: exorcism
    name: { ko: 큰굿, en: Great rite }
    form: ring
    look: talisman
    every: 1300
    damage: 12
    count: 10
    reach: 70
    speed: 46
    homing: true
    more: 1
  - id: samulnori
    name: { ko: 사물놀이, en: Four drums }
    form: nova
    look: chime
    every: 900
    damage: 44
    reach: 20
    lasts: 200
    shove: 2
    parries: true
  - id: bingsu
    name: { ko: 팥빙수, en: Shaved ice }
    form: ring
    look: salt
    every: 800
    damage: 20
    count: 14
    reach: 44
    speed: 60
    chill: 45
    pierce: 1
    more: 2

  - id: cauldron
    name: { ko: 가마솥, en: Cauldron }
    form: boomerang
    look: lid
    every: 1500
    damage: 18
    count: 3
    reach: 44
    speed: 55
    parries: true
  - id: salt-storm
    name: { ko: 소금 폭풍, en: Salt storm }
    form: rain
    look: salt
    every: 900
    damage: 7
    count: 8
    more: 1
    reach: 70
    speed: 80
    blast: 3
  - id: geyser
    name: { ko: 콜라 분수, en: Cola geyser }
    form: lightning
    look: ripple
    every: 1100
    damage: 26
    count: 3
    reach: 60
    shove: 3
  - id: harvest-moon
    name: { ko: 한가위 달, en: Harvest moon }
    form: beam
    look: moonbeam
    every: 700
    damage: 44
    reach: 80
    lasts: 200
  - id: sword-dance
    name: { ko: 칼춤, en: Sword dance }
    form: ring
    look: gleam
    every: 1000
    damage: 28
    count: 10
    more: 1
    reach: 30
    speed: 80
    pierce: 3
  - id: earthquake
    name: { ko: 지진, en: Earthquake }
    form: nova
    look: chime
    on: land
    every: 500
    damage: 90
    reach: 44
    lasts: 250
    shove: 4
  - id: fireworks
    name: { ko: 불꽃놀이, en: Fireworks }
    form: lob
    look: spark
    every: 1200
    damage: 16
    count: 4
    more: 1
    reach: 60
    blast: 7
  - id: cannon
    name: { ko: 뻥튀기 대포, en: Puffing cannon }
    form: ring
    look: salt
    on: kill
    every: 250
    damage: 16
    count: 10
    reach: 26
    speed: 70
    blast: 5
  - id: lantern-parade
    name: { ko: 연등 행렬, en: Lantern parade }
    form: ring
    look: spark
    every: 1000
    damage: 13
    count: 6
    more: 1
    reach: 80
    speed: 40
    homing: true
    burn: 20
  - id: hundred-skewers
    name: { ko: 꼬치 백 개, en: A hundred skewers }
    form: bolt
    look: chopstick
    every: 220
    damage: 7
    count: 3
    reach: 60
    speed: 140
    pierce: 4
  - id: kite-fight
    name: { ko: 연싸움, en: Kite fight }
    form: orbit
    look: kite
    every: 1000
    damage: 28
    count: 5
    more: 1
    reach: 24
    speed: 190
  - id: whirlwind
    name: { ko: 회오리, en: Whirlwind }
    form: boomerang
    look: top
    every: 1700
    damage: 17
    count: 5
    more: 1
    reach: 38
    speed: 32
    shove: 2
    chill: 20
  - id: old-kimchi
    name: { ko: 묵은지, en: Three-year kimchi }
    form: lob
    look: jar
    every: 1900
    damage: 28
    count: 2
    reach: 56
    blast: 14
    burn: 50
  - id: moon-mortar
    name: { ko: 달나라 절구, en: Moon mortar }
    form: slash
    look: gleam
    every: 900
    damage: 52
    reach: 30
    shove: 6
    parries: true
