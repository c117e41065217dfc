cards:
  # Weapons. A further rank makes one stronger.
  - id: talismans
    name: { ko: 노란 부적, en: Yellow talismans }
    about: { ko: 알아서 귀신을 찾아간다., en: They know the way to a ghost. }
    ranks: 5
    effects: { weapon: talismans }
  - id: drumsticks
    name: { ko: 닭다리 돌리기, en: Circling drumsticks }
    about:
      ko: 몸 둘레를 돈다. 귀신도 다리부터 집는다.
      en: They circle you. Even ghosts reach for the legs first.
    ranks: 5
    effects: { weapon: drumsticks }
  - id: pot-lid
    name: { ko: 솥뚜껑, en: Pot lid }
    about: { ko: "갈 때 한 번, 올 때 한 번.", en: "Once going, once coming back." }
    ranks: 5
    effects: { weapon: pot-lid }
  - id: red-beans
    name: { ko: 동지 팥, en: Solstice beans }
    about: { ko: 사방에 뿌린다. 할머니 말이 맞았다., en: Scattered all round. Grandmother was right. }
    ranks: 5
    effects: { weapon: red-beans }
  - id: thunder
    name: { ko: 마른벼락, en: Dry thunder }
    about: { ko: "멀리 있어도, 숨어 있어도 맞는다.", en: Neither distance nor a shell is any help. }
    ranks: 5
    effects: { weapon: thunder }
  - id: salt
    name: { ko: 굵은소금, en: Coarse salt }
    about: { ko: 하늘에서 간을 맞춘다., en: "Seasoning, from above." }
    ranks: 5
    effects: { weapon: salt }
  - id: gong
    name: { ko: 징, en: Gong }
    about:
      { ko: 가까운 것은 밀어내고 날아오는 것은 떨군다., en: "It clears a little room, and the air in it." }
    ranks: 5
    effects: { weapon: gong }
  - id: oil-trail
    name: { ko: 새는 기름통, en: Leaky oil can }
    about: { ko: 지나온 자리가 끈적해진다., en: Wherever you have been is sticky. }
    ranks: 5
    effects: { weapon: oil-trail }
  - id: cola
    name: { ko: 흔든 콜라, en: Shaken cola }
    about: { ko: 땅을 타고 줄줄이 쓸어 간다., en: "It runs along the ground, through the whole queue." }
    ranks: 5
    effects: { weapon: cola }
  - id: moonlight
    name: { ko: 달빛 한 줄, en: A line of moonlight }
    about: { ko: 한 줄에 선 것은 모두 꿰뚫는다., en: It goes through everything in a row. }
    ranks: 5
    rarity: rare
    effects: { weapon: moonlight }
  - id: dash-cut
    name: { ko: 스쳐 베기, en: Passing cut }
    about: { ko: 도망치는 김에 벤다., en: Since you were leaving anyway. }
    ranks: 5
    effects: { weapon: dash-cut }
  - id: stomp
    name: { ko: 지신밟기, en: Earth-treading }
    about: { ko: 내려설 때마다 땅이 대답한다., en: The ground answers each time you land. }
    ranks: 5
    effects: { weapon: stomp }
  - id: firecrackers
    name: { ko: 주머니 폭죽, en: Pocket firecrackers }
    about: { ko: 뛸 때마다 몇 개씩 빠진다., en: A few fall out whenever you jump. }
    ranks: 5
    effects: { weapon: firecrackers }
  - id: popcorn
    name: { ko: 뻥이요, en: Stand back! }
    about:
      { ko: "쓰러진 것이 터지고, 그 옆도 터진다.", en: "The fallen go off, and then their neighbours do." }
    ranks: 5
    rarity: rare
    effects: { weapon: popcorn }
  - id: soul-sparks
    name: { ko: 혼불, en: Soul sparks }
    about: { ko: 쓰러진 것이 다음 차례를 알려 준다., en: The fallen point out who is next. }
    ranks: 5
    rarity: rare
    effects: { weapon: soul-sparks }

  - id: chopsticks
    name: { ko: 쇠젓가락, en: Steel chopsticks }
    about: { ko: 짝이 안 맞는 것부터 던진다., en: The odd ones go first. }
    ranks: 5
    effects: { weapon: chopsticks }
  - id: kite
    name: { ko: 방패연, en: Shield kite }
    about:
      ko: 멀찍이 돌며 날아오는 떼를 긁는다.
      en: It wheels far out, where the swarms come in.
    ranks: 5
    effects: { weapon: kite }
  - id: spinning-top
    name: { ko: 팽이, en: Spinning top }
    about: { ko: 느릿느릿 갔다가 느릿느릿 온다., en: "It is in no hurry, either way." }
    ranks: 5
    effects: { weapon: spinning-top }
  - id: kimchi-jar
    name: { ko: 김칫독, en: Kimchi jar }
    about: { ko: 겨우내 참았던 것이 터진다., en: It has been holding that in all winter. }
    ranks: 5
    effects: { weapon: kimchi-jar }
  - id: tteok-mallet
    name: { ko: 떡메, en: Rice-cake mallet }
    about: { ko: "한 번에 한 놈, 아주 차지게.", en: "Slow, close and thorough." }
    ranks: 5
    effects: { weapon: tteok-mallet }
  # What every weapon does
  - id: double-fry
    name: { ko: 두 번 튀기기, en: Fried twice }
    about: { ko: 바삭함은 힘이다., en: Crispness is strength. }
    ranks: 5
    effects: { damage: 25 }
  - id: rush-hour
    name: { ko: 주문 폭주, en: Rush hour }
    about: { ko: 손이 생각보다 먼저 움직인다., en: Your hands get there before you do. }
    ranks: 5
    effects: { rate: 18 }
  - id: one-more
    name: { ko: 한 마리 더, en: "Buy one, get one" }
    about: { ko: 남는 것은 없지만 기분은 좋다., en: "There is no profit in it, but it feels good." }
    ranks: 3
    rarity: rare
    effects: { count: 1, damage: -10 }
  - id: skewer
    name: { ko: 꼬치, en: Skewer }
    about: { ko: "하나 꿰고, 또 하나 꿴다.", en: "One, and then the one behind it." }
    ranks: 4
    effects: { pierce: 1, damage: 8 }
  - id: family-size
    name: { ko: 곱빼기, en: Family size }
    about: { ko: 같은 값에 더 크게., en: "Bigger, for the same money." }
    ranks: 4
    effects: { size: 25, damage: 8 }
  - id: delivery
    name: { ko: 배달 가능 지역, en: Delivery area }
    about: { ko: 산꼭대기도 갑니다., en: "Yes, we go that far." }
    ranks: 3
    effects: { reach: 25, rate: 6 }
  - id: wishbone
    name: { ko: 급소, en: Wishbone }
    about: { ko: 닭을 천 마리 손질하면 보인다., en: "After a thousand chickens, you know where it snaps." }
    ranks: 5
    effects: { crit: 14 }
  - id: hot-sauce
    name: { ko: 불닭 양념, en: Fire sauce }
    about: { ko: 맞을 때보다 그다음이 더 맵다., en: It is the afterwards that hurts. }
    ranks: 4
    effects: { burn: 25 }
  - id: iced-radish
    name: { ko: 살얼음 동치미, en: Iced radish broth }
    about: { ko: 속까지 시려 걸음이 느려진다., en: Cold enough to slow the dead. }
    ranks: 3
    effects: { chill: 18, damage: 6 }
  - id: static
    name: { ko: 정전기, en: Static }
    about: { ko: 옆에 선 것까지 따끔하다., en: Whoever is standing next to it gets some too. }
    ranks: 3
    rarity: rare
    effects: { chain: 1 }
  - id: regulars
    name: { ko: 단골 주소, en: Known address }
    about: { ko: 던지면 알아서 찾아간다., en: Throw it anywhere. It knows the house. }
    ranks: 1
    rarity: rare
    effects: { homing: 1, reach: 15 }
  - id: closing-time
    name: { ko: 영업 끝났습니다, en: We're closed }
    about: { ko: 문밖으로 정중히 민다., en: A polite push towards the door. }
    ranks: 3
    effects: { shove: 1, near: 20 }
  - id: last-order
    name: { ko: 마지막 주문, en: Last orders }
    about: { ko: 거의 끝난 것은 끝난 것이다., en: Nearly finished is finished. }
    ranks: 2
    rarity: rare
    effects: { execute: 14 }
  - id: big-order
    name: { ko: 단체 주문, en: Banquet order }
    about: { ko: 큰 손님일수록 힘이 난다., en: "The bigger the customer, the better you work." }
    ranks: 3
    effects: { giant: 35 }
  - id: fanning
    name: { ko: 부채질, en: Fanning the flames }
    about: { ko: 불난 데에 한다., en: For what is already alight. }
    ranks: 3
    when: { card: hot-sauce }
    effects: { kindle: 45 }
  - id: ice-pick
    name: { ko: 얼음송곳, en: Ice pick }
    about: { ko: 언 것은 잘 깨진다., en: Cold things crack. }
    ranks: 3
    when: { card: iced-radish }
    effects: { shatter: 45 }

  # How you move
  - id: patience
    name: { ko: 뜸 들이기, en: Let it rest }
    about: { ko: 가만히 서 있으면 맛이 든다., en: Good things come to those who stand still. }
    ranks: 3
    effects: { poise: 55 }
  - id: seesaw
    name: { ko: 널뛰기, en: Seesaw }
    about: { ko: 담 너머가 보일 때 던진다., en: Throw when you can see over the wall. }
    ranks: 3
    effects: { aloft: 55, spring: 4 }
  - id: cloud-step
    name: { ko: 구름 밟기, en: Cloud step }
    about: { ko: 허공에도 디딜 데가 있다., en: "There is a stair there, if you don't look." }
    ranks: 2
    rarity: rare
    effects: { airJumps: 1 }
  - id: quick-feet
    name: { ko: 총알 배달, en: Express delivery }
    about: { ko: 식기 전에 간다., en: There before it cools. }
    ranks: 3
    effects: { walk: 12, dashRate: 20 }
  - id: shrink-earth
    name: { ko: 축지법, en: Folding the road }
    about: { ko: 하나 쓰러뜨릴 때마다 길이 접힌다., en: Each one you fell takes a tuck in the road. }
    ranks: 2
    effects: { dashRefund: 350, dashGuard: 50 }
  - id: thick-air
    name: { ko: 밤안개, en: Night fog }
    about: { ko: 날아오는 것들이 안개에 젖어 무거워진다., en: Whatever flies at you gets damp and heavy. }
    ranks: 2
    effects: { sluggish: 12 }
  - id: tip-jar
    name: { ko: 복전함, en: Offering box }
    about: { ko: 혼불이 제 발로 들어온다., en: The wisps let themselves in. }
    ranks: 2
    effects: { magnet: 80, wisps: 25, exp: 8 }
  - id: staff-meal
    name: { ko: 회식, en: Staff dinner }
    about: { ko: 먹인 만큼 싸운다., en: They fight as well as they eat. }
    ranks: 3
    when: { party: true }
    effects: { allyDamage: 25, allyGuard: 20 }
