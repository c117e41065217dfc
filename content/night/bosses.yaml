bosses:
  - id: dokkaebi-chief
    name: { ko: 도깨비 대장, en: The Dokkaebi Chief }
    tip:
      ko: 땅울림은 뛰어넘고, 뛰어오르면 그 밑으로 빠져나간다.
      en: Jump his tremors, and when he leaps, get out under him.
    farewell:
      ko: 한 판 더 하자며 웃더니, 낡은 절굿공이만 남았다.
      en: He laughs and asks for best of three. Then there is only an old pestle.
    hp: 900
    exp: 34
    wisps: 30
    phases:
      - from: 100
        line: { ko: "김 서방, 씨름 한판 하세!", en: You there! Wrestle me! }
        move: { kind: walk, speed: 8, keep: 24 }
        attacks:
          - { kind: sweep, look: quake, speed: 34, warn: 700, rest: 1200 }
          - { kind: leap, distance: 50, warn: 800, rest: 1100 }
          - { kind: slash, look: swipe, width: 16, height: 14, warn: 800, lasts: 250, rest: 900 }
      - from: 55
        line: { ko: "금 나와라, 뚝딱!", en: "Gold, come out! Thump!" }
        move: { kind: walk, speed: 10, keep: 22 }
        attacks:
          - { kind: rain, look: nugget, count: 5, spread: 13, speed: 36, stagger: 120, warn: 600, rest: 900 }
          - { kind: sweep, look: quake, count: 2, stagger: 950, speed: 38, warn: 600, rest: 1500 }
          - { kind: leap, distance: 50, warn: 650, rest: 700 }
          - { kind: summon, enemy: ghost-fire, count: 2, warn: 500, rest: 900 }
  - id: imugi
    name: { ko: 이무기, en: The Imugi }
    tip:
      ko: 물기둥은 틈에 서서 보내고, 파도는 대시로 뚫는다.
      en: Stand in the gaps between its spouts, and dash through its wave.
    farewell:
      ko: 용이라고 불러 주자, 조금 울고는 물속으로 들어갔다.
      en: You call it a dragon. It cries a little, and goes back under.
    hp: 1100
    exp: 34
    wisps: 60
    phases:
      - from: 100
        line: { ko: 구백구십구 년을 기다렸다., en: Nine hundred and ninety-nine years I have waited. }
        move: { kind: stand }
        attacks:
          - { kind: erupt, look: surge, count: 3, spread: 14, height: 20, warn: 800, lasts: 500, rest: 900 }
          - { kind: shoot, look: orb, count: 3, spread: 26, speed: 32, warn: 600, rest: 1100 }
          - { kind: lob, look: orb, count: 2, spread: 14, bounces: 1, warn: 600, rest: 1400 }
      - from: 65
        line: { ko: "방금 뱀이라고 했느냐?", en: "Did you just say snake?" }
        move: { kind: stand }
        attacks:
          - { kind: sweep, look: surge, height: 22, speed: 30, warn: 800, rest: 1700 }
          - { kind: blink, distance: 32, warn: 600, rest: 100 }
          - { kind: shoot, look: orb, count: 3, spread: 24, speed: 34, warn: 500, rest: 700 }
          - { kind: erupt, look: surge, count: 5, spread: 13, height: 20, warn: 750, lasts: 500, rest: 1000 }
      - from: 30
        line: { ko: "비야, 내려라!", en: Let it rain! }
        move: { kind: stand }
        attacks:
          - { kind: rain, look: orb, count: 7, spread: 11, speed: 38, stagger: 100, warn: 600, rest: 700 }
          - { kind: sweep, look: surge, height: 22, speed: 34, warn: 700, rest: 1200 }
          - { kind: lob, look: orb, count: 3, spread: 13, bounces: 1, warn: 500, rest: 1200 }
  - id: gumiho
    name: { ko: 구미호, en: The Nine-Tailed Fox }
    tip:
      ko: 여우불은 멀리서 틈을 찾고, 대시는 돌진에 아껴 둔다.
      en: Find the gaps in her fires from afar, and save the dash for her charge.
    farewell:
      ko: 간 대신 닭 모래집도 괜찮겠다고, 그녀가 말했다.
      en: She supposes that gizzards would do instead of a liver.
    hp: 1900
    exp: 34
    wisps: 100
    phases:
      - from: 100
        line: { ko: 간이 참 크기도 하지., en: "What a fine, bold liver you have." }
        move: { kind: walk, speed: 14, keep: 30 }
        attacks:
          - { kind: ring, look: foxfire, count: 9, speed: 28, warn: 600, rest: 900 }
          - { kind: charge, speed: 56, distance: 70, warn: 750, rest: 900 }
          - { kind: shoot, look: foxfire, count: 3, stagger: 250, speed: 42, warn: 500, rest: 1200 }
      - from: 66
        line: { ko: "어느 쪽이 나일까?", en: "Now, which one is me?" }
        move: { kind: walk, speed: 16, keep: 28 }
        attacks:
          - { kind: blink, distance: 28, warn: 450, rest: 0 }
          - { kind: ring, look: foxfire, count: 12, speed: 28, warn: 500, rest: 600 }
          - { kind: summon, enemy: maiden, count: 1, warn: 500, rest: 600 }
          - { kind: leap, distance: 56, warn: 600, rest: 700 }
          - { kind: shoot, look: foxfire, count: 5, spread: 22, speed: 32, warn: 500, rest: 1100 }
      - from: 33
        line: { ko: 아홉 개를 다 보여 주마., en: Very well. All nine. }
        move: { kind: hover, speed: 20, keep: 24, height: 12 }
        attacks:
          - { kind: ring, look: foxfire, count: 18, stagger: 40, speed: 26, warn: 500, rest: 1000 }
          - { kind: dive, speed: 56, distance: 50, warn: 700, rest: 900 }
          - { kind: rain, look: foxfire, count: 9, spread: 10, speed: 34, stagger: 80, warn: 500, rest: 1000 }
  - id: bulgasari
    name: { ko: 불가사리, en: The Iron-Eater }
    tip:
      ko: 돌진은 넘기 어렵다. 마주 보고 대시로 뚫는다.
      en: It is too big to jump. Face its charge and dash through.
    farewell:
      ko: 쇠를 다 게워 내고 나니 밥풀로 빚은 인형이었다.
      en: With the iron coughed up, it is a doll made of cooked rice.
    hp: 2900
    exp: 34
    wisps: 160
    phases:
      - from: 100
        line: { ko: "그 집게, 쇠로 만든 거냐?", en: "Are those tongs iron?" }
        move: { kind: walk, speed: 7, keep: 24 }
        attacks:
          - { kind: charge, speed: 50, distance: 70, warn: 850, rest: 1100 }
          - { kind: lob, look: nugget, count: 3, spread: 12, warn: 500, rest: 900 }
          - { kind: march, look: spike, count: 6, spread: 9, height: 8, stagger: 160, warn: 650, rest: 1300 }
      - from: 66
        line: { ko: 배 속이 끓는다., en: My belly is on the boil. }
        move: { kind: walk, speed: 9, keep: 24 }
        attacks:
          - { kind: beam, look: ray, lift: 0, warn: 800, lasts: 250, rest: 400 }
          - { kind: beam, look: ray, lift: 9, height: 6, warn: 700, lasts: 500, rest: 600 }
          - { kind: leap, distance: 50, warn: 700, rest: 200 }
          - { kind: sweep, look: quake, speed: 44, warn: 450, rest: 800 }
          - { kind: summon, enemy: iron-cub, count: 1, warn: 500, rest: 900 }
      - from: 33
        line: { ko: 불로는 죽지 않는다!, en: Fire only makes me hotter! }
        move: { kind: walk, speed: 11, keep: 22 }
        attacks:
          - { kind: erupt, look: flame, count: 3, spread: 18, warn: 650, lasts: 2200, rest: 300 }
          - { kind: lob, look: nugget, count: 4, spread: 12, bounces: 1, warn: 500, rest: 1100 }
          - { kind: charge, speed: 58, distance: 70, warn: 700, rest: 700 }
          - kind: march
            look: flame
            count: 6
            spread: 10
            height: 12
            stagger: 150
            warn: 600
            rest: 1100
  - id: mountain-lord
    name: { ko: 산군, en: The Lord of the Mountain }
    tip:
      ko: 공격이 둘씩 이어진다. 첫째는 발로 피하고 둘째에 대시를 쓴다.
      en: His attacks come in pairs. Walk out of the first, and dash the second.
    farewell:
      ko: 떡 하나 대신 닭 한 마리. 산은 그 값에 길을 내주었다.
      en: He used to ask for a rice cake. He settles for a whole chicken, and the sun comes up.
    hp: 4600
    exp: 34
    wisps: 300
    phases:
      - from: 100
        line: { ko: 닭 한 마리 주면 안 잡아먹지., en: Give me a chicken and I won't eat you. }
        move: { kind: walk, speed: 14, keep: 28 }
        attacks:
          - { kind: leap, distance: 60, warn: 650, rest: 200 }
          - { kind: slash, look: swipe, width: 18, height: 14, warn: 600, lasts: 200, rest: 800 }
          - { kind: sweep, look: quake, speed: 44, warn: 500, rest: 300 }
          - { kind: charge, speed: 60, distance: 70, warn: 750, rest: 1000 }
      - from: 72
        line: { ko: 어흥., en: The mountain roars with him. }
        move: { kind: walk, speed: 14, keep: 30 }
        attacks:
          - { kind: rain, look: icicle, count: 7, spread: 11, speed: 42, stagger: 80, warn: 550, rest: 300 }
          - { kind: sweep, look: surge, height: 24, speed: 36, warn: 650, rest: 1100 }
          - { kind: summon, enemy: changgwi, count: 1, warn: 500, rest: 300 }
          - { kind: leap, distance: 60, warn: 600, rest: 900 }
      - from: 44
        line: { ko: 이 산의 밤은 모두 내 것이다., en: Every night on this mountain is mine. }
        move: { kind: walk, speed: 16, keep: 28 }
        attacks:
          - { kind: blink, distance: 32, warn: 450, rest: 0 }
          - { kind: ring, look: foxfire, count: 14, speed: 30, warn: 500, rest: 300 }
          - { kind: march, look: spike, count: 6, spread: 10, height: 12, stagger: 130, warn: 600, rest: 900 }
          - { kind: beam, look: ray, lift: 0, warn: 700, lasts: 200, rest: 200 }
          - { kind: charge, speed: 66, distance: 70, warn: 650, rest: 900 }
      - from: 18
        line: { ko: 곧 닭이 울겠구나., en: The cock will crow soon. }
        move: { kind: walk, speed: 18, keep: 26 }
        attacks:
          - { kind: rain, look: icicle, count: 8, spread: 10, speed: 44, stagger: 70, warn: 500, rest: 100 }
          - { kind: leap, distance: 60, warn: 600, rest: 100 }
          - { kind: shoot, look: foxfire, count: 5, spread: 22, speed: 36, warn: 500, rest: 300 }
          - { kind: sweep, look: surge, height: 24, speed: 40, warn: 600, rest: 1000 }
