events:
  - id: moon-market
    kind: opportunity
    when: { day: { min: 5 }, not: { flag: moon-jar } }
    chance: 15
    title: { ko: 보름장, en: The full-moon market }
    text:
      ko: 어젯밤엔 없던 장이 주차장에 섰다. 토끼 귀를 모자에 욱여넣은 상인이 항아리를 내민다.
      en: There is a market in the car park that was not there last night. A trader with long ears under his hat holds out a jar.
    choices:
      - label: { ko: 항아리를 산다, en: Buy the jar }
        when: { cash: { min: 200000 } }
        text: { ko: 나흘 뒤에 열라고 한다., en: He says to open it in four days. }
        effects: { cash: -200000, flag: moon-jar }
        next: { event: moon-jar-opens, after: 4 }
      - label: { ko: 떡 찧는 걸 거든다, en: Help him pound rice cakes }
        check: { stat: stamina, chance: 55 }
        success:
          text: { ko: 박자가 맞는다. 떡 한 덩이를 얻었다., en: "You find the rhythm, and earn a cake." }
          effects: { exp: { stamina: 40 }, happiness: 6 }
        failure:
          text: { ko: 절굿공이가 생각보다 무겁다., en: The mallet is heavier than it looks. }
          effects: { fatigue: 15 }

  - id: moon-jar-opens
    kind: chain
    title: { ko: 항아리를 연다, en: The jar }
    text:
      {
        ko: 은빛 가루가 들어 있다. 반죽에 섞자 튀김옷이 살짝 뜬다.,
        en: "It holds silver flour. Batter made with it floats, very slightly.",
      }
    effects: { modifier: { what: quality, by: 8, days: 7 } }
