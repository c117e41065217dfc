# `cash` is percent of the usual start, and `backers` of the pace at which a rival's backer opens outlets, and of what they give.
# `yours` and `rivals` are modifiers that hold all year.
difficulties:
  - id: easy
    name: { ko: 순한맛, en: Mild }
    about:
      ko: 건물주가 너그럽고 주사위도 편을 들어 준다. 이야기를 보기에 좋다.
      en: A soft-hearted landlord and friendly dice. Good for seeing the story.
    cash: 160
    backers: 30
    yours: { rent: -20, checks: 10, reach: 50, kitchen: 20, ads: 60000 }
    rivals: { quality: -6, reach: -40, kitchen: -25, rent: -60, ads: -80000 }
  - id: normal
    name: { ko: 보통맛, en: Medium }
    about:
      ko: 부지런하면 버틴다. 1위를 하려면 머리를 써야 한다.
      en: Hard work keeps the door open. Coming first takes thought.
  - id: hard
    name: { ko: 매운맛, en: Hot }
    about:
      ko: 밑천은 얇고 경쟁자는 닭을 잘 튀긴다.
      en: "Thin savings, and rivals who really can fry."
    cash: 60
    backers: 115
    yours: { rent: 10, checks: -5 }
    rivals: { quality: 6 }
