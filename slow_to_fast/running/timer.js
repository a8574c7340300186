// As it runs, Pyodide keeps reading item 0 of its "interrupt buffer" for a signal to raise. We have
// no second thread to write one there, so this stand-in looks at the clock each time it is read.
(signal, milliseconds) => {
  let due = performance.now() + milliseconds;
  return {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + milliseconds;
      return signal;
    },
    set 0(_) {},
  };
}
