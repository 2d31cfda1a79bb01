// The games that were left unfinished.

import { boardPicture } from "../draw/board.js";
import { chartPicture } from "../draw/chart.js";
import { kindOf } from "../game/view.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { confirmFirst } from "../lib/page.js";
import { forgetGame, myGames } from "../lib/shelf.js";
import { listOf, t } from "../lib/words.js";

const MOST_SHOWN = 30;

export async function unfinishedGames() {
  const games = await myGames({ finished: false, limit: MOST_SHOWN });
  if (!games.length) return null;
  const list = h("ul");
  const section = h(
    "section",
    { class: "unfinished" },
    h("h2", {}, t("home.unfinished.title")),
    list,
  );

  /** @param {import("../lib/shelf.js").Shelved} game */
  function item({ id, view }) {
    const title = t(`kind.${kindOf(view)}.name`);
    const names = listOf(view.players.map(({ name }) => name));
    const forget = async () => {
      const question = t("home.unfinished.question");
      if (!(await confirmFirst(question, t("home.unfinished.forget"), `${title}: ${names}`)))
        return;
      await forgetGame(id);
      element.remove();
      section.hidden = !list.children.length;
    };
    const element = h(
      "li",
      {},
      h(
        "a",
        { href: `/play#game=${id}` },
        view.game === "squares" ? boardPicture(view) : chartPicture(view, { small: true }),
        h("span", {}, h("b", {}, title), " ", h("small", {}, names)),
      ),
      button(t("home.unfinished.forget"), forget, { icon: "bin", kind: "round quiet" }),
    );
    return element;
  }

  fill(list, games.map(item));
  return section;
}
