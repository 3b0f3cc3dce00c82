import { MEDIUM_FACES, checkBoardBriefly } from "./targets.js";

checkBoardBriefly("pico-restouch-2.8", MEDIUM_FACES, { tour: "touch", resume: "click 160 130\nwait 9" });
