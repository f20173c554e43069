// Tries every loop, as a path from its first post. A blank 6x6 board has 487,150,371 of them.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// Posts and cells share their numbers: a cell has that of its top left post. A margin of one lies
// round them, so that no step needs to ask where it is.
class Search {
   public:
    explicit Search(const std::vector<std::string>& board)
        : n(static_cast<int>(board.size())),
          width(n + 3),
          is_free(width * width),
          needs(width * width, ANY) {
        for (int row = 0; row <= n; ++row) {
            for (int col = 0; col <= n; ++col) {
                const int place = (row + 1) * width + col + 1;
                is_free[place] = true;
                if (row == n || col == n || board[row][col] == '-') continue;
                needs[place] = board[row][col] - '0';
                clues.push_back(place);
            }
        }
    }

    int longest() {
        for (start = 0; start < width * width; ++start) {
            if (!is_free[start]) continue;
            is_free[start] = false;
            extend(start, 0);
        }
        return best;
    }

   private:
    // More walls than a cell has.
    static constexpr int ANY = 9;

    int n, width, start = 0, best = -1;
    std::vector<char> is_free;
    std::vector<int> needs, clues;

    void extend(int post, int length) {
        for (const int next : {post + 1, post + width, post - 1, post - width}) {
            const bool closes = next == start && length >= 3;
            if (!is_free[next] && !closes) continue;
            // The cells on the two sides of the wall.
            const int cell = std::min(post, next);
            const int other = cell - (std::max(post, next) == cell + 1 ? width : 1);
            if (needs[cell] == 0 || needs[other] == 0) continue;
            --needs[cell], --needs[other];
            if (!closes) {
                is_free[next] = false;
                extend(next, length + 1);
                is_free[next] = true;
            } else if (std::all_of(clues.begin(), clues.end(),
                                   [&](int clue) { return needs[clue] == 0; })) {
                best = std::max(best, length + 1);
            }
            ++needs[cell], ++needs[other];
        }
    }
};

int main() {
    for (int n = 0; std::cin >> n && n > 0;) {
        std::vector<std::string> board(n);
        for (std::string& row : board) std::cin >> row;
        std::cout << Search(board).longest() << '\n';
    }
}
