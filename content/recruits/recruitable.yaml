# An id is that of the character whom a battle system reports as defeated. Anyone not listed has no chance.
recruitable:
  - id: ghost-fire
    name: { ko: 도깨비불, en: Ghost fire }
    about: { ko: 튀김기 밑에서 자는 것을 좋아한다., en: Likes to sleep under the fryer. }
    chance: 3
    hp: 16
    actions: [{ action: ember }, { action: ember-ring, level: 5 }]
    portrait:
      palette: { b: "#3f8cff", c: "#8fe0ff", w: "#ffffff", k: "#10204a" }
      pixels: |
        ....b..b..
        ..b.bb....
        ..bbbcb.b.
        .bbccccbb.
        .bckcckcb.
        .bcwwwwcb.
        .bbcwkcbb.
        ..bbbbbb..
      ascii: |2
           ( ) ,
          ) ( ( )
         (  o o  )
          `._o_.'
  - id: broom
    name: { ko: 몽당빗자루, en: Stub broom }
    about: { ko: 시키지 않아도 쓴다. 손님도 쓸어 낸다., en: Sweeps without being asked. Customers too. }
    chance: 4
    hp: 24
    actions: [{ action: sweeping }, { action: dust, level: 5 }]
    portrait:
      palette: { s: "#e0b860", d: "#a87c34", h: "#9a6a3a", w: "#ffffff", k: "#201018", r: "#d8483c" }
      pixels: |
        ....hh....
        ....hh....
        ...rrrr...
        ..ssssss..
        ..wksswk..
        .ssssssss.
        .sdskksds.
        sdsdsdsdsd
      ascii: |2
            ||
           /==\
          /o  o\
         ///||\\\
  - id: egg-ghost
    name: { ko: 달걀귀신, en: Egg ghost }
    about: { ko: 입이 없는데 닭은 줄어든다., en: "It has no mouth, yet the chicken goes." }
    chance: 5
    hp: 22
    actions: [{ action: blank-stare }, { action: yolk, level: 5 }]
    portrait:
      palette: { w: "#f8f2e4", s: "#cfc6b8", g: "#9fa8c8", p: "#f8b8b8" }
      pixels: |
        ....ww....
        ...wwww...
        ..wwwwww..
        ..wwwwww..
        ..pwwwwp..
        ..swwwww..
        ...swww...
        .gggwwggg.
      ascii: |2
           .--.
          /    \
          \"  "/
         __'--'__
  - id: imp
    name: { ko: 꼬마 도깨비, en: Little dokkaebi }
    about: { ko: 모두를 김 서방이라고 부른다., en: Calls everybody Mr Kim. }
    chance: 5
    hp: 32
    actions: [{ action: little-club }, { action: coin-spit, level: 5 }]
    portrait:
      palette: { g: "#58b868", h: "#ffe9a8", w: "#ffffff", k: "#14201a", d: "#2c6c48" }
      pixels: |
        ....hh....
        ..ddhhdd..
        .dggggggd.
        ggwkggwkgg
        .gggggggg.
        .gkwkkwkg.
        ..gkkkkg..
        ...gggg...
      ascii: |2
          __/\__
        <( o  o )>
         ( v--v )
          '----'
  - id: shoe-thief
    name: { ko: 야광귀, en: Shoe thief }
    about: { ko: 체를 걸어 두면 밤새 구멍을 센다., en: Hang up a sieve and it counts the holes all night. }
    chance: 6
    hp: 20
    actions: [{ action: shoe-toss }, { action: dust, level: 5 }]
    portrait:
      palette: { p: "#a880e0", y: "#fff070", k: "#1c1028", s: "#e0b860" }
      pixels: |
        ....y.....
        p..ppp...p
        pppppppppp
        .pyyppyyp.
        .pykppykp.
        .pppppppp.
        ..pssssss.
        ...ppsss..
      ascii: |2
         \ _i__ /
         ( *  * )
          \ __ /
           (__=)
  - id: water-ghost
    name: { ko: 물귀신, en: Water ghost }
    about: { ko: 설거지통에서 나오려 하지 않는다., en: Will not come out of the sink. }
    chance: 5
    hp: 26
    actions: [{ action: undertow }, { action: sweeping, level: 5 }]
    portrait:
      palette: { h: "#2c5c68", f: "#b8e8e0", k: "#0c1820", w: "#5ab0d8", l: "#c8f4ff" }
      pixels: |
        ..hhhhhh..
        .hhhhhhhh.
        .hhhfhffh.
        .hhhfhkfh.
        .hhhfhffh.
        .hhhffffh.
        lhwhwllwhl
        wwwlwwwwlw
      ascii: |2
         .mmmmmm.
         ||||| o|
         |||||_ |
        ~~~~~~~~~~
  - id: toad
    name: { ko: 금두꺼비, en: Gold toad }
    about: { ko: 헌 집을 주면 새 집을 준다고 우긴다., en: Keeps offering a new house for your old one. }
    chance: 4
    hp: 40
    actions: [{ action: coin-spit }, { action: yolk, level: 5 }]
    portrait:
      palette: { y: "#d8b038", d: "#8c7020", w: "#ffffff", k: "#201808", l: "#f8e898" }
      pixels: |
        .www..www.
        .wkwyywkw.
        yyyyyyyyyy
        ydyydyyydy
        kyyyyyyyyk
        ykkkkkkkky
        .llllllll.
        ..llllll..
      ascii: |2
         (o)__(o)
        / .  .  .\
        \'------'/
         '------'
  - id: snail-bride
    name: { ko: 우렁각시, en: Snail bride }
    about: { ko: 아무도 안 볼 때 밥을 차려 놓는다., en: Lays the table when nobody is looking. }
    chance: 6
    hp: 36
    actions: [{ action: supper }, { action: shell }, { action: undertow, level: 5 }]
    portrait:
      palette: { s: "#b88858", d: "#7a5434", f: "#ffd8c0", k: "#282030", p: "#f088a8", h: "#50486c" }
      pixels: |
        ......sss.
        .hhhhsddds
        hhhhhhsdsd
        hffffhdsds
        hkffkhsdds
        .pffp.sss.
        ..ff......
        pppppp....
      ascii: |2
         ____ ,-.
        (////( @ )
        (^  ^)`-'
        /\__/\
  - id: gangsi
    name: { ko: 강시, en: Hopping corpse }
    about: { ko: 팔이 안 굽어 쟁반 나르기에 좋다., en: "His arms don't bend, which is ideal for trays." }
    chance: 3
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
  - id: maiden
    name: { ko: 처녀귀신, en: Maiden ghost }
    about:
      ko: 한은 풀렸고, 머리는 아직 안 묶는다.
      en: She has let go of her grudge, but won't wear a hairnet.
    chance: 4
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
  - id: crow
    name: { ko: 세발까마귀, en: Three-legged crow }
    about: { ko: 다리가 셋이라 닭집을 불안해한다., en: "Three legs, in a chicken shop. It is nervous." }
    chance: 3
    hp: 20
    actions: [{ action: quills }, { action: ember, level: 5 }]
    portrait:
      palette: { k: "#68689c", d: "#484878", y: "#ffc24b", r: "#ff6058" }
      pixels: |
        .d.d......
        ..kkkk....
        .kkkkkk...
        .kkkrkyyy.
        .kkkkkyyyy
        .dkkkky...
        ddkkkk....
        dddkkkk...
      ascii: |2
         \\__
         /  o\___
         |   ,---'
        ///  \
  - id: fire-dog
    name: { ko: 불개, en: Fire dog }
    about:
      ko: 해를 물다 입을 데었다. 닭은 식혀서 준다.
      en: Burnt its mouth on the sun. Let the chicken cool first.
    chance: 3
    hp: 34
    actions: [{ action: hot-breath }, { action: ember-ring, level: 5 }]
    portrait:
      palette: { o: "#f08838", y: "#ffd860", d: "#a84820", k: "#301008", r: "#ff6078" }
      pixels: |
        .y..y...y.
        .oy.yy.yo.
        .oooooooo.
        ookooookoo
        doooyyoood
        .ooykkyoo.
        ..oyyyyo..
        ....rr....
      ascii: |2
         /\ )) /\
        (  o  o  )
         \  ()  /
          '-UU-'
  - id: reaper
    name: { ko: 저승사자, en: Death's clerk }
    about:
      ko: 데리러 왔다가 눌러앉았다. 서류는 미뤄 두었다.
      en: Came to collect you and stayed. The paperwork can wait.
    chance: 5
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
