// What the worker can be asked to do.
import { isClearlyWorse } from '../../../bots/compare-moves.ts';
import { hint } from '../../../bots/hint.ts';
import { think } from '../../../bots/index.ts';
import { type Review, type ReviewQuestion, review } from '../../../bots/review.ts';
import { type Refusal, Refused } from '../../../core/refusal.ts';
import { compareDaily } from '../../../daily/compare.ts';

export interface Task {
  readonly name: keyof Tasks;
  readonly args: readonly unknown[];
}

export type Reply =
  | { readonly unloaded: true }
  | { readonly done: number }
  | { readonly result: unknown }
  | { readonly refusal: Refusal }
  | { readonly fault: string };

const tell = (reply: Reply): void => postMessage(reply);

function reviewWithNews(question: ReviewQuestion): Review {
  let told = 0;
  return review(question, (done) => {
    if (done - told < 0.01) return;
    told = done;
    tell({ done });
  });
}

const tasks = { think, hint, compareDaily, isClearlyWorse, review: reviewWithNews };
export type Tasks = typeof tasks;

export function perform({ name, args }: Task): void {
  try {
    tell({ result: tasks[name](args[0] as never) });
  } catch (error) {
    const { message } = error as Error;
    tell(
      error instanceof Refused
        ? { refusal: { code: error.code, message, details: error.details } }
        : { fault: message },
    );
  }
}
