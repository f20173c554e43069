// The rival on small boards: the frontier program that a contestant would write, with a hash map.
//
// It visits the posts in reading order and keeps, for each state of the frontier, the most walls
// so far and the number of ways. It reads `sized` boards and prints "longest count" for each, the
// count modulo 2^64. It shares nothing with the engines, so it is also the source of the reference
// answers. The shorter side of a board may be 21 cells at most.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

struct Board {
  int rows, cols;
  std::vector<std::string> cells;

  // Negative for a blank, and off the board.
  int clue(int row, int col) const {
    bool off = row < 0 || col < 0 || row >= rows || col >= cols;
    return off || cells[row][col] == '-' ? -1 : cells[row][col] - '0';
  }

  Board transposed() const {
    Board result{cols, rows, std::vector<std::string>(cols, std::string(rows, '-'))};
    for (int row = 0; row < rows; row++)
      for (int col = 0; col < cols; col++) result.cells[col][row] = cells[row][col];
    return result;
  }
};

// The two ends of a path cross the frontier like a pair of brackets.
enum End : uint64_t { NONE, LEFT, RIGHT };

constexpr uint64_t CLOSED = 1ull << 63;

struct State {
  uint64_t ends;     // 2 bits for each wall across the frontier; or CLOSED, once the loop is
  uint64_t tallies;  // 3 bits a column: the walls so far round its open clue

  bool operator==(const State &other) const { return ends == other.ends && tallies == other.tallies; }
  End end(int i) const { return End(ends >> 2 * i & 3); }
  void set_end(int i, End end) { ends = (ends & ~(3ull << 2 * i)) | uint64_t(end) << 2 * i; }
  int tally(int col) const { return tallies >> 3 * col & 7; }

  // Where the other end of the path at i is.
  int mate(int i) const {
    int step = end(i) == LEFT ? 1 : -1;
    for (int depth = 0;; i += step) {
      depth += (end(i) == LEFT) - (end(i) == RIGHT);
      if (depth == 0) return i;
    }
  }

  // Leads the paths through a post, which has these walls below and to its right. False if that
  // makes a branch, a dead end or a second loop.
  bool pass_post(int col, int down, int right) {
    End from_left = end(col), from_above = end(col + 1);
    int degree = (from_left != NONE) + (from_above != NONE) + down + right;
    if (degree == 0) return true;
    if (degree != 2 || ends == CLOSED) return false;
    if (from_left && from_above) {
      if (from_left == from_above) set_end(mate(from_left == LEFT ? col + 1 : col), from_left);
      set_end(col, NONE);
      set_end(col + 1, NONE);
      if (from_left == LEFT && from_above == RIGHT) {
        if (ends) return false;
        ends = CLOSED;
      }
    } else if (from_left || from_above) {
      End through = End(from_left | from_above);
      set_end(col, down ? through : NONE);
      set_end(col + 1, right ? through : NONE);
    } else {
      set_end(col, LEFT);
      set_end(col + 1, RIGHT);
    }
    return true;
  }

  // Adds walls round a clue that has `to_come` more undecided. False if it can no longer be met.
  bool add_walls(int col, int clue, int walls, int to_come) {
    if (clue < 0) return true;
    tallies += uint64_t(walls) << 3 * col;
    bool possible = tally(col) <= clue && clue <= tally(col) + to_come;
    if (to_come == 0) tallies &= ~(7ull << 3 * col);
    return possible;
  }
};

struct Hash {
  size_t operator()(const State &state) const {
    uint64_t mixed = state.ends * 0x9E3779B97F4A7C15ull ^ state.tallies * 0xC2B2AE3D27D4EB4Full;
    return mixed ^ mixed >> 29;
  }
};

struct Best {
  int length;
  uint64_t ways;
};

std::optional<State> advance(State state, const Board &board, int row, int col, int down, int right) {
  bool possible = state.pass_post(col, down, right) &&
                  state.add_walls(col, board.clue(row - 1, col), right, 0) &&
                  state.add_walls(col, board.clue(row, col), down + right, 2) &&
                  state.add_walls(col - 1, board.clue(row, col - 1), down, 1);
  if (!possible) return std::nullopt;
  if (col == board.cols && state.ends != CLOSED) state.ends <<= 2;
  return state;
}

Best sweep(const Board &board) {
  std::unordered_map<State, Best, Hash> now{{{0, 0}, {0, 1}}}, next;
  for (int row = 0; row <= board.rows; row++)
    for (int col = 0; col <= board.cols; col++) {
      next.clear();
      for (const auto &[state, best] : now)
        for (int down = 0; down <= (row < board.rows); down++)
          for (int right = 0; right <= (col < board.cols); right++)
            if (auto after = advance(state, board, row, col, down, right)) {
              Best &slot = next[*after];
              slot.length = std::max(slot.length, best.length + down + right);
              slot.ways += best.ways;
            }
      std::swap(now, next);
    }
  auto closed = now.find({CLOSED, 0});
  return closed == now.end() ? Best{-1, 0} : closed->second;
}

}  // namespace

int main() {
  for (Board board; std::cin >> board.rows >> board.cols;) {
    board.cells.resize(board.rows);
    for (auto &row : board.cells) std::cin >> row;
    Best best = sweep(board.cols > board.rows ? board.transposed() : board);
    std::cout << best.length << ' ' << best.ways << std::endl;
  }
}
