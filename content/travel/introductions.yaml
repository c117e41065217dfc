# What a newcomer to Travel is told of each idea, as the screen gains it.
messages:
  idea.trip.run:
    ko: "시간 안에 깃발까지 달리세요."
    en: "Reach the flag before the time is up."
  idea.trip.pack:
    ko: 떠나기 전에 짐을 쌀 수 있습니다. 값은 여행사가 냅니다.
    en: You can pack a bag before you run. The travel agent pays.
  idea.trip.souvenirs:
    ko: 도시마다 냉장고에 붙일 기념품을 하나 가져옵니다.
    en: Each city gives you a souvenir for the fridge at home.
  idea.trip.challenges:
    ko: 도시마다 도전 과제(☆)가 하나 있습니다. 해내면 기념품을 하나 더 받습니다.
    en: Each city has a challenge (☆). Meet it for a second souvenir.
  idea.trip.pace:
    ko: 점수 아래 줄은 무엇으로 빨라졌고 어디서 시간을 잃었는지를 보여 줍니다.
    en: The lines under the score say what made you quick, and what cost you time.
  idea.trip.score:
    ko: 일찍 닿고 마일리지를 많이 모을수록 점수가 높습니다.
    en: Your score comes from arriving early, and from the mileage that you pick up.
  idea.trip.splits:
    ko: 구간 기록은 길의 4분의 1마다 잰 시간입니다. 다시 달리면 전과 견주어 줍니다.
    en: Splits are your times at each quarter of the road. Run it again, and they are compared.
  idea.trip.miles:
    ko: 길에서 모은 마일리지를 여기서 마일로 씁니다.
    en: The mileage that you picked up is spent here, as miles.
  idea.trip.tiers:
    ko: 한 나라 안에서는 도시를 지날 때마다 더 좋은 물건이 들어옵니다.
    en: With each city of a country, better goods come in.
  idea.trip.days:
    ko: 다녀온 도시를 고르면 그 도시만 다시 달릴 수 있습니다.
    en: Choose a city that you have cleared, to run it again by itself.
  idea.trip.trials:
    ko: 다녀온 도시에는 타임 트라이얼도 있습니다. 빠르면 메달을 받습니다.
    en: A city that you have cleared also has a time trial, with medals.
  idea.trip.world:
    ko: 목록 아래의 세계 일주는 끝이 없는 길입니다.
    en: The world tour, down the list, is a road without an end.
