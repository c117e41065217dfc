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
    kit: { fitting: brine-jars }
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
    stats: { cook: 44, management: 66, service: 48, tech: 56, stamina: 50 }
    trick: split
    kit: { fitting: walk-in-fridge }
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
    stats: { cook: 54, management: 46, service: 70, tech: 54, stamina: 70 }
    trick: reroll
    kit: [{ fitting: hot-boxes }, { fitting: scooters }]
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
  - id: wrestler
    name: { ko: 방대호, en: Bang Dae-ho }
    title: { ko: 은퇴한 씨름 장사, en: A retired wrestling champion }
    story:
      ko: 황소 트로피가 셋, 성한 무릎이 하나다. 후배들이 밥 먹으러 오고, 한 명은 안 돌아갔다.
      en: He has three bull trophies and one good knee. His juniors came round to eat, and one never left.
    knack: { ko: 판을 벌여 이긴다. 사람을 쓰고 술을 판다., en: "Wins by throwing a party: staff, beer and match nights." }
    stats: { cook: 52, management: 42, service: 62, tech: 44, stamina: 70 }
    trick: nudge
    tricks: 2
    kit: [{ fitting: big-screen, staff: join }, { fitting: beer-taps }]
    opens: { contestsWon: { min: 1 } }
    portrait:
      palette: { s: "#dca878", u: "#4f8fe0", h: "#3a2c30", r: "#d8443c", W: "#ffffff", y: "#ffc24b", w: "#f4efe2", k: "#2a2233", m: "#b0645c" }
      pixels: |
        ............
        ...hhhhhh...
        ..rrrrrrrr.r
        ..ssssssssr.
        .shhsssshhs.
        .ssksssskss.
        ..ssssssss..
        ..ssmWWmss..
        .ssssssssss.
        ssuuwwwwuuss
        ssuuuyyuuuss
        ssuuuyyuuuss
      ascii: |2
           ,,,,,,
          |======|<
         ( `o  o' )
          \ \__/ /
         __)\  /(__
        (  | () |  )
      tint: |
        hhhhhhhhhhhh
        rrrrrrrrrrrr
        ssssssssssss
        ssssWWWWssss
        ssssuuuussss
        sssuuyyuusss
  - id: shaman
    name: { ko: 서은월, en: Seo Eun-wol }
    title: { ko: 신내림을 사양한 무당집 손녀, en: "A shaman's granddaughter" }
    story:
      ko: 신내림 대신 자영업을 택했다. 할머니는 그게 더 험한 길이라며 불씨 하나를 딸려 보냈다.
      en: She chose retail over the family calling. Her grandmother called it the harder road, and sent a flame along.
    knack: { ko: 밤손님으로 이긴다. 귀신을 먹이고 귀신을 부린다., en: "Wins after dark: feed the spirits, and hire them." }
    stats: { cook: 55, management: 52, service: 48, tech: 62, stamina: 46 }
    trick: copy
    kit: [{ fitting: kitchen-god }, { recruit: ghost-fire }]
    opens: { recruits: { min: 4 } }
    portrait:
      palette: { h: "#4a4068", s: "#f0c49a", v: "#a878f0", r: "#d8443c", w: "#f4efe2", y: "#ffc24b", m: "#b0645c", k: "#2a2233", u: "#4f8fe0" }
      pixels: |
        ...hhhhhh...
        ..hhhhhhhh..
        .hhhhsshhhh.
        .hhsssssshh.
        .hssssssssh.
        .hskssssksh.
        .hssssssssh.
        yhhssmmsshh.
        r.hssssssh..
        r.vvwwwwvv..
        .vvvvwrvvvv.
        uyrvvrrvvryu
      ascii: |2
           .-''-.
          // /\ \\
         || -  - ||
         *\  --  /|
         !_/\\//\_
         /=  ><  =\
      tint: |
        hhhhhhhhhhhh
        hhhhhhhhhhhh
        hhhsssssshhh
        yyssmmmmsshh
        rrvvwwwwvvvv
        vvyvvrrvvyvv
