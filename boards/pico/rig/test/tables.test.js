import { MEDIUM_FACES, checkBoardBriefly } from "./targets.js";

const SMALL_FACES = ["BOLD", "BOLD_2X_DIGITS", "HEAVY_4X9", "HEAVY_5X9", "NARROW", "TINY"];

checkBoardBriefly("picosystem", MEDIUM_FACES);
checkBoardBriefly("pico-lcd-1.14", SMALL_FACES);
checkBoardBriefly("sprig", SMALL_FACES);
