# What the Monday board can show. One with `days` falls on those days of the year. The rest are drawn for a
# week, and fall on their `weekdays`. crowds and chicken are percent more or less.
occasions:
  - id: childrens-day
    kind: holiday
    name: { ko: 어린이날, en: Children's Day }
    about: { ko: 오늘만은 아이가 메뉴를 고른다., en: Today the children choose. }
    days: { min: 66, max: 66 }
    crowds: { families: 220 }
    craves: sweet
  - id: blossoms
    kind: holiday
    name: { ko: 벚꽃놀이, en: Blossom picnics }
    about: { ko: 돗자리마다 치킨 상자가 놓인다., en: A box of chicken on every mat. }
    days: { min: 36, max: 40 }
    crowds: { families: 70, students: 70 }
  - id: dano
    kind: holiday
    name: { ko: 단오, en: Dano }
    about:
      ko: 씨름판이 서고 산에서도 구경을 온다.
      en: "There is wrestling, and the mountain comes to watch."
    days: { min: 107, max: 108 }
    crowds: { spirits: 250, families: 40 }
  - id: chobok
    kind: holiday
    name: { ko: 초복, en: First dog day }
    about: { ko: 온 나라가 닭을 먹는 날., en: The whole country eats chicken. }
    days: { min: 137, max: 138 }
    crowds: { workers: 110, families: 110, hikers: 40 }
    craves: hearty
    chicken: 20
  - id: jungbok
    kind: holiday
    name: { ko: 중복, en: Middle dog day }
    about: { ko: 더위가 안 물러가니 한 마리 더., en: The heat has not taken the hint. }
    days: { min: 147, max: 148 }
    crowds: { workers: 80, families: 80 }
    craves: hot
    chicken: 15
  - id: malbok
    kind: holiday
    name: { ko: 말복, en: Last dog day }
    about: { ko: 여름을 닭으로 배웅한다., en: Summer is seen off with a drumstick. }
    days: { min: 167, max: 168 }
    crowds: { workers: 90, families: 90, students: 40 }
    craves: light
    chicken: 30
  - id: chuseok
    kind: holiday
    name: { ko: 추석, en: Chuseok }
    about:
      ko: 산 사람은 고향에 가고 조상은 돌아온다.
      en: "The living go home, and so do the ancestors."
    days: { min: 198, max: 200 }
    crowds: { workers: -80, students: -70, families: -30, spirits: 400 }
  - id: maple-peak
    kind: holiday
    name: { ko: 단풍 절정, en: Peak maples }
    about: { ko: 산이 사람으로 더 붉다., en: The slopes are redder with jackets than leaves. }
    days: { min: 232, max: 238 }
    crowds: { hikers: 160 }
  - id: exam-day
    kind: holiday
    name: { ko: 수능, en: Exam day }
    about: { ko: 끝난 자들이 몰려온다., en: Those who have finished come in a body. }
    days: { min: 263, max: 264 }
    crowds: { students: 260, families: 40 }
  - id: christmas
    kind: holiday
    name: { ko: 성탄절, en: Christmas }
    about: { ko: 칠면조는 없고 닭은 있다., en: There is no turkey. There is chicken. }
    days: { min: 299, max: 300 }
    crowds: { families: 150, students: 80 }
    craves: rich
    chicken: 15
  - id: new-year
    kind: holiday
    name: { ko: 해맞이, en: First sunrise }
    about: { ko: 다들 산에 올랐다가 굶어서 내려온다., en: "Everyone climbs, and comes down starving." }
    days: { min: 306, max: 307 }
    crowds: { hikers: 300 }
  - id: seollal
    kind: holiday
    name: { ko: 설날, en: Seollal }
    about:
      ko: 집집마다 떡국이다. 조상님만 질리셨다.
      en: Rice-cake soup everywhere. Only the ancestors are sick of it.
    days: { min: 332, max: 334 }
    crowds: { workers: -80, students: -50, families: -50, spirits: 380 }
  - id: derby
    kind: match
    name: { ko: 축구 더비, en: The derby }
    about:
      ko: 전반에 시키고 후반에 또 시킨다.
      en: "They order in the first half, and again in the second."
    weekdays: [wed, thu]
    crowds: { workers: 130, students: 70 }
    craves: crisp
  - id: cup-tie
    kind: match
    name: { ko: 국가대표 경기, en: The international }
    about: { ko: 골목이 한목소리로 탄식한다., en: The whole lane groans as one. }
    weekdays: fri
    crowds: { workers: 120, students: 120, families: 70 }
    craves: hot
    weight: 1.5
  - id: baseball
    kind: match
    name: { ko: 야구 3연전, en: Baseball series }
    about: { ko: 아홉 회는 길고 닭은 작다., en: "Nine innings are long, and a chicken is small." }
    weekdays: [tue, wed, thu]
    seasons: [spring, summer, autumn]
    crowds: { workers: 140, families: 30 }
  - id: esports
    kind: match
    name: { ko: 게임 결승전, en: The gaming final }
    about: { ko: 한 손으로 먹을 수 있어야 한다., en: It has to be eaten with one hand. }
    weekdays: [sat, sun]
    crowds: { students: 320 }
    craves: sweet
  - id: volleyball
    kind: match
    name: { ko: 배구 결승, en: Volleyball finals }
    about: { ko: 온 가족이 소파에서 블로킹을 한다., en: Whole families block from the sofa. }
    weekdays: [tue, thu, sat]
    seasons: [winter, spring]
    crowds: { families: 130 }
  - id: trail-race
    kind: match
    name: { ko: 산악 마라톤, en: The trail race }
    about: { ko: 결승선이 가게 앞이다., en: The finish line is your doorstep. }
    weekdays: [sat, sun]
    seasons: [spring, autumn, winter]
    crowds: { hikers: 130 }
    craves: light
  - id: campus-festival
    kind: news
    name: { ko: 대학 축제, en: College festival }
    about: { ko: 아무도 수업에 가지 않는다., en: Nobody goes to a lecture. }
    weekdays: [tue, wed, thu, fri]
    crowds: { students: 150 }
  - id: exams
    kind: news
    name: { ko: 시험 기간, en: Exam week }
    about:
      ko: 학생은 사라지고 부모는 야식을 나른다.
      en: Students vanish. Their parents fetch supper.
    crowds: { students: -75, families: 55 }
  - id: payday
    kind: news
    name: { ko: 상여금, en: Bonus week }
    about: { ko: 부장님이 쏜다., en: The boss is buying. }
    weekdays: [wed, thu, fri]
    crowds: { workers: 140 }
  - id: audit
    kind: news
    name: { ko: 감사 기간, en: The audit }
    about:
      ko: 사무실 불이 꺼지지 않는다. 아무도 못 나온다.
      en: "The office lights stay on, and nobody gets out."
    weekdays: [mon, tue, wed, thu, fri]
    crowds: { workers: -70, spirits: 70 }
    weight: 0.7
  - id: school-break
    kind: news
    name: { ko: 재량 휴업, en: School is out }
    about: { ko: 점심부터 아이들이 집에 있다., en: The children are home from lunchtime. }
    weekdays: [mon, tue, wed, thu]
    crowds: { families: 190, students: -30 }
  - id: hiking-show
    kind: news
    name: { ko: 등산 예능, en: The mountain on TV }
    about:
      ko: 방송에 나온 바위 앞에 줄이 섰다.
      en: There is a queue for the rock from the programme.
    crowds: { hikers: 110 }
  - id: trail-shut
    kind: news
    name: { ko: 입산 통제, en: Trails closed }
    about: { ko: 사람이 못 올라가니 저쪽이 내려온다., en: "Nobody can go up, so the others come down." }
    crowds: { hikers: -85, spirits: 170 }
  - id: full-moon
    kind: news
    name: { ko: 귀문 열리는 밤, en: The ghost gate }
    about: { ko: 그림자 없는 손님이 줄을 선다., en: The queue casts no shadows. }
    weekdays: [mon, tue, wed]
    crowds: { spirits: 260 }
  - id: memorial-rites
    kind: news
    name: { ko: 문중 시제, en: Clan rites }
    about: { ko: 열두 대 조상이 한꺼번에 오신다., en: Twelve generations arrive at once. }
    weekdays: [fri, sat, sun]
    crowds: { spirits: 320, families: 30 }
    weight: 0.7
  - id: club-outing
    kind: news
    name: { ko: 산악회 정기 산행, en: Ramblers' week }
    about: { ko: 관광버스가 평일에도 선다., en: The coaches come on weekdays too. }
    weekdays: [tue, wed, thu]
    crowds: { hikers: 260 }
  - id: drama-finale
    kind: news
    name: { ko: 드라마 최종회, en: The last episode }
    about: { ko: 주인공이 새콤한 닭을 먹다 울었다., en: The heroine wept into something tangy. }
    weekdays: [mon, tue]
    crowds: { families: 120, workers: 60 }
    craves: tangy
  - id: diet-craze
    kind: news
    name: { ko: 건강 검진, en: Check-up season }
    about: { ko: 다들 검진 전날까지만 조심한다., en: Everyone is careful until the appointment. }
    weekdays: [mon, tue, wed, thu]
    crowds: { workers: -35 }
    craves: light
    weight: 0.7
  - id: camping
    kind: news
    name: { ko: 캠핑 박람회, en: The camping fair }
    about: { ko: 불 피우기에 실패한 사람들이 온다., en: Those who could not light a fire come to you. }
    weekdays: [fri, sat, sun]
    crowds: { families: 60, hikers: 40 }
    craves: smoky
  - id: roadworks
    kind: news
    name: { ko: 도로 공사, en: Roadworks }
    about: { ko: 버스가 종점까지 못 온다., en: The bus stops short of the terminus. }
    weekdays: [thu, fri, sat]
    crowds: { workers: -55, students: -55, hikers: -45 }
    weight: 0.6
  - id: feed-prices
    kind: news
    name: { ko: 사룟값 폭등, en: Feed shortage }
    about:
      ko: 주 후반에 닭값이 뛴다. 미리 사 두자.
      en: Chicken leaps later in the week. Buy early.
    weekdays: [thu, fri, sat, sun]
    chicken: 35
    weight: 0.7
  - id: glut
    kind: news
    name: { ko: 닭 풍년, en: A glut of hens }
    about: { ko: 농장마다 닭이 넘친다., en: Every farm has too many. }
    weekdays: [mon, tue]
    chicken: -25
    weight: 0.7
