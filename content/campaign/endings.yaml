eventRules:
  quietUpTo: 20 # a day with no other event has a daily one on a roll over this

# Of the endings whose result and condition fit, the one with the highest priority is told.
endings:
  - id: last-light
    result: won
    title: { ko: 마지막까지 켜진 불, en: The last light on }
    text:
      ko: 산밑동에서 치킨이라고 하면 이제 이 집이다. 간판 불을 끄려는데 산 쪽에서 주문이 하나 더 들어온다. {owner}은(는) 앞치마를 다시 맨다.
      en: In Foothill, "chicken" now means this shop. As the sign goes off, one more order comes in from up the mountain. {owner} ties the apron again.
  - id: chain-of-lights
    result: won
    when: { branches: { min: 2 } }
    priority: 1
    title: { ko: 산에서도 보이는 간판들, en: Signs you can see from the summit }
    text:
      ko: 꼭대기에서 내려다보면 같은 간판이 여러 개 켜져 있다고 한다. 누가 밤에 거기서 내려다봤는지는 묻지 않기로 했다.
      en: They say that from the summit you can count your signs across the town. You have decided not to ask who is up there at night, counting.
  - id: still-frying
    result: survived
    title: { ko: 그래도 영업 중, en: Still frying }
    text:
      ko: 일등은 남의 몫이었다. 그래도 기름은 뜨겁고 문은 열려 있다. 이 골목에서 일 년을 버틴 가게는 많지 않다.
      en: First place went to someone else. But the oil is hot and the door is open, and not many shops in this lane see a second spring.
  - id: everybodys-table
    result: survived
    when: { regulars: { min: 35 } }
    priority: 1
    title: { ko: 늘 앉던 자리, en: The usual table }
    text:
      ko: 매출로는 졌다. 그런데 일주년 날, 부르지도 않은 단골들이 케이크를 들고 왔다. 초가 하나 더 꽂혀 있는 까닭은 아무도 모른다.
      en: You lost on revenue. But on the anniversary the regulars came unasked, with a cake. Nobody knows who added the extra candle.
  - id: to-let
    result: bankrupt
    title: { ko: 임대 문의, en: To let }
    text:
      ko: 건물주가 유리문에 종이를 붙인다. 테이프 자국이 여러 겹이다. 그날 밤 산에서 내려온 무언가가 닫힌 문 앞에 한참 서 있었다.
      en: The landlord tapes a notice to the door, over the marks of older tape. That night something comes down the mountain and stands outside for a long time.
