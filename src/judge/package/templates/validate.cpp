// Accepts an input, with status 42, only if it is spelt exactly as the statement says. Otherwise it
// names the line and the cause, and ends with status 43.
//
// usage: validate [MOST_SIDE MOST_BOARDS] < INPUT        A subtask gives its own limits.

#include <cstdlib>
#include <iostream>
#include <string>

constexpr int LEAST_SIDE = 1, MOST_SIDE = 6, MOST_BOARDS = 25;
constexpr char LEAST_CLUE = '0', MOST_CLUE = '3';
constexpr bool NEEDS_CLUE = false;

constexpr int VALID = 42, INVALID = 43;

int line_number = 0;

void require(bool holds, const std::string& cause) {
    if (holds) return;
    std::cerr << "line " << line_number << ": " << cause << '\n';
    std::exit(INVALID);
}

std::string read_line() {
    std::string line;
    std::getline(std::cin, line);
    ++line_number;
    require(!std::cin.eof(), line.empty() ? "the input ends before its final 0" : "no line break");
    require(line.find('\r') == std::string::npos, "a carriage return");
    return line;
}

// A side, or 0 for the end. Only a number's one plain spelling matches.
int read_side(int most_side) {
    const std::string line = read_line();
    for (int side = LEAST_SIDE; side <= most_side; ++side) {
        if (line == std::to_string(side)) return side;
    }
    require(line == "0", "expected a side from " + std::to_string(LEAST_SIDE) + " to " +
                             std::to_string(most_side) + ", or 0");
    return 0;
}

void read_board(int side) {
    bool has_clue = false;
    for (int row = 0; row < side; ++row) {
        const std::string line = read_line();
        require(static_cast<int>(line.size()) == side,
                "expected a row of " + std::to_string(side) + " characters");
        for (int col = 0; col < side; ++col) {
            require(line[col] == '-' || (LEAST_CLUE <= line[col] && line[col] <= MOST_CLUE),
                    "column " + std::to_string(col + 1) + ": expected - or a clue from " +
                        LEAST_CLUE + " to " + MOST_CLUE);
            has_clue |= line[col] != '-';
        }
    }
    require(has_clue || !NEEDS_CLUE, "the board has no clue");
    require(read_line().empty(), "expected an empty line after the board");
}

int main(int count, char** arguments) {
    if (count != 1 && count != 3) {
        std::cerr << "usage: validate [MOST_SIDE MOST_BOARDS] < INPUT\n";
        return EXIT_FAILURE;
    }
    const int most_side = count == 3 ? std::stoi(arguments[1]) : MOST_SIDE;
    const int most_boards = count == 3 ? std::stoi(arguments[2]) : MOST_BOARDS;
    int boards = 0;
    while (const int side = read_side(most_side)) {
        require(++boards <= most_boards, "more than " + std::to_string(most_boards) + " boards");
        read_board(side);
    }
    require(boards > 0, "there is no board");
    ++line_number;
    require(std::cin.peek() == std::char_traits<char>::eof(), "text after the final 0");
    return VALID;
}
