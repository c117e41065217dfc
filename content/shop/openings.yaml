# Four are on offer beside the week's dice, and together they want more dice than there are. `powers` last to
# Sunday night, and `effects` come at once. `rival` is the one that has a backer.
openings:
  - id: borrowed-pot
    name: { ko: 이웃집 가마솥, en: A borrowed cauldron }
    about: { ko: 제사 때까지만 빌려준다고 한다., en: Yours until the next funeral. }
    roll: { min: 30, max: 65 }
    powers: { modifiers: { kitchen: 18 } }
  - id: food-blogger
    name: { ko: 맛집 블로거, en: A food blogger }
    about: { ko: 사진만 마흔 장 찍고 간다., en: "Forty photographs, and one bite." }
    roll: { min: 60, max: 100 }
    effects: { awareness: 700 }
  - id: wholesalers-favour
    name: { ko: 도매상의 덤, en: A spare crate }
    about: { ko: 트럭에서 떨어졌다고 한다. 상자째 얌전히., en: "It fell off the lorry, very gently." }
    roll: { min: 1, max: 35 }
    powers: { modifiers: { ingredientPrice: -7 } }
  - id: fresh-oil
    name: { ko: 갓 짠 기름, en: First-pressed oil }
    about: { ko: 방앗간 할아버지가 한 통만 판다., en: The miller will part with one tin. }
    roll: { min: 65, max: 100 }
    powers: { modifiers: { quality: 8, sides: 700 } }
  - id: oak-charcoal
    name: { ko: 참숯 한 가마, en: A sack of oak charcoal }
    about: { ko: 숯쟁이는 눈썹이 없다., en: The charcoal burner has no eyebrows. }
    roll: { min: 1, max: 40 }
    powers: { modifiers: { special: 12 }, crowds: { hikers: 10 } }
  - id: chalk-artist
    name: { ko: 분필 화가, en: A pavement artist }
    about: { ko: 특선을 실물보다 맛있게 그린다., en: She draws the special better than you cook it. }
    roll: { min: 55, max: 100 }
    powers: { modifiers: { special: 26 } }
  - id: box-folders
    name: { ko: 경로당 부업, en: The old folks' club }
    about: { ko: 수다 한 번에 상자 백 개., en: A hundred boxes to a piece of gossip. }
    roll: { min: 1, max: 40 }
    powers: { modifiers: { packing: -45 } }
  - id: cousin
    name: { ko: 놀고 있는 사촌, en: An idle cousin }
    about: { ko: 일은 못하지만 무거운 것은 든다., en: "No use, but he can lift things." }
    roll: { min: 35, max: 70 }
    powers: { modifiers: { fatigue: -60, kitchen: 8 } }
  - id: old-cookbook
    name: { ko: 헌책방 요리책, en: An old cookbook }
    about: { ko: 한 쪽만 기름에 절어 있다., en: One page is transparent with grease. }
    roll: { min: 75, max: 100 }
    effects: { randomRecipe: true }
  - id: chilli-seller
    name: { ko: 고추 장수, en: The chilli seller }
    about: { ko: 장갑을 끼고 건넨다., en: He hands it over with tongs. }
    roll: { min: 1, max: 20 }
    effects: { sauce: hot }
  - id: beekeeper
    name: { ko: 떠돌이 양봉꾼, en: A beekeeper }
    about: { ko: 벌은 두고 가겠다는 것을 말렸다., en: You talk him out of leaving the bees. }
    roll: { min: 80, max: 100 }
    effects: { sauce: sweet }
  - id: inspector-tip
    name: { ko: 위생과에 전화 한 통, en: A call to the inspector }
    about: { ko: 그 집 환풍구가 걱정돼서 그런다., en: You are only worried about their flue. }
    roll: { min: 1, max: 25 }
    effects: { rival: { modifier: { what: reach, by: -12, days: 7 } } }
  - id: lantern
    name: { ko: 처마 밑 청사초롱, en: A lantern in the eaves }
    about: { ko: 산 쪽에서만 보이는 불이다., en: It can be seen only from the mountain. }
    roll: { min: 10, max: 50 }
    powers: { modifiers: { lure: 70 } }
  - id: deep-clean
    name: { ko: 대청소 품앗이, en: A cleaning bee }
    about: { ko: 표 통장이 사람을 풀었다., en: Mrs Pyo has mobilised the ward. }
    roll: { min: 25, max: 60 }
    effects: { hygiene: 50, fryer: 40 }
    powers: { modifiers: { wear: -80 } }
  - id: campus-board
    name: { ko: 학생회관 게시판, en: The union noticeboard }
    about: { ko: 압정 하나를 두고 연극부와 싸웠다., en: You fought the drama club for one drawing pin. }
    roll: { min: 1, max: 35 }
    powers: { crowds: { students: 24 } }
  - id: lift-poster
    name: { ko: 사무실 승강기 광고, en: A poster in the lift }
    about: { ko: 12층까지는 달리 볼 것이 없다., en: There is nothing else to read for twelve floors. }
    roll: { min: 50, max: 90 }
    powers: { crowds: { workers: 24 } }
  - id: flats-tannoy
    name: { ko: 아파트 안내 방송, en: The estate's tannoy }
    about: { ko: 단수 안내 바로 다음 순서다., en: You come straight after the notice about the water. }
    roll: { min: 25, max: 60 }
    powers: { crowds: { families: 24 } }
  - id: trail-sign
    name: { ko: 하산길 이정표, en: A sign on the way down }
    about: { ko: "정상까지 2km, 치킨까지 300m.", en: Summit 2 km. Chicken 300 m. }
    roll: { min: 65, max: 100 }
    powers: { crowds: { hikers: 24 } }
  - id: umbrellas
    name: { ko: 가게 이름 박은 우산, en: Umbrellas to lend }
    about: { ko: 돌려주러 왔다가 또 시킨다., en: "They bring one back, and order again." }
    roll: { min: 10, max: 50 }
    powers: { when: { weather: [rain, snow] }, modifiers: { reach: 22 } }
  - id: bus-advert
    name: { ko: 버스 안내 방송, en: The bus announcement }
    about: { ko: "이번 정류장은 치킨, 치킨입니다.", en: The next stop is chicken. }
    dice: 2
    sum: { min: 130, max: 200 }
    powers: { modifiers: { reach: 18 } }
  - id: round-on-the-house
    name: { ko: 오늘은 내가 쏜다, en: A round on the house }
    about: { ko: 계산은 옆 테이블 아저씨가 했다., en: The man at the next table ends up paying. }
    dice: 2
    within: 8
    effects: { regulars: 4 }
    powers: { modifiers: { sides: 1200 } }
  - id: night-class
    name: { ko: 상인회 야간 강좌, en: A traders' night class }
    about: { ko: 졸지 않은 사람은 사장뿐이다., en: You are the only one awake. }
    dice: 2
    roll: { min: 1, max: 45 }
    effects: { modifier: { what: ingredientPrice, by: -3, days: 35 } }
  - id: gilt-menu
    name: { ko: 금박 차림표, en: A gilt menu }
    about: { ko: 같은 닭인데 이름이 길어졌다., en: "It is the same chicken, with a longer name." }
    dice: 2
    sum: { min: 90, max: 110 }
    powers: { modifiers: { sides: 2000 } }
  - id: pigs-head
    name: { ko: 돼지머리 고사, en: A rite with a pig's head }
    about:
      ko: 웃는 돼지 입에 주사위를 물린다. 다음 월요일에 이자가 붙어 돌아온다.
      en: "You put two dice in its smile. They come back next Monday, with interest."
    dice: 2
    sum: { min: 2, max: 70 }
    effects: { modifier: { what: dice, by: 3, days: 8 } }
  - id: buyers-lunch
    name: { ko: 총무들과 점심, en: Lunch with the buyers }
    about:
      ko: 다음 주 단체 주문의 단가는 국밥집에서 정해진다.
      en: Next week's orders are priced over soup.
    dice: 2
    within: 15
    effects: { modifier: { what: orderPay, by: 14, days: 8 } }
  - id: rumour
    name: { ko: 미용실에 흘린 말, en: A word at the salon }
    about: { ko: 파마가 풀리기 전에 온 동네가 안다., en: The whole town knows before the perm has set. }
    dice: 2
    roll: { min: 55, max: 100 }
    effects: { rival: { awareness: -2500 } }
  - id: night-market
    name: { ko: 주말 야시장 좌판, en: A night-market stall }
    about: { ko: 솜사탕과 뱀술 사이 자리다., en: You are between the candyfloss and the snake wine. }
    dice: 2
    sum: { min: 110, max: 150 }
    powers: { when: { weekday: [fri, sat, sun] }, modifiers: { reach: 26 } }
  - id: early-bird
    name: { ko: 주초 반짝 행사, en: A start-of-week treat }
    about: { ko: 월요일에도 살 이유는 있어야 한다., en: Even a Monday should have something to live for. }
    dice: 2
    sum: { min: 55, max: 90 }
    powers: { when: { weekday: [mon, tue, wed] }, modifiers: { reach: 30 } }
  - id: tasting-spoons
    name: { ko: 문 앞 시식대, en: Tasters at the door }
    about: { ko: 이쑤시개 하나에 한 사람씩 낚인다., en: Each toothpick lands a customer. }
    dice: 2
    within: 12
    powers: { modifiers: { special: 50 } }
  - id: food-lorry
    name: { ko: 빌린 푸드 트럭, en: A borrowed food van }
    about:
      ko: 후진은 안 되지만 튀김기는 멀쩡하다.
      en: "It has no reverse gear, but the fryer is sound."
    dice: 3
    sum: { min: 135, max: 165 }
    powers: { modifiers: { kitchen: 30, reach: 22 } }
  - id: old-master
    name: { ko: 은퇴한 튀김 장인, en: A retired fryer }
    about: { ko: 기름 소리만 듣고 혀를 찬다., en: "He listens to your oil, and tuts." }
    dice: 3
    roll: { min: 1, max: 55 }
    effects: { modifier: { what: quality, by: 8, days: 28 } }

  # A fitting's own, which it offers every week.
  - id: counter-tasting
    name: { ko: 여섯 자리 시식회, en: Tasting for six }
    about: { ko: 같은 조각을 두 번 내도 다르게 칭찬한다., en: "Serve the same piece twice, and they prefer the second." }
    fitting: oak-counter
    dice: 2
    within: 10
    effects: { regulars: 1 }
    powers: { modifiers: { quality: 10, sides: 1800 } }
  - id: top-of-the-tower
    name: { ko: 상자 탑 꼭대기, en: Top off the tower }
    about: { ko: 창밖에서 본 총무가 전화를 건다., en: "A buyer sees it through the window, and rings." }
    fitting: box-tower
    roll: { min: 1, max: 30 }
    effects: { modifier: { what: orders, by: 1, days: 8 } }
    powers: { modifiers: { packing: -30 } }
  - id: belt-on-full
    name: { ko: 컨베이어 최고 속도, en: The belt on full }
    about: { ko: 주사위를 올려놓으면 다음 주에 저쪽에서 나온다., en: A die put on this end comes off the other next week. }
    fitting: conveyor
    roll: { min: 35, max: 65 }
    effects: { modifier: { what: dice, by: 1, days: 8 } }
    powers: { modifiers: { kitchen: 30 } }
  - id: tap-a-keg
    name: { ko: 새 통 따는 날, en: Tap a new keg }
    about: { ko: 마개 빠지는 소리에 골목이 돌아본다., en: The whole alley turns at the sound of the bung. }
    fitting: keg-cellar
    dice: 2
    sum: { min: 95, max: 125 }
    powers: { per: orders, modifiers: { sides: 1100 } }
  - id: singing-contest
    name: { ko: 노래자랑, en: A singing contest }
    about: { ko: 점수는 주사위로 매긴다. 아무도 모른다., en: Nobody knows that the scores are your dice. }
    fitting: karaoke
    roll: { min: 85, max: 100 }
    powers: { when: { weekday: [thu, fri, sat] }, modifiers: { reach: 24 } }
  - id: house-rules
    name: { ko: 한 판 더, en: One more throw }
    about: { ko: 낮은 눈은 손님에게 넘기고 새것을 받는다., en: You pass your worst to a customer. }
    fitting: dice-table
    roll: { min: 1, max: 40 }
    powers: { modifiers: { tricks: 2, leeway: 5 } }
  - id: fresh-chalk
    name: { ko: 칠판 새로 쓰기, en: Wipe the board }
    about: { ko: 이름만 바꿨는데 처음 보는 얼굴들이다., en: "Under a new name, nobody has tried it yet." }
    fitting: chalkboard
    roll: { min: 40, max: 70 }
    powers: { modifiers: { repeated: 60 } }
  - id: bank-the-coals
    name: { ko: 숯불 피워 두기, en: Bank the coals }
    about: { ko: 오늘 연기를 맡은 사람이 내일 내려온다., en: Whoever smells it today comes down tomorrow. }
    fitting: charcoal-pit
    roll: { min: 15, max: 45 }
    powers: { modifiers: { afterglow: 90 } }
  - id: name-on-the-offering
    name: { ko: 지방 쓰기, en: Write out a name }
    about: { ko: 한 분을 불렀는데 문중이 다 온다., en: "You invite one, and get the whole clan." }
    fitting: offering-table
    dice: 2
    sum: { min: 2, max: 60 }
    powers: { modifiers: { lure: 160 } }
