# A stage's time limit is a clean run's time plus `slack` percent. `pace` is the most km/h that can be earned.
# `mix` is a deck of pattern types.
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
    knack:
      ko: 아슬아슬하게 피할수록 빨라집니다.
      en: The later you dodge, the faster you go.
    speed: { min: 23, max: 24 }
    pace: 6
    gains: 200
    slack: 25
    rest: { min: 14, max: 26 }
    mix: { safe: 1, jump: 3, slide: 2, slideJump: 1, coinRoute: 1 }
    itemsAt: [66]
    lessons:
      - pattern: hop
        times: 3
        safe: true
        text:
          ko: "낮은 것은 뛰어넘습니다: 왼쪽 클릭 또는 {key.travel.jump}"
          en: "Jump what is low: left click, or {key.travel.jump}"
      - pattern: duck
        times: 3
        safe: true
        text:
          ko: "높은 것은 밑으로: 오른쪽 버튼이나 {key.travel.slide} 키를 누르고 계세요"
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
      - pattern: close-shave
        times: 1
        safe: true
        text:
          ko: "마지막 순간에 뛰면 페이스가 붙습니다"
          en: "Jump at the last moment to build pace"
    finale:
      kind: ride
      boost: 3
      text:
        ko: "수하물 벨트가 등을 떠민다! 페이스가 줄지 않습니다"
        en: "The baggage belt flings you on! Pace does not fade"
      patterns: [belt-start, belt-flaps, belt-end]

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
    knack:
      ko: 포장마차 지붕으로 뛰어오릅니다. 윗길은 빠르고 아랫길은 마일리지가 많습니다.
      en: Jump on to the stall roofs. The high way is quick, and the low way is rich.
    speed: { min: 24, max: 26 }
    pace: 6
    gains: 200
    slack: 10
    rest: { min: 8, max: 20 }
    mix: { jump: 2, slide: 1, jumpSlide: 1, slideJump: 1, coinRoute: 1, local: 4, fork: 3 }
    itemsAt: [45]
    lessons:
      - pattern: first-stall
        times: 2
        safe: true
        text:
          ko: "길이 막히면 포장마차 지붕으로 뛰어오릅니다"
          en: "When the street is blocked, jump on to the roof"
      - pattern: two-ways
        times: 1
        safe: true
        text:
          ko: "갈림길: 위에는 순풍, 아래에는 마일리지"
          en: "A fork: tailwinds above, mileage below"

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
    knack:
      ko: 배는 밟으면 가라앉습니다. 닿자마자 다시 뜁니다.
      en: A boat goes under as you land. Jump again at once.
    speed: { min: 25, max: 27 }
    pace: 7
    gains: 150
    slack: 7
    rest: { min: 6, max: 16 }
    mix: { safe: 1, jump: 1, slide: 1, jumpSlide: 1, slideJump: 1, coinRoute: 1, expert: 3, local: 5, fork: 3 }
    itemsAt: [45]
    lessons:
      - pattern: first-boat
        times: 2
        safe: true
        text:
          ko: "배에 닿자마자 다시 뜁니다. 곧 가라앉습니다"
          en: "Land on the boat and jump again before it sinks"
      - pattern: puddle
        times: 1
        safe: true
        text:
          ko: "착지하는 순간 슬라이딩하면 구르기: 페이스가 붙습니다"
          en: "Slide just as you land to roll, and gain pace"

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
    knack:
      ko: 차단기는 두 번 움직여 처음 자리로 돌아옵니다. 셋째 박에 피하면 페이스가 붙습니다.
      en: A gate moves twice, back to where it was. Dodge on the third beat for pace.
    speed: { min: 26, max: 28 }
    pace: 7
    slack: 5
    rest: { min: 4, max: 14 }
    mix: { safe: 1, jump: 1, slide: 1, jumpSlide: 1, slideJump: 1, expert: 5, local: 5, fork: 3 }
    itemsAt: [35, 70]
    lessons:
      - pattern: gate-down
        times: 2
        safe: true
        text:
          ko: "땡, 땡, 점프! 차단기의 셋째 박에 뜁니다"
          en: "Ding, ding, jump! Take the gate's third beat"
      - pattern: gate-up
        times: 1
        safe: true
        text:
          ko: "올라간 채 멈추면 땡, 땡, 슬라이딩!"
          en: "If it ends up raised: ding, ding, slide!"
    finale:
      kind: ride
      text:
        ko: "열차가 벌써 떠난다. 지붕으로! 페이스가 줄지 않습니다"
        en: "The train is leaving. Take the roof! Pace does not fade"
      patterns: [roof-start, signal-gantries, air-conditioners, long-tunnel]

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
    knack:
      ko: 계단은 뛰어오르고, 마주 오는 자전거는 일찍 뛰어넘습니다.
      en: Jump up the steps, and jump early for the oncoming bicycles.
    speed: { min: 28, max: 29 }
    pace: 7
    slack: 2.5
    rest: { min: 4, max: 12 }
    mix: { safe: 1, jump: 1, jumpSlide: 1, slideJump: 1, coinRoute: 1, expert: 9, local: 5, fork: 4 }
    itemsAt: [35, 70]
    lessons:
      - pattern: first-steps
        times: 1
        safe: true
        text:
          ko: "계단은 한 단씩 뛰어오릅니다"
          en: "Jump up the steps, one at a time"
      - pattern: first-bicycle
        times: 2
        safe: true
        text:
          ko: "자전거는 마주 옵니다. 보기보다 일찍 뜁니다"
          en: "Bicycles come at you: jump sooner than it looks"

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
    knack:
      ko: 대나무를 밟으면 멀리 날아갑니다. 떨어질 자리를 먼저 봅니다.
      en: Run on to bamboo and it throws you. Look where you would land.
    speed: { min: 29, max: 30 }
    pace: 8
    slack: 2
    rest: { min: 2, max: 10 }
    mix: { safe: 1, slide: 1, jumpSlide: 1, slideJump: 1, expert: 8, local: 5, fork: 4 }
    itemsAt: [35, 70]
    lessons:
      - pattern: first-spring
        times: 1
        safe: true
        text:
          ko: "뛰지 말고 대나무를 밟습니다"
          en: "Do not jump: run on to the bamboo"
      - pattern: false-spring
        times: 1
        safe: true
        text:
          ko: "X 표시가 뜬 대나무는 길이 막혔으니 뛰어넘습니다"
          en: "Bamboo marked X throws you into something: jump it"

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
    knack:
      ko: 달리는 트램 지붕에 올라타고, 흔들리는 간판 밑으로 지납니다.
      en: Board the moving trams, and duck the swinging signs.
    speed: { min: 31, max: 32 }
    pace: 7
    slack: 1.5
    rest: { min: 2, max: 8 }
    mix: { safe: 1, jump: 1, slide: 1, slideJump: 1, expert: 9, local: 5, fork: 4 }
    itemsAt: [35, 70]
    lessons:
      - pattern: first-tram
        times: 1
        safe: true
        text:
          ko: "트램을 따라잡아 지붕으로 뛰어오릅니다"
          en: "Catch the tram up, and jump on to its roof"
      - pattern: first-sign
        times: 1
        safe: true
        text:
          ko: "간판은 따라옵니다. 길게 슬라이딩합니다"
          en: "A sign swings along with you: stay down longer"
    finale:
      kind: chase
      text:
        ko: "용춤 행렬이 치킨 냄새를 맡았다. 달려!"
        en: "The dancing dragon has smelt chicken. Run!"
      patterns: [dragon-wakes, firecracker-strings, lion-dancers, to-the-pier]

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
    knack:
      ko: 내리막에서는 스케이트보드를 탑니다. 점프가 길어지고, 숙이면 빨라집니다.
      en: Downhill you ride a skateboard. Jumps are longer, and crouching builds pace.
    speed: { min: 32, max: 32 }
    pace: 8
    slack: 0.5
    rest: { min: 0, max: 8 }
    mix: { safe: 1, jump: 1, expert: 13, local: 2, fork: 4 }
    itemsAt: [35, 70]
    lessons:
      - pattern: drop-in
        times: 1
        safe: true
        text:
          ko: "스케이트보드: 점프가 훨씬 깁니다"
          en: "A skateboard: your jump is much longer"
      - pattern: tuck
        times: 1
        safe: true
        text:
          ko: "보드 위에서는 숙일수록 빨라집니다"
          en: "On the board, stay down to build pace"
      - pattern: first-rail
        times: 1
        safe: true
        text:
          ko: "난간에 올라타 미끄러집니다"
          en: "Jump on to the rail and grind"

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
    knack:
      ko: 악어는 입을 넘어 등을 밟습니다. 그다음은 악어가 튕겨 줍니다.
      en: Clear an alligator's jaws and land on its back. It does the next jump for you.
    speed: { min: 32, max: 32 }
    pace: 8
    slack: 0.5
    rest: { min: 0, max: 6 }
    mix: { safe: 1, jump: 1, slideJump: 1, coinRoute: 1, expert: 7, local: 6, fork: 4 }
    itemsAt: [35, 70]
    lessons:
      - pattern: first-alligator
        times: 1
        safe: true
        text:
          ko: "입을 넘어 등을 밟습니다"
          en: "Clear the jaws and land on its back"
      - pattern: congregation
        times: 1
        safe: true
        text:
          ko: "한 번만 뛰면 등에서 등으로 튕깁니다"
          en: "Jump once, and bounce from back to back"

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
    metres: 780
    knack:
      ko: 마주 오는 택시는 지붕을 밟고, 증기는 뛰어들어 타고 넘습니다.
      en: Run over the oncoming cabs, and jump into steam to ride it.
    speed: { min: 33, max: 33 }
    pace: 7
    slack: 0.5
    rest: { min: 0, max: 2 }
    mix: { safe: 1, jump: 1, jumpSlide: 1, slideJump: 1, expert: 13, local: 4, fork: 4 }
    itemsAt: [30, 65]
    lessons:
      - pattern: first-cab
        times: 1
        safe: true
        text:
          ko: "마주 오는 택시는 지붕을 밟고 넘습니다"
          en: "A cab comes at you: jump on to its roof"
      - pattern: first-vent
        times: 1
        safe: true
        text:
          ko: "증기 속으로 뛰어들면 한 번 더 떠오릅니다"
          en: "Jump into the steam, and it lifts you again"
    finale:
      kind: chase
      text:
        ko: "퍼레이드의 수탉 풍선이 줄을 끊었다. 나를 알아본다!"
        en: "The parade's giant rooster has slipped its ropes. It knows you!"
      patterns: [parade-route, times-square, marching-band, stage-door]
