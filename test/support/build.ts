import { ensureCompiled } from '../../scripts/compiled.js';

/** Vitest runs the source, but worker threads and processes run from dist/. */
export function setup(project) {
  const compile = () => {
    if (!ensureCompiled()) throw new Error('The source does not compile');
  };
  compile();
  project.onTestsRerun(compile);
}
