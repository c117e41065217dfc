# Callers between antes. Each offers a legendary catalyst, for a gamble or a sacrifice.
labVisitors:
  - id: dokkaebi
    name: { ko: 내기 좋아하는 도깨비, en: A dokkaebi who likes a bet }
    text:
      ko: 구석의 빗자루가 일어서더니 주사위를 꺼낸다. "가진 돈 다 걸어. 나는 이걸 걸지."
      en: The broom in the corner stands up and produces dice. "All your money. Against this."
    chance: 50
    takes: { money: { percent: 100, least: 8 } }
    success:
      ko: 도깨비는 한참 주사위를 노려보다가 도로 빗자루가 된다.
      en: "It glares at the dice for a while, then goes back to being a broom."
    failure:
      ko: 웃음소리가 산으로 올라간다. 빗자루도 없어졌다.
      en: Laughter goes away up the mountain. So does your broom.
  - id: collector
    name: { ko: 검은 갓을 쓴 손님, en: A guest in a black hat }
    text:
      ko: 손님은 명부를 넘기다가 선반을 본다. "오늘은 사람 말고 저것들을 데려가겠소. 빈손으로 두지는 않으리다."
      en: He leafs through a register, then looks at your shelf. "Tonight I will take those instead of a person. I do not leave a house empty-handed."
    takes: { catalysts: 2 }
    success:
      ko: 이름 둘에 줄이 그어진다. 내 이름은 그 바로 아래였다.
      en: He strikes out two names. Yours was the next one down.
  - id: fox
    name: { ko: 그림자가 긴 여인, en: A woman with a long shadow }
    text:
      ko: 여인은 병을 하나씩 열어 냄새를 맡는다. "두 병만 마실게요. 입에 맞으면 값을 치르죠."
      en: She uncorks your vials one by one and sniffs. "I will drink just two. If I like them, I will pay."
    chance: 65
    takes: { vials: 2 }
    success:
      ko: 여인이 입가를 닦는다. 문틈으로 꼬리 같은 것이 한참 빠져나간다.
      en: She dabs her mouth. Something like a tail takes a long time to follow her out.
    failure:
      ko: '"싱겁네요." 탁자에는 나뭇잎 두 장만 남았다.'
      en: '"Needs salt." She leaves two leaves on the table.'
  - id: kitchen-god
    name: { ko: 부뚜막의 조왕신, en: The god of the stove }
    text:
      ko: 튀김기 뒤에서 목소리가 난다. "좋은 걸 주마. 대신 이제부터는 내 입맛에 맞춰야 한다."
      en: A voice comes from behind the fryer. "I have something good for you. But from now on you cook to my standards."
    takes: { changes: { target: 60 } }
    success:
      ko: 불꽃이 한 번 고개를 끄덕인다. 누가 계속 지켜보는 기분이다.
      en: The pilot light nods once. You feel supervised.
