# Three are on offer beside the week's dice. Each takes one die whose roll is in its range, and pays at once.
# `rival` is the best-selling one.
openings:
  - id: borrowed-pot
    name: { ko: 이웃집 가마솥, en: A neighbour's cauldron }
    about: { ko: 제사 때까지만 빌려준다고 한다., en: Yours until the next funeral. }
    roll: { min: 30, max: 55 }
    effects: { modifier: { what: kitchen, by: 12, days: 7 } }
  - id: food-blogger
    name: { ko: 맛집 블로거, en: A food blogger }
    about: { ko: 사진만 마흔 장 찍고 간다., en: "Forty photographs, and one bite." }
    roll: { min: 45, max: 70 }
    effects: { awareness: 600 }
  - id: wholesalers-favour
    name: { ko: 도매상의 덤, en: The wholesaler's spare crate }
    about: { ko: 트럭에서 떨어졌다고 한다. 상자째 얌전히., en: "It fell off the lorry, very gently." }
    roll: { min: 20, max: 45 }
    effects: { stock: 50 }
  - id: fresh-oil
    name: { ko: 갓 짠 기름, en: First-pressed oil }
    about: { ko: 방앗간 할아버지가 한 통만 판다., en: The miller will part with one tin. }
    roll: { min: 55, max: 80 }
    effects: { modifier: { what: quality, by: 7, days: 7 } }
  - id: chalk-artist
    name: { ko: 분필 화가, en: A pavement artist }
    about: { ko: 특선을 실물보다 맛있게 그린다., en: She draws the special better than you cook it. }
    roll: { min: 60, max: 85 }
    effects: { modifier: { what: special, by: 25, days: 7 } }
  - id: box-folders
    name: { ko: 경로당 부업, en: The old folks' club }
    about: { ko: 수다 한 번에 상자 백 개., en: A hundred boxes to a piece of gossip. }
    roll: { min: 35, max: 60 }
    effects: { modifier: { what: packing, by: -35, days: 7 } }
  - id: cousin
    name: { ko: 놀고 있는 사촌, en: A cousin at a loose end }
    about: { ko: 일은 못하지만 무거운 것은 든다., en: "No use, but he can lift things." }
    roll: { min: 40, max: 65 }
    effects: { modifier: { what: fatigue, by: -60, days: 7 } }
  - id: old-cookbook
    name: { ko: 헌책방 요리책, en: A second-hand cookbook }
    about: { ko: 한 쪽만 기름에 절어 있다., en: One page is transparent with grease. }
    roll: { min: 85, max: 100 }
    effects: { randomRecipe: true }
  - id: chilli-seller
    name: { ko: 고추 장수, en: The chilli seller }
    about: { ko: 장갑을 끼고 건넨다., en: He hands it over with tongs. }
    roll: { min: 1, max: 12 }
    effects: { sauce: hot }
  - id: beekeeper
    name: { ko: 떠돌이 양봉꾼, en: A travelling beekeeper }
    about: { ko: 벌은 두고 가겠다는 것을 말렸다., en: You talk him out of leaving the bees. }
    roll: { min: 90, max: 100 }
    effects: { sauce: sweet }
  - id: inspector-tip
    name: { ko: 위생과에 전화 한 통, en: A word with the inspector }
    about: { ko: 그 집 환풍구가 걱정돼서 그런다., en: You are only worried about their flue. }
    roll: { min: 1, max: 25 }
    effects: { rival: { hygiene: -40, modifier: { what: reach, by: -15, days: 7 } } }
  - id: lantern
    name: { ko: 처마 밑 청사초롱, en: A lantern under the eaves }
    about: { ko: 산 쪽에서만 보이는 불이다., en: It can be seen only from the mountain. }
    roll: { min: 10, max: 40 }
    effects: { modifier: { what: lure, by: 200, days: 7 } }
  - id: deep-clean
    name: { ko: 대청소 품앗이, en: A cleaning bee }
    about: { ko: 표 통장이 사람을 풀었다., en: Mrs Pyo has mobilised the ward. }
    roll: { min: 25, max: 50 }
    effects: { hygiene: 50, fryer: 40 }
  - id: night-class
    name: { ko: 상인회 야간 강좌, en: The traders' night class }
    about: { ko: 졸지 않은 사람은 사장뿐이다., en: You are the only one awake. }
    roll: { min: 50, max: 75 }
    effects: { research: { management: 30, service: 30 } }
  - id: round-on-the-house
    name: { ko: 오늘은 내가 쏜다, en: A round on the house }
    about: { ko: 계산은 옆 테이블 아저씨가 했다., en: The man at the next table ends up paying. }
    roll: { min: 65, max: 90 }
    effects: { regulars: 5 }
  - id: bus-advert
    name: { ko: 버스 안내 방송, en: The bus announcement }
    about: { ko: "이번 정류장은 치킨, 치킨입니다.", en: The next stop is chicken. }
    roll: { min: 75, max: 100 }
    effects: { modifier: { what: reach, by: 6, days: 7 } }
