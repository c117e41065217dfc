import { expect, test } from "vitest";
import { campaignOn, showCampaign } from "../../support/screens.js";

async function chooseSecondFryer(cash) {
  const table = campaignOn(13);
  Object.assign(table.shopState, { cash }).premises.fittings = [];
  const screen = (await showCampaign(table)).press("1");
  return screen.press(/(\d) Second fryer/.exec(screen.text())[1]);
}
const fittingsOf = (screen) => screen.session.state.shop.premises.fittings;

test("a purchase that takes most of the cash is asked about, and Enter declines it", async () => {
  const screen = await chooseSecondFryer(8_000_000);
  expect(screen.text()).toContain("which leaves ₩1,000,000");
  expect(fittingsOf(screen.press("enter"))).toEqual([]);
});

test("it is bought on a yes, or at once by a shop that can spare the money", async () => {
  const asked = (await chooseSecondFryer(8_000_000)).press("2");
  expect(fittingsOf(asked)).toEqual(["second-fryer"]);
  expect(asked.text()).not.toContain("Never mind");
  expect(fittingsOf(await chooseSecondFryer(14_000_000))).toEqual(["second-fryer"]);
});
