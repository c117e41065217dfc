# Used once, in a round, for no pour. What a tool sets off scores, and frees finds.
tools:
  - id: spoon
    name: { ko: 긴 숟가락, en: Long Spoon }
    icon: spoon
    price: 2
    stroke: { act: stir, size: 7 }
    note: { ko: "껍질이 생겨 멈춘 반응을 다시 살린다.", en: "Restarts a reaction that a crust has stopped." }
  - id: spark
    name: { ko: 부싯돌, en: Flint }
    icon: flame
    price: 3
    stroke: { act: replace, size: 2, material: cinder, states: [air, gas] }
    note: { ko: "밀폐된 칸 안에도 불을 낸다.", en: "Lights a fire even inside a sealed room." }
  - id: drill
    name: { ko: 송곳, en: Drill }
    icon: pick
    price: 2
    stroke: { act: replace, shape: column, size: 12, states: [wall, solid, powder] }
    note: { ko: "벽도 뚫는다. 뚫은 뒤에는 부어야 한다.", en: "It goes through walls. You still have to pour." }
  - id: lid
    name: { ko: 뚜껑, en: Lid }
    icon: pot
    price: 2
    stroke: { act: fill, shape: row, size: 16, material: wall }
    note: { ko: "불과 김을 가두거나, 보석을 덮어 지킨다.", en: "Traps fire and steam, or keeps a gem from burial." }
  - id: divider
    name: { ko: 칸막이, en: Divider }
    icon: wall
    price: 2
    stroke: { act: fill, shape: column, size: 16, material: wall }
    note: { ko: "넘칠 것을 한쪽에 붙들어 둔다.", en: "Keeps a flood on its own side." }
  - id: rewind
    name: { ko: 무르기, en: Second Chance }
    icon: undo
    price: 3
    trick: undo
    note: { ko: "한 수만 물러 주세요.", en: "Just the one move, please." }
  - id: sponge
    name: { ko: 스펀지, en: Sponge }
    icon: cloud
    price: 2
    stroke: { act: replace, size: 8, states: liquid }
    note: { ko: "물에 잠긴 보석에 불을 대려면.", en: "For getting fire to a drowned gem." }
  - id: scoop
    name: { ko: 국자, en: Scoop }
    icon: spoon
    price: 2
    stroke: { act: replace, size: 6, states: powder }
    note: { ko: "묻어 버린 것을 도로 파낸다.", en: "Digs out what you buried." }
  - id: firecracker
    name: { ko: 콩알탄, en: Firecracker }
    icon: bomb
    price: 4
    stroke: { act: blast, size: 4 }
    note: { ko: "말이 안 통하는 보석에.", en: "For a gem that will not listen to chemistry." }
  - id: pipette
    name: { ko: 스포이트, en: Pipette }
    icon: drop
    price: 3
    stroke: { act: fill, size: 4, material: water }
    note: { ko: "물은 늘 한 병 모자란다.", en: "You are always one water short." }
  - id: etchant
    name: { ko: 산 앰풀, en: Acid Ampoule }
    icon: flask
    price: 3
    stroke: { act: fill, size: 3, material: acid }
    note: { ko: "모래, 석회, 쇠, 얼음이 다 녹는다.", en: "Sand, chalk, iron and ice all give way." }
  - id: fuse-wire
    name: { ko: 도화선 타래, en: Fuse Wire }
    icon: burst
    price: 2
    stroke: { act: fill, shape: row, size: 22, material: fuse }
    note: { ko: "불 하나를 두 칸에 나눠 쓴다.", en: "Makes one fire do for two wells." }
  - id: dry-ice
    name: { ko: 드라이아이스, en: Dry Ice }
    icon: snow
    price: 2
    stroke: { act: replace, size: 5, material: glacier, states: liquid }
    note: { ko: "웅덩이를 얼려 다리나 마개로 쓴다.", en: "Freezes a pool into a bridge or a plug." }
  - id: plank
    name: { ko: 널빤지, en: Plank }
    icon: wall
    price: 2
    stroke: { act: fill, shape: row, size: 12, material: wood }
    note: { ko: "올려 두었다가 태워서 떨어뜨린다.", en: "Stack things on it, then burn it away." }
  - id: spatula
    name: { ko: 뒤집개, en: Spatula }
    icon: layers
    price: 3
    stroke: { act: flip }
    note: { ko: "바닥에 깔린 것이 맨 위로 온다.", en: "What was at the bottom comes out on top." }
  - id: tongs
    name: { ko: 집게, en: Tongs }
    icon: gem
    price: 3
    trick: lift
    note: { ko: "꺼내 놓으면 어떤 반응이든 닿는다.", en: "Out in the open, any reaction will reach it." }
  - id: loupe
    name: { ko: 돋보기, en: Loupe }
    icon: lens
    price: 2
    primes: { oracle: true, reach: 1 }
    note: { ko: "중요한 한 병을 붓기 전에.", en: "Before the one pour that matters." }
  - id: splitter
    name: { ko: 두 갈래 깔때기, en: Splitter }
    icon: funnel
    price: 2
    primes: { mirror: true, amount: 50 }
    note: { ko: "양쪽 보석이 같은 병을 원할 때.", en: "When the gems on both sides want the same vial." }
  - id: espresso
    name: { ko: 믹스 커피, en: Instant Coffee }
    icon: clock
    price: 4
    effects: { pours: 1 }
    note: { ko: "한 병만 더.", en: "Just one more." }
  - id: reshuffle
    name: { ko: 새 쟁반, en: Fresh Tray }
    icon: plate
    price: 2
    trick: redeal
    note: { ko: "손에 든 것이 전부 틀렸을 때.", en: "When everything in your hand is wrong." }
  - id: mould
    name: { ko: 석고 틀, en: Plaster Mould }
    icon: mirror
    price: 4
    trick: twin
    note: { ko: "제일 좋은 병을 하나 더.", en: "One more of your best vial." }
