# What is said of each new part of the game, on the morning that it arrives.
messages:
  introduction.new: { ko: 새로 생김, en: new }
  introduction.special: { ko: 이번 주 특선, en: The special }
  introduction.special.about:
    ko: "특선은 공짜로 고르고, 그 맛이 당기는 손님을 불러옵니다. 같은 맛을 두 주 내리 내면 손님이 물립니다."
    en: "A special is free to choose, and brings in those who crave it. They tire of a flavour after a week."
  introduction.orders: { ko: 단체 주문, en: Orders }
  introduction.orders.about:
    ko: "받을 주문을 게시판에서 고르세요. 맛을 정한 주문은 특선이 그 맛이어야 합니다. 주문은 이틀 동안 주방을 쓰고, 받지 않으면 경쟁자의 매출이 됩니다."
    en: "Tick the ones that you want on the board. One that names a flavour needs it in your special. Each uses the kitchen for two days, and any that you leave goes to a rival."
  introduction.fittings: { ko: 설비, en: Fittings }
  introduction.fittings.about:
    ko: "남는 돈은 설비에 쓰세요. 한 번 들이면 날마다 일하고, 사기 전에 얼마를 더 벌지 보여 줍니다. 가게는 이렇게 큽니다."
    en: "This is where spare cash goes, and how a shop grows. A fitting works every day, and shows what it would earn before you buy it."
  introduction.dice: { ko: 이번 주의 주사위, en: The week's dice }
  introduction.dice.about:
    ko: "특선과 주문을 고른 뒤 주사위 탭(Tab)에서 쓰세요. 높은 눈은 하루 손님을 늘리고, 낮은 눈은 판정을 통과합니다. 일요일 밤에 사라집니다."
    en: "Choose the special and orders, then Tab to Dice and spend them. A high die swells a day's crowd, and a low one passes a check. They are gone on Sunday night."
  introduction.rivalry: { ko: 경쟁자, en: Rivals }
  introduction.rivalry.about:
    ko: "경쟁자는 다음 수를 미리 알립니다. 게시판의 경쟁자 탭(Tab)에서 그 수를 보고 망칠 수 있습니다."
    en: "A rival gives notice of each move. Tab to the board's Rivals page to see it coming, and to spoil it."
  introduction.traditions: { ko: 전통, en: Traditions }
  introduction.traditions.about:
    ko: "주사위 탭에서 전통이 바라는 범위마다 주사위를 하나씩 놓으세요. 놓은 주사위는 다음 주에도 남습니다."
    en: "On the Dice page, give a tradition one die in each of its ranges. Those dice stay from week to week."
  introduction.sites: { ko: "분점 자리", en: "Sites" }
  introduction.sites.about:
    ko: "투자자가 가장 잘나가는 경쟁자에게 몇 주마다 분점을 내 줍니다. 그때마다 그 집 본점 손님도 크게 늘어나니, 가만히 있으면 뒤처집니다. 게시판에서 건물주에게 주사위를 주고 먼저 계약하면 그 자리는 우리 것이 됩니다."
    en: "Every few weeks a backer buys the leading rival an outlet, and a much bigger trade at its first shop with it. A shop that stands still falls behind. Give the landlord your dice on the board and sign first, and the site is yours."
  introduction.adverts: { ko: 광고 갱신, en: Adverts }
  introduction.adverts.about:
    ko: "게시판에서 고른 광고는 끝날 때마다 저절로 갱신됩니다. 이익을 내주고 매출을 사는 일이니, 주방에 여유가 있을 때 하세요."
    en: "The board can renew an advert whenever it runs out. Adverts trade profit for takings, so wait until the kitchen has room."
