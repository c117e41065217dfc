# Small, frail spirits that come in packs.
enemies:
  - id: ember-mote
    name: { ko: 불티, en: Stray spark }
    tip:
      ko: 한 대면 꺼진다. 물러서며 하나씩 끈다.
      en: One hit puts it out. Back away and count them off.
    hp: 6
    exp: 0.6
    wisps: 0.2
    move: { kind: fly, speed: 9, height: 14 }
    pack: 4
    formation: wedge
  - id: bat
    name: { ko: 박쥐, en: Bat }
    tip:
      ko: 물결치며 오간다. 지날수록 낮아진다.
      en: It weaves to and fro, lower with each pass.
    hp: 8
    exp: 0.3
    wisps: 0.06
    move: { kind: weave, speed: 12, height: 18 }
    pack: 6
    formation: wedge
  - id: nail-rat
    name: { ko: 손톱 먹은 쥐, en: Nail-eating rat }
    tip:
      ko: 한 줄로 달린다. 줄이 길면 뛰어서 대시한다.
      en: They run in single file. If it is long, jump and dash.
    hp: 7
    exp: 0.4
    wisps: 0.06
    move: { kind: cross, speed: 14 }
    pack: 4
  - id: moth
    name: { ko: 불나방, en: Lamp moth }
    tip:
      ko: 머리 위를 둥글게 덮고 좁혀 온다. 옆으로 빠진다.
      en: They arch over you and close in. Leave by the side.
    hp: 7
    exp: 0.3
    wisps: 0.06
    move: { kind: fly, speed: 7, height: 27 }
    pack: 7
    formation: arch
  - id: minnow
    name: { ko: 송사리 떼, en: Ghost minnow }
    tip: { ko: 떼로 헤엄쳐 지나간다. 밑에 서서 보낸다., en: The shoal swims past. Stay under it. }
    hp: 7
    exp: 0.3
    wisps: 0.06
    move: { kind: weave, speed: 10, height: 16 }
    pack: 8
    formation: wedge
  - id: paper-doll
    name: { ko: 제웅, en: Straw double }
    tip:
      ko: 양쪽에서 조여 온다. 한쪽을 먼저 뚫는다.
      en: They close in from both sides. Break one side first.
    hp: 9
    exp: 0.3
    wisps: 0.06
    move: { kind: walk, speed: 6 }
    pack: 8
    formation: pincer
  - id: snow-sprite
    name: { ko: 눈꽃 귀신, en: Snow sprite }
    tip:
      ko: 하늘 가득 내려앉는다. 뛰면 마중 나가는 셈이다.
      en: They settle from the whole sky. Jumping only meets them.
    hp: 8
    exp: 0.2
    wisps: 0.06
    move: { kind: fly, speed: 6, height: 29 }
    pack: 9
    formation: row
