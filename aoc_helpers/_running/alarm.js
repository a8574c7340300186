// Pyodide looks at item 0 of its "interrupt buffer" as it runs, for a signal to raise. With no
// other thread to write one there, this stand-in works it out from the clock at each look.
(signal, milliseconds, again) => {
  let due = performance.now() + milliseconds;
  return {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + again;
      return signal;
    },
    set 0(_) {},
  };
}
