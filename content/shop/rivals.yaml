# How rivals and branch managers play. routine: the percent chance of each piece of work on a day.
# ambition: how fast a backer pushes it, in percent of the usual.
# answers: what it does, 3 to 10 days after a move of yours.
strategies:
  - id: aggressive
    name: { ko: 공격형, en: aggressive }
    stats: { cook: 48, management: 55, service: 50, tech: 50, stamina: 60 }
    ambition: 106
    markup: 98
    grade: standard
    routine: { prepare: 90, cook: 35, flyers: 55, delivery: 40 }
    campaign: online
    practice: 0.18
    launchChance: 1.2
    menuSize: 3
    answers: { priceCut: undercut, priceRise: advertise, advertise: advertise, launch: undercut }
  - id: defensive
    name: { ko: 방어형, en: defensive }
    stats: { cook: 58, management: 55, service: 65, tech: 45, stamina: 50 }
    ambition: 97
    markup: 106
    grade: standard
    routine: { prepare: 90, cook: 70, flyers: 30 }
    campaign: online
    practice: 0.22
    launchChance: 0.8
    menuSize: 3
    answers: { priceCut: reprice, priceRise: reprice, advertise: improve, launch: improve }
  - id: artisan
    name: { ko: 장인형, en: artisan }
    stats: { cook: 70, management: 40, service: 45, tech: 45, stamina: 45 }
    ambition: 96
    markup: 106
    grade: premium
    routine: { prepare: 70, cook: 85, flyers: 15 }
    campaign: online
    practice: 0.28
    launchChance: 1
    menuSize: 3
    answers: { priceCut: improve, priceRise: reprice, launch: launch }
  - id: showman
    name: { ko: 광고형, en: showman }
    stats: { cook: 42, management: 62, service: 55, tech: 60, stamina: 50 }
    ambition: 103
    markup: 106
    grade: standard
    routine: { prepare: 95, cook: 25, online: 12, delivery: 60 }
    campaign: radio
    practice: 0.15
    launchChance: 1.5
    menuSize: 3
    answers: { priceCut: advertise, priceRise: reprice, advertise: advertise, launch: advertise }
  - id: copycat
    name: { ko: 모방형, en: copycat }
    stats: { cook: 54, management: 58, service: 50, tech: 55, stamina: 50 }
    ambition: 100
    markup: 103
    grade: standard
    routine: { prepare: 90, cook: 55, flyers: 40, delivery: 30 }
    campaign: online
    practice: 0.2
    launchChance: 1
    menuSize: 4
    answers: { priceCut: undercut, priceRise: reprice, advertise: advertise, launch: launch }

rivals:
  - id: crispy-king
    name: { ko: 바삭대왕, en: Crispy King }
    strategy: aggressive
    face: wang
    boast: { ko: 왕관은 하나뿐이다. 종이라도., en: "There is only one crown, even if it is paper." }
    grumble: { ko: 왕은 잠시 낮은 곳을 살피는 중이다., en: The king is merely touring the provinces. }
  - id: fist-chicken
    name: { ko: 불주먹치킨, en: Iron Drumstick }
    strategy: aggressive
    face: cheol
    boast: { ko: 가드 올리십시오. 아직 1라운드입니다., en: Keep your guard up. This is round one. }
    grumble: { ko: 다운 아닙니다. 미끄러진 겁니다., en: "That was a slip, not a knockdown." }
  - id: granny-park
    name: { ko: 박할매통닭, en: Granny Park's }
    strategy: defensive
    face: park
    boast: { ko: 사십 년을 튀깄다. 니는 며칠 됐노., en: "Forty years I have fried. And you?" }
    grumble: { ko: 잘하네. 밥은 묵고 댕기나., en: "Not bad. Are you eating properly?" }
  - id: corner-hof
    name: { ko: 모퉁이호프, en: Corner Tap }
    strategy: defensive
    face: mo
    boast: { ko: "우리가 앞이에요? 이런, 미안해요.", en: "Are we ahead? Oh dear. Sorry." }
    grumble: { ko: 잘돼서 좋네요. 한잔하고 가요., en: Good for you. Stay for a drink. }
  - id: one-bird
    name: { ko: 일계당, en: One True Bird }
    strategy: artisan
    face: il
    boast: { ko: 닭은 거짓말을 하지 않소., en: The bird does not lie. }
    grumble: { ko: 많이 파는 것과 옳은 것은 다르오., en: To sell much is not to be right. }
  - id: slow-fire
    name: { ko: 느린화덕, en: Slow Fire }
    strategy: artisan
    face: seo
    boast: { ko: 천천히... 왔는데... 앞이네요., en: I took... my time... and here I am. }
    grumble: { ko: 불은... 아직... 안 꺼졌어요., en: The fire... is not... out yet. }
  - id: cluck-star
    name: { ko: 꼬꼬스타, en: Cluck Star }
    strategy: showman
    face: kkokko
    boast: { ko: (스케치북) 1등! 꼬꼬!, en: (On the sketchbook) No. 1! Cluck! }
    grumble: { ko: (스케치북) 탈 안에서 울고 있음, en: (On the sketchbook) Crying in here. }
  - id: neon-wing
    name: { ko: 네온날개, en: Neon Wing }
    strategy: showman
    face: jay
    boast: { ko: "여러분, 옆집 사장님 표정 좀 보세요!", en: "Everyone, look at their face right now!" }
    grumble: { ko: 이 부분은 편집할게요., en: We will cut this bit. }
  - id: real-original
    name: { ko: 진짜원조닭, en: The Real Original }
    strategy: copycat
    face: won
    boast:
      ko: 원조는 못 이겨. 내가 먼저 베꼈거든.
      en: You cannot beat the original. I copied it first.
    grumble: { ko: 그거 내가 하려던 거야., en: I was about to think of that. }
  - id: next-door
    name: { ko: 옆집닭, en: Next Door }
    strategy: copycat
    face: neighbour
    boast: { ko: 사장님 하시는 대로 했을 뿐이에요., en: I only did what you did. }
    grumble: { ko: 내일은 더 똑같이 해 볼게요., en: Tomorrow I shall be more like you. }
