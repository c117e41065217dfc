import type { Content } from "../content/systems/index.js";
import { careFor } from "../engine/campaign/outings/recruits.js";
import { setWorld, worldOf } from "../engine/campaign/outings/worlds.js";
import { portraitOf } from "../engine/campaign/picture.js";
import { freshProgress } from "../engine/campaign/progress.js";
import { refreshStandingModifiers } from "../engine/campaign/standing.js";
import { takeEffect } from "../engine/campaign/terms.js";
import { dealOffers } from "../engine/shop/premises/dealer.js";
import { home, homeMarket, PLAYER, rivalsIn } from "../engine/shop/state.js";
import { Collection } from "../ui/campaign/collection.js";
import { CampaignScenario, established, outAndAbout } from "./campaign.js";
import { ClimbScenario } from "./climb.js";
import { type Exhibits, playing, showing } from "./exhibit.js";

interface Stage {
  day: number;
  /** Hours left of the day. */
  hours: number;
  weather: string;
  fittings: string[];
  posts: string[];
  owner?: string;
  district?: string;
  recruits?: string[];
  flags?: string[];
}

/** The shop of day 40, moved on to a later day and fitted out. */
export const staged =
  ({
    day,
    hours,
    weather,
    fittings,
    posts,
    owner = "chef",
    district = "foothill",
    recruits = [],
    flags = [],
  }: Stage) =>
  (content: Content): CampaignScenario =>
    established(content).with((shop) => {
      const { shopState, campaignState } = shop;
      const store = home(shop);
      homeMarket(shop).district = district;
      const seasons = Math.floor(day / 92);
      Object.assign(shopState, { day, hours, character: owner, cash: day * 250_000 });
      shopState.week.days = shopState.week.days.map((each) => ({ ...each, weather, occasions: [] }));
      shopState.contestResults = content.contests
        .slice(0, seasons)
        .map(({ id }, nth) => ({ id, day: (nth + 1) * 91, winner: PLAYER, place: 1 }));
      shopState.premises.fittings = fittings;
      shopState.premises.familiars = homeMarket(shop)
        .customers.slice(0, 3)
        .map(({ name }, hearts) => ({
          name,
          dish: "yangnyeom",
          ...(hearts === 2 ? { hearts: 3, friendship: "gossip" } : { hearts }),
          ...(hearts === 1 && { request: { recipe: "mala", until: day + 6 } }),
        }));
      for (const lot of store.stock) lot.since = day;
      for (const rival of rivalsIn(homeMarket(shop)).slice(0, 1))
        rival.outlets = Array.from({ length: seasons * 2 }, () => 1);
      takeEffect(
        shop,
        [
          ...posts.slice(1).map(() => ({ staff: "join" as const })),
          { flag: flags.map((name) => ({ name })) },
        ],
        {},
      );
      store.staff = store.staff.map((person, nth) => ({
        ...person,
        ...(person.life && {
          life: { ...person.life, post: posts[nth], growth: day / (nth + 2), wishDue: day + 20 },
        }),
      }));
      campaignState.outings.open = ["lab", "night"];
      const { roster } = new ClimbScenario(content).recruit(...recruits);
      setWorld(shop, "night", { state: { ...worldOf(shop, "night").state, roster } });
      for (const recruit of recruits.slice(0, 2)) careFor(shop, { type: "shift", recruit, on: true });
      refreshStandingModifiers(shop);
      shopState.premises.offers = [];
      dealOffers(shop);
    });

const STORY = ["has-seat", "has-lamp", "has-dish", "acorns-kept", "bees-spared"];

export const BEER_HALL_IN_SUMMER: Stage = {
  owner: "wrestler",
  district: "station",
  day: 120,
  hours: 3,
  weather: "clear",
  fittings: [
    "beer-taps",
    "big-screen",
    "radish-barrel",
    "lantern-string",
    "second-fryer",
    "terrace",
    "hen-house",
  ],
  posts: ["fryer", "tables"],
};
const BEER_HALL_IN_WINTER: Stage = {
  ...BEER_HALL_IN_SUMMER,
  day: 365,
  hours: 12,
  weather: "snow",
  fittings: [
    ...BEER_HALL_IN_SUMMER.fittings,
    "signboard",
    "karaoke",
    "keg-cellar",
    "roof-garden",
    "sauce-station",
    "pressure-fryer",
  ],
  posts: ["fryer", "tables", "door"],
  flags: ["has-company", "noh-published", "mountain-scarred"],
};
const SPIRIT_HOUSE_IN_SUMMER: Stage = {
  owner: "shaman",
  day: 120,
  hours: 8,
  weather: "rain",
  fittings: ["blue-lantern", "kitchen-god", "talisman-wall", "totem-poles", "old-well"],
  posts: ["fryer"],
  recruits: ["ghost-fire", "broom"],
};
const SPIRIT_HOUSE_IN_WINTER: Stage = {
  owner: "shaman",
  day: 365,
  hours: 0,
  weather: "clear",
  fittings: [
    ...SPIRIT_HOUSE_IN_SUMMER.fittings,
    "offering-table",
    "ghost-stove",
    "shrine-tree",
    "lucky-cat",
    "second-fryer",
  ],
  posts: ["fryer", "scooter"],
  recruits: ["ghost-fire", "broom", "imp", "egg-ghost"],
  flags: STORY,
};
const DELIVERY_KITCHEN: Stage = {
  owner: "rider",
  day: 215,
  hours: 4,
  weather: "cloudy",
  fittings: [
    "scooters",
    "hot-boxes",
    "pickup-shelves",
    "box-tower",
    "conveyor",
    "van",
    "drone-pad",
    "order-tablets",
  ],
  posts: ["fryer", "scooter", "scooter"],
};
const CRAFTSMAN: Stage = {
  day: 60,
  hours: 10,
  weather: "clear",
  fittings: ["iron-cauldron", "brine-jars", "charcoal-pit", "oak-counter", "short-menu", "indigo-curtain"],
  posts: ["tables"],
};

const firstMorning = (character: string, district: string) => (content: Content) =>
  new CampaignScenario(content)
    .edit((state) => Object.assign(state, { locked: [] }))
    .try("pickCharacter", { character, district });

const beerHall = staged(BEER_HALL_IN_SUMMER);

export const exhibits: Exhibits = {
  "a first morning by the station": playing(firstMorning("wrestler", "station")),
  "a first morning under the mountain": playing(firstMorning("shaman", "foothill")),
  "a beer hall in summer": playing(beerHall),
  "a beer hall in winter": playing(staged(BEER_HALL_IN_WINTER)),
  "a house for spirits in summer": playing(staged(SPIRIT_HOUSE_IN_SUMMER)),
  "a house for spirits in winter": playing(staged(SPIRIT_HOUSE_IN_WINTER)),
  "a delivery kitchen": playing(staged(DELIVERY_KITCHEN)),
  "a craftsman's counter": playing(staged(CRAFTSMAN)),
  neglect: playing((content) =>
    established(content).with((shop) => Object.assign(home(shop), { hygiene: 10, fryer: 15 })),
  ),
  "the dealer": playing(beerHall, "f"),
  "making room": playing(
    (content) =>
      beerHall(content).with(({ shopState }) =>
        Object.assign(shopState.premises, { offers: ["play-corner", "dice-table"] }),
      ),
    "f enter",
  ),
  "the builder": playing(beerHall, "f right"),
  "selling a fitting": playing(beerHall, "f left enter"),
  "part-timers": playing(beerHall, "n"),
  posts: playing(beerHall, "n enter down"),
  "letting someone go": playing(beerHall, "n enter end enter"),
  regulars: playing(beerHall, "n right down"),
  branches: playing(beerHall, "n left"),
  "a branch": playing(beerHall, "n left enter"),
  "closing a branch": playing(beerHall, "n left enter end enter"),
  "the night market": playing(
    (content) => outAndAbout(content).with((shop) => takeEffect(shop, [{ wisps: 45 }], {})),
    "o 5 down",
  ),
  "a sign over the mountain": playing(
    (content) =>
      outAndAbout(content).with(({ campaignState }) =>
        Object.assign(campaignState.outings, { sign: "wedding" }),
      ),
    "o 3 down",
  ),
  "a locked owner": playing((content) => new CampaignScenario(content), "end", { met: ["goal"] }),
  "starting districts": playing(
    (content) =>
      new CampaignScenario(content).edit((state) => Object.assign(state, { locked: ["districts/station"] })),
    "end enter down",
  ),
  "a portrait": showing(({ content, leave }) => {
    const portraits = [BEER_HALL_IN_WINTER, SPIRIT_HOUSE_IN_WINTER].map((stage) => ({
      ...portraitOf(staged(stage)(content).shop),
      ending: content.endings[0]?.id ?? "",
    }));
    return <Collection progress={{ ...freshProgress(content), portraits }} page="shops" leave={leave} />;
  }),
  "trade watched": {
    ...playing(
      (content) =>
        beerHall(content).with((shop) =>
          Object.assign(home(shop), {
            fryer: 12,
            modifiers: [...home(shop).modifiers, { what: "reach", by: 150, until: shop.shopState.day }],
          }),
        ),
      "e 1800ms",
    ),
    settings: {},
  },
};
