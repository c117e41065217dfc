const BEDS = 4;
const HOURS = 6;

/** @type {import("midnight-fryer").RecruitMod} */
export default {
  conditions: [{ id: "room-at-home", allows: ({ roster }) => roster.recruits.length < BEDS }],
  behaviours: [
    {
      // Its state is the hours since it last basked.
      id: "moonlight",
      setUp: () => 0,
      tick({ recruit, notify }, hours) {
        if (hours + 1 < HOURS) return hours + 1;
        recruit.exp += 1;
        notify("moonlight");
        return 0;
      },
    },
  ],
};
