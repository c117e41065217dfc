# The premises that a backer goes for, in an order that is dealt for each game. Whoever signs has one more outlet.
# `powers` are the player's, for good.
sites:
  - id: school-gate
    name: { ko: 학교 정문 앞, en: The school gate }
    about: { ko: 종이 울리면 3초 만에 줄이 선다., en: The queue forms three seconds after the bell. }
    powers: { crowds: { students: 20 } }
  - id: office-basement
    name: { ko: 빌딩 지하상가, en: The office arcade }
    about: { ko: 야근하는 사람은 멀리 가지 않는다., en: Nobody who works late walks far. }
    powers: { crowds: { workers: 20 } }
  - id: playground
    name: { ko: 놀이터 옆 상가, en: By the playground }
    about: { ko: 조르는 소리가 곧 광고다., en: The pleading does your advertising. }
    powers: { crowds: { families: 20 } }
  - id: trailhead
    name: { ko: 등산로 매표소, en: The ticket hut }
    about: { ko: 올라갈 때 보고 내려올 때 산다., en: "They see it going up, and buy coming down." }
    powers: { crowds: { hikers: 20 } }
  - id: old-crossroads
    name: { ko: 옛 서낭당 자리, en: The old shrine }
    about:
      ko: 세입자가 석 달을 못 넘긴다. 손님은 많았다는데.
      en: "No tenant has lasted three months, though all were busy."
    powers: { modifiers: { lure: 70 } }
  - id: poultry-market
    name: { ko: 닭전 골목 어귀, en: The poultry market }
    about:
      ko: 도매상이 옆집이면 흥정이 짧다.
      en: Haggling is short when the wholesaler lives next door.
    powers: { modifiers: { ingredientPrice: -6 } }
  - id: wedding-hall
    name: { ko: 예식장 뒷문, en: The wedding hall }
    about:
      ko: 총무라는 총무는 다 이 문을 지난다.
      en: Everyone who has ever ordered for sixty uses this door.
    powers: { modifiers: { orderPay: 10 } }
  - id: old-bathhouse
    name: { ko: 문 닫은 목욕탕, en: The old bathhouse }
    about:
      ko: 온탕에 염지를 하면 삼백 마리가 들어간다.
      en: The warm pool will brine three hundred birds.
    powers: { modifiers: { kitchen: 25 } }
  - id: lottery-kiosk
    name: { ko: 복권방 옆 칸, en: The lottery kiosk }
    about: { ko: 1등이 두 번 나온 벽을 같이 쓴다., en: It shares a wall with two jackpots. }
    powers: { modifiers: { dice: 1 } }
  - id: ballpark
    name: { ko: 야구장 3루 쪽, en: The ballpark }
    about: { ko: 이겨도 먹고 져도 먹는다., en: "They eat if they win, and they eat if they lose." }
    powers: { when: { occasion: match }, modifiers: { reach: 25 } }
  - id: bus-shelter
    name: { ko: 종점 대합실, en: The bus terminus }
    about: { ko: 비 오는 날의 막차는 늘 늦는다., en: In bad weather the last bus is always late. }
    powers: { when: { weather: [rain, snow, wind] }, modifiers: { reach: 14 } }
  - id: cinema-foyer
    name: { ko: 극장 매점, en: The cinema foyer }
    about:
      ko: 예고편이 끝나면 이번 주 특선이 나온다.
      en: This week's special runs after the trailers.
    powers: { modifiers: { special: 20 } }
