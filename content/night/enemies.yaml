enemies:
  # The shrine pass
  - id: ghost-fire
    name: { ko: 도깨비불, en: Ghost fire }
    tip:
      ko: 둥둥 떠서 끝까지 따라온다. 방향은 잘 못 튼다.
      en: It drifts after you for ever, and it corners badly.
    hp: 10
    exp: 1.5
    wisps: 0.6
    move: { kind: fly, speed: 13, height: 12 }
    pack: 2
    formation: wedge
  - id: broom
    name: { ko: 몽당빗자루, en: Stub broom }
    tip:
      ko: 끝에서 끝까지 쓸고 다닐 뿐이다. 뛰어넘으면 된다.
      en: It only sweeps from end to end. Jump over it.
    hp: 24
    exp: 3
    wisps: 1
    move: { kind: cross, speed: 22 }
  - id: egg-ghost
    name: { ko: 달걀귀신, en: Egg ghost }
    tip:
      ko: 등을 보이면 달려온다. 마주 보면 꼼짝 못 한다.
      en: It runs at your back. Face it and it cannot move.
    hp: 32
    exp: 3
    wisps: 0.6
    move: { kind: shy, speed: 20 }
  - id: imp
    name: { ko: 꼬마 도깨비, en: Little dokkaebi }
    tip: { ko: 방망이를 치켜들면 한 걸음 물러선다., en: "When the club goes up, take a step back." }
    hp: 30
    exp: 3.5
    wisps: 1
    move: { kind: walk, speed: 12, keep: 9 }
    attacks:
      - { kind: slash, look: swipe, width: 11, height: 8, within: 14, warn: 750, rest: 1300, lasts: 200 }
  - id: shoe-thief
    name: { ko: 야광귀, en: Shoe thief }
    tip:
      ko: 훔친 짚신을 서 있던 자리에 던진다. 표시에서 비켜선다.
      en: It lobs stolen shoes at where you stood. Step off the mark.
    hp: 24
    exp: 3.5
    wisps: 1
    move: { kind: walk, speed: 12, keep: 38 }
    attacks:
      - { kind: lob, look: straw-shoe, within: 50, warn: 600, rest: 2600 }

  # The mere
  - id: water-ghost
    name: { ko: 물귀신, en: Water ghost }
    tip:
      ko: 발밑에서 손이 솟는다. 한자리에 서 있지 않는다.
      en: Her hand comes up under your feet. Never stand still.
    hp: 30
    exp: 3
    wisps: 0.8
    move: { kind: stand }
    attacks:
      - { kind: erupt, look: hand, height: 8, warn: 900, rest: 2600, lasts: 400 }
  - id: toad
    name: { ko: 금두꺼비, en: Gold toad }
    tip:
      ko: 서 있던 자리로 뛰어든다. 배 밑으로 걸어 나간다.
      en: It leaps to where you stood. Walk out under its belly.
    hp: 40
    exp: 2.5
    wisps: 1.5
    move: { kind: walk, speed: 6 }
    attacks:
      - { kind: leap, distance: 34, within: 40, warn: 600, rest: 1300 }
  - id: shade
    name: { ko: 어둑시니, en: Looming dark }
    tip: { ko: 쓰러지면 셋으로 흩어진다. 멀리서 잡는다., en: It falls into three. Finish it from a distance. }
    hp: 44
    exp: 2
    wisps: 0.5
    move: { kind: walk, speed: 10 }
    dying: { kind: summon, enemy: shadeling, count: 3 }
  - id: shadeling
    name: { ko: 그늘 조각, en: Scrap of dark }
    tip:
      { ko: 작고 빠르고 약하다. 낮게 오니 넘기 쉽다., en: "Small, quick and frail, and low enough to hop." }
    hp: 8
    exp: 0.4
    wisps: 0
    move: { kind: walk, speed: 18 }
    pack: 4
  - id: snail-bride
    name: { ko: 우렁각시, en: Snail bride }
    tip:
      ko: 껍데기가 앞을 막는다. 등 뒤로 넘어가서 친다.
      en: Her shell turns blows from the front. Get behind her.
    hp: 26
    exp: 3
    wisps: 1
    guard: 60
    move: { kind: walk, speed: 6 }
    attacks:
      - { kind: sweep, look: orb, speed: 32, warn: 800, rest: 5000 }

  # The graves
  - id: gangsi
    name: { ko: 강시, en: Hopping corpse }
    tip:
      ko: 넘으려 하면 부딪친다. 높이 떴을 때 밑으로 지나간다.
      en: Jump and you will meet it. Pass under it as it hops.
    hp: 38
    exp: 2
    wisps: 0.8
    move: { kind: hop, speed: 16, height: 13 }
  - id: maiden
    name: { ko: 처녀귀신, en: Maiden ghost }
    tip:
      ko: 등 뒤에 나타나 머리 위로 곡을 한다. 뛰지 말고 버틴다.
      en: She appears behind you and wails overhead. Do not jump.
    hp: 36
    exp: 2.5
    wisps: 1
    move: { kind: walk, speed: 13 }
    attacks:
      - { kind: blink, distance: 22, warn: 500, rest: 100 }
      - { kind: sweep, look: wail, lift: 9, height: 8, speed: 34, warn: 500, rest: 2600 }
  - id: bachelor
    name: { ko: 몽달귀신, en: Bachelor ghost }
    tip:
      ko: 연애편지를 세 통씩 날린다. 편지 사이에 선다.
      en: He sends love letters three at a time. Stand between them.
    hp: 26
    exp: 2.5
    wisps: 1
    move: { kind: hover, speed: 16, keep: 28, height: 15 }
    attacks:
      - { kind: shoot, look: orb, count: 3, spread: 28, speed: 28, warn: 600, rest: 2600 }
  - id: crow
    name: { ko: 세발까마귀, en: Three-legged crow }
    tip:
      ko: 점선을 따라 내리꽂힌다. 선에서 벗어난다.
      en: It dives along the dotted line. Be somewhere else.
    hp: 20
    exp: 2
    wisps: 0.8
    move: { kind: hover, speed: 26, keep: 18, height: 20 }
    attacks:
      - { kind: dive, speed: 58, distance: 40, within: 34, warn: 600, rest: 1700 }
  - id: jangseung
    name: { ko: 성난 장승, en: Angry totem }
    tip:
      ko: 발목 높이로 길게 노려본다. 줄넘기하듯 넘는다.
      en: Its glare runs along at ankle height. Skip it like a rope.
    hp: 56
    exp: 3
    wisps: 1.5
    move: { kind: stand }
    attacks:
      - { kind: beam, look: ray, lift: 0, warn: 1000, lasts: 150, rest: 4500 }

  # The temple
  - id: iron-cub
    name: { ko: 새끼 불가사리, en: Iron cub }
    tip:
      ko: 이마는 쇳덩이다. 돌진을 넘기고 엉덩이를 친다.
      en: Its brow is iron. Let it charge past, then hit the rump.
    hp: 34
    exp: 2.5
    wisps: 1.5
    guard: 70
    move: { kind: walk, speed: 9 }
    attacks:
      - { kind: charge, speed: 46, distance: 52, within: 40, warn: 700, rest: 1800 }
  - id: fire-dog
    name: { ko: 불개, en: Fire dog }
    tip:
      ko: 쓰러진 자리에 불이 남는다. 바로 밟지 않는다.
      en: It leaves a fire where it falls. Give the spot a moment.
    hp: 26
    exp: 1.5
    wisps: 1
    move: { kind: cross, speed: 28 }
    dying: { kind: slash, look: flame, warn: 600, lasts: 1600 }
  - id: wood-fish
    name: { ko: 목어, en: Wooden fish }
    tip:
      ko: 머리 위에서 불씨를 떨군다. 줄과 줄 사이로 피한다.
      en: It drops embers from overhead. Slip between the columns.
    hp: 30
    exp: 2
    wisps: 1.5
    move: { kind: hover, speed: 14, keep: 8, height: 23 }
    attacks:
      - { kind: rain, look: orb, count: 3, spread: 12, speed: 34, warn: 600, rest: 2400 }
  - id: dueoksini
    name: { ko: 두억시니, en: Skull-presser }
    tip:
      ko: 불기둥이 차례로 밀려온다. 대시로 뚫고 들어간다.
      en: Its pillars of fire come in a row. Dash in through them.
    hp: 64
    exp: 3
    wisps: 2
    move: { kind: walk, speed: 8, keep: 24 }
    attacks:
      - kind: march
        look: flame
        count: 4
        spread: 9
        height: 12
        stagger: 200
        within: 40
        warn: 700
        rest: 2600

  # The summit
  - id: changgwi
    name: { ko: 창귀, en: Tiger's thrall }
    tip:
      ko: 멀찍이서 도깨비불을 자꾸 부른다. 먼저 쫓아가 잡는다.
      en: It hangs back and calls up ghost fires. Get it first.
    hp: 40
    exp: 2
    wisps: 1.5
    move: { kind: hover, speed: 12, keep: 44, height: 4 }
    attacks:
      - { kind: summon, enemy: ghost-fire, count: 2, warn: 800, rest: 3600 }
  - id: reaper
    name: { ko: 저승사자, en: Death's clerk }
    tip:
      ko: 옮겨 다니며 사방으로 이름을 부른다. 멀수록 틈이 넓다.
      en: He calls names all round. The gaps widen with distance.
    hp: 54
    exp: 3
    wisps: 2
    move: { kind: stand }
    attacks:
      - { kind: blink, distance: 28, warn: 500, rest: 100 }
      - { kind: ring, look: foxfire, count: 10, speed: 26, warn: 600, rest: 2200 }
  - id: jangsanbeom
    name: { ko: 장산범, en: White mimic }
    tip:
      ko: 덮친 다음 곧바로 내달린다. 대시는 두 번째에 쓴다.
      en: It pounces, then bolts at once. Save the dash for the second.
    hp: 48
    exp: 2.5
    wisps: 2
    move: { kind: walk, speed: 16 }
    attacks:
      - { kind: leap, distance: 40, within: 46, warn: 550, rest: 100 }
      - { kind: charge, speed: 60, distance: 36, warn: 550, rest: 1800 }
  - id: frost-general
    name: { ko: 동장군, en: General Winter }
    tip:
      ko: 찬바람 벽은 넘을 수 없다. 대시로 뚫는다.
      en: His wall of wind is too tall to jump. Dash through it.
    hp: 66
    exp: 3
    wisps: 2
    move: { kind: walk, speed: 6, keep: 34 }
    attacks:
      - { kind: sweep, look: surge, height: 22, speed: 22, warn: 800, rest: 6000 }

  # The goblin market
  - id: centipede
    name: { ko: 지네, en: Centipede }
    tip:
      ko: 몸을 낮추고 내닫는다. 출발할 때 뛴다.
      en: It flattens and bolts. Jump as it sets off.
    hp: 30
    exp: 2.5
    wisps: 0.8
    move: { kind: walk, speed: 9, keep: 22 }
    attacks:
      - { kind: charge, speed: 40, distance: 50, within: 44, warn: 700, rest: 2200 }
  - id: moon-rabbit
    name: { ko: 옥토끼, en: Moon rabbit }
    tip:
      ko: 절구를 찧으면 땅울림이 온다. 박자 맞춰 뛴다.
      en: Each thump of its pestle sends a tremor. Jump on the beat.
    hp: 34
    exp: 3
    wisps: 1
    move: { kind: walk, speed: 10, keep: 36 }
    attacks:
      - { kind: sweep, look: quake, speed: 30, warn: 600, rest: 2600 }
  - id: golden-pig
    name: { ko: 금돼지, en: Golden pig }
    tip:
      ko: 혼불을 잔뜩 삼켰다. 달아나기 전에 잡는다.
      en: It is stuffed with wisps. Catch it before it gets away.
    hp: 80
    exp: 3
    wisps: 10
    move: { kind: cross, speed: 20 }
    leaves: 8000

  # The sunken palace
  - id: turtle
    name: { ko: 별주부, en: Turtle courtier }
    tip:
      ko: 등딱지를 앞세워 미끄러져 온다. 넘어서 뒤를 친다.
      en: He slides in shell first. Hop over and hit his back.
    hp: 36
    exp: 2.5
    wisps: 1
    guard: 60
    move: { kind: walk, speed: 5 }
    attacks:
      - { kind: charge, speed: 30, distance: 44, within: 36, warn: 700, rest: 2600 }
  - id: jellyfish
    name: { ko: 해파리 초롱, en: Lantern jelly }
    tip:
      ko: 머리 위로 와서 침을 떨군다. 밑에 서지 않는다.
      en: It drifts overhead and drops a sting. Do not stand below.
    hp: 30
    exp: 2
    wisps: 0.8
    move: { kind: hover, speed: 13, keep: 0, height: 22 }
    attacks:
      - { kind: drop, look: orb, count: 2, spread: 4, speed: 30, within: 6, warn: 600, rest: 1500 }
  - id: well-ghost
    name: { ko: 우물귀신, en: Well ghost }
    tip:
      ko: 양옆에 물기둥을 세운 뒤 가운데를 친다.
      en: She raises a spout on each side of you, and then one between.
    hp: 40
    exp: 3
    wisps: 1
    move: { kind: stand }
    attacks:
      - { kind: erupt, look: surge, count: 2, spread: 18, height: 14, warn: 700, lasts: 300, rest: 300 }
      - { kind: erupt, look: surge, height: 14, warn: 800, lasts: 300, rest: 4000 }

  # The underworld gate
  - id: privy-ghost
    name: { ko: 측신, en: Privy ghost }
    tip:
      ko: 긴 머리채를 바닥에 깐다. 한참 남으니 물러선다.
      en: She lays her long hair on the ground, and it stays. Give way.
    hp: 44
    exp: 2.5
    wisps: 1.5
    move: { kind: walk, speed: 9, keep: 20 }
    attacks:
      - { kind: slash, look: hair, width: 22, height: 3, within: 26, warn: 800, lasts: 1200, rest: 2400 }
  - id: hungry-ghost
    name: { ko: 아귀, en: Hungry ghost }
    tip:
      ko: 짧게 덤벼들고, 쓰러지며 삼킨 것을 뱉는다.
      en: It lunges, and coughs something up as it falls.
    hp: 36
    exp: 2
    wisps: 1
    move: { kind: walk, speed: 11, keep: 14 }
    dying: { kind: lob, look: orb, warn: 500 }
    attacks:
      - { kind: charge, speed: 44, distance: 20, within: 22, warn: 650, rest: 1800 }

  # Those that go with a boss, or with the lesson
  - id: fox-kit
    name: { ko: 새끼 여우, en: Fox kit }
    tip:
      ko: 둘씩 와서 폴짝 덮친다. 표시에서 한 걸음.
      en: They come in twos, and pounce. One step off the mark will do.
    hp: 18
    exp: 1
    wisps: 0.4
    move: { kind: walk, speed: 14, keep: 20 }
    pack: 2
    formation: pincer
    attacks:
      - { kind: leap, distance: 26, within: 28, warn: 600, rest: 2200 }
  - id: fox-double
    name: { ko: 여우의 허깨비, en: Fox's double }
    tip:
      ko: 그림자가 없다. 그림자 있는 쪽에 붙어 친다.
      en: It has no shadow. Get close to the one that has.
    hp: 150
    exp: 0
    wisps: 0
    move: { kind: walk, speed: 8, keep: 44 }
    attacks:
      - { kind: shoot, look: foxfire, speed: 30, warn: 700, rest: 3200 }
  - id: centipede-coil
    name: { ko: 지네 마디, en: Centipede coil }
    tip:
      ko: 마디가 남아 있는 한 각시는 끄떡없다.
      en: While one coil is left, she hardly feels a thing.
    hp: 36
    exp: 0
    wisps: 0
    move: { kind: follow, height: 0 }
  - id: straw-dummy
    name: { ko: 허수아비, en: Scarecrow }
    tip:
      ko: 가만히 있다. 산에서 그런 것은 이것뿐이다.
      en: It keeps still. Nothing else up here will.
    hp: 20
    exp: 0
    wisps: 0
    move: { kind: stand }
