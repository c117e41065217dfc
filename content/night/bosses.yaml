bosses:
  - id: dokkaebi-chief
    name: { ko: 도깨비 대장, en: The Dokkaebi Chief }
    tip:
      ko: 힘을 줄 때 대시로 파고들면 넘어간다. 땅울림은 뛰어넘는다.
      en: Dash through him as he winds up, and he is thrown. Jump his tremors.
    farewell:
      ko: 한 판 더 하자며 웃더니, 낡은 절굿공이만 남았다.
      en: He laughs and asks for best of three. Then there is only an old pestle.
    hp: 4420
    exp: 34
    wisps: 20
    mechanic: { kind: throw, dazes: 3000 }
    phases:
      - from: 100
        line: { ko: "김 서방, 씨름 한판 하세!", en: You there! Wrestle me! }
        move: { kind: walk, speed: 8, keep: 24 }
        attacks:
          - { kind: sweep, look: quake, speed: 34, warn: 700, rest: 900 }
          - { kind: leap, distance: 50, warn: 800, rest: 800 }
          - { kind: slash, look: swipe, width: 16, height: 14, warn: 800, lasts: 250, rest: 900 }
      - from: 74
        line: { ko: "금 나와라, 뚝딱!", en: "Gold, come out! Thump!" }
        terrain: gold-heaps
        move: { kind: walk, speed: 10, keep: 22 }
        attacks:
          - { kind: rain, look: nugget, count: 5, spread: 14, speed: 36, stagger: 120, warn: 600, rest: 500 }
          - { kind: sweep, look: quake, count: 2, stagger: 1100, speed: 38, warn: 600, rest: 1000 }
          - { kind: leap, distance: 50, warn: 700, rest: 700 }
          - { kind: summon, enemy: ember-mote, count: 7, warn: 500, rest: 900 }
      - from: 42
        line: { ko: "구경꾼들도 다 들어와!", en: "Everyone in the ring!" }
        terrain: knoll
        move: { kind: walk, speed: 12, keep: 20 }
        attacks:
          - { kind: summon, enemy: imp, count: 3, warn: 500, rest: 500 }
          - { kind: leap, distance: 50, warn: 650, rest: 300 }
          - { kind: sweep, look: quake, speed: 40, warn: 600, rest: 400 }
          - { kind: rain, look: nugget, count: 5, spread: 13, speed: 38, stagger: 120, warn: 600, rest: 500 }
  - id: imugi
    name: { ko: 이무기, en: The Imugi }
    tip:
      ko: 물이 차오르면 높은 땅으로 간다. 파도는 대시로 뚫는다.
      en: When the water rises, get to high ground. Dash through its wave.
    farewell:
      ko: 용이라고 불러 주자, 조금 울고는 물속으로 들어갔다.
      en: You call it a dragon. It cries a little, and goes back under.
    hp: 7000
    exp: 34
    wisps: 36
    phases:
      - from: 100
        line: { ko: 구백구십구 년을 기다렸다., en: Nine hundred and ninety-nine years I have waited. }
        move: { kind: stand }
        attacks:
          - { kind: erupt, look: surge, count: 3, spread: 18, height: 20, warn: 800, lasts: 500, rest: 1100 }
          - { kind: shoot, look: orb, count: 3, spread: 26, speed: 32, warn: 600, rest: 1300 }
          - { kind: lob, look: orb, count: 2, spread: 14, warn: 600, rest: 1700 }
          - { kind: flood, look: surge, warn: 2600, lasts: 2000, rest: 300 }
          - { kind: lob, look: orb, warn: 600, rest: 2400 }
      - from: 65
        line: { ko: "방금 뱀이라고 했느냐?", en: "Did you just say snake?" }
        terrain: far-islands
        move: { kind: stand }
        attacks:
          - { kind: sweep, look: surge, height: 22, speed: 30, warn: 800, rest: 2000 }
          - { kind: blink, distance: 32, warn: 600, rest: 100 }
          - { kind: shoot, look: orb, count: 3, spread: 24, speed: 34, warn: 500, rest: 800 }
          - { kind: erupt, look: surge, count: 5, spread: 17, height: 20, warn: 750, lasts: 500, rest: 1200 }
          - { kind: flood, look: surge, warn: 2600, lasts: 2000, rest: 300 }
          - { kind: lob, look: orb, warn: 600, rest: 2400 }
      - from: 30
        line: { ko: "비야, 내려라!", en: Let it rain! }
        terrain: dais
        move: { kind: stand }
        attacks:
          - { kind: rain, look: orb, count: 5, spread: 15, speed: 38, stagger: 100, warn: 600, rest: 800 }
          - { kind: sweep, look: surge, height: 22, speed: 34, warn: 700, rest: 1400 }
          - { kind: lob, look: orb, count: 3, spread: 13, warn: 500, rest: 1400 }
          - { kind: flood, look: surge, warn: 2600, lasts: 2000, rest: 300 }
          - { kind: lob, look: orb, warn: 600, rest: 2400 }
  - id: centipede-queen
    name: { ko: 지네 각시, en: The Centipede Bride }
    tip:
      ko: 꼬리가 남아 있으면 끄떡없다. 마디를 다 끊으면 떨어진다.
      en: Her tail shields her. Break every coil and she drops.
    farewell:
      ko: 닭이라면 질색이라더니, 튀긴 것은 또 다르단다.
      en: She cannot abide chickens. Fried, she admits, is different.
    hp: 5200
    exp: 34
    wisps: 36
    mechanic: { kind: tail, enemy: centipede-coil, count: 4, dazes: 3500, every: 9000 }
    phases:
      - from: 100
        line: { ko: 신발 쉰 켤레 값은 받아야겠어., en: Someone has to pay for fifty pairs of shoes. }
        move: { kind: hover, speed: 16, keep: 26, height: 14 }
        attacks:
          - { kind: lob, look: venom, count: 2, spread: 16, warn: 600, rest: 1800 }
          - { kind: shoot, look: venom, count: 3, spread: 28, speed: 30, warn: 600, rest: 1900 }
      - from: 62
        line: { ko: 좌판 다 엎어라!, en: Over with the stalls! }
        terrain: stalls
        move: { kind: hover, speed: 14, keep: 6, height: 24 }
        attacks:
          - { kind: drop, look: venom, count: 3, spread: 12, speed: 32, warn: 600, rest: 1800 }
          - { kind: summon, enemy: nail-rat, count: 2, warn: 500, rest: 1900 }
          - { kind: lob, look: venom, count: 3, spread: 14, warn: 600, rest: 1800 }
      - from: 28
        line: { ko: 천 년 묵은 독 맛 좀 보렴., en: This venom has been aged a thousand years. }
        terrain: gold-heaps
        move: { kind: hover, speed: 20, keep: 26, height: 17 }
        attacks:
          - { kind: erupt, look: flame, count: 3, spread: 18, warn: 750, lasts: 1500, rest: 1100 }
          - { kind: ring, look: venom, count: 10, speed: 26, warn: 600, rest: 1800 }

  - id: gumiho
    name: { ko: 구미호, en: The Nine-Tailed Fox }
    tip:
      ko: 그림자가 있는 쪽이 진짜다. 그쪽을 치면 허깨비가 흩어진다.
      en: The real one has a shadow. Hurt her, and the doubles vanish.
    farewell:
      ko: 간 대신 닭 모래집도 괜찮겠다고, 구미호가 말했다.
      en: She supposes that gizzards would do instead of a liver.
    hp: 10800
    exp: 34
    wisps: 54
    mechanic: { kind: doubles, enemy: fox-double, count: 2, every: 12000, exposedBy: 7, dazes: 2000 }
    phases:
      - from: 100
        line: { ko: 간이 참 크기도 하지., en: "What a fine, bold liver you have." }
        move: { kind: walk, speed: 14, keep: 30 }
        attacks:
          - { kind: ring, look: foxfire, count: 9, speed: 28, warn: 600, rest: 1100 }
          - { kind: charge, speed: 56, distance: 70, warn: 750, rest: 1100 }
          - { kind: shoot, look: foxfire, count: 3, stagger: 250, speed: 42, warn: 500, rest: 1400 }
      - from: 66
        line: { ko: "어느 쪽이 나일까?", en: "Now, which one is me?" }
        terrain: hollow
        move: { kind: walk, speed: 16, keep: 28 }
        attacks:
          - { kind: ring, look: foxfire, count: 12, speed: 28, warn: 500, rest: 700 }
          - { kind: summon, enemy: fox-kit, count: 1, warn: 500, rest: 700 }
          - { kind: leap, distance: 56, warn: 600, rest: 800 }
          - { kind: shoot, look: foxfire, count: 5, spread: 22, speed: 32, warn: 500, rest: 1300 }
      - from: 33
        line: { ko: 아홉 개를 다 보여 주마., en: Very well. All nine. }
        terrain: jetty
        move: { kind: walk, speed: 16, keep: 28 }
        attacks:
          - { kind: ring, look: foxfire, count: 18, stagger: 40, speed: 26, warn: 500, rest: 1200 }
          - { kind: leap, distance: 56, warn: 700, rest: 1100 }
          - { kind: rain, look: foxfire, count: 9, spread: 10, speed: 34, stagger: 80, warn: 500, rest: 1200 }
  - id: dragon-king
    name: { ko: 용왕, en: The Dragon King }
    tip:
      ko: 물살이 몸을 민다. 바뀌는 쪽을 보고 미리 자리를 잡는다.
      en: The current carries you. Watch it turn, and leave yourself room.
    farewell:
      ko: 토끼 간은 됐고, 닭 간 꼬치로 병이 나았다고 한다.
      en: Never mind the rabbit. A skewer of chicken liver has cured him.
    hp: 12600
    exp: 34
    wisps: 54
    mechanic: { kind: current, speed: 7, every: 5000 }
    phases:
      - from: 100
        line:
          ko: 토끼는 아니구나. 간은 있느냐?
          en: You are no rabbit. Have you a liver, though?
        move: { kind: stand }
        attacks:
          - { kind: erupt, look: surge, count: 3, spread: 24, height: 22, warn: 950, lasts: 300, rest: 1200 }
          - { kind: summon, enemy: minnow, count: 4, warn: 500, rest: 1400 }
          - { kind: sweep, look: quake, speed: 32, warn: 600, rest: 1700 }
      - from: 66
        line: { ko: 문무백관은 무얼 하느냐!, en: "Where are my ministers?" }
        terrain: hollow
        move: { kind: hover, speed: 12, keep: 30, height: 10 }
        attacks:
          - { kind: summon, enemy: jellyfish, count: 1, warn: 500, rest: 1100 }
          - { kind: shoot, look: bubble, count: 3, spread: 28, speed: 30, warn: 600, rest: 1400 }
          - { kind: sweep, look: surge, height: 24, speed: 24, warn: 900, rest: 2300 }
      - from: 33
        line: { ko: 바다를 뒤집어라., en: Turn the sea over. }
        terrain: terraces
        move: { kind: hover, speed: 14, keep: 28, height: 12 }
        attacks:
          - { kind: rain, look: orb, count: 5, spread: 18, speed: 34, stagger: 100, warn: 600, rest: 1300 }
          - { kind: ring, look: orb, count: 12, speed: 26, warn: 600, rest: 1300 }
          - { kind: erupt, look: surge, count: 3, spread: 24, height: 22, warn: 900, lasts: 300, rest: 1300 }

  - id: bulgasari
    name: { ko: 불가사리, en: The Iron-Eater }
    tip:
      ko: 앞에서 던진 것은 받아먹고 자란다. 대시로 뚫고 뒤를 친다.
      en: It eats what you throw at its face, and grows. Get behind it.
    farewell:
      ko: 쇠를 다 게워 내고 나니 밥풀로 빚은 인형이었다.
      en: With the iron coughed up, it is a doll made of cooked rice.
    hp: 13000
    exp: 34
    wisps: 74
    mechanic:
      kind: devour
      most: 50
      attack: { kind: lob, look: nugget, count: 5, spread: 13, warn: 800, rest: 1100 }
    phases:
      - from: 100
        line: { ko: "그 집게, 쇠로 만든 거냐?", en: "Are those tongs iron?" }
        move: { kind: walk, speed: 7, keep: 24 }
        attacks:
          - { kind: charge, speed: 50, distance: 70, warn: 850, rest: 1300 }
          - { kind: lob, look: nugget, count: 3, spread: 12, warn: 500, rest: 1100 }
          - { kind: march, look: spike, count: 6, spread: 9, height: 8, stagger: 160, warn: 650, rest: 1600 }
      - from: 66
        line: { ko: 배 속이 끓는다., en: My belly is on the boil. }
        terrain: gold-heaps
        move: { kind: walk, speed: 9, keep: 24 }
        attacks:
          - { kind: beam, look: ray, lift: 0, warn: 800, lasts: 250, rest: 500 }
          - { kind: beam, look: ray, lift: 9, height: 6, warn: 700, lasts: 500, rest: 700 }
          - { kind: leap, distance: 50, warn: 700, rest: 200 }
          - { kind: sweep, look: quake, speed: 44, warn: 450, rest: 1000 }
          - { kind: summon, enemy: iron-cub, count: 1, warn: 500, rest: 1100 }
      - from: 33
        line: { ko: 불로는 죽지 않는다!, en: Fire only makes me hotter! }
        terrain: slag
        move: { kind: walk, speed: 11, keep: 22 }
        attacks:
          - { kind: erupt, look: flame, count: 3, spread: 18, warn: 650, lasts: 2200, rest: 300 }
          - { kind: lob, look: nugget, count: 4, spread: 12, warn: 500, rest: 1300 }
          - { kind: charge, speed: 58, distance: 70, warn: 700, rest: 800 }
          - kind: march
            look: flame
            count: 6
            spread: 10
            height: 12
            stagger: 150
            warn: 600
            rest: 1300
  - id: yeomra
    name: { ko: 염라대왕, en: King Yeomra }
    tip:
      ko: 영을 끝까지 지키면 말문이 막힌다. 어기면 벌이 온다.
      en: Keep his decree and he is lost for words. Break it and he strikes.
    farewell:
      ko: 명부를 한참 넘기더니, 배달 쿠폰을 책갈피로 꽂았다.
      en: He leafs through the register, and marks your page with a coupon.
    hp: 19500
    exp: 34
    wisps: 74
    mechanic:
      kind: decree
      every: 11000
      lasts: 4000
      dazes: 2500
      attack: { kind: rain, look: icicle, count: 5, spread: 12, speed: 44, warn: 600 }
    phases:
      - from: 100
        line: { ko: "이름, 나이, 튀긴 닭의 수.", en: "Name, age, and number of chickens." }
        move: { kind: walk, speed: 6, keep: 32 }
        attacks:
          - { kind: lob, look: nugget, count: 3, spread: 14, warn: 600, rest: 1400 }
          - { kind: erupt, look: spike, count: 3, spread: 16, height: 10, warn: 750, lasts: 400, rest: 1400 }
          - { kind: summon, enemy: paper-doll, count: 3, warn: 500, rest: 1700 }
      - from: 66
        line:
          ko: 업경대를 보아라. 전부 닭이로구나.
          en: Look into the mirror of deeds. It is all chickens.
        terrain: dais
        move: { kind: stand }
        attacks:
          - { kind: blink, distance: 32, warn: 500, rest: 100 }
          - { kind: ring, look: foxfire, count: 12, speed: 26, warn: 600, rest: 1300 }
          - { kind: rain, look: orb, count: 6, spread: 13, speed: 36, stagger: 90, warn: 600, rest: 1400 }
      - from: 33
        line:
          ko: 화탕지옥! 백팔십 도로 올려라!
          en: The boiling hell! A hundred and eighty degrees!
        terrain: slag
        move: { kind: walk, speed: 8, keep: 30 }
        attacks:
          - { kind: erupt, look: flame, count: 3, spread: 18, warn: 700, lasts: 1600, rest: 700 }
          - { kind: shoot, look: foxfire, count: 3, spread: 26, speed: 34, warn: 550, rest: 1100 }
          - { kind: march, look: flame, count: 5, spread: 11, height: 12, stagger: 170, warn: 650, rest: 1600 }

  - id: mountain-lord
    name: { ko: 산군, en: The Lord of the Mountain }
    tip:
      ko: 떡이 떨어지면 먼저 줍는다. 공격은 둘씩, 대시는 둘째에.
      en: "Get to the rice cake first. He attacks in pairs: dash the second."
    farewell:
      ko: 떡 하나 대신 닭 한 마리. 산은 그 값에 길을 내주었다.
      en: He used to ask for a rice cake. He settles for a whole chicken, and the sun comes up.
    hp: 34000
    exp: 34
    wisps: 110
    mechanic:
      kind: offering
      every: 13000
      lasts: 4500
      dazes: 3000
      attack: { kind: ring, look: foxfire, count: 12, speed: 28, warn: 700 }
    phases:
      - from: 100
        line: { ko: 닭 한 마리 주면 안 잡아먹지., en: Give me a chicken and I won't eat you. }
        move: { kind: walk, speed: 14, keep: 28 }
        attacks:
          - { kind: leap, distance: 60, warn: 650, rest: 200 }
          - { kind: slash, look: swipe, width: 18, height: 14, warn: 600, lasts: 200, rest: 1000 }
          - { kind: sweep, look: quake, speed: 44, warn: 500, rest: 300 }
          - { kind: charge, speed: 60, distance: 70, warn: 750, rest: 1200 }
      - from: 72
        line: { ko: 어흥., en: The mountain roars with him. }
        terrain: hollow
        move: { kind: walk, speed: 14, keep: 30 }
        attacks:
          - { kind: rain, look: icicle, count: 7, spread: 11, speed: 42, stagger: 80, warn: 550, rest: 300 }
          - { kind: sweep, look: surge, height: 24, speed: 36, warn: 650, rest: 1300 }
          - { kind: summon, enemy: changgwi, count: 1, warn: 500, rest: 300 }
          - { kind: leap, distance: 60, warn: 600, rest: 1100 }
      - from: 44
        line: { ko: 이 산의 밤은 모두 내 것이다., en: Every night on this mountain is mine. }
        terrain: stalls
        move: { kind: walk, speed: 16, keep: 28 }
        attacks:
          - { kind: blink, distance: 32, warn: 450, rest: 0 }
          - { kind: ring, look: foxfire, count: 14, speed: 30, warn: 500, rest: 300 }
          - { kind: march, look: spike, count: 6, spread: 10, height: 12, stagger: 130, warn: 600, rest: 1100 }
          - { kind: beam, look: ray, lift: 0, warn: 700, lasts: 200, rest: 200 }
          - { kind: charge, speed: 66, distance: 70, warn: 650, rest: 900 }
      - from: 18
        line: { ko: 곧 닭이 울겠구나., en: The cock will crow soon. }
        terrain: yard
        move: { kind: walk, speed: 18, keep: 26 }
        attacks:
          - { kind: rain, look: icicle, count: 8, spread: 10, speed: 44, stagger: 70, warn: 500, rest: 100 }
          - { kind: leap, distance: 60, warn: 600, rest: 100 }
          - { kind: shoot, look: foxfire, count: 5, spread: 22, speed: 36, warn: 500, rest: 300 }
          - { kind: sweep, look: surge, height: 24, speed: 40, warn: 600, rest: 1200 }
