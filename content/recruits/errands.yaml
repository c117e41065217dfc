# Night work for the bench. One recruit takes each, and goes again every night until it is called back.
errands:
  - id: forage
    name: { ko: 산닭 몰이, en: Round up birds }
    about:
      ko: 덤불에서 자는 산닭을 몰아 온다. 식구들 끼니가 된다.
      en: Mountain birds roost in the thickets. They feed the household.
    chance: 55
    suits: gatherer
    supplies: { chicken: 4 }
  - id: herbs
    name: { ko: 약초 캐기, en: Dig for herbs }
    about:
      ko: 무덤가의 쑥이 제일 잘 듣는다. 이유는 묻지 않는다.
      en: The best mugwort grows by the graves. Nobody asks why.
    chance: 50
    suits: hexer
    supplies: { salve: 2 }
  - id: night-watch
    name: { ko: 야경 돌기, en: Walk the watch }
    about:
      ko: 길 잃은 혼불을 집까지 바래다준다. 몇은 따라온다.
      en: Lost wisps need seeing home. A few come back with you.
    chance: 50
    suits: guard
    wisps: 8
  - id: waterfall
    name: { ko: 폭포 수련, en: Train at the falls }
    about:
      ko: 밤새 폭포를 맞는다. 효과가 있다는 것이 분하다.
      en: All night under a waterfall. Annoyingly, it works.
    chance: 55
    suits: striker
    exp: 1500
  - id: ginseng-hunt
    name: { ko: 심마니 따라가기, en: Hunt ginseng }
    about:
      ko: 산삼은 뛰어다닌다. 믿을 만한 식구만 보낸다.
      en: Ginseng runs. Send only someone you trust not to eat it.
    chance: 15
    suits: gatherer
    hearts: 2
    supplies: { ginseng: 2 }
  - id: moon-mortar
    name: { ko: 달에서 절구질, en: A turn at the mortar }
    about:
      ko: 옥토끼가 하룻밤만 쉬고 싶단다. 가는 길은 두레박이다.
      en: The moon rabbit would like one night off. The way up is by well bucket.
    chance: 45
    suits: striker
    hearts: 1
    favours: moon-rabbit
  - id: pig-stall
    name: { ko: 금돼지 좌판 보기, en: Mind the pig's stall }
    about:
      ko: 금돼지가 남의 꿈에 출장 간 동안 좌판을 지킨다.
      en: The golden pig is away in somebody's dream, and the market is full of thieves.
    chance: 45
    suits: guard
    hearts: 1
    favours: golden-pig
