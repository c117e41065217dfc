# What each recruit is like on a day shift. `modifiers` hold while it works; `daily` happens at closing.
quirks:
  - id: ghost-fire
    name: { ko: 불 조절, en: Steady flame }
    about: { ko: 기름 온도가 한 번도 안 떨어진다. 튀김기는 고생한다., en: The oil never cools. The fryer suffers. }
    modifiers: { quality: 3 }
    daily: { fryer: -1 }
  - id: broom
    name: { ko: 쉬지 않는 비질, en: Sweeps up }
    about: { ko: 바닥은 빛나고 손님은 발을 들고 먹는다., en: The floor shines. Customers eat with their feet up. }
    modifiers: { service: -4 }
    daily: { hygiene: 3 }
  - id: egg-ghost
    name: { ko: 구경거리, en: A sight to see }
    about: { ko: 다들 보러 온다. 인사는 못 한다., en: Everyone comes to look. It cannot say hello. }
    modifiers: { ads: 25000, service: -4 }
  - id: imp
    name: { ko: 금 나와라 뚝딱, en: Magic club }
    about: { ko: 방망이로 잔돈을 만든다. 가끔 벽도 친다., en: "His club makes small change, and dents." }
    modifiers: { income: 25000, wear: 20 }
  - id: shoe-thief
    name: { ko: 남의 신 배달, en: Borrowed shoes }
    about: { ko: 배달이 번개 같다. 단골들이 맨발로 돌아간다., en: Lightning deliveries. Regulars go home barefoot. }
    modifiers: { reach: 4, service: -6 }
  - id: water-ghost
    name: { ko: 설거지 귀신, en: Does the dishes }
    about: { ko: 그릇이 닳지도 않고 깨끗하다. 가게가 좀 눅눅하다., en: Nothing stays dirty. The place is a little damp. }
    modifiers: { wear: -30, quality: -1 }
  - id: toad
    name: { ko: 헌 집 새 집, en: Talks property }
    about: { ko: 건물주와 말이 통한다. 통로를 다 막고 앉는다., en: Gets on with the landlord. Blocks the kitchen door. }
    modifiers: { rent: -10, kitchen: -7 }
  - id: snail-bride
    name: { ko: 몰래 하는 살림, en: Works unseen }
    about: { ko: 돌아보면 다 되어 있다. 보는 앞에서는 느리다., en: "Turn round and it is done. Watch, and it is not." }
    modifiers: { fatigue: -25, kitchen: -3 }
  - id: gangsi
    name: { ko: 쟁반 여섯 개, en: Six trays at once }
    about: { ko: 엄청나게 나른다. 뛸 때마다 조금씩 흘린다., en: "Carries a great deal, and spills some at each hop." }
    modifiers: { kitchen: 10 }
    daily: { hygiene: -1 }
  - id: maiden
    name: { ko: 사연 들어주기, en: A good listener }
    about: { ko: 손님이 울다가 단골이 된다. 사장도 가끔 운다., en: Customers weep and come back. Sometimes you weep too. }
    modifiers: { service: 18 }
    daily: { happiness: -1 }
  - id: crow
    name: { ko: 공중 전단, en: Air mail }
    about: { ko: 전단지를 물고 날아간다. 깃털은 두고 간다., en: Flies off with the flyers. Leaves the feathers. }
    daily: { awareness: 45, hygiene: -1 }
  - id: fire-dog
    name: { ko: 직화, en: Flame-grilled }
    about: { ko: 입김 한 번에 불맛이 난다. 한 마리는 제 몫이다., en: One breath and it tastes of fire. One bird is his. }
    modifiers: { quality: 4 }
    daily: { stock: -1 }
  - id: reaper
    name: { ko: 틀림없는 장부, en: Perfect records }
    about: { ko: 실수가 없다. 손님들이 자기 이름을 찾아본다., en: He makes no mistakes. Customers look for their names. }
    modifiers: { checks: 8, reach: -1 }
