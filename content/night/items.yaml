items:
  # Weapons take the place of the chicken bones.
  - id: tongs
    name: { ko: 튀김 집게, en: Frying tongs }
    about: { ko: 짧지만 날아오는 것도 집는다., en: "Short, but they can pick things out of the air." }
    part: weapon
    tier: 1
    effects: { weapon: tongs }
  - id: slingshot
    name: { ko: 치킨무 새총, en: Radish slingshot }
    about: { ko: 무는 늘 남는다., en: There is always radish left over. }
    part: weapon
    tier: 1
    effects: { weapon: slingshot }
  - id: ladle
    name: { ko: 기름 국자, en: Oil ladle }
    about: { ko: 백팔십 도., en: A hundred and eighty degrees. }
    part: weapon
    tier: 2
    effects: { weapon: ladle }
  - id: horn-bow
    name: { ko: 각궁, en: Horn bow }
    about: { ko: 주인은 과거 보러 가서 안 돌아왔다., en: Its owner left to sit an exam in 1743. }
    part: weapon
    tier: 2
    effects: { weapon: horn-bow }
  - id: shaman-fan
    name: { ko: 무당 부채, en: Shaman's fan }
    about: { ko: 펴면 그림 속 세 분이 같이 분다., en: The three gods painted on it blow too. }
    part: weapon
    tier: 3
    effects: { weapon: shaman-fan }
  - id: goblin-club
    name: { ko: 도깨비방망이, en: Dokkaebi club }
    about: { ko: 금은 안 나오고 벼락만 나온다., en: No gold comes out. Only lightning. }
    part: weapon
    tier: 4
    effects: { weapon: goblin-club }
  - id: tiger-sword
    name: { ko: 사인검, en: Four-tiger sword }
    about:
      ko: 범의 해, 범의 달, 범의 날, 범의 시에 벼렸다.
      en: Forged in the tiger's year, month, day and hour.
    part: weapon
    tier: 5
    effects: { weapon: tiger-sword }

  # Hats
  - id: hairnet
    name: { ko: 위생모, en: Hairnet }
    about: { ko: 쓰면 일할 마음이 난다., en: It puts you in a working mood. }
    part: hat
    tier: 1
    effects: { rate: 12 }
  - id: helmet
    name: { ko: 배달 헬멧, en: Delivery helmet }
    about: { ko: 헤드램프가 멀리 비춘다., en: The lamp shows what is coming. }
    part: hat
    tier: 1
    effects: { reach: 20, foresight: 50 }
  - id: straw-hat
    name: { ko: 삿갓, en: Straw hat }
    about: { ko: 눈을 가리니 오히려 잘 보인다., en: With your eyes covered you see more. }
    part: hat
    tier: 2
    effects: { crit: 14 }
  - id: gat
    name: { ko: 선비 갓, en: Scholar's hat }
    about: { ko: 쓰고만 있어도 배우는 것이 있다., en: You learn things just by wearing it. }
    part: hat
    tier: 3
    effects: { exp: 20, damage: 20 }
  - id: sangmo
    name: { ko: 열두 발 상모, en: Ribbon hat }
    about: { ko: 고개만 돌려도 판이 벌어진다., en: Turn your head and it is a festival. }
    part: hat
    tier: 4
    effects: { weapon: drumsticks, rate: 20 }
  - id: gamtu
    name: { ko: 도깨비감투, en: Cap of vanishing }
    about: { ko: 잠깐 없는 사람이 된다., en: For a moment you were never there. }
    part: hat
    tier: 5
    effects: { dashGuard: 150, crit: 25 }

  # Robes
  - id: apron
    name: { ko: 기름 밴 앞치마, en: Greasy apron }
    about: { ko: 불 가까이 가면 안 된다., en: Keep it away from flames. }
    part: robe
    tier: 1
    effects: { burn: 15 }
  - id: rain-cape
    name: { ko: 도롱이, en: Straw rain cape }
    about: { ko: 비도 저주도 천천히 스민다., en: Rain and curses both soak in slowly. }
    part: robe
    tier: 2
    effects: { sluggish: 10 }
  - id: padded-coat
    name: { ko: 롱패딩, en: Long padded coat }
    about: { ko: 느리지만 든든하다., en: "Slow, but it puts weight behind you." }
    part: robe
    tier: 2
    effects: { damage: 35, walk: -8 }
  - id: hemp-shroud
    name: { ko: 삼베옷, en: Hemp shroud }
    about: { ko: 귀신들이 동료인 줄 알고 머뭇거린다., en: "They take you for a colleague, and hesitate." }
    part: robe
    tier: 3
    effects: { dread: 15, damage: 20 }
  - id: winged-robe
    name: { ko: 날개옷, en: Winged robe }
    about: { ko: 나무꾼이 숨겨 둔 것을 찾았다., en: So this is where the woodcutter hid it. }
    part: robe
    tier: 4
    effects: { airJumps: 1, aloft: 50 }
  - id: tiger-skin
    name: { ko: 호피 두루마기, en: Tiger-skin coat }
    about: { ko: 산군 앞에서는 뒤집어 입는다., en: Wear it inside out near the summit. }
    part: robe
    tier: 5
    effects: { damage: 50, giant: 30 }

  # Shoes
  - id: slippers
    name: { ko: 삼선 슬리퍼, en: Kitchen slippers }
    about: { ko: 이걸로 못 가는 데는 없다., en: There is nowhere these have not been. }
    part: shoes
    tier: 1
    effects: { dashRate: 20 }
  - id: straw-shoes
    name: { ko: 짚신, en: Straw sandals }
    about: { ko: 야광귀 발에는 안 맞았다., en: They did not fit the shoe thief. }
    part: shoes
    tier: 1
    effects: { walk: 12, magnet: 50 }
  - id: clogs
    name: { ko: 나막신, en: Wooden clogs }
    about: { ko: 내려설 때 소리가 크다., en: They come down loudly. }
    part: shoes
    tier: 2
    effects: { weapon: stomp }
  - id: flower-shoes
    name: { ko: 꽃신, en: Flowered shoes }
    about: { ko: 물가에 가지런히 놓여 있었다., en: They were side by side at the water's edge. }
    part: shoes
    tier: 3
    effects: { dashRate: 30, chill: 15 }
  - id: iron-shoes
    name: { ko: 무쇠 신, en: Iron shoes }
    about: { ko: 다 닳을 때까지 버틴다., en: Stand your ground until they wear out. }
    part: shoes
    tier: 4
    effects: { poise: 80, shove: 1 }
  - id: cloud-shoes
    name: { ko: 구름신, en: Cloud shoes }
    about: { ko: 땅은 권장 사항이다., en: The ground is only a suggestion. }
    part: shoes
    tier: 5
    effects: { airJumps: 1, dashRate: 45, walk: 10 }

  # Charms
  - id: coupon
    name: { ko: 쿠폰 아홉 장, en: Nine coupons }
    about: { ko: 한 장만 더 모으면 된다., en: Only one more to go. }
    part: charm
    tier: 1
    effects: { rerolls: 1, wisps: 15 }
  - id: pollack
    name: { ko: 명주실 감은 북어, en: Dried pollack }
    about: { ko: 문 위에서 십 년을 노려보았다., en: "Ten years over the door, and it never blinked." }
    part: charm
    tier: 1
    effects: { damage: 15 }
  - id: bells
    name: { ko: 무당 방울, en: Shaman's bells }
    about: { ko: 따라오고 싶어지는 소리., en: A sound that makes things want to follow. }
    part: charm
    tier: 2
    effects: { capture: 2, allyDamage: 25 }
  - id: jujube-seal
    name: { ko: 벼락 맞은 대추나무, en: Lightning-struck jujube }
    about: { ko: 아직 조금 찌릿하다., en: It still tingles. }
    part: charm
    tier: 3
    effects: { chain: 1, damage: 10 }
  - id: fox-bead
    name: { ko: 여우 구슬, en: Fox's bead }
    about: { ko: 삼키지는 않는 편이 좋다., en: Best not swallowed. }
    part: charm
    tier: 4
    effects: { weapon: soul-sparks, crit: 15 }
  - id: dragon-pearl
    name: { ko: 여의주, en: Dragon's pearl }
    about: { ko: 이무기에게는 비밀이다., en: Don't tell the Imugi. }
    part: charm
    tier: 5
    effects: { count: 1, size: 20 }
