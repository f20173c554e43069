// "Building Zombie Fences" by a frontier sweep. `contest.rs` is its twin.
//
//     g++ -O2 -o contest examples/contest.cpp && ./contest < examples/sample.txt
//
// We visit the posts row by row. At each we decide two walls, to the right and down. A *frontier*
// parts the visited posts (o) from the rest, and a wall that crosses it is a *plug*:
//
//     o   o   o   o   o       The numbers are the plugs before the post * in column 2.
//             3   4   5       Plug 2 comes from its left, and plug 3 from above.
//     o   o 2 *   .   .       After it, plug 2 goes down from it,
//     0   1                   and plug 3 to its right.
//
// Behind the frontier lie paths, each with a plug at both ends. They cannot cross, so their ends
// pair up like brackets. Drawings with the same brackets, and the same walls owed to clues, can be
// finished in the same ways: of those we keep only the longest.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

// Rows of cells, each a digit or `-`.
using Board = std::vector<std::string>;

// A plug is no wall, or the left or the right end of a path.
constexpr int NONE = 0, OPEN = 1, CLOSE = 2;
constexpr int BLANK = -1;

// Up to 32 numbers of two bits.
struct Row {
    std::uint64_t bits = 0;

    int get(int index) const { return static_cast<int>((bits >> (2 * index)) & 3); }
    void set(int index, int value) {
        bits ^= static_cast<std::uint64_t>(get(index) ^ value) << (2 * index);
    }
};

// All that the rest of the sweep needs to know of a drawing.
struct State {
    Row plugs;
    // For each column, the walls that its unfinished cell still needs; 0 if that has no clue.
    Row debts;
    // The loop is complete.
    bool is_closed = false;

    bool operator==(const State& other) const {
        return plugs.bits == other.plugs.bits && debts.bits == other.debts.bits &&
               is_closed == other.is_closed;
    }
};

struct Hash {
    std::size_t operator()(const State& state) const noexcept {
        return state.plugs.bits * 1000003 + state.debts.bits;
    }
};

// The other end of the path that ends at the plug `index`: the matching bracket.
int partner(Row plugs, int index) {
    const int own = plugs.get(index);
    for (int depth = 1; depth > 0;) {
        index += own == OPEN ? 1 : -1;
        if (plugs.get(index) != NONE) depth += plugs.get(index) == own ? 1 : -1;
    }
    return index;
}

// Takes the paths through the post in column `col`, if these walls may leave it.
bool connect(State& state, int col, int right, int down) {
    const Row before = state.plugs;
    const int left = before.get(col), up = before.get(col + 1);
    const int arriving = (left != NONE) + (up != NONE), leaving = right + down;
    // Every post has two walls or none.
    if (arriving + leaving != 2) return arriving + leaving == 0;
    state.plugs.set(col, NONE);
    state.plugs.set(col + 1, NONE);
    if (arriving == 0) {
        // A new path starts, unless the loop is complete.
        if (state.is_closed) return false;
        state.plugs.set(col, OPEN);
        state.plugs.set(col + 1, CLOSE);
    } else if (arriving == 1) {
        // A path goes on.
        state.plugs.set(down ? col : col + 1, left | up);
    } else if (left == OPEN && up == CLOSE) {
        // A path meets itself. No other path may be left over.
        if (state.plugs.bits != 0) return false;
        state.is_closed = true;
    } else {
        // Two paths become one, between their far ends.
        const int a = partner(before, col), b = partner(before, col + 1);
        state.plugs.set(std::min(a, b), OPEN);
        state.plugs.set(std::max(a, b), CLOSE);
    }
    return true;
}

int clue(const Board& board, int row, int col) {
    const int n = static_cast<int>(board.size());
    if (row < 0 || row >= n || col < 0 || col >= n) return BLANK;
    return board[row][col] == '-' ? BLANK : board[row][col] - '0';
}

// Counts the walls that leave a post towards the three clues beside them, if those allow it.
bool pay(Row& debts, const Board& board, int row, int col, int right, int down) {
    // The cell above gets its last wall.
    if (clue(board, row - 1, col) != BLANK && debts.get(col) != right) return false;
    // The cell to the left gets its third, and has one to come.
    if (clue(board, row, col - 1) != BLANK) {
        const int debt = debts.get(col - 1) - down;
        if (debt < 0 || debt > 1) return false;
        debts.set(col - 1, debt);
    }
    // The cell below gets its first two, and has two to come.
    const int below = clue(board, row, col);
    const int debt = below == BLANK ? 0 : below - right - down;
    if (debt < 0 || debt > 2) return false;
    debts.set(col, debt);
    return true;
}

// The length of the longest loop, or -1.
int longest(const Board& board) {
    const int n = static_cast<int>(board.size());
    std::unordered_map<State, int, Hash> lengths{{State{}, 0}};
    for (int post = 0; post < (n + 1) * (n + 1); ++post) {
        const int row = post / (n + 1), col = post % (n + 1);
        std::unordered_map<State, int, Hash> after(lengths.size());
        for (const auto& [state, length] : lengths) {
            for (int walls = 0; walls < 4; ++walls) {
                const int right = walls / 2, down = walls % 2;
                if ((right && col == n) || (down && row == n)) continue;
                State next = state;
                if (!connect(next, col, right, down)) continue;
                if (!pay(next.debts, board, row, col, right, down)) continue;
                // A new row has nothing coming from the left: the plugs move up by one.
                if (col == n) next.plugs.bits <<= 2;
                int& best = after[next];
                best = std::max(best, length + right + down);
            }
        }
        lengths.swap(after);
    }
    for (const auto& [state, length] : lengths) {
        if (state.is_closed) return length;
    }
    return -1;
}

int main() {
    // Only a size ends the input: a row can be `0` too.
    for (int n = 0; std::cin >> n && n > 0;) {
        Board board(n);
        for (std::string& row : board) std::cin >> row;
        std::cout << longest(board) << '\n';
    }
}
