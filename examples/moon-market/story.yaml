# A short story that uses every form of the language. Look at a part of it with
#   midnight-fryer preview rabbit-haggles --content examples/moon-market --counter rapport=3
counters:
  - { id: rapport, max: 4, face: rabbit, name: { ko: 토끼와의 정, en: The rabbit's goodwill } }

faces:
  - id: rabbit
    name: { ko: 토끼 상인, en: The rabbit }
    portrait: &rabbit
      palette: { w: "#f0ecf4", p: "#f0a0b0", e: "#c83040", h: "#5a4630", b: "#3c4c90" }
      pixels: |
        ..ww....ww..
        ..wp....pw..
        ..wp....pw..
        ..hhhhhhhh..
        .hhhhhhhhhh.
        ..wwwwwwww..
        ..wewwwwew..
        ..wwwppwww..
        ...wwwwww...
        ..bbbwwbbb..
        .bbbbbbbbbb.
        .bbbbbbbbbb.
      ascii: |2
          (\  /)
          _||||_
         /______\
          (o  o)
          ( vv )
         /|____|\

props:
  - { id: rabbit, sprite: *rabbit }

scenes:
  - id: moon-stall
    sky: ["#0e0c28", "#221c54"]
    stars: true
    ground: "#40405a"
    pieces:
      - { prop: moon, x: -24, y: 12 }
      - { prop: owner, x: -8 }
      - { prop: rabbit, x: 8 }
      - { prop: lanterns, x: 24, when: { counter: { rapport: { min: 4 } } } }

keepsakes:
  - id: moon-mallet
    face: rabbit
    name: { ko: 달 절굿공이, en: The moon's mallet }
    about: { ko: "품질 +3, 영업한 날마다 피로 -1", en: "Quality +3, and 1 less fatigue each open day" }
    modifiers: { quality: 3 }
    daily: { fatigue: -1 }

# An owner with a starting kit.
characters:
  - id: moon-apprentice
    name: { ko: 달토끼의 조수, en: The moon's cook }
    title: { ko: 떡방아 300년, en: Three centuries of rice cakes }
    story: { ko: 달에서는 아무것도 튀길 수 없었다., en: Nothing can be fried on the moon. }
    knack: { ko: 토끼와는 이미 아는 사이다., en: Knows the rabbit already. }
    stats: { cook: 55, management: 50, service: 55, tech: 50, stamina: 75 }
    portrait: *rabbit
    kit: { set: { rapport: 2 }, stock: 30 }

events:
  - id: rabbit-haggles
    kind: choice
    when: { day: { min: 8 }, not: { keepsake: moon-mallet } }
    chance: 12
    cooldown: 14
    face: rabbit
    title: { ko: 흥정, en: Haggling }
    text: # Variants, and text that depends on the state.
      - ko: "{rapport, plural, =0 {낯선 상인} other {낯익은 토끼}}이(가) 뒷문에 좌판을 폈다. 장사 {day}일째다."
        en: "{rapport, plural, =0 {A stranger} other {Your friend the rabbit}} has set up at the back door. It is day {day}."
      - ko: "좌판에 {season, select, winter {눈} other {이슬}}이(가) 앉았다. {moon-jar, select, yes {항아리는 잘 쓰느냐고 묻는다.} other {항아리는 아직 안 팔렸다.}}"
        en: "There is {season, select, winter {snow} other {dew}} on the stall. {moon-jar, select, yes {He asks after the jar.} other {The jar is still unsold.}}"
      - ko: "'{owner, select, chef {주방장님} other {사장님}}, 금고에 {cash} 있는 거 다 들려요.' 귀가 움직인다."
        en: "'I can hear {cash} in that till, {owner, select, chef {Chef} other {Boss}}.' His ears turn."
    choices:
      - label: { ko: 곁에 앉는다, en: Sit down }
        then:
          id: talk
          text: { ko: "'뭐가 궁금해요?'", en: "'What would you like to know?'" }
          choices:
            - label: { ko: 달 이야기를 묻는다, en: Ask about the moon }
              once: true
              text: { ko: "'조용해요. 너무.'", en: "'It is quiet. Very.'" }
              effects: { add: { rapport: 1 } }
              then: talk
            - label: { ko: 떡을 산다, en: Buy rice cakes }
              when: { afford: 20 }
              effects: # A sum that grows with the shop, an effect that depends, and one that is drawn.
                takings: -20
                add: { rapport: 1 }
                if: { when: { season: winter }, then: { fatigue: -10 }, else: { happiness: 3 } }
                oneOf:
                  - { weight: 3, effects: { regulars: 1 } }
                  - { weight: 1, effects: { exp: { cook: 30 } } }
            - label: { ko: 절굿공이를 빌려 달라고 한다, en: Ask to borrow the mallet }
              when: { counter: { rapport: { min: 3 } } }
              locked: { ko: 아직 그럴 사이가 아니다., en: He does not know you well enough. }
              text: { ko: "'주말에 봐요.'", en: "'See you at the weekend.'" }
              next:
                oneOf:
                  - { event: rabbit-leaves, weight: 3, after: { min: 2, max: 4 }, wait: 10 }
                  - { event: rabbit-leaves, weight: 1, after: 1, wait: 10 }
            - label: { ko: 일어선다, en: Get up }
      - label: { ko: 문을 닫는다, en: Shut the door }
        effects: { set: { rapport: 0 } }
        then: end
    then: # The branches rejoin here.
      - when: { counter: { rapport: { min: 2 } } }
        face: owner
        text: { ko: 가게로 돌아오니 앞치마에 흰 털이 묻어 있다., en: Back in the shop you find white fur on your apron. }

  - id: rabbit-leaves
    kind: chain
    when: { weekday: [sat, sun] }
    face: rabbit
    scene: moon-stall
    title: { ko: 장이 파하는 밤, en: The market packs up }
    text: # Long text is paged.
      ko: >-
        좌판이 하나씩 접힌다. 접힌 좌판은 보자기가 되고, 보자기는 손수건이 되고, 손수건은 토끼의 소매로 들어간다.
        주차장에는 흰 선만 남는다. 토끼는 한참 동안 하늘을 보더니 모자를 벗는다. 귀가 천천히 펴진다.
        300년 동안 떡만 찧었다고, 기름 냄새가 올라오는 밤이면 절구질이 자꾸 느려졌다고 한다.
        그래서 내려와 봤는데, 내려와 보니 돌아가는 사다리는 오늘 밤이 마지막이란다.
        토끼가 절굿공이를 내민다. 손잡이가 닳아서 반들반들하다.
      en: >-
        The stalls fold one by one. Each folds into a cloth, the cloth into a handkerchief, and the handkerchief goes up
        the rabbit's sleeve. Only the white lines of the car park are left. He looks at the sky for a long time and takes
        off his hat, and his ears slowly straighten. For three hundred years he pounded rice, he says, and on nights when
        the smell of frying rose that far he kept losing the beat. So he came down to see. The ladder goes back up tonight.
        He holds out the mallet. Its handle is worn as smooth as a plate.
    choices:
      - label: { ko: 절굿공이를 받는다, en: Take the mallet }
        effects: { keepsake: moon-mallet }
      - label: { ko: 남은 짐도 맡는다, en: Take in his broom as well }
        effects: { keepsake: moon-mallet, recruit: broom }
      - label: { ko: 사다리를 따라 오른다, en: Follow him up the ladder }
        when: { counter: { rapport: 4 } }
        hidden: true
        effects: { end: gone-to-the-moon }

endings:
  - id: gone-to-the-moon
    result: survived
    face: rabbit
    title: { ko: 달 1호점, en: The first branch on the moon }
    text:
      ko: 가게 문에는 쪽지 한 장이 남았다. 맑은 보름밤이면 동네에 희미하게 기름 냄새가 내린다.
      en: You leave a note on the door. On clear nights at the full moon, a faint smell of frying comes down on the lane.
