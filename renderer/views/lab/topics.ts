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
export const TOPICS: Record<string, Partial<Record<LabTab, { label: string; view: Component }>>> = {
  Classic: {
    sweep: { label: 'Min-conflicts', view: SweepTab },
    colouring: { label: 'Square colouring', view: ColouringTab },
    states: { label: 'State space', view: StatesTab },
  },
  Textbook: {
    backtracking: { label: 'Backtracking', view: BacktrackingTab },
    climbing: { label: 'Hill climbing', view: ClimbingTab },
    annealing: { label: 'Annealing', view: AnnealingTab },
    genetic: { label: 'Genetic search', view: GeneticTab },
    experiment: { label: 'Experiment', view: ExperimentTab },
  },
  'At scale': {
    compare: { label: 'Compare', view: CompareTab },
    solutions: { label: 'All solutions', view: SolutionsTab },
    huge: { label: 'Huge boards', view: HugeTab },
  },
};
