// What each screen shows on a first visit.

import { fresh } from "../model/sheet.ts";

const board = (rows: string, title?: string) => fresh(rows.split(" "), title);

export const EXAMPLES = {
  longest: board(
    "-3------2- ---1--3--- 2-------1- --3--00--- -1-----2-3 ----3----- 3-2----0-- -----2---3",
  ),
  play: board("0--11-3 13--3-- 2-1--12 -12-333 -22-2-2 ----1-2 ---11--", "Easy, 7 × 7"),
  compose: board(
    "-232212-1- ------23-1 2321----12 -23-32---- -2-2-3---- 3--------- 122-1----- -1--33-2-3",
  ),
};
