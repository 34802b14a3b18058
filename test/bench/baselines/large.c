// Sosič and Gu's local search: deal the columns out at random, avoiding attacks while that is easy, then swap
// the attacked queens free. Prints how many queens are still attacked and its time in ms. For large boards only.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { DEALS = 128 };

static int n, *queen;
static uint8_t *on_sum, *on_difference;
static uint32_t bits = 88675123;

static int random_below(int bound) {
  bits ^= bits << 13;
  bits ^= bits >> 17;
  bits ^= bits << 5;
  return ((uint64_t)bits * bound) >> 32;
}

static int on_diagonals(int row, int column) { return on_sum[row + column] + on_difference[n + row - column]; }
static int is_attacked(int row) { return on_diagonals(row, queen[row]) > 2; }

static void tally(int row, int by) {
  on_sum[row + queen[row]] += by;
  on_difference[n + row - queen[row]] += by;
}

static void exchange(int a, int b) {
  int column = queen[a];
  queen[a] = queen[b];
  queen[b] = column;
}

static void exchange_placed(int a, int b) {
  tally(a, -1), tally(b, -1);
  exchange(a, b);
  tally(a, 1), tally(b, 1);
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  n = atoi(argv[1]);
  clock_t began = clock();
  int *troubled = malloc(n * sizeof(int)), troubles = 0;
  queen = malloc(n * sizeof(int));
  on_sum = calloc(2 * n, 1);
  on_difference = calloc(2 * n, 1);
  for (int row = 0; row < n; row++) queen[row] = row;

  for (int row = 0; row < n; row++) {
    int deals = 1, from = row + random_below(n - row);
    for (; on_diagonals(row, queen[from]) && deals < DEALS; deals++) from = row + random_below(n - row);
    exchange(row, from);
    tally(row, 1);
    if (deals == DEALS) troubled[troubles++] = row;
  }
  for (int index = 0; index < troubles; index++) {
    for (int row = troubled[index]; is_attacked(row);) {
      int other = random_below(n);
      if (other == row) continue;
      exchange_placed(row, other);
      if (is_attacked(row) || is_attacked(other)) exchange_placed(row, other);
    }
  }

  double ms = (clock() - began) * 1000.0 / CLOCKS_PER_SEC;
  int attacked = 0;
  for (int row = 0; row < n; row++) attacked += is_attacked(row);
  printf("%d %.3f\n", attacked, ms);
}
