// A 15x15 board under the exact rule, as cart/ai/gomoku/board.py and network.py have it.
// Names in capitals that are not defined here come from Python: see native.py.

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { AREA = SIZE * SIZE, LINES = 6 * SIZE - 2 };

typedef uint8_t Bytes __attribute__((vector_size(PLANES)));
typedef struct {
    uint8_t of[2][256];
} Codes;  // By side, then by cell.
typedef struct {
    uint8_t weights[16];
    uint16_t shapes[SIZE], fives;
} Stretch;
typedef struct {
    int16_t length, opening, black_points;  // A win is two points.
    int16_t moves[LONGEST], best[LONGEST], values[LONGEST];
} Game;

static const Stretch *stretches;  // What patterns.py reads, at `1 << length | stones`.
static struct {
    int first, step, length;
} lines[LINES];
static struct {
    int line, at;
} crossings[AREA][4];
static uint8_t in_reach[AREA][AREA];
static uint32_t stones[2][LINES];

void prepare(const Stretch *table) {
    stretches = table;
    int line = 0, steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    for (int way = 0; way < 4; way++)
        for (int first = 0; first < AREA; first++) {
            int x = first % SIZE, y = first / SIZE, dx = steps[way][0], dy = steps[way][1], at = 0;
            if (x - dx >= 0 && x - dx < SIZE && y - dy >= 0) continue;  // It starts further back.
            for (; x >= 0 && x < SIZE && y < SIZE; x += dx, y += dy) {
                crossings[y * SIZE + x][way].line = line;
                crossings[y * SIZE + x][way].at = at++;
            }
            int step = lines[line].step = dy * SIZE + dx;
            for (int a = 0; a < at; a++)
                for (int b = 0; b < at; b++)
                    in_reach[first + a * step][first + b * step] |= abs(a - b) < 5;
            lines[line].first = first;
            lines[line++].length = at;
        }
}

static inline const Stretch *stretch(int side, int line, int start, int end) {
    int top = 1 << (end - start);
    return stretches + (top | (stones[side][line] >> start & (top - 1)));
}

// Puts a stone on its four lines, or takes it off.
static inline void toggle(int cell, int side) {
    for (int way = 0; way < 4; way++)
        stones[side][crossings[cell][way].line] ^= 1 << crossings[cell][way].at;
}

static inline int highest(const uint8_t *codes) {
    uint8_t most = 0;
    for (int cell = 0; cell < 256; cell++) most = codes[cell] > most ? codes[cell] : most;
    return most;
}
