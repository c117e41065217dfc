characters:
  - id: chef
    name: { ko: 한미숙, en: Han Mi-suk }
    title: { ko: 호텔 주방 20년, en: Twenty years in a hotel kitchen }
    story:
      ko: 남의 이름이 적힌 접시를 20년 동안 내보냈다. 장부는 한 번도 본 적이 없다.
      en: For twenty years she sent out plates under another chef's name. She has never opened a ledger.
    knack: { ko: 맛으로 이긴다. 잘 튀기고 비싸게 판다., en: "Wins on taste: cook well, and charge for it." }
    stats: { cook: 70, management: 48, service: 58, tech: 60, stamina: 60 }
    trick: flip
    portrait:
      palette:
        { w: "#f4f0e6", g: "#c9c4b8", k: "#2e2630", s: "#f0c49a", e: "#2e2630", m: "#c0504c", r: "#d8443c" }
      pixels: |
        ..wwwwwwww..
        .wwwwwwwwww.
        .wwwwwwwwww.
        ..gggggggg..
        .kksssssskk.
        .ksesssseskk
        .ksssssssskk
        ..sssmmsss..
        ...ssssss...
        ..wwrrrrww..
        .wwwwrrwwww.
        wwwgwwwwgwww
      ascii: |2
          (~~~~~~)
          |______|
         ({ -  - })
          \  __  /
          _>-><-<_
         / :    : \
      tint: |
        ..wwwwwwww..
        ..gggggggg..
        .gg.s..s.gg.
        ..s..mm..s..
        ..wwrrrrww..
        .w.w....w.w.
  - id: clerk
    name: { ko: 오태경, en: Oh Tae-gyeong }
    title: { ko: 희망퇴직한 구매팀 차장, en: "A buyer, retired early" }
    story:
      ko: 희망한 적 없는 희망퇴직을 했다. 닭은 못 튀겨도 단가는 자면서도 깎는다.
      en: His voluntary retirement came as news to him. He cannot fry, but he haggles in his sleep.
    knack:
      { ko: 셈으로 이긴다. 싸게 사고 연구하고 광고한다., en: "Wins on sums: buy low, research, advertise." }
    stats: { cook: 42, management: 66, service: 40, tech: 56, stamina: 40 }
    trick: split
    portrait:
      palette:
        k: "#5a5468"
        s: "#eec09a"
        l: "#bfe2f4"
        f: "#2e2630"
        m: "#b0645c"
        w: "#e8ecf4"
        b: "#3f6fb8"
        n: "#46507a"
      pixels: |
        ............
        ...kkkkkk...
        ..kkkkkkkk..
        ..kkssssskk.
        ..ffffffff..
        .sflfsslfss.
        ..ssssssss..
        ..sssmmsss..
        ...ssssss...
        ..nwwbbwwn..
        .nnnwbbwnnn.
        nnnnwbbwnnnn
      ascii: |2
           ______
          /__/   \
         (-[o][o]-)
          \  --  /
          _/\[]/\_
         /   ||   \
      tint: |
        ...kkkkkk...
        ..kkkk...s..
        .slllllllls.
        ..s..mm..s..
        ..wwwbbwww..
        .w...bb...w.
  - id: rider
    name: { ko: 강도윤, en: Kang Do-yun }
    title: { ko: 동네를 다 아는 배달 기사, en: The rider who knows every door }
    story:
      ko: 7년 동안 남의 치킨을 날랐다. 동네 개 이름까지 다 알고, 밤에 산길로는 안 간다.
      en: Seven years of carrying other people's chicken. He knows every dog by name, and avoids the mountain road at night.
    knack:
      { ko: 발로 이긴다. 전단지를 돌리고 단골을 만든다., en: "Wins on foot: flyers, regulars and long days." }
    stats: { cook: 50, management: 46, service: 70, tech: 50, stamina: 70 }
    trick: reroll
    tricks: 2
    portrait:
      palette:
        { h: "#38b8a8", v: "#d8f6ff", s: "#dca878", e: "#2e2630", w: "#ffffff", o: "#f08838", y: "#ffe070" }
      pixels: |
        ...hhhhhh...
        ..hhhhhhhh..
        .hvvvvvvvvh.
        .hhhhhhhhhh.
        .hssssssssh.
        .hsessssesh.
        .hssssssssh.
        .hsswwwwssh.
        ..hssssssh..
        ..oooooooo..
        .ooyooooyoo.
        oooyooooyooo
      ascii: |2
          .-====-.
         /________\
         | ^    ^ |
         \  \__/  /
          _'----'_
         / |    | \
      tint: |
        ..hhvvvvhh..
        .hhhhhhhhhh.
        .h.s....s.h.
        .h..wwww..h.
        ..oooooooo..
        .o.y....y.o.
