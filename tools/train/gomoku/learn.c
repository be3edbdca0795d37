// The network in floating point, and the slope of its errors. Here side 0 is the side to move.

#include "play.c"

typedef float Floats __attribute__((vector_size(4 * PLANES), aligned(4)));
typedef int32_t Mask __attribute__((vector_size(4 * PLANES)));

// A plane's value and appeal are broken lines: `values[k]` is how much the slope changes at knot k.
typedef struct {
    Floats shapes[SHAPES], values[KNOTS], appeals[KNOTS];
    float code_values[2][256], code_appeals[2][256], tempo;
} Model;
typedef struct {
    int32_t game, ply, cell;
    float chance;
} Sample;
typedef struct {
    const uint16_t *shapes;
    int side, first, step, length;
} Seen;

static inline Floats swap_colours(Floats x) {
    return __builtin_shufflevector(x, x, 4, 5, 6, 7, 0, 1, 2, 3);
}
static inline Floats where(Mask mask, Floats x) { return (Floats)((Mask)x & mask); }
static inline float total(Floats x) {
    return x[0] + x[1] + x[2] + x[3] + x[4] + x[5] + x[6] + x[7];
}

static int read_board(const Model *model, Codes *codes, Floats sums[2][AREA], Seen *seen) {
    int count = 0;
    for (int side = 0; side < 2; side++)
        for (int line = 0; line < LINES; line++) {
            uint32_t blocks = stones[!side][line] | 1 << lines[line].length;
            for (int start = 0, end; blocks; blocks &= blocks - 1, start = end + 1) {
                if ((end = __builtin_ctz(blocks)) - start < 5) continue;
                const Stretch *read = stretch(side, line, start, end);
                int step = lines[line].step, cell = lines[line].first + start * step;
                seen[count++] = (Seen){read->shapes, side, cell, step, end - start};
                for (int at = 0; at < end - start; at++, cell += step) {
                    sums[side][cell] += model->shapes[read->shapes[at]];
                    codes->of[side][cell] += read->weights[at];
                }
            }
        }
    return count;
}

// Adds to `slope`, and to `losses`: the cross-entropy of the value, and that of the move.
void learn(const Model *model, Model *slope, const float *knots, const Game *games,
           const Sample *samples, int count, double *losses) {
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        memset(stones, 0, sizeof stones);
        for (int ply = 0; ply < sample->ply; ply++)
            toggle(games[sample->game].moves[ply], (ply ^ sample->ply) & 1);
        Codes codes = {0};
        Floats sums[2][AREA] = {0}, values = {0};
        Seen seen[6 * LINES];
        int stretch_count = read_board(model, &codes, sums, seen);
        int is_quiet = highest(codes.of[1]) < WINNING;

        float value = model->tempo, odds[AREA], all_odds = 1e-20;
        for (int cell = 0; cell < AREA; cell++) {
            Floats x = sums[0][cell] += swap_colours(sums[1][cell]), appeals = {0};
            for (int k = 0; k < KNOTS; k++) {
                Floats past = where(x > knots[k], x - knots[k]);
                values += past * model->values[k], appeals += past * model->appeals[k];
            }
            int own = codes.of[0][cell], other = codes.of[1][cell];
            value += model->code_values[0][own] + model->code_values[1][other];
            float appeal =
                total(appeals) + model->code_appeals[0][own] + model->code_appeals[1][other];
            int is_move =
                sample->cell >= 0 && (is_quiet ? own || other : own >= FOUR || other >= FOUR);
            all_odds += odds[cell] = is_move ? expf(appeal) : 0;
        }
        value = fmaxf(-14, fminf(14, value + total(values)));
        float error = 1 / (1 + expf(-value)) - sample->chance;
        losses[0] += log1pf(expf(value)) - sample->chance * value;
        if (sample->cell >= 0) losses[1] -= logf(odds[sample->cell] / all_odds + 1e-9);

        Floats value_slopes[KNOTS] = {0}, appeal_slopes[KNOTS] = {0};
        slope->tempo += error;
        for (int cell = 0; cell < AREA; cell++) {
            float miss = MOVE_SHARE * (odds[cell] / all_odds - (cell == sample->cell));
            Floats x = sums[0][cell], back = {0};
            for (int k = 0; k < KNOTS; k++) {
                Floats past = where(x > knots[k], x - knots[k]);
                value_slopes[k] += past, appeal_slopes[k] += past * miss;
                back += where(x > knots[k], error * model->values[k] + miss * model->appeals[k]);
            }
            sums[0][cell] = back, sums[1][cell] = swap_colours(back);
            for (int side = 0; side < 2; side++)
                if (codes.of[side][cell]) {
                    slope->code_values[side][codes.of[side][cell]] += error;
                    slope->code_appeals[side][codes.of[side][cell]] += miss;
                }
        }
        for (int k = 0; k < KNOTS; k++)
            slope->values[k] += value_slopes[k] * error, slope->appeals[k] += appeal_slopes[k];
        for (const Seen *s = seen; s < seen + stretch_count; s++)
            for (int at = 0; at < s->length; at++)
                slope->shapes[s->shapes[at]] += sums[s->side][s->first + at * s->step];
    }
}
