import type { Component } from 'vue';
import type { Preferences } from '@shared/app/settings';
import ColouringTab from './colouring/ColouringTab.vue';
import CompareTab from './compare/CompareTab.vue';
import HugeTab from './huge/HugeTab.vue';
import AnnealingTab from './local/AnnealingTab.vue';
import BacktrackingTab from './backtracking/BacktrackingTab.vue';
import ClimbingTab from './local/ClimbingTab.vue';
import ExperimentTab from './experiment/ExperimentTab.vue';
import GeneticTab from './local/GeneticTab.vue';
import SolutionsTab from './solutions/SolutionsTab.vue';
import StatesTab from './states/StatesTab.vue';
import SweepTab from './sweep/SweepTab.vue';

export type LabTab = Preferences['labTab'];

/** The Lab's tabs, in the groups and the order of a course. */
export const TOPICS = {
  classic: { sweep: SweepTab, colouring: ColouringTab, states: StatesTab },
  textbook: {
    backtracking: BacktrackingTab,
    climbing: ClimbingTab,
    annealing: AnnealingTab,
    genetic: GeneticTab,
  },
  measure: { experiment: ExperimentTab, compare: CompareTab, solutions: SolutionsTab, huge: HugeTab },
} satisfies Record<string, Partial<Record<LabTab, Component>>>;
