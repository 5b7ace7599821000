// A ReliefMaterial does its work in two of three.js's hooks. Programs and add-ons such as CSM assign
// their own to a material, which hides ours. So theirs is wrapped: it runs first, and ours after it.
const wrappers = new WeakSet();

export function keepOurHooks(material) {
  for (const name of ["onBeforeRender", "onBeforeCompile"]) {
    const theirs = material[name];
    if (!Object.hasOwn(material, name) || wrappers.has(theirs)) continue;
    material[name] = function both(...parameters) {
      theirs.apply(this, parameters);
      Object.getPrototypeOf(this)[name].apply(this, parameters);
    };
    material[name].toString = () => theirs.toString(); // three.js tells programs apart by this
    wrappers.add(material[name]);
  }
}
