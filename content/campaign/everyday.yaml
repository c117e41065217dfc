# A change to a figure, as it is told to a newcomer who has yet to meet that figure. `way` is more or less.
messages:
  everyday.stock:
    ko: "{way, select, more {닭 {size}마리가 생긴다} other {닭 {size}마리를 쓴다}}"
    en: "{way, select, more {{size, plural, one {A chicken} other {# chickens}} more} other {{size, plural, one {A chicken} other {# chickens}} fewer}}"
  everyday.cull:
    ko: "묵은 닭을 버린다"
    en: "Old chicken is thrown out"
  everyday.fresh:
    ko: "{way, select, more {닭이 오래간다} other {닭이 빨리 상한다}}"
    en: "{way, select, more {Chicken keeps longer} other {Chicken spoils sooner}}"
  everyday.hygiene:
    ko: "{way, select, more {가게가 깨끗해진다} other {가게가 더러워진다}}"
    en: "{way, select, more {A cleaner shop} other {A dirtier shop}}"
  everyday.fryer:
    ko: "{way, select, more {튀김기가 좋아진다} other {튀김기가 상한다}}"
    en: "{way, select, more {Good for the fryer} other {Hard on the fryer}}"
  everyday.wear:
    ko: "{way, select, more {가게가 빨리 낡는다} other {가게가 덜 낡는다}}"
    en: "{way, select, more {The shop wears faster} other {The shop wears less}}"
  everyday.awareness:
    ko: "{way, select, more {이름이 알려진다} other {이름이 잊힌다}}"
    en: "{way, select, more {Word gets round} other {People forget you}}"
  everyday.ads:
    ko: "{way, select, more {{won}어치 홍보} other {홍보가 {won}어치 준다}}"
    en: "{way, select, more {Publicity worth {won}} other {{won} less publicity}}"
  everyday.fatigue:
    ko: "{way, select, more {피곤해진다} other {피로가 풀린다}}"
    en: "{way, select, more {It tires you} other {It rests you}}"
  everyday.effort:
    ko: "{way, select, more {일이 고되다} other {일이 수월하다}}"
    en: "{way, select, more {Work tires you more} other {Work tires you less}}"
  everyday.happiness:
    ko: "{way, select, more {흐뭇해진다} other {울적해진다}}"
    en: "{way, select, more {It cheers you up} other {It gets you down}}"
  everyday.checks:
    ko: "{way, select, more {일이 잘 풀린다} other {일이 꼬인다}}"
    en: "{way, select, more {Things go better} other {Things go worse}}"
  everyday.exp:
    ko: "{way, select, more {{what} 연습이 된다} other {{what} 솜씨가 무뎌진다}}"
    en: "{way, select, more {Practice at {what}} other {Rusty at {what}}}"
  everyday.stat:
    ko: "{way, select, more {{what} 실력이 는다} other {{what} 실력이 준다}}"
    en: "{way, select, more {Better at {what}} other {Worse at {what}}}"
  everyday.kitchen:
    ko: "{way, select, more {{size}마리 더 튀긴다} other {{size}마리 덜 튀긴다}}"
    en: "{way, select, more {You can fry {size} more} other {You can fry {size} fewer}}"
  everyday.regulars:
    ko: "{way, select, more {{size}명이 자주 오게 된다} other {자주 오던 {size}명이 안 온다}}"
    en: "{way, select, more {{size} will keep coming back} other {{size} will stop coming}}"
  everyday.service:
    ko: "{way, select, more {손님이 좋아한다} other {손님이 싫어한다}}"
    en: "{way, select, more {Happier customers} other {Grumpier customers}}"
  everyday.premium:
    ko: "{way, select, more {{size}% 비싸도 팔린다} other {{size}% 싸야 팔린다}}"
    en: "{way, select, more {People will pay {size}% more} other {People will pay {size}% less}}"
  everyday.research:
    ko: "{way, select, more {실마리를 얻는다} other {실마리를 놓친다}}"
    en: "{way, select, more {An idea to work on} other {An idea is lost}}"
  everyday.mastery:
    ko: "{way, select, more {손에 더 익는다} other {손맛을 잃는다}}"
    en: "{way, select, more {You cook it better} other {You cook it worse}}"
  everyday.wild:
    ko: "{way, select, more {좋은 닭 {size}마리} other {좋은 닭 {size}마리를 잃는다}}"
    en: "{way, select, more {{size} fine {size, plural, one {chicken} other {chickens}}} other {{size} fine {size, plural, one {chicken} other {chickens}} lost}}"
  everyday.wisps:
    ko: "{way, select, more {산에서 쓸 돈} other {산에서 쓸 돈이 준다}}"
    en: "{way, select, more {Money for the mountain} other {Less money for the mountain}}"
  everyday.vial:
    ko: "뒷방에서 쓸 재료"
    en: "Something for the back room"
  everyday.sauce:
    ko: "{what} 소스 한 병"
    en: "A jar of {what} sauce"
  everyday.technique:
    ko: "주방 요령 하나"
    en: "A trick of the trade"
  everyday.growth:
    ko: "알바가 일을 배운다"
    en: "A part-timer learns the job"
  everyday.later:
    ko: "{way, select, more {나중에 도움이 된다} other {나중에 짐이 된다}}"
    en: "{way, select, more {A help later on} other {A hindrance later on}}"
  everyday.traitPremium:
    ko: "{what} 메뉴는 {size}% {way, select, more {비싸도} other {싸야}} 팔린다"
    en: "People pay {size}% {way, select, more {more} other {less}} for {what} dishes"
