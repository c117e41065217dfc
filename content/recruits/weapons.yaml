# What recruits strike with. Damage is for a hero of `nightRules.allies.power`, and grows with the hero's.
weapons:
  - id: ember
    name: { ko: 불똥, en: Ember }
    form: bolt
    look: spark
    every: 1300
    damage: 45
    reach: 44
    speed: 45
    homing: true
    burn: 40
  - id: ember-ring
    name: { ko: 불놀이, en: Fire dance }
    form: ring
    look: spark
    every: 2600
    damage: 18
    count: 6
    reach: 30
    speed: 45
    burn: 40
  - id: sweeping
    name: { ko: 비질, en: Sweep }
    form: wave
    look: ripple
    every: 2200
    damage: 24
    reach: 50
    speed: 45
    shove: 5
  - id: dust
    name: { ko: 먼지, en: Dust }
    form: patch
    look: slick
    every: 2400
    damage: 9
    reach: 6
    lasts: 2400
    chill: 30
  - id: blank-stare
    name: { ko: 빤히 보기, en: Blank stare }
    form: nova
    look: chime
    every: 2000
    damage: 21
    reach: 22
    chill: 50
  - id: yolk
    name: { ko: 노른자, en: Yolk }
    form: lob
    look: oil
    every: 2400
    damage: 21
    reach: 44
    blast: 5
  - id: little-club
    name: { ko: 방망이질, en: Little club }
    form: slash
    look: gleam
    every: 1800
    damage: 39
    reach: 20
    shove: 3
  - id: shoe-toss
    name: { ko: 짚신 던지기, en: Shoe toss }
    form: boomerang
    look: lid
    every: 1800
    damage: 15
    reach: 44
    speed: 55
  - id: undertow
    name: { ko: 물귀신 작전, en: Undertow }
    form: lightning
    look: ripple
    every: 2200
    damage: 24
    reach: 56
    chill: 60
  - id: coin-spit
    name: { ko: 엽전 뱉기, en: Coin spit }
    form: lob
    look: coin
    every: 1700
    damage: 18
    count: 2
    reach: 48
    blast: 4
  - id: supper
    name: { ko: 몰래 차린 밥상, en: Secret supper }
    form: mend
    look: leaf
    every: 6000
    damage: 2
    reach: 80
  - id: shell
    name: { ko: 껍데기, en: Shell }
    form: orbit
    look: lid
    every: 1000
    damage: 54
    reach: 10
    speed: 180
    parries: true
  - id: loose-charms
    name: { ko: 떨어진 부적, en: Loose charms }
    form: bolt
    look: talisman
    every: 1400
    damage: 18
    count: 3
    reach: 44
  - id: keening
    name: { ko: 곡소리, en: Keening }
    form: beam
    look: feather
    every: 3100
    damage: 21
    reach: 64
  - id: quills
    name: { ko: 깃털 비, en: Quills }
    form: rain
    look: feather
    every: 1700
    damage: 18
    count: 4
    reach: 60
    speed: 60
  - id: hot-breath
    name: { ko: 불 입김, en: Hot breath }
    form: bolt
    look: oil
    every: 350
    damage: 15
    reach: 30
    pierce: 3
    burn: 60
  - id: roll-call
    name: { ko: 이름 부르기, en: Roll call }
    form: lightning
    look: moonbeam
    every: 3600
    damage: 114
    reach: 80
  - id: nail-spit
    name: { ko: 못 뱉기, en: Nail spit }
    form: bolt
    look: chopstick
    every: 900
    damage: 24
    reach: 40
    pierce: 1
  - id: stone-paw
    name: { ko: 돌 앞발, en: Stone paw }
    form: slash
    look: gleam
    every: 1950
    damage: 36
    reach: 18
    shove: 4
  - id: great-club
    name: { ko: 큰 방망이, en: Great club }
    form: nova
    look: chime
    every: 2700
    damage: 42
    reach: 14
    shove: 3
  - id: shell-skim
    name: { ko: 물수제비, en: Skimming }
    form: wave
    look: lid
    every: 1900
    damage: 27
    reach: 44
    speed: 60
  - id: water-jet
    name: { ko: 물줄기, en: Water jet }
    form: beam
    look: bubble
    every: 1500
    damage: 36
    reach: 44
    chill: 20
  - id: letters
    name: { ko: 연애편지, en: Letters }
    form: bolt
    look: talisman
    every: 1000
    damage: 33
    count: 2
    reach: 40
    homing: true
  - id: gnaw
    name: { ko: 갉아먹기, en: Gnaw }
    form: boomerang
    look: bone
    every: 2400
    damage: 18
    reach: 40
    speed: 55
  - id: nip
    name: { ko: 깨물기, en: Nip }
    form: slash
    look: gleam
    every: 900
    damage: 18
    reach: 14
  - id: lantern-swing
    name: { ko: 등불 흔들기, en: Lantern swing }
    form: lob
    look: spark
    every: 1700
    damage: 30
    reach: 46
    blast: 5
    burn: 30
  - id: echo
    name: { ko: 메아리, en: Echo }
    form: ring
    look: chime
    every: 1800
    damage: 42
    count: 8
    reach: 44
    speed: 50
    pierce: 1
  - id: foxfires
    name: { ko: 여우불, en: Foxfires }
    form: bolt
    look: bubble
    every: 1500
    damage: 15
    count: 3
    reach: 56
    speed: 45
    homing: true
    burn: 20
  - id: tiger-paw
    name: { ko: 앞발, en: Tiger's paw }
    form: slash
    look: gleam
    every: 2200
    damage: 36
    reach: 20
  - id: glare
    name: { ko: 부라리기, en: Glare }
    form: beam
    look: moonbeam
    every: 2200
    damage: 24
    reach: 50
  - id: knock
    name: { ko: 목탁 소리, en: Knock }
    form: nova
    look: chime
    every: 1500
    damage: 15
    reach: 26
  - id: rice-cakes
    name: { ko: 찰떡, en: Rice cakes }
    form: lob
    look: radish
    every: 1100
    damage: 51
    reach: 36
    blast: 5
    chill: 25
  - id: small-change
    name: { ko: 잔돈, en: Small change }
    form: rain
    look: coin
    every: 1600
    damage: 18
    count: 4
    reach: 60
    speed: 60
  - id: stamp
    name: { ko: 발 구르기, en: Stamp }
    form: nova
    look: chime
    every: 1700
    damage: 27
    reach: 16
    shove: 3
  # For signature moves. Any trigger but `time` lets one be thrown with nobody in reach.
  - id: big-swing
    name: { ko: 한 방, en: Big swing }
    form: slash
    look: gleam
    on: dash
    every: 1000
    damage: 125
    reach: 28
    shove: 24
    lasts: 250
  - id: sun-bite
    name: { ko: 해 물기, en: Sun bite }
    form: bolt
    look: oil
    on: dash
    every: 1000
    damage: 73
    reach: 70
    speed: 80
    blast: 14
    burn: 60
    homing: true
  - id: gold-rain
    name: { ko: 금비, en: Rain of gold }
    form: rain
    look: coin
    on: dash
    every: 1000
    damage: 23
    count: 14
    reach: 80
    speed: 70
    blast: 4
  - id: thunderhead
    name: { ko: 먹구름, en: Thunderhead }
    form: lightning
    look: bolt
    on: dash
    every: 1000
    damage: 42
    count: 6
    reach: 80
    lasts: 300
  - id: mailbag
    name: { ko: 편지 자루, en: Mailbag }
    form: ring
    look: talisman
    on: dash
    every: 1000
    damage: 14
    count: 14
    reach: 90
    speed: 55
    homing: true
  - id: pestle-wave
    name: { ko: 절구질, en: Pestle wave }
    form: wave
    look: ripple
    on: dash
    every: 1000
    damage: 62
    reach: 70
    speed: 80
  - id: tumbling-fire
    name: { ko: 재주넘기 불, en: Tumbling fire }
    form: orbit
    look: spark
    on: dash
    every: 4000
    damage: 14
    count: 4
    reach: 9
    speed: 300
