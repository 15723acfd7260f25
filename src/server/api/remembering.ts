/** Keeps a function's latest result, and returns it for as long as the arguments are the same. */
export function remembering<Result, A, B = void>(make: (a: A, b: B) => Result): (a: A, b: B) => Result {
  let latest: { readonly a: A; readonly b: B; readonly result: Result } | undefined;
  return (a, b) => {
    if (!latest || latest.a !== a || latest.b !== b) latest = { a, b, result: make(a, b) };
    return latest.result;
  };
}
