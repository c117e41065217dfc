# The words in and around the shop's picture.
messages:
  picture.sign: { ko: 심야통닭, en: MIDNIGHT FRYER }
  picture.left.price: { ko: 비싸다!, en: Too dear! }
  picture.left.kitchen: { ko: 못 기다려!, en: Too slow! }
  picture.left.stock: { ko: 다 팔렸대!, en: Sold out! }
  picture.left.shut: { ko: 닫았네, en: Shut? }
  picture.tally.served: { ko: 사 간 손님, en: Served }
  picture.tally.price: { ko: 비싸서 감, en: Too dear }
  picture.tally.kitchen: { ko: 주방이 밀림, en: Kitchen full }
  picture.tally.stock: { ko: 재고가 떨어짐, en: Sold out }
  picture.tally.shut: { ko: 문이 닫힘, en: Door shut }
  picture.trade: { ko: "{day}일째 장사", en: "Day {day}: open for trade" }
  picture.trade-days: { ko: "{from}~{to}일째 장사", en: "Days {from} to {to}: open for trade" }
  picture.skip: { ko: 건너뛰기, en: skip }
  picture.trade.help:
    ko: 한 사람이 손님 여럿을 나타냅니다. 그냥 돌아가는 손님 머리 위에 이유가 뜹니다. 아무 키나 누르면 건너뜁니다.
    en: Each figure stands for several customers. A sign over those who leave says why. Any key skips it.
  picture.tally.boxes: { ko: 단체 주문 포장, en: Packed for orders }
  picture.tally.takings: { ko: 매출, en: Takings }
  picture.tally.regulars-came: { ko: 다녀간 단골, en: Regulars served }
  picture.tally.regulars-won: { ko: 새 단골, en: New regulars }
  picture.tally.regulars-lost: { ko: 떠난 단골, en: Regulars lost }
