// The view of `FileChooser`.

export default {
  render({ model, el }) {
    el.innerHTML = '<button class="jupyter-button">Choose…</button><input type="file" multiple hidden>';
    const [button, input] = el.children;
    input.accept = model.get("accept");
    button.onclick = () => input.click();
    input.onchange = async () => {
      const files = [...input.files];
      const fits = files.reduce((total, file) => total + file.size, 0) <= model.get("most_bytes");
      const contents = await Promise.all(files.map((file) => (fits ? file : new Blob()).arrayBuffer()));
      model.send(files.map(({ name, size }) => ({ name, size })), undefined, contents);
      input.value = "";
    };
  },
};
