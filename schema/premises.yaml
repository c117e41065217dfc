# The shop's premises and people. common.yaml explains the headings.
file:
  sights: What the story has brought, as the shop's picture shows it.
sights:
  prop: The id of the prop that is drawn. Keep it within 8 by 7 pixels, or 8 by 4 on a wall.
  room: Where it is. `slope` is on the mountain.
  mount: Whether it stands on the floor, hangs on the wall or stands on the roof.
  when: It is there only while this holds.
