# A union is offered once its weapon has reached `unionRank` and its other half is held. It takes no place.
cards:
  - id: party-platter
    name: { ko: 모둠 한 판, en: Party platter }
    about: { ko: 닭다리가 성벽처럼 돈다., en: A turning wall of drumsticks. }
    rarity: union
    when: { card: family-size }
    effects: { weapon: party-platter }
    transforms: drumsticks
    ranks: 3
  - id: storm
    name: { ko: 뇌우, en: Storm }
    about: { ko: 이제 마른하늘이 아니다., en: It is no longer dry. }
    rarity: union
    when: { card: static }
    effects: { weapon: storm }
    transforms: thunder
    ranks: 3
  - id: grease-fire
    name: { ko: 기름불, en: Grease fire }
    about: { ko: 물을 부으면 안 된다., en: Do not put water on it. }
    rarity: union
    when: { card: hot-sauce }
    effects: { weapon: grease-fire }
    transforms: oil-trail
    ranks: 3
  - id: exorcism
    name: { ko: 큰굿, en: Great rite }
    about: { ko: 부적이 눈보라처럼 날린다., en: A blizzard of yellow paper. }
    rarity: union
    when: { card: salt }
    effects: { weapon: exorcism }
    transforms: talismans
    ranks: 3
  - id: samulnori
    name: { ko: 사물놀이, en: Four drums }
    about: { ko: 온 산이 장단을 탄다., en: The whole mountain keeps time. }
    rarity: union
    when: { card: stomp }
    effects: { weapon: samulnori }
    transforms: gong
    ranks: 3
  - id: bingsu
    name: { ko: 팥빙수, en: Shaved ice }
    about: { ko: 귀신이 싫어하는 것 두 가지를 한 그릇에., en: "Two things that ghosts hate, in one bowl." }
    rarity: union
    when: { card: iced-radish }
    effects: { weapon: bingsu }
    transforms: red-beans
    ranks: 3
  - id: cauldron
    name: { ko: 가마솥, en: Cauldron }
    about: { ko: 뚜껑만 던질 이유가 없었다., en: "Why stop at the lid?" }
    rarity: union
    when: { card: iron-pot }
    effects: { weapon: cauldron }
    transforms: pot-lid
    ranks: 3
  - id: salt-storm
    name: { ko: 소금 폭풍, en: Salt storm }
    about: { ko: 올해 김장은 산 전체다., en: This year we pickle the whole mountain. }
    rarity: union
    when: { card: rush-hour }
    effects: { weapon: salt-storm }
    transforms: salt
    ranks: 3
  - id: geyser
    name: { ko: 콜라 분수, en: Cola geyser }
    about: { ko: 박하사탕을 넣어 보았다., en: Somebody dropped a mint in it. }
    rarity: union
    when: { card: closing-time }
    effects: { weapon: geyser }
    transforms: cola
    ranks: 3
  - id: harvest-moon
    name: { ko: 한가위 달, en: Harvest moon }
    about: { ko: 더도 말고 덜도 말고 이만큼만., en: "No more and no less than this, all year." }
    rarity: union
    when: { card: long-distance }
    effects: { weapon: harvest-moon }
    transforms: moonlight
    ranks: 3
  - id: sword-dance
    name: { ko: 칼춤, en: Sword dance }
    about: { ko: 이제 가만히 있어도 칼이 춘다., en: Now the blades dance whether you do or not. }
    rarity: union
    when: { card: quick-feet }
    effects: { weapon: sword-dance }
    transforms: dash-cut
    ranks: 3
  - id: earthquake
    name: { ko: 지진, en: Earthquake }
    about: { ko: 아랫집에서 올라오겠다., en: The people downstairs will have words. }
    rarity: union
    when: { card: seesaw }
    effects: { weapon: earthquake }
    transforms: stomp
    ranks: 3
  - id: fireworks
    name: { ko: 불꽃놀이, en: Fireworks }
    about: { ko: 개업식 때 남은 것 전부., en: All that was left from opening day. }
    rarity: union
    when: { card: one-more }
    effects: { weapon: fireworks }
    transforms: firecrackers
    ranks: 3
  - id: cannon
    name: { ko: 뻥튀기 대포, en: Puffing cannon }
    about: { ko: 귀 막으라는 말도 이제 안 한다., en: He no longer bothers to shout a warning. }
    rarity: union
    when: { card: feeding-frenzy }
    effects: { weapon: cannon }
    transforms: popcorn
    ranks: 3
  - id: lantern-parade
    name: { ko: 연등 행렬, en: Lantern parade }
    about:
      ko: 누가 죽기를 기다리지 않고 나선다.
      en: They set out without waiting for anyone to fall.
    rarity: union
    when: { card: wishbone }
    effects: { weapon: lantern-parade }
    transforms: soul-sparks
    ranks: 3
  - id: hundred-skewers
    name: { ko: 꼬치 백 개, en: A hundred skewers }
    about: { ko: 단체석에서 추가 주문., en: The big table wants another round. }
    rarity: union
    when: { card: skewer }
    effects: { weapon: hundred-skewers }
    transforms: chopsticks
    ranks: 3
  - id: kite-fight
    name: { ko: 연싸움, en: Kite fight }
    about: { ko: 줄에 사기 가루를 먹였다., en: There is ground glass on the strings. }
    rarity: union
    when: { card: delivery }
    effects: { weapon: kite-fight }
    transforms: kite
    ranks: 3
  - id: whirlwind
    name: { ko: 회오리, en: Whirlwind }
    about: { ko: 칠수록 빨리 돈다., en: "The more you whip it, the worse it gets." }
    rarity: union
    when: { card: marathon }
    effects: { weapon: whirlwind }
    transforms: spinning-top
    ranks: 3
  - id: old-kimchi
    name: { ko: 묵은지, en: Three-year kimchi }
    about: { ko: 뚜껑을 열면 귀신이 운다., en: It makes the dead cry. }
    rarity: union
    when: { card: slow-cooker }
    effects: { weapon: old-kimchi }
    transforms: kimchi-jar
    ranks: 3
  - id: moon-mortar
    name: { ko: 달나라 절구, en: Moon mortar }
    about: { ko: 토끼에게는 빌린 것으로 해 두었다., en: The rabbit thinks it is a loan. }
    rarity: union
    when: { card: double-fry }
    effects: { weapon: moon-mortar }
    transforms: tteok-mallet
    ranks: 3
  - id: half-and-half
    name: { ko: 반반 무 많이, en: Half and half }
    about: { ko: 고를 필요가 없었다., en: You never had to choose. }
    rarity: union
    when: { level: { min: 12 }, all: [{ card: double-fry }, { card: rush-hour }] }
    effects: { count: 1, rate: 25, damage: 25 }
