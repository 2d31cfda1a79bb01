// Written by `python -m tools.browser_types`. Change the Python, not this file.

export type Band = {
  fewest: number;
  most: number;
  openings: number;
};

export type Bar = {
  number: number;
  rolled: number;
  ways: number;
  /** How many of the rolls its exact chance comes to. */
  expected: number;
};

export type BoardChoice = {
  kind: string;
  dice?: GivenDice;
  top?: number | null;
  /** Left out, quick. */
  method?: Method;
  /** Whether times are for lucky dice, which have no dead rolls. */
  lucky_dice?: boolean;
};

export type BoardFile = {
  format: number;
  kind: string;
  dice: WrittenDice;
  board: Cell[][];
};

export type BoardOdds = {
  /** How many ways the dice can fall. */
  rolls: number;
  numbers: Odds[];
};

export type BoardOrder = BoardChoice & {
  rows?: number;
  columns?: number;
  seed?: number | null;
};

export type BuildingPlan = {
  columns: number;
  squares: number;
  shares: Share[];
  rounded_total: number;
  /** How many squares the rounded shares leave empty. */
  short: number;
  /** Of each square. */
  outer_sides: number[];
  /** In the order of placing, likeliest first. */
  pieces: Piece[];
};

export type Cause = "invalid" | "not_yours" | "not_found" | "stale" | "not_now" | "ended";

export type Cell = number | string | null;

export type Challenge = {
  first: number;
  top: number;
};

export type Chart = {
  a: number;
  b: number;
  top: number;
  /** Ascending. */
  marked: number[];
  count: number;
  /** 0 for the player who marked `a`, 1 for the next. */
  winner: number;
};

export type Charts = {
  charts: Chart[];
};

export type CodedBoard = BoardFile & {
  code: string;
};

/** Who played, and what happened: the part of a record that both games share. */
export type Course = {
  players: string[];
  first?: number;
  events: WrittenEvent[];
};

/** A square cut from the left or the top of what remains, and the subtraction that it is. */
export type Cut = {
  x: number;
  y: number;
  side: number;
  /** The longer side before the cut. */
  longer: number;
  /** What remains of that side. */
  rest: number;
};

export type DescribedBoard = CodedBoard & {
  /** The one really used. None for a board that was not made here. */
  method: Method | null;
  /** Whether lucky dice suit it. */
  lucky_dice: boolean;
  time: PlayingTime;
  odds: BoardOdds;
  /** Of each square. A division counts as its answer. */
  values: number[][];
  warnings: string[];
};

export type DiceLesson = {
  table: DiceTable;
  /** Of no rolls. */
  tally: RollCounts;
  plan: BuildingPlan;
};

export type DiceTable = {
  kind: string;
  sign: string;
  faces: number[];
  rows: number[][];
  rolls: number;
  /** Of the numbers that can be rolled, ascending. */
  ways: Ways[];
  likeliest: Ways;
  /** The first number that looks as if it should be in the table, and is not. */
  missing: Ways;
  /** The sums that would make it, if the faces went high enough. */
  missing_pairs: string[];
};

export type EditedBoard = {
  format?: number;
  kind: string;
  dice?: GivenDice;
  board: Cell[][];
};

export type EuclidRecord = Course & {
  format: number;
  game: "euclid";
  top: number;
};

export type ExplainedChart = {
  chart: Chart;
  why: Explanation;
};

export type Explanation = {
  larger: number;
  smaller: number;
  cuts: Cut[];
  /** The side of the square that is left: the greatest common divisor. */
  step: number;
  /** a : b in lowest terms, which is how many steps reach each. */
  ratio: number[];
};

export type GameRecord = SquaresRecord | EuclidRecord;

export type GivenDice = WrittenDice | null;

export type Method = "classic" | "quick";

export type Moment = {
  /** The newest roll. */
  faces: number[];
  tally: RollCounts;
};

export type Moments = {
  moments: Moment[];
};

export type NumberRange = {
  dice: WrittenDice;
  /** None for the top that is usual with these dice. */
  top: number | null;
  /** Whether lucky dice suit it. */
  lucky_dice: boolean;
  label: string;
};

export type Odds = {
  /** The value of a square. A division counts as its answer. */
  number: number;
  /** How many of the equally likely rolls match it. */
  ways: number;
  squares: number;
};

export type OfferedKind = {
  name: string;
  age: number;
  /** Whether a spinner in place of the first die picks times tables. */
  tables: boolean;
  other_dice: boolean;
  other_top: boolean;
  /** The first is the usual one. */
  choices: NumberRange[];
};

export type OfferedKinds = {
  kinds: OfferedKind[];
};

export type Opening = {
  a: number;
  b: number;
  top?: number;
};

export type Openings = Opening[];

/** Its grids have a row for each second number and a column for each first, None if equal. */
export type OpeningsMap = {
  top: number;
  openings: number;
  bands: Band[];
  /** Each opening's place in `bands`. */
  by_count: ((number | null)[])[];
  /** How many openings the first player wins, and how many the second. */
  wins: number[];
  by_winner: ((number | null)[])[];
};

export type Piece = {
  number: number;
  /** Of the square that it needs: 2 in a corner, 1 along an edge, 0 inside. */
  outer_sides: number;
};

export type Placing = {
  kind: string;
  /** The squares of the first pieces. */
  placed?: number[];
};

export type PlayedMark = {
  number: number;
  /** The two marks whose difference it is. Empty in the opening. */
  pair: number[];
};

export type PlayedOpening = {
  chart: Chart;
  marks: PlayedMark[];
};

export type PlayingTime = {
  /** In an average game. `plain` has no dice, so there it counts moves. */
  rolls: number;
  dead_rolls: number;
  minutes: number;
  seconds_a_roll: number;
};

export type PlayingTimes = {
  sizes: SizeTime[];
  seconds_a_roll: number;
  /** The size for the minutes asked. */
  best: number | null;
};

export type Predictor = {
  /** How many predictions the child has made. */
  tried?: number;
  seen?: Openings;
};

export type Puzzle = {
  a: number;
  b: number;
  top: number;
};

export type Rearrangement = EditedBoard & {
  /** Left out, classic. */
  method?: Method;
  seed?: number | null;
};

export type RollCounts = {
  rolls: number;
  all_ways: number;
  bars: Bar[];
};

export type Rolling = {
  kind: string;
  times: number;
  /** How often each number has come up so far. */
  before?: Record<string, number>;
};

export type Share = {
  number: number;
  ways: number;
  /** Its share of the squares, to two places. */
  exact: number;
  down: number;
  up: number;
  rounded: number;
  /** Whether no number lost a larger piece in rounding. */
  lost_most: boolean;
  /** Once the total is corrected. */
  squares: number;
};

export type SheetChoice = "size" | "dice" | "top" | "method" | "seed" | "per_page" | "instructions" | "names" | "odds" | "record";

/** As the options of `squaredpaper print`. SHEETS says which of them a sheet takes. */
export type SheetOrder = {
  /** Left out, that of the board or the record, or else addition. */
  sheet?: string | null;
  size?: number;
  /** For a board that is not square. */
  columns?: number | null;
  dice?: GivenDice;
  top?: number | null;
  method?: Method;
  code?: string | null;
  board?: BoardFile | null;
  record?: GameRecord | null;
  /** The pattern of each of the record's players. */
  looks?: number[];
  copies?: number;
  per_page?: number;
  players?: number;
  names?: string[];
  instructions?: boolean;
  odds?: boolean;
  title?: string;
  paper?: string | null;
  language?: string | null;
  seed?: number | null;
};

export type SheetPreview = {
  sheet: string;
  paper: string;
  /** Each page of the first copy, as SVG. */
  pictures: string[];
  /** Names any letters that no font has. */
  warning: string | null;
};

export type SideName = "top" | "right" | "bottom" | "left";

export type SizeTime = {
  size: number;
  rolls: number;
  minutes: number;
};

export type SquaresRecord = BoardFile & Course & {
  game: "squares";
};

export type TimesQuestion = BoardChoice & {
  minutes?: number | null;
};

export type Ways = {
  number: number;
  ways: number;
};

export type WinningReply = {
  second: number;
};

export type WrittenDice = (number | number[])[];

export type WrittenDraw = {
  /** A row, a column and a side. */
  draw: [number, number, SideName];
};

export type WrittenEvent = WrittenRoll | WrittenDraw | WrittenPass | WrittenMark | WrittenStop;

export type WrittenMark = {
  mark: number;
  from?: number[];
};

export type WrittenPass = {
  pass: true;
};

export type WrittenRoll = {
  roll: number[];
};

export type WrittenStop = {
  stop: true;
};
