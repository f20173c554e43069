// What each screen shows on a first visit.

import { fresh } from "../model/sheet.ts";

const board = (rows: string, title?: string) => fresh(rows.split(" "), title);

export const EXAMPLES = {
  longest: board(
    "-3------2- ---1--3--- 2-------1- --3--0---- -1-----2-3 ----3----- 3-2----1-- -----2---3",
  ),
  play: board("2222 2--2 2--2 2222"),
  compose: board("2222 2--2 2--2 222-"),
};
