# A stage's time limit is a clean run's time plus `slack` percent. `mix` is a deck of pattern types.
travelStages:
  - id: incheon
    name: { ko: 인천, en: Incheon }
    appointment: { ko: 인천공항 체크인, en: Check-in at Incheon Airport }
    story:
      ko: 튀김기를 껐는지 보러 두 번 돌아갔다. 꺼져 있었다. 두 번 다 따뜻했다.
      en: You went back twice to check the fryer. It was off, and both times warm.
    arrival:
      ko: 직원이 여권을 보더니 코를 킁킁거린다. "양념 반이시네요."
      en: The clerk takes your passport and sniffs. "Half spicy, half plain?"
    late:
      ko: 카운터 불이 꺼진다. 가방만 혼자 벨트를 타고 들어간다.
      en: The counter goes dark. Your suitcase rides the belt away without you.
    metres: 340
    speed: { min: 23, max: 25 }
    slack: 25
    rest: { min: 14, max: 26 }
    mix: { safe: 1, jump: 2, slide: 2, coinRoute: 1 }
    itemsAt: [66]
    lessons:
      - pattern: hop
        times: 3
        text:
          ko: "낮은 것은 뛰어넘습니다: 왼쪽 클릭 또는 {key.travel.jump}"
          en: "Jump what is low: left click, or {key.travel.jump}"
      - pattern: duck
        times: 3
        text:
          ko: "높은 것은 밑으로: 오른쪽 버튼이나 {key.travel.slide} 키를 누르고 있습니다"
          en: "Slide under what hangs: hold the right button, or {key.travel.slide}"
      - pattern: over-under
        times: 2
        text:
          ko: "점프하고 슬라이딩: 공중에서 미리 눌러도 됩니다"
          en: "Jump, then slide: you can press while still in the air"
      - pattern: under-over
        times: 2
        text:
          ko: "슬라이딩하고 점프: 누운 채로도 뛸 수 있습니다"
          en: "Slide, then jump: no need to stand up first"

  - id: fukuoka
    name: { ko: 후쿠오카, en: Fukuoka }
    appointment: { ko: 라멘 투어 예약, en: The ramen tour }
    story:
      ko: 강가 포장마차에 자리는 여덟 개. 예약자는 아홉 명이라고 한다.
      en: The stall by the river has eight stools. Nine people have booked.
    arrival:
      ko: 마지막 의자에 앉는다. 옆자리는 비었는데 그릇은 줄어든다.
      en: You take the last stool. The one beside it is empty, and its bowl is going down.
    late:
      ko: 포렴 너머로 면 빨아들이는 소리만 들린다.
      en: From behind the curtain comes the sound of eight people slurping.
    metres: 400
    speed: { min: 26, max: 29 }
    slack: 20
    rest: { min: 8, max: 20 }
    mix: { safe: 1, jump: 3, slide: 2, jumpSlide: 1, slideJump: 1, coinRoute: 2 }
    itemsAt: [45]

  - id: osaka
    name: { ko: 오사카, en: Osaka }
    appointment: { ko: 도톤보리 유람선, en: The Dotonbori river boat }
    story:
      ko: 배는 정시에 뜬다. 간판 위의 게가 아까부터 이쪽을 보고 있다.
      en: The boat leaves on the dot. The crab on the signboard has been watching you for a while.
    arrival:
      ko: 갑판에 뛰어오르자 박수가 터진다. 누군가 입에 타코야키를 넣어 준다. 뜨겁다.
      en: You land on deck to applause. Someone posts a takoyaki into your mouth. It is molten.
    late:
      ko: 배가 다리 밑으로 사라진다. 게가 집게를 흔든다.
      en: The boat slips under the bridge. The crab waves.
    metres: 470
    speed: { min: 28, max: 31 }
    slack: 17
    rest: { min: 6, max: 16 }
    mix: { safe: 1, jump: 3, slide: 2, jumpSlide: 2, slideJump: 2, coinRoute: 2, expert: 3 }
    itemsAt: [45]

  - id: tokyo
    name: { ko: 도쿄, en: Tokyo }
    appointment: { ko: 공항행 마지막 열차, en: The last train to the airport }
    story:
      ko: 이 열차는 늦은 적이 없다. 한 번 20초 일찍 떠났다가 사과문을 냈다.
      en: This train has never been late. Once it left twenty seconds early, and apologised in writing.
    arrival:
      ko: 등 뒤에서 문이 닫힌다. 차창에 비친 나는 아직 뛰고 있다.
      en: The doors close behind you. In the window, your reflection is still running.
    late:
      ko: 역무원이 흰 장갑으로 빈 선로를 정중히 가리킨다.
      en: With a white glove, the guard politely points out the empty track.
    metres: 530
    speed: { min: 29, max: 32 }
    slack: 15
    rest: { min: 4, max: 14 }
    mix: { safe: 1, jump: 2, slide: 2, jumpSlide: 2, slideJump: 2, coinRoute: 1, expert: 4 }
    itemsAt: [35, 70]

  - id: beijing
    name: { ko: 베이징, en: Beijing }
    appointment: { ko: 오리구이 화덕 여는 시간, en: The opening of the duck oven }
    story:
      ko: 삼백 년 된 화덕은 하루 한 번 열린다. 불은 한 번도 꺼진 적이 없다.
      en: The oven is three hundred years old and opens once a day. Its fire has never gone out.
    arrival:
      ko: 껍질 부서지는 소리에 직업적인 질투가 인다.
      en: The skin shatters like glass. You feel a stab of professional jealousy.
    late:
      ko: 남은 것은 전병 한 장과 파 두 줄기다.
      en: All that is left is one pancake and two spring onions.
    metres: 590
    speed: { min: 30, max: 34 }
    slack: 13
    rest: { min: 4, max: 12 }
    mix: { safe: 1, jump: 4, slide: 1, jumpSlide: 2, slideJump: 1, coinRoute: 1, expert: 6 }
    itemsAt: [35, 70]

  - id: sichuan
    name: { ko: 사천, en: Sichuan }
    appointment: { ko: 판다 아침밥 시간, en: Breakfast with the pandas }
    story:
      ko: 판다는 아침을 먹고 나면 저녁까지 잔다. 부러운 영업시간이다.
      en: After breakfast the pandas sleep until dinner. You envy their opening hours.
    arrival:
      ko: 판다가 대나무를 내려놓고 내 소매 냄새를 오래 맡는다.
      en: A panda puts down its bamboo and takes a long, thoughtful sniff of your sleeve.
    late:
      ko: 흑백의 엉덩이 여섯 개가 나란히 자고 있다.
      en: Six black and white bottoms, in a row, asleep.
    metres: 640
    speed: { min: 31, max: 34 }
    slack: 11
    rest: { min: 2, max: 10 }
    mix: { safe: 1, jump: 1, slide: 3, jumpSlide: 2, slideJump: 3, coinRoute: 1, expert: 8 }
    itemsAt: [35, 70]

  - id: hong-kong
    name: { ko: 홍콩, en: Hong Kong }
    appointment: { ko: 항구를 건너는 막배, en: The last ferry across the harbour }
    story:
      ko: 여덟 시면 빌딩마다 불이 춤춘다. 그걸 볼 자리는 배 위뿐이다.
      en: At eight the towers start to dance. The only seat worth having is on the water.
    arrival:
      ko: 뱃사공이 머릿수를 세더니 표를 두 장 끊는다. 나는 혼자 왔다.
      en: The deckhand counts heads and tears off two tickets. You came alone.
    late:
      ko: 발판이 올라간다. 야경은 여기서도 보이지만 기둥이 가린다.
      en: Up goes the gangway. You can see the lights from here too, behind a pillar.
    metres: 690
    speed: { min: 33, max: 35 }
    slack: 9
    rest: { min: 2, max: 8 }
    mix: { safe: 1, jump: 2, slide: 2, jumpSlide: 2, slideJump: 2, coinRoute: 2, expert: 9 }
    itemsAt: [35, 70]

  - id: los-angeles
    name: { ko: LA, en: Los Angeles }
    appointment: { ko: 엑스트라 촬영 집합, en: Call time for the extras }
    story:
      ko: 맡은 역은 '도망치는 행인 4'. 연습은 충분히 했다.
      en: Your part is Fleeing Pedestrian No. 4. You have been rehearsing for weeks.
    arrival:
      ko: 감독이 벌떡 일어난다. "그거야, 그 표정!" 아직 카메라는 돌지 않았다.
      en: The director leaps up. "That's it! That face!" They have not started filming.
    late:
      ko: 행인 5가 승진했다.
      en: Fleeing Pedestrian No. 5 has been promoted.
    metres: 720
    speed: { min: 33, max: 36 }
    slack: 8
    rest: { min: 0, max: 8 }
    mix: { safe: 1, jump: 3, slide: 1, jumpSlide: 2, slideJump: 2, coinRoute: 1, expert: 9 }
    itemsAt: [35, 70]

  - id: orlando
    name: { ko: 올랜도, en: Orlando }
    appointment: { ko: 성 앞 불꽃놀이, en: Fireworks at the castle }
    story:
      ko: 모든 줄이 두 시간짜리다. 줄이 없는 곳은 악어가 있는 길뿐이다.
      en: Every queue is two hours long. The only path without one has alligators on it.
    arrival:
      ko: 첫 불꽃이 터진다. 기름에 반죽 넣는 소리와 똑같다. 매장이 조금 그립다.
      en: The first rocket bursts. It sounds just like batter hitting oil, and you miss the shop a little.
    late:
      ko: 연기와 팝콘 냄새, 잠든 아이를 업은 사람들이 마주 온다.
      en: Smoke, cold popcorn, and a tide of parents carrying sleeping children the other way.
    metres: 760
    speed: { min: 34, max: 37 }
    slack: 6
    rest: { min: 0, max: 6 }
    mix: { safe: 1, jump: 2, slide: 1, jumpSlide: 2, slideJump: 2, coinRoute: 3, expert: 8 }
    itemsAt: [35, 70]

  - id: new-york
    name: { ko: 뉴욕, en: New York }
    appointment: { ko: 브로드웨이 개막 시간, en: Curtain up on Broadway }
    story:
      ko: 막이 오르면 아무도 들여보내지 않는다. 택시는 걷는 것보다 느리다.
      en: Nobody is seated once the curtain is up. The cabs are slower than walking.
    arrival:
      ko: 불이 꺼지는 순간 자리에 앉는다. 그리고 여행 내내 못 잔 잠을 잔다.
      en: You sit down as the lights dim, and have the best sleep of the whole trip.
    late:
      ko: 닫힌 문 너머로 서곡이 들린다. 좋은 공연인 것 같다.
      en: You can hear the overture through the doors. It sounds like a good show.
    metres: 820
    speed: { min: 35, max: 37 }
    slack: 5
    rest: { min: 0, max: 2 }
    mix: { safe: 1, jump: 2, slide: 1, jumpSlide: 2, slideJump: 2, coinRoute: 1, expert: 6 }
    itemsAt: [30, 65]
