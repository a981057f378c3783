/** The language list on the pages that the server words itself, which are fetched again in the new language. */

import { mount } from "../kit/dom.js";
import { languagePicker } from "../kit/languages.js";
import { useLanguage } from "../kit/words.js";

addEventListener("languagechosen", () => location.reload());
useLanguage().then(() => mount(/** @type {Element} */ (document.getElementById("language")), languagePicker));
