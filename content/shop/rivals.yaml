# How rivals and branch managers play. routine: the percent chance of each piece of work on a day.
# ambition: how hard a backer pushes it, in percent of the usual.
# answers: what it does, 3 to 10 days after a move of yours.
strategies:
  - id: aggressive
    name: { ko: 공격형, en: aggressive }
    stats: { cook: 48, management: 55, service: 50, tech: 50, stamina: 60 }
    ambition: 118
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
    ambition: 88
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
    ambition: 90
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
    ambition: 108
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
  - { id: crispy-king, name: { ko: 바삭대왕, en: Crispy King }, strategy: aggressive, face: wang }
  - { id: fist-chicken, name: { ko: 불주먹치킨, en: Iron Drumstick }, strategy: aggressive, face: cheol }
  - { id: granny-park, name: { ko: 박할매통닭, en: Granny Park's }, strategy: defensive, face: park }
  - { id: corner-hof, name: { ko: 모퉁이호프, en: Corner Tap }, strategy: defensive, face: mo }
  - { id: one-bird, name: { ko: 일계당, en: One True Bird }, strategy: artisan, face: il }
  - { id: slow-fire, name: { ko: 느린화덕, en: Slow Fire }, strategy: artisan, face: seo }
  - { id: cluck-star, name: { ko: 꼬꼬스타, en: Cluck Star }, strategy: showman, face: kkokko }
  - { id: neon-wing, name: { ko: 네온날개, en: Neon Wing }, strategy: showman, face: jay }
  - { id: real-original, name: { ko: 진짜원조닭, en: The Real Original }, strategy: copycat, face: won }
  - { id: next-door, name: { ko: 옆집닭, en: Next Door }, strategy: copycat, face: neighbour }
