# An example pack: events, a story, a catalyst, a pattern, and code for a recruit condition and a behaviour.
#   midnight-fryer --content examples/moon-market --allow-code
pack:
  format: 1
  code: recruits.mjs

messages:
  recruits.condition.room-at-home: { ko: 집에 더 재울 자리가 없습니다., en: There is no bed left at home. }
  recruits.notice.moonlight:
    { ko: "{name}이(가) 달빛을 쬐고 기운을 차렸습니다.", en: "{name} has been basking in the moonlight." }
