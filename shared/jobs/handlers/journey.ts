import { chapterWithId } from '../../journey/chapters';
import { drill } from '../../journey/drill';
import { exerciseOn, type Exercise } from '../../journey/exercise';
import { lessonOf } from '../../journey/syllabus';
import type { Work } from '../../solvers/work';
import type { RequestOf } from '../requests';

export function lessonExercise(request: RequestOf<'lesson'>): Work<Exercise> {
  const chapter = chapterWithId(request.chapter);
  return exerciseOn(lessonOf(chapter), chapter);
}

export function drillExercise({ chapter, seed }: RequestOf<'drill'>): Work<Exercise> {
  return drill(chapterWithId(chapter), seed);
}
