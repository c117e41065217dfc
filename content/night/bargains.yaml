# Late in a climb a rank adds little. A bargain multiplies the whole build, and its price changes how the hero must play.
cards:
  - id: sold-the-scooter
    name: { ko: 스쿠터를 팔다, en: Sell the scooter }
    about: { ko: 그 돈으로 큰 솥을 샀다., en: It paid for a bigger pot. }
    rarity: bargain
    effects: { might: 50, dashRate: -35 }
  - id: open-all-night
    name: { ko: 밤샘 영업, en: Open all night }
    about: { ko: 불을 켜 두면 다 온다., en: Leave the light on and they all come. }
    rarity: bargain
    effects: { might: 45, crowd: 20 }
  - id: dine-in-only
    name: { ko: 홀 전용, en: Dine-in only }
    about: { ko: 먹고 싶으면 가까이 오라., en: If they want it they can come and get it. }
    rarity: bargain
    effects: { might: 55, reach: -35 }
  - id: rubber-boots
    name: { ko: 고무장화, en: Rubber boots }
    about: { ko: "미끄러지지도, 빠르지도 않다.", en: You will not slip. Nor will you hurry. }
    rarity: bargain
    effects: { might: 40, walk: -20 }
  - id: pawn-ticket
    name: { ko: 전당표, en: Pawn ticket }
    about: { ko: 앞으로 벌 것을 맡겼다., en: Against everything you are about to earn. }
    rarity: bargain
    effects: { might: 45, wisps: -70 }
  - id: short-temper
    name: { ko: 맞불, en: Short temper }
    about: { ko: 화를 내면 저쪽도 낸다., en: "You lose yours, and they lose theirs." }
    rarity: bargain
    effects: { might: 50, sluggish: -20 }
  - id: fire-insurance
    name: { ko: 화재 보험, en: Fire insurance }
    about: { ko: 약관대로라면 살살 튀겨야 한다., en: The small print says to fry gently. }
    rarity: bargain
    effects: { dashCharges: 1, dashGuard: 120, might: -20 }
  - id: thinner-batter
    name: { ko: 물 탄 반죽, en: Watered batter }
    about: { ko: 남는 것이 많다. 맛은 덜하다., en: "Better margins, worse chicken." }
    rarity: bargain
    effects: { wisps: 120, might: -20 }
