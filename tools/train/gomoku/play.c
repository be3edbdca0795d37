// Self-play, many times as fast as in Python. It follows cart/ai/gomoku/search.py, whose
// comments explain it.

#include "board.h"

enum { SLOTS = 1 << 17, NO_DEPTH = -99, WON = -1, LOST = -2, DRAWN = -3 };

typedef struct {
    Bytes at[AREA];
} Planes;
typedef struct {
    uint64_t key;
    float depth;
    int16_t lower, upper, cell, value;
} Entry;

static struct {  // The cartridge's table.
    uint8_t base[PLANES], shapes[SHAPES][PLANES], values[LOOKUPS][256], appeals[LOOKUPS][256];
    uint8_t first_move;
} weights;
static Bytes shares[2][SHAPES];
static Entry table[SLOTS];
static uint64_t no_fours[SLOTS], hashes[2][AREA], state;
static long work, limit, fours_limit;
static int zero;

static uint64_t roll(void) {  // SplitMix64
    uint64_t z = state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

// Adds a stretch's share to the codes and planes; with a `sign` of -1, takes it away.
static inline void add(Codes *codes, Planes *planes, int side, int line, int start, int end,
                       int sign) {
    if (end - start < 5) return;
    const Stretch *read = stretch(side, line, start, end);
    int step = lines[line].step, cell = lines[line].first + start * step;
    for (int at = 0; at < end - start; at++, cell += step) {
        codes->of[side][cell] += sign * read->weights[at];
        Bytes share = shares[side][read->shapes[at]];
        if (planes) planes->at[cell] += sign > 0 ? share : -share;
    }
}

// Returns where the stone threatens five: a cell, NO_FIVE or TWO_FIVES.
static inline int place(Codes *codes, Planes *planes, int cell, int side) {
    int five = NO_FIVE;
    work++;
    for (int way = 0; way < 4; way++) {
        int line = crossings[cell][way].line, at = crossings[cell][way].at, start[2], end[2];
        for (int who = 0; who < 2; who++) {
            uint32_t blocks = stones[!who][line] | 1 << lines[line].length;
            uint32_t before = blocks & ((1 << at) - 1);
            start[who] = before ? 32 - __builtin_clz(before) : 0;
            end[who] = at + __builtin_ctz(blocks >> at);
            add(codes, planes, who, line, start[who], end[who], -1);
        }
        stones[side][line] |= 1 << at;
        add(codes, planes, side, line, start[side], end[side], 1);
        add(codes, planes, !side, line, start[!side], at, 1);
        add(codes, planes, !side, line, at + 1, end[!side], 1);
        for (int bits = stretch(side, line, start[side], end[side])->fives; bits;
             bits &= bits - 1) {
            int point = lines[line].first + (start[side] + __builtin_ctz(bits)) * lines[line].step;
            five = five == NO_FIVE ? point : TWO_FIVES;
        }
    }
    return five;
}

static inline int look_up(uint8_t (*lookups)[256], const Codes *codes, const Planes *planes,
                          int side, int cell) {
    const uint8_t *bytes = (const uint8_t *)(planes->at + cell);
    int sum = lookups[0][codes->of[side][cell]] + lookups[1][codes->of[!side][cell]];
    for (int plane = 0; plane < PLANES; plane++)
        sum += lookups[2 + (plane ^ side * PLANES / 2)][bytes[plane]];
    return sum;
}

static int evaluate(const Codes *codes, const Planes *planes, int side) {
    int sum = -zero;
    work++;
    for (int cell = 0; cell < AREA; cell++)
        sum += side ? look_up(weights.values, codes, planes, 1, cell)
                    : look_up(weights.values, codes, planes, 0, cell);
    return sum >> 1;
}

// A move is `rank << 8 | cell`. This brings the highest to the front, and returns its cell.
static inline int pick(int *moves, int count) {
    int best = 0, at = 0;
    for (int n = 0; n < count; n++) best = moves[n] > best ? moves[n] : best;
    while (moves[at] != best) at++;
    moves[at] = moves[0];
    return (moves[0] = best) & 255;
}

static int list_moves(const Codes *codes, const Planes *planes, int side, int *moves) {
    const uint8_t *own = codes->of[side], *other = codes->of[!side];
    int count = 0, kept = 0;
    if (highest(other) < WINNING) {
        work++;
        for (int cell = 0; cell < AREA; cell++)
            moves[count] = cell, count += own[cell] || other[cell];
        for (int n = 0; n < count; n++)
            moves[n] |= look_up(weights.appeals, codes, planes, side, moves[n]) << 8;
        return count;
    }
    for (int cell = 0; cell < AREA; cell++)
        if (other[cell] >= FOUR || own[cell] > FOUR) moves[count++] = cell;
    for (int n = 0; n < count; n++) {
        int cell = moves[n] & 255, blocks = other[cell] >= FOUR;
        for (int point = 0; point < AREA; point++)
            blocks &= other[point] < WINNING | in_reach[cell][point];
        if (blocks || own[cell] > FOUR)
            moves[kept++] = blocks * (own[cell] + other[cell]) << 8 | cell;
    }
    return kept;
}

// The plies in a win by fours, or 0.
static int fours(const Codes *codes, uint64_t key, int side, int must, int last) {
    const uint8_t *own = codes->of[side];
    int tries[AREA], count = 0, most = highest(own);
    if (must >= 0 && own[must] >= FOUR) tries[count++] = must;
    if (must < 0 && most >= WINNING) return 1;
    for (int cell = 0; must < 0 && most > FOUR && cell < AREA; cell++)
        if (own[cell] > FOUR && (last < 0 || in_reach[last][cell]))
            tries[count++] = own[cell] << 8 | cell;
    if (!count || no_fours[key % SLOTS] == key) return 0;
    for (int n = 0; n < count && work <= fours_limit; n++) {
        Codes after = *codes;
        int cell = pick(tries + n, count - n), block = place(&after, 0, cell, side);
        int plies = block == TWO_FIVES;
        if (block >= 0) {
            int counter = place(&after, 0, block, !side);
            uint64_t deeper = key ^ hashes[side][cell] ^ hashes[!side][block];
            if (counter != TWO_FIVES && (plies = fours(&after, deeper, side, counter, cell)))
                plies += 2;
            toggle(block, !side);
        }
        toggle(cell, side);
        if (plies) return plies;
    }
    if (work <= fours_limit) no_fours[key % SLOTS] = key;
    return 0;
}

static int by_fours(const Codes *codes, uint64_t key, int side, int allowed) {
    fours_limit = work + allowed;
    return fours(codes, key, side, NO_FIVE, -1);
}

// At the root, `chosen` gets the best move, nothing is pruned, and the table only orders the moves.
static int search(const Codes *codes, const Planes *planes, uint64_t key, int side, int five,
                  float depth, int alpha, int beta, int *chosen) {
    if (five == TWO_FIVES) return -WIN + 1;
    if (five < 0 && highest(codes->of[side]) >= WINNING) return WIN - 1;
    Entry *slot = table + key % SLOTS, entry = {key, NO_DEPTH, -WIN, WIN, -1, WIN};
    if (slot->key == key) entry = *slot;
    if (!chosen && entry.lower >= beta && (entry.depth >= depth || entry.lower > DECIDED))
        return entry.lower;
    if (!chosen && entry.upper <= alpha && (entry.depth >= depth || entry.upper < -DECIDED))
        return entry.upper;
    int is_quiet = five < 0 && highest(codes->of[!side]) < WINNING, moves[AREA] = {five}, count = 1;
    if (five < 0) {
        if (entry.value == WIN && (is_quiet || depth <= 0)) {
            entry.value = evaluate(codes, planes, side);
            *slot = entry;
        }
        int value = entry.value, may_prune = is_quiet && beta - alpha == 1 && abs(beta) < DECIDED;
        if (depth <= 0 && value >= beta) return value;
        if (may_prune && depth <= FUTILE_DEPTH && value - FUTILE_MARGIN * fmaxf(depth, 0) >= beta)
            return value;
        if (!chosen && by_fours(codes, key, side, LEAF_FOURS_WORK * (1 + (depth > 0))))
            return WIN - 1;
        if (depth <= 0 || (may_prune && value + RAZOR_MARGIN * (depth + 0.5) <= alpha))
            return value;
        if (!(count = list_moves(codes, planes, side, moves))) return is_quiet ? 0 : -WIN + 1;
    }
    pick(moves, count);
    int top = moves[0] >> 8, best = -WIN + 1, floor = alpha;
    int width = !is_quiet ? AREA : chosen ? ROOT_WIDTH : WIDTH + WIDTH_PER_PLY * depth;
    for (int n = 0; n < count; n++) moves[n] += ((moves[n] & 255) == entry.cell) << 20;
    float left = depth - (is_quiet ? 1 : five < 0 ? DEFENCE_COST : 0);
    for (int n = 0; n < count && (n < width || (best < -DECIDED && n < DESPERATE_WIDTH)); n++) {
        Codes after = *codes;
        Planes next = *planes;
        int cell = pick(moves + n, count - n), threat = place(&after, &next, cell, side),
            found = WIN;
        uint64_t deeper = key ^ hashes[side][cell];
        int code = codes->of[side][cell];
        float full = left + THREE_EXTENSION * (is_quiet && OPEN_THREE <= code && code < FOUR);
        if (n) {
            float behind = (float)(top - (moves[n] >> 8)) / APPEAL_PER_LOG_ODDS;
            float less = is_quiet ? LATE_REDUCTION * logf(n) + APPEAL_REDUCTION * behind
                                  : DEFENCE_REDUCTION * logf(n + 1);
            less *= chosen ? ROOT_REDUCTION_SHARE : 1;
            found =
                -search(&after, &next, deeper, !side, threat, full - less, -alpha - 1, -alpha, 0);
        }
        if (found > alpha && (!n || full > 0 || threat != NO_FIVE))
            found = -search(&after, &next, deeper, !side, threat, full, -beta, -alpha, 0);
        toggle(cell, side);
        if (work > limit) return best;
        if (found > best) best = found;
        if (found > alpha) alpha = found, entry.cell = cell;
        if (chosen && entry.cell >= 0 && best > -DECIDED) *chosen = entry.cell;
        if (found >= beta) break;
    }
    entry.depth = depth, entry.lower = best > floor ? best : -WIN,
    entry.upper = best < beta ? best : WIN;
    *slot = entry;
    return best;
}

static void empty(Codes *codes, Planes *planes) {
    Bytes base;
    memcpy(&base, weights.base, PLANES);
    memset(stones, 0, sizeof stones);
    memset(codes, 0, sizeof *codes);
    for (int cell = 0; cell < AREA; cell++) planes->at[cell] = base * 4;
    for (int line = 0; line < 2 * LINES; line++)
        add(codes, planes, line % 2, line / 2, 0, lines[line / 2].length, 1);
}

void use_table(const uint8_t *data) {
    memcpy(&weights, data, sizeof weights);
    for (int shape = 0; shape < SHAPES; shape++)
        for (int plane = 0; plane < PLANES; plane++)
            shares[0][shape][plane] = shares[1][shape][plane ^ PLANES / 2] =
                weights.shapes[shape][plane] - 128;
    Codes codes;
    Planes planes;
    empty(&codes, &planes);
    zero = -2 * weights.first_move;
    for (int cell = 0; cell < AREA; cell++)
        zero += look_up(weights.values, &codes, &planes, 0, cell);
}

static int replay(const Game *game, Codes *codes, Planes *planes, uint64_t *key) {
    int five = NO_FIVE;
    empty(codes, planes);
    *key = 1;
    for (int ply = 0; ply < game->length; ply++) {
        five = place(codes, planes, game->moves[ply], ply % 2);
        *key ^= hashes[ply % 2][game->moves[ply]];
    }
    return five;
}

int judge(const Game *game) {
    Codes codes;
    Planes planes;
    uint64_t key;
    replay(game, &codes, &planes, &key);
    return evaluate(&codes, &planes, game->length % 2);
}

// Notes the best move and its value. Returns another move that is not absurd, or WON, LOST or
// DRAWN.
static int think(Game *game, int allowed) {
    Codes codes;
    Planes planes;
    uint64_t key;
    int ply = game->length, side = ply % 2, five = replay(game, &codes, &planes, &key), moves[AREA];
    if (five == TWO_FIVES) return LOST;
    game->values[ply] = FORCED;
    if (five >= 0) return game->best[ply] = five;
    work = 0, limit = allowed;
    if (by_fours(&codes, key, side, 200)) return WON;
    int count = list_moves(&codes, &planes, side, moves),
        is_quiet = highest(codes.of[!side]) < WINNING;
    if (!count) return is_quiet ? DRAWN : LOST;
    int chosen = pick(moves, count), value = 0;
    for (int depth = 1; depth < 30 && work <= limit && abs(value) < DECIDED; depth++) {
        int found = search(&codes, &planes, key, side, NO_FIVE, depth, -WIN, WIN, &chosen);
        if (work <= limit || found > -DECIDED) value = found;
    }
    game->best[ply] = chosen, game->values[ply] = value;
    int choices = is_quiet ? 20 : 3,
        rank = roll() % (1 + roll() % (count < choices ? count : choices));
    for (int n = 0; n <= rank; n++) pick(moves + n, count - n);
    return moves[rank] & 255;
}

// A few stones in one patch, often by an edge, where the first move is worth less.
static void open_at_random(Game *game) {
    int width = 5 + roll() % 5, room = SIZE + 1 - width, left = roll() % room, top = roll() % room;
    if (roll() % 2) left = roll() % 2 * (room - 1);
    uint8_t taken[AREA] = {0};
    game->opening = 2 + roll() % 6;
    for (game->length = 0; game->length < game->opening;) {
        int cell = (top + roll() % width) * SIZE;
        cell += left + roll() % width;
        if (!taken[cell]++) game->moves[game->length++] = cell;
    }
}

void play(Game *game, int seed, int allowed) {
    state = seed * 104729ULL;
    for (int n = 0; n < 2 * AREA; n++) hashes[n % 2][n / 2] = roll();  // New keys forget the table.
    do open_at_random(game);
    while (think(game, allowed / 8) < 0 || abs(game->values[game->length]) > EVEN_OPENING);
    for (game->black_points = 1; game->length < LONGEST; game->length++) {
        int stray = think(game, allowed), ply = game->length;
        if (stray < 0) {
            if (stray != DRAWN) game->black_points = 2 * ((stray == WON) != ply % 2);
            return;
        }
        game->moves[ply] = roll() % 100 < STRAY_PERCENT ? stray : game->best[ply];
    }
}
