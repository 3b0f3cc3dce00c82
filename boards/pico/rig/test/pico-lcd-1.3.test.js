import { checkBoard } from "./targets.js";

checkBoard("pico-lcd-1.3");
