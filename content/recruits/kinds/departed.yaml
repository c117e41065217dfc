# The kindred of the departed. An id is that of the enemy or boss whom a battle reports as defeated.
recruitable:
  - id: maiden
    name: { ko: 처녀귀신, en: Maiden ghost }
    about:
      ko: 한은 풀렸고, 머리는 아직 안 묶는다.
      en: She has let go of her grudge, but won't wear a hairnet.
    hint:
      ko: 소복에 묻으면 큰일 나는 것. 달이 가장 밝은 밤에 나온다.
      en: The one thing you should not eat in white. She walks when the moon is brightest.
    chance: 1
    comes: tempted
    dish: yangnyeom
    condition: full-moon
    role: hexer
    kindred: departed
    home: underworld-gate
    signature: summer-frost
    rareColour: "#ff8090"
    hp: 28
    actions: [{ action: keening }, { action: blank-stare, level: 5 }]
    portrait:
      palette: { h: "#4c4670", f: "#e8f0f8", w: "#ffffff", r: "#e04858", k: "#181828" }
      pixels: |
        ..hhhhhh..
        .hhhffhhh.
        .hhffffhh.
        .hhkffkhh.
        .hhffffhh.
        .hhfrrfhh.
        .hhhfrhhh.
        whhwwwwhhw
      ascii: |2
         .mm/\mm.
         || .. ||
         || -, ||
        /||\__/||\
  - id: bachelor
    name: { ko: 몽달귀신, en: Bachelor ghost }
    about:
      ko: 아직 답장을 기다린다. 배달 주문서에도 설렌다.
      en: Still waiting for a reply. Order slips make his heart jump.
    hint:
      ko: 둘이 나눠 먹기 좋은 한입 크기. 아는 망자가 소개해 줘야 한다.
      en: Bite-sized, for sharing. He needs an introduction from one of the departed.
    chance: 1
    comes: tempted
    dish: karaage
    condition: kindred
    role: striker
    kindred: departed
    home: bamboo-graves
    signature: love-letters
    rareColour: "#ffa0d0"
    hp: 26
    actions: [{ action: letters }, { action: keening, level: 5 }]
    portrait:
      palette: { k: "#60608c", f: "#d8e0f0", b: "#88b8e8", p: "#f088a8", e: "#181830" }
      pixels: |
        ...kkkk...
        kkkkkkkkkk
        ..ffffff..
        ..feffef..
        ..pbffbp..
        ..ffeeff.p
        .bbffffbpp
        bbbbbbbbf.
      ascii: |2
         ___nn___
          (;  ;)
          ( .. ) @
         /##\/#\/
  - id: gangsi
    name: { ko: 강시, en: Hopping corpse }
    about: { ko: 팔이 안 굽어 쟁반 나르기에 좋다., en: "His arms don't bend, which is ideal for trays." }
    hint:
      ko: 마늘만 없으면 된다. 아무것도 없으면 더 좋다. 같이 뛰어 줄 사람을 찾는다.
      en: No garlic. Better still, no anything. He is looking for someone to hop with.
    chance: 1
    comes: tempted
    dish: fried
    condition: aloft
    role: guard
    kindred: departed
    home: bamboo-graves
    signature: seal
    rareColour: "#ff6060"
    hp: 38
    actions: [{ action: loose-charms }, { action: little-club, level: 5 }]
    portrait:
      palette: { n: "#5868c0", f: "#b8d8b8", y: "#ffe860", k: "#181830", r: "#d8483c", w: "#ffffff" }
      pixels: |
        ...nrrn...
        .nnnnnnnn.
        nnnnyynnnn
        ..ffyrff..
        ..kfryfk..
        ..ffyrff..
        ..fwyywf..
        .nnnnnnnn.
      ascii: |2
         __/^^\__
         ( |##| )
         (o|##|o)
          \v--v/
  - id: hungry-ghost
    name: { ko: 아귀, en: Hungry ghost }
    about:
      ko: 목구멍이 바늘귀만 하다. 그래도 네 마리를 먹는다.
      en: Its throat is as narrow as a needle. It manages four birds a day.
    hint:
      ko: 통째로. 험한 길 끝에서라면 더 배가 고프다.
      en: The whole thing. It is hungriest at the end of a hard road.
    chance: 1
    comes: tempted
    dish: whole-bird
    condition: hard
    role: gatherer
    kindred: departed
    home: underworld-gate
    signature: one-gulp
    appetite: 4
    rareColour: "#ff9050"
    hp: 30
    actions: [{ action: gnaw }, { action: yolk, level: 5 }]
    portrait:
      palette: { f: "#b8c090", F: "#80885c", k: "#1a1424", w: "#ffffff" }
      pixels: |
        ..F.FF.F..
        ..ffffff..
        .fwkffwkf.
        .Fffffff..
        ..fkkkkf..
        ..fkwwkf..
        ....FF....
        .ffffffff.
      ascii: |2
          .''''.
         ( O  O )
          \(__)/
         .--||--.
  - id: reaper
    name: { ko: 저승사자, en: Death's clerk }
    about:
      ko: 데리러 왔다가 눌러앉았다. 서류는 미뤄 두었다.
      en: Came to collect you and stayed. The paperwork can wait.
    hint:
      ko: 제 옷만큼 검은 양념. 정식으로 명령이 내려와야 움직인다.
      en: A glaze as dark as his coat. He moves only when an order has been given.
    chance: 1
    comes: tempted
    dish: soy-garlic
    condition: commanded
    role: striker
    kindred: departed
    home: underworld-gate
    signature: third-call
    rareColour: "#ff5060"
    hp: 44
    actions: [{ action: roll-call }, { action: loose-charms, level: 5 }]
    portrait:
      palette: { k: "#58548c", f: "#f0f0f8", e: "#181828", v: "#9080e0" }
      pixels: |
        ...kkkk...
        ...kkkk...
        kkkkkkkkkk
        ..ffffff..
        .vfeffefv.
        .vffffffv.
        ..vfeefv..
        .kkkffkkk.
      ascii: |2
           |##|
        ==========
         :(-  -):
         /#\--/#\
