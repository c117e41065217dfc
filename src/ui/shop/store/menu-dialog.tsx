import { type ReactElement, useState } from "react";
import { shopAction } from "../../../engine/campaign/reduce.js";
import { entry } from "../../../engine/entries.js";
import { outlook } from "../../../engine/shop/market/outlook.js";
import { standings } from "../../../engine/shop/market/share.js";
import { home, homeMarket } from "../../../engine/shop/state.js";
import type { Dish } from "../../../engine/shop/store/menu.js";
import { quotedFairPrice } from "../../../engine/shop/store/menu.js";
import { clip } from "../../../terminal/text.js";
import type { CampaignContext } from "../../../text/campaign/context.js";
import type { MenuItem } from "../../../text/menu-item.js";
import { errandItem, kitchenAfterLaunch, recipeFacts } from "../../../text/shop/errands.js";
import { forecast } from "../../../text/shop/store.js";
import { cell, dim, gold, prose, type Spans, spanWidth, warn } from "../../../text/spans.js";
import { THEME } from "../../../text/theme.js";
import { useCampaign } from "../../campaign/context.js";
import { useIntroduction } from "../../campaign/introduction.js";
import { Confirm, Dialog } from "../../kit/dialog.js";
import { Line, Lines, Prose } from "../../kit/line.js";
import { Menu } from "../../kit/menu.js";
import { TextField } from "../../kit/text-field.js";

const WIDTH = 78;
const COLUMNS = [16, 13, 8, 8];
/** Cells for a dish's name, and for the word that marks the special. */
const NAME_WIDTH = 24;

/** The special has two: one for its price, and one to launch it for good. */
type Row = MenuItem & { recipe: string };

function columns(values: Spans[]): Spans {
  return values.map((value, index) => cell(value, COLUMNS[index] ?? 0, "right"));
}

function nameOf(name: string, mark: Spans): Spans {
  return [clip(name, NAME_WIDTH - spanWidth(mark)), mark];
}

/** The two largest rivals' menus; the dialog has room for no more. */
export function rivalMenus({ campaign, t, words }: CampaignContext): Spans[] {
  return standings(campaign, homeMarket(campaign))
    .slice(1)
    .sort((a, b) => b.share - a.share)
    .slice(0, 2)
    .map(({ store, dishes }) => {
      const offers = dishes.map(
        ({ recipe, product }) => `${t(`category.${recipe.category}`)} ${t.wonShort(product.price)}`,
      );
      return dim(clip(`${words.shop(store.owner)}: ${offers.join(", ")}`, WIDTH - 4));
    });
}

function PriceDialog({ dish, onClose }: { dish: Dish; onClose(): void }): ReactElement {
  const { t, send, whyNot } = useCampaign();
  const [typed, setTyped] = useState("");
  const action = {
    type: "setPrice",
    recipe: dish.recipe.id,
    price: typed === "" ? dish.product.price : Number(typed),
  } as const;
  const refusal = whyNot(action);
  function set(): void {
    send(shopAction(action));
    onClose();
  }
  return (
    <Dialog
      title={t.text(dish.recipe.name)}
      height={7}
      onClose={onClose}
      keys={[!refusal && { keys: ["enter"], label: t("campaign.key.set"), run: set }]}
    >
      <Line text={t("campaign.menu.type-price", { fairWon: quotedFairPrice(dish) })} />
      <Line />
      <TextField
        value={typed}
        placeholder={String(dish.product.price)}
        longest={7}
        filter={(text) => text.replace(/\D/g, "")}
        onChange={setTyped}
      />
      <Prose text={refusal ?? ""} colour={THEME.warn} />
    </Dialog>
  );
}

/** Products and their prices, with what today would bring at them; and the recipes that could join them. */
export function MenuDialog({ onClose }: { onClose(): void }): ReactElement {
  const context = useCampaign();
  const { campaign, t, send, whyNot } = context;
  const { content, shopState } = campaign;
  const { dishes } = outlook(campaign, homeMarket(campaign), home(campaign));
  const [selected, setSelected] = useState(dishes[0]?.recipe.id ?? "");
  const [asking, setAsking] = useState<"price" | "withdraw">();
  const introduction = useIntroduction("menu", 0);
  const note = introduction.lines(WIDTH - 4);
  const hasMastery = context.shows("mastery");
  const back = (): void => setAsking(undefined);
  const dish = dishes.find(({ recipe }) => recipe.id === selected);
  const withdrawal = { type: "withdraw", recipe: selected } as const;

  if (dish && asking === "price") return <PriceDialog dish={dish} onClose={back} />;
  if (dish && asking === "withdraw") {
    const withdraw = (): void => {
      send(shopAction(withdrawal));
      back();
    };
    const text = t("campaign.menu.withdraw", {
      recipe: t.text(dish.recipe.name),
      awareness: Math.round(dish.product.awareness),
    });
    return (
      <Confirm
        title={t("desk.menu")}
        text={text}
        yes={t("campaign.key.withdraw")}
        onYes={withdraw}
        onNo={back}
      />
    );
  }

  const onSale = dishes.map(
    ({ recipe, product: { price, mastery }, fair, quality }): Row => ({
      id: recipe.id,
      recipe: recipe.id,
      label: nameOf(
        t.text(recipe.name),
        recipe.id === home(campaign).special?.recipe && gold(` ${t("week.special")}`),
      ),
      right: columns([
        [gold("◀ "), price > fair ? warn(t.won(price)) : t.won(price), gold(" ▶")],
        t.won(quotedFairPrice({ fair })),
        String(Math.round(quality)),
        hasMastery && String(mastery),
      ]),
      run: () => setAsking("price"),
      adjust: (by) =>
        send(
          shopAction({
            type: "setPrice",
            recipe: recipe.id,
            price: price + by * content.shopRules.price.step,
          }),
        ),
    }),
  );
  const launch = content.work.find(({ does }) => does === "launch");
  const inBook = shopState.recipes.flatMap(({ recipe }): Row[] => {
    if (!launch || !context.shows("launching")) return [];
    const item = errandItem(
      context,
      launch,
      { type: "work", work: launch.id, recipe },
      t.text(entry(content.recipes, recipe).name),
    );
    return [{ ...item, recipe, right: [dim(t.text(launch.name)), " ", item.right] }];
  });
  function detail({ id, recipe, refusal }: Row): ReactElement {
    const about = refusal
      ? prose(refusal, WIDTH - 4, THEME.warn)
      : prose(recipeFacts(context, entry(content.recipes, recipe)), WIDTH - 4, THEME.dim);
    const kitchen = inBook.some((item) => item.id === id) && kitchenAfterLaunch(context, recipe);
    return (
      <Lines
        lines={[
          "",
          about[0],
          about[1],
          kitchen,
          forecast(context),
          ...(context.shows("rivalsPrices") ? rivalMenus(context) : []),
          ...note,
        ]}
      />
    );
  }
  return (
    <Dialog
      title={t("desk.menu")}
      width={WIDTH}
      onClose={onClose}
      keys={[
        ...introduction.keys,
        dish &&
          !whyNot(withdrawal) && {
            keys: ["shop.withdraw"],
            label: t("campaign.key.withdraw"),
            run: () => setAsking("withdraw"),
          },
      ]}
    >
      <Line
        right={dim(
          columns(
            (["price", "fair", "quality", "mastery"] as const).map(
              (key) => (key !== "mastery" || hasMastery) && t(`campaign.menu.${key}`),
            ),
          ),
        )}
      />
      <Menu
        items={[...onSale, ...inBook]}
        rows={10 - note.length}
        initial={selected}
        onSelect={({ id }) => setSelected(id)}
        detail={detail}
      />
    </Dialog>
  );
}
