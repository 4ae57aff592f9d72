import { connect } from "./game.js";
import { listGames, showLobby } from "./lobby.js";
import { $, lang, remember, translate } from "./page.js";

for (const button of document.querySelectorAll(".language")) {
  button.onclick = () => {
    translate(lang === "en" ? "it" : "en");
    remember("lang", lang);
    if ($("main").hidden) connect();
    else listGames();
  };
}
onhashchange = () => location.reload();

translate();
$("#connecting").hidden = !location.hash;
if (location.hash) connect();
else showLobby();
