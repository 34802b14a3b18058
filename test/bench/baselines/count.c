// The usual bitboard counter, which halves its work by the left-right mirror. Prints the count and its time in ms.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint32_t every_column;

static uint64_t completions(uint32_t taken, uint32_t rising, uint32_t falling) {
  if (taken == every_column) return 1;
  uint64_t found = 0;
  uint32_t choices = every_column & ~(taken | rising | falling);
  while (choices) {
    uint32_t bit = choices & -choices;
    choices -= bit;
    found += completions(taken | bit, (rising | bit) << 1, (falling | bit) >> 1);
  }
  return found;
}

static uint64_t starting_in(int column) {
  uint32_t bit = 1u << column;
  return completions(bit, bit << 1, bit >> 1);
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  int n = atoi(argv[1]);
  clock_t began = clock();
  every_column = (1u << n) - 1;
  uint64_t found = n % 2 ? starting_in(n / 2) : 0;
  for (int column = 0; column < n / 2; column++) found += 2 * starting_in(column);
  printf("%llu %.3f\n", (unsigned long long)found, (clock() - began) * 1000.0 / CLOCKS_PER_SEC);
}
