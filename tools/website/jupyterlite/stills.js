// What our server extension does in JupyterLab: save each explorer as its picture, since
// its widget would reopen as "model not found". The open notebook's explorers stay live.
while (!window.jupyterapp) await new Promise(resolve => setTimeout(resolve, 50));
const { contents } = jupyterapp.serviceManager;
const save = contents.save.bind(contents);
contents.save = (path, model) => {
  if (model?.type === "notebook") {
    model = structuredClone(model);
    for (const output of model.content.cells.flatMap(cell => cell.outputs ?? [])) {
      if (output.metadata?.aoc_still) delete output.data["application/vnd.jupyter.widget-view+json"];
    }
  }
  return save(path, model);
};
