import { sum } from '../../util/lists';
import type { Candidate, Candidates } from './candidates';

const ROUNDS_BETWEEN_CHECKS = 6;
/** Far above the rounding error of a few thousand additions, so that a proof is never an accident. */
const MARGIN = 1e-9;
/** The most that one correction changes a weight. */
const LARGEST_STEP = 30;

/** One case of a proof: exactly so many queens join the givens on the marked candidates. */
export interface Quota {
  isMarked: Uint8Array;
  queens: number;
}

/**
 * Spreads fractions of queens over the free squares, so that each unit holds one queen in all and no other group holds
 * more. The logarithm of a square's share is the sum of its groups' weights, and the weights are corrected in turn
 * (iterative scaling). If no such spread exists, they run apart until they prove it. docs/solvers.md gives the proof.
 */
export class Spread {
  /** One for each group, and a last one for the quota. */
  readonly weights: Float64Array;
  readonly shares: Float64Array;
  private readonly lastWeights: Float64Array;
  private readonly logShares: Float64Array;
  private readonly largestInRow: Float64Array;
  private readonly quotaGroup: number;
  private quotaLeft = 0;
  private isFirstRound = true;
  private free: Int32Array = new Int32Array();
  /** The free candidates of each group that has any, packed for the inner loop. */
  private readonly live: Int32Array;
  private readonly liveEnds: Int32Array;
  private readonly liveGroups: Int32Array;
  private liveGroupCount = 0;

  constructor(
    private readonly candidates: Candidates,
    private readonly quota?: Quota,
  ) {
    const { firstMember, members, squares, puzzle } = candidates;
    this.quotaGroup = firstMember.length - 1;
    this.weights = new Float64Array(firstMember.length);
    this.lastWeights = new Float64Array(firstMember.length);
    this.shares = new Float64Array(squares.length);
    this.logShares = new Float64Array(squares.length);
    this.largestInRow = new Float64Array(puzzle.size);
    this.live = new Int32Array(members.length + squares.length);
    this.liveEnds = new Int32Array(firstMember.length);
    this.liveGroups = new Int32Array(firstMember.length);
  }

  /** Takes up the position that the candidates are in. Returns false if it cannot meet the quota. */
  load(): boolean {
    const { members, firstMember, isFree } = this.candidates;
    if (this.quota && !this.canMeet(this.quota)) return false;
    const { live, quota } = this;
    let count = (this.liveGroupCount = 0);
    const close = (group: number, from: number): boolean => {
      this.liveEnds[this.liveGroupCount] = count;
      this.liveGroups[this.liveGroupCount] = group;
      if (count > from) this.liveGroupCount++;
      return count > from;
    };
    this.free = this.candidates.free();
    for (let group = 0, from = 0; group < this.quotaGroup; group++, from = count) {
      for (let at = firstMember[group]; at < firstMember[group + 1]; at++) {
        live[count] = members[at];
        count += isFree[members[at]];
      }
      close(group, from);
    }
    if (quota && this.quotaLeft > 0) {
      const from = count;
      for (const candidate of this.free) if (quota.isMarked[candidate]) live[count++] = candidate;
      if (!close(this.quotaGroup, from)) return false;
    }
    this.addUpWeights();
    for (const candidate of this.free) this.shares[candidate] = Math.exp(this.logShares[candidate]);
    this.isFirstRound = true;
    return true;
  }

  /**
   * Corrects the weights a few times, and gives the slack, which refutes the position if it is negative.
   * `momentum` is the share of its last change that a weight repeats. Weights run apart slowly without it.
   */
  improve(momentum: number): number {
    for (let round = 0; round < ROUNDS_BETWEEN_CHECKS; round++) {
      if (!this.isFirstRound) this.coast(momentum);
      this.correct();
      if (this.isFirstRound) this.lastWeights.set(this.weights);
      this.isFirstRound = false;
    }
    return this.slack();
  }

  /** A queen whose share falls short of its row's largest by more than the slack is in no solution. */
  excludeCostlierThan(slack: number): void {
    const { candidates, logShares, largestInRow } = this;
    for (const candidate of this.free) {
      const row = candidates.groups[candidate * candidates.stride];
      if (logShares[candidate] < largestInRow[row] - slack) candidates.exclude(candidate);
    }
  }

  /** Once a quota is met, its other squares are ruled out. */
  private canMeet({ isMarked, queens }: Quota): boolean {
    const { candidates } = this;
    this.quotaLeft = queens - sum(candidates.placed.map((queen) => isMarked[queen]));
    if (this.quotaLeft !== 0) return this.quotaLeft > 0 && this.quotaLeft <= candidates.queensLeft;
    for (const candidate of candidates.free()) if (isMarked[candidate]) candidates.exclude(candidate);
    return candidates.freeCount[candidates.tightestUnit()] > 0;
  }

  private correct(): void {
    const { weights, shares, live, liveEnds, liveGroups } = this;
    for (let index = 0, from = 0; index < this.liveGroupCount; from = liveEnds[index++]) {
      const group = liveGroups[index];
      let total = 0;
      for (let at = from, to = liveEnds[index]; at < to; at++) total += shares[live[at]];
      if (total <= 1 && weights[group] === 0 && this.mayStayEmpty(group)) continue;
      const factor = this.queensOf(group) / total;
      this.shift(index, from, Math.log(factor), factor);
    }
  }

  private coast(momentum: number): void {
    const { weights, lastWeights, liveEnds, liveGroups } = this;
    for (let index = 0, from = 0; index < this.liveGroupCount; from = liveEnds[index++]) {
      const group = liveGroups[index];
      const step = momentum * (weights[group] - lastWeights[group]);
      lastWeights[group] = weights[group];
      if (step !== 0) this.shift(index, from, step, Math.exp(step));
    }
  }

  /** Changes the weight of a live group, and its shares by the matching factor. */
  private shift(index: number, from: number, wanted: number, wantedFactor: number): void {
    const { weights, shares, live } = this;
    const group = this.liveGroups[index];
    // The proof needs a weight of at most 0 for a group that may stay empty.
    const most = this.mayStayEmpty(group) ? Math.min(-weights[group], LARGEST_STEP) : LARGEST_STEP;
    const step = Math.max(-LARGEST_STEP, Math.min(wanted, most));
    const factor = step === wanted ? wantedFactor : Math.exp(step);
    weights[group] += step;
    for (let at = from, to = this.liveEnds[index]; at < to; at++) shares[live[at]] *= factor;
  }

  /**
   * The log shares of a solution's queens add up to at least the sum of all weights. This is how far the largest of
   * each row exceed that. It rests on the weights alone, as the shares can drift or underflow.
   */
  private slack(): number {
    const { weights, logShares, largestInRow, liveGroups } = this;
    const { groups, stride, puzzle } = this.candidates;
    this.addUpWeights();
    largestInRow.fill(-Infinity);
    for (const candidate of this.free) {
      const row = groups[candidate * stride];
      largestInRow[row] = Math.max(largestInRow[row], logShares[candidate]);
    }
    let slack = MARGIN;
    for (let index = 0; index < this.liveGroupCount; index++) {
      const group = liveGroups[index];
      const weight = this.queensOf(group) * weights[group];
      slack += MARGIN * Math.abs(weight) - weight + (group < puzzle.size ? largestInRow[group] : 0);
    }
    return Number.isFinite(slack) ? slack : Infinity;
  }

  private addUpWeights(): void {
    const { weights, logShares, free } = this;
    const { groups, stride } = this.candidates;
    const isMarked = this.quotaLeft > 0 ? this.quota?.isMarked : undefined;
    for (let index = 0; index < free.length; index++) {
      const candidate: Candidate = free[index];
      let total = isMarked?.[candidate] ? weights[this.quotaGroup] : 0;
      for (let at = 0; at < stride; at++) total += weights[groups[candidate * stride + at]];
      logShares[candidate] = total;
    }
  }

  private queensOf(group: number): number {
    return group === this.quotaGroup ? this.quotaLeft : 1;
  }

  private mayStayEmpty(group: number): boolean {
    return group >= this.candidates.freeCount.length && group !== this.quotaGroup;
  }
}
