// The part of the package `pzpr` that the tests use. It counts in half cells: a post is at even
// coordinates, and a cell at odd ones.
declare module "pzpr" {
  export interface Border {
    bx: number;
    by: number;
    line: number;
    qsub: number;
    isVert(): boolean;
    setLine(): void;
    setPeke(): void;
    removeLine(): void;
  }

  export interface Puzzle {
    board: {
      rows: number;
      cols: number;
      cell: ArrayLike<{ qnum: number; setQnum(clue: number): void }>;
      border: ArrayLike<Border>;
    };
    open(text: string): Puzzle;
    getURL(kind?: number): string;
    getFileData(kind?: number, options?: { history: boolean }): string;
    check(isActive: boolean): { complete: boolean };
  }

  type Kind = "FILE_PZPR" | "FILE_PBOX" | "FILE_PBOX_XML" | "URL_KANPEN" | "URL_KANPENP";

  const pzpr: { Puzzle: new () => Puzzle; parser: Record<Kind, number> };
  export default pzpr;
}
