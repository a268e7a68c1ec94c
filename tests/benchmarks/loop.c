/* The simulation as one would first write it in C: one face at a time, then an insertion sort.
   usage: loop ROLLED KEPT REROLL ROLLS. Prints rolls per second, and the mean. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TOTALS = 1 << 16 };
static long seen[TOTALS];
static uint64_t bits = 0x9E3779B97F4A7C15u;

static int d10(void) { /* Marsaglia's xorshift64 */
    bits ^= bits << 13;
    bits ^= bits >> 7;
    bits ^= bits << 17;
    return (int)((bits >> 32) * 10 >> 32) + 1;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int count, char **words) {
    if (count != 5) return 2;
    const int rolled = atoi(words[1]), kept = atoi(words[2]), reroll = atoi(words[3]);
    const long rolls = atol(words[4]);
    const double began = now();
    for (long roll = 0; roll < rolls; roll++) {
        int best_first[10], total = 0;
        for (int thrown = 0; thrown < rolled; thrown++) {
            int value = 0, face, place;
            do {
                face = d10();
                value += face;
            } while (face >= reroll);
            for (place = thrown; place && best_first[place - 1] < value; place--)
                best_first[place] = best_first[place - 1];
            best_first[place] = value;
        }
        for (int die = 0; die < kept; die++) total += best_first[die];
        seen[total]++;
    }
    const double seconds = now() - began;
    double mean = 0;
    for (int total = 0; total < TOTALS; total++) mean += (double)total * seen[total] / rolls;
    printf("%.0f %.4f\n", rolls / seconds, mean);
}
