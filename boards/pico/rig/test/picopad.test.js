import { checkBoard } from "./targets.js";

checkBoard("picopad");
